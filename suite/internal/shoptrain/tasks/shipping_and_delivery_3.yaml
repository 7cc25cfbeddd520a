tasks:
  - id: watchdog-asks-about-next-day-everywhere
    category: shipping and delivery
    query: >-
      The advertising watchdog has a complaint about our line "order by 8pm for next-day delivery anywhere in mainland
      Britain". The complainant, in Wick (KW1 4YT), ordered a toaster (TST-4SL) on 2 March 2027 and it came under
      tracking number SW771188420. Legal wants the facts on that parcel, and on whether the line holds today, before it
      answers. Look, but change nothing.
    context: >-
      Countries are two-letter codes; Wick is in GB.
    plan:
      - id: "1"
        text: What we said
        steps:
          - id: "1.1"
            text: Look through the help centre for pages on next-day delivery
            tool: search_help_articles
            candidates: [search_products_by_keyword, get_help_article]
            args: {query: next-day delivery}
            check: {query: false}
            output: {articles: [{article_id: HA-114, title: Next-day delivery}]}
          - id: "1.2"
            text: Read that page in full for any small print
            tool: get_help_article
            candidates: [get_campaign_terms, draft_help_article]
            needs: ["1.1"]
            args: {article_id: "${1.1:articles.0.article_id}"}
            output: {text: Order by 8pm for next-day delivery anywhere in mainland Britain., exceptions: none}
      - id: "2"
        text: What the complainant got
        steps:
          - id: "2.1"
            text: Start from find_shipment_by_tracking_number
            tool: find_shipment_by_tracking_number
            candidates: [find_guest_order, list_order_shipments]
            args: {tracking_number: SW771188420}
            output: {shipment_id: SH-66903, order_id: A-76388, warehouse_id: WH-LIVINGSTON, carrier_code: SWIFTPOST}
          - id: "2.2"
            text: See the order just as it was agreed at checkout
            tool: get_original_order_snapshot
            candidates: [get_order_details, get_order_amendment_history]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {placed_at: "2027-03-02T19:12", service: next day}
          - id: "2.3"
            text: Count the days by which we missed our word
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, get_proof_of_delivery]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {promised: "2027-03-03", delivered: "2027-03-05", days_late: 2}
          - id: "2.4"
            text: Find the hour after which that site left orders till the morrow, on the day in question
            tool: get_warehouse_dispatch_cutoff
            candidates: [get_warehouse_backlog, list_available_delivery_slots]
            needs: ["2.1"]
            args: {warehouse_id: "${2.1:warehouse_id}", date: "2027-03-02"}
            output: {cutoff: "18:00"}
      - id: "3"
        text: Whether it holds today
        steps:
          - id: "3.1"
            text: Ask whether that courier treats Wick as a remote area
            tool: check_carrier_postcode_coverage
            candidates: [check_carrier_goods_restrictions, check_delivery_address_risk]
            needs: ["2.1"]
            args: {carrier_code: "${2.1:carrier_code}", postcode: KW1 4YT, country: GB}
            output: {postcode: KW1 4YT, covered: true, remote: true, extra_days: 1}
          - id: "3.2"
            text: See what a Wick shopper buying the toaster now would be told to expect
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, get_next_restock_date]
            args: {sku: TST-4SL, postcode: KW1 4YT}
            output: {today: "2027-03-22", date: "2027-03-24"}
          - id: "3.3"
            text: Rule out a passing jam at the site with get_warehouse_backlog
            tool: get_warehouse_backlog
            candidates: [get_warehouse_dispatch_cutoff, get_warehouse_stock_on_hand]
            needs: ["2.1"]
            args: {warehouse_id: "${2.1:warehouse_id}"}
            output: {shipments: 40, hours_to_clear: 0.5}
          - id: "3.4"
            text: See whether that courier has many parcels sitting unscanned for three days
            tool: list_stalled_shipments
            candidates: [list_carrier_disruptions, list_overdue_held_orders]
            needs: ["2.1"]
            args: {days: 3, carrier_code: "${2.1:carrier_code}"}
            check: {carrier_code: {one_of: [null]}}
            output: {shipments: []}

  - id: broken-ankle-cannot-fetch-the-printer
    category: shipping and delivery
    query: >-
      Lorcan Devlin (C-56902) has broken his ankle and cannot fetch the printer that has been waiting at our Chester
      shop (ST-CHE) on order A-76520; its last day was yesterday. He has agreed that we close that collection, put the
      printer back in the shop's stock, repay him in full, and sell him the same again, to go from a warehouse to his
      sister's, where he is laid up ("8 Filkins Lane", "Chester", "CH3 5EJ"), in the first morning window there is. Take
      it as far as a sheet for the picker. The gate code is 4471, which the driver will need.
    context: >-
      Address lines are the street and then the town. The country is GB.
    plan:
      - id: "1"
        text: Close the collection
        steps:
          - id: "1.1"
            text: Read what is on the order
            tool: get_order_details
            candidates: [get_order_status, get_original_order_snapshot, register_referred_customer,
              release_referrer_reward, list_customer_referrals, log_privacy_request, record_marketing_consent]
            args: {order_id: A-76520}
            output: {order_id: A-76520, lines: [{line_id: L1, sku: PRN-INK-30}], collect_from: ST-CHE,
              last_day: "2026-04-20", payment_id: PAY-67740}
          - id: "1.2"
            text: End the wait at Chester and let the shop have the printer back
            tool: expire_uncollected_store_pickup
            candidates: [extend_store_pickup_deadline, cancel_entire_order]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", store_id: "${1.1:collect_from}"}
            output: {order_id: A-76520, status: expired}
          - id: "1.3"
            text: Give him back all that he paid for it, with refund_full_payment
            tool: refund_full_payment
            candidates: [refund_partial_payment, void_payment_authorisation, change_price_alert_target,
              create_price_drop_alert, list_price_drop_alerts, delete_price_drop_alert, set_contract_price]
            needs: ["1.1", "1.2"]
            args: {payment_id: "${1.1:payment_id}", reason: "${1.2:order_id} could not be collected"}
            output: {refund_id: RF-9188, order_id: A-76520, amount: 89.0}
      - id: "2"
        text: Point it at his sister's
        steps:
          - id: "2.1"
            text: Put his sister's house among his saved places
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address, cancel_order_line,
              revoke_customer_session, change_order_line_quantity, hold_order_line, swap_order_line_variant]
            args: {customer_id: C-56902, address_lines: [8 Filkins Lane, Chester], postcode: CH3 5EJ, country: GB}
            output: {address_id: AD-5902}
          - id: "2.2"
            text: Buy him the same goods afresh in one step, paid for as before but bound for that house
            tool: repeat_past_order
            candidates: [create_replacement_order, reinstate_cancelled_order, change_order_delivery_address]
            needs: ["1.3", "2.1"]
            args: {order_id: "${1.3:order_id}", address_id: "${2.1:address_id}"}
            output: {order_id: A-76611, line_ids: [L1], postcode: CH3 5EJ, warehouse_id: null}
          - id: "2.3"
            text: Give the driver the gate code on the new order
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, set_checkout_delivery_instructions]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", instructions: Gate code 4471}
            check: {instructions: {contains: ["4471"]}}
            output: {saved: true}
      - id: "3"
        text: Get it moving
        steps:
          - id: "3.1"
            text: Find the best site to send it from
            tool: recommend_fulfilment_warehouse
            candidates: [get_sellable_stock, find_pickup_stores]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {warehouse_id: WH-LEEDS}
          - id: "3.2"
            text: Place the order, which has no site yet, in that one's hands
            tool: assign_order_to_warehouse
            candidates: [reroute_shipment_to_warehouse, reserve_stock_for_order]
            needs: ["2.2", "3.1"]
            args: {order_id: "${2.2:order_id}", warehouse_id: "${3.1:warehouse_id}"}
            output: {order_id: A-76611}
          - id: "3.3"
            text: Call create_outbound_shipment for the printer
            tool: create_outbound_shipment
            candidates: [split_outbound_shipment, create_shipment_pick_list]
            needs: ["2.2", "3.2"]
            args: {order_id: "${3.2:order_id}", line_ids: "${2.2:line_ids}"}
            output: {shipment_id: SH-67040}
          - id: "3.4"
            text: See which time windows are open for his street
            tool: list_available_delivery_slots
            candidates: [list_callback_slots, estimate_sku_delivery_date, list_seller_violations,
              record_seller_violation, submit_seller_appeal, decide_seller_appeal, issue_seller_warning]
            args: {postcode: "CH3 5EJ"}
            check: {from_date: false, to_date: false}
            output: {slots: [{slot_id: SL-3101, window: "23 April 13:00-17:00"}, {slot_id: SL-3110,
              window: "24 April 08:00-12:00"}]}
          - id: "3.5"
            text: Secure the first one before noon
            tool: book_shipment_delivery_slot
            candidates: [reschedule_delivery_slot, book_customer_callback]
            needs: ["3.3", "3.4"]
            args: {shipment_id: "${3.3:shipment_id}", slot_id: "${3.4:slots.1.slot_id}"}
            output: {shipment_id: SH-67040, booked: true}
          - id: "3.6"
            text: Give the picker the bins to go to
            tool: create_shipment_pick_list
            candidates: [print_packing_slip, release_picking_wave]
            needs: ["3.3"]
            args: {shipment_id: "${3.3:shipment_id}"}
            output: {pick_list_id: PL-8120}

  - id: launch-eve-for-the-cookery-book
    category: shipping and delivery
    query: >-
      "Salt and Smoke" (BK-SALT-HB) is published tomorrow. The printer's lorry, inbound IN-7840, has brought 900 copies
      to WH-RUGBY today, 4 November 2026. Let every waiting buyer's order through and have them all fetched for today's
      last dispatch, with a Swiftpost (SWIFTPOST) lorry today for that many parcels. Of the copies left over, 120 go to
      the Bath shop (ST-BTH) for the signing and all the rest to WH-LIVINGSTON. One of the waiting orders is the
      author's own, shipment SH-67200; it is counted with the others, but goes ahead of everything.
    context: >-
      A dispatch-by time is written like 2026-11-04T09:30. Other dates have no time of day.
    plan:
      - id: "1"
        text: Take in the books
        steps:
          - id: "1.1"
            text: Book the printer's load into stock
            tool: receive_supplier_delivery
            candidates: [receive_stock_transfer, request_supplier_replenishment]
            args: {inbound_id: IN-7840, sku: BK-SALT-HB, quantity: 900}
            output: {sku: BK-SALT-HB, warehouse_id: WH-RUGBY, bin_id: DOCK-1, on_hand: 900}
          - id: "1.2"
            text: Turn all the advance purchases into ordinary ones, setting no limit
            tool: release_product_pre_orders
            candidates: [release_back_ordered_line, reschedule_product_pre_orders]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {sku: BK-SALT-HB, warehouse_id: WH-RUGBY, orders: 610, copies: 640}
      - id: "2"
        text: Get them out
        steps:
          - id: "2.1"
            text: Put the author's copy at the front of the queue
            tool: prioritise_shipment_picking
            candidates: [get_pre_order_queue_position, change_order_delivery_speed]
            needs: ["1.2"]
            args: {shipment_id: SH-67200, reason: "The author's copy of ${1.2:sku}"}
            output: {warehouse_id: WH-RUGBY, position: 1}
          - id: "2.2"
            text: Get today's deadline from get_warehouse_dispatch_cutoff
            tool: get_warehouse_dispatch_cutoff
            candidates: [get_warehouse_backlog, list_available_delivery_slots]
            args: {warehouse_id: WH-RUGBY, date: "2026-11-04"}
            check: {date: false}
            output: {cutoff: "2026-11-04T19:00"}
          - id: "2.3"
            text: Bring the buyers' copies from the dock to the fast shelf, F-01
            tool: move_stock_between_bins
            candidates: [create_warehouse_stock_transfer, reserve_stock_for_order]
            needs: ["1.1", "1.2"]
            args: {sku: "${1.2:sku}", from_bin_id: "${1.1:bin_id}", to_bin_id: F-01, quantity: "${1.2:copies}"}
            output: {moved: 640}
          - id: "2.4"
            text: Start everyone fetching all that must be gone by that deadline
            tool: release_picking_wave
            candidates: [create_shipment_pick_list, release_order_hold, get_seller_account_status, get_customer_profile,
              get_return_status, get_payment_status, get_seller_payout_status]
            needs: ["2.1", "2.2"]
            after: ["2.3"]
            args: {warehouse_id: "${2.1:warehouse_id}", dispatch_by: "${2.2:cutoff}"}
            output: {wave_id: WV-355, shipments: 610}
          - id: "2.5"
            text: Order the lorry for that many parcels
            tool: book_carrier_warehouse_collection
            candidates: [close_carrier_manifest, book_return_home_collection]
            needs: ["2.4"]
            args: {warehouse_id: WH-RUGBY, carrier_code: SWIFTPOST, date: "2026-11-04",
              parcel_count: "${2.4:shipments}"}
            check: {date: true}
            output: {collection_id: COL-902}
      - id: "3"
        text: Share out the rest
        steps:
          - id: "3.1"
            text: Supply the signing
            tool: send_stock_to_store
            candidates: [create_warehouse_stock_transfer, mark_store_pickup_ready]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", warehouse_id: WH-RUGBY, store_id: ST-BTH, quantity: 120}
            output: {sku: BK-SALT-HB, transfer_id: TR-4701, quantity: 120}
          - id: "3.2"
            text: Work out how many copies are spoken for by nobody
            tool: null
            candidates: [calculate_replenishment_quantity, list_stock_reservations]
            needs: ["1.1", "1.2"]
          - id: "3.3"
            text: Send those north with create_warehouse_stock_transfer
            tool: create_warehouse_stock_transfer
            candidates: [send_stock_to_store, move_stock_between_bins]
            needs: ["1.2", "3.2"]
            args: {sku: "${1.2:sku}", from_warehouse_id: WH-RUGBY, to_warehouse_id: WH-LIVINGSTON, quantity: 140}
            output: {transfer_id: TR-4702}

  - id: man-at-the-counter-for-a-laptop
    category: shipping and delivery
    query: >-
      At the Reading shop (ST-RDG) a man giving his name as "Kyle Dunn" wants the laptop on order A-76904, and shows the
      code 208816 on his phone. He says the buyer, Sunita Rao (C-57110), rang to add him. The assistant is uneasy. He is
      to be named as collector only if our records show that she asked, and may have the laptop only with a good code as
      well. If her account looks taken over, freeze it, open a case and put his name in the file.
    context: >-
      Case types are "account_takeover", "payment_fraud" and "refund_abuse".
    outcomes: ["1.4", "2.2", "3.1", "3.3", "3.4"]
    plan:
      - id: "1"
        text: Test his story
        steps:
          - id: "1.1"
            text: Check the code he shows, handing nothing over
            tool: verify_store_pickup_code
            candidates: [confirm_customer_verification_code, confirm_store_pickup_collected]
            args: {order_id: A-76904, code: "208816"}
            output: {order_id: A-76904, valid: false, remark: replaced by a newer code}
          - id: "1.2"
            text: Look for any word from her that staff have left on the order
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, list_order_holds, remove_search_filter, list_search_facets,
              remove_product_from_index, apply_search_filter, pin_search_result, sort_search_results,
              delete_price_drop_alert, get_next_search_page]
            args: {order_id: A-76904}
            output: {notes: []}
          - id: "1.3"
            text: See in list_customer_tickets whether she has been in touch
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_messages_sent_to_customer]
            args: {customer_id: C-57110}
            output: {tickets: [{ticket_id: T-41688, subject: I got a sign-in alert that was not me}]}
          - id: "1.4"
            text: Put him down as her collector, if she asked for that
            tool: null # decided by 1.2 and 1.3
            candidates: [authorise_pickup_delegate, change_order_contact_details]
            needs: ["1.2", "1.3"]
      - id: "2"
        text: Look at her account
        steps:
          - id: "2.1"
            text: See when and where people have tried to get into it
            tool: list_customer_sign_ins
            candidates: [list_active_customer_sessions, list_customer_devices, change_card_billing_address,
              set_default_customer_address, verify_payment_card, update_saved_card_expiry,
              select_checkout_billing_address]
            args: {customer_id: C-57110}
            check: {days: false}
            output: {customer_id: C-57110, sign_ins: [{attempt_id: AT-99120, at: "2026-12-03T02:14", result: success,
              place: unknown}]}
          - id: "2.2"
            text: Rate the chance that the night-time attempt was a stranger's
            tool: assess_sign_in_risk
            candidates: [check_ip_address_risk, score_customer_fraud_risk]
            needs: ["2.1"]
            args: {attempt_id: "${2.1:sign_ins.0.attempt_id}"}
            output: {customer_id: C-57110, risk: high}
          - id: "2.3"
            text: Go over her recent changes with detect_account_takeover
            tool: detect_account_takeover
            candidates: [check_breached_credentials, list_customer_profile_changes]
            args: {customer_id: C-57110}
            check: {days: false}
            output: {customer_id: C-57110, hijacked: likely, signs: [phone changed at 02.16]}
      - id: "3"
        text: Act
        steps:
          - id: "3.1"
            text: Shut everyone out of the account, if it looks to be in other hands
            tool: lock_compromised_account # decided by 2.3
            candidates: [deactivate_customer_account, require_step_up_authentication]
            needs: ["2.3"]
            args: {customer_id: "${2.3:customer_id}", reason: Likely takeover}
            output: {customer_id: C-57110, locked: true}
          - id: "3.2"
            text: In that event start an investigation, tied to the laptop's order
            tool: open_fraud_case # decided by 2.3
            candidates: [queue_order_fraud_review, create_support_ticket, add_cart_gift_wrap, add_order_gift_wrap,
              remove_order_gift_wrap, set_cart_gift_message, list_gift_wrap_options, add_cart_line]
            needs: ["2.3"]
            args: {customer_id: "${2.3:customer_id}", case_type: account_takeover, summary: Stranger tried to collect,
              order_id: A-76904}
            output: {case_id: FC-2281}
          - id: "3.3"
            text: If there is now a file on this, put the name he gave into it
            tool: add_fraud_case_evidence
            candidates: [add_internal_ticket_note, add_fraud_watch_entry, divert_shipment_to_locker,
              find_parcel_lockers, redirect_shipment_in_transit, set_shipment_safe_place, intercept_shipment_in_transit]
            needs: ["3.2"]
            args: {case_id: "${3.2:case_id}", description: The man gave his name as Kyle Dunn}
            check: {description: {contains: [Kyle Dunn]}}
            output: {evidence_id: EV-771}
          - id: "3.4"
            text: Sign the laptop out to him if he has met both conditions
            tool: null # decided by 1.1 and 1.3
            candidates: [confirm_store_pickup_collected, expire_uncollected_store_pickup]
            needs: ["1.1", "1.3"]

  - id: short-dated-cheese-in-the-chiller
    category: shipping and delivery
    query: >-
      The chiller at WH-BRISTOL has cheese with ten days or less to run. Our Wells shop (ST-WEL) is to be made up to 45
      of it, and WH-CRAWLEY, which is out, gets the rest. Six that a forklift crushed come off the books first. It all
      leaves from cold lane OUT-C. Crawley has someone waiting for it, whose parcel SH-67522 should be fetched at
      Bristol instead, before anything else there; keep one cheese back for that. It is all to be sold at 30% off from
      now on.
    context: >-
      Percentages are written as 10, not 0.1. The only market is UK.
    plan:
      - id: "1"
        text: See what there is
        steps:
          - id: "1.1"
            text: Find what is near its use-by date
            tool: list_expiring_stock_batches
            candidates: [list_markdown_candidates, list_stock_movements]
            args: {warehouse_id: WH-BRISTOL, days: 10}
            output: {batches: [{batch_id: BT-2410, sku: CHS-CAER-1, units: 107, bin_id: CH-03}]}
          - id: "1.2"
            text: Take the crushed ones off the books
            tool: write_off_damaged_stock
            candidates: [quarantine_stock_batch, file_carrier_damage_claim]
            needs: ["1.1"]
            args: {sku: "${1.1:batches.0.sku}", warehouse_id: WH-BRISTOL, quantity: 6, reason: Crushed by a forklift}
            check: {reason: false}
            output: {sku: CHS-CAER-1, on_hand: 101}
          - id: "1.3"
            text: Read the Wells shop's figure from get_store_shelf_stock
            tool: get_store_shelf_stock
            candidates: [get_warehouse_stock_on_hand, get_sellable_stock, apply_checkout_gift_card,
              apply_checkout_store_credit, debit_gift_card, score_checkout_fraud_risk, set_cart_gift_message,
              unfreeze_gift_card, add_cart_gift_wrap, set_checkout_delivery_instructions, freeze_gift_card,
              get_gift_card_balance]
            needs: ["1.1"]
            args: {sku: "${1.1:batches.0.sku}", store_id: ST-WEL}
            output: {store_id: ST-WEL, units: 5}
      - id: "2"
        text: Serve the waiting buyer
        steps:
          - id: "2.1"
            text: Move that buyer's unpicked parcel from Crawley's list to Bristol's
            tool: reroute_shipment_to_warehouse
            candidates: [assign_order_to_warehouse, redirect_shipment_in_transit]
            args: {shipment_id: SH-67522, warehouse_id: WH-BRISTOL, reason: Crawley is out}
            check: {reason: false}
            output: {shipment_id: SH-67522, order_id: A-77105}
          - id: "2.2"
            text: Set one cheese aside at Bristol for that order
            tool: reserve_stock_for_order
            candidates: [reserve_stock_for_checkout, hold_order_line]
            needs: ["1.2", "2.1"]
            args: {order_id: "${2.1:order_id}", sku: "${1.2:sku}", quantity: 1, warehouse_id: WH-BRISTOL}
            output: {reservation_id: RS-6610, sku: CHS-CAER-1, free_units: 100}
          - id: "2.3"
            text: Bump the parcel to the top of the pickers' list
            tool: prioritise_shipment_picking
            candidates: [release_picking_wave, change_order_delivery_speed, swap_cart_line_variant,
              swap_order_line_variant, create_variant_exchange, switch_cart_line_seller, discontinue_product_variant]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}", reason: Short-dated}
            output: {shipment_id: SH-67522, position: 1}
          - id: "2.4"
            text: Run off the picker's sheet for it
            tool: create_shipment_pick_list
            candidates: [print_packing_slip, confirm_item_picked]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {pick_list_id: PL-8188}
      - id: "3"
        text: Send out the rest
        steps:
          - id: "3.1"
            text: Bring all the free cheeses out to the cold lane with move_stock_between_bins
            tool: move_stock_between_bins
            candidates: [create_warehouse_stock_transfer, confirm_item_picked]
            needs: ["1.1", "2.2"]
            args: {sku: "${2.2:sku}", from_bin_id: "${1.1:batches.0.bin_id}", to_bin_id: OUT-C,
              quantity: "${2.2:free_units}"}
            output: {sku: CHS-CAER-1, moved: 100}
          - id: "3.2"
            text: Top Wells up to its number
            tool: send_stock_to_store
            candidates: [create_warehouse_stock_transfer, request_supplier_replenishment, get_product_size_chart,
              match_measurements_to_size, assign_product_size_chart, convert_product_size,
              get_packaged_product_dimensions]
            needs: ["1.3", "3.1"]
            args: {sku: "${3.1:sku}", warehouse_id: WH-BRISTOL, store_id: "${1.3:store_id}", quantity: 40}
            output: {sku: CHS-CAER-1, transfer_id: TR-4750, quantity: 40}
          - id: "3.3"
            text: Send what is left in the lane from our warehouse to the other warehouse
            tool: create_warehouse_stock_transfer
            candidates: [send_stock_to_store, reroute_shipment_to_warehouse]
            needs: ["3.1"]
            after: ["1.3"]
            args: {sku: "${3.1:sku}", from_warehouse_id: WH-BRISTOL, to_warehouse_id: WH-CRAWLEY, quantity: 60}
            output: {transfer_id: TR-4751}
          - id: "3.4"
            text: Make the one lasting cut to its price, so that it sells in time
            tool: apply_clearance_markdown
            candidates: [create_sale_price, schedule_stepped_markdown]
            needs: ["1.1"]
            args: {sku: "${1.1:batches.0.sku}", percent: 30, market: UK}
            check: {market: {one_of: [null]}}
            output: {price: 5.6}

  - id: anniversary-present-kept-quiet
    category: shipping and delivery
    query: >-
      Femi Lindgren's order A-77415 is an anniversary surprise for his wife, who reads their shared email. It is at the
      bench in two unpacked parts, SH-67910 and SH-67911, already fetched from the shelves. He wants one box, no prices
      in it, and the box left in the greenhouse. The usual on-its-way message may go only by text, and only if the
      mobile on the order is his own, 07700 900581. The box weighs 1.9 kg, and the driver is here.
    context: >-
      Label formats are "pdf" and "zpl"; this bench prints zpl. Channels are "email", "sms" and "push". Leave dispatch
      times for the system to stamp.
    plan:
      - id: "1"
        text: Make one quiet box
        steps:
          - id: "1.1"
            text: Turn the two parts into one
            tool: consolidate_outbound_shipments
            candidates: [merge_customer_orders, split_outbound_shipment]
            args: {shipment_ids: [SH-67910, SH-67911]}
            any_order: [[shipment_ids]]
            output: {shipment_id: SH-67920, order_id: A-77415}
          - id: "1.2"
            text: Have a paper without prices go inside instead of the usual one
            tool: enclose_gift_receipt
            candidates: [print_packing_slip, email_gift_receipt]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {shipment_id: SH-67920, enclosed: true}
          - id: "1.3"
            text: Find the smallest box that will safely hold both things
            tool: recommend_shipping_carton
            candidates: [get_packaged_product_dimensions, list_gift_wrap_options]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {carton_code: C-3, filling: tissue}
          - id: "1.4"
            text: Close it up with confirm_shipment_packed
            tool: confirm_shipment_packed
            candidates: [confirm_item_picked, confirm_shipment_dispatched]
            needs: ["1.2", "1.3"]
            args: {shipment_id: "${1.2:shipment_id}", carton_code: "${1.3:carton_code}", weight_kg: 1.9}
            output: {shipment_id: SH-67920, status: packed}
      - id: "2"
        text: Send it
        steps:
          - id: "2.1"
            text: Get postage on it
            tool: buy_outbound_shipping_label
            candidates: [reprint_outbound_shipping_label, assign_shipment_carrier]
            needs: ["1.4"]
            args: {shipment_id: "${1.4:shipment_id}", format: zpl}
            output: {shipment_id: SH-67920, tracking_number: KS771300452}
          - id: "2.2"
            text: Note that it has left the building
            tool: confirm_shipment_dispatched
            candidates: [close_carrier_manifest, confirm_store_pickup_collected]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {shipment_id: SH-67920, order_id: A-77415}
          - id: "2.3"
            text: Now that the courier has it, tell them about the greenhouse
            tool: set_shipment_safe_place
            candidates: [set_order_delivery_instructions, divert_shipment_to_locker]
            needs: ["2.2"]
            args: {shipment_id: "${2.2:shipment_id}", instructions: Leave in the greenhouse}
            check: {instructions: {contains: [greenhouse]}}
            output: {saved: true}
      - id: "3"
        text: The question of the message
        steps:
          - id: "3.1"
            text: Look in get_order_amendment_history for the mobile now on the order
            tool: get_order_amendment_history
            candidates: [get_original_order_snapshot, list_customer_profile_changes, transfer_loyalty_points,
              list_expiring_loyalty_points, transfer_ticket_to_queue, move_stock_between_bins, enrol_loyalty_member,
              create_warehouse_stock_transfer, grant_goodwill_loyalty_points, get_loyalty_points_balance,
              get_loyalty_points_history, quote_loyalty_points_value, restore_spent_loyalty_points,
              credit_missing_loyalty_points]
            args: {order_id: A-77415}
            output: {order_id: A-77415, edits: [{field: phone, from: "07700 900127", to: "07700 900581", by: customer}]}
          - id: "3.2"
            text: Set that number beside the one he gave as his own
            tool: null
            candidates: [find_customer_by_phone, check_phone_number_risk]
            needs: ["3.1"]
          - id: "3.3"
            text: Let the usual message go, if his condition is met
            tool: send_dispatch_notification # decided by 3.1
            candidates: [send_customer_text_message, change_order_contact_details]
            needs: ["2.2", "3.2"]
            args: {shipment_id: "${2.2:shipment_id}", channel: sms}
            output: {sent: true}

  - id: would-northline-do-for-the-paddleboards
    category: shipping and delivery
    query: >-
      Procurement is thinking of giving our paddleboards (SUP-11FT) and their electric pumps (PMP-LI-12) to Northline
      (NORTHLINE) instead of Kestrel (KESTREL). Before Thursday's meeting Hamid Sorensen wants a comparison: will
      Northline carry them, does it reach our busiest outlying spot, Tiree (PA77 6UP), what would the waiting shipment
      SH-68105 cost, and how has each firm behaved? Our last claim on Northline was CC-6402 and our last on Kestrel
      CC-6388. Nothing is to be booked.
    context: >-
      Countries are two-letter codes; Tiree is in GB.
    plan:
      - id: "1"
        text: Can they do it
        steps:
          - id: "1.1"
            text: Get the boxed size and weight of a board
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, recommend_shipping_carton]
            args: {sku: SUP-11FT}
            output: {sku: SUP-11FT, box_cm: [92, 42, 30], weight_kg: 14}
          - id: "1.2"
            text: Ask whether Northline will take a board
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, check_product_country_legality, schedule_tax_rate_change,
              schedule_list_price_change, get_historical_tax_rate, get_current_tax_rate, set_product_tax_category]
            args: {carrier_code: NORTHLINE, sku: SUP-11FT}
            output: {carrier_code: NORTHLINE, accepted: true}
          - id: "1.3"
            text: Look up the pump's battery in get_product_hazmat_class
            tool: get_product_hazmat_class
            candidates: [get_safety_data_sheet, get_product_specifications]
            args: {sku: PMP-LI-12}
            output: {sku: PMP-LI-12, class: 9, un_number: UN3481}
          - id: "1.4"
            text: Ask whether Northline will accept that class of goods in the pump
            tool: check_carrier_goods_restrictions
            candidates: [create_dangerous_goods_declaration, check_accessory_compatibility]
            args: {carrier_code: NORTHLINE, sku: PMP-LI-12}
            output: {carrier_code: NORTHLINE, accepted: true, surcharge: 3.0}
          - id: "1.5"
            text: See whether Northline gets to Tiree
            tool: check_carrier_postcode_coverage
            candidates: [estimate_sku_delivery_date, check_destination_embargo]
            args: {carrier_code: NORTHLINE, postcode: PA77 6UP, country: GB}
            output: {covered: true, remote: true}
      - id: "2"
        text: What it costs
        steps:
          - id: "2.1"
            text: Run quote_carrier_rates on the waiting shipment
            tool: quote_carrier_rates
            candidates: [assign_shipment_carrier, estimate_seller_fees]
            args: {shipment_id: SH-68105}
            output: {rates: [{carrier_code: NORTHLINE, price: 13.1}, {carrier_code: KESTREL, price: 15.8}]}
      - id: "3"
        text: How they behave
        steps:
          - id: "3.1"
            text: Count the cheaper firm's parcels that have not moved for four days
            tool: list_stalled_shipments
            candidates: [list_carrier_disruptions, get_warehouse_backlog, report_missed_order_fraud,
              score_order_fraud_risk, score_checkout_fraud_risk, fail_order_fraud_review, score_customer_fraud_risk]
            args: {days: 4, carrier_code: NORTHLINE}
            output: {count: 3, shipments: [SH-67811, SH-67840, SH-67902]}
          - id: "3.2"
            text: Take the same four-day count for the dearer firm
            tool: list_stalled_shipments
            candidates: [list_overdue_held_orders, list_shipment_scan_history]
            args: {days: 4, carrier_code: KESTREL}
            output: {count: 1, shipments: [SH-67866]}
          - id: "3.3"
            text: See what Northline awarded on our last claim
            tool: get_carrier_claim_status
            candidates: [get_warranty_claim_status, appeal_carrier_claim_decision, list_cart_lines,
              set_cart_line_quantity, list_volume_price_breaks, switch_cart_line_seller, list_cart_price_changes]
            args: {claim_id: CC-6402}
            output: {claim_id: CC-6402, shipment_id: SH-66010, stage: decided, claimed: 210.0, awarded: 50.0,
              grounds: poor packing}
          - id: "3.4"
            text: Hold that excuse up against our bench's record of the parcel
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, recommend_shipping_carton]
            needs: ["3.3"]
            args: {shipment_id: "${3.3:shipment_id}"}
            output: {carton_code: DW-7, filling: moulded foam, met_standard: true}
          - id: "3.5"
            text: Get Kestrel's last verdict from get_carrier_claim_status
            tool: get_carrier_claim_status
            candidates: [get_buyer_guarantee_claim, get_chargeback_details, import_seller_offer_feed,
              get_seller_feed_report, set_offer_handling_time, request_seller_category_permission,
              set_seller_offer_price, delete_seller_offer, list_offers_by_seller, pause_seller_offer,
              suppress_seller_offer, get_featured_seller_offer, approve_seller_application, restore_suppressed_offer,
              validate_seller_offer]
            args: {claim_id: CC-6388}
            output: {shipment_id: SH-65960, stage: decided, claimed: 180.0, awarded: 180.0}
          - id: "3.6"
            text: See whether the parcel behind that claim at least came on the day we gave
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, estimate_sku_delivery_date]
            needs: ["3.5"]
            args: {shipment_id: "${3.5:shipment_id}"}
            output: {days_late: 0}
          - id: "3.7"
            text: Follow the first of Northline's idle parcels back along its route, to see where it stuck
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, open_carrier_parcel_trace]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipments.0}"}
            output: {scans: [{place: Glasgow, event: sorted}, {place: Oban, event: awaiting ferry}]}

  - id: pantomime-smoke-and-costumes
    category: shipping and delivery
    query: >-
      The Alhambra Players' order is one unpacked shipment, SH-68300: costumes (line L1, SKU CST-DAME) and flash powder
      (line L2, SKU FX-FLASH), both already picked. It is down for Swiftpost (SWIFTPOST) overnight, and the dress
      rehearsal is tomorrow. Swiftpost carries nothing explosive, so anything of the kind must go separately with Oxcart
      (OXCART) on its HAZ-ROAD service, properly papered, and the Players warned that it will come on 11 December 2026.
      Get both boxes to the point of having postage. The costumes make 6.5 kg in a C-6 and the powder 1.2 kg in an HZ-1.
    context: >-
      Label formats are "pdf" and "zpl"; this bench prints pdf. Dates have no time of day.
    plan:
      - id: "1"
        text: Sort the goods
        steps:
          - id: "1.1"
            text: Read the maker's document on handling and storing the powder
            tool: get_safety_data_sheet
            candidates: [get_product_user_manual, get_product_safety_warnings]
            args: {sku: FX-FLASH}
            output: {sku: FX-FLASH, hazards: explosive, storage: cool and dry}
          - id: "1.2"
            text: Let it travel apart from the costumes, under the same order, if Swiftpost cannot have it
            tool: split_outbound_shipment
            candidates: [split_order, cancel_order_line, decide_seller_appeal, submit_seller_appeal,
              record_seller_violation, list_seller_violations, request_seller_feedback_removal]
            after: ["1.1"]
            args: {shipment_id: SH-68300, line_ids: [L2]}
            output: {shipment_id: SH-68300, line_ids: [L1], new_shipment_id: SH-68322, new_shipment_line_ids: [L2]}
      - id: "2"
        text: The costumes
        steps:
          - id: "2.1"
            text: Print the contents list for the costumes' box
            tool: print_packing_slip
            candidates: [create_shipment_pick_list, reprint_outbound_shipping_label]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {shipment_id: SH-68300}
          - id: "2.2"
            text: Enter the costumes as sealed
            tool: confirm_shipment_packed
            candidates: [confirm_item_picked, confirm_shipment_dispatched]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}", carton_code: C-6, weight_kg: 6.5}
            output: {shipment_id: SH-68300}
          - id: "2.3"
            text: Frank them with buy_outbound_shipping_label
            tool: buy_outbound_shipping_label
            candidates: [reprint_outbound_shipping_label, create_prepaid_return_label]
            needs: ["2.2"]
            args: {shipment_id: "${2.2:shipment_id}", format: pdf}
            output: {tracking_number: SW771240018}
      - id: "3"
        text: The powder
        steps:
          - id: "3.1"
            text: Put the powder down for Oxcart's special service
            tool: assign_shipment_carrier
            candidates: [change_order_delivery_speed, book_carrier_warehouse_collection]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:new_shipment_id}", carrier_code: OXCART, service_code: HAZ-ROAD}
            output: {shipment_id: SH-68322}
          - id: "3.2"
            text: Give it its own enclosure from print_packing_slip
            tool: print_packing_slip
            candidates: [enclose_gift_receipt, create_shipment_pick_list]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:new_shipment_id}"}
            output: {shipment_id: SH-68322}
          - id: "3.3"
            text: Record the powder's box as shut, with its weight
            tool: confirm_shipment_packed
            candidates: [correct_packaged_product_weight, recommend_shipping_carton]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}", carton_code: HZ-1, weight_kg: 1.2}
            output: {shipment_id: SH-68322}
          - id: "3.4"
            text: Draw up the hazard paperwork for Oxcart's driver
            tool: create_dangerous_goods_declaration
            candidates: [get_safety_data_sheet, get_product_hazmat_class]
            needs: ["3.3"]
            after: ["3.1"]
            args: {shipment_id: "${3.3:shipment_id}"}
            output: {shipment_id: SH-68322, declaration_id: DG-1244}
          - id: "3.5"
            text: Pay Oxcart for the journey and get a tracking number
            tool: buy_outbound_shipping_label
            candidates: [quote_carrier_rates, reprint_outbound_shipping_label]
            needs: ["3.4"]
            args: {shipment_id: "${3.4:shipment_id}", format: pdf}
            output: {shipment_id: SH-68322, tracking_number: OX100470233}
          - id: "3.6"
            text: Warn the Players in our standard words that this box will be behind the other
            tool: send_delivery_delay_notice
            candidates: [send_dispatch_notification, send_customer_email]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipment_id}", new_date: "2026-12-11", reason: Must travel by road}
            check: {new_date: true}
            output: {sent: true}

  - id: sprinkler-over-aisle-nine
    category: shipping and delivery
    query: >-
      A sprinkler let go over bin J-09-02 at WH-CRAWLEY, where the wool rugs (RUG-WL-160) are kept. Staff found 14
      ruined and 9 dry; the dry ones go to bin J-12-01. Picker Dalia had sheet PL-8301 for 12 of them, for a hotel. She
      can take the 9 from their new bin. The other 3 are to be fetched over from whichever of WH-DERBY and WH-LEEDS has
      been sending us rugs, and the hotel given the usual notice for the day after they are due here. Have the rugs
      counted afresh once she has hers.
    context: >-
      Dates have no time of day.
    plan:
      - id: "1"
        text: Clear the bin
        steps:
          - id: "1.1"
            text: Book the loss of the sodden rugs
            tool: write_off_damaged_stock
            candidates: [file_carrier_damage_claim, quarantine_stock_batch]
            args: {sku: RUG-WL-160, warehouse_id: WH-CRAWLEY, quantity: 14, reason: Sprinkler}
            check: {reason: false}
            output: {sku: RUG-WL-160, on_hand: 9}
          - id: "1.2"
            text: Get the dry ones out from under the pipe and into the other bin
            tool: move_stock_between_bins
            candidates: [create_warehouse_stock_transfer, send_stock_to_store]
            args: {sku: RUG-WL-160, from_bin_id: J-09-02, to_bin_id: J-12-01, quantity: 9}
            output: {sku: RUG-WL-160, moved: 9}
          - id: "1.3"
            text: See from list_stock_reservations who is counting on them
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, find_orders_containing_sku, get_order_status,
              get_seller_application_status, get_order_line_status, get_back_order_estimate, get_return_status,
              get_carrier_claim_status, get_warranty_claim_status, get_customer_profile]
            args: {sku: RUG-WL-160, warehouse_id: WH-CRAWLEY}
            check: {warehouse_id: {one_of: [null]}}
            output: {reservations: [{order_id: A-77802, shipment_id: SH-68510, quantity: 12}]}
      - id: "2"
        text: Finish Dalia's sheet
        steps:
          - id: "2.1"
            text: Record the rugs that she could take
            tool: confirm_item_picked
            candidates: [confirm_shipment_packed, reserve_stock_for_order]
            needs: ["1.2"]
            args: {pick_list_id: PL-8301, sku: "${1.2:sku}", quantity: "${1.2:moved}"}
            output: {pick_list_id: PL-8301, sku: RUG-WL-160, outstanding: 3}
          - id: "2.2"
            text: Flag that the bin held fewer than her sheet required
            tool: report_short_pick
            candidates: [back_order_line, record_stock_count_result]
            needs: ["2.1"]
            after: ["1.1"]
            args: {pick_list_id: "${2.1:pick_list_id}", sku: RUG-WL-160, missing_quantity: "${2.1:outstanding}"}
            output: {sku: RUG-WL-160, missing: 3, other_bins: []}
          - id: "2.3"
            text: Ask for someone to go and tally the rugs by hand
            tool: request_stock_cycle_count
            candidates: [record_stock_count_result, approve_stock_count_variance]
            needs: ["2.1"]
            after: ["1.1"]
            args: {sku: "${2.1:sku}", warehouse_id: WH-CRAWLEY}
            output: {count_id: CNT-951}
      - id: "3"
        text: Make up the dozen
        steps:
          - id: "3.1"
            text: Look back over Crawley's receipts of this rug to see who sends them
            tool: list_stock_movements
            candidates: [get_next_restock_date, trace_batch_shipments]
            args: {sku: RUG-WL-160, warehouse_id: WH-CRAWLEY}
            check: {from_date: false, to_date: false}
            output: {movements: [{date: "2026-08-03", type: receipt, quantity: 30, from_warehouse_id: WH-LEEDS}]}
          - id: "3.2"
            text: Have that site send the missing rugs over
            tool: create_warehouse_stock_transfer
            candidates: [request_supplier_replenishment, reroute_shipment_to_warehouse]
            needs: ["3.1"]
            args: {sku: RUG-WL-160, from_warehouse_id: "${3.1:movements.0.from_warehouse_id}",
              to_warehouse_id: WH-CRAWLEY, quantity: 3}
            output: {transfer_id: TR-4810, due: "2026-08-26"}
          - id: "3.3"
            text: Tell the hotel its new day through send_delivery_delay_notice
            tool: send_delivery_delay_notice
            candidates: [send_dispatch_notification, record_back_order_consent, change_price_alert_target,
              create_price_drop_alert, list_price_drop_alerts, delete_price_drop_alert, set_contract_price]
            needs: ["1.3", "3.2"]
            args: {shipment_id: "${1.3:reservations.0.shipment_id}", new_date: "2026-08-27",
              reason: "Rugs reach us on ${3.2:due}"}
            check: {new_date: true}
            output: {sent: true}

  - id: lathe-bound-for-a-listed-buyer
    category: shipping and delivery
    query: >-
      Compliance has a tip about order A-78010, a bench lathe for "Varda Technik GmbH" in Austria (C-58002). It left
      yesterday as SH-69001; its tooling (line L2) is still on our floor, labelled as SH-69002. Screen the firm and its
      buyer, "Anton Reiss". Our customer's register number is FN 482113 and its buyer was born in 1971; a match is true
      only if the listed party's number or year is the same. On any true match nothing may reach them, the order is to
      be frozen, its stock (reservation RS-6755) freed, and ticket T-42010 goes up to a supervisor with our answer left
      unsent. The tip is at https://files.example.com/t42010/tip.pdf.
    context: >-
      Countries are two-letter codes (Austria is AT). Decisions on a match are "confirmed" and "false_alarm".
    plan:
      - id: "1"
        text: Screen them
        steps:
          - id: "1.1"
            text: Make sure that the country itself is open to us
            tool: check_destination_embargo
            candidates: [check_product_country_legality, check_carrier_postcode_coverage]
            args: {country: AT}
            output: {country: AT, embargoed: false}
          - id: "1.2"
            text: Hold the firm and its owners up against the government's lists
            tool: screen_company_for_sanctions
            candidates: [screen_person_for_sanctions, verify_seller_company_registration]
            args: {company_name: Varda Technik GmbH, country: AT}
            output: {matches: [{match_id: SM-311, listed_register_number: FN 482113}]}
          - id: "1.3"
            text: Put the buyer through screen_person_for_sanctions
            tool: screen_person_for_sanctions
            candidates: [verify_identity_with_bureau, check_fraud_block_list]
            args: {full_name: Anton Reiss}
            output: {matches: [{match_id: SM-312, listed_person_born: 1948}]}
          - id: "1.4"
            text: Give our verdict on the hit for the firm
            tool: resolve_sanctions_match
            candidates: [fail_order_fraud_review, close_fraud_case]
            needs: ["1.2"]
            args: {match_id: "${1.2:matches.0.match_id}", decision: confirmed, reason: Same register number}
            check: {reason: false}
            output: {match_id: SM-311, decision: confirmed}
          - id: "1.5"
            text: Say whether the hit on the man is really him
            tool: resolve_sanctions_match
            candidates: [pass_order_fraud_review, add_fraud_allow_entry]
            needs: ["1.3"]
            args: {match_id: "${1.3:matches.0.match_id}", decision: false_alarm, reason: Born in another year}
            check: {reason: false}
            output: {match_id: SM-312}
      - id: "2"
        text: Stop the goods
        steps:
          - id: "2.1"
            text: Confirm with get_order_line_status that the lathe, line L1, has really gone
            tool: get_order_line_status
            candidates: [get_order_status, get_back_order_estimate]
            args: {order_id: A-78010, line_id: L1}
            output: {shipment_id: SH-69001, open: 0, dispatched: 1}
          - id: "2.2"
            text: Have the haulier turn it round for home, if a match was true
            tool: intercept_shipment_in_transit
            candidates: [redirect_shipment_in_transit, reroute_shipment_to_warehouse]
            needs: ["1.4", "2.1"]
            args: {shipment_id: "${2.1:shipment_id}", reason: "Sanctions match ${1.4:match_id}"}
            check: {reason: false}
            output: {status: returning}
          - id: "2.3"
            text: Cancel the unused postage on the tooling
            tool: void_outbound_shipping_label
            candidates: [void_return_label, intercept_shipment_in_transit, list_selling_price_history,
              get_competitor_price_trend, schedule_list_price_change, refresh_cart_prices, list_scheduled_price_changes,
              list_stored_competitor_prices]
            needs: ["1.4"]
            args: {shipment_id: SH-69002, reason: "Sanctions match ${1.4:match_id}"}
            output: {reclaimed: 31.0}
          - id: "2.4"
            text: Freeze the whole order where it stands, cancelling nothing
            tool: place_order_hold
            candidates: [hold_order_line, close_partly_shipped_order]
            needs: ["1.4"]
            args: {order_id: A-78010, reason: "Sanctions match ${1.4:match_id}"}
            output: {order_id: A-78010, hold_id: H-4620}
          - id: "2.5"
            text: Let other buyers have the tooling that was put by for them
            tool: release_stock_reservation
            candidates: [release_order_hold, cancel_order_line]
            needs: ["2.4"]
            args: {reservation_id: RS-6755, reason: "Order frozen under ${2.4:hold_id}"}
            check: {reason: false}
            output: {released: true}
      - id: "3"
        text: Make the file
        steps:
          - id: "3.1"
            text: Keep the tip with the ticket, labelled "Tip"
            tool: attach_file_to_ticket
            candidates: [add_fraud_case_evidence, add_carrier_claim_evidence]
            args: {ticket_id: T-42010, file_url: "https://files.example.com/t42010/tip.pdf", label: Tip}
            output: {ticket_id: T-42010}
          - id: "3.2"
            text: Set down on the ticket, for staff alone, the number of the freeze
            tool: add_internal_ticket_note
            candidates: [add_internal_order_note, send_ticket_reply, create_return_dropoff_code,
              create_customer_paid_return_label, create_prepaid_return_label, find_return_dropoff_points,
              resend_return_label, issue_corporate_gift_card_batch]
            needs: ["2.4"]
            args: {ticket_id: T-42010, note: "Frozen under ${2.4:hold_id}"}
            check: {note: {contains: ["${2.4:hold_id}"]}}
            output: {ticket_id: T-42010}
          - id: "3.3"
            text: Word a neutral answer to the firm in draft_ticket_reply
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, send_customer_email, split_order, create_outbound_shipment,
              save_cart_line_for_later, split_outbound_shipment, create_instalment_plan]
            after: ["1.2"]
            args: {ticket_id: T-42010, message: We cannot complete your order at present.}
            check: {message: false}
            output: {ticket_id: T-42010, draft_id: D-850}
          - id: "3.4"
            text: Put the matter before someone senior
            tool: escalate_support_ticket
            candidates: [transfer_ticket_to_queue, set_ticket_priority]
            needs: ["3.3"]
            after: ["1.4", "3.1"]
            args: {ticket_id: "${3.3:ticket_id}", reason: True sanctions match}
            check: {reason: false}
            output: {escalated: true}

  - id: furniture-van-off-the-road-in-fife
    category: shipping and delivery
    query: >-
      Our Fife furniture van broke down at noon on 16 September 2026 with three drops undone: a wardrobe (SH-69210, for
      KY16 9AJ), a bed (SH-69214, for KY11 2AB) and a desk (SH-69219). Where the crew had already knocked and found
      nobody, ask for another call on the 18th. Where they never got there, move the booking to the earliest free
      window. The desk's buyer, C-58311, has since said on ticket T-42150 that she is in hospital and will name a day
      later: drop her booking, and have us ring her at the first chance on 28 September. The bed's buyer, C-58290, is
      sleeping on the floor and gets 25 GBP of credit and the usual notice of the new day.
    context: >-
      Dates have no time of day. Currencies are three-letter codes.
    plan:
      - id: "1"
        text: The wardrobe
        steps:
          - id: "1.1"
            text: Read back through the wardrobe's day
            tool: list_shipment_scan_history
            candidates: [get_proof_of_delivery, get_shipment_arrival_estimate, replace_product_description,
              get_product_description, request_product_translation, save_product_translation, change_product_title]
            args: {shipment_id: SH-69210}
            output: {shipment_id: SH-69210, scans: [{time: "07:40", event: loaded}, {time: "10:15",
              event: "knocked, nobody home"}]}
          - id: "1.2"
            text: Arrange the wardrobe's next visit in the way that fits
            tool: request_shipment_redelivery # decided by 1.1
            candidates: [reschedule_delivery_slot, book_shipment_delivery_slot]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}", date: "2026-09-18"}
            check: {date: true}
            output: {date: "2026-09-18"}
      - id: "2"
        text: The bed
        steps:
          - id: "2.1"
            text: Learn from get_shipment_tracking_status whether the crew ever got to the bed's door
            tool: get_shipment_tracking_status
            candidates: [get_shipment_arrival_estimate, check_delivery_promise_met, get_product_summary,
              create_catalogue_brand, get_category_return_policy, create_product_draft, get_product_rating_summary,
              get_product_category_path, get_sku_parent_product, exclude_campaign_products]
            args: {shipment_id: SH-69214}
            output: {shipment_id: SH-69214, postcode: KY11 2AB, status: "still on the van, no delivery attempted",
              attempts: 0, booked_window: "16 September 13:00-17:00"}
          - id: "2.2"
            text: See when another crew has room for the bed's street
            tool: list_available_delivery_slots
            candidates: [list_callback_slots, estimate_sku_delivery_date, pause_campaign, extend_campaign_end_date,
              set_campaign_budget_cap, pause_seller_offer, submit_campaign_for_approval]
            args: {postcode: KY11 2AB}
            check: {from_date: false, to_date: false}
            output: {slots: [{slot_id: SL-4010, date: "2026-09-17"}, {slot_id: SL-4066, date: "2026-09-21"}]}
          - id: "2.3"
            text: Arrange for the bed to come in the way that fits
            tool: reschedule_delivery_slot # decided by 2.1
            candidates: [request_shipment_redelivery, book_shipment_delivery_slot]
            needs: ["2.1", "2.2"]
            args: {shipment_id: "${2.1:shipment_id}", slot_id: "${2.2:slots.0.slot_id}"}
            output: {shipment_id: SH-69214, date: "2026-09-17"}
          - id: "2.4"
            text: Let its buyer have our set wording for a hold-up, with the day now agreed
            tool: send_delivery_delay_notice
            candidates: [send_dispatch_notification, send_customer_email, collect_direct_debit_payment,
              cancel_direct_debit_mandate, create_direct_debit_mandate, list_saved_payment_methods,
              change_seller_bank_account]
            needs: ["2.3"]
            args: {shipment_id: "${2.3:shipment_id}", new_date: "${2.3:date}", reason: Van broke down}
            output: {sent: true}
          - id: "2.5"
            text: Say sorry with something to spend
            tool: grant_goodwill_store_credit
            candidates: [grant_goodwill_loyalty_points, refund_delivery_charge]
            args: {customer_id: C-58290, amount: 25, currency: GBP, reason: Bed delivery put back}
            output: {credit_id: CR-5510}
      - id: "3"
        text: The desk
        steps:
          - id: "3.1"
            text: Free the desk's time for someone else, picking no other
            tool: release_delivery_slot
            candidates: [reschedule_delivery_slot, intercept_shipment_in_transit, deactivate_discount_code,
              create_affiliate_discount_code, create_public_discount_code, issue_personal_discount_code,
              generate_discount_code_batch]
            args: {shipment_id: SH-69219}
            output: {shipment_id: SH-69219, slot: null}
          - id: "3.2"
            text: See when an agent could telephone on the 28th
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, check_ticket_response_deadline]
            args: {date: "2026-09-28"}
            output: {slots: [{slot_id: CS-771, time: "09:30"}, {slot_id: CS-778, time: "14:00"}]}
          - id: "3.3"
            text: Take the earlier with book_customer_callback, tied to her ticket
            tool: book_customer_callback
            candidates: [book_shipment_delivery_slot, log_callback_outcome]
            needs: ["3.2"]
            args: {customer_id: C-58311, slot_id: "${3.2:slots.0.slot_id}", ticket_id: T-42150}
            output: {callback_id: CL-3309, ticket_id: T-42150}
          - id: "3.4"
            text: "She named her illness, \"pancreatitis\", in message M-1, and we should not keep that: blank it out"
            tool: redact_ticket_message
            candidates: [redact_review_personal_details, erase_customer_personal_data]
            args: {ticket_id: T-42150, message_id: M-1, text: pancreatitis}
            output: {ticket_id: T-42150, masked: 1}
          - id: "3.5"
            text: Leave whoever rings a private line on her case, with the desk's shipment number
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, add_internal_order_note, find_product_by_barcode, get_sku_parent_product,
              find_orders_containing_sku, find_duplicate_products, search_answered_product_questions]
            args: {ticket_id: T-42150, note: "Ask her for a day for SH-69219"}
            check: {note: {contains: ["SH-69219"]}}
            output: {note_id: N-3390}
          - id: "3.6"
            text: Give the ticket to AG-114, who makes that day's calls
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            args: {ticket_id: T-42150, agent_id: AG-114}
            output: {owner: AG-114}
