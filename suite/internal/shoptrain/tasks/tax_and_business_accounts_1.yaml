tasks:
  - id: seller-left-the-swiss-duty-unpaid
    category: tax and business accounts
    query: >-
      Seller S-3962 sold a British-made wall clock (product P-7418) to a buyer in Bern as "all duties paid", then paid
      none, and shipment SH-60418 is held at the border. Finance will settle the demand provided it is no more than 5
      francs above our own reckoning: duty on the declared value, then standard VAT on value plus duty. Whatever we lay
      out comes off the seller's funds, in pounds at today's rate.
    context: >-
      Countries are two-letter codes (GB, CH) and currencies three-letter codes. Tax categories are "standard",
      "reduced" and "zero".
    plan:
      - id: "1"
        text: Find what is demanded
        steps:
          - id: "1.1"
            text: Read the carrier's latest word on the parcel, which should give the sum
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, get_assessed_import_duties]
            args: {shipment_id: SH-60418}
            output: {shipment_id: SH-60418, order_id: A-81207, status: held at Basel, declared_value: 800.0,
              demand: 99.44, currency: CHF}
      - id: "2"
        text: Make our own reckoning
        steps:
          - id: "2.1"
            text: See which commodity number we declare the clock under for Switzerland
            tool: get_product_tariff_code
            candidates: [suggest_tariff_codes, get_product_tax_category]
            args: {product_id: P-7418, country: CH}
            output: {product_id: P-7418, tariff_code: "9105.29", country: CH}
          - id: "2.2"
            text: Run get_tariff_duty_rate on that number for British goods entering Switzerland
            tool: get_tariff_duty_rate
            candidates: [get_import_duty_threshold, estimate_import_duties]
            needs: ["2.1"]
            args: {tariff_code: "${2.1:tariff_code}", origin_country: GB, destination_country: "${2.1:country}"}
            output: {duty_percent: 4}
          - id: "2.3"
            text: Look up the percentage the Swiss now add to ordinary goods as VAT
            tool: get_current_tax_rate
            candidates: [get_historical_tax_rate, get_current_exchange_rate]
            args: {tax_category: standard, country: CH}
            output: {country: CH, rate: 8.1}
          - id: "2.4"
            text: Put those percentages on the declared value and compare the result with the demand
            tool: null
            candidates: [estimate_import_duties, quote_cart_tax]
            needs: ["1.1", "2.2", "2.3"]
      - id: "3"
        text: Pay and recover
        steps:
          - id: "3.1"
            text: Settle with the border authorities on the buyer's behalf, so long as the demand is within Finance's margin
            tool: remit_shipment_import_duties # decided by 1.1 and 2.2 and 2.3
            candidates: [claim_import_duty_drawback, create_payment_link]
            needs: ["1.1", "2.4"]
            args: {shipment_id: "${1.1:shipment_id}", amount: "${1.1:demand}", currency: "${1.1:currency}"}
            output: {shipment_id: SH-60418, paid: 99.44, currency: CHF}
          - id: "3.2"
            text: Say what any outlay comes to in sterling today
            tool: convert_price_to_currency
            candidates: [get_historical_exchange_rate, round_to_price_point]
            needs: ["3.1"]
            args: {amount: "${3.1:paid}", from_currency: "${3.1:currency}", to_currency: GBP}
            output: {amount: 88.79, currency: GBP}
          - id: "3.3"
            text: Recover that cost from the trader's funds with us
            tool: debit_seller_balance
            candidates: [reimburse_seller_loss, set_seller_rolling_reserve, hold_seller_payouts]
            needs: ["1.1", "3.2"]
            args: {seller_id: S-3962, amount: "${3.2:amount}", reason: Swiss duty paid for the seller,
              order_id: "${1.1:order_id}"}
            check: {order_id: {one_of: [null]}}
            output: {seller_id: S-3962, debited: 88.79}

  - id: lab-invoiced-twice-for-fridges
    category: tax and business accounts
    query: >-
      Two clerks both billed order A-81544 for Quillon Diagnostics (C-72031) on 6 May 2026, before the goods were
      packed. The later of the two documents has to be undone: struck out if the customer has never had it, offset in
      full if they have. The surviving one should reach their payables desk at ap@quillon.example.org, and I want the
      bank details they should pay it to. Leave a staff remark on the order, quoting the number undone.
    plan:
      - id: "1"
        text: Compare the two
        steps:
          - id: "1.1"
            text: Pull up the bills raised against that purchase
            tool: list_customer_tax_invoices
            candidates: [list_invoice_credit_notes, list_order_payments]
            args: {customer_id: C-72031, order_id: A-81544}
            output: {invoices: [{invoice_id: INV-26-30871, issued: "2026-05-06T09:14"}, {invoice_id: INV-26-30902,
              issued: "2026-05-06T11:52"}]}
          - id: "1.2"
            text: Open the earlier one in full
            tool: get_tax_invoice
            candidates: [preview_tax_invoice, get_order_tax_breakdown]
            needs: ["1.1"]
            args: {invoice_id: "${1.1:invoices.0.invoice_id}"}
            output: {invoice_id: INV-26-30871, order_id: A-81544, total: 2376.0, sent_to_customer: false}
          - id: "1.3"
            text: Open the later one too, to see its sum and whether it ever went out
            tool: get_tax_invoice
            candidates: [list_invoice_credit_notes, preview_tax_invoice]
            needs: ["1.1"]
            args: {invoice_id: "${1.1:invoices.1.invoice_id}"}
            output: {invoice_id: INV-26-30902, order_id: A-81544, total: 2376.0, sent_to_customer: false}
      - id: "2"
        text: Leave one standing
        steps:
          - id: "2.1"
            text: Undo the later one in the way that fits its history
            tool: void_tax_invoice # decided by 1.3
            candidates: [issue_tax_credit_note, correct_invoice_billing_details]
            needs: ["1.3"]
            args: {invoice_id: "${1.3:invoice_id}", reason: Duplicate raised in error}
            check: {reason: false}
            output: {invoice_id: INV-26-30902, order_id: A-81544, status: undone}
          - id: "2.2"
            text: Let their payables desk have the survivor just as it is
            tool: email_tax_invoice
            candidates: [transmit_electronic_tax_invoice, resend_order_confirmation]
            needs: ["1.2"]
            args: {invoice_id: "${1.2:invoice_id}", email: ap@quillon.example.org}
            output: {invoice_id: INV-26-30871, sent: true}
          - id: "2.3"
            text: Once the double is gone, get_bank_transfer_instructions will give the details I asked for
            tool: get_bank_transfer_instructions
            candidates: [create_payment_link, get_outstanding_payment_balance]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {sort_code: "40-11-62", account_number: "71820045", reference: A-81544, amount: 2376.0}
          - id: "2.4"
            text: Write on the purchase, for colleagues only, which document number was undone
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, set_order_po_reference]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", note: "${2.1:invoice_id} was a duplicate and has been undone"}
            check: {note: {contains: ["${2.1:invoice_id}"]}}
            output: {note_id: N-5120}

  - id: dental-chain-contract-review
    category: tax and business accounts
    query: >-
      The pricing agreement of Marram Dental Partners (C-72418) is up for review. Our account manager has agreed another
      year, to 31 August 2027, as long as they have no card dispute running against us. Bibs (DEN-BIB-500) and mouthwash
      cups (DEN-CUP-1K) each stay as they are if their sales since 1 January 2026 have brought us a gross margin of 15%
      or more; whichever does not goes up to the least our margin rules permit. Afterwards work out whether their usual
      40 boxes of bibs would be cheaper on our public terms.
    context: >-
      Dates have no time of day. Prices are in GBP before VAT, in market UK.
    outcomes: ["3.3", "3.4"]
    plan:
      - id: "1"
        text: Take stock of the relationship
        steps:
          - id: "1.1"
            text: Find out whether they have any unresolved card dispute with us
            tool: list_open_chargebacks
            candidates: [get_chargeback_ratio, list_customer_tickets]
            args: {customer_id: C-72418}
            output: {customer_id: C-72418, chargebacks: []}
          - id: "1.2"
            text: See what agreements they have with us and when each runs out
            tool: list_customer_price_contracts
            candidates: [get_contract_price, list_customer_subscriptions]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-72418, contracts: [{contract_id: PC-2210, status: ended, ends_on: "2024-08-31"},
              {contract_id: PC-3184, status: active, ends_on: "2026-08-31"}]}
      - id: "2"
        text: Test the two lines
        steps:
          - id: "2.1"
            text: Fetch the special figure they are charged for bibs
            tool: get_contract_price
            candidates: [get_current_selling_price, get_regular_list_price]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", sku: DEN-BIB-500}
            output: {contract_id: PC-3184, sku: DEN-BIB-500, amount: 11.2}
          - id: "2.2"
            text: Do likewise for the cups, with get_contract_price
            tool: get_contract_price
            candidates: [list_volume_price_breaks, get_item_cost_price]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", sku: DEN-CUP-1K}
            output: {contract_id: PC-3184, sku: DEN-CUP-1K, amount: 16.0}
          - id: "2.3"
            text: See what we have actually earned on bibs since the year began
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, get_item_cost_price]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", from_date: "2026-01-01"}
            output: {sku: DEN-BIB-500, margin_percent: 8.9}
          - id: "2.4"
            text: See what the cups have earned us over the same months
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, calculate_price_per_measure]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}", from_date: "2026-01-01"}
            output: {sku: DEN-CUP-1K, margin_percent: 25.0}
          - id: "2.5"
            text: For the line that falls short, learn the least we are permitted to charge
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, set_item_price_floor]
            needs: ["2.3"]
            args: {sku: "${2.3:sku}"}
            output: {sku: DEN-BIB-500, floor: 12.4}
      - id: "3"
        text: Settle the new year
        steps:
          - id: "3.1"
            text: Carry the live agreement on to the agreed day, if the account manager's condition is met
            tool: renew_price_contract # decided by 1.1
            candidates: [terminate_price_contract, create_blanket_purchase_order]
            needs: ["1.2"]
            args: {contract_id: "${1.2:contracts.1.contract_id}", ends_on: "2027-08-31"}
            check: {ends_on: true}
            output: {contract_id: PC-3184, ends_on: "2027-08-31"}
          - id: "3.2"
            text: Raise what they pay for bibs, should those earn us too little
            tool: set_contract_price # decided by 2.3
            candidates: [set_list_price, set_volume_price_break]
            needs: ["2.5", "3.1"]
            args: {contract_id: "${3.1:contract_id}", sku: "${2.5:sku}", amount: "${2.5:floor}"}
            output: {contract_id: PC-3184, sku: DEN-BIB-500, amount: 12.4}
          - id: "3.3"
            text: Raise what they pay for cups, should those earn us too little
            tool: null # decided by 2.4
            candidates: [set_contract_price, set_list_price]
            needs: ["2.4"]
          - id: "3.4"
            text: Total up 40 boxes of bibs as any member of the public would be charged for that many
            tool: calculate_volume_price
            candidates: [list_volume_price_breaks, request_bulk_price_quote]
            needs: ["3.2"]
            args: {sku: "${3.2:sku}", quantity: 40}
            output: {quantity: 40, unit_amount: 13.1, total: 524.0}

  - id: evanston-shopper-queries-her-tax
    category: tax and business accounts
    query: >-
      Dolores Whitcombe (C-61877) thinks she was overtaxed on the rucksack (product P-3306) in order A-82119, bought
      from a marketplace seller on 12 August 2026 and sent to her home in Illinois. She has heard that the state waives
      tax on school things in August, and that the seller, not we, ought to be handling it anyway. Before anyone replies
      I want the facts gathered. Change nothing.
    context: >-
      Countries are two-letter codes. Dates have no time of day.
    plan:
      - id: "1"
        text: What she paid
        steps:
          - id: "1.1"
            text: See how the tax on that purchase was made up
            tool: get_order_tax_breakdown
            candidates: [quote_cart_tax, recalculate_order_tax]
            args: {order_id: A-82119}
            output: {order_id: A-82119, seller_id: S-4471, address_id: AD-30552, net: 64.0, rate: 10.25, tax: 6.56,
              currency: USD}
          - id: "1.2"
            text: Establish whose job it was to gather that money and hand it over, ours or the trader's
            tool: determine_marketplace_tax_liability
            candidates: [check_vat_reverse_charge, get_seller_order_fees]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", seller_id: "${1.1:seller_id}"}
            output: {liable_party: marketplace, basis: facilitator law}
      - id: "2"
        text: What she should have paid
        steps:
          - id: "2.1"
            text: Learn which state, county and city have a claim on goods sent to her door
            tool: resolve_address_tax_jurisdictions
            candidates: [list_customer_addresses, check_tax_registration_threshold]
            needs: ["1.1"]
            args: {address_id: "${1.1:address_id}"}
            output: {country: US, postcode: "60201", jurisdictions: [US-IL, US-IL-COOK, US-IL-EVANSTON]}
          - id: "2.2"
            text: See how the rucksack is classed for tax in that country
            tool: get_product_tax_category
            candidates: [get_product_category_path, get_product_tariff_code]
            needs: ["2.1"]
            args: {product_id: P-3306, country: "${2.1:country}"}
            output: {product_id: P-3306, tax_category: general_goods}
          - id: "2.3"
            text: Find the percentage that held for that class at her postcode on the day she bought
            tool: get_historical_tax_rate
            candidates: [get_current_tax_rate, get_historical_exchange_rate]
            needs: ["2.1", "2.2"]
            args: {tax_category: "${2.2:tax_category}", country: "${2.1:country}", date: "2026-08-12",
              postcode: "${2.1:postcode}"}
            output: {rate: 10.25}
          - id: "2.4"
            text: Test what she has heard about August against list_sales_tax_holidays for the state in 2026
            tool: list_sales_tax_holidays
            candidates: [list_tax_filing_deadlines, get_sale_price_window]
            needs: ["2.1"]
            args: {jurisdiction: "${2.1:jurisdictions.0}", year: 2026}
            output: {jurisdiction: US-IL, holidays: []}
          - id: "2.5"
            text: Make sure she holds no personal relief of her own in that state
            tool: get_customer_tax_exemptions
            candidates: [apply_order_tax_exemption, list_past_vat_validations]
            needs: ["2.1"]
            args: {customer_id: C-61877, jurisdiction: "${2.1:jurisdictions.0}"}
            output: {exemptions: []}

  - id: climbing-wall-opens-an-account
    category: tax and business accounts
    query: >-
      Crux Yard Ltd (GB, company number 14220871) wants to start buying from us. The contact is "Tomos Eynon",
      tomos@cruxyard.example.org, 07700900318, VAT number GB417220965. Vet the firm, set it up with its VAT-registered
      address, and raise its first purchase order, "CY-0001", for 60 crash mats (MAT-CR-200). Our new-account desk
      (approver AP-12) has agreed to sign it off once it is lodged. Their bank releases money only against paperwork,
      good until 30 April 2026, and I need the details they must pay to.
    context: >-
      Accounts are opened in the contact's name. Purchase order lines are objects with the keys sku and quantity.
      Countries are two-letter codes. Dates have no time of day. Addresses are copied as the register gives them.
    plan:
      - id: "1"
        text: Vet the firm
        steps:
          - id: "1.1"
            text: Ask the official register whose VAT number that is
            tool: validate_vat_number
            candidates: [list_past_vat_validations, verify_seller_company_registration]
            args: {vat_number: GB417220965}
            output: {vat_number: GB417220965, valid: true, name: Crux Yard Ltd, address_lines: [Unit 4 Quarry Road,
              Bangor], postcode: LL57 4YH, country: GB}
          - id: "1.2"
            text: Make sure neither the firm so named nor its owners are barred from trade by any government
            tool: screen_company_for_sanctions
            candidates: [screen_person_for_sanctions, check_destination_embargo]
            needs: ["1.1"]
            args: {company_name: "${1.1:name}", country: "${1.1:country}", company_number: "14220871"}
            output: {company_name: Crux Yard Ltd, matches: []}
      - id: "2"
        text: Set it up
        steps:
          - id: "2.1"
            text: Put Tomos on our books for the first time, with his email and mobile
            tool: create_customer_account
            candidates: [reactivate_customer_account, save_seller_application_draft]
            args: {email: tomos@cruxyard.example.org, full_name: Tomos Eynon, phone: "07700900318"}
            output: {customer_id: C-73502}
          - id: "2.2"
            text: Keep the checked registration on file so that it shows on their bills
            tool: save_customer_vat_number
            candidates: [correct_invoice_billing_details, submit_tax_exemption_certificate]
            needs: ["1.1", "2.1"]
            args: {customer_id: "${2.1:customer_id}", vat_number: "${1.1:vat_number}"}
            output: {customer_id: C-73502, saved: true}
          - id: "2.3"
            text: Enter the premises that the register gave as somewhere we can send to
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address]
            needs: ["1.1", "2.1"]
            args: {customer_id: "${2.1:customer_id}", address_lines: "${1.1:address_lines}",
              postcode: "${1.1:postcode}", country: "${1.1:country}"}
            output: {customer_id: C-73502, address_id: AD-41077}
      - id: "3"
        text: Raise the first purchase
        steps:
          - id: "3.1"
            text: Work out what 60 mats come to on our public quantity terms
            tool: calculate_volume_price
            candidates: [request_bulk_price_quote, get_contract_price]
            args: {sku: MAT-CR-200, quantity: 60}
            output: {sku: MAT-CR-200, quantity: 60, unit_amount: 82.0, total: 4920.0}
          - id: "3.2"
            text: Key in CY-0001 for those mats, still open to editing
            tool: draft_business_purchase_order
            candidates: [create_blanket_purchase_order, set_order_po_reference]
            needs: ["2.3", "3.1"]
            args: {customer_id: "${2.3:customer_id}", po_number: CY-0001, lines: [{sku: "${3.1:sku}", quantity: 60}]}
            output: {purchase_order_id: PO-9046, status: draft}
          - id: "3.3"
            text: Lodge it for a decision using submit_business_purchase_order
            tool: submit_business_purchase_order
            candidates: [approve_business_purchase_order, get_purchase_order_approval_status]
            needs: ["3.2"]
            args: {purchase_order_id: "${3.2:purchase_order_id}"}
            output: {purchase_order_id: PO-9046, status: pending}
          - id: "3.4"
            text: Enter the desk's yes, so that it goes live
            tool: approve_business_purchase_order
            candidates: [reject_business_purchase_order, place_blanket_call_off_order]
            needs: ["3.3"]
            args: {purchase_order_id: "${3.3:purchase_order_id}", approver_id: AP-12}
            output: {order_id: A-82460, total: 5904.0}
      - id: "4"
        text: Let them pay
        steps:
          - id: "4.1"
            text: Draw up the advance paperwork for their bank, which commits nobody and lapses on the day given
            tool: issue_pro_forma_invoice
            candidates: [issue_tax_invoice, preview_tax_invoice]
            needs: ["3.4"]
            args: {order_id: "${3.4:order_id}", valid_until: "2026-04-30"}
            check: {valid_until: true}
            output: {pro_forma_id: PF-1187, order_id: A-82460, total: 5904.0}
          - id: "4.2"
            text: Fetch the sort code and reference that the money should be wired to
            tool: get_bank_transfer_instructions
            candidates: [create_payment_link, verify_customer_bank_account]
            needs: ["3.4"]
            args: {order_id: "${3.4:order_id}"}
            output: {sort_code: "40-11-62", account_number: "71820045", reference: A-82460}

  - id: hotel-chases-a-credit-it-already-has
    category: tax and business accounts
    query: >-
      The new bookkeeper at the Saltings Hotel (C-72655) says on ticket T-73310 that they sent back 6 of the kettles on
      line L-2 of order A-80731 in January and were never credited. The return was R-52207. Raise a credit for the
      kettles with their VAT, unless it turns out that this has been done. Put what you find on the ticket for
      colleagues, citing the number of the credit document, old or new.
    outcomes: ["3.1", "3.2"]
    plan:
      - id: "1"
        text: Check the goods came back
        steps:
          - id: "1.1"
            text: See how far the kettles' journey back got in our process
            tool: get_return_status
            candidates: [track_return_parcel, get_return_inspection_report]
            args: {return_id: R-52207}
            output: {return_id: R-52207, order_id: A-80731, line_id: L-2, quantity: 6, net_value: 150.0, stage: closed}
          - id: "1.2"
            text: Have calculate_refund_tax give the VAT on that many
            tool: calculate_refund_tax
            candidates: [calculate_return_refund_due, get_order_tax_breakdown]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}", quantity: "${1.1:quantity}"}
            output: {net: 150.0, tax: 30.0, gross: 180.0}
      - id: "2"
        text: Check the books
        steps:
          - id: "2.1"
            text: Find the number under which we billed that purchase
            tool: list_customer_tax_invoices
            candidates: [get_tax_invoice, list_customer_payments]
            needs: ["1.1"]
            args: {customer_id: C-72655, order_id: "${1.1:order_id}"}
            output: {invoices: [{invoice_id: INV-26-01944, issued: "2026-01-08"}]}
          - id: "2.2"
            text: See whether anything has been knocked off that bill on paper so far
            tool: list_invoice_credit_notes
            candidates: [list_order_refunds, get_store_credit_history]
            needs: ["2.1"]
            args: {invoice_id: "${2.1:invoices.0.invoice_id}"}
            output: {credit_notes: [{credit_note_id: CN-26-0311, amount: 180.0, reason: 6 kettles on R-52207,
              date: "2026-01-27"}]}
          - id: "2.3"
            text: See whether any money has gone back to them on the purchase as well
            tool: list_order_refunds
            candidates: [list_invoice_credit_notes, get_refundable_payment_balance]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {refunds: [{refund_id: RF-66120, amount: 180.0, date: "2026-01-28"}]}
      - id: "3"
        text: Answer the claim
        steps:
          - id: "3.1"
            text: Reduce the bill by the kettles and their VAT, if that remains to be done
            tool: null # decided by 1.2 and 2.2
            candidates: [issue_tax_credit_note, void_tax_invoice, issue_return_store_credit]
            needs: ["1.2", "2.2"]
          - id: "3.2"
            text: Set down the findings on the case, out of the bookkeeper's sight, with the credit document's number
            tool: add_internal_ticket_note
            candidates: [send_ticket_reply, draft_ticket_reply]
            needs: ["2.2", "2.3"]
            args: {ticket_id: T-73310,
              note: "Kettles credited on ${2.2:credit_notes.0.credit_note_id} and repaid as ${2.3:refunds.0.refund_id}"}
            check: {note: {contains: ["${2.2:credit_notes.0.credit_note_id}"]}}
            output: {note_id: N-5188}

  - id: zurich-brochure-prices-in-francs
    category: tax and business accounts
    query: >-
      Our brochure for a Zurich garden fair goes to print tomorrow, so the Swiss price of the cedar cold frame
      (CFR-CED-120) must hold until 23:59 on 31 May 2026. Take its ordinary British price into francs, make it look like
      a shop price, and put it in force in Switzerland if it leaves a margin of at least 30%; otherwise send it to the
      pricing team as a suspected mistake. Treasury will peg the pound to the franc at today's figure for that period if
      it has moved under 2% since 2 March 2026. No robot is to alter the price meanwhile.
    context: >-
      Markets are UK and CH. Currencies are three-letter codes. Moments are written like 2026-01-31T18:00, and plain
      dates like 2026-01-31.
    plan:
      - id: "1"
        text: Look at the franc
        steps:
          - id: "1.1"
            text: See how many francs we reckon to the pound today
            tool: get_current_exchange_rate
            candidates: [get_historical_exchange_rate, convert_price_to_currency]
            args: {from_currency: GBP, to_currency: CHF}
            output: {from_currency: GBP, to_currency: CHF, rate: 1.12}
          - id: "1.2"
            text: See how many we reckoned on 2 March
            tool: get_historical_exchange_rate
            candidates: [get_current_exchange_rate, get_historical_tax_rate]
            needs: ["1.1"]
            args: {from_currency: "${1.1:from_currency}", to_currency: "${1.1:to_currency}", date: "2026-03-02"}
            output: {from_currency: GBP, to_currency: CHF, rate: 1.13}
          - id: "1.3"
            text: Peg the pair at today's figure for the brochure's life, provided it has been steady enough for Treasury
            tool: lock_pricing_exchange_rate # decided by 1.1 and 1.2
            candidates: [freeze_automatic_repricing, schedule_tax_rate_change]
            needs: ["1.1", "1.2"]
            args: {from_currency: "${1.2:from_currency}", to_currency: "${1.2:to_currency}", rate: "${1.1:rate}",
              ends_at: "2026-05-31T23:59"}
            check: {ends_at: true}
            output: {lock_id: FX-208, rate: 1.12}
      - id: "2"
        text: Arrive at a price
        steps:
          - id: "2.1"
            text: Get what the cold frame ordinarily costs a British shopper, leaving any offer aside
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_manufacturer_recommended_price]
            args: {sku: CFR-CED-120, market: UK}
            output: {sku: CFR-CED-120, amount: 165.0, currency: GBP}
          - id: "2.2"
            text: Express that sum in francs
            tool: convert_price_to_currency
            candidates: [get_current_exchange_rate, round_to_price_point]
            needs: ["2.1"]
            args: {amount: "${2.1:amount}", from_currency: "${2.1:currency}", to_currency: CHF}
            output: {amount: 184.8, currency: CHF}
          - id: "2.3"
            text: Pass the result through round_to_price_point
            tool: round_to_price_point
            candidates: [convert_price_to_currency, calculate_price_per_measure]
            needs: ["2.2"]
            args: {amount: "${2.2:amount}", currency: "${2.2:currency}"}
            output: {amount: 184.9, currency: CHF}
          - id: "2.4"
            text: See what we would clear on each one sold in Switzerland at that figure
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, get_item_price_floor]
            needs: ["2.1", "2.3"]
            args: {sku: "${2.1:sku}", amount: "${2.3:amount}", market: CH}
            output: {sku: CFR-CED-120, amount: 184.9, margin_percent: 36.5}
      - id: "3"
        text: Make it stick
        steps:
          - id: "3.1"
            text: "Deal with the figure as its margin requires: refer it as a likely mistake, or make it the Swiss price at once"
            tool: set_list_price # decided by 2.4
            candidates: [report_suspected_price_error, schedule_list_price_change, create_sale_price]
            needs: ["2.4"]
            args: {sku: "${2.4:sku}", amount: "${2.4:amount}", market: CH}
            output: {sku: CFR-CED-120, market: CH, price_change_id: PCH-7730}
          - id: "3.2"
            text: Look for alterations waiting in the wings in Switzerland that could contradict the brochure
            tool: list_scheduled_price_changes
            candidates: [list_selling_price_history, get_sale_price_window]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", market: "${3.1:market}"}
            output: {sku: CFR-CED-120, changes: []}
          - id: "3.3"
            text: Keep the robot's hands off the cold frame until the brochure expires
            tool: freeze_automatic_repricing
            candidates: [lock_pricing_exchange_rate, set_item_price_floor]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", ends_at: "2026-05-31T23:59", reason: Printed fair brochure}
            check: {ends_at: true}
            output: {sku: CFR-CED-120, frozen: true}

  - id: bakery-chain-in-administration
    category: tax and business accounts
    query: >-
      The administrators of Pennywhistle Bakeries (C-71290) have written: the firm stopped trading on 18 September 2026
      and they ask us to wind everything up. End its special prices, its regular flour delivery and direct debit
      DD-5521, and cancel order A-83015, which is ours, if none of it has left. Then bill September's remaining
      purchases on one document, to go to claims@harbottle.example.org. Order A-82870 is the only one delivered and
      unpaid. They want the account shut too, but our rule is that it stays open while anything is owed.
    context: >-
      Months are written like 2026-01.
    outcomes: ["1.2", "2.2", "2.3", "3.2", "3.4"]
    plan:
      - id: "1"
        text: Stop the supply
        steps:
          - id: "1.1"
            text: Bring up the firm's standing deliveries
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, list_customer_price_contracts]
            args: {customer_id: C-71290}
            output: {subscriptions: [{subscription_id: SUB-8814, item: strong white flour 16 kg, status: active}]}
          - id: "1.2"
            text: Stop the flour for good
            tool: cancel_product_subscription
            candidates: [pause_product_subscription, skip_next_subscription_order]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}", reason: Customer in administration}
            output: {subscription_id: SUB-8814, status: ended}
          - id: "1.3"
            text: Ask check_order_cancellable about A-83015
            tool: check_order_cancellable
            candidates: [check_order_amendable, preview_order_cancellation]
            args: {order_id: A-83015}
            output: {order_id: A-83015, cancellable: true, dispatched_lines: []}
          - id: "1.4"
            text: Call the whole of it off, provided nothing has gone out
            tool: cancel_entire_order # decided by 1.3
            candidates: [close_partly_shipped_order, request_marketplace_order_cancellation]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", reason: Customer in administration}
            output: {order_id: A-83015, customer_id: C-71290, status: cancelled}
      - id: "2"
        text: End the arrangements
        steps:
          - id: "2.1"
            text: Find the agreement behind their special terms
            tool: list_customer_price_contracts
            candidates: [get_contract_price, get_blanket_order_balance]
            args: {customer_id: C-71290}
            output: {contracts: [{contract_id: PC-2977, status: active, ends_on: "2027-03-31"}]}
          - id: "2.2"
            text: End that pricing agreement early
            tool: terminate_price_contract
            candidates: [renew_price_contract, set_contract_price]
            needs: ["2.1"]
            args: {contract_id: "${2.1:contracts.0.contract_id}", reason: Ceased trading}
            check: {reason: false}
            output: {contract_id: PC-2977, status: terminated}
          - id: "2.3"
            text: End the mandate under which we draw on their bank
            tool: cancel_direct_debit_mandate
            candidates: [remove_saved_payment_method, collect_direct_debit_payment]
            args: {mandate_id: DD-5521, reason: Customer in administration}
            check: {reason: false}
            output: {mandate_id: DD-5521, status: cancelled}
      - id: "3"
        text: State our claim
        steps:
          - id: "3.1"
            text: With the unsent purchase out of the way, put all of September's unbilled ones on a single document
            tool: issue_consolidated_tax_invoice
            candidates: [issue_tax_invoice, issue_pro_forma_invoice]
            needs: ["1.4"]
            args: {customer_id: "${1.4:customer_id}", month: 2026-09}
            check: {month: true}
            output: {invoice_id: INV-26-58102, order_ids: [A-82870], total: 1318.4}
          - id: "3.2"
            text: Get a copy to the administrators' mailbox
            tool: email_tax_invoice
            candidates: [transmit_electronic_tax_invoice, send_customer_email]
            needs: ["3.1"]
            args: {invoice_id: "${3.1:invoice_id}", email: claims@harbottle.example.org}
            output: {sent: true}
          - id: "3.3"
            text: See what remains unpaid on the purchase it covers
            tool: get_outstanding_payment_balance
            candidates: [write_off_payment_balance, get_payment_status]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_ids.0}"}
            output: {order_id: A-82870, outstanding: 1318.4}
          - id: "3.4"
            text: Shut the account as they ask, if our rule lets us
            tool: null # decided by 3.3
            candidates: [deactivate_customer_account, erase_customer_personal_data, write_off_payment_balance]
            needs: ["3.3"]

  - id: dutch-return-missed-a-credit
    category: tax and business accounts
    query: >-
      Our accountant has noticed that the Dutch VAT return for the second quarter of 2026, FIL-NL-2622, ignored a credit
      given in June against invoice INV-26-41170. She had put 18,420.00 euros in box "1a_vat". If the authority took the
      return, correct that box downwards by the credit's VAT; if it threw the return out, compile the quarter afresh.
      Then see what else the Dutch want before 1 November 2026, get it ready but do not send it, and give her the
      sale-by-sale listing for 1 April to 30 June.
    context: >-
      Corrections are objects with the keys box and amount, where amount is the box's new total. Dates have no time of
      day.
    plan:
      - id: "1"
        text: Size the mistake
        steps:
          - id: "1.1"
            text: Read the bill in question from top to bottom
            tool: get_tax_invoice
            candidates: [preview_tax_invoice, list_customer_tax_invoices]
            args: {invoice_id: INV-26-41170}
            output: {invoice_id: INV-26-41170, jurisdiction: NL, net: 5000.0, tax: 1050.0, currency: EUR}
          - id: "1.2"
            text: Bring up the credit notes raised against it since
            tool: list_invoice_credit_notes
            candidates: [issue_tax_credit_note, list_order_refunds]
            needs: ["1.1"]
            args: {invoice_id: "${1.1:invoice_id}"}
            output: {credit_notes: [{credit_note_id: CN-26-2048, date: "2026-06-24", net: 2000.0, tax: 420.0}]}
          - id: "1.3"
            text: Take the credit's VAT away from the figure she declared
            tool: null
            candidates: [calculate_refund_tax, recalculate_order_tax]
            needs: ["1.2"]
      - id: "2"
        text: Put the quarter right
        steps:
          - id: "2.1"
            text: Learn what the Dutch made of what we sent them
            tool: get_tax_filing_status
            candidates: [get_return_status, list_tax_filing_deadlines]
            args: {filing_id: FIL-NL-2622}
            output: {filing_id: FIL-NL-2622, jurisdiction: NL, period: 2026-Q2, status: accepted}
          - id: "2.2"
            text: Mend the quarter by whichever route their answer leaves open
            tool: amend_submitted_tax_filing # decided by 2.1
            candidates: [prepare_tax_filing, submit_tax_filing]
            needs: ["1.3", "2.1"]
            args: {filing_id: "${2.1:filing_id}", corrections: [{box: 1a_vat, amount: 18000.0}],
              reason: June credit note omitted}
            check: {corrections: true, reason: false}
            output: {filing_id: FIL-NL-2622, jurisdiction: NL, acknowledgement: NL-SUP-771902}
          - id: "2.3"
            text: Produce her sale-by-sale listing of the mended quarter with export_tax_audit_file
            tool: export_tax_audit_file
            candidates: [export_customer_personal_data, export_category_price_list]
            needs: ["2.2"]
            args: {jurisdiction: "${2.2:jurisdiction}", from_date: "2026-04-01", to_date: "2026-06-30"}
            output: {file_url: "https://files.example.com/audit/nl-2026-q2.xml", transactions: 1184}
      - id: "3"
        text: Look ahead
        steps:
          - id: "3.1"
            text: See what else that country expects from us before November
            tool: list_tax_filing_deadlines
            candidates: [check_tax_registration_threshold, list_sales_tax_holidays]
            needs: ["2.1"]
            args: {due_before: "2026-11-01", jurisdiction: "${2.1:jurisdiction}"}
            output: {filings: [{jurisdiction: NL, period: 2026-Q3, due: "2026-10-31"}]}
          - id: "3.2"
            text: Assemble its figures for her to look over, sending nothing
            tool: prepare_tax_filing
            candidates: [submit_tax_filing, preview_tax_invoice]
            needs: ["3.1"]
            args: {jurisdiction: "${3.1:filings.0.jurisdiction}", period: "${3.1:filings.0.period}"}
            output: {filing_id: FIL-NL-2623, status: draft, tax_due: 20115.5}

  - id: cello-comes-home-from-toronto
    category: tax and business accounts
    query: >-
      A student cello that we sent duty-paid to Toronto as shipment SH-58830 has come back on return R-53318, and is on
      the dock at WH-RUGBY, unplayed and with its seals whole. The buyer has been repaid already. It left Canada under
      export reference CA-EX-4410982. Take it in, put it back on sale, and recover what the Canadians charged us if that
      comes to over 25 GBP at the rate of the day it cleared. Then finish the return, noting any claim's number.
    context: >-
      Grades are "unopened", "like_new", "used", "damaged" and "beyond_repair". Currencies are three-letter codes.
    plan:
      - id: "1"
        text: Take the cello in
        steps:
          - id: "1.1"
            text: Log that it has reached Rugby
            tool: receive_return_at_warehouse
            candidates: [accept_return_in_store, receive_stock_transfer]
            args: {return_id: R-53318, warehouse_id: WH-RUGBY}
            output: {return_id: R-53318, warehouse_id: WH-RUGBY, stage: awaiting inspection}
          - id: "1.2"
            text: Enter its state as never having been out of the box
            tool: grade_returned_item
            candidates: [get_return_inspection_report, request_return_reinspection]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", grade: unopened, notes: Seals whole}
            output: {return_id: R-53318, grade: unopened}
          - id: "1.3"
            text: Shelve it there to go out again at full price
            tool: restock_returned_item
            candidates: [route_return_to_outlet, send_return_to_supplier]
            needs: ["1.1", "1.2"]
            args: {return_id: "${1.2:return_id}", warehouse_id: "${1.1:warehouse_id}"}
            output: {return_id: R-53318, restocked: true}
      - id: "2"
        text: Go after the border charges
        steps:
          - id: "2.1"
            text: Find what the Canadians really took when it went in
            tool: get_assessed_import_duties
            candidates: [estimate_import_duties, get_tariff_duty_rate]
            args: {shipment_id: SH-58830}
            output: {shipment_id: SH-58830, duty: 96.0, import_tax: 0, currency: CAD, cleared_on: "2026-02-11"}
          - id: "2.2"
            text: Get the pounds we reckoned to one of their dollars on that day
            tool: get_historical_exchange_rate
            candidates: [get_current_exchange_rate, convert_price_to_currency]
            needs: ["2.1"]
            args: {from_currency: "${2.1:currency}", to_currency: GBP, date: "${2.1:cleared_on}"}
            output: {rate: 0.55}
          - id: "2.3"
            text: Multiply the one by the other to get the sum in sterling
            tool: null
            candidates: [convert_price_to_currency, round_to_price_point]
            needs: ["2.1", "2.2"]
          - id: "2.4"
            text: Ask Canada for the money back, quoting the export and the return, if the sum is worth the trouble
            tool: claim_import_duty_drawback # decided by 2.1 and 2.2
            candidates: [remit_shipment_import_duties, file_carrier_loss_claim]
            needs: ["1.1", "2.1", "2.3"]
            args: {shipment_id: "${2.1:shipment_id}", export_reference: CA-EX-4410982, return_id: "${1.1:return_id}"}
            output: {claim_id: DB-3092, amount: 96.0, currency: CAD}
      - id: "3"
        text: Finish
        steps:
          - id: "3.1"
            text: Sign the return off through close_completed_return, with any claim's number in the note
            tool: close_completed_return
            candidates: [cancel_return_authorisation, resolve_support_ticket]
            needs: ["1.3", "2.4"]
            args: {return_id: "${1.3:return_id}", note: "Restocked; duty claim ${2.4:claim_id}"}
            check: {note: {contains: ["${2.4:claim_id}"]}}
            output: {return_id: R-53318, stage: closed}

  - id: slippers-declared-as-leather
    category: tax and business accounts
    query: >-
      Our customs broker warns that the Fellside slipper (product P-5521), made in Portugal, may be going to the United
      States under the wrong commodity code. Check what it is made of, find the best code for that, and compare the two
      duty rates. If the codes differ, declare the better one for the US from now on. Shipment SH-61904 is packed and
      still here, but has a label that the broker wants replaced in any case. The broker also wants to know what was
      levied on SH-60077, the last to clear, and whether small parcels escape duty there.
    context: >-
      Countries are two-letter codes (PT, US). Labels are bought in the default format.
    plan:
      - id: "1"
        text: Work out the right code
        steps:
          - id: "1.1"
            text: Read the slipper's technical particulars for what it is made of
            tool: get_product_specifications
            candidates: [get_product_ingredients, get_product_description]
            args: {product_id: P-5521}
            output: {product_id: P-5521, type: house slipper, upper: wool felt, sole: rubber}
          - id: "1.2"
            text: See what number it travels to America under at present
            tool: get_product_tariff_code
            candidates: [get_product_tax_category, suggest_tariff_codes]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", country: US}
            output: {product_id: P-5521, tariff_code: "6403.99", heading: leather uppers}
          - id: "1.3"
            text: Get some candidate numbers for such an article in such a fabric
            tool: suggest_tariff_codes
            candidates: [suggest_product_category, assign_product_tariff_code]
            needs: ["1.1"]
            args: {goods_description: "${1.1:type}", material: "${1.1:upper}"}
            check: {goods_description: false, material: false}
            output: {suggestions: [{tariff_code: "6404.19", heading: textile uppers with rubber soles,
              confidence: 0.94}, {tariff_code: "6405.20", heading: other textile footwear, confidence: 0.31}]}
      - id: "2"
        text: Weigh the difference
        steps:
          - id: "2.1"
            text: Find what percentage America takes on Portuguese goods under the present number
            tool: get_tariff_duty_rate
            candidates: [get_current_tax_rate, estimate_import_duties]
            needs: ["1.2"]
            args: {tariff_code: "${1.2:tariff_code}", origin_country: PT, destination_country: US}
            output: {tariff_code: "6403.99", duty_percent: 10}
          - id: "2.2"
            text: Repeat get_tariff_duty_rate for the likeliest candidate
            tool: get_tariff_duty_rate
            candidates: [get_assessed_import_duties, get_import_duty_threshold]
            needs: ["1.3"]
            args: {tariff_code: "${1.3:suggestions.0.tariff_code}", origin_country: PT, destination_country: US}
            output: {tariff_code: "6404.19", duty_percent: 12.5}
          - id: "2.3"
            text: Look up what was in fact charged at the border on the last one through
            tool: get_assessed_import_duties
            candidates: [estimate_import_duties, get_order_tax_breakdown]
            args: {shipment_id: SH-60077}
            output: {shipment_id: SH-60077, country: US, declared_value: 120.0, duty: 12.0, currency: USD}
          - id: "2.4"
            text: Learn how cheap a parcel must be to get into that country free
            tool: get_import_duty_threshold
            candidates: [check_tax_registration_threshold, get_free_delivery_shortfall]
            needs: ["2.3"]
            args: {country: "${2.3:country}"}
            output: {country: US, threshold: 0, currency: USD}
      - id: "3"
        text: Declare it properly
        steps:
          - id: "3.1"
            text: Switch its American paperwork to the likeliest candidate, unless that is what it has already
            tool: assign_product_tariff_code # decided by 1.3
            candidates: [set_product_tax_category, set_product_specification]
            needs: ["1.2", "2.2"]
            args: {product_id: "${1.2:product_id}", tariff_code: "${2.2:tariff_code}", country: US}
            output: {product_id: P-5521, tariff_code: "6404.19", labelled_shipments: [SH-61904]}
          - id: "3.2"
            text: Cancel the unused label on the waiting parcel and reclaim its postage
            tool: void_outbound_shipping_label
            candidates: [void_return_label, reprint_outbound_shipping_label]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:labelled_shipments.0}", reason: Broker wants it replaced}
            output: {shipment_id: SH-61904, voided: true}
          - id: "3.3"
            text: Pay for new postage on it, so that the present data is picked up
            tool: buy_outbound_shipping_label
            candidates: [reprint_outbound_shipping_label, print_packing_slip]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}"}
            output: {shipment_id: SH-61904, tracking_number: HX552771046GB}

  - id: estonian-rate-and-the-sheet-music
    category: tax and business accounts
    query: >-
      A circular says that Estonia's reduced VAT rate goes to 13% on 1 January 2027, and confirms that printed sheet
      music belongs in the reduced band there already. Enter the change unless 13% is what we charge now. Our piano
      anthology (product P-8830) may be in the wrong band for Estonia; if so, move it. Either way rework order A-84402,
      which holds it and has not been billed yet. Check the draft, bill it, and tell me whether our 2026 sales there
      oblige us to register locally.
    context: >-
      Estonia is EE, as a country and as a jurisdiction. Tax categories are "standard", "reduced" and "zero". Rates are
      written as 20, not 0.2. Dates have no time of day.
    plan:
      - id: "1"
        text: The coming rate
        steps:
          - id: "1.1"
            text: See what we apply to Estonia's lower band today
            tool: get_current_tax_rate
            candidates: [get_historical_tax_rate, get_tariff_duty_rate]
            args: {tax_category: reduced, country: EE}
            output: {jurisdiction: EE, tax_category: reduced, rate: 9}
          - id: "1.2"
            text: Line up the circular's figure for New Year's Day, if it is a change at all
            tool: schedule_tax_rate_change # decided by 1.1
            candidates: [schedule_list_price_change, set_product_tax_category]
            needs: ["1.1"]
            args: {jurisdiction: "${1.1:jurisdiction}", tax_category: "${1.1:tax_category}", rate: 13,
              effective_date: "2027-01-01"}
            check: {effective_date: true}
            output: {change_id: TR-419, jurisdiction: EE}
          - id: "1.3"
            text: Answer my last question with check_tax_registration_threshold for 2026
            tool: check_tax_registration_threshold
            candidates: [get_import_duty_threshold, list_tax_filing_deadlines]
            needs: ["1.1"]
            args: {jurisdiction: "${1.1:jurisdiction}", year: 2026}
            output: {sales: 12640.0, threshold: 40000.0, currency: EUR, must_register: false}
      - id: "2"
        text: The anthology
        steps:
          - id: "2.1"
            text: Find which band the anthology sits in for that country
            tool: get_product_tax_category
            candidates: [get_product_category_path, get_product_tariff_code]
            args: {product_id: P-8830, country: EE}
            output: {product_id: P-8830, country: EE, tax_category: standard}
          - id: "2.2"
            text: Move it to the band the circular gives, for Estonia alone, if it is elsewhere
            tool: set_product_tax_category # decided by 2.1
            candidates: [assign_product_category, assign_product_tariff_code]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}", tax_category: reduced, country: "${2.1:country}"}
            output: {product_id: P-8830, tax_category: reduced, uninvoiced_orders: [A-84402]}
      - id: "3"
        text: The waiting order
        steps:
          - id: "3.1"
            text: Have the VAT on the unbilled purchase figured afresh and stored, under whichever band now applies
            tool: recalculate_order_tax
            candidates: [get_order_tax_breakdown, quote_cart_tax]
            needs: ["2.2"]
            args: {order_id: "${2.2:uninvoiced_orders.0}", reason: Sheet music is reduced rated}
            output: {order_id: A-84402, net: 300.0, tax: 27.0, currency: EUR}
          - id: "3.2"
            text: Look over how its bill would read, before any number is used up
            tool: preview_tax_invoice
            candidates: [issue_pro_forma_invoice, get_tax_invoice]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {order_id: A-84402, net: 300.0, rate: 9, total: 327.0, warnings: []}
          - id: "3.3"
            text: Now bill that one purchase for real
            tool: issue_tax_invoice
            candidates: [issue_consolidated_tax_invoice, issue_pro_forma_invoice]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}"}
            output: {invoice_id: INV-26-77015, total: 327.0}
