tasks:
  - id: late-return-after-hospital-stay
    category: returns and warranty
    query: >-
      Moira Galbraith (moira.galbraith@example.com) was in hospital through February and never unpacked the rowing machine
      she bought in January. She wants her money back. The duty manager will give her until 31 March 2026. She cannot lift
      the box, but will be at home in Perth on 19 March and would like the details by email.
    plan:
      - id: "1"
        text: Trace the purchase
        steps:
          - id: "1.1"
            text: Work out who Moira is, going by the email address her message was sent from
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, get_customer_profile, list_customer_addresses]
            args: {email: moira.galbraith@example.com}
            output: {customer_id: C-31842}
          - id: "1.2"
            text: She has lost the confirmation, so look back over her January orders
            tool: list_customer_orders
            candidates: [list_customer_returns, find_orders_containing_sku, list_customer_payments]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-01-01", to_date: "2026-01-31"}
            output: {orders: [{order_id: A-60218, placed: "2026-01-19", total: 468.00}]}
          - id: "1.3"
            text: See which of the items on that order is the rowing machine
            tool: get_order_details
            candidates: [get_order_line_status, get_order_status]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {lines: [{line_id: L-1, item: Rowing machine, price: 449.00}, {line_id: L-2, item: Floor mat, price: 19.00}]}
      - id: "2"
        text: Deal with the lateness
        steps:
          - id: "2.1"
            text: Pin down the deadline she missed for sending the rower back
            tool: get_return_window_deadline
            candidates: [get_category_return_policy, check_return_eligibility, check_warranty_coverage]
            needs: ["1.2", "1.3"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.3:lines.0.line_id}"}
            output: {deadline: "2026-02-21"}
          - id: "2.2"
            text: Put the manager's exception on the system so that a late return can be opened
            tool: grant_return_window_exception
            candidates: [extend_return_shipping_deadline, waive_item_return, approve_return_request]
            needs: ["1.2", "1.3", "2.1"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.3:lines.0.line_id}", new_deadline: "2026-03-31", reason: "In hospital when the period ended on ${2.1:deadline}"}
            output: {exception_id: EXC-771, new_deadline: "2026-03-31"}
          - id: "2.3"
            text: Take down her request to be rid of the rower and get her money back
            tool: create_return_request
            candidates: [approve_return_request, cancel_order_line, request_refund_approval]
            needs: ["1.2", "1.3", "2.2"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.3:lines.0.line_id}", reason: "Unwanted, late under ${2.2:exception_id}"}
            output: {return_id: R-48120, status: pending}
          - id: "2.4"
            text: The manager has already agreed, so run approve_return_request straight away
            tool: approve_return_request
            candidates: [reject_return_request, record_refund_approval_decision]
            needs: ["2.3"]
            args: {return_id: "${2.3:return_id}"}
            output: {return_id: R-48120, authorisation: RMA-90311}
      - id: "3"
        text: Get the machine out of her house
        steps:
          - id: "3.1"
            text: Pick out the Perth house from the addresses we hold for her
            tool: list_customer_addresses
            candidates: [get_customer_profile, add_customer_address, set_default_customer_address]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {addresses: [{address_id: AD-5521, line: "14 Tay Crescent, Perth"}, {address_id: AD-5530, line: "2 Mill Wynd, Dundee"}]}
          - id: "3.2"
            text: Have a driver call for the return on the day she is in
            tool: book_return_home_collection
            candidates: [reschedule_return_collection, book_carrier_warehouse_collection, book_shipment_delivery_slot]
            needs: ["2.4", "3.1"]
            args: {return_id: "${2.4:return_id}", address_id: "${3.1:addresses.0.address_id}", date: "2026-03-19"}
            output: {collection_id: COL-2280, window: "08:00-13:00", charge: 25.00}
      - id: "4"
        text: Tell her where she stands
        steps:
          - id: "4.1"
            text: Get the refund she can expect on this return once every deduction is made
            tool: calculate_return_refund_due
            candidates: [preview_refund_tender_split, get_refundable_payment_balance, calculate_refund_tax]
            needs: ["2.4"]
            args: {return_id: "${2.4:return_id}"}
            output: {amount: 424.00, currency: GBP}
          - id: "4.2"
            text: Email Moira, who has no ticket open, the driver's hours and that figure
            tool: send_customer_email
            candidates: [send_ticket_reply, send_customer_text_message, send_return_posting_reminder]
            needs: ["1.1", "3.2", "4.1"]
            args: {customer_id: "${1.1:customer_id}", subject: Your rowing machine, body: "We will call on 19 March, ${3.2:window}. Your refund should be GBP ${4.1:amount}."}
            output: {message_id: M-70114}
          - id: "4.3"
            text: Explain on the order, for staff only, why this one was accepted late
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes]
            needs: ["1.2", "2.2"]
            args: {order_id: "${1.2:orders.0.order_id}", note: "Duty manager agreed ${2.2:exception_id} because of a hospital stay."}
            output: {note_id: N-3318}

  - id: shattered-vase-keep-and-refund
    category: returns and warranty
    query: >-
      On ticket T-55102 Tunde Afolabi says the glass vase in order A-61377 arrived in pieces, though the rest was fine.
      He wants a refund for it. We never ask for broken glass to be posted.
    plan:
      - id: "1"
        text: Gather the facts
        steps:
          - id: "1.1"
            text: Read what Tunde wrote on the ticket and pick up the links to his pictures
            tool: get_support_ticket
            candidates: [list_customer_tickets, attach_file_to_ticket]
            args: {ticket_id: T-55102}
            output: {status: open, message: The vase was in shards when I opened the box., photo_urls: ["https://files.example.com/vase-1.jpg"]}
          - id: "1.2"
            text: Call get_order_details to see which line is the vase
            tool: get_order_details
            candidates: [get_order_line_status, get_original_order_snapshot]
            args: {order_id: A-61377}
            output: {lines: [{line_id: L-1, item: Table runner, price: 22.00}, {line_id: L-2, item: Glass vase, price: 18.50}]}
      - id: "2"
        text: Put the breakage on record
        steps:
          - id: "2.1"
            text: Raise a return for the vase, since accounts will not release money without one
            tool: create_return_request
            candidates: [create_identical_replacement, file_carrier_damage_claim, open_warranty_claim]
            needs: ["1.2"]
            args: {order_id: A-61377, line_id: "${1.2:lines.1.line_id}", reason: Arrived broken}
            output: {return_id: R-48233, status: pending}
          - id: "2.2"
            text: File his pictures of the shards against that return
            tool: attach_customer_return_photos
            candidates: [attach_file_to_ticket, add_carrier_claim_evidence, grade_returned_item]
            needs: ["1.1", "2.1"]
            args: {return_id: "${2.1:return_id}", photo_urls: "${1.1:photo_urls}"}
            output: {return_id: R-48233, photos: 1}
          - id: "2.3"
            text: Mark the return so that he gets his refund with nothing to post
            tool: waive_item_return
            candidates: [cancel_return_authorisation, waive_return_restocking_fee, scrap_returned_item]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", reason: Broken glass is unsafe to post}
            output: {return_id: R-48233, goods_expected: false, refund_due: 18.50}
      - id: "3"
        text: Repay him
        steps:
          - id: "3.1"
            text: Find the payment behind this order, as we need its reference
            tool: list_order_payments
            candidates: [list_saved_payment_methods, get_payment_status, list_order_refunds]
            args: {order_id: A-61377}
            output: {payments: [{payment_id: P-77410, method: Visa 4417, amount: 40.50}]}
          - id: "3.2"
            text: Put the value of the vase alone back on his Visa
            tool: refund_partial_payment
            candidates: [refund_full_payment, issue_return_store_credit, refund_to_bank_account]
            needs: ["2.3", "3.1"]
            args: {payment_id: "${3.1:payments.0.payment_id}", amount: "${2.3:refund_due}", reason: Vase arrived broken}
            output: {refund_id: RF-20931, amount: 18.50, expected: "2026-04-14"}
      - id: "4"
        text: Wrap up
        steps:
          - id: "4.1"
            text: Tunde is repaid and the return is finished, so take it off the books
            tool: close_completed_return
            candidates: [cancel_return_authorisation, reject_return_request, resolve_support_ticket]
            needs: ["2.1", "3.2"]
            args: {return_id: "${2.1:return_id}", note: "Repaid under ${3.2:refund_id}"}
            output: {status: closed}
          - id: "4.2"
            text: Tell Tunde in the same ticket to bin the pieces and when to expect the money
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email, add_internal_ticket_note]
            needs: ["3.2"]
            args: {ticket_id: T-55102, message: "Please throw the pieces away carefully. Your refund should arrive by ${3.2:expected}."}
            output: {message_id: M-70262}
          - id: "4.3"
            text: Finish with resolve_support_ticket, quoting the refund reference
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, close_completed_return]
            needs: ["3.2"]
            args: {ticket_id: T-55102, resolution: "Vase refunded under ${3.2:refund_id}"}
            output: {status: solved}

  - id: walking-boots-size-swap
    category: returns and warranty
    query: >-
      Elin Pryce (C-27765) has worn the walking boots from order A-62045 only on the carpet, and they pinch. She wants
      the next size up, in any colour, and accepts that it may cost more. She has no printer, lives at LL57 2DG and
      prefers texts.
    plan:
      - id: "1"
        text: See whether a swap is possible
        steps:
          - id: "1.1"
            text: Look at the order for the size and price of the pair she has
            tool: get_order_details
            candidates: [get_product_size_chart, list_customer_orders, get_order_status]
            args: {order_id: A-62045}
            output: {lines: [{line_id: L-1, sku: BOOT-BRN-5, item: "Walking boots, brown, size 5", price: 89.00}]}
          - id: "1.2"
            text: Make sure these particular boots qualify to go back when the reason is poor fit
            tool: check_return_eligibility
            candidates: [create_return_request, get_return_window_deadline, get_category_return_policy]
            needs: ["1.1"]
            args: {order_id: A-62045, line_id: "${1.1:lines.0.line_id}", reason: Too small}
            output: {eligible: true, line_id: L-1}
          - id: "1.3"
            text: See which pairs we have available for her to exchange them for
            tool: list_exchange_options
            candidates: [list_product_variants, recommend_similar_products, get_sellable_stock]
            needs: ["1.2"]
            args: {order_id: A-62045, line_id: "${1.2:line_id}"}
            output: {options: [{sku: BOOT-BRN-4, size: 4, colour: brown}, {sku: BOOT-GRN-6, size: 6, colour: green}, {sku: BOOT-BRN-7, size: 7, colour: brown}]}
          - id: "1.4"
            text: Decide which of those three pairs matches what Elin asked for
            tool: null
            needs: ["1.1", "1.3"]
      - id: "2"
        text: Set up the swap
        steps:
          - id: "2.1"
            text: Before committing, find what she would owe on top for taking the green pair in exchange
            tool: quote_exchange_difference
            candidates: [calculate_price_drop_difference, preview_order_amendment, get_current_selling_price]
            needs: ["1.1", "1.3"]
            args: {order_id: A-62045, line_id: "${1.1:lines.0.line_id}", sku: "${1.3:options.1.sku}"}
            output: {to_pay: 6.00, currency: GBP}
          - id: "2.2"
            text: Go ahead with the green size 6, to follow when the brown pair reaches us
            tool: create_variant_exchange
            candidates: [swap_order_line_variant, create_identical_replacement, release_exchange_item_early]
            needs: ["1.1", "1.3"]
            args: {order_id: A-62045, line_id: "${1.1:lines.0.line_id}", sku: "${1.3:options.1.sku}"}
            output: {exchange_id: X-9012, return_id: R-48307, status: authorised}
          - id: "2.3"
            text: Use create_payment_link so she can settle the difference on the order by card
            tool: create_payment_link
            candidates: [charge_saved_payment_method, get_bank_transfer_instructions]
            needs: ["2.1"]
            args: {order_id: A-62045, amount: "${2.1:to_pay}"}
            output: {url: "https://pay.example.com/k7Qd"}
      - id: "3"
        text: Help her send the first pair back
        steps:
          - id: "3.1"
            text: Give her something to show on her phone in place of a paper return label
            tool: create_return_dropoff_code
            candidates: [create_prepaid_return_label, resend_return_label, create_customer_paid_return_label]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}"}
            output: {code_url: "https://returns.example.com/q/8841", carrier_code: EVRI}
          - id: "3.2"
            text: Find the nearest counter where that carrier will take the parcel off her
            tool: find_return_dropoff_points
            candidates: [find_parcel_lockers, find_pickup_stores, check_carrier_postcode_coverage]
            needs: ["3.1"]
            args: {postcode: LL57 2DG, carrier_code: "${3.1:carrier_code}"}
            output: {points: [{name: Holyhead Road News, distance_km: 0.4}]}
          - id: "3.3"
            text: Get both links and the shop's name to her mobile, the way she prefers
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_customer_email, send_return_posting_reminder]
            needs: ["2.3", "3.1", "3.2"]
            args: {customer_id: C-27765, message: "Show ${3.1:code_url} at ${3.2:points.0.name}. Pay the difference at ${2.3:url}"}
            output: {message_id: M-70340}
          - id: "3.4"
            text: Leave word on the order for other staff that the green is deliberate
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, set_order_delivery_instructions]
            needs: ["2.2"]
            args: {order_id: A-62045, note: "Green is intended on ${2.2:exchange_id}; there was no brown in size 6."}
            output: {note_id: N-3377}

  - id: opened-camera-at-the-returns-bench
    category: returns and warranty
    query: >-
      A camera from Callum Reid (callum.reid@example.com) has just come off the van at warehouse WH-LEEDS. The body is
      stamped SN-7Q44120. It works, but the seal is broken and the strap is missing, for which we keep GBP 30. Take it
      from the dock through to his refund and email him the result.
    plan:
      - id: "1"
        text: Match the parcel to its paperwork
        steps:
          - id: "1.1"
            text: The return slip on the parcel is torn, so identify Callum from his email
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, find_guest_order]
            args: {email: callum.reid@example.com}
            output: {customer_id: C-19408}
          - id: "1.2"
            text: Go through the returns this customer has opened to find the camera
            tool: list_customer_returns
            candidates: [get_return_status, list_customer_orders, log_unidentified_return_parcel]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {returns: [{return_id: R-48412, order_id: A-62590, item: Mirrorless camera, status: authorised}, {return_id: R-41077, item: Tripod, status: closed}]}
          - id: "1.3"
            text: Book the parcel in at Leeds as delivered by the carrier, using receive_return_at_warehouse
            tool: receive_return_at_warehouse
            candidates: [accept_return_in_store, log_unidentified_return_parcel, track_return_parcel]
            needs: ["1.2"]
            args: {return_id: "${1.2:returns.0.return_id}", warehouse_id: WH-LEEDS}
            output: {return_id: R-48412, received: "2026-05-06"}
      - id: "2"
        text: Inspect the camera
        steps:
          - id: "2.1"
            text: Go by the number stamped on the body to confirm it is the very camera we sold
            tool: verify_returned_serial_number
            candidates: [check_warranty_coverage, find_product_by_barcode, report_return_contents_mismatch]
            needs: ["1.3"]
            args: {return_id: "${1.3:return_id}", serial_number: SN-7Q44120}
            output: {match: true, serial_number: SN-7Q44120}
          - id: "2.2"
            text: Put the inspector's verdict on file, that it is opened, working and short of its strap
            tool: grade_returned_item
            candidates: [get_return_inspection_report, report_return_contents_mismatch, route_return_to_outlet]
            needs: ["1.3", "2.1"]
            args: {return_id: "${1.3:return_id}", grade: opened, notes: "${2.1:serial_number} works; strap missing"}
            output: {return_id: R-48412, grade: opened, sku: CAM-M50}
          - id: "2.3"
            text: Safety records are not kept by SKU, so get the catalogue entry this one belongs to
            tool: get_sku_parent_product
            candidates: [get_product_summary, resolve_variant_sku]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            output: {product_id: PR-8815}
          - id: "2.4"
            text: Before anyone resells it, make sure no safety notice is out on this unit
            tool: check_product_recall
            candidates: [get_product_safety_warnings, open_product_recall, list_product_conformity_certificates]
            needs: ["2.1", "2.3"]
            args: {product_id: "${2.3:product_id}", serial_number: "${2.1:serial_number}"}
            output: {recalled: false}
      - id: "3"
        text: Settle the money
        steps:
          - id: "3.1"
            text: Charge the GBP 30 against the return for the state it is in
            tool: apply_return_restocking_fee
            candidates: [waive_return_restocking_fee, charge_saved_payment_method, calculate_return_refund_due]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", amount: 30, reason: Seal broken and strap missing}
            output: {return_id: R-48412, fee: 30.00}
          - id: "3.2"
            text: Get the final refund for this return, net of postage and that deduction
            tool: calculate_return_refund_due
            candidates: [get_refundable_payment_balance, preview_refund_tender_split, calculate_refund_tax]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}"}
            output: {goods: 579.00, fee: 30.00, postage: 4.50, amount: 544.50}
          - id: "3.3"
            text: Locate the card payment he made for the camera order
            tool: list_order_payments
            candidates: [find_payment_from_statement, list_saved_payment_methods, get_payment_status]
            needs: ["1.2"]
            args: {order_id: "${1.2:returns.0.order_id}"}
            output: {payments: [{payment_id: P-78122, method: Mastercard 0932, amount: 579.00}]}
          - id: "3.4"
            text: Refund the reduced figure to his Mastercard
            tool: refund_partial_payment
            candidates: [refund_full_payment, refund_to_bank_account, reduce_payment_authorisation]
            needs: ["3.2", "3.3"]
            args: {payment_id: "${3.3:payments.0.payment_id}", amount: "${3.2:amount}", reason: Camera returned incomplete}
            output: {refund_id: RF-21155, amount: 544.50}
      - id: "4"
        text: Clear the bench
        steps:
          - id: "4.1"
            text: The returned camera cannot go out as new, so pass it on for second-hand sale
            tool: route_return_to_outlet
            candidates: [restock_returned_item, send_return_to_supplier, apply_clearance_markdown]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}"}
            output: {outlet_ref: OUT-6620}
          - id: "4.2"
            text: Camera and refund are both settled, so sign off with close_completed_return
            tool: close_completed_return
            candidates: [approve_return_request, cancel_return_authorisation, get_return_status]
            needs: ["1.3", "3.4", "4.1"]
            args: {return_id: "${1.3:return_id}", note: "Refund ${3.4:refund_id}; outlet ${4.1:outlet_ref}"}
            output: {status: closed}
          - id: "4.3"
            text: Drop Callum an email explaining why he is getting less than he paid
            tool: send_customer_email
            candidates: [send_ticket_reply, send_customer_text_message, email_tax_invoice]
            needs: ["1.1", "3.4"]
            args: {customer_id: "${1.1:customer_id}", subject: Your camera refund, body: "We have refunded GBP ${3.4:amount}, after postage and GBP 30 for the seal and strap."}
            output: {message_id: M-70488}

  - id: espresso-pump-warranty-repair
    category: returns and warranty
    query: >-
      Ticket T-55890: the espresso machine that Hana Okabe (C-22019) bought earlier this year has stopped pumping.
      She would like it mended rather than replaced, and can part with it from 12 October 2026.
    plan:
      - id: "1"
        text: Identify the machine
        steps:
          - id: "1.1"
            text: Open her ticket for the symptoms and the serial number she quoted
            tool: get_support_ticket
            candidates: [list_customer_tickets, reopen_support_ticket, create_support_ticket]
            args: {ticket_id: T-55890}
            output: {fault: Pump hums but no water flows; descaled monthly, serial_number: EM-5530981, bought: February}
          - id: "1.2"
            text: Go through the orders Hana placed in February to find the machine
            tool: list_customer_orders
            candidates: [find_orders_containing_sku, list_customer_returns, find_guest_order]
            args: {customer_id: C-22019, from_date: "2026-02-01", to_date: "2026-02-28"}
            output: {orders: [{order_id: A-60702, placed: "2026-02-09", total: 329.00}]}
          - id: "1.3"
            text: Get the machine's line and SKU from that order
            tool: get_order_details
            candidates: [get_order_line_status, get_sku_parent_product, get_order_status]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {lines: [{line_id: L-1, sku: ESP-900-STL, item: Espresso machine, price: 329.00}]}
          - id: "1.4"
            text: Warranty wording is filed by model, so trace this SKU to its catalogue page
            tool: get_sku_parent_product
            candidates: [get_product_warranty_terms, resolve_variant_sku, get_product_category_path]
            needs: ["1.3"]
            args: {sku: "${1.3:lines.0.sku}"}
            output: {product_id: PR-4402}
      - id: "2"
        text: Establish whether we are liable
        steps:
          - id: "2.1"
            text: Read the warranty small print on this model to see whether pumps are included
            tool: get_product_warranty_terms
            candidates: [check_warranty_coverage, get_product_user_manual, get_category_return_policy]
            needs: ["1.4"]
            args: {product_id: "${1.4:product_id}"}
            output: {covers: "pump, boiler and electrics", excludes: limescale damage}
          - id: "2.2"
            text: Confirm that the cover on her own machine has not yet lapsed
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, get_warranty_claim_status, get_return_window_deadline]
            needs: ["1.1", "1.2", "1.3"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.3:lines.0.line_id}", serial_number: "${1.1:serial_number}"}
            output: {covered: true, ends: "2028-02-11"}
          - id: "2.3"
            text: Rule out a known hazard on her serial number with check_product_recall
            tool: check_product_recall
            candidates: [get_product_safety_warnings, open_product_recall]
            needs: ["1.1", "1.4"]
            args: {product_id: "${1.4:product_id}", serial_number: "${1.1:serial_number}"}
            output: {recalled: false}
      - id: "3"
        text: Get it mended
        steps:
          - id: "3.1"
            text: Lodge the dead pump formally as a case under the warranty
            tool: open_warranty_claim
            candidates: [open_buyer_guarantee_claim, register_product_warranty, create_return_request]
            needs: ["1.1", "1.2", "1.3"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.3:lines.0.line_id}", fault_description: "${1.1:fault}"}
            output: {claim_id: W-7731, status: awaiting decision}
          - id: "3.2"
            text: No exclusion applies, so decide the claim in her favour, with mending as the outcome
            tool: approve_warranty_claim
            candidates: [deny_warranty_claim, decide_buyer_guarantee_claim, book_warranty_repair]
            needs: ["3.1"]
            args: {claim_id: "${3.1:claim_id}", remedy: repair}
            output: {claim_id: W-7731, remedy: repair}
          - id: "3.3"
            text: Get the machine a place at the workshop for 12 October, at our expense
            tool: book_warranty_repair
            candidates: [book_paid_repair, quote_item_repair, book_return_home_collection]
            needs: ["3.2"]
            args: {claim_id: "${3.2:claim_id}", date: "2026-10-12"}
            output: {repair_id: REP-3104, ready_by: "2026-10-23"}
      - id: "4"
        text: Keep everyone informed
        steps:
          - id: "4.1"
            text: Give Hana the dates through send_ticket_reply, and mention how long her cover runs
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email]
            needs: ["2.2", "3.3"]
            args: {ticket_id: T-55890, message: "Your free repair should be done by ${3.3:ready_by}. Your cover runs to ${2.2:ends}."}
            output: {message_id: M-71530}
          - id: "4.2"
            text: Jot the repair reference and our grounds against her purchase, for staff eyes only
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, complete_item_repair]
            needs: ["1.2", "2.1", "3.3"]
            args: {order_id: "${1.2:orders.0.order_id}", note: "${3.3:repair_id} is free because the terms cover ${2.1:covers}."}
            output: {note_id: N-4120}

  - id: dropped-tablet-paid-repair
    category: returns and warranty
    query: >-
      Gareth Lowe (C-30551) dropped the tablet from order A-63118 on his patio and cracked the screen. He insists on
      a formal warranty decision. If it goes against him, he agrees in advance to pay up to GBP 120 to have it fixed,
      and will pay online. He wants everything by email.
    plan:
      - id: "1"
        text: Check his cover
        steps:
          - id: "1.1"
            text: Bring up the items on the order so we can identify the tablet
            tool: get_order_details
            candidates: [get_order_line_status, list_customer_orders]
            args: {order_id: A-63118}
            output: {lines: [{line_id: L-1, sku: TAB-11-128, item: 11-inch tablet, price: 279.00}]}
          - id: "1.2"
            text: The terms are filed by model, so see which catalogue listing that SKU sits under
            tool: get_sku_parent_product
            candidates: [get_product_summary, list_product_variants]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {product_id: PR-6170}
          - id: "1.3"
            text: Run check_warranty_coverage to see whether his own tablet is still protected
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, check_return_eligibility, get_warranty_claim_status]
            needs: ["1.1"]
            args: {order_id: A-63118, line_id: "${1.1:lines.0.line_id}"}
            output: {covered: true, line_id: L-1, ends: "2027-05-20"}
          - id: "1.4"
            text: Look up what this model's warranty says about accidental damage
            tool: get_product_warranty_terms
            candidates: [deny_warranty_claim, check_warranty_coverage, get_product_safety_warnings]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}"}
            output: {months: 12, exclusion: "Clause 4: drops, knocks and liquid"}
      - id: "2"
        text: Give him the formal decision
        steps:
          - id: "2.1"
            text: Enter his warranty claim for the screen so that there is something to rule on
            tool: open_warranty_claim
            candidates: [approve_warranty_claim, open_buyer_guarantee_claim, file_carrier_damage_claim]
            needs: ["1.3"]
            args: {order_id: A-63118, line_id: "${1.3:line_id}", fault_description: Screen cracked in a fall}
            output: {claim_id: W-7802, status: awaiting decision}
          - id: "2.2"
            text: Rule on the claim as clause 4 requires
            tool: deny_warranty_claim
            candidates: [approve_warranty_claim, reject_return_request, decide_buyer_guarantee_claim]
            needs: ["1.4", "2.1"]
            args: {claim_id: "${2.1:claim_id}", reason: "${1.4:exclusion}"}
            output: {claim_id: W-7802, status: refused}
      - id: "3"
        text: Offer the chargeable route
        steps:
          - id: "3.1"
            text: Find what the workshop would charge him for a screen repair, and how long it takes
            tool: quote_item_repair
            candidates: [book_paid_repair, get_repair_progress, quote_trade_in_value]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}", fault_description: Cracked screen}
            output: {quote_id: Q-5518, parts: 74.00, labour: 35.00, total: 109.00, working_days: 6}
          - id: "3.2"
            text: Say whether that price falls within what Gareth has already agreed to
            tool: null
            needs: ["3.1"]
          - id: "3.3"
            text: Take up the quote for him and get the job into the diary
            tool: book_paid_repair
            candidates: [book_warranty_repair, quote_item_repair, start_device_trade_in]
            needs: ["3.1"]
            args: {quote_id: "${3.1:quote_id}", customer_id: C-30551}
            output: {repair_id: REP-3166, amount_due: 109.00}
      - id: "4"
        text: Ask for the money
        steps:
          - id: "4.1"
            text: Set up a page where he can pay the GBP 109 in his own time
            tool: create_payment_link
            candidates: [charge_saved_payment_method, get_bank_transfer_instructions, authorise_payment]
            needs: ["3.3"]
            args: {order_id: A-63118, amount: "${3.3:amount_due}"}
            output: {url: "https://pay.example.com/m2Xa"}
          - id: "4.2"
            text: Put the decision, the booking and the link to him with send_customer_email
            tool: send_customer_email
            candidates: [send_ticket_reply, send_customer_text_message]
            needs: ["2.2", "3.3", "4.1"]
            args: {customer_id: C-30551, subject: Your tablet, body: "Claim ${2.2:claim_id} was refused as drops are excluded. Repair ${3.3:repair_id} is booked; pay at ${4.1:url}"}
            output: {message_id: M-71602}

  - id: recalled-heater-money-back
    category: returns and warranty
    query: >-
      Beata Sikora (C-18326) heard on the radio that some fan heaters can catch fire. Hers, serial FH-2209417, was the
      only thing in order A-60455. If it is affected she wants all her money back today and has no wish for another.
      She has no car, is at home on 3 November 2026 and reads only texts.
    plan:
      - id: "1"
        text: Find out whether her heater is affected
        steps:
          - id: "1.1"
            text: Look up the exact heater she bought and the address on that order
            tool: get_order_details
            candidates: [get_order_status, list_customer_addresses, change_order_delivery_address]
            args: {order_id: A-60455}
            output: {lines: [{line_id: L-1, sku: HTR-2K-WHT, price: 44.00}], address_id: AD-3094}
          - id: "1.2"
            text: Safety notices cover whole models, so go from that SKU up to its parent
            tool: get_sku_parent_product
            candidates: [find_product_by_barcode, get_product_safety_warnings, list_product_variants]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {product_id: PR-2291}
          - id: "1.3"
            text: See whether her serial is among the heaters being called in
            tool: check_product_recall
            candidates: [verify_returned_serial_number, open_product_recall, trace_batch_shipments]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", serial_number: FH-2209417}
            output: {recalled: true, recall_id: RC-114, advice: Unplug it and do not use it again}
          - id: "1.4"
            text: Put Beata down on the recall as having opted for her money
            tool: register_recall_remedy
            candidates: [notify_recall_customers, approve_warranty_claim, open_product_recall]
            needs: ["1.3"]
            args: {recall_id: "${1.3:recall_id}", customer_id: C-18326, remedy: refund}
            output: {registration_id: RR-5207}
      - id: "2"
        text: Get the heater out of her home
        steps:
          - id: "2.1"
            text: The warehouse needs a return request for the heater, so raise one citing that registration
            tool: create_return_request
            candidates: [open_product_recall, open_warranty_claim, create_identical_replacement]
            needs: ["1.1", "1.4"]
            args: {order_id: A-60455, line_id: "${1.1:lines.0.line_id}", reason: "Safety recall, ${1.4:registration_id}"}
            output: {return_id: R-49630, status: pending}
          - id: "2.2"
            text: Recalled goods are never refused, so go straight to approve_return_request
            tool: approve_return_request
            candidates: [accept_return_in_store, grant_return_window_exception, reject_return_request]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}"}
            output: {return_id: R-49630, authorisation: RMA-91840}
          - id: "2.3"
            text: Use book_return_home_collection to have it fetched from her door on 3 November
            tool: book_return_home_collection
            candidates: [reschedule_return_collection, book_carrier_warehouse_collection]
            needs: ["1.1", "2.2"]
            args: {return_id: "${2.2:return_id}", address_id: "${1.1:address_id}", date: "2026-11-03"}
            output: {collection_id: COL-2915, window: "12:00-17:00"}
      - id: "3"
        text: Repay and warn her
        steps:
          - id: "3.1"
            text: Find the card payment that she made when she bought the heater
            tool: list_order_payments
            candidates: [list_customer_payments, list_order_refunds]
            args: {order_id: A-60455}
            output: {payments: [{payment_id: P-76051, method: Visa 7720, amount: 47.95}]}
          - id: "3.2"
            text: Give her back every penny of that payment, on the same Visa
            tool: refund_full_payment
            candidates: [refund_partial_payment, refund_delivery_charge, void_payment_authorisation]
            needs: ["1.3", "3.1"]
            args: {payment_id: "${3.1:payments.0.payment_id}", reason: "Recall ${1.3:recall_id}"}
            output: {refund_id: RF-22870, amount: 47.95}
          - id: "3.3"
            text: Message Beata alone with the safety advice, the courier's hours and the sum repaid
            tool: send_customer_text_message
            candidates: [notify_recall_customers, send_customer_email, send_customer_push_notification]
            needs: ["1.3", "2.3", "3.2"]
            args: {customer_id: C-18326, message: "${1.3:advice}. We collect on 3 November, ${2.3:window}. GBP ${3.2:amount} is on its way."}
            output: {message_id: M-72011}

  - id: broken-printer-stalled-return
    category: returns and warranty
    query: >-
      Idris Bello (C-25190) still has the curtains he was cleared to send back: his printer died before he could print
      the label, and he is away until after the posting date. Give him 10 more days and a paperless way to hand them
      in near M20 6RD, then text him.
    plan:
      - id: "1"
        text: See where the return stands
        steps:
          - id: "1.1"
            text: Find the curtains among the returns Idris has opened
            tool: list_customer_returns
            candidates: [get_return_status, list_customer_orders, list_customer_tickets]
            args: {customer_id: C-25190}
            output: {returns: [{return_id: R-48866, order_id: A-63704, item: Lined curtains, post_by: "2026-06-18"}]}
          - id: "1.2"
            text: Make sure the carrier has never scanned anything under his return label
            tool: track_return_parcel
            candidates: [get_shipment_tracking_status, list_shipment_scan_history, get_return_status]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}"}
            output: {return_id: R-48866, last_scan: none}
      - id: "2"
        text: Change the arrangements
        steps:
          - id: "2.1"
            text: Kill the label he could not print, though the curtains are still coming back
            tool: void_return_label
            candidates: [void_outbound_shipping_label, cancel_return_authorisation, resend_return_label]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}", reason: Customer cannot print it}
            output: {return_id: R-48866, label: invalid}
          - id: "2.2"
            text: Push the 18 June deadline back to cover his trip
            tool: extend_return_shipping_deadline
            candidates: [grant_return_window_exception, reschedule_return_collection, extend_store_pickup_deadline]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}", days: 10}
            output: {post_by: "2026-06-28"}
          - id: "2.3"
            text: Set the return up so the counter can scan his phone and label the parcel there
            tool: create_return_dropoff_code
            candidates: [create_prepaid_return_label, accept_return_in_store, track_return_parcel]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}"}
            output: {code_url: "https://returns.example.com/q/9377", carrier_code: RM}
      - id: "3"
        text: Tell him what to do
        steps:
          - id: "3.1"
            text: Run find_return_dropoff_points for that carrier around his postcode
            tool: find_return_dropoff_points
            candidates: [find_parcel_lockers, find_pickup_stores]
            needs: ["2.3"]
            args: {postcode: M20 6RD, carrier_code: "${2.3:carrier_code}"}
            output: {points: [{name: Didsbury Post Office, distance_km: 0.6}]}
          - id: "3.2"
            text: Message Idris on his mobile with the code, the place and the new date
            tool: send_customer_text_message
            candidates: [send_return_posting_reminder, resend_return_label, send_customer_push_notification]
            needs: ["2.2", "2.3", "3.1"]
            args: {customer_id: C-25190, message: "Take the curtains to ${3.1:points.0.name} by ${2.2:post_by} and show ${2.3:code_url}"}
            output: {message_id: M-70901}
          - id: "3.3"
            text: Flag on the order, where he cannot see it, that he has had his one extension
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, place_order_hold, list_internal_order_notes]
            needs: ["1.1", "2.2"]
            args: {order_id: "${1.1:returns.0.order_id}", note: "Posting date already moved once, to ${2.2:post_by}."}
            output: {note_id: N-3590}

  - id: switched-graphics-card
    category: returns and warranty
    query: >-
      Return R-49015 from Dean Hartley (C-33907), order A-64230, has just reached warehouse WH-RUGBY. It should be a new
      graphics card, but the box holds a dusty older model with serial GX-1180456. Document it properly and hand it
      to the investigators. Email him that the refund is on hold.
    plan:
      - id: "1"
        text: Document what came back
        steps:
          - id: "1.1"
            text: Scan the return in as having got to Rugby
            tool: receive_return_at_warehouse
            candidates: [track_return_parcel, log_unidentified_return_parcel, accept_return_in_store]
            args: {return_id: R-49015, warehouse_id: WH-RUGBY}
            output: {return_id: R-49015, received: "2026-07-14", weight_kg: 0.7}
          - id: "1.2"
            text: Test the serial on the dusty card against the one we sold him
            tool: verify_returned_serial_number
            candidates: [check_warranty_coverage, check_product_recall, verify_payment_card]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", serial_number: GX-1180456}
            output: {match: false, expected: GX-7742019}
          - id: "1.3"
            text: Flag on the return that the parcel holds a different card from the one expected
            tool: report_return_contents_mismatch
            candidates: [grade_returned_item, reject_return_request, change_return_reason]
            needs: ["1.1", "1.2"]
            args: {return_id: "${1.1:return_id}", details: "Older card GX-1180456 in place of ${1.2:expected}"}
            output: {report_id: MM-408, refund: on hold}
      - id: "2"
        text: Rule out our own mistake
        steps:
          - id: "2.1"
            text: Identify the shipment in which the card first went out to him
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, get_shipment_tracking_status, track_return_parcel]
            args: {order_id: A-64230}
            output: {shipments: [{shipment_id: S-88214, carrier: DPD, lines: [L-1]}]}
          - id: "2.2"
            text: Look for proof of what our packer really put in that shipment's box
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, print_packing_slip, get_return_inspection_report]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipments.0.shipment_id}"}
            output: {scanned: GX-7742019, weight_kg: 1.9, photo_url: "https://files.example.com/bench-88214.jpg"}
      - id: "3"
        text: Look at his record
        steps:
          - id: "3.1"
            text: Pull the references and dates of his other returns this year
            tool: list_customer_returns
            candidates: [assess_return_abuse, list_customer_orders, list_order_refunds]
            args: {customer_id: C-33907, from_date: "2026-01-01"}
            output: {returns: [{return_id: R-46120, item: Processor, opened: "2026-02-03"}, {return_id: R-47588, item: Memory kit, opened: "2026-03-02"}]}
          - id: "3.2"
            text: Have assess_return_abuse say whether they add up to a habit
            tool: assess_return_abuse
            candidates: [assess_non_delivery_abuse, score_customer_fraud_risk]
            args: {customer_id: C-33907}
            output: {risk: high, pattern: two underweight parcels}
      - id: "4"
        text: Hand it over
        steps:
          - id: "4.1"
            text: Give the investigators a new case on Dean, setting out what we have found
            tool: open_fraud_case
            candidates: [queue_order_fraud_review, add_fraud_case_evidence, refer_fraud_case_to_police]
            needs: ["1.3", "2.2", "3.1", "3.2"]
            args: {customer_id: C-33907, case_type: return abuse, order_id: A-64230, summary: "See ${1.3:report_id}. We packed ${2.2:scanned}. History: ${3.2:pattern}, from ${3.1:returns.0.return_id} on."}
            output: {case_id: F-2093}
          - id: "4.2"
            text: Put the packer's photograph in front of the investigators on that case
            tool: add_fraud_case_evidence
            candidates: [attach_customer_return_photos, add_carrier_claim_evidence, attach_chargeback_evidence]
            needs: ["2.2", "4.1"]
            args: {case_id: "${4.1:case_id}", description: Bench photograph of the new card in its box, file_url: "${2.2:photo_url}"}
            output: {evidence_id: EV-6612}
          - id: "4.3"
            text: Warn agents through add_internal_order_note not to pay out while the case is open
            tool: add_internal_order_note
            candidates: [place_order_hold, add_internal_ticket_note]
            needs: ["4.1"]
            args: {order_id: A-64230, note: "No refund until ${4.1:case_id} is decided."}
            output: {note_id: N-3741}
          - id: "4.4"
            text: Email Dean a neutral line saying his refund must wait while we look into the parcel
            tool: send_customer_email
            candidates: [send_ticket_reply, send_delivery_delay_notice, reject_return_request]
            needs: ["1.1"]
            args: {customer_id: C-33907, subject: Your return, body: "Your parcel reached us on ${1.1:received}. The refund is on hold while we check its contents."}
            output: {message_id: M-71120}

  - id: disputed-fee-on-faulty-mixer
    category: returns and warranty
    query: >-
      Rosalind Achebe (C-21684) complains on ticket T-56233 that we plan to dock her refund for a stand mixer which
      never worked. Nothing has been paid yet. If our own inspector found the fault, she should lose nothing. The
      mixer itself has already been sent on to the supplier.
    plan:
      - id: "1"
        text: Understand the complaint
        steps:
          - id: "1.1"
            text: Open the complaint and read her side of the dispute with get_support_ticket
            tool: get_support_ticket
            candidates: [list_customer_tickets, reopen_support_ticket, create_support_ticket]
            args: {ticket_id: T-56233}
            output: {status: open, message: I ticked the wrong box on the form. The motor never turned.}
          - id: "1.2"
            text: She quotes no number, so look for the mixer among the returns she has opened
            tool: list_customer_returns
            candidates: [get_return_status, list_customer_orders, assess_return_abuse]
            args: {customer_id: C-21684}
            output: {returns: [{return_id: R-49188, order_id: A-64871, item: Stand mixer, reason: changed mind}]}
          - id: "1.3"
            text: See what our inspector wrote about the mixer when it came in
            tool: get_return_inspection_report
            candidates: [request_return_reinspection, grade_returned_item, get_return_status]
            needs: ["1.2"]
            args: {return_id: "${1.2:returns.0.return_id}"}
            output: {grade: faulty, notes: Motor dead; bowl unused}
          - id: "1.4"
            text: Get a breakdown of what the return would pay her as things stand
            tool: calculate_return_refund_due
            candidates: [list_order_refunds, get_refundable_payment_balance, preview_refund_tender_split]
            needs: ["1.2"]
            args: {return_id: "${1.2:returns.0.return_id}"}
            output: {goods: 249.00, restocking_fee: 25.00, postage: 6.50, amount: 217.50}
      - id: "2"
        text: Put the return right
        steps:
          - id: "2.1"
            text: The reason on the return is still a change of mind; make it say faulty
            tool: change_return_reason
            candidates: [grade_returned_item, change_return_quantity, report_return_contents_mismatch]
            needs: ["1.2", "1.3"]
            args: {return_id: "${1.2:returns.0.return_id}", reason: "Faulty: ${1.3:notes}"}
            output: {return_id: R-49188, postage_paid_by: retailer, restocking_fee: 25.00}
          - id: "2.2"
            text: That has not shifted the GBP 25 we were keeping from the refund, so drop it
            tool: waive_return_restocking_fee
            candidates: [apply_return_restocking_fee, waive_item_return, reverse_seller_fee]
            needs: ["1.4", "2.1"]
            args: {return_id: "${2.1:return_id}", reason: "GBP ${1.4:restocking_fee} does not apply to faulty goods"}
            output: {return_id: R-49188, restocking_fee: 0}
          - id: "2.3"
            text: Run calculate_return_refund_due again now that both corrections are in
            tool: calculate_return_refund_due
            candidates: [calculate_refund_tax, get_refundable_payment_balance]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}"}
            output: {goods: 249.00, amount: 249.00}
      - id: "3"
        text: Pay her
        steps:
          - id: "3.1"
            text: See what payments were taken on the mixer's order
            tool: list_order_payments
            candidates: [list_customer_payments, list_order_refunds, get_outstanding_payment_balance]
            needs: ["1.2"]
            args: {order_id: "${1.2:returns.0.order_id}"}
            output: {payments: [{payment_id: P-79940, method: Amex 1005, amount: 312.00}]}
          - id: "3.2"
            text: Refund the mixer to her Amex, leaving the other goods on that payment paid for
            tool: refund_partial_payment
            candidates: [refund_full_payment, refund_delivery_charge, issue_return_store_credit]
            needs: ["2.3", "3.1"]
            args: {payment_id: "${3.1:payments.0.payment_id}", amount: "${2.3:amount}", reason: Faulty mixer}
            output: {refund_id: RF-21988, amount: 249.00, expected: "2026-08-18"}
          - id: "3.3"
            text: With the supplier holding the mixer and Rosalind repaid, put the return to bed
            tool: close_completed_return
            candidates: [send_return_to_supplier, cancel_return_authorisation, scrap_returned_item]
            needs: ["1.2", "3.2"]
            args: {return_id: "${1.2:returns.0.return_id}", note: "Repaid without deductions under ${3.2:refund_id}"}
            output: {status: closed}
      - id: "4"
        text: Answer the complaint
        steps:
          - id: "4.1"
            text: Apologise to her on the ticket and say when the money will land
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, add_internal_ticket_note, send_customer_email]
            needs: ["3.2"]
            args: {ticket_id: T-56233, message: "We are sorry. The whole GBP ${3.2:amount} should reach you by ${3.2:expected}."}
            output: {message_id: M-71305}
          - id: "4.2"
            text: Her complaint is dealt with, so take the ticket out of the queue for good
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, transfer_ticket_to_queue, close_completed_return]
            needs: ["3.2"]
            args: {ticket_id: T-56233, resolution: "Deductions removed; refund ${3.2:refund_id}"}
            output: {status: solved}
          - id: "4.3"
            text: Record her explanation against the order so finance can see why the fee went
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, get_order_amendment_history]
            needs: ["1.1", "1.2"]
            args: {order_id: "${1.2:returns.0.order_id}", note: "Fee removed. Customer said: ${1.1:message}"}
            output: {note_id: N-3866}

  - id: dead-monitor-advance-replacement
    category: returns and warranty
    query: >-
      Sunil Varma (sunil.varma@example.com) works from home at RG1 5JL, and the monitor he ordered on 1 September 2026
      will not switch on. He wants the same model again without waiting for us to get the dead one, which we allow for
      low-risk shoppers. He has a printer and has sent a picture: https://files.example.com/monitor.jpg. Reply by email.
    plan:
      - id: "1"
        text: Find the purchase
        steps:
          - id: "1.1"
            text: All we have is Sunil's email, so work out who he is on our books
            tool: find_customer_by_email
            candidates: [get_customer_profile, find_guest_order, check_email_address_risk]
            args: {email: sunil.varma@example.com}
            output: {customer_id: C-28473}
          - id: "1.2"
            text: He quotes no reference, so look through his orders for the 1 September date
            tool: list_customer_orders
            candidates: [list_customer_payments, find_duplicate_orders]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-09-01", to_date: "2026-09-01"}
            output: {orders: [{order_id: A-65302, total: 231.00}]}
          - id: "1.3"
            text: Tell the monitor apart from the other items on that order
            tool: get_order_details
            candidates: [get_order_line_status, split_order, list_order_shipments]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {lines: [{line_id: L-1, sku: CBL-HDMI-2, price: 12.00}, {line_id: L-2, sku: MON-27-QHD, price: 219.00}]}
      - id: "2"
        text: Check that we can do what he asks
        steps:
          - id: "2.1"
            text: Without opening a claim, ask whether this monitor qualifies to go back as dead on arrival
            tool: check_return_eligibility
            candidates: [check_warranty_coverage, get_return_window_deadline, get_category_return_policy]
            needs: ["1.2", "1.3"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.3:lines.1.line_id}", reason: Dead on arrival}
            output: {eligible: true, line_id: L-2}
          - id: "2.2"
            text: Ask get_sellable_stock whether we have another one free to send
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock, list_exchange_options]
            needs: ["1.3"]
            args: {sku: "${1.3:lines.1.sku}"}
            output: {units: 37}
          - id: "2.3"
            text: Before trusting him with two monitors, have his returns screened for any dishonest pattern
            tool: assess_return_abuse
            candidates: [list_customer_returns, assess_non_delivery_abuse, score_order_fraud_risk]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {risk: low}
      - id: "3"
        text: Replace the monitor
        steps:
          - id: "3.1"
            text: Set up a like-for-like replacement, with the dead monitor still owed to us
            tool: create_identical_replacement
            candidates: [create_replacement_order, create_variant_exchange, repeat_past_order]
            needs: ["1.2", "2.1", "2.3"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${2.1:line_id}", reason: "Will not switch on; customer risk ${2.3:risk}"}
            output: {exchange_id: X-9340, return_id: R-49377, status: awaiting original}
          - id: "3.2"
            text: Add his picture as evidence using attach_customer_return_photos
            tool: attach_customer_return_photos
            candidates: [attach_file_to_ticket, add_carrier_claim_evidence]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}", photo_urls: ["https://files.example.com/monitor.jpg"]}
            output: {return_id: R-49377, photos: 1}
          - id: "3.3"
            text: He is low risk, so let the new monitor leave now instead of waiting for the original
            tool: release_exchange_item_early
            candidates: [waive_item_return, prioritise_shipment_picking, release_order_hold]
            needs: ["3.1"]
            args: {exchange_id: "${3.1:exchange_id}"}
            output: {shipment_id: S-90455, arrives: "2026-09-08"}
      - id: "4"
        text: Get the dead one back
        steps:
          - id: "4.1"
            text: Produce a label he can print for the dead monitor at no cost to him
            tool: create_prepaid_return_label
            candidates: [create_customer_paid_return_label, create_return_dropoff_code, buy_outbound_shipping_label]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}"}
            output: {label_url: "https://returns.example.com/l/5520", carrier_code: DPD}
          - id: "4.2"
            text: See where close to home he can leave the parcel for DPD over a counter
            tool: find_return_dropoff_points
            candidates: [find_parcel_lockers, find_pickup_stores, book_return_home_collection]
            needs: ["4.1"]
            args: {postcode: RG1 5JL, carrier_code: "${4.1:carrier_code}"}
            output: {points: [{name: Erleigh Road Pharmacy, distance_km: 0.3}]}
          - id: "4.3"
            text: Put the arrival day, the label and the shop in a single email to Sunil
            tool: send_customer_email
            candidates: [resend_return_label, send_dispatch_notification, send_ticket_reply]
            needs: ["1.1", "3.3", "4.1", "4.2"]
            args: {customer_id: "${1.1:customer_id}", subject: Your new monitor, body: "It arrives on ${3.3:arrives}. Print ${4.1:label_url} and take the old one to ${4.2:points.0.name}."}
            output: {message_id: M-71418}
          - id: "4.4"
            text: Leave staff a remark on the order justifying the early dispatch
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, confirm_shipment_dispatched]
            needs: ["1.2", "2.2", "3.3"]
            args: {order_id: "${1.2:orders.0.order_id}", note: "${3.3:shipment_id} sent ahead: low-risk customer and ${2.2:units} in stock."}
            output: {note_id: N-3952}

  - id: sealed-headphones-for-credit
    category: returns and warranty
    query: >-
      The headphones on return R-49502 are on the dock at warehouse WH-LEEDS, still in the maker's shrink-wrap, with
      serial HP-6603182 on the box. Freya Lindqvist (C-24036) has asked to have their value on her account to spend
      with us, not on her card, and to be texted when it is there.
    plan:
      - id: "1"
        text: Take the headphones in
        steps:
          - id: "1.1"
            text: Log their arrival on the dock with receive_return_at_warehouse
            tool: receive_return_at_warehouse
            candidates: [accept_return_in_store, receive_stock_transfer]
            args: {return_id: R-49502, warehouse_id: WH-LEEDS}
            output: {return_id: R-49502, received: "2026-09-29"}
          - id: "1.2"
            text: Use the serial to be sure these are the pair we sent her
            tool: verify_returned_serial_number
            candidates: [get_shipment_packing_evidence, report_return_contents_mismatch, register_product_warranty]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", serial_number: HP-6603182}
            output: {match: true, serial_number: HP-6603182}
          - id: "1.3"
            text: Enter their condition as factory sealed
            tool: grade_returned_item
            candidates: [get_return_inspection_report, set_seller_offer_condition, confirm_shipment_packed]
            needs: ["1.1", "1.2"]
            args: {return_id: "${1.1:return_id}", grade: unopened, notes: "Shrink-wrap intact on ${1.2:serial_number}"}
            output: {return_id: R-49502, grade: unopened}
          - id: "1.4"
            text: They are as good as new, so get them back on sale from Leeds at full price
            tool: restock_returned_item
            candidates: [route_return_to_outlet, release_quarantined_batch, receive_supplier_delivery]
            needs: ["1.3"]
            args: {return_id: "${1.3:return_id}", warehouse_id: WH-LEEDS}
            output: {bin_id: B-14-07}
      - id: "2"
        text: Give her their value
        steps:
          - id: "2.1"
            text: Find what Freya is owed for this return, net of any postage
            tool: calculate_return_refund_due
            candidates: [get_store_credit_balance, quote_trade_in_value, get_refundable_payment_balance]
            needs: ["1.3"]
            args: {return_id: "${1.3:return_id}"}
            output: {goods: 129.00, postage: 3.50, amount: 125.50}
          - id: "2.2"
            text: Credit her account with that sum for the headphones, as she asked
            tool: issue_return_store_credit
            candidates: [grant_goodwill_store_credit, restore_spent_store_credit, refund_partial_payment]
            needs: ["2.1"]
            args: {customer_id: C-24036, return_id: R-49502, amount: "${2.1:amount}"}
            output: {credit_id: SC-8814, amount: 125.50}
      - id: "3"
        text: Finish off
        steps:
          - id: "3.1"
            text: See how much credit she holds in total, counting any left over from before
            tool: get_store_credit_balance
            candidates: [get_store_credit_history, get_gift_card_balance, get_loyalty_points_balance]
            args: {customer_id: C-24036}
            output: {balance: 140.50}
          - id: "3.2"
            text: Text Freya the amount added and her new total
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_customer_email]
            needs: ["2.2", "3.1"]
            args: {customer_id: C-24036, message: "We have added GBP ${2.2:amount}. You now have GBP ${3.1:balance} to spend."}
            output: {message_id: M-71477}
          - id: "3.3"
            text: End with close_completed_return, noting the bin and the credit reference
            tool: close_completed_return
            candidates: [cancel_return_authorisation, get_return_status]
            needs: ["1.4", "2.2"]
            args: {return_id: R-49502, note: "In bin ${1.4:bin_id}; credit ${2.2:credit_id}"}
            output: {status: closed}

  - id: wrong-lampshade-return-postage
    category: returns and warranty
    query: >-
      Owen Tranter (C-29912) ordered a linen lampshade and got a velvet one. On ticket T-56710 he objects to paying
      postage on return R-49711, which he logged as unwanted by mistake. He has not used the label we gave him, and
      can print another.
    plan:
      - id: "1"
        text: Confirm whose mistake it was
        steps:
          - id: "1.1"
            text: Get the order number from what Owen wrote on the ticket
            tool: get_support_ticket
            candidates: [list_customer_tickets, get_buyer_seller_thread, send_ticket_reply]
            args: {ticket_id: T-56710}
            output: {order_id: A-66140, message: "Why should I pay GBP 3.95 when you sent the wrong shade?"}
          - id: "1.2"
            text: Identify the shipment in which the lampshade left us
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, list_shipment_scan_history]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {shipments: [{shipment_id: S-91873, carrier: RM}]}
          - id: "1.3"
            text: See which shade was actually scanned at the packing bench
            tool: get_shipment_packing_evidence
            candidates: [list_shipment_scan_history, print_packing_slip, get_proof_of_delivery]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipments.0.shipment_id}"}
            output: {scanned: SHD-VELVET-40, weight_kg: 0.6}
      - id: "2"
        text: Move the cost to us
        steps:
          - id: "2.1"
            text: The return gives unwanted as its reason; put that right, since we sent the wrong shade
            tool: change_return_reason
            candidates: [report_return_contents_mismatch, create_return_request, change_return_quantity]
            needs: ["1.3"]
            args: {return_id: R-49711, reason: "Wrong item sent: ${1.3:scanned}"}
            output: {return_id: R-49711, postage_paid_by: retailer, existing_label: still chargeable}
          - id: "2.2"
            text: His first label would still cost him postage, so withdraw it with void_return_label
            tool: void_return_label
            candidates: [void_outbound_shipping_label, cancel_return_authorisation, refund_delivery_charge]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", reason: Postage should be ours}
            output: {return_id: R-49711, label: invalid}
          - id: "2.3"
            text: Make him a fresh label for the same carrier, this time on us
            tool: create_prepaid_return_label
            candidates: [create_customer_paid_return_label, resend_return_label, reprint_outbound_shipping_label]
            needs: ["1.2", "2.2"]
            args: {return_id: "${2.2:return_id}", carrier_code: "${1.2:shipments.0.carrier}"}
            output: {label_url: "https://returns.example.com/l/6184"}
      - id: "3"
        text: Own up
        steps:
          - id: "3.1"
            text: Go back to Owen on his ticket with an apology and the new link
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, resend_return_label, send_customer_email]
            needs: ["2.3"]
            args: {ticket_id: T-56710, message: "Sorry, the mistake was ours. Please use this free label: ${2.3:label_url}"}
            output: {message_id: M-72140}
