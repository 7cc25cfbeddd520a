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
            candidates: [close_partly_shipped_order, request_marketplace_order_cancellation]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", reason: Customer has died}
            output: {order_id: A-82555, status: cancelled, payment_id: PAY-71040, refunded: false}
          - id: "1.3"
            text: See how much of what he paid is there to give back
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, preview_order_cancellation]
            needs: ["1.2"]
            args: {payment_id: "${1.2:payment_id}"}
            output: {payment_id: PAY-71040, refundable: 899.0, payment_method_id: PMT-2260}
          - id: "1.4"
            text: Sound out his bank on whether the card is still alive
            tool: verify_payment_card
            candidates: [refresh_card_from_network, look_up_card_issuer]
            needs: ["1.3"]
            args: {payment_method_id: "${1.3:payment_method_id}"}
            output: {payment_method_id: PMT-2260, payment_id: PAY-71040, usable: false, reason: account closed}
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
            needs: ["1.3", "1.4", "1.5"]
            args: {payment_id: "${1.4:payment_id}", bank_account_id: "${1.5:bank_account_id}",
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
            candidates: [pause_product_subscription, skip_next_subscription_order]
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
            candidates: [freeze_gift_card, erase_customer_personal_data]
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
            needs: ["3.2"]
            args: {customer_id: "${3.2:customer_id}"}
            output: {customer_id: C-41960, chargebacks: []}
          - id: "3.4"
            text: Last of all, shut the account in the way that the executor asked
            tool: deactivate_customer_account
            candidates: [erase_customer_personal_data, lock_compromised_account]
            needs: ["2.2", "2.3", "3.1", "3.3"]
            args: {customer_id: "${3.1:customer_id}",
              reason: "Holder died; ${2.2:subscription_id} and ${2.3:mandate_id} ended; nothing open for ${3.3:customer_id}"}
            check: {reason: false}
            output: {status: deactivated}

  - id: slipped-decimal-on-a-refund
    category: payments and refunds
    query: >-
      Help! Ten minutes ago I refunded return R-52210, a toaster from a big kitchen order (A-82610), and I think I typed
      the amount wrong. If it is wrong and can still be caught, catch it and pay what is really due, then finish the
      return off. The toaster is on the shelf at WH-LEEDS.
    plan:
      - id: "1"
        text: Find the slip
        steps:
          - id: "1.1"
            text: Bring up the return with get_return_status, to see what I did on it
            tool: get_return_status
            candidates: [track_return_parcel, list_customer_returns]
            args: {return_id: R-52210}
            output: {stage: inspected, refunds: [{refund_id: RF-33502, amount: 450.0, payment_id: PAY-71133}]}
          - id: "1.2"
            text: Have the system reckon what the toaster ought to have earned her
            tool: calculate_return_refund_due
            candidates: [calculate_refund_tax, get_refundable_payment_balance]
            args: {return_id: R-52210}
            output: {return_id: R-52210, due: 45.0}
          - id: "1.3"
            text: Learn whether the money has left yet
            tool: get_refund_status
            candidates: [get_payment_status, get_refund_trace_reference]
            needs: ["1.1"]
            args: {refund_id: "${1.1:refunds.0.refund_id}"}
            output: {refund_id: RF-33502, status: queued}
      - id: "2"
        text: Mend it
        steps:
          - id: "2.1"
            text: Pull it back, if it is both wrong and still within reach
            tool: cancel_queued_refund # decided by 1.2 and 1.3
            candidates: [void_payment_authorisation, charge_saved_payment_method]
            needs: ["1.2", "1.3"]
            args: {refund_id: "${1.3:refund_id}", reason: "Keyed 450 instead of ${1.2:due}"}
            output: {refund_id: RF-33502, payment_id: PAY-71133, status: cancelled}
          - id: "2.2"
            text: Confirm with get_refundable_payment_balance that her payment is whole again
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, preview_refund_tender_split]
            needs: ["2.1"]
            args: {payment_id: "${2.1:payment_id}"}
            output: {payment_id: PAY-71133, captured: 1312.0, refundable: 1312.0}
          - id: "2.3"
            text: Pay the toaster's true worth to the card she used
            tool: refund_partial_payment
            candidates: [refund_full_payment, resubmit_failed_refund]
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
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}"}
            output: {return_id: R-52210, grade: opened, notes: "Works, crumbs in the tray"}
          - id: "3.2"
            text: "Send it where that condition calls for: among new stock only if untouched, otherwise for sale second-hand"
            tool: route_return_to_outlet # decided by 3.1
            candidates: [restock_returned_item, scrap_returned_item]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}"}
            output: {return_id: R-52210, destination: outlet}
          - id: "3.3"
            text: Sign the whole thing off as done, noting the good refund's number
            tool: close_completed_return
            candidates: [cancel_return_authorisation, resolve_support_ticket]
            needs: ["2.3", "3.2"]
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
            candidates: [track_return_parcel, get_refund_status]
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
            candidates: [list_customer_payments, list_invoice_credit_notes]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {refunds: [{refund_id: RF-32988, amount: 150.0, reason: allowance for a noisy belt}]}
          - id: "1.4"
            text: See which cards or credit the sum that is left would land on
            tool: preview_refund_tender_split
            candidates: [get_promotion_line_allocation, list_saved_payment_methods]
            needs: ["1.1", "1.2"]
            args: {order_id: "${1.1:order_id}", amount: "${1.2:refundable}"}
            output: {split: [{method: Visa ending 7719, amount: 1250.0}]}
      - id: "2"
        text: Give your answer
        steps:
          - id: "2.1"
            text: Enter your yes or no to the agent's request
            tool: record_refund_approval_decision
            candidates: [reject_return_request, cancel_queued_refund]
            needs: ["1.2", "1.3"]
            args: {approval_id: APR-618, approved: false,
              note: "Only ${1.2:refundable} is left after ${1.3:refunds.0.refund_id}"}
            output: {approval_id: APR-618, payment_id: PAY-70902, approved: false}
          - id: "2.2"
            text: "Follow through: pay it out if you said yes, or send the right sum upstairs if you said no"
            tool: request_refund_approval # decided by 2.1
            candidates: [refund_full_payment, refund_partial_payment, escalate_support_ticket]
            needs: ["1.2", "2.1"]
            args: {payment_id: "${2.1:payment_id}", amount: "${1.2:refundable}", reason: Treadmill returned}
            output: {approval_id: APR-624, status: awaiting sign-off}
          - id: "2.3"
            text: Explain it to the agent on the case, out of the buyer's sight, citing the earlier refund's number
            tool: add_internal_ticket_note
            candidates: [send_ticket_reply, add_internal_order_note]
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
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:tickets.0.ticket_id}", agent_id: AG-412}
            output: {ticket_id: T-71702, owner: AG-412}
          - id: "1.3"
            text: See whether the same person has written in more than once
            tool: list_customer_tickets
            candidates: [list_messages_sent_to_customer, find_duplicate_orders]
            needs: ["1.1"]
            args: {customer_id: "${1.1:tickets.0.customer_id}"}
            check: {status: false}
            output: {tickets: [{ticket_id: T-71702, subject: Pram refund missing}, {ticket_id: T-71811,
              subject: Still no pram refund}]}
          - id: "1.4"
            text: Join the later one to mine with merge_support_tickets
            tool: merge_support_tickets
            candidates: [merge_customer_accounts, resolve_support_ticket]
            needs: ["1.2", "1.3"]
            args: {ticket_id: "${1.2:ticket_id}", duplicate_ticket_id: "${1.3:tickets.1.ticket_id}"}
            output: {ticket_id: T-71702}
      - id: "2"
        text: Chase the money
        steps:
          - id: "2.1"
            text: Find what we have paid back on that purchase
            tool: list_order_refunds
            candidates: [list_order_payments, calculate_return_refund_due]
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
            candidates: [resubmit_failed_refund, refund_to_bank_account, cancel_queued_refund]
            needs: ["2.2"]
            args: {refund_id: "${2.2:refund_id}"}
            output: {reference: "74512086287000419"}
          - id: "2.4"
            text: Jot the number that came of it on the case, for staff only
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, attach_file_to_ticket]
            needs: ["1.4", "2.3"]
            args: {ticket_id: "${1.4:ticket_id}", note: "Acquirer reference ${2.3:reference}"}
            check: {note: {contains: ["${2.3:reference}"]}}
            output: {note_id: N-2264}
      - id: "3"
        text: Arrange the call
        steps:
          - id: "3.1"
            text: Look up which tongue this person prefers
            tool: get_customer_profile
            candidates: [set_customer_language, get_marketing_consent]
            needs: ["1.1"]
            args: {customer_id: "${1.1:tickets.0.customer_id}"}
            output: {customer_id: C-60741, name: Ruxandra Popa, language: ro}
          - id: "3.2"
            text: Find when on 6 November the phone diary has room in that language
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, check_ticket_response_deadline]
            needs: ["3.1"]
            args: {date: "2026-11-06", language: "${3.1:language}"}
            output: {slots: [{slot_id: CS-1106-10, time: "10:20"}, {slot_id: CS-1106-15, time: "15:00"}]}
          - id: "3.3"
            text: Take the earliest, tied to the case
            tool: book_customer_callback
            candidates: [book_shipment_delivery_slot, log_callback_outcome]
            needs: ["1.4", "3.1", "3.2"]
            args: {customer_id: "${3.1:customer_id}", slot_id: "${3.2:slots.0.slot_id}", ticket_id: "${1.4:ticket_id}"}
            output: {callback_id: CBK-1021}
          - id: "3.4"
            text: See how the case stands against the times that we promise
            tool: check_ticket_response_deadline
            candidates: [check_delivery_promise_met, get_return_window_deadline]
            needs: ["1.4"]
            args: {ticket_id: "${1.4:ticket_id}"}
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
            candidates: [list_saved_payment_methods, list_expiring_store_credit]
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
            candidates: [authorise_payment, start_cardholder_authentication]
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
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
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
            args: {subscription_id: "${3.3:subscriptions.0.subscription_id}",
              payment_method_id: "${3.2:methods.1.payment_method_id}"}
            output: {subscription_id: SUB-5120, payment_method_id: PMT-6048}
          - id: "3.5"
            text: See when his next box goes and what it will come to
            tool: preview_next_subscription_order
            candidates: [list_past_subscription_orders, estimate_sku_delivery_date]
            needs: ["3.4"]
            args: {subscription_id: "${3.4:subscription_id}"}
            output: {date: "2026-09-02", cost: 31.0}
          - id: "3.6"
            text: Let him know how things stand, by send_customer_push_notification
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_customer_email]
            needs: ["3.1", "3.5"]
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
            candidates: [list_failed_checkout_attempts, explain_fraud_score]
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
            candidates: [edit_customer_address, enter_one_off_checkout_address]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", address_lines: [22 Alder Grove, Stockport], postcode: SK4 3PL,
              country: GB}
            output: {address_id: AD-7745}
          - id: "2.2"
            text: Make it where bills go, using set_default_customer_address
            tool: set_default_customer_address
            candidates: [select_checkout_billing_address, change_order_delivery_address]
            needs: ["2.1"]
            args: {customer_id: C-64008, address_id: "${2.1:address_id}", usage: billing}
            output: {billing_default: AD-7745}
          - id: "2.3"
            text: Tie the refused card to the new house too
            tool: change_card_billing_address
            candidates: [correct_invoice_billing_details, refresh_card_from_network]
            needs: ["1.1", "2.1"]
            args: {payment_method_id: "${1.1:payment_method_id}", address_id: "${2.1:address_id}"}
            output: {payment_method_id: PMT-6630, failed_payment_id: PAY-71870}
      - id: "3"
        text: Get paid
        steps:
          - id: "3.1"
            text: Go back to the card, on 1 October or this minute as the cause dictates
            tool: retry_failed_payment # decided by 1.1
            candidates: [schedule_payment_retry, charge_saved_payment_method]
            needs: ["2.3"]
            args: {payment_id: "${2.3:failed_payment_id}"}
            output: {payment_id: PAY-71870, order_id: A-82877, status: captured, amount: 540.0}
          - id: "3.2"
            text: Make sure that all these tries have not billed him twice
            tool: find_duplicate_payments
            candidates: [find_duplicate_orders, list_payment_settlement_mismatches]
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

  - id: stage-piano-launch-slips
    category: payments and refunds
    query: >-
      The Lumen stage piano (PNO-LS88) will now launch on 20 November 2026. Kofi Asante has it on pre-order as line L1
      of A-83010, with its stand as L2, and the money for both is held under PAY-72004. Move everyone's date, and make
      sure that our hold on his card lasts until then. He has agreed to wait, but wants the stand now, and we bill only
      for what leaves. The stand is already boxed and labelled as shipment SH-47702.
    context: >-
      Dates have no time of day. Notifications go by the customer's usual channel, which need not be named.
    plan:
      - id: "1"
        text: The piano
        steps:
          - id: "1.1"
            text: Shift the promised day for everybody who is waiting for this model
            tool: reschedule_product_pre_orders
            candidates: [schedule_product_publication, release_product_pre_orders]
            args: {sku: PNO-LS88, new_date: "2026-11-20"}
            check: {new_date: true}
            output: {sku: PNO-LS88, orders_moved: 64, new_date: "2026-11-20"}
          - id: "1.2"
            text: See whether he is high enough in the queue to get one from the launch allocation
            tool: get_pre_order_queue_position
            candidates: [get_back_order_estimate, list_sku_back_orders]
            args: {order_id: A-83010, line_id: L1}
            check: {line_id: {one_of: [null]}}
            output: {order_id: A-83010, position: 12, covered: true}
      - id: "2"
        text: The hold on his card
        steps:
          - id: "2.1"
            text: Find how much is held and when that runs out
            tool: get_payment_status
            candidates: [list_order_holds, get_outstanding_payment_balance]
            args: {payment_id: PAY-72004}
            output: {payment_id: PAY-72004, status: authorised, amount: 1389.0, expires: "2026-10-27",
              payment_method_id: PMT-7012}
          - id: "2.2"
            text: Check with verify_payment_card that the card behind it is still good
            tool: verify_payment_card
            candidates: [refresh_card_from_network, get_cardholder_authentication_result]
            needs: ["2.1"]
            args: {payment_method_id: "${2.1:payment_method_id}"}
            output: {usable: true, payment_id: PAY-72004}
          - id: "2.3"
            text: If it would lapse before the launch, swap it for a new one of the same size
            tool: renew_payment_authorisation # decided by 2.1
            candidates: [increase_payment_authorisation, authorise_payment, extend_stock_reservation]
            needs: ["2.2"]
            args: {payment_id: "${2.2:payment_id}"}
            output: {payment_id: PAY-72391, amount: 1389.0, expires: "2026-11-24", shipment_id: SH-47702}
      - id: "3"
        text: The stand
        steps:
          - id: "3.1"
            text: Check from the bench scans that the box holds only the stand
            tool: get_shipment_packing_evidence
            candidates: [print_packing_slip, list_shipment_scan_history]
            args: {shipment_id: SH-47702}
            output: {shipment_id: SH-47702, scans: [STD-LS88], weight_kg: 7.2}
          - id: "3.2"
            text: Take just that box's worth out of the money now held
            tool: capture_shipment_payment
            candidates: [capture_full_payment, reduce_payment_authorisation]
            needs: ["2.3", "3.1"]
            args: {payment_id: "${2.3:payment_id}", shipment_id: "${3.1:shipment_id}"}
            output: {payment_id: PAY-72391, shipment_id: SH-47702, captured: 90.0}
          - id: "3.3"
            text: Book it out as gone with the carrier
            tool: confirm_shipment_dispatched
            candidates: [confirm_shipment_packed, close_carrier_manifest]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}"}
            output: {shipment_id: SH-47702, order_id: A-83010, status: dispatched}
          - id: "3.4"
            text: Let send_dispatch_notification give him the tracking link
            tool: send_dispatch_notification
            candidates: [send_delivery_delay_notice, resend_order_confirmation]
            needs: ["3.3"]
            args: {shipment_id: "${3.3:shipment_id}"}
            output: {status: sent}
      - id: "4"
        text: Leave it tidy
        steps:
          - id: "4.1"
            text: With the stand gone, check that the piano's own line is still open and has not been marked as sent
            tool: get_order_line_status
            candidates: [get_order_status, get_back_order_estimate]
            needs: ["3.3"]
            args: {order_id: "${3.3:order_id}", line_id: L1}
            output: {open: 1, dispatched: 0}
          - id: "4.2"
            text: Write on the order, for staff, the number of the payment to draw on at launch
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, set_order_po_reference]
            needs: ["1.1", "1.2", "3.2"]
            args: {order_id: "${1.2:order_id}", note: "Draw on ${3.2:payment_id} on ${1.1:new_date}"}
            check: {note: {contains: ["${3.2:payment_id}"]}}
            output: {note_id: N-2301}

  - id: greenhouse-needs-its-base
    category: payments and refunds
    query: >-
      Bronwen Tudor has found out that her greenhouse (product P-7730, order A-83122) cannot stand on bare soil. She
      wants the matching steel base added, if one can be had from Rugby (WH-RUGBY), and does not want a second entry on
      her statement: adjust what we are holding under PAY-72110. Send her a fresh confirmation afterwards.
    context: >-
      An amendment is a list of objects with the keys sku and quantity.
    plan:
      - id: "1"
        text: Find the base
        steps:
          - id: "1.1"
            text: See which extras are known to go with this greenhouse
            tool: list_compatible_accessories
            candidates: [list_product_spare_parts, recommend_products_bought_together]
            args: {product_id: P-7730}
            output: {accessories: [{sku: GH-VENT-A, name: automatic vent}, {sku: GH-BASE-86, name: steel base}]}
          - id: "1.2"
            text: Count the bases physically sitting at Rugby
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_store_shelf_stock]
            needs: ["1.1"]
            args: {sku: "${1.1:accessories.1.sku}", warehouse_id: WH-RUGBY}
            output: {sku: GH-BASE-86, on_hand: 5}
          - id: "1.3"
            text: Use list_stock_reservations to see how many of those are spoken for
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, list_stock_movements]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", warehouse_id: WH-RUGBY}
            check: {warehouse_id: {one_of: [null]}}
            output: {sku: GH-BASE-86, reservations: [{order_id: A-83090, quantity: 2}]}
      - id: "2"
        text: Cost it
        steps:
          - id: "2.1"
            text: Ask whether her purchase can still be changed
            tool: check_order_amendable
            candidates: [check_order_cancellable, get_order_status]
            args: {order_id: A-83122}
            output: {order_id: A-83122, amendable: true}
          - id: "2.2"
            text: Try the base on the order, without committing, to see the effect on the total
            tool: preview_order_amendment
            candidates: [get_current_selling_price, calculate_cart_subtotal]
            needs: ["1.3", "2.1"]
            args: {order_id: "${2.1:order_id}", changes: [{sku: "${1.3:sku}", quantity: 1}]}
            check: {changes: false}
            output: {order_id: A-83122, sku: GH-BASE-86, new_total: 894.0, difference: 145.0}
          - id: "2.3"
            text: Learn what state her payment is in
            tool: get_payment_status
            candidates: [get_outstanding_payment_balance, get_payment_decline_reason]
            args: {payment_id: PAY-72110}
            output: {payment_id: PAY-72110, status: authorised, amount: 749.0}
      - id: "3"
        text: Add it
        steps:
          - id: "3.1"
            text: Put one base on her order
            tool: add_order_line
            candidates: [add_cart_line, create_missing_part_order]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", sku: "${2.2:sku}", quantity: 1}
            output: {order_id: A-83122, line_id: L2, total: 894.0}
          - id: "3.2"
            text: "Cover the difference: by a separate charge if her money has been taken already, or else by enlarging the hold"
            tool: increase_payment_authorisation # decided by 2.3
            candidates: [charge_saved_payment_method, authorise_payment, renew_payment_authorisation]
            needs: ["2.2", "2.3"]
            args: {payment_id: "${2.3:payment_id}", additional_amount: "${2.2:difference}"}
            output: {order_id: A-83122, held: 894.0}
          - id: "3.3"
            text: Put her name on one of the Rugby bases so that nobody else gets it
            tool: reserve_stock_for_order
            candidates: [reserve_stock_for_checkout, hold_order_line]
            needs: ["1.3", "3.1"]
            args: {order_id: "${3.1:order_id}", sku: "${1.3:sku}", quantity: 1, warehouse_id: WH-RUGBY}
            output: {reservation_id: RS-8841}
          - id: "3.4"
            text: Confirm with get_order_tax_breakdown that the new line carries VAT
            tool: get_order_tax_breakdown
            candidates: [recalculate_order_tax, quote_cart_tax]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {order_id: A-83122, lines: [{line_id: L1, vat: 124.83}, {line_id: L2, vat: 24.17}]}
          - id: "3.5"
            text: Have the usual "thank you for your order" message go to her again
            tool: resend_order_confirmation
            candidates: [email_tax_invoice, send_dispatch_notification]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}"}
            output: {status: sent}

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
            candidates: [charge_saved_payment_method, increase_payment_authorisation]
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
            args: {payment_id: "${2.1:payment_id}"}
            output: {payment_id: PAY-72260, link: "https://secure.example.com/c/91ab"}
          - id: "2.3"
            text: Find out who would now bear the loss if this proved to be fraud, we or her bank
            tool: get_cardholder_authentication_result
            candidates: [get_identity_check_result, get_payment_decline_reason]
            needs: ["2.2"]
            args: {payment_id: "${2.2:payment_id}"}
            output: {payment_id: PAY-72260, order_id: A-83240, outcome: passed, liability_shift: true}
          - id: "2.4"
            text: Have the purchase rated for risk afresh, with score_order_fraud_risk
            tool: score_order_fraud_risk
            candidates: [score_checkout_fraud_risk, score_customer_fraud_risk]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}"}
            output: {order_id: A-83240, payment_id: PAY-72260, score: 14, band: low}
      - id: "3"
        text: Finish the sale
        steps:
          - id: "3.1"
            text: Let the reservation go if the risk came out high; otherwise see that the whole sum is ours
            tool: capture_full_payment # decided by 2.4
            candidates: [void_payment_authorisation, capture_shipment_payment]
            needs: ["2.4"]
            args: {payment_id: "${2.4:payment_id}"}
            output: {payment_id: PAY-72260, order_id: A-83240, status: captured}
          - id: "3.2"
            text: See what taking this card cost us, for the overseas sales log
            tool: get_payment_processing_fees
            candidates: [get_seller_fee_schedule, get_payment_settlement_batch]
            needs: ["3.1"]
            args: {payment_id: "${3.1:payment_id}"}
            output: {interchange: 15.74, scheme: 4.2, processor: 2.1}
          - id: "3.3"
            text: As it is a present, see that the slip in the box shows no prices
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
            candidates: [get_payment_status, list_failed_checkout_attempts]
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
            tool: remove_saved_payment_method
            candidates: [add_block_list_entry, remove_checkout_payment_source]
            needs: ["1.1", "1.4"]
            args: {customer_id: "${1.4:customer_id}", payment_method_id: "${1.1:payment_method_id}"}
            output: {customer_id: C-57120, removed: PMT-4409, default: none}
          - id: "1.6"
            text: Make the other card their first choice, through set_default_payment_method
            tool: set_default_payment_method
            candidates: [select_checkout_payment_method, save_payment_card]
            needs: ["1.3", "1.5"]
            args: {customer_id: "${1.5:customer_id}", payment_method_id: "${1.3:payment_method_id}"}
            output: {default: PMT-8155}
      - id: "2"
        text: The second refusal
        steps:
          - id: "2.1"
            text: Run get_payment_decline_reason on PAY-72322
            tool: get_payment_decline_reason
            candidates: [get_cardholder_authentication_result, get_refund_status]
            args: {payment_id: PAY-72322}
            output: {payment_id: PAY-72322, order_id: A-83318, customer_id: C-62877, reason: insufficient funds,
              retry_allowed: true}
          - id: "2.2"
            text: Look over this buyer's record of paying us, across all purchases
            tool: list_customer_payments
            candidates: [list_order_payments, list_customer_orders]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            check: {from_date: false, to_date: false}
            output: {captured: 14, failed: 1, latest_failed: PAY-72322}
          - id: "2.3"
            text: Apply our practice to getting this one paid as well
            tool: schedule_payment_retry # decided by 2.1
            candidates: [switch_order_payment_method, retry_failed_payment, defer_next_instalment]
            needs: ["2.1"]
            args: {payment_id: "${2.1:payment_id}", retry_at: "2026-06-25"}
            check: {retry_at: true}
            output: {order_id: A-83318, status: booked}
          - id: "2.4"
            text: If it is still unpaid, keep all of its goods from being picked
            tool: place_order_hold
            candidates: [hold_order_line, cancel_entire_order]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", reason: Awaiting payment on 25 June}
            output: {hold_id: H-3470, order_id: A-83318}
          - id: "2.5"
            text: Send word to this buyer's mobile, quoting the order number
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_customer_email]
            needs: ["2.1", "2.4"]
            args: {customer_id: "${2.1:customer_id}",
              message: "Order ${2.4:order_id} is on hold. We shall try your card again on 25 June."}
            check: {message: {contains: ["${2.4:order_id}"]}}
            output: {status: sent}

  - id: one-wire-from-dublin-for-two-orders
    category: payments and refunds
    query: >-
      Liffey Rowing Club (C-70915) sent one bank transfer this month, October 2026, to cover two orders, oars on A-83402
      and a trailer on A-83419, and it has not been matched. Pay off the oars first and put the rest to the trailer.
      Their bank may have taken a cut on the way: forgive anything under 20 GBP, otherwise ask them for it by link. Then
      let the trailer go and invoice it.
    plan:
      - id: "1"
        text: Find the money
        steps:
          - id: "1.1"
            text: Go through what has come into the bank without finding a home
            tool: list_unallocated_bank_transfers
            candidates: [list_payment_settlement_mismatches, list_customer_payments]
            args: {from_date: "2026-10-01"}
            check: {from_date: false}
            output: {transfers: [{transfer_id: BT-8804, payer: Holt Dental, amount: 212.0}, {transfer_id: BT-8811,
              payer: Liffey RC, amount: 5388.0}]}
          - id: "1.2"
            text: See what is due on the oars
            tool: get_outstanding_payment_balance
            candidates: [get_blanket_order_balance, get_refundable_payment_balance]
            args: {order_id: A-83402}
            output: {order_id: A-83402, outstanding: 2200.0}
          - id: "1.3"
            text: Do the same for the trailer, with get_outstanding_payment_balance
            tool: get_outstanding_payment_balance
            candidates: [get_bank_transfer_instructions, get_payment_status]
            args: {order_id: A-83419}
            output: {order_id: A-83419, outstanding: 3200.0}
      - id: "2"
        text: Share it out
        steps:
          - id: "2.1"
            text: Set enough of the club's money against the oars to clear them
            tool: allocate_bank_transfer
            candidates: [collect_direct_debit_payment, debit_store_credit]
            needs: ["1.1", "1.2"]
            args: {transfer_id: "${1.1:transfers.1.transfer_id}", order_id: "${1.2:order_id}",
              amount: "${1.2:outstanding}"}
            output: {transfer_id: BT-8811, unallocated: 3188.0}
          - id: "2.2"
            text: Apply what is left of the transfer to the trailer
            tool: allocate_bank_transfer
            candidates: [record_cash_on_delivery_payment, merge_customer_orders]
            needs: ["1.3", "2.1"]
            args: {transfer_id: "${2.1:transfer_id}", order_id: "${1.3:order_id}", amount: "${2.1:unallocated}"}
            check: {amount: {one_of: [null]}}
            output: {order_id: A-83419, still_owed: 12.0}
          - id: "2.3"
            text: Ask for the gap or forgive it, as its size requires
            tool: write_off_payment_balance # decided by 2.2
            candidates: [create_payment_link, grant_goodwill_store_credit]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", amount: "${2.2:still_owed}", reason: Bank charges deducted in transit}
            check: {reason: false}
            output: {order_id: A-83419, outstanding: 0}
      - id: "3"
        text: Free the trailer
        steps:
          - id: "3.1"
            text: Find what is stopping it
            tool: list_order_holds
            candidates: [list_overdue_held_orders, get_order_line_status]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}"}
            output: {holds: [{hold_id: H-3502, reason: awaiting transfer}]}
          - id: "3.2"
            text: Lift that, now that nothing is owed
            tool: release_order_hold
            candidates: [reinstate_cancelled_order, release_stock_reservation]
            needs: ["2.3", "3.1"]
            args: {order_id: "${2.3:order_id}", hold_id: "${3.1:holds.0.hold_id}", note: Paid by transfer}
            output: {order_id: A-83419, status: confirmed}
      - id: "4"
        text: Invoice it
        steps:
          - id: "4.1"
            text: See from check_vat_reverse_charge whether the club accounts for the tax itself
            tool: check_vat_reverse_charge
            candidates: [validate_vat_number, determine_marketplace_tax_liability]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}"}
            output: {order_id: A-83419, applies: false, reason: zero-rated export}
          - id: "4.2"
            text: Look over an unnumbered draft of the bill
            tool: preview_tax_invoice
            candidates: [issue_pro_forma_invoice, get_tax_invoice]
            needs: ["4.1"]
            args: {order_id: "${4.1:order_id}"}
            output: {order_id: A-83419, total: 3200.0, vat: 0}
          - id: "4.3"
            text: Make it final and post it to the books
            tool: issue_tax_invoice
            candidates: [issue_consolidated_tax_invoice, issue_pro_forma_invoice]
            needs: ["4.2"]
            args: {order_id: "${4.2:order_id}"}
            output: {invoice_id: INV-26-81440}

  - id: bad-debt-that-was-not
    category: payments and refunds
    query: >-
      Credit control is clearing the books for year end, 31 March 2027, and wants the balance on order A-83555,
      glassware for the Saffron Room restaurant (C-71204), given up as a bad debt. Three reminders have gone unanswered.
      Before anything is given up we always look for money of theirs lying unmatched, and use it. If the debt turns out
      to be settled, close their case and ring nobody: a chasing call is in the diary.
    outcomes: ["1.2", "1.3", "2.2", "3.3"]
    plan:
      - id: "1"
        text: Review the debt
        steps:
          - id: "1.1"
            text: Confirm how much the ledger says they owe on it
            tool: get_outstanding_payment_balance
            candidates: [get_blanket_order_balance, get_seller_balance]
            args: {order_id: A-83555}
            output: {order_id: A-83555, customer_id: C-71204, outstanding: 1764.0}
          - id: "1.2"
            text: Check that the three reminders actually arrived
            tool: list_messages_sent_to_customer
            candidates: [get_gift_card_email_status, list_customer_tickets]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {start_date: false, channel: false}
            output: {messages: [{subject: Payment reminder, count: 3, delivered: false, reason: mailbox closed}]}
          - id: "1.3"
            text: Look up the wording that they were told to quote when paying by bank
            tool: get_bank_transfer_instructions
            candidates: [create_payment_link, verify_customer_bank_account]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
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
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {name: SR Hospitality Ltd trading as the Saffron Room, order_id: A-83555}
      - id: "2"
        text: Settle the books
        steps:
          - id: "2.1"
            text: Count any money of theirs that you found towards the glassware
            tool: allocate_bank_transfer
            candidates: [collect_direct_debit_payment, refund_to_bank_account]
            needs: ["1.4", "1.5"]
            args: {transfer_id: "${1.4:transfers.0.transfer_id}", order_id: "${1.5:order_id}",
              amount: "${1.4:transfers.0.amount}"}
            check: {amount: {one_of: [null]}}
            output: {order_id: A-83555, customer_id: C-71204, still_owed: 0}
          - id: "2.2"
            text: Give up as uncollectable whatever is owed after that
            tool: null # decided by 2.1
            candidates: [write_off_payment_balance, issue_tax_credit_note, create_payment_link]
            needs: ["2.1"]
      - id: "3"
        text: The chasing
        steps:
          - id: "3.1"
            text: Find the case under which they have been chased
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_internal_order_notes]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            check: {status: false}
            output: {tickets: [{ticket_id: T-73018, subject: Overdue account, status: open, callback_id: CBK-1410}]}
          - id: "3.2"
            text: If there is nothing to chase, take the call out of the diary
            tool: cancel_customer_callback
            candidates: [log_callback_outcome, book_customer_callback]
            needs: ["3.1"]
            args: {callback_id: "${3.1:tickets.0.callback_id}", reason: Debt already paid}
            check: {reason: false}
            output: {ticket_id: T-73018, status: cancelled}
          - id: "3.3"
            text: On the same condition, close the case as solved, naming the transfer
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, close_fraud_case]
            needs: ["1.4", "3.2"]
            args: {ticket_id: "${3.2:ticket_id}", resolution: "Paid by ${1.4:transfers.0.transfer_id}"}
            check: {resolution: {contains: ["${1.4:transfers.0.transfer_id}"]}}
            output: {status: solved}
