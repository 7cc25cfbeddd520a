tools:
  # Reading an order
  - name: get_order_details
    description: Return the items, quantities, prices and delivery address of one placed order as it stands now.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: get_order_status
    description: Return the stage a whole order has currently reached, such as confirmed, dispatched or cancelled.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: get_order_line_status
    description: Return how many units of one order line are open, dispatched, back-ordered or cancelled.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}}, required: [order_id, line_id]}
    read_only: true
  - name: get_order_amendment_history
    description: List the edits made to an order's items and delivery details, with who made each.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: get_original_order_snapshot
    description: Return an order exactly as the customer agreed it at checkout, before any later amendments.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  # Finding orders
  - name: list_customer_orders
    description: List the orders placed from one customer's account within a date range, newest first.
    parameters: {type: object, properties: {customer_id: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [customer_id]}
    read_only: true
    check: {from_date: false, to_date: false}
  - name: find_guest_order
    description: Locate an order placed without an account using the buyer's email address and postcode.
    parameters: {type: object, properties: {email: {type: string}, postcode: {type: string}}, required: [email, postcode]}
    read_only: true
  - name: find_orders_containing_sku
    description: List orders across all customers that include a given SKU within a date range.
    parameters: {type: object, properties: {sku: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [sku]}
    read_only: true
    check: {from_date: false}
  - name: list_seller_open_orders
    description: List the marketplace orders that one third-party seller has received but not yet dispatched.
    parameters: {type: object, properties: {seller_id: {type: string}, due_before: {type: string}}, required: [seller_id]}
    read_only: true
  - name: find_duplicate_orders
    description: Find pairs of a customer's orders with identical items placed within a short time.
    parameters: {type: object, properties: {customer_id: {type: string}, within_hours: {type: integer}}, required: [customer_id]}
    read_only: true
  # Amending items
  - name: check_order_amendable
    description: Check whether an order's items or delivery details can still be changed, and until when.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: preview_order_amendment
    description: Show how adding, swapping or changing the quantity of items would alter an order's total, applying nothing.
    parameters: {type: object, properties: {order_id: {type: string}, changes: {type: array}}, required: [order_id, changes]}
    read_only: true
    check: {changes: false}
  - name: add_order_line
    description: Add a further product to a placed order that has not yet been packed.
    parameters: {type: object, properties: {order_id: {type: string}, sku: {type: string}, quantity: {type: integer}}, required: [order_id, sku, quantity]}
    read_only: false
  - name: change_order_line_quantity
    description: Raise or lower the number of units on an unshipped order line, keeping at least one.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, quantity: {type: integer}}, required: [order_id, line_id, quantity]}
    read_only: false
  - name: swap_order_line_variant
    description: Switch an unshipped order line to another size or colour of the same product.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, sku: {type: string}}, required: [order_id, line_id, sku]}
    read_only: false
  # Amending delivery details
  - name: change_order_delivery_address
    description: Replace the delivery address on a placed order before any of it is dispatched.
    parameters: {type: object, properties: {order_id: {type: string}, address_id: {type: string}}, required: [order_id, address_id]}
    read_only: false
  - name: change_order_delivery_speed
    description: Move an undispatched order to a faster or slower delivery service and return the fee difference.
    parameters: {type: object, properties: {order_id: {type: string}, service_level: {type: string}}, required: [order_id, service_level]}
    read_only: false
    check: {service_level: true}
  - name: change_order_contact_details
    description: Replace the phone number or email used for updates on one order, leaving the account unchanged.
    parameters: {type: object, properties: {order_id: {type: string}, phone: {type: string}, email: {type: string}}, required: [order_id]}
    read_only: false
  - name: set_order_delivery_instructions
    description: Save directions for the driver, such as a gate code, on one undispatched order.
    parameters: {type: object, properties: {order_id: {type: string}, instructions: {type: string}}, required: [order_id, instructions]}
    read_only: false
    check: {instructions: false}
  # Before and after cancelling
  - name: check_order_cancellable
    description: Check whether an order can still be cancelled and return any lines that are too late.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: preview_order_cancellation
    description: Show the money due back and the discounts lost if an order were cancelled, changing nothing.
    parameters: {type: object, properties: {order_id: {type: string}, line_ids: {type: array, items: {type: string}}}, required: [order_id]}
    read_only: true
  - name: get_order_cancellation_record
    description: Return who cancelled an order, when they did so and the reason they gave.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: reinstate_cancelled_order
    description: Reopen a recently cancelled order under its original number and at its original prices.
    parameters: {type: object, properties: {order_id: {type: string}, reason: {type: string}}, required: [order_id]}
    read_only: false
    check: {reason: false}
  # Cancelling
  - name: cancel_entire_order
    description: Cancel every line of an order sold by the retailer when nothing has been dispatched yet.
    parameters: {type: object, properties: {order_id: {type: string}, reason: {type: string}}, required: [order_id, reason]}
    read_only: false
    check: {reason: false}
  - name: cancel_order_line
    description: Cancel one unshipped line of an order and leave the other lines active.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, reason: {type: string}}, required: [order_id, line_id]}
    read_only: false
    check: {reason: false}
  - name: close_partly_shipped_order
    description: Cancel everything still outstanding on a partly dispatched order and mark the order complete.
    parameters: {type: object, properties: {order_id: {type: string}, reason: {type: string}}, required: [order_id, reason]}
    read_only: false
  - name: request_marketplace_order_cancellation
    description: Ask a third-party seller, on the buyer's behalf, to cancel an order they have not dispatched.
    parameters: {type: object, properties: {order_id: {type: string}, reason: {type: string}}, required: [order_id, reason]}
    read_only: false
  - name: answer_order_cancellation_request
    description: Record a seller's acceptance or refusal of a buyer's request to cancel a marketplace order.
    parameters: {type: object, properties: {request_id: {type: string}, accepted: {type: boolean}, reason: {type: string}}, required: [request_id, accepted]}
    read_only: false
  # Holds
  - name: place_order_hold
    description: Stop a whole order from moving on to picking until the hold is lifted.
    parameters: {type: object, properties: {order_id: {type: string}, reason: {type: string}}, required: [order_id, reason]}
    read_only: false
    check: {reason: false}
  - name: hold_order_line
    description: Stop one line of an order from being picked while the other lines carry on.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, reason: {type: string}}, required: [order_id, line_id, reason]}
    read_only: false
  - name: release_order_hold
    description: Lift a hold from an order or one of its lines so that processing resumes.
    parameters: {type: object, properties: {order_id: {type: string}, hold_id: {type: string}, note: {type: string}}, required: [order_id, hold_id]}
    read_only: false
    check: {note: false}
  - name: list_order_holds
    description: List the active holds on one order, with the reason and owner of each.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: list_overdue_held_orders
    description: List all orders that have been on hold for longer than a given number of hours.
    parameters: {type: object, properties: {older_than_hours: {type: integer}, reason: {type: string}}, required: [older_than_hours]}
    read_only: true
  # Restructuring orders
  - name: split_order
    description: Move chosen unshipped lines out of an order into a new order with its own number.
    parameters: {type: object, properties: {order_id: {type: string}, line_ids: {type: array, items: {type: string}}}, required: [order_id, line_ids]}
    read_only: false
    any_order: [[line_ids]]
  - name: merge_customer_orders
    description: Combine a customer's undispatched orders for the same address under a single order number.
    parameters: {type: object, properties: {order_ids: {type: array, items: {type: string}}}, required: [order_ids]}
    read_only: false
  - name: link_guest_order
    description: Attach an order placed as a guest to the buyer's registered customer account.
    parameters: {type: object, properties: {order_id: {type: string}, customer_id: {type: string}}, required: [order_id, customer_id]}
    read_only: false
  # Repeat and replacement orders
  - name: repeat_past_order
    description: Place a new paid order for the same items as an earlier one at today's prices.
    parameters: {type: object, properties: {order_id: {type: string}, address_id: {type: string}, payment_method_id: {type: string}}, required: [order_id]}
    read_only: false
  - name: create_replacement_order
    description: Create a free order resending items that were lost or never arrived, with no return expected.
    parameters: {type: object, properties: {order_id: {type: string}, line_ids: {type: array, items: {type: string}}, reason: {type: string}}, required: [order_id, line_ids, reason]}
    read_only: false
    check: {reason: false}
    any_order: [[line_ids]]
  - name: create_missing_part_order
    description: Create a free order for one component that was missing from a delivered product's box.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, part_sku: {type: string}}, required: [order_id, line_id, part_sku]}
    read_only: false
  # Order notes and confirmations
  - name: add_internal_order_note
    description: Attach a note to an order that staff can read but the customer cannot.
    parameters: {type: object, properties: {order_id: {type: string}, note: {type: string}}, required: [order_id, note]}
    read_only: false
    check: {note: false}
  - name: list_internal_order_notes
    description: List the notes staff have left on an order, with their authors and times.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: resend_order_confirmation
    description: Send the customer another copy of the confirmation email for an order they placed.
    parameters: {type: object, properties: {order_id: {type: string}, email: {type: string}}, required: [order_id]}
    read_only: false
  # Pre-orders
  - name: create_pre_order
    description: Place a customer's order for an unreleased product, to be dispatched when it launches.
    parameters: {type: object, properties: {customer_id: {type: string}, sku: {type: string}, quantity: {type: integer}, address_id: {type: string}}, required: [customer_id, sku, quantity]}
    read_only: false
  - name: get_pre_order_queue_position
    description: Return a pre-order's place in the queue and whether the launch allocation will cover it.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: reschedule_product_pre_orders
    description: Move the promised date on every open pre-order for a product whose launch has shifted.
    parameters: {type: object, properties: {sku: {type: string}, new_date: {type: string}}, required: [sku, new_date]}
    read_only: false
  - name: release_product_pre_orders
    description: Convert waiting pre-orders for a launched product into ordinary orders, oldest first.
    parameters: {type: object, properties: {sku: {type: string}, quantity: {type: integer}}, required: [sku]}
    read_only: false
  # Back-orders
  - name: back_order_line
    description: Mark an out-of-stock order line as waiting for replenishment instead of cancelling it.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, expected_date: {type: string}}, required: [order_id, line_id]}
    read_only: false
  - name: get_back_order_estimate
    description: Return the date on which a back-ordered line is currently expected to be dispatched.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}}, required: [order_id, line_id]}
    read_only: true
  - name: list_sku_back_orders
    description: List the order lines waiting for one SKU to come back into stock, oldest first.
    parameters: {type: object, properties: {sku: {type: string}, warehouse_id: {type: string}}, required: [sku]}
    read_only: true
  - name: record_back_order_consent
    description: Record that a customer has agreed to keep waiting for a delayed back-ordered line.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, wait_until: {type: string}}, required: [order_id, line_id, wait_until]}
    read_only: false
  - name: release_back_ordered_line
    description: Return a back-ordered line to normal processing now that its stock has arrived.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}}, required: [order_id, line_id]}
    read_only: false
  # Substitutions
  - name: propose_order_line_substitute
    description: Offer the customer a different product in place of an unavailable line, pending their answer.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, sku: {type: string}}, required: [order_id, line_id, sku]}
    read_only: false
  - name: accept_order_line_substitute
    description: Record the customer's agreement to a proposed substitute and put it on the order.
    parameters: {type: object, properties: {order_id: {type: string}, proposal_id: {type: string}}, required: [order_id, proposal_id]}
    read_only: false
  - name: decline_order_line_substitute
    description: Record the customer's refusal of a proposed substitute and leave the original line unchanged.
    parameters: {type: object, properties: {order_id: {type: string}, proposal_id: {type: string}, reason: {type: string}}, required: [order_id, proposal_id]}
    read_only: false
  # Looking up subscriptions
  - name: list_customer_subscriptions
    description: List a customer's repeat-delivery subscriptions, showing whether each is active, paused or ended.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: get_subscription_terms
    description: Return the product, quantity, frequency, address and payment method currently set on one subscription.
    parameters: {type: object, properties: {subscription_id: {type: string}}, required: [subscription_id]}
    read_only: true
  - name: preview_next_subscription_order
    description: Show the date and expected cost of a subscription's next order without creating it.
    parameters: {type: object, properties: {subscription_id: {type: string}}, required: [subscription_id]}
    read_only: true
  - name: list_past_subscription_orders
    description: List the orders that one subscription has already generated, with their dates and totals.
    parameters: {type: object, properties: {subscription_id: {type: string}, from_date: {type: string}}, required: [subscription_id]}
    read_only: true
  # Starting and stopping subscriptions
  - name: create_product_subscription
    description: Start a repeat delivery of a product for a customer at a chosen interval.
    parameters: {type: object, properties: {customer_id: {type: string}, sku: {type: string}, quantity: {type: integer}, interval_weeks: {type: integer}}, required: [customer_id, sku, quantity, interval_weeks]}
    read_only: false
  - name: pause_product_subscription
    description: Suspend all deliveries on a subscription until it is resumed, keeping its settings and discount.
    parameters: {type: object, properties: {subscription_id: {type: string}, reason: {type: string}}, required: [subscription_id]}
    read_only: false
  - name: resume_product_subscription
    description: Restart deliveries on a paused subscription and return the date of the next order.
    parameters: {type: object, properties: {subscription_id: {type: string}, start_date: {type: string}}, required: [subscription_id]}
    read_only: false
    check: {start_date: true}
  - name: cancel_product_subscription
    description: End a subscription permanently so it generates no more orders, leaving those already placed untouched.
    parameters: {type: object, properties: {subscription_id: {type: string}, reason: {type: string}}, required: [subscription_id]}
    read_only: false
    check: {reason: false}
  # Subscription timing
  - name: skip_next_subscription_order
    description: Leave out only the next delivery of a subscription and continue as usual afterwards.
    parameters: {type: object, properties: {subscription_id: {type: string}}, required: [subscription_id]}
    read_only: false
  - name: reschedule_next_subscription_order
    description: Move only a subscription's next delivery to another date, keeping its regular interval.
    parameters: {type: object, properties: {subscription_id: {type: string}, new_date: {type: string}}, required: [subscription_id, new_date]}
    read_only: false
  - name: change_subscription_frequency
    description: Set how many weeks pass between all future deliveries of an existing subscription.
    parameters: {type: object, properties: {subscription_id: {type: string}, interval_weeks: {type: integer}}, required: [subscription_id, interval_weeks]}
    read_only: false
  - name: place_extra_subscription_order
    description: Order one additional delivery of a subscribed product now without altering the regular schedule.
    parameters: {type: object, properties: {subscription_id: {type: string}, quantity: {type: integer}}, required: [subscription_id]}
    read_only: false
  # Subscription settings
  - name: change_subscription_quantity
    description: Set the number of units sent in each future delivery of a subscription.
    parameters: {type: object, properties: {subscription_id: {type: string}, quantity: {type: integer}}, required: [subscription_id, quantity]}
    read_only: false
  - name: swap_subscription_product
    description: Replace the product on a subscription with another for all of its future deliveries.
    parameters: {type: object, properties: {subscription_id: {type: string}, sku: {type: string}}, required: [subscription_id, sku]}
    read_only: false
  - name: change_subscription_address
    description: Send a subscription's future deliveries to a different address, leaving orders already placed unchanged.
    parameters: {type: object, properties: {subscription_id: {type: string}, address_id: {type: string}}, required: [subscription_id, address_id]}
    read_only: false
  - name: change_subscription_payment_method
    description: Choose which saved payment method is charged for the future orders of one subscription.
    parameters: {type: object, properties: {subscription_id: {type: string}, payment_method_id: {type: string}}, required: [subscription_id, payment_method_id]}
    read_only: false
  # Business purchase orders
  - name: draft_business_purchase_order
    description: Save a business customer's purchase order as an editable draft without starting its approval.
    parameters: {type: object, properties: {customer_id: {type: string}, po_number: {type: string}, lines: {type: array}}, required: [customer_id, po_number, lines]}
    read_only: false
  - name: submit_business_purchase_order
    description: Send a drafted purchase order to the buying company's designated approver for a decision.
    parameters: {type: object, properties: {purchase_order_id: {type: string}}, required: [purchase_order_id]}
    read_only: false
  - name: approve_business_purchase_order
    description: Record the approver's sign-off on a pending purchase order and turn it into a live order.
    parameters: {type: object, properties: {purchase_order_id: {type: string}, approver_id: {type: string}}, required: [purchase_order_id, approver_id]}
    read_only: false
  - name: reject_business_purchase_order
    description: Record the approver's refusal of a pending purchase order and return it to the requester.
    parameters: {type: object, properties: {purchase_order_id: {type: string}, approver_id: {type: string}, reason: {type: string}}, required: [purchase_order_id, approver_id, reason]}
    read_only: false
  - name: get_purchase_order_approval_status
    description: Return which approvers have signed a business purchase order and who has yet to decide.
    parameters: {type: object, properties: {purchase_order_id: {type: string}}, required: [purchase_order_id]}
    read_only: true
  # Purchase order limits and references
  - name: check_purchase_order_limit
    description: Check whether an amount falls within what a business buyer may order without further approval.
    parameters: {type: object, properties: {customer_id: {type: string}, amount: {type: number}, currency: {type: string}}, required: [customer_id, amount]}
    read_only: true
  - name: set_order_po_reference
    description: Add or correct the buyer's own purchase order number on an order already placed.
    parameters: {type: object, properties: {order_id: {type: string}, po_number: {type: string}}, required: [order_id, po_number]}
    read_only: false
  - name: create_blanket_purchase_order
    description: Set up a business customer's standing purchase order with a spending ceiling and end date.
    parameters: {type: object, properties: {customer_id: {type: string}, po_number: {type: string}, amount: {type: number}, end_date: {type: string}}, required: [customer_id, po_number, amount, end_date]}
    read_only: false
  - name: get_blanket_order_balance
    description: Return how much of a blanket purchase order's spending ceiling is still available to use.
    parameters: {type: object, properties: {purchase_order_id: {type: string}}, required: [purchase_order_id]}
    read_only: true
  - name: place_blanket_call_off_order
    description: Place an order against a blanket purchase order and deduct its value from the balance.
    parameters: {type: object, properties: {purchase_order_id: {type: string}, lines: {type: array}, address_id: {type: string}}, required: [purchase_order_id, lines]}
    read_only: false
