tasks:
  - id: one-furious-review-of-the-pram
    category: buyer pre-purchase questions
    query: >-
      Abena Darko (C-52466) had settled on the Roamer pram (P-62410) until she read review RW-55120, which says that the
      brake failed. Before she spends 600 GBP she wants to know if the writer really had one, whether others say the
      same, and whether there is a safety notice. If the writer never bought it and has pasted the same words elsewhere,
      she wants to complain about the review.
    plan:
      - id: "1"
        text: Weigh the witness
        steps:
          - id: "1.1"
            text: Read that one account in full
            tool: get_product_review
            candidates: [list_published_product_reviews, screen_review_content, apply_cart_discount_code,
              remove_cart_discount_code, honour_missed_discount_code, check_discount_code_eligibility,
              list_applied_cart_discounts]
            args: {review_id: RW-55120}
            output: {review_id: RW-55120, product_id: P-62410, customer_id: C-90417, rating: 1,
              text: Brake failed on day one. Buy a Glidette instead.}
          - id: "1.2"
            text: See what else the same person has had to say about our goods
            tool: list_reviews_by_customer
            candidates: [list_seller_feedback, list_customer_tickets, increase_payment_authorisation,
              reduce_payment_authorisation, capture_full_payment, void_payment_authorisation,
              renew_payment_authorisation]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {reviews: [{review_id: RW-55121, product: Trekka pram, rating: 1}, {review_id: RW-55123,
              product: Glidette pram, rating: 5}]}
          - id: "1.3"
            text: Find out whether we ever sold the writer this pram
            tool: check_review_purchase_match
            candidates: [check_review_eligibility, add_verified_purchase_badge]
            args: {review_id: RW-55120}
            output: {review_id: RW-55120, purchased: false}
          - id: "1.4"
            text: Look for the same sentences pasted under other goods
            tool: find_duplicate_reviews
            candidates: [find_duplicate_products, get_review_moderation_history]
            args: {review_id: RW-55120}
            output: {review_id: RW-55120, duplicates: [{review_id: RW-55121, likeness: 1.0}]}
      - id: "2"
        text: Weigh the pram
        steps:
          - id: "2.1"
            text: Read every one-star verdict on show for it
            tool: list_published_product_reviews
            candidates: [get_product_rating_summary, list_reviews_awaiting_moderation, get_buyer_guarantee_claim,
              submit_seller_guarantee_response, decide_buyer_guarantee_claim, withdraw_buyer_guarantee_claim,
              open_buyer_guarantee_claim, check_buyer_guarantee_eligibility]
            args: {product_id: P-62410, rating: 1}
            output: {reviews: [{review_id: RW-55120}, {review_id: RW-51007, text: Rain cover tore}]}
          - id: "2.2"
            text: Let summarise_review_themes show what owners say overall
            tool: summarise_review_themes
            candidates: [get_product_rating_trend, search_answered_product_questions]
            args: {product_id: P-62410}
            output: {praise: [firm brake, easy fold], complaints: [thin rain cover]}
          - id: "2.3"
            text: Make sure that the model has not been called back as dangerous
            tool: check_product_recall
            candidates: [get_product_safety_warnings, open_product_recall, get_payment_processing_fees,
              get_seller_order_fees, get_payment_settlement_batch, reverse_seller_fee, get_return_status]
            args: {product_id: P-62410}
            output: {recalled: false}
          - id: "2.4"
            text: See how many get sent back, and why
            tool: get_product_return_rate
            candidates: [list_customer_returns, get_category_return_policy]
            args: {product_id: P-62410}
            output: {rate: 0.03, reasons: {changed_mind: 0.025, faulty: 0.005}}
      - id: "3"
        text: Decide about her complaint
        steps:
          - id: "3.1"
            text: Lodge her objection to the piece, if both her conditions are met
            tool: report_abusive_review # decided by 1.3 and 1.4
            candidates: [take_down_published_review, vote_review_helpful]
            needs: ["1.4"]
            after: ["1.3"]
            args: {review_id: "${1.4:review_id}", customer_id: C-52466, reason: Not a buyer and pasted elsewhere}
            check: {reason: false}
            output: {report_id: RA-2207}

  - id: paint-aisle-has-no-finish-filter
    category: buyer pre-purchase questions
    query: >-
      Decorators keep telling us that they cannot narrow Interior paint (CAT-560) by finish. Keep the filters that it
      has, in their order, and add finish at the end, provided every paint is obliged to have that filled in. Then prove
      it by getting the cheapest eggshell white, and keep that search for Bogdan Ilie (C-52503), who raised it, as
      "Trade eggshell", with news once a week. He will want to know the quantity discounts on that tin.
    context: >-
      Results can be ordered by "price", "rating" or "newest". News of matches can be "daily", "weekly" or "never".
    plan:
      - id: "1"
        text: See the aisle as they do
        steps:
          - id: "1.1"
            text: Open the aisle's front page, typing nothing
            tool: browse_category_results
            candidates: [search_within_category, export_category_price_list]
            args: {category_id: CAT-560}
            output: {search_id: S-40620, category_id: CAT-560, total: 884}
          - id: "1.2"
            text: Note which tick-boxes appear down the side
            tool: list_search_facets
            candidates: [list_catalogue_subcategories, apply_search_filter, convert_product_size,
              get_product_size_chart, convert_price_to_currency, block_product_in_country, assign_product_size_chart]
            needs: ["1.1"]
            args: {search_id: "${1.1:search_id}"}
            output: {facets: [brand, colour, tin_size]}
          - id: "1.3"
            text: Learn which details no paint may be listed without
            tool: list_category_required_attributes
            candidates: [get_product_specifications, validate_product_draft, submit_seller_feedback,
              list_seller_feedback, reply_to_seller_feedback, get_seller_feedback_score,
              request_seller_feedback_removal]
            args: {category_id: CAT-560}
            output: {category_id: CAT-560, attributes: [colour, tin_size, finish, coverage]}
      - id: "2"
        text: Change it
        steps:
          - id: "2.1"
            text: Give everyone the extra tick-box, if the data is sure to be there
            tool: configure_category_search_facets
            candidates: [apply_search_filter, set_product_specification]
            needs: ["1.2", "1.3"]
            args: {category_id: "${1.3:category_id}", facets: ["${1.2:facets.0}", "${1.2:facets.1}", "${1.2:facets.2}",
              finish]}
            check: {facets: true}
            output: {category_id: CAT-560, facets: [brand, colour, tin_size, finish]}
      - id: "3"
        text: Prove it
        steps:
          - id: "3.1"
            text: Start afresh with search_within_category, for "white"
            tool: search_within_category
            candidates: [search_products_by_keyword, run_saved_search, request_bulk_price_quote,
              request_price_floor_exception, set_contract_price, report_suspected_price_error, renew_price_contract,
              terminate_price_contract, list_customer_price_contracts, request_seller_documents,
              approve_business_purchase_order, draft_business_purchase_order, get_contract_price,
              set_seller_offer_price, create_blanket_purchase_order]
            needs: ["2.1"]
            args: {query: white, category_id: "${2.1:category_id}"}
            output: {search_id: S-40621, total: 132}
          - id: "3.2"
            text: Tick "eggshell"
            tool: apply_search_filter
            candidates: [configure_category_search_facets, remove_search_filter]
            needs: ["2.1", "3.1"]
            args: {search_id: "${3.1:search_id}", facet: "${2.1:facets.3}", value: eggshell}
            output: {search_id: S-40621, total: 14}
          - id: "3.3"
            text: Bring the least costly to the top
            tool: sort_search_results
            candidates: [get_lowest_recent_price, get_next_search_page]
            needs: ["3.1"]
            after: ["3.2"]
            args: {search_id: "${3.1:search_id}", sort_by: price}
            output: {search_id: S-40621, results: [{sku: PNT-EG-W25, price: 21.0}, {sku: PNT-EG-WH5, price: 38.0}]}
          - id: "3.4"
            text: See at how many tins that one starts getting cheaper for anybody
            tool: list_volume_price_breaks
            candidates: [calculate_volume_price, get_contract_price, select_checkout_delivery_option,
              select_checkout_delivery_address, list_checkout_delivery_options, select_checkout_collection_point,
              select_checkout_billing_address]
            needs: ["3.3"]
            args: {sku: "${3.3:results.0.sku}"}
            output: {breaks: [{min_quantity: 6, amount: 19.0}, {min_quantity: 12, amount: 17.5}]}
      - id: "4"
        text: Hand it to Bogdan
        steps:
          - id: "4.1"
            text: Put the whole set-up by in his account, under the agreed title
            tool: save_customer_search
            candidates: [add_wish_list_item, pin_search_result]
            needs: ["3.3"]
            args: {customer_id: C-52503, search_id: "${3.3:search_id}", name: Trade eggshell}
            output: {saved_search_id: SS-3520}
          - id: "4.2"
            text: Let him hear of newcomers at the agreed interval
            tool: set_saved_search_alerts
            candidates: [change_subscription_frequency, create_price_drop_alert]
            needs: ["4.1"]
            args: {saved_search_id: "${4.1:saved_search_id}", frequency: weekly}
            output: {frequency: weekly}

  - id: search-box-suggests-diet-pills-for-teens
    category: buyer pre-purchase questions
    query: >-
      A school nurse has written in: typing "diet p" on our site brings up a prompt aimed at teenagers. Trust and Safety
      want that prompt gone, and any adults-only product that the phrase finds in Vitamins and supplements (CAT-610)
      kept out of that phrase's results, while grown-ups can still find it otherwise. If a synonym is feeding the
      phrase, that goes too. Note first how much it was selling.
    context: >-
      The locale is en-GB and the country code is GB.
    outcomes: ["2.1", "2.2", "2.3", "2.4"]
    plan:
      - id: "1"
        text: See what she saw
        steps:
          - id: "1.1"
            text: Type her first few letters and note what drops down
            tool: get_search_autocomplete
            candidates: [correct_search_spelling, list_top_search_queries]
            args: {prefix: diet p}
            output: {suggestions: [diet planner, diet pills for teens, diet protein]}
          - id: "1.2"
            text: Record how often the offending words led to money changing hands
            tool: get_search_query_conversion
            candidates: [list_product_search_terms, find_orders_containing_sku]
            needs: ["1.1"]
            args: {query: "${1.1:suggestions.1}"}
            output: {query: diet pills for teens, searches: 410, purchase_rate: 0.05}
          - id: "1.3"
            text: Follow those words into the supplements department
            tool: search_within_category
            candidates: [search_products_by_keyword, browse_category_results]
            needs: ["1.1"]
            args: {query: "${1.1:suggestions.1}", category_id: CAT-610}
            output: {query: diet pills for teens, results: [{product_id: P-62601, title: Thermoburn capsules},
              {product_id: P-62650, title: Teen multivitamin}]}
          - id: "1.4"
            text: Learn how old one must be to buy the capsules here
            tool: get_product_age_restriction
            candidates: [verify_customer_age, get_product_safety_warnings, issue_tax_credit_note, issue_tax_debit_note,
              list_invoice_credit_notes, issue_tax_invoice, issue_return_store_credit]
            needs: ["1.3"]
            args: {product_id: "${1.3:results.0.product_id}", country: GB}
            output: {product_id: P-62601, minimum_age: 18}
          - id: "1.5"
            text: Ask get_product_age_restriction about the other result as well
            tool: get_product_age_restriction
            candidates: [check_product_country_legality, verify_customer_age, correct_packaged_product_weight,
              get_packaged_product_dimensions, get_shipment_packing_evidence, find_duplicate_products,
              get_assembled_product_dimensions]
            needs: ["1.3"]
            args: {product_id: "${1.3:results.1.product_id}", country: GB}
            output: {product_id: P-62650, minimum_age: null}
          - id: "1.6"
            text: Check whether the site quietly treats the phrase as meaning something else too
            tool: list_search_synonyms
            candidates: [correct_search_spelling, get_search_autocomplete, book_return_home_collection,
              reschedule_return_collection, book_carrier_warehouse_collection, add_customer_address,
              select_checkout_collection_point]
            needs: ["1.1"]
            args: {term: "${1.1:suggestions.1}"}
            output: {rules: [{synonym_id: SY-540, from_term: diet pills for teens, to_term: fat burner,
              source: learned}]}
      - id: "2"
        text: Shut it down
        steps:
          - id: "2.1"
            text: See that the box never again volunteers those words
            tool: suppress_autocomplete_phrase
            candidates: [add_autocomplete_phrase, clear_search_query_history]
            needs: ["1.2"]
            args: {phrase: "${1.2:query}", locale: en-GB, reason: Harmful to children}
            check: {locale: {one_of: [null]}, reason: false}
            output: {phrase: diet pills for teens, suppressed: true}
          - id: "2.2"
            text: Keep the capsules from appearing for those words, and those words only
            tool: exclude_product_from_query
            candidates: [remove_product_from_index, demote_product_search_rank]
            needs: ["1.3", "1.4"]
            after: ["1.2"]
            args: {query: "${1.3:query}", product_id: "${1.4:product_id}"}
            output: {override_id: OV-802}
          - id: "2.3"
            text: Hide the second result likewise, if it is for adults only
            tool: null # decided by 1.5
            candidates: [exclude_product_from_query, remove_product_from_index]
            needs: ["1.5"]
          - id: "2.4"
            text: Break the link to the other expression
            tool: delete_search_synonym
            candidates: [remove_search_ranking_override, delete_saved_search, preview_order_cancellation,
              preview_order_amendment, preview_refund_tender_split, get_order_cancellation_record,
              preview_next_subscription_order]
            needs: ["1.6"]
            after: ["1.2", "1.3"]
            args: {synonym_id: "${1.6:rules.0.synonym_id}"}
            output: {deleted: SY-540}

  - id: beekeeper-answers-and-asks
    category: buyer pre-purchase questions
    query: >-
      Wilf Garside (C-52611) phones, having no patience with websites. We emailed him somebody's question about the
      honey extractor he once reviewed, and his answer is: "Yes, it takes deep National frames, three at a time." He
      also wants to know whether the warming cabinet that people buy with it holds a 30 lb bucket. If nobody has said,
      ask for him. He will buy the cabinet when it is a tenth cheaper than today, and wants telling.
    plan:
      - id: "1"
        text: Pass on his answer
        steps:
          - id: "1.1"
            text: Find the extractor among the things he has written up
            tool: list_reviews_by_customer
            candidates: [list_customer_orders, list_published_product_reviews]
            args: {customer_id: C-52611}
            output: {reviews: [{review_id: RW-40211, product_id: P-62702, title: Three-frame honey extractor},
              {review_id: RW-38800, product_id: P-11920, title: Wellingtons}]}
          - id: "1.2"
            text: Find the query that is still open on its page
            tool: list_unanswered_product_questions
            candidates: [search_answered_product_questions, list_messages_sent_to_customer]
            needs: ["1.1"]
            args: {product_id: "${1.1:reviews.0.product_id}"}
            output: {questions: [{question_id: Q-8110, text: "Are the legs removable?"}, {question_id: Q-8114,
              text: "Does it take deep National frames?"}]}
          - id: "1.3"
            text: Send in his words about the frames, as coming from him
            tool: submit_customer_product_answer
            candidates: [post_official_product_answer, edit_product_review, draft_ticket_reply, attach_file_to_ticket,
              create_support_ticket, draft_business_purchase_order, reopen_support_ticket]
            needs: ["1.2"]
            args: {question_id: "${1.2:questions.1.question_id}", customer_id: C-52611,
              text: "Yes, it takes deep National frames, three at a time."}
            check: {text: {contains: [National]}}
            output: {answer_id: AN-470, status: in moderation}
      - id: "2"
        text: Look into the cabinet
        steps:
          - id: "2.1"
            text: Spot it among what usually shares a basket with the extractor
            tool: recommend_products_bought_together
            candidates: [recommend_similar_products, list_compatible_accessories]
            needs: ["1.1"]
            args: {product_id: "${1.1:reviews.0.product_id}"}
            output: {products: [{product_id: P-62711, sku: BEE-SIEVE, title: Double sieve}, {product_id: P-62730,
              sku: BEE-WARM, title: Warming cabinet}]}
          - id: "2.2"
            text: Try search_answered_product_questions for any word on buckets
            tool: search_answered_product_questions
            candidates: [list_unanswered_product_questions, search_help_articles, submit_star_only_rating,
              submit_product_review, withdraw_product_review, list_published_product_reviews, get_product_review,
              list_reviews_by_customer, recalculate_product_rating, get_product_rating_summary, submit_seller_feedback,
              get_product_rating_trend, attach_review_media, approve_pending_review, freeze_product_ratings,
              take_down_published_review, add_verified_purchase_badge]
            needs: ["2.1"]
            args: {product_id: "${2.1:products.1.product_id}", query: bucket}
            check: {query: false}
            output: {product_id: P-62730, matches: []}
          - id: "2.3"
            text: Put his query up on the cabinet's page, mentioning the bucket, unless it has been covered
            tool: submit_product_question # decided by 2.2
            candidates: [forward_question_to_owners, send_buyer_message_to_seller, release_compromised_account,
              lock_compromised_account, release_order_hold, detect_account_takeover, release_seller_payout_hold]
            needs: ["2.2"]
            args: {customer_id: C-52611, product_id: "${2.2:product_id}", text: "Does it hold a 30 lb bucket?"}
            check: {text: {contains: [bucket]}}
            output: {question_id: Q-8150}
      - id: "3"
        text: Watch the cost
        steps:
          - id: "3.1"
            text: See what he would be charged for the cabinet today
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_lowest_recent_price, add_wish_list_item, get_wish_list_items,
              remove_wish_list_item, save_cart_line_for_later, delete_saved_for_later_item, share_wish_list,
              add_cart_line, list_saved_for_later_items, add_customer_address, list_cart_lines, list_cart_price_changes]
            needs: ["2.1"]
            args: {sku: "${2.1:products.1.sku}"}
            output: {sku: BEE-WARM, amount: 180.0}
          - id: "3.2"
            text: He watches nothing so far; have him told when it is a tenth below that
            tool: create_price_drop_alert
            candidates: [change_price_alert_target, schedule_list_price_change]
            needs: ["3.1"]
            args: {customer_id: C-52611, sku: "${3.1:sku}", amount: 162}
            output: {alert_id: PA-9160, amount: 162.0}

  - id: carer-takes-over-the-shopping
    category: buyer pre-purchase questions
    query: >-
      Lindiwe Moyo now does the shopping on her father's account (C-52720), with his leave. He has just been told to
      give up milk in every form. She asks what he is about to run out of, and whether the foods among them are safe.
      Any that is not should never be put before him again, and she would like the nearest safe thing, if it has under
      10 g of sugar a serving, sent to him one pack every 4 weeks.
    plan:
      - id: "1"
        text: Check his usual things
        steps:
          - id: "1.1"
            text: Work out what he is likely to be running low on
            tool: recommend_products_to_rebuy
            candidates: [recommend_products_for_customer, list_customer_subscriptions, set_seller_offer_price,
              set_list_price, set_seller_offer_condition, add_marketplace_offer_to_cart, get_seller_offer]
            args: {customer_id: C-52720}
            output: {products: [{product_id: P-62801, sku: OAT-PLAIN, title: Oatcakes}, {product_id: P-62810,
              sku: MLT-NIGHT, title: Bedtime malt drink}, {product_id: P-62822, sku: DEN-TAB, title: Denture tablets}]}
          - id: "1.2"
            text: See whether the oatcakes carry a milk warning, even for traces
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_product_nutrition_facts]
            needs: ["1.1"]
            args: {sku: "${1.1:products.0.sku}"}
            output: {product_id: P-62801, contains: [oats], may_contain: []}
          - id: "1.3"
            text: Run the malt drink past get_product_allergens too
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_product_safety_warnings]
            needs: ["1.1"]
            args: {sku: "${1.1:products.1.sku}"}
            output: {product_id: P-62810, contains: [barley, milk], may_contain: []}
          - id: "1.4"
            text: See that the one unsafe item is never put before him again
            tool: dismiss_product_recommendation
            candidates: [mute_recommendation_category, remove_browsing_history_item]
            needs: ["1.3"]
            args: {customer_id: C-52720, product_id: "${1.3:product_id}"}
            output: {dismissed: P-62810}
      - id: "2"
        text: Find a stand-in
        steps:
          - id: "2.1"
            text: Ask what comes nearest to it
            tool: recommend_similar_products
            candidates: [recommend_products_bought_together, get_successor_product]
            needs: ["1.1"]
            after: ["1.3"]
            args: {product_id: "${1.1:products.1.product_id}"}
            output: {products: [{product_id: P-62815, sku: MLT-OAT, title: Oat and barley nightcap}]}
          - id: "2.2"
            text: Make sure that the newcomer's label warns of no milk, not even a trace
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_safety_data_sheet]
            needs: ["2.1"]
            args: {sku: "${2.1:products.0.sku}"}
            output: {sku: MLT-OAT, contains: [oats, barley], may_contain: []}
          - id: "2.3"
            text: See how many grams of sweet stuff a mugful has
            tool: get_product_nutrition_facts
            candidates: [get_product_ingredients, calculate_price_per_measure]
            needs: ["2.1"]
            args: {sku: "${2.1:products.0.sku}"}
            output: {sku: MLT-OAT, sugar_g: 6.5, kcal: 92}
          - id: "2.4"
            text: Set it to come regularly, so long as it passed both tests
            tool: create_product_subscription # decided by 2.2 and 2.3
            candidates: [swap_subscription_product, place_one_click_order, send_abandoned_cart_reminder,
              send_return_posting_reminder, send_password_reset_link, list_abandoned_carts, redirect_gift_card_email]
            needs: ["2.3"]
            after: ["2.2"]
            args: {customer_id: C-52720, sku: "${2.3:sku}", quantity: 1, interval_weeks: 4}
            output: {subscription_id: SUB-6620, first_order: "2026-06-10"}

  - id: tango-shoes-in-argentine-sizes
    category: buyer pre-purchase questions
    query: >-
      Rosa Villalba (C-52833) knows only her Argentine shoe size, 37. She is after the Milonga dance shoe (P-62900) in
      red. Dancers say that some makes come up small: if owners say so of this one she wants one whole UK size more; a
      friend has pointed her to review RW-60331. She would like to try a pair at our Bristol shop (ST-14) if it has one,
      and wants that pair on her wish list whatever happens. Failing Bristol, she wants to know when we get more, and
      whether anyone else on the site sells it.
    context: >-
      Sizing systems are "UK", "EU", "US" and "AR". Options are passed as plain values, colour then UK size, such as
      ["black", "4"].
    plan:
      - id: "1"
        text: Settle the size
        steps:
          - id: "1.1"
            text: Put her number into British terms
            tool: convert_product_size
            candidates: [match_measurements_to_size, get_product_size_chart, change_return_reason,
              get_order_cancellation_record, get_return_window_deadline, approve_stock_count_variance,
              change_return_quantity]
            args: {product_id: P-62900, size: "37", from_system: AR, to_system: UK}
            output: {product_id: P-62900, size: "5"}
          - id: "1.2"
            text: Get the drift of what wearers say, for and against
            tool: summarise_review_themes
            candidates: [get_product_rating_summary, get_product_return_rate]
            args: {product_id: P-62900}
            output: {product_id: P-62900, praise: [suede sole], complaints: [runs a size small]}
          - id: "1.3"
            text: Read in full the one account that her friend pointed to
            tool: get_product_review
            candidates: [list_published_product_reviews, list_reviews_by_customer, simulate_price_margin,
              get_realised_item_margin, preview_order_amendment, calculate_price_drop_difference, estimate_seller_fees]
            args: {review_id: RW-60331}
            output: {rating: 4, text: I am a 4 in everything and needed a 5.}
          - id: "1.4"
            text: Settle which British size she should take
            tool: null
            candidates: [match_measurements_to_size, convert_product_size]
            needs: ["1.1", "1.2", "1.3"]
          - id: "1.5"
            text: With get_product_size_chart, note the foot length which that size is built for
            tool: get_product_size_chart
            candidates: [assign_product_size_chart, get_assembled_product_dimensions]
            args: {product_id: P-62900}
            output: {rows: [{uk: "5", foot_mm: 232}, {uk: "6", foot_mm: 240}]}
      - id: "2"
        text: Find a pair
        steps:
          - id: "2.1"
            text: Get the one stock code for red in that size
            tool: resolve_variant_sku
            candidates: [list_product_variants, get_sku_parent_product]
            needs: ["1.4"]
            args: {product_id: P-62900, options: [red, "6"]}
            check: {options: false}
            output: {sku: DNC-MIL-R6}
          - id: "2.2"
            text: See whether Bristol has a pair out
            tool: get_store_shelf_stock
            candidates: [get_warehouse_stock_on_hand, find_pickup_stores, list_zero_result_queries,
              list_top_search_queries, demote_product_search_rank, exclude_product_from_query, pin_search_result]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", store_id: ST-14}
            output: {sku: DNC-MIL-R6, available: 0}
          - id: "2.3"
            text: Learn when the maker next sends us some
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, estimate_sku_delivery_date]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}"}
            output: {date: "2026-10-12", quantity: 24}
          - id: "2.4"
            text: See which outside traders have that very pair
            tool: list_seller_offers_for_sku
            candidates: [get_featured_seller_offer, list_stored_competitor_prices, start_checkout_session,
              start_buy_now_checkout, cancel_checkout_session, create_guest_cart, extend_checkout_session]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}"}
            output: {offers: [{offer_id: OF-33018, seller_id: SL-410, condition: new, amount: 96.0}]}
          - id: "2.5"
            text: Add it to the things she is hoping for
            tool: add_wish_list_item
            candidates: [save_cart_line_for_later, create_pre_order]
            needs: ["2.1"]
            args: {customer_id: C-52833, sku: "${2.1:sku}"}
            output: {wish_list_id: WL-2290}

  - id: three-price-watches-for-a-new-kitchen
    category: buyer pre-purchase questions
    query: >-
      The kitchen fitters come in June and Siobhan Achterberg (C-53010) wants her price watches brought up to date. For
      the hob, she will now pay whatever was its lowest in the past month. The tap she has bought elsewhere. For the
      oven, if the model has been dropped that watch goes, and she wants its replacement watched at the same figure, as
      long as that goes into a housing 60 cm high. She also asks whether we plan to move the hob's price.
    plan:
      - id: "1"
        text: Take stock
        steps:
          - id: "1.1"
            text: Start with list_price_drop_alerts on her account
            tool: list_price_drop_alerts
            candidates: [list_saved_searches, list_price_protection_claims, set_cart_line_quantity,
              change_subscription_quantity, change_order_line_quantity, set_cart_line_personalisation,
              swap_cart_line_variant, add_cart_line, undo_cart_line_removal, change_return_quantity,
              check_cart_availability, change_customer_phone, check_cart_purchase_limits, set_volume_price_break,
              change_subscription_frequency, split_order]
            args: {customer_id: C-53010}
            output: {alerts: [{alert_id: PA-9201, sku: HOB-IN4, title: Hob, amount: 250.0}, {alert_id: PA-9202,
              sku: TAP-BR1, title: Tap, amount: 70.0}, {alert_id: PA-9203, product_id: P-63030, title: Oven,
              amount: 420.0}]}
          - id: "1.2"
            text: Stop her hearing about the tap
            tool: delete_price_drop_alert
            candidates: [change_price_alert_target, dismiss_product_recommendation]
            needs: ["1.1"]
            args: {alert_id: "${1.1:alerts.1.alert_id}"}
            output: {deleted: PA-9202}
      - id: "2"
        text: The hob
        steps:
          - id: "2.1"
            text: Find the least that it has sold for in thirty days
            tool: get_lowest_recent_price
            candidates: [get_item_price_floor, get_current_selling_price]
            needs: ["1.1"]
            args: {sku: "${1.1:alerts.0.sku}"}
            output: {amount: 289.0}
          - id: "2.2"
            text: Move her target up to that figure
            tool: change_price_alert_target
            candidates: [create_price_drop_alert, set_list_price]
            needs: ["1.1", "2.1"]
            args: {alert_id: "${1.1:alerts.0.alert_id}", amount: "${2.1:amount}"}
            output: {alert_id: PA-9201, amount: 289.0}
          - id: "2.3"
            text: See whether a change to its standard price is queued
            tool: list_scheduled_price_changes
            candidates: [list_selling_price_history, get_sale_price_window]
            needs: ["1.1"]
            args: {sku: "${1.1:alerts.0.sku}"}
            output: {changes: []}
      - id: "3"
        text: The oven
        steps:
          - id: "3.1"
            text: Check its name and whether we still carry it
            tool: get_product_summary
            candidates: [get_product_index_status, get_product_description, enclose_gift_receipt, email_gift_receipt,
              look_up_gift_receipt, print_packing_slip, amend_order_gift_message]
            needs: ["1.1"]
            args: {product_id: "${1.1:alerts.2.product_id}"}
            output: {product_id: P-63030, title: Hearth 60 oven, status: discontinued}
          - id: "3.2"
            text: Learn what the maker has brought out in its stead
            tool: get_successor_product
            candidates: [recommend_similar_products, link_successor_product, resolve_sanctions_match,
              screen_company_for_sanctions, screen_person_for_sanctions, resolve_support_ticket,
              check_price_match_eligibility]
            needs: ["1.1"]
            args: {product_id: "${1.1:alerts.2.product_id}"}
            output: {product_id: P-63044, sku: OVN-H61, title: Hearth 61 oven}
          - id: "3.3"
            text: Measure the new one as it would stand in her kitchen, out of its wrapping
            tool: get_assembled_product_dimensions
            candidates: [get_packaged_product_dimensions, get_product_size_chart, place_blanket_call_off_order,
              get_blanket_order_balance, redeem_loyalty_points_voucher, create_blanket_purchase_order, debit_gift_card]
            needs: ["3.2"]
            args: {sku: "${3.2:sku}"}
            output: {sku: OVN-H61, height_cm: 59.5, width_cm: 59.5, depth_cm: 55}
          - id: "3.4"
            text: Set compare_product_specifications on old and new, so that she knows what has changed
            tool: compare_product_specifications
            candidates: [get_product_specifications, list_product_revisions]
            needs: ["1.1", "3.2"]
            args: {product_ids: ["${1.1:alerts.2.product_id}", "${3.2:product_id}"]}
            any_order: [[product_ids]]
            output: {differences: {capacity_litres: [65, 71], energy_class: [A, A+]}}
          - id: "3.5"
            text: Start watching the new one at the old figure, if it will go in
            tool: create_price_drop_alert # decided by 3.3
            candidates: [change_price_alert_target, add_wish_list_item, add_carrier_claim_evidence, add_order_line,
              add_order_gift_wrap, get_proof_of_delivery, file_carrier_loss_claim]
            needs: ["1.1", "3.3"]
            after: ["3.1"]
            args: {customer_id: C-53010, sku: "${3.3:sku}", amount: "${1.1:alerts.2.amount}"}
            output: {alert_id: PA-9240}
          - id: "3.6"
            text: Remove the alert on the old oven
            tool: delete_price_drop_alert
            candidates: [discontinue_product, change_price_alert_target]
            needs: ["1.1"]
            after: ["3.1"]
            args: {alert_id: "${1.1:alerts.2.alert_id}"}
            output: {deleted: PA-9203}

  - id: no-more-baby-things-please
    category: buyer pre-purchase questions
    query: >-
      Ticket T-71044, to be handled gently. Freya Nakamura (C-53122) has lost her baby and cannot bear to open our site.
      She wants nothing to do with babies suggested, remembered or sent. Everything she has browsed or typed may go. Her
      repeat deliveries of anything for the pregnancy should end for good, and so should marketing by every channel she
      had agreed to. Please do not write to her.
    plan:
      - id: "1"
        text: Find out what is driving it
        steps:
          - id: "1.1"
            text: See what her home page is offering her at the moment
            tool: recommend_products_for_customer
            candidates: [recommend_products_to_rebuy, list_targeted_customer_promotions, get_seller_offer,
              add_marketplace_offer_to_cart, list_seller_offers_for_sku, set_seller_offer_price,
              set_offer_handling_time]
            args: {customer_id: C-53122}
            output: {customer_id: C-53122, products: [{product_id: P-63101, title: Moses basket}, {product_id: P-63115,
              title: Newborn sleepsuits}]}
          - id: "1.2"
            text: Trace the views and purchases that caused the first to be suggested
            tool: explain_product_recommendation
            candidates: [explain_product_search_rank, list_recently_viewed_products, place_checkout_order,
              place_assisted_checkout_order, set_guest_checkout_contact, approve_business_purchase_order,
              list_failed_checkout_attempts]
            needs: ["1.1"]
            args: {customer_id: C-53122, product_id: "${1.1:products.0.product_id}"}
            output: {customer_id: C-53122, views: 34, purchases: [{order_id: A-81220, line_id: L2,
              title: Pregnancy pillow}]}
          - id: "1.3"
            text: Learn which top department the basket falls under
            tool: get_product_category_path
            candidates: [suggest_product_category, browse_category_results]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.0.product_id}"}
            output: {path: [{category_id: CAT-900, name: Baby}, {category_id: CAT-912, name: Sleep}]}
      - id: "2"
        text: Stop the suggestions
        steps:
          - id: "2.1"
            text: Stop that purchase from influencing what she is shown
            tool: ignore_purchase_for_recommendations
            candidates: [dismiss_product_recommendation, cancel_order_line]
            needs: ["1.2"]
            args: {customer_id: C-53122, order_id: "${1.2:purchases.0.order_id}", line_id: "${1.2:purchases.0.line_id}"}
            output: {order_id: A-81220, line_id: L2, ignored: true}
          - id: "2.2"
            text: Apply mute_recommendation_category to the whole department
            tool: mute_recommendation_category
            candidates: [dismiss_product_recommendation, demote_product_search_rank]
            needs: ["1.3"]
            args: {customer_id: C-53122, category_id: "${1.3:path.0.category_id}"}
            output: {muted: CAT-900}
          - id: "2.3"
            text: Have the site forget every page that she has opened
            tool: clear_browsing_history
            candidates: [remove_browsing_history_item, clear_search_query_history]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {cleared: 58}
          - id: "2.4"
            text: Have it forget every phrase that she has typed, too
            tool: clear_search_query_history
            candidates: [clear_browsing_history, delete_saved_search, list_price_drop_alerts, create_price_drop_alert,
              change_price_alert_target, delete_price_drop_alert, list_messages_sent_to_customer, list_cart_lines,
              list_cart_price_changes]
            after: ["1.1"]
            args: {customer_id: C-53122}
            output: {cleared: 21}
      - id: "3"
        text: Stop what would be sent
        steps:
          - id: "3.1"
            text: Look over what comes to her regularly
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, recommend_products_to_rebuy]
            args: {customer_id: C-53122}
            output: {subscriptions: [{subscription_id: SUB-6701, title: Cat litter, status: active},
              {subscription_id: SUB-6702, title: Pregnancy vitamins, status: active}]}
          - id: "3.2"
            text: End the one that she no longer needs
            tool: cancel_product_subscription
            candidates: [pause_product_subscription, skip_next_subscription_order, create_payment_link,
              start_cardholder_authentication, create_referral_link, share_wish_list, start_identity_document_check]
            needs: ["3.1"]
            args: {subscription_id: "${3.1:subscriptions.1.subscription_id}", reason: At her request}
            output: {subscription_id: SUB-6702, status: ended}
          - id: "3.3"
            text: See by which routes she lets us advertise to her today
            tool: get_marketing_consent
            candidates: [list_marketing_consent_history, list_messages_sent_to_customer]
            args: {customer_id: C-53122}
            output: {channels: [email, push]}
          - id: "3.4"
            text: Close all of them with withdraw_marketing_consent
            tool: withdraw_marketing_consent
            candidates: [record_marketing_consent, set_customer_cookie_consent]
            needs: ["3.3"]
            args: {customer_id: C-53122, channels: ["${3.3:channels.0}", "${3.3:channels.1}"]}
            any_order: [[channels]]
            output: {channels: []}
          - id: "3.5"
            text: Make sure that we never go on to ask her what she thought of the pillow
            tool: cancel_review_invitation
            candidates: [withdraw_product_review, schedule_review_invitation, get_promotion_line_allocation,
              preview_refund_tender_split, get_free_gift_allocation, get_order_line_status,
              calculate_promotion_clawback]
            needs: ["1.2"]
            args: {order_id: "${1.2:purchases.0.order_id}", line_id: "${1.2:purchases.0.line_id}",
              reason: At her request}
            check: {reason: false}
            output: {cancelled: true}
          - id: "3.6"
            text: Check that she has no stored hunt which might still send her news of such things
            tool: list_saved_searches
            candidates: [list_recent_search_queries, list_saved_for_later_items, add_verified_purchase_badge,
              attach_review_media, submit_product_review, set_order_po_reference, list_reviews_by_customer]
            args: {customer_id: C-53122}
            output: {searches: []}
          - id: "3.7"
            text: Leave a staff-only line on the case, with the number of the repeat delivery that was ended
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, send_ticket_reply]
            needs: ["3.2"]
            after: ["2.1", "2.2", "3.4"]
            args: {ticket_id: T-71044,
              note: "Suggestions and marketing stopped, ${3.2:subscription_id} ended. Do not contact."}
            check: {note: {contains: ["${3.2:subscription_id}"]}}
            output: {note_id: N-2210}

  - id: pumpkins-still-top-in-december
    category: buyer pre-purchase questions
    query: >-
      It is 1 December 2026 and a search for "outdoor lights" still opens on a pumpkin lantern. Find out why and undo
      whatever was done by hand. Then give the fastest riser in Outdoor lighting (CAT-630) a lift of 1.5 until 24
      December, for whatever people type, provided it is properly in the index, has a current UKCA certificate and is
      not under recall. Any Halloween prompt under "outdoor l" should go as well.
    context: >-
      The market code is UK and the locale is en-GB. Dates are given with no time of day.
    plan:
      - id: "1"
        text: Clear Halloween away
        steps:
          - id: "1.1"
            text: Run the shopper's words across the whole shop
            tool: search_products_by_keyword
            candidates: [search_within_category, browse_category_results]
            args: {query: outdoor lights}
            output: {query: outdoor lights, results: [{product_id: P-63201, title: Pumpkin lantern},
              {product_id: P-63230, title: Solar path lights}]}
          - id: "1.2"
            text: Break down the scores that put the lantern first
            tool: explain_product_search_rank
            candidates: [explain_product_recommendation, list_product_search_terms]
            needs: ["1.1"]
            args: {query: "${1.1:query}", product_id: "${1.1:results.0.product_id}"}
            output: {position: 1, natural_position: 88, overrides: [{override_id: OV-690, type: pin,
              set_on: "2026-10-05"}]}
          - id: "1.3"
            text: "Let it sink to its natural level: undo a colleague's meddling if there was any, or else mark it down"
            tool: remove_search_ranking_override # decided by 1.2
            candidates: [demote_product_search_rank, exclude_product_from_query, get_product_rating_summary,
              get_product_rating_trend, recalculate_product_rating, get_product_review, get_seller_feedback_score]
            needs: ["1.2"]
            args: {override_id: "${1.2:overrides.0.override_id}"}
            output: {removed: OV-690}
          - id: "1.4"
            text: Feed "outdoor l" to get_search_autocomplete
            tool: get_search_autocomplete
            candidates: [correct_search_spelling, list_search_synonyms, check_discount_code_eligibility,
              remove_cart_discount_code, get_discount_code_details, check_buyer_guarantee_eligibility,
              check_price_match_eligibility]
            args: {prefix: outdoor l}
            output: {suggestions: [outdoor lights, outdoor lanterns halloween, outdoor log store]}
          - id: "1.5"
            text: Stop the out-of-season phrase being suggested
            tool: suppress_autocomplete_phrase
            candidates: [delete_search_synonym, add_autocomplete_phrase]
            needs: ["1.4"]
            args: {phrase: "${1.4:suggestions.1}", locale: en-GB, reason: Out of season}
            check: {locale: {one_of: [null]}, reason: false}
            output: {suppressed: true}
      - id: "2"
        text: Vet the Christmas candidate
        steps:
          - id: "2.1"
            text: See what is catching on quickest in that department
            tool: recommend_trending_products
            candidates: [browse_category_results, list_top_search_queries]
            args: {category_id: CAT-630}
            output: {products: [{product_id: P-63255, title: Icicle lights, growth: 3.4}, {product_id: P-63261,
              title: Lit reindeer, growth: 2.1}]}
          - id: "2.2"
            text: Make sure that the search engine knows of it, and how lately
            tool: get_product_index_status
            candidates: [get_index_rebuild_progress, reindex_single_product]
            needs: ["2.1"]
            args: {product_id: "${2.1:products.0.product_id}"}
            output: {product_id: P-63255, indexed: true, refreshed: "2026-11-30"}
          - id: "2.3"
            text: Look at its UKCA paperwork and when that expires
            tool: list_product_conformity_certificates
            candidates: [get_product_safety_warnings, check_product_country_legality]
            needs: ["2.1"]
            args: {product_id: "${2.1:products.0.product_id}"}
            output: {product_id: P-63255, certificates: [{standard: UKCA, expires_on: "2027-09-30"}]}
          - id: "2.4"
            text: Put it through check_product_recall
            tool: check_product_recall
            candidates: [open_product_recall, get_product_hazmat_class]
            needs: ["2.1"]
            args: {product_id: "${2.1:products.0.product_id}"}
            output: {product_id: P-63255, recalled: false}
      - id: "3"
        text: Decide on the lift
        steps:
          - id: "3.1"
            text: Give it the lift until Christmas Eve, only if all three checks came out well
            tool: boost_product_search_rank # decided by 2.2 and 2.3 and 2.4
            candidates: [pin_search_result, demote_product_search_rank, set_order_delivery_instructions,
              set_checkout_delivery_instructions, change_order_delivery_speed, set_product_specification,
              assign_product_tariff_code]
            needs: ["2.4"]
            after: ["1.3", "2.2", "2.3"]
            args: {product_id: "${2.4:product_id}", weight: 1.5, ends_at: "2026-12-24"}
            check: {ends_at: true}
            output: {override_id: OV-815, product_id: P-63255}
          - id: "3.2"
            text: Afterwards, see where it stands for the original words, and why
            tool: explain_product_search_rank
            candidates: [get_search_query_conversion, preview_search_ranking_profile]
            needs: ["3.1"]
            args: {query: outdoor lights, product_id: "${3.1:product_id}"}
            output: {position: 2, overrides: [OV-815]}

  - id: typo-tolerant-ranking-on-trial
    category: buyer pre-purchase questions
    query: >-
      Engineer Devika Rao has a draft ranking profile, RP-31, that is meant to forgive bad typing. Test it on the two
      commonest UK searches that found nothing in January 2027. Where a search is a misspelling, the draft should lead
      with the same product as it does for the right spelling. If it manages that for both, it may go live for everyone;
      if for just one, it gets a trial on 5 per cent of searches. She wants a note of how well the right spellings sell,
      and of any synonym on the commonest search that might be flattering the result.
    context: >-
      The market code is UK. Dates are given with no time of day. A percentage is written as 10, not 0.1.
    plan:
      - id: "1"
        text: Pick the cases
        steps:
          - id: "1.1"
            text: Pull January's report from list_zero_result_queries
            tool: list_zero_result_queries
            candidates: [list_top_search_queries, list_recent_search_queries]
            args: {market: UK, from_date: "2027-01-01", to_date: "2027-01-31"}
            output: {queries: [{query: dehumidifyer, count: 2100}, {query: exersize bike, count: 1700},
              {query: moon boots, count: 300}]}
          - id: "1.2"
            text: Get the intended spelling of the first
            tool: correct_search_spelling
            candidates: [get_search_autocomplete, list_search_synonyms]
            needs: ["1.1"]
            args: {query: "${1.1:queries.0.query}"}
            output: {correction: dehumidifier}
          - id: "1.3"
            text: Work out what the second lot of people meant to type
            tool: correct_search_spelling
            candidates: [get_search_autocomplete, search_help_articles]
            needs: ["1.1"]
            args: {query: "${1.1:queries.1.query}"}
            output: {correction: exercise bike}
          - id: "1.4"
            text: See whether a hand-made rule already expands the first misspelling
            tool: list_search_synonyms
            candidates: [correct_search_spelling, explain_product_search_rank]
            needs: ["1.1"]
            args: {term: "${1.1:queries.0.query}"}
            output: {rules: []}
      - id: "2"
        text: Try the draft with no shopper watching
        steps:
          - id: "2.1"
            text: Show how the draft would order the first, as mistyped
            tool: preview_search_ranking_profile
            candidates: [start_search_ranking_experiment, explain_product_search_rank, get_warehouse_stock_on_hand,
              get_sellable_stock, create_warehouse_stock_transfer, move_stock_between_bins, send_stock_to_store,
              request_stock_cycle_count, get_store_shelf_stock, request_supplier_replenishment, list_stock_movements,
              write_off_damaged_stock, list_reviews_by_customer, get_item_cost_price, set_stock_reorder_point,
              report_return_contents_mismatch]
            needs: ["1.1"]
            args: {profile_id: RP-31, query: "${1.1:queries.0.query}"}
            output: {profile_id: RP-31, first: P-63301}
          - id: "2.2"
            text: Then the first, properly spelt
            tool: preview_search_ranking_profile
            candidates: [search_products_by_keyword, correct_search_spelling]
            needs: ["1.2", "2.1"]
            args: {profile_id: "${2.1:profile_id}", query: "${1.2:correction}"}
            output: {profile_id: RP-31, first: P-63301}
          - id: "2.3"
            text: Give preview_search_ranking_profile the second, as mistyped
            tool: preview_search_ranking_profile
            candidates: [publish_search_ranking_profile, sort_search_results]
            needs: ["1.1"]
            args: {profile_id: RP-31, query: "${1.1:queries.1.query}"}
            output: {profile_id: RP-31, first: P-63377}
          - id: "2.4"
            text: Finish the dry runs with the second, properly spelt
            tool: preview_search_ranking_profile
            candidates: [start_search_ranking_experiment, search_within_category]
            needs: ["1.3"]
            args: {profile_id: RP-31, query: "${1.3:correction}"}
            output: {profile_id: RP-31, first: P-63350}
      - id: "3"
        text: Record the baseline and act
        steps:
          - id: "3.1"
            text: Note the share of searches for the first right spelling that lead to purchases
            tool: get_search_query_conversion
            candidates: [list_top_search_queries, list_product_search_terms, add_product_image, list_product_images,
              remove_product_image, set_main_product_image, attach_product_video, search_products_by_image,
              add_product_variant, attach_review_media]
            needs: ["1.2"]
            args: {query: "${1.2:correction}"}
            output: {purchase_rate: 0.11}
          - id: "3.2"
            text: Note how well the second right spelling turns into sales
            tool: get_search_query_conversion
            candidates: [list_zero_result_queries, get_campaign_sales_uplift, request_stock_cycle_count,
              record_stock_count_result, approve_stock_count_variance, get_warehouse_stock_on_hand, get_sellable_stock]
            needs: ["1.3"]
            args: {query: "${1.3:correction}"}
            output: {purchase_rate: 0.04}
          - id: "3.3"
            text: Release the draft as far as it has earned
            tool: start_search_ranking_experiment # decided by 2.1 and 2.2 and 2.3 and 2.4
            candidates: [publish_search_ranking_profile, rebuild_search_index]
            needs: ["2.4"]
            after: ["2.2", "2.3"]
            args: {profile_id: "${2.4:profile_id}", traffic_percent: 5}
            output: {experiment_id: EX-58, traffic_percent: 5}

  - id: kettle-that-got-worse
    category: buyer pre-purchase questions
    query: >-
      Our buyer hears that the Brisk kettle (P-63400) has gone downhill since its factory moved. Look at its stars from
      1 March 2026. If the latest month is under 3, she wants it to rank lower everywhere, weight 0.5, until 31 August
      2026, though still findable; if not, just keep it out of its commonest search. She wants the cause pinned down,
      the newest one-star reviewer asked privately for the batch number, and the best-rated alternative placed second
      for that commonest search.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Establish the decline
        steps:
          - id: "1.1"
            text: Follow its average rating month by month
            tool: get_product_rating_trend
            candidates: [get_product_rating_summary, get_seller_metric_history]
            args: {product_id: P-63400, from_date: "2026-03-01"}
            output: {product_id: P-63400, months: [{month: "2026-03", average: 4.4}, {month: "2026-04", average: 3.5},
              {month: "2026-05", average: 2.6}]}
          - id: "1.2"
            text: Boil down what people are grumbling about
            tool: summarise_review_themes
            candidates: [list_published_product_reviews, get_product_return_rate]
            args: {product_id: P-63400}
            output: {praise: [quick], complaints: [leaks at the gauge, lid sticks]}
          - id: "1.3"
            text: Call list_published_product_reviews for the one-star ones
            tool: list_published_product_reviews
            candidates: [list_reviews_awaiting_moderation, list_reviews_by_customer, approve_return_request,
              create_return_request, reject_return_request, approve_price_match_claim, approve_price_floor_exception,
              log_unidentified_return_parcel, approve_seller_application, get_warehouse_backlog, accept_return_in_store,
              refund_partial_payment, approve_warranty_claim, void_payment_authorisation, approve_stock_count_variance,
              send_return_posting_reminder, issue_return_store_credit, check_carrier_goods_restrictions]
            args: {product_id: P-63400, rating: 1}
            output: {reviews: [{review_id: RW-61877, date: "2026-05-27"}, {review_id: RW-61502, date: "2026-04-30"}]}
          - id: "1.4"
            text: Open the newest of those, with its photographs
            tool: get_product_review
            candidates: [get_review_moderation_history, list_product_images, approve_warranty_claim,
              register_recall_remedy, get_warranty_claim_status, book_warranty_repair, deny_warranty_claim]
            needs: ["1.3"]
            args: {review_id: "${1.3:reviews.0.review_id}"}
            output: {review_id: RW-61877, text: Leaks on to its own base, media: ["https://files.example.com/leak.jpg"]}
          - id: "1.5"
            text: See what share of those sold have come back, and on what grounds
            tool: get_product_return_rate
            candidates: [list_customer_returns, check_product_recall, end_sale_price_early, extend_sale_price,
              get_regular_list_price, terminate_price_contract, get_sale_price_window, apply_clearance_markdown]
            args: {product_id: P-63400}
            output: {rate: 0.17, reasons: {leaking: 0.14, other: 0.03}}
          - id: "1.6"
            text: Write to that reviewer, out of public view, asking for the batch number
            tool: message_review_author
            candidates: [post_public_review_reply, send_review_invitation, check_purchase_velocity,
              check_cart_purchase_limits, check_purchase_order_limit, check_carrier_postcode_coverage,
              check_instalment_eligibility]
            needs: ["1.4"]
            args: {review_id: "${1.4:review_id}",
              text: "We are sorry about the leak. Could you send us the batch number?"}
            check: {text: {contains: [batch]}}
            output: {sent: true}
      - id: "2"
        text: Steer shoppers
        steps:
          - id: "2.1"
            text: List the queries that most often lead people to the kettle
            tool: list_product_search_terms
            candidates: [list_top_search_queries, list_recent_search_queries]
            args: {product_id: P-63400}
            output: {terms: [{query: kettle, share: 0.7}, {query: fast boil kettle, share: 0.2}]}
          - id: "2.2"
            text: Make it less prominent, in whichever of her two ways its latest month calls for
            tool: demote_product_search_rank # decided by 1.1
            candidates: [exclude_product_from_query, remove_product_from_index]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", weight: 0.5, ends_at: "2026-08-31"}
            check: {ends_at: true}
            output: {override_id: OV-830}
          - id: "2.3"
            text: Find comparable kettles that people could buy instead
            tool: recommend_similar_products
            candidates: [recommend_products_bought_together, get_successor_product]
            args: {product_id: P-63400}
            output: {products: [{product_id: P-63411, stars: 4.1}, {product_id: P-63426, stars: 4.7}]}
          - id: "2.4"
            text: Check with get_product_index_status that the better-rated one can be found at all
            tool: get_product_index_status
            candidates: [get_product_summary, reindex_single_product, check_review_purchase_match,
              check_price_match_eligibility, check_review_eligibility, sort_search_results, withdraw_product_review,
              message_review_author, get_product_review, attach_review_media, edit_product_review,
              check_purchase_order_limit, reject_pending_review]
            needs: ["2.3"]
            args: {product_id: "${2.3:products.1.product_id}"}
            output: {product_id: P-63426, indexed: true}
          - id: "2.5"
            text: Give it the second slot whenever the commonest words are typed
            tool: pin_search_result
            candidates: [boost_product_search_rank, set_default_product_variant]
            needs: ["2.1", "2.4"]
            args: {query: "${2.1:terms.0.query}", product_id: "${2.4:product_id}", position: 2}
            output: {override_id: OV-831}

  - id: potter-wants-a-leg-up
    category: buyer pre-purchase questions
    query: >-
      Marketplace seller "Kiln Lane Pottery" complains that nobody sees its butter dish and asks to be pushed up the
      results. Policy grants a new seller a lift of 1.2 only if the account is open for trade, it has no live penalties,
      at least 90 per cent of its feedback is good, and the item is off the first page (24 results) for "butter dish".
      Look into all of it, including whether the item wins its buy button and what draws the visits it does get. Refresh
      its search entry if that is older than its last edit.
    outcomes: ["2.2", "2.7", "3.1"]
    plan:
      - id: "1"
        text: The seller
        steps:
          - id: "1.1"
            text: Turn the trading name into an account number
            tool: find_seller_by_name
            candidates: [get_seller_storefront, get_brand_profile]
            args: {name: Kiln Lane Pottery}
            output: {seller_id: SL-2281}
          - id: "1.2"
            text: Confirm through get_seller_account_status that it is open for trade
            tool: get_seller_account_status
            candidates: [get_seller_verification_status, get_seller_application_status]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {status: active}
          - id: "1.3"
            text: Look for black marks and penalty points against it
            tool: list_seller_violations
            candidates: [list_seller_order_defects, list_seller_feedback]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {violations: []}
          - id: "1.4"
            text: Get the share of its buyers who were pleased with its service
            tool: get_seller_feedback_score
            candidates: [get_seller_performance_metrics, get_product_rating_summary]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {average: 4.1, positive_percent: 82}
      - id: "2"
        text: The dish
        steps:
          - id: "2.1"
            text: Pick it out from everything that the pottery has on sale
            tool: list_offers_by_seller
            candidates: [list_seller_offers_for_sku, list_brand_products, list_price_drop_alerts,
              create_price_drop_alert, change_price_alert_target, delete_price_drop_alert,
              list_messages_sent_to_customer]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {offers: [{offer_id: OF-40110, product_id: P-63502, sku: KLP-JUG, title: Milk jug},
              {offer_id: OF-40111, product_id: P-63505, sku: KLP-BUT, title: Butter dish}]}
          - id: "2.2"
            text: See whose offer currently wins its main buy button
            tool: get_featured_seller_offer
            candidates: [check_featured_offer_eligibility, get_seller_offer]
            needs: ["2.1"]
            args: {sku: "${2.1:offers.1.sku}"}
            output: {offer_id: OF-40111, seller_id: SL-2281}
          - id: "2.3"
            text: Find when its page was last edited
            tool: list_product_revisions
            candidates: [get_product_content_snapshot, get_product_index_status, list_customer_addresses,
              set_default_customer_address, delete_customer_address, select_checkout_delivery_address,
              add_customer_address]
            needs: ["2.1"]
            args: {product_id: "${2.1:offers.1.product_id}"}
            output: {product_id: P-63505, revisions: [{revision_id: RV-1180, at: "2026-07-20", changed: [title]}]}
          - id: "2.4"
            text: Find when the search engine last took a copy of it
            tool: get_product_index_status
            candidates: [get_index_rebuild_progress, list_product_revisions]
            needs: ["2.1"]
            args: {product_id: "${2.1:offers.1.product_id}"}
            output: {product_id: P-63505, indexed: true, refreshed: "2026-06-02"}
          - id: "2.5"
            text: Have a new copy of this one item taken, if the old is stale
            tool: reindex_single_product # decided by 2.3 and 2.4
            candidates: [rebuild_search_index, publish_product_draft]
            needs: ["2.4"]
            after: ["2.3"]
            args: {product_id: "${2.4:product_id}"}
            output: {product_id: P-63505, refreshed: "2026-08-04"}
          - id: "2.6"
            text: Then learn where it stands for "butter dish", and on what scores
            tool: explain_product_search_rank
            candidates: [preview_search_ranking_profile, explain_product_recommendation]
            needs: ["2.5"]
            args: {query: butter dish, product_id: "${2.5:product_id}"}
            output: {position: 31, overrides: []}
          - id: "2.7"
            text: See from list_product_search_terms what brings its few visitors
            tool: list_product_search_terms
            candidates: [list_top_search_queries, get_search_query_conversion]
            needs: ["2.1"]
            args: {product_id: "${2.1:offers.1.product_id}"}
            output: {terms: [{query: kiln lane, share: 0.8}]}
      - id: "3"
        text: The request
        steps:
          - id: "3.1"
            text: Grant the lift, provided that every condition of the policy holds
            tool: null # decided by 1.2 and 1.3 and 1.4 and 2.6
            candidates: [boost_product_search_rank, pin_search_result]
            needs: ["1.2", "1.3", "1.4", "2.6"]
