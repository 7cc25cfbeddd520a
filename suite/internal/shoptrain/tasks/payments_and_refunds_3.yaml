tasks:
  - id: flash-sale-that-had-ended
    category: payments and refunds
    query: >-
      Marguerite Okonjo (C-61409) wants our record deck matched to a rival's price, claim PM-2398, and has rung twice
      about it. We match only a price that the rival is still asking. Decide it. If she does not get it, she asks to be
      told whenever ours drops to that figure, and already has some such watch set up. Either way she wants a call in
      English on 12 August 2026, after 2 pm, logged under a new case.
    context: >-
      Dates have no time of day, and English is "en". Calls go to the number already on the account.
    plan:
      - id: "1"
        text: Look into it
        steps:
          - id: "1.1"
            text: Open her claim with get_price_match_status
            tool: get_price_match_status
            candidates: [check_price_match_eligibility, list_price_protection_claims]
            args: {claim_id: PM-2398}
            output: {claim_id: PM-2398, status: pending, sku: TT-R500, competitor_id: CMP-08, amount: 229.0}
          - id: "1.2"
            text: Go to the rival's site for the figure that it shows now
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, get_current_selling_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_id: "${1.1:competitor_id}"}
            output: {amount: 299.0}
          - id: "1.3"
            text: Look back at how that shop's figure has moved, to see whether she ever saw what she says
            tool: get_competitor_price_trend
            candidates: [list_selling_price_history, get_archived_price_screenshot]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_id: "${1.1:competitor_id}"}
            check: {from_date: false}
            output: {points: [{date: "2026-08-01", amount: 229.0}, {date: "2026-08-03", amount: 299.0}]}
          - id: "1.4"
            text: See whether we have a cut of our own lined up for its standard price
            tool: list_scheduled_price_changes
            candidates: [get_sale_price_window, list_markdown_candidates]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            check: {market: false}
            output: {changes: []}
      - id: "2"
        text: Decide
        steps:
          - id: "2.1"
            text: Grant or refuse her claim, by our rule
            tool: decline_price_match_claim # decided by 1.2
            candidates: [approve_price_match_claim, submit_price_protection_claim]
            needs: ["1.1", "1.2", "1.3"]
            args: {claim_id: "${1.1:claim_id}", reason: "The rival has asked ${1.2:amount} since ${1.3:points.1.date}"}
            check: {reason: false}
            output: {claim_id: PM-2398, customer_id: C-61409, status: decided}
          - id: "2.2"
            text: See which items she is already watching
            tool: list_price_drop_alerts
            candidates: [get_wish_list_items, list_saved_searches]
            args: {customer_id: C-61409}
            output: {alerts: [{alert_id: PA-3302, sku: SPK-B20, target: 120.0}, {alert_id: PA-3350, sku: TT-R500,
              target: 199.0}]}
          - id: "2.3"
            text: If she needs it, see that she will hear when the deck reaches the claimed figure, without giving her two watches on one item
            tool: change_price_alert_target # decided by 2.2
            candidates: [create_price_drop_alert, delete_price_drop_alert, override_loyalty_tier, get_loyalty_tier,
              get_loyalty_tier_progress, enrol_loyalty_member, create_blanket_purchase_order]
            needs: ["1.1", "2.2"]
            after: ["1.2"]
            args: {alert_id: "${2.2:alerts.1.alert_id}", amount: "${1.1:amount}"}
            output: {alert_id: PA-3350, target: 229.0}
      - id: "3"
        text: The call
        steps:
          - id: "3.1"
            text: Start the new case, with her claim's number in its description
            tool: create_support_ticket
            candidates: [reopen_support_ticket, add_internal_ticket_note]
            args: {customer_id: C-61409, subject: Price match verdict, description: "Explain the ruling on PM-2398"}
            check: {description: {contains: ["PM-2398"]}}
            output: {ticket_id: T-72240}
          - id: "3.2"
            text: Get that day's free times from list_callback_slots
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, list_queue_tickets, terminate_price_contract,
              list_customer_price_contracts, renew_price_contract, set_contract_price, get_contract_price,
              end_sale_price_early, request_bulk_price_quote, terminate_campaign, create_blanket_purchase_order,
              report_suspected_price_error, resume_campaign, get_seller_fee_schedule, request_price_floor_exception]
            args: {date: "2026-08-12", language: en}
            check: {language: {one_of: [null]}}
            output: {slots: [{slot_id: CS-0812-09, time: "09:40"}, {slot_id: CS-0812-15, time: "15:20"}]}
          - id: "3.3"
            text: Reserve the one that suits her, under the new case
            tool: book_customer_callback
            candidates: [log_callback_outcome, snooze_support_ticket]
            needs: ["3.1", "3.2"]
            args: {customer_id: C-61409, slot_id: "${3.2:slots.1.slot_id}", ticket_id: "${3.1:ticket_id}"}
            output: {callback_id: CBK-1077, customer_id: C-61409}
          - id: "3.4"
            text: Flash the time of the call up in her app
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_ticket_reply]
            needs: ["3.2", "3.3"]
            args: {customer_id: "${3.3:customer_id}", title: We will ring you,
              message: "Expect our call at ${3.2:slots.1.time} on 12 August."}
            check: {title: false, message: false}
            output: {status: sent}

  - id: parish-council-cannot-use-cards
    category: payments and refunds
    query: >-
      The clerk of Nether Wick Parish Council (C-71530) ordered two benches, A-84133, on her own card, and has been told
      by the councillors that this is not allowed. Let go of her money (PAY-73310), whether we have taken it or only
      held it. The council will pay by bank after its meeting, against a bill marked with its number, NW-0427, and good
      until 30 April 2027. Keep two benches (BEN-OAK-6) for them but send nothing yet, and take her card off the
      council's account. Save the bank details as an unsent answer on ticket T-73344, and hand that to agent AG-288 to
      check.
    context: >-
      Dates have no time of day. Reservations are made without naming a warehouse.
    plan:
      - id: "1"
        text: Release the clerk
        steps:
          - id: "1.1"
            text: Find out how far her payment has gone
            tool: get_payment_status
            candidates: [get_order_status, get_refundable_payment_balance]
            args: {payment_id: PAY-73310}
            output: {payment_id: PAY-73310, order_id: A-84133, status: authorised, amount: 1140.0,
              payment_method_id: PMT-9544}
          - id: "1.2"
            text: First stop the benches from being picked, by place_order_hold
            tool: place_order_hold
            candidates: [hold_order_line, back_order_line]
            args: {order_id: A-84133, reason: Awaiting payment by bank}
            output: {hold_id: H-3688, order_id: A-84133}
          - id: "1.3"
            text: Then give her back the use of all her money
            tool: void_payment_authorisation # decided by 1.1
            candidates: [refund_full_payment, reduce_payment_authorisation, cancel_entire_order]
            needs: ["1.1", "1.2"]
            args: {payment_id: "${1.1:payment_id}", reason: "Council will pay by transfer; see ${1.2:hold_id}"}
            output: {order_id: A-84133, customer_id: C-71530, status: done}
          - id: "1.4"
            text: See that her card can never be charged from this account again
            tool: remove_saved_payment_method
            candidates: [add_block_list_entry, switch_order_payment_method]
            needs: ["1.1", "1.3"]
            args: {customer_id: "${1.3:customer_id}", payment_method_id: "${1.1:payment_method_id}"}
            output: {removed: PMT-9544}
      - id: "2"
        text: Keep the benches
        steps:
          - id: "2.1"
            text: Check how many we are free to sell, counting every warehouse
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_next_restock_date, get_payment_processing_fees,
              get_seller_order_fees, get_payment_settlement_batch, reverse_seller_fee, get_return_status]
            args: {sku: BEN-OAK-6}
            output: {sku: BEN-OAK-6, sellable: 3}
          - id: "2.2"
            text: Earmark two for the council
            tool: reserve_stock_for_order
            candidates: [reserve_stock_for_checkout, extend_stock_reservation]
            needs: ["1.2", "2.1"]
            args: {order_id: "${1.2:order_id}", sku: "${2.1:sku}", quantity: 2}
            output: {reservation_id: RS-9207}
      - id: "3"
        text: Give the council what it needs
        steps:
          - id: "3.1"
            text: Mark the order with the council's own number
            tool: set_order_po_reference
            candidates: [draft_business_purchase_order, add_internal_order_note]
            args: {order_id: A-84133, po_number: NW-0427}
            output: {order_id: A-84133, po_number: NW-0427}
          - id: "3.2"
            text: See from get_customer_tax_exemptions whether VAT should be left off
            tool: get_customer_tax_exemptions
            candidates: [get_order_tax_breakdown, list_past_vat_validations, issue_tax_invoice,
              issue_consolidated_tax_invoice, issue_tax_debit_note, issue_tax_credit_note, list_customer_tax_invoices]
            args: {customer_id: C-71530}
            output: {exemptions: []}
          - id: "3.3"
            text: Check that the price is within what the council may order from us with no further sign-off
            tool: check_purchase_order_limit
            candidates: [get_blanket_order_balance, check_instalment_eligibility, restore_spent_loyalty_points,
              restore_spent_store_credit, reverse_earned_loyalty_points, restore_gift_card_value,
              get_loyalty_points_history, reinstate_used_discount_code, grant_goodwill_loyalty_points,
              credit_missing_loyalty_points, get_loyalty_points_balance, list_expiring_loyalty_points,
              redeem_loyalty_points_voucher, list_pending_loyalty_points]
            needs: ["1.1"]
            args: {customer_id: C-71530, amount: "${1.1:amount}"}
            check: {currency: false}
            output: {within_limit: true, limit: 2500.0}
          - id: "3.4"
            text: Raise a provisional bill for the councillors to approve
            tool: issue_pro_forma_invoice
            candidates: [issue_tax_invoice, preview_tax_invoice]
            needs: ["3.1"]
            after: ["3.2"]
            args: {order_id: "${3.1:order_id}", valid_until: "2027-04-30"}
            check: {valid_until: true}
            output: {invoice_id: PF-27-0318, total: 1140.0}
          - id: "3.5"
            text: Get the sort code, account and wording for them to pay with
            tool: get_bank_transfer_instructions
            candidates: [create_payment_link, create_direct_debit_mandate]
            args: {order_id: A-84133}
            output: {account: "40-11-62 30981144", reference: A84133-NWPC}
          - id: "3.6"
            text: Leave the answer ready for a colleague to check, including the reference to quote
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note]
            needs: ["3.4", "3.5"]
            args: {ticket_id: T-73344,
              message: "Please pay ${3.4:invoice_id} to ${3.5:account}, quoting ${3.5:reference}."}
            check: {message: {contains: ["${3.5:reference}"]}}
            output: {ticket_id: T-73344, status: draft saved}
          - id: "3.7"
            text: Make the colleague who will check it, AG-288, the owner of the case
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket, schedule_list_price_change,
              schedule_tax_rate_change, list_scheduled_price_changes, cancel_scheduled_price_change, set_list_price]
            needs: ["3.6"]
            args: {ticket_id: "${3.6:ticket_id}", agent_id: AG-288}
            output: {ticket_id: T-73344, owner: AG-288}
          - id: "3.8"
            text: See how long that leaves before the clerk is owed an answer
            tool: check_ticket_response_deadline
            candidates: [get_purchase_order_approval_status, list_callback_slots]
            args: {ticket_id: T-73344}
            output: {respond_within_hours: 6}

  - id: eleven-euros-short
    category: payments and refunds
    query: >-
      Maeve Costigan says that she paid us 348 euros for a coat, which was 300 GBP, on 2 March 2026, with a card
      beginning 431947 and ending 6103, and got only 337 euros back when she returned it. She wants the other 11. We top
      up only when we sent back fewer pounds than we owed; movements in the exchange rate are not ours to make good.
      Find out which this is, and pay her if it is our doing.
    context: >-
      Dates have no time of day. Currency codes are written like GBP and EUR. Our records are in pounds.
    outcomes: ["1.2", "2.5", "3.1", "3.2"]
    plan:
      - id: "1"
        text: What she paid
        steps:
          - id: "1.1"
            text: Trace the sale from the pounds, the day and the last digits
            tool: find_payment_from_statement
            candidates: [list_customer_payments, find_guest_order]
            args: {amount: 300, date: "2026-03-02", last_four_digits: "6103"}
            output: {payment_id: PAY-67230, order_id: A-80912, customer_id: C-60655, date: "2026-03-02"}
          - id: "1.2"
            text: With look_up_card_issuer, confirm that the card is a foreign one
            tool: look_up_card_issuer
            candidates: [verify_payment_card, check_fraud_block_list]
            args: {card_prefix: "431947"}
            output: {bank: Shannon Mutual, country: IE, currency: EUR, funding: debit}
          - id: "1.3"
            text: Find how many euros a pound made on the day that she bought
            tool: get_historical_exchange_rate
            candidates: [get_current_exchange_rate, convert_price_to_currency, list_unallocated_bank_transfers,
              add_order_line, allocate_bank_transfer, amend_order_gift_message, add_order_gift_wrap]
            args: {from_currency: GBP, to_currency: EUR, date: "2026-03-02"}
            output: {rate: 1.16}
      - id: "2"
        text: What she got back
        steps:
          - id: "2.1"
            text: Find the coat among the things that she has sent back
            tool: list_customer_returns
            candidates: [list_customer_orders, track_return_parcel]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {from_date: false}
            output: {returns: [{return_id: R-51340, item: wool coat, order_id: A-80912}]}
          - id: "2.2"
            text: Reckon what we owed her for it, after any deductions
            tool: calculate_return_refund_due
            candidates: [get_refundable_payment_balance, calculate_refund_tax, reverse_earned_loyalty_points,
              restore_spent_loyalty_points, get_loyalty_points_history, list_pending_loyalty_points,
              credit_missing_loyalty_points, estimate_loyalty_points_earned, restore_spent_store_credit,
              grant_goodwill_loyalty_points, get_loyalty_points_balance, list_expiring_loyalty_points,
              redeem_loyalty_points_voucher]
            needs: ["2.1"]
            args: {return_id: "${2.1:returns.0.return_id}"}
            output: {due: 300.0, deductions: 0}
          - id: "2.3"
            text: See how much we did send, and on what day
            tool: list_order_refunds
            candidates: [preview_refund_tender_split, list_order_payments, select_checkout_payment_method,
              list_saved_payment_methods, change_subscription_payment_method, select_checkout_billing_address,
              charge_saved_payment_method]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {refunds: [{refund_id: RF-31204, amount: 300.0, date: "2026-03-27"}]}
          - id: "2.4"
            text: Call get_historical_exchange_rate for that day too
            tool: get_historical_exchange_rate
            candidates: [lock_pricing_exchange_rate, get_historical_tax_rate, reverse_earned_loyalty_points,
              restore_spent_loyalty_points, get_loyalty_points_history, list_pending_loyalty_points,
              credit_missing_loyalty_points, estimate_loyalty_points_earned, restore_spent_store_credit,
              grant_goodwill_loyalty_points, get_loyalty_points_balance, list_expiring_loyalty_points]
            needs: ["2.3"]
            args: {from_currency: GBP, to_currency: EUR, date: "${2.3:refunds.0.date}"}
            output: {rate: 1.1233}
          - id: "2.5"
            text: Get the number with which her bank can look up its own conversion of our repayment
            tool: get_refund_trace_reference
            candidates: [get_refund_status, get_bank_transfer_instructions]
            needs: ["2.3"]
            args: {refund_id: "${2.3:refunds.0.refund_id}"}
            output: {reference: "74512086086000127"}
      - id: "3"
        text: Decide
        steps:
          - id: "3.1"
            text: Multiply 300 by each of the two rates and compare the gap with her 11 euros
            tool: null
            candidates: [convert_price_to_currency, calculate_price_drop_difference]
            needs: ["1.3", "2.4"]
          - id: "3.2"
            text: Send her the shortfall, if it is of our making
            tool: null # decided by 2.2 and 2.3
            candidates: [refund_partial_payment, grant_goodwill_store_credit, refund_to_bank_account]
            needs: ["2.2", "2.3"]

  - id: tableware-for-a-wedding-called-off
    category: payments and refunds
    query: >-
      Fenella Strang's wedding is off, and she wants all of order A-84260, tableware that has not left us, cancelled.
      She paid partly by card and partly with gift card 6034 7712, and each part should go back where it came from.
      Agents may send a card refund of up to 1,000 GBP by themselves; a larger one may not be split, and none of it
      moves until a supervisor has signed. She (C-65210) also wants her gift list, GR-3318, shut, and no more wedding
      goods (category CAT-WED) suggested to her.
    plan:
      - id: "1"
        text: Cancel
        steps:
          - id: "1.1"
            text: Ask whether all of it can still be stopped
            tool: check_order_cancellable
            candidates: [check_order_amendable, get_return_window_deadline]
            args: {order_id: A-84260}
            output: {order_id: A-84260, cancellable: true, too_late: []}
          - id: "1.2"
            text: Learn what would be due back to her, before doing anything
            tool: preview_order_cancellation
            candidates: [calculate_return_refund_due, preview_order_amendment]
            args: {order_id: A-84260}
            output: {order_id: A-84260, due_back: 1560.0, discounts_lost: 0}
          - id: "1.3"
            text: See how that sum divides between her ways of paying
            tool: preview_refund_tender_split
            candidates: [get_promotion_line_allocation, get_refundable_payment_balance]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", amount: "${1.2:due_back}"}
            output: {order_id: A-84260, split: [{method: card, payment_id: PAY-73455, amount: 1310.0},
              {method: gift card, card_number: "6034 7712", amount: 250.0}]}
          - id: "1.4"
            text: Stop the lot with cancel_entire_order
            tool: cancel_entire_order
            candidates: [cancel_order_line, close_partly_shipped_order]
            needs: ["1.2"]
            after: ["1.1"]
            args: {order_id: "${1.2:order_id}", reason: Wedding called off}
            output: {order_id: A-84260, status: cancelled, refunded: false}
      - id: "2"
        text: Give the money back
        steps:
          - id: "2.1"
            text: Check that the gift card has not run out in the meantime
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, get_store_credit_balance, get_store_credit_history,
              get_cart_change_history, get_loyalty_points_history, grant_goodwill_store_credit,
              issue_return_store_credit, debit_store_credit, list_expiring_store_credit, restore_spent_store_credit,
              apply_checkout_store_credit]
            needs: ["1.3"]
            args: {card_number: "${1.3:split.1.card_number}"}
            output: {card_number: "6034 7712", balance: 0, expires: "2027-12-01"}
          - id: "2.2"
            text: Load its share back onto it
            tool: restore_gift_card_value
            candidates: [top_up_gift_card, restore_spent_store_credit]
            needs: ["1.3", "1.4", "2.1"]
            args: {card_number: "${2.1:card_number}", order_id: "${1.4:order_id}", amount: "${1.3:split.1.amount}"}
            output: {balance: 250.0}
          - id: "2.3"
            text: Make sure that none of the card's share has been handed back before
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, get_payment_processing_fees, request_return_reinspection,
              grade_returned_item, get_return_inspection_report, set_seller_offer_condition,
              request_shipment_redelivery]
            needs: ["1.3"]
            args: {payment_id: "${1.3:split.0.payment_id}"}
            output: {payment_id: PAY-73455, captured: 1310.0, refundable: 1310.0}
          - id: "2.4"
            text: Deal with the card's whole share in the way that its size requires
            tool: request_refund_approval # decided by 2.3
            candidates: [refund_full_payment, record_refund_approval_decision, refund_partial_payment,
              suggest_product_category, suggest_tariff_codes, recommend_fulfilment_warehouse,
              recommend_trending_products, browse_category_results]
            needs: ["1.4", "2.3"]
            args: {payment_id: "${2.3:payment_id}", amount: "${2.3:refundable}", reason: "${1.4:order_id} cancelled"}
            output: {approval_id: APR-702, status: awaiting sign-off}
      - id: "3"
        text: Spare her reminders
        steps:
          - id: "3.1"
            text: See what guests could still buy from her list
            tool: list_unbought_registry_items
            candidates: [get_wish_list_items, find_gift_registry, repeat_past_order, copy_order_to_cart,
              get_current_selling_price, extend_sale_price, get_archived_price_screenshot]
            args: {registry_id: GR-3318}
            output: {registry_id: GR-3318, outstanding_items: 23}
          - id: "3.2"
            text: Stop anyone buying from it
            tool: close_gift_registry
            candidates: [mark_registry_item_bought, remove_wish_list_item]
            needs: ["3.1"]
            args: {registry_id: "${3.1:registry_id}"}
            output: {status: closed}
          - id: "3.3"
            text: Keep that whole department out of what we suggest to her
            tool: mute_recommendation_category
            candidates: [dismiss_product_recommendation, withdraw_marketing_consent, get_payment_decline_reason,
              get_cardholder_authentication_result, schedule_payment_retry, reject_return_request, get_payment_status]
            args: {customer_id: C-65210, category_id: CAT-WED}
            output: {customer_id: C-65210, muted: CAT-WED}
          - id: "3.4"
            text: Check with recommend_products_for_customer that nothing bridal is left
            tool: recommend_products_for_customer
            candidates: [recommend_trending_products, list_recently_viewed_products]
            needs: ["3.3"]
            args: {customer_id: "${3.3:customer_id}"}
            check: {limit: false}
            output: {products: [walking socks, desk lamp, cast iron pan]}
          - id: "3.5"
            text: Look for any open case of hers that a colleague might still chase her about
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_messages_sent_to_customer, list_product_search_terms,
              list_top_search_queries, get_search_query_conversion, list_recently_viewed_products,
              correct_search_spelling]
            args: {customer_id: C-65210}
            check: {status: false}
            output: {tickets: []}

  - id: proving-the-new-card-processor
    category: payments and refunds
    query: >-
      Before shoppers are moved to our new card processor, payments engineer Ngaire Tuhoro wants her proving script run
      with real money. Use staff account C-10007, the house card (token tok_Qa77hp, to be labelled "Proving card") and
      dummy order A-84501, whose first box is shipment SH-49001. Hold 20 GBP, then 15 GBP more, and try every later
      stage of a payment's life, so that in the end the card is not a penny down and is off the account.
    context: >-
      Currency is GBP.
    plan:
      - id: "1"
        text: Set up the card
        steps:
          - id: "1.1"
            text: Put the house card on the staff account under its label
            tool: save_payment_card
            candidates: [set_default_payment_method, select_checkout_payment_method]
            args: {customer_id: C-10007, card_token: tok_Qa77hp, nickname: Proving card}
            output: {customer_id: C-10007, payment_method_id: PMT-9901}
          - id: "1.2"
            text: The script opens with verify_payment_card
            tool: verify_payment_card
            candidates: [look_up_card_issuer, refresh_card_from_network, register_referred_customer,
              release_referrer_reward, list_customer_referrals, log_privacy_request, record_marketing_consent]
            needs: ["1.1"]
            args: {payment_method_id: "${1.1:payment_method_id}"}
            output: {payment_method_id: PMT-9901, usable: true}
      - id: "2"
        text: Exercise the hold
        steps:
          - id: "2.1"
            text: Earmark the first 20 GBP on it for the dummy order, taking nothing
            tool: authorise_payment
            candidates: [charge_saved_payment_method, create_payment_link]
            needs: ["1.2"]
            args: {order_id: A-84501, payment_method_id: "${1.2:payment_method_id}", amount: 20, currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {payment_id: PAY-76001, held: 20.0}
          - id: "2.2"
            text: Make that same hold 15 GBP bigger
            tool: increase_payment_authorisation
            candidates: [authorise_payment, renew_payment_authorisation, list_order_refunds, get_refund_status,
              list_customer_tax_invoices, list_past_subscription_orders, preview_seller_payout]
            needs: ["2.1"]
            args: {payment_id: "${2.1:payment_id}", additional_amount: 15}
            output: {payment_id: PAY-76001, held: 35.0}
          - id: "2.3"
            text: Act as though it were about to lapse, and swap it for a new one of equal size
            tool: renew_payment_authorisation
            candidates: [retry_failed_payment, void_payment_authorisation, extend_stock_reservation]
            needs: ["2.2"]
            args: {payment_id: "${2.2:payment_id}"}
            output: {payment_id: PAY-76002, replaces: PAY-76001, held: 35.0}
          - id: "2.4"
            text: From the new hold, take only what the first box is worth
            tool: capture_shipment_payment
            candidates: [capture_full_payment, charge_saved_payment_method]
            needs: ["2.3"]
            args: {payment_id: "${2.3:payment_id}", shipment_id: SH-49001}
            output: {payment_id: PAY-76002, captured: 12.0, still_held: 23.0}
          - id: "2.5"
            text: Try reduce_payment_authorisation by letting go 10 GBP of what remains
            tool: reduce_payment_authorisation
            candidates: [void_payment_authorisation, refund_partial_payment]
            needs: ["2.4"]
            args: {payment_id: "${2.4:payment_id}", release_amount: 10}
            output: {payment_id: PAY-76002, still_held: 13.0}
          - id: "2.6"
            text: Take all that is left at one stroke, so that the hold is finished with
            tool: capture_full_payment
            candidates: [capture_shipment_payment, settle_instalment_plan]
            needs: ["2.5"]
            args: {payment_id: "${2.5:payment_id}"}
            output: {payment_id: PAY-76002, status: captured, total_captured: 25.0}
          - id: "2.7"
            text: See what the new firm and the banks billed us for handling it
            tool: get_payment_processing_fees
            candidates: [get_payment_settlement_batch, get_seller_order_fees, check_carrier_goods_restrictions,
              get_product_hazmat_class, check_carrier_postcode_coverage, create_dangerous_goods_declaration,
              check_cart_destination_restrictions]
            needs: ["2.6"]
            args: {payment_id: "${2.6:payment_id}"}
            output: {interchange: 0.38, scheme: 0.02, processor: 0.11}
      - id: "3"
        text: Unwind it
        steps:
          - id: "3.1"
            text: Return to the house card every penny that was taken
            tool: refund_full_payment
            candidates: [void_payment_authorisation, refund_to_bank_account, estimate_loyalty_points_earned,
              reverse_earned_loyalty_points, get_loyalty_points_history, credit_missing_loyalty_points,
              list_pending_loyalty_points]
            needs: ["2.6"]
            args: {payment_id: "${2.6:payment_id}", reason: Proving run}
            output: {refund_id: RF-35001, amount: 25.0}
          - id: "3.2"
            text: Learn how that repayment fared
            tool: get_refund_status
            candidates: [get_payment_status, list_order_refunds]
            needs: ["3.1"]
            args: {refund_id: "${3.1:refund_id}"}
            output: {refund_id: RF-35001, status: sent, expected: "2026-10-09"}
          - id: "3.3"
            text: If it bounced, give it a second go; if it got away, fetch the number by which the bank can find it
            tool: get_refund_trace_reference # decided by 3.2
            candidates: [resubmit_failed_refund, cancel_queued_refund]
            needs: ["3.2"]
            args: {refund_id: "${3.2:refund_id}"}
            output: {refund_id: RF-35001, reference: "74987306279000011"}
          - id: "3.4"
            text: Leave the staff account without the house card
            tool: remove_saved_payment_method
            candidates: [remove_checkout_payment_source, add_block_list_entry]
            needs: ["1.1", "1.2"]
            after: ["3.1"]
            args: {customer_id: "${1.1:customer_id}", payment_method_id: "${1.2:payment_method_id}"}
            output: {removed: PMT-9901}

  - id: credit-signed-at-seventeen
    category: payments and refunds
    query: >-
      Mrs Adebayo-Finn has found that her son Kit (C-66120), who is seventeen, bought a drum kit on monthly terms last
      week, plan IP-6731, paying a deposit from his own card. We may not lend to anyone under 18. Policy: the agreement
      is undone, his money returned and his card forgotten. Goods that could go back as "unwanted" are asked for; for
      any that could not, we bear the loss. Compliance (queue Q-COMPLY) wants a case on his account that says whether
      our checks would let him do it again. Today is 11 May 2026.
    context: >-
      Currency is GBP. The drum kit is the only line of its order, L1. A return reason is written as the request quotes
      it.
    plan:
      - id: "1"
        text: Establish what happened
        steps:
          - id: "1.1"
            text: For the file, have outside records say whether he has turned 18
            tool: verify_customer_age
            candidates: [verify_identity_with_bureau, get_product_age_restriction]
            args: {customer_id: C-66120, minimum_age: 18}
            output: {customer_id: C-66120, meets_minimum: false}
          - id: "1.2"
            text: Open the agreement with get_instalment_schedule
            tool: get_instalment_schedule
            candidates: [quote_instalment_plans, get_subscription_terms, get_product_review, withdraw_product_review,
              attach_review_media, get_product_rating_summary, submit_product_review, edit_product_review,
              submit_star_only_rating, get_product_rating_trend, list_published_product_reviews,
              recalculate_product_rating, message_review_author]
            args: {plan_id: IP-6731}
            output: {plan_id: IP-6731, order_id: A-84540, full_price: 800.0, deposit: 80.0, opened: "2026-05-05",
              cooling_off_ends: "2026-05-19", paid: 0, upcoming: 12, monthly: 60.0}
          - id: "1.3"
            text: Find what he has put towards that one purchase, and with what
            tool: list_order_payments
            candidates: [list_customer_payments, list_saved_payment_methods]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}"}
            output: {payments: [{payment_id: PAY-76110, payment_method_id: PMT-9712, status: captured, amount: 80.0}]}
      - id: "2"
        text: Undo the lending
        steps:
          - id: "2.1"
            text: Withdraw the agreement while it is still young enough, so that no monthly sum is ever taken
            tool: cancel_instalment_plan
            candidates: [settle_instalment_plan, defer_next_instalment, cancel_direct_debit_mandate, add_order_line,
              add_order_gift_wrap, amend_order_gift_message, add_carrier_claim_evidence, cancel_entire_order]
            needs: ["1.1", "1.2"]
            args: {plan_id: "${1.2:plan_id}", reason: "${1.1:customer_id} is under 18"}
            check: {reason: false}
            output: {plan_id: IP-6731, order_id: A-84540, status: withdrawn}
          - id: "2.2"
            text: Put the whole deposit back on his card
            tool: refund_full_payment
            candidates: [void_payment_authorisation, issue_return_store_credit]
            needs: ["1.3", "2.1"]
            args: {payment_id: "${1.3:payments.0.payment_id}", reason: "${2.1:plan_id} withdrawn"}
            output: {refund_id: RF-35044, order_id: A-84540, customer_id: C-66120, amount: 80.0}
          - id: "2.3"
            text: Once that is done, see that we no longer keep the card
            tool: remove_saved_payment_method
            candidates: [add_block_list_entry, freeze_gift_card]
            needs: ["1.3", "2.2"]
            args: {customer_id: "${2.2:customer_id}", payment_method_id: "${1.3:payments.0.payment_method_id}"}
            output: {removed: PMT-9712}
      - id: "3"
        text: The drums
        steps:
          - id: "3.1"
            text: Ask whether our rules would take them back merely as unwanted
            tool: check_return_eligibility
            candidates: [get_return_window_deadline, check_order_cancellable]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", line_id: L1, reason: unwanted}
            output: {order_id: A-84540, line_id: L1, eligible: false, why: painted to order with his band's name}
          - id: "3.2"
            text: See what the ledger now shows against the purchase as unpaid
            tool: get_outstanding_payment_balance
            candidates: [get_refundable_payment_balance, quote_instalment_early_settlement, create_campaign_draft,
              create_product_draft, list_live_campaigns, create_seller_offer_draft, create_customer_cart]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {order_id: A-84540, full_price: 800.0, outstanding: 800.0}
          - id: "3.3"
            text: Deal with the drums and that sum in whichever way the policy lays down for such goods
            tool: write_off_payment_balance # decided by 3.1
            candidates: [create_return_request, create_payment_link, write_off_damaged_stock,
              list_category_required_attributes, mute_recommendation_category, list_product_variants,
              create_affiliate_discount_code, get_product_category_path]
            needs: ["3.2"]
            after: ["3.1"]
            args: {order_id: "${3.2:order_id}", amount: "${3.2:outstanding}",
              reason: Lent to a minor and goods cannot be returned}
            check: {reason: false}
            output: {order_id: A-84540, outstanding: 0}
      - id: "4"
        text: Tell Compliance
        steps:
          - id: "4.1"
            text: Use check_instalment_eligibility to see whether he could borrow the drums' full price again today
            tool: check_instalment_eligibility
            candidates: [check_purchase_order_limit, quote_instalment_plans, submit_star_only_rating,
              submit_product_review, withdraw_product_review, list_published_product_reviews, get_product_review,
              list_reviews_by_customer]
            needs: ["1.2"]
            args: {customer_id: C-66120, amount: "${1.2:full_price}", currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {customer_id: C-66120, eligible: true}
          - id: "4.2"
            text: Start the case on his account, with that finding and the agreement's number in its description
            tool: create_support_ticket
            candidates: [open_fraud_case, log_privacy_request, list_sku_back_orders, release_product_pre_orders,
              list_queue_tickets, back_order_line, list_stock_reservations]
            needs: ["1.2", "2.1", "4.1"]
            args: {customer_id: "${4.1:customer_id}", subject: Credit given to a minor,
              description: "${1.2:plan_id} undone; our checks would still lend to him", order_id: "${2.1:order_id}"}
            check: {description: {contains: ["${2.1:plan_id}"]}, order_id: {one_of: [null]}}
            output: {ticket_id: T-74102}
          - id: "4.3"
            text: Move it across to Compliance
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent]
            needs: ["4.2"]
            args: {ticket_id: "${4.2:ticket_id}", queue_id: Q-COMPLY, reason: Age check failed to stop a loan}
            check: {reason: false}
            output: {ticket_id: T-74102, queue_id: Q-COMPLY}

  - id: surcharge-for-a-roofers-card
    category: payments and refunds
    query: >-
      The trade desk is tired of what it costs us when roofer Declan Moriarty (C-71880) pays for slates by card, and
      wants the handling costs of his two September 2026 payments taken from the same card, which begins 552213. Legal
      allows that only if our published terms provide for it, he is on a current trade agreement, he has no dispute
      running with his bank, and the card is still open and is a company card rather than a personal one. Costs do not
      count on a payment of which we gave any back; the earlier is untouched, but the desk is unsure about the later.
      Work out the sum and take it if we may.
    context: >-
      Dates have no time of day. Currency is GBP.
    outcomes: ["1.5", "3.1"]
    plan:
      - id: "1"
        text: Work out the sum
        steps:
          - id: "1.1"
            text: Bring up all that he paid us that month, whatever it was for
            tool: list_customer_payments
            candidates: [list_order_payments, list_customer_orders, get_seller_offer, add_marketplace_offer_to_cart,
              list_seller_offers_for_sku, set_seller_offer_price, set_offer_handling_time, create_seller_offer_draft,
              set_seller_offer_condition, restore_suppressed_offer, validate_seller_offer, get_support_ticket]
            args: {customer_id: C-71880, from_date: "2026-09-01", to_date: "2026-09-30"}
            check: {from_date: false, to_date: false}
            output: {customer_id: C-71880, payments: [{payment_id: PAY-76204, date: "2026-09-03", amount: 6200.0,
              payment_method_id: PMT-7340}, {payment_id: PAY-76377, date: "2026-09-22", amount: 4100.0,
              payment_method_id: PMT-7340}]}
          - id: "1.2"
            text: Find what the banks and the processor kept from the earlier one
            tool: get_payment_processing_fees
            candidates: [get_seller_order_fees, get_payment_settlement_batch]
            needs: ["1.1"]
            args: {payment_id: "${1.1:payments.0.payment_id}"}
            output: {payment_id: PAY-76204, interchange: 18.6, scheme: 3.1, processor: 24.8, total: 46.5}
          - id: "1.3"
            text: Run get_payment_processing_fees on the later one
            tool: get_payment_processing_fees
            candidates: [get_payment_status, estimate_seller_fees, delete_saved_search, set_saved_search_alerts,
              delete_price_drop_alert, delete_customer_address, run_saved_search]
            needs: ["1.1"]
            args: {payment_id: "${1.1:payments.1.payment_id}"}
            output: {payment_id: PAY-76377, interchange: 12.3, scheme: 2.05, processor: 16.4, total: 30.75}
          - id: "1.4"
            text: See how much of the later payment is still there to be given back
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, preview_refund_tender_split, post_public_review_reply,
              reply_to_seller_feedback, post_official_product_answer, list_published_product_reviews,
              find_return_dropoff_points]
            needs: ["1.1"]
            args: {payment_id: "${1.1:payments.1.payment_id}"}
            output: {captured: 4100.0, refundable: 4100.0}
          - id: "1.5"
            text: Add together the costs that count
            tool: null
            candidates: [calculate_checkout_total, calculate_volume_price]
            needs: ["1.2", "1.3", "1.4"]
      - id: "2"
        text: Apply Legal's tests
        steps:
          - id: "2.1"
            text: Look in our public guidance for a page about paying extra to use a card
            tool: search_help_articles
            candidates: [search_answered_product_questions, get_campaign_terms, confirm_customer_verification_code,
              send_customer_verification_code, verify_seller_trading_address, get_seller_verification_status,
              check_discount_code_eligibility]
            args: {query: card surcharge}
            check: {query: false, language: false}
            output: {articles: [{article_id: HA-412, title: Paying on a trade account}]}
          - id: "2.2"
            text: Read that page through
            tool: get_help_article
            candidates: [draft_help_article, get_price_protection_policy]
            needs: ["2.1"]
            args: {article_id: "${2.1:articles.0.article_id}"}
            check: {language: false}
            output: {text: We may pass on to trade buyers our cost of accepting a company card.}
          - id: "2.3"
            text: See whether his negotiated trade terms are still running
            tool: list_customer_price_contracts
            candidates: [get_contract_price, list_customer_subscriptions, cancel_product_subscription,
              change_subscription_address, discontinue_product, list_past_subscription_orders, add_campaign_products]
            args: {customer_id: C-71880}
            output: {contracts: [{contract_id: PC-2280, status: active, ends_on: "2027-03-31"}]}
          - id: "2.4"
            text: With list_open_chargebacks, look for any quarrel that he has raised through his bank
            tool: list_open_chargebacks
            candidates: [get_chargeback_ratio, list_customer_tickets, set_list_price, list_scheduled_price_changes,
              schedule_list_price_change, cancel_scheduled_price_change, set_seller_offer_price]
            args: {customer_id: C-71880}
            check: {customer_id: {one_of: [null]}}
            output: {chargebacks: []}
          - id: "2.5"
            text: Ask his bank, for no money, whether the card he paid with is still open
            tool: verify_payment_card
            candidates: [authorise_payment, refresh_card_from_network]
            needs: ["1.1"]
            args: {payment_method_id: "${1.1:payments.1.payment_method_id}"}
            output: {usable: true}
          - id: "2.6"
            text: Tell from its opening digits what kind of card he uses
            tool: look_up_card_issuer
            candidates: [verify_payment_card, list_saved_payment_methods]
            args: {card_prefix: "552213"}
            output: {bank: Pennine Mutual, country: GB, network: mastercard, funding: personal credit}
      - id: "3"
        text: Decide
        steps:
          - id: "3.1"
            text: Take the total from his card, so long as every one of Legal's tests is met
            tool: null # decided by 2.2 and 2.3 and 2.4 and 2.5 and 2.6
            candidates: [charge_saved_payment_method, create_payment_link, issue_tax_debit_note]
            needs: ["2.2", "2.3", "2.4", "2.5", "2.6"]

  - id: paid-ten-times-over-for-a-generator
    category: payments and refunds
    query: >-
      A new buyer, "Corvane Site Services Ltd" (C-71944), has wired far too much for the generator on order A-84610, as
      payment PAY-76420. Its director blames a slip of the finger and wants the excess sent today to
      LT601010012345678901, which he says is the firm's other account; the bank there is in Lithuania. Our money
      laundering officer's rules: an excess goes only to an account that the bank confirms is in the buyer's own name.
      Separately, a buyer tied to any account that we have barred has its goods stopped and is investigated.
    context: >-
      Fraud case types are "account_takeover", "false_dispute" and "money_laundering". The buyer is registered in GB.
      Countries are written as two-letter codes, and Lithuania is LT.
    outcomes: ["1.1", "1.3", "2.2", "2.3", "2.5", "2.6", "3.1", "3.3"]
    plan:
      - id: "1"
        text: The money
        steps:
          - id: "1.1"
            text: Confirm that the wire has really landed, and its size
            tool: get_payment_status
            candidates: [get_refund_status, get_bank_transfer_instructions]
            args: {payment_id: PAY-76420}
            output: {payment_id: PAY-76420, order_id: A-84610, status: captured, amount: 18500.0}
          - id: "1.2"
            text: See how the order's account stands after it, owing or in credit
            tool: get_outstanding_payment_balance
            candidates: [get_store_credit_balance, get_refundable_payment_balance]
            args: {order_id: A-84610}
            output: {order_id: A-84610, total: 1850.0, outstanding: -16650.0}
          - id: "1.3"
            text: Look among the bank receipts that nobody has placed, in case they have sent more
            tool: list_unallocated_bank_transfers
            candidates: [list_payment_settlement_mismatches, find_duplicate_payments, search_products_by_keyword,
              search_within_category, browse_category_results, search_answered_product_questions,
              list_recent_search_queries]
            args: {}
            check: {from_date: false}
            output: {transfers: [{transfer_id: BT-9471, payer: Ashby Bowls Club, amount: 96.0}]}
      - id: "2"
        text: The buyer
        steps:
          - id: "2.1"
            text: Bring up the name and contact details that we hold for them
            tool: get_customer_profile
            candidates: [get_seller_legal_details, list_customer_profile_changes, create_return_dropoff_code,
              create_customer_paid_return_label, create_prepaid_return_label, find_return_dropoff_points,
              resend_return_label]
            args: {customer_id: C-71944}
            output: {customer_id: C-71944, name: Corvane Site Services Ltd, email: office@corvane.example.com,
              status: active}
          - id: "2.2"
            text: Put their mailbox through check_email_address_risk
            tool: check_email_address_risk
            candidates: [check_fraud_block_list, check_breached_credentials, list_active_customer_sessions,
              revoke_customer_session, sign_out_customer_everywhere, create_guest_cart, find_active_cart]
            needs: ["2.1"]
            args: {email: "${2.1:email}"}
            output: {age_days: 9, disposable: false, linked_to_fraud: false}
          - id: "2.3"
            text: See whether the firm or its owners are on any government blacklist
            tool: screen_company_for_sanctions
            candidates: [screen_person_for_sanctions, verify_seller_company_registration]
            args: {company_name: "Corvane Site Services Ltd", country: GB}
            output: {matches: []}
          - id: "2.4"
            text: Find who else shops with us from the same address, phone or card
            tool: find_linked_customer_accounts
            candidates: [list_accounts_on_device, list_customer_referrals, add_customer_address,
              create_customer_account, book_return_home_collection, delete_customer_address, list_customer_addresses,
              create_support_ticket, edit_customer_address]
            args: {customer_id: C-71944}
            output: {customer_id: C-71944, linked: [{customer_id: C-70102, shares: phone, status: banned}]}
          - id: "2.5"
            text: If the officer's rule on ties applies, keep everything on the order from being picked
            tool: place_order_hold # decided by 2.4
            candidates: [hold_order_line, cancel_entire_order]
            needs: ["2.4"]
            args: {order_id: A-84610, reason: "Tied to ${2.4:linked.0.customer_id}"}
            output: {order_id: A-84610, hold_id: H-3741}
          - id: "2.6"
            text: On the same condition, start a laundering inquiry into the buyer, naming the other account in its summary
            tool: open_fraud_case # decided by 2.4
            candidates: [queue_order_fraud_review, create_support_ticket]
            needs: ["1.2", "2.4"]
            args: {customer_id: "${2.4:customer_id}", case_type: money_laundering,
              summary: "Overpaid tenfold and shares a phone with ${2.4:linked.0.customer_id}",
              order_id: "${1.2:order_id}"}
            check: {summary: {contains: ["${2.4:linked.0.customer_id}"]}, order_id: {one_of: [null]}}
            output: {case_id: FC-1352}
      - id: "3"
        text: The excess
        steps:
          - id: "3.1"
            text: Use check_destination_embargo on the country where the money would go
            tool: check_destination_embargo
            candidates: [check_product_country_legality, check_delivery_address_risk]
            args: {country: LT}
            output: {embargoed: false}
          - id: "3.2"
            text: Ask the bank whether the account he gave is held in the firm's name
            tool: verify_customer_bank_account
            candidates: [verify_seller_bank_account, verify_identity_with_bureau]
            args: {customer_id: C-71944, iban: LT601010012345678901, holder_name: "Corvane Site Services Ltd"}
            output: {name_match: none, verified: false}
          - id: "3.3"
            text: Wire the excess there, provided that the officer's rule permits
            tool: null # decided by 3.2
            candidates: [refund_to_bank_account, refund_partial_payment, request_refund_approval]
            needs: ["3.2"]

  - id: we-pay-off-your-plan-draw
    category: payments and refunds
    query: >-
      The draw for our "Clean Slate" promotion (CP-620) was made this morning. First out was Rukhsana Mir (C-66301), who
      is paying for a boiler under plan IP-6310 by direct debit DD-2871. Second was Emlyn Rees (C-66478), with plan
      IP-6544. Give each what the rules of the draw allow; any plan that we pay off goes on Marketing's card, PMT-1002.
      Rukhsana is to be told the result by phone, at the earliest time on 8 December 2026.
    context: >-
      Dates have no time of day. Calls go to the number already on the account, in any language, and belong to no
      ticket.
    plan:
      - id: "1"
        text: The rules
        steps:
          - id: "1.1"
            text: Read the small print that entrants were shown
            tool: get_campaign_terms
            candidates: [get_price_protection_policy, get_discount_code_details]
            args: {campaign_id: CP-620}
            check: {as_of: false}
            output: {campaign_id: CP-620, first_prize: plan paid off, second_prize: {amount: 300.0,
              given_as: "that much off what is left, or the plan paid off if less is left"},
              barred: anyone in arrears or sharing a home with our staff}
          - id: "1.2"
            text: See from get_campaign_remaining_budget how much prize money there is
            tool: get_campaign_remaining_budget
            candidates: [get_campaign_funding_split, simulate_campaign_cost]
            args: {campaign_id: CP-620}
            output: {remaining: 3000.0}
      - id: "2"
        text: First out
        steps:
          - id: "2.1"
            text: Look at which months Rukhsana has met and whether any is missed
            tool: get_instalment_schedule
            candidates: [list_customer_payments, check_instalment_eligibility, set_offer_handling_time,
              get_seller_offer, get_warehouse_dispatch_cutoff, set_discount_code_usage_limit, import_seller_offer_feed]
            args: {plan_id: IP-6310}
            output: {plan_id: IP-6310, customer_id: C-66301, paid: 6, overdue: 0, upcoming: 18, monthly: 110.0}
          - id: "2.2"
            text: See whether any other account, a colleague's in particular, shares her address
            tool: find_linked_customer_accounts
            candidates: [list_customer_addresses, list_accounts_on_device]
            args: {customer_id: C-66301}
            output: {linked: []}
          - id: "2.3"
            text: Get the figure that would finish her agreement today, moving no money
            tool: quote_instalment_early_settlement
            candidates: [get_outstanding_payment_balance, quote_instalment_plans]
            args: {plan_id: IP-6310}
            check: {settlement_date: false}
            output: {plan_id: IP-6310, amount: 1872.4}
          - id: "2.4"
            text: Award her prize, if the rules let her win and the prize money covers it
            tool: settle_instalment_plan # decided by 2.1 and 2.3
            candidates: [cancel_instalment_plan, write_off_payment_balance, recalculate_remaining_instalments]
            needs: ["2.3"]
            after: ["1.1", "1.2", "2.1", "2.2"]
            args: {plan_id: "${2.3:plan_id}", payment_method_id: PMT-1002}
            output: {plan_id: IP-6310, customer_id: C-66301, status: closed, collected: 1872.4}
          - id: "2.5"
            text: Should she now owe nothing, end our right to draw on her bank
            tool: cancel_direct_debit_mandate # decided by 2.4
            candidates: [remove_saved_payment_method, void_payment_authorisation]
            needs: ["2.4"]
            args: {mandate_id: DD-2871, reason: "${2.4:plan_id} is paid off"}
            check: {reason: false}
            output: {mandate_id: DD-2871, status: ended}
      - id: "3"
        text: Second out
        steps:
          - id: "3.1"
            text: Call get_instalment_schedule for Emlyn
            tool: get_instalment_schedule
            candidates: [quote_instalment_early_settlement, get_subscription_terms]
            args: {plan_id: IP-6544}
            output: {plan_id: IP-6544, customer_id: C-66478, paid: 2, overdue: 0, upcoming: 10, monthly: 75.0}
          - id: "3.2"
            text: Look for accounts tied to his home as well
            tool: find_linked_customer_accounts
            candidates: [list_customer_referrals, get_customer_profile]
            args: {customer_id: C-66478}
            output: {linked: []}
          - id: "3.3"
            text: Give him the second prize in the form that fits what he has left to pay
            tool: recalculate_remaining_instalments # decided by 1.1 and 3.1
            candidates: [settle_instalment_plan, defer_next_instalment, grant_goodwill_store_credit,
              edit_customer_address, set_order_po_reference, change_order_delivery_address, change_subscription_address,
              select_checkout_billing_address]
            needs: ["1.1", "3.1"]
            after: ["3.2"]
            args: {plan_id: "${3.1:plan_id}", reduction_amount: "${1.1:second_prize.amount}"}
            output: {plan_id: IP-6544, upcoming: 10, monthly: 45.0}
      - id: "4"
        text: Tell Rukhsana
        steps:
          - id: "4.1"
            text: See when somebody is free to ring out on 8 December
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, list_queue_tickets]
            args: {date: "2026-12-08"}
            check: {language: false}
            output: {slots: [{slot_id: CS-1208-09, time: "09:20"}, {slot_id: CS-1208-13, time: "13:40"}]}
          - id: "4.2"
            text: Put her down for the first of those times
            tool: book_customer_callback
            candidates: [log_callback_outcome, book_shipment_delivery_slot]
            needs: ["4.1"]
            args: {customer_id: C-66301, slot_id: "${4.1:slots.0.slot_id}"}
            output: {callback_id: CBK-1502}

  - id: paisley-is-not-an-island
    category: payments and refunds
    query: >-
      For two days our checkout took every PA postcode for a Scottish island and put an 18 GBP delivery fee on orders
      that should have gone free. Three were caught: A-84702 to PA2 6LR (payment PAY-76511), A-84719 to PA3 4DA
      (PAY-76530) and A-84731 to PA20 9AB. The fee stands wherever our carrier, KESTREL, really does count the place as
      remote. Elsewhere the buyer must not pay it: give it back if we have taken their money, or stop holding it if we
      have not. Any invoice that shows a wrong fee must be brought down by it.
    context: >-
      The country is written GB. Credit notes are for the sum including VAT.
    outcomes: ["1.6", "2.4", "3.2"]
    plan:
      - id: "1"
        text: The first order
        steps:
          - id: "1.1"
            text: Ask how Kestrel classes PA2 6LR
            tool: check_carrier_postcode_coverage
            candidates: [check_carrier_goods_restrictions, estimate_sku_delivery_date, get_carrier_claim_status,
              get_warranty_claim_status, get_return_status, file_carrier_damage_claim, get_seller_application_status]
            args: {carrier_code: KESTREL, postcode: PA2 6LR, country: GB}
            output: {delivers: true, remote: false}
          - id: "1.2"
            text: Learn whether this buyer's money is taken or only held
            tool: get_payment_status
            candidates: [get_order_status, get_outstanding_payment_balance]
            args: {payment_id: PAY-76511}
            output: {payment_id: PAY-76511, order_id: A-84702, customer_id: C-66590, status: captured, amount: 142.0}
          - id: "1.3"
            text: Make sure that no colleague has already sent anything back on it
            tool: list_order_refunds
            candidates: [list_invoice_credit_notes, get_refund_status, merge_customer_accounts,
              merge_duplicate_products, merge_support_tickets, merge_customer_orders, reactivate_customer_account,
              merge_guest_cart]
            args: {order_id: A-84702}
            output: {order_id: A-84702, refunds: []}
          - id: "1.4"
            text: Do about this buyer's fee whatever the findings call for
            tool: refund_delivery_charge # decided by 1.1 and 1.2 and 1.3
            candidates: [reduce_payment_authorisation, refund_full_payment, change_order_delivery_speed]
            needs: ["1.1", "1.3"]
            after: ["1.2"]
            args: {order_id: "${1.3:order_id}", reason: "Remote is ${1.1:remote} for this postcode"}
            output: {refund_id: RF-35080, amount: 18.0}
          - id: "1.5"
            text: With list_customer_tax_invoices, see whether that order has been billed
            tool: list_customer_tax_invoices
            candidates: [preview_tax_invoice, get_order_tax_breakdown]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", order_id: "${1.2:order_id}"}
            check: {order_id: {one_of: [null]}}
            output: {invoices: [{invoice_id: INV-27-10488, order_id: A-84702, total: 142.0}]}
          - id: "1.6"
            text: If there is a bill and the fee on it was wrong, knock the fee off its value
            tool: issue_tax_credit_note # decided by 1.5
            candidates: [void_tax_invoice, issue_tax_debit_note, correct_invoice_billing_details]
            needs: ["1.4", "1.5"]
            args: {invoice_id: "${1.5:invoices.0.invoice_id}", amount: "${1.4:amount}",
              reason: Delivery fee charged in error}
            output: {number: CN-3015}
      - id: "2"
        text: The second order
        steps:
          - id: "2.1"
            text: Put PA3 4DA to check_carrier_postcode_coverage
            tool: check_carrier_postcode_coverage
            candidates: [list_carrier_disruptions, check_delivery_address_risk]
            args: {carrier_code: KESTREL, postcode: PA3 4DA, country: GB}
            output: {delivers: true, remote: false}
          - id: "2.2"
            text: See what point the second buyer's card payment has reached
            tool: get_payment_status
            candidates: [get_refund_status, get_payment_decline_reason]
            args: {payment_id: PAY-76530}
            output: {payment_id: PAY-76530, order_id: A-84719, customer_id: C-66612, status: authorised, amount: 231.0}
          - id: "2.3"
            text: Treat the second fee by the same rule
            tool: reduce_payment_authorisation # decided by 2.2
            candidates: [refund_delivery_charge, void_payment_authorisation, refund_partial_payment,
              list_seller_violations, record_seller_violation, submit_seller_appeal, decide_seller_appeal,
              issue_seller_warning]
            needs: ["2.2"]
            after: ["2.1"]
            args: {payment_id: "${2.2:payment_id}", release_amount: 18}
            output: {payment_id: PAY-76530, order_id: A-84719, held: 213.0}
          - id: "2.4"
            text: Look at an unnumbered draft of this order's bill, to see what it now comes to
            tool: preview_tax_invoice
            candidates: [issue_pro_forma_invoice, get_tax_invoice]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}"}
            output: {order_id: A-84719, already_invoiced: false, total: 213.0}
      - id: "3"
        text: The third order
        steps:
          - id: "3.1"
            text: Find whether Kestrel treats PA20 9AB as out of the way
            tool: check_carrier_postcode_coverage
            candidates: [quote_carrier_rates, find_parcel_lockers]
            args: {carrier_code: KESTREL, postcode: PA20 9AB, country: GB}
            output: {delivers: true, remote: true, area: Isle of Bute}
          - id: "3.2"
            text: Relieve the third buyer of the fee, unless it was rightly charged
            tool: null # decided by 3.1
            candidates: [refund_delivery_charge, reduce_payment_authorisation, grant_goodwill_store_credit]
            needs: ["3.1"]

  - id: taking-the-direct-debit-early
    category: payments and refunds
    query: >-
      It is 26 March 2027, and Treasury would like the Gannet Rock Hotel's February bill, INV-27-20931, in the bank
      before the year ends. They ask for what is left on it to be drawn under mandate DD-3105 on 31 March, not on the
      usual 15 April. We may do that only if the hotel has not paid some other way, is not contesting the bill, has a
      bank account that still checks out (GB94BARC10201530093459), had no lasting trouble with its last collection, and
      received word of the new date at least ten days ahead of it.
    context: >-
      Dates have no time of day.
    outcomes: ["1.3", "1.5", "2.1", "2.2", "3.1", "3.3", "4.1"]
    plan:
      - id: "1"
        text: What is owed
        steps:
          - id: "1.1"
            text: Open February's bill for its total, and the name and customer number on it
            tool: get_tax_invoice
            candidates: [list_customer_tax_invoices, preview_tax_invoice]
            args: {invoice_id: INV-27-20931}
            output: {invoice_id: INV-27-20931, customer_id: C-72088, buyer_name: Gannet Rock Hotel Ltd, total: 7420.0}
          - id: "1.2"
            text: See whether anything has since been knocked off it
            tool: list_invoice_credit_notes
            candidates: [list_order_refunds, get_store_credit_history, add_gift_registry_item, find_gift_registry,
              list_unbought_registry_items, close_gift_registry, create_gift_registry]
            args: {invoice_id: INV-27-20931}
            output: {credit_notes: [{number: CN-2974, amount: 180.0, reason: chipped crockery}]}
          - id: "1.3"
            text: Take the one figure from the other
            tool: null
            candidates: [get_outstanding_payment_balance, calculate_refund_tax]
            needs: ["1.1", "1.2"]
          - id: "1.4"
            text: Go through what the hotel has paid us, or tried to, on any of its orders
            tool: list_customer_payments
            candidates: [list_order_payments, find_payment_from_statement]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {from_date: false, to_date: false}
            output: {payments: [{payment_id: PAY-76602, date: "2027-03-15", for: January, status: failed},
              {payment_id: PAY-76640, date: "2027-03-17", for: January, status: captured}]}
          - id: "1.5"
            text: Check list_unallocated_bank_transfers in case they have wired February's money unasked
            tool: list_unallocated_bank_transfers
            candidates: [list_payment_settlement_mismatches, get_bank_transfer_instructions]
            args: {}
            check: {from_date: false, amount: false}
            output: {transfers: []}
      - id: "2"
        text: The hotel's bank
        steps:
          - id: "2.1"
            text: Learn why the attempt on 15 March was turned down
            tool: get_payment_decline_reason
            candidates: [get_payment_status, get_cardholder_authentication_result]
            needs: ["1.4"]
            args: {payment_id: "${1.4:payments.0.payment_id}"}
            output: {reason: bank systems unavailable that day, retry_allowed: true}
          - id: "2.2"
            text: Have the bank confirm that the account still belongs to the name on the bill
            tool: verify_customer_bank_account
            candidates: [verify_payment_card, verify_seller_bank_account]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", iban: GB94BARC10201530093459, holder_name: "${1.1:buyer_name}"}
            output: {bank_account_id: BA-4988, name_match: full}
      - id: "3"
        text: What has passed between us
        steps:
          - id: "3.1"
            text: Look over the cases that the hotel has raised, for any quarrel with the bill
            tool: list_customer_tickets
            candidates: [list_open_chargebacks, list_queue_tickets]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {status: false}
            output: {tickets: [{ticket_id: T-74260, subject: Chipped crockery, status: solved}]}
          - id: "3.2"
            text: Find what we have written to them about the date, and whether it got there
            tool: list_messages_sent_to_customer
            candidates: [list_marketing_consent_history, get_gift_card_email_status]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {channel: false, start_date: false}
            output: {messages: [{date: "2027-03-18", subject: Collection on 31 March, to: keith@gannet.example.org,
              delivered: false}, {date: "2027-03-24", subject: Collection on 31 March, to: accounts@gannet.example.org,
              delivered: true}]}
          - id: "3.3"
            text: Use list_customer_profile_changes to see when their email address was last altered, and by whom
            tool: list_customer_profile_changes
            candidates: [get_customer_profile, get_order_amendment_history, hold_seller_payouts,
              release_seller_payout_hold, place_order_hold, hold_order_line, withdraw_marketing_consent]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {start_date: false}
            output: {changes: [{date: "2027-03-23", field: email, by: agent AG-230}]}
      - id: "4"
        text: Decide
        steps:
          - id: "4.1"
            text: Put in for the money on 31 March, if every condition holds
            tool: null # decided by 3.2
            candidates: [collect_direct_debit_payment, schedule_payment_retry, charge_saved_payment_method]
            needs: ["3.2"]

  - id: refunds-steered-to-an-agents-bank
    category: payments and refunds
    query: >-
      Agent AG-366 was walked out this morning, suspected of sending shoppers' refunds to a bank account of his own
      (case FC-1377). His last acts were refunds RF-35110 and RF-35124, and a request for sign-off, APR-731, which you
      as supervisor are to refuse. Stop any of his refunds that can be stopped; for one that has gone, get what the bank
      needs to chase it. Each true buyer must then be paid: to their card if the payment can still bear it, and
      otherwise as credit with us for their return. The file then goes to "West Yorkshire Police".
    context: >-
      No files are attached to the case, only written observations.
    plan:
      - id: "1"
        text: The case
        steps:
          - id: "1.1"
            text: Read with get_fraud_case what the investigators have so far
            tool: get_fraud_case
            candidates: [get_support_ticket, get_chargeback_details]
            args: {case_id: FC-1377}
            output: {case_id: FC-1377, status: open, findings: Account ending 9034 belongs to AG-366}
          - id: "1.2"
            text: Say no to the sign-off that he asked for
            tool: record_refund_approval_decision
            candidates: [cancel_queued_refund, reject_return_request]
            args: {approval_id: APR-731, approved: false, note: "See FC-1377"}
            output: {approval_id: APR-731, approved: false}
      - id: "2"
        text: The first refund
        steps:
          - id: "2.1"
            text: Find where RF-35110 is bound and how far it has got
            tool: get_refund_status
            candidates: [get_payment_status, list_order_refunds, change_subscription_frequency,
              change_subscription_quantity, swap_subscription_product, change_subscription_address,
              get_subscription_terms]
            args: {refund_id: RF-35110}
            output: {refund_id: RF-35110, payment_id: PAY-76710, status: queued, amount: 329.0,
              destination: bank account ending 9034}
          - id: "2.2"
            text: Chase it or stop it, whichever its progress allows
            tool: cancel_queued_refund # decided by 2.1
            candidates: [get_refund_trace_reference, void_payment_authorisation]
            needs: ["2.1"]
            args: {refund_id: "${2.1:refund_id}", reason: "Diverted; see FC-1377"}
            output: {refund_id: RF-35110, payment_id: PAY-76710, status: cancelled}
          - id: "2.3"
            text: See how much the payment behind it can now bear to give back
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, preview_refund_tender_split, get_carrier_claim_status,
              get_warranty_claim_status, get_return_status, file_carrier_damage_claim, get_seller_application_status,
              open_carrier_parcel_trace]
            needs: ["2.2"]
            args: {payment_id: "${2.2:payment_id}"}
            output: {payment_id: PAY-76710, captured: 329.0, refundable: 329.0}
          - id: "2.4"
            text: Pay the first buyer all that was meant for her, by the route that this leaves
            tool: refund_full_payment # decided by 2.3
            candidates: [issue_return_store_credit, resubmit_failed_refund, refund_to_bank_account,
              release_quarantined_batch, quarantine_stock_batch, restock_returned_item, end_sale_price_early,
              expire_uncollected_store_pickup]
            needs: ["2.3"]
            args: {payment_id: "${2.3:payment_id}", reason: Replaces a diverted refund}
            output: {refund_id: RF-35131, amount: 329.0}
      - id: "3"
        text: The second refund
        steps:
          - id: "3.1"
            text: Call get_refund_status on RF-35124
            tool: get_refund_status
            candidates: [get_return_status, get_seller_payout_status, suspend_seller_account, reinstate_seller_account,
              list_sales_tax_holidays, change_seller_bank_account, pause_product_subscription,
              get_seller_metric_history, lock_compromised_account, create_customer_account, verify_seller_bank_account,
              hold_seller_payouts, request_seller_feedback_removal, resume_seller_offer]
            args: {refund_id: RF-35124}
            output: {refund_id: RF-35124, payment_id: PAY-76733, customer_id: C-66745, status: sent, amount: 540.0,
              destination: bank account ending 9034}
          - id: "3.2"
            text: Stop this one or chase it, on the same footing
            tool: get_refund_trace_reference # decided by 3.1
            candidates: [cancel_queued_refund, resubmit_failed_refund, reject_seller_application,
              approve_seller_application, review_tax_exemption_certificate, decline_price_match_claim,
              submit_seller_application]
            needs: ["3.1"]
            args: {refund_id: "${3.1:refund_id}"}
            output: {refund_id: RF-35124, reference: "74512087041000562"}
          - id: "3.3"
            text: Learn whether the second buyer's payment has anything left in it to return
            tool: get_refundable_payment_balance
            candidates: [get_store_credit_balance, get_payment_processing_fees]
            needs: ["3.1"]
            args: {payment_id: "${3.1:payment_id}"}
            output: {payment_id: PAY-76733, customer_id: C-66745, captured: 540.0, refundable: 0}
          - id: "3.4"
            text: Find, among the things that he has sent back, the one that the money was for
            tool: list_customer_returns
            candidates: [list_customer_orders, track_return_parcel, get_seller_legal_details, get_customer_profile,
              validate_vat_number, verify_seller_bank_account, verify_seller_company_registration, find_seller_by_name,
              get_privacy_request_status]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            check: {from_date: false}
            output: {returns: [{return_id: R-54418, item: projector, value: 540.0}]}
          - id: "3.5"
            text: Make the second buyer whole by whichever route is open
            tool: issue_return_store_credit # decided by 3.3
            candidates: [refund_full_payment, grant_goodwill_store_credit, restore_spent_store_credit, get_order_status,
              get_seller_application_status, get_order_line_status, get_back_order_estimate, get_return_status]
            needs: ["3.1", "3.3", "3.4"]
            args: {customer_id: "${3.3:customer_id}", return_id: "${3.4:returns.0.return_id}", amount: "${3.1:amount}"}
            output: {credit_id: SC-8120, amount: 540.0}
      - id: "4"
        text: Hand it on
        steps:
          - id: "4.1"
            text: Write into the investigation what became of the two, giving any bank reference that you obtained
            tool: add_fraud_case_evidence
            candidates: [add_internal_ticket_note, attach_chargeback_evidence]
            needs: ["2.2", "3.2"]
            after: ["1.1"]
            args: {case_id: FC-1377,
              description: "${2.2:refund_id} was stopped; ${3.2:refund_id} left under ${3.2:reference}"}
            check: {description: {contains: ["${3.2:reference}"]}}
            output: {case_id: FC-1377, items: 4}
          - id: "4.2"
            text: Pass the file to the force that was named
            tool: refer_fraud_case_to_police
            candidates: [close_fraud_case, escalate_chargeback_to_arbitration]
            needs: ["4.1"]
            after: ["2.4", "3.5"]
            args: {case_id: "${4.1:case_id}", jurisdiction: West Yorkshire Police}
            output: {crime_reference: "13270041877"}
