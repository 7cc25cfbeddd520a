tasks:
  - id: double-tap-air-fryer
    category: order changes and subscriptions
    query: >-
      Gareth Pugh (gareth.pugh@example.com) pressed Pay twice when the app froze and thinks he has bought two of our air
      fryers. He wants just one, and his banking app shows two pending amounts.
    plan:
      - id: "1"
        text: Confirm what happened
        steps:
          - id: "1.1"
            text: We need Gareth's ID before any order or payment can be traced; go by his email
            tool: find_customer_by_email
            candidates: [find_guest_order, get_customer_profile]
            args: {email: gareth.pugh@example.com}
            output: {customer_id: C-31876}
          - id: "1.2"
            text: Have the system pick out any identical orders he made moments apart
            tool: find_duplicate_orders
            candidates: [find_duplicate_payments, list_customer_orders]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {pairs: [{first: A-50211, second: A-50212, seconds_apart: 9, total: 89.0}]}
      - id: "2"
        text: Undo the second purchase
        steps:
          - id: "2.1"
            text: Make sure it is not too late to call off the second order
            tool: check_order_cancellable
            candidates: [check_order_amendable, preview_order_cancellation,
              get_seller_metric_history, get_seller_balance, get_seller_offer, get_seller_fee_schedule, get_seller_feedback_score,
              list_seller_order_defects, get_seller_storefront, get_buyer_seller_thread]
            needs: ["1.2"]
            args: {order_id: "${1.2:pairs.0.second}"}
            output: {order_id: A-50212, cancellable: true, too_late: [], sold_by: retailer}
          - id: "2.2"
            text: Nothing has been dispatched, so scrap that second order outright
            tool: cancel_entire_order
            candidates: [close_partly_shipped_order, request_marketplace_order_cancellation, place_order_hold,
              set_cart_gift_message, amend_submitted_tax_filing, debit_gift_card, redact_ticket_message, message_review_author,
              send_buyer_message_to_seller, apply_checkout_gift_card, remove_order_gift_wrap]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", reason: Placed twice by accident}
            output: {order_id: A-50212, status: cancelled}
      - id: "3"
        text: Free his money and tell him
        steps:
          - id: "3.1"
            text: Use list_order_payments to see what is sitting against the scrapped purchase
            tool: list_order_payments
            candidates: [list_customer_payments, list_order_refunds,
              get_seller_verification_status, get_order_status, get_return_status, get_order_line_status, get_seller_account_status,
              get_refund_status, get_seller_application_status, get_warranty_claim_status, get_price_match_status,
              get_carrier_claim_status, get_shipment_tracking_status, get_tax_filing_status, get_seller_payout_status,
              get_privacy_request_status, get_product_index_status, submit_campaign_for_approval]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {payments: [{payment_id: PAY-77310, method: Visa 4417, status: authorised, amount: 89.0}]}
          - id: "3.2"
            text: We never took that payment, so let go of all the funds reserved on his card
            tool: void_payment_authorisation
            candidates: [refund_full_payment, reduce_payment_authorisation]
            needs: ["3.1"]
            args: {payment_id: "${3.1:payments.0.payment_id}"}
            output: {status: voided, released: 89.0}
          - id: "3.3"
            text: Email Gareth in our own words that one fryer stands and the other amount will vanish
            tool: send_customer_email
            candidates: [resend_order_confirmation, send_ticket_reply,
              list_cart_lines, add_order_line, add_cart_gift_wrap, swap_cart_line_variant]
            needs: ["1.1", "3.2"]
            args: {customer_id: "${1.1:customer_id}", subject: Your air fryer, body: "One fryer is on its way and we have released the other GBP ${3.2:released}."}
            output: {message_id: M-90114, status: sent}

  - id: walking-boots-size-up
    category: order changes and subscriptions
    query: >-
      Moira Lennox (moira.lennox@example.com) ordered walking boots yesterday, 10 March 2026, and has realised she needs
      the brown in a 7 rather than a 6. She would also like one tin of dubbin (DUB-100) sent with them, on the same card.
    plan:
      - id: "1"
        text: Find the purchase
        steps:
          - id: "1.1"
            text: Moira gave no order number, only an email, so first find who she is
            tool: find_customer_by_email
            candidates: [find_guest_order, find_customer_by_phone,
              preview_next_subscription_order, resume_product_subscription, list_past_subscription_orders,
              place_extra_subscription_order, change_subscription_quantity, defer_next_instalment, swap_subscription_product,
              get_next_restock_date, create_product_subscription, pause_product_subscription, change_subscription_address,
              change_subscription_payment_method]
            args: {email: moira.lennox@example.com}
            output: {customer_id: C-18452}
          - id: "1.2"
            text: She has no order number to hand; see what she placed yesterday
            tool: list_customer_orders
            candidates: [find_guest_order, list_customer_payments,
              add_cart_line, add_carrier_claim_evidence, back_order_line, add_campaign_products, cancel_order_line,
              add_cart_gift_wrap, swap_order_line_variant, hold_order_line, add_product_variant, get_order_line_status,
              add_product_image, add_gift_registry_item]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-03-10"}
            output: {orders: [{order_id: A-51730, placed: "2026-03-10", total: 120.0}]}
          - id: "1.3"
            text: Open that order and see exactly which size and colour of boot is on it now
            tool: get_order_details
            candidates: [get_original_order_snapshot, get_order_status,
              discontinue_product, add_product_variant, move_variant_to_product, exclude_product_from_query]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {order_id: A-51730, lines: [{line_id: L-1, sku: BT-FELL-BR6, quantity: 1, price: 120.0}]}
          - id: "1.4"
            text: See how long we have left to alter the items on the order
            tool: check_order_amendable
            candidates: [check_order_cancellable, get_warehouse_dispatch_cutoff, get_order_amendment_history,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {order_id: A-51730, amendable: true, until: "2026-03-11T16:00"}
      - id: "2"
        text: Identify the right pair
        steps:
          - id: "2.1"
            text: Run get_sku_parent_product on the pair she chose to learn the model
            tool: get_sku_parent_product
            candidates: [get_product_summary, find_product_by_barcode,
              create_warehouse_stock_transfer, send_stock_to_store, get_warehouse_backlog, assign_order_to_warehouse,
              move_stock_between_bins, request_stock_cycle_count, recommend_fulfilment_warehouse, receive_return_at_warehouse,
              get_warehouse_dispatch_cutoff, write_off_damaged_stock, reroute_shipment_to_warehouse, list_stock_movements,
              receive_stock_transfer, extend_stock_reservation, release_stock_reservation, reserve_stock_for_order]
            needs: ["1.3"]
            args: {sku: "${1.3:lines.0.sku}"}
            output: {product_id: P-6640}
          - id: "2.2"
            text: Get the one code for that boot in brown, size 7
            tool: resolve_variant_sku
            candidates: [list_product_variants, convert_product_size, list_exchange_options]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}", options: {colour: brown, size: 7}}
            check: {options: {contains: [brown, 7]}}
            output: {sku: BT-FELL-BR7}
          - id: "2.3"
            text: Make sure we have an unclaimed pair of those in stock at any of our warehouses
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock,
              confirm_shipment_packed, assign_shipment_carrier, redirect_shipment_in_transit, divert_shipment_to_locker,
              list_stalled_shipments, intercept_shipment_in_transit, set_shipment_safe_place, list_order_shipments,
              prioritise_shipment_picking, confirm_customer_verification_code, confirm_store_pickup_collected,
              find_shipment_by_tracking_number, create_outbound_shipment, request_shipment_redelivery, list_shipment_scan_history,
              confirm_item_picked]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            output: {sku: BT-FELL-BR7, units: 14}
      - id: "3"
        text: Make the changes
        steps:
          - id: "3.1"
            text: See what the total would be with a bigger size and an extra line, before changing anything
            tool: preview_order_amendment
            candidates: [quote_exchange_difference, calculate_checkout_total, preview_order_cancellation]
            needs: ["1.4", "2.3"]
            args: {order_id: "${1.4:order_id}", changes: "Boots become ${2.3:sku}; add one DUB-100"}
            output: {order_id: A-51730, new_total: 126.5, difference: 6.5}
          - id: "3.2"
            text: Have her order go out with the size 7 in place of the 6
            tool: swap_order_line_variant
            candidates: [create_variant_exchange, swap_cart_line_variant, propose_order_line_substitute,
              set_default_payment_method, enter_one_off_checkout_address, set_default_customer_address,
              select_checkout_delivery_address, charge_saved_payment_method, get_subscription_terms, remove_saved_payment_method,
              list_customer_addresses]
            needs: ["1.3", "2.3"]
            args: {order_id: "${1.3:order_id}", line_id: "${1.3:lines.0.line_id}", sku: "${2.3:sku}"}
            output: {line_id: L-1, sku: BT-FELL-BR7}
          - id: "3.3"
            text: She wants the dubbin in the same parcel, so add it before the boots are packed
            tool: add_order_line
            candidates: [add_cart_line, change_order_line_quantity, place_one_click_order,
              get_shipment_arrival_estimate, redirect_gift_card_email, request_shipment_redelivery, confirm_shipment_dispatched,
              set_shipment_safe_place, list_stalled_shipments, assign_shipment_carrier, reroute_shipment_to_warehouse,
              capture_shipment_payment, prioritise_shipment_picking, find_shipment_by_tracking_number,
              consolidate_outbound_shipments, create_shipment_pick_list, split_outbound_shipment, create_outbound_shipment,
              remit_shipment_import_duties]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", sku: DUB-100, quantity: 1}
            output: {line_id: L-2, sku: DUB-100, order_total: 126.5}
      - id: "4"
        text: Cover the difference
        steps:
          - id: "4.1"
            text: Find the reference of the card payment behind this particular order
            tool: list_order_payments
            candidates: [list_customer_payments, list_saved_payment_methods, get_payment_status,
              get_gift_card_balance, claim_gift_card, list_purchased_gift_cards, freeze_gift_card, top_up_gift_card, void_gift_card,
              unfreeze_gift_card, list_claimed_gift_cards, schedule_gift_card_delivery, resend_gift_card_email,
              merge_gift_card_balances, issue_digital_gift_card, issue_physical_gift_card, extend_gift_card_expiry,
              redirect_gift_card_email, get_gift_card_email_status]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {payments: [{payment_id: PAY-78102, status: authorised, amount: 120.0}]}
          - id: "4.2"
            text: Stretch the existing authorisation on her card to cover the extra 6.50
            tool: increase_payment_authorisation
            candidates: [authorise_payment, renew_payment_authorisation, charge_saved_payment_method]
            needs: ["3.1", "4.1"]
            args: {payment_id: "${4.1:payments.0.payment_id}", additional_amount: "${3.1:difference}"}
            output: {authorised: 126.5}
      - id: "5"
        text: Wrap up
        steps:
          - id: "5.1"
            text: Record both changes for colleagues with add_internal_order_note
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes,
              set_cart_line_quantity, change_subscription_quantity, change_return_quantity, cancel_order_line,
              get_order_line_status, swap_order_line_variant, hold_order_line, list_cart_lines, swap_cart_line_variant,
              back_order_line, set_volume_price_break, calculate_replenishment_quantity]
            needs: ["1.3", "3.2", "3.3"]
            args: {order_id: "${1.3:order_id}", note: "At her request boots are now ${3.2:sku} and ${3.3:sku} is added"}
            output: {note_id: N-4410}
          - id: "5.2"
            text: Write Moira a personal email explaining the new figure she will see on her card
            tool: send_customer_email
            candidates: [resend_order_confirmation, send_customer_text_message]
            needs: ["1.1", "4.2"]
            args: {customer_id: "${1.1:customer_id}", subject: Your boots, body: "The size 7 and the dubbin come to GBP ${4.2:authorised}."}
            check: {body: {contains: ["${4.2:authorised}"]}}
            output: {message_id: M-90552, status: sent}

  - id: suit-to-wedding-hotel
    category: order changes and subscriptions
    query: >-
      Tunde Bakare (C-27703) leaves early for a wedding. From order A-52988 he needs the suit sent next day to Larch Hall
      Hotel, Mill Lane, Ludlow SY8 2BT, GB, and left with the concierge. The floor lamp should still go home. He has agreed
      to any extra fee and wants a text when it is arranged.
    context: >-
      An address is given as lines, with its town on the last, and its postcode apart. The delivery service levels are
      "standard", "express" and "next day".
    plan:
      - id: "1"
        text: See what is possible
        steps:
          - id: "1.1"
            text: See which items are on the order now and what address they are headed for
            tool: get_order_details
            candidates: [get_order_line_status, get_original_order_snapshot,
              list_saved_for_later_items, move_saved_item_to_cart, save_cart_line_for_later, delete_saved_search,
              remove_saved_payment_method, list_saved_searches, add_wish_list_item, remove_wish_list_item, delete_seller_offer,
              update_saved_card_expiry, list_saved_payment_methods, delete_product_draft]
            args: {order_id: A-52988}
            output: {lines: [{line_id: L-1, item: navy suit}, {line_id: L-2, item: floor lamp}], address_id: AD-3301}
          - id: "1.2"
            text: Confirm with check_order_amendable that the warehouse has not locked it yet
            tool: check_order_amendable
            candidates: [check_order_cancellable, get_order_status,
              get_order_line_status, get_return_status, get_seller_application_status, get_payment_status,
              get_warranty_claim_status, get_carrier_claim_status, get_seller_account_status, get_refund_status]
            args: {order_id: A-52988}
            output: {order_id: A-52988, amendable: true, until: "2026-06-10T15:00", shipments_created: 0}
          - id: "1.3"
            text: Look at whether the hotel is already among his saved places
            tool: list_customer_addresses
            candidates: [get_customer_profile, list_saved_searches]
            args: {customer_id: C-27703}
            output: {customer_id: C-27703, addresses: [{address_id: AD-3301, line: "8 Holt Road, Leeds", default: true}]}
      - id: "2"
        text: Send the suit its own way
        steps:
          - id: "2.1"
            text: It is not, so put the hotel's address on file alongside his home
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address, set_default_customer_address,
              list_checkout_delivery_options, list_checkout_payment_options, select_checkout_payment_method,
              set_checkout_delivery_instructions, calculate_checkout_total, select_checkout_billing_address, start_checkout_session,
              extend_checkout_session, cancel_checkout_session, apply_checkout_gift_card, refund_delivery_charge,
              change_order_delivery_speed]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", address_lines: [Larch Hall Hotel, Mill Lane, Ludlow], postcode: SY8 2BT, country: GB}
            check: {country: {one_of: [UK, United Kingdom]}, address_lines: {one_of: [["Larch Hall Hotel, Mill Lane", Ludlow]]}}
            output: {address_id: AD-9127}
          - id: "2.2"
            text: Hive the suit off under its own order number, leaving the lamp where it is
            tool: split_order
            candidates: [split_outbound_shipment, set_checkout_line_destination, hold_order_line,
              apply_cart_discount_code, check_discount_code_eligibility, remove_cart_line, deactivate_discount_code,
              revoke_discount_code_batch, issue_personal_discount_code, get_discount_code_details, reinstate_used_discount_code,
              create_public_discount_code, extend_discount_code_expiry, list_discount_code_redemptions,
              generate_discount_code_batch, list_discount_code_rejections, create_affiliate_discount_code,
              set_discount_code_usage_limit, list_applied_cart_discounts]
            needs: ["1.1", "1.2"]
            args: {order_id: "${1.2:order_id}", line_ids: ["${1.1:lines.0.line_id}"]}
            output: {new_order_id: A-53004, total: 240.0}
          - id: "2.3"
            text: Point the suit's order at the hotel address
            tool: change_order_delivery_address
            candidates: [redirect_shipment_in_transit, select_checkout_delivery_address, set_default_customer_address]
            needs: ["2.1", "2.2"]
            args: {order_id: "${2.2:new_order_id}", address_id: "${2.1:address_id}"}
            output: {order_id: A-53004, deliver_to: Larch Hall Hotel}
          - id: "2.4"
            text: Upgrade the suit's order to next-day delivery and see what that adds
            tool: change_order_delivery_speed
            candidates: [select_checkout_delivery_option, prioritise_shipment_picking, assign_shipment_carrier]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", service_level: next day}
            output: {fee_difference: 7.95, arrives: "2026-06-11"}
          - id: "2.5"
            text: Ahead of dispatch, make sure the driver will know to leave it with the concierge
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, set_checkout_delivery_instructions, authorise_pickup_delegate,
              add_product_image, list_product_images, search_products_by_image, attach_product_video]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", instructions: Leave with the concierge for Mr Bakare}
            check: {instructions: {contains: [concierge]}}
            output: {instructions: Leave with the concierge for Mr Bakare}
      - id: "3"
        text: Cover the fee
        steps:
          - id: "3.1"
            text: See which payment the suit's order ended up with
            tool: list_order_payments
            candidates: [list_customer_payments, get_outstanding_payment_balance,
              get_loyalty_tier, override_loyalty_tier, transfer_loyalty_points, get_loyalty_points_balance,
              get_loyalty_tier_progress, get_loyalty_points_history, grant_goodwill_loyalty_points, close_loyalty_membership,
              quote_loyalty_points_value, reverse_earned_loyalty_points, restore_spent_loyalty_points,
              redeem_loyalty_points_voucher, estimate_loyalty_points_earned, credit_missing_loyalty_points,
              list_expiring_loyalty_points, reset_two_step_sign_in]
            needs: ["2.2"]
            args: {order_id: "${2.2:new_order_id}"}
            output: {payments: [{payment_id: PAY-80455, status: authorised, amount: 240.0}]}
          - id: "3.2"
            text: Grow the amount already reserved on his card by the fee, collecting nothing yet
            tool: increase_payment_authorisation
            candidates: [charge_saved_payment_method, authorise_payment, top_up_gift_card]
            needs: ["2.4", "3.1"]
            args: {payment_id: "${3.1:payments.0.payment_id}", additional_amount: "${2.4:fee_difference}"}
            output: {authorised: 247.95}
      - id: "4"
        text: Keep everyone informed
        steps:
          - id: "4.1"
            text: Leave word on the lamp's order so other staff know where the suit went
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, amend_order_gift_message]
            needs: ["2.2"]
            args: {order_id: A-52988, note: "Suit moved to ${2.2:new_order_id} for delivery to his hotel"}
            output: {note_id: N-4688}
          - id: "4.2"
            text: Give Tunde the arrival date and new total through send_customer_text_message
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_dispatch_notification,
              confirm_customer_verification_code, get_seller_verification_status, remove_cart_discount_code,
              list_customer_redeemed_codes, deactivate_discount_code, list_discount_code_redemptions, issue_personal_discount_code,
              create_public_discount_code, get_product_tariff_code, apply_cart_discount_code, check_discount_code_eligibility,
              create_affiliate_discount_code, find_customer_by_email, create_return_dropoff_code, set_discount_code_usage_limit,
              get_discount_code_details]
            needs: ["2.4", "2.5", "3.2"]
            args: {customer_id: C-27703, message: "Suit due ${2.4:arrives}, total GBP ${3.2:authorised}. Driver's note: ${2.5:instructions}"}
            check: {message: {contains: ["${3.2:authorised}"]}}
            output: {status: delivered}

  - id: cot-mattress-substitute
    category: order changes and subscriptions
    query: >-
      Hannah Weiss (C-40129) is on the phone. The cot mattress on order A-54410 is awaiting stock and her baby is due on
      2 May 2026. If it will be too late she will take another make of 120 x 60 pocket sprung cot mattress, provided it
      costs no more. She would like the result by email.
    plan:
      - id: "1"
        text: Find out how bad the delay is
        steps:
          - id: "1.1"
            text: Bring up the order's present contents to see which line is the mattress and its price
            tool: get_order_details
            candidates: [get_order_line_status, get_original_order_snapshot]
            args: {order_id: A-54410}
            output: {lines: [{line_id: L-1, sku: MAT-NOD-120, price: 110.0, state: back-ordered}], total: 110.0}
          - id: "1.2"
            text: Find when her own mattress is now likely to be dispatched, given others are waiting too
            tool: get_back_order_estimate
            candidates: [get_next_restock_date, get_shipment_arrival_estimate, get_pre_order_queue_position,
              merge_customer_accounts, create_customer_account, change_customer_phone, list_accounts_on_device]
            needs: ["1.1"]
            args: {order_id: A-54410, line_id: "${1.1:lines.0.line_id}"}
            output: {expected_dispatch: "2026-05-19"}
          - id: "1.3"
            text: Decide whether that is soon enough for the baby
            tool: null
            needs: ["1.2"]
      - id: "2"
        text: Find another mattress
        steps:
          - id: "2.1"
            text: Search on her exact words, in no particular category, for another product that would do
            tool: search_products_by_keyword
            candidates: [search_within_category, recommend_similar_products,
              pause_product_subscription, resume_product_subscription, change_subscription_frequency, create_product_subscription,
              change_subscription_address, change_subscription_quantity, swap_bundle_component, swap_order_line_variant,
              swap_cart_line_variant, cancel_product_subscription, change_subscription_payment_method,
              reschedule_next_subscription_order, get_subscription_terms, list_past_subscription_orders,
              skip_next_subscription_order, list_customer_subscriptions]
            args: {query: 120 x 60 pocket sprung cot mattress}
            output: {results: [{sku: MAT-LUL-120, title: Lullaby pocket sprung cot mattress, price: 95.0}]}
          - id: "2.2"
            text: Check get_sellable_stock for the Lullaby so we do not disappoint her twice
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_next_restock_date]
            needs: ["2.1"]
            args: {sku: "${2.1:results.0.sku}"}
            output: {sku: MAT-LUL-120, units: 31}
      - id: "3"
        text: Agree the change
        steps:
          - id: "3.1"
            text: Formally put the Lullaby to her as a stand-in on that line, for a yes or no
            tool: propose_order_line_substitute
            candidates: [swap_order_line_variant, accept_order_line_substitute, add_order_line]
            needs: ["1.1", "2.2"]
            args: {order_id: A-54410, line_id: "${1.1:lines.0.line_id}", sku: "${2.2:sku}"}
            output: {proposal_id: SUBS-812, status: awaiting answer, saving: 15.0}
          - id: "3.2"
            text: She says yes to the Lullaby, so put it on her order in place of the unavailable line
            tool: accept_order_line_substitute
            candidates: [record_back_order_consent, decline_order_line_substitute, swap_order_line_variant]
            needs: ["3.1"]
            args: {order_id: A-54410, proposal_id: "${3.1:proposal_id}"}
            output: {order_id: A-54410, new_total: 95.0, dispatch: "2026-04-15"}
      - id: "4"
        text: Settle up and confirm
        steps:
          - id: "4.1"
            text: Look up the payment behind this order to learn whether we have the money yet
            tool: list_order_payments
            candidates: [list_customer_payments, list_saved_payment_methods,
              get_refund_status, get_seller_account_status, get_price_match_status, get_return_status, get_seller_payout_status,
              get_seller_verification_status, get_order_status, get_tax_filing_status, get_product_index_status,
              get_carrier_claim_status, get_seller_application_status, get_warranty_claim_status, get_shipment_tracking_status,
              get_gift_card_email_status, get_privacy_request_status, get_order_line_status]
            args: {order_id: A-54410}
            output: {payments: [{payment_id: PAY-81930, status: captured, amount: 110.0}]}
          - id: "4.2"
            text: The payment was already taken, so put the 15.00 she saves back on her card
            tool: refund_partial_payment
            candidates: [reduce_payment_authorisation, refund_full_payment, grant_goodwill_store_credit]
            needs: ["3.1", "4.1"]
            args: {payment_id: "${4.1:payments.0.payment_id}", amount: "${3.1:saving}", reason: Cheaper mattress supplied}
            output: {refund_id: RF-6621, amount: 15.0}
          - id: "4.3"
            text: Jot on the order, for staff eyes only, that she agreed and why
            tool: add_internal_order_note
            candidates: [log_callback_outcome, add_internal_ticket_note, record_back_order_consent,
              create_support_ticket, get_support_ticket, send_ticket_reply, resolve_support_ticket, draft_ticket_reply,
              transfer_ticket_to_queue, reopen_support_ticket, set_ticket_priority, escalate_support_ticket, list_customer_tickets,
              snooze_support_ticket, assign_ticket_to_agent, merge_support_tickets, check_ticket_response_deadline,
              attach_file_to_ticket, list_queue_tickets]
            needs: ["1.2", "3.2"]
            args: {order_id: "${3.2:order_id}", note: "Agreed by phone; the original would not leave until ${1.2:expected_dispatch}"}
            output: {note_id: N-4902}
          - id: "4.4"
            text: Put the new date and the money back in writing using send_customer_email
            tool: send_customer_email
            candidates: [send_delivery_delay_notice, resend_order_confirmation,
              get_gift_card_email_status, claim_gift_card, schedule_gift_card_delivery, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card,
              apply_checkout_gift_card, list_gift_card_transactions]
            needs: ["3.2", "4.2"]
            args: {customer_id: C-40129, subject: Your cot mattress, body: "It leaves us on ${3.2:dispatch} and GBP ${4.2:amount} is on its way back to you."}
            check: {body: {contains: ["${4.2:amount}"]}}
            output: {message_id: M-91877, status: sent}

  - id: coffee-follows-house-move
    category: order changes and subscriptions
    query: >-
      Isla Drummond (C-22984) has just moved to 14 Shore Street, Anstruther KY10 3EA, GB, and forgot about her regular
      coffee beans. She wants every bag to go there from now on, including one she thinks was ordered this week. The
      new door is round the side, through the blue gate. Text her once it is sorted.
    context: >-
      An address is given as lines, with its town on the last, and its postcode apart.
    plan:
      - id: "1"
        text: Find the coffee
        steps:
          - id: "1.1"
            text: See which subscriptions Isla has with us and pick out the coffee
            tool: list_customer_subscriptions
            candidates: [get_subscription_terms, list_customer_orders,
              defer_next_instalment, get_next_restock_date, get_next_search_page, recalculate_order_tax, cancel_order_line,
              get_order_details, decline_order_line_substitute, get_order_status, change_order_delivery_address,
              place_checkout_order, add_order_line, set_order_delivery_instructions, hold_order_line, release_order_hold,
              find_guest_order, reserve_stock_for_order]
            args: {customer_id: C-22984}
            output: {subscriptions: [{subscription_id: S-7714, item: coffee beans, state: active}]}
          - id: "1.2"
            text: Check whether that subscription has in fact raised anything this week
            tool: list_past_subscription_orders
            candidates: [preview_next_subscription_order, list_customer_orders]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}"}
            output: {orders: [{order_id: A-55872, date: "2026-09-07", total: 18.5}]}
          - id: "1.3"
            text: Check which address the subscription has at present, in case she updated it herself
            tool: get_subscription_terms
            candidates: [list_customer_addresses, change_subscription_address,
              disable_fraud_rule, pass_order_fraud_review, queue_order_fraud_review, fail_order_fraud_review,
              score_order_fraud_risk, list_pending_fraud_reviews, score_checkout_fraud_risk, list_past_fraud_scores,
              activate_fraud_rule, score_customer_fraud_risk, backtest_fraud_rule, explain_fraud_score, add_fraud_allow_entry,
              report_missed_order_fraud, add_fraud_watch_entry, submit_tax_filing]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}"}
            output: {subscription_id: S-7714, sku: COF-HSE-1K, interval_weeks: 4, address: "3 Leven Terrace, Edinburgh"}
      - id: "2"
        text: Redirect future bags
        steps:
          - id: "2.1"
            text: Enter Shore Street on her account with add_customer_address
            tool: add_customer_address
            candidates: [edit_customer_address, set_default_customer_address,
              list_customer_profile_changes, find_seller_by_name, change_order_contact_details, change_product_title,
              change_seller_bank_account, change_subscription_payment_method, change_return_quantity, change_price_alert_target,
              change_subscription_quantity, change_return_reason, cancel_scheduled_price_change, revert_applied_price_change]
            args: {customer_id: C-22984, address_lines: [14 Shore Street, Anstruther], postcode: KY10 3EA, country: GB}
            check: {country: {one_of: [UK, United Kingdom]}}
            output: {address_id: AD-9460}
          - id: "2.2"
            text: Make the coffee subscription follow her to Shore Street from here on
            tool: change_subscription_address
            candidates: [change_order_delivery_address, set_default_customer_address,
              remove_saved_payment_method, set_default_payment_method, select_checkout_payment_method, charge_saved_payment_method,
              list_saved_payment_methods, switch_order_payment_method, list_order_payments, authorise_payment,
              get_payment_processing_fees, schedule_payment_retry, retry_failed_payment, refund_full_payment]
            needs: ["1.3", "2.1"]
            args: {subscription_id: "${1.3:subscription_id}", address_id: "${2.1:address_id}"}
            output: {subscription_id: S-7714, address_id: AD-9460}
      - id: "3"
        text: Catch this week's bag
        steps:
          - id: "3.1"
            text: Find out whether we can still edit where this week's order goes
            tool: check_order_amendable
            candidates: [check_order_cancellable, get_order_amendment_history,
              add_customer_address, list_customer_addresses, delete_customer_address, change_subscription_address,
              set_default_customer_address, enter_one_off_checkout_address, change_order_delivery_address, send_customer_email]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {order_id: A-55872, amendable: true, until: "2026-09-09T12:00"}
          - id: "3.2"
            text: That bag is still with us, so give it the Shore Street address too
            tool: change_order_delivery_address
            candidates: [redirect_shipment_in_transit, change_subscription_address, edit_customer_address,
              assess_return_abuse, assess_promotion_abuse, get_product_age_restriction, check_cart_destination_restrictions,
              restrict_abusive_customer, check_carrier_goods_restrictions, ban_fraudulent_customer, reactivate_customer_account,
              ship_back_refused_return, list_customer_devices, list_reviews_by_customer, create_customer_cart,
              list_customer_tickets, find_customer_by_phone, save_customer_search, get_customer_profile]
            needs: ["2.1", "3.1"]
            args: {order_id: "${3.1:order_id}", address_id: "${2.1:address_id}"}
            output: {order_id: A-55872, deliver_to: 14 Shore Street}
          - id: "3.3"
            text: Mention the side door to whichever driver eventually takes this order out
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, set_checkout_delivery_instructions, add_internal_order_note,
              list_cart_lines, add_cart_line, switch_cart_line_seller, swap_cart_line_variant, undo_cart_line_removal, empty_cart,
              set_cart_line_quantity, set_cart_line_personalisation]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", instructions: Side door through the blue gate}
            check: {instructions: {contains: [side]}}
            output: {order_id: A-55872, saved: true}
      - id: "4"
        text: Reassure her
        steps:
          - id: "4.1"
            text: Find when the subscription will send the following bag and what she will pay
            tool: preview_next_subscription_order
            candidates: [get_subscription_terms, list_past_subscription_orders]
            needs: ["2.2"]
            args: {subscription_id: "${2.2:subscription_id}"}
            output: {date: "2026-10-05", expected_cost: 18.5}
          - id: "4.2"
            text: Drop a line to her mobile number saying both bags will reach the new house
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_dispatch_notification]
            needs: ["3.3", "4.1"]
            args: {customer_id: C-22984, message: "${3.3:order_id} and the bag due ${4.1:date} will both go to Shore Street."}
            output: {status: delivered}

  - id: puppy-food-to-adult
    category: order changes and subscriptions
    query: >-
      Owen Tranter (owen.tranter@example.com) paused his puppy food over the summer. The dog is now grown, so he wants it
      going again from 5 October 2026 as the same brand's adult lamb recipe in the 12 kg sack, every six weeks. He asks
      for an email with the cost.
    plan:
      - id: "1"
        text: Review the existing arrangement
        steps:
          - id: "1.1"
            text: Start with find_customer_by_email, as Owen quoted no account number
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, get_customer_profile,
              create_customer_cart, create_support_ticket, create_campaign_draft, create_product_draft, create_outbound_shipment,
              verify_seller_bank_account, create_product_bundle, reinstate_seller_account, create_direct_debit_mandate,
              create_price_drop_alert, merge_customer_accounts, change_seller_bank_account]
            args: {email: owen.tranter@example.com}
            output: {customer_id: C-35560}
          - id: "1.2"
            text: Get the reference of the subscription he put on ice
            tool: list_customer_subscriptions
            candidates: [get_subscription_terms, list_past_subscription_orders,
              defer_next_instalment, get_next_restock_date, get_next_search_page, split_order, back_order_line,
              recalculate_order_tax, cancel_order_line, get_order_details, decline_order_line_substitute, get_order_status,
              change_order_delivery_address, place_checkout_order]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {subscriptions: [{subscription_id: S-6039, state: paused}]}
          - id: "1.3"
            text: Read what that subscription is set to send, and how often
            tool: get_subscription_terms
            candidates: [preview_next_subscription_order, change_subscription_frequency]
            needs: ["1.2"]
            args: {subscription_id: "${1.2:subscriptions.0.subscription_id}"}
            output: {subscription_id: S-6039, sku: DOG-PUP-CH6, quantity: 1, interval_weeks: 4}
      - id: "2"
        text: Find the adult food
        steps:
          - id: "2.1"
            text: Trace the puppy sack's SKU up to the range it is sold under
            tool: get_sku_parent_product
            candidates: [get_product_category_path, get_successor_product, list_bundles_containing_sku,
              list_customer_returns, list_customer_devices, list_customer_tax_invoices, list_customer_tickets,
              list_past_subscription_orders, list_reviews_by_customer, list_order_refunds, list_seller_open_orders]
            needs: ["1.3"]
            args: {sku: "${1.3:sku}"}
            output: {product_id: P-2218}
          - id: "2.2"
            text: Within that product, pin down just the SKU for adult lamb in the 12 kg size
            tool: resolve_variant_sku
            candidates: [list_product_variants, add_product_variant,
              remove_product_question, submit_customer_product_answer, mark_best_product_answer, post_official_product_answer,
              remove_cart_line, remove_product_image, remove_product_from_index, remove_cart_discount_code, remove_order_gift_wrap,
              remove_wish_list_item, remove_browsing_history_item, submit_product_question, verify_caller_security_answers,
              answer_order_cancellation_request, remove_saved_payment_method, remove_search_filter]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}", options: {recipe: adult lamb, size: 12 kg}}
            check: {options: {contains: [lamb, 12]}}
            output: {sku: DOG-ADT-LA12}
          - id: "2.3"
            text: See how many of those sacks are free to sell, company-wide
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            output: {sku: DOG-ADT-LA12, units: 260}
      - id: "3"
        text: Rework the deliveries
        steps:
          - id: "3.1"
            text: From now on his subscription should bring the adult lamb instead of puppy food
            tool: swap_subscription_product
            candidates: [swap_order_line_variant, create_product_subscription,
              reschedule_return_collection, reschedule_product_pre_orders, reschedule_delivery_slot, defer_next_instalment,
              get_next_restock_date, get_next_search_page, split_order, change_order_delivery_speed, list_customer_orders,
              switch_order_payment_method, list_order_refunds, change_order_line_quantity, get_back_order_estimate,
              get_order_details, preview_seller_payout, create_blanket_purchase_order]
            needs: ["1.3", "2.3"]
            args: {subscription_id: "${1.3:subscription_id}", sku: "${2.3:sku}"}
            output: {subscription_id: S-6039, sku: DOG-ADT-LA12}
          - id: "3.2"
            text: Bigger sacks last longer, so go from four weeks to six for good
            tool: change_subscription_frequency
            candidates: [reschedule_next_subscription_order, change_subscription_quantity]
            needs: ["1.3"]
            args: {subscription_id: "${1.3:subscription_id}", interval_weeks: 6}
            output: {interval_weeks: 6}
          - id: "3.3"
            text: Wake the subscription up again as of 5 October
            tool: resume_product_subscription
            candidates: [reschedule_next_subscription_order, create_product_subscription, place_extra_subscription_order,
              change_order_delivery_address, change_card_billing_address, change_customer_name, edit_customer_address,
              add_customer_address, set_default_customer_address, change_order_contact_details, delete_customer_address,
              change_customer_email, list_customer_addresses, change_seller_bank_account, select_checkout_delivery_address]
            needs: ["3.1"]
            args: {subscription_id: "${3.1:subscription_id}", start_date: "2026-10-05"}
            output: {subscription_id: S-6039, state: active, next_order: "2026-10-05"}
      - id: "4"
        text: Tell him the cost
        steps:
          - id: "4.1"
            text: Run preview_next_subscription_order to learn what the first big sack comes to
            tool: preview_next_subscription_order
            candidates: [get_current_selling_price, get_subscription_terms,
              list_past_fraud_scores, list_past_vat_validations, list_order_refunds, repeat_past_order, list_seller_open_orders,
              list_customer_redeemed_codes, list_seller_payouts, list_order_payments, list_customer_payments, list_order_holds,
              list_customer_subscriptions, list_customer_returns, list_order_shipments, clone_past_campaign,
              list_overdue_held_orders, list_stock_movements]
            needs: ["3.3"]
            args: {subscription_id: "${3.3:subscription_id}"}
            output: {date: "2026-10-05", expected_cost: 48.6}
          - id: "4.2"
            text: Email Owen the price and the new rhythm
            tool: send_customer_email
            candidates: [resend_order_confirmation, send_ticket_reply]
            needs: ["1.1", "3.2", "4.1"]
            args: {customer_id: "${1.1:customer_id}", subject: Your dog food, body: "GBP ${4.1:expected_cost} every ${3.2:interval_weeks} weeks from 5 October."}
            check: {body: {contains: ["${4.1:expected_cost}"]}}
            output: {message_id: M-93410, status: sent}

  - id: garden-set-trimmed-to-budget
    category: order changes and subscriptions
    query: >-
      Farida Haddad (C-19306) had us stop order A-56120 last week while she rethought her patio. She has decided: keep
      the table, four chairs rather than six, and no parasol. She wants it moving again and an email with the final sum.
    plan:
      - id: "1"
        text: Take stock of the order
        steps:
          - id: "1.1"
            text: Pull up the table, chairs and parasol with get_order_details
            tool: get_order_details
            candidates: [get_original_order_snapshot, get_order_status,
              get_seller_application_status, get_return_status, get_payment_status, get_warranty_claim_status,
              get_carrier_claim_status, get_seller_account_status, get_refund_status, get_tax_filing_status,
              get_seller_verification_status, get_shipment_tracking_status, get_seller_payout_status, get_product_index_status]
            args: {order_id: A-56120}
            output: {table: {line_id: L-1, price: 300.0}, chairs: {line_id: L-2, quantity: 6, price: 45.0}, parasol: {line_id: L-3, price: 80.0}, total: 650.0}
          - id: "1.2"
            text: See which holds are keeping this order parked, and who put them there
            tool: list_order_holds
            candidates: [list_overdue_held_orders, list_internal_order_notes, get_order_status,
              get_order_line_status, get_seller_application_status, get_return_status, get_payment_status,
              get_warranty_claim_status, get_carrier_claim_status, get_refund_status, get_seller_account_status]
            args: {order_id: A-56120}
            output: {holds: [{hold_id: H-2291, reason: customer reconsidering, owner: J. Okoro}]}
          - id: "1.3"
            text: Ask whether any line is past the point of being cancelled
            tool: check_order_cancellable
            candidates: [preview_order_cancellation, get_order_cancellation_record, get_order_line_status]
            args: {order_id: A-56120}
            output: {order_id: A-56120, cancellable: true, too_late: []}
      - id: "2"
        text: Cut it down
        steps:
          - id: "2.1"
            text: Before cancelling the parasol, see what she would get back and whether any discount goes with it
            tool: preview_order_cancellation
            candidates: [calculate_promotion_clawback, calculate_return_refund_due, preview_refund_tender_split]
            needs: ["1.1", "1.3"]
            args: {order_id: "${1.3:order_id}", line_ids: ["${1.1:parasol.line_id}"]}
            check: {line_ids: {one_of: [null]}}
            output: {line_id: L-3, due_back: 80.0, discounts_lost: 0}
          - id: "2.2"
            text: She no longer wants the parasol, so strike that one line off for good
            tool: cancel_order_line
            candidates: [hold_order_line, remove_cart_line, cancel_entire_order,
              check_cart_purchase_limits, check_cart_destination_restrictions, create_customer_cart, import_cart_from_spreadsheet,
              merge_guest_cart, empty_cart, quote_cart_tax, get_cart_change_history, check_purchase_velocity,
              list_cart_price_changes, calculate_cart_subtotal, refresh_cart_prices, check_discount_code_eligibility,
              create_guest_cart, apply_cart_discount_code, restore_expired_cart]
            needs: ["2.1"]
            args: {order_id: A-56120, line_id: "${2.1:line_id}"}
            output: {line_id: L-3, status: cancelled}
          - id: "2.3"
            text: Get the system's figure for the order's total with two fewer chairs, without committing to it
            tool: preview_order_amendment
            candidates: [preview_order_cancellation, calculate_volume_price, recalculate_order_tax]
            needs: ["1.1"]
            args: {order_id: A-56120, changes: "Four chairs on ${1.1:chairs.line_id}"}
            output: {line_id: L-2, new_total: 480.0, difference: -90.0}
          - id: "2.4"
            text: Go ahead and bring the chairs line down from six to four
            tool: change_order_line_quantity
            candidates: [set_cart_line_quantity, cancel_order_line, change_return_quantity]
            needs: ["2.3"]
            args: {order_id: A-56120, line_id: "${2.3:line_id}", quantity: 4}
            output: {quantity: 4, order_total: 480.0, below_checkout_total: 170.0}
      - id: "3"
        text: Adjust the money
        steps:
          - id: "3.1"
            text: Identify the payment covering the patio order, as the amount on her card must change
            tool: list_order_payments
            candidates: [list_customer_payments, find_payment_from_statement,
              get_gift_card_balance, claim_gift_card, list_purchased_gift_cards, freeze_gift_card, top_up_gift_card, void_gift_card,
              unfreeze_gift_card, list_claimed_gift_cards, schedule_gift_card_delivery, resend_gift_card_email,
              merge_gift_card_balances, restore_gift_card_value, issue_digital_gift_card, issue_physical_gift_card,
              extend_gift_card_expiry, redirect_gift_card_email]
            args: {order_id: A-56120}
            output: {payments: [{payment_id: PAY-83377, status: authorised, amount: 650.0}]}
          - id: "3.2"
            text: Nothing has been collected yet, so shrink the authorisation on her card by 170.00
            tool: reduce_payment_authorisation
            candidates: [refund_partial_payment, void_payment_authorisation, release_order_hold]
            needs: ["2.4", "3.1"]
            args: {payment_id: "${3.1:payments.0.payment_id}", release_amount: "${2.4:below_checkout_total}"}
            output: {authorised: 480.0}
      - id: "4"
        text: Get it moving
        steps:
          - id: "4.1"
            text: The customer has decided, so take off J. Okoro's hold and let picking begin
            tool: release_order_hold
            candidates: [release_back_ordered_line, reinstate_cancelled_order, release_picking_wave,
              get_loyalty_points_balance, grant_goodwill_loyalty_points, quote_loyalty_points_value, get_loyalty_points_history,
              list_expiring_loyalty_points, transfer_loyalty_points, restore_spent_loyalty_points, list_pending_loyalty_points,
              estimate_loyalty_points_earned, credit_missing_loyalty_points, close_loyalty_membership, override_loyalty_tier,
              debit_seller_balance, enrol_loyalty_member, get_loyalty_tier_progress, find_return_dropoff_points]
            needs: ["1.2"]
            args: {order_id: A-56120, hold_id: "${1.2:holds.0.hold_id}"}
            output: {order_id: A-56120, status: confirmed, dispatch: "2026-05-13"}
          - id: "4.2"
            text: Leave Okoro a staff-only explanation on the order of what was dropped
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, get_order_amendment_history,
              preview_next_subscription_order, resume_product_subscription, get_next_restock_date, change_subscription_quantity,
              swap_subscription_product, change_subscription_address, list_past_subscription_orders, create_product_subscription,
              pause_product_subscription, get_subscription_terms, place_extra_subscription_order, change_subscription_frequency]
            needs: ["2.2", "2.4"]
            args: {order_id: A-56120, note: "Customer dropped the parasol (${2.2:line_id}) and cut the chairs to ${2.4:quantity}"}
            output: {note_id: N-5120}
          - id: "4.3"
            text: Give Farida the final sum and dispatch day by way of send_customer_email
            tool: send_customer_email
            candidates: [send_dispatch_notification, resend_order_confirmation,
              get_gift_card_email_status, claim_gift_card, schedule_gift_card_delivery, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card,
              apply_checkout_gift_card, list_gift_card_transactions, issue_physical_gift_card, merge_gift_card_balances,
              extend_gift_card_expiry, restore_gift_card_value]
            needs: ["3.2", "4.1"]
            args: {customer_id: C-19306, subject: Your patio set, body: "It now comes to GBP ${3.2:authorised} and leaves us on ${4.1:dispatch}."}
            check: {body: {contains: ["${3.2:authorised}"]}}
            output: {message_id: M-92265, status: sent}

  - id: telescope-cancelled-by-mistake
    category: order changes and subscriptions
    query: >-
      Colm Brady (C-44871) says the telescope he bought at a sale price on 2 November 2026 now shows as cancelled, and he
      never asked for that. If the slip was ours he wants it back at the same price, on his saved Mastercard, sent next
      day at his own expense for his daughter's birthday. He prefers texts.
    context: >-
      The delivery service levels are "standard", "express" and "next day".
    plan:
      - id: "1"
        text: Find out what went wrong
        steps:
          - id: "1.1"
            text: Go through the orders on Colm's account from 2 November to spot the telescope
            tool: list_customer_orders
            candidates: [find_orders_containing_sku, find_guest_order]
            args: {customer_id: C-44871, from_date: "2026-11-02", to_date: "2026-11-02"}
            output: {orders: [{order_id: A-58341, item: telescope, status: cancelled, total: 179.0}]}
          - id: "1.2"
            text: Find out whose decision the cancellation was, and on what grounds
            tool: get_order_cancellation_record
            candidates: [get_order_amendment_history, list_internal_order_notes, get_order_status,
              find_duplicate_products, find_orders_containing_sku, find_guest_order, merge_duplicate_products, list_customer_orders,
              find_pickup_stores, find_payment_from_statement, find_parcel_lockers, find_return_dropoff_points,
              find_shipment_by_tracking_number, find_product_by_barcode, find_product_by_part_number]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.0.order_id}"}
            output: {order_id: A-58341, by: agent AG-212, at: "2026-11-03T10:14", reason: Mrs Patel rang to cancel A-58314, card_hold: released}
          - id: "1.3"
            text: Judge from that whether the slip was ours or his
            tool: null
            needs: ["1.2"]
      - id: "2"
        text: Put the purchase back
        steps:
          - id: "2.1"
            text: Bring the very same order back to life so he keeps the sale price
            tool: reinstate_cancelled_order
            candidates: [repeat_past_order, create_replacement_order, release_order_hold]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", reason: Agent transposed two digits}
            output: {order_id: A-58341, status: awaiting payment, total: 179.0}
          - id: "2.2"
            text: Apply change_order_delivery_speed so it arrives for the birthday
            tool: change_order_delivery_speed
            candidates: [prioritise_shipment_picking, select_checkout_delivery_option,
              preview_next_subscription_order, defer_next_instalment, list_past_subscription_orders, swap_subscription_product,
              get_next_restock_date, create_product_subscription, cancel_product_subscription, pause_product_subscription,
              get_subscription_terms, get_next_search_page, list_customer_subscriptions, revoke_customer_session]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", service_level: next day}
            output: {fee_difference: 6.95, order_total: 185.95, arrives: "2026-11-05"}
      - id: "3"
        text: Secure payment again
        steps:
          - id: "3.1"
            text: Pick out the Mastercard from the saved cards we keep for him
            tool: list_saved_payment_methods
            candidates: [list_customer_payments, list_claimed_gift_cards,
              restore_gift_card_value, top_up_gift_card, resend_gift_card_email, redirect_gift_card_email]
            args: {customer_id: C-44871}
            output: {methods: [{payment_method_id: PM-5528, label: Mastercard 0932}]}
          - id: "3.2"
            text: Ring-fence the new, higher amount on that card from scratch, to be collected at dispatch
            tool: authorise_payment
            candidates: [renew_payment_authorisation, increase_payment_authorisation, charge_saved_payment_method]
            needs: ["2.1", "2.2", "3.1"]
            args: {order_id: "${2.1:order_id}", payment_method_id: "${3.1:methods.0.payment_method_id}", amount: "${2.2:order_total}"}
            check: {currency: {one_of: [GBP]}}
            output: {payment_id: PAY-86019, status: authorised, amount: 185.95}
      - id: "4"
        text: Own up
        steps:
          - id: "4.1"
            text: Explain on the order, where only staff will look, why it was cancelled in error
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes,
              get_featured_seller_offer, check_price_match_eligibility, check_return_eligibility, check_instalment_eligibility,
              check_review_eligibility, check_buyer_guarantee_eligibility, check_discount_code_eligibility,
              check_seller_category_permission]
            needs: ["1.2", "2.1"]
            args: {order_id: "${2.1:order_id}", note: "Cancelled in error by ${1.2:by}, who meant A-58314"}
            output: {note_id: N-5733}
          - id: "4.2"
            text: Text Colm an apology with the day the telescope will come
            tool: send_customer_text_message
            candidates: [send_delivery_delay_notice, send_customer_push_notification]
            needs: ["2.2", "3.2"]
            args: {customer_id: C-44871, message: "Sorry, our mistake. Your telescope arrives ${2.2:arrives}, GBP ${3.2:amount} in all."}
            output: {status: delivered}

  - id: cupboard-full-of-refills
    category: order changes and subscriptions
    query: >-
      Beatrix Olsen (b.olsen@example.com) is drowning in repeat deliveries. She has given away her water jug, so the
      filters must stop for ever, along with any box not yet sent. She still wants the dishwasher tablets, but would miss
      out the coming lot and then have them every eight weeks. She would like a summary by email.
    plan:
      - id: "1"
        text: See what she receives
        steps:
          - id: "1.1"
            text: Her subscriptions are filed under an ID we lack; match her email to it
            tool: find_customer_by_email
            candidates: [find_guest_order, check_email_address_risk,
              change_return_quantity, change_order_line_quantity, set_cart_line_quantity, calculate_replenishment_quantity,
              place_extra_subscription_order, schedule_list_price_change, schedule_tax_rate_change, list_cart_lines,
              change_order_delivery_address, change_product_title, change_order_delivery_speed, set_seller_rolling_reserve,
              change_card_billing_address, get_cart_change_history, cancel_scheduled_price_change, list_cart_price_changes]
            args: {email: b.olsen@example.com}
            output: {customer_id: C-12095}
          - id: "1.2"
            text: Call list_customer_subscriptions to get references for the filters and the tablets
            tool: list_customer_subscriptions
            candidates: [get_subscription_terms, list_customer_orders,
              change_return_quantity, change_order_line_quantity, set_cart_line_quantity, calculate_replenishment_quantity,
              change_order_delivery_address, change_card_billing_address, schedule_tax_rate_change, change_product_title,
              change_order_contact_details, get_cart_change_history, change_return_reason, set_seller_rolling_reserve,
              change_order_delivery_speed, cancel_scheduled_price_change, change_seller_bank_account, schedule_list_price_change]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {subscriptions: [{subscription_id: S-4102, item: water filters, state: active}, {subscription_id: S-4877, item: dishwasher tablets, state: active}]}
      - id: "2"
        text: Stop the filters
        steps:
          - id: "2.1"
            text: The jug is gone, so the filter subscription should never run again
            tool: cancel_product_subscription
            candidates: [pause_product_subscription, skip_next_subscription_order,
              get_next_restock_date, defer_next_instalment, split_order, back_order_line]
            needs: ["1.2"]
            args: {subscription_id: "${1.2:subscriptions.0.subscription_id}", reason: No longer owns the jug}
            output: {subscription_id: S-4102, state: ended}
          - id: "2.2"
            text: Look for the last box of filters the subscription raised before we ended it
            tool: list_past_subscription_orders
            candidates: [preview_next_subscription_order, find_orders_containing_sku, list_customer_orders,
              change_return_quantity, change_price_alert_target, change_card_billing_address, change_product_title,
              change_customer_email, change_customer_name, change_return_reason, schedule_tax_rate_change, get_cart_change_history,
              cancel_scheduled_price_change, change_customer_phone, change_seller_bank_account, change_order_delivery_address,
              revert_account_takeover_changes, set_cart_line_quantity, set_ticket_priority]
            needs: ["2.1"]
            args: {subscription_id: "${2.1:subscription_id}"}
            output: {orders: [{order_id: A-57265, date: "2026-08-03", total: 21.0}]}
          - id: "2.3"
            text: See if there is still time to call that order off
            tool: check_order_cancellable
            candidates: [check_order_amendable, check_return_eligibility, preview_order_cancellation,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer,
              add_marketplace_offer_to_cart, pause_seller_offer, resume_seller_offer, list_offers_by_seller, suppress_seller_offer,
              validate_seller_offer, get_featured_seller_offer, list_seller_offers_for_sku]
            needs: ["2.2"]
            args: {order_id: "${2.2:orders.0.order_id}"}
            output: {order_id: A-57265, cancellable: true, too_late: [], sold_by: retailer}
          - id: "2.4"
            text: None of it has been dispatched yet, so do away with that order altogether
            tool: cancel_entire_order
            candidates: [close_partly_shipped_order, intercept_shipment_in_transit, cancel_order_line,
              issue_physical_gift_card, resend_gift_card_email, issue_corporate_gift_card_batch, redirect_gift_card_email,
              get_gift_card_email_status, schedule_gift_card_delivery, claim_gift_card, list_purchased_gift_cards,
              get_gift_card_balance, debit_gift_card, freeze_gift_card, unfreeze_gift_card, apply_checkout_gift_card,
              extend_gift_card_expiry, list_gift_card_transactions, merge_gift_card_balances]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", reason: Filters no longer wanted}
            output: {order_id: A-57265, status: cancelled}
      - id: "3"
        text: Release her money
        steps:
          - id: "3.1"
            text: Find out what payment is attached to that box of filters
            tool: list_order_payments
            candidates: [list_customer_payments, get_subscription_terms,
              get_next_search_page, get_search_query_conversion, search_products_by_keyword, search_within_category,
              correct_search_spelling, pin_search_result, get_support_ticket, search_products_by_image, delete_saved_search,
              demote_product_search_rank, boost_product_search_rank, explain_product_search_rank]
            needs: ["2.4"]
            args: {order_id: "${2.4:order_id}"}
            output: {payments: [{payment_id: PAY-84720, status: authorised, amount: 21.0}]}
          - id: "3.2"
            text: The 21.00 was only reserved, never taken; free up every penny
            tool: void_payment_authorisation
            candidates: [reduce_payment_authorisation, refund_full_payment]
            needs: ["3.1"]
            args: {payment_id: "${3.1:payments.0.payment_id}"}
            output: {status: voided, released: 21.0}
      - id: "4"
        text: Slow the tablets down
        steps:
          - id: "4.1"
            text: Check how many tablets the subscription sends and the gap it is currently on
            tool: get_subscription_terms
            candidates: [preview_next_subscription_order, change_subscription_quantity,
              set_seller_offer_price, get_seller_offer, set_seller_offer_condition, publish_seller_offer, pause_seller_offer,
              delete_seller_offer, create_seller_offer_draft, suppress_seller_offer, add_marketplace_offer_to_cart,
              set_seller_rolling_reserve, validate_seller_offer, restore_suppressed_offer, list_offers_by_seller,
              check_featured_offer_eligibility, list_seller_offers_for_sku, resume_seller_offer]
            needs: ["1.2"]
            args: {subscription_id: "${1.2:subscriptions.1.subscription_id}"}
            output: {subscription_id: S-4877, sku: DSH-TAB-60, quantity: 1, interval_weeks: 4}
          - id: "4.2"
            text: Let her sit out the coming delivery of tablets, just this once
            tool: skip_next_subscription_order
            candidates: [pause_product_subscription, reschedule_next_subscription_order,
              list_customer_sign_ins, clear_sign_in_lockout, list_active_customer_sessions, assess_sign_in_risk,
              reset_two_step_sign_in, enable_two_step_sign_in, change_customer_email, create_customer_account,
              deactivate_customer_account, find_customer_by_email, change_customer_phone, create_customer_cart]
            needs: ["4.1"]
            args: {subscription_id: "${4.1:subscription_id}"}
            output: {subscription_id: S-4877, skipped: "2026-08-10"}
          - id: "4.3"
            text: Widen the gap to eight weeks with change_subscription_frequency
            tool: change_subscription_frequency
            candidates: [reschedule_next_subscription_order, change_subscription_quantity,
              verify_customer_bank_account, find_seller_by_name, get_customer_profile, create_customer_account,
              list_customer_profile_changes, save_customer_search, list_customer_addresses, delete_customer_address,
              find_customer_by_email, change_order_contact_details, add_customer_address, list_customer_orders,
              create_customer_cart, merge_customer_orders, deactivate_customer_account, find_customer_by_phone]
            needs: ["4.2"]
            args: {subscription_id: "${4.2:subscription_id}", interval_weeks: 8}
            output: {subscription_id: S-4877, interval_weeks: 8}
      - id: "5"
        text: Sum up for her
        steps:
          - id: "5.1"
            text: After all that, see when tablets will next come and for how much
            tool: preview_next_subscription_order
            candidates: [get_subscription_terms, estimate_sku_delivery_date, place_extra_subscription_order,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer, resume_seller_offer,
              add_marketplace_offer_to_cart, list_offers_by_seller, pause_seller_offer, suppress_seller_offer,
              get_featured_seller_offer, set_offer_handling_time, validate_seller_offer]
            needs: ["4.3"]
            args: {subscription_id: "${4.3:subscription_id}"}
            output: {date: "2026-10-05", expected_cost: 11.7}
          - id: "5.2"
            text: Send Beatrix the summary she asked for
            tool: send_customer_email
            candidates: [send_customer_text_message, send_ticket_reply,
              confirm_customer_verification_code, get_seller_verification_status, remove_cart_discount_code,
              deactivate_discount_code, list_discount_code_redemptions, issue_personal_discount_code, list_customer_redeemed_codes,
              extend_discount_code_expiry, get_product_tariff_code, check_discount_code_eligibility, apply_cart_discount_code,
              create_affiliate_discount_code, create_return_dropoff_code, set_discount_code_usage_limit, get_discount_code_details,
              assign_product_tariff_code]
            needs: ["1.1", "3.2", "5.1"]
            args: {customer_id: "${1.1:customer_id}", subject: Your repeat deliveries, body: "Filters have stopped and GBP ${3.2:released} is released. Tablets next come on ${5.1:date}."}
            output: {message_id: M-92980, status: sent}

  - id: care-home-gloves-call-off
    category: order changes and subscriptions
    query: >-
      Rowan Care Group (C-70012) needs 200 boxes of nitrile gloves (GLV-NIT-M) at its Hexham home next day, drawn against
      its standing purchase order BPO-3350. The goods-in door code is 4471. The buyer wants an email with the cost and
      what is left for the year.
    context: >-
      The delivery service levels are "standard", "express" and "next day". Each line of an order is an object with a
      "sku" and a "quantity".
    plan:
      - id: "1"
        text: Check it can be done
        steps:
          - id: "1.1"
            text: Before ordering, look up the price this business has negotiated for a box of the gloves
            tool: get_contract_price
            candidates: [calculate_volume_price, list_customer_price_contracts, request_bulk_price_quote,
              get_blanket_order_balance, place_blanket_call_off_order, approve_business_purchase_order,
              submit_business_purchase_order, check_purchase_order_limit, create_pre_order, create_replacement_order,
              get_purchase_order_approval_status, create_direct_debit_mandate, check_purchase_velocity, create_free_gift_rule,
              ignore_purchase_for_recommendations, set_order_po_reference, check_review_purchase_match, create_return_request,
              add_verified_purchase_badge]
            args: {customer_id: C-70012, sku: GLV-NIT-M}
            output: {unit_price: 4.2}
          - id: "1.2"
            text: Be sure there are 200 boxes in stock, wherever held, that nobody else has reserved
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, list_stock_reservations,
              list_order_holds, list_order_payments, list_failed_checkout_attempts, list_customer_subscriptions,
              list_order_shipments, list_gift_card_transactions, list_stock_movements, list_customer_tickets]
            args: {sku: GLV-NIT-M}
            output: {sku: GLV-NIT-M, units: 1850}
          - id: "1.3"
            text: See how much headroom Rowan has left on BPO-3350, its standing order
            tool: get_blanket_order_balance
            candidates: [check_purchase_order_limit, get_outstanding_payment_balance, get_purchase_order_approval_status,
              set_seller_offer_price, create_seller_offer_draft, get_seller_offer, delete_seller_offer, resume_seller_offer,
              list_offers_by_seller, add_marketplace_offer_to_cart, pause_seller_offer, suppress_seller_offer,
              validate_seller_offer, list_seller_offers_for_sku, set_seller_holiday_mode, import_seller_offer_feed,
              get_featured_seller_offer, set_seller_payout_schedule, set_seller_rolling_reserve]
            args: {purchase_order_id: BPO-3350}
            output: {purchase_order_id: BPO-3350, available: 3100.0}
          - id: "1.4"
            text: Pick the Hexham home out of list_customer_addresses so the order goes to the right place
            tool: list_customer_addresses
            candidates: [get_customer_profile, add_customer_address,
              accept_order_line_substitute, decline_order_line_substitute, add_order_line, cancel_order_line, hold_order_line,
              substitute_campaign_free_gift, swap_order_line_variant, get_order_line_status, switch_cart_line_seller,
              change_order_line_quantity, add_cart_line, remove_cart_line, swap_cart_line_variant, set_cart_line_quantity,
              set_checkout_line_destination, revise_trade_in_offer]
            args: {customer_id: C-70012}
            output: {addresses: [{address_id: AD-7008, line: "Rowan House, Hexham"}, {address_id: AD-7001, line: "Head office, Durham"}]}
      - id: "2"
        text: Raise the order
        steps:
          - id: "2.1"
            text: Draw the 200 boxes down from that standing purchase order, for Hexham
            tool: place_blanket_call_off_order
            candidates: [create_blanket_purchase_order, draft_business_purchase_order, repeat_past_order]
            needs: ["1.2", "1.3", "1.4"]
            args: {purchase_order_id: "${1.3:purchase_order_id}", lines: [{sku: "${1.2:sku}", quantity: 200}], address_id: "${1.4:addresses.0.address_id}"}
            output: {order_id: A-59016, total: 840.0, service_level: standard, remaining: 2260.0}
          - id: "2.2"
            text: It went through on standard delivery; bump it to next day
            tool: change_order_delivery_speed
            candidates: [select_checkout_delivery_option, reschedule_delivery_slot, prioritise_shipment_picking]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", service_level: next day}
            output: {fee_difference: 0, arrives: "2026-02-04"}
          - id: "2.3"
            text: Use set_order_delivery_instructions so the carrier has the door code when the parcel arrives
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, set_checkout_delivery_instructions,
              check_review_eligibility, check_instalment_eligibility, check_return_eligibility, get_discount_code_details,
              check_price_match_eligibility, apply_cart_discount_code, check_buyer_guarantee_eligibility,
              check_featured_offer_eligibility, deactivate_discount_code, list_discount_code_rejections,
              extend_discount_code_expiry, list_discount_code_redemptions]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", instructions: Goods-in door code 4471}
            check: {instructions: {contains: ["4471"]}}
            output: {order_id: A-59016, saved: true}
      - id: "3"
        text: Report back
        steps:
          - id: "3.1"
            text: Note on the order, out of the customer's sight, the box rate that finance should bill
            tool: add_internal_order_note
            candidates: [set_order_po_reference, set_contract_price, add_internal_ticket_note,
              create_support_ticket, get_support_ticket, send_ticket_reply, resolve_support_ticket, draft_ticket_reply,
              transfer_ticket_to_queue, reopen_support_ticket, set_ticket_priority, escalate_support_ticket, list_customer_tickets,
              snooze_support_ticket, assign_ticket_to_agent, merge_support_tickets, check_ticket_response_deadline,
              attach_file_to_ticket, list_queue_tickets]
            needs: ["1.1", "2.1"]
            args: {order_id: "${2.1:order_id}", note: "Bill at the contract rate of GBP ${1.1:unit_price} a box"}
            check: {note: {contains: ["${1.1:unit_price}"]}}
            output: {note_id: N-3987}
          - id: "3.2"
            text: Email the buyer a few lines on cost, arrival and what remains for the year
            tool: send_customer_email
            candidates: [email_tax_invoice, resend_order_confirmation,
              resend_gift_card_email, claim_gift_card, schedule_gift_card_delivery, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card,
              apply_checkout_gift_card, list_gift_card_transactions]
            needs: ["2.1", "2.2"]
            args: {customer_id: C-70012, subject: Gloves for Hexham, body: "GBP ${2.1:total}, arriving ${2.2:arrives}. GBP ${2.1:remaining} is left for the year."}
            check: {body: {contains: ["${2.1:total}", "${2.1:remaining}"]}}
            output: {message_id: M-89302, status: sent}
