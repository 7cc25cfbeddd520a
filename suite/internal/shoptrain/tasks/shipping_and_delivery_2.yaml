tasks:
  - id: box-arrived-without-the-lens
    category: shipping and delivery
    query: >-
      Ticket T-40903: Ifeoma Blake (C-54377) opened shipment SH-64122 and found the lens hood but not the 640 GBP lens,
      line L1 of order A-74010. Her picture of the box is https://files.example.com/t40903/box.jpg. If the lens left us
      in that box, the courier owes us its price; if it never went in, our shelf at WH-RUGBY needs recounting. Unless
      her record is bad, she gets another.
    context: >-
      Currencies are three-letter codes.
    plan:
      - id: "1"
        text: Find where it went astray
        steps:
          - id: "1.1"
            text: See what our packer put in, and how heavy it came out
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, print_packing_slip]
            args: {shipment_id: SH-64122}
            output: {shipment_id: SH-64122, scans: [LNS-85-F18, HOOD-67], weight_kg: 0.92,
              photo_url: "https://files.example.com/bench/64122.jpg"}
          - id: "1.2"
            text: Look up how heavy the lens is in its maker's box
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, get_product_specifications, reduce_payment_authorisation,
              void_payment_authorisation, increase_payment_authorisation, capture_full_payment,
              capture_shipment_payment]
            needs: ["1.1"]
            args: {sku: "${1.1:scans.0}"}
            output: {weight_kg: 0.61}
          - id: "1.3"
            text: Go through the courier's readings at each hub along the way
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, get_shipment_arrival_estimate]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {shipment_id: SH-64122, scans: [{place: Rugby hub, weight_kg: 0.92}, {place: Croydon,
              weight_kg: 0.31, remark: retaped}]}
          - id: "1.4"
            text: Put her history through assess_non_delivery_abuse
            tool: assess_non_delivery_abuse
            candidates: [assess_return_abuse, score_customer_fraud_risk]
            args: {customer_id: C-54377}
            output: {order_id: A-74010, earlier_reports: 0, risk: low}
          - id: "1.5"
            text: Set the drop in weight beside the weight of the lens
            tool: null
            candidates: [correct_packaged_product_weight, compare_product_specifications]
            needs: ["1.2", "1.3"]
      - id: "2"
        text: Pursue it
        steps:
          - id: "2.1"
            text: Go after the missing lens where the weights say the fault lies
            tool: file_carrier_loss_claim # decided by 1.3
            candidates: [request_stock_cycle_count, file_carrier_damage_claim, search_help_articles, get_help_article,
              publish_help_article, draft_help_article, search_answered_product_questions]
            needs: ["1.3", "1.5"]
            args: {shipment_id: "${1.3:shipment_id}", amount: 640, currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {claim_id: CC-6140, status: open}
          - id: "2.2"
            text: Back up what you have just opened with the bench picture and hers
            tool: add_carrier_claim_evidence
            candidates: [attach_file_to_ticket, add_fraud_case_evidence, list_category_required_attributes,
              mute_recommendation_category, list_product_variants, create_affiliate_discount_code,
              get_product_category_path]
            needs: ["1.1", "2.1"]
            args: {claim_id: "${2.1:claim_id}", file_urls: ["${1.1:photo_url}",
              "https://files.example.com/t40903/box.jpg"]}
            any_order: [[file_urls]]
            output: {claim_id: CC-6140, files: 2}
      - id: "3"
        text: Look after her
        steps:
          - id: "3.1"
            text: Send another lens at no cost, with nothing to come back, if her record allows
            tool: create_replacement_order
            candidates: [create_identical_replacement, create_missing_part_order, create_affiliate_discount_code,
              create_public_discount_code, deactivate_discount_code, extend_discount_code_expiry,
              issue_personal_discount_code]
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}", line_ids: [L1], reason: Missing on arrival}
            output: {order_id: A-74188}
          - id: "3.2"
            text: Answer her on the case now, giving the new order's number
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email]
            needs: ["3.1"]
            args: {ticket_id: T-40903, message: "Another lens is coming on ${3.1:order_id}."}
            check: {message: {contains: ["${3.1:order_id}"]}}
            output: {sent: true}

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
            needs: ["1.1"]
            args: {batch_id: "${1.1:batch_id}"}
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
            needs: ["1.1", "3.1"]
            args: {sku: "${1.1:sku}", warehouse_id: "${3.1:warehouse_id}"}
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
      Before he orders, boatbuilder Jago Trevail wants to know whether our yacht varnish (VRN-YT-5) and our bronze
      screws (SCR-BZ-200) can get to him on St Mary's, TR21 0JY, by 17 April 2026. Only SEAHOP and AEROLINK go anywhere
      near. Failing that, he could fetch things when he crosses to Penzance, TR18 2LL. He only wants an answer for now.
    context: >-
      Countries are two-letter codes; all this is in GB.
    outcomes: ["3.3"]
    plan:
      - id: "1"
        text: The varnish
        steps:
          - id: "1.1"
            text: Find out what sort of dangerous cargo the varnish counts as
            tool: get_product_hazmat_class
            candidates: [get_safety_data_sheet, get_product_safety_warnings]
            args: {sku: VRN-YT-5}
            output: {sku: VRN-YT-5, class: 3, un_number: UN1263}
          - id: "1.2"
            text: Ask whether Aerolink would take a tin
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, check_product_country_legality, route_return_to_outlet,
              scrap_returned_item, apply_return_restocking_fee, send_return_to_supplier, ship_back_refused_return]
            needs: ["1.1"]
            args: {carrier_code: AEROLINK, sku: "${1.1:sku}"}
            output: {accepted: false, why: no flammable liquids}
          - id: "1.3"
            text: Put the same question about Seahop to check_carrier_goods_restrictions
            tool: check_carrier_goods_restrictions
            candidates: [create_dangerous_goods_declaration, check_cart_destination_restrictions]
            needs: ["1.1"]
            args: {carrier_code: SEAHOP, sku: "${1.1:sku}"}
            output: {carrier_code: SEAHOP, sku: VRN-YT-5, accepted: true}
          - id: "1.4"
            text: See whether the willing firm goes as far as his island
            tool: check_carrier_postcode_coverage
            candidates: [check_delivery_address_risk, list_carrier_disruptions]
            needs: ["1.3"]
            args: {carrier_code: "${1.3:carrier_code}", postcode: TR21 0JY, country: GB}
            output: {postcode: TR21 0JY, covered: true, remote: true}
          - id: "1.5"
            text: Work out when a tin bought this minute would land
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, list_available_delivery_slots]
            needs: ["1.3", "1.4"]
            args: {sku: "${1.3:sku}", postcode: "${1.4:postcode}"}
            output: {date: "2026-04-23"}
      - id: "2"
        text: The screws
        steps:
          - id: "2.1"
            text: Get the same forecast for a box of screws bought today
            tool: estimate_sku_delivery_date
            candidates: [get_next_restock_date, get_shipment_arrival_estimate, open_buyer_guarantee_claim,
              withdraw_buyer_guarantee_claim, submit_seller_guarantee_response, decide_buyer_guarantee_claim,
              check_buyer_guarantee_eligibility]
            needs: ["1.4"]
            args: {sku: SCR-BZ-200, postcode: "${1.4:postcode}"}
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
            needs: ["3.1"]
            args: {sku: VRN-YT-5, store_id: "${3.1:stores.0.store_id}"}
            output: {units: 6}
          - id: "3.3"
            text: Conclude which item he should have sent and which he should fetch
            tool: null
            candidates: [select_checkout_collection_point, send_stock_to_store]
            needs: ["1.2", "1.5", "2.1", "3.2"]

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
            needs: ["1.1"]
            args: {ticket_id: "${1.1:ticket_id}", file_url: "https://files.example.com/t41066/crack.jpg",
              label: Cracked basin}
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
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {shipment_id: SH-64702, scans: [BSN-STN-50], carton_code: DW-9, filling: moulded foam,
              condition: whole}
          - id: "2.3"
            text: Find what our supplier charges us for the basin
            tool: get_item_cost_price
            candidates: [get_current_selling_price, get_contract_price, change_order_contact_details,
              change_customer_phone, set_guest_checkout_contact, change_seller_bank_account, detect_account_takeover,
              change_customer_name, redact_review_personal_details, change_customer_email, change_subscription_address,
              revert_account_takeover_changes, replace_product_description, find_customer_by_phone,
              get_customer_profile, list_customer_profile_changes]
            needs: ["2.2"]
            args: {sku: "${2.2:scans.0}"}
            output: {cost: 142.0}
          - id: "2.4"
            text: Bill the courier for the breakage, with his picture alone, only if our packing was up to the mark
            tool: file_carrier_damage_claim # decided by 2.1 and 2.2
            candidates: [file_carrier_loss_claim, write_off_damaged_stock, approve_warranty_claim,
              register_recall_remedy, get_warranty_claim_status, book_warranty_repair, quote_item_repair]
            needs: ["1.2", "2.2", "2.3"]
            args: {shipment_id: "${2.2:shipment_id}", amount: "${2.3:cost}", photo_urls: ["${1.2:file_url}"]}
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
            text: Give him something to stick on the broken one, at no cost to him
            tool: create_prepaid_return_label
            candidates: [create_customer_paid_return_label, buy_outbound_shipping_label]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}"}
            output: {label_id: RL-2210}

  - id: wine-nobody-was-in-to-sign-for
    category: shipping and delivery
    query: >-
      Anneliese Kruger (C-55012) has two things out with Swiftpost: a case of wine, SH-64911, and a doormat, SH-64915.
      She is away until Friday 23 October 2026, and at home all that day. For each: if the driver has already called in
      vain, have him come back on the Friday; if he has yet to call, he can leave it in the log store, unless it needs
      an adult's signature. Text her the outcome.
    context: >-
      Dates have no time of day. Countries are two-letter codes; she lives in GB.
    plan:
      - id: "1"
        text: The wine
        steps:
          - id: "1.1"
            text: Trace what has happened to the wine at each stage so far
            tool: list_shipment_scan_history
            candidates: [get_proof_of_delivery, get_shipment_arrival_estimate, submit_seller_application,
              save_seller_application_draft, approve_seller_application, get_seller_application_status,
              request_seller_feedback_removal]
            args: {shipment_id: SH-64911}
            output: {shipment_id: SH-64911, product_id: P-6610, scans: [{date: "2026-10-19", event: out for delivery},
              {date: "2026-10-19", event: "no answer, card left"}]}
          - id: "1.2"
            text: See how old someone must be to buy it here
            tool: get_product_age_restriction
            candidates: [verify_customer_age, check_product_country_legality, resubmit_failed_refund,
              retry_failed_seller_payout, retry_failed_payment, request_shipment_redelivery, cancel_queued_refund]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", country: GB}
            output: {minimum_age: 18, signature: required}
          - id: "1.3"
            text: Give Swiftpost her wishes for the wine
            tool: request_shipment_redelivery # decided by 1.1
            candidates: [set_shipment_safe_place, reschedule_delivery_slot]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}", date: "2026-10-23"}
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
            args: {shipment_id: SH-64915}
            output: {shipment_id: SH-64915, date: "2026-10-21", attempts: 0, signature: not needed}
          - id: "2.2"
            text: Give Swiftpost her wishes for the doormat
            tool: set_shipment_safe_place # decided by 2.1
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
            needs: ["1.2", "1.3", "2.2", "3.1"]
            args: {customer_id: "${3.1:customer_id}",
              message: "Wine comes ${1.3:date}, and someone aged ${1.2:minimum_age} or over must sign. ${2.2:shipment_id} will be in the log store."}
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
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", warehouse_id: WH-CRAWLEY, quantity: 150}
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
            needs: ["1.1"]
            args: {customer_id: "${1.1:labelled_for}"}
            output: {addresses: [{address_id: AD-5120, name: home, town: Newry}]}
          - id: "2.2"
            text: Find Tariq's home among his
            tool: list_customer_addresses
            candidates: [get_customer_profile, list_customer_profile_changes]
            needs: ["1.2"]
            args: {customer_id: "${1.2:labelled_for}"}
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
            needs: ["1.1"]
            args: {product_id: P-7140, country: "${1.1:country}"}
            output: {product_id: P-7140, order_id: A-75220, allowed: true}
      - id: "2"
        text: Classify the goods
        steps:
          - id: "2.1"
            text: See what heading, if any, we now declare them under for Japan
            tool: get_product_tariff_code
            candidates: [get_product_tax_category, suggest_tariff_codes, set_checkout_delivery_instructions,
              set_order_delivery_instructions, set_cart_gift_message, change_order_delivery_address,
              apply_checkout_gift_card]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", country: JP}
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
            needs: ["2.3"]
            args: {tariff_code: "${2.3:tariff_code}", origin_country: GB, destination_country: JP}
            output: {percent: 0}
      - id: "3"
        text: Set up the consignment
        steps:
          - id: "3.1"
            text: Ask where it would best be sent from
            tool: recommend_fulfilment_warehouse
            candidates: [get_warehouse_backlog, assign_order_to_warehouse]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}"}
            output: {warehouse_id: WH-LIVINGSTON}
          - id: "3.2"
            text: Give the order to that site
            tool: assign_order_to_warehouse
            candidates: [reroute_shipment_to_warehouse, reserve_stock_for_order]
            needs: ["3.1"]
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

  - id: quarter-end-on-three-courier-claims
    category: shipping and delivery
    query: >-
      Finance is closing the quarter and has three claims against couriers still on its list: CC-6201, CC-6215 and
      CC-6230. Push each as far as it can go: supply what is asked for on any that is undecided, contest any that was
      refused or cut on grounds our records disprove, and leave alone any that was paid in full.
    outcomes: ["1.3", "2.4", "3.2"]
    plan:
      - id: "1"
        text: CC-6201, a set of saucepans
        steps:
          - id: "1.1"
            text: See how far the saucepan claim has got
            tool: get_carrier_claim_status
            candidates: [get_warranty_claim_status, get_shipment_tracking_status]
            args: {claim_id: CC-6201}
            output: {claim_id: CC-6201, stage: undecided, wanted: sales invoice, invoice_id: INV-90215}
          - id: "1.2"
            text: Pull up the bill we issued for that sale, with its link
            tool: get_tax_invoice
            candidates: [list_customer_tax_invoices, preview_tax_invoice, list_published_product_reviews,
              list_offers_by_seller, submit_star_only_rating, withdraw_product_review, submit_product_review,
              get_product_review, take_down_published_review, vote_review_helpful]
            needs: ["1.1"]
            args: {invoice_id: "${1.1:invoice_id}"}
            output: {total: 189.0, pdf_url: "https://files.example.com/inv/90215.pdf"}
          - id: "1.3"
            text: Move the saucepan claim on as its stage allows
            tool: add_carrier_claim_evidence # decided by 1.1
            candidates: [appeal_carrier_claim_decision, file_carrier_loss_claim]
            needs: ["1.1", "1.2"]
            args: {claim_id: "${1.1:claim_id}", file_urls: ["${1.2:pdf_url}"]}
            output: {files: 1}
      - id: "2"
        text: CC-6215, a late wetsuit
        steps:
          - id: "2.1"
            text: Look the second up with get_carrier_claim_status
            tool: get_carrier_claim_status
            candidates: [get_price_match_status, get_refund_status, retry_failed_seller_payout, retry_failed_payment,
              get_seller_payout_status, resubmit_failed_refund, verify_seller_bank_account, change_seller_bank_account,
              list_seller_payouts, issue_seller_payout, release_seller_payout_hold, preview_seller_payout,
              hold_seller_payouts, set_seller_payout_schedule, verify_customer_bank_account]
            args: {claim_id: CC-6215}
            output: {claim_id: CC-6215, shipment_id: SH-65611, stage: refused, grounds: delivered on time}
          - id: "2.2"
            text: Measure the wetsuit's arrival against the day we gave the buyer
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, estimate_sku_delivery_date]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {promised: "2026-09-08", delivered: "2026-09-11", days_late: 3}
          - id: "2.3"
            text: Get the driver's own dated picture from the doorstep
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, get_shipment_tracking_status]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {taken_at: "2026-09-11T14:05"}
          - id: "2.4"
            text: Move the wetsuit claim on as its stage and our records allow
            tool: appeal_carrier_claim_decision # decided by 2.1 and 2.2
            candidates: [add_carrier_claim_evidence, file_carrier_delay_claim]
            needs: ["2.1", "2.2", "2.3"]
            args: {claim_id: "${2.1:claim_id}",
              reason: "${2.2:days_late} days late, as your own photograph of ${2.3:taken_at} shows"}
            output: {stage: second assessment}
      - id: "3"
        text: CC-6230, a broken lamp
        steps:
          - id: "3.1"
            text: Learn what the courier made of the lamp
            tool: get_carrier_claim_status
            candidates: [get_buyer_guarantee_claim, get_return_inspection_report]
            args: {claim_id: CC-6230}
            output: {claim_id: CC-6230, stage: decided, claimed: 74.0, awarded: 74.0}
          - id: "3.2"
            text: Contest the lamp's award if it falls short
            tool: null # decided by 3.1
            candidates: [appeal_carrier_claim_decision, add_carrier_claim_evidence]
            needs: ["3.1"]

  - id: new-starter-first-order-end-to-end
    category: shipping and delivery
    query: >-
      Talk our new starter, Mirela, through shipment SH-65800 from shelf to lorry, recording each stage. She finds
      everything on her sheet in full. The sealed box weighs 2.3 kg. It already has its courier, whose driver is at the
      door. If anything in it is hazardous the courier must have the proper form before postage is bought. The buyer
      likes to hear by text.
    context: >-
      Label formats are "pdf" and "zpl"; her bench prints pdf. Channels are "email", "sms" and "push". Leave dispatch
      times for the system to stamp.
    plan:
      - id: "1"
        text: Fetch
        steps:
          - id: "1.1"
            text: Give her the sheet of shelves to visit
            tool: create_shipment_pick_list
            candidates: [print_packing_slip, release_picking_wave]
            args: {shipment_id: SH-65800}
            output: {pick_list_id: PL-8014, items: [{sku: BOOT-WAX-S, name: waterproofing spray, quantity: 3},
              {sku: GAIT-M, name: gaiters, quantity: 1}]}
          - id: "1.2"
            text: Tick off the spray as in her trolley
            tool: confirm_item_picked
            candidates: [report_short_pick, record_stock_count_result]
            needs: ["1.1"]
            args: {pick_list_id: "${1.1:pick_list_id}", sku: "${1.1:items.0.sku}", quantity: "${1.1:items.0.quantity}"}
            output: {pick_list_id: PL-8014, remaining: 1}
          - id: "1.3"
            text: Next show her confirm_item_picked on the gaiters
            tool: confirm_item_picked
            candidates: [confirm_shipment_packed, move_stock_between_bins]
            needs: ["1.1", "1.2"]
            args: {pick_list_id: "${1.2:pick_list_id}", sku: "${1.1:items.1.sku}", quantity: "${1.1:items.1.quantity}"}
            output: {shipment_id: SH-65800, remaining: 0}
      - id: "2"
        text: Box
        steps:
          - id: "2.1"
            text: Find which size of box to reach for
            tool: recommend_shipping_carton
            candidates: [get_packaged_product_dimensions, list_gift_wrap_options, record_seller_violation,
              list_seller_violations, decide_seller_appeal, submit_seller_appeal, send_seller_notice]
            needs: ["1.3"]
            args: {shipment_id: "${1.3:shipment_id}"}
            output: {carton_code: C-2, filling: paper}
          - id: "2.2"
            text: Produce the paper that tells the buyer what is enclosed
            tool: print_packing_slip
            candidates: [create_shipment_pick_list, preview_tax_invoice, get_seller_metric_history,
              get_seller_performance_metrics, get_product_rating_trend, get_review_moderation_history,
              get_competitor_price_trend]
            needs: ["1.3"]
            args: {shipment_id: "${1.3:shipment_id}"}
            output: {shipment_id: SH-65800, printed: true}
          - id: "2.3"
            text: Enter the box as closed and weighed
            tool: confirm_shipment_packed
            candidates: [correct_packaged_product_weight, confirm_shipment_dispatched]
            needs: ["2.1", "2.2"]
            args: {shipment_id: "${2.2:shipment_id}", carton_code: "${2.1:carton_code}", weight_kg: 2.3}
            output: {shipment_id: SH-65800, status: packed, label_format: pdf}
      - id: "3"
        text: Papers
        steps:
          - id: "3.1"
            text: See whether the spray has a UN number
            tool: get_product_hazmat_class
            candidates: [get_product_safety_warnings, get_product_ingredients]
            needs: ["1.1"]
            args: {sku: "${1.1:items.0.sku}"}
            output: {shipment_id: SH-65800, class: 2.1, un_number: UN1950}
          - id: "3.2"
            text: Make out the courier's form, only if that calls for one
            tool: create_dangerous_goods_declaration # decided by 3.1
            candidates: [get_safety_data_sheet, add_product_safety_warning, get_product_review, withdraw_product_review,
              attach_review_media, get_product_rating_summary, submit_product_review]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipment_id}"}
            output: {shipment_id: SH-65800, declaration_id: DG-1180}
          - id: "3.3"
            text: Pay for its carriage and get the sticker
            tool: buy_outbound_shipping_label
            candidates: [reprint_outbound_shipping_label, create_prepaid_return_label, assess_non_delivery_abuse,
              assess_promotion_abuse, assess_return_abuse, assess_sign_in_risk, create_replacement_order]
            needs: ["2.3", "3.2"]
            args: {shipment_id: "${3.2:shipment_id}", format: "${2.3:label_format}"}
            output: {shipment_id: SH-65800, tracking_number: BR330977102}
      - id: "4"
        text: Away
        steps:
          - id: "4.1"
            text: Record that the driver has gone off with it
            tool: confirm_shipment_dispatched
            candidates: [close_carrier_manifest, confirm_shipment_packed]
            needs: ["3.3"]
            args: {shipment_id: "${3.3:shipment_id}"}
            output: {shipment_id: SH-65800, status: dispatched}
          - id: "4.2"
            text: Trigger the usual "it is coming" word to the buyer, the way they like it
            tool: send_dispatch_notification
            candidates: [send_customer_text_message, resend_order_confirmation]
            needs: ["4.1"]
            args: {shipment_id: "${4.1:shipment_id}", channel: sms}
            output: {sent: true}
