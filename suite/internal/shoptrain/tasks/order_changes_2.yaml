tasks:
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
            candidates: [get_order_status, get_order_cancellation_record, submit_seller_feedback, list_seller_feedback,
              reply_to_seller_feedback, get_seller_feedback_score, request_seller_feedback_removal,
              answer_order_cancellation_request, strike_seller_feedback, submit_star_only_rating]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.0.order_id}"}
            output: {order_id: A-83601, holds: [{hold_id: H-410, reason: house number missing, owner: Temi}]}
          - id: "2.2"
            text: Read what staff have since written about them
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, list_customer_tickets]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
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
            text: Ask which depot is best placed to send them, committing to nothing yet
            tool: recommend_fulfilment_warehouse
            candidates: [assign_order_to_warehouse, get_warehouse_backlog]
            needs: ["2.4"]
            args: {order_id: "${2.4:order_id}"}
            output: {order_id: A-83601, warehouse_id: WH-WAK, currently_assigned: none}
          - id: "2.6"
            text: Give that depot the job
            tool: assign_order_to_warehouse
            candidates: [reroute_shipment_to_warehouse, create_warehouse_stock_transfer]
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
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {order_id: A-83644, total: 189.0, paid: 149.0, outstanding: 40.0}
          - id: "3.3"
            text: Apply the desk's rule for money to it
            tool: create_payment_link # decided by 3.2
            candidates: [release_order_hold, write_off_payment_balance, close_fraud_case, open_fraud_case,
              add_fraud_case_evidence, get_fraud_case, ban_fraudulent_customer]
            needs: ["3.2"]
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
      week without signing up, as jide.cole@example.com at LS6 2QT. He would like an account under that name and
      address, to join the rewards scheme and to have the trailer count. He ticked yes to offers by email on the
      in-store form, and wants only analytics tracking on the website. How far is he from the next level?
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
      branch it is, only that it is the nearest to PL15 7SQ. She would like three more wicks (HTR-WCK-2) waiting too, if
      the branch has them; the manager will put them by if there is a case on file titled "Wicks for Mrs Tregear".
    outcomes: ["2.1", "2.2", "3.2"]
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
            needs: ["1.1", "1.3"]
            args: {order_id: "${1.1:order_id}", code: "${1.3:messages.0.code}"}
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
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}", delegate_name: Davy Roskilly}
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

  - id: wardrobe-without-hinges
    category: order changes and subscriptions
    query: >-
      Order A-84310 has gone wrong twice for Henrike Vos (C-55128). The wardrobe (line L1, product P-7712) came without
      its bag of hinges, and the bedside table (line L2) is nowhere to be seen. Put both right at no cost, by the
      fastest service. If the table simply has not left us yet, she will wait until 30 April 2026. Whatever brings the
      hinges should be left in the porch. She has asked for the building instructions as well.
    context: >-
      Service levels, slowest first, are "economy", "standard", "express" and "next_day". Dates are given with no time
      of day.
    plan:
      - id: "1"
        text: The wardrobe
        steps:
          - id: "1.1"
            text: Look through the maker's components for the hinge bag
            tool: list_product_spare_parts
            candidates: [list_compatible_accessories, list_bundle_components]
            args: {product_id: P-7712}
            output: {parts: [{part_sku: WR-SHELF-PIN, name: shelf pins}, {part_sku: WR-HINGE-6, name: hinge bag}]}
          - id: "1.2"
            text: Send her just that bag, free
            tool: create_missing_part_order
            candidates: [create_replacement_order, create_identical_replacement, add_order_line]
            needs: ["1.1"]
            args: {order_id: A-84310, line_id: L1, part_sku: "${1.1:parts.1.part_sku}"}
            output: {order_id: A-84402, total: 0.0}
          - id: "1.3"
            text: Rush the bag by way of change_order_delivery_speed
            tool: change_order_delivery_speed
            candidates: [prioritise_shipment_picking, reschedule_delivery_slot]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", service_level: next_day}
            output: {order_id: A-84402, fee_difference: 0.0}
          - id: "1.4"
            text: Mention the porch to whoever will be bringing it
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, set_checkout_delivery_instructions, close_loyalty_membership,
              grant_goodwill_loyalty_points, get_loyalty_points_balance, get_loyalty_points_history,
              restore_spent_loyalty_points]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", instructions: Leave in the porch}
            check: {instructions: {contains: [porch]}}
            output: {order_id: A-84402, saved: true}
          - id: "1.5"
            text: Fetch the leaflet on putting the wardrobe together
            tool: get_product_assembly_guide
            candidates: [get_product_user_manual, attach_product_instructions]
            args: {product_id: P-7712}
            output: {url: "https://files.example.com/P-7712-build.pdf"}
      - id: "2"
        text: The bedside table
        steps:
          - id: "2.1"
            text: See whether that one item has been sent or is still owed
            tool: get_order_line_status
            candidates: [get_order_status, get_back_order_estimate, get_cardholder_authentication_result,
              start_cardholder_authentication, get_payment_decline_reason, get_identity_check_result,
              require_step_up_authentication]
            args: {order_id: A-84310, line_id: L2}
            output: {order_id: A-84310, line_id: L2, dispatched: 1, back_ordered: 0, shipment_id: SH-40917}
          - id: "2.2"
            text: Ask get_shipment_tracking_status about any parcel tied to it
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, get_proof_of_delivery, verify_seller_bank_account,
              get_seller_legal_details, change_seller_bank_account, verify_customer_bank_account,
              verify_seller_company_registration, issue_seller_payout, retry_failed_seller_payout, find_seller_by_name,
              get_seller_payout_status, verify_seller_brand_authorisation, verify_seller_trading_address,
              list_seller_payouts, release_seller_payout_hold, preview_seller_payout, hold_seller_payouts,
              set_seller_payout_schedule]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {shipment_id: SH-40917, order_id: A-84310, status: declared lost by carrier}
          - id: "2.3"
            text: Note her patience if it is yet to leave us, or supply another free if it has vanished on the way
            tool: create_replacement_order # decided by 2.1 and 2.2
            candidates: [record_back_order_consent, create_identical_replacement, repeat_past_order]
            needs: ["2.1", "2.2"]
            args: {order_id: "${2.2:order_id}", line_ids: ["${2.1:line_id}"], reason: Lost by carrier}
            output: {order_id: A-84403, total: 0.0}
          - id: "2.4"
            text: However the table is now coming, make it travel as quickly as the hinges
            tool: change_order_delivery_speed
            candidates: [assign_shipment_carrier, select_checkout_delivery_option]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", service_level: next_day}
            output: {order_id: A-84403, fee_difference: 0.0}
          - id: "2.5"
            text: Read through any staff remarks on the original purchase, in case somebody has promised her more
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, list_customer_tickets]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {notes: []}

  - id: who-turned-the-tiles-grey
    category: order changes and subscriptions
    query: >-
      Tiler Osric Bellamy (C-63390) swears that he ordered 30 boxes of sage tiles on A-84777 and has been sent 24 of
      grey. Before anyone admits fault, the complaints lead wants to know what he agreed to, who altered it, whether he
      was told and whether he was charged fairly. Just the facts for now.
    plan:
      - id: "1"
        text: Then and now
        steps:
          - id: "1.1"
            text: Recover what he signed up to on the day
            tool: get_original_order_snapshot
            candidates: [get_order_details, get_product_content_snapshot]
            args: {order_id: A-84777}
            output: {order_id: A-84777, lines: [{line_id: L1, sku: TIL-SAGE, quantity: 30, unit_price: 20.0}],
              total: 540.0, discount: 60.0}
          - id: "1.2"
            text: Count how many boxes of that item went out, and how many were dropped or are owing
            tool: get_order_line_status
            candidates: [get_order_status, list_stock_movements, renew_price_contract, set_contract_price,
              get_contract_price, terminate_price_contract, list_customer_price_contracts, request_bulk_price_quote,
              extend_sale_price]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:lines.0.line_id}"}
            output: {order_id: A-84777, line_id: L1, sku: TIL-GREY, dispatched: 24, back_ordered: 6, cancelled: 0}
          - id: "1.3"
            text: Find when the balance should be on its way to him
            tool: get_back_order_estimate
            candidates: [get_next_restock_date, get_shipment_arrival_estimate, get_subscription_terms,
              change_subscription_payment_method, set_default_payment_method, change_subscription_frequency,
              change_subscription_quantity]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", line_id: "${1.2:line_id}"}
            output: {expected_dispatch: "2026-05-26"}
      - id: "2"
        text: Whose hand
        steps:
          - id: "2.1"
            text: Trace each alteration to the person who made it
            tool: get_order_amendment_history
            candidates: [list_customer_profile_changes, list_product_revisions, verify_identity_with_bureau,
              start_identity_document_check, verify_customer_bank_account, get_identity_check_result,
              verify_seller_company_registration, screen_person_for_sanctions, validate_vat_number,
              change_customer_name, get_store_credit_history]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {order_id: A-84777, edits: [{change: TIL-SAGE to TIL-GREY, by: agent AG-208, date: "2026-05-06",
              ticket_id: T-73015}]}
          - id: "2.2"
            text: Read the conversation that the alteration points to
            tool: get_support_ticket
            candidates: [list_customer_tickets, get_buyer_seller_thread]
            needs: ["2.1"]
            args: {ticket_id: "${2.1:edits.0.ticket_id}"}
            output: {customer_id: C-63390, conversation: [{from: his apprentice, text: The client now wants grey}]}
          - id: "2.3"
            text: Go through list_internal_order_notes for the agent's side of it
            tool: list_internal_order_notes
            candidates: [add_internal_order_note, list_order_holds, email_tax_invoice, get_tax_invoice,
              transmit_electronic_tax_invoice, list_customer_tax_invoices, resend_order_confirmation]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {notes: [{author: AG-208, text: Caller passed security. Six boxes to follow.}]}
          - id: "2.4"
            text: See whether word of the switch ever got to his phone or inbox
            tool: list_messages_sent_to_customer
            candidates: [resend_order_confirmation, list_marketing_consent_history]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}"}
            output: {messages: [{channel: email, subject: Your order has changed, date: "2026-05-06", status: bounced}]}
      - id: "3"
        text: The money
        steps:
          - id: "3.1"
            text: Check that his money off is still spread over the items
            tool: get_promotion_line_allocation
            candidates: [calculate_promotion_clawback, list_applied_cart_discounts, create_dangerous_goods_declaration,
              get_product_hazmat_class, check_carrier_goods_restrictions, create_shipment_pick_list,
              assign_shipment_carrier]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {lines: [{line_id: L1, discount: 60.0, campaign: Trade ten per cent}]}
          - id: "3.2"
            text: Get what a box of the colour he received normally costs, leaving any sale aside
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_item_cost_price, create_warehouse_stock_transfer,
              send_stock_to_store, move_stock_between_bins, get_warehouse_stock_on_hand, get_sellable_stock,
              receive_stock_transfer, reserve_stock_for_order, request_supplier_replenishment, get_store_shelf_stock]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {sku: TIL-GREY, amount: 20.0}

  - id: dropping-the-third-saucepan
    category: order changes and subscriptions
    query: >-
      Yevgenia Lisko (C-59914) bought three pans on a three-for-two, order A-85020, and now thinks she can do without
      the milk pan. Drop it only if she would really get at least 10 GBP back. Either way she wants the frying pan in
      the 28 cm size in place of the 24 cm, so long as that adds no more than 8 GBP.
    context: >-
      A change to preview is an object with the keys line_id and sku.
    outcomes: ["1.2", "2.3", "3.2"]
    plan:
      - id: "1"
        text: Look at the deal
        steps:
          - id: "1.1"
            text: Bring up the three pans as they are on the order today
            tool: get_order_details
            candidates: [get_original_order_snapshot, list_cart_lines, approve_return_request, create_return_request,
              reject_return_request, approve_price_match_claim, approve_price_floor_exception,
              log_unidentified_return_parcel, approve_seller_application]
            args: {order_id: A-85020}
            output: {order_id: A-85020, lines: [{line_id: L1, item: stockpot, price: 45.0}, {line_id: L2,
              item: frying pan 24 cm, product_id: P-3140, price: 32.0}, {line_id: L3, item: milk pan, price: 18.0}]}
          - id: "1.2"
            text: See how the saving was shared out between them
            tool: get_promotion_line_allocation
            candidates: [list_applied_cart_discounts, get_order_tax_breakdown]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {total_discount: 18.0, lines: [{line_id: L1, discount: 8.53}, {line_id: L2, discount: 6.06},
              {line_id: L3, discount: 3.41}]}
          - id: "1.3"
            text: Make sure that none of the pans has got past the point of being called off
            tool: check_order_cancellable
            candidates: [check_return_eligibility, check_cart_availability]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {order_id: A-85020, cancellable: true, too_late_lines: []}
      - id: "2"
        text: The frying pan
        steps:
          - id: "2.1"
            text: Go through the sizes it comes in, with list_product_variants
            tool: list_product_variants
            candidates: [list_exchange_options, get_product_size_chart]
            needs: ["1.1"]
            args: {product_id: "${1.1:lines.1.product_id}"}
            output: {variants: [{sku: PAN-FRY-24, size: 24 cm}, {sku: PAN-FRY-28, size: 28 cm}]}
          - id: "2.2"
            text: Try the bigger one on the bill without committing her
            tool: preview_order_amendment
            candidates: [quote_exchange_difference, preview_order_cancellation, list_applied_cart_discounts,
              list_customer_redeemed_codes, list_discount_code_rejections, apply_cart_discount_code,
              remove_cart_discount_code]
            needs: ["1.1", "1.3", "2.1"]
            args: {order_id: "${1.3:order_id}", changes: [{line_id: "${1.1:lines.1.line_id}",
              sku: "${2.1:variants.1.sku}"}]}
            check: {changes: false}
            output: {order_id: A-85020, difference: 6.0}
          - id: "2.3"
            text: Go up to the larger pan only if the extra is within what she allows
            tool: swap_order_line_variant # decided by 2.2
            candidates: [swap_cart_line_variant, create_variant_exchange, propose_order_line_substitute,
              restore_gift_card_value, restore_spent_loyalty_points, restore_spent_store_credit,
              reinstate_used_discount_code, merge_gift_card_balances]
            needs: ["1.1", "2.1", "2.2"]
            args: {order_id: "${2.2:order_id}", line_id: "${1.1:lines.1.line_id}", sku: "${2.1:variants.1.sku}"}
            output: {order_id: A-85020, total: 83.0}
      - id: "3"
        text: The milk pan
        steps:
          - id: "3.1"
            text: Find what she would actually be repaid for going without it, before it is sent
            tool: preview_order_cancellation
            candidates: [calculate_promotion_clawback, calculate_return_refund_due]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_ids: ["${1.1:lines.2.line_id}"]}
            output: {order_id: A-85020, goods_value: 18.0, discount_lost: 18.0, refund: 0.0}
          - id: "3.2"
            text: Take it off, if that comes up to her figure
            tool: null # decided by 3.1
            candidates: [cancel_order_line, change_order_line_quantity]
            needs: ["3.1"]

  - id: brewery-standing-order-for-caps
    category: order changes and subscriptions
    query: >-
      Copperwheel Brewery (C-71160) wants to stop raising paperwork every fortnight. Set up a standing arrangement under
      their number CW-2027-A for 6,000 GBP, to 31 December 2027, and draw the first lot at once: 20 cases of crown caps
      (BRW-CAP-26) and 4 drums of line cleaner (BRW-CLN-25), to the bottling shed (address AD-6007). Their pricing deal
      must run to the same day, so extend it if it would not. Last week's order A-85311 went in with no number and
      should carry CW-2026-Z. Our planner wants WH-WAK to hold 90 days of caps, rebuying by itself at 40 cases.
    context: >-
      Dates are given with no time of day. Order lines are objects with the keys sku and quantity.
    plan:
      - id: "1"
        text: Put the terms in place
        steps:
          - id: "1.1"
            text: See which pricing deals the brewery has, and when they finish
            tool: list_customer_price_contracts
            candidates: [get_contract_price, get_blanket_order_balance, get_customer_tax_exemptions,
              review_tax_exemption_certificate, submit_tax_exemption_certificate, get_order_tax_breakdown,
              revoke_customer_tax_exemption]
            args: {customer_id: C-71160}
            output: {customer_id: C-71160, contracts: [{contract_id: PC-311, ends_on: "2027-03-31", status: active}]}
          - id: "1.2"
            text: Carry the deal on to the end of the arrangement, but only if it stops short
            tool: renew_price_contract # decided by 1.1
            candidates: [set_contract_price, terminate_price_contract, find_duplicate_products, find_duplicate_reviews,
              find_duplicate_payments, list_bundles_containing_sku, merge_duplicate_products]
            needs: ["1.1"]
            args: {contract_id: "${1.1:contracts.0.contract_id}", ends_on: "2027-12-31"}
            check: {ends_on: true}
            output: {contract_id: PC-311, customer_id: C-71160, ends_on: "2027-12-31"}
          - id: "1.3"
            text: Open the year's pot of money for them to draw on
            tool: create_blanket_purchase_order
            candidates: [draft_business_purchase_order, create_product_subscription]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", po_number: CW-2027-A, amount: 6000, end_date: "2027-12-31"}
            check: {end_date: true}
            output: {purchase_order_id: BPO-5120, ceiling: 6000.0}
      - id: "2"
        text: Draw the first lot
        steps:
          - id: "2.1"
            text: See what the brewery pays for a case of caps under its deal
            tool: get_contract_price
            candidates: [get_regular_list_price, list_volume_price_breaks, get_checkout_progress,
              start_checkout_session, get_seller_application_status, extend_checkout_session, cancel_checkout_session,
              get_product_assembly_guide, score_checkout_fraud_risk, place_checkout_order,
              select_checkout_delivery_option, list_checkout_delivery_options]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", sku: BRW-CAP-26}
            output: {sku: BRW-CAP-26, unit_price: 21.0}
          - id: "2.2"
            text: Take the caps and cleaner out of the new pot
            tool: place_blanket_call_off_order
            candidates: [submit_business_purchase_order, repeat_past_order, list_customer_referrals,
              issue_referred_friend_discount, create_referral_link, release_referrer_reward, register_referred_customer]
            needs: ["1.3"]
            args: {purchase_order_id: "${1.3:purchase_order_id}", lines: [{sku: BRW-CAP-26, quantity: 20},
              {sku: BRW-CLN-25, quantity: 4}], address_id: AD-6007}
            any_order: [[lines]]
            output: {purchase_order_id: BPO-5120, order_id: A-85420, total: 612.0}
          - id: "2.3"
            text: Read get_blanket_order_balance afterwards, for their accounts clerk
            tool: get_blanket_order_balance
            candidates: [get_outstanding_payment_balance, check_purchase_order_limit]
            needs: ["2.2"]
            args: {purchase_order_id: "${2.2:purchase_order_id}"}
            output: {remaining: 5388.0}
      - id: "3"
        text: Mend last week's paperwork
        steps:
          - id: "3.1"
            text: Stamp CW-2026-Z on the one that went in bare
            tool: set_order_po_reference
            candidates: [correct_invoice_billing_details, add_internal_order_note, start_identity_document_check,
              get_identity_check_result, start_cardholder_authentication, create_payment_link,
              export_customer_personal_data]
            args: {order_id: A-85311, po_number: CW-2026-Z}
            output: {order_id: A-85311, po_number: CW-2026-Z}
          - id: "3.2"
            text: Look over a draft of its invoice to be sure that the number shows
            tool: preview_tax_invoice
            candidates: [issue_pro_forma_invoice, get_tax_invoice, correct_search_spelling, list_top_search_queries,
              list_product_search_terms, get_search_query_conversion, get_search_autocomplete]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {order_id: A-85311, po_number: CW-2026-Z, total: 288.0}
      - id: "4"
        text: Keep the caps coming
        steps:
          - id: "4.1"
            text: Work out how many cases the planner's cover would need us to buy
            tool: calculate_replenishment_quantity
            candidates: [calculate_volume_price, get_warehouse_stock_on_hand]
            args: {sku: BRW-CAP-26, warehouse_id: WH-WAK, cover_days: 90}
            output: {sku: BRW-CAP-26, suggested_quantity: 110}
          - id: "4.2"
            text: Get that many in from the manufacturer
            tool: request_supplier_replenishment
            candidates: [request_bulk_price_quote, create_warehouse_stock_transfer, log_privacy_request,
              get_privacy_request_status, register_referred_customer, check_data_erasure_blockers,
              erase_customer_personal_data]
            needs: ["4.1"]
            args: {sku: "${4.1:sku}", warehouse_id: WH-WAK, quantity: "${4.1:suggested_quantity}"}
            output: {inbound_id: IN-8014}
          - id: "4.3"
            text: Enter the planner's trigger in set_stock_reorder_point
            tool: set_stock_reorder_point
            candidates: [set_volume_price_break, request_stock_cycle_count, get_loyalty_tier_progress,
              get_free_delivery_shortfall, calculate_refund_tax, get_loyalty_tier, override_loyalty_tier]
            needs: ["4.1"]
            args: {sku: "${4.1:sku}", warehouse_id: WH-WAK, quantity: 40}
            output: {reorder_point: 40}

  - id: grit-before-the-frost
    category: order changes and subscriptions
    query: >-
      Frost is forecast and Eskdale Parish Council (C-73302) wants 80 bags of rock salt (GRT-SLT-25) drawn against its
      standing order BPO-4478. The clerk thinks there is plenty left, though she did have a load on A-85590 that she
      believes was called off. She says not to go a penny over the ceiling, and not to raise anything else in its place:
      the councillors would have to vote.
    outcomes: ["3.1"]
    plan:
      - id: "1"
        text: What would it cost
        steps:
          - id: "1.1"
            text: Get the rate that the council has negotiated for a bag
            tool: get_contract_price
            candidates: [get_regular_list_price, calculate_volume_price]
            args: {customer_id: C-73302, sku: GRT-SLT-25}
            output: {sku: GRT-SLT-25, unit_price: 5.5}
          - id: "1.2"
            text: See whether we could supply eighty today, from any depot
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock, create_outbound_shipment, split_order,
              split_outbound_shipment, create_customer_account, create_support_ticket]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {sku: GRT-SLT-25, sellable: 900}
      - id: "2"
        text: What is left
        steps:
          - id: "2.1"
            text: Find what remains in the council's pot
            tool: get_blanket_order_balance
            candidates: [check_purchase_order_limit, get_store_credit_balance, submit_seller_guarantee_response,
              get_buyer_guarantee_claim, withdraw_buyer_guarantee_claim, open_buyer_guarantee_claim,
              decide_buyer_guarantee_claim, submit_chargeback_response, check_buyer_guarantee_eligibility,
              attach_chargeback_evidence, submit_price_match_claim, submit_seller_appeal, add_carrier_claim_evidence,
              reply_to_seller_feedback, submit_price_protection_claim, add_fraud_case_evidence]
            args: {purchase_order_id: BPO-4478}
            output: {purchase_order_id: BPO-4478, remaining: 310.0, last_call_off: A-85590}
          - id: "2.2"
            text: Learn where the load she mentions has got to overall
            tool: get_order_status
            candidates: [get_order_line_status, check_order_cancellable, approve_warranty_claim, register_recall_remedy,
              book_warranty_repair, deny_warranty_claim, approve_price_match_claim]
            needs: ["2.1"]
            args: {order_id: "${2.1:last_call_off}"}
            output: {order_id: A-85590, status: cancelled}
          - id: "2.3"
            text: See who stopped it, when and why
            tool: get_order_cancellation_record
            candidates: [get_order_amendment_history, preview_order_cancellation, list_customer_payments,
              find_orders_containing_sku, list_customer_orders, list_customer_returns, list_order_payments]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {order_id: A-85590, by: parish clerk, date: "2026-10-02", reason: ordered too early}
          - id: "2.4"
            text: Check list_internal_order_notes in case its value has yet to be put back in the pot
            tool: list_internal_order_notes
            candidates: [list_order_refunds, list_order_holds, get_payment_status, get_refund_status,
              get_seller_account_status, get_price_match_status, refund_full_payment, get_refundable_payment_balance,
              retry_failed_payment]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}"}
            output: {notes: [{author: accounts, text: Value credited back to BPO-4478 on 2 October}]}
      - id: "3"
        text: Act on it
        steps:
          - id: "3.1"
            text: Draw the eighty bags, so long as the pot will bear them
            tool: null # decided by 1.1 and 1.2 and 2.1 and 2.4
            candidates: [place_blanket_call_off_order, draft_business_purchase_order, reinstate_cancelled_order]
            needs: ["1.1", "1.2", "2.1", "2.4"]

  - id: allotment-orders-in-one-box
    category: order changes and subscriptions
    query: >-
      Gethin Abara (C-48215) placed A-85702 on Monday and A-85760 on Tuesday, both for his allotment and both to his
      home. He wants them under one number, with the seed potatoes raised from 2 bags to 5 and a dibber (GDN-DIB-ASH)
      thrown in, provided those two changes come to under 25 GBP. He is in no hurry, so the cheapest service will do. He
      also forgot the code DIGIN10 and would like it counted if it was good on Tuesday, 3 March 2026.
    context: >-
      Service levels, cheapest first, are "economy", "standard", "express" and "next_day". A change to preview is an
      object with quantity and either line_id or sku.
    plan:
      - id: "1"
        text: Join them up
        steps:
          - id: "1.1"
            text: Make sure that Monday's is not yet locked against alterations
            tool: check_order_amendable
            candidates: [check_order_cancellable, get_order_amendment_history, draft_business_purchase_order,
              get_purchase_order_approval_status, draft_ticket_reply, save_payment_card, create_blanket_purchase_order,
              submit_campaign_for_approval, reject_business_purchase_order, submit_business_purchase_order,
              draft_help_article]
            args: {order_id: A-85702}
            output: {order_id: A-85702, amendable: true}
          - id: "1.2"
            text: Put Tuesday's through check_order_amendable as well
            tool: check_order_amendable
            candidates: [get_order_status, preview_order_amendment]
            args: {order_id: A-85760}
            output: {order_id: A-85760, amendable: true}
          - id: "1.3"
            text: Roll the two into one
            tool: merge_customer_orders
            candidates: [consolidate_outbound_shipments, merge_customer_accounts, get_buyer_guarantee_claim,
              submit_seller_guarantee_response, decide_buyer_guarantee_claim, withdraw_buyer_guarantee_claim,
              open_buyer_guarantee_claim]
            needs: ["1.1", "1.2"]
            args: {order_ids: ["${1.1:order_id}", "${1.2:order_id}"]}
            any_order: [[order_ids]]
            output: {order_id: A-85702, customer_id: C-48215, lines: [{line_id: L1, item: netting}, {line_id: L2,
              item: seed potatoes, quantity: 2}, {line_id: L3, item: twine}]}
      - id: "2"
        text: Add to it
        steps:
          - id: "2.1"
            text: Do a dry run of the extra potatoes and the dibber, to learn the added cost
            tool: preview_order_amendment
            candidates: [preview_order_cancellation, calculate_cart_subtotal, schedule_list_price_change,
              schedule_tax_rate_change, list_scheduled_price_changes, cancel_scheduled_price_change, set_list_price,
              list_selling_price_history, create_sale_price, revert_applied_price_change, get_regular_list_price,
              schedule_product_publication, schedule_stepped_markdown]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", changes: [{line_id: "${1.3:lines.1.line_id}", quantity: 5},
              {sku: GDN-DIB-ASH, quantity: 1}]}
            check: {changes: false}
            output: {order_id: A-85702, difference: 21.5}
          - id: "2.2"
            text: Make it five bags, if the sum is under his limit
            tool: change_order_line_quantity # decided by 2.1
            candidates: [set_cart_line_quantity, change_subscription_quantity, get_search_autocomplete,
              list_recent_search_queries, clear_search_query_history, suppress_autocomplete_phrase,
              add_autocomplete_phrase]
            needs: ["1.3", "2.1"]
            args: {order_id: "${2.1:order_id}", line_id: "${1.3:lines.1.line_id}", quantity: 5}
            output: {order_id: A-85702, line_id: L2, quantity: 5}
          - id: "2.3"
            text: On the same condition, put the dibber in with the rest
            tool: add_order_line # decided by 2.1
            candidates: [add_cart_line, create_missing_part_order, get_sale_price_window, extend_sale_price,
              end_sale_price_early, get_current_selling_price, get_regular_list_price]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", sku: GDN-DIB-ASH, quantity: 1}
            output: {order_id: A-85702, line_id: L4, goods_total: 64.0}
          - id: "2.4"
            text: Let the box take the slow road
            tool: change_order_delivery_speed
            candidates: [select_checkout_delivery_option, place_order_hold]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", service_level: economy}
            output: {order_id: A-85702, fee_difference: -2.0}
      - id: "3"
        text: The forgotten code
        steps:
          - id: "3.1"
            text: Look up what DIGIN10 is worth and its validity dates
            tool: get_discount_code_details
            candidates: [check_discount_code_eligibility, list_discount_code_redemptions]
            args: {code: DIGIN10}
            output: {code: DIGIN10, percent: 10, valid_from: "2026-03-01", valid_to: "2026-03-31"}
          - id: "3.2"
            text: Give him the benefit of it after the event, only if it was running that day
            tool: honour_missed_discount_code # decided by 3.1
            candidates: [apply_cart_discount_code, reinstate_used_discount_code, create_missing_part_order,
              list_product_spare_parts, create_replacement_order, create_free_gift_rule, list_bundle_components]
            needs: ["2.3", "3.1"]
            args: {order_id: "${2.3:order_id}", code: "${3.1:code}"}
            output: {order_id: A-85702, owed_back: 6.4}
          - id: "3.3"
            text: See how any discount now falls across the four items
            tool: get_promotion_line_allocation
            candidates: [list_applied_cart_discounts, calculate_promotion_clawback]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}"}
            output: {order_id: A-85702, discounts: {L1: 2.9, L2: 2.25, L3: 0.45, L4: 0.8}}
      - id: "4"
        text: Square the paperwork
        steps:
          - id: "4.1"
            text: With the goods and the price both altered, have the VAT figured afresh and saved
            tool: recalculate_order_tax
            candidates: [get_order_tax_breakdown, quote_cart_tax]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", reason: Items and discount changed}
            output: {order_id: A-85702, tax: 6.23}
          - id: "4.2"
            text: Have resend_order_confirmation give him the finished version, at his usual address
            tool: resend_order_confirmation
            candidates: [send_dispatch_notification, email_gift_receipt]
            needs: ["4.1"]
            args: {order_id: "${4.1:order_id}"}
            output: {order_id: A-85702, sent: true}
          - id: "4.3"
            text: Look at what he is down as having bought so far this season, to be sure that only one number is left live
            tool: list_customer_orders
            candidates: [find_duplicate_orders, list_customer_payments]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}"}
            output: {orders: [{order_id: A-85760, status: merged}, {order_id: A-85702, status: confirmed}]}

  - id: plasterer-running-late
    category: order changes and subscriptions
    query: >-
      Site foreman Lucjan Wojda (C-66840) has order A-86105: plasterboard on line L1, oak doors on L2 and door handles
      on L3. The plasterer has slipped three weeks and the doors would warp in a wet house. Give the doors and handles a
      number of their own, carrying his job reference JOB-77-B, freeze that, and point it at his dry unit: Unit 4, Canal
      Wharf, Stone, ST15 8QN. The boards go to site as soon as possible, 10 more than the 40 he asked for, with the
      driver quoting gate code 4471 and updates to "07700 900377".
    context: >-
      Address lines are given without the postcode, and the country is GB. Service levels, slowest first, are "economy",
      "standard", "express" and "next_day".
    plan:
      - id: "1"
        text: Part the joinery from the boards
        steps:
          - id: "1.1"
            text: Find out whether we can still meddle with it, and until when
            tool: check_order_amendable
            candidates: [check_order_cancellable, get_order_amendment_history, get_contract_price, set_contract_price,
              renew_price_contract, terminate_price_contract, list_customer_price_contracts, get_current_selling_price,
              get_competitor_price_trend, get_item_cost_price]
            args: {order_id: A-86105}
            output: {order_id: A-86105, amendable: true, until: "15:00"}
          - id: "1.2"
            text: Hive off the doors and handles under a separate number
            tool: split_order
            candidates: [split_outbound_shipment, hold_order_line]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_ids: [L2, L3]}
            any_order: [[line_ids]]
            output: {original_order_id: A-86105, new_order_id: A-86190}
      - id: "2"
        text: Park the joinery
        steps:
          - id: "2.1"
            text: Keep all of the new one away from the pickers until he gives the word
            tool: place_order_hold
            candidates: [hold_order_line, back_order_line, queue_order_fraud_review]
            needs: ["1.2"]
            args: {order_id: "${1.2:new_order_id}", reason: Plastering delayed}
            output: {order_id: A-86190, hold_id: H-508}
          - id: "2.2"
            text: Save the dry unit in his address book
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address, save_cart_line_for_later,
              move_saved_item_to_cart, delete_saved_for_later_item, merge_guest_cart, list_saved_for_later_items,
              remove_cart_line, split_order, refresh_cart_prices, undo_cart_line_removal, save_customer_search,
              list_sku_back_orders, list_cart_lines, find_best_promotion_combination, assign_product_category]
            args: {customer_id: C-66840, address_lines: [Unit 4, Canal Wharf, Stone], postcode: ST15 8QN, country: GB}
            check: {address_lines: {one_of: [["Unit 4, Canal Wharf", Stone], ["Unit 4, Canal Wharf, Stone"]]}}
            output: {address_id: AD-7742}
          - id: "2.3"
            text: Make that the joinery's destination
            tool: change_order_delivery_address
            candidates: [set_default_customer_address, redirect_shipment_in_transit]
            needs: ["1.2", "2.2"]
            args: {order_id: "${1.2:new_order_id}", address_id: "${2.2:address_id}"}
            output: {order_id: A-86190, address_id: AD-7742}
          - id: "2.4"
            text: Tag it with his job reference through set_order_po_reference
            tool: set_order_po_reference
            candidates: [draft_business_purchase_order, add_internal_order_note]
            needs: ["1.2"]
            args: {order_id: "${1.2:new_order_id}", po_number: JOB-77-B}
            output: {order_id: A-86190, po_number: JOB-77-B}
      - id: "3"
        text: Push the boards
        steps:
          - id: "3.1"
            text: Put the sheets up by the ten he now needs
            tool: change_order_line_quantity
            candidates: [add_order_line, set_cart_line_quantity]
            needs: ["1.2"]
            args: {order_id: "${1.2:original_order_id}", line_id: L1, quantity: 50}
            output: {order_id: A-86105, line_id: L1, quantity: 50}
          - id: "3.2"
            text: Move them to our fastest service
            tool: change_order_delivery_speed
            candidates: [prioritise_shipment_picking, book_shipment_delivery_slot]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", service_level: next_day}
            output: {order_id: A-86105, fee_difference: 25.0}
          - id: "3.3"
            text: Make sure that the lorry bringing them knows to key in 4471
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, set_checkout_delivery_instructions]
            needs: ["1.2"]
            args: {order_id: "${1.2:original_order_id}", instructions: Gate code 4471}
            check: {instructions: {contains: ["4471"]}}
            output: {order_id: A-86105, saved: true}
          - id: "3.4"
            text: Have news of the boards go to the site mobile, leaving his account alone
            tool: change_order_contact_details
            candidates: [change_customer_phone, send_customer_text_message, submit_seller_guarantee_response,
              get_buyer_guarantee_claim, withdraw_buyer_guarantee_claim, open_buyer_guarantee_claim,
              decide_buyer_guarantee_claim, submit_chargeback_response, check_buyer_guarantee_eligibility,
              attach_chargeback_evidence, submit_price_match_claim, submit_seller_appeal, add_carrier_claim_evidence,
              reply_to_seller_feedback]
            needs: ["1.2"]
            args: {order_id: "${1.2:original_order_id}", phone: "07700 900377"}
            output: {order_id: A-86105, phone: "07700 900377"}
          - id: "3.5"
            text: Ask which depot would be best for the enlarged load, without committing it
            tool: recommend_fulfilment_warehouse
            candidates: [assign_order_to_warehouse, get_warehouse_backlog]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {warehouse_id: WH-WAK}
          - id: "3.6"
            text: Learn how late that depot can take it and still load it today
            tool: get_warehouse_dispatch_cutoff
            candidates: [get_warehouse_backlog, list_available_delivery_slots]
            needs: ["3.5"]
            args: {warehouse_id: "${3.5:warehouse_id}"}
            output: {cutoff: "16:30"}
      - id: "4"
        text: Make sure the right half is stopped
        steps:
          - id: "4.1"
            text: Run list_order_holds over the boards, which should come back clear
            tool: list_order_holds
            candidates: [list_overdue_held_orders, release_order_hold, change_customer_phone,
              change_order_contact_details, change_seller_bank_account, set_guest_checkout_contact,
              find_customer_by_phone, get_customer_profile]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}"}
            output: {order_id: A-86105, holds: []}
          - id: "4.2"
            text: See what stage the joinery as a whole now shows
            tool: get_order_status
            candidates: [get_order_line_status, get_shipment_tracking_status, get_current_tax_rate,
              get_historical_tax_rate, set_product_tax_category, get_current_exchange_rate, get_current_selling_price,
              schedule_tax_rate_change, get_product_category_path, quote_cart_tax, get_product_tax_category,
              prepare_tax_filing]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {order_id: A-86190, status: on_hold}
