tasks:
  - id: swollen-power-station
    category: returns and warranty
    query: >-
      Rhodri Vaughan (C-50318) has a camping power station (PWR-STN-500) whose case has swollen; his pictures are at
      https://img.example.com/rv1.jpg and https://img.example.com/rv2.jpg. A colleague approved return R-70620 as
      "changed mind" and issued a Swiftpost label (carrier SWP) at his expense. Put the record right as "faulty", and
      get it back lawfully: by free label if Swiftpost will carry it, or else by our van from his default address on 8
      July 2026. The clerk on ticket T-21004 cannot authorise anything further, so a supervisor should have it.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Correct the record
        steps:
          - id: "1.1"
            text: Confirm how far along his return is
            tool: get_return_status
            candidates: [track_return_parcel, get_warranty_claim_status, propose_order_line_substitute,
              accept_order_line_substitute, decline_order_line_substitute, revise_trade_in_offer,
              switch_cart_line_seller]
            args: {return_id: R-70620}
            output: {return_id: R-70620, stage: authorised, sku: PWR-STN-500, label: unused}
          - id: "1.2"
            text: Replace the grounds that the colleague entered
            tool: change_return_reason
            candidates: [create_return_request, change_return_quantity]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", reason: faulty}
            check: {reason: {contains: [faulty]}}
            output: {return_id: R-70620, postage_paid_by: retailer}
          - id: "1.3"
            text: File both his pictures with the return
            tool: attach_customer_return_photos
            candidates: [attach_file_to_ticket, add_carrier_claim_evidence]
            args: {return_id: R-70620, photo_urls: ["https://img.example.com/rv1.jpg",
              "https://img.example.com/rv2.jpg"]}
            any_order: [[photo_urls]]
            output: {photos: 2}
          - id: "1.4"
            text: Kill the sticker he would have paid for, without ending the case
            tool: void_return_label
            candidates: [cancel_return_authorisation, void_outbound_shipping_label, get_campaign_funding_split,
              get_seller_feedback_score, get_seller_balance, simulate_campaign_cost, get_brand_profile]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", reason: Wrongly charged to the customer}
            output: {return_id: R-70620, label: void}
      - id: "2"
        text: Can it be posted?
        steps:
          - id: "2.1"
            text: Look up its UN number
            tool: get_product_hazmat_class
            candidates: [get_safety_data_sheet, get_product_tariff_code]
            args: {sku: PWR-STN-500}
            output: {sku: PWR-STN-500, class: "9", un_number: UN3480}
          - id: "2.2"
            text: Ask whether Swiftpost takes such a thing
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, create_dangerous_goods_declaration]
            args: {carrier_code: SWP, sku: PWR-STN-500}
            output: {accepted: false, why: Batteries over 100 Wh}
          - id: "2.3"
            text: Call list_customer_addresses to learn where he lives
            tool: list_customer_addresses
            candidates: [get_customer_profile, find_return_dropoff_points, create_blanket_purchase_order,
              get_blanket_order_balance, place_blanket_call_off_order, draft_business_purchase_order,
              list_customer_price_contracts, override_loyalty_tier, create_direct_debit_mandate,
              reject_business_purchase_order, submit_business_purchase_order, approve_business_purchase_order,
              get_purchase_order_approval_status]
            args: {customer_id: C-50318}
            output: {addresses: [{address_id: AD-8102, default: false}, {address_id: AD-8101, default: true}]}
      - id: "3"
        text: Get it back
        steps:
          - id: "3.1"
            text: Reason out from Swiftpost's answer which of the two ways is open to us
            tool: null
            candidates: [quote_carrier_rates, assign_shipment_carrier]
            needs: ["2.2"]
          - id: "3.2"
            text: Arrange its journey in that way
            tool: book_return_home_collection # decided by 2.2
            candidates: [create_prepaid_return_label, create_return_dropoff_code]
            needs: ["1.4", "2.3", "3.1"]
            after: ["1.2"]
            args: {return_id: "${1.4:return_id}", address_id: "${2.3:addresses.1.address_id}", date: "2026-07-08"}
            output: {return_id: R-70620, date: "2026-07-08"}
          - id: "3.3"
            text: Pass the case up the line, with the UN number in the reason
            tool: escalate_support_ticket
            candidates: [transfer_ticket_to_queue, set_ticket_priority, assess_sign_in_risk, list_customer_sign_ins,
              revoke_customer_session, assess_non_delivery_abuse, get_product_return_rate]
            needs: ["2.1", "3.2"]
            args: {ticket_id: T-21004, reason: "Swollen ${2.1:un_number} battery on ${3.2:return_id}"}
            check: {reason: {contains: ["${2.1:un_number}"]}}
            output: {ticket_id: T-21004, level: supervisor}

  - id: keeping-the-duffel-coat
    category: returns and warranty
    query: >-
      "I've changed my mind again, I'm keeping the duffel coat," writes Marisol Etxeberria (C-39904). If it is not
      already in the post, call the whole thing off, label first. She also thinks she never got her points for it, and
      would like to give it five stars without writing anything.
    plan:
      - id: "1"
        text: The return
        steps:
          - id: "1.1"
            text: Find the coat among the things she meant to send back
            tool: list_customer_returns
            candidates: [list_customer_orders, list_saved_for_later_items, recommend_products_bought_together,
              recommend_similar_products, recommend_trending_products, recommend_products_to_rebuy,
              recommend_products_for_customer]
            args: {customer_id: C-39904}
            output: {returns: [{return_id: R-70688, order_id: A-37215, product_id: P-2290, item: duffel coat,
              status: authorised}]}
          - id: "1.2"
            text: See whether a courier has had sight of it
            tool: track_return_parcel
            candidates: [get_shipment_tracking_status, get_proof_of_delivery, book_customer_callback,
              list_callback_slots, cancel_customer_callback, merge_support_tickets, create_support_ticket]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}"}
            output: {return_id: R-70688, scan: none, label: unused}
          - id: "1.3"
            text: Provided it has not set off, make the postage sticker unusable
            tool: void_return_label # decided by 1.2
            candidates: [resend_return_label, void_outbound_shipping_label, get_historical_exchange_rate,
              get_current_exchange_rate, lock_pricing_exchange_rate, get_historical_tax_rate, get_tariff_duty_rate]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}", reason: Keeping the coat}
            output: {return_id: R-70688, label: void}
          - id: "1.4"
            text: On the same condition, take back our permission to send it
            tool: cancel_return_authorisation
            candidates: [reject_return_request, waive_item_return, recommend_fulfilment_warehouse,
              assign_order_to_warehouse, suggest_product_category, recommend_markdown_depth,
              recommend_products_bought_together]
            needs: ["1.3"]
            args: {return_id: "${1.3:return_id}", reason: Keeping the coat}
            check: {reason: false}
            output: {return_id: R-70688, order_id: A-37215, status: cancelled}
      - id: "2"
        text: Her points
        steps:
          - id: "2.1"
            text: Go through what she has earned and spent, looking for the coat
            tool: get_loyalty_points_history
            candidates: [get_loyalty_points_balance, get_store_credit_history, debit_seller_balance, debit_gift_card,
              reimburse_seller_loss, list_seller_ledger_entries, debit_store_credit, place_blanket_call_off_order,
              preview_seller_payout, close_seller_account, reverse_seller_fee, get_seller_balance]
            args: {customer_id: C-39904}
            output: {customer_id: C-39904, entries: [{order_id: A-29001, points: 35}]}
          - id: "2.2"
            text: Award what the coat should have brought her, if it is indeed absent
            tool: credit_missing_loyalty_points # decided by 2.1
            candidates: [grant_goodwill_loyalty_points, restore_spent_loyalty_points]
            needs: ["1.1", "2.1"]
            args: {customer_id: "${2.1:customer_id}", order_id: "${1.1:returns.0.order_id}"}
            output: {points: 160}
      - id: "3"
        text: Her stars
        steps:
          - id: "3.1"
            text: Make sure through check_review_eligibility that she may score it
            tool: check_review_eligibility
            candidates: [check_review_purchase_match, check_return_eligibility, withdraw_product_review,
              get_product_review, submit_star_only_rating, list_published_product_reviews, edit_product_review,
              delete_seller_offer, recalculate_product_rating, get_product_rating_summary, get_product_rating_trend,
              message_review_author, attach_review_media, approve_pending_review, freeze_product_ratings,
              reject_pending_review]
            needs: ["1.1"]
            args: {customer_id: C-39904, product_id: "${1.1:returns.0.product_id}"}
            output: {product_id: P-2290, eligible: true}
          - id: "3.2"
            text: Enter her wordless verdict
            tool: submit_star_only_rating
            candidates: [submit_product_review, save_review_draft]
            needs: ["3.1"]
            args: {customer_id: C-39904, product_id: "${3.1:product_id}", rating: 5}
            output: {recorded: true}

  - id: maker-wants-a-bad-review-gone
    category: returns and warranty
    query: >-
      The account manager at Norrvik Audio demands that we remove a one-star review of their speaker; his demand is
      waiting in the brand relations queue, Q-BRANDS. He says it is abusive, pasted from elsewhere, written by someone
      who never bought one, and untrue about the battery. Test each charge. We remove a review only for a guideline
      breach, copying or no purchase.
    outcomes: ["1.3", "2.4", "3.1"]
    plan:
      - id: "1"
        text: The review itself
        steps:
          - id: "1.1"
            text: Go through what is waiting for brand relations, to learn which piece Norrvik objects to
            tool: list_queue_tickets
            candidates: [list_customer_tickets, list_reviews_awaiting_moderation]
            args: {queue_id: Q-BRANDS}
            output: {tickets: [{ticket_id: T-21954, from: Aldous Kitchenware, subject: New logo}, {ticket_id: T-21958,
              from: Norrvik Audio, subject: Take this down, review_id: RV-8455}]}
          - id: "1.2"
            text: Read what the shopper wrote
            tool: get_product_review
            candidates: [list_published_product_reviews, get_review_moderation_history, remove_search_ranking_override,
              boost_product_search_rank, delete_saved_search, remove_block_list_entry, delete_search_synonym,
              remove_saved_payment_method, publish_search_ranking_profile, pin_search_result]
            needs: ["1.1"]
            args: {review_id: "${1.1:tickets.1.review_id}"}
            output: {review_id: RV-8455, product_id: P-8120, customer_id: C-55102, rating: 1,
              text: Battery dead in two hours. Very disappointed.}
          - id: "1.3"
            text: See whether a moderator has ruled on it before
            tool: get_review_moderation_history
            candidates: [list_reviews_by_customer, list_product_revisions, assess_non_delivery_abuse,
              assess_promotion_abuse, assess_return_abuse, assess_sign_in_risk, create_replacement_order]
            needs: ["1.1"]
            args: {review_id: "${1.1:tickets.1.review_id}"}
            output: {decisions: [{action: approved, by: AG-118, date: "2026-05-04"}]}
      - id: "2"
        text: His charges
        steps:
          - id: "2.1"
            text: Check it for foul language, links and the like
            tool: screen_review_content
            candidates: [report_abusive_review, find_duplicate_reviews]
            needs: ["1.1"]
            args: {review_id: "${1.1:tickets.1.review_id}"}
            output: {breaches: []}
          - id: "2.2"
            text: Try find_duplicate_reviews for the pasting charge
            tool: find_duplicate_reviews
            candidates: [find_duplicate_products, find_linked_customer_accounts, match_measurements_to_size,
              get_product_size_chart, search_products_by_keyword, get_price_match_status, refund_partial_payment,
              assign_product_size_chart, convert_product_size, get_packaged_product_dimensions]
            needs: ["1.1"]
            args: {review_id: "${1.1:tickets.1.review_id}"}
            output: {matches: []}
          - id: "2.3"
            text: Settle whether we ever sold its writer the speaker
            tool: check_review_purchase_match
            candidates: [check_review_eligibility, add_verified_purchase_badge]
            needs: ["1.1"]
            args: {review_id: "${1.1:tickets.1.review_id}"}
            output: {bought: true, order_id: A-37740}
          - id: "2.4"
            text: See if other owners raise the battery again and again
            tool: summarise_review_themes
            candidates: [get_product_rating_summary, get_product_specifications, swap_order_line_variant,
              swap_cart_line_variant, create_variant_exchange, discontinue_product_variant, list_product_variants]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}"}
            output: {praise: [sound], complaints: [short battery life]}
      - id: "3"
        text: The outcome
        steps:
          - id: "3.1"
            text: Hide it from shoppers if any of our three grounds is made out
            tool: null # decided by 2.1 and 2.2 and 2.3
            candidates: [take_down_published_review, reject_pending_review, withdraw_product_review]
            needs: ["2.1", "2.2", "2.3"]

  - id: overlocker-off-the-bench
    category: returns and warranty
    query: >-
      Workshop technician Bao Nguyen has finished job RE-2290, an overlocker, and wrote on the card "replaced timing
      belt". Its owner, Edith Lascelles (C-28871), has chased us twice in separate tickets. Sign the job off if no part
      is outstanding, and fold her newer ticket into the older. We give 50 points for each day a repair overran; today
      is 17 August 2026. Then close her case and ask how we did.
    plan:
      - id: "1"
        text: The job
        steps:
          - id: "1.1"
            text: Look at where the workshop's system thinks it stands
            tool: get_repair_progress
            candidates: [get_warranty_claim_status, get_return_status]
            args: {repair_id: RE-2290}
            output: {repair_id: RE-2290, stage: tested, parts_awaited: [], promised: "2026-08-11"}
          - id: "1.2"
            text: If nothing is outstanding, write up Bao's words and let the machine go home
            tool: complete_item_repair # decided by 1.1
            candidates: [close_completed_return, book_warranty_repair, take_down_published_review,
              screen_review_content, list_published_product_reviews, exclude_product_from_query,
              withdraw_product_review]
            needs: ["1.1"]
            args: {repair_id: "${1.1:repair_id}", work_done: replaced timing belt}
            check: {work_done: {contains: [timing belt]}}
            output: {repair_id: RE-2290, released: "2026-08-17"}
      - id: "2"
        text: Make up for the wait
        steps:
          - id: "2.1"
            text: Count the days between the promise and today, at 50 points each
            tool: null
            candidates: [estimate_loyalty_points_earned, quote_loyalty_points_value]
            needs: ["1.1"]
          - id: "2.2"
            text: Give her that many by way of saying sorry
            tool: grant_goodwill_loyalty_points
            candidates: [credit_missing_loyalty_points, grant_goodwill_store_credit]
            needs: ["2.1"]
            args: {customer_id: C-28871, points: 300, reason: Repair six days late}
            check: {reason: false}
            output: {points: 300, balance: 720}
      - id: "3"
        text: Her tickets
        steps:
          - id: "3.1"
            text: Bring up the cases she has raised
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_customer_returns, list_expiring_stock_batches,
              list_expiring_payment_cards, list_expiring_loyalty_points, list_expiring_store_credit,
              list_stalled_shipments]
            args: {customer_id: C-28871}
            output: {tickets: [{ticket_id: T-21140, subject: Still no overlocker, opened: "2026-08-15"},
              {ticket_id: T-21102, subject: Where is my machine, opened: "2026-08-12"}]}
          - id: "3.2"
            text: Make one case of the two
            tool: merge_support_tickets
            candidates: [merge_customer_accounts, transfer_ticket_to_queue, claim_gift_card, list_claimed_gift_cards,
              freeze_gift_card, extend_gift_card_expiry, redirect_gift_card_email]
            needs: ["3.1"]
            args: {ticket_id: "${3.1:tickets.1.ticket_id}", duplicate_ticket_id: "${3.1:tickets.0.ticket_id}"}
            output: {ticket_id: T-21102}
          - id: "3.3"
            text: Finish it with resolve_support_ticket, quoting the job number
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, close_completed_return]
            needs: ["1.2", "2.2", "3.2"]
            args: {ticket_id: "${3.2:ticket_id}",
              resolution: "${1.2:repair_id} finished and ${2.2:points} points given"}
            check: {resolution: {contains: ["${1.2:repair_id}"]}}
            output: {ticket_id: T-21102, status: solved}
          - id: "3.4"
            text: Invite her to mark our handling of it
            tool: send_support_satisfaction_survey
            candidates: [send_review_invitation, submit_seller_feedback]
            needs: ["3.3"]
            args: {ticket_id: "${3.3:ticket_id}"}
            output: {sent: true}

  - id: refuse-the-rusty-barbecue-claim
    category: returns and warranty
    query: >-
      A team leader has left a note: "Claim WC-4471, rusted firebox, is surely out of time or excluded. Refuse it if so.
      If not, leave it for me, since I must agree the remedy with him." Look into it properly first, including anything
      in the maker's book that the owner may have ignored, and whether rust is common on this model.
    outcomes: ["2.3", "3.1"]
    plan:
      - id: "1"
        text: The claim
        steps:
          - id: "1.1"
            text: Bring up how the claim stands
            tool: get_warranty_claim_status
            candidates: [get_buyer_guarantee_claim, get_carrier_claim_status]
            args: {claim_id: WC-4471}
            output: {claim_id: WC-4471, stage: open, order_id: A-21877, line_id: L1, product_id: P-6033,
              fault: "Firebox rusted through, kept under a cover"}
          - id: "1.2"
            text: Is his own barbecue still protected? Find out
            tool: check_warranty_coverage
            candidates: [get_return_window_deadline, check_return_eligibility]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}"}
            output: {covered: true, ends: "2029-05-10"}
          - id: "1.3"
            text: List what the model's guarantee takes in and leaves out
            tool: get_product_warranty_terms
            candidates: [get_category_return_policy, get_product_specifications, list_queue_tickets,
              transfer_ticket_to_queue, list_sku_back_orders, snooze_support_ticket, reopen_support_ticket]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {years: 5, covers: [rust-through of firebox, burners], excludes: [surface rust on grates,
              storage uncovered]}
      - id: "2"
        text: The background
        steps:
          - id: "2.1"
            text: Fetch the owner's book with get_product_user_manual
            tool: get_product_user_manual
            candidates: [get_product_assembly_guide, get_safety_data_sheet, change_subscription_payment_method,
              remove_saved_payment_method, set_default_payment_method, select_checkout_payment_method,
              switch_order_payment_method]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {url: "https://files.example.com/manuals/p-6033.pdf", care: Keep under a cover}
          - id: "2.2"
            text: See what proportion of these end up back with us, and on what grounds
            tool: get_product_return_rate
            candidates: [get_product_rating_summary, list_customer_returns]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {rate_percent: 6.2, by_reason: {rust: 4.9, other: 1.3}}
          - id: "2.3"
            text: See whether owners' scores have slid since January 2026
            tool: get_product_rating_trend
            candidates: [get_product_rating_summary, recalculate_product_rating, create_sale_price,
              end_sale_price_early, extend_sale_price, get_regular_list_price, schedule_list_price_change]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", from_date: "2026-01-01"}
            check: {from_date: false}
            output: {months: [{month: "2026-01", average: 4.3}, {month: "2026-02", average: 4.0}, {month: "2026-03",
              average: 3.6}]}
      - id: "3"
        text: Act on the note
        steps:
          - id: "3.1"
            text: Turn him down if he is late or the fault is left out
            tool: null # decided by 1.2 and 1.3
            candidates: [deny_warranty_claim, reject_return_request, approve_warranty_claim]
            needs: ["1.2", "1.3", "2.1", "2.2"]

  - id: grandfather-dictates-a-review
    category: returns and warranty
    query: >-
      Mr Ignatius Pereira rings from 07700 900562 and has passed security. He wants to praise his bird feeder camera
      (P-7745, order A-38102) with five stars and the words "Sharp pictures, even of the wren." His granddaughter has
      uploaded https://img.example.com/wren.jpg to go with it. If he is not yet allowed to post, keep the words for him.
      He also wants to thank the review that persuaded him, RV-7764, and to have the camera (CAM-BRD-1, serial BF-20931)
      put on the maker's books. You may moderate his review yourself.
    plan:
      - id: "1"
        text: Find him
        steps:
          - id: "1.1"
            text: Match the number he is ringing from to an account
            tool: find_customer_by_phone
            candidates: [check_phone_number_risk, find_customer_by_email, delete_customer_address,
              list_customer_addresses, waive_return_restocking_fee, remove_saved_payment_method, delete_saved_search,
              add_customer_address, book_return_home_collection, delete_saved_for_later_item, mark_device_trusted,
              edit_customer_address]
            args: {phone: "07700 900562"}
            check: {phone: {one_of: ["07700900562", "+447700900562"]}}
            output: {customer_id: C-18840}
          - id: "1.2"
            text: See whether the rules let him write about the camera
            tool: check_review_eligibility
            candidates: [check_review_purchase_match, list_reviews_by_customer]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", product_id: P-7745}
            output: {customer_id: C-18840, product_id: P-7745, eligible: true}
      - id: "2"
        text: His review
        steps:
          - id: "2.1"
            text: Put his words and stars by for later, or send them in, as that answer allows
            tool: submit_product_review # decided by 1.2
            candidates: [save_review_draft, submit_star_only_rating]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", product_id: "${1.2:product_id}", rating: 5,
              text: "Sharp pictures, even of the wren."}
            output: {review_id: RV-8502, status: pending}
          - id: "2.2"
            text: Put the picture of the wren with his words
            tool: attach_review_media
            candidates: [add_product_image, attach_customer_return_photos]
            needs: ["2.1"]
            args: {review_id: "${2.1:review_id}", media_urls: ["https://img.example.com/wren.jpg"]}
            output: {review_id: RV-8502, media: 1}
          - id: "2.3"
            text: It is harmless, so if it has gone to the moderators, let shoppers see it
            tool: approve_pending_review
            candidates: [reinstate_removed_review, pin_featured_review, add_block_list_entry, add_fraud_watch_entry,
              check_fraud_block_list, remove_block_list_entry, redirect_gift_card_email]
            needs: ["2.2"]
            args: {review_id: "${2.2:review_id}"}
            output: {review_id: RV-8502, status: published}
          - id: "2.4"
            text: If it is live, tie it to his purchase with add_verified_purchase_badge
            tool: add_verified_purchase_badge
            candidates: [label_incentivised_review, check_review_purchase_match]
            needs: ["2.3"]
            args: {review_id: "${2.3:review_id}", order_id: A-38102}
            output: {verified: true}
      - id: "3"
        text: His other wishes
        steps:
          - id: "3.1"
            text: Give the review that persuaded him his thumbs up
            tool: vote_review_helpful
            candidates: [pin_featured_review, mark_best_product_answer]
            needs: ["1.1"]
            args: {review_id: RV-7764, customer_id: "${1.1:customer_id}", helpful: true}
            output: {helpful_votes: 19}
          - id: "3.2"
            text: Start the maker's ordinary guarantee on his unit
            tool: register_product_warranty
            candidates: [add_extended_warranty, transfer_warranty_ownership]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", sku: CAM-BRD-1, serial_number: BF-20931}
            output: {warranty_id: W-61230, ends: "2028-04-02"}

  - id: forklift-meets-the-paint
    category: returns and warranty
    query: >-
      A forklift clipped the racking at WH-AVON and burst 18 tins of yacht varnish (VRN-YT-25). The rest of that lot,
      B-60114, is splashed and must not be picked until cleaned. Shift manager Dolores Finch needs the clean-up advice
      and the hazard class for her incident form. After the loss is booked she wants a fresh tally; the counter reports
      102. A difference of up to 3 may be accepted; anything larger waits for her.
    outcomes: ["1.1", "1.2", "1.3", "1.4", "2.4"]
    plan:
      - id: "1"
        text: Make it safe
        steps:
          - id: "1.1"
            text: Get the maker's advice on spills and fumes
            tool: get_safety_data_sheet
            candidates: [get_product_safety_warnings, get_product_ingredients]
            args: {sku: VRN-YT-25}
            output: {sku: VRN-YT-25, spill: "Ventilate, absorb with sand", url: "https://files.example.com/sds/vrn.pdf"}
          - id: "1.2"
            text: Take the entry for her form from get_product_hazmat_class
            tool: get_product_hazmat_class
            candidates: [create_dangerous_goods_declaration, get_product_tariff_code]
            args: {sku: VRN-YT-25}
            output: {class: "3", un_number: UN1263}
          - id: "1.3"
            text: Put the splashed tins out of bounds
            tool: quarantine_stock_batch
            candidates: [write_off_damaged_stock, hold_order_line]
            args: {batch_id: B-60114, reason: Splashed with varnish}
            check: {reason: false}
            output: {batch_id: B-60114, sku: VRN-YT-25}
          - id: "1.4"
            text: See whose purchases were counting on this varnish there
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, trace_batch_shipments, add_fraud_watch_entry, add_block_list_entry,
              check_fraud_block_list, set_guest_checkout_contact, change_customer_email]
            args: {sku: VRN-YT-25, warehouse_id: WH-AVON}
            check: {warehouse_id: {one_of: [null]}}
            output: {reservations: []}
      - id: "2"
        text: Put the books right
        steps:
          - id: "2.1"
            text: Strike out the burst tins for good
            tool: write_off_damaged_stock
            candidates: [scrap_returned_item, approve_stock_count_variance, list_customer_addresses,
              waive_return_restocking_fee, remove_saved_payment_method, delete_saved_search, add_customer_address]
            args: {sku: VRN-YT-25, warehouse_id: WH-AVON, quantity: 18, reason: Forklift damage}
            check: {reason: false}
            output: {sku: VRN-YT-25, warehouse_id: WH-AVON, on_hand: 113}
          - id: "2.2"
            text: Have what is left numbered tin by tin
            tool: request_stock_cycle_count
            candidates: [get_warehouse_stock_on_hand, record_stock_count_result]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", warehouse_id: "${2.1:warehouse_id}"}
            output: {count_id: CNT-2107}
          - id: "2.3"
            text: Key in what the counter reports
            tool: record_stock_count_result
            candidates: [approve_stock_count_variance, report_short_pick]
            needs: ["2.2"]
            args: {count_id: "${2.2:count_id}", quantity: 102}
            output: {count_id: CNT-2107, variance: -11}
          - id: "2.4"
            text: Bring the books into line with it, if the difference is within her limit
            tool: null # decided by 2.3
            candidates: [approve_stock_count_variance, write_off_damaged_stock]
            needs: ["2.3"]

  - id: landlord-covers-two-dryers
    category: returns and warranty
    query: >-
      Landlord Gurdeep Sandhu (C-57012) bought a washer and a dryer on order A-38551 for a flat he lets. Their serials
      are WM-550183 and TD-902277. He wants both on the maker's books, and plan EW-5Y on whichever has the shorter
      standard guarantee. He would like the operating booklets for his tenant, and says the order's points never came.
      Ask him for a review of the washer only, 60 days after delivery, when the tenant has used it.
    plan:
      - id: "1"
        text: What he bought
        steps:
          - id: "1.1"
            text: Open the purchase as it stands now, to see its two lines
            tool: get_order_details
            candidates: [get_order_status, get_original_order_snapshot]
            args: {order_id: A-38551}
            output: {order_id: A-38551, lines: [{line_id: L1, item: washer, sku: WSH-8KG, product_id: P-1180},
              {line_id: L2, item: dryer, sku: DRY-HP7, product_id: P-1194}]}
          - id: "1.2"
            text: Find how long the maker stands behind that model of washer
            tool: get_product_warranty_terms
            candidates: [get_category_return_policy, get_product_specifications, quarantine_stock_batch,
              release_quarantined_batch, block_product_in_country, release_picking_wave, restore_suppressed_offer]
            needs: ["1.1"]
            args: {product_id: "${1.1:lines.0.product_id}"}
            output: {product_id: P-1180, years: 5}
          - id: "1.3"
            text: And that model of dryer, again by get_product_warranty_terms
            tool: get_product_warranty_terms
            candidates: [check_warranty_coverage, get_return_window_deadline, get_return_status,
              get_carrier_claim_status, get_chargeback_details, get_seller_account_status, get_order_status,
              get_seller_application_status, get_tax_filing_status, get_payment_processing_fees,
              get_return_inspection_report, get_product_summary, get_fraud_case, get_payment_status, get_refund_status,
              get_seller_payout_status, get_shipment_tracking_status]
            needs: ["1.1"]
            args: {product_id: "${1.1:lines.1.product_id}"}
            output: {product_id: P-1194, years: 1}
      - id: "2"
        text: Cover
        steps:
          - id: "2.1"
            text: Tell the maker that the washer is his
            tool: register_product_warranty
            candidates: [transfer_warranty_ownership, add_extended_warranty]
            needs: ["1.1"]
            args: {customer_id: C-57012, sku: "${1.1:lines.0.sku}", serial_number: WM-550183}
            output: {warranty_id: W-61301}
          - id: "2.2"
            text: Likewise put the dryer's number against his name
            tool: register_product_warranty
            candidates: [verify_returned_serial_number, transfer_warranty_ownership]
            needs: ["1.1"]
            args: {customer_id: C-57012, sku: "${1.1:lines.1.sku}", serial_number: TD-902277}
            output: {warranty_id: W-61302}
          - id: "2.3"
            text: Compare the two terms to pick the machine that needs the plan
            tool: null
            candidates: [compare_product_specifications, check_warranty_coverage]
            needs: ["1.2", "1.3"]
          - id: "2.4"
            text: Buy him the extra years on that one
            tool: add_extended_warranty
            candidates: [register_product_warranty, add_order_line, place_extra_subscription_order,
              reschedule_next_subscription_order, issue_seller_payout, resume_product_subscription,
              swap_subscription_product]
            needs: ["1.1", "2.3"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:lines.1.line_id}", plan_id: EW-5Y}
            output: {line_id: L2, cover_ends: "2031-02-10"}
      - id: "3"
        text: For the tenant
        steps:
          - id: "3.1"
            text: Get the booklet on running the washer
            tool: get_product_user_manual
            candidates: [get_product_assembly_guide, get_product_description]
            needs: ["1.1"]
            args: {product_id: "${1.1:lines.0.product_id}"}
            output: {url: "https://files.example.com/manuals/p-1180.pdf"}
          - id: "3.2"
            text: Get its fellow for the dryer
            tool: get_product_user_manual
            candidates: [attach_product_instructions, get_product_assembly_guide]
            needs: ["1.1"]
            args: {product_id: "${1.1:lines.1.product_id}"}
            output: {url: "https://files.example.com/manuals/p-1194.pdf"}
      - id: "4"
        text: Points and opinion
        steps:
          - id: "4.1"
            text: See whether his reward is merely not yet spendable
            tool: list_pending_loyalty_points
            candidates: [list_expiring_loyalty_points, get_loyalty_points_balance]
            args: {customer_id: C-57012}
            output: {customer_id: C-57012, pending: []}
          - id: "4.2"
            text: If it is not on its way, put the purchase's reward on his account
            tool: credit_missing_loyalty_points # decided by 4.1
            candidates: [grant_goodwill_loyalty_points, transfer_loyalty_points, summarise_review_themes,
              report_abusive_review, vote_review_helpful, take_down_published_review, list_published_product_reviews]
            needs: ["4.1"]
            args: {customer_id: "${4.1:customer_id}", order_id: A-38551}
            output: {points: 940}
          - id: "4.3"
            text: Line up the email asking his opinion for when he said
            tool: schedule_review_invitation
            candidates: [send_review_invitation, send_support_satisfaction_survey, add_extended_warranty,
              check_warranty_coverage, register_product_warranty, open_warranty_claim, get_product_warranty_terms]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:lines.0.line_id}", days_after_delivery: 60}
            output: {send_on: "2026-04-11"}

  - id: old-laptop-towards-a-new-one
    category: returns and warranty
    query: >-
      Student Leilani Kahale (C-60233) has a new laptop in her basket and an old Corvid 13 (P-3150) in "good" condition.
      She will trade the old one in, with the box sent to her term-time address in Durham, if we offer at least 180 GBP.
      Its hinge is loose, so she also asks what mending it would cost, and what the new one would earn her in points and
      what those are worth.
    plan:
      - id: "1"
        text: The old laptop
        steps:
          - id: "1.1"
            text: Get the stock code of the old model from list_product_variants
            tool: list_product_variants
            candidates: [get_product_summary, get_successor_product]
            args: {product_id: P-3150}
            output: {product_id: P-3150, variants: [{sku: LAP-CV13, colour: silver}]}
          - id: "1.2"
            text: Find what the workshop would charge for the hinge
            tool: quote_item_repair
            candidates: [book_paid_repair, quote_trade_in_value, place_assisted_checkout_order,
              authorise_pickup_delegate, place_checkout_order, list_failed_checkout_attempts, place_one_click_order]
            needs: ["1.1"]
            args: {sku: "${1.1:variants.0.sku}", fault_description: Loose hinge}
            output: {quote_id: RQ-7702, amount: 85.0, days: 10}
          - id: "1.3"
            text: Find what we would give her for it
            tool: quote_trade_in_value
            candidates: [quote_exchange_difference, get_item_cost_price]
            args: {product_id: P-3150, condition: good}
            output: {quote_id: TQ-9140, amount: 195.0}
          - id: "1.4"
            text: Pick out Durham from the places she has saved
            tool: list_customer_addresses
            candidates: [get_customer_profile, find_pickup_stores]
            args: {customer_id: C-60233}
            output: {addresses: [{address_id: AD-9001, town: Truro, default: true}, {address_id: AD-9002,
              town: Durham}]}
          - id: "1.5"
            text: Have the box posted to her, only if our figure meets hers
            tool: start_device_trade_in # decided by 1.3
            candidates: [finalise_device_trade_in, book_paid_repair]
            needs: ["1.3", "1.4"]
            args: {quote_id: "${1.3:quote_id}", customer_id: C-60233, address_id: "${1.4:addresses.1.address_id}"}
            output: {trade_in_id: TI-5620, kit: dispatched}
      - id: "2"
        text: The new laptop
        steps:
          - id: "2.1"
            text: Locate the basket she has on the go
            tool: find_active_cart
            candidates: [list_abandoned_carts, create_customer_cart]
            args: {customer_id: C-60233}
            output: {cart_id: K-71180}
          - id: "2.2"
            text: Forecast the reward for buying what is in it
            tool: estimate_loyalty_points_earned
            candidates: [list_pending_loyalty_points, get_loyalty_tier_progress]
            needs: ["2.1"]
            args: {cart_id: "${2.1:cart_id}"}
            output: {points: 899}
          - id: "2.3"
            text: Turn that into pounds with quote_loyalty_points_value
            tool: quote_loyalty_points_value
            candidates: [redeem_loyalty_points_voucher, convert_price_to_currency, get_archived_price_screenshot,
              get_competitor_price_trend, report_suspected_price_error, get_free_gift_allocation, get_item_price_floor,
              get_product_rating_trend, get_manufacturer_recommended_price, get_historical_exchange_rate,
              get_realised_item_margin, get_contract_price, get_regular_list_price, get_sale_price_window,
              get_lowest_recent_price, get_item_cost_price, copy_order_to_cart]
            needs: ["2.2"]
            args: {points: "${2.2:points}", currency: GBP}
            output: {amount: 8.99}

  - id: nursery-with-two-baby-monitors
    category: returns and warranty
    query: >-
      Little Otters Nursery (C-70455) has two Hushlight baby monitors (P-8802), serials HL-11902 (order A-24410, line
      L1) and HL-30771 (order A-33987, line L1), and both run hot. For any that is recalled, the manager chooses a new
      one. For any that is not, she wants to claim on the guarantee, again for a new one, if it is in time. She has
      heard nothing official and asks whether we wrote. Her ticket T-21388 should go to the trade desk, Q-TRADE, one
      notch above normal, and she asks how soon they must answer.
    context: >-
      Remedies are "repair", "replacement" and "refund". Ticket priorities are "low", "normal", "high" and "urgent".
    plan:
      - id: "1"
        text: Monitor HL-11902
        steps:
          - id: "1.1"
            text: Is HL-11902 among the units being called in?
            tool: check_product_recall
            candidates: [verify_returned_serial_number, get_product_safety_warnings]
            args: {product_id: P-8802, serial_number: HL-11902}
            output: {serial_number: HL-11902, affected: true, recall_id: RC-298}
          - id: "1.2"
            text: Put her wish for HL-11902 on record by the route that fits
            tool: register_recall_remedy # decided by 1.1
            candidates: [open_warranty_claim, create_identical_replacement]
            needs: ["1.1"]
            args: {recall_id: "${1.1:recall_id}", customer_id: C-70455, remedy: replacement}
            output: {recall_id: RC-298, customer_id: C-70455, remedy: replacement}
          - id: "1.3"
            text: Look at what we have sent the nursery, and whether it got through
            tool: list_messages_sent_to_customer
            candidates: [notify_recall_customers, list_customer_tickets, list_carrier_disruptions,
              file_carrier_delay_claim, get_carrier_claim_status, send_delivery_delay_notice, find_parcel_lockers]
            args: {customer_id: C-70455}
            output: {messages: [{subject: Safety notice RC-298, status: bounced}]}
      - id: "2"
        text: Monitor HL-30771
        steps:
          - id: "2.1"
            text: Put HL-30771 through check_product_recall
            tool: check_product_recall
            candidates: [open_product_recall, check_warranty_coverage]
            args: {product_id: P-8802, serial_number: HL-30771}
            output: {serial_number: HL-30771, affected: false}
          - id: "2.2"
            text: Find when protection on that unit runs out
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, get_return_window_deadline]
            args: {order_id: A-33987, line_id: L1, serial_number: HL-30771}
            check: {serial_number: {one_of: [null]}}
            output: {order_id: A-33987, line_id: L1, covered: true, ends: "2027-08-14"}
          - id: "2.3"
            text: Start things off for HL-30771 by the route that fits
            tool: open_warranty_claim # decided by 2.1 and 2.2
            candidates: [register_recall_remedy, quote_item_repair]
            needs: ["2.2"]
            after: ["2.1"]
            args: {order_id: "${2.2:order_id}", line_id: "${2.2:line_id}", fault_description: Runs hot}
            output: {claim_id: WC-4502, status: open}
          - id: "2.4"
            text: If that needs our yes, give it, with the outcome she chose
            tool: approve_warranty_claim
            candidates: [approve_return_request, decide_buyer_guarantee_claim]
            needs: ["2.3"]
            args: {claim_id: "${2.3:claim_id}", remedy: replacement}
            output: {claim_id: WC-4502, remedy: replacement}
      - id: "3"
        text: Her ticket
        steps:
          - id: "3.1"
            text: Shift it over to the people who look after businesses
            tool: transfer_ticket_to_queue
            candidates: [assign_ticket_to_agent, escalate_support_ticket, release_back_ordered_line,
              get_back_order_estimate, release_order_hold, get_order_line_status, record_back_order_consent]
            args: {ticket_id: T-21388, queue_id: Q-TRADE, reason: Trade customer}
            check: {reason: false}
            output: {ticket_id: T-21388, queue_id: Q-TRADE}
          - id: "3.2"
            text: Raise its urgency as asked
            tool: set_ticket_priority
            candidates: [escalate_support_ticket, snooze_support_ticket]
            args: {ticket_id: T-21388, priority: high}
            output: {ticket_id: T-21388, priority: high}
          - id: "3.3"
            text: See how long that leaves the desk to answer
            tool: check_ticket_response_deadline
            candidates: [get_support_ticket, list_callback_slots, request_seller_category_permission,
              grant_seller_category_permission, check_seller_category_permission, import_seller_offer_feed,
              delete_seller_offer]
            needs: ["3.2"]
            after: ["3.1"]
            args: {ticket_id: "${3.2:ticket_id}"}
            output: {respond_within_hours: 4}

  - id: pet-feeders-lose-their-cloud
    category: returns and warranty
    query: >-
      Pawlink is switching off the servers behind its two pet feeders, the Mini (P-4630) and the Plus (P-4631), and has
      sent a booklet on using the buttons (file F-31877). The pet buyer's ruling: a model that cannot serve meals
      without the servers is dropped for good, and its page is otherwise left as it is. One that can stays on sale, with
      the booklet, its app_control entry changed to "none", and the caution "The app stops working on 31 May 2027." An
      owner has asked on the Mini's page what becomes of his. If it will be useless, he has agreed by phone to sell it
      back at our price for a "good" one, with the box sent to AD-6914, and to stop anything we send him that suits only
      that feeder.
    context: >-
      Document types are "manual" and "assembly_guide".
    plan:
      - id: "1"
        text: Which will still work?
        steps:
          - id: "1.1"
            text: Look through the Mini's technical details for where it keeps its mealtimes
            tool: get_product_specifications
            candidates: [get_product_summary, get_product_safety_warnings, add_wish_list_item, get_wish_list_items,
              remove_wish_list_item, save_cart_line_for_later, delete_saved_for_later_item, share_wish_list,
              add_cart_line, list_saved_for_later_items]
            args: {product_id: P-4630}
            output: {product_id: P-4630, schedule_held: on the maker's servers, buttons: none, app_control: Pawlink app}
          - id: "1.2"
            text: Read the same for the Plus from get_product_specifications
            tool: get_product_specifications
            candidates: [set_product_specification, get_product_description]
            args: {product_id: P-4631}
            output: {product_id: P-4631, schedule_held: in the feeder, buttons: full timer, app_control: Pawlink app}
      - id: "2"
        text: The two pages
        steps:
          - id: "2.1"
            text: Caution the Mini's shoppers or give the model up, as the ruling requires
            tool: discontinue_product # decided by 1.1
            candidates: [add_product_safety_warning, unpublish_product_page, discontinue_product_variant,
              boost_product_search_rank, demote_product_search_rank, explain_product_search_rank, pin_search_result,
              remove_search_ranking_override, preview_search_ranking_profile]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", reason: Cannot feed without the servers}
            check: {reason: false}
            output: {product_id: P-4630, status: discontinued}
          - id: "2.2"
            text: Make the same choice for the Plus
            tool: add_product_safety_warning # decided by 1.2
            candidates: [discontinue_product, unpublish_product_page]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", warning_text: The app stops working on 31 May 2027.}
            check: {warning_text: {contains: [The app stops working on 31 May 2027]}}
            output: {product_id: P-4631, warnings_shown: 1}
          - id: "2.3"
            text: Let buyers of whichever model stays on sale get hold of the maker's booklet
            tool: attach_product_instructions
            candidates: [get_product_user_manual, attach_product_video, clear_search_query_history,
              list_recent_search_queries, get_search_autocomplete, suppress_autocomplete_phrase,
              add_autocomplete_phrase]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", file_id: F-31877, document_type: manual}
            output: {product_id: P-4631, documents: 2}
          - id: "2.4"
            text: Stop that model's table of facts from promising an app
            tool: set_product_specification
            candidates: [replace_product_description, report_product_content_error]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", attribute: app_control, value: none}
            output: {product_id: P-4631, app_control: none}
      - id: "3"
        text: The worried owner
        steps:
          - id: "3.1"
            text: Find what he posted under the Mini, which still awaits a reply
            tool: list_unanswered_product_questions
            candidates: [search_answered_product_questions, list_published_product_reviews, get_featured_seller_offer,
              check_featured_offer_eligibility, publish_seller_offer, get_seller_offer, get_seller_account_status]
            args: {product_id: P-4630}
            output: {product_id: P-4630, questions: [{question_id: PQ-3044, customer_id: C-69315,
              text: "Will mine still feed the cat in June?"}]}
          - id: "3.2"
            text: Find what we would give for a feeder like his
            tool: quote_trade_in_value
            candidates: [get_current_selling_price, calculate_return_refund_due]
            args: {product_id: P-4630, condition: good}
            output: {quote_id: TQ-9566, amount: 38.0}
          - id: "3.3"
            text: If his will be useless, take him up on that figure and get the empty box on its way
            tool: start_device_trade_in
            candidates: [finalise_device_trade_in, create_prepaid_return_label, list_active_customer_sessions,
              revoke_customer_session, sign_out_customer_everywhere, create_guest_cart, find_active_cart]
            needs: ["3.1", "3.2"]
            after: ["1.1"]
            args: {quote_id: "${3.2:quote_id}", customer_id: "${3.1:questions.0.customer_id}", address_id: AD-6914}
            output: {trade_in_id: TI-5907, customer_id: C-69315, kit: dispatched}
          - id: "3.4"
            text: See from list_customer_subscriptions what we send him regularly
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, recommend_products_to_rebuy, add_product_variant,
              create_product_bundle, resolve_variant_sku, create_catalogue_category, move_variant_to_product,
              list_product_variants, assign_product_brand, clone_product_as_draft, add_product_image,
              attach_product_video, mark_best_product_answer, create_product_draft, discontinue_product_variant]
            needs: ["3.1"]
            args: {customer_id: "${3.1:questions.0.customer_id}"}
            output: {subscriptions: [{subscription_id: SUB-7410, item: dry cat food, status: active},
              {subscription_id: SUB-7466, item: bowl liners for the Pawlink Mini only, status: active}]}
          - id: "3.5"
            text: Put a stop, for ever, to whichever of those he will have no use for
            tool: cancel_product_subscription
            candidates: [pause_product_subscription, skip_next_subscription_order, recommend_products_bought_together,
              recommend_similar_products, recommend_trending_products, recommend_products_to_rebuy,
              recommend_products_for_customer]
            needs: ["3.4"]
            after: ["1.1"]
            args: {subscription_id: "${3.4:subscriptions.1.subscription_id}", reason: Feeder sold back}
            output: {subscription_id: SUB-7466, status: ended}
          - id: "3.6"
            text: Reply beneath his query in the shop's name, giving any sum that we pay, since other owners will read it
            tool: post_official_product_answer
            candidates: [submit_customer_product_answer, post_public_review_reply, issue_digital_gift_card,
              issue_physical_gift_card, resend_gift_card_email, get_gift_card_email_status, redirect_gift_card_email]
            needs: ["3.1", "3.2"]
            after: ["1.1"]
            args: {question_id: "${3.1:questions.0.question_id}",
              text: "Sadly not. We will buy back a Mini in good condition for ${3.2:amount} GBP."}
            check: {text: {contains: ["38"]}}
            output: {answer_id: PA-9388}

  - id: treadmill-van-never-came
    category: returns and warranty
    query: >-
      Bartholomew Quigley (C-53307) waited in on 3 February 2026 and nobody came for his treadmill (P-5912), return
      R-70902, which must be with us by 8 February. His ticket T-21533 was marked solved, so he has opened T-21560. He
      can do 12 February, and needs a week's more grace. He must take the uprights off himself and has lost the building
      instructions. Give him 500 points, and book him the first call on 5 February. Keep one ticket, the first. If we
      have missed our own deadline for answering, a supervisor must see it; if not, make it "high".
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Sort out the tickets
        steps:
          - id: "1.1"
            text: Put the first case back in the queue, as nothing was solved
            tool: reopen_support_ticket
            candidates: [create_support_ticket, reinstate_cancelled_order]
            args: {ticket_id: T-21533, reason: Collection missed}
            check: {reason: false}
            output: {ticket_id: T-21533, status: open}
          - id: "1.2"
            text: Fold the second into it
            tool: merge_support_tickets
            candidates: [resolve_support_ticket, merge_customer_orders]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:ticket_id}", duplicate_ticket_id: T-21560}
            output: {ticket_id: T-21533}
          - id: "1.3"
            text: See how the clock stands on our promise to answer
            tool: check_ticket_response_deadline
            candidates: [get_return_window_deadline, get_support_ticket, calculate_price_per_measure,
              calculate_volume_price, calculate_price_drop_difference, simulate_price_margin,
              calculate_return_refund_due]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:ticket_id}"}
            output: {ticket_id: T-21533, hours_left: -19}
          - id: "1.4"
            text: Treat the case as that clock demands
            tool: escalate_support_ticket # decided by 1.3
            candidates: [set_ticket_priority, transfer_ticket_to_queue]
            needs: ["1.3"]
            args: {ticket_id: "${1.3:ticket_id}", reason: Response target missed}
            check: {reason: false}
            output: {ticket_id: T-21533, level: supervisor}
      - id: "2"
        text: Get the treadmill fetched
        steps:
          - id: "2.1"
            text: Read the courier's last word on it with track_return_parcel
            tool: track_return_parcel
            candidates: [list_shipment_scan_history, get_return_status]
            args: {return_id: R-70902}
            output: {return_id: R-70902, scan: van broke down, booking: still live}
          - id: "2.2"
            text: Allow him the extra week to get it to us
            tool: extend_return_shipping_deadline
            candidates: [grant_return_window_exception, extend_store_pickup_deadline, check_review_eligibility,
              check_review_purchase_match, check_instalment_eligibility, check_promotion_stacking,
              check_breached_credentials]
            args: {return_id: R-70902, days: 7}
            output: {return_id: R-70902, post_by: "2026-02-15"}
          - id: "2.3"
            text: Get a van there on his day, by a new booking if the old has lapsed and by moving it if not
            tool: reschedule_return_collection # decided by 2.1
            candidates: [book_return_home_collection, reschedule_delivery_slot]
            needs: ["2.2"]
            after: ["2.1"]
            args: {return_id: "${2.2:return_id}", date: "2026-02-12"}
            check: {date: true}
            output: {return_id: R-70902, date: "2026-02-12"}
          - id: "2.4"
            text: Find the steps for putting it together, which he can follow backwards
            tool: get_product_assembly_guide
            candidates: [get_product_user_manual, list_product_spare_parts]
            args: {product_id: P-5912}
            output: {url: "https://files.example.com/guides/p-5912.pdf"}
      - id: "3"
        text: Make amends
        steps:
          - id: "3.1"
            text: Add the apology to his balance
            tool: grant_goodwill_loyalty_points
            candidates: [credit_missing_loyalty_points, grant_goodwill_store_credit, receive_stock_transfer,
              receive_supplier_delivery, create_warehouse_stock_transfer, receive_return_at_warehouse,
              add_internal_ticket_note]
            args: {customer_id: C-53307, points: 500, reason: "Missed collection on R-70902"}
            check: {reason: false}
            output: {balance: 1240}
          - id: "3.2"
            text: See when someone is free to ring him that day
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, book_customer_callback, send_stock_to_store,
              get_store_shelf_stock, create_warehouse_stock_transfer, get_warehouse_stock_on_hand, get_sellable_stock,
              move_stock_between_bins, write_off_damaged_stock]
            args: {date: "2026-02-05"}
            output: {slots: [{slot_id: CS-901, time: "09:00"}, {slot_id: CS-907, time: "13:30"}]}
          - id: "3.3"
            text: Take the earliest through book_customer_callback, tied to his case
            tool: book_customer_callback
            candidates: [log_callback_outcome, book_shipment_delivery_slot]
            needs: ["1.1", "3.2"]
            args: {customer_id: C-53307, slot_id: "${3.2:slots.0.slot_id}", ticket_id: "${1.1:ticket_id}"}
            output: {callback_id: CB-7719}

  - id: helmet-review-removed-by-mistake
    category: returns and warranty
    query: >-
      Cyclist Ruaridh Gill says on ticket T-21611 that his review RV-8560 vanished. It tells how our helmet saved him in
      a crash. If it was removed for anything worse than naming someone, it stays down. Otherwise blank the name, bring
      it back, and feature it until 31 July 2026. His picture, https://img.example.com/helmet.jpg, never attached, and
      he should get the buyer's tick if it is due. Tell him privately that a crashed helmet must be replaced, and see
      that the page says so too: "Replace after any impact." The slip was AG-140's, so give her the ticket, with a
      private note of the review's number.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Why it went
        steps:
          - id: "1.1"
            text: Read the text of the review itself
            tool: get_product_review
            candidates: [list_reviews_by_customer, get_support_ticket, submit_seller_guarantee_response,
              get_buyer_guarantee_claim, withdraw_buyer_guarantee_claim, open_buyer_guarantee_claim,
              decide_buyer_guarantee_claim, submit_chargeback_response, check_buyer_guarantee_eligibility,
              attach_chargeback_evidence, submit_price_match_claim, submit_seller_appeal]
            args: {review_id: RV-8560}
            output: {review_id: RV-8560, product_id: P-6410, rating: 5, status: removed,
              text: Knocked off by Keith Marlow and walked away unhurt.}
          - id: "1.2"
            text: Find who hid it and on what grounds
            tool: get_review_moderation_history
            candidates: [screen_review_content, list_product_revisions]
            args: {review_id: RV-8560}
            output: {review_id: RV-8560, decisions: [{action: removed, by: AG-140, why: names a person,
              passage: Keith Marlow}]}
      - id: "2"
        text: The review
        steps:
          - id: "2.1"
            text: Blank out any name that the moderator objected to, and nothing more
            tool: redact_review_personal_details
            candidates: [edit_product_review, redact_ticket_message]
            needs: ["1.2"]
            after: ["1.1"]
            args: {review_id: "${1.2:review_id}", passages: ["${1.2:decisions.0.passage}"]}
            output: {review_id: RV-8560, masked: 1}
          - id: "2.2"
            text: Show it again as of its old date, if the grounds allow
            tool: reinstate_removed_review
            candidates: [approve_pending_review, submit_product_review]
            needs: ["2.1"]
            args: {review_id: "${2.1:review_id}", reason: Name now masked}
            check: {reason: false}
            output: {review_id: RV-8560, product_id: P-6410, status: published}
          - id: "2.3"
            text: Add his picture by attach_review_media
            tool: attach_review_media
            candidates: [add_product_image, attach_file_to_ticket]
            needs: ["2.2"]
            args: {review_id: "${2.2:review_id}", media_urls: ["https://img.example.com/helmet.jpg"]}
            output: {media: 1}
          - id: "2.4"
            text: Check that the helmet came from us
            tool: check_review_purchase_match
            candidates: [check_review_eligibility, check_warranty_coverage]
            args: {review_id: RV-8560}
            output: {bought: true, order_id: A-40118}
          - id: "2.5"
            text: Show him as a confirmed buyer if he is one
            tool: add_verified_purchase_badge # decided by 2.4
            candidates: [label_incentivised_review, mark_device_trusted]
            needs: ["2.2", "2.4"]
            args: {review_id: "${2.2:review_id}", order_id: "${2.4:order_id}"}
            output: {verified: true}
          - id: "2.6"
            text: Keep it at the head of the page until the date given
            tool: pin_featured_review
            candidates: [pin_search_result, vote_review_helpful]
            needs: ["2.2"]
            args: {review_id: "${2.2:review_id}", until_date: "2026-07-31"}
            check: {until_date: true}
            output: {pinned_until: "2026-07-31"}
          - id: "2.7"
            text: Get his stars counted again with recalculate_product_rating
            tool: recalculate_product_rating
            candidates: [get_product_rating_summary, submit_star_only_rating]
            needs: ["2.2"]
            args: {product_id: "${2.2:product_id}"}
            output: {average: 4.6}
      - id: "3"
        text: Safety
        steps:
          - id: "3.1"
            text: Have a quiet word with him, as the review's writer, about getting a new one
            tool: message_review_author
            candidates: [post_public_review_reply, send_ticket_reply]
            args: {review_id: RV-8560, text: Glad you are well. Please replace a helmet after any crash.}
            check: {text: false}
            output: {sent: true}
          - id: "3.2"
            text: Look at the cautions the helmet's page carries
            tool: get_product_safety_warnings
            candidates: [get_product_description, check_product_recall]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {product_id: P-6410, warnings: [Not for motorcycling.]}
          - id: "3.3"
            text: Add the sentence if nothing there covers it
            tool: add_product_safety_warning # decided by 3.2
            candidates: [report_product_content_error, replace_product_description]
            needs: ["3.2"]
            args: {product_id: "${3.2:product_id}", warning_text: Replace after any impact.}
            check: {warning_text: {contains: [Replace after any impact]}}
            output: {warnings_shown: 2}
      - id: "4"
        text: The moderator
        steps:
          - id: "4.1"
            text: Hand his case to the one who hid the review
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            args: {ticket_id: T-21611, agent_id: AG-140}
            output: {ticket_id: T-21611, owner: AG-140}
          - id: "4.2"
            text: Tell her on that case, unseen by him, the number of the review that only needed masking
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, add_internal_order_note, quote_exchange_difference, list_exchange_options,
              check_return_eligibility, create_variant_exchange, quote_loyalty_points_value]
            needs: ["1.2"]
            args: {ticket_id: T-21611, note: "${1.2:review_id} only needed a name masked"}
            check: {note: {contains: ["${1.2:review_id}"]}}
            output: {note_id: N-3477}
