tools:
  # Return policy
  - name: get_category_return_policy
    description: Return the standard return period, conditions and exclusions for a product category in one country.
    parameters: {type: object, properties: {category_id: {type: string}, country: {type: string}}, required: [category_id, country]}
    read_only: true
  - name: check_return_eligibility
    description: Check whether one delivered order line qualifies for return for a given reason, without starting one.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, reason: {type: string}}, required: [order_id, line_id, reason]}
    read_only: true
    check: {reason: false}
  - name: get_return_window_deadline
    description: Return the last date on which a customer may request a return for an order line.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}}, required: [order_id, line_id]}
    read_only: true
  - name: grant_return_window_exception
    description: Allow one order line to be returned after its normal return period has ended.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, new_deadline: {type: string}, reason: {type: string}}, required: [order_id, line_id, new_deadline, reason]}
    read_only: false
    check: {new_deadline: true, reason: false}
  # Authorisations
  - name: create_return_request
    description: Record a customer's request to send back an order line for a refund, pending approval.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, reason: {type: string}, quantity: {type: integer}}, required: [order_id, line_id, reason]}
    read_only: false
    check: {reason: false}
  - name: approve_return_request
    description: Accept a pending return request and issue the authorisation number needed to send the goods back.
    parameters: {type: object, properties: {return_id: {type: string}}, required: [return_id]}
    read_only: false
  - name: reject_return_request
    description: Decline a pending return request before any goods are sent, recording the reason for the customer.
    parameters: {type: object, properties: {return_id: {type: string}, reason: {type: string}}, required: [return_id, reason]}
    read_only: false
  - name: cancel_return_authorisation
    description: Withdraw an approved return because the customer has decided to keep the item after all.
    parameters: {type: object, properties: {return_id: {type: string}, reason: {type: string}}, required: [return_id]}
    read_only: false
  - name: waive_item_return
    description: Let a customer keep an item that is due a refund instead of sending it back.
    parameters: {type: object, properties: {return_id: {type: string}, reason: {type: string}}, required: [return_id, reason]}
    read_only: false
    check: {reason: false}
  # Amending a return
  - name: change_return_reason
    description: Correct the reason recorded on an open return, which may change who pays the postage.
    parameters: {type: object, properties: {return_id: {type: string}, reason: {type: string}}, required: [return_id, reason]}
    read_only: false
    check: {reason: false}
  - name: change_return_quantity
    description: Change how many units an open return covers before the customer has sent them back.
    parameters: {type: object, properties: {return_id: {type: string}, quantity: {type: integer}}, required: [return_id, quantity]}
    read_only: false
  - name: extend_return_shipping_deadline
    description: Give a customer more days to post the goods for a return that is already authorised.
    parameters: {type: object, properties: {return_id: {type: string}, days: {type: integer}}, required: [return_id, days]}
    read_only: false
  - name: attach_customer_return_photos
    description: Add the customer's own photographs of a fault or damage to an open return request.
    parameters: {type: object, properties: {return_id: {type: string}, photo_urls: {type: array, items: {type: string}}}, required: [return_id, photo_urls]}
    read_only: false
    any_order: [[photo_urls]]
  # Looking up returns
  - name: get_return_status
    description: Return the current processing stage of one return, from requested through to inspected and closed.
    parameters: {type: object, properties: {return_id: {type: string}}, required: [return_id]}
    read_only: true
  - name: list_customer_returns
    description: List the returns a customer has opened across all orders, with their IDs, items and dates.
    parameters: {type: object, properties: {customer_id: {type: string}, from_date: {type: string}}, required: [customer_id]}
    read_only: true
    check: {from_date: false}
  - name: track_return_parcel
    description: Return the latest carrier scan of a parcel that a customer is sending back.
    parameters: {type: object, properties: {return_id: {type: string}}, required: [return_id]}
    read_only: true
  - name: get_product_return_rate
    description: Return the share of a product's sold units that came back, broken down by reason.
    parameters: {type: object, properties: {product_id: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [product_id]}
    read_only: true
  # Return labels
  - name: create_prepaid_return_label
    description: Issue a printable label for an authorised return with the postage paid by the retailer.
    parameters: {type: object, properties: {return_id: {type: string}, carrier_code: {type: string}}, required: [return_id]}
    read_only: false
  - name: create_customer_paid_return_label
    description: Issue a printable return label whose postage will be deducted from the customer's refund.
    parameters: {type: object, properties: {return_id: {type: string}, carrier_code: {type: string}}, required: [return_id]}
    read_only: false
  - name: create_return_dropoff_code
    description: Issue a QR code that lets a customer hand in a return without printing a label.
    parameters: {type: object, properties: {return_id: {type: string}}, required: [return_id]}
    read_only: false
  - name: resend_return_label
    description: Email the customer another copy of an existing return label without issuing a new one.
    parameters: {type: object, properties: {return_id: {type: string}, email: {type: string}}, required: [return_id]}
    read_only: false
  - name: void_return_label
    description: Invalidate an unused return label while leaving the return itself open and authorised.
    parameters: {type: object, properties: {return_id: {type: string}, reason: {type: string}}, required: [return_id]}
    read_only: false
    check: {reason: false}
  # Getting goods back
  - name: find_return_dropoff_points
    description: List shops and post offices near a postcode where a customer can hand in a return parcel.
    parameters: {type: object, properties: {postcode: {type: string}, carrier_code: {type: string}}, required: [postcode]}
    read_only: true
  - name: book_return_home_collection
    description: Book a courier to collect an authorised return from the customer's address on a chosen date.
    parameters: {type: object, properties: {return_id: {type: string}, address_id: {type: string}, date: {type: string}}, required: [return_id, address_id, date]}
    read_only: false
    check: {date: true}
  - name: reschedule_return_collection
    description: Move a courier's existing booking to collect a return from the customer to another date.
    parameters: {type: object, properties: {return_id: {type: string}, date: {type: string}}, required: [return_id, date]}
    read_only: false
  - name: send_return_posting_reminder
    description: Remind a customer to send back an authorised return before its posting deadline passes.
    parameters: {type: object, properties: {return_id: {type: string}, channel: {type: string}}, required: [return_id]}
    read_only: false
  # Receiving
  - name: receive_return_at_warehouse
    description: Record that an authorised return parcel has arrived at a warehouse and queue it for inspection.
    parameters: {type: object, properties: {return_id: {type: string}, warehouse_id: {type: string}}, required: [return_id, warehouse_id]}
    read_only: false
  - name: accept_return_in_store
    description: Record that a customer handed over the goods for an authorised return at a store counter.
    parameters: {type: object, properties: {return_id: {type: string}, store_id: {type: string}}, required: [return_id, store_id]}
    read_only: false
  - name: log_unidentified_return_parcel
    description: Record a parcel that came back with no authorisation number so its sender can be traced.
    parameters: {type: object, properties: {warehouse_id: {type: string}, contents: {type: string}, tracking_number: {type: string}}, required: [warehouse_id, contents]}
    read_only: false
  - name: report_return_contents_mismatch
    description: Record that a return parcel was empty or held different goods from those authorised.
    parameters: {type: object, properties: {return_id: {type: string}, details: {type: string}}, required: [return_id, details]}
    read_only: false
    check: {details: false}
  # Inspection
  - name: verify_returned_serial_number
    description: Check that the serial number on a returned item matches the unit originally shipped.
    parameters: {type: object, properties: {return_id: {type: string}, serial_number: {type: string}}, required: [return_id, serial_number]}
    read_only: true
  - name: grade_returned_item
    description: Record an inspector's condition grade for a returned item, from unopened to beyond repair.
    parameters: {type: object, properties: {return_id: {type: string}, grade: {type: string}, notes: {type: string}}, required: [return_id, grade]}
    read_only: false
    check: {grade: true, notes: false}
  - name: get_return_inspection_report
    description: Return the grade, notes and photographs recorded when a returned item was inspected.
    parameters: {type: object, properties: {return_id: {type: string}}, required: [return_id]}
    read_only: true
  - name: request_return_reinspection
    description: Ask a second inspector to examine a returned item after its condition grade is disputed.
    parameters: {type: object, properties: {return_id: {type: string}, reason: {type: string}}, required: [return_id, reason]}
    read_only: false
  # Settling a return
  - name: calculate_return_refund_due
    description: Work out what a customer is owed for a return after deductions, without paying anything.
    parameters: {type: object, properties: {return_id: {type: string}}, required: [return_id]}
    read_only: true
  - name: apply_return_restocking_fee
    description: Add a deduction to a return for goods that came back opened, used or incomplete.
    parameters: {type: object, properties: {return_id: {type: string}, amount: {type: number}, reason: {type: string}}, required: [return_id, amount, reason]}
    read_only: false
    check: {reason: false}
  - name: waive_return_restocking_fee
    description: Remove the restocking deduction from a return so it no longer reduces the customer's refund.
    parameters: {type: object, properties: {return_id: {type: string}, reason: {type: string}}, required: [return_id, reason]}
    read_only: false
    check: {reason: false}
  - name: close_completed_return
    description: Mark a return as finished once its goods are dealt with and the customer is compensated.
    parameters: {type: object, properties: {return_id: {type: string}, note: {type: string}}, required: [return_id]}
    read_only: false
    check: {note: false}
  # Where returned goods go
  - name: restock_returned_item
    description: Put a returned item that passed inspection back into stock to be sold as new.
    parameters: {type: object, properties: {return_id: {type: string}, warehouse_id: {type: string}}, required: [return_id, warehouse_id]}
    read_only: false
  - name: route_return_to_outlet
    description: Send an opened but working returned item to the outlet to be resold as used.
    parameters: {type: object, properties: {return_id: {type: string}}, required: [return_id]}
    read_only: false
  - name: send_return_to_supplier
    description: Ship a faulty returned item to its supplier under the retailer's agreement on defective goods.
    parameters: {type: object, properties: {return_id: {type: string}, supplier_id: {type: string}}, required: [return_id, supplier_id]}
    read_only: false
  - name: scrap_returned_item
    description: Send an unsaleable returned item for recycling or destruction and record how it was disposed of.
    parameters: {type: object, properties: {return_id: {type: string}, method: {type: string}}, required: [return_id, method]}
    read_only: false
  - name: ship_back_refused_return
    description: Send a returned item back to the customer because it failed inspection and earns no refund.
    parameters: {type: object, properties: {return_id: {type: string}, reason: {type: string}, address_id: {type: string}}, required: [return_id, reason]}
    read_only: false
  # Exchanges
  - name: list_exchange_options
    description: List the other sizes and colours in stock that a delivered item can be swapped for.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}}, required: [order_id, line_id]}
    read_only: true
  - name: quote_exchange_difference
    description: Calculate the extra charge or credit for swapping a delivered item, without starting the exchange.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, sku: {type: string}}, required: [order_id, line_id, sku]}
    read_only: true
  - name: create_variant_exchange
    description: Swap a delivered item for another size or colour, shipping it once the original comes back.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, sku: {type: string}}, required: [order_id, line_id, sku]}
    read_only: false
  - name: create_identical_replacement
    description: Replace a damaged or faulty delivered item with the same SKU once the original comes back.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, reason: {type: string}}, required: [order_id, line_id, reason]}
    read_only: false
    check: {reason: false}
  - name: release_exchange_item_early
    description: Ship the new item on an existing exchange or replacement before the original has come back.
    parameters: {type: object, properties: {exchange_id: {type: string}}, required: [exchange_id]}
    read_only: false
  # Warranty cover
  - name: get_product_warranty_terms
    description: Return the length, covered faults and exclusions of the standard warranty offered with a product.
    parameters: {type: object, properties: {product_id: {type: string}, country: {type: string}}, required: [product_id]}
    read_only: true
  - name: check_warranty_coverage
    description: Check whether a particular purchased unit is still under warranty and return when its cover ends.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, serial_number: {type: string}}, required: [order_id, line_id]}
    read_only: true
  - name: register_product_warranty
    description: Register a purchased unit's serial number to its owner to activate the standard manufacturer warranty.
    parameters: {type: object, properties: {customer_id: {type: string}, sku: {type: string}, serial_number: {type: string}}, required: [customer_id, sku, serial_number]}
    read_only: false
  - name: add_extended_warranty
    description: Attach a paid protection plan to a purchased item, continuing cover after the standard warranty ends.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, plan_id: {type: string}}, required: [order_id, line_id, plan_id]}
    read_only: false
  - name: transfer_warranty_ownership
    description: Move the remaining warranty on a unit to a new owner after a gift or resale.
    parameters: {type: object, properties: {warranty_id: {type: string}, customer_id: {type: string}}, required: [warranty_id, customer_id]}
    read_only: false
  # Warranty claims
  - name: open_warranty_claim
    description: Start a claim for a fault that developed in a purchased item during its warranty period.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, fault_description: {type: string}}, required: [order_id, line_id, fault_description]}
    read_only: false
    check: {fault_description: false}
  - name: get_warranty_claim_status
    description: Return the current stage of a warranty claim and any remedy that has been agreed.
    parameters: {type: object, properties: {claim_id: {type: string}}, required: [claim_id]}
    read_only: true
  - name: approve_warranty_claim
    description: Accept a warranty claim and record whether the remedy is repair, replacement or refund.
    parameters: {type: object, properties: {claim_id: {type: string}, remedy: {type: string}}, required: [claim_id, remedy]}
    read_only: false
    check: {remedy: true}
  - name: deny_warranty_claim
    description: Refuse a warranty claim and record the exclusion that applies, such as accidental damage.
    parameters: {type: object, properties: {claim_id: {type: string}, reason: {type: string}}, required: [claim_id, reason]}
    read_only: false
    check: {reason: false}
  # Repairs
  - name: quote_item_repair
    description: Estimate the cost and turnaround of a repair not covered by warranty, without booking it.
    parameters: {type: object, properties: {sku: {type: string}, fault_description: {type: string}}, required: [sku, fault_description]}
    read_only: true
    check: {fault_description: false}
  - name: book_paid_repair
    description: Book a workshop repair at the customer's expense from a quote they have accepted.
    parameters: {type: object, properties: {quote_id: {type: string}, customer_id: {type: string}}, required: [quote_id, customer_id]}
    read_only: false
  - name: book_warranty_repair
    description: Book a free workshop repair for an item whose warranty claim has been approved.
    parameters: {type: object, properties: {claim_id: {type: string}, date: {type: string}}, required: [claim_id]}
    read_only: false
    check: {date: true}
  - name: get_repair_progress
    description: Return the workshop stage of a booked repair, any parts awaited and the expected completion date.
    parameters: {type: object, properties: {repair_id: {type: string}}, required: [repair_id]}
    read_only: true
  - name: complete_item_repair
    description: Record the work done on a repaired item and release it for delivery to its owner.
    parameters: {type: object, properties: {repair_id: {type: string}, work_done: {type: string}}, required: [repair_id, work_done]}
    read_only: false
  # Recalls
  - name: check_product_recall
    description: Check whether a product or one serial-numbered unit is subject to an active safety recall.
    parameters: {type: object, properties: {product_id: {type: string}, serial_number: {type: string}}, required: [product_id]}
    read_only: true
  - name: open_product_recall
    description: Start a safety recall for a product, recording the hazard and affected batches without contacting buyers.
    parameters: {type: object, properties: {product_id: {type: string}, hazard: {type: string}, batch_ids: {type: array, items: {type: string}}}, required: [product_id, hazard]}
    read_only: false
  - name: notify_recall_customers
    description: Send the safety notice and instructions for an open recall to everyone who bought affected units.
    parameters: {type: object, properties: {recall_id: {type: string}}, required: [recall_id]}
    read_only: false
  - name: register_recall_remedy
    description: Record one customer's choice of repair, replacement or refund for a recalled item they own.
    parameters: {type: object, properties: {recall_id: {type: string}, customer_id: {type: string}, remedy: {type: string}}, required: [recall_id, customer_id, remedy]}
    read_only: false
    check: {remedy: true}
  # Trade-in
  - name: quote_trade_in_value
    description: Estimate what the retailer would pay for a used device from its model and declared condition.
    parameters: {type: object, properties: {product_id: {type: string}, condition: {type: string}}, required: [product_id, condition]}
    read_only: true
  - name: start_device_trade_in
    description: Accept a trade-in quote for a customer and send them a kit for posting the device.
    parameters: {type: object, properties: {quote_id: {type: string}, customer_id: {type: string}, address_id: {type: string}}, required: [quote_id, customer_id, address_id]}
    read_only: false
  - name: revise_trade_in_offer
    description: Propose a different trade-in value after inspection finds the device differs from its declared condition.
    parameters: {type: object, properties: {trade_in_id: {type: string}, amount: {type: number}, reason: {type: string}}, required: [trade_in_id, amount, reason]}
    read_only: false
  - name: finalise_device_trade_in
    description: Take ownership of an inspected trade-in device and approve its agreed value for payment.
    parameters: {type: object, properties: {trade_in_id: {type: string}}, required: [trade_in_id]}
    read_only: false
