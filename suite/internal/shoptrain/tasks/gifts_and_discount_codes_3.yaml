tasks:
  - id: hospice-shoebox-of-part-used-cards
    category: gifts & discount codes
    query: >-
      St Brannock's Hospice (C-71140) has been left three part-used gift cards in its collecting box, and lists them on
      ticket T-64870. It wants their money gathered on its own card, the one linked to its account. Any that has lapsed
      may be revived until 31 December 2026, as we do for charities. Any that its owner has reported lost must be left
      as it is. Our staff whip-round, payment PAY-77950, is to go on the same card.
    context: >-
      Dates are written as 2026-01-31, with no time. Today is 14 September 2026.
    plan:
      - id: "1"
        text: Sort through the box
        steps:
          - id: "1.1"
            text: Read the hospice's message for the three numbers
            tool: get_support_ticket
            candidates: [list_customer_tickets, look_up_gift_receipt]
            args: {ticket_id: T-64870}
            output: {cards: ["60348001", "60348002", "60348003"]}
          - id: "1.2"
            text: Put the first through get_gift_card_balance
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, activate_physical_gift_card]
            needs: ["1.1"]
            args: {card_number: "${1.1:cards.0}"}
            output: {card_number: "60348001", balance: 12.4, expires: "2027-03-01", state: active}
          - id: "1.3"
            text: See what the second is worth and whether it is in date
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, get_store_credit_balance]
            needs: ["1.1"]
            args: {card_number: "${1.1:cards.1}"}
            output: {card_number: "60348002", balance: 31.0, expires: "2026-05-31", state: lapsed}
          - id: "1.4"
            text: Value the third in the same way
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, get_gift_card_email_status]
            needs: ["1.1"]
            args: {card_number: "${1.1:cards.2}"}
            output: {card_number: "60348003", balance: 50.0, expires: "2027-06-15",
              state: "frozen, reported lost by owner"}
          - id: "1.5"
            text: Identify the one that the hospice keeps on its own account
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods]
            args: {customer_id: C-71140}
            output: {cards: [{card_number: "60340900", balance: 20.0}]}
      - id: "2"
        text: Make them usable
        steps:
          - id: "2.1"
            text: Deal with whatever is stopping the second from being spent, where the rules let us
            tool: extend_gift_card_expiry # decided by 1.3
            candidates: [unfreeze_gift_card, activate_physical_gift_card, extend_discount_code_expiry]
            needs: ["1.3"]
            args: {card_number: "${1.3:card_number}", expires_at: "2026-12-31"}
            check: {expires_at: true}
            output: {card_number: "60348002", state: active}
          - id: "2.2"
            text: Deal with whatever is stopping the third, where the rules let us
            tool: null # decided by 1.4
            candidates: [unfreeze_gift_card, extend_gift_card_expiry, replace_lost_gift_card]
            needs: ["1.4"]
          - id: "2.3"
            text: Pour the usable ones into the hospice's own
            tool: merge_gift_card_balances
            candidates: [top_up_gift_card, claim_gift_card, approve_warranty_claim, register_recall_remedy,
              get_warranty_claim_status, book_warranty_repair, deny_warranty_claim]
            needs: ["1.2", "1.5", "2.1", "2.2"]
            args: {source_card_numbers: ["${1.2:card_number}", "${2.1:card_number}"],
              target_card_number: "${1.5:cards.0.card_number}"}
            any_order: [[source_card_numbers]]
            output: {card_number: "60340900", balance: 63.4}
      - id: "3"
        text: The whip-round
        steps:
          - id: "3.1"
            text: Have get_payment_status confirm how much the staff's collection brought in
            tool: get_payment_status
            candidates: [get_refundable_payment_balance, list_customer_payments, log_unidentified_return_parcel,
              approve_return_request, track_return_parcel, apply_return_restocking_fee, get_product_return_rate]
            args: {payment_id: PAY-77950}
            output: {payment_id: PAY-77950, status: captured, amount: 86.6}
          - id: "3.2"
            text: Load that on as well
            tool: top_up_gift_card
            candidates: [restore_gift_card_value, grant_goodwill_store_credit, renew_payment_authorisation,
              capture_full_payment, increase_payment_authorisation, charge_saved_payment_method, retry_failed_payment]
            needs: ["1.5", "3.1"]
            args: {card_number: "${1.5:cards.0.card_number}", amount: "${3.1:amount}", payment_id: "${3.1:payment_id}"}
            output: {card_number: "60340900", loaded: 86.6}
          - id: "3.3"
            text: Draw up the dated ins and outs of that card for the treasurer
            tool: list_gift_card_transactions
            candidates: [get_store_credit_history, get_gift_card_balance]
            needs: ["3.2"]
            args: {card_number: "${3.2:card_number}"}
            output: {entries: [{type: merge, amount: 43.4}, {type: load, amount: 86.6}], balance: 150.0}

  - id: bank-says-the-card-buyer-was-a-thief
    category: gifts & discount codes
    query: >-
      Chargeback CB-3390 disputes two gift cards bought from us. If the bank's reason is fraud and the cardholder was
      never authenticated, concede. House rules for the cards: one that is wholly unspent is wiped; one that is part
      spent is only blocked for now, as its holder may be innocent. Teach the risk model, and have analysts alerted,
      without refusals, whenever the address that received the part-spent card turns up.
    context: >-
      Fraud types are "stolen_card", "account_takeover" and "friendly_fraud". Identifier types are "email", "phone",
      "card", "address" and "device".
    plan:
      - id: "1"
        text: The dispute
        steps:
          - id: "1.1"
            text: Open it with get_chargeback_details
            tool: get_chargeback_details
            candidates: [list_open_chargebacks, get_chargeback_evidence_requirements, get_support_ticket,
              set_ticket_priority, snooze_support_ticket, assign_ticket_to_agent, list_customer_tickets,
              create_support_ticket, reopen_support_ticket, get_seller_offer, resolve_support_ticket,
              transfer_ticket_to_queue, escalate_support_ticket, merge_support_tickets, attach_file_to_ticket]
            args: {chargeback_id: CB-3390}
            output: {chargeback_id: CB-3390, reason: "fraud, stolen card", amount: 300.0, payment_id: PAY-78120,
              order_id: A-83004, customer_id: C-90233}
          - id: "1.2"
            text: Find out how the bank's 3-D Secure challenge went
            tool: get_cardholder_authentication_result
            candidates: [start_cardholder_authentication, get_payment_decline_reason]
            needs: ["1.1"]
            args: {payment_id: "${1.1:payment_id}"}
            output: {outcome: not attempted, liability_shifted: false, chargeback_id: CB-3390}
          - id: "1.3"
            text: Fight it or give way, as the instruction says
            tool: accept_chargeback # decided by 1.2
            candidates: [submit_chargeback_response, escalate_chargeback_to_arbitration]
            needs: ["1.2"]
            args: {chargeback_id: "${1.2:chargeback_id}", reason: Unauthenticated fraud}
            output: {status: accepted}
      - id: "2"
        text: The cards
        steps:
          - id: "2.1"
            text: See what that account bought, and for whom
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_payments]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {cards: [{card_number: "60349011", amount: 150.0, recipient: dk.resale@example.com},
              {card_number: "60349012", amount: 150.0, recipient: quickflip@example.org}]}
          - id: "2.2"
            text: List the loads and spends on the first
            tool: list_gift_card_transactions
            candidates: [get_gift_card_email_status, get_store_credit_history, get_seller_fee_schedule,
              get_seller_order_fees, set_seller_commission_rate, estimate_seller_fees, schedule_tax_rate_change]
            needs: ["2.1"]
            args: {card_number: "${2.1:cards.0.card_number}"}
            output: {card_number: "60349011", entries: [{type: load, amount: 150.0}, {type: spend, amount: 64.0,
              order_id: A-83090}]}
          - id: "2.3"
            text: Go through the second one's movements too
            tool: list_gift_card_transactions
            candidates: [get_gift_card_email_status, list_customer_payments]
            needs: ["2.1"]
            args: {card_number: "${2.1:cards.1.card_number}"}
            output: {card_number: "60349012", entries: [{type: load, amount: 150.0}]}
          - id: "2.4"
            text: Apply the house rule to the first
            tool: freeze_gift_card # decided by 2.2
            candidates: [void_gift_card, replace_lost_gift_card, verify_seller_bank_account, get_seller_legal_details,
              change_seller_bank_account, verify_customer_bank_account, verify_seller_company_registration]
            needs: ["2.2"]
            args: {card_number: "${2.2:card_number}", reason: Bought with a stolen bank card}
            output: {card_number: "60349011", state: frozen}
          - id: "2.5"
            text: Apply the house rule to the second
            tool: void_gift_card # decided by 2.3
            candidates: [freeze_gift_card, replace_lost_gift_card]
            needs: ["2.3"]
            args: {card_number: "${2.3:card_number}", reason: Bought with a stolen bank card}
            check: {reason: false}
            output: {card_number: "60349012", state: void}
      - id: "3"
        text: Learn from it
        steps:
          - id: "3.1"
            text: Tell the risk model that it let this purchase through wrongly
            tool: report_missed_order_fraud
            candidates: [fail_order_fraud_review, score_order_fraud_risk]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", fraud_type: stolen_card}
            output: {labelled: true}
          - id: "3.2"
            text: Keep an eye on the recipient's address, as asked
            tool: add_fraud_watch_entry
            candidates: [add_block_list_entry, add_fraud_allow_entry]
            needs: ["2.1"]
            args: {identifier_type: email, value: "${2.1:cards.0.recipient}",
              reason: Received a fraudulently bought card}
            check: {reason: false}
            output: {entry_id: WE-610}
          - id: "3.3"
            text: Use find_linked_customer_accounts to see whether the buyer has other faces
            tool: find_linked_customer_accounts
            candidates: [list_accounts_on_device, list_customer_devices]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {accounts: []}

  - id: scarecrow-contest-winner-has-no-email
    category: gifts & discount codes
    query: >-
      Our scarecrow photograph contest was won by Mrs Olive Pennock, who is 91, has no email, and shops by telephone
      from 01632 960481. Her prize is a 100 GBP gift card, paid for by Marketing on order A-83150. The runner-up, Kenji
      Mori (C-56218), gets 25 GBP on order A-83151 and asked for his to go to kenji.m@example.org. Both are to have a
      personal code from the winners' campaign CP-511, Olive's lasting to 31 March 2027 at the least. Book a call to
      tell her, on the morning of 6 October 2026.
    context: >-
      Dates are written as 2026-01-31, with no time. Currencies are three-letter codes.
    plan:
      - id: "1"
        text: Reach the winner
        steps:
          - id: "1.1"
            text: Work out which account is hers from the number she rings on
            tool: find_customer_by_phone
            candidates: [find_customer_by_email, check_phone_number_risk]
            args: {phone: "01632 960481"}
            check: {phone: {one_of: ["01632960481"]}}
            output: {customer_id: C-10944}
          - id: "1.2"
            text: See where she has things sent
            tool: list_customer_addresses
            candidates: [get_customer_profile, check_delivery_address_risk, list_offers_by_seller,
              list_published_product_reviews, list_seller_offers_for_sku, list_live_campaigns, pause_seller_offer]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {addresses: [{address_id: AD-1203, label: Old farm, default: false}, {address_id: AD-6650,
              label: Bungalow, default: true}]}
      - id: "2"
        text: Prizes
        steps:
          - id: "2.1"
            text: Get her 100 GBP on its way to her default address, in a form that she can use
            tool: issue_physical_gift_card
            candidates: [issue_digital_gift_card, grant_goodwill_store_credit]
            needs: ["1.2"]
            args: {order_id: A-83150, amount: 100, currency: GBP, address_id: "${1.2:addresses.1.address_id}"}
            output: {card_number: "60350120", state: inactive, arrives: "2026-10-09"}
          - id: "2.2"
            text: Send the runner-up his, the way he asked
            tool: issue_digital_gift_card
            candidates: [issue_physical_gift_card, resend_gift_card_email]
            args: {order_id: A-83151, amount: 25, currency: GBP, recipient_email: kenji.m@example.org}
            output: {gift_card_id: GC-8366}
          - id: "2.3"
            text: Make sure of its arrival through get_gift_card_email_status
            tool: get_gift_card_email_status
            candidates: [list_messages_sent_to_customer, get_gift_card_balance]
            needs: ["2.2"]
            args: {gift_card_id: "${2.2:gift_card_id}"}
            output: {status: opened}
      - id: "3"
        text: Their vouchers
        steps:
          - id: "3.1"
            text: Issue Kenji a code that only he can redeem
            tool: issue_personal_discount_code
            candidates: [create_public_discount_code, create_affiliate_discount_code, restore_spent_loyalty_points,
              restore_spent_store_credit, reverse_earned_loyalty_points, restore_gift_card_value,
              get_loyalty_points_history, grant_goodwill_loyalty_points, credit_missing_loyalty_points,
              get_loyalty_points_balance, list_expiring_loyalty_points, list_pending_loyalty_points,
              quote_loyalty_points_value, transfer_loyalty_points, close_loyalty_membership,
              estimate_loyalty_points_earned, issue_return_store_credit, lift_customer_abuse_restriction]
            args: {campaign_id: CP-511, customer_id: C-56218}
            output: {code: WIN-K41}
          - id: "3.2"
            text: Make Olive one of her own as well
            tool: issue_personal_discount_code
            candidates: [generate_discount_code_batch, redeem_loyalty_points_voucher]
            needs: ["1.1"]
            args: {campaign_id: CP-511, customer_id: "${1.1:customer_id}"}
            output: {code: WIN-P77}
          - id: "3.3"
            text: Read off the dates between which hers is good
            tool: get_discount_code_details
            candidates: [get_campaign_terms, check_discount_code_eligibility]
            needs: ["3.2"]
            args: {code: "${3.2:code}"}
            output: {code: WIN-P77, valid_from: "2026-10-05", valid_until: "2026-12-31"}
          - id: "3.4"
            text: Give hers until the promised day, but only if it would run out sooner
            tool: extend_discount_code_expiry # decided by 3.3
            candidates: [extend_campaign_end_date, extend_gift_card_expiry]
            needs: ["3.3"]
            args: {code: "${3.3:code}", expires_at: "2027-03-31"}
            check: {expires_at: true}
            output: {code: WIN-P77, valid_until: "2027-03-31"}
      - id: "4"
        text: Break the news
        steps:
          - id: "4.1"
            text: Consult list_callback_slots for 6 October
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, check_ticket_response_deadline, get_product_review,
              withdraw_product_review, attach_review_media, get_product_rating_summary, submit_product_review,
              edit_product_review, submit_star_only_rating, get_product_rating_trend, list_published_product_reviews,
              recalculate_product_rating, message_review_author, approve_pending_review]
            args: {date: "2026-10-06"}
            output: {slots: [{slot_id: SL-410, time: "10:30"}, {slot_id: SL-418, time: "15:00"}]}
          - id: "4.2"
            text: Take the one before lunch for her
            tool: book_customer_callback
            candidates: [log_callback_outcome, book_shipment_delivery_slot, get_historical_tax_rate,
              get_current_tax_rate, get_historical_exchange_rate, schedule_tax_rate_change, set_product_tax_category]
            needs: ["1.1", "4.1"]
            args: {customer_id: "${1.1:customer_id}", slot_id: "${4.1:slots.0.slot_id}", phone: "01632 960481"}
            check: {phone: {one_of: [null, "01632960481"]}}
            output: {callback_id: CL-2091}

  - id: kettles-for-next-to-nothing
    category: gifts & discount codes
    query: >-
      Trading has spotted the kettle KET-GLS-17 leaving at a loss since this morning, apparently under two offers at
      once. Find out how. If the two are allowed to combine, forbid it on the newer one, and have the newer one
      calculated first wherever it meets others. If the older one's own discount still takes the kettle below its floor,
      take the kettle out of that offer. Order A-83277 is a sample. Basket K-62140 is our test basket and holds one
      kettle.
    context: >-
      Priority 1 is calculated first.
    plan:
      - id: "1"
        text: How it happened
        steps:
          - id: "1.1"
            text: List the promotions that cover the kettle
            tool: list_product_promotions
            candidates: [list_live_campaigns, get_sale_price_window, refund_full_payment, refund_partial_payment,
              switch_order_payment_method, capture_full_payment, get_refundable_payment_balance]
            args: {sku: KET-GLS-17}
            output: {sku: KET-GLS-17, promotions: [{campaign_id: CP-505, started: "2026-10-01", percent: 40},
              {campaign_id: CP-519, started: "2026-10-20", percent: 25}]}
          - id: "1.2"
            text: See what each deal knocked off the sample purchase, line by line
            tool: get_promotion_line_allocation
            candidates: [list_applied_cart_discounts, calculate_promotion_clawback]
            args: {order_id: A-83277}
            output: {lines: [{sku: KET-GLS-17, price: 50.0, discounts: [{campaign_id: CP-505, amount: 20.0},
              {campaign_id: CP-519, amount: 7.5}]}]}
          - id: "1.3"
            text: Put the pair through check_promotion_stacking
            tool: check_promotion_stacking
            candidates: [find_best_promotion_combination, set_promotion_stacking_rule, list_pending_fraud_reviews,
              pass_order_fraud_review, fail_order_fraud_review, queue_order_fraud_review,
              list_reviews_awaiting_moderation]
            needs: ["1.1"]
            args: {campaign_ids: ["${1.1:promotions.0.campaign_id}", "${1.1:promotions.1.campaign_id}"]}
            any_order: [[campaign_ids]]
            output: {older: CP-505, newer: CP-519, allowed: true}
          - id: "1.4"
            text: Learn the least that our margin rules let us take for it
            tool: get_item_price_floor
            candidates: [get_item_cost_price, get_lowest_recent_price, replace_lost_gift_card, merge_gift_card_balances,
              extend_gift_card_expiry, freeze_gift_card, transfer_warranty_ownership]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {sku: KET-GLS-17, floor: 33.0, list_price: 50.0}
          - id: "1.5"
            text: Find whether the brand shares the cost of the older deal
            tool: get_campaign_funding_split
            candidates: [get_campaign_remaining_budget, get_campaign_sales_uplift]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:promotions.0.campaign_id}"}
            output: {retailer_percent: 100}
      - id: "2"
        text: Mend it
        steps:
          - id: "2.1"
            text: Stop the two from being had together, if they can be
            tool: set_promotion_stacking_rule # decided by 1.3
            candidates: [pause_campaign, exclude_campaign_products, send_customer_text_message, redact_ticket_message,
              send_customer_push_notification, set_customer_language, send_dispatch_notification]
            needs: ["1.3"]
            args: {campaign_id: "${1.3:newer}", other_campaign_id: "${1.3:older}", allowed: false}
            output: {campaign_id: CP-519, allowed: false}
          - id: "2.2"
            text: Move the newer deal to the head of the calculation
            tool: set_promotion_priority
            candidates: [set_promotion_stacking_rule, set_campaign_discount]
            needs: ["1.3"]
            args: {campaign_id: "${1.3:newer}", priority: 1}
            output: {campaign_id: CP-519, priority: 1}
          - id: "2.3"
            text: Pull the kettle out of the older deal, if that alone takes it under the limit
            tool: exclude_campaign_products # decided by 1.4
            candidates: [terminate_campaign, set_item_price_floor, void_payment_authorisation,
              reduce_payment_authorisation, increase_payment_authorisation, cancel_return_authorisation,
              capture_full_payment]
            needs: ["1.1", "1.4"]
            args: {campaign_id: "${1.1:promotions.0.campaign_id}", skus: ["${1.4:sku}"]}
            output: {campaign_id: CP-505, excluded: [KET-GLS-17], carts_affected: [K-62140]}
      - id: "3"
        text: Prove it
        steps:
          - id: "3.1"
            text: Bring the test basket up to today's prices
            tool: refresh_cart_prices
            candidates: [list_cart_price_changes, restore_expired_cart]
            needs: ["2.3"]
            args: {cart_id: "${2.3:carts_affected.0}"}
            output: {cart_id: K-62140, refreshed: true}
          - id: "3.2"
            text: Ask what the biggest permitted saving on it would now be
            tool: find_best_promotion_combination
            candidates: [list_applied_cart_discounts, simulate_campaign_cost]
            needs: ["3.1"]
            args: {cart_id: "${3.1:cart_id}"}
            output: {best: [CP-519], saving: 12.5, price: 37.5}
          - id: "3.3"
            text: Run simulate_price_margin at the resulting price
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, simulate_campaign_cost]
            needs: ["3.2"]
            args: {sku: KET-GLS-17, amount: "${3.2:price}"}
            output: {margin_percent: 22.0}

  - id: curtains-back-with-card-and-code
    category: gifts & discount codes
    query: >-
      Return R-52380 has reached warehouse WH-RUGBY: the curtains that made up the whole of order A-83412, from Annika
      Berg (C-48006), unopened. She paid with gift card 60351777 and single-use code HOME-4RT. Put the money back where
      it came from, let her use the code again and until 30 November 2026 if it would end sooner, and take back the
      points that the curtains earned. Then shelve them and finish the return.
    context: >-
      Dates are written as 2026-01-31, with no time. Grades are "unopened", "opened" and "damaged".
    plan:
      - id: "1"
        text: At the bench
        steps:
          - id: "1.1"
            text: Book the parcel in
            tool: receive_return_at_warehouse
            candidates: [accept_return_in_store, receive_supplier_delivery]
            args: {return_id: R-52380, warehouse_id: WH-RUGBY}
            output: {return_id: R-52380, order_id: A-83412}
          - id: "1.2"
            text: Record its condition with grade_returned_item
            tool: grade_returned_item
            candidates: [get_return_inspection_report, request_return_reinspection]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", grade: unopened, notes: Still sealed}
            output: {return_id: R-52380, grade: unopened}
          - id: "1.3"
            text: Put the curtains back on sale as new
            tool: restock_returned_item
            candidates: [route_return_to_outlet, release_stock_reservation]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}", warehouse_id: WH-RUGBY}
            output: {return_id: R-52380, restocked: true}
      - id: "2"
        text: Her money
        steps:
          - id: "2.1"
            text: Work out what she is owed after deductions
            tool: calculate_return_refund_due
            candidates: [calculate_promotion_clawback, get_refundable_payment_balance]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}"}
            output: {order_id: A-83412, amount: 96.0}
          - id: "2.2"
            text: Confirm from the card's own record that it paid for this purchase
            tool: list_gift_card_transactions
            candidates: [get_gift_card_balance, list_order_refunds]
            args: {card_number: "60351777"}
            output: {card_number: "60351777", entries: [{type: spend, amount: 96.0, order_id: A-83412}]}
          - id: "2.3"
            text: Give that sum back to the card
            tool: restore_gift_card_value
            candidates: [top_up_gift_card, issue_return_store_credit]
            needs: ["2.1", "2.2"]
            args: {card_number: "${2.2:card_number}", order_id: "${2.1:order_id}", amount: "${2.1:amount}"}
            output: {card_number: "60351777", balance: 100.0, return_id: R-52380}
          - id: "2.4"
            text: Remove the rewards that the curtains brought her
            tool: reverse_earned_loyalty_points
            candidates: [restore_spent_loyalty_points, revoke_store_credit_grant]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {reversed: 96}
      - id: "3"
        text: Her voucher
        steps:
          - id: "3.1"
            text: Bring it back to life
            tool: reinstate_used_discount_code
            candidates: [extend_discount_code_expiry, honour_missed_discount_code]
            needs: ["1.1"]
            args: {code: HOME-4RT, order_id: "${1.1:order_id}"}
            output: {code: HOME-4RT, usable: true}
          - id: "3.2"
            text: See when it is due to end
            tool: get_discount_code_details
            candidates: [list_discount_code_redemptions, get_sale_price_window]
            needs: ["3.1"]
            args: {code: "${3.1:code}"}
            output: {code: HOME-4RT, valid_until: "2026-10-31"}
          - id: "3.3"
            text: Push that day back, should it fall short of what she was promised
            tool: extend_discount_code_expiry # decided by 3.2
            candidates: [extend_campaign_end_date, extend_gift_card_expiry]
            needs: ["3.2"]
            args: {code: "${3.2:code}", expires_at: "2026-11-30"}
            check: {expires_at: true}
            output: {code: HOME-4RT, valid_until: "2026-11-30"}
      - id: "4"
        text: Finish
        steps:
          - id: "4.1"
            text: She has been repaid, so call close_completed_return
            tool: close_completed_return
            candidates: [cancel_return_authorisation, resolve_support_ticket]
            needs: ["2.3"]
            args: {return_id: "${2.3:return_id}", note: Repaid to gift card}
            output: {status: closed}

  - id: executor-winds-up-an-account
    category: gifts & discount codes
    query: >-
      Probate has been granted for the late Desmond Achterberg (C-21550). His daughter and executor, Ruth (C-58830), has
      proved who she is on ticket T-65210. She wants a statement of what he held with us. The gift cards on his account
      are to be gathered on hers, 60352900. A digital card that he had bought for his grandson, if it has not yet gone,
      should go at 09:00 on 12 December 2026 saying "With love from Opa". Then end his loyalty membership and close the
      account.
    context: >-
      Times are written like 2026-01-31T14:00, with no zone or seconds. The greeting carries no separate sender's name.
    plan:
      - id: "1"
        text: What he held
        steps:
          - id: "1.1"
            text: Gather the cards that he had been given
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods]
            args: {customer_id: C-21550}
            output: {cards: [{card_number: "60352101", balance: 25.0}, {card_number: "60352102", balance: 40.0}]}
          - id: "1.2"
            text: Ask get_store_credit_balance for any credit
            tool: get_store_credit_balance
            candidates: [get_store_credit_history, list_expiring_store_credit]
            args: {customer_id: C-21550}
            output: {customer_id: C-21550, balance: 0}
          - id: "1.3"
            text: Count the points he had available to spend
            tool: get_loyalty_points_balance
            candidates: [get_loyalty_points_history, get_loyalty_tier]
            args: {customer_id: C-21550}
            output: {customer_id: C-21550, points: 0}
          - id: "1.4"
            text: Look for presents that he had paid for
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_subscriptions, add_autocomplete_phrase,
              suppress_autocomplete_phrase, get_search_autocomplete, clear_search_query_history,
              list_recent_search_queries]
            args: {customer_id: C-21550}
            output: {cards: [{gift_card_id: GC-8420, for: grandson, status: unsent}]}
      - id: "2"
        text: Carry out his daughter's wishes
        steps:
          - id: "2.1"
            text: Empty both of his into hers
            tool: merge_gift_card_balances
            candidates: [top_up_gift_card, merge_customer_accounts, claim_gift_card]
            needs: ["1.1"]
            args: {source_card_numbers: ["${1.1:cards.0.card_number}", "${1.1:cards.1.card_number}"],
              target_card_number: "60352900"}
            any_order: [[source_card_numbers]]
            output: {card_number: "60352900", moved: 65.0}
          - id: "2.2"
            text: Add the grandfather's words to the boy's present, if there is still time
            tool: set_gift_card_greeting
            candidates: [amend_order_gift_message, set_cart_gift_message, report_product_content_error,
              report_suspected_price_error, restore_product_revision, check_review_purchase_match, add_product_image]
            needs: ["1.4"]
            args: {gift_card_id: "${1.4:cards.0.gift_card_id}", message: With love from Opa}
            check: {message: {contains: [With love from Opa]}}
            output: {gift_card_id: GC-8420, saved: true}
          - id: "2.3"
            text: Fix the moment when it reaches him
            tool: schedule_gift_card_delivery
            candidates: [resend_gift_card_email, redirect_gift_card_email]
            needs: ["2.2"]
            args: {gift_card_id: "${2.2:gift_card_id}", send_at: "2026-12-12T09:00"}
            check: {send_at: true}
            output: {gift_card_id: GC-8420, scheduled: true}
      - id: "3"
        text: Close up
        steps:
          - id: "3.1"
            text: Take him out of the rewards scheme
            tool: close_loyalty_membership
            candidates: [withdraw_marketing_consent, override_loyalty_tier]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", reason: Deceased}
            check: {reason: false}
            output: {customer_id: C-21550, membership: closed}
          - id: "3.2"
            text: Then shut his account, keeping its records
            tool: deactivate_customer_account
            candidates: [erase_customer_personal_data, lock_compromised_account, change_order_delivery_address,
              change_subscription_address, edit_customer_address, set_checkout_delivery_instructions,
              score_checkout_fraud_risk, change_card_billing_address, get_order_details, change_customer_email,
              reschedule_delivery_slot]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}", reason: Deceased}
            check: {reason: false}
            output: {status: closed}
          - id: "3.3"
            text: Write the statement on her case for a supervisor to check before it goes, giving the sum moved
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note, get_return_status, get_carrier_claim_status,
              get_warranty_claim_status, get_chargeback_details, get_seller_account_status]
            needs: ["1.2", "2.1"]
            args: {ticket_id: T-65210,
              message: "${2.1:moved} GBP has moved to your card; his store credit was ${1.2:balance}"}
            check: {message: {contains: ["65"]}}
            output: {draft_id: DR-412}

  - id: free-mugs-nearly-gone
    category: gifts & discount codes
    query: >-
      The coffee promotion CP-530 gives a mug with every machine, and was halted yesterday when the warehouse cried
      shortage. If fewer than 50 mugs remain, give the travel cup CUP-TRV-35 in its place. Add the new grinder GRN-BUR-2
      to the offer and start it again. To make up lost time let it run to 22 November 2026, provided at least 3,000 GBP
      of budget is left. Raise the cup's reorder level at WH-LEEDS to 200, and order whatever is suggested for 30 days'
      cover.
    context: >-
      Dates are written as 2026-01-31, with no time.
    plan:
      - id: "1"
        text: The giveaway
        steps:
          - id: "1.1"
            text: See how many mugs have gone and how many are left to give
            tool: get_free_gift_allocation
            candidates: [list_eligible_free_gifts, get_campaign_remaining_budget, release_compromised_account,
              lock_compromised_account, release_order_hold, detect_account_takeover, release_seller_payout_hold]
            args: {campaign_id: CP-530}
            output: {campaign_id: CP-530, given: 782, remaining: 18}
          - id: "1.2"
            text: Count the cups physically in Leeds, spoken for or not
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_store_shelf_stock]
            args: {sku: CUP-TRV-35, warehouse_id: WH-LEEDS}
            output: {sku: CUP-TRV-35, warehouse_id: WH-LEEDS, units: 340}
          - id: "1.3"
            text: Switch future buyers to the cup, if mugs are as short as that
            tool: substitute_campaign_free_gift # decided by 1.1
            candidates: [create_free_gift_rule, swap_bundle_component]
            needs: ["1.1", "1.2"]
            args: {campaign_id: "${1.1:campaign_id}", replacement_sku: "${1.2:sku}"}
            output: {campaign_id: CP-530, gift: CUP-TRV-35}
      - id: "2"
        text: Get it going
        steps:
          - id: "2.1"
            text: Let the grinder qualify too, with add_campaign_products
            tool: add_campaign_products
            candidates: [exclude_campaign_products, create_free_gift_rule]
            args: {campaign_id: CP-530, skus: [GRN-BUR-2]}
            output: {campaign_id: CP-530, added: 1}
          - id: "2.2"
            text: With the giveaway sorted out, lift yesterday's halt
            tool: resume_campaign
            candidates: [publish_campaign, clone_past_campaign]
            needs: ["1.3"]
            args: {campaign_id: "${1.3:campaign_id}"}
            output: {campaign_id: CP-530, status: live, ends: "2026-11-15"}
          - id: "2.3"
            text: Check how much of its budget is still available
            tool: get_campaign_remaining_budget
            candidates: [get_campaign_funding_split, simulate_campaign_cost, reverse_earned_loyalty_points,
              restore_spent_loyalty_points, get_loyalty_points_history, list_pending_loyalty_points,
              credit_missing_loyalty_points, estimate_loyalty_points_earned, restore_spent_store_credit,
              grant_goodwill_loyalty_points, list_expiring_loyalty_points, redeem_loyalty_points_voucher,
              claim_import_duty_drawback, quote_loyalty_points_value, transfer_loyalty_points, close_loyalty_membership,
              restore_gift_card_value, ship_back_refused_return]
            needs: ["2.2"]
            args: {campaign_id: "${2.2:campaign_id}"}
            output: {campaign_id: CP-530, remaining: 5200.0}
          - id: "2.4"
            text: Give it the extra week if the money allows
            tool: extend_campaign_end_date # decided by 2.3
            candidates: [extend_sale_price, set_campaign_budget_cap]
            needs: ["2.3"]
            args: {campaign_id: "${2.3:campaign_id}", ends_at: "2026-11-22"}
            check: {ends_at: true}
            output: {campaign_id: CP-530, ends: "2026-11-22"}
          - id: "2.5"
            text: Make sure that it appears among the offers on across the shop
            tool: list_live_campaigns
            candidates: [list_targeted_customer_promotions, get_campaign_terms]
            args: {}
            output: {campaigns: [{campaign_id: CP-530, name: Coffee Month}, {campaign_id: CP-400, name: App Fiver}]}
      - id: "3"
        text: Do not run out twice
        steps:
          - id: "3.1"
            text: Get a suggestion of how many cups to buy for 30 days
            tool: calculate_replenishment_quantity
            candidates: [get_next_restock_date, list_stock_movements]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", warehouse_id: WH-LEEDS, cover_days: 30}
            output: {sku: CUP-TRV-35, quantity: 650}
          - id: "3.2"
            text: Buy that many in from the maker
            tool: request_supplier_replenishment
            candidates: [create_warehouse_stock_transfer, receive_supplier_delivery]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", warehouse_id: WH-LEEDS, quantity: "${3.1:quantity}"}
            output: {inbound_id: IN-5502}
          - id: "3.3"
            text: Use set_stock_reorder_point for the new level
            tool: set_stock_reorder_point
            candidates: [request_stock_cycle_count, reserve_stock_for_order]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", warehouse_id: "${1.2:warehouse_id}", quantity: 200}
            output: {reorder_point: 200}

  - id: ambassador-falls-from-grace
    category: gifts & discount codes
    query: >-
      Our brand ambassador Rex Dunmore was dropped this morning. His campaign, CP-540, must end for good if we alone pay
      for it, but only be suspended if a brand shares the cost, since they must be consulted. His code REXFIT dies
      either way, and "rex dunmore" should stop being suggested in search. Shoppers should not lose out: copy last
      spring's finished gym offer CP-388 as "Get Moving", at the same percentage as his code, for segment SEG-FIT, with
      the code MOVE15, and send it for approval.
    context: >-
      Discount types are "percent" and "fixed_amount"; 10 means 10%. The shop's locale is en-GB.
    plan:
      - id: "1"
        text: What is at stake
        steps:
          - id: "1.1"
            text: Find what his code takes off
            tool: get_discount_code_details
            candidates: [list_discount_code_redemptions, get_campaign_terms]
            args: {code: REXFIT}
            output: {code: REXFIT, campaign_id: CP-540, percent: 15}
          - id: "1.2"
            text: Establish whose money is behind the offer
            tool: get_campaign_funding_split
            candidates: [get_campaign_remaining_budget, get_campaign_sales_uplift, approve_price_match_claim,
              submit_price_match_claim, decline_price_match_claim, check_price_match_eligibility,
              approve_price_floor_exception]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}"}
            output: {campaign_id: CP-540, retailer_percent: 100, brand_percent: 0}
          - id: "1.3"
            text: For his final account, pull list_discount_code_redemptions
            tool: list_discount_code_redemptions
            candidates: [list_customer_redeemed_codes, list_discount_code_rejections, set_cart_line_personalisation,
              set_cart_line_quantity, switch_cart_line_seller, list_cart_lines, set_cart_gift_message,
              list_saved_for_later_items, remove_cart_line, set_customer_language, save_cart_line_for_later,
              swap_cart_line_variant, undo_cart_line_removal, empty_cart, merge_guest_cart, add_cart_line]
            needs: ["1.1"]
            args: {code: "${1.1:code}"}
            output: {count: 2, redemptions: [{order_id: A-83610}, {order_id: A-83655}]}
      - id: "2"
        text: Cut the ties
        steps:
          - id: "2.1"
            text: Stop the offer in the manner that its backing calls for
            tool: terminate_campaign # decided by 1.2
            candidates: [pause_campaign, exclude_campaign_products, set_main_product_image, add_product_image,
              list_product_images, remove_product_image, attach_product_video]
            needs: ["1.2"]
            args: {campaign_id: "${1.2:campaign_id}", reason: Ambassador dropped}
            check: {reason: false}
            output: {campaign_id: CP-540, released: 14000.0}
          - id: "2.2"
            text: Disable his code permanently
            tool: deactivate_discount_code
            candidates: [revoke_discount_code_batch, set_discount_code_usage_limit]
            needs: ["1.1"]
            args: {code: "${1.1:code}", reason: Ambassador dropped}
            output: {active: false}
          - id: "2.3"
            text: Keep his name from popping up as people type
            tool: suppress_autocomplete_phrase
            candidates: [exclude_product_from_query, delete_search_synonym]
            args: {phrase: rex dunmore, locale: en-GB, reason: Ambassador dropped}
            check: {locale: {one_of: [null]}, reason: false}
            output: {suppressed: true}
      - id: "3"
        text: Something in its place
        steps:
          - id: "3.1"
            text: Use last spring's as the pattern for a new one
            tool: clone_past_campaign
            candidates: [create_campaign_draft, resume_campaign]
            args: {campaign_id: CP-388, name: Get Moving}
            output: {campaign_id: CP-548}
          - id: "3.2"
            text: Match the saving that his followers were getting
            tool: set_campaign_discount
            candidates: [set_campaign_minimum_spend, apply_category_repricing]
            needs: ["1.1", "3.1"]
            args: {campaign_id: "${3.1:campaign_id}", discount_type: percent, value: "${1.1:percent}"}
            output: {campaign_id: CP-548, value: 15}
          - id: "3.3"
            text: Aim it at the keep-fit crowd only
            tool: set_campaign_audience
            candidates: [add_campaign_products, issue_personal_discount_code]
            needs: ["3.1"]
            args: {campaign_id: "${3.1:campaign_id}", segment_ids: [SEG-FIT]}
            output: {campaign_id: CP-548, audience: 1}
          - id: "3.4"
            text: Give it a shared word to type, with nobody earning from it
            tool: create_public_discount_code
            candidates: [create_affiliate_discount_code, generate_discount_code_batch]
            needs: ["3.1"]
            args: {campaign_id: "${3.1:campaign_id}", code: MOVE15}
            output: {code: MOVE15}
          - id: "3.5"
            text: Estimate what it would cost on recent sales
            tool: simulate_campaign_cost
            candidates: [get_campaign_sales_uplift, get_campaign_remaining_budget, start_device_trade_in,
              finalise_device_trade_in, send_return_posting_reminder, revise_trade_in_offer,
              start_identity_document_check, list_customer_devices, list_accounts_on_device, approve_return_request,
              mark_device_trusted, start_search_ranking_experiment, book_paid_repair]
            needs: ["3.2"]
            args: {campaign_id: "${3.2:campaign_id}"}
            output: {campaign_id: CP-548, estimated_cost: 6200}
          - id: "3.6"
            text: Ask for it to be signed off, quoting that estimate in plain digits
            tool: submit_campaign_for_approval
            candidates: [publish_campaign, request_refund_approval]
            needs: ["3.5"]
            args: {campaign_id: "${3.5:campaign_id}", note: "Estimated cost ${3.5:estimated_cost} GBP"}
            check: {note: {contains: ["6200"]}}
            output: {status: awaiting approval}

  - id: anniversary-parcel-left-bare
    category: gifts & discount codes
    query: >-
      On ticket T-65544 Callista Moyo (C-50377) says that order A-83720, a clock for her parents' golden wedding, was
      meant to be wrapped and to hide its price. If the packing record shows that we left the paper off, she gets 15 GBP
      of store credit; a late arrival earns 500 points besides. Her parents (moyo.family@example.org) need a price-free
      receipt for the whole order. She has a second present for them on order A-83790 (line L1, FRM-SLV-8) and wants
      that wrapped in gold, with the note "Fifty years, and still dancing". Close the ticket after.
    context: >-
      Currencies are three-letter codes.
    plan:
      - id: "1"
        text: What went wrong
        steps:
          - id: "1.1"
            text: Find the parcel that the clock travelled in
            tool: list_order_shipments
            candidates: [get_order_status, find_shipment_by_tracking_number, send_stock_to_store, get_store_shelf_stock,
              create_warehouse_stock_transfer, get_warehouse_stock_on_hand, get_sellable_stock]
            args: {order_id: A-83720}
            output: {order_id: A-83720, shipments: [{shipment_id: SH-44120, status: delivered}]}
          - id: "1.2"
            text: Look at the bench photograph taken when it was boxed
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, print_packing_slip]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipments.0.shipment_id}"}
            output: {customer_id: C-50377, wrap_ordered: true, wrap_seen: false}
          - id: "1.3"
            text: Let check_delivery_promise_met say whether it was late
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, list_shipment_scan_history]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipments.0.shipment_id}"}
            output: {customer_id: C-50377, days_late: 2}
      - id: "2"
        text: Make amends
        steps:
          - id: "2.1"
            text: Give her the 15 GBP if the fault over the paper was ours
            tool: grant_goodwill_store_credit # decided by 1.2
            candidates: [issue_return_store_credit, remove_order_gift_wrap]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", amount: 15, currency: GBP, reason: Gift wrap left off}
            output: {credit_id: SC-5602}
          - id: "2.2"
            text: Give her the 500 if it missed its day
            tool: grant_goodwill_loyalty_points # decided by 1.3
            candidates: [credit_missing_loyalty_points, file_carrier_delay_claim]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", points: 500, reason: Late delivery}
            check: {reason: false}
            output: {granted: 500}
          - id: "2.3"
            text: Get her parents a proof of purchase for the clock that shows no prices, by whichever means is still open
            tool: email_gift_receipt # decided by 1.1
            candidates: [enclose_gift_receipt, resend_order_confirmation]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", email: moyo.family@example.org}
            output: {sent: true}
      - id: "3"
        text: Get the second one right
        steps:
          - id: "3.1"
            text: Check that it can still be changed
            tool: check_order_amendable
            candidates: [check_order_cancellable, list_order_holds, release_order_hold, release_seller_payout_hold,
              release_back_ordered_line, hold_order_line, release_compromised_account]
            args: {order_id: A-83790}
            output: {order_id: A-83790, amendable: true}
          - id: "3.2"
            text: See the wrapping styles offered for the frame
            tool: list_gift_wrap_options
            candidates: [list_product_variants, list_eligible_free_gifts]
            args: {sku: FRM-SLV-8}
            output: {options: [{wrap_id: W-GOLD, style: gold}, {wrap_id: W-KRAFT, style: brown}]}
          - id: "3.3"
            text: Have it done up to suit the occasion, as she asked
            tool: add_order_gift_wrap
            candidates: [add_cart_gift_wrap, remove_order_gift_wrap]
            needs: ["3.1", "3.2"]
            args: {order_id: "${3.1:order_id}", line_id: L1, wrap_id: "${3.2:options.0.wrap_id}"}
            output: {order_id: A-83790, wrapped: true}
          - id: "3.4"
            text: Her words go in through amend_order_gift_message
            tool: amend_order_gift_message
            candidates: [set_cart_gift_message, set_gift_card_greeting]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", message: "Fifty years, and still dancing"}
            check: {message: {contains: [still dancing]}}
            output: {saved: true}
      - id: "4"
        text: Done
        steps:
          - id: "4.1"
            text: Mark her case solved, citing the id of any credit given
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, add_internal_ticket_note]
            needs: ["2.1", "3.3"]
            args: {ticket_id: T-65544, resolution: "Credit ${2.1:credit_id} given and order ${3.3:order_id} wrapped"}
            check: {resolution: {contains: ["${2.1:credit_id}"]}}
            output: {status: solved}

  - id: auditor-samples-a-till-supervisor
    category: gifts & discount codes
    query: >-
      Internal audit is sampling stored value for the year to 31 March 2026 and has drawn customer C-60412, who shares a
      surname with a till supervisor. Trace the largest credit on the account to its cause, follow any gift card that
      the account bought through to whoever spent it, and note any credit lapsing before 1 July 2026. The auditor wants
      facts only and nothing altered.
    context: >-
      Dates are written as 2026-01-31.
    plan:
      - id: "1"
        text: The credit
        steps:
          - id: "1.1"
            text: Obtain the year's dated record of store credit added and taken
            tool: get_store_credit_history
            candidates: [get_store_credit_balance, get_loyalty_points_history]
            args: {customer_id: C-60412, from_date: "2025-04-01", to_date: "2026-03-31"}
            check: {from_date: false, to_date: false}
            output: {customer_id: C-60412, entries: [{amount: 5.0, why: goodwill}, {amount: 240.0, why: return,
              return_id: R-50771}]}
          - id: "1.2"
            text: See where the return behind the big entry has got to
            tool: get_return_status
            candidates: [track_return_parcel, get_refund_status]
            needs: ["1.1"]
            args: {return_id: "${1.1:entries.1.return_id}"}
            output: {return_id: R-50771, status: closed, receipt_code: GR-90D4}
          - id: "1.3"
            text: Read what the examiner wrote about those goods
            tool: get_return_inspection_report
            candidates: [grade_returned_item, request_return_reinspection, get_support_ticket, set_ticket_priority,
              snooze_support_ticket, assign_ticket_to_agent, list_customer_tickets]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}"}
            output: {grade: unopened, notes: Seen by two staff}
          - id: "1.4"
            text: Trace the price-free slip that was presented back to its sale
            tool: look_up_gift_receipt
            candidates: [email_gift_receipt, get_tax_invoice, get_customer_tax_exemptions,
              review_tax_exemption_certificate, submit_tax_exemption_certificate, get_order_tax_breakdown,
              revoke_customer_tax_exemption]
            needs: ["1.2"]
            args: {receipt_code: "${1.2:receipt_code}"}
            output: {order_id: A-76120, lines: [{line_id: L1, sku: SPK-BT-40}]}
          - id: "1.5"
            text: Be sure that no money was paid back on that sale as well
            tool: list_order_refunds
            candidates: [get_refund_status, list_invoice_credit_notes, credit_missing_loyalty_points,
              list_pending_loyalty_points, reverse_earned_loyalty_points, get_loyalty_points_history,
              estimate_loyalty_points_earned, restore_spent_loyalty_points, grant_goodwill_loyalty_points,
              get_loyalty_points_balance]
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}"}
            output: {refunds: []}
          - id: "1.6"
            text: Schedule what will drop off before July, using list_expiring_store_credit
            tool: list_expiring_store_credit
            candidates: [list_expiring_loyalty_points, get_store_credit_balance, get_seller_offer,
              add_marketplace_offer_to_cart, list_seller_offers_for_sku, set_seller_offer_price,
              set_offer_handling_time, create_seller_offer_draft, set_seller_offer_condition, restore_suppressed_offer,
              validate_seller_offer, get_support_ticket, list_offers_by_seller, get_featured_seller_offer,
              suppress_seller_offer, get_sale_price_window, get_seller_account_status, get_seller_application_status]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", before_date: "2026-07-01"}
            output: {portions: [{amount: 5.0, expires: "2026-06-10"}]}
      - id: "2"
        text: The cards
        steps:
          - id: "2.1"
            text: Identify any that this account paid for
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_payments]
            args: {customer_id: C-60412}
            output: {cards: [{card_number: "60353310", amount: 100.0, payment_id: PAY-70455}]}
          - id: "2.2"
            text: Verify that the money for it was really collected
            tool: get_payment_status
            candidates: [get_payment_processing_fees, get_refundable_payment_balance]
            needs: ["2.1"]
            args: {payment_id: "${2.1:cards.0.payment_id}"}
            output: {status: captured, amount: 100.0}
          - id: "2.3"
            text: Follow its value to the point of spending
            tool: list_gift_card_transactions
            candidates: [get_gift_card_balance, list_discount_code_redemptions, create_missing_part_order,
              list_product_spare_parts, create_replacement_order, create_free_gift_rule, list_bundle_components]
            needs: ["2.1"]
            args: {card_number: "${2.1:cards.0.card_number}"}
            output: {entries: [{type: load, amount: 100.0}, {type: spend, amount: 100.0, order_id: A-77931,
              customer_id: C-33871}]}
          - id: "2.4"
            text: See whether the spender shares bank cards, an address or a telephone with any other account
            tool: find_linked_customer_accounts
            candidates: [list_accounts_on_device, list_customer_referrals, set_saved_search_alerts, delete_saved_search,
              run_saved_search, create_price_drop_alert, clear_search_query_history]
            needs: ["2.3"]
            args: {customer_id: "${2.3:entries.1.customer_id}"}
            output: {accounts: []}
