tasks:
  - id: slips-from-the-flower-show-stall
    category: gifts & discount codes
    query: >-
      Our stall at a flower show (ST-31) had hardly any signal on Saturday and took three cards on trust, writing slips.
      Settle them, never charging a sale twice: the handset may have sent the first and third through by itself. Slip
      one is card 60358101, 48 GBP, order A-84601. Slip two is card 60358102, 90 GBP, order A-84602, customer C-57731.
      Slip three is card 60358103, 35 GBP, order A-84603, a sale that was called off, so its shopper should end up
      neither poorer nor with its points. Where a card falls short, take what it has; we forgive a gap of up to 10 GBP,
      and ask for a larger one to be paid online. Write to the second shopper, and note the stall's ticket, T-65810,
      before it goes to queue Q-TILLS.
    context: >-
      Payment links are given no expiry. Points are taken back for a whole order, with no lines named.
    plan:
      - id: "1"
        text: The first slip
        steps:
          - id: "1.1"
            text: See whether Saturday's sale shows among that card's movements
            tool: list_gift_card_transactions
            candidates: [get_gift_card_balance, get_store_credit_history, get_loyalty_points_history,
              restore_spent_loyalty_points, reverse_earned_loyalty_points, list_pending_loyalty_points,
              get_cart_change_history, get_loyalty_points_balance]
            args: {card_number: "60358101"}
            output: {card_number: "60358101", entries: [{type: load, amount: 60.0, order_id: A-80017}]}
          - id: "1.2"
            text: Take the 48 GBP off it, unless the handset got there first
            tool: debit_gift_card # decided by 1.1
            candidates: [apply_checkout_gift_card, debit_store_credit, get_product_allergens, get_product_ingredients,
              get_product_nutrition_facts, get_current_selling_price, get_refund_trace_reference]
            needs: ["1.1"]
            args: {card_number: "${1.1:card_number}", order_id: A-84601, amount: 48}
            output: {order_id: A-84601, debited: 48, card_balance: 12}
      - id: "2"
        text: The second slip
        steps:
          - id: "2.1"
            text: Ask get_gift_card_balance what this card can bear
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, get_store_credit_balance, list_order_holds,
              list_stock_reservations, list_order_payments, release_order_hold, list_customer_subscriptions,
              list_discount_code_rejections, list_order_shipments, list_overdue_held_orders, cancel_order_line,
              list_seller_order_defects, place_order_hold, hold_order_line, list_customer_tickets,
              list_failed_checkout_attempts, get_wish_list_items, list_customer_devices]
            args: {card_number: "60358102"}
            output: {card_number: "60358102", balance: 62, expires: "2027-01-20"}
          - id: "2.2"
            text: Draw as much of the 90 GBP from it as it will give
            tool: debit_gift_card
            candidates: [apply_checkout_gift_card, void_gift_card]
            needs: ["2.1"]
            args: {card_number: "${2.1:card_number}", order_id: A-84602, amount: "${2.1:balance}"}
            output: {order_id: A-84602, debited: 62, card_balance: 0}
          - id: "2.3"
            text: Treat the gap as its size requires
            tool: create_payment_link # decided by 2.2
            candidates: [write_off_payment_balance, charge_saved_payment_method]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", amount: 28}
            check: {amount: true}
            output: {order_id: A-84602, amount: 28, url: "https://pay.example.com/l/84602"}
          - id: "2.4"
            text: Explain to that shopper, at their registered inbox and outside any case, how the slip stands, giving the gap in figures
            tool: send_customer_email
            candidates: [send_ticket_reply, email_gift_receipt]
            needs: ["2.3"]
            args: {customer_id: C-57731, subject: Your purchase on Saturday,
              body: "Your card was ${2.3:amount} GBP short; please pay at ${2.3:url}"}
            check: {body: {contains: ["28"]}}
            output: {sent: true}
      - id: "3"
        text: The third slip
        steps:
          - id: "3.1"
            text: Confirm who called the sale off, and when
            tool: get_order_cancellation_record
            candidates: [check_order_cancellable, preview_order_cancellation, list_volume_price_breaks,
              calculate_volume_price, set_volume_price_break, list_cart_lines, create_price_drop_alert]
            args: {order_id: A-84603}
            output: {order_id: A-84603, cancelled_by: ST-31, date: "2026-03-07", reason: Shopper changed her mind}
          - id: "3.2"
            text: Look down the third card's loads and spends for that sale
            tool: list_gift_card_transactions
            candidates: [get_gift_card_balance, list_order_refunds]
            args: {card_number: "60358103"}
            output: {card_number: "60358103", entries: [{type: load, amount: 50.0, order_id: A-79904}, {type: spend,
              amount: 35.0, order_id: A-84603}]}
          - id: "3.3"
            text: Do whatever the card needs, if anything, for her to be no poorer
            tool: restore_gift_card_value # decided by 3.2
            candidates: [debit_gift_card, top_up_gift_card, restore_spent_store_credit]
            needs: ["3.1", "3.2"]
            args: {card_number: "${3.2:card_number}", order_id: "${3.1:order_id}", amount: "${3.2:entries.1.amount}"}
            output: {card_number: "60358103", balance: 50.0}
          - id: "3.4"
            text: Strip out the rewards that the dead sale brought her
            tool: reverse_earned_loyalty_points
            candidates: [restore_spent_loyalty_points, revoke_store_credit_grant, write_off_damaged_stock,
              receive_supplier_delivery, create_warehouse_stock_transfer, get_warehouse_stock_on_hand,
              send_stock_to_store]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {order_id: A-84603, reversed: 35}
      - id: "4"
        text: Hand over
        steps:
          - id: "4.1"
            text: Record for colleagues only, on the stall's case, how each slip ended, naming the order whose card fell short
            tool: add_internal_ticket_note
            candidates: [add_internal_order_note, draft_ticket_reply, check_review_purchase_match,
              check_price_match_eligibility, check_review_eligibility, sort_search_results, withdraw_product_review]
            needs: ["1.2", "2.3", "3.3"]
            args: {ticket_id: T-65810,
              note: "${1.2:order_id} settled; ${2.3:order_id} short and link sent; card ${3.3:card_number} made whole"}
            check: {note: {contains: [A-84602]}}
            output: {ticket_id: T-65810, note_id: N-951}
          - id: "4.2"
            text: Pass it to the tills team with transfer_ticket_to_queue
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent, create_direct_debit_mandate,
              collect_direct_debit_payment, cancel_direct_debit_mandate, create_customer_account,
              list_saved_payment_methods, verify_customer_bank_account, refund_to_bank_account,
              record_cash_on_delivery_payment, create_blanket_purchase_order, issue_tax_debit_note,
              verify_seller_bank_account, create_price_drop_alert, create_customer_cart, change_seller_bank_account,
              allocate_bank_transfer, find_linked_customer_accounts]
            needs: ["4.1"]
            args: {ticket_id: "${4.1:ticket_id}", queue_id: Q-TILLS, reason: Slips settled}
            check: {reason: false}
            output: {ticket_id: T-65810, queue_id: Q-TILLS}

  - id: council-water-butt-scheme-ends
    category: gifts & discount codes
    query: >-
      Marlbrook Council (C-73510) paid us in advance, by PAY-79120, for 600 vouchers so that residents could buy water
      butts; BUTT-0417 is one of the set. The scheme is over. Cancel those never used, and give the council back their
      face value, less anything it has been credited already, both on its invoice and in money. Repayments above 1,000
      GBP need a supervisor's word first. It wants to know how many extra orders the scheme brought, and has asked for
      250 vouchers starting "COMP" under its compost bin campaign, CP-592. One resident, C-57204, says that her voucher
      never worked: if we did refuse it and she never had the saving, she gets a CP-592 code of her own.
    context: >-
      The vouchers carry no VAT.
    plan:
      - id: "1"
        text: Wind up the scheme
        steps:
          - id: "1.1"
            text: From the specimen, learn what each voucher is worth and which set and offer it belongs to
            tool: get_discount_code_details
            candidates: [check_discount_code_eligibility, get_campaign_terms, issue_corporate_gift_card_batch,
              issue_digital_gift_card, issue_physical_gift_card, get_free_gift_allocation, restore_gift_card_value]
            args: {code: BUTT-0417}
            output: {code: BUTT-0417, amount: 15.0, campaign_id: CP-591, batch_id: CB-811}
          - id: "1.2"
            text: Measure the trade that would not have come without it
            tool: get_campaign_sales_uplift
            candidates: [simulate_campaign_cost, list_discount_code_redemptions, claim_import_duty_drawback,
              get_assessed_import_duties, get_import_duty_threshold, estimate_import_duties,
              remit_shipment_import_duties]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}"}
            output: {campaign_id: CP-591, extra_orders: 395, extra_revenue: 15400.0}
          - id: "1.3"
            text: Make all those still lying in kitchen drawers worthless, in one go
            tool: revoke_discount_code_batch
            candidates: [deactivate_discount_code, terminate_campaign, freeze_product_ratings, withdraw_product_review,
              approve_pending_review, submit_product_review, get_product_review]
            needs: ["1.1"]
            args: {batch_id: "${1.1:batch_id}", reason: Scheme ended}
            check: {reason: false}
            output: {batch_id: CB-811, revoked: 140}
      - id: "2"
        text: Square up with the council
        steps:
          - id: "2.1"
            text: Find the bill that we raised for the vouchers
            tool: list_customer_tax_invoices
            candidates: [list_customer_payments, preview_tax_invoice]
            args: {customer_id: C-73510}
            output: {invoices: [{invoice_id: INV-61207, date: "2026-04-01", total: 9000.0}]}
          - id: "2.2"
            text: Use list_invoice_credit_notes to see what has come off it so far
            tool: list_invoice_credit_notes
            candidates: [list_order_refunds, get_tax_invoice, get_current_tax_rate, get_historical_tax_rate,
              set_product_tax_category, get_current_exchange_rate, get_current_selling_price, schedule_tax_rate_change]
            needs: ["2.1"]
            args: {invoice_id: "${2.1:invoices.0.invoice_id}"}
            output: {invoice_id: INV-61207, credit_notes: [{amount: 300.0,
              reason: "20 unused vouchers handed back in June, and repaid"}]}
          - id: "2.3"
            text: Reduce that bill by the worth of the cancelled vouchers, less the earlier allowance
            tool: issue_tax_credit_note
            candidates: [issue_tax_debit_note, void_tax_invoice]
            needs: ["1.3", "2.2"]
            args: {invoice_id: "${2.2:invoice_id}", amount: 1800,
              reason: "${1.3:revoked} vouchers unused, less the earlier credit"}
            check: {amount: true}
            output: {credit_note_id: CN-3318, amount: 1800.0}
          - id: "2.4"
            text: Be sure that enough of the council's payment is left to give back
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, get_payment_status]
            args: {payment_id: PAY-79120}
            output: {payment_id: PAY-79120, refundable: 8700.0}
          - id: "2.5"
            text: Set the repayment of that reduction going, by the route that its size calls for
            tool: request_refund_approval # decided by 2.3
            candidates: [refund_partial_payment, refund_full_payment, get_customer_tax_exemptions,
              review_tax_exemption_certificate, submit_tax_exemption_certificate, get_order_tax_breakdown,
              revoke_customer_tax_exemption]
            needs: ["2.3", "2.4"]
            args: {payment_id: "${2.4:payment_id}", amount: "${2.3:amount}", reason: Unused vouchers}
            output: {approval_id: APR-702, status: pending}
      - id: "3"
        text: The resident
        steps:
          - id: "3.1"
            text: See whether we ever turned her voucher down, and why
            tool: list_discount_code_rejections
            candidates: [list_failed_checkout_attempts, list_discount_code_redemptions, revise_trade_in_offer,
              quote_trade_in_value, finalise_device_trade_in, start_device_trade_in, propose_order_line_substitute]
            args: {customer_id: C-57204}
            output: {customer_id: C-57204, rejections: [{code: BUTT-0233, date: "2026-08-14", reason: service error}]}
          - id: "3.2"
            text: Go through the vouchers that she has managed to spend
            tool: list_customer_redeemed_codes
            candidates: [list_discount_code_redemptions, list_targeted_customer_promotions]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            output: {customer_id: C-57204, codes: [{code: BULBS15, date: "2025-10-03", saving: 4.5}]}
          - id: "3.3"
            text: Make her one that nobody else can use, if her story holds
            tool: issue_personal_discount_code # decided by 3.1 and 3.2
            candidates: [reinstate_used_discount_code, create_public_discount_code]
            needs: ["3.2"]
            args: {campaign_id: CP-592, customer_id: "${3.2:customer_id}"}
            output: {code: BIN-7QX4}
      - id: "4"
        text: Compost bins
        steps:
          - id: "4.1"
            text: Run off the council's next set, each different and tied to nobody
            tool: generate_discount_code_batch
            candidates: [issue_corporate_gift_card_batch, create_public_discount_code, add_wish_list_item,
              get_wish_list_items, remove_wish_list_item, save_cart_line_for_later, delete_saved_for_later_item]
            args: {campaign_id: CP-592, quantity: 250, prefix: COMP}
            output: {batch_id: CB-840, quantity: 250}

  - id: finance-eyes-a-sleeping-card
    category: gifts & discount codes
    query: >-
      It is 15 January 2027, and Finance wants gift card 60359240 wiped so that its value can be taken into income.
      Customer C-31877 bought it for Leocadia Brandao (l.brandao@example.org). Policy allows that only when the card
      lapsed over a year ago and was never spent; it was paid for, with nothing handed back; it reached its holder; she
      has not signed in for a year and has no case open; and our warning of its expiry got through to her. Test all of
      that, note what else she holds in credit, and wipe it if you may.
    outcomes: ["3.5", "4.1"]
    plan:
      - id: "1"
        text: The card
        steps:
          - id: "1.1"
            text: Read off what is on it and when it ran out
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, list_expiring_store_credit, scrap_returned_item,
              grade_returned_item, route_return_to_outlet, send_return_to_supplier, ship_back_refused_return]
            args: {card_number: "60359240"}
            output: {card_number: "60359240", balance: 250.0, expires: "2025-11-30"}
          - id: "1.2"
            text: Check its whole life for any spending
            tool: list_gift_card_transactions
            candidates: [get_store_credit_history, list_discount_code_redemptions]
            needs: ["1.1"]
            args: {card_number: "${1.1:card_number}"}
            output: {card_number: "60359240", entries: [{type: load, date: "2023-11-30", amount: 250.0,
              order_id: A-31066}]}
      - id: "2"
        text: The giver
        steps:
          - id: "2.1"
            text: Pick it out from the presents that the buyer has paid for
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_payments, assess_non_delivery_abuse,
              assess_promotion_abuse, assess_return_abuse, assess_sign_in_risk, create_replacement_order]
            args: {customer_id: C-31877}
            output: {cards: [{gift_card_id: GC-5102, card_number: "60359240", recipient: l.brandao@example.org,
              payment_id: PAY-30418}]}
          - id: "2.2"
            text: Confirm with get_payment_status that we had the money
            tool: get_payment_status
            candidates: [get_refundable_payment_balance, get_payment_processing_fees]
            needs: ["2.1"]
            args: {payment_id: "${2.1:cards.0.payment_id}"}
            output: {status: captured, amount: 250.0}
          - id: "2.3"
            text: Look for any money sent back on the purchase that loaded it
            tool: list_order_refunds
            candidates: [get_refund_status, list_invoice_credit_notes, add_order_gift_wrap, add_order_line,
              amend_order_gift_message, add_cart_gift_wrap, remove_order_gift_wrap]
            needs: ["1.2"]
            args: {order_id: "${1.2:entries.0.order_id}"}
            output: {refunds: []}
          - id: "2.4"
            text: Learn whether the message carrying the present ever landed
            tool: get_gift_card_email_status
            candidates: [list_messages_sent_to_customer, get_proof_of_delivery]
            needs: ["2.1"]
            args: {gift_card_id: "${2.1:cards.0.gift_card_id}"}
            output: {gift_card_id: GC-5102, sent_to: l.brandao@example.org, status: opened}
      - id: "3"
        text: The holder
        steps:
          - id: "3.1"
            text: Work out which account goes with the inbox that it was sent to
            tool: find_customer_by_email
            candidates: [check_email_address_risk, find_guest_order, amend_order_gift_message, add_order_gift_wrap,
              set_cart_gift_message, add_order_line, set_gift_card_greeting, list_unallocated_bank_transfers]
            needs: ["2.4"]
            args: {email: "${2.4:sent_to}"}
            output: {customer_id: C-32950}
          - id: "3.2"
            text: See when she last logged in, or tried to
            tool: list_customer_sign_ins
            candidates: [list_active_customer_sessions, list_customer_devices]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            output: {sign_ins: [{date: "2024-02-11", result: success}]}
          - id: "3.3"
            text: Bring up any cases that she has raised with us
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_open_chargebacks]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            output: {tickets: [{ticket_id: T-20114, subject: Late parcel, status: solved}]}
          - id: "3.4"
            text: Go over the notices that we have written to her, and whether each arrived
            tool: list_messages_sent_to_customer
            candidates: [get_gift_card_email_status, list_marketing_consent_history]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            output: {messages: [{date: "2024-02-13", subject: Your order is on its way, status: delivered},
              {date: "2025-10-30", subject: Your gift card expires soon, status: bounced}]}
          - id: "3.5"
            text: For Finance's file, take her credit from get_store_credit_balance
            tool: get_store_credit_balance
            candidates: [get_store_credit_history, get_loyalty_points_balance]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            output: {balance: 0}
      - id: "4"
        text: Decide
        steps:
          - id: "4.1"
            text: Wipe the card for good, provided that every test is met
            tool: null # decided by 3.4
            candidates: [void_gift_card, freeze_gift_card, debit_gift_card]
            needs: ["1.1", "2.2", "2.3", "3.2", "3.3", "3.4"]

  - id: rocking-horse-at-the-wrapping-bench
    category: gifts & discount codes
    query: >-
      It is 09:00 on 14 December 2026, and the bench lead at WH-DERBY wants the gift wrap taken off order A-84755, a
      rocking horse, saying that it is too big and is holding everyone up. Paid-for wrap may be dropped only if the
      style chosen will not go round the box, if the carrier refuses the item, if the buyer has agreed, or if joining
      the back of today's queue would make it miss the day that it is wanted. Look into each, and into any trouble on
      the carrier's network, then drop the wrap if the rule allows.
    context: >-
      Dates are written as 2026-01-31. The country is GB.
    outcomes: ["3.3", "4.2"]
    plan:
      - id: "1"
        text: What was bought
        steps:
          - id: "1.1"
            text: Read the purchase just as the buyer agreed it when paying
            tool: get_original_order_snapshot
            candidates: [get_order_amendment_history, get_order_status]
            args: {order_id: A-84755}
            output: {order_id: A-84755, customer_id: C-58466, postcode: HR4 9DG, carrier_code: OXCART,
              wanted_by: "2026-12-19", lines: [{line_id: L1, sku: TOY-RKH-01, wrap_id: W-SACK-XL}]}
          - id: "1.2"
            text: See what colleagues have jotted on it since
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, get_buyer_seller_thread]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {notes: [{date: "2026-12-12", note: "Asked the buyer about the wrap; see ticket",
              ticket_id: T-65840}]}
          - id: "1.3"
            text: Read the conversation on the case that they mention
            tool: get_support_ticket
            candidates: [list_customer_tickets, check_ticket_response_deadline]
            needs: ["1.2"]
            args: {ticket_id: "${1.2:notes.0.ticket_id}"}
            output: {ticket_id: T-65840, messages: [{from: agent, text: "Would you mind it coming unwrapped?"},
              {from: customer, text: "I would. She is always at the window."}]}
      - id: "2"
        text: Will it go round?
        steps:
          - id: "2.1"
            text: Get the measurements of the horse in its box
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, recommend_shipping_carton]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {sku: TOY-RKH-01, length_cm: 104, width_cm: 38, height_cm: 72, weight_kg: 14}
          - id: "2.2"
            text: Have list_gift_wrap_options say what each style can take
            tool: list_gift_wrap_options
            candidates: [list_product_variants, list_eligible_free_gifts, remove_product_question,
              remove_product_answer, unpublish_product_page, post_official_product_answer, submit_product_question]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {options: [{wrap_id: W-SACK-XL, style: "velvet sack, for boxes up to 120 x 50 x 80 cm",
              charge: 9.0}]}
          - id: "2.3"
            text: Ask whether its courier accepts a thing of that bulk
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, quote_carrier_rates, get_product_warranty_terms,
              get_category_return_policy, open_warranty_claim, register_product_warranty, deny_warranty_claim]
            needs: ["1.1", "2.1"]
            args: {carrier_code: "${1.1:carrier_code}", sku: "${2.1:sku}"}
            output: {accepted: true}
      - id: "3"
        text: Will it be in time?
        steps:
          - id: "3.1"
            text: Find how many hours of work are waiting at Derby
            tool: get_warehouse_backlog
            candidates: [get_warehouse_dispatch_cutoff, list_stalled_shipments]
            args: {warehouse_id: WH-DERBY}
            output: {warehouse_id: WH-DERBY, shipments: 2140, hours_to_clear: 6}
          - id: "3.2"
            text: Find how late Derby can leave it and still send things today
            tool: get_warehouse_dispatch_cutoff
            candidates: [get_warehouse_backlog, list_available_delivery_slots, find_orders_containing_sku,
              list_customer_payments, list_bundles_containing_sku, list_customer_orders, list_customer_returns]
            needs: ["3.1"]
            args: {warehouse_id: "${3.1:warehouse_id}", date: "2026-12-14"}
            check: {date: {one_of: [null]}}
            output: {cutoff: "17:30"}
          - id: "3.3"
            text: Run list_carrier_disruptions for its courier
            tool: list_carrier_disruptions
            candidates: [list_stalled_shipments, list_shipment_scan_history]
            needs: ["1.1"]
            args: {carrier_code: "${1.1:carrier_code}"}
            output: {disruptions: [{region: Highlands, cause: snow, delay_days: 2}]}
          - id: "3.4"
            text: As a stand-in for the back of the queue, see when a horse bought this minute would reach that door
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, get_back_order_estimate, create_support_ticket,
              reopen_support_ticket, resolve_support_ticket, merge_support_tickets, create_customer_account,
              send_ticket_reply]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}", postcode: "${1.1:postcode}"}
            output: {date: "2026-12-16"}
      - id: "4"
        text: Answer the bench
        steps:
          - id: "4.1"
            text: Set the box against the style's limits, the queue against the day's last dispatch, and the arrival against the day wanted
            tool: null
            candidates: [compare_product_specifications, check_delivery_promise_met]
            needs: ["2.1", "2.2", "3.1", "3.2", "3.4"]
          - id: "4.2"
            text: Let the horse go bare, if any of the four grounds is made out
            tool: null # decided by 1.3 and 2.2 and 2.3 and 3.4
            candidates: [remove_order_gift_wrap, cancel_order_line, hold_order_line]
            needs: ["1.3", "2.2", "2.3", "3.4", "4.1"]

  - id: otter-class-chips-in
    category: gifts & discount codes
    query: >-
      Class rep Farah Siddiqui (C-58120) has bought a digital gift card, not yet sent, for Mr Lindo, who is leaving, and
      three other families are chipping in. The Okafors paid by PAY-79301. The Novaks' PAY-79302 was refused: try it
      again now if their bank allows, or else ask them for the same sum by a link. The Dengs (C-58177) have told us to
      give all that is left on the gift card on their own account. It should read "Thank you for a wonderful year", from
      "Otter Class", and go at 15:30 on 17 July 2026. Tell Farah the total in the app, under the title "Otter Class
      collection".
    context: >-
      Times are written like 2026-01-31T14:00, with no zone or seconds.
    plan:
      - id: "1"
        text: The Okafors
        steps:
          - id: "1.1"
            text: Find the teacher's present among those that Farah has paid for
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_payments, submit_seller_feedback, list_seller_feedback,
              reply_to_seller_feedback, get_seller_feedback_score, request_seller_feedback_removal]
            args: {customer_id: C-58120}
            output: {cards: [{gift_card_id: GC-8610, card_number: "60359400", for: Mr Lindo, amount: 20.0,
              status: unsent}]}
          - id: "1.2"
            text: See whether the Okafors' money was collected, and how much it was
            tool: get_payment_status
            candidates: [get_refundable_payment_balance, find_payment_from_statement, list_compatible_accessories,
              record_accessory_compatibility, check_accessory_compatibility, add_verified_purchase_badge,
              close_fraud_case]
            args: {payment_id: PAY-79301}
            output: {payment_id: PAY-79301, status: captured, amount: 25.0}
          - id: "1.3"
            text: Add it to the teacher's card with top_up_gift_card
            tool: top_up_gift_card
            candidates: [restore_gift_card_value, issue_digital_gift_card]
            needs: ["1.1", "1.2"]
            args: {card_number: "${1.1:cards.0.card_number}", amount: "${1.2:amount}", payment_id: "${1.2:payment_id}"}
            output: {card_number: "60359400", loaded: 25.0}
      - id: "2"
        text: The Novaks
        steps:
          - id: "2.1"
            text: Find out why their bank said no, and whether it would hear us again
            tool: get_payment_decline_reason
            candidates: [get_cardholder_authentication_result, verify_payment_card]
            args: {payment_id: PAY-79302}
            output: {payment_id: PAY-79302, reason: issuer briefly unavailable, retry_allowed: true}
          - id: "2.2"
            text: Go after their share in the way that the bank's answer allows
            tool: retry_failed_payment # decided by 2.1
            candidates: [create_payment_link, schedule_payment_retry, list_order_shipments, quote_carrier_rates,
              list_stalled_shipments, create_outbound_shipment, list_customer_returns]
            needs: ["2.1"]
            args: {payment_id: "${2.1:payment_id}"}
            output: {payment_id: PAY-79302, status: captured, amount: 15.0}
          - id: "2.3"
            text: Put their share on the teacher's card too, if it is now in hand
            tool: top_up_gift_card # decided by 2.2
            candidates: [restore_gift_card_value, grant_goodwill_store_credit]
            needs: ["1.3", "2.2"]
            args: {card_number: "${1.3:card_number}", amount: "${2.2:amount}", payment_id: "${2.2:payment_id}"}
            output: {card_number: "60359400", loaded: 15.0}
      - id: "3"
        text: The Dengs
        steps:
          - id: "3.1"
            text: Look up the card that they were once given and keep on their login
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods, verify_seller_trading_address,
              confirm_customer_verification_code, verify_seller_bank_account, verify_seller_brand_authorisation,
              find_seller_by_name, verify_customer_age, verify_store_pickup_code, verify_payment_card,
              send_customer_verification_code, retry_failed_seller_payout]
            args: {customer_id: C-58177}
            output: {cards: [{card_number: "60359555", balance: 18.0}]}
          - id: "3.2"
            text: Tip everything on it into the teacher's
            tool: merge_gift_card_balances
            candidates: [top_up_gift_card, debit_gift_card]
            needs: ["2.3", "3.1"]
            args: {source_card_numbers: ["${3.1:cards.0.card_number}"], target_card_number: "${2.3:card_number}"}
            output: {card_number: "60359400", moved: 18.0}
      - id: "4"
        text: The last day of term
        steps:
          - id: "4.1"
            text: Put the children's words and signature on it
            tool: set_gift_card_greeting
            candidates: [set_cart_gift_message, amend_order_gift_message]
            needs: ["1.1"]
            args: {gift_card_id: "${1.1:cards.0.gift_card_id}", message: Thank you for a wonderful year,
              sender_name: Otter Class}
            check: {message: {contains: [wonderful year]}}
            output: {gift_card_id: GC-8610, saved: true}
          - id: "4.2"
            text: Time it to reach him as the bell goes
            tool: schedule_gift_card_delivery
            candidates: [resend_gift_card_email, book_shipment_delivery_slot]
            needs: ["4.1"]
            args: {gift_card_id: "${4.1:gift_card_id}", send_at: "2026-07-17T15:30"}
            check: {send_at: true}
            output: {gift_card_id: GC-8610, scheduled: true}
          - id: "4.3"
            text: See what he will have to spend in all
            tool: get_gift_card_balance
            candidates: [get_store_credit_balance, get_gift_card_email_status]
            needs: ["3.2"]
            args: {card_number: "${3.2:card_number}"}
            output: {card_number: "60359400", balance: 78, expires: "2028-07-17"}
          - id: "4.4"
            text: Give Farah that figure through send_customer_push_notification
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_customer_email]
            needs: ["4.3"]
            args: {customer_id: C-58120, title: Otter Class collection,
              message: "The card now holds ${4.3:balance} GBP"}
            check: {message: {contains: ["78"]}}
            output: {sent: true}

  - id: euro-card-in-a-cardiff-checkout
    category: gifts & discount codes
    query: >-
      Aoibhinn Tuohy (C-59340) in Cardiff cannot get through checkout CK-91330 with the gift card that her grandfather
      bought on our Irish site, because it is in euros. Our practice is to cancel such a card and issue a sterling (GBP)
      one under the same order, at the rate of the day it was bought or today's, whichever gives her more, and to let it
      last at least as long as the old one would have. Send it to a.tuohy@example.org, keep it on her account and set it
      towards the checkout, which needs 30 more minutes. She will press Pay herself, and wants to know the full amount
      first.
    context: >-
      Currencies are three-letter codes. Dates are written as 2026-01-31, with no time.
    plan:
      - id: "1"
        text: Clear the checkout
        steps:
          - id: "1.1"
            text: Buy her the extra half hour before her selections are lost
            tool: extend_checkout_session
            candidates: [extend_stock_reservation, restore_expired_cart, create_return_request, approve_return_request,
              record_refund_approval_decision, record_back_order_consent, request_refund_approval]
            args: {checkout_id: CK-91330, minutes: 30}
            output: {checkout_id: CK-91330, extended: true}
          - id: "1.2"
            text: See what went wrong each time that she pressed Pay
            tool: list_failed_checkout_attempts
            candidates: [list_discount_code_rejections, get_payment_decline_reason]
            needs: ["1.1"]
            args: {checkout_id: "${1.1:checkout_id}"}
            output: {checkout_id: CK-91330, attempts: [{error: gift card is not in the currency of the checkout,
              source_id: SRC-2}]}
          - id: "1.3"
            text: Detach the offending means of payment
            tool: remove_checkout_payment_source
            candidates: [remove_saved_payment_method, cancel_checkout_session]
            needs: ["1.2"]
            args: {checkout_id: "${1.2:checkout_id}", source_id: "${1.2:attempts.0.source_id}"}
            output: {checkout_id: CK-91330, uncovered: 112.0}
      - id: "2"
        text: What it is worth in pounds
        steps:
          - id: "2.1"
            text: Bring up her grandfather's present on her account
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods]
            args: {customer_id: C-59340}
            output: {cards: [{card_number: "60359610", balance: 100.0, currency: EUR, order_id: A-83377,
              bought: "2026-05-02", expires: "2031-05-02"}]}
          - id: "2.2"
            text: Find what a euro fetched in pounds on the day he bought it
            tool: get_historical_exchange_rate
            candidates: [get_current_exchange_rate, convert_price_to_currency, fetch_live_competitor_price,
              list_stored_competitor_prices, get_competitor_price_trend, track_competitor_price,
              record_observed_competitor_price]
            needs: ["2.1"]
            args: {from_currency: EUR, to_currency: GBP, date: "${2.1:cards.0.bought}"}
            output: {rate: 0.87}
          - id: "2.3"
            text: Ask get_current_exchange_rate the same for today
            tool: get_current_exchange_rate
            candidates: [get_historical_exchange_rate, lock_pricing_exchange_rate, check_tax_registration_threshold,
              list_sales_tax_holidays, prepare_tax_filing, export_tax_audit_file, set_product_tax_category,
              get_customer_tax_exemptions, list_tax_filing_deadlines, resolve_address_tax_jurisdictions,
              get_order_tax_breakdown, schedule_tax_rate_change, verify_seller_company_registration,
              set_stock_reorder_point, get_import_duty_threshold]
            args: {from_currency: EUR, to_currency: GBP}
            output: {rate: 0.84}
          - id: "2.4"
            text: Multiply the euros by whichever rate is kinder to her
            tool: null
            candidates: [convert_price_to_currency, round_to_price_point]
            needs: ["2.1", "2.2", "2.3"]
      - id: "3"
        text: Exchange it
        steps:
          - id: "3.1"
            text: Kill the euro card outright, carrying nothing over
            tool: void_gift_card
            candidates: [replace_lost_gift_card, freeze_gift_card]
            needs: ["2.1"]
            args: {card_number: "${2.1:cards.0.card_number}", reason: Reissued in sterling}
            check: {reason: false}
            output: {card_number: "60359610", state: void}
          - id: "3.2"
            text: Send the sterling one to her inbox
            tool: issue_digital_gift_card
            candidates: [issue_physical_gift_card, redirect_gift_card_email, attach_chargeback_evidence,
              submit_chargeback_response, add_fraud_case_evidence, attach_file_to_ticket,
              get_chargeback_evidence_requirements]
            needs: ["2.1", "2.4"]
            args: {order_id: "${2.1:cards.0.order_id}", amount: 87, currency: GBP, recipient_email: a.tuohy@example.org}
            check: {amount: true}
            output: {gift_card_id: GC-8655, card_number: "60359688", pin: "5093", claim_code: TY8-40C,
              expires: "2028-11-10"}
          - id: "3.3"
            text: Give it the old one's last day, if its own comes sooner
            tool: extend_gift_card_expiry # decided by 3.2
            candidates: [extend_discount_code_expiry, unfreeze_gift_card, check_discount_code_eligibility,
              remove_cart_discount_code, get_discount_code_details, check_buyer_guarantee_eligibility,
              check_price_match_eligibility]
            needs: ["2.1", "3.2"]
            args: {card_number: "${3.2:card_number}", expires_at: "${2.1:cards.0.expires}"}
            output: {card_number: "60359688", expires: "2031-05-02"}
          - id: "3.4"
            text: Attach it to her login with claim_gift_card
            tool: claim_gift_card
            candidates: [activate_physical_gift_card, save_payment_card]
            needs: ["3.2"]
            args: {customer_id: C-59340, claim_code: "${3.2:claim_code}"}
            output: {card_number: "60359688", linked: true}
      - id: "4"
        text: Back to the till
        steps:
          - id: "4.1"
            text: Earmark the new card for what she is about to buy
            tool: apply_checkout_gift_card
            candidates: [debit_gift_card, apply_checkout_store_credit]
            needs: ["1.3", "3.2"]
            args: {checkout_id: "${1.3:checkout_id}", card_number: "${3.2:card_number}", pin: "${3.2:pin}"}
            output: {checkout_id: CK-91330, applied: 87.0, uncovered: 25.0}
          - id: "4.2"
            text: Get her the whole cost, carriage and VAT included
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, get_checkout_progress, list_seller_ledger_entries,
              set_seller_holiday_mode, debit_seller_balance, list_payment_settlement_mismatches, list_seller_feedback]
            needs: ["4.1"]
            args: {checkout_id: "${4.1:checkout_id}"}
            output: {total: 112.0, still_to_pay: 25.0}

  - id: thirty-four-years-in-haberdashery
    category: gifts & discount codes
    query: >-
      From Personnel: Marjorie Adeyinka (C-10388) retires today after 34 full years with us. Her staff code must stop
      for good, and she gets her own code from the pensioners' campaign, CP-110, to be put on her basket in its place.
      Her long-service award is a plastic gift card of 15 GBP a year served, charged to order A-84860 and posted to
      AD-1388; she will have it switched on when it comes. Retired staff hold gold until 31 December 2027 at least,
      unless they are there or higher already. Her mailbox at staff.example.com shuts tonight, so if she signs in with
      that, move her to marjorie.a@example.org.
    context: >-
      Currencies are three-letter codes. Dates are written as 2026-01-31, with no time. Tiers, from the lowest, are
      "bronze", "silver", "gold" and "platinum".
    plan:
      - id: "1"
        text: Her login
        steps:
          - id: "1.1"
            text: See what contact details we hold for her now
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, get_marketing_consent]
            args: {customer_id: C-10388}
            output: {customer_id: C-10388, name: Marjorie Adeyinka, email: m.adeyinka@staff.example.com}
          - id: "1.2"
            text: Move her to her private inbox, if she would otherwise be cut off tonight
            tool: change_customer_email # decided by 1.1
            candidates: [change_order_contact_details, redirect_gift_card_email, change_product_title,
              replace_product_description, update_seller_storefront, place_extra_subscription_order,
              request_product_translation]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", email: marjorie.a@example.org}
            output: {customer_id: C-10388, email: marjorie.a@example.org}
      - id: "2"
        text: End the staff terms
        steps:
          - id: "2.1"
            text: Locate the shopping that she has on the go
            tool: find_active_cart
            candidates: [list_abandoned_carts, list_saved_for_later_items]
            args: {customer_id: C-10388}
            output: {cart_id: K-63120}
          - id: "2.2"
            text: Learn her staff code from the savings now taken off it
            tool: list_applied_cart_discounts
            candidates: [find_best_promotion_combination, list_targeted_customer_promotions]
            needs: ["2.1"]
            args: {cart_id: "${2.1:cart_id}"}
            output: {cart_id: K-63120, discounts: [{code: STAFF-0388, campaign_id: CP-100, saving: 16.0}]}
          - id: "2.3"
            text: Lift that code off the basket
            tool: remove_cart_discount_code
            candidates: [deactivate_discount_code, remove_cart_line, list_expiring_stock_batches,
              list_expiring_payment_cards, list_expiring_loyalty_points, list_expiring_store_credit,
              list_stalled_shipments, list_stock_movements, find_orders_containing_sku,
              book_carrier_warehouse_collection, list_customer_orders, list_customer_payments,
              get_warehouse_dispatch_cutoff]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}", code: "${2.2:discounts.0.code}"}
            output: {cart_id: K-63120, removed: STAFF-0388}
          - id: "2.4"
            text: See that it never works again, leaving her colleagues' alone
            tool: deactivate_discount_code
            candidates: [revoke_discount_code_batch, terminate_campaign, preview_next_subscription_order,
              reschedule_next_subscription_order, resume_product_subscription, get_next_restock_date,
              preview_seller_payout]
            needs: ["2.3"]
            args: {code: "${2.3:removed}", reason: Retired}
            output: {code: STAFF-0388, active: false}
      - id: "3"
        text: Begin the pensioner's terms
        steps:
          - id: "3.1"
            text: Call issue_personal_discount_code for her
            tool: issue_personal_discount_code
            candidates: [create_public_discount_code, generate_discount_code_batch, list_customer_returns,
              list_customer_payments, find_orders_containing_sku, list_order_shipments, list_offers_by_seller,
              get_wish_list_items, list_customer_orders, list_recently_viewed_products, find_customer_by_phone,
              cancel_return_authorisation]
            args: {campaign_id: CP-110, customer_id: C-10388}
            output: {code: RET-5MA2}
          - id: "3.2"
            text: Make a dry run of the new one against her shopping
            tool: check_discount_code_eligibility
            candidates: [apply_cart_discount_code, get_discount_code_details, replace_product_description,
              get_product_description, request_product_translation, save_product_translation, change_product_title]
            needs: ["2.3", "3.1"]
            args: {code: "${3.1:code}", customer_id: C-10388, cart_id: "${2.3:cart_id}"}
            output: {code: RET-5MA2, cart_id: K-63120, eligible: true}
          - id: "3.3"
            text: Now let it bring the basket's price down in earnest
            tool: apply_cart_discount_code
            candidates: [honour_missed_discount_code, check_discount_code_eligibility]
            needs: ["3.2"]
            args: {cart_id: "${3.2:cart_id}", code: "${3.2:code}"}
            output: {cart_id: K-63120, saving: 12.0}
      - id: "4"
        text: Thank her
        steps:
          - id: "4.1"
            text: Put her award in the post, at the rate for her years
            tool: issue_physical_gift_card
            candidates: [issue_digital_gift_card, issue_corporate_gift_card_batch]
            args: {order_id: A-84860, amount: 510, currency: GBP, address_id: AD-1388}
            check: {amount: true}
            output: {card_number: "60359720", state: inactive}
          - id: "4.2"
            text: Check her standing in the rewards scheme with get_loyalty_tier
            tool: get_loyalty_tier
            candidates: [get_loyalty_tier_progress, get_loyalty_points_balance]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-10388, tier: silver}
          - id: "4.3"
            text: Raise her to the retired staff's level, should she be below it
            tool: override_loyalty_tier # decided by 4.2
            candidates: [grant_goodwill_loyalty_points, enrol_loyalty_member]
            needs: ["4.2"]
            args: {customer_id: "${4.2:customer_id}", tier: gold, expires_at: "2027-12-31", reason: Retired staff}
            check: {expires_at: true, reason: false}
            output: {tier: gold}

  - id: blogger-wants-a-code-of-her-own
    category: gifts & discount codes
    query: >-
      Food blogger Ngaire Whitcombe (affiliate AF-131, who shops as C-61277) has finished a month's trial with the code
      TRYNGAIRE, and asks for a lasting one, NGAIRE15, on campaign CP-601. The trial code ends today whatever happens.
      Partnerships gives a lasting code only if the trial brought at least 2,000 GBP of extra revenue and neither she
      nor any account tied to hers used the trial code, since she is paid on every sale. They also want the new
      campaign's wording and unspent budget for the file. We sent her a pasta machine for nothing: if she has reviewed
      it on our site without saying so, the review must be marked.
    context: >-
      Incentive types are "free_sample", "discount" and "prize_draw".
    outcomes: ["1.3", "2.3", "4.2", "4.3"]
    plan:
      - id: "1"
        text: How the trial went
        steps:
          - id: "1.1"
            text: Trace the trial code to the offer behind it
            tool: get_discount_code_details
            candidates: [list_discount_code_redemptions, check_discount_code_eligibility]
            args: {code: TRYNGAIRE}
            output: {code: TRYNGAIRE, campaign_id: CP-598, percent: 15}
          - id: "1.2"
            text: Put that offer through get_campaign_sales_uplift
            tool: get_campaign_sales_uplift
            candidates: [simulate_campaign_cost, get_campaign_funding_split]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}"}
            output: {campaign_id: CP-598, extra_orders: 58, extra_revenue: 3120.0}
          - id: "1.3"
            text: Retire the trial code for good
            tool: deactivate_discount_code
            candidates: [revoke_discount_code_batch, pause_campaign, list_bundle_components,
              list_bundles_containing_sku, swap_bundle_component, list_product_spare_parts, create_product_bundle]
            needs: ["1.1"]
            args: {code: "${1.1:code}", reason: Trial over}
            output: {code: TRYNGAIRE, active: false}
      - id: "2"
        text: The pasta machine
        steps:
          - id: "2.1"
            text: Find what she has written about our goods
            tool: list_reviews_by_customer
            candidates: [list_published_product_reviews, check_review_eligibility]
            args: {customer_id: C-61277}
            output: {reviews: [{review_id: RV-9140, product: Pasta machine, status: published}]}
          - id: "2.2"
            text: Read her piece on the machine in full
            tool: get_product_review
            candidates: [screen_review_content, get_review_moderation_history, get_featured_seller_offer,
              check_featured_offer_eligibility, publish_seller_offer, get_seller_offer, get_seller_account_status]
            needs: ["2.1"]
            args: {review_id: "${2.1:reviews.0.review_id}"}
            output: {review_id: RV-9140, rating: 5, text: "Worth every penny. Silky sheets at the first go.",
              labels: []}
          - id: "2.3"
            text: Let readers know that she had it for nothing, unless she has told them herself
            tool: label_incentivised_review # decided by 2.2
            candidates: [add_verified_purchase_badge, take_down_published_review]
            needs: ["2.2"]
            args: {review_id: "${2.2:review_id}", incentive_type: free_sample}
            output: {review_id: RV-9140, labelled: true}
      - id: "3"
        text: Who used her code
        steps:
          - id: "3.1"
            text: Go through the vouchers that she has spent herself
            tool: list_customer_redeemed_codes
            candidates: [list_discount_code_redemptions, list_discount_code_rejections]
            args: {customer_id: C-61277}
            output: {customer_id: C-61277, codes: [{code: WELCOME5, date: "2026-02-02", saving: 5.0}]}
          - id: "3.2"
            text: Look for other shoppers with her bank card, home or telephone
            tool: find_linked_customer_accounts
            candidates: [list_customer_referrals, list_accounts_on_device]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            output: {accounts: [{customer_id: C-61902, shares: [card, address]}]}
          - id: "3.3"
            text: Use list_customer_redeemed_codes on the account that turned up
            tool: list_customer_redeemed_codes
            candidates: [list_discount_code_rejections, list_targeted_customer_promotions]
            needs: ["3.2"]
            args: {customer_id: "${3.2:accounts.0.customer_id}"}
            output: {customer_id: C-61902, codes: [{code: TRYNGAIRE, date: "2026-09-04", saving: 61.5},
              {code: TRYNGAIRE, date: "2026-09-19", saving: 44.0}]}
      - id: "4"
        text: Her request
        steps:
          - id: "4.1"
            text: Fetch the small print of the offer that she hopes to join
            tool: get_campaign_terms
            candidates: [get_discount_code_details, get_help_article]
            args: {campaign_id: CP-601}
            output: {campaign_id: CP-601, terms: "15% off cookware with a partner's code"}
          - id: "4.2"
            text: See how much that offer still has to give away
            tool: get_campaign_remaining_budget
            candidates: [get_campaign_funding_split, simulate_campaign_cost]
            needs: ["4.1"]
            args: {campaign_id: "${4.1:campaign_id}"}
            output: {campaign_id: CP-601, remaining: 21500.0}
          - id: "4.3"
            text: Set up NGAIRE15, with its sales credited to her, if she meets the conditions
            tool: null # decided by 1.2 and 3.1 and 3.3
            candidates: [create_affiliate_discount_code, create_public_discount_code, issue_personal_discount_code]
            needs: ["1.2", "3.1", "3.3"]

  - id: ticked-off-but-never-unwrapped
    category: gifts & discount codes
    query: >-
      Writing her thank-you letters, Thuy Pemberton finds two things ticked off her wedding registry, RG-2288, that
      never came: the stand mixer (MIX-STD-CR) and the decanter (GLS-DEC-1). She does not want to ask her guests. Find
      what became of the order for each that was addressed to her. One that was called off goes back on the registry,
      one of it; one that the carrier has lost is sent again free, with the same wrap and note as the guest chose and no
      prices in the box; one that is merely slow is left to come. Recover any loss from the carrier at the price paid
      for the goods.
    context: >-
      Currencies are three-letter codes; all sums are in GBP.
    plan:
      - id: "1"
        text: The mixer
        steps:
          - id: "1.1"
            text: Search everybody's purchases for that mixer, to spot the one addressed to her
            tool: find_orders_containing_sku
            candidates: [list_customer_orders, list_sku_back_orders, withdraw_buyer_guarantee_claim,
              open_buyer_guarantee_claim, submit_seller_guarantee_response, decide_buyer_guarantee_claim,
              get_buyer_guarantee_claim]
            args: {sku: MIX-STD-CR}
            output: {sku: MIX-STD-CR, orders: [{order_id: A-84902, deliver_to: R Castell}, {order_id: A-84911,
              deliver_to: Thuy Pemberton}]}
          - id: "1.2"
            text: Learn what stage that whole purchase is at
            tool: get_order_status
            candidates: [get_order_line_status, get_payment_status, check_promotion_stacking,
              set_promotion_stacking_rule, check_review_eligibility, check_instalment_eligibility,
              check_purchase_velocity, check_review_purchase_match, set_promotion_priority,
              compare_product_specifications]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.1.order_id}"}
            output: {order_id: A-84911, status: cancelled}
          - id: "1.3"
            text: With list_unbought_registry_items, see what guests are being offered at present
            tool: list_unbought_registry_items
            candidates: [get_wish_list_items, find_gift_registry]
            args: {registry_id: RG-2288}
            output: {registry_id: RG-2288, items: [{sku: TWL-BTH-GR, outstanding: 2}]}
          - id: "1.4"
            text: Let guests choose the mixer once more, if its purchase was called off
            tool: add_gift_registry_item
            candidates: [mark_registry_item_bought, add_wish_list_item, reinstate_cancelled_order,
              add_fraud_watch_entry, add_block_list_entry, check_fraud_block_list, set_guest_checkout_contact,
              change_customer_email]
            needs: ["1.1", "1.3"]
            args: {registry_id: "${1.3:registry_id}", sku: "${1.1:sku}", quantity: 1}
            output: {registry_id: RG-2288, items: 2}
      - id: "2"
        text: The decanter
        steps:
          - id: "2.1"
            text: Do the same search with find_orders_containing_sku
            tool: find_orders_containing_sku
            candidates: [list_customer_orders, find_duplicate_orders, amend_order_gift_message, add_order_gift_wrap,
              set_cart_gift_message, add_order_line, set_gift_card_greeting, list_unallocated_bank_transfers,
              cancel_queued_refund, list_scheduled_price_changes, add_carrier_claim_evidence, cancel_entire_order,
              remove_order_gift_wrap, debit_gift_card, set_checkout_delivery_instructions]
            args: {sku: GLS-DEC-1}
            output: {sku: GLS-DEC-1, orders: [{order_id: A-84918, deliver_to: Thuy Pemberton, shipment_id: SH-45502}]}
          - id: "2.2"
            text: Get the courier's latest word on its parcel
            tool: get_shipment_tracking_status
            candidates: [get_proof_of_delivery, get_shipment_arrival_estimate, send_return_posting_reminder,
              send_abandoned_cart_reminder, extend_return_shipping_deadline, start_device_trade_in,
              change_return_quantity, require_step_up_authentication, ship_back_refused_return, create_return_request,
              check_ticket_response_deadline]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:orders.0.shipment_id}"}
            output: {shipment_id: SH-45502, status: declared lost by the carrier}
          - id: "2.3"
            text: Read what the guest chose and wrote at the time of paying
            tool: get_original_order_snapshot
            candidates: [get_order_amendment_history, look_up_gift_receipt]
            needs: ["2.1"]
            args: {order_id: "${2.1:orders.0.order_id}"}
            output: {order_id: A-84918, gift_message: "For the good bottles, from Uncle Bao", lines: [{line_id: L1,
              sku: GLS-DEC-1, price: 74.0, wrap_id: W-IVORY}]}
          - id: "2.4"
            text: Bill the courier for the vanished goods
            tool: file_carrier_loss_claim
            candidates: [file_carrier_damage_claim, open_carrier_parcel_trace]
            needs: ["2.2", "2.3"]
            args: {shipment_id: "${2.2:shipment_id}", amount: "${2.3:lines.0.price}", currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {claim_id: CC-6710}
      - id: "3"
        text: Send it as the guest meant it
        steps:
          - id: "3.1"
            text: Have another go out at no charge, with nothing to come back
            tool: create_replacement_order
            candidates: [repeat_past_order, create_identical_replacement]
            needs: ["2.2", "2.3"]
            args: {order_id: "${2.3:order_id}", line_ids: ["${2.3:lines.0.line_id}"],
              reason: "${2.2:shipment_id} was lost by the carrier"}
            output: {order_id: A-85240, lines: [{line_id: L1, sku: GLS-DEC-1}]}
          - id: "3.2"
            text: Dress the new one in the guest's choice of paper
            tool: add_order_gift_wrap
            candidates: [add_cart_gift_wrap, add_order_line]
            needs: ["2.3", "3.1"]
            args: {order_id: "${3.1:order_id}", line_id: "${3.1:lines.0.line_id}", wrap_id: "${2.3:lines.0.wrap_id}"}
            output: {order_id: A-85240, wrapped: true}
          - id: "3.3"
            text: Copy the guest's words on to its tag
            tool: amend_order_gift_message
            candidates: [set_cart_gift_message, set_gift_card_greeting]
            needs: ["2.3", "3.1"]
            args: {order_id: "${3.1:order_id}", message: "${2.3:gift_message}"}
            check: {message: {contains: [good bottles]}}
            output: {order_id: A-85240, saved: true}
          - id: "3.4"
            text: Have the paperwork in its box say nothing of money
            tool: enclose_gift_receipt
            candidates: [email_gift_receipt, print_packing_slip]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {order_id: A-85240, enclosed: true}

  - id: planning-officer-may-not-accept
    category: gifts & discount codes
    query: >-
      Harcastle Homes (C-74455) has a planning application before the council, and its solicitor is appalled to learn
      that the sales team has been sending presents to the case officer, Ms Ferreira. Undo them. A case of wine, order
      A-84930, went under tracking number SW771340028: if it has not been delivered it must not be, and if it has, leave
      it. Her gift card is to be cancelled, and all its payment returned to the firm. Her monthly flowers must end. For
      the firm's declaration, find whether she opened the card's email, and put a staff note on the wine order with the
      total value of the flowers already sent.
    plan:
      - id: "1"
        text: The wine
        steps:
          - id: "1.1"
            text: Turn the courier's number into one of our parcels
            tool: find_shipment_by_tracking_number
            candidates: [get_shipment_tracking_status, find_guest_order, get_payment_settlement_batch,
              list_payment_settlement_mismatches, reconcile_payment_settlement, get_payment_processing_fees,
              get_payment_status]
            args: {tracking_number: SW771340028}
            output: {shipment_id: SH-45618, order_id: A-84930}
          - id: "1.2"
            text: See where it is at this moment
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, get_proof_of_delivery]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {shipment_id: SH-45618, status: in transit, location: Swindon depot}
          - id: "1.3"
            text: Have the courier bring it back to us, if there is still time
            tool: intercept_shipment_in_transit # decided by 1.2
            candidates: [redirect_shipment_in_transit, cancel_entire_order]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}", reason: Recipient may not accept gifts}
            check: {reason: false}
            output: {shipment_id: SH-45618, status: returning}
      - id: "2"
        text: The card
        steps:
          - id: "2.1"
            text: Pick out hers from list_purchased_gift_cards for the firm
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_payments, get_brand_profile, update_seller_storefront,
              get_seller_storefront, get_product_description, get_product_safety_warnings, get_customer_profile,
              change_customer_name, get_next_search_page, create_catalogue_brand, get_product_summary,
              list_customer_profile_changes, change_product_title]
            args: {customer_id: C-74455}
            output: {cards: [{gift_card_id: GC-8701, card_number: "60359801", for: Site foreman, payment_id: PAY-79410},
              {gift_card_id: GC-8702, card_number: "60359802", for: Ms Ferreira, amount: 200.0, unspent: true,
              payment_id: PAY-79411}]}
          - id: "2.2"
            text: Discover whether she ever looked at the message that it came in
            tool: get_gift_card_email_status
            candidates: [list_messages_sent_to_customer, list_gift_card_transactions]
            needs: ["2.1"]
            args: {gift_card_id: "${2.1:cards.1.gift_card_id}"}
            output: {gift_card_id: GC-8702, status: delivered, opened: false}
          - id: "2.3"
            text: Make it worthless for good, with nothing in its place
            tool: void_gift_card
            candidates: [freeze_gift_card, replace_lost_gift_card, demote_product_search_rank,
              boost_product_search_rank, explain_product_search_rank, preview_search_ranking_profile, pin_search_result]
            needs: ["2.1"]
            args: {card_number: "${2.1:cards.1.card_number}", reason: Withdrawn by the buyer}
            check: {reason: false}
            output: {card_number: "60359802", state: void}
          - id: "2.4"
            text: See how much of what was paid for it can still go back
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, get_payment_processing_fees]
            needs: ["2.1"]
            args: {payment_id: "${2.1:cards.1.payment_id}"}
            output: {payment_id: PAY-79411, captured: 200.0, refundable: 200.0}
          - id: "2.5"
            text: Return every penny of it the way it came
            tool: refund_full_payment
            candidates: [refund_partial_payment, restore_gift_card_value]
            needs: ["2.3", "2.4"]
            args: {payment_id: "${2.4:payment_id}", reason: "Gift card ${2.3:card_number} cancelled"}
            output: {refund_id: RE-6744, amount: 200.0}
      - id: "3"
        text: The flowers
        steps:
          - id: "3.1"
            text: Bring up the firm's standing deliveries, to find hers
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, list_customer_orders]
            args: {customer_id: C-74455}
            output: {subscriptions: [{subscription_id: SUB-7120, label: Show home lilies, status: active},
              {subscription_id: SUB-7188, label: Roses for Ms Ferreira, status: active}]}
          - id: "3.2"
            text: Stop hers, never to restart
            tool: cancel_product_subscription
            candidates: [pause_product_subscription, skip_next_subscription_order, add_product_image,
              list_product_images, remove_product_image, set_main_product_image, attach_product_video,
              search_products_by_image, add_product_variant, attach_review_media]
            needs: ["3.1"]
            args: {subscription_id: "${3.1:subscriptions.1.subscription_id}", reason: Recipient may not accept gifts}
            output: {subscription_id: SUB-7188, status: ended}
          - id: "3.3"
            text: Get the bouquets that she has had from list_past_subscription_orders
            tool: list_past_subscription_orders
            candidates: [preview_next_subscription_order, get_subscription_terms]
            needs: ["3.1"]
            args: {subscription_id: "${3.1:subscriptions.1.subscription_id}"}
            output: {orders: [{date: "2026-09-01", total: 38.0}, {date: "2026-10-01", total: 38.0}, {date: "2026-11-01",
              total: 41.0}]}
      - id: "4"
        text: For the declaration
        steps:
          - id: "4.1"
            text: Leave word for staff on the wine purchase, giving the bouquets' total in figures
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, amend_order_gift_message, release_compromised_account,
              lock_compromised_account, release_order_hold, detect_account_takeover, release_seller_payout_hold]
            needs: ["1.1", "2.2", "3.3"]
            args: {order_id: "${1.1:order_id}",
              note: "Flowers sent from ${3.3:orders.0.date} came to 117 GBP; card ${2.2:gift_card_id} was never opened"}
            check: {note: {contains: ["117"]}}
            output: {note_id: N-977}
