tasks:
  - id: charged-twice-for-boots
    category: payments and refunds
    query: >-
      Owen Pritchard (C-31186) has two entries of 84.50 GBP from us on his statement, both dated 3 March 2026.
      He bought one pair of boots and cannot find the order number. This is his first contact about it.
    plan:
      - id: "1"
        text: Confirm what he is seeing
        steps:
          - id: "1.1"
            text: He has lost the reference, so look through his orders from that date for the boots
            tool: list_customer_orders
            candidates: [list_customer_payments, list_past_subscription_orders, find_orders_containing_sku,
              get_carrier_claim_status, get_warranty_claim_status, get_seller_account_status, get_payment_status,
              get_seller_application_status, get_tax_filing_status, get_order_status, get_refund_status, get_seller_payout_status,
              get_price_match_status, get_return_inspection_report, get_seller_verification_status]
            args: {customer_id: C-31186}
            output: {orders: [{order_id: A-50318, summary: walking boots, total: 84.50, placed_on: "2026-03-03"}]}
          - id: "1.2"
            text: See whether we really billed him twice on that order, and which payment is the extra one
            tool: find_duplicate_payments
            candidates: [find_duplicate_orders, list_payment_settlement_mismatches]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.0.order_id}"}
            output: {original: PAY-70211, extra: PAY-70212, amount: 84.50, both_captured: true}
      - id: "2"
        text: Put it right
        steps:
          - id: "2.1"
            text: Get his complaint on record with the support team so it has a reference
            tool: create_support_ticket
            candidates: [reopen_support_ticket, add_internal_ticket_note, open_fraud_case,
              transfer_loyalty_points, queue_order_fraud_review, receive_stock_transfer, allocate_bank_transfer,
              get_pre_order_queue_position, transfer_warranty_ownership, list_unallocated_bank_transfers, move_stock_between_bins,
              extend_sale_price, prioritise_shipment_picking, request_product_translation, create_warehouse_stock_transfer]
            needs: ["1.1"]
            args: {customer_id: C-31186, subject: Charged twice, description: Two charges for one pair of boots, order_id: "${1.1:orders.0.order_id}"}
            check: {order_id: {one_of: [null]}}
            output: {ticket_id: T-88104}
          - id: "2.2"
            text: Give him back every penny of the extra payment on the same card
            tool: refund_full_payment
            candidates: [refund_partial_payment, void_payment_authorisation, refund_to_bank_account]
            needs: ["1.2"]
            args: {payment_id: "${1.2:extra}", reason: Charged twice}
            output: {refund_id: RF-41870, amount: 84.50}
      - id: "3"
        text: Tell him what to expect
        steps:
          - id: "3.1"
            text: Call get_refund_status to learn when the money should land
            tool: get_refund_status
            candidates: [get_refund_trace_reference, get_payment_status,
              approve_seller_application, submit_seller_application, reject_seller_application, save_seller_application_draft,
              get_seller_balance, get_seller_storefront, get_checkout_progress, get_featured_seller_offer, get_seller_order_fees,
              get_seller_feedback_score, get_outstanding_payment_balance, get_seller_fee_schedule, get_seller_legal_details,
              suspend_seller_account, get_seller_feed_report, preview_seller_payout]
            needs: ["2.2"]
            args: {refund_id: "${2.2:refund_id}"}
            output: {status: sent, expected_on: "2026-03-11"}
          - id: "3.2"
            text: Write to Owen on the ticket with an apology and the date
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email, add_internal_ticket_note,
              assign_product_category, assign_order_to_warehouse, assign_shipment_carrier, assign_product_size_chart,
              assign_product_tariff_code, assign_product_brand, list_expiring_payment_cards, request_seller_documents,
              queue_order_fraud_review, get_successor_product, list_saved_searches, get_pre_order_queue_position,
              set_product_tax_category, list_order_holds, prioritise_shipment_picking, schedule_list_price_change]
            needs: ["2.1", "3.1"]
            args: {ticket_id: "${2.1:ticket_id}", message: "Sorry for the double charge. Expect 84.50 GBP back by ${3.1:expected_on}."}
            output: {message_id: M-30551, sent: true}
          - id: "3.3"
            text: He needs nothing further from support, so his complaint can be marked finished
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, escalate_support_ticket, send_support_satisfaction_survey,
              remove_cart_line, refresh_cart_prices, add_cart_line, create_customer_cart, swap_cart_line_variant, list_cart_lines,
              create_guest_cart, merge_guest_cart, switch_cart_line_seller, set_cart_line_quantity, remove_cart_discount_code,
              save_cart_line_for_later, apply_cart_discount_code, check_cart_availability, add_cart_gift_wrap,
              list_cart_price_changes]
            needs: ["2.1", "3.2"]
            args: {ticket_id: "${2.1:ticket_id}", resolution: "Extra charge refunded; see ${3.2:message_id}"}
            output: {status: solved}

  - id: refund-bounced-off-closed-card
    category: payments and refunds
    query: >-
      Halima Yusuf (halima.yusuf@example.com) is on the phone: the money for a coat she sent back on order A-48872 never
      came. She has since left her old bank and closed its card. She gives her first school as Ashgrove and her new
      account as GB29MIDL40051512345674, in her own name.
    plan:
      - id: "1"
        text: Establish who is calling
        steps:
          - id: "1.1"
            text: Work out which shopper the example.com email belongs to
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, create_customer_account, check_email_address_risk,
              check_product_recall, check_warranty_coverage, check_featured_offer_eligibility, check_return_eligibility,
              check_review_purchase_match, check_review_eligibility, check_product_country_legality, check_order_amendable,
              check_promotion_stacking, check_price_match_eligibility, check_seller_category_permission,
              check_buyer_guarantee_eligibility, check_destination_embargo, check_instalment_eligibility,
              check_purchase_order_limit, check_order_cancellable]
            args: {email: halima.yusuf@example.com}
            output: {customer_id: C-27740}
          - id: "1.2"
            text: Make sure Ashgrove is what we hold for her before we discuss any money
            tool: verify_caller_security_answers
            candidates: [confirm_customer_verification_code, verify_identity_with_bureau, get_customer_profile]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", answers: {first_school: Ashgrove}}
            check: {answers: {contains: [Ashgrove]}}
            output: {passed: true, customer_id: C-27740}
      - id: "2"
        text: Follow the missing money
        steps:
          - id: "2.1"
            text: See whether we ever paid any money back on the coat order
            tool: list_order_refunds
            candidates: [list_order_payments, list_customer_returns, calculate_return_refund_due,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer,
              add_marketplace_offer_to_cart, pause_seller_offer, resume_seller_offer, validate_seller_offer, suppress_seller_offer,
              get_featured_seller_offer, set_offer_handling_time, import_seller_offer_feed]
            args: {order_id: A-48872}
            output: {refunds: [{refund_id: RF-40233, payment_id: PAY-66190, amount: 129.00, date: "2026-02-09"}]}
          - id: "2.2"
            text: Find out what became of that February refund after we raised it
            tool: get_refund_status
            candidates: [get_refund_trace_reference, get_payment_status, get_return_status,
              list_active_customer_sessions, create_customer_cart, create_guest_cart, merge_guest_cart, list_cart_lines, empty_cart,
              find_guest_order, find_duplicate_products, find_return_dropoff_points, add_cart_line, find_product_by_barcode,
              find_product_by_part_number]
            needs: ["2.1"]
            args: {refund_id: "${2.1:refunds.0.refund_id}"}
            output: {status: failed, reason: card account closed, card_last_four: "9023", amount: 129.00}
          - id: "2.3"
            text: Given the cause, decide whether a second try to the same card could ever work
            tool: null
            needs: ["2.2"]
      - id: "3"
        text: Pay her another way
        steps:
          - id: "3.1"
            text: Have verify_customer_bank_account confirm the new details before any money goes there
            tool: verify_customer_bank_account
            candidates: [verify_seller_bank_account, verify_payment_card, create_direct_debit_mandate,
              retry_failed_payment, get_seller_payout_status, list_seller_payouts, resubmit_failed_refund,
              release_seller_payout_hold, set_seller_payout_schedule, hold_seller_payouts, schedule_payment_retry,
              list_failed_checkout_attempts, get_seller_balance, send_seller_notice, get_seller_feed_report,
              submit_seller_application, send_seller_reply_to_buyer, send_buyer_message_to_seller, get_seller_verification_status]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", iban: GB29MIDL40051512345674, holder_name: Halima Yusuf}
            output: {bank_account_id: BA-5127, name_match: true}
          - id: "3.2"
            text: Send the 129.00 she is owed with refund_to_bank_account
            tool: refund_to_bank_account
            candidates: [resubmit_failed_refund, refund_full_payment, allocate_bank_transfer,
              verify_customer_age, change_customer_name, create_customer_account, get_customer_profile, verify_identity_with_bureau,
              verify_seller_company_registration, create_customer_cart, verify_payment_card, verify_store_pickup_code,
              verify_caller_security_answers, save_customer_search, verify_returned_serial_number, reactivate_customer_account,
              verify_seller_brand_authorisation, list_customer_profile_changes, verify_seller_trading_address]
            needs: ["2.1", "2.2", "3.1"]
            args: {payment_id: "${2.1:refunds.0.payment_id}", bank_account_id: "${3.1:bank_account_id}", amount: "${2.2:amount}"}
            output: {refund_id: RF-41902, expected_on: "2026-03-06"}
      - id: "4"
        text: Tidy up and confirm
        steps:
          - id: "4.1"
            text: She has no ticket yet; write up the call as one in case she rings again
            tool: create_support_ticket
            candidates: [reopen_support_ticket, log_callback_outcome,
              transfer_loyalty_points, queue_order_fraud_review, receive_stock_transfer, allocate_bank_transfer,
              get_pre_order_queue_position, transfer_warranty_ownership, get_bank_transfer_instructions,
              list_unallocated_bank_transfers, move_stock_between_bins, extend_sale_price, prioritise_shipment_picking,
              request_product_translation]
            needs: ["1.1", "2.2"]
            args: {customer_id: "${1.1:customer_id}", subject: Coat refund not received, description: "First refund failed: ${2.2:reason}", order_id: A-48872}
            check: {order_id: {one_of: [null]}}
            output: {ticket_id: T-88167}
          - id: "4.2"
            text: Warn staff who open the coat order not to try the February refund again
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, cancel_queued_refund, list_internal_order_notes]
            needs: ["3.2"]
            args: {order_id: A-48872, note: "Already repaid by transfer as ${3.2:refund_id}. Do not resubmit."}
            output: {note_id: N-7035}
          - id: "4.3"
            text: Confirm the transfer to her in writing on that ticket
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email,
              get_seller_offer, get_product_review, get_help_article, get_search_autocomplete, get_return_status,
              get_product_summary, get_order_status, get_payment_status]
            needs: ["3.2", "4.1"]
            args: {ticket_id: "${4.1:ticket_id}", message: "Your refund should reach your new account by ${3.2:expected_on}."}
            output: {message_id: M-30618, sent: true}

  - id: contest-camera-chargeback
    category: payments and refunds
    query: >-
      Marcus Bell (C-19053) has told his bank that he never bought the 1,149 GBP camera we sent him in April. We believe
      he ordered it, received it and even asked us how to use it. Fight the dispute, CB-2291, before time runs out.
    context: >-
      The types of fraud case are "stolen card", "account takeover", "false non-delivery", "false dispute", "return
      abuse" and "self-referral". Give each exhibit its type: "delivery confirmation", "correspondence" or "receipt".
    plan:
      - id: "1"
        text: Understand the claim
        steps:
          - id: "1.1"
            text: Read on what grounds his chargeback was brought and how long we have
            tool: get_chargeback_details
            candidates: [get_chargeback_evidence_requirements, list_open_chargebacks, get_fraud_case,
              get_item_price_floor, set_list_price, get_regular_list_price, get_contract_price, set_seller_offer_price,
              record_observed_competitor_price, quote_item_repair, list_saved_for_later_items]
            args: {chargeback_id: CB-2291}
            output: {order_id: A-53007, reason: purchase not recognised, amount: 1149.00, respond_by: "2026-05-22"}
          - id: "1.2"
            text: Look up the items and street address that the disputed purchase now shows
            tool: get_order_details
            candidates: [list_customer_addresses, get_order_status, get_customer_profile,
              create_customer_account, edit_customer_address, find_customer_by_email, add_product_variant, add_wish_list_item,
              add_product_image, save_customer_search, add_campaign_products, create_support_ticket, check_email_address_risk,
              book_customer_callback, change_customer_email, add_internal_ticket_note, save_customer_vat_number,
              select_checkout_billing_address, check_ip_address_risk]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {lines: [{line_id: L-1, item: camera, amount: 1149.00}], address: "14 Tanner Row, York"}
          - id: "1.3"
            text: Get the reference of the card payment behind this order
            tool: list_order_payments
            candidates: [list_customer_payments, get_payment_status, find_payment_from_statement,
              merge_gift_card_balances, get_store_credit_balance, freeze_gift_card, claim_gift_card, void_gift_card,
              extend_gift_card_expiry, get_loyalty_points_balance, unfreeze_gift_card, get_seller_balance,
              schedule_gift_card_delivery, replace_lost_gift_card, activate_physical_gift_card, top_up_gift_card,
              resend_gift_card_email, issue_digital_gift_card, issue_physical_gift_card]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {payments: [{payment_id: PAY-73455, method: Visa ending 8812, amount: 1149.00}]}
      - id: "2"
        text: Check the money side
        steps:
          - id: "2.1"
            text: See whether he passed his bank's challenge when he paid
            tool: get_cardholder_authentication_result
            candidates: [start_cardholder_authentication, get_identity_check_result, get_payment_status]
            needs: ["1.3"]
            args: {payment_id: "${1.3:payments.0.payment_id}"}
            output: {outcome: authenticated, liability_shifted: true}
          - id: "2.2"
            text: Be sure that no refunds have already gone out for the camera
            tool: list_order_refunds
            candidates: [get_refund_status, get_refundable_payment_balance,
              get_payment_status, get_return_status, get_seller_payout_status, get_seller_verification_status,
              get_seller_account_status, get_price_match_status, get_tax_filing_status, get_product_index_status,
              get_carrier_claim_status, get_warranty_claim_status, get_seller_application_status, get_shipment_tracking_status,
              get_gift_card_email_status, get_order_status, get_order_line_status, get_privacy_request_status]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {refunds: [], total: 0}
      - id: "3"
        text: Show that he has the camera
        steps:
          - id: "3.1"
            text: Identify the parcel the camera order went out in, and its carrier
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, get_order_status, get_shipment_tracking_status,
              get_return_status, get_payment_status, get_refund_status, get_seller_account_status, get_warranty_claim_status,
              get_price_match_status, get_seller_application_status, get_seller_payout_status, get_seller_verification_status,
              get_tax_filing_status, get_privacy_request_status, get_product_index_status]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {shipments: [{shipment_id: SH-61420, carrier: DPD, lines: [L-1]}]}
          - id: "3.2"
            text: Pull what the driver collected at the door from get_proof_of_delivery
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, list_shipment_scan_history, get_shipment_tracking_status,
              fetch_live_competitor_price, track_competitor_price, get_competitor_price_trend, record_observed_competitor_price,
              list_selling_price_history, set_list_price, list_price_drop_alerts, schedule_list_price_change,
              list_volume_price_breaks, list_scheduled_price_changes, export_category_price_list, list_recently_viewed_products]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipments.0.shipment_id}"}
            output: {signed_by: M Bell, delivered_on: "2026-04-09", document_id: DOC-9140}
          - id: "3.3"
            text: Look for the time he contacted support about the camera
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_messages_sent_to_customer, get_support_ticket,
              transfer_loyalty_points, queue_order_fraud_review, create_warehouse_stock_transfer, transfer_warranty_ownership,
              get_pre_order_queue_position, receive_stock_transfer, allocate_bank_transfer, get_bank_transfer_instructions,
              set_ticket_priority, request_product_translation, extend_sale_price, move_stock_between_bins,
              prioritise_shipment_picking, receive_return_at_warehouse, schedule_payment_retry, swap_order_line_variant]
            args: {customer_id: C-19053}
            output: {tickets: [{ticket_id: T-90377, subject: Pairing the camera with my phone, status: solved}]}
          - id: "3.4"
            text: Read exactly what he wrote to us in that conversation
            tool: get_support_ticket
            candidates: [list_customer_tickets, get_buyer_seller_thread, list_messages_sent_to_customer]
            needs: ["3.3"]
            args: {ticket_id: "${3.3:tickets.0.ticket_id}"}
            output: {opened_on: "2026-04-12", first_message: The camera I bought last week will not pair, transcript_id: DOC-9163}
      - id: "4"
        text: Make our case
        steps:
          - id: "4.1"
            text: Add the driver's signed record to our draft for the bank, but send nothing yet
            tool: attach_chargeback_evidence
            candidates: [submit_chargeback_response, add_fraud_case_evidence, add_carrier_claim_evidence,
              list_expiring_loyalty_points, get_loyalty_points_history, get_loyalty_points_balance, credit_missing_loyalty_points,
              reverse_earned_loyalty_points, transfer_loyalty_points, estimate_loyalty_points_earned, restore_spent_loyalty_points]
            needs: ["3.2"]
            args: {chargeback_id: CB-2291, document_id: "${3.2:document_id}", evidence_type: delivery confirmation}
            output: {exhibit: EX-1}
          - id: "4.2"
            text: The transcript belongs in the chargeback bundle too, as a second exhibit
            tool: attach_chargeback_evidence
            candidates: [attach_file_to_ticket, add_fraud_case_evidence, submit_chargeback_response,
              create_support_ticket, get_support_ticket, set_ticket_priority, send_ticket_reply, redact_ticket_message,
              transfer_ticket_to_queue, resolve_support_ticket, draft_ticket_reply, reopen_support_ticket, snooze_support_ticket,
              assign_ticket_to_agent, escalate_support_ticket, list_customer_tickets, merge_support_tickets, list_queue_tickets,
              add_internal_ticket_note]
            needs: ["3.4"]
            args: {chargeback_id: CB-2291, document_id: "${3.4:transcript_id}", evidence_type: correspondence}
            output: {exhibit: EX-2}
          - id: "4.3"
            text: Everything is in, so lodge our defence with submit_chargeback_response
            tool: submit_chargeback_response
            candidates: [escalate_chargeback_to_arbitration, accept_chargeback, record_chargeback_outcome,
              approve_price_match_claim, decline_price_match_claim, validate_was_price_claim, open_warranty_claim,
              set_seller_offer_price, set_list_price, claim_gift_card, file_carrier_delay_claim]
            needs: ["1.2", "2.1", "2.2", "4.1", "4.2"]
            args: {chargeback_id: CB-2291, statement: "Cardholder ${2.1:outcome}; sent to ${1.2:address}; refunded ${2.2:total}; see ${4.1:exhibit} and ${4.2:exhibit}."}
            output: {stage: with issuer, ruling_expected_by: "2026-06-19"}
      - id: "5"
        text: Guard against a repeat
        steps:
          - id: "5.1"
            text: Leave word on the order so that staff do not repay him while the bank decides
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, place_order_hold, list_internal_order_notes]
            needs: ["1.1", "4.3"]
            args: {order_id: "${1.1:order_id}", note: "Dispute contested. No refunds before the ruling, due ${4.3:ruling_expected_by}."}
            output: {note_id: N-7712}
          - id: "5.2"
            text: Denying his own purchase looks deliberate, so start a case on this customer
            tool: open_fraud_case
            candidates: [score_customer_fraud_risk, create_support_ticket, ban_fraudulent_customer,
              resolve_support_ticket, reopen_support_ticket, get_support_ticket, merge_support_tickets, snooze_support_ticket,
              escalate_support_ticket, send_ticket_reply, transfer_ticket_to_queue, draft_ticket_reply, attach_file_to_ticket,
              set_ticket_priority, assign_ticket_to_agent, add_internal_ticket_note, create_customer_account,
              send_support_satisfaction_survey, list_customer_tickets]
            needs: ["1.1", "3.2"]
            args: {customer_id: C-19053, case_type: false dispute, summary: "Denies a purchase signed for by ${3.2:signed_by}", order_id: "${1.1:order_id}"}
            check: {order_id: {one_of: [null]}}
            output: {case_id: FC-1408}

  - id: declined-reissued-card
    category: payments and refunds
    query: >-
      Ingrid Solheim (C-22918) asks on ticket T-91240 why her cot, order A-54461, has not moved since Monday. Her bank
      recently replaced her card, but she is away and does not have the new one with her. She wants to pay with that card
      account and no other.
    plan:
      - id: "1"
        text: Find what is stopping the order
        steps:
          - id: "1.1"
            text: See what kind of hold the cot order is under and which team put it there
            tool: list_order_holds
            candidates: [list_overdue_held_orders, get_order_status, list_internal_order_notes,
              get_order_line_status, get_seller_application_status, get_return_status, get_payment_status,
              get_warranty_claim_status, get_carrier_claim_status, get_refund_status, get_seller_account_status,
              get_price_match_status, get_tax_filing_status, get_seller_verification_status, get_seller_payout_status]
            args: {order_id: A-54461}
            output: {holds: [{hold_id: H-3318, reason: payment not received, owner: billing}]}
          - id: "1.2"
            text: Bring up the payments attempted for the cot alone, and the card behind each
            tool: list_order_payments
            candidates: [list_customer_payments, list_failed_checkout_attempts, list_saved_payment_methods]
            args: {order_id: A-54461}
            output: {payments: [{payment_id: PAY-75902, payment_method_id: PM-6604, amount: 319.00, status: failed}]}
          - id: "1.3"
            text: Find out why her bank said no to the payment
            tool: get_payment_decline_reason
            candidates: [get_payment_status, get_cardholder_authentication_result, list_failed_checkout_attempts]
            needs: ["1.2"]
            args: {payment_id: "${1.2:payments.0.payment_id}"}
            output: {payment_id: PAY-75902, reason: card replaced, retry_allowed: true}
      - id: "2"
        text: Get a working card
        steps:
          - id: "2.1"
            text: See which cards she has saved with us, in case the new one is already there
            tool: list_saved_payment_methods
            candidates: [list_expiring_payment_cards, list_checkout_payment_options, verify_payment_card,
              select_checkout_delivery_address, select_checkout_billing_address, select_checkout_collection_point,
              select_checkout_delivery_option, get_checkout_progress, set_checkout_parcel_grouping, apply_checkout_gift_card,
              cancel_checkout_session, place_checkout_order, calculate_checkout_total, start_checkout_session,
              reserve_stock_for_checkout]
            args: {customer_id: C-22918}
            output: {methods: [{payment_method_id: PM-6604, type: Mastercard, last_four: "1094"}]}
          - id: "2.2"
            text: She cannot read us the new number, so have Mastercard supply it for the card we hold
            tool: refresh_card_from_network
            candidates: [update_saved_card_expiry, save_payment_card, look_up_card_issuer]
            needs: ["2.1"]
            args: {payment_method_id: "${2.1:methods.0.payment_method_id}"}
            output: {payment_method_id: PM-6604, last_four: "7758", expires: "2030-05"}
      - id: "3"
        text: Take the money and free the cot
        steps:
          - id: "3.1"
            text: Put Monday's payment through once more with retry_failed_payment
            tool: retry_failed_payment
            candidates: [schedule_payment_retry, renew_payment_authorisation, resubmit_failed_refund,
              get_order_status, get_carrier_claim_status, get_warranty_claim_status, get_seller_account_status,
              get_seller_application_status, get_tax_filing_status, get_order_line_status, get_refund_status,
              get_seller_payout_status, get_shipment_tracking_status, get_return_inspection_report, get_privacy_request_status,
              get_product_index_status, get_purchase_order_approval_status, get_seller_verification_status,
              get_category_return_policy]
            needs: ["1.3"]
            args: {payment_id: "${1.3:payment_id}"}
            output: {payment_id: PAY-76140, accepted_for_processing: true}
          - id: "3.2"
            text: Confirm that this second payment has actually cleared and is not just pending
            tool: get_payment_status
            candidates: [get_payment_decline_reason, get_outstanding_payment_balance,
              assign_shipment_carrier, redirect_shipment_in_transit, intercept_shipment_in_transit, divert_shipment_to_locker,
              list_stalled_shipments, set_shipment_safe_place, reroute_shipment_to_warehouse, list_order_shipments,
              find_shipment_by_tracking_number, create_outbound_shipment, prioritise_shipment_picking, list_shipment_scan_history]
            needs: ["3.1"]
            args: {payment_id: "${3.1:payment_id}"}
            output: {status: captured, amount: 319.00}
          - id: "3.3"
            text: Billing is satisfied, so end its hold and let the cot go on to picking
            tool: release_order_hold
            candidates: [release_back_ordered_line, place_order_hold, hold_order_line,
              select_checkout_delivery_address, select_checkout_collection_point, select_checkout_payment_method,
              select_checkout_delivery_option, enter_one_off_checkout_address, edit_customer_address, list_customer_addresses,
              delete_customer_address, add_customer_address, set_checkout_line_destination, set_checkout_parcel_grouping,
              set_guest_checkout_contact]
            needs: ["1.1", "3.2"]
            args: {order_id: A-54461, hold_id: "${1.1:holds.0.hold_id}", note: "Payment ${3.2:status}"}
            output: {released: true, dispatch_on: "2026-05-15"}
      - id: "4"
        text: Close the loop
        steps:
          - id: "4.1"
            text: Answer Ingrid where she asked, saying which card we used and when the cot leaves
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_dispatch_notification, send_customer_email,
              get_gift_card_balance, replace_lost_gift_card, extend_gift_card_expiry, top_up_gift_card]
            needs: ["2.2", "3.3"]
            args: {ticket_id: T-91240, message: "We charged your new card ending ${2.2:last_four}. The cot leaves on ${3.3:dispatch_on}."}
            check: {message: {contains: ["${2.2:last_four}"]}}
            output: {message_id: M-33907, sent: true}
          - id: "4.2"
            text: Finish with resolve_support_ticket, noting what the cause was
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, add_internal_ticket_note,
              list_customer_devices, list_customer_orders, list_reviews_by_customer, list_customer_payments,
              list_customer_subscriptions, list_customer_referrals, list_customer_returns, list_customer_addresses]
            needs: ["1.3", "4.1"]
            args: {ticket_id: T-91240, resolution: "Declined as ${1.3:reason}; now paid and explained in ${4.1:message_id}"}
            output: {status: solved}

  - id: scratched-table-allowance
    category: payments and refunds
    query: >-
      On ticket T-92615 Fiona Adeyemi agrees to keep the scratched dining table from order A-55120 for a quarter off its
      price. She also says it came late despite her paying for next-day delivery. Agents may refund up to 150 GBP alone;
      supervisor Dan Okafor has said he will agree once the request reaches him.
    plan:
      - id: "1"
        text: Work out the allowance
        steps:
          - id: "1.1"
            text: Look up the price now standing against the table among the items she bought
            tool: get_order_details
            candidates: [get_order_status, get_current_selling_price, get_order_line_status,
              terminate_price_contract, release_exchange_item_early, quote_instalment_early_settlement, extend_campaign_end_date,
              resume_seller_offer, list_scheduled_price_changes, cancel_scheduled_price_change, list_customer_price_contracts,
              release_quarantined_batch, revert_applied_price_change, list_sales_tax_holidays, delete_price_drop_alert]
            args: {order_id: A-55120}
            output: {lines: [{line_id: L-1, item: oak table, amount: 880.00}, {line_id: L-2, item: bench, amount: 210.00}], delivery: 29.00}
          - id: "1.2"
            text: Say what a quarter of the table comes to and whether that is over an agent's limit
            tool: null
            needs: ["1.1"]
          - id: "1.3"
            text: See which payments covered this purchase and what method she used
            tool: list_order_payments
            candidates: [list_customer_payments, list_saved_payment_methods,
              publish_product_draft, get_seller_offer, validate_seller_offer, get_featured_seller_offer, publish_campaign,
              publish_search_ranking_profile, create_seller_offer_draft, delete_seller_offer, resume_seller_offer,
              pause_seller_offer, suppress_seller_offer, set_seller_offer_price]
            args: {order_id: A-55120}
            output: {payments: [{payment_id: PAY-77318, method: Visa ending 2260, amount: 1119.00}]}
          - id: "1.4"
            text: Check for earlier refunds on this furniture, so that we do not pay her twice
            tool: list_order_refunds
            candidates: [get_refund_status, preview_refund_tender_split, calculate_return_refund_due,
              get_payment_status, get_return_status, get_seller_payout_status, get_seller_verification_status,
              get_seller_account_status, get_price_match_status, get_tax_filing_status, get_product_index_status]
            args: {order_id: A-55120}
            output: {refunds: [], total: 0}
      - id: "2"
        text: Get it agreed and paid
        steps:
          - id: "2.1"
            text: Put the 220.00 in front of Dan, since it is too large to refund alone
            tool: request_refund_approval
            candidates: [escalate_support_ticket, record_refund_approval_decision, request_price_floor_exception,
              get_payment_status, get_seller_payout_status, get_return_status, get_order_status, get_seller_account_status,
              get_seller_verification_status, get_price_match_status, get_order_line_status]
            needs: ["1.1", "1.3", "1.4"]
            args: {payment_id: "${1.3:payments.0.payment_id}", amount: 220.00, reason: "Quarter off a scratched table costing ${1.1:lines.0.amount}; ${1.4:total} refunded so far"}
            output: {approval_id: AP-1963, amount: 220.00, status: pending}
          - id: "2.2"
            text: Dan has now said yes to the refund; enter his answer
            tool: record_refund_approval_decision
            candidates: [request_refund_approval, approve_return_request, approve_price_floor_exception]
            needs: ["2.1"]
            args: {approval_id: "${2.1:approval_id}", approved: true}
            output: {status: approved, amount: 220.00}
          - id: "2.3"
            text: Put the agreed 220.00 back on her Visa
            tool: refund_partial_payment
            candidates: [refund_full_payment, reduce_payment_authorisation, grant_goodwill_store_credit]
            needs: ["1.3", "2.2"]
            args: {payment_id: "${1.3:payments.0.payment_id}", amount: "${2.2:amount}", reason: Allowance for scratched table}
            output: {refund_id: RF-43551, amount: 220.00}
      - id: "3"
        text: Deal with the late arrival
        steps:
          - id: "3.1"
            text: Find which of the shipments on her order carried the table
            tool: list_order_shipments
            candidates: [get_order_line_status, find_shipment_by_tracking_number, list_shipment_scan_history]
            args: {order_id: A-55120}
            output: {shipments: [{shipment_id: SH-63874, carrier: DX, lines: [L-1, L-2]}]}
          - id: "3.2"
            text: Ask check_delivery_promise_met whether we missed the day she was given
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, get_proof_of_delivery, estimate_sku_delivery_date]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipments.0.shipment_id}"}
            output: {promised_on: "2026-06-02", delivered_on: "2026-06-05", days_late: 3}
          - id: "3.3"
            text: Next-day delivery was not what she got, so refund the 29.00 she paid for it
            tool: refund_delivery_charge
            candidates: [refund_partial_payment, file_carrier_delay_claim, change_order_delivery_speed,
              reschedule_product_pre_orders, reschedule_return_collection, create_product_subscription,
              list_past_subscription_orders, place_extra_subscription_order, swap_subscription_product, pause_product_subscription,
              change_subscription_quantity, change_subscription_address, change_subscription_frequency, cancel_product_subscription,
              get_subscription_terms, list_customer_subscriptions, change_subscription_payment_method, split_order,
              list_customer_orders]
            needs: ["3.2"]
            args: {order_id: A-55120, reason: "Arrived ${3.2:days_late} days late"}
            output: {refund_id: RF-43552, amount: 29.00}
      - id: "4"
        text: Wrap up with Fiona
        steps:
          - id: "4.1"
            text: Set out both sums for her using send_ticket_reply
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email,
              cancel_return_authorisation, reinstate_cancelled_order, reactivate_customer_account, receive_return_at_warehouse,
              get_pre_order_queue_position, lift_customer_abuse_restriction, queue_order_fraud_review, waive_seller_order_defect,
              ship_back_refused_return, schedule_list_price_change, prioritise_shipment_picking, request_product_translation,
              validate_seller_offer, book_customer_callback, message_review_author, add_customer_address]
            needs: ["2.3", "3.3"]
            args: {ticket_id: T-92615, message: "We have refunded ${2.3:amount} GBP for the scratch and ${3.3:amount} GBP for delivery."}
            check: {message: {contains: ["${2.3:amount}", "${3.3:amount}"]}}
            output: {message_id: M-35240, sent: true}
          - id: "4.2"
            text: Nothing is left to do for her, so mark the ticket as dealt with
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, close_completed_return, send_support_satisfaction_survey,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, schedule_list_price_change, list_open_chargebacks,
              list_customer_devices, release_product_pre_orders, list_order_payments, list_payment_settlement_mismatches,
              list_order_holds, set_list_price, list_offers_by_seller, list_product_promotions]
            needs: ["4.1"]
            args: {ticket_id: T-92615, resolution: "Allowance and delivery fee refunded; see ${4.1:message_id}"}
            output: {status: solved}

  - id: pay-off-sofa-early
    category: payments and refunds
    query: >-
      Tomasz Wrona rings from 07700 900412 and gives his memorable place as Gdynia. He is paying for a sofa and footstool
      monthly under plan IP-3307. The footstool from that order, A-52266, went back as R-18842 but his payments
      have not dropped. He wants that fixed, then to clear the rest today on his debit card.
    plan:
      - id: "1"
        text: Identify the caller
        steps:
          - id: "1.1"
            text: Identify the caller from the phone he is ringing on
            tool: find_customer_by_phone
            candidates: [check_phone_number_risk, find_customer_by_email, get_customer_profile,
              check_review_eligibility, check_delivery_address_risk, check_order_cancellable, check_data_erasure_blockers,
              check_ip_address_risk, check_instalment_eligibility, check_order_amendable, check_product_recall,
              check_price_match_eligibility, check_review_purchase_match, check_promotion_stacking, check_accessory_compatibility,
              check_product_country_legality, check_buyer_guarantee_eligibility, check_purchase_order_limit,
              check_destination_embargo]
            args: {phone: "07700 900412"}
            check: {phone: {one_of: ["07700900412", "+447700900412"]}}
            output: {customer_ids: [C-16624]}
          - id: "1.2"
            text: Put his memorable place through verify_caller_security_answers
            tool: verify_caller_security_answers
            candidates: [confirm_customer_verification_code, verify_identity_with_bureau,
              pause_seller_offer, get_seller_offer, resume_campaign, resume_product_subscription, suppress_seller_offer,
              delete_seller_offer, publish_seller_offer, list_offers_by_seller, set_seller_offer_price, create_seller_offer_draft,
              validate_seller_offer, get_featured_seller_offer, set_seller_offer_condition, list_seller_offers_for_sku,
              restore_suppressed_offer, import_seller_offer_feed]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_ids.0}", answers: {memorable_place: Gdynia}}
            check: {answers: {contains: [Gdynia]}}
            output: {passed: true, customer_id: C-16624}
      - id: "2"
        text: Correct the agreement
        steps:
          - id: "2.1"
            text: Rule out any earlier refunds to his card for the footstool
            tool: list_order_refunds
            candidates: [get_refund_status, get_instalment_schedule, list_order_payments]
            args: {order_id: A-52266}
            output: {refunds: [], total: 0}
          - id: "2.2"
            text: Get the figure he should be credited for the footstool once any deductions come off
            tool: calculate_return_refund_due
            candidates: [get_refundable_payment_balance, calculate_refund_tax, get_return_status]
            args: {return_id: R-18842}
            output: {amount: 160.00, deductions: 0}
          - id: "2.3"
            text: Spread that 160.00 credit over the instalments still to come
            tool: recalculate_remaining_instalments
            candidates: [refund_partial_payment, defer_next_instalment, create_instalment_plan]
            needs: ["2.2"]
            args: {plan_id: IP-3307, reduction_amount: "${2.2:amount}"}
            output: {plan_id: IP-3307, upcoming: 8, monthly_amount: 100.00}
      - id: "3"
        text: Clear the debt
        steps:
          - id: "3.1"
            text: Before he commits, tell him the figure to finish the plan today, with unearned interest taken off
            tool: quote_instalment_early_settlement
            candidates: [settle_instalment_plan, quote_instalment_plans, get_outstanding_payment_balance,
              cancel_scheduled_price_change, schedule_list_price_change, set_list_price, list_cart_price_changes,
              get_regular_list_price, list_selling_price_history, revert_applied_price_change, list_customer_profile_changes]
            needs: ["2.3"]
            args: {plan_id: "${2.3:plan_id}"}
            output: {plan_id: IP-3307, amount: 771.40, interest_saved: 28.60}
          - id: "3.2"
            text: Pick out his debit card from the ones he has saved with us
            tool: list_saved_payment_methods
            candidates: [list_checkout_payment_options, look_up_card_issuer, list_claimed_gift_cards,
              remove_cart_discount_code, add_cart_line, remove_product_answer, set_cart_line_quantity, list_cart_lines,
              switch_cart_line_seller, swap_cart_line_variant, cancel_order_line, set_cart_line_personalisation,
              undo_cart_line_removal, remove_order_gift_wrap, hold_order_line, empty_cart, back_order_line, calculate_cart_subtotal,
              remove_product_image]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {methods: [{payment_method_id: PM-4471, type: credit card}, {payment_method_id: PM-5902, type: debit card, last_four: "3381"}]}
          - id: "3.3"
            text: He accepts; take the 771.40 from that card so the plan ends here
            tool: settle_instalment_plan
            candidates: [charge_saved_payment_method, cancel_instalment_plan, collect_direct_debit_payment]
            needs: ["3.1", "3.2"]
            args: {plan_id: "${3.1:plan_id}", payment_method_id: "${3.2:methods.1.payment_method_id}"}
            output: {payment_id: PAY-80127, amount: 771.40, plan_status: closed}
      - id: "4"
        text: Finish the paperwork
        steps:
          - id: "4.1"
            text: The footstool is restocked and he has had its value, so that return can be signed off as finished
            tool: close_completed_return
            candidates: [restock_returned_item, cancel_return_authorisation, approve_return_request]
            needs: ["2.1", "2.2", "2.3"]
            args: {return_id: R-18842, note: "${2.2:amount} GBP credited to ${2.3:plan_id}; ${2.1:total} refunded to card"}
            output: {status: closed}
          - id: "4.2"
            text: Drop him an email confirming that he owes us nothing more
            tool: send_customer_email
            candidates: [send_customer_text_message, send_ticket_reply, resend_order_confirmation,
              resend_gift_card_email, claim_gift_card, schedule_gift_card_delivery, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card,
              apply_checkout_gift_card, list_gift_card_transactions, issue_physical_gift_card, merge_gift_card_balances,
              extend_gift_card_expiry, restore_gift_card_value]
            needs: ["1.2", "3.3"]
            args: {customer_id: "${1.2:customer_id}", subject: Your plan is paid off, body: "We received ${3.3:amount} GBP today and nothing more is due."}
            output: {message_id: M-37702, sent: true}

  - id: stray-transfer-for-school-desks
    category: payments and refunds
    query: >-
      The bursar of Larkfield School (bursar@larkfield.example) says she wired 4,200 GBP on 1 September 2026 for their
      desks but left the reference blank, and nothing has shipped. Schools get their goods once 90 per cent is paid. She
      will pay any remainder online herself with a card we do not hold.
    plan:
      - id: "1"
        text: Find the order
        steps:
          - id: "1.1"
            text: Identify the school from the bursar's email
            tool: find_customer_by_email
            candidates: [get_customer_profile, find_customer_by_phone, change_customer_email,
              get_tax_invoice, preview_tax_invoice, issue_tax_invoice, transmit_electronic_tax_invoice, void_tax_invoice,
              list_customer_tax_invoices, issue_consolidated_tax_invoice, issue_tax_debit_note]
            args: {email: bursar@larkfield.example}
            output: {customer_id: C-40871}
          - id: "1.2"
            text: Look through the orders on the school's account to spot the desks
            tool: list_customer_orders
            candidates: [find_orders_containing_sku, get_order_details, list_customer_payments]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {orders: [{order_id: A-60233, summary: 40 desks, placed_on: "2026-08-24", status: on hold}]}
          - id: "1.3"
            text: Find out who put the desks on hold, and why
            tool: list_order_holds
            candidates: [list_overdue_held_orders, get_order_amendment_history, place_order_hold,
              get_seller_offer, pause_seller_offer, resume_campaign, publish_seller_offer, suppress_seller_offer,
              delete_seller_offer, resume_product_subscription, create_seller_offer_draft, validate_seller_offer,
              get_featured_seller_offer, set_seller_offer_price, set_seller_offer_condition, restore_suppressed_offer,
              import_seller_offer_feed, list_offers_by_seller, add_marketplace_offer_to_cart]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {holds: [{hold_id: H-4105, reason: awaiting transfer, owner: credit control}]}
      - id: "2"
        text: Find the money
        steps:
          - id: "2.1"
            text: Look for her 4,200 among the money that reached our bank with no reference
            tool: list_unallocated_bank_transfers
            candidates: [find_payment_from_statement, list_payment_settlement_mismatches, get_bank_transfer_instructions]
            args: {from_date: "2026-09-01", amount: 4200}
            check: {amount: {one_of: [null]}}
            output: {transfers: [{transfer_id: BT-7736, payer: LARKFIELD SCH, amount: 4200.00, received_on: "2026-09-02"}]}
          - id: "2.2"
            text: That money is clearly theirs, so put it against the desks with allocate_bank_transfer
            tool: allocate_bank_transfer
            candidates: [record_cash_on_delivery_payment, collect_direct_debit_payment, set_order_po_reference,
              list_queue_tickets, reopen_support_ticket, set_ticket_priority, merge_support_tickets, create_support_ticket,
              assign_ticket_to_agent, get_support_ticket, resolve_support_ticket, send_ticket_reply, attach_file_to_ticket,
              draft_ticket_reply, snooze_support_ticket]
            needs: ["1.2", "2.1"]
            args: {transfer_id: "${2.1:transfers.0.transfer_id}", order_id: "${1.2:orders.0.order_id}"}
            check: {amount: {one_of: [4200]}}
            output: {order_id: A-60233, payment_id: PAY-83560, amount: 4200.00}
          - id: "2.3"
            text: See how much the school owes on the desks now, if anything
            tool: get_outstanding_payment_balance
            candidates: [get_refundable_payment_balance, get_blanket_order_balance, get_payment_status,
              set_seller_offer_price, create_seller_offer_draft, get_seller_offer, delete_seller_offer,
              add_marketplace_offer_to_cart, pause_seller_offer, list_offers_by_seller, resume_seller_offer, validate_seller_offer,
              suppress_seller_offer, set_offer_handling_time, list_seller_offers_for_sku, set_seller_holiday_mode,
              import_seller_offer_feed, get_featured_seller_offer, set_seller_rolling_reserve]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {total: 4380.00, paid: 4200.00, outstanding: 180.00}
      - id: "3"
        text: Get the desks moving
        steps:
          - id: "3.1"
            text: Over 90 per cent is in, so undo credit control's stop with release_order_hold
            tool: release_order_hold
            candidates: [release_back_ordered_line, release_stock_reservation, write_off_payment_balance,
              get_loyalty_points_history, list_pending_loyalty_points, reverse_earned_loyalty_points,
              estimate_loyalty_points_earned, get_loyalty_points_balance, list_expiring_loyalty_points, transfer_loyalty_points,
              restore_spent_loyalty_points, quote_loyalty_points_value, grant_goodwill_loyalty_points,
              redeem_loyalty_points_voucher, close_loyalty_membership]
            needs: ["1.2", "1.3", "2.3"]
            args: {order_id: "${1.2:orders.0.order_id}", hold_id: "${1.3:holds.0.hold_id}", note: "${2.3:paid} of ${2.3:total} received"}
            output: {released: true, dispatch_on: "2026-09-08"}
          - id: "3.2"
            text: Set up a web page where the bursar can put the last 180.00 on her card
            tool: create_payment_link
            candidates: [charge_saved_payment_method, get_bank_transfer_instructions, issue_pro_forma_invoice]
            needs: ["1.2", "2.3"]
            args: {order_id: "${1.2:orders.0.order_id}", amount: "${2.3:outstanding}"}
            output: {url: "https://pay.shop.example/k7Qd2"}
      - id: "4"
        text: Keep everyone informed
        steps:
          - id: "4.1"
            text: Nobody is chasing the remainder, so open something on the helpdesk for an agent to follow up
            tool: create_support_ticket
            candidates: [reopen_support_ticket, list_customer_tickets, resolve_support_ticket,
              freeze_gift_card, restore_gift_card_value, merge_gift_card_balances, void_gift_card, list_gift_card_transactions,
              get_gift_card_balance, debit_gift_card, claim_gift_card, resend_gift_card_email, list_purchased_gift_cards,
              extend_gift_card_expiry, unfreeze_gift_card, activate_physical_gift_card, schedule_gift_card_delivery,
              apply_checkout_gift_card, redirect_gift_card_email]
            needs: ["1.1", "2.3"]
            args: {customer_id: "${1.1:customer_id}", subject: Remainder due on desks, description: "${2.3:outstanding} GBP still to pay"}
            check: {order_id: {one_of: [A-60233]}}
            output: {ticket_id: T-96018}
          - id: "4.2"
            text: Give the bursar the link and the dispatch date, keeping it all on that ticket
            tool: send_ticket_reply
            candidates: [send_customer_email, add_internal_ticket_note, attach_file_to_ticket,
              list_customer_orders, list_customer_tax_invoices, list_reviews_by_customer, list_customer_price_contracts,
              list_customer_addresses, list_customer_devices, list_customer_subscriptions, list_customer_referrals]
            needs: ["3.1", "3.2", "4.1"]
            args: {ticket_id: "${4.1:ticket_id}", message: "We found your transfer and the desks leave on ${3.1:dispatch_on}. Please pay the rest at ${3.2:url}."}
            check: {message: {contains: ["${3.2:url}"]}}
            output: {message_id: M-40186, sent: true}
          - id: "4.3"
            text: Leave a note on the order itself telling the auditors why it shipped part paid
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, set_order_delivery_instructions,
              issue_physical_gift_card, issue_digital_gift_card, get_gift_card_balance, void_gift_card, merge_gift_card_balances,
              claim_gift_card, extend_gift_card_expiry, freeze_gift_card, debit_gift_card, restore_gift_card_value,
              list_purchased_gift_cards, top_up_gift_card]
            needs: ["1.2", "4.1"]
            args: {order_id: "${1.2:orders.0.order_id}", note: "Released under the 90 per cent rule for schools; remainder chased on ${4.1:ticket_id}."}
            output: {note_id: N-8940}

  - id: staggered-kitchen-order-billing
    category: payments and refunds
    query: >-
      Gwen Lloyd (07700 900865) ordered a hob, an oven and a cooker hood on A-61790. We take her money only as each parcel
      leaves. She no longer wants the hood, the hob should have gone out today, 12 October 2026, and the oven is waiting
      for stock. Bring the billing into line and text her.
    plan:
      - id: "1"
        text: See where things stand
        steps:
          - id: "1.1"
            text: Open the order with get_order_details to tell the three lines apart
            tool: get_order_details
            candidates: [get_order_status, get_original_order_snapshot,
              swap_cart_line_variant, create_variant_exchange, list_product_variants, discontinue_product_variant,
              swap_subscription_product, resolve_variant_sku, switch_cart_line_seller, add_product_variant, move_variant_to_product,
              set_default_product_variant, swap_bundle_component, remove_cart_line, add_cart_line, save_cart_line_for_later,
              set_cart_line_quantity, set_checkout_line_destination]
            args: {order_id: A-61790}
            output: {lines: [{line_id: L-1, item: hob, amount: 340.00}, {line_id: L-2, item: oven, amount: 610.00}, {line_id: L-3, item: hood, amount: 185.00}]}
          - id: "1.2"
            text: See what payments stand against this order and get their references
            tool: list_order_payments
            candidates: [list_customer_payments, list_saved_payment_methods, get_outstanding_payment_balance,
              get_refund_status, get_seller_account_status, get_price_match_status, get_return_status, get_seller_payout_status,
              get_seller_verification_status, get_order_status, get_tax_filing_status, get_product_index_status,
              get_seller_application_status, get_warranty_claim_status, get_shipment_tracking_status]
            args: {order_id: A-61790}
            output: {payments: [{payment_id: PAY-86044, method: Visa ending 5106}]}
          - id: "1.3"
            text: Check whether that payment is still only a reservation or the money has been taken
            tool: get_payment_status
            candidates: [get_cardholder_authentication_result, get_refundable_payment_balance, verify_payment_card]
            needs: ["1.2"]
            args: {payment_id: "${1.2:payments.0.payment_id}"}
            output: {payment_id: PAY-86044, status: authorised, amount: 1135.00, expires_on: "2026-10-14"}
      - id: "2"
        text: Drop the hood
        steps:
          - id: "2.1"
            text: Strike the hood from the order, keeping the hob and oven
            tool: cancel_order_line
            candidates: [cancel_entire_order, hold_order_line, close_partly_shipped_order,
              hold_seller_payouts, release_seller_payout_hold, block_product_in_country, suppress_autocomplete_phrase]
            needs: ["1.1"]
            args: {order_id: A-61790, line_id: "${1.1:lines.2.line_id}", reason: No longer wanted}
            output: {cancelled: true, amount: 185.00}
          - id: "2.2"
            text: Stop tying up the hood's 185.00 on her card, while the other funds stay earmarked
            tool: reduce_payment_authorisation
            candidates: [void_payment_authorisation, refund_partial_payment, release_order_hold]
            needs: ["1.3", "2.1"]
            args: {payment_id: "${1.3:payment_id}", release_amount: "${2.1:amount}"}
            output: {payment_id: PAY-86044, reserved: 950.00}
      - id: "3"
        text: Bill for the hob
        steps:
          - id: "3.1"
            text: Find which of this order's shipments has the hob in it
            tool: list_order_shipments
            candidates: [get_order_line_status, create_outbound_shipment, get_shipment_packing_evidence]
            args: {order_id: A-61790}
            output: {shipments: [{shipment_id: SH-70215, carrier: DHL, lines: [L-1]}]}
          - id: "3.2"
            text: Check the hob's present location with DHL, to be sure it has really left us
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, confirm_shipment_dispatched, get_shipment_arrival_estimate]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipments.0.shipment_id}"}
            output: {shipment_id: SH-70215, status: in transit, location: Coventry hub}
          - id: "3.3"
            text: Take the money for the hob's parcel alone out of what is reserved
            tool: capture_shipment_payment
            candidates: [capture_full_payment, charge_saved_payment_method, reduce_payment_authorisation,
              get_loyalty_points_balance, list_expiring_loyalty_points, get_loyalty_points_history, grant_goodwill_loyalty_points]
            needs: ["2.2", "3.2"]
            args: {payment_id: "${2.2:payment_id}", shipment_id: "${3.2:shipment_id}"}
            output: {payment_id: PAY-86044, captured: 340.00, reserved: 610.00}
      - id: "4"
        text: Keep the oven covered
        steps:
          - id: "4.1"
            text: Find out when her back-ordered oven should now be leaving us
            tool: get_back_order_estimate
            candidates: [get_next_restock_date, get_shipment_arrival_estimate, estimate_sku_delivery_date,
              add_cart_line, set_cart_line_quantity, list_cart_price_changes, switch_cart_line_seller]
            needs: ["1.1"]
            args: {order_id: A-61790, line_id: "${1.1:lines.1.line_id}"}
            output: {dispatch_on: "2026-10-19"}
          - id: "4.2"
            text: Our claim on the last 610.00 lapses on the 14th, so make the authorisation last longer
            tool: renew_payment_authorisation
            candidates: [increase_payment_authorisation, extend_stock_reservation, schedule_payment_retry]
            needs: ["3.3"]
            args: {payment_id: "${3.3:payment_id}"}
            output: {payment_id: PAY-86391, reserved: 610.00, expires_on: "2026-10-26"}
          - id: "4.3"
            text: Record the new reference for the billing team with add_internal_order_note
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, set_order_po_reference,
              remove_order_gift_wrap, list_gift_wrap_options, add_cart_line, apply_checkout_gift_card, remove_cart_line,
              list_cart_lines, add_marketplace_offer_to_cart, empty_cart]
            needs: ["4.2"]
            args: {order_id: A-61790, note: "Take the oven from ${4.2:payment_id} before ${4.2:expires_on}."}
            check: {note: {contains: ["${4.2:payment_id}"]}}
            output: {note_id: N-9377}
      - id: "5"
        text: Update Gwen
        steps:
          - id: "5.1"
            text: She gave us only her phone, so work out which shopper it belongs to
            tool: find_customer_by_phone
            candidates: [change_customer_phone, check_phone_number_risk, find_customer_by_email,
              preview_next_subscription_order, resume_product_subscription, list_past_subscription_orders,
              place_extra_subscription_order, change_subscription_address, swap_subscription_product, get_next_restock_date,
              change_subscription_quantity, create_product_subscription, pause_product_subscription, cancel_product_subscription,
              change_subscription_payment_method]
            args: {phone: "07700 900865"}
            check: {phone: {one_of: ["07700900865", "+447700900865"]}}
            output: {customer_ids: [C-35502]}
          - id: "5.2"
            text: Text her what we took today and what will follow with the oven
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_dispatch_notification, send_delivery_delay_notice]
            needs: ["3.3", "4.1", "5.1"]
            args: {customer_id: "${5.1:customer_ids.0}", message: "The hood is cancelled. We took ${3.3:captured} GBP today; ${3.3:reserved} GBP follows about ${4.1:dispatch_on}."}
            check: {message: {contains: ["${3.3:captured}", "${3.3:reserved}"]}}
            output: {message_id: M-42553, sent: true}

  - id: chargeback-crossing-a-refund
    category: payments and refunds
    query: >-
      Chargeback CB-2674 has come in from Leon Marsh (C-29467) over a tent he says never arrived. A colleague thinks she
      promised him his money back on a ticket only this morning. If he is right about the tent we should not fight, but
      he must not be paid twice.
    plan:
      - id: "1"
        text: Test his story
        steps:
          - id: "1.1"
            text: Use get_chargeback_details to see which order and sum CB-2674 concerns
            tool: get_chargeback_details
            candidates: [list_open_chargebacks, get_order_details, get_carrier_claim_status,
              email_tax_invoice, list_customer_tax_invoices, issue_tax_invoice, preview_tax_invoice, void_tax_invoice,
              issue_consolidated_tax_invoice, transmit_electronic_tax_invoice, issue_tax_credit_note, issue_tax_debit_note,
              get_order_tax_breakdown, get_product_tax_category, get_customer_tax_exemptions, get_historical_tax_rate,
              get_tax_filing_status, calculate_refund_tax, get_current_tax_rate]
            args: {chargeback_id: CB-2674}
            output: {order_id: A-63112, reason_code: "13.1", amount: 265.00, stage: first response, respond_by: "2026-11-20"}
          - id: "1.2"
            text: Find which shipments the tent went out in, and with which carrier
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, list_stalled_shipments,
              get_return_status, get_payment_status, get_refund_status, get_seller_account_status, get_warranty_claim_status,
              get_price_match_status, get_seller_application_status, get_seller_payout_status, get_seller_verification_status,
              get_tax_filing_status, get_privacy_request_status, get_product_index_status]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {shipments: [{shipment_id: SH-72908, carrier: Evri, lines: [L-1]}]}
          - id: "1.3"
            text: See the tent's present location according to Evri, going only by its last update
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, open_carrier_parcel_trace, track_return_parcel,
              preview_next_subscription_order, resume_product_subscription, list_past_subscription_orders,
              place_extra_subscription_order, change_subscription_quantity, change_subscription_address, swap_subscription_product,
              create_product_subscription, pause_product_subscription, cancel_product_subscription,
              change_subscription_payment_method, change_subscription_frequency]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipments.0.shipment_id}"}
            output: {status: declared lost, location: Rugby depot}
      - id: "2"
        text: Prevent a double payout
        steps:
          - id: "2.1"
            text: Check whether the colleague really did raise any money back on that order
            tool: list_order_refunds
            candidates: [list_order_payments, find_duplicate_payments, preview_refund_tender_split]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {refunds: [{refund_id: RF-47120, amount: 265.00, date: "2026-11-06"}]}
          - id: "2.2"
            text: See whether this morning's refund has left us yet
            tool: get_refund_status
            candidates: [get_refund_trace_reference, get_payment_status, get_refundable_payment_balance,
              set_seller_offer_price, create_seller_offer_draft, get_seller_offer, delete_seller_offer,
              add_marketplace_offer_to_cart, resume_seller_offer, pause_seller_offer, validate_seller_offer,
              set_offer_handling_time, suppress_seller_offer, list_offers_by_seller, list_seller_offers_for_sku,
              set_seller_holiday_mode, set_seller_rolling_reserve, import_seller_offer_feed, get_featured_seller_offer]
            needs: ["2.1"]
            args: {refund_id: "${2.1:refunds.0.refund_id}"}
            output: {refund_id: RF-47120, status: queued, expected_on: "2026-11-12"}
          - id: "2.3"
            text: His bank has already credited him, so pull our own refund before it goes out
            tool: cancel_queued_refund
            candidates: [void_payment_authorisation, record_refund_approval_decision, cancel_return_authorisation]
            needs: ["2.2"]
            args: {refund_id: "${2.2:refund_id}", reason: Same sum already charged back}
            output: {refund_id: RF-47120, status: cancelled}
      - id: "3"
        text: Settle the dispute
        steps:
          - id: "3.1"
            text: The tent was lost, so tell his bank we will put up no defence to the chargeback
            tool: accept_chargeback
            candidates: [record_chargeback_outcome, submit_chargeback_response, refund_full_payment,
              merge_gift_card_balances, freeze_gift_card, extend_gift_card_expiry, debit_gift_card, get_gift_card_balance,
              unfreeze_gift_card, apply_checkout_gift_card, claim_gift_card, void_gift_card, top_up_gift_card,
              schedule_gift_card_delivery, list_gift_card_transactions, resend_gift_card_email, issue_physical_gift_card,
              issue_digital_gift_card, restore_gift_card_value]
            needs: ["1.3", "2.3"]
            args: {chargeback_id: CB-2674, reason: "Parcel ${1.3:status}; our refund was ${2.3:status}"}
            output: {stage: conceded, amount: 265.00}
          - id: "3.2"
            text: Recover the tent's value from Evri, since they admit they lost it
            tool: file_carrier_loss_claim
            candidates: [file_carrier_damage_claim, open_carrier_parcel_trace, file_carrier_delay_claim,
              freeze_gift_card, debit_gift_card, unfreeze_gift_card, apply_checkout_gift_card, schedule_gift_card_delivery,
              list_gift_card_transactions, issue_physical_gift_card, issue_digital_gift_card]
            needs: ["1.1", "1.2"]
            args: {shipment_id: "${1.2:shipments.0.shipment_id}", amount: "${1.1:amount}"}
            check: {currency: {one_of: [GBP]}}
            output: {claim_id: CC-5583, status: submitted}
      - id: "4"
        text: Explain it to Leon
        steps:
          - id: "4.1"
            text: Nobody noted the ticket number, so look through what Leon has raised with us
            tool: list_customer_tickets
            candidates: [get_support_ticket, list_queue_tickets, list_messages_sent_to_customer,
              send_seller_reply_to_buyer, draft_business_purchase_order, reply_to_seller_feedback, save_review_draft,
              draft_help_article, save_seller_application_draft, create_product_draft, publish_product_draft]
            args: {customer_id: C-29467}
            output: {tickets: [{ticket_id: T-98733, subject: Tent never came, status: open}]}
          - id: "4.2"
            text: Tell him on that same ticket that the money comes through his bank instead
            tool: send_ticket_reply
            candidates: [send_customer_email, draft_ticket_reply, send_seller_reply_to_buyer,
              get_seller_offer, get_product_review, get_help_article, get_search_autocomplete, get_return_status,
              get_product_summary, get_order_status, get_payment_status, get_fraud_case, get_refund_status,
              get_carrier_claim_status, get_warranty_claim_status]
            needs: ["3.1", "4.1"]
            args: {ticket_id: "${4.1:tickets.0.ticket_id}", message: "The ${3.1:amount} GBP your bank credited is yours to keep, so we have withdrawn our separate refund."}
            output: {message_id: M-44820, sent: true}
