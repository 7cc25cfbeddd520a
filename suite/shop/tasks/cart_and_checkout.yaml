tasks:
  - id: basket-lost-on-signing-in
    category: cart and checkout
    query: >-
      Hana Sato (hana.sato@example.com) filled basket G-90412 before signing in and now cannot see those things in her
      account. She wants everything in one basket, with only 2 of the bath towels. If she is short of free delivery,
      add something she put aside earlier. Get it ready to go to her home and text her the amount; she will pay herself.
    plan:
      - id: "1"
        text: Reunite her with her shopping
        steps:
          - id: "1.1"
            text: Identify her account from the email she gave us
            tool: find_customer_by_email
            candidates: [find_guest_order, get_customer_profile,
              create_customer_cart, create_support_ticket, create_campaign_draft, create_product_draft]
            args: {email: hana.sato@example.com}
            output: {customer_id: C-36208}
          - id: "1.2"
            text: Bring what she picked while anonymous across into her own cart
            tool: merge_guest_cart
            candidates: [create_guest_cart, restore_expired_cart, link_guest_order,
              create_product_draft, create_campaign_draft, create_catalogue_brand, create_catalogue_category,
              start_checkout_session, create_customer_account, create_replacement_order, create_support_ticket,
              create_gift_registry, create_sale_price, create_seller_offer_draft, create_return_request]
            needs: ["1.1"]
            args: {guest_cart_id: G-90412, customer_id: "${1.1:customer_id}"}
            output: {cart_id: K-55120, lines_moved: 2}
          - id: "1.3"
            text: See what the combined cart holds and which line is the towels
            tool: list_cart_lines
            candidates: [get_cart_change_history, get_order_details,
              add_order_line, add_campaign_products, add_order_gift_wrap, add_product_variant, add_product_image,
              add_gift_registry_item, add_product_safety_warning, add_customer_address]
            needs: ["1.2"]
            args: {cart_id: "${1.2:cart_id}"}
            output: {lines: [{line_id: L-1, title: Bath towel, quantity: 4, unit_price: 12.00}, {line_id: L-2, title: Bath mat, quantity: 1, unit_price: 15.00}]}
          - id: "1.4"
            text: Bring the towels in her cart down from four to two
            tool: set_cart_line_quantity
            candidates: [remove_cart_line, change_order_line_quantity]
            needs: ["1.2", "1.3"]
            args: {cart_id: "${1.2:cart_id}", line_id: "${1.3:lines.0.line_id}", quantity: 2}
            output: {cart_id: K-55120, line_id: L-1, quantity: 2}
      - id: "2"
        text: Spare her the postage
        steps:
          - id: "2.1"
            text: Find how far the cart now falls short of having its postage waived
            tool: get_free_delivery_shortfall
            candidates: [calculate_cart_subtotal, list_eligible_free_gifts, list_checkout_delivery_options]
            needs: ["1.4"]
            args: {cart_id: "${1.4:cart_id}"}
            output: {shortfall: 11.00, currency: GBP}
          - id: "2.2"
            text: Look through the items she set aside from an earlier cart for something to close the gap
            tool: list_saved_for_later_items
            candidates: [get_wish_list_items, list_abandoned_carts, list_recently_viewed_products,
              move_variant_to_product, merge_guest_cart, refresh_cart_prices, save_cart_line_for_later, extend_sale_price,
              undo_cart_line_removal, apply_cart_discount_code, move_stock_between_bins, add_marketplace_offer_to_cart,
              restock_returned_item, empty_cart, add_cart_line, assign_product_category, create_guest_cart, split_order,
              create_customer_cart]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {items: [{saved_item_id: SV-208, title: Soap dispenser, amount: 13.50}]}
          - id: "2.3"
            text: Take the soap dispenser off that list and put it in the cart with the towels
            tool: move_saved_item_to_cart
            candidates: [add_cart_line, undo_cart_line_removal, delete_saved_for_later_item,
              add_order_gift_wrap, add_cart_gift_wrap, list_gift_wrap_options, amend_order_gift_message, remove_product_answer,
              debit_gift_card, remove_product_image, apply_checkout_gift_card, add_order_line, remove_checkout_payment_source,
              cancel_order_line, claim_free_gift, remove_search_filter, hold_order_line, get_gift_card_balance,
              get_order_tax_breakdown]
            needs: ["1.2", "2.2"]
            args: {cart_id: "${1.2:cart_id}", saved_item_id: "${2.2:items.0.saved_item_id}"}
            output: {cart_id: K-55120, line_id: L-3}
      - id: "3"
        text: Get it ready for her to pay
        steps:
          - id: "3.1"
            text: Call start_checkout_session now that the basket is as she wants it
            tool: start_checkout_session
            candidates: [start_buy_now_checkout, place_checkout_order,
              list_gift_wrap_options, list_exchange_options, list_available_delivery_slots, refund_delivery_charge,
              send_delivery_delay_notice, set_checkout_delivery_instructions, change_order_delivery_address,
              reschedule_delivery_slot, schedule_gift_card_delivery, list_search_facets, list_order_refunds,
              list_saved_payment_methods, list_seller_payouts, release_delivery_slot, receive_supplier_delivery,
              check_delivery_address_risk]
            needs: ["2.3"]
            args: {cart_id: "${2.3:cart_id}"}
            output: {checkout_id: CK-81033}
          - id: "3.2"
            text: Find which of the addresses we hold for her is home
            tool: list_customer_addresses
            candidates: [get_customer_profile, set_default_customer_address,
              change_customer_phone, check_phone_number_risk, find_product_by_part_number, find_product_by_barcode,
              search_help_articles, find_duplicate_products, find_payment_from_statement, find_return_dropoff_points,
              find_pickup_stores, find_duplicate_reviews, change_order_contact_details, find_orders_containing_sku,
              find_parcel_lockers, set_guest_checkout_contact, save_customer_vat_number, send_customer_verification_code]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {addresses: [{address_id: AD-7714, label: Home, postcode: N16 8JH}, {address_id: AD-7790, label: Studio, postcode: E8 3DL}]}
          - id: "3.3"
            text: Have everything in this checkout sent to her home address
            tool: select_checkout_delivery_address
            candidates: [select_checkout_billing_address, set_checkout_line_destination, enter_one_off_checkout_address,
              cancel_order_line, set_cart_line_quantity, hold_order_line, remove_cart_line, set_cart_line_personalisation,
              switch_cart_line_seller, add_cart_line, propose_order_line_substitute, save_cart_line_for_later,
              get_order_line_status, change_order_line_quantity, back_order_line, add_order_line, list_cart_lines,
              check_cart_destination_restrictions, check_destination_embargo]
            needs: ["3.1", "3.2"]
            args: {checkout_id: "${3.1:checkout_id}", address_id: "${3.2:addresses.0.address_id}"}
            output: {checkout_id: CK-81033, address_id: AD-7714}
          - id: "3.4"
            text: Get the all-in figure she will see at checkout, VAT and postage included
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, quote_cart_tax]
            needs: ["3.3"]
            args: {checkout_id: "${3.3:checkout_id}"}
            output: {total: 52.50, delivery: 0.00, currency: GBP}
          - id: "3.5"
            text: Tell her the amount with send_customer_text_message so she can finish
            tool: send_customer_text_message
            candidates: [send_abandoned_cart_reminder, send_customer_push_notification,
              redact_review_personal_details, create_support_ticket, attach_file_to_ticket, get_support_ticket, set_ticket_priority,
              transfer_ticket_to_queue, assign_ticket_to_agent, draft_ticket_reply, resolve_support_ticket, snooze_support_ticket,
              escalate_support_ticket, list_queue_tickets, reopen_support_ticket, check_ticket_response_deadline,
              merge_support_tickets, list_customer_tickets]
            needs: ["1.1", "2.1", "3.4"]
            args:
              customer_id: "${1.1:customer_id}"
              message: "You were GBP ${2.1:shortfall} short of free delivery, so we added your soap dispenser. The total is GBP ${3.4:total}."
            check: {message: {contains: ["${3.4:total}"]}}
            output: {message_id: M-96011, sent: true}

  - id: telephone-order-same-as-last-time
    category: cart and checkout
    query: >-
      Arthur Penhale is on the line from 01632 960274 with agent AG-317 and has passed security. He has no computer
      to hand and no basket on the go. He wants the same as his last order plus 2 tubs of bird seed (SEED-5KG), sent to
      his cottage by the cheapest service that arrives by 12 June, on his Visa. He wants to hear the cost first.
    plan:
      - id: "1"
        text: Find the caller and his last purchase
        steps:
          - id: "1.1"
            text: Match the number he is calling from to an account
            tool: find_customer_by_phone
            candidates: [verify_caller_security_answers, check_phone_number_risk,
              change_customer_email, list_customer_profile_changes, change_card_billing_address, change_customer_name,
              change_order_delivery_address, schedule_list_price_change, get_customer_profile, schedule_tax_rate_change]
            args: {phone: 01632 960274}
            check: {phone: {one_of: ["01632960274", "+441632960274"]}}
            output: {customer_ids: [C-10592]}
          - id: "1.2"
            text: Go through the orders on his account for the most recent one
            tool: list_customer_orders
            candidates: [get_order_details, recommend_products_to_rebuy, list_past_subscription_orders,
              get_item_price_floor, get_contract_price, get_sale_price_window, get_manufacturer_recommended_price,
              set_item_price_floor, get_archived_price_screenshot, get_item_cost_price, get_competitor_price_trend,
              get_price_match_status, approve_price_floor_exception, request_price_floor_exception, get_price_protection_policy,
              get_current_selling_price, get_regular_list_price, get_return_window_deadline, change_price_alert_target]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_ids.0}"}
            output: {orders: [{order_id: A-71865, placed: "2026-04-20", total: 38.40}]}
      - id: "2"
        text: Build the basket
        steps:
          - id: "2.1"
            text: Give him a fresh cart under his own name to work in
            tool: create_customer_cart
            candidates: [create_guest_cart, find_active_cart, empty_cart,
              add_order_line, add_cart_gift_wrap, swap_cart_line_variant, remove_cart_line, set_cart_line_quantity,
              add_gift_registry_item, add_order_gift_wrap, add_marketplace_offer_to_cart, add_campaign_products,
              undo_cart_line_removal, save_cart_line_for_later, change_order_line_quantity, back_order_line,
              switch_cart_line_seller, cancel_order_line, add_product_image]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_ids.0}"}
            check: {currency: {one_of: [GBP]}}
            output: {cart_id: K-56702}
          - id: "2.2"
            text: Load the cart with the items from his April order, without buying anything yet
            tool: copy_order_to_cart
            candidates: [repeat_past_order, add_cart_line, restore_expired_cart]
            needs: ["1.2", "2.1"]
            args: {cart_id: "${2.1:cart_id}", order_id: "${1.2:orders.0.order_id}"}
            output: {cart_id: K-56702, lines_added: 3, goods_value: 35.70}
          - id: "2.3"
            text: Put two tubs of our own bird seed in the cart as well
            tool: add_cart_line
            candidates: [add_order_line, add_marketplace_offer_to_cart, set_cart_line_quantity,
              get_seller_offer, request_marketplace_order_cancellation, determine_marketplace_tax_liability,
              create_seller_offer_draft, set_seller_offer_condition, restore_suppressed_offer, set_seller_offer_price,
              validate_seller_offer, publish_seller_offer, suppress_seller_offer, list_seller_open_orders,
              list_seller_offers_for_sku, pause_seller_offer, delete_seller_offer, get_featured_seller_offer,
              check_featured_offer_eligibility]
            needs: ["2.1"]
            args: {cart_id: "${2.1:cart_id}", sku: SEED-5KG, quantity: 2}
            output: {cart_id: K-56702, line_id: L-4, amount: 19.00}
          - id: "2.4"
            text: That is everything, so take his cart through to the checkout
            tool: start_checkout_session
            candidates: [start_buy_now_checkout, place_assisted_checkout_order, get_checkout_progress,
              change_card_billing_address, set_default_customer_address, edit_customer_address, delete_customer_address,
              list_customer_addresses, correct_invoice_billing_details, add_customer_address, change_subscription_address,
              change_order_delivery_address, check_delivery_address_risk, verify_seller_trading_address, check_email_address_risk,
              check_ip_address_risk, resolve_address_tax_jurisdictions, email_tax_invoice, change_subscription_payment_method]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}"}
            output: {checkout_id: CK-82419}
      - id: "3"
        text: Arrange delivery
        steps:
          - id: "3.1"
            text: Look for the cottage in list_customer_addresses rather than making him spell it
            tool: list_customer_addresses
            candidates: [get_customer_profile, add_customer_address,
              find_orders_containing_sku, release_order_hold, list_order_holds, place_order_hold, add_order_line, hold_order_line,
              list_seller_open_orders, list_abandoned_carts]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_ids.0}"}
            output: {addresses: [{address_id: AD-2051, label: Cottage, postcode: TR19 7AA}, {address_id: AD-1187, label: Flat, postcode: EX4 3LS}]}
          - id: "3.2"
            text: Point the whole checkout at the cottage as the place to deliver
            tool: select_checkout_delivery_address
            candidates: [set_checkout_line_destination, select_checkout_billing_address, change_order_delivery_address,
              grant_goodwill_store_credit, close_loyalty_membership, enrol_loyalty_member, get_loyalty_tier, override_loyalty_tier,
              revoke_store_credit_grant, get_loyalty_tier_progress, grant_return_window_exception, find_return_dropoff_points,
              grant_seller_category_permission, round_to_price_point, set_stock_reorder_point]
            needs: ["2.4", "3.1"]
            args: {checkout_id: "${2.4:checkout_id}", address_id: "${3.1:addresses.0.address_id}"}
            output: {checkout_id: CK-82419, address_id: AD-2051}
          - id: "3.3"
            text: See which delivery services he can pick from, how quick and how dear
            tool: list_checkout_delivery_options
            candidates: [list_available_delivery_slots, quote_carrier_rates, estimate_sku_delivery_date,
              update_seller_storefront, get_brand_profile, get_seller_offer, get_seller_legal_details, get_seller_order_fees,
              get_seller_account_status, get_seller_balance, get_seller_payout_status, get_featured_seller_offer,
              get_seller_application_status, get_seller_verification_status, get_seller_fee_schedule]
            needs: ["3.2"]
            args: {checkout_id: "${3.2:checkout_id}"}
            output: {options: [{option_id: economy, charge: 2.95, arrives: "2026-06-15"}, {option_id: express, charge: 5.95, arrives: "2026-06-11"}]}
          - id: "3.4"
            text: Only express arrives by the twelfth, so put his checkout on that
            tool: select_checkout_delivery_option
            candidates: [change_order_delivery_speed, assign_shipment_carrier, select_checkout_collection_point,
              change_subscription_payment_method, list_saved_payment_methods, charge_saved_payment_method,
              remove_saved_payment_method, set_default_payment_method, switch_order_payment_method, save_payment_card,
              authorise_payment, verify_payment_card, list_expiring_payment_cards, list_order_payments, refund_full_payment,
              schedule_payment_retry, create_payment_link, refund_partial_payment, retry_failed_payment]
            needs: ["2.4", "3.3"]
            args: {checkout_id: "${2.4:checkout_id}", option_id: "${3.3:options.1.option_id}"}
            output: {checkout_id: CK-82419, charge: 5.95}
      - id: "4"
        text: Take the order
        steps:
          - id: "4.1"
            text: Find his Visa among the saved cards we keep on file for him
            tool: list_saved_payment_methods
            candidates: [list_checkout_payment_options, list_customer_payments, list_expiring_payment_cards,
              send_customer_email, change_customer_email, create_customer_account, find_guest_order, add_customer_address,
              email_tax_invoice, check_email_address_risk, send_customer_verification_code, email_gift_receipt,
              redirect_gift_card_email, find_product_by_part_number, find_product_by_barcode]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_ids.0}"}
            output: {methods: [{payment_method_id: PM-3340, type: Visa, last_four: "4417"}]}
          - id: "4.2"
            text: Put that card down to pay for this checkout only, taking no money so far
            tool: select_checkout_payment_method
            candidates: [set_default_payment_method, authorise_payment, switch_order_payment_method,
              list_checkout_delivery_options, list_exchange_options, list_gift_wrap_options, list_customer_payments,
              list_cart_lines, list_order_payments, list_abandoned_carts, list_customer_returns, list_past_subscription_orders,
              list_bundles_containing_sku, list_payment_settlement_mismatches, list_search_synonyms, get_wish_list_items,
              list_price_drop_alerts, set_list_price, list_stalled_shipments]
            needs: ["3.4", "4.1"]
            args: {checkout_id: "${3.4:checkout_id}", payment_method_id: "${4.1:methods.0.payment_method_id}"}
            output: {checkout_id: CK-82419, payment_method_id: PM-3340}
          - id: "4.3"
            text: Read him the figure from calculate_checkout_total before he commits
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, get_checkout_progress,
              change_order_line_quantity, list_cart_lines, add_cart_line, set_cart_line_personalisation,
              change_subscription_quantity, swap_cart_line_variant, remove_cart_line, undo_cart_line_removal,
              switch_cart_line_seller, save_cart_line_for_later, change_return_quantity, set_cart_gift_message, empty_cart,
              check_cart_availability, get_order_line_status, refresh_cart_prices]
            needs: ["4.2"]
            args: {checkout_id: "${4.2:checkout_id}"}
            output: {checkout_id: CK-82419, total: 60.65, currency: GBP}
          - id: "4.4"
            text: He says yes, so put the order through for him as agent AG-317
            tool: place_assisted_checkout_order
            candidates: [place_checkout_order, place_one_click_order, repeat_past_order,
              list_cart_lines, add_cart_line, set_cart_line_quantity, remove_cart_line, swap_cart_line_variant,
              save_cart_line_for_later, switch_cart_line_seller, set_cart_line_personalisation, get_cart_change_history,
              request_seller_feedback_removal, move_saved_item_to_cart, merge_guest_cart]
            needs: ["4.3"]
            args: {checkout_id: "${4.3:checkout_id}", agent_id: AG-317}
            output: {order_id: A-74530, total: 60.65}

  - id: pay-button-keeps-failing
    category: cart and checkout
    query: >-
      Leon Baptiste (C-29914) has filled in checkout CK-83760 himself, but it fails every time he presses Pay. He
      tells the site's help assistant to drop whatever is causing it, use all his store credit and put the rest on his
      other card. He will then confirm on his own screen; no agent is involved. He would like the order number by text.
    plan:
      - id: "1"
        text: Find and clear the fault
        steps:
          - id: "1.1"
            text: See what went wrong each time he pressed Pay on this checkout
            tool: list_failed_checkout_attempts
            candidates: [get_checkout_progress, get_payment_decline_reason, list_discount_code_rejections,
              change_subscription_payment_method, charge_saved_payment_method, remove_saved_payment_method,
              list_saved_payment_methods]
            args: {checkout_id: CK-83760}
            output: {attempts: 3, errors: [{error: card expired, source_id: PM-5108, amount: 142.80}]}
          - id: "1.2"
            text: Take the expired card off this checkout but leave it on his account
            tool: remove_checkout_payment_source
            candidates: [remove_saved_payment_method, cancel_checkout_session, void_payment_authorisation,
              apply_cart_discount_code, check_discount_code_eligibility, issue_personal_discount_code, reinstate_used_discount_code,
              revoke_discount_code_batch, deactivate_discount_code, get_discount_code_details, remove_cart_line,
              create_public_discount_code, list_discount_code_redemptions, generate_discount_code_batch,
              extend_discount_code_expiry, list_discount_code_rejections, set_discount_code_usage_limit,
              create_affiliate_discount_code, list_applied_cart_discounts]
            needs: ["1.1"]
            args: {checkout_id: CK-83760, source_id: "${1.1:errors.0.source_id}"}
            output: {checkout_id: CK-83760, uncovered: 142.80}
      - id: "2"
        text: Cover the cost another way
        steps:
          - id: "2.1"
            text: Find out how much credit he has with us at the moment
            tool: get_store_credit_balance
            candidates: [get_store_credit_history, get_gift_card_balance, get_loyalty_points_balance,
              list_pending_loyalty_points, reverse_earned_loyalty_points, estimate_loyalty_points_earned, transfer_loyalty_points,
              get_loyalty_points_history, restore_spent_loyalty_points, list_expiring_loyalty_points, quote_loyalty_points_value,
              grant_goodwill_loyalty_points, redeem_loyalty_points_voucher, create_missing_part_order, close_loyalty_membership,
              override_loyalty_tier, enrol_loyalty_member, list_seller_open_orders, round_to_price_point]
            args: {customer_id: C-29914}
            output: {balance: 35.00, currency: GBP}
          - id: "2.2"
            text: Put all GBP 35 of it towards what he is about to buy
            tool: apply_checkout_store_credit
            candidates: [debit_store_credit, apply_checkout_gift_card]
            needs: ["1.2", "2.1"]
            args: {checkout_id: "${1.2:checkout_id}", amount: "${2.1:balance}"}
            output: {checkout_id: CK-83760, applied: 35.00}
          - id: "2.3"
            text: Subtract the GBP 35 from the GBP 142.80 to see what the card must bear
            tool: null
            needs: ["1.2", "2.2"]
          - id: "2.4"
            text: Use list_saved_payment_methods to find the other card he means
            tool: list_saved_payment_methods
            candidates: [list_checkout_payment_options, list_expiring_payment_cards,
              remove_product_image, remove_search_ranking_override, remove_block_list_entry, delete_saved_search, remove_cart_line,
              remove_wish_list_item, remove_product_answer, remove_search_filter, remove_order_gift_wrap, delete_customer_address,
              remove_browsing_history_item, remove_product_from_index, remove_product_question, remove_cart_discount_code,
              delete_seller_offer, delete_price_drop_alert]
            args: {customer_id: C-29914}
            output: {methods: [{payment_method_id: PM-5108, type: Visa, expires: "2026-01"}, {payment_method_id: PM-6623, type: Mastercard, expires: "2029-08"}]}
          - id: "2.5"
            text: Line up the Mastercard for the remainder of this checkout
            tool: select_checkout_payment_method
            candidates: [switch_order_payment_method, set_default_payment_method, charge_saved_payment_method,
              change_order_delivery_speed, list_available_delivery_slots, list_gift_wrap_options, list_exchange_options,
              refund_delivery_charge, set_checkout_delivery_instructions, book_shipment_delivery_slot,
              change_order_delivery_address, reschedule_delivery_slot, receive_supplier_delivery, get_proof_of_delivery,
              check_delivery_address_risk, get_free_delivery_shortfall, release_delivery_slot, set_order_delivery_instructions,
              check_delivery_promise_met]
            needs: ["2.2", "2.4"]
            args: {checkout_id: "${2.2:checkout_id}", payment_method_id: "${2.4:methods.1.payment_method_id}"}
            output: {checkout_id: CK-83760, payment_method_id: PM-6623}
      - id: "3"
        text: Complete the purchase
        steps:
          - id: "3.1"
            text: Have the grand total worked out afresh, carriage and VAT included, for his screen
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, get_outstanding_payment_balance, quote_cart_tax,
              add_cart_line, merge_guest_cart, remove_cart_discount_code, list_cart_lines, list_applied_cart_discounts,
              add_marketplace_offer_to_cart, create_customer_cart, empty_cart, apply_cart_discount_code, add_cart_gift_wrap,
              refresh_cart_prices, get_cart_change_history]
            needs: ["2.5"]
            args: {checkout_id: "${2.5:checkout_id}"}
            output: {checkout_id: CK-83760, total: 142.80, on_card: 107.80, currency: GBP}
          - id: "3.2"
            text: He has pressed confirm on his own screen, so let the order go through
            tool: place_checkout_order
            candidates: [place_assisted_checkout_order, retry_failed_payment, place_one_click_order,
              verify_customer_bank_account, change_seller_bank_account, refund_to_bank_account, verify_seller_company_registration,
              close_seller_account, issue_seller_payout, get_seller_account_status, get_seller_legal_details, list_seller_payouts,
              retry_failed_seller_payout, get_seller_payout_status, suspend_seller_account]
            needs: ["3.1"]
            args: {checkout_id: "${3.1:checkout_id}"}
            output: {order_id: A-75291}
          - id: "3.3"
            text: Text him the order number and what went on the card
            tool: send_customer_text_message
            candidates: [resend_order_confirmation, send_customer_push_notification]
            needs: ["3.1", "3.2"]
            args: {customer_id: C-29914, message: "Order ${3.2:order_id} is placed, with GBP ${3.1:on_card} on your Mastercard."}
            check: {message: {contains: ["${3.2:order_id}", "${3.1:on_card}"]}}
            output: {message_id: M-96840, sent: true}

  - id: nursery-basket-left-too-long
    category: cart and checkout
    query: >-
      Sofia Marchetti (C-38051) left basket K-49377 alone for two months and it has timed out. On ticket T-54410 she
      asks to have it back at today's prices, with a note of what has gone up. Anything sold out in her colour can be
      changed to grey. She has the code NEST15 and wants to know if she would pay for delivery.
    plan:
      - id: "1"
        text: Recover the basket
        steps:
          - id: "1.1"
            text: Revive the cart that timed out, with everything she had in it
            tool: restore_expired_cart
            candidates: [undo_cart_line_removal, create_customer_cart, find_active_cart]
            args: {cart_id: K-49377}
            output: {cart_id: K-49377, lines: 3}
          - id: "1.2"
            text: Before touching anything, note which cart lines have gone up or down in price
            tool: list_cart_price_changes
            candidates: [refresh_cart_prices, get_cart_change_history, list_selling_price_history,
              set_checkout_line_destination, set_customer_language, set_campaign_discount, set_promotion_priority,
              get_order_line_status, add_order_line, back_order_line, cancel_order_line, hold_order_line, set_product_tax_category,
              set_seller_rolling_reserve, set_checkout_parcel_grouping, set_saved_search_alerts, set_default_customer_address,
              set_stock_reorder_point, swap_order_line_variant]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {changes: [{line_id: L-1, title: Cot mattress, was: 69.00, now: 74.00}]}
          - id: "1.3"
            text: See whether anything in the cart has sold out in the meantime
            tool: check_cart_availability
            candidates: [get_sellable_stock, check_cart_purchase_limits, list_cart_lines]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {unavailable: [{line_id: L-3, product_id: P-20958, title: "Blackout blind, sage", quantity: 2}]}
      - id: "2"
        text: Deal with the sold-out blinds
        steps:
          - id: "2.1"
            text: Find the SKU for the same blind in grey, her only other colour
            tool: resolve_variant_sku
            candidates: [list_product_variants, list_exchange_options,
              find_payment_from_statement, merge_duplicate_products, list_order_payments, list_customer_payments, authorise_payment,
              find_guest_order, retry_failed_payment, find_pickup_stores]
            needs: ["1.3"]
            args: {product_id: "${1.3:unavailable.0.product_id}", options: {colour: grey}}
            check: {options: {contains: [grey]}}
            output: {sku: BLD-BO-GRY}
          - id: "2.2"
            text: Make sure with get_sellable_stock that we have two of the grey
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, check_cart_availability,
              set_seller_offer_price, set_seller_offer_condition, pause_seller_offer, set_seller_rolling_reserve,
              set_seller_payout_schedule, set_seller_commission_rate, delete_seller_offer, list_offers_by_seller]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}"}
            output: {sku: BLD-BO-GRY, units: 41}
          - id: "2.3"
            text: Turn the sage blinds in her cart into grey ones
            tool: swap_cart_line_variant
            candidates: [swap_order_line_variant, switch_cart_line_seller, add_cart_line]
            needs: ["1.3", "2.2"]
            args: {cart_id: K-49377, line_id: "${1.3:unavailable.0.line_id}", sku: "${2.2:sku}"}
            output: {cart_id: K-49377, line_id: L-3, quantity: 2}
      - id: "3"
        text: Bring the money up to date
        steps:
          - id: "3.1"
            text: Replace the two-month-old prices throughout her basket with today's
            tool: refresh_cart_prices
            candidates: [list_cart_price_changes, get_current_selling_price, copy_order_to_cart]
            needs: ["2.3"]
            args: {cart_id: "${2.3:cart_id}"}
            output: {cart_id: K-49377, lines_updated: 1}
          - id: "3.2"
            text: Enter her NEST15 code so the saving comes off
            tool: apply_cart_discount_code
            candidates: [check_discount_code_eligibility, honour_missed_discount_code, get_discount_code_details,
              list_failed_checkout_attempts, list_customer_sign_ins, list_order_holds, list_product_revisions,
              list_customer_profile_changes, list_marketing_consent_history, list_customer_tickets, get_wish_list_items,
              list_customer_devices, list_purchased_gift_cards, list_order_payments, list_customer_subscriptions,
              list_seller_payouts, list_search_facets, list_messages_sent_to_customer, list_past_fraud_scores]
            needs: ["3.1"]
            args: {cart_id: "${3.1:cart_id}", code: NEST15}
            output: {cart_id: K-49377, accepted: true, saving: 21.00}
          - id: "3.3"
            text: Find what the goods in her cart now come to, with no delivery or tax
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, list_applied_cart_discounts, quote_cart_tax,
              apply_checkout_gift_card, apply_checkout_store_credit, list_checkout_payment_options, place_checkout_order,
              score_checkout_fraud_risk, set_guest_checkout_contact, remove_checkout_payment_source, select_checkout_payment_method,
              list_failed_checkout_attempts, place_assisted_checkout_order, get_checkout_progress, enter_one_off_checkout_address,
              select_checkout_delivery_option, set_checkout_line_destination, set_checkout_delivery_instructions,
              reserve_stock_for_checkout]
            needs: ["3.2"]
            args: {cart_id: "${3.2:cart_id}"}
            output: {subtotal: 119.00, currency: GBP}
          - id: "3.4"
            text: Run get_free_delivery_shortfall to learn whether she still has postage to pay
            tool: get_free_delivery_shortfall
            candidates: [list_checkout_delivery_options, list_eligible_free_gifts,
              approve_seller_application, submit_seller_application, get_order_status, reject_seller_application,
              save_seller_application_draft, get_seller_account_status, get_seller_payout_status, get_seller_verification_status,
              get_warranty_claim_status, get_carrier_claim_status, get_return_status, get_payment_status, get_seller_offer,
              get_refund_status, get_price_match_status, get_shipment_tracking_status]
            needs: ["3.2"]
            args: {cart_id: "${3.2:cart_id}"}
            output: {shortfall: 0.00, currency: GBP}
      - id: "4"
        text: Hand it back to her
        steps:
          - id: "4.1"
            text: Tell her on the ticket what changed and where the basket stands
            tool: send_ticket_reply
            candidates: [send_abandoned_cart_reminder, draft_ticket_reply, add_internal_ticket_note,
              transfer_loyalty_points, queue_order_fraud_review, create_warehouse_stock_transfer, transfer_warranty_ownership,
              get_pre_order_queue_position, receive_stock_transfer, allocate_bank_transfer, get_bank_transfer_instructions,
              list_unallocated_bank_transfers, move_stock_between_bins, request_product_translation, prioritise_shipment_picking,
              extend_sale_price, schedule_payment_retry, receive_return_at_warehouse, swap_cart_line_variant]
            needs: ["1.2", "3.3", "3.4"]
            args:
              ticket_id: T-54410
              message: >-
                Your basket is back, with grey blinds. The mattress rose to GBP ${1.2:changes.0.now}. With your code it
                comes to GBP ${3.3:subtotal}, leaving GBP ${3.4:shortfall} to spend for free delivery.
            output: {message_id: M-97215, sent: true}

  - id: birthday-parcel-to-norway
    category: cart and checkout
    query: >-
      Gwen Ashby (C-24760) emailed that her basket is a present for Ingrid Solheim, Storgata 14, 9008 Tromso, Norway,
      an address she does not want kept. Whatever cannot go there she will buy for herself another day; swap in 1 of
      something like it, in lavender. She wants the fastest service and the full cost by email before she pays.
    context: >-
      An address is given as lines, with its town on the last, after its postcode.
    plan:
      - id: "1"
        text: Check the basket can travel
        steps:
          - id: "1.1"
            text: Locate the cart she has on the go, as she gave no reference
            tool: find_active_cart
            candidates: [list_abandoned_carts, create_customer_cart, list_cart_lines]
            args: {customer_id: C-24760}
            output: {cart_id: K-57944, last_activity: "2026-09-07T19:05"}
          - id: "1.2"
            text: See whether anything in the cart is barred from going to Norway
            tool: check_cart_destination_restrictions
            candidates: [check_product_country_legality, check_destination_embargo, check_cart_availability]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", country: Norway}
            check: {country: {one_of: ["NO"]}}
            output: {blocked: [{line_id: L-2, product_id: P-33417, title: Room spray, reason: flammable aerosol}]}
          - id: "1.3"
            text: Take the room spray out of the cart but keep it handy for another day
            tool: save_cart_line_for_later
            candidates: [remove_cart_line, add_wish_list_item, move_saved_item_to_cart,
              add_product_image, list_product_images, set_main_product_image, search_products_by_image, remove_product_answer,
              remove_product_from_index, remove_product_question, remove_wish_list_item]
            needs: ["1.1", "1.2"]
            args: {cart_id: "${1.1:cart_id}", line_id: "${1.2:blocked.0.line_id}"}
            output: {saved_item_id: SV-731}
      - id: "2"
        text: Fill the gap
        steps:
          - id: "2.1"
            text: Look for products close enough to the room spray to stand in for it
            tool: recommend_similar_products
            candidates: [recommend_products_bought_together, propose_order_line_substitute, recommend_products_for_customer]
            needs: ["1.2"]
            args: {product_id: "${1.2:blocked.0.product_id}"}
            output: {products: [{product_id: P-33560, title: Scented drawer sachets}]}
          - id: "2.2"
            text: Have resolve_variant_sku pick out the sachets in lavender
            tool: resolve_variant_sku
            candidates: [list_product_variants, get_sku_parent_product,
              switch_cart_line_seller, add_cart_line, list_cart_lines, set_cart_line_quantity]
            needs: ["2.1"]
            args: {product_id: "${2.1:products.0.product_id}", options: {scent: lavender}}
            check: {options: {contains: [lavender]}}
            output: {sku: SAC-LAV-3}
          - id: "2.3"
            text: Pop one pack of the sachets, which we stock ourselves, into her cart
            tool: add_cart_line
            candidates: [add_marketplace_offer_to_cart, swap_cart_line_variant, add_order_line,
              delete_saved_for_later_item, list_saved_for_later_items, move_variant_to_product, extend_sale_price,
              list_saved_payment_methods, list_saved_searches, get_item_price_floor, delete_saved_search, waive_item_return,
              set_item_price_floor, remove_saved_payment_method, release_exchange_item_early, update_saved_card_expiry,
              charge_saved_payment_method, set_saved_search_alerts, complete_item_repair]
            needs: ["1.1", "2.2"]
            args: {cart_id: "${1.1:cart_id}", sku: "${2.2:sku}", quantity: 1}
            output: {cart_id: K-57944, line_id: L-4, amount: 9.00}
          - id: "2.4"
            text: Run check_cart_destination_restrictions once more now that the contents have changed
            tool: check_cart_destination_restrictions
            candidates: [check_product_country_legality, check_carrier_goods_restrictions,
              get_product_rating_summary, get_competitor_price_trend, recalculate_product_rating, get_product_review,
              get_seller_feedback_score, freeze_product_ratings, submit_star_only_rating, withdraw_product_review,
              submit_product_review, get_product_summary, get_product_specifications, get_successor_product,
              get_product_return_rate, get_product_description, list_published_product_reviews, get_product_tax_category]
            needs: ["2.3"]
            args: {cart_id: "${2.3:cart_id}", country: Norway}
            check: {country: {one_of: ["NO"]}}
            output: {cart_id: K-57944, blocked: []}
      - id: "3"
        text: Set up the delivery
        steps:
          - id: "3.1"
            text: All clear, so move her whole basket on to the checkout stage
            tool: start_checkout_session
            candidates: [start_buy_now_checkout, place_checkout_order, extend_checkout_session,
              select_checkout_billing_address, select_checkout_collection_point, set_default_customer_address,
              select_checkout_payment_method, change_order_delivery_address, list_customer_addresses, check_delivery_address_risk,
              delete_customer_address, add_customer_address, change_card_billing_address, change_subscription_address,
              list_checkout_delivery_options, refund_delivery_charge, edit_customer_address, set_checkout_delivery_instructions,
              resolve_address_tax_jurisdictions]
            needs: ["2.4"]
            args: {cart_id: "${2.4:cart_id}"}
            output: {checkout_id: CK-84572}
          - id: "3.2"
            text: Direct the parcel to Ingrid, leaving no trace of her address on Gwen's account
            tool: enter_one_off_checkout_address
            candidates: [select_checkout_delivery_address, add_customer_address, set_checkout_line_destination]
            needs: ["3.1"]
            args: {checkout_id: "${3.1:checkout_id}", recipient_name: Ingrid Solheim, address_lines: [Storgata 14, 9008 Tromso], country: Norway}
            check: {country: {one_of: ["NO"]}}
            output: {checkout_id: CK-84572, accepted: true}
          - id: "3.3"
            text: Find out which delivery services this checkout offers for Tromso, and their charges
            tool: list_checkout_delivery_options
            candidates: [quote_carrier_rates, check_carrier_postcode_coverage, list_checkout_payment_options,
              suppress_seller_offer, pause_seller_offer, validate_seller_offer, add_marketplace_offer_to_cart]
            needs: ["3.2"]
            args: {checkout_id: "${3.2:checkout_id}"}
            output: {options: [{option_id: intl-air, charge: 18.50, arrives: "2026-09-11"}, {option_id: intl-road, charge: 9.50, arrives: "2026-09-21"}]}
          - id: "3.4"
            text: Go with delivery by air, since she asked for the fastest
            tool: select_checkout_delivery_option
            candidates: [change_order_delivery_speed, assign_shipment_carrier, set_checkout_parcel_grouping]
            needs: ["3.1", "3.3"]
            args: {checkout_id: "${3.1:checkout_id}", option_id: "${3.3:options.0.option_id}"}
            output: {checkout_id: CK-84572, charge: 18.50}
      - id: "4"
        text: Quote her the cost
        steps:
          - id: "4.1"
            text: Work out the total she would pay, with goods, air delivery and tax together
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, estimate_import_duties, quote_cart_tax,
              get_current_exchange_rate, schedule_tax_rate_change, set_product_tax_category, get_current_selling_price,
              get_product_return_rate, get_product_tax_category, get_historical_exchange_rate, get_order_tax_breakdown]
            needs: ["3.4"]
            args: {checkout_id: "${3.4:checkout_id}"}
            output: {total: 81.25, currency: GBP}
          - id: "4.2"
            text: Email her our own note explaining the swap and giving the total
            tool: send_customer_email
            candidates: [send_abandoned_cart_reminder, resend_order_confirmation, send_ticket_reply,
              issue_tax_invoice, preview_tax_invoice, void_tax_invoice, list_customer_tax_invoices]
            needs: ["1.2", "4.1"]
            args:
              customer_id: C-24760
              subject: Your present for Ingrid
              body: "The spray cannot go (${1.2:blocked.0.reason}), so we saved it for you and added lavender sachets. By air the total is GBP ${4.1:total}."
            check: {body: {contains: ["${4.1:total}"]}}
            output: {message_id: M-97788, sent: true}

  - id: one-charger-to-a-locker
    category: cart and checkout
    query: >-
      Dev Malhotra (C-41187) is away for work and is using the app's shopping assistant, with no agent involved. He
      needs a 65 W charger (PWR-65C) if it suits his laptop (P-62045), left in a locker near M1 2PB and paid for with
      his work Amex, not his usual card. The family shopping in his basket must stay exactly as it is.
    plan:
      - id: "1"
        text: Make sure it is worth ordering
        steps:
          - id: "1.1"
            text: Make sure this particular charger will work with his laptop
            tool: check_accessory_compatibility
            candidates: [list_compatible_accessories, record_accessory_compatibility, get_product_specifications,
              set_ticket_priority, send_ticket_reply, transfer_ticket_to_queue, get_support_ticket, create_support_ticket,
              reopen_support_ticket, snooze_support_ticket, escalate_support_ticket, list_queue_tickets, resolve_support_ticket,
              attach_file_to_ticket, draft_ticket_reply, add_internal_ticket_note, merge_support_tickets, assign_shipment_carrier,
              list_customer_tickets]
            args: {accessory_sku: PWR-65C, product_id: P-62045}
            output: {accessory_sku: PWR-65C, compatible: true}
          - id: "1.2"
            text: See how many units we have in stock anywhere that are not promised to someone else
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, check_cart_availability, list_stock_reservations,
              list_order_holds, list_order_payments, list_failed_checkout_attempts, list_customer_subscriptions,
              list_order_shipments, list_gift_card_transactions, list_stock_movements, list_customer_tickets, list_sku_back_orders,
              list_customer_devices, list_purchased_gift_cards, list_customer_orders]
            needs: ["1.1"]
            args: {sku: "${1.1:accessory_sku}"}
            output: {sku: PWR-65C, units: 126}
      - id: "2"
        text: Set up a purchase of its own
        steps:
          - id: "2.1"
            text: Begin a checkout for the charger by itself, keeping the family shopping out of it
            tool: start_buy_now_checkout
            candidates: [start_checkout_session, place_one_click_order, create_customer_cart,
              place_order_hold, place_extra_subscription_order, place_blanket_call_off_order, list_order_payments,
              set_default_payment_method, switch_order_payment_method, set_default_customer_address, charge_saved_payment_method]
            needs: ["1.2"]
            args: {customer_id: C-41187, sku: "${1.2:sku}"}
            check: {quantity: {one_of: [1]}}
            output: {checkout_id: CK-85906}
          - id: "2.2"
            text: Look for a locker with room close to where he is staying
            tool: find_parcel_lockers
            candidates: [find_pickup_stores, find_return_dropoff_points, divert_shipment_to_locker]
            args: {postcode: M1 2PB}
            output: {lockers: [{locker_id: LK-3318, name: Piccadilly concourse, metres: 180}]}
          - id: "2.3"
            text: Make the Piccadilly locker the place where this purchase ends up
            tool: select_checkout_collection_point
            candidates: [divert_shipment_to_locker, select_checkout_delivery_address, enter_one_off_checkout_address]
            needs: ["2.1", "2.2"]
            args: {checkout_id: "${2.1:checkout_id}", location_id: "${2.2:lockers.0.locker_id}"}
            output: {checkout_id: CK-85906, ready_on: "2026-07-08"}
      - id: "3"
        text: Pay for it
        steps:
          - id: "3.1"
            text: Check which cards are stored on his account and spot the Amex
            tool: list_saved_payment_methods
            candidates: [list_checkout_payment_options, look_up_card_issuer, verify_payment_card,
              list_gift_card_transactions, void_gift_card, apply_checkout_gift_card, extend_gift_card_expiry,
              resend_gift_card_email, issue_physical_gift_card, issue_digital_gift_card, redirect_gift_card_email,
              restore_gift_card_value, issue_corporate_gift_card_batch, set_gift_card_greeting, get_gift_card_email_status,
              replace_lost_gift_card, activate_physical_gift_card, top_up_gift_card, close_gift_registry]
            args: {customer_id: C-41187}
            output: {methods: [{payment_method_id: PM-7702, type: Visa, default: true}, {payment_method_id: PM-7719, type: Amex}]}
          - id: "3.2"
            text: Pass the Amex to select_checkout_payment_method in place of his usual Visa
            tool: select_checkout_payment_method
            candidates: [set_default_payment_method, switch_order_payment_method,
              list_customer_payments, list_order_holds, list_order_shipments, list_customer_orders, list_order_refunds,
              list_seller_order_defects, get_order_amendment_history, list_past_subscription_orders, list_sku_back_orders,
              list_internal_order_notes, list_customer_referrals, list_seller_open_orders, list_customer_profile_changes,
              list_customer_tickets, list_seller_payouts, list_cart_lines]
            needs: ["2.3", "3.1"]
            args: {checkout_id: "${2.3:checkout_id}", payment_method_id: "${3.1:methods.1.payment_method_id}"}
            output: {checkout_id: CK-85906, payment_method_id: PM-7719}
          - id: "3.3"
            text: Show him the final amount for this checkout, locker fee and all
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, get_current_selling_price, get_payment_processing_fees,
              revoke_customer_session, start_cardholder_authentication, create_guest_cart, start_device_trade_in]
            needs: ["3.2"]
            args: {checkout_id: "${3.2:checkout_id}"}
            output: {checkout_id: CK-85906, total: 41.49, currency: GBP}
          - id: "3.4"
            text: He has tapped to agree, so finish with place_checkout_order
            tool: place_checkout_order
            candidates: [place_assisted_checkout_order, place_one_click_order,
              select_checkout_collection_point, list_available_delivery_slots, book_shipment_delivery_slot, list_gift_wrap_options,
              list_exchange_options, refund_delivery_charge, reschedule_delivery_slot, release_delivery_slot,
              get_free_delivery_shortfall, check_delivery_address_risk, schedule_gift_card_delivery, change_order_delivery_speed,
              get_proof_of_delivery, send_delivery_delay_notice, receive_supplier_delivery, calculate_cart_subtotal]
            needs: ["3.3"]
            args: {checkout_id: "${3.3:checkout_id}"}
            output: {order_id: A-76604}

  - id: rationed-whisky-in-the-basket
    category: cart and checkout
    query: >-
      Moira Kinnear (C-26348) complains on ticket T-55093 that the site will not let her past the basket, which holds
      a limited-release whisky and some glasses for delivery in the United Kingdom. She is happy to take as many
      bottles as she is allowed and wants no fuss with documents. Clear whatever is in her way so that she can pay.
    plan:
      - id: "1"
        text: Find what is holding her up
        steps:
          - id: "1.1"
            text: Get hold of her basket through find_active_cart, since the ticket gives no number
            tool: find_active_cart
            candidates: [list_abandoned_carts, restore_expired_cart]
            args: {customer_id: C-26348}
            output: {cart_id: K-58821, last_activity: "2026-12-02T08:31"}
          - id: "1.2"
            text: Look at exactly what she has put in the cart, and how many of each
            tool: list_cart_lines
            candidates: [get_cart_change_history, list_saved_for_later_items,
              change_subscription_address, change_subscription_payment_method, change_subscription_quantity,
              swap_subscription_product, get_subscription_terms, pause_product_subscription, resume_product_subscription,
              create_product_subscription, cancel_product_subscription, reschedule_next_subscription_order,
              skip_next_subscription_order, preview_next_subscription_order, change_order_delivery_address,
              change_card_billing_address, schedule_tax_rate_change, change_customer_name]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {lines: [{line_id: L-1, product_id: P-70431, title: Glen Orrin 18, quantity: 4, unit_price: 95.00}, {line_id: L-2, title: Tasting glasses, quantity: 1, unit_price: 22.00}]}
          - id: "1.3"
            text: See whether the cart takes her over her ration of anything, given her earlier purchases
            tool: check_cart_purchase_limits
            candidates: [check_cart_availability, check_purchase_velocity, check_purchase_order_limit,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer, resume_seller_offer,
              pause_seller_offer, list_offers_by_seller, set_offer_handling_time, validate_seller_offer, suppress_seller_offer,
              get_featured_seller_offer, list_seller_offers_for_sku]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {breaches: [{line_id: L-1, limit: 3, already_bought: 1, allowed: 2}]}
      - id: "2"
        text: Clear the obstacles
        steps:
          - id: "2.1"
            text: Trim the whisky line to the two bottles she may still have
            tool: set_cart_line_quantity
            candidates: [remove_cart_line, change_order_line_quantity, save_cart_line_for_later]
            needs: ["1.1", "1.3"]
            args: {cart_id: "${1.1:cart_id}", line_id: "${1.3:breaches.0.line_id}", quantity: "${1.3:breaches.0.allowed}"}
            output: {cart_id: K-58821, line_id: L-1, quantity: 2}
          - id: "2.2"
            text: Look up how old the law says a buyer of this product must be in her country
            tool: get_product_age_restriction
            candidates: [check_product_country_legality, verify_customer_age, get_product_safety_warnings,
              email_gift_receipt, enclose_gift_receipt, top_up_gift_card, find_gift_registry, set_cart_gift_message,
              claim_gift_card, debit_gift_card, void_gift_card, resend_gift_card_email, remove_order_gift_wrap,
              apply_checkout_gift_card, add_order_gift_wrap, require_step_up_authentication, list_gift_card_transactions,
              amend_order_gift_message, add_cart_gift_wrap]
            needs: ["1.2"]
            args: {product_id: "${1.2:lines.0.product_id}", country: United Kingdom}
            check: {country: {one_of: [GB, UK]}}
            output: {minimum_age: 18}
          - id: "2.3"
            text: Confirm that she is of age without asking her for documents
            tool: verify_customer_age
            candidates: [start_identity_document_check, verify_identity_with_bureau, get_product_age_restriction,
              look_up_gift_receipt, resend_gift_card_email, redirect_gift_card_email, get_gift_card_email_status]
            needs: ["2.2"]
            args: {customer_id: C-26348, minimum_age: "${2.2:minimum_age}"}
            output: {result: confirmed}
      - id: "3"
        text: Send her on to pay
        steps:
          - id: "3.1"
            text: Take the new value of the goods from calculate_cart_subtotal
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, refresh_cart_prices]
            needs: ["2.1"]
            args: {cart_id: "${2.1:cart_id}"}
            output: {subtotal: 212.00, currency: GBP}
          - id: "3.2"
            text: Get a checkout going for the bottles and glasses, ready for her to finish
            tool: start_checkout_session
            candidates: [start_buy_now_checkout, place_assisted_checkout_order, get_checkout_progress,
              set_default_customer_address, change_order_delivery_address, list_customer_addresses, check_delivery_address_risk,
              delete_customer_address, add_customer_address, change_card_billing_address, change_subscription_address,
              refund_delivery_charge, edit_customer_address, resolve_address_tax_jurisdictions, verify_seller_trading_address,
              reschedule_delivery_slot, release_delivery_slot, check_email_address_risk, receive_supplier_delivery]
            needs: ["2.1"]
            args: {cart_id: "${2.1:cart_id}"}
            output: {checkout_id: CK-86350}
          - id: "3.3"
            text: Explain the bottle limit to her on the ticket and invite her to pay
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, resolve_support_ticket, create_payment_link,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, list_customer_devices, schedule_list_price_change,
              release_product_pre_orders, list_order_payments, list_payment_settlement_mismatches, list_order_holds,
              list_open_chargebacks, set_list_price, list_offers_by_seller, list_product_promotions]
            needs: ["2.3", "3.1", "3.2"]
            args:
              ticket_id: T-55093
              message: >-
                The limit is three bottles and you have had one, so we kept two. Your age is ${2.3:result}, the goods
                come to GBP ${3.1:subtotal} and checkout ${3.2:checkout_id} is waiting for you.
            output: {message_id: M-98342, sent: true}

  - id: trader-runs-out-of-the-drill
    category: cart and checkout
    query: >-
      Kwame Boateng (C-39725) sees a red "cannot be supplied" banner on his basket but not which item it means. He will
      take the identical thing from another marketplace trader, so long as that trader is at least 95% positive and it
      costs no more than GBP 10 extra. He would like a text with the new value of the goods.
    plan:
      - id: "1"
        text: Find the item behind the banner
        steps:
          - id: "1.1"
            text: Pull up whichever cart he is shopping with at the moment
            tool: find_active_cart
            candidates: [list_cart_lines, list_abandoned_carts, create_customer_cart]
            args: {customer_id: C-39725}
            output: {cart_id: K-59260, last_activity: "2026-08-14T12:48"}
          - id: "1.2"
            text: Let check_cart_availability show which item the banner is about
            tool: check_cart_availability
            candidates: [check_cart_purchase_limits, check_cart_destination_restrictions]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {unavailable: [{line_id: L-2, sku: DRL-18V-K, title: 18 V drill kit, seller_id: SE-1876, amount: 118.00}]}
      - id: "2"
        text: Vet another source
        steps:
          - id: "2.1"
            text: See which other marketplace sellers have that drill kit, and for how much
            tool: list_seller_offers_for_sku
            candidates: [list_offers_by_seller, get_featured_seller_offer, recommend_similar_products]
            needs: ["1.2"]
            args: {sku: "${1.2:unavailable.0.sku}"}
            output: {offers: [{offer_id: OF-9437, seller_id: SE-2290, seller: Forge Tools, condition: new, amount: 124.50}]}
          - id: "2.2"
            text: Find what percentage of buyers came away pleased with Forge Tools as a seller
            tool: get_seller_feedback_score
            candidates: [list_seller_feedback, get_seller_performance_metrics, get_product_rating_summary,
              get_buyer_guarantee_claim, check_buyer_guarantee_eligibility, decide_seller_appeal, approve_warranty_claim,
              decline_price_match_claim, deny_warranty_claim, claim_free_gift, claim_gift_card, submit_price_match_claim,
              file_carrier_loss_claim, approve_price_match_claim, add_carrier_claim_evidence]
            needs: ["2.1"]
            args: {seller_id: "${2.1:offers.0.seller_id}"}
            output: {average: 4.9, positive_percent: 98}
          - id: "2.3"
            text: Judge whether Forge Tools meets both of the conditions he set
            tool: null
            needs: ["1.2", "2.1", "2.2"]
      - id: "3"
        text: Mend the basket
        steps:
          - id: "3.1"
            text: Keep the drill line in his cart but have Forge Tools supply it
            tool: switch_cart_line_seller
            candidates: [add_marketplace_offer_to_cart, swap_cart_line_variant, propose_order_line_substitute]
            needs: ["1.1", "1.2", "2.1"]
            args: {cart_id: "${1.1:cart_id}", line_id: "${1.2:unavailable.0.line_id}", offer_id: "${2.1:offers.0.offer_id}"}
            output: {cart_id: K-59260, line_id: L-2, amount: 124.50}
          - id: "3.2"
            text: Total the goods in the cart again, before delivery and VAT
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, quote_cart_tax, refresh_cart_prices]
            needs: ["3.1"]
            args: {cart_id: "${3.1:cart_id}"}
            output: {subtotal: 151.30, currency: GBP}
          - id: "3.3"
            text: Let him know by SMS who now supplies the drill and the new figure
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_customer_email, send_seller_reply_to_buyer]
            needs: ["2.2", "3.2"]
            args:
              customer_id: C-39725
              message: "Your drill now comes from Forge Tools (${2.2:positive_percent}% positive). Your goods come to GBP ${3.2:subtotal}."
            check: {message: {contains: ["${3.2:subtotal}"]}}
            output: {message_id: M-98917, sent: true}
