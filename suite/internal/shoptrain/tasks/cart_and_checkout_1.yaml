tasks:
  - id: pottery-class-list-with-a-bad-row
    category: cart and checkout
    query: >-
      Wendeline Okoro runs evening classes at Kiln Yard Studios (C-61204) and has uploaded next term's supplies as file
      F-20881. She has no basket open. Load the list; where a row names something we have stopped making, she will take
      the same number of whatever replaced it. She would go up to the next bulk price on the clay if that means five
      more bags or fewer. She will pay herself, but wants to know the cost of the goods and whether her director must
      sign for it.
    context: >-
      The shop trades in GBP, and currencies are three-letter codes.
    plan:
      - id: "1"
        text: Load the list
        steps:
          - id: "1.1"
            text: Give the studio's account a fresh, bare basket
            tool: create_customer_cart
            candidates: [create_guest_cart, find_active_cart, empty_cart]
            args: {customer_id: C-61204, currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {cart_id: K-70311}
          - id: "1.2"
            text: Pour her file into it and see what does not go in
            tool: import_cart_from_spreadsheet
            candidates: [import_seller_offer_feed, copy_order_to_cart, draft_business_purchase_order, get_fraud_case,
              add_fraud_case_evidence, open_fraud_case, refer_fraud_case_to_police, close_fraud_case]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", file_id: F-20881}
            output: {cart_id: K-70311, added: [{line_id: L1, sku: CLY-STN-12, name: stoneware clay, quantity: 17},
              {line_id: L2, sku: GLZ-CEL-1, name: celadon glaze, quantity: 4}], failed: [{product_id: P-4471,
              name: banding wheel, quantity: 3, error: discontinued}]}
      - id: "2"
        text: Mend the row that failed
        steps:
          - id: "2.1"
            text: Find what the maker brought out to take the rejected item's place
            tool: get_successor_product
            candidates: [recommend_similar_products, link_successor_product, get_device_fingerprint,
              revoke_customer_session, list_active_customer_sessions, create_guest_cart, get_payment_status]
            needs: ["1.2"]
            args: {product_id: "${1.2:failed.0.product_id}"}
            output: {product_id: P-5902, title: Banding wheel Mk II, sku: WHL-BND-2}
          - id: "2.2"
            text: Put that in, as many as the row asked for
            tool: add_cart_line
            candidates: [add_order_line, swap_cart_line_variant]
            needs: ["1.2", "2.1"]
            args: {cart_id: "${1.2:cart_id}", sku: "${2.1:sku}", quantity: "${1.2:failed.0.quantity}"}
            output: {cart_id: K-70311, line_id: L3, quantity: 3, unit_price: 28.0}
      - id: "3"
        text: See to the clay
        steps:
          - id: "3.1"
            text: Run list_volume_price_breaks on the clay
            tool: list_volume_price_breaks
            candidates: [calculate_volume_price, get_contract_price]
            needs: ["1.2"]
            args: {sku: "${1.2:added.0.sku}"}
            output: {sku: CLY-STN-12, breaks: [{min_quantity: 1, amount: 14.0}, {min_quantity: 20, amount: 11.5}]}
          - id: "3.2"
            text: Raise the number of bags to the next threshold, only if it is within her five
            tool: set_cart_line_quantity # decided by 3.1
            candidates: [change_order_line_quantity, set_volume_price_break, request_bulk_price_quote]
            needs: ["1.2", "3.1"]
            args: {cart_id: "${1.2:cart_id}", line_id: "${1.2:added.0.line_id}",
              quantity: "${3.1:breaks.1.min_quantity}"}
            output: {cart_id: K-70311, line_id: L1, quantity: 20, unit_price: 11.5}
      - id: "4"
        text: Cost it
        steps:
          - id: "4.1"
            text: Tot up the merchandise alone, before carriage and VAT
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, quote_cart_tax]
            needs: ["3.2"]
            after: ["2.2"]
            args: {cart_id: "${3.2:cart_id}"}
            output: {subtotal: 378.0, currency: GBP}
          - id: "4.2"
            text: Learn whether she may spend that much on her own authority
            tool: check_purchase_order_limit
            candidates: [check_cart_purchase_limits, get_purchase_order_approval_status]
            needs: ["4.1"]
            args: {customer_id: C-61204, amount: "${4.1:subtotal}"}
            output: {within_limit: true, limit: 500.0}

  - id: toddler-got-hold-of-the-tablet
    category: cart and checkout
    query: >-
      "My two-year-old had the tablet for ten minutes this morning, 9 March 2026, and my basket is in ruins. Please put
      it back exactly as it stood last night, and make sure she hasn't actually bought anything. Oh, and stop the site
      pushing the thing she added at me." Priyanka Raut, customer C-52877.
    plan:
      - id: "1"
        text: Survey the damage
        steps:
          - id: "1.1"
            text: Locate the basket Priyanka has on the go
            tool: find_active_cart
            candidates: [list_abandoned_carts, create_customer_cart]
            args: {customer_id: C-52877}
            output: {cart_id: K-70458, last_activity: "2026-03-09T07:52"}
          - id: "1.2"
            text: Replay what was done to it this morning, tap by tap
            tool: get_cart_change_history
            candidates: [list_cart_lines, list_cart_price_changes, get_order_amendment_history]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", since: "2026-03-09"}
            check: {since: false}
            output: {cart_id: K-70458, events: [{action: added, line_id: L5, name: ride-on mower, product_id: P-8820},
              {action: quantity, line_id: L1, name: pillowcase, from: 2, to: 22}, {action: saved_for_later, line_id: L2,
              name: duvet}, {action: removed, line_id: L3, name: embroidered robe}]}
          - id: "1.3"
            text: Make sure, with list_customer_orders, that nothing was bought today
            tool: list_customer_orders
            candidates: [list_customer_payments, find_duplicate_orders, charge_saved_payment_method,
              list_saved_payment_methods, select_checkout_payment_method, switch_order_payment_method,
              remove_saved_payment_method, renew_payment_authorisation, set_default_payment_method,
              change_subscription_payment_method, place_one_click_order, remove_order_gift_wrap, capture_full_payment,
              increase_payment_authorisation, authorise_payment, refund_full_payment]
            args: {customer_id: C-52877, from_date: "2026-03-09"}
            check: {from_date: false}
            output: {orders: []}
      - id: "2"
        text: Reverse it, newest change first
        steps:
          - id: "2.1"
            text: Reverse the last deletion, so that the robe returns with its stitching intact
            tool: undo_cart_line_removal
            candidates: [add_cart_line, restore_expired_cart, move_saved_item_to_cart]
            needs: ["1.2"]
            args: {cart_id: "${1.2:cart_id}"}
            output: {cart_id: K-70458, line_id: L3, personalisation: PR}
          - id: "2.2"
            text: Look on her buy-another-time shelf for the duvet
            tool: list_saved_for_later_items
            candidates: [get_wish_list_items, list_saved_searches, get_customer_profile, get_seller_legal_details,
              list_customer_profile_changes, get_seller_account_status, change_customer_name, change_customer_phone,
              verify_customer_bank_account, detect_account_takeover, get_product_description,
              verify_seller_bank_account, get_brand_profile, create_customer_account, get_bank_transfer_instructions,
              get_order_status]
            args: {customer_id: C-52877}
            output: {items: [{saved_item_id: SV-311, name: duvet}, {saved_item_id: SV-204, name: bread bin}]}
          - id: "2.3"
            text: Return the duvet from there to her shopping
            tool: move_saved_item_to_cart
            candidates: [undo_cart_line_removal, add_cart_line, save_cart_line_for_later]
            needs: ["1.2", "2.2"]
            args: {cart_id: "${1.2:cart_id}", saved_item_id: "${2.2:items.0.saved_item_id}"}
            output: {cart_id: K-70458, line_id: L6}
          - id: "2.4"
            text: Bring the pillowcases down to what they were
            tool: set_cart_line_quantity
            candidates: [remove_cart_line, change_order_line_quantity]
            needs: ["1.2"]
            args: {cart_id: "${1.2:cart_id}", line_id: "${1.2:events.1.line_id}", quantity: "${1.2:events.1.from}"}
            output: {line_id: L1, quantity: 2}
          - id: "2.5"
            text: Throw out the child's own addition, keeping no trace of it for another day
            tool: remove_cart_line
            candidates: [save_cart_line_for_later, empty_cart, cancel_order_line]
            needs: ["1.2", "2.1"]
            args: {cart_id: "${2.1:cart_id}", line_id: "${1.2:events.0.line_id}"}
            output: {cart_id: K-70458, removed: L5}
      - id: "3"
        text: Quieten the site
        steps:
          - id: "3.1"
            text: See that this one machine is never proposed to her again
            tool: dismiss_product_recommendation
            candidates: [mute_recommendation_category, ignore_purchase_for_recommendations]
            needs: ["1.2"]
            args: {customer_id: C-52877, product_id: "${1.2:events.0.product_id}"}
            output: {dismissed: true}

  - id: where-did-the-points-go
    category: cart and checkout
    query: >-
      A member ringing from 07700 900731 is sure he had about 6,000 points in April 2026 and says most have vanished. It
      is now 12 June. The team leader wants the facts before anyone offers him anything: what he has, where the rest
      went, what it was worth, and what is about to arrive or lapse in the next 30 days. Change nothing.
    context: >-
      Currencies are three-letter codes; the shop trades in GBP.
    outcomes: ["2.1", "2.3", "3.3"]
    plan:
      - id: "1"
        text: Establish the position
        steps:
          - id: "1.1"
            text: Work out whose account goes with the caller's number
            tool: find_customer_by_phone
            candidates: [check_phone_number_risk, get_customer_profile]
            args: {phone: "07700 900731"}
            check: {phone: {one_of: ["07700900731"]}}
            output: {customers: [{customer_id: C-48113, name: Emeka Thorsby}]}
          - id: "1.2"
            text: See how many he could use this minute
            tool: get_loyalty_points_balance
            candidates: [get_store_credit_balance, list_pending_loyalty_points, get_loyalty_tier,
              get_shipment_packing_evidence, get_proof_of_delivery, correct_packaged_product_weight,
              confirm_shipment_packed, get_return_inspection_report]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}"}
            output: {points: 1450}
          - id: "1.3"
            text: Pull the record of points he has earned and spent since April
            tool: get_loyalty_points_history
            candidates: [get_store_credit_history, list_customer_redeemed_codes, preview_tax_invoice,
              list_customer_tax_invoices, draft_ticket_reply, void_tax_invoice, issue_tax_invoice,
              issue_consolidated_tax_invoice, preview_search_ranking_profile, issue_tax_credit_note, email_tax_invoice]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}", from_date: "2026-04-01"}
            check: {from_date: false}
            output: {opening: 5950, entries: [{date: "2026-05-03", type: voucher, points: 4500, code: PTS-8KD2}],
              closing: 1450}
      - id: "2"
        text: Follow the missing ones
        steps:
          - id: "2.1"
            text: Put a figure in pounds on the points that left
            tool: quote_loyalty_points_value
            candidates: [redeem_loyalty_points_voucher, convert_price_to_currency]
            needs: ["1.3"]
            args: {points: "${1.3:entries.0.points}", currency: GBP}
            output: {amount: 45.0}
          - id: "2.2"
            text: Find out whether any purchase has ever had that voucher on it
            tool: list_discount_code_redemptions
            candidates: [list_discount_code_rejections, check_discount_code_eligibility, lock_compromised_account,
              release_compromised_account, lock_pricing_exchange_rate, freeze_automatic_repricing,
              pause_product_subscription]
            needs: ["1.3"]
            args: {code: "${1.3:entries.0.code}"}
            output: {code: PTS-8KD2, redemptions: []}
          - id: "2.3"
            text: If it was spent, see how the saving was spread over that purchase; if not, see how long it stays good
            tool: get_discount_code_details # decided by 2.2
            candidates: [get_promotion_line_allocation, extend_discount_code_expiry, open_product_recall,
              notify_recall_customers, check_product_recall, get_product_safety_warnings, open_buyer_guarantee_claim]
            needs: ["2.2"]
            args: {code: "${2.2:code}"}
            output: {code: PTS-8KD2, value: 45.0, valid_until: "2026-11-03"}
      - id: "3"
        text: Look ahead
        steps:
          - id: "3.1"
            text: Use list_pending_loyalty_points for what is on its way
            tool: list_pending_loyalty_points
            candidates: [list_expiring_loyalty_points, estimate_loyalty_points_earned, get_store_credit_history,
              get_cart_change_history, grant_goodwill_store_credit, get_store_credit_balance, issue_return_store_credit,
              debit_store_credit, list_expiring_store_credit, restore_spent_store_credit, apply_checkout_store_credit,
              accept_return_in_store, revoke_store_credit_grant, reactivate_customer_account, get_wish_list_items,
              get_store_shelf_stock, merge_customer_accounts, save_customer_search]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}"}
            output: {pending: [{points: 320, release_date: "2026-06-20"}]}
          - id: "3.2"
            text: See which he stands to lose over the 30 days
            tool: list_expiring_loyalty_points
            candidates: [list_expiring_store_credit, list_pending_loyalty_points, get_manufacturer_recommended_price,
              get_packaged_product_dimensions, set_list_price, get_item_price_floor, get_contract_price,
              get_regular_list_price]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}", within_days: 30}
            output: {expiring: [{points: 200, expires_on: "2026-06-30"}]}
          - id: "3.3"
            text: From those figures, reckon what he will hold in 30 days if he spends none
            tool: null
            candidates: [get_loyalty_tier_progress, estimate_loyalty_points_earned]
            needs: ["1.2", "3.1", "3.2"]

  - id: twins-at-two-universities
    category: cart and checkout
    query: >-
      Dilys Vaughan-Amadi (C-39920) is with agent AG-204 and wants the two rice cookers in basket K-70592 sent to her
      twins: the red to Carys in Leeds, who is in her address book, and the white to Tomos, who is not yet (Flat 6, 21
      Cowgate, Dundee, DD1 2JJ). The bill goes to her own home. Use the cheapest delivery and her card PM-7714. She has
      heard and agreed to the current terms, and asks AG-204 to put it through.
    context: >-
      Countries are two-letter codes (GB). Address lines are a list, split at the commas, without the postcode or a
      name.
    plan:
      - id: "1"
        text: Gather the pieces
        steps:
          - id: "1.1"
            text: See what is in the basket, to tell red from white
            tool: list_cart_lines
            candidates: [get_order_details, check_cart_availability]
            args: {cart_id: K-70592}
            output: {cart_id: K-70592, lines: [{line_id: L1, name: "rice cooker, red", quantity: 1, unit_price: 34.0},
              {line_id: L2, name: "rice cooker, white", quantity: 1, unit_price: 34.0}]}
          - id: "1.2"
            text: Bring up the places she already has on file
            tool: list_customer_addresses
            candidates: [get_customer_profile, list_customer_profile_changes, list_product_spare_parts,
              find_product_by_part_number, list_bundle_components, list_bundles_containing_sku,
              create_missing_part_order]
            args: {customer_id: C-39920}
            output: {addresses: [{address_id: AD-1180, label: home, town: Brecon}, {address_id: AD-2294, label: Carys,
              town: Leeds}]}
          - id: "1.3"
            text: Put Tomos's flat on file beside them
            tool: add_customer_address
            candidates: [enter_one_off_checkout_address, edit_customer_address]
            args: {customer_id: C-39920, address_lines: [Flat 6, 21 Cowgate, Dundee], postcode: DD1 2JJ, country: GB}
            check: {address_lines: true, postcode: true, country: true}
            output: {address_id: AD-3051}
          - id: "1.4"
            text: Open a checkout for the basket
            tool: start_checkout_session
            candidates: [start_buy_now_checkout, get_checkout_progress, reschedule_next_subscription_order,
              skip_next_subscription_order, resume_product_subscription, preview_next_subscription_order,
              reschedule_delivery_slot, reschedule_return_collection, create_product_subscription,
              place_extra_subscription_order, reschedule_product_pre_orders, swap_subscription_product,
              get_next_restock_date, defer_next_instalment]
            args: {cart_id: K-70592}
            output: {checkout_id: CK-41007, terms_version: "2026-08"}
      - id: "2"
        text: Say where everything goes
        steps:
          - id: "2.1"
            text: Make Leeds the place that the goods go unless told otherwise
            tool: select_checkout_delivery_address
            candidates: [set_default_customer_address, select_checkout_billing_address, set_checkout_line_destination]
            needs: ["1.2", "1.4"]
            args: {checkout_id: "${1.4:checkout_id}", address_id: "${1.2:addresses.1.address_id}"}
            output: {checkout_id: CK-41007, address_id: AD-2294}
          - id: "2.2"
            text: Make an exception of the white one, which is for Dundee
            tool: set_checkout_line_destination
            candidates: [select_checkout_delivery_address, set_checkout_parcel_grouping, split_order]
            needs: ["1.1", "1.3", "2.1"]
            args: {checkout_id: "${2.1:checkout_id}", line_id: "${1.1:lines.1.line_id}",
              address_id: "${1.3:address_id}"}
            output: {checkout_id: CK-41007, line_id: L2, address_id: AD-3051}
          - id: "2.3"
            text: Have the invoice for this purchase made out to her home
            tool: select_checkout_billing_address
            candidates: [change_card_billing_address, correct_invoice_billing_details, list_offers_by_seller,
              list_published_product_reviews, list_seller_offers_for_sku, list_live_campaigns, pause_seller_offer]
            needs: ["1.2", "1.4"]
            args: {checkout_id: "${1.4:checkout_id}", address_id: "${1.2:addresses.0.address_id}"}
            output: {checkout_id: CK-41007, address_id: AD-1180}
          - id: "2.4"
            text: Call list_checkout_delivery_options now that both destinations are in
            tool: list_checkout_delivery_options
            candidates: [list_available_delivery_slots, quote_carrier_rates, switch_order_payment_method,
              change_subscription_payment_method, remove_saved_payment_method, authorise_payment,
              set_default_payment_method, refund_full_payment, list_saved_payment_methods, switch_cart_line_seller,
              retry_failed_payment, list_order_payments, move_saved_item_to_cart, change_subscription_address]
            needs: ["2.2"]
            args: {checkout_id: "${2.2:checkout_id}"}
            output: {options: [{option_id: DO-NEXT, charge: 13.9}, {option_id: DO-STD, charge: 7.0}]}
          - id: "2.5"
            text: Go for the service that costs least
            tool: select_checkout_delivery_option
            candidates: [change_order_delivery_speed, select_checkout_collection_point]
            needs: ["1.4", "2.4"]
            args: {checkout_id: "${1.4:checkout_id}", option_id: "${2.4:options.1.option_id}"}
            output: {checkout_id: CK-41007, total: 75.0}
      - id: "3"
        text: Finish the sale
        steps:
          - id: "3.1"
            text: Nominate her card as what will settle this purchase, taking nothing so far
            tool: select_checkout_payment_method
            candidates: [set_default_payment_method, charge_saved_payment_method]
            needs: ["1.4"]
            args: {checkout_id: "${1.4:checkout_id}", payment_method_id: PM-7714}
            output: {checkout_id: CK-41007, payment_method_id: PM-7714}
          - id: "3.2"
            text: Log that she agreed to the terms, in the version that the checkout showed
            tool: record_checkout_terms_acceptance
            candidates: [record_marketing_consent, get_campaign_terms]
            needs: ["1.4"]
            args: {checkout_id: "${1.4:checkout_id}", terms_version: "${1.4:terms_version}"}
            output: {checkout_id: CK-41007, accepted: true}
          - id: "3.3"
            text: Put it through for her under AG-204's name
            tool: place_assisted_checkout_order
            candidates: [place_checkout_order, place_one_click_order, exclude_product_from_query, pin_search_result,
              take_down_published_review, get_search_query_conversion, discontinue_product_variant]
            needs: ["3.2"]
            after: ["2.3", "2.5", "3.1"]
            args: {checkout_id: "${3.2:checkout_id}", agent_id: AG-204}
            output: {order_id: A-81140, total: 75.0}

  - id: last-two-pianos-held-by-nobody
    category: cart and checkout
    query: >-
      Our Swindon warehouse (WH-SWI) can see two Aldwick stage pianos (PNO-88-BK) on the rack, yet the site says sold
      out and paid order A-81266 has been waiting for one. Find who is sitting on them. A shopper idle for over an hour
      loses both the hold and the session; anyone more recent gets 20 minutes more on the hold. Then get the waiting
      order moving.
    plan:
      - id: "1"
        text: Find who holds them
        steps:
          - id: "1.1"
            text: Confirm the rack's count against our books for that building
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, request_stock_cycle_count, get_purchase_order_approval_status,
              reject_business_purchase_order, draft_business_purchase_order, submit_business_purchase_order,
              approve_business_purchase_order]
            args: {sku: PNO-88-BK, warehouse_id: WH-SWI}
            output: {sku: PNO-88-BK, on_hand: 2, reserved: 2}
          - id: "1.2"
            text: See who has a claim on each piano
            tool: list_stock_reservations
            candidates: [list_order_holds, list_sku_back_orders]
            args: {sku: PNO-88-BK}
            output: {reservations: [{reservation_id: RS-901, checkout_id: CK-41122, quantity: 1},
              {reservation_id: RS-917, checkout_id: CK-41190, quantity: 1}]}
          - id: "1.3"
            text: See how far the first shopper has got with paying, and when they last stirred
            tool: get_checkout_progress
            candidates: [list_failed_checkout_attempts, get_order_status]
            needs: ["1.2"]
            args: {checkout_id: "${1.2:reservations.0.checkout_id}"}
            output: {checkout_id: CK-41122, reservation_id: RS-901, outstanding: [payment], idle_minutes: 3}
          - id: "1.4"
            text: Put the second shopper through get_checkout_progress too
            tool: get_checkout_progress
            candidates: [list_failed_checkout_attempts, score_checkout_fraud_risk, get_gift_card_balance,
              merge_gift_card_balances, get_store_credit_balance, list_gift_card_transactions,
              remove_checkout_payment_source, extend_gift_card_expiry, restore_gift_card_value, debit_gift_card,
              unfreeze_gift_card, freeze_gift_card, void_gift_card, apply_checkout_gift_card, replace_lost_gift_card,
              get_loyalty_points_balance]
            needs: ["1.2"]
            args: {checkout_id: "${1.2:reservations.1.checkout_id}"}
            output: {checkout_id: CK-41190, reservation_id: RS-917, outstanding: [address, payment], idle_minutes: 410}
      - id: "2"
        text: Apply the rule
        steps:
          - id: "2.1"
            text: Deal with the first shopper's hold as their idle time requires
            tool: extend_stock_reservation # decided by 1.3
            candidates: [release_stock_reservation, extend_checkout_session, open_fraud_case, add_fraud_case_evidence,
              close_fraud_case, get_fraud_case, refer_fraud_case_to_police]
            needs: ["1.3"]
            args: {reservation_id: "${1.3:reservation_id}", minutes: 20}
            output: {reservation_id: RS-901, status: active}
          - id: "2.2"
            text: Judge the second shopper's hold by the same rule
            tool: release_stock_reservation # decided by 1.4
            candidates: [extend_stock_reservation, release_order_hold, get_loyalty_points_history,
              restore_spent_loyalty_points, reverse_earned_loyalty_points, get_store_credit_history,
              list_pending_loyalty_points]
            needs: ["1.4"]
            args: {reservation_id: "${1.4:reservation_id}", reason: Shopper idle for over an hour}
            check: {reason: false}
            output: {reservation_id: RS-917, sku: PNO-88-BK, status: ended}
          - id: "2.3"
            text: Close the checkout session of any shopper who has wandered off, leaving their basket as it is
            tool: cancel_checkout_session
            candidates: [empty_cart, cancel_entire_order, revoke_customer_session]
            needs: ["1.4"]
            args: {checkout_id: "${1.4:checkout_id}"}
            output: {checkout_id: CK-41190, status: closed}
      - id: "3"
        text: Serve the paid order
        steps:
          - id: "3.1"
            text: Look at the queue of buyers waiting on this piano, for the line that is stuck
            tool: list_sku_back_orders
            candidates: [find_orders_containing_sku, get_pre_order_queue_position, check_vehicle_part_fitment,
              check_instalment_eligibility, check_product_country_legality, check_carrier_goods_restrictions,
              check_return_eligibility]
            args: {sku: PNO-88-BK}
            output: {lines: [{order_id: A-81266, line_id: L1, quantity: 1}]}
          - id: "3.2"
            text: Put that buyer's name on one of Swindon's pianos until it leaves, if one is free
            tool: reserve_stock_for_order
            candidates: [reserve_stock_for_checkout, assign_order_to_warehouse]
            needs: ["2.2", "3.1"]
            after: ["1.1"]
            args: {order_id: "${3.1:lines.0.order_id}", sku: "${2.2:sku}", quantity: 1, warehouse_id: WH-SWI}
            check: {warehouse_id: {one_of: [null]}}
            output: {reservation_id: RS-930, order_id: A-81266}
          - id: "3.3"
            text: Return the waiting line to normal processing, if it has stock behind it
            tool: release_back_ordered_line
            candidates: [release_order_hold, release_product_pre_orders]
            needs: ["3.1", "3.2"]
            args: {order_id: "${3.2:order_id}", line_id: "${3.1:lines.0.line_id}"}
            output: {line_id: L1, status: open}

  - id: nudge-for-the-biggest-idle-basket
    category: cart and checkout
    query: >-
      Retention has one reminder left in this week's trial and wants it spent on the dearest basket that has sat
      untouched for 72 hours, among those worth 300 GBP or more. The rules: everything in it must still be obtainable,
      nothing may have gone up, the owner's account must be open, they must accept marketing by email, and we must not
      have nudged them already. If that basket fails, send nothing to anyone.
    outcomes: ["3.1"]
    plan:
      - id: "1"
        text: Pick the basket
        steps:
          - id: "1.1"
            text: Round up the idle baskets across the shop that meet the trial's age and value
            tool: list_abandoned_carts
            candidates: [find_active_cart, list_overdue_held_orders]
            args: {idle_hours: 72, minimum_value: 300}
            output: {carts: [{cart_id: K-69014, customer_id: C-30772, value: 412.0}, {cart_id: K-68870,
              customer_id: C-57431, value: 1280.0}]}
          - id: "1.2"
            text: For the dearest, make sure we could still send all of it
            tool: check_cart_availability
            candidates: [check_cart_purchase_limits, check_cart_destination_restrictions, export_tax_audit_file,
              check_tax_registration_threshold, export_category_price_list, submit_tax_filing,
              amend_submitted_tax_filing]
            needs: ["1.1"]
            args: {cart_id: "${1.1:carts.1.cart_id}"}
            output: {cart_id: K-68870, unavailable: []}
          - id: "1.3"
            text: See whether anything in it costs more or less than when it was chosen, touching nothing
            tool: list_cart_price_changes
            candidates: [refresh_cart_prices, get_cart_change_history, add_campaign_products, exclude_campaign_products,
              cancel_product_subscription, set_order_po_reference, attach_review_media]
            needs: ["1.1"]
            args: {cart_id: "${1.1:carts.1.cart_id}"}
            output: {cart_id: K-68870, changes: [{line_id: L1, was: 1280.0, now: 1249.0}]}
      - id: "2"
        text: Vet its owner
        steps:
          - id: "2.1"
            text: Read the owner's standing from get_customer_profile
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, get_loyalty_tier, send_ticket_reply, draft_ticket_reply,
              create_support_ticket, send_seller_reply_to_buyer, assign_ticket_to_agent]
            needs: ["1.1"]
            args: {customer_id: "${1.1:carts.1.customer_id}"}
            output: {customer_id: C-57431, full_name: Anselm Kruger, status: active}
          - id: "2.2"
            text: Learn through which channels the owner accepts marketing, as of today
            tool: get_marketing_consent
            candidates: [list_marketing_consent_history, record_marketing_consent, list_customer_price_contracts,
              terminate_price_contract, renew_price_contract, set_contract_price, get_contract_price]
            needs: ["1.1"]
            args: {customer_id: "${1.1:carts.1.customer_id}"}
            output: {channels: [sms, post]}
          - id: "2.3"
            text: Look through what we have already written to them
            tool: list_messages_sent_to_customer
            candidates: [list_customer_tickets, get_buyer_seller_thread, set_order_delivery_instructions,
              set_checkout_delivery_instructions, change_order_delivery_speed, set_product_specification,
              assign_product_tariff_code]
            needs: ["1.1"]
            args: {customer_id: "${1.1:carts.1.customer_id}"}
            output: {messages: [{channel: email, subject: Your receipt, date: "2026-01-14"}]}
      - id: "3"
        text: Spend the reminder
        steps:
          - id: "3.1"
            text: Jog the owner's memory about the basket, provided every rule is met
            tool: null # decided by 1.2 and 1.3 and 2.1 and 2.2 and 2.3
            candidates: [send_abandoned_cart_reminder, send_customer_email, record_marketing_consent]
            needs: ["1.2", "1.3", "2.1", "2.2", "2.3"]

  - id: concourse-kiosk-umbrella
    category: cart and checkout
    query: >-
      A traveller with no account is at our station kiosk (session S-88412) and is tapping through it herself. She wants
      one storm umbrella (UMB-ST-GR) to pick up today from whichever of our shops is nearest to M1 2PB, as long as it
      has one; failing that, from the next nearest. Updates go to y.haldorsen@example.com and 07700 900264. She will pay
      with gift card 6034 7720 5518, PIN 4471, has ticked the terms, and wants it ordered.
    context: >-
      The kiosk sells in GBP. Write card and phone numbers with their spaces. A store's id serves as its location id.
    plan:
      - id: "1"
        text: Find an umbrella nearby
        steps:
          - id: "1.1"
            text: See which of our branches around that postcode hand over purchases
            tool: find_pickup_stores
            candidates: [find_parcel_lockers, find_return_dropoff_points]
            args: {postcode: M1 2PB}
            output: {stores: [{store_id: ST-041, name: Piccadilly, km: 0.3}, {store_id: ST-017, name: Deansgate,
              km: 1.4}]}
          - id: "1.2"
            text: Ask whether the closest has one out on the floor
            tool: get_store_shelf_stock
            candidates: [get_warehouse_stock_on_hand, get_sellable_stock]
            needs: ["1.1"]
            args: {sku: UMB-ST-GR, store_id: "${1.1:stores.0.store_id}"}
            output: {store_id: ST-041, available: 0}
          - id: "1.3"
            text: Try the other with get_store_shelf_stock
            tool: get_store_shelf_stock
            candidates: [get_warehouse_stock_on_hand, send_stock_to_store, void_gift_card, restore_gift_card_value,
              get_gift_card_balance, merge_gift_card_balances, activate_physical_gift_card, extend_gift_card_expiry,
              top_up_gift_card, issue_corporate_gift_card_batch, claim_gift_card, void_outbound_shipping_label,
              void_payment_authorisation, look_up_card_issuer, debit_gift_card, list_claimed_gift_cards]
            needs: ["1.1"]
            args: {sku: UMB-ST-GR, store_id: "${1.1:stores.1.store_id}"}
            output: {store_id: ST-017, available: 6}
      - id: "2"
        text: Ring it up
        steps:
          - id: "2.1"
            text: Give her a basket that needs no signing in
            tool: create_guest_cart
            candidates: [create_customer_cart, create_customer_account]
            args: {session_id: S-88412, currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {cart_id: G-31770}
          - id: "2.2"
            text: Drop the umbrella in
            tool: add_cart_line
            candidates: [add_marketplace_offer_to_cart, add_order_line]
            needs: ["2.1"]
            args: {cart_id: "${2.1:cart_id}", sku: UMB-ST-GR, quantity: 1}
            output: {cart_id: G-31770, line_id: L1, unit_price: 22.0}
          - id: "2.3"
            text: Move on from browsing to paying for that basket
            tool: start_checkout_session
            candidates: [start_buy_now_checkout, place_checkout_order]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}"}
            output: {checkout_id: CK-41233, terms_version: "2026-08"}
          - id: "2.4"
            text: Note how we can reach her about this purchase
            tool: set_guest_checkout_contact
            candidates: [change_order_contact_details, change_customer_email, list_customer_addresses,
              set_default_customer_address, delete_customer_address, select_checkout_delivery_address,
              add_customer_address]
            needs: ["2.3"]
            args: {checkout_id: "${2.3:checkout_id}", email: y.haldorsen@example.com, phone: "07700 900264"}
            check: {phone: {one_of: ["07700900264"]}}
            output: {checkout_id: CK-41233}
          - id: "2.5"
            text: Have it wait for her at the branch that has one
            tool: select_checkout_collection_point
            candidates: [mark_store_pickup_ready, select_checkout_delivery_address, list_customer_price_contracts,
              terminate_price_contract, renew_price_contract, set_contract_price, get_contract_price]
            needs: ["1.3", "2.3"]
            after: ["1.2"]
            args: {checkout_id: "${2.3:checkout_id}", location_id: "${1.3:store_id}"}
            output: {checkout_id: CK-41233, location_id: ST-017, total: 22.0}
      - id: "3"
        text: Take payment
        steps:
          - id: "3.1"
            text: Put her gift card towards what she is about to owe
            tool: apply_checkout_gift_card
            candidates: [debit_gift_card, claim_gift_card, apply_checkout_store_credit]
            needs: ["2.5"]
            args: {checkout_id: "${2.5:checkout_id}", card_number: "6034 7720 5518", pin: "4471"}
            check: {card_number: {one_of: ["603477205518"]}}
            output: {checkout_id: CK-41233, applied: 22.0, uncovered: 0}
          - id: "3.2"
            text: Store her tick through record_checkout_terms_acceptance
            tool: record_checkout_terms_acceptance
            candidates: [set_customer_cookie_consent, record_marketing_consent]
            needs: ["2.3"]
            args: {checkout_id: "${2.3:checkout_id}", terms_version: "${2.3:terms_version}"}
            output: {checkout_id: CK-41233, accepted: true}
          - id: "3.3"
            text: Complete the purchase as her own, with no member of staff involved
            tool: place_checkout_order
            candidates: [place_assisted_checkout_order, place_one_click_order, write_off_payment_balance,
              clear_sign_in_lockout, write_off_damaged_stock, get_outstanding_payment_balance, schedule_payment_retry]
            needs: ["3.2"]
            after: ["2.4", "3.1"]
            args: {checkout_id: "${3.2:checkout_id}"}
            output: {order_id: A-81302, ready_by: "14:30"}

  - id: starter-kit-for-home-bakers
    category: cart and checkout
    query: >-
      Merchandising wants a set called "First Loaf Kit": one proving basket (BAN-RND-1), two bags of rye flour
      (FLR-RYE-1K) and one scoring blade (LAM-WD-1), unless the basket is already sold in a set with both of the others.
      Price it in the UK at 5 GBP below the everyday prices of its contents, sales ignored, and check what we would make
      on it. The blade means that its page needs the caution "Contains a sharp blade".
    context: >-
      The home market's code is UK.
    plan:
      - id: "1"
        text: Make sure it is new
        steps:
          - id: "1.1"
            text: See which sets the proving basket is already part of
            tool: list_bundles_containing_sku
            candidates: [list_bundle_components, recommend_products_bought_together, cancel_queued_refund,
              set_gift_card_greeting, get_refund_status, cancel_entire_order, list_scheduled_price_changes]
            args: {sku: BAN-RND-1}
            output: {bundles: [{bundle_sku: BND-2207, title: Weekend Baker}]}
          - id: "1.2"
            text: Open up that set and see what is inside
            tool: list_bundle_components
            candidates: [list_bundles_containing_sku, list_product_variants, list_product_spare_parts]
            needs: ["1.1"]
            args: {bundle_sku: "${1.1:bundles.0.bundle_sku}"}
            output: {components: [{sku: BAN-RND-1, quantity: 1}, {sku: TIN-LF-2, quantity: 2}]}
      - id: "2"
        text: Price the parts
        steps:
          - id: "2.1"
            text: Get the proving basket's everyday price, whatever offer is on
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_manufacturer_recommended_price]
            args: {sku: BAN-RND-1}
            output: {sku: BAN-RND-1, amount: 16.0}
          - id: "2.2"
            text: Get the flour's from get_regular_list_price
            tool: get_regular_list_price
            candidates: [get_current_selling_price, calculate_price_per_measure]
            args: {sku: FLR-RYE-1K}
            output: {sku: FLR-RYE-1K, amount: 3.5}
          - id: "2.3"
            text: And what we normally ask for the blade, reductions aside
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_item_cost_price]
            args: {sku: LAM-WD-1}
            output: {sku: LAM-WD-1, amount: 9.0}
          - id: "2.4"
            text: Add up the contents and take off the 5 GBP
            tool: null
            candidates: [calculate_cart_subtotal, calculate_volume_price, round_to_price_point]
            needs: ["2.1", "2.2", "2.3"]
      - id: "3"
        text: Build it
        steps:
          - id: "3.1"
            text: Make the three into a bundle with its own SKU, unless such a set exists
            tool: create_product_bundle
            candidates: [create_product_draft, swap_bundle_component, add_product_variant, remove_order_gift_wrap,
              add_order_gift_wrap, add_cart_gift_wrap, remove_cart_line, list_gift_wrap_options,
              charge_saved_payment_method, remove_product_question, remove_cart_discount_code]
            needs: ["1.2"]
            args: {title: First Loaf Kit, skus: ["${1.2:components.0.sku}", FLR-RYE-1K, LAM-WD-1], quantities: [1, 2,
              1]}
            any_order: [[skus, quantities]]
            output: {bundle_sku: BND-2390, product_id: P-9031}
          - id: "3.2"
            text: Give the kit that figure as its ordinary UK ticket, starting now
            tool: set_list_price
            candidates: [create_sale_price, schedule_list_price_change, check_instalment_eligibility,
              check_return_eligibility, check_buyer_guarantee_eligibility, check_featured_offer_eligibility,
              check_price_match_eligibility]
            needs: ["2.4", "3.1"]
            args: {sku: "${3.1:bundle_sku}", amount: 27.0, market: UK}
            check: {amount: true}
            output: {sku: BND-2390, amount: 27.0}
          - id: "3.3"
            text: See what we would clear on each kit at that figure
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, get_item_price_floor]
            needs: ["2.4", "3.1"]
            args: {sku: "${3.1:bundle_sku}", amount: 27.0}
            output: {margin_percent: 38.5}
          - id: "3.4"
            text: Display the caution about the blade on the kit's page
            tool: add_product_safety_warning
            candidates: [get_product_safety_warnings, replace_product_description]
            needs: ["3.1"]
            args: {product_id: "${3.1:product_id}", warning_text: Contains a sharp blade}
            output: {product_id: P-9031, warnings: 1}

  - id: winding-up-before-antarctica
    category: cart and checkout
    query: >-
      Babajide Adeleke (C-44019) is off to an Antarctic base for two years and is winding things up. His sister Ilse
      (C-44020), who shares his house, is to have all his spendable points; then he wants to leave the loyalty scheme,
      unless that would forfeit points still on their way. His basket K-70733 should be left bare, but first take off
      the single-use code so that it stays good, and keep the telescope on his account for when he is back. Abandon
      checkout CK-41340, which he began last night, and let go of anything it is holding. The account itself stays open.
    plan:
      - id: "1"
        text: Call off last night's purchase
        steps:
          - id: "1.1"
            text: See what he had got as far as paying for
            tool: get_checkout_progress
            candidates: [list_failed_checkout_attempts, get_order_details]
            args: {checkout_id: CK-41340}
            output: {checkout_id: CK-41340, cart_id: K-70733, outstanding: [payment], items: [{line_id: L1,
              sku: TEL-DOB-8, name: telescope}, {line_id: L2, sku: SCK-THM-3, name: socks}], held_skus: [TEL-DOB-8]}
          - id: "1.2"
            text: Find his hold among those on the telescope
            tool: list_stock_reservations
            candidates: [list_order_holds, get_warehouse_stock_on_hand, import_seller_offer_feed,
              get_seller_feed_report, set_offer_handling_time, request_seller_category_permission,
              set_seller_offer_price]
            needs: ["1.1"]
            args: {sku: "${1.1:held_skus.0}"}
            output: {reservations: [{reservation_id: RS-988, checkout_id: CK-41340, quantity: 1}]}
          - id: "1.3"
            text: Let somebody else have that telescope
            tool: release_stock_reservation
            candidates: [extend_stock_reservation, release_order_hold]
            needs: ["1.2"]
            args: {reservation_id: "${1.2:reservations.0.reservation_id}", reason: Shopper is not going ahead}
            check: {reason: false}
            output: {reservation_id: RS-988, checkout_id: CK-41340, status: ended}
          - id: "1.4"
            text: Walk away from the half-made purchase, ordering nothing
            tool: cancel_checkout_session
            candidates: [cancel_entire_order, empty_cart]
            needs: ["1.3"]
            args: {checkout_id: "${1.3:checkout_id}"}
            output: {cart_id: K-70733, status: closed}
      - id: "2"
        text: Clear the basket
        steps:
          - id: "2.1"
            text: Find the code with list_applied_cart_discounts
            tool: list_applied_cart_discounts
            candidates: [find_best_promotion_combination, list_customer_redeemed_codes]
            args: {cart_id: K-70733}
            output: {cart_id: K-70733, discounts: [{code: STAR-7Q2M, saving: 20.0}]}
          - id: "2.2"
            text: Lift it from his shopping without killing it
            tool: remove_cart_discount_code
            candidates: [deactivate_discount_code, reinstate_used_discount_code, list_callback_slots,
              book_customer_callback, cancel_customer_callback, list_available_delivery_slots, assign_ticket_to_agent]
            needs: ["2.1"]
            after: ["1.4"]
            args: {cart_id: "${2.1:cart_id}", code: "${2.1:discounts.0.code}"}
            output: {cart_id: K-70733, removed: STAR-7Q2M}
          - id: "2.3"
            text: Move the telescope to where it can wait for his return
            tool: save_cart_line_for_later
            candidates: [remove_cart_line, reserve_stock_for_checkout, move_saved_item_to_cart,
              get_current_selling_price, get_sale_price_window, get_regular_list_price, get_contract_price,
              get_current_tax_rate, get_item_cost_price, estimate_seller_fees, list_markdown_candidates,
              list_selling_price_history, delete_price_drop_alert, get_current_exchange_rate, repeat_past_order]
            needs: ["1.1", "2.2"]
            args: {cart_id: "${2.2:cart_id}", line_id: "${1.1:items.0.line_id}"}
            output: {cart_id: K-70733, saved_item_id: SV-498}
          - id: "2.4"
            text: Tip out whatever else is there with empty_cart
            tool: empty_cart
            candidates: [remove_cart_line, delete_saved_for_later_item]
            needs: ["2.3"]
            args: {cart_id: "${2.3:cart_id}"}
            output: {cart_id: K-70733, lines: 0}
      - id: "3"
        text: Settle the points
        steps:
          - id: "3.1"
            text: Count what he has ready to use
            tool: get_loyalty_points_balance
            candidates: [list_pending_loyalty_points, get_loyalty_tier_progress]
            args: {customer_id: C-44019}
            output: {customer_id: C-44019, points: 3200}
          - id: "3.2"
            text: Hand the lot to Ilse
            tool: transfer_loyalty_points
            candidates: [grant_goodwill_loyalty_points, merge_customer_accounts]
            needs: ["3.1"]
            args: {customer_id: C-44019, recipient_customer_id: C-44020, points: "${3.1:points}"}
            output: {customer_id: C-44019, moved: 3200, balance: 0}
          - id: "3.3"
            text: See whether any that he has earned have yet to clear
            tool: list_pending_loyalty_points
            candidates: [list_expiring_loyalty_points, get_loyalty_points_history]
            args: {customer_id: C-44019}
            output: {customer_id: C-44019, pending: []}
          - id: "3.4"
            text: Take him out of the scheme, but only if he loses nothing by it
            tool: close_loyalty_membership # decided by 3.3
            candidates: [deactivate_customer_account, override_loyalty_tier, recalculate_remaining_instalments,
              quote_instalment_plans, settle_instalment_plan, create_instalment_plan, get_instalment_schedule]
            needs: ["3.2", "3.3"]
            args: {customer_id: "${3.2:customer_id}", reason: "Moving abroad; nothing pending for ${3.3:customer_id}"}
            check: {reason: false}
            output: {status: closed}

  - id: trading-standards-and-the-coffee-set
    category: cart and checkout
    query: >-
      An officer from Trading Standards queries our "Barista Duo" set (BND-1875), advertised as "20 GBP less than buying
      separately, and 50 GBP under RRP". She also questions the "was 139" shown beside it in the UK. Compliance wants
      the evidence for all three claims as they stand today, with nothing altered.
    context: >-
      The home market's code is UK.
    outcomes: ["3.1", "3.2", "3.3"]
    plan:
      - id: "1"
        text: Take the set apart
        steps:
          - id: "1.1"
            text: Establish what a buyer of the set receives
            tool: list_bundle_components
            candidates: [list_bundles_containing_sku, get_product_specifications, resubmit_failed_refund,
              retry_failed_seller_payout, retry_failed_payment, request_shipment_redelivery, cancel_queued_refund]
            args: {bundle_sku: BND-1875}
            output: {bundle_sku: BND-1875, components: [{sku: GRN-BUR-2, name: grinder, quantity: 1}, {sku: KET-GSN-1,
              name: kettle, quantity: 1}]}
          - id: "1.2"
            text: Find what the set would ring up at this afternoon
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_lowest_recent_price]
            args: {sku: BND-1875}
            output: {amount: 119.0}
      - id: "2"
        text: Price its parts both ways
        steps:
          - id: "2.1"
            text: Find what the grinder alone would ring up at, offers included
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_manufacturer_recommended_price]
            needs: ["1.1"]
            args: {sku: "${1.1:components.0.sku}"}
            output: {sku: GRN-BUR-2, amount: 79.0, on_sale: true}
          - id: "2.2"
            text: Repeat get_current_selling_price for the kettle
            tool: get_current_selling_price
            candidates: [get_regular_list_price, list_selling_price_history, merge_guest_cart, save_cart_line_for_later,
              split_order, move_saved_item_to_cart, add_cart_line]
            needs: ["1.1"]
            args: {sku: "${1.1:components.1.sku}"}
            output: {amount: 49.0, on_sale: false}
          - id: "2.3"
            text: Get the grinder's RRP
            tool: get_manufacturer_recommended_price
            candidates: [get_regular_list_price, get_item_cost_price]
            needs: ["1.1"]
            args: {sku: "${1.1:components.0.sku}"}
            output: {amount: 110.0}
          - id: "2.4"
            text: Get what the kettle's maker says it should fetch
            tool: get_manufacturer_recommended_price
            candidates: [get_regular_list_price, list_stored_competitor_prices]
            needs: ["1.1"]
            args: {sku: "${1.1:components.1.sku}"}
            output: {amount: 60.0}
      - id: "3"
        text: Test the claims
        steps:
          - id: "3.1"
            text: Set both pairs of figures against the set's, and see which of the two savings is true
            tool: null
            candidates: [compare_product_specifications, simulate_price_margin]
            needs: ["1.2", "2.1", "2.2", "2.3", "2.4"]
          - id: "3.2"
            text: Find out whether 139 stood for enough time to be lawfully quoted as the old figure
            tool: validate_was_price_claim
            candidates: [get_lowest_recent_price, get_archived_price_screenshot]
            args: {sku: BND-1875, amount: 139, market: UK}
            output: {valid: true, days_charged: 64}
          - id: "3.3"
            text: Note when the reduction began, and when it stops, on whichever part is on offer
            tool: get_sale_price_window
            candidates: [list_scheduled_price_changes, get_campaign_terms, book_paid_repair, book_warranty_repair,
              get_repair_progress, quote_item_repair, book_return_home_collection]
            needs: ["1.1"]
            after: ["2.1"]
            args: {sku: "${1.1:components.0.sku}"}
            output: {starts_at: "2026-10-05", ends_at: "2026-10-25"}
