tasks:
  - id: hijacked-account-overnight
    category: fraud and account safety
    query: >-
      Nadia Karimi rings from 07700 900238 on 17 February 2026. Her password stopped working overnight and her bank app
      shows a pending 1,299 GBP from us that she knows nothing about. Contain the damage and start getting her back in.
    context: >-
      The block list's identifier types are "device", "address", "email", "phone" and "card". An address goes by its ID.
    plan:
      - id: "1"
        text: Establish what happened
        steps:
          - id: "1.1"
            text: Her email may have been altered, so use find_customer_by_phone to reach the account
            tool: find_customer_by_phone
            candidates: [find_customer_by_email, check_phone_number_risk,
              change_seller_bank_account, list_customer_profile_changes, change_card_billing_address, change_customer_name,
              change_order_delivery_address, schedule_list_price_change, revert_account_takeover_changes, get_customer_profile,
              schedule_tax_rate_change, change_order_line_quantity, change_subscription_quantity,
              change_subscription_payment_method, change_subscription_address, change_product_title, change_return_quantity,
              change_price_alert_target]
            args: {phone: "07700 900238"}
            check: {phone: {one_of: ["07700900238", "+447700900238"]}}
            output: {customer_ids: [C-14409]}
          - id: "1.2"
            text: See who has tried to sign in as her lately, when and from where
            tool: list_customer_sign_ins
            candidates: [list_active_customer_sessions, list_customer_profile_changes, list_customer_devices,
              publish_product_draft, get_featured_seller_offer, validate_seller_offer, get_seller_offer, create_seller_offer_draft,
              publish_search_ranking_profile, publish_campaign, pause_seller_offer, resume_seller_offer, delete_seller_offer,
              suppress_seller_offer, set_seller_offer_price, list_offers_by_seller, list_seller_offers_for_sku,
              publish_help_article, import_seller_offer_feed]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_ids.0}"}
            output: {attempts: [{attempt_id: SI-99120, at: "2026-02-17T02:41Z", place: Rotterdam, device_id: DV-70331, success: true}]}
          - id: "1.3"
            text: Get the odds that the 02:41 attempt from Rotterdam was not Nadia
            tool: assess_sign_in_risk
            candidates: [check_ip_address_risk, score_customer_fraud_risk, detect_account_takeover]
            needs: ["1.2"]
            args: {attempt_id: "${1.2:attempts.0.attempt_id}"}
            output: {risk: 0.97, level: very high}
          - id: "1.4"
            text: Have the overnight edits to her password, email and address book analysed for a break-in
            tool: detect_account_takeover
            candidates: [list_customer_profile_changes, check_breached_credentials, assess_sign_in_risk]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_ids.0}"}
            output: {verdict: hijacked, changed: [password, email, delivery address], first_change_at: "2026-02-17T02:43Z"}
      - id: "2"
        text: Shut the intruder out
        steps:
          - id: "2.1"
            text: Make sure nobody at all can use the account until she has proved who she is
            tool: lock_compromised_account
            candidates: [sign_out_customer_everywhere, deactivate_customer_account, require_step_up_authentication]
            needs: ["1.1", "1.3", "1.4"]
            args: {customer_id: "${1.1:customer_ids.0}", reason: "Judged ${1.4:verdict}; sign-in risk ${1.3:level}"}
            output: {customer_id: C-14409, locked: true}
          - id: "2.2"
            text: Put her email and address back in one go to how they stood before 02:41
            tool: revert_account_takeover_changes
            candidates: [change_customer_email, edit_customer_address, release_compromised_account]
            needs: ["1.2", "2.1"]
            args: {customer_id: "${2.1:customer_id}", since: "${1.2:attempts.0.at}"}
            output: {customer_id: C-14409, restored: [email, delivery address]}
          - id: "2.3"
            text: See to it that the Rotterdam device can never buy from us on any account
            tool: add_block_list_entry
            candidates: [add_fraud_watch_entry, revoke_customer_session, ban_fraudulent_customer]
            needs: ["1.2"]
            args: {identifier_type: device, value: "${1.2:attempts.0.device_id}", reason: Used to hijack an account}
            output: {entry_id: BL-6620}
      - id: "3"
        text: Undo the purchase
        steps:
          - id: "3.1"
            text: Look through the orders placed in her name during the night
            tool: list_customer_orders
            candidates: [list_customer_payments, find_duplicate_orders, list_recently_viewed_products,
              top_up_gift_card, refresh_card_from_network, verify_payment_card, void_gift_card, change_card_billing_address,
              freeze_gift_card, escalate_chargeback_to_arbitration, unfreeze_gift_card, issue_digital_gift_card,
              resend_gift_card_email, issue_physical_gift_card, redirect_gift_card_email]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_ids.0}", from_date: "2026-02-17"}
            output: {orders: [{order_id: A-49551, summary: laptop, sold_by: us, total: 1299.00, status: confirmed, dispatched: false}]}
          - id: "3.2"
            text: The laptop is our own stock and nothing is dispatched, so call the order off altogether
            tool: cancel_entire_order
            candidates: [place_order_hold, request_marketplace_order_cancellation, fail_order_fraud_review]
            needs: ["3.1"]
            args: {order_id: "${3.1:orders.0.order_id}", reason: Placed by an intruder}
            output: {order_id: A-49551, status: cancelled}
          - id: "3.3"
            text: Find the payment the intruder put on that order, and which card it used
            tool: list_order_payments
            candidates: [list_customer_payments, list_saved_payment_methods, find_payment_from_statement,
              find_duplicate_products, find_duplicate_reviews, merge_duplicate_products, find_product_by_barcode]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}"}
            output: {payments: [{payment_id: PAY-68033, method: Visa ending 6650, amount: 1299.00, status: authorised}]}
          - id: "3.4"
            text: Make the pending 1,299 disappear from her card; we never actually took the funds
            tool: void_payment_authorisation
            candidates: [refund_full_payment, reduce_payment_authorisation, cancel_queued_refund]
            needs: ["3.3"]
            args: {payment_id: "${3.3:payments.0.payment_id}", reason: Account takeover}
            output: {status: voided, released: 1299.00}
      - id: "4"
        text: Begin her recovery
        steps:
          - id: "4.1"
            text: Invite her through start_identity_document_check to show us her passport
            tool: start_identity_document_check
            candidates: [verify_identity_with_bureau, send_customer_verification_code, get_identity_check_result,
              draft_ticket_reply, create_support_ticket, set_ticket_priority, get_support_ticket, redact_ticket_message,
              transfer_ticket_to_queue, snooze_support_ticket, resolve_support_ticket, assign_ticket_to_agent,
              reopen_support_ticket, escalate_support_ticket, send_ticket_reply]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}", document_type: passport}
            output: {check_id: ID-3057, link_expires_on: "2026-02-20"}
          - id: "4.2"
            text: Text her a word of reassurance, as the intruder never touched her mobile number
            tool: send_customer_text_message
            candidates: [send_customer_email, send_customer_verification_code, send_customer_push_notification,
              withdraw_product_review, submit_product_review, list_published_product_reviews, attach_review_media,
              get_product_rating_summary, get_product_rating_trend, check_review_purchase_match, approve_pending_review,
              get_review_moderation_history, get_product_summary, get_successor_product, get_product_specifications]
            needs: ["1.1", "3.4", "4.1"]
            args: {customer_id: "${1.1:customer_ids.0}", message: "We released ${3.4:released} GBP. Please finish the identity check by ${4.1:link_expires_on}."}
            output: {message_id: M-29114, sent: true}

  - id: hand-back-frozen-account
    category: fraud and account safety
    query: >-
      We froze Callum Reid's account last week after a break-in and restored his details. On ticket T-89902 he says he has
      now sent in his driving licence and wants to shop again. His old password must not be used any more.
    plan:
      - id: "1"
        text: Be sure it is him
        steps:
          - id: "1.1"
            text: Read through his ticket for the account number and the reference of his licence check
            tool: get_support_ticket
            candidates: [list_customer_tickets, get_fraud_case, get_customer_profile,
              list_customer_devices, list_queue_tickets, list_customer_orders, list_reviews_by_customer, list_customer_payments,
              list_customer_subscriptions, list_customer_referrals, list_customer_addresses, list_customer_returns,
              list_customer_profile_changes, list_customer_tax_invoices, list_messages_sent_to_customer,
              list_customer_price_contracts, list_customer_redeemed_codes, list_targeted_customer_promotions,
              list_active_customer_sessions]
            args: {ticket_id: T-89902}
            output: {customer_id: C-25871, status: open, last_message: Licence uploaded today, check_id: ID-3244}
          - id: "1.2"
            text: See whether the licence and selfie he sent were accepted as proof of identity
            tool: get_identity_check_result
            candidates: [start_identity_document_check, verify_identity_with_bureau, get_cardholder_authentication_result,
              get_payment_status, get_seller_payout_status, list_order_refunds, get_return_status, get_order_status,
              get_seller_account_status, get_price_match_status, get_order_line_status]
            needs: ["1.1"]
            args: {check_id: "${1.1:check_id}"}
            output: {check_id: ID-3244, outcome: passed}
          - id: "1.3"
            text: See whether anyone has kept trying to sign in as him since the freeze
            tool: list_customer_sign_ins
            candidates: [list_active_customer_sessions, assess_sign_in_risk, list_customer_profile_changes,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, add_marketplace_offer_to_cart,
              pause_seller_offer, resume_seller_offer, delete_seller_offer, validate_seller_offer, suppress_seller_offer,
              get_featured_seller_offer, set_offer_handling_time, set_seller_holiday_mode]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", days: 7}
            output: {successful: 0, failed: 5, last_attempt: {at: "2026-03-21T23:10Z", place: Riga}}
      - id: "2"
        text: Give the account back safely
        steps:
          - id: "2.1"
            text: He is who he says, so unlock the account we shut last week
            tool: release_compromised_account
            candidates: [clear_sign_in_lockout, reactivate_customer_account, lift_customer_abuse_restriction]
            needs: ["1.1", "1.2"]
            args: {customer_id: "${1.1:customer_id}", check_id: "${1.2:check_id}"}
            output: {customer_id: C-25871, status: active}
          - id: "2.2"
            text: Get him started on a fresh password with send_password_reset_link
            tool: send_password_reset_link
            candidates: [complete_password_reset, reset_two_step_sign_in, send_customer_verification_code,
              freeze_gift_card, list_claimed_gift_cards, debit_gift_card, void_gift_card, claim_free_gift, get_gift_card_balance,
              extend_gift_card_expiry, unfreeze_gift_card, apply_checkout_gift_card, list_gift_card_transactions,
              resend_gift_card_email, issue_physical_gift_card, schedule_gift_card_delivery, merge_gift_card_balances,
              list_purchased_gift_cards, restore_gift_card_value]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            output: {sent: true, valid_minutes: 60}
          - id: "2.3"
            text: Put the Riga attempts on the ticket for the next agent, out of Callum's sight
            tool: add_internal_ticket_note
            candidates: [add_fraud_case_evidence, draft_ticket_reply, add_internal_order_note]
            needs: ["1.3"]
            args: {ticket_id: T-89902, note: "${1.3:failed} failed attempts during the freeze, the last from ${1.3:last_attempt.place}."}
            output: {note_id: N-7290}
      - id: "3"
        text: Sign off
        steps:
          - id: "3.1"
            text: Answer him on the ticket now, explaining his next steps
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email,
              draft_business_purchase_order, save_review_draft, draft_help_article, save_seller_application_draft,
              create_product_draft, publish_product_draft, delete_product_draft, validate_product_draft, create_campaign_draft,
              preview_tax_invoice, attach_chargeback_evidence, clone_product_as_draft, create_seller_offer_draft, save_payment_card,
              add_wish_list_item, track_return_parcel]
            needs: ["2.2"]
            args: {ticket_id: T-89902, message: "Your account is open. Use our link within ${2.2:valid_minutes} minutes and pick a password you use nowhere else."}
            output: {message_id: M-31876, sent: true}
          - id: "3.2"
            text: His problem is over, so take the ticket off our books for good
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, close_fraud_case, merge_support_tickets,
              delete_seller_offer, suppress_seller_offer, pause_campaign, list_offers_by_seller, resume_seller_offer,
              get_seller_offer, pause_product_subscription, publish_seller_offer, set_seller_offer_price, create_seller_offer_draft,
              list_seller_offers_for_sku, get_featured_seller_offer, validate_seller_offer, set_seller_offer_condition,
              import_seller_offer_feed, restore_suppressed_offer]
            needs: ["3.1"]
            args: {ticket_id: T-89902, resolution: "Account handed back; advice given in ${3.1:message_id}"}
            output: {status: solved}

  - id: watch-ordered-from-abroad
    category: fraud and account safety
    query: >-
      You are today's fraud analyst. Take the most urgent order awaiting a verdict; support says it is a 2,400 GBP watch
      bought by a long-standing shopper who is working in Singapore until 31 July 2026. Clear it if it stands up, and
      spare her the same trouble for the rest of the trip.
    plan:
      - id: "1"
        text: See why it was stopped
        steps:
          - id: "1.1"
            text: Pull the top order from the analysts' backlog
            tool: list_pending_fraud_reviews
            candidates: [queue_order_fraud_review, list_overdue_held_orders, list_queue_tickets,
              resend_return_label, resend_gift_card_email, email_tax_invoice, find_guest_order, get_order_details,
              apply_order_tax_exemption, reserve_stock_for_order, recalculate_order_tax, swap_order_line_variant,
              find_duplicate_orders, add_order_gift_wrap, switch_order_payment_method, remove_order_gift_wrap,
              change_order_contact_details, get_order_tax_breakdown, send_customer_verification_code]
            args: {limit: 1}
            output: {reviews: [{order_id: A-57204, customer_id: C-10382, score_id: FS-81455, score: 78, payment_id: PAY-78861}]}
          - id: "1.2"
            text: Find out what pushed the score as high as 78
            tool: explain_fraud_score
            candidates: [score_order_fraud_risk, list_past_fraud_scores, score_customer_fraud_risk]
            needs: ["1.1"]
            args: {score_id: "${1.1:reviews.0.score_id}"}
            output: {signals: [{name: sign-in from Singapore, value: SI-99874, weight: 46}, {name: new device, value: DV-74218, weight: 32}]}
      - id: "2"
        text: Test each worry
        steps:
          - id: "2.1"
            text: How likely is it that the Singapore login was somebody else using her password?
            tool: assess_sign_in_risk
            candidates: [list_customer_sign_ins, check_breached_credentials, detect_account_takeover]
            needs: ["1.2"]
            args: {attempt_id: "${1.2:signals.0.value}"}
            output: {risk: 0.08, level: low}
          - id: "2.2"
            text: See whether the unfamiliar device has ever been mixed up in anything bad
            tool: get_device_reputation
            candidates: [get_device_fingerprint, list_customer_devices, list_accounts_on_device]
            needs: ["1.2"]
            args: {device_id: "${1.2:signals.1.value}"}
            output: {device_id: DV-74218, reputation: clean, incidents: 0, emulated: false}
          - id: "2.3"
            text: Read get_cardholder_authentication_result for the payment on the watch
            tool: get_cardholder_authentication_result
            candidates: [start_cardholder_authentication, get_payment_status]
            needs: ["1.1"]
            args: {payment_id: "${1.1:reviews.0.payment_id}"}
            output: {outcome: authenticated, liability_shifted: true}
          - id: "2.4"
            text: Weigh those three findings against the story that she is simply travelling
            tool: null
            needs: ["2.1", "2.2", "2.3"]
      - id: "3"
        text: Let the watch go
        steps:
          - id: "3.1"
            text: Give your verdict on the watch, which is that she really did buy it
            tool: pass_order_fraud_review
            candidates: [fail_order_fraud_review, release_order_hold, close_fraud_case,
              get_seller_offer, delete_seller_offer, create_seller_offer_draft, validate_seller_offer]
            needs: ["1.1", "2.1", "2.2", "2.3"]
            args: {order_id: "${1.1:reviews.0.order_id}", note: "Sign-in risk ${2.1:level}, device ${2.2:reputation}, cardholder ${2.3:outcome}"}
            output: {verdict: genuine, dispatch_on: "2026-07-07"}
      - id: "4"
        text: Prevent further hold-ups
        steps:
          - id: "4.1"
            text: Packing staff may balk at the old score, so leave them an explanation on the order
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, set_order_delivery_instructions, add_fraud_case_evidence,
              create_support_ticket, get_support_ticket, send_ticket_reply, resolve_support_ticket, draft_ticket_reply,
              transfer_ticket_to_queue, reopen_support_ticket, set_ticket_priority, escalate_support_ticket, list_customer_tickets,
              snooze_support_ticket, assign_ticket_to_agent, merge_support_tickets, check_ticket_response_deadline,
              attach_file_to_ticket, list_queue_tickets]
            needs: ["1.1", "3.1"]
            args: {order_id: "${1.1:reviews.0.order_id}", note: "Scored ${1.1:reviews.0.score} because she is abroad; found ${3.1:verdict}. Ship as normal."}
            output: {note_id: N-8203}
          - id: "4.2"
            text: Whatever she shops from, our fraud screening must not turn her down before 31 July
            tool: add_fraud_allow_entry
            candidates: [mark_device_trusted, disable_fraud_rule, lift_customer_abuse_restriction]
            needs: ["1.1", "3.1"]
            args: {customer_id: "${1.1:reviews.0.customer_id}", expires_on: "2026-07-31", reason: "Working abroad; last order found ${3.1:verdict}"}
            output: {entry_id: AL-912, expires_on: "2026-07-31"}
          - id: "4.3"
            text: Apologise for the wait and give her the dispatch date through send_customer_email
            tool: send_customer_email
            candidates: [send_delivery_delay_notice, send_dispatch_notification,
              get_gift_card_email_status, claim_gift_card, schedule_gift_card_delivery, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card,
              apply_checkout_gift_card, list_gift_card_transactions, issue_physical_gift_card, merge_gift_card_balances,
              extend_gift_card_expiry, restore_gift_card_value]
            needs: ["1.1", "3.1"]
            args: {customer_id: "${1.1:reviews.0.customer_id}", subject: Your watch is confirmed, body: "Sorry for the wait. It leaves us on ${3.1:dispatch_on}."}
            output: {message_id: M-36995, sent: true}

  - id: stolen-card-phone-order
    category: fraud and account safety
    query: >-
      You are the analyst for an order of four of our own phones, flagged overnight and still waiting among the others for
      a decision. It came from a day-old account, C-44930, using device DV-76902. Nothing has shipped. Decide it and, if it
      is fraud, shut the buyer down.
    context: >-
      The block list's identifier types are "device", "address", "email", "phone" and "card". An address goes by its ID.
      The types of fraud case are "stolen card", "account takeover", "false non-delivery", "false dispute", "return
      abuse" and "self-referral".
    plan:
      - id: "1"
        text: Size up the order
        steps:
          - id: "1.1"
            text: Pick the phones out of what is waiting for the fraud team this morning
            tool: list_pending_fraud_reviews
            candidates: [queue_order_fraud_review, list_overdue_held_orders, list_queue_tickets,
              list_customer_tickets, reopen_support_ticket, snooze_support_ticket, assign_ticket_to_agent, merge_support_tickets,
              create_support_ticket, get_support_ticket, get_pre_order_queue_position, send_ticket_reply, set_ticket_priority,
              resolve_support_ticket, attach_file_to_ticket, draft_ticket_reply, escalate_support_ticket, add_internal_ticket_note,
              redact_ticket_message]
            args: {limit: 10}
            output: {reviews: [{order_id: A-58817, customer_id: C-44930, score_id: FS-83710, score: 96}]}
          - id: "1.2"
            text: Break that 96 down with explain_fraud_score
            tool: explain_fraud_score
            candidates: [list_past_fraud_scores, backtest_fraud_rule]
            needs: ["1.1"]
            args: {score_id: "${1.1:reviews.0.score_id}"}
            output: {signals: [{name: seven different cards tried, weight: 58}, {name: billing and delivery differ, weight: 38}]}
          - id: "1.3"
            text: Look up the total and the delivery address now shown on that order
            tool: get_order_details
            candidates: [list_customer_addresses, get_order_status, list_order_shipments,
              change_subscription_quantity, change_subscription_frequency, change_subscription_payment_method,
              swap_subscription_product, change_card_billing_address, cancel_product_subscription, change_customer_name,
              resume_product_subscription, pause_product_subscription, create_product_subscription, list_customer_subscriptions,
              change_customer_email]
            needs: ["1.1"]
            args: {order_id: "${1.1:reviews.0.order_id}"}
            output: {order_id: A-58817, total: 3596.00, address_id: AD-66120, address: Unit 9 Brent Trading Estate}
      - id: "2"
        text: Size up the buyer
        steps:
          - id: "2.1"
            text: Find out whether we have already barred the Unit 9 address
            tool: check_fraud_block_list
            candidates: [check_delivery_address_risk, add_block_list_entry, check_destination_embargo]
            needs: ["1.3"]
            args: {identifier_type: address, value: "${1.3:address_id}"}
            output: {value: AD-66120, listed: false}
          - id: "2.2"
            text: Is the buyer's device a real handset, and has it caused trouble before?
            tool: get_device_reputation
            candidates: [get_device_fingerprint, list_customer_devices, check_phone_number_risk]
            args: {device_id: DV-76902}
            output: {reputation: bad, incidents: 6, emulated: true}
          - id: "2.3"
            text: Find out which other shoppers have been seen on that same device
            tool: list_accounts_on_device
            candidates: [list_customer_devices, find_linked_customer_accounts, list_customer_sign_ins,
              send_customer_email, change_customer_email, find_guest_order, create_customer_account, add_customer_address,
              email_tax_invoice, check_email_address_risk, redirect_gift_card_email]
            args: {device_id: DV-76902}
            output: {customer_ids: [C-44930, C-44918, C-44902], count: 3}
      - id: "3"
        text: Stop the sale
        steps:
          - id: "3.1"
            text: Enter your decision on the review, which is that these are stolen cards
            tool: fail_order_fraud_review
            candidates: [pass_order_fraud_review, report_missed_order_fraud, queue_order_fraud_review]
            needs: ["1.2", "1.3", "2.2"]
            args: {order_id: "${1.3:order_id}", reason: "${1.2:signals.0.name}; device has ${2.2:incidents} past incidents"}
            output: {verdict: fraudulent, payment_id: PAY-81274, payment_state: captured}
          - id: "3.2"
            text: We already took the 3,596.00, so return all of that payment to the real cardholder
            tool: refund_full_payment
            candidates: [void_payment_authorisation, accept_chargeback, refund_to_bank_account,
              list_customer_orders, list_customer_tax_invoices, list_reviews_by_customer, list_customer_price_contracts]
            needs: ["3.1"]
            args: {payment_id: "${3.1:payment_id}", reason: Stolen card}
            output: {refund_id: RF-45019, amount: 3596.00}
      - id: "4"
        text: Keep the buyer out
        steps:
          - id: "4.1"
            text: Begin an investigation into this buyer, mentioning the other two accounts
            tool: open_fraud_case
            candidates: [add_fraud_case_evidence, refer_fraud_case_to_police, create_support_ticket]
            needs: ["2.3", "3.1"]
            args: {customer_id: C-44930, case_type: stolen card, summary: "Order ruled ${3.1:verdict}; device shared with ${2.3:customer_ids.1} and ${2.3:customer_ids.2}"}
            check: {summary: {contains: ["${2.3:customer_ids.1}", "${2.3:customer_ids.2}"]}, order_id: {one_of: [A-58817]}}
            output: {case_id: FC-1672}
          - id: "4.2"
            text: The fraud is beyond doubt, so C-44930 must never shop with us again
            tool: ban_fraudulent_customer
            candidates: [restrict_abusive_customer, lock_compromised_account, deactivate_customer_account]
            needs: ["4.1"]
            args: {customer_id: C-44930, case_id: "${4.1:case_id}", reason: Use of stolen cards}
            output: {banned: true}
          - id: "4.3"
            text: Shut the device out as well with add_block_list_entry
            tool: add_block_list_entry
            candidates: [add_fraud_watch_entry, check_fraud_block_list,
              get_wish_list_items, share_wish_list, remove_product_image, remove_product_answer, remove_saved_payment_method,
              remove_cart_line, delete_saved_for_later_item, delete_seller_offer, remove_product_from_index,
              list_saved_for_later_items, remove_product_question, remove_search_filter, remove_order_gift_wrap,
              exclude_product_from_query, remove_search_ranking_override, cancel_order_line]
            needs: ["4.1"]
            args: {identifier_type: device, value: DV-76902, reason: "Stolen cards, case ${4.1:case_id}"}
            output: {entry_id: BL-7304}
          - id: "4.4"
            text: Anything else bound for that address should be refused outright, whoever orders it
            tool: add_block_list_entry
            candidates: [add_fraud_watch_entry, block_product_in_country, delete_customer_address]
            needs: ["2.1", "4.1"]
            args: {identifier_type: address, value: "${2.1:value}", reason: "Drop address in ${4.1:case_id}"}
            output: {entry_id: BL-7305}

  - id: fourth-parcel-never-came
    category: fraud and account safety
    query: >-
      Darren Platt (C-33015) says on ticket T-95471 that the games console in order A-59946 never came, and wants his money
      at once. The agent thinks he has said this before. If the claim is false, policy is to withdraw instant refunds and
      refuse it, but let him go on shopping.
    context: >-
      The types of fraud case are "stolen card", "account takeover", "false non-delivery", "false dispute", "return
      abuse" and "self-referral". The privileges that can be withdrawn are "instant refunds", "free returns", "referral
      rewards" and "discount codes". A case closes as "confirmed", "cleared" or "inconclusive".
    plan:
      - id: "1"
        text: Check this delivery
        steps:
          - id: "1.1"
            text: See what shipments went out for the console order
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, list_stalled_shipments, get_order_status,
              get_order_line_status, get_seller_application_status, get_return_status, get_payment_status,
              get_warranty_claim_status, get_seller_account_status, get_carrier_claim_status, get_refund_status,
              get_purchase_order_approval_status, get_seller_payout_status, get_price_match_status, get_tax_filing_status,
              get_seller_verification_status, get_product_index_status, get_privacy_request_status, get_gift_card_email_status]
            args: {order_id: A-59946}
            output: {shipments: [{shipment_id: SH-68351, carrier: DPD, lines: [L-1]}]}
          - id: "1.2"
            text: See the photograph the driver took on handing it over, and who signed
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, get_shipment_tracking_status, check_delivery_promise_met]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipments.0.shipment_id}"}
            output: {signed_by: D Platt, delivered_on: "2026-08-18", metres_from_address: 3, photo_url: "https://files.shop.example/pod/68351.jpg"}
          - id: "1.3"
            text: Confirm that no refunds have gone to him for the console yet
            tool: list_order_refunds
            candidates: [get_refund_status, list_order_payments,
              get_payment_status, get_return_status, get_seller_payout_status, get_seller_verification_status,
              get_seller_account_status, get_price_match_status, get_tax_filing_status, get_product_index_status,
              get_carrier_claim_status, get_warranty_claim_status, get_seller_application_status, get_shipment_tracking_status]
            args: {order_id: A-59946}
            output: {refunds: [], total: 0}
      - id: "2"
        text: Look at his history
        steps:
          - id: "2.1"
            text: Run assess_non_delivery_abuse to see whether Darren makes a habit of this
            tool: assess_non_delivery_abuse
            candidates: [assess_return_abuse, score_customer_fraud_risk, check_purchase_velocity]
            args: {customer_id: C-33015}
            output: {claims: 4, contradicted_by_carrier: 4, refunded: 742.00, risk: high}
          - id: "2.2"
            text: See whether he runs other accounts with the same card or home
            tool: find_linked_customer_accounts
            candidates: [list_accounts_on_device, merge_customer_accounts, list_customer_addresses]
            args: {customer_id: C-33015}
            output: {linked: [{customer_id: C-41266, shares: [card, address]}]}
          - id: "2.3"
            text: Does that second account also have a suspicious history of claims for missing parcels?
            tool: assess_non_delivery_abuse
            candidates: [assess_return_abuse, assess_promotion_abuse, file_carrier_loss_claim]
            needs: ["2.2"]
            args: {customer_id: "${2.2:linked.0.customer_id}"}
            output: {claims: 0, risk: low}
      - id: "3"
        text: Build the record
        steps:
          - id: "3.1"
            text: Four false claims are enough to put Darren formally under investigation
            tool: open_fraud_case
            candidates: [queue_order_fraud_review, open_carrier_parcel_trace, refer_fraud_case_to_police]
            needs: ["1.3", "2.1", "2.3"]
            args: {customer_id: C-33015, case_type: false non-delivery, summary: "${2.1:claims} claims here, ${2.3:claims} on his other account; ${1.3:total} paid on this one", order_id: A-59946}
            check: {order_id: {one_of: [null]}}
            output: {case_id: FC-1795}
          - id: "3.2"
            text: The driver's photograph is evidence, so put it on the investigators' file
            tool: add_fraud_case_evidence
            candidates: [attach_file_to_ticket, add_carrier_claim_evidence, attach_chargeback_evidence,
              draft_ticket_reply, create_support_ticket, set_ticket_priority, get_support_ticket, redact_ticket_message,
              transfer_ticket_to_queue, resolve_support_ticket, reopen_support_ticket, snooze_support_ticket,
              assign_ticket_to_agent, send_ticket_reply, escalate_support_ticket, list_customer_tickets, merge_support_tickets,
              check_ticket_response_deadline, list_queue_tickets]
            needs: ["1.2", "3.1"]
            args: {case_id: "${3.1:case_id}", description: "Handover signed by ${1.2:signed_by}", file_url: "${1.2:photo_url}"}
            output: {case_id: FC-1795, evidence_id: EV-5108}
      - id: "4"
        text: Apply the policy
        steps:
          - id: "4.1"
            text: He may keep buying, but instant refunds end for him today
            tool: restrict_abusive_customer
            candidates: [ban_fraudulent_customer, lift_customer_abuse_restriction, require_step_up_authentication]
            needs: ["3.1"]
            args: {customer_id: C-33015, privilege: instant refunds, reason: "False claims, case ${3.1:case_id}"}
            output: {privilege: instant refunds, withdrawn: true}
          - id: "4.2"
            text: Turn his request down on the ticket, telling him when it was signed for
            tool: send_ticket_reply
            candidates: [reject_return_request, add_internal_ticket_note, draft_ticket_reply,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, list_customer_devices, schedule_list_price_change,
              release_product_pre_orders, list_order_payments, list_payment_settlement_mismatches, list_order_holds,
              list_open_chargebacks, set_list_price, list_offers_by_seller, list_product_promotions]
            needs: ["1.2"]
            args: {ticket_id: T-95471, message: "The console was signed for at your address on ${1.2:delivered_on}, so we cannot refund it."}
            output: {message_id: M-39340, sent: true}
          - id: "4.3"
            text: Wind up the case as proven, with the 742.00 he had from us earlier as the loss
            tool: close_fraud_case
            candidates: [write_off_payment_balance, report_missed_order_fraud, get_fraud_case,
              freeze_gift_card, restore_gift_card_value, void_gift_card, get_gift_card_balance, merge_gift_card_balances,
              list_gift_card_transactions, claim_gift_card, debit_gift_card]
            needs: ["2.1", "3.2"]
            args: {case_id: "${3.2:case_id}", outcome: confirmed, amount: "${2.1:refunded}"}
            output: {status: closed, outcome: confirmed}
          - id: "4.4"
            text: Brief other agents on the ticket, where he cannot see it, in case he argues
            tool: add_internal_ticket_note
            candidates: [create_support_ticket, send_ticket_reply, reopen_support_ticket,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer, resume_seller_offer,
              pause_seller_offer, list_offers_by_seller, validate_seller_offer, set_offer_handling_time, get_featured_seller_offer,
              suppress_seller_offer, list_seller_offers_for_sku]
            needs: ["4.1", "4.3"]
            args: {ticket_id: T-95471, note: "Abuse ${4.3:outcome} and ${4.1:privilege} withdrawn. Do not refund."}
            output: {note_id: N-8615}

  - id: recycled-number-wrongly-blocked
    category: fraud and account safety
    query: >-
      Mei Tanaka (mei.tanaka@example.org) complains on ticket T-97156 that every purchase has been refused since she saved
      her new mobile number, 07700 900731, in September 2026. She sent in her passport yesterday under reference ID-4471.
      Find the cause and, if she is innocent, put it right.
    context: >-
      The block list's identifier types are "device", "address", "email", "phone" and "card". An address goes by its ID.
    plan:
      - id: "1"
        text: Find the cause
        steps:
          - id: "1.1"
            text: Her phone is in doubt, so identify her by the example.org email instead
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, check_email_address_risk, create_customer_account,
              get_tax_invoice, preview_tax_invoice, issue_tax_invoice, transmit_electronic_tax_invoice, void_tax_invoice,
              list_customer_tax_invoices, issue_consolidated_tax_invoice, issue_tax_debit_note]
            args: {email: mei.tanaka@example.org}
            output: {customer_id: C-18236}
          - id: "1.2"
            text: See whether we ourselves have barred that phone number
            tool: check_fraud_block_list
            candidates: [check_phone_number_risk, add_block_list_entry, find_customer_by_phone]
            args: {identifier_type: phone, value: "07700 900731"}
            check: {value: {one_of: ["07700900731", "+447700900731"]}}
            output: {listed: true, entry_id: BL-5871, added_on: "2026-01-14", case_id: FC-1206}
          - id: "1.3"
            text: Read in get_fraud_case what the investigator concluded, and about whom
            tool: get_fraud_case
            candidates: [open_fraud_case, explain_fraud_score, get_support_ticket,
              create_support_ticket, snooze_support_ticket, resolve_support_ticket, reopen_support_ticket, merge_support_tickets,
              escalate_support_ticket, set_ticket_priority, assign_ticket_to_agent, transfer_ticket_to_queue, send_ticket_reply,
              draft_ticket_reply, attach_file_to_ticket, list_customer_tickets, send_support_satisfaction_survey,
              check_ticket_response_deadline, list_queue_tickets]
            needs: ["1.2"]
            args: {case_id: "${1.2:case_id}"}
            output: {case_id: FC-1206, status: closed, customer_id: C-39954, findings: stolen cards used by a man in Leeds}
      - id: "2"
        text: Tell her apart from the fraudster
        steps:
          - id: "2.1"
            text: Run check_phone_number_risk to see whether the line changed hands lately
            tool: check_phone_number_risk
            candidates: [check_fraud_block_list, list_customer_profile_changes,
              find_customer_by_email, change_customer_email, email_tax_invoice, send_customer_email, add_customer_address,
              redirect_gift_card_email, email_gift_receipt, delete_customer_address, list_customer_addresses,
              change_order_delivery_address, get_gift_card_email_status, change_subscription_address, change_card_billing_address,
              edit_customer_address, resend_gift_card_email, set_default_customer_address]
            args: {phone: "07700 900731"}
            check: {phone: {one_of: ["07700900731", "+447700900731"]}}
            output: {line_type: mobile, last_sim_change: "2026-09-12", ported: true}
          - id: "2.2"
            text: See how yesterday's passport check came out
            tool: get_identity_check_result
            candidates: [start_identity_document_check, verify_identity_with_bureau, verify_customer_age]
            args: {check_id: ID-4471}
            output: {outcome: passed}
          - id: "2.3"
            text: Make sure no shared cards or addresses tie her to anyone else, above all to him
            tool: find_linked_customer_accounts
            candidates: [list_accounts_on_device, find_customer_by_phone, list_customer_addresses,
              debit_store_credit, apply_checkout_gift_card, get_gift_card_balance, debit_seller_balance, freeze_gift_card,
              claim_gift_card, void_gift_card, list_gift_card_transactions, schedule_gift_card_delivery, replace_lost_gift_card,
              restore_gift_card_value, resend_gift_card_email, extend_gift_card_expiry, issue_digital_gift_card,
              get_gift_card_email_status, set_gift_card_greeting]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {linked: [{customer_id: C-39954, shares: [phone]}], shared_cards_or_addresses: 0}
      - id: "3"
        text: Let her shop again
        steps:
          - id: "3.1"
            text: She merely inherited the number, so lift the block we put on it in January
            tool: remove_block_list_entry
            candidates: [lift_customer_abuse_restriction, add_fraud_allow_entry, disable_fraud_rule]
            needs: ["1.2", "2.1", "2.2", "2.3"]
            args: {entry_id: "${1.2:entry_id}", reason: "Number reissued ${2.1:last_sim_change}; identity check ${2.2:outcome}; ${2.3:shared_cards_or_addresses} other links"}
            output: {entry_id: BL-5871, removed: true}
          - id: "3.2"
            text: Note the old case on her ticket for colleagues only; she must not see another person's details
            tool: add_internal_ticket_note
            candidates: [add_fraud_case_evidence, add_internal_order_note, redact_ticket_message,
              merge_duplicate_products, merge_customer_accounts, merge_customer_orders, merge_guest_cart, merge_gift_card_balances,
              snooze_support_ticket, send_support_satisfaction_survey, book_customer_callback, find_duplicate_payments,
              message_review_author, find_duplicate_products, find_duplicate_reviews, schedule_payment_retry,
              swap_order_line_variant, swap_cart_line_variant, transfer_loyalty_points]
            needs: ["1.3", "3.1"]
            args: {ticket_id: T-97156, note: "${3.1:entry_id} came from ${1.3:case_id}, which concerned ${1.3:customer_id} and not her."}
            check: {note: {contains: ["${1.3:case_id}"]}}
            output: {note_id: N-9158}
          - id: "3.3"
            text: Apologise to her on the ticket and invite her to try again
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_text_message,
              get_seller_offer, get_product_review, get_help_article, get_search_autocomplete, get_return_status,
              get_product_summary, get_order_status, get_payment_status, get_fraud_case, get_refund_status,
              get_carrier_claim_status, get_warranty_claim_status]
            needs: ["2.1"]
            args: {ticket_id: T-97156, message: "Sorry. The trouble dated from before the number became yours on ${2.1:last_sim_change}. Please try again."}
            output: {message_id: M-41627, sent: true}

  - id: self-referral-ring
    category: fraud and account safety
    query: >-
      Marketing noticed that Sophie Grant (C-37748) earned eleven refer-a-friend rewards in the first week of November 2026,
      and suspects the friends are all Sophie. If so, she loses referral rewards but may still shop, any unspent reward is
      taken back, and whatever the newest friend has on order is cancelled.
    context: >-
      The types of fraud case are "stolen card", "account takeover", "false non-delivery", "false dispute", "return
      abuse" and "self-referral". The privileges that can be withdrawn are "instant refunds", "free returns", "referral
      rewards" and "discount codes". A case closes as "confirmed", "cleared" or "inconclusive".
    plan:
      - id: "1"
        text: Test the suspicion
        steps:
          - id: "1.1"
            text: Have her referral activity examined for signs that she is inviting herself
            tool: assess_promotion_abuse
            candidates: [list_customer_referrals, assess_return_abuse, score_customer_fraud_risk]
            args: {customer_id: C-37748}
            output: {pattern: self-referral, rewards: 11, spent: 90.00, unspent_credit_id: SC-20914, unspent: 20.00}
          - id: "1.2"
            text: See which of the supposed friends pay with her card or live at her address
            tool: find_linked_customer_accounts
            candidates: [list_customer_referrals, list_accounts_on_device, list_customer_addresses]
            args: {customer_id: C-37748}
            output: {count: 11, shares: [card, address], newest_customer_id: C-47391}
          - id: "1.3"
            text: Go through the times Sophie signed in that week, with the place and machine for each attempt
            tool: list_customer_sign_ins
            candidates: [list_active_customer_sessions, assess_sign_in_risk, list_customer_profile_changes,
              change_subscription_quantity, change_subscription_address, change_subscription_payment_method,
              swap_subscription_product, get_subscription_terms, pause_product_subscription, resume_product_subscription,
              change_return_quantity, create_product_subscription, cancel_product_subscription, reschedule_next_subscription_order,
              skip_next_subscription_order, preview_next_subscription_order, change_order_delivery_address,
              change_card_billing_address, schedule_tax_rate_change]
            args: {customer_id: C-37748}
            output: {attempts: [{at: "2026-11-04T19:22Z", place: Derby, device_id: DV-80455, device: tablet, success: true}]}
          - id: "1.4"
            text: Count who else has shopped on that device, the tablet in Derby
            tool: list_accounts_on_device
            candidates: [list_customer_devices, get_device_reputation,
              check_cart_purchase_limits, check_purchase_order_limit, check_review_purchase_match, check_instalment_eligibility,
              check_promotion_stacking, create_blanket_purchase_order, check_email_address_risk, draft_business_purchase_order,
              reject_business_purchase_order, approve_business_purchase_order, submit_business_purchase_order,
              check_review_eligibility, ignore_purchase_for_recommendations, check_order_amendable, check_cart_availability,
              check_order_cancellable]
            needs: ["1.3"]
            args: {device_id: "${1.3:attempts.0.device_id}"}
            output: {device_id: DV-80455, count: 12}
      - id: "2"
        text: Put it on record
        steps:
          - id: "2.1"
            text: We have enough to start a formal abuse investigation into Sophie
            tool: open_fraud_case
            candidates: [get_fraud_case, ban_fraudulent_customer, add_fraud_case_evidence,
              create_campaign_draft, create_seller_offer_draft, delete_product_draft, publish_product_draft, validate_product_draft,
              create_product_bundle, create_customer_cart, create_catalogue_category, create_guest_cart, get_product_summary,
              create_catalogue_brand, add_product_variant]
            needs: ["1.1", "1.2"]
            args: {customer_id: C-37748, case_type: "${1.1:pattern}", summary: "${1.2:count} referred accounts share her card and address"}
            check: {order_id: {one_of: [A-63540]}}
            output: {case_id: FC-2033}
          - id: "2.2"
            text: Write into the case that twelve accounts came from a single tablet
            tool: add_fraud_case_evidence
            candidates: [add_internal_ticket_note, add_fraud_watch_entry, get_fraud_case]
            needs: ["1.4", "2.1"]
            args: {case_id: "${2.1:case_id}", description: "${1.4:count} accounts used ${1.4:device_id}"}
            output: {case_id: FC-2033, evidence_id: EV-5840}
      - id: "3"
        text: Stop the losses
        steps:
          - id: "3.1"
            text: Referral rewards are a privilege she has now lost; leave the rest of her account alone
            tool: restrict_abusive_customer
            candidates: [ban_fraudulent_customer, close_loyalty_membership, deactivate_discount_code]
            needs: ["2.2"]
            args: {customer_id: C-37748, privilege: referral rewards, reason: "Self-referral, see ${2.2:evidence_id}"}
            output: {privilege: referral rewards, withdrawn: true}
          - id: "3.2"
            text: Take back her unused 20.00 by way of revoke_store_credit_grant
            tool: revoke_store_credit_grant
            candidates: [debit_store_credit, reverse_earned_loyalty_points, void_gift_card,
              estimate_loyalty_points_earned, restore_spent_loyalty_points, get_loyalty_points_history, list_pending_loyalty_points,
              get_loyalty_points_balance, list_expiring_loyalty_points, transfer_loyalty_points, quote_loyalty_points_value,
              redeem_loyalty_points_voucher, close_loyalty_membership, get_loyalty_tier, check_vat_reverse_charge,
              override_loyalty_tier, enrol_loyalty_member, get_loyalty_tier_progress, find_return_dropoff_points]
            needs: ["1.1", "2.1"]
            args: {credit_id: "${1.1:unspent_credit_id}", reason: "Not due, case ${2.1:case_id}"}
            output: {revoked: 20.00}
          - id: "3.3"
            text: See what orders the newest of the fake friends has placed
            tool: list_customer_orders
            candidates: [list_customer_redeemed_codes, get_order_details, list_customer_referrals,
              freeze_gift_card, unfreeze_gift_card, debit_seller_balance, get_gift_card_balance, void_gift_card, claim_gift_card,
              replace_lost_gift_card, merge_gift_card_balances]
            needs: ["1.2"]
            args: {customer_id: "${1.2:newest_customer_id}"}
            output: {orders: [{order_id: A-63540, total: 31.00, sold_by: us, status: confirmed, dispatched: false}]}
          - id: "3.4"
            text: None of that order has been dispatched, so scrap all of it for good
            tool: cancel_entire_order
            candidates: [cancel_order_line, close_partly_shipped_order, place_order_hold,
              enclose_gift_receipt, look_up_gift_receipt, resend_gift_card_email, get_gift_card_email_status,
              redirect_gift_card_email, issue_digital_gift_card, change_customer_email, find_customer_by_email, send_customer_email,
              email_tax_invoice, list_purchased_gift_cards, check_email_address_risk, issue_physical_gift_card, claim_gift_card,
              debit_gift_card, send_buyer_message_to_seller]
            needs: ["2.1", "3.3"]
            args: {order_id: "${3.3:orders.0.order_id}", reason: "Fake account, case ${2.1:case_id}"}
            output: {status: cancelled}
      - id: "4"
        text: Conclude
        steps:
          - id: "4.1"
            text: Mark the abuse as confirmed in close_fraud_case, with what she spent as the loss
            tool: close_fraud_case
            candidates: [refer_fraud_case_to_police, resolve_support_ticket,
              create_support_ticket, reopen_support_ticket, merge_support_tickets, get_support_ticket, snooze_support_ticket,
              escalate_support_ticket, send_support_satisfaction_survey, set_ticket_priority, send_ticket_reply,
              transfer_ticket_to_queue, draft_ticket_reply, list_customer_tickets, add_internal_ticket_note, assign_ticket_to_agent,
              resolve_variant_sku, attach_file_to_ticket]
            needs: ["1.1", "2.2"]
            args: {case_id: "${2.2:case_id}", outcome: confirmed, amount: "${1.1:spent}"}
            output: {status: closed, outcome: confirmed}
          - id: "4.2"
            text: She has no ticket with us, so email Sophie what she has lost and why
            tool: send_customer_email
            candidates: [send_ticket_reply, send_customer_text_message, issue_seller_warning]
            needs: ["3.1", "3.2"]
            args: {customer_id: C-37748, subject: Your referral rewards, body: "You referred your own accounts, so we have ended your ${3.1:privilege} and removed ${3.2:revoked} GBP of credit."}
            output: {message_id: M-45072, sent: true}
