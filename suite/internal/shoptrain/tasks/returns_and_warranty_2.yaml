tasks:
  - id: wardrobe-doors-hung-upside-down
    category: returns and warranty
    query: >-
      Too many Alder wardrobes (P-4471) are coming back, and the furniture buyer blames the leaflet. The maker has sent
      revision C of it (file F-30211) and a film of the doors being hung (F-30212). If ours is older, put the new one
      up; put the film up anyway. Then tell the writer of the top two-star review, in public, that revision C is there,
      and answer the shopper question that is waiting.
    context: >-
      Document types are "manual" and "assembly_guide".
    plan:
      - id: "1"
        text: Test the buyer's theory
        steps:
          - id: "1.1"
            text: Break down why people send it back
            tool: get_product_return_rate
            candidates: [get_return_inspection_report, get_product_rating_trend]
            args: {product_id: P-4471}
            output: {product_id: P-4471, rate_percent: 11.0, by_reason: {could_not_build: 8.0, damaged: 3.0}}
          - id: "1.2"
            text: See which building leaflet we hand out now
            tool: get_product_assembly_guide
            candidates: [get_product_user_manual, get_assembled_product_dimensions]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {product_id: P-4471, revision: A, url: "https://files.example.com/guides/alder-a.pdf"}
          - id: "1.3"
            text: Bring up the two-star write-ups
            tool: list_published_product_reviews
            candidates: [summarise_review_themes, list_reviews_awaiting_moderation]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", rating: 2}
            output: {reviews: [{review_id: RV-8390, text: Step 9 shows the doors upside down}]}
          - id: "1.4"
            text: See what shoppers have asked about it and had no reply to
            tool: list_unanswered_product_questions
            candidates: [search_answered_product_questions, list_queue_tickets]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {questions: [{question_id: PQ-2216, text: "Is there a film of how the doors go on?"}]}
      - id: "2"
        text: Improve the page
        steps:
          - id: "2.1"
            text: Offer the maker's leaflet for download, if it is newer than ours
            tool: attach_product_instructions # decided by 1.2
            candidates: [add_product_image, upload_product_conformity_certificate]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", file_id: F-30211, document_type: assembly_guide}
            output: {product_id: P-4471, revision: C}
          - id: "2.2"
            text: Put the film next to the pictures
            tool: attach_product_video
            candidates: [attach_review_media, add_product_image]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", file_id: F-30212}
            output: {video_id: VID-551}
      - id: "3"
        text: Tell people
        steps:
          - id: "3.1"
            text: Answer the two-star writer where all can see
            tool: post_public_review_reply
            candidates: [message_review_author, post_official_product_answer]
            needs: ["1.3", "2.1"]
            args: {review_id: "${1.3:reviews.0.review_id}",
              text: "You were right. Revision ${2.1:revision} of the leaflet is now on the page."}
            check: {text: false}
            output: {reply_id: RP-433}
          - id: "3.2"
            text: Reply to the waiting shopper in the shop's name, through post_official_product_answer
            tool: post_official_product_answer
            candidates: [submit_customer_product_answer, forward_question_to_owners]
            needs: ["1.4", "2.2"]
            args: {question_id: "${1.4:questions.0.question_id}", text: "Yes, film ${2.2:video_id} is in the gallery."}
            check: {text: false}
            output: {answer_id: PA-9031}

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
            text: Confirm how far along his case is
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
            text: File both his pictures with it
            tool: attach_customer_return_photos
            candidates: [attach_file_to_ticket, add_carrier_claim_evidence]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", photo_urls: ["https://img.example.com/rv1.jpg",
              "https://img.example.com/rv2.jpg"]}
            any_order: [[photo_urls]]
            output: {photos: 2}
          - id: "1.4"
            text: Kill the sticker he would have paid for, without ending the case
            tool: void_return_label
            candidates: [cancel_return_authorisation, void_outbound_shipping_label, get_campaign_funding_split,
              get_seller_feedback_score, get_seller_balance, simulate_campaign_cost, get_brand_profile]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}", reason: Wrongly charged to the customer}
            output: {return_id: R-70620, label: void}
      - id: "2"
        text: Can it be posted?
        steps:
          - id: "2.1"
            text: Look up its UN number
            tool: get_product_hazmat_class
            candidates: [get_safety_data_sheet, get_product_tariff_code]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {sku: PWR-STN-500, class: "9", un_number: UN3480}
          - id: "2.2"
            text: Ask whether Swiftpost takes such a thing
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, create_dangerous_goods_declaration]
            needs: ["2.1"]
            args: {carrier_code: SWP, sku: "${2.1:sku}"}
            output: {accepted: false, why: Batteries over 100 Wh, return_id: R-70620}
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
            text: Arrange its journey in whichever of the two ways is open to us
            tool: book_return_home_collection # decided by 2.2
            candidates: [create_prepaid_return_label, create_return_dropoff_code, recommend_trending_products,
              recommend_similar_products, recommend_products_bought_together, configure_category_search_facets,
              suggest_product_category]
            needs: ["2.2", "2.3"]
            args: {return_id: "${2.2:return_id}", address_id: "${2.3:addresses.1.address_id}", date: "2026-07-08"}
            output: {return_id: R-70620, date: "2026-07-08"}
          - id: "3.2"
            text: Pass the case up the line, with the UN number in the reason
            tool: escalate_support_ticket
            candidates: [transfer_ticket_to_queue, set_ticket_priority, request_marketplace_order_cancellation,
              list_seller_open_orders, answer_order_cancellation_request, determine_marketplace_tax_liability,
              add_marketplace_offer_to_cart]
            needs: ["2.1", "3.1"]
            args: {ticket_id: T-21004, reason: "Swollen ${2.1:un_number} battery on ${3.1:return_id}"}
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
        text: Stop the return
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
            text: Then take back our permission to send it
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
            output: {customer_id: C-39904, entries: [{order_id: A-29001, points: 35}], pending: []}
          - id: "2.2"
            text: Award what the coat should have brought her, if it is indeed absent
            tool: credit_missing_loyalty_points # decided by 2.1
            candidates: [grant_goodwill_loyalty_points, restore_spent_loyalty_points]
            needs: ["1.4", "2.1"]
            args: {customer_id: "${2.1:customer_id}", order_id: "${1.4:order_id}"}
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
      The account manager at Norrvik Audio demands that we remove review RV-8455 of their speaker. He says it is
      abusive, pasted from elsewhere, written by someone who never bought one, and untrue about the battery. Test each
      charge. We remove a review only for a guideline breach, copying or no purchase.
    outcomes: ["1.2", "2.4", "3.1"]
    plan:
      - id: "1"
        text: The review itself
        steps:
          - id: "1.1"
            text: Read what was written
            tool: get_product_review
            candidates: [list_published_product_reviews, get_review_moderation_history, list_discount_code_rejections,
              list_failed_checkout_attempts, create_public_discount_code, list_customer_sign_ins,
              list_applied_cart_discounts, list_discount_code_redemptions, list_customer_redeemed_codes,
              list_order_holds]
            args: {review_id: RV-8455}
            output: {review_id: RV-8455, product_id: P-8120, customer_id: C-55102, rating: 1,
              text: Battery dead in two hours. Very disappointed.}
          - id: "1.2"
            text: See whether a moderator has ruled on it before
            tool: get_review_moderation_history
            candidates: [list_reviews_by_customer, list_product_revisions, reduce_payment_authorisation,
              void_payment_authorisation, increase_payment_authorisation, capture_full_payment,
              capture_shipment_payment]
            needs: ["1.1"]
            args: {review_id: "${1.1:review_id}"}
            output: {decisions: [{action: approved, by: AG-118, date: "2026-05-04"}]}
      - id: "2"
        text: His charges
        steps:
          - id: "2.1"
            text: Check it for foul language, links and the like
            tool: screen_review_content
            candidates: [report_abusive_review, find_duplicate_reviews]
            needs: ["1.1"]
            args: {review_id: "${1.1:review_id}"}
            output: {breaches: []}
          - id: "2.2"
            text: Try find_duplicate_reviews for the pasting charge
            tool: find_duplicate_reviews
            candidates: [find_duplicate_products, find_linked_customer_accounts, match_measurements_to_size,
              get_product_size_chart, search_products_by_keyword, get_price_match_status, refund_partial_payment,
              assign_product_size_chart, convert_product_size, get_packaged_product_dimensions]
            needs: ["1.1"]
            args: {review_id: "${1.1:review_id}"}
            output: {matches: []}
          - id: "2.3"
            text: Settle whether we ever sold its writer the speaker
            tool: check_review_purchase_match
            candidates: [check_review_eligibility, add_verified_purchase_badge]
            needs: ["1.1"]
            args: {review_id: "${1.1:review_id}"}
            output: {bought: true, order_id: A-37740}
          - id: "2.4"
            text: See if other owners raise the battery again and again
            tool: summarise_review_themes
            candidates: [get_product_rating_summary, get_product_specifications, swap_order_line_variant,
              swap_cart_line_variant, create_variant_exchange, discontinue_product_variant, list_product_variants]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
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

  - id: ball-gown-second-opinion
    category: returns and warranty
    query: >-
      Tamsin Okoro (C-46620) swears she never wore the gown on return R-70733, which our bench failed. She is owed a
      second look by someone else. If that finds it unworn it goes back on sale at WH-CORBY; if worn, it goes home to
      her at AD-6604. Should her history also show a habit of this, she loses "free_returns" until 31 March 2027. Her
      ticket T-21230 was closed too soon and belongs with AG-331.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Take up her complaint
        steps:
          - id: "1.1"
            text: Bring her case back to life
            tool: reopen_support_ticket
            candidates: [create_support_ticket, escalate_support_ticket, find_parcel_lockers, divert_shipment_to_locker,
              find_return_dropoff_points, find_pickup_stores, list_available_delivery_slots]
            args: {ticket_id: T-21230, reason: She disputes the grade}
            check: {reason: false}
            output: {ticket_id: T-21230, status: open}
          - id: "1.2"
            text: Make AG-331 answerable for it
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:ticket_id}", agent_id: AG-331}
            output: {ticket_id: T-21230, owner: AG-331}
      - id: "2"
        text: Look at the gown again
        steps:
          - id: "2.1"
            text: See what the first examiner wrote down
            tool: get_return_inspection_report
            candidates: [get_return_status, get_shipment_packing_evidence]
            args: {return_id: R-70733}
            output: {return_id: R-70733, grade: used, notes: Hem soiled}
          - id: "2.2"
            text: Have a fresh pair of eyes go over it
            tool: request_return_reinspection
            candidates: [grade_returned_item, request_stock_cycle_count]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", reason: Customer says it is unworn}
            check: {reason: false}
            output: {return_id: R-70733, grade: used, notes: "Grass on hem, tag re-pinned, cloakroom stub in pocket"}
          - id: "2.3"
            text: Send the gown where the second finding says it must go
            tool: ship_back_refused_return # decided by 2.2
            candidates: [restock_returned_item, reject_return_request]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", reason: Worn, address_id: AD-6604}
            check: {reason: false}
            output: {return_id: R-70733, shipment_id: SH-41902}
      - id: "3"
        text: Is it a habit?
        steps:
          - id: "3.1"
            text: Run assess_return_abuse over her account
            tool: assess_return_abuse
            candidates: [assess_non_delivery_abuse, score_customer_fraud_risk]
            args: {customer_id: C-46620}
            output: {customer_id: C-46620, pattern: worn goods, cases: 5}
          - id: "3.2"
            text: Take away the perk until the date given, only if a pattern showed
            tool: restrict_abusive_customer # decided by 3.1
            candidates: [ban_fraudulent_customer, lift_customer_abuse_restriction, get_pre_order_queue_position,
              reschedule_product_pre_orders, create_pre_order, release_product_pre_orders,
              get_promotion_line_allocation]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}", privilege: free_returns, reason: Five worn returns,
              expires_on: "2027-03-31"}
            check: {expires_on: true}
            output: {restricted: free_returns}
          - id: "3.3"
            text: Prepare an answer on her case, for the new owner to check before it goes
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note]
            needs: ["1.2", "2.3", "3.2"]
            args: {ticket_id: "${1.2:ticket_id}",
              message: "A second inspector agrees. The gown is on ${2.3:shipment_id}, and ${3.2:restricted} is withdrawn."}
            check: {message: false}
            output: {draft_id: DR-610}

  - id: refuse-the-rusty-barbecue-claim
    category: returns and warranty
    query: >-
      A team leader has left a note: "Claim WC-4471, rusted firebox, is surely out of time or excluded. Refuse it if so.
      If not, leave it for me, since I must agree the remedy with him." Look into it properly first, including anything
      in the maker's book that the owner may have ignored, and whether rust is common on this model.
    outcomes: ["2.1", "2.2", "2.3", "3.1"]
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
            needs: ["1.2", "1.3"]

  - id: grandfather-dictates-a-review
    category: returns and warranty
    query: >-
      Mr Ignatius Pereira rings from 07700 900562 and has passed security. He wants to praise his bird feeder camera
      (P-7745) with five stars and the words "Sharp pictures, even of the wren." His granddaughter has uploaded
      https://img.example.com/wren.jpg to go with it. If he is not yet allowed to post, keep the words for him. He also
      wants to thank the review that persuaded him, RV-7764, and to have the camera (CAM-BRD-1, serial BF-20931) put on
      the maker's books. You may moderate his review yourself.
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
            output: {customer_id: C-18840}
          - id: "1.2"
            text: See whether the rules let him write about the camera
            tool: check_review_eligibility
            candidates: [check_review_purchase_match, list_reviews_by_customer]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", product_id: P-7745}
            output: {customer_id: C-18840, product_id: P-7745, eligible: true, order_id: A-38102}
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
            text: Add the wren
            tool: attach_review_media
            candidates: [add_product_image, attach_customer_return_photos]
            needs: ["2.1"]
            args: {review_id: "${2.1:review_id}", media_urls: ["https://img.example.com/wren.jpg"]}
            output: {review_id: RV-8502, media: 1}
          - id: "2.3"
            text: It is harmless, so let shoppers see it
            tool: approve_pending_review
            candidates: [reinstate_removed_review, pin_featured_review]
            needs: ["2.2"]
            args: {review_id: "${2.2:review_id}"}
            output: {review_id: RV-8502, status: published}
          - id: "2.4"
            text: Tie it to his purchase with add_verified_purchase_badge
            tool: add_verified_purchase_badge
            candidates: [label_incentivised_review, check_review_purchase_match]
            needs: ["1.2", "2.3"]
            args: {review_id: "${2.3:review_id}", order_id: "${1.2:order_id}"}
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
            candidates: [add_extended_warranty, transfer_warranty_ownership, apply_checkout_gift_card,
              apply_checkout_store_credit, debit_gift_card, get_store_credit_balance, score_checkout_fraud_risk,
              set_cart_gift_message]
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
    outcomes: ["1.2", "1.4", "2.4"]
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
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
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
            needs: ["1.3"]
            args: {sku: "${1.3:sku}", warehouse_id: WH-AVON}
            output: {reservations: []}
      - id: "2"
        text: Put the books right
        steps:
          - id: "2.1"
            text: Strike out the burst tins for good
            tool: write_off_damaged_stock
            candidates: [scrap_returned_item, approve_stock_count_variance, list_customer_addresses,
              waive_return_restocking_fee, remove_saved_payment_method, delete_saved_search, add_customer_address]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: WH-AVON, quantity: 18, reason: Forklift damage}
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
      Ask him for reviews of the washer only, 60 days after delivery, when the tenant has used it.
    plan:
      - id: "1"
        text: What he bought
        steps:
          - id: "1.1"
            text: Open the purchase to see its two lines
            tool: get_order_details
            candidates: [get_order_status, get_original_order_snapshot, list_claimed_gift_cards, claim_gift_card,
              find_linked_customer_accounts, list_purchased_gift_cards, list_gift_card_transactions]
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
            output: {line_id: L1, years: 5}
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
            output: {line_id: L2, years: 1}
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
            needs: ["1.1", "1.3", "2.3"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.3:line_id}", plan_id: EW-5Y}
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
            output: {customer_id: C-57012, pending: [], last_earned: "2025-06-30"}
          - id: "4.2"
            text: If it is not on its way, put the purchase's reward on his account
            tool: credit_missing_loyalty_points # decided by 4.1
            candidates: [grant_goodwill_loyalty_points, transfer_loyalty_points, summarise_review_themes,
              report_abusive_review, vote_review_helpful, take_down_published_review, list_published_product_reviews]
            needs: ["1.1", "4.1"]
            args: {customer_id: "${4.1:customer_id}", order_id: "${1.1:order_id}"}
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
            candidates: [get_product_summary, get_successor_product, create_shipment_pick_list, report_short_pick,
              confirm_item_picked, create_dangerous_goods_declaration, capture_shipment_payment]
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
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", condition: good}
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
      notch above normal.
    context: >-
      Remedies are "repair", "replacement" and "refund". Ticket priorities are "low", "normal", "high" and "urgent".
    plan:
      - id: "1"
        text: The older monitor
        steps:
          - id: "1.1"
            text: Is HL-11902 among the units being called in?
            tool: check_product_recall
            candidates: [verify_returned_serial_number, get_product_safety_warnings]
            args: {product_id: P-8802, serial_number: HL-11902}
            output: {serial_number: HL-11902, affected: true, recall_id: RC-298}
          - id: "1.2"
            text: Put her wish for the older one on record by the route that fits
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
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {messages: [{subject: Safety notice RC-298, status: bounced}]}
      - id: "2"
        text: The newer monitor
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
            needs: ["2.1"]
            args: {order_id: A-33987, line_id: L1, serial_number: "${2.1:serial_number}"}
            output: {order_id: A-33987, line_id: L1, covered: true, ends: "2027-08-14"}
          - id: "2.3"
            text: Start things off for the newer one by the route that fits
            tool: open_warranty_claim # decided by 2.1 and 2.2
            candidates: [register_recall_remedy, quote_item_repair]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", line_id: "${2.2:line_id}", fault_description: Runs hot}
            output: {claim_id: WC-4502, status: open}
          - id: "2.4"
            text: Grant it, with the outcome she chose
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
            needs: ["2.4"]
            args: {ticket_id: T-21388, queue_id: Q-TRADE, reason: "Trade customer, ${2.4:claim_id}"}
            check: {reason: false}
            output: {ticket_id: T-21388, queue_id: Q-TRADE}
          - id: "3.2"
            text: Raise its urgency as asked
            tool: set_ticket_priority
            candidates: [escalate_support_ticket, snooze_support_ticket]
            needs: ["3.1"]
            args: {ticket_id: "${3.1:ticket_id}", priority: high}
            output: {ticket_id: T-21388, priority: high}
          - id: "3.3"
            text: See how long that leaves the desk to answer
            tool: check_ticket_response_deadline
            candidates: [get_support_ticket, list_callback_slots, request_seller_category_permission,
              grant_seller_category_permission, check_seller_category_permission, import_seller_offer_feed,
              delete_seller_offer]
            needs: ["3.2"]
            args: {ticket_id: "${3.2:ticket_id}"}
            output: {respond_within_hours: 4}

  - id: school-blazer-outgrown-by-september
    category: returns and warranty
    query: >-
      Nkechi Adebowale (C-42218) bought a school blazer in June (order A-39010, line L1, product P-2601), and her son
      now measures 86 cm round the chest. It is unworn but out of time; uniform may always be swapped until 30 September
      2026. She wants the size that fits, and will pay any extra on her usual card. As nothing is wrong with it, postage
      is hers. Move our request for a review to 21 days after delivery.
    context: >-
      Dates are given with no time of day. Currency is written GBP.
    plan:
      - id: "1"
        text: Find the right blazer
        steps:
          - id: "1.1"
            text: Turn the boy's chest into a size
            tool: match_measurements_to_size
            candidates: [convert_product_size, get_assembled_product_dimensions]
            args: {product_id: P-2601, measurements: [chest 86 cm]}
            check: {measurements: false}
            output: {size: "34"}
          - id: "1.2"
            text: See which other sizes are in stock for a swap
            tool: list_exchange_options
            candidates: [list_product_variants, recommend_similar_products]
            args: {order_id: A-39010, line_id: L1}
            output: {options: [{sku: BLZ-NV-32, size: "32"}, {sku: BLZ-NV-34, size: "34"}]}
          - id: "1.3"
            text: Learn what moving up to his size would cost her, committing to nothing
            tool: quote_exchange_difference
            candidates: [preview_order_amendment, calculate_price_drop_difference]
            needs: ["1.2"]
            args: {order_id: A-39010, line_id: L1, sku: "${1.2:options.1.sku}"}
            output: {sku: BLZ-NV-34, extra: 6.0}
      - id: "2"
        text: Open the way
        steps:
          - id: "2.1"
            text: Confirm with get_return_window_deadline that the usual time has gone
            tool: get_return_window_deadline
            candidates: [get_category_return_policy, check_order_amendable]
            args: {order_id: A-39010, line_id: L1}
            output: {order_id: A-39010, line_id: L1, deadline: "2026-07-14", passed: true}
          - id: "2.2"
            text: Give her the longer period that uniform enjoys
            tool: grant_return_window_exception
            candidates: [extend_return_shipping_deadline, extend_store_pickup_deadline]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", line_id: "${2.1:line_id}", new_deadline: "2026-09-30",
              reason: School uniform}
            output: {order_id: A-39010, line_id: L1, deadline: "2026-09-30"}
          - id: "2.3"
            text: Set up the swap, the bigger one to leave when the small one is back
            tool: create_variant_exchange
            candidates: [swap_order_line_variant, create_identical_replacement]
            needs: ["1.3", "2.2"]
            args: {order_id: "${2.2:order_id}", line_id: "${2.2:line_id}", sku: "${1.3:sku}"}
            check: {sku: true}
            output: {exchange_id: EX-3310, return_id: R-70801, order_id: A-39010, size: "34"}
          - id: "2.4"
            text: Give her something to print for the parcel, with the postage at her own expense
            tool: create_customer_paid_return_label
            candidates: [create_prepaid_return_label, create_return_dropoff_code]
            needs: ["2.3"]
            args: {return_id: "${2.3:return_id}"}
            output: {return_id: R-70801, postage: 3.5}
      - id: "3"
        text: The extra
        steps:
          - id: "3.1"
            text: Find her usual card
            tool: list_saved_payment_methods
            candidates: [list_customer_payments, list_claimed_gift_cards]
            args: {customer_id: C-42218}
            output: {methods: [{payment_method_id: PM-3301, default: true}, {payment_method_id: PM-2987,
              default: false}]}
          - id: "3.2"
            text: Take the price difference alone from it now, against this order
            tool: charge_saved_payment_method
            candidates: [authorise_payment, create_payment_link]
            needs: ["1.3", "2.3", "3.1"]
            args: {payment_method_id: "${3.1:methods.0.payment_method_id}", amount: "${1.3:extra}", currency: GBP,
              order_id: "${2.3:order_id}"}
            output: {payment_id: PAY-52210, status: captured}
      - id: "4"
        text: The review request
        steps:
          - id: "4.1"
            text: Drop the one already queued, using cancel_review_invitation
            tool: cancel_review_invitation
            candidates: [withdraw_product_review, withdraw_marketing_consent]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", line_id: L1, reason: Being exchanged}
            check: {reason: false}
            output: {order_id: A-39010, line_id: L1, cancelled: true}
          - id: "4.2"
            text: Queue another for three weeks after it arrives
            tool: schedule_review_invitation
            candidates: [send_review_invitation, schedule_gift_card_delivery]
            needs: ["4.1"]
            args: {order_id: "${4.1:order_id}", line_id: "${4.1:line_id}", days_after_delivery: 21}
            output: {scheduled: true}
