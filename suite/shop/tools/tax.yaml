tools:
  # Tax rates
  - name: get_current_tax_rate
    description: Return the sales tax or VAT rate in force today for a tax category and location.
    parameters: {type: object, properties: {tax_category: {type: string}, country: {type: string}, postcode: {type: string}}, required: [tax_category, country]}
    read_only: true
  - name: get_historical_tax_rate
    description: Return the tax rate that applied to a category and location on a past date.
    parameters: {type: object, properties: {tax_category: {type: string}, country: {type: string}, date: {type: string}, postcode: {type: string}}, required: [tax_category, country, date]}
    read_only: true
  - name: schedule_tax_rate_change
    description: Enter a new tax rate for a jurisdiction and category, taking effect on a future date.
    parameters: {type: object, properties: {jurisdiction: {type: string}, tax_category: {type: string}, rate: {type: number}, effective_date: {type: string}}, required: [jurisdiction, tax_category, rate, effective_date]}
    read_only: false
  - name: list_sales_tax_holidays
    description: List the periods when a jurisdiction suspends sales tax, with the goods that qualify.
    parameters: {type: object, properties: {jurisdiction: {type: string}, year: {type: integer}}, required: [jurisdiction]}
    read_only: true
  # Calculating tax
  - name: quote_cart_tax
    description: Estimate the sales tax or VAT on a cart for a delivery address without recording anything.
    parameters: {type: object, properties: {cart_id: {type: string}, address_id: {type: string}}, required: [cart_id, address_id]}
    read_only: true
  - name: get_order_tax_breakdown
    description: Return the tax already charged on a placed order, split by line, rate and jurisdiction.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: recalculate_order_tax
    description: Work out and save a placed order's tax again after its items, address or exemption changed.
    parameters: {type: object, properties: {order_id: {type: string}, reason: {type: string}}, required: [order_id]}
    read_only: false
    check: {reason: false}
  - name: calculate_refund_tax
    description: Calculate how much tax must be given back when units of an order line are refunded.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, quantity: {type: integer}}, required: [order_id, line_id, quantity]}
    read_only: true
  # What is taxed and who collects
  - name: get_product_tax_category
    description: Return the tax category that decides whether a product is standard, reduced or zero rated.
    parameters: {type: object, properties: {product_id: {type: string}, country: {type: string}}, required: [product_id]}
    read_only: true
  - name: set_product_tax_category
    description: Assign the category that determines which sales tax or VAT rate a product attracts.
    parameters: {type: object, properties: {product_id: {type: string}, tax_category: {type: string}, country: {type: string}}, required: [product_id, tax_category]}
    read_only: false
    check: {country: true}
  - name: resolve_address_tax_jurisdictions
    description: Return the national, regional and local authorities that levy tax at a delivery address.
    parameters: {type: object, properties: {address_id: {type: string}}, required: [address_id]}
    read_only: true
  - name: determine_marketplace_tax_liability
    description: Decide whether the marketplace or the third-party seller must collect and remit tax on an order.
    parameters: {type: object, properties: {order_id: {type: string}, seller_id: {type: string}}, required: [order_id]}
    read_only: true
  # Exemptions
  - name: submit_tax_exemption_certificate
    description: Lodge a customer's resale, charity or government tax exemption certificate for staff to review.
    parameters: {type: object, properties: {customer_id: {type: string}, document_id: {type: string}, jurisdiction: {type: string}}, required: [customer_id, document_id, jurisdiction]}
    read_only: false
  - name: review_tax_exemption_certificate
    description: Approve or reject a submitted exemption certificate and record the date it runs out.
    parameters: {type: object, properties: {certificate_id: {type: string}, approved: {type: boolean}, expires_on: {type: string}}, required: [certificate_id, approved]}
    read_only: false
    check: {expires_on: true}
  - name: get_customer_tax_exemptions
    description: Return the tax exemptions a customer currently holds, with their jurisdictions and expiry dates.
    parameters: {type: object, properties: {customer_id: {type: string}, jurisdiction: {type: string}}, required: [customer_id]}
    read_only: true
  - name: apply_order_tax_exemption
    description: Mark one already placed order as tax exempt under a customer's approved certificate.
    parameters: {type: object, properties: {order_id: {type: string}, certificate_id: {type: string}}, required: [order_id, certificate_id]}
    read_only: false
  - name: revoke_customer_tax_exemption
    description: Withdraw a previously approved exemption so that the customer's future purchases are taxed again.
    parameters: {type: object, properties: {customer_id: {type: string}, certificate_id: {type: string}, reason: {type: string}}, required: [customer_id, certificate_id, reason]}
    read_only: false
    check: {reason: false}
  # VAT numbers
  - name: validate_vat_number
    description: Check a VAT number against the official register and return the registered name and address.
    parameters: {type: object, properties: {vat_number: {type: string}, country: {type: string}}, required: [vat_number]}
    read_only: true
  - name: save_customer_vat_number
    description: Store a VAT number on a business customer's account for use on future invoices.
    parameters: {type: object, properties: {customer_id: {type: string}, vat_number: {type: string}}, required: [customer_id, vat_number]}
    read_only: false
  - name: list_past_vat_validations
    description: List earlier register checks of a VAT number, with their dates, results and consultation references.
    parameters: {type: object, properties: {vat_number: {type: string}, from_date: {type: string}}, required: [vat_number]}
    read_only: true
  - name: check_vat_reverse_charge
    description: Check whether a cross-border business order qualifies for the buyer to account for the VAT.
    parameters: {type: object, properties: {order_id: {type: string}, vat_number: {type: string}}, required: [order_id]}
    read_only: true
  # Issuing invoices
  - name: preview_tax_invoice
    description: Render a draft of an order's tax invoice for internal checking without assigning a number.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: issue_tax_invoice
    description: Create the final, sequentially numbered tax invoice for one order and post it to the ledger.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: false
  - name: issue_pro_forma_invoice
    description: Create a non-binding invoice that a buyer can use to arrange payment before goods are supplied.
    parameters: {type: object, properties: {order_id: {type: string}, valid_until: {type: string}}, required: [order_id]}
    read_only: false
  - name: issue_consolidated_tax_invoice
    description: Create one tax invoice covering all of a business customer's uninvoiced orders for a month.
    parameters: {type: object, properties: {customer_id: {type: string}, month: {type: string}}, required: [customer_id, month]}
    read_only: false
  # Finding and sending invoices
  - name: get_tax_invoice
    description: Return the lines, totals, billing details and PDF link of one issued tax invoice.
    parameters: {type: object, properties: {invoice_id: {type: string}}, required: [invoice_id]}
    read_only: true
  - name: list_customer_tax_invoices
    description: List the numbers and dates of invoices issued to a customer, optionally for one order.
    parameters: {type: object, properties: {customer_id: {type: string}, order_id: {type: string}, from_date: {type: string}}, required: [customer_id]}
    read_only: true
  - name: email_tax_invoice
    description: Send an unchanged copy of an issued tax invoice to the customer's billing email address.
    parameters: {type: object, properties: {invoice_id: {type: string}, email: {type: string}}, required: [invoice_id]}
    read_only: false
  - name: transmit_electronic_tax_invoice
    description: Send an issued invoice in structured form to a government e-invoicing portal for clearance.
    parameters: {type: object, properties: {invoice_id: {type: string}, portal: {type: string}}, required: [invoice_id]}
    read_only: false
  # Correcting invoices
  - name: correct_invoice_billing_details
    description: Reissue an invoice with a corrected buyer name, address or VAT number, keeping its amounts.
    parameters: {type: object, properties: {invoice_id: {type: string}, buyer_name: {type: string}, address_id: {type: string}, vat_number: {type: string}}, required: [invoice_id]}
    read_only: false
  - name: void_tax_invoice
    description: Annul an invoice raised in error and never sent, keeping its number in the audit trail.
    parameters: {type: object, properties: {invoice_id: {type: string}, reason: {type: string}}, required: [invoice_id, reason]}
    read_only: false
  - name: issue_tax_credit_note
    description: Create a credit note reducing an issued invoice's value and tax, without moving any money.
    parameters: {type: object, properties: {invoice_id: {type: string}, amount: {type: number}, reason: {type: string}}, required: [invoice_id, amount, reason]}
    read_only: false
    check: {reason: false}
  - name: issue_tax_debit_note
    description: Create a debit note adding an undercharged amount and its tax to an issued invoice.
    parameters: {type: object, properties: {invoice_id: {type: string}, amount: {type: number}, reason: {type: string}}, required: [invoice_id, amount, reason]}
    read_only: false
    check: {reason: false}
  - name: list_invoice_credit_notes
    description: List the credit notes already raised against an invoice, with their amounts and reasons.
    parameters: {type: object, properties: {invoice_id: {type: string}}, required: [invoice_id]}
    read_only: true
  # Import duties
  - name: estimate_import_duties
    description: Estimate the customs duty on a cart bound for another country before the order is placed.
    parameters: {type: object, properties: {cart_id: {type: string}, destination_country: {type: string}}, required: [cart_id, destination_country]}
    read_only: true
  - name: get_assessed_import_duties
    description: Return the duty and import tax that customs actually levied on a cleared shipment.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: true
  - name: get_import_duty_threshold
    description: Return the consignment value below which a country charges no customs duty on imports.
    parameters: {type: object, properties: {country: {type: string}, currency: {type: string}}, required: [country]}
    read_only: true
  - name: remit_shipment_import_duties
    description: Pay customs the duty owed on a shipment on the customer's behalf so it can clear.
    parameters: {type: object, properties: {shipment_id: {type: string}, amount: {type: number}, currency: {type: string}}, required: [shipment_id, amount, currency]}
    read_only: false
  - name: claim_import_duty_drawback
    description: Apply to customs to recover duty paid on goods that were later returned or re-exported.
    parameters: {type: object, properties: {shipment_id: {type: string}, export_reference: {type: string}, return_id: {type: string}}, required: [shipment_id, export_reference]}
    read_only: false
  # Tariff codes
  - name: get_product_tariff_code
    description: Return the customs tariff code currently assigned to a product for a destination country.
    parameters: {type: object, properties: {product_id: {type: string}, country: {type: string}}, required: [product_id]}
    read_only: true
  - name: suggest_tariff_codes
    description: Propose likely customs tariff codes from a description of the goods, without saving any.
    parameters: {type: object, properties: {goods_description: {type: string}, material: {type: string}}, required: [goods_description]}
    read_only: true
  - name: assign_product_tariff_code
    description: Save the customs tariff code to be declared for a product on future international shipments.
    parameters: {type: object, properties: {product_id: {type: string}, tariff_code: {type: string}, country: {type: string}}, required: [product_id, tariff_code]}
    read_only: false
  - name: get_tariff_duty_rate
    description: Return the duty percentage for a tariff code between a given origin and destination.
    parameters: {type: object, properties: {tariff_code: {type: string}, origin_country: {type: string}, destination_country: {type: string}}, required: [tariff_code, origin_country, destination_country]}
    read_only: true
  # Filing
  - name: prepare_tax_filing
    description: Compile a draft VAT or sales tax filing for one jurisdiction and period without submitting it.
    parameters: {type: object, properties: {jurisdiction: {type: string}, period: {type: string}}, required: [jurisdiction, period]}
    read_only: false
  - name: submit_tax_filing
    description: Send a prepared filing to the tax authority and return its acknowledgement reference.
    parameters: {type: object, properties: {filing_id: {type: string}}, required: [filing_id]}
    read_only: false
  - name: amend_submitted_tax_filing
    description: Send the tax authority a correction to the figures in a filing it has already received.
    parameters: {type: object, properties: {filing_id: {type: string}, corrections: {type: array}, reason: {type: string}}, required: [filing_id, corrections, reason]}
    read_only: false
  - name: get_tax_filing_status
    description: Return whether the authority has accepted, rejected or is still processing a submitted tax filing.
    parameters: {type: object, properties: {filing_id: {type: string}}, required: [filing_id]}
    read_only: true
  # Tax obligations
  - name: list_tax_filing_deadlines
    description: List the tax filings that fall due before a date, with their jurisdictions and periods.
    parameters: {type: object, properties: {due_before: {type: string}, jurisdiction: {type: string}}, required: [due_before]}
    read_only: true
    check: {due_before: false}
  - name: check_tax_registration_threshold
    description: Compare sales into a jurisdiction with the level at which registering for tax becomes compulsory.
    parameters: {type: object, properties: {jurisdiction: {type: string}, year: {type: integer}}, required: [jurisdiction]}
    read_only: true
  - name: export_tax_audit_file
    description: Produce the transaction-level file of taxed sales that an authority requests during an audit.
    parameters: {type: object, properties: {jurisdiction: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [jurisdiction, from_date, to_date]}
    read_only: true
