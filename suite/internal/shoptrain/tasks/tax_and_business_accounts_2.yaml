tasks:
  - id: hmrc-asks-about-a-zero-rated-sale
    category: tax and business accounts
    query: >-
      An HMRC officer is sampling our first quarter of 2026 and has picked order A-79210, sent without VAT on 9 February
      from our Belfast depot to a firm in Lyon (C-71955), VAT number FR40812345671. She wants evidence that the number
      was good at the time and is now, that the sale qualified, what the invoice said, that the goods reached France,
      what the euro was worth in pounds that day, that the quarter's return FIL-GB-2601 was taken, and the full listing
      of that quarter's sales. Nothing is to be altered.
    context: >-
      Dates have no time of day. Currencies are three-letter codes.
    plan:
      - id: "1"
        text: The buyer
        steps:
          - id: "1.1"
            text: Dig out the checks we made on that number back then, with their references
            tool: list_past_vat_validations
            candidates: [validate_vat_number, list_customer_profile_changes]
            args: {vat_number: FR40812345671}
            output: {vat_number: FR40812345671, checks: [{date: "2026-02-09", valid: true, reference: WAPI-7731K}]}
          - id: "1.2"
            text: Ask the authorities whether it is still good today
            tool: validate_vat_number
            candidates: [list_past_vat_validations, save_customer_vat_number, check_product_country_legality,
              block_product_in_country, check_destination_embargo, check_cart_destination_restrictions,
              get_product_age_restriction]
            args: {vat_number: FR40812345671}
            output: {vat_number: FR40812345671, valid: true, name: Atelier Brissac SARL}
          - id: "1.3"
            text: Have check_vat_reverse_charge confirm the treatment of the sale
            tool: check_vat_reverse_charge
            candidates: [determine_marketplace_tax_liability, apply_order_tax_exemption, collect_direct_debit_payment,
              cancel_direct_debit_mandate, create_direct_debit_mandate, list_saved_payment_methods,
              change_seller_bank_account, verify_customer_bank_account, refund_to_bank_account,
              reschedule_return_collection]
            args: {order_id: A-79210, vat_number: FR40812345671}
            check: {vat_number: {one_of: [null]}}
            output: {order_id: A-79210, qualifies: true}
      - id: "2"
        text: The sale
        steps:
          - id: "2.1"
            text: Find which document number that firm was billed under for it
            tool: list_customer_tax_invoices
            candidates: [get_tax_invoice, list_invoice_credit_notes]
            args: {customer_id: C-71955, order_id: A-79210}
            check: {order_id: {one_of: [null]}}
            output: {invoices: [{invoice_id: INV-26-08817, issued: "2026-02-09"}]}
          - id: "2.2"
            text: Fetch its contents and the PDF for her
            tool: get_tax_invoice
            candidates: [email_tax_invoice, preview_tax_invoice]
            needs: ["2.1"]
            args: {invoice_id: "${2.1:invoices.0.invoice_id}"}
            output: {invoice_id: INV-26-08817, issued: "2026-02-09", net: 7400.0, tax: 0, currency: EUR,
              pdf: "https://files.example.com/inv/08817.pdf"}
          - id: "2.3"
            text: Get the sterling worth of one euro as we had it on the date of that document
            tool: get_historical_exchange_rate
            candidates: [convert_price_to_currency, get_current_exchange_rate]
            needs: ["2.1"]
            args: {from_currency: "EUR", to_currency: GBP, date: "${2.1:invoices.0.issued}"}
            output: {rate: 0.86}
          - id: "2.4"
            text: Identify the consignment in which the goods travelled
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, trace_batch_shipments, link_successor_product,
              get_successor_product, find_duplicate_products, approve_warranty_claim, add_product_image]
            args: {order_id: A-79210}
            output: {shipments: [{shipment_id: SH-55102, carrier: Northline}]}
          - id: "2.5"
            text: Get the signature that the carrier captured on the doorstep
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, get_shipment_tracking_status]
            needs: ["2.4"]
            args: {shipment_id: "${2.4:shipments.0.shipment_id}"}
            output: {signed_by: M. Brissac, place: Lyon, delivered_on: "2026-02-13"}
          - id: "2.6"
            text: Show the route it took out of the country, depot by depot
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, list_stock_movements]
            needs: ["2.4"]
            args: {shipment_id: "${2.4:shipments.0.shipment_id}"}
            output: {scans: [{place: Belfast, date: "2026-02-09"}, {place: Rosslare, date: "2026-02-10"},
              {place: Cherbourg, date: "2026-02-11"}]}
      - id: "3"
        text: The quarter
        steps:
          - id: "3.1"
            text: Call get_tax_filing_status on the quarter's return
            tool: get_tax_filing_status
            candidates: [get_return_status, list_tax_filing_deadlines, refund_full_payment, refund_partial_payment,
              switch_order_payment_method, capture_full_payment, get_refundable_payment_balance, authorise_payment,
              resubmit_failed_refund, refund_to_bank_account, retry_failed_payment, preview_refund_tender_split,
              ship_back_refused_return, create_return_request]
            args: {filing_id: FIL-GB-2601}
            output: {filing_id: FIL-GB-2601, jurisdiction: GB, from_date: "2026-01-01", to_date: "2026-03-31",
              status: accepted}
          - id: "3.2"
            text: Generate the line-by-line record of every sale behind it
            tool: export_tax_audit_file
            candidates: [prepare_tax_filing, export_customer_personal_data]
            needs: ["3.1"]
            args: {jurisdiction: "${3.1:jurisdiction}", from_date: "${3.1:from_date}", to_date: "${3.1:to_date}"}
            output: {file_url: "https://files.example.com/audit/gb-2026-q1.xml", transactions: 90412}

  - id: vermont-theatre-buys-lanterns
    category: tax and business accounts
    query: >-
      Maple Street Players (C-73844), a charity theatre in Vermont, have rung agent AG-204 to buy the stage lanterns in
      their basket, and say they should pay no sales tax. They have uploaded their state certificate as DOC-9917; our
      tax clerk has read it and passes it, to run until 31 December 2027. It need only be entered if nothing of theirs
      is in force for the state their goods go to. Tell them what tax the basket then bears, and place the order for
      them, to their default address, by the cheapest delivery and on their saved company card.
    context: >-
      Dates have no time of day.
    plan:
      - id: "1"
        text: See where they stand
        steps:
          - id: "1.1"
            text: Bring up the places they have on file, to get the usual one
            tool: list_customer_addresses
            candidates: [get_customer_profile, select_checkout_delivery_address, send_return_to_supplier,
              ship_back_refused_return, scrap_returned_item, route_return_to_outlet, issue_return_store_credit]
            args: {customer_id: C-73844}
            output: {addresses: [{address_id: AD-42260, town: Montpelier, default: true}]}
          - id: "1.2"
            text: Name the authorities with resolve_address_tax_jurisdictions
            tool: resolve_address_tax_jurisdictions
            candidates: [get_current_tax_rate, check_delivery_address_risk, get_search_autocomplete,
              list_recent_search_queries, clear_search_query_history, suppress_autocomplete_phrase,
              add_autocomplete_phrase]
            needs: ["1.1"]
            args: {address_id: "${1.1:addresses.0.address_id}"}
            output: {address_id: AD-42260, jurisdictions: [US-VT]}
          - id: "1.3"
            text: See what relief they already enjoy in that state
            tool: get_customer_tax_exemptions
            candidates: [list_sales_tax_holidays, list_past_vat_validations, merge_support_tickets,
              merge_duplicate_products, resolve_support_ticket, transfer_ticket_to_queue, create_support_ticket]
            needs: ["1.2"]
            args: {customer_id: C-73844, jurisdiction: "${1.2:jurisdictions.0}"}
            check: {jurisdiction: {one_of: [null]}}
            output: {customer_id: C-73844, exemptions: [{certificate_id: EX-1190, jurisdiction: US-VT, status: expired,
              expires_on: "2025-12-31"}]}
      - id: "2"
        text: Sort out their relief
        steps:
          - id: "2.1"
            text: Hand in the uploaded paper, unless one is in force already
            tool: submit_tax_exemption_certificate # decided by 1.3
            candidates: [apply_order_tax_exemption, upload_seller_document, save_customer_vat_number,
              request_seller_documents, get_seller_verification_status, request_bulk_price_quote,
              request_marketplace_order_cancellation, set_seller_holiday_mode]
            needs: ["1.2", "1.3"]
            args: {customer_id: "${1.3:customer_id}", document_id: DOC-9917, jurisdiction: "${1.2:jurisdictions.0}"}
            output: {certificate_id: EX-2471, status: awaiting review}
          - id: "2.2"
            text: Enter the clerk's verdict and end date on any paper awaiting one
            tool: review_tax_exemption_certificate
            candidates: [apply_order_tax_exemption, revoke_customer_tax_exemption]
            needs: ["2.1"]
            args: {certificate_id: "${2.1:certificate_id}", approved: true, expires_on: "2027-12-31"}
            check: {expires_on: true}
            output: {certificate_id: EX-2471, status: approved, customer_id: C-73844}
          - id: "2.3"
            text: With that settled, locate the basket they are filling
            tool: find_active_cart
            candidates: [list_cart_lines, create_customer_cart]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}"}
            output: {cart_id: K-70218}
          - id: "2.4"
            text: Run quote_cart_tax on it for their usual address
            tool: quote_cart_tax
            candidates: [recalculate_order_tax, calculate_checkout_total, issue_consolidated_tax_invoice,
              issue_tax_invoice, issue_tax_debit_note, issue_tax_credit_note, list_customer_tax_invoices,
              preview_tax_invoice, issue_pro_forma_invoice, get_tax_invoice, email_tax_invoice]
            needs: ["1.1", "2.3"]
            args: {cart_id: "${2.3:cart_id}", address_id: "${1.1:addresses.0.address_id}"}
            output: {cart_id: K-70218, net: 1450.0, tax: 0, currency: USD}
      - id: "3"
        text: Take the order
        steps:
          - id: "3.1"
            text: Open a checkout for the theatre's lanterns
            tool: start_checkout_session
            candidates: [start_buy_now_checkout, place_one_click_order, charge_saved_payment_method,
              list_saved_payment_methods, select_checkout_payment_method, switch_order_payment_method,
              remove_saved_payment_method, renew_payment_authorisation, set_default_payment_method,
              change_subscription_payment_method, remove_order_gift_wrap, capture_full_payment]
            needs: ["2.3"]
            args: {cart_id: "${2.3:cart_id}"}
            output: {checkout_id: CK-91406, address_id: AD-42260, payment_method: saved company card,
              still_needed: [delivery option]}
          - id: "3.2"
            text: See the ways it could be sent and what each costs
            tool: list_checkout_delivery_options
            candidates: [quote_carrier_rates, list_available_delivery_slots, check_ip_address_risk,
              check_delivery_address_risk, check_email_address_risk, check_breached_credentials,
              check_phone_number_risk]
            needs: ["3.1"]
            args: {checkout_id: "${3.1:checkout_id}"}
            output: {options: [{option_id: DO-AIR, charge: 95.0}, {option_id: DO-ECON, charge: 38.0}]}
          - id: "3.3"
            text: Pick the one that costs them least
            tool: select_checkout_delivery_option
            candidates: [change_order_delivery_speed, select_checkout_collection_point, transfer_ticket_to_queue,
              list_queue_tickets, merge_support_tickets, reopen_support_ticket, transfer_loyalty_points]
            needs: ["3.1", "3.2"]
            args: {checkout_id: "${3.1:checkout_id}", option_id: "${3.2:options.1.option_id}"}
            output: {checkout_id: CK-91406, total: 1488.0}
          - id: "3.4"
            text: Complete the purchase for them, under the name of the colleague on the phone
            tool: place_assisted_checkout_order
            candidates: [place_checkout_order, place_one_click_order]
            needs: ["3.3"]
            after: ["2.4"]
            args: {checkout_id: "${3.3:checkout_id}", agent_id: AG-204}
            output: {order_id: A-84771, total: 1488.0, currency: USD}

  - id: vets-billed-off-contract
    category: tax and business accounts
    query: >-
      Internal audit says that two June invoices to Oakhanger Vets (C-72233) were priced by hand and may not match their
      agreement: INV-26-44106 for syringes and INV-26-44590 for kennel disinfectant. Both have been sent and paid. Put
      each right, up or down, by the difference before VAT. Our terms let us take any net shortfall, with VAT at today's
      standard rate, under their mandate DD-6140 on 20 July 2026. Open a case for the practice as our record, giving the
      sum to be collected, and hand it to their account manager, AG-118.
    context: >-
      Adjusting notes are raised for the amount before VAT, which the system adds. Dates have no time of day. The
      country is GB. Tax categories are "standard", "reduced" and "zero".
    plan:
      - id: "1"
        text: Compare bills with the agreement
        steps:
          - id: "1.1"
            text: Read the syringe bill's lines
            tool: get_tax_invoice
            candidates: [preview_tax_invoice, get_order_tax_breakdown]
            args: {invoice_id: INV-26-44106}
            output: {invoice_id: INV-26-44106, customer_id: C-72233, sku: VET-SYR-5, quantity: 50, unit_amount: 6.0}
          - id: "1.2"
            text: Read the disinfectant one with get_tax_invoice as well
            tool: get_tax_invoice
            candidates: [list_customer_tax_invoices, email_tax_invoice]
            args: {invoice_id: INV-26-44590}
            output: {invoice_id: INV-26-44590, customer_id: C-72233, sku: VET-DIS-5L, quantity: 20, unit_amount: 21.5}
          - id: "1.3"
            text: Make sure that their deal was running in June
            tool: list_customer_price_contracts
            candidates: [get_subscription_terms, get_blanket_order_balance]
            args: {customer_id: C-72233}
            output: {customer_id: C-72233, contracts: [{contract_id: PC-3305, status: active, starts_on: "2026-01-01",
              ends_on: "2026-12-31"}]}
          - id: "1.4"
            text: Find what the practice was promised syringes for
            tool: get_contract_price
            candidates: [get_regular_list_price, list_selling_price_history]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", sku: "${1.1:sku}"}
            output: {sku: VET-SYR-5, amount: 9.0}
          - id: "1.5"
            text: Find what it was promised disinfectant for
            tool: get_contract_price
            candidates: [get_current_selling_price, list_volume_price_breaks]
            needs: ["1.2"]
            args: {customer_id: C-72233, sku: "${1.2:sku}"}
            output: {sku: VET-DIS-5L, amount: 19.0}
          - id: "1.6"
            text: Through list_invoice_credit_notes, make sure nobody has adjusted the disinfectant bill already
            tool: list_invoice_credit_notes
            candidates: [list_order_refunds, list_customer_tax_invoices, submit_tax_exemption_certificate,
              review_tax_exemption_certificate, apply_order_tax_exemption, get_customer_tax_exemptions,
              revoke_customer_tax_exemption]
            args: {invoice_id: INV-26-44590}
            output: {invoice_id: INV-26-44590, credit_notes: []}
      - id: "2"
        text: Adjust each
        steps:
          - id: "2.1"
            text: Bring the syringe bill to what was agreed, whichever way that lies
            tool: issue_tax_debit_note # decided by 1.1 and 1.4
            candidates: [issue_tax_credit_note, correct_invoice_billing_details, void_tax_invoice]
            needs: ["1.1", "1.4"]
            after: ["1.3"]
            args: {invoice_id: "${1.1:invoice_id}", amount: 150.0, reason: "Contract price is ${1.4:amount}"}
            check: {amount: true}
            output: {note_id: AJ-26-0712, net: 150.0}
          - id: "2.2"
            text: Bring the disinfectant bill to what was agreed, whichever way that lies
            tool: issue_tax_credit_note # decided by 1.2 and 1.5
            candidates: [issue_tax_debit_note, correct_invoice_billing_details, void_tax_invoice]
            needs: ["1.5", "1.6"]
            after: ["1.3"]
            args: {invoice_id: "${1.6:invoice_id}", amount: 50.0, reason: "Contract price is ${1.5:amount}"}
            check: {amount: true}
            output: {note_id: AJ-26-0713, net: 50.0}
      - id: "3"
        text: Square up
        steps:
          - id: "3.1"
            text: Confirm the VAT percentage on ordinary goods in Britain at present
            tool: get_current_tax_rate
            candidates: [get_historical_tax_rate, get_product_tax_category, get_cart_change_history,
              get_store_credit_history, get_loyalty_points_history, list_cart_price_changes, get_wish_list_items]
            args: {tax_category: standard, country: GB}
            output: {rate: 20}
          - id: "3.2"
            text: Set the two adjustments against each other and add the VAT
            tool: null
            candidates: [calculate_refund_tax, recalculate_order_tax]
            needs: ["2.1", "2.2", "3.1"]
          - id: "3.3"
            text: Draw any shortfall from the practice's bank on the day given
            tool: collect_direct_debit_payment
            candidates: [charge_saved_payment_method, create_direct_debit_mandate]
            needs: ["3.2"]
            args: {mandate_id: DD-6140, amount: 120.0, collection_date: "2026-07-20"}
            check: {amount: true, collection_date: true}
            output: {payment_id: PAY-90318, customer_id: C-72233, amount: 120.0}
          - id: "3.4"
            text: Open a support case for the practice, tied to no one order, its description stating the sum that will be drawn
            tool: create_support_ticket
            candidates: [open_fraud_case, add_internal_ticket_note]
            needs: ["3.3"]
            args: {customer_id: "${3.3:customer_id}", subject: June invoices adjusted,
              description: "Net 120.00 to be collected on 20 July as ${3.3:payment_id}"}
            check: {description: {contains: ["120"]}}
            output: {ticket_id: T-74055}
          - id: "3.5"
            text: Put it in their account manager's hands
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket, get_product_size_chart,
              match_measurements_to_size, convert_product_size, get_packaged_product_dimensions, resolve_variant_sku]
            needs: ["3.4"]
            args: {ticket_id: "${3.4:ticket_id}", agent_id: AG-118}
            output: {ticket_id: T-74055, owner: AG-118}

  - id: landed-cost-to-dunedin
    category: tax and business accounts
    query: >-
      Wiremu Parata (C-62390) is thinking of having the things in his basket sent to his saved address in Dunedin, New
      Zealand, and was stung by charges on a parcel from us last year, shipment SH-41876. He asks what he would pay this
      time for the goods, for local tax and at the border, the last in his own dollars and with our rate so that he can
      convert the rest; how the border works its charge out on the waxed coat, which is made in Britain; and what he
      paid before. He is only asking, so leave the basket alone.
    context: >-
      Countries are two-letter codes (GB, NZ) and currencies three-letter codes.
    plan:
      - id: "1"
        text: What he would be sending
        steps:
          - id: "1.1"
            text: Find the cart that Wiremu is filling
            tool: find_active_cart
            candidates: [list_saved_for_later_items, list_abandoned_carts]
            args: {customer_id: C-62390}
            output: {cart_id: K-71550}
          - id: "1.2"
            text: See what is in it
            tool: list_cart_lines
            candidates: [get_cart_change_history, check_cart_availability]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {lines: [{product_id: P-2148, title: waxed coat, quantity: 1}, {product_id: P-9023,
              title: wool blanket, quantity: 2}]}
          - id: "1.3"
            text: Pick out the Dunedin entry from list_customer_addresses
            tool: list_customer_addresses
            candidates: [get_customer_profile, resolve_address_tax_jurisdictions, transfer_ticket_to_queue,
              list_queue_tickets, merge_support_tickets, reopen_support_ticket, transfer_loyalty_points,
              assign_ticket_to_agent, set_ticket_priority, create_support_ticket]
            args: {customer_id: C-62390}
            output: {addresses: [{address_id: AD-28811, town: Leeds, country: GB}, {address_id: AD-39034, town: Dunedin,
              country: NZ}]}
          - id: "1.4"
            text: Make sure everything in it is allowed to go to that country
            tool: check_cart_destination_restrictions
            candidates: [check_destination_embargo, check_cart_purchase_limits]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", country: NZ}
            output: {cart_id: K-71550, country: NZ, restricted: []}
      - id: "2"
        text: What it would cost
        steps:
          - id: "2.1"
            text: Add up the goods alone
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, calculate_volume_price, get_seller_offer,
              determine_marketplace_tax_liability, request_marketplace_order_cancellation, list_seller_open_orders,
              set_seller_offer_price, create_seller_offer_draft, set_seller_offer_condition, list_seller_offers_for_sku]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {subtotal: 600.0, currency: GBP}
          - id: "2.2"
            text: Get an idea of the local GST on them if they go to Dunedin
            tool: quote_cart_tax
            candidates: [get_order_tax_breakdown, estimate_import_duties, create_customer_account,
              find_customer_by_email, add_customer_address, create_support_ticket, change_customer_name]
            needs: ["1.1", "1.3"]
            args: {cart_id: "${1.1:cart_id}", address_id: "${1.3:addresses.1.address_id}"}
            output: {tax: 90.0, currency: GBP}
          - id: "2.3"
            text: Get an idea of what the border would take on them besides
            tool: estimate_import_duties
            candidates: [get_assessed_import_duties, quote_cart_tax, request_shipment_redelivery, retry_failed_payment,
              redirect_shipment_in_transit, resubmit_failed_refund, intercept_shipment_in_transit]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", destination_country: NZ}
            output: {duty: 34.0, currency: GBP}
          - id: "2.4"
            text: Turn the border's share into his dollars
            tool: convert_price_to_currency
            candidates: [get_current_exchange_rate, round_to_price_point]
            needs: ["2.3"]
            args: {amount: "${2.3:duty}", from_currency: "${2.3:currency}", to_currency: NZD}
            output: {amount: 74.8, currency: NZD}
          - id: "2.5"
            text: So that he can do the rest himself, get today's figure from get_current_exchange_rate
            tool: get_current_exchange_rate
            candidates: [get_historical_exchange_rate, lock_pricing_exchange_rate, resolve_address_tax_jurisdictions,
              submit_tax_filing, get_customer_tax_exemptions, get_tax_filing_status, quote_cart_tax,
              get_order_tax_breakdown]
            args: {from_currency: "GBP", to_currency: NZD}
            output: {rate: 2.2}
      - id: "3"
        text: Why the border charges
        steps:
          - id: "3.1"
            text: Learn below what value New Zealand waves a parcel through
            tool: get_import_duty_threshold
            candidates: [check_tax_registration_threshold, get_free_delivery_shortfall]
            args: {country: NZ}
            output: {threshold: 1000.0, currency: NZD}
          - id: "3.2"
            text: Find the commodity number that the coat would go there under
            tool: get_product_tariff_code
            candidates: [suggest_tariff_codes, get_product_tax_category, set_checkout_delivery_instructions,
              set_order_delivery_instructions, set_cart_gift_message, change_order_delivery_address,
              apply_checkout_gift_card]
            needs: ["1.2"]
            args: {product_id: "${1.2:lines.0.product_id}", country: NZ}
            output: {tariff_code: "6201.30", country: NZ}
          - id: "3.3"
            text: Find the percentage which that number attracts, coming from Britain
            tool: get_tariff_duty_rate
            candidates: [get_current_tax_rate, get_assessed_import_duties]
            needs: ["3.2"]
            args: {tariff_code: "${3.2:tariff_code}", origin_country: GB, destination_country: "${3.2:country}"}
            output: {duty_percent: 10}
          - id: "3.4"
            text: For last year's sting, consult get_assessed_import_duties
            tool: get_assessed_import_duties
            candidates: [estimate_import_duties, get_order_tax_breakdown]
            args: {shipment_id: SH-41876}
            output: {duty: 118.0, import_tax: 194.7, currency: NZD, cleared_on: "2026-01-20"}
          - id: "3.5"
            text: For a fair comparison, see how many of his dollars we reckoned to the pound on the date it cleared
            tool: get_historical_exchange_rate
            candidates: [get_current_exchange_rate, get_historical_tax_rate]
            needs: ["3.4"]
            args: {from_currency: GBP, to_currency: "${3.4:currency}", date: "${3.4:cleared_on}"}
            output: {rate: 2.31}

  - id: upholsterer-shuts-up-shop
    category: tax and business accounts
    query: >-
      Beatrice Okonkwo-Hale (C-70561) has retired and closed her upholstery workshop in Maine. She writes that her
      resale permit is surrendered, so we must stop honouring it, and that she wants no more trade prices, nor our
      adverts by email and post, and asks whether any regular delivery is still set up. Her last order, A-83902, was
      never invoiced, and her accountant needs that at books@example.org. Take her business card (PM-30418) off our
      system. She wants the account closed, not wiped, as long as nothing is owed on that order and she has no credit or
      loyalty points with us to lose.
    context: >-
      Marketing channels are "email", "sms", "post" and "push".
    plan:
      - id: "1"
        text: Finish the paperwork
        steps:
          - id: "1.1"
            text: Proof the bill for her last purchase without numbering it
            tool: preview_tax_invoice
            candidates: [issue_pro_forma_invoice, get_tax_invoice]
            args: {order_id: A-83902}
            output: {order_id: A-83902, total: 412.0, currency: USD, warnings: []}
          - id: "1.2"
            text: Make it final with issue_tax_invoice
            tool: issue_tax_invoice
            candidates: [issue_consolidated_tax_invoice, issue_pro_forma_invoice, start_cardholder_authentication,
              get_cardholder_authentication_result, create_payment_link, start_identity_document_check,
              require_step_up_authentication]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {invoice_id: INV-26-66431, order_id: A-83902, customer_id: C-70561}
          - id: "1.3"
            text: Pass it to her accountant
            tool: email_tax_invoice
            candidates: [transmit_electronic_tax_invoice, send_customer_email]
            needs: ["1.2"]
            args: {invoice_id: "${1.2:invoice_id}", email: books@example.org}
            output: {sent: true, customer_id: C-70561}
      - id: "2"
        text: End her trade standing
        steps:
          - id: "2.1"
            text: With that billed, find the permit under which she buys untaxed
            tool: get_customer_tax_exemptions
            candidates: [list_past_vat_validations, get_customer_profile, cancel_scheduled_price_change,
              list_scheduled_price_changes, schedule_list_price_change, set_list_price, cancel_instalment_plan]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {customer_id: C-70561, exemptions: [{certificate_id: EX-0842, jurisdiction: US-ME, type: resale,
              expires_on: "2027-12-31"}]}
          - id: "2.2"
            text: Withdraw that exemption, so that we stop honouring it
            tool: revoke_customer_tax_exemption
            candidates: [review_tax_exemption_certificate, recalculate_order_tax]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}", certificate_id: "${2.1:exemptions.0.certificate_id}",
              reason: Permit surrendered}
            output: {certificate_id: EX-0842, customer_id: C-70561, status: revoked}
          - id: "2.3"
            text: Get her trade agreement's number from list_customer_price_contracts
            tool: list_customer_price_contracts
            candidates: [get_contract_price, list_customer_subscriptions]
            args: {customer_id: C-70561}
            output: {contracts: [{contract_id: PC-1893, status: active, ends_on: "2027-05-31"}]}
          - id: "2.4"
            text: Bring that agreement to a close ahead of its time
            tool: terminate_price_contract
            candidates: [renew_price_contract, cancel_product_subscription, save_customer_search, save_review_draft,
              save_customer_vat_number, save_payment_card, remove_search_filter]
            needs: ["2.3"]
            args: {contract_id: "${2.3:contracts.0.contract_id}", reason: Customer retired}
            check: {reason: false}
            output: {contract_id: PC-1893, status: terminated}
          - id: "2.5"
            text: Make sure that nothing is set to keep arriving at the workshop
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, list_customer_orders, get_seller_performance_metrics,
              list_seller_order_defects, get_seller_metric_history, waive_seller_order_defect,
              answer_order_cancellation_request]
            args: {customer_id: C-70561}
            output: {subscriptions: []}
          - id: "2.6"
            text: Stop our adverts by email and post, the two ways she had them
            tool: withdraw_marketing_consent
            candidates: [set_customer_cookie_consent, record_marketing_consent, submit_seller_feedback,
              list_seller_feedback, reply_to_seller_feedback, get_seller_feedback_score,
              request_seller_feedback_removal]
            args: {customer_id: C-70561, channels: [email, post]}
            any_order: [[channels]]
            output: {customer_id: C-70561, channels: []}
      - id: "3"
        text: Her card and her account
        steps:
          - id: "3.1"
            text: See whether any of the last bill is unpaid
            tool: get_outstanding_payment_balance
            candidates: [get_payment_status, get_refundable_payment_balance, get_proof_of_delivery,
              get_shipment_packing_evidence, add_carrier_claim_evidence, get_shipment_tracking_status,
              get_shipment_arrival_estimate]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}"}
            output: {outstanding: 0, customer_id: C-70561}
          - id: "3.2"
            text: Then forget her business card
            tool: remove_saved_payment_method
            candidates: [cancel_direct_debit_mandate, void_payment_authorisation, set_shipment_safe_place,
              divert_shipment_to_locker, redirect_shipment_in_transit, confirm_shipment_dispatched,
              set_checkout_delivery_instructions]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}", payment_method_id: PM-30418}
            output: {customer_id: C-70561, removed: true}
          - id: "3.3"
            text: Ask get_store_credit_balance whether she has anything to lose
            tool: get_store_credit_balance
            candidates: [get_store_credit_history, get_gift_card_balance]
            args: {customer_id: C-70561}
            output: {customer_id: C-70561, balance: 0}
          - id: "3.4"
            text: See how many loyalty points she could spend right now
            tool: get_loyalty_points_balance
            candidates: [list_pending_loyalty_points, get_loyalty_tier]
            args: {customer_id: C-70561}
            output: {customer_id: C-70561, points: 0}
          - id: "3.5"
            text: Shut her account in the way she asked, provided all her conditions hold
            tool: deactivate_customer_account # decided by 3.1 and 3.3 and 3.4
            candidates: [erase_customer_personal_data, close_seller_account, close_loyalty_membership]
            needs: ["2.2", "2.4", "3.4"]
            after: ["2.5", "2.6", "3.2", "3.3"]
            args: {customer_id: "${3.4:customer_id}",
              reason: "Retired; ${2.2:certificate_id} and ${2.4:contract_id} ended"}
            check: {reason: false}
            output: {customer_id: C-70561, status: closed}

  - id: seller-disputes-withheld-vat
    category: tax and business accounts
    query: >-
      Lindqvist Tea Imports, a marketplace seller, say that in October 2026 we wrongly kept back VAT from their money on
      two orders, A-84230 and A-84388. Look at each. Where the tax was theirs to pay over, we should not have kept it
      and must make it good; where it was ours, it stays kept. They also say that our commission on A-84230 was struck
      on the price with VAT, when it should be 12% of the net; give back any excess. Tell them the outcome, with their
      new available balance.
    context: >-
      Dates have no time of day.
    plan:
      - id: "1"
        text: Identify the seller and the deductions
        steps:
          - id: "1.1"
            text: Get the trader's number from what they call themselves
            tool: find_seller_by_name
            candidates: [get_seller_storefront, find_customer_by_email]
            args: {name: Lindqvist Tea Imports}
            check: {name: {contains: [Lindqvist]}}
            output: {sellers: [{seller_id: S-5208, name: Lindqvist Tea Imports}]}
          - id: "1.2"
            text: Get their VAT number and where they are established, from the official particulars we hold
            tool: get_seller_legal_details
            candidates: [get_seller_storefront, get_seller_verification_status]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {seller_id: S-5208, country: GB, vat_number: GB288104573}
          - id: "1.3"
            text: Confirm with validate_vat_number that the registration is live
            tool: validate_vat_number
            candidates: [list_past_vat_validations, verify_seller_company_registration, publish_product_draft,
              publish_help_article, publish_seller_offer, publish_search_ranking_profile, publish_campaign]
            needs: ["1.2"]
            args: {vat_number: "${1.2:vat_number}"}
            output: {valid: true, name: Lindqvist Tea Imports Ltd}
          - id: "1.4"
            text: Go through everything posted for and against them in October
            tool: list_seller_ledger_entries
            candidates: [list_seller_payouts, get_seller_balance]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", start_date: "2026-10-01", end_date: "2026-10-31"}
            check: {start_date: false, end_date: false}
            output: {seller_id: S-5208, entries: [{order_id: A-84230, vat_withheld: 50.0}, {order_id: A-84388,
              vat_withheld: 17.1}]}
      - id: "2"
        text: Decide each order
        steps:
          - id: "2.1"
            text: For A-84230, establish which of us had to account to the authorities
            tool: determine_marketplace_tax_liability
            candidates: [check_vat_reverse_charge, get_order_tax_breakdown, create_public_discount_code,
              create_affiliate_discount_code, issue_personal_discount_code, deactivate_discount_code,
              list_discount_code_rejections]
            needs: ["1.1"]
            args: {order_id: A-84230, seller_id: "${1.1:sellers.0.seller_id}"}
            check: {seller_id: {one_of: [null]}}
            output: {order_id: A-84230, liable_party: seller}
          - id: "2.2"
            text: For A-84388, put the same question to determine_marketplace_tax_liability
            tool: determine_marketplace_tax_liability
            candidates: [check_vat_reverse_charge, resolve_address_tax_jurisdictions]
            needs: ["1.1"]
            args: {order_id: A-84388, seller_id: "${1.1:sellers.0.seller_id}"}
            check: {seller_id: {one_of: [null]}}
            output: {order_id: A-84388, liable_party: marketplace}
          - id: "2.3"
            text: Make good what was kept back on A-84388, if we had no business keeping it
            tool: null # decided by 2.2
            candidates: [reimburse_seller_loss, reverse_seller_fee, debit_seller_balance]
            needs: ["2.2"]
          - id: "2.4"
            text: Make good what was kept back on A-84230, if we had no business keeping it
            tool: reimburse_seller_loss # decided by 2.1
            candidates: [issue_seller_payout, debit_seller_balance, issue_tax_credit_note, reopen_support_ticket,
              resolve_support_ticket, create_support_ticket, transfer_ticket_to_queue, send_support_satisfaction_survey]
            needs: ["1.4", "2.1"]
            args: {seller_id: "${1.4:seller_id}", amount: "${1.4:entries.0.vat_withheld}",
              reason: VAT withheld in error, order_id: "${2.1:order_id}"}
            check: {order_id: {one_of: [null]}, reason: false}
            output: {seller_id: S-5208, credited: 50.0}
      - id: "3"
        text: Check the commission
        steps:
          - id: "3.1"
            text: Split A-84230 into its net value and its VAT
            tool: get_order_tax_breakdown
            candidates: [calculate_refund_tax, quote_cart_tax]
            args: {order_id: A-84230}
            output: {order_id: A-84230, net: 250.0, tax: 50.0}
          - id: "3.2"
            text: See what cut we really took on it
            tool: get_seller_order_fees
            candidates: [estimate_seller_fees, get_seller_fee_schedule]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", order_id: A-84230}
            output: {fees: [{fee_id: FEE-77120, type: commission, amount: 36.0}]}
          - id: "3.3"
            text: Hand back only the part of our cut above 12% of the net, if there is any
            tool: reverse_seller_fee # decided by 3.1 and 3.2
            candidates: [set_seller_commission_rate, issue_seller_payout]
            needs: ["3.2"]
            after: ["3.1"]
            args: {fee_id: "${3.2:fees.0.fee_id}", reason: Commission struck on the gross, amount: 6.0}
            check: {amount: true, reason: false}
            output: {seller_id: S-5208, reversed: 6.0}
      - id: "4"
        text: Report back
        steps:
          - id: "4.1"
            text: With all that done, read their funds from get_seller_balance
            tool: get_seller_balance
            candidates: [preview_seller_payout, list_seller_ledger_entries]
            needs: ["2.3", "3.3"]
            after: ["2.4"]
            args: {seller_id: "${3.3:seller_id}"}
            output: {seller_id: S-5208, available: 874.25, pending: 120.0}
          - id: "4.2"
            text: Write to the trader, purely for information, including the sum now available
            tool: send_seller_notice
            candidates: [issue_seller_warning, send_buyer_message_to_seller]
            needs: ["2.4", "4.1"]
            args: {seller_id: "${2.4:seller_id}", subject: October VAT query,
              message: "VAT and excess commission on A-84230 are repaid; A-84388 stands. Available: ${4.1:available}"}
            check: {message: {contains: ["874.25"]}}
            output: {sent: true}

  - id: school-district-before-month-end
    category: tax and business accounts
    query: >-
      Cedar Bluff School District (C-71733) in Iowa is billed once a month, and November 2026 is about to be run. Its
      clerk says that order A-85120 was taxed though the district is exempt, and that it lacks their reference,
      "CB-2611". It was put on hold over this and can go on once fixed. She also wants 30 more whiteboards (WB-1200) at
      the district's price, drawn on standing order BPO-4418 if that has room; if not, draft a separate purchase order
      "CB-2612". Then run the month's bill and send it through the state's portal, "IowaPay".
    context: >-
      Months are written like 2026-01. Order lines are objects with the keys sku and quantity. Orders go to the default
      address, so none is given. Today is 30 November 2026.
    plan:
      - id: "1"
        text: Fix the taxed order
        steps:
          - id: "1.1"
            text: See what was levied on it, and by which state
            tool: get_order_tax_breakdown
            candidates: [quote_cart_tax, get_tax_invoice]
            args: {order_id: A-85120}
            output: {order_id: A-85120, jurisdiction: US-IA, net: 2200.0, tax: 154.0, currency: USD}
          - id: "1.2"
            text: Check the clerk's claim with get_customer_tax_exemptions for that state
            tool: get_customer_tax_exemptions
            candidates: [list_sales_tax_holidays, get_customer_profile, check_accessory_compatibility,
              record_accessory_compatibility, list_compatible_accessories, check_featured_offer_eligibility,
              check_warranty_coverage]
            needs: ["1.1"]
            args: {customer_id: C-71733, jurisdiction: "${1.1:jurisdiction}"}
            check: {jurisdiction: {one_of: [null]}}
            output: {exemptions: [{certificate_id: EX-1655, type: government, status: approved,
              expires_on: "2027-06-30"}]}
          - id: "1.3"
            text: If their paper is good, bring this purchase under it; if it has lapsed, withdraw it
            tool: apply_order_tax_exemption # decided by 1.2
            candidates: [revoke_customer_tax_exemption, submit_tax_exemption_certificate,
              review_tax_exemption_certificate]
            needs: ["1.1", "1.2"]
            args: {order_id: "${1.1:order_id}", certificate_id: "${1.2:exemptions.0.certificate_id}"}
            output: {order_id: A-85120, certificate_id: EX-1655}
          - id: "1.4"
            text: Have recalculate_order_tax store the resulting figure
            tool: recalculate_order_tax
            candidates: [get_order_tax_breakdown, calculate_refund_tax]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", reason: Exemption reviewed}
            output: {order_id: A-85120, tax: 0}
          - id: "1.5"
            text: Tag it with the district's own reference
            tool: set_order_po_reference
            candidates: [draft_business_purchase_order, add_internal_order_note]
            args: {order_id: A-85120, po_number: CB-2611}
            output: {order_id: A-85120, po_number: CB-2611}
          - id: "1.6"
            text: See what is keeping it from the pickers
            tool: list_order_holds
            candidates: [list_overdue_held_orders, get_order_status]
            args: {order_id: A-85120}
            output: {holds: [{hold_id: H-6612, reason: tax query}]}
          - id: "1.7"
            text: With both queries dealt with, let it go on its way
            tool: release_order_hold
            candidates: [release_back_ordered_line, release_stock_reservation]
            needs: ["1.5", "1.6"]
            after: ["1.4"]
            args: {order_id: "${1.5:order_id}", hold_id: "${1.6:holds.0.hold_id}", note: Tax query settled}
            output: {order_id: A-85120, customer_id: C-71733, released: true}
      - id: "2"
        text: The whiteboards
        steps:
          - id: "2.1"
            text: Look up what one board costs on the district's terms
            tool: get_contract_price
            candidates: [get_current_selling_price, calculate_volume_price, add_carrier_claim_evidence, add_order_line,
              add_order_gift_wrap, get_proof_of_delivery, file_carrier_loss_claim]
            args: {customer_id: C-71733, sku: WB-1200}
            output: {sku: WB-1200, amount: 64.0, currency: USD}
          - id: "2.2"
            text: See how much headroom the standing arrangement has left
            tool: get_blanket_order_balance
            candidates: [check_purchase_order_limit, get_outstanding_payment_balance, unfreeze_gift_card,
              activate_physical_gift_card, remove_block_list_entry, get_store_credit_balance, debit_gift_card]
            args: {purchase_order_id: BPO-4418}
            output: {purchase_order_id: BPO-4418, remaining: 2750.0, currency: USD}
          - id: "2.3"
            text: Put in for the 30 boards in whichever of her two ways the headroom dictates
            tool: place_blanket_call_off_order # decided by 2.1 and 2.2
            candidates: [draft_business_purchase_order, create_blanket_purchase_order]
            needs: ["2.1", "2.2"]
            args: {purchase_order_id: "${2.2:purchase_order_id}", lines: [{sku: "${2.1:sku}", quantity: 30}]}
            output: {order_id: A-85307, billing_month: 2026-11, total: 1920.0}
      - id: "3"
        text: Run the month
        steps:
          - id: "3.1"
            text: Gather everything they have bought in November onto one bill
            tool: issue_consolidated_tax_invoice
            candidates: [issue_tax_invoice, prepare_tax_filing, trace_batch_shipments, send_dispatch_notification,
              list_customer_redeemed_codes, create_shipment_pick_list, list_customer_orders]
            needs: ["1.7", "2.3"]
            args: {customer_id: "${1.7:customer_id}", month: "${2.3:billing_month}"}
            output: {invoice_id: INV-26-80144, order_ids: [A-85120, A-85307], total: 4120.0}
          - id: "3.2"
            text: Deliver it to IowaPay by transmit_electronic_tax_invoice
            tool: transmit_electronic_tax_invoice
            candidates: [email_tax_invoice, submit_tax_filing]
            needs: ["3.1"]
            args: {invoice_id: "${3.1:invoice_id}", portal: IowaPay}
            output: {status: cleared, reference: IAP-310877}

  - id: copenhagen-wholesaler-names-its-price
    category: tax and business accounts
    query: >-
      Nordhavn Interiør (C-73290), a Copenhagen wholesaler, offers 261 kroner apiece for 400 oak stools (STL-OAK-45) and
      wants that written into its agreement. The sales director will sign only if its VAT number DK31557204 is live, the
      agreement is still running, and the offer in pounds is at or above our lowest permitted price. He will not seek an
      exception. Either way, lay out the comparisons for him in a staff note on ticket T-74418, giving the offer in
      pounds, and book his call back to the buyer at the earliest free time on 14 January 2027.
    context: >-
      Currencies are three-letter codes (DKK, GBP). Dates have no time of day. Agreement prices are held in GBP.
    outcomes: ["1.2", "3.1", "3.3", "3.4"]
    plan:
      - id: "1"
        text: Check the buyer
        steps:
          - id: "1.1"
            text: See whether the Danish authorities recognise that number today
            tool: validate_vat_number
            candidates: [list_past_vat_validations, check_vat_reverse_charge]
            args: {vat_number: DK31557204}
            output: {vat_number: DK31557204, valid: true, name: Nordhavn Interiør ApS}
          - id: "1.2"
            text: Look in list_past_vat_validations for any time it failed us before
            tool: list_past_vat_validations
            candidates: [validate_vat_number, list_customer_profile_changes]
            args: {vat_number: DK31557204}
            output: {checks: [{date: "2026-01-12", valid: true}, {date: "2026-07-13", valid: true}]}
          - id: "1.3"
            text: Find out if their deal with us is still on foot
            tool: list_customer_price_contracts
            candidates: [get_contract_price, get_blanket_order_balance, undo_cart_line_removal, set_cart_line_quantity,
              swap_cart_line_variant, save_cart_line_for_later, add_cart_line]
            args: {customer_id: C-73290}
            output: {customer_id: C-73290, contracts: [{contract_id: PC-3511, status: active, ends_on: "2027-09-30"}]}
      - id: "2"
        text: Weigh the offer
        steps:
          - id: "2.1"
            text: Put their 261 kroner into sterling
            tool: convert_price_to_currency
            candidates: [get_current_exchange_rate, round_to_price_point]
            args: {amount: 261, from_currency: DKK, to_currency: GBP}
            output: {amount: 30.15, currency: GBP}
          - id: "2.2"
            text: See what they pay for a stool under the deal now
            tool: get_contract_price
            candidates: [get_regular_list_price, get_current_selling_price, list_customer_tax_invoices,
              email_tax_invoice, get_tax_invoice, preview_tax_invoice, issue_consolidated_tax_invoice,
              issue_tax_invoice, issue_tax_debit_note, transmit_electronic_tax_invoice, list_order_refunds,
              issue_tax_credit_note, void_tax_invoice, list_customer_orders]
            args: {customer_id: C-73290, sku: STL-OAK-45}
            output: {sku: STL-OAK-45, amount: 36.0}
          - id: "2.3"
            text: Get from calculate_volume_price what anyone at all would pay for 400
            tool: calculate_volume_price
            candidates: [list_volume_price_breaks, request_bulk_price_quote]
            args: {sku: STL-OAK-45, quantity: 400}
            output: {unit_amount: 37.5, total: 15000.0}
          - id: "2.4"
            text: Find what we ourselves pay the maker for each
            tool: get_item_cost_price
            candidates: [get_manufacturer_recommended_price, get_item_price_floor]
            args: {sku: STL-OAK-45}
            output: {sku: STL-OAK-45, cost: 27.0}
          - id: "2.5"
            text: See what share of the sterling offer would be profit
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, get_item_cost_price]
            needs: ["2.1"]
            args: {sku: STL-OAK-45, amount: "${2.1:amount}"}
            output: {margin_percent: 10.4}
          - id: "2.6"
            text: Find the figure beneath which a stool may not be sold
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, set_item_price_floor]
            args: {sku: STL-OAK-45}
            output: {sku: STL-OAK-45, floor: 32.5}
      - id: "3"
        text: Brief the director and decide
        steps:
          - id: "3.1"
            text: Leave him the comparisons on the case, unseen by the buyer, with the offer in pounds
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, send_ticket_reply, list_customer_price_contracts, terminate_price_contract,
              renew_price_contract, set_contract_price, get_contract_price]
            needs: ["2.1", "2.3", "2.5", "2.6"]
            after: ["2.2", "2.4"]
            args: {ticket_id: T-74418,
              note: "Offer ${2.1:amount}; floor ${2.6:floor}; public ${2.3:unit_amount}; margin ${2.5:margin_percent}%"}
            check: {note: {contains: ["30.15"]}}
            output: {ticket_id: T-74418, note_id: N-5630}
          - id: "3.2"
            text: Use list_callback_slots for 14 January
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, check_ticket_response_deadline, split_outbound_shipment,
              create_outbound_shipment, split_order, consolidate_outbound_shipments, save_cart_line_for_later,
              merge_guest_cart]
            args: {date: "2027-01-14"}
            output: {slots: [{slot_id: CS-2207, time: "09:30"}, {slot_id: CS-2215, time: "14:00"}]}
          - id: "3.3"
            text: Reserve the first of those times for ringing the buyer about this case
            tool: book_customer_callback
            candidates: [log_callback_outcome, book_shipment_delivery_slot]
            needs: ["3.2"]
            args: {customer_id: C-73290, slot_id: "${3.2:slots.0.slot_id}", ticket_id: T-74418}
            check: {ticket_id: {one_of: [null]}}
            output: {callback_id: CB-8804}
          - id: "3.4"
            text: Write their figure into the deal, if the director's three conditions are all met
            tool: null # decided by 1.1 and 1.3 and 2.1 and 2.6
            candidates: [set_contract_price, request_price_floor_exception, set_volume_price_break]
            needs: ["1.1", "1.3", "2.1", "2.6"]

  - id: builders-merchant-claims-its-rebate
    category: tax and business accounts
    query: >-
      Hartshead Builders' Merchants (C-72780) are claiming their 2% turnover rebate for 2026, to be credited against
      their latest invoice. It is earned only if their agreement ran all year, that latest purchase is paid for, and
      invoices dated in 2026 come to at least 50,000 GBP before VAT. Before that total is tested, credits already given
      come off it, and so do goods that are back with us but not yet credited, both without their VAT. Anything billed
      in euros counts at our rate on the invoice date. Give it to them if they have earned it.
    context: >-
      Dates have no time of day. Currencies are three-letter codes.
    outcomes: ["4.2"]
    plan:
      - id: "1"
        text: What counts
        steps:
          - id: "1.1"
            text: See from when to when their trade deal has run
            tool: list_customer_price_contracts
            candidates: [get_contract_price, get_blanket_order_balance]
            args: {customer_id: C-72780}
            output: {customer_id: C-72780, contracts: [{contract_id: PC-3066, status: active, starts_on: "2025-04-01",
              ends_on: "2027-03-31"}]}
          - id: "1.2"
            text: Get the numbers and dates of all that we have billed them
            tool: list_customer_tax_invoices
            candidates: [list_customer_payments, list_customer_orders]
            args: {customer_id: C-72780}
            output: {invoices: [{invoice_id: INV-26-79310, order_id: A-85044, issued: "2026-11-16"},
              {invoice_id: INV-26-33502, order_id: A-81690, issued: "2026-05-12"}, {invoice_id: INV-25-98871,
              order_id: A-78455, issued: "2025-12-30"}]}
      - id: "2"
        text: Add up the year
        steps:
          - id: "2.1"
            text: Open the latest of those documents for its totals
            tool: get_tax_invoice
            candidates: [preview_tax_invoice, list_invoice_credit_notes]
            needs: ["1.2"]
            args: {invoice_id: "${1.2:invoices.0.invoice_id}"}
            output: {invoice_id: INV-26-79310, net: 31000.0, tax: 6200.0, currency: GBP}
          - id: "2.2"
            text: Run get_order_tax_breakdown on the only other purchase billed in 2026, for its value without VAT
            tool: get_order_tax_breakdown
            candidates: [quote_cart_tax, recalculate_order_tax, issue_tax_debit_note, issue_tax_credit_note,
              issue_tax_invoice, issue_consolidated_tax_invoice, list_invoice_credit_notes, email_tax_invoice,
              list_customer_tax_invoices, transmit_electronic_tax_invoice, issue_pro_forma_invoice, preview_tax_invoice,
              void_tax_invoice, correct_invoice_billing_details, list_order_refunds, debit_gift_card]
            needs: ["1.2"]
            args: {order_id: "${1.2:invoices.1.order_id}"}
            output: {order_id: A-81690, net: 25000.0, tax: 0, currency: EUR}
          - id: "2.3"
            text: Find what one unit of that money was worth to us in pounds on the day it was billed
            tool: get_historical_exchange_rate
            candidates: [get_current_exchange_rate, convert_price_to_currency, list_customer_tickets,
              get_support_ticket, list_queue_tickets, create_support_ticket, reopen_support_ticket]
            needs: ["1.2", "2.2"]
            args: {from_currency: "${2.2:currency}", to_currency: GBP, date: "${1.2:invoices.1.issued}"}
            output: {rate: 0.86}
      - id: "3"
        text: Take off what went back
        steps:
          - id: "3.1"
            text: See what has been knocked off the latest bill since it was raised
            tool: list_invoice_credit_notes
            candidates: [list_order_refunds, get_store_credit_history]
            needs: ["1.2"]
            args: {invoice_id: "${1.2:invoices.0.invoice_id}"}
            output: {credit_notes: [{credit_note_id: CN-26-4415, net: 1200.0, tax: 240.0,
              reason: short delivery of lintels}]}
          - id: "3.2"
            text: Put the other 2026 bill through list_invoice_credit_notes too
            tool: list_invoice_credit_notes
            candidates: [get_tax_invoice, list_order_refunds]
            needs: ["1.2"]
            args: {invoice_id: "${1.2:invoices.1.invoice_id}"}
            output: {credit_notes: []}
          - id: "3.3"
            text: Bring up anything that the merchants have asked to send back
            tool: list_customer_returns
            candidates: [list_customer_tickets, get_product_return_rate, get_realised_item_margin,
              simulate_price_margin, get_product_rating_trend, get_competitor_price_trend, get_item_price_floor]
            args: {customer_id: C-72780}
            output: {returns: [{return_id: R-54902, order_id: A-85044, line_id: L2, item: loft hatches, quantity: 40,
              opened: "2026-12-09"}]}
          - id: "3.4"
            text: Learn what stage our handling of that has reached
            tool: get_return_status
            candidates: [track_return_parcel, get_return_inspection_report, get_contract_price, set_contract_price,
              renew_price_contract, terminate_price_contract, list_customer_price_contracts, get_competitor_price_trend,
              get_item_cost_price]
            needs: ["3.3"]
            args: {return_id: "${3.3:returns.0.return_id}"}
            output: {return_id: R-54902, stage: inspected and awaiting credit}
          - id: "3.5"
            text: Work out the whole sum that they stand to get for it, paying nothing
            tool: calculate_return_refund_due
            candidates: [get_refundable_payment_balance, preview_refund_tender_split]
            needs: ["3.3"]
            args: {return_id: "${3.3:returns.0.return_id}"}
            output: {return_id: R-54902, amount: 1920.0, includes_tax: true, currency: GBP}
          - id: "3.6"
            text: Find how much of the money for those units is VAT
            tool: calculate_refund_tax
            candidates: [get_current_tax_rate, quote_cart_tax, resume_campaign, resume_product_subscription,
              extend_campaign_end_date, resume_seller_offer, pause_campaign, extend_discount_code_expiry,
              get_discount_code_details, issue_referred_friend_discount]
            needs: ["3.3"]
            args: {order_id: "${3.3:returns.0.order_id}", line_id: "${3.3:returns.0.line_id}",
              quantity: "${3.3:returns.0.quantity}"}
            output: {tax: 320.0, currency: GBP}
      - id: "4"
        text: Rule on the claim
        steps:
          - id: "4.1"
            text: See whether they still owe anything on the latest purchase
            tool: get_outstanding_payment_balance
            candidates: [get_payment_status, get_blanket_order_balance]
            needs: ["1.2"]
            args: {order_id: "${1.2:invoices.0.order_id}"}
            output: {order_id: A-85044, outstanding: 0}
          - id: "4.2"
            text: Take the 2% off their latest bill, if every test is passed
            tool: null # decided by 1.1 and 2.1 and 2.2 and 2.3 and 3.1 and 3.2 and 3.5 and 3.6 and 4.1
            candidates: [issue_tax_credit_note, grant_goodwill_store_credit, issue_tax_debit_note]
            needs: ["1.1", "2.1", "2.2", "2.3", "3.1", "3.2", "3.4", "3.5", "3.6", "4.1"]

  - id: architects-go-their-separate-ways
    category: tax and business accounts
    query: >-
      Danjuma & Prys (C-72546) dissolved their partnership on 30 September 2026, and both partners have signed these
      instructions. Mr Danjuma keeps the account. "Maelona Prys" (maelona@example.org) needs one of her own, though she
      may have closed one years ago; her studio is "3 Chandlers Yard", "Conwy", "LL32 8BB". She takes the plotter (order
      A-80944, line L1), with any guarantee left on it, and its regular paper, in the same amounts and as often as now.
      Any invoice dated after the split should be in the name "Danjuma Architects". Last, nobody should be left signed
      in to the firm's account.
    context: >-
      Address lines are the street and then the town, with the postcode apart. Countries are two-letter codes (GB). No
      phone number is held for her. Invoices keep their address and VAT number.
    plan:
      - id: "1"
        text: Give Ms Prys a place on our books
        steps:
          - id: "1.1"
            text: See whether her mailbox is known to us
            tool: find_customer_by_email
            candidates: [find_guest_order, check_email_address_risk, write_off_damaged_stock, receive_supplier_delivery,
              create_warehouse_stock_transfer, get_warehouse_stock_on_hand, send_stock_to_store]
            args: {email: maelona@example.org}
            output: {email: maelona@example.org, found: false}
          - id: "1.2"
            text: Wake her old account if there is one, or else start her from nothing
            tool: create_customer_account # decided by 1.1
            candidates: [reactivate_customer_account, merge_customer_accounts, get_order_line_status,
              get_back_order_estimate, change_return_quantity, get_order_status, release_back_ordered_line,
              get_store_shelf_stock, get_sellable_stock, record_back_order_consent]
            needs: ["1.1"]
            args: {email: "${1.1:email}", full_name: Maelona Prys}
            output: {customer_id: C-73958}
          - id: "1.3"
            text: Put the studio down as somewhere she can have things sent
            tool: add_customer_address
            candidates: [edit_customer_address, change_order_delivery_address, apply_cart_discount_code,
              remove_cart_discount_code, honour_missed_discount_code, check_discount_code_eligibility,
              list_applied_cart_discounts]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", address_lines: [3 Chandlers Yard, Conwy], postcode: LL32 8BB,
              country: GB}
            output: {address_id: AD-43310}
      - id: "2"
        text: The plotter and its paper
        steps:
          - id: "2.1"
            text: Find whether that very machine is still guaranteed, and until when
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, get_warranty_claim_status]
            args: {order_id: A-80944, line_id: L1}
            output: {warranty_id: W-20764, covered: true, ends_on: "2027-12-14"}
          - id: "2.2"
            text: Sign over to her whatever is left of that, if anything is
            tool: transfer_warranty_ownership # decided by 2.1
            candidates: [register_product_warranty, add_extended_warranty, get_product_user_manual,
              get_product_assembly_guide, attach_product_instructions, get_successor_product,
              get_manufacturer_recommended_price]
            needs: ["1.2", "2.1"]
            args: {warranty_id: "${2.1:warranty_id}", customer_id: "${1.2:customer_id}"}
            output: {warranty_id: W-20764, customer_id: C-73958}
          - id: "2.3"
            text: Bring up what the firm has coming on a regular footing
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, list_customer_price_contracts]
            args: {customer_id: C-72546}
            output: {customer_id: C-72546, subscriptions: [{subscription_id: SUB-9120, item: coffee beans,
              status: active}, {subscription_id: SUB-9133, item: plotter paper, status: active}]}
          - id: "2.4"
            text: Read the paper's settings with get_subscription_terms
            tool: get_subscription_terms
            candidates: [preview_next_subscription_order, list_past_subscription_orders, pin_featured_review,
              list_published_product_reviews, list_brand_products, vote_review_helpful, take_down_published_review,
              summarise_review_themes, find_duplicate_reviews, remove_product_question, pin_search_result,
              list_zero_result_queries, remove_product_from_index, report_abusive_review, label_incentivised_review,
              exclude_product_from_query]
            needs: ["2.3"]
            args: {subscription_id: "${2.3:subscriptions.1.subscription_id}"}
            output: {subscription_id: SUB-9133, sku: PLT-ROLL-A0, quantity: 4, interval_weeks: 6}
          - id: "2.5"
            text: Set the same thing going in her own name
            tool: create_product_subscription
            candidates: [resume_product_subscription, swap_subscription_product]
            needs: ["1.2", "2.4"]
            args: {customer_id: "${1.2:customer_id}", sku: "${2.4:sku}", quantity: "${2.4:quantity}",
              interval_weeks: "${2.4:interval_weeks}"}
            output: {subscription_id: SUB-9871}
          - id: "2.6"
            text: Point all her future rolls at the studio
            tool: change_subscription_address
            candidates: [set_default_customer_address, change_order_delivery_address]
            needs: ["1.3", "2.5"]
            args: {subscription_id: "${2.5:subscription_id}", address_id: "${1.3:address_id}"}
            output: {subscription_id: SUB-9871, address_id: AD-43310}
          - id: "2.7"
            text: With hers in place, stop the firm's paper for good
            tool: cancel_product_subscription
            candidates: [pause_product_subscription, skip_next_subscription_order, list_shipment_scan_history,
              track_return_parcel, void_outbound_shipping_label, close_carrier_manifest, get_shipment_tracking_status]
            needs: ["2.4", "2.6"]
            args: {subscription_id: "${2.4:subscription_id}", reason: "Taken over as ${2.6:subscription_id}"}
            output: {subscription_id: SUB-9133, status: ended}
      - id: "3"
        text: Leave the firm to Mr Danjuma
        steps:
          - id: "3.1"
            text: See when each of the firm's bills was raised
            tool: list_customer_tax_invoices
            candidates: [list_customer_payments, list_invoice_credit_notes, list_pending_fraud_reviews,
              pass_order_fraud_review, fail_order_fraud_review, queue_order_fraud_review,
              list_reviews_awaiting_moderation]
            args: {customer_id: C-72546}
            output: {invoices: [{invoice_id: INV-26-64270, issued: "2026-10-05"}, {invoice_id: INV-26-57731,
              issued: "2026-09-14"}]}
          - id: "3.2"
            text: Have the one dated after the split made out afresh to his new style, with its sums untouched
            tool: correct_invoice_billing_details
            candidates: [change_customer_name, void_tax_invoice, issue_tax_invoice, change_order_delivery_speed,
              set_order_delivery_instructions, refund_delivery_charge, get_seller_order_fees,
              select_checkout_delivery_option]
            needs: ["3.1"]
            args: {invoice_id: "${3.1:invoices.0.invoice_id}", buyer_name: Danjuma Architects}
            output: {invoice_id: INV-26-64270-R1, replaces: INV-26-64270}
          - id: "3.3"
            text: Clear everybody out of the firm's account with sign_out_customer_everywhere
            tool: sign_out_customer_everywhere
            candidates: [revoke_customer_session, lock_compromised_account]
            needs: ["2.3"]
            args: {customer_id: "${2.3:customer_id}"}
            output: {customer_id: C-72546, sessions_ended: 3}

  - id: pulling-out-of-norway
    category: tax and business accounts
    query: >-
      The board has decided to leave Norway, and today is 5 July 2027. The sauna stove (P-6127) is the last thing still
      on sale there, and our Bergen dealer's prices, contract PC-3420, end with it. Late refunds must not drift with the
      krone: Treasury wants today's pound-to-krone figure held until the last day on which our final parcel (tracking
      HX552904417GB, holding one line, L1) may be sent back. Our closing VAT return is whichever falls due before 1
      September. Keep a sale-by-sale record of its period for the archive, and send it only if it agrees with that
      record and the one before, FIL-NO-2702, was accepted. The board also asks whether this year's sales leave us free
      to deregister.
    context: >-
      Norway is NO, as a country and as a jurisdiction. Currencies are three-letter codes (GBP, NOK). Every date,
      including the end of a held rate, is written like 2027-01-31, with no time of day.
    plan:
      - id: "1"
        text: Stop trading there
        steps:
          - id: "1.1"
            text: Put the stove out of Norwegians' reach, while everybody else can still buy it
            tool: block_product_in_country
            candidates: [unpublish_product_page, discontinue_product]
            args: {product_id: P-6127, country: "NO", reason: Leaving the market}
            check: {reason: false}
            output: {product_id: P-6127, country: "NO", blocked: true}
          - id: "1.2"
            text: Cut the dealer's special terms short
            tool: terminate_price_contract
            candidates: [renew_price_contract, deactivate_customer_account]
            args: {contract_id: PC-3420, reason: Leaving the market}
            check: {reason: false}
            output: {contract_id: PC-3420, status: terminated}
          - id: "1.3"
            text: For the board, set what we have sold there this year against the level at which we must be on their books
            tool: check_tax_registration_threshold
            candidates: [get_import_duty_threshold, list_tax_filing_deadlines]
            args: {jurisdiction: "NO", year: 2027}
            check: {year: {one_of: [null]}}
            output: {sales: 46000.0, threshold: 50000.0, currency: NOK, must_register: false}
      - id: "2"
        text: Provide for late refunds
        steps:
          - id: "2.1"
            text: Learn which purchase travelled under that carrier's reference
            tool: find_shipment_by_tracking_number
            candidates: [get_shipment_tracking_status, list_order_shipments]
            args: {tracking_number: HX552904417GB}
            output: {shipment_id: SH-70482, order_id: A-93118}
          - id: "2.2"
            text: Find the last day on which its buyer may ask to send the goods back
            tool: get_return_window_deadline
            candidates: [get_category_return_policy, check_return_eligibility]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", line_id: L1}
            output: {order_id: A-93118, deadline: "2027-07-28"}
          - id: "2.3"
            text: Take kroner to the pound from get_current_exchange_rate
            tool: get_current_exchange_rate
            candidates: [get_historical_exchange_rate, convert_price_to_currency, export_tax_audit_file,
              check_tax_registration_threshold, export_category_price_list, submit_tax_filing,
              amend_submitted_tax_filing, resolve_address_tax_jurisdictions, get_tax_filing_status,
              revoke_customer_tax_exemption, void_tax_invoice, list_sales_tax_holidays,
              request_seller_category_permission, quote_cart_tax, prepare_tax_filing]
            args: {from_currency: GBP, to_currency: NOK}
            output: {from_currency: GBP, to_currency: NOK, rate: 13.6}
          - id: "2.4"
            text: Peg the pair there until that parcel's time is up
            tool: lock_pricing_exchange_rate
            candidates: [freeze_automatic_repricing, schedule_tax_rate_change]
            needs: ["2.2", "2.3"]
            args: {from_currency: "${2.3:from_currency}", to_currency: "${2.3:to_currency}", rate: "${2.3:rate}",
              ends_at: "${2.2:deadline}"}
            output: {lock_id: FX-311, ends_at: "2027-07-28"}
      - id: "3"
        text: The closing return
        steps:
          - id: "3.1"
            text: Learn what Oslo made of the previous one
            tool: get_tax_filing_status
            candidates: [get_return_status, list_past_vat_validations, validate_seller_offer, restore_suppressed_offer,
              get_seller_offer, publish_seller_offer, set_seller_offer_price]
            args: {filing_id: FIL-NO-2702}
            output: {filing_id: FIL-NO-2702, jurisdiction: "NO", status: accepted}
          - id: "3.2"
            text: See what that country still expects from us before September
            tool: list_tax_filing_deadlines
            candidates: [list_sales_tax_holidays, get_tax_filing_status]
            args: {due_before: "2027-09-01", jurisdiction: "NO"}
            check: {jurisdiction: {one_of: [null]}}
            output: {filings: [{jurisdiction: "NO", period: 2027-T3, from_date: "2027-05-01", to_date: "2027-06-30",
              due: "2027-08-31"}]}
          - id: "3.3"
            text: Make the archive's record of every sale in that period
            tool: export_tax_audit_file
            candidates: [export_category_price_list, prepare_tax_filing]
            needs: ["3.2"]
            args: {jurisdiction: "${3.2:filings.0.jurisdiction}", from_date: "${3.2:filings.0.from_date}",
              to_date: "${3.2:filings.0.to_date}"}
            output: {jurisdiction: "NO", file_url: "https://files.example.com/audit/no-2027-t3.xml", net: 18400.0,
              tax: 4600.0}
          - id: "3.4"
            text: Have prepare_tax_filing draw up the figures for the same period
            tool: prepare_tax_filing
            candidates: [submit_tax_filing, amend_submitted_tax_filing, find_seller_by_name, get_seller_legal_details,
              verify_seller_bank_account, find_customer_by_phone, verify_seller_trading_address]
            needs: ["3.2"]
            args: {jurisdiction: "${3.2:filings.0.jurisdiction}", period: "${3.2:filings.0.period}"}
            output: {filing_id: FIL-NO-2703, status: draft, tax_due: 4600.0}
          - id: "3.5"
            text: Lodge them with Oslo, provided both conditions hold
            tool: submit_tax_filing # decided by 3.1 and 3.3 and 3.4
            candidates: [amend_submitted_tax_filing, transmit_electronic_tax_invoice]
            needs: ["3.4"]
            after: ["3.1", "3.3"]
            args: {filing_id: "${3.4:filing_id}"}
            output: {filing_id: FIL-NO-2703, acknowledgement: NO-4471906}

  - id: vat-cut-never-reached-the-defibrillator
    category: tax and business accounts
    query: >-
      When the Budget cut VAT on defibrillators from 1 April 2027, we promised to pass on every penny. A heart charity
      says that our Pulsewell unit (P-9460, SKU AED-PLS-1) costs what it always did. Finance, reckoning on a fall from
      20% to 5%, makes the fair UK price 840 GBP. Check those rates and the complaint. If they hold and no reduction is
      queued, charge that from today, tidied to a shelf figure, and see what it earns us. Anyone who has bought one
      since the cut should have been taxed at the new rate: if they were not, rework the tax; if they were, give them
      the gap between the price they paid and the tidied one to spend with us, with our apologies. Either way, alert
      them in the app under the title "Your defibrillator".
    context: >-
      The country is GB and the market UK. Shop prices include VAT. Currencies are three-letter codes. Dates have no
      time of day.
    plan:
      - id: "1"
        text: Test the charity's complaint
        steps:
          - id: "1.1"
            text: See which VAT band the unit is filed in
            tool: get_product_tax_category
            candidates: [get_product_category_path, get_product_tariff_code]
            args: {product_id: P-9460, country: GB}
            check: {country: {one_of: [null]}}
            output: {product_id: P-9460, tax_category: defibrillators}
          - id: "1.2"
            text: Find what that band attracted on the eve of the cut
            tool: get_historical_tax_rate
            candidates: [get_current_tax_rate, get_historical_exchange_rate]
            needs: ["1.1"]
            args: {tax_category: "${1.1:tax_category}", country: GB, date: "2027-03-31"}
            output: {tax_category: defibrillators, rate: 20}
          - id: "1.3"
            text: Ask get_current_tax_rate what it attracts now
            tool: get_current_tax_rate
            candidates: [get_historical_tax_rate, list_sales_tax_holidays, estimate_loyalty_points_earned,
              reverse_earned_loyalty_points, get_loyalty_points_history, credit_missing_loyalty_points,
              list_pending_loyalty_points, estimate_sku_delivery_date, quote_loyalty_points_value,
              grant_goodwill_loyalty_points, get_loyalty_points_balance, restore_spent_loyalty_points,
              transfer_loyalty_points, list_expiring_loyalty_points, redeem_loyalty_points_voucher]
            needs: ["1.1"]
            args: {tax_category: "${1.1:tax_category}", country: GB}
            output: {tax_category: defibrillators, rate: 5}
          - id: "1.4"
            text: Trace every move in what shoppers have been asked for it
            tool: list_selling_price_history
            candidates: [get_lowest_recent_price, get_competitor_price_trend]
            args: {sku: AED-PLS-1}
            output: {sku: AED-PLS-1, currency: GBP, changes: [{date: "2026-02-02", amount: 900.0}, {date: "2026-09-14",
              amount: 960.0}]}
          - id: "1.5"
            text: Make sure that nobody has a new everyday figure waiting to take effect
            tool: list_scheduled_price_changes
            candidates: [get_sale_price_window, list_cart_price_changes]
            args: {sku: AED-PLS-1, market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: AED-PLS-1, changes: []}
      - id: "2"
        text: The price
        steps:
          - id: "2.1"
            text: Have Finance's figure tidied into the sort of sum seen on a shelf
            tool: round_to_price_point
            candidates: [convert_price_to_currency, calculate_price_per_measure]
            args: {amount: 840, currency: GBP}
            output: {amount: 839.99, currency: GBP}
          - id: "2.2"
            text: See what we would make on each one at the tidied figure
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, get_item_cost_price]
            needs: ["2.1"]
            args: {sku: AED-PLS-1, amount: "${2.1:amount}", market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: AED-PLS-1, margin_percent: 24}
          - id: "2.3"
            text: Make the tidied figure its everyday one from this moment
            tool: set_list_price
            candidates: [schedule_list_price_change, create_sale_price, apply_clearance_markdown, place_order_hold,
              hold_seller_payouts, hold_order_line, release_order_hold, list_order_holds]
            needs: ["2.1"]
            after: ["1.2", "1.3", "1.4", "1.5"]
            args: {sku: AED-PLS-1, amount: "${2.1:amount}", market: UK}
            output: {sku: AED-PLS-1, amount: 839.99}
      - id: "3"
        text: Those who bought in between
        steps:
          - id: "3.1"
            text: Use find_orders_containing_sku for purchases since 1 April
            tool: find_orders_containing_sku
            candidates: [list_sku_back_orders, list_customer_orders, issue_tax_credit_note, issue_tax_debit_note,
              list_invoice_credit_notes, issue_tax_invoice, issue_return_store_credit, issue_consolidated_tax_invoice,
              email_tax_invoice, preview_seller_payout, get_tax_invoice, list_customer_tax_invoices,
              transmit_electronic_tax_invoice, preview_tax_invoice]
            args: {sku: AED-PLS-1, from_date: "2027-04-01"}
            output: {orders: [{order_id: A-92214, customer_id: C-74066, placed_on: "2027-04-06", quantity: 1}]}
          - id: "3.2"
            text: See at what percentage that buyer was in fact charged
            tool: get_order_tax_breakdown
            candidates: [quote_cart_tax, calculate_refund_tax]
            needs: ["3.1"]
            args: {order_id: "${3.1:orders.0.order_id}"}
            output: {order_id: A-92214, net: 914.29, rate: 5, tax: 45.71, paid: 960.0, currency: GBP}
          - id: "3.3"
            text: Make it up to the buyer in whichever of the two ways that calls for
            tool: grant_goodwill_store_credit # decided by 1.3 and 3.2
            candidates: [recalculate_order_tax, issue_tax_credit_note, issue_return_store_credit,
              get_seller_metric_history, get_seller_performance_metrics, get_product_rating_trend,
              get_review_moderation_history, get_competitor_price_trend]
            needs: ["1.2", "1.3", "3.1", "3.2"]
            after: ["2.1"]
            args: {customer_id: "${3.1:orders.0.customer_id}", amount: 120.01, currency: "${3.2:currency}",
              reason: "Cut from ${1.2:rate}% to ${1.3:rate}% not passed on"}
            check: {amount: true}
            output: {customer_id: C-74066, amount: 120.01}
          - id: "3.4"
            text: Let the buyer know on their phone, through our app
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_customer_email]
            needs: ["3.3"]
            args: {customer_id: "${3.3:customer_id}", title: Your defibrillator,
              message: "We are sorry; ${3.3:amount} GBP is yours to spend"}
            check: {title: true, message: false}
            output: {sent: true}
