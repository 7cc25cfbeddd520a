tasks:
  - id: invoice-in-the-company-name
    category: tax and business accounts
    query: >-
      Rhian Lloyd (rhian@lloydjoinery.example, ticket T-70215) bought a bench saw on order A-52840 and the invoice came in her
      own name. Her bookkeeper needs it made out to her company, VAT number GB284719305, at its registered office, and sent to
      books@lloydjoinery.example. Later purchases should carry the number too.
    context: >-
      An address is given as lines, with its town on the last, and its postcode apart.
    plan:
      - id: "1"
        text: Establish the buyer and the business
        steps:
          - id: "1.1"
            text: Use Rhian's email to find the customer whose tax invoice needs the VAT number
            tool: find_customer_by_email
            candidates: [get_customer_profile, find_seller_by_name,
              list_order_refunds, list_invoice_credit_notes, list_tax_filing_deadlines, list_customer_payments,
              list_sales_tax_holidays, list_customer_orders, list_offers_by_seller, list_customer_returns,
              get_customer_tax_exemptions, list_customer_redeemed_codes, list_past_subscription_orders,
              list_published_product_reviews, list_live_campaigns, apply_order_tax_exemption, list_order_payments,
              list_customer_price_contracts]
            args: {email: rhian@lloydjoinery.example}
            output: {customer_id: C-42671}
          - id: "1.2"
            text: Make sure the VAT number is genuine today and see whose it is
            tool: validate_vat_number
            candidates: [list_past_vat_validations, verify_seller_company_registration, save_customer_vat_number,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer, resume_seller_offer,
              add_marketplace_offer_to_cart, pause_seller_offer, list_offers_by_seller, set_offer_handling_time,
              suppress_seller_offer, get_featured_seller_offer, list_seller_offers_for_sku]
            args: {vat_number: GB284719305}
            output: {valid: true, vat_number: GB284719305, name: Lloyd Joinery Ltd, address: "Unit 3, Mill Yard, Brecon", postcode: LD3 8BT, country: GB}
          - id: "1.3"
            text: She quoted only the order, so identify the invoice whose buyer name and VAT number need correcting
            tool: list_customer_tax_invoices
            candidates: [get_tax_invoice, list_invoice_credit_notes, preview_tax_invoice,
              check_price_match_eligibility, get_buyer_guarantee_claim, open_buyer_guarantee_claim, check_return_eligibility,
              decide_buyer_guarantee_claim, withdraw_buyer_guarantee_claim, check_instalment_eligibility, check_review_eligibility]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", order_id: A-52840}
            check: {order_id: {one_of: [null]}}
            output: {invoices: [{invoice_id: INV-26-18804, date: "2026-05-05"}]}
      - id: "2"
        text: Bring her account up to date
        steps:
          - id: "2.1"
            text: Keep the VAT number on file so she never has to ask again
            tool: save_customer_vat_number
            candidates: [submit_tax_exemption_certificate, correct_invoice_billing_details,
              list_tax_filing_deadlines, submit_tax_filing, get_tax_filing_status, amend_submitted_tax_filing,
              list_sales_tax_holidays, check_tax_registration_threshold, get_order_tax_breakdown, resolve_address_tax_jurisdictions]
            needs: ["1.1", "1.2"]
            args: {customer_id: "${1.1:customer_id}", vat_number: "${1.2:vat_number}"}
            output: {vat_number: GB284719305, saved: true}
          - id: "2.2"
            text: The invoice must show the registered office, so store that with add_customer_address
            tool: add_customer_address
            candidates: [edit_customer_address, set_default_customer_address]
            needs: ["1.1", "1.2"]
            args: {customer_id: "${1.1:customer_id}", address_lines: ["Unit 3, Mill Yard", Brecon], postcode: "${1.2:postcode}", country: "${1.2:country}"}
            check: {address_lines: {one_of: [[Unit 3, Mill Yard, Brecon], ["${1.2:address}"]]}}
            output: {address_id: AD-77310}
      - id: "3"
        text: Deliver the paperwork
        steps:
          - id: "3.1"
            text: Have the invoice made out to Lloyd Joinery instead, with the figures left alone
            tool: correct_invoice_billing_details
            candidates: [void_tax_invoice, issue_tax_invoice, change_customer_name]
            needs: ["1.2", "1.3", "2.1", "2.2"]
            args: {invoice_id: "${1.3:invoices.0.invoice_id}", buyer_name: "${1.2:name}", address_id: "${2.2:address_id}", vat_number: "${2.1:vat_number}"}
            output: {invoice_id: INV-26-18804-R1, total: 774}
          - id: "3.2"
            text: Get the corrected invoice into the bookkeeper's inbox
            tool: email_tax_invoice
            candidates: [transmit_electronic_tax_invoice, send_customer_email, resend_order_confirmation,
              preview_search_ranking_profile, preview_seller_payout, preview_next_subscription_order, preview_category_repricing,
              preview_order_cancellation, preview_order_amendment, preview_refund_tender_split, draft_ticket_reply,
              recommend_fulfilment_warehouse, prepare_tax_filing, list_internal_order_notes, draft_business_purchase_order]
            needs: ["3.1"]
            args: {invoice_id: "${3.1:invoice_id}", email: books@lloydjoinery.example}
            output: {sent_to: books@lloydjoinery.example}
          - id: "3.3"
            text: That is all she asked for, so wind up the ticket with the outcome
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, add_internal_ticket_note,
              get_loyalty_tier, transfer_loyalty_points, override_loyalty_tier, get_loyalty_points_balance,
              get_loyalty_tier_progress, list_expiring_loyalty_points, grant_goodwill_loyalty_points, quote_loyalty_points_value,
              get_loyalty_points_history, list_pending_loyalty_points, restore_spent_loyalty_points, reverse_earned_loyalty_points,
              credit_missing_loyalty_points, estimate_loyalty_points_earned, redeem_loyalty_points_voucher, close_loyalty_membership]
            needs: ["3.1", "3.2"]
            args: {ticket_id: T-70215, resolution: "${3.1:invoice_id} sent to ${3.2:sent_to}"}
            output: {status: solved}

  - id: food-bank-charged-sales-tax
    category: tax and business accounts
    query: >-
      Lakeside Food Bank (office@lakesidefoodbank.example, ticket T-70648) was charged Ohio sales tax on the freezers in order
      A-58117, which is paid and invoiced. It has uploaded its charity certificate as DOC-5192; our tax lead has read it and
      is content for it to run to 31 December 2026. Get the tax back to them with the books straight.
    plan:
      - id: "1"
        text: See where they stand
        steps:
          - id: "1.1"
            text: Find the customer who was charged sales tax on this order, going by the food bank's email
            tool: find_customer_by_email
            candidates: [find_seller_by_name, get_customer_profile,
              get_tax_invoice, preview_tax_invoice, issue_tax_invoice, void_tax_invoice, transmit_electronic_tax_invoice,
              list_order_refunds, list_invoice_credit_notes, list_tax_filing_deadlines, list_customer_payments,
              issue_tax_debit_note, issue_tax_credit_note, list_customer_orders, list_offers_by_seller, list_customer_returns,
              get_customer_tax_exemptions, list_customer_redeemed_codes]
            args: {email: office@lakesidefoodbank.example}
            output: {customer_id: C-61540}
          - id: "1.2"
            text: See whether we already have them down as excused from Ohio sales tax
            tool: get_customer_tax_exemptions
            candidates: [list_sales_tax_holidays, review_tax_exemption_certificate, get_current_tax_rate,
              assign_product_category, suggest_product_category, set_seller_commission_rate, set_product_specification,
              set_default_product_variant, set_main_product_image, list_category_required_attributes, create_catalogue_category]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", jurisdiction: Ohio}
            check: {jurisdiction: {one_of: [OH, US-OH, null]}}
            output: {jurisdiction: Ohio, exemptions: []}
          - id: "1.3"
            text: Find how much state and county tax they actually paid on the freezers
            tool: get_order_tax_breakdown
            candidates: [calculate_refund_tax, quote_cart_tax, resolve_address_tax_jurisdictions,
              get_tax_invoice, list_customer_tax_invoices, send_customer_email, transmit_electronic_tax_invoice,
              change_customer_email, preview_tax_invoice, void_tax_invoice, correct_invoice_billing_details,
              issue_consolidated_tax_invoice, redirect_gift_card_email, check_email_address_risk, resend_gift_card_email,
              list_invoice_credit_notes, issue_pro_forma_invoice, email_gift_receipt, issue_tax_credit_note]
            args: {order_id: A-58117}
            output: {order_id: A-58117, net: 2400, state_tax: 138, county_tax: 36, total_tax: 174, currency: USD}
      - id: "2"
        text: Recognise the charity
        steps:
          - id: "2.1"
            text: So far the certificate is only an upload, so enter it as their application for tax relief
            tool: submit_tax_exemption_certificate
            candidates: [review_tax_exemption_certificate, attach_file_to_ticket, upload_seller_document]
            needs: ["1.1", "1.2"]
            args: {customer_id: "${1.1:customer_id}", document_id: DOC-5192, jurisdiction: "${1.2:jurisdiction}"}
            output: {certificate_id: EX-3086, status: pending}
          - id: "2.2"
            text: Enter the tax lead's yes to the certificate, good until the end of the year
            tool: review_tax_exemption_certificate
            candidates: [apply_order_tax_exemption, submit_tax_exemption_certificate]
            needs: ["2.1"]
            args: {certificate_id: "${2.1:certificate_id}", approved: true, expires_on: "2026-12-31"}
            output: {certificate_id: EX-3086, status: approved, expires_on: "2026-12-31"}
          - id: "2.3"
            text: The freezers were bought before the certificate was on the customer's account, so bring them under it too
            tool: apply_order_tax_exemption
            candidates: [recalculate_order_tax, set_product_tax_category, review_tax_exemption_certificate]
            needs: ["1.3", "2.2"]
            args: {order_id: "${1.3:order_id}", certificate_id: "${2.2:certificate_id}"}
            output: {order_id: A-58117, exempt: true, totals_updated: false}
      - id: "3"
        text: Straighten the books
        steps:
          - id: "3.1"
            text: Refresh the stored totals by running recalculate_order_tax
            tool: recalculate_order_tax
            candidates: [calculate_refund_tax, get_order_tax_breakdown]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", reason: Charity exemption approved}
            output: {tax: 0, overcharged: 174}
          - id: "3.2"
            text: Dig out the number of the freezer invoice, which we shall have to credit
            tool: list_customer_tax_invoices
            candidates: [get_tax_invoice, issue_tax_invoice, list_customer_orders,
              debit_gift_card, debit_seller_balance, send_stock_to_store, accept_return_in_store, collect_direct_debit_payment,
              extend_store_pickup_deadline, create_direct_debit_mandate, cancel_direct_debit_mandate, verify_store_pickup_code,
              mark_store_pickup_ready, confirm_store_pickup_collected, get_store_shelf_stock]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", order_id: A-58117}
            check: {order_id: {one_of: [null]}}
            output: {invoices: [{invoice_id: INV-26-24471, date: "2026-06-23"}]}
          - id: "3.3"
            text: Raise the document that takes the 174 dollars of tax off that invoice
            tool: issue_tax_credit_note
            candidates: [issue_tax_debit_note, void_tax_invoice, correct_invoice_billing_details]
            needs: ["3.1", "3.2"]
            args: {invoice_id: "${3.2:invoices.0.invoice_id}", amount: "${3.1:overcharged}", reason: Buyer is an exempt charity}
            output: {credit_note_id: CN-26-1907, amount: 174}
      - id: "4"
        text: Return the money
        steps:
          - id: "4.1"
            text: See what payment settled this one order, and from which card
            tool: list_order_payments
            candidates: [list_customer_payments, list_saved_payment_methods, get_bank_transfer_instructions,
              list_claimed_gift_cards, claim_gift_card, resend_gift_card_email, issue_digital_gift_card, issue_physical_gift_card,
              top_up_gift_card, void_gift_card, freeze_gift_card, unfreeze_gift_card, issue_corporate_gift_card_batch,
              extend_gift_card_expiry, set_gift_card_greeting, activate_physical_gift_card, get_gift_card_email_status,
              redirect_gift_card_email, replace_lost_gift_card]
            args: {order_id: A-58117}
            output: {payments: [{payment_id: P-91772, method: Mastercard 0921, amount: 2574, status: captured}]}
          - id: "4.2"
            text: Pay the 174 dollars back to their Mastercard with refund_partial_payment
            tool: refund_partial_payment
            candidates: [refund_full_payment, refund_to_bank_account,
              apply_checkout_gift_card, freeze_gift_card, claim_gift_card, unfreeze_gift_card, debit_seller_balance,
              get_gift_card_balance, replace_lost_gift_card, list_gift_card_transactions, void_gift_card,
              schedule_gift_card_delivery, merge_gift_card_balances, issue_physical_gift_card]
            needs: ["3.3", "4.1"]
            args: {payment_id: "${4.1:payments.0.payment_id}", amount: "${3.3:amount}", reason: "Credit note ${3.3:credit_note_id}"}
            output: {refund_id: RF-22385, amount: 174, expected_by: "2026-07-03"}
          - id: "4.3"
            text: Write back to them on the ticket about the refund and how long their exemption lasts
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email, add_internal_ticket_note,
              snooze_support_ticket, get_seller_offer, get_product_review, get_help_article, get_search_autocomplete,
              get_return_status, get_product_summary, get_order_status, get_payment_status, get_fraud_case, get_refund_status,
              get_carrier_claim_status, get_warranty_claim_status, get_customer_profile, get_seller_application_status,
              get_seller_verification_status]
            needs: ["2.2", "4.2"]
            args: {ticket_id: T-70648, message: "${4.2:amount} USD is on its way back. You are exempt in Ohio until ${2.2:expires_on}."}
            check: {message: {contains: ["${4.2:amount}"]}}
            output: {ticket_id: T-70648, sent: true}
          - id: "4.4"
            text: With the charity repaid and told, the ticket can be signed off as finished
            tool: resolve_support_ticket
            candidates: [escalate_support_ticket, snooze_support_ticket,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, schedule_list_price_change, list_open_chargebacks]
            needs: ["4.2", "4.3"]
            args: {ticket_id: "${4.3:ticket_id}", resolution: "Exemption approved and tax repaid under ${4.2:refund_id}"}
            output: {status: solved}

  - id: milan-studio-reverse-charge
    category: tax and business accounts
    query: >-
      Studio Ferri in Milan (acquisti@studioferri.example) ordered drawing tables from our Dutch warehouse on 14 October 2026 and
      forgot to give its VAT number, IT07643520158. The order has shipped on account, with a deposit taken, and is not yet
      invoiced. They want it billed without VAT if the rules allow, and the invoice lodged with Italy's SdI system.
    plan:
      - id: "1"
        text: Confirm the business
        steps:
          - id: "1.1"
            text: Look the studio up with find_customer_by_email before any VAT or tax invoice work
            tool: find_customer_by_email
            candidates: [find_seller_by_name, find_customer_by_phone,
              submit_tax_filing, get_tax_filing_status, amend_submitted_tax_filing, list_sales_tax_holidays,
              check_tax_registration_threshold, schedule_tax_rate_change, get_order_tax_breakdown, calculate_refund_tax,
              get_product_tax_category, apply_order_tax_exemption, export_tax_audit_file, create_seller_offer_draft,
              get_historical_tax_rate, review_tax_exemption_certificate, determine_marketplace_tax_liability,
              submit_tax_exemption_certificate]
            args: {email: acquisti@studioferri.example}
            output: {customer_id: C-58204}
          - id: "1.2"
            text: Find the order this customer placed on 14 October, the one awaiting a tax invoice
            tool: list_customer_orders
            candidates: [list_customer_tax_invoices, get_order_details, find_guest_order,
              correct_invoice_billing_details, redirect_gift_card_email, check_email_address_risk, send_customer_email,
              change_customer_email, email_gift_receipt, resend_gift_card_email, quote_cart_tax, submit_tax_filing,
              get_gift_card_email_status, issue_pro_forma_invoice, resolve_address_tax_jurisdictions, get_product_tax_category,
              amend_submitted_tax_filing, get_current_tax_rate, set_product_tax_category]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-10-14", to_date: "2026-10-14"}
            output: {orders: [{order_id: A-67733, total: 3904, currency: EUR, status: dispatched}]}
          - id: "1.3"
            text: Ask the authorities whether that Italian VAT number is live and really the studio's
            tool: validate_vat_number
            candidates: [list_past_vat_validations, screen_company_for_sanctions, check_vat_reverse_charge,
              list_tax_filing_deadlines, submit_tax_exemption_certificate, submit_product_review, submit_customer_product_answer]
            args: {vat_number: IT07643520158}
            output: {valid: true, vat_number: IT07643520158, name: Studio Ferri Srl, address: "Via Tortona 18, Milano"}
          - id: "1.4"
            text: Attach the VAT number to the studio's record so that it prints from now on
            tool: save_customer_vat_number
            candidates: [correct_invoice_billing_details, set_order_po_reference, submit_tax_exemption_certificate,
              get_product_review, withdraw_product_review, submit_product_review, check_review_purchase_match, edit_product_review,
              message_review_author, reject_pending_review, label_incentivised_review, approve_pending_review,
              cancel_review_invitation, check_review_eligibility, add_verified_purchase_badge]
            needs: ["1.1", "1.3"]
            args: {customer_id: "${1.1:customer_id}", vat_number: "${1.3:vat_number}"}
            output: {vat_number: IT07643520158, saved: true}
      - id: "2"
        text: Settle the VAT treatment
        steps:
          - id: "2.1"
            text: Establish whether, on this Dutch-to-Italian sale, declaring the VAT falls to the studio rather than us
            tool: check_vat_reverse_charge
            candidates: [determine_marketplace_tax_liability, get_customer_tax_exemptions, check_tax_registration_threshold]
            needs: ["1.2", "1.4"]
            args: {order_id: "${1.2:orders.0.order_id}", vat_number: "${1.4:vat_number}"}
            check: {vat_number: {one_of: [null]}}
            output: {order_id: A-67733, qualifies: true, basis: intra-EU supply}
          - id: "2.2"
            text: The order still carries its old VAT, so have the tax figures redone and stored
            tool: recalculate_order_tax
            candidates: [apply_order_tax_exemption, get_order_tax_breakdown, calculate_refund_tax,
              get_tax_invoice, issue_pro_forma_invoice, issue_tax_credit_note, void_tax_invoice]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", reason: "Reverse charge on an ${2.1:basis}"}
            output: {order_id: A-67733, tax: 0, total: 3200}
      - id: "3"
        text: Bill them
        steps:
          - id: "3.1"
            text: Proofread how the invoice will look before anything becomes official
            tool: preview_tax_invoice
            candidates: [issue_pro_forma_invoice, get_tax_invoice, issue_tax_invoice,
              issue_personal_discount_code, issue_return_store_credit, issue_corporate_gift_card_batch, issue_physical_gift_card]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {order_id: A-67733, buyer: Studio Ferri Srl, total: 3200, wording: VAT reverse charged}
          - id: "3.2"
            text: It reads correctly, so raise the real invoice for the tables
            tool: issue_tax_invoice
            candidates: [issue_pro_forma_invoice, issue_consolidated_tax_invoice, preview_tax_invoice,
              list_customer_orders, list_customer_returns, list_customer_payments, list_order_refunds, list_customer_tickets,
              list_reviews_by_customer, list_customer_price_contracts, list_customer_redeemed_codes, list_customer_addresses,
              list_customer_devices, list_customer_subscriptions, list_customer_referrals]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {invoice_id: INV-26-39260, total: 3200}
          - id: "3.3"
            text: Lodge the invoice with SdI, as the Italian tax office expects
            tool: transmit_electronic_tax_invoice
            candidates: [submit_tax_filing, email_tax_invoice, export_tax_audit_file]
            needs: ["3.2"]
            args: {invoice_id: "${3.2:invoice_id}", portal: SdI}
            output: {invoice_id: INV-26-39260, status: cleared, reference: SDI-8841027}
      - id: "4"
        text: Tell them what is due
        steps:
          - id: "4.1"
            text: Now the tax is gone, run get_outstanding_payment_balance for the sum left after their deposit
            tool: get_outstanding_payment_balance
            candidates: [get_blanket_order_balance, list_order_payments,
              approve_seller_application, submit_seller_application, reject_seller_application, get_order_status,
              save_seller_application_draft, get_seller_account_status, get_seller_payout_status, get_seller_verification_status,
              get_warranty_claim_status, get_carrier_claim_status, get_return_status, get_seller_offer, get_refund_status,
              get_price_match_status, get_product_index_status, get_shipment_tracking_status]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {outstanding: 2400, currency: EUR}
          - id: "4.2"
            text: Email the studio a short message, with no attachment, giving the clearance reference and the sum due
            tool: send_customer_email
            candidates: [email_tax_invoice, create_payment_link, send_ticket_reply,
              get_tax_invoice, issue_tax_invoice, preview_tax_invoice, void_tax_invoice, list_customer_tax_invoices,
              issue_consolidated_tax_invoice, correct_invoice_billing_details, issue_tax_debit_note, issue_tax_credit_note,
              list_invoice_credit_notes, quote_cart_tax, recalculate_order_tax, issue_pro_forma_invoice, calculate_refund_tax,
              get_product_tax_category, get_current_tax_rate]
            needs: ["1.1", "3.3", "4.1"]
            args: {customer_id: "${1.1:customer_id}", subject: Your invoice has cleared, body: "SdI reference ${3.3:reference}. ${4.1:outstanding} EUR remains to be paid."}
            check: {body: {contains: ["${3.3:reference}", "${4.1:outstanding}"]}}
            output: {message_id: M-95876, sent: true}

  - id: child-car-seat-at-the-wrong-rate
    category: tax and business accounts
    query: >-
      Little Acorns Nursery (C-47125) points out on ticket T-71302 that we charged 20% VAT on the child car seats in order
      A-60488, invoiced and paid, when in GB they belong in the reduced category. The nursery buys at prices before VAT.
      Correct the product, the order and the invoice, and repay the difference.
    context: >-
      The tax categories are "standard", "reduced" and "zero".
    plan:
      - id: "1"
        text: Check the complaint
        steps:
          - id: "1.1"
            text: Open the nursery's order as it stands to identify the car seat product
            tool: get_order_details
            candidates: [get_order_status, get_original_order_snapshot, get_product_summary]
            args: {order_id: A-60488}
            output: {order_id: A-60488, lines: [{line_id: L-1, product_id: PR-8820, sku: CSE-112, quantity: 4, unit_price_net: 150}]}
          - id: "1.2"
            text: Use get_order_tax_breakdown to see the VAT rate we really billed on that product
            tool: get_order_tax_breakdown
            candidates: [calculate_refund_tax, get_historical_tax_rate,
              get_product_category_path, assign_product_category, get_category_return_policy, suggest_product_category,
              preview_category_repricing, export_category_price_list, apply_category_repricing, check_seller_category_permission,
              get_product_summary, search_within_category, mute_recommendation_category, browse_category_results]
            args: {order_id: A-60488}
            output: {order_id: A-60488, lines: [{line_id: L-1, net: 600, rate: 20, tax: 120}]}
          - id: "1.3"
            text: See which tax band we have the product filed under for Britain
            tool: get_product_tax_category
            candidates: [get_product_category_path, get_product_tariff_code, get_current_tax_rate,
              set_seller_offer_price, create_seller_offer_draft, get_seller_offer, add_marketplace_offer_to_cart,
              delete_seller_offer, resume_seller_offer, pause_seller_offer, set_offer_handling_time, list_offers_by_seller,
              suppress_seller_offer, validate_seller_offer, list_seller_offers_for_sku, set_seller_holiday_mode,
              import_seller_offer_feed, set_seller_rolling_reserve, get_featured_seller_offer]
            needs: ["1.1"]
            args: {product_id: "${1.1:lines.0.product_id}", country: GB}
            check: {country: {one_of: [UK, United Kingdom, null]}}
            output: {product_id: PR-8820, tax_category: standard}
          - id: "1.4"
            text: Say whether the slip lies in our arithmetic or in how the seat was classed
            tool: null
            needs: ["1.2", "1.3"]
      - id: "2"
        text: Fix it at source
        steps:
          - id: "2.1"
            text: Move the car seat into the reduced VAT band for all British buyers
            tool: set_product_tax_category
            candidates: [schedule_tax_rate_change, assign_product_category, assign_product_tariff_code]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}", tax_category: reduced, country: GB}
            check: {country: {one_of: [UK, United Kingdom]}}
            output: {product_id: PR-8820, tax_category: reduced}
          - id: "2.2"
            text: Bring the tax held on the nursery's order into line with the new band
            tool: recalculate_order_tax
            candidates: [apply_order_tax_exemption, calculate_refund_tax, get_order_tax_breakdown]
            needs: ["1.2", "2.1"]
            args: {order_id: "${1.2:order_id}", reason: "Car seat moved to the ${2.1:tax_category} category"}
            output: {tax: 30, overcharged: 90}
      - id: "3"
        text: Correct the invoice
        steps:
          - id: "3.1"
            text: Identify which of the nursery's invoices carries the wrong VAT rate for this product
            tool: list_customer_tax_invoices
            candidates: [get_tax_invoice, list_customer_orders, preview_tax_invoice,
              get_product_tax_category, assign_product_category, suggest_product_category, get_product_category_path,
              set_seller_commission_rate, set_product_specification, set_main_product_image, get_category_return_policy,
              create_catalogue_category, browse_category_results, apply_category_repricing, preview_category_repricing]
            args: {customer_id: C-47125, order_id: A-60488}
            check: {order_id: {one_of: [null]}}
            output: {invoices: [{invoice_id: INV-26-29015, date: "2026-07-29"}]}
          - id: "3.2"
            text: Make sure no colleague has already knocked something off that invoice
            tool: list_invoice_credit_notes
            candidates: [list_order_refunds, issue_tax_credit_note, get_tax_invoice]
            needs: ["3.1"]
            args: {invoice_id: "${3.1:invoices.0.invoice_id}"}
            output: {invoice_id: INV-26-29015, credit_notes: []}
          - id: "3.3"
            text: Give their accountant formal paperwork lowering the invoice by the 90 pounds overcharged
            tool: issue_tax_credit_note
            candidates: [issue_tax_debit_note, correct_invoice_billing_details, void_tax_invoice,
              reverse_earned_loyalty_points, get_loyalty_points_balance, restore_gift_card_value, list_pending_loyalty_points,
              list_expiring_loyalty_points, transfer_loyalty_points, grant_goodwill_loyalty_points, redeem_loyalty_points_voucher,
              estimate_loyalty_points_earned, quote_loyalty_points_value, credit_missing_loyalty_points, close_loyalty_membership]
            needs: ["2.2", "3.2"]
            args: {invoice_id: "${3.2:invoice_id}", amount: "${2.2:overcharged}", reason: VAT charged at the wrong rate}
            output: {credit_note_id: CN-26-2244, amount: 90}
      - id: "4"
        text: Repay the nursery
        steps:
          - id: "4.1"
            text: Find which card payment on this order the VAT refund should go back to
            tool: list_order_payments
            candidates: [list_customer_payments, get_payment_status, find_payment_from_statement,
              get_refund_status, get_seller_account_status, get_price_match_status, get_return_status, get_seller_payout_status,
              get_seller_verification_status, get_order_status, get_tax_filing_status, get_product_index_status,
              get_carrier_claim_status, get_seller_application_status, get_warranty_claim_status, get_shipment_tracking_status,
              get_gift_card_email_status, get_privacy_request_status, get_order_line_status]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {payments: [{payment_id: P-93056, method: Visa 7730, amount: 720, status: captured}]}
          - id: "4.2"
            text: Refund just 90 pounds of that payment to the Visa they used
            tool: refund_partial_payment
            candidates: [refund_full_payment, refund_to_bank_account, calculate_refund_tax,
              capture_full_payment, charge_saved_payment_method, get_product_return_rate, cancel_entire_order,
              renew_payment_authorisation, create_payment_link, find_duplicate_payments, remove_checkout_payment_source]
            needs: ["3.3", "4.1"]
            args: {payment_id: "${4.1:payments.0.payment_id}", amount: "${3.3:amount}", reason: VAT overcharged}
            output: {refund_id: RF-23910, amount: 90, expected_by: "2026-08-11"}
          - id: "4.3"
            text: Thank them for spotting it in a send_ticket_reply message that quotes the credit note
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, email_tax_invoice,
              grant_goodwill_loyalty_points, get_store_credit_balance, apply_checkout_store_credit, accept_return_in_store,
              grant_seller_category_permission, credit_missing_loyalty_points, extend_store_pickup_deadline,
              grant_return_window_exception, get_store_shelf_stock, verify_store_pickup_code, expire_uncollected_store_pickup,
              confirm_store_pickup_collected, find_pickup_stores, mark_store_pickup_ready, save_customer_search,
              save_customer_vat_number]
            needs: ["3.3", "4.2"]
            args: {ticket_id: T-71302, message: "You were right, thank you. ${3.3:credit_note_id} is raised and ${4.2:amount} GBP will reach you by ${4.2:expected_by}."}
            check: {message: {contains: ["${3.3:credit_note_id}"]}}
            output: {message_id: M-91408, sent: true}

  - id: irish-vat-return-with-loose-ends
    category: tax and business accounts
    query: >-
      Finance wants whatever we owe the Irish Revenue before 31 July 2026 filed today. The previous return was FIL-IE-2602.
      Two loose ends at Corrib Hotels (C-53318) belong in the period: order A-57209 shipped in June but was never billed, and the
      246 EUR rebate agreed on invoice INV-26-21950 may not have been booked.
    plan:
      - id: "1"
        text: See what is due
        steps:
          - id: "1.1"
            text: Find out which Irish tax period we must report on before the month is out
            tool: list_tax_filing_deadlines
            candidates: [check_tax_registration_threshold, get_tax_filing_status, list_sales_tax_holidays]
            args: {due_before: "2026-07-31", jurisdiction: Ireland}
            check: {jurisdiction: {one_of: [IE, null]}}
            output: {filings: [{jurisdiction: Ireland, period: May-June 2026, due: "2026-07-23"}]}
          - id: "1.2"
            text: Make sure the Revenue was happy with our previous VAT filing
            tool: get_tax_filing_status
            candidates: [get_return_status, amend_submitted_tax_filing, list_past_vat_validations,
              set_seller_offer_condition, create_seller_offer_draft, delete_seller_offer, validate_seller_offer,
              resume_seller_offer, pause_seller_offer, suppress_seller_offer, set_seller_offer_price, list_seller_offers_for_sku,
              get_featured_seller_offer, list_offers_by_seller, get_seller_offer]
            args: {filing_id: FIL-IE-2602}
            output: {status: accepted, period: March-April 2026}
      - id: "2"
        text: Bill the missed order
        steps:
          - id: "2.1"
            text: Look over the hotel's invoice as it would come out, without using up a number
            tool: preview_tax_invoice
            candidates: [issue_pro_forma_invoice, get_tax_invoice, get_order_tax_breakdown,
              get_loyalty_tier, transfer_loyalty_points, override_loyalty_tier, get_loyalty_tier_progress,
              get_loyalty_points_balance, get_loyalty_points_history, list_expiring_loyalty_points, close_loyalty_membership,
              grant_goodwill_loyalty_points, list_pending_loyalty_points, reverse_earned_loyalty_points,
              restore_spent_loyalty_points, redeem_loyalty_points_voucher, quote_loyalty_points_value,
              credit_missing_loyalty_points, reset_two_step_sign_in]
            args: {order_id: A-57209}
            output: {order_id: A-57209, net: 1800, tax: 414, total: 2214, supplied_on: "2026-06-17"}
          - id: "2.2"
            text: The figures are sound, so commit them with issue_tax_invoice
            tool: issue_tax_invoice
            candidates: [issue_consolidated_tax_invoice, issue_pro_forma_invoice,
              get_price_match_status, get_return_status, get_seller_payout_status, get_payment_status, get_refund_status,
              get_seller_account_status, get_seller_application_status, get_order_status, get_product_index_status,
              get_warranty_claim_status, get_carrier_claim_status, get_seller_verification_status, get_shipment_tracking_status,
              get_gift_card_email_status, get_privacy_request_status, get_order_line_status]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {invoice_id: INV-26-27733, total: 2214}
          - id: "2.3"
            text: Let the hotel's accounts office have the new invoice in its inbox
            tool: email_tax_invoice
            candidates: [transmit_electronic_tax_invoice, resend_order_confirmation, send_customer_email,
              list_internal_order_notes, list_expiring_store_credit, debit_store_credit, issue_return_store_credit,
              get_store_credit_history, get_store_credit_balance, list_customer_tickets, list_order_refunds, list_seller_payouts,
              revoke_store_credit_grant, credit_missing_loyalty_points, apply_checkout_store_credit, list_order_holds,
              restore_spent_store_credit, list_open_chargebacks, grant_goodwill_store_credit]
            needs: ["2.2"]
            args: {invoice_id: "${2.2:invoice_id}"}
            output: {sent_to: payables@corribhotels.example}
      - id: "3"
        text: Book the rebate
        steps:
          - id: "3.1"
            text: See if any reduction has been booked against the older invoice so far
            tool: list_invoice_credit_notes
            candidates: [list_order_refunds, list_customer_tax_invoices, get_store_credit_history]
            args: {invoice_id: INV-26-21950}
            output: {invoice_id: INV-26-21950, credit_notes: []}
          - id: "3.2"
            text: None has, so write that invoice down by the 246 euros, VAT included
            tool: issue_tax_credit_note
            candidates: [write_off_payment_balance, issue_tax_debit_note, refund_partial_payment]
            needs: ["3.1"]
            args: {invoice_id: "${3.1:invoice_id}", amount: 246, reason: Agreed rebate}
            output: {credit_note_id: CN-26-2051, amount: 246, tax: 46}
      - id: "4"
        text: File the return
        steps:
          - id: "4.1"
            text: Pull the May and June VAT figures together into a return that finance can read first
            tool: prepare_tax_filing
            candidates: [export_tax_audit_file, submit_tax_filing, issue_consolidated_tax_invoice,
              change_order_line_quantity, list_cart_lines, set_cart_line_personalisation, add_cart_line,
              change_subscription_quantity, swap_cart_line_variant, remove_cart_line, switch_cart_line_seller]
            needs: ["1.1"]
            args: {jurisdiction: "${1.1:filings.0.jurisdiction}", period: "${1.1:filings.0.period}"}
            output: {filing_id: FIL-IE-2603, vat_due: 48712, currency: EUR, status: draft}
          - id: "4.2"
            text: Finance agrees the total, so hand the tax return in to the Revenue
            tool: submit_tax_filing
            candidates: [amend_submitted_tax_filing, transmit_electronic_tax_invoice, export_tax_audit_file]
            needs: ["4.1"]
            args: {filing_id: "${4.1:filing_id}"}
            output: {filing_id: FIL-IE-2603, acknowledgement: ROS-5520194}
          - id: "4.3"
            text: Note on the late-billed order, for our staff and not the hotel, which return picked it up
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, export_tax_audit_file, set_order_po_reference,
              create_support_ticket, get_support_ticket, send_ticket_reply, resolve_support_ticket, draft_ticket_reply,
              transfer_ticket_to_queue, reopen_support_ticket, set_ticket_priority, escalate_support_ticket, list_customer_tickets,
              snooze_support_ticket, assign_ticket_to_agent, merge_support_tickets, check_ticket_response_deadline,
              attach_file_to_ticket, list_queue_tickets]
            needs: ["2.2", "3.2", "4.2"]
            args: {order_id: A-57209, note: "Billed late as ${2.2:invoice_id} and declared with ${3.2:credit_note_id} under ${4.2:acknowledgement}."}
            output: {note_id: N-38826}

  - id: reseller-permit-cancelled-by-the-state
    category: tax and business accounts
    query: >-
      Texas has told us that it cancelled the resale permit of Bluebonnet Bikes (C-55096) on 1 September 2026, yet they
      have gone on buying from us untaxed. Stop that, bill the tax missed on anything bought since, and let them know what they owe.
    plan:
      - id: "1"
        text: End the exemption
        steps:
          - id: "1.1"
            text: Find the resale exemption under which the bike shop's orders have gone free of Texas tax
            tool: get_customer_tax_exemptions
            candidates: [review_tax_exemption_certificate, list_customer_price_contracts, list_past_vat_validations,
              issue_pro_forma_invoice, issue_tax_debit_note, email_tax_invoice, issue_tax_credit_note, void_tax_invoice,
              get_tax_invoice, transmit_electronic_tax_invoice, list_invoice_credit_notes, list_customer_tax_invoices,
              issue_digital_gift_card, issue_physical_gift_card, correct_invoice_billing_details, issue_seller_payout,
              issue_personal_discount_code, issue_seller_warning, issue_corporate_gift_card_batch]
            args: {customer_id: C-55096, jurisdiction: Texas}
            check: {jurisdiction: {one_of: [TX, US-TX, null]}}
            output: {exemptions: [{certificate_id: EX-2417, type: resale, expires_on: "2026-12-31"}]}
          - id: "1.2"
            text: We approved that exemption in January; see that it spares them no tax from now on
            tool: revoke_customer_tax_exemption
            candidates: [review_tax_exemption_certificate, terminate_price_contract, restrict_abusive_customer]
            needs: ["1.1"]
            args: {customer_id: C-55096, certificate_id: "${1.1:exemptions.0.certificate_id}", reason: Permit cancelled by the state on 1 September}
            output: {certificate_id: EX-2417, status: revoked}
          - id: "1.3"
            text: See what orders this customer has placed since the permit lapsed
            tool: list_customer_orders
            candidates: [list_customer_tax_invoices, list_customer_payments, list_seller_open_orders,
              add_cart_line, add_carrier_claim_evidence, back_order_line, add_campaign_products, cancel_order_line,
              add_cart_gift_wrap, swap_order_line_variant, hold_order_line, add_product_variant, get_order_line_status,
              add_product_image, add_gift_registry_item]
            args: {customer_id: C-55096, from_date: "2026-09-01"}
            output: {orders: [{order_id: A-64920, goods: helmets, total: 800, invoiced: false}, {order_id: A-62781, goods: tyres, total: 2000, invoiced: true}]}
      - id: "2"
        text: Put right the invoiced tyres
        steps:
          - id: "2.1"
            text: Have the tyre order priced for tax afresh, as for any ordinary buyer, and keep the result
            tool: recalculate_order_tax
            candidates: [quote_cart_tax, get_order_tax_breakdown, get_historical_tax_rate,
              send_seller_reply_to_buyer, get_buyer_guarantee_claim, get_seller_feedback_score, get_seller_offer,
              get_seller_balance, get_seller_payout_status, get_seller_storefront, get_seller_metric_history,
              reply_to_seller_feedback, get_seller_account_status, get_seller_application_status, decide_buyer_guarantee_claim,
              get_seller_verification_status, get_seller_order_fees, withdraw_buyer_guarantee_claim, get_seller_fee_schedule]
            needs: ["1.2", "1.3"]
            args: {order_id: "${1.3:orders.1.order_id}", reason: "Certificate ${1.2:certificate_id} revoked"}
            output: {order_id: A-62781, tax: 165, undercharged: 165}
          - id: "2.2"
            text: Use list_customer_tax_invoices to identify the tyre invoice on which tax was undercharged
            tool: list_customer_tax_invoices
            candidates: [get_tax_invoice, list_invoice_credit_notes]
            needs: ["1.3"]
            args: {customer_id: C-55096, order_id: "${1.3:orders.1.order_id}"}
            check: {order_id: {one_of: [null]}}
            output: {invoices: [{invoice_id: INV-26-33408, date: "2026-09-07"}]}
          - id: "2.3"
            text: They already hold that invoice, so raise a document billing the missing 165 dollars on top
            tool: issue_tax_debit_note
            candidates: [issue_tax_credit_note, correct_invoice_billing_details, charge_saved_payment_method]
            needs: ["2.1", "2.2"]
            args: {invoice_id: "${2.2:invoices.0.invoice_id}", amount: "${2.1:undercharged}", reason: Sales tax not charged}
            output: {debit_note_id: DN-26-0312, amount: 165}
      - id: "3"
        text: Bill the helmets properly
        steps:
          - id: "3.1"
            text: Put the helmet order through recalculate_order_tax too
            tool: recalculate_order_tax
            candidates: [get_order_tax_breakdown, apply_order_tax_exemption]
            needs: ["1.2", "1.3"]
            args: {order_id: "${1.3:orders.0.order_id}", reason: "Certificate ${1.2:certificate_id} revoked"}
            output: {order_id: A-64920, tax: 66, total: 866}
          - id: "3.2"
            text: The helmets were never billed, so give them a binding invoice of their own
            tool: issue_tax_invoice
            candidates: [issue_pro_forma_invoice, issue_tax_debit_note, issue_consolidated_tax_invoice,
              list_customer_orders, list_customer_returns, list_customer_payments, list_order_refunds, list_customer_tickets,
              list_reviews_by_customer, list_customer_price_contracts, list_customer_redeemed_codes, list_customer_addresses,
              list_customer_devices, list_customer_subscriptions, list_customer_referrals, list_offers_by_seller,
              list_customer_profile_changes, list_targeted_customer_promotions, list_active_customer_sessions]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {invoice_id: INV-26-35172, total: 866}
          - id: "3.3"
            text: Pass the helmet invoice on to whoever pays the bike shop's bills
            tool: email_tax_invoice
            candidates: [transmit_electronic_tax_invoice, get_tax_invoice, send_seller_notice,
              list_internal_order_notes, list_expiring_store_credit, issue_tax_credit_note, issue_return_store_credit,
              get_store_credit_history, get_store_credit_balance, list_customer_tickets, list_order_refunds, list_seller_payouts,
              revoke_store_credit_grant, credit_missing_loyalty_points, apply_checkout_store_credit, list_order_holds,
              restore_spent_store_credit, list_open_chargebacks, grant_goodwill_store_credit]
            needs: ["3.2"]
            args: {invoice_id: "${3.2:invoice_id}"}
            output: {invoice_id: INV-26-35172, sent_to: ap@bluebonnetbikes.example}
      - id: "4"
        text: Ask for the money
        steps:
          - id: "4.1"
            text: They were paying off the tyres in parts, so see what they owe on that order, new tax included
            tool: get_outstanding_payment_balance
            candidates: [get_blanket_order_balance, get_refundable_payment_balance, get_order_tax_breakdown,
              add_order_gift_wrap, add_cart_gift_wrap, list_gift_wrap_options, remove_cart_line, remove_product_question,
              remove_cart_discount_code, amend_order_gift_message, remove_product_answer, claim_free_gift, remove_product_image,
              set_cart_gift_message, add_order_line]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {outstanding: 665, currency: USD}
          - id: "4.2"
            text: Explain in an email of our own wording why tax now applies and what they owe
            tool: send_customer_email
            candidates: [email_tax_invoice, send_seller_notice, send_ticket_reply]
            needs: ["2.3", "3.3", "4.1"]
            args: {customer_id: C-55096, subject: Sales tax now applies, body: "Texas cancelled your permit. With ${2.3:debit_note_id} you owe ${4.1:outstanding} USD on the tyres; the helmets are on ${3.3:invoice_id}."}
            output: {message_id: M-94150, sent: true}
