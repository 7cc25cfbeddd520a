tasks:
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
            output: {sku: FLR-RIC-B, allergens: [], may_contain: [], open_proposal: SP-3101}
          - id: "1.2"
            text: Try get_product_allergens on the baking powder
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_product_safety_warnings]
            args: {sku: BKP-STD-1}
            output: {sku: BKP-STD-1, allergens: [], may_contain: [wheat gluten], open_proposal: SP-3102}
      - id: "2"
        text: Give her answers
        steps:
          - id: "2.1"
            text: Enter her yes or no to the flour
            tool: accept_order_line_substitute # decided by 1.1
            candidates: [decline_order_line_substitute, propose_order_line_substitute, pause_product_subscription,
              swap_subscription_product, pause_campaign, pause_seller_offer, reschedule_next_subscription_order]
            needs: ["1.1"]
            args: {order_id: A-86433, proposal_id: "${1.1:open_proposal}"}
            output: {order_id: A-86433, line_id: L1, sku: FLR-RIC-B}
          - id: "2.2"
            text: Enter her yes or no to the raising agent
            tool: decline_order_line_substitute # decided by 1.2
            candidates: [accept_order_line_substitute, cancel_order_line]
            needs: ["1.2"]
            args: {order_id: A-86433, proposal_id: "${1.2:open_proposal}", reason: May contain gluten}
            check: {reason: false}
            output: {order_id: A-86433, line_id: L2, sku: BKP-GF-1, state: out_of_stock}
          - id: "2.3"
            text: Confirm how many units of the item she accepted are now open
            tool: get_order_line_status
            candidates: [get_order_status, get_back_order_estimate, extend_sale_price, extend_campaign_end_date,
              end_sale_price_early, extend_gift_card_expiry, get_sale_price_window, move_saved_item_to_cart,
              get_regular_list_price, renew_price_contract, create_sale_price, extend_discount_code_expiry,
              schedule_payment_retry, list_customer_price_contracts, save_cart_line_for_later]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", line_id: "${2.1:line_id}"}
            output: {line_id: L1, open: 6, back_ordered: 0}
      - id: "3"
        text: Wait for the one she refused
        steps:
          - id: "3.1"
            text: Ask when more of her first choice will reach our warehouse
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, estimate_sku_delivery_date, set_guest_checkout_contact,
              change_order_contact_details, find_guest_order, change_customer_phone, place_checkout_order,
              find_linked_customer_accounts, link_guest_order, add_fraud_watch_entry, find_customer_by_phone]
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
            output: {order_id: A-86433, line_id: L2, state: back_ordered}
          - id: "3.3"
            text: Put on file that she is willing to hang on so long
            tool: record_back_order_consent
            candidates: [record_marketing_consent, extend_stock_reservation, submit_product_review,
              submit_star_only_rating, submit_customer_product_answer, withdraw_product_review, approve_pending_review,
              get_product_review, list_published_product_reviews, recalculate_product_rating,
              get_product_rating_summary, list_reviews_by_customer, get_product_rating_trend, attach_review_media,
              edit_product_review]
            needs: ["3.1", "3.2"]
            args: {order_id: "${3.2:order_id}", line_id: "${3.2:line_id}", wait_until: "${3.1:date}"}
            output: {order_id: A-86433, sku: BKP-GF-1, wait_until: "2026-08-14"}
          - id: "3.4"
            text: With list_sku_back_orders, see who is ahead of her
            tool: list_sku_back_orders
            candidates: [get_pre_order_queue_position, find_orders_containing_sku, list_customer_price_contracts,
              terminate_price_contract, renew_price_contract, set_contract_price, get_contract_price,
              request_bulk_price_quote, get_sale_price_window]
            needs: ["3.3"]
            args: {sku: "${3.3:sku}"}
            output: {sku: BKP-GF-1, lines: [{order_id: A-86102, quantity: 4}, {order_id: A-86433, quantity: 10}]}
      - id: "4"
        text: Buy more of it
        steps:
          - id: "4.1"
            text: Get a suggested quantity for a month's cover
            tool: calculate_replenishment_quantity
            candidates: [get_warehouse_stock_on_hand, recommend_products_to_rebuy]
            needs: ["3.4"]
            args: {sku: "${3.4:sku}", warehouse_id: WH-DAV, cover_days: 30}
            output: {sku: BKP-GF-1, suggested_quantity: 72}
          - id: "4.2"
            text: Commit to that amount with the mill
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
            needs: ["1.1"]
            args: {batch_id: "${1.1:batch_id}"}
            output: {shipments: []}
          - id: "1.3"
            text: Find every purchase since that date with the navy in it, whoever made it
            tool: find_orders_containing_sku
            candidates: [list_sku_back_orders, list_customer_orders]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", from_date: "2026-09-20"}
            check: {from_date: false}
            output: {orders: [{order_id: A-86710, line_id: L3, customer_id: C-51120, other_lines: 2},
              {order_id: A-86745, line_id: L1, customer_id: C-53988, other_lines: 0}]}
      - id: "2"
        text: The first knitter
        steps:
          - id: "2.1"
            text: Stop as much of the first purchase as the rule calls for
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
            needs: ["1.3", "2.1"]
            args: {order_id: "${2.1:order_id}", line_id: "${1.3:orders.0.line_id}", sku: WOL-ARN-INK}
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
        text: The second knitter
        steps:
          - id: "3.1"
            text: Apply the same rule about stopping to the second purchase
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
            needs: ["1.3", "3.1"]
            args: {order_id: "${3.1:order_id}", line_id: "${1.3:orders.1.line_id}", sku: WOL-ARN-INK}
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
            needs: ["1.1"]
            args: {sku: WOL-ARN-INK, warehouse_id: "${1.1:warehouse_id}"}
            output: {sku: WOL-ARN-INK, on_hand: 95}
          - id: "4.4"
            text: And find how many of those are already spoken for, and by whom
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, list_stock_movements]
            needs: ["4.3"]
            args: {sku: "${4.3:sku}"}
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
            candidates: [get_order_amendment_history, get_order_status, change_order_contact_details,
              change_customer_phone, set_guest_checkout_contact, change_seller_bank_account, detect_account_takeover,
              change_customer_name, redact_review_personal_details, change_customer_email, change_subscription_address,
              revert_account_takeover_changes]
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
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-68021, sessions_ended: 3}
          - id: "1.4"
            text: Email the account, which she now reads, a link for choosing a new password
            tool: send_password_reset_link
            candidates: [complete_password_reset, clear_sign_in_lockout]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}"}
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
            text: The folders show the wrong destination, so send them to the hall
            tool: change_order_delivery_address
            candidates: [edit_customer_address, redirect_shipment_in_transit, retry_failed_payment,
              schedule_payment_retry, retry_failed_seller_payout, resubmit_failed_refund, request_shipment_redelivery]
            needs: ["2.1", "3.2"]
            args: {order_id: "${3.2:order_id}", address_id: "${2.1:addresses.1.address_id}"}
            output: {order_id: A-87014, address_id: AD-8114}
          - id: "3.4"
            text: Have news of the folders, and of nothing else, go to the new treasurer's inbox
            tool: change_order_contact_details
            candidates: [change_customer_email, resend_order_confirmation, add_order_gift_wrap, add_order_line,
              amend_order_gift_message, add_cart_gift_wrap, remove_order_gift_wrap, set_gift_card_greeting,
              add_carrier_claim_evidence, cancel_entire_order, list_unallocated_bank_transfers, cancel_queued_refund,
              create_catalogue_brand, list_seller_open_orders, debit_gift_card, enclose_gift_receipt, add_cart_line,
              list_targeted_customer_promotions]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", email: treasurer@harbourvoices.example.org}
            output: {order_id: A-87014, email: treasurer@harbourvoices.example.org}
          - id: "3.5"
            text: Label the staging that is now coming with HV-114, for the choir's books
            tool: set_order_po_reference
            candidates: [draft_business_purchase_order, amend_order_gift_message]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", po_number: HV-114}
            output: {order_id: A-87301, po_number: HV-114}
          - id: "3.6"
            text: Go over the folders with get_order_amendment_history, in case he meddled with them in other ways
            tool: get_order_amendment_history
            candidates: [get_order_cancellation_record, list_customer_profile_changes]
            needs: ["3.3"]
            args: {order_id: "${3.3:order_id}"}
            output: {order_id: A-87014, edits: [{change: delivery address, by: agent, date: "2026-10-20"}]}
          - id: "3.7"
            text: Find whether the choir ever got its money back for the staging that he stopped
            tool: list_order_refunds
            candidates: [get_refund_status, preview_order_cancellation]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}"}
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
            candidates: [find_orders_containing_sku, list_stock_reservations, submit_star_only_rating,
              submit_product_review, withdraw_product_review, list_published_product_reviews, get_product_review,
              list_reviews_by_customer, recalculate_product_rating, get_product_rating_summary, submit_seller_feedback,
              get_product_rating_trend, attach_review_media, approve_pending_review, freeze_product_ratings,
              take_down_published_review, add_verified_purchase_badge, vote_review_helpful]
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
            needs: ["3.1"]
            args: {subscription_id: "${3.1:subscription_id}", interval_weeks: 6}
            output: {subscription_id: SUB-6102, interval_weeks: 6}
      - id: "4"
        text: Clear up the old tea
        steps:
          - id: "4.1"
            text: Put into the stuck parcel that weight of whatever tea she is now to have
            tool: add_order_line
            candidates: [swap_order_line_variant, propose_order_line_substitute, list_zero_result_queries,
              list_top_search_queries, demote_product_search_rank, exclude_product_from_query, pin_search_result]
            needs: ["1.3", "3.1", "3.2"]
            args: {order_id: "${1.3:lines.0.order_id}", sku: "${3.1:sku}", quantity: "${3.2:quantity}"}
            output: {order_id: A-87555, line_id: L3}
          - id: "4.2"
            text: Strike Night Meadow from that parcel, leaving the rest active
            tool: cancel_order_line
            candidates: [cancel_entire_order, release_back_ordered_line]
            needs: ["1.3", "4.1"]
            args: {order_id: "${4.1:order_id}", line_id: "${1.3:lines.0.line_id}", reason: No longer made}
            output: {order_id: A-87555, line_id: L1, state: cancelled}
          - id: "4.3"
            text: Mark the old blend as gone for good with discontinue_product
            tool: discontinue_product
            candidates: [unpublish_product_page, discontinue_product_variant, get_category_return_policy,
              get_product_warranty_terms, get_product_tax_category, get_price_protection_policy, get_product_summary]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}", reason: Withdrawn by the blender}
            check: {reason: false}
            output: {product_id: P-5208, status: discontinued}

  - id: nappies-did-not-come
    category: order changes and subscriptions
    query: >-
      "The nappies never came and I have four left," says Chiamaka Doyle (C-62277). She thinks it may be the card; she
      has a newer one saved, which she is happy for us to use for this and from now on, and the dead one can go. She
      needs the missed parcel as fast as possible, and the one after it moved to 2 March 2027 so that they do not pile
      up.
    context: >-
      Dates are given with no time of day. Service levels, slowest first, are "economy", "standard", "express" and
      "next_day".
    plan:
      - id: "1"
        text: Find what went wrong
        steps:
          - id: "1.1"
            text: Bring up her repeat deliveries
            tool: list_customer_subscriptions
            candidates: [list_customer_orders, list_customer_payments]
            args: {customer_id: C-62277}
            output: {subscriptions: [{subscription_id: SUB-7015, item: nappies size 4, status: active}]}
          - id: "1.2"
            text: Look back over the parcels that the nappy arrangement has raised
            tool: list_past_subscription_orders
            candidates: [preview_next_subscription_order, get_subscription_terms]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}"}
            output: {orders: [{order_id: A-88020, date: "2027-02-01", total: 27.0}, {order_id: A-86951,
              date: "2027-01-11", total: 27.0}]}
          - id: "1.3"
            text: Learn from list_order_holds what is stopping the latest
            tool: list_order_holds
            candidates: [list_overdue_held_orders, get_order_status, reduce_payment_authorisation,
              void_payment_authorisation, increase_payment_authorisation, capture_full_payment,
              capture_shipment_payment, get_seller_balance, renew_payment_authorisation, cancel_return_authorisation,
              refund_partial_payment, get_warehouse_stock_on_hand]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {order_id: A-88020, holds: [{hold_id: H-702, reason: payment declined, payment_id: PAY-66104}]}
          - id: "1.4"
            text: Get the bank's reason, and whether another attempt is allowed
            tool: get_payment_decline_reason
            candidates: [get_payment_status, get_cardholder_authentication_result]
            needs: ["1.3"]
            args: {payment_id: "${1.3:holds.0.payment_id}"}
            output: {payment_id: PAY-66104, order_id: A-88020, payment_method_id: PM-5102, reason: account closed,
              retry_allowed: false}
          - id: "1.5"
            text: See what else she has stored to pay with
            tool: list_saved_payment_methods
            candidates: [list_expiring_payment_cards, list_claimed_gift_cards]
            args: {customer_id: C-62277}
            output: {methods: [{payment_method_id: PM-5102, added: "2026-01-04"}, {payment_method_id: PM-5877,
              added: "2027-01-25"}]}
      - id: "2"
        text: Get the parcel out
        steps:
          - id: "2.1"
            text: Try the same card again if the bank permits; failing that, move this bill to the newer one
            tool: switch_order_payment_method # decided by 1.4
            candidates: [retry_failed_payment, change_subscription_payment_method]
            needs: ["1.4", "1.5"]
            args: {order_id: "${1.4:order_id}", payment_method_id: "${1.5:methods.1.payment_method_id}"}
            output: {order_id: A-88020, customer_id: C-62277, payment: authorised}
          - id: "2.2"
            text: With the money secured, lift the stop
            tool: release_order_hold
            candidates: [release_back_ordered_line, reinstate_cancelled_order]
            needs: ["1.3", "2.1"]
            args: {order_id: "${2.1:order_id}", hold_id: "${1.3:holds.0.hold_id}", note: Paid}
            output: {order_id: A-88020, status: confirmed}
          - id: "2.3"
            text: Get it to her as quickly as we can
            tool: change_order_delivery_speed
            candidates: [place_extra_subscription_order, prioritise_shipment_picking, get_product_warranty_terms,
              get_category_return_policy, open_warranty_claim, register_product_warranty, deny_warranty_claim]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", service_level: next_day}
            output: {order_id: A-88020, fee_difference: 4.95}
      - id: "3"
        text: Keep it from recurring
        steps:
          - id: "3.1"
            text: Have all the nappies to come charged to the newer card
            tool: change_subscription_payment_method
            candidates: [set_default_payment_method, switch_order_payment_method]
            needs: ["1.1", "1.5"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}",
              payment_method_id: "${1.5:methods.1.payment_method_id}"}
            output: {subscription_id: SUB-7015, payment_method_id: PM-5877, previous_payment_method_id: PM-5102}
          - id: "3.2"
            text: Once nothing relies on the dead card, delete it
            tool: remove_saved_payment_method
            candidates: [remove_checkout_payment_source, refresh_card_from_network]
            needs: ["2.1", "3.1"]
            args: {customer_id: "${2.1:customer_id}", payment_method_id: "${3.1:previous_payment_method_id}"}
            output: {removed: PM-5102}
          - id: "3.3"
            text: Push just the following parcel back to her date
            tool: reschedule_next_subscription_order
            candidates: [skip_next_subscription_order, change_subscription_frequency]
            needs: ["3.1"]
            args: {subscription_id: "${3.1:subscription_id}", new_date: "2027-03-02"}
            check: {new_date: true}
            output: {subscription_id: SUB-7015, next_date: "2027-03-02"}
          - id: "3.4"
            text: Read back its date and cost from preview_next_subscription_order
            tool: preview_next_subscription_order
            candidates: [get_subscription_terms, list_past_subscription_orders]
            needs: ["3.3"]
            args: {subscription_id: "${3.3:subscription_id}"}
            output: {date: "2027-03-02", total: 27.0}

  - id: studio-reopens-upstairs
    category: order changes and subscriptions
    query: >-
      Pennyroyal Yoga (C-74410) shut for a refit and reopens on 7 September 2026 in new rooms: 2 Tanner Row, York, YO1
      6JB. Owner Saoirse Quill wants the hand soap going again from that day, and the mat spray too, at double the old
      quantity; whichever of them was ended outright should be started afresh at its old interval. Both go to the new
      rooms, which become her usual address, and the old one can be forgotten.
    context: >-
      Dates are given with no time of day. Address lines are given without the postcode, and the country is GB. Address
      usage is "delivery" or "billing".
    plan:
      - id: "1"
        text: Take stock
        steps:
          - id: "1.1"
            text: See what state each of the studio's standing deliveries was left in
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, list_customer_price_contracts]
            args: {customer_id: C-74410}
            output: {subscriptions: [{subscription_id: SUB-3380, item: hand soap, status: paused},
              {subscription_id: SUB-3391, item: mat spray, status: ended}]}
          - id: "1.2"
            text: "Recall how the spray was set up: which bottle, how many, how often"
            tool: get_subscription_terms
            candidates: [preview_next_subscription_order, get_product_specifications]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.1.subscription_id}"}
            output: {subscription_id: SUB-3391, sku: YOG-SPR-1L, quantity: 3, interval_weeks: 4, address_id: AD-4020}
          - id: "1.3"
            text: Enter the new rooms with add_customer_address
            tool: add_customer_address
            candidates: [edit_customer_address, change_subscription_address]
            args: {customer_id: C-74410, address_lines: [2 Tanner Row, York], postcode: YO1 6JB, country: GB}
            check: {address_lines: {one_of: [["2 Tanner Row, York"]]}}
            output: {customer_id: C-74410, address_id: AD-9055}
      - id: "2"
        text: The soap
        steps:
          - id: "2.1"
            text: Get the soap coming again, as its state allows, from opening day
            tool: resume_product_subscription # decided by 1.1
            candidates: [create_product_subscription, reinstate_cancelled_order, get_product_review,
              withdraw_product_review, attach_review_media, get_product_rating_summary, submit_product_review]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}", start_date: "2026-09-07"}
            check: {start_date: true}
            output: {subscription_id: SUB-3380, next_date: "2026-09-07"}
          - id: "2.2"
            text: Aim every future bottle of it at Tanner Row
            tool: change_subscription_address
            candidates: [change_order_delivery_address, set_default_customer_address]
            needs: ["1.3", "2.1"]
            args: {subscription_id: "${2.1:subscription_id}", address_id: "${1.3:address_id}"}
            output: {subscription_id: SUB-3380, customer_id: C-74410, address_id: AD-9055}
      - id: "3"
        text: The spray
        steps:
          - id: "3.1"
            text: Get the spray coming again, as its state allows, at twice the amount
            tool: create_product_subscription # decided by 1.1
            candidates: [resume_product_subscription, change_subscription_quantity, list_claimed_gift_cards,
              claim_gift_card, find_linked_customer_accounts, list_purchased_gift_cards, list_gift_card_transactions]
            needs: ["1.2"]
            args: {customer_id: C-74410, sku: "${1.2:sku}", quantity: 6, interval_weeks: "${1.2:interval_weeks}"}
            output: {subscription_id: SUB-7720, next_date: "2026-08-28", address_id: AD-4020}
          - id: "3.2"
            text: Its first parcel would beat her there, so move that one to opening day
            tool: reschedule_next_subscription_order
            candidates: [skip_next_subscription_order, pause_product_subscription]
            needs: ["3.1"]
            args: {subscription_id: "${3.1:subscription_id}", new_date: "2026-09-07"}
            check: {new_date: true}
            output: {subscription_id: SUB-7720, next_date: "2026-09-07"}
          - id: "3.3"
            text: Give it the new rooms too, by change_subscription_address
            tool: change_subscription_address
            candidates: [change_order_delivery_address, edit_customer_address]
            needs: ["1.3", "3.1"]
            args: {subscription_id: "${3.1:subscription_id}", address_id: "${1.3:address_id}"}
            output: {subscription_id: SUB-7720, address_id: AD-9055, previous_address_id: AD-4020}
          - id: "3.4"
            text: Find what the first lot of spray will cost her
            tool: preview_next_subscription_order
            candidates: [preview_order_amendment, get_current_selling_price]
            needs: ["3.2"]
            args: {subscription_id: "${3.2:subscription_id}"}
            output: {date: "2026-09-07", total: 51.0}
      - id: "4"
        text: Tidy the address book
        steps:
          - id: "4.1"
            text: Make Tanner Row the default for her deliveries
            tool: set_default_customer_address
            candidates: [change_card_billing_address, select_checkout_delivery_address]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", address_id: "${1.3:address_id}", usage: delivery}
            check: {usage: {one_of: [null]}}
            output: {default_address_id: AD-9055}
          - id: "4.2"
            text: When neither product points at the old rooms, rub them out
            tool: delete_customer_address
            candidates: [edit_customer_address, erase_customer_personal_data, void_payment_authorisation,
              reduce_payment_authorisation, increase_payment_authorisation, cancel_return_authorisation,
              capture_full_payment]
            needs: ["2.2", "3.3"]
            args: {customer_id: "${2.2:customer_id}", address_id: "${3.3:previous_address_id}"}
            output: {deleted: AD-4020}

  - id: saturday-at-the-collection-counter
    category: order changes and subscriptions
    query: >-
      Opening jobs at the Kendal counter (ST-22), Saturday 16 May 2026. Transfer TR-4410 came overnight with the 2
      camping stoves for order A-88410. Order A-88102 has sat here a while: clear it if its time is up, and give it 3
      more days if it runs out today. And a man called "Idwal Parry" is at the desk for A-88377 with code 9XH4; he is to
      have it only if the code is right and it is paid for.
    plan:
      - id: "1"
        text: The stoves
        steps:
          - id: "1.1"
            text: Confirm that both came in off our own van
            tool: receive_stock_transfer
            candidates: [receive_supplier_delivery, send_stock_to_store]
            args: {transfer_id: TR-4410, quantity: 2}
            check: {quantity: {one_of: [null]}}
            output: {transfer_id: TR-4410, store_id: ST-22, for_order: A-88410, received: 2}
          - id: "1.2"
            text: Make sure that nobody has put a stop on their order
            tool: list_order_holds
            candidates: [list_overdue_held_orders, list_stock_reservations]
            needs: ["1.1"]
            args: {order_id: "${1.1:for_order}"}
            output: {order_id: A-88410, holds: []}
          - id: "1.3"
            text: Declare them fit to be fetched from us, which alerts their owner
            tool: mark_store_pickup_ready
            candidates: [confirm_store_pickup_collected, send_dispatch_notification]
            needs: ["1.1", "1.2"]
            args: {order_id: "${1.2:order_id}", store_id: "${1.1:store_id}"}
            output: {order_id: A-88410, customer_id: C-60552, collect_by: "2026-05-23"}
          - id: "1.4"
            text: Use list_messages_sent_to_customer to see that the code got through
            tool: list_messages_sent_to_customer
            candidates: [verify_store_pickup_code, get_marketing_consent]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}"}
            output: {messages: [{channel: sms, subject: Ready to collect, status: delivered}]}
      - id: "2"
        text: The parcel gathering dust
        steps:
          - id: "2.1"
            text: Look at the stage it has reached, and its last day
            tool: get_order_status
            candidates: [get_return_window_deadline, get_order_line_status, issue_digital_gift_card,
              issue_physical_gift_card, resend_gift_card_email, get_gift_card_email_status, redirect_gift_card_email]
            args: {order_id: A-88102}
            output: {order_id: A-88102, customer_id: C-58104, status: awaiting_collection, collect_by: "2026-05-16"}
          - id: "2.2"
            text: Clear it or keep it, as its date requires
            tool: extend_store_pickup_deadline # decided by 2.1
            candidates: [expire_uncollected_store_pickup, cancel_entire_order, resume_seller_offer,
              end_sale_price_early, resume_product_subscription, pause_seller_offer, suppress_seller_offer]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", days: 3}
            output: {order_id: A-88102, collect_by: "2026-05-19"}
          - id: "2.3"
            text: Tell its owner the outcome through the app, titled "Your Kendal parcel", with the order number in the text
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_return_posting_reminder]
            needs: ["2.1", "2.2"]
            args: {customer_id: "${2.1:customer_id}", title: Your Kendal parcel,
              message: "${2.2:order_id} is here until ${2.2:collect_by}"}
            check: {title: true, message: {contains: [A-88102]}}
            output: {message_id: M-81440}
      - id: "3"
        text: The man at the desk
        steps:
          - id: "3.1"
            text: Test the four characters he has shown you
            tool: verify_store_pickup_code
            candidates: [confirm_customer_verification_code, look_up_gift_receipt]
            args: {order_id: A-88377, code: 9XH4}
            output: {order_id: A-88377, valid: true}
          - id: "3.2"
            text: See whether he still owes anything
            tool: get_outstanding_payment_balance
            candidates: [get_payment_status, get_store_credit_balance]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {order_id: A-88377, outstanding: 0.0}
          - id: "3.3"
            text: Record the handover to him by name, only if both checks came out well
            tool: confirm_store_pickup_collected # decided by 3.1 and 3.2
            candidates: [authorise_pickup_delegate, mark_store_pickup_ready]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", store_id: ST-22, collected_by: Idwal Parry}
            output: {order_id: A-88377, status: collected}

  - id: narrowboat-with-no-letterbox
    category: order changes and subscriptions
    query: >-
      Wren Okonjo (C-65019) lives on a narrowboat, moored near CV47 8HD this week and near OX17 1QA next. Her bilge
      pump, order A-88690, is addressed to her sister, and she wonders what her choices are for fetching it herself. She
      also has regular stove fuel coming (SUB-5904), and a solar panel on advance order A-88215. She wants the picture
      only, and will ring back once she has decided.
    plan:
      - id: "1"
        text: The pump
        steps:
          - id: "1.1"
            text: See how far along the pump's order is
            tool: get_order_status
            candidates: [get_shipment_tracking_status, get_order_amendment_history, set_list_price,
              list_scheduled_price_changes, schedule_list_price_change, cancel_scheduled_price_change,
              set_seller_offer_price, get_item_cost_price, revert_applied_price_change, list_selling_price_history,
              get_regular_list_price]
            args: {order_id: A-88690}
            output: {order_id: A-88690, status: confirmed, sku: MAR-BLG-12, carrier_code: KESTREL}
          - id: "1.2"
            text: Find how long she has left to alter where it goes
            tool: check_order_amendable
            candidates: [check_order_cancellable, get_warehouse_dispatch_cutoff, submit_campaign_for_approval,
              request_refund_approval, record_refund_approval_decision, pause_campaign, extend_campaign_end_date]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {amendable: true, until: "2026-06-10 14:00"}
          - id: "1.3"
            text: Look for that firm's unstaffed banks of boxes around this week's mooring
            tool: find_parcel_lockers
            candidates: [find_pickup_stores, find_return_dropoff_points]
            needs: ["1.1"]
            args: {postcode: CV47 8HD, carrier_code: "${1.1:carrier_code}"}
            output: {lockers: [{locker_id: LK-310, place: Southam garage, km: 3.8}]}
          - id: "1.4"
            text: Repeat find_parcel_lockers, same carrier, for next week's
            tool: find_parcel_lockers
            candidates: [find_pickup_stores, check_carrier_postcode_coverage, change_order_delivery_address,
              change_subscription_address, edit_customer_address, set_checkout_delivery_instructions,
              score_checkout_fraud_risk, change_card_billing_address, get_order_details, change_customer_email,
              reschedule_delivery_slot, change_order_contact_details, get_original_order_snapshot,
              amend_order_gift_message]
            needs: ["1.1"]
            args: {postcode: OX17 1QA, carrier_code: "${1.1:carrier_code}"}
            output: {lockers: []}
          - id: "1.5"
            text: As there is no box there, see whether one of our own branches is near that second mooring
            tool: find_pickup_stores
            candidates: [find_return_dropoff_points, find_parcel_lockers]
            args: {postcode: OX17 1QA}
            output: {stores: [{store_id: ST-35, name: Banbury, km: 6.5, hours: 9 to 6}]}
          - id: "1.6"
            text: Ask whether that branch happens to have the same pump in today
            tool: get_store_shelf_stock
            candidates: [get_sellable_stock, get_warehouse_stock_on_hand]
            needs: ["1.1", "1.5"]
            args: {sku: "${1.1:sku}", store_id: "${1.5:stores.0.store_id}"}
            output: {available: 2}
      - id: "2"
        text: What else is heading her way
        steps:
          - id: "2.1"
            text: Remind her where the fuel is set to go, and how often
            tool: get_subscription_terms
            candidates: [list_past_subscription_orders, list_customer_addresses]
            args: {subscription_id: SUB-5904}
            output: {subscription_id: SUB-5904, address: Braunston Marina office, interval_weeks: 6}
          - id: "2.2"
            text: See when the next sacks are due and what they will come to
            tool: preview_next_subscription_order
            candidates: [list_past_subscription_orders, get_next_restock_date, suppress_seller_offer,
              restore_suppressed_offer, pause_seller_offer, set_seller_offer_price, resume_seller_offer]
            needs: ["2.1"]
            args: {subscription_id: "${2.1:subscription_id}"}
            output: {date: "2026-07-01", total: 38.0}
          - id: "2.3"
            text: Learn whether the first batch of solar panels will reach as far as her
            tool: get_pre_order_queue_position
            candidates: [get_back_order_estimate, list_sku_back_orders]
            args: {order_id: A-88215}
            output: {order_id: A-88215, sku: SOL-FLX-200, position: 88, covered: false}
          - id: "2.4"
            text: Then get_next_restock_date, for when more panels are due
            tool: get_next_restock_date
            candidates: [estimate_sku_delivery_date, get_back_order_estimate, list_pending_loyalty_points,
              credit_missing_loyalty_points, reverse_earned_loyalty_points, get_loyalty_points_history,
              get_loyalty_points_balance, estimate_loyalty_points_earned, list_expiring_loyalty_points,
              grant_goodwill_loyalty_points, restore_spent_loyalty_points, redeem_loyalty_points_voucher,
              quote_loyalty_points_value]
            needs: ["2.3"]
            args: {sku: "${2.3:sku}"}
            output: {date: "2026-08-03", quantity: 150}

  - id: wedding-is-off
    category: order changes and subscriptions
    query: >-
      The wedding is off, and Tobias Nkemelu (C-56670) wants out of three orders with as little talk as possible:
      A-89011 (table linen), A-89040 (a cake stand) and A-88862 (glassware). Stop whatever has not gone, each in the
      proper way; he will keep what he already has. The 500 points he spent on the linen should go back to him. Shut the
      gift list, REG-2210, and he never wants to see an advert by email again.
    context: >-
      Marketing channels are "email", "sms", "post" and "push".
    plan:
      - id: "1"
        text: See where each stands
        steps:
          - id: "1.1"
            text: Ask whether there is time to call the linen off
            tool: check_order_cancellable
            candidates: [check_order_amendable, preview_order_cancellation, renew_payment_authorisation,
              capture_full_payment, increase_payment_authorisation, charge_saved_payment_method, retry_failed_payment]
            args: {order_id: A-89011}
            output: {order_id: A-89011, sold_by: retailer, dispatched_lines: [], open_lines: [L1, L2]}
          - id: "1.2"
            text: Put the cake stand to check_order_cancellable
            tool: check_order_cancellable
            candidates: [check_buyer_guarantee_eligibility, get_order_line_status]
            args: {order_id: A-89040}
            output: {order_id: A-89040, sold_by: marketplace seller S-3107, dispatched_lines: [], open_lines: [L1]}
          - id: "1.3"
            text: "And the glassware: is any of it too late to stop?"
            tool: check_order_cancellable
            candidates: [check_return_eligibility, get_order_cancellation_record]
            args: {order_id: A-88862}
            output: {order_id: A-88862, sold_by: retailer, dispatched_lines: [L1], open_lines: [L2, L3]}
          - id: "1.4"
            text: Do a dry run of calling off the glasses that have not left, to learn what he would be repaid
            tool: preview_order_cancellation
            candidates: [calculate_promotion_clawback, calculate_return_refund_due]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", line_ids: "${1.3:open_lines}"}
            any_order: [[line_ids]]
            output: {order_id: A-88862, refund: 132.0, discount_lost: 0.0}
      - id: "2"
        text: Stop them
        steps:
          - id: "2.1"
            text: Deal with the cake stand in the way that its check calls for
            tool: request_marketplace_order_cancellation # decided by 1.2
            candidates: [cancel_entire_order, close_partly_shipped_order, answer_order_cancellation_request,
              find_customer_by_email, create_customer_account, send_customer_email, find_linked_customer_accounts,
              add_customer_address]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", reason: Event cancelled}
            check: {reason: false}
            output: {order_id: A-89040, request_id: CR-620}
          - id: "2.2"
            text: Put an end to the glassware, in one go, as befits its progress
            tool: close_partly_shipped_order # decided by 1.3
            candidates: [cancel_entire_order, request_marketplace_order_cancellation, run_saved_search,
              delete_saved_search, set_saved_search_alerts, clear_search_query_history, list_saved_searches]
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}", reason: Event cancelled}
            check: {reason: false}
            output: {order_id: A-88862, status: complete}
          - id: "2.3"
            text: Finish off the linen by the route that fits it
            tool: cancel_entire_order # decided by 1.1
            candidates: [close_partly_shipped_order, request_marketplace_order_cancellation]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", reason: Event cancelled}
            output: {order_id: A-89011, customer_id: C-56670, status: cancelled}
          - id: "2.4"
            text: Return the points that he put towards the linen
            tool: restore_spent_loyalty_points
            candidates: [reverse_earned_loyalty_points, grant_goodwill_loyalty_points, get_gift_card_balance,
              merge_gift_card_balances, get_store_credit_balance, list_gift_card_transactions,
              remove_checkout_payment_source, extend_gift_card_expiry, debit_gift_card, unfreeze_gift_card,
              freeze_gift_card, void_gift_card, apply_checkout_gift_card]
            needs: ["2.3"]
            args: {customer_id: "${2.3:customer_id}", order_id: "${2.3:order_id}"}
            output: {customer_id: C-56670, points_restored: 500}
          - id: "2.5"
            text: See what money has been sent back to him for the linen
            tool: list_order_refunds
            candidates: [preview_refund_tender_split, get_refundable_payment_balance]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}"}
            output: {refunds: [{refund_id: RF-4471, amount: 205.0}]}
          - id: "2.6"
            text: Find when that should reach his bank
            tool: get_refund_status
            candidates: [get_refund_trace_reference, get_payment_status]
            needs: ["2.5"]
            args: {refund_id: "${2.5:refunds.0.refund_id}"}
            output: {status: sent, expected: "2026-05-14"}
          - id: "2.7"
            text: Look for any private word from the cake stand's vendor since we acted
            tool: get_buyer_seller_thread
            candidates: [list_seller_feedback, list_messages_sent_to_customer]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {messages: []}
      - id: "3"
        text: Spare him reminders
        steps:
          - id: "3.1"
            text: Stop guests buying anything further from the list
            tool: close_gift_registry
            candidates: [remove_wish_list_item, mark_registry_item_bought]
            args: {registry_id: REG-2210}
            output: {registry_id: REG-2210, customer_id: C-56670, status: closed}
          - id: "3.2"
            text: Take him off the advertising that he named
            tool: withdraw_marketing_consent
            candidates: [set_customer_cookie_consent, mute_recommendation_category]
            args: {customer_id: C-56670, channels: [email]}
            output: {customer_id: C-56670, withdrawn: [email]}
          - id: "3.3"
            text: Verify with get_marketing_consent that it took
            tool: get_marketing_consent
            candidates: [list_marketing_consent_history, list_messages_sent_to_customer, confirm_shipment_packed,
              get_shipment_packing_evidence, recommend_shipping_carton, mark_store_pickup_ready,
              confirm_shipment_dispatched]
            needs: ["3.2"]
            args: {customer_id: "${3.2:customer_id}"}
            output: {channels: []}

  - id: gold-lost-to-a-late-sofa
    category: order changes and subscriptions
    query: >-
      Anneliese Thorne (C-41876) dropped out of gold at the turn of the year. She says that is only because the armchair
      on order A-87960, line L2, has been out of stock since November and spending counts on dispatch. Our policy: where
      a delay of ours accounts for the whole gap, the member gets the level until 31 December 2027. She will wait for
      the chair until its forecast day, unless that is after 1 March 2027, when she would sooner drop it. She would also
      like offers by text from now on, as she told us on this call.
    context: >-
      Tiers are "bronze", "silver" and "gold". Dates are given with no time of day. Marketing channels are "email",
      "sms", "post" and "push". Consent sources are "web_form", "store_form" and "phone_call".
    plan:
      - id: "1"
        text: Test her story
        steps:
          - id: "1.1"
            text: See which level she holds today
            tool: get_loyalty_tier
            candidates: [get_loyalty_tier_progress, get_loyalty_points_balance, review_tax_exemption_certificate,
              submit_tax_exemption_certificate, get_order_tax_breakdown, revoke_customer_tax_exemption,
              list_tax_filing_deadlines, schedule_tax_rate_change, update_saved_card_expiry,
              resolve_address_tax_jurisdictions]
            args: {customer_id: C-41876}
            output: {customer_id: C-41876, tier: silver}
          - id: "1.2"
            text: Measure the gap, in pounds, between her and the level above
            tool: get_loyalty_tier_progress
            candidates: [get_loyalty_tier, list_pending_loyalty_points, create_campaign_draft, create_product_draft,
              list_live_campaigns, create_seller_offer_draft, create_customer_cart]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-41876, next_tier: gold, spend_needed: 310.0}
          - id: "1.3"
            text: Get the chair's price as it stood the moment she bought it
            tool: get_original_order_snapshot
            candidates: [get_current_selling_price, list_selling_price_history]
            args: {order_id: A-87960}
            output: {order_id: A-87960, customer_id: C-41876, date: "2026-11-09", lines: [{line_id: L1, item: footstool,
              price: 90.0}, {line_id: L2, item: armchair, price: 549.0}]}
          - id: "1.4"
            text: Confirm through get_order_line_status that it really is waiting on stock
            tool: get_order_line_status
            candidates: [get_order_status, list_sku_back_orders]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", line_id: "${1.3:lines.1.line_id}"}
            output: {order_id: A-87960, line_id: L2, back_ordered: 1, dispatched: 0}
          - id: "1.5"
            text: Rule out her having caused the wait by some edit of her own
            tool: get_order_amendment_history
            candidates: [list_customer_profile_changes, get_cart_change_history]
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}"}
            output: {order_id: A-87960, customer_id: C-41876, edits: []}
      - id: "2"
        text: The membership
        steps:
          - id: "2.1"
            text: Lift her to the higher level for the policy's term, but only if our delay explains the whole gap
            tool: override_loyalty_tier # decided by 1.2 and 1.3 and 1.5
            candidates: [enrol_loyalty_member, grant_goodwill_loyalty_points, change_return_quantity,
              get_order_line_status, change_subscription_quantity, calculate_replenishment_quantity,
              get_store_shelf_stock]
            needs: ["1.2", "1.5"]
            args: {customer_id: "${1.5:customer_id}", tier: "${1.2:next_tier}", expires_at: "2027-12-31",
              reason: Our delay on A-87960}
            check: {expires_at: true, reason: false}
            output: {customer_id: C-41876, tier: gold}
          - id: "2.2"
            text: Read out the perks she now has, from get_loyalty_tier
            tool: get_loyalty_tier
            candidates: [get_loyalty_tier_progress, list_targeted_customer_promotions]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            output: {tier: gold, benefits: [free express delivery, early sale access]}
          - id: "2.3"
            text: Note that she has said yes to offers by text
            tool: record_marketing_consent
            candidates: [record_back_order_consent, send_customer_text_message, add_order_gift_wrap, add_order_line,
              amend_order_gift_message, add_cart_gift_wrap, remove_order_gift_wrap]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", channel: sms, source: phone_call}
            output: {channels: [email, sms]}
      - id: "3"
        text: The chair
        steps:
          - id: "3.1"
            text: Get our latest forecast of the day her own chair will leave us
            tool: get_back_order_estimate
            candidates: [get_next_restock_date, get_shipment_arrival_estimate]
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}", line_id: "${1.4:line_id}"}
            output: {order_id: A-87960, line_id: L2, expected_dispatch: "2027-02-12"}
          - id: "3.2"
            text: File her willingness to wait, or drop the chair, according to that day
            tool: record_back_order_consent # decided by 3.1
            candidates: [cancel_order_line, close_partly_shipped_order]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", line_id: "${3.1:line_id}", wait_until: "${3.1:expected_dispatch}"}
            output: {wait_until: "2027-02-12"}
