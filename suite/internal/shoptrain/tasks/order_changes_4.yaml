tasks:
  - id: silent-saddler-before-the-show
    category: order changes and subscriptions
    query: >-
      Fenella Drax (C-54471) ordered a bridle from a marketplace saddler, Hartshorn Leather, on A-90702, and has a show
      on Saturday. If the saddler is not trading at present, ask to be let out of it. Either way, to be safe, put our
      own bridle (EQU-BRD-COB) on her other order, A-90733, which is for collection at the Thirsk branch (ST-48). On
      that order the gloves, line L1, should become size 7 (EQU-GLV-7). The branch has those gloves to hand, and can
      have it all on the counter straight away if the bridle is on its shelves. Her groom, "Callie Oduya", will fetch
      it.
    plan:
      - id: "1"
        text: What is the saddler doing
        steps:
          - id: "1.1"
            text: Get the trader's id from the name
            tool: find_seller_by_name
            candidates: [get_seller_storefront, get_seller_legal_details]
            args: {name: Hartshorn Leather}
            check: {name: {contains: [Hartshorn]}}
            output: {sellers: [{seller_id: S-4102}]}
          - id: "1.2"
            text: See whether they are active, away or barred
            tool: get_seller_account_status
            candidates: [get_seller_verification_status, get_seller_performance_metrics]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {seller_id: S-4102, status: on holiday, until: "2026-06-29"}
          - id: "1.3"
            text: Look for hers in the pile that the saddler still has to post
            tool: list_seller_open_orders
            candidates: [list_seller_order_defects, list_offers_by_seller, get_seller_application_status,
              get_order_status, get_carrier_claim_status, get_warranty_claim_status, get_return_status]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {orders: [{order_id: A-90702, item: bridle}]}
          - id: "1.4"
            text: Ask them to let her out of it, but only if they are not trading
            tool: request_marketplace_order_cancellation # decided by 1.2
            candidates: [cancel_entire_order, answer_order_cancellation_request, open_buyer_guarantee_claim]
            needs: ["1.3"]
            after: ["1.2"]
            args: {order_id: "${1.3:orders.0.order_id}", reason: Seller away and needed by Saturday}
            check: {reason: false}
            output: {order_id: A-90702, request_id: CR-701}
      - id: "2"
        text: Kit her out from the branch
        steps:
          - id: "2.1"
            text: See whether Thirsk has our bridle on its shelves
            tool: get_store_shelf_stock
            candidates: [get_sellable_stock, get_warehouse_stock_on_hand, charge_saved_payment_method,
              list_saved_payment_methods, select_checkout_payment_method, switch_order_payment_method,
              remove_saved_payment_method]
            args: {sku: EQU-BRD-COB, store_id: ST-48}
            output: {sku: EQU-BRD-COB, store_id: ST-48, available: 2}
          - id: "2.2"
            text: Confirm that the collection order can still be changed
            tool: check_order_amendable
            candidates: [check_order_cancellable, verify_store_pickup_code, save_product_translation,
              request_product_translation, replace_product_description, get_product_description, save_review_draft]
            args: {order_id: A-90733}
            output: {order_id: A-90733, amendable: true}
          - id: "2.3"
            text: Put one bridle on it with add_order_line
            tool: add_order_line
            candidates: [add_cart_line, propose_order_line_substitute, get_tax_filing_status,
              amend_submitted_tax_filing, submit_tax_filing, get_seller_payout_status, get_price_match_status,
              get_seller_feed_report, get_return_status, list_tax_filing_deadlines, prepare_tax_filing,
              resolve_address_tax_jurisdictions, get_seller_application_status, get_product_tax_category]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", sku: EQU-BRD-COB, quantity: 1}
            output: {order_id: A-90733, line_id: L2}
          - id: "2.4"
            text: Make the gloves a 7
            tool: swap_order_line_variant
            candidates: [create_variant_exchange, swap_cart_line_variant]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", line_id: L1, sku: EQU-GLV-7}
            output: {order_id: A-90733, line_id: L1, sku: EQU-GLV-7}
      - id: "3"
        text: Have it fetched
        steps:
          - id: "3.1"
            text: With both changes made, declare it ready to be fetched, so that a code goes out
            tool: mark_store_pickup_ready
            candidates: [confirm_store_pickup_collected, confirm_shipment_packed]
            needs: ["2.1", "2.4"]
            after: ["2.3"]
            args: {order_id: "${2.4:order_id}", store_id: "${2.1:store_id}"}
            output: {order_id: A-90733, collect_by: "2026-06-24"}
          - id: "3.2"
            text: Name the groom in authorise_pickup_delegate
            tool: authorise_pickup_delegate
            candidates: [confirm_store_pickup_collected, change_order_contact_details]
            args: {order_id: A-90733, delegate_name: Callie Oduya}
            output: {order_id: A-90733, delegate: Callie Oduya}

  - id: auditor-samples-a-price-rise
    category: order changes and subscriptions
    query: >-
      Internal audit is sampling complaints about repeat deliveries. Lemuel Carrick (C-46655) alleged that his printer
      ink, SUB-3904, went up without warning, that he was billed twice in June 2026, and that a delivery he skipped was
      sent and then cancelled behind his back. The auditor wants each allegation checked against the records, and
      nothing touched.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: The price
        steps:
          - id: "1.1"
            text: "Establish what he is signed up for: product, number and interval"
            tool: get_subscription_terms
            candidates: [list_customer_subscriptions, preview_next_subscription_order]
            args: {subscription_id: SUB-3904}
            output: {subscription_id: SUB-3904, customer_id: C-46655, sku: INK-803-XL, quantity: 1, interval_weeks: 4}
          - id: "1.2"
            text: Lay out what it has produced so far, with dates and totals
            tool: list_past_subscription_orders
            candidates: [list_customer_payments, preview_next_subscription_order]
            args: {subscription_id: SUB-3904}
            output: {orders: [{order_id: A-85100, date: "2026-07-27", total: 0.0}, {order_id: A-84020,
              date: "2026-06-29", total: 24.0}, {order_id: A-82990, date: "2026-06-01", total: 21.0}]}
          - id: "1.3"
            text: Trace every change in what the cartridge has sold for
            tool: list_selling_price_history
            candidates: [list_scheduled_price_changes, get_lowest_recent_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {changes: [{date: "2026-06-15", from: 21.0, to: 24.0}]}
          - id: "1.4"
            text: Search list_messages_sent_to_customer for a warning
            tool: list_messages_sent_to_customer
            candidates: [list_marketing_consent_history, list_customer_tickets, list_saved_payment_methods,
              charge_saved_payment_method, select_checkout_payment_method, remove_saved_payment_method,
              verify_customer_bank_account, refund_to_bank_account, set_default_payment_method,
              list_expiring_payment_cards, switch_order_payment_method, change_subscription_payment_method,
              refresh_card_from_network, save_payment_card, get_bank_transfer_instructions, list_saved_searches]
            args: {customer_id: C-46655}
            output: {messages: [{date: "2026-06-16", channel: email, subject: Your ink price is changing,
              status: delivered}]}
          - id: "1.5"
            text: Check whether the dearer June parcel had any promotional money off against its items
            tool: get_promotion_line_allocation
            candidates: [calculate_promotion_clawback, list_applied_cart_discounts]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.1.order_id}"}
            output: {order_id: A-84020, discounts: {}}
      - id: "2"
        text: The double billing
        steps:
          - id: "2.1"
            text: Look for twin purchases of his made within 48 hours of each other
            tool: find_duplicate_orders
            candidates: [find_duplicate_payments, find_linked_customer_accounts]
            args: {customer_id: C-46655, within_hours: 48}
            output: {pairs: []}
          - id: "2.2"
            text: See whether his card was hit twice for the late-June parcel
            tool: find_duplicate_payments
            candidates: [find_duplicate_orders, list_order_refunds]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.1.order_id}"}
            output: {duplicates: []}
          - id: "2.3"
            text: Repeat find_duplicate_payments for the early-June one
            tool: find_duplicate_payments
            candidates: [find_payment_from_statement, list_order_payments, get_seller_account_status,
              get_customer_profile, get_return_status, get_payment_status, get_seller_payout_status, get_order_status,
              get_featured_seller_offer, get_seller_application_status, get_seller_verification_status]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.2.order_id}"}
            output: {duplicates: []}
      - id: "3"
        text: The July parcel
        steps:
          - id: "3.1"
            text: Find who called it off, and the reason they gave
            tool: get_order_cancellation_record
            candidates: [get_order_amendment_history, check_order_cancellable, set_customer_language,
              change_customer_email, list_messages_sent_to_customer, get_marketing_consent, send_customer_text_message,
              send_customer_email, redact_ticket_message]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {order_id: A-85100, by: agent AG-144, date: "2026-07-27",
              reason: skip request came after the order was raised}
          - id: "3.2"
            text: See whether any unit of its only item, L1, was dispatched first
            tool: get_order_line_status
            candidates: [get_order_status, get_proof_of_delivery]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: L1}
            output: {dispatched: 0, cancelled: 1}
          - id: "3.3"
            text: Read any staff-only remarks left on it
            tool: list_internal_order_notes
            candidates: [add_internal_order_note, get_buyer_seller_thread]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {notes: [{author: AG-144, text: Told him by phone}]}
          - id: "3.4"
            text: Look ahead to when his coming cartridge is due, and for how much
            tool: preview_next_subscription_order
            candidates: [get_next_restock_date, list_past_subscription_orders, finalise_device_trade_in,
              revise_trade_in_offer, start_device_trade_in, quote_trade_in_value, refund_partial_payment]
            args: {subscription_id: SUB-3904}
            output: {date: "2026-08-24", total: 24.0}
      - id: "4"
        text: How we answered him
        steps:
          - id: "4.1"
            text: Find the complaint among the cases that he has raised
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_customer_returns]
            args: {customer_id: C-46655}
            output: {tickets: [{ticket_id: T-76120, subject: Ink charges, status: open}]}
          - id: "4.2"
            text: See whether we are still within the time that we promise for dealing with it
            tool: check_ticket_response_deadline
            candidates: [get_privacy_request_status, check_delivery_promise_met]
            needs: ["4.1"]
            args: {ticket_id: "${4.1:tickets.0.ticket_id}"}
            output: {response_met: true, hours_left_to_resolve: 30}

  - id: television-cook-wants-to-jump-the-queue
    category: order changes and subscriptions
    query: >-
      The press office wants the copper jam pan (PAN-JAM-9) on order A-92140, line L1, sent today, 9 June 2026, to the
      television cook Marisa Quennell (C-68455), who films on 12 June 2026. They say that a slip of ours cost her her
      place in the queue, that her rewards level gives her first call on stock, and that WH-DAV had a lorryload last
      week. The order desk's rule: she goes now only if one of the first two claims is true, or if there are enough
      unclaimed pans for her and everyone ahead of her. The press office would also like to know whether the cheapest
      outside trader could be relied on to get her one.
    outcomes: ["1.1", "2.1", "3.2", "3.3", "4.1"]
    plan:
      - id: "1"
        text: Test her claim to go first
        steps:
          - id: "1.1"
            text: Get our present forecast of the day her own pan will leave
            tool: get_back_order_estimate
            candidates: [get_next_restock_date, get_shipment_arrival_estimate]
            args: {order_id: A-92140, line_id: L1}
            output: {order_id: A-92140, line_id: L1, expected_dispatch: "2026-06-24"}
          - id: "1.2"
            text: Line up everybody who is owed that pan, longest wait first
            tool: list_sku_back_orders
            candidates: [get_pre_order_queue_position, list_overdue_held_orders, get_buyer_seller_thread,
              send_seller_reply_to_buyer, send_buyer_message_to_seller, message_review_author, reply_to_seller_feedback,
              list_seller_feedback]
            args: {sku: PAN-JAM-9}
            output: {sku: PAN-JAM-9, lines: [{order_id: A-91880, quantity: 2, since: "2026-05-11"}, {order_id: A-92215,
              quantity: 1, since: "2026-05-18"}, {order_id: A-92140, quantity: 1, since: "2026-05-26"}]}
          - id: "1.3"
            text: Find whose hand altered her purchase, and when
            tool: get_order_amendment_history
            candidates: [list_customer_profile_changes, get_order_cancellation_record]
            args: {order_id: A-92140}
            output: {order_id: A-92140, edits: [{change: PAN-JAM-6 to PAN-JAM-9, by: customer, date: "2026-05-26"}]}
          - id: "1.4"
            text: Read her perks off get_loyalty_tier
            tool: get_loyalty_tier
            candidates: [get_loyalty_tier_progress, list_targeted_customer_promotions]
            args: {customer_id: C-68455}
            output: {tier: gold, benefits: [free express delivery, early sale access]}
      - id: "2"
        text: Look for a spare pan
        steps:
          - id: "2.1"
            text: Trace the pan's comings and goings at that depot, for last week's lorry
            tool: list_stock_movements
            candidates: [trace_batch_shipments, get_next_restock_date]
            args: {sku: PAN-JAM-9, warehouse_id: WH-DAV}
            check: {from_date: false, to_date: false}
            output: {sku: PAN-JAM-9, movements: [{date: "2026-06-02", type: receipt, quantity: 30}, {date: "2026-06-03",
              type: dispatch, quantity: 24}]}
          - id: "2.2"
            text: See how many are in the building now, spoken for or not
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, request_stock_cycle_count, open_product_recall, notify_recall_customers,
              check_product_recall, get_product_safety_warnings, open_buyer_guarantee_claim]
            args: {sku: PAN-JAM-9, warehouse_id: WH-DAV}
            output: {sku: PAN-JAM-9, on_hand: 6}
          - id: "2.3"
            text: Find out who has their name on any of those
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, find_orders_containing_sku, upload_seller_document,
              request_seller_documents, attach_file_to_ticket, get_seller_verification_status,
              upload_product_conformity_certificate]
            args: {sku: PAN-JAM-9}
            output: {reservations: [{reservation_id: RS-4102, order_id: A-91702, quantity: 4}]}
          - id: "2.4"
            text: Learn whether that buyer's purchase has been frozen and why, in case it is dead wood
            tool: list_order_holds
            candidates: [list_overdue_held_orders, get_order_cancellation_record, get_current_selling_price,
              get_sale_price_window, get_regular_list_price, get_contract_price, get_current_tax_rate]
            needs: ["2.3"]
            args: {order_id: "${2.3:reservations.0.order_id}"}
            output: {order_id: A-91702, holds: [{hold_id: H-931, reason: paid cookery school order to go on 15 June,
              owner: trade desk}]}
          - id: "2.5"
            text: Set the unclaimed pans against the number needed to reach her
            tool: null
            candidates: [calculate_replenishment_quantity, get_pre_order_queue_position]
            needs: ["1.2", "2.2", "2.3", "2.4"]
      - id: "3"
        text: The other way to get one
        steps:
          - id: "3.1"
            text: See which outside traders have the same pan, and for how much
            tool: list_seller_offers_for_sku
            candidates: [list_stored_competitor_prices, get_featured_seller_offer]
            args: {sku: PAN-JAM-9}
            output: {offers: [{offer_id: OF-7731, seller_id: S-5240, amount: 142.0}, {offer_id: OF-7790,
              seller_id: S-3318, amount: 165.0}]}
          - id: "3.2"
            text: Open the cheaper listing, for the days its owner takes to post
            tool: get_seller_offer
            candidates: [set_offer_handling_time, estimate_sku_delivery_date, list_cart_lines, set_cart_line_quantity,
              list_volume_price_breaks, switch_cart_line_seller, list_cart_price_changes, set_volume_price_break]
            needs: ["3.1"]
            args: {offer_id: "${3.1:offers.0.offer_id}"}
            output: {offer_id: OF-7731, seller_id: S-5240, condition: new, handling_days: 1, status: live}
          - id: "3.3"
            text: Ask get_seller_performance_metrics how often that trader sends things late
            tool: get_seller_performance_metrics
            candidates: [get_seller_feedback_score, list_seller_order_defects]
            needs: ["3.1"]
            args: {seller_id: "${3.1:offers.0.seller_id}"}
            output: {late_dispatch_percent: 0.8, target_percent: 4}
      - id: "4"
        text: Answer the press office
        steps:
          - id: "4.1"
            text: Let her pan out of the queue today, if the desk's rule allows it
            tool: null # decided by 1.3 and 1.4 and 2.5
            candidates: [release_back_ordered_line, reserve_stock_for_order, prioritise_shipment_picking]
            needs: ["1.3", "1.4", "2.5"]

  - id: phantom-run-on-post-hole-augers
    category: order changes and subscriptions
    query: >-
      We used to sell five post-hole augers (GDN-AUG-150) a week, but since 13 April 2026 the figures have gone through
      the roof. A trainee planner has already raised the automatic trigger at WH-WAK from 15 to 300, and wants to buy
      whatever the system advises for 30 days' cover. The head of buying smells a rat. Put the trigger back, and clean
      up the demand first: correct any quantity that its buyer has told us was mistyped, and free any stock still tied
      to a dead order. Then buy only if the advice still reaches the maker's minimum of 50.
    context: >-
      Dates are given with no time of day.
    outcomes: ["1.2", "3.2", "4.2"]
    plan:
      - id: "1"
        text: Size up the rush
        steps:
          - id: "1.1"
            text: See what the system would have us buy for those 30 days as things stand
            tool: calculate_replenishment_quantity
            candidates: [request_supplier_replenishment, get_next_restock_date]
            args: {sku: GDN-AUG-150, warehouse_id: WH-WAK, cover_days: 30}
            output: {sku: GDN-AUG-150, warehouse_id: WH-WAK, suggested_quantity: 760}
          - id: "1.2"
            text: Rule out some offer on the auger as the cause
            tool: list_product_promotions
            candidates: [list_live_campaigns, list_targeted_customer_promotions, check_review_eligibility,
              check_review_purchase_match, check_instalment_eligibility, check_breached_credentials,
              check_buyer_guarantee_eligibility]
            args: {sku: GDN-AUG-150}
            output: {promotions: []}
          - id: "1.3"
            text: Bring up the purchases behind the spike, whoever made them
            tool: find_orders_containing_sku
            candidates: [list_sku_back_orders, list_stock_movements, register_referred_customer,
              release_referrer_reward, list_customer_referrals, log_privacy_request, record_marketing_consent]
            args: {sku: GDN-AUG-150, from_date: "2026-04-13"}
            check: {from_date: {one_of: [null]}}
            output: {orders: [{order_id: A-92410, line_id: L1, customer_id: C-70933, quantity: 110, status: confirmed},
              {order_id: A-92466, line_id: L1, customer_id: C-91208, quantity: 60, status: cancelled},
              {order_id: A-92503, line_id: L2, customer_id: C-48871, quantity: 2, status: confirmed}]}
          - id: "1.4"
            text: Return the level at which the depot rebuys unprompted to its old figure
            tool: set_stock_reorder_point
            candidates: [request_supplier_replenishment, approve_stock_count_variance]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: "${1.1:warehouse_id}", quantity: 15}
            output: {sku: GDN-AUG-150, reorder_point: 15}
      - id: "2"
        text: The largest purchase
        steps:
          - id: "2.1"
            text: Look through the cases that its buyer has opened with our help desk
            tool: list_customer_tickets
            candidates: [list_messages_sent_to_customer, list_queue_tickets, get_original_order_snapshot,
              get_product_content_snapshot, score_checkout_fraud_risk, get_warranty_claim_status,
              apply_checkout_store_credit]
            needs: ["1.3"]
            args: {customer_id: "${1.3:orders.0.customer_id}"}
            output: {tickets: [{ticket_id: T-77402, order_id: A-92410, subject: "I meant 11 augers, not 110",
              status: open}]}
          - id: "2.2"
            text: Have check_order_amendable say whether it can still be touched
            tool: check_order_amendable
            candidates: [check_order_cancellable, preview_order_amendment]
            needs: ["1.3"]
            args: {order_id: "${1.3:orders.0.order_id}"}
            output: {order_id: A-92410, amendable: true}
          - id: "2.3"
            text: Bring the augers on it down to the number that his case says he intended
            tool: change_order_line_quantity
            candidates: [cancel_order_line, set_cart_line_quantity]
            needs: ["1.3", "2.2"]
            after: ["1.1", "2.1"]
            args: {order_id: "${2.2:order_id}", line_id: "${1.3:orders.0.line_id}", quantity: 11}
            output: {order_id: A-92410, line_id: L1, sku: GDN-AUG-150, quantity: 11}
      - id: "3"
        text: The purchase of sixty
        steps:
          - id: "3.1"
            text: Learn who killed it, and on what grounds
            tool: get_order_cancellation_record
            candidates: [get_order_amendment_history, preview_order_cancellation, create_sale_price,
              end_sale_price_early, extend_sale_price, get_regular_list_price, schedule_list_price_change]
            needs: ["1.3"]
            args: {order_id: "${1.3:orders.1.order_id}"}
            output: {order_id: A-92466, by: fraud team, date: "2026-04-15", reason: stolen card}
          - id: "3.2"
            text: Make sure that its buyer shares no card, address or phone with the other two
            tool: find_linked_customer_accounts
            candidates: [find_duplicate_orders, list_accounts_on_device, check_return_eligibility,
              check_buyer_guarantee_eligibility, check_instalment_eligibility, check_price_match_eligibility,
              check_featured_offer_eligibility, check_order_cancellable, quote_exchange_difference,
              check_vat_reverse_charge, check_discount_code_eligibility, check_review_eligibility,
              check_purchase_order_limit, get_payment_decline_reason, draft_business_purchase_order]
            needs: ["1.3"]
            args: {customer_id: "${1.3:orders.1.customer_id}"}
            output: {linked: []}
          - id: "3.3"
            text: See which purchases have augers set aside for them
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, list_order_holds, issue_consolidated_tax_invoice, issue_tax_invoice,
              issue_tax_debit_note, issue_tax_credit_note, list_customer_tax_invoices]
            args: {sku: GDN-AUG-150}
            output: {reservations: [{reservation_id: RS-5230, order_id: A-92466, quantity: 60},
              {reservation_id: RS-5241, order_id: A-92503, quantity: 2}]}
          - id: "3.4"
            text: Put back on sale whatever is still being kept for the dead one, if anything is
            tool: release_stock_reservation # decided by 3.3
            candidates: [release_order_hold, restock_returned_item, book_warranty_repair, book_paid_repair,
              approve_warranty_claim, get_warranty_claim_status, quote_item_repair]
            needs: ["3.1", "3.3"]
            after: ["1.1"]
            args: {reservation_id: "${3.3:reservations.0.reservation_id}", reason: "${3.1:order_id} was cancelled"}
            check: {reason: false}
            output: {reservation_id: RS-5230, warehouse_id: WH-WAK, released: 60}
      - id: "4"
        text: Decide on the buy
        steps:
          - id: "4.1"
            text: Put the same 30-day question to calculate_replenishment_quantity once more
            tool: calculate_replenishment_quantity
            candidates: [get_warehouse_stock_on_hand, get_next_restock_date]
            needs: ["2.3", "3.4"]
            after: ["1.4"]
            args: {sku: "${2.3:sku}", warehouse_id: "${3.4:warehouse_id}", cover_days: 30}
            output: {sku: GDN-AUG-150, suggested_quantity: 12}
          - id: "4.2"
            text: Send the maker an order for that many, provided it meets the head of buying's test
            tool: null # decided by 4.1
            candidates: [request_supplier_replenishment, create_warehouse_stock_transfer]
            needs: ["4.1"]

  - id: till-picked-the-wrong-huw-tran
    category: order changes and subscriptions
    query: >-
      We have two customers called Huw Tran, and on 7 March 2026 a till clerk picked the wrong one. The stranger
      (C-57218) was signed up to the rewards scheme, given the other man's points and put down for adverts; his demand
      that we correct this came on 16 March and must be formally registered. Undo only what the clerk did to him. The
      membership goes too, unless he has since earned points of his own. The man who really filled in the form gave his
      number as "07700 900468", and should get everything that he signed for.
    context: >-
      Dates are given with no time of day. Marketing channels are "email", "sms", "post" and "push". Consent sources are
      "web_form", "store_form" and "phone_call". Privacy request types are "access", "rectification", "erasure" and
      "objection".
    plan:
      - id: "1"
        text: See what the clerk did
        steps:
          - id: "1.1"
            text: Start the legal clock on the stranger's demand, from the day it came
            tool: log_privacy_request
            candidates: [create_support_ticket, get_privacy_request_status]
            args: {customer_id: C-57218, request_type: rectification, received_on: "2026-03-16"}
            check: {received_on: true}
            output: {request_id: PR-2718, customer_id: C-57218, due: "2026-04-16"}
          - id: "1.2"
            text: Go back over each yes to adverts on his account, with where it came from
            tool: list_marketing_consent_history
            candidates: [get_marketing_consent, list_customer_profile_changes]
            args: {customer_id: C-57218}
            output: {customer_id: C-57218, events: [{channel: post, action: granted, date: "2026-01-09",
              source: web_form}, {channel: email, action: granted, date: "2026-03-07", source: store_form},
              {channel: sms, action: granted, date: "2026-03-07", source: store_form}]}
          - id: "1.3"
            text: Trace where each of his points came from
            tool: get_loyalty_points_history
            candidates: [get_loyalty_points_balance, get_store_credit_history, get_blanket_order_balance,
              create_blanket_purchase_order, get_outstanding_payment_balance, get_campaign_remaining_budget,
              get_refundable_payment_balance]
            args: {customer_id: C-57218}
            output: {customer_id: C-57218, entries: [{date: "2026-03-07", points: 260, order_id: A-92610,
              source: till sale}]}
          - id: "1.4"
            text: Look for any that he has earned but cannot use yet
            tool: list_pending_loyalty_points
            candidates: [list_expiring_loyalty_points, estimate_loyalty_points_earned]
            args: {customer_id: C-57218}
            output: {customer_id: C-57218, pending: []}
          - id: "1.5"
            text: For the privacy file, see what has landed in his inbox and on his phone
            tool: list_messages_sent_to_customer
            candidates: [list_customer_tickets, export_customer_personal_data]
            args: {customer_id: C-57218}
            output: {messages: [{date: "2026-03-08", channel: email, subject: Welcome to rewards}, {date: "2026-03-14",
              channel: sms, subject: Spring offers}]}
      - id: "2"
        text: Put the stranger back as he was
        steps:
          - id: "2.1"
            text: Shut the advertising routes that the clerk opened, and no others
            tool: withdraw_marketing_consent
            candidates: [set_customer_cookie_consent, record_marketing_consent]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", channels: ["${1.2:events.1.channel}", "${1.2:events.2.channel}"]}
            any_order: [[channels]]
            output: {customer_id: C-57218, withdrawn: [email, sms]}
          - id: "2.2"
            text: Confirm from get_marketing_consent that his own choice survives
            tool: get_marketing_consent
            candidates: [list_marketing_consent_history, get_customer_profile, terminate_price_contract,
              list_customer_price_contracts, renew_price_contract, set_contract_price, get_contract_price,
              end_sale_price_early]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            output: {channels: [post]}
          - id: "2.3"
            text: Take away all that the till sale earned him
            tool: reverse_earned_loyalty_points
            candidates: [transfer_loyalty_points, restore_spent_loyalty_points]
            needs: ["1.3"]
            args: {order_id: "${1.3:entries.0.order_id}"}
            output: {order_id: A-92610, points_reversed: 260}
          - id: "2.4"
            text: Then take him out of the scheme, as long as he has nothing of his own in it
            tool: close_loyalty_membership # decided by 1.3 and 1.4
            candidates: [deactivate_customer_account, override_loyalty_tier, set_shipment_safe_place,
              divert_shipment_to_locker, redirect_shipment_in_transit, confirm_shipment_dispatched,
              set_checkout_delivery_instructions]
            needs: ["1.4", "2.3"]
            args: {customer_id: "${1.4:customer_id}", reason: "Enrolled in error with ${2.3:order_id}"}
            check: {reason: false}
            output: {customer_id: C-57218, member: false}
      - id: "3"
        text: Give the right man his due
        steps:
          - id: "3.1"
            text: Work out whose account carries the number on the form
            tool: find_customer_by_phone
            candidates: [find_linked_customer_accounts, check_phone_number_risk]
            args: {phone: "07700 900468"}
            output: {customers: [{customer_id: C-57281, name: Huw Tran}]}
          - id: "3.2"
            text: Give him the membership that he applied for
            tool: enrol_loyalty_member
            candidates: [override_loyalty_tier, merge_customer_accounts]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customers.0.customer_id}"}
            output: {customer_id: C-57281, member_number: "7700 6043", tier: bronze}
          - id: "3.3"
            text: Award him what that sale should have brought him
            tool: credit_missing_loyalty_points
            candidates: [grant_goodwill_loyalty_points, transfer_loyalty_points]
            needs: ["2.3", "3.2"]
            args: {customer_id: "${3.2:customer_id}", order_id: "${2.3:order_id}"}
            output: {customer_id: C-57281, points_credited: 260}
          - id: "3.4"
            text: Enter his tick for offers in his inbox, as given on the paper at the till
            tool: record_marketing_consent
            candidates: [set_customer_cookie_consent, change_customer_email]
            needs: ["1.2", "3.1"]
            args: {customer_id: "${3.1:customers.0.customer_id}", channel: "${1.2:events.1.channel}",
              source: "${1.2:events.1.source}"}
            output: {customer_id: C-57281, recorded: email}
          - id: "3.5"
            text: His tick for texts goes through record_marketing_consent in the same way
            tool: record_marketing_consent
            candidates: [send_customer_text_message, change_customer_phone]
            needs: ["1.2", "3.1"]
            args: {customer_id: "${3.1:customers.0.customer_id}", channel: "${1.2:events.2.channel}",
              source: "${1.2:events.2.source}"}
            output: {customer_id: C-57281, recorded: sms}

  - id: prize-cheese-one-box-short
    category: order changes and subscriptions
    query: >-
      Ludmila Sesay (C-63905) won six boxes of cheese in our summer draw. They ran as SUB-6620 on Marketing's card, and
      it put itself to sleep after the sixth was raised, but she has counted only five. If a box fell through by our
      doing she is owed one now, at Marketing's expense, to be left in the cool box at home. She has also got a taste
      for it, and will carry on at her own cost from 5 February 2027, every 8 weeks, at her office (AD-7781). Her card
      is token tok_Qe72ms, to be labelled "Cheese card". Marketing's card must not stay on her account.
    context: >-
      Dates are given with no time of day. A sleeping subscription can raise no orders, and an order takes the card and
      address that its subscription has at that moment.
    plan:
      - id: "1"
        text: Count the boxes
        steps:
          - id: "1.1"
            text: Read how the prize is set up, including which card pays
            tool: get_subscription_terms
            candidates: [get_campaign_terms, list_saved_payment_methods]
            args: {subscription_id: SUB-6620}
            output: {subscription_id: SUB-6620, sku: CHS-BOX-4, quantity: 1, interval_weeks: 4, address_id: AD-7702,
              payment_method_id: PM-1009, status: paused}
          - id: "1.2"
            text: Lay out all that it has raised, with what each was billed at
            tool: list_past_subscription_orders
            candidates: [preview_next_subscription_order, list_customer_payments, generate_discount_code_batch,
              issue_personal_discount_code, reinstate_used_discount_code, revoke_discount_code_batch,
              remove_cart_discount_code]
            args: {subscription_id: SUB-6620}
            output: {subscription_id: SUB-6620, newest_first: [{order_id: A-91950, total: 32.0}, {order_id: A-91204,
              total: 32.0}, {order_id: A-90377, total: 0.0}, {order_id: A-89615, total: 32.0}, {order_id: A-88801,
              total: 32.0}, {order_id: A-87990, total: 32.0}]}
          - id: "1.3"
            text: Make sure, from the stage it has reached, that the newest is not simply still to come
            tool: get_order_status
            candidates: [get_back_order_estimate, check_order_amendable, authorise_payment, switch_order_payment_method,
              preview_refund_tender_split, refund_full_payment, retry_failed_payment,
              change_subscription_payment_method, list_order_refunds, list_order_payments, remove_saved_payment_method,
              set_default_payment_method]
            needs: ["1.2"]
            args: {order_id: "${1.2:newest_first.0.order_id}"}
            output: {order_id: A-91950, status: delivered}
          - id: "1.4"
            text: Find who scrapped the one that was billed at nothing, and why
            tool: get_order_cancellation_record
            candidates: [get_order_amendment_history, list_order_refunds]
            needs: ["1.2"]
            args: {order_id: "${1.2:newest_first.2.order_id}"}
            output: {order_id: A-90377, by: warehouse, date: "2026-10-16", reason: chiller breakdown}
          - id: "1.5"
            text: Count the boxes that really reached her, and whose doing any gap was
            tool: null
            candidates: [list_order_shipments, check_delivery_promise_met]
            needs: ["1.2", "1.3", "1.4"]
      - id: "2"
        text: Settle the prize
        steps:
          - id: "2.1"
            text: Wake the arrangement, with its regular boxes starting on her date
            tool: resume_product_subscription
            candidates: [create_product_subscription, reinstate_cancelled_order]
            args: {subscription_id: SUB-6620, start_date: "2027-02-05"}
            check: {start_date: true}
            output: {subscription_id: SUB-6620, status: active, next_date: "2027-02-05"}
          - id: "2.2"
            text: While Marketing is still paying, have it send one box outside the schedule, if the gap was our fault
            tool: place_extra_subscription_order # decided by 1.4
            candidates: [create_replacement_order, reschedule_next_subscription_order]
            needs: ["1.5", "2.1"]
            after: ["1.1"]
            args: {subscription_id: "${2.1:subscription_id}", quantity: 1}
            check: {quantity: {one_of: [null]}}
            output: {subscription_id: SUB-6620, order_id: A-92788, total: 32.0}
          - id: "2.3"
            text: Should a box be going, tell whoever brings it about the cool box
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, set_checkout_delivery_instructions]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", instructions: Leave in the cool box}
            check: {instructions: {contains: [cool box]}}
            output: {order_id: A-92788, saved: true}
      - id: "3"
        text: Hand it over to her
        steps:
          - id: "3.1"
            text: Keep her own plastic on file under her label, taking nothing from it
            tool: save_payment_card
            candidates: [authorise_payment, set_default_payment_method, list_volume_price_breaks,
              calculate_volume_price, set_volume_price_break, list_cart_lines, create_price_drop_alert]
            args: {customer_id: C-63905, card_token: tok_Qe72ms, nickname: Cheese card}
            output: {customer_id: C-63905, payment_method_id: PM-6244}
          - id: "3.2"
            text: Try it with verify_payment_card
            tool: verify_payment_card
            candidates: [look_up_card_issuer, refresh_card_from_network]
            needs: ["3.1"]
            args: {payment_method_id: "${3.1:payment_method_id}"}
            output: {payment_method_id: PM-6244, usable: true}
          - id: "3.3"
            text: With the prize settled, have every box from here on billed to her
            tool: change_subscription_payment_method
            candidates: [switch_order_payment_method, set_default_payment_method]
            needs: ["2.2", "3.2"]
            args: {subscription_id: "${2.2:subscription_id}", payment_method_id: "${3.2:payment_method_id}"}
            output: {subscription_id: SUB-6620, customer_id: C-63905, payment_method_id: PM-6244}
          - id: "3.4"
            text: Point the boxes that she is paying for at her workplace
            tool: change_subscription_address
            candidates: [change_order_delivery_address, set_default_customer_address]
            needs: ["2.2"]
            args: {subscription_id: "${2.2:subscription_id}", address_id: AD-7781}
            output: {subscription_id: SUB-6620, address_id: AD-7781}
          - id: "3.5"
            text: Widen the gap between all of them to what she wants
            tool: change_subscription_frequency
            candidates: [reschedule_next_subscription_order, skip_next_subscription_order]
            args: {subscription_id: SUB-6620, interval_weeks: 8}
            output: {subscription_id: SUB-6620, interval_weeks: 8}
          - id: "3.6"
            text: Once the cheese no longer leans on Marketing's card, wipe that from her account
            tool: remove_saved_payment_method
            candidates: [remove_checkout_payment_source, cancel_direct_debit_mandate, terminate_price_contract,
              list_customer_price_contracts, renew_price_contract, set_contract_price, get_contract_price]
            needs: ["1.1", "3.3"]
            args: {customer_id: "${3.3:customer_id}", payment_method_id: "${1.1:payment_method_id}"}
            output: {removed: PM-1009}

  - id: seabird-grant-closes-on-wednesday
    category: order changes and subscriptions
    query: >-
      Dr Ngaire Polglase's seabird grant closes on Wednesday 31 March 2027, and whatever we have not invoiced by then
      goes back to the funder. Her order A-92875 (a microscope, slides, and on line L3 a centrifuge that is out of
      stock) has been sitting still, and we cannot bill an order with anything outstanding on it. The centrifuge is to
      be paid for next year under the reference "MB-2728", and she will wait for it until its forecast day. The grant
      has 3,000 GBP left: soak up what the rest of the order does not use with as many whole boxes of leg rings
      (ORN-RNG-100) as fit, without going a penny over. Then get it moving, and the bill to grants@example.org.
    context: >-
      Dates are given with no time of day. Prices and totals include VAT, and delivery is free. A change to preview is
      an object with the keys sku and quantity.
    plan:
      - id: "1"
        text: Find the blockage
        steps:
          - id: "1.1"
            text: See what is keeping the order from the pickers, and who put it there
            tool: list_order_holds
            candidates: [list_overdue_held_orders, list_internal_order_notes, get_current_selling_price,
              get_sale_price_window, get_regular_list_price, get_contract_price, get_current_tax_rate,
              get_item_cost_price]
            args: {order_id: A-92875}
            output: {order_id: A-92875, holds: [{hold_id: H-955, reason: send only when complete, owner: trade desk}]}
          - id: "1.2"
            text: Learn the day on which her centrifuge is now expected to leave us
            tool: get_back_order_estimate
            candidates: [get_next_restock_date, estimate_sku_delivery_date]
            args: {order_id: A-92875, line_id: L3}
            output: {order_id: A-92875, line_id: L3, expected_dispatch: "2027-04-20"}
      - id: "2"
        text: Move the centrifuge into next year
        steps:
          - id: "2.1"
            text: Hive it off under an order number of its own
            tool: split_order
            candidates: [split_outbound_shipment, cancel_order_line, hold_order_line, list_customer_tax_invoices,
              email_tax_invoice, get_tax_invoice, preview_tax_invoice, issue_consolidated_tax_invoice,
              issue_tax_invoice, issue_tax_debit_note]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", line_ids: ["${1.2:line_id}"]}
            output: {original: {order_id: A-92875, total: 2750.0}, new: {order_id: A-92931, line_id: L1, total: 1480.0}}
          - id: "2.2"
            text: Mark the new one with the number that next year's money goes by
            tool: set_order_po_reference
            candidates: [draft_business_purchase_order, correct_invoice_billing_details]
            needs: ["2.1"]
            args: {order_id: "${2.1:new.order_id}", po_number: MB-2728}
            output: {order_id: A-92931, po_number: MB-2728}
          - id: "2.3"
            text: On that new order, put on file that she is content to hang on until the forecast day
            tool: record_back_order_consent
            candidates: [back_order_line, extend_stock_reservation]
            needs: ["1.2", "2.1"]
            args: {order_id: "${2.1:new.order_id}", line_id: "${2.1:new.line_id}",
              wait_until: "${1.2:expected_dispatch}"}
            output: {order_id: A-92931, wait_until: "2027-04-20"}
      - id: "3"
        text: Use up the grant
        steps:
          - id: "3.1"
            text: Find what any shopper would be charged for one box of rings today, reductions included
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_contract_price, reserve_stock_for_checkout,
              reserve_stock_for_order, send_stock_to_store, list_stock_reservations, get_sellable_stock,
              create_warehouse_stock_transfer, move_stock_between_bins, get_store_shelf_stock,
              get_warehouse_stock_on_hand]
            args: {sku: ORN-RNG-100}
            output: {sku: ORN-RNG-100, amount: 40.0}
          - id: "3.2"
            text: Work out how many whole boxes the spare money buys
            tool: null
            candidates: [calculate_volume_price, check_purchase_order_limit]
            needs: ["2.1", "3.1"]
          - id: "3.3"
            text: Try that many in preview_order_amendment on this year's order
            tool: preview_order_amendment
            candidates: [preview_order_cancellation, preview_tax_invoice]
            needs: ["2.1", "3.2"]
            args: {order_id: "${2.1:original.order_id}", changes: [{sku: ORN-RNG-100, quantity: 6}]}
            check: {changes: false}
            output: {order_id: A-92875, difference: 240.0, new_total: 2990.0}
          - id: "3.4"
            text: Put them in with the microscope, only if the grant will bear the result
            tool: add_order_line # decided by 3.3
            candidates: [change_order_line_quantity, place_blanket_call_off_order, close_loyalty_membership,
              grant_goodwill_loyalty_points, get_loyalty_points_balance, get_loyalty_points_history,
              restore_spent_loyalty_points]
            needs: ["3.1", "3.3"]
            args: {order_id: "${3.3:order_id}", sku: "${3.1:sku}", quantity: 6}
            output: {order_id: A-92875, line_id: L4, total: 2990.0}
      - id: "4"
        text: Beat the deadline
        steps:
          - id: "4.1"
            text: With its contents final, have the VAT on this year's order figured afresh and saved
            tool: recalculate_order_tax
            candidates: [get_order_tax_breakdown, calculate_refund_tax]
            needs: ["3.4"]
            args: {order_id: "${3.4:order_id}", reason: Items changed}
            output: {order_id: A-92875, tax: 498.33, total: 2990.0}
          - id: "4.2"
            text: Lift the stop on it
            tool: release_order_hold
            candidates: [release_back_ordered_line, release_stock_reservation, request_seller_feedback_removal,
              report_abusive_review, strike_seller_feedback, submit_seller_feedback, decide_seller_appeal]
            needs: ["1.1", "3.4"]
            args: {order_id: "${3.4:order_id}", hold_id: "${1.1:holds.0.hold_id}",
              note: Centrifuge moved to its own order}
            output: {order_id: A-92875, status: confirmed}
          - id: "4.3"
            text: Raise the real, numbered bill for it, which the funder will accept
            tool: issue_tax_invoice
            candidates: [issue_pro_forma_invoice, issue_consolidated_tax_invoice, preview_tax_invoice]
            needs: ["4.1"]
            args: {order_id: "${4.1:order_id}"}
            output: {invoice_id: INV-27-18840, date: "2027-03-29", total: 2990.0}
          - id: "4.4"
            text: Get that to the grants office with email_tax_invoice
            tool: email_tax_invoice
            candidates: [resend_order_confirmation, transmit_electronic_tax_invoice, list_customer_returns,
              list_customer_payments, find_orders_containing_sku, list_discount_code_redemptions, list_order_shipments,
              list_offers_by_seller, get_wish_list_items, list_customer_orders]
            needs: ["4.3"]
            args: {invoice_id: "${4.3:invoice_id}", email: grants@example.org}
            output: {sent_to: grants@example.org}

  - id: greens-mower-bought-in-slices
    category: order changes and subscriptions
    query: >-
      Ilse Varga is financial controller of Oakmere Golf Club (C-76230), and its approver AP-410. She suspects the head
      greenkeeper of buying one machine in slices, to keep it from the committee: a mower on A-93105, a roller on
      A-93118, and a grass box on PO-9812, which is waiting for her. Club rules count a machine and whatever is made to
      fit it as one purchase. If that purchase is over his allowance, she wants every slice undone, with anything
      unrelated left to come, and the same goods put to the committee together under the number OGC-2611.
    context: >-
      Purchase order lines are objects with the keys sku and quantity. Amounts are in GBP. We sell all of these goods
      ourselves.
    plan:
      - id: "1"
        text: Lay the slices side by side
        steps:
          - id: "1.1"
            text: See the mower just as he agreed it at the till
            tool: get_original_order_snapshot
            candidates: [get_order_details, get_order_amendment_history]
            args: {order_id: A-93105}
            output: {order_id: A-93105, lines: [{line_id: L1, item: greens mower, product_id: P-9330, sku: MOW-GRN-56,
              quantity: 1, price: 2400.0}]}
          - id: "1.2"
            text: Give the roller's order to get_original_order_snapshot next
            tool: get_original_order_snapshot
            candidates: [get_order_status, find_duplicate_orders]
            args: {order_id: A-93118}
            output: {order_id: A-93118, lines: [{line_id: L1, item: grass seed, sku: SED-FES-20, quantity: 2,
              price: 180.0}, {line_id: L2, item: roller, sku: MOW-ROL-56, quantity: 1, price: 950.0}]}
          - id: "1.3"
            text: Find who has put their name to the request for the grass box, and who has still to
            tool: get_purchase_order_approval_status
            candidates: [get_order_status, get_blanket_order_balance]
            args: {purchase_order_id: PO-9812}
            output: {purchase_order_id: PO-9812, signed: [], awaiting: [AP-410], lines: [{sku: MOW-BOX-56, quantity: 1,
              price: 420.0}]}
      - id: "2"
        text: Is it one purchase
        steps:
          - id: "2.1"
            text: Ask whether that one roller is known to go on that mower
            tool: check_accessory_compatibility
            candidates: [check_vehicle_part_fitment, list_bundle_components, record_accessory_compatibility]
            needs: ["1.1", "1.2"]
            args: {accessory_sku: "${1.2:lines.1.sku}", product_id: "${1.1:lines.0.product_id}"}
            output: {accessory_sku: MOW-ROL-56, compatible: true}
          - id: "2.2"
            text: Put the same question about the grass box to check_accessory_compatibility
            tool: check_accessory_compatibility
            candidates: [list_product_spare_parts, compare_product_specifications]
            needs: ["1.1", "1.3"]
            args: {accessory_sku: "${1.3:lines.0.sku}", product_id: "${1.1:lines.0.product_id}"}
            output: {accessory_sku: MOW-BOX-56, compatible: true}
          - id: "2.3"
            text: Total the mower and whichever of those two fit it, leaving the seed out
            tool: null
            candidates: [calculate_cart_subtotal, calculate_volume_price]
            needs: ["1.1", "1.2", "1.3", "2.1", "2.2"]
          - id: "2.4"
            text: Learn whether he may spend that much at one go with nobody's leave
            tool: check_purchase_order_limit
            candidates: [check_cart_purchase_limits, check_purchase_velocity, get_blanket_order_balance]
            needs: ["2.3"]
            args: {customer_id: C-76230, amount: 3770.0}
            check: {currency: {one_of: [GBP]}}
            output: {customer_id: C-76230, amount: 3770.0, within_limit: false, limit: 2500.0}
      - id: "3"
        text: Apply the club's rule
        steps:
          - id: "3.1"
            text: Make sure that it is not too late to call off the mower
            tool: check_order_cancellable
            candidates: [check_order_amendable, check_return_eligibility, recommend_trending_products,
              recommend_similar_products, recommend_products_bought_together, configure_category_search_facets,
              suggest_product_category]
            args: {order_id: A-93105}
            output: {order_id: A-93105, cancellable: true, too_late_lines: []}
          - id: "3.2"
            text: If he went over, undo as much of the mower's order as she wants undone
            tool: cancel_entire_order # decided by 1.1 and 2.4
            candidates: [place_order_hold, close_partly_shipped_order, request_marketplace_order_cancellation,
              draft_ticket_reply, send_ticket_reply, attach_file_to_ticket, create_support_ticket,
              draft_business_purchase_order]
            needs: ["2.4", "3.1"]
            args: {order_id: "${3.1:order_id}", reason: "Part of a purchase of ${2.4:amount} that needs the committee"}
            output: {order_id: A-93105, status: cancelled}
          - id: "3.3"
            text: Treat the roller's order by the same rule
            tool: cancel_order_line # decided by 1.2 and 2.4
            candidates: [cancel_entire_order, hold_order_line, split_order, pass_order_fraud_review,
              fail_order_fraud_review, list_pending_fraud_reviews, queue_order_fraud_review, check_review_eligibility]
            needs: ["1.2", "2.4"]
            args: {order_id: "${1.2:order_id}", line_id: "${1.2:lines.1.line_id}",
              reason: "Part of a purchase of ${2.4:amount} that needs the committee"}
            output: {order_id: A-93118, line_id: L2, state: cancelled}
          - id: "3.4"
            text: "Enter her answer on the grass box: no if it is a slice of something too big, and otherwise yes"
            tool: reject_business_purchase_order # decided by 2.2 and 2.4
            candidates: [approve_business_purchase_order, decline_order_line_substitute, get_cart_change_history,
              get_store_credit_history, get_loyalty_points_history, list_cart_price_changes, get_wish_list_items]
            needs: ["1.3", "2.2", "2.4"]
            args: {purchase_order_id: "${1.3:purchase_order_id}", approver_id: AP-410,
              reason: "${2.2:accessory_sku} is part of a purchase of ${2.4:amount}"}
            check: {reason: false}
            output: {purchase_order_id: PO-9812, status: returned}
          - id: "3.5"
            text: Set down any goods that were undone on one fresh request under her number, not yet sent to anyone
            tool: draft_business_purchase_order
            candidates: [create_blanket_purchase_order, merge_customer_orders, set_order_po_reference,
              get_assessed_import_duties, remit_shipment_import_duties, get_import_duty_threshold,
              estimate_import_duties, claim_import_duty_drawback, get_tariff_duty_rate]
            needs: ["1.1", "2.1", "2.2", "2.4"]
            after: ["3.2", "3.3", "3.4"]
            args: {customer_id: "${2.4:customer_id}", po_number: OGC-2611, lines: [{sku: "${1.1:lines.0.sku}",
              quantity: 1}, {sku: "${2.1:accessory_sku}", quantity: 1}, {sku: "${2.2:accessory_sku}", quantity: 1}]}
            any_order: [[lines]]
            output: {purchase_order_id: PO-9840, status: draft, total: 3770.0}
          - id: "3.6"
            text: If there is such a request, lay it before the committee
            tool: submit_business_purchase_order
            candidates: [approve_business_purchase_order, request_bulk_price_quote, delete_price_drop_alert,
              create_price_drop_alert, list_price_drop_alerts, delete_saved_search, change_price_alert_target]
            needs: ["3.5"]
            args: {purchase_order_id: "${3.5:purchase_order_id}"}
            output: {purchase_order_id: PO-9840, status: pending, awaiting: [greens committee]}

  - id: last-card-from-the-doorstep-round
    category: order changes and subscriptions
    query: >-
      We have bought the round of Dale & Dawn, a doorstep firm that has shut, and one of its index cards defeated the
      import. It reads: "Mrs Yetunde Garside, 07700 900653. Oat drink, barcode 5060733100482, 4 a fortnight. Laundry
      refill, maker BR-731, part LR-150, 1 every 6 weeks, next drop 18 June 2026. Cream Club. Offers by post, form
      signed." Nobody must get the same thing twice over. Where she has an arrangement of ours running for it, the
      card's number is added to that; where ours is asleep, it is done away with and the card's terms start afresh.
      Cream Club members were promised at least silver until 31 May 2027, and signed forms carry over.
    context: >-
      Dates are given with no time of day. Tiers, lowest first, are "bronze", "silver" and "gold". Marketing channels
      are "email", "sms", "post" and "push". Consent sources are "web_form", "store_form", "phone_call" and, for a
      bought firm's forms, "acquired_form".
    plan:
      - id: "1"
        text: Match the card to our records
        steps:
          - id: "1.1"
            text: See whether the number on the card belongs to anyone we know
            tool: find_customer_by_phone
            candidates: [check_phone_number_risk, find_guest_order, find_linked_customer_accounts]
            args: {phone: "07700 900653"}
            output: {customers: [{customer_id: C-58466, name: Yetunde Garside}]}
          - id: "1.2"
            text: Learn what we call the oat drink, going by the digits under its stripes
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, search_products_by_keyword]
            args: {barcode: "5060733100482"}
            output: {product_id: P-2264, sku: OAT-BAR-1L}
          - id: "1.3"
            text: The refill has only its maker's code, so use find_product_by_part_number
            tool: find_product_by_part_number
            candidates: [list_brand_products, list_product_spare_parts, list_customer_redeemed_codes,
              list_discount_code_redemptions, list_applied_cart_discounts, set_discount_code_usage_limit,
              extend_discount_code_expiry, list_discount_code_rejections, reinstate_used_discount_code]
            args: {brand_id: BR-731, part_number: LR-150}
            output: {product_id: P-2710, sku: LDY-REF-15}
          - id: "1.4"
            text: Bring up whatever we send her on a timetable already, awake or not
            tool: list_customer_subscriptions
            candidates: [list_customer_orders, recommend_products_to_rebuy]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}"}
            output: {customer_id: C-58466, subscriptions: [{subscription_id: SUB-5271, sku: LDY-REF-15, status: paused},
              {subscription_id: SUB-7733, sku: OAT-BAR-1L, status: active}]}
      - id: "2"
        text: The oat drink
        steps:
          - id: "2.1"
            text: Read how many cartons ours is set to bring her, and how often
            tool: get_subscription_terms
            candidates: [preview_next_subscription_order, list_past_subscription_orders]
            needs: ["1.4"]
            args: {subscription_id: "${1.4:subscriptions.1.subscription_id}"}
            output: {subscription_id: SUB-7733, sku: OAT-BAR-1L, quantity: 3, interval_weeks: 2}
          - id: "2.2"
            text: Deal with our own arrangement for the drink as its state requires
            tool: change_subscription_quantity # decided by 1.4
            candidates: [cancel_product_subscription, place_extra_subscription_order, change_subscription_frequency]
            needs: ["2.1"]
            after: ["1.2"]
            args: {subscription_id: "${2.1:subscription_id}", quantity: 7}
            output: {subscription_id: SUB-7733, quantity: 7}
      - id: "3"
        text: The laundry refill
        steps:
          - id: "3.1"
            text: Deal likewise with our own arrangement for the refill
            tool: cancel_product_subscription # decided by 1.4
            candidates: [change_subscription_quantity, resume_product_subscription, swap_subscription_product]
            needs: ["1.3", "1.4"]
            args: {subscription_id: "${1.4:subscriptions.0.subscription_id}",
              reason: "${1.3:sku} is carried over from the round"}
            output: {subscription_id: SUB-5271, customer_id: C-58466, status: ended}
          - id: "3.2"
            text: If that leaves her with no refills coming, set them going on the card's terms
            tool: create_product_subscription # decided by 3.1
            candidates: [resume_product_subscription, repeat_past_order, list_product_promotions,
              list_targeted_customer_promotions, dismiss_product_recommendation, get_product_description,
              get_review_moderation_history]
            needs: ["1.3", "3.1"]
            args: {customer_id: "${3.1:customer_id}", sku: "${1.3:sku}", quantity: 1, interval_weeks: 6}
            output: {subscription_id: SUB-8902, next_date: "2026-06-04"}
          - id: "3.3"
            text: Unless it does so already, make the coming refill, and only that one, fall on the day that the card gives
            tool: reschedule_next_subscription_order
            candidates: [skip_next_subscription_order, change_subscription_frequency, reschedule_delivery_slot]
            needs: ["3.2"]
            args: {subscription_id: "${3.2:subscription_id}", new_date: "2026-06-18"}
            check: {new_date: true}
            output: {subscription_id: SUB-8902, next_date: "2026-06-18"}
      - id: "4"
        text: What else was promised
        steps:
          - id: "4.1"
            text: Find which rung of our rewards scheme she is on now
            tool: get_loyalty_tier
            candidates: [get_loyalty_tier_progress, get_loyalty_points_balance, reimburse_seller_loss,
              debit_seller_balance, add_marketplace_offer_to_cart, close_seller_account, record_seller_violation]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}"}
            output: {customer_id: C-58466, member: true, tier: bronze}
          - id: "4.2"
            text: Keep the promise to the Cream Club, if her present rung falls short of it
            tool: override_loyalty_tier # decided by 4.1
            candidates: [enrol_loyalty_member, grant_goodwill_loyalty_points]
            needs: ["4.1"]
            args: {customer_id: "${4.1:customer_id}", tier: silver, expires_at: "2027-05-31", reason: Cream Club member}
            check: {expires_at: true, reason: false}
            output: {customer_id: C-58466, tier: silver}
          - id: "4.3"
            text: Check in get_marketing_consent which adverts she takes from us at present
            tool: get_marketing_consent
            candidates: [list_marketing_consent_history, list_messages_sent_to_customer]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}"}
            output: {customer_id: C-58466, channels: [email]}
          - id: "4.4"
            text: Enter the yes on her signed form, unless we hold it already
            tool: record_marketing_consent # decided by 4.3
            candidates: [set_customer_cookie_consent, record_back_order_consent, get_product_warranty_terms,
              get_category_return_policy, open_warranty_claim, register_product_warranty, deny_warranty_claim]
            needs: ["4.3"]
            args: {customer_id: "${4.3:customer_id}", channel: post, source: acquired_form}
            output: {channels: [email, post]}

  - id: insurer-refits-a-flooded-cellar-flat
    category: order changes and subscriptions
    query: >-
      From the claims desk of Harbourlight Insurance (C-77015), which settles in goods out of its standing order
      BPO-6120: our policyholder Mr Anil Brathwaite lost one each of a freezer (P-4410), a rug (P-6185) and a radiogram
      (P-1932, long discontinued) when the river came in. He gets the same again where you still sell it, or else the
      maker's newer model, so long as that holds no less. For anything with neither, he gets its last selling price to
      spend with you, sent at once to anil.b@example.org and booked to the new order raised for his goods, not to the
      standing one. Goods go to "2 Weir Cottages", "Bewdley", "DY12 2AE", which is new to our account, under our claim
      number HL-88213. His floor is still wet, so no rug may leave until we say.
    context: >-
      Order lines are objects with the keys sku and quantity. Address lines are the street, then the town. The country
      is GB and the currency GBP.
    plan:
      - id: "1"
        text: Find like for like
        steps:
          - id: "1.1"
            text: See whether his freezer is still on sale, from its bare catalogue entry
            tool: get_product_summary
            candidates: [get_product_description, get_product_index_status, rebuild_search_index,
              get_index_rebuild_progress, reindex_single_product, list_top_search_queries,
              publish_search_ranking_profile]
            args: {product_id: P-4410}
            output: {product_id: P-4410, title: Polar 200 freezer, status: discontinued}
          - id: "1.2"
            text: If it is not, learn what its manufacturer brought out in its stead
            tool: get_successor_product
            candidates: [recommend_similar_products, find_duplicate_products]
            args: {product_id: P-4410}
            output: {product_id: P-4410, successor_product_id: P-4488, sku: FRZ-POL-210}
          - id: "1.3"
            text: Set the two freezers against each other, to see where they part company
            tool: compare_product_specifications
            candidates: [get_product_specifications, get_assembled_product_dimensions]
            needs: ["1.2"]
            args: {product_ids: ["${1.2:product_id}", "${1.2:successor_product_id}"]}
            any_order: [[product_ids]]
            output: {capacity_litres: {P-4410: 200, P-4488: 210}}
          - id: "1.4"
            text: Look the rug up in get_product_summary
            tool: get_product_summary
            candidates: [get_sku_parent_product, get_product_category_path, label_incentivised_review,
              attach_review_media, message_review_author, edit_product_review, withdraw_product_review]
            args: {product_id: P-6185}
            output: {product_id: P-6185, title: Kilim rug, status: live, sku: RUG-KIL-200}
          - id: "1.5"
            text: Ask whether the radiogram was ever given an heir by its maker
            tool: get_successor_product
            candidates: [link_successor_product, recommend_similar_products, get_carrier_claim_status,
              get_warranty_claim_status, get_return_status, file_carrier_damage_claim, get_seller_application_status,
              open_carrier_parcel_trace, get_order_status]
            args: {product_id: P-1932}
            output: {product_id: P-1932, successor_product_id: null, last_sku: RAD-GRM-58}
          - id: "1.6"
            text: Go back through what we charged for the radiogram over its life
            tool: list_selling_price_history
            candidates: [get_lowest_recent_price, get_manufacturer_recommended_price]
            needs: ["1.5"]
            args: {sku: "${1.5:last_sku}"}
            check: {from_date: false, to_date: false}
            output: {sku: RAD-GRM-58, prices: [{from: "2026-01-05", amount: 275.0}, {from: "2026-04-20",
              amount: 240.0}], withdrawn: "2026-06-30"}
      - id: "2"
        text: Send the goods
        steps:
          - id: "2.1"
            text: Make sure that the insurer's pot is not running dry
            tool: get_blanket_order_balance
            candidates: [check_purchase_order_limit, get_store_credit_balance]
            args: {purchase_order_id: BPO-6120}
            output: {purchase_order_id: BPO-6120, customer_id: C-77015, remaining: 18400.0}
          - id: "2.2"
            text: Enter his cottage among the places that the insurer sends things to
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address, check_featured_offer_eligibility,
              get_featured_seller_offer, check_price_match_eligibility, check_instalment_eligibility,
              check_buyer_guarantee_eligibility]
            args: {customer_id: C-77015, address_lines: [2 Weir Cottages, Bewdley], postcode: DY12 2AE, country: GB}
            output: {address_id: AD-9314}
          - id: "2.3"
            text: Draw from the pot, in one lot for the cottage, everything that has a fair match
            tool: place_blanket_call_off_order
            candidates: [create_replacement_order, draft_business_purchase_order, repeat_past_order]
            needs: ["1.2", "1.4", "2.1", "2.2"]
            after: ["1.1", "1.3"]
            args: {purchase_order_id: "${2.1:purchase_order_id}", lines: [{sku: "${1.2:sku}", quantity: 1},
              {sku: "${1.4:sku}", quantity: 1}], address_id: "${2.2:address_id}"}
            any_order: [[lines]]
            output: {order_id: A-93340, lines: [{line_id: L1, sku: FRZ-POL-210}, {line_id: L2, sku: RUG-KIL-200}],
              total: 615.0}
          - id: "2.4"
            text: Make the claim number its buyer's reference, with set_order_po_reference
            tool: set_order_po_reference
            candidates: [add_internal_order_note, correct_invoice_billing_details]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", po_number: HL-88213}
            output: {order_id: A-93340, po_number: HL-88213}
          - id: "2.5"
            text: Keep back what a wet floor would spoil, under the same number, without delaying the rest
            tool: hold_order_line
            candidates: [place_order_hold, split_order, back_order_line, export_customer_personal_data,
              erase_customer_personal_data, create_referral_link, create_payment_link, get_product_user_manual]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", line_id: "${2.3:lines.1.line_id}", reason: Floor still wet}
            check: {reason: false}
            output: {order_id: A-93340, line_id: L2, hold_id: H-1012}
      - id: "3"
        text: The radiogram
        steps:
          - id: "3.1"
            text: Settle for it in goods or in spending money, whichever the insurer's terms lead to
            tool: issue_digital_gift_card # decided by 1.5
            candidates: [add_order_line, issue_physical_gift_card, grant_goodwill_store_credit,
              submit_business_purchase_order, reject_business_purchase_order, approve_business_purchase_order,
              get_purchase_order_approval_status, draft_business_purchase_order]
            needs: ["1.6", "2.3"]
            args: {order_id: "${2.3:order_id}", amount: "${1.6:prices.1.amount}", currency: GBP,
              recipient_email: anil.b@example.org}
            output: {gift_card_id: GC-9046, amount: 240.0}
