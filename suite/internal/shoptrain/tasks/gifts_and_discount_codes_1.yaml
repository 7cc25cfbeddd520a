tasks:
  - id: dairy-thanks-its-flood-crews
    category: gifts & discount codes
    query: >-
      Wensley Vale Dairy (C-70318) wants a 40 GBP gift card for each of the 35 drivers and 12 packers who worked through
      the floods, to give out itself at a supper. It has just paid for them on order A-81204, which should carry its own
      reference "WVD-5512". Its accounts office needs a VAT invoice at ledger@example.org, showing VAT number
      GB482119306.
    context: >-
      Currencies are three-letter codes.
    plan:
      - id: "1"
        text: Be sure of the buyer and the money
        steps:
          - id: "1.1"
            text: Make certain that nothing remains to be paid on the purchase
            tool: get_outstanding_payment_balance
            candidates: [get_blanket_order_balance, get_store_credit_balance, resume_seller_offer, end_sale_price_early,
              resume_product_subscription, pause_seller_offer, suppress_seller_offer]
            args: {order_id: A-81204}
            output: {order_id: A-81204, paid: 1880.0, outstanding: 0}
          - id: "1.2"
            text: Run the dairy's number past the official register with validate_vat_number
            tool: validate_vat_number
            candidates: [list_past_vat_validations, check_vat_reverse_charge]
            args: {vat_number: GB482119306}
            output: {vat_number: GB482119306, valid: true, name: Wensley Vale Dairy Ltd}
          - id: "1.3"
            text: Add the drivers and packers together, and see that 40 GBP a head comes to what was paid
            tool: null
            candidates: [calculate_volume_price, request_bulk_price_quote]
            needs: ["1.1"]
      - id: "2"
        text: Supply the presents
        steps:
          - id: "2.1"
            text: Produce the whole lot in one go, for the dairy to distribute
            tool: issue_corporate_gift_card_batch
            candidates: [generate_discount_code_batch, issue_physical_gift_card, issue_digital_gift_card,
              check_review_purchase_match, check_price_match_eligibility, check_review_eligibility, sort_search_results,
              withdraw_product_review]
            needs: ["1.3"]
            args: {customer_id: C-70318, quantity: 47, amount: 40, currency: GBP}
            output: {batch_id: GB-2210, quantity: 47, total: 1880.0}
      - id: "3"
        text: Do the paperwork
        steps:
          - id: "3.1"
            text: Keep the checked number on the dairy's record for its bills
            tool: save_customer_vat_number
            candidates: [correct_invoice_billing_details, submit_tax_exemption_certificate]
            needs: ["1.2"]
            args: {customer_id: C-70318, vat_number: "${1.2:vat_number}"}
            output: {customer_id: C-70318, saved: true}
          - id: "3.2"
            text: The dairy's own reference goes on with set_order_po_reference
            tool: set_order_po_reference
            candidates: [draft_business_purchase_order, add_internal_order_note]
            args: {order_id: A-81204, po_number: WVD-5512}
            output: {order_id: A-81204, po_number: WVD-5512}
          - id: "3.3"
            text: With the number saved and the reference on, raise the definitive bill for this one purchase
            tool: issue_tax_invoice
            candidates: [issue_pro_forma_invoice, issue_consolidated_tax_invoice, preview_tax_invoice]
            needs: ["3.2"]
            after: ["3.1"]
            args: {order_id: "${3.2:order_id}"}
            output: {invoice_id: INV-66120, total: 1880.0}
          - id: "3.4"
            text: Get that document to the accounts office's inbox
            tool: email_tax_invoice
            candidates: [transmit_electronic_tax_invoice, email_gift_receipt, list_offers_by_seller,
              list_published_product_reviews, list_seller_offers_for_sku, list_live_campaigns, pause_seller_offer]
            needs: ["3.3"]
            args: {invoice_id: "${3.3:invoice_id}", email: ledger@example.org}
            output: {invoice_id: INV-66120, sent: true}

  - id: card-turns-up-in-a-library-book
    category: gifts & discount codes
    query: >-
      "It was in a library book all along!" Priyanka Nair had us block gift card 60343318 last month, and says on ticket
      T-64018 that she has it back. Provided nobody else has used it since 1 March 2026, she wants it working again,
      with 30 GBP added from her default bank card, and then the lot put towards what she owes on order A-81522. She is
      customer C-42290.
    context: >-
      Currencies are three-letter codes. A payment for a top-up belongs to no order.
    plan:
      - id: "1"
        text: Check that it is safe
        steps:
          - id: "1.1"
            text: Look for any use made of it since the start of March
            tool: list_gift_card_transactions
            candidates: [get_gift_card_balance, list_discount_code_redemptions, restore_suppressed_offer,
              suppress_seller_offer, get_seller_offer, validate_seller_offer, set_seller_offer_price]
            args: {card_number: "60343318", since: "2026-03-01"}
            check: {since: false}
            output: {card_number: "60343318", entries: [], balance: 45.0}
          - id: "1.2"
            text: Let her spend with it again, so long as no stranger has touched it
            tool: unfreeze_gift_card
            candidates: [activate_physical_gift_card, replace_lost_gift_card]
            needs: ["1.1"]
            args: {card_number: "${1.1:card_number}"}
            output: {card_number: "60343318", status: active}
      - id: "2"
        text: Add her 30 GBP
        steps:
          - id: "2.1"
            text: See which ways of paying she keeps with us
            tool: list_saved_payment_methods
            candidates: [list_claimed_gift_cards, list_checkout_payment_options, set_seller_holiday_mode,
              set_seller_offer_price, pause_seller_offer, list_seller_ledger_entries, list_offers_by_seller]
            args: {customer_id: C-42290}
            output: {methods: [{payment_method_id: PM-3301, default: false}, {payment_method_id: PM-3377,
              default: true}]}
          - id: "2.2"
            text: Take the 30 GBP from the default one, there and then
            tool: charge_saved_payment_method
            candidates: [authorise_payment, create_payment_link]
            needs: ["2.1"]
            after: ["1.1"]
            args: {payment_method_id: "${2.1:methods.1.payment_method_id}", amount: 30, currency: GBP}
            output: {payment_id: PAY-77014, status: captured}
          - id: "2.3"
            text: Put the money just taken on to the one she found
            tool: top_up_gift_card
            candidates: [restore_gift_card_value, issue_physical_gift_card, upload_seller_document,
              request_seller_documents, attach_file_to_ticket, get_seller_verification_status,
              upload_product_conformity_certificate]
            needs: ["1.2", "2.2"]
            args: {card_number: "${1.2:card_number}", amount: 30, payment_id: "${2.2:payment_id}"}
            output: {card_number: "60343318", balance: 75.0}
      - id: "3"
        text: Pay for her shopping
        steps:
          - id: "3.1"
            text: Call get_outstanding_payment_balance to see what is due
            tool: get_outstanding_payment_balance
            candidates: [get_refundable_payment_balance, calculate_checkout_total, renew_price_contract,
              set_contract_price, get_contract_price, terminate_price_contract, list_customer_price_contracts,
              request_bulk_price_quote, extend_sale_price, renew_payment_authorisation, create_one_way_search_synonym,
              report_suspected_price_error]
            args: {order_id: A-81522}
            output: {order_id: A-81522, outstanding: 89.0}
          - id: "3.2"
            text: Spend everything now on the plastic against that debt
            tool: debit_gift_card
            candidates: [apply_checkout_gift_card, debit_store_credit, close_completed_return,
              close_partly_shipped_order, mark_store_pickup_ready, accept_return_in_store,
              extend_return_shipping_deadline]
            needs: ["2.3", "3.1"]
            args: {card_number: "${2.3:card_number}", order_id: "${3.1:order_id}", amount: "${2.3:balance}"}
            output: {order_id: A-81522, card_balance: 0, outstanding: 14.0}
          - id: "3.3"
            text: Answer her on the case, which stays open, giving the sum that is still to pay
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, resolve_support_ticket]
            needs: ["3.2"]
            args: {ticket_id: T-64018,
              message: "Your card is working and has been spent; ${3.2:outstanding} GBP is still to pay"}
            check: {message: {contains: ["14"]}}
            output: {sent: true}

  - id: diwali-cards-for-three-nieces
    category: gifts & discount codes
    query: >-
      Harpreet Gill (C-45871) bought digital gift cards for her nieces Simran and Jas, to arrive for Diwali. Simran's
      should go at 08:00 on 8 November 2026 and read "Light and luck, beta", signed "Masi". Jas's was sent already but
      she says she cannot find it; her address is jas.gill@example.org. Harpreet has also just paid 25 GBP on order
      A-81640 for a third niece, Noor (noor.k@example.com), whose card can go now.
    context: >-
      Times are written like 2026-01-31T14:00, with no zone or seconds. Currencies are three-letter codes.
    plan:
      - id: "1"
        text: Find the cards
        steps:
          - id: "1.1"
            text: Start from list_purchased_gift_cards for the aunt
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_orders, get_seller_balance, get_loyalty_points_balance,
              issue_seller_payout, reduce_payment_authorisation, get_blanket_order_balance, get_campaign_funding_split,
              get_payment_status, void_payment_authorisation, get_chargeback_details, get_seller_performance_metrics,
              quote_instalment_plans]
            args: {customer_id: C-45871}
            output: {cards: [{gift_card_id: GC-8101, for: Simran, status: unsent}, {gift_card_id: GC-8102, for: Jas,
              status: sent}]}
      - id: "2"
        text: Simran
        steps:
          - id: "2.1"
            text: Put her aunt's words and signature on it
            tool: set_gift_card_greeting
            candidates: [set_cart_gift_message, amend_order_gift_message]
            needs: ["1.1"]
            args: {gift_card_id: "${1.1:cards.0.gift_card_id}", message: "Light and luck, beta", sender_name: Masi}
            check: {message: {contains: [Light and luck]}}
            output: {gift_card_id: GC-8101, saved: true}
          - id: "2.2"
            text: Then line it up to land on the morning of the festival
            tool: schedule_gift_card_delivery
            candidates: [resend_gift_card_email, book_shipment_delivery_slot, get_tariff_duty_rate,
              get_product_tariff_code, get_current_exchange_rate, get_historical_exchange_rate,
              lock_pricing_exchange_rate]
            needs: ["2.1"]
            args: {gift_card_id: "${2.1:gift_card_id}", send_at: "2026-11-08T08:00"}
            check: {send_at: true}
            output: {gift_card_id: GC-8101, scheduled: true}
      - id: "3"
        text: Jas
        steps:
          - id: "3.1"
            text: Discover where hers went and whether it got through
            tool: get_gift_card_email_status
            candidates: [get_gift_card_balance, list_gift_card_transactions]
            needs: ["1.1"]
            args: {gift_card_id: "${1.1:cards.1.gift_card_id}"}
            output: {gift_card_id: GC-8102, sent_to: jas.gill@example.org, status: delivered, opened: false}
          - id: "3.2"
            text: "Have another try: at a new address if the aunt mistyped it, or else just as before"
            tool: resend_gift_card_email # decided by 3.1
            candidates: [redirect_gift_card_email, issue_digital_gift_card]
            needs: ["3.1"]
            args: {gift_card_id: "${3.1:gift_card_id}"}
            output: {gift_card_id: GC-8102, status: sent}
      - id: "4"
        text: Noor
        steps:
          - id: "4.1"
            text: Confirm what stage the latest order has reached
            tool: get_order_status
            candidates: [get_gift_card_email_status, get_order_line_status]
            args: {order_id: A-81640}
            output: {order_id: A-81640, status: confirmed}
          - id: "4.2"
            text: Make the third niece's present and get it to her inbox now
            tool: issue_digital_gift_card
            candidates: [issue_physical_gift_card, redirect_gift_card_email, set_discount_code_usage_limit,
              list_customer_redeemed_codes, create_public_discount_code, set_offer_handling_time,
              remove_cart_discount_code]
            needs: ["4.1"]
            args: {order_id: "${4.1:order_id}", amount: 25, currency: GBP, recipient_email: noor.k@example.com}
            output: {gift_card_id: GC-8140, status: sent}
          - id: "4.3"
            text: See that this new one did not bounce
            tool: get_gift_card_email_status
            candidates: [resend_gift_card_email, get_shipment_tracking_status, merge_duplicate_products,
              merge_support_tickets, merge_customer_accounts, find_duplicate_products, clone_product_as_draft]
            needs: ["4.2"]
            args: {gift_card_id: "${4.2:gift_card_id}"}
            output: {gift_card_id: GC-8140, status: delivered}

  - id: grandads-card-refused-at-the-till
    category: gifts & discount codes
    query: >-
      Store ST-14 has Winston Clarke (C-30982) at the counter. Gift card 60344470, which his granddaughter had posted to
      him, was refused when he tried to pay off order A-81755, and he is mortified. Get it working, use it for the order
      as far as needed, and hand the goods over against his collection code 7741. The manager offers 5 GBP of store
      credit for the embarrassment, and he would like the card kept on his account (claim code KW7-22P).
    context: >-
      Currencies are three-letter codes.
    plan:
      - id: "1"
        text: Why was it refused?
        steps:
          - id: "1.1"
            text: Ask what it holds and what state it is in
            tool: get_gift_card_balance
            candidates: [get_payment_decline_reason, get_gift_card_email_status]
            args: {card_number: "60344470"}
            output: {card_number: "60344470", balance: 60.0, state: "posted, never switched on", blocked: false,
              expires: "2027-09-30"}
          - id: "1.2"
            text: Apply whichever cure that state calls for, at this branch
            tool: activate_physical_gift_card # decided by 1.1
            candidates: [unfreeze_gift_card, extend_gift_card_expiry]
            needs: ["1.1"]
            args: {card_number: "${1.1:card_number}", store_id: ST-14}
            check: {store_id: {one_of: [null]}}
            output: {card_number: "60344470", state: active}
      - id: "2"
        text: Serve him
        steps:
          - id: "2.1"
            text: Bring up the goods and their price with get_order_details
            tool: get_order_details
            candidates: [get_order_status, get_original_order_snapshot, list_customer_price_contracts,
              terminate_price_contract, renew_price_contract, set_contract_price, request_bulk_price_quote,
              get_sale_price_window]
            args: {order_id: A-81755}
            output: {order_id: A-81755, lines: [{line_id: L1, item: Secateurs, price: 42.5}], unpaid: 42.5}
          - id: "2.2"
            text: Settle the bill out of his granddaughter's present
            tool: debit_gift_card
            candidates: [apply_checkout_gift_card, debit_store_credit, list_volume_price_breaks, calculate_volume_price,
              set_volume_price_break, list_cart_lines, create_price_drop_alert]
            needs: ["1.2", "2.1"]
            args: {card_number: "${1.2:card_number}", order_id: "${2.1:order_id}", amount: "${2.1:unpaid}"}
            output: {order_id: A-81755, card_balance: 17.5, unpaid: 0}
          - id: "2.3"
            text: Test the four digits he has shown against the purchase
            tool: verify_store_pickup_code
            candidates: [confirm_customer_verification_code, look_up_gift_receipt, find_duplicate_reviews,
              find_duplicate_products, find_duplicate_orders, find_linked_customer_accounts, merge_support_tickets]
            args: {order_id: A-81755, code: "7741"}
            output: {order_id: A-81755, valid: true}
          - id: "2.4"
            text: Log that he has been given his goods
            tool: confirm_store_pickup_collected
            candidates: [mark_store_pickup_ready, authorise_pickup_delegate, route_return_to_outlet,
              scrap_returned_item, apply_return_restocking_fee, send_return_to_supplier, ship_back_refused_return]
            needs: ["2.3"]
            after: ["2.2"]
            args: {order_id: "${2.3:order_id}", store_id: ST-14, collected_by: Winston Clarke}
            check: {collected_by: {one_of: [null]}}
            output: {order_id: A-81755, status: collected}
      - id: "3"
        text: Send him off happy
        steps:
          - id: "3.1"
            text: Tie what is left of the present to his login, for another day
            tool: claim_gift_card
            candidates: [merge_gift_card_balances, save_payment_card, get_seller_payout_status,
              retry_failed_seller_payout, get_refund_status, change_seller_bank_account, get_tax_filing_status]
            args: {customer_id: C-30982, claim_code: KW7-22P}
            output: {customer_id: C-30982, card_number: "60344470", linked: true}
          - id: "3.2"
            text: Give him the manager's fiver by way of saying sorry
            tool: grant_goodwill_store_credit
            candidates: [grant_goodwill_loyalty_points, top_up_gift_card]
            args: {customer_id: C-30982, amount: 5, currency: GBP, reason: Card refused at the till}
            output: {customer_id: C-30982, credit_id: SC-5120}
          - id: "3.3"
            text: Read back to him what get_store_credit_balance now shows
            tool: get_store_credit_balance
            candidates: [get_gift_card_balance, get_store_credit_history]
            needs: ["3.2"]
            args: {customer_id: "${3.2:customer_id}"}
            output: {balance: 5.0}

  - id: two-agents-one-apology
    category: gifts & discount codes
    query: >-
      A team leader's review shows that Zofia Kaczmarek (C-47712) wrote in twice about one dented bread bin, and two
      agents may each have compensated her. If so, the later award is to be taken back as far as it is unspent, and the
      two tickets joined under the older. She also asked there for her credit to go towards order A-81811; do that with
      what is rightly hers.
    plan:
      - id: "1"
        text: Piece it together
        steps:
          - id: "1.1"
            text: Bring up every case she has raised
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_messages_sent_to_customer, get_tax_invoice, email_tax_invoice,
              list_customer_tax_invoices, correct_invoice_billing_details, issue_tax_debit_note]
            args: {customer_id: C-47712}
            output: {tickets: [{ticket_id: T-64101, opened: "2026-04-06", subject: Dented bread bin},
              {ticket_id: T-64133, opened: "2026-04-07", subject: Bread bin dent}]}
          - id: "1.2"
            text: Go through the ins and outs of her credit
            tool: get_store_credit_history
            candidates: [get_store_credit_balance, get_loyalty_points_history]
            args: {customer_id: C-47712}
            output: {entries: [{credit_id: SC-5201, date: "2026-04-06", amount: 12.0, why: dented bread bin},
              {credit_id: SC-5219, date: "2026-04-08", amount: 12.0, why: dented bread bin}], spent: 0}
      - id: "2"
        text: Undo the doubling
        steps:
          - id: "2.1"
            text: Take back the later award, but only if both were for the same mishap
            tool: revoke_store_credit_grant
            candidates: [debit_store_credit, void_gift_card, get_product_tariff_code, assign_product_tariff_code,
              get_tariff_duty_rate, suggest_tariff_codes, get_import_duty_threshold]
            needs: ["1.2"]
            args: {credit_id: "${1.2:entries.1.credit_id}", reason: Duplicate award}
            output: {customer_id: C-47712, credit_id: SC-5219, withdrawn: 12.0}
          - id: "2.2"
            text: Make the two cases one
            tool: merge_support_tickets
            candidates: [merge_customer_accounts, resolve_support_ticket, enrol_loyalty_member, get_loyalty_tier,
              override_loyalty_tier, transfer_loyalty_points, get_loyalty_tier_progress]
            needs: ["1.1"]
            after: ["1.2"]
            args: {ticket_id: "${1.1:tickets.0.ticket_id}", duplicate_ticket_id: "${1.1:tickets.1.ticket_id}"}
            output: {ticket_id: T-64101}
      - id: "3"
        text: Use what is hers
        steps:
          - id: "3.1"
            text: Take the corrected figure from get_store_credit_balance
            tool: get_store_credit_balance
            candidates: [list_expiring_store_credit, get_gift_card_balance]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            output: {customer_id: C-47712, balance: 12.0}
          - id: "3.2"
            text: Set all of it against the purchase she named
            tool: debit_store_credit
            candidates: [apply_checkout_store_credit, debit_gift_card]
            needs: ["3.1"]
            args: {customer_id: C-47712, order_id: A-81811, amount: "${3.1:balance}"}
            output: {order_id: A-81811, balance: 0}
          - id: "3.3"
            text: Tell colleagues, out of her sight on the surviving case, the id of the award that was taken back
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, add_internal_order_note, list_discount_code_rejections,
              list_failed_checkout_attempts, create_public_discount_code, list_customer_sign_ins,
              list_applied_cart_discounts]
            needs: ["1.1", "2.1"]
            args: {ticket_id: "${1.1:tickets.0.ticket_id}", note: "${2.1:credit_id} withdrawn as a duplicate"}
            check: {note: {contains: ["${2.1:credit_id}"]}}
            output: {note_id: N-902}

  - id: kayak-called-off-bike-instead
    category: gifts & discount codes
    query: >-
      Rhodri Bevan (C-38844) had his kayak, order A-81902, cancelled last week and says that whatever he paid with has
      not come back. He cannot recall whether it was a gift card or his store credit, and he put loyalty points towards
      it too. Return both. Then he wants a bike, BIK-GRV-54, bought through a quick checkout that leaves his basket
      alone, with all his credit set against it; he will choose delivery and press Pay himself. He asks whether any
      credit lapses before 1 August 2026.
    context: >-
      Dates are written as 2026-01-31.
    plan:
      - id: "1"
        text: What happened to the kayak
        steps:
          - id: "1.1"
            text: From get_order_cancellation_record, confirm who called it off
            tool: get_order_cancellation_record
            candidates: [check_order_cancellable, preview_order_cancellation, authorise_payment,
              switch_order_payment_method, preview_refund_tender_split, refund_full_payment, retry_failed_payment,
              change_subscription_payment_method, list_order_refunds, list_order_payments, remove_saved_payment_method]
            args: {order_id: A-81902}
            output: {order_id: A-81902, cancelled_by: retailer, date: "2026-05-11", reason: supplier failed}
          - id: "1.2"
            text: See how it was paid for
            tool: list_order_payments
            candidates: [list_order_refunds, list_customer_payments, create_affiliate_discount_code,
              create_public_discount_code, deactivate_discount_code, extend_discount_code_expiry,
              issue_personal_discount_code]
            args: {order_id: A-81902}
            output: {order_id: A-81902, payments: [{method: store credit, amount: 310.0}, {method: loyalty points,
              points: 2000}]}
      - id: "2"
        text: Make him whole
        steps:
          - id: "2.1"
            text: Send the 310 GBP back to wherever it came from
            tool: restore_spent_store_credit # decided by 1.2
            candidates: [restore_gift_card_value, grant_goodwill_store_credit, issue_return_store_credit]
            needs: ["1.2"]
            args: {customer_id: C-38844, order_id: "${1.2:order_id}"}
            output: {customer_id: C-38844, restored: 310.0}
          - id: "2.2"
            text: Let him have his 2,000 rewards-scheme units again
            tool: restore_spent_loyalty_points
            candidates: [credit_missing_loyalty_points, grant_goodwill_loyalty_points,
              list_payment_settlement_mismatches, get_payment_settlement_batch, list_seller_ledger_entries,
              reconcile_payment_settlement, get_payment_processing_fees]
            needs: ["1.2"]
            args: {customer_id: C-38844, order_id: "${1.2:order_id}"}
            output: {restored_points: 2000}
          - id: "2.3"
            text: After that, get the one figure for whatever store credit he can spend
            tool: get_store_credit_balance
            candidates: [get_loyalty_points_balance, get_store_credit_history]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            output: {customer_id: C-38844, balance: 335.0}
          - id: "2.4"
            text: Find whether any of that runs out ahead of August
            tool: list_expiring_store_credit
            candidates: [list_expiring_loyalty_points, get_store_credit_history, get_product_content_snapshot,
              get_original_order_snapshot, clone_product_as_draft, list_product_revisions, get_product_specifications]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}", before_date: "2026-08-01"}
            output: {portions: [{amount: 25.0, expires: "2026-06-30"}]}
      - id: "3"
        text: The bike
        steps:
          - id: "3.1"
            text: Use get_sellable_stock to be sure that there is one
            tool: get_sellable_stock
            candidates: [get_store_shelf_stock, get_next_restock_date, get_warehouse_dispatch_cutoff,
              set_offer_handling_time, get_seller_performance_metrics, get_warehouse_backlog,
              reroute_shipment_to_warehouse, get_shipment_tracking_status, assign_order_to_warehouse,
              list_expiring_stock_batches]
            args: {sku: BIK-GRV-54}
            output: {sku: BIK-GRV-54, units: 4}
          - id: "3.2"
            text: Take him to the till with one of those alone, ordering nothing yet
            tool: start_buy_now_checkout
            candidates: [start_checkout_session, place_one_click_order, create_mutual_search_synonyms,
              create_one_way_search_synonym, delete_search_synonym, list_search_facets, list_search_synonyms]
            needs: ["3.1"]
            args: {customer_id: C-38844, sku: "${3.1:sku}", quantity: 1}
            check: {quantity: {one_of: [null]}}
            output: {checkout_id: CK-90211, total: 649.0}
          - id: "3.3"
            text: Set aside the whole of his credit for it
            tool: apply_checkout_store_credit
            candidates: [debit_store_credit, apply_checkout_gift_card]
            needs: ["2.3", "3.2"]
            args: {checkout_id: "${3.2:checkout_id}", amount: "${2.3:balance}"}
            output: {checkout_id: CK-90211, uncovered: 314.0}
          - id: "3.4"
            text: Tell him which stages he has yet to fill in
            tool: get_checkout_progress
            candidates: [calculate_checkout_total, list_failed_checkout_attempts]
            needs: ["3.3"]
            args: {checkout_id: "${3.3:checkout_id}"}
            output: {remaining: [delivery, payment]}

  - id: third-fondue-set-of-the-season
    category: gifts & discount codes
    query: >-
      Imani Roberts (C-52630) is at store ST-03 with a sealed fondue set and gift receipt GR-55K2. It is the third she
      was given, and the giver must never know. She will take store credit. She wants the fondue set (FON-CST-6) off her
      wish list WL-3310 so that no more come, and a tagine (TAG-TER-30) put on it.
    context: >-
      Return reasons are "unwanted_gift", "faulty" and "wrong_item". Grades are "unopened", "opened" and "damaged".
    plan:
      - id: "1"
        text: Identify the present
        steps:
          - id: "1.1"
            text: Turn the slip she has brought into a purchase and a line
            tool: look_up_gift_receipt
            candidates: [email_gift_receipt, find_guest_order, sort_search_results, check_review_purchase_match,
              list_search_facets, remove_search_filter, pin_search_result]
            args: {receipt_code: GR-55K2}
            output: {order_id: A-82015, lines: [{line_id: L2, sku: FON-CST-6, quantity: 1}]}
          - id: "1.2"
            text: See whether it may come back as unwanted
            tool: check_return_eligibility
            candidates: [get_category_return_policy, check_buyer_guarantee_eligibility]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:lines.0.line_id}", reason: unwanted_gift}
            output: {order_id: A-82015, line_id: L2, eligible: true}
      - id: "2"
        text: Take it back
        steps:
          - id: "2.1"
            text: Log her wish to give it back, using the standard reason
            tool: create_return_request
            candidates: [create_variant_exchange, log_unidentified_return_parcel]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", line_id: "${1.2:line_id}", reason: unwanted_gift, quantity: 1}
            check: {quantity: {one_of: [null]}, reason: true}
            output: {return_id: R-52011, status: pending}
          - id: "2.2"
            text: Say yes to it with approve_return_request
            tool: approve_return_request
            candidates: [waive_item_return, close_completed_return, set_seller_offer_price, set_list_price,
              set_seller_offer_condition, add_marketplace_offer_to_cart, get_seller_offer, set_seller_holiday_mode,
              suppress_seller_offer, set_offer_handling_time, list_seller_offers_for_sku, restore_suppressed_offer,
              validate_seller_offer, create_seller_offer_draft, delete_seller_offer]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}"}
            output: {return_id: R-52011, status: authorised}
          - id: "2.3"
            text: Note that the box is now in this branch's hands
            tool: accept_return_in_store
            candidates: [receive_return_at_warehouse, confirm_store_pickup_collected]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", store_id: ST-03}
            output: {return_id: R-52011, status: received}
          - id: "2.4"
            text: Mark what state it is in
            tool: grade_returned_item
            candidates: [get_return_inspection_report, restock_returned_item]
            needs: ["2.3"]
            args: {return_id: "${2.3:return_id}", grade: unopened, notes: Seals intact}
            output: {return_id: R-52011, grade: unopened}
      - id: "3"
        text: Pay her
        steps:
          - id: "3.1"
            text: Get the sum she is entitled to for it
            tool: calculate_return_refund_due
            candidates: [preview_refund_tender_split, calculate_refund_tax, hold_order_line, cancel_review_invitation,
              block_product_in_country, release_order_hold, suppress_autocomplete_phrase]
            needs: ["2.4"]
            args: {return_id: "${2.4:return_id}"}
            output: {return_id: R-52011, amount: 54.0}
          - id: "3.2"
            text: Put that sum on her own account to shop with, so that the giver sees nothing
            tool: issue_return_store_credit
            candidates: [grant_goodwill_store_credit, refund_partial_payment, restore_spent_store_credit,
              clone_product_as_draft, clone_past_campaign, create_product_draft, create_seller_offer_draft,
              get_product_content_snapshot]
            needs: ["3.1"]
            args: {customer_id: C-52630, return_id: "${3.1:return_id}", amount: "${3.1:amount}"}
            output: {return_id: R-52011, credit_id: SC-5340}
      - id: "4"
        text: Head off a fourth
        steps:
          - id: "4.1"
            text: Strike it from the things she says she would like
            tool: remove_wish_list_item
            candidates: [mark_registry_item_bought, delete_saved_for_later_item]
            args: {wish_list_id: WL-3310, sku: FON-CST-6}
            output: {wish_list_id: WL-3310, items: 6}
          - id: "4.2"
            text: Put the tagine among them
            tool: add_wish_list_item
            candidates: [add_gift_registry_item, add_cart_line, request_seller_category_permission,
              grant_seller_category_permission, check_seller_category_permission, import_seller_offer_feed,
              delete_seller_offer]
            args: {customer_id: C-52630, sku: TAG-TER-30, wish_list_id: WL-3310}
            check: {wish_list_id: {one_of: [null]}}
            output: {wish_list_id: WL-3310, items: 7}

  - id: twins-on-the-way
    category: gifts & discount codes
    query: >-
      Adaeze and Tom Whitlock (C-53318) have learnt that it is twins, due on 14 March 2027. They want a baby registry,
      with presents going to her mother's at 8 Pound Lane, Thame, OX9 2AB, which we do not hold yet. Take the Moses
      basket and the sling off wish list WL-3402 and put two of each on the registry, leaving off the registry anything
      under a safety recall. Then check that relatives can find it under "Adaeze Whitlock".
    context: >-
      Occasions are "wedding", "baby" and "birthday". Dates are written as 2026-01-31. Address lines are the street and
      then the town; the country is GB.
    outcomes: ["3.2", "3.3", "3.4", "4.1", "4.2"]
    plan:
      - id: "1"
        text: Set it up
        steps:
          - id: "1.1"
            text: Put her mother's house on file
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address]
            args: {customer_id: C-53318, address_lines: [8 Pound Lane, Thame], postcode: OX9 2AB, country: GB}
            check: {address_lines: true, postcode: true}
            output: {address_id: AD-7712}
          - id: "1.2"
            text: Open their list for the arrival, with parcels going there
            tool: create_gift_registry
            candidates: [share_wish_list, find_gift_registry]
            needs: ["1.1"]
            args: {customer_id: C-53318, occasion: baby, event_date: "2027-03-14", address_id: "${1.1:address_id}"}
            check: {event_date: true}
            output: {registry_id: RG-2204, owner_name: Adaeze Whitlock}
      - id: "2"
        text: Vet what they had picked
        steps:
          - id: "2.1"
            text: Read what they had been hoping for so far
            tool: get_wish_list_items
            candidates: [list_unbought_registry_items, list_saved_for_later_items, list_product_images,
              add_product_image, remove_product_image, set_main_product_image, search_products_by_image]
            args: {wish_list_id: WL-3402}
            output: {items: [{sku: BAB-MOS-01, product_id: P-6101, title: Moses basket}, {sku: BAB-SLG-04,
              product_id: P-6144, title: Sling}]}
          - id: "2.2"
            text: Run check_product_recall on the Moses basket
            tool: check_product_recall
            candidates: [get_product_safety_warnings, open_product_recall]
            needs: ["2.1"]
            args: {product_id: "${2.1:items.0.product_id}"}
            output: {product_id: P-6101, sku: BAB-MOS-01, recalled: false}
          - id: "2.3"
            text: Ask likewise whether the sling has been called back as unsafe
            tool: check_product_recall
            candidates: [get_product_safety_warnings, list_product_conformity_certificates]
            needs: ["2.1"]
            args: {product_id: "${2.1:items.1.product_id}"}
            output: {product_id: P-6144, sku: BAB-SLG-04, recalled: true, hazard: buckle may open}
      - id: "3"
        text: Fill it
        steps:
          - id: "3.1"
            text: Ask relatives for two Moses baskets, if that model is in the clear
            tool: add_gift_registry_item # decided by 2.2
            candidates: [add_wish_list_item, mark_registry_item_bought]
            needs: ["1.2", "2.2"]
            args: {registry_id: "${1.2:registry_id}", sku: "${2.2:sku}", quantity: 2}
            output: {registry_id: RG-2204, sku: BAB-MOS-01, quantity: 2}
          - id: "3.2"
            text: Ask relatives for two slings, if that model is in the clear
            tool: null # decided by 2.3
            candidates: [add_gift_registry_item, add_wish_list_item]
            needs: ["2.3"]
          - id: "3.3"
            text: Either way, clear the Moses basket from the list where they first saved it
            tool: remove_wish_list_item
            candidates: [delete_saved_for_later_item, remove_cart_line]
            needs: ["2.1"]
            args: {wish_list_id: WL-3402, sku: "${2.1:items.0.sku}"}
            output: {wish_list_id: WL-3402, removed: BAB-MOS-01}
          - id: "3.4"
            text: Do the same for the sling with remove_wish_list_item
            tool: remove_wish_list_item
            candidates: [dismiss_product_recommendation, delete_saved_for_later_item, get_return_window_deadline,
              get_back_order_estimate, get_privacy_request_status, create_return_request, get_lowest_recent_price,
              grant_return_window_exception, change_return_reason, log_privacy_request, get_order_line_status,
              get_purchase_order_approval_status, get_order_tax_breakdown]
            needs: ["2.1"]
            args: {wish_list_id: WL-3402, sku: "${2.1:items.1.sku}"}
            output: {wish_list_id: WL-3402, removed: BAB-SLG-04}
      - id: "4"
        text: See it as an aunt would
        steps:
          - id: "4.1"
            text: Search for it under the mother's name
            tool: find_gift_registry
            candidates: [find_seller_by_name, get_customer_profile]
            needs: ["1.2"]
            after: ["3.1"]
            args: {owner_name: "${1.2:owner_name}"}
            output: {registries: [{registry_id: RG-2204, event_date: "2027-03-14"}]}
          - id: "4.2"
            text: View what is there for the giving
            tool: list_unbought_registry_items
            candidates: [get_wish_list_items, list_eligible_free_gifts]
            needs: ["3.1"]
            args: {registry_id: "${3.1:registry_id}"}
            output: {items: [{sku: BAB-MOS-01, outstanding: 2}]}

  - id: home-from-honeymoon
    category: gifts & discount codes
    query: >-
      Mateus Figueira (C-49025) and his husband are back from honeymoon and want their wedding registry, under "Mateus
      Figueira", wound up. An uncle gave them the casserole from another shop, which the record should show. Whatever
      else went unbought should go on Mateus's wish list, with a link for the family that dies on 31 December 2026.
      Newlyweds get a code of their own from campaign CP-410. A guest also slipped them a gift card, claim code HM4-90Z,
      for his account.
    context: >-
      Dates are written as 2026-01-31, with no time of day.
    plan:
      - id: "1"
        text: Take stock
        steps:
          - id: "1.1"
            text: Locate the couple's list
            tool: find_gift_registry
            candidates: [get_wish_list_items, create_gift_registry, get_import_duty_threshold,
              get_assessed_import_duties, estimate_import_duties, remit_shipment_import_duties,
              claim_import_duty_drawback]
            args: {owner_name: Mateus Figueira}
            output: {registries: [{registry_id: RG-2117, event_date: "2026-08-22"}]}
          - id: "1.2"
            text: See what nobody chose
            tool: list_unbought_registry_items
            candidates: [get_wish_list_items, list_purchased_gift_cards]
            needs: ["1.1"]
            args: {registry_id: "${1.1:registries.0.registry_id}"}
            output: {registry_id: RG-2117, items: [{sku: CAS-IRN-26, title: Casserole, outstanding: 1},
              {sku: LIN-KNG-WH, title: Linen sheets, outstanding: 1}]}
      - id: "2"
        text: Wind it up
        steps:
          - id: "2.1"
            text: Tick off the uncle's present
            tool: mark_registry_item_bought
            candidates: [add_gift_registry_item, remove_wish_list_item]
            needs: ["1.2"]
            args: {registry_id: "${1.2:registry_id}", sku: "${1.2:items.0.sku}", quantity: 1}
            output: {registry_id: RG-2117, outstanding_items: 1}
          - id: "2.2"
            text: After that, stop anyone shopping from it
            tool: close_gift_registry
            candidates: [deactivate_customer_account, terminate_campaign, record_marketing_consent,
              get_marketing_consent, withdraw_marketing_consent, list_marketing_consent_history,
              record_back_order_consent]
            needs: ["2.1"]
            args: {registry_id: "${2.1:registry_id}"}
            output: {registry_id: RG-2117, status: closed}
          - id: "2.3"
            text: Keep the remaining thing among those Mateus would like some day
            tool: add_wish_list_item
            candidates: [add_gift_registry_item, save_cart_line_for_later]
            needs: ["1.2"]
            args: {customer_id: C-49025, sku: "${1.2:items.1.sku}"}
            output: {wish_list_id: WL-3477}
          - id: "2.4"
            text: Give the family a way to look at that until the year is out
            tool: share_wish_list
            candidates: [create_referral_link, get_wish_list_items, log_callback_outcome, cancel_customer_callback,
              record_marketing_consent, record_back_order_consent, record_chargeback_outcome]
            needs: ["2.3"]
            args: {wish_list_id: "${2.3:wish_list_id}", expires_at: "2026-12-31"}
            check: {expires_at: true}
            output: {url: "https://shop.example.com/w/3477"}
      - id: "3"
        text: Their perks
        steps:
          - id: "3.1"
            text: Mint the newlyweds' voucher, good for him alone
            tool: issue_personal_discount_code
            candidates: [create_public_discount_code, generate_discount_code_batch]
            args: {campaign_id: CP-410, customer_id: C-49025}
            output: {code: WED-8HQ2}
          - id: "3.2"
            text: Look up what it is worth and how long it lasts, through get_discount_code_details
            tool: get_discount_code_details
            candidates: [check_discount_code_eligibility, get_campaign_terms]
            needs: ["3.1"]
            args: {code: "${3.1:code}"}
            output: {code: WED-8HQ2, percent: 15, valid_until: "2027-02-22"}
          - id: "3.3"
            text: Attach the guest's present to his login
            tool: claim_gift_card
            candidates: [activate_physical_gift_card, top_up_gift_card]
            args: {customer_id: C-49025, claim_code: HM4-90Z}
            output: {customer_id: C-49025, card_number: "60345512"}
          - id: "3.4"
            text: Show him all the cards from other people that he now holds
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods, get_realised_item_margin,
              simulate_price_margin, get_product_rating_trend, get_competitor_price_trend, get_item_price_floor]
            needs: ["3.3"]
            args: {customer_id: "${3.3:customer_id}"}
            output: {cards: [{card_number: "60345512", balance: 100.0}, {card_number: "60345007", balance: 50.0}]}

  - id: ex-fiance-wants-the-list-shut
    category: gifts & discount codes
    query: >-
      Callers are not always who they say. Jonty Marsh rings from 07700 900946 to say that the wedding is off and he
      wants the registry under "Saoirse Quinn" shut today. He gives "Biscuit" as his security answer. Only a registry's
      owner may close it. He also asks what his own account holds by way of gift cards received and store credit, and
      whether the gift card he bought for her has been used.
    context: >-
      Security answers are passed as a list.
    outcomes: ["2.1", "2.2", "2.4", "3.2"]
    plan:
      - id: "1"
        text: Who is calling
        steps:
          - id: "1.1"
            text: See whose account holds the number that he is ringing from
            tool: find_customer_by_phone
            candidates: [check_phone_number_risk, find_customer_by_email]
            args: {phone: "07700 900946"}
            check: {phone: {one_of: ["07700900946"]}}
            output: {customers: [{customer_id: C-54410, name: Jonty Marsh}]}
          - id: "1.2"
            text: Nothing is discussed until verify_caller_security_answers has passed him
            tool: verify_caller_security_answers
            candidates: [confirm_customer_verification_code, verify_identity_with_bureau, reopen_support_ticket,
              resolve_support_ticket, create_support_ticket, transfer_ticket_to_queue, send_support_satisfaction_survey]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}", answers: [Biscuit]}
            output: {customer_id: C-54410, passed: true}
      - id: "2"
        text: His own money
        steps:
          - id: "2.1"
            text: Go over the cards that others have given him
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods]
            needs: ["1.1"]
            after: ["1.2"]
            args: {customer_id: "${1.1:customers.0.customer_id}"}
            output: {cards: [{card_number: "60346120", balance: 20.0}]}
          - id: "2.2"
            text: Get the one figure for the credit he could use today
            tool: get_store_credit_balance
            candidates: [get_store_credit_history, get_loyalty_points_balance]
            needs: ["1.1"]
            after: ["1.2"]
            args: {customer_id: "${1.1:customers.0.customer_id}"}
            output: {balance: 0}
          - id: "2.3"
            text: Turn to the ones he paid for himself
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_payments]
            needs: ["1.1"]
            after: ["1.2"]
            args: {customer_id: "${1.1:customers.0.customer_id}"}
            output: {cards: [{card_number: "60346177", recipient: Saoirse Quinn, amount: 80.0}]}
          - id: "2.4"
            text: Let get_gift_card_balance show whether hers is still whole
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, get_gift_card_email_status]
            needs: ["2.3"]
            args: {card_number: "${2.3:cards.0.card_number}"}
            output: {card_number: "60346177", balance: 80.0}
      - id: "3"
        text: The wedding list
        steps:
          - id: "3.1"
            text: Look it up by her name, and see whose it is
            tool: find_gift_registry
            candidates: [list_unbought_registry_items, get_customer_profile]
            args: {owner_name: Saoirse Quinn}
            output: {registries: [{registry_id: RG-2250, owner_customer_id: C-54002, co_owners: [],
              event_date: "2026-10-03"}]}
          - id: "3.2"
            text: Shut it, provided that it belongs to the caller
            tool: null # decided by 1.1 and 3.1
            candidates: [close_gift_registry, mark_registry_item_bought]
            needs: ["1.1", "1.2", "3.1"]
