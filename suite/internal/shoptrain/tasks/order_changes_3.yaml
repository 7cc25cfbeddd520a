tasks:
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
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", service_level: next_day}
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
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}", new_date: "2027-03-02"}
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
            args: {order_id: A-88377}
            output: {order_id: A-88377, outstanding: 0.0}
          - id: "3.3"
            text: Record the handover to him by name, only if both checks came out well
            tool: confirm_store_pickup_collected # decided by 3.1 and 3.2
            candidates: [authorise_pickup_delegate, mark_store_pickup_ready]
            needs: ["3.2"]
            after: ["3.1"]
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
            args: {order_id: A-88690}
            output: {amendable: true, until: "2026-06-10 14:00"}
          - id: "1.3"
            text: See what parcels have been set up for it, and which firm is to carry them
            tool: list_order_shipments
            candidates: [get_shipment_tracking_status, quote_carrier_rates, refund_partial_payment, refund_full_payment,
              refund_delivery_charge, refund_to_bank_account, preview_refund_tender_split]
            args: {order_id: A-88690}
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
            args: {subscription_id: SUB-5904}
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
            args: {customer_id: C-41876}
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
            args: {order_id: A-87960, line_id: L2}
            output: {order_id: A-87960, line_id: L2, back_ordered: 1, dispatched: 0}
          - id: "1.5"
            text: Rule out her having caused the wait by some edit of her own
            tool: get_order_amendment_history
            candidates: [list_customer_profile_changes, get_cart_change_history]
            args: {order_id: A-87960}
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
            after: ["1.1", "1.3", "1.4"]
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
            args: {customer_id: C-41876, channel: sms, source: phone_call}
            output: {channels: [email, sms]}
      - id: "3"
        text: The chair
        steps:
          - id: "3.1"
            text: Get our latest forecast of the day her own chair will leave us
            tool: get_back_order_estimate
            candidates: [get_next_restock_date, get_shipment_arrival_estimate]
            args: {order_id: A-87960, line_id: L2}
            output: {order_id: A-87960, line_id: L2, expected_dispatch: "2027-02-12"}
          - id: "3.2"
            text: Drop the chair if that forecast is past her limit; otherwise file her willingness to wait until the forecast day itself
            tool: record_back_order_consent # decided by 3.1
            candidates: [cancel_order_line, close_partly_shipped_order, list_accounts_on_device, list_customer_devices,
              list_customer_redeemed_codes, list_targeted_customer_promotions, mark_device_trusted]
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
            args: {sku: GAM-PIP-1}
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
            needs: ["1.1"]
            args: {customer_id: C-64492, sku: "${1.1:sku}", quantity: 1, address_id: AD-2271}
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
            args: {order_id: A-89305, address_id: AD-2271}
            output: {order_id: A-89305, address_id: AD-2271}
          - id: "2.4"
            text: On that first one, save the direction about the post room
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, amend_order_gift_message]
            args: {order_id: A-89305, instructions: Ask for the post room}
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
      Cornelius Baptiste-Hale, writing from c.baptistehale@example.org, is cross at being "followed round the internet".
      He wants all optional tracking off, all advertising stopped, and what he has looked at and typed into the search
      box forgotten. He wants proof of when he ever agreed to it. He would also leave the rewards scheme, but not if it
      would cost him more than 10 GBP in points, counting those not yet released.
    context: >-
      Marketing channels are "email", "sms", "post" and "push". Cookie categories are "analytics", "advertising" and
      "personalisation"; an empty list allows none.
    outcomes: ["1.2", "1.3", "2.1", "2.2", "2.3", "2.4", "3.5"]
    plan:
      - id: "1"
        text: Show him the record
        steps:
          - id: "1.1"
            text: Get his account number out of find_customer_by_email
            tool: find_customer_by_email
            candidates: [check_email_address_risk, get_customer_profile]
            args: {email: c.baptistehale@example.org}
            output: {customer_id: C-39954, name: Cornelius Baptiste-Hale}
          - id: "1.2"
            text: Trace every yes or no that he has ever given to adverts
            tool: list_marketing_consent_history
            candidates: [get_marketing_consent, export_customer_personal_data]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-39954, events: [{channel: email, action: granted, date: "2026-02-14",
              source: web_form}, {channel: push, action: granted, date: "2026-04-02", source: app}]}
          - id: "1.3"
            text: See what we have in fact been sending him
            tool: list_messages_sent_to_customer
            candidates: [list_customer_tickets, list_targeted_customer_promotions]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-39954, counts: {email: 31, push: 12, sms: 0}}
          - id: "1.4"
            text: Take the routes that are open today from get_marketing_consent
            tool: get_marketing_consent
            candidates: [list_marketing_consent_history, get_customer_profile, refer_fraud_case_to_police,
              get_fraud_case, add_fraud_case_evidence, open_fraud_case, close_fraud_case]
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
            needs: ["1.1", "1.4"]
            args: {customer_id: "${1.1:customer_id}", channels: "${1.4:channels}"}
            any_order: [[channels]]
            output: {channels: []}
          - id: "2.2"
            text: Stop the website watching him in any way that he can refuse
            tool: set_customer_cookie_consent
            candidates: [withdraw_marketing_consent, log_privacy_request, place_extra_subscription_order,
              reschedule_next_subscription_order, issue_seller_payout, resume_product_subscription,
              swap_subscription_product]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", allowed_categories: []}
            output: {customer_id: C-39954, allowed_categories: []}
          - id: "2.3"
            text: Forget every product page that he has opened
            tool: clear_browsing_history
            candidates: [remove_browsing_history_item, clear_search_query_history]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {cleared: 64}
          - id: "2.4"
            text: Wipe the words he has hunted for, with clear_search_query_history
            tool: clear_search_query_history
            candidates: [delete_saved_search, clear_browsing_history]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {cleared: 19}
      - id: "3"
        text: Weigh up leaving the scheme
        steps:
          - id: "3.1"
            text: Count the points that he could spend right now
            tool: get_loyalty_points_balance
            candidates: [list_expiring_loyalty_points, get_loyalty_points_history]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-39954, points: 640}
          - id: "3.2"
            text: Count those he has earned but cannot touch yet
            tool: list_pending_loyalty_points
            candidates: [list_expiring_loyalty_points, estimate_loyalty_points_earned, remove_wish_list_item,
              remove_browsing_history_item, get_wish_list_items, remove_block_list_entry, remove_product_image,
              add_wish_list_item, delete_seller_offer, share_wish_list, delete_price_drop_alert,
              exclude_product_from_query, discontinue_product_variant, revoke_customer_session,
              delete_saved_for_later_item, remove_saved_payment_method]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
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
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}", reason: On a prescription diet}
            check: {reason: false}
            output: {subscription_id: SUB-4120, status: paused}
          - id: "1.4"
            text: Look in list_past_subscription_orders for a bag already raised
            tool: list_past_subscription_orders
            candidates: [preview_next_subscription_order, list_order_shipments]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscriptions.0.subscription_id}"}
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
            args: {customer_id: C-50388, sku: DOG-GI-6KG, quantity: 1, interval_weeks: 3}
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
            args: {sku: BK-HIST-45}
            output: {sku: BK-HIST-45, lines: [{order_id: A-86640, line_id: L2}]}
          - id: "1.3"
            text: Ask get_next_restock_date whether the printer has anything coming
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, list_stock_movements, email_tax_invoice, get_tax_invoice,
              transmit_electronic_tax_invoice, list_customer_tax_invoices, resend_order_confirmation,
              correct_invoice_billing_details]
            args: {sku: BK-HIST-45}
            output: {sku: BK-HIST-45, date: null, supplier_note: out of print with no reprint}
          - id: "1.4"
            text: Work out what would be due back if that item were called off
            tool: preview_order_cancellation
            candidates: [calculate_return_refund_due, calculate_price_drop_difference]
            args: {order_id: A-86640, line_ids: [L2]}
            output: {order_id: A-86640, refund: 54.0, discount_lost: 0.0}
      - id: "2"
        text: Settle the order
        steps:
          - id: "2.1"
            text: Note that he will wait, or draw a line under the whole order and mark it complete, as the printer's news dictates
            tool: close_partly_shipped_order # decided by 1.3
            candidates: [record_back_order_consent, cancel_entire_order]
            needs: ["1.3", "1.4"]
            after: ["1.1"]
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
            args: {order_id: A-86640}
            output: {order_id: A-86640, discounts: {L1: 9.0, L2: 6.0, L3: 4.0}}
          - id: "3.2"
            text: Find what he would forfeit on the atlas by sending the first three volumes back
            tool: calculate_promotion_clawback
            candidates: [preview_order_cancellation, calculate_return_refund_due]
            args: {order_id: A-86640, line_ids: [L1]}
            output: {forfeited: 4.0}
          - id: "3.3"
            text: Get his last day for that from get_return_window_deadline
            tool: get_return_window_deadline
            candidates: [check_return_eligibility, get_category_return_policy, list_seller_offers_for_sku,
              get_seller_offer, create_seller_offer_draft, list_offers_by_seller, list_bundles_containing_sku,
              publish_seller_offer, delete_seller_offer, set_seller_offer_price, restore_suppressed_offer,
              add_marketplace_offer_to_cart, suppress_seller_offer]
            args: {order_id: A-86640, line_id: L1}
            output: {deadline: "2026-11-06"}
          - id: "3.4"
            text: See what all the marketplace's traders are asking for the missing volumes
            tool: list_seller_offers_for_sku
            candidates: [get_featured_seller_offer, list_stored_competitor_prices]
            args: {sku: BK-HIST-45}
            output: {offers: [{offer_id: OF-9921, condition: used, amount: 71.0}]}

  - id: e-reader-arrives-early
    category: order changes and subscriptions
    query: >-
      Good news from the buying office: 500 of the Quillon e-reader (ERD-QLN-7) have reached WH-DAV on IN-9102, a
      fortnight early, with 60 covers (ERD-COV-7) on the same delivery. The maker lets us send readers from today, 5
      October 2026, if the page is live; it is product P-9120, and should go live in the UK now if it passes its checks.
      Send out all who ordered ahead. Some people are waiting for covers too: free the two longest waits. Then set
      readers to rebuy at 100, and tell our first-ever advance buyer, Hye-jin Marsh (C-59002, order A-84001), once hers
      is open for picking.
    context: >-
      The market code is UK.
    plan:
      - id: "1"
        text: Receive the goods
        steps:
          - id: "1.1"
            text: Book the readers in from the maker's lorry
            tool: receive_supplier_delivery
            candidates: [receive_stock_transfer, receive_return_at_warehouse]
            args: {inbound_id: IN-9102, sku: ERD-QLN-7, quantity: 500}
            output: {inbound_id: IN-9102, sku: ERD-QLN-7, on_hand: 500}
          - id: "1.2"
            text: Add the covers with a second receive_supplier_delivery
            tool: receive_supplier_delivery
            candidates: [record_stock_count_result, move_stock_between_bins, add_customer_address,
              create_customer_account, book_return_home_collection, find_customer_by_email, delete_customer_address,
              list_customer_addresses, create_support_ticket, edit_customer_address, approve_seller_application]
            args: {inbound_id: IN-9102, sku: ERD-COV-7, quantity: 60}
            output: {sku: ERD-COV-7, on_hand: 60}
      - id: "2"
        text: The readers
        steps:
          - id: "2.1"
            text: See whether anything on the reader's page would keep it from launching
            tool: validate_product_draft
            candidates: [validate_seller_offer, get_product_index_status]
            args: {product_id: P-9120}
            output: {product_id: P-9120, problems: []}
          - id: "2.2"
            text: Show it to shoppers at once, only if it came through clean
            tool: publish_product_draft # decided by 2.1
            candidates: [schedule_product_publication, publish_seller_offer]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}", market: UK}
            check: {market: {one_of: [null]}}
            output: {product_id: P-9120, sku: ERD-QLN-7, status: live}
          - id: "2.3"
            text: Provided the maker's condition is met, let everybody who bought ahead go through to the pickers, with no cap on numbers
            tool: release_product_pre_orders
            candidates: [reschedule_product_pre_orders, release_picking_wave, post_official_product_answer,
              submit_product_question, post_public_review_reply, forward_question_to_owners, remove_product_question]
            needs: ["2.2"]
            after: ["1.1"]
            args: {sku: "${2.2:sku}"}
            check: {quantity: {one_of: [500]}}
            output: {sku: ERD-QLN-7, warehouse_id: WH-DAV, released: 342, still_waiting: 0, oldest_order_id: A-84001}
          - id: "2.4"
            text: Have the depot buy more readers unprompted once it is down to the office's figure
            tool: set_stock_reorder_point
            candidates: [request_supplier_replenishment, calculate_replenishment_quantity]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: WH-DAV, quantity: 100}
            output: {reorder_point: 100}
      - id: "3"
        text: The covers
        steps:
          - id: "3.1"
            text: Find who has been waiting for one, oldest first
            tool: list_sku_back_orders
            candidates: [find_orders_containing_sku, list_overdue_held_orders, request_marketplace_order_cancellation,
              list_seller_open_orders, answer_order_cancellation_request, determine_marketplace_tax_liability,
              add_marketplace_offer_to_cart, get_seller_performance_metrics, submit_seller_feedback,
              cancel_entire_order, send_buyer_message_to_seller, set_seller_offer_price, request_seller_documents]
            args: {sku: ERD-COV-7}
            output: {lines: [{order_id: A-88930, line_id: L2}, {order_id: A-89144, line_id: L1}]}
          - id: "3.2"
            text: The covers are here, so take the longest wait out of the queue and let it proceed
            tool: release_back_ordered_line
            candidates: [release_order_hold, release_stock_reservation, send_support_satisfaction_survey,
              reopen_support_ticket, resolve_support_ticket, send_ticket_reply, send_review_invitation]
            needs: ["3.1"]
            after: ["1.2"]
            args: {order_id: "${3.1:lines.0.order_id}", line_id: "${3.1:lines.0.line_id}"}
            output: {order_id: A-88930, state: open}
          - id: "3.3"
            text: The next in line gets release_back_ordered_line too
            tool: release_back_ordered_line
            candidates: [back_order_line, release_product_pre_orders]
            needs: ["3.1"]
            after: ["1.2"]
            args: {order_id: "${3.1:lines.1.order_id}", line_id: "${3.1:lines.1.line_id}"}
            output: {order_id: A-89144, sku: ERD-COV-7, state: open}
          - id: "3.4"
            text: With those two freed, make sure that the queue for covers is empty
            tool: list_sku_back_orders
            candidates: [list_stock_reservations, get_pre_order_queue_position, get_help_article, search_help_articles,
              publish_help_article, draft_help_article, get_product_description]
            needs: ["3.3"]
            after: ["3.2"]
            args: {sku: "${3.3:sku}"}
            output: {lines: []}
          - id: "3.5"
            text: See how many hours of work the depot now has in front of it
            tool: get_warehouse_backlog
            candidates: [get_warehouse_dispatch_cutoff, list_stalled_shipments]
            needs: ["2.3"]
            args: {warehouse_id: "${2.3:warehouse_id}"}
            output: {waiting: 510, hours_to_clear: 7}
      - id: "4"
        text: The first buyer
        steps:
          - id: "4.1"
            text: "After that, see whether her reader is still waiting: item L1, by units open and sent"
            tool: get_order_line_status
            candidates: [get_pre_order_queue_position, get_shipment_tracking_status, delete_price_drop_alert,
              create_price_drop_alert, list_price_drop_alerts, delete_saved_search, change_price_alert_target]
            needs: ["2.3"]
            args: {order_id: "${2.3:oldest_order_id}", line_id: L1}
            output: {order_id: A-84001, waiting: 0, open_for_picking: 1, dispatched: 0}
          - id: "4.2"
            text: If it is open for picking, light up the shop's app on her phone with the title "Your Quillon is early"
            tool: send_customer_push_notification
            candidates: [send_dispatch_notification, send_customer_text_message, delete_seller_offer,
              withdraw_product_review, remove_wish_list_item, pause_seller_offer, remove_product_image]
            needs: ["2.3", "4.1"]
            args: {customer_id: C-59002, title: Your Quillon is early,
              message: "Your ${2.3:sku} on ${4.1:order_id} is being prepared now."}
            check: {title: true, message: false}
            output: {message_id: M-83320}

  - id: surgery-reorders-the-winter-kit
    category: order changes and subscriptions
    query: >-
      The practice manager at Foxglove Surgery (C-75118) wants exactly what they bought last winter on A-80066, again,
      to the usual address on the usual card, provided the bill at today's prices is within what she may spend unaided;
      if not, raise it as a request for the partners. Either way it carries their number FS-0931. She had also put in
      PO-9655 for a vaccine fridge, which Dr Amory (approver AP-377) has now agreed by phone, so long as he is the only
      one left to sign. The fridge must be brought in by the ramp, and its updates should go to
      nurse@foxglove.example.org.
    context: >-
      Purchase order lines are objects with the keys sku and quantity. Amounts are in GBP.
    outcomes: ["1.7", "2.2", "3.3", "3.4"]
    plan:
      - id: "1"
        text: Cost last winter's list
        steps:
          - id: "1.1"
            text: Recall what was on it when they checked out
            tool: get_original_order_snapshot
            candidates: [get_order_amendment_history, copy_order_to_cart, list_seller_open_orders,
              request_marketplace_order_cancellation, determine_marketplace_tax_liability,
              add_marketplace_offer_to_cart, list_targeted_customer_promotions]
            args: {order_id: A-80066}
            output: {order_id: A-80066, customer_id: C-75118, lines: [{sku: MED-COUCH-RL, quantity: 30},
              {sku: MED-GEL-5L, quantity: 8}]}
          - id: "1.2"
            text: Be sure that nobody altered it afterwards
            tool: get_order_amendment_history
            candidates: [get_order_cancellation_record, list_customer_profile_changes, reschedule_product_pre_orders,
              get_pre_order_queue_position, reschedule_next_subscription_order, release_product_pre_orders,
              reschedule_return_collection]
            args: {order_id: A-80066}
            output: {order_id: A-80066, edits: []}
          - id: "1.3"
            text: Total the couch rolls, at that quantity, on the published breaks
            tool: calculate_volume_price
            candidates: [list_volume_price_breaks, request_bulk_price_quote, set_cart_line_quantity,
              change_subscription_quantity, change_order_line_quantity, set_cart_line_personalisation,
              swap_cart_line_variant, add_cart_line, undo_cart_line_removal, change_return_quantity,
              check_cart_availability, list_cart_price_changes]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}", quantity: "${1.1:lines.0.quantity}"}
            output: {total: 135.0}
          - id: "1.4"
            text: Use calculate_volume_price for the hand gel
            tool: calculate_volume_price
            candidates: [get_contract_price, calculate_price_per_measure, set_contract_price, renew_price_contract,
              terminate_price_contract, list_customer_price_contracts, request_bulk_price_quote]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.1.sku}", quantity: "${1.1:lines.1.quantity}"}
            output: {total: 152.0}
          - id: "1.5"
            text: Sum the rolls and the gel
            tool: null
            candidates: [calculate_cart_subtotal, calculate_checkout_total]
            needs: ["1.3", "1.4"]
          - id: "1.6"
            text: See whether she may spend that much on her own say-so
            tool: check_purchase_order_limit
            candidates: [get_purchase_order_approval_status, check_instalment_eligibility]
            needs: ["1.5"]
            args: {customer_id: C-75118, amount: 287.0}
            output: {customer_id: C-75118, within_limit: true, limit: 500.0}
          - id: "1.7"
            text: Work out how far under or over her allowance that falls
            tool: null
            candidates: [get_blanket_order_balance, preview_order_amendment]
            needs: ["1.6"]
      - id: "2"
        text: Buy it
        steps:
          - id: "2.1"
            text: Write it up for the partners or simply buy the same again, as her allowance decides
            tool: repeat_past_order # decided by 1.6
            candidates: [draft_business_purchase_order, create_replacement_order]
            needs: ["1.2"]
            after: ["1.6"]
            args: {order_id: "${1.2:order_id}"}
            output: {order_id: A-90544, total: 287.0, po_number: null}
          - id: "2.2"
            text: If the result does not bear FS-0931 already, label it so
            tool: set_order_po_reference # decided by 2.1
            candidates: [submit_business_purchase_order, correct_invoice_billing_details]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", po_number: FS-0931}
            output: {order_id: A-90544, po_number: FS-0931}
      - id: "3"
        text: The fridge
        steps:
          - id: "3.1"
            text: See whose signatures it still lacks
            tool: get_purchase_order_approval_status
            candidates: [check_purchase_order_limit, get_order_status]
            args: {purchase_order_id: PO-9655}
            output: {purchase_order_id: PO-9655, signed: [AP-371], awaiting: [AP-377]}
          - id: "3.2"
            text: Enter the doctor's yes, only if his is the last one wanted
            tool: approve_business_purchase_order # decided by 3.1
            candidates: [submit_business_purchase_order, reject_business_purchase_order,
              verify_seller_company_registration, validate_vat_number, get_seller_legal_details,
              verify_seller_bank_account, find_seller_by_name]
            needs: ["3.1"]
            args: {purchase_order_id: "${3.1:purchase_order_id}", approver_id: AP-377}
            output: {purchase_order_id: PO-9655, order_id: A-90551}
          - id: "3.3"
            text: Should it now be live, let the van crew know about the ramp
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, set_checkout_delivery_instructions, find_duplicate_products,
              find_duplicate_reviews, find_duplicate_payments, list_bundles_containing_sku, merge_duplicate_products]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", instructions: Bring it in by the ramp}
            check: {instructions: {contains: [ramp]}}
            output: {order_id: A-90551, saved: true}
          - id: "3.4"
            text: In that case, also point its updates at the nurse using change_order_contact_details
            tool: change_order_contact_details
            candidates: [change_customer_email, resend_order_confirmation, list_customer_referrals,
              issue_referred_friend_discount, create_referral_link, release_referrer_reward, register_referred_customer,
              list_price_protection_claims, get_order_amendment_history, list_order_payments,
              list_customer_subscriptions, list_messages_sent_to_customer, get_review_moderation_history,
              list_customer_payments, assess_promotion_abuse, set_campaign_discount]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", email: nurse@foxglove.example.org}
            output: {order_id: A-90551, email: nurse@foxglove.example.org}
