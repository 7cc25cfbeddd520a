tasks:
  - id: january-clear-out-of-things-put-by
    category: cart and checkout
    query: >-
      "New year, clean slate. I've three things put by on my account (C-45731). For the record player and the floor
      lamp: if it's now 80 pounds or under, into basket K-71622 it goes; if not, get it off that list and just tell me
      when it gets down to 80. I'd like to know the least that each has gone for this past month, too. The treadmill can
      go altogether, I'm never going to run, and please stop showing me anything from that department. Then tell me if
      I've earned any offers or freebies." Lucian Ferreira-Webb
    plan:
      - id: "1"
        text: See what is there
        steps:
          - id: "1.1"
            text: Bring up the things Lucian has put by, with what they cost now
            tool: list_saved_for_later_items
            candidates: [get_wish_list_items, list_cart_lines, list_price_drop_alerts, get_seller_account_status,
              get_customer_profile, get_return_status, get_payment_status, get_seller_payout_status]
            args: {customer_id: C-45731}
            output: {items: [{saved_item_id: SV-140, name: record player, sku: TRN-BLT-2, price_now: 109.0},
              {saved_item_id: SV-177, name: floor lamp, sku: LMP-ARC-1, price_now: 74.0}, {saved_item_id: SV-203,
              name: treadmill, product_id: P-7150}]}
          - id: "1.2"
            text: Find the least that the record player has gone for in the past month
            tool: get_lowest_recent_price
            candidates: [get_current_selling_price, get_item_price_floor, recommend_similar_products,
              recommend_trending_products, recommend_products_bought_together, recommend_products_for_customer,
              recommend_products_to_rebuy]
            needs: ["1.1"]
            args: {sku: "${1.1:items.0.sku}"}
            output: {sku: TRN-BLT-2, amount: 95.0}
          - id: "1.3"
            text: Do the same for the lamp with get_lowest_recent_price
            tool: get_lowest_recent_price
            candidates: [get_current_selling_price, get_regular_list_price]
            needs: ["1.1"]
            args: {sku: "${1.1:items.1.sku}"}
            output: {sku: LMP-ARC-1, amount: 74.0}
      - id: "2"
        text: Sort them
        steps:
          - id: "2.1"
            text: Take the record player off that list in the way its present price calls for
            tool: delete_saved_for_later_item # decided by 1.1
            candidates: [move_saved_item_to_cart, remove_cart_line, remove_wish_list_item, list_stock_reservations,
              list_order_holds, reserve_stock_for_order, list_sku_back_orders, list_failed_checkout_attempts]
            needs: ["1.1"]
            args: {customer_id: C-45731, saved_item_id: "${1.1:items.0.saved_item_id}"}
            output: {deleted: SV-140}
          - id: "2.2"
            text: Apply his 80 pound rule to the lamp's place on the list too
            tool: move_saved_item_to_cart # decided by 1.1
            candidates: [delete_saved_for_later_item, add_cart_line]
            needs: ["1.1"]
            args: {cart_id: K-71622, saved_item_id: "${1.1:items.1.saved_item_id}"}
            output: {cart_id: K-71622, line_id: L3, unit_price: 74.0}
          - id: "2.3"
            text: Arrange for him to be told when anything still too dear falls to his target
            tool: create_price_drop_alert
            candidates: [change_price_alert_target, set_saved_search_alerts, track_competitor_price]
            needs: ["1.1"]
            args: {customer_id: C-45731, sku: "${1.1:items.0.sku}", amount: 80}
            output: {alert_id: AL-3308}
          - id: "2.4"
            text: Let delete_saved_for_later_item dispose of the treadmill
            tool: delete_saved_for_later_item
            candidates: [remove_wish_list_item, remove_browsing_history_item, assign_product_size_chart,
              get_product_size_chart, move_variant_to_product, assign_product_brand, attach_product_video,
              assign_product_category, convert_product_size, assign_ticket_to_agent, discontinue_product_variant,
              get_packaged_product_dimensions, place_one_click_order, delete_seller_offer, assign_product_tariff_code]
            needs: ["1.1"]
            args: {customer_id: C-45731, saved_item_id: "${1.1:items.2.saved_item_id}"}
            output: {deleted: SV-203}
      - id: "3"
        text: No more running gear
        steps:
          - id: "3.1"
            text: Find which department the treadmill is filed under
            tool: get_product_category_path
            candidates: [suggest_product_category, list_catalogue_subcategories]
            needs: ["1.1"]
            args: {product_id: "${1.1:items.2.product_id}"}
            output: {path: [{category_id: CAT-60, name: Fitness}]}
          - id: "3.2"
            text: Keep that whole department out of what we propose to him
            tool: mute_recommendation_category
            candidates: [dismiss_product_recommendation, withdraw_marketing_consent, release_order_hold,
              release_seller_payout_hold, release_back_ordered_line, list_order_holds, release_compromised_account]
            needs: ["3.1"]
            args: {customer_id: C-45731, category_id: "${3.1:path.0.category_id}"}
            output: {muted: CAT-60}
      - id: "4"
        text: See what he has earned
        steps:
          - id: "4.1"
            text: See which reductions have already come off the basket by themselves
            tool: list_applied_cart_discounts
            candidates: [find_best_promotion_combination, list_targeted_customer_promotions]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}"}
            output: {discounts: [{name: January lighting event, saving: 7.4}]}
          - id: "4.2"
            text: See which free gifts it qualifies for, claiming none
            tool: list_eligible_free_gifts
            candidates: [claim_free_gift, get_free_gift_allocation]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}"}
            output: {gifts: [{campaign_id: CP-3702, sku: BLB-LED-E27, name: spare bulb}]}

  - id: cooker-dearer-than-on-sunday
    category: cart and checkout
    query: >-
      Complaint T-73902: Gulsen Whitlock (C-40866) says that the range cooker in basket K-71750 was 899 GBP when she
      chose it on Sunday 8 February 2026, that the page now says something else, and that the app keeps urging her to
      update her basket. A basket keeps its old prices for seven days unless updated, and today is the 11th. Update hers
      only if that leaves her better off overall. The complaints lead wants proof of what she was shown, the reason for
      the move, and a staff-only record on the ticket that gives the picture's reference.
    plan:
      - id: "1"
        text: Reconstruct Sunday
        steps:
          - id: "1.1"
            text: Find the exact moment at which the cooker went into the basket
            tool: get_cart_change_history
            candidates: [list_cart_lines, list_recently_viewed_products, get_manufacturer_recommended_price,
              get_packaged_product_dimensions, set_list_price, get_item_price_floor, get_contract_price]
            args: {cart_id: K-71750}
            output: {cart_id: K-71750, events: [{action: added, sku: RNG-90-CR, name: range cooker,
              at: "2026-02-08T19:42"}, {action: added, sku: HOD-90-ST, name: hood, at: "2026-02-08T19:50"}]}
          - id: "1.2"
            text: Retrieve a picture of how its price was displayed at that moment
            tool: get_archived_price_screenshot
            candidates: [get_product_content_snapshot, list_selling_price_history]
            needs: ["1.1"]
            args: {sku: "${1.1:events.0.sku}", timestamp: "${1.1:events.0.at}"}
            output: {file_id: F-30418, shown: 899.0}
          - id: "1.3"
            text: Follow the cooker's price since then in list_selling_price_history
            tool: list_selling_price_history
            candidates: [list_scheduled_price_changes, get_competitor_price_trend]
            needs: ["1.1"]
            args: {sku: "${1.1:events.0.sku}", from_date: "2026-02-08"}
            check: {from_date: false}
            output: {changes: [{date: "2026-02-10", from: 899.0, to: 999.0, cause: sale ended}]}
          - id: "1.4"
            text: Confirm what the cooker's standard price is, sales ignored
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_manufacturer_recommended_price, set_discount_code_usage_limit,
              list_customer_redeemed_codes, create_public_discount_code, set_offer_handling_time,
              remove_cart_discount_code, check_cart_purchase_limits, change_subscription_frequency]
            needs: ["1.1"]
            args: {sku: "${1.1:events.0.sku}"}
            output: {amount: 999.0}
      - id: "2"
        text: Weigh up an update
        steps:
          - id: "2.1"
            text: Set each thing's price in the basket beside today's, altering neither
            tool: list_cart_price_changes
            candidates: [refresh_cart_prices, get_cart_change_history]
            args: {cart_id: K-71750}
            output: {cart_id: K-71750, changes: [{name: range cooker, was: 899.0, now: 999.0}, {name: hood, was: 240.0,
              now: 215.0}]}
          - id: "2.2"
            text: Check that we could still supply both
            tool: check_cart_availability
            candidates: [check_cart_purchase_limits, check_cart_destination_restrictions]
            args: {cart_id: K-71750}
            output: {unavailable: []}
          - id: "2.3"
            text: Move her basket on to today's prices, if she gains by it
            tool: null # decided by 2.1
            candidates: [refresh_cart_prices, submit_price_protection_claim]
            needs: ["2.1"]
      - id: "3"
        text: Record the finding
        steps:
          - id: "3.1"
            text: Leave colleagues the findings on the ticket, with the picture's file id
            tool: add_internal_ticket_note
            candidates: [send_ticket_reply, draft_ticket_reply, add_internal_order_note]
            needs: ["1.2", "1.3", "1.4", "2.3"]
            args: {ticket_id: T-73902,
              note: "${1.2:file_id} shows 899 on Sunday; the price rose to ${1.4:amount} (${1.3:changes.0.cause})"}
            check: {note: {contains: ["${1.2:file_id}"]}}
            output: {note_id: N-2377}

  - id: best-mans-tankards
    category: cart and checkout
    query: >-
      Best man Jovan Ashgrove has two pewter tankards in basket K-72004, one on each line. The first should be engraved
      "Marcus 12.06.27" and the second "Father of the Groom", and the first wrapped in the cheapest style. A sock set
      that he deleted a moment ago should come back. He has WELCOME5 on the basket, and wants it swapped for whatever
      would save him more, if anything does. The hip flask can wait on his account until payday. He saw something about
      a free polishing cloth: take it if he is entitled to it.
    plan:
      - id: "1"
        text: Sort out the contents
        steps:
          - id: "1.1"
            text: See the items now in the cart
            tool: list_cart_lines
            candidates: [get_cart_change_history, list_saved_for_later_items]
            args: {cart_id: K-72004}
            output: {cart_id: K-72004, lines: [{line_id: L1, name: tankard, sku: TNK-PWT-1, unit_price: 42.0},
              {line_id: L2, name: tankard, sku: TNK-PWT-1, unit_price: 42.0}, {line_id: L3, name: hip flask,
              unit_price: 28.0}]}
          - id: "1.2"
            text: Take back his last deletion, just as it was
            tool: undo_cart_line_removal
            candidates: [add_cart_line, move_saved_item_to_cart, restore_expired_cart]
            args: {cart_id: K-72004}
            output: {cart_id: K-72004, line_id: L4, name: sock set, unit_price: 16.0}
          - id: "1.3"
            text: Shelve the flask until payday, so that he can fetch it back
            tool: save_cart_line_for_later
            candidates: [remove_cart_line, add_wish_list_item, quarantine_stock_batch, release_quarantined_batch,
              block_product_in_country, release_picking_wave, restore_suppressed_offer]
            needs: ["1.1", "1.2"]
            args: {cart_id: "${1.2:cart_id}", line_id: "${1.1:lines.2.line_id}"}
            output: {cart_id: K-72004, saved_item_id: SV-745, goods: 100.0}
      - id: "2"
        text: Dress the tankards
        steps:
          - id: "2.1"
            text: Set the text to be engraved on the first
            tool: set_cart_line_personalisation
            candidates: [set_cart_gift_message, set_gift_card_greeting]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", line_id: "${1.1:lines.0.line_id}", text: Marcus 12.06.27}
            check: {text: true}
            output: {line_id: L1, personalisation: Marcus 12.06.27}
          - id: "2.2"
            text: Do the second with set_cart_line_personalisation as well
            tool: set_cart_line_personalisation
            candidates: [set_cart_gift_message, amend_order_gift_message]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", line_id: "${1.1:lines.1.line_id}", text: Father of the Groom}
            check: {text: true}
            output: {line_id: L2, personalisation: Father of the Groom}
          - id: "2.3"
            text: See what papers and boxes a tankard can come in, and for how much
            tool: list_gift_wrap_options
            candidates: [recommend_shipping_carton, list_eligible_free_gifts, freeze_gift_card, unfreeze_gift_card,
              replace_lost_gift_card, top_up_gift_card, claim_gift_card]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {options: [{wrap_id: WR-BOX, charge: 5.0}, {wrap_id: WR-KRAFT, charge: 2.5}]}
          - id: "2.4"
            text: Have the first done up in the cheaper one
            tool: add_cart_gift_wrap
            candidates: [add_order_gift_wrap, enclose_gift_receipt]
            needs: ["1.1", "2.3"]
            args: {cart_id: K-72004, line_id: "${1.1:lines.0.line_id}", wrap_id: "${2.3:options.1.wrap_id}"}
            output: {cart_id: K-72004, line_id: L1, charge: 2.5}
      - id: "3"
        text: Get him the best deal
        steps:
          - id: "3.1"
            text: Work out which permitted mix of offers would save most
            tool: find_best_promotion_combination
            candidates: [list_applied_cart_discounts, check_promotion_stacking]
            needs: ["2.4"]
            after: ["1.3"]
            args: {cart_id: "${2.4:cart_id}"}
            output: {current: {code: WELCOME5, saving: 5.0}, best: {code: WEDDING15, saving: 15.0}, combinable: false}
          - id: "3.2"
            text: Take his present code off, leaving it good for another day, if it is beaten
            tool: remove_cart_discount_code # decided by 3.1
            candidates: [deactivate_discount_code, reinstate_used_discount_code]
            needs: ["3.1"]
            args: {cart_id: K-72004, code: "${3.1:current.code}"}
            output: {cart_id: K-72004, removed: WELCOME5}
          - id: "3.3"
            text: See that the winning code is on the basket
            tool: apply_cart_discount_code
            candidates: [check_discount_code_eligibility, honour_missed_discount_code]
            needs: ["3.1", "3.2"]
            args: {cart_id: "${3.2:cart_id}", code: "${3.1:best.code}"}
            output: {cart_id: K-72004, saving: 15.0}
          - id: "3.4"
            text: Ask list_eligible_free_gifts about the cloth
            tool: list_eligible_free_gifts
            candidates: [get_free_gift_allocation, list_product_promotions]
            needs: ["3.3"]
            args: {cart_id: "${3.3:cart_id}"}
            output: {gifts: [{campaign_id: CP-3810, sku: CLT-POL-1, name: polishing cloth}]}
          - id: "3.5"
            text: Get him the cloth for nothing, only if he is entitled
            tool: claim_free_gift # decided by 3.4
            candidates: [add_cart_line, create_free_gift_rule, claim_gift_card, reconcile_payment_settlement,
              get_payment_settlement_batch, list_payment_settlement_mismatches, capture_full_payment,
              approve_stock_count_variance]
            needs: ["3.3", "3.4"]
            args: {cart_id: "${3.3:cart_id}", campaign_id: "${3.4:gifts.0.campaign_id}", sku: "${3.4:gifts.0.sku}"}
            output: {cart_id: K-72004, line_id: L5, unit_price: 0}

  - id: can-the-ration-be-dodged
    category: cart and checkout
    query: >-
      Release tester Anouk Verhaegen has to sign off tonight's change to rationing. The Starfall card box (TCG-STF-36)
      is limited to one a customer. With dummy account C-10044, which has no basket, and anonymous session S-91406, she
      wants two ways of getting a pair tried: one box in each of two baskets that are then joined, and the
      single-product shortcut with 2 asked for. Order nothing, and leave no goods, holds or sessions behind. If either
      way lets a pair through, the web team (Q-WEBDEV) needs a ticket under the dummy's name.
    context: >-
      The shop trades in GBP, and currencies are three-letter codes.
    plan:
      - id: "1"
        text: Try two baskets
        steps:
          - id: "1.1"
            text: Begin a basket that belongs to the dummy
            tool: create_customer_cart
            candidates: [create_guest_cart, find_active_cart, create_customer_account]
            args: {customer_id: C-10044, currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {cart_id: K-72101, customer_id: C-10044}
          - id: "1.2"
            text: Put one box, from our own stock, in the dummy's basket
            tool: add_cart_line
            candidates: [add_marketplace_offer_to_cart, add_order_line, get_seller_feed_report,
              import_seller_offer_feed, import_cart_from_spreadsheet, get_tax_filing_status, get_featured_seller_offer]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", sku: TCG-STF-36, quantity: 1}
            output: {cart_id: K-72101, line_id: L1, sku: TCG-STF-36, unit_price: 95.0}
          - id: "1.3"
            text: Begin another as a stranger would, with nobody logged in
            tool: create_guest_cart
            candidates: [create_customer_cart, start_checkout_session, find_return_dropoff_points, find_parcel_lockers,
              find_pickup_stores, create_return_dropoff_code, post_public_review_reply]
            args: {session_id: S-91406, currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {cart_id: G-32688}
          - id: "1.4"
            text: Give the stranger one box too, by add_cart_line
            tool: add_cart_line
            candidates: [set_cart_line_quantity, copy_order_to_cart]
            needs: ["1.3"]
            args: {cart_id: "${1.3:cart_id}", sku: TCG-STF-36, quantity: 1}
            output: {cart_id: G-32688, line_id: L1, unit_price: 95.0}
          - id: "1.5"
            text: Do what the site does when the stranger logs in as the dummy, so that two baskets become one
            tool: merge_guest_cart
            candidates: [merge_customer_accounts, link_guest_order, merge_customer_orders, defer_next_instalment,
              get_instalment_schedule, extend_campaign_end_date, capture_shipment_payment, settle_instalment_plan]
            needs: ["1.1", "1.4"]
            after: ["1.2"]
            args: {guest_cart_id: "${1.4:cart_id}", customer_id: "${1.1:customer_id}"}
            output: {cart_id: K-72101, lines: 1, units: 2}
          - id: "1.6"
            text: See whether the joined basket is caught holding more than one buyer is allowed
            tool: check_cart_purchase_limits
            candidates: [check_cart_availability, check_purchase_velocity, extend_campaign_end_date, extend_sale_price,
              pause_campaign, extend_gift_card_expiry, extend_discount_code_expiry]
            needs: ["1.5"]
            args: {cart_id: "${1.5:cart_id}"}
            output: {cart_id: K-72101, over: [{line_id: L1, requested: 2, allowed: 1}]}
      - id: "2"
        text: Try the shortcut
        steps:
          - id: "2.1"
            text: Take a pair straight to the paying pages as the dummy, going round the basket
            tool: start_buy_now_checkout
            candidates: [start_checkout_session, place_one_click_order, check_review_purchase_match,
              check_price_match_eligibility, check_review_eligibility, sort_search_results, withdraw_product_review]
            args: {customer_id: C-10044, sku: TCG-STF-36, quantity: 2}
            output: {checkout_id: CK-42402, sku: TCG-STF-36}
          - id: "2.2"
            text: From who has boxes being kept back for them, and how many, tell what that session accepted
            tool: list_stock_reservations
            candidates: [list_order_holds, get_warehouse_stock_on_hand, list_discount_code_redemptions,
              list_customer_redeemed_codes, list_customer_payments, revoke_discount_code_batch,
              reinstate_used_discount_code]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}"}
            output: {reservations: [{reservation_id: RS-1302, order_id: A-82230, quantity: 1}, {reservation_id: RS-1315,
              checkout_id: CK-42402, quantity: 2}]}
      - id: "3"
        text: Clear up
        steps:
          - id: "3.1"
            text: Put whatever the test is keeping back on sale
            tool: release_stock_reservation
            candidates: [release_order_hold, extend_stock_reservation, correct_packaged_product_weight,
              get_packaged_product_dimensions, get_shipment_packing_evidence, find_duplicate_products,
              get_assembled_product_dimensions]
            needs: ["2.2"]
            args: {reservation_id: "${2.2:reservations.1.reservation_id}", reason: Test is over}
            check: {reason: false}
            output: {reservation_id: RS-1315, checkout_id: CK-42402, status: ended}
          - id: "3.2"
            text: Shut the shortcut's paying pages with nothing bought
            tool: cancel_checkout_session
            candidates: [cancel_entire_order, revoke_customer_session]
            needs: ["3.1"]
            args: {checkout_id: "${3.1:checkout_id}"}
            output: {checkout_id: CK-42402, status: closed}
          - id: "3.3"
            text: Leave the joined basket with nothing in it, using empty_cart
            tool: empty_cart
            candidates: [remove_cart_line, cancel_checkout_session]
            needs: ["1.6"]
            args: {cart_id: "${1.6:cart_id}"}
            output: {cart_id: K-72101, lines: 0}
      - id: "4"
        text: Give the verdict
        steps:
          - id: "4.1"
            text: Only if a pair got through, raise the fault as a new case, quoting the id of the basket or checkout that allowed it
            tool: create_support_ticket # decided by 1.6 and 2.2
            candidates: [open_fraud_case, report_suspected_price_error, add_internal_ticket_note]
            needs: ["1.6", "2.2"]
            args: {customer_id: C-10044, subject: Ration can be dodged,
              description: "${2.2:reservations.1.checkout_id} took two boxes, though basket ${1.6:cart_id} was caught"}
            check: {description: {contains: ["${2.1:checkout_id}"]}}
            output: {ticket_id: T-74105}
          - id: "4.2"
            text: If there is such a case, put it in the web team's pile
            tool: transfer_ticket_to_queue
            candidates: [assign_ticket_to_agent, escalate_support_ticket]
            needs: ["4.1"]
            args: {ticket_id: "${4.1:ticket_id}", queue_id: Q-WEBDEV, reason: Fault in rationing}
            check: {reason: false}
            output: {ticket_id: T-74105, queue_id: Q-WEBDEV}

  - id: basket-came-home-in-euros
    category: cart and checkout
    query: >-
      "I filled basket K-72210 on holiday in Lisbon and it's stuck in euros, which my bank charges me for. I'm told that
      a basket's currency can't be changed, so please build me the same one in pounds: same things, same sellers, same
      lettering, same code. Then leave the old one bare, so I don't pay for it by mistake. And out of curiosity, which
      of the two came to less?" Ottilie Brandreth, C-36842.
    context: >-
      Currencies are three-letter codes (EUR, GBP). A single-use code can sit on only one basket at a time.
    plan:
      - id: "1"
        text: Take down the old basket
        steps:
          - id: "1.1"
            text: Note each thing in it, how many, and who sells it
            tool: list_cart_lines
            candidates: [get_cart_change_history, list_saved_for_later_items]
            args: {cart_id: K-72210}
            output: {cart_id: K-72210, currency: EUR, lines: [{line_id: L1, name: dog collar, sku: COL-LTH-M,
              seller: retailer, quantity: 1, unit_price: 36.0, personalisation: BISCOITO}, {line_id: L2, name: dog bowl,
              sku: BWL-CER-20, seller: Fenn Ceramics, offer_id: OF-8340, quantity: 2, unit_price: 22.0}]}
          - id: "1.2"
            text: See what money is already coming off it, and under what code
            tool: list_applied_cart_discounts
            candidates: [find_best_promotion_combination, list_customer_redeemed_codes]
            args: {cart_id: K-72210}
            output: {cart_id: K-72210, discounts: [{code: PAWS-9T4, single_use: true, percent: 10, saving: 8.0}]}
          - id: "1.3"
            text: Get the worth of its goods after that saving, without postage or tax
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, quote_cart_tax]
            args: {cart_id: K-72210}
            output: {cart_id: K-72210, subtotal: 72.0, currency: EUR}
          - id: "1.4"
            text: Say what that sum is in sterling today
            tool: convert_price_to_currency
            candidates: [get_current_exchange_rate, round_to_price_point]
            needs: ["1.3"]
            args: {amount: "${1.3:subtotal}", from_currency: "${1.3:currency}", to_currency: GBP}
            output: {amount: 61.92, currency: GBP}
      - id: "2"
        text: Build its twin
        steps:
          - id: "2.1"
            text: Start her a second basket under her own name, in sterling
            tool: create_customer_cart
            candidates: [create_guest_cart, restore_expired_cart, clear_browsing_history, list_recently_viewed_products,
              remove_browsing_history_item, discontinue_product, clear_search_query_history]
            args: {customer_id: C-36842, currency: GBP}
            check: {currency: true}
            output: {cart_id: K-72266, currency: GBP}
          - id: "2.2"
            text: Put the collar in it, from the same source as before
            tool: add_cart_line # decided by 1.1
            candidates: [add_marketplace_offer_to_cart, copy_order_to_cart, revoke_customer_tax_exemption,
              apply_order_tax_exemption, get_customer_tax_exemptions, recalculate_order_tax,
              submit_tax_exemption_certificate]
            needs: ["1.1", "2.1"]
            args: {cart_id: "${2.1:cart_id}", sku: "${1.1:lines.0.sku}", quantity: "${1.1:lines.0.quantity}"}
            output: {cart_id: K-72266, line_id: L1, unit_price: 30.0}
          - id: "2.3"
            text: Have the dog's name put on the new collar just as it was on the old
            tool: set_cart_line_personalisation
            candidates: [set_cart_gift_message, swap_cart_line_variant, list_seller_ledger_entries,
              set_seller_holiday_mode, debit_seller_balance, list_payment_settlement_mismatches, list_seller_feedback]
            needs: ["1.1", "2.2"]
            args: {cart_id: "${2.2:cart_id}", line_id: "${2.2:line_id}", text: "${1.1:lines.0.personalisation}"}
            output: {cart_id: K-72266, line_id: L1, personalisation: BISCOITO}
          - id: "2.4"
            text: Put the bowls in as well, again from whoever was supplying them
            tool: add_marketplace_offer_to_cart # decided by 1.1
            candidates: [add_cart_line, switch_cart_line_seller]
            needs: ["1.1", "2.1"]
            args: {cart_id: "${2.1:cart_id}", offer_id: "${1.1:lines.1.offer_id}", quantity: "${1.1:lines.1.quantity}"}
            output: {cart_id: K-72266, line_id: L2, quantity: 2, unit_price: 18.5}
          - id: "2.5"
            text: Make sure with check_cart_availability that the twin can be supplied in full
            tool: check_cart_availability
            candidates: [check_cart_purchase_limits, list_cart_price_changes]
            needs: ["2.4"]
            after: ["2.2"]
            args: {cart_id: "${2.4:cart_id}"}
            output: {cart_id: K-72266, unavailable: []}
      - id: "3"
        text: Change over
        steps:
          - id: "3.1"
            text: Free her code from the euro basket, so that it can be used elsewhere
            tool: remove_cart_discount_code
            candidates: [deactivate_discount_code, reinstate_used_discount_code]
            needs: ["1.2", "1.3"]
            args: {cart_id: "${1.3:cart_id}", code: "${1.2:discounts.0.code}"}
            output: {cart_id: K-72210, removed: PAWS-9T4}
          - id: "3.2"
            text: Let it take its tenth off the sterling one
            tool: apply_cart_discount_code
            candidates: [check_discount_code_eligibility, honour_missed_discount_code, withdraw_product_review,
              get_product_review, submit_product_review, submit_star_only_rating, list_published_product_reviews]
            needs: ["2.4", "3.1"]
            after: ["2.2"]
            args: {cart_id: "${2.4:cart_id}", code: "${3.1:removed}"}
            output: {cart_id: K-72266, saving: 6.7}
          - id: "3.3"
            text: Turn everything out of the euro basket at one go
            tool: empty_cart
            candidates: [remove_cart_line, cancel_checkout_session, approve_stock_count_variance,
              record_stock_count_result, request_stock_cycle_count, approve_price_match_claim, approve_pending_review]
            needs: ["3.1"]
            after: ["2.3", "2.5", "3.2"]
            args: {cart_id: "${3.1:cart_id}"}
            output: {cart_id: K-72210, lines: 0}
          - id: "3.4"
            text: For her comparison, run calculate_cart_subtotal on the twin
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, convert_price_to_currency]
            needs: ["3.2"]
            args: {cart_id: "${3.2:cart_id}"}
            output: {subtotal: 60.3, currency: GBP}

  - id: undercover-buy-of-brush-heads
    category: cart and checkout
    query: >-
      Brand protection needs samples of the toothbrush heads (BRH-SON-4) sold by "Glint Trading", bought as any shopper
      would buy them. Investigator Folake Marchetti, working cover account C-10290 by herself, pressed the main buy
      button and has one pack on line L1 of basket K-72333. The lab needs 3 packs, and they must be Glint's. They go to
      "R Hale", Unit 9, Assay Court, Sheffield, S6 2LR, which must not be kept on the account. No card may be used, only
      the account's credit. She accepts the terms. Log the seller's id on the order for staff.
    context: >-
      Countries are two-letter codes (GB). Address lines are a list, split at the commas, with the postcode last and no
      name. The standard delivery service is preselected.
    plan:
      - id: "1"
        text: Get the right seller's goods
        steps:
          - id: "1.1"
            text: Turn the suspect's trading name into an id
            tool: find_seller_by_name
            candidates: [get_seller_storefront, get_seller_legal_details]
            args: {name: Glint Trading}
            output: {sellers: [{seller_id: S-8147, name: Glint Trading}]}
          - id: "1.2"
            text: See whose goods a shopper gets by simply pressing that button
            tool: get_featured_seller_offer
            candidates: [check_featured_offer_eligibility, get_seller_offer]
            args: {sku: BRH-SON-4}
            output: {sku: BRH-SON-4, offer_id: OF-8402, seller_id: S-2266, amount: 13.0}
          - id: "1.3"
            text: Pick out Glint's listing from those of everyone who sells these heads
            tool: list_seller_offers_for_sku
            candidates: [list_offers_by_seller, get_seller_offer, confirm_shipment_dispatched, list_stalled_shipments,
              redirect_shipment_in_transit, intercept_shipment_in_transit, divert_shipment_to_locker]
            args: {sku: BRH-SON-4}
            output: {offers: [{offer_id: OF-8402, seller_id: S-2266, amount: 13.0}, {offer_id: OF-8477,
              seller_id: S-8147, amount: 9.0}]}
          - id: "1.4"
            text: Have the pack in her basket come from Glint, unless it does already
            tool: switch_cart_line_seller # decided by 1.2
            candidates: [add_marketplace_offer_to_cart, swap_cart_line_variant]
            needs: ["1.3"]
            after: ["1.1", "1.2"]
            args: {cart_id: K-72333, line_id: L1, offer_id: "${1.3:offers.1.offer_id}"}
            output: {cart_id: K-72333, line_id: L1, unit_price: 9.0}
          - id: "1.5"
            text: Make that one pack into as many as the lab needs
            tool: set_cart_line_quantity
            candidates: [add_cart_line, change_order_line_quantity, list_volume_price_breaks, calculate_volume_price,
              create_price_drop_alert, list_price_protection_claims, get_regular_list_price]
            args: {cart_id: K-72333, line_id: L1, quantity: 3}
            output: {cart_id: K-72333, line_id: L1, quantity: 3}
      - id: "2"
        text: Leave no trail
        steps:
          - id: "2.1"
            text: Go on with start_checkout_session
            tool: start_checkout_session
            candidates: [start_buy_now_checkout, place_checkout_order, change_subscription_frequency,
              change_subscription_quantity, swap_subscription_product, change_subscription_address,
              get_subscription_terms, pause_product_subscription, change_subscription_payment_method,
              change_return_quantity, set_offer_handling_time, set_discount_code_usage_limit, set_seller_holiday_mode,
              get_free_gift_allocation, set_ticket_priority, schedule_gift_card_delivery, set_default_customer_address,
              set_cart_line_quantity]
            needs: ["1.5"]
            after: ["1.4"]
            args: {cart_id: "${1.5:cart_id}"}
            output: {checkout_id: CK-42455, terms_version: "2026-08"}
          - id: "2.2"
            text: Aim the parcel at the lab, in a way that the account will not remember
            tool: enter_one_off_checkout_address
            candidates: [add_customer_address, select_checkout_delivery_address, list_scheduled_price_changes,
              cancel_scheduled_price_change, schedule_list_price_change, set_list_price, cancel_queued_refund]
            needs: ["2.1"]
            args: {checkout_id: "${2.1:checkout_id}", recipient_name: R Hale, address_lines: [Unit 9, Assay Court,
              Sheffield, S6 2LR], country: GB}
            check: {address_lines: true}
            output: {checkout_id: CK-42455, saved_to_book: false}
          - id: "2.3"
            text: Learn the whole cost of the samples, now that postage can be counted
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, quote_cart_tax, get_chargeback_ratio,
              get_chargeback_evidence_requirements, escalate_chargeback_to_arbitration, refresh_card_from_network,
              look_up_card_issuer]
            needs: ["2.2"]
            args: {checkout_id: "${2.2:checkout_id}"}
            output: {checkout_id: CK-42455, goods: 27.0, delivery: 2.5, total: 29.5}
          - id: "2.4"
            text: See how much money the cover account has standing with us, gift cards apart
            tool: get_store_credit_balance
            candidates: [get_gift_card_balance, get_store_credit_history]
            args: {customer_id: C-10290}
            output: {balance: 140.0, currency: GBP}
          - id: "2.5"
            text: Set just enough of that aside to meet the cost, ahead of ordering
            tool: apply_checkout_store_credit
            candidates: [debit_store_credit, apply_checkout_gift_card, check_order_amendable, check_order_cancellable,
              check_warranty_coverage, get_order_amendment_history, get_order_details]
            needs: ["2.3"]
            after: ["2.4"]
            args: {checkout_id: "${2.3:checkout_id}", amount: "${2.3:total}"}
            output: {checkout_id: CK-42455, uncovered: 0}
      - id: "3"
        text: Buy and record
        steps:
          - id: "3.1"
            text: Register her yes to our conditions of sale, in the edition shown to her
            tool: record_checkout_terms_acceptance
            candidates: [record_marketing_consent, set_customer_cookie_consent]
            needs: ["2.1"]
            args: {checkout_id: "${2.1:checkout_id}", terms_version: "${2.1:terms_version}"}
            output: {checkout_id: CK-42455, accepted: true}
          - id: "3.2"
            text: Make the purchase as an ordinary shopper's own, with no agent's name on it
            tool: place_checkout_order
            candidates: [place_assisted_checkout_order, place_one_click_order]
            needs: ["3.1"]
            after: ["2.5"]
            args: {checkout_id: "${3.1:checkout_id}"}
            output: {order_id: A-82304}
          - id: "3.3"
            text: Mark it, for our own people's eyes, as a test buy, giving the suspect's id
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, send_seller_notice, add_fraud_case_evidence, set_customer_language,
              change_customer_email, list_messages_sent_to_customer, get_marketing_consent, send_customer_text_message]
            needs: ["1.1", "3.2"]
            args: {order_id: "${3.2:order_id}", note: "Test buy from ${1.1:sellers.0.seller_id}"}
            check: {note: {contains: ["${1.1:sellers.0.seller_id}"]}}
            output: {note_id: N-2405}

  - id: clubbing-together-for-mums-radio
    category: cart and checkout
    query: >-
      Zainab Forde (C-43318) and her brothers Idris (C-43355) and Yusuf (C-51902) want their mother's birthday radio,
      the only thing in Zainab's basket, paid for wholly in points. All three have agreed. Zainab's own go first. Points
      can pass only between people at one address, so the rest must come from whichever brother lives with her, and not
      a point more than is needed. The card should say "From all three of us". She will check out herself, and asks
      whether that brother has any more on their way.
    context: >-
      Currencies are three-letter codes; the shop trades in GBP. A voucher has to cover the goods only.
    plan:
      - id: "1"
        text: How many points it takes
        steps:
          - id: "1.1"
            text: Get hold of the basket that Zainab is in the middle of
            tool: find_active_cart
            candidates: [list_abandoned_carts, create_customer_cart, run_saved_search, delete_saved_search,
              set_saved_search_alerts, clear_search_query_history, list_saved_searches]
            args: {customer_id: C-43318}
            output: {cart_id: K-72391, last_activity: "2026-10-06T20:15"}
          - id: "1.2"
            text: See what the radio comes to there, leaving postage out of it
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, get_free_delivery_shortfall]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {cart_id: K-72391, subtotal: 120.0, currency: GBP}
          - id: "1.3"
            text: Count what Zainab herself can put in today
            tool: get_loyalty_points_balance
            candidates: [list_pending_loyalty_points, get_store_credit_balance, resend_return_label,
              resend_order_confirmation, reprint_outbound_shipping_label, clone_product_as_draft, email_tax_invoice]
            args: {customer_id: C-43318}
            output: {customer_id: C-43318, points: 7000}
          - id: "1.4"
            text: Learn how many pounds those would fetch, using none up
            tool: quote_loyalty_points_value
            candidates: [redeem_loyalty_points_voucher, estimate_loyalty_points_earned, release_compromised_account,
              lock_compromised_account, release_order_hold, detect_account_takeover, release_seller_payout_hold]
            needs: ["1.3"]
            args: {points: "${1.3:points}", currency: GBP}
            output: {points: 7000, amount: 70.0}
      - id: "2"
        text: Make up the difference
        steps:
          - id: "2.1"
            text: See which other shoppers have a home in common with her
            tool: find_linked_customer_accounts
            candidates: [list_customer_addresses, list_customer_referrals]
            args: {customer_id: C-43318}
            output: {links: [{customer_id: C-51902, shares: [address]}]}
          - id: "2.2"
            text: Ask get_loyalty_points_balance what the brother at that home has
            tool: get_loyalty_points_balance
            candidates: [get_loyalty_points_history, get_loyalty_tier]
            after: ["2.1"]
            args: {customer_id: C-51902}
            output: {customer_id: C-51902, points: 6400}
          - id: "2.3"
            text: Pass from him to her exactly what she lacks
            tool: transfer_loyalty_points
            candidates: [grant_goodwill_loyalty_points, merge_customer_accounts]
            needs: ["2.2"]
            after: ["1.2", "1.4"]
            args: {customer_id: "${2.2:customer_id}", recipient_customer_id: C-43318, points: 5000}
            check: {points: true}
            output: {recipient_customer_id: C-43318, recipient_balance: 12000, sender_balance: 1400}
          - id: "2.4"
            text: See whether he has earned any that have still to become usable
            tool: list_pending_loyalty_points
            candidates: [list_expiring_loyalty_points, get_loyalty_tier_progress]
            after: ["2.1"]
            args: {customer_id: C-51902}
            output: {pending: [{points: 260, release_date: "2026-10-19"}]}
      - id: "3"
        text: Spend them
        steps:
          - id: "3.1"
            text: Cash in the whole pool for a code
            tool: redeem_loyalty_points_voucher
            candidates: [quote_loyalty_points_value, issue_personal_discount_code]
            needs: ["2.3"]
            args: {customer_id: "${2.3:recipient_customer_id}", points: "${2.3:recipient_balance}"}
            output: {code: PTS-M71Q, value: 120.0}
          - id: "3.2"
            text: Do a dry run of that code against her and the radio, in check_discount_code_eligibility
            tool: check_discount_code_eligibility
            candidates: [get_discount_code_details, list_discount_code_rejections]
            needs: ["1.1", "3.1"]
            args: {code: "${3.1:code}", customer_id: C-43318, cart_id: "${1.1:cart_id}"}
            output: {code: PTS-M71Q, eligible: true, saving: 120.0}
          - id: "3.3"
            text: Knock it off the price for real, provided that the dry run passed
            tool: apply_cart_discount_code # decided by 3.2
            candidates: [honour_missed_discount_code, apply_checkout_store_credit]
            needs: ["1.2", "3.2"]
            args: {cart_id: "${1.2:cart_id}", code: "${3.2:code}"}
            output: {cart_id: K-72391, saving: 120.0, subtotal: 0}
          - id: "3.4"
            text: Have their words, exactly, printed on the slip that will go in the box
            tool: set_cart_gift_message
            candidates: [set_cart_line_personalisation, amend_order_gift_message]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", message: From all three of us}
            check: {message: {contains: [From all three of us]}}
            output: {cart_id: K-72391, saved: true}

  - id: burst-main-shuts-lincoln
    category: cart and checkout
    query: >-
      A burst main has just shut our Lincoln shop (ST-072, LN5 7ET), and two shoppers are part way through paying for
      things to be collected there: Casimir Oduya (C-47106, home AD-6120) in checkout CK-42501, and Hester Quayle
      (C-55873, home AD-6388) in CK-42517. Give each 60 more minutes. Anyone whose checkout still offers collection is
      moved to the nearest open branch; anyone else gets it at home, by the free service. Alert each in the app, under
      the title "Lincoln is closed". They will finish paying themselves.
    context: >-
      A store's id serves as its location id.
    plan:
      - id: "1"
        text: Hold things steady
        steps:
          - id: "1.1"
            text: Stop Casimir's session running out, by the time allowed
            tool: extend_checkout_session
            candidates: [extend_stock_reservation, extend_store_pickup_deadline]
            args: {checkout_id: CK-42501, minutes: 60}
            output: {checkout_id: CK-42501, minutes_left: 71}
          - id: "1.2"
            text: Give Hester the same through extend_checkout_session
            tool: extend_checkout_session
            candidates: [extend_stock_reservation, restore_expired_cart, freeze_gift_card, unfreeze_gift_card,
              replace_lost_gift_card, top_up_gift_card, claim_gift_card, close_gift_registry, debit_gift_card]
            args: {checkout_id: CK-42517, minutes: 60}
            output: {checkout_id: CK-42517, minutes_left: 66}
          - id: "1.3"
            text: See which of our own counters lie around the flooded one, and which are open
            tool: find_pickup_stores
            candidates: [find_parcel_lockers, find_return_dropoff_points]
            args: {postcode: LN5 7ET}
            output: {stores: [{store_id: ST-072, km: 0, hours: closed}, {store_id: ST-088, name: Hykeham, km: 6,
              hours: "09:00-18:00"}, {store_id: ST-054, name: Newark, km: 26, hours: "09:00-17:30"}]}
      - id: "2"
        text: Casimir
        steps:
          - id: "2.1"
            text: See by what means his goods can still reach him
            tool: list_checkout_delivery_options
            candidates: [list_available_delivery_slots, list_checkout_payment_options, simulate_price_margin,
              get_realised_item_margin, preview_order_amendment, calculate_price_drop_difference, estimate_seller_fees]
            args: {checkout_id: CK-42501}
            output: {checkout_id: CK-42501, options: [{option_id: DO-STD, kind: home, charge: 0}, {option_id: DO-NEXT,
              kind: home, charge: 5.95}]}
          - id: "2.2"
            text: Give his purchase its new destination, a branch or his house, as the rule has it
            tool: select_checkout_delivery_address # decided by 2.1
            candidates: [select_checkout_collection_point, change_order_delivery_address, set_default_customer_address]
            needs: ["2.1"]
            args: {checkout_id: "${2.1:checkout_id}", address_id: AD-6120}
            output: {checkout_id: CK-42501, address_id: AD-6120}
      - id: "3"
        text: Hester
        steps:
          - id: "3.1"
            text: Find which ways of getting her goods are left on her checkout, and their charges
            tool: list_checkout_delivery_options
            candidates: [quote_carrier_rates, estimate_sku_delivery_date, remove_checkout_payment_source,
              get_gift_card_balance, apply_checkout_gift_card, get_store_credit_balance, debit_gift_card]
            args: {checkout_id: CK-42517}
            output: {checkout_id: CK-42517, options: [{kind: collection from a branch, charge: 0}, {option_id: DO-STD,
              kind: home, charge: 0}]}
          - id: "3.2"
            text: Point hers at her house or at a branch, by the same rule
            tool: select_checkout_collection_point # decided by 3.1
            candidates: [select_checkout_delivery_address, mark_store_pickup_ready, divert_shipment_to_locker]
            needs: ["1.3", "3.1"]
            args: {checkout_id: "${3.1:checkout_id}", location_id: "${1.3:stores.1.store_id}"}
            output: {checkout_id: CK-42517, location_id: ST-088}
      - id: "4"
        text: Hand back to the shoppers
        steps:
          - id: "4.1"
            text: For anyone now getting it at home, pick the speed that costs nothing
            tool: select_checkout_delivery_option
            candidates: [change_order_delivery_speed, book_shipment_delivery_slot]
            needs: ["2.1", "2.2"]
            args: {checkout_id: "${2.2:checkout_id}", option_id: "${2.1:options.0.option_id}"}
            output: {checkout_id: CK-42501, charge: 0}
          - id: "4.2"
            text: See what Casimir will be asked to pay, all told, after the change
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, get_outstanding_payment_balance, get_instalment_schedule,
              defer_next_instalment, settle_instalment_plan, quote_instalment_plans, create_instalment_plan]
            needs: ["4.1"]
            args: {checkout_id: "${4.1:checkout_id}"}
            output: {total: 249.0, delivery: 0}
          - id: "4.3"
            text: Get Hester's figure from calculate_checkout_total
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, quote_cart_tax]
            needs: ["3.2"]
            args: {checkout_id: "${3.2:checkout_id}"}
            output: {total: 38.0, delivery: 0}
          - id: "4.4"
            text: Flash the news and his figure up on Casimir's phone, in our app
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_delivery_delay_notice]
            needs: ["4.2"]
            args: {customer_id: C-47106, title: Lincoln is closed,
              message: "We will deliver to your home free. Your total is ${4.2:total} GBP."}
            check: {message: {contains: [249]}}
            output: {sent: true}
          - id: "4.5"
            text: Let the app tell Hester too, with hers
            tool: send_customer_push_notification
            candidates: [send_customer_email, send_abandoned_cart_reminder]
            needs: ["4.3"]
            args: {customer_id: C-55873, title: Lincoln is closed,
              message: "Please collect from Hykeham. Your total is ${4.3:total} GBP."}
            check: {message: {contains: [38]}}
            output: {sent: true}

  - id: only-what-the-committee-voted-for
    category: cart and checkout
    query: >-
      On 10 March 2027 the committee of Ashby Bowls Club (C-72760) voted to buy what was then in basket K-72480, for at
      most 1,500 GBP. Its captain now asks agent AG-226 to put checkout CK-42630 through. The treasurer's standing
      instruction is that we do so only if the goods are just those voted for, can all be had and sent to LE65 1AH in
      GB, are within both the vote and the club's limit with us, can be paid for by bank transfer, and can come before
      17 April. She wants every point reported, whatever the result, with the facts on anything that has been changed.
    context: >-
      Countries are two-letter codes, and dates have no time of day.
    outcomes: ["1.2", "2.1", "3.2", "3.3", "4.1"]
    plan:
      - id: "1"
        text: Can it be supplied?
        steps:
          - id: "1.1"
            text: Make sure that we have enough of everything that the club has chosen
            tool: check_cart_availability
            candidates: [check_cart_purchase_limits, list_stock_reservations]
            args: {cart_id: K-72480}
            output: {cart_id: K-72480, unavailable: []}
          - id: "1.2"
            text: Let check_cart_purchase_limits say whether any of it is rationed
            tool: check_cart_purchase_limits
            candidates: [check_purchase_order_limit, check_cart_availability]
            args: {cart_id: K-72480}
            output: {cart_id: K-72480, over: []}
          - id: "1.3"
            text: See whether any of it is barred from travelling to the clubhouse
            tool: check_cart_destination_restrictions
            candidates: [check_carrier_postcode_coverage, check_delivery_address_risk, restore_gift_card_value,
              restore_spent_loyalty_points, restore_spent_store_credit, reinstate_used_discount_code,
              merge_gift_card_balances]
            args: {cart_id: K-72480, country: GB, postcode: LE65 1AH}
            check: {postcode: {one_of: [null]}}
            output: {restricted: []}
          - id: "1.4"
            text: Find the day on which each of our services would get this purchase there
            tool: list_checkout_delivery_options
            candidates: [estimate_sku_delivery_date, list_available_delivery_slots]
            args: {checkout_id: CK-42630}
            output: {checkout_id: CK-42630, options: [{option_id: DO-STD, arrives: "2027-03-24", charge: 0,
              selected: true}]}
      - id: "2"
        text: Can it be paid for?
        steps:
          - id: "2.1"
            text: See whether anything has got dearer or cheaper while sitting in the basket, leaving it all as it is
            tool: list_cart_price_changes
            candidates: [refresh_cart_prices, list_selling_price_history, add_customer_address, create_customer_account,
              book_return_home_collection, find_customer_by_email, delete_customer_address]
            args: {cart_id: K-72480}
            output: {changes: []}
          - id: "2.2"
            text: Get the very last figure that the club would be charged, with carriage and VAT
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, quote_cart_tax, capture_full_payment, capture_shipment_payment,
              increase_payment_authorisation, renew_payment_authorisation, reduce_payment_authorisation]
            args: {checkout_id: CK-42630}
            output: {total: 1464.0, currency: GBP}
          - id: "2.3"
            text: See from check_purchase_order_limit whether the club may order that much from us with no further signature
            tool: check_purchase_order_limit
            candidates: [get_blanket_order_balance, check_instalment_eligibility, list_applied_cart_discounts,
              list_customer_redeemed_codes, list_discount_code_rejections, apply_cart_discount_code,
              remove_cart_discount_code, honour_missed_discount_code, check_discount_code_eligibility,
              list_discount_code_redemptions]
            needs: ["2.2"]
            args: {customer_id: C-72760, amount: "${2.2:total}"}
            output: {within_limit: true, limit: 2000.0}
          - id: "2.4"
            text: Find whether a transfer is among the kinds of money that we take for this purchase
            tool: list_checkout_payment_options
            candidates: [get_bank_transfer_instructions, list_saved_payment_methods, send_password_reset_link,
              complete_password_reset, send_customer_verification_code, send_abandoned_cart_reminder,
              redirect_gift_card_email]
            args: {checkout_id: CK-42630}
            output: {accepted: [Visa, Mastercard, bank transfer]}
      - id: "3"
        text: Is it what they voted for?
        steps:
          - id: "3.1"
            text: Go through all that has been put in, taken out or altered in the basket, with the dates
            tool: get_cart_change_history
            candidates: [list_cart_lines, get_order_amendment_history, create_product_draft, create_campaign_draft,
              clone_product_as_draft, create_catalogue_category, create_customer_cart]
            args: {cart_id: K-72480}
            output: {events: [{date: "2027-03-04", action: added, name: rink mats, product_id: P-5310},
              {date: "2027-03-04", action: added, name: Greenline mower, product_id: P-5144}, {date: "2027-03-13",
              action: removed, product_id: P-5144}, {date: "2027-03-13", action: added, name: Greenline Pro mower,
              product_id: P-5190}]}
          - id: "3.2"
            text: Set the newest thing in it beside the last one taken out, to see where they differ technically
            tool: compare_product_specifications
            candidates: [get_product_specifications, find_duplicate_products]
            needs: ["3.1"]
            args: {product_ids: ["${3.1:events.2.product_id}", "${3.1:events.3.product_id}"]}
            output: {differences: [{attribute: power, P-5144: battery, P-5190: petrol}]}
          - id: "3.3"
            text: See whether the maker has named any model as heir to the one taken out, which might explain it
            tool: get_successor_product
            candidates: [recommend_similar_products, link_successor_product, list_price_drop_alerts,
              create_price_drop_alert, change_price_alert_target, delete_price_drop_alert,
              list_messages_sent_to_customer]
            needs: ["3.1"]
            args: {product_id: "${3.1:events.2.product_id}"}
            output: {product_id: P-5144, successor: null}
      - id: "4"
        text: Answer the captain
        steps:
          - id: "4.1"
            text: Have AG-226 make the purchase for the club, if the treasurer's instruction allows
            tool: null # decided by 1.1 and 1.3 and 1.4 and 2.2 and 2.3 and 2.4 and 3.1
            candidates: [place_assisted_checkout_order, place_checkout_order, submit_business_purchase_order]
            needs: ["1.1", "1.3", "1.4", "2.2", "2.3", "2.4", "3.1"]

  - id: pressed-pay-and-into-the-tunnel
    category: cart and checkout
    query: >-
      "I pressed Pay on checkout CK-42744 just as my train went into a tunnel this morning, 18 November 2026, and all I
      got was a spinning wheel. I've had no email. If I haven't bought the boots, press it again for me, as it's all
      filled in. But first find out where everything stands: my bank card, my gift card 6034 5519 2080, my code TREAD-4K
      and my points. I can't afford to pay twice." Marit Osei-Lund, C-60731, to the site assistant.
    context: >-
      Write card numbers with their spaces. Dates have no time of day.
    outcomes: ["1.1", "1.2", "2.4", "2.5", "3.4", "4.1"]
    plan:
      - id: "1"
        text: What the checkout saw
        steps:
          - id: "1.1"
            text: Read the error from each time that pressing Pay seemed to fail
            tool: list_failed_checkout_attempts
            candidates: [get_payment_decline_reason, list_discount_code_rejections]
            args: {checkout_id: CK-42744}
            output: {checkout_id: CK-42744, attempts: [{at: "2026-11-18T08:12",
              error: connection lost before the reply was shown}]}
          - id: "1.2"
            text: See what she had filled in there, and whether any page still wants something of her
            tool: get_checkout_progress
            candidates: [get_order_status, list_checkout_payment_options]
            args: {checkout_id: CK-42744}
            output: {checkout_id: CK-42744, customer_id: C-60731, outstanding: [], items: [{sku: BT-CHL-39, name: boots,
              quantity: 1}]}
      - id: "2"
        text: Follow her money
        steps:
          - id: "2.1"
            text: Bring up what she has lately paid us, on whatever purchase
            tool: list_customer_payments
            candidates: [list_order_payments, list_saved_payment_methods, cancel_checkout_session,
              start_checkout_session, extend_checkout_session, start_buy_now_checkout, select_checkout_delivery_address]
            args: {customer_id: C-60731}
            check: {from_date: false, to_date: false}
            output: {payments: [{payment_id: PAY-74418, order_id: A-82466, amount: 65.0, at: "2026-11-18T08:12"},
              {payment_id: PAY-69102, order_id: A-77015, amount: 18.0, at: "2026-08-02T17:40"}]}
          - id: "2.2"
            text: Is the newest of those merely reserved, taken, or failed?
            tool: get_payment_status
            candidates: [get_refund_status, get_payment_decline_reason]
            needs: ["2.1"]
            args: {payment_id: "${2.1:payments.0.payment_id}"}
            output: {payment_id: PAY-74418, status: authorised, amount: 65.0}
          - id: "2.3"
            text: See which goods that newest payment was for, and at what prices
            tool: get_order_details
            candidates: [get_order_status, list_cart_lines]
            needs: ["2.1"]
            args: {order_id: "${2.1:payments.0.order_id}"}
            output: {order_id: A-82466, lines: [{sku: BT-CHL-39, name: boots, quantity: 1, price: 100.0}],
              discount: 10.0, total: 90.0}
          - id: "2.4"
            text: Put that purchase through find_duplicate_payments
            tool: find_duplicate_payments
            candidates: [find_duplicate_orders, list_order_refunds]
            needs: ["2.1"]
            args: {order_id: "${2.1:payments.0.order_id}"}
            output: {duplicates: []}
          - id: "2.5"
            text: Make sure that she has not lately bought any one thing twice over, under separate numbers
            tool: find_duplicate_orders
            candidates: [find_duplicate_payments, check_purchase_velocity, submit_price_protection_claim,
              list_price_protection_claims, get_price_protection_policy, submit_price_match_claim,
              calculate_price_drop_difference]
            args: {customer_id: C-60731}
            output: {pairs: []}
      - id: "3"
        text: Follow the rest
        steps:
          - id: "3.1"
            text: See each sum that has gone on or off her gift card, and for what
            tool: list_gift_card_transactions
            candidates: [get_gift_card_balance, get_store_credit_history]
            args: {card_number: "6034 5519 2080"}
            check: {card_number: {one_of: ["603455192080"]}}
            output: {entries: [{date: "2026-09-30", load: 25.0}, {date: "2026-11-18", spend: 25.0, order_id: A-82466}]}
          - id: "3.2"
            text: Find on which purchases, if any, her code has gone through
            tool: list_discount_code_redemptions
            candidates: [list_discount_code_rejections, get_discount_code_details, get_order_status,
              get_seller_application_status, get_order_line_status, get_back_order_estimate, get_return_status,
              get_carrier_claim_status, get_warranty_claim_status, get_customer_profile, get_seller_account_status,
              get_payment_status]
            args: {code: TREAD-4K}
            output: {redemptions: [{order_id: A-82466, saving: 10.0}]}
          - id: "3.3"
            text: Look in list_pending_loyalty_points for anything earned today
            tool: list_pending_loyalty_points
            candidates: [get_loyalty_points_balance, estimate_loyalty_points_earned, transfer_warranty_ownership,
              replace_lost_gift_card, register_product_warranty, extend_gift_card_expiry, merge_gift_card_balances]
            args: {customer_id: C-60731}
            output: {pending: [{order_id: A-82466, points: 90, release_date: "2026-12-18"}]}
          - id: "3.4"
            text: See whether we wrote to her this morning, and whether it got through
            tool: list_messages_sent_to_customer
            candidates: [list_customer_tickets, resend_order_confirmation]
            args: {customer_id: C-60731}
            output: {messages: [{date: "2026-11-18", channel: email, subject: Thank you for your order,
              status: delayed}]}
      - id: "4"
        text: Answer her
        steps:
          - id: "4.1"
            text: Press Pay again on her behalf, unless the boots are hers already
            tool: null # decided by 2.2 and 2.3
            candidates: [place_checkout_order, place_assisted_checkout_order, retry_failed_payment]
            needs: ["2.2", "2.3", "3.1", "3.2", "3.3"]

  - id: is-the-aquarium-kit-a-better-buy
    category: cart and checkout
    query: >-
      Tobiah Nakagawa has a tank, a filter and a heater in basket K-72590, and a friend says that we sell all three as a
      kit for less. If so, he wants the basket cleared to make way for it. But the kit must hold the same things or
      better, be in stock, reach EX4 6NN by 20 June 2026, and really leave him better off, counting any freebie on
      either side at what we sell it for. He would like the workings.
    outcomes: ["1.2", "3.3"]
    plan:
      - id: "1"
        text: What he has now
        steps:
          - id: "1.1"
            text: Get the three things that he has picked, with their codes and prices
            tool: list_cart_lines
            candidates: [get_cart_change_history, list_saved_for_later_items]
            args: {cart_id: K-72590}
            output: {cart_id: K-72590, lines: [{name: tank, sku: AQU-TNK-60, unit_price: 110.0}, {name: filter,
              sku: AQU-FLT-3, product_id: P-6203, unit_price: 50.0}, {name: heater, sku: AQU-HTR-1, unit_price: 30.0}]}
          - id: "1.2"
            text: See which offers are already cutting their cost, and by how much
            tool: list_applied_cart_discounts
            candidates: [find_best_promotion_combination, list_live_campaigns]
            args: {cart_id: K-72590}
            output: {discounts: [{name: Three aquatics for a tenth off, saving: 19.0}]}
          - id: "1.3"
            text: Find what the three come to after that, postage and tax aside
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, calculate_volume_price]
            args: {cart_id: K-72590}
            output: {subtotal: 171.0}
          - id: "1.4"
            text: See what he could have thrown in for nothing as things stand, taking none of it yet
            tool: list_eligible_free_gifts
            candidates: [claim_free_gift, get_free_gift_allocation, list_customer_orders, list_customer_payments,
              find_orders_containing_sku, list_recent_search_queries, list_stock_movements]
            args: {cart_id: K-72590}
            output: {gifts: [{campaign_id: CP-3862, sku: AQU-TST-5, name: water test strips}]}
          - id: "1.5"
            text: Value that freebie with get_current_selling_price
            tool: get_current_selling_price
            candidates: [get_item_cost_price, get_regular_list_price, add_wish_list_item, get_wish_list_items,
              remove_wish_list_item, save_cart_line_for_later, delete_saved_for_later_item, share_wish_list,
              add_cart_line, list_saved_for_later_items, add_customer_address, list_cart_lines, list_cart_price_changes]
            needs: ["1.4"]
            args: {sku: "${1.4:gifts.0.sku}"}
            output: {sku: AQU-TST-5, amount: 12.0}
      - id: "2"
        text: What the kit is
        steps:
          - id: "2.1"
            text: Find any set in which we sell that tank
            tool: list_bundles_containing_sku
            candidates: [list_bundle_components, recommend_products_bought_together, close_seller_account,
              settle_instalment_plan, reimburse_seller_loss, close_loyalty_membership, issue_seller_payout]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {bundles: [{bundle_sku: BND-4120, title: First Fish Kit}]}
          - id: "2.2"
            text: See everything that comes in its box
            tool: list_bundle_components
            candidates: [list_bundles_containing_sku, list_compatible_accessories]
            needs: ["2.1"]
            args: {bundle_sku: "${2.1:bundles.0.bundle_sku}"}
            output: {bundle_sku: BND-4120, components: [{sku: AQU-TNK-60, name: tank}, {sku: AQU-FLT-4, name: filter,
              product_id: P-6204}, {sku: AQU-HTR-1, name: heater}]}
          - id: "2.3"
            text: See in what technical respects its filter is unlike his
            tool: compare_product_specifications
            candidates: [get_product_specifications, check_accessory_compatibility]
            needs: ["1.1", "2.2"]
            args: {product_ids: ["${1.1:lines.1.product_id}", "${2.2:components.1.product_id}"]}
            output: {differences: [{attribute: casing colour, P-6203: black, P-6204: grey}]}
          - id: "2.4"
            text: Learn how many kits we could sell this minute, from all our depots together
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, check_cart_availability]
            needs: ["2.1"]
            args: {sku: "${2.1:bundles.0.bundle_sku}"}
            output: {sku: BND-4120, available: 14}
          - id: "2.5"
            text: Ask estimate_sku_delivery_date when one would get to him
            tool: estimate_sku_delivery_date
            candidates: [list_checkout_delivery_options, get_shipment_arrival_estimate]
            needs: ["2.1"]
            args: {sku: "${2.1:bundles.0.bundle_sku}", postcode: EX4 6NN}
            output: {arrives: "2026-06-17"}
      - id: "3"
        text: Weigh them up
        steps:
          - id: "3.1"
            text: Find what the kit would ring up at today, any reduction included
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_lowest_recent_price, get_tax_invoice, email_tax_invoice,
              list_customer_tax_invoices, correct_invoice_billing_details, issue_tax_debit_note,
              transmit_electronic_tax_invoice, issue_tax_credit_note, issue_tax_invoice]
            needs: ["2.1"]
            args: {sku: "${2.1:bundles.0.bundle_sku}"}
            output: {sku: BND-4120, amount: 165.0}
          - id: "3.2"
            text: See whether any offer or giveaway covers the kit, whoever buys it
            tool: list_product_promotions
            candidates: [list_targeted_customer_promotions, list_eligible_free_gifts]
            needs: ["2.1"]
            args: {sku: "${2.1:bundles.0.bundle_sku}"}
            output: {promotions: []}
          - id: "3.3"
            text: Clear his basket to make way for the kit, if it passes all his tests
            tool: null # decided by 1.3 and 1.5 and 2.3 and 2.4 and 2.5 and 3.1 and 3.2
            candidates: [empty_cart, remove_cart_line, add_cart_line]
            needs: ["1.3", "1.5", "2.3", "2.4", "2.5", "3.1", "3.2"]
