tasks:
  - id: would-northline-do-for-the-paddleboards
    category: shipping and delivery
    query: >-
      Procurement is thinking of giving our paddleboards (SUP-11FT) and their electric pumps (PMP-LI-12) to Northline
      (NORTHLINE) instead of Kestrel (KESTREL). Before Thursday's meeting Hamid Sorensen wants a comparison: will
      Northline carry them, does it reach our busiest outlying spot, Tiree (PA77 6UP), what would the waiting shipment
      SH-68105 cost, and how has each firm behaved? Our last claim on Northline was CC-6402 and our last on Kestrel
      CC-6388. Nothing is to be booked.
    context: >-
      Countries are two-letter codes; Tiree is in GB.
    plan:
      - id: "1"
        text: Can they do it
        steps:
          - id: "1.1"
            text: Get the boxed size and weight of a board
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, recommend_shipping_carton]
            args: {sku: SUP-11FT}
            output: {sku: SUP-11FT, box_cm: [92, 42, 30], weight_kg: 14}
          - id: "1.2"
            text: Ask whether Northline will take a board
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, check_product_country_legality, schedule_tax_rate_change,
              schedule_list_price_change, get_historical_tax_rate, get_current_tax_rate, set_product_tax_category]
            needs: ["1.1"]
            args: {carrier_code: NORTHLINE, sku: "${1.1:sku}"}
            output: {carrier_code: NORTHLINE, accepted: true}
          - id: "1.3"
            text: Look up the pump's battery in get_product_hazmat_class
            tool: get_product_hazmat_class
            candidates: [get_safety_data_sheet, get_product_specifications]
            args: {sku: PMP-LI-12}
            output: {sku: PMP-LI-12, class: 9, un_number: UN3481}
          - id: "1.4"
            text: Ask whether Northline will accept that class of goods in the pump
            tool: check_carrier_goods_restrictions
            candidates: [create_dangerous_goods_declaration, check_accessory_compatibility]
            needs: ["1.2", "1.3"]
            args: {carrier_code: "${1.2:carrier_code}", sku: "${1.3:sku}"}
            output: {carrier_code: NORTHLINE, accepted: true, surcharge: 3.0}
          - id: "1.5"
            text: See whether Northline gets to Tiree
            tool: check_carrier_postcode_coverage
            candidates: [estimate_sku_delivery_date, check_destination_embargo]
            needs: ["1.4"]
            args: {carrier_code: "${1.4:carrier_code}", postcode: PA77 6UP, country: GB}
            output: {covered: true, remote: true}
      - id: "2"
        text: What it costs
        steps:
          - id: "2.1"
            text: Run quote_carrier_rates on the waiting shipment
            tool: quote_carrier_rates
            candidates: [assign_shipment_carrier, estimate_seller_fees]
            args: {shipment_id: SH-68105}
            output: {rates: [{carrier_code: NORTHLINE, price: 13.1}, {carrier_code: KESTREL, price: 15.8}]}
      - id: "3"
        text: How they behave
        steps:
          - id: "3.1"
            text: Count the cheaper firm's parcels that have not moved for four days
            tool: list_stalled_shipments
            candidates: [list_carrier_disruptions, get_warehouse_backlog, report_missed_order_fraud,
              score_order_fraud_risk, score_checkout_fraud_risk, fail_order_fraud_review, score_customer_fraud_risk]
            needs: ["2.1"]
            args: {days: 4, carrier_code: "${2.1:rates.0.carrier_code}"}
            output: {count: 3, shipments: [SH-67811, SH-67840, SH-67902]}
          - id: "3.2"
            text: Take the same four-day count for the dearer firm
            tool: list_stalled_shipments
            candidates: [list_overdue_held_orders, list_shipment_scan_history]
            needs: ["2.1"]
            args: {days: 4, carrier_code: "${2.1:rates.1.carrier_code}"}
            output: {count: 1, shipments: [SH-67866]}
          - id: "3.3"
            text: See what Northline awarded on our last claim
            tool: get_carrier_claim_status
            candidates: [get_warranty_claim_status, appeal_carrier_claim_decision, list_cart_lines,
              set_cart_line_quantity, list_volume_price_breaks, switch_cart_line_seller, list_cart_price_changes]
            args: {claim_id: CC-6402}
            output: {claim_id: CC-6402, shipment_id: SH-66010, stage: decided, claimed: 210.0, awarded: 50.0,
              grounds: poor packing}
          - id: "3.4"
            text: Hold that excuse up against our bench's record of the parcel
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, recommend_shipping_carton]
            needs: ["3.3"]
            args: {shipment_id: "${3.3:shipment_id}"}
            output: {carton_code: DW-7, filling: moulded foam, met_standard: true}
          - id: "3.5"
            text: Get Kestrel's last verdict from get_carrier_claim_status
            tool: get_carrier_claim_status
            candidates: [get_buyer_guarantee_claim, get_chargeback_details, import_seller_offer_feed,
              get_seller_feed_report, set_offer_handling_time, request_seller_category_permission,
              set_seller_offer_price, delete_seller_offer, list_offers_by_seller, pause_seller_offer,
              suppress_seller_offer, get_featured_seller_offer, approve_seller_application, restore_suppressed_offer,
              validate_seller_offer]
            args: {claim_id: CC-6388}
            output: {shipment_id: SH-65960, stage: decided, claimed: 180.0, awarded: 180.0}
          - id: "3.6"
            text: See whether the parcel behind that claim at least came on the day we gave
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, estimate_sku_delivery_date]
            needs: ["3.5"]
            args: {shipment_id: "${3.5:shipment_id}"}
            output: {days_late: 0}
          - id: "3.7"
            text: Follow the first of Northline's idle parcels back along its route, to see where it stuck
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, open_carrier_parcel_trace]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipments.0}"}
            output: {scans: [{place: Glasgow, event: sorted}, {place: Oban, event: awaiting ferry}]}

  - id: pantomime-smoke-and-costumes
    category: shipping and delivery
    query: >-
      The Alhambra Players' order is one unpacked shipment, SH-68300: costumes (line L1, SKU CST-DAME) and flash powder
      (line L2, SKU FX-FLASH), both already picked. It is down for Swiftpost (SWIFTPOST) overnight, and the dress
      rehearsal is tomorrow. Swiftpost carries nothing explosive, so anything of the kind must go separately with Oxcart
      (OXCART) on its HAZ-ROAD service, properly papered, and the Players warned that it will come on 11 December 2026.
      Get both boxes to the point of having postage. The costumes make 6.5 kg in a C-6 and the powder 1.2 kg in an HZ-1.
    context: >-
      Label formats are "pdf" and "zpl"; this bench prints pdf. Dates have no time of day.
    plan:
      - id: "1"
        text: Sort the goods
        steps:
          - id: "1.1"
            text: Read the maker's document on handling and storing the powder
            tool: get_safety_data_sheet
            candidates: [get_product_user_manual, get_product_safety_warnings]
            args: {sku: FX-FLASH}
            output: {shipment_id: SH-68300, line_id: L2, hazards: explosive, storage: cool and dry}
          - id: "1.2"
            text: Let it travel apart from the costumes, under the same order, if Swiftpost cannot have it
            tool: split_outbound_shipment # decided by 1.1
            candidates: [split_order, cancel_order_line]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}", line_ids: ["${1.1:line_id}"]}
            output: {shipment_id: SH-68300, new_shipment_id: SH-68322}
      - id: "2"
        text: The costumes
        steps:
          - id: "2.1"
            text: Print the contents list for the costumes' box
            tool: print_packing_slip
            candidates: [create_shipment_pick_list, reprint_outbound_shipping_label]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {shipment_id: SH-68300}
          - id: "2.2"
            text: Enter the costumes as sealed
            tool: confirm_shipment_packed
            candidates: [confirm_item_picked, confirm_shipment_dispatched]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}", carton_code: C-6, weight_kg: 6.5}
            output: {shipment_id: SH-68300}
          - id: "2.3"
            text: Frank them with buy_outbound_shipping_label
            tool: buy_outbound_shipping_label
            candidates: [reprint_outbound_shipping_label, create_prepaid_return_label]
            needs: ["2.2"]
            args: {shipment_id: "${2.2:shipment_id}", format: pdf}
            output: {tracking_number: SW771240018}
      - id: "3"
        text: The powder
        steps:
          - id: "3.1"
            text: Put the powder down for Oxcart's special service
            tool: assign_shipment_carrier
            candidates: [change_order_delivery_speed, book_carrier_warehouse_collection]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:new_shipment_id}", carrier_code: OXCART, service_code: HAZ-ROAD}
            output: {shipment_id: SH-68322}
          - id: "3.2"
            text: Give it its own enclosure from print_packing_slip
            tool: print_packing_slip
            candidates: [enclose_gift_receipt, create_shipment_pick_list]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:new_shipment_id}"}
            output: {shipment_id: SH-68322}
          - id: "3.3"
            text: Record the powder's box as shut, with its weight
            tool: confirm_shipment_packed
            candidates: [correct_packaged_product_weight, recommend_shipping_carton]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}", carton_code: HZ-1, weight_kg: 1.2}
            output: {shipment_id: SH-68322, label_format: pdf}
          - id: "3.4"
            text: Draw up the hazard paperwork for Oxcart's driver
            tool: create_dangerous_goods_declaration
            candidates: [get_safety_data_sheet, get_product_hazmat_class]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipment_id}"}
            output: {shipment_id: SH-68322, declaration_id: DG-1244}
          - id: "3.5"
            text: Pay Oxcart for the journey and get a tracking number
            tool: buy_outbound_shipping_label
            candidates: [quote_carrier_rates, reprint_outbound_shipping_label]
            needs: ["3.3", "3.4"]
            args: {shipment_id: "${3.4:shipment_id}", format: "${3.3:label_format}"}
            output: {shipment_id: SH-68322, tracking_number: OX100470233}
          - id: "3.6"
            text: Warn the Players in our standard words that this box will be behind the other
            tool: send_delivery_delay_notice
            candidates: [send_dispatch_notification, send_customer_email]
            needs: ["3.5"]
            args: {shipment_id: "${3.5:shipment_id}", new_date: "2026-12-11", reason: Must travel by road}
            check: {new_date: true}
            output: {sent: true}

  - id: sprinkler-over-aisle-nine
    category: shipping and delivery
    query: >-
      A sprinkler let go over bin J-09-02 at WH-CRAWLEY, where the wool rugs (RUG-WL-160) are kept. Staff found 14
      ruined and 9 dry; the dry ones go to bin J-12-01. Picker Dalia had sheet PL-8301 for 12 of them, for a hotel. She
      can take the 9 from their new bin. The other 3 are to be fetched over from whichever of WH-DERBY and WH-LEEDS has
      been sending us rugs, and the hotel given the usual notice for the day after they are due here. Have the rugs
      counted afresh once she has hers.
    context: >-
      Dates have no time of day.
    plan:
      - id: "1"
        text: Clear the bin
        steps:
          - id: "1.1"
            text: Book the loss of the sodden rugs
            tool: write_off_damaged_stock
            candidates: [file_carrier_damage_claim, quarantine_stock_batch]
            args: {sku: RUG-WL-160, warehouse_id: WH-CRAWLEY, quantity: 14, reason: Sprinkler}
            check: {reason: false}
            output: {sku: RUG-WL-160, on_hand: 9}
          - id: "1.2"
            text: Get the dry ones out from under the pipe and into the other bin
            tool: move_stock_between_bins
            candidates: [create_warehouse_stock_transfer, send_stock_to_store]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", from_bin_id: J-09-02, to_bin_id: J-12-01, quantity: "${1.1:on_hand}"}
            output: {sku: RUG-WL-160, moved: 9}
          - id: "1.3"
            text: See from list_stock_reservations who is counting on them
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, find_orders_containing_sku, get_order_status,
              get_seller_application_status, get_order_line_status, get_back_order_estimate, get_return_status,
              get_carrier_claim_status, get_warranty_claim_status, get_customer_profile]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: WH-CRAWLEY}
            output: {reservations: [{order_id: A-77802, shipment_id: SH-68510, quantity: 12}]}
      - id: "2"
        text: Finish Dalia's sheet
        steps:
          - id: "2.1"
            text: Record the rugs that she could take
            tool: confirm_item_picked
            candidates: [confirm_shipment_packed, reserve_stock_for_order]
            needs: ["1.2"]
            args: {pick_list_id: PL-8301, sku: "${1.2:sku}", quantity: "${1.2:moved}"}
            output: {pick_list_id: PL-8301, sku: RUG-WL-160, outstanding: 3}
          - id: "2.2"
            text: Flag that the bin held fewer than her sheet required
            tool: report_short_pick
            candidates: [back_order_line, record_stock_count_result]
            needs: ["2.1"]
            args: {pick_list_id: "${2.1:pick_list_id}", sku: RUG-WL-160, missing_quantity: "${2.1:outstanding}"}
            output: {sku: RUG-WL-160, missing: 3, other_bins: []}
          - id: "2.3"
            text: Ask for someone to go and tally the rugs by hand
            tool: request_stock_cycle_count
            candidates: [record_stock_count_result, approve_stock_count_variance]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", warehouse_id: WH-CRAWLEY}
            output: {count_id: CNT-951}
      - id: "3"
        text: Make up the dozen
        steps:
          - id: "3.1"
            text: Look back over Crawley's receipts of this rug to see who sends them
            tool: list_stock_movements
            candidates: [get_next_restock_date, trace_batch_shipments]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: WH-CRAWLEY}
            check: {from_date: false, to_date: false}
            output: {movements: [{date: "2026-08-03", type: receipt, quantity: 30, from_warehouse_id: WH-LEEDS}]}
          - id: "3.2"
            text: Have that site send the missing rugs over
            tool: create_warehouse_stock_transfer
            candidates: [request_supplier_replenishment, reroute_shipment_to_warehouse]
            needs: ["2.2", "3.1"]
            args: {sku: RUG-WL-160, from_warehouse_id: "${3.1:movements.0.from_warehouse_id}",
              to_warehouse_id: WH-CRAWLEY, quantity: "${2.2:missing}"}
            output: {transfer_id: TR-4810, due: "2026-08-26"}
          - id: "3.3"
            text: Tell the hotel its new day through send_delivery_delay_notice
            tool: send_delivery_delay_notice
            candidates: [send_dispatch_notification, record_back_order_consent, change_price_alert_target,
              create_price_drop_alert, list_price_drop_alerts, delete_price_drop_alert, set_contract_price]
            needs: ["1.3", "3.2"]
            args: {shipment_id: "${1.3:reservations.0.shipment_id}", new_date: "2026-08-27",
              reason: "Rugs reach us on ${3.2:due}"}
            check: {new_date: true}
            output: {sent: true}

  - id: lathe-bound-for-a-listed-buyer
    category: shipping and delivery
    query: >-
      Compliance has a tip about order A-78010, a bench lathe for "Varda Technik GmbH" in Austria (C-58002). It left
      yesterday as SH-69001; its tooling (line L2) is still on our floor, labelled as SH-69002. Screen the firm and its
      buyer, "Anton Reiss". A match on the firm is true if the register number is FN 482113, and on the man if he was
      born in 1971. On any true match nothing may reach them, the order is to be frozen, its stock freed, and ticket
      T-42010 goes up to a supervisor with our answer left unsent. The tip is at
      https://files.example.com/t42010/tip.pdf.
    context: >-
      Countries are two-letter codes (Austria is AT). Decisions on a match are "confirmed" and "false_alarm".
    plan:
      - id: "1"
        text: Screen them
        steps:
          - id: "1.1"
            text: Make sure that the country itself is open to us
            tool: check_destination_embargo
            candidates: [check_product_country_legality, check_carrier_postcode_coverage]
            args: {country: AT}
            output: {country: AT, embargoed: false}
          - id: "1.2"
            text: Hold the firm and its owners up against the government's lists
            tool: screen_company_for_sanctions
            candidates: [screen_person_for_sanctions, verify_seller_company_registration]
            needs: ["1.1"]
            args: {company_name: Varda Technik GmbH, country: "${1.1:country}"}
            output: {matches: [{match_id: SM-311, register_number: FN 482113}]}
          - id: "1.3"
            text: Put the buyer through screen_person_for_sanctions
            tool: screen_person_for_sanctions
            candidates: [verify_identity_with_bureau, check_fraud_block_list]
            args: {full_name: Anton Reiss}
            output: {matches: [{match_id: SM-312, born: 1948}]}
          - id: "1.4"
            text: Give our verdict on the hit for the firm
            tool: resolve_sanctions_match
            candidates: [fail_order_fraud_review, close_fraud_case]
            needs: ["1.2"]
            args: {match_id: "${1.2:matches.0.match_id}", decision: confirmed, reason: Same register number}
            check: {reason: false}
            output: {match_id: SM-311, order_id: A-78010, shipments: [SH-69001, SH-69002]}
          - id: "1.5"
            text: Say whether the hit on the man is really him
            tool: resolve_sanctions_match
            candidates: [pass_order_fraud_review, add_fraud_allow_entry]
            needs: ["1.3"]
            args: {match_id: "${1.3:matches.0.match_id}", decision: false_alarm, reason: Born in another year}
            check: {reason: false}
            output: {match_id: SM-312}
      - id: "2"
        text: Stop the goods
        steps:
          - id: "2.1"
            text: Confirm with get_order_line_status that the lathe, line L1, has really gone
            tool: get_order_line_status
            candidates: [get_order_status, get_back_order_estimate]
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}", line_id: L1}
            output: {shipment_id: SH-69001, open: 0, dispatched: 1}
          - id: "2.2"
            text: Have the haulier turn it round for home, if a match was true
            tool: intercept_shipment_in_transit
            candidates: [redirect_shipment_in_transit, reroute_shipment_to_warehouse]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}", reason: Sanctions}
            check: {reason: false}
            output: {status: returning}
          - id: "2.3"
            text: Cancel the unused postage on the tooling
            tool: void_outbound_shipping_label
            candidates: [void_return_label, intercept_shipment_in_transit]
            needs: ["1.4"]
            args: {shipment_id: "${1.4:shipments.1}", reason: Sanctions}
            output: {reclaimed: 31.0}
          - id: "2.4"
            text: Freeze the whole order where it stands, cancelling nothing
            tool: place_order_hold
            candidates: [hold_order_line, close_partly_shipped_order]
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}", reason: Sanctions match}
            output: {order_id: A-78010, hold_id: H-4620, reservation_id: RS-6755}
          - id: "2.5"
            text: Let other buyers have the tooling that was put by for them
            tool: release_stock_reservation
            candidates: [release_order_hold, cancel_order_line]
            needs: ["2.4"]
            args: {reservation_id: "${2.4:reservation_id}", reason: Sanctions}
            check: {reason: false}
            output: {released: true}
      - id: "3"
        text: Make the file
        steps:
          - id: "3.1"
            text: Keep the tip with the ticket, labelled "Tip"
            tool: attach_file_to_ticket
            candidates: [add_fraud_case_evidence, add_carrier_claim_evidence]
            args: {ticket_id: T-42010, file_url: "https://files.example.com/t42010/tip.pdf", label: Tip}
            output: {ticket_id: T-42010}
          - id: "3.2"
            text: Set down for staff alone the number of the freeze
            tool: add_internal_ticket_note
            candidates: [add_internal_order_note, send_ticket_reply]
            needs: ["2.4", "3.1"]
            args: {ticket_id: "${3.1:ticket_id}", note: "Frozen under ${2.4:hold_id}"}
            check: {note: {contains: ["${2.4:hold_id}"]}}
            output: {ticket_id: T-42010}
          - id: "3.3"
            text: Word a neutral answer to the firm in draft_ticket_reply
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, send_customer_email]
            needs: ["3.1"]
            args: {ticket_id: "${3.1:ticket_id}", message: We cannot complete your order at present.}
            check: {message: false}
            output: {ticket_id: T-42010, draft_id: D-850}
          - id: "3.4"
            text: Put the matter before someone senior
            tool: escalate_support_ticket
            candidates: [transfer_ticket_to_queue, set_ticket_priority]
            needs: ["3.3"]
            args: {ticket_id: "${3.3:ticket_id}", reason: True sanctions match}
            check: {reason: false}
            output: {escalated: true}

  - id: three-in-the-saturday-queue
    category: shipping and delivery
    query: >-
      Saturday at the York counter (ST-YRK), and three matters are waiting. "Priya Menon" is here for her own order
      A-78120, with code 550213. A lad, "Joel Whitlock", has code 914470 for his father's A-78133; the father says that
      he asked us in writing, on the order, to let Joel have it. And A-78090 has sat here since last month: if it is
      overdue, put it back on sale and give the buyer back the store credit they paid with. Van TR-4902 is also outside,
      with one lamp for order A-78151, whose buyer should then be called in; her husband "Marc Oyelaran" will fetch it,
      and they want an extra week.
    plan:
      - id: "1"
        text: Priya
        steps:
          - id: "1.1"
            text: See whether Priya's six digits are the right ones
            tool: verify_store_pickup_code
            candidates: [confirm_customer_verification_code, look_up_gift_receipt]
            args: {order_id: A-78120, code: "550213"}
            output: {order_id: A-78120, valid: true}
          - id: "1.2"
            text: Sign her parcel out to her by name, if they are
            tool: confirm_store_pickup_collected
            candidates: [mark_store_pickup_ready, confirm_shipment_dispatched]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", store_id: ST-YRK, collected_by: Priya Menon}
            output: {status: collected}
      - id: "2"
        text: Joel
        steps:
          - id: "2.1"
            text: Look for the father's request among what staff have written on his order
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, get_buyer_seller_thread]
            args: {order_id: A-78133}
            output: {order_id: A-78133,
              notes: [{text: Buyer emailed from his own address. Son Joel Whitlock may collect. Not yet set up.}]}
          - id: "2.2"
            text: Give Joel the right to fetch it, only if the request is there
            tool: authorise_pickup_delegate # decided by 2.1
            candidates: [change_order_contact_details, change_customer_name]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", delegate_name: Joel Whitlock}
            output: {order_id: A-78133}
          - id: "2.3"
            text: Put his digits through verify_store_pickup_code
            tool: verify_store_pickup_code
            candidates: [verify_caller_security_answers, verify_customer_age]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", code: "914470"}
            output: {order_id: A-78133, valid: true}
          - id: "2.4"
            text: Let him go off with it, under his own name, if all is in order
            tool: confirm_store_pickup_collected
            candidates: [expire_uncollected_store_pickup, accept_return_in_store]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", store_id: ST-YRK, collected_by: Joel Whitlock}
            output: {status: collected}
      - id: "3"
        text: The old one
        steps:
          - id: "3.1"
            text: See whether the old order may still be called off, and why
            tool: check_order_cancellable
            candidates: [check_order_amendable, get_order_cancellation_record]
            args: {order_id: A-78090}
            output: {order_id: A-78090, customer_id: C-58140, cancellable: true,
              remark: last day for collecting passed nine days ago}
          - id: "3.2"
            text: Give up waiting for its buyer and return the goods to the shop floor, if it is overdue
            tool: expire_uncollected_store_pickup # decided by 3.1
            candidates: [extend_store_pickup_deadline, cancel_entire_order]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", store_id: ST-YRK}
            output: {order_id: A-78090, status: cancelled}
          - id: "3.3"
            text: Hand back the credit that was used on it
            tool: restore_spent_store_credit
            candidates: [grant_goodwill_store_credit, issue_return_store_credit]
            needs: ["3.1", "3.2"]
            args: {customer_id: "${3.1:customer_id}", order_id: "${3.2:order_id}"}
            output: {customer_id: C-58140, restored: 27.5}
          - id: "3.4"
            text: See what that buyer now has to spend with us, gift cards aside
            tool: get_store_credit_balance
            candidates: [get_gift_card_balance, get_store_credit_history]
            needs: ["3.3"]
            args: {customer_id: "${3.3:customer_id}"}
            output: {balance: 27.5}
      - id: "4"
        text: The van
        steps:
          - id: "4.1"
            text: Sign for the one lamp from our own warehouse
            tool: receive_stock_transfer
            candidates: [receive_supplier_delivery, receive_return_at_warehouse]
            args: {transfer_id: TR-4902, quantity: 1}
            check: {quantity: {one_of: [null]}}
            output: {store_id: ST-YRK, for_order_id: A-78151}
          - id: "4.2"
            text: Let its buyer know that it is here to be fetched, with her code
            tool: mark_store_pickup_ready
            candidates: [send_dispatch_notification, send_customer_text_message]
            needs: ["4.1"]
            args: {order_id: "${4.1:for_order_id}", store_id: "${4.1:store_id}"}
            output: {order_id: A-78151, last_day: "2026-10-17"}
          - id: "4.3"
            text: Add her husband with authorise_pickup_delegate
            tool: authorise_pickup_delegate
            candidates: [confirm_store_pickup_collected, change_order_contact_details]
            needs: ["4.2"]
            args: {order_id: "${4.2:order_id}", delegate_name: Marc Oyelaran}
            output: {delegate_name: Marc Oyelaran}
          - id: "4.4"
            text: Allow the couple the seven days longer that they want
            tool: extend_store_pickup_deadline
            candidates: [extend_stock_reservation, extend_return_shipping_deadline]
            needs: ["4.2"]
            args: {order_id: "${4.2:order_id}", days: 7}
            output: {last_day: "2026-10-24"}

  - id: furniture-van-off-the-road-in-fife
    category: shipping and delivery
    query: >-
      Our Fife furniture van broke down at noon on 16 September 2026 with three drops undone: a wardrobe (SH-69210, for
      KY16 9AJ), a bed (SH-69214, for KY11 2AB) and a desk (SH-69219). Where the crew had already knocked and found
      nobody, ask for another call on the 18th. Where they never got there, move the booking to the earliest free
      window. The desk's buyer, C-58311, has since said on ticket T-42150 that she is in hospital and will name a day
      later: drop her booking, and have us ring her at the first chance on 28 September. The bed's buyer, C-58290, is
      sleeping on the floor and gets 25 GBP of credit and the usual notice of the new day.
    context: >-
      Dates have no time of day. Currencies are three-letter codes.
    plan:
      - id: "1"
        text: The wardrobe
        steps:
          - id: "1.1"
            text: Read back through the wardrobe's day
            tool: list_shipment_scan_history
            candidates: [get_proof_of_delivery, get_shipment_arrival_estimate]
            args: {shipment_id: SH-69210}
            output: {shipment_id: SH-69210, scans: [{time: "07:40", event: loaded}, {time: "10:15",
              event: "knocked, nobody home"}]}
          - id: "1.2"
            text: Arrange the wardrobe's next visit in the way that fits
            tool: request_shipment_redelivery # decided by 1.1
            candidates: [reschedule_delivery_slot, book_shipment_delivery_slot]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}", date: "2026-09-18"}
            check: {date: true}
            output: {date: "2026-09-18"}
      - id: "2"
        text: The bed
        steps:
          - id: "2.1"
            text: See what get_shipment_arrival_estimate now says of the bed
            tool: get_shipment_arrival_estimate
            candidates: [estimate_sku_delivery_date, check_delivery_promise_met]
            args: {shipment_id: SH-69214}
            output: {shipment_id: SH-69214, postcode: KY11 2AB, customer_id: C-58290, date: unknown,
              remark: van broke down before reaching the street}
          - id: "2.2"
            text: See when another crew has room for the bed's street
            tool: list_available_delivery_slots
            candidates: [list_callback_slots, estimate_sku_delivery_date]
            needs: ["2.1"]
            args: {postcode: "${2.1:postcode}"}
            check: {from_date: false, to_date: false}
            output: {slots: [{slot_id: SL-4010, date: "2026-09-17"}, {slot_id: SL-4066, date: "2026-09-21"}]}
          - id: "2.3"
            text: Arrange for the bed to come in the way that fits
            tool: reschedule_delivery_slot # decided by 2.1
            candidates: [request_shipment_redelivery, book_shipment_delivery_slot]
            needs: ["2.1", "2.2"]
            args: {shipment_id: "${2.1:shipment_id}", slot_id: "${2.2:slots.0.slot_id}"}
            output: {shipment_id: SH-69214, date: "2026-09-17"}
          - id: "2.4"
            text: Let its buyer have our set wording for a hold-up, with the day now agreed
            tool: send_delivery_delay_notice
            candidates: [send_dispatch_notification, send_customer_email]
            needs: ["2.3"]
            args: {shipment_id: "${2.3:shipment_id}", new_date: "${2.3:date}", reason: Van broke down}
            output: {sent: true}
          - id: "2.5"
            text: Say sorry with something to spend
            tool: grant_goodwill_store_credit
            candidates: [grant_goodwill_loyalty_points, refund_delivery_charge]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}", amount: 25, currency: GBP, reason: A night without a bed}
            output: {credit_id: CR-5510}
      - id: "3"
        text: The desk
        steps:
          - id: "3.1"
            text: Free the desk's time for someone else, picking no other
            tool: release_delivery_slot
            candidates: [reschedule_delivery_slot, intercept_shipment_in_transit]
            args: {shipment_id: SH-69219}
            output: {shipment_id: SH-69219, customer_id: C-58311, slot: null}
          - id: "3.2"
            text: See when an agent could telephone on the 28th
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, check_ticket_response_deadline]
            args: {date: "2026-09-28"}
            output: {slots: [{slot_id: CS-771, time: "09:30"}, {slot_id: CS-778, time: "14:00"}]}
          - id: "3.3"
            text: Take the earlier with book_customer_callback, tied to her ticket
            tool: book_customer_callback
            candidates: [book_shipment_delivery_slot, log_callback_outcome]
            needs: ["3.1", "3.2"]
            args: {customer_id: "${3.1:customer_id}", slot_id: "${3.2:slots.0.slot_id}", ticket_id: T-42150}
            output: {callback_id: CL-3309, ticket_id: T-42150}
          - id: "3.4"
            text: "She named her illness, \"pancreatitis\", in message M-1, and we should not keep that: blank it out"
            tool: redact_ticket_message
            candidates: [redact_review_personal_details, erase_customer_personal_data]
            args: {ticket_id: T-42150, message_id: M-1, text: pancreatitis}
            output: {ticket_id: T-42150, masked: 1}
          - id: "3.5"
            text: Leave whoever rings a private line with the desk's shipment number
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, add_internal_order_note]
            needs: ["3.1", "3.3"]
            args: {ticket_id: "${3.3:ticket_id}", note: "Ask her for a day for ${3.1:shipment_id}"}
            check: {note: {contains: ["${3.1:shipment_id}"]}}
            output: {note_id: N-3390}
          - id: "3.6"
            text: Give the ticket to AG-114, who makes that day's calls
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            needs: ["3.3"]
            args: {ticket_id: "${3.3:ticket_id}", agent_id: AG-114}
            output: {owner: AG-114}

  - id: last-week-of-the-christmas-shed
    category: shipping and delivery
    query: >-
      Our Christmas overflow shed, WH-CORBY, shuts on Friday 29 January 2027, which is today. Whatever is waiting there
      should be fetched for its last dispatch, with a Kestrel (KESTREL) lorry for that many parcels. Yesterday's Bramble
      (BRAMBLE) list was never sent. Order A-78402 has no site yet and must go to the best one. The only free stock left
      is fairy lights (LGT-FRY-200) on bin Z-01; count CNT-990 has just found 212. Accept that figure, send 12 to the
      Kettering shop (ST-KET) and the rest to WH-RUGBY, and stop the shed buying more.
    context: >-
      A dispatch-by time is written like 2027-01-29T09:30. Other dates have no time of day.
    plan:
      - id: "1"
        text: Clear the work
        steps:
          - id: "1.1"
            text: Send Bramble the list that it is still waiting for
            tool: close_carrier_manifest
            candidates: [book_carrier_warehouse_collection, confirm_shipment_dispatched]
            args: {warehouse_id: WH-CORBY, carrier_code: BRAMBLE}
            output: {warehouse_id: WH-CORBY, manifest_id: MF-6120, parcels: 58}
          - id: "1.2"
            text: Learn when the shutters come down on today's orders
            tool: get_warehouse_dispatch_cutoff
            candidates: [get_warehouse_backlog, list_available_delivery_slots]
            args: {warehouse_id: WH-CORBY, date: "2027-01-29"}
            check: {date: false}
            output: {warehouse_id: WH-CORBY, cutoff: "2027-01-29T15:00"}
          - id: "1.3"
            text: Call release_picking_wave for that hour
            tool: release_picking_wave
            candidates: [create_shipment_pick_list, prioritise_shipment_picking]
            needs: ["1.2"]
            args: {warehouse_id: "${1.2:warehouse_id}", dispatch_by: "${1.2:cutoff}"}
            output: {wave_id: WV-402, shipments: 73}
          - id: "1.4"
            text: Have Kestrel come for them
            tool: book_carrier_warehouse_collection
            candidates: [book_return_home_collection, assign_shipment_carrier]
            needs: ["1.3"]
            args: {warehouse_id: WH-CORBY, carrier_code: KESTREL, date: "2027-01-29", parcel_count: "${1.3:shipments}"}
            check: {date: true}
            output: {collection_id: COL-988}
      - id: "2"
        text: House the stray order
        steps:
          - id: "2.1"
            text: Get advice on which site should have the stray order
            tool: recommend_fulfilment_warehouse
            candidates: [get_warehouse_backlog, find_pickup_stores]
            args: {order_id: A-78402}
            output: {order_id: A-78402, warehouse_id: WH-DERBY}
          - id: "2.2"
            text: Follow that advice
            tool: assign_order_to_warehouse
            candidates: [reroute_shipment_to_warehouse, create_outbound_shipment]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", warehouse_id: "${2.1:warehouse_id}"}
            output: {assigned: true}
      - id: "3"
        text: Empty the shelves
        steps:
          - id: "3.1"
            text: Enter what the counters found
            tool: record_stock_count_result
            candidates: [request_stock_cycle_count, approve_stock_count_variance]
            args: {count_id: CNT-990, quantity: 212}
            output: {count_id: CNT-990, variance: -3}
          - id: "3.2"
            text: Let the books be put right by that difference
            tool: approve_stock_count_variance
            candidates: [write_off_damaged_stock, record_stock_count_result]
            needs: ["3.1"]
            args: {count_id: "${3.1:count_id}", reason: Closing count}
            check: {reason: false}
            output: {sku: LGT-FRY-200, on_hand: 212}
          - id: "3.3"
            text: Drop to nought the level at which the shed buys lights by itself
            tool: set_stock_reorder_point
            candidates: [request_supplier_replenishment, discontinue_product_variant]
            needs: ["3.2"]
            args: {sku: "${3.2:sku}", warehouse_id: WH-CORBY, quantity: 0}
            output: {sku: LGT-FRY-200, reorder_point: 0}
          - id: "3.4"
            text: Give Kettering its dozen
            tool: send_stock_to_store
            candidates: [create_warehouse_stock_transfer, move_stock_between_bins]
            needs: ["3.3"]
            args: {sku: "${3.3:sku}", warehouse_id: WH-CORBY, store_id: ST-KET, quantity: 12}
            output: {sku: LGT-FRY-200, transfer_id: TR-5010, left: 200}
          - id: "3.5"
            text: Pack the remainder off to Rugby
            tool: create_warehouse_stock_transfer
            candidates: [send_stock_to_store, reroute_shipment_to_warehouse]
            needs: ["3.4"]
            args: {sku: "${3.4:sku}", from_warehouse_id: WH-CORBY, to_warehouse_id: WH-RUGBY, quantity: "${3.4:left}"}
            output: {transfer_id: TR-5011, from_warehouse_id: WH-CORBY}
          - id: "3.6"
            text: Confirm in list_stock_reservations that nobody still has a call on lights at the shed
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, list_stock_movements]
            needs: ["3.5"]
            args: {sku: LGT-FRY-200, warehouse_id: "${3.5:from_warehouse_id}"}
            output: {reservations: []}

  - id: carton-found-behind-the-conveyor
    category: shipping and delivery
    query: >-
      Cleaners at WH-LEEDS found a sealed carton behind the conveyor, its label scuffed but reading NL900640211. It is a
      christening spoon that should have gone nine days ago. If we have already sent the buyer another, cancel the
      postage; if not, put the same label on afresh and get it onto the Northline van now at the door, which is
      Northline's last today. Then alert the buyer in our app that it is coming, repay her delivery fee, and reopen her
      ticket T-42288, which was closed with "it is with the courier", leaving an apology there for a supervisor to
      check.
    context: >-
      Label formats are "pdf" and "zpl"; this printer takes zpl. Leave dispatch times for the system to stamp.
    plan:
      - id: "1"
        text: Work out what it is
        steps:
          - id: "1.1"
            text: See whose carton carries that number
            tool: find_shipment_by_tracking_number
            candidates: [log_unidentified_return_parcel, get_shipment_tracking_status]
            args: {tracking_number: NL900640211}
            output: {shipment_id: SH-69420, order_id: A-78555, line_id: L1, customer_id: C-58602,
              carrier_code: NORTHLINE}
          - id: "1.2"
            text: See how many spoons on that line are open, sent or cancelled
            tool: get_order_line_status
            candidates: [get_order_status, get_back_order_estimate]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}"}
            output: {shipment_id: SH-69420, open: 1, dispatched: 0, cancelled: 0, replacements: 0}
          - id: "1.3"
            text: Make sure with list_order_refunds that she has not had her money back
            tool: list_order_refunds
            candidates: [list_order_payments, get_refund_status]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {order_id: A-78555, refunds: []}
          - id: "1.4"
            text: Check that nothing is stopping the order
            tool: list_order_holds
            candidates: [list_overdue_held_orders, check_order_amendable]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {holds: []}
      - id: "2"
        text: Deal with the carton
        steps:
          - id: "2.1"
            text: See to its label, according to whether she has had another
            tool: reprint_outbound_shipping_label # decided by 1.2
            candidates: [void_outbound_shipping_label, buy_outbound_shipping_label]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}", format: zpl}
            output: {shipment_id: SH-69420, printed: true}
          - id: "2.2"
            text: If it is going, mark it as away with the driver at last
            tool: confirm_shipment_dispatched
            candidates: [confirm_shipment_packed, send_dispatch_notification]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {shipment_id: SH-69420, warehouse_id: WH-LEEDS}
          - id: "2.3"
            text: Wrap up Northline's day and send them the tally
            tool: close_carrier_manifest
            candidates: [book_carrier_warehouse_collection, release_picking_wave]
            needs: ["1.1", "2.2"]
            args: {warehouse_id: "${2.2:warehouse_id}", carrier_code: "${1.1:carrier_code}"}
            output: {manifest_id: MF-6204, parcels: 131}
          - id: "2.4"
            text: Ask when Northline reckons on getting it there
            tool: get_shipment_arrival_estimate
            candidates: [estimate_sku_delivery_date, check_delivery_promise_met]
            needs: ["2.2"]
            args: {shipment_id: "${2.2:shipment_id}"}
            output: {date: "2026-05-21"}
      - id: "3"
        text: Make it up to her
        steps:
          - id: "3.1"
            text: Pop an alert in our own words onto her app, headed "Your spoon is found"
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_customer_email]
            needs: ["1.1", "2.4"]
            args: {customer_id: "${1.1:customer_id}", title: Your spoon is found,
              message: "It should reach you on ${2.4:date}."}
            check: {title: {contains: [spoon is found]}, message: false}
            output: {sent: true}
          - id: "3.2"
            text: Return what she paid for postage and no more
            tool: refund_delivery_charge
            candidates: [refund_full_payment, file_carrier_delay_claim]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", reason: Mislaid in our warehouse}
            output: {refund_id: RF-9302, amount: 4.95}
          - id: "3.3"
            text: Bring her ticket back to life with reopen_support_ticket
            tool: reopen_support_ticket
            candidates: [create_support_ticket, escalate_support_ticket]
            args: {ticket_id: T-42288, reason: The parcel had never left}
            check: {reason: false}
            output: {ticket_id: T-42288, status: open}
          - id: "3.4"
            text: Write the apology, with the sum repaid, and leave it waiting for the supervisor
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note]
            needs: ["2.4", "3.2", "3.3"]
            args: {ticket_id: "${3.3:ticket_id}",
              message: "We are sorry. It should come on ${2.4:date}, and we have repaid ${3.2:amount} GBP."}
            check: {message: {contains: ["4.95"]}}
            output: {draft_id: D-871}
          - id: "3.5"
            text: See how long the supervisor has before we are late in answering
            tool: check_ticket_response_deadline
            candidates: [check_delivery_promise_met, list_queue_tickets]
            needs: ["3.3"]
            args: {ticket_id: "${3.3:ticket_id}"}
            output: {hours_left: 4}

  - id: trailer-on-its-side-on-the-a66
    category: shipping and delivery
    query: >-
      An Oxcart (OXCART) trailer overturned on the A66, and ticket T-42340 gathers our part of it. SH-69601, a
      telescope, reached its buyer dented; we claimed as CC-6510. SH-69605, a tea chest (order A-78710, not yet
      claimed), was delivered in splinters, as https://files.example.com/a66/chest.jpg shows; claim what it cost us, and
      swap it for another. SH-69609 came whole, but perhaps after its guaranteed day. Anything else of Oxcart's that has
      been silent for two days should be searched for. Fight any refusal that blames our packing, since Oxcart admits
      the crash in https://files.example.com/a66/letter.pdf.
    plan:
      - id: "1"
        text: The telescope
        steps:
          - id: "1.1"
            text: See what Oxcart has said to the telescope claim
            tool: get_carrier_claim_status
            candidates: [get_warranty_claim_status, get_buyer_guarantee_claim]
            args: {claim_id: CC-6510}
            output: {claim_id: CC-6510, stage: refused, grounds: poor packing}
          - id: "1.2"
            text: Take that claim further in whatever way its stage permits
            tool: appeal_carrier_claim_decision # decided by 1.1
            candidates: [add_carrier_claim_evidence, file_carrier_damage_claim]
            needs: ["1.1"]
            args: {claim_id: "${1.1:claim_id}", reason: Oxcart admits that the trailer overturned}
            output: {claim_id: CC-6510, stage: undecided}
          - id: "1.3"
            text: Now that it is open again, put Oxcart's own letter in front of the assessor
            tool: add_carrier_claim_evidence
            candidates: [attach_file_to_ticket, attach_chargeback_evidence]
            needs: ["1.2"]
            args: {claim_id: "${1.2:claim_id}", file_urls: ["https://files.example.com/a66/letter.pdf"]}
            output: {files: 1}
      - id: "2"
        text: The tea chest
        steps:
          - id: "2.1"
            text: See which chest it was, from the order as the buyer agreed it on the day
            tool: get_original_order_snapshot
            candidates: [get_order_amendment_history, get_order_status]
            args: {order_id: A-78710}
            output: {shipment_id: SH-69605, order_id: A-78710, line_id: L1, sku: TEA-CHEST}
          - id: "2.2"
            text: Take our buying price from get_item_cost_price
            tool: get_item_cost_price
            candidates: [get_regular_list_price, get_current_selling_price]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}"}
            output: {cost: 61.0}
          - id: "2.3"
            text: Ask Oxcart to pay for the wreck, with the picture of it
            tool: file_carrier_damage_claim
            candidates: [file_carrier_loss_claim, write_off_damaged_stock]
            needs: ["2.1", "2.2"]
            args: {shipment_id: "${2.1:shipment_id}", amount: "${2.2:cost}",
              photo_urls: ["https://files.example.com/a66/chest.jpg"]}
            output: {claim_id: CC-6522, stage: undecided}
          - id: "2.4"
            text: Add the letter to this one too, using add_carrier_claim_evidence
            tool: add_carrier_claim_evidence
            candidates: [appeal_carrier_claim_decision, add_fraud_case_evidence]
            needs: ["2.3"]
            args: {claim_id: "${2.3:claim_id}", file_urls: ["https://files.example.com/a66/letter.pdf"]}
            output: {files: 2}
          - id: "2.5"
            text: Arrange the same chest again, to follow once the pieces are back
            tool: create_identical_replacement
            candidates: [create_replacement_order, create_variant_exchange]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", line_id: "${2.1:line_id}", reason: Smashed in transit}
            output: {exchange_id: EX-3471}
      - id: "3"
        text: The one that came whole
        steps:
          - id: "3.1"
            text: See whether the whole one kept to its day
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, get_proof_of_delivery]
            args: {shipment_id: SH-69609}
            output: {shipment_id: SH-69609, guaranteed: true, days_late: 2}
          - id: "3.2"
            text: Get its carriage back from Oxcart, but only if it did not
            tool: file_carrier_delay_claim # decided by 3.1
            candidates: [refund_delivery_charge, void_outbound_shipping_label]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipment_id}"}
            output: {claim_id: CC-6523, amount: 11.4}
      - id: "4"
        text: The rest
        steps:
          - id: "4.1"
            text: Find anything of Oxcart's that has gone silent
            tool: list_stalled_shipments
            candidates: [list_carrier_disruptions, list_overdue_held_orders]
            args: {days: 2, carrier_code: OXCART}
            output: {shipments: [{shipment_id: SH-69612, last_seen: Scotch Corner}]}
          - id: "4.2"
            text: Have Oxcart hunt for it, asking no money yet
            tool: open_carrier_parcel_trace
            candidates: [file_carrier_loss_claim, intercept_shipment_in_transit]
            needs: ["4.1"]
            args: {shipment_id: "${4.1:shipments.0.shipment_id}", note: Probably on the A66 trailer}
            output: {trace_id: TC-3460}
          - id: "4.3"
            text: Keep a copy of the letter on our own ticket, labelled "Oxcart admission"
            tool: attach_file_to_ticket
            candidates: [add_carrier_claim_evidence, add_internal_ticket_note]
            args: {ticket_id: T-42340, file_url: "https://files.example.com/a66/letter.pdf", label: Oxcart admission}
            output: {ticket_id: T-42340}
          - id: "4.4"
            text: List the two new claim numbers and the search's number there, for staff
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, add_internal_order_note]
            needs: ["2.3", "3.2", "4.2", "4.3"]
            args: {ticket_id: "${4.3:ticket_id}", note: "${2.3:claim_id}, ${3.2:claim_id}, ${4.2:trace_id}"}
            check: {note: {contains: ["${2.3:claim_id}", "${3.2:claim_id}", "${4.2:trace_id}"]}}
            output: {note_id: N-3422}

  - id: new-estate-the-couriers-cannot-find
    category: shipping and delivery
    query: >-
      Zofia Mbeki (C-58810) has moved into a new-build, and nothing finds her. Her entry AD-6401 still reads "Plot 31";
      the street is now "5 Lapwing Close", "Didcot", "OX11 6GT". She also saved the site office, AD-6402, which is being
      pulled down. The corrected entry should be her usual one for parcels. A kettle (SH-69801) and a box of hooks
      (SH-69806) are out with Kestrel (KESTREL). If Kestrel knows the new postcode they should go to the house, and if
      not, to the nearest of its lockers. A rug (SH-69790) has not been heard of for a week and should be looked for.
      Her unsent order A-78902 should wait, with no time booked, until vans can find her. Leave an answer on T-42415 for
      checking.
    context: >-
      Address lines are the street and then the town. The country is GB. An address's usage is "delivery" or "billing".
    plan:
      - id: "1"
        text: Mend her address book
        steps:
          - id: "1.1"
            text: Rewrite the plot's entry with its proper street and postcode
            tool: edit_customer_address
            candidates: [add_customer_address, change_order_delivery_address]
            args: {address_id: AD-6401, address_lines: [5 Lapwing Close, Didcot], postcode: OX11 6GT}
            check: {address_lines: true}
            output: {address_id: AD-6401, postcode: OX11 6GT}
          - id: "1.2"
            text: Make it the one that her parcels go to as a rule
            tool: set_default_customer_address
            candidates: [select_checkout_delivery_address, change_subscription_address]
            needs: ["1.1"]
            args: {customer_id: C-58810, address_id: "${1.1:address_id}", usage: delivery}
            output: {customer_id: C-58810, default: AD-6401}
          - id: "1.3"
            text: Get rid of the site office with delete_customer_address
            tool: delete_customer_address
            candidates: [edit_customer_address, add_block_list_entry]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", address_id: AD-6402}
            output: {deleted: AD-6402}
      - id: "2"
        text: The two on the road
        steps:
          - id: "2.1"
            text: Ask whether Kestrel has heard of her street yet
            tool: check_carrier_postcode_coverage
            candidates: [check_delivery_address_risk, list_carrier_disruptions]
            needs: ["1.1"]
            args: {carrier_code: KESTREL, postcode: "${1.1:postcode}", country: GB}
            output: {carrier_code: KESTREL, covered: false}
          - id: "2.2"
            text: See which of its self-service boxes near her have room
            tool: find_parcel_lockers
            candidates: [find_pickup_stores, find_return_dropoff_points]
            needs: ["1.1", "2.1"]
            args: {postcode: "${1.1:postcode}", carrier_code: "${2.1:carrier_code}"}
            output: {lockers: [{locker_id: LK-612, metres: 1400}, {locker_id: LK-590, metres: 450}]}
          - id: "2.3"
            text: Give Kestrel somewhere that it can take the kettle
            tool: divert_shipment_to_locker # decided by 2.1
            candidates: [redirect_shipment_in_transit, request_shipment_redelivery]
            needs: ["2.2"]
            args: {shipment_id: SH-69801, locker_id: "${2.2:lockers.1.locker_id}"}
            output: {shipment_id: SH-69801, locker_id: LK-590}
          - id: "2.4"
            text: Send the hooks after the kettle
            tool: divert_shipment_to_locker # decided by 2.3
            candidates: [redirect_shipment_in_transit, consolidate_outbound_shipments]
            needs: ["2.3"]
            args: {shipment_id: SH-69806, locker_id: "${2.3:locker_id}"}
            output: {shipment_id: SH-69806, locker_id: LK-590}
      - id: "3"
        text: The rug
        steps:
          - id: "3.1"
            text: See whether any driver claims to have left the rug somewhere, with a picture
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, check_delivery_promise_met]
            args: {shipment_id: SH-69790}
            output: {shipment_id: SH-69790, delivered: false}
          - id: "3.2"
            text: Start a search with open_carrier_parcel_trace
            tool: open_carrier_parcel_trace
            candidates: [file_carrier_loss_claim, list_stalled_shipments]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipment_id}", note: Addressed to Plot 31}
            output: {trace_id: TC-3488}
      - id: "4"
        text: The order still with us
        steps:
          - id: "4.1"
            text: Find whether it is too late to alter the unsent order
            tool: check_order_amendable
            candidates: [check_order_cancellable, get_order_amendment_history]
            args: {order_id: A-78902}
            output: {order_id: A-78902, amendable: true, shipment_id: SH-69850}
          - id: "4.2"
            text: Keep all of it on our shelves for the time being
            tool: place_order_hold
            candidates: [hold_order_line, cancel_entire_order]
            needs: ["4.1"]
            args: {order_id: "${4.1:order_id}", reason: Couriers cannot find the street}
            output: {hold_id: H-4688, shipment_id: SH-69850}
          - id: "4.3"
            text: Let someone else have the morning that was kept for it
            tool: release_delivery_slot
            candidates: [reschedule_delivery_slot, release_stock_reservation]
            needs: ["4.2"]
            args: {shipment_id: "${4.2:shipment_id}"}
            output: {slot: null}
          - id: "4.4"
            text: Put an answer by for checking, with the number of the search for her rug
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note]
            needs: ["2.4", "3.2"]
            args: {ticket_id: T-42415,
              message: "Two parcels are going to ${2.4:locker_id}. The search for the rug is ${3.2:trace_id}."}
            check: {message: {contains: ["${3.2:trace_id}"]}}
            output: {draft_id: D-890}

  - id: craft-fair-changes-town
    category: shipping and delivery
    query: >-
      The craft fair where Solveig Aas (C-59004) has a stand has moved from Harrogate to "Hall 2", "Telford", "TF3 4JH",
      and now opens on 18 March 2027. Her banners (SH-69950) are with the courier. Her unpacked shipment SH-69955, on
      order A-79015, holds trestles (line L1) and gas canisters (line L2, SKU GAS-BUT-4) and has a window booked at
      Harrogate. The new hall bans gas, so the canisters are to go to her workshop, AD-6600, as an order of their own.
      All else must reach the hall, the trestles on the 17th. The Harrogate entry, AD-6611, can then go.
    context: >-
      Address lines are the hall and then the town. The country is GB. Dates have no time of day.
    plan:
      - id: "1"
        text: The new hall
        steps:
          - id: "1.1"
            text: Put the Telford hall on her account
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address]
            args: {customer_id: C-59004, address_lines: [Hall 2, Telford], postcode: TF3 4JH, country: GB}
            output: {address_id: AD-6640, postcode: TF3 4JH}
          - id: "1.2"
            text: Have the courier take the banners there instead
            tool: redirect_shipment_in_transit
            candidates: [change_order_delivery_address, reroute_shipment_to_warehouse]
            needs: ["1.1"]
            args: {shipment_id: SH-69950, address_id: "${1.1:address_id}"}
            output: {shipment_id: SH-69950, accepted: true}
          - id: "1.3"
            text: Find out when the banners should now get there
            tool: get_shipment_arrival_estimate
            candidates: [estimate_sku_delivery_date, check_delivery_promise_met]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {shipment_id: SH-69950, date: "2027-03-15"}
          - id: "1.4"
            text: Should that be before the fair opens, tell the courier to leave them at the porters' lodge
            tool: set_shipment_safe_place
            candidates: [set_order_delivery_instructions, divert_shipment_to_locker]
            needs: ["1.3"]
            args: {shipment_id: "${1.3:shipment_id}", instructions: Leave at the porters' lodge}
            check: {instructions: {contains: [lodge]}}
            output: {saved: true}
      - id: "2"
        text: The canisters
        steps:
          - id: "2.1"
            text: Make sure with check_order_amendable that there is still time
            tool: check_order_amendable
            candidates: [check_order_cancellable, preview_order_amendment]
            args: {order_id: A-79015}
            output: {order_id: A-79015, amendable: true}
          - id: "2.2"
            text: Give the canisters an order number of their own
            tool: split_order
            candidates: [split_outbound_shipment, cancel_order_line]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", line_ids: [L2]}
            output: {order_id: A-79015, new_order_id: A-79088, new_line_ids: [L1]}
          - id: "2.3"
            text: Address that new order to her workshop
            tool: change_order_delivery_address
            candidates: [redirect_shipment_in_transit, set_default_customer_address]
            needs: ["2.2"]
            args: {order_id: "${2.2:new_order_id}", address_id: AD-6600}
            output: {order_id: A-79088}
          - id: "2.4"
            text: Form a consignment from its one line
            tool: create_outbound_shipment
            candidates: [consolidate_outbound_shipments, create_shipment_pick_list]
            needs: ["2.2", "2.3"]
            args: {order_id: "${2.3:order_id}", line_ids: "${2.2:new_line_ids}"}
            output: {shipment_id: SH-69981}
          - id: "2.5"
            text: Make out the form that a driver must have for butane
            tool: create_dangerous_goods_declaration
            candidates: [get_safety_data_sheet, print_packing_slip]
            needs: ["2.4"]
            args: {shipment_id: "${2.4:shipment_id}"}
            output: {declaration_id: DG-1302}
      - id: "3"
        text: The trestles
        steps:
          - id: "3.1"
            text: With the gas off it, point the old order at the hall through change_order_delivery_address
            tool: change_order_delivery_address
            candidates: [edit_customer_address, redirect_shipment_in_transit]
            needs: ["1.1", "2.2"]
            args: {order_id: "${2.2:order_id}", address_id: "${1.1:address_id}"}
            output: {shipment_id: SH-69955, customer_id: C-59004}
          - id: "3.2"
            text: See what times can be had at the hall on the eve of the fair
            tool: list_available_delivery_slots
            candidates: [list_callback_slots, get_warehouse_dispatch_cutoff]
            needs: ["1.1"]
            args: {postcode: "${1.1:postcode}", from_date: "2027-03-17", to_date: "2027-03-17"}
            check: {from_date: false, to_date: false}
            output: {slots: [{slot_id: SL-5120, window: "17 March 10:00-14:00"}]}
          - id: "3.3"
            text: Swap the trestles' Harrogate time for that one
            tool: reschedule_delivery_slot
            candidates: [book_shipment_delivery_slot, release_delivery_slot]
            needs: ["3.1", "3.2"]
            args: {shipment_id: "${3.1:shipment_id}", slot_id: "${3.2:slots.0.slot_id}"}
            output: {shipment_id: SH-69955, warehouse_id: WH-LEEDS}
          - id: "3.4"
            text: See whether the site that holds the trestles is running behind
            tool: get_warehouse_backlog
            candidates: [get_warehouse_dispatch_cutoff, list_stalled_shipments]
            needs: ["3.3"]
            args: {warehouse_id: "${3.3:warehouse_id}"}
            output: {shipments: 90, hours_to_clear: 1}
          - id: "3.5"
            text: Nothing is bound for Harrogate now, so drop it from her saved places
            tool: delete_customer_address
            candidates: [edit_customer_address, set_default_customer_address]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}", address_id: AD-6611}
            output: {deleted: AD-6611}
