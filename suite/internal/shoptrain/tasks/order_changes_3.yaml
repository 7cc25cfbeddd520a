tasks:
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
            needs: ["3.1"]
            args: {subscription_id: "${3.1:subscription_id}", interval_weeks: 6}
            output: {subscription_id: SUB-6102, interval_weeks: 6}
      - id: "4"
        text: Clear up the old tea
        steps:
          - id: "4.1"
            text: If she is to have the new tea, put that weight of it into the stuck parcel as a further item
            tool: add_order_line
            candidates: [swap_order_line_variant, propose_order_line_substitute, list_seller_payouts,
              issue_seller_payout, preview_seller_payout, retry_failed_seller_payout, release_seller_payout_hold]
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
      has a newer one saved, which we may use for this parcel if need be and in any case from now on, after which the
      older one can go. She needs the missed parcel as fast as possible, will pay the fee for that, and wants the one
      after it moved to 2 March 2027 so that they do not pile up.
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
            text: Once nothing relies on the older card, delete it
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
            output: {transfer_id: TR-4410, store_id: ST-22, received: 2}
          - id: "1.2"
            text: Make sure that nobody has put a stop on their order
            tool: list_order_holds
            candidates: [list_overdue_held_orders, list_stock_reservations]
            args: {order_id: A-88410}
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
      Wren Okonjo (C-65019) lives on a narrowboat, moored near "CV47 8HD" this week and near "OX17 1QA" next. Her bilge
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
            output: {order_id: A-88690, status: confirmed}
          - id: "1.2"
            text: Find how long she has left to alter where it goes
            tool: check_order_amendable
            candidates: [check_order_cancellable, get_warehouse_dispatch_cutoff, submit_campaign_for_approval,
              request_refund_approval, record_refund_approval_decision, pause_campaign, extend_campaign_end_date]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {amendable: true, until: "2026-06-10 14:00"}
          - id: "1.3"
            text: See what parcels have been set up for it, and which firm is to carry them
            tool: list_order_shipments
            candidates: [get_shipment_tracking_status, quote_carrier_rates, refund_partial_payment, refund_full_payment,
              refund_delivery_charge, refund_to_bank_account, preview_refund_tender_split]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {shipments: [{shipment_id: SH-46230, carrier_code: KESTREL, lines: [{line_id: L1,
              sku: MAR-BLG-12}]}]}
          - id: "1.4"
            text: Look for that firm's unstaffed banks of boxes around this week's mooring
            tool: find_parcel_lockers
            candidates: [find_pickup_stores, find_return_dropoff_points]
            needs: ["1.3"]
            args: {postcode: CV47 8HD, carrier_code: "${1.3:shipments.0.carrier_code}"}
            output: {lockers: [{locker_id: LK-310, place: Southam garage, km: 3.8}]}
          - id: "1.5"
            text: Repeat find_parcel_lockers, same carrier, for next week's
            tool: find_parcel_lockers
            candidates: [find_pickup_stores, check_carrier_postcode_coverage, get_price_match_status,
              approve_price_match_claim, decline_price_match_claim, check_price_match_eligibility,
              get_tax_filing_status, get_payment_status, submit_price_match_claim, get_buyer_guarantee_claim,
              get_carrier_claim_status, get_warranty_claim_status]
            needs: ["1.3"]
            args: {postcode: OX17 1QA, carrier_code: "${1.3:shipments.0.carrier_code}"}
            output: {lockers: []}
          - id: "1.6"
            text: As there is no box there, see whether one of our own branches is near that second mooring
            tool: find_pickup_stores
            candidates: [find_return_dropoff_points, find_parcel_lockers]
            args: {postcode: OX17 1QA}
            output: {stores: [{store_id: ST-35, name: Banbury, km: 6.5, hours: 9 to 6}]}
          - id: "1.7"
            text: Ask whether that branch happens to have the same pump in today
            tool: get_store_shelf_stock
            candidates: [get_sellable_stock, get_warehouse_stock_on_hand]
            needs: ["1.3", "1.6"]
            args: {sku: "${1.3:shipments.0.lines.0.sku}", store_id: "${1.6:stores.0.store_id}"}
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
            candidates: [get_loyalty_tier, list_pending_loyalty_points]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-41876, next_tier: gold, spend_needed: 310.0}
          - id: "1.3"
            text: Get the chair's price as it stood the moment she bought it
            tool: get_original_order_snapshot
            candidates: [get_current_selling_price, list_selling_price_history, complete_item_repair,
              grade_returned_item, register_recall_remedy, quote_item_repair, book_warranty_repair]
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
            output: {order_id: A-87960, edits: []}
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
            args: {customer_id: "${1.2:customer_id}", tier: "${1.2:next_tier}", expires_at: "2027-12-31",
              reason: "Our delay on ${1.5:order_id}"}
            check: {expires_at: true, reason: false}
            output: {customer_id: C-41876, tier: gold}
          - id: "2.2"
            text: Read out the perks of whichever level she ends up on, from get_loyalty_tier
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

  - id: handheld-console-for-twins
    category: order changes and subscriptions
    query: >-
      Marek Szabo (C-64492) has one Pipit handheld (GAM-PIP-1) on advance order A-89305 and needs a second, since he has
      twins. He wants the second only if the launch is before their birthday on 28 November 2026, and it is to go to his
      office (saved address AD-2271) so that they do not see it. The first should be rerouted there too, with word to
      the driver to ask for the post room. He ordered two carry cases separately on A-89310, line L1, in pink (product
      P-8802), and now wants them in teal, kept back until he says so, while the rest of that order comes as normal.
    plan:
      - id: "1"
        text: Is it worth it
        steps:
          - id: "1.1"
            text: See where his first one stands in the queue
            tool: get_pre_order_queue_position
            candidates: [list_sku_back_orders, get_order_line_status]
            args: {order_id: A-89305}
            output: {order_id: A-89305, sku: GAM-PIP-1, position: 140, covered: true, launch_date: "2026-11-13"}
          - id: "1.2"
            text: Learn what another would set him back today, with any reduction counted
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_manufacturer_recommended_price, request_stock_cycle_count,
              record_stock_count_result, approve_stock_count_variance, get_warehouse_stock_on_hand, get_sellable_stock,
              create_warehouse_stock_transfer, start_buy_now_checkout, set_stock_reorder_point,
              request_supplier_replenishment, send_stock_to_store, list_stock_movements, move_stock_between_bins]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {sku: GAM-PIP-1, amount: 179.0}
      - id: "2"
        text: The consoles
        steps:
          - id: "2.1"
            text: Put him down for one more, to be sent to his office at launch, only if that comes in time
            tool: create_pre_order # decided by 1.1
            candidates: [place_one_click_order, back_order_line, repeat_past_order, open_buyer_guarantee_claim,
              withdraw_buyer_guarantee_claim, submit_seller_guarantee_response, decide_buyer_guarantee_claim,
              check_buyer_guarantee_eligibility]
            needs: ["1.2"]
            args: {customer_id: C-64492, sku: "${1.2:sku}", quantity: 1, address_id: AD-2271}
            output: {order_id: A-89522}
          - id: "2.2"
            text: Should there be a second, give it to get_pre_order_queue_position
            tool: get_pre_order_queue_position
            candidates: [get_order_status, get_back_order_estimate]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {order_id: A-89522, position: 1610, covered: true}
          - id: "2.3"
            text: Reroute the first to his workplace
            tool: change_order_delivery_address
            candidates: [redirect_shipment_in_transit, change_subscription_address]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", address_id: AD-2271}
            output: {order_id: A-89305, address_id: AD-2271}
          - id: "2.4"
            text: On that first one, save the direction about the post room
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, amend_order_gift_message]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", instructions: Ask for the post room}
            check: {instructions: {contains: [post room]}}
            output: {order_id: A-89305, saved: true}
      - id: "3"
        text: The cases
        steps:
          - id: "3.1"
            text: Find the single stock code for the case in teal
            tool: resolve_variant_sku
            candidates: [list_exchange_options, find_product_by_part_number]
            args: {product_id: P-8802, options: [teal]}
            check: {options: false}
            output: {sku: GAM-CASE-TEA}
          - id: "3.2"
            text: Check that the cases' order has not gone past the point of change
            tool: check_order_amendable
            candidates: [check_order_cancellable, check_cart_availability]
            args: {order_id: A-89310}
            output: {order_id: A-89310, amendable: true}
          - id: "3.3"
            text: Turn the pink ones into teal
            tool: swap_order_line_variant
            candidates: [create_variant_exchange, propose_order_line_substitute, swap_cart_line_variant,
              list_customer_tickets, get_support_ticket, list_queue_tickets, create_support_ticket,
              reopen_support_ticket]
            needs: ["3.1", "3.2"]
            args: {order_id: "${3.2:order_id}", line_id: L1, sku: "${3.1:sku}"}
            output: {order_id: A-89310, line_id: L1, sku: GAM-CASE-TEA}
          - id: "3.4"
            text: Freeze just those, so that the rest of that purchase goes ahead
            tool: hold_order_line
            candidates: [place_order_hold, split_order, get_current_tax_rate, get_historical_tax_rate,
              set_product_tax_category, get_current_exchange_rate, get_current_selling_price]
            needs: ["3.3"]
            args: {order_id: "${3.3:order_id}", line_id: "${3.3:line_id}", reason: Customer will say when}
            check: {reason: false}
            output: {order_id: A-89310, hold_id: H-790}
          - id: "3.5"
            text: Have list_order_holds show that only the cases are stopped
            tool: list_order_holds
            candidates: [list_overdue_held_orders, list_internal_order_notes, list_offers_by_seller,
              list_published_product_reviews, list_seller_offers_for_sku, list_live_campaigns, pause_seller_offer,
              list_customer_payments]
            needs: ["3.4"]
            args: {order_id: "${3.4:order_id}"}
            output: {holds: [{hold_id: H-790, line_id: L1}]}

  - id: leaving-the-scheme-in-a-huff
    category: order changes and subscriptions
    query: >-
      Cornelius Baptiste-Hale (C-39954) is cross at being "followed round the internet". He wants all optional tracking
      off, all advertising stopped, and what he has looked at and typed into the search box forgotten. He wants proof of
      when he ever agreed to it. He would also leave the rewards scheme, but not if it would cost him more than 10 GBP
      in points, counting those not yet released.
    context: >-
      Marketing channels are "email", "sms", "post" and "push". Cookie categories are "analytics", "advertising" and
      "personalisation"; an empty list allows none.
    outcomes: ["1.2", "2.1", "2.3", "2.4", "3.5"]
    plan:
      - id: "1"
        text: Show him the record
        steps:
          - id: "1.1"
            text: Trace every yes or no that he has ever given to adverts
            tool: list_marketing_consent_history
            candidates: [get_marketing_consent, export_customer_personal_data, reinstate_seller_account,
              change_seller_bank_account, reinstate_used_discount_code, suspend_seller_account, unfreeze_gift_card]
            args: {customer_id: C-39954}
            output: {customer_id: C-39954, events: [{channel: email, action: granted, date: "2026-02-14",
              source: web_form}, {channel: push, action: granted, date: "2026-04-02", source: app}]}
          - id: "1.2"
            text: See what we have in fact been sending him
            tool: list_messages_sent_to_customer
            candidates: [list_customer_tickets, list_targeted_customer_promotions]
            args: {customer_id: C-39954}
            output: {customer_id: C-39954, counts: {email: 31, push: 12, sms: 0}}
          - id: "1.3"
            text: Take the routes that are open today from get_marketing_consent
            tool: get_marketing_consent
            candidates: [list_marketing_consent_history, get_customer_profile, recommend_products_to_rebuy,
              recommend_products_bought_together, recommend_products_for_customer, recommend_similar_products,
              recommend_trending_products]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-39954, channels: [email, push]}
      - id: "2"
        text: Leave him in peace
        steps:
          - id: "2.1"
            text: Opt him out of exactly those
            tool: withdraw_marketing_consent
            candidates: [record_marketing_consent, deactivate_customer_account]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", channels: "${1.3:channels}"}
            any_order: [[channels]]
            output: {channels: []}
          - id: "2.2"
            text: Stop the website watching him in any way that he can refuse
            tool: set_customer_cookie_consent
            candidates: [withdraw_marketing_consent, log_privacy_request, place_extra_subscription_order,
              reschedule_next_subscription_order, issue_seller_payout, resume_product_subscription,
              swap_subscription_product]
            args: {customer_id: C-39954, allowed_categories: []}
            output: {customer_id: C-39954, allowed_categories: []}
          - id: "2.3"
            text: Forget every product page that he has opened
            tool: clear_browsing_history
            candidates: [remove_browsing_history_item, clear_search_query_history]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}"}
            output: {cleared: 64}
          - id: "2.4"
            text: Wipe the words he has hunted for, with clear_search_query_history
            tool: clear_search_query_history
            candidates: [delete_saved_search, clear_browsing_history]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}"}
            output: {cleared: 19}
      - id: "3"
        text: Weigh up leaving the scheme
        steps:
          - id: "3.1"
            text: Count the points that he could spend right now
            tool: get_loyalty_points_balance
            candidates: [list_expiring_loyalty_points, get_loyalty_points_history]
            args: {customer_id: C-39954}
            output: {customer_id: C-39954, points: 640}
          - id: "3.2"
            text: Count those he has earned but cannot touch yet
            tool: list_pending_loyalty_points
            candidates: [list_expiring_loyalty_points, estimate_loyalty_points_earned, remove_wish_list_item,
              remove_browsing_history_item, get_wish_list_items, remove_block_list_entry, remove_product_image,
              add_wish_list_item, delete_seller_offer, share_wish_list, delete_price_drop_alert,
              exclude_product_from_query, discontinue_product_variant, revoke_customer_session,
              delete_saved_for_later_item, remove_saved_payment_method]
            args: {customer_id: C-39954}
            output: {pending: [{points: 1210, release_date: "2026-07-04"}]}
          - id: "3.3"
            text: Total the two figures
            tool: null
            candidates: [get_loyalty_points_history, get_loyalty_tier_progress]
            needs: ["3.1", "3.2"]
          - id: "3.4"
            text: Turn that total into pounds, spending nothing
            tool: quote_loyalty_points_value
            candidates: [redeem_loyalty_points_voucher, convert_price_to_currency]
            needs: ["3.3"]
            args: {points: 1850, currency: GBP}
            output: {points: 1850, value: 18.5}
          - id: "3.5"
            text: End his membership, provided the loss is one he said he would bear
            tool: null # decided by 3.4
            candidates: [close_loyalty_membership, deactivate_customer_account]
            needs: ["3.4"]

  - id: kennel-cough-and-a-spare-bag
    category: order changes and subscriptions
    query: >-
      Priyanka Ferreira (C-50388) has been told by the vet to keep her spaniel on a prescription diet for the
      foreseeable future, though he may go back to his usual kibble one day. She wants the kibble stopped without losing
      her discount, and any bag already raised headed off (her app mentions a shipment number, SH-47712). The dental
      chews carry on, but at 1 pack a time every 8 weeks. Start the diet food (DOG-GI-6KG) at 1 bag every 3 weeks, on
      the same card as the kibble, with one extra bag sent today. The vet has asked for its fat and energy figures.
    plan:
      - id: "1"
        text: The kibble
        steps:
          - id: "1.1"
            text: List what she has on repeat
            tool: list_customer_subscriptions
            candidates: [list_customer_orders, recommend_products_to_rebuy]
            args: {customer_id: C-50388}
            output: {customer_id: C-50388, subscriptions: [{subscription_id: SUB-4120, item: kibble, status: active},
              {subscription_id: SUB-4188, item: dental chews, status: active}]}
          - id: "1.2"
            text: Read the kibble's settings for the card that pays for it
            tool: get_subscription_terms
            candidates: [list_saved_payment_methods, preview_next_subscription_order, reactivate_customer_account,
              deactivate_customer_account, clear_search_query_history, merge_customer_accounts,
              get_store_credit_history]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}"}
            output: {subscription_id: SUB-4120, payment_method_id: PM-3066, interval_weeks: 4}
          - id: "1.3"
            text: Halt it indefinitely, in a way that can be undone
            tool: pause_product_subscription
            candidates: [cancel_product_subscription, skip_next_subscription_order]
            needs: ["1.2"]
            args: {subscription_id: "${1.2:subscription_id}", reason: On a prescription diet}
            check: {reason: false}
            output: {subscription_id: SUB-4120, status: paused}
          - id: "1.4"
            text: Look in list_past_subscription_orders for a bag already raised
            tool: list_past_subscription_orders
            candidates: [preview_next_subscription_order, list_order_shipments]
            needs: ["1.3"]
            args: {subscription_id: "${1.3:subscription_id}"}
            output: {orders: [{order_id: A-89870, date: "2026-04-20", total: 44.0}]}
          - id: "1.5"
            text: See what stage that bag has reached
            tool: get_order_status
            candidates: [get_order_cancellation_record, get_order_amendment_history, create_seller_offer_draft,
              set_seller_offer_condition, add_marketplace_offer_to_cart, get_seller_offer, list_seller_offers_for_sku,
              create_product_bundle, create_campaign_draft, create_catalogue_category]
            needs: ["1.4"]
            args: {order_id: "${1.4:orders.0.order_id}"}
            output: {order_id: A-89870, status: dispatched}
          - id: "1.6"
            text: Head it off by whatever means its progress leaves us
            tool: intercept_shipment_in_transit # decided by 1.5
            candidates: [cancel_entire_order, place_order_hold]
            needs: ["1.5"]
            args: {shipment_id: SH-47712, reason: "${1.5:order_id} is no longer needed"}
            check: {reason: false}
            output: {shipment_id: SH-47712, status: returning}
      - id: "2"
        text: The chews
        steps:
          - id: "2.1"
            text: Cut each delivery of chews to a single pack
            tool: change_subscription_quantity
            candidates: [change_order_line_quantity, set_cart_line_quantity]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.1.subscription_id}", quantity: 1}
            output: {subscription_id: SUB-4188, quantity: 1}
          - id: "2.2"
            text: Space all the chews out to the gap that she wants
            tool: change_subscription_frequency
            candidates: [reschedule_next_subscription_order, skip_next_subscription_order]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.1.subscription_id}", interval_weeks: 8}
            output: {subscription_id: SUB-4188, interval_weeks: 8}
      - id: "3"
        text: The new diet
        steps:
          - id: "3.1"
            text: Begin a regular supply of the vet's food
            tool: create_product_subscription
            candidates: [swap_subscription_product, resume_product_subscription]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", sku: DOG-GI-6KG, quantity: 1, interval_weeks: 3}
            output: {subscription_id: SUB-8044, payment_method_id: PM-2950, next_date: "2026-05-12"}
          - id: "3.2"
            text: It has picked up the wrong card, so bill it to the kibble's
            tool: change_subscription_payment_method
            candidates: [set_default_payment_method, switch_order_payment_method, release_delivery_slot,
              reschedule_delivery_slot, book_shipment_delivery_slot, list_available_delivery_slots,
              cancel_customer_callback]
            needs: ["1.2", "3.1"]
            args: {subscription_id: "${3.1:subscription_id}", payment_method_id: "${1.2:payment_method_id}"}
            output: {subscription_id: SUB-8044, payment_method_id: PM-3066}
          - id: "3.3"
            text: Then call place_extra_subscription_order for today's bag
            tool: place_extra_subscription_order
            candidates: [place_one_click_order, reschedule_next_subscription_order, reschedule_product_pre_orders,
              get_pre_order_queue_position, release_product_pre_orders, reschedule_return_collection, create_pre_order,
              reschedule_delivery_slot, check_delivery_promise_met]
            needs: ["3.2"]
            args: {subscription_id: "${3.2:subscription_id}", quantity: 1}
            check: {quantity: {one_of: [null]}}
            output: {order_id: A-89951, total: 58.0}
          - id: "3.4"
            text: Fetch the fat and energy figures for the new food, which her vet wants to see
            tool: get_product_nutrition_facts
            candidates: [get_product_ingredients, get_product_allergens]
            args: {sku: DOG-GI-6KG}
            output: {per_100g: {kcal: 345, fat_g: 7}}

  - id: last-volumes-out-of-print
    category: order changes and subscriptions
    query: >-
      Librarian Ewart Mbeki (C-67702) bought a five-volume county history on order A-86640, with money off for the set.
      Volumes one to three came, as did an atlas; four and five (line L2, BK-HIST-45) never have. If no more are
      expected from the printer, wind up the order, take the stock code for those two volumes off sale for good and take
      back the points on what he never got; otherwise he will wait. Volumes one to three (line L1) he may return, so he
      asks what that would cost him in discount on the atlas he is keeping, and by when he must decide. He has also
      spotted a used copy from a trader: what is on offer?
    plan:
      - id: "1"
        text: Will they ever come
        steps:
          - id: "1.1"
            text: Count the units of the missing item that are sent, waiting or dropped
            tool: get_order_line_status
            candidates: [get_order_status, list_order_shipments]
            args: {order_id: A-86640, line_id: L2}
            output: {order_id: A-86640, line_id: L2, sku: BK-HIST-45, back_ordered: 1, dispatched: 0}
          - id: "1.2"
            text: See who else is in the queue for it
            tool: list_sku_back_orders
            candidates: [get_pre_order_queue_position, find_orders_containing_sku]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {sku: BK-HIST-45, lines: [{order_id: A-86640, line_id: L2}]}
          - id: "1.3"
            text: Ask get_next_restock_date whether the printer has anything coming
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, list_stock_movements, email_tax_invoice, get_tax_invoice,
              transmit_electronic_tax_invoice, list_customer_tax_invoices, resend_order_confirmation,
              correct_invoice_billing_details]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {sku: BK-HIST-45, date: null, supplier_note: out of print with no reprint}
          - id: "1.4"
            text: Work out what would be due back if that item were called off
            tool: preview_order_cancellation
            candidates: [calculate_return_refund_due, calculate_price_drop_difference]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_ids: ["${1.1:line_id}"]}
            output: {order_id: A-86640, refund: 54.0, discount_lost: 0.0}
      - id: "2"
        text: Settle the order
        steps:
          - id: "2.1"
            text: Note that he will wait, or draw a line under the whole order and mark it complete, as the printer's news dictates
            tool: close_partly_shipped_order # decided by 1.3
            candidates: [record_back_order_consent, cancel_entire_order]
            needs: ["1.3", "1.4"]
            args: {order_id: "${1.4:order_id}", reason: "${1.3:supplier_note}"}
            check: {reason: false}
            output: {order_id: A-86640, status: complete, cancelled_lines: [L2]}
          - id: "2.2"
            text: If anything has been dropped, take back the points earned on just that
            tool: reverse_earned_loyalty_points
            candidates: [restore_spent_loyalty_points, calculate_promotion_clawback, get_campaign_remaining_budget,
              get_blanket_order_balance, pause_campaign, set_campaign_budget_cap, get_outstanding_payment_balance,
              get_refundable_payment_balance, get_loyalty_tier_progress, set_campaign_minimum_spend,
              get_store_credit_balance, get_discount_code_details]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", line_ids: "${2.1:cancelled_lines}"}
            output: {points_reversed: 54}
          - id: "2.3"
            text: Retire that one stock code, leaving the other volumes on sale, if it is truly finished
            tool: discontinue_product_variant # decided by 1.3
            candidates: [discontinue_product, unpublish_product_page]
            needs: ["1.3"]
            args: {sku: "${1.3:sku}", reason: Out of print}
            check: {reason: false}
            output: {sku: BK-HIST-45, status: discontinued}
      - id: "3"
        text: Answer his questions
        steps:
          - id: "3.1"
            text: See what share of the set's money off went to each book
            tool: get_promotion_line_allocation
            candidates: [list_product_promotions, list_customer_redeemed_codes]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {order_id: A-86640, discounts: {L1: 9.0, L2: 6.0, L3: 4.0}}
          - id: "3.2"
            text: Find what he would forfeit on the atlas by sending the first three volumes back
            tool: calculate_promotion_clawback
            candidates: [preview_order_cancellation, calculate_return_refund_due]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", line_ids: [L1]}
            output: {forfeited: 4.0}
          - id: "3.3"
            text: Get his last day for that from get_return_window_deadline
            tool: get_return_window_deadline
            candidates: [check_return_eligibility, get_category_return_policy, list_seller_offers_for_sku,
              get_seller_offer, create_seller_offer_draft, list_offers_by_seller, list_bundles_containing_sku,
              publish_seller_offer, delete_seller_offer, set_seller_offer_price, restore_suppressed_offer,
              add_marketplace_offer_to_cart, suppress_seller_offer]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: L1}
            output: {deadline: "2026-11-06"}
          - id: "3.4"
            text: See what all the marketplace's traders are asking for the missing volumes
            tool: list_seller_offers_for_sku
            candidates: [get_featured_seller_offer, list_stored_competitor_prices]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {offers: [{offer_id: OF-9921, condition: used, amount: 71.0}]}

  - id: toddler-and-the-buy-button
    category: order changes and subscriptions
    query: >-
      Noor Halloran (C-61840) left her tablet with her three-year-old for an hour this morning. She had bought one
      trampoline on purpose, and now suspects that there are two, and that her own order has been fiddled with: it
      should be one trampoline and one ladder, nothing more. Get rid of any second order, put hers back as it was, and
      end any repeat delivery started today, 8 August 2026. Sign out the tablet alone, and make the next purchase need
      an extra check.
    plan:
      - id: "1"
        text: Survey the damage
        steps:
          - id: "1.1"
            text: See whether she has bought the same thing twice, over a span of 3 hours
            tool: find_duplicate_orders
            candidates: [find_duplicate_payments, check_purchase_velocity, list_past_subscription_orders,
              list_order_refunds, change_subscription_address, list_customer_redeemed_codes,
              preview_next_subscription_order]
            args: {customer_id: C-61840, within_hours: 3}
            output: {pairs: [{first_order_id: A-90110, second_order_id: A-90118}]}
          - id: "1.2"
            text: See the first as she herself agreed it
            tool: get_original_order_snapshot
            candidates: [get_order_details, get_cart_change_history]
            needs: ["1.1"]
            args: {order_id: "${1.1:pairs.0.first_order_id}"}
            output: {order_id: A-90110, lines: [{line_id: L1, sku: TRM-10FT, quantity: 1}, {line_id: L2, sku: TRM-LAD,
              quantity: 1}]}
          - id: "1.3"
            text: Trace what was done to it afterwards
            tool: get_order_amendment_history
            candidates: [list_customer_profile_changes, list_internal_order_notes]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}"}
            output: {order_id: A-90110, edits: [{line_id: L2, change: quantity 1 to 11, session_id: SE-7741},
              {line_id: L3, change: added inflatable dinosaur, session_id: SE-7741}]}
          - id: "1.4"
            text: Run list_customer_subscriptions for anything new
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, list_price_drop_alerts, issue_consolidated_tax_invoice,
              issue_tax_invoice, issue_tax_debit_note, issue_tax_credit_note, list_customer_tax_invoices,
              preview_tax_invoice, issue_pro_forma_invoice, get_tax_invoice, email_tax_invoice,
              create_blanket_purchase_order, issue_corporate_gift_card_batch, save_customer_vat_number,
              apply_order_tax_exemption, void_tax_invoice, transmit_electronic_tax_invoice,
              create_customer_paid_return_label]
            args: {customer_id: C-61840}
            output: {subscriptions: [{subscription_id: SUB-2988, item: dishwasher tablets, started: "2026-01-10"},
              {subscription_id: SUB-8410, item: jelly sweets, started: "2026-08-08"}]}
      - id: "2"
        text: Undo it
        steps:
          - id: "2.1"
            text: Make sure that the second trampoline can still be stopped
            tool: check_order_cancellable
            candidates: [check_order_amendable, check_return_eligibility, change_customer_name,
              change_subscription_address, verify_customer_bank_account, change_order_contact_details,
              get_customer_profile]
            needs: ["1.1"]
            args: {order_id: "${1.1:pairs.0.second_order_id}"}
            output: {order_id: A-90118, cancellable: true, sold_by: retailer, too_late_lines: []}
          - id: "2.2"
            text: Scrap that second purchase from top to bottom
            tool: cancel_entire_order
            candidates: [close_partly_shipped_order, merge_customer_orders, list_search_facets, apply_search_filter,
              remove_search_filter, configure_category_search_facets, create_mutual_search_synonyms]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", reason: Placed by a child}
            output: {order_id: A-90118, status: cancelled}
          - id: "2.3"
            text: Bring the ladders down to the number she meant
            tool: change_order_line_quantity
            candidates: [cancel_order_line, change_return_quantity]
            needs: ["1.2", "1.3"]
            args: {order_id: "${1.3:order_id}", line_id: "${1.3:edits.0.line_id}", quantity: "${1.2:lines.1.quantity}"}
            output: {order_id: A-90110, line_id: L2, quantity: 1}
          - id: "2.4"
            text: Lose the dinosaur, keeping everything else
            tool: cancel_order_line
            candidates: [remove_cart_line, hold_order_line, change_return_reason, get_order_cancellation_record,
              get_return_window_deadline, approve_stock_count_variance, change_return_quantity]
            needs: ["1.3", "2.3"]
            args: {order_id: "${2.3:order_id}", line_id: "${1.3:edits.1.line_id}", reason: Added by a child}
            output: {order_id: A-90110, line_id: L3, state: cancelled}
          - id: "2.5"
            text: Put a permanent stop to the repeat delivery that began today
            tool: cancel_product_subscription
            candidates: [pause_product_subscription, skip_next_subscription_order, list_expiring_stock_batches,
              list_expiring_payment_cards, list_expiring_loyalty_points, list_expiring_store_credit,
              list_stalled_shipments]
            needs: ["1.4"]
            args: {subscription_id: "${1.4:subscriptions.1.subscription_id}", reason: Started by a child}
            output: {subscription_id: SUB-8410, status: ended}
          - id: "2.6"
            text: Be sure that it generated nothing before it was stopped
            tool: list_past_subscription_orders
            candidates: [preview_next_subscription_order, find_orders_containing_sku, delete_price_drop_alert,
              create_price_drop_alert, list_price_drop_alerts, delete_saved_search, change_price_alert_target]
            needs: ["2.5"]
            args: {subscription_id: "${2.5:subscription_id}"}
            output: {orders: []}
      - id: "3"
        text: Childproof the account
        steps:
          - id: "3.1"
            text: Sign out the one session from which the edits came
            tool: revoke_customer_session
            candidates: [sign_out_customer_everywhere, cancel_checkout_session, change_order_contact_details,
              change_customer_phone, set_guest_checkout_contact, change_seller_bank_account, detect_account_takeover,
              change_customer_name, redact_review_personal_details, change_customer_email, change_subscription_address,
              revert_account_takeover_changes, replace_product_description, find_customer_by_phone]
            needs: ["1.3"]
            args: {customer_id: C-61840, session_id: "${1.3:edits.0.session_id}"}
            output: {customer_id: C-61840, revoked: SE-7741}
          - id: "3.2"
            text: Guard the next purchase with require_step_up_authentication, by its default method
            tool: require_step_up_authentication
            candidates: [enable_two_step_sign_in, lock_compromised_account]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            output: {required: true}
          - id: "3.3"
            text: Let her have a fresh copy of the email for the order she is keeping, at her usual address
            tool: resend_order_confirmation
            candidates: [send_dispatch_notification, email_tax_invoice]
            needs: ["2.4"]
            args: {order_id: "${2.4:order_id}"}
            output: {sent: true}
