tasks:
  - id: cookware-seller-first-listing
    category: marketplace sellers
    query: >-
      The onboarding panel has said yes to application APP-3308 from Hartley Cookware Ltd, company number 11840273.
      They want paying into GB41NWBK60161331920044, not the account on their form. Get them trading with their
      first item, a new skillet with barcode 5060412870019, at 38.00.
    context: >-
      An offer's condition is "new", "used" or "refurbished".
    plan:
      - id: "1"
        text: Admit the business
        steps:
          - id: "1.1"
            text: Act on the panel's yes so that Hartley's application becomes a seller account
            tool: approve_seller_application
            candidates: [submit_seller_application, get_seller_application_status, reinstate_seller_account]
            args: {application_id: APP-3308}
            output: {seller_id: S-8841}
          - id: "1.2"
            text: Make sure Companies House really knows this seller by that name and number
            tool: verify_seller_company_registration
            candidates: [get_seller_legal_details, validate_vat_number, screen_company_for_sanctions,
              find_customer_by_phone, find_customer_by_email, find_active_cart, find_product_by_barcode]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", company_number: "11840273"}
            output: {result: passed, legal_name: Hartley Cookware Ltd}
      - id: "2"
        text: Get ready to pay them
        steps:
          - id: "2.1"
            text: Swap the bank details from their form for the ones they have just sent
            tool: change_seller_bank_account
            candidates: [verify_seller_bank_account, set_seller_payout_schedule, save_seller_application_draft,
              email_tax_invoice, list_customer_tax_invoices, issue_tax_invoice, preview_tax_invoice, issue_consolidated_tax_invoice,
              correct_invoice_billing_details, get_order_tax_breakdown, get_product_tax_category, get_customer_tax_exemptions,
              get_current_tax_rate, get_historical_tax_rate, get_tax_filing_status, issue_tax_debit_note, issue_tax_credit_note,
              list_invoice_credit_notes, calculate_refund_tax]
            needs: ["1.1", "1.2"]
            args: {seller_id: "${1.1:seller_id}", account_holder: "${1.2:legal_name}", iban: GB41NWBK60161331920044}
            output: {seller_id: S-8841, account_ending: "0044", verified: false}
          - id: "2.2"
            text: Before any payout, have the bank confirm whose name is on that account
            tool: verify_seller_bank_account
            candidates: [verify_customer_bank_account, get_seller_verification_status,
              find_customer_by_email, add_customer_address, create_customer_cart, create_support_ticket, create_outbound_shipment,
              change_customer_email, create_customer_paid_return_label, create_product_draft, create_warehouse_stock_transfer,
              deactivate_customer_account, reactivate_customer_account, create_campaign_draft, create_price_drop_alert,
              send_customer_email, create_product_bundle, create_return_request]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}"}
            output: {result: name matches}
      - id: "3"
        text: List the skillet
        steps:
          - id: "3.1"
            text: Work out which SKU of ours the EAN on the skillet's box belongs to
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, resolve_variant_sku, get_sku_parent_product]
            args: {barcode: "5060412870019"}
            output: {product_id: P-20566, sku: SKL-280}
          - id: "3.2"
            text: Show this seller, in pounds, what commission selling one at 38.00 would cost them
            tool: estimate_seller_fees
            candidates: [get_seller_fee_schedule, get_seller_order_fees, simulate_price_margin,
              refresh_card_from_network, list_cart_price_changes, empty_cart, save_cart_line_for_later, add_cart_line,
              remove_cart_line, merge_guest_cart, list_cart_lines, apply_cart_discount_code, swap_cart_line_variant,
              create_customer_cart, move_saved_item_to_cart, set_cart_line_quantity, check_cart_availability, add_cart_gift_wrap,
              undo_cart_line_removal]
            needs: ["1.1", "3.1"]
            args: {seller_id: "${1.1:seller_id}", sku: "${3.1:sku}", amount: 38.00}
            output: {commission: 4.56, fixed_fee: 0.30, total: 4.86}
          - id: "3.3"
            text: Set up Hartley's offer on our existing skillet page, out of shoppers' sight for now
            tool: create_seller_offer_draft
            candidates: [create_product_draft, import_seller_offer_feed, publish_seller_offer,
              change_subscription_quantity, change_subscription_address, change_subscription_payment_method,
              swap_subscription_product, get_subscription_terms, pause_product_subscription, resume_product_subscription,
              change_return_quantity, cancel_product_subscription, reschedule_next_subscription_order,
              list_past_subscription_orders, list_customer_subscriptions]
            needs: ["1.1", "3.1"]
            args: {seller_id: "${1.1:seller_id}", sku: "${3.1:sku}", condition: new, amount: 38.00}
            output: {offer_id: OF-51920, status: draft}
          - id: "3.4"
            text: Put it through validate_seller_offer to catch any slips before launch
            tool: validate_seller_offer
            candidates: [validate_product_draft, check_featured_offer_eligibility, check_seller_category_permission,
              get_order_status, get_warranty_claim_status, get_return_status, approve_seller_application, get_carrier_claim_status,
              get_seller_account_status, submit_seller_application, get_seller_payout_status, reject_seller_application,
              get_seller_verification_status, get_tax_filing_status, get_payment_status, save_seller_application_draft,
              get_refund_status, get_order_line_status, get_price_match_status]
            needs: ["3.3"]
            args: {offer_id: "${3.3:offer_id}"}
            output: {offer_id: OF-51920, problems: []}
          - id: "3.5"
            text: It came back clean, so put the offer on sale for the first time
            tool: publish_seller_offer
            candidates: [resume_seller_offer, publish_product_draft, restore_suppressed_offer,
              create_sale_price, get_regular_list_price, terminate_price_contract, release_exchange_item_early, set_list_price,
              schedule_list_price_change, quote_instalment_early_settlement, set_item_price_floor, export_category_price_list,
              list_scheduled_price_changes, apply_clearance_markdown, extend_campaign_end_date]
            needs: ["3.4"]
            args: {offer_id: "${3.4:offer_id}"}
            output: {offer_id: OF-51920, status: live}
          - id: "3.6"
            text: Find out if so new a seller's offer is even allowed to be the featured one
            tool: check_featured_offer_eligibility
            candidates: [get_featured_seller_offer, validate_seller_offer, get_seller_performance_metrics]
            needs: ["3.5"]
            args: {offer_id: "${3.5:offer_id}"}
            output: {eligible: false, reason: ten completed sales needed first}
      - id: "4"
        text: Welcome them
        steps:
          - id: "4.1"
            text: Send the seller a friendly message saying they are live and what each sale costs them
            tool: send_seller_notice
            candidates: [send_customer_email, send_buyer_message_to_seller, issue_seller_warning,
              get_seller_offer, delete_seller_offer, set_seller_offer_price, list_offers_by_seller, validate_seller_offer,
              suppress_autocomplete_phrase, create_seller_offer_draft, get_featured_seller_offer, set_seller_offer_condition,
              import_seller_offer_feed, add_marketplace_offer_to_cart, set_offer_handling_time]
            needs: ["1.1", "2.2", "3.2", "3.5", "3.6"]
            args: {seller_id: "${1.1:seller_id}", subject: Welcome aboard, message: "Offer ${3.5:offer_id} is live, with fees of ${3.2:total} a sale. Bank check: ${2.2:result}. Buy button: ${3.6:reason}."}
            check: {message: {contains: ["${3.2:total}"]}}
            output: {notice_id: SN-7015}

  - id: bounced-payout-closed-account
    category: marketplace sellers
    query: >-
      The owner of Thistle Yarns, who has passed our phone checks, says the money due on 6 March 2026 never came.
      She moved banks in February and forgot to tell us; the account is now GB72BARC20035387143216, held by
      Thistle Yarns Ltd. She also asks how much she will have received in all by the end of next week.
    plan:
      - id: "1"
        text: Trace the money
        steps:
          - id: "1.1"
            text: We only have the shop's name, so get the ID Thistle Yarns trades under
            tool: find_seller_by_name
            candidates: [get_seller_legal_details, get_seller_storefront, find_customer_by_phone]
            args: {name: Thistle Yarns}
            output: {sellers: [{seller_id: S-2217, name: Thistle Yarns}]}
          - id: "1.2"
            text: See what payouts we have wired to her since 6 March
            tool: list_seller_payouts
            candidates: [list_seller_ledger_entries, preview_seller_payout, list_unallocated_bank_transfers,
              set_seller_offer_price, get_seller_offer, add_marketplace_offer_to_cart, set_offer_handling_time, delete_seller_offer,
              revise_trade_in_offer, resume_seller_offer, pause_seller_offer, validate_seller_offer, suppress_seller_offer,
              get_featured_seller_offer, grade_returned_item]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", start_date: "2026-03-06"}
            output: {payouts: [{payout_id: PO-66031, date: "2026-03-06", amount: 1284.50}]}
          - id: "1.3"
            text: Find out whether that transfer is still travelling or the bank threw it back
            tool: get_seller_payout_status
            candidates: [get_refund_status, get_payment_status, retry_failed_seller_payout,
              create_customer_account, change_customer_name, verify_customer_age, deactivate_customer_account,
              reactivate_customer_account, verify_identity_with_bureau, merge_customer_accounts, create_customer_cart,
              verify_payment_card, verify_caller_security_answers, save_customer_search, list_customer_profile_changes,
              verify_store_pickup_code, detect_account_takeover, verify_returned_serial_number, get_customer_profile]
            needs: ["1.2"]
            args: {payout_id: "${1.2:payouts.0.payout_id}"}
            output: {payout_id: PO-66031, status: rejected, reason: account closed}
      - id: "2"
        text: Pay her properly
        steps:
          - id: "2.1"
            text: Put her new IBAN on file in place of the closed account
            tool: change_seller_bank_account
            candidates: [verify_seller_bank_account, set_seller_payout_schedule,
              disable_fraud_rule, backtest_fraud_rule, activate_physical_gift_card, add_fraud_allow_entry, open_fraud_case,
              explain_fraud_score, create_free_gift_rule, list_pending_fraud_reviews, score_order_fraud_risk,
              list_past_fraud_scores, score_checkout_fraud_risk, set_promotion_stacking_rule, close_fraud_case,
              add_fraud_watch_entry, get_fraud_case, pass_order_fraud_review]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", account_holder: Thistle Yarns Ltd, iban: GB72BARC20035387143216}
            output: {seller_id: S-2217, account_ending: "3216", verified: false}
          - id: "2.2"
            text: Have the new bank vouch that the account really is Thistle's
            tool: verify_seller_bank_account
            candidates: [verify_customer_bank_account, verify_seller_company_registration, get_seller_verification_status,
              find_customer_by_email, add_customer_address, create_customer_cart, create_support_ticket, create_outbound_shipment,
              change_customer_email, create_customer_paid_return_label, create_product_draft, create_warehouse_stock_transfer,
              create_campaign_draft, create_price_drop_alert, send_customer_email, create_product_bundle, create_return_request,
              register_referred_customer, change_customer_name]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}"}
            output: {result: name matches}
          - id: "2.3"
            text: Now the money has somewhere to land, call retry_failed_seller_payout
            tool: retry_failed_seller_payout
            candidates: [issue_seller_payout, retry_failed_payment, release_seller_payout_hold,
              switch_order_payment_method, refund_full_payment, remove_saved_payment_method, renew_payment_authorisation,
              list_order_payments, change_subscription_payment_method, set_default_payment_method, find_duplicate_payments,
              get_payment_decline_reason, charge_saved_payment_method, refund_partial_payment, create_payment_link,
              capture_full_payment, increase_payment_authorisation, select_checkout_payment_method, publish_product_draft]
            needs: ["1.3"]
            args: {payout_id: "${1.3:payout_id}"}
            output: {status: in transit, amount: 1284.50, expected: "2026-03-13"}
      - id: "3"
        text: Answer her question
        steps:
          - id: "3.1"
            text: Look ahead to what her coming regular payout will be, and when
            tool: preview_seller_payout
            candidates: [get_seller_balance, issue_seller_payout, set_seller_payout_schedule]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {date: "2026-03-20", amount: 715.50}
          - id: "3.2"
            text: Add the resent sum to the one due on the 20th for the total she wanted
            tool: null
            needs: ["2.3", "3.1"]
          - id: "3.3"
            text: Confirm both sums and dates to the seller in a message from the marketplace
            tool: send_seller_notice
            candidates: [send_customer_email, send_seller_reply_to_buyer, issue_seller_warning]
            needs: ["1.1", "2.2", "2.3", "3.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", subject: Your payouts, message: "New account: ${2.2:result}. Expect ${2.3:amount} on ${2.3:expected} and ${3.1:amount} on ${3.1:date}."}
            check: {message: {contains: ["${2.3:amount}", "${3.1:amount}"]}}
            output: {notice_id: SN-7162}

  - id: fake-perfume-takedown
    category: marketplace sellers
    query: >-
      Maison Verel (brand BR-412) says the perfume in order A-64019 is fake. The seller has answered with a letter of
      authority, at https://files.example.com/glow/letter.pdf. If it is forged, act under policy code COUNTERFEIT
      and repay the buyer at the seller's cost. A first offence means a warning and frozen payouts, not suspension.
    context: >-
      The types of seller document are "letter of authority", "supplier invoice" and "licence".
    plan:
      - id: "1"
        text: Test the allegation
        steps:
          - id: "1.1"
            text: Open the order to see the items and prices on it now, and who supplied them
            tool: get_order_details
            candidates: [get_order_status, get_seller_order_fees, list_seller_open_orders,
              terminate_price_contract, release_exchange_item_early, quote_instalment_early_settlement, extend_campaign_end_date,
              resume_seller_offer, list_scheduled_price_changes, cancel_scheduled_price_change, list_customer_price_contracts]
            args: {order_id: A-64019}
            output: {customer_id: C-33742, lines: [{line_id: L-1, sku: PRF-118, amount: 84.00, seller_id: S-5190, seller: Glow Bazaar}]}
          - id: "1.2"
            text: Put the letter on the seller's file, without taking a view on it yet
            tool: upload_seller_document
            candidates: [request_seller_documents, add_fraud_case_evidence, verify_seller_brand_authorisation]
            needs: ["1.1"]
            args: {seller_id: "${1.1:lines.0.seller_id}", document_type: letter of authority, file_url: "https://files.example.com/glow/letter.pdf"}
            output: {document_id: DOC-28804}
          - id: "1.3"
            text: Ask Maison Verel whether they ever wrote that letter
            tool: verify_seller_brand_authorisation
            candidates: [get_brand_profile, get_seller_verification_status, check_seller_category_permission]
            needs: ["1.1", "1.2"]
            args: {seller_id: "${1.1:lines.0.seller_id}", brand_id: BR-412, document_id: "${1.2:document_id}"}
            output: {genuine: false, comment: the signatory never worked here}
          - id: "1.4"
            text: See whether this seller has any earlier penalty points, as that decides the sanction
            tool: list_seller_violations
            candidates: [list_seller_order_defects, record_seller_violation, get_seller_account_status]
            needs: ["1.1"]
            args: {seller_id: "${1.1:lines.0.seller_id}"}
            output: {violations: [], points: 0}
      - id: "2"
        text: Stop the sales
        steps:
          - id: "2.1"
            text: Use list_offers_by_seller to locate the perfume among their wares
            tool: list_offers_by_seller
            candidates: [list_seller_offers_for_sku, get_seller_offer,
              get_support_ticket, get_seller_feedback_score, get_product_review, get_seller_balance, get_sale_price_window,
              get_seller_performance_metrics, get_seller_account_status, get_seller_verification_status]
            needs: ["1.1"]
            args: {seller_id: "${1.1:lines.0.seller_id}"}
            output: {offers: [{offer_id: OF-47733, sku: PRF-118, status: live}, {offer_id: OF-47790, sku: BRS-020, status: live}]}
          - id: "2.2"
            text: Pull their perfume offer in a way they cannot undo themselves
            tool: suppress_seller_offer
            candidates: [pause_seller_offer, delete_seller_offer, unpublish_product_page,
              create_product_draft, create_campaign_draft, clone_product_as_draft, create_product_bundle, create_catalogue_category,
              create_catalogue_brand, delete_product_draft, publish_product_draft, save_seller_application_draft, create_sale_price,
              create_price_drop_alert, validate_product_draft]
            needs: ["1.3", "2.1"]
            args: {offer_id: "${2.1:offers.0.offer_id}", reason: "Counterfeit; the brand says ${1.3:comment}"}
            output: {offer_id: OF-47733, status: suppressed}
      - id: "3"
        text: Sanction the seller
        steps:
          - id: "3.1"
            text: Make the counterfeiting an official strike against the seller, with the points it carries
            tool: record_seller_violation
            candidates: [issue_seller_warning, open_fraud_case, list_seller_violations]
            needs: ["1.1", "1.4", "2.2"]
            args: {seller_id: "${1.1:lines.0.seller_id}", policy_code: COUNTERFEIT, details: "Fake perfume and forged letter; ${1.4:points} earlier points.", offer_id: "${2.2:offer_id}"}
            check: {offer_id: {one_of: [null]}}
            output: {violation_id: V-3327, points: 6}
          - id: "3.2"
            text: Serve the seller the formal reprimand that a first offence calls for
            tool: issue_seller_warning
            candidates: [send_seller_notice, suspend_seller_account, record_seller_violation]
            needs: ["1.1", "3.1"]
            args: {seller_id: "${1.1:lines.0.seller_id}", violation_id: "${3.1:violation_id}"}
            output: {warning_id: W-1208, status: sent}
          - id: "3.3"
            text: Freeze this seller's payouts for now, though their other goods stay on sale
            tool: hold_seller_payouts
            candidates: [set_seller_rolling_reserve, suspend_seller_account, set_seller_payout_schedule,
              get_seller_offer, set_seller_offer_price, delete_seller_offer, validate_seller_offer, publish_seller_offer,
              list_offers_by_seller, create_seller_offer_draft, get_featured_seller_offer, add_marketplace_offer_to_cart,
              set_seller_offer_condition, list_seller_offers_for_sku, import_seller_offer_feed]
            needs: ["1.1", "3.1"]
            args: {seller_id: "${1.1:lines.0.seller_id}", reason: "Violation ${3.1:violation_id}"}
            output: {payouts: held}
      - id: "4"
        text: Put the buyer right
        steps:
          - id: "4.1"
            text: Identify the card payment that settled this particular order
            tool: list_order_payments
            candidates: [list_customer_payments, find_payment_from_statement, get_payment_status]
            args: {order_id: A-64019}
            output: {payments: [{payment_id: PAY-52260, method: Mastercard ending 9012, amount: 84.00}]}
          - id: "4.2"
            text: Give the buyer back every penny of that payment
            tool: refund_full_payment
            candidates: [refund_partial_payment, void_payment_authorisation, refund_to_bank_account,
              debit_store_credit, get_store_credit_history, get_store_credit_balance, apply_checkout_store_credit]
            needs: ["4.1"]
            args: {payment_id: "${4.1:payments.0.payment_id}", reason: Counterfeit goods}
            output: {refund_id: RF-17409, amount: 84.00}
          - id: "4.3"
            text: Pass the cost of that refund on to Glow Bazaar with debit_seller_balance
            tool: debit_seller_balance
            candidates: [reimburse_seller_loss, reverse_seller_fee,
              change_subscription_quantity, change_subscription_address, swap_subscription_product,
              change_subscription_payment_method, get_subscription_terms, pause_product_subscription, resume_product_subscription,
              change_return_quantity, create_product_subscription, cancel_product_subscription, list_past_subscription_orders,
              reschedule_next_subscription_order, skip_next_subscription_order, list_customer_subscriptions,
              schedule_list_price_change, place_extra_subscription_order]
            needs: ["1.1", "4.2"]
            args: {seller_id: "${1.1:lines.0.seller_id}", amount: "${4.2:amount}", reason: Refund for counterfeit goods, order_id: A-64019}
            check: {order_id: {one_of: [null]}}
            output: {entry_id: LE-90551, balance: 2116.40}
          - id: "4.4"
            text: Email the buyer, from us, not to use the bottle and to expect the money
            tool: send_customer_email
            candidates: [send_seller_reply_to_buyer, notify_recall_customers, send_ticket_reply,
              resend_gift_card_email, claim_gift_card, schedule_gift_card_delivery, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card,
              apply_checkout_gift_card, list_gift_card_transactions]
            needs: ["1.1", "4.2"]
            args: {customer_id: "${1.1:customer_id}", subject: Please do not use your perfume, body: "It is not genuine. We have refunded ${4.2:amount}."}
            output: {message_id: M-93781, status: sent}

  - id: wrongly-blocked-reseller
    category: marketplace sellers
    query: >-
      Peak and Pedal were penalised for selling Orsa helmets (brand BR-877) without authority: the listing was
      blocked and their payouts stopped. They contest it and have sent Orsa's letter,
      https://files.example.com/peak/orsa.pdf. If it stands up, undo everything.
    context: >-
      The types of seller document are "letter of authority", "supplier invoice" and "licence". An appeal's decision is
      "uphold" or "overturn", which is said of the violation.
    plan:
      - id: "1"
        text: Open the appeal
        steps:
          - id: "1.1"
            text: Look Peak and Pedal up with find_seller_by_name
            tool: find_seller_by_name
            candidates: [get_seller_storefront, get_seller_legal_details,
              get_loyalty_tier, transfer_loyalty_points, override_loyalty_tier, get_loyalty_tier_progress,
              get_loyalty_points_balance, list_expiring_loyalty_points, grant_goodwill_loyalty_points, get_loyalty_points_history,
              quote_loyalty_points_value, list_pending_loyalty_points, close_loyalty_membership, restore_spent_loyalty_points,
              reverse_earned_loyalty_points, redeem_loyalty_points_voucher, credit_missing_loyalty_points,
              estimate_loyalty_points_earned]
            args: {name: Peak and Pedal}
            output: {sellers: [{seller_id: S-3064, name: Peak and Pedal}]}
          - id: "1.2"
            text: Find the reference of the penalty this seller is contesting
            tool: list_seller_violations
            candidates: [list_seller_order_defects, list_seller_feedback, get_seller_account_status,
              change_customer_phone, check_phone_number_risk, create_customer_cart, create_customer_account,
              save_customer_vat_number, send_customer_verification_code, get_customer_profile, send_customer_text_message]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {violations: [{violation_id: V-3590, policy_code: UNAUTHORISED_BRAND, points: 4, expires: "2026-12-02"}]}
          - id: "1.3"
            text: Formally register that the seller disputes V-3590, in their own words
            tool: submit_seller_appeal
            candidates: [decide_seller_appeal, request_seller_feedback_removal, submit_seller_guarantee_response,
              set_seller_offer_condition, get_seller_offer, list_offers_by_seller, set_contract_price]
            needs: ["1.2"]
            args: {violation_id: "${1.2:violations.0.violation_id}", statement: We are an authorised Orsa dealer.}
            check: {evidence_urls: {one_of: [["https://files.example.com/peak/orsa.pdf"]]}}
            output: {appeal_id: AP-914, status: pending}
      - id: "2"
        text: Weigh it
        steps:
          - id: "2.1"
            text: Keep the PDF with the seller's other business papers so it has a document ID
            tool: upload_seller_document
            candidates: [request_seller_documents, attach_file_to_ticket, upload_product_conformity_certificate,
              reopen_support_ticket, resolve_support_ticket, get_support_ticket, merge_support_tickets, snooze_support_ticket,
              escalate_support_ticket, send_ticket_reply, transfer_ticket_to_queue, draft_ticket_reply, add_internal_ticket_note,
              set_ticket_priority, list_customer_tickets]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", document_type: letter of authority, file_url: "https://files.example.com/peak/orsa.pdf"}
            output: {document_id: DOC-31277}
          - id: "2.2"
            text: Hear from Orsa itself that this seller really is one of its dealers
            tool: verify_seller_brand_authorisation
            candidates: [verify_seller_company_registration, check_seller_category_permission, get_brand_profile]
            needs: ["1.1", "2.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", brand_id: BR-877, document_id: "${2.1:document_id}"}
            output: {genuine: true, comment: dealer in good standing}
          - id: "2.3"
            text: Rule in the seller's favour, so the violation falls away
            tool: decide_seller_appeal
            candidates: [decide_buyer_guarantee_claim, waive_seller_order_defect, submit_seller_appeal]
            needs: ["1.3", "2.2"]
            args: {appeal_id: "${1.3:appeal_id}", decision: overturn, reason: "Orsa confirms: ${2.2:comment}"}
            output: {appeal_id: AP-914, outcome: overturned, points: 0}
      - id: "3"
        text: Undo the sanctions
        steps:
          - id: "3.1"
            text: Go through everything this seller has listed to spot the offer we blocked
            tool: list_offers_by_seller
            candidates: [list_seller_offers_for_sku, get_seller_offer, list_brand_products,
              create_product_draft, create_campaign_draft, clone_product_as_draft, create_product_bundle, create_catalogue_category,
              create_catalogue_brand, create_sale_price, create_price_drop_alert, save_seller_application_draft,
              delete_product_draft, publish_product_draft, draft_business_purchase_order]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {offers: [{offer_id: OF-49102, sku: HLM-630, status: suppressed}, {offer_id: OF-49155, sku: PMP-014, status: live}]}
          - id: "3.2"
            text: Put the helmet offer back on sale, since it was we who took it off
            tool: restore_suppressed_offer
            candidates: [resume_seller_offer, publish_seller_offer, reinstate_seller_account]
            needs: ["2.3", "3.1"]
            args: {offer_id: "${3.1:offers.0.offer_id}", reason: "Appeal ${2.3:appeal_id} succeeded"}
            output: {offer_id: OF-49102, status: live}
          - id: "3.3"
            text: Let the seller's money flow again on its normal payout days
            tool: release_seller_payout_hold
            candidates: [issue_seller_payout, set_seller_payout_schedule, reinstate_seller_account]
            needs: ["1.1", "2.3"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", note: "Appeal ${2.3:appeal_id} succeeded"}
            output: {seller_id: S-3064, payouts: active}
      - id: "4"
        text: Show them they are back to normal
        steps:
          - id: "4.1"
            text: Make sure the helmet offer is allowed back in the running for the featured spot
            tool: check_featured_offer_eligibility
            candidates: [get_featured_seller_offer, validate_seller_offer, get_seller_offer]
            needs: ["3.2"]
            args: {offer_id: "${3.2:offer_id}"}
            output: {eligible: true, reason: no active violations}
          - id: "4.2"
            text: Run preview_seller_payout so they can see the backlog coming
            tool: preview_seller_payout
            candidates: [get_seller_balance, issue_seller_payout,
              publish_product_draft, publish_search_ranking_profile, publish_campaign, get_seller_offer, get_featured_seller_offer,
              create_seller_offer_draft, validate_seller_offer, delete_seller_offer, resume_seller_offer, pause_seller_offer,
              suppress_seller_offer, list_seller_offers_for_sku, publish_help_article, list_offers_by_seller,
              set_seller_offer_price, check_featured_offer_eligibility]
            needs: ["3.3"]
            args: {seller_id: "${3.3:seller_id}"}
            output: {date: "2026-06-19", amount: 5930.25}
          - id: "4.3"
            text: Write to the seller with our apology and the payout figure
            tool: send_seller_notice
            candidates: [issue_seller_warning, send_customer_email, reply_to_seller_feedback]
            needs: ["1.1", "4.1", "4.2"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", subject: Your appeal succeeded, message: "We are sorry. You have ${4.1:reason}, and ${4.2:amount} follows on ${4.2:date}."}
            check: {message: {contains: ["${4.2:amount}"]}}
            output: {notice_id: SN-7688}

  - id: silent-seller-guarantee-claim
    category: marketplace sellers
    query: >-
      Owen Tranter (owen.tranter@example.com) bought a record player from a marketplace seller on 2 July 2026. A month
      on he has no parcel and says the seller ignores him. If that is so, use the buyer guarantee and make the seller
      bear the cost; a seller silent for over a week forfeits the right of reply.
    context: >-
      A guarantee claim is decided for "buyer" or "seller", and funded by "seller" or "marketplace".
    plan:
      - id: "1"
        text: Find the purchase
        steps:
          - id: "1.1"
            text: Work out from his email which shopper Owen is
            tool: find_customer_by_email
            candidates: [find_guest_order, get_customer_profile, find_seller_by_name,
              resend_gift_card_email, schedule_gift_card_delivery, claim_gift_card, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, freeze_gift_card, unfreeze_gift_card, get_gift_card_balance,
              apply_checkout_gift_card, list_gift_card_transactions, issue_physical_gift_card, merge_gift_card_balances,
              extend_gift_card_expiry, restore_gift_card_value]
            args: {email: owen.tranter@example.com}
            output: {customer_id: C-57203}
          - id: "1.2"
            text: Look back through Owen's orders for the one dated 2 July
            tool: list_customer_orders
            candidates: [list_seller_open_orders, find_guest_order, list_customer_payments,
              get_carrier_claim_status, get_warranty_claim_status, get_seller_account_status, get_payment_status,
              get_seller_application_status, get_tax_filing_status, get_order_status, get_refund_status, get_seller_payout_status,
              get_price_match_status, get_return_inspection_report, get_seller_verification_status, get_shipment_tracking_status,
              get_privacy_request_status, get_product_index_status, get_product_return_rate]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-07-02", to_date: "2026-07-02"}
            output: {orders: [{order_id: A-69871, seller_id: S-6612, seller: Vinyl Vault, total: 189.00}]}
      - id: "2"
        text: Check both complaints
        steps:
          - id: "2.1"
            text: See whether the seller ever raised a shipment against the order, and with which carrier
            tool: list_order_shipments
            candidates: [list_seller_open_orders, find_shipment_by_tracking_number, get_order_status,
              get_order_line_status, get_seller_application_status, get_return_status, get_payment_status,
              get_warranty_claim_status, get_seller_account_status, get_refund_status, get_purchase_order_approval_status,
              get_seller_payout_status, get_price_match_status, get_tax_filing_status, get_product_index_status,
              get_privacy_request_status, get_gift_card_email_status, get_back_order_estimate, get_customer_profile]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {shipments: [{shipment_id: SH-80412, carrier_code: SWIFTPOST, lines: [L-1]}]}
          - id: "2.2"
            text: Check with get_shipment_tracking_status whether it ever moved
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, get_proof_of_delivery]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipments.0.shipment_id}"}
            output: {status: never handed to carrier, updated: "2026-07-03"}
          - id: "2.3"
            text: Read the messages Owen and the seller have actually sent each other
            tool: get_buyer_seller_thread
            candidates: [list_messages_sent_to_customer, list_seller_feedback, send_buyer_message_to_seller,
              add_cart_line, set_cart_line_quantity, remove_cart_line, list_cart_price_changes, swap_cart_line_variant,
              save_cart_line_for_later, set_cart_line_personalisation, list_applied_cart_discounts, undo_cart_line_removal,
              switch_cart_line_seller, list_abandoned_carts, move_saved_item_to_cart, check_cart_availability,
              apply_cart_discount_code, refresh_cart_prices, merge_guest_cart]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {thread_id: TH-40118, buyer_messages: 3, seller_replies: 0, first_sent: "2026-07-12"}
      - id: "3"
        text: Invoke the guarantee
        steps:
          - id: "3.1"
            text: Before starting anything, be sure our guarantee covers this purchase
            tool: check_buyer_guarantee_eligibility
            candidates: [check_warranty_coverage, check_return_eligibility, get_buyer_guarantee_claim,
              get_competitor_price_trend, record_observed_competitor_price, fetch_live_competitor_price,
              list_stored_competitor_prices, track_return_parcel, set_list_price, submit_price_match_claim, get_contract_price,
              set_contract_price, create_sale_price, extend_sale_price, approve_price_match_claim, get_item_cost_price,
              schedule_list_price_change, delete_price_drop_alert, get_sale_price_window]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {order_id: A-69871, eligible: true, maximum: 189.00}
          - id: "3.2"
            text: Lodge Owen's claim against Vinyl Vault for the missing record player
            tool: open_buyer_guarantee_claim
            candidates: [file_carrier_loss_claim, open_warranty_claim, request_marketplace_order_cancellation,
              get_price_match_status, check_price_match_eligibility, get_payment_decline_reason, decline_order_line_substitute,
              resolve_sanctions_match, reject_return_request, check_review_purchase_match, validate_was_price_claim,
              set_contract_price, match_measurements_to_size, approve_business_purchase_order, approve_price_floor_exception,
              get_contract_price, set_list_price, calculate_volume_price, create_sale_price]
            needs: ["2.2", "3.1"]
            args: {order_id: "${3.1:order_id}", reason: "Not received; ${2.2:status}", amount: "${3.1:maximum}"}
            check: {amount: {one_of: [null]}, line_id: {one_of: [L-1]}}
            output: {claim_id: GC-2743, status: open}
          - id: "3.3"
            text: Three weeks of silence settles it, so uphold the claim at Vinyl Vault's expense
            tool: decide_buyer_guarantee_claim
            candidates: [decide_seller_appeal, approve_warranty_claim, withdraw_buyer_guarantee_claim,
              approve_return_request, check_warranty_coverage, register_recall_remedy, approve_seller_application,
              register_product_warranty, get_product_warranty_terms, transfer_warranty_ownership, add_extended_warranty]
            needs: ["2.3", "3.2"]
            args: {claim_id: "${3.2:claim_id}", decision: buyer, reason: "No reply since ${2.3:first_sent}", funded_by: seller}
            output: {claim_id: GC-2743, awarded: 189.00, money_moved: false}
      - id: "4"
        text: Move the money
        steps:
          - id: "4.1"
            text: Get the reference of what Owen paid on this one order
            tool: list_order_payments
            candidates: [list_customer_payments, list_order_refunds, get_seller_order_fees,
              activate_physical_gift_card, issue_corporate_gift_card_batch, claim_gift_card, resend_gift_card_email,
              freeze_gift_card, void_gift_card, unfreeze_gift_card, redirect_gift_card_email, get_gift_card_balance,
              schedule_gift_card_delivery, extend_gift_card_expiry, replace_lost_gift_card]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {payments: [{payment_id: PAY-56904, method: Visa ending 2280, amount: 189.00}]}
          - id: "4.2"
            text: Return the whole payment to his Visa
            tool: refund_full_payment
            candidates: [refund_partial_payment, void_payment_authorisation, accept_chargeback]
            needs: ["3.3", "4.1"]
            args: {payment_id: "${4.1:payments.0.payment_id}", reason: "Guarantee claim ${3.3:claim_id}"}
            output: {refund_id: RF-19260, amount: 189.00, expected: "2026-08-07"}
          - id: "4.3"
            text: Claw the same sum back out of the money we hold for the seller
            tool: debit_seller_balance
            candidates: [hold_seller_payouts, reimburse_seller_loss, set_seller_rolling_reserve]
            needs: ["1.2", "4.2"]
            args: {seller_id: "${1.2:orders.0.seller_id}", amount: "${4.2:amount}", reason: Guarantee claim upheld}
            check: {order_id: {one_of: [A-69871]}}
            output: {entry_id: LE-93318, balance: 402.75}
      - id: "5"
        text: Tell both sides
        steps:
          - id: "5.1"
            text: Give Owen the outcome by send_customer_email
            tool: send_customer_email
            candidates: [send_seller_reply_to_buyer, send_ticket_reply,
              get_gift_card_email_status, claim_gift_card, schedule_gift_card_delivery, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card,
              apply_checkout_gift_card, list_gift_card_transactions, issue_physical_gift_card, merge_gift_card_balances,
              extend_gift_card_expiry, restore_gift_card_value]
            needs: ["1.1", "4.2"]
            args: {customer_id: "${1.1:customer_id}", subject: Your claim succeeded, body: "${4.2:amount} should reach your card by ${4.2:expected}."}
            output: {message_id: M-95902, status: sent}
          - id: "5.2"
            text: Explain the deduction to the seller, purely for their information
            tool: send_seller_notice
            candidates: [issue_seller_warning, send_buyer_message_to_seller, record_seller_violation]
            needs: ["1.2", "3.3", "4.3"]
            args: {seller_id: "${1.2:orders.0.seller_id}", subject: Guarantee claim upheld, message: "Claim ${3.3:claim_id} was charged to you; your balance is ${4.3:balance}."}
            output: {notice_id: SN-8034}

  - id: lost-buy-button-reprice
    category: marketplace sellers
    query: >-
      Brightside Toys ask why sales of their wooden train set, barcode 5055923704412, have dried up. If price is the only
      trouble, they authorise us to match whoever is beating them, provided they still clear 24.00 a set after our fees.
    plan:
      - id: "1"
        text: Find their listing
        steps:
          - id: "1.1"
            text: Work out which of our sellers Brightside Toys is
            tool: find_seller_by_name
            candidates: [get_seller_storefront, get_seller_legal_details, get_brand_profile]
            args: {name: Brightside Toys}
            output: {sellers: [{seller_id: S-4478, name: Brightside Toys}]}
          - id: "1.2"
            text: Turn the number on the box into a SKU with find_product_by_barcode
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, search_products_by_keyword,
              back_order_line, record_back_order_consent, list_customer_orders, get_back_order_estimate, list_queue_tickets,
              list_seller_offers_for_sku, list_order_shipments, list_order_payments, list_order_holds,
              list_past_subscription_orders, list_order_refunds, list_seller_open_orders, release_back_ordered_line,
              list_pending_fraud_reviews, list_stock_reservations, list_bundles_containing_sku]
            args: {barcode: "5055923704412"}
            output: {product_id: P-17093, sku: TRN-045}
          - id: "1.3"
            text: Go over Brightside's whole range of offers, paused ones too, to find the train set's
            tool: list_offers_by_seller
            candidates: [list_seller_offers_for_sku, get_seller_offer, list_brand_products,
              get_product_rating_trend, track_competitor_price, fetch_live_competitor_price, record_observed_competitor_price,
              list_stored_competitor_prices, get_contract_price, get_archived_price_screenshot, get_item_cost_price,
              get_item_price_floor, get_sale_price_window, get_manufacturer_recommended_price, get_lowest_recent_price,
              get_current_selling_price, submit_price_match_claim, get_realised_item_margin, get_price_protection_policy]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {offers: [{offer_id: OF-44261, sku: TRN-045, amount: 31.99, status: live}, {offer_id: OF-44302, sku: PUZ-210, amount: 9.50, status: paused}]}
      - id: "2"
        text: Diagnose the slump
        steps:
          - id: "2.1"
            text: See which seller gets the sale when a shopper simply presses buy on that page
            tool: get_featured_seller_offer
            candidates: [list_seller_offers_for_sku, check_featured_offer_eligibility, list_stored_competitor_prices,
              list_reviews_by_customer, submit_product_review, withdraw_product_review, take_down_published_review,
              get_product_review, list_reviews_awaiting_moderation, list_brand_products, list_unanswered_product_questions,
              list_pending_fraud_reviews, find_duplicate_reviews, edit_product_review, list_product_variants, vote_review_helpful,
              list_product_revisions, list_product_promotions, list_customer_tax_invoices]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {offer_id: OF-50877, seller: Acorn Playthings, amount: 28.99}
          - id: "2.2"
            text: Rule out that Brightside's offer is barred from that spot whatever it costs
            tool: check_featured_offer_eligibility
            candidates: [get_featured_seller_offer, validate_seller_offer, check_price_match_eligibility]
            needs: ["1.3"]
            args: {offer_id: "${1.3:offers.0.offer_id}"}
            output: {offer_id: OF-44261, eligible: true, reason: meets every condition}
          - id: "2.3"
            text: Glance at get_seller_performance_metrics in case their service is slipping too
            tool: get_seller_performance_metrics
            candidates: [get_seller_metric_history, get_seller_feedback_score]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {defect_rate: 0.3, late_dispatch_rate: 1.1, cancellation_rate: 0.4, summary: all within target}
      - id: "3"
        text: Reprice if it pays
        steps:
          - id: "3.1"
            text: Find how much commission we would take from Brightside on a set sold at Acorn's price
            tool: estimate_seller_fees
            candidates: [get_seller_fee_schedule, get_seller_order_fees, simulate_price_margin]
            needs: ["1.1", "1.2", "2.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", sku: "${1.2:sku}", amount: "${2.1:amount}"}
            output: {commission: 3.48, fixed_fee: 0.30, total: 3.78}
          - id: "3.2"
            text: Take 3.78 from 28.99 and see whether what remains meets their condition
            tool: null
            needs: ["2.1", "3.1"]
          - id: "3.3"
            text: Bring Brightside's train set down to the same price as Acorn's
            tool: set_seller_offer_price
            candidates: [set_list_price, create_sale_price, approve_price_match_claim,
              get_campaign_remaining_budget, pause_campaign, publish_campaign, submit_campaign_for_approval, terminate_campaign,
              set_campaign_audience, extend_campaign_end_date, resume_campaign, add_campaign_products,
              substitute_campaign_free_gift, create_campaign_draft, get_campaign_terms, clone_past_campaign,
              exclude_campaign_products, simulate_campaign_cost, schedule_product_publication]
            needs: ["2.1", "2.2"]
            args: {offer_id: "${2.2:offer_id}", amount: "${2.1:amount}"}
            check: {currency: {one_of: [GBP]}}
            output: {offer_id: OF-44261, amount: 28.99}
          - id: "3.4"
            text: Message Brightside with what we found and what we changed
            tool: send_seller_notice
            candidates: [send_buyer_message_to_seller, send_customer_email, send_seller_reply_to_buyer]
            needs: ["1.1", "2.3", "3.1", "3.3"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", subject: Your train set, message: "Service is ${2.3:summary}; you were undercut. The price is now ${3.3:amount}, with fees of ${3.1:total}."}
            check: {message: {contains: ["${3.3:amount}"]}}
            output: {notice_id: SN-8290}

  - id: flood-delay-defect-waiver
    category: marketplace sellers
    query: >-
      Fenland Seeds, a small seller, say one late order has wrecked their figures and cost them the buy button on their
      only listing. They insist they posted on time and that floods, which have still not cleared, held up the carrier.
      Clear their name if the facts agree.
    plan:
      - id: "1"
        text: See the damage
        steps:
          - id: "1.1"
            text: Look up Fenland Seeds by name to get the reference we know them by
            tool: find_seller_by_name
            candidates: [get_seller_account_status, search_products_by_keyword, get_seller_storefront]
            args: {name: Fenland Seeds}
            output: {sellers: [{seller_id: S-7325, name: Fenland Seeds}]}
          - id: "1.2"
            text: See how the seller's scorecard stands today beside the targets we set
            tool: get_seller_performance_metrics
            candidates: [get_seller_metric_history, get_seller_feedback_score, list_seller_order_defects]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {defect_rate: 2.5, defect_target: 1.0, late_dispatch_rate: 0, cancellation_rate: 0}
          - id: "1.3"
            text: Pin down which sale is dragging the seller's defect rate up, and why
            tool: list_seller_order_defects
            candidates: [list_seller_violations, list_seller_open_orders, get_seller_metric_history]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {defects: [{order_id: A-56290, cause: arrived six days late, dispatch_due: "2026-02-10"}]}
      - id: "2"
        text: Test their excuse
        steps:
          - id: "2.1"
            text: Call list_order_shipments to learn who carried it
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, get_order_details,
              list_customer_payments, find_orders_containing_sku, merge_customer_orders, list_customer_devices,
              list_reviews_by_customer, list_customer_addresses, list_customer_redeemed_codes, list_customer_tickets]
            needs: ["1.3"]
            args: {order_id: "${1.3:defects.0.order_id}"}
            output: {shipments: [{shipment_id: SH-68754, carrier_code: SWIFTPOST, lines: [L-1]}]}
          - id: "2.2"
            text: Follow the parcel from its very first scan to see when Fenland handed it over
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, check_delivery_promise_met, get_proof_of_delivery,
              publish_product_draft, get_seller_offer, validate_seller_offer, get_featured_seller_offer,
              publish_search_ranking_profile, create_seller_offer_draft, delete_seller_offer, resume_seller_offer,
              pause_seller_offer, suppress_seller_offer, set_seller_offer_price, list_offers_by_seller]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipments.0.shipment_id}"}
            output: {scans: [{date: "2026-02-09", event: accepted}, {date: "2026-02-10", event: reached Wisbech depot}, {date: "2026-02-17", event: left Wisbech depot}]}
          - id: "2.3"
            text: Check whether the carrier itself reports flooding at its Wisbech depot
            tool: list_carrier_disruptions
            candidates: [check_carrier_postcode_coverage, list_stalled_shipments, open_carrier_parcel_trace]
            needs: ["2.1"]
            args: {carrier_code: "${2.1:shipments.0.carrier_code}"}
            output: {disruptions: [{type: flooding, region: Wisbech depot, since: "2026-02-10"}]}
      - id: "3"
        text: Clear their name
        steps:
          - id: "3.1"
            text: They were blameless, so stop that order counting against the seller
            tool: waive_seller_order_defect
            candidates: [strike_seller_feedback, decide_seller_appeal, list_seller_order_defects]
            needs: ["1.1", "1.3", "2.2", "2.3"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", order_id: "${1.3:defects.0.order_id}", reason: "Posted ${2.2:scans.0.date}; delayed by ${2.3:disruptions.0.type}"}
            output: {seller_id: S-7325, defect_rate: 0}
          - id: "3.2"
            text: We have no ID or SKU for their one offer, so look under the seller
            tool: list_offers_by_seller
            candidates: [get_seller_offer, list_seller_offers_for_sku, get_seller_storefront,
              set_list_price, set_contract_price, set_item_price_floor, set_volume_price_break, get_item_cost_price,
              change_price_alert_target, cancel_scheduled_price_change, submit_price_protection_claim]
            needs: ["3.1"]
            args: {seller_id: "${3.1:seller_id}"}
            output: {offers: [{offer_id: OF-42018, sku: SED-900, amount: 12.50, status: live}]}
          - id: "3.3"
            text: Confirm through check_featured_offer_eligibility that they are back in contention
            tool: check_featured_offer_eligibility
            candidates: [get_featured_seller_offer, validate_seller_offer,
              publish_product_draft, publish_campaign, publish_search_ranking_profile, publish_help_article, get_seller_storefront,
              save_seller_application_draft, reply_to_seller_feedback, list_published_product_reviews, list_product_images,
              draft_help_article, post_public_review_reply, list_seller_payouts, get_seller_balance, switch_cart_line_seller,
              request_seller_category_permission, list_seller_feedback]
            needs: ["3.2"]
            args: {offer_id: "${3.2:offers.0.offer_id}"}
            output: {eligible: true, reason: performance within target}
          - id: "3.4"
            text: Send Fenland the good news, with their figure before and after
            tool: send_seller_notice
            candidates: [send_customer_email, reply_to_seller_feedback, send_delivery_delay_notice]
            needs: ["1.2", "3.1", "3.3"]
            args: {seller_id: "${3.1:seller_id}", subject: Late order set aside, message: "Your defect rate fell from ${1.2:defect_rate} to ${3.1:defect_rate}: ${3.3:reason}."}
            check: {message: {contains: ["${1.2:defect_rate}", "${3.1:defect_rate}"]}}
            output: {notice_id: SN-6871}

  - id: suspect-bank-change-freeze
    category: marketplace sellers
    query: >-
      The director of Marlowe Books Ltd, company number 07731942, rang to say that someone altered their bank details
      on 12 October 2026 and it was not her. Protect their takings, leave the shop trading, and tell her what has been lost.
    plan:
      - id: "1"
        text: Stop the bleeding
        steps:
          - id: "1.1"
            text: Locate Marlowe Books among the businesses trading on our marketplace
            tool: find_seller_by_name
            candidates: [get_seller_legal_details, verify_seller_company_registration, find_customer_by_phone]
            args: {name: Marlowe Books Ltd}
            check: {name: {one_of: [Marlowe Books]}}
            output: {sellers: [{seller_id: S-1956, name: Marlowe Books}]}
          - id: "1.2"
            text: Apply hold_seller_payouts straight away, before any more money leaves
            tool: hold_seller_payouts
            candidates: [suspend_seller_account, lock_compromised_account,
              get_refund_status, get_seller_account_status, get_payment_status, get_tax_filing_status, get_return_status,
              get_seller_verification_status, get_order_status, get_price_match_status, get_order_line_status,
              get_product_index_status, get_carrier_claim_status, get_warranty_claim_status]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", reason: Director disowns the bank change of 12 October}
            output: {seller_id: S-1956, payouts: held}
      - id: "2"
        text: Check her claim
        steps:
          - id: "2.1"
            text: Ask Companies House whether the number she quoted really goes with this business name
            tool: verify_seller_company_registration
            candidates: [get_seller_legal_details, verify_seller_trading_address, verify_caller_security_answers,
              get_shipment_arrival_estimate, confirm_shipment_dispatched, list_stalled_shipments, get_shipment_tracking_status,
              assign_shipment_carrier, reroute_shipment_to_warehouse, list_order_shipments, list_shipment_scan_history,
              set_shipment_safe_place, prioritise_shipment_picking, capture_shipment_payment, create_outbound_shipment,
              open_carrier_parcel_trace, track_return_parcel, split_outbound_shipment, book_carrier_warehouse_collection]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", company_number: "07731942"}
            output: {result: passed, legal_name: Marlowe Books Ltd}
          - id: "2.2"
            text: Ask the bank whether the account now on file belongs to the bookshop at all
            tool: verify_seller_bank_account
            candidates: [verify_customer_bank_account, change_seller_bank_account, detect_account_takeover,
              draft_ticket_reply, attach_chargeback_evidence, create_support_ticket, set_ticket_priority, get_support_ticket,
              send_ticket_reply, transfer_ticket_to_queue, redact_ticket_message, resolve_support_ticket, reopen_support_ticket,
              snooze_support_ticket, assign_ticket_to_agent, escalate_support_ticket, attach_review_media, attach_product_video,
              list_customer_tickets]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {result: name does not match}
      - id: "3"
        text: Count the cost
        steps:
          - id: "3.1"
            text: Find every payout that has gone out since the details were altered
            tool: list_seller_payouts
            candidates: [list_seller_ledger_entries, get_seller_payout_status, get_seller_balance,
              get_refund_status, get_seller_account_status, get_tax_filing_status, get_payment_status, get_return_status,
              get_order_status, get_seller_verification_status, get_seller_application_status, get_price_match_status,
              get_order_line_status, get_product_index_status, get_carrier_claim_status, get_warranty_claim_status,
              get_shipment_tracking_status, get_gift_card_email_status, get_privacy_request_status]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", start_date: "2026-10-12"}
            output: {payouts: [{payout_id: PO-74480, date: "2026-10-16", amount: 3410.80}]}
          - id: "3.2"
            text: Learn whether the payout of the 16th actually landed in the stranger's account
            tool: get_seller_payout_status
            candidates: [get_payment_status, list_seller_payouts, get_refund_trace_reference]
            needs: ["3.1"]
            args: {payout_id: "${3.1:payouts.0.payout_id}"}
            output: {payout_id: PO-74480, status: rejected, reason: payee name mismatch}
          - id: "3.3"
            text: See how large the next scheduled payout would have been, and on which day
            tool: preview_seller_payout
            candidates: [get_seller_balance, issue_seller_payout, estimate_seller_fees,
              list_past_subscription_orders, change_subscription_quantity, change_subscription_address, swap_subscription_product,
              place_extra_subscription_order, create_product_subscription, pause_product_subscription, cancel_product_subscription,
              get_subscription_terms, change_subscription_payment_method, change_subscription_frequency,
              list_customer_subscriptions, cancel_order_line, split_order, back_order_line, get_order_details]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}"}
            output: {date: "2026-10-23", amount: 2875.10, on_hold: true}
      - id: "4"
        text: Report back
        steps:
          - id: "4.1"
            text: Tell her through send_seller_notice that nothing has been lost
            tool: send_seller_notice
            candidates: [issue_seller_warning, send_customer_email,
              merge_gift_card_balances, freeze_gift_card, extend_gift_card_expiry, debit_gift_card, get_gift_card_balance,
              unfreeze_gift_card, claim_gift_card, apply_checkout_gift_card, void_gift_card, top_up_gift_card,
              schedule_gift_card_delivery, list_gift_card_transactions]
            needs: ["1.2", "2.1", "2.2", "3.2", "3.3"]
            args: {seller_id: "${1.2:seller_id}", subject: "Payouts to ${2.1:legal_name}", message: "Bank check: ${2.2:result}. The last transfer was ${3.2:status} and ${3.3:amount} more is safely held."}
            output: {notice_id: SN-8745}

  - id: off-platform-payment-request
    category: marketplace sellers
    query: >-
      On ticket T-59214 a shopper says a marketplace seller asked her to pay outside our site. If the messages bear
      that out, deal with it under policy code OFF_PLATFORM: block the listing concerned and warn the seller, and
      stop their payouts too if they have done it before.
    plan:
      - id: "1"
        text: Get the facts
        steps:
          - id: "1.1"
            text: Read her complaint in full with get_support_ticket
            tool: get_support_ticket
            candidates: [list_customer_tickets, get_buyer_seller_thread,
              list_customer_devices, list_customer_orders, list_reviews_by_customer, list_customer_payments,
              list_customer_subscriptions, list_customer_referrals, list_customer_addresses, list_customer_returns,
              list_customer_profile_changes, list_customer_tax_invoices, list_messages_sent_to_customer,
              list_customer_price_contracts, list_customer_redeemed_codes, list_targeted_customer_promotions,
              list_active_customer_sessions, list_customer_sign_ins]
            args: {ticket_id: T-59214}
            output: {customer_id: C-61480, order_id: A-80337, message: They want me to cancel and pay them directly for the camera.}
          - id: "1.2"
            text: See for ourselves the private messages that the seller sent her
            tool: get_buyer_seller_thread
            candidates: [list_messages_sent_to_customer, list_internal_order_notes, send_seller_reply_to_buyer,
              withdraw_product_review, check_review_purchase_match, edit_product_review, attach_review_media, reject_pending_review,
              submit_product_review, send_review_invitation, label_incentivised_review, get_product_review,
              check_review_eligibility, report_abusive_review, approve_pending_review, save_review_draft,
              schedule_review_invitation, vote_review_helpful, reinstate_removed_review]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {thread_id: TH-46650, seller_id: S-5873, seller_wrote: Cancel here and send us 400 by bank transfer instead}
          - id: "1.3"
            text: Check the order for the camera's SKU and the price she is paying through us
            tool: get_order_details
            candidates: [get_seller_offer, get_current_selling_price, get_seller_order_fees]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {lines: [{line_id: L-1, sku: CAM-702, quantity: 1, amount: 449.00, seller: Shutter Depot}]}
          - id: "1.4"
            text: Find out if this seller has been caught breaking the same policy before
            tool: list_seller_violations
            candidates: [list_seller_order_defects, list_seller_feedback, get_seller_metric_history]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}"}
            output: {violations: [{violation_id: V-3711, policy_code: OFF_PLATFORM, points: 3, expires: "2026-12-20"}]}
      - id: "2"
        text: Block the listing
        steps:
          - id: "2.1"
            text: Scan everything this seller has on offer, whatever the product, to spot that camera
            tool: list_offers_by_seller
            candidates: [list_seller_offers_for_sku, get_featured_seller_offer, list_seller_open_orders,
              set_list_price, set_contract_price, set_item_price_floor, set_volume_price_break, get_item_cost_price,
              change_price_alert_target, cancel_scheduled_price_change, submit_price_protection_claim, set_product_specification,
              revert_applied_price_change, set_order_po_reference, set_cart_line_quantity, set_ticket_priority,
              get_price_protection_policy, set_seller_rolling_reserve, get_contract_price]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}"}
            output: {offers: [{offer_id: OF-53406, sku: CAM-702, status: live}, {offer_id: OF-53411, sku: TRI-088, status: live}]}
          - id: "2.2"
            text: Take their camera offer off sale as a sanction, whether they like it or not
            tool: suppress_seller_offer
            candidates: [pause_seller_offer, delete_seller_offer, suspend_seller_account]
            needs: ["1.3", "2.1"]
            args: {offer_id: "${2.1:offers.0.offer_id}", reason: "Sought direct payment for ${1.3:lines.0.sku}"}
            output: {offer_id: OF-53406, status: suppressed}
      - id: "3"
        text: Discipline the seller
        steps:
          - id: "3.1"
            text: Chalk up this second offence against the seller, quoting their message
            tool: record_seller_violation
            candidates: [issue_seller_warning, open_fraud_case, list_seller_violations]
            needs: ["1.2", "2.2"]
            args: {seller_id: "${1.2:seller_id}", policy_code: OFF_PLATFORM, details: "Seller wrote: ${1.2:seller_wrote}", offer_id: "${2.2:offer_id}"}
            check: {offer_id: {one_of: [null]}}
            output: {violation_id: V-4102, points: 3}
          - id: "3.2"
            text: Put them on notice over it with issue_seller_warning
            tool: issue_seller_warning
            candidates: [send_seller_notice, suspend_seller_account,
              release_seller_payout_hold, list_seller_payouts, place_order_hold, hold_order_line, set_seller_payout_schedule,
              release_order_hold, get_seller_payout_status, preview_seller_payout]
            needs: ["1.2", "3.1"]
            args: {seller_id: "${1.2:seller_id}", violation_id: "${3.1:violation_id}"}
            output: {warning_id: W-1473, status: sent}
          - id: "3.3"
            text: As it is a repeat, keep back all the seller's money until we say otherwise
            tool: hold_seller_payouts
            candidates: [set_seller_rolling_reserve, debit_seller_balance, suspend_seller_account]
            needs: ["1.2", "1.4", "3.1"]
            args: {seller_id: "${1.2:seller_id}", reason: "${3.1:violation_id} repeats ${1.4:violations.0.violation_id}"}
            output: {payouts: held}
      - id: "4"
        text: Look after the shopper
        steps:
          - id: "4.1"
            text: Thank her on the ticket and urge her not to transfer anything
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_seller_reply_to_buyer, add_internal_ticket_note,
              add_internal_order_note, list_internal_order_notes, issue_tax_credit_note, issue_tax_debit_note]
            needs: ["1.1"]
            args: {ticket_id: T-59214, message: "Thank you for telling us. Please send no money; order ${1.1:order_id} stands and is protected."}
            output: {ticket_id: T-59214, status: open}
          - id: "4.2"
            text: Wrap up her ticket for good, recording the action we took
            tool: resolve_support_ticket
            candidates: [add_internal_ticket_note, escalate_support_ticket, snooze_support_ticket,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, schedule_list_price_change, list_open_chargebacks]
            needs: ["3.2", "3.3", "4.1"]
            args: {ticket_id: "${4.1:ticket_id}", resolution: "Listing blocked, warning ${3.2:warning_id} sent, payouts ${3.3:payouts}."}
            output: {status: solved}
