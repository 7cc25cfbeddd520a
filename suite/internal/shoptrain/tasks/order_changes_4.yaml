tasks:
  - id: handheld-console-for-twins
    category: order changes and subscriptions
    query: >-
      Marek Szabo (C-64492) has one Pipit handheld (GAM-PIP-1) on advance order A-89305 and needs a second, since he has
      twins. He wants the second only if the launch is before their birthday on 28 November 2026, and it is to go to his
      office so that they do not see it. The first should be rerouted there too, with word to the driver to ask for the
      post room. He ordered two carry cases separately on A-89310, line L1, in pink (product P-8802), and now wants them
      in teal, kept back until he says so, while the rest of that order comes as normal.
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
            candidates: [get_regular_list_price, get_manufacturer_recommended_price, quote_cart_tax, prepare_tax_filing,
              get_current_tax_rate, set_product_tax_category, quote_item_repair]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {sku: GAM-PIP-1, amount: 179.0}
          - id: "1.3"
            text: Get the id of his office, which his profile holds as the work address
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, find_customer_by_phone, list_customer_payments,
              find_orders_containing_sku, list_customer_orders, list_customer_returns, list_order_payments,
              list_discount_code_redemptions, list_offers_by_seller, list_stock_movements, list_customer_tax_invoices,
              list_seller_payouts, get_order_amendment_history, list_expiring_payment_cards,
              list_past_subscription_orders]
            args: {customer_id: C-64492}
            output: {customer_id: C-64492, home_address_id: AD-2208, work_address_id: AD-2271}
      - id: "2"
        text: The consoles
        steps:
          - id: "2.1"
            text: Put him down for one more, to be sent at launch, only if that comes in time
            tool: create_pre_order # decided by 1.1
            candidates: [place_one_click_order, back_order_line, repeat_past_order, open_buyer_guarantee_claim,
              withdraw_buyer_guarantee_claim, submit_seller_guarantee_response, decide_buyer_guarantee_claim,
              check_buyer_guarantee_eligibility]
            needs: ["1.2", "1.3"]
            args: {customer_id: "${1.3:customer_id}", sku: "${1.2:sku}", quantity: 1,
              address_id: "${1.3:work_address_id}"}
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
            needs: ["1.1", "1.3"]
            args: {order_id: "${1.1:order_id}", address_id: "${1.3:work_address_id}"}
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
            candidates: [place_order_hold, split_order, add_carrier_claim_evidence, add_order_line, add_order_gift_wrap,
              get_proof_of_delivery, file_carrier_loss_claim, attach_chargeback_evidence, cancel_queued_refund,
              attach_review_media, add_fraud_case_evidence, create_catalogue_brand, attach_product_video,
              attach_customer_return_photos, amend_order_gift_message, list_unallocated_bank_transfers]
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
            candidates: [get_marketing_consent, export_customer_personal_data]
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
      her discount, and any bag that is on its way headed off. The dental chews carry on, but at 1 pack a time every 8
      weeks. Start the diet food (DOG-GI-6KG) at 1 bag every 3 weeks, on the same card as the kibble, with one extra bag
      sent today. The vet has asked for its fat and energy figures.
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
            output: {order_id: A-89870, status: dispatched, shipment_id: SH-47712}
          - id: "1.6"
            text: Head it off by whatever means its progress leaves us
            tool: intercept_shipment_in_transit # decided by 1.5
            candidates: [cancel_entire_order, place_order_hold]
            needs: ["1.5"]
            args: {shipment_id: "${1.5:shipment_id}", reason: No longer needed}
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
            candidates: [reschedule_next_subscription_order, skip_next_subscription_order, get_return_status,
              get_carrier_claim_status, get_warranty_claim_status, get_chargeback_details, get_seller_account_status,
              get_order_status]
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
      Volumes one to three came; four and five (line L2, BK-HIST-45) never have. If no more are expected from the
      printer, wind up the order, take the title off sale for good and take back the points on what he never got;
      otherwise he will wait. Volumes one to three (line L1) he may return, so he asks what that would cost him in
      discount on the atlas he is keeping, and by when he must decide. He has also spotted a used copy from a trader:
      what is on offer?
    plan:
      - id: "1"
        text: Will they ever come
        steps:
          - id: "1.1"
            text: Count the units of the missing item that are sent, waiting or dropped
            tool: get_order_line_status
            candidates: [get_order_status, list_order_shipments]
            args: {order_id: A-86640, line_id: L2}
            output: {order_id: A-86640, line_id: L2, sku: BK-HIST-45, back_ordered: 1, dispatched: 0,
              other_lines: all delivered}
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
            output: {sku: BK-HIST-45, date: null, supplier_note: out of print with no reprint,
              waiting_order_id: A-86640}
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
            needs: ["1.3"]
            args: {order_id: "${1.3:waiting_order_id}", reason: Out of print}
            check: {reason: false}
            output: {order_id: A-86640, status: complete, cancelled_lines: [L2]}
          - id: "2.2"
            text: Take back the points earned on anything that he will now never receive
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
            candidates: [find_duplicate_payments, check_purchase_velocity]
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
            candidates: [list_customer_profile_changes, list_internal_order_notes, reject_pending_review,
              approve_pending_review, edit_product_review, submit_product_review, withdraw_product_review,
              message_review_author]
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

  - id: e-reader-arrives-early
    category: order changes and subscriptions
    query: >-
      Good news from the buying office: 500 of the Quillon e-reader (ERD-QLN-7) have reached WH-DAV on IN-9102, a
      fortnight early, with 60 covers (ERD-COV-7) on the same delivery. The maker lets us send readers from today, 5
      October 2026, if the page is live; it is product P-9120, and should go live in the UK now if it passes its checks.
      Send out all who ordered ahead. Some people are waiting for covers too: free the two longest waits. Then set
      readers to rebuy at 100, and tell our first-ever advance buyer, Hye-jin Marsh (C-59002, order A-84001), once hers
      is moving.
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
            output: {inbound_id: IN-9102, sku: ERD-QLN-7, product_id: P-9120, on_hand: 500}
          - id: "1.2"
            text: Add the covers with a second receive_supplier_delivery
            tool: receive_supplier_delivery
            candidates: [record_stock_count_result, move_stock_between_bins, add_customer_address,
              create_customer_account, book_return_home_collection, find_customer_by_email, delete_customer_address,
              list_customer_addresses, create_support_ticket, edit_customer_address, approve_seller_application]
            args: {inbound_id: IN-9102, sku: ERD-COV-7, quantity: 60}
            output: {sku: ERD-COV-7, on_hand: 60}
      - id: "2"
        text: Launch
        steps:
          - id: "2.1"
            text: See whether anything on the reader's page would keep it from launching
            tool: validate_product_draft
            candidates: [validate_seller_offer, get_product_index_status]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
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
            text: Let everybody who bought ahead go through to the pickers, with no cap on numbers
            tool: release_product_pre_orders
            candidates: [reschedule_product_pre_orders, release_picking_wave]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            check: {quantity: {one_of: [500]}}
            output: {sku: ERD-QLN-7, warehouse_id: WH-DAV, released: 342, still_waiting: 0, first_order_id: A-84001}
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
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {lines: [{order_id: A-88930, line_id: L2}, {order_id: A-89144, line_id: L1}]}
          - id: "3.2"
            text: The covers are here, so take the longest wait out of the queue and let it proceed
            tool: release_back_ordered_line
            candidates: [release_order_hold, release_stock_reservation, erase_customer_personal_data,
              export_customer_personal_data, get_privacy_request_status, check_data_erasure_blockers,
              delete_product_draft, deactivate_customer_account]
            needs: ["3.1"]
            args: {order_id: "${3.1:lines.0.order_id}", line_id: "${3.1:lines.0.line_id}"}
            output: {order_id: A-88930, state: open}
          - id: "3.3"
            text: The next in line gets release_back_ordered_line too
            tool: release_back_ordered_line
            candidates: [back_order_line, release_product_pre_orders]
            needs: ["3.1"]
            args: {order_id: "${3.1:lines.1.order_id}", line_id: "${3.1:lines.1.line_id}"}
            output: {order_id: A-89144, sku: ERD-COV-7, state: open}
          - id: "3.4"
            text: With those two freed, make sure that the queue for covers is empty
            tool: list_sku_back_orders
            candidates: [list_stock_reservations, get_pre_order_queue_position]
            needs: ["3.3"]
            args: {sku: "${3.3:sku}"}
            output: {lines: []}
          - id: "3.5"
            text: See how many hours of work this rush has left the depot with
            tool: get_warehouse_backlog
            candidates: [get_warehouse_dispatch_cutoff, list_stalled_shipments]
            needs: ["2.3"]
            args: {warehouse_id: "${2.3:warehouse_id}"}
            output: {waiting: 510, hours_to_clear: 7}
      - id: "4"
        text: The first buyer
        steps:
          - id: "4.1"
            text: "See that her reader is no longer waiting: item L1, by units open and sent"
            tool: get_order_line_status
            candidates: [get_pre_order_queue_position, get_shipment_tracking_status, report_product_content_error,
              report_suspected_price_error, restore_product_revision, check_review_purchase_match, add_product_image]
            needs: ["2.3"]
            args: {order_id: "${2.3:first_order_id}", line_id: L1}
            output: {order_id: A-84001, customer_id: C-59002, open: 1, dispatched: 0}
          - id: "4.2"
            text: Light up the shop's app on her phone with the title "Your Quillon is early"
            tool: send_customer_push_notification
            candidates: [send_dispatch_notification, send_customer_text_message]
            needs: ["4.1"]
            args: {customer_id: "${4.1:customer_id}", title: Your Quillon is early,
              message: Your reader is being prepared now.}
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
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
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
            needs: ["1.1", "1.5"]
            args: {customer_id: "${1.1:customer_id}", amount: 287.0}
            output: {customer_id: C-75118, within_limit: true, limit: 500.0, last_order_id: A-80066}
      - id: "2"
        text: Buy it
        steps:
          - id: "2.1"
            text: Write it up for the partners or simply buy the same again, as her allowance decides
            tool: repeat_past_order # decided by 1.6
            candidates: [draft_business_purchase_order, create_replacement_order]
            needs: ["1.6"]
            args: {order_id: "${1.6:last_order_id}"}
            output: {order_id: A-90544, total: 287.0, po_number: null}
          - id: "2.2"
            text: If the result does not bear FS-0931 already, label it so
            tool: set_order_po_reference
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
            candidates: [set_shipment_safe_place, set_checkout_delivery_instructions]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", instructions: Bring it in by the ramp}
            check: {instructions: {contains: [ramp]}}
            output: {order_id: A-90551, saved: true}
          - id: "3.4"
            text: Point its updates at the nurse using change_order_contact_details
            tool: change_order_contact_details
            candidates: [change_customer_email, resend_order_confirmation]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", email: nurse@foxglove.example.org}
            output: {order_id: A-90551, email: nurse@foxglove.example.org}

  - id: silent-saddler-before-the-show
    category: order changes and subscriptions
    query: >-
      Fenella Drax (C-54471) ordered a bridle from a marketplace saddler, Hartshorn Leather, on A-90702, and has a show
      on Saturday. If the saddler is not trading at present, ask to be let out of it and put our own bridle
      (EQU-BRD-COB) on her other order, A-90733, which is for collection at the Thirsk branch (ST-48). On that order the
      gloves, line L1, should become size 7 (EQU-GLV-7). The branch says it will pick from its own shelves and can have
      it all on the counter straight away, if it has both. Her groom, "Callie Oduya", will fetch it.
    plan:
      - id: "1"
        text: What is the saddler doing
        steps:
          - id: "1.1"
            text: Get the trader's id from the name
            tool: find_seller_by_name
            candidates: [get_seller_storefront, get_seller_legal_details]
            args: {name: Hartshorn Leather}
            check: {name: {contains: [Hartshorn]}}
            output: {sellers: [{seller_id: S-4102}]}
          - id: "1.2"
            text: See whether they are active, away or barred
            tool: get_seller_account_status
            candidates: [get_seller_verification_status, get_seller_performance_metrics]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {seller_id: S-4102, status: on holiday, until: "2026-06-29"}
          - id: "1.3"
            text: Look for hers in the pile that the saddler still has to post
            tool: list_seller_open_orders
            candidates: [list_seller_order_defects, list_offers_by_seller, create_product_draft, create_campaign_draft,
              clone_product_as_draft, create_catalogue_category, create_customer_cart, create_guest_cart,
              get_product_summary, create_seller_offer_draft, start_checkout_session, create_product_subscription,
              add_product_variant]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}"}
            output: {orders: [{order_id: A-90702, item: bridle}]}
          - id: "1.4"
            text: Ask them to let her out of it, but only if they are not trading
            tool: request_marketplace_order_cancellation # decided by 1.2
            candidates: [cancel_entire_order, answer_order_cancellation_request, open_buyer_guarantee_claim]
            needs: ["1.3"]
            args: {order_id: "${1.3:orders.0.order_id}", reason: Seller away and needed by Saturday}
            check: {reason: false}
            output: {order_id: A-90702, request_id: CR-701}
      - id: "2"
        text: Kit her out from the branch
        steps:
          - id: "2.1"
            text: See whether Thirsk has our bridle on its shelves
            tool: get_store_shelf_stock
            candidates: [get_sellable_stock, get_warehouse_stock_on_hand, charge_saved_payment_method,
              list_saved_payment_methods, select_checkout_payment_method, switch_order_payment_method,
              remove_saved_payment_method]
            args: {sku: EQU-BRD-COB, store_id: ST-48}
            output: {sku: EQU-BRD-COB, store_id: ST-48, available: 2}
          - id: "2.2"
            text: Confirm that the collection order can still be changed
            tool: check_order_amendable
            candidates: [check_order_cancellable, verify_store_pickup_code, save_product_translation,
              request_product_translation, replace_product_description, get_product_description, save_review_draft]
            args: {order_id: A-90733}
            output: {order_id: A-90733, amendable: true, branch_stock: {EQU-GLV-7: 5}}
          - id: "2.3"
            text: Put one bridle on it with add_order_line
            tool: add_order_line
            candidates: [add_cart_line, propose_order_line_substitute, get_tax_filing_status,
              amend_submitted_tax_filing, submit_tax_filing, get_seller_payout_status, get_price_match_status,
              get_seller_feed_report, get_return_status, list_tax_filing_deadlines, prepare_tax_filing,
              resolve_address_tax_jurisdictions, get_seller_application_status, get_product_tax_category]
            needs: ["2.1", "2.2"]
            args: {order_id: "${2.2:order_id}", sku: "${2.1:sku}", quantity: 1}
            output: {order_id: A-90733, line_id: L2}
          - id: "2.4"
            text: Make the gloves a 7
            tool: swap_order_line_variant
            candidates: [create_variant_exchange, swap_cart_line_variant]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", line_id: L1, sku: EQU-GLV-7}
            output: {order_id: A-90733, line_id: L1, sku: EQU-GLV-7}
      - id: "3"
        text: Have it fetched
        steps:
          - id: "3.1"
            text: With both changes made, declare it ready to be fetched, so that a code goes out
            tool: mark_store_pickup_ready
            candidates: [confirm_store_pickup_collected, confirm_shipment_packed]
            needs: ["2.1", "2.4"]
            args: {order_id: "${2.4:order_id}", store_id: "${2.1:store_id}"}
            output: {order_id: A-90733, collect_by: "2026-06-24"}
          - id: "3.2"
            text: Name the groom in authorise_pickup_delegate
            tool: authorise_pickup_delegate
            candidates: [confirm_store_pickup_collected, change_order_contact_details]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", delegate_name: Callie Oduya}
            output: {order_id: A-90733, delegate: Callie Oduya}

  - id: student-orders-under-two-names
    category: order changes and subscriptions
    query: >-
      Freshers' week. Ottoline Achebe (C-69930) bought a desk lamp while signed in (A-91020) and a duvet as a guest,
      with otti.a@example.org and postcode NE2 4HH. She wants the duvet on her account and both under one number, at the
      same hall of residence as now, with a mattress topper (BED-TOP-S) added and her student code FRESH15 counted if it
      is still in date on 22 September 2026. Her room is not ready, so freeze the lot once it is sorted. She would like
      to be in the rewards scheme if she is not already, and to know where she could fetch parcels near the hall in
      future, both our shops and lockers.
    plan:
      - id: "1"
        text: Gather her purchases
        steps:
          - id: "1.1"
            text: Track down the duvet from the email and postcode that she used
            tool: find_guest_order
            candidates: [find_customer_by_email, find_duplicate_orders]
            args: {email: otti.a@example.org, postcode: NE2 4HH}
            output: {order_id: A-91007, postcode: NE2 4HH, status: confirmed}
          - id: "1.2"
            text: Attach it to her login
            tool: link_guest_order
            candidates: [merge_guest_cart, merge_customer_accounts]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", customer_id: C-69930}
            output: {order_id: A-91007, customer_id: C-69930}
          - id: "1.3"
            text: Ask get_original_order_snapshot where she told us to send the lamp
            tool: get_original_order_snapshot
            candidates: [get_order_details, get_order_status]
            args: {order_id: A-91020}
            output: {order_id: A-91020, item: desk lamp, postcode: NE2 4HH}
          - id: "1.4"
            text: Make one purchase of the duvet and the lamp
            tool: merge_customer_orders
            candidates: [consolidate_outbound_shipments, split_order, set_contract_price, renew_price_contract,
              get_contract_price, terminate_price_contract, list_customer_price_contracts, request_bulk_price_quote,
              change_price_alert_target, report_suspected_price_error, set_list_price]
            needs: ["1.2", "1.3"]
            args: {order_ids: ["${1.2:order_id}", "${1.3:order_id}"]}
            any_order: [[order_ids]]
            output: {order_id: A-91007, total: 62.0}
      - id: "2"
        text: Finish it off
        steps:
          - id: "2.1"
            text: Slip one topper in with them
            tool: add_order_line
            candidates: [add_cart_line, change_order_line_quantity, check_seller_category_permission,
              grant_seller_category_permission, request_seller_category_permission, check_featured_offer_eligibility,
              get_featured_seller_offer]
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}", sku: BED-TOP-S, quantity: 1}
            output: {order_id: A-91007, total: 90.0}
          - id: "2.2"
            text: Read the dates between which her code runs
            tool: get_discount_code_details
            candidates: [check_discount_code_eligibility, list_discount_code_rejections, delete_price_drop_alert,
              create_price_drop_alert, list_price_drop_alerts, delete_saved_search, change_price_alert_target,
              remove_wish_list_item]
            args: {code: FRESH15}
            output: {code: FRESH15, percent: 15, valid_from: "2026-09-01", valid_to: "2026-10-15"}
          - id: "2.3"
            text: Count it towards what she has already bought, if it is in date
            tool: honour_missed_discount_code # decided by 2.2
            candidates: [apply_cart_discount_code, extend_discount_code_expiry]
            needs: ["2.1", "2.2"]
            args: {order_id: "${2.1:order_id}", code: "${2.2:code}"}
            output: {order_id: A-91007, owed_back: 13.5}
          - id: "2.4"
            text: Freeze all of it, since her room is not ready
            tool: place_order_hold
            candidates: [hold_order_line, pause_product_subscription, schedule_list_price_change,
              schedule_tax_rate_change, list_scheduled_price_changes, cancel_scheduled_price_change, set_list_price,
              list_selling_price_history, create_sale_price, revert_applied_price_change, get_regular_list_price,
              schedule_product_publication, schedule_stepped_markdown, change_price_alert_target,
              schedule_gift_card_delivery]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", reason: Room not ready}
            output: {order_id: A-91007, hold_id: H-866}
      - id: "3"
        text: For the year ahead
        steps:
          - id: "3.1"
            text: See what standing, if any, she has in the rewards scheme today
            tool: get_loyalty_tier
            candidates: [get_loyalty_tier_progress, get_loyalty_points_history, get_order_cancellation_record,
              change_return_reason, preview_order_cancellation, get_chargeback_evidence_requirements,
              answer_order_cancellation_request]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {customer_id: C-69930, member: false}
          - id: "3.2"
            text: Sign her up, unless she belongs already
            tool: enrol_loyalty_member # decided by 3.1
            candidates: [override_loyalty_tier, create_customer_account]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            output: {member_number: "7700 5530", tier: bronze}
          - id: "3.3"
            text: List our own shops near the hall that offer collection
            tool: find_pickup_stores
            candidates: [find_parcel_lockers, find_return_dropoff_points]
            needs: ["1.1"]
            args: {postcode: "${1.1:postcode}"}
            output: {stores: [{store_id: ST-12, name: Newcastle Central, km: 1.4}]}
          - id: "3.4"
            text: Round off with find_parcel_lockers for the same spot
            tool: find_parcel_lockers
            candidates: [find_pickup_stores, divert_shipment_to_locker]
            needs: ["1.1"]
            args: {postcode: "${1.1:postcode}"}
            output: {lockers: [{locker_id: LK-902, place: Student union, km: 0.3}]}

  - id: auditor-samples-a-price-rise
    category: order changes and subscriptions
    query: >-
      Internal audit is sampling complaints about repeat deliveries. Lemuel Carrick (C-46655) alleged that his printer
      ink, SUB-3904, went up without warning, that he was billed twice in June 2026, and that a delivery he skipped was
      sent and then cancelled behind his back. The auditor wants each allegation checked against the records, and
      nothing touched.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: The price
        steps:
          - id: "1.1"
            text: "Establish what he is signed up for: product, number and interval"
            tool: get_subscription_terms
            candidates: [list_customer_subscriptions, preview_next_subscription_order]
            args: {subscription_id: SUB-3904}
            output: {subscription_id: SUB-3904, customer_id: C-46655, sku: INK-803-XL, quantity: 1, interval_weeks: 4}
          - id: "1.2"
            text: Lay out what it has produced so far, with dates and totals
            tool: list_past_subscription_orders
            candidates: [list_customer_payments, preview_next_subscription_order]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscription_id}"}
            output: {orders: [{order_id: A-85100, date: "2026-07-27", total: 0.0}, {order_id: A-84020,
              date: "2026-06-29", total: 24.0}, {order_id: A-82990, date: "2026-06-01", total: 21.0}]}
          - id: "1.3"
            text: Trace every change in what the cartridge has sold for
            tool: list_selling_price_history
            candidates: [list_scheduled_price_changes, get_lowest_recent_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {changes: [{date: "2026-06-15", from: 21.0, to: 24.0}]}
          - id: "1.4"
            text: Search list_messages_sent_to_customer for a warning
            tool: list_messages_sent_to_customer
            candidates: [list_marketing_consent_history, list_customer_tickets, list_saved_payment_methods,
              charge_saved_payment_method, select_checkout_payment_method, remove_saved_payment_method,
              verify_customer_bank_account, refund_to_bank_account, set_default_payment_method,
              list_expiring_payment_cards, switch_order_payment_method, change_subscription_payment_method,
              refresh_card_from_network, save_payment_card, get_bank_transfer_instructions, list_saved_searches]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {messages: [{date: "2026-06-16", channel: email, subject: Your ink price is changing,
              status: delivered}]}
          - id: "1.5"
            text: Check whether the dearer June parcel had any promotional money off against its items
            tool: get_promotion_line_allocation
            candidates: [calculate_promotion_clawback, list_applied_cart_discounts]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.1.order_id}"}
            output: {order_id: A-84020, discounts: {}}
      - id: "2"
        text: The double billing
        steps:
          - id: "2.1"
            text: Look for twin purchases of his made within 48 hours of each other
            tool: find_duplicate_orders
            candidates: [find_duplicate_payments, find_linked_customer_accounts]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", within_hours: 48}
            output: {pairs: []}
          - id: "2.2"
            text: See whether his card was hit twice for the late-June parcel
            tool: find_duplicate_payments
            candidates: [find_duplicate_orders, list_order_refunds]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.1.order_id}"}
            output: {duplicates: []}
          - id: "2.3"
            text: Repeat find_duplicate_payments for the early-June one
            tool: find_duplicate_payments
            candidates: [find_payment_from_statement, list_order_payments, get_seller_account_status,
              get_customer_profile, get_return_status, get_payment_status, get_seller_payout_status, get_order_status,
              get_featured_seller_offer, get_seller_application_status, get_seller_verification_status]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.2.order_id}"}
            output: {duplicates: []}
      - id: "3"
        text: The July parcel
        steps:
          - id: "3.1"
            text: Find who called it off, and the reason they gave
            tool: get_order_cancellation_record
            candidates: [get_order_amendment_history, check_order_cancellable, set_customer_language,
              change_customer_email, list_messages_sent_to_customer, get_marketing_consent, send_customer_text_message,
              send_customer_email, redact_ticket_message]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {order_id: A-85100, by: agent AG-144, date: "2026-07-27",
              reason: skip request came after the order was raised}
          - id: "3.2"
            text: See whether any unit of its only item, L1, was dispatched first
            tool: get_order_line_status
            candidates: [get_order_status, get_proof_of_delivery]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", line_id: L1}
            output: {dispatched: 0, cancelled: 1}
          - id: "3.3"
            text: Read any staff-only remarks left on it
            tool: list_internal_order_notes
            candidates: [add_internal_order_note, get_buyer_seller_thread]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {notes: [{author: AG-144, text: Told him by phone}]}
          - id: "3.4"
            text: Look ahead to when his coming cartridge is due, and for how much
            tool: preview_next_subscription_order
            candidates: [get_next_restock_date, list_past_subscription_orders, remove_wish_list_item,
              remove_browsing_history_item, get_wish_list_items, remove_block_list_entry, remove_product_image,
              add_wish_list_item, delete_seller_offer, share_wish_list, delete_price_drop_alert,
              exclude_product_from_query, discontinue_product_variant, revoke_customer_session,
              delete_saved_for_later_item]
            needs: ["1.1"]
            args: {subscription_id: "${1.1:subscription_id}"}
            output: {date: "2026-08-24", total: 24.0}
      - id: "4"
        text: How we answered him
        steps:
          - id: "4.1"
            text: Find the complaint among the cases that he has raised
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_customer_returns]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {tickets: [{ticket_id: T-76120, subject: Ink charges, status: open}]}
          - id: "4.2"
            text: See whether we are still within the time that we promise for dealing with it
            tool: check_ticket_response_deadline
            candidates: [get_privacy_request_status, check_delivery_promise_met]
            needs: ["4.1"]
            args: {ticket_id: "${4.1:tickets.0.ticket_id}"}
            output: {response_met: true, hours_left_to_resolve: 30}
