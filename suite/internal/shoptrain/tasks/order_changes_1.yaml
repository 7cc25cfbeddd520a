tasks:
  - id: two-hampers-flagged-as-a-repeat
    category: order changes and subscriptions
    query: >-
      The overnight report says Perpetua Nwosu (C-61204) may have bought the same cheese hamper twice within 12 hours.
      The duty manager wants the later one stopped if it is a slip, but remembers the fuss last Christmas when we
      scrapped somebody's present.
    outcomes: ["3.2"]
    plan:
      - id: "1"
        text: See what was flagged
        steps:
          - id: "1.1"
            text: Pull out the matching pair from her account, using the report's time span
            tool: find_duplicate_orders
            candidates: [find_duplicate_payments, find_orders_containing_sku, list_customer_orders]
            args: {customer_id: C-61204, within_hours: 12}
            output: {earlier: {order_id: A-81130}, later: {order_id: A-81136}, minutes_apart: 9}
          - id: "1.2"
            text: Read the earlier one as it stood the moment she paid
            tool: get_original_order_snapshot
            candidates: [get_order_details, get_order_amendment_history, create_referral_link, list_customer_referrals,
              share_wish_list, export_customer_personal_data, create_payment_link]
            needs: ["1.1"]
            args: {order_id: "${1.1:earlier.order_id}"}
            output: {order_id: A-81130, sku: HMP-CHS-L, recipient: Adaeze Nwosu, town: Truro,
              gift_note: Happy Christmas Mum}
          - id: "1.3"
            text: Run get_original_order_snapshot on the later one too
            tool: get_original_order_snapshot
            candidates: [get_order_status, get_order_details, list_product_promotions,
              list_targeted_customer_promotions, dismiss_product_recommendation, get_product_description,
              get_review_moderation_history]
            needs: ["1.1"]
            args: {order_id: "${1.1:later.order_id}"}
            output: {order_id: A-81136, sku: HMP-CHS-L, recipient: Bill Farrow, town: Whitby,
              gift_note: Thanks for minding the cat}
      - id: "2"
        text: Look for second thoughts
        steps:
          - id: "2.1"
            text: See whether anybody has tinkered with the later one since
            tool: get_order_amendment_history
            candidates: [list_customer_profile_changes, get_order_cancellation_record, create_blanket_purchase_order,
              get_blanket_order_balance, place_blanket_call_off_order, draft_business_purchase_order,
              list_customer_price_contracts]
            needs: ["1.1"]
            args: {order_id: "${1.1:later.order_id}"}
            output: {order_id: A-81136, edits: []}
          - id: "2.2"
            text: Read whatever colleagues have jotted against it
            tool: list_internal_order_notes
            candidates: [add_internal_order_note, list_order_holds]
            needs: ["1.1"]
            args: {order_id: "${1.1:later.order_id}"}
            output: {order_id: A-81136, notes: []}
          - id: "2.3"
            text: Find out if she has opened a case with the help desk about it
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_messages_sent_to_customer, reject_return_request,
              decline_price_match_claim, approve_return_request, get_payment_decline_reason, create_return_request]
            args: {customer_id: C-61204}
            output: {tickets: []}
      - id: "3"
        text: Decide
        steps:
          - id: "3.1"
            text: Learn whether there is still time to call the later one off
            tool: check_order_cancellable
            candidates: [check_order_amendable, preview_order_cancellation, get_product_summary, create_catalogue_brand,
              get_category_return_policy, create_product_draft, get_product_rating_summary]
            needs: ["1.1"]
            args: {order_id: "${1.1:later.order_id}"}
            output: {order_id: A-81136, cancellable: true, too_late_lines: []}
          - id: "3.2"
            text: Scrap it, provided both hampers are for the same person or she has asked us to
            tool: null # decided by 1.2 and 1.3 and 2.2 and 2.3 and 3.1
            candidates: [cancel_entire_order, merge_customer_orders, cancel_order_line]
            needs: ["1.2", "1.3", "2.1", "2.2", "2.3", "3.1"]

  - id: board-game-stuck-at-sea
    category: order changes and subscriptions
    query: >-
      The ship carrying Lanternfall (SKU BG-LANT-01), a board game we have been taking money for since spring, is late.
      The games buyer wants everyone waiting promised a date three days after the boxes land at WH-DAV. She also wants
      the shortfall bought in, and special care for Ruaridh Kerr (C-60918), whose order A-81502 is for a club night on
      14 November 2026: he will have the in-stock Lanternfall Duel (BG-LANT-DU) offered to him if his copy cannot leave
      before then.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Fix the new date
        steps:
          - id: "1.1"
            text: Ask when the next load of the game is due in at that warehouse
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, estimate_sku_delivery_date]
            args: {sku: BG-LANT-01, warehouse_id: WH-DAV}
            output: {sku: BG-LANT-01, date: "2026-11-17", quantity: 400}
          - id: "1.2"
            text: Count on three days from the landing
            tool: null
            candidates: [get_back_order_estimate, get_warehouse_dispatch_cutoff]
            needs: ["1.1"]
          - id: "1.3"
            text: Shift the promise for all the advance buyers to that day
            tool: reschedule_product_pre_orders
            candidates: [release_product_pre_orders, send_delivery_delay_notice, schedule_product_publication,
              list_recently_viewed_products, clear_browsing_history, list_recent_search_queries,
              remove_browsing_history_item, list_product_search_terms]
            needs: ["1.1", "1.2"]
            args: {sku: "${1.1:sku}", new_date: "2026-11-20"}
            check: {new_date: true}
            output: {sku: BG-LANT-01, new_date: "2026-11-20", orders_moved: 431, units: 460}
      - id: "2"
        text: Cover the shortfall
        steps:
          - id: "2.1"
            text: Buy in from the publisher, for the same warehouse, exactly the units promised beyond what is on the ship
            tool: request_supplier_replenishment
            candidates: [calculate_replenishment_quantity, create_warehouse_stock_transfer, set_stock_reorder_point]
            needs: ["1.3"]
            args: {sku: "${1.3:sku}", warehouse_id: WH-DAV, quantity: 60}
            output: {inbound_id: IN-5521, quantity: 60, expected: "2026-12-08"}
      - id: "3"
        text: Look after the club night
        steps:
          - id: "3.1"
            text: Use get_pre_order_queue_position to see where Mr Kerr stands
            tool: get_pre_order_queue_position
            candidates: [list_sku_back_orders, get_order_line_status, set_contract_price, renew_price_contract,
              get_contract_price, terminate_price_contract, list_customer_price_contracts, request_bulk_price_quote,
              change_price_alert_target]
            args: {order_id: A-81502}
            output: {order_id: A-81502, line_id: L1, position: 37, covered_by_first_allocation: true}
          - id: "3.2"
            text: Put Lanternfall Duel to him as an alternative, but only if the new date misses his evening
            tool: propose_order_line_substitute # decided by 1.1
            candidates: [swap_order_line_variant, accept_order_line_substitute, add_order_line, list_brand_products,
              assign_product_brand, create_catalogue_brand, delete_product_draft, pin_featured_review]
            needs: ["1.2", "3.1"]
            args: {order_id: "${3.1:order_id}", line_id: "${3.1:line_id}", sku: BG-LANT-DU}
            output: {order_id: A-81502, proposal_id: SP-2207, status: awaiting_customer}
          - id: "3.3"
            text: Ping the app on his phone, under the title "Your Lanternfall order", giving his place in the line as a number
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_delivery_delay_notice]
            needs: ["3.1", "3.2"]
            args: {customer_id: C-60918, title: Your Lanternfall order,
              message: "You are number ${3.1:position}. See offer ${3.2:proposal_id}."}
            check: {title: true, message: {contains: ["37"]}}
            output: {customer_id: C-60918, message_id: M-77104}
          - id: "3.4"
            text: Make sure that it reached him
            tool: list_messages_sent_to_customer
            candidates: [get_gift_card_email_status, list_marketing_consent_history]
            needs: ["3.3"]
            args: {customer_id: "${3.3:customer_id}"}
            output: {messages: [{message_id: M-77104, channel: push, status: delivered}]}

  - id: bobbin-cases-keep-running-dry
    category: order changes and subscriptions
    query: >-
      Haberdashery's planner is tired of running out of bobbin cases (SEW-BOB-15) at WH-DAV. A small carton, IN-7310,
      has come in with 5. She wants those to go to whoever has waited longest, a proper buy placed for 60 days of cover,
      and the automatic trigger set at a quarter of that buy. The second person in the queue told us yesterday that he
      will hang on until the next load is in.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Deal with the carton
        steps:
          - id: "1.1"
            text: Enter the five as arrived from the maker
            tool: receive_supplier_delivery
            candidates: [receive_stock_transfer, restock_returned_item]
            args: {inbound_id: IN-7310, sku: SEW-BOB-15, quantity: 5}
            output: {sku: SEW-BOB-15, warehouse_id: WH-DAV, on_hand: 5}
          - id: "1.2"
            text: Bring up who is queuing for the part
            tool: list_sku_back_orders
            candidates: [find_orders_containing_sku, list_stock_reservations]
            args: {sku: SEW-BOB-15}
            output: {lines: [{order_id: A-80411, line_id: L2, quantity: 5}, {order_id: A-80590, line_id: L1,
              quantity: 3}]}
          - id: "1.3"
            text: Take the longest wait out of the queue, so that it is handled like any other purchase
            tool: release_back_ordered_line
            candidates: [release_order_hold, release_product_pre_orders, upload_seller_document,
              request_seller_documents, attach_file_to_ticket, get_seller_verification_status,
              upload_product_conformity_certificate]
            needs: ["1.2"]
            after: ["1.1"]
            args: {order_id: "${1.2:lines.0.order_id}", line_id: "${1.2:lines.0.line_id}"}
            output: {order_id: A-80411, line_id: L2, status: open}
          - id: "1.4"
            text: Put that customer's name on all five so that nobody else can buy them
            tool: reserve_stock_for_order
            candidates: [reserve_stock_for_checkout, hold_order_line, get_chargeback_evidence_requirements,
              get_chargeback_ratio, get_chargeback_details, attach_chargeback_evidence,
              escalate_chargeback_to_arbitration]
            needs: ["1.1", "1.2"]
            args: {order_id: "${1.2:lines.0.order_id}", sku: "${1.1:sku}", quantity: 5, warehouse_id: WH-DAV}
            check: {warehouse_id: {one_of: [null]}}
            output: {reservation_id: RS-3318, sku: SEW-BOB-15}
      - id: "2"
        text: Stop it happening again
        steps:
          - id: "2.1"
            text: Have calculate_replenishment_quantity size the buy for her span of cover
            tool: calculate_replenishment_quantity
            candidates: [request_supplier_replenishment, get_next_restock_date, add_gift_registry_item,
              find_gift_registry, close_gift_registry, create_gift_registry, add_cart_line]
            needs: ["1.4"]
            after: ["1.3"]
            args: {sku: "${1.4:sku}", warehouse_id: WH-DAV, cover_days: 60}
            output: {sku: SEW-BOB-15, suggested_quantity: 240}
          - id: "2.2"
            text: Send the maker an order for that many
            tool: request_supplier_replenishment
            candidates: [create_warehouse_stock_transfer, draft_business_purchase_order, close_partly_shipped_order,
              cancel_entire_order, request_marketplace_order_cancellation, get_outstanding_payment_balance,
              get_seller_application_status]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", warehouse_id: WH-DAV, quantity: "${2.1:suggested_quantity}"}
            output: {sku: SEW-BOB-15, inbound_id: IN-7355}
          - id: "2.3"
            text: Have the system buy more by itself whenever the bin falls below her figure
            tool: set_stock_reorder_point
            candidates: [request_stock_cycle_count, create_product_subscription]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", warehouse_id: WH-DAV, quantity: 60}
            output: {sku: SEW-BOB-15, reorder_point: 60}
      - id: "3"
        text: The man who is still waiting
        steps:
          - id: "3.1"
            text: Find the day on which the new load reaches us
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, list_stock_movements, add_order_line, add_order_gift_wrap,
              amend_order_gift_message, add_carrier_claim_evidence, cancel_entire_order]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            output: {date: "2026-03-19", quantity: 240}
          - id: "3.2"
            text: Put on file that he is content to hang on until that day
            tool: record_back_order_consent
            candidates: [back_order_line, record_marketing_consent, remove_search_ranking_override,
              boost_product_search_rank, delete_saved_search, remove_block_list_entry, delete_search_synonym]
            needs: ["1.2", "3.1"]
            args: {order_id: "${1.2:lines.1.order_id}", line_id: "${1.2:lines.1.line_id}", wait_until: "${3.1:date}"}
            output: {order_id: A-80590, line_id: L1, wait_until: "2026-03-19"}
          - id: "3.3"
            text: See what day his three are now forecast to leave us
            tool: get_back_order_estimate
            candidates: [get_shipment_arrival_estimate, estimate_sku_delivery_date, reduce_payment_authorisation,
              void_payment_authorisation, increase_payment_authorisation, capture_full_payment,
              capture_shipment_payment]
            needs: ["1.2"]
            after: ["2.2"]
            args: {order_id: "${1.2:lines.1.order_id}", line_id: "${1.2:lines.1.line_id}"}
            output: {expected_dispatch: "2026-03-19"}

  - id: fume-cupboard-filters-for-the-lab
    category: order changes and subscriptions
    query: >-
      Dr Anand Rege, a technician's line manager at Wexcombe College (C-72015), wants 40 fume-cupboard filters
      (LAB-FLT-C2) and 15 spill kits (LAB-SPL-10) raised under the college's number WC-26-0448. The filters are on their
      negotiated rates; the kits are not. He does not know whether it needs the bursar. If it does not, he signs it off
      himself as approver AP-118.
    context: >-
      Purchase order lines are objects with the keys sku and quantity. Amounts are in GBP.
    plan:
      - id: "1"
        text: Price it
        steps:
          - id: "1.1"
            text: Get the college's own agreed rate for a filter
            tool: get_contract_price
            candidates: [get_current_selling_price, list_customer_price_contracts]
            args: {customer_id: C-72015, sku: LAB-FLT-C2}
            output: {sku: LAB-FLT-C2, unit_price: 42.0}
          - id: "1.2"
            text: Cost the fifteen kits at the discounts that anyone gets for buying many
            tool: calculate_volume_price
            candidates: [request_bulk_price_quote, get_contract_price, record_checkout_terms_acceptance,
              record_marketing_consent, get_campaign_terms, set_guest_checkout_contact,
              answer_order_cancellation_request]
            args: {sku: LAB-SPL-10, quantity: 15}
            output: {sku: LAB-SPL-10, total: 270.0}
          - id: "1.3"
            text: Add the two lots together
            tool: null
            candidates: [calculate_cart_subtotal, preview_order_amendment]
            needs: ["1.1", "1.2"]
          - id: "1.4"
            text: Test that sum against what the college lets its staff spend unsupervised
            tool: check_purchase_order_limit
            candidates: [get_blanket_order_balance, check_cart_purchase_limits]
            needs: ["1.3"]
            args: {customer_id: C-72015, amount: 1950.0}
            output: {customer_id: C-72015, within_limit: false, limit: 1500.0}
      - id: "2"
        text: Raise it
        steps:
          - id: "2.1"
            text: Write up both items under their number, in a form that can still be edited
            tool: draft_business_purchase_order
            candidates: [create_blanket_purchase_order, set_order_po_reference, send_delivery_delay_notice,
              send_dispatch_notification, get_shipment_arrival_estimate, check_delivery_promise_met,
              list_checkout_delivery_options]
            args: {customer_id: C-72015, po_number: WC-26-0448, lines: [{sku: LAB-FLT-C2, quantity: 40},
              {sku: LAB-SPL-10, quantity: 15}]}
            any_order: [[lines]]
            output: {purchase_order_id: PO-9140, status: draft, total: 1950.0}
          - id: "2.2"
            text: Record his own signature if the sum is within his allowance; otherwise pass it up to be decided
            tool: submit_business_purchase_order # decided by 1.4
            candidates: [approve_business_purchase_order, reject_business_purchase_order,
              calculate_price_drop_difference, calculate_refund_tax, simulate_price_margin, calculate_price_per_measure,
              calculate_volume_price]
            needs: ["2.1"]
            after: ["1.4"]
            args: {purchase_order_id: "${2.1:purchase_order_id}"}
            output: {purchase_order_id: PO-9140, status: pending}
          - id: "2.3"
            text: Finish with get_purchase_order_approval_status, so that he knows where it stands
            tool: get_purchase_order_approval_status
            candidates: [get_order_status, check_purchase_order_limit, set_contract_price, renew_price_contract,
              get_contract_price, terminate_price_contract, list_customer_price_contracts, request_bulk_price_quote,
              change_price_alert_target, report_suspected_price_error, set_list_price, set_item_price_floor]
            needs: ["2.2"]
            args: {purchase_order_id: "${2.2:purchase_order_id}"}
            output: {signed: [], awaiting: [{approver_id: AP-102, role: bursar}]}

  - id: finance-director-clears-her-tray
    category: order changes and subscriptions
    query: >-
      Marguerite Oyelaran, approver AP-240 at Tidewater Hotels (C-70488), has two requests in her tray: PO-9302 for
      pillows and PO-9307 for a coffee machine. Her rule for each is to sign if the site manager already has, and
      otherwise to send it back. Whatever goes live should go to the Seaview annexe, by express at the group's expense,
      with the driver told to use the kitchen yard, and its paperwork should go to goodsin@tidewater.example.org.
    context: >-
      Service levels are "economy", "standard", "express" and "next_day".
    plan:
      - id: "1"
        text: Go through the tray
        steps:
          - id: "1.1"
            text: Ask get_purchase_order_approval_status whose signatures the pillows have gathered
            tool: get_purchase_order_approval_status
            candidates: [get_order_status, check_purchase_order_limit, suppress_seller_offer, restore_suppressed_offer,
              pause_seller_offer, set_seller_offer_price, resume_seller_offer, list_seller_offers_for_sku,
              record_seller_violation, add_marketplace_offer_to_cart, validate_seller_offer, get_seller_offer]
            args: {purchase_order_id: PO-9302}
            output: {purchase_order_id: PO-9302, signed: [], awaiting: [site manager, AP-240]}
          - id: "1.2"
            text: Do likewise for the coffee machine's signatures
            tool: get_purchase_order_approval_status
            candidates: [get_blanket_order_balance, list_order_holds]
            args: {purchase_order_id: PO-9307}
            output: {purchase_order_id: PO-9307, signed: [site manager], awaiting: [AP-240]}
          - id: "1.3"
            text: Give her verdict on the pillows
            tool: reject_business_purchase_order # decided by 1.1
            candidates: [approve_business_purchase_order, submit_business_purchase_order]
            needs: ["1.1"]
            args: {purchase_order_id: "${1.1:purchase_order_id}", approver_id: AP-240,
              reason: Site manager has not signed}
            check: {reason: false}
            output: {purchase_order_id: PO-9302, status: returned}
          - id: "1.4"
            text: Give her verdict on the coffee machine
            tool: approve_business_purchase_order # decided by 1.2
            candidates: [reject_business_purchase_order, submit_business_purchase_order]
            needs: ["1.2"]
            args: {purchase_order_id: "${1.2:purchase_order_id}", approver_id: AP-240}
            output: {purchase_order_id: PO-9307, order_id: A-82264}
      - id: "2"
        text: Route anything that went live
        steps:
          - id: "2.1"
            text: Find the annexe among the places that the group has on file
            tool: list_customer_addresses
            candidates: [get_customer_profile, find_pickup_stores, claim_free_gift, list_eligible_free_gifts,
              get_free_delivery_shortfall, substitute_campaign_free_gift, remove_order_gift_wrap]
            args: {customer_id: C-70488}
            output: {addresses: [{address_id: AD-3301, label: Head office}, {address_id: AD-3318,
              label: Seaview annexe}]}
          - id: "2.2"
            text: Make sure that any order which resulted is still open to alteration
            tool: check_order_amendable
            candidates: [check_order_cancellable, preview_order_amendment]
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}"}
            output: {order_id: A-82264, amendable: true}
          - id: "2.3"
            text: Point it at the annexe
            tool: change_order_delivery_address
            candidates: [redirect_shipment_in_transit, set_default_customer_address]
            needs: ["2.1", "2.2"]
            args: {order_id: "${2.2:order_id}", address_id: "${2.1:addresses.1.address_id}"}
            output: {order_id: A-82264, address_id: AD-3318}
          - id: "2.4"
            text: Hurry it along as she asks
            tool: change_order_delivery_speed
            candidates: [prioritise_shipment_picking, select_checkout_delivery_option]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", service_level: express}
            output: {order_id: A-82264, fee_difference: 6.0}
          - id: "2.5"
            text: Tell whoever brings it about the kitchen yard
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, set_checkout_delivery_instructions]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", instructions: Use the kitchen yard}
            check: {instructions: {contains: [kitchen yard]}}
            output: {order_id: A-82264, saved: true}
          - id: "2.6"
            text: Call resend_order_confirmation to give goods-in a copy of it as it now stands
            tool: resend_order_confirmation
            candidates: [email_tax_invoice, change_order_contact_details]
            needs: ["2.4"]
            after: ["2.3", "2.5"]
            args: {order_id: "${2.4:order_id}", email: goodsin@tidewater.example.org}
            output: {sent_to: goodsin@tidewater.example.org}

  - id: potter-with-a-cracked-kiln
    category: order changes and subscriptions
    query: >-
      I'm Ines Carvalho of Saltmarsh Pottery (seller S-2290). My kiln has cracked and I'm shutting from 6 to 27 July
      2026. Two buyers have asked to back out. Let each go unless I've already told them that their piece is made, in
      which case they must have it. When I reopen I'll need 12 working days on my made-to-order listing. Tell the buyer
      I'm holding to it that it goes in the post on Friday.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: See what I owe people
        steps:
          - id: "1.1"
            text: Bring up everything bought from me that I have yet to post
            tool: list_seller_open_orders
            candidates: [list_seller_order_defects, list_offers_by_seller, activate_physical_gift_card,
              issue_physical_gift_card, unfreeze_gift_card, restore_gift_card_value, get_gift_card_balance]
            args: {seller_id: S-2290}
            output: {orders: [{order_id: A-82510, item: teapot, request_id: CR-511}, {order_id: A-82533,
              item: six bowls, request_id: CR-514}]}
          - id: "1.2"
            text: Read what the teapot's buyer and I have said to each other
            tool: get_buyer_seller_thread
            candidates: [list_internal_order_notes, list_seller_feedback]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.0.order_id}"}
            output: {thread_id: TH-880, messages: [{from: seller, text: Your teapot is fired and glazed}, {from: buyer,
              text: I have changed my mind}]}
          - id: "1.3"
            text: Read my exchange with the person who wanted bowls
            tool: get_buyer_seller_thread
            candidates: [list_messages_sent_to_customer, get_support_ticket]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.1.order_id}"}
            output: {thread_id: TH-893, messages: [{from: seller, text: I have not started on these yet}]}
      - id: "2"
        text: Reply to them
        steps:
          - id: "2.1"
            text: Give my yes or no on backing out of the teapot
            tool: answer_order_cancellation_request
            candidates: [request_marketplace_order_cancellation, cancel_entire_order, reconcile_payment_settlement,
              get_payment_settlement_batch, list_payment_settlement_mismatches, capture_full_payment,
              approve_stock_count_variance]
            needs: ["1.1", "1.2"]
            args: {request_id: "${1.1:orders.0.request_id}", accepted: false,
              reason: "Already made, see ${1.2:thread_id}"}
            check: {reason: false}
            output: {request_id: CR-511, order_id: A-82510, outcome: refused}
          - id: "2.2"
            text: Settle the bowls with answer_order_cancellation_request
            tool: answer_order_cancellation_request
            candidates: [cancel_order_line, request_marketplace_order_cancellation, remove_browsing_history_item,
              clear_browsing_history, remove_wish_list_item, list_recently_viewed_products, remove_product_image,
              remove_block_list_entry, recommend_products_for_customer, remove_product_answer]
            needs: ["1.1", "1.3"]
            args: {request_id: "${1.1:orders.1.request_id}", accepted: true,
              reason: "Not started, see ${1.3:thread_id}"}
            check: {reason: false}
            output: {request_id: CR-514, order_id: A-82533, outcome: accepted}
          - id: "2.3"
            text: Write back, in our conversation, to the one whose purchase stands, naming the day it will be posted
            tool: send_seller_reply_to_buyer
            candidates: [send_buyer_message_to_seller, send_seller_notice, get_loyalty_points_balance,
              get_campaign_remaining_budget, grant_goodwill_loyalty_points, list_pending_loyalty_points,
              get_store_credit_balance]
            needs: ["1.2", "2.1"]
            args: {thread_id: "${1.2:thread_id}", message: "Order ${2.1:order_id} goes in the post on Friday."}
            check: {message: {contains: [Friday]}}
            output: {thread_id: TH-880, sent: true}
          - id: "2.4"
            text: For the purchase I let go, check whose name is down as having called it off, as I don't want the blame
            tool: get_order_cancellation_record
            candidates: [get_order_amendment_history, check_order_cancellable]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {order_id: A-82533, by: buyer, date: "2026-07-01", reason: changed mind}
      - id: "3"
        text: Shut up shop
        steps:
          - id: "3.1"
            text: Take my whole stall out of sight for those three weeks
            tool: set_seller_holiday_mode
            candidates: [suspend_seller_account, pause_seller_offer]
            args: {seller_id: S-2290, start_date: "2026-07-06", end_date: "2026-07-27"}
            check: {start_date: true, end_date: true}
            output: {seller_id: S-2290, holiday: scheduled}
          - id: "3.2"
            text: Go through my listings for the made-to-order one
            tool: list_offers_by_seller
            candidates: [list_seller_offers_for_sku, get_seller_storefront]
            args: {seller_id: S-2290}
            output: {offers: [{offer_id: OF-6610, title: Seconds box}, {offer_id: OF-6614,
              title: Made-to-order tableware}]}
          - id: "3.3"
            text: Allow myself the longer lead on it
            tool: set_offer_handling_time
            candidates: [change_order_delivery_speed, set_seller_offer_condition]
            needs: ["3.2"]
            args: {offer_id: "${3.2:offers.1.offer_id}", days: 12}
            output: {offer_id: OF-6614, handling_days: 12}

  - id: lenses-for-a-season-at-sea
    category: order changes and subscriptions
    query: >-
      Kalinda Moss (C-52761) joins a survey ship on 3 September 2026 and is back on 26 October. She wants two more boxes
      of her usual contact lenses now, on top of the normal ones, on the fastest service (she will pay its fee), with
      updates going to her new number, "07700 900731", for that parcel only. Nothing should land on the mat while she is
      gone: if just one delivery falls in that time leave it out, and if more do, suspend the lot.
    context: >-
      Service levels, slowest first, are "economy", "standard", "express" and "next_day".
    plan:
      - id: "1"
        text: Understand her arrangement
        steps:
          - id: "1.1"
            text: Pick out the lenses from her standing deliveries
            tool: list_customer_subscriptions
            candidates: [list_customer_orders, list_saved_for_later_items]
            args: {customer_id: C-52761}
            output: {subscriptions: [{subscription_id: SUB-5530, item: daily contact lenses, status: active}]}
          - id: "1.2"
            text: Read how it is set up, above all the gap between boxes
            tool: get_subscription_terms
            candidates: [list_past_subscription_orders, get_campaign_terms]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}"}
            output: {subscription_id: SUB-5530, sku: CL-DAY-225, quantity: 1, interval_weeks: 6}
          - id: "1.3"
            text: Find when the coming box is due
            tool: preview_next_subscription_order
            candidates: [get_next_restock_date, get_back_order_estimate, set_campaign_discount,
              substitute_campaign_free_gift, set_promotion_stacking_rule, submit_campaign_for_approval,
              remove_cart_discount_code]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}"}
            output: {subscription_id: SUB-5530, date: "2026-09-21", total: 31.0}
      - id: "2"
        text: Stock her up
        steps:
          - id: "2.1"
            text: Send the two boxes as a one-off on that arrangement
            tool: place_extra_subscription_order
            candidates: [change_subscription_quantity, reschedule_next_subscription_order]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}", quantity: 2}
            output: {order_id: A-83340, total: 62.0}
          - id: "2.2"
            text: Make them travel as quickly as we can manage
            tool: change_order_delivery_speed
            candidates: [prioritise_shipment_picking, assign_shipment_carrier, get_seller_metric_history,
              get_seller_performance_metrics, get_product_rating_trend, get_review_moderation_history,
              get_competitor_price_trend]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", service_level: next_day}
            output: {order_id: A-83340, fee_difference: 5.95}
          - id: "2.3"
            text: Use change_order_contact_details for the new number
            tool: change_order_contact_details
            candidates: [change_customer_phone, set_guest_checkout_contact, move_saved_item_to_cart,
              save_cart_line_for_later, delete_saved_for_later_item, list_saved_for_later_items, extend_sale_price,
              merge_guest_cart, list_cart_lines, refresh_cart_prices, list_cart_price_changes, undo_cart_line_removal]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", phone: "07700 900731"}
            output: {order_id: A-83340, phone: "07700 900731"}
      - id: "3"
        text: Keep the mat clear
        steps:
          - id: "3.1"
            text: Cover her absence in whichever of her two ways fits the dates
            tool: skip_next_subscription_order # decided by 1.2 and 1.3
            candidates: [pause_product_subscription, cancel_product_subscription, change_subscription_frequency,
              create_customer_account, find_customer_by_email, add_customer_address, create_support_ticket,
              validate_vat_number]
            needs: ["1.3"]
            after: ["1.2"]
            args: {subscription_id: "${1.3:subscription_id}"}
            output: {subscription_id: SUB-5530, updated: true}
          - id: "3.2"
            text: Look ahead once more, to see what the arrangement will do next and at what cost
            tool: preview_next_subscription_order
            candidates: [list_past_subscription_orders, preview_order_amendment, search_products_by_image,
              list_product_images, add_product_image, set_main_product_image, remove_product_image,
              search_products_by_keyword, get_return_inspection_report]
            needs: ["3.1"]
            args: {subscription_id: "${3.1:subscription_id}"}
            output: {date: "2026-11-02", total: 31.0}

  - id: monday-sweep-of-stuck-orders
    category: order changes and subscriptions
    query: >-
      Monday housekeeping for the order desk: go through whatever has been frozen for more than 72 hours. A freeze comes
      off when its cause has gone. One that was for money comes off only if nothing is owed; otherwise the buyer gets a
      web page on which to pay the rest.
    plan:
      - id: "1"
        text: Find the stragglers
        steps:
          - id: "1.1"
            text: Pull up everything frozen beyond the desk's limit
            tool: list_overdue_held_orders
            candidates: [list_order_holds, list_stalled_shipments, list_pending_fraud_reviews]
            args: {older_than_hours: 72}
            output: {orders: [{order_id: A-83601, item: rowing boat oars}, {order_id: A-83644, item: piano stool}]}
      - id: "2"
        text: The oars
        steps:
          - id: "2.1"
            text: See why they are stopped, and by whom
            tool: list_order_holds
            candidates: [get_order_status, get_order_cancellation_record]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.0.order_id}"}
            output: {order_id: A-83601, holds: [{hold_id: H-410, reason: house number missing, owner: Temi}]}
          - id: "2.2"
            text: Read what staff have since written about them
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, list_customer_tickets]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.0.order_id}"}
            output: {order_id: A-83601, notes: [{author: Temi,
              text: Customer rang and saved the full address as AD-5127. Not yet on the order.}]}
          - id: "2.3"
            text: Send them to the place that the note gives
            tool: change_order_delivery_address
            candidates: [edit_customer_address, redirect_shipment_in_transit]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", address_id: AD-5127}
            output: {order_id: A-83601, address_id: AD-5127, address_complete: true}
          - id: "2.4"
            text: Let them move again if the cause has gone
            tool: release_order_hold # decided by 2.1 and 2.3
            candidates: [release_back_ordered_line, release_stock_reservation, review_tax_exemption_certificate,
              submit_tax_exemption_certificate, apply_order_tax_exemption, get_customer_tax_exemptions,
              reject_seller_application]
            needs: ["2.1", "2.3"]
            args: {order_id: "${2.3:order_id}", hold_id: "${2.1:holds.0.hold_id}", note: Address completed}
            output: {order_id: A-83601, status: confirmed}
          - id: "2.5"
            text: If they are free to go, ask which depot is best placed to send them, committing to nothing yet
            tool: recommend_fulfilment_warehouse
            candidates: [assign_order_to_warehouse, get_warehouse_backlog]
            needs: ["2.4"]
            args: {order_id: "${2.4:order_id}"}
            output: {order_id: A-83601, warehouse_id: WH-WAK, currently_assigned: none}
          - id: "2.6"
            text: Give the job to any depot that was suggested
            tool: assign_order_to_warehouse
            candidates: [reroute_shipment_to_warehouse, create_warehouse_stock_transfer, set_item_price_floor,
              approve_price_floor_exception, request_price_floor_exception, get_item_price_floor,
              delete_saved_for_later_item]
            needs: ["2.5"]
            args: {order_id: "${2.5:order_id}", warehouse_id: "${2.5:warehouse_id}"}
            output: {order_id: A-83601, warehouse_id: WH-WAK}
      - id: "3"
        text: The piano stool
        steps:
          - id: "3.1"
            text: Put it through list_order_holds
            tool: list_order_holds
            candidates: [list_overdue_held_orders, list_internal_order_notes]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.1.order_id}"}
            output: {order_id: A-83644, holds: [{hold_id: H-422, reason: awaiting bank transfer, owner: accounts}]}
          - id: "3.2"
            text: Learn what remains to be paid on it
            tool: get_outstanding_payment_balance
            candidates: [get_refundable_payment_balance, get_bank_transfer_instructions]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.1.order_id}"}
            output: {order_id: A-83644, total: 189.0, paid: 149.0, outstanding: 40.0}
          - id: "3.3"
            text: Apply the desk's rule for money to it
            tool: create_payment_link # decided by 3.2
            candidates: [release_order_hold, write_off_payment_balance, close_fraud_case, open_fraud_case,
              add_fraud_case_evidence, get_fraud_case, ban_fraudulent_customer]
            needs: ["3.2"]
            after: ["3.1"]
            args: {order_id: "${3.2:order_id}", amount: "${3.2:outstanding}"}
            output: {order_id: A-83644, url: "https://pay.example.com/l/7731"}
          - id: "3.4"
            text: Leave a line on the purchase for next Monday's colleague, quoting the reference of its freeze
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, quarantine_stock_batch,
              release_quarantined_batch, block_product_in_country, release_picking_wave, restore_suppressed_offer]
            needs: ["3.1", "3.3"]
            args: {order_id: "${3.3:order_id}", note: "Reviewed ${3.1:holds.0.hold_id}; 40.00 requested"}
            check: {note: {contains: [H-422]}}
            output: {note_id: N-2290}

  - id: guest-buyer-wants-the-points
    category: order changes and subscriptions
    query: >-
      At the till, a man giving his name as "Babajide Cole" mentioned that he bought a cargo bike trailer online last
      week without signing up, as jide.cole@example.com at "LS6 2QT". He would like an account under that name and
      email, to join the rewards scheme and to have the trailer count. He ticked yes to offers by email on the in-store
      form, and wants only analytics tracking on the website. How far is he from the next level?
    context: >-
      Marketing channels are "email", "sms", "post" and "push". Consent sources are "web_form", "store_form" and
      "phone_call". Cookie categories are "analytics", "advertising" and "personalisation".
    plan:
      - id: "1"
        text: Give the purchase an owner
        steps:
          - id: "1.1"
            text: Track down the trailer by giving find_guest_order his details
            tool: find_guest_order
            candidates: [find_customer_by_email, find_orders_containing_sku, get_product_summary,
              create_catalogue_brand, get_category_return_policy, create_product_draft, get_product_rating_summary,
              get_product_category_path, get_sku_parent_product, exclude_campaign_products, get_product_tax_category,
              list_brand_products]
            args: {email: jide.cole@example.com, postcode: LS6 2QT}
            output: {order_id: A-83719, total: 420.0}
          - id: "1.2"
            text: Register him with us
            tool: create_customer_account
            candidates: [reactivate_customer_account, create_guest_cart, get_historical_exchange_rate,
              get_current_exchange_rate, lock_pricing_exchange_rate, get_historical_tax_rate, get_tariff_duty_rate]
            args: {email: jide.cole@example.com, full_name: Babajide Cole}
            output: {customer_id: C-90155}
          - id: "1.3"
            text: Bring the trailer under his new login
            tool: link_guest_order
            candidates: [merge_guest_cart, merge_customer_accounts, route_return_to_outlet, scrap_returned_item,
              apply_return_restocking_fee, send_return_to_supplier, ship_back_refused_return]
            needs: ["1.1", "1.2"]
            args: {order_id: "${1.1:order_id}", customer_id: "${1.2:customer_id}"}
            output: {order_id: A-83719, customer_id: C-90155}
      - id: "2"
        text: Make him a member
        steps:
          - id: "2.1"
            text: Put him on the bottom rung of the rewards scheme
            tool: enrol_loyalty_member
            candidates: [override_loyalty_tier, register_referred_customer]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {customer_id: C-90155, member_number: "7700 4182", tier: bronze}
          - id: "2.2"
            text: Award him what the trailer would have brought in
            tool: credit_missing_loyalty_points
            candidates: [grant_goodwill_loyalty_points, restore_spent_loyalty_points]
            needs: ["1.3", "2.1"]
            args: {customer_id: "${2.1:customer_id}", order_id: "${1.3:order_id}"}
            output: {customer_id: C-90155, points_credited: 420}
          - id: "2.3"
            text: Answer his question about the next level
            tool: get_loyalty_tier_progress
            candidates: [get_loyalty_tier, get_loyalty_points_balance]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}"}
            output: {next_tier: silver, spend_needed: 80.0}
      - id: "3"
        text: Note his choices
        steps:
          - id: "3.1"
            text: File the tick on his form using record_marketing_consent
            tool: record_marketing_consent
            candidates: [get_marketing_consent, record_checkout_terms_acceptance, transmit_electronic_tax_invoice,
              email_tax_invoice, get_tax_invoice, list_customer_tax_invoices, issue_tax_debit_note,
              issue_tax_credit_note, issue_tax_invoice, preview_tax_invoice, issue_consolidated_tax_invoice]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", channel: email, source: store_form}
            output: {channels: [email]}
          - id: "3.2"
            text: Limit what the website may watch him do
            tool: set_customer_cookie_consent
            candidates: [withdraw_marketing_consent, clear_browsing_history]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", allowed_categories: [analytics]}
            output: {allowed_categories: [analytics]}

  - id: snowed-in-before-collection
    category: order changes and subscriptions
    query: >-
      Morwenna Tregear (C-47780) is snowed in on the moor and cannot fetch order A-84055, a paraffin heater, from the
      branch. It is 12 January 2027. Her neighbour, "Davy Roskilly", has a tractor and can go on the 18th, so it must be
      kept until exactly then if it would not be anyway. She has lost the message with the code and has forgotten which
      branch it is, only that it is the nearest to "PL15 7SQ". She would like three more wicks (HTR-WCK-2) waiting too,
      if the branch has them; the manager will put them by if there is a case on file titled "Wicks for Mrs Tregear".
    outcomes: ["1.4", "2.1", "2.2", "3.2"]
    plan:
      - id: "1"
        text: Find the heater
        steps:
          - id: "1.1"
            text: See how far the purchase has got
            tool: get_order_status
            candidates: [get_shipment_tracking_status, verify_store_pickup_code, lift_customer_abuse_restriction,
              ship_back_refused_return, restore_spent_loyalty_points, restore_spent_store_credit,
              restore_product_revision]
            args: {order_id: A-84055}
            output: {order_id: A-84055, status: awaiting_collection, collect_by: "2027-01-14"}
          - id: "1.2"
            text: Work out which of our shops is closest to her, and when it opens
            tool: find_pickup_stores
            candidates: [find_parcel_lockers, find_return_dropoff_points]
            args: {postcode: PL15 7SQ}
            output: {stores: [{store_id: ST-61, name: Launceston, km: 11, hours: 9 to 5}, {store_id: ST-64,
              name: Bodmin, km: 24, hours: 9 to 6}]}
          - id: "1.3"
            text: Dig the code out of what we have already sent her
            tool: list_messages_sent_to_customer
            candidates: [list_internal_order_notes, resend_order_confirmation]
            args: {customer_id: C-47780}
            output: {messages: [{channel: sms, order_id: A-84055, code: K7Q2, status: delivered}]}
          - id: "1.4"
            text: Try it in verify_store_pickup_code, so that Davy is not turned away
            tool: verify_store_pickup_code
            candidates: [confirm_customer_verification_code, confirm_store_pickup_collected]
            needs: ["1.3"]
            args: {order_id: A-84055, code: "${1.3:messages.0.code}"}
            output: {order_id: A-84055, valid: true}
      - id: "2"
        text: Arrange the tractor run
        steps:
          - id: "2.1"
            text: Have the counter keep it longer, if it would otherwise go back on the shelf before he comes
            tool: extend_store_pickup_deadline # decided by 1.1
            candidates: [extend_stock_reservation, expire_uncollected_store_pickup, set_stock_reorder_point,
              request_supplier_replenishment, receive_supplier_delivery, set_campaign_budget_cap,
              create_warehouse_stock_transfer]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", days: 4}
            output: {order_id: A-84055, collect_by: "2027-01-18"}
          - id: "2.2"
            text: Let the counter hand it to the neighbour
            tool: authorise_pickup_delegate
            candidates: [confirm_store_pickup_collected, change_order_contact_details]
            args: {order_id: A-84055, delegate_name: Davy Roskilly}
            output: {order_id: A-84055, delegate: Davy Roskilly}
      - id: "3"
        text: The wicks
        steps:
          - id: "3.1"
            text: See how many that branch has out for sale
            tool: get_store_shelf_stock
            candidates: [get_sellable_stock, get_warehouse_stock_on_hand]
            needs: ["1.2"]
            args: {sku: HTR-WCK-2, store_id: "${1.2:stores.0.store_id}"}
            output: {sku: HTR-WCK-2, store_id: ST-61, available: 1}
          - id: "3.2"
            text: Open the case for the manager, as long as the branch has all three
            tool: null # decided by 3.1
            candidates: [create_support_ticket, add_order_line]
            needs: ["3.1"]
