tasks:
  - id: wardrobe-without-hinges
    category: order changes and subscriptions
    query: >-
      Order A-84310 has gone wrong twice for Henrike Vos (C-55128). The wardrobe (line L1, product P-7712) came without
      its bag of hinges, and the bedside table (line L2, allotted to shipment SH-40917) is nowhere to be seen. Put both
      right at no cost, by the fastest service. If the table simply has not left us yet, she will wait until 30 April
      2026. Whatever brings the hinges should be left in the porch. She has asked for the building instructions as well.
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
            output: {order_id: A-84310, line_id: L2, dispatched: 1, back_ordered: 0}
          - id: "2.2"
            text: Ask get_shipment_tracking_status about the parcel allotted to it
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, get_proof_of_delivery, add_marketplace_offer_to_cart,
              get_seller_offer, determine_marketplace_tax_liability, request_marketplace_order_cancellation,
              list_seller_open_orders, set_seller_offer_price, create_seller_offer_draft, set_seller_offer_condition,
              list_seller_offers_for_sku, restore_suppressed_offer, suppress_seller_offer]
            args: {shipment_id: SH-40917}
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
            args: {order_id: A-84310}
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
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:lines.0.line_id}"}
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
            args: {order_id: A-84777}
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
            args: {order_id: A-84777}
            output: {notes: [{author: AG-208, text: Caller passed security. Six boxes to follow.}]}
          - id: "2.4"
            text: See whether word of the switch ever got to his phone or inbox
            tool: list_messages_sent_to_customer
            candidates: [resend_order_confirmation, list_marketing_consent_history]
            args: {customer_id: C-63390}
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
            args: {order_id: A-84777}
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
            args: {order_id: A-85020}
            output: {total_discount: 18.0, lines: [{line_id: L1, discount: 8.53}, {line_id: L2, discount: 6.06},
              {line_id: L3, discount: 3.41}]}
          - id: "1.3"
            text: Make sure that none of the pans has got past the point of being called off
            tool: check_order_cancellable
            candidates: [check_return_eligibility, check_cart_availability, list_customer_profile_changes,
              get_order_amendment_history, get_customer_profile, get_review_moderation_history, change_customer_name]
            args: {order_id: A-85020}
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
            needs: ["1.1", "2.1"]
            args: {order_id: A-85020, changes: [{line_id: "${1.1:lines.1.line_id}", sku: "${2.1:variants.1.sku}"}]}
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
            needs: ["1.3", "3.1"]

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
            candidates: [draft_business_purchase_order, create_product_subscription, close_loyalty_membership,
              grant_goodwill_loyalty_points, get_loyalty_points_balance, get_loyalty_points_history,
              restore_spent_loyalty_points]
            args: {customer_id: C-71160, po_number: CW-2027-A, amount: 6000, end_date: "2027-12-31"}
            check: {end_date: true}
            output: {purchase_order_id: BPO-5120, ceiling: 6000.0}
      - id: "2"
        text: Draw the first lot
        steps:
          - id: "2.1"
            text: See what the brewery pays for a case of caps under its deal
            tool: get_contract_price
            candidates: [get_regular_list_price, list_volume_price_breaks, get_loyalty_points_balance,
              get_campaign_remaining_budget, grant_goodwill_loyalty_points, list_pending_loyalty_points,
              get_store_credit_balance, get_loyalty_points_history, redeem_loyalty_points_voucher,
              list_expiring_loyalty_points, quote_loyalty_points_value, get_loyalty_tier_progress,
              restore_spent_loyalty_points, reverse_earned_loyalty_points]
            args: {customer_id: C-71160, sku: BRW-CAP-26}
            output: {sku: BRW-CAP-26, unit_price: 21.0}
          - id: "2.2"
            text: Take the caps and cleaner out of the new pot, for the bottling shed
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
            args: {sku: BRW-CAP-26, warehouse_id: WH-WAK, quantity: 40}
            output: {reorder_point: 40}

  - id: grit-before-the-frost
    category: order changes and subscriptions
    query: >-
      Frost is forecast and Eskdale Parish Council (C-73302) wants 80 of our 25 kg bags of "rock salt" drawn against its
      standing order BPO-4478. The clerk thinks there is plenty left, though she did order an earlier load of the same
      bags, whose number she has lost and which she believes was called off. She says not to go a penny over the
      ceiling, and not to raise anything else in its place: the councillors would have to vote.
    outcomes: ["2.3", "2.4", "3.1"]
    plan:
      - id: "1"
        text: What would it cost
        steps:
          - id: "1.1"
            text: Look through the whole shop by her words, for the bag that she means
            tool: search_products_by_keyword
            candidates: [search_within_category, get_search_autocomplete, list_saved_payment_methods,
              charge_saved_payment_method, select_checkout_payment_method, remove_saved_payment_method,
              verify_customer_bank_account, refund_to_bank_account, set_default_payment_method,
              list_expiring_payment_cards, switch_order_payment_method, change_subscription_payment_method,
              refresh_card_from_network, save_payment_card, get_bank_transfer_instructions, list_saved_searches]
            args: {query: rock salt}
            check: {query: {contains: [salt]}}
            output: {products: [{sku: GRT-SLT-10, title: Rock salt 10 kg}, {sku: GRT-SLT-25, title: Rock salt 25 kg}]}
          - id: "1.2"
            text: Get the rate that the council has negotiated for a bag
            tool: get_contract_price
            candidates: [get_regular_list_price, calculate_volume_price]
            needs: ["1.1"]
            args: {customer_id: C-73302, sku: "${1.1:products.1.sku}"}
            output: {sku: GRT-SLT-25, unit_price: 5.5}
          - id: "1.3"
            text: See whether we could supply eighty today, from any depot
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock, issue_digital_gift_card,
              issue_physical_gift_card, resend_gift_card_email, get_gift_card_email_status, redirect_gift_card_email]
            needs: ["1.1"]
            args: {sku: "${1.1:products.1.sku}"}
            output: {sku: GRT-SLT-25, sellable: 900}
      - id: "2"
        text: What is left
        steps:
          - id: "2.1"
            text: Among everybody's purchases of that bag, whoever the buyer, spot the council's earlier load
            tool: find_orders_containing_sku
            candidates: [list_sku_back_orders, find_duplicate_orders, restore_gift_card_value,
              restore_spent_loyalty_points, restore_spent_store_credit, reinstate_used_discount_code,
              merge_gift_card_balances]
            needs: ["1.1"]
            args: {sku: "${1.1:products.1.sku}"}
            output: {orders: [{order_id: A-85590, customer_id: C-73302, quantity: 60}, {order_id: A-85617,
              customer_id: C-73418, quantity: 4}]}
          - id: "2.2"
            text: Find what remains in the council's pot
            tool: get_blanket_order_balance
            candidates: [check_purchase_order_limit, get_store_credit_balance]
            args: {purchase_order_id: BPO-4478}
            output: {purchase_order_id: BPO-4478, remaining: 310.0}
          - id: "2.3"
            text: Learn where the council's earlier load has got to overall
            tool: get_order_status
            candidates: [get_order_line_status, check_order_cancellable, get_product_review, withdraw_product_review,
              attach_review_media, get_product_rating_summary, submit_product_review]
            needs: ["2.1"]
            args: {order_id: "${2.1:orders.0.order_id}"}
            output: {order_id: A-85590, status: cancelled}
          - id: "2.4"
            text: See who stopped it, when and why
            tool: get_order_cancellation_record
            candidates: [get_order_amendment_history, preview_order_cancellation, list_scheduled_price_changes,
              cancel_scheduled_price_change, schedule_list_price_change, set_list_price, cancel_queued_refund,
              revert_applied_price_change, list_selling_price_history]
            needs: ["2.1"]
            args: {order_id: "${2.1:orders.0.order_id}"}
            output: {order_id: A-85590, by: parish clerk, date: "2026-10-02", reason: ordered too early}
          - id: "2.5"
            text: Check list_internal_order_notes in case its value has yet to be put back in the pot
            tool: list_internal_order_notes
            candidates: [list_order_refunds, list_order_holds, list_seller_ledger_entries, set_seller_holiday_mode,
              debit_seller_balance, list_payment_settlement_mismatches, list_seller_order_defects, reverse_seller_fee,
              create_sale_price, get_historical_exchange_rate, lock_pricing_exchange_rate]
            needs: ["2.1"]
            args: {order_id: "${2.1:orders.0.order_id}"}
            output: {notes: [{author: accounts, text: Value credited back to BPO-4478 on 2 October}]}
      - id: "3"
        text: Act on it
        steps:
          - id: "3.1"
            text: Draw the eighty bags, so long as the pot will bear them
            tool: null # decided by 1.2 and 1.3 and 2.2 and 2.5
            candidates: [place_blanket_call_off_order, draft_business_purchase_order, reinstate_cancelled_order]
            needs: ["1.2", "1.3", "2.2", "2.5"]

  - id: allotment-orders-in-one-box
    category: order changes and subscriptions
    query: >-
      Gethin Abara (C-48215) placed A-85702 on Monday and A-85760 on Tuesday, both for his allotment and both to his
      home. He wants them under one number, with the seed potatoes raised from 2 bags to 5 and a dibber (GDN-DIB-ASH)
      thrown in, provided those two changes come to under 25 GBP. He is in no hurry, so the cheapest service will do. He
      also forgot the code DIGIN10 and would like it counted if it was good on Tuesday, 3 March 2026.
    context: >-
      Service levels, cheapest first, are "economy", "standard", "express" and "next_day". A change to preview is an
      object with quantity and either line_id or sku. Merged orders keep the lower number.
    plan:
      - id: "1"
        text: Join them up
        steps:
          - id: "1.1"
            text: Make sure that Monday's is not yet locked against alterations
            tool: check_order_amendable
            candidates: [check_order_cancellable, get_order_amendment_history, revoke_customer_tax_exemption,
              apply_order_tax_exemption, get_customer_tax_exemptions, submit_tax_exemption_certificate,
              cancel_return_authorisation]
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
            candidates: [preview_order_cancellation, calculate_cart_subtotal]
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
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", sku: GDN-DIB-ASH, quantity: 1}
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
            after: ["2.2"]
            args: {order_id: "${2.3:order_id}", code: "${3.1:code}"}
            output: {order_id: A-85702, owed_back: 6.4}
          - id: "3.3"
            text: See how any discount now falls across the items
            tool: get_promotion_line_allocation
            candidates: [list_applied_cart_discounts, calculate_promotion_clawback]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}"}
            output: {order_id: A-85702, discounts: {L1: 2.9, L2: 2.25, L3: 0.45, L4: 0.8}}
      - id: "4"
        text: Square the paperwork
        steps:
          - id: "4.1"
            text: Once any changes to goods and price are in, have the VAT figured afresh and saved
            tool: recalculate_order_tax
            candidates: [get_order_tax_breakdown, quote_cart_tax, get_product_size_chart, match_measurements_to_size,
              assign_product_size_chart, convert_product_size, get_packaged_product_dimensions]
            needs: ["3.2"]
            after: ["2.4"]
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
            candidates: [find_duplicate_orders, list_customer_payments, redeem_loyalty_points_voucher,
              grant_goodwill_loyalty_points, get_loyalty_points_balance, debit_seller_balance,
              quote_loyalty_points_value]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}"}
            output: {orders: [{order_id: A-85760, status: merged}, {order_id: A-85702, status: confirmed}]}

  - id: flour-swaps-for-a-coeliac-bakery
    category: order changes and subscriptions
    query: >-
      Tamsin Adjei runs a bakery that must stay free of gluten. Two things on her order A-86433 ran out, and we have
      suggested a stand-in for each: proposal SP-3101, rice flour FLR-RIC-B for line L1, and proposal SP-3102, baking
      powder BKP-STD-1 for line L2. She takes a stand-in only if it has no gluten, even in traces. Where she refuses she
      will wait for the original until the day it is due in. We then need 30 days of cover of that original bought for
      WH-DAV.
    context: >-
      Dates are given with no time of day.
    outcomes: ["1.3", "2.3", "3.3", "3.4", "4.2"]
    plan:
      - id: "1"
        text: Vet the stand-ins
        steps:
          - id: "1.1"
            text: See what the rice flour is declared to contain that people react to, traces included
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_product_nutrition_facts, list_pending_loyalty_points,
              credit_missing_loyalty_points, reverse_earned_loyalty_points, get_loyalty_points_history,
              get_loyalty_points_balance, estimate_loyalty_points_earned]
            args: {sku: FLR-RIC-B}
            output: {sku: FLR-RIC-B, allergens: [], may_contain: []}
          - id: "1.2"
            text: Try get_product_allergens on the baking powder
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_product_safety_warnings]
            args: {sku: BKP-STD-1}
            output: {sku: BKP-STD-1, allergens: [], may_contain: [wheat gluten]}
          - id: "1.3"
            text: Hold both declarations up against her rule
            tool: null
            candidates: [get_product_ingredients, check_product_recall]
            needs: ["1.1", "1.2"]
      - id: "2"
        text: Give her answers
        steps:
          - id: "2.1"
            text: Enter her yes or no to the flour
            tool: accept_order_line_substitute # decided by 1.1
            candidates: [decline_order_line_substitute, propose_order_line_substitute, pause_product_subscription,
              swap_subscription_product, pause_campaign, pause_seller_offer, reschedule_next_subscription_order]
            after: ["1.1"]
            args: {order_id: A-86433, proposal_id: SP-3101}
            output: {order_id: A-86433, line_id: L1, sku: FLR-RIC-B}
          - id: "2.2"
            text: Enter her yes or no to the raising agent
            tool: decline_order_line_substitute # decided by 1.2
            candidates: [accept_order_line_substitute, cancel_order_line]
            after: ["1.2"]
            args: {order_id: A-86433, proposal_id: SP-3102, reason: May contain gluten}
            check: {reason: false}
            output: {order_id: A-86433, line_id: L2, sku: BKP-GF-1, state: out_of_stock}
          - id: "2.3"
            text: Confirm how many units of the flour are now open or waiting
            tool: get_order_line_status
            candidates: [get_order_status, get_back_order_estimate, create_support_ticket, reopen_support_ticket,
              resolve_support_ticket, merge_support_tickets, create_customer_account, send_ticket_reply,
              create_outbound_shipment, get_support_ticket, snooze_support_ticket, add_customer_address,
              list_customer_tickets, book_customer_callback, draft_ticket_reply, transfer_ticket_to_queue,
              send_support_satisfaction_survey, open_fraud_case]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", line_id: "${2.1:line_id}"}
            output: {line_id: L1, open: 6, back_ordered: 0}
      - id: "3"
        text: Wait for anything she refused
        steps:
          - id: "3.1"
            text: Wherever she said no, ask when more of her first choice will reach our warehouse
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, estimate_sku_delivery_date, create_customer_account,
              find_customer_by_email, add_customer_address, create_support_ticket, validate_vat_number]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            output: {sku: BKP-GF-1, date: "2026-08-14", quantity: 24}
          - id: "3.2"
            text: Put that item into the queue for fresh stock, expected on that day
            tool: back_order_line
            candidates: [hold_order_line, create_pre_order, check_order_amendable, check_order_cancellable,
              check_warranty_coverage, get_order_amendment_history, get_order_details]
            needs: ["2.2", "3.1"]
            args: {order_id: "${2.2:order_id}", line_id: "${2.2:line_id}", expected_date: "${3.1:date}"}
            output: {order_id: A-86433, line_id: L2, sku: BKP-GF-1, state: back_ordered}
          - id: "3.3"
            text: Put on file that she is willing to hang on so long
            tool: record_back_order_consent
            candidates: [record_marketing_consent, extend_stock_reservation]
            needs: ["3.1", "3.2"]
            args: {order_id: "${3.2:order_id}", line_id: "${3.2:line_id}", wait_until: "${3.1:date}"}
            output: {order_id: A-86433, line_id: L2, wait_until: "2026-08-14"}
          - id: "3.4"
            text: With list_sku_back_orders, see who is ahead of her
            tool: list_sku_back_orders
            candidates: [get_pre_order_queue_position, find_orders_containing_sku, list_customer_price_contracts,
              terminate_price_contract, renew_price_contract, set_contract_price, get_contract_price,
              request_bulk_price_quote, get_sale_price_window]
            needs: ["3.2"]
            args: {sku: "${3.2:sku}"}
            output: {sku: BKP-GF-1, lines: [{order_id: A-86102, quantity: 4}, {order_id: A-86433, quantity: 10}]}
      - id: "4"
        text: Buy more of any such item
        steps:
          - id: "4.1"
            text: Get a suggested quantity for a month's cover
            tool: calculate_replenishment_quantity
            candidates: [get_warehouse_stock_on_hand, recommend_products_to_rebuy]
            needs: ["3.2"]
            args: {sku: "${3.2:sku}", warehouse_id: WH-DAV, cover_days: 30}
            output: {sku: BKP-GF-1, suggested_quantity: 72}
          - id: "4.2"
            text: Commit to that amount with its maker
            tool: request_supplier_replenishment
            candidates: [set_stock_reorder_point, receive_supplier_delivery]
            needs: ["4.1"]
            args: {sku: "${4.1:sku}", warehouse_id: WH-DAV, quantity: "${4.1:suggested_quantity}"}
            output: {inbound_id: IN-8230}

  - id: wrong-dye-lot-on-the-shelf
    category: order changes and subscriptions
    query: >-
      Quality control has found that batch B-7719 of our navy aran wool (WOL-ARN-NVY) at WH-DAV bleeds in the wash. It
      is the only navy we have. Block the batch, and stop the wool on whatever has been bought since 20 September 2026
      and not yet sent. Where the wool is all there is, freeze the whole purchase; where there is more, let the rest go.
      Offer each buyer the ink shade (WOL-ARN-INK), and replace the batch in full.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Contain it
        steps:
          - id: "1.1"
            text: Bar the lot from sale and picking while the dyers look into it
            tool: quarantine_stock_batch
            candidates: [write_off_damaged_stock, open_product_recall]
            args: {batch_id: B-7719, reason: Dye bleeds}
            check: {reason: false}
            output: {batch_id: B-7719, sku: WOL-ARN-NVY, warehouse_id: WH-DAV, units: 180}
          - id: "1.2"
            text: Check whether any of that lot has already gone out to customers
            tool: trace_batch_shipments
            candidates: [list_stock_movements, list_stalled_shipments]
            args: {batch_id: B-7719}
            output: {shipments: []}
          - id: "1.3"
            text: Find every purchase since that date with the navy in it, whoever made it
            tool: find_orders_containing_sku
            candidates: [list_sku_back_orders, list_customer_orders]
            args: {sku: WOL-ARN-NVY, from_date: "2026-09-20"}
            check: {from_date: false}
            output: {orders: [{order_id: A-86710, line_id: L3, customer_id: C-51120, other_lines: 2},
              {order_id: A-86745, line_id: L1, customer_id: C-53988, other_lines: 0}]}
      - id: "2"
        text: The knitter with the lower order number
        steps:
          - id: "2.1"
            text: Stop as much of the lower-numbered purchase as the rule calls for
            tool: hold_order_line # decided by 1.3
            candidates: [place_order_hold, cancel_order_line]
            needs: ["1.3"]
            args: {order_id: "${1.3:orders.0.order_id}", line_id: "${1.3:orders.0.line_id}", reason: Dye fault}
            check: {reason: false}
            output: {order_id: A-86710, hold_id: H-611}
          - id: "2.2"
            text: Ask her whether ink would do instead, changing nothing until she answers
            tool: propose_order_line_substitute
            candidates: [swap_order_line_variant, accept_order_line_substitute]
            needs: ["1.3"]
            args: {order_id: "${1.3:orders.0.order_id}", line_id: "${1.3:orders.0.line_id}", sku: WOL-ARN-INK}
            output: {proposal_id: SP-3340}
          - id: "2.3"
            text: Alert her in the app, titled "About your navy wool", quoting the offer's reference
            tool: send_customer_push_notification
            candidates: [send_customer_email, notify_recall_customers]
            needs: ["1.3", "2.2"]
            args: {customer_id: "${1.3:orders.0.customer_id}", title: About your navy wool,
              message: "Please answer offer ${2.2:proposal_id}"}
            check: {title: true, message: {contains: [SP-3340]}}
            output: {message_id: M-80112}
      - id: "3"
        text: The knitter with the higher order number
        steps:
          - id: "3.1"
            text: Apply the same rule about stopping to the higher-numbered purchase
            tool: place_order_hold # decided by 1.3
            candidates: [hold_order_line, cancel_entire_order, file_carrier_damage_claim, file_carrier_loss_claim,
              get_carrier_claim_status, file_carrier_delay_claim, deny_warranty_claim]
            needs: ["1.3"]
            args: {order_id: "${1.3:orders.1.order_id}", reason: Dye fault}
            output: {order_id: A-86745, hold_id: H-612}
          - id: "3.2"
            text: Offer him the ink shade by propose_order_line_substitute
            tool: propose_order_line_substitute
            candidates: [swap_order_line_variant, create_variant_exchange]
            needs: ["1.3"]
            args: {order_id: "${1.3:orders.1.order_id}", line_id: "${1.3:orders.1.line_id}", sku: WOL-ARN-INK}
            output: {proposal_id: SP-3341}
          - id: "3.3"
            text: Buzz his copy of the app under the same title, with the reference of his own offer
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_delivery_delay_notice]
            needs: ["1.3", "3.2"]
            args: {customer_id: "${1.3:orders.1.customer_id}", title: About your navy wool,
              message: "Please answer offer ${3.2:proposal_id}"}
            check: {title: true, message: {contains: [SP-3341]}}
            output: {message_id: M-80113}
      - id: "4"
        text: Refill the shelf
        steps:
          - id: "4.1"
            text: Ask the spinners for as many balls as were blocked
            tool: request_supplier_replenishment
            candidates: [calculate_replenishment_quantity, send_return_to_supplier]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: "${1.1:warehouse_id}", quantity: "${1.1:units}"}
            output: {sku: WOL-ARN-NVY, inbound_id: IN-8377}
          - id: "4.2"
            text: For anyone who insists on navy, consult get_next_restock_date
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, list_expiring_stock_batches, issue_consolidated_tax_invoice,
              issue_tax_invoice, issue_tax_debit_note, issue_tax_credit_note, list_customer_tax_invoices]
            needs: ["4.1"]
            args: {sku: "${4.1:sku}"}
            output: {date: "2026-10-19", quantity: 180}
          - id: "4.3"
            text: See how many balls of the ink shade are physically in that building
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_store_shelf_stock]
            args: {sku: WOL-ARN-INK, warehouse_id: WH-DAV}
            output: {sku: WOL-ARN-INK, on_hand: 95}
          - id: "4.4"
            text: And find how many of those are already spoken for, and by whom
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, list_stock_movements, get_tariff_duty_rate, get_product_tariff_code,
              get_current_exchange_rate, get_historical_exchange_rate, lock_pricing_exchange_rate]
            args: {sku: WOL-ARN-INK}
            output: {reservations: [{order_id: A-86688, quantity: 12}]}

  - id: choir-folders-and-a-sacked-treasurer
    category: order changes and subscriptions
    query: >-
      The new treasurer of Harbour Voices (C-68021) finds that two orders have vanished: A-87014 for music folders and
      A-86220 for staging. Her predecessor left under a cloud. She wants both, at the old prices where we can still
      revive them (within 14 days of being stopped), and bought afresh on the choir's card where we cannot. Both go to
      the church hall, and his login must stop working on every device. Today is 20 October 2026. Updates on the folders
      should go to treasurer@harbourvoices.example.org, and the staging needs the reference HV-114.
    plan:
      - id: "1"
        text: Find out what happened
        steps:
          - id: "1.1"
            text: Find the name and day behind the scrapping of the folders
            tool: get_order_cancellation_record
            candidates: [get_order_amendment_history, get_order_status, get_pre_order_queue_position,
              reschedule_product_pre_orders, create_pre_order, release_product_pre_orders,
              get_promotion_line_allocation]
            args: {order_id: A-87014}
            output: {order_id: A-87014, customer_id: C-68021, by: account holder, date: "2026-10-16",
              reason: not needed}
          - id: "1.2"
            text: Ask get_order_cancellation_record about the staging
            tool: get_order_cancellation_record
            candidates: [preview_order_cancellation, list_internal_order_notes]
            args: {order_id: A-86220}
            output: {order_id: A-86220, by: account holder, date: "2026-09-21", reason: not needed}
          - id: "1.3"
            text: Throw him out of every browser and app at once
            tool: sign_out_customer_everywhere
            candidates: [revoke_customer_session, lock_compromised_account, check_cart_availability,
              check_cart_purchase_limits, check_cart_destination_restrictions, set_cart_line_quantity,
              swap_cart_line_variant]
            args: {customer_id: C-68021}
            output: {customer_id: C-68021, sessions_ended: 3}
          - id: "1.4"
            text: Email the account, which she now reads, a link for choosing a new password
            tool: send_password_reset_link
            candidates: [complete_password_reset, clear_sign_in_lockout]
            args: {customer_id: C-68021}
            output: {sent: true}
      - id: "2"
        text: Gather what is needed
        steps:
          - id: "2.1"
            text: Look for the church hall among the saved addresses
            tool: list_customer_addresses
            candidates: [find_pickup_stores, list_customer_profile_changes]
            args: {customer_id: C-68021}
            output: {addresses: [{address_id: AD-8110, label: Old treasurer's house}, {address_id: AD-8114,
              label: Church hall}]}
          - id: "2.2"
            text: Tell the choir's card from any others that they have stored
            tool: list_saved_payment_methods
            candidates: [list_customer_payments, list_expiring_payment_cards]
            args: {customer_id: C-68021}
            output: {methods: [{payment_method_id: PM-4410, nickname: Personal}, {payment_method_id: PM-4415,
              nickname: Choir card}]}
      - id: "3"
        text: Get the goods back on their way
        steps:
          - id: "3.1"
            text: Bring back the staging by whichever route its date allows
            tool: repeat_past_order # decided by 1.2
            candidates: [reinstate_cancelled_order, create_replacement_order, get_promotion_line_allocation,
              preview_refund_tender_split, get_free_gift_allocation, get_order_line_status,
              calculate_promotion_clawback]
            needs: ["1.2", "2.1", "2.2"]
            args: {order_id: "${1.2:order_id}", address_id: "${2.1:addresses.1.address_id}",
              payment_method_id: "${2.2:methods.1.payment_method_id}"}
            output: {order_id: A-87301, total: 940.0, address_id: AD-8114}
          - id: "3.2"
            text: Bring back the folders by whichever route their date allows
            tool: reinstate_cancelled_order # decided by 1.1
            candidates: [repeat_past_order, create_replacement_order, delete_product_draft, list_brand_products,
              erase_customer_personal_data, search_products_by_image, publish_product_draft]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", reason: Cancelled by former treasurer}
            output: {order_id: A-87014, total: 126.0, address_id: AD-8110}
          - id: "3.3"
            text: If the folders are not yet bound for the hall, make it their destination
            tool: change_order_delivery_address
            candidates: [edit_customer_address, redirect_shipment_in_transit, retry_failed_payment,
              schedule_payment_retry, retry_failed_seller_payout, resubmit_failed_refund, request_shipment_redelivery]
            needs: ["2.1", "3.2"]
            args: {order_id: "${3.2:order_id}", address_id: "${2.1:addresses.1.address_id}"}
            output: {order_id: A-87014, address_id: AD-8114}
          - id: "3.4"
            text: Have news of the folders, and of nothing else, go to the new treasurer's inbox
            tool: change_order_contact_details
            candidates: [change_customer_email, resend_order_confirmation, get_item_cost_price, set_list_price,
              get_regular_list_price, get_current_selling_price, release_stock_reservation]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", email: treasurer@harbourvoices.example.org}
            output: {order_id: A-87014, email: treasurer@harbourvoices.example.org}
          - id: "3.5"
            text: Label the staging that is now coming with HV-114, for the choir's books
            tool: set_order_po_reference
            candidates: [draft_business_purchase_order, amend_order_gift_message, send_ticket_reply, draft_ticket_reply,
              create_support_ticket, send_seller_reply_to_buyer, assign_ticket_to_agent]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", po_number: HV-114}
            output: {order_id: A-87301, po_number: HV-114}
          - id: "3.6"
            text: Go over the folders' original order with get_order_amendment_history, in case he meddled with them in other ways
            tool: get_order_amendment_history
            candidates: [get_order_cancellation_record, list_customer_profile_changes, refresh_cart_prices,
              save_cart_line_for_later, empty_cart, refresh_card_from_network, get_current_selling_price,
              list_cart_price_changes, move_saved_item_to_cart, apply_cart_discount_code, remove_cart_line,
              switch_cart_line_seller, set_cart_line_quantity, swap_cart_line_variant]
            args: {order_id: A-87014}
            output: {order_id: A-87014, edits: [{change: delivery address, by: agent, date: "2026-10-20"}]}
          - id: "3.7"
            text: Find whether the choir ever got its money back for the staging that he stopped
            tool: list_order_refunds
            candidates: [get_refund_status, preview_order_cancellation]
            args: {order_id: A-86220}
            output: {refunds: [{refund_id: RF-3902, amount: 895.0, date: "2026-09-22"}]}

  - id: herbal-blend-withdrawn
    category: order changes and subscriptions
    query: >-
      The blender has stopped making Night Meadow tea (product P-5208), which Folasade Bright (C-57443) takes regularly.
      Move her to whatever the maker has named in its place, in the loose-leaf form, unless it contains liquorice, which
      her doctor forbids; in that case end the arrangement. If she stays, she wants the same weight per delivery as now,
      every 6 weeks. One delivery is already stuck waiting for the old tea: drop that tea from it and put the same
      weight of the new in. Retire the old page too.
    plan:
      - id: "1"
        text: See what she has
        steps:
          - id: "1.1"
            text: Find the tea among her repeat deliveries
            tool: list_customer_subscriptions
            candidates: [list_customer_orders, recommend_products_to_rebuy]
            args: {customer_id: C-57443}
            output: {subscriptions: [{subscription_id: SUB-6102, item: Night Meadow, status: active},
              {subscription_id: SUB-6340, item: oatcakes, status: active}]}
          - id: "1.2"
            text: Get its present size and quantity from get_subscription_terms
            tool: get_subscription_terms
            candidates: [preview_next_subscription_order, list_past_subscription_orders]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}"}
            output: {subscription_id: SUB-6102, sku: TEA-NM-250, pack_grams: 250, quantity: 2, interval_weeks: 4}
          - id: "1.3"
            text: Bring up the queue of parcels held up for want of the old tea
            tool: list_sku_back_orders
            candidates: [find_orders_containing_sku, list_stock_reservations, change_price_alert_target,
              create_price_drop_alert, list_price_drop_alerts, delete_price_drop_alert, set_contract_price]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {lines: [{order_id: A-87555, line_id: L1, customer_id: C-57443, quantity: 2, other_lines: 1}]}
      - id: "2"
        text: Vet the newcomer
        steps:
          - id: "2.1"
            text: Learn what the maker says takes its place
            tool: get_successor_product
            candidates: [recommend_similar_products, link_successor_product, activate_physical_gift_card,
              issue_physical_gift_card, unfreeze_gift_card, restore_gift_card_value, get_gift_card_balance]
            args: {product_id: P-5208}
            output: {product_id: P-5208, successor_product_id: P-5290, title: Evening Orchard}
          - id: "2.2"
            text: List the forms in which that is sold
            tool: list_product_variants
            candidates: [list_bundle_components, get_product_specifications]
            needs: ["2.1"]
            args: {product_id: "${2.1:successor_product_id}"}
            output: {variants: [{sku: TEA-EO-BAG, form: bags}, {sku: TEA-EO-125, form: loose leaf, pack_grams: 125}]}
          - id: "2.3"
            text: Read the full recipe of the loose one
            tool: get_product_ingredients
            candidates: [get_product_allergens, get_product_nutrition_facts]
            needs: ["2.2"]
            args: {sku: "${2.2:variants.1.sku}"}
            output: {sku: TEA-EO-125, ingredients: [camomile, apple, lemon balm, lavender]}
      - id: "3"
        text: Settle her future deliveries
        steps:
          - id: "3.1"
            text: End them or move them over, as her doctor's rule dictates
            tool: swap_subscription_product # decided by 2.3
            candidates: [cancel_product_subscription, swap_order_line_variant]
            needs: ["1.2", "2.3"]
            args: {subscription_id: "${1.2:subscription_id}", sku: "${2.3:sku}"}
            output: {subscription_id: SUB-6102, sku: TEA-EO-125}
          - id: "3.2"
            text: If she is staying, set the packs per delivery so that the weight is unchanged
            tool: change_subscription_quantity
            candidates: [change_order_line_quantity, place_extra_subscription_order]
            needs: ["3.1"]
            args: {subscription_id: "${3.1:subscription_id}", quantity: 4}
            output: {subscription_id: SUB-6102, quantity: 4}
          - id: "3.3"
            text: Likewise, stretch the gap between all her parcels to what she asked
            tool: change_subscription_frequency
            candidates: [reschedule_next_subscription_order, skip_next_subscription_order]
            needs: ["1.1"]
            after: ["2.3"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}", interval_weeks: 6}
            output: {subscription_id: SUB-6102, interval_weeks: 6}
      - id: "4"
        text: Clear up the old tea
        steps:
          - id: "4.1"
            text: If she is to have the new tea, put that weight of it into the stuck parcel as a further item
            tool: add_order_line
            candidates: [swap_order_line_variant, propose_order_line_substitute, list_seller_payouts,
              issue_seller_payout, preview_seller_payout, retry_failed_seller_payout, release_seller_payout_hold]
            needs: ["1.3", "2.3"]
            args: {order_id: "${1.3:lines.0.order_id}", sku: "${2.3:sku}", quantity: 4}
            output: {order_id: A-87555, line_id: L3}
          - id: "4.2"
            text: Strike Night Meadow from that parcel, leaving the rest active
            tool: cancel_order_line
            candidates: [cancel_entire_order, release_back_ordered_line]
            needs: ["1.3"]
            args: {order_id: "${1.3:lines.0.order_id}", line_id: "${1.3:lines.0.line_id}", reason: No longer made}
            output: {order_id: A-87555, line_id: L1, state: cancelled}
          - id: "4.3"
            text: Mark the old blend as gone for good with discontinue_product
            tool: discontinue_product
            candidates: [unpublish_product_page, discontinue_product_variant, get_category_return_policy,
              get_product_warranty_terms, get_product_tax_category, get_price_protection_policy, get_product_summary]
            args: {product_id: P-5208, reason: Withdrawn by the blender}
            check: {reason: false}
            output: {product_id: P-5208, status: discontinued}
