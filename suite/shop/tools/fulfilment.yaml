tools:
  # Stock levels
  - name: get_sellable_stock
    description: Return how many units of a SKU can be sold now across warehouses, excluding reserved units.
    parameters: {type: object, properties: {sku: {type: string}}, required: [sku]}
    read_only: true
  - name: get_warehouse_stock_on_hand
    description: Return the units of a SKU physically held in one warehouse, including those already reserved.
    parameters: {type: object, properties: {sku: {type: string}, warehouse_id: {type: string}}, required: [sku, warehouse_id]}
    read_only: true
  - name: get_store_shelf_stock
    description: Return how many units of a SKU one physical store has available for customers today.
    parameters: {type: object, properties: {sku: {type: string}, store_id: {type: string}}, required: [sku, store_id]}
    read_only: true
  - name: list_stock_movements
    description: List past receipts, dispatches and adjustments of a SKU in one warehouse over a date range.
    parameters: {type: object, properties: {sku: {type: string}, warehouse_id: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [sku, warehouse_id]}
    read_only: true
  # Reservations
  - name: reserve_stock_for_order
    description: Set aside units of a SKU for a placed order until it ships, returning a reservation ID.
    parameters: {type: object, properties: {order_id: {type: string}, sku: {type: string}, quantity: {type: integer}, warehouse_id: {type: string}}, required: [order_id, sku, quantity]}
    read_only: false
  - name: reserve_stock_for_checkout
    description: Hold units of a SKU for a few minutes while a shopper finishes an open checkout.
    parameters: {type: object, properties: {checkout_id: {type: string}, sku: {type: string}, quantity: {type: integer}}, required: [checkout_id, sku, quantity]}
    read_only: false
  - name: extend_stock_reservation
    description: Push back the expiry of a temporary stock reservation without changing the quantity held.
    parameters: {type: object, properties: {reservation_id: {type: string}, minutes: {type: integer}}, required: [reservation_id, minutes]}
    read_only: false
  - name: release_stock_reservation
    description: End a stock reservation and make its units available for other customers to buy.
    parameters: {type: object, properties: {reservation_id: {type: string}, reason: {type: string}}, required: [reservation_id]}
    read_only: false
  - name: list_stock_reservations
    description: List the active reservations on a SKU with the order or checkout holding each one.
    parameters: {type: object, properties: {sku: {type: string}, warehouse_id: {type: string}}, required: [sku]}
    read_only: true
  # Counts and corrections
  - name: request_stock_cycle_count
    description: Ask warehouse staff to recount a SKU by hand, leaving the recorded quantity unchanged for now.
    parameters: {type: object, properties: {sku: {type: string}, warehouse_id: {type: string}}, required: [sku, warehouse_id]}
    read_only: false
  - name: record_stock_count_result
    description: Submit the quantity found in a cycle count and return its variance from the recorded stock.
    parameters: {type: object, properties: {count_id: {type: string}, quantity: {type: integer}}, required: [count_id, quantity]}
    read_only: false
  - name: approve_stock_count_variance
    description: Accept the discrepancy from a completed cycle count and correct the recorded stock to match.
    parameters: {type: object, properties: {count_id: {type: string}, reason: {type: string}}, required: [count_id]}
    read_only: false
  - name: write_off_damaged_stock
    description: Permanently remove units spoiled or broken in the warehouse from stock and book the loss.
    parameters: {type: object, properties: {sku: {type: string}, warehouse_id: {type: string}, quantity: {type: integer}, reason: {type: string}}, required: [sku, warehouse_id, quantity, reason]}
    read_only: false
  # Batches
  - name: quarantine_stock_batch
    description: Block a warehouse batch from sale and picking while a quality concern is investigated.
    parameters: {type: object, properties: {batch_id: {type: string}, reason: {type: string}}, required: [batch_id, reason]}
    read_only: false
  - name: release_quarantined_batch
    description: Put a quarantined warehouse batch back on sale after it has passed quality checks.
    parameters: {type: object, properties: {batch_id: {type: string}, note: {type: string}}, required: [batch_id]}
    read_only: false
  - name: list_expiring_stock_batches
    description: List the batches in a warehouse that reach their use-by date within a given number of days.
    parameters: {type: object, properties: {warehouse_id: {type: string}, days: {type: integer}}, required: [warehouse_id, days]}
    read_only: true
  - name: trace_batch_shipments
    description: List the customer shipments that contained units from one manufacturing batch, with their dispatch dates.
    parameters: {type: object, properties: {batch_id: {type: string}}, required: [batch_id]}
    read_only: true
  # Replenishment
  - name: calculate_replenishment_quantity
    description: Suggest how many units of a SKU to buy from its supplier, without ordering any.
    parameters: {type: object, properties: {sku: {type: string}, warehouse_id: {type: string}, cover_days: {type: integer}}, required: [sku, warehouse_id]}
    read_only: true
  - name: request_supplier_replenishment
    description: Order more units of a SKU from its supplier for delivery to one warehouse.
    parameters: {type: object, properties: {sku: {type: string}, warehouse_id: {type: string}, quantity: {type: integer}}, required: [sku, warehouse_id, quantity]}
    read_only: false
  - name: set_stock_reorder_point
    description: Set the stock level below which a warehouse automatically reorders a SKU from its supplier.
    parameters: {type: object, properties: {sku: {type: string}, warehouse_id: {type: string}, quantity: {type: integer}}, required: [sku, warehouse_id, quantity]}
    read_only: false
  - name: get_next_restock_date
    description: Return the date and quantity of the next supplier delivery expected for a SKU.
    parameters: {type: object, properties: {sku: {type: string}, warehouse_id: {type: string}}, required: [sku]}
    read_only: true
  - name: receive_supplier_delivery
    description: Book the units that arrived on a supplier delivery into the receiving warehouse's stock.
    parameters: {type: object, properties: {inbound_id: {type: string}, sku: {type: string}, quantity: {type: integer}}, required: [inbound_id, sku, quantity]}
    read_only: false
  # Moving stock
  - name: create_warehouse_stock_transfer
    description: Send units of a SKU from one warehouse to another and return the transfer ID.
    parameters: {type: object, properties: {sku: {type: string}, from_warehouse_id: {type: string}, to_warehouse_id: {type: string}, quantity: {type: integer}}, required: [sku, from_warehouse_id, to_warehouse_id, quantity]}
    read_only: false
  - name: send_stock_to_store
    description: Send units of a SKU from a warehouse to replenish a physical store's shelves.
    parameters: {type: object, properties: {sku: {type: string}, warehouse_id: {type: string}, store_id: {type: string}, quantity: {type: integer}}, required: [sku, warehouse_id, store_id, quantity]}
    read_only: false
  - name: receive_stock_transfer
    description: Confirm that an internal stock transfer arrived and add its units to the destination's stock.
    parameters: {type: object, properties: {transfer_id: {type: string}, quantity: {type: integer}}, required: [transfer_id]}
    read_only: false
  - name: move_stock_between_bins
    description: Relocate units of a SKU from one storage bin to another inside the same warehouse.
    parameters: {type: object, properties: {sku: {type: string}, from_bin_id: {type: string}, to_bin_id: {type: string}, quantity: {type: integer}}, required: [sku, from_bin_id, to_bin_id, quantity]}
    read_only: false
  # Warehouse routing
  - name: recommend_fulfilment_warehouse
    description: Suggest the best warehouse to ship an order by stock, distance and cost, without assigning it.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: assign_order_to_warehouse
    description: Allocate an order that has no warehouse yet to the one that will pick and ship it.
    parameters: {type: object, properties: {order_id: {type: string}, warehouse_id: {type: string}}, required: [order_id, warehouse_id]}
    read_only: false
  - name: reroute_shipment_to_warehouse
    description: Move an unpicked shipment from its assigned warehouse to a different one, keeping the same destination.
    parameters: {type: object, properties: {shipment_id: {type: string}, warehouse_id: {type: string}, reason: {type: string}}, required: [shipment_id, warehouse_id]}
    read_only: false
  - name: get_warehouse_dispatch_cutoff
    description: Return the latest time a warehouse accepts orders for dispatch on the same day.
    parameters: {type: object, properties: {warehouse_id: {type: string}, date: {type: string}}, required: [warehouse_id]}
    read_only: true
  - name: get_warehouse_backlog
    description: Return the number of shipments waiting at a warehouse and the hours needed to clear them.
    parameters: {type: object, properties: {warehouse_id: {type: string}}, required: [warehouse_id]}
    read_only: true
  # Forming shipments
  - name: create_outbound_shipment
    description: Group unshipped lines of an order into a new shipment and return the shipment ID.
    parameters: {type: object, properties: {order_id: {type: string}, line_ids: {type: array, items: {type: string}}}, required: [order_id, line_ids]}
    read_only: false
    any_order: [[line_ids]]
  - name: split_outbound_shipment
    description: Move some lines of an unpacked shipment into a second shipment so they can leave separately.
    parameters: {type: object, properties: {shipment_id: {type: string}, line_ids: {type: array, items: {type: string}}}, required: [shipment_id, line_ids]}
    read_only: false
    any_order: [[line_ids]]
  - name: consolidate_outbound_shipments
    description: Combine several unpacked shipments bound for the same address so that they travel as one.
    parameters: {type: object, properties: {shipment_ids: {type: array, items: {type: string}}}, required: [shipment_ids]}
    read_only: false
  - name: list_order_shipments
    description: List the shipments created for an order with their IDs, carriers and the lines in each.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  # Picking
  - name: create_shipment_pick_list
    description: Generate the list of bins and quantities a picker needs to collect for one shipment.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: false
  - name: release_picking_wave
    description: Start picking for all waiting shipments in a warehouse that must leave by a given time.
    parameters: {type: object, properties: {warehouse_id: {type: string}, dispatch_by: {type: string}}, required: [warehouse_id, dispatch_by]}
    read_only: false
  - name: prioritise_shipment_picking
    description: Move one shipment to the front of the picking queue without changing its carrier service.
    parameters: {type: object, properties: {shipment_id: {type: string}, reason: {type: string}}, required: [shipment_id]}
    read_only: false
    check: {reason: false}
  - name: confirm_item_picked
    description: Record that a picker took the required units of a SKU from the bin.
    parameters: {type: object, properties: {pick_list_id: {type: string}, sku: {type: string}, quantity: {type: integer}}, required: [pick_list_id, sku, quantity]}
    read_only: false
  - name: report_short_pick
    description: Record that a bin held fewer units than the pick list required and seek another location.
    parameters: {type: object, properties: {pick_list_id: {type: string}, sku: {type: string}, missing_quantity: {type: integer}}, required: [pick_list_id, sku, missing_quantity]}
    read_only: false
  # Packing
  - name: recommend_shipping_carton
    description: Suggest the smallest carton and protective filling that will safely hold a shipment's items.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: true
  - name: confirm_shipment_packed
    description: Mark a shipment as sealed and awaiting collection, recording the carton used and its weight.
    parameters: {type: object, properties: {shipment_id: {type: string}, carton_code: {type: string}, weight_kg: {type: number}}, required: [shipment_id, carton_code, weight_kg]}
    read_only: false
  - name: print_packing_slip
    description: Print the contents list that goes inside a shipment's box, showing items and quantities.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: false
  - name: get_shipment_packing_evidence
    description: Return the item scans, measured weight and bench photograph captured when a shipment was packed.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: true
  # Carriers
  - name: quote_carrier_rates
    description: Compare what each carrier would charge the retailer to carry a shipment, without booking anything.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: true
  - name: check_carrier_postcode_coverage
    description: Check whether a carrier delivers to a postcode and whether it counts as a remote area.
    parameters: {type: object, properties: {carrier_code: {type: string}, postcode: {type: string}, country: {type: string}}, required: [carrier_code, postcode, country]}
    read_only: true
  - name: check_carrier_goods_restrictions
    description: Check whether a carrier will accept a SKU given its size, weight and dangerous goods class.
    parameters: {type: object, properties: {carrier_code: {type: string}, sku: {type: string}}, required: [carrier_code, sku]}
    read_only: true
  - name: assign_shipment_carrier
    description: Set the carrier and service that will carry an undispatched shipment, without buying a label.
    parameters: {type: object, properties: {shipment_id: {type: string}, carrier_code: {type: string}, service_code: {type: string}}, required: [shipment_id, carrier_code, service_code]}
    read_only: false
  - name: list_carrier_disruptions
    description: List current strikes, weather delays and depot outages affecting a carrier's delivery network.
    parameters: {type: object, properties: {carrier_code: {type: string}, region: {type: string}}, required: [carrier_code]}
    read_only: true
  # Outbound labels and papers
  - name: buy_outbound_shipping_label
    description: Purchase postage for a packed shipment to a customer and return its label and tracking number.
    parameters: {type: object, properties: {shipment_id: {type: string}, format: {type: string}}, required: [shipment_id]}
    read_only: false
  - name: reprint_outbound_shipping_label
    description: Print another copy of a shipment's existing label with no new charge or tracking number.
    parameters: {type: object, properties: {shipment_id: {type: string}, format: {type: string}}, required: [shipment_id]}
    read_only: false
  - name: void_outbound_shipping_label
    description: Cancel an unused outbound label before the carrier scans it and reclaim the postage.
    parameters: {type: object, properties: {shipment_id: {type: string}, reason: {type: string}}, required: [shipment_id]}
    read_only: false
    check: {reason: false}
  - name: create_dangerous_goods_declaration
    description: Produce the hazard paperwork a carrier needs for a shipment containing batteries, aerosols or flammable liquids.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: false
  # Dispatch
  - name: book_carrier_warehouse_collection
    description: Book a carrier vehicle to collect outbound parcels from a warehouse on a given date.
    parameters: {type: object, properties: {warehouse_id: {type: string}, carrier_code: {type: string}, date: {type: string}, parcel_count: {type: integer}}, required: [warehouse_id, carrier_code, date]}
    read_only: false
  - name: close_carrier_manifest
    description: Finalise the day's list of outbound parcels for one carrier and transmit it to them.
    parameters: {type: object, properties: {warehouse_id: {type: string}, carrier_code: {type: string}}, required: [warehouse_id, carrier_code]}
    read_only: false
  - name: confirm_shipment_dispatched
    description: Record that a shipment has left the warehouse with its carrier and deduct its stock.
    parameters: {type: object, properties: {shipment_id: {type: string}, dispatched_at: {type: string}}, required: [shipment_id]}
    read_only: false
  - name: send_dispatch_notification
    description: Send the customer the standard message that a shipment is on its way, with its tracking link.
    parameters: {type: object, properties: {shipment_id: {type: string}, channel: {type: string}}, required: [shipment_id]}
    read_only: false
  # Tracking
  - name: get_shipment_tracking_status
    description: Return only the latest carrier status and location of a parcel travelling to a customer.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: true
  - name: list_shipment_scan_history
    description: List the earlier carrier scans of an outbound parcel, showing its route before the latest update.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: true
  - name: find_shipment_by_tracking_number
    description: Look up which outbound shipment and order a carrier's tracking number belongs to.
    parameters: {type: object, properties: {tracking_number: {type: string}}, required: [tracking_number]}
    read_only: true
  - name: get_proof_of_delivery
    description: Return the signature, doorstep photograph and coordinates that the carrier captured on delivering a shipment.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: true
  - name: list_stalled_shipments
    description: List dispatched, undelivered shipments that have had no carrier scan for a given number of days.
    parameters: {type: object, properties: {days: {type: integer}, carrier_code: {type: string}}, required: [days]}
    read_only: true
  # Delivery dates
  - name: estimate_sku_delivery_date
    description: Estimate when a SKU would reach a postcode if a shopper ordered it right now.
    parameters: {type: object, properties: {sku: {type: string}, postcode: {type: string}, country: {type: string}}, required: [sku, postcode]}
    read_only: true
  - name: get_shipment_arrival_estimate
    description: Return the carrier's current predicted arrival date and time for a parcel already in transit.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: true
  - name: check_delivery_promise_met
    description: Compare a completed delivery with the date promised at purchase and return any days late.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: true
  - name: send_delivery_delay_notice
    description: Send the customer the standard notice that a shipment is running late, with its revised arrival date.
    parameters: {type: object, properties: {shipment_id: {type: string}, new_date: {type: string}, reason: {type: string}}, required: [shipment_id, new_date]}
    read_only: false
    check: {reason: false}
  # Delivery slots
  - name: list_available_delivery_slots
    description: List the home delivery time windows that still have capacity for a postcode.
    parameters: {type: object, properties: {postcode: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [postcode]}
    read_only: true
    check: {from_date: false}
  - name: book_shipment_delivery_slot
    description: Book a home delivery time window for a shipment that does not yet have one.
    parameters: {type: object, properties: {shipment_id: {type: string}, slot_id: {type: string}}, required: [shipment_id, slot_id]}
    read_only: false
  - name: reschedule_delivery_slot
    description: Move a shipment's booked delivery window to another one before any delivery has been attempted.
    parameters: {type: object, properties: {shipment_id: {type: string}, slot_id: {type: string}}, required: [shipment_id, slot_id]}
    read_only: false
  - name: release_delivery_slot
    description: Give up a shipment's booked delivery window without choosing another or cancelling the shipment.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: false
  # Changes after dispatch
  - name: redirect_shipment_in_transit
    description: Ask the carrier to deliver an already dispatched parcel to a different street address.
    parameters: {type: object, properties: {shipment_id: {type: string}, address_id: {type: string}}, required: [shipment_id, address_id]}
    read_only: false
  - name: divert_shipment_to_locker
    description: Ask the carrier to leave an already dispatched parcel in a self-service locker for collection.
    parameters: {type: object, properties: {shipment_id: {type: string}, locker_id: {type: string}}, required: [shipment_id, locker_id]}
    read_only: false
  - name: intercept_shipment_in_transit
    description: Ask the carrier to stop an undelivered parcel and bring it back to the warehouse.
    parameters: {type: object, properties: {shipment_id: {type: string}, reason: {type: string}}, required: [shipment_id, reason]}
    read_only: false
  - name: request_shipment_redelivery
    description: Ask the carrier to try the same address again after a failed delivery attempt.
    parameters: {type: object, properties: {shipment_id: {type: string}, date: {type: string}}, required: [shipment_id]}
    read_only: false
  - name: set_shipment_safe_place
    description: Tell the carrier where to leave a dispatched parcel if nobody answers the door.
    parameters: {type: object, properties: {shipment_id: {type: string}, instructions: {type: string}}, required: [shipment_id, instructions]}
    read_only: false
  # Arranging pickup
  - name: find_pickup_stores
    description: List the retailer's own stores near a postcode that offer order collection, with their opening hours.
    parameters: {type: object, properties: {postcode: {type: string}, radius_km: {type: number}}, required: [postcode]}
    read_only: true
  - name: find_parcel_lockers
    description: List self-service carrier lockers near a postcode that have space to receive a delivery.
    parameters: {type: object, properties: {postcode: {type: string}, carrier_code: {type: string}}, required: [postcode]}
    read_only: true
  - name: mark_store_pickup_ready
    description: Mark an order as waiting at the store counter and send the customer a collection code.
    parameters: {type: object, properties: {order_id: {type: string}, store_id: {type: string}}, required: [order_id, store_id]}
    read_only: false
  - name: extend_store_pickup_deadline
    description: Give a customer extra days to collect an order that is waiting in a store.
    parameters: {type: object, properties: {order_id: {type: string}, days: {type: integer}}, required: [order_id, days]}
    read_only: false
  # Handing over in store
  - name: authorise_pickup_delegate
    description: Name another person who may collect an order from the store on the customer's behalf.
    parameters: {type: object, properties: {order_id: {type: string}, delegate_name: {type: string}}, required: [order_id, delegate_name]}
    read_only: false
  - name: verify_store_pickup_code
    description: Check that a collection code presented in store matches the order, without recording a handover.
    parameters: {type: object, properties: {order_id: {type: string}, code: {type: string}}, required: [order_id, code]}
    read_only: true
  - name: confirm_store_pickup_collected
    description: Record that store staff handed an order to the person collecting it, completing the pickup.
    parameters: {type: object, properties: {order_id: {type: string}, store_id: {type: string}, collected_by: {type: string}}, required: [order_id, store_id]}
    read_only: false
  - name: expire_uncollected_store_pickup
    description: Close a pickup whose collection deadline has passed and put its items back into store stock.
    parameters: {type: object, properties: {order_id: {type: string}, store_id: {type: string}}, required: [order_id, store_id]}
    read_only: false
  # Opening carrier claims
  - name: open_carrier_parcel_trace
    description: Ask the carrier to search for a missing outbound parcel, without claiming any compensation.
    parameters: {type: object, properties: {shipment_id: {type: string}, note: {type: string}}, required: [shipment_id]}
    read_only: false
    check: {note: false}
  - name: file_carrier_loss_claim
    description: Claim the value of the goods from the carrier for an outbound parcel it has lost.
    parameters: {type: object, properties: {shipment_id: {type: string}, amount: {type: number}, currency: {type: string}}, required: [shipment_id, amount]}
    read_only: false
  - name: file_carrier_damage_claim
    description: Claim compensation from the carrier for goods that reached the customer broken in transit.
    parameters: {type: object, properties: {shipment_id: {type: string}, amount: {type: number}, photo_urls: {type: array, items: {type: string}}}, required: [shipment_id, amount]}
    read_only: false
  - name: file_carrier_delay_claim
    description: Claim the postage back from the carrier for a parcel delivered after its guaranteed time.
    parameters: {type: object, properties: {shipment_id: {type: string}}, required: [shipment_id]}
    read_only: false
  # Following up carrier claims
  - name: get_carrier_claim_status
    description: Return the current stage of a claim against a carrier and any compensation awarded.
    parameters: {type: object, properties: {claim_id: {type: string}}, required: [claim_id]}
    read_only: true
  - name: add_carrier_claim_evidence
    description: Attach photographs or proof of value to a carrier claim that has not yet been decided.
    parameters: {type: object, properties: {claim_id: {type: string}, file_urls: {type: array, items: {type: string}}}, required: [claim_id, file_urls]}
    read_only: false
    any_order: [[file_urls]]
  - name: appeal_carrier_claim_decision
    description: Challenge a carrier's rejection or partial award of a claim and request a second assessment.
    parameters: {type: object, properties: {claim_id: {type: string}, reason: {type: string}}, required: [claim_id, reason]}
    read_only: false
    check: {reason: false}
