tasks:
  - id: sofa-bed-narrow-stairs
    category: buyer pre-purchase questions
    query: >-
      On ticket T-50318, Imogen Hartley (C-31842) asks about a sofa bed she looked at on our site last night but
      cannot name. She wants it in moss green for a 190 cm alcove at BS6 5QT, and the door at the top of her stairs
      is only 74 cm wide. She also wonders whether the legs come off, and whether she can afford to wait for payday.
    plan:
      - id: "1"
        text: Pin down the sofa bed
        steps:
          - id: "1.1"
            text: Work out which sofa bed page she had open last night
            tool: list_recently_viewed_products
            candidates: [list_recent_search_queries, recommend_products_for_customer,
              get_item_price_floor, get_contract_price, get_sale_price_window, get_item_cost_price,
              get_manufacturer_recommended_price, set_item_price_floor, get_competitor_price_trend, get_archived_price_screenshot]
            args: {customer_id: C-31842}
            output: {products: [{product_id: P-48210, title: Alder two-seat sofa bed, viewed: "2026-03-09T21:40"}]}
          - id: "1.2"
            text: Get the item code for the moss green one alone, not every colour
            tool: resolve_variant_sku
            candidates: [list_product_variants, get_sku_parent_product]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.0.product_id}", options: {colour: moss green}}
            check: {options: {contains: [moss green]}}
            output: {sku: ALD-2S-MOS}
      - id: "2"
        text: See whether it goes into the flat
        steps:
          - id: "2.1"
            text: Find how much room the item takes up once it is built and standing in the alcove
            tool: get_assembled_product_dimensions
            candidates: [get_packaged_product_dimensions, get_product_assembly_guide]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {width_cm: 182, depth_cm: 94, height_cm: 86, weight_kg: 58}
          - id: "2.2"
            text: Find the size of the box that must be carried up her stairs
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, recommend_shipping_carton,
              override_loyalty_tier, transfer_loyalty_points, get_loyalty_tier, list_expiring_loyalty_points,
              grant_goodwill_loyalty_points, get_loyalty_tier_progress, close_loyalty_membership, get_loyalty_points_balance,
              list_pending_loyalty_points, quote_loyalty_points_value, restore_spent_loyalty_points, reverse_earned_loyalty_points]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {length_cm: 186, width_cm: 96, height_cm: 68, weight_kg: 63}
          - id: "2.3"
            text: Decide from those figures whether it clears both the door and the alcove
            tool: null
            needs: ["2.1", "2.2"]
          - id: "2.4"
            text: See if an earlier shopper asked about the legs coming off and got an answer
            tool: search_answered_product_questions
            candidates: [list_unanswered_product_questions, submit_product_question, search_help_articles]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.0.product_id}", query: legs come off}
            output: {matches: [{question: "Are the legs removable?", answer: All four unscrew by hand.}]}
          - id: "2.5"
            text: Get the common threads from its reviews, in case owners struggled to carry it in
            tool: summarise_review_themes
            candidates: [list_published_product_reviews, get_product_rating_summary]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.0.product_id}"}
            output: {praise: [firm mattress], complaints: [needs two people to lift]}
      - id: "3"
        text: Check cost and timing
        steps:
          - id: "3.1"
            text: Look up the price she pays for this item if she buys today
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_manufacturer_recommended_price,
              renew_price_contract, list_customer_price_contracts, terminate_campaign, request_bulk_price_quote]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {amount: 549.00, currency: GBP, on_sale: true}
          - id: "3.2"
            text: Find when the sale on this item runs out, in case payday comes too late
            tool: get_sale_price_window
            candidates: [list_scheduled_price_changes, extend_sale_price, end_sale_price_early,
              get_loyalty_tier_progress, override_loyalty_tier, enrol_loyalty_member, get_loyalty_points_balance,
              get_loyalty_points_history, list_pending_loyalty_points, list_expiring_loyalty_points, restore_spent_loyalty_points,
              transfer_loyalty_points, grant_goodwill_loyalty_points, reverse_earned_loyalty_points, redeem_loyalty_points_voucher,
              quote_loyalty_points_value, credit_missing_loyalty_points, estimate_loyalty_points_earned, close_loyalty_membership]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {starts_at: "2026-03-02", ends_at: "2026-03-22"}
          - id: "3.3"
            text: Run get_sellable_stock in case the green is close to selling out
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock,
              send_stock_to_store, get_store_credit_history, accept_return_in_store, debit_store_credit, issue_return_store_credit,
              list_expiring_store_credit, extend_store_pickup_deadline, apply_checkout_store_credit, restore_spent_store_credit,
              mark_store_pickup_ready, grant_goodwill_store_credit, verify_store_pickup_code, revoke_store_credit_grant,
              confirm_store_pickup_collected, find_pickup_stores, copy_order_to_cart]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {units: 17}
          - id: "3.4"
            text: Work out the delivery date she could expect by buying today
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, list_checkout_delivery_options]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", postcode: BS6 5QT}
            output: {date: "2026-03-17"}
      - id: "4"
        text: Get back to her
        steps:
          - id: "4.1"
            text: Give her all the findings on the ticket she raised
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, add_internal_ticket_note, send_customer_email,
              assign_product_category, assign_order_to_warehouse, assign_shipment_carrier, assign_product_size_chart,
              assign_product_tariff_code, assign_product_brand, list_expiring_payment_cards, request_seller_documents,
              queue_order_fraud_review, get_successor_product, list_saved_searches, get_pre_order_queue_position,
              set_product_tax_category, list_order_holds, prioritise_shipment_picking, schedule_list_price_change]
            needs: ["2.1", "2.2", "2.4", "2.5", "3.1", "3.2", "3.3", "3.4"]
            args:
              ticket_id: T-50318
              message: >-
                It is ${2.1:width_cm} cm wide and the box is ${2.2:height_cm} cm on its side, so it fits. Legs:
                ${2.4:matches.0.answer} Owners say it ${2.5:complaints.0}.
                It costs GBP ${3.1:amount} until ${3.2:ends_at}; we have ${3.3:units} and
                could deliver on ${3.4:date}.
            output: {message_id: M-88104, sent: true}

  - id: peanut-free-bars-for-school-trip
    category: buyer pre-purchase questions
    query: >-
      Teacher Owen Pryce (C-27755) wants 20 boxes of oat bars for a school trip, and one pupil has a peanut allergy.
      The box in his staff room has 5012345678917 under the stripes. If those are unsafe he wants another apple
      flavour bar, with the cost per kg of both. Delivery would be to LL57 2DG. He has no ticket and prefers email.
    plan:
      - id: "1"
        text: Check the bars he has in mind
        steps:
          - id: "1.1"
            text: Identify the product from the thirteen digits on his box
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, get_product_summary]
            args: {barcode: "5012345678917"}
            output: {product_id: P-11873, sku: OAT-HB-APL, title: "Hillbarn apple oat bars, box of 6"}
          - id: "1.2"
            text: Find out whether this food could hold peanut, even as a trace from the factory
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_product_nutrition_facts, get_product_safety_warnings]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {contains: [oats], may_contain: [peanuts, hazelnuts]}
      - id: "2"
        text: Find a safe alternative
        steps:
          - id: "2.1"
            text: Those are out, so see which products we could suggest as the nearest alternatives
            tool: recommend_similar_products
            candidates: [recommend_products_bought_together, get_successor_product, recommend_products_for_customer,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer,
              add_marketplace_offer_to_cart, resume_seller_offer, pause_seller_offer, set_offer_handling_time,
              validate_seller_offer, suppress_seller_offer, list_offers_by_seller, list_seller_offers_for_sku,
              set_seller_holiday_mode, get_featured_seller_offer, import_seller_offer_feed, set_seller_payout_schedule]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {products: [{product_id: P-11940, title: "Meadow Lane oat bars, box of 6"}]}
          - id: "2.2"
            text: Use resolve_variant_sku to get the apple flavour of the Meadow Lane bars
            tool: resolve_variant_sku
            candidates: [list_product_variants, get_sku_parent_product,
              create_support_ticket, reopen_support_ticket, merge_support_tickets, get_support_ticket, escalate_support_ticket,
              snooze_support_ticket, send_support_satisfaction_survey, set_ticket_priority, send_ticket_reply, draft_ticket_reply,
              transfer_ticket_to_queue, list_customer_tickets, attach_file_to_ticket, add_internal_ticket_note,
              assign_ticket_to_agent, list_queue_tickets]
            needs: ["2.1"]
            args: {product_id: "${2.1:products.0.product_id}", options: {flavour: apple}}
            check: {options: {contains: [apple]}}
            output: {sku: OAT-ML-APL}
          - id: "2.3"
            text: Make sure this second food item is safe for the pupil with the peanut allergy
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_safety_data_sheet]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            output: {contains: [oats], may_contain: [milk]}
      - id: "3"
        text: Cost it for the school
        steps:
          - id: "3.1"
            text: Work out the Hillbarn price per kg as his yardstick for value
            tool: calculate_price_per_measure
            candidates: [get_current_selling_price, calculate_volume_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", unit: kg}
            check: {unit: {one_of: [kilogram]}}
            output: {amount: 11.67, currency: GBP}
          - id: "3.2"
            text: Repeat calculate_price_per_measure for the Meadow Lane box so he can compare
            tool: calculate_price_per_measure
            candidates: [get_current_selling_price, get_regular_list_price]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}", unit: kg}
            check: {unit: {one_of: [kilogram]}}
            output: {amount: 13.33, currency: GBP}
          - id: "3.3"
            text: Get the total for twenty boxes at the quantity price that anyone would pay
            tool: calculate_volume_price
            candidates: [list_volume_price_breaks, request_bulk_price_quote, get_contract_price]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}", quantity: 20}
            output: {unit_amount: 2.16, total: 43.20, currency: GBP}
          - id: "3.4"
            text: Confirm we have at least twenty units free to sell, wherever they are stored
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock, check_cart_availability]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            output: {units: 312}
          - id: "3.5"
            text: Find the day they would arrive at the school's postcode if he bought now
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, list_available_delivery_slots,
              find_duplicate_products, find_duplicate_reviews, find_payment_from_statement, merge_duplicate_products]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}", postcode: LL57 2DG}
            output: {date: "2026-05-14"}
      - id: "4"
        text: Advise him
        steps:
          - id: "4.1"
            text: Write to his email address with the warning, the alternative and the figures
            tool: send_customer_email
            candidates: [send_ticket_reply, send_customer_text_message]
            needs: ["1.2", "2.3", "3.1", "3.2", "3.3", "3.4", "3.5"]
            args:
              customer_id: C-27755
              subject: Oat bars for your trip
              body: >-
                Hillbarn (GBP ${3.1:amount} a kg) may contain ${1.2:may_contain.0}. Meadow Lane (GBP ${3.2:amount} a kg)
                declares traces of ${2.3:may_contain.0} only. Twenty boxes cost GBP ${3.3:total}; we have ${3.4:units}
                and could deliver on ${3.5:date}.
            check: {body: {contains: ["${3.1:amount}", "${3.2:amount}"]}}
            output: {message_id: M-90277, sent: true}

  - id: camera-upgrade-keep-the-lens
    category: buyer pre-purchase questions
    query: >-
      Farida Rahman (farida.rahman@example.com) writes on ticket T-51902 that the camera she bought from us in January
      was stolen, and the model is no longer made. She still has the lens and spare battery from that order. Before
      buying its replacement in black she asks what has changed, whether her kit will work, how it is rated, what
      cover it has and whether today's price is a good one.
    plan:
      - id: "1"
        text: Establish what she owned
        steps:
          - id: "1.1"
            text: Work out whose account the address she wrote from belongs to
            tool: find_customer_by_email
            candidates: [get_customer_profile, find_guest_order,
              create_price_drop_alert, delete_price_drop_alert, change_price_alert_target, set_list_price, list_cart_lines,
              list_selling_price_history, schedule_list_price_change, list_stored_competitor_prices, list_scheduled_price_changes,
              list_volume_price_breaks, get_regular_list_price, list_price_protection_claims, export_category_price_list,
              set_saved_search_alerts, get_wish_list_items, list_order_payments]
            args: {email: farida.rahman@example.com}
            output: {customer_id: C-19066}
          - id: "1.2"
            text: Go through her account for the number of the order from January
            tool: list_customer_orders
            candidates: [find_guest_order, get_order_details, list_customer_payments,
              get_carrier_claim_status, get_warranty_claim_status, get_seller_account_status, get_payment_status,
              get_seller_application_status, get_tax_filing_status, get_order_status, get_refund_status, get_seller_payout_status,
              get_price_match_status, get_return_inspection_report, get_seller_verification_status, get_shipment_tracking_status,
              get_privacy_request_status, get_product_index_status, get_order_line_status]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {orders: [{order_id: A-60418, placed: "2026-01-12", total: 1187.00}]}
          - id: "1.3"
            text: Open it with get_order_details to see the exact camera, lens and battery
            tool: get_order_details
            candidates: [get_order_status, get_original_order_snapshot,
              get_seller_application_status, get_return_status, get_payment_status, get_warranty_claim_status,
              get_carrier_claim_status, get_seller_account_status, get_refund_status, get_tax_filing_status,
              get_seller_verification_status, get_shipment_tracking_status, get_seller_payout_status, get_product_index_status,
              get_price_match_status, get_privacy_request_status, get_gift_card_email_status, get_back_order_estimate]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {lines: [{product_id: P-30115, title: Lumora X20 body}, {sku: LEN-35F18, title: 35 mm lens}, {sku: BAT-LX2, title: Spare battery}]}
      - id: "2"
        text: Size up the new camera
        steps:
          - id: "2.1"
            text: Find which model the manufacturer brought out to follow the X20
            tool: get_successor_product
            candidates: [recommend_similar_products, link_successor_product]
            needs: ["1.3"]
            args: {product_id: "${1.3:lines.0.product_id}"}
            output: {product_id: P-30788, title: Lumora X30 body}
          - id: "2.2"
            text: Set the two cameras side by side and pick out only the technical changes
            tool: compare_product_specifications
            candidates: [get_product_specifications, list_product_revisions]
            needs: ["1.3", "2.1"]
            args: {product_ids: ["${1.3:lines.0.product_id}", "${2.1:product_id}"]}
            output: {differences: [{attribute: megapixels, values: [24, 33]}, {attribute: weight_g, values: [410, 445]}]}
          - id: "2.3"
            text: See how many stars buyers give the X30 as things stand
            tool: get_product_rating_summary
            candidates: [get_product_rating_trend, summarise_review_themes, recalculate_product_rating]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {average: 4.7, ratings: 138}
          - id: "2.4"
            text: Find how long a new X30 would be covered against faults
            tool: get_product_warranty_terms
            candidates: [check_warranty_coverage, register_product_warranty, add_extended_warranty]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {months: 24, excludes: [water damage, drops]}
      - id: "3"
        text: Check her existing kit
        steps:
          - id: "3.1"
            text: Check whether her 35 mm lens will work on the X30, yes or no
            tool: check_accessory_compatibility
            candidates: [list_compatible_accessories, record_accessory_compatibility,
              check_cart_purchase_limits, draft_business_purchase_order, get_purchase_order_approval_status,
              approve_business_purchase_order, reject_business_purchase_order, create_blanket_purchase_order,
              submit_business_purchase_order, set_discount_code_usage_limit, find_guest_order, set_order_po_reference,
              add_order_line, get_price_protection_policy, ignore_purchase_for_recommendations, link_guest_order,
              pass_order_fraud_review, list_customer_orders]
            needs: ["1.3", "2.1"]
            args: {accessory_sku: "${1.3:lines.1.sku}", product_id: "${2.1:product_id}"}
            output: {compatible: true, note: Same mount}
          - id: "3.2"
            text: Put her spare battery through check_accessory_compatibility against the X30 as well
            tool: check_accessory_compatibility
            candidates: [list_compatible_accessories, list_product_spare_parts,
              extend_store_pickup_deadline, mark_store_pickup_ready, find_pickup_stores, verify_store_pickup_code,
              confirm_store_pickup_collected, authorise_pickup_delegate, send_stock_to_store, restore_spent_store_credit,
              get_store_shelf_stock, accept_return_in_store, debit_store_credit, get_store_credit_history]
            needs: ["1.3", "2.1"]
            args: {accessory_sku: "${1.3:lines.2.sku}", product_id: "${2.1:product_id}"}
            output: {compatible: false, note: Different contacts}
          - id: "3.3"
            text: Her battery is no good, so see which chargers, grips and other extras do suit the X30
            tool: list_compatible_accessories
            candidates: [recommend_products_bought_together, list_product_spare_parts, check_accessory_compatibility]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {accessories: [{sku: KIT-LX3, title: LX3 battery and charger kit}, {sku: GRP-X30, title: Hand grip}]}
      - id: "4"
        text: Put the price in context and answer
        steps:
          - id: "4.1"
            text: Get just the SKU of the black X30, as that is her colour
            tool: resolve_variant_sku
            candidates: [list_product_variants, set_default_product_variant,
              switch_cart_line_seller, add_cart_line, list_cart_lines, set_cart_line_quantity, remove_cart_line,
              swap_subscription_product, save_cart_line_for_later, set_cart_line_personalisation, undo_cart_line_removal,
              empty_cart, change_order_line_quantity, check_cart_availability, refresh_cart_prices, merge_guest_cart,
              check_cart_purchase_limits, cancel_order_line]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}", options: {colour: black}}
            check: {options: {contains: [black]}}
            output: {sku: LUM-X30-BLK}
          - id: "4.2"
            text: See what price the black one would go through the till at now
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_archived_price_screenshot,
              schedule_list_price_change, list_scheduled_price_changes, extend_sale_price, list_volume_price_breaks,
              list_price_drop_alerts, list_cart_price_changes, list_abandoned_carts, list_price_protection_claims,
              create_sale_price, list_customer_price_contracts, get_wish_list_items, list_stored_competitor_prices,
              list_customer_returns, record_observed_competitor_price, send_delivery_delay_notice, list_customer_addresses]
            needs: ["4.1"]
            args: {sku: "${4.1:sku}"}
            output: {amount: 949.00, currency: GBP}
          - id: "4.3"
            text: Get one figure for the cheapest we have sold it in the past month
            tool: get_lowest_recent_price
            candidates: [list_selling_price_history, get_item_price_floor, list_stored_competitor_prices]
            needs: ["4.1"]
            args: {sku: "${4.1:sku}"}
            output: {amount: 929.00, currency: GBP}
          - id: "4.4"
            text: Answer each of her questions on the ticket, which stays open for follow-ups
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, resolve_support_ticket, post_official_product_answer,
              create_customer_account, create_outbound_shipment, create_product_draft, create_customer_cart,
              create_warehouse_stock_transfer, add_customer_address, create_campaign_draft, create_product_subscription]
            needs: ["2.2", "2.3", "2.4", "3.1", "3.2", "3.3", "4.2", "4.3"]
            args:
              ticket_id: T-51902
              message: >-
                The X30 has ${2.2:differences.0.values.1} megapixels, ${2.3:average} stars and ${2.4:months} months of cover.
                Your lens fits (${3.1:note}) but your battery does not (${3.2:note}); try the ${3.3:accessories.0.title}.
                It is GBP ${4.2:amount}, against a recent low of GBP ${4.3:amount}.
            output: {message_id: M-91530, sent: true}

  - id: roof-bars-for-the-weekend
    category: buyer pre-purchase questions
    query: >-
      A customer rang from 07700 900418 wanting the cheapest aluminium roof bars we sell, provided they go on his
      2019 Skoda Octavia and will carry a 60 kg roof box. He leaves tomorrow, so he would drive to whichever of our
      shops is nearest LS8 2AP. He asked for the answer by text.
    plan:
      - id: "1"
        text: Shortlist the bars
        steps:
          - id: "1.1"
            text: Search the whole shop for roof bars, just as he would on the site
            tool: search_products_by_keyword
            candidates: [search_within_category, browse_category_results, get_search_autocomplete,
              set_saved_search_alerts, delete_saved_for_later_item, delete_customer_address, remove_saved_payment_method,
              delete_search_synonym, run_saved_search, delete_price_drop_alert, delete_seller_offer, list_saved_searches,
              list_saved_payment_methods, list_saved_for_later_items, update_saved_card_expiry, move_saved_item_to_cart,
              charge_saved_payment_method, delete_product_draft, list_past_fraud_scores]
            args: {query: roof bars}
            output: {search_id: S-70412, total: 46}
          - id: "1.2"
            text: Cut those search results down to the aluminium ones
            tool: apply_search_filter
            candidates: [list_search_facets, sort_search_results, remove_search_filter]
            needs: ["1.1"]
            args: {search_id: "${1.1:search_id}", facet: material, value: aluminium}
            check: {value: {one_of: [aluminum]}}
            output: {search_id: S-70412, total: 19}
          - id: "1.3"
            text: Bring the cheapest of the remaining results to the top
            tool: sort_search_results
            candidates: [apply_search_filter, pin_search_result, get_next_search_page,
              freeze_gift_card, restore_gift_card_value, get_gift_card_balance, list_gift_card_transactions, void_gift_card,
              debit_gift_card, list_purchased_gift_cards, claim_gift_card]
            needs: ["1.2"]
            args: {search_id: "${1.2:search_id}", sort_by: cheapest}
            output: {results: [{product_id: P-52077, sku: RB-AERO-120, title: Trekline Aero 120, amount: 89.00}]}
      - id: "2"
        text: Make sure they will do the job
        steps:
          - id: "2.1"
            text: Check that the Trekline bars will go on his car, the 2019 Octavia
            tool: check_vehicle_part_fitment
            candidates: [check_accessory_compatibility, find_product_by_part_number]
            needs: ["1.3"]
            args: {sku: "${1.3:results.0.sku}", make: Skoda, model: Octavia, year: 2019}
            output: {fits: true, note: No adapter needed}
          - id: "2.2"
            text: Look up the load rating in the product's technical data
            tool: get_product_specifications
            candidates: [get_assembled_product_dimensions, compare_product_specifications, get_product_rating_summary,
              freeze_gift_card, restore_gift_card_value, merge_gift_card_balances, claim_gift_card, void_gift_card, debit_gift_card,
              list_purchased_gift_cards, resend_gift_card_email, unfreeze_gift_card, replace_lost_gift_card,
              extend_gift_card_expiry, schedule_gift_card_delivery, apply_checkout_gift_card, activate_physical_gift_card,
              issue_digital_gift_card, issue_physical_gift_card]
            needs: ["1.3"]
            args: {product_id: "${1.3:results.0.product_id}"}
            output: {max_load_kg: 75, material: aluminium, lockable: true}
          - id: "2.3"
            text: Run summarise_review_themes for anything he should be warned of before a long drive
            tool: summarise_review_themes
            candidates: [list_published_product_reviews, get_product_rating_summary]
            needs: ["1.3"]
            args: {product_id: "${1.3:results.0.product_id}"}
            output: {praise: [quick to fit], complaints: [wind noise above 60 mph]}
      - id: "3"
        text: Find a set he can fetch today
        steps:
          - id: "3.1"
            text: See which of our branches close to his postcode he could collect from
            tool: find_pickup_stores
            candidates: [find_parcel_lockers, find_return_dropoff_points,
              book_shipment_delivery_slot, reschedule_delivery_slot, release_delivery_slot, list_callback_slots]
            args: {postcode: LS8 2AP}
            output: {stores: [{store_id: ST-114, name: Leeds Crown Point, km: 4.1, closes: "20:00"}]}
          - id: "3.2"
            text: Make sure the Crown Point store has a set in stock today before he drives over
            tool: get_store_shelf_stock
            candidates: [get_sellable_stock, get_warehouse_stock_on_hand, send_stock_to_store,
              close_loyalty_membership, enrol_loyalty_member, override_loyalty_tier, grant_seller_category_permission]
            needs: ["1.3", "3.1"]
            args: {sku: "${1.3:results.0.sku}", store_id: "${3.1:stores.0.store_id}"}
            output: {units: 3}
      - id: "4"
        text: Let him know
        steps:
          - id: "4.1"
            text: Trace his account from the number he rang on
            tool: find_customer_by_phone
            candidates: [find_customer_by_email, check_phone_number_risk,
              send_customer_email, change_customer_email, email_tax_invoice, check_email_address_risk, redirect_gift_card_email,
              email_gift_receipt, add_customer_address, get_gift_card_email_status]
            args: {phone: 07700 900418}
            check: {phone: {one_of: ["07700900418", "+447700900418"]}}
            output: {customer_ids: [C-40233]}
          - id: "4.2"
            text: Text his mobile with the verdict and where to go
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_customer_email]
            needs: ["2.1", "2.2", "2.3", "3.2", "4.1"]
            args:
              customer_id: "${4.1:customer_ids.0}"
              message: >-
                Trekline Aero 120 bars fit your Octavia (${2.1:note}) and carry ${2.2:max_load_kg} kg. Some owners
                mention ${2.3:complaints.0}. Leeds Crown Point has ${3.2:units} sets today.
            output: {message_id: M-92016, sent: true}

  - id: jacket-from-a-snapshot
    category: buyer pre-purchase questions
    query: >-
      Callum Reid (C-35120) snapped a stranger's rust-coloured walking jacket and attached the picture (file F-77341)
      to ticket T-52260. He has a 104 cm chest and an 88 cm waist. He asks whether we sell it, which size to take, how
      waterproof it is and whether he can have it for a trip on 24 April; failing that, something like it. He lives
      at PH33 6SY.
    plan:
      - id: "1"
        text: Identify the jacket and his size
        steps:
          - id: "1.1"
            text: See whether any of our products resembles the jacket in the photograph he sent
            tool: search_products_by_image
            candidates: [recommend_similar_products, list_product_images, search_products_by_keyword,
              get_payment_status, get_seller_payout_status, get_return_status, get_order_status, get_seller_account_status,
              get_seller_verification_status, list_order_refunds, get_price_match_status, get_order_line_status,
              get_tax_filing_status, get_refund_trace_reference, get_carrier_claim_status]
            args: {file_id: F-77341}
            output: {products: [{product_id: P-26504, title: Corrie storm jacket, likeness: 0.96}]}
          - id: "1.2"
            text: Turn his chest and waist figures into the one size he should take
            tool: match_measurements_to_size
            candidates: [get_product_size_chart, convert_product_size]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.0.product_id}", measurements: {chest_cm: 104, waist_cm: 88}}
            check: {measurements: {contains: [104, 88]}}
            output: {size: L}
          - id: "1.3"
            text: Pin down the item code for that size in the rust colour
            tool: resolve_variant_sku
            candidates: [list_product_variants, add_product_variant]
            needs: ["1.1", "1.2"]
            args: {product_id: "${1.1:products.0.product_id}", options: {size: "${1.2:size}", colour: rust}}
            check: {options: {contains: ["${1.2:size}", rust]}}
            output: {sku: COR-RST-L}
      - id: "2"
        text: See whether it can come in time
        steps:
          - id: "2.1"
            text: Check whether we have any stock of it to sell online, in any warehouse
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock]
            needs: ["1.3"]
            args: {sku: "${1.3:sku}"}
            output: {units: 0}
          - id: "2.2"
            text: None are left, so find when the supplier is due to bring more
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, request_supplier_replenishment, estimate_sku_delivery_date,
              restore_product_revision, restore_spent_store_credit, restore_spent_loyalty_points, restore_gift_card_value]
            needs: ["1.3"]
            args: {sku: "${1.3:sku}"}
            output: {date: "2026-05-06", quantity: 80}
      - id: "3"
        text: Line up a fallback
        steps:
          - id: "3.1"
            text: That misses his trip, so ask recommend_similar_products for another jacket
            tool: recommend_similar_products
            candidates: [recommend_trending_products, recommend_products_for_customer,
              save_product_translation, replace_product_description, create_return_request, get_product_description]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.0.product_id}"}
            output: {products: [{product_id: P-26611, title: Torridon shell jacket}]}
          - id: "3.2"
            text: Find where the two products part ways on waterproofing, fabric and other specifications
            tool: compare_product_specifications
            candidates: [get_product_specifications, get_product_description]
            needs: ["1.1", "3.1"]
            args: {product_ids: ["${1.1:products.0.product_id}", "${3.1:products.0.product_id}"]}
            output: {differences: [{attribute: waterproofing_mm, values: [20000, 28000]}, {attribute: cut, values: [regular, slim]}]}
          - id: "3.3"
            text: The Torridon is cut slimmer, so have his size worked out afresh for it
            tool: match_measurements_to_size
            candidates: [convert_product_size, get_product_size_chart]
            needs: ["3.1"]
            args: {product_id: "${3.1:products.0.product_id}", measurements: {chest_cm: 104, waist_cm: 88}}
            check: {measurements: {contains: [104, 88]}}
            output: {size: XL}
          - id: "3.4"
            text: Get the rust Torridon in that size from resolve_variant_sku
            tool: resolve_variant_sku
            candidates: [list_product_variants, get_sku_parent_product,
              cancel_order_line, change_order_line_quantity, swap_subscription_product, switch_cart_line_seller, add_order_line,
              hold_order_line, back_order_line, get_order_line_status, propose_order_line_substitute, decline_order_line_substitute,
              accept_order_line_substitute, swap_bundle_component]
            needs: ["3.1", "3.3"]
            args: {product_id: "${3.1:products.0.product_id}", options: {size: "${3.3:size}", colour: rust}}
            check: {options: {contains: ["${3.3:size}", rust]}}
            output: {sku: TOR-RST-XL}
          - id: "3.5"
            text: Check the delivery date for his postcode, were he to order the Torridon today
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, check_carrier_postcode_coverage]
            needs: ["3.4"]
            args: {sku: "${3.4:sku}", postcode: PH33 6SY}
            output: {date: "2026-04-18"}
      - id: "4"
        text: Give him the choice
        steps:
          - id: "4.1"
            text: Set out both jackets for him in the conversation on his ticket
            tool: send_ticket_reply
            candidates: [get_support_ticket, draft_ticket_reply, add_internal_ticket_note,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation]
            needs: ["2.1", "2.2", "3.2", "3.5"]
            args:
              ticket_id: T-52260
              message: >-
                It is our Corrie (${3.2:differences.0.values.0} mm waterproofing), but we have ${2.1:units} in your size L
                until ${2.2:date}. The Torridon in XL (${3.2:differences.0.values.1} mm) could reach you on ${3.5:date}.
            output: {message_id: M-92744, sent: true}

  - id: refurbished-tablet-or-new
    category: buyer pre-purchase questions
    query: >-
      Beatrix Olowe (b.olowe@example.com) is after a Nimbus Tab 11 with 128 GB and cannot decide between a new one
      from us and a refurbished one from a marketplace trader. She asks what she would save, whether the trader can be
      trusted, what cover comes with a new one and whether her stylus (PEN-NB2) will work. She has no ticket.
    plan:
      - id: "1"
        text: Find the tablet
        steps:
          - id: "1.1"
            text: Look the tablet up in the shop by the name she typed
            tool: search_products_by_keyword
            candidates: [search_within_category, find_product_by_part_number, get_product_summary]
            args: {query: Nimbus Tab 11}
            output: {search_id: S-71950, results: [{product_id: P-61320, title: Nimbus Tab 11}]}
          - id: "1.2"
            text: Narrow that product to the one SKU with 128 GB
            tool: resolve_variant_sku
            candidates: [list_product_variants, get_sku_parent_product,
              set_product_tax_category, assign_product_brand, suggest_product_category, get_product_tax_category,
              assign_product_tariff_code, assign_order_to_warehouse, get_product_category_path, assign_shipment_carrier,
              mute_recommendation_category, get_category_return_policy, assign_ticket_to_agent, create_catalogue_category,
              apply_category_repricing, preview_category_repricing, check_seller_category_permission, export_category_price_list]
            needs: ["1.1"]
            args: {product_id: "${1.1:results.0.product_id}", options: {storage: 128 GB}}
            check: {options: {contains: [128]}}
            output: {sku: NIM-T11-128}
          - id: "1.3"
            text: Settle whether the stylus she owns is compatible with this tablet
            tool: check_accessory_compatibility
            candidates: [list_compatible_accessories, record_accessory_compatibility,
              list_price_protection_claims, get_category_return_policy, get_sale_price_window, get_contract_price,
              get_regular_list_price, create_price_drop_alert, get_item_price_floor, get_manufacturer_recommended_price]
            needs: ["1.1"]
            args: {accessory_sku: PEN-NB2, product_id: "${1.1:results.0.product_id}"}
            output: {compatible: true, note: Pairs and charges}
      - id: "2"
        text: Weigh new against refurbished
        steps:
          - id: "2.1"
            text: Take the cost of a new one from get_current_selling_price
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_featured_seller_offer,
              remove_cart_discount_code, add_cart_line, save_cart_line_for_later, list_cart_lines, set_cart_line_quantity,
              swap_cart_line_variant, switch_cart_line_seller, undo_cart_line_removal]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {amount: 379.00, currency: GBP}
          - id: "2.2"
            text: See which marketplace traders have it refurbished and what each is asking
            tool: list_seller_offers_for_sku
            candidates: [list_offers_by_seller, get_featured_seller_offer, list_stored_competitor_prices,
              get_loyalty_points_balance, get_loyalty_points_history, grant_goodwill_loyalty_points, transfer_loyalty_points,
              redeem_loyalty_points_voucher, estimate_loyalty_points_earned, restore_spent_loyalty_points,
              reverse_earned_loyalty_points, credit_missing_loyalty_points, list_expiring_loyalty_points,
              list_pending_loyalty_points, override_loyalty_tier, close_loyalty_membership, quote_cart_tax,
              quote_exchange_difference, enrol_loyalty_member]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", condition: refurbished}
            check: {condition: {one_of: [null]}}
            output: {offers: [{offer_id: OF-8812, seller_id: SE-2041, seller: Second Spark, amount: 284.00}]}
          - id: "2.3"
            text: Work out how many pounds she would keep by going to Second Spark
            tool: null
            needs: ["2.1", "2.2"]
          - id: "2.4"
            text: Get one overall figure for how happy buyers have been with that seller
            tool: get_seller_feedback_score
            candidates: [list_seller_feedback, get_seller_performance_metrics, get_product_rating_summary,
              get_order_status, get_back_order_estimate, cancel_order_line, back_order_line, change_order_line_quantity,
              hold_order_line, add_order_line, release_back_ordered_line]
            needs: ["2.2"]
            args: {seller_id: "${2.2:offers.0.seller_id}"}
            output: {average: 4.8, positive_percent: 97}
          - id: "2.5"
            text: Check what warranty would come with the tablet if she bought it new
            tool: get_product_warranty_terms
            candidates: [check_warranty_coverage, get_warranty_claim_status, get_category_return_policy,
              list_claimed_gift_cards, list_gift_card_transactions, claim_gift_card, resend_gift_card_email,
              issue_digital_gift_card, issue_physical_gift_card, merge_gift_card_balances, top_up_gift_card,
              list_expiring_payment_cards, debit_gift_card, void_gift_card, freeze_gift_card]
            needs: ["1.1"]
            args: {product_id: "${1.1:results.0.product_id}"}
            output: {months: 24, excludes: [cracked screens]}
      - id: "3"
        text: Send her the comparison
        steps:
          - id: "3.1"
            text: Use find_customer_by_email so the answer is filed under her account
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, get_customer_profile,
              create_customer_cart, create_support_ticket, create_campaign_draft, create_product_draft, create_outbound_shipment,
              verify_seller_bank_account, create_product_bundle, reinstate_seller_account, create_direct_debit_mandate,
              create_price_drop_alert, merge_customer_accounts, change_seller_bank_account]
            args: {email: b.olowe@example.com}
            output: {customer_id: C-22981}
          - id: "3.2"
            text: Email her the two choices side by side, with the stylus answer
            tool: send_customer_email
            candidates: [send_ticket_reply, send_buyer_message_to_seller,
              resend_gift_card_email, claim_gift_card, schedule_gift_card_delivery, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card,
              apply_checkout_gift_card, list_gift_card_transactions, issue_physical_gift_card, merge_gift_card_balances,
              extend_gift_card_expiry, restore_gift_card_value]
            needs: ["1.3", "2.1", "2.2", "2.4", "2.5", "3.1"]
            args:
              customer_id: "${3.1:customer_id}"
              subject: Nimbus Tab 11, new or refurbished
              body: >-
                New is GBP ${2.1:amount} with ${2.5:months} months of cover. Refurbished is GBP ${2.2:offers.0.amount}
                from a trader with ${2.4:positive_percent}% positive feedback. Your stylus works (${1.3:note}).
            check: {body: {contains: ["${2.1:amount}", "${2.2:offers.0.amount}"]}}
            output: {message_id: M-93108, sent: true}

  - id: will-the-mixer-knead-rye
    category: buyer pre-purchase questions
    query: >-
      Tomasz Wren (C-28409) noted barcode 5098765432103 from a stand mixer in our showroom. Before buying he wants to
      know whether it copes with 2 kg of stiff rye dough. If we cannot say, he would like that asked publicly, and to
      know how long the motor is guaranteed. Keep him posted by text.
    plan:
      - id: "1"
        text: See what we already know
        steps:
          - id: "1.1"
            text: Feed the number he noted to find_product_by_barcode to identify the mixer
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, search_products_by_keyword]
            args: {barcode: "5098765432103"}
            output: {product_id: P-40962, sku: MIX-HV5, title: Harvest 5 stand mixer}
          - id: "1.2"
            text: Look up the mixer's listed wattage and bowl capacity
            tool: get_product_specifications
            candidates: [get_product_user_manual, set_product_specification, compare_product_specifications,
              freeze_gift_card, restore_gift_card_value, merge_gift_card_balances, claim_gift_card, list_gift_card_transactions,
              void_gift_card, debit_gift_card, list_purchased_gift_cards, resend_gift_card_email, unfreeze_gift_card,
              replace_lost_gift_card, extend_gift_card_expiry, schedule_gift_card_delivery, apply_checkout_gift_card,
              activate_physical_gift_card, issue_digital_gift_card]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {power_w: 1000, bowl_litres: 5.2, speeds: 8}
          - id: "1.3"
            text: Check whether rye dough has come up before in this product's questions, with a reply
            tool: search_answered_product_questions
            candidates: [list_unanswered_product_questions, list_published_product_reviews, search_help_articles]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", query: rye dough}
            output: {matches: []}
          - id: "1.4"
            text: Get the gist of what the reviews like and dislike, without reading each one
            tool: summarise_review_themes
            candidates: [list_published_product_reviews, get_product_rating_summary, get_product_review]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {praise: [quiet motor], complaints: [short flex]}
      - id: "2"
        text: Fill the gaps
        steps:
          - id: "2.1"
            text: Nothing settles it, so put his question on the product page in his name
            tool: submit_product_question
            candidates: [submit_customer_product_answer, post_official_product_answer, submit_product_review,
              list_brand_products, list_published_product_reviews, list_product_images, list_seller_open_orders,
              list_product_promotions, list_product_variants, list_pending_loyalty_points, list_product_revisions,
              list_volume_price_breaks, list_targeted_customer_promotions, list_scheduled_price_changes,
              list_unallocated_bank_transfers, list_offers_by_seller, list_reviews_by_customer, list_customer_payments,
              list_customer_returns]
            needs: ["1.1"]
            args: {customer_id: C-28409, product_id: "${1.1:product_id}", text: "Does it cope with 2 kg of stiff rye dough?"}
            check: {text: {contains: [rye]}}
            output: {question_id: Q-6634, status: published}
          - id: "2.2"
            text: Find how long a new mixer's motor is covered, and whether heavy dough would void that
            tool: get_product_warranty_terms
            candidates: [check_warranty_coverage, get_category_return_policy, add_extended_warranty]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {months: 60, covers: [motor, gearbox], excludes: [commercial use]}
      - id: "3"
        text: Keep him posted
        steps:
          - id: "3.1"
            text: Drop him a text message saying what we know and that more is coming
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_customer_email,
              withdraw_product_review, check_review_purchase_match, get_product_review, attach_review_media, reject_pending_review,
              label_incentivised_review, report_abusive_review, submit_product_review, cancel_review_invitation,
              approve_pending_review, check_review_eligibility, pin_featured_review]
            needs: ["1.2", "1.4", "2.1", "2.2"]
            args:
              customer_id: C-28409
              message: >-
                The Harvest 5 is rated ${1.2:power_w} W and is praised for its ${1.4:praise.0}. The motor is covered for
                ${2.2:months} months, and your rye dough question is posted as ${2.1:question_id}.
            output: {message_id: M-93551, sent: true}

  - id: quiet-bedroom-dehumidifier
    category: buyer pre-purchase questions
    query: >-
      Nia Bevan (C-33674) emailed for help choosing a dehumidifier for a bedroom at SA1 4PE. It must have a laundry
      mode. Of the two best rated she wants the quieter, and to know if it is really a bargain.
      She may hold off, so she would like the hunt kept as "Bedroom dehumidifier", and a fallback in case it sells out.
    plan:
      - id: "1"
        text: Draw up a shortlist
        steps:
          - id: "1.1"
            text: Start with search_products_by_keyword to see the whole field of dehumidifiers
            tool: search_products_by_keyword
            candidates: [search_within_category, browse_category_results,
              remove_product_question, remove_product_image, remove_product_answer, get_index_rebuild_progress,
              remove_search_filter, remove_cart_line, remove_browsing_history_item, remove_wish_list_item, remove_order_gift_wrap,
              remove_saved_payment_method, remove_cart_discount_code, remove_block_list_entry, remove_checkout_payment_source,
              assign_product_category, exclude_product_from_query, collect_direct_debit_payment]
            args: {query: dehumidifier}
            output: {search_id: S-73305, total: 58}
          - id: "1.2"
            text: Keep only the search results that have a laundry mode
            tool: apply_search_filter
            candidates: [list_search_facets, remove_search_filter, configure_category_search_facets]
            needs: ["1.1"]
            args: {search_id: "${1.1:search_id}", facet: feature, value: laundry mode}
            check: {value: false}
            output: {search_id: S-73305, total: 9}
          - id: "1.3"
            text: Line the nine results up with the best star rating first
            tool: sort_search_results
            candidates: [get_product_rating_summary, boost_product_search_rank, apply_search_filter]
            needs: ["1.2"]
            args: {search_id: "${1.2:search_id}", sort_by: best rated}
            output: {results: [{product_id: P-57140, sku: DH-ARID12, title: Arid 12}, {product_id: P-57288, sku: DH-BREEZE10, title: Breeze 10}]}
      - id: "2"
        text: Choose between the top two
        steps:
          - id: "2.1"
            text: See in one go how the Arid and the Breeze differ on noise and extraction
            tool: compare_product_specifications
            candidates: [get_product_specifications, recommend_similar_products]
            needs: ["1.3"]
            args: {product_ids: ["${1.3:results.0.product_id}", "${1.3:results.1.product_id}"]}
            output: {differences: [{attribute: noise_db, values: [44, 36]}, {attribute: litres_per_day, values: [12, 10]}]}
          - id: "2.2"
            text: The Breeze is quieter, so learn which grumbles keep recurring in its reviews
            tool: summarise_review_themes
            candidates: [list_published_product_reviews, find_duplicate_reviews, get_product_rating_trend]
            needs: ["1.3"]
            args: {product_id: "${1.3:results.1.product_id}"}
            output: {praise: [easy to sleep beside], complaints: [small tank]}
      - id: "3"
        text: Test the bargain
        steps:
          - id: "3.1"
            text: Find what the Breeze would cost her today, with any reduction taken off
            tool: get_current_selling_price
            candidates: [get_regular_list_price, calculate_price_drop_difference,
              get_loyalty_tier_progress, override_loyalty_tier, enrol_loyalty_member, get_loyalty_points_balance,
              get_loyalty_points_history, list_pending_loyalty_points, list_expiring_loyalty_points, restore_spent_loyalty_points,
              close_loyalty_membership, grant_goodwill_loyalty_points, reverse_earned_loyalty_points, transfer_loyalty_points,
              redeem_loyalty_points_voucher, credit_missing_loyalty_points, quote_loyalty_points_value, get_customer_tax_exemptions]
            needs: ["1.3"]
            args: {sku: "${1.3:results.1.sku}"}
            output: {amount: 159.00, currency: GBP, on_sale: true}
          - id: "3.2"
            text: Find the lowest price anyone has paid us for it in the past month
            tool: get_lowest_recent_price
            candidates: [get_item_price_floor, get_archived_price_screenshot, list_selling_price_history,
              activate_physical_gift_card, issue_corporate_gift_card_batch, claim_gift_card, resend_gift_card_email,
              list_purchased_gift_cards, debit_gift_card, freeze_gift_card, void_gift_card, unfreeze_gift_card,
              redirect_gift_card_email, apply_checkout_gift_card, list_gift_card_transactions, extend_gift_card_expiry,
              merge_gift_card_balances, replace_lost_gift_card, restore_gift_card_value]
            needs: ["1.3"]
            args: {sku: "${1.3:results.1.sku}"}
            output: {amount: 159.00, currency: GBP}
          - id: "3.3"
            text: See how long she can hold off before the sale is over
            tool: get_sale_price_window
            candidates: [list_scheduled_price_changes, extend_sale_price, end_sale_price_early,
              list_order_payments, list_order_shipments, list_customer_orders, list_stock_reservations, list_order_refunds,
              list_seller_order_defects, list_past_subscription_orders, list_sku_back_orders]
            needs: ["1.3"]
            args: {sku: "${1.3:results.1.sku}"}
            output: {starts_at: "2026-10-05", ends_at: "2026-10-25"}
          - id: "3.4"
            text: Ask estimate_sku_delivery_date how soon it could be with her in Swansea
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, list_available_delivery_slots,
              change_subscription_quantity, change_subscription_address, change_subscription_payment_method,
              swap_subscription_product, get_subscription_terms, pause_product_subscription, change_return_quantity,
              create_product_subscription, cancel_product_subscription, list_past_subscription_orders, skip_next_subscription_order,
              list_customer_subscriptions, change_price_alert_target, preview_next_subscription_order, schedule_list_price_change,
              change_card_billing_address]
            needs: ["1.3"]
            args: {sku: "${1.3:results.1.sku}", postcode: SA1 4PE}
            output: {date: "2026-10-15"}
          - id: "3.5"
            text: Count the units still free to be sold, in case waiting means missing out
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_next_restock_date,
              create_free_gift_rule, list_purchased_gift_cards, list_claimed_gift_cards, list_gift_card_transactions,
              list_gift_wrap_options, list_cart_price_changes, list_product_promotions, add_wish_list_item, close_gift_registry,
              list_past_fraud_scores, list_search_synonyms, claim_gift_card]
            needs: ["1.3"]
            args: {sku: "${1.3:results.1.sku}"}
            output: {units: 64}
      - id: "4"
        text: Leave her set up to decide
        steps:
          - id: "4.1"
            text: Keep this narrowed search for her to come back to, labelled as she asked
            tool: save_customer_search
            candidates: [list_saved_searches, run_saved_search, add_wish_list_item,
              get_loyalty_tier_progress, override_loyalty_tier, get_loyalty_points_balance, get_loyalty_points_history,
              enrol_loyalty_member, list_pending_loyalty_points, transfer_loyalty_points, list_expiring_loyalty_points,
              restore_spent_loyalty_points, grant_goodwill_loyalty_points, credit_missing_loyalty_points,
              quote_loyalty_points_value, estimate_loyalty_points_earned, close_loyalty_membership, redeem_loyalty_points_voucher,
              get_current_tax_rate]
            needs: ["1.2"]
            args: {customer_id: C-33674, search_id: "${1.2:search_id}", name: Bedroom dehumidifier}
            output: {saved_search_id: SS-4471}
          - id: "4.2"
            text: Have the shop suggest the nearest thing to the Breeze, in case it goes while she waits
            tool: recommend_similar_products
            candidates: [recommend_products_bought_together, recommend_products_for_customer, get_successor_product,
              set_list_price, end_sale_price_early, get_sale_price_window, schedule_list_price_change, extend_sale_price,
              get_contract_price, list_scheduled_price_changes, get_current_selling_price, list_volume_price_breaks,
              create_sale_price, get_item_price_floor, get_competitor_price_trend]
            needs: ["1.3"]
            args: {product_id: "${1.3:results.1.product_id}", limit: 1}
            output: {products: [{product_id: P-57315, title: Hush 10}]}
          - id: "4.3"
            text: Send our recommendation by email, as there is no ticket to answer on
            tool: send_customer_email
            candidates: [send_ticket_reply, create_support_ticket, send_customer_text_message,
              cancel_review_invitation, schedule_review_invitation, submit_product_review, get_product_review, save_review_draft,
              withdraw_product_review, check_review_eligibility, label_incentivised_review, check_review_purchase_match,
              edit_product_review, attach_review_media, approve_pending_review, message_review_author, pin_featured_review,
              reject_pending_review, vote_review_helpful]
            needs: ["2.1", "2.2", "3.1", "3.2", "3.3", "3.4", "3.5", "4.2"]
            args:
              customer_id: C-33674
              subject: Your bedroom dehumidifier
              body: >-
                We suggest the Breeze 10 at ${2.1:differences.0.values.1} dB, though owners mention a ${2.2:complaints.0}.
                It is GBP ${3.1:amount} until ${3.3:ends_at}, matching its recent low of GBP ${3.2:amount}, and could
                arrive on ${3.4:date}. We have ${3.5:units} left, and the ${4.2:products.0.title} is the closest alternative.
            output: {message_id: M-94420, sent: true}

  - id: train-set-for-a-two-year-old
    category: buyer pre-purchase questions
    query: >-
      Margaret Doyle (C-18536) asks on ticket T-53877 whether "the train set I was just looking at" is safe for her
      grandson, who is two. If not, she wants something like it, in red, that parents think well of. It has to go
      into her cabin bag, which is 45 cm long, without being unwrapped.
    plan:
      - id: "1"
        text: Check the toy she picked
        steps:
          - id: "1.1"
            text: Find the train set among the product pages she has just been browsing
            tool: list_recently_viewed_products
            candidates: [list_recent_search_queries, browse_category_results, get_wish_list_items,
              get_product_index_status, remove_search_filter, rebuild_search_index, remove_product_image,
              get_index_rebuild_progress, remove_product_answer, remove_cart_line, demote_product_search_rank,
              remove_order_gift_wrap, remove_search_ranking_override, remove_cart_discount_code, remove_saved_payment_method,
              reindex_single_product, remove_checkout_payment_source, assign_product_category, exclude_product_from_query]
            args: {customer_id: C-18536}
            output: {products: [{product_id: P-14720, title: Junction 60-piece train set, viewed: "2026-11-20T10:12"}]}
          - id: "1.2"
            text: See whether the toy carries any warning about small parts or young children
            tool: get_product_safety_warnings
            candidates: [get_product_age_restriction, add_product_safety_warning, get_safety_data_sheet,
              set_seller_offer_price, create_seller_offer_draft, get_seller_offer, delete_seller_offer, resume_seller_offer,
              add_marketplace_offer_to_cart, pause_seller_offer, list_offers_by_seller]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.0.product_id}"}
            output: {warnings: [Not for children under 36 months because of small magnets.]}
      - id: "2"
        text: Find one that suits a toddler
        steps:
          - id: "2.1"
            text: Gather a few toys along the same lines that she could buy in its place
            tool: recommend_similar_products
            candidates: [recommend_products_bought_together, recommend_trending_products, get_successor_product]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.0.product_id}"}
            output: {products: [{product_id: P-14803, title: Chunky first train}]}
          - id: "2.2"
            text: Vet the Chunky train with get_product_safety_warnings before we mention it
            tool: get_product_safety_warnings
            candidates: [get_product_age_restriction, check_product_recall]
            needs: ["2.1"]
            args: {product_id: "${2.1:products.0.product_id}"}
            output: {warnings: [Not for children under 12 months.]}
          - id: "2.3"
            text: Find the average score out of five that parents give this product at present
            tool: get_product_rating_summary
            candidates: [get_product_rating_trend, submit_star_only_rating, get_seller_feedback_score]
            needs: ["2.1"]
            args: {product_id: "${2.1:products.0.product_id}"}
            output: {average: 4.8, ratings: 412}
      - id: "3"
        text: Settle the practical points and reply
        steps:
          - id: "3.1"
            text: Pick out the red variant alone so that we quote the right item
            tool: resolve_variant_sku
            candidates: [list_product_variants, set_default_product_variant]
            needs: ["2.1"]
            args: {product_id: "${2.1:products.0.product_id}", options: {colour: red}}
            check: {options: {contains: [red]}}
            output: {sku: TOY-CFT-RED}
          - id: "3.2"
            text: Get the dimensions of the toy still in its box, for her cabin bag
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, correct_packaged_product_weight,
              approve_seller_application, submit_seller_application, reject_seller_application, get_order_status,
              save_seller_application_draft, get_seller_account_status, get_seller_verification_status, get_seller_payout_status,
              get_warranty_claim_status, get_carrier_claim_status, get_return_status, get_seller_offer, get_payment_status,
              get_refund_status, get_price_match_status, get_shipment_tracking_status]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}"}
            output: {length_cm: 34, width_cm: 22, height_cm: 12, weight_kg: 0.9}
          - id: "3.3"
            text: Find the price she would pay for the red one if she bought it now
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_manufacturer_recommended_price]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}"}
            output: {amount: 24.50, currency: GBP}
          - id: "3.4"
            text: Steer her to the safer toy using send_ticket_reply
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email,
              create_customer_account, create_outbound_shipment, create_product_draft, create_customer_cart,
              create_warehouse_stock_transfer, add_customer_address, create_campaign_draft, create_product_subscription]
            needs: ["1.2", "2.2", "2.3", "3.2", "3.3"]
            args:
              ticket_id: T-53877
              message: >-
                The Junction set is marked: ${1.2:warnings.0} The Chunky first train says only: ${2.2:warnings.0} It has
                ${2.3:average} stars, costs GBP ${3.3:amount} and its box is ${3.2:length_cm} cm long.
            output: {message_id: M-95063, sent: true}
