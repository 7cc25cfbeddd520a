tasks:
  - id: oak-flooring-measured-again
    category: payments and refunds
    query: >-
      Priyanka Rao's fitter has measured her hall again and says she needs 17 packs of the oak flooring on order
      A-81204. She cannot remember how many she asked for. Put the quantity right, keep the money held under payment
      PAY-70311 in step with it, and collect that money now, as the mill cuts nothing until it is paid. She needs a VAT
      invoice for her insurer.
    context: >-
      An amendment is a list of objects with the keys line_id and quantity.
    plan:
      - id: "1"
        text: See where the order stands
        steps:
          - id: "1.1"
            text: Make sure it is not too late to alter anything
            tool: check_order_amendable
            candidates: [check_order_cancellable, get_order_amendment_history]
            args: {order_id: A-81204}
            output: {order_id: A-81204, amendable: true, until: "2026-03-12T16:00"}
          - id: "1.2"
            text: Bring up what she signed up to on the day she bought, before anyone touched it
            tool: get_original_order_snapshot
            candidates: [get_order_details, get_order_amendment_history]
            args: {order_id: A-81204}
            output: {order_id: A-81204, lines: [{line_id: L1, item: oak flooring pack, quantity: 20, unit_price: 46.0}],
              total: 920.0}
          - id: "1.3"
            text: Run get_payment_status to see how much is being held
            tool: get_payment_status
            candidates: [get_outstanding_payment_balance, get_refundable_payment_balance, split_order,
              create_outbound_shipment, save_cart_line_for_later, split_outbound_shipment, create_instalment_plan,
              change_order_line_quantity, merge_guest_cart, cancel_order_line, swap_order_line_variant]
            args: {payment_id: PAY-70311}
            output: {payment_id: PAY-70311, status: authorised, amount: 920.0}
      - id: "2"
        text: Alter it
        steps:
          - id: "2.1"
            text: Do a dry run of the fitter's figure to learn what the bill would become
            tool: preview_order_amendment
            candidates: [preview_order_cancellation, calculate_volume_price]
            needs: ["1.2"]
            args: {order_id: A-81204, changes: [{line_id: "${1.2:lines.0.line_id}", quantity: 17}]}
            check: {changes: false}
            output: {order_id: A-81204, line_id: L1, new_total: 782.0}
          - id: "2.2"
            text: Make it 17 packs for real
            tool: change_order_line_quantity
            candidates: [set_cart_line_quantity, add_order_line]
            needs: ["2.1"]
            after: ["1.1"]
            args: {order_id: "${2.1:order_id}", line_id: "${2.1:line_id}", quantity: 17}
            output: {order_id: A-81204, quantity: 17, total: 782.0}
          - id: "2.3"
            text: Have the VAT worked afresh and stored
            tool: recalculate_order_tax
            candidates: [get_order_tax_breakdown, calculate_refund_tax]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", reason: Quantity changed}
            output: {order_id: A-81204, total: 782.0, vat_included: 130.33}
          - id: "2.4"
            text: Set the new bill against the sum held and take the one from the other
            tool: null
            candidates: [get_outstanding_payment_balance, calculate_price_drop_difference]
            needs: ["1.3", "2.3"]
      - id: "3"
        text: Deal with the money
        steps:
          - id: "3.1"
            text: Move the sum held on her card up or down until it equals the new bill
            tool: reduce_payment_authorisation # decided by 1.3 and 2.4
            candidates: [increase_payment_authorisation, renew_payment_authorisation, void_payment_authorisation]
            needs: ["1.3", "2.4"]
            args: {payment_id: "${1.3:payment_id}", release_amount: 138.0}
            output: {payment_id: PAY-70311, order_id: A-81204, held: 782.0}
          - id: "3.2"
            text: Take everything that is now being held
            tool: capture_full_payment
            candidates: [capture_shipment_payment, charge_saved_payment_method, get_product_rating_summary,
              get_product_rating_trend, recalculate_product_rating, get_product_review, get_seller_feedback_score]
            needs: ["3.1"]
            args: {payment_id: "${3.1:payment_id}"}
            output: {order_id: A-81204, status: captured, amount: 782.0}
          - id: "3.3"
            text: Raise the definitive, numbered bill that the insurer will want
            tool: issue_tax_invoice
            candidates: [issue_pro_forma_invoice, preview_tax_invoice]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}"}
            output: {invoice_id: INV-26-30418, total: 782.0}
          - id: "3.4"
            text: Get a copy of it into her inbox
            tool: email_tax_invoice
            candidates: [resend_order_confirmation, transmit_electronic_tax_invoice]
            needs: ["3.3"]
            args: {invoice_id: "${3.3:invoice_id}"}
            output: {status: sent}

  - id: driver-came-back-short
    category: payments and refunds
    query: >-
      From the transport office: our own driver delivered the chest freezer on shipment SH-44810 and handed in 310 GBP
      of notes for it. The round sheet is smudged, so check that against the order, A-81377. Shortfalls of up to 5 GBP
      are not worth chasing; for anything more, prepare a way for the buyer to pay online, which accounts will send her
      themselves. Open a case under her account, C-61022, so that accounts can follow it.
    context: >-
      Ticket priorities are "low", "normal" and "urgent". The accounts team's queue is Q-ACCOUNTS. No collection time
      was recorded, and links need no expiry.
    plan:
      - id: "1"
        text: Book the takings
        steps:
          - id: "1.1"
            text: Look at the signature and doorstep picture to be sure that the freezer changed hands
            tool: get_proof_of_delivery
            candidates: [get_shipment_tracking_status, get_shipment_packing_evidence]
            args: {shipment_id: SH-44810}
            output: {order_id: A-81377, signed_by: B. Nkemelu, driver_remark: "paid in notes, had no more in the house"}
          - id: "1.2"
            text: Enter the notes that he handed in against the sale
            tool: record_cash_on_delivery_payment
            candidates: [allocate_bank_transfer, capture_shipment_payment, capture_full_payment, defer_next_instalment,
              increase_payment_authorisation, reduce_payment_authorisation, void_payment_authorisation]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", amount: 310}
            output: {payment_id: PAY-70388, order_id: A-81377}
          - id: "1.3"
            text: Find out what, if anything, is left to pay
            tool: get_outstanding_payment_balance
            candidates: [get_refundable_payment_balance, get_payment_status, change_order_contact_details,
              change_customer_phone, set_guest_checkout_contact, change_seller_bank_account, detect_account_takeover]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}"}
            output: {order_id: A-81377, total: 349.0, outstanding: 39.0}
      - id: "2"
        text: Handle any gap
        steps:
          - id: "2.1"
            text: Treat the remainder as the transport office's rule requires
            tool: create_payment_link # decided by 1.3
            candidates: [write_off_payment_balance, charge_saved_payment_method, get_bank_transfer_instructions]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", amount: "${1.3:outstanding}"}
            output: {order_id: A-81377, amount: 39.0, url: "https://pay.example.com/k7Qd"}
          - id: "2.2"
            text: Use create_support_ticket to set the matter down, quoting the reference given to the cash and anything that accounts are to send her
            tool: create_support_ticket
            candidates: [add_internal_order_note, open_fraud_case]
            needs: ["1.2", "2.1"]
            args: {customer_id: C-61022, subject: Cash short on delivery,
              description: "${1.2:payment_id} left 39 GBP unpaid; link ${2.1:url}", order_id: A-81377}
            check: {description: {contains: ["${1.2:payment_id}"]}, order_id: {one_of: [null]}}
            output: {ticket_id: T-71010, queue_id: Q-GENERAL, priority: normal}
          - id: "2.3"
            text: Pass it sideways to the accounts people
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent, set_campaign_minimum_spend,
              set_campaign_budget_cap, set_promotion_priority, get_loyalty_tier_progress, get_campaign_remaining_budget]
            needs: ["2.2"]
            args: {ticket_id: "${2.2:ticket_id}", queue_id: Q-ACCOUNTS, reason: Cash shortfall}
            check: {reason: false}
            output: {ticket_id: T-71010, queue_id: Q-ACCOUNTS}
          - id: "2.4"
            text: See what else accounts have lined up ahead of it
            tool: list_queue_tickets
            candidates: [list_customer_tickets, check_ticket_response_deadline, set_list_price,
              list_scheduled_price_changes, schedule_list_price_change, cancel_scheduled_price_change,
              set_seller_offer_price]
            needs: ["2.3"]
            args: {queue_id: "${2.3:queue_id}"}
            check: {limit: false}
            output: {tickets: [{ticket_id: T-70982, subject: Cheque returned}, {ticket_id: T-71010,
              subject: Cash short on delivery}]}

  - id: auditor-walks-one-sale-through
    category: payments and refunds
    query: >-
      I am from the external auditors and must change nothing. My sample is a card slip for 640 GBP, dated 9 February
      2026, from a card ending 5528. Follow it from the sale to the deposit that our processor, Tillbridge, made two
      days later. I want to know what we kept of it after card costs and anything handed back, and whether the VAT
      paperwork agrees.
    context: >-
      Dates are written like 2026-02-09. The processor is written "Tillbridge".
    outcomes: ["1.5", "2.1", "2.2", "3.2", "3.3", "3.4"]
    plan:
      - id: "1"
        text: The sale
        steps:
          - id: "1.1"
            text: Work out which transaction the slip stands for
            tool: find_payment_from_statement
            candidates: [list_customer_payments, find_duplicate_payments, record_checkout_terms_acceptance,
              record_marketing_consent, get_campaign_terms, set_guest_checkout_contact,
              answer_order_cancellation_request]
            args: {amount: 640, date: "2026-02-09", last_four_digits: "5528"}
            output: {payment_id: PAY-66120, order_id: A-80455, customer_id: C-60318}
          - id: "1.2"
            text: Confirm that the money was really taken, and not merely held
            tool: get_payment_status
            candidates: [get_order_status, get_refund_status, reply_to_seller_feedback, list_seller_feedback,
              submit_seller_feedback, post_public_review_reply, get_seller_feedback_score]
            needs: ["1.1"]
            args: {payment_id: "${1.1:payment_id}"}
            output: {status: captured, amount: 640.0}
          - id: "1.3"
            text: Learn what the banks and card companies took from us for handling it
            tool: get_payment_processing_fees
            candidates: [get_seller_order_fees, get_payment_settlement_batch]
            needs: ["1.1"]
            args: {payment_id: "${1.1:payment_id}"}
            output: {interchange: 1.92, scheme: 0.38, processor: 2.1, total: 4.4}
          - id: "1.4"
            text: See whether any of it has since gone back to the buyer
            tool: list_order_refunds
            candidates: [list_customer_returns, preview_refund_tender_split, assign_product_tariff_code,
              get_product_tariff_code, suggest_tariff_codes, get_tariff_duty_rate, assign_shipment_carrier]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {refunds: [{refund_id: RF-30871, amount: 60.0, date: "2026-02-20"}]}
          - id: "1.5"
            text: Check whether that repayment actually left us
            tool: get_refund_status
            candidates: [get_refund_trace_reference, get_return_status]
            needs: ["1.4"]
            args: {refund_id: "${1.4:refunds.0.refund_id}"}
            output: {status: sent, arrived_by: "2026-02-24"}
      - id: "2"
        text: The deposit
        steps:
          - id: "2.1"
            text: Pull the figures for 11 February with get_payment_settlement_batch
            tool: get_payment_settlement_batch
            candidates: [reconcile_payment_settlement, list_seller_payouts, get_seller_application_status,
              get_order_status, get_carrier_claim_status, get_warranty_claim_status, get_return_status]
            args: {processor: Tillbridge, date: "2026-02-11"}
            output: {batch_id: SB-0211, processor: Tillbridge, gross: 48210.0, deductions: 1377.5, net: 46832.5}
          - id: "2.2"
            text: See whether past checks left anything unexplained with that processor
            tool: list_payment_settlement_mismatches
            candidates: [reconcile_payment_settlement, list_unallocated_bank_transfers]
            args: {processor: Tillbridge}
            check: {from_date: false, processor: {one_of: [null]}}
            output: {mismatches: []}
      - id: "3"
        text: The paperwork
        steps:
          - id: "3.1"
            text: Find the number of the VAT bill raised for this sale
            tool: list_customer_tax_invoices
            candidates: [get_order_tax_breakdown, preview_tax_invoice]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", order_id: "${1.1:order_id}"}
            check: {order_id: {one_of: [null]}}
            output: {invoices: [{invoice_id: INV-26-11873, date: "2026-02-09"}]}
          - id: "3.2"
            text: Open that document and read its totals
            tool: get_tax_invoice
            candidates: [email_tax_invoice, preview_tax_invoice]
            needs: ["3.1"]
            args: {invoice_id: "${3.1:invoices.0.invoice_id}"}
            output: {invoice_id: INV-26-11873, total: 640.0, vat: 106.67}
          - id: "3.3"
            text: Call list_invoice_credit_notes to see whether it was reduced to match
            tool: list_invoice_credit_notes
            candidates: [issue_tax_credit_note, get_store_credit_history]
            needs: ["3.1"]
            args: {invoice_id: "${3.1:invoices.0.invoice_id}"}
            output: {credit_notes: [{number: CN-2207, amount: 60.0}]}
          - id: "3.4"
            text: Subtract the card costs and the sum handed back from the 640 GBP
            tool: null
            candidates: [get_refundable_payment_balance, get_realised_item_margin]
            needs: ["1.2", "1.3", "1.4"]

  - id: kayak-dispute-last-appeal
    category: payments and refunds
    query: >-
      The cardholder's bank has thrown out our answer to chargeback CB-5102, over the sea kayak on order A-79930, and
      the watersports buyer is furious and wants it taken to the card network. Finance's rule is that we go that far
      only if we hold everything the network asks for. Take it there if we do.
    outcomes: ["2.4", "2.5", "3.1"]
    plan:
      - id: "1"
        text: Learn what the network would want
        steps:
          - id: "1.1"
            text: "Read up on the dispute: why it was raised, how much and by when"
            tool: get_chargeback_details
            candidates: [list_open_chargebacks, get_buyer_guarantee_claim, find_duplicate_reviews,
              find_duplicate_products, find_duplicate_orders, find_linked_customer_accounts, merge_support_tickets]
            args: {chargeback_id: CB-5102}
            output: {chargeback_id: CB-5102, network: visa, reason_code: "13.1", reason: goods not received,
              amount: 1180.0, stage: response rejected, payment_id: PAY-64402, order_id: A-79930}
          - id: "1.2"
            text: Find out which papers win a case of that kind
            tool: get_chargeback_evidence_requirements
            candidates: [get_chargeback_ratio, search_help_articles, get_store_credit_history, get_cart_change_history,
              get_loyalty_points_history, grant_goodwill_store_credit, get_store_credit_balance]
            needs: ["1.1"]
            args: {network: "${1.1:network}", reason_code: "${1.1:reason_code}"}
            output: {required: [signature of the recipient, delivery to the address given at checkout]}
      - id: "2"
        text: Learn what we hold
        steps:
          - id: "2.1"
            text: Find the consignment that carried the kayak
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, trace_batch_shipments]
            args: {order_id: A-79930}
            output: {shipments: [{shipment_id: SH-43077, carrier: Northline}]}
          - id: "2.2"
            text: Fetch whatever the driver captured at the door
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, list_shipment_scan_history]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipments.0.shipment_id}"}
            output: {signature: none taken, photo: left on a slipway, address: "Boat Yard, Quay Road, Fowey"}
          - id: "2.3"
            text: From get_original_order_snapshot, take the address that he gave when buying
            tool: get_original_order_snapshot
            candidates: [get_order_details, list_customer_addresses]
            args: {order_id: A-79930}
            output: {address: "8 Tregarth Rise, Truro", total: 1180.0}
          - id: "2.4"
            text: See who, if anyone, edited the destination afterwards
            tool: get_order_amendment_history
            candidates: [list_customer_profile_changes, list_internal_order_notes, list_brand_products,
              assign_product_brand, create_catalogue_brand, delete_product_draft, pin_featured_review,
              find_product_by_part_number]
            args: {order_id: A-79930}
            output: {edits: [{field: delivery address, by: agent AG-204, on_request_of: unverified caller}]}
          - id: "2.5"
            text: See whether he passed his bank's own security check when he paid
            tool: get_cardholder_authentication_result
            candidates: [start_cardholder_authentication, verify_payment_card]
            needs: ["1.1"]
            args: {payment_id: "${1.1:payment_id}"}
            output: {outcome: not attempted, liability_shift: false}
      - id: "3"
        text: Decide
        steps:
          - id: "3.1"
            text: Send it up for a final ruling, provided that our file meets Finance's rule
            tool: null # decided by 1.2 and 2.2 and 2.3
            candidates: [escalate_chargeback_to_arbitration, submit_chargeback_response, record_chargeback_outcome]
            needs: ["1.2", "2.2", "2.3"]

  - id: friday-dispute-desk
    category: payments and refunds
    query: >-
      It is Friday 15 May 2026 and the disputes clerk is off sick. Clear whatever card disputes fall due before Monday
      the 18th. House rule: under 25 GBP we give in, otherwise we fight with the papers that the network asks for. Her
      desk note says only that a disputed sewing machine went out as shipment SH-45521. The manager also wants April's
      dispute rate for Mastercard.
    context: >-
      Dates have no time of day, months are written like 2026-04 and networks in lower case. An evidence type is written
      as the network's list words it.
    plan:
      - id: "1"
        text: See what is due
        steps:
          - id: "1.1"
            text: Pull up the bank disputes that cannot wait until Monday
            tool: list_open_chargebacks
            candidates: [list_pending_fraud_reviews, list_queue_tickets]
            args: {due_before: "2026-05-18"}
            check: {due_before: false}
            output: {chargebacks: [{chargeback_id: CB-5230, item: bird feeder}, {chargeback_id: CB-5236,
              item: sewing machine}]}
          - id: "1.2"
            text: Open the bird feeder one
            tool: get_chargeback_details
            candidates: [get_payment_status, get_fraud_case, undo_cart_line_removal, set_cart_line_quantity,
              swap_cart_line_variant, save_cart_line_for_later, add_cart_line]
            needs: ["1.1"]
            args: {chargeback_id: "${1.1:chargebacks.0.chargeback_id}"}
            output: {chargeback_id: CB-5230, amount: 14.5, network: visa, reason_code: "13.3"}
          - id: "1.3"
            text: Do likewise for the sewing machine, with get_chargeback_details
            tool: get_chargeback_details
            candidates: [get_chargeback_ratio, get_buyer_guarantee_claim, get_back_order_estimate,
              get_order_line_status, release_back_ordered_line, get_return_window_deadline, get_order_status,
              record_back_order_consent, estimate_sku_delivery_date, get_next_restock_date, get_refund_status,
              get_repair_progress, get_marketing_consent, get_shipment_arrival_estimate,
              preview_next_subscription_order, get_customer_tax_exemptions, back_order_line]
            needs: ["1.1"]
            args: {chargeback_id: "${1.1:chargebacks.1.chargeback_id}"}
            output: {chargeback_id: CB-5236, amount: 429.0, network: mastercard, reason_code: "4855", order_id: A-81702,
              customer_id: C-60488}
      - id: "2"
        text: The bird feeder
        steps:
          - id: "2.1"
            text: Fight it or give in, as the house rule has it
            tool: accept_chargeback # decided by 1.2
            candidates: [submit_chargeback_response, record_chargeback_outcome, refund_full_payment]
            needs: ["1.2"]
            args: {chargeback_id: "${1.2:chargeback_id}", reason: Under 25 GBP}
            output: {status: conceded}
      - id: "3"
        text: The sewing machine
        steps:
          - id: "3.1"
            text: Ask what Mastercard expects to be shown for that code
            tool: get_chargeback_evidence_requirements
            candidates: [get_chargeback_ratio, get_help_article]
            needs: ["1.3"]
            args: {network: "${1.3:network}", reason_code: "${1.3:reason_code}"}
            output: {evidence_types: [delivery_proof, invoice]}
          - id: "3.2"
            text: Get the courier's record of handing it over
            tool: get_proof_of_delivery
            candidates: [get_shipment_tracking_status, check_delivery_promise_met]
            args: {shipment_id: SH-45521}
            output: {document_id: DOC-9140, signed_by: L. Marchant}
          - id: "3.3"
            text: Find, among the VAT bills that we have raised to her, the one for this order
            tool: list_customer_tax_invoices
            candidates: [issue_tax_invoice, preview_tax_invoice]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", order_id: "${1.3:order_id}"}
            check: {order_id: {one_of: [null]}}
            output: {invoices: [{invoice_id: INV-26-40112, order_id: A-81702, document_id: DOC-9018}]}
          - id: "3.4"
            text: Put the courier's record in our bundle
            tool: attach_chargeback_evidence
            candidates: [add_carrier_claim_evidence, add_fraud_case_evidence, simulate_price_margin,
              get_realised_item_margin, preview_order_amendment, calculate_price_drop_difference, estimate_seller_fees]
            needs: ["1.3", "3.1", "3.2"]
            args: {chargeback_id: "${1.3:chargeback_id}", document_id: "${3.2:document_id}",
              evidence_type: "${3.1:evidence_types.0}"}
            check: {evidence_type: {one_of: [null]}}
            output: {chargeback_id: CB-5236, documents: 1}
          - id: "3.5"
            text: Put the VAT bill in after it
            tool: attach_chargeback_evidence
            candidates: [attach_file_to_ticket, email_tax_invoice, get_product_nutrition_facts, get_product_allergens,
              get_product_ingredients, get_product_specifications, calculate_price_per_measure]
            needs: ["3.1", "3.3", "3.4"]
            args: {chargeback_id: "${3.4:chargeback_id}", document_id: "${3.3:invoices.0.document_id}",
              evidence_type: "${3.1:evidence_types.1}"}
            check: {evidence_type: {one_of: [null]}}
            output: {chargeback_id: CB-5236, documents: 2}
          - id: "3.6"
            text: Let the bundle go to her bank, with a covering line that gives the surname signed at the door
            tool: submit_chargeback_response
            candidates: [escalate_chargeback_to_arbitration, submit_seller_guarantee_response]
            needs: ["3.2", "3.5"]
            args: {chargeback_id: "${3.5:chargeback_id}", statement: "Delivered and signed for by ${3.2:signed_by}"}
            check: {statement: {contains: [Marchant]}}
            output: {status: submitted}
      - id: "4"
        text: For the manager
        steps:
          - id: "4.1"
            text: Look up April's figure for Mastercard alone with get_chargeback_ratio
            tool: get_chargeback_ratio
            candidates: [get_product_return_rate, list_open_chargebacks]
            args: {month: "2026-04", network: mastercard}
            output: {percent: 0.41, threshold_percent: 1.5}

  - id: ombudsman-asks-about-a-mobility-scooter
    category: payments and refunds
    query: >-
      The Financial Ombudsman is looking at a complaint from Winston Clarke (C-58804) that we ignored him when he fell
      behind on plan IP-6140, for a mobility scooter, and kept trying his card. Gather the facts for our reply,
      including what it would cost him to be done with the plan on 30 June 2026. Today is 2 June. Nothing on the account
      may be altered while they look.
    context: >-
      Dates have no time of day.
    plan:
      - id: "1"
        text: The borrowing
        steps:
          - id: "1.1"
            text: Lay out which months he has met, which he has missed and which lie ahead
            tool: get_instalment_schedule
            candidates: [quote_instalment_plans, list_customer_payments, get_product_category_path,
              get_product_return_rate, get_category_return_policy, get_current_tax_rate, get_product_tax_category]
            args: {plan_id: IP-6140}
            output: {plan_id: IP-6140, customer_id: C-58804, monthly: 95.0, paid: 5, overdue: [{due: "2026-04-03",
              payment_id: PAY-68015}, {due: "2026-05-03", payment_id: PAY-68702}], upcoming: 5}
          - id: "1.2"
            text: Find what his bank said about the first one that he missed
            tool: get_payment_decline_reason
            candidates: [get_cardholder_authentication_result, list_failed_checkout_attempts, mark_registry_item_bought,
              list_unbought_registry_items, merge_duplicate_products, close_gift_registry, find_duplicate_products]
            needs: ["1.1"]
            args: {payment_id: "${1.1:overdue.0.payment_id}"}
            output: {reason: insufficient funds, retry_allowed: true}
          - id: "1.3"
            text: Go through everything we took or tried to take from him, on any purchase, to count the attempts
            tool: list_customer_payments
            candidates: [list_order_payments, check_purchase_velocity, add_extended_warranty, check_warranty_coverage,
              register_product_warranty, open_warranty_claim, get_product_warranty_terms, transfer_warranty_ownership]
            args: {customer_id: C-58804}
            check: {from_date: false, to_date: false}
            output: {captured: 5, failed: [{date: "2026-04-03", amount: 95.0}, {date: "2026-04-10", amount: 95.0},
              {date: "2026-05-03", amount: 95.0}]}
          - id: "1.4"
            text: Price clearing the whole debt on 30 June, as a figure only
            tool: quote_instalment_early_settlement
            candidates: [settle_instalment_plan, get_outstanding_payment_balance, accept_order_line_substitute,
              decline_order_line_substitute, propose_order_line_substitute, record_back_order_consent,
              accept_return_in_store]
            args: {plan_id: IP-6140, settlement_date: "2026-06-30"}
            output: {amount: 641.2, interest_saved: 23.8}
      - id: "2"
        text: How we dealt with him
        steps:
          - id: "2.1"
            text: With list_customer_tickets, see each time he came to us for help
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_customer_returns]
            args: {customer_id: C-58804}
            output: {tickets: [{ticket_id: T-70344, subject: Cannot pay this month, status: open}]}
          - id: "2.2"
            text: Read that conversation from start to finish
            tool: get_support_ticket
            candidates: [get_buyer_seller_thread, list_internal_order_notes]
            needs: ["2.1"]
            args: {ticket_id: "${2.1:tickets.0.ticket_id}"}
            output: {ticket_id: T-70344, messages: [{from: customer, date: "2026-04-01",
              text: In hospital and need more time}], replies: 0}
          - id: "2.3"
            text: Measure how that case stands against the answering times we promise
            tool: check_ticket_response_deadline
            candidates: [get_privacy_request_status, check_delivery_promise_met]
            needs: ["2.1"]
            args: {ticket_id: "${2.1:tickets.0.ticket_id}"}
            output: {response_overdue_days: 61}
          - id: "2.4"
            text: Establish what reminders we pushed out to him by any route, and whether they got through
            tool: list_messages_sent_to_customer
            candidates: [list_marketing_consent_history, list_customer_sign_ins]
            args: {customer_id: C-58804}
            check: {start_date: false}
            output: {messages: [{date: "2026-04-04", channel: email, subject: Payment missed, delivered: false}]}

  - id: mower-match-waiting-for-a-verdict
    category: payments and refunds
    query: >-
      Price match claim PM-2281 has sat for four days, and Gethin Parry has booked a call (CBK-910) just to chase it.
      Rule on it today. We match when the rival is still asking that price, the offer is within our scheme and we stay
      at or above our own minimum. He said on ticket T-71188 that a written verdict would do instead of the call, so
      answer him there. Pricing would like the rival's page followed from now on.
    plan:
      - id: "1"
        text: Weigh the claim
        steps:
          - id: "1.1"
            text: See where his request has got to and what it says
            tool: get_price_match_status
            candidates: [list_price_protection_claims, get_warranty_claim_status, list_callback_slots,
              book_customer_callback, cancel_customer_callback, list_available_delivery_slots, assign_ticket_to_agent]
            args: {claim_id: PM-2281}
            output: {claim_id: PM-2281, status: pending, sku: MOW-RB46, competitor_id: CMP-31, amount: 379.0,
              competitor_url: "https://greenacre.example.com/rb46"}
          - id: "1.2"
            text: Look at what the other shop is asking this very minute
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, get_competitor_price_trend]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_id: "${1.1:competitor_id}"}
            output: {amount: 379.0, in_stock: true}
          - id: "1.3"
            text: Put that figure through check_price_match_eligibility
            tool: check_price_match_eligibility
            candidates: [submit_price_match_claim, validate_was_price_claim]
            needs: ["1.1", "1.2"]
            args: {sku: "${1.1:sku}", competitor_id: "${1.1:competitor_id}", amount: "${1.2:amount}"}
            output: {eligible: true}
          - id: "1.4"
            text: Find how low we are ever allowed to go on this mower
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, get_item_cost_price, add_product_variant, create_product_bundle,
              resolve_variant_sku, create_catalogue_category, move_variant_to_product]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {floor: 352.0}
      - id: "2"
        text: Rule on it
        steps:
          - id: "2.1"
            text: Turn him down or grant it, according to the three tests
            tool: approve_price_match_claim # decided by 1.2 and 1.3 and 1.4
            candidates: [decline_price_match_claim, approve_price_floor_exception, request_price_floor_exception,
              get_item_cost_price, set_list_price, get_regular_list_price, get_current_selling_price,
              release_stock_reservation]
            needs: ["1.1", "1.2", "1.3", "1.4"]
            args: {claim_id: "${1.1:claim_id}",
              note: "Live at ${1.2:amount}; eligible ${1.3:eligible}; floor ${1.4:floor}"}
            check: {note: false}
            output: {claim_id: PM-2281, status: approved, amount: 379.0}
          - id: "2.2"
            text: Tell him the verdict where he wrote to us, giving the claim's number
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email, get_product_allergens, get_product_ingredients,
              get_product_nutrition_facts, get_current_selling_price, get_refund_trace_reference]
            needs: ["2.1"]
            args: {ticket_id: T-71188, message: "Claim ${2.1:claim_id} is approved at 379 GBP."}
            check: {message: {contains: ["${2.1:claim_id}"]}}
            output: {ticket_id: T-71188, status: sent}
          - id: "2.3"
            text: Nobody need ring him now, so give the time back to the diary
            tool: cancel_customer_callback
            candidates: [log_callback_outcome, release_delivery_slot]
            needs: ["2.2"]
            args: {callback_id: CBK-910, reason: "Answered on ${2.2:ticket_id}"}
            check: {reason: false}
            output: {status: cancelled}
      - id: "3"
        text: Keep an eye on the rival
        steps:
          - id: "3.1"
            text: Have that page of theirs read automatically every day
            tool: track_competitor_price
            candidates: [record_observed_competitor_price, create_price_drop_alert, sort_search_results,
              check_review_purchase_match, list_search_facets, remove_search_filter, pin_search_result]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_url: "${1.1:competitor_url}"}
            output: {status: tracking}

  - id: two-things-cheaper-since
    category: payments and refunds
    query: >-
      Aoife Brannigan (C-62290) has noticed that both the duvet and the air purifier on order A-82016 look cheaper on
      our site than when she bought them. Today is 20 October 2026. Claim the difference for her on whichever of them
      our promise covers. If she is left with store credit, she would like to know the total.
    context: >-
      The market is written UK.
    outcomes: ["2.2", "3.4"]
    plan:
      - id: "1"
        text: The promise and the purchase
        steps:
          - id: "1.1"
            text: Read the small print on what we owe when we cut something after selling it
            tool: get_price_protection_policy
            candidates: [get_category_return_policy, get_campaign_terms]
            args: {market: UK}
            check: {market: {one_of: [GB]}}
            output: {days: 30, excludes: [clearance reductions], claims_per_year: 3, paid_as: store credit}
          - id: "1.2"
            text: Bring up the order for its date and its two lines
            tool: get_order_details
            candidates: [get_order_status, get_order_line_status, assign_product_size_chart, get_product_size_chart,
              move_variant_to_product, assign_product_brand, attach_product_video]
            args: {order_id: A-82016}
            output: {order_id: A-82016, customer_id: C-62290, placed: "2026-10-02", lines: [{line_id: L1, sku: DUV-K135,
              item: duvet, paid: 110.0}, {line_id: L2, sku: AIR-P300, item: air purifier, paid: 219.0}]}
          - id: "1.3"
            text: Count how often she has called on this promise already
            tool: list_price_protection_claims
            candidates: [list_price_drop_alerts, get_price_match_status]
            args: {customer_id: C-62290}
            check: {since: false}
            output: {claims: [{claim_id: PP-1104, date: "2026-03-14"}]}
      - id: "2"
        text: The duvet
        steps:
          - id: "2.1"
            text: Trace each move in what we have charged for the duvet, and why
            tool: list_selling_price_history
            candidates: [get_lowest_recent_price, list_scheduled_price_changes, get_carrier_claim_status,
              get_warranty_claim_status, get_return_status, file_carrier_damage_claim, get_seller_application_status]
            needs: ["1.2"]
            args: {sku: "${1.2:lines.0.sku}"}
            check: {from_date: false, to_date: false}
            output: {changes: [{date: "2026-10-15", from: 110.0, to: 66.0, kind: clearance}]}
          - id: "2.2"
            text: Put in for the duvet if the promise covers it
            tool: null # decided by 1.1 and 2.1
            candidates: [submit_price_protection_claim, submit_price_match_claim, refund_partial_payment]
            needs: ["1.1", "2.1"]
      - id: "3"
        text: The air purifier
        steps:
          - id: "3.1"
            text: Use list_selling_price_history on the purifier too
            tool: list_selling_price_history
            candidates: [get_competitor_price_trend, get_sale_price_window]
            needs: ["1.2"]
            args: {sku: "${1.2:lines.1.sku}"}
            check: {from_date: false, to_date: false}
            output: {changes: [{date: "2026-10-12", from: 219.0, to: 189.0, kind: standard price cut}]}
          - id: "3.2"
            text: Have the system reckon what she would have saved on it by waiting until now
            tool: calculate_price_drop_difference
            candidates: [quote_exchange_difference, get_current_selling_price]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", line_id: "${1.2:lines.1.line_id}"}
            output: {order_id: A-82016, line_id: L2, difference: 30.0}
          - id: "3.3"
            text: Put in for the purifier if the promise covers it
            tool: submit_price_protection_claim
            candidates: [submit_price_match_claim, grant_goodwill_store_credit]
            needs: ["3.2"]
            after: ["1.1", "1.3", "3.1"]
            args: {order_id: "${3.2:order_id}", line_id: "${3.2:line_id}"}
            output: {claim_id: PP-1562, customer_id: C-62290, status: paid, amount: 30.0}
          - id: "3.4"
            text: See what she now has on account to spend with us
            tool: get_store_credit_balance
            candidates: [get_gift_card_balance, get_loyalty_points_balance]
            needs: ["3.3"]
            args: {customer_id: "${3.3:customer_id}"}
            output: {balance: 42.5}

  - id: range-cooker-by-the-month
    category: payments and refunds
    query: >-
      Mehmet Aydin (C-63115) has order A-82240, a range cooker, parked while he sorts out how to pay. He wants to spread
      it over the shortest term that keeps him at or under 150 GBP a month, on the new debit card he has just keyed in
      (token tok_8Hq2vN), which he wants called "Joint account" and offered first from now on. Then get the cooker
      moving.
    context: >-
      Currency is GBP and the country is GB.
    plan:
      - id: "1"
        text: See what he can have
        steps:
          - id: "1.1"
            text: Look up the price exactly as he agreed it when he bought, ignoring anything done since
            tool: get_original_order_snapshot
            candidates: [calculate_checkout_total, get_order_details, get_order_amendment_history, set_item_price_floor,
              approve_price_floor_exception, request_price_floor_exception, get_item_price_floor,
              delete_saved_for_later_item]
            args: {order_id: A-82240}
            output: {order_id: A-82240, total: 1680.0}
          - id: "1.2"
            text: Ask whether we would lend him that much
            tool: check_instalment_eligibility
            candidates: [check_purchase_order_limit, score_customer_fraud_risk]
            needs: ["1.1"]
            args: {customer_id: C-63115, amount: "${1.1:total}", currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {customer_id: C-63115, eligible: true, amount: 1680.0}
          - id: "1.3"
            text: Lay out the lengths of agreement on offer and what each would cost him
            tool: quote_instalment_plans
            candidates: [get_instalment_schedule, list_checkout_payment_options, void_payment_authorisation,
              reduce_payment_authorisation, increase_payment_authorisation, cancel_return_authorisation,
              capture_full_payment]
            needs: ["1.1"]
            args: {amount: "${1.1:total}", currency: GBP, country: GB}
            check: {country: {one_of: [UK, null]}}
            output: {terms: [{months: 6, monthly: 280.0}, {months: 12, monthly: 140.0}, {months: 24, monthly: 77.5}]}
      - id: "2"
        text: The card
        steps:
          - id: "2.1"
            text: Keep the new one on file under the name he chose
            tool: save_payment_card
            candidates: [refresh_card_from_network, select_checkout_payment_method, set_product_tax_category,
              get_current_tax_rate, get_historical_tax_rate, set_seller_commission_rate, schedule_tax_rate_change]
            args: {customer_id: C-63115, card_token: tok_8Hq2vN, nickname: Joint account}
            output: {payment_method_id: PMT-8812, last_four: "2047"}
          - id: "2.2"
            text: Test it with verify_payment_card
            tool: verify_payment_card
            candidates: [authorise_payment, look_up_card_issuer]
            needs: ["2.1"]
            args: {payment_method_id: "${2.1:payment_method_id}"}
            output: {payment_method_id: PMT-8812, usable: true}
          - id: "2.3"
            text: Make it the one that comes up first whenever he shops
            tool: set_default_payment_method
            candidates: [switch_order_payment_method, set_default_customer_address]
            needs: ["2.2"]
            args: {customer_id: C-63115, payment_method_id: "${2.2:payment_method_id}"}
            output: {default: PMT-8812}
      - id: "3"
        text: Sign him up
        steps:
          - id: "3.1"
            text: Start the credit on the term that fits his limit
            tool: create_instalment_plan
            candidates: [create_direct_debit_mandate, create_product_subscription, renew_payment_authorisation,
              capture_full_payment, increase_payment_authorisation, charge_saved_payment_method, retry_failed_payment]
            needs: ["1.1", "1.3", "2.2"]
            after: ["1.2"]
            args: {order_id: "${1.1:order_id}", months: "${1.3:terms.1.months}",
              payment_method_id: "${2.2:payment_method_id}"}
            output: {plan_id: IP-6402, order_id: A-82240}
          - id: "3.2"
            text: Get the days on which the money will be taken
            tool: get_instalment_schedule
            candidates: [quote_instalment_plans, preview_next_subscription_order]
            needs: ["3.1"]
            args: {plan_id: "${3.1:plan_id}"}
            output: {first_due: "2026-09-05", last_due: "2027-08-05", monthly: 140.0}
      - id: "4"
        text: Get the cooker moving
        steps:
          - id: "4.1"
            text: See what is keeping it parked
            tool: list_order_holds
            candidates: [list_overdue_held_orders, list_stock_reservations]
            args: {order_id: A-82240}
            output: {holds: [{hold_id: H-3391, reason: awaiting payment arrangement}]}
          - id: "4.2"
            text: Take that stop off by way of release_order_hold, noting the agreement's number
            tool: release_order_hold
            candidates: [release_back_ordered_line, pass_order_fraud_review, claim_gift_card, list_claimed_gift_cards,
              freeze_gift_card, extend_gift_card_expiry, redirect_gift_card_email, resend_gift_card_email,
              save_payment_card, void_gift_card, list_purchased_gift_cards]
            needs: ["3.1", "4.1"]
            args: {order_id: "${3.1:order_id}", hold_id: "${4.1:holds.0.hold_id}", note: "Paid under ${3.1:plan_id}"}
            check: {note: {contains: ["${3.1:plan_id}"]}}
            output: {order_id: A-82240, status: confirmed, warehouse: unassigned}
          - id: "4.3"
            text: Ask which depot is best placed to send it
            tool: recommend_fulfilment_warehouse
            candidates: [get_warehouse_backlog, find_pickup_stores]
            args: {order_id: A-82240}
            output: {warehouse_id: WH-RUGBY}
          - id: "4.4"
            text: Give the job to that depot
            tool: assign_order_to_warehouse
            candidates: [reroute_shipment_to_warehouse, reserve_stock_for_order]
            needs: ["4.2", "4.3"]
            args: {order_id: "${4.2:order_id}", warehouse_id: "${4.3:warehouse_id}"}
            output: {status: assigned}

  - id: second-thoughts-about-credit
    category: payments and refunds
    query: >-
      "I took out plan IP-6455 for my cello and I hate owing money. Get me out of it and take the lot from my Visa. If I
      can still simply back out of the agreement, do that rather than pay it off with interest. And please stop emailing
      me about finance offers, or anything else you are selling." Ines Carvalho, C-63370, 9 September 2026.
    context: >-
      Currency is GBP. Marketing channels are "email", "sms" and "post".
    plan:
      - id: "1"
        text: Size up the agreement
        steps:
          - id: "1.1"
            text: Bring up the plan's dates and what has been taken so far
            tool: get_instalment_schedule
            candidates: [quote_instalment_plans, get_subscription_terms]
            args: {plan_id: IP-6455}
            output: {plan_id: IP-6455, order_id: A-82391, opened: "2026-09-01", cooling_off_ends: "2026-09-15", paid: 0,
              upcoming: 18}
          - id: "1.2"
            text: For comparison, run quote_instalment_early_settlement
            tool: quote_instalment_early_settlement
            candidates: [settle_instalment_plan, check_instalment_eligibility, place_one_click_order,
              set_default_payment_method, set_default_customer_address, select_checkout_delivery_address,
              place_assisted_checkout_order, charge_saved_payment_method, get_subscription_terms,
              change_subscription_payment_method, list_order_payments, remove_saved_payment_method,
              list_customer_addresses, switch_order_payment_method, place_checkout_order,
              select_checkout_payment_method]
            args: {plan_id: IP-6455}
            check: {settlement_date: false}
            output: {amount: 2268.4, of_which_interest: 18.4}
          - id: "1.3"
            text: Find her Visa among the ways of paying she keeps with us
            tool: list_saved_payment_methods
            candidates: [list_expiring_payment_cards, list_customer_payments]
            args: {customer_id: C-63370}
            output: {methods: [{payment_method_id: PMT-7704, type: Mastercard}, {payment_method_id: PMT-7751,
              type: Visa}]}
      - id: "2"
        text: End it
        steps:
          - id: "2.1"
            text: Bring the agreement to an end in the way she prefers, if today's date allows, and otherwise in the other
            tool: cancel_instalment_plan # decided by 1.1
            candidates: [settle_instalment_plan, cancel_direct_debit_mandate]
            needs: ["1.1"]
            after: ["1.2"]
            args: {plan_id: "${1.1:plan_id}", reason: Withdrawn within cooling-off}
            check: {reason: false}
            output: {order_id: A-82391, status: ended}
          - id: "2.2"
            text: See what, if anything, she owes on the cello after that
            tool: get_outstanding_payment_balance
            candidates: [get_refundable_payment_balance, get_store_credit_balance]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {order_id: A-82391, outstanding: 2250.0}
          - id: "2.3"
            text: If anything is left, take it from the Visa here and now, booked to the cello's order
            tool: charge_saved_payment_method
            candidates: [authorise_payment, capture_full_payment]
            needs: ["1.3", "2.2"]
            args: {payment_method_id: "${1.3:methods.1.payment_method_id}", amount: "${2.2:outstanding}", currency: GBP,
              order_id: "${2.2:order_id}"}
            output: {payment_id: PAY-71502, customer_id: C-63370}
          - id: "2.4"
            text: Look over all that we have taken from her, on any purchase, to be sure that she has not paid twice
            tool: list_customer_payments
            candidates: [list_order_payments, find_payment_from_statement]
            needs: ["2.3"]
            args: {customer_id: "${2.3:customer_id}"}
            check: {from_date: false, to_date: false}
            output: {payments: [{payment_id: PAY-71502, status: captured, amount: 2250.0}]}
      - id: "3"
        text: Her other wish
        steps:
          - id: "3.1"
            text: Stop the sales emails, leaving other routes as they are
            tool: withdraw_marketing_consent
            candidates: [record_marketing_consent, mute_recommendation_category, claim_gift_card,
              list_claimed_gift_cards, freeze_gift_card, extend_gift_card_expiry, redirect_gift_card_email]
            args: {customer_id: C-63370, channels: [email]}
            output: {email: false}

  - id: wages-late-and-a-bed-to-pay-for
    category: payments and refunds
    query: >-
      You are ringing Danuta Wojcik (C-59921) on callback CBK-944, and she has picked up. Her employer has paid everyone
      late and her money now comes on 28 July 2026. She asks for the next payment on her bed, plan IP-6077, to wait
      until then. We allow that if nothing is in arrears. She would also like to miss one delivery of her cat litter.
      Park her open case until 29 July.
    context: >-
      Dates have no time of day. Callback outcomes are "reached", "no_answer" and "wrong_number". She has passed
      security.
    plan:
      - id: "1"
        text: The bed
        steps:
          - id: "1.1"
            text: See whether she is up to date and when the next sum falls due
            tool: get_instalment_schedule
            candidates: [get_outstanding_payment_balance, quote_instalment_early_settlement]
            args: {plan_id: IP-6077}
            output: {plan_id: IP-6077, paid: 7, overdue: 0, next_due: "2026-07-18", monthly: 62.0}
          - id: "1.2"
            text: If our rule allows, let that one sum wait for her wages
            tool: defer_next_instalment # decided by 1.1
            candidates: [schedule_payment_retry, recalculate_remaining_instalments, apply_search_filter,
              list_search_facets, remove_search_filter, assign_product_brand, configure_category_search_facets]
            needs: ["1.1"]
            args: {plan_id: "${1.1:plan_id}", new_due_date: "2026-07-28"}
            check: {new_due_date: true}
            output: {plan_id: IP-6077, next_due: "2026-07-28"}
      - id: "2"
        text: The cat litter
        steps:
          - id: "2.1"
            text: Find it among the things we send her regularly
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, recommend_products_to_rebuy, grant_seller_category_permission,
              check_seller_category_permission, request_seller_category_permission, set_list_price,
              preview_category_repricing]
            args: {customer_id: C-59921}
            output: {subscriptions: [{subscription_id: SUB-4410, item: cat litter, status: active},
              {subscription_id: SUB-3902, item: tea, status: ended}]}
          - id: "2.2"
            text: Check with preview_next_subscription_order what she is about to be charged
            tool: preview_next_subscription_order
            candidates: [get_subscription_terms, place_extra_subscription_order]
            needs: ["2.1"]
            args: {subscription_id: "${2.1:subscriptions.0.subscription_id}"}
            output: {subscription_id: SUB-4410, date: "2026-07-20", cost: 24.0}
          - id: "2.3"
            text: Drop that one bag and let the rest come as usual
            tool: skip_next_subscription_order
            candidates: [pause_product_subscription, reschedule_next_subscription_order]
            needs: ["2.2"]
            args: {subscription_id: "${2.2:subscription_id}"}
            output: {next_order: "2026-08-17"}
      - id: "3"
        text: Wrap up the call
        steps:
          - id: "3.1"
            text: Write up that you got through to her and what you settled, giving the plan's number
            tool: log_callback_outcome
            candidates: [cancel_customer_callback, add_internal_ticket_note]
            needs: ["1.2", "2.3"]
            args: {callback_id: CBK-944, outcome: reached,
              summary: "${1.2:plan_id} moved to 28 July; litter resumes ${2.3:next_order}"}
            check: {summary: {contains: ["${1.2:plan_id}"]}}
            output: {status: logged}
          - id: "3.2"
            text: Find which of her cases is still live
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_open_chargebacks, defer_next_instalment, get_instalment_schedule,
              extend_campaign_end_date, capture_shipment_payment, settle_instalment_plan]
            args: {customer_id: C-59921}
            check: {status: false}
            output: {tickets: [{ticket_id: T-69020, subject: Slat missing, status: solved}, {ticket_id: T-71455,
              subject: Wages late, status: open}]}
          - id: "3.3"
            text: Put it to sleep until the day after her pay comes
            tool: snooze_support_ticket
            candidates: [resolve_support_ticket, set_ticket_priority]
            needs: ["3.2"]
            args: {ticket_id: "${3.2:tickets.1.ticket_id}", until: "2026-07-29"}
            check: {until: true}
            output: {status: snoozed}

  - id: cafe-moves-its-banking
    category: payments and refunds
    query: >-
      The Copper Kettle (C-70488) pays for its supplies under mandate DD-2190, and has changed banks. The owner has
      phoned in the new account, GB29NWBK60161331926819, held as "Copper Kettle Cafe Ltd", and reads out the code 481906
      that we texted her. Move the arrangement across if the bank agrees about the name. August's purchases have not
      been billed yet: bill them and collect on 21 September 2026.
    context: >-
      Months are written like 2026-08, and dates have no time of day.
    plan:
      - id: "1"
        text: Be sure of who is asking
        steps:
          - id: "1.1"
            text: Test the six digits that she read out
            tool: confirm_customer_verification_code
            candidates: [send_customer_verification_code, verify_caller_security_answers]
            args: {customer_id: C-70488, code: "481906"}
            output: {customer_id: C-70488, valid: true}
          - id: "1.2"
            text: Run detect_account_takeover, as we do for any change of bank
            tool: detect_account_takeover
            candidates: [assess_sign_in_risk, check_breached_credentials]
            args: {customer_id: C-70488}
            check: {days: false}
            output: {customer_id: C-70488, suspicious: false}
          - id: "1.3"
            text: Ask whether that account really belongs to the cafe
            tool: verify_customer_bank_account
            candidates: [verify_seller_bank_account, verify_identity_with_bureau]
            args: {customer_id: C-70488, iban: GB29NWBK60161331926819, holder_name: Copper Kettle Cafe Ltd}
            output: {bank_account_id: BA-5530, name_match: full}
      - id: "2"
        text: The arrangement
        steps:
          - id: "2.1"
            text: So long as the name agreed, set up our authority to draw on the new account
            tool: create_direct_debit_mandate # decided by 1.3
            candidates: [change_seller_bank_account, set_default_payment_method]
            needs: ["1.3"]
            after: ["1.1", "1.2"]
            args: {customer_id: C-70488, bank_account_id: "${1.3:bank_account_id}"}
            output: {mandate_id: DD-2744, status: active}
          - id: "2.2"
            text: If a new authority is in place, give up the one over the old account
            tool: cancel_direct_debit_mandate
            candidates: [cancel_instalment_plan, void_payment_authorisation, reschedule_next_subscription_order,
              skip_next_subscription_order, resume_product_subscription, preview_next_subscription_order,
              reschedule_delivery_slot]
            needs: ["2.1"]
            args: {mandate_id: DD-2190, reason: "Replaced by ${2.1:mandate_id}"}
            check: {reason: false}
            output: {customer_id: C-70488, status: ended}
          - id: "2.3"
            text: See what the cafe now has on file for paying us
            tool: list_saved_payment_methods
            candidates: [list_customer_payments, get_bank_transfer_instructions]
            needs: ["1.2"]
            after: ["2.1"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {methods: [{payment_method_id: PMT-3018, type: bank account, label: old bank ending 4471},
              {payment_method_id: PMT-9120, type: bank account, label: new bank ending 6819}]}
          - id: "2.4"
            text: Wipe the old bank's details from that list, if we no longer draw on it
            tool: remove_saved_payment_method
            candidates: [delete_customer_address, add_block_list_entry, recalculate_order_tax,
              apply_order_tax_exemption, revoke_customer_tax_exemption, review_tax_exemption_certificate,
              get_customer_tax_exemptions]
            needs: ["2.3"]
            after: ["2.2"]
            args: {customer_id: C-70488, payment_method_id: "${2.3:methods.0.payment_method_id}"}
            output: {removed: PMT-3018}
      - id: "3"
        text: August
        steps:
          - id: "3.1"
            text: Roll all of that month's purchases into a single bill
            tool: issue_consolidated_tax_invoice
            candidates: [issue_tax_invoice, merge_customer_orders]
            args: {customer_id: C-70488, month: "2026-08"}
            output: {invoice_id: INV-26-70355, total: 812.64}
          - id: "3.2"
            text: Let their bookkeeper have it, through email_tax_invoice
            tool: email_tax_invoice
            candidates: [transmit_electronic_tax_invoice, send_customer_email, find_customer_by_phone,
              find_linked_customer_accounts, change_customer_phone, find_seller_by_name, check_phone_number_risk]
            needs: ["3.1"]
            args: {invoice_id: "${3.1:invoice_id}"}
            output: {status: sent}
          - id: "3.3"
            text: Draw its total on the agreed day, under whichever authority is now in force
            tool: collect_direct_debit_payment
            candidates: [charge_saved_payment_method, schedule_payment_retry]
            needs: ["2.1", "3.1"]
            args: {mandate_id: "${2.1:mandate_id}", amount: "${3.1:total}", collection_date: "2026-09-21"}
            check: {collection_date: true}
            output: {payment_id: PAY-71688, status: pending}
