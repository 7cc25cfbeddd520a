tasks:
  - id: invoice-in-the-company-name
    category: tax and business accounts
    query: >-
      Rhian Lloyd (rhian@lloydjoinery.example, ticket T-70215) bought a bench saw on order A-52840 and the invoice came in her
      own name. Her bookkeeper needs it made out to her company, VAT number GB284719305, at its registered office, and sent to
      books@lloydjoinery.example. Later purchases should carry the number too.
    plan:
      - id: "1"
        text: Establish the buyer and the business
        steps:
          - id: "1.1"
            text: Use Rhian's email to find the customer whose tax invoice needs the VAT number
            tool: find_customer_by_email
            candidates: [get_customer_profile, find_seller_by_name]
            args: {email: rhian@lloydjoinery.example}
            output: {customer_id: C-42671}
          - id: "1.2"
            text: Make sure the VAT number is genuine today and see whose it is
            tool: validate_vat_number
            candidates: [list_past_vat_validations, verify_seller_company_registration, save_customer_vat_number]
            args: {vat_number: GB284719305}
            output: {valid: true, vat_number: GB284719305, name: Lloyd Joinery Ltd, address: "Unit 3, Mill Yard, Brecon", postcode: LD3 8BT, country: GB}
          - id: "1.3"
            text: She quoted only the order, so identify the invoice whose buyer name and VAT number need correcting
            tool: list_customer_tax_invoices
            candidates: [get_tax_invoice, list_invoice_credit_notes, preview_tax_invoice]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", order_id: A-52840}
            output: {invoices: [{invoice_id: INV-26-18804, date: "2026-05-05"}]}
      - id: "2"
        text: Bring her account up to date
        steps:
          - id: "2.1"
            text: Keep the VAT number on file so she never has to ask again
            tool: save_customer_vat_number
            candidates: [submit_tax_exemption_certificate, correct_invoice_billing_details]
            needs: ["1.1", "1.2"]
            args: {customer_id: "${1.1:customer_id}", vat_number: "${1.2:vat_number}"}
            output: {vat_number: GB284719305, saved: true}
          - id: "2.2"
            text: The invoice must show the registered office, so store that with add_customer_address
            tool: add_customer_address
            candidates: [edit_customer_address, set_default_customer_address]
            needs: ["1.1", "1.2"]
            args: {customer_id: "${1.1:customer_id}", address_lines: "${1.2:address}", postcode: "${1.2:postcode}", country: "${1.2:country}"}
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
            candidates: [transmit_electronic_tax_invoice, send_customer_email, resend_order_confirmation]
            needs: ["3.1"]
            args: {invoice_id: "${3.1:invoice_id}", email: books@lloydjoinery.example}
            output: {sent_to: books@lloydjoinery.example}
          - id: "3.3"
            text: That is all she asked for, so wind up the ticket with the outcome
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, add_internal_ticket_note]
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
            candidates: [find_seller_by_name, get_customer_profile]
            args: {email: office@lakesidefoodbank.example}
            output: {customer_id: C-61540}
          - id: "1.2"
            text: See whether we already have them down as excused from Ohio sales tax
            tool: get_customer_tax_exemptions
            candidates: [list_sales_tax_holidays, review_tax_exemption_certificate, get_current_tax_rate]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", jurisdiction: Ohio}
            output: {jurisdiction: Ohio, exemptions: []}
          - id: "1.3"
            text: Find how much state and county tax they actually paid on the freezers
            tool: get_order_tax_breakdown
            candidates: [calculate_refund_tax, quote_cart_tax, resolve_address_tax_jurisdictions]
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
            candidates: [get_tax_invoice, issue_tax_invoice, list_customer_orders]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", order_id: A-58117}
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
            candidates: [list_customer_payments, list_saved_payment_methods, get_bank_transfer_instructions]
            args: {order_id: A-58117}
            output: {payments: [{payment_id: P-91772, method: Mastercard 0921, amount: 2574, status: captured}]}
          - id: "4.2"
            text: Pay the 174 dollars back to their Mastercard with refund_partial_payment
            tool: refund_partial_payment
            candidates: [refund_full_payment, refund_to_bank_account]
            needs: ["3.3", "4.1"]
            args: {payment_id: "${4.1:payments.0.payment_id}", amount: "${3.3:amount}", reason: "Credit note ${3.3:credit_note_id}"}
            output: {refund_id: RF-22385, amount: 174, expected_by: "2026-07-03"}
          - id: "4.3"
            text: Write back to them on the ticket about the refund and how long their exemption lasts
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email, add_internal_ticket_note]
            needs: ["2.2", "4.2"]
            args: {ticket_id: T-70648, message: "${4.2:amount} USD is on its way back. You are exempt in Ohio until ${2.2:expires_on}."}
            output: {ticket_id: T-70648, sent: true}
          - id: "4.4"
            text: With the charity repaid and told, the ticket can be signed off as finished
            tool: resolve_support_ticket
            candidates: [escalate_support_ticket, snooze_support_ticket]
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
            candidates: [find_seller_by_name, find_customer_by_phone]
            args: {email: acquisti@studioferri.example}
            output: {customer_id: C-58204}
          - id: "1.2"
            text: Find the order this customer placed on 14 October, the one awaiting a tax invoice
            tool: list_customer_orders
            candidates: [list_customer_tax_invoices, get_order_details, find_guest_order]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-10-14", to_date: "2026-10-14"}
            output: {orders: [{order_id: A-67733, total: 3904, currency: EUR, status: dispatched}]}
          - id: "1.3"
            text: Ask the authorities whether that Italian VAT number is live and really the studio's
            tool: validate_vat_number
            candidates: [list_past_vat_validations, screen_company_for_sanctions, check_vat_reverse_charge]
            args: {vat_number: IT07643520158}
            output: {valid: true, vat_number: IT07643520158, name: Studio Ferri Srl, address: "Via Tortona 18, Milano"}
          - id: "1.4"
            text: Attach the VAT number to the studio's record so that it prints from now on
            tool: save_customer_vat_number
            candidates: [correct_invoice_billing_details, set_order_po_reference, submit_tax_exemption_certificate]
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
            output: {order_id: A-67733, qualifies: true, basis: intra-EU supply}
          - id: "2.2"
            text: The order still carries its old VAT, so have the tax figures redone and stored
            tool: recalculate_order_tax
            candidates: [apply_order_tax_exemption, get_order_tax_breakdown, calculate_refund_tax]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", reason: "Reverse charge on an ${2.1:basis}"}
            output: {order_id: A-67733, tax: 0, total: 3200}
      - id: "3"
        text: Bill them
        steps:
          - id: "3.1"
            text: Proofread how the invoice will look before anything becomes official
            tool: preview_tax_invoice
            candidates: [issue_pro_forma_invoice, get_tax_invoice, issue_tax_invoice]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {order_id: A-67733, buyer: Studio Ferri Srl, total: 3200, wording: VAT reverse charged}
          - id: "3.2"
            text: It reads correctly, so raise the real invoice for the tables
            tool: issue_tax_invoice
            candidates: [issue_pro_forma_invoice, issue_consolidated_tax_invoice, preview_tax_invoice]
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
            candidates: [get_blanket_order_balance, list_order_payments]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {outstanding: 2400, currency: EUR}
          - id: "4.2"
            text: Email the studio a short message, with no attachment, giving the clearance reference and the sum due
            tool: send_customer_email
            candidates: [email_tax_invoice, create_payment_link, send_ticket_reply]
            needs: ["1.1", "3.3", "4.1"]
            args: {customer_id: "${1.1:customer_id}", subject: Your invoice has cleared, body: "SdI reference ${3.3:reference}. ${4.1:outstanding} EUR remains to be paid."}
            output: {message_id: M-95876, sent: true}

  - id: child-car-seat-at-the-wrong-rate
    category: tax and business accounts
    query: >-
      Little Acorns Nursery (C-47125) points out on ticket T-71302 that we charged 20% VAT on the child car seats in order
      A-60488, invoiced and paid, when in GB they belong in the reduced category. The nursery buys at prices before VAT.
      Correct the product, the order and the invoice, and repay the difference.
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
            candidates: [calculate_refund_tax, get_historical_tax_rate]
            args: {order_id: A-60488}
            output: {order_id: A-60488, lines: [{line_id: L-1, net: 600, rate: 20, tax: 120}]}
          - id: "1.3"
            text: See which tax band we have the product filed under for Britain
            tool: get_product_tax_category
            candidates: [get_product_category_path, get_product_tariff_code, get_current_tax_rate]
            needs: ["1.1"]
            args: {product_id: "${1.1:lines.0.product_id}", country: GB}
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
            candidates: [get_tax_invoice, list_customer_orders, preview_tax_invoice]
            args: {customer_id: C-47125, order_id: A-60488}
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
            candidates: [issue_tax_debit_note, correct_invoice_billing_details, void_tax_invoice]
            needs: ["2.2", "3.2"]
            args: {invoice_id: "${3.2:invoice_id}", amount: "${2.2:overcharged}", reason: VAT charged at the wrong rate}
            output: {credit_note_id: CN-26-2244, amount: 90}
      - id: "4"
        text: Repay the nursery
        steps:
          - id: "4.1"
            text: Find which card payment on this order the VAT refund should go back to
            tool: list_order_payments
            candidates: [list_customer_payments, get_payment_status, find_payment_from_statement]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {payments: [{payment_id: P-93056, method: Visa 7730, amount: 720, status: captured}]}
          - id: "4.2"
            text: Refund just 90 pounds of that payment to the Visa they used
            tool: refund_partial_payment
            candidates: [refund_full_payment, refund_to_bank_account, calculate_refund_tax]
            needs: ["3.3", "4.1"]
            args: {payment_id: "${4.1:payments.0.payment_id}", amount: "${3.3:amount}", reason: VAT overcharged}
            output: {refund_id: RF-23910, amount: 90, expected_by: "2026-08-11"}
          - id: "4.3"
            text: Thank them for spotting it in a send_ticket_reply message that quotes the credit note
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, email_tax_invoice]
            needs: ["3.3", "4.2"]
            args: {ticket_id: T-71302, message: "You were right, thank you. ${3.3:credit_note_id} is raised and ${4.2:amount} GBP will reach you by ${4.2:expected_by}."}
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
            output: {filings: [{jurisdiction: Ireland, period: May-June 2026, due: "2026-07-23"}]}
          - id: "1.2"
            text: Make sure the Revenue was happy with our previous VAT filing
            tool: get_tax_filing_status
            candidates: [get_return_status, amend_submitted_tax_filing, list_past_vat_validations]
            args: {filing_id: FIL-IE-2602}
            output: {status: accepted, period: March-April 2026}
      - id: "2"
        text: Bill the missed order
        steps:
          - id: "2.1"
            text: Look over the hotel's invoice as it would come out, without using up a number
            tool: preview_tax_invoice
            candidates: [issue_pro_forma_invoice, get_tax_invoice, get_order_tax_breakdown]
            args: {order_id: A-57209}
            output: {order_id: A-57209, net: 1800, tax: 414, total: 2214, supplied_on: "2026-06-17"}
          - id: "2.2"
            text: The figures are sound, so commit them with issue_tax_invoice
            tool: issue_tax_invoice
            candidates: [issue_consolidated_tax_invoice, issue_pro_forma_invoice]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {invoice_id: INV-26-27733, total: 2214}
          - id: "2.3"
            text: Let the hotel's accounts office have the new invoice in its inbox
            tool: email_tax_invoice
            candidates: [transmit_electronic_tax_invoice, resend_order_confirmation, send_customer_email]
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
            candidates: [export_tax_audit_file, submit_tax_filing, issue_consolidated_tax_invoice]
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
            candidates: [add_internal_ticket_note, export_tax_audit_file, set_order_po_reference]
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
            candidates: [review_tax_exemption_certificate, list_customer_price_contracts, list_past_vat_validations]
            args: {customer_id: C-55096, jurisdiction: Texas}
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
            candidates: [list_customer_tax_invoices, list_customer_payments, list_seller_open_orders]
            args: {customer_id: C-55096, from_date: "2026-09-01"}
            output: {orders: [{order_id: A-64920, goods: helmets, total: 800, invoiced: false}, {order_id: A-62781, goods: tyres, total: 2000, invoiced: true}]}
      - id: "2"
        text: Put right the invoiced tyres
        steps:
          - id: "2.1"
            text: Have the tyre order priced for tax afresh, as for any ordinary buyer, and keep the result
            tool: recalculate_order_tax
            candidates: [quote_cart_tax, get_order_tax_breakdown, get_historical_tax_rate]
            needs: ["1.2", "1.3"]
            args: {order_id: "${1.3:orders.1.order_id}", reason: "Certificate ${1.2:certificate_id} revoked"}
            output: {order_id: A-62781, tax: 165, undercharged: 165}
          - id: "2.2"
            text: Use list_customer_tax_invoices to identify the tyre invoice on which tax was undercharged
            tool: list_customer_tax_invoices
            candidates: [get_tax_invoice, list_invoice_credit_notes]
            needs: ["1.3"]
            args: {customer_id: C-55096, order_id: "${1.3:orders.1.order_id}"}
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
            candidates: [issue_pro_forma_invoice, issue_tax_debit_note, issue_consolidated_tax_invoice]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {invoice_id: INV-26-35172, total: 866}
          - id: "3.3"
            text: Pass the helmet invoice on to whoever pays the bike shop's bills
            tool: email_tax_invoice
            candidates: [transmit_electronic_tax_invoice, get_tax_invoice, send_seller_notice]
            needs: ["3.2"]
            args: {invoice_id: "${3.2:invoice_id}"}
            output: {invoice_id: INV-26-35172, sent_to: ap@bluebonnetbikes.example}
      - id: "4"
        text: Ask for the money
        steps:
          - id: "4.1"
            text: They were paying off the tyres in parts, so see what they owe on that order, new tax included
            tool: get_outstanding_payment_balance
            candidates: [get_blanket_order_balance, get_refundable_payment_balance, get_order_tax_breakdown]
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
