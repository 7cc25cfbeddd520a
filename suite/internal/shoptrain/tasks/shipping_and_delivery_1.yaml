tasks:
  - id: auditor-samples-a-year-end-sale
    category: shipping and delivery
    query: >-
      Our external auditor, Wen Jiahui, is testing sales booked just before the year end, 31 March 2026. Her sample is
      the plan chest (CHS-PLAN-A1) that left WH-DERBY under tracking number BR330918245. We count a sale on delivery.
      She wants the trail from shelf to doorstep and a view on which year it belongs to. Alter nothing.
    outcomes: ["2.3"]
    plan:
      - id: "1"
        text: Follow the goods out
        steps:
          - id: "1.1"
            text: Tie the courier's reference to our own records
            tool: find_shipment_by_tracking_number
            candidates: [list_order_shipments, find_orders_containing_sku, enrol_loyalty_member, get_loyalty_tier,
              override_loyalty_tier, transfer_loyalty_points, get_loyalty_tier_progress]
            args: {tracking_number: BR330918245}
            output: {shipment_id: SH-58830, order_id: A-69954, customer_id: C-51820}
          - id: "1.2"
            text: Pull Derby's ins and outs for that chest in March, to see the day it came off the books
            tool: list_stock_movements
            candidates: [get_warehouse_stock_on_hand, trace_batch_shipments, set_seller_commission_rate,
              set_seller_rolling_reserve, get_seller_fee_schedule, set_product_tax_category, apply_category_repricing]
            args: {sku: CHS-PLAN-A1, warehouse_id: WH-DERBY, from_date: "2026-03-01", to_date: "2026-03-31"}
            check: {from_date: false, to_date: false}
            output: {movements: [{date: "2026-03-30", type: dispatch, quantity: -1, shipment_id: SH-58830}]}
          - id: "1.3"
            text: Show her our own proof of what went into the box before it was taped
            tool: get_shipment_packing_evidence
            candidates: [print_packing_slip, get_proof_of_delivery]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {scans: [CHS-PLAN-A1], weight_kg: 41.2, packed_at: "2026-03-30T10:12"}
          - id: "1.4"
            text: Lay out each depot it passed through
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, list_stock_movements, check_purchase_velocity,
              check_cart_purchase_limits, check_purchase_order_limit, check_carrier_postcode_coverage,
              check_instalment_eligibility]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {scans: [{date: "2026-03-30", place: Derby}, {date: "2026-03-31", place: Exeter}]}
          - id: "1.5"
            text: Fetch the driver's record of who signed, and when
            tool: get_proof_of_delivery
            candidates: [check_delivery_promise_met, get_shipment_packing_evidence, get_payment_settlement_batch,
              list_payment_settlement_mismatches, reconcile_payment_settlement, get_payment_processing_fees,
              cancel_queued_refund]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {signed_by: R Voysey, delivered_at: "2026-04-01T09:40"}
      - id: "2"
        text: Compare with the books
        steps:
          - id: "2.1"
            text: Use list_customer_tax_invoices to find the bill raised for that order
            tool: list_customer_tax_invoices
            candidates: [get_tax_invoice, preview_tax_invoice]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", order_id: "${1.1:order_id}"}
            check: {order_id: {one_of: [null]}}
            output: {invoices: [{invoice_id: INV-88410, date: "2026-03-30"}]}
          - id: "2.2"
            text: Open that bill for its figure before VAT
            tool: get_tax_invoice
            candidates: [preview_tax_invoice, email_tax_invoice, clear_browsing_history, list_recently_viewed_products,
              remove_browsing_history_item, discontinue_product, clear_search_query_history,
              recommend_products_for_customer, list_customer_returns]
            needs: ["2.1"]
            args: {invoice_id: "${2.1:invoices.0.invoice_id}"}
            output: {net: 650.0, vat: 130.0, total: 780.0}
          - id: "2.3"
            text: Say from these dates and figures how much, if anything, was counted in the wrong year
            tool: null
            candidates: [check_delivery_promise_met, export_tax_audit_file]
            needs: ["1.2", "1.3", "1.4", "1.5", "2.2"]

  - id: kettles-off-the-trunker-for-a-waiting-order
    category: shipping and delivery
    query: >-
      Goods-in at WH-BRISTOL here. Transfer TR-4471 has come off the night lorry and we counted 38 copper kettles
      (KTL-COP-2) against 40 on the sheet. Book in what we have, put the lot away in bin B-14-03, and get the customer
      who has waited longest as far as a picker's sheet, with a kettle put by for them.
    plan:
      - id: "1"
        text: Take them in
        steps:
          - id: "1.1"
            text: Acknowledge the load from our sister site, at the number counted
            tool: receive_stock_transfer
            candidates: [receive_supplier_delivery, record_stock_count_result, update_saved_card_expiry,
              refresh_card_from_network, extend_gift_card_expiry, extend_discount_code_expiry,
              change_card_billing_address]
            args: {transfer_id: TR-4471, quantity: 38}
            output: {sku: KTL-COP-2, received: 38, bin_id: DOCK-2, from_warehouse_id: WH-DERBY}
          - id: "1.2"
            text: Shift them from where they landed to their proper shelf
            tool: move_stock_between_bins
            candidates: [create_warehouse_stock_transfer, send_stock_to_store]
            needs: ["1.1"]
            args: {sku: KTL-COP-2, from_bin_id: "${1.1:bin_id}", to_bin_id: B-14-03, quantity: "${1.1:received}"}
            output: {sku: KTL-COP-2, bin_id: B-14-03, quantity: 38}
          - id: "1.3"
            text: Have the sending site tally its own kettles, in case the other two never left
            tool: request_stock_cycle_count
            candidates: [get_warehouse_stock_on_hand, write_off_damaged_stock, get_loyalty_points_history,
              restore_spent_loyalty_points, reverse_earned_loyalty_points, get_store_credit_history,
              list_pending_loyalty_points]
            needs: ["1.1"]
            args: {sku: KTL-COP-2, warehouse_id: "${1.1:from_warehouse_id}"}
            output: {count_id: CNT-903}
      - id: "2"
        text: Serve the head of the queue
        steps:
          - id: "2.1"
            text: See who is in the queue at Bristol with list_sku_back_orders
            tool: list_sku_back_orders
            candidates: [list_stock_reservations, find_orders_containing_sku, issue_tax_invoice,
              issue_consolidated_tax_invoice, issue_tax_debit_note, issue_tax_credit_note, list_customer_tax_invoices,
              preview_tax_invoice, issue_pro_forma_invoice]
            args: {sku: KTL-COP-2, warehouse_id: WH-BRISTOL}
            check: {warehouse_id: {one_of: [null]}}
            output: {lines: [{order_id: A-71002, line_id: L2, quantity: 1, since: "2026-04-02"}, {order_id: A-71388,
              line_id: L1, quantity: 1, since: "2026-04-11"}]}
          - id: "2.2"
            text: End the wait on the earliest of them
            tool: release_back_ordered_line
            candidates: [release_order_hold, record_back_order_consent]
            needs: ["2.1"]
            after: ["1.1"]
            args: {order_id: "${2.1:lines.0.order_id}", line_id: "${2.1:lines.0.line_id}"}
            output: {order_id: A-71002, line_id: L2, status: open, shipment_id: null}
          - id: "2.3"
            text: Put one Bristol kettle by for that buyer, so that nobody else is sold it
            tool: reserve_stock_for_order
            candidates: [reserve_stock_for_checkout, extend_stock_reservation, get_campaign_sales_uplift,
              simulate_campaign_cost, list_live_campaigns, create_outbound_shipment, place_extra_subscription_order]
            needs: ["2.1"]
            after: ["1.1"]
            args: {order_id: "${2.1:lines.0.order_id}", sku: KTL-COP-2, quantity: 1, warehouse_id: WH-BRISTOL}
            output: {reservation_id: RS-6402}
          - id: "2.4"
            text: Make that kettle into a consignment of its own
            tool: create_outbound_shipment
            candidates: [split_outbound_shipment, split_order]
            needs: ["2.2"]
            after: ["2.3"]
            args: {order_id: "${2.2:order_id}", line_ids: ["${2.2:line_id}"]}
            output: {shipment_id: SH-62011}
          - id: "2.5"
            text: Let it jump ahead of the other work on the floor
            tool: prioritise_shipment_picking
            candidates: [change_order_delivery_speed, release_picking_wave]
            needs: ["2.4"]
            args: {shipment_id: "${2.4:shipment_id}", reason: Longest wait}
            output: {shipment_id: SH-62011, position: 1}
          - id: "2.6"
            text: Run off the sheet that tells a colleague which shelf to walk to
            tool: create_shipment_pick_list
            candidates: [print_packing_slip, release_picking_wave, list_customer_price_contracts,
              terminate_price_contract, renew_price_contract, set_contract_price, get_contract_price]
            needs: ["2.4"]
            after: ["1.2"]
            args: {shipment_id: "${2.4:shipment_id}"}
            output: {pick_list_id: PL-7710, items: [{sku: KTL-COP-2, bin_id: B-14-03, quantity: 1}]}

  - id: narrowboat-in-the-marina-one-day
    category: shipping and delivery
    query: >-
      Bryn Okonedo (C-52107) lives on a narrowboat and will be tied up at his usual marina only on 12 May 2026. His
      stove flue (shipment SH-62140) and his mattress (SH-62155), both addressed there and not yet packed, should come
      on one van that afternoon. If anything has a window booked already, give it up first. Use the cheapest firm, so
      long as it goes there.
    context: >-
      Countries are two-letter codes; the marina is in GB.
    plan:
      - id: "1"
        text: Make one load of it
        steps:
          - id: "1.1"
            text: Read what colleagues have written on the flue's order, A-71540, about arrangements so far
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, list_order_holds, send_customer_text_message,
              redact_ticket_message, send_customer_push_notification, set_customer_language, send_dispatch_notification]
            args: {order_id: A-71540}
            output: {notes: [{text: Window booked for 8 May on the flue. None on the mattress., shipment_id: SH-62140}]}
          - id: "1.2"
            text: Hand back the window mentioned there, taking no other for now
            tool: release_delivery_slot
            candidates: [reschedule_delivery_slot, release_stock_reservation]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:notes.0.shipment_id}"}
            output: {shipment_id: SH-62140, slot: null}
          - id: "1.3"
            text: Join the flue and the mattress for the journey, leaving the two order numbers as they are
            tool: consolidate_outbound_shipments
            candidates: [merge_customer_orders, create_outbound_shipment, reindex_single_product,
              get_product_index_status, rebuild_search_index, refresh_card_from_network, remove_product_from_index]
            needs: ["1.2"]
            args: {shipment_ids: ["${1.2:shipment_id}", SH-62155]}
            any_order: [[shipment_ids]]
            output: {shipment_id: SH-62190}
      - id: "2"
        text: Choose who takes it
        steps:
          - id: "2.1"
            text: Look through the places he has saved for the marina's postcode
            tool: list_customer_addresses
            candidates: [get_customer_profile, find_parcel_lockers]
            args: {customer_id: C-52107}
            output: {addresses: [{address_id: AD-3301, line: Cropredy Marina, postcode: OX17 1JP}, {address_id: AD-2118,
              line: 6 Vine Row, postcode: CV1 4AQ}]}
          - id: "2.2"
            text: Price the joined load with quote_carrier_rates
            tool: quote_carrier_rates
            candidates: [list_checkout_delivery_options, recommend_shipping_carton, get_tax_invoice, email_tax_invoice,
              list_customer_tax_invoices, correct_invoice_billing_details, issue_tax_debit_note,
              transmit_electronic_tax_invoice, issue_tax_credit_note, issue_tax_invoice, issue_consolidated_tax_invoice,
              get_order_tax_breakdown, preview_tax_invoice, get_refund_status]
            needs: ["1.3"]
            args: {shipment_id: "${1.3:shipment_id}"}
            output: {rates: [{carrier_code: BRAMBLE, service_code: TWO-MAN, price: 38.0}, {carrier_code: OXCART,
              service_code: BULKY, price: 29.5}]}
          - id: "2.3"
            text: Make sure that the cheaper firm's vans go out to the marina
            tool: check_carrier_postcode_coverage
            candidates: [check_carrier_goods_restrictions, list_carrier_disruptions]
            needs: ["2.1", "2.2"]
            args: {carrier_code: "${2.2:rates.1.carrier_code}", postcode: "${2.1:addresses.0.postcode}", country: GB}
            output: {carrier_code: OXCART, covered: true, remote: false}
          - id: "2.4"
            text: Give that firm the job if they do
            tool: assign_shipment_carrier # decided by 2.3
            candidates: [buy_outbound_shipping_label, book_carrier_warehouse_collection]
            needs: ["1.3", "2.2", "2.3"]
            args: {shipment_id: "${1.3:shipment_id}", carrier_code: "${2.3:carrier_code}",
              service_code: "${2.2:rates.1.service_code}"}
            output: {shipment_id: SH-62190, carrier_code: OXCART}
      - id: "3"
        text: Fix the day
        steps:
          - id: "3.1"
            text: See which times are free there on the 12th
            tool: list_available_delivery_slots
            candidates: [list_callback_slots, estimate_sku_delivery_date]
            needs: ["2.1"]
            args: {postcode: "${2.1:addresses.0.postcode}", from_date: "2026-05-12", to_date: "2026-05-12"}
            check: {from_date: false, to_date: false}
            output: {slots: [{slot_id: SL-1201, window: "12 May 08:00-12:00"}, {slot_id: SL-1202,
              window: "12 May 13:00-17:00"}]}
          - id: "3.2"
            text: The joined load has no time yet, so take the one after lunch
            tool: book_shipment_delivery_slot
            candidates: [reschedule_delivery_slot, request_shipment_redelivery]
            needs: ["2.4", "3.1"]
            args: {shipment_id: "${2.4:shipment_id}", slot_id: "${3.1:slots.1.slot_id}"}
            output: {slot_id: SL-1202, booked: true}

  - id: carer-at-the-counter-for-a-rollator
    category: shipping and delivery
    query: >-
      Ludlow shop (ST-LUD): a carer, "Blessing Nwosu", is at the counter with code 731904 for the rollator on order
      A-72215. The buyer, Edith Crale, is housebound and is on our phone from 07700 900317, giving "Clun" as her
      security answer. She wants Blessing to take it. Her ticket about this, T-40502, can be closed afterwards, and she
      asked to rate our help.
    plan:
      - id: "1"
        text: Be sure of the caller
        steps:
          - id: "1.1"
            text: See whose account that number belongs to
            tool: find_customer_by_phone
            candidates: [check_phone_number_risk, find_customer_by_email]
            args: {phone: "07700 900317"}
            check: {phone: {contains: ["900317"]}}
            output: {customers: [{customer_id: C-52660, name: Edith Crale}]}
          - id: "1.2"
            text: Test the word she gave against what we hold
            tool: verify_caller_security_answers
            candidates: [confirm_customer_verification_code, verify_identity_with_bureau, get_store_credit_history,
              get_cart_change_history, get_loyalty_points_history, grant_goodwill_store_credit,
              get_store_credit_balance]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}", answers: [Clun]}
            output: {customer_id: C-52660, passed: true}
          - id: "1.3"
            text: Confirm that the rollator is among that account's purchases
            tool: list_customer_orders
            candidates: [list_customer_payments, find_guest_order, create_customer_cart, create_guest_cart,
              create_product_draft, find_active_cart, verify_customer_bank_account, create_customer_account,
              create_campaign_draft]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}"}
            output: {orders: [{order_id: A-72215, item: rollator, status: waiting in store, store_id: ST-LUD}]}
      - id: "2"
        text: Attend to the carer
        steps:
          - id: "2.1"
            text: Put the carer down as allowed to fetch it
            tool: authorise_pickup_delegate
            candidates: [change_order_contact_details, confirm_store_pickup_collected]
            needs: ["1.3"]
            after: ["1.2"]
            args: {order_id: "${1.3:orders.0.order_id}", delegate_name: Blessing Nwosu}
            output: {order_id: A-72215, delegate_name: Blessing Nwosu}
          - id: "2.2"
            text: Try the six digits she has brought
            tool: verify_store_pickup_code
            candidates: [confirm_customer_verification_code, look_up_gift_receipt]
            args: {order_id: A-72215, code: "731904"}
            output: {order_id: A-72215, valid: true}
          - id: "2.3"
            text: Log the rollator as gone with her, by name, but only if the digits were good
            tool: confirm_store_pickup_collected # decided by 2.2
            candidates: [mark_store_pickup_ready, confirm_shipment_dispatched, register_referred_customer,
              release_referrer_reward, list_customer_referrals, log_privacy_request, record_marketing_consent]
            needs: ["2.1", "2.2"]
            args: {order_id: "${2.2:order_id}", store_id: ST-LUD, collected_by: "${2.1:delegate_name}"}
            output: {order_id: A-72215, status: collected}
          - id: "2.4"
            text: Finish with resolve_support_ticket, saying what came of it
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, add_internal_ticket_note]
            needs: ["2.3"]
            args: {ticket_id: T-40502, resolution: "${2.3:order_id} was handed to her carer"}
            check: {resolution: false}
            output: {ticket_id: T-40502, status: solved}
          - id: "2.5"
            text: Invite her to score how we did
            tool: send_support_satisfaction_survey
            candidates: [send_review_invitation, send_ticket_reply]
            needs: ["2.4"]
            args: {ticket_id: "${2.4:ticket_id}"}
            output: {sent: true}

  - id: clearing-the-collection-cage
    category: shipping and delivery
    query: >-
      The collection cage at our Perth shop (ST-PER) is full, and the manager wants three old orders put back on sale
      today, 9 June 2026: A-72401 (payment PAY-66120), A-72433 (PAY-66157) and A-72478 (PAY-66203). Policy is that an
      order goes back only once its last day has passed, and that a buyer who has told us they are unwell gets 14 days
      more instead. An order that goes back is repaid in full.
    outcomes: ["1.4", "2.3", "3.2"]
    plan:
      - id: "1"
        text: The paddling pool, A-72401
        steps:
          - id: "1.1"
            text: See how the first order stands as a whole
            tool: get_order_status
            candidates: [get_order_line_status, get_shipment_tracking_status, register_referred_customer,
              release_referrer_reward, list_customer_referrals, log_privacy_request, record_marketing_consent]
            args: {order_id: A-72401}
            output: {order_id: A-72401, status: waiting in store, last_day: "2026-06-02", customer_id: C-53011}
          - id: "1.2"
            text: Look for any case that its buyer has raised with us
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_messages_sent_to_customer]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-53011, tickets: [{ticket_id: T-40519, order_id: A-72401,
              subject: Does the pool come with a pump}]}
          - id: "1.3"
            text: Apply the policy to the pool
            tool: expire_uncollected_store_pickup # decided by 1.1 and 1.2
            candidates: [extend_store_pickup_deadline, confirm_store_pickup_collected]
            needs: ["1.2"]
            args: {order_id: "${1.2:tickets.0.order_id}", store_id: ST-PER}
            output: {order_id: A-72401, status: expired}
          - id: "1.4"
            text: Return all the money paid for it, if that is now due
            tool: refund_full_payment # decided by 1.3
            candidates: [refund_partial_payment, void_payment_authorisation, enable_two_step_sign_in,
              reset_two_step_sign_in, list_messages_sent_to_customer, send_customer_text_message,
              revoke_customer_session]
            needs: ["1.3"]
            args: {payment_id: PAY-66120, reason: "${1.3:order_id} was not collected"}
            output: {refund_id: RF-9021, amount: 34.0}
      - id: "2"
        text: The sewing box, A-72433
        steps:
          - id: "2.1"
            text: Run get_order_status on the second
            tool: get_order_status
            candidates: [get_order_details, check_order_cancellable]
            args: {order_id: A-72433}
            output: {order_id: A-72433, status: waiting in store, last_day: "2026-06-05", customer_id: C-53094}
          - id: "2.2"
            text: Find out whether this buyer has written in for help
            tool: list_customer_tickets
            candidates: [list_messages_sent_to_customer, list_customer_returns, release_product_pre_orders,
              list_sku_back_orders, reschedule_product_pre_orders, convert_price_to_currency,
              list_reviews_awaiting_moderation]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            output: {tickets: [{ticket_id: T-40577, order_id: A-72433,
              subject: In bed with shingles and cannot come in}]}
          - id: "2.3"
            text: Apply the policy to the sewing box
            tool: extend_store_pickup_deadline # decided by 2.1 and 2.2
            candidates: [expire_uncollected_store_pickup, extend_stock_reservation]
            needs: ["2.2"]
            args: {order_id: "${2.2:tickets.0.order_id}", days: 14}
            output: {order_id: A-72433, last_day: "2026-06-19"}
      - id: "3"
        text: The dartboard, A-72478
        steps:
          - id: "3.1"
            text: Learn what stage the third has reached, and its last day
            tool: get_order_status
            candidates: [get_order_amendment_history, get_back_order_estimate, file_carrier_loss_claim,
              file_carrier_damage_claim, file_carrier_delay_claim, open_carrier_parcel_trace, close_carrier_manifest,
              book_carrier_warehouse_collection, add_carrier_claim_evidence, list_shipment_scan_history,
              appeal_carrier_claim_decision]
            args: {order_id: A-72478}
            output: {order_id: A-72478, status: waiting in store, last_day: "2026-06-11", customer_id: C-53150}
          - id: "3.2"
            text: Put the dartboard back on sale if its time is up
            tool: null # decided by 3.1
            candidates: [expire_uncollected_store_pickup, extend_store_pickup_deadline, cancel_entire_order]
            needs: ["3.1"]

  - id: address-book-after-selling-the-farm
    category: shipping and delivery
    query: >-
      Gethin Prosser (C-53318) writes on ticket T-40640 that he has sold the farm and keeps nearly sending things there.
      He is now at "2 Maes y Felin", "Llandeilo", "SA19 6HN". That is to be the usual place for parcels, his hen feed
      and his Visa are to follow him, and the farm is to be struck out. His daughter has married, so on her entry she
      should be "Carys Adeleke". A supervisor will check our answer before it goes.
    context: >-
      Address lines are the street and then the town, without the postcode. The country is GB. An address's usage is
      "delivery" or "billing".
    plan:
      - id: "1"
        text: Put the new house in
        steps:
          - id: "1.1"
            text: Bring up every place he has on file
            tool: list_customer_addresses
            candidates: [get_customer_profile, list_customer_profile_changes]
            args: {customer_id: C-53318}
            output: {addresses: [{address_id: AD-1180, recipient: Gethin Prosser, line: Tyn y Waun Farm, default: true},
              {address_id: AD-1877, recipient: Carys Prosser, line: 40 Romilly Road}]}
          - id: "1.2"
            text: Enter the house in Llandeilo as a fresh entry
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address]
            args: {customer_id: C-53318, address_lines: [2 Maes y Felin, Llandeilo], postcode: SA19 6HN, country: GB}
            output: {address_id: AD-4402}
          - id: "1.3"
            text: Have parcels go there from now on unless he says otherwise
            tool: set_default_customer_address
            candidates: [change_order_delivery_address, select_checkout_delivery_address, list_bundles_containing_sku,
              swap_bundle_component, find_orders_containing_sku, list_bundle_components, create_product_bundle]
            needs: ["1.2"]
            args: {customer_id: C-53318, address_id: "${1.2:address_id}", usage: delivery}
            output: {customer_id: C-53318, default: AD-4402}
      - id: "2"
        text: Move what hangs on the farm
        steps:
          - id: "2.1"
            text: Find the hen feed among the things he gets regularly
            tool: list_customer_subscriptions
            candidates: [get_subscription_terms, list_past_subscription_orders, record_observed_competitor_price,
              track_competitor_price, get_competitor_price_trend, list_stored_competitor_prices,
              fetch_live_competitor_price]
            args: {customer_id: C-53318}
            output: {subscriptions: [{subscription_id: SUB-2217, product: layers pellets, status: active}]}
          - id: "2.2"
            text: Point the coming sacks at the new house
            tool: change_subscription_address
            candidates: [change_order_delivery_address, redirect_shipment_in_transit, set_seller_offer_price,
              set_list_price, set_seller_offer_condition, add_marketplace_offer_to_cart, get_seller_offer]
            needs: ["1.2", "2.1"]
            args: {subscription_id: "${2.1:subscriptions.0.subscription_id}", address_id: "${1.2:address_id}"}
            output: {customer_id: C-53318, address_id: AD-4402}
          - id: "2.3"
            text: Pick out his Visa from list_saved_payment_methods
            tool: list_saved_payment_methods
            candidates: [list_expiring_payment_cards, list_customer_payments, waive_seller_order_defect,
              list_seller_order_defects, get_seller_performance_metrics, list_seller_open_orders,
              get_seller_metric_history, request_marketplace_order_cancellation, add_order_gift_wrap]
            args: {customer_id: C-53318}
            output: {methods: [{payment_method_id: PM-610, type: wallet}, {payment_method_id: PM-611, type: Visa}]}
          - id: "2.4"
            text: Tie the Visa to the new house, so that the bank's checks match
            tool: change_card_billing_address
            candidates: [select_checkout_billing_address, set_default_customer_address]
            needs: ["1.2", "2.3"]
            args: {payment_method_id: "${2.3:methods.1.payment_method_id}", address_id: "${1.2:address_id}"}
            output: {customer_id: C-53318, address_id: AD-4402}
      - id: "3"
        text: Tidy the rest
        steps:
          - id: "3.1"
            text: With the Visa moved, strike out the farm
            tool: delete_customer_address
            candidates: [edit_customer_address, remove_saved_payment_method]
            needs: ["1.1", "2.4"]
            after: ["1.3", "2.2"]
            args: {customer_id: "${2.4:customer_id}", address_id: "${1.1:addresses.0.address_id}"}
            output: {deleted: AD-1180}
          - id: "3.2"
            text: Give his daughter's entry her married name, and nothing else new
            tool: edit_customer_address
            candidates: [change_customer_name, add_customer_address]
            needs: ["1.1"]
            args: {address_id: "${1.1:addresses.1.address_id}", recipient_name: Carys Adeleke}
            output: {recipient_name: Carys Adeleke}
          - id: "3.3"
            text: Write our answer to him and leave it for the supervisor to read
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note]
            needs: ["3.1", "3.2"]
            args: {ticket_id: T-40640,
              message: "The farm (${3.1:deleted}) is gone, all now goes to Llandeilo, and ${3.2:recipient_name} is updated."}
            check: {message: false}
            output: {draft_id: D-771}

  - id: empty-bin-of-climbing-chalk
    category: shipping and delivery
    query: >-
      Picker Ade Salako is working shipment SH-63002 at WH-LEEDS, for a climbing wall's order A-72890. He has the two
      ropes (RP-DYN-60) in his trolley, but the shelf for the 12 tubs of chalk (CHK-TUB-1) is bare. His sheet is
      PL-7802. The ropes must not wait. The chalk should come from WH-DERBY if they hold enough, and otherwise be marked
      as awaiting stock. The ropes weigh 8.4 kg boxed.
    plan:
      - id: "1"
        text: Record the walk
        steps:
          - id: "1.1"
            text: Tick off the ropes as fetched
            tool: confirm_item_picked
            candidates: [confirm_shipment_packed, reserve_stock_for_order]
            args: {pick_list_id: PL-7802, sku: RP-DYN-60, quantity: 2}
            output: {shipment_id: SH-63002, line_id: L1, picked: 2}
          - id: "1.2"
            text: Say that none of the chalk was where the sheet said
            tool: report_short_pick
            candidates: [record_stock_count_result, write_off_damaged_stock]
            args: {pick_list_id: PL-7802, sku: CHK-TUB-1, missing_quantity: 12}
            output: {shipment_id: SH-63002, line_id: L2, sku: CHK-TUB-1, other_bins: []}
      - id: "2"
        text: Find the chalk
        steps:
          - id: "2.1"
            text: Part the chalk from the ropes so that each travels alone, under the same order number
            tool: split_outbound_shipment
            candidates: [split_order, hold_order_line]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}", line_ids: ["${1.2:line_id}"]}
            output: {shipment_id: SH-63002, line_ids: [L1], new_shipment_id: SH-63019, new_shipment_line_ids: [L2]}
          - id: "2.2"
            text: See how many tubs are in the building at Derby
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_store_shelf_stock]
            args: {sku: CHK-TUB-1, warehouse_id: WH-DERBY}
            output: {warehouse_id: WH-DERBY, on_hand: 85, reserved: 6}
          - id: "2.3"
            text: Deal with the chalk as that figure dictates
            tool: reroute_shipment_to_warehouse # decided by 2.2
            candidates: [back_order_line, assign_order_to_warehouse, create_warehouse_stock_transfer]
            needs: ["2.1", "2.2"]
            args: {shipment_id: "${2.1:new_shipment_id}", warehouse_id: "${2.2:warehouse_id}", reason: None at Leeds}
            check: {reason: false}
            output: {shipment_id: SH-63019, warehouse_id: WH-DERBY}
      - id: "3"
        text: Box the ropes
        steps:
          - id: "3.1"
            text: Ask recommend_shipping_carton what the ropes alone need
            tool: recommend_shipping_carton
            candidates: [get_packaged_product_dimensions, quote_carrier_rates]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {carton_code: C-5, filling: none}
          - id: "3.2"
            text: Run off the sheet that the buyer will find in with the ropes
            tool: print_packing_slip
            candidates: [create_shipment_pick_list, enclose_gift_receipt, mute_recommendation_category,
              dismiss_product_recommendation, explain_product_recommendation, ignore_purchase_for_recommendations,
              suppress_autocomplete_phrase]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {shipment_id: SH-63002, printed: true}
          - id: "3.3"
            text: Log the ropes as taped up in that box
            tool: confirm_shipment_packed
            candidates: [confirm_shipment_dispatched, confirm_item_picked]
            needs: ["3.1", "3.2"]
            after: ["1.1"]
            args: {shipment_id: "${3.2:shipment_id}", carton_code: "${3.1:carton_code}", weight_kg: 8.4}
            output: {status: packed}

  - id: two-labels-spoilt-by-rain
    category: shipping and delivery
    query: >-
      Rain blew in at door 3 of WH-RUGBY and spoilt the labels on two cartons, on which we can just read OX100458821 and
      OX100458907. House rule: where a label has never been scanned and is still in date, run off the same one again;
      where it has lapsed, get the postage back and pay for another. Both cartons then go on the Oxcart lorry that is
      waiting, and after them Oxcart's list for the day can be sent. The buyer of any carton whose number changes needs
      the tracking link again, by email.
    context: >-
      Label formats are "pdf" and "zpl"; the printer at door 3 takes zpl. Channels are "email", "sms" and "push". Leave
      dispatch times for the system to stamp.
    plan:
      - id: "1"
        text: The first carton
        steps:
          - id: "1.1"
            text: Identify the carton ending 8821
            tool: find_shipment_by_tracking_number
            candidates: [get_shipment_tracking_status, log_unidentified_return_parcel]
            args: {tracking_number: OX100458821}
            output: {shipment_id: SH-63310, carrier_code: OXCART, label: "unscanned, lapsed yesterday"}
          - id: "1.2"
            text: Treat its present label as the house rule lays down
            tool: void_outbound_shipping_label # decided by 1.1
            candidates: [reprint_outbound_shipping_label, void_return_label]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}", reason: Lapsed and spoilt}
            output: {shipment_id: SH-63310, reclaimed: 6.2}
          - id: "1.3"
            text: Pay for its carriage afresh, only if that has left it with no postage
            tool: buy_outbound_shipping_label # decided by 1.2
            candidates: [reprint_outbound_shipping_label, create_prepaid_return_label]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}", format: zpl}
            output: {shipment_id: SH-63310, tracking_number: OX100461150}
      - id: "2"
        text: The second carton
        steps:
          - id: "2.1"
            text: Put the one ending 8907 through find_shipment_by_tracking_number
            tool: find_shipment_by_tracking_number
            candidates: [list_shipment_scan_history, list_order_shipments, list_customer_tax_invoices,
              email_tax_invoice, get_tax_invoice, preview_tax_invoice, issue_consolidated_tax_invoice,
              issue_tax_invoice, issue_tax_debit_note, transmit_electronic_tax_invoice, list_order_refunds,
              issue_tax_credit_note]
            args: {tracking_number: OX100458907}
            output: {shipment_id: SH-63342, carrier_code: OXCART, label: "unscanned, good for five more days"}
          - id: "2.2"
            text: Follow the house rule for this one
            tool: reprint_outbound_shipping_label # decided by 2.1
            candidates: [void_outbound_shipping_label, buy_outbound_shipping_label, find_product_by_part_number,
              create_catalogue_brand, list_brand_products, list_product_spare_parts, find_duplicate_products]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}", format: zpl}
            output: {shipment_id: SH-63342, printed: true}
      - id: "3"
        text: Load the lorry
        steps:
          - id: "3.1"
            text: Book the first carton out as gone with the driver
            tool: confirm_shipment_dispatched
            candidates: [confirm_shipment_packed, send_dispatch_notification, list_messages_sent_to_customer,
              enable_two_step_sign_in, set_customer_language, list_price_drop_alerts, send_customer_push_notification]
            needs: ["1.3"]
            args: {shipment_id: "${1.3:shipment_id}"}
            output: {shipment_id: SH-63310, warehouse_id: WH-RUGBY, status: dispatched}
          - id: "3.2"
            text: Mark the second as off the premises too
            tool: confirm_shipment_dispatched
            candidates: [confirm_store_pickup_collected, send_dispatch_notification]
            needs: ["2.2"]
            args: {shipment_id: "${2.2:shipment_id}"}
            output: {carrier_code: OXCART, status: dispatched}
          - id: "3.3"
            text: Rule off today's tally for Oxcart and send it over
            tool: close_carrier_manifest
            candidates: [book_carrier_warehouse_collection, release_picking_wave, list_customer_sign_ins,
              list_failed_checkout_attempts, list_discount_code_rejections, clear_sign_in_lockout, assess_sign_in_risk]
            needs: ["3.1", "3.2"]
            args: {warehouse_id: "${3.1:warehouse_id}", carrier_code: "${3.2:carrier_code}"}
            output: {manifest_id: MF-5520, parcels: 214}
          - id: "3.4"
            text: Give the usual on-its-way word to any buyer who now has a different number
            tool: send_dispatch_notification
            candidates: [send_delivery_delay_notice, resend_order_confirmation]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipment_id}", channel: email}
            output: {sent: true}

  - id: monday-sweep-of-silent-parcels
    category: shipping and delivery
    query: >-
      Do the Monday sweep for Bramble (BRAMBLE): anything of theirs that has shown no sign of life for five days. A
      parcel caught in a known stoppage only needs its buyer told of the new day. One that has simply vanished needs
      Bramble to go and look. One that Bramble has already given up on is charged to them at what the goods cost us, and
      sent again free.
    context: >-
      Dates have no time of day. Currencies are three-letter codes.
    plan:
      - id: "1"
        text: Find them
        steps:
          - id: "1.1"
            text: Draw up the parcels that have gone quiet for that long
            tool: list_stalled_shipments
            candidates: [list_overdue_held_orders, list_carrier_disruptions, approve_seller_application,
              reject_seller_application, get_seller_application_status, approve_return_request,
              submit_seller_application, save_seller_application_draft]
            args: {days: 5, carrier_code: BRAMBLE}
            check: {carrier_code: {one_of: [null]}}
            output: {shipments: [{shipment_id: SH-63501, item: bird table, last_seen: Carlisle}, {shipment_id: SH-63544,
              item: wok, last_seen: Luton}, {shipment_id: SH-63570, item: microscope, order_id: A-73120, line_ids: [L1],
              sku: MIC-400X, last_seen: Stoke}]}
          - id: "1.2"
            text: Learn what troubles Bramble has on its network
            tool: list_carrier_disruptions
            candidates: [get_warehouse_backlog, check_carrier_postcode_coverage]
            args: {carrier_code: BRAMBLE}
            output: {disruptions: [{depot: Carlisle, cause: flooding, affected: [SH-63501]}], working_normally: [Luton,
              Stoke]}
      - id: "2"
        text: The bird table
        steps:
          - id: "2.1"
            text: Get the firm's present forecast for the bird table
            tool: get_shipment_arrival_estimate
            candidates: [estimate_sku_delivery_date, get_back_order_estimate]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipments.0.shipment_id}"}
            output: {date: "2026-11-20"}
          - id: "2.2"
            text: Treat the bird table as the sweep requires
            tool: send_delivery_delay_notice # decided by 1.2
            candidates: [open_carrier_parcel_trace, file_carrier_loss_claim]
            needs: ["1.2", "2.1"]
            args: {shipment_id: "${1.2:disruptions.0.affected.0}", new_date: "${2.1:date}", reason: Depot flooded}
            output: {sent: true}
      - id: "3"
        text: The wok
        steps:
          - id: "3.1"
            text: Go back over the wok's journey, stop by stop
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, get_shipment_packing_evidence, refresh_cart_prices,
              list_selling_price_history, save_cart_line_for_later, empty_cart, get_current_selling_price]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipments.1.shipment_id}"}
            output: {shipment_id: SH-63544, scans: [{date: "2026-11-06", event: collected}, {date: "2026-11-07",
              event: sorted at Luton}], searches: none so far}
          - id: "3.2"
            text: Treat the wok as the sweep requires
            tool: open_carrier_parcel_trace # decided by 3.1
            candidates: [file_carrier_loss_claim, send_delivery_delay_notice]
            needs: ["3.1"]
            after: ["1.2"]
            args: {shipment_id: "${3.1:shipment_id}", note: Nothing since Luton}
            output: {trace_id: TC-3318}
      - id: "4"
        text: The microscope
        steps:
          - id: "4.1"
            text: Read the last word on the microscope from get_shipment_tracking_status
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, get_carrier_claim_status, get_seller_feedback_score,
              get_product_rating_trend, submit_seller_feedback, list_seller_feedback, reply_to_seller_feedback,
              strike_seller_feedback, get_product_rating_summary, open_buyer_guarantee_claim]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipments.2.shipment_id}"}
            output: {shipment_id: SH-63570, status: "search ended, declared lost"}
          - id: "4.2"
            text: Look up what we pay our supplier for one
            tool: get_item_cost_price
            candidates: [get_regular_list_price, get_item_price_floor]
            needs: ["1.1"]
            args: {sku: "${1.1:shipments.2.sku}"}
            output: {cost: 88.0, currency: GBP}
          - id: "4.3"
            text: Take the microscope up with Bramble in the fitting way
            tool: file_carrier_loss_claim # decided by 4.1
            candidates: [open_carrier_parcel_trace, file_carrier_damage_claim, file_carrier_delay_claim]
            needs: ["4.1", "4.2"]
            args: {shipment_id: "${4.1:shipment_id}", amount: "${4.2:cost}", currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {claim_id: CC-6102}
          - id: "4.4"
            text: See that its buyer gets a microscope at no charge, if the sweep calls for that
            tool: create_replacement_order # decided by 4.1
            candidates: [create_identical_replacement, repeat_past_order]
            needs: ["1.1", "4.1"]
            args: {order_id: "${1.1:shipments.2.order_id}", line_ids: "${1.1:shipments.2.line_ids}",
              reason: "${4.1:shipment_id} was lost by the carrier"}
            output: {order_id: A-73955}

  - id: florist-says-the-ribbon-was-late
    category: shipping and delivery
    query: >-
      Petal and Twine, a florist, insists on ticket T-40851 that its ribbon (tracking SW771020394) missed the guaranteed
      noon delivery on 12 February 2027. Their account manager wants the postage recovered from the courier and their
      delivery fee handed back, if the courier really was late.
    outcomes: ["2.1", "2.2"]
    plan:
      - id: "1"
        text: Get the facts
        steps:
          - id: "1.1"
            text: Read the florist's own account of it
            tool: get_support_ticket
            candidates: [list_customer_tickets, get_buyer_seller_thread, get_shipment_arrival_estimate,
              redirect_shipment_in_transit, intercept_shipment_in_transit, divert_shipment_to_locker,
              get_shipment_tracking_status]
            args: {ticket_id: T-40851}
            output: {customer_id: C-54120, text: "We only found the box at four, by the back gate.",
              tracking_number: SW771020394}
          - id: "1.2"
            text: Match the number they quote to a consignment
            tool: find_shipment_by_tracking_number
            candidates: [find_guest_order, get_shipment_tracking_status]
            args: {tracking_number: SW771020394}
            output: {shipment_id: SH-64010, order_id: A-73881}
          - id: "1.3"
            text: Set the time it came against the time we undertook
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, check_ticket_response_deadline, recommend_fulfilment_warehouse,
              assign_order_to_warehouse, suggest_product_category, recommend_markdown_depth,
              recommend_products_bought_together]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {promised: "2027-02-12T12:00", delivered: "2027-02-12T10:47", days_late: 0}
          - id: "1.4"
            text: Look at the driver's picture of where it was put down
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, list_shipment_scan_history]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {photo: box inside the back gate, taken_at: "2027-02-12T10:47", matches_address: true}
          - id: "1.5"
            text: See from list_messages_sent_to_customer whether we told them it had come
            tool: list_messages_sent_to_customer
            candidates: [list_customer_tickets, get_marketing_consent, restore_spent_loyalty_points,
              restore_spent_store_credit, reverse_earned_loyalty_points, restore_gift_card_value,
              get_loyalty_points_history, reinstate_used_discount_code, grant_goodwill_loyalty_points,
              credit_missing_loyalty_points, get_loyalty_points_balance, list_expiring_loyalty_points,
              redeem_loyalty_points_voucher, list_pending_loyalty_points]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {messages: [{at: "2027-02-12T10:49", channel: sms, text: Left at your back gate as you asked,
              arrived: true}]}
      - id: "2"
        text: Act on them
        steps:
          - id: "2.1"
            text: Get our postage back from the courier if it missed its time
            tool: null # decided by 1.3 and 1.4
            candidates: [file_carrier_delay_claim, open_carrier_parcel_trace]
            needs: ["1.3", "1.4"]
          - id: "2.2"
            text: Hand the florist back what they paid for carriage, on the same condition
            tool: null # decided by 1.3 and 1.5
            candidates: [refund_delivery_charge, grant_goodwill_store_credit]
            needs: ["1.3", "1.5"]

  - id: box-arrived-without-the-lens
    category: shipping and delivery
    query: >-
      Ticket T-40903: Ifeoma Blake (C-54377) opened shipment SH-64122 and found the lens hood but not the 640 GBP lens,
      line L1 of order A-74010. Her picture of the box is https://files.example.com/t40903/box.jpg. If the lens left us
      in that box, the courier has lost it and owes us its price; if it never went in, our shelf at WH-RUGBY needs
      recounting. Unless her record is bad, she gets another.
    context: >-
      Currencies are three-letter codes.
    plan:
      - id: "1"
        text: Find where it went astray
        steps:
          - id: "1.1"
            text: See what our packer put in, and how heavy it came out
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, print_packing_slip, change_order_contact_details, change_customer_phone,
              set_guest_checkout_contact, change_seller_bank_account, detect_account_takeover]
            args: {shipment_id: SH-64122}
            output: {shipment_id: SH-64122, scans: [LNS-85-F18, HOOD-67], weight_kg: 0.92,
              photo_url: "https://files.example.com/bench/64122.jpg"}
          - id: "1.2"
            text: Look up how heavy the lens is in its maker's box
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, get_product_specifications, reduce_payment_authorisation,
              void_payment_authorisation, increase_payment_authorisation, capture_full_payment,
              capture_shipment_payment]
            needs: ["1.1"]
            args: {sku: "${1.1:scans.0}"}
            output: {weight_kg: 0.61}
          - id: "1.3"
            text: Go through the courier's readings at each hub along the way
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, get_shipment_arrival_estimate]
            args: {shipment_id: SH-64122}
            output: {shipment_id: SH-64122, scans: [{place: Rugby hub, weight_kg: 0.92}, {place: Croydon,
              weight_kg: 0.31, remark: retaped}]}
          - id: "1.4"
            text: Put her history through assess_non_delivery_abuse
            tool: assess_non_delivery_abuse
            candidates: [assess_return_abuse, score_customer_fraud_risk]
            args: {customer_id: C-54377}
            output: {earlier_reports: 0, risk: low}
          - id: "1.5"
            text: Set the drop in weight beside the weight of the lens
            tool: null
            candidates: [correct_packaged_product_weight, compare_product_specifications]
            needs: ["1.2", "1.3"]
      - id: "2"
        text: Pursue it
        steps:
          - id: "2.1"
            text: Go after the missing lens where the weights say the fault lies
            tool: file_carrier_loss_claim # decided by 1.3
            candidates: [request_stock_cycle_count, file_carrier_damage_claim, search_help_articles, get_help_article,
              publish_help_article, draft_help_article, search_answered_product_questions]
            needs: ["1.3", "1.5"]
            args: {shipment_id: "${1.3:shipment_id}", amount: 640, currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {claim_id: CC-6140, status: open}
          - id: "2.2"
            text: If there is now a demand on the courier, back it up with the bench picture and hers
            tool: add_carrier_claim_evidence # decided by 2.1
            candidates: [attach_file_to_ticket, add_fraud_case_evidence, list_category_required_attributes,
              mute_recommendation_category, list_product_variants, create_affiliate_discount_code,
              get_product_category_path]
            needs: ["1.1", "2.1"]
            args: {claim_id: "${2.1:claim_id}", file_urls: ["${1.1:photo_url}",
              "https://files.example.com/t40903/box.jpg"]}
            any_order: [[file_urls]]
            output: {claim_id: CC-6140, files: 2}
      - id: "3"
        text: Look after her
        steps:
          - id: "3.1"
            text: Send another lens at no cost, with nothing to come back, if her record allows
            tool: create_replacement_order # decided by 1.4
            candidates: [create_identical_replacement, create_missing_part_order, create_affiliate_discount_code,
              create_public_discount_code, deactivate_discount_code, extend_discount_code_expiry,
              issue_personal_discount_code]
            needs: ["1.4"]
            args: {order_id: A-74010, line_ids: [L1], reason: "Missing on arrival, and her risk is ${1.4:risk}"}
            output: {order_id: A-74188}
          - id: "3.2"
            text: Answer her on the case now, giving the number of any new order
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email]
            needs: ["3.1"]
            args: {ticket_id: T-40903, message: "Another lens is coming on ${3.1:order_id}."}
            check: {message: {contains: ["${3.1:order_id}"]}}
            output: {sent: true}
