tasks:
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
            args: {sku: LGT-FRY-200, warehouse_id: WH-CORBY, quantity: 0}
            output: {sku: LGT-FRY-200, reorder_point: 0}
          - id: "3.4"
            text: Give Kettering its dozen
            tool: send_stock_to_store
            candidates: [create_warehouse_stock_transfer, move_stock_between_bins]
            needs: ["3.2"]
            args: {sku: "${3.2:sku}", warehouse_id: WH-CORBY, store_id: ST-KET, quantity: 12}
            output: {sku: LGT-FRY-200, transfer_id: TR-5010, left: 200}
          - id: "3.5"
            text: Pack the remainder off to Rugby
            tool: create_warehouse_stock_transfer
            candidates: [send_stock_to_store, reroute_shipment_to_warehouse]
            needs: ["3.3"]
            after: ["3.2"]
            args: {sku: "${3.3:sku}", from_warehouse_id: WH-CORBY, to_warehouse_id: WH-RUGBY, quantity: 200}
            output: {transfer_id: TR-5011, from_warehouse_id: WH-CORBY}
          - id: "3.6"
            text: Confirm in list_stock_reservations that nobody still has a call on lights at the shed
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, list_stock_movements, create_public_discount_code,
              create_affiliate_discount_code, issue_personal_discount_code, deactivate_discount_code,
              list_discount_code_rejections, set_discount_code_usage_limit, extend_discount_code_expiry,
              generate_discount_code_batch, get_discount_code_details, set_campaign_budget_cap,
              set_campaign_minimum_spend, post_public_review_reply, set_campaign_audience]
            args: {sku: LGT-FRY-200, warehouse_id: WH-CORBY}
            check: {warehouse_id: {one_of: [null]}}
            output: {reservations: []}

  - id: detectives-want-the-parcel-delivered
    category: shipping and delivery
    query: >-
      We stopped an order as fraudulent under case FC-2340, and now the police want it delivered, so that they can see
      who signs. Our head of security has agreed. Only the cheaper of its two items is to go; the dearer must stay
      frozen on our shelves, but not be cancelled, which would alert the buyer. Officers can be outside on 17 or 19
      November 2026, mornings only. Nothing may scare him off meanwhile: if his address is barred, lift the bar and have
      our analysts told silently of its use instead. It must travel with our own crew (carrier OWNFLEET, service
      SIGNED), and the fraud case must show which consignment will come, and when.
    context: >-
      Identifier types are "email", "phone", "card", "address" and "device"; an address is given by its id. Dates have
      no time of day.
    plan:
      - id: "1"
        text: See how things stand
        steps:
          - id: "1.1"
            text: Open the investigators' file for the order and the door concerned
            tool: get_fraud_case
            candidates: [get_support_ticket, explain_fraud_score]
            args: {case_id: FC-2340}
            output: {case_id: FC-2340, order_id: A-78560, address_id: AD-6377, postcode: LU3 2QD, shipment_id: SH-69430,
              packed: false, lines: [{line_id: L1, item: laptop, price: 1899.0}, {line_id: L2, item: monitor,
              price: 140.0}]}
          - id: "1.2"
            text: Find what is keeping that order still, with list_order_holds
            tool: list_order_holds
            candidates: [list_overdue_held_orders, list_pending_fraud_reviews, send_customer_text_message,
              redact_ticket_message, send_customer_push_notification, set_customer_language, send_dispatch_notification]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {order_id: A-78560, holds: [{hold_id: H-4655, scope: whole order, reason: Suspected fraud}]}
          - id: "1.3"
            text: See whether purchases for that door are at present being turned away
            tool: check_fraud_block_list
            candidates: [check_delivery_address_risk, check_carrier_postcode_coverage]
            needs: ["1.1"]
            args: {identifier_type: address, value: "${1.1:address_id}"}
            output: {value: AD-6377, blocked: true, entry_id: BL-2208}
      - id: "2"
        text: Give him no cause for alarm
        steps:
          - id: "2.1"
            text: Let that door be used again, if it is barred
            tool: remove_block_list_entry # decided by 1.3
            candidates: [add_fraud_allow_entry, lift_customer_abuse_restriction]
            needs: ["1.3"]
            args: {entry_id: "${1.3:entry_id}", reason: Police operation}
            output: {value: AD-6377, blocked: false}
          - id: "2.2"
            text: Where a bar has come off, have our people tipped off whenever the door turns up, with nothing refused
            tool: add_fraud_watch_entry
            candidates: [add_block_list_entry, queue_order_fraud_review]
            needs: ["2.1"]
            args: {identifier_type: address, value: "${2.1:value}", reason: Police operation}
            check: {reason: false}
            output: {entry_id: WE-914}
      - id: "3"
        text: Let only the bait go
        steps:
          - id: "3.1"
            text: Freeze the dearer item by itself
            tool: hold_order_line
            candidates: [place_order_hold, cancel_order_line, get_cardholder_authentication_result,
              start_cardholder_authentication, get_payment_decline_reason, get_identity_check_result,
              require_step_up_authentication]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:lines.0.line_id}", reason: Must not leave}
            check: {reason: false}
            output: {order_id: A-78560, line_id: L1, hold_id: H-4671}
          - id: "3.2"
            text: Move the cheaper item out into a second consignment, under the order number that he knows
            tool: split_outbound_shipment
            candidates: [split_order, create_outbound_shipment]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}", line_ids: ["${1.1:lines.1.line_id}"]}
            output: {shipment_id: SH-69430, line_ids: [L1], new_shipment_id: SH-69447, new_shipment_line_ids: [L2]}
          - id: "3.3"
            text: With the dearer one safe, take off the older freeze, which covers everything
            tool: release_order_hold
            candidates: [pass_order_fraud_review, release_stock_reservation]
            needs: ["1.2", "3.1"]
            args: {order_id: "${3.1:order_id}", hold_id: "${1.2:holds.0.hold_id}", note: Agreed with the police}
            output: {order_id: A-78560, released: H-4655, still_held: [L1]}
          - id: "3.4"
            text: Put our own crew down for the bait, using assign_shipment_carrier
            tool: assign_shipment_carrier
            candidates: [buy_outbound_shipping_label, book_carrier_warehouse_collection,
              get_manufacturer_recommended_price, get_packaged_product_dimensions, set_list_price, get_item_price_floor,
              get_contract_price, get_regular_list_price, get_sale_price_window, get_successor_product,
              get_archived_price_screenshot, get_competitor_price_trend, get_lowest_recent_price]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:new_shipment_id}", carrier_code: OWNFLEET, service_code: SIGNED}
            output: {shipment_id: SH-69447, carrier_code: OWNFLEET, slot: null}
      - id: "4"
        text: Fix the hour with the officers
        steps:
          - id: "4.1"
            text: See when a van could be in his street from 17 to 19 November
            tool: list_available_delivery_slots
            candidates: [list_callback_slots, estimate_sku_delivery_date]
            needs: ["1.1"]
            args: {postcode: "${1.1:postcode}"}
            check: {from_date: false, to_date: false}
            output: {slots: [{slot_id: SL-4410, window: "17 November 13:00-17:00"}, {slot_id: SL-4422,
              window: "18 November 08:00-12:00"}, {slot_id: SL-4437, window: "19 November 08:00-12:00"}]}
          - id: "4.2"
            text: The bait has no time yet, so give it the one at which they can be there
            tool: book_shipment_delivery_slot
            candidates: [reschedule_delivery_slot, request_shipment_redelivery]
            needs: ["3.4", "4.1"]
            args: {shipment_id: "${3.4:shipment_id}", slot_id: "${4.1:slots.2.slot_id}"}
            output: {shipment_id: SH-69447, window: "19 November 08:00-12:00"}
          - id: "4.3"
            text: Write the bait's shipment number and its time into the investigators' file
            tool: add_fraud_case_evidence
            candidates: [add_internal_order_note, refer_fraud_case_to_police, save_customer_search, save_review_draft,
              save_customer_vat_number, save_payment_card, remove_search_filter]
            needs: ["1.1", "4.2"]
            args: {case_id: "${1.1:case_id}", description: "${4.2:shipment_id} will come on ${4.2:window}"}
            check: {description: {contains: ["${4.2:shipment_id}"]}}
            output: {evidence_id: EV-802}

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
            text: If that claim now awaits a ruling, put Oxcart's own letter in front of the assessor
            tool: add_carrier_claim_evidence # decided by 1.2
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
            output: {order_id: A-78710, line_id: L1, sku: TEA-CHEST}
          - id: "2.2"
            text: Take our buying price from get_item_cost_price
            tool: get_item_cost_price
            candidates: [get_regular_list_price, get_current_selling_price, check_seller_category_permission,
              grant_seller_category_permission, request_seller_category_permission, check_featured_offer_eligibility,
              check_carrier_goods_restrictions]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}"}
            output: {cost: 61.0}
          - id: "2.3"
            text: Ask Oxcart to pay for the wreck, with the picture of it
            tool: file_carrier_damage_claim
            candidates: [file_carrier_loss_claim, write_off_damaged_stock]
            needs: ["2.2"]
            args: {shipment_id: SH-69605, amount: "${2.2:cost}",
              photo_urls: ["https://files.example.com/a66/chest.jpg"]}
            output: {claim_id: CC-6522, stage: undecided}
          - id: "2.4"
            text: Add the letter to this one too, using add_carrier_claim_evidence
            tool: add_carrier_claim_evidence
            candidates: [appeal_carrier_claim_decision, add_fraud_case_evidence, get_tax_filing_status,
              amend_submitted_tax_filing, submit_tax_filing, get_seller_payout_status, get_price_match_status]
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
            check: {carrier_code: {one_of: [null]}}
            output: {shipments: [{shipment_id: SH-69612, last_seen: Scotch Corner}]}
          - id: "4.2"
            text: Have Oxcart hunt for it, asking no money yet
            tool: open_carrier_parcel_trace
            candidates: [file_carrier_loss_claim, intercept_shipment_in_transit, list_exchange_options,
              create_variant_exchange, resolve_variant_sku, quote_exchange_difference, discontinue_product_variant]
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
            text: List the number of each claim opened today, and of the search, on that same ticket, for staff
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, add_internal_order_note]
            needs: ["2.3", "3.2", "4.2"]
            args: {ticket_id: T-42340, note: "${2.3:claim_id}, ${3.2:claim_id}, ${4.2:trace_id}"}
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
      Her unsent order A-78902 (shipment SH-69850) should wait, giving up its booked morning, until vans can find her.
      Leave an answer on T-42415 for checking.
    context: >-
      Address lines are the street and then the town. The country is GB. An address's usage is "delivery" or "billing".
    plan:
      - id: "1"
        text: Mend her address book
        steps:
          - id: "1.1"
            text: Rewrite the plot's entry with its proper street and postcode, leaving the name alone
            tool: edit_customer_address
            candidates: [add_customer_address, change_order_delivery_address]
            args: {address_id: AD-6401, address_lines: [5 Lapwing Close, Didcot], postcode: OX11 6GT}
            check: {address_lines: true}
            output: {address_id: AD-6401, postcode: OX11 6GT}
          - id: "1.2"
            text: Make it the one that her parcels go to as a rule
            tool: set_default_customer_address
            candidates: [select_checkout_delivery_address, change_subscription_address]
            args: {customer_id: C-58810, address_id: AD-6401, usage: delivery}
            output: {customer_id: C-58810, default: AD-6401}
          - id: "1.3"
            text: Get rid of the site office with delete_customer_address
            tool: delete_customer_address
            candidates: [edit_customer_address, add_block_list_entry, import_seller_offer_feed, get_seller_feed_report,
              set_offer_handling_time, request_seller_category_permission, set_seller_offer_price, delete_seller_offer,
              list_offers_by_seller, pause_seller_offer, suppress_seller_offer, get_featured_seller_offer,
              approve_seller_application, restore_suppressed_offer, validate_seller_offer, get_seller_offer,
              publish_seller_offer, resume_seller_offer]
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
            args: {carrier_code: KESTREL, postcode: OX11 6GT, country: GB}
            output: {carrier_code: KESTREL, covered: false}
          - id: "2.2"
            text: See which of its self-service boxes near her have room
            tool: find_parcel_lockers
            candidates: [find_pickup_stores, find_return_dropoff_points]
            args: {postcode: "OX11 6GT", carrier_code: "KESTREL"}
            check: {carrier_code: {one_of: [null]}}
            output: {lockers: [{locker_id: LK-612, metres: 1400}, {locker_id: LK-590, metres: 450}]}
          - id: "2.3"
            text: Give Kestrel somewhere that it can take the kettle
            tool: divert_shipment_to_locker # decided by 2.1
            candidates: [redirect_shipment_in_transit, request_shipment_redelivery,
              upload_product_conformity_certificate, list_product_conformity_certificates, upload_seller_document,
              review_tax_exemption_certificate, clone_product_as_draft]
            needs: ["2.2"]
            after: ["2.1"]
            args: {shipment_id: SH-69801, locker_id: "${2.2:lockers.1.locker_id}"}
            output: {shipment_id: SH-69801, locker_id: LK-590}
          - id: "2.4"
            text: Send the hooks after the kettle
            tool: divert_shipment_to_locker # decided by 2.3
            candidates: [redirect_shipment_in_transit, consolidate_outbound_shipments, convert_price_to_currency,
              get_current_exchange_rate, round_to_price_point, get_historical_exchange_rate, convert_product_size]
            needs: ["2.3"]
            args: {shipment_id: SH-69806, locker_id: "${2.3:locker_id}"}
            output: {shipment_id: SH-69806, locker_id: LK-590}
      - id: "3"
        text: The rug
        steps:
          - id: "3.1"
            text: See whether any driver claims to have left the rug somewhere, with a picture
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, check_delivery_promise_met, create_product_draft,
              create_campaign_draft, clone_product_as_draft, create_catalogue_category, create_customer_cart]
            args: {shipment_id: SH-69790}
            output: {shipment_id: SH-69790, delivered: false}
          - id: "3.2"
            text: Start a search with open_carrier_parcel_trace
            tool: open_carrier_parcel_trace
            candidates: [file_carrier_loss_claim, list_stalled_shipments, get_warranty_claim_status,
              approve_warranty_claim, get_return_status, get_seller_application_status, book_warranty_repair,
              get_order_status, get_buyer_guarantee_claim, get_chargeback_details, deny_warranty_claim,
              open_warranty_claim, get_original_order_snapshot]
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
            output: {order_id: A-78902, amendable: true}
          - id: "4.2"
            text: Keep all of it on our shelves for the time being
            tool: place_order_hold
            candidates: [hold_order_line, cancel_entire_order, change_price_alert_target, create_price_drop_alert,
              list_price_drop_alerts, delete_price_drop_alert, set_contract_price]
            needs: ["4.1"]
            args: {order_id: "${4.1:order_id}", reason: Couriers cannot find the street}
            output: {hold_id: H-4688}
          - id: "4.3"
            text: Let someone else have the morning that was kept for it
            tool: release_delivery_slot
            candidates: [reschedule_delivery_slot, release_stock_reservation]
            after: ["4.1"]
            args: {shipment_id: SH-69850}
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
      and now opens on 18 March 2027. Her banners (SH-69950) are with the courier, and if they come before the fair
      opens can be left at the new hall's porters' lodge. Her unpacked shipment SH-69955, on order A-79015 at WH-LEEDS,
      holds trestles (line L1) and gas canisters (line L2, SKU GAS-BUT-4) and has a window booked at Harrogate. The new
      hall bans gas, so the canisters are to go to her workshop, AD-6600, as an order of their own. All else must reach
      the hall, the trestles on the 17th. The Harrogate entry, AD-6611, can then go.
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
            tool: set_shipment_safe_place # decided by 1.3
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
            candidates: [split_outbound_shipment, cancel_order_line, create_seller_offer_draft,
              set_seller_offer_condition, add_marketplace_offer_to_cart, get_seller_offer, list_seller_offers_for_sku,
              create_product_bundle, create_campaign_draft]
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
            candidates: [get_safety_data_sheet, print_packing_slip, detect_account_takeover,
              revert_account_takeover_changes, change_order_contact_details, clear_sign_in_lockout,
              sign_out_customer_everywhere]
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
            args: {postcode: TF3 4JH, from_date: "2027-03-17", to_date: "2027-03-17"}
            check: {from_date: false, to_date: false}
            output: {slots: [{slot_id: SL-5120, window: "17 March 10:00-14:00"}]}
          - id: "3.3"
            text: Swap the trestles' Harrogate time for that one
            tool: reschedule_delivery_slot
            candidates: [book_shipment_delivery_slot, release_delivery_slot]
            needs: ["3.1", "3.2"]
            args: {shipment_id: "${3.1:shipment_id}", slot_id: "${3.2:slots.0.slot_id}"}
            output: {shipment_id: SH-69955, slot_id: SL-5120}
          - id: "3.4"
            text: See whether the site that holds the trestles is running behind
            tool: get_warehouse_backlog
            candidates: [get_warehouse_dispatch_cutoff, list_stalled_shipments, suppress_seller_offer,
              restore_suppressed_offer, pause_seller_offer, set_seller_offer_price, resume_seller_offer]
            args: {warehouse_id: WH-LEEDS}
            output: {shipments: 90, hours_to_clear: 1}
          - id: "3.5"
            text: Nothing is bound for Harrogate now, so drop it from her saved places
            tool: delete_customer_address
            candidates: [edit_customer_address, set_default_customer_address]
            needs: ["3.1"]
            after: ["1.2", "2.3"]
            args: {customer_id: "${3.1:customer_id}", address_id: AD-6611}
            output: {deleted: AD-6611}

  - id: text-demanding-a-parcel-fee
    category: shipping and delivery
    query: >-
      On ticket T-42501 Morag Ibekwe (C-59210) asks why a text in our name, from 07700 900968, wanted 2.99 GBP "for
      customs" on her sewing table (order A-79204, shipment SH-70110). She typed her Mastercard into its link,
      "parcel-fees.example.com/pay", which she has pasted into message M-1. Her screenshot is
      https://files.example.com/t42501/text.png. If the demand is not ours, no colleague must click that link, the card
      must come off her account, and shoppers need a help page, "Texts asking for a parcel fee", unless there is one
      already. She believed it because she really did miss the driver; she is next in on 9 July 2026.
    context: >-
      Dates have no time of day.
    plan:
      - id: "1"
        text: Could it be ours
        steps:
          - id: "1.1"
            text: Go through everything that really went from us to her phone or inbox
            tool: list_messages_sent_to_customer
            candidates: [list_customer_tickets, get_marketing_consent]
            args: {customer_id: C-59210}
            output: {customer_id: C-59210, messages: [{date: "2026-07-02", channel: email,
              text: Your order is on its way, arrived: true}]}
          - id: "1.2"
            text: See whether she is in our debt by so much as a penny for the table
            tool: get_outstanding_payment_balance
            candidates: [get_refundable_payment_balance, get_store_credit_balance]
            args: {order_id: A-79204}
            output: {order_id: A-79204, owed: 0.0}
          - id: "1.3"
            text: Ask get_assessed_import_duties whether anything was charged at a border
            tool: get_assessed_import_duties
            candidates: [estimate_import_duties, get_import_duty_threshold]
            args: {shipment_id: SH-70110}
            output: {shipment_id: SH-70110, duty: 0.0, import_tax: 0.0, remark: never left the country}
          - id: "1.4"
            text: Learn what kind of line the sender was texting from
            tool: check_phone_number_risk
            candidates: [find_customer_by_phone, check_email_address_risk]
            args: {phone: "07700 900968"}
            check: {phone: {contains: ["900968"]}}
            output: {line_type: internet, ported: three days ago}
          - id: "1.5"
            text: Conclude from these four whether the demand was genuine
            tool: null
            candidates: [detect_account_takeover, score_order_fraud_risk]
            needs: ["1.1", "1.2", "1.3", "1.4"]
      - id: "2"
        text: Limit the harm
        steps:
          - id: "2.1"
            text: Make the link unreadable where she pasted it
            tool: redact_ticket_message
            candidates: [redact_review_personal_details, add_block_list_entry]
            needs: ["1.5"]
            args: {ticket_id: T-42501, message_id: M-1, text: parcel-fees.example.com/pay}
            output: {ticket_id: T-42501, masked: 1}
          - id: "2.2"
            text: Keep her screenshot with her query, labelled "Scam text"
            tool: attach_file_to_ticket
            candidates: [add_fraud_case_evidence, add_carrier_claim_evidence]
            needs: ["1.5"]
            args: {ticket_id: T-42501, file_url: "https://files.example.com/t42501/text.png", label: Scam text}
            output: {ticket_id: T-42501}
          - id: "2.3"
            text: Spot the Mastercard among her ways of paying us
            tool: list_saved_payment_methods
            candidates: [list_customer_payments, list_expiring_payment_cards]
            args: {customer_id: C-59210}
            output: {methods: [{payment_method_id: PM-7301, type: Visa, default: true}, {payment_method_id: PM-7302,
              type: Mastercard}]}
          - id: "2.4"
            text: Have us forget that card altogether
            tool: remove_saved_payment_method
            candidates: [remove_checkout_payment_source, refresh_card_from_network]
            needs: ["1.5", "2.3"]
            args: {customer_id: C-59210, payment_method_id: "${2.3:methods.1.payment_method_id}"}
            output: {removed: PM-7302}
          - id: "2.5"
            text: Have the driver call at her door once more, on the day she is in
            tool: request_shipment_redelivery
            candidates: [reschedule_delivery_slot, redirect_shipment_in_transit]
            args: {shipment_id: SH-70110, date: "2026-07-09"}
            check: {date: true}
            output: {date: "2026-07-09", charge: 0.0}
      - id: "3"
        text: Other shoppers
        steps:
          - id: "3.1"
            text: Look for any advice that our site already gives on such texts
            tool: search_help_articles
            candidates: [get_help_article, search_answered_product_questions, set_promotion_priority,
              set_campaign_minimum_spend, set_campaign_budget_cap, set_promotion_stacking_rule, set_campaign_discount]
            args: {query: scam text parcel fee}
            check: {query: false}
            output: {articles: [{article_id: HA-088, title: What delivery costs}]}
          - id: "3.2"
            text: Write the warning as a new page, out of public sight for now, only if we lack one
            tool: draft_help_article # decided by 3.1
            candidates: [publish_help_article, draft_ticket_reply]
            needs: ["1.5", "3.1"]
            args: {title: Texts asking for a parcel fee,
              body: "We never text for a fee. Our real charges are in ${3.1:articles.0.article_id}."}
            check: {body: false}
            output: {article_id: HA-231}
          - id: "3.3"
            text: Put any page that you have written through publish_help_article
            tool: publish_help_article
            candidates: [draft_help_article, publish_product_draft, set_contract_price, renew_price_contract,
              get_contract_price, terminate_price_contract, list_customer_price_contracts, request_bulk_price_quote]
            needs: ["3.2"]
            args: {article_id: "${3.2:article_id}"}
            output: {article_id: HA-231, status: published}

  - id: keying-in-the-power-cut
    category: shipping and delivery
    query: >-
      The power was off at WH-WAKEFIELD and its counter (ST-WAK) all morning on 3 February 2027, and staff carried on
      with pen and paper. Key in their log. The late clerk may have booked in the transfer, which must not go in twice,
      but did nothing else. It reads: "TR-5102 in, 48 stepladders (LAD-STP-4), and put away in K-02-01. Sheet PL-8410, 6
      trestles (TRS-FLD-2) taken, boxed in a C-9 at 31.5 kg, gone at 11:20 on Oxcart (OXCART), their only lorry today;
      buyer wants a text. Sheet PL-8411, 5 mirrors (MIR-RND-60) wanted and none to be had, the last 2 being smashed in
      the dark. A-79330 given to 'Hana Brandreth' against code 660142, unchecked." A handover counts only if its code
      proves good.
    context: >-
      Moments are written like 2027-02-03T09:30. Channels are "email", "sms" and "push".
    outcomes: ["1.2", "1.3", "2.4", "2.5", "3.1", "3.2", "4.2"]
    plan:
      - id: "1"
        text: The stepladders
        steps:
          - id: "1.1"
            text: Look over the day's ins and outs of stepladders at Wakefield
            tool: list_stock_movements
            candidates: [get_warehouse_stock_on_hand, list_stock_reservations]
            args: {sku: LAD-STP-4, warehouse_id: WH-WAKEFIELD, from_date: "2027-02-03", to_date: "2027-02-03"}
            check: {from_date: false, to_date: false}
            output: {movements: [{at: "2027-02-03T14:05", type: receipt, transfer_id: TR-5102, quantity: 48,
              bin_id: DOCK-3}]}
          - id: "1.2"
            text: Book the load from our other site in, unless that would be a second time
            tool: null # decided by 1.1
            candidates: [receive_stock_transfer, receive_supplier_delivery]
            needs: ["1.1"]
          - id: "1.3"
            text: Show all 48 as gone from the dock bin to the shelf where they really stand
            tool: move_stock_between_bins
            candidates: [create_warehouse_stock_transfer, record_stock_count_result]
            needs: ["1.1"]
            args: {sku: LAD-STP-4, from_bin_id: "${1.1:movements.0.bin_id}", to_bin_id: K-02-01, quantity: 48}
            output: {moved: 48}
      - id: "2"
        text: The trestles
        steps:
          - id: "2.1"
            text: Catch the sheet up with the six that came off the shelf
            tool: confirm_item_picked
            candidates: [report_short_pick, create_shipment_pick_list]
            args: {pick_list_id: PL-8410, sku: TRS-FLD-2, quantity: 6}
            output: {pick_list_id: PL-8410, shipment_id: SH-70215, outstanding: 0}
          - id: "2.2"
            text: Copy the box and kilos from the log into confirm_shipment_packed
            tool: confirm_shipment_packed
            candidates: [recommend_shipping_carton, correct_packaged_product_weight]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}", carton_code: C-9, weight_kg: 31.5}
            output: {shipment_id: SH-70215, status: packed}
          - id: "2.3"
            text: Enter their departure, backdated to the minute when the lorry really pulled out
            tool: confirm_shipment_dispatched
            candidates: [send_dispatch_notification, book_carrier_warehouse_collection, copy_order_to_cart,
              repeat_past_order, import_cart_from_spreadsheet, get_blanket_order_balance, move_saved_item_to_cart]
            needs: ["2.2"]
            args: {shipment_id: "${2.2:shipment_id}", dispatched_at: "2027-02-03T11:20"}
            check: {dispatched_at: true}
            output: {shipment_id: SH-70215, carrier_code: OXCART, status: dispatched}
          - id: "2.4"
            text: Let the buyer have, belatedly, our automatic word that they are coming
            tool: send_dispatch_notification
            candidates: [send_customer_text_message, send_delivery_delay_notice, request_product_translation,
              save_product_translation, replace_product_description, get_product_description, transfer_ticket_to_queue]
            needs: ["2.3"]
            args: {shipment_id: "${2.3:shipment_id}", channel: sms}
            output: {sent: true}
          - id: "2.5"
            text: Oxcart drove off with no account of its load, so rule that off and wire it over
            tool: close_carrier_manifest
            candidates: [book_carrier_warehouse_collection, print_packing_slip, deny_warranty_claim,
              approve_warranty_claim, get_product_warranty_terms, open_warranty_claim, get_warranty_claim_status]
            needs: ["2.3"]
            args: {warehouse_id: WH-WAKEFIELD, carrier_code: "${2.3:carrier_code}"}
            output: {manifest_id: MF-6310, parcels: 1}
      - id: "3"
        text: The mirrors
        steps:
          - id: "3.1"
            text: Take the smashed ones off the books
            tool: write_off_damaged_stock
            candidates: [file_carrier_damage_claim, scrap_returned_item]
            args: {sku: MIR-RND-60, warehouse_id: WH-WAKEFIELD, quantity: 2, reason: Smashed in the power cut}
            check: {reason: false}
            output: {sku: MIR-RND-60, on_hand: 0}
          - id: "3.2"
            text: Enter against their sheet that the shelf let the picker down by all five
            tool: report_short_pick
            candidates: [confirm_item_picked, back_order_line, get_gift_card_balance, merge_gift_card_balances,
              get_store_credit_balance, list_gift_card_transactions, remove_checkout_payment_source]
            args: {pick_list_id: PL-8411, sku: MIR-RND-60, missing_quantity: 5}
            output: {missing: 5, other_bins: []}
      - id: "4"
        text: The counter
        steps:
          - id: "4.1"
            text: Run the scribbled digits through verify_store_pickup_code
            tool: verify_store_pickup_code
            candidates: [confirm_customer_verification_code, look_up_gift_receipt, get_device_fingerprint,
              revoke_customer_session, list_active_customer_sessions, create_guest_cart, get_payment_status,
              get_device_reputation, get_proof_of_delivery, mark_device_trusted]
            args: {order_id: A-79330, code: "660142"}
            output: {order_id: A-79330, valid: true}
          - id: "4.2"
            text: Enter the goods as taken away, and by whom, if that entry counts
            tool: confirm_store_pickup_collected # decided by 4.1
            candidates: [authorise_pickup_delegate, mark_store_pickup_ready, draft_business_purchase_order,
              check_purchase_order_limit, get_purchase_order_approval_status, draft_ticket_reply, save_payment_card]
            needs: ["4.1"]
            args: {order_id: "${4.1:order_id}", store_id: ST-WAK, collected_by: Hana Brandreth}
            output: {order_id: A-79330, status: collected}

  - id: fly-tyer-accused-of-phantom-parcels
    category: shipping and delivery
    query: >-
      The trust desk wants the seller Coquet Flies (S-8410) suspended for faking its postings. It has two exhibits. The
      number given to the buyer of order A-79402, KS771400318, tracks to a stranger in Truro. And SH-70342, sold as a
      self-assembly fly-tying stand (FLY-STD-1) on order A-79415, is said to have been an empty carton. Test both, and
      look at the seller's form. Suspend them if either buyer was really sent nothing; a slip of the pen is no ground.
    outcomes: ["1.5", "3.3", "4.1"]
    plan:
      - id: "1"
        text: The number that led to Truro
        steps:
          - id: "1.1"
            text: See which sale that number truly goes with
            tool: find_shipment_by_tracking_number
            candidates: [get_shipment_tracking_status, list_order_shipments]
            args: {tracking_number: KS771400318}
            output: {shipment_id: SH-70301, order_id: A-79398}
          - id: "1.2"
            text: Find out whether anybody in Truro put their name to it at the door
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, check_delivery_address_risk, remove_product_answer,
              remove_product_question, remove_cart_line, report_abusive_review, mark_best_product_answer]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {signed_by: P Nankivell, town: Truro, matches_address: true}
          - id: "1.3"
            text: Read what the trader and the buyer of A-79402 have said to each other
            tool: get_buyer_seller_thread
            candidates: [list_internal_order_notes, list_messages_sent_to_customer]
            args: {order_id: A-79402}
            output: {messages: [{from: buyer, name: Ilka Szalai, text: My number shows Truro}, {from: seller,
              text: "Sorry, I copied the label above yours. This is yours.", shipment_id: SH-70305}]}
          - id: "1.4"
            text: Test the trader's answer by running get_proof_of_delivery on the parcel that it names
            tool: get_proof_of_delivery
            candidates: [get_shipment_tracking_status, list_shipment_scan_history, pass_order_fraud_review,
              fail_order_fraud_review, list_pending_fraud_reviews, queue_order_fraud_review, check_review_eligibility]
            needs: ["1.3"]
            args: {shipment_id: "${1.3:messages.1.shipment_id}"}
            output: {shipment_id: SH-70305, signed_by: I Szalai, town: Hexham, matches_address: true}
          - id: "1.5"
            text: See whether that parcel came by the day she was told to expect it
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, estimate_sku_delivery_date]
            needs: ["1.3"]
            args: {shipment_id: "${1.3:messages.1.shipment_id}"}
            output: {promised: "2026-05-07", delivered: "2026-05-06", days_late: 0}
      - id: "2"
        text: The light carton
        steps:
          - id: "2.1"
            text: Go through what each depot's scales made of it on the way
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, get_shipment_packing_evidence, backtest_fraud_rule,
              disable_fraud_rule, activate_fraud_rule, simulate_campaign_cost, list_past_fraud_scores]
            args: {shipment_id: SH-70342}
            output: {scans: [{place: Alnwick, grams: 460}, {place: Perth, grams: 460}]}
          - id: "2.2"
            text: The trader uses cartons of its own, so look up how heavy the bare stand is, unpacked and put together
            tool: get_assembled_product_dimensions
            candidates: [get_packaged_product_dimensions, get_product_size_chart]
            args: {sku: FLY-STD-1}
            output: {size_cm: [22, 12, 18], grams: 340}
          - id: "2.3"
            text: Allowing 120 g for the carton, say whether the stand was inside
            tool: null
            candidates: [correct_packaged_product_weight, recommend_shipping_carton]
            needs: ["2.1", "2.2"]
      - id: "3"
        text: The trader's form
        steps:
          - id: "3.1"
            text: Read what individual shoppers have lately written about dealing with them
            tool: list_seller_feedback
            candidates: [get_seller_feedback_score, list_published_product_reviews]
            args: {seller_id: S-8410}
            output: {seller_id: S-8410, feedback: [{order_id: A-79415, rating: 5, text: The stand came safely}]}
          - id: "3.2"
            text: Check in list_seller_violations for anything of the kind before
            tool: list_seller_violations
            candidates: [list_seller_order_defects, get_seller_account_status]
            args: {seller_id: S-8410}
            output: {seller_id: S-8410, violations: []}
          - id: "3.3"
            text: See whether they are sitting on sales that they have yet to post
            tool: list_seller_open_orders
            candidates: [list_stalled_shipments, list_offers_by_seller]
            args: {seller_id: S-8410}
            output: {orders: [{order_id: A-79470, overdue: false}]}
      - id: "4"
        text: Decide
        steps:
          - id: "4.1"
            text: Stop them trading, if the desk's test is met
            tool: null # decided by 1.4 and 2.1 and 2.2 and 3.1
            candidates: [suspend_seller_account, record_seller_violation, hold_seller_payouts]
            needs: ["1.2", "1.4", "2.1", "2.2", "2.3", "3.1", "3.2"]

  - id: neighbour-gives-up-her-van-for-a-care-bed
    category: shipping and delivery
    query: >-
      Today is Monday 8 March 2027. Alun Rees cannot leave hospital on 12 March 2027 unless his care bed (BED-CARE-1,
      order A-79533, shipment SH-70410, unpicked at WH-BRISTOL) is in the house by then. It has no courier or window
      yet, and only Bramble (BRAMBLE, service TWO-MAN) sends crews to LD3 7HP. His neighbour at that postcode, Temi
      Fashola (C-59415), has just said on callback CBK-1302 that he may have the Bramble window of 11 March booked for
      her bookcase (SH-70388, order A-79520) if nothing else is free; she would take the first Saturday that has a
      window free. She should then have her delivery fee back and 500 points. His key safe opens with 2907. The ward is
      waiting on ticket T-42560, where a supervisor will check our answer.
    context: >-
      Callback outcomes are "reached", "no_answer" and "wrong_number". Dates have no time of day.
    plan:
      - id: "1"
        text: See whether her offer is needed, and would work
        steps:
          - id: "1.1"
            text: Find when crews still have room for their street
            tool: list_available_delivery_slots
            candidates: [list_callback_slots, estimate_sku_delivery_date]
            args: {postcode: LD3 7HP}
            check: {from_date: false, to_date: false}
            output: {slots: [{slot_id: SL-6120, day: Thursday 18 March}, {slot_id: SL-6144, day: Saturday 20 March},
              {slot_id: SL-6190, day: Saturday 27 March}]}
          - id: "1.2"
            text: Ask whether Bramble will handle something as big and heavy as the bed
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, get_packaged_product_dimensions]
            args: {carrier_code: BRAMBLE, sku: BED-CARE-1}
            output: {carrier_code: BRAMBLE, accepted: true}
          - id: "1.3"
            text: Make sure from get_warehouse_backlog that Bristol can clear its queue before the 11th
            tool: get_warehouse_backlog
            candidates: [get_warehouse_dispatch_cutoff, list_stalled_shipments]
            args: {warehouse_id: WH-BRISTOL}
            output: {shipments: 410, hours_to_clear: 7}
      - id: "2"
        text: Pass the window from her to him
        steps:
          - id: "2.1"
            text: Shift the bookcase, in one move, to the day she said she would take
            tool: reschedule_delivery_slot
            candidates: [release_delivery_slot, book_shipment_delivery_slot]
            needs: ["1.1"]
            after: ["1.2", "1.3"]
            args: {shipment_id: SH-70388, slot_id: "${1.1:slots.1.slot_id}"}
            output: {shipment_id: SH-70388, date: "2027-03-20", freed_slot_id: SL-6015}
          - id: "2.2"
            text: Put the bed down for Bramble's crew, paying for nothing yet
            tool: assign_shipment_carrier
            candidates: [buy_outbound_shipping_label, book_carrier_warehouse_collection, list_applied_cart_discounts,
              list_customer_redeemed_codes, list_discount_code_rejections, apply_cart_discount_code,
              remove_cart_discount_code]
            needs: ["1.2"]
            args: {shipment_id: SH-70410, carrier_code: "${1.2:carrier_code}", service_code: TWO-MAN}
            output: {shipment_id: SH-70410, carrier_code: BRAMBLE}
          - id: "2.3"
            text: Snap up for the bed the time that she has just vacated
            tool: book_shipment_delivery_slot
            candidates: [reschedule_delivery_slot, request_shipment_redelivery]
            needs: ["2.1", "2.2"]
            args: {shipment_id: "${2.2:shipment_id}", slot_id: "${2.1:freed_slot_id}"}
            output: {shipment_id: SH-70410, date: "2027-03-11"}
          - id: "2.4"
            text: Have Bristol fetch the bed ahead of all its other work
            tool: prioritise_shipment_picking
            candidates: [release_picking_wave, change_order_delivery_speed, get_chargeback_details,
              get_chargeback_evidence_requirements, get_return_status, submit_chargeback_response,
              list_open_chargebacks]
            args: {shipment_id: SH-70410, reason: Hospital discharge}
            output: {position: 1}
          - id: "2.5"
            text: The house will be empty, so give the crew the key safe's number before the bed leaves us
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, set_checkout_delivery_instructions, get_cart_change_history,
              get_store_credit_history, get_loyalty_points_history, list_cart_price_changes, get_wish_list_items]
            args: {order_id: A-79533, instructions: Key safe 2907}
            check: {instructions: {contains: ["2907"]}}
            output: {saved: true}
      - id: "3"
        text: Thank her, and answer the ward
        steps:
          - id: "3.1"
            text: Let her have back what she paid to get the bookcase brought
            tool: refund_delivery_charge
            candidates: [refund_partial_payment, grant_goodwill_store_credit]
            needs: ["2.1"]
            args: {order_id: A-79520, reason: "Agreed to wait until ${2.1:date}"}
            output: {refund_id: RF-9410, amount: 25.0}
          - id: "3.2"
            text: Add her thank-you with grant_goodwill_loyalty_points
            tool: grant_goodwill_loyalty_points
            candidates: [credit_missing_loyalty_points, transfer_loyalty_points, list_customer_orders,
              list_customer_payments, find_orders_containing_sku, list_recent_search_queries, list_stock_movements,
              find_duplicate_orders, link_guest_order, list_customer_tax_invoices, list_customer_devices,
              list_accounts_on_device, list_sku_back_orders, list_past_subscription_orders, list_expiring_stock_batches,
              list_customer_redeemed_codes, list_customer_returns, find_guest_order]
            needs: ["2.1"]
            args: {customer_id: C-59415, points: 500, reason: "Gave up ${2.1:freed_slot_id} for a neighbour"}
            check: {reason: false}
            output: {balance: 1340}
          - id: "3.3"
            text: Write up how our telephone conversation with her went
            tool: log_callback_outcome
            candidates: [book_customer_callback, cancel_customer_callback, confirm_shipment_packed,
              get_shipment_packing_evidence, recommend_shipping_carton, mark_store_pickup_ready,
              confirm_shipment_dispatched]
            after: ["1.1"]
            args: {callback_id: CBK-1302, outcome: reached, summary: She gave up her window and takes a later day}
            check: {summary: false}
            output: {callback_id: CBK-1302, logged: true}
          - id: "3.4"
            text: Leave our word to the ward ready for the supervisor's eye
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note]
            needs: ["2.3"]
            args: {ticket_id: T-42560, message: "The bed will be in the house on ${2.3:date}."}
            check: {message: false}
            output: {draft_id: D-915}

  - id: load-test-reaches-the-loading-bay
    category: shipping and delivery
    query: >-
      Engineering's load test leaked into the live shop last night. Its dummy account, C-10077, bought 200 garden gnomes
      (GNM-RED-30) on order A-79601, which is now labelled at WH-LEEDS as shipment SH-70501 with a van window booked,
      bound for an invented address, AD-7001, that turns out to be somebody's house. The rush also set off transfer
      TR-5140, 150 more gnomes from WH-DERBY, which is at the Leeds gate in full and is not wanted. Undo it all and shut
      the dummy account, keeping its data. Engineering also lists A-79603, from C-59630, which it found by searching for
      "test". Cancel that too if it is one of theirs: theirs are all paid by the method "sandbox".
    outcomes: ["1.2", "1.3", "2.2", "3.2", "4.4"]
    plan:
      - id: "1"
        text: Unwind the gnome order
        steps:
          - id: "1.1"
            text: See who has a claim on the gnomes, with list_stock_reservations
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, find_orders_containing_sku]
            args: {sku: GNM-RED-30}
            output: {reservations: [{reservation_id: RS-6901, order_id: A-79577, quantity: 1}, {reservation_id: RS-6914,
              order_id: A-79601, quantity: 200}]}
          - id: "1.2"
            text: No driver has touched the pallet, so get our money back on its sticker
            tool: void_outbound_shipping_label
            candidates: [intercept_shipment_in_transit, void_return_label, get_search_query_conversion,
              list_product_search_terms, exclude_product_from_query, start_search_ranking_experiment,
              clear_search_query_history]
            args: {shipment_id: SH-70501, reason: Test order}
            output: {shipment_id: SH-70501, reclaimed: 58.0}
          - id: "1.3"
            text: Hand its van time back for a real shopper to use
            tool: release_delivery_slot
            candidates: [reschedule_delivery_slot, book_shipment_delivery_slot, suppress_seller_offer,
              restore_suppressed_offer, pause_seller_offer, set_seller_offer_price, resume_seller_offer]
            args: {shipment_id: SH-70501}
            output: {shipment_id: SH-70501, slot: null}
          - id: "1.4"
            text: Put the gnomes that were kept for the dummy back on sale
            tool: release_stock_reservation
            candidates: [release_order_hold, restock_returned_item, vote_review_helpful, report_abusive_review,
              list_published_product_reviews, reinstate_removed_review, take_down_published_review]
            needs: ["1.1"]
            args: {reservation_id: "${1.1:reservations.1.reservation_id}", reason: Test order}
            check: {reason: false}
            output: {order_id: A-79601, released: 200}
          - id: "1.5"
            text: Call off the dummy's purchase from top to bottom
            tool: cancel_entire_order
            candidates: [close_partly_shipped_order, cancel_order_line, refund_full_payment, refund_partial_payment,
              switch_order_payment_method, capture_full_payment, get_refundable_payment_balance]
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}", reason: Load test}
            output: {order_id: A-79601, customer_id: C-10077, status: cancelled}
      - id: "2"
        text: Turn the lorry round
        steps:
          - id: "2.1"
            text: A load must be on Leeds's books before it can leave again, so sign for Derby's gnomes
            tool: receive_stock_transfer
            candidates: [receive_supplier_delivery, receive_return_at_warehouse, resolve_sanctions_match,
              screen_company_for_sanctions, screen_person_for_sanctions, resolve_support_ticket,
              check_price_match_eligibility]
            args: {transfer_id: TR-5140, quantity: 150}
            check: {quantity: {one_of: [null]}}
            output: {sku: GNM-RED-30, received: 150}
          - id: "2.2"
            text: Start the same number straight back to Derby
            tool: create_warehouse_stock_transfer
            candidates: [send_stock_to_store, reroute_shipment_to_warehouse, assign_product_category,
              set_product_tax_category, move_variant_to_product, assign_product_size_chart, save_cart_line_for_later]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", from_warehouse_id: WH-LEEDS, to_warehouse_id: WH-DERBY,
              quantity: "${2.1:received}"}
            output: {transfer_id: TR-5141}
      - id: "3"
        text: Retire the dummy
        steps:
          - id: "3.1"
            text: Strike the stranger's house from the places that it has on file
            tool: delete_customer_address
            candidates: [edit_customer_address, add_block_list_entry]
            needs: ["1.5"]
            args: {customer_id: "${1.5:customer_id}", address_id: AD-7001}
            output: {customer_id: C-10077, deleted: AD-7001}
          - id: "3.2"
            text: Shut it with deactivate_customer_account
            tool: deactivate_customer_account
            candidates: [erase_customer_personal_data, ban_fraudulent_customer]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}", reason: Load test account}
            check: {reason: false}
            output: {status: closed}
      - id: "4"
        text: The other order on the list
        steps:
          - id: "4.1"
            text: See by what means A-79603 was settled
            tool: list_order_payments
            candidates: [list_saved_payment_methods, get_outstanding_payment_balance, get_brand_profile,
              update_seller_storefront, get_seller_storefront, get_product_description, get_product_safety_warnings]
            args: {order_id: A-79603}
            output: {payments: [{payment_id: PAY-69340, method: Visa ending 4417}]}
          - id: "4.2"
            text: Find whether that money was actually taken, or is only pending
            tool: get_payment_status
            candidates: [get_refund_status, get_payment_decline_reason]
            needs: ["4.1"]
            args: {payment_id: "${4.1:payments.0.payment_id}"}
            output: {status: captured, amount: 46.5}
          - id: "4.3"
            text: Look at who its buyer is, and how the search came to catch them
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, score_customer_fraud_risk, submit_star_only_rating,
              submit_product_review, withdraw_product_review, list_published_product_reviews, get_product_review]
            args: {customer_id: C-59630}
            output: {name: Giulia Testa, email: g.testa@example.org, status: active}
          - id: "4.4"
            text: Call this one off as well, if it came from the load test
            tool: null # decided by 4.1
            candidates: [cancel_entire_order, place_order_hold]
            needs: ["4.1", "4.2", "4.3"]

  - id: five-doubtful-lines-on-kestrels-bill
    category: shipping and delivery
    query: >-
      Accounts payable doubts five lines on April's bill from Kestrel (KESTREL),
      https://files.example.com/t42610/april.pdf, and has raised ticket T-42610. They are: 9 GBP extra for an outlying
      address, PH1 5EJ; 6 GBP extra for dangerous cargo, a wheat-filled hand warmer (WRM-WHT-2); the timed rate on
      SH-70633; postage on SH-70640, whose label was never used because order A-79712 is thought to have been called
      off; and 12 GBP extra for a parcel over 25 kg, an anvil (ANV-BEN-1), which our own scales now make 27.4 kg boxed.
      Recover what can be claimed directly, mend our data where Kestrel is right, and total the extras that are wrong
      for the payables queue, Q-AP, to dispute. Another anvil, SH-70688, is down for Kestrel and unlabelled: it should
      go by whoever is really cheapest.
    context: >-
      Countries are two-letter codes; all this is in GB.
    plan:
      - id: "1"
        text: The first two extras
        steps:
          - id: "1.1"
            text: Put the bill on the case through attach_file_to_ticket, labelled "April bill"
            tool: attach_file_to_ticket
            candidates: [add_carrier_claim_evidence, attach_chargeback_evidence, find_customer_by_phone,
              find_linked_customer_accounts, change_customer_phone, find_seller_by_name, find_customer_by_email,
              check_phone_number_risk, search_help_articles, set_guest_checkout_contact]
            args: {ticket_id: T-42610, file_url: "https://files.example.com/t42610/april.pdf", label: April bill}
            output: {ticket_id: T-42610}
          - id: "1.2"
            text: See whether Kestrel's own map treats that address as outlying
            tool: check_carrier_postcode_coverage
            candidates: [check_delivery_address_risk, list_carrier_disruptions]
            args: {carrier_code: KESTREL, postcode: PH1 5EJ, country: GB}
            output: {carrier_code: KESTREL, covered: true, remote: false}
          - id: "1.3"
            text: Find what our catalogue says the hand warmer counts as, if anything, under the rules for risky freight
            tool: get_product_hazmat_class
            candidates: [get_product_safety_warnings, get_safety_data_sheet, save_payment_card,
              save_customer_vat_number, select_checkout_payment_method, save_customer_search,
              set_default_payment_method]
            args: {sku: WRM-WHT-2}
            output: {class: not dangerous, un_number: null}
      - id: "2"
        text: The two postage lines
        steps:
          - id: "2.1"
            text: Learn whether the timed parcel kept its appointment
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, check_ticket_response_deadline,
              verify_seller_company_registration, validate_vat_number, get_seller_legal_details,
              verify_seller_bank_account, find_seller_by_name]
            args: {shipment_id: SH-70633}
            output: {shipment_id: SH-70633, promised: "2026-04-14", delivered: "2026-04-15", days_late: 1}
          - id: "2.2"
            text: Demand that fare back from Kestrel, only if it was not earned
            tool: file_carrier_delay_claim # decided by 2.1
            candidates: [refund_delivery_charge, file_carrier_loss_claim]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {claim_id: CC-6610, amount: 13.4}
          - id: "2.3"
            text: See who called A-79712 off, and when, if anyone did
            tool: get_order_cancellation_record
            candidates: [check_order_cancellable, get_order_amendment_history, submit_price_match_claim,
              approve_price_match_claim, check_price_match_eligibility, submit_price_protection_claim,
              decline_price_match_claim]
            args: {order_id: A-79712}
            output: {order_id: A-79712, cancelled_by: customer, at: "2026-04-27T10:02", reason: Bought elsewhere}
          - id: "2.4"
            text: If that parcel will never travel, annul its sticker so that we are credited
            tool: void_outbound_shipping_label # decided by 2.3
            candidates: [void_return_label, file_carrier_loss_claim]
            needs: ["2.3"]
            args: {shipment_id: SH-70640, reason: "${2.3:order_id} was cancelled"}
            output: {reclaimed: 7.2}
      - id: "3"
        text: The anvil
        steps:
          - id: "3.1"
            text: Ask whether Kestrel takes the anvil at all, and on what figures of ours
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, check_cart_destination_restrictions]
            args: {carrier_code: KESTREL, sku: ANV-BEN-1}
            output: {sku: ANV-BEN-1, accepted: true, catalogue_weight_kg: 22.0, limit_kg: 30}
          - id: "3.2"
            text: Bring our figure into line with the scales, should the two differ
            tool: correct_packaged_product_weight # decided by 3.1
            candidates: [set_product_specification, report_product_content_error]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", weight_grams: 27400}
            output: {sku: ANV-BEN-1, weight_grams: 27400}
          - id: "3.3"
            text: Then price the waiting anvil afresh with quote_carrier_rates
            tool: quote_carrier_rates
            candidates: [list_checkout_delivery_options, recommend_shipping_carton, grant_goodwill_loyalty_points,
              grant_goodwill_store_credit, get_loyalty_points_balance, redeem_loyalty_points_voucher,
              list_expiring_loyalty_points, get_loyalty_points_history, restore_spent_loyalty_points,
              reverse_earned_loyalty_points, list_pending_loyalty_points, transfer_loyalty_points,
              close_loyalty_membership, credit_missing_loyalty_points]
            after: ["3.2"]
            args: {shipment_id: SH-70688}
            output: {rates: [{carrier_code: KESTREL, service_code: LARGE, price: 26.5}, {carrier_code: OXCART,
              service_code: BULKY, price: 19.0}]}
          - id: "3.4"
            text: Give it to another firm if one undercuts Kestrel
            tool: assign_shipment_carrier # decided by 3.3
            candidates: [reroute_shipment_to_warehouse, buy_outbound_shipping_label, grant_return_window_exception,
              get_return_window_deadline, release_back_ordered_line, approve_price_floor_exception,
              request_return_reinspection]
            needs: ["3.3"]
            args: {shipment_id: SH-70688, carrier_code: "${3.3:rates.1.carrier_code}",
              service_code: "${3.3:rates.1.service_code}"}
            output: {shipment_id: SH-70688, carrier_code: OXCART}
      - id: "4"
        text: Report
        steps:
          - id: "4.1"
            text: Add up those of the three extras that Kestrel had no right to
            tool: null
            candidates: [get_carrier_claim_status, calculate_checkout_total]
            needs: ["1.2", "1.3", "3.1"]
          - id: "4.2"
            text: Put that total on the case, in figures, for colleagues only
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, add_internal_order_note]
            needs: ["4.1"]
            args: {ticket_id: T-42610, note: Dispute 15 GBP of extras}
            check: {note: {contains: [15]}}
            output: {ticket_id: T-42610, note_id: N-3510}
          - id: "4.3"
            text: Hand the case across to payables
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent]
            needs: ["4.2"]
            after: ["1.1"]
            args: {ticket_id: "${4.2:ticket_id}", queue_id: Q-AP, reason: Extras to dispute}
            check: {reason: false}
            output: {queue_id: Q-AP}
