tasks:
  - id: riser-chair-money-for-an-estate
    category: payments and refunds
    query: >-
      Harold Finch (C-41960) has died. His executor, whose grant of probate we have seen, wants the account wound up:
      stop anything that recurs, including mandate DD-1408, forget his card, stop the catalogues that upset his widow,
      and close it without destroying the records. A riser chair (order A-82555, payment PAY-71040) was paid for but
      should not now be sent. The estate banks at GB82WEST12345698765432, held as "Executors of H Finch", should his
      card no longer take money.
    context: >-
      Marketing channels are "email", "sms" and "post".
    plan:
      - id: "1"
        text: The chair
        steps:
          - id: "1.1"
            text: Find out whether there is still time to call it off
            tool: check_order_cancellable
            candidates: [check_order_amendable, check_return_eligibility]
            args: {order_id: A-82555}
            output: {order_id: A-82555, cancellable: true, dispatched: nothing, sold_by: us}
          - id: "1.2"
            text: Call off the whole purchase
            tool: cancel_entire_order
            candidates: [close_partly_shipped_order, request_marketplace_order_cancellation, get_device_fingerprint,
              revoke_customer_session, list_active_customer_sessions, create_guest_cart, get_payment_status]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", reason: Customer has died}
            output: {order_id: A-82555, status: cancelled, payment_id: PAY-71040, refunded: false}
          - id: "1.3"
            text: See how much of what he paid is there to give back
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, preview_order_cancellation]
            args: {payment_id: PAY-71040}
            output: {payment_id: PAY-71040, refundable: 899.0, payment_method_id: PMT-2260}
          - id: "1.4"
            text: Sound out his bank on whether the card is still alive
            tool: verify_payment_card
            candidates: [refresh_card_from_network, look_up_card_issuer]
            needs: ["1.3"]
            args: {payment_method_id: "${1.3:payment_method_id}"}
            output: {payment_method_id: PMT-2260, customer_id: C-41960, usable: false, reason: account closed}
          - id: "1.5"
            text: Put the estate's details through verify_customer_bank_account
            tool: verify_customer_bank_account
            candidates: [verify_seller_bank_account, get_bank_transfer_instructions]
            args: {customer_id: C-41960, iban: GB82WEST12345698765432, holder_name: Executors of H Finch}
            output: {bank_account_id: BA-5602, name_match: full}
          - id: "1.6"
            text: Give it all back, the way it came if that can be done and to the estate if not
            tool: refund_to_bank_account # decided by 1.4
            candidates: [refund_full_payment, resubmit_failed_refund, issue_return_store_credit]
            needs: ["1.3", "1.5"]
            after: ["1.2", "1.4"]
            args: {payment_id: "${1.3:payment_id}", bank_account_id: "${1.5:bank_account_id}",
              amount: "${1.3:refundable}"}
            output: {refund_id: RF-33410, customer_id: C-41960, status: queued}
      - id: "2"
        text: Whatever recurs
        steps:
          - id: "2.1"
            text: Look for goods that go to him on a timetable
            tool: list_customer_subscriptions
            candidates: [list_customer_orders, list_customer_price_contracts]
            args: {customer_id: C-41960}
            output: {subscriptions: [{subscription_id: SUB-1877, item: hearing aid batteries, status: active}]}
          - id: "2.2"
            text: Stop the batteries for good
            tool: cancel_product_subscription
            candidates: [pause_product_subscription, skip_next_subscription_order, set_seller_offer_condition,
              publish_seller_offer, set_seller_offer_price, create_seller_offer_draft, add_marketplace_offer_to_cart]
            needs: ["2.1"]
            args: {subscription_id: "${2.1:subscriptions.0.subscription_id}", reason: Customer has died}
            output: {subscription_id: SUB-1877, status: ended}
          - id: "2.3"
            text: Tell his bank that we shall draw on it no more
            tool: cancel_direct_debit_mandate
            candidates: [cancel_instalment_plan, write_off_payment_balance]
            args: {mandate_id: DD-1408, reason: Customer has died}
            check: {reason: false}
            output: {mandate_id: DD-1408, status: ended}
          - id: "2.4"
            text: See that no more catalogues come through the letterbox, the only way we ever advertised to him
            tool: withdraw_marketing_consent
            candidates: [delete_customer_address, set_customer_cookie_consent]
            args: {customer_id: C-41960, channels: [post]}
            output: {post: false}
      - id: "3"
        text: Close the account
        steps:
          - id: "3.1"
            text: Once the money is on its way, forget the card
            tool: remove_saved_payment_method
            candidates: [freeze_gift_card, erase_customer_personal_data, discontinue_product,
              cancel_product_subscription, discontinue_product_variant, mark_device_trusted, block_product_in_country]
            needs: ["1.3", "1.6"]
            args: {customer_id: "${1.6:customer_id}", payment_method_id: "${1.3:payment_method_id}"}
            output: {customer_id: C-41960, removed: PMT-2260}
          - id: "3.2"
            text: After the repayment, use get_store_credit_balance to be sure that we hold nothing else of his
            tool: get_store_credit_balance
            candidates: [get_store_credit_history, list_claimed_gift_cards]
            needs: ["1.6"]
            args: {customer_id: "${1.6:customer_id}"}
            output: {customer_id: C-41960, balance: 0}
          - id: "3.3"
            text: Then make sure no dispute with his bank is still running
            tool: list_open_chargebacks
            candidates: [list_customer_tickets, get_chargeback_ratio]
            needs: ["1.6"]
            args: {customer_id: "${1.6:customer_id}"}
            check: {customer_id: {one_of: [null]}}
            output: {customer_id: C-41960, chargebacks: []}
          - id: "3.4"
            text: Last of all, shut the account in the way that the executor asked
            tool: deactivate_customer_account
            candidates: [erase_customer_personal_data, lock_compromised_account]
            needs: ["2.2", "2.3", "3.1", "3.3"]
            after: ["2.4", "3.2"]
            args: {customer_id: "${3.1:customer_id}",
              reason: "Holder died; ${2.2:subscription_id} and ${2.3:mandate_id} ended; nothing open for ${3.3:customer_id}"}
            check: {reason: false}
            output: {status: deactivated}

  - id: slipped-decimal-on-a-refund
    category: payments and refunds
    query: >-
      Help! Ten minutes ago I sent refund RF-33502 for return R-52210, a toaster from a big kitchen order (A-82610), and
      I think I typed the amount wrong. If it is wrong and can still be caught, catch it and pay what is really due,
      then finish the return off. The toaster is on the shelf at WH-LEEDS.
    plan:
      - id: "1"
        text: Find the slip
        steps:
          - id: "1.1"
            text: Bring up the return with get_return_status, to see how far it has got
            tool: get_return_status
            candidates: [track_return_parcel, list_customer_returns]
            args: {return_id: R-52210}
            output: {return_id: R-52210, stage: inspected}
          - id: "1.2"
            text: Have the system reckon what the toaster ought to have earned her
            tool: calculate_return_refund_due
            candidates: [calculate_refund_tax, get_refundable_payment_balance]
            args: {return_id: R-52210}
            output: {return_id: R-52210, due: 45.0}
          - id: "1.3"
            text: Learn what sum I typed and whether it has left yet
            tool: get_refund_status
            candidates: [get_payment_status, get_refund_trace_reference]
            args: {refund_id: RF-33502}
            output: {refund_id: RF-33502, amount: 450.0, status: queued}
      - id: "2"
        text: The money
        steps:
          - id: "2.1"
            text: Pull it back, if it is both wrong and still within reach
            tool: cancel_queued_refund # decided by 1.2 and 1.3
            candidates: [void_payment_authorisation, charge_saved_payment_method, list_invoice_credit_notes,
              issue_tax_credit_note, issue_tax_debit_note, void_tax_invoice, list_order_refunds]
            needs: ["1.2", "1.3"]
            args: {refund_id: "${1.3:refund_id}", reason: "Keyed 450 instead of ${1.2:due}"}
            output: {refund_id: RF-33502, payment_id: PAY-71133, status: cancelled}
          - id: "2.2"
            text: See with get_refundable_payment_balance how much of her payment could now be given back
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, preview_refund_tender_split]
            needs: ["2.1"]
            args: {payment_id: "${2.1:payment_id}"}
            output: {payment_id: PAY-71133, captured: 1312.0, refundable: 1312.0}
          - id: "2.3"
            text: If she now has no refund coming, pay the toaster's true worth to the card she used
            tool: refund_partial_payment
            candidates: [refund_full_payment, resubmit_failed_refund, get_discount_code_details,
              extend_discount_code_expiry, check_discount_code_eligibility, deactivate_discount_code,
              create_affiliate_discount_code]
            needs: ["1.2", "2.2"]
            args: {payment_id: "${2.2:payment_id}", amount: "${1.2:due}", reason: Toaster returned}
            output: {refund_id: RF-33509, status: queued}
      - id: "3"
        text: Finish the return
        steps:
          - id: "3.1"
            text: Read what the bench made of its condition
            tool: get_return_inspection_report
            candidates: [grade_returned_item, get_return_status]
            args: {return_id: R-52210}
            output: {return_id: R-52210, grade: opened, notes: "Works, crumbs in the tray"}
          - id: "3.2"
            text: "Send it where that condition calls for: among new stock only if untouched, otherwise for sale second-hand"
            tool: route_return_to_outlet # decided by 3.1
            candidates: [restock_returned_item, scrap_returned_item, save_customer_vat_number, save_payment_card,
              correct_invoice_billing_details, check_vat_reverse_charge, save_customer_search]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}"}
            output: {return_id: R-52210, destination: outlet}
          - id: "3.3"
            text: Sign the whole thing off as done, noting the number of the refund that stands
            tool: close_completed_return
            candidates: [cancel_return_authorisation, resolve_support_ticket]
            needs: ["2.3", "3.2"]
            after: ["1.1"]
            args: {return_id: "${3.2:return_id}", note: "Repaid by ${2.3:refund_id}"}
            check: {note: {contains: ["${2.3:refund_id}"]}}
            output: {status: closed}

  - id: supervisor-checks-a-treadmill-refund
    category: payments and refunds
    query: >-
      You are the duty supervisor. An agent wants sign-off (APR-618) to give back the whole 1,400 GBP of payment
      PAY-70902, for the treadmill on order A-82133, return R-52077. Say yes only if the machine is back and that much
      is still there to give. If not, refuse, and put in a fresh request for the right sum for the head of service to
      sign. Leave the agent a word on ticket T-71620 either way.
    plan:
      - id: "1"
        text: Check the agent's work
        steps:
          - id: "1.1"
            text: Learn how far the treadmill has got on its way back through our hands
            tool: get_return_status
            candidates: [track_return_parcel, get_refund_status, reschedule_product_pre_orders,
              get_pre_order_queue_position, reschedule_next_subscription_order, release_product_pre_orders,
              reschedule_return_collection]
            args: {return_id: R-52077}
            output: {return_id: R-52077, order_id: A-82133, stage: inspected}
          - id: "1.2"
            text: See how much of that payment has not yet been handed back
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, get_payment_status]
            args: {payment_id: PAY-70902}
            output: {payment_id: PAY-70902, captured: 1400.0, refundable: 1250.0}
          - id: "1.3"
            text: Call list_order_refunds for the history behind that figure
            tool: list_order_refunds
            candidates: [list_customer_payments, list_invoice_credit_notes, create_customer_account,
              find_customer_by_email, add_customer_address, create_support_ticket, validate_vat_number,
              change_customer_name, create_direct_debit_mandate, create_outbound_shipment, create_customer_cart,
              verify_customer_bank_account, check_email_address_risk, change_customer_email, get_customer_profile,
              resend_return_label]
            args: {order_id: A-82133}
            output: {refunds: [{refund_id: RF-32988, amount: 150.0, reason: allowance for a noisy belt}]}
          - id: "1.4"
            text: See which cards or credit the sum that is left would land on
            tool: preview_refund_tender_split
            candidates: [get_promotion_line_allocation, list_saved_payment_methods]
            needs: ["1.2"]
            args: {order_id: A-82133, amount: "${1.2:refundable}"}
            output: {split: [{method: Visa ending 7719, amount: 1250.0}]}
      - id: "2"
        text: Give your answer
        steps:
          - id: "2.1"
            text: Enter your yes or no to the agent's request
            tool: record_refund_approval_decision
            candidates: [reject_return_request, cancel_queued_refund, match_measurements_to_size,
              get_product_size_chart, search_products_by_keyword, get_price_match_status, refund_partial_payment]
            needs: ["1.2", "1.3"]
            after: ["1.1"]
            args: {approval_id: APR-618, approved: false,
              note: "Only ${1.2:refundable} is left after ${1.3:refunds.0.refund_id}"}
            output: {approval_id: APR-618, payment_id: PAY-70902, approved: false}
          - id: "2.2"
            text: "Follow through: pay it out if you said yes, or send the right sum upstairs if you said no"
            tool: request_refund_approval # decided by 2.1
            candidates: [refund_full_payment, refund_partial_payment, escalate_support_ticket, capture_shipment_payment,
              capture_full_payment, defer_next_instalment, increase_payment_authorisation, reduce_payment_authorisation]
            needs: ["1.2", "2.1"]
            args: {payment_id: "${2.1:payment_id}", amount: "${1.2:refundable}", reason: Treadmill returned}
            output: {approval_id: APR-624, status: awaiting sign-off}
          - id: "2.3"
            text: Explain it to the agent on the case, out of the buyer's sight, citing the earlier refund's number
            tool: add_internal_ticket_note
            candidates: [send_ticket_reply, add_internal_order_note, suppress_autocomplete_phrase,
              add_autocomplete_phrase, get_search_autocomplete, clear_search_query_history,
              dismiss_product_recommendation]
            needs: ["1.3", "2.2"]
            args: {ticket_id: T-71620, note: "${1.3:refunds.0.refund_id} was overlooked; see ${2.2:approval_id}"}
            check: {note: {contains: ["${1.3:refunds.0.refund_id}"]}}
            output: {note_id: N-2210}

  - id: oldest-case-in-the-refunds-queue
    category: payments and refunds
    query: >-
      Take whichever case has waited longest in queue Q-REFUNDS and give it to me, agent AG-412. These are nearly all
      people whose money has not shown up. If our side failed, send it again; if it left us, get what their bank needs
      to find it. Fold in any repeat case from the same person. I shall ring them at the earliest time on 6 November
      2026, in their own language.
    context: >-
      Dates have no time of day. Priorities are "low", "normal" and "urgent". A language is written as the customer's
      profile has it. Calls go to the number already on the account.
    plan:
      - id: "1"
        text: Pick up the case
        steps:
          - id: "1.1"
            text: See who is waiting for that team
            tool: list_queue_tickets
            candidates: [list_customer_tickets, list_pending_fraud_reviews]
            args: {queue_id: Q-REFUNDS}
            check: {limit: false}
            output: {tickets: [{ticket_id: T-71702, opened: "2026-10-28", customer_id: C-60741, order_id: A-82702},
              {ticket_id: T-71790, opened: "2026-11-03", customer_id: C-61555}]}
          - id: "1.2"
            text: Put the longest-waiting one in my name
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket, get_chargeback_details,
              get_chargeback_evidence_requirements, get_return_status, submit_chargeback_response,
              list_open_chargebacks]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:tickets.0.ticket_id}", agent_id: AG-412}
            output: {ticket_id: T-71702, owner: AG-412}
          - id: "1.3"
            text: See whether the same person has written in more than once
            tool: list_customer_tickets
            candidates: [list_messages_sent_to_customer, find_duplicate_orders, remove_product_question,
              remove_product_answer, unpublish_product_page, post_official_product_answer, submit_product_question]
            needs: ["1.1"]
            args: {customer_id: "${1.1:tickets.0.customer_id}"}
            check: {status: false}
            output: {tickets: [{ticket_id: T-71702, subject: Pram refund missing}, {ticket_id: T-71811,
              subject: Still no pram refund}]}
          - id: "1.4"
            text: Join the later one to mine with merge_support_tickets
            tool: merge_support_tickets
            candidates: [merge_customer_accounts, resolve_support_ticket, get_brand_profile, update_seller_storefront,
              get_seller_storefront, get_product_description, get_product_safety_warnings, get_customer_profile,
              change_customer_name, get_next_search_page, create_catalogue_brand, get_product_summary]
            needs: ["1.1", "1.3"]
            args: {ticket_id: "${1.1:tickets.0.ticket_id}", duplicate_ticket_id: "${1.3:tickets.1.ticket_id}"}
            output: {ticket_id: T-71702}
      - id: "2"
        text: Chase the money
        steps:
          - id: "2.1"
            text: Find what we have paid back on that purchase
            tool: list_order_refunds
            candidates: [list_order_payments, calculate_return_refund_due, request_marketplace_order_cancellation,
              list_seller_open_orders, answer_order_cancellation_request, determine_marketplace_tax_liability,
              add_marketplace_offer_to_cart]
            needs: ["1.1"]
            args: {order_id: "${1.1:tickets.0.order_id}"}
            output: {refunds: [{refund_id: RF-33150, amount: 385.0, date: "2026-10-14"}]}
          - id: "2.2"
            text: Find out what became of it
            tool: get_refund_status
            candidates: [get_return_status, get_seller_payout_status]
            needs: ["2.1"]
            args: {refund_id: "${2.1:refunds.0.refund_id}"}
            output: {refund_id: RF-33150, status: sent, expected: "2026-10-19"}
          - id: "2.3"
            text: Take the next step that I laid down for that result
            tool: get_refund_trace_reference # decided by 2.2
            candidates: [resubmit_failed_refund, refund_to_bank_account, cancel_queued_refund,
              apply_return_restocking_fee, route_return_to_outlet, get_product_return_rate, reverse_seller_fee,
              log_unidentified_return_parcel]
            needs: ["2.2"]
            args: {refund_id: "${2.2:refund_id}"}
            output: {reference: "74512086287000419"}
          - id: "2.4"
            text: Jot on the case, for staff only, any reference that came of it
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, attach_file_to_ticket]
            needs: ["1.1", "2.3"]
            args: {ticket_id: "${1.1:tickets.0.ticket_id}", note: "Acquirer reference ${2.3:reference}"}
            check: {note: {contains: ["${2.3:reference}"]}}
            output: {note_id: N-2264}
      - id: "3"
        text: Arrange the call
        steps:
          - id: "3.1"
            text: Look up which tongue this person prefers
            tool: get_customer_profile
            candidates: [set_customer_language, get_marketing_consent, suppress_seller_offer, restore_suppressed_offer,
              pause_seller_offer, set_seller_offer_price, resume_seller_offer]
            needs: ["1.1"]
            args: {customer_id: "${1.1:tickets.0.customer_id}"}
            output: {customer_id: C-60741, name: Ruxandra Popa, language: ro}
          - id: "3.2"
            text: Find when on 6 November the phone diary has room in that language
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, check_ticket_response_deadline, get_product_warranty_terms,
              get_category_return_policy, open_warranty_claim, register_product_warranty, deny_warranty_claim]
            needs: ["3.1"]
            args: {date: "2026-11-06", language: "${3.1:language}"}
            output: {slots: [{slot_id: CS-1106-10, time: "10:20"}, {slot_id: CS-1106-15, time: "15:00"}]}
          - id: "3.3"
            text: Take the earliest, tied to the case
            tool: book_customer_callback
            candidates: [book_shipment_delivery_slot, log_callback_outcome]
            needs: ["1.1", "3.1", "3.2"]
            args: {customer_id: "${3.1:customer_id}", slot_id: "${3.2:slots.0.slot_id}",
              ticket_id: "${1.1:tickets.0.ticket_id}"}
            output: {callback_id: CBK-1021}
          - id: "3.4"
            text: See how the case stands against the times that we promise
            tool: check_ticket_response_deadline
            candidates: [check_delivery_promise_met, get_return_window_deadline]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:tickets.0.ticket_id}"}
            output: {ticket_id: T-71702, resolution_overdue_days: 3}
          - id: "3.5"
            text: If it is past its time, make it urgent, keeping it with me
            tool: set_ticket_priority # decided by 3.4
            candidates: [escalate_support_ticket, snooze_support_ticket]
            needs: ["3.4"]
            args: {ticket_id: "${3.4:ticket_id}", priority: urgent}
            output: {priority: urgent}

  - id: contact-lens-cards-running-out
    category: payments and refunds
    query: >-
      Monthly housekeeping for the contact lens club: two members, Yasmin Haque and Col Devlin, have cards that run out
      within 30 days. Yasmin has told us hers keeps its number and is now good to August 2030. Col has not answered, so
      see what his card company will tell us. If his card is dead, bill his lenses to whatever else he keeps with us and
      alert him in the app. Neither should miss a box.
    context: >-
      Years have four digits.
    plan:
      - id: "1"
        text: Find the cards
        steps:
          - id: "1.1"
            text: Draw up the list of plastic that is about to lapse
            tool: list_expiring_payment_cards
            candidates: [list_saved_payment_methods, list_expiring_store_credit, find_guest_order, link_guest_order,
              set_guest_checkout_contact, find_customer_by_email, send_buyer_message_to_seller]
            args: {within_days: 30}
            output: {cards: [{payment_method_id: PMT-5101, customer_id: C-55012, name: Yasmin Haque},
              {payment_method_id: PMT-5377, customer_id: C-56240, name: Col Devlin}]}
      - id: "2"
        text: Yasmin
        steps:
          - id: "2.1"
            text: Key in the date that she gave us
            tool: update_saved_card_expiry
            candidates: [refresh_card_from_network, extend_gift_card_expiry]
            needs: ["1.1"]
            args: {payment_method_id: "${1.1:cards.0.payment_method_id}", expiry_month: 8, expiry_year: 2030}
            output: {payment_method_id: PMT-5101, expiry: "08/2030"}
          - id: "2.2"
            text: Try it with her bank for no money, to be sure that it works
            tool: verify_payment_card
            candidates: [authorise_payment, start_cardholder_authentication, publish_seller_offer,
              publish_search_ranking_profile, publish_product_draft, set_seller_offer_condition, publish_campaign]
            needs: ["2.1"]
            args: {payment_method_id: "${2.1:payment_method_id}"}
            output: {usable: true}
      - id: "3"
        text: Col
        steps:
          - id: "3.1"
            text: Have his card company send over whatever has replaced the old one
            tool: refresh_card_from_network
            candidates: [update_saved_card_expiry, look_up_card_issuer]
            needs: ["1.1"]
            args: {payment_method_id: "${1.1:cards.1.payment_method_id}"}
            output: {customer_id: C-56240, updated: false, reason: account closed with no successor}
          - id: "3.2"
            text: See what other means of paying he has lodged
            tool: list_saved_payment_methods
            candidates: [list_customer_payments, list_checkout_payment_options]
            needs: ["1.1"]
            args: {customer_id: "${1.1:cards.1.customer_id}"}
            output: {methods: [{payment_method_id: PMT-5377, type: Visa}, {payment_method_id: PMT-6048, type: wallet}]}
          - id: "3.3"
            text: Get the number of his lens arrangement from list_customer_subscriptions
            tool: list_customer_subscriptions
            candidates: [get_subscription_terms, list_past_subscription_orders]
            needs: ["1.1"]
            args: {customer_id: "${1.1:cards.1.customer_id}"}
            output: {subscriptions: [{subscription_id: SUB-5120, item: daily lenses, status: active,
              payment_method_id: PMT-5377}]}
          - id: "3.4"
            text: Point his future boxes at the other means, but only if the card is dead
            tool: change_subscription_payment_method # decided by 3.1
            candidates: [switch_order_payment_method, set_default_payment_method]
            needs: ["3.2", "3.3"]
            after: ["3.1"]
            args: {subscription_id: "${3.3:subscriptions.0.subscription_id}",
              payment_method_id: "${3.2:methods.1.payment_method_id}"}
            output: {subscription_id: SUB-5120, payment_method_id: PMT-6048}
          - id: "3.5"
            text: See when his next box goes and what it will come to
            tool: preview_next_subscription_order
            candidates: [list_past_subscription_orders, estimate_sku_delivery_date, approve_price_floor_exception,
              request_price_floor_exception, set_item_price_floor, approve_price_match_claim, get_item_price_floor]
            needs: ["3.3"]
            args: {subscription_id: "${3.3:subscriptions.0.subscription_id}"}
            output: {date: "2026-09-02", cost: 31.0}
          - id: "3.6"
            text: Let him know how things stand, by send_customer_push_notification
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_customer_email]
            needs: ["3.1", "3.5"]
            after: ["3.4"]
            args: {customer_id: "${3.1:customer_id}", title: Your lens payments,
              message: "Your wallet will pay for the box on ${3.5:date}."}
            check: {title: false, message: false}
            output: {status: sent}

  - id: postcode-the-bank-did-not-know
    category: payments and refunds
    query: >-
      Tariq Mahmood (C-64008) cannot understand why payment PAY-71870, for the wardrobe on order A-82877, was refused,
      as he has plenty in the bank. He moved last month to "22 Alder Grove", "Stockport", postcode "SK4 3PL", and has
      told his bank but not us. Bills should go there from now on. Get the wardrobe paid for: at once if the cause is
      something that we can mend, otherwise on 1 October 2026.
    context: >-
      Address lines are the street, then the town. The country is GB. An address's usage is "billing" or "delivery".
      Dates have no time of day.
    plan:
      - id: "1"
        text: Find the cause
        steps:
          - id: "1.1"
            text: Ask why the bank said no
            tool: get_payment_decline_reason
            candidates: [list_failed_checkout_attempts, explain_fraud_score, create_outbound_shipment, split_order,
              split_outbound_shipment, create_customer_account, create_support_ticket]
            args: {payment_id: PAY-71870}
            output: {payment_id: PAY-71870, payment_method_id: PMT-6630,
              reason: postcode does not match the issuer's records, retry_allowed: true}
          - id: "1.2"
            text: See where we think he lives
            tool: list_customer_addresses
            candidates: [get_customer_profile, list_customer_profile_changes]
            args: {customer_id: C-64008}
            output: {customer_id: C-64008, addresses: [{address_id: AD-2210, postcode: M19 2QT, default: true}]}
      - id: "2"
        text: Bring us up to date
        steps:
          - id: "2.1"
            text: Enter the new house alongside the old
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address, log_privacy_request,
              get_privacy_request_status, register_referred_customer, check_data_erasure_blockers,
              erase_customer_personal_data]
            args: {customer_id: C-64008, address_lines: [22 Alder Grove, Stockport], postcode: SK4 3PL, country: GB}
            output: {address_id: AD-7745}
          - id: "2.2"
            text: Make it where bills go, using set_default_customer_address
            tool: set_default_customer_address
            candidates: [select_checkout_billing_address, change_order_delivery_address]
            needs: ["2.1"]
            after: ["1.2"]
            args: {customer_id: C-64008, address_id: "${2.1:address_id}", usage: billing}
            output: {billing_default: AD-7745}
          - id: "2.3"
            text: Tie the refused card to the new house too
            tool: change_card_billing_address
            candidates: [correct_invoice_billing_details, refresh_card_from_network]
            needs: ["1.1", "2.1"]
            args: {payment_method_id: "${1.1:payment_method_id}", address_id: "${2.1:address_id}"}
            output: {payment_method_id: PMT-6630, address_id: AD-7745}
      - id: "3"
        text: Get paid
        steps:
          - id: "3.1"
            text: Go back to the card, on 1 October or this minute as the cause dictates
            tool: retry_failed_payment # decided by 1.1
            candidates: [schedule_payment_retry, charge_saved_payment_method, share_wish_list, create_referral_link,
              remove_wish_list_item, create_payment_link, add_wish_list_item]
            needs: ["1.1"]
            after: ["2.3"]
            args: {payment_id: "${1.1:payment_id}"}
            output: {payment_id: PAY-71870, order_id: A-82877, status: captured, amount: 540.0}
          - id: "3.2"
            text: Make sure that he has not so far been billed twice for the wardrobe
            tool: find_duplicate_payments
            candidates: [find_duplicate_orders, list_payment_settlement_mismatches, ban_fraudulent_customer,
              close_fraud_case, open_fraud_case, add_fraud_case_evidence, get_fraud_case]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {duplicates: []}
          - id: "3.3"
            text: See what point the wardrobe purchase as a whole has now reached
            tool: get_order_status
            candidates: [get_payment_status, get_shipment_tracking_status]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {status: confirmed}

  - id: aunt-in-toronto-pays-for-a-laptop
    category: payments and refunds
    query: >-
      Shirin Daneshvar (C-64420) is buying her nephew in Leeds a laptop, order A-83240, with a card beginning 450060
      that she has just entered (token tok_Lm41xe) and wants labelled "Home Visa". Reserve the price on it. For cards
      issued abroad we have the holder prove herself to her bank before we take anything; British ones we simply
      collect. She is on the line and will do her part straight away. She asks roughly what it will be in her own money.
    context: >-
      Currency codes are written like GBP. No return address is needed for bank checks.
    plan:
      - id: "1"
        text: The card and the sum
        steps:
          - id: "1.1"
            text: Find where the card comes from, going by its first six digits
            tool: look_up_card_issuer
            candidates: [check_ip_address_risk, verify_payment_card]
            args: {card_prefix: "450060"}
            output: {bank: Maple Dominion, country: CA, currency: CAD, network: visa, funding: credit}
          - id: "1.2"
            text: Lodge it on her account under her label
            tool: save_payment_card
            candidates: [set_default_payment_method, update_saved_card_expiry]
            args: {customer_id: C-64420, card_token: tok_Lm41xe, nickname: Home Visa}
            output: {payment_method_id: PMT-9230}
          - id: "1.3"
            text: Get the total with VAT from preview_tax_invoice
            tool: preview_tax_invoice
            candidates: [calculate_checkout_total, issue_pro_forma_invoice]
            args: {order_id: A-83240}
            output: {order_id: A-83240, total: 1049.0}
          - id: "1.4"
            text: Turn that into the currency of her card, at today's rate
            tool: convert_price_to_currency
            candidates: [get_current_exchange_rate, round_to_price_point]
            needs: ["1.1", "1.3"]
            args: {amount: "${1.3:total}", from_currency: GBP, to_currency: "${1.1:currency}"}
            output: {amount: 1919.67, currency: CAD}
      - id: "2"
        text: Secure the money
        steps:
          - id: "2.1"
            text: Ring-fence the price in pounds on her card, taking nothing yet
            tool: authorise_payment
            candidates: [charge_saved_payment_method, increase_payment_authorisation, set_campaign_budget_cap,
              set_campaign_minimum_spend, get_campaign_remaining_budget, pause_campaign, set_promotion_priority]
            needs: ["1.2", "1.3"]
            args: {order_id: "${1.3:order_id}", payment_method_id: "${1.2:payment_method_id}", amount: "${1.3:total}",
              currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {payment_id: PAY-72260, status: authorised}
          - id: "2.2"
            text: The card being foreign, have her bank put its own challenge to her for this payment
            tool: start_cardholder_authentication
            candidates: [send_customer_verification_code, start_identity_document_check, require_step_up_authentication]
            needs: ["2.1"]
            after: ["1.1"]
            args: {payment_id: "${2.1:payment_id}"}
            output: {payment_id: PAY-72260, link: "https://secure.example.com/c/91ab"}
          - id: "2.3"
            text: Find out who would now bear the loss if this proved to be fraud, we or her bank
            tool: get_cardholder_authentication_result
            candidates: [get_identity_check_result, get_payment_decline_reason, book_shipment_delivery_slot,
              list_available_delivery_slots, reschedule_delivery_slot, release_delivery_slot,
              book_return_home_collection]
            needs: ["2.2"]
            args: {payment_id: "${2.2:payment_id}"}
            output: {payment_id: PAY-72260, order_id: A-83240, outcome: passed, liability_shift: true}
          - id: "2.4"
            text: For the file, have the purchase rated for risk afresh, with score_order_fraud_risk
            tool: score_order_fraud_risk
            candidates: [score_checkout_fraud_risk, score_customer_fraud_risk, check_review_purchase_match,
              check_price_match_eligibility, check_review_eligibility, sort_search_results, withdraw_product_review,
              message_review_author, get_product_review, attach_review_media, edit_product_review,
              check_purchase_order_limit, reject_pending_review, check_instalment_eligibility, check_promotion_stacking,
              check_purchase_velocity, post_public_review_reply, vote_review_helpful]
            needs: ["1.3"]
            after: ["2.2"]
            args: {order_id: "${1.3:order_id}"}
            output: {order_id: A-83240, score: 14, band: low}
      - id: "3"
        text: The outcome
        steps:
          - id: "3.1"
            text: Let the reservation go if she failed her bank's challenge; otherwise see that the whole sum is ours
            tool: capture_full_payment # decided by 2.3
            candidates: [void_payment_authorisation, capture_shipment_payment, list_targeted_customer_promotions,
              list_seller_open_orders, list_unallocated_bank_transfers, list_product_promotions,
              list_accounts_on_device]
            needs: ["2.3"]
            args: {payment_id: "${2.3:payment_id}"}
            output: {payment_id: PAY-72260, order_id: A-83240, status: captured}
          - id: "3.2"
            text: See what, if anything, the banks have billed us for handling this payment, for the overseas sales log
            tool: get_payment_processing_fees
            candidates: [get_seller_fee_schedule, get_payment_settlement_batch]
            needs: ["3.1"]
            args: {payment_id: "${3.1:payment_id}"}
            output: {interchange: 15.74, scheme: 4.2, processor: 2.1}
          - id: "3.3"
            text: If the sale stands, it is a present, so see that the slip in the box shows no prices
            tool: enclose_gift_receipt
            candidates: [email_gift_receipt, print_packing_slip]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {status: enclosed}

  - id: two-refusals-on-the-overnight-run
    category: payments and refunds
    query: >-
      The overnight billing run left two refusals, PAY-72315 and PAY-72322. Our practice: where the bank allows another
      go, we make it on the 25th, which is 25 June 2026, and freeze the order meanwhile; where it does not, we move the
      order to something else that the buyer has saved and forget the bad card. Text anyone whose order is frozen.
    context: >-
      Dates have no time of day.
    plan:
      - id: "1"
        text: The first refusal
        steps:
          - id: "1.1"
            text: Read the bank's answer on PAY-72315
            tool: get_payment_decline_reason
            candidates: [get_payment_status, list_failed_checkout_attempts, transfer_loyalty_points,
              list_expiring_loyalty_points, transfer_ticket_to_queue, move_stock_between_bins, enrol_loyalty_member]
            args: {payment_id: PAY-72315}
            output: {payment_id: PAY-72315, order_id: A-83301, customer_id: C-57120, payment_method_id: PMT-4409,
              reason: card reported lost, retry_allowed: false}
          - id: "1.2"
            text: See which cards and wallets this buyer has saved
            tool: list_saved_payment_methods
            candidates: [list_expiring_payment_cards, list_claimed_gift_cards]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {methods: [{payment_method_id: PMT-4409, type: Visa}, {payment_method_id: PMT-8155,
              type: Mastercard}]}
          - id: "1.3"
            text: Ask the bank, without charging a penny, whether the other one is usable
            tool: verify_payment_card
            candidates: [authorise_payment, look_up_card_issuer]
            needs: ["1.2"]
            args: {payment_method_id: "${1.2:methods.1.payment_method_id}"}
            output: {payment_method_id: PMT-8155, usable: true}
          - id: "1.4"
            text: Arrange for this order to be paid in the way that our practice says
            tool: switch_order_payment_method # decided by 1.1
            candidates: [schedule_payment_retry, retry_failed_payment, change_subscription_payment_method]
            needs: ["1.1", "1.3"]
            args: {order_id: "${1.1:order_id}", payment_method_id: "${1.3:payment_method_id}"}
            output: {order_id: A-83301, customer_id: C-57120, status: paid}
          - id: "1.5"
            text: Where our practice calls for it, strike the refused card from the account
            tool: remove_saved_payment_method # decided by 1.1
            candidates: [add_block_list_entry, remove_checkout_payment_source, list_customer_profile_changes,
              get_order_amendment_history, get_customer_profile, get_review_moderation_history, change_customer_name]
            needs: ["1.1", "1.4"]
            args: {customer_id: "${1.4:customer_id}", payment_method_id: "${1.1:payment_method_id}"}
            output: {customer_id: C-57120, removed: PMT-4409, default: none}
          - id: "1.6"
            text: If they are left with no first choice of card, make it the other one, through set_default_payment_method
            tool: set_default_payment_method
            candidates: [select_checkout_payment_method, save_payment_card, get_customer_profile,
              get_seller_legal_details, list_customer_profile_changes, get_seller_account_status, change_customer_name,
              change_customer_phone, verify_customer_bank_account, detect_account_takeover, get_product_description,
              verify_seller_bank_account, get_brand_profile, create_customer_account, get_bank_transfer_instructions,
              get_order_status, change_order_contact_details]
            needs: ["1.3", "1.5"]
            args: {customer_id: "${1.5:customer_id}", payment_method_id: "${1.3:payment_method_id}"}
            output: {default: PMT-8155}
      - id: "2"
        text: The second refusal
        steps:
          - id: "2.1"
            text: Run get_payment_decline_reason on PAY-72322
            tool: get_payment_decline_reason
            candidates: [get_cardholder_authentication_result, get_refund_status, add_order_gift_wrap, add_order_line,
              amend_order_gift_message, add_cart_gift_wrap, remove_order_gift_wrap]
            args: {payment_id: PAY-72322}
            output: {payment_id: PAY-72322, order_id: A-83318, customer_id: C-62877, reason: insufficient funds,
              retry_allowed: true}
          - id: "2.2"
            text: Look over this buyer's record of paying us, across all purchases
            tool: list_customer_payments
            candidates: [list_order_payments, list_customer_orders, list_seller_feedback, submit_seller_feedback,
              reply_to_seller_feedback, get_seller_feedback_score, strike_seller_feedback,
              request_seller_feedback_removal, get_buyer_seller_thread]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            check: {from_date: false, to_date: false}
            output: {captured: 14, failed: 1, latest_failed: PAY-72322}
          - id: "2.3"
            text: Apply our practice to getting this one paid as well
            tool: schedule_payment_retry # decided by 2.1
            candidates: [switch_order_payment_method, retry_failed_payment, defer_next_instalment,
              remove_cart_discount_code, check_discount_code_eligibility, remove_cart_line, apply_cart_discount_code,
              generate_discount_code_batch]
            needs: ["2.1"]
            args: {payment_id: "${2.1:payment_id}", retry_at: "2026-06-25"}
            check: {retry_at: true}
            output: {order_id: A-83318, status: booked}
          - id: "2.4"
            text: If it is still unpaid, keep all of its goods from being picked
            tool: place_order_hold # decided by 2.3
            candidates: [hold_order_line, cancel_entire_order]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", reason: Awaiting payment on 25 June}
            output: {hold_id: H-3470, order_id: A-83318}
          - id: "2.5"
            text: If the order is frozen, send word to this buyer's mobile, quoting the order number
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_customer_email]
            needs: ["2.1", "2.4"]
            args: {customer_id: "${2.1:customer_id}",
              message: "Order ${2.4:order_id} is on hold. We shall try your card again on 25 June."}
            check: {message: {contains: ["${2.4:order_id}"]}}
            output: {status: sent}

  - id: bad-debt-that-was-not
    category: payments and refunds
    query: >-
      Credit control is clearing the books for year end, 31 March 2027, and wants the balance on order A-83555,
      glassware for the Saffron Room restaurant (C-71204), given up as a bad debt. Three reminders have gone unanswered.
      Before anything is given up we always look for money of theirs lying unmatched, and use it. If the debt turns out
      to be settled, close their case and ring nobody: a chasing call, CBK-1410, is in the diary.
    outcomes: ["1.2", "1.3", "2.2", "3.2", "3.3"]
    plan:
      - id: "1"
        text: Review the debt
        steps:
          - id: "1.1"
            text: Confirm how much the ledger says they owe on it
            tool: get_outstanding_payment_balance
            candidates: [get_blanket_order_balance, get_seller_balance, simulate_campaign_cost, backtest_fraud_rule,
              quote_trade_in_value, clone_past_campaign, quote_instalment_early_settlement]
            args: {order_id: A-83555}
            output: {order_id: A-83555, customer_id: C-71204, outstanding: 1764.0}
          - id: "1.2"
            text: Check that the three reminders actually arrived
            tool: list_messages_sent_to_customer
            candidates: [get_gift_card_email_status, list_customer_tickets]
            args: {customer_id: C-71204}
            check: {start_date: false, channel: false}
            output: {messages: [{subject: Payment reminder, count: 3, delivered: false, reason: mailbox closed}]}
          - id: "1.3"
            text: Look up the wording that they were told to quote when paying by bank
            tool: get_bank_transfer_instructions
            candidates: [create_payment_link, verify_customer_bank_account, close_gift_registry, empty_cart,
              deactivate_customer_account, freeze_gift_card, create_gift_registry]
            args: {order_id: A-83555}
            output: {account: "40-11-62 30981144", reference: A83555-SAFF}
          - id: "1.4"
            text: Search with list_unallocated_bank_transfers for that very sum
            tool: list_unallocated_bank_transfers
            candidates: [find_payment_from_statement, list_payment_settlement_mismatches]
            needs: ["1.1"]
            args: {amount: "${1.1:outstanding}"}
            check: {from_date: false, amount: {one_of: [null]}}
            output: {transfers: [{transfer_id: BT-9320, payer: SR Hospitality Ltd, reference: A83555-SAF,
              amount: 1764.0}]}
          - id: "1.5"
            text: See from their account whether that payer is really the restaurant
            tool: get_customer_profile
            candidates: [get_seller_legal_details, list_customer_profile_changes]
            args: {customer_id: C-71204}
            output: {name: SR Hospitality Ltd trading as the Saffron Room}
      - id: "2"
        text: Settle the books
        steps:
          - id: "2.1"
            text: Count any money of theirs that you found towards the glassware
            tool: allocate_bank_transfer
            candidates: [collect_direct_debit_payment, refund_to_bank_account]
            needs: ["1.1", "1.4"]
            after: ["1.5"]
            args: {transfer_id: "${1.4:transfers.0.transfer_id}", order_id: "${1.1:order_id}",
              amount: "${1.4:transfers.0.amount}"}
            check: {amount: {one_of: [null]}}
            output: {order_id: A-83555, customer_id: C-71204, still_owed: 0}
          - id: "2.2"
            text: Give the balance up as uncollectable, but only if anything is still owed after that
            tool: null # decided by 2.1
            candidates: [write_off_payment_balance, issue_tax_credit_note, create_payment_link]
            needs: ["2.1"]
      - id: "3"
        text: The chasing
        steps:
          - id: "3.1"
            text: Find the case under which they have been chased
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_internal_order_notes, submit_seller_application,
              save_seller_application_draft, approve_seller_application, get_seller_application_status,
              request_seller_feedback_removal]
            args: {customer_id: C-71204}
            check: {status: false}
            output: {tickets: [{ticket_id: T-73018, subject: Overdue account, status: open}]}
          - id: "3.2"
            text: If there is nothing to chase, take the call out of the diary
            tool: cancel_customer_callback # decided by 2.1
            candidates: [log_callback_outcome, book_customer_callback]
            needs: ["2.1"]
            args: {callback_id: CBK-1410, reason: "${2.1:order_id} is paid"}
            check: {reason: false}
            output: {status: cancelled}
          - id: "3.3"
            text: On the same condition, close the case as solved, naming the transfer
            tool: resolve_support_ticket # decided by 2.1
            candidates: [snooze_support_ticket, close_fraud_case]
            needs: ["1.4", "3.1"]
            after: ["2.1"]
            args: {ticket_id: "${3.1:tickets.0.ticket_id}", resolution: "Paid by ${1.4:transfers.0.transfer_id}"}
            check: {resolution: {contains: ["${1.4:transfers.0.transfer_id}"]}}
            output: {status: solved}

  - id: deposit-that-does-not-add-up
    category: payments and refunds
    query: >-
      Treasury says that the deposit from our processor Cardwell for 30 April 2026 is not what the ledger expected. Find
      out why and clear each difference: a repayment that never got out should go again, and a dispute that has been
      ruled on should be entered in our books. Anything else needs a case for the buyer concerned, marked urgent and
      sent to queue Q-PAYOPS.
    context: >-
      The processor is written "Cardwell", dates like 2026-04-30 and months like 2026-04. Dispute outcomes are "won",
      "lost" and "split". Priorities are "low", "normal" and "urgent".
    plan:
      - id: "1"
        text: Find the differences
        steps:
          - id: "1.1"
            text: Fetch that day's takings, deductions and deposit
            tool: get_payment_settlement_batch
            candidates: [list_seller_ledger_entries, get_payment_processing_fees]
            args: {processor: Cardwell, date: "2026-04-30"}
            output: {batch_id: SB-0430, gross: 61204.0, deductions: 2890.15, net: 58313.85}
          - id: "1.2"
            text: Tick it off line by line against our own records
            tool: reconcile_payment_settlement
            candidates: [list_payment_settlement_mismatches, find_duplicate_payments]
            needs: ["1.1"]
            args: {batch_id: "${1.1:batch_id}"}
            output: {processor: Cardwell, matched: 1182, flagged: 3}
          - id: "1.3"
            text: Bring up all that stands flagged for Cardwell, whatever its date, using list_payment_settlement_mismatches
            tool: list_payment_settlement_mismatches
            candidates: [list_unallocated_bank_transfers, list_open_chargebacks]
            needs: ["1.2"]
            args: {processor: "${1.2:processor}"}
            check: {from_date: false, processor: {one_of: [null]}}
            output: {mismatches: [{refund_id: RF-31760, amount: 74.0}, {chargeback_id: CB-5044, amount: 260.0},
              {payment_id: PAY-68840, order_id: A-81590, amount: 58.0}]}
      - id: "2"
        text: The repayment
        steps:
          - id: "2.1"
            text: See whether it is queued, gone or failed
            tool: get_refund_status
            candidates: [get_payment_status, list_order_refunds, add_product_image, list_product_images,
              remove_product_image, set_main_product_image, attach_product_video, search_products_by_image,
              add_product_variant, attach_review_media, link_successor_product, post_official_product_answer,
              attach_customer_return_photos, add_carrier_claim_evidence]
            needs: ["1.3"]
            args: {refund_id: "${1.3:mismatches.0.refund_id}"}
            output: {refund_id: RF-31760, status: failed, cause: processor timed out, destination_open: true}
          - id: "2.2"
            text: Get its bank reference if it did go out, or push it through once more if it did not
            tool: resubmit_failed_refund # decided by 2.1
            candidates: [get_refund_trace_reference, refund_to_bank_account, retry_failed_payment,
              find_return_dropoff_points, find_parcel_lockers, find_pickup_stores, create_return_dropoff_code,
              post_public_review_reply]
            needs: ["2.1"]
            args: {refund_id: "${2.1:refund_id}"}
            output: {status: queued}
      - id: "3"
        text: The dispute
        steps:
          - id: "3.1"
            text: Learn what stage it has reached
            tool: get_chargeback_details
            candidates: [get_chargeback_ratio, get_carrier_claim_status]
            needs: ["1.3"]
            args: {chargeback_id: "${1.3:mismatches.1.chargeback_id}"}
            output: {chargeback_id: CB-5044, stage: final ruling for the cardholder, contested: true, amount: 260.0}
          - id: "3.2"
            text: Enter the result and the sum in our books
            tool: record_chargeback_outcome
            candidates: [accept_chargeback, write_off_payment_balance]
            needs: ["3.1"]
            args: {chargeback_id: "${3.1:chargeback_id}", outcome: lost, amount: "${3.1:amount}"}
            check: {outcome: true}
            output: {status: posted}
          - id: "3.3"
            text: See how April's disputes, on all networks together, stand against the permitted share of sales
            tool: get_chargeback_ratio
            candidates: [list_open_chargebacks, get_product_return_rate, get_product_review, withdraw_product_review,
              attach_review_media, get_product_rating_summary, submit_product_review]
            args: {month: "2026-04"}
            output: {percent: 0.38, threshold_percent: 0.9}
      - id: "4"
        text: The third item
        steps:
          - id: "4.1"
            text: See whether that order was billed more than once
            tool: find_duplicate_payments
            candidates: [find_duplicate_orders, list_order_refunds]
            needs: ["1.3"]
            args: {order_id: "${1.3:mismatches.2.order_id}"}
            output: {order_id: A-81590, duplicates: []}
          - id: "4.2"
            text: Check with get_payment_status what our side shows for it
            tool: get_payment_status
            candidates: [get_order_status, get_payment_decline_reason, reject_seller_application,
              approve_seller_application, review_tax_exemption_certificate, decline_price_match_claim,
              submit_seller_application, get_seller_application_status, save_seller_application_draft,
              submit_seller_feedback, record_seller_violation]
            needs: ["1.3"]
            args: {payment_id: "${1.3:mismatches.2.payment_id}"}
            output: {payment_id: PAY-68840, customer_id: C-60902, status: voided, amount: 58.0}
          - id: "4.3"
            text: Find whether Cardwell also charged us for handling it
            tool: get_payment_processing_fees
            candidates: [get_seller_order_fees, get_payment_settlement_batch]
            needs: ["1.3"]
            args: {payment_id: "${1.3:mismatches.2.payment_id}"}
            output: {total: 0.64}
          - id: "4.4"
            text: Start a case for that buyer, quoting the payment, since Cardwell took what we had cancelled
            tool: create_support_ticket
            candidates: [open_fraud_case, reopen_support_ticket, quote_item_repair, book_warranty_repair,
              get_product_warranty_terms, book_paid_repair, quote_carrier_rates]
            needs: ["4.1", "4.2"]
            args: {customer_id: "${4.2:customer_id}", subject: Voided payment was settled,
              description: "${4.2:payment_id} was voided but Cardwell collected it", order_id: "${4.1:order_id}"}
            check: {description: {contains: ["${4.2:payment_id}"]}, order_id: {one_of: [null]}}
            output: {ticket_id: T-70877}
          - id: "4.5"
            text: Mark it as pressing as it can be
            tool: set_ticket_priority
            candidates: [escalate_support_ticket, prioritise_shipment_picking]
            needs: ["4.4"]
            args: {ticket_id: "${4.4:ticket_id}", priority: urgent}
            output: {priority: urgent}
          - id: "4.6"
            text: Hand it across to the payment operations team
            tool: transfer_ticket_to_queue
            candidates: [assign_ticket_to_agent, queue_order_fraud_review]
            needs: ["4.4"]
            args: {ticket_id: "${4.4:ticket_id}", queue_id: Q-PAYOPS, reason: Settlement mismatch}
            check: {reason: false}
            output: {queue_id: Q-PAYOPS}

  - id: espresso-grinder-he-reviewed
    category: payments and refunds
    query: >-
      Rupert Vane (C-59033) told his bank that our coffee grinder never reached him, and the bank has sided with him
      against our first answer (CB-5318). Yet a colleague is sure that he has been praising it on our site, and has
      saved a copy of his reviews as document DOC-9388. If his own words show that he has it, put them before the card
      network for a last ruling; otherwise let him keep the money. If he has been lying, open an investigation and stop
      his instant refunds, with no end date.
    context: >-
      Fraud case types are "account_takeover", "false_dispute" and "return_abuse". Privileges are "instant_refunds",
      "free_returns" and "promotions". Evidence types need not be given.
    plan:
      - id: "1"
        text: Test the colleague's story
        steps:
          - id: "1.1"
            text: Refresh your memory of the dispute with get_chargeback_details
            tool: get_chargeback_details
            candidates: [list_open_chargebacks, get_fraud_case, back_order_line, list_sku_back_orders,
              record_back_order_consent, mark_store_pickup_ready, release_back_ordered_line, split_order,
              get_back_order_estimate, get_order_line_status, remove_cart_line, waive_item_return]
            args: {chargeback_id: CB-5318}
            output: {chargeback_id: CB-5318, customer_id: C-59033, order_id: A-81811, item: Molino grinder,
              amount: 615.0, stage: response rejected}
          - id: "1.2"
            text: Look through everything that he has written about our goods
            tool: list_reviews_by_customer
            candidates: [list_published_product_reviews, list_seller_feedback, get_seller_storefront,
              update_seller_storefront, get_brand_profile, get_product_safety_warnings, publish_seller_offer]
            args: {customer_id: C-59033}
            output: {reviews: [{review_id: RV-20417, item: Molino grinder, date: "2026-05-30"}, {review_id: RV-15002,
              item: doormat, date: "2026-01-11"}]}
          - id: "1.3"
            text: Read the one about the grinder in full
            tool: get_product_review
            candidates: [summarise_review_themes, screen_review_content, list_queue_tickets, transfer_ticket_to_queue,
              list_sku_back_orders, snooze_support_ticket, reopen_support_ticket]
            needs: ["1.2"]
            args: {review_id: "${1.2:reviews.0.review_id}"}
            output: {review_id: RV-20417, rating: 5, text: Came on Tuesday and I have used it every morning since}
          - id: "1.4"
            text: Establish which purchase he was writing about
            tool: check_review_purchase_match
            candidates: [add_verified_purchase_badge, check_review_eligibility]
            needs: ["1.2"]
            args: {review_id: "${1.2:reviews.0.review_id}"}
            output: {review_id: RV-20417, matched: true, order_id: A-81811}
          - id: "1.5"
            text: See whether he makes a habit of saying that parcels never came
            tool: assess_non_delivery_abuse
            candidates: [assess_return_abuse, score_customer_fraud_risk]
            args: {customer_id: C-59033}
            check: {months: false}
            output: {customer_id: C-59033, claims: 3, pattern: likely false}
      - id: "2"
        text: The dispute
        steps:
          - id: "2.1"
            text: File a copy of what he wrote with our papers for the dispute
            tool: attach_chargeback_evidence
            candidates: [attach_review_media, attach_file_to_ticket]
            needs: ["1.1"]
            after: ["1.3"]
            args: {chargeback_id: "${1.1:chargeback_id}", document_id: DOC-9388}
            check: {evidence_type: false}
            output: {chargeback_id: CB-5318, documents: 3}
          - id: "2.2"
            text: Let it go or press on, according to what his words show
            tool: escalate_chargeback_to_arbitration # decided by 1.3
            candidates: [accept_chargeback, submit_chargeback_response, record_chargeback_outcome]
            needs: ["1.4", "2.1"]
            args: {chargeback_id: "${2.1:chargeback_id}",
              grounds: "In ${1.4:review_id} the cardholder says that the goods came"}
            check: {grounds: false}
            output: {chargeback_id: CB-5318, status: filed}
      - id: "3"
        text: The man himself
        steps:
          - id: "3.1"
            text: If he lied, start an inquiry into him over this order
            tool: open_fraud_case # decided by 1.3
            candidates: [create_support_ticket, queue_order_fraud_review, cancel_checkout_session,
              extend_checkout_session, select_checkout_delivery_address, close_gift_registry,
              select_checkout_delivery_option, get_checkout_progress]
            needs: ["1.4"]
            after: ["1.3"]
            args: {customer_id: C-59033, case_type: false_dispute, summary: Disputed goods that he reviewed,
              order_id: "${1.4:order_id}"}
            output: {case_id: FC-1290}
          - id: "3.2"
            text: Through add_fraud_case_evidence, note the number of his write-up on any inquiry
            tool: add_fraud_case_evidence
            candidates: [attach_chargeback_evidence, add_internal_ticket_note, simulate_price_margin,
              get_realised_item_margin, preview_order_amendment, calculate_price_drop_difference, estimate_seller_fees,
              calculate_price_per_measure, calculate_volume_price, get_item_price_floor, set_item_price_floor,
              recalculate_order_tax]
            needs: ["1.3", "3.1"]
            args: {case_id: "${3.1:case_id}", description: "Review ${1.3:review_id} admits receipt"}
            check: {description: {contains: ["${1.3:review_id}"]}}
            output: {case_id: FC-1290, items: 1}
          - id: "3.3"
            text: If he lied, take away his right to be repaid on the spot, but let him go on shopping
            tool: restrict_abusive_customer # decided by 1.3
            candidates: [ban_fraudulent_customer, add_block_list_entry]
            needs: ["3.1"]
            args: {customer_id: C-59033, privilege: instant_refunds, reason: "See ${3.1:case_id}"}
            output: {status: restricted}

  - id: leaflet-price-on-a-pressure-washer
    category: payments and refunds
    query: >-
      At the Swindon counter, Harjit Gill (C-64755) is holding a Toolbarn (CMP-22) leaflet that shows our pressure
      washer, barcode 5056120988143, at 164 GBP; the page is https://toolbarn.example.com/pw140. Log what the leaflet
      says. If the offer counts under our scheme and still leaves us a profit, open his claim and grant it, then start a
      purchase of one for him without touching the basket he has at home, to be collected here (ST-SWN). He will pay on
      his own phone.
    context: >-
      Currency is GBP. Prices are for the home market, which need not be named.
    plan:
      - id: "1"
        text: Check the offer
        steps:
          - id: "1.1"
            text: Identify the washer from the number on its box
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, search_products_by_keyword, resolve_support_ticket,
              reopen_support_ticket, merge_support_tickets, create_support_ticket, send_support_satisfaction_survey]
            args: {barcode: "5056120988143"}
            output: {product_id: P-8120, sku: PW-140}
          - id: "1.2"
            text: See what we are charging for it today, offers included
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_manufacturer_recommended_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            check: {market: false}
            output: {sku: PW-140, price: 189.0}
          - id: "1.3"
            text: Put the leaflet's figure on record for the pricing team
            tool: record_observed_competitor_price
            candidates: [track_competitor_price, report_suspected_price_error]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_id: CMP-22, amount: 164, currency: GBP}
            output: {observation_id: OB-5512}
          - id: "1.4"
            text: Find out whether Toolbarn's offer counts under our scheme
            tool: check_price_match_eligibility
            candidates: [get_price_match_status, get_price_protection_policy]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_id: CMP-22, amount: 164}
            output: {sku: PW-140, eligible: true}
          - id: "1.5"
            text: Use simulate_price_margin to see what we would make at that figure
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, get_item_cost_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", amount: 164}
            check: {market: false}
            output: {sku: PW-140, amount: 164.0, margin_percent: 9.5}
      - id: "2"
        text: His claim
        steps:
          - id: "2.1"
            text: Put his request on the system, provided that both tests were passed
            tool: submit_price_match_claim # decided by 1.4 and 1.5
            candidates: [submit_price_protection_claim, request_price_floor_exception, get_product_hazmat_class,
              check_carrier_goods_restrictions, create_dangerous_goods_declaration, assess_return_abuse,
              get_product_specifications]
            needs: ["1.4", "1.5"]
            args: {customer_id: C-64755, sku: "${1.4:sku}", competitor_url: "https://toolbarn.example.com/pw140",
              amount: "${1.5:amount}"}
            output: {claim_id: PM-2460, status: pending}
          - id: "2.2"
            text: If a request went in, say yes to it
            tool: approve_price_match_claim
            candidates: [approve_price_floor_exception, set_contract_price]
            needs: ["2.1"]
            args: {claim_id: "${2.1:claim_id}", note: Leaflet seen at Swindon}
            check: {note: false}
            output: {claim_id: PM-2460, customer_id: C-64755, sku: PW-140, status: approved}
      - id: "3"
        text: At the counter
        steps:
          - id: "3.1"
            text: See whether Swindon has one to hand over
            tool: get_store_shelf_stock
            candidates: [get_sellable_stock, find_pickup_stores]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", store_id: ST-SWN}
            output: {sku: PW-140, available: 3}
          - id: "3.2"
            text: If he has got his price, begin a purchase of that one item, leaving his basket alone
            tool: start_buy_now_checkout
            candidates: [start_checkout_session, place_one_click_order]
            needs: ["2.2", "3.1"]
            args: {customer_id: "${2.2:customer_id}", sku: "${3.1:sku}", quantity: 1}
            check: {quantity: {one_of: [null]}}
            output: {checkout_id: CK-90312}
          - id: "3.3"
            text: Mark any such purchase as one that he will pick up here
            tool: select_checkout_collection_point
            candidates: [select_checkout_delivery_option, mark_store_pickup_ready, retry_failed_seller_payout,
              retry_failed_payment, get_seller_payout_status, resubmit_failed_refund, verify_seller_bank_account]
            needs: ["3.2"]
            args: {checkout_id: "${3.2:checkout_id}", location_id: ST-SWN}
            output: {checkout_id: CK-90312, collection: ST-SWN}
          - id: "3.4"
            text: Check with calculate_checkout_total what he would be asked to pay
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, get_checkout_progress, issue_return_store_credit,
              restore_spent_store_credit, issue_tax_credit_note, get_store_credit_history, get_store_credit_balance,
              debit_store_credit, accept_return_in_store]
            needs: ["3.3"]
            args: {checkout_id: "${3.3:checkout_id}"}
            output: {total: 164.0}
