tasks:
  - id: seller-left-the-swiss-duty-unpaid
    category: tax and business accounts
    query: >-
      Seller S-3962 sold a British-made wall clock (product P-7418, order A-81207, declared at 800 francs) to a buyer in
      Bern as "all duties paid", then paid none, and shipment SH-60418 is held at the border. Finance will settle the
      demand provided it is no more than 5 francs above our own reckoning: duty on the declared value, then standard VAT
      on value plus duty. Whatever we lay out comes off the seller's funds, in pounds at today's rate.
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
            candidates: [list_shipment_scan_history, get_assessed_import_duties, send_review_invitation,
              send_support_satisfaction_survey, cancel_review_invitation, schedule_review_invitation,
              submit_product_review, send_customer_email, send_abandoned_cart_reminder, send_customer_verification_code,
              email_tax_invoice, label_incentivised_review, resend_order_confirmation, message_review_author,
              list_reviews_by_customer, save_review_draft, amend_submitted_tax_filing]
            args: {shipment_id: SH-60418}
            output: {shipment_id: SH-60418, status: held at Basel for import charges, demand: 99.44, currency: CHF}
      - id: "2"
        text: Make our own reckoning
        steps:
          - id: "2.1"
            text: See which commodity number we declare the clock under for Switzerland
            tool: get_product_tariff_code
            candidates: [suggest_tariff_codes, get_product_tax_category, list_order_holds, list_stock_reservations,
              list_order_payments, release_order_hold, list_customer_subscriptions]
            args: {product_id: P-7418, country: CH}
            output: {product_id: P-7418, tariff_code: "9105.29", country: CH}
          - id: "2.2"
            text: Run get_tariff_duty_rate on that number for British goods entering Switzerland
            tool: get_tariff_duty_rate
            candidates: [get_import_duty_threshold, estimate_import_duties, get_cart_change_history,
              get_store_credit_history, get_loyalty_points_history, list_cart_price_changes, get_wish_list_items]
            needs: ["2.1"]
            args: {tariff_code: "${2.1:tariff_code}", origin_country: GB, destination_country: "${2.1:country}"}
            output: {duty_percent: 4}
          - id: "2.3"
            text: Look up the percentage the Swiss now add to ordinary goods as VAT
            tool: get_current_tax_rate
            candidates: [get_historical_tax_rate, get_current_exchange_rate, list_accounts_on_device,
              list_customer_devices, list_customer_redeemed_codes, list_targeted_customer_promotions,
              mark_device_trusted]
            args: {tax_category: standard, country: CH}
            output: {country: CH, rate: 8.1}
          - id: "2.4"
            text: Put those percentages on the declared value and compare the result with the demand
            tool: null
            candidates: [estimate_import_duties, quote_cart_tax]
            needs: ["1.1", "2.2", "2.3"]
      - id: "3"
        text: Answer the demand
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
            needs: ["1.1"]
            args: {amount: "${1.1:demand}", from_currency: "${1.1:currency}", to_currency: GBP}
            output: {amount: 88.79, currency: GBP}
          - id: "3.3"
            text: Recover any such cost from the trader's funds with us
            tool: debit_seller_balance
            candidates: [reimburse_seller_loss, set_seller_rolling_reserve, hold_seller_payouts]
            needs: ["3.2"]
            after: ["3.1"]
            args: {seller_id: S-3962, amount: "${3.2:amount}", reason: Swiss duty paid for the seller,
              order_id: A-81207}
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
            candidates: [list_invoice_credit_notes, list_order_payments, link_guest_order, find_guest_order,
              find_customer_by_email, set_order_po_reference, set_guest_checkout_contact]
            args: {customer_id: C-72031, order_id: A-81544}
            check: {order_id: {one_of: [null]}}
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
            candidates: [issue_tax_credit_note, correct_invoice_billing_details, receive_return_at_warehouse,
              receive_supplier_delivery, report_return_contents_mismatch, receive_stock_transfer,
              accept_return_in_store]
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
            candidates: [add_internal_ticket_note, set_order_po_reference, report_short_pick, confirm_item_picked,
              move_stock_between_bins, create_shipment_pick_list, list_overdue_held_orders]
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
    outcomes: ["2.2", "3.1", "3.3", "3.4"]
    plan:
      - id: "1"
        text: Take stock of the relationship
        steps:
          - id: "1.1"
            text: Find out whether they have any unresolved card dispute with us
            tool: list_open_chargebacks
            candidates: [get_chargeback_ratio, list_customer_tickets]
            args: {customer_id: C-72418}
            check: {customer_id: {one_of: [null]}}
            output: {customer_id: C-72418, chargebacks: []}
          - id: "1.2"
            text: See what agreements they have with us and when each runs out
            tool: list_customer_price_contracts
            candidates: [get_contract_price, list_customer_subscriptions, score_order_fraud_risk,
              score_checkout_fraud_risk, score_customer_fraud_risk, list_past_fraud_scores, explain_fraud_score]
            args: {customer_id: C-72418}
            output: {customer_id: C-72418, contracts: [{contract_id: PC-2210, status: ended, ends_on: "2024-08-31"},
              {contract_id: PC-3184, status: active, ends_on: "2026-08-31"}]}
      - id: "2"
        text: Test the two lines
        steps:
          - id: "2.1"
            text: Fetch the special figure they are charged for bibs
            tool: get_contract_price
            candidates: [get_current_selling_price, get_regular_list_price]
            args: {customer_id: C-72418, sku: DEN-BIB-500}
            output: {contract_id: PC-3184, sku: DEN-BIB-500, amount: 11.2}
          - id: "2.2"
            text: Do likewise for the cups, with get_contract_price
            tool: get_contract_price
            candidates: [list_volume_price_breaks, get_item_cost_price]
            args: {customer_id: C-72418, sku: DEN-CUP-1K}
            output: {contract_id: PC-3184, sku: DEN-CUP-1K, amount: 16.0}
          - id: "2.3"
            text: See what we have actually earned on bibs since the year began
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, get_item_cost_price]
            args: {sku: DEN-BIB-500, from_date: "2026-01-01"}
            output: {sku: DEN-BIB-500, margin_percent: 8.9}
          - id: "2.4"
            text: See what the cups have earned us over the same months
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, calculate_price_per_measure]
            args: {sku: DEN-CUP-1K, from_date: "2026-01-01"}
            output: {sku: DEN-CUP-1K, margin_percent: 25.0}
          - id: "2.5"
            text: For any line that falls short, learn the least we are permitted to charge
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, set_item_price_floor]
            needs: ["2.3"]
            args: {sku: "${2.3:sku}"}
            output: {sku: DEN-BIB-500, floor: 12.4}
      - id: "3"
        text: Decide
        steps:
          - id: "3.1"
            text: Carry the live agreement on to the agreed day, if the account manager's condition is met
            tool: renew_price_contract # decided by 1.1
            candidates: [terminate_price_contract, create_blanket_purchase_order, recommend_products_for_customer,
              recommend_products_to_rebuy, recommend_similar_products, recommend_products_bought_together,
              recommend_trending_products]
            needs: ["1.2"]
            after: ["1.1"]
            args: {contract_id: "${1.2:contracts.1.contract_id}", ends_on: "2027-08-31"}
            check: {ends_on: true}
            output: {contract_id: PC-3184, ends_on: "2027-08-31"}
          - id: "3.2"
            text: Raise what they pay for bibs, should those earn us too little
            tool: set_contract_price # decided by 2.3
            candidates: [set_list_price, set_volume_price_break]
            needs: ["1.2", "2.5"]
            after: ["2.1"]
            args: {contract_id: "${1.2:contracts.1.contract_id}", sku: "${2.5:sku}", amount: "${2.5:floor}"}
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
      from marketplace seller S-4471 on 12 August 2026 and sent to her home in Illinois (address AD-30552). She has
      heard that the state waives tax on school things in August, and that the seller, not we, ought to be handling it
      anyway. Before anyone replies I want the facts gathered. Change nothing.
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
            output: {order_id: A-82119, net: 64.0, rate: 10.25, tax: 6.56, currency: USD}
          - id: "1.2"
            text: Establish whose job it was to gather that money and hand it over, ours or the trader's
            tool: determine_marketplace_tax_liability
            candidates: [check_vat_reverse_charge, get_seller_order_fees, refresh_cart_prices,
              list_selling_price_history, save_cart_line_for_later, empty_cart, refresh_card_from_network]
            args: {order_id: A-82119, seller_id: S-4471}
            check: {seller_id: {one_of: [null]}}
            output: {liable_party: marketplace, basis: facilitator law}
      - id: "2"
        text: What she should have paid
        steps:
          - id: "2.1"
            text: Learn which state, county and city have a claim on goods sent to her door
            tool: resolve_address_tax_jurisdictions
            candidates: [list_customer_addresses, check_tax_registration_threshold, get_loyalty_tier_progress,
              get_free_delivery_shortfall, calculate_refund_tax, get_loyalty_tier, override_loyalty_tier]
            args: {address_id: AD-30552}
            output: {country: US, postcode: "60201", jurisdictions: [US-IL, US-IL-COOK, US-IL-EVANSTON]}
          - id: "2.2"
            text: See how the rucksack is classed for tax in that country
            tool: get_product_tax_category
            candidates: [get_product_category_path, get_product_tariff_code, issue_tax_invoice,
              issue_consolidated_tax_invoice, issue_tax_debit_note, issue_tax_credit_note, list_customer_tax_invoices,
              preview_tax_invoice, issue_pro_forma_invoice, get_tax_invoice]
            args: {product_id: P-3306, country: "US"}
            output: {product_id: P-3306, tax_category: general_goods}
          - id: "2.3"
            text: Find the percentage that held for that class at her postcode on the day she bought
            tool: get_historical_tax_rate
            candidates: [get_current_tax_rate, get_historical_exchange_rate, confirm_customer_verification_code,
              send_customer_verification_code, verify_seller_trading_address, get_seller_verification_status,
              check_discount_code_eligibility]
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
            check: {jurisdiction: {one_of: [null]}}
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
            candidates: [list_past_vat_validations, verify_seller_company_registration, request_supplier_replenishment,
              receive_supplier_delivery, calculate_replenishment_quantity, create_warehouse_stock_transfer,
              get_warehouse_stock_on_hand, move_stock_between_bins, set_stock_reorder_point, get_next_restock_date,
              send_stock_to_store, get_sellable_stock, request_stock_cycle_count, assign_order_to_warehouse,
              reserve_stock_for_order, get_free_delivery_shortfall, list_stock_movements]
            args: {vat_number: GB417220965}
            output: {vat_number: GB417220965, valid: true, name: Crux Yard Ltd, address_lines: [Unit 4 Quarry Road,
              Bangor], postcode: LL57 4YH, country: GB}
          - id: "1.2"
            text: Make sure neither the firm so named nor its owners are barred from trade by any government
            tool: screen_company_for_sanctions
            candidates: [screen_person_for_sanctions, check_destination_embargo]
            needs: ["1.1"]
            args: {company_name: "${1.1:name}", country: "${1.1:country}", company_number: "14220871"}
            check: {company_number: {one_of: [null]}}
            output: {company_name: Crux Yard Ltd, matches: []}
      - id: "2"
        text: Set it up
        steps:
          - id: "2.1"
            text: Put Tomos on our books for the first time, with his email and mobile
            tool: create_customer_account
            candidates: [reactivate_customer_account, save_seller_application_draft]
            after: ["1.2"]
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
            candidates: [edit_customer_address, enter_one_off_checkout_address, search_products_by_keyword,
              search_within_category, browse_category_results, search_answered_product_questions,
              list_recent_search_queries]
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
            candidates: [create_blanket_purchase_order, set_order_po_reference, estimate_sku_delivery_date,
              estimate_loyalty_points_earned, get_back_order_estimate, release_back_ordered_line, get_next_restock_date]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}", po_number: CY-0001, lines: [{sku: MAT-CR-200, quantity: 60}]}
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
            after: ["2.3"]
            args: {purchase_order_id: "${3.3:purchase_order_id}", approver_id: AP-12}
            output: {order_id: A-82460, total: 5904.0}
      - id: "4"
        text: Let them pay
        steps:
          - id: "4.1"
            text: Draw up the advance paperwork for their bank, which commits nobody and lapses on the day given
            tool: issue_pro_forma_invoice
            candidates: [issue_tax_invoice, preview_tax_invoice, close_fraud_case, open_fraud_case,
              add_fraud_case_evidence, get_fraud_case, ban_fraudulent_customer]
            needs: ["3.4"]
            after: ["2.2"]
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
    plan:
      - id: "1"
        text: Check the goods came back
        steps:
          - id: "1.1"
            text: See how far the kettles' journey back got in our process
            tool: get_return_status
            candidates: [track_return_parcel, get_return_inspection_report, submit_seller_appeal, decide_seller_appeal,
              list_seller_violations, record_seller_violation, issue_seller_warning]
            args: {return_id: R-52207}
            output: {return_id: R-52207, order_id: A-80731, line_id: L-2, quantity: 6, stage: closed}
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
            args: {customer_id: C-72655, order_id: A-80731}
            check: {order_id: {one_of: [null]}}
            output: {invoices: [{invoice_id: INV-26-01944, issued: "2026-01-08"}]}
          - id: "2.2"
            text: See whether anything has been knocked off that bill on paper so far
            tool: list_invoice_credit_notes
            candidates: [list_order_refunds, get_store_credit_history, issue_seller_payout, release_seller_payout_hold,
              set_seller_payout_schedule, verify_seller_bank_account, list_seller_payouts]
            needs: ["2.1"]
            args: {invoice_id: "${2.1:invoices.0.invoice_id}"}
            output: {credit_notes: [{credit_note_id: CN-26-0311, amount: 180.0, reason: 6 kettles on R-52207,
              date: "2026-01-27"}]}
          - id: "2.3"
            text: See whether any money has gone back to them on the purchase as well
            tool: list_order_refunds
            candidates: [list_invoice_credit_notes, get_refundable_payment_balance, get_seller_verification_status,
              get_purchase_order_approval_status, request_seller_documents, upload_seller_document, get_payment_status,
              get_seller_account_status]
            args: {order_id: A-80731}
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
            candidates: [send_ticket_reply, draft_ticket_reply, list_checkout_delivery_options,
              select_checkout_delivery_option, select_checkout_delivery_address, list_checkout_payment_options,
              refund_delivery_charge]
            needs: ["2.2", "2.3", "3.1"]
            args: {ticket_id: T-73310,
              note: "Kettles credited on ${2.2:credit_notes.0.credit_note_id} and repaid as ${2.3:refunds.0.refund_id}"}
            check: {note: {contains: ["${2.2:credit_notes.0.credit_note_id}"]}}
            output: {note_id: N-5188}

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
            candidates: [issue_tax_credit_note, list_order_refunds, place_blanket_call_off_order,
              get_blanket_order_balance, redeem_loyalty_points_voucher, create_blanket_purchase_order, debit_gift_card,
              debit_seller_balance, approve_business_purchase_order, write_off_payment_balance,
              cancel_customer_callback, place_assisted_checkout_order, get_gift_card_balance, set_campaign_discount,
              reject_business_purchase_order]
            args: {invoice_id: INV-26-41170}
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
            candidates: [prepare_tax_filing, submit_tax_filing, remove_browsing_history_item, clear_browsing_history,
              remove_wish_list_item, list_recently_viewed_products, remove_product_image]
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
            args: {due_before: "2026-11-01", jurisdiction: "NL"}
            check: {jurisdiction: {one_of: [null]}}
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
            candidates: [get_return_inspection_report, request_return_reinspection, renew_price_contract,
              set_contract_price, get_contract_price, terminate_price_contract, list_customer_price_contracts]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", grade: unopened, notes: Seals whole}
            output: {return_id: R-53318, grade: unopened}
          - id: "1.3"
            text: Shelve it there to go out again at full price
            tool: restock_returned_item
            candidates: [route_return_to_outlet, send_return_to_supplier, set_promotion_priority,
              set_campaign_minimum_spend, set_campaign_budget_cap, set_promotion_stacking_rule, set_campaign_discount]
            needs: ["1.1", "1.2"]
            args: {return_id: "${1.2:return_id}", warehouse_id: "${1.1:warehouse_id}"}
            output: {return_id: R-53318, restocked: true}
      - id: "2"
        text: The border charges
        steps:
          - id: "2.1"
            text: Find what the Canadians really took when it went in
            tool: get_assessed_import_duties
            candidates: [estimate_import_duties, get_tariff_duty_rate, renew_price_contract, set_contract_price,
              get_contract_price, terminate_price_contract, list_customer_price_contracts]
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
            candidates: [remit_shipment_import_duties, file_carrier_loss_claim, send_delivery_delay_notice,
              send_dispatch_notification, get_shipment_arrival_estimate, check_delivery_promise_met,
              list_checkout_delivery_options]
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
      duty rates. If the codes differ, declare the one that fits the material, whatever its rate, for the US from now
      on. Shipment SH-61904 is packed and still here, but has a label that the broker wants replaced in any case. The
      broker also wants to know what was levied on SH-60077, the last to clear, and whether small parcels escape duty
      there.
    context: >-
      Countries are two-letter codes (PT, US). Labels are bought in the default format.
    plan:
      - id: "1"
        text: Work out the right code
        steps:
          - id: "1.1"
            text: Read the slipper's technical particulars for what it is made of
            tool: get_product_specifications
            candidates: [get_product_ingredients, get_product_description, submit_seller_feedback, list_seller_feedback,
              reply_to_seller_feedback, get_seller_feedback_score, request_seller_feedback_removal,
              answer_order_cancellation_request]
            args: {product_id: P-5521}
            output: {product_id: P-5521, type: house slipper, upper: wool felt, sole: rubber}
          - id: "1.2"
            text: See what number it travels to America under at present
            tool: get_product_tariff_code
            candidates: [get_product_tax_category, suggest_tariff_codes, check_email_address_risk,
              check_fraud_block_list, check_ip_address_risk, check_delivery_address_risk, check_phone_number_risk]
            args: {product_id: P-5521, country: US}
            output: {product_id: P-5521, tariff_code: "6403.99", heading: leather uppers}
          - id: "1.3"
            text: Get some candidate numbers for such an article in such a fabric
            tool: suggest_tariff_codes
            candidates: [suggest_product_category, assign_product_tariff_code, assess_promotion_abuse,
              assess_non_delivery_abuse, assess_return_abuse, issue_personal_discount_code,
              calculate_promotion_clawback]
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
            candidates: [estimate_import_duties, get_order_tax_breakdown, deactivate_customer_account,
              close_gift_registry, erase_customer_personal_data, reactivate_customer_account, log_privacy_request]
            args: {shipment_id: SH-60077}
            output: {shipment_id: SH-60077, country: US, declared_value: 120.0, duty: 12.0, currency: USD}
          - id: "2.4"
            text: Learn how cheap a parcel must be to get into that country free
            tool: get_import_duty_threshold
            candidates: [check_tax_registration_threshold, get_free_delivery_shortfall]
            args: {country: US}
            output: {country: US, threshold: 0, currency: USD}
      - id: "3"
        text: Parcels from now on
        steps:
          - id: "3.1"
            text: Switch its American paperwork to the likeliest candidate, unless that is what it has already
            tool: assign_product_tariff_code # decided by 1.3
            candidates: [set_product_tax_category, set_product_specification, create_public_discount_code,
              create_affiliate_discount_code, issue_personal_discount_code, deactivate_discount_code,
              list_discount_code_rejections]
            needs: ["1.2", "1.3"]
            args: {product_id: "${1.2:product_id}", tariff_code: "${1.3:suggestions.0.tariff_code}", country: US}
            output: {product_id: P-5521, tariff_code: "6404.19"}
          - id: "3.2"
            text: With the number settled either way, cancel the unused label on the waiting parcel and reclaim its postage
            tool: void_outbound_shipping_label
            candidates: [void_return_label, reprint_outbound_shipping_label, charge_saved_payment_method,
              list_saved_payment_methods, select_checkout_payment_method, switch_order_payment_method,
              remove_saved_payment_method]
            needs: ["3.1"]
            args: {shipment_id: SH-61904, reason: "Broker wants it replaced; code is ${3.1:tariff_code}"}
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
            candidates: [get_historical_tax_rate, get_tariff_duty_rate, remove_wish_list_item,
              remove_browsing_history_item, get_wish_list_items, remove_block_list_entry, remove_product_image]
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
            args: {jurisdiction: EE, year: 2026}
            output: {sales: 12640.0, threshold: 40000.0, currency: EUR, must_register: false}
      - id: "2"
        text: The anthology
        steps:
          - id: "2.1"
            text: Find which band the anthology sits in for that country
            tool: get_product_tax_category
            candidates: [get_product_category_path, get_product_tariff_code, list_past_subscription_orders,
              list_order_refunds, change_subscription_address, list_customer_redeemed_codes,
              preview_next_subscription_order]
            args: {product_id: P-8830, country: EE}
            output: {product_id: P-8830, country: EE, tax_category: standard}
          - id: "2.2"
            text: Move it to the band the circular gives, for Estonia alone, if it is elsewhere
            tool: set_product_tax_category # decided by 2.1
            candidates: [assign_product_category, assign_product_tariff_code, find_active_cart, create_customer_cart,
              list_active_customer_sessions, create_guest_cart, start_checkout_session]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}", tax_category: reduced, country: "${2.1:country}"}
            output: {product_id: P-8830, tax_category: reduced}
      - id: "3"
        text: The waiting order
        steps:
          - id: "3.1"
            text: Have the VAT on the unbilled purchase figured afresh and stored, under whichever band now applies
            tool: recalculate_order_tax
            candidates: [get_order_tax_breakdown, quote_cart_tax, create_public_discount_code,
              create_affiliate_discount_code, issue_personal_discount_code, deactivate_discount_code,
              list_discount_code_rejections]
            needs: ["2.2"]
            args: {order_id: A-84402, reason: "Sheet music is in the ${2.2:tax_category} band"}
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

  - id: rowing-club-with-two-accounts
    category: tax and business accounts
    query: >-
      Ngozi Adeleke, treasurer of Tamar Vale Rowing Club, has passed our phone checks. Her predecessor closed the club's
      old account (C-70388), so she opened C-73611 and now finds she has lost the club's prices. She wants one account,
      the old one, under her name "Ngozi Adeleke" and signing in as treasurer@tamarvale.example.org, which the new one
      uses today. Sales will let the club's agreement run on to 31 March 2027 if it would end sooner. She also needs the
      club's price for oar grips (ROW-GRP-2), a link to choose a password, and a copy of the most recent invoice for the
      annual accounts.
    context: >-
      Dates have no time of day. Copies of invoices go to the account's own address.
    plan:
      - id: "1"
        text: Make one account
        steps:
          - id: "1.1"
            text: Look at who the old account is held by and what state it is in
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, get_seller_account_status, renew_price_contract,
              set_contract_price, get_contract_price, terminate_price_contract, list_customer_price_contracts,
              request_bulk_price_quote, extend_sale_price]
            args: {customer_id: C-70388}
            output: {customer_id: C-70388, full_name: Gerald Tippett, email: g.tippett@example.com,
              status: closed at the holder's request}
          - id: "1.2"
            text: Make it usable again, in the way its state calls for
            tool: reactivate_customer_account # decided by 1.1
            candidates: [clear_sign_in_lockout, release_compromised_account, create_customer_account]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-70388, status: active}
          - id: "1.3"
            text: Combine the two accounts, keeping the old one
            tool: merge_customer_accounts
            candidates: [merge_customer_orders, deactivate_customer_account, approve_return_request,
              create_return_request, reject_return_request, approve_price_match_claim, approve_price_floor_exception,
              log_unidentified_return_parcel]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", duplicate_customer_id: C-73611}
            output: {customer_id: C-70388, merged: C-73611}
      - id: "2"
        text: Hand it over to her
        steps:
          - id: "2.1"
            text: Put her down as the holder in place of her predecessor
            tool: change_customer_name
            candidates: [correct_invoice_billing_details, edit_customer_address]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", full_name: Ngozi Adeleke}
            output: {customer_id: C-70388, full_name: Ngozi Adeleke}
          - id: "2.2"
            text: Make the treasurer's mailbox, now free, the one it logs in with
            tool: change_customer_email
            candidates: [change_order_contact_details, redirect_gift_card_email, refund_partial_payment,
              refund_full_payment, refund_delivery_charge, refund_to_bank_account, preview_refund_tender_split]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", email: treasurer@tamarvale.example.org}
            output: {customer_id: C-70388, email: treasurer@tamarvale.example.org}
          - id: "2.3"
            text: Only then use send_password_reset_link, so that it reaches her and not him
            tool: send_password_reset_link
            candidates: [complete_password_reset, send_customer_verification_code]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}"}
            output: {sent_to: treasurer@tamarvale.example.org}
      - id: "3"
        text: The club's terms
        steps:
          - id: "3.1"
            text: See how long the club's special deal has left to run
            tool: list_customer_price_contracts
            candidates: [get_contract_price, get_subscription_terms, list_offers_by_seller,
              list_published_product_reviews, list_seller_offers_for_sku, list_live_campaigns, pause_seller_offer]
            args: {customer_id: C-70388}
            output: {contracts: [{contract_id: PC-2650, status: active, ends_on: "2026-10-31"}]}
          - id: "3.2"
            text: Prolong it to the day Sales allowed, if it would stop short of that
            tool: renew_price_contract # decided by 3.1
            candidates: [set_contract_price, extend_sale_price, set_discount_code_usage_limit,
              list_customer_redeemed_codes, create_public_discount_code, set_offer_handling_time,
              remove_cart_discount_code]
            needs: ["3.1"]
            after: ["1.2"]
            args: {contract_id: "${3.1:contracts.0.contract_id}", ends_on: "2027-03-31"}
            check: {ends_on: true}
            output: {contract_id: PC-2650, customer_id: C-70388, ends_on: "2027-03-31"}
          - id: "3.3"
            text: Look up what oar grips cost the club under that deal
            tool: get_contract_price
            candidates: [get_current_selling_price, calculate_volume_price, void_tax_invoice, preview_tax_invoice,
              correct_invoice_billing_details, list_customer_tax_invoices, export_tax_audit_file,
              list_invoice_credit_notes]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", sku: ROW-GRP-2}
            output: {sku: ROW-GRP-2, amount: 7.35}
      - id: "4"
        text: Paperwork for the annual accounts
        steps:
          - id: "4.1"
            text: Bring up everything the combined account has been billed
            tool: list_customer_tax_invoices
            candidates: [list_customer_payments, list_customer_orders, report_return_contents_mismatch,
              receive_return_at_warehouse, accept_return_in_store, report_short_pick, get_warehouse_stock_on_hand]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}"}
            output: {invoices: [{invoice_id: INV-26-52290, issued: "2026-08-17"}, {invoice_id: INV-26-11408,
              issued: "2026-02-20"}]}
          - id: "4.2"
            text: Let her have a copy of the newest
            tool: email_tax_invoice
            candidates: [resend_order_confirmation, email_gift_receipt]
            needs: ["4.1"]
            args: {invoice_id: "${4.1:invoices.0.invoice_id}", email: "treasurer@tamarvale.example.org"}
            check: {email: {one_of: [null]}}
            output: {invoice_id: INV-26-52290, sent: true}

  - id: marathon-wants-foil-blankets
    category: tax and business accounts
    query: >-
      The organisers of the Wrekin Marathon (C-73120) need 12,000 foil blankets (FOIL-BLK-1) out of WH-LEEDS and ask for
      our best price. House rule: up to five times our highest published quantity tier, quote from the tiers; beyond
      that it goes to the pricing team. The buyer for that range has also decided to publish a new tier from 2,000
      units, 4p under the present cheapest, as long as margin rules allow it. Count that tier as ours only after the
      marathon has been dealt with. Tell me too how supply looks, and buy in whatever Leeds would be short of after its
      next delivery, not counting blankets promised to others.
    context: >-
      Prices are in GBP.
    plan:
      - id: "1"
        text: Price the enquiry
        steps:
          - id: "1.1"
            text: Check whether the organisers have a deal with us that would settle the matter
            tool: list_customer_price_contracts
            candidates: [list_targeted_customer_promotions, list_customer_subscriptions, swap_order_line_variant,
              swap_cart_line_variant, create_variant_exchange, discontinue_product_variant, list_product_variants]
            args: {customer_id: C-73120}
            output: {customer_id: C-73120, contracts: []}
          - id: "1.2"
            text: Bring up the published quantity thresholds at which blankets get cheaper
            tool: list_volume_price_breaks
            candidates: [calculate_volume_price, list_scheduled_price_changes, list_product_variants,
              resolve_variant_sku, discontinue_product_variant, swap_order_line_variant, swap_cart_line_variant,
              create_variant_exchange, list_exchange_options, move_variant_to_product, add_product_variant,
              list_gift_wrap_options]
            args: {sku: FOIL-BLK-1}
            output: {sku: FOIL-BLK-1, breaks: [{min_quantity: 100, amount: 0.62}, {min_quantity: 500, amount: 0.54}]}
          - id: "1.3"
            text: Get a price for the 12,000 by the route the house rule lays down
            tool: request_bulk_price_quote # decided by 1.2
            candidates: [calculate_volume_price, request_price_floor_exception]
            needs: ["1.1", "1.2"]
            args: {customer_id: "${1.1:customer_id}", sku: "${1.2:sku}", quantity: 12000}
            output: {quote_id: BQ-1742, sku: FOIL-BLK-1, status: received}
      - id: "2"
        text: The proposed tier
        steps:
          - id: "2.1"
            text: Learn how low we are ever allowed to go on a blanket
            tool: get_item_price_floor
            candidates: [get_item_cost_price, get_lowest_recent_price]
            args: {sku: FOIL-BLK-1}
            output: {sku: FOIL-BLK-1, floor: 0.43}
          - id: "2.2"
            text: Offer everyone the buyer's new step, if it clears that limit
            tool: set_volume_price_break # decided by 1.2 and 2.1
            candidates: [set_contract_price, request_price_floor_exception, assess_return_abuse,
              assess_non_delivery_abuse, assess_promotion_abuse, get_product_hazmat_class,
              report_return_contents_mismatch]
            needs: ["2.1"]
            after: ["1.3"]
            args: {sku: "${2.1:sku}", min_quantity: 2000, amount: 0.5}
            check: {amount: true}
            output: {sku: FOIL-BLK-1, min_quantity: 2000, amount: 0.5}
      - id: "3"
        text: See to supply
        steps:
          - id: "3.1"
            text: Count what is physically sitting in Leeds, spoken for or not
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_store_shelf_stock]
            args: {sku: FOIL-BLK-1, warehouse_id: WH-LEEDS}
            output: {sku: FOIL-BLK-1, warehouse_id: WH-LEEDS, on_hand: 3500}
          - id: "3.2"
            text: Use list_stock_reservations to see how many of those are promised to others
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, list_stock_movements]
            args: {sku: FOIL-BLK-1, warehouse_id: WH-LEEDS}
            check: {warehouse_id: {one_of: [null]}}
            output: {reservations: [{order_id: A-84110, quantity: 500}]}
          - id: "3.3"
            text: Find when more are due in there, and how many
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, calculate_replenishment_quantity, list_price_drop_alerts,
              create_price_drop_alert, change_price_alert_target, delete_price_drop_alert,
              list_messages_sent_to_customer]
            args: {sku: FOIL-BLK-1, warehouse_id: WH-LEEDS}
            check: {warehouse_id: {one_of: [null]}}
            output: {date: "2026-09-08", quantity: 5000}
          - id: "3.4"
            text: Work out how far the unpromised blankets and that delivery fall short of 12,000
            tool: null
            candidates: [calculate_replenishment_quantity, calculate_volume_price]
            needs: ["3.1", "3.2", "3.3"]
          - id: "3.5"
            text: Buy exactly that many more from the maker, for Leeds
            tool: request_supplier_replenishment
            candidates: [create_warehouse_stock_transfer, set_stock_reorder_point]
            needs: ["3.1", "3.4"]
            args: {sku: "${3.1:sku}", warehouse_id: "${3.1:warehouse_id}", quantity: 4000}
            check: {quantity: true}
            output: {inbound_id: IN-20931, quantity: 4000}
