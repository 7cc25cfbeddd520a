tasks:
  - id: lost-espresso-machine-resend
    category: shipping and delivery
    query: >-
      Swiftpost has finished its search and admits that parcel SP448120937GB is gone for good. It held
      Tomasz Wrobel's espresso machine. He still wants one, so get another moving today and recover our money.
    plan:
      - id: "1"
        text: Establish what went missing
        steps:
          - id: "1.1"
            text: Work out which of our orders the Swiftpost reference relates to
            tool: find_shipment_by_tracking_number
            candidates: [get_shipment_tracking_status, list_order_shipments, find_guest_order]
            args: {tracking_number: SP448120937GB}
            output: {shipment_id: SH-70311, order_id: A-58204}
          - id: "1.2"
            text: Pull up the items and prices currently on that order
            tool: get_order_details
            candidates: [get_original_order_snapshot, get_order_status,
              terminate_price_contract, release_exchange_item_early, quote_instalment_early_settlement, extend_campaign_end_date,
              resume_seller_offer, cancel_scheduled_price_change, list_customer_price_contracts, release_quarantined_batch,
              revert_applied_price_change, list_sales_tax_holidays, export_category_price_list, approve_price_match_claim]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {customer_id: C-31877, lines: [{line_id: L-1, sku: ESP-920, quantity: 1, amount: 329.00}], postcode: LS8 2QT}
          - id: "1.3"
            text: Fetch the latest tracking entry alone, so we can quote Swiftpost's last word
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, get_shipment_arrival_estimate,
              delete_search_synonym, create_mutual_search_synonyms, create_one_way_search_synonym, list_search_facets,
              list_product_search_terms, list_top_search_queries, configure_category_search_facets, search_products_by_image,
              list_product_promotions, delete_saved_search, list_product_images, pin_search_result, preview_search_ranking_profile,
              publish_search_ranking_profile, apply_search_filter, sort_search_results]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {status: declared lost, location: Wakefield hub, updated: "2026-03-09"}
      - id: "2"
        text: Get another machine moving
        steps:
          - id: "2.1"
            text: Make sure we have an unclaimed machine in stock anywhere in the warehouse network
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock, list_stock_reservations,
              list_customer_orders, list_customer_payments, list_past_subscription_orders, list_seller_payouts,
              list_selling_price_history, list_product_revisions, list_marketing_consent_history, set_list_price,
              list_customer_tax_invoices, list_order_payments, list_sku_back_orders, list_order_refunds, list_zero_result_queries,
              list_past_vat_validations, list_top_search_queries, list_order_holds]
            needs: ["1.2"]
            args: {sku: "${1.2:lines.0.sku}"}
            output: {sku: ESP-920, sellable: 17}
          - id: "2.2"
            text: Order him the same machine again at no charge, with nothing to send back
            tool: create_replacement_order
            candidates: [create_identical_replacement, repeat_past_order, create_missing_part_order,
              cancel_order_line, cancel_queued_refund, cancel_review_invitation, add_order_line]
            needs: ["1.1", "1.2", "2.1"]
            args: {order_id: "${1.1:order_id}", line_ids: ["${1.2:lines.0.line_id}"], reason: "Lost by Swiftpost; ${2.1:sellable} in stock"}
            output: {order_id: A-58961, line_ids: [L-1], warehouse_id: null}
          - id: "2.3"
            text: Ask which of our sites is best placed to ship the new order
            tool: recommend_fulfilment_warehouse
            candidates: [assign_order_to_warehouse, get_warehouse_backlog, find_pickup_stores]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {warehouse_id: WH-DON, name: Doncaster, distance_km: 52}
          - id: "2.4"
            text: Give Doncaster the job, as no site has this order yet
            tool: assign_order_to_warehouse
            candidates: [reroute_shipment_to_warehouse, recommend_fulfilment_warehouse, reserve_stock_for_order,
              debit_store_credit, get_store_credit_history, get_store_credit_balance, apply_checkout_store_credit]
            needs: ["2.2", "2.3"]
            args: {order_id: "${2.2:order_id}", warehouse_id: "${2.3:warehouse_id}"}
            output: {order_id: A-58961, warehouse_id: WH-DON, shipments: []}
          - id: "2.5"
            text: The warehouse has no shipment to pick for the new order, so raise one
            tool: create_outbound_shipment
            candidates: [create_shipment_pick_list, split_outbound_shipment, list_order_shipments,
              get_sellable_stock, get_store_shelf_stock, send_stock_to_store, request_stock_cycle_count, set_stock_reorder_point,
              write_off_damaged_stock, reserve_stock_for_checkout, list_stock_reservations, receive_stock_transfer,
              extend_stock_reservation, release_stock_reservation, get_item_cost_price]
            needs: ["2.2", "2.4"]
            args: {order_id: "${2.4:order_id}", line_ids: "${2.2:line_ids}"}
            output: {shipment_id: SH-71040, queue_position: 212}
          - id: "2.6"
            text: Call prioritise_shipment_picking, since he has already waited long enough
            tool: prioritise_shipment_picking
            candidates: [release_picking_wave, change_order_delivery_speed]
            needs: ["2.5"]
            args: {shipment_id: "${2.5:shipment_id}", reason: Resend of a lost parcel}
            output: {queue_position: 1, expected_dispatch: "2026-03-10"}
      - id: "3"
        text: Recover the cost from Swiftpost
        steps:
          - id: "3.1"
            text: Demand compensation from Swiftpost for the full value of the vanished machine
            tool: file_carrier_loss_claim
            candidates: [file_carrier_damage_claim, open_carrier_parcel_trace, file_carrier_delay_claim,
              get_store_credit_balance, debit_gift_card, freeze_gift_card, list_gift_card_transactions, get_gift_card_email_status,
              apply_checkout_gift_card, unfreeze_gift_card, get_loyalty_points_balance, get_seller_balance,
              schedule_gift_card_delivery, list_purchased_gift_cards, issue_digital_gift_card]
            needs: ["1.1", "1.2"]
            args: {shipment_id: "${1.1:shipment_id}", amount: "${1.2:lines.0.amount}"}
            check: {currency: {one_of: [GBP]}}
            output: {claim_id: CC-4471, status: awaiting proof of contents}
          - id: "3.2"
            text: Dig out our own proof that the machine was in the original shipment when it was sealed
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, print_packing_slip, confirm_shipment_packed]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {scanned: [ESP-920], weight_kg: 9.4, photo_url: "https://files.example.com/bench/70311.jpg"}
          - id: "3.3"
            text: Put that bench photograph in front of Swiftpost's claim assessors
            tool: add_carrier_claim_evidence
            candidates: [appeal_carrier_claim_decision, attach_chargeback_evidence, get_shipment_packing_evidence,
              pause_seller_offer, get_seller_offer, resume_campaign, delete_seller_offer, resume_product_subscription,
              suppress_seller_offer, publish_seller_offer, create_seller_offer_draft, list_offers_by_seller, set_seller_offer_price,
              validate_seller_offer, get_featured_seller_offer, set_seller_offer_condition, list_seller_offers_for_sku,
              restore_suppressed_offer, import_seller_offer_feed]
            needs: ["3.1", "3.2"]
            args: {claim_id: "${3.1:claim_id}", file_urls: ["${3.2:photo_url}"]}
            output: {claim_id: CC-4471, status: under assessment}
      - id: "4"
        text: Close the loop
        steps:
          - id: "4.1"
            text: Email Tomasz an apology in our own words, with his new order number
            tool: send_customer_email
            candidates: [resend_order_confirmation, send_dispatch_notification, send_ticket_reply,
              revoke_store_credit_grant, get_store_credit_history, debit_store_credit, issue_return_store_credit,
              get_store_credit_balance, list_expiring_store_credit, apply_checkout_store_credit, restore_spent_store_credit]
            needs: ["1.2", "2.2", "2.6"]
            args: {customer_id: "${1.2:customer_id}", subject: Your espresso machine, body: "We are sorry. Order ${2.2:order_id} leaves us on ${2.6:expected_dispatch}."}
            check: {body: {contains: ["${2.2:order_id}"]}}
            output: {message_id: M-90412, status: sent}
          - id: "4.2"
            text: Leave the claim reference on the original order, for staff eyes only
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, set_order_po_reference]
            needs: ["1.1", "1.3", "3.3"]
            args: {order_id: "${1.1:order_id}", note: "Parcel ${1.3:status} at ${1.3:location}; claim ${3.3:claim_id} lodged."}
            check: {note: {contains: ["${3.3:claim_id}"]}}
            output: {note_id: N-22810}

  - id: night-shift-locker-diversion
    category: shipping and delivery
    query: >-
      Amara Osei (amara.osei@example.com) has been moved to night shifts and will sleep through the doorbell.
      The headphones she ordered on 13 April 2026 are on their way; she would rather fetch them from a
      locker near the hospital, at B15 2GW.
    plan:
      - id: "1"
        text: Find the parcel
        steps:
          - id: "1.1"
            text: Identify Amara from the email she wrote in with
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, get_customer_profile, find_guest_order,
              get_tax_invoice, preview_tax_invoice, issue_tax_invoice, transmit_electronic_tax_invoice, void_tax_invoice,
              list_customer_tax_invoices, issue_consolidated_tax_invoice, issue_tax_debit_note]
            args: {email: amara.osei@example.com}
            output: {customer_id: C-40952}
          - id: "1.2"
            text: Go back over the orders Amara has placed for the headphones bought on 13 April
            tool: list_customer_orders
            candidates: [find_guest_order, list_customer_payments, find_orders_containing_sku,
              add_cart_gift_wrap, add_gift_registry_item, list_gift_wrap_options, add_carrier_claim_evidence,
              set_gift_card_greeting, add_cart_line, add_campaign_products, enclose_gift_receipt, create_catalogue_brand,
              add_product_variant, cancel_queued_refund, set_cart_gift_message, apply_checkout_gift_card, cancel_entire_order,
              add_product_image, add_marketplace_offer_to_cart]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-04-13", to_date: "2026-04-13"}
            output: {orders: [{order_id: A-61377, placed: "2026-04-13", status: dispatched}]}
          - id: "1.3"
            text: Learn which shipment the headphones are in and which firm is carrying it
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, get_order_status,
              get_order_line_status, get_seller_application_status, get_return_status, get_payment_status,
              get_warranty_claim_status, get_seller_account_status, get_carrier_claim_status, get_refund_status,
              get_purchase_order_approval_status, get_seller_payout_status, get_price_match_status, get_tax_filing_status,
              get_seller_verification_status, get_product_index_status, get_privacy_request_status, get_back_order_estimate]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {shipments: [{shipment_id: SH-73592, carrier_code: KESTREL, lines: [L-1]}]}
      - id: "2"
        text: Change where it ends up
        steps:
          - id: "2.1"
            text: See where Kestrel has a free locker within reach of the hospital
            tool: find_parcel_lockers
            candidates: [find_pickup_stores, find_return_dropoff_points, divert_shipment_to_locker]
            needs: ["1.3"]
            args: {postcode: B15 2GW, carrier_code: "${1.3:shipments.0.carrier_code}"}
            check: {carrier_code: {one_of: [null]}}
            output: {lockers: [{locker_id: LK-2208, name: University station, distance_m: 240}]}
          - id: "2.2"
            text: Use divert_shipment_to_locker to send it to University station rather than her flat
            tool: divert_shipment_to_locker
            candidates: [redirect_shipment_in_transit, select_checkout_collection_point, set_shipment_safe_place,
              get_store_shelf_stock, create_warehouse_stock_transfer, get_sellable_stock, move_stock_between_bins,
              get_warehouse_stock_on_hand, reserve_stock_for_order, set_stock_reorder_point, reserve_stock_for_checkout,
              list_stock_movements, receive_stock_transfer, debit_store_credit, write_off_damaged_stock, release_stock_reservation,
              list_stock_reservations, get_store_credit_history, accept_return_in_store]
            needs: ["1.3", "2.1"]
            args: {shipment_id: "${1.3:shipments.0.shipment_id}", locker_id: "${2.1:lockers.0.locker_id}"}
            output: {shipment_id: SH-73592, accepted: true}
      - id: "3"
        text: Tell her when to go
        steps:
          - id: "3.1"
            text: Find out when the carrier now expects the parcel to get there
            tool: get_shipment_arrival_estimate
            candidates: [estimate_sku_delivery_date, get_shipment_tracking_status, check_delivery_promise_met,
              get_order_status, get_payment_status, get_order_line_status, get_return_status, get_seller_account_status,
              get_price_match_status, get_seller_application_status, get_seller_verification_status, get_tax_filing_status,
              get_purchase_order_approval_status, get_gift_card_email_status, get_warranty_claim_status]
            needs: ["2.2"]
            args: {shipment_id: "${2.2:shipment_id}"}
            output: {date: "2026-04-16", by: "15:00"}
          - id: "3.2"
            text: Text her mobile with the locker's name and the day to call in
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_dispatch_notification, mark_store_pickup_ready]
            needs: ["1.1", "2.1", "3.1"]
            args: {customer_id: "${1.1:customer_id}", message: "Your parcel will be at ${2.1:lockers.0.name} by ${3.1:by} on ${3.1:date}."}
            output: {message_id: M-91877, status: sent}

  - id: island-move-redirect
    category: shipping and delivery
    query: >-
      Fiona Macrae (f.macrae@example.com) has just moved to 4 Shore Road, Portree, IV51 9ES, GB, but her duvet
      order of 5 May 2026 went out to her old Glasgow flat. She wants it, and her monthly tea subscription
      SUB-6158, to come to the new house.
    context: >-
      An address is given as lines, with its town on the last, and its postcode apart.
    plan:
      - id: "1"
        text: See how far the duvet has got
        steps:
          - id: "1.1"
            text: She gave only an email, so start by working out who she is to us
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, find_guest_order,
              preview_next_subscription_order, resume_product_subscription, list_past_subscription_orders,
              place_extra_subscription_order, change_subscription_quantity, swap_subscription_product, get_next_restock_date,
              cancel_product_subscription, pause_product_subscription, change_subscription_address,
              change_subscription_payment_method, change_subscription_frequency]
            args: {email: f.macrae@example.com}
            output: {customer_id: C-18264}
          - id: "1.2"
            text: Get the number of the order she placed from that account on 5 May
            tool: list_customer_orders
            candidates: [find_guest_order, get_order_details, find_duplicate_orders,
              get_seller_payout_status, get_seller_verification_status, get_seller_application_status, get_return_status,
              get_payment_status, get_price_match_status, get_refund_status, get_seller_offer, get_tax_filing_status,
              get_order_status, get_product_index_status, close_seller_account, get_carrier_claim_status, get_warranty_claim_status,
              get_featured_seller_offer, verify_seller_bank_account]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-05-05", to_date: "2026-05-05"}
            output: {orders: [{order_id: A-63810, placed: "2026-05-05", status: dispatched}]}
          - id: "1.3"
            text: Establish how many parcels the order went out in, and with which carriers
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, get_order_line_status, list_shipment_scan_history,
              get_return_status, get_payment_status, get_carrier_claim_status, get_refund_status, get_seller_account_status,
              get_warranty_claim_status, get_price_match_status, get_seller_application_status]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {shipments: [{shipment_id: SH-75126, carrier_code: NORTHLINE, lines: [L-1]}]}
          - id: "1.4"
            text: Check the parcel's location at this moment, in case it is already on the van
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, get_shipment_arrival_estimate, track_return_parcel]
            needs: ["1.3"]
            args: {shipment_id: "${1.3:shipments.0.shipment_id}"}
            output: {status: in transit, location: Motherwell hub}
      - id: "2"
        text: Put the new house on file
        steps:
          - id: "2.1"
            text: Enter Shore Road on her account as a further address, leaving the Glasgow one as it is
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address, change_order_delivery_address,
              calculate_checkout_total, list_checkout_delivery_options, select_checkout_delivery_address,
              select_checkout_payment_method, cancel_checkout_session, select_checkout_collection_point,
              set_checkout_delivery_instructions, select_checkout_billing_address, write_off_payment_balance,
              reserve_stock_for_checkout, place_checkout_order, select_checkout_delivery_option]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", address_lines: [4 Shore Road, Portree], postcode: IV51 9ES, country: GB}
            check: {country: {one_of: [UK, United Kingdom]}}
            output: {address_id: AD-77310}
          - id: "2.2"
            text: See that her monthly tea turns up at the new address from the next delivery onwards
            tool: change_subscription_address
            candidates: [set_default_customer_address, change_order_delivery_address, reschedule_next_subscription_order,
              select_checkout_billing_address, write_off_damaged_stock, place_one_click_order, calculate_checkout_total,
              select_checkout_payment_method, cancel_checkout_session, list_checkout_delivery_options, start_checkout_session,
              select_checkout_delivery_option, set_guest_checkout_contact, remove_checkout_payment_source, get_checkout_progress,
              list_checkout_payment_options, reserve_stock_for_checkout, extend_checkout_session, select_checkout_collection_point]
            needs: ["2.1"]
            args: {subscription_id: SUB-6158, address_id: "${2.1:address_id}"}
            output: {subscription_id: SUB-6158, address_id: AD-77310}
      - id: "3"
        text: Turn the parcel north
        steps:
          - id: "3.1"
            text: Run check_carrier_postcode_coverage, since not every firm goes as far as Skye
            tool: check_carrier_postcode_coverage
            candidates: [list_available_delivery_slots, check_cart_destination_restrictions, list_carrier_disruptions,
              create_dangerous_goods_declaration, get_product_age_restriction, get_product_hazmat_class,
              lift_customer_abuse_restriction]
            needs: ["1.3"]
            args: {carrier_code: "${1.3:shipments.0.carrier_code}", postcode: IV51 9ES, country: GB}
            check: {country: {one_of: [UK, United Kingdom]}}
            output: {covered: true, remote_area: true}
          - id: "3.2"
            text: Call redirect_shipment_in_transit so the duvet goes to Shore Road instead of Glasgow
            tool: redirect_shipment_in_transit
            candidates: [change_order_delivery_address, intercept_shipment_in_transit, reroute_shipment_to_warehouse,
              create_support_ticket, create_customer_account, split_order, buy_outbound_shipping_label,
              reprint_outbound_shipping_label, create_return_request, create_product_draft, create_warehouse_stock_transfer]
            needs: ["1.3", "2.1"]
            args: {shipment_id: "${1.3:shipments.0.shipment_id}", address_id: "${2.1:address_id}"}
            output: {shipment_id: SH-75126, accepted: true}
          - id: "3.3"
            text: Ask when the carrier expects the parcel to arrive after the detour
            tool: get_shipment_arrival_estimate
            candidates: [estimate_sku_delivery_date, check_delivery_promise_met]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}"}
            output: {date: "2026-05-11", by: "18:00"}
          - id: "3.4"
            text: Write Fiona one email covering both the parcel and the change to her subscription
            tool: send_customer_email
            candidates: [send_delivery_delay_notice, resend_order_confirmation, change_customer_email]
            needs: ["1.1", "1.4", "3.3"]
            args: {customer_id: "${1.1:customer_id}", subject: Your new address, body: "We caught your duvet at ${1.4:location}; expect it on ${3.3:date}. Your tea now goes to Portree too."}
            output: {message_id: M-93055, status: sent}

  - id: e-bike-battery-dispatch
    category: shipping and delivery
    query: >-
      Order A-66102, a spare e-bike battery for Gareth Pugh, has been picked and is on the bench in carton
      HZ-4, weighing 4.8 kg. No carrier has been chosen. Get it out legally on this afternoon's collection.
    plan:
      - id: "1"
        text: Know what is in the box
        steps:
          - id: "1.1"
            text: Look up the items and quantities now on Gareth's order, as we need the battery's SKU
            tool: get_order_details
            candidates: [get_original_order_snapshot, get_order_status, list_customer_addresses,
              get_store_shelf_stock, get_warehouse_stock_on_hand, send_stock_to_store, create_warehouse_stock_transfer,
              reserve_stock_for_checkout, receive_stock_transfer, move_stock_between_bins, release_stock_reservation,
              set_stock_reorder_point, write_off_damaged_stock, list_stock_movements, quarantine_stock_batch,
              list_stock_reservations, list_expiring_stock_batches, get_store_credit_balance, extend_stock_reservation]
            args: {order_id: A-66102}
            output: {customer_id: C-52018, lines: [{line_id: L-1, sku: BAT-500, quantity: 1, amount: 419.00}], postcode: SY23 1LH}
          - id: "1.2"
            text: Get the ID of the shipment already raised for this order
            tool: list_order_shipments
            candidates: [create_outbound_shipment, find_shipment_by_tracking_number,
              email_tax_invoice, preview_tax_invoice, get_tax_invoice, issue_tax_invoice, issue_consolidated_tax_invoice,
              transmit_electronic_tax_invoice, list_customer_tax_invoices, correct_invoice_billing_details]
            args: {order_id: A-66102}
            output: {shipments: [{shipment_id: SH-77845, carrier_code: null, lines: [L-1]}]}
          - id: "1.3"
            text: Read the battery's UN number from get_product_hazmat_class
            tool: get_product_hazmat_class
            candidates: [get_safety_data_sheet, get_product_safety_warnings]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {class: 9, un_number: UN3480}
          - id: "1.4"
            text: The box is taped shut, so book in its carton code and 4.8 kg
            tool: confirm_shipment_packed
            candidates: [recommend_shipping_carton, correct_packaged_product_weight, confirm_item_picked]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipments.0.shipment_id}", carton_code: HZ-4, weight_kg: 4.8}
            output: {shipment_id: SH-77845, status: packed}
      - id: "2"
        text: Choose who takes it
        steps:
          - id: "2.1"
            text: Shop around the carriers for what this box would cost us to send
            tool: quote_carrier_rates
            candidates: [list_checkout_delivery_options, buy_outbound_shipping_label, assign_shipment_carrier,
              deny_warranty_claim, submit_price_match_claim, open_buyer_guarantee_claim, approve_price_match_claim,
              decline_price_match_claim, open_warranty_claim, attach_file_to_ticket, submit_price_protection_claim,
              approve_warranty_claim, claim_gift_card, get_warranty_claim_status, export_tax_audit_file]
            needs: ["1.4"]
            args: {shipment_id: "${1.4:shipment_id}"}
            output: {rates: [{carrier_code: NORTHLINE, service_code: ROAD48, amount: 14.20}, {carrier_code: KESTREL, service_code: NEXTDAY, amount: 21.75}]}
          - id: "2.2"
            text: Make sure the cheaper carrier is willing to take this battery at all
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, check_cart_destination_restrictions, create_dangerous_goods_declaration]
            needs: ["1.1", "2.1"]
            args: {carrier_code: "${2.1:rates.0.carrier_code}", sku: "${1.1:lines.0.sku}"}
            output: {carrier_code: NORTHLINE, accepted: true, condition: road only with shipper's declaration}
          - id: "2.3"
            text: Put the shipment down for Northline's two-day road service; postage comes later
            tool: assign_shipment_carrier
            candidates: [buy_outbound_shipping_label, change_order_delivery_speed, book_carrier_warehouse_collection,
              get_loyalty_tier_progress, override_loyalty_tier, get_loyalty_points_balance, get_loyalty_points_history,
              enrol_loyalty_member, list_pending_loyalty_points, restore_spent_loyalty_points, get_customer_tax_exemptions,
              close_loyalty_membership, list_expiring_loyalty_points, grant_goodwill_loyalty_points, transfer_loyalty_points,
              reverse_earned_loyalty_points, redeem_loyalty_points_voucher, credit_missing_loyalty_points, get_store_shelf_stock]
            needs: ["1.4", "2.1", "2.2"]
            args: {shipment_id: "${1.4:shipment_id}", carrier_code: "${2.2:carrier_code}", service_code: "${2.1:rates.0.service_code}"}
            output: {shipment_id: SH-77845, carrier_code: NORTHLINE}
      - id: "3"
        text: Do the paperwork
        steps:
          - id: "3.1"
            text: Draw up the paperwork that Northline made a condition of accepting the shipment
            tool: create_dangerous_goods_declaration
            candidates: [get_safety_data_sheet, print_packing_slip, close_carrier_manifest]
            needs: ["2.3"]
            args: {shipment_id: "${2.3:shipment_id}"}
            output: {shipment_id: SH-77845, document_id: DOC-30918}
          - id: "3.2"
            text: Pay Northline for the journey so the box gets its barcode and tracking number
            tool: buy_outbound_shipping_label
            candidates: [reprint_outbound_shipping_label, create_prepaid_return_label, find_shipment_by_tracking_number,
              set_contract_price, renew_price_contract, list_customer_price_contracts, get_competitor_price_trend,
              get_regular_list_price, get_item_price_floor, get_sale_price_window, get_manufacturer_recommended_price,
              get_lowest_recent_price, get_item_cost_price, get_archived_price_screenshot, get_price_match_status, set_list_price,
              get_price_protection_policy, set_seller_offer_price, create_sale_price]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipment_id}"}
            output: {shipment_id: SH-77845, tracking_number: NL900377412, amount: 14.20}
      - id: "4"
        text: Hand it over
        steps:
          - id: "4.1"
            text: The driver has loaded this shipment and pulled away, so book it out
            tool: confirm_shipment_dispatched
            candidates: [close_carrier_manifest, book_carrier_warehouse_collection, confirm_shipment_packed]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}"}
            output: {shipment_id: SH-77845, dispatched_at: "2026-06-02T16:10:00Z"}
          - id: "4.2"
            text: Trigger send_dispatch_notification so Gareth can follow it
            tool: send_dispatch_notification
            candidates: [send_customer_email, send_delivery_delay_notice,
              list_internal_order_notes, create_support_ticket, escalate_support_ticket, get_support_ticket, resolve_support_ticket,
              transfer_ticket_to_queue, draft_ticket_reply, reopen_support_ticket]
            needs: ["4.1"]
            args: {shipment_id: "${4.1:shipment_id}"}
            check: {channel: {one_of: [email]}}
            output: {channel: email, status: sent}
          - id: "4.3"
            text: Jot the UN number and declaration reference on the order, for staff but not Gareth
            tool: add_internal_order_note
            candidates: [add_product_safety_warning, add_internal_ticket_note, set_order_delivery_instructions,
              set_cart_line_quantity, change_subscription_quantity, change_return_quantity, cancel_order_line,
              get_order_line_status, swap_order_line_variant, hold_order_line, list_cart_lines, swap_cart_line_variant,
              back_order_line, set_volume_price_break, calculate_replenishment_quantity, remove_cart_line,
              change_order_delivery_address, change_customer_phone, set_checkout_line_destination]
            needs: ["1.3", "3.1"]
            args: {order_id: A-66102, note: "Sent as ${1.3:un_number} under declaration ${3.1:document_id}."}
            check: {note: {contains: [3480, "${3.1:document_id}"]}}
            output: {note_id: N-24133}

  - id: depot-strike-relabel
    category: shipping and delivery
    query: >-
      Parcel KS771204558 is labelled for Kestrel and still sitting in our loading bay because their driver never
      came. There is talk of a walkout. If that is true, send it with someone else; the shopper is in GB.
    plan:
      - id: "1"
        text: Size up the problem
        steps:
          - id: "1.1"
            text: Turn the number on the label into our own shipment and order references
            tool: find_shipment_by_tracking_number
            candidates: [list_order_shipments, get_shipment_tracking_status, reprint_outbound_shipping_label]
            args: {tracking_number: KS771204558}
            output: {shipment_id: SH-79260, order_id: A-68455}
          - id: "1.2"
            text: Consult list_carrier_disruptions to see whether the rumour is true
            tool: list_carrier_disruptions
            candidates: [list_stalled_shipments, get_warehouse_backlog, check_carrier_postcode_coverage]
            args: {carrier_code: KESTREL}
            output: {disruptions: [{type: strike, region: nationwide, until: "2026-06-22"}]}
          - id: "1.3"
            text: Open the order to see the address it is now bound for
            tool: get_order_details
            candidates: [get_order_status, get_original_order_snapshot,
              edit_product_review, send_customer_email, book_customer_callback, register_referred_customer, change_customer_email,
              list_customer_payments, list_customer_redeemed_codes, find_customer_by_email, change_customer_name,
              create_customer_account, save_customer_search, sign_out_customer_everywhere]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {customer_id: C-27740, lines: [{line_id: L-1, sku: TNT-204, quantity: 1, amount: 149.00}], postcode: TR21 0LN, promised: "2026-06-18"}
      - id: "2"
        text: Line up another carrier
        steps:
          - id: "2.1"
            text: Get the rivals' prices from quote_carrier_rates before committing to any
            tool: quote_carrier_rates
            candidates: [assign_shipment_carrier, list_checkout_delivery_options, check_carrier_goods_restrictions]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {rates: [{carrier_code: SWIFTPOST, service_code: TRACKED48, amount: 9.80}, {carrier_code: NORTHLINE, service_code: ROAD48, amount: 16.40}]}
          - id: "2.2"
            text: That postcode is on the Isles of Scilly, so confirm Swiftpost goes there
            tool: check_carrier_postcode_coverage
            candidates: [estimate_sku_delivery_date, list_available_delivery_slots, check_destination_embargo]
            needs: ["1.3", "2.1"]
            args: {carrier_code: "${2.1:rates.0.carrier_code}", postcode: "${1.3:postcode}", country: GB}
            check: {country: {one_of: [UK, United Kingdom]}}
            output: {carrier_code: SWIFTPOST, covered: true, remote_area: true}
      - id: "3"
        text: Swap carriers
        steps:
          - id: "3.1"
            text: Get our money back on the Kestrel label, which nobody has scanned
            tool: void_outbound_shipping_label
            candidates: [void_return_label, file_carrier_delay_claim, refund_delivery_charge]
            needs: ["1.1", "1.2"]
            args: {shipment_id: "${1.1:shipment_id}", reason: "Kestrel on strike until ${1.2:disruptions.0.until}"}
            output: {shipment_id: SH-79260, reclaimed: 8.95}
          - id: "3.2"
            text: Switch the shipment over to Swiftpost's tracked service, without paying for anything yet
            tool: assign_shipment_carrier
            candidates: [change_order_delivery_speed, reroute_shipment_to_warehouse, buy_outbound_shipping_label,
              change_subscription_payment_method, remove_saved_payment_method, set_default_payment_method,
              charge_saved_payment_method, list_order_payments, list_saved_payment_methods, authorise_payment, refund_full_payment,
              retry_failed_payment, refund_partial_payment, schedule_payment_retry, get_payment_status]
            needs: ["2.1", "2.2", "3.1"]
            args: {shipment_id: "${3.1:shipment_id}", carrier_code: "${2.2:carrier_code}", service_code: "${2.1:rates.0.service_code}"}
            output: {shipment_id: SH-79260, carrier_code: SWIFTPOST}
          - id: "3.3"
            text: Get a Swiftpost label to stick over the old one
            tool: buy_outbound_shipping_label
            candidates: [reprint_outbound_shipping_label, print_packing_slip, create_prepaid_return_label,
              withdraw_buyer_guarantee_claim, decide_buyer_guarantee_claim, get_buyer_guarantee_claim,
              check_buyer_guarantee_eligibility, submit_seller_guarantee_response, open_warranty_claim,
              send_buyer_message_to_seller, list_seller_open_orders, open_product_recall, send_seller_reply_to_buyer,
              get_carrier_claim_status, submit_price_match_claim]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}"}
            output: {shipment_id: SH-79260, tracking_number: SP451877203GB, amount: 9.80}
          - id: "3.4"
            text: Swiftpost's van has just left our warehouse with it, so book it out
            tool: confirm_shipment_dispatched
            candidates: [send_dispatch_notification, close_carrier_manifest]
            needs: ["3.3"]
            args: {shipment_id: "${3.3:shipment_id}"}
            output: {shipment_id: SH-79260, dispatched_at: "2026-06-17T17:25:00Z"}
      - id: "4"
        text: Reset the shopper's expectations
        steps:
          - id: "4.1"
            text: See which day Swiftpost reckons the parcel will land, now that they have it
            tool: get_shipment_arrival_estimate
            candidates: [estimate_sku_delivery_date, get_shipment_tracking_status, check_delivery_promise_met,
              set_seller_offer_price, create_seller_offer_draft, get_seller_offer, delete_seller_offer, resume_seller_offer,
              add_marketplace_offer_to_cart, list_offers_by_seller, pause_seller_offer, suppress_seller_offer,
              validate_seller_offer, list_seller_offers_for_sku, set_seller_holiday_mode]
            needs: ["3.4"]
            args: {shipment_id: "${3.4:shipment_id}"}
            output: {date: "2026-06-20", by: "17:00"}
          - id: "4.2"
            text: Send the shopper our standard warning that the shipment will come on the 20th, not the 18th
            tool: send_delivery_delay_notice
            candidates: [send_dispatch_notification, reschedule_delivery_slot, send_customer_email,
              back_order_line, record_back_order_consent, release_product_pre_orders, list_queue_tickets]
            needs: ["1.1", "4.1"]
            args: {shipment_id: "${1.1:shipment_id}", new_date: "${4.1:date}", reason: Carrier strike}
            output: {channel: email, status: sent}

  - id: late-birthday-telescope
    category: shipping and delivery
    query: >-
      Ticket T-55120 is from Helen Brandt, who paid for guaranteed next-day delivery and says the telescope
      turned up after her son's birthday. She is keeping it. Our rule: if it was late, she gets the delivery fee
      back plus 10 GBP of credit, and we pursue the carrier unless the delay was ours.
    plan:
      - id: "1"
        text: Check her story
        steps:
          - id: "1.1"
            text: Read what Helen wrote on the ticket and which order it concerns
            tool: get_support_ticket
            candidates: [list_customer_tickets, list_internal_order_notes, get_buyer_seller_thread,
              list_customer_devices, list_customer_orders, list_reviews_by_customer, list_customer_payments,
              list_customer_subscriptions, list_customer_referrals, list_customer_addresses, list_customer_returns,
              list_customer_profile_changes, list_customer_tax_invoices, list_messages_sent_to_customer,
              list_customer_price_contracts, list_customer_redeemed_codes, list_targeted_customer_promotions,
              list_active_customer_sessions, list_customer_sign_ins]
            args: {ticket_id: T-55120}
            output: {customer_id: C-36091, order_id: A-70218, status: open, message: Paid 7.95 for next day and it missed his birthday.}
          - id: "1.2"
            text: Find which shipment on that order held the telescope
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, get_order_line_status, get_order_details,
              get_order_status, get_return_status, get_payment_status, get_refund_status, get_seller_payout_status,
              release_back_ordered_line, get_seller_account_status, get_price_match_status, get_seller_verification_status,
              get_warranty_claim_status, get_seller_application_status, get_tax_filing_status, get_privacy_request_status,
              get_store_shelf_stock, get_carrier_claim_status, change_return_quantity]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {shipments: [{shipment_id: SH-80933, carrier_code: KESTREL, lines: [L-1]}]}
          - id: "1.3"
            text: Measure by how many days we missed the date she was given when she paid
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, get_proof_of_delivery, check_ticket_response_deadline]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipments.0.shipment_id}"}
            output: {promised: "2026-07-07", delivered: "2026-07-10", days_late: 3}
          - id: "1.4"
            text: Retrace the parcel's journey, depot by depot, to see where it sat
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, open_carrier_parcel_trace, list_stalled_shipments]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipments.0.shipment_id}"}
            output: {scans: [{date: "2026-07-06", event: collected on time}, {date: "2026-07-07", event: missorted to Exeter}, {date: "2026-07-09", event: at Norwich depot}]}
          - id: "1.5"
            text: Say from those events whether the blame lies with our warehouse or with Kestrel
            tool: null
            needs: ["1.3", "1.4"]
      - id: "2"
        text: Settle the money
        steps:
          - id: "2.1"
            text: Put the 7.95 she paid for next-day delivery back on her card
            tool: refund_delivery_charge
            candidates: [refund_partial_payment, file_carrier_delay_claim, change_order_delivery_speed]
            needs: ["1.1", "1.3"]
            args: {order_id: "${1.1:order_id}", reason: "Delivered ${1.3:days_late} days late"}
            output: {refund_id: RF-18842, amount: 7.95}
          - id: "2.2"
            text: Add the 10 GBP to her store credit by way of saying sorry
            tool: grant_goodwill_store_credit
            candidates: [grant_goodwill_loyalty_points, issue_return_store_credit,
              get_loyalty_points_balance, list_expiring_loyalty_points, get_loyalty_points_history, quote_loyalty_points_value,
              transfer_loyalty_points, list_pending_loyalty_points, redeem_loyalty_points_voucher, restore_spent_loyalty_points,
              reverse_earned_loyalty_points, estimate_loyalty_points_earned, close_loyalty_membership, enrol_loyalty_member,
              get_loyalty_tier, override_loyalty_tier, get_loyalty_tier_progress, find_return_dropoff_points]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", amount: 10, currency: GBP, reason: Birthday present arrived late}
            output: {credit_id: CR-6650, amount: 10.00}
          - id: "2.3"
            text: Use file_carrier_delay_claim to recover what we spent on a service Kestrel did not provide
            tool: file_carrier_delay_claim
            candidates: [file_carrier_loss_claim, void_outbound_shipping_label, refund_delivery_charge,
              get_return_status, get_order_status, get_seller_application_status, get_payment_status, get_refund_status,
              get_price_match_status, get_seller_account_status, get_seller_payout_status, get_seller_verification_status,
              get_order_line_status, get_shipment_tracking_status, get_tax_filing_status]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipments.0.shipment_id}"}
            output: {claim_id: CC-4902, amount: 6.40}
      - id: "3"
        text: Finish with Helen
        steps:
          - id: "3.1"
            text: Write back to her on the ticket with the explanation and both amounts
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, add_internal_ticket_note, send_customer_email,
              add_internal_order_note, list_internal_order_notes, issue_tax_credit_note, add_order_line]
            needs: ["1.4", "2.1", "2.2"]
            args: {ticket_id: T-55120, message: "We are sorry; it was ${1.4:scans.1.event}. We have refunded ${2.1:amount} and added ${2.2:amount} of credit."}
            check: {message: {contains: ["${2.1:amount}", "${2.2:amount}"]}}
            output: {ticket_id: T-55120, status: open}
          - id: "3.2"
            text: Nothing is outstanding, so take the ticket off the books as done
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, send_support_satisfaction_survey, close_completed_return,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, schedule_list_price_change, list_open_chargebacks,
              list_customer_devices, release_product_pre_orders, list_order_payments, list_payment_settlement_mismatches]
            needs: ["2.3", "3.1"]
            args: {ticket_id: "${3.1:ticket_id}", resolution: "Fee refunded, credit given, carrier claim ${2.3:claim_id} lodged."}
            output: {status: solved}

  - id: sofa-slot-clash
    category: shipping and delivery
    query: >-
      Idris Bello (idris.bello@example.com) has a sofa, ordered on 3 August 2026, booked to come on the morning of
      20 August. He now has jury service and asks for the first window from 24 August on. Ticket T-56733 is his.
    plan:
      - id: "1"
        text: Find the booking
        steps:
          - id: "1.1"
            text: Match the email Idris gave us to a shopper we know
            tool: find_customer_by_email
            candidates: [get_customer_profile, check_email_address_risk, find_guest_order,
              approve_warranty_claim, approve_price_floor_exception, approve_return_request, submit_price_protection_claim,
              validate_was_price_claim, list_price_protection_claims, approve_pending_review, approve_business_purchase_order,
              track_competitor_price, approve_seller_application, claim_free_gift, record_observed_competitor_price,
              set_volume_price_break, get_competitor_price_trend, open_warranty_claim, fetch_live_competitor_price]
            args: {email: idris.bello@example.com}
            output: {customer_id: C-44506}
          - id: "1.2"
            text: Pick out the sofa purchase with list_customer_orders
            tool: list_customer_orders
            candidates: [find_guest_order, find_orders_containing_sku,
              get_order_status, get_seller_verification_status, get_order_line_status, get_return_status, get_payment_status,
              get_warranty_claim_status, get_seller_application_status, get_carrier_claim_status, get_price_match_status,
              get_tax_filing_status, check_purchase_order_limit, get_refund_status, get_shipment_tracking_status,
              get_seller_payout_status, get_privacy_request_status, get_product_index_status]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-08-03", to_date: "2026-08-03"}
            output: {orders: [{order_id: A-72940, placed: "2026-08-03", status: confirmed}]}
          - id: "1.3"
            text: Check which address this order is going to as things stand
            tool: get_order_details
            candidates: [list_customer_addresses, get_original_order_snapshot, get_order_status,
              check_warranty_coverage, check_review_eligibility, check_instalment_eligibility, check_promotion_stacking,
              check_review_purchase_match, check_product_recall, check_seller_category_permission, check_product_country_legality,
              check_destination_embargo, check_price_match_eligibility, check_featured_offer_eligibility, check_breached_credentials]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {lines: [{line_id: L-1, sku: SOF-318, quantity: 1, amount: 899.00}], address: 27 Alder Grove, postcode: NG7 6HP}
          - id: "1.4"
            text: Bookings hang off the shipment, not the order, so get the sofa's shipment ID
            tool: list_order_shipments
            candidates: [create_outbound_shipment, find_shipment_by_tracking_number, get_order_line_status,
              get_return_status, get_payment_status, get_carrier_claim_status, get_refund_status, get_seller_account_status,
              get_warranty_claim_status, get_price_match_status, get_seller_application_status]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {shipments: [{shipment_id: SH-83017, carrier_code: HOMEHAUL, lines: [L-1]}]}
      - id: "2"
        text: Move it
        steps:
          - id: "2.1"
            text: See when the vans have room to call at his postcode from the 24th
            tool: list_available_delivery_slots
            candidates: [list_callback_slots, list_checkout_delivery_options, estimate_sku_delivery_date]
            needs: ["1.3"]
            args: {postcode: "${1.3:postcode}", from_date: "2026-08-24"}
            output: {slots: [{slot_id: DS-6114, date: "2026-08-25", window: "08:00-12:00"}, {slot_id: DS-6140, date: "2026-08-27", window: "12:00-17:00"}]}
          - id: "2.2"
            text: Book the sofa's delivery for the 25th in place of the 20th
            tool: reschedule_delivery_slot
            candidates: [book_shipment_delivery_slot, release_delivery_slot, request_shipment_redelivery]
            needs: ["1.4", "2.1"]
            args: {shipment_id: "${1.4:shipments.0.shipment_id}", slot_id: "${2.1:slots.0.slot_id}"}
            output: {date: "2026-08-25", window: "08:00-12:00"}
      - id: "3"
        text: Confirm and tidy up
        steps:
          - id: "3.1"
            text: He cannot use apps or email in court, so text him the new window
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_delivery_delay_notice, send_customer_email]
            needs: ["1.1", "2.2"]
            args: {customer_id: "${1.1:customer_id}", message: "Your sofa now comes on ${2.2:date}, ${2.2:window}."}
            output: {message_id: M-96420, status: sent}
          - id: "3.2"
            text: Explain on the order, where only our staff will see, why the date moved
            tool: add_internal_order_note
            candidates: [set_order_delivery_instructions, add_internal_ticket_note, get_order_amendment_history,
              resume_product_subscription, get_next_restock_date, change_subscription_quantity, swap_subscription_product,
              change_subscription_address, create_product_subscription, pause_product_subscription, get_subscription_terms,
              place_extra_subscription_order, change_subscription_frequency, cancel_product_subscription,
              change_subscription_payment_method]
            needs: ["1.2", "2.2"]
            args: {order_id: "${1.2:orders.0.order_id}", note: "Moved to ${2.2:date} at his request (jury service)."}
            output: {note_id: N-26071}
          - id: "3.3"
            text: Finish with resolve_support_ticket, recording the day agreed
            tool: resolve_support_ticket
            candidates: [send_ticket_reply, snooze_support_ticket,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, schedule_list_price_change, list_open_chargebacks,
              list_customer_devices, release_product_pre_orders, list_order_payments, list_payment_settlement_mismatches]
            needs: ["2.2", "3.1"]
            args: {ticket_id: T-56733, resolution: "Delivery moved to ${2.2:date}; confirmed in ${3.1:message_id}."}
            output: {status: solved}

  - id: wrong-doorstep-boots
    category: shipping and delivery
    query: >-
      On ticket T-57908 Mei Lin Chow says her walking boots show as delivered but she has nothing. She leaves for
      the Lakes on Saturday. If they were left at the wrong house, have the carrier look for them and send her another pair meanwhile.
    context: >-
      A note about a parcel goes on the order that it was sent for.
    plan:
      - id: "1"
        text: Gather her side
        steps:
          - id: "1.1"
            text: Go through the conversation on her ticket for the order number and any clues
            tool: get_support_ticket
            candidates: [list_customer_tickets, list_messages_sent_to_customer, list_queue_tickets,
              list_customer_devices, list_customer_orders, list_reviews_by_customer, list_customer_payments,
              list_customer_subscriptions, list_customer_referrals, list_customer_addresses, list_customer_returns,
              list_customer_profile_changes, list_customer_tax_invoices, list_customer_price_contracts,
              list_customer_redeemed_codes, list_targeted_customer_promotions, list_active_customer_sessions,
              list_customer_sign_ins, list_order_payments]
            args: {ticket_id: T-57908}
            output: {customer_id: C-29315, order_id: A-75566, message: "I was in all day. Mine is number 18, with a green door and no porch."}
          - id: "1.2"
            text: Confirm exactly which boots are on the order now, at what price, and for which delivery address
            tool: get_order_details
            candidates: [get_original_order_snapshot, list_customer_addresses, get_order_line_status]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {lines: [{line_id: L-1, sku: BOO-771-38, quantity: 1, amount: 118.00}], address: 18 Mill Lane, postcode: CB4 1EN}
          - id: "1.3"
            text: Find which shipment the boots travelled in, and who carried it
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, list_stalled_shipments,
              find_duplicate_reviews, find_duplicate_products, find_orders_containing_sku, merge_duplicate_products,
              find_guest_order, find_product_by_barcode, find_payment_from_statement, find_product_by_part_number,
              find_pickup_stores, find_return_dropoff_points, find_parcel_lockers, send_customer_text_message,
              create_identical_replacement, merge_customer_orders, get_order_details, edit_customer_address]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {shipments: [{shipment_id: SH-85472, carrier_code: SWIFTPOST, lines: [L-1]}]}
      - id: "2"
        text: Test the carrier's side
        steps:
          - id: "2.1"
            text: Look at the photograph the driver took when he left the parcel
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, get_shipment_tracking_status, assess_non_delivery_abuse]
            needs: ["1.3"]
            args: {shipment_id: "${1.3:shipments.0.shipment_id}"}
            output: {delivered: "2026-09-14", signature: null, photo: white door numbered 81 inside a porch, coordinates: "52.2171, 0.1342"}
          - id: "2.2"
            text: Weigh that picture against how she describes her house, and decide whom to believe
            tool: null
            needs: ["1.1", "2.1"]
          - id: "2.3"
            text: Get Swiftpost hunting for the parcel, though we are not asking for money yet
            tool: open_carrier_parcel_trace
            candidates: [file_carrier_loss_claim, intercept_shipment_in_transit, request_shipment_redelivery,
              add_cart_line, cancel_order_line, hold_order_line, back_order_line, swap_order_line_variant, add_cart_gift_wrap,
              get_order_line_status, change_order_line_quantity]
            needs: ["1.3", "2.1"]
            args: {shipment_id: "${1.3:shipments.0.shipment_id}", note: "Due at number 18, but your photograph shows a ${2.1:photo}."}
            output: {trace_id: TR-3096, reply_by: "2026-09-22"}
      - id: "3"
        text: Get boots to her by Saturday
        steps:
          - id: "3.1"
            text: Check get_sellable_stock for another pair in her size
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, list_exchange_options, request_stock_cycle_count]
            needs: ["1.2"]
            args: {sku: "${1.2:lines.0.sku}"}
            output: {sku: BOO-771-38, sellable: 6}
          - id: "3.2"
            text: Put through a free order for a second pair, since the first never reached her
            tool: create_replacement_order
            candidates: [create_identical_replacement, create_variant_exchange, repeat_past_order,
              swap_cart_line_variant, list_exchange_options, swap_order_line_variant, list_product_variants]
            needs: ["1.1", "1.2", "3.1"]
            args: {order_id: "${1.1:order_id}", line_ids: ["${1.2:lines.0.line_id}"], reason: "Misdelivered; ${3.1:sellable} pairs in stock"}
            output: {order_id: A-75981, line_ids: [L-1], warehouse_id: WH-RUG}
          - id: "3.3"
            text: Find how late today that warehouse can take it and still get it out
            tool: get_warehouse_dispatch_cutoff
            candidates: [get_warehouse_backlog, estimate_sku_delivery_date, release_picking_wave]
            needs: ["3.2"]
            args: {warehouse_id: "${3.2:warehouse_id}"}
            output: {date: "2026-09-15", cutoff: "16:30", time_now: "11:05"}
      - id: "4"
        text: Keep everyone informed
        steps:
          - id: "4.1"
            text: Give Mei Lin the good news on her ticket, which stays live until Swiftpost reports
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, resolve_support_ticket, snooze_support_ticket,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, list_customer_devices, schedule_list_price_change]
            needs: ["3.2", "3.3"]
            args: {ticket_id: T-57908, message: "The driver went to the wrong house. A new pair, order ${3.2:order_id}, leaves us on ${3.3:date}."}
            output: {ticket_id: T-57908, status: open}
          - id: "4.2"
            text: Record Swiftpost's reference and deadline with add_internal_order_note
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes,
              remove_order_gift_wrap, list_gift_wrap_options, add_cart_line, apply_checkout_gift_card, remove_cart_line,
              list_cart_lines, add_marketplace_offer_to_cart, empty_cart, add_gift_registry_item, debit_gift_card,
              save_cart_line_for_later, refresh_cart_prices, switch_cart_line_seller, set_cart_line_quantity,
              swap_cart_line_variant, merge_guest_cart]
            needs: ["1.1", "2.3"]
            args: {order_id: "${1.1:order_id}", note: "Trace ${2.3:trace_id}; claim if nothing is found by ${2.3:reply_by}."}
            check: {note: {contains: ["${2.3:trace_id}"]}}
            output: {note_id: N-27548}

  - id: smashed-mirror-claim-appeal
    category: shipping and delivery
    query: >-
      Northline has written about claim CC-5218, for a mirror that reached Rosalind Achebe in pieces under
      tracking number NL900512876. If they have refused it unfairly, fight them. She has also never had her
      money for the mirror; she is keeping the lamp that came with it.
    plan:
      - id: "1"
        text: Understand the position
        steps:
          - id: "1.1"
            text: See what Northline decided on the claim, and on what grounds
            tool: get_carrier_claim_status
            candidates: [get_warranty_claim_status, get_buyer_guarantee_claim, appeal_carrier_claim_decision,
              set_seller_offer_price, create_seller_offer_draft, get_seller_offer, delete_seller_offer, resume_seller_offer,
              add_marketplace_offer_to_cart, pause_seller_offer, set_offer_handling_time, suppress_seller_offer,
              list_offers_by_seller, validate_seller_offer, list_seller_offers_for_sku, set_seller_holiday_mode,
              import_seller_offer_feed, get_featured_seller_offer, set_seller_payout_schedule]
            args: {claim_id: CC-5218}
            output: {stage: rejected, awarded: 0, grounds: inadequate packaging}
          - id: "1.2"
            text: Feed their reference to find_shipment_by_tracking_number to get ours
            tool: find_shipment_by_tracking_number
            candidates: [list_order_shipments, get_shipment_tracking_status,
              send_customer_email, change_customer_email, create_customer_account, add_customer_address, email_tax_invoice,
              check_email_address_risk, send_customer_verification_code, redirect_gift_card_email, find_guest_order,
              email_gift_receipt, create_customer_cart, get_gift_card_email_status]
            args: {tracking_number: NL900512876}
            output: {shipment_id: SH-87104, order_id: A-77320}
          - id: "1.3"
            text: Check the prices now on the order, to separate the mirror from the lamp
            tool: get_order_details
            candidates: [get_order_tax_breakdown, get_current_selling_price, get_original_order_snapshot]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}"}
            output: {customer_id: C-11893, lines: [{line_id: L-1, sku: MIR-140, amount: 165.00}, {line_id: L-2, sku: LMP-062, amount: 42.00}]}
      - id: "2"
        text: Build our case
        steps:
          - id: "2.1"
            text: Find the photograph showing how well the mirror was wrapped before it left us
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, recommend_shipping_carton, list_product_images]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {weight_kg: 11.2, photo: double-wall carton with foam corners, photo_url: "https://files.example.com/bench/87104.jpg"}
          - id: "2.2"
            text: See what the driver's doorstep photograph shows of the state the parcel arrived in
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, attach_customer_return_photos, get_return_inspection_report]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {delivered: "2026-10-02", photo: carton crushed along one side, photo_url: "https://files.example.com/door/87104.jpg"}
          - id: "2.3"
            text: Comb through each stop on the parcel's route for any admission of a mishap
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, list_carrier_disruptions, open_carrier_parcel_trace,
              get_refund_trace_reference, get_carrier_claim_status, file_carrier_damage_claim, open_product_recall]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {scans: [{date: "2026-09-30", event: collected}, {date: "2026-10-01", event: fell from conveyor at Stoke hub}]}
      - id: "3"
        text: Go back to Northline
        steps:
          - id: "3.1"
            text: Tell the carrier we do not accept its refusal and want the claim looked at again
            tool: appeal_carrier_claim_decision
            candidates: [file_carrier_damage_claim, submit_seller_appeal, request_return_reinspection]
            needs: ["1.1", "2.3"]
            args: {claim_id: CC-5218, reason: "You cite ${1.1:grounds}, yet your own scan says it ${2.3:scans.1.event}."}
            output: {claim_id: CC-5218, stage: reopened and undecided}
          - id: "3.2"
            text: Now the claim is live again, back it up with the before and after pictures
            tool: add_carrier_claim_evidence
            candidates: [file_carrier_damage_claim, attach_file_to_ticket, attach_customer_return_photos]
            needs: ["2.1", "2.2", "3.1"]
            args: {claim_id: "${3.1:claim_id}", file_urls: ["${2.1:photo_url}", "${2.2:photo_url}"]}
            output: {claim_id: CC-5218, files: 2}
      - id: "4"
        text: Pay Rosalind without waiting for them
        steps:
          - id: "4.1"
            text: Find the payment behind this order, so we know which card to repay
            tool: list_order_payments
            candidates: [list_customer_payments, list_order_refunds, list_saved_payment_methods,
              get_gift_card_balance, claim_gift_card, list_purchased_gift_cards, freeze_gift_card, top_up_gift_card, void_gift_card,
              unfreeze_gift_card, list_claimed_gift_cards]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}"}
            output: {payments: [{payment_id: PAY-60418, method: Visa ending 4471, amount: 207.00}]}
          - id: "4.2"
            text: Refund the mirror to her Visa, leaving the lamp paid for
            tool: refund_partial_payment
            candidates: [refund_full_payment, refund_to_bank_account, refund_delivery_charge,
              get_return_status, get_order_status, get_payment_status, get_seller_account_status, get_seller_verification_status,
              get_price_match_status, get_tax_filing_status, get_product_index_status, get_order_line_status,
              get_carrier_claim_status, get_seller_application_status, get_warranty_claim_status, get_shipment_tracking_status,
              get_privacy_request_status, get_gift_card_email_status, get_purchase_order_approval_status]
            needs: ["1.3", "4.1"]
            args: {payment_id: "${4.1:payments.0.payment_id}", amount: "${1.3:lines.0.amount}", reason: Mirror broken in transit}
            output: {refund_id: RF-20377, amount: 165.00, expected: "2026-10-19"}
          - id: "4.3"
            text: Let her know through send_customer_email when the money should show
            tool: send_customer_email
            candidates: [send_ticket_reply, send_customer_text_message,
              issue_digital_gift_card, claim_gift_card, get_gift_card_email_status, freeze_gift_card, schedule_gift_card_delivery,
              unfreeze_gift_card, debit_gift_card, list_purchased_gift_cards, set_gift_card_greeting, issue_physical_gift_card,
              get_gift_card_balance, void_gift_card, top_up_gift_card, apply_checkout_gift_card, list_gift_card_transactions,
              extend_gift_card_expiry]
            needs: ["1.3", "4.2"]
            args: {customer_id: "${1.3:customer_id}", subject: Your refund, body: "We are sorry for the wait. Expect ${4.2:amount} by ${4.2:expected}."}
            output: {message_id: M-98113, status: sent}

  - id: cot-held-up-by-mobile
    category: shipping and delivery
    query: >-
      Noor Haddad's baby is due any day and order A-79644, a cot and a musical mobile, has not left our Rugby
      warehouse (WH-RUG). The floor says the mobile is the hold-up. Send the cot ahead on the quickest service,
      keep it all on one order number, and tell her where the mobile stands; our own van can take it
      round on the day it comes in.
    plan:
      - id: "1"
        text: Find the blockage
        steps:
          - id: "1.1"
            text: Bring up the order to see which of its items is which
            tool: get_order_details
            candidates: [get_order_status, list_cart_lines, get_order_line_status,
              override_loyalty_tier, transfer_loyalty_points, get_loyalty_tier, list_expiring_loyalty_points,
              grant_goodwill_loyalty_points, get_loyalty_tier_progress, close_loyalty_membership, quote_loyalty_points_value,
              list_pending_loyalty_points, reverse_earned_loyalty_points, restore_spent_loyalty_points,
              redeem_loyalty_points_voucher, estimate_loyalty_points_earned, credit_missing_loyalty_points,
              get_loyalty_points_balance, get_loyalty_points_history]
            args: {order_id: A-79644}
            output: {customer_id: C-60127, lines: [{line_id: L-1, sku: COT-410, name: cot}, {line_id: L-2, sku: MOB-055, name: mobile}], postcode: OX4 3DB}
          - id: "1.2"
            text: See whether the order's two lines are set to travel together or in separate shipments
            tool: list_order_shipments
            candidates: [set_checkout_parcel_grouping, consolidate_outbound_shipments, list_order_holds]
            args: {order_id: A-79644}
            output: {shipments: [{shipment_id: SH-89230, carrier_code: null, lines: [L-1, L-2], status: unpicked}]}
          - id: "1.3"
            text: Use get_sellable_stock in case another site has a mobile to spare
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock,
              apply_cart_discount_code, remove_cart_line, deactivate_discount_code, issue_personal_discount_code,
              revoke_discount_code_batch, extend_discount_code_expiry, list_discount_code_rejections, create_public_discount_code]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.1.sku}"}
            output: {sku: MOB-055, sellable: 0}
          - id: "1.4"
            text: Find out when the supplier's lorry brings more mobiles to Rugby, and how many
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, request_supplier_replenishment, calculate_replenishment_quantity]
            needs: ["1.3"]
            args: {sku: "${1.3:sku}", warehouse_id: WH-RUG}
            check: {warehouse_id: {one_of: [null]}}
            output: {date: "2026-11-16", quantity: 120}
      - id: "2"
        text: Free the cot
        steps:
          - id: "2.1"
            text: Take the mobile out of the cot's shipment and give it one of its own
            tool: split_outbound_shipment
            candidates: [split_order, create_outbound_shipment, hold_order_line,
              remove_cart_discount_code, list_cart_lines, set_cart_line_quantity, switch_cart_line_seller, swap_cart_line_variant,
              set_cart_line_personalisation, empty_cart, undo_cart_line_removal]
            needs: ["1.1", "1.2"]
            args: {shipment_id: "${1.2:shipments.0.shipment_id}", line_ids: ["${1.1:lines.1.line_id}"]}
            output: {original_shipment_id: SH-89230, new_shipment_id: SH-89307}
          - id: "2.2"
            text: Price up the carriers for moving the cot alone
            tool: quote_carrier_rates
            candidates: [change_order_delivery_speed, list_checkout_delivery_options, preview_order_amendment]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:original_shipment_id}"}
            output: {rates: [{carrier_code: KESTREL, service_code: NEXTDAY, amount: 24.50}, {carrier_code: NORTHLINE, service_code: ROAD48, amount: 18.90}]}
          - id: "2.3"
            text: The cot is long and heavy, so be sure the quickest carrier will not turn it away
            tool: check_carrier_goods_restrictions
            candidates: [get_packaged_product_dimensions, check_carrier_postcode_coverage, recommend_shipping_carton]
            needs: ["1.1", "2.2"]
            args: {carrier_code: "${2.2:rates.0.carrier_code}", sku: "${1.1:lines.0.sku}"}
            output: {carrier_code: KESTREL, accepted: true}
          - id: "2.4"
            text: Choose Kestrel's next-day service for the cot's shipment only
            tool: assign_shipment_carrier
            candidates: [change_order_delivery_speed, select_checkout_delivery_option, book_shipment_delivery_slot,
              list_past_subscription_orders, change_subscription_address, swap_subscription_product, place_extra_subscription_order,
              create_product_subscription, change_subscription_quantity, pause_product_subscription, cancel_product_subscription,
              list_customer_subscriptions, get_subscription_terms, change_subscription_frequency, cancel_order_line]
            needs: ["2.1", "2.2", "2.3"]
            args: {shipment_id: "${2.1:original_shipment_id}", carrier_code: "${2.3:carrier_code}", service_code: "${2.2:rates.0.service_code}"}
            output: {shipment_id: SH-89230, carrier_code: KESTREL}
      - id: "3"
        text: Beat today's deadline
        steps:
          - id: "3.1"
            text: Check get_warehouse_dispatch_cutoff to see how long Rugby leaves us
            tool: get_warehouse_dispatch_cutoff
            candidates: [get_warehouse_backlog, list_available_delivery_slots]
            args: {warehouse_id: WH-RUG}
            output: {date: "2026-11-04", cutoff: "16:30"}
          - id: "3.2"
            text: Have the pickers fetch the cot's shipment before anything else that is waiting
            tool: prioritise_shipment_picking
            candidates: [release_picking_wave, create_shipment_pick_list, set_ticket_priority]
            needs: ["2.4", "3.1"]
            args: {shipment_id: "${2.4:shipment_id}", reason: "Baby due; must leave by ${3.1:cutoff}"}
            output: {queue_position: 1, expected_dispatch: "2026-11-04"}
      - id: "4"
        text: Tell Noor
        steps:
          - id: "4.1"
            text: Issue the usual notice on the second shipment, putting its arrival back to 16 November
            tool: send_delivery_delay_notice
            candidates: [send_dispatch_notification, reschedule_delivery_slot, record_back_order_consent,
              redirect_shipment_in_transit, get_shipment_tracking_status, divert_shipment_to_locker, estimate_seller_fees]
            needs: ["1.4", "2.1"]
            args: {shipment_id: "${2.1:new_shipment_id}", new_date: "${1.4:date}", reason: Awaiting stock}
            output: {channel: email, status: sent}
          - id: "4.2"
            text: Reassure her with a personal text that the cot should leave tonight
            tool: send_customer_text_message
            candidates: [send_dispatch_notification, send_customer_push_notification, send_customer_email]
            needs: ["1.1", "3.2"]
            args: {customer_id: "${1.1:customer_id}", message: "Your cot should leave us on ${3.2:expected_dispatch} for next-day delivery. Good luck!"}
            output: {message_id: M-99260, status: sent}

  - id: stranded-wedding-suit
    category: shipping and delivery
    query: >-
      Callum Reid (C-48830) ordered a suit on 1 December 2026 for his wedding this Saturday and has heard
      nothing. An outage that day left some orders with no warehouse. If his is one, see it right through to
      the van. Suits go in carton GB-2 and weigh 2.1 kg boxed.
    plan:
      - id: "1"
        text: Find the stranded order
        steps:
          - id: "1.1"
            text: Look through Callum's orders for the one dating from the outage
            tool: list_customer_orders
            candidates: [list_overdue_held_orders, list_failed_checkout_attempts, find_guest_order,
              get_carrier_claim_status, get_warranty_claim_status, get_seller_account_status, get_payment_status,
              get_seller_application_status, get_tax_filing_status, get_order_status, get_refund_status, get_seller_payout_status,
              get_price_match_status, get_return_inspection_report, get_seller_verification_status]
            args: {customer_id: C-48830, from_date: "2026-12-01", to_date: "2026-12-01"}
            output: {orders: [{order_id: A-82715, status: confirmed, warehouse_id: null, line_ids: [L-1, L-2]}]}
          - id: "1.2"
            text: Let recommend_fulfilment_warehouse say where it ought to go from
            tool: recommend_fulfilment_warehouse
            candidates: [assign_order_to_warehouse, get_warehouse_stock_on_hand,
              split_outbound_shipment, prioritise_shipment_picking, redirect_shipment_in_transit, request_shipment_redelivery,
              capture_shipment_payment, create_outbound_shipment, create_shipment_pick_list, consolidate_outbound_shipments,
              book_shipment_delivery_slot, set_checkout_line_destination, confirm_shipment_packed, assign_shipment_carrier,
              trace_batch_shipments, get_product_tariff_code, assign_product_category, list_order_shipments]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.0.order_id}"}
            output: {warehouse_id: WH-LIV, name: Livingston, distance_km: 28}
          - id: "1.3"
            text: Learn what time Livingston stops taking work for today's dispatch
            tool: get_warehouse_dispatch_cutoff
            candidates: [get_warehouse_backlog, book_carrier_warehouse_collection, close_carrier_manifest]
            needs: ["1.2"]
            args: {warehouse_id: "${1.2:warehouse_id}"}
            output: {date: "2026-12-09", cutoff: "15:00"}
      - id: "2"
        text: Get it to the floor
        steps:
          - id: "2.1"
            text: Make Livingston responsible for the order, which the outage left without a warehouse
            tool: assign_order_to_warehouse
            candidates: [reroute_shipment_to_warehouse, create_warehouse_stock_transfer, release_order_hold,
              remove_cart_discount_code, issue_personal_discount_code, check_discount_code_eligibility,
              generate_discount_code_batch, apply_cart_discount_code, deactivate_discount_code, get_discount_code_details,
              extend_discount_code_expiry, list_discount_code_rejections, revoke_discount_code_batch, create_public_discount_code,
              honour_missed_discount_code]
            needs: ["1.1", "1.2"]
            args: {order_id: "${1.1:orders.0.order_id}", warehouse_id: "${1.2:warehouse_id}"}
            output: {order_id: A-82715, warehouse_id: WH-LIV, shipments: []}
          - id: "2.2"
            text: Put the jacket and trousers together in what will be the order's first shipment
            tool: create_outbound_shipment
            candidates: [consolidate_outbound_shipments, merge_customer_orders, set_checkout_parcel_grouping,
              list_customer_payments, list_customer_returns, list_customer_devices, list_reviews_by_customer,
              find_orders_containing_sku, list_customer_tickets, list_customer_tax_invoices, list_past_subscription_orders,
              list_customer_addresses, list_order_payments, list_customer_subscriptions, list_order_refunds,
              list_seller_open_orders, list_customer_redeemed_codes, list_order_holds, list_customer_price_contracts]
            needs: ["1.1", "2.1"]
            args: {order_id: "${2.1:order_id}", line_ids: "${1.1:orders.0.line_ids}"}
            output: {shipment_id: SH-92481, queue_position: 340}
          - id: "2.3"
            text: At 340th in the queue it will miss the van, so jump it ahead
            tool: prioritise_shipment_picking
            candidates: [release_picking_wave, get_pre_order_queue_position, change_order_delivery_speed]
            needs: ["1.3", "2.2"]
            args: {shipment_id: "${2.2:shipment_id}", reason: "Wedding on Saturday; must leave by ${1.3:cutoff}"}
            output: {shipment_id: SH-92481, queue_position: 1}
          - id: "2.4"
            text: The bench has picked and boxed the suit; log the shipment as ready for the driver
            tool: confirm_shipment_packed
            candidates: [confirm_shipment_dispatched, mark_store_pickup_ready, confirm_item_picked]
            needs: ["2.3"]
            args: {shipment_id: "${2.3:shipment_id}", carton_code: GB-2, weight_kg: 2.1}
            output: {shipment_id: SH-92481, status: packed}
      - id: "3"
        text: Pay for speed
        steps:
          - id: "3.1"
            text: See what each carrier's overnight service would set us back for this box
            tool: quote_carrier_rates
            candidates: [list_checkout_delivery_options, change_order_delivery_speed, assign_shipment_carrier]
            needs: ["2.4"]
            args: {shipment_id: "${2.4:shipment_id}"}
            output: {rates: [{carrier_code: KESTREL, service_code: PRE10, amount: 15.60}, {carrier_code: SWIFTPOST, service_code: SPECIAL13, amount: 17.25}]}
          - id: "3.2"
            text: Lock in Kestrel's before-ten service using assign_shipment_carrier
            tool: assign_shipment_carrier
            candidates: [change_order_delivery_speed, book_shipment_delivery_slot,
              list_available_delivery_slots, release_delivery_slot, book_return_home_collection, book_customer_callback,
              list_callback_slots, book_paid_repair, book_warranty_repair, receive_supplier_delivery,
              select_checkout_delivery_option, change_order_delivery_address, refund_delivery_charge,
              list_checkout_delivery_options, schedule_gift_card_delivery, check_delivery_address_risk, get_free_delivery_shortfall,
              select_checkout_delivery_address]
            needs: ["2.4", "3.1"]
            args: {shipment_id: "${2.4:shipment_id}", carrier_code: "${3.1:rates.0.carrier_code}", service_code: "${3.1:rates.0.service_code}"}
            output: {shipment_id: SH-92481, carrier_code: KESTREL}
          - id: "3.3"
            text: The box is still bare, so print it a label, paying Kestrel the 15.60
            tool: buy_outbound_shipping_label
            candidates: [reprint_outbound_shipping_label, print_packing_slip, create_customer_paid_return_label,
              attach_review_media, message_review_author, get_product_review, withdraw_product_review, edit_product_review,
              send_review_invitation, check_review_purchase_match, reject_pending_review, post_public_review_reply,
              find_duplicate_reviews, pin_featured_review, submit_product_review, approve_pending_review, cancel_review_invitation,
              check_review_eligibility, save_review_draft]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}"}
            output: {shipment_id: SH-92481, tracking_number: KS779031642, amount: 15.60}
      - id: "4"
        text: See it off
        steps:
          - id: "4.1"
            text: Kestrel has just driven off with the suit; record that it is out of our stock
            tool: confirm_shipment_dispatched
            candidates: [close_carrier_manifest, confirm_store_pickup_collected, send_dispatch_notification,
              list_sku_back_orders, cancel_order_line, release_back_ordered_line, hold_order_line]
            needs: ["3.3"]
            args: {shipment_id: "${3.3:shipment_id}"}
            output: {shipment_id: SH-92481, dispatched_at: "2026-12-09T14:50:00Z"}
          - id: "4.2"
            text: Send Callum the standard message with the link for following his parcel
            tool: send_dispatch_notification
            candidates: [resend_order_confirmation, send_delivery_delay_notice, send_customer_text_message,
              find_customer_by_email, change_customer_phone, change_customer_name, send_customer_email,
              change_order_delivery_address, email_tax_invoice, check_email_address_risk, change_seller_bank_account,
              change_card_billing_address, change_order_contact_details, list_customer_profile_changes, email_gift_receipt,
              create_customer_account, get_gift_card_email_status, add_customer_address, change_subscription_address]
            needs: ["4.1"]
            args: {shipment_id: "${4.1:shipment_id}"}
            check: {channel: {one_of: [email]}}
            output: {channel: email, status: sent}
