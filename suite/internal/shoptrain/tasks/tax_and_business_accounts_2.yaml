tasks:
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
            candidates: [list_customer_profile_changes, get_seller_account_status]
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
            candidates: [merge_customer_orders, deactivate_customer_account]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", duplicate_customer_id: C-73611}
            output: {customer_id: C-70388, freed_email: treasurer@tamarvale.example.org}
      - id: "2"
        text: Hand it over to her
        steps:
          - id: "2.1"
            text: Put her down as the holder in place of her predecessor
            tool: change_customer_name
            candidates: [correct_invoice_billing_details, edit_customer_address]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", full_name: Ngozi Adeleke}
            output: {customer_id: C-70388, full_name: Ngozi Adeleke}
          - id: "2.2"
            text: Make the treasurer's mailbox, now free, the one it logs in with
            tool: change_customer_email
            candidates: [change_order_contact_details, redirect_gift_card_email]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", email: "${1.3:freed_email}"}
            output: {customer_id: C-70388, email: treasurer@tamarvale.example.org}
          - id: "2.3"
            text: Only then use send_password_reset_link, so that it reaches her and not him
            tool: send_password_reset_link
            candidates: [complete_password_reset, send_customer_verification_code]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}"}
            output: {sent_to: treasurer@tamarvale.example.org}
      - id: "3"
        text: Restore the club's terms
        steps:
          - id: "3.1"
            text: See how long the club's special deal has left to run
            tool: list_customer_price_contracts
            candidates: [get_contract_price, get_subscription_terms]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}"}
            output: {contracts: [{contract_id: PC-2650, status: active, ends_on: "2026-10-31"}]}
          - id: "3.2"
            text: Prolong it to the day Sales allowed, if it would stop short of that
            tool: renew_price_contract # decided by 3.1
            candidates: [set_contract_price, extend_sale_price]
            needs: ["3.1"]
            args: {contract_id: "${3.1:contracts.0.contract_id}", ends_on: "2027-03-31"}
            check: {ends_on: true}
            output: {contract_id: PC-2650, customer_id: C-70388, ends_on: "2027-03-31"}
          - id: "3.3"
            text: Look up what oar grips cost the club under that deal
            tool: get_contract_price
            candidates: [get_current_selling_price, calculate_volume_price]
            needs: ["3.2"]
            args: {customer_id: "${3.2:customer_id}", sku: ROW-GRP-2}
            output: {sku: ROW-GRP-2, amount: 7.35}
      - id: "4"
        text: Paperwork for the annual accounts
        steps:
          - id: "4.1"
            text: Bring up everything the combined account has been billed
            tool: list_customer_tax_invoices
            candidates: [list_customer_payments, list_customer_orders]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}"}
            output: {invoices: [{invoice_id: INV-26-52290, issued: "2026-08-17"}, {invoice_id: INV-26-11408,
              issued: "2026-02-20"}]}
          - id: "4.2"
            text: Let her have a copy of the newest
            tool: email_tax_invoice
            candidates: [resend_order_confirmation, email_gift_receipt]
            needs: ["2.2", "4.1"]
            args: {invoice_id: "${4.1:invoices.0.invoice_id}", email: "${2.2:email}"}
            check: {email: {one_of: [null]}}
            output: {invoice_id: INV-26-52290, sent: true}

  - id: krakow-invoice-bounced-by-the-portal
    category: tax and business accounts
    query: >-
      Poland's e-invoicing portal, "KSeF", bounced invoice INV-26-63318 to Drukarnia Wisna (C-72904) for a mismatch in
      the buyer's particulars. The buyer says its VAT number is PL6762419083. Whatever the register holds for that
      number is right. Bring the invoice's name and number into line, keep the number for next time, clear it with the
      portal and give the buyer its copy. Make sure too that we were right to charge no VAT, and tell me whether the
      mistyped number was ever checked and which Polish return, due before 1 December 2026, the sale will fall into.
    context: >-
      Dates have no time of day. Leave the billing address alone. The buyer's copy goes to the billing email that we
      hold.
    plan:
      - id: "1"
        text: Find the mismatch
        steps:
          - id: "1.1"
            text: Read what we put on the bounced document
            tool: get_tax_invoice
            candidates: [preview_tax_invoice, get_tax_filing_status]
            args: {invoice_id: INV-26-63318}
            output: {invoice_id: INV-26-63318, order_id: A-83577, buyer_name: Drukarnia Wisna, vat_number: PL6762419038,
              net: 3140.0, tax: 0}
          - id: "1.2"
            text: Put the number the buyer gives through validate_vat_number
            tool: validate_vat_number
            candidates: [list_past_vat_validations, save_customer_vat_number]
            args: {vat_number: PL6762419083}
            output: {vat_number: PL6762419083, valid: true, name: Drukarnia Wisna Sp. z o.o.}
          - id: "1.3"
            text: Confirm that under this number it falls to the printers, not us, to declare the tax on the sale
            tool: check_vat_reverse_charge
            candidates: [determine_marketplace_tax_liability, get_customer_tax_exemptions]
            needs: ["1.1", "1.2"]
            args: {order_id: "${1.1:order_id}", vat_number: "${1.2:vat_number}"}
            output: {order_id: A-83577, qualifies: true}
      - id: "2"
        text: Mend it
        steps:
          - id: "2.1"
            text: Redo the document with the register's name and number, the sums untouched
            tool: correct_invoice_billing_details
            candidates: [void_tax_invoice, change_customer_name, issue_tax_invoice]
            needs: ["1.1", "1.2"]
            args: {invoice_id: "${1.1:invoice_id}", buyer_name: "${1.2:name}", vat_number: "${1.2:vat_number}"}
            output: {invoice_id: INV-26-63318-R1, replaces: INV-26-63318}
          - id: "2.2"
            text: Hold the right number against the printers for their later purchases
            tool: save_customer_vat_number
            candidates: [validate_vat_number, set_order_po_reference]
            needs: ["1.2"]
            args: {customer_id: C-72904, vat_number: "${1.2:vat_number}"}
            output: {customer_id: C-72904, saved: true}
          - id: "2.3"
            text: Put the new version through KSeF
            tool: transmit_electronic_tax_invoice
            candidates: [submit_tax_filing, email_tax_invoice]
            needs: ["2.1"]
            args: {invoice_id: "${2.1:invoice_id}", portal: KSeF}
            output: {invoice_id: INV-26-63318-R1, status: cleared, jurisdiction: PL, reference: KS-88410276}
      - id: "3"
        text: Finish
        steps:
          - id: "3.1"
            text: Once it is cleared, post it to the printers' inbox
            tool: email_tax_invoice
            candidates: [transmit_electronic_tax_invoice, send_ticket_reply]
            needs: ["2.3"]
            args: {invoice_id: "${2.3:invoice_id}"}
            output: {invoice_id: INV-26-63318-R1, sent: true}
          - id: "3.2"
            text: See whether earlier checks were ever made of the mistyped number
            tool: list_past_vat_validations
            candidates: [validate_vat_number, list_customer_profile_changes]
            needs: ["1.1"]
            args: {vat_number: "${1.1:vat_number}"}
            output: {checks: []}
          - id: "3.3"
            text: Find which filing falls due in that country before December
            tool: list_tax_filing_deadlines
            candidates: [get_tax_filing_status, check_tax_registration_threshold]
            needs: ["2.3"]
            args: {due_before: "2026-12-01", jurisdiction: "${2.3:jurisdiction}"}
            output: {filings: [{jurisdiction: PL, period: 2026-10, due: "2026-11-25"}]}

  - id: marathon-wants-foil-blankets
    category: tax and business accounts
    query: >-
      The organisers of the Wrekin Marathon (C-73120) need 12,000 foil blankets (FOIL-BLK-1) out of WH-LEEDS and ask for
      our best price. House rule: up to five times our highest published quantity tier, quote from the tiers; beyond
      that it goes to the pricing team. The buyer for that range has also decided to publish a new tier from 2,000
      units, 4p under the present cheapest, as long as margin rules allow it. Count that tier as ours only after the
      marathon has been dealt with. Tell me too how supply looks, and buy in whatever Leeds would be short of after its
      next delivery.
    context: >-
      Prices are in GBP.
    plan:
      - id: "1"
        text: Price the enquiry
        steps:
          - id: "1.1"
            text: Check whether the organisers have a deal with us that would settle the matter
            tool: list_customer_price_contracts
            candidates: [list_targeted_customer_promotions, list_customer_subscriptions]
            args: {customer_id: C-73120}
            output: {customer_id: C-73120, contracts: []}
          - id: "1.2"
            text: Bring up the published quantity thresholds at which blankets get cheaper
            tool: list_volume_price_breaks
            candidates: [calculate_volume_price, list_scheduled_price_changes]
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
        text: Add the tier
        steps:
          - id: "2.1"
            text: Learn how low we are ever allowed to go on a blanket
            tool: get_item_price_floor
            candidates: [get_item_cost_price, get_lowest_recent_price]
            needs: ["1.3"]
            args: {sku: "${1.3:sku}"}
            output: {sku: FOIL-BLK-1, floor: 0.43}
          - id: "2.2"
            text: Offer everyone the buyer's new step, if it clears that limit
            tool: set_volume_price_break # decided by 1.2 and 2.1
            candidates: [set_contract_price, request_price_floor_exception]
            needs: ["2.1"]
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
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", warehouse_id: WH-LEEDS}
            output: {sku: FOIL-BLK-1, warehouse_id: WH-LEEDS, on_hand: 3500}
          - id: "3.2"
            text: Use list_stock_reservations to see how many of those are promised to others
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, list_stock_movements]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", warehouse_id: "${3.1:warehouse_id}"}
            output: {reservations: [{order_id: A-84110, quantity: 500}]}
          - id: "3.3"
            text: Find when more are due in there, and how many
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, calculate_replenishment_quantity]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", warehouse_id: "${3.1:warehouse_id}"}
            output: {date: "2026-09-08", quantity: 5000}
          - id: "3.4"
            text: Work out how far the unpromised blankets and that delivery fall short of 12,000
            tool: null
            candidates: [calculate_replenishment_quantity, calculate_volume_price]
            needs: ["3.2", "3.3"]
          - id: "3.5"
            text: Buy exactly that many more from the maker, for Leeds
            tool: request_supplier_replenishment
            candidates: [create_warehouse_stock_transfer, set_stock_reorder_point]
            needs: ["3.1", "3.4"]
            args: {sku: "${3.1:sku}", warehouse_id: "${3.1:warehouse_id}", quantity: 4000}
            check: {quantity: true}
            output: {inbound_id: IN-20931, quantity: 4000}

  - id: hmrc-asks-about-a-zero-rated-sale
    category: tax and business accounts
    query: >-
      An HMRC officer is sampling our first quarter of 2026 and has picked order A-79210, sent without VAT on 9 February
      from our Belfast depot to a firm in Lyon, VAT number FR40812345671. She wants evidence that the number was good at
      the time and is now, that the sale qualified, what the invoice said, that the goods reached France, what the euro
      was worth in pounds that day, that the quarter's return FIL-GB-2601 was taken, and the full listing of that
      quarter's sales. Nothing is to be altered.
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
            output: {vat_number: FR40812345671, checks: [{date: "2026-02-09", valid: true, reference: WAPI-7731K,
              customer_id: C-71955}]}
          - id: "1.2"
            text: Ask the authorities whether it is still good today
            tool: validate_vat_number
            candidates: [list_past_vat_validations, save_customer_vat_number]
            needs: ["1.1"]
            args: {vat_number: "${1.1:vat_number}"}
            output: {vat_number: FR40812345671, valid: true, name: Atelier Brissac SARL}
          - id: "1.3"
            text: Have check_vat_reverse_charge confirm the treatment of the sale
            tool: check_vat_reverse_charge
            candidates: [determine_marketplace_tax_liability, apply_order_tax_exemption]
            needs: ["1.2"]
            args: {order_id: A-79210, vat_number: "${1.2:vat_number}"}
            output: {order_id: A-79210, qualifies: true}
      - id: "2"
        text: The sale
        steps:
          - id: "2.1"
            text: Find which document number that firm was billed under for it
            tool: list_customer_tax_invoices
            candidates: [get_tax_invoice, list_invoice_credit_notes]
            needs: ["1.1"]
            args: {customer_id: "${1.1:checks.0.customer_id}", order_id: A-79210}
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
            needs: ["2.2"]
            args: {from_currency: "${2.2:currency}", to_currency: GBP, date: "${2.2:issued}"}
            output: {rate: 0.86}
          - id: "2.4"
            text: Identify the consignment in which the goods travelled
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, trace_batch_shipments]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}"}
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
            candidates: [get_return_status, list_tax_filing_deadlines]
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
      is in force for the state their goods go to. Show them the tax before and after, then place the order for them, to
      their default address, by the cheapest delivery and on their saved company card.
    context: >-
      Dates have no time of day.
    plan:
      - id: "1"
        text: See where they stand
        steps:
          - id: "1.1"
            text: Locate the basket they are filling
            tool: find_active_cart
            candidates: [list_cart_lines, create_customer_cart]
            args: {customer_id: C-73844}
            output: {cart_id: K-70218, customer_id: C-73844}
          - id: "1.2"
            text: Bring up the places they have on file, to get the usual one
            tool: list_customer_addresses
            candidates: [get_customer_profile, select_checkout_delivery_address]
            args: {customer_id: C-73844}
            output: {addresses: [{address_id: AD-42260, town: Montpelier, default: true}]}
          - id: "1.3"
            text: Name the authorities with resolve_address_tax_jurisdictions
            tool: resolve_address_tax_jurisdictions
            candidates: [get_current_tax_rate, check_delivery_address_risk]
            needs: ["1.2"]
            args: {address_id: "${1.2:addresses.0.address_id}"}
            output: {address_id: AD-42260, jurisdictions: [US-VT]}
          - id: "1.4"
            text: Get a figure for what the state would add to the lanterns as things are
            tool: quote_cart_tax
            candidates: [get_order_tax_breakdown, calculate_cart_subtotal, estimate_import_duties]
            needs: ["1.1", "1.3"]
            args: {cart_id: "${1.1:cart_id}", address_id: "${1.3:address_id}"}
            output: {cart_id: K-70218, customer_id: C-73844, net: 1450.0, tax: 87.0, currency: USD}
          - id: "1.5"
            text: See what relief they already enjoy in that state
            tool: get_customer_tax_exemptions
            candidates: [list_sales_tax_holidays, list_past_vat_validations]
            needs: ["1.3", "1.4"]
            args: {customer_id: "${1.4:customer_id}", jurisdiction: "${1.3:jurisdictions.0}"}
            output: {customer_id: C-73844, jurisdiction: US-VT, exemptions: [{certificate_id: EX-1190, status: expired,
              expires_on: "2025-12-31"}]}
      - id: "2"
        text: Sort out their relief
        steps:
          - id: "2.1"
            text: Hand in the uploaded paper, unless one is in force already
            tool: submit_tax_exemption_certificate # decided by 1.5
            candidates: [apply_order_tax_exemption, upload_seller_document, save_customer_vat_number]
            needs: ["1.5"]
            args: {customer_id: "${1.5:customer_id}", document_id: DOC-9917, jurisdiction: "${1.5:jurisdiction}"}
            output: {certificate_id: EX-2471, status: awaiting review}
          - id: "2.2"
            text: Enter the clerk's verdict and end date on any paper awaiting one
            tool: review_tax_exemption_certificate
            candidates: [apply_order_tax_exemption, revoke_customer_tax_exemption]
            needs: ["2.1"]
            args: {certificate_id: "${2.1:certificate_id}", approved: true, expires_on: "2027-12-31"}
            check: {expires_on: true}
            output: {certificate_id: EX-2471, status: approved, open_cart_id: K-70218}
          - id: "2.3"
            text: Run quote_cart_tax once more for the second figure
            tool: quote_cart_tax
            candidates: [recalculate_order_tax, calculate_checkout_total]
            needs: ["1.3", "2.2"]
            args: {cart_id: "${2.2:open_cart_id}", address_id: "${1.3:address_id}"}
            output: {cart_id: K-70218, net: 1450.0, tax: 0, currency: USD}
      - id: "3"
        text: Take the order
        steps:
          - id: "3.1"
            text: Open a checkout for the theatre's lanterns
            tool: start_checkout_session
            candidates: [start_buy_now_checkout, place_one_click_order]
            needs: ["2.3"]
            args: {cart_id: "${2.3:cart_id}"}
            output: {checkout_id: CK-91406, address_id: AD-42260, payment_method: saved company card,
              still_needed: [delivery option]}
          - id: "3.2"
            text: See the ways it could be sent and what each costs
            tool: list_checkout_delivery_options
            candidates: [quote_carrier_rates, list_available_delivery_slots]
            needs: ["3.1"]
            args: {checkout_id: "${3.1:checkout_id}"}
            output: {options: [{option_id: DO-AIR, charge: 95.0}, {option_id: DO-ECON, charge: 38.0}]}
          - id: "3.3"
            text: Pick the one that costs them least
            tool: select_checkout_delivery_option
            candidates: [change_order_delivery_speed, select_checkout_collection_point]
            needs: ["3.1", "3.2"]
            args: {checkout_id: "${3.1:checkout_id}", option_id: "${3.2:options.1.option_id}"}
            output: {checkout_id: CK-91406, total: 1488.0}
          - id: "3.4"
            text: Complete the purchase for them, under the name of the colleague on the phone
            tool: place_assisted_checkout_order
            candidates: [place_checkout_order, place_one_click_order]
            needs: ["3.3"]
            args: {checkout_id: "${3.3:checkout_id}", agent_id: AG-204}
            output: {order_id: A-84771, total: 1488.0, currency: USD}

  - id: vets-billed-off-contract
    category: tax and business accounts
    query: >-
      Internal audit says that two June invoices to Oakhanger Vets (C-72233) were priced by hand and may not match their
      agreement: INV-26-44106 for syringes and INV-26-44590 for kennel disinfectant. Both have been sent and paid. Put
      each right, up or down, by the difference before VAT. Our terms let us take any net shortfall, with VAT at today's
      standard rate, under their mandate DD-6140 on 20 July 2026. Open a case for the practice as our record, giving the
      sum collected, and hand it to their account manager, AG-118.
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
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-72233, contracts: [{contract_id: PC-3305, status: active, starts_on: "2026-01-01",
              ends_on: "2026-12-31"}]}
          - id: "1.4"
            text: Find what the practice was promised syringes for
            tool: get_contract_price
            candidates: [get_regular_list_price, list_selling_price_history]
            needs: ["1.1", "1.3"]
            args: {customer_id: "${1.3:customer_id}", sku: "${1.1:sku}"}
            output: {sku: VET-SYR-5, amount: 9.0}
          - id: "1.5"
            text: Find what it was promised disinfectant for
            tool: get_contract_price
            candidates: [get_current_selling_price, list_volume_price_breaks]
            needs: ["1.2", "1.3"]
            args: {customer_id: "${1.3:customer_id}", sku: "${1.2:sku}"}
            output: {sku: VET-DIS-5L, amount: 19.0}
          - id: "1.6"
            text: Through list_invoice_credit_notes, make sure nobody has adjusted the disinfectant bill already
            tool: list_invoice_credit_notes
            candidates: [list_order_refunds, list_customer_tax_invoices]
            needs: ["1.2"]
            args: {invoice_id: "${1.2:invoice_id}"}
            output: {invoice_id: INV-26-44590, credit_notes: []}
      - id: "2"
        text: Adjust each
        steps:
          - id: "2.1"
            text: Bring the syringe bill to what was agreed, whichever way that lies
            tool: issue_tax_debit_note # decided by 1.1 and 1.4
            candidates: [issue_tax_credit_note, correct_invoice_billing_details, void_tax_invoice]
            needs: ["1.1", "1.4"]
            args: {invoice_id: "${1.1:invoice_id}", amount: 150.0, reason: "Contract price is ${1.4:amount}"}
            check: {amount: true}
            output: {note_id: AJ-26-0712, net: 150.0}
          - id: "2.2"
            text: Bring the disinfectant bill to what was agreed, whichever way that lies
            tool: issue_tax_credit_note # decided by 1.2 and 1.5
            candidates: [issue_tax_debit_note, correct_invoice_billing_details, void_tax_invoice]
            needs: ["1.5", "1.6"]
            args: {invoice_id: "${1.6:invoice_id}", amount: 50.0, reason: "Contract price is ${1.5:amount}"}
            check: {amount: true}
            output: {note_id: AJ-26-0713, net: 50.0}
      - id: "3"
        text: Square up
        steps:
          - id: "3.1"
            text: Confirm the VAT percentage on ordinary goods in Britain at present
            tool: get_current_tax_rate
            candidates: [get_historical_tax_rate, get_product_tax_category]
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
            text: Open a support case for the practice, tied to no one order, its description stating the sum drawn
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
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            needs: ["3.4"]
            args: {ticket_id: "${3.4:ticket_id}", agent_id: AG-118}
            output: {ticket_id: T-74055, owner: AG-118}

  - id: generator-in-hurricane-week
    category: tax and business accounts
    query: >-
      Ruben Castellanos (C-62015) of Tampa says he bought the generator (product P-6604) on order A-82655 during
      Florida's storm-season tax break, and we taxed it anyway. He has his invoice and paid by card, payment PAY-88214.
      If he is right, rework the tax, reduce the invoice by it and repay him. The June 2026 Florida return, FIL-FL-2606,
      has to reflect that: a return not yet sent is compiled again, and one already received is corrected. The
      controller wants Florida to have the final figures today, with proof that they have.
    context: >-
      Months are written like 2026-01. Countries are two-letter codes.
    plan:
      - id: "1"
        text: Test his claim
        steps:
          - id: "1.1"
            text: See what was added to his purchase, for whom and when
            tool: get_order_tax_breakdown
            candidates: [quote_cart_tax, get_original_order_snapshot]
            args: {order_id: A-82655}
            output: {order_id: A-82655, placed_on: "2026-06-04", jurisdiction: US-FL, net: 800.0, tax: 60.0,
              currency: USD}
          - id: "1.2"
            text: Find the spells in 2026 when that state lets goods off
            tool: list_sales_tax_holidays
            candidates: [get_customer_tax_exemptions, get_historical_tax_rate]
            needs: ["1.1"]
            args: {jurisdiction: "${1.1:jurisdiction}", year: 2026}
            output: {holidays: [{from: "2026-06-01", to: "2026-06-14", categories: [portable_generators, batteries]}]}
          - id: "1.3"
            text: Use get_product_tax_category to see how the generator is classed in the US
            tool: get_product_tax_category
            candidates: [get_product_category_path, get_product_hazmat_class]
            args: {product_id: P-6604, country: US}
            output: {product_id: P-6604, tax_category: portable_generators}
      - id: "2"
        text: Make it up to him
        steps:
          - id: "2.1"
            text: Have the sum due to the state on his purchase done over and saved, if the break covered it
            tool: recalculate_order_tax # decided by 1.1 and 1.2 and 1.3
            candidates: [apply_order_tax_exemption, calculate_refund_tax]
            needs: ["1.1", "1.2", "1.3"]
            args: {order_id: "${1.1:order_id}", reason: "${1.3:tax_category} exempt from ${1.2:holidays.0.from}"}
            output: {order_id: A-82655, old_tax: 60.0, new_tax: 0, overcharged: 60.0}
          - id: "2.2"
            text: Look up the number of the bill he holds
            tool: list_customer_tax_invoices
            candidates: [get_tax_invoice, list_order_payments]
            needs: ["1.1"]
            args: {customer_id: C-62015, order_id: "${1.1:order_id}"}
            output: {invoices: [{invoice_id: INV-26-42077, issued: "2026-06-04"}]}
          - id: "2.3"
            text: Take any excess off that bill, on paper only
            tool: issue_tax_credit_note
            candidates: [void_tax_invoice, issue_tax_debit_note]
            needs: ["2.1", "2.2"]
            args: {invoice_id: "${2.2:invoices.0.invoice_id}", amount: "${2.1:overcharged}", reason: Sales tax holiday}
            output: {credit_note_id: CN-26-2210, amount: 60.0, filing_id: FIL-FL-2606}
          - id: "2.4"
            text: Check that his card payment has that much left in it to give back
            tool: get_refundable_payment_balance
            candidates: [get_payment_status, get_outstanding_payment_balance]
            args: {payment_id: PAY-88214}
            output: {payment_id: PAY-88214, refundable: 860.0}
          - id: "2.5"
            text: Put just that sum back on his card
            tool: refund_partial_payment
            candidates: [refund_full_payment, grant_goodwill_store_credit]
            needs: ["2.3", "2.4"]
            args: {payment_id: "${2.4:payment_id}", amount: "${2.3:amount}", reason: Tax charged in a tax holiday}
            output: {refund_id: RF-68840, amount: 60.0}
      - id: "3"
        text: Square it with Florida
        steps:
          - id: "3.1"
            text: Find out how far June's declaration has got
            tool: get_tax_filing_status
            candidates: [list_tax_filing_deadlines, get_refund_status]
            needs: ["2.3"]
            args: {filing_id: "${2.3:filing_id}"}
            output: {filing_id: FIL-FL-2606, jurisdiction: US-FL, period: 2026-06, status: never sent}
          - id: "3.2"
            text: Get the change into June's figures, in the manner suited to that stage
            tool: prepare_tax_filing # decided by 3.1
            candidates: [amend_submitted_tax_filing, export_tax_audit_file]
            needs: ["3.1"]
            args: {jurisdiction: "${3.1:jurisdiction}", period: "${3.1:period}"}
            output: {filing_id: FIL-FL-2606B, status: draft, tax_due: 9315.2}
          - id: "3.3"
            text: Lodge with the state whatever is still only a draft
            tool: submit_tax_filing
            candidates: [transmit_electronic_tax_invoice, amend_submitted_tax_filing]
            needs: ["3.2"]
            args: {filing_id: "${3.2:filing_id}"}
            output: {filing_id: FIL-FL-2606B, acknowledgement: FL-5520187}
          - id: "3.4"
            text: For the controller's proof, finish with get_tax_filing_status
            tool: get_tax_filing_status
            candidates: [list_tax_filing_deadlines, export_tax_audit_file]
            needs: ["3.3"]
            args: {filing_id: "${3.3:filing_id}"}
            output: {filing_id: FIL-FL-2606B, status: accepted}

  - id: landed-cost-to-dunedin
    category: tax and business accounts
    query: >-
      Wiremu Parata (C-62390) is thinking of having the things in his basket sent to his saved address in Dunedin, New
      Zealand, and was stung by charges on a parcel from us last year, shipment SH-41876. He asks what he would pay this
      time, in his own dollars, for the goods, for local tax and at the border; how the border works its charge out on
      the waxed coat, which is made in Britain; and what he paid before. He is only asking, so leave the basket alone.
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
            candidates: [get_customer_profile, resolve_address_tax_jurisdictions]
            args: {customer_id: C-62390}
            output: {addresses: [{address_id: AD-28811, town: Leeds, country: GB}, {address_id: AD-39034, town: Dunedin,
              country: NZ}]}
          - id: "1.4"
            text: Make sure everything in it is allowed to go to that country
            tool: check_cart_destination_restrictions
            candidates: [check_destination_embargo, check_cart_purchase_limits]
            needs: ["1.1", "1.3"]
            args: {cart_id: "${1.1:cart_id}", country: "${1.3:addresses.1.country}"}
            output: {cart_id: K-71550, country: NZ, restricted: []}
      - id: "2"
        text: What it would cost
        steps:
          - id: "2.1"
            text: Add up the goods alone
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, calculate_volume_price]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {subtotal: 600.0, currency: GBP}
          - id: "2.2"
            text: Get an idea of the local GST on them if they go to Dunedin
            tool: quote_cart_tax
            candidates: [get_order_tax_breakdown, estimate_import_duties]
            needs: ["1.3", "1.4"]
            args: {cart_id: "${1.4:cart_id}", address_id: "${1.3:addresses.1.address_id}"}
            output: {tax: 90.0, currency: GBP}
          - id: "2.3"
            text: Get an idea of what the border would take on them besides
            tool: estimate_import_duties
            candidates: [get_assessed_import_duties, quote_cart_tax]
            needs: ["1.4"]
            args: {cart_id: "${1.4:cart_id}", destination_country: "${1.4:country}"}
            output: {duty: 34.0, goods_tax_and_duty: 724.0, currency: GBP}
          - id: "2.4"
            text: Turn the all-in sum into his dollars
            tool: convert_price_to_currency
            candidates: [get_current_exchange_rate, round_to_price_point]
            needs: ["2.3"]
            args: {amount: "${2.3:goods_tax_and_duty}", from_currency: "${2.3:currency}", to_currency: NZD}
            output: {amount: 1592.8, currency: NZD}
          - id: "2.5"
            text: So that he can do the parts himself, get today's figure from get_current_exchange_rate
            tool: get_current_exchange_rate
            candidates: [get_historical_exchange_rate, lock_pricing_exchange_rate]
            needs: ["2.1", "2.4"]
            args: {from_currency: "${2.1:currency}", to_currency: "${2.4:currency}"}
            output: {rate: 2.2}
      - id: "3"
        text: Why the border charges
        steps:
          - id: "3.1"
            text: Learn below what value New Zealand waves a parcel through
            tool: get_import_duty_threshold
            candidates: [check_tax_registration_threshold, get_free_delivery_shortfall]
            needs: ["1.4"]
            args: {country: "${1.4:country}"}
            output: {threshold: 1000.0, currency: NZD}
          - id: "3.2"
            text: Find the commodity number that the coat would go there under
            tool: get_product_tariff_code
            candidates: [suggest_tariff_codes, get_product_tax_category]
            needs: ["1.2", "1.4"]
            args: {product_id: "${1.2:lines.0.product_id}", country: "${1.4:country}"}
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
      never invoiced, and her accountant needs that at books@example.org. Take her business card off our system. She
      wants the account closed, not wiped, as long as nothing is owed on that order and she has no credit or loyalty
      points with us to lose.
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
            candidates: [issue_consolidated_tax_invoice, issue_pro_forma_invoice]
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
            candidates: [list_past_vat_validations, get_customer_profile]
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
            candidates: [renew_price_contract, cancel_product_subscription]
            needs: ["2.3"]
            args: {contract_id: "${2.3:contracts.0.contract_id}", reason: Customer retired}
            check: {reason: false}
            output: {contract_id: PC-1893, status: terminated}
          - id: "2.5"
            text: Make sure that nothing is set to keep arriving at the workshop
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, list_customer_orders]
            args: {customer_id: C-70561}
            output: {subscriptions: []}
          - id: "2.6"
            text: Stop our adverts by email and post, the two ways she had them
            tool: withdraw_marketing_consent
            candidates: [set_customer_cookie_consent, record_marketing_consent]
            args: {customer_id: C-70561, channels: [email, post]}
            any_order: [[channels]]
            output: {customer_id: C-70561, channels: []}
      - id: "3"
        text: Close the door
        steps:
          - id: "3.1"
            text: See whether any of the last bill is unpaid
            tool: get_outstanding_payment_balance
            candidates: [get_payment_status, get_refundable_payment_balance]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}"}
            output: {outstanding: 0, customer_id: C-70561, paid_with: PM-30418}
          - id: "3.2"
            text: Forget the business card that paid for it
            tool: remove_saved_payment_method
            candidates: [cancel_direct_debit_mandate, void_payment_authorisation]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}", payment_method_id: "${3.1:paid_with}"}
            output: {customer_id: C-70561, removed: true}
          - id: "3.3"
            text: Ask get_store_credit_balance whether she has anything to lose
            tool: get_store_credit_balance
            candidates: [get_store_credit_history, get_gift_card_balance]
            needs: ["3.2"]
            args: {customer_id: "${3.2:customer_id}"}
            output: {customer_id: C-70561, balance: 0}
          - id: "3.4"
            text: See how many loyalty points she could spend right now
            tool: get_loyalty_points_balance
            candidates: [list_pending_loyalty_points, get_loyalty_tier]
            needs: ["3.3"]
            args: {customer_id: "${3.3:customer_id}"}
            output: {customer_id: C-70561, points: 0}
          - id: "3.5"
            text: Shut her account in the way she asked, provided all her conditions hold
            tool: deactivate_customer_account # decided by 3.1 and 3.3 and 3.4
            candidates: [erase_customer_personal_data, close_seller_account, close_loyalty_membership]
            needs: ["2.2", "2.4", "3.4"]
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
    outcomes: ["1.3", "2.3", "4.2"]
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
            candidates: [list_past_vat_validations, verify_seller_company_registration]
            needs: ["1.2"]
            args: {vat_number: "${1.2:vat_number}"}
            output: {valid: true, name: Lindqvist Tea Imports Ltd}
          - id: "1.4"
            text: Go through everything posted for and against them in October
            tool: list_seller_ledger_entries
            candidates: [list_seller_payouts, get_seller_balance]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}", start_date: "2026-10-01", end_date: "2026-10-31"}
            check: {start_date: false, end_date: false}
            output: {seller_id: S-5208, entries: [{order_id: A-84230, vat_withheld: 50.0}, {order_id: A-84388,
              vat_withheld: 17.1}]}
      - id: "2"
        text: Decide each order
        steps:
          - id: "2.1"
            text: For A-84230, establish which of us had to account to the authorities
            tool: determine_marketplace_tax_liability
            candidates: [check_vat_reverse_charge, get_order_tax_breakdown]
            needs: ["1.4"]
            args: {order_id: "${1.4:entries.0.order_id}", seller_id: "${1.4:seller_id}"}
            output: {order_id: A-84230, liable_party: seller}
          - id: "2.2"
            text: For A-84388, put the same question to determine_marketplace_tax_liability
            tool: determine_marketplace_tax_liability
            candidates: [check_vat_reverse_charge, resolve_address_tax_jurisdictions]
            needs: ["1.4"]
            args: {order_id: "${1.4:entries.1.order_id}", seller_id: "${1.4:seller_id}"}
            output: {order_id: A-84388, liable_party: marketplace}
          - id: "2.3"
            text: Make good what was kept back on A-84388, if we had no business keeping it
            tool: null # decided by 2.2
            candidates: [reimburse_seller_loss, reverse_seller_fee, debit_seller_balance]
            needs: ["2.2"]
          - id: "2.4"
            text: Make good what was kept back on A-84230, if we had no business keeping it
            tool: reimburse_seller_loss # decided by 2.1
            candidates: [issue_seller_payout, debit_seller_balance, issue_tax_credit_note]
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
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {order_id: A-84230, net: 250.0, tax: 50.0}
          - id: "3.2"
            text: See what cut we really took on it
            tool: get_seller_order_fees
            candidates: [estimate_seller_fees, get_seller_fee_schedule]
            needs: ["1.4", "3.1"]
            args: {seller_id: "${1.4:seller_id}", order_id: "${3.1:order_id}"}
            output: {fees: [{fee_id: FEE-77120, type: commission, amount: 36.0}]}
          - id: "3.3"
            text: Hand back only the part of our cut above 12% of the net, if there is any
            tool: reverse_seller_fee # decided by 3.1 and 3.2
            candidates: [set_seller_commission_rate, issue_seller_payout]
            needs: ["3.2"]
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
            needs: ["3.3"]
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
      Months are written like 2026-01. Order lines are objects with the keys sku and quantity. Today is 30 November
      2026.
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
            candidates: [list_sales_tax_holidays, get_customer_profile]
            needs: ["1.1"]
            args: {customer_id: C-71733, jurisdiction: "${1.1:jurisdiction}"}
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
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}", po_number: CB-2611}
            output: {order_id: A-85120, po_number: CB-2611}
          - id: "1.6"
            text: See what is keeping it from the pickers
            tool: list_order_holds
            candidates: [list_overdue_held_orders, get_order_status]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {holds: [{hold_id: H-6612, reason: tax query}]}
          - id: "1.7"
            text: Now that it is fixed, let it go on its way
            tool: release_order_hold
            candidates: [release_back_ordered_line, release_stock_reservation]
            needs: ["1.5", "1.6"]
            args: {order_id: "${1.5:order_id}", hold_id: "${1.6:holds.0.hold_id}", note: Tax query settled}
            output: {order_id: A-85120, customer_id: C-71733, released: true}
      - id: "2"
        text: The whiteboards
        steps:
          - id: "2.1"
            text: Look up what one board costs on the district's terms
            tool: get_contract_price
            candidates: [get_current_selling_price, calculate_volume_price]
            args: {customer_id: C-71733, sku: WB-1200}
            output: {sku: WB-1200, amount: 64.0, currency: USD}
          - id: "2.2"
            text: See how much headroom the standing arrangement has left
            tool: get_blanket_order_balance
            candidates: [check_purchase_order_limit, get_outstanding_payment_balance]
            args: {purchase_order_id: BPO-4418}
            output: {purchase_order_id: BPO-4418, remaining: 2750.0, currency: USD}
          - id: "2.3"
            text: Put in for the 30 boards in whichever of her two ways the headroom dictates
            tool: place_blanket_call_off_order # decided by 2.1 and 2.2
            candidates: [draft_business_purchase_order, create_blanket_purchase_order]
            needs: ["2.1", "2.2"]
            args: {purchase_order_id: "${2.2:purchase_order_id}", lines: [{sku: "${2.1:sku}", quantity: 30}]}
            output: {order_id: A-85307, month: 2026-11, total: 1920.0}
      - id: "3"
        text: Run the month
        steps:
          - id: "3.1"
            text: Gather everything they have bought in November onto one bill
            tool: issue_consolidated_tax_invoice
            candidates: [issue_tax_invoice, prepare_tax_filing]
            needs: ["1.7", "2.3"]
            args: {customer_id: "${1.7:customer_id}", month: "${2.3:month}"}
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
    outcomes: ["1.2", "3.3", "3.4"]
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
            needs: ["1.1"]
            args: {vat_number: "${1.1:vat_number}"}
            output: {checks: [{date: "2026-01-12", valid: true}, {date: "2026-07-13", valid: true}]}
          - id: "1.3"
            text: Find out if their deal with us is still on foot
            tool: list_customer_price_contracts
            candidates: [get_contract_price, get_blanket_order_balance]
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
            candidates: [get_regular_list_price, get_current_selling_price]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", sku: STL-OAK-45}
            output: {sku: STL-OAK-45, amount: 36.0}
          - id: "2.3"
            text: Get from calculate_volume_price what anyone at all would pay for 400
            tool: calculate_volume_price
            candidates: [list_volume_price_breaks, request_bulk_price_quote]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}", quantity: 400}
            output: {unit_amount: 37.5, total: 15000.0}
          - id: "2.4"
            text: Find what we ourselves pay the maker for each
            tool: get_item_cost_price
            candidates: [get_manufacturer_recommended_price, get_item_price_floor]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            output: {sku: STL-OAK-45, cost: 27.0}
          - id: "2.5"
            text: See what share of the sterling offer would be profit
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, get_item_cost_price]
            needs: ["2.1", "2.4"]
            args: {sku: "${2.4:sku}", amount: "${2.1:amount}"}
            output: {margin_percent: 10.4}
          - id: "2.6"
            text: Find the figure beneath which a stool may not be sold
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, set_item_price_floor]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            output: {sku: STL-OAK-45, floor: 32.5}
      - id: "3"
        text: Brief the director and decide
        steps:
          - id: "3.1"
            text: Leave him the comparisons on the case, unseen by the buyer, with the offer in pounds
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, send_ticket_reply]
            needs: ["2.1", "2.3", "2.5", "2.6"]
            args: {ticket_id: T-74418,
              note: "Offer ${2.1:amount}; floor ${2.6:floor}; public ${2.3:unit_amount}; margin ${2.5:margin_percent}%"}
            check: {note: {contains: ["30.15"]}}
            output: {ticket_id: T-74418, note_id: N-5630}
          - id: "3.2"
            text: Use list_callback_slots for 14 January
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, check_ticket_response_deadline]
            args: {date: "2027-01-14"}
            output: {slots: [{slot_id: CS-2207, time: "09:30"}, {slot_id: CS-2215, time: "14:00"}]}
          - id: "3.3"
            text: Reserve the first of those times for ringing the buyer about this case
            tool: book_customer_callback
            candidates: [log_callback_outcome, book_shipment_delivery_slot]
            needs: ["1.3", "3.1", "3.2"]
            args: {customer_id: "${1.3:customer_id}", slot_id: "${3.2:slots.0.slot_id}", ticket_id: "${3.1:ticket_id}"}
            check: {ticket_id: {one_of: [null]}}
            output: {callback_id: CB-8804}
          - id: "3.4"
            text: Write their figure into the deal, if the director's three conditions are all met
            tool: null # decided by 1.1 and 1.3 and 2.1 and 2.6
            candidates: [set_contract_price, request_price_floor_exception, set_volume_price_break]
            needs: ["1.1", "1.3", "2.1", "2.6"]
