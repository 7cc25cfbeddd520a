tasks:
  - id: everything-you-hold-on-me
    category: fraud and account safety
    query: >-
      A letter from Oluwaseun Fairclough (C-61204) reached the post room on 9 March 2026 asking for everything we hold
      on him. It has sat in a tray for a week. He is now on the line, chasing it, and will read back whatever we text
      him. His screen reader cannot cope with PDFs or raw code, so he wants something that opens as a spreadsheet. His
      chaser is ticket T-81130.
    context: >-
      Privacy request types are "access", "erasure", "rectification" and "objection". Code channels are "sms" and
      "email". Export formats are "pdf", "json" and "csv". Dates have no time of day.
    plan:
      - id: "1"
        text: Be sure that it is him
        steps:
          - id: "1.1"
            text: See what name and mobile we have on file for him
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, find_customer_by_phone]
            args: {customer_id: C-61204}
            output: {customer_id: C-61204, name: Oluwaseun Fairclough, phone: "07700 900114", status: active}
          - id: "1.2"
            text: Make sure that mobile has not lately moved to another SIM or network
            tool: check_phone_number_risk
            candidates: [find_customer_by_phone, check_fraud_block_list]
            needs: ["1.1"]
            args: {phone: "${1.1:phone}"}
            output: {phone: "07700 900114", line_type: mobile, sim_swapped: false, ported: false}
          - id: "1.3"
            text: Text him six digits to read back
            tool: send_customer_verification_code
            candidates: [send_customer_text_message, require_step_up_authentication, get_current_exchange_rate,
              get_historical_exchange_rate, lock_pricing_exchange_rate, convert_price_to_currency, get_current_tax_rate]
            needs: ["1.1"]
            after: ["1.2"]
            args: {customer_id: "${1.1:customer_id}", channel: sms}
            output: {customer_id: C-61204, sent: true, expires_in_minutes: 10}
          - id: "1.4"
            text: "He reads out 482915: see whether those are the right digits"
            tool: confirm_customer_verification_code
            candidates: [verify_caller_security_answers, verify_store_pickup_code, pause_campaign,
              get_campaign_remaining_budget, extend_campaign_end_date, set_campaign_budget_cap, pause_seller_offer]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", code: "482915"}
            output: {customer_id: C-61204, valid: true}
      - id: "2"
        text: Answer the letter
        steps:
          - id: "2.1"
            text: Put the letter on the statutory clock, counting from the day it reached the building
            tool: log_privacy_request
            candidates: [create_support_ticket, get_privacy_request_status]
            args: {customer_id: C-61204, request_type: access, received_on: "2026-03-09"}
            check: {received_on: true}
            output: {request_id: PR-2207, due: "2026-04-09"}
          - id: "2.2"
            text: Only if he got the digits right, bundle up our records of him under that entry, in the form he can use
            tool: export_customer_personal_data
            candidates: [erase_customer_personal_data, get_customer_profile, issue_seller_warning, submit_seller_appeal,
              send_seller_notice, list_seller_violations, issue_seller_payout]
            needs: ["1.4", "2.1"]
            args: {customer_id: "${1.4:customer_id}", request_id: "${2.1:request_id}", format: csv}
            output: {request_id: PR-2207, download_url: "https://files.example.com/x/PR-2207.zip",
              link_sent_to_customer: true}
      - id: "3"
        text: Leave a trail
        steps:
          - id: "3.1"
            text: Use get_privacy_request_status to confirm that it now counts as met in time
            tool: get_privacy_request_status
            candidates: [check_ticket_response_deadline, check_data_erasure_blockers]
            needs: ["2.2"]
            args: {request_id: "${2.2:request_id}"}
            output: {request_id: PR-2207, status: completed, completed_on: "2026-03-16", due: "2026-04-09"}
          - id: "3.2"
            text: Mark his chaser as dealt with, quoting the privacy reference
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, close_fraud_case]
            needs: ["3.1"]
            args: {ticket_id: T-81130, resolution: "Copy supplied under ${3.1:request_id}"}
            check: {resolution: {contains: ["${3.1:request_id}"]}}
            output: {ticket_id: T-81130, status: solved}

  - id: forget-me-with-a-bike-unpaid
    category: fraud and account safety
    query: >-
      Ticket T-81266: Radoslav Petkov (C-58830) is emigrating and wants every trace of him gone. His email came on 4 May
      2026, and he has passed our identity checks. Whatever else happens, the newsletters and promotional texts must
      stop and we must drop what he has browsed and searched for. The privacy lead wants to read any answer before it
      goes out.
    context: >-
      Privacy request types are "access", "erasure", "rectification" and "objection". Dates have no time of day.
    plan:
      - id: "1"
        text: Start the clock
        steps:
          - id: "1.1"
            text: Enter his demand in the data protection register, dated as it came
            tool: log_privacy_request
            candidates: [erase_customer_personal_data, deactivate_customer_account, run_saved_search,
              delete_saved_search, set_saved_search_alerts, clear_search_query_history, list_saved_searches,
              remove_saved_payment_method]
            args: {customer_id: C-58830, request_type: erasure, received_on: "2026-05-04"}
            check: {received_on: true}
            output: {request_id: PR-2291, customer_id: C-58830, due: "2026-06-04"}
          - id: "1.2"
            text: Find out whether anything obliges us to keep him on our books
            tool: check_data_erasure_blockers
            candidates: [get_privacy_request_status, get_outstanding_payment_balance, apply_order_tax_exemption,
              submit_tax_exemption_certificate, review_tax_exemption_certificate, revoke_customer_tax_exemption,
              recalculate_order_tax]
            args: {customer_id: C-58830}
            output: {customer_id: C-58830, blockers: [{type: unpaid_credit_agreement, plan_id: IP-5582,
              item: touring bicycle}]}
          - id: "1.3"
            text: For any monthly agreement that turned up, work out what he would pay to be rid of it today
            tool: quote_instalment_early_settlement
            candidates: [settle_instalment_plan, get_instalment_schedule, quote_instalment_plans, get_seller_order_fees,
              get_seller_fee_schedule, get_payment_processing_fees, reverse_seller_fee, set_seller_commission_rate,
              get_order_tax_breakdown]
            needs: ["1.2"]
            args: {plan_id: "${1.2:blockers.0.plan_id}"}
            output: {plan_id: IP-5582, amount: 412.75, currency: GBP}
      - id: "2"
        text: Do what he wants in any case
        steps:
          - id: "2.1"
            text: See by which routes he still lets us advertise to him
            tool: get_marketing_consent
            candidates: [list_marketing_consent_history, list_messages_sent_to_customer]
            args: {customer_id: C-58830}
            output: {channels: [email, sms]}
          - id: "2.2"
            text: Shut off all of those routes
            tool: withdraw_marketing_consent
            candidates: [set_customer_cookie_consent, record_marketing_consent, convert_product_size,
              get_product_size_chart, convert_price_to_currency, block_product_in_country, assign_product_size_chart]
            needs: ["2.1"]
            args: {customer_id: C-58830, channels: "${2.1:channels}"}
            any_order: [[channels]]
            output: {channels: []}
          - id: "2.3"
            text: Wipe the trail of goods he has looked at
            tool: clear_browsing_history
            candidates: [clear_search_query_history, remove_browsing_history_item]
            args: {customer_id: C-58830}
            output: {removed: 64}
          - id: "2.4"
            text: Run clear_search_query_history for him as well
            tool: clear_search_query_history
            candidates: [clear_browsing_history, delete_saved_search, mark_best_product_answer, remove_product_answer,
              post_official_product_answer, submit_product_question, forward_question_to_owners,
              remove_product_question, submit_customer_product_answer, search_answered_product_questions,
              list_recently_viewed_products, add_product_variant]
            args: {customer_id: C-58830}
            output: {removed: 31}
      - id: "3"
        text: The main demand
        steps:
          - id: "3.1"
            text: Destroy our records of him for good, provided that nothing stands in the way
            tool: null # decided by 1.2
            candidates: [erase_customer_personal_data, deactivate_customer_account, write_off_payment_balance]
            needs: ["1.1", "1.2"]
          - id: "3.2"
            text: Leave an answer ready for the privacy lead to read, giving the register's reference and any sum that he owes
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, send_customer_email, add_internal_ticket_note]
            needs: ["1.1", "1.3", "3.1"]
            after: ["2.2"]
            args: {ticket_id: T-81266,
              message: "Marketing has stopped. We can finish ${1.1:request_id} once ${1.3:amount} GBP is paid."}
            check: {message: {contains: ["${1.1:request_id}", "${1.3:amount}"]}}
            output: {ticket_id: T-81266, draft_id: D-4410}

  - id: last-ties-before-erasure
    category: fraud and account safety
    query: >-
      Today is 17 August 2026. Privacy request PR-2340 was parked in July and nobody has touched it since. The shopper
      has since agreed in writing that we may end anything still running in her name, and that she gives up her loyalty
      points. Clear the way and, if we lawfully can, finish the job.
    plan:
      - id: "1"
        text: Pick up the thread
        steps:
          - id: "1.1"
            text: Learn whose it is, what she asked for and how long we have left
            tool: get_privacy_request_status
            candidates: [log_privacy_request, check_ticket_response_deadline, extend_stock_reservation,
              extend_discount_code_expiry, extend_checkout_session, release_stock_reservation, list_stock_reservations]
            args: {request_id: PR-2340}
            output: {request_id: PR-2340, customer_id: C-47719, request_type: erasure, identity_confirmed: true,
              status: waiting, due: "2026-08-20"}
          - id: "1.2"
            text: See what has been stopping us from wiping her
            tool: check_data_erasure_blockers
            candidates: [list_order_holds, check_fraud_block_list]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-47719, blockers: [{type: active_subscription, subscription_id: SUB-9014},
              {type: direct_debit, mandate_id: DD-3318}, {type: loyalty_membership}]}
          - id: "1.3"
            text: Look at when her regular delivery would next go out, and at what cost
            tool: preview_next_subscription_order
            candidates: [get_subscription_terms, list_past_subscription_orders, get_competitor_price_trend,
              fetch_live_competitor_price, get_product_rating_trend, list_stored_competitor_prices,
              track_competitor_price, record_observed_competitor_price]
            needs: ["1.2"]
            args: {subscription_id: "${1.2:blockers.0.subscription_id}"}
            output: {subscription_id: SUB-9014, next_date: "2026-09-01", amount: 22.4, order_created: false}
          - id: "1.4"
            text: Check that she has none of her own money left on account with us, gift cards aside
            tool: get_store_credit_balance
            candidates: [get_gift_card_balance, get_loyalty_points_balance]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-47719, balance: 0.0}
      - id: "2"
        text: Cut the ties
        steps:
          - id: "2.1"
            text: Stop that regular delivery for ever
            tool: cancel_product_subscription
            candidates: [pause_product_subscription, skip_next_subscription_order, determine_marketplace_tax_liability,
              request_marketplace_order_cancellation, list_seller_open_orders, add_marketplace_offer_to_cart,
              get_product_tax_category]
            needs: ["1.3"]
            args: {subscription_id: "${1.3:subscription_id}", reason: Customer is leaving}
            output: {subscription_id: SUB-9014, customer_id: C-47719, status: ended}
          - id: "2.2"
            text: Then give up our standing permission to draw on her bank for it
            tool: cancel_direct_debit_mandate
            candidates: [remove_saved_payment_method, cancel_instalment_plan]
            needs: ["1.2", "2.1"]
            args: {mandate_id: "${1.2:blockers.1.mandate_id}", reason: "${2.1:subscription_id} has ended"}
            check: {reason: false}
            output: {mandate_id: DD-3318, customer_id: C-47719, status: cancelled}
          - id: "2.3"
            text: Next, take her out of the points scheme with close_loyalty_membership
            tool: close_loyalty_membership
            candidates: [deactivate_customer_account, reverse_earned_loyalty_points]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}", reason: Customer is leaving}
            check: {reason: false}
            output: {customer_id: C-47719, points_forfeited: 140}
      - id: "3"
        text: Finish
        steps:
          - id: "3.1"
            text: With the ties cut, ask afresh whether any debt, order or duty makes us keep her
            tool: check_data_erasure_blockers
            candidates: [get_privacy_request_status, get_outstanding_payment_balance]
            needs: ["2.3"]
            args: {customer_id: "${2.3:customer_id}"}
            output: {customer_id: C-47719, blockers: []}
          - id: "3.2"
            text: Remove her from our systems beyond recovery, but only if that came back clear
            tool: erase_customer_personal_data # decided by 3.1
            candidates: [deactivate_customer_account, export_customer_personal_data, create_sale_price,
              end_sale_price_early, extend_sale_price, get_regular_list_price, schedule_list_price_change]
            needs: ["1.1", "3.1"]
            after: ["1.4"]
            args: {customer_id: "${3.1:customer_id}", request_id: "${1.1:request_id}"}
            output: {request_id: PR-2340, erased: true}
          - id: "3.3"
            text: Read the register's entry once more, to see where it stands against the due date
            tool: get_privacy_request_status
            candidates: [check_data_erasure_blockers, get_customer_profile, hold_seller_payouts,
              release_seller_payout_hold, place_order_hold, hold_order_line, withdraw_marketing_consent]
            needs: ["3.2"]
            args: {request_id: "${3.2:request_id}"}
            output: {request_id: PR-2340, status: completed, completed_on: "2026-08-17", due: "2026-08-20"}

  - id: regulator-asks-about-an-objection
    category: fraud and account safety
    query: >-
      The Information Commissioner's Office has a complaint from a shopper who says that she objected to our marketing
      (our reference PR-1985), that we answered late, and that we kept on emailing her. She also thinks a stranger got
      into her account and opted her back in. Our counsel wants the facts and nothing altered.
    context: >-
      Dates have no time of day.
    outcomes: ["3.1"]
    plan:
      - id: "1"
        text: The objection
        steps:
          - id: "1.1"
            text: Find when it was lodged, when it fell due and when we finished it
            tool: get_privacy_request_status
            candidates: [check_ticket_response_deadline, log_privacy_request, list_targeted_customer_promotions,
              list_seller_open_orders, list_unallocated_bank_transfers, list_product_promotions,
              list_accounts_on_device]
            args: {request_id: PR-1985}
            output: {customer_id: C-39462, request_type: objection, received_on: "2026-01-12", due: "2026-02-12",
              completed_on: "2026-01-20"}
          - id: "1.2"
            text: From list_marketing_consent_history, trace each time she has opted in or out
            tool: list_marketing_consent_history
            candidates: [get_marketing_consent, list_customer_profile_changes]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {events: [{date: "2026-01-20", action: withdrawn, source: PR-1985}, {date: "2026-02-03",
              action: granted, source: account page, session_id: S-70318}]}
          - id: "1.3"
            text: Pull out what we have actually sent her since the day we finished it
            tool: list_messages_sent_to_customer
            candidates: [list_customer_tickets, get_marketing_consent]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", start_date: "${1.1:completed_on}"}
            check: {start_date: false, channel: false}
            output: {messages: [{date: "2026-02-06", kind: marketing email}, {date: "2026-02-13",
              kind: marketing email}]}
      - id: "2"
        text: Who opted back in
        steps:
          - id: "2.1"
            text: Identify the machine behind the visit in which the box was ticked again
            tool: get_device_fingerprint
            candidates: [get_device_reputation, list_active_customer_sessions, approve_seller_application,
              reject_seller_application, get_seller_application_status, approve_return_request,
              submit_seller_application]
            needs: ["1.2"]
            args: {session_id: "${1.2:events.1.session_id}"}
            output: {device_id: DV-20871, kind: tablet}
          - id: "2.2"
            text: See whether it is among the machines that she has long used
            tool: list_customer_devices
            candidates: [list_accounts_on_device, mark_device_trusted]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {devices: [{device_id: DV-20871, first_seen: "2023-06-02", last_seen: "2026-02-14"}]}
          - id: "2.3"
            text: Go back through her logins, good and bad, for the one on the day that the box was ticked
            tool: list_customer_sign_ins
            candidates: [list_active_customer_sessions, list_customer_profile_changes]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {attempts: [{attempt_id: AT-55102, date: "2026-02-03", result: success, place: Ipswich}]}
          - id: "2.4"
            text: Have assess_sign_in_risk rate that login
            tool: assess_sign_in_risk
            candidates: [detect_account_takeover, list_customer_sign_ins]
            needs: ["2.3"]
            args: {attempt_id: "${2.3:attempts.0.attempt_id}"}
            output: {risk: low, signals: [usual home network, same tablet as the objection]}
      - id: "3"
        text: Conclude
        steps:
          - id: "3.1"
            text: From what is already gathered, tell counsel whether we were late and whether any email went out without her say-so
            tool: null
            candidates: [get_privacy_request_status, export_customer_personal_data, get_marketing_consent]
            needs: ["1.1", "1.3", "2.1", "2.2", "2.4"]

  - id: left-signed-in-at-the-hostel
    category: fraud and account safety
    query: >-
      Marisol Quiroga (C-66013) printed a receipt on a hostel's lobby computer in Inverness yesterday and fears that she
      never logged off. She is on the road with only her phone and dreads being thrown out of the app, so disturb that
      only if somebody has been meddling. She would like a texted code at every future login.
    context: >-
      Two-step methods are "sms" and "authenticator".
    plan:
      - id: "1"
        text: Look at the lobby computer
        steps:
          - id: "1.1"
            text: See where she is still logged in at this moment
            tool: list_active_customer_sessions
            candidates: [list_customer_sign_ins, list_customer_devices]
            args: {customer_id: C-66013}
            output: {customer_id: C-66013, sessions: [{session_id: S-88140, kind: phone app}, {session_id: S-88377,
              kind: desktop browser, place: Inverness}]}
          - id: "1.2"
            text: Work out which machine the Inverness one is running on
            tool: get_device_fingerprint
            candidates: [get_device_reputation, check_ip_address_risk]
            needs: ["1.1"]
            args: {session_id: "${1.1:sessions.1.session_id}"}
            output: {session_id: S-88377, device_id: DV-41106}
          - id: "1.3"
            text: Ask whether that machine has a bad record or has been interfered with
            tool: get_device_reputation
            candidates: [list_accounts_on_device, check_fraud_block_list, list_gift_card_transactions,
              list_purchased_gift_cards, get_gift_card_balance, top_up_gift_card, list_claimed_gift_cards]
            needs: ["1.2"]
            args: {device_id: "${1.2:device_id}"}
            output: {device_id: DV-41106, incidents: 0, tampering: false}
          - id: "1.4"
            text: Look for any sign that a stranger has altered her details
            tool: detect_account_takeover
            candidates: [assess_sign_in_risk, check_breached_credentials]
            args: {customer_id: C-66013}
            check: {days: false}
            output: {customer_id: C-66013, hijack_signs: false, changes: []}
          - id: "1.5"
            text: Through check_purchase_velocity, make sure there has been no burst of buying
            tool: check_purchase_velocity
            candidates: [list_customer_payments, score_customer_fraud_risk]
            args: {customer_id: C-66013}
            check: {window_hours: false}
            output: {customer_id: C-66013, attempts: 0, over_limit: false}
      - id: "2"
        text: Shut the door
        steps:
          - id: "2.1"
            text: Throw her out of everything if there was meddling; otherwise end just the lobby login
            tool: revoke_customer_session # decided by 1.4
            candidates: [sign_out_customer_everywhere, lock_compromised_account]
            needs: ["1.2", "1.4"]
            after: ["1.3", "1.5"]
            args: {customer_id: "${1.4:customer_id}", session_id: "${1.2:session_id}"}
            output: {customer_id: C-66013, ended: true}
          - id: "2.2"
            text: Add the extra hurdle that she asked for at future logins
            tool: enable_two_step_sign_in
            candidates: [require_step_up_authentication, send_customer_verification_code, reset_two_step_sign_in,
              record_back_order_consent, record_marketing_consent, release_back_ordered_line, back_order_line,
              get_back_order_estimate]
            needs: ["1.4"]
            args: {customer_id: "${1.4:customer_id}", method: sms}
            output: {customer_id: C-66013, two_step: sms}
          - id: "2.3"
            text: Look again at whether she is logged in anywhere
            tool: list_active_customer_sessions
            candidates: [list_customer_sign_ins, list_accounts_on_device]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            output: {sessions: [{session_id: S-88140, kind: phone app}]}

  - id: new-keyboard-wrong-password
    category: fraud and account safety
    query: >-
      Mr Ishaan Thakrar rings from 07700 900371: the site says "account unavailable" and he needs to order his wife's
      dressings today. He gives his first school as "Elmfield" and his first pet as "Biscuit". He admits that he can no
      longer remember his password. He has a new laptop, and wants it to stop being challenged for the next 90 days.
    context: >-
      Security answers are passed as a list of plain strings, in the order given.
    plan:
      - id: "1"
        text: Who is calling
        steps:
          - id: "1.1"
            text: Work out whose account goes with the number on the display
            tool: find_customer_by_phone
            candidates: [check_phone_number_risk, get_customer_profile]
            args: {phone: "07700 900371"}
            check: {phone: {one_of: ["07700900371"]}}
            output: {customers: [{customer_id: C-20577, name: Ishaan Thakrar}]}
          - id: "1.2"
            text: Test the school and the pet against what he once told us
            tool: verify_caller_security_answers
            candidates: [confirm_customer_verification_code, verify_identity_with_bureau]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}", answers: [Elmfield, Biscuit]}
            output: {customer_id: C-20577, passed: true}
      - id: "2"
        text: Why he is shut out
        steps:
          - id: "2.1"
            text: Go through the recent tries at getting in, good and bad
            tool: list_customer_sign_ins
            candidates: [list_active_customer_sessions, list_failed_checkout_attempts, get_tax_invoice,
              email_tax_invoice, list_customer_tax_invoices, correct_invoice_billing_details, issue_tax_debit_note]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}"}
            output: {customer_id: C-20577, failed_today: 6, latest: {attempt_id: AT-60931, device_id: DV-52290,
              ip_address: 198.51.100.24}, state: shut automatically after six bad passwords}
          - id: "2.2"
            text: Judge whether the latest try was really his
            tool: assess_sign_in_risk
            candidates: [detect_account_takeover, score_customer_fraud_risk, increase_payment_authorisation,
              reduce_payment_authorisation, capture_full_payment, void_payment_authorisation,
              renew_payment_authorisation]
            needs: ["2.1"]
            args: {attempt_id: "${2.1:latest.attempt_id}"}
            output: {customer_id: C-20577, risk: low, signals: [home town, new laptop]}
          - id: "2.3"
            text: Put the connection it came from through check_ip_address_risk
            tool: check_ip_address_risk
            candidates: [check_delivery_address_risk, get_device_reputation]
            needs: ["2.1"]
            args: {ip_address: "${2.1:latest.ip_address}"}
            output: {location: Leicester, proxy: false, botnet: false}
          - id: "2.4"
            text: "The laptop goes to get_device_reputation: has it ever been in trouble?"
            tool: get_device_reputation
            candidates: [get_device_fingerprint, list_customer_devices]
            needs: ["2.1"]
            args: {device_id: "${2.1:latest.device_id}"}
            output: {device_id: DV-52290, incidents: 0, emulator: false}
      - id: "3"
        text: Let him back in
        steps:
          - id: "3.1"
            text: Undo whichever kind of bar is keeping him out
            tool: clear_sign_in_lockout # decided by 2.1
            candidates: [release_compromised_account, reactivate_customer_account, lift_customer_abuse_restriction,
              start_search_ranking_experiment, publish_search_ranking_profile, preview_search_ranking_profile,
              get_search_query_conversion, submit_campaign_for_approval]
            needs: ["2.2"]
            after: ["1.2", "2.3"]
            args: {customer_id: "${2.2:customer_id}"}
            output: {customer_id: C-20577, status: active}
          - id: "3.2"
            text: Give him the means to pick something he will remember
            tool: send_password_reset_link
            candidates: [complete_password_reset, reset_two_step_sign_in]
            needs: ["2.2"]
            after: ["1.2"]
            args: {customer_id: "${2.2:customer_id}"}
            output: {sent: true}
          - id: "3.3"
            text: Spare the laptop further questioning for as long as he asked
            tool: mark_device_trusted
            candidates: [add_fraud_allow_entry, enable_two_step_sign_in]
            needs: ["2.2", "2.4"]
            after: ["1.2", "2.3"]
            args: {customer_id: "${2.2:customer_id}", device_id: "${2.4:device_id}", days: 90}
            output: {device_id: DV-52290, trusted: true}

  - id: smooth-caller-wants-the-codes-off
    category: fraud and account safety
    query: >-
      A man calling as Dr Anselm Whitlock (C-31908) wants the authenticator app taken off his account because he
      "dropped the phone in the sea". He gives his mother's maiden name as "Garrity" and is in a great hurry. House
      rule: we oblige only if the answer is right AND the mobile on file has stayed on the same SIM for a fortnight. The
      supervisor on ticket T-81702 wants any such call passed up to her.
    context: >-
      Today is 22 June 2026. Security answers are passed as a list of plain strings.
    plan:
      - id: "1"
        text: Test his story
        steps:
          - id: "1.1"
            text: See if the maiden name is the one on record
            tool: verify_caller_security_answers
            candidates: [verify_identity_with_bureau, confirm_customer_verification_code, find_payment_from_statement,
              look_up_card_issuer, find_duplicate_payments, look_up_gift_receipt, list_seller_payouts]
            args: {customer_id: C-31908, answers: [Garrity]}
            output: {customer_id: C-31908, passed: true}
          - id: "1.2"
            text: Fetch the contact details that we hold for the doctor today
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, list_customer_addresses, request_marketplace_order_cancellation,
              list_seller_open_orders, answer_order_cancellation_request, determine_marketplace_tax_liability,
              add_marketplace_offer_to_cart]
            args: {customer_id: C-31908}
            output: {customer_id: C-31908, phone: "07700 900652", email: a.whitlock@example.org}
          - id: "1.3"
            text: Ask the network what has lately happened to that mobile
            tool: check_phone_number_risk
            candidates: [find_customer_by_phone, get_device_reputation]
            needs: ["1.2"]
            args: {phone: "${1.2:phone}"}
            output: {line_type: mobile, sim_swapped: true, hours_since_swap: 5}
          - id: "1.4"
            text: Use check_breached_credentials to learn whether his login has leaked
            tool: check_breached_credentials
            candidates: [detect_account_takeover, check_email_address_risk]
            args: {customer_id: C-31908}
            output: {breached: true, exposed: [password, security answers]}
          - id: "1.5"
            text: Find out who has been knocking at the account this week, and from where
            tool: list_customer_sign_ins
            candidates: [list_active_customer_sessions, list_customer_devices]
            args: {customer_id: C-31908}
            output: {attempts: [{attempt_id: AT-63340, result: failed at second step, ip_address: 203.0.113.77}]}
          - id: "1.6"
            text: Let check_ip_address_risk say whether that connection hides behind a relay
            tool: check_ip_address_risk
            candidates: [assess_sign_in_risk, check_fraud_block_list]
            needs: ["1.5"]
            args: {ip_address: "${1.5:attempts.0.ip_address}"}
            output: {ip_address: 203.0.113.77, proxy: true, location: unknown}
      - id: "2"
        text: Answer him
        steps:
          - id: "2.1"
            text: Take the authenticator off, if the house rule is met
            tool: null # decided by 1.1 and 1.3
            candidates: [reset_two_step_sign_in, enable_two_step_sign_in, clear_sign_in_lockout]
            needs: ["1.1", "1.3"]
          - id: "2.2"
            text: Pass the call up the line, citing the connection's IP address
            tool: escalate_support_ticket
            candidates: [transfer_ticket_to_queue, set_ticket_priority, open_fraud_case, create_missing_part_order,
              list_product_spare_parts, create_replacement_order, create_free_gift_rule, list_bundle_components]
            needs: ["1.5", "2.1"]
            after: ["1.4"]
            args: {ticket_id: T-81702,
              reason: "Refused: SIM swapped today, answers leaked, tries from ${1.5:attempts.0.ip_address}"}
            check: {reason: {contains: ["${1.5:attempts.0.ip_address}"]}}
            output: {ticket_id: T-81702, escalated: true}

  - id: phone-snatched-on-the-tram
    category: fraud and account safety
    query: >-
      Thandiwe Mokoena (C-72145) had her unlocked phone snatched on a tram this morning, with our app and her
      authenticator on it. She is writing from her own laptop and has already passed the document check IDC-7720, she
      says. She wants the thief out, the handset unable to buy from us ever again, the wallet on it dropped from her
      account, and a fresh authenticator set up. Her new number is "07700 900583".
    context: >-
      Identifier types are "email", "phone", "card", "address" and "device". Two-step methods are "sms" and
      "authenticator". Code channels are "sms" and "email". Phone numbers are written as given.
    plan:
      - id: "1"
        text: Confirm and survey
        steps:
          - id: "1.1"
            text: See how her passport and selfie fared
            tool: get_identity_check_result
            candidates: [start_identity_document_check, verify_identity_with_bureau]
            args: {check_id: IDC-7720}
            output: {check_id: IDC-7720, customer_id: C-72145, outcome: passed}
          - id: "1.2"
            text: Bring up all the hardware she has ever shopped from, to pick out the handset
            tool: list_customer_devices
            candidates: [list_accounts_on_device, list_active_customer_sessions, set_seller_offer_condition,
              publish_seller_offer, set_seller_offer_price, create_seller_offer_draft, add_marketplace_offer_to_cart]
            args: {customer_id: C-72145}
            output: {devices: [{device_id: DV-30412, kind: laptop}, {device_id: DV-30977, kind: phone,
              last_seen: 40 minutes ago}]}
          - id: "1.3"
            text: Find the phone wallet among the cards that she has saved
            tool: list_saved_payment_methods
            candidates: [list_customer_payments, list_checkout_payment_options]
            args: {customer_id: C-72145}
            output: {methods: [{payment_method_id: PM-6601, kind: debit card}, {payment_method_id: PM-6688,
              kind: phone wallet}]}
          - id: "1.4"
            text: Count the purchase attempts in her name today, in case the thief has been on a spree
            tool: check_purchase_velocity
            candidates: [list_customer_payments, find_duplicate_orders, list_checkout_payment_options,
              select_checkout_delivery_option, list_checkout_delivery_options, list_exchange_options,
              select_checkout_delivery_address]
            args: {customer_id: C-72145}
            check: {window_hours: false}
            output: {attempts: 0, over_limit: false}
          - id: "1.5"
            text: Before we rely on her new number, make sure that it is not one we refuse
            tool: check_fraud_block_list
            candidates: [check_phone_number_risk, find_customer_by_phone, submit_price_protection_claim,
              list_price_protection_claims, get_price_protection_policy, submit_price_match_claim,
              calculate_price_drop_difference]
            args: {identifier_type: phone, value: "07700 900583"}
            output: {listed: false}
      - id: "2"
        text: Shut out the thief
        steps:
          - id: "2.1"
            text: Log off every browser and app of hers in one stroke
            tool: sign_out_customer_everywhere
            candidates: [revoke_customer_session, lock_compromised_account]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-72145, sessions_ended: 2}
          - id: "2.2"
            text: See to it that anything bought from the handset is turned away, with no end date
            tool: add_block_list_entry
            candidates: [add_fraud_watch_entry, ban_fraudulent_customer, refresh_card_from_network,
              update_saved_card_expiry, escalate_chargeback_to_arbitration, list_saved_payment_methods,
              reindex_single_product]
            needs: ["1.2"]
            after: ["1.1"]
            args: {identifier_type: device, value: "${1.2:devices.1.device_id}", reason: Stolen handset}
            output: {entry_id: BL-9051}
          - id: "2.3"
            text: Drop the wallet with remove_saved_payment_method
            tool: remove_saved_payment_method
            candidates: [set_default_payment_method, remove_checkout_payment_source, list_past_subscription_orders,
              list_order_refunds, change_subscription_address, list_customer_redeemed_codes,
              preview_next_subscription_order, resume_product_subscription, cancel_product_subscription,
              list_stock_movements, reschedule_next_subscription_order, list_seller_payouts, list_customer_orders,
              list_customer_tax_invoices, list_marketing_consent_history, list_past_vat_validations,
              list_customer_payments]
            needs: ["1.3"]
            after: ["1.1"]
            args: {customer_id: C-72145, payment_method_id: "${1.3:methods.1.payment_method_id}"}
            output: {removed: true}
          - id: "2.4"
            text: Now that the thief is logged off, put her new mobile on the account in place of the stolen one
            tool: change_customer_phone
            candidates: [change_order_contact_details, check_phone_number_risk, delete_saved_search,
              set_saved_search_alerts, remove_saved_payment_method, delete_price_drop_alert, delete_customer_address,
              run_saved_search, delete_search_synonym, remove_search_ranking_override, delete_saved_for_later_item,
              list_past_fraud_scores]
            needs: ["2.1"]
            after: ["1.5"]
            args: {customer_id: "${2.1:customer_id}", phone: "07700 900583"}
            output: {customer_id: C-72145, phone: "07700 900583"}
      - id: "3"
        text: Rebuild her login
        steps:
          - id: "3.1"
            text: Have send_customer_verification_code text the new mobile
            tool: send_customer_verification_code
            candidates: [send_customer_text_message, send_password_reset_link]
            needs: ["2.4"]
            args: {customer_id: "${2.4:customer_id}", channel: sms}
            output: {customer_id: C-72145, sent: true}
          - id: "3.2"
            text: "She types 730164 into the chat: does it tally?"
            tool: confirm_customer_verification_code
            candidates: [verify_caller_security_answers, complete_password_reset]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}", code: "730164"}
            output: {customer_id: C-72145, valid: true}
          - id: "3.3"
            text: Detach the stolen authenticator, only if both the documents and the digits were good
            tool: reset_two_step_sign_in
            candidates: [clear_sign_in_lockout, release_compromised_account, score_order_fraud_risk,
              score_checkout_fraud_risk, score_customer_fraud_risk, list_past_fraud_scores, explain_fraud_score]
            needs: ["3.2"]
            args: {customer_id: "${3.2:customer_id}", reason: Phone stolen}
            check: {reason: false}
            output: {customer_id: C-72145, two_step: "off"}
          - id: "3.4"
            text: Switch the extra login stage back on, of the kind she wants
            tool: enable_two_step_sign_in
            candidates: [reset_two_step_sign_in, require_step_up_authentication, list_saved_for_later_items,
              delete_saved_for_later_item, move_saved_item_to_cart, save_cart_line_for_later, list_abandoned_carts]
            needs: ["3.3"]
            args: {customer_id: "${3.3:customer_id}", method: authenticator}
            output: {customer_id: C-72145, two_step: authenticator}
          - id: "3.5"
            text: Last, comb the account for edits that the thief may have made to her details
            tool: detect_account_takeover
            candidates: [revert_account_takeover_changes, check_breached_credentials]
            needs: ["3.4"]
            after: ["2.2", "2.3"]
            args: {customer_id: "${3.4:customer_id}"}
            check: {days: false}
            output: {hijack_signs: false, changes: [phone replaced by support]}

  - id: penny-stickers-and-a-thousand-cards
    category: fraud and account safety
    query: >-
      Someone is trying out stolen card numbers by buying 50p stickers, and checkout CK-91822 (session S-90551, email
      zq81@example.org) is a live specimen. The risk manager proposes the rule "basket_total < 2 and cards_tried > 3",
      to be called "Sticker testers". Try it on 1 to 30 September 2026. If under 1 in 100 of its catches were honest,
      have it refuse orders; otherwise it should only flag them. It replaces whichever of our rules fired on the
      specimen. The specimen's machine and mailbox are to be barred until 31 December 2026.
    context: >-
      Rule actions are "flag" and "decline". Identifier types are "email", "phone", "card", "address" and "device".
      Dates have no time of day.
    plan:
      - id: "1"
        text: Study the specimen
        steps:
          - id: "1.1"
            text: Rate how dangerous this unfinished purchase looks
            tool: score_checkout_fraud_risk
            candidates: [score_order_fraud_risk, score_customer_fraud_risk, list_customer_tax_invoices,
              email_tax_invoice, get_tax_invoice, preview_tax_invoice, issue_consolidated_tax_invoice]
            args: {checkout_id: CK-91822}
            output: {checkout_id: CK-91822, score_id: FS-40118, score: 71}
          - id: "1.2"
            text: Break that figure down into what drove it
            tool: explain_fraud_score
            candidates: [list_past_fraud_scores, backtest_fraud_rule]
            needs: ["1.1"]
            args: {score_id: "${1.1:score_id}"}
            output: {rules_fired: [{rule_id: FR-112, name: Tiny baskets, weight: 20}], signals: [{name: many cards,
              weight: 51}]}
          - id: "1.3"
            text: See each time that Pay was pressed in vain there, and why
            tool: list_failed_checkout_attempts
            candidates: [get_payment_decline_reason, list_customer_sign_ins]
            args: {checkout_id: CK-91822}
            output: {attempts: 38, distinct_cards: 38, commonest_error: wrong security code}
          - id: "1.4"
            text: Get the machine's identity from the visit, by get_device_fingerprint
            tool: get_device_fingerprint
            candidates: [get_device_reputation, list_customer_devices]
            args: {session_id: S-90551}
            output: {device_id: DV-66603, browser: headless}
          - id: "1.5"
            text: Is its email address a disposable one?
            tool: check_email_address_risk
            candidates: [check_fraud_block_list, check_breached_credentials]
            args: {email: zq81@example.org}
            output: {email: zq81@example.org, disposable: true, age_days: 0}
      - id: "2"
        text: Change the screening
        steps:
          - id: "2.1"
            text: See what the manager's idea would have stopped in September
            tool: backtest_fraud_rule
            candidates: [activate_fraud_rule, simulate_campaign_cost]
            args: {expression: "basket_total < 2 and cards_tried > 3", start_date: "2026-09-01", end_date: "2026-09-30"}
            output: {expression: "basket_total < 2 and cards_tried > 3", caught: 1240, fraudulent: 1236, genuine: 4}
          - id: "2.2"
            text: Work out what share of those catches were honest, and so how hard it should bite
            tool: null
            candidates: [explain_fraud_score, get_chargeback_ratio]
            needs: ["2.1"]
          - id: "2.3"
            text: Set it to work on incoming purchases, at that strength
            tool: activate_fraud_rule
            candidates: [backtest_fraud_rule, add_block_list_entry, clear_search_query_history,
              list_recent_search_queries, get_search_autocomplete, suppress_autocomplete_phrase,
              add_autocomplete_phrase]
            needs: ["2.1", "2.2"]
            args: {name: Sticker testers, expression: "${2.1:expression}", action: decline}
            output: {rule_id: FR-140, live: true}
          - id: "2.4"
            text: With the new one running, retire the one that it replaces, naming its successor's id in the reason
            tool: disable_fraud_rule
            candidates: [remove_block_list_entry, activate_fraud_rule, add_extended_warranty, check_warranty_coverage,
              register_product_warranty, open_warranty_claim, get_product_warranty_terms]
            needs: ["1.2", "2.3"]
            args: {rule_id: "${1.2:rules_fired.0.rule_id}", reason: "Replaced by ${2.3:rule_id}"}
            check: {reason: {contains: ["${2.3:rule_id}"]}}
            output: {rule_id: FR-112, live: false}
      - id: "3"
        text: Bar the tester
        steps:
          - id: "3.1"
            text: Have the tills turn that machine away until the date given
            tool: add_block_list_entry
            candidates: [add_fraud_watch_entry, revoke_customer_session, consolidate_outbound_shipments,
              split_outbound_shipment, merge_customer_orders, request_shipment_redelivery,
              reroute_shipment_to_warehouse]
            needs: ["1.4"]
            args: {identifier_type: device, value: "${1.4:device_id}", reason: Card testing, expires_on: "2026-12-31"}
            check: {expires_on: true}
            output: {entry_id: BL-9310}
          - id: "3.2"
            text: Bar the mailbox from buying too, for just as long
            tool: add_block_list_entry
            candidates: [add_fraud_watch_entry, ban_fraudulent_customer]
            args: {identifier_type: email, value: zq81@example.org, reason: Card testing, expires_on: "2026-12-31"}
            check: {expires_on: true}
            output: {entry_id: BL-9311}
