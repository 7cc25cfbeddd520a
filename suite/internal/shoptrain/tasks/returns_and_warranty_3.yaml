tasks:
  - id: free-hair-dryers-for-bloggers
    category: returns and warranty
    query: >-
      Compliance has learnt that the Zephra hair dryer (P-7290) was handed free to bloggers. Of its live five-star
      reviews, any written by someone on the maker's list (C-58801 and C-58802) must say so. Shopper C-44190 has
      complained by phone that the one with a discount link is spam; record that and judge it, removing it if it breaks
      the guidelines. Feature the five-star review from a paying buyer, with no end date, refresh the score, and ask the
      buyer on order A-40555, line L2, for her view today.
    context: >-
      Incentive types are "free_sample", "discount", "prize_draw" and "payment".
    plan:
      - id: "1"
        text: Survey the page
        steps:
          - id: "1.1"
            text: Get the gist of what is praised and what is faulted
            tool: summarise_review_themes
            candidates: [get_product_rating_summary, get_product_rating_trend, set_seller_rolling_reserve,
              set_seller_commission_rate, change_subscription_quantity, schedule_review_invitation, resume_seller_offer]
            args: {product_id: P-7290}
            output: {product_id: P-7290, praise: [quiet, fast], complaints: [short flex]}
          - id: "1.2"
            text: List the five-star ones that shoppers can see
            tool: list_published_product_reviews
            candidates: [list_reviews_by_customer, summarise_review_themes]
            args: {product_id: P-7290, rating: 5}
            check: {rating: {one_of: [null]}}
            output: {reviews: [{review_id: RV-8601, customer_id: C-58801, text: Salon finish}, {review_id: RV-8602,
              customer_id: C-58802, text: Use my link for money off}, {review_id: RV-8603, customer_id: C-31777,
              text: Quiet and light}]}
      - id: "2"
        text: The bloggers
        steps:
          - id: "2.1"
            text: If the writer of "Salon finish" is on the list, disclose how she came by hers
            tool: label_incentivised_review # decided by 1.2
            candidates: [add_verified_purchase_badge, take_down_published_review, create_gift_registry,
              close_gift_registry, add_gift_registry_item, find_gift_registry, list_unbought_registry_items]
            needs: ["1.2"]
            args: {review_id: "${1.2:reviews.0.review_id}", incentive_type: free_sample}
            check: {incentive_type: true}
            output: {review_id: RV-8601, labelled: true}
          - id: "2.2"
            text: Enter the shopper's objection to the one with the link
            tool: report_abusive_review
            candidates: [vote_review_helpful, report_product_content_error]
            needs: ["1.2"]
            args: {review_id: "${1.2:reviews.1.review_id}", customer_id: C-44190, reason: Spam}
            check: {reason: false}
            output: {review_id: RV-8602, report_id: AR-220}
          - id: "2.3"
            text: See what moderators have already concluded about that one
            tool: get_review_moderation_history
            candidates: [find_duplicate_reviews, list_seller_violations]
            needs: ["1.2"]
            args: {review_id: "${1.2:reviews.1.review_id}"}
            output: {review_id: RV-8602, decisions: [{by: AG-140, finding: Affiliate link breaches the guidelines,
              action: none taken yet}]}
          - id: "2.4"
            text: Mark it as a freebie if it may stay, and pull it if it may not
            tool: take_down_published_review # decided by 2.3
            candidates: [label_incentivised_review, reject_pending_review, delete_customer_address,
              list_customer_addresses, waive_return_restocking_fee, remove_saved_payment_method, delete_saved_search]
            needs: ["2.3"]
            after: ["2.2"]
            args: {review_id: "${2.3:review_id}", reason: Affiliate link}
            check: {reason: false}
            output: {review_id: RV-8602, product_id: P-7290, status: hidden}
      - id: "3"
        text: Honest opinion
        steps:
          - id: "3.1"
            text: Make certain that "Quiet and light" is by someone who paid us for one
            tool: check_review_purchase_match
            candidates: [check_review_eligibility, list_customer_payments, lift_customer_abuse_restriction,
              ship_back_refused_return, restore_spent_loyalty_points, restore_spent_store_credit,
              restore_product_revision]
            needs: ["1.2"]
            args: {review_id: "${1.2:reviews.2.review_id}"}
            output: {review_id: RV-8603, bought: true, order_id: A-39870}
          - id: "3.2"
            text: Lift it to the top with pin_featured_review
            tool: pin_featured_review
            candidates: [boost_product_search_rank, mark_best_product_answer]
            needs: ["3.1"]
            args: {review_id: "${3.1:review_id}"}
            output: {pinned: true}
          - id: "3.3"
            text: Have the stored average of its stars worked out anew
            tool: recalculate_product_rating
            candidates: [freeze_product_ratings, get_product_rating_summary]
            needs: ["2.4"]
            args: {product_id: "${2.4:product_id}"}
            output: {average: 4.25}
          - id: "3.4"
            text: Ask the recent buyer, right away, what she makes of hers
            tool: send_review_invitation
            candidates: [schedule_review_invitation, send_support_satisfaction_survey, mark_store_pickup_ready,
              verify_store_pickup_code, extend_store_pickup_deadline, find_pickup_stores,
              expire_uncollected_store_pickup]
            args: {order_id: A-40555, line_id: L2}
            output: {sent: true}

  - id: second-thoughts-about-two-angry-reviews
    category: returns and warranty
    query: >-
      Mirela Dragomir (C-49033) wrote two reviews in a temper. Now that her vacuum cleaner has been mended (job
      RE-2344), she wants that one to read "Motor failed, but the repair was quick." The other she posted against the
      wrong iron altogether: erase it, and give the iron she owns, P-3422, two stars and no words. Check the repair
      really is done, moderate the new wording, thank her under it, and bring both irons' scores up to date. Then survey
      her on solved ticket T-21702.
    plan:
      - id: "1"
        text: Get the facts
        steps:
          - id: "1.1"
            text: Find both of her pieces
            tool: list_reviews_by_customer
            candidates: [list_published_product_reviews, list_customer_returns]
            args: {customer_id: C-49033}
            output: {reviews: [{review_id: RV-8640, product_id: P-3010, item: vacuum cleaner}, {review_id: RV-8641,
              product_id: P-3421, item: steam iron}]}
          - id: "1.2"
            text: Confirm that the workshop has finished
            tool: get_repair_progress
            candidates: [complete_item_repair, get_warranty_claim_status]
            args: {repair_id: RE-2344}
            output: {repair_id: RE-2344, stage: delivered, days_taken: 4}
      - id: "2"
        text: The vacuum cleaner
        steps:
          - id: "2.1"
            text: Put her new sentence in place of the old
            tool: edit_product_review
            candidates: [submit_product_review, redact_review_personal_details, get_product_safety_warnings,
              add_product_safety_warning, get_brand_profile, open_product_recall, get_seller_storefront]
            needs: ["1.1"]
            args: {review_id: "${1.1:reviews.0.review_id}", text: "Motor failed, but the repair was quick."}
            output: {review_id: RV-8640, status: pending}
          - id: "2.2"
            text: Nothing is wrong with it, so pass it with approve_pending_review
            tool: approve_pending_review
            candidates: [reinstate_removed_review, reject_pending_review]
            needs: ["2.1"]
            after: ["1.2"]
            args: {review_id: "${2.1:review_id}"}
            output: {review_id: RV-8640, status: published}
          - id: "2.3"
            text: Thank her beneath it, for all to read
            tool: post_public_review_reply
            candidates: [message_review_author, post_official_product_answer]
            needs: ["1.2", "2.2"]
            args: {review_id: "${2.2:review_id}", text: "Thank you. We are glad it took only ${1.2:days_taken} days."}
            check: {text: false}
            output: {reply_id: RP-470}
      - id: "3"
        text: The irons
        steps:
          - id: "3.1"
            text: Erase the misplaced one, as its writer wishes
            tool: withdraw_product_review
            candidates: [take_down_published_review, reject_pending_review, send_return_to_supplier,
              ship_back_refused_return, scrap_returned_item, route_return_to_outlet, issue_return_store_credit]
            needs: ["1.1"]
            args: {review_id: "${1.1:reviews.1.review_id}", customer_id: C-49033}
            output: {product_id: P-3421, deleted: true}
          - id: "3.2"
            text: See that she is allowed a say on the iron she owns
            tool: check_review_eligibility
            candidates: [check_review_purchase_match, check_return_eligibility]
            args: {customer_id: C-49033, product_id: P-3422}
            output: {product_id: P-3422, eligible: true}
          - id: "3.3"
            text: Give it her score alone
            tool: submit_star_only_rating
            candidates: [submit_product_review, submit_seller_feedback]
            needs: ["3.2"]
            args: {customer_id: C-49033, product_id: "${3.2:product_id}", rating: 2}
            output: {product_id: P-3422, recorded: true}
          - id: "3.4"
            text: Redo the average of the iron that was wronged
            tool: recalculate_product_rating
            candidates: [get_product_rating_trend, reindex_single_product]
            needs: ["3.1"]
            args: {product_id: "${3.1:product_id}"}
            output: {average: 4.5}
          - id: "3.5"
            text: Run recalculate_product_rating on her own iron as well
            tool: recalculate_product_rating
            candidates: [get_product_rating_summary, freeze_product_ratings]
            needs: ["3.3"]
            args: {product_id: "${3.3:product_id}"}
            output: {average: 3.8}
      - id: "4"
        text: Hear from her
        steps:
          - id: "4.1"
            text: Ask how she rates the help she had from our agents
            tool: send_support_satisfaction_survey
            candidates: [send_review_invitation, book_customer_callback]
            after: ["2.3", "3.1", "3.3"]
            args: {ticket_id: T-21702}
            output: {sent: true}

  - id: sales-wants-the-night-lights-freed
    category: returns and warranty
    query: >-
      The sales director wants a batch of Moonpebble night lights out of quarantine at WH-CORBY before Black Friday. It
      was blocked after one of its lamps came back scorched as return R-70960. Quality's rule: release only if the
      scorching was not the lamp's own fault, there is no recall, and a UKCA certificate is in date. Today is 20
      November 2026. Set out what is at stake as well, then decide.
    outcomes: ["2.3", "2.4", "4.1"]
    plan:
      - id: "1"
        text: The scorched lamp
        steps:
          - id: "1.1"
            text: Read the examiner's account of it, which also identifies the model and the lot
            tool: get_return_inspection_report
            candidates: [get_return_status, request_return_reinspection, exclude_product_from_query, pin_search_result,
              take_down_published_review, get_search_query_conversion, discontinue_product_variant]
            args: {return_id: R-70960}
            output: {return_id: R-70960, product_id: P-9104, sku: NLT-MOON, batch_id: B-73350, serial_number: MP-66120,
              notes: Capacitor failed inside the lamp. No sign of misuse.}
          - id: "1.2"
            text: Be sure that it was one of ours and not a lookalike, going by its number
            tool: verify_returned_serial_number
            candidates: [check_warranty_coverage, find_product_by_part_number]
            needs: ["1.1"]
            args: {return_id: R-70960, serial_number: "${1.1:serial_number}"}
            output: {match: true}
      - id: "2"
        text: The model's standing
        steps:
          - id: "2.1"
            text: See whether it is being called back anywhere
            tool: check_product_recall
            candidates: [get_product_safety_warnings, check_product_country_legality]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {active_recall: false}
          - id: "2.2"
            text: Go through its papers with list_product_conformity_certificates
            tool: list_product_conformity_certificates
            candidates: [upload_product_conformity_certificate, get_safety_data_sheet]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {certificates: [{standard: UKCA, expires_on: "2027-06-30"}]}
          - id: "2.3"
            text: Find what share of those sold have come back, by cause
            tool: get_product_return_rate
            candidates: [get_product_rating_trend, get_chargeback_ratio, get_wish_list_items, remove_wish_list_item,
              add_wish_list_item, list_customer_returns, get_cart_change_history]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {rate_percent: 2.2, by_reason: {overheating: 0.9, changed_mind: 1.3}}
          - id: "2.4"
            text: Check the tally of stars it holds today
            tool: get_product_rating_summary
            candidates: [get_product_rating_trend, list_published_product_reviews]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {average: 4.1, ratings: 88}
      - id: "3"
        text: What is at stake
        steps:
          - id: "3.1"
            text: See how many homes already have one from this lot
            tool: trace_batch_shipments
            candidates: [find_orders_containing_sku, list_stock_movements]
            needs: ["1.1"]
            args: {batch_id: "${1.1:batch_id}"}
            output: {shipments: 74}
          - id: "3.2"
            text: Find how many we could sell today, all sites together, without it
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {units: 35}
          - id: "3.3"
            text: See who is queuing for more to come in
            tool: list_sku_back_orders
            candidates: [list_stock_reservations, get_pre_order_queue_position]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {lines: []}
          - id: "3.4"
            text: Ask get_next_restock_date when fresh ones are due
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, calculate_replenishment_quantity, list_seller_payouts,
              issue_seller_payout, retry_failed_seller_payout, release_seller_payout_hold, set_seller_payout_schedule,
              verify_seller_bank_account, list_unallocated_bank_transfers, get_seller_payout_status]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {date: "2026-12-04", quantity: 500}
      - id: "4"
        text: Decide
        steps:
          - id: "4.1"
            text: Put the lot back on sale if all three of quality's tests are met
            tool: null # decided by 1.1 and 2.1 and 2.2
            candidates: [release_quarantined_batch, release_stock_reservation, release_order_hold]
            needs: ["1.1", "1.2", "2.1", "2.2", "3.1", "3.2", "3.3", "3.4"]

  - id: ski-boots-back-after-the-season
    category: returns and warranty
    query: >-
      Anders Lindgren asks on ticket T-21788 for extra time to send back ski boots (category CAT-SNOW), saying that they
      came late, were never worn, and that our help pages promise a whole season. We bend only if the parcel was late,
      the page does say that, or the boots are faulty; and never for someone who has posted about using them. Today is
      14 April 2026. Look at everything, then give him until 30 April if he qualifies.
    context: >-
      Dates are given with no time of day. The country is written GB.
    outcomes: ["4.1"]
    plan:
      - id: "1"
        text: His request
        steps:
          - id: "1.1"
            text: Read the whole conversation, noting his account and the purchase that it concerns
            tool: get_support_ticket
            candidates: [list_customer_tickets, get_buyer_seller_thread]
            args: {ticket_id: T-21788}
            output: {ticket_id: T-21788, customer_id: C-51876, order_id: A-30412, line_id: L1,
              text: Nothing wrong with them. I just never went.}
          - id: "1.2"
            text: Find the day his time ran out
            tool: get_return_window_deadline
            candidates: [check_warranty_coverage, check_ticket_response_deadline]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}"}
            output: {deadline: "2026-02-05"}
          - id: "1.3"
            text: See if winter sports goods as a class get any longer in GB
            tool: get_category_return_policy
            candidates: [get_product_warranty_terms, check_return_eligibility, end_sale_price_early, extend_sale_price,
              get_regular_list_price, terminate_price_contract, get_sale_price_window]
            args: {category_id: CAT-SNOW, country: GB}
            output: {days: 30, condition: unworn}
      - id: "2"
        text: His excuses
        steps:
          - id: "2.1"
            text: Identify the parcel that took them to him
            tool: list_order_shipments
            candidates: [track_return_parcel, find_shipment_by_tracking_number, get_free_gift_allocation,
              substitute_campaign_free_gift, issue_corporate_gift_card_batch, get_campaign_terms,
              get_free_delivery_shortfall, get_promotion_line_allocation, get_campaign_remaining_budget,
              get_store_shelf_stock]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {shipments: [{shipment_id: SH-36604}]}
          - id: "2.2"
            text: Compare its arrival with the day we told him
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, get_proof_of_delivery]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipments.0.shipment_id}"}
            output: {delivered: "2026-01-06", days_late: 0}
          - id: "2.3"
            text: Use search_help_articles to find what we say about ski gear
            tool: search_help_articles
            candidates: [get_help_article, search_answered_product_questions, check_price_match_eligibility,
              check_buyer_guarantee_eligibility, check_featured_offer_eligibility, approve_price_match_claim,
              submit_price_match_claim, check_return_eligibility, check_instalment_eligibility,
              decline_price_match_claim, check_review_purchase_match, validate_was_price_claim,
              check_discount_code_eligibility, check_review_eligibility, check_vat_reverse_charge]
            args: {query: ski returns}
            check: {query: false}
            output: {articles: [{article_id: HA-162, title: Winter sports returns}]}
          - id: "2.4"
            text: Open that page in full
            tool: get_help_article
            candidates: [draft_help_article, get_campaign_terms]
            needs: ["2.3"]
            args: {article_id: "${2.3:articles.0.article_id}"}
            output: {body: Try boots indoors and send them back within 30 days.}
      - id: "3"
        text: His record
        steps:
          - id: "3.1"
            text: See what opinions he has posted on our site
            tool: list_reviews_by_customer
            candidates: [list_published_product_reviews, list_seller_feedback]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {reviews: [{review_id: RV-7930, item: ski boots, text: Warm all week in Tignes}]}
          - id: "3.2"
            text: Look for a pattern of sending back worn goods
            tool: assess_return_abuse
            candidates: [assess_promotion_abuse, assess_non_delivery_abuse, change_subscription_quantity,
              change_subscription_frequency, set_cart_line_quantity, change_return_quantity,
              change_subscription_address, swap_subscription_product]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {pattern: none, cases: 0}
      - id: "4"
        text: Answer
        steps:
          - id: "4.1"
            text: Let the boots come back out of time, should he meet our terms
            tool: null # decided by 1.1 and 2.2 and 2.4 and 3.1
            candidates: [grant_return_window_exception, extend_return_shipping_deadline, create_return_request]
            needs: ["1.1", "1.2", "1.3", "2.2", "2.4", "3.1", "3.2"]

  - id: mend-the-mower-or-let-it-go
    category: returns and warranty
    query: >-
      Philippa Nakamura's cordless mower (order A-19920, line L1, serial GM-408812) cuts out after a minute. Before she
      decides anything she wants all her choices costed: free repair, paid repair, a part she could fit herself, or
      trading it in as "faulty" against the newer model, which she has seen at 329 GBP, delivered to NR2 4TP. Book
      nothing.
    outcomes: ["1.2", "2.4", "3.3", "3.4", "3.5", "4.1"]
    plan:
      - id: "1"
        text: Could it be free?
        steps:
          - id: "1.1"
            text: See if her machine is still inside its guarantee
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, check_return_eligibility]
            args: {order_id: A-19920, line_id: L1, serial_number: GM-408812}
            check: {serial_number: {one_of: [null]}}
            output: {covered: false, ended: "2026-01-18", product_id: P-4150, sku: MOW-C36}
          - id: "1.2"
            text: Look for a safety notice on her unit that would get it mended regardless
            tool: check_product_recall
            candidates: [get_product_safety_warnings, register_recall_remedy]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", serial_number: GM-408812}
            check: {serial_number: {one_of: [null]}}
            output: {affected: false}
      - id: "2"
        text: Mending it
        steps:
          - id: "2.1"
            text: Get an estimate from the workshop
            tool: quote_item_repair
            candidates: [book_paid_repair, get_repair_progress]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", fault_description: Cuts out after a minute}
            output: {quote_id: RQ-7810, amount: 140.0, days: 12, likely_cause: battery}
          - id: "2.2"
            text: See what components the maker sells for it
            tool: list_product_spare_parts
            candidates: [list_compatible_accessories, list_bundle_components]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {parts: [{sku: SP-BLD-36, name: blade}, {sku: SP-BAT-36, name: battery}]}
          - id: "2.3"
            text: Find what she would pay today for the part that the workshop suspects
            tool: get_current_selling_price
            candidates: [get_item_cost_price, get_regular_list_price, get_campaign_remaining_budget,
              get_loyalty_points_balance, get_blanket_order_balance, pause_campaign, set_campaign_budget_cap,
              get_outstanding_payment_balance, get_refundable_payment_balance, get_loyalty_tier_progress,
              set_campaign_minimum_spend, get_store_credit_balance]
            needs: ["2.2"]
            after: ["2.1"]
            args: {sku: "${2.2:parts.1.sku}"}
            output: {amount: 79.0}
          - id: "2.4"
            text: Give her the operating instructions, which show how it clips in
            tool: get_product_user_manual
            candidates: [get_product_assembly_guide, get_safety_data_sheet]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {url: "https://files.example.com/manuals/p-4150.pdf"}
      - id: "3"
        text: Replacing it
        steps:
          - id: "3.1"
            text: Put a figure on the old one as it is
            tool: quote_trade_in_value
            candidates: [revise_trade_in_offer, quote_exchange_difference, list_reviews_by_customer,
              submit_product_review, submit_star_only_rating, list_reviews_awaiting_moderation, attach_review_media]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", condition: faulty}
            output: {quote_id: TQ-9201, amount: 30.0}
          - id: "3.2"
            text: Name the model that took its place, by get_successor_product
            tool: get_successor_product
            candidates: [recommend_similar_products, link_successor_product]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {product_id: P-4188, sku: MOW-C40}
          - id: "3.3"
            text: See how owners score that one at present
            tool: get_product_rating_summary
            candidates: [get_product_rating_trend, summarise_review_themes, get_sku_parent_product,
              move_variant_to_product, find_product_by_barcode, compare_product_specifications,
              get_product_age_restriction]
            needs: ["3.2"]
            args: {product_id: "${3.2:product_id}"}
            output: {average: 4.5, ratings: 212}
          - id: "3.4"
            text: Read get_product_warranty_terms for it
            tool: get_product_warranty_terms
            candidates: [check_warranty_coverage, add_extended_warranty]
            needs: ["3.2"]
            args: {product_id: "${3.2:product_id}"}
            output: {years: 3, battery_years: 2}
          - id: "3.5"
            text: Say how soon one ordered now would reach her
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, list_available_delivery_slots, get_outstanding_payment_balance,
              get_refundable_payment_balance, get_blanket_order_balance, get_seller_application_status,
              close_partly_shipped_order, get_loyalty_tier_progress, allocate_bank_transfer,
              get_free_delivery_shortfall]
            needs: ["3.2"]
            args: {sku: "${3.2:sku}", postcode: NR2 4TP}
            output: {date: "2026-05-19"}
      - id: "4"
        text: Advise
        steps:
          - id: "4.1"
            text: Rank the three paid courses by what each would leave her out of pocket
            tool: null
            candidates: [compare_product_specifications, quote_exchange_difference]
            needs: ["2.1", "2.3", "3.1", "3.2"]

  - id: first-aid-shelf-date-check
    category: returns and warranty
    query: >-
      It is 1 September 2026, and the quarterly date check of the pharmacy aisle at WH-CORBY is due, looking 60 days
      ahead. Anything already past its date is blocked, counted, and then lost from the books in full; the counter will
      report 44, and any difference is accepted. Anything still in date gets one permanent cut, as deep as the system
      advises to clear it by its date. Find out too whether any order or kit relies on the expired goods and what offers
      cover the rest, and reorder the advised amount.
    context: >-
      Percentages are written as whole numbers, such as 10. The market is written UK.
    plan:
      - id: "1"
        text: Find the short dates
        steps:
          - id: "1.1"
            text: List what is near or past its use-by there
            tool: list_expiring_stock_batches
            candidates: [list_markdown_candidates, list_stock_movements]
            args: {warehouse_id: WH-CORBY, days: 60}
            output: {batches: [{batch_id: B-20771, sku: EYE-WSH-500, item: eye wash, use_by: "2026-08-28"},
              {batch_id: B-21904, sku: SUN-F50, item: sun cream, use_by: "2026-10-25"}]}
      - id: "2"
        text: The eye wash
        steps:
          - id: "2.1"
            text: It is past its date, so stop that lot being picked
            tool: quarantine_stock_batch
            candidates: [apply_clearance_markdown, release_quarantined_batch, get_order_status,
              get_seller_application_status, get_order_line_status, get_back_order_estimate, get_return_status]
            needs: ["1.1"]
            args: {batch_id: "${1.1:batches.0.batch_id}", reason: Past its date}
            check: {reason: false}
            output: {batch_id: B-20771, sku: EYE-WSH-500, units_on_record: 46}
          - id: "2.2"
            text: See whether anyone's order is already waiting for more of it to come in
            tool: list_sku_back_orders
            candidates: [get_next_restock_date, trace_batch_shipments, explain_fraud_score, score_customer_fraud_risk,
              score_order_fraud_risk, list_past_fraud_scores, score_checkout_fraud_risk]
            needs: ["1.1"]
            args: {sku: "${1.1:batches.0.sku}", warehouse_id: WH-CORBY}
            check: {warehouse_id: {one_of: [null]}}
            output: {lines: []}
          - id: "2.3"
            text: Have the bottles checked by hand, with request_stock_cycle_count
            tool: request_stock_cycle_count
            candidates: [record_stock_count_result, get_warehouse_stock_on_hand]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", warehouse_id: WH-CORBY}
            output: {count_id: CNT-2230}
          - id: "2.4"
            text: Submit the number found
            tool: record_stock_count_result
            candidates: [approve_stock_count_variance, receive_stock_transfer]
            needs: ["2.3"]
            args: {count_id: "${2.3:count_id}", quantity: 44}
            output: {count_id: CNT-2230, variance: -2}
          - id: "2.5"
            text: Accept the difference
            tool: approve_stock_count_variance
            candidates: [write_off_damaged_stock, report_short_pick]
            needs: ["2.4"]
            args: {count_id: "${2.4:count_id}", reason: Two not found}
            check: {reason: false}
            output: {sku: EYE-WSH-500, on_hand: 44}
          - id: "2.6"
            text: Book the loss of all that remain
            tool: write_off_damaged_stock
            candidates: [scrap_returned_item, write_off_payment_balance]
            needs: ["2.5"]
            args: {sku: "${2.5:sku}", warehouse_id: WH-CORBY, quantity: "${2.5:on_hand}", reason: Expired}
            check: {reason: false}
            output: {sku: EYE-WSH-500, on_hand: 0}
          - id: "2.7"
            text: Find which of our multi-item kits have it as a part
            tool: list_bundles_containing_sku
            candidates: [list_bundle_components, list_product_spare_parts]
            needs: ["1.1"]
            args: {sku: "${1.1:batches.0.sku}"}
            output: {bundles: [{bundle_sku: KIT-WORKSHOP}]}
          - id: "2.8"
            text: Ask how many to buy in, now that there are none
            tool: calculate_replenishment_quantity
            candidates: [get_next_restock_date, set_stock_reorder_point, accept_order_line_substitute,
              decline_order_line_substitute, propose_order_line_substitute, record_back_order_consent,
              accept_return_in_store, create_return_request]
            needs: ["2.6"]
            args: {sku: "${2.6:sku}", warehouse_id: WH-CORBY}
            output: {sku: EYE-WSH-500, quantity: 120}
          - id: "2.9"
            text: Place that through request_supplier_replenishment
            tool: request_supplier_replenishment
            candidates: [send_stock_to_store, create_warehouse_stock_transfer]
            needs: ["2.8"]
            args: {sku: "${2.8:sku}", warehouse_id: WH-CORBY, quantity: "${2.8:quantity}"}
            output: {inbound_id: IN-6790}
      - id: "3"
        text: The sun cream
        steps:
          - id: "3.1"
            text: Learn how big a reduction would shift it in time
            tool: recommend_markdown_depth
            candidates: [simulate_price_margin, list_markdown_candidates]
            needs: ["1.1"]
            args: {sku: "${1.1:batches.1.sku}", clear_by: "${1.1:batches.1.use_by}"}
            output: {sku: SUN-F50, percent: 40}
          - id: "3.2"
            text: Give the sun cream the treatment that its date calls for
            tool: apply_clearance_markdown
            candidates: [quarantine_stock_batch, create_sale_price, schedule_stepped_markdown,
              get_cardholder_authentication_result, start_cardholder_authentication, get_payment_decline_reason,
              get_identity_check_result, require_step_up_authentication]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", percent: "${3.1:percent}", market: UK}
            check: {market: {one_of: [GB, null]}}
            output: {price: 5.4}
          - id: "3.3"
            text: Tell the buyer, from list_product_promotions, what else comes off that price
            tool: list_product_promotions
            candidates: [list_live_campaigns, get_sale_price_window]
            needs: ["1.1"]
            args: {sku: "${1.1:batches.1.sku}"}
            output: {promotions: []}

  - id: covering-the-repairs-desk
    category: returns and warranty
    query: >-
      The only agent on the repairs queue, Q-REPAIRS, is off sick, and you are covering on 2 June 2026. Of the tickets
      there, fold any repeat into the older one. A case with under two hours on the clock becomes "urgent" and goes to
      AG-377; one with longer may sleep until the day its repair is due. Anything about a refund belongs with
      Q-PAYMENTS. Where the workshop has left a job tested but not signed off, sign it off in the words of its card.
    context: >-
      Dates are given with no time of day. Ticket priorities are "low", "normal", "high" and "urgent".
    outcomes: ["1.2", "1.3", "2.2", "2.3", "2.5", "3.3", "3.4"]
    plan:
      - id: "1"
        text: Take stock
        steps:
          - id: "1.1"
            text: See what is waiting for that team
            tool: list_queue_tickets
            candidates: [list_customer_tickets, list_overdue_held_orders, get_seller_performance_metrics,
              list_seller_order_defects, get_seller_metric_history, waive_seller_order_defect,
              answer_order_cancellation_request, request_marketplace_order_cancellation]
            args: {queue_id: Q-REPAIRS}
            output: {tickets: [{ticket_id: T-22001, opened: "2026-05-28", subject: Hearing loop repair,
              repair_id: RE-2420}, {ticket_id: T-22004, opened: "2026-05-29", subject: Telescope repair,
              repair_id: RE-2431}, {ticket_id: T-22009, opened: "2026-06-01", subject: Again about RE-2420},
              {ticket_id: T-22012, opened: "2026-06-02", subject: Refund not received}]}
          - id: "1.2"
            text: Join the repeat to its original
            tool: merge_support_tickets
            candidates: [resolve_support_ticket, reopen_support_ticket]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:tickets.0.ticket_id}", duplicate_ticket_id: "${1.1:tickets.2.ticket_id}"}
            output: {ticket_id: T-22001}
          - id: "1.3"
            text: Pass the one about money to the right team
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:tickets.3.ticket_id}", queue_id: Q-PAYMENTS, reason: About a refund}
            check: {reason: false}
            output: {queue_id: Q-PAYMENTS}
      - id: "2"
        text: The hearing loop
        steps:
          - id: "2.1"
            text: How long before we break our promise on this case? Look
            tool: check_ticket_response_deadline
            candidates: [get_repair_progress, get_return_window_deadline]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:tickets.0.ticket_id}"}
            output: {ticket_id: T-22001, minutes_left: 40}
          - id: "2.2"
            text: Let it sleep or mark it pressing, by the clock
            tool: set_ticket_priority # decided by 2.1
            candidates: [snooze_support_ticket, escalate_support_ticket]
            needs: ["2.1"]
            args: {ticket_id: "${2.1:ticket_id}", priority: urgent}
            output: {ticket_id: T-22001, priority: urgent}
          - id: "2.3"
            text: Give it an owner, if the rule calls for one
            tool: assign_ticket_to_agent # decided by 2.1
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            needs: ["2.1"]
            args: {ticket_id: "${2.1:ticket_id}", agent_id: AG-377}
            output: {owner: AG-377}
          - id: "2.4"
            text: Look in on the job with get_repair_progress
            tool: get_repair_progress
            candidates: [get_warranty_claim_status, get_return_status, get_gift_card_balance, merge_gift_card_balances,
              get_store_credit_balance, list_gift_card_transactions, remove_checkout_payment_source]
            needs: ["1.1"]
            args: {repair_id: "${1.1:tickets.0.repair_id}"}
            output: {repair_id: RE-2420, stage: tested, card: resoldered input socket}
          - id: "2.5"
            text: Release the loop to its owner if it is ready
            tool: complete_item_repair # decided by 2.4
            candidates: [close_completed_return, release_exchange_item_early]
            needs: ["2.4"]
            args: {repair_id: "${2.4:repair_id}", work_done: "${2.4:card}"}
            check: {work_done: {contains: [input socket]}}
            output: {status: released}
      - id: "3"
        text: The telescope
        steps:
          - id: "3.1"
            text: Read this one's clock through check_ticket_response_deadline
            tool: check_ticket_response_deadline
            candidates: [get_support_ticket, check_delivery_promise_met]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:tickets.1.ticket_id}"}
            output: {ticket_id: T-22004, minutes_left: 2800}
          - id: "3.2"
            text: See what the workshop is waiting for, and when it expects to finish
            tool: get_repair_progress
            candidates: [quote_item_repair, get_back_order_estimate]
            needs: ["1.1"]
            args: {repair_id: "${1.1:tickets.1.repair_id}"}
            output: {repair_id: RE-2431, stage: awaiting parts, parts_awaited: [focuser], expected: "2026-06-04"}
          - id: "3.3"
            text: Release the telescope, if it is ready
            tool: null # decided by 3.2
            candidates: [complete_item_repair, book_warranty_repair]
            needs: ["3.2"]
          - id: "3.4"
            text: Handle the telescope's case as its own clock allows
            tool: snooze_support_ticket # decided by 3.1
            candidates: [set_ticket_priority, assign_ticket_to_agent]
            needs: ["3.1", "3.2"]
            args: {ticket_id: "${3.1:ticket_id}", until: "${3.2:expected}"}
            output: {wakes: "2026-06-04"}

  - id: riser-chair-after-a-bereavement
    category: returns and warranty
    query: >-
      Cerys Llewellyn's father (C-15522) died before his order A-42300 was unpacked. As executor she wants to send back
      the riser chair (line L1) and a pack of bed pads (line L2). Goods worth under 20 GBP need not come back; others
      are fetched from AD-2210 on 17 March 2026. She is distressed by our emails: stop the review requests for both
      lines, and all marketing on every channel he had agreed to. Money will be dealt with later.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: The chair
        steps:
          - id: "1.1"
            text: Confirm that it may come back as unwanted
            tool: check_return_eligibility
            candidates: [get_category_return_policy, check_order_cancellable, get_item_price_floor,
              get_lowest_recent_price, set_item_price_floor, approve_price_floor_exception,
              request_price_floor_exception]
            args: {order_id: A-42300, line_id: L1, reason: unwanted}
            output: {order_id: A-42300, line_id: L1, eligible: true}
          - id: "1.2"
            text: Record her request for it
            tool: create_return_request
            candidates: [cancel_order_line, create_identical_replacement, list_seller_offers_for_sku, get_seller_offer,
              create_seller_offer_draft, list_offers_by_seller, list_bundles_containing_sku, publish_seller_offer,
              delete_seller_offer, set_seller_offer_price, restore_suppressed_offer, add_marketplace_offer_to_cart,
              suppress_seller_offer]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}", reason: Bereavement}
            check: {quantity: {one_of: [1, null]}}
            output: {return_id: R-71140, goods_value: 749.0}
          - id: "1.3"
            text: Agree to it, so that it has an authorisation number
            tool: approve_return_request
            candidates: [accept_return_in_store, close_completed_return]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}"}
            output: {return_id: R-71140, authorisation: RMA-12401}
          - id: "1.4"
            text: Have the chair fetched or let her keep it, according to its worth
            tool: book_return_home_collection # decided by 1.2
            candidates: [waive_item_return, reschedule_return_collection]
            needs: ["1.3"]
            args: {return_id: "${1.3:return_id}", address_id: AD-2210, date: "2026-03-17"}
            output: {date: "2026-03-17"}
      - id: "2"
        text: The pads
        steps:
          - id: "2.1"
            text: Enter these with create_return_request as well
            tool: create_return_request
            candidates: [change_return_quantity, cancel_order_line, reopen_support_ticket, resolve_support_ticket,
              create_support_ticket, transfer_ticket_to_queue, send_support_satisfaction_survey, list_queue_tickets,
              merge_support_tickets, assign_ticket_to_agent, set_ticket_priority, get_support_ticket,
              snooze_support_ticket, list_customer_tickets, book_customer_callback, draft_ticket_reply]
            args: {order_id: A-42300, line_id: L2, reason: Bereavement}
            check: {quantity: {one_of: [1, null]}}
            output: {return_id: R-71141, order_id: A-42300, line_id: L2, goods_value: 14.5,
              status: approved automatically}
          - id: "2.2"
            text: Apply the same test of worth to the pads
            tool: waive_item_return # decided by 2.1
            candidates: [book_return_home_collection, cancel_return_authorisation, schedule_review_invitation,
              schedule_gift_card_delivery, cancel_review_invitation, send_review_invitation, withdraw_product_review]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", reason: Under 20 GBP}
            output: {return_id: R-71141, waived: true}
      - id: "3"
        text: Stop the emails
        steps:
          - id: "3.1"
            text: See that he is never asked how he likes the chair
            tool: cancel_review_invitation
            candidates: [withdraw_product_review, withdraw_marketing_consent]
            args: {order_id: A-42300, line_id: L1, reason: Customer has died}
            check: {reason: false}
            output: {cancelled: true}
          - id: "3.2"
            text: Repeat cancel_review_invitation for the pads
            tool: cancel_review_invitation
            candidates: [schedule_review_invitation, cancel_customer_callback, submit_customer_product_answer,
              submit_product_review, submit_product_question, post_official_product_answer, forward_question_to_owners]
            args: {order_id: A-42300, line_id: L2, reason: Customer has died}
            check: {reason: false}
            output: {cancelled: true}
          - id: "3.3"
            text: Find the ways in which he currently lets us advertise to him
            tool: get_marketing_consent
            candidates: [list_marketing_consent_history, list_messages_sent_to_customer]
            args: {customer_id: C-15522}
            output: {channels: [email, post]}
          - id: "3.4"
            text: Opt him out of them all
            tool: withdraw_marketing_consent
            candidates: [deactivate_customer_account, set_customer_cookie_consent]
            needs: ["3.3"]
            args: {customer_id: C-15522, channels: ["${3.3:channels.0}", "${3.3:channels.1}"]}
            any_order: [[channels]]
            output: {channels: []}

  - id: where-is-the-money-for-the-tent
    category: returns and warranty
    query: >-
      Imelda Farrugia (C-45571) posted a tent back three weeks ago, has seen no money, and says her points have dropped
      too. She wants an account of where everything stands, what our help pages promise, and something to quote to her
      bank. Her ticket is T-22203. This is for a colleague's call with her on 28 July 2026, so alter nothing.
    plan:
      - id: "1"
        text: The tent
        steps:
          - id: "1.1"
            text: Pick it out of her returns
            tool: list_customer_returns
            candidates: [list_customer_orders, list_customer_tickets]
            args: {customer_id: C-45571}
            output: {customer_id: C-45571, returns: [{return_id: R-71301, order_id: A-43802, item: tent},
              {return_id: R-60110, item: kettle}]}
          - id: "1.2"
            text: Confirm from the carrier that it reached us
            tool: track_return_parcel
            candidates: [get_proof_of_delivery, get_shipment_tracking_status]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}"}
            output: {scan: delivered, at: "2026-07-09"}
          - id: "1.3"
            text: See how far we have processed it since
            tool: get_return_status
            candidates: [get_order_status, get_refund_status]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}"}
            output: {return_id: R-71301, stage: closed, closed_on: "2026-07-13"}
          - id: "1.4"
            text: Read any remarks that staff have left on the purchase
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, add_internal_order_note, draft_ticket_reply, send_ticket_reply,
              attach_file_to_ticket, create_support_ticket, draft_business_purchase_order]
            needs: ["1.1"]
            args: {order_id: "${1.1:returns.0.order_id}"}
            output: {notes: [{by: AG-118, text: "Tent as new, repay in full"}]}
      - id: "2"
        text: The money
        steps:
          - id: "2.1"
            text: Check in list_messages_sent_to_customer what we have told her
            tool: list_messages_sent_to_customer
            candidates: [list_customer_tickets, get_buyer_seller_thread, transmit_electronic_tax_invoice,
              email_tax_invoice, get_tax_invoice, list_customer_tax_invoices, issue_tax_debit_note,
              issue_tax_credit_note, issue_tax_invoice, preview_tax_invoice, issue_consolidated_tax_invoice,
              submit_tax_exemption_certificate, void_tax_invoice, submit_tax_filing, amend_submitted_tax_filing]
            args: {customer_id: C-45571}
            output: {messages: [{subject: We have your tent, status: delivered}]}
          - id: "2.2"
            text: See what has been paid back on that purchase
            tool: list_order_refunds
            candidates: [list_order_payments, list_invoice_credit_notes, reserve_stock_for_order,
              list_stock_reservations, release_stock_reservation, reserve_stock_for_checkout,
              create_warehouse_stock_transfer]
            needs: ["1.1"]
            args: {order_id: "${1.1:returns.0.order_id}"}
            output: {refunds: [{refund_id: RF-9310, amount: 215.0, date: "2026-07-13"}]}
          - id: "2.3"
            text: Find whether that is queued, sent or failed
            tool: get_refund_status
            candidates: [get_payment_status, get_return_status]
            needs: ["2.2"]
            args: {refund_id: "${2.2:refunds.0.refund_id}"}
            output: {refund_id: RF-9310, status: sent, expected: "2026-07-17"}
          - id: "2.4"
            text: If it has left us, get the number by which her bank can find it; if not, see how much of her payment we still hold
            tool: get_refund_trace_reference # decided by 2.3
            candidates: [get_refundable_payment_balance, resubmit_failed_refund, find_payment_from_statement]
            needs: ["2.3"]
            args: {refund_id: "${2.3:refund_id}"}
            output: {reference: "74920016194000312"}
          - id: "2.5"
            text: Account for the dip in her rewards from their dated record
            tool: get_loyalty_points_history
            candidates: [get_loyalty_points_balance, list_expiring_loyalty_points]
            args: {customer_id: C-45571}
            output: {entries: [{order_id: A-43802, points: 215}, {order_id: A-43802, points: -215,
              why: goods returned}]}
      - id: "3"
        text: Our promises
        steps:
          - id: "3.1"
            text: Look in the help centre for how long money takes
            tool: search_help_articles
            candidates: [search_answered_product_questions, get_category_return_policy]
            args: {query: how long do refunds take}
            check: {query: false}
            output: {articles: [{article_id: HA-031, title: When will I be repaid}]}
          - id: "3.2"
            text: Fetch its wording with get_help_article
            tool: get_help_article
            candidates: [search_help_articles, publish_help_article, list_pending_loyalty_points,
              credit_missing_loyalty_points, reverse_earned_loyalty_points, get_loyalty_points_history,
              get_loyalty_points_balance, estimate_loyalty_points_earned, list_expiring_loyalty_points]
            needs: ["3.1"]
            args: {article_id: "${3.1:articles.0.article_id}"}
            output: {body: Within five working days of inspection.}
          - id: "3.3"
            text: Tell the colleague how much time is left to answer her
            tool: check_ticket_response_deadline
            candidates: [list_callback_slots, get_return_window_deadline]
            args: {ticket_id: T-22203}
            output: {hours_left: 6}
          - id: "3.4"
            text: See which times are free for ringing her that day
            tool: list_callback_slots
            candidates: [book_customer_callback, list_available_delivery_slots, trace_batch_shipments,
              send_dispatch_notification, list_customer_redeemed_codes, list_customer_tax_invoices,
              create_shipment_pick_list, list_customer_orders, list_customer_payments, get_wish_list_items]
            args: {date: "2026-07-28"}
            output: {slots: [{slot_id: CS-1204, time: "10:30"}]}

  - id: three-air-purifiers-in-the-cage
    category: returns and warranty
    query: >-
      Three Velda air purifiers sit in the returns cage at WH-AVON, all paid out already. R-71350 has been examined.
      R-71351 has not: it is melted and past saving. R-71352 was marked faulty by a trainee, and the supervisor wants it
      examined again. Working units are sold as used; a dead one goes to the maker, SUP-455, unless it is past saving,
      when it is recycled. There is also a fourth, a "Velda purifier" with no paperwork, under tracking number
      KS550019274. Close the three cases, and get the return figures and scores for the model, P-5288.
    context: >-
      Grades are "unopened", "opened", "used", "damaged" and "beyond_repair". Disposal methods are "recycle" and
      "destroy".
    plan:
      - id: "1"
        text: R-71350
        steps:
          - id: "1.1"
            text: Read what the examiner found
            tool: get_return_inspection_report
            candidates: [get_return_status, grade_returned_item]
            args: {return_id: R-71350}
            output: {return_id: R-71350, grade: damaged, notes: Fan dead but mendable}
          - id: "1.2"
            text: Send the first wherever that finding points
            tool: send_return_to_supplier # decided by 1.1
            candidates: [route_return_to_outlet, scrap_returned_item, remit_shipment_import_duties,
              get_assessed_import_duties, get_import_duty_threshold, estimate_import_duties, get_warehouse_backlog]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", supplier_id: SUP-455}
            output: {return_id: R-71350, supplier_ref: SR-902}
          - id: "1.3"
            text: Mark the first case finished
            tool: close_completed_return
            candidates: [cancel_return_authorisation, complete_item_repair]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}", note: Dealt with}
            output: {status: closed}
      - id: "2"
        text: R-71351
        steps:
          - id: "2.1"
            text: Record the condition of the melted one
            tool: grade_returned_item
            candidates: [get_return_inspection_report, report_return_contents_mismatch]
            args: {return_id: R-71351, grade: beyond_repair, notes: Melted}
            output: {return_id: R-71351, grade: beyond_repair}
          - id: "2.2"
            text: Get rid of it as the rule says
            tool: scrap_returned_item
            candidates: [write_off_damaged_stock, send_return_to_supplier, create_replacement_order,
              create_missing_part_order, claim_free_gift, assess_non_delivery_abuse, create_identical_replacement]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", method: recycle}
            output: {return_id: R-71351, disposal_ref: WEEE-1180}
          - id: "2.3"
            text: Finish with close_completed_return, noting the disposal reference
            tool: close_completed_return
            candidates: [cancel_return_authorisation, resolve_support_ticket, find_orders_containing_sku,
              list_customer_payments, list_bundles_containing_sku, list_customer_orders, list_customer_returns,
              list_stock_movements, find_duplicate_orders]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", note: "Recycled under ${2.2:disposal_ref}"}
            check: {note: {contains: ["${2.2:disposal_ref}"]}}
            output: {status: closed}
      - id: "3"
        text: R-71352
        steps:
          - id: "3.1"
            text: Have someone senior check the trainee's verdict
            tool: request_return_reinspection
            candidates: [grade_returned_item, get_return_inspection_report, get_seller_feedback_score,
              get_product_rating_trend, submit_seller_feedback, list_seller_feedback, reply_to_seller_feedback]
            args: {return_id: R-71352, reason: Supervisor doubts the grade}
            check: {reason: false}
            output: {return_id: R-71352, grade: opened, notes: Runs perfectly once the wrapper is off the filter}
          - id: "3.2"
            text: Send the third wherever the new verdict points
            tool: route_return_to_outlet # decided by 3.1
            candidates: [send_return_to_supplier, restock_returned_item]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}"}
            output: {return_id: R-71352, outlet_ref: OUT-5790}
          - id: "3.3"
            text: Take the third off the list of open cases
            tool: close_completed_return
            candidates: [resolve_support_ticket, reject_return_request, get_product_nutrition_facts,
              get_product_allergens, get_product_ingredients, get_product_specifications, calculate_price_per_measure]
            needs: ["3.2"]
            args: {return_id: "${3.2:return_id}", note: Dealt with}
            output: {status: closed}
      - id: "4"
        text: The fourth, and the figures
        steps:
          - id: "4.1"
            text: Register the one that came with no authorisation, so that its sender can be found
            tool: log_unidentified_return_parcel
            candidates: [receive_return_at_warehouse, open_carrier_parcel_trace, add_customer_address,
              create_customer_account, book_return_home_collection, find_customer_by_email, delete_customer_address]
            args: {warehouse_id: WH-AVON, contents: Velda purifier, tracking_number: KS550019274}
            check: {contents: {contains: [purifier]}}
            output: {stray_id: UP-377, tracking_number: KS550019274}
          - id: "4.2"
            text: Try its number in find_shipment_by_tracking_number, in case it is a parcel of ours bounced back
            tool: find_shipment_by_tracking_number
            candidates: [track_return_parcel, get_shipment_tracking_status, get_support_ticket, set_ticket_priority,
              snooze_support_ticket, assign_ticket_to_agent, list_customer_tickets, create_support_ticket,
              reopen_support_ticket, get_seller_offer, resolve_support_ticket, transfer_ticket_to_queue]
            args: {tracking_number: KS550019274}
            output: {shipment_id: SH-44871, order_id: A-44102}
          - id: "4.3"
            text: Report how much of the model comes back, and for what
            tool: get_product_return_rate
            candidates: [get_product_rating_summary, list_stock_movements, remove_checkout_payment_source,
              get_gift_card_balance, apply_checkout_gift_card, get_store_credit_balance, debit_gift_card]
            args: {product_id: P-5288}
            output: {product_id: P-5288, rate_percent: 7.5, by_reason: {no_airflow: 5.0, other: 2.5}}
          - id: "4.4"
            text: Put its present stars beside that, by get_product_rating_summary
            tool: get_product_rating_summary
            candidates: [get_product_rating_trend, recalculate_product_rating, decline_price_match_claim,
              approve_price_match_claim, get_price_match_status, reject_return_request, submit_price_match_claim,
              reject_seller_application, check_price_match_eligibility]
            args: {product_id: P-5288}
            output: {average: 3.7, ratings: 140}

  - id: frosted-olive-trees
    category: returns and warranty
    query: >-
      Garden designer Lucian Petrescu (C-75502) opened R-71410 for 2 olive trees that arrived frost-bitten, but has
      since found that all 5 are (https://img.example.com/olives.jpg). He also opened R-71411 for a glazed pot, which he
      picked as "changed mind" though we sent the wrong colour, so it should read "wrong item" and be posted at our
      cost. Accept both. Where the GB rules say that a class of goods is not taken back physically, he keeps them.
      Credit his account for the trees now, and claim the same sum from the carrier with his picture, and see where that
      claim stands. Nobody should ask him to review dead trees.
    plan:
      - id: "1"
        text: The trees
        steps:
          - id: "1.1"
            text: See what stage the return of the trees has reached
            tool: get_return_status
            candidates: [track_return_parcel, get_order_line_status, generate_discount_code_batch,
              issue_personal_discount_code, reinstate_used_discount_code, revoke_discount_code_batch,
              remove_cart_discount_code, deactivate_discount_code, check_discount_code_eligibility,
              create_affiliate_discount_code, create_public_discount_code, get_discount_code_details,
              extend_discount_code_expiry, get_product_tariff_code, apply_cart_discount_code]
            args: {return_id: R-71410}
            output: {return_id: R-71410, stage: requested, quantity: 2, category_id: CAT-PLANTS, shipment_id: SH-45230,
              order_id: A-44388, line_id: L1}
          - id: "1.2"
            text: Make it cover every tree affected
            tool: change_return_quantity
            candidates: [change_order_line_quantity, create_return_request]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", quantity: 5}
            output: {return_id: R-71410, quantity: 5}
          - id: "1.3"
            text: Put his picture of the damage on it
            tool: attach_customer_return_photos
            candidates: [add_carrier_claim_evidence, attach_review_media]
            args: {return_id: R-71410, photo_urls: ["https://img.example.com/olives.jpg"]}
            output: {photos: 1}
          - id: "1.4"
            text: Accept the request as it now stands
            tool: approve_return_request
            candidates: [accept_return_in_store, approve_warranty_claim, create_campaign_draft, create_product_draft,
              list_live_campaigns, create_seller_offer_draft, create_customer_cart, create_guest_cart]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}"}
            output: {return_id: R-71410, authorisation: RMA-12660}
          - id: "1.5"
            text: Read the GB rules for living plants
            tool: get_category_return_policy
            candidates: [check_product_country_legality, get_product_warranty_terms]
            needs: ["1.1"]
            args: {category_id: "${1.1:category_id}", country: GB}
            output: {days: 14, physical_return: never}
          - id: "1.6"
            text: Have the trees posted at our cost, or left with him, as those rules say
            tool: waive_item_return # decided by 1.5
            candidates: [create_prepaid_return_label, scrap_returned_item]
            needs: ["1.4", "1.5"]
            args: {return_id: "${1.4:return_id}", reason: "Plants are ${1.5:physical_return} taken back"}
            output: {return_id: R-71410, waived: true}
      - id: "2"
        text: The money
        steps:
          - id: "2.1"
            text: Find the sum due for the five
            tool: calculate_return_refund_due
            candidates: [calculate_volume_price, get_refundable_payment_balance]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}"}
            output: {return_id: R-71410, amount: 325.0}
          - id: "2.2"
            text: Put it on his account by issue_return_store_credit
            tool: issue_return_store_credit
            candidates: [grant_goodwill_store_credit, restore_spent_store_credit, find_orders_containing_sku,
              list_customer_payments, list_bundles_containing_sku, list_customer_orders, list_customer_returns,
              list_stock_movements, find_duplicate_orders, list_discount_code_redemptions, list_expiring_stock_batches,
              list_expiring_loyalty_points, list_overdue_held_orders, list_offers_by_seller, find_product_by_barcode,
              configure_category_search_facets, list_expiring_payment_cards, list_abandoned_carts]
            needs: ["2.1"]
            after: ["1.6"]
            args: {customer_id: C-75502, return_id: "${2.1:return_id}", amount: "${2.1:amount}"}
            output: {credit_id: SC-7260}
          - id: "2.3"
            text: Seek it from the firm that let them freeze on the way
            tool: file_carrier_damage_claim
            candidates: [file_carrier_loss_claim, file_carrier_delay_claim]
            needs: ["1.1", "2.1"]
            args: {shipment_id: "${1.1:shipment_id}", amount: "${2.1:amount}",
              photo_urls: ["https://img.example.com/olives.jpg"]}
            output: {claim_id: CC-6104}
          - id: "2.4"
            text: See what the carrier has made of that so far
            tool: get_carrier_claim_status
            candidates: [get_warranty_claim_status, get_shipment_tracking_status, list_pending_loyalty_points,
              credit_missing_loyalty_points, reverse_earned_loyalty_points, get_loyalty_points_history,
              get_loyalty_points_balance, estimate_loyalty_points_earned, list_expiring_loyalty_points,
              grant_goodwill_loyalty_points, restore_spent_loyalty_points, redeem_loyalty_points_voucher,
              quote_loyalty_points_value, transfer_loyalty_points]
            needs: ["2.3"]
            args: {claim_id: "${2.3:claim_id}"}
            output: {stage: under review, awarded: 0}
          - id: "2.5"
            text: Stop the email that would ask how he likes the trees
            tool: cancel_review_invitation
            candidates: [withdraw_marketing_consent, freeze_product_ratings]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}", reason: Trees arrived damaged}
            check: {reason: false}
            output: {cancelled: true}
      - id: "3"
        text: The pot
        steps:
          - id: "3.1"
            text: Correct why it is coming back
            tool: change_return_reason
            candidates: [report_return_contents_mismatch, change_return_quantity]
            args: {return_id: R-71411, reason: wrong item}
            check: {reason: {contains: [wrong]}}
            output: {return_id: R-71411, postage_paid_by: retailer}
          - id: "3.2"
            text: Pass it with approve_return_request
            tool: approve_return_request
            candidates: [reject_return_request, waive_item_return]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}"}
            output: {return_id: R-71411, authorisation: RMA-12661}
          - id: "3.3"
            text: Issue him a label to print, with us paying and no carrier specified
            tool: create_prepaid_return_label
            candidates: [create_customer_paid_return_label, resend_return_label]
            needs: ["3.2"]
            args: {return_id: "${3.2:return_id}"}
            output: {label_url: "https://files.example.com/labels/r-71411.pdf"}

  - id: navy-duvets-in-the-grey-bin
    category: returns and warranty
    query: >-
      Shoppers who order the grey duvet cover (DUV-K-GRY) from WH-AVON keep getting navy (DUV-K-NVY). Have both counted;
      the floor will report 31 grey and 69 navy. If the two differences cancel out, accept both. The latest victim is
      Hyun-woo Baek, order A-45110, line L1, which now shows as navy: swap it for grey at no cost to him, send the grey
      straight away, and give him a code for his phone in place of a label.
    plan:
      - id: "1"
        text: Count the grey
        steps:
          - id: "1.1"
            text: Ask for a hand count of the grey
            tool: request_stock_cycle_count
            candidates: [get_warehouse_stock_on_hand, list_stock_movements, list_seller_open_orders,
              request_marketplace_order_cancellation, determine_marketplace_tax_liability,
              add_marketplace_offer_to_cart, list_targeted_customer_promotions, list_unallocated_bank_transfers,
              add_order_gift_wrap, waive_seller_order_defect, get_order_line_status, submit_seller_feedback]
            args: {sku: DUV-K-GRY, warehouse_id: WH-AVON}
            output: {count_id: CNT-2350}
          - id: "1.2"
            text: Put in the floor's number for grey
            tool: record_stock_count_result
            candidates: [approve_stock_count_variance, report_short_pick, list_product_images, add_product_image,
              remove_product_image, set_main_product_image, search_products_by_image]
            needs: ["1.1"]
            args: {count_id: "${1.1:count_id}", quantity: 31}
            output: {count_id: CNT-2350, variance: -19}
      - id: "2"
        text: Count the navy
        steps:
          - id: "2.1"
            text: Raise request_stock_cycle_count for the navy too
            tool: request_stock_cycle_count
            candidates: [create_shipment_pick_list, get_sellable_stock, move_saved_item_to_cart,
              save_cart_line_for_later, delete_saved_for_later_item, list_saved_for_later_items, extend_sale_price,
              merge_guest_cart, list_cart_lines, refresh_cart_prices, list_cart_price_changes]
            args: {sku: DUV-K-NVY, warehouse_id: WH-AVON}
            output: {count_id: CNT-2351}
          - id: "2.2"
            text: Report how many navy were found
            tool: record_stock_count_result
            candidates: [confirm_item_picked, receive_supplier_delivery]
            needs: ["2.1"]
            args: {count_id: "${2.1:count_id}", quantity: 69}
            output: {count_id: CNT-2351, variance: 19}
      - id: "3"
        text: Correct the books
        steps:
          - id: "3.1"
            text: Let the grey figure stand, if the two gaps mirror each other
            tool: approve_stock_count_variance # decided by 1.2 and 2.2
            candidates: [write_off_damaged_stock, move_stock_between_bins]
            needs: ["1.2", "2.2"]
            args: {count_id: "${1.2:count_id}", reason: "Mirrors ${2.2:count_id}"}
            check: {reason: false}
            output: {sku: DUV-K-GRY, on_hand: 31}
          - id: "3.2"
            text: On the same condition, correct the recorded navy stock to match its count
            tool: approve_stock_count_variance # decided by 1.2 and 2.2
            candidates: [record_stock_count_result, receive_stock_transfer, submit_seller_feedback,
              list_seller_feedback, reply_to_seller_feedback, get_seller_feedback_score,
              request_seller_feedback_removal, answer_order_cancellation_request, strike_seller_feedback,
              submit_star_only_rating]
            needs: ["1.2", "2.2"]
            args: {count_id: "${2.2:count_id}", reason: "Mirrors ${1.2:count_id}"}
            check: {reason: false}
            output: {sku: DUV-K-NVY, on_hand: 69}
      - id: "4"
        text: Hyun-woo's cover
        steps:
          - id: "4.1"
            text: Make sure that grey is among the colours he can change to
            tool: list_exchange_options
            candidates: [list_product_variants, get_store_shelf_stock]
            args: {order_id: A-45110, line_id: L1}
            output: {options: [{sku: DUV-K-GRY, colour: grey}, {sku: DUV-K-WHT, colour: white}]}
          - id: "4.2"
            text: Confirm with quote_exchange_difference that it costs him nothing
            tool: quote_exchange_difference
            candidates: [preview_order_amendment, calculate_return_refund_due, get_product_allergens,
              get_product_ingredients, get_product_nutrition_facts, get_current_selling_price,
              get_refund_trace_reference]
            args: {order_id: A-45110, line_id: L1, sku: DUV-K-GRY}
            output: {sku: DUV-K-GRY, extra: 0}
          - id: "4.3"
            text: Set up the change of colour on the cover he received
            tool: create_variant_exchange
            candidates: [swap_order_line_variant, create_identical_replacement]
            needs: ["4.2"]
            after: ["4.1"]
            args: {order_id: A-45110, line_id: L1, sku: "${4.2:sku}"}
            output: {exchange_id: EX-3522, return_id: R-71590}
          - id: "4.4"
            text: Ship the grey before the navy is back
            tool: release_exchange_item_early
            candidates: [release_back_ordered_line, prioritise_shipment_picking]
            needs: ["4.3"]
            args: {exchange_id: "${4.3:exchange_id}"}
            output: {shipment_id: SH-46018}
          - id: "4.5"
            text: Issue the square barcode he will show at the post office
            tool: create_return_dropoff_code
            candidates: [create_prepaid_return_label, resend_return_label]
            needs: ["4.3"]
            args: {return_id: "${4.3:return_id}"}
            output: {qr: QR-79002}

  - id: choir-tidies-its-returns
    category: returns and warranty
    query: >-
      The secretary of the Tynemouth Singers (C-77140) has four things open with us. The music stands: they are keeping
      them after all, so their label can be cancelled too. The folders: only 12 are coming back, not 30, and the label
      should go again, to sec@example.org. The keyboard: the van must come on 22 May 2026 instead. The embroidered
      sashes: still awaiting our decision, as unwanted. She also disputes the 8 GBP docked from last month's return of a
      metronome, R-69970 (payment PAY-50912); we drop such a fee if the item proves to be unopened, and sell it as new
      from WH-CORBY; Accounts repay dropped fees themselves. She asks where near NE30 4AA to take the folders.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: What is open
        steps:
          - id: "1.1"
            text: Get the choir's returns on screen
            tool: list_customer_returns
            candidates: [list_customer_orders, list_customer_tickets]
            args: {customer_id: C-77140}
            output: {returns: [{return_id: R-71630, item: stands, status: authorised}, {return_id: R-71631,
              item: folders, status: authorised}, {return_id: R-71632, item: keyboard, status: van booked},
              {return_id: R-71633, item: sashes, status: pending, order_id: A-45500, line_id: L4}]}
      - id: "2"
        text: Her changes
        steps:
          - id: "2.1"
            text: Make the unused postage for the stands worthless
            tool: void_return_label
            candidates: [void_outbound_shipping_label, resend_return_label]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}", reason: Keeping them}
            output: {return_id: R-71630, label: void}
          - id: "2.2"
            text: Cut the folders down to twelve
            tool: change_return_quantity
            candidates: [change_order_line_quantity, set_cart_line_quantity]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.1.return_id}", quantity: 12}
            output: {return_id: R-71631, quantity: 12}
          - id: "2.3"
            text: Email the folders' label to her once more by resend_return_label
            tool: resend_return_label
            candidates: [create_prepaid_return_label, resend_order_confirmation]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", email: sec@example.org}
            output: {sent: true}
          - id: "2.4"
            text: Move the keyboard's van to her day
            tool: reschedule_return_collection
            candidates: [book_return_home_collection, reschedule_delivery_slot]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.2.return_id}", date: "2026-05-22"}
            check: {date: true}
            output: {date: "2026-05-22"}
          - id: "2.5"
            text: Withdraw the approval for the stands
            tool: cancel_return_authorisation
            candidates: [reject_return_request, waive_item_return]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}", reason: Keeping them}
            check: {reason: false}
            output: {status: cancelled}
          - id: "2.6"
            text: Suggest a post office near her for the folders
            tool: find_return_dropoff_points
            candidates: [find_pickup_stores, find_parcel_lockers]
            args: {postcode: NE30 4AA}
            output: {points: [{name: Front Street Post Office, km: 0.1}]}
      - id: "3"
        text: The sashes
        steps:
          - id: "3.1"
            text: Find out whether these qualify to come back as unwanted
            tool: check_return_eligibility
            candidates: [get_return_window_deadline, get_category_return_policy]
            needs: ["1.1"]
            args: {order_id: "${1.1:returns.3.order_id}", line_id: "${1.1:returns.3.line_id}", reason: unwanted}
            output: {eligible: false, why: Personalised goods}
          - id: "3.2"
            text: Give the choir our yes or no
            tool: reject_return_request # decided by 3.1
            candidates: [approve_return_request, cancel_return_authorisation]
            needs: ["1.1", "3.1"]
            args: {return_id: "${1.1:returns.3.return_id}", reason: "${3.1:why}"}
            check: {reason: false}
            output: {status: rejected}
      - id: "4"
        text: The metronome
        steps:
          - id: "4.1"
            text: Ask a second examiner to look at it
            tool: request_return_reinspection
            candidates: [get_return_inspection_report, grade_returned_item, set_seller_offer_price, set_list_price,
              add_marketplace_offer_to_cart, get_seller_offer, set_seller_holiday_mode]
            args: {return_id: R-69970, reason: Fee disputed}
            check: {reason: false}
            output: {return_id: R-69970, grade: unopened, notes: Only the outer sleeve was slit}
          - id: "4.2"
            text: Let the choir off the 8 GBP if that finding warrants it
            tool: waive_return_restocking_fee # decided by 4.1
            candidates: [apply_return_restocking_fee, reverse_seller_fee]
            needs: ["4.1"]
            args: {return_id: "${4.1:return_id}", reason: Found unopened}
            output: {return_id: R-69970, fee: 0}
          - id: "4.3"
            text: "Put the metronome where its latest grade says: the outlet if opened, our own shelves if not"
            tool: restock_returned_item # decided by 4.1
            candidates: [route_return_to_outlet, ship_back_refused_return, set_volume_price_break,
              calculate_volume_price, list_volume_price_breaks, change_order_line_quantity, list_cart_lines]
            needs: ["4.1"]
            args: {return_id: "${4.1:return_id}", warehouse_id: WH-CORBY}
            output: {return_id: R-69970, restocked: true}
          - id: "4.4"
            text: Call get_refundable_payment_balance on her payment for it, so that Accounts know what is left on it
            tool: get_refundable_payment_balance
            candidates: [calculate_return_refund_due, list_order_refunds, send_ticket_reply, draft_ticket_reply,
              create_support_ticket, send_seller_reply_to_buyer, assign_ticket_to_agent, escalate_support_ticket]
            args: {payment_id: PAY-50912}
            output: {amount: 8.0}
