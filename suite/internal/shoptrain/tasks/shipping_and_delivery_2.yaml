tasks:
  - id: stop-the-cracked-pressure-cookers
    category: shipping and delivery
    query: >-
      Quality has found cracked lid locks in batch BT-2291 of the Dunmow pressure cooker. Nothing more from it may reach
      a kitchen. Freeze the batch, get back whatever went out this morning and can still be caught, and have WH-DERBY
      send WH-LEEDS 30 sound ones. The suspect cookers at Leeds go into cage QC-01.
    plan:
      - id: "1"
        text: Contain it in the building
        steps:
          - id: "1.1"
            text: Bar the whole lot from being sold or picked while it is looked into
            tool: quarantine_stock_batch
            candidates: [write_off_damaged_stock, open_product_recall]
            args: {batch_id: BT-2291, reason: Cracked lid locks}
            check: {reason: false}
            output: {batch_id: BT-2291, sku: PCK-6L, warehouse_id: WH-LEEDS, bin_id: D-02-11, units: 46}
          - id: "1.2"
            text: Carry every one of them over to the cage
            tool: move_stock_between_bins
            candidates: [create_warehouse_stock_transfer, send_return_to_supplier]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", from_bin_id: "${1.1:bin_id}", to_bin_id: QC-01, quantity: "${1.1:units}"}
            output: {moved: 46}
      - id: "2"
        text: Catch what was packed
        steps:
          - id: "2.1"
            text: Run trace_batch_shipments to see where the rest went
            tool: trace_batch_shipments
            candidates: [find_orders_containing_sku, list_stock_movements, get_order_line_status,
              get_back_order_estimate, change_return_quantity, get_order_status, release_back_ordered_line]
            args: {batch_id: BT-2291}
            output: {shipments: [{shipment_id: SH-64301, order_id: A-74250, town: Hull}, {shipment_id: SH-64318,
              order_id: A-74266, town: Bath}]}
          - id: "2.2"
            text: See where the Hull parcel is right now
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, get_shipment_arrival_estimate]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipments.0.shipment_id}"}
            output: {shipment_id: SH-64301, status: in transit, location: Goole depot}
          - id: "2.3"
            text: "Halt the Hull one: cancel its postage if the courier has not had it yet, and have it turned round if they have"
            tool: intercept_shipment_in_transit # decided by 2.2
            candidates: [void_outbound_shipping_label, redirect_shipment_in_transit, release_seller_payout_hold,
              release_order_hold, issue_seller_payout, set_seller_payout_schedule, hold_seller_payouts]
            needs: ["2.2"]
            args: {shipment_id: "${2.2:shipment_id}", reason: Suspect batch}
            check: {reason: false}
            output: {status: returning}
          - id: "2.4"
            text: Get the newest word on the Bath parcel
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, get_order_status, ship_back_refused_return, restock_returned_item,
              send_return_to_supplier, get_return_inspection_report, waive_item_return, resubmit_failed_refund,
              create_return_request, scrap_returned_item, route_return_to_outlet, waive_return_restocking_fee,
              cancel_return_authorisation, get_refund_status, release_exchange_item_early,
              lift_customer_abuse_restriction]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipments.1.shipment_id}"}
            output: {shipment_id: SH-64318, status: "label printed, not yet scanned", location: Leeds loading bay}
          - id: "2.5"
            text: Halt the Bath one by the same rule
            tool: void_outbound_shipping_label # decided by 2.4
            candidates: [intercept_shipment_in_transit, void_return_label, revoke_customer_tax_exemption,
              apply_order_tax_exemption, get_customer_tax_exemptions, recalculate_order_tax,
              submit_tax_exemption_certificate]
            needs: ["2.4"]
            args: {shipment_id: "${2.4:shipment_id}", reason: Suspect batch}
            output: {reclaimed: 5.4}
      - id: "3"
        text: Refill Leeds
        steps:
          - id: "3.1"
            text: Make sure that Derby physically has 30
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_next_restock_date]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: WH-DERBY}
            output: {warehouse_id: WH-DERBY, on_hand: 112, batch_id: BT-2240}
          - id: "3.2"
            text: Put 30 on the road between the two sites
            tool: create_warehouse_stock_transfer
            candidates: [request_supplier_replenishment, send_stock_to_store]
            needs: ["1.1", "3.1"]
            args: {sku: "${1.1:sku}", from_warehouse_id: "${3.1:warehouse_id}", to_warehouse_id: WH-LEEDS, quantity: 30}
            output: {transfer_id: TR-4520}
          - id: "3.3"
            text: Find when the maker's next load is due at Derby, to fill the hole
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, calculate_replenishment_quantity]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: WH-DERBY}
            check: {warehouse_id: {one_of: [null]}}
            output: {date: "2026-05-28", quantity: 200}

  - id: snow-coming-to-livingston
    category: shipping and delivery
    query: >-
      Snow is due at WH-LIVINGSTON this afternoon, 14 January 2027. The shift lead wants everything that is waiting
      pulled from the shelves in time for today's last orders, if the hours allow (it is 08:00 now), and a lorry today
      for all of it from whichever of OXCART and BRAMBLE is still running in Scotland. Shipment SH-64480, a vaccine
      fridge that is not yet picked, must not take the risk: move it to the best other site for its order, A-74402, and
      put it first there.
    context: >-
      A dispatch-by time is written like 2027-01-14T09:30. Other dates have no time of day.
    plan:
      - id: "1"
        text: Get the fridge clear
        steps:
          - id: "1.1"
            text: Ask which site would serve that order best, committing to nothing
            tool: recommend_fulfilment_warehouse
            candidates: [assign_order_to_warehouse, get_warehouse_stock_on_hand]
            args: {order_id: A-74402}
            output: {warehouse_id: WH-LEEDS, in_stock: true}
          - id: "1.2"
            text: Hand the fridge's consignment over to that site
            tool: reroute_shipment_to_warehouse
            candidates: [assign_order_to_warehouse, create_warehouse_stock_transfer]
            needs: ["1.1"]
            args: {shipment_id: SH-64480, warehouse_id: "${1.1:warehouse_id}", reason: Snow}
            check: {reason: false}
            output: {shipment_id: SH-64480, from_warehouse_id: WH-LIVINGSTON}
          - id: "1.3"
            text: Have them fetch it before anything else
            tool: prioritise_shipment_picking
            candidates: [change_order_delivery_speed, create_shipment_pick_list]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}", reason: Vaccine fridge}
            output: {position: 1}
      - id: "2"
        text: Size up the day
        steps:
          - id: "2.1"
            text: See how much work is left piled up at Livingston
            tool: get_warehouse_backlog
            candidates: [list_stalled_shipments, get_warehouse_stock_on_hand, confirm_customer_verification_code,
              send_customer_verification_code, verify_seller_trading_address, get_seller_verification_status,
              check_discount_code_eligibility]
            needs: ["1.2"]
            args: {warehouse_id: "${1.2:from_warehouse_id}"}
            output: {warehouse_id: WH-LIVINGSTON, shipments: 340, hours_to_clear: 4}
          - id: "2.2"
            text: Find how late the site takes orders for going out today
            tool: get_warehouse_dispatch_cutoff
            candidates: [get_warehouse_backlog, list_available_delivery_slots]
            args: {warehouse_id: WH-LIVINGSTON, date: "2027-01-14"}
            check: {date: false}
            output: {cutoff: "2027-01-14T13:00"}
          - id: "2.3"
            text: Check with list_carrier_disruptions how Oxcart is faring
            tool: list_carrier_disruptions
            candidates: [check_carrier_postcode_coverage, list_stalled_shipments]
            args: {carrier_code: OXCART, region: Scotland}
            check: {region: false}
            output: {disruptions: [{region: Scotland, effect: all collections suspended}]}
          - id: "2.4"
            text: See whether the weather has stopped Bramble too
            tool: list_carrier_disruptions
            candidates: [check_carrier_goods_restrictions, quote_carrier_rates]
            args: {carrier_code: BRAMBLE, region: Scotland}
            check: {region: false}
            output: {carrier_code: BRAMBLE, disruptions: []}
      - id: "3"
        text: Beat the snow
        steps:
          - id: "3.1"
            text: Set the whole floor fetching for that hour, only if the work fits before it
            tool: release_picking_wave # decided by 2.1 and 2.2
            candidates: [create_shipment_pick_list, prioritise_shipment_picking, get_wish_list_items,
              remove_wish_list_item, add_wish_list_item, list_customer_returns, get_cart_change_history]
            needs: ["2.1", "2.2"]
            args: {warehouse_id: "${2.1:warehouse_id}", dispatch_by: "${2.2:cutoff}"}
            output: {wave_id: WV-310, shipments: 340}
          - id: "3.2"
            text: Call in a lorry from the firm that is running, telling them how many parcels there are
            tool: book_carrier_warehouse_collection
            candidates: [book_return_home_collection, close_carrier_manifest]
            needs: ["2.4", "3.1"]
            args: {warehouse_id: WH-LIVINGSTON, carrier_code: "${2.4:carrier_code}", date: "2027-01-14",
              parcel_count: "${3.1:shipments}"}
            check: {date: true}
            output: {collection_id: COL-871}

  - id: boat-varnish-for-scilly
    category: shipping and delivery
    query: >-
      Before he orders, boatbuilder Jago Trevail wants to know whether a 5 litre tin of our "yacht varnish" and a box of
      our bronze screws (his last box has the barcode 5060412083317) can get to him on St Mary's, TR21 0JY, by 17 April
      2026. Only SEAHOP and AEROLINK go anywhere near. Failing that, he could fetch things when he crosses to Penzance,
      TR18 2LL. He only wants an answer for now.
    context: >-
      Countries are two-letter codes; all this is in GB.
    outcomes: ["1.2", "1.4", "1.5", "3.3"]
    plan:
      - id: "1"
        text: The varnish
        steps:
          - id: "1.1"
            text: Type his words for it into the whole shop, to find the tin that he means
            tool: search_products_by_keyword
            candidates: [search_within_category, search_products_by_image, list_cart_lines, set_cart_line_quantity,
              list_volume_price_breaks, switch_cart_line_seller, list_cart_price_changes, set_volume_price_break,
              list_price_drop_alerts, get_order_details, swap_cart_line_variant, move_saved_item_to_cart, add_cart_line]
            args: {query: yacht varnish}
            check: {query: {contains: [varnish]}}
            output: {products: [{sku: VRN-YT-1, title: Yacht varnish 1 litre}, {sku: VRN-YT-5,
              title: Yacht varnish 5 litres}]}
          - id: "1.2"
            text: Find out what sort of dangerous cargo his size of tin counts as
            tool: get_product_hazmat_class
            candidates: [get_safety_data_sheet, get_product_safety_warnings]
            needs: ["1.1"]
            args: {sku: "${1.1:products.1.sku}"}
            output: {sku: VRN-YT-5, class: 3, un_number: UN1263}
          - id: "1.3"
            text: Ask whether Aerolink would take a tin
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, check_product_country_legality,
              estimate_loyalty_points_earned, reverse_earned_loyalty_points, get_loyalty_points_history,
              credit_missing_loyalty_points, list_pending_loyalty_points]
            needs: ["1.1"]
            args: {carrier_code: AEROLINK, sku: "${1.1:products.1.sku}"}
            output: {accepted: false, why: no flammable liquids}
          - id: "1.4"
            text: Put the same question about Seahop to check_carrier_goods_restrictions
            tool: check_carrier_goods_restrictions
            candidates: [create_dangerous_goods_declaration, check_cart_destination_restrictions]
            needs: ["1.1"]
            args: {carrier_code: SEAHOP, sku: "${1.1:products.1.sku}"}
            output: {carrier_code: SEAHOP, sku: VRN-YT-5, accepted: true}
          - id: "1.5"
            text: See whether the willing firm goes as far as his island
            tool: check_carrier_postcode_coverage
            candidates: [check_delivery_address_risk, list_carrier_disruptions]
            args: {carrier_code: SEAHOP, postcode: TR21 0JY, country: GB}
            output: {postcode: TR21 0JY, covered: true, remote: true}
          - id: "1.6"
            text: Work out when a tin bought this minute would land
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, list_available_delivery_slots]
            needs: ["1.1"]
            args: {sku: "${1.1:products.1.sku}", postcode: TR21 0JY}
            output: {date: "2026-04-23"}
      - id: "2"
        text: The screws
        steps:
          - id: "2.1"
            text: Identify the screws from the digits on his old box
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, find_shipment_by_tracking_number]
            args: {barcode: "5060412083317"}
            output: {product_id: P-61742, sku: SCR-BZ-200, title: "Bronze screws, box of 200"}
          - id: "2.2"
            text: Get the same forecast for a box of screws bought today
            tool: estimate_sku_delivery_date
            candidates: [get_next_restock_date, get_shipment_arrival_estimate, check_breached_credentials,
              check_data_erasure_blockers, check_review_eligibility, check_delivery_address_risk, check_ip_address_risk]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", postcode: TR21 0JY}
            output: {date: "2026-04-14"}
      - id: "3"
        text: The mainland
        steps:
          - id: "3.1"
            text: Look for a branch of ours by the harbour where he could fetch an order
            tool: find_pickup_stores
            candidates: [find_parcel_lockers, find_return_dropoff_points]
            args: {postcode: TR18 2LL}
            output: {stores: [{store_id: ST-PNZ, name: Penzance, hours: "09:00-17:30"}]}
          - id: "3.2"
            text: See whether that branch has the varnish in today
            tool: get_store_shelf_stock
            candidates: [get_warehouse_stock_on_hand, get_sellable_stock]
            needs: ["1.1", "3.1"]
            args: {sku: "${1.1:products.1.sku}", store_id: "${3.1:stores.0.store_id}"}
            output: {units: 6}
          - id: "3.3"
            text: Conclude which item he should have sent and which he should fetch
            tool: null
            candidates: [select_checkout_collection_point, send_stock_to_store]
            needs: ["1.3", "1.6", "2.2", "3.2"]

  - id: cracked-basin-and-a-pasted-card-number
    category: shipping and delivery
    query: >-
      Plumber Radek Novotny wrote on ticket T-41066 that the stone basin in shipment SH-64702 (order A-74633, line L1,
      SKU BSN-STN-50) came cracked. In message M-2 he pasted his card number, "4000 0566 5566 5556", which must not stay
      there. His picture is https://files.example.com/t41066/crack.jpg. If we packed it as we should have, the courier
      pays what it cost us. He needs another on site before the broken one comes back, and a label for that at our
      expense, with any courier.
    plan:
      - id: "1"
        text: Make the case safe
        steps:
          - id: "1.1"
            text: Blot out the card number for good
            tool: redact_ticket_message
            candidates: [redact_review_personal_details, remove_saved_payment_method]
            args: {ticket_id: T-41066, message_id: M-2, text: "4000 0566 5566 5556"}
            output: {ticket_id: T-41066, masked: 1}
          - id: "1.2"
            text: Store his picture with attach_file_to_ticket, labelled "Cracked basin"
            tool: attach_file_to_ticket
            candidates: [attach_customer_return_photos, add_carrier_claim_evidence, mark_best_product_answer,
              remove_product_answer, post_official_product_answer, submit_product_question, forward_question_to_owners,
              remove_product_question, submit_customer_product_answer, search_answered_product_questions,
              list_recently_viewed_products, add_product_variant, assign_product_brand, verify_caller_security_answers,
              apply_order_tax_exemption]
            args: {ticket_id: T-41066, file_url: "https://files.example.com/t41066/crack.jpg", label: Cracked basin}
            output: {file_url: "https://files.example.com/t41066/crack.jpg"}
      - id: "2"
        text: Settle the blame
        steps:
          - id: "2.1"
            text: Ask what box and padding such a load ought to have
            tool: recommend_shipping_carton
            candidates: [get_packaged_product_dimensions, get_shipment_packing_evidence, set_gift_card_greeting,
              cancel_queued_refund, schedule_gift_card_delivery, amend_order_gift_message, add_order_gift_wrap]
            args: {shipment_id: SH-64702}
            output: {shipment_id: SH-64702, carton_code: DW-9, filling: moulded foam}
          - id: "2.2"
            text: See what our bench in fact used
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, get_return_inspection_report]
            args: {shipment_id: SH-64702}
            output: {shipment_id: SH-64702, scans: [BSN-STN-50], carton_code: DW-9, filling: moulded foam,
              condition: whole}
          - id: "2.3"
            text: Find what our supplier charges us for the basin
            tool: get_item_cost_price
            candidates: [get_current_selling_price, get_contract_price, get_tax_invoice, email_tax_invoice,
              list_customer_tax_invoices, correct_invoice_billing_details, issue_tax_debit_note,
              transmit_electronic_tax_invoice, issue_tax_credit_note, issue_tax_invoice, issue_consolidated_tax_invoice]
            args: {sku: BSN-STN-50}
            output: {cost: 142.0}
          - id: "2.4"
            text: Bill the courier for the breakage, with his picture alone, only if our packing was up to the mark
            tool: file_carrier_damage_claim # decided by 2.1 and 2.2
            candidates: [file_carrier_loss_claim, write_off_damaged_stock, approve_warranty_claim,
              register_recall_remedy, get_warranty_claim_status, book_warranty_repair, quote_item_repair]
            needs: ["2.2", "2.3"]
            after: ["2.1"]
            args: {shipment_id: "${2.2:shipment_id}", amount: "${2.3:cost}",
              photo_urls: ["https://files.example.com/t41066/crack.jpg"]}
            output: {claim_id: CC-6177}
      - id: "3"
        text: Get him a basin
        steps:
          - id: "3.1"
            text: Set up a like-for-like swap for the broken one
            tool: create_identical_replacement
            candidates: [create_replacement_order, create_variant_exchange, list_eligible_free_gifts, claim_free_gift,
              get_free_delivery_shortfall, open_carrier_parcel_trace, substitute_campaign_free_gift]
            args: {order_id: A-74633, line_id: L1, reason: Cracked in transit}
            output: {exchange_id: EX-3390, return_id: R-52377}
          - id: "3.2"
            text: Let the new one go without waiting for the old
            tool: release_exchange_item_early
            candidates: [waive_item_return, prioritise_shipment_picking, report_suspected_price_error,
              report_product_content_error, request_bulk_price_quote, get_archived_price_screenshot, set_contract_price]
            needs: ["3.1"]
            args: {exchange_id: "${3.1:exchange_id}"}
            output: {shipment_id: SH-64790}
          - id: "3.3"
            text: Give him something to stick on the broken one, at no cost to him and naming no courier
            tool: create_prepaid_return_label
            candidates: [create_customer_paid_return_label, buy_outbound_shipping_label,
              find_shipment_by_tracking_number, reprint_outbound_shipping_label, look_up_gift_receipt,
              get_shipment_tracking_status, create_outbound_shipment]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}"}
            output: {label_id: RL-2210}

  - id: wine-nobody-was-in-to-sign-for
    category: shipping and delivery
    query: >-
      Anneliese Kruger (C-55012) has order A-74802 out with Swiftpost in two parcels: a case of wine and a doormat. She
      is away until Friday 23 October 2026, and at home all that day. For each: if the driver has already called in
      vain, have him come back on the Friday; if he has yet to call, he can leave it in the log store, unless it needs
      an adult's signature. Text her the outcome.
    context: >-
      Dates have no time of day. Countries are two-letter codes; she lives in GB.
    plan:
      - id: "1"
        text: The wine
        steps:
          - id: "1.1"
            text: Find which parcel holds which of her goods
            tool: list_order_shipments
            candidates: [get_order_details, list_stalled_shipments, submit_seller_application,
              save_seller_application_draft, approve_seller_application, get_seller_application_status,
              request_seller_feedback_removal]
            args: {order_id: A-74802}
            output: {shipments: [{shipment_id: SH-64911, item: wine, product_id: P-6610, signature: adult},
              {shipment_id: SH-64915, item: doormat, product_id: P-2204, signature: not needed}]}
          - id: "1.2"
            text: Trace what has happened to the wine at each stage so far
            tool: list_shipment_scan_history
            candidates: [get_proof_of_delivery, get_shipment_arrival_estimate, resubmit_failed_refund,
              retry_failed_seller_payout, retry_failed_payment, request_shipment_redelivery, cancel_queued_refund]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipments.0.shipment_id}"}
            output: {shipment_id: SH-64911, scans: [{date: "2026-10-19", event: out for delivery}, {date: "2026-10-19",
              event: "no answer, card left"}]}
          - id: "1.3"
            text: See how old someone must be to buy it here
            tool: get_product_age_restriction
            candidates: [verify_customer_age, check_product_country_legality, schedule_payment_retry,
              retry_failed_payment, get_payment_decline_reason, extend_sale_price, get_instalment_schedule]
            needs: ["1.1"]
            args: {product_id: "${1.1:shipments.0.product_id}", country: GB}
            output: {minimum_age: 18}
          - id: "1.4"
            text: Give Swiftpost her wishes for the wine
            tool: request_shipment_redelivery # decided by 1.2
            candidates: [set_shipment_safe_place, reschedule_delivery_slot]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}", date: "2026-10-23"}
            check: {date: true}
            output: {date: "2026-10-23"}
      - id: "2"
        text: The doormat
        steps:
          - id: "2.1"
            text: Ask get_shipment_arrival_estimate when the doormat is due
            tool: get_shipment_arrival_estimate
            candidates: [estimate_sku_delivery_date, check_delivery_promise_met, end_sale_price_early,
              extend_sale_price, get_regular_list_price, terminate_price_contract, apply_clearance_markdown,
              create_sale_price, resume_seller_offer, list_live_campaigns, export_category_price_list,
              release_exchange_item_early, release_quarantined_batch, restock_returned_item, set_item_price_floor,
              schedule_list_price_change, set_list_price, add_extended_warranty]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipments.1.shipment_id}"}
            output: {shipment_id: SH-64915, date: "2026-10-21", attempt: first}
          - id: "2.2"
            text: Give Swiftpost her wishes for the doormat
            tool: set_shipment_safe_place # decided by 1.1 and 2.1
            candidates: [request_shipment_redelivery, set_order_delivery_instructions]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}", instructions: Leave in the log store}
            check: {instructions: false}
            output: {shipment_id: SH-64915, saved: true}
      - id: "3"
        text: Let her know
        steps:
          - id: "3.1"
            text: Check that we have a mobile for her among her particulars
            tool: get_customer_profile
            candidates: [find_customer_by_phone, list_customer_addresses, get_payment_settlement_batch,
              list_payment_settlement_mismatches, reconcile_payment_settlement, get_payment_processing_fees,
              cancel_queued_refund]
            args: {customer_id: C-55012}
            output: {customer_id: C-55012, phone: "07700 900644"}
          - id: "3.2"
            text: Send a line to that mobile about both parcels
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_delivery_delay_notice]
            needs: ["1.3", "1.4", "2.2", "3.1"]
            args: {customer_id: "${3.1:customer_id}",
              message: "Wine comes ${1.4:date}, and someone aged ${1.3:minimum_age} or over must sign. ${2.2:shipment_id} will be in the log store."}
            output: {sent: true}

  - id: fans-for-the-brighton-shop
    category: shipping and delivery
    query: >-
      A hot spell is forecast and the Brighton shop (ST-BTN) wants 60 desk fans (FAN-DSK-12) on its shelves in all. Its
      own warehouse, WH-CRAWLEY, is to make up the difference. Then put Crawley back to what it held before: from
      WH-DERBY if Derby has over 500, or else from the supplier. Crawley's fans are up in rack R-30-06, and shop loads
      leave from lane OUT-4. Yesterday's van, TR-4602, has just reached Brighton with all 10 of its fans and is not yet
      booked in. For the summer, Crawley should reorder by itself at 150.
    plan:
      - id: "1"
        text: Work out the gap
        steps:
          - id: "1.1"
            text: Book yesterday's van in at the shop, all of it
            tool: receive_stock_transfer
            candidates: [receive_supplier_delivery, confirm_store_pickup_collected, reverse_seller_fee,
              get_seller_order_fees, get_payment_processing_fees, list_seller_ledger_entries, revoke_store_credit_grant]
            args: {transfer_id: TR-4602, quantity: 10}
            check: {quantity: {one_of: [null]}}
            output: {store_id: ST-BTN, sku: FAN-DSK-12, received: 10}
          - id: "1.2"
            text: Now see how many Brighton can offer shoppers
            tool: get_store_shelf_stock
            candidates: [get_warehouse_stock_on_hand, list_stock_movements]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", store_id: "${1.1:store_id}"}
            output: {sku: FAN-DSK-12, units: 16}
          - id: "1.3"
            text: Take that from the number wanted
            tool: null
            candidates: [calculate_replenishment_quantity, calculate_volume_price]
            needs: ["1.2"]
      - id: "2"
        text: Supply the shop
        steps:
          - id: "2.1"
            text: Bring that many down from the rack to the lane
            tool: move_stock_between_bins
            candidates: [send_stock_to_store, create_shipment_pick_list]
            needs: ["1.2", "1.3"]
            args: {sku: "${1.2:sku}", from_bin_id: R-30-06, to_bin_id: OUT-4, quantity: 44}
            output: {sku: FAN-DSK-12, quantity: 44}
          - id: "2.2"
            text: Start them on their way to Brighton
            tool: send_stock_to_store
            candidates: [create_warehouse_stock_transfer, create_outbound_shipment]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", warehouse_id: WH-CRAWLEY, store_id: ST-BTN, quantity: "${2.1:quantity}"}
            output: {transfer_id: TR-4615, quantity: 44}
      - id: "3"
        text: Make Crawley good
        steps:
          - id: "3.1"
            text: Get Derby's figure from get_warehouse_stock_on_hand
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_warehouse_backlog, list_accounts_on_device, list_customer_devices,
              list_customer_redeemed_codes, list_targeted_customer_promotions, mark_device_trusted,
              list_discount_code_redemptions]
            args: {sku: FAN-DSK-12, warehouse_id: WH-DERBY}
            output: {sku: FAN-DSK-12, on_hand: 310}
          - id: "3.2"
            text: Replace what Crawley gave up, from the source that figure points to
            tool: request_supplier_replenishment # decided by 3.1
            candidates: [create_warehouse_stock_transfer, set_stock_reorder_point, get_blanket_order_balance,
              create_blanket_purchase_order, get_outstanding_payment_balance, get_campaign_remaining_budget,
              get_refundable_payment_balance]
            needs: ["2.2", "3.1"]
            args: {sku: "${3.1:sku}", warehouse_id: WH-CRAWLEY, quantity: "${2.2:quantity}"}
            output: {inbound_id: IN-7781, due: "2026-07-09"}
          - id: "3.3"
            text: Raise the level at which Crawley buys more unprompted
            tool: set_stock_reorder_point
            candidates: [calculate_replenishment_quantity, request_supplier_replenishment]
            args: {sku: FAN-DSK-12, warehouse_id: WH-CRAWLEY, quantity: 150}
            output: {reorder_point: 150}

  - id: labels-crossed-at-bench-six
    category: shipping and delivery
    query: >-
      Bench 6 thinks it crossed two labels yesterday: SH-65120, a christening gown for Oona Fitzgerald (C-55340), and
      SH-65121, a socket set for Tariq Mansoor (C-55361). Both are with the courier. If so, send each box on to the home
      of the person whose goods are really in it, and tell Oona's case, T-41190, what was done, for staff only. Anyone
      whose goods will now come after 6 August 2026 gets the usual lateness notice, under the number of the box that
      holds them.
    context: >-
      Dates have no time of day.
    plan:
      - id: "1"
        text: Confirm the muddle
        steps:
          - id: "1.1"
            text: See what really went into the box labelled for Oona
            tool: get_shipment_packing_evidence
            candidates: [print_packing_slip, get_order_details]
            args: {shipment_id: SH-65120}
            output: {shipment_id: SH-65120, labelled_for: C-55340, photo: socket set, weight_kg: 3.9}
          - id: "1.2"
            text: Run get_shipment_packing_evidence on the one labelled for Tariq
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, list_shipment_scan_history, list_internal_order_notes,
              add_internal_order_note, add_internal_ticket_note, list_product_revisions, list_invoice_credit_notes,
              check_ticket_response_deadline, list_seller_feedback, check_fraud_block_list]
            args: {shipment_id: SH-65121}
            output: {shipment_id: SH-65121, labelled_for: C-55361, photo: christening gown, weight_kg: 0.5}
      - id: "2"
        text: Uncross them
        steps:
          - id: "2.1"
            text: Find Oona's home among the places she has saved
            tool: list_customer_addresses
            candidates: [get_customer_profile, check_delivery_address_risk]
            args: {customer_id: C-55340}
            output: {addresses: [{address_id: AD-5120, name: home, town: Newry}]}
          - id: "2.2"
            text: Find Tariq's home among his
            tool: list_customer_addresses
            candidates: [get_customer_profile, list_customer_profile_changes]
            args: {customer_id: C-55361}
            output: {addresses: [{address_id: AD-5207, name: garage, town: Slough}, {address_id: AD-5208, name: home,
              town: Windsor}]}
          - id: "2.3"
            text: Have the courier take the box with the gown to its owner's door
            tool: redirect_shipment_in_transit
            candidates: [change_order_delivery_address, intercept_shipment_in_transit, list_gift_card_transactions,
              list_purchased_gift_cards, get_gift_card_balance, top_up_gift_card, list_claimed_gift_cards]
            needs: ["1.2", "2.1"]
            args: {shipment_id: "${1.2:shipment_id}", address_id: "${2.1:addresses.0.address_id}"}
            output: {shipment_id: SH-65121, accepted: true, expected: "2026-08-05"}
          - id: "2.4"
            text: Turn the box with the tools towards its owner's house likewise
            tool: redirect_shipment_in_transit
            candidates: [reroute_shipment_to_warehouse, divert_shipment_to_locker]
            needs: ["1.1", "2.2"]
            args: {shipment_id: "${1.1:shipment_id}", address_id: "${2.2:addresses.1.address_id}"}
            output: {shipment_id: SH-65120, accepted: true, expected: "2026-08-10"}
      - id: "3"
        text: Tell those who need to know
        steps:
          - id: "3.1"
            text: Give the usual warning for whichever box will now miss the 6th
            tool: send_delivery_delay_notice
            candidates: [send_dispatch_notification, file_carrier_delay_claim, recalculate_remaining_instalments,
              quote_instalment_plans, settle_instalment_plan, create_instalment_plan, get_instalment_schedule]
            needs: ["2.4"]
            args: {shipment_id: "${2.4:shipment_id}", new_date: "${2.4:expected}", reason: Labels crossed}
            output: {sent: true}
          - id: "3.2"
            text: Record on Oona's case, out of her sight, the number of the box that holds the gown
            tool: add_internal_ticket_note
            candidates: [add_internal_order_note, draft_ticket_reply, issue_tax_debit_note, issue_tax_credit_note,
              issue_tax_invoice, issue_consolidated_tax_invoice, list_invoice_credit_notes]
            needs: ["2.3"]
            args: {ticket_id: T-41190, note: "The gown is in ${2.3:shipment_id}, now redirected"}
            check: {note: {contains: ["${2.3:shipment_id}"]}}
            output: {note_id: N-3266}

  - id: first-tweed-blankets-to-japan
    category: shipping and delivery
    query: >-
      Order A-75220, six woven wool blankets (product P-7140, line L1), is our first for Japan and has no warehouse yet.
      Export wants it cleared for sale there, given a customs heading if it lacks one, and set up as a consignment with
      the cheapest firm that does the customs paperwork. They also want to know the duty rate on British-made goods.
      Picking comes later.
    context: >-
      Countries are two-letter codes, such as GB and JP. A tariff code is saved for the destination country only.
    plan:
      - id: "1"
        text: Clear the way
        steps:
          - id: "1.1"
            text: Make sure that no trade ban covers Japan
            tool: check_destination_embargo
            candidates: [check_product_country_legality, screen_company_for_sanctions]
            args: {country: JP}
            output: {country: JP, embargoed: false}
          - id: "1.2"
            text: Make sure that these blankets may lawfully be sold there
            tool: check_product_country_legality
            candidates: [check_cart_destination_restrictions, check_destination_embargo]
            args: {product_id: P-7140, country: JP}
            output: {product_id: P-7140, allowed: true}
      - id: "2"
        text: Classify the goods
        steps:
          - id: "2.1"
            text: See what heading, if any, we now declare them under for Japan
            tool: get_product_tariff_code
            candidates: [get_product_tax_category, suggest_tariff_codes, set_checkout_delivery_instructions,
              set_order_delivery_instructions, set_cart_gift_message, change_order_delivery_address,
              apply_checkout_gift_card]
            args: {product_id: P-7140, country: JP}
            check: {country: {one_of: [null]}}
            output: {product_id: P-7140, tariff_code: null}
          - id: "2.2"
            text: Get candidates from suggest_tariff_codes
            tool: suggest_tariff_codes
            candidates: [suggest_product_category, get_tariff_duty_rate]
            args: {goods_description: woven blankets, material: wool}
            check: {goods_description: false, material: false}
            output: {codes: [{tariff_code: "6301.20", covers: wool blankets}, {tariff_code: "6301.40",
              covers: synthetic blankets}]}
          - id: "2.3"
            text: Put the fitting one on the product, only if it had none
            tool: assign_product_tariff_code # decided by 2.1
            candidates: [set_product_tax_category, set_product_specification]
            needs: ["2.1", "2.2"]
            args: {product_id: "${2.1:product_id}", tariff_code: "${2.2:codes.0.tariff_code}", country: JP}
            output: {tariff_code: "6301.20"}
          - id: "2.4"
            text: Learn what share of their value Japan takes under that heading
            tool: get_tariff_duty_rate
            candidates: [get_import_duty_threshold, estimate_import_duties, find_linked_customer_accounts,
              find_customer_by_phone, list_claimed_gift_cards, change_customer_phone, find_customer_by_email]
            needs: ["2.2"]
            args: {tariff_code: "${2.2:codes.0.tariff_code}", origin_country: GB, destination_country: JP}
            output: {percent: 0}
      - id: "3"
        text: Set up the consignment
        steps:
          - id: "3.1"
            text: Ask where it would best be sent from
            tool: recommend_fulfilment_warehouse
            candidates: [get_warehouse_backlog, assign_order_to_warehouse]
            args: {order_id: A-75220}
            output: {warehouse_id: WH-LIVINGSTON}
          - id: "3.2"
            text: Give the order to that site
            tool: assign_order_to_warehouse
            candidates: [reroute_shipment_to_warehouse, reserve_stock_for_order]
            needs: ["3.1"]
            after: ["1.1", "1.2"]
            args: {order_id: A-75220, warehouse_id: "${3.1:warehouse_id}"}
            output: {order_id: A-75220, warehouse_id: WH-LIVINGSTON}
          - id: "3.3"
            text: Open a consignment for the blankets
            tool: create_outbound_shipment
            candidates: [create_shipment_pick_list, split_outbound_shipment]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", line_ids: [L1]}
            output: {shipment_id: SH-65402}
          - id: "3.4"
            text: See what the different firms would ask of us for it
            tool: quote_carrier_rates
            candidates: [list_checkout_delivery_options, estimate_import_duties]
            needs: ["3.3"]
            args: {shipment_id: "${3.3:shipment_id}"}
            output: {rates: [{carrier_code: SEAHOP, service_code: SURFACE, price: 44.0, paperwork: false},
              {carrier_code: AEROLINK, service_code: WORLD-ECO, price: 71.0, paperwork: true}, {carrier_code: AEROLINK,
              service_code: WORLD-EXP, price: 118.0, paperwork: true}]}
          - id: "3.5"
            text: Settle on the one Export asked for with assign_shipment_carrier
            tool: assign_shipment_carrier
            candidates: [buy_outbound_shipping_label, change_order_delivery_speed, list_selling_price_history,
              get_competitor_price_trend, schedule_list_price_change, refresh_cart_prices, list_scheduled_price_changes,
              list_stored_competitor_prices, list_top_search_queries, list_zero_result_queries]
            needs: ["3.3", "3.4"]
            args: {shipment_id: "${3.3:shipment_id}", carrier_code: "${3.4:rates.1.carrier_code}",
              service_code: "${3.4:rates.1.service_code}"}
            output: {service_code: WORLD-ECO}

  - id: halls-have-shut-their-post-room
    category: shipping and delivery
    query: >-
      Student Yuki Abara (C-56020) learns that her hall's post room is shut for a month. She has a set of textbooks
      (SH-66101) and a drying rack (SH-66108, SKU RCK-DRY-3) on the way there, from order A-75610. She would like each
      in the nearest locker if it fits, and otherwise taken to her aunt at "17 Cobden Terrace", "Gateshead", "NE8 3TB".
      The aunt's house should be saved, and be where her parcels go by default. Anything sent there can be left in the
      porch.
    context: >-
      Address lines are the street and then the town. The country is GB. An address's usage is "delivery" or "billing".
    plan:
      - id: "1"
        text: See what can be done
        steps:
          - id: "1.1"
            text: Get the hall's postcode from the order as she first agreed it
            tool: get_original_order_snapshot
            candidates: [get_order_amendment_history, find_guest_order]
            args: {order_id: A-75610}
            output: {customer_id: C-56020, address: Grey Hall, postcode: NE2 4HH}
          - id: "1.2"
            text: Look for self-service boxes with room near the hall
            tool: find_parcel_lockers
            candidates: [find_pickup_stores, find_return_dropoff_points]
            needs: ["1.1"]
            args: {postcode: "${1.1:postcode}"}
            output: {lockers: [{locker_id: LK-208, metres: 150, longest_side_cm: 60}, {locker_id: LK-231, metres: 900,
              longest_side_cm: 60}]}
          - id: "1.3"
            text: Learn the size of the books' box from get_shipment_packing_evidence
            tool: get_shipment_packing_evidence
            candidates: [recommend_shipping_carton, get_proof_of_delivery, terminate_price_contract,
              list_customer_price_contracts, renew_price_contract, set_contract_price, get_contract_price,
              end_sale_price_early, request_bulk_price_quote, terminate_campaign]
            args: {shipment_id: SH-66101}
            output: {shipment_id: SH-66101, carton_cm: [35, 25, 18], weight_kg: 5.1}
          - id: "1.4"
            text: The rack travels in its retail packaging, so get the size of that
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, get_product_size_chart, get_tariff_duty_rate,
              get_product_tariff_code, get_current_exchange_rate, get_historical_exchange_rate,
              lock_pricing_exchange_rate, assign_product_tariff_code, suggest_tariff_codes, set_seller_commission_rate,
              get_assessed_import_duties, get_import_duty_threshold, get_historical_tax_rate]
            args: {sku: RCK-DRY-3}
            output: {sku: RCK-DRY-3, box_cm: [112, 58, 9]}
          - id: "1.5"
            text: Hold each parcel's longest side against what the nearest locker takes
            tool: null
            candidates: [recommend_shipping_carton, check_carrier_goods_restrictions]
            needs: ["1.2", "1.3", "1.4"]
      - id: "2"
        text: Put the aunt on file
        steps:
          - id: "2.1"
            text: Save the aunt's house as a new address
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address]
            args: {customer_id: C-56020, address_lines: [17 Cobden Terrace, Gateshead], postcode: NE8 3TB, country: GB}
            output: {address_id: AD-5688}
          - id: "2.2"
            text: Have future purchases go there as a matter of course
            tool: set_default_customer_address
            candidates: [change_subscription_address, change_order_delivery_address, increase_payment_authorisation,
              reduce_payment_authorisation, capture_full_payment, void_payment_authorisation,
              renew_payment_authorisation, capture_shipment_payment, charge_saved_payment_method,
              find_payment_from_statement, extend_discount_code_expiry, update_saved_card_expiry,
              extend_gift_card_expiry, change_order_line_quantity, refund_partial_payment, get_seller_balance,
              authorise_payment]
            needs: ["2.1"]
            args: {customer_id: C-56020, address_id: "${2.1:address_id}", usage: delivery}
            output: {default: AD-5688}
      - id: "3"
        text: Turn the parcels
        steps:
          - id: "3.1"
            text: Send the books wherever their size dictates
            tool: divert_shipment_to_locker # decided by 1.2 and 1.3
            candidates: [redirect_shipment_in_transit, select_checkout_collection_point, attach_file_to_ticket,
              attach_chargeback_evidence, upload_seller_document, draft_ticket_reply, set_ticket_priority]
            needs: ["1.2", "1.3"]
            args: {shipment_id: "${1.3:shipment_id}", locker_id: "${1.2:lockers.0.locker_id}"}
            output: {shipment_id: SH-66101, accepted: true}
          - id: "3.2"
            text: Send the rack wherever its size dictates
            tool: redirect_shipment_in_transit # decided by 1.2 and 1.4
            candidates: [divert_shipment_to_locker, change_order_delivery_address, list_callback_slots,
              book_customer_callback, cancel_customer_callback, list_available_delivery_slots, assign_ticket_to_agent]
            needs: ["1.5", "2.1"]
            args: {shipment_id: SH-66108, address_id: "${2.1:address_id}"}
            output: {shipment_id: SH-66108, accepted: true}
          - id: "3.3"
            text: Tell the courier about the porch, for whatever is now bound for the aunt's
            tool: set_shipment_safe_place
            candidates: [set_order_delivery_instructions, set_checkout_delivery_instructions]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}", instructions: Leave in the porch}
            check: {instructions: {contains: [porch]}}
            output: {saved: true}
      - id: "4"
        text: Say when
        steps:
          - id: "4.1"
            text: See when the books should now turn up
            tool: get_shipment_arrival_estimate
            candidates: [estimate_sku_delivery_date, check_delivery_promise_met, get_sku_parent_product,
              move_variant_to_product, get_product_summary, find_product_by_barcode, compare_product_specifications]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipment_id}"}
            output: {date: "2026-10-06"}
          - id: "4.2"
            text: Ask get_shipment_arrival_estimate about the rack as well
            tool: get_shipment_arrival_estimate
            candidates: [get_shipment_tracking_status, list_available_delivery_slots, move_saved_item_to_cart,
              save_cart_line_for_later, delete_saved_for_later_item, list_saved_for_later_items, extend_sale_price,
              merge_guest_cart, list_cart_lines, refresh_cart_prices, list_cart_price_changes, undo_cart_line_removal,
              list_sku_back_orders, send_abandoned_cart_reminder, restock_returned_item, copy_order_to_cart]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}"}
            output: {date: "2026-10-08"}

  - id: meal-boxes-piling-up-on-a-step
    category: shipping and delivery
    query: >-
      It is 12 January 2027, and a Bramble driver has phoned in, worried. He would not leave today's box of ready meals
      for Mr Aurelio Banks, who is 88, because earlier ones are still on the step. They come under SUB-2455. You have
      just rung Mr Banks, on callback CBK-1288, and nobody picked up. Our welfare drill: if he has used his account
      since the oldest untouched box came, or the house is known to be empty, the driver's ticket T-41520 can sleep for
      a week. If not, it goes up to a supervisor, and whoever holds his key is rung at the first chance today. Either
      way the driver is to knock again tomorrow, with today's box.
    context: >-
      Callback outcomes are "reached", "no_answer" and "wrong_number". Dates have no time of day.
    plan:
      - id: "1"
        text: How long has it been
        steps:
          - id: "1.1"
            text: Find whose regular order that is, and the house that it is set to go to
            tool: get_subscription_terms
            candidates: [list_customer_subscriptions, preview_next_subscription_order]
            args: {subscription_id: SUB-2455}
            output: {subscription_id: SUB-2455, customer_id: C-56488, address_id: AD-5744, product: ready meals,
              interval_weeks: 1}
          - id: "1.2"
            text: Bring up the boxes that it has produced so far, with their days
            tool: list_past_subscription_orders
            candidates: [preview_next_subscription_order, list_stalled_shipments]
            args: {subscription_id: SUB-2455}
            check: {from_date: false}
            output: {orders: [{order_id: A-75702, shipment_id: SH-66420, date: "2026-12-29", status: delivered},
              {order_id: A-75811, shipment_id: SH-66475, date: "2027-01-05", status: delivered}, {order_id: A-75930,
              shipment_id: SH-66530, date: "2027-01-12", status: attempt failed}]}
          - id: "1.3"
            text: Look at the picture that the driver took on leaving the box of 5 January
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, check_delivery_promise_met]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:orders.1.shipment_id}"}
            output: {signed_by: null, photo: new box beside the unopened one of 29 December,
              photo_url: "https://files.example.com/pod/66475.jpg"}
          - id: "1.4"
            text: Keep that picture with the driver's report, labelled "Doorstep"
            tool: attach_file_to_ticket
            candidates: [add_carrier_claim_evidence, add_fraud_case_evidence]
            needs: ["1.3"]
            args: {ticket_id: T-41520, file_url: "${1.3:photo_url}", label: Doorstep}
            output: {ticket_id: T-41520}
      - id: "2"
        text: Look for signs of life
        steps:
          - id: "2.1"
            text: Set down how our own call to him ended
            tool: log_callback_outcome
            candidates: [cancel_customer_callback, book_customer_callback]
            args: {callback_id: CBK-1288, outcome: no_answer, summary: Rang out}
            check: {summary: false}
            output: {callback_id: CBK-1288, logged: true}
          - id: "2.2"
            text: See when he last got into his account, or tried to
            tool: list_customer_sign_ins
            candidates: [list_active_customer_sessions, list_customer_profile_changes]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {days: false}
            output: {sign_ins: [{at: "2026-12-21T10:05", result: success, place: Ludlow}]}
          - id: "2.3"
            text: Ask check_delivery_address_risk whether the house is known to stand empty
            tool: check_delivery_address_risk
            candidates: [check_carrier_postcode_coverage, verify_identity_with_bureau, accept_return_in_store,
              confirm_store_pickup_collected, report_return_contents_mismatch, mark_store_pickup_ready,
              extend_return_shipping_deadline, issue_return_store_credit, get_store_credit_history,
              receive_return_at_warehouse, approve_return_request]
            needs: ["1.1"]
            args: {address_id: "${1.1:address_id}"}
            output: {address_id: AD-5744, vacant: false, kind: occupied home}
          - id: "2.4"
            text: Read what staff have jotted on the order of 29 December, for word of who holds a key
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, list_customer_tickets]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {notes: [{text: His niece Delphine has a key and shops with us, phone: "07700 900452"}]}
      - id: "3"
        text: Follow the drill
        steps:
          - id: "3.1"
            text: Do with the driver's report what the drill lays down
            tool: escalate_support_ticket # decided by 1.3 and 2.2 and 2.3
            candidates: [snooze_support_ticket, resolve_support_ticket]
            needs: ["2.2", "2.3"]
            after: ["1.3"]
            args: {ticket_id: T-41520,
              reason: "Nothing taken in since 29 December, last sign-in ${2.2:sign_ins.0.at}, and the house is an ${2.3:kind}"}
            check: {reason: false}
            output: {ticket_id: T-41520, escalated: true}
          - id: "3.2"
            text: Turn the keyholder's number into an account
            tool: find_customer_by_phone
            candidates: [check_phone_number_risk, find_linked_customer_accounts]
            needs: ["2.4"]
            args: {phone: "${2.4:notes.0.phone}"}
            output: {customers: [{customer_id: C-56510, name: Delphine Banks}]}
          - id: "3.3"
            text: See from list_callback_slots when somebody is free to ring today
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, check_ticket_response_deadline]
            args: {date: "2027-01-12"}
            output: {slots: [{slot_id: CS-702, time: "11:15"}, {slot_id: CS-709, time: "15:30"}]}
          - id: "3.4"
            text: If the drill calls for it, have the keyholder rung at the sooner time, under her own account and tied to the driver's report
            tool: book_customer_callback # decided by 3.1
            candidates: [send_customer_text_message, log_callback_outcome]
            needs: ["2.4", "3.1", "3.2", "3.3"]
            args: {customer_id: "${3.2:customers.0.customer_id}", slot_id: "${3.3:slots.0.slot_id}",
              ticket_id: "${3.1:ticket_id}", phone: "${2.4:notes.0.phone}"}
            check: {phone: {one_of: [null, "07700900452"]}}
            output: {callback_id: CBK-1291}
          - id: "3.5"
            text: Send the driver back to that door tomorrow with the box that he would not leave
            tool: request_shipment_redelivery
            candidates: [reschedule_delivery_slot, set_shipment_safe_place, set_campaign_budget_cap,
              set_campaign_minimum_spend, get_campaign_remaining_budget, pause_campaign, set_promotion_priority]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:orders.2.shipment_id}", date: "2027-01-13"}
            check: {date: true}
            output: {date: "2027-01-13"}

  - id: potter-whose-teapots-we-carried
    category: shipping and delivery
    query: >-
      We store and ship for the marketplace seller Oakhanger Pottery. They complain that two of their parcels went wrong
      in our courier's hands and now count against them: SH-66720 and SH-66745. Charge the courier the sale price of
      each, under the right head, pay the pottery the same, and clear both marks. A buyer sent a picture of the second:
      https://files.example.com/p/66745.jpg.
    context: >-
      All sums are in GBP.
    plan:
      - id: "1"
        text: Learn what happened
        steps:
          - id: "1.1"
            text: Get the pottery's seller number
            tool: find_seller_by_name
            candidates: [get_seller_storefront, get_seller_legal_details]
            args: {name: Oakhanger Pottery}
            check: {name: {contains: [Oakhanger]}}
            output: {sellers: [{seller_id: S-3318}]}
          - id: "1.2"
            text: See which sales are being held against them, with list_seller_order_defects
            tool: list_seller_order_defects
            candidates: [list_seller_violations, get_seller_performance_metrics]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {seller_id: S-3318, defects: [{order_id: A-76102, shipment_id: SH-66720, price: 58.0},
              {order_id: A-76140, shipment_id: SH-66745, price: 72.0}]}
          - id: "1.3"
            text: Get the courier's latest status for the first
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, track_return_parcel]
            args: {shipment_id: SH-66720}
            output: {shipment_id: SH-66720, status: "not found after a depot search, written off"}
          - id: "1.4"
            text: See the doorstep photograph of the second
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, get_return_inspection_report]
            args: {shipment_id: SH-66745}
            output: {shipment_id: SH-66745, photo: box crushed at one corner, signed: "D Amis, teapot in pieces",
              photo_url: "https://files.example.com/pod/66745.jpg"}
      - id: "2"
        text: Charge the courier
        steps:
          - id: "2.1"
            text: Lodge the right sort of demand for the first
            tool: file_carrier_loss_claim # decided by 1.3
            candidates: [file_carrier_damage_claim, open_carrier_parcel_trace]
            needs: ["1.2", "1.3"]
            args: {shipment_id: "${1.3:shipment_id}", amount: "${1.2:defects.0.price}", currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {claim_id: CC-6340}
          - id: "2.2"
            text: Lodge the right sort for the second, with the buyer's picture and the driver's
            tool: file_carrier_damage_claim # decided by 1.4
            candidates: [file_carrier_loss_claim, file_carrier_delay_claim]
            needs: ["1.2", "1.4"]
            args: {shipment_id: "${1.4:shipment_id}", amount: "${1.2:defects.1.price}",
              photo_urls: ["https://files.example.com/p/66745.jpg", "${1.4:photo_url}"]}
            any_order: [[photo_urls]]
            output: {claim_id: CC-6341}
      - id: "3"
        text: Make the pottery whole
        steps:
          - id: "3.1"
            text: Put the first sale's price into their funds, against its order
            tool: reimburse_seller_loss
            candidates: [reverse_seller_fee, issue_seller_payout, quote_instalment_plans,
              recalculate_remaining_instalments, quote_instalment_early_settlement, create_instalment_plan,
              settle_instalment_plan]
            needs: ["1.2", "2.1"]
            args: {seller_id: "${1.2:seller_id}", amount: "${1.2:defects.0.price}",
              reason: "Courier claim ${2.1:claim_id}", order_id: "${1.2:defects.0.order_id}"}
            check: {reason: false}
            output: {credited: 58.0}
          - id: "3.2"
            text: Do likewise for the second sale with reimburse_seller_loss
            tool: reimburse_seller_loss
            candidates: [debit_seller_balance, reverse_seller_fee]
            needs: ["1.2", "2.2"]
            args: {seller_id: "${1.2:seller_id}", amount: "${1.2:defects.1.price}",
              reason: "Courier claim ${2.2:claim_id}", order_id: "${1.2:defects.1.order_id}"}
            check: {reason: false}
            output: {credited: 72.0}
          - id: "3.3"
            text: Stop the first sale counting in their figures
            tool: waive_seller_order_defect
            candidates: [strike_seller_feedback, decide_seller_appeal]
            needs: ["1.2", "2.1"]
            args: {seller_id: "${1.2:seller_id}", order_id: "${1.2:defects.0.order_id}",
              reason: "Courier's fault, ${2.1:claim_id}"}
            output: {seller_id: S-3318, waived: true}
          - id: "3.4"
            text: Wipe the mark for the second too, as the fault was not theirs
            tool: waive_seller_order_defect
            candidates: [request_seller_feedback_removal, submit_seller_appeal]
            needs: ["1.2", "2.2"]
            args: {seller_id: "${1.2:seller_id}", order_id: "${1.2:defects.1.order_id}",
              reason: "Courier's fault, ${2.2:claim_id}"}
            output: {seller_id: S-3318, waived: true}
          - id: "3.5"
            text: See how their rates now stand against our targets
            tool: get_seller_performance_metrics
            candidates: [get_seller_metric_history, get_seller_feedback_score, log_privacy_request,
              get_privacy_request_status, register_referred_customer, check_data_erasure_blockers,
              erase_customer_personal_data]
            needs: ["3.4"]
            after: ["3.3"]
            args: {seller_id: "${3.4:seller_id}"}
            output: {defect_rate: 0.0, target: 1.0}
