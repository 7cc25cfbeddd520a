tasks:
  - id: it-was-the-driver-all-along
    category: fraud and account safety
    query: >-
      Last spring we took Bogdan Ilie for a liar over three missing parcels, under case FC-6630, which is still open.
      Now the carrier has sacked a driver on his round for theft; its letter is at
      https://files.example.com/c/driver-letter.pdf. Look again. If the latest parcel never reached his door, undo all
      that we did to him, give him 25 GBP to spend by way of apology, and make the carrier pay for that parcel.
    context: >-
      Identifier types are "email", "phone", "card", "address" and "device"; an address is given by its id. Case
      outcomes are "confirmed" (the evidence shows fraud), "not_confirmed" (it was weighed and does not) and "withdrawn"
      (only for a duplicate case). Currencies are three-letter codes.
    plan:
      - id: "1"
        text: Look again
        steps:
          - id: "1.1"
            text: Read the old inquiry, to see what was alleged and what was done to him
            tool: get_fraud_case
            candidates: [get_support_ticket, get_carrier_claim_status]
            args: {case_id: FC-6630}
            output: {case_id: FC-6630, customer_id: C-36108, privilege_withdrawn: instant_refunds, address_id: AD-40277,
              latest_parcel: {shipment_id: SH-64410, value: 186.0, currency: GBP, refunded: true}}
          - id: "1.2"
            text: See the photograph and map position that the driver logged for the latest parcel
            tool: get_proof_of_delivery
            candidates: [list_shipment_scan_history, get_shipment_packing_evidence]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:latest_parcel.shipment_id}"}
            output: {shipment_id: SH-64410, photo: inside of a van, metres_from_address: 2900}
          - id: "1.3"
            text: Have his complaints of missing parcels weighed afresh for dishonesty
            tool: assess_non_delivery_abuse
            candidates: [assess_return_abuse, list_stalled_shipments]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {months: false}
            output: {customer_id: C-36108, claims: 3, all_on_one_driver: true, abuse_likely: false}
          - id: "1.4"
            text: Find out whether we also barred his home
            tool: check_fraud_block_list
            candidates: [check_delivery_address_risk, check_carrier_postcode_coverage]
            needs: ["1.1"]
            args: {identifier_type: address, value: "${1.1:address_id}"}
            output: {listed: true, entry_id: BL-8122}
          - id: "1.5"
            text: Put the carrier's letter on the file, using add_fraud_case_evidence
            tool: add_fraud_case_evidence
            candidates: [add_carrier_claim_evidence, attach_file_to_ticket, check_fraud_block_list,
              add_block_list_entry, add_fraud_watch_entry, check_email_address_risk, remove_block_list_entry,
              redirect_gift_card_email, check_phone_number_risk, get_gift_card_email_status,
              change_card_billing_address, set_guest_checkout_contact]
            args: {case_id: FC-6630, description: Driver dismissed for theft,
              file_url: "https://files.example.com/c/driver-letter.pdf"}
            output: {case_id: FC-6630, evidence_id: EV-2003}
          - id: "1.6"
            text: Calculate how risky his account looks today, taken over its lifetime
            tool: score_customer_fraud_risk
            candidates: [list_past_fraud_scores, score_order_fraud_risk]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {score_id: FS-53870, score: 12}
      - id: "2"
        text: Act on the findings
        steps:
          - id: "2.1"
            text: Hand back the perk that we took, so long as the fresh look clears him
            tool: lift_customer_abuse_restriction
            candidates: [release_compromised_account, add_fraud_allow_entry]
            needs: ["1.1", "1.3"]
            after: ["1.2"]
            args: {customer_id: "${1.3:customer_id}", privilege: "${1.1:privilege_withdrawn}",
              reason: The driver took the parcels}
            check: {reason: false}
            output: {customer_id: C-36108, restored: true}
          - id: "2.2"
            text: Let goods be bought for his home once more
            tool: remove_block_list_entry
            candidates: [add_customer_address, disable_fraud_rule, open_warranty_claim, add_extended_warranty,
              book_warranty_repair, get_product_warranty_terms, open_buyer_guarantee_claim]
            needs: ["1.4"]
            after: ["1.2"]
            args: {entry_id: "${1.4:entry_id}", reason: The driver took the parcels}
            output: {removed: true}
          - id: "2.3"
            text: Put the apology money on his account
            tool: grant_goodwill_store_credit
            candidates: [grant_goodwill_loyalty_points, issue_return_store_credit]
            needs: ["1.3"]
            after: ["1.2"]
            args: {customer_id: "${1.3:customer_id}", amount: 25, currency: GBP, reason: Wrongly suspected}
            output: {credit_id: CR-5540}
          - id: "2.4"
            text: Wind up the inquiry into him with the fitting finding, and no sum against it
            tool: close_fraud_case
            candidates: [refer_fraud_case_to_police, resolve_support_ticket, schedule_tax_rate_change,
              schedule_list_price_change, get_historical_tax_rate, get_current_tax_rate, set_product_tax_category]
            needs: ["1.5"]
            after: ["1.2", "1.3"]
            args: {case_id: "${1.5:case_id}", outcome: not_confirmed}
            check: {amount: {one_of: [0, null]}}
            output: {status: closed}
      - id: "3"
        text: The carrier
        steps:
          - id: "3.1"
            text: Bill them for what that parcel was worth
            tool: file_carrier_loss_claim
            candidates: [open_carrier_parcel_trace, file_carrier_damage_claim, file_carrier_delay_claim]
            needs: ["1.1", "1.2"]
            args: {shipment_id: "${1.2:shipment_id}", amount: "${1.1:latest_parcel.value}", currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {claim_id: CC-6904}
          - id: "3.2"
            text: Back that demand with their own letter
            tool: add_carrier_claim_evidence
            candidates: [add_fraud_case_evidence, appeal_carrier_claim_decision]
            needs: ["3.1"]
            args: {claim_id: "${3.1:claim_id}", file_urls: ["https://files.example.com/c/driver-letter.pdf"]}
            output: {claim_id: CC-6904, files: 1}
          - id: "3.3"
            text: See through get_carrier_claim_status how they have taken it
            tool: get_carrier_claim_status
            candidates: [get_fraud_case, get_buyer_guarantee_claim, get_seller_offer, add_marketplace_offer_to_cart,
              list_seller_offers_for_sku, set_seller_offer_price, set_offer_handling_time, create_seller_offer_draft,
              set_seller_offer_condition]
            needs: ["3.2"]
            args: {claim_id: "${3.2:claim_id}"}
            output: {stage: under assessment}

  - id: taxman-wants-gift-cards
    category: fraud and account safety
    query: >-
      Edith Vaszary (C-19874), aged 84, was told by a caller "from the tax office" to buy gift cards and email them to
      him. She bought two this morning, and her son has rung us with her beside him. Save what can be saved: an
      untouched card is to be killed outright and its payment handed back, but a part-spent one is only to be stopped
      for now, as the police will want it. Go after whoever spent it, and make her next purchase need an extra check.
    context: >-
      Review priorities are "low", "normal" and "urgent"; anything about to be picked is urgent. Identifier types are
      "email", "phone", "card", "address" and "device". Leave the kind of extra check to the system.
    plan:
      - id: "1"
        text: Follow the money
        steps:
          - id: "1.1"
            text: Bring up the cards that she paid for and whom they went to
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_saved_payment_methods]
            args: {customer_id: C-19874}
            output: {customer_id: C-19874, recipient: taxdesk9@example.org, cards: [{card_number: "6034 7701",
              amount: 500.0, payment_id: PAY-72010}, {card_number: "6034 7702", amount: 500.0, payment_id: PAY-72011}]}
          - id: "1.2"
            text: See each thing that has gone on or come off the first card
            tool: list_gift_card_transactions
            candidates: [get_gift_card_balance, get_store_credit_history, create_prepaid_return_label,
              create_customer_paid_return_label, create_return_dropoff_code, void_return_label,
              buy_outbound_shipping_label]
            needs: ["1.1"]
            args: {card_number: "${1.1:cards.0.card_number}"}
            output: {card_number: "6034 7701", entries: [{load: 500.0}, {spend: 329.0, order_id: A-92304}]}
          - id: "1.3"
            text: "For the second, get_gift_card_balance will do: it is untouched if all that she paid is still there"
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, get_gift_card_email_status]
            needs: ["1.1"]
            args: {card_number: "${1.1:cards.1.card_number}"}
            output: {card_number: "6034 7702", balance: 500.0}
          - id: "1.4"
            text: Find what is known of the mailbox that received them
            tool: check_email_address_risk
            candidates: [get_gift_card_email_status, find_customer_by_email, create_referral_link,
              list_customer_referrals, share_wish_list, export_customer_personal_data, create_payment_link]
            needs: ["1.1"]
            args: {email: "${1.1:recipient}"}
            output: {email: taxdesk9@example.org, age_days: 2, linked_to_fraud: true}
          - id: "1.5"
            text: In case the caller also got into her account, examine it for signs of hijacking
            tool: detect_account_takeover
            candidates: [assess_sign_in_risk, check_breached_credentials]
            args: {customer_id: C-19874}
            check: {days: false}
            output: {hijack_signs: false}
      - id: "2"
        text: Save what is left
        steps:
          - id: "2.1"
            text: Deal with the first card as its state requires
            tool: freeze_gift_card # decided by 1.2
            candidates: [void_gift_card, replace_lost_gift_card]
            needs: ["1.2"]
            args: {card_number: "${1.2:card_number}", reason: Bought under a scam}
            output: {frozen: true, balance: 171.0}
          - id: "2.2"
            text: Apply the same rule to the second card
            tool: void_gift_card # decided by 1.3
            candidates: [freeze_gift_card, replace_lost_gift_card]
            needs: ["1.3"]
            args: {card_number: "${1.3:card_number}", reason: Bought under a scam}
            check: {reason: false}
            output: {card_number: "6034 7702", voided: true}
          - id: "2.3"
            text: If either card was killed, give her back all that she paid for it
            tool: refund_full_payment
            candidates: [restore_gift_card_value, refund_partial_payment, void_payment_authorisation]
            needs: ["1.1", "2.2"]
            args: {payment_id: "${1.1:cards.1.payment_id}", reason: "Card ${2.2:card_number} was bought under a scam"}
            output: {refund_id: RFD-8830, amount: 500.0}
          - id: "2.4"
            text: Put an added hurdle before the next thing that she buys
            tool: require_step_up_authentication
            candidates: [enable_two_step_sign_in, lock_compromised_account]
            args: {customer_id: C-19874}
            output: {required: true}
      - id: "3"
        text: The spender
        steps:
          - id: "3.1"
            text: How far along is the purchase that her money went on?
            tool: get_order_status
            candidates: [get_shipment_tracking_status, get_payment_status, withdraw_marketing_consent,
              record_marketing_consent, get_marketing_consent, list_marketing_consent_history,
              send_customer_text_message]
            needs: ["1.2"]
            args: {order_id: "${1.2:entries.1.order_id}"}
            output: {order_id: A-92304, status: about to be picked}
          - id: "3.2"
            text: Have that purchase rated anew, now that we know more
            tool: score_order_fraud_risk
            candidates: [score_checkout_fraud_risk, list_past_fraud_scores, save_cart_line_for_later,
              move_saved_item_to_cart, delete_saved_for_later_item, merge_guest_cart, list_saved_for_later_items]
            needs: ["1.2"]
            args: {order_id: "${1.2:entries.1.order_id}"}
            output: {order_id: A-92304, score_id: FS-54120, score: 93}
          - id: "3.3"
            text: Get it in front of an analyst, quoting the mark out of 100 that it has just been given
            tool: queue_order_fraud_review
            candidates: [fail_order_fraud_review, report_missed_order_fraud, get_return_window_deadline,
              get_back_order_estimate, get_privacy_request_status, create_return_request, get_lowest_recent_price]
            needs: ["3.2"]
            after: ["3.1"]
            args: {order_id: "${3.2:order_id}", reason: "Paid with a scammed card, scores ${3.2:score}",
              priority: urgent}
            check: {reason: {contains: ["${3.2:score}"]}}
            output: {queued: true}
          - id: "3.4"
            text: Use add_block_list_entry on the caller's mailbox, with no end date
            tool: add_block_list_entry
            candidates: [add_fraud_watch_entry, redirect_gift_card_email]
            needs: ["1.4"]
            args: {identifier_type: email, value: "${1.4:email}", reason: Gift card scam}
            output: {entry_id: BL-9402}

  - id: two-in-the-queue-before-lunch
    category: fraud and account safety
    query: >-
      Analyst Femi Adeyinka has gone home ill, leaving two urgent orders without a verdict. Finish them. Our desk guide
      says: an order stands if the buyer is who and where the credit files say and the destination is an ordinary home;
      it falls if it goes to a reshipper and the buyer cannot be matched. Free the reserved money on any that falls, and
      have analysts quietly alerted to further use of its destination.
    context: >-
      Review priorities are "low", "normal" and "urgent". Identifier types are "email", "phone", "card", "address" and
      "device"; an address is given by its id.
    plan:
      - id: "1"
        text: Pick up his work
        steps:
          - id: "1.1"
            text: See the pressing orders that nobody has ruled on
            tool: list_pending_fraud_reviews
            candidates: [list_reviews_awaiting_moderation, list_overdue_held_orders]
            args: {priority: urgent}
            check: {priority: {one_of: [null]}}
            output: {orders: [{order_id: A-93011, item: cello, customer_id: C-88102, address_id: AD-90115},
              {order_id: A-93046, item: trainers, customer_id: C-88167, address_id: AD-90188}]}
          - id: "1.2"
            text: Read whatever Femi jotted on the cello order
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, add_internal_order_note]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.0.order_id}"}
            output: {order_id: A-93011, notes: [{author: Femi, text: Rating is stale; redo it}]}
          - id: "1.3"
            text: Run find_linked_customer_accounts on the cello's buyer, in case the two orders are connected
            tool: find_linked_customer_accounts
            candidates: [list_accounts_on_device, find_duplicate_orders, list_customer_devices,
              list_customer_profile_changes, list_customer_redeemed_codes, list_targeted_customer_promotions,
              list_customer_orders, list_customer_tickets, list_purchased_gift_cards]
            needs: ["1.1"]
            args: {customer_id: "${1.1:orders.0.customer_id}"}
            output: {links: []}
      - id: "2"
        text: The cello
        steps:
          - id: "2.1"
            text: Bring the cello order's rating up to date with score_order_fraud_risk
            tool: score_order_fraud_risk
            candidates: [score_checkout_fraud_risk, explain_fraud_score]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.0.order_id}"}
            output: {order_id: A-93011, score: 41}
          - id: "2.2"
            text: Is it going to a real home?
            tool: check_delivery_address_risk
            candidates: [list_customer_addresses, check_carrier_postcode_coverage]
            needs: ["1.1"]
            args: {address_id: "${1.1:orders.0.address_id}"}
            output: {address_id: AD-90115, kind: occupied house}
          - id: "2.3"
            text: See whether the credit files know its buyer at that house
            tool: verify_identity_with_bureau
            candidates: [start_identity_document_check, verify_customer_age]
            needs: ["1.1"]
            args: {customer_id: "${1.1:orders.0.customer_id}", address_id: "${1.1:orders.0.address_id}"}
            output: {customer_id: C-88102, matched: true}
          - id: "2.4"
            text: Rule on the cello by the desk guide
            tool: pass_order_fraud_review # decided by 2.2 and 2.3
            candidates: [fail_order_fraud_review, queue_order_fraud_review, get_buyer_guarantee_claim,
              submit_seller_guarantee_response, decide_buyer_guarantee_claim, withdraw_buyer_guarantee_claim,
              open_buyer_guarantee_claim]
            needs: ["2.1", "2.2", "2.3"]
            after: ["1.2"]
            args: {order_id: "${2.1:order_id}",
              note: "${2.3:customer_id} matched at ${2.2:address_id}; rated ${2.1:score}"}
            output: {verdict: genuine}
      - id: "3"
        text: The trainers
        steps:
          - id: "3.1"
            text: Put their destination through check_delivery_address_risk
            tool: check_delivery_address_risk
            candidates: [check_ip_address_risk, check_destination_embargo, list_discount_code_rejections,
              list_failed_checkout_attempts, create_public_discount_code, list_customer_sign_ins,
              list_applied_cart_discounts, list_discount_code_redemptions, list_customer_redeemed_codes,
              list_order_holds]
            needs: ["1.1"]
            args: {address_id: "${1.1:orders.1.address_id}"}
            output: {address_id: AD-90188, kind: parcel forwarder}
          - id: "3.2"
            text: Ask the credit agencies about this second buyer at that place, troubling nobody for papers
            tool: verify_identity_with_bureau
            candidates: [start_identity_document_check, screen_person_for_sanctions]
            needs: ["1.1"]
            args: {customer_id: "${1.1:orders.1.customer_id}", address_id: "${1.1:orders.1.address_id}"}
            output: {customer_id: C-88167, matched: false}
          - id: "3.3"
            text: Count how fast this buyer has been trying to spend
            tool: check_purchase_velocity
            candidates: [list_customer_payments, check_cart_purchase_limits]
            needs: ["1.1"]
            args: {customer_id: "${1.1:orders.1.customer_id}"}
            check: {window_hours: false}
            output: {attempts: 11, over_limit: true}
          - id: "3.4"
            text: Give the trainers their verdict by the same guide
            tool: fail_order_fraud_review # decided by 3.1 and 3.2
            candidates: [pass_order_fraud_review, report_missed_order_fraud]
            needs: ["1.1", "3.2", "3.3"]
            after: ["3.1"]
            args: {order_id: "${1.1:orders.1.order_id}",
              reason: "Reshipper, no match for ${3.2:customer_id}, ${3.3:attempts} attempts"}
            output: {order_id: A-93046, verdict: fraudulent}
      - id: "4"
        text: Follow through on any that fell
        steps:
          - id: "4.1"
            text: Find how any such order was being paid for
            tool: list_order_payments
            candidates: [list_customer_payments, list_saved_payment_methods]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.1.order_id}"}
            output: {payments: [{payment_id: PAY-73302, method: card, status: authorised}]}
          - id: "4.2"
            text: Let go of all the money still reserved on the card
            tool: void_payment_authorisation
            candidates: [refund_full_payment, reduce_payment_authorisation]
            needs: ["4.1"]
            after: ["3.4"]
            args: {payment_id: "${4.1:payments.0.payment_id}", reason: Failed review}
            output: {status: voided}
          - id: "4.3"
            text: Have any further use of its destination alert the analysts, without being refused
            tool: add_fraud_watch_entry
            candidates: [add_block_list_entry, delete_customer_address, list_seller_open_orders,
              request_marketplace_order_cancellation, determine_marketplace_tax_liability,
              add_marketplace_offer_to_cart, list_targeted_customer_promotions, list_unallocated_bank_transfers,
              add_order_gift_wrap, waive_seller_order_defect, get_order_line_status, submit_seller_feedback]
            needs: ["3.1", "3.4"]
            args: {identifier_type: address, value: "${3.1:address_id}",
              reason: "Reshipper on failed order ${3.4:order_id}"}
            check: {reason: false}
            output: {entry_id: WL-2290}

  - id: was-the-ban-deserved
    category: fraud and account safety
    query: >-
      Internal audit has drawn case FC-6871 for its yearly sample. The shopper was thrown out for abusing offers and
      faking lost parcels, and has since complained. The auditor wants each plank of the finding tested against today's
      records, and to know whether our sanctions were really applied. She has no authority to change anything.
    context: >-
      Identifier types are "email", "phone", "card", "address" and "device".
    outcomes: ["3.5"]
    plan:
      - id: "1"
        text: The file
        steps:
          - id: "1.1"
            text: Pull the inquiry's findings with get_fraud_case
            tool: get_fraud_case
            candidates: [close_fraud_case, get_support_ticket, edit_product_review, reject_pending_review,
              withdraw_product_review, get_product_review, list_product_revisions, approve_pending_review,
              submit_product_review, message_review_author, attach_review_media, check_review_purchase_match,
              get_review_moderation_history, list_reviews_awaiting_moderation, replace_product_description,
              clone_product_as_draft, cancel_review_invitation, schedule_review_invitation]
            args: {case_id: FC-6871}
            output: {customer_id: C-54490, outcome: confirmed, findings: [six welcome offers, four false lost parcels],
              device_id: DV-39954, email: l.marchbanks@example.org, shipment_id: SH-60233, review_id: RV-58120}
          - id: "1.2"
            text: See the ratings that the investigator had before him, as they were saved
            tool: list_past_fraud_scores
            candidates: [score_customer_fraud_risk, explain_fraud_score]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {scores: [{score_id: FS-45006, score: 88}]}
          - id: "1.3"
            text: For comparison, have the shopper rated as a whole today
            tool: score_customer_fraud_risk
            candidates: [list_past_fraud_scores, score_order_fraud_risk]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {score_id: FS-56700, score: 90}
      - id: "2"
        text: Test each plank
        steps:
          - id: "2.1"
            text: Have the charge of taking newcomers' deals again and again analysed anew
            tool: assess_promotion_abuse
            candidates: [list_customer_redeemed_codes, assess_return_abuse]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {welcome_offers_used: 6, abuse_found: true}
          - id: "2.2"
            text: Count the logins that share the machine named in the file
            tool: list_accounts_on_device
            candidates: [list_customer_devices, get_device_reputation]
            needs: ["1.1"]
            args: {device_id: "${1.1:device_id}"}
            output: {count: 6}
          - id: "2.3"
            text: Retest the charge that the shopper made a habit of saying nothing had come
            tool: assess_non_delivery_abuse
            candidates: [assess_return_abuse, open_carrier_parcel_trace, calculate_promotion_clawback,
              get_promotion_line_allocation, calculate_cart_subtotal, calculate_price_drop_difference,
              deactivate_discount_code]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {months: false}
            output: {claims: 4, abuse_likely: true}
          - id: "2.4"
            text: Look at what the courier captured on the doorstep for the parcel cited
            tool: get_proof_of_delivery
            candidates: [get_shipment_tracking_status, get_shipment_packing_evidence]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {signed_by: L Marchbanks, metres_from_address: 3}
          - id: "2.5"
            text: See whether assess_return_abuse shows anything that the investigator missed
            tool: assess_return_abuse
            candidates: [assess_non_delivery_abuse, list_customer_returns]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {months: false}
            output: {pattern: none found}
      - id: "3"
        text: Were the sanctions applied?
        steps:
          - id: "3.1"
            text: See what standing the account has at present
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, get_seller_account_status]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {status: banned}
          - id: "3.2"
            text: Is the shopper's mailbox among those that our tills refuse?
            tool: check_fraud_block_list
            candidates: [check_email_address_risk, add_block_list_entry]
            needs: ["1.1"]
            args: {identifier_type: email, value: "${1.1:email}"}
            output: {listed: true, entry_id: BL-8540}
          - id: "3.3"
            text: "The shopper says that we hid a write-up out of spite: find who ruled on the one in the file, and why"
            tool: get_review_moderation_history
            candidates: [get_product_review, screen_review_content]
            needs: ["1.1"]
            args: {review_id: "${1.1:review_id}"}
            output: {decisions: [{action: taken down, by: AG-190, reason: gave a courier's phone number}]}
          - id: "3.4"
            text: Scan that write-up afresh for anything that breaches our guidelines
            tool: screen_review_content
            candidates: [find_duplicate_reviews, check_review_purchase_match]
            needs: ["1.1"]
            args: {review_id: "${1.1:review_id}"}
            output: {breaches: [a phone number]}
          - id: "3.5"
            text: Weigh what has been gathered, and say whether the finding holds
            tool: null
            candidates: [close_fraud_case, lift_customer_abuse_restriction, add_fraud_case_evidence]
            needs: ["1.2", "1.3", "2.1", "2.2", "2.3", "2.4", "2.5", "3.1", "3.2", "3.3", "3.4"]

  - id: former-partner-still-reading-along
    category: fraud and account safety
    query: >-
      Samira Belhadj (C-62731) has left her partner and moved to a refuge. He seems to know what she buys, and she fears
      he is in her account; the trouble began on 3 October 2026. We have confirmed who she is, and her mailbox is safe.
      She uses only her phone; any login from Dudley is his. She needs the account for nappies, so do not freeze it.
      Undo anything he changed, get him out, remove their old home in Dudley, give her a new password and authenticator,
      and book her the first call going on 12 October in French.
    context: >-
      Dates have no time of day, except where an output gives one: then pass it as given. Two-step methods are "sms" and
      "authenticator". Languages are two-letter codes.
    plan:
      - id: "1"
        text: What he has done
        steps:
          - id: "1.1"
            text: Sift the account for signs that someone else has had the run of it
            tool: detect_account_takeover
            candidates: [assess_sign_in_risk, check_breached_credentials]
            args: {customer_id: C-62731}
            check: {days: false}
            output: {customer_id: C-62731, hijack_signs: true, intrusion_began: "2026-10-03T22:10:00Z",
              changes: [second contact email added]}
          - id: "1.2"
            text: See who is inside at this moment
            tool: list_active_customer_sessions
            candidates: [list_customer_sign_ins, list_customer_devices]
            args: {customer_id: C-62731}
            output: {customer_id: C-62731, sessions: [{session_id: S-93101, place: Dudley}, {session_id: S-93144,
              place: Dudley}, {session_id: S-93290, kind: phone app, place: withheld}]}
          - id: "1.3"
            text: Bring up the places that she has saved for parcels
            tool: list_customer_addresses
            candidates: [check_delivery_address_risk, list_customer_profile_changes]
            args: {customer_id: C-62731}
            output: {addresses: [{address_id: AD-51020, town: Dudley, default: false}, {address_id: AD-88731,
              town: withheld, default: true}]}
      - id: "2"
        text: Get him out
        steps:
          - id: "2.1"
            text: If just one login is open from Dudley, end that; if several, clear the lot
            tool: sign_out_customer_everywhere # decided by 1.2
            candidates: [revoke_customer_session, lock_compromised_account]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {customer_id: C-62731, sessions_ended: 3}
          - id: "2.2"
            text: With him gone, wind her details back to the moment that he first got in
            tool: revert_account_takeover_changes
            candidates: [change_customer_email, release_compromised_account]
            needs: ["1.1", "2.1"]
            args: {customer_id: "${2.1:customer_id}", since: "${1.1:intrusion_began}"}
            check: {since: {one_of: ["2026-10-03"]}}
            output: {customer_id: C-62731, undone: [second contact email]}
          - id: "2.3"
            text: After that, strike out their old home
            tool: delete_customer_address
            candidates: [edit_customer_address, set_default_customer_address, email_gift_receipt, look_up_gift_receipt,
              enclose_gift_receipt, issue_digital_gift_card, resend_gift_card_email]
            needs: ["1.3", "2.2"]
            args: {customer_id: "${2.2:customer_id}", address_id: "${1.3:addresses.0.address_id}"}
            output: {deleted: true}
      - id: "3"
        text: Keep him out
        steps:
          - id: "3.1"
            text: Now that mail reaches only her, invite her to choose a secret he does not know
            tool: send_password_reset_link
            candidates: [complete_password_reset, send_customer_verification_code]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}"}
            output: {customer_id: C-62731, sent: true}
          - id: "3.2"
            text: Turn on the authenticator by way of enable_two_step_sign_in
            tool: enable_two_step_sign_in
            candidates: [reset_two_step_sign_in, require_step_up_authentication, create_customer_account,
              find_customer_by_email, add_customer_address, create_support_ticket, validate_vat_number,
              change_customer_name, create_direct_debit_mandate]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}", method: authenticator}
            output: {customer_id: C-62731, two_step: authenticator}
          - id: "3.3"
            text: Go over the latest tries at the door, to see whether he has got back in
            tool: list_customer_sign_ins
            candidates: [list_active_customer_sessions, list_customer_devices, void_payment_authorisation,
              reduce_payment_authorisation, increase_payment_authorisation, cancel_return_authorisation,
              capture_full_payment]
            needs: ["3.2"]
            after: ["3.1"]
            args: {customer_id: "${3.2:customer_id}"}
            output: {since_sign_out: [{place: Dudley, result: failed at second step}]}
      - id: "4"
        text: Speak to her
        steps:
          - id: "4.1"
            text: Find when a French speaker is free to ring on the day that she chose
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, set_customer_language]
            args: {date: "2026-10-12", language: fr}
            output: {slots: [{slot_id: CS-1209, time: "09:20"}, {slot_id: CS-1214, time: "13:00"}]}
          - id: "4.2"
            text: Take the earliest for her with book_customer_callback, on the number we hold
            tool: book_customer_callback
            candidates: [log_callback_outcome, book_shipment_delivery_slot]
            needs: ["2.2", "4.1"]
            args: {customer_id: "${2.2:customer_id}", slot_id: "${4.1:slots.0.slot_id}"}
            output: {callback_id: CBK-3371}

  - id: recovery-drill-on-a-dummy-account
    category: fraud and account safety
    query: >-
      The security team's quarterly drill walks our dummy shopper, C-10001, through a freeze and recovery. The tester
      will play the owner and answer the passport link at once. Dummy accounts hand back their reset token directly.
      Finish with the password "Heron-Quilt-5826", and record the run on ticket T-83015.
    context: >-
      Document types are "passport", "driving_licence" and "national_id".
    plan:
      - id: "1"
        text: Raise the alarm
        steps:
          - id: "1.1"
            text: Confirm that the planted password shows up in the leaked lists
            tool: check_breached_credentials
            candidates: [check_email_address_risk, detect_account_takeover, get_support_ticket, set_ticket_priority,
              snooze_support_ticket, assign_ticket_to_agent, list_customer_tickets]
            args: {customer_id: C-10001}
            output: {customer_id: C-10001, breached: true}
          - id: "1.2"
            text: Shut everyone out of the account as though it had been hijacked
            tool: lock_compromised_account
            candidates: [sign_out_customer_everywhere, deactivate_customer_account, ban_fraudulent_customer]
            args: {customer_id: C-10001, reason: Quarterly drill}
            output: {customer_id: C-10001, frozen: true}
          - id: "1.3"
            text: Prove that nobody is left logged in
            tool: list_active_customer_sessions
            candidates: [list_customer_sign_ins, list_accounts_on_device]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {customer_id: C-10001, sessions: []}
      - id: "2"
        text: Prove ownership
        steps:
          - id: "2.1"
            text: Ask the pretend owner for a picture of the passport and of her face
            tool: start_identity_document_check
            candidates: [verify_identity_with_bureau, request_seller_documents]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", document_type: passport}
            output: {check_id: IDC-8400}
          - id: "2.2"
            text: Collect the outcome of that document check
            tool: get_identity_check_result
            candidates: [verify_customer_age, confirm_customer_verification_code]
            needs: ["2.1"]
            args: {check_id: "${2.1:check_id}"}
            output: {check_id: IDC-8400, outcome: passed}
          - id: "2.3"
            text: Thaw the account, but only on a pass
            tool: release_compromised_account
            candidates: [clear_sign_in_lockout, reactivate_customer_account]
            needs: ["1.3", "2.2"]
            args: {customer_id: "${1.3:customer_id}", check_id: "${2.2:check_id}"}
            output: {customer_id: C-10001, frozen: false}
      - id: "3"
        text: Replace the password
        steps:
          - id: "3.1"
            text: Trigger send_password_reset_link to obtain a token
            tool: send_password_reset_link
            candidates: [complete_password_reset, send_customer_verification_code]
            needs: ["2.3"]
            args: {customer_id: "${2.3:customer_id}"}
            output: {reset_token: RT-4F92K7}
          - id: "3.2"
            text: Spend it on the wording that the team chose
            tool: complete_password_reset
            candidates: [send_password_reset_link, confirm_customer_verification_code]
            needs: ["3.1"]
            after: ["1.1"]
            args: {reset_token: "${3.1:reset_token}", new_password: Heron-Quilt-5826}
            output: {customer_id: C-10001, changed: true}
          - id: "3.3"
            text: Make sure that the new one is in none of the dumps that criminals trade
            tool: check_breached_credentials
            candidates: [check_fraud_block_list, assess_sign_in_risk, substitute_campaign_free_gift,
              create_free_gift_rule, swap_subscription_product, set_campaign_discount, get_free_gift_allocation]
            needs: ["3.2"]
            args: {customer_id: "${3.2:customer_id}"}
            output: {customer_id: C-10001, breached: false}
      - id: "4"
        text: Write it up
        steps:
          - id: "4.1"
            text: See whether every email of the drill actually got through
            tool: list_messages_sent_to_customer
            candidates: [list_customer_tickets, get_gift_card_email_status]
            needs: ["3.2"]
            args: {customer_id: "${3.2:customer_id}"}
            check: {channel: false, start_date: false}
            output: {sent: 4, delivered: 4}
          - id: "4.2"
            text: Record the run for staff alone, with the id of the passport check and without the password
            tool: add_internal_ticket_note
            candidates: [send_ticket_reply, add_fraud_case_evidence]
            needs: ["2.2", "4.1"]
            after: ["3.3"]
            args: {ticket_id: T-83015, note: "Drill passed with ${2.2:check_id}; ${4.1:delivered} emails arrived"}
            check: {note: {contains: ["${2.2:check_id}"]}}
            output: {note_id: N-2716}

  - id: selfie-that-was-a-screen
    category: fraud and account safety
    query: >-
      Somebody on ticket T-83340 demands that we unfreeze the account of Ruaridh MacAskill, with its 48,000 loyalty
      points, and says that he has done the identity check. He writes from rmac.recovery@example.org and leaves 07700
      900927 as a number. The freeze belongs to case FC-7302. Give the account back if he has proved himself. Anything
      learnt goes on the case, and if that number is not an ordinary mobile, analysts should hear whenever it is used,
      without its user noticing.
    context: >-
      Identifier types are "email", "phone", "card", "address" and "device". Phone numbers are written as given.
    outcomes: ["1.3", "3.1", "3.2", "3.3"]
    plan:
      - id: "1"
        text: Background
        steps:
          - id: "1.1"
            text: Read what the writer has actually said and sent
            tool: get_support_ticket
            candidates: [list_customer_tickets, get_fraud_case]
            args: {ticket_id: T-83340}
            output: {check_id: IDC-8522, session_id: S-95510, text: Did your check. Unlock it now.}
          - id: "1.2"
            text: Refresh your memory of the inquiry into the break-in
            tool: get_fraud_case
            candidates: [detect_account_takeover, get_privacy_request_status]
            args: {case_id: FC-7302}
            output: {case_id: FC-7302, customer_id: C-27460, intruder_device_id: DV-84417, status: open}
          - id: "1.3"
            text: See what was being done with the points before we froze things
            tool: get_loyalty_points_history
            candidates: [get_loyalty_points_balance, list_pending_loyalty_points]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {entries: [{action: transfer out, points: 48000, result: stopped by freeze}]}
      - id: "2"
        text: Test the claimant
        steps:
          - id: "2.1"
            text: Learn what the examiner made of his licence and face
            tool: get_identity_check_result
            candidates: [start_identity_document_check, verify_identity_with_bureau]
            needs: ["1.1"]
            args: {check_id: "${1.1:check_id}"}
            output: {check_id: IDC-8522, outcome: failed, reasons: [selfie is a photograph of a screen]}
          - id: "2.2"
            text: Pin down the hardware that he wrote to us from
            tool: get_device_fingerprint
            candidates: [list_customer_devices, get_device_reputation]
            needs: ["1.1"]
            args: {session_id: "${1.1:session_id}"}
            output: {device_id: DV-84417}
          - id: "2.3"
            text: Call list_accounts_on_device to see who else that hardware has posed as
            tool: list_accounts_on_device
            candidates: [list_customer_devices, find_linked_customer_accounts, get_support_ticket, set_ticket_priority,
              snooze_support_ticket, assign_ticket_to_agent, list_customer_tickets, create_support_ticket,
              reopen_support_ticket, get_seller_offer, resolve_support_ticket, transfer_ticket_to_queue,
              escalate_support_ticket]
            needs: ["1.2"]
            after: ["2.2"]
            args: {device_id: "${1.2:intruder_device_id}"}
            output: {device_id: DV-84417, count: 14}
          - id: "2.4"
            text: How long has the mailbox he writes from existed?
            tool: check_email_address_risk
            candidates: [find_customer_by_email, list_customer_profile_changes]
            args: {email: rmac.recovery@example.org}
            output: {age_days: 1, disposable: true}
          - id: "2.5"
            text: Find what kind of line he wants ringing back on
            tool: check_phone_number_risk
            candidates: [find_customer_by_phone, list_callback_slots]
            args: {phone: "07700 900927"}
            check: {phone: {one_of: ["07700900927"]}}
            output: {phone: "07700 900927", line_type: rented internet number}
      - id: "3"
        text: Decide
        steps:
          - id: "3.1"
            text: Write the findings into the inquiry, including the id of the hardware he used
            tool: add_fraud_case_evidence
            candidates: [add_internal_ticket_note, close_fraud_case, fail_order_fraud_review, pass_order_fraud_review,
              list_pending_fraud_reviews, queue_order_fraud_review, report_missed_order_fraud]
            needs: ["2.1", "2.3", "2.4"]
            after: ["2.5"]
            args: {case_id: FC-7302,
              description: "${2.1:check_id} failed; wrote from ${2.3:device_id}; mailbox ${2.4:age_days} day old"}
            check: {description: {contains: ["${2.3:device_id}"]}}
            output: {evidence_id: EV-2118}
          - id: "3.2"
            text: Keep a silent eye on his number, if it is of the sort that calls for it
            tool: add_fraud_watch_entry # decided by 2.5
            candidates: [add_block_list_entry, change_customer_phone, ban_fraudulent_customer, close_fraud_case,
              open_fraud_case, add_fraud_case_evidence, get_fraud_case]
            needs: ["2.5"]
            args: {identifier_type: phone, value: "${2.5:phone}", reason: Rented number in a recovery attempt}
            check: {reason: false}
            output: {entry_id: WL-2344}
          - id: "3.3"
            text: Hand the account over, provided that he has shown it to be his
            tool: null # decided by 2.1
            candidates: [release_compromised_account, clear_sign_in_lockout, send_password_reset_link]
            needs: ["2.1"]

  - id: account-opened-in-a-dead-mans-name
    category: fraud and account safety
    query: >-
      Mrs Ngozi Harcourt has had a letter about monthly payments addressed to her husband, who died in 2025 and never
      shopped with us. The letter quotes plan IP-6120. The death certificate is at
      https://files.example.com/d/harcourt.pdf. Find out what was done in his name, get the goods back if we can, stop
      the demands, shut the impostor out and report it to "Action Fraud".
    context: >-
      Case types and fraud types are "payment_fraud", "account_takeover", "return_abuse" and "identity_theft"; the first
      is for stolen cards, and the last for accounts opened in another's name. Identifier types are "email", "phone",
      "card", "address" and "device"; an address is given by its id.
    plan:
      - id: "1"
        text: What was done in his name
        steps:
          - id: "1.1"
            text: See what has been paid and what is due under the agreement in her letter
            tool: get_instalment_schedule
            candidates: [quote_instalment_early_settlement, quote_instalment_plans]
            args: {plan_id: IP-6120}
            output: {plan_id: IP-6120, customer_id: C-89904, order_id: A-94418, total: 1680.0, paid: 0.0,
              in_cooling_off: true}
          - id: "1.2"
            text: Ask verify_identity_with_bureau about the account's holder
            tool: verify_identity_with_bureau
            candidates: [verify_customer_age, get_identity_check_result]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-89904, matched: true, flags: [recorded as deceased]}
          - id: "1.3"
            text: Find the parcels made up for that purchase
            tool: list_order_shipments
            candidates: [get_order_status, find_shipment_by_tracking_number]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {shipments: [{shipment_id: SH-78840, item: electric bicycle, address_id: AD-93306}]}
          - id: "1.4"
            text: Where has the carrier got to with it just now?
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, get_proof_of_delivery, get_order_details,
              change_order_delivery_address, get_order_amendment_history, list_cart_lines, change_subscription_address,
              get_subscription_terms]
            needs: ["1.3"]
            args: {shipment_id: "${1.3:shipments.0.shipment_id}"}
            output: {shipment_id: SH-78840, status: at regional depot}
          - id: "1.5"
            text: Learn whether anyone really lives where it was addressed
            tool: check_delivery_address_risk
            candidates: [list_customer_addresses, resolve_address_tax_jurisdictions, get_product_rating_summary,
              get_product_rating_trend, recalculate_product_rating, get_product_review, get_seller_feedback_score]
            needs: ["1.3"]
            args: {address_id: "${1.3:shipments.0.address_id}"}
            output: {address_id: AD-93306, kind: mail drop}
      - id: "2"
        text: Limit the harm
        steps:
          - id: "2.1"
            text: If it has been handed over, write off the debt; if not, have it turned round
            tool: intercept_shipment_in_transit # decided by 1.4
            candidates: [write_off_payment_balance, redirect_shipment_in_transit, clone_past_campaign,
              clone_product_as_draft, activate_fraud_rule, simulate_campaign_cost, submit_campaign_for_approval]
            needs: ["1.4"]
            args: {shipment_id: "${1.4:shipment_id}", reason: Bought in a stolen name}
            check: {reason: false}
            output: {status: returning}
          - id: "2.2"
            text: Tear up the agreement, so that the widow gets no more demands
            tool: cancel_instalment_plan
            candidates: [settle_instalment_plan, defer_next_instalment]
            needs: ["1.1"]
            after: ["1.2"]
            args: {plan_id: "${1.1:plan_id}", reason: Opened in a dead man's name}
            check: {reason: false}
            output: {status: cancelled}
          - id: "2.3"
            text: "Screening waved this sale through: feed it back as a lesson"
            tool: report_missed_order_fraud
            candidates: [fail_order_fraud_review, score_order_fraud_risk]
            needs: ["1.1"]
            after: ["1.2"]
            args: {order_id: "${1.1:order_id}", fraud_type: identity_theft}
            output: {labelled: true}
          - id: "2.4"
            text: Refuse, with no end date, all future purchases bound for that place
            tool: add_block_list_entry
            candidates: [add_fraud_watch_entry, delete_customer_address]
            needs: ["1.5"]
            args: {identifier_type: address, value: "${1.5:address_id}", reason: Drop used by an impostor}
            output: {entry_id: BL-9533}
      - id: "3"
        text: Pursue the impostor
        steps:
          - id: "3.1"
            text: Through open_fraud_case, begin an inquiry tied to the purchase
            tool: open_fraud_case
            candidates: [get_fraud_case, create_support_ticket, add_block_list_entry, add_fraud_watch_entry,
              check_fraud_block_list, remove_block_list_entry, redirect_gift_card_email, find_guest_order,
              set_guest_checkout_contact, find_linked_customer_accounts]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", case_type: identity_theft,
              summary: Credit taken in a dead man's name, order_id: "${1.1:order_id}"}
            output: {case_id: FC-7388}
          - id: "3.2"
            text: Place the certificate among its papers
            tool: add_fraud_case_evidence
            candidates: [attach_file_to_ticket, upload_seller_document]
            needs: ["3.1"]
            args: {case_id: "${3.1:case_id}", description: Death certificate,
              file_url: "https://files.example.com/d/harcourt.pdf"}
            output: {case_id: FC-7388, evidence_id: EV-2160}
          - id: "3.3"
            text: Put the false account out of the shop for ever
            tool: ban_fraudulent_customer
            candidates: [lock_compromised_account, deactivate_customer_account, erase_customer_personal_data]
            needs: ["1.2", "3.1"]
            args: {customer_id: "${1.2:customer_id}", case_id: "${3.1:case_id}", reason: Stolen identity}
            output: {banned: true}
          - id: "3.4"
            text: Pass the papers to the authorities and get a crime number
            tool: refer_fraud_case_to_police
            candidates: [close_fraud_case, escalate_support_ticket]
            needs: ["3.2"]
            after: ["1.2"]
            args: {case_id: "${3.2:case_id}", jurisdiction: Action Fraud}
            output: {case_id: FC-7388, crime_reference: NFRC-270318}
          - id: "3.5"
            text: Read the file back, to be sure that the number and the certificate are both on it
            tool: get_fraud_case
            candidates: [get_identity_check_result, explain_fraud_score, pin_featured_review,
              list_published_product_reviews, list_brand_products, vote_review_helpful, take_down_published_review]
            needs: ["3.4"]
            args: {case_id: "${3.4:case_id}"}
            output: {status: open, crime_reference: NFRC-270318, evidence: [EV-2160]}

  - id: please-stop-me-shopping-at-night
    category: fraud and account safety
    query: >-
      Desta Woldemariam (C-57264) rings, giving "Lalibela" as his security answer. When he is unwell he shops all night
      on his tablet, and he wants our help to stop. Have purchases from the tablet refused until 30 June 2027; but if
      anyone else's account uses it, only log him out of it. Forget his credit card, put an extra check before his next
      purchase, and stop tempting him with price news. His stoma supplies must keep coming, on his debit card. He asks
      how bad the last 48 hours were.
    context: >-
      Security answers are passed as a list of plain strings. Identifier types are "email", "phone", "card", "address"
      and "device". Dates have no time of day. Leave the kind of extra check to the system.
    plan:
      - id: "1"
        text: See how things stand
        steps:
          - id: "1.1"
            text: Make sure from the word he gave that it is Desta speaking
            tool: verify_caller_security_answers
            candidates: [confirm_customer_verification_code, verify_identity_with_bureau]
            args: {customer_id: C-57264, answers: [Lalibela]}
            output: {customer_id: C-57264, passed: true}
          - id: "1.2"
            text: Count how often he has tried to buy in those 48 hours, against our limits
            tool: check_purchase_velocity
            candidates: [list_customer_payments, check_cart_purchase_limits]
            args: {customer_id: C-57264, window_hours: 48}
            check: {window_hours: {one_of: [null]}}
            output: {attempts: 9, over_limit: false}
          - id: "1.3"
            text: Pick out the tablet from the gadgets that he has ever used with us
            tool: list_customer_devices
            candidates: [list_accounts_on_device, list_active_customer_sessions, add_internal_ticket_note,
              add_internal_order_note, list_internal_order_notes, escalate_support_ticket, create_support_ticket,
              reopen_support_ticket]
            args: {customer_id: C-57264}
            output: {devices: [{device_id: DV-47015, kind: desktop}, {device_id: DV-47388, kind: tablet}]}
          - id: "1.4"
            text: Learn whether anybody else shops from it
            tool: list_accounts_on_device
            candidates: [find_linked_customer_accounts, get_device_reputation, get_loyalty_points_history,
              restore_spent_loyalty_points, reverse_earned_loyalty_points, get_store_credit_history,
              list_pending_loyalty_points]
            needs: ["1.3"]
            args: {device_id: "${1.3:devices.1.device_id}"}
            output: {device_id: DV-47388, accounts: [C-57264]}
      - id: "2"
        text: Protect the supplies
        steps:
          - id: "2.1"
            text: Tell his two cards apart with list_saved_payment_methods
            tool: list_saved_payment_methods
            candidates: [list_customer_payments, list_expiring_payment_cards]
            args: {customer_id: C-57264}
            output: {methods: [{payment_method_id: PM-7302, kind: credit card}, {payment_method_id: PM-7355,
              kind: debit card}]}
          - id: "2.2"
            text: Find the stoma supplies among whatever we send him regularly
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, recommend_products_to_rebuy, file_carrier_delay_claim,
              file_carrier_loss_claim, file_carrier_damage_claim, track_return_parcel, intercept_shipment_in_transit]
            args: {customer_id: C-57264}
            output: {subscriptions: [{subscription_id: SUB-9240, item: stoma pouches, status: active}]}
          - id: "2.3"
            text: See how that arrangement is set up, above all which card it draws on
            tool: get_subscription_terms
            candidates: [preview_next_subscription_order, list_past_subscription_orders]
            needs: ["2.2"]
            args: {subscription_id: "${2.2:subscriptions.0.subscription_id}"}
            output: {subscription_id: SUB-9240, interval_weeks: 4, payment_method_id: PM-7302}
          - id: "2.4"
            text: Have the debit card pay for those deliveries in future, unless it does so now
            tool: change_subscription_payment_method # decided by 2.3
            candidates: [set_default_payment_method, switch_order_payment_method]
            needs: ["2.1", "2.3"]
            after: ["1.1"]
            args: {subscription_id: "${2.3:subscription_id}", payment_method_id: "${2.1:methods.1.payment_method_id}"}
            output: {subscription_id: SUB-9240, customer_id: C-57264, payment_method_id: PM-7355}
      - id: "3"
        text: Put up the fences
        steps:
          - id: "3.1"
            text: With the supplies safe, wipe the credit card from his account
            tool: remove_saved_payment_method
            candidates: [remove_checkout_payment_source, cancel_direct_debit_mandate]
            needs: ["2.1", "2.4"]
            args: {customer_id: "${2.4:customer_id}", payment_method_id: "${2.1:methods.0.payment_method_id}"}
            output: {removed: true}
          - id: "3.2"
            text: Deal with the tablet in whichever of his two ways fits who uses it
            tool: add_block_list_entry # decided by 1.4
            candidates: [revoke_customer_session, add_fraud_watch_entry, restrict_abusive_customer]
            needs: ["1.4"]
            after: ["1.1"]
            args: {identifier_type: device, value: "${1.4:device_id}", reason: At the customer's own request,
              expires_on: "2027-06-30"}
            check: {expires_on: true}
            output: {entry_id: BL-9644}
          - id: "3.3"
            text: Make him stop and prove himself before he next buys anything
            tool: require_step_up_authentication
            candidates: [enable_two_step_sign_in, lock_compromised_account]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {required: true}
          - id: "3.4"
            text: See, from list_price_drop_alerts, what he has asked to be tempted with
            tool: list_price_drop_alerts
            candidates: [list_saved_searches, list_targeted_customer_promotions]
            args: {customer_id: C-57264}
            output: {alerts: [{alert_id: AL-4471, item: camera lens, target: 300.0}]}
          - id: "3.5"
            text: See that he hears no more when that thing gets cheaper
            tool: delete_price_drop_alert
            candidates: [change_price_alert_target, dismiss_product_recommendation, list_customer_returns,
              list_customer_payments, find_orders_containing_sku, list_discount_code_redemptions, list_order_shipments]
            needs: ["3.4"]
            after: ["1.1"]
            args: {alert_id: "${3.4:alerts.0.alert_id}"}
            output: {deleted: true}

  - id: seeds-that-nobody-ordered
    category: fraud and account safety
    query: >-
      Alun Prydderch (C-38420) has been sent a packet of seeds that he never ordered, tracking number NL448201937. He is
      sure that he has been hacked, and wants his account frozen. We freeze only if his own account shows an intruder, a
      leaked password or a payment that is not his; he last shopped in May 2026. Find out who sent it. A seller who
      posts things to strangers so as to praise itself as a buyer is booked under code BRUSHING; the praise comes down,
      and analysts are to be told quietly whenever the email behind it is used.
    context: >-
      Identifier types are "email", "phone", "card", "address" and "device".
    outcomes: ["1.5", "3.1", "3.2", "3.3", "4.1"]
    plan:
      - id: "1"
        text: Trace the packet
        steps:
          - id: "1.1"
            text: Work back from the number on the label to the purchase
            tool: find_shipment_by_tracking_number
            candidates: [get_shipment_tracking_status, find_guest_order]
            args: {tracking_number: NL448201937}
            output: {shipment_id: SH-79310, order_id: A-95633}
          - id: "1.2"
            text: See who bought what on it, from whom, and for which address
            tool: get_order_details
            candidates: [get_order_status, get_order_amendment_history, list_price_drop_alerts, create_price_drop_alert,
              change_price_alert_target, delete_price_drop_alert, list_messages_sent_to_customer,
              list_cart_price_changes, get_wish_list_items]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {order_id: A-95633, customer_id: C-91577, email: orders@brightleaf.example.com,
              deliver_to: A Prydderch, lines: [{item: cress seeds, price: 0.99, seller_id: S-8410}]}
          - id: "1.3"
            text: Get the registered name and official contact of the firm that sold it, to set beside the buyer's
            tool: get_seller_legal_details
            candidates: [get_seller_storefront, find_seller_by_name]
            needs: ["1.2"]
            args: {seller_id: "${1.2:lines.0.seller_id}"}
            output: {seller_id: S-8410, name: Brightleaf Garden Ltd, email: orders@brightleaf.example.com}
          - id: "1.4"
            text: See what opinions of our goods the buying account has posted
            tool: list_reviews_by_customer
            candidates: [list_published_product_reviews, list_seller_feedback, escalate_chargeback_to_arbitration,
              record_chargeback_outcome, refresh_card_from_network, get_chargeback_ratio, look_up_card_issuer]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {reviews: [{review_id: RV-79902, rating: 5, status: published,
              text: Brightleaf seeds are the best}]}
          - id: "1.5"
            text: Use find_linked_customer_accounts on the buying account, to see what it has of Alun's
            tool: find_linked_customer_accounts
            candidates: [list_accounts_on_device, list_customer_addresses, merge_customer_accounts,
              merge_duplicate_products, merge_support_tickets, merge_customer_orders, reactivate_customer_account]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {links: [{customer_id: C-38420, shares: [address]}]}
      - id: "2"
        text: Examine Alun's own account
        steps:
          - id: "2.1"
            text: Have the latest edits to his password and details weighed for a stranger's hand
            tool: detect_account_takeover
            candidates: [list_customer_profile_changes, assess_sign_in_risk]
            args: {customer_id: C-38420}
            check: {days: false}
            output: {customer_id: C-38420, hijack_signs: false, changes: []}
          - id: "2.2"
            text: Find whether his login is circulating among thieves
            tool: check_breached_credentials
            candidates: [check_email_address_risk, check_fraud_block_list, list_product_images, add_product_image,
              remove_product_image, set_main_product_image, search_products_by_image]
            args: {customer_id: C-38420}
            output: {breached: false}
          - id: "2.3"
            text: Go through all that we have charged him, on any purchase, for anything since May
            tool: list_customer_payments
            candidates: [list_order_payments, find_payment_from_statement, list_product_search_terms,
              list_top_search_queries, get_search_query_conversion, list_recently_viewed_products,
              correct_search_spelling]
            args: {customer_id: C-38420}
            check: {from_date: false, to_date: false}
            output: {payments: [{payment_id: PAY-66120, amount: 42.0, date: "2026-05-11"}]}
      - id: "3"
        text: Deal with the sender
        steps:
          - id: "3.1"
            text: If the seller was its own buyer, put the offence on its record, quoting the order's number
            tool: record_seller_violation # decided by 1.2 and 1.3
            candidates: [issue_seller_warning, suspend_seller_account, send_seller_notice]
            needs: ["1.2", "1.3"]
            args: {seller_id: "${1.3:seller_id}", policy_code: BRUSHING,
              details: "Bought ${1.2:order_id} from itself and sent it to a stranger"}
            check: {details: {contains: ["${1.2:order_id}"]}}
            output: {violation_id: VI-3318}
          - id: "3.2"
            text: In that case, get the five stars off the page
            tool: take_down_published_review
            candidates: [reject_pending_review, strike_seller_feedback, withdraw_product_review,
              decline_order_line_substitute, accept_order_line_substitute, propose_order_line_substitute,
              cancel_order_line, reject_business_purchase_order]
            needs: ["1.4"]
            after: ["1.3"]
            args: {review_id: "${1.4:reviews.0.review_id}", reason: Written by the seller}
            check: {reason: false}
            output: {review_id: RV-79902, status: removed}
          - id: "3.3"
            text: In that case too, hand the buying account's email to add_fraud_watch_entry
            tool: add_fraud_watch_entry
            candidates: [add_block_list_entry, check_email_address_risk]
            needs: ["1.2"]
            after: ["1.3"]
            args: {identifier_type: email, value: "${1.2:email}", reason: Sham buyer}
            check: {reason: false}
            output: {entry_id: WL-2436}
      - id: "4"
        text: Answer Alun
        steps:
          - id: "4.1"
            text: Shut all access to his account, if any of our grounds for that is met
            tool: null # decided by 2.1 and 2.2 and 2.3
            candidates: [lock_compromised_account, sign_out_customer_everywhere, deactivate_customer_account]
            needs: ["2.1", "2.2", "2.3"]
