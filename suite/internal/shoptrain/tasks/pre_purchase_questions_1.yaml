tasks:
  - id: brake-pads-two-answers-disagree
    category: buyer pre-purchase questions
    query: >-
      Under the Stoppa brake pads (brand BR-204, maker's number SP-1187F) two shoppers give opposite answers on whether
      they go on a 2017 Honda Jazz. The motoring desk wants the false answer gone and the true one on top, and any
      question still waiting there dealt with.
    context: >-
      Makes and models are written as on the car's badge, each on its own.
    plan:
      - id: "1"
        text: Find the argument
        steps:
          - id: "1.1"
            text: Turn the maker's number into our own listing
            tool: find_product_by_part_number
            candidates: [find_product_by_barcode, list_brand_products, list_product_spare_parts]
            args: {brand_id: BR-204, part_number: SP-1187F}
            output: {product_id: P-61204, sku: BRK-1187F, title: Stoppa front brake pads}
          - id: "1.2"
            text: Bring up what people have already replied about the Jazz
            tool: search_answered_product_questions
            candidates: [list_unanswered_product_questions, list_published_product_reviews, search_help_articles]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", query: Jazz}
            check: {query: false}
            output: {question_id: Q-7710, answers: [{answer_id: AN-301, text: Fits a 2017 Jazz}, {answer_id: AN-302,
              text: "No, only up to 2014"}]}
          - id: "1.3"
            text: Settle from our own tables whether they go on that Honda
            tool: check_vehicle_part_fitment
            candidates: [check_accessory_compatibility, get_product_specifications]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", make: Honda, model: Jazz, year: 2017}
            output: {fits: false, years_covered: 2008 to 2014}
      - id: "2"
        text: Leave only the truth
        steps:
          - id: "2.1"
            text: Work out which of the two shoppers was mistaken
            tool: null
            candidates: [get_product_review, screen_review_content]
            needs: ["1.2", "1.3"]
          - id: "2.2"
            text: Get rid of what the mistaken one wrote, and nothing else in the thread
            tool: remove_product_answer
            candidates: [remove_product_question, take_down_published_review]
            needs: ["1.2", "1.3", "2.1"]
            args: {answer_id: "${1.2:answers.0.answer_id}", reason: "Our tables cover ${1.3:years_covered} only"}
            check: {reason: false}
            output: {answer_id: AN-301, removed: true}
          - id: "2.3"
            text: Give the other shopper's reply pride of place
            tool: mark_best_product_answer
            candidates: [pin_featured_review, vote_review_helpful, post_official_product_answer]
            needs: ["1.2", "2.1"]
            args: {answer_id: "${1.2:answers.1.answer_id}"}
            output: {answer_id: AN-302, best: true}
      - id: "3"
        text: Clear the rest
        steps:
          - id: "3.1"
            text: Run list_unanswered_product_questions on the pads
            tool: list_unanswered_product_questions
            candidates: [search_answered_product_questions, list_reviews_awaiting_moderation]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {questions: [{question_id: Q-7788, text: "Will these go on a 2012 Honda Insight?", make: Honda,
              model: Insight, year: 2012}]}
          - id: "3.2"
            text: Look up whether they suit the car that this asker drives
            tool: check_vehicle_part_fitment
            candidates: [check_accessory_compatibility, list_compatible_accessories]
            needs: ["1.1", "3.1"]
            args: {sku: "${1.1:sku}", make: "${3.1:questions.0.make}", model: "${3.1:questions.0.model}",
              year: "${3.1:questions.0.year}"}
            output: {fits: true, position: front axle}
          - id: "3.3"
            text: If our tables had nothing on that car, put it to past buyers; otherwise give the verdict in the shop's name
            tool: post_official_product_answer # decided by 3.2
            candidates: [forward_question_to_owners, submit_customer_product_answer, search_products_by_keyword,
              search_within_category, browse_category_results, list_recent_search_queries, list_search_synonyms]
            needs: ["3.1", "3.2"]
            args: {question_id: "${3.1:questions.0.question_id}",
              text: "Yes, they fit the ${3.2:position} of a 2012 Insight."}
            check: {text: false}
            output: {answer_id: AN-355, published: true}

  - id: wetsuit-wearing-a-childs-chart
    category: buyer pre-purchase questions
    query: >-
      Kerensa Trewin (C-52018) says the site tells her she is too big for every size of the women's Tidewell wetsuit
      (P-61330). Her chest is 92 cm and her waist 74 cm. The adult Tidewell shorty (P-61331) is cut on the same block
      and nobody complains of it. Find the fault, mend it if it is ours, and put her size on her wish list. The editors
      should also hear of anything false in the page's wording.
    context: >-
      Measurements are passed as text such as "hip 100 cm". The fields of a page are "title", "description" and
      "images".
    plan:
      - id: "1"
        text: Find the fault
        steps:
          - id: "1.1"
            text: See which table of fittings the wetsuit's page shows
            tool: get_product_size_chart
            candidates: [match_measurements_to_size, get_assembled_product_dimensions]
            args: {product_id: P-61330}
            output: {product_id: P-61330, size_chart_id: SC-88, name: Tidewell junior, chest_cm: 58 to 80}
          - id: "1.2"
            text: Do the same for the shorty
            tool: get_product_size_chart
            candidates: [compare_product_specifications, convert_product_size]
            args: {product_id: P-61331}
            output: {product_id: P-61331, size_chart_id: SC-84, name: Tidewell women, chest_cm: 80 to 112}
          - id: "1.3"
            text: Learn who has edited the wetsuit's page, and when
            tool: list_product_revisions
            candidates: [get_product_content_snapshot, list_selling_price_history, terminate_price_contract,
              list_customer_price_contracts, renew_price_contract, set_contract_price, get_contract_price]
            args: {product_id: P-61330}
            output: {revisions: [{revision_id: RV-902, by: supplier feed, at: "2026-04-28", changed: [size chart,
              description]}]}
          - id: "1.4"
            text: Read the blurb as it stands today
            tool: get_product_description
            candidates: [get_product_summary, get_product_content_snapshot, recalculate_order_tax,
              apply_order_tax_exemption, revoke_customer_tax_exemption, review_tax_exemption_certificate,
              get_customer_tax_exemptions, find_best_promotion_combination]
            args: {product_id: P-61330}
            output: {product_id: P-61330, text: "A 4 mm women's steamer. Ideal for ages 6 to 12."}
      - id: "2"
        text: See to the page
        steps:
          - id: "2.1"
            text: Give the wetsuit the shorty's table, but only if its own is meant for children
            tool: assign_product_size_chart # decided by 1.1
            candidates: [set_product_specification, add_product_variant, add_order_gift_wrap, add_order_line,
              amend_order_gift_message, add_cart_gift_wrap, remove_order_gift_wrap]
            needs: ["1.1", "1.2"]
            args: {product_id: "${1.1:product_id}", size_chart_id: "${1.2:size_chart_id}"}
            output: {product_id: P-61330, size_chart_id: SC-84}
          - id: "2.2"
            text: Let the editors know what looks amiss in the blurb, quoting the number of the edit that brought it in
            tool: report_product_content_error
            candidates: [replace_product_description, restore_product_revision]
            needs: ["1.3", "1.4"]
            args: {product_id: "${1.4:product_id}",
              details: "Ages 6 to 12 on an adult suit since ${1.3:revisions.0.revision_id}", field: description}
            check: {details: {contains: ["${1.3:revisions.0.revision_id}"]}, field: {one_of: [null]}}
            output: {report_id: CE-4410}
      - id: "3"
        text: Fit her
        steps:
          - id: "3.1"
            text: After that, put her figures through match_measurements_to_size
            tool: match_measurements_to_size
            candidates: [convert_product_size, get_product_size_chart]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}", measurements: [chest 92 cm, waist 74 cm]}
            check: {measurements: false}
            output: {product_id: P-61330, size: "12"}
          - id: "3.2"
            text: Get the stock codes of every version of the suit
            tool: list_product_variants
            candidates: [resolve_variant_sku, list_exchange_options]
            args: {product_id: P-61330}
            output: {variants: [{sku: WET-T4-10, size: "10"}, {sku: WET-T4-12, size: "12"}, {sku: WET-T4-14,
              size: "14"}]}
          - id: "3.3"
            text: Keep the one that fits among the things she hopes to own
            tool: add_wish_list_item
            candidates: [add_cart_line, add_gift_registry_item, change_order_delivery_address,
              change_subscription_address, edit_customer_address, set_checkout_delivery_instructions,
              score_checkout_fraud_risk]
            needs: ["3.2"]
            after: ["3.1"]
            args: {customer_id: C-52018, sku: "${3.2:variants.1.sku}"}
            output: {wish_list_id: WL-2204, added: WET-T4-12}

  - id: stock-cubes-for-a-kidney-diet
    category: buyer pre-purchase questions
    query: >-
      Dietitian Parveen Akhtar is writing a leaflet for kidney patients and needs a vegetable stock from our Stocks and
      gravies aisle (CAT-318). Take the two best-liked that are sold as low salt. She cannot name one that gets its
      taste from potassium chloride. For the one she can name, she needs the salt per serving, any allergy advice and
      the cost by the kilo.
    context: >-
      Results can be ordered by "price", "rating" or "newest". Units are "kg", "litre" and "metre".
    plan:
      - id: "1"
        text: Draw up the shortlist
        steps:
          - id: "1.1"
            text: Look for vegetable stock in that aisle alone
            tool: search_within_category
            candidates: [search_products_by_keyword, browse_category_results]
            args: {query: vegetable stock, category_id: CAT-318}
            check: {query: false}
            output: {search_id: S-40112, total: 31}
          - id: "1.2"
            text: See in what ways those 31 can be whittled down
            tool: list_search_facets
            candidates: [configure_category_search_facets, list_category_required_attributes,
              activate_physical_gift_card, issue_physical_gift_card, unfreeze_gift_card, restore_gift_card_value,
              get_gift_card_balance]
            needs: ["1.1"]
            args: {search_id: "${1.1:search_id}"}
            output: {search_id: S-40112, facets: [{facet: diet, values: [low_salt, vegan, gluten_free]}, {facet: form,
              values: [cube, powder]}]}
          - id: "1.3"
            text: Keep just those sold as low in salt
            tool: apply_search_filter
            candidates: [remove_search_filter, sort_search_results]
            needs: ["1.2"]
            args: {search_id: "${1.2:search_id}", facet: "${1.2:facets.0.facet}", value: "${1.2:facets.0.values.0}"}
            output: {search_id: S-40112, total: 6}
          - id: "1.4"
            text: Put the best-liked at the top
            tool: sort_search_results
            candidates: [get_product_rating_summary, recommend_trending_products]
            needs: ["1.1"]
            after: ["1.3"]
            args: {search_id: "${1.1:search_id}", sort_by: rating}
            output: {results: [{sku: STK-HRT-8, title: Heartwise cubes, stars: 4.8}, {sku: STK-ALT-10,
              title: Allotment cubes, stars: 4.6}]}
      - id: "2"
        text: Read the labels
        steps:
          - id: "2.1"
            text: Find out what the leader is made from
            tool: get_product_ingredients
            candidates: [get_product_nutrition_facts, get_product_allergens]
            needs: ["1.4"]
            args: {sku: "${1.4:results.0.sku}"}
            output: {sku: STK-HRT-8, ingredients: [potato starch, potassium chloride, onion, carrot]}
          - id: "2.2"
            text: Find out what goes into the runner-up
            tool: get_product_ingredients
            candidates: [get_product_allergens, get_safety_data_sheet, post_official_product_answer,
              submit_product_question, post_public_review_reply, forward_question_to_owners, remove_product_question]
            needs: ["1.4"]
            args: {sku: "${1.4:results.1.sku}"}
            output: {sku: STK-ALT-10, ingredients: [cornflour, leek, celery, yeast extract, salt]}
          - id: "2.3"
            text: Decide which of the two she can name
            tool: null
            candidates: [compare_product_specifications, recommend_similar_products]
            needs: ["2.1", "2.2"]
      - id: "3"
        text: Gather the leaflet's figures
        steps:
          - id: "3.1"
            text: For that one, take the salt figure from get_product_nutrition_facts
            tool: get_product_nutrition_facts
            candidates: [get_product_ingredients, get_product_specifications]
            needs: ["1.4", "2.3"]
            args: {sku: "${1.4:results.1.sku}"}
            output: {serving: 100 ml, salt_g: 0.2, kcal: 5}
          - id: "3.2"
            text: Note what in it could set off a reaction, traces included
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_product_safety_warnings]
            needs: ["1.4", "2.3"]
            args: {sku: "${1.4:results.1.sku}"}
            output: {contains: [celery], may_contain: [mustard]}
          - id: "3.3"
            text: Say what a kilo of it comes to
            tool: calculate_price_per_measure
            candidates: [get_current_selling_price, calculate_volume_price]
            needs: ["1.4", "2.3"]
            args: {sku: "${1.4:results.1.sku}", unit: kg}
            output: {price_per_kg: 16.5, currency: GBP}

  - id: ring-hunting-on-the-shared-tablet
    category: buyer pre-purchase questions
    query: >-
      "I've been looking at engagement rings on the tablet that my girlfriend uses too, and she's home at six. Get rid
      of every sign, and stop the site pushing jewellery at me. If rings are all I've opened lately, wipe the lot, but I
      don't want to lose anything else I was looking at. Same goes for what I've typed, only there I don't care what's
      lost." Matteo Ferraro, C-52140.
    plan:
      - id: "1"
        text: See what would give him away
        steps:
          - id: "1.1"
            text: Go through the pages he has had open
            tool: list_recently_viewed_products
            candidates: [list_recent_search_queries, list_active_customer_sessions]
            args: {customer_id: C-52140}
            output: {customer_id: C-52140, products: [{product_id: P-61402, title: Sapphire solitaire ring},
              {product_id: P-20931, title: Loft ladder}, {product_id: P-20977, title: Loft boards}]}
          - id: "1.2"
            text: Go through what he has been putting in the box at the top of the site
            tool: list_recent_search_queries
            candidates: [list_saved_searches, get_search_autocomplete]
            args: {customer_id: C-52140}
            output: {customer_id: C-52140, queries: [sapphire engagement ring, ring sizer, loft ladder]}
          - id: "1.3"
            text: Check for hunts that he has stored under a name
            tool: list_saved_searches
            candidates: [list_saved_for_later_items, run_saved_search, assess_promotion_abuse,
              assess_non_delivery_abuse, assess_return_abuse, check_discount_code_eligibility,
              issue_personal_discount_code]
            args: {customer_id: C-52140}
            output: {searches: [{saved_search_id: SS-3301, name: Insulation}, {saved_search_id: SS-3302,
              name: The Ring}]}
          - id: "1.4"
            text: Check whether he is waiting for anything to get cheaper
            tool: list_price_drop_alerts
            candidates: [list_price_protection_claims, get_wish_list_items, convert_product_size,
              get_product_size_chart, convert_price_to_currency, block_product_in_country, assign_product_size_chart]
            args: {customer_id: C-52140}
            output: {alerts: [{alert_id: PA-9010, title: Sapphire solitaire ring, amount: 1150.0}]}
      - id: "2"
        text: Cover his tracks
        steps:
          - id: "2.1"
            text: Deal with the pages he opened, wholesale or singly as his rule requires
            tool: remove_browsing_history_item # decided by 1.1
            candidates: [clear_browsing_history, dismiss_product_recommendation]
            needs: ["1.1"]
            args: {customer_id: C-52140, product_id: "${1.1:products.0.product_id}"}
            output: {removed: P-61402}
          - id: "2.2"
            text: Wipe out the words he entered
            tool: clear_search_query_history
            candidates: [clear_browsing_history, suppress_autocomplete_phrase]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {cleared: 3}
          - id: "2.3"
            text: Throw away the stored hunt whose name tells all
            tool: delete_saved_search
            candidates: [set_saved_search_alerts, delete_saved_for_later_item]
            needs: ["1.3"]
            args: {saved_search_id: "${1.3:searches.1.saved_search_id}"}
            output: {deleted: SS-3302}
          - id: "2.4"
            text: See that no news of the ring getting cheaper can ever pop up
            tool: delete_price_drop_alert
            candidates: [change_price_alert_target, withdraw_marketing_consent, authorise_payment,
              switch_order_payment_method, preview_refund_tender_split, refund_full_payment, retry_failed_payment]
            needs: ["1.4"]
            args: {alert_id: "${1.4:alerts.0.alert_id}"}
            output: {deleted: PA-9010}
      - id: "3"
        text: Quieten the home page
        steps:
          - id: "3.1"
            text: Use get_product_category_path to learn which department the ring is in
            tool: get_product_category_path
            candidates: [suggest_product_category, list_catalogue_subcategories]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.0.product_id}"}
            output: {path: [{category_id: CAT-700, name: Jewellery}, {category_id: CAT-704, name: Rings}]}
          - id: "3.2"
            text: Keep the whole of Jewellery out of what we put before him
            tool: mute_recommendation_category
            candidates: [dismiss_product_recommendation, ignore_purchase_for_recommendations,
              check_review_purchase_match, check_price_match_eligibility, check_review_eligibility, sort_search_results,
              withdraw_product_review]
            needs: ["3.1"]
            args: {customer_id: C-52140, category_id: "${3.1:path.0.category_id}"}
            output: {customer_id: C-52140, muted: CAT-700}
          - id: "3.3"
            text: Look at the picks that his home page will now carry
            tool: recommend_products_for_customer
            candidates: [recommend_products_to_rebuy, recommend_trending_products, list_product_search_terms,
              list_top_search_queries, get_search_query_conversion, list_recently_viewed_products,
              correct_search_spelling]
            needs: ["3.2"]
            args: {customer_id: "${3.2:customer_id}"}
            output: {products: [{product_id: P-20990, title: Loft insulation roll}, {product_id: P-21004,
              title: Head torch}]}

  - id: two-sisters-one-sofa-two-prices
    category: buyer pre-purchase questions
    query: >-
      At 20:15 on 3 February 2027 the Castellanos sisters sat on one sofa, each looking at a Norrland weighted blanket
      on her own phone. Imogen (C-54330) was shown 89 GBP and Bryony (C-54388) 63. Before she buys, Imogen wants to know
      if we charge her more because she keeps searching for it, and steer her to dear things. Both agree to our looking
      at their accounts. The complaints lead says: a difference in the goods is a fair cause, and so is an offer that we
      made openly to one of them. Imogen gets credit for any part of the gap that those two do not explain.
    context: >-
      Moments are written as 2026-01-31T09:00. The market code is UK.
    outcomes: ["1.2", "1.3", "2.2", "3.2", "3.3"]
    plan:
      - id: "1"
        text: Retrace Imogen's evening
        steps:
          - id: "1.1"
            text: Find which page she had open at that moment
            tool: list_recently_viewed_products
            candidates: [list_recent_search_queries, list_active_customer_sessions]
            args: {customer_id: C-54330}
            output: {customer_id: C-54330, products: [{product_id: P-65230, sku: BLK-NOR-A,
              title: Norrland weighted blanket, at: "2027-02-03T20:15", via: home page suggestion},
              {product_id: P-65118, title: Sleep mask, at: "2027-02-01T22:40"}]}
          - id: "1.2"
            text: See whether she really has kept typing its name into our site
            tool: list_recent_search_queries
            candidates: [list_saved_searches, list_product_search_terms]
            args: {customer_id: C-54330}
            output: {queries: [norrland blanket, heaviest weighted blanket, norrland blanket]}
          - id: "1.3"
            text: Learn on what grounds her home page put that blanket before her
            tool: explain_product_recommendation
            candidates: [explain_product_search_rank, recommend_products_for_customer, check_email_address_risk,
              check_fraud_block_list, check_ip_address_risk, check_delivery_address_risk, check_phone_number_risk]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", product_id: "${1.1:products.0.product_id}"}
            output: {views: [{product_id: P-65230, count: 4}], purchases: []}
          - id: "1.4"
            text: Get the picture we kept of how its price stood for the public at that minute
            tool: get_archived_price_screenshot
            candidates: [get_product_content_snapshot, get_lowest_recent_price]
            needs: ["1.1"]
            args: {sku: "${1.1:products.0.sku}", timestamp: "2027-02-03T20:15", market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: BLK-NOR-A, amount: 89.0}
      - id: "2"
        text: Retrace Bryony's
        steps:
          - id: "2.1"
            text: Run list_recently_viewed_products for the other sister
            tool: list_recently_viewed_products
            candidates: [list_saved_for_later_items, list_customer_sign_ins]
            args: {customer_id: C-54388}
            output: {customer_id: C-54388, products: [{product_id: P-65236, sku: BLK-NOR-B,
              title: Norrland weighted blanket, at: "2027-02-03T20:15", via: saved search, saved_search_id: SS-3920}]}
          - id: "2.2"
            text: Try again the stored hunt that took her there, to see what it keeps out of her sight
            tool: run_saved_search
            candidates: [list_saved_searches, search_within_category, record_accessory_compatibility,
              check_accessory_compatibility, list_compatible_accessories, ban_fraudulent_customer,
              find_duplicate_products]
            needs: ["2.1"]
            args: {saved_search_id: "${2.1:products.0.saved_search_id}"}
            output: {search_id: S-41377, filters: [{facet: max_price, value: 75}], results: [{product_id: P-65236}]}
          - id: "2.3"
            text: Have get_archived_price_screenshot show her page's public price at the same minute
            tool: get_archived_price_screenshot
            candidates: [list_selling_price_history, get_regular_list_price]
            needs: ["2.1"]
            args: {sku: "${2.1:products.0.sku}", timestamp: "2027-02-03T20:15", market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: BLK-NOR-B, amount: 70.0}
          - id: "2.4"
            text: Look for any deal that we have held out to Bryony in particular, and that she has yet to spend
            tool: list_targeted_customer_promotions
            candidates: [list_live_campaigns, list_customer_redeemed_codes, get_product_summary,
              get_category_return_policy, create_product_draft, get_product_rating_summary, get_product_category_path]
            args: {customer_id: C-54388}
            output: {promotions: [{campaign_id: CP-655, name: Birthday treat}]}
          - id: "2.5"
            text: Read that deal's small print
            tool: get_campaign_terms
            candidates: [get_discount_code_details, get_campaign_funding_split, terminate_price_contract,
              list_customer_price_contracts, renew_price_contract, set_contract_price, get_contract_price]
            needs: ["2.4"]
            args: {campaign_id: "${2.4:promotions.0.campaign_id}"}
            output: {terms: "Open to every member in their birthday month. 10% off all bedding, shown in the price once signed in.",
              starts_on: "2027-02-01", ends_on: "2027-02-28"}
      - id: "3"
        text: Account for the gap
        steps:
          - id: "3.1"
            text: Lay the two pages' technical details side by side, keeping only what disagrees
            tool: compare_product_specifications
            candidates: [get_product_specifications, find_duplicate_products, remove_checkout_payment_source,
              get_gift_card_balance, apply_checkout_gift_card, get_store_credit_balance, debit_gift_card]
            needs: ["1.1", "2.1"]
            args: {product_ids: ["${1.1:products.0.product_id}", "${2.1:products.0.product_id}"]}
            any_order: [[product_ids]]
            output: {differences: [{attribute: weight_kg, P-65230: 9, P-65236: 5}]}
          - id: "3.2"
            text: Make sure that no deal open to all comers was missed off Imogen's blanket
            tool: list_product_promotions
            candidates: [list_targeted_customer_promotions, list_price_drop_alerts, check_purchase_velocity,
              check_cart_purchase_limits, check_purchase_order_limit, check_carrier_postcode_coverage,
              check_instalment_eligibility]
            needs: ["1.1"]
            args: {sku: "${1.1:products.0.sku}"}
            output: {promotions: []}
          - id: "3.3"
            text: Make up to Imogen whatever part of the 26 GBP has no fair cause
            tool: null # decided by 1.4 and 2.3 and 2.5 and 3.1
            candidates: [grant_goodwill_store_credit, submit_price_protection_claim, report_suspected_price_error]
            needs: ["1.4", "2.3", "2.5", "3.1"]

  - id: dash-camera-praised-for-its-meringues
    category: buyer pre-purchase questions
    query: >-
      Before buying the Vigil dash camera (P-64900), Olamide Fashola (C-54130) asks why one of its two write-ups is
      about egg whites. If the page once sold something else, our rule is this. A write-up from before the switch comes
      down, and one from after it is shown first, with no end date. The stars are then worked out anew. The page loses
      any lift given by hand before the switch, and is hidden from the search that belongs to the old goods. If the true
      score is 4 or more she wants the camera (DSH-VGL-1) on her wish list; if not, she wants to see others like it.
    context: >-
      Dates are YYYY-MM-DD.
    plan:
      - id: "1"
        text: Date the switch
        steps:
          - id: "1.1"
            text: See who has altered the page, and when
            tool: list_product_revisions
            candidates: [get_product_content_snapshot, get_review_moderation_history, check_promotion_stacking,
              set_promotion_stacking_rule, check_review_eligibility, check_instalment_eligibility,
              check_purchase_velocity]
            args: {product_id: P-64900}
            output: {product_id: P-64900, revisions: [{revision_id: RV-1410, by: supplier feed, at: "2026-06-10",
              changed: [title, description, category]}]}
          - id: "1.2"
            text: Use get_product_content_snapshot for the day before that
            tool: get_product_content_snapshot
            candidates: [get_product_description, restore_product_revision]
            args: {product_id: P-64900, date: "2026-06-09"}
            output: {product_id: P-64900, title: Vigil balloon whisk}
      - id: "2"
        text: Sort out the write-ups
        steps:
          - id: "2.1"
            text: Get the references of all those on show
            tool: list_published_product_reviews
            candidates: [list_reviews_awaiting_moderation, summarise_review_themes]
            args: {product_id: P-64900}
            output: {reviews: [{review_id: RW-64410}, {review_id: RW-58802}]}
          - id: "2.2"
            text: Open the first listed, for its words and its date
            tool: get_product_review
            candidates: [screen_review_content, get_review_moderation_history, list_seller_payouts, issue_seller_payout,
              preview_seller_payout, retry_failed_seller_payout, release_seller_payout_hold]
            needs: ["2.1"]
            args: {review_id: "${2.1:reviews.0.review_id}"}
            output: {review_id: RW-64410, date: "2026-08-03", rating: 2, text: Number plates are a blur after dusk.}
          - id: "2.3"
            text: Have get_product_review show the other
            tool: get_product_review
            candidates: [find_duplicate_reviews, check_review_purchase_match, check_featured_offer_eligibility,
              get_featured_seller_offer, check_price_match_eligibility, check_instalment_eligibility,
              check_buyer_guarantee_eligibility, check_return_eligibility, check_seller_category_permission,
              publish_seller_offer, check_accessory_compatibility, check_review_eligibility, check_vat_reverse_charge,
              check_discount_code_eligibility, decide_seller_appeal, resume_seller_offer, set_seller_offer_price,
              create_seller_offer_draft]
            needs: ["2.1"]
            args: {review_id: "${2.1:reviews.1.review_id}"}
            output: {review_id: RW-58802, date: "2026-02-17", rating: 5, text: Stiff egg whites in two minutes.}
          - id: "2.4"
            text: Deal with the first listed as its date requires
            tool: pin_featured_review # decided by 1.1 and 2.2
            candidates: [take_down_published_review, mark_best_product_answer, find_return_dropoff_points,
              find_parcel_lockers, find_pickup_stores, create_return_dropoff_code, post_public_review_reply]
            needs: ["2.2"]
            after: ["1.1", "1.2"]
            args: {review_id: "${2.2:review_id}"}
            output: {review_id: RW-64410, pinned: true}
          - id: "2.5"
            text: Hold the other to the same rule
            tool: take_down_published_review # decided by 1.1 and 2.3
            candidates: [pin_featured_review, withdraw_product_review, reject_pending_review,
              record_cash_on_delivery_payment, confirm_store_pickup_collected, create_direct_debit_mandate,
              set_checkout_delivery_instructions, change_order_delivery_address]
            needs: ["1.2", "2.3"]
            after: ["1.1"]
            args: {review_id: "${2.3:review_id}", reason: "Written of the ${1.2:title}"}
            check: {reason: false}
            output: {review_id: RW-58802, product_id: P-64900, hidden: true}
          - id: "2.6"
            text: With both dealt with, have the stars worked out anew and stored
            tool: recalculate_product_rating
            candidates: [get_product_rating_summary, freeze_product_ratings]
            needs: ["2.5"]
            after: ["2.4"]
            args: {product_id: "${2.5:product_id}"}
            output: {product_id: P-64900, average: 2.0, count: 1}
      - id: "3"
        text: Sort out its place in search
        steps:
          - id: "3.1"
            text: Learn what people have typed on their way to this page
            tool: list_product_search_terms
            candidates: [list_top_search_queries, list_recent_search_queries, merge_gift_card_balances,
              replace_lost_gift_card, extend_gift_card_expiry, restore_gift_card_value, get_gift_card_balance,
              top_up_gift_card, settle_instalment_plan, debit_gift_card, unfreeze_gift_card, freeze_gift_card,
              void_gift_card, apply_checkout_gift_card]
            args: {product_id: P-64900}
            output: {terms: [{query: dash cam, share: 0.6}, {query: whisk, share: 0.4}]}
          - id: "3.2"
            text: Find what lies behind its position for the words that suit a camera
            tool: explain_product_search_rank
            candidates: [explain_product_recommendation, get_search_query_conversion]
            needs: ["3.1"]
            args: {query: "${3.1:terms.0.query}", product_id: P-64900}
            output: {position: 2, natural_position: 19, overrides: [{override_id: OV-655, type: boost,
              set_on: "2026-03-02"}]}
          - id: "3.3"
            text: Take away any hand-given lift, if it is older than the switch
            tool: remove_search_ranking_override # decided by 1.1 and 3.2
            candidates: [demote_product_search_rank, remove_product_from_index, grade_returned_item,
              request_return_reinspection, set_seller_offer_condition, get_return_inspection_report,
              scrap_returned_item]
            needs: ["3.2"]
            after: ["1.1", "1.2"]
            args: {override_id: "${3.2:overrides.0.override_id}"}
            output: {removed: OV-655}
          - id: "3.4"
            text: See that cooks who type the other word no longer meet it, leaving all else alone
            tool: exclude_product_from_query
            candidates: [remove_product_from_index, suppress_autocomplete_phrase]
            needs: ["3.1"]
            after: ["1.1", "1.2"]
            args: {query: "${3.1:terms.1.query}", product_id: P-64900}
            output: {override_id: OV-870}
      - id: "4"
        text: Get back to her purchase
        steps:
          - id: "4.1"
            text: Do whichever of her two wishes the true score calls for
            tool: recommend_similar_products # decided by 2.6
            candidates: [add_wish_list_item, recommend_products_bought_together]
            needs: ["2.6"]
            args: {product_id: "${2.6:product_id}"}
            output: {products: [{product_id: P-64931, title: Roadeye night camera}, {product_id: P-64944,
              title: Sentinel duo camera}]}

  - id: left-handed-bass-never-turns-up
    category: buyer pre-purchase questions
    query: >-
      Jun Takeda (C-52277) stored a search for a left-handed bass in January and has never heard a thing. He no longer
      minds about the colour. If loosening that finds anything, he wants the looser search kept as "Lefty bass any
      colour" with news every day, and the old one gone. He would also like to hear if the cheapest match ever gets down
      to 300 GBP, and to know what its owners make of it.
    context: >-
      News of matches can be "daily", "weekly" or "never". Results can be ordered by "price", "rating" or "newest".
    plan:
      - id: "1"
        text: See why it is silent
        steps:
          - id: "1.1"
            text: Find the hunts he has put by
            tool: list_saved_searches
            candidates: [list_recent_search_queries, list_saved_for_later_items]
            args: {customer_id: C-52277}
            output: {searches: [{saved_search_id: SS-3410, name: Lefty bass, alerts: weekly}, {saved_search_id: SS-3411,
              name: Practice amps, alerts: never}]}
          - id: "1.2"
            text: Try the one for the instrument against today's range
            tool: run_saved_search
            candidates: [search_products_by_keyword, get_next_search_page]
            needs: ["1.1"]
            args: {saved_search_id: "${1.1:searches.0.saved_search_id}"}
            output: {search_id: S-40318, total: 0, filters: [{facet: handedness, value: left}, {facet: finish_colour,
              value: seafoam}]}
          - id: "1.3"
            text: Stop insisting on the shade
            tool: remove_search_filter
            candidates: [apply_search_filter, delete_saved_search]
            needs: ["1.2"]
            args: {search_id: "${1.2:search_id}", facet: "${1.2:filters.1.facet}"}
            output: {search_id: S-40318, total: 7}
      - id: "2"
        text: Replace it
        steps:
          - id: "2.1"
            text: Put the looser version by under his new title, as long as it found something
            tool: save_customer_search
            candidates: [run_saved_search, add_wish_list_item]
            needs: ["1.3"]
            args: {customer_id: C-52277, search_id: "${1.3:search_id}", name: Lefty bass any colour}
            output: {saved_search_id: SS-3460, customer_id: C-52277}
          - id: "2.2"
            text: Have fresh finds reported to him as often as he asked
            tool: set_saved_search_alerts
            candidates: [create_price_drop_alert, record_marketing_consent]
            needs: ["2.1"]
            args: {saved_search_id: "${2.1:saved_search_id}", frequency: daily}
            output: {saved_search_id: SS-3460, frequency: daily}
          - id: "2.3"
            text: Retire January's with delete_saved_search
            tool: delete_saved_search
            candidates: [clear_search_query_history, set_saved_search_alerts]
            needs: ["1.1"]
            after: ["1.3"]
            args: {saved_search_id: "${1.1:searches.0.saved_search_id}"}
            output: {deleted: SS-3410}
      - id: "3"
        text: Follow the cheapest
        steps:
          - id: "3.1"
            text: Line the matches up from least to most dear
            tool: sort_search_results
            candidates: [apply_search_filter, list_selling_price_history]
            needs: ["1.2"]
            after: ["1.3"]
            args: {search_id: "${1.2:search_id}", sort_by: price}
            output: {results: [{product_id: P-61720, sku: BAS-LH-BLK, price: 349.0}, {product_id: P-61733,
              sku: BAS-LH-SUN, price: 429.0}]}
          - id: "3.2"
            text: Get the gist of what owners like and dislike in the first
            tool: summarise_review_themes
            candidates: [get_product_rating_summary, get_product_review, list_customer_redeemed_codes,
              list_discount_code_redemptions, list_applied_cart_discounts, set_discount_code_usage_limit,
              extend_discount_code_expiry]
            needs: ["3.1"]
            args: {product_id: "${3.1:results.0.product_id}"}
            output: {praise: [slim neck, stays in tune], complaints: [weak strap buttons]}
          - id: "3.3"
            text: See which items he already has a target on
            tool: list_price_drop_alerts
            candidates: [list_scheduled_price_changes, list_saved_searches, set_default_customer_address,
              set_default_payment_method, change_card_billing_address, select_checkout_delivery_address,
              list_customer_addresses]
            args: {customer_id: C-52277}
            output: {customer_id: C-52277, alerts: [{alert_id: PA-9044, sku: AMP-20W, amount: 80.0}]}
          - id: "3.4"
            text: Arrange for him to hear at 300 GBP, by altering a watch he has on that bass or else by starting one
            tool: create_price_drop_alert # decided by 3.3
            candidates: [change_price_alert_target, track_competitor_price, resume_campaign,
              resume_product_subscription, extend_campaign_end_date, resume_seller_offer, pause_campaign]
            needs: ["3.1", "3.3"]
            args: {customer_id: "${3.3:customer_id}", sku: "${3.1:results.0.sku}", amount: 300}
            output: {alert_id: PA-9101}

  - id: can-she-carry-the-keyboard-home
    category: buyer pre-purchase questions
    query: >-
      A shopper has asked under the Clavia digital piano (P-61810) how heavy the box is, as she must get it up to a
      third-floor flat. Our page's figure looks absurd. The Rugby warehouse has just put a sealed one on the scales:
      18.4 kg. Put the record right if it is out by more than a kilo, make sure Swiftpost (carrier SWP) will still take
      it, and answer her.
    plan:
      - id: "1"
        text: Look at the doubt
        steps:
          - id: "1.1"
            text: Find her query among those still waiting on the page
            tool: list_unanswered_product_questions
            candidates: [search_answered_product_questions, list_customer_tickets, add_marketplace_offer_to_cart,
              get_seller_offer, determine_marketplace_tax_liability, request_marketplace_order_cancellation,
              list_seller_open_orders]
            args: {product_id: P-61810}
            output: {product_id: P-61810, questions: [{question_id: Q-7820,
              text: "Is the box really under 2 kg? No lift here."}]}
          - id: "1.2"
            text: Get the piano's stock code from list_product_variants
            tool: list_product_variants
            candidates: [get_product_summary, list_bundle_components]
            args: {product_id: P-61810}
            output: {variants: [{sku: PNO-CL88, colour: black}]}
          - id: "1.3"
            text: See what we say it weighs as it arrives, carton and all
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, get_shipment_packing_evidence, get_realised_item_margin,
              simulate_price_margin, get_product_rating_trend, get_competitor_price_trend, get_item_price_floor]
            needs: ["1.2"]
            args: {sku: "${1.2:variants.0.sku}"}
            output: {sku: PNO-CL88, size_cm: 146 x 42 x 26, weight_grams: 1840}
          - id: "1.4"
            text: See what the bare instrument weighs, set up and ready to play
            tool: get_assembled_product_dimensions
            candidates: [get_packaged_product_dimensions, get_product_assembly_guide, change_price_alert_target,
              create_price_drop_alert, list_price_drop_alerts, delete_price_drop_alert, set_contract_price]
            needs: ["1.2"]
            args: {sku: "${1.2:variants.0.sku}"}
            output: {size_cm: 133 x 30 x 15, weight_kg: 14.9}
      - id: "2"
        text: Act on the weighing
        steps:
          - id: "2.1"
            text: Enter the reading from the scales, if ours is too far out
            tool: correct_packaged_product_weight # decided by 1.3
            candidates: [set_product_specification, confirm_shipment_packed]
            needs: ["1.3"]
            args: {sku: "${1.3:sku}", weight_grams: 18400}
            output: {sku: PNO-CL88, weight_grams: 18400}
          - id: "2.2"
            text: Ask whether Swiftpost will handle something of that bulk
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, quote_carrier_rates]
            needs: ["2.1"]
            args: {carrier_code: SWP, sku: "${2.1:sku}"}
            output: {accepted: true, limit_kg: 30}
          - id: "2.3"
            text: Reply to her on the page as the shop, giving in kilograms the weight in the box and out of it
            tool: post_official_product_answer
            candidates: [submit_customer_product_answer, post_public_review_reply, set_seller_offer_price,
              set_list_price, set_seller_offer_condition, add_marketplace_offer_to_cart, get_seller_offer]
            needs: ["1.1", "1.4", "2.1"]
            args: {question_id: "${1.1:questions.0.question_id}",
              text: "18.4 kg boxed (${2.1:weight_grams} g) and ${1.4:weight_kg} kg unpacked."}
            check: {text: {contains: ["18.4", "14.9"]}}
            output: {answer_id: AN-371, published: true}

  - id: bobbin-case-for-an-inherited-machine
    category: buyer pre-purchase questions
    query: >-
      Oona Fitzgerald (C-52390) has inherited a sewing machine with its name worn off and its bobbin case missing. She
      has sent a photograph, file F-80214. She wants the right bobbin case put in a new basket, in GBP, our walking foot
      (FOOT-WK2) on her wish list if that suits the machine, and the instructions. She is at TR18 2HX and wonders when
      the case could be there, and what the goods will cost.
    plan:
      - id: "1"
        text: Name the machine
        steps:
          - id: "1.1"
            text: See what in our range resembles her snap
            tool: search_products_by_image
            candidates: [list_product_images, recommend_similar_products]
            args: {file_id: F-80214}
            output: {results: [{product_id: P-30118, likeness: 0.97}, {product_id: P-30140, likeness: 0.58}]}
          - id: "1.2"
            text: Get the name and maker of the closest, and whether it is still on sale
            tool: get_product_summary
            candidates: [get_product_specifications, get_brand_profile, quote_item_repair, book_warranty_repair,
              get_product_warranty_terms, book_paid_repair, quote_carrier_rates]
            needs: ["1.1"]
            args: {product_id: "${1.1:results.0.product_id}"}
            output: {product_id: P-30118, title: Elgin 760 sewing machine, brand_id: BR-311, status: discontinued}
          - id: "1.3"
            text: Fetch the booklet on how to work it
            tool: get_product_user_manual
            candidates: [get_product_assembly_guide, get_product_description]
            needs: ["1.1"]
            args: {product_id: "${1.1:results.0.product_id}"}
            output: {url: "https://files.example.com/elgin-760.pdf"}
      - id: "2"
        text: Find what she needs
        steps:
          - id: "2.1"
            text: Open the maker's exploded drawing of bits that can be bought singly
            tool: list_product_spare_parts
            candidates: [list_compatible_accessories, list_bundle_components, assess_non_delivery_abuse,
              assess_promotion_abuse, assess_return_abuse, assess_sign_in_risk, create_replacement_order]
            needs: ["1.1"]
            args: {product_id: "${1.1:results.0.product_id}"}
            output: {parts: [{name: needle plate, sku: ELG-NP7, position: 11}, {name: bobbin case, sku: ELG-BC7,
              position: 14}]}
          - id: "2.2"
            text: Ask check_accessory_compatibility about the walking foot
            tool: check_accessory_compatibility
            candidates: [list_compatible_accessories, record_accessory_compatibility]
            needs: ["1.1"]
            args: {accessory_sku: FOOT-WK2, product_id: "${1.1:results.0.product_id}"}
            output: {accessory_sku: FOOT-WK2, compatible: true}
          - id: "2.3"
            text: Say how soon the missing piece could be with her if bought today
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, get_next_restock_date]
            needs: ["2.1"]
            args: {sku: "${2.1:parts.1.sku}", postcode: TR18 2HX}
            output: {date: "2026-03-19"}
      - id: "3"
        text: Fill a basket
        steps:
          - id: "3.1"
            text: Open a fresh basket on her account
            tool: create_customer_cart
            candidates: [create_guest_cart, find_active_cart]
            args: {customer_id: C-52390, currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {cart_id: K-71020}
          - id: "3.2"
            text: Put one of the missing piece in it
            tool: add_cart_line
            candidates: [create_missing_part_order, add_order_line]
            needs: ["2.1", "3.1"]
            args: {cart_id: "${3.1:cart_id}", sku: "${2.1:parts.1.sku}", quantity: 1}
            output: {cart_id: K-71020, line_id: L1, unit_price: 12.5}
          - id: "3.3"
            text: Note the walking foot down as something she fancies, but only if it suits her machine
            tool: add_wish_list_item # decided by 2.2
            candidates: [record_accessory_compatibility, add_cart_line]
            needs: ["2.2"]
            args: {customer_id: C-52390, sku: "${2.2:accessory_sku}"}
            output: {wish_list_id: WL-2251}
          - id: "3.4"
            text: Total the goods, before postage
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, get_free_delivery_shortfall]
            needs: ["3.2"]
            args: {cart_id: "${3.2:cart_id}"}
            output: {subtotal: 12.5}

  - id: dock-tested-on-the-bench
    category: buyer pre-purchase questions
    query: >-
      Our test bench (report TB-2291) ran the Portico dock, brand BR-520, maker's number PD-90X, with two laptops. It
      worked fully with the Lark 14 (P-62010). With the Lark 13 (P-62009) it would not charge. Bring the catalogue's
      pairings into line, tell the editors of any pairing that is wrong, and answer anyone waiting to hear about the
      dock on the Lark 14's page. A kit that pairs it with the Lark 13 must get the older dock, DCK-PD60, instead.
    context: >-
      The fields of a page are "title", "description", "images" and "accessories".
    outcomes: ["2.1", "2.2", "3.3", "4.2"]
    plan:
      - id: "1"
        text: Compare the bench with the catalogue
        steps:
          - id: "1.1"
            text: Identify the dock by way of find_product_by_part_number
            tool: find_product_by_part_number
            candidates: [find_product_by_barcode, list_brand_products]
            args: {brand_id: BR-520, part_number: PD-90X}
            output: {product_id: P-62100, sku: DCK-PD90X}
          - id: "1.2"
            text: See whether we already vouch for this dock with the Lark 14
            tool: check_accessory_compatibility
            candidates: [record_accessory_compatibility, compare_product_specifications]
            needs: ["1.1"]
            args: {accessory_sku: "${1.1:sku}", product_id: P-62010}
            output: {product_id: P-62010, status: unknown}
          - id: "1.3"
            text: Bring up every extra that we say goes with the Lark 13
            tool: list_compatible_accessories
            candidates: [list_product_spare_parts, recommend_products_bought_together]
            args: {product_id: P-62009}
            output: {product_id: P-62009, accessories: [{sku: SLV-13}, {sku: DCK-PD90X}]}
      - id: "2"
        text: Correct the pairings
        steps:
          - id: "2.1"
            text: Enter the pairing that passed, citing the bench report's number, unless it is there already
            tool: record_accessory_compatibility # decided by 1.2
            candidates: [check_accessory_compatibility, create_product_bundle, pin_search_result,
              explain_product_search_rank, exclude_product_from_query, boost_product_search_rank,
              demote_product_search_rank]
            needs: ["1.1", "1.2"]
            args: {accessory_sku: "${1.1:sku}", product_id: "${1.2:product_id}", evidence: Bench report TB-2291}
            check: {evidence: {contains: [TB-2291]}}
            output: {product_id: P-62010, status: confirmed}
          - id: "2.2"
            text: Ask the editors to look at the smaller laptop's page, giving the dock's stock code
            tool: report_product_content_error
            candidates: [set_product_specification, add_product_safety_warning]
            needs: ["1.1", "1.3"]
            args: {product_id: "${1.3:product_id}", details: "${1.1:sku} is listed but does not charge it",
              field: accessories}
            check: {details: {contains: ["${1.1:sku}"]}, field: {one_of: [null]}}
            output: {report_id: CE-4471}
      - id: "3"
        text: The kits that we sell
        steps:
          - id: "3.1"
            text: See which ready-made kits have the dock in them
            tool: list_bundles_containing_sku
            candidates: [list_bundle_components, find_orders_containing_sku, get_payment_processing_fees,
              get_seller_order_fees, get_payment_settlement_batch, reverse_seller_fee, get_return_status]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {bundles: [{bundle_sku: KIT-DESK-1, title: Home desk kit}]}
          - id: "3.2"
            text: Open that kit up with list_bundle_components
            tool: list_bundle_components
            candidates: [list_bundles_containing_sku, list_product_spare_parts]
            needs: ["3.1"]
            args: {bundle_sku: "${3.1:bundles.0.bundle_sku}"}
            output: {bundle_sku: KIT-DESK-1, components: [{sku: LAP-LARK14, title: Lark 14}, {sku: DCK-PD90X}]}
          - id: "3.3"
            text: Put the older dock in the kit instead, if its laptop is the one that failed
            tool: null # decided by 3.2
            candidates: [swap_bundle_component, create_product_bundle]
            needs: ["3.2"]
      - id: "4"
        text: The Lark 14's page
        steps:
          - id: "4.1"
            text: See from list_unanswered_product_questions who is still waiting there
            tool: list_unanswered_product_questions
            candidates: [search_answered_product_questions, list_queue_tickets]
            args: {product_id: P-62010}
            output: {questions: [{question_id: Q-7915, text: "Is the keyboard backlit?"}, {question_id: Q-7916,
              text: "Portico PD-90X, yes or no?"}]}
          - id: "4.2"
            text: Give the one about the dock the shop's own word
            tool: post_official_product_answer
            candidates: [forward_question_to_owners, submit_customer_product_answer, check_featured_offer_eligibility,
              get_featured_seller_offer, check_price_match_eligibility, check_instalment_eligibility,
              check_buyer_guarantee_eligibility]
            needs: ["4.1"]
            args: {question_id: "${4.1:questions.1.question_id}", text: "Yes. We have tested it and it works fully."}
            check: {text: false}
            output: {answer_id: AN-430}

  - id: hot-tub-page-full-of-adverts
    category: buyer pre-purchase questions
    query: >-
      Monday's tidy of the questions under the Bubblecove hot tub (P-62200, SKU TUB-BC4). Three are waiting. House
      rules: adverts come off; anything that our own data settles gets the shop's answer; anything that only living with
      the thing can settle goes to no more than 25 people who bought it.
    plan:
      - id: "1"
        text: See what is there
        steps:
          - id: "1.1"
            text: Bring up the three that nobody has replied to
            tool: list_unanswered_product_questions
            candidates: [list_reviews_awaiting_moderation, search_answered_product_questions]
            args: {product_id: P-62200}
            output: {product_id: P-62200, questions: [{question_id: Q-8001,
              text: "How much does it add to your winter electric bill?"}, {question_id: Q-8002,
              text: "CHEAP TUBS at tubz.example, why pay more?"}, {question_id: Q-8003,
              text: "Once it is up, will it sit on a 2 m square deck?"}]}
          - id: "1.2"
            text: Check that the first has not been asked and settled before
            tool: search_answered_product_questions
            candidates: [search_help_articles, find_duplicate_reviews, get_payment_status, get_refund_status,
              get_seller_account_status, get_price_match_status, refund_full_payment]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", query: winter electric bill}
            check: {query: false}
            output: {product_id: P-62200, matches: []}
          - id: "1.3"
            text: Read the technical sheet, in case it covers the first
            tool: get_product_specifications
            candidates: [get_product_description, compare_product_specifications, attach_file_to_ticket,
              attach_chargeback_evidence, upload_seller_document, draft_ticket_reply, set_ticket_priority]
            args: {product_id: P-62200}
            output: {seats: 4, litres: 800, running_cost: not stated}
          - id: "1.4"
            text: For the third, find how much room the tub takes once it is up
            tool: get_assembled_product_dimensions
            candidates: [get_packaged_product_dimensions, get_product_size_chart]
            args: {sku: TUB-BC4}
            output: {diameter_cm: 180, height_cm: 66}
          - id: "1.5"
            text: Judge whether anything we hold settles the first
            tool: null
            candidates: [get_product_description, summarise_review_themes]
            needs: ["1.2", "1.3"]
      - id: "2"
        text: Apply the rules
        steps:
          - id: "2.1"
            text: Treat the first as the house rules require
            tool: forward_question_to_owners # decided by 1.1 and 1.3
            candidates: [post_official_product_answer, remove_product_question]
            needs: ["1.1", "1.5"]
            args: {question_id: "${1.1:questions.0.question_id}", max_recipients: 25}
            output: {question_id: Q-8001, sent_to: 25}
          - id: "2.2"
            text: Do what the rules say with the second
            tool: remove_product_question # decided by 1.1
            candidates: [forward_question_to_owners, post_official_product_answer, remove_product_answer]
            needs: ["1.1"]
            args: {question_id: "${1.1:questions.1.question_id}", reason: Advert}
            check: {reason: false}
            output: {removed: Q-8002}
          - id: "2.3"
            text: Close the third with post_official_product_answer, stating the width in centimetres
            tool: post_official_product_answer
            candidates: [submit_customer_product_answer, mark_best_product_answer, reply_to_seller_feedback,
              list_seller_feedback, submit_seller_feedback, get_seller_feedback_score, strike_seller_feedback,
              request_seller_feedback_removal, get_buyer_seller_thread, send_buyer_message_to_seller,
              submit_seller_guarantee_response]
            needs: ["1.1", "1.4"]
            args: {question_id: "${1.1:questions.2.question_id}", text: "Yes, it is ${1.4:diameter_cm} cm across."}
            check: {text: {contains: ["180"]}}
            output: {answer_id: AN-452}

  - id: regulator-asks-about-own-brand-batteries
    category: buyer pre-purchase questions
    query: >-
      The competition regulator has asked whether we quietly favour our own label, Everyday (brand BR-001), when people
      look for "aa batteries" in Batteries (CAT-252). Legal wants the facts and nothing touched: who comes first and
      why, where the best-known rival Voltaic sits and why, how buyers rate each, what words bring people to ours, and
      whether a rival's page steers shoppers to us.
    outcomes: ["1.3", "1.4", "3.2", "3.3", "3.4", "3.5"]
    plan:
      - id: "1"
        text: Reproduce what a shopper sees
        steps:
          - id: "1.1"
            text: Type the regulator's words into that department
            tool: search_within_category
            candidates: [search_products_by_keyword, browse_category_results]
            args: {query: aa batteries, category_id: CAT-252}
            output: {search_id: S-40511, query: aa batteries, cursor: c2, results: [{product_id: P-62301, position: 1}]}
          - id: "1.2"
            text: Voltaic is not in sight, so read on
            tool: get_next_search_page
            candidates: [sort_search_results, remove_search_filter]
            needs: ["1.1"]
            args: {search_id: "${1.1:search_id}", cursor: "${1.1:cursor}"}
            output: {results: [{product_id: P-62340, title: Voltaic AA 12 pack, position: 27}]}
          - id: "1.3"
            text: Confirm the name and label of the item that came first
            tool: get_product_summary
            candidates: [get_brand_profile, get_product_specifications, list_invoice_credit_notes,
              issue_tax_credit_note, issue_tax_debit_note, void_tax_invoice, list_order_refunds]
            needs: ["1.1"]
            args: {product_id: "${1.1:results.0.product_id}"}
            output: {product_id: P-62301, title: Everyday AA 12 pack, brand_id: BR-001, status: published}
          - id: "1.4"
            text: For contrast, see the order of the department's front page when nothing is typed
            tool: browse_category_results
            candidates: [list_catalogue_subcategories, recommend_trending_products]
            args: {category_id: CAT-252}
            output: {results: [{product_id: P-62340, position: 1}, {product_id: P-62301, position: 6}]}
      - id: "2"
        text: Account for the order
        steps:
          - id: "2.1"
            text: Have explain_product_search_rank account for the winner's place
            tool: explain_product_search_rank
            candidates: [explain_product_recommendation, preview_search_ranking_profile]
            needs: ["1.1"]
            args: {query: aa batteries, product_id: "${1.1:results.0.product_id}"}
            output: {position: 1, natural_position: 5, overrides: [{override_id: OV-610, type: boost, weight: 2.0}]}
          - id: "2.2"
            text: Find out what is holding the rival so far down for those words
            tool: explain_product_search_rank
            candidates: [get_product_index_status, list_product_search_terms]
            needs: ["1.2"]
            args: {query: aa batteries, product_id: "${1.2:results.0.product_id}"}
            output: {position: 27, natural_position: 1, overrides: [{override_id: OV-611, type: demotion, weight: 0.2}]}
          - id: "2.3"
            text: Record how many stars ours has at present
            tool: get_product_rating_summary
            candidates: [get_product_rating_trend, list_published_product_reviews]
            needs: ["1.1"]
            args: {product_id: "${1.1:results.0.product_id}"}
            output: {average: 3.8, count: 2210}
          - id: "2.4"
            text: See whether the rival's score slid at any time from 1 January 2026, which might excuse its place
            tool: get_product_rating_trend
            candidates: [get_product_rating_summary, get_competitor_price_trend, require_step_up_authentication,
              verify_caller_security_answers, mark_device_trusted, start_cardholder_authentication,
              get_cardholder_authentication_result]
            needs: ["1.2"]
            args: {product_id: "${1.2:results.0.product_id}", from_date: "2026-01-01"}
            output: {months: [{month: "2026-01", average: 4.7}, {month: "2026-02", average: 4.7}, {month: "2026-03",
              average: 4.8}]}
      - id: "3"
        text: Measure the effect
        steps:
          - id: "3.1"
            text: Learn what people had typed before they landed on ours
            tool: list_product_search_terms
            candidates: [list_top_search_queries, list_recent_search_queries, swap_cart_line_variant,
              swap_order_line_variant, create_variant_exchange, switch_cart_line_seller, discontinue_product_variant]
            needs: ["1.1"]
            args: {product_id: "${1.1:results.0.product_id}"}
            output: {terms: [{query: aa batteries, share: 0.64}, {query: voltaic aa, share: 0.19}]}
          - id: "3.2"
            text: "One of those names the rival: see how often it ends in a sale"
            tool: get_search_query_conversion
            candidates: [list_zero_result_queries, get_campaign_sales_uplift]
            needs: ["3.1"]
            args: {query: "${3.1:terms.1.query}"}
            output: {click_rate: 0.7, purchase_rate: 0.22}
          - id: "3.3"
            text: See what the rival's page offers as alternatives to it
            tool: recommend_similar_products
            candidates: [recommend_products_bought_together, find_duplicate_products, check_order_amendable,
              check_order_cancellable, check_warranty_coverage, get_order_amendment_history, get_order_details]
            needs: ["1.2"]
            args: {product_id: "${1.2:results.0.product_id}"}
            output: {products: [{product_id: P-62301}, {product_id: P-62355}]}
          - id: "3.4"
            text: And what that page says people put in the basket alongside it
            tool: recommend_products_bought_together
            candidates: [recommend_similar_products, list_compatible_accessories, record_refund_approval_decision,
              request_refund_approval, submit_campaign_for_approval, create_return_request,
              appeal_carrier_claim_decision]
            needs: ["1.2"]
            args: {product_id: "${1.2:results.0.product_id}"}
            output: {products: [{product_id: P-62390, title: Battery tester}]}
          - id: "3.5"
            text: Conclude for Legal whether the order was our doing or the shoppers'
            tool: null
            candidates: [remove_search_ranking_override, demote_product_search_rank]
            needs: ["2.1", "2.2", "2.3", "2.4"]
