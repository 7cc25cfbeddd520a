tasks:
  - id: second-generation-blender-launch
    category: catalogue and pricing
    query: >-
      The Vortex 2 blender replaces the discontinued Vortex (barcode 5060412870019) at 09:00 on 1 September 2026. It is
      the same machine but with a 1200 W motor, in graphite only. Buying proposes 129.99 for the UK. The studio photo is
      file F-8812 and the UKCA paperwork is F-8813. Please get the listing ready.
    context: >-
      Times are local, and are given with no zone. Wattage is the attribute "power", and a variant's options are given
      as in [{"colour": "white"}].
    plan:
      - id: "1"
        text: Build the listing
        steps:
          - id: "1.1"
            text: Locate the old Vortex in the catalogue from the barcode on its box
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, get_sku_parent_product]
            args: {barcode: "5060412870019"}
            output: {product_id: P-3120, sku: BLN-VX1-WH}
          - id: "1.2"
            text: Start the Vortex 2 as a draft based on the old product, to save retyping
            tool: clone_product_as_draft
            candidates: [create_product_draft, add_product_variant, change_product_title,
              list_customer_subscriptions, swap_subscription_product, reschedule_next_subscription_order,
              resume_product_subscription, pause_product_subscription, cancel_product_subscription, change_subscription_quantity,
              change_subscription_address, get_subscription_terms, list_past_subscription_orders,
              change_subscription_payment_method, place_extra_subscription_order]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", new_title: Vortex 2 blender}
            check: {new_title: {one_of: [Vortex 2]}}
            output: {product_id: P-9904, status: draft, power: 900 W, variants: 0}
          - id: "1.3"
            text: The copy inherited the old motor's wattage in its technical data; make it 1200 W
            tool: set_product_specification
            candidates: [replace_product_description, report_product_content_error, get_product_specifications,
              get_return_status, get_payment_status, get_refund_status, get_seller_account_status]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", attribute: power, value: 1200 W}
            check: {value: {one_of: ["1200W"]}}
            output: {product_id: P-9904, power: 1200 W}
          - id: "1.4"
            text: The new product has nothing buyable yet, so give it a graphite SKU
            tool: add_product_variant
            candidates: [resolve_variant_sku, set_default_product_variant, move_variant_to_product,
              cancel_order_line, cancel_queued_refund, cancel_review_invitation, cancel_return_authorisation,
              request_marketplace_order_cancellation, get_order_line_status, close_partly_shipped_order, amend_order_gift_message,
              list_seller_open_orders, cancel_customer_callback, cancel_checkout_session, get_back_order_estimate, get_order_status,
              cancel_instalment_plan, cancel_scheduled_price_change, change_order_delivery_address]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", options: [{colour: graphite}]}
            output: {sku: BLN-VX2-GR}
          - id: "1.5"
            text: Give the draft page its studio shot with add_product_image
            tool: add_product_image
            candidates: [set_main_product_image, attach_product_video,
              remove_wish_list_item, remove_browsing_history_item, remove_product_answer, remove_saved_payment_method,
              remove_cart_line, remove_block_list_entry, remove_order_gift_wrap, remove_search_filter,
              remove_search_ranking_override, remove_checkout_payment_source, remove_cart_discount_code, delete_seller_offer,
              assign_product_category, delete_saved_search, delete_customer_address, delete_price_drop_alert]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", file_id: F-8812}
            output: {image_id: IMG-40771, position: 1}
      - id: "2"
        text: Price it
        steps:
          - id: "2.1"
            text: Find what we pay the supplier for each unit of the graphite blender
            tool: get_item_cost_price
            candidates: [get_manufacturer_recommended_price, get_item_price_floor,
              apply_checkout_store_credit, restore_spent_store_credit, list_expiring_store_credit, issue_return_store_credit,
              get_store_credit_history, grant_goodwill_store_credit, get_store_credit_balance, revoke_store_credit_grant]
            needs: ["1.4"]
            args: {sku: "${1.4:sku}"}
            output: {sku: BLN-VX2-GR, cost: 65.0}
          - id: "2.2"
            text: Ask the pricing system what margin 129.99 would leave us after VAT
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, estimate_seller_fees]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", amount: 129.99, market: UK}
            check: {market: {one_of: [GB, null]}}
            output: {amount: 129.99, margin_percent: 40.0}
          - id: "2.3"
            text: Find the floor that our rules put under the new blender's price
            tool: get_item_price_floor
            candidates: [set_item_price_floor, get_lowest_recent_price,
              send_customer_email, change_customer_email, create_customer_account, find_guest_order, add_customer_address,
              email_tax_invoice, check_email_address_risk, send_customer_verification_code, redirect_gift_card_email,
              email_gift_receipt, create_customer_cart, change_customer_name, resend_gift_card_email, find_product_by_part_number,
              list_customer_orders, find_product_by_barcode]
            needs: ["1.4"]
            args: {sku: "${1.4:sku}", market: UK}
            check: {market: {one_of: [GB, null]}}
            output: {sku: BLN-VX2-GR, floor: 92.0}
          - id: "2.4"
            text: 129.99 clears that, so enter it right now as the standard UK price
            tool: set_list_price
            candidates: [schedule_list_price_change, create_sale_price, set_seller_offer_price,
              get_loyalty_points_history, grant_goodwill_loyalty_points, list_pending_loyalty_points, get_store_credit_balance,
              quote_loyalty_points_value, restore_spent_loyalty_points, redeem_loyalty_points_voucher, transfer_loyalty_points,
              get_seller_balance, reverse_earned_loyalty_points, list_expiring_loyalty_points, credit_missing_loyalty_points]
            needs: ["2.2", "2.3"]
            args: {sku: "${2.3:sku}", amount: "${2.2:amount}", market: UK}
            check: {market: {one_of: [GB]}}
            output: {price_change_id: PC-22140, amount: 129.99}
      - id: "3"
        text: Clear it for launch
        steps:
          - id: "3.1"
            text: See whether anything on the draft would still hold up the launch
            tool: validate_product_draft
            candidates: [validate_seller_offer, list_category_required_attributes, publish_product_draft]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}"}
            output: {product_id: P-9904, missing: [UKCA certificate]}
          - id: "3.2"
            text: Plug that gap in the product draft with the UKCA paperwork in F-8813
            tool: upload_product_conformity_certificate
            candidates: [list_product_conformity_certificates, attach_product_instructions, upload_seller_document]
            needs: ["3.1"]
            args: {product_id: "${3.1:product_id}", file_id: F-8813, standard: UKCA}
            output: {product_id: P-9904, certificate_id: CERT-5561}
          - id: "3.3"
            text: Have the draft go live by itself at nine on 1 September
            tool: schedule_product_publication
            candidates: [publish_product_draft, schedule_list_price_change, publish_campaign]
            needs: ["3.2"]
            args: {product_id: "${3.2:product_id}", publish_at: "2026-09-01T09:00"}
            output: {product_id: P-9904, publish_at: "2026-09-01T09:00"}
      - id: "4"
        text: Hand over from the old model
        steps:
          - id: "4.1"
            text: Mark the Vortex 2 as the model that takes over from the old one
            tool: link_successor_product
            candidates: [get_successor_product, merge_duplicate_products, discontinue_product]
            needs: ["1.1", "3.3"]
            args: {product_id: "${1.1:product_id}", successor_product_id: "${3.3:product_id}"}
            output: {product_id: P-3120, successor: P-9904}
          - id: "4.2"
            text: Refresh what search holds on the old Vortex alone, so results mention its replacement
            tool: reindex_single_product
            candidates: [rebuild_search_index, get_product_index_status]
            needs: ["4.1"]
            args: {product_id: "${4.1:product_id}"}
            output: {indexed: true}

  - id: television-missing-a-digit
    category: catalogue and pricing
    query: >-
      A store manager says the television with barcode 8806094512236 has been ringing up at 59.90 since some time this
      morning, 14 July 2026. It should be about ten times that. Pricing wants it put right, kept steady until 09:00 on
      16 July, and any web orders at the bad price stopped while they decide what to do.
    context: >-
      Times are local, and are given with no zone.
    plan:
      - id: "1"
        text: Trace the mistake
        steps:
          - id: "1.1"
            text: Turn the barcode the manager gave us into our own SKU
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, resolve_variant_sku]
            args: {barcode: "8806094512236"}
            output: {product_id: P-7055, sku: TV-55-QL}
          - id: "1.2"
            text: Go through every price shoppers have seen on the television this month to spot the bad change
            tool: list_selling_price_history
            candidates: [get_archived_price_screenshot, list_scheduled_price_changes, get_competitor_price_trend,
              get_seller_offer, suppress_seller_offer, delete_seller_offer, list_offers_by_seller, validate_seller_offer,
              pause_seller_offer, publish_seller_offer, set_seller_holiday_mode, set_offer_handling_time, resume_seller_offer,
              list_seller_offers_for_sku, import_seller_offer_feed, create_seller_offer_draft, add_marketplace_offer_to_cart,
              get_featured_seller_offer, restore_suppressed_offer]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", from_date: "2026-07-01"}
            output: {changes: [{price_change_id: PC-21877, date: "2026-07-14", from: 599.0, to: 59.9, by: repricing engine}]}
      - id: "2"
        text: Put the price right
        steps:
          - id: "2.1"
            text: Roll back that particular change so the old price returns
            tool: revert_applied_price_change
            candidates: [cancel_scheduled_price_change, end_sale_price_early, restore_product_revision]
            needs: ["1.2"]
            args: {price_change_id: "${1.2:changes.0.price_change_id}", reason: Decimal point slipped}
            output: {sku: TV-55-QL, amount: 599.0}
          - id: "2.2"
            text: Keep the engine's hands off this price until Thursday morning
            tool: freeze_automatic_repricing
            candidates: [set_item_price_floor, lock_pricing_exchange_rate, report_suspected_price_error]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", ends_at: "2026-07-16T09:00"}
            output: {frozen_until: "2026-07-16T09:00"}
      - id: "3"
        text: Contain the damage
        steps:
          - id: "3.1"
            text: Find everyone's orders for this television since the price went wrong
            tool: find_orders_containing_sku
            candidates: [list_customer_orders, list_sku_back_orders, trace_batch_shipments]
            needs: ["1.1", "1.2"]
            args: {sku: "${1.1:sku}", from_date: "${1.2:changes.0.date}"}
            output: {orders: [{order_id: A-56904, customer_id: C-38820, quantity: 3, unit_price: 59.9}]}
          - id: "3.2"
            text: Total up how much less than the proper price that buyer was charged
            tool: null
            needs: ["2.1", "3.1"]
          - id: "3.3"
            text: Park that entire order so the warehouse leaves it alone until pricing decides
            tool: place_order_hold
            candidates: [hold_order_line, cancel_entire_order, queue_order_fraud_review]
            needs: ["3.1"]
            args: {order_id: "${3.1:orders.0.order_id}", reason: Bought during a pricing error}
            output: {hold_id: H-2540, order_id: A-56904}
          - id: "3.4"
            text: Let the buyer know of the pause through send_customer_email
            tool: send_customer_email
            candidates: [send_delivery_delay_notice, send_customer_text_message,
              get_gift_card_email_status, claim_gift_card, schedule_gift_card_delivery, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card,
              apply_checkout_gift_card, list_gift_card_transactions, issue_physical_gift_card, merge_gift_card_balances,
              extend_gift_card_expiry, restore_gift_card_value]
            needs: ["3.1", "3.3"]
            args: {customer_id: "${3.1:orders.0.customer_id}", subject: Your televisions, body: "${3.3:order_id} is paused while we look into a pricing error."}
            output: {message_id: M-92711, status: sent}

  - id: bank-holiday-barbecue-sale
    category: catalogue and pricing
    query: >-
      The garden buyer wants the black 57 cm Ember kettle barbecue on offer in the UK from 22 to 25 May 2026, matching
      whatever Yardley Outdoor (CMP-14) charges right now, with our usual price struck through. Nothing else should move
      its price before the offer ends. She has authority to sign off any exception.
    context: >-
      A start or an end that is a whole day is given as its date, with no time of day.
    plan:
      - id: "1"
        text: Identify the item
        steps:
          - id: "1.1"
            text: Type its name into the site-wide search to get the product
            tool: search_products_by_keyword
            candidates: [search_within_category, get_search_autocomplete,
              get_index_rebuild_progress, get_payment_status, get_gift_card_email_status, get_refund_status,
              get_seller_account_status, get_return_status, get_seller_payout_status, get_tax_filing_status, get_order_status,
              get_order_line_status, get_carrier_claim_status, get_price_match_status, get_seller_application_status,
              get_shipment_tracking_status, get_warranty_claim_status, get_seller_verification_status]
            args: {query: Ember kettle barbecue}
            output: {results: [{product_id: P-4471, title: Ember kettle barbecue}]}
          - id: "1.2"
            text: Narrow it to the black 57 cm with resolve_variant_sku
            tool: resolve_variant_sku
            candidates: [list_product_variants, apply_search_filter,
              switch_cart_line_seller, add_cart_line, list_cart_lines, set_cart_line_quantity, remove_cart_line,
              swap_subscription_product, save_cart_line_for_later, set_cart_line_personalisation, undo_cart_line_removal,
              empty_cart, change_order_line_quantity, check_cart_availability, refresh_cart_prices, merge_guest_cart,
              check_cart_purchase_limits, cancel_order_line]
            needs: ["1.1"]
            args: {product_id: "${1.1:results.0.product_id}", options: {colour: black, size: 57 cm}}
            check: {options: {contains: [black, 57]}}
            output: {sku: BBQ-EMB-57K}
      - id: "2"
        text: Settle the two prices
        steps:
          - id: "2.1"
            text: Get the price we normally ask for it when no offer is on
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_manufacturer_recommended_price]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", market: UK}
            check: {market: {one_of: [GB, null]}}
            output: {amount: 199.0}
          - id: "2.2"
            text: Make sure we can legally print that price with a line through it
            tool: validate_was_price_claim
            candidates: [get_lowest_recent_price, check_product_country_legality, list_selling_price_history]
            needs: ["1.2", "2.1"]
            args: {sku: "${1.2:sku}", amount: "${2.1:amount}", market: UK}
            check: {market: {one_of: [GB]}}
            output: {amount: 199.0, allowed: true, days_charged: 84}
          - id: "2.3"
            text: See our rival Yardley's price this very minute; last night's figure will not do
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, get_competitor_price_trend, track_competitor_price]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", competitor_id: CMP-14}
            output: {amount: 149.0}
      - id: "3"
        text: Get the reduction allowed
        steps:
          - id: "3.1"
            text: Find how low our own rules let this barbecue's price go
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, get_item_cost_price, set_item_price_floor,
              set_seller_offer_condition, list_offers_by_seller, get_seller_offer, suppress_seller_offer,
              list_seller_offers_for_sku, delete_seller_offer, set_seller_holiday_mode, pause_seller_offer, publish_seller_offer,
              set_offer_handling_time, resume_seller_offer, validate_seller_offer, create_seller_offer_draft,
              import_seller_offer_feed, add_marketplace_offer_to_cart, set_seller_commission_rate]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", market: UK}
            check: {market: {one_of: [GB, null]}}
            output: {floor: 159.0}
          - id: "3.2"
            text: Try Yardley's figure in simulate_price_margin to see what we would keep
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, simulate_campaign_cost,
              list_seller_order_defects, list_seller_open_orders, get_seller_performance_metrics, get_seller_order_fees,
              waive_return_restocking_fee, get_seller_metric_history, submit_seller_feedback, add_order_line, add_order_gift_wrap,
              request_marketplace_order_cancellation, get_buyer_seller_thread, list_offers_by_seller]
            needs: ["1.2", "2.3"]
            args: {sku: "${1.2:sku}", amount: "${2.3:amount}"}
            output: {amount: 149.0, margin_percent: 11.4}
          - id: "3.3"
            text: That price is below our floor, so put the case for going there anyway
            tool: request_price_floor_exception
            candidates: [approve_price_floor_exception, set_item_price_floor, submit_price_match_claim]
            needs: ["1.2", "2.2", "3.1", "3.2"]
            args: {sku: "${1.2:sku}", amount: "${3.2:amount}", reason: "Four-day match, was ${2.2:amount}, floor ${3.1:floor}, margin ${3.2:margin_percent}%"}
            output: {exception_id: EX-655, status: pending}
          - id: "3.4"
            text: The garden buyer has read the case and agrees; enter her sign-off on the pending request
            tool: approve_price_floor_exception
            candidates: [approve_price_match_claim, request_price_floor_exception, record_refund_approval_decision]
            needs: ["3.3"]
            args: {exception_id: "${3.3:exception_id}"}
            check: {expires_at: {one_of: ["2026-05-25"]}}
            output: {sku: BBQ-EMB-57K, amount: 149.0, status: approved}
      - id: "4"
        text: Set up the weekend
        steps:
          - id: "4.1"
            text: Load 149.00 as the price for those four days only
            tool: create_sale_price
            candidates: [schedule_list_price_change, apply_clearance_markdown, extend_sale_price,
              preview_next_subscription_order, resume_product_subscription, list_past_subscription_orders,
              place_extra_subscription_order, change_subscription_quantity, change_subscription_address, swap_subscription_product,
              get_next_restock_date]
            needs: ["3.4"]
            args: {sku: "${3.4:sku}", amount: "${3.4:amount}", starts_at: "2026-05-22", ends_at: "2026-05-25"}
            output: {sku: BBQ-EMB-57K, ends_at: "2026-05-25T23:59"}
          - id: "4.2"
            text: Check nobody has lined up a change to its normal price for the days ahead
            tool: list_scheduled_price_changes
            candidates: [list_selling_price_history, get_sale_price_window, schedule_list_price_change,
              set_seller_offer_condition, get_seller_offer, suppress_seller_offer, delete_seller_offer, validate_seller_offer,
              list_offers_by_seller, set_seller_holiday_mode, pause_seller_offer, publish_seller_offer, set_offer_handling_time,
              resume_seller_offer, list_seller_offers_for_sku, create_seller_offer_draft, import_seller_offer_feed,
              add_marketplace_offer_to_cart, get_featured_seller_offer]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", market: UK}
            check: {market: {one_of: [GB, null]}}
            output: {changes: []}
          - id: "4.3"
            text: Keep the repricing algorithm from nudging it before the offer is over
            tool: freeze_automatic_repricing
            candidates: [cancel_scheduled_price_change, end_sale_price_early, set_item_price_floor]
            needs: ["4.1"]
            args: {sku: "${4.1:sku}", ends_at: "${4.1:ends_at}"}
            output: {frozen_until: "2026-05-25T23:59"}

  - id: desk-lamp-listed-twice
    category: catalogue and pricing
    query: >-
      Shoppers are seeing two pages for the Arno desk lamp. The proper one carries barcode 5055901233471; the other came
      in with a supplier feed. Catalogue wants a single page with every colour on it, all at the proper page's UK price,
      and the supplier's figure taken wherever the technical details disagree.
    plan:
      - id: "1"
        text: Confirm they are the same lamp
        steps:
          - id: "1.1"
            text: Get the proper page from find_product_by_barcode
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, search_products_by_keyword]
            args: {barcode: "5055901233471"}
            output: {product_id: P-5208, sku: LMP-ARN-BK}
          - id: "1.2"
            text: Hunt down its double elsewhere in the catalogue
            tool: find_duplicate_products
            candidates: [recommend_similar_products, merge_duplicate_products, get_successor_product,
              get_seller_offer, create_campaign_draft, publish_seller_offer, set_seller_offer_condition, create_product_draft,
              set_seller_offer_price, validate_seller_offer, resume_seller_offer, pause_seller_offer, get_featured_seller_offer,
              add_marketplace_offer_to_cart, suppress_seller_offer, list_offers_by_seller, save_seller_application_draft,
              import_seller_offer_feed, restore_suppressed_offer]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {matches: [{product_id: P-9731, source: supplier feed, confidence: 0.97}]}
          - id: "1.3"
            text: Put the two products side by side and see where their technical details disagree
            tool: compare_product_specifications
            candidates: [get_product_specifications, list_product_revisions]
            needs: ["1.1", "1.2"]
            args: {product_ids: ["${1.1:product_id}", "${1.2:matches.0.product_id}"]}
            output: {differences: [{attribute: cable length, proper: 1.5 m, feed: 1.8 m}]}
      - id: "2"
        text: Rescue what the stray page has
        steps:
          - id: "2.1"
            text: See which colours are sold under the stray product
            tool: list_product_variants
            candidates: [resolve_variant_sku, list_product_images, list_exchange_options,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, add_marketplace_offer_to_cart,
              delete_seller_offer, pause_seller_offer, resume_seller_offer, set_offer_handling_time, validate_seller_offer,
              suppress_seller_offer, get_featured_seller_offer, set_seller_holiday_mode]
            needs: ["1.2"]
            args: {product_id: "${1.2:matches.0.product_id}"}
            output: {variants: [{sku: LMP-ARN-BS, colour: brass}]}
          - id: "2.2"
            text: Rehome the brass SKU with the proper product as its parent, keeping its code
            tool: move_variant_to_product
            candidates: [add_product_variant, assign_product_category, set_default_product_variant]
            needs: ["1.1", "2.1"]
            args: {sku: "${2.1:variants.0.sku}", product_id: "${1.1:product_id}"}
            output: {sku: LMP-ARN-BS, product_id: P-5208, list_price: 49.0}
          - id: "2.3"
            text: Correct the cable length among the proper product's technical details
            tool: set_product_specification
            candidates: [report_product_content_error, replace_product_description, correct_packaged_product_weight]
            needs: ["1.1", "1.3"]
            args: {product_id: "${1.1:product_id}", attribute: "${1.3:differences.0.attribute}", value: "${1.3:differences.0.feed}"}
            output: {product_id: P-5208, cable_length: 1.8 m}
      - id: "3"
        text: Line up the prices
        steps:
          - id: "3.1"
            text: Look up the black lamp's usual price, leaving aside any promotion
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_manufacturer_recommended_price,
              freeze_gift_card, restore_gift_card_value, merge_gift_card_balances, void_gift_card, claim_gift_card, debit_gift_card,
              resend_gift_card_email, extend_gift_card_expiry, unfreeze_gift_card, replace_lost_gift_card, apply_checkout_gift_card,
              schedule_gift_card_delivery]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", market: UK}
            check: {market: {one_of: [GB, null]}}
            output: {amount: 45.0}
          - id: "3.2"
            text: Bring the brass one to that same everyday price, starting now
            tool: set_list_price
            candidates: [create_sale_price, apply_clearance_markdown, schedule_list_price_change,
              get_seller_offer, set_seller_offer_condition, suppress_seller_offer, delete_seller_offer, validate_seller_offer,
              publish_seller_offer, pause_seller_offer, resume_seller_offer, list_offers_by_seller, create_seller_offer_draft,
              list_seller_offers_for_sku, add_marketplace_offer_to_cart, import_seller_offer_feed, get_featured_seller_offer,
              restore_suppressed_offer, set_seller_holiday_mode]
            needs: ["2.2", "3.1"]
            args: {sku: "${2.2:sku}", amount: "${3.1:amount}", market: UK}
            check: {market: {one_of: [GB]}}
            output: {price_change_id: PC-20913, amount: 45.0}
      - id: "4"
        text: Leave one page
        steps:
          - id: "4.1"
            text: Collapse the stray page into the proper one so old links still land somewhere
            tool: merge_duplicate_products
            candidates: [unpublish_product_page, link_successor_product, discontinue_product]
            needs: ["1.2", "2.3"]
            args: {product_id: "${2.3:product_id}", duplicate_product_id: "${1.2:matches.0.product_id}"}
            output: {product_id: P-5208, redirected: P-9731}
          - id: "4.2"
            text: Get search to pick up the changes to this one lamp straight away
            tool: reindex_single_product
            candidates: [rebuild_search_index, get_product_index_status, boost_product_search_rank]
            needs: ["4.1"]
            args: {product_id: "${4.1:product_id}"}
            output: {indexed: true}
          - id: "4.3"
            text: Look for the lamp with search_products_by_keyword, as a shopper would, and count the pages
            tool: search_products_by_keyword
            candidates: [search_within_category, explain_product_search_rank,
              get_subscription_terms, get_campaign_terms, get_product_warranty_terms, record_checkout_terms_acceptance,
              list_accounts_on_device, list_product_images, list_product_promotions, list_published_product_reviews,
              get_search_query_conversion, list_product_variants, list_product_revisions, list_seller_open_orders,
              list_zero_result_queries, list_pending_fraud_reviews, list_order_payments, list_customer_orders]
            args: {query: Arno desk lamp}
            output: {results: [{product_id: P-5208, colours: [black, brass]}]}

  - id: mustard-towels-run-out
    category: catalogue and pricing
    query: >-
      The mill has stopped dyeing the Haven bath towel (P-2876) in mustard. Merchandising wants what is left cleared by
      30 June 2026 with one cut, any gift set containing it moved to ochre, and no price rises left pending on it. The other colours
      carry on as they are.
    plan:
      - id: "1"
        text: Size up the leftovers
        steps:
          - id: "1.1"
            text: Get the codes for every colour this towel comes in
            tool: list_product_variants
            candidates: [resolve_variant_sku, get_product_summary]
            args: {product_id: P-2876}
            output: {variants: [{sku: TWL-HAV-MU, colour: mustard}, {sku: TWL-HAV-OC, colour: ochre}, {sku: TWL-HAV-WH, colour: white}]}
          - id: "1.2"
            text: Count the mustard ones still to shift using get_sellable_stock
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, request_stock_cycle_count,
              list_order_holds, list_order_payments, list_failed_checkout_attempts, list_customer_subscriptions,
              list_order_shipments, list_gift_card_transactions, list_customer_tickets, list_customer_devices,
              list_purchased_gift_cards, list_customer_orders, list_product_revisions, list_order_refunds]
            needs: ["1.1"]
            args: {sku: "${1.1:variants.0.sku}"}
            output: {sku: TWL-HAV-MU, units: 640}
      - id: "2"
        text: Protect the gift sets
        steps:
          - id: "2.1"
            text: Find which boxed sets have the mustard towel as a component
            tool: list_bundles_containing_sku
            candidates: [list_bundle_components, find_orders_containing_sku]
            needs: ["1.1"]
            args: {sku: "${1.1:variants.0.sku}"}
            output: {bundles: [{bundle_sku: SET-SPA-01, title: Spa night gift set}]}
          - id: "2.2"
            text: Make the spa bundle come with ochre from now on, under its existing code
            tool: swap_bundle_component
            candidates: [create_product_bundle, substitute_campaign_free_gift, swap_order_line_variant]
            needs: ["1.1", "2.1"]
            args: {bundle_sku: "${2.1:bundles.0.bundle_sku}", old_sku: "${1.1:variants.0.sku}", new_sku: "${1.1:variants.1.sku}"}
            output: {bundle_sku: SET-SPA-01, updated: true}
      - id: "3"
        text: Work out the cut
        steps:
          - id: "3.1"
            text: Get advice on how deep a reduction will see all 640 gone by 30 June
            tool: recommend_markdown_depth
            candidates: [list_markdown_candidates, schedule_stepped_markdown, simulate_price_margin]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", clear_by: "2026-06-30"}
            output: {percent: 40, resulting_price: 10.8}
          - id: "3.2"
            text: Look up the lowest price we permit ourselves on this towel
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, get_item_cost_price]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {sku: TWL-HAV-MU, floor: 9.0}
          - id: "3.3"
            text: Say whether the advised cut keeps us on the right side of that limit
            tool: null
            needs: ["3.1", "3.2"]
          - id: "3.4"
            text: Merchandising will ask what margin would be left at 10.80, so find out
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, get_item_cost_price]
            needs: ["3.1", "3.2"]
            args: {sku: "${3.2:sku}", amount: "${3.1:resulting_price}"}
            output: {sku: TWL-HAV-MU, margin_percent: 22.2}
      - id: "4"
        text: Start the clearance
        steps:
          - id: "4.1"
            text: Check list_scheduled_price_changes in case a rise is waiting for the mustard
            tool: list_scheduled_price_changes
            candidates: [list_selling_price_history, get_sale_price_window,
              set_seller_offer_condition, get_seller_offer, suppress_seller_offer, delete_seller_offer, validate_seller_offer,
              list_offers_by_seller, set_seller_holiday_mode, pause_seller_offer, publish_seller_offer, set_offer_handling_time,
              resume_seller_offer, list_seller_offers_for_sku, create_seller_offer_draft, import_seller_offer_feed,
              add_marketplace_offer_to_cart, get_featured_seller_offer]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}"}
            output: {changes: [{price_change_id: PC-21302, amount: 19.0, effective_at: "2026-06-01"}]}
          - id: "4.2"
            text: Make sure that June price rise never happens
            tool: cancel_scheduled_price_change
            candidates: [revert_applied_price_change, freeze_automatic_repricing, end_sale_price_early]
            needs: ["4.1"]
            args: {price_change_id: "${4.1:changes.0.price_change_id}"}
            output: {price_change_id: PC-21302, status: withdrawn}
          - id: "4.3"
            text: Cut the mustard's price by the full 40 per cent today, never to go back up
            tool: apply_clearance_markdown
            candidates: [create_sale_price, schedule_stepped_markdown, apply_category_repricing]
            needs: ["3.1", "3.4"]
            args: {sku: "${3.4:sku}", percent: "${3.1:percent}"}
            check: {market: {one_of: [UK, GB]}}
            output: {sku: TWL-HAV-MU, amount: 10.8}

  - id: heater-page-overwritten
    category: catalogue and pricing
    query: >-
      Since 5 January 2026 the page for our oil-filled radiator (SKU HTR-OIL-20) has carried the text and figures of a
      bigger model, apparently after a bad import. Put the page back as it was, add the new 3-year guarantee to its
      technical details, and stop anything bought on the wrong information until the buyer has been asked.
    context: >-
      The catalogue's attribute for this is "guarantee", with values such as "2 years".
    plan:
      - id: "1"
        text: Find the bad edit
        steps:
          - id: "1.1"
            text: We only have the SKU, so find which product page it sits on
            tool: get_sku_parent_product
            candidates: [find_product_by_barcode, resolve_variant_sku, get_product_summary,
              list_recent_search_queries, clear_browsing_history, remove_browsing_history_item, list_customer_returns,
              list_stored_competitor_prices, list_pending_fraud_reviews, list_customer_orders, list_customer_devices,
              list_brand_products, list_queue_tickets, list_top_search_queries, list_product_images]
            args: {sku: HTR-OIL-20}
            output: {product_id: P-1594}
          - id: "1.2"
            text: See who has been at that page's content lately, and when
            tool: list_product_revisions
            candidates: [get_product_content_snapshot, list_selling_price_history,
              preview_order_cancellation, answer_order_cancellation_request, request_marketplace_order_cancellation,
              get_order_status, get_order_line_status, record_back_order_consent, get_order_details, get_seller_order_fees]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {revisions: [{revision_id: REV-19, by: bulk import, date: "2026-01-05"}, {revision_id: REV-18, by: S. Amin, date: "2026-01-02"}]}
      - id: "2"
        text: Repair the page
        steps:
          - id: "2.1"
            text: Return the whole page to how S. Amin left it
            tool: restore_product_revision
            candidates: [replace_product_description, get_product_content_snapshot, revert_applied_price_change]
            needs: ["1.1", "1.2"]
            args: {product_id: "${1.1:product_id}", revision_id: "${1.2:revisions.1.revision_id}"}
            output: {product_id: P-1594, live_revision: REV-20, power: 2000 W}
          - id: "2.2"
            text: Enter the longer guarantee on the restored page through set_product_specification
            tool: set_product_specification
            candidates: [add_extended_warranty, replace_product_description,
              get_product_review, get_product_content_snapshot, get_successor_product, get_product_nutrition_facts,
              get_product_allergens, get_product_ingredients, get_product_summary, get_product_return_rate,
              get_product_tax_category, get_product_tariff_code, get_product_hazmat_class, get_product_warranty_terms,
              get_sku_parent_product, get_product_rating_summary, get_product_age_restriction, get_product_category_path]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}", attribute: guarantee, value: 3 years}
            check: {value: true}
            output: {product_id: P-1594, guarantee: 3 years}
          - id: "2.3"
            text: Search results still quote the wrong wattage for this one heater; bring them up to date
            tool: reindex_single_product
            candidates: [rebuild_search_index, remove_product_from_index, get_product_index_status]
            needs: ["2.2"]
            args: {product_id: "${2.2:product_id}"}
            output: {indexed: true}
      - id: "3"
        text: Look after anyone misled
        steps:
          - id: "3.1"
            text: Find out who has ordered this SKU since the import
            tool: find_orders_containing_sku
            candidates: [list_sku_back_orders, list_customer_orders, list_stock_movements,
              get_order_status, get_return_status, get_payment_status, get_refund_status, get_purchase_order_approval_status,
              cancel_order_line, get_seller_payout_status, back_order_line, change_order_line_quantity, get_seller_account_status,
              hold_order_line, get_promotion_line_allocation, get_price_match_status, get_carrier_claim_status,
              get_seller_verification_status, get_warranty_claim_status]
            needs: ["1.2"]
            args: {sku: HTR-OIL-20, from_date: "${1.2:revisions.0.date}"}
            output: {orders: [{order_id: A-49077, customer_id: C-26418, date: "2026-01-06"}]}
          - id: "3.2"
            text: Establish whether that buyer could still back out of the order if they wished
            tool: check_order_cancellable
            candidates: [check_return_eligibility, check_order_amendable, preview_order_cancellation,
              send_seller_reply_to_buyer, get_buyer_guarantee_claim, get_seller_feedback_score, get_seller_balance,
              get_seller_offer, reply_to_seller_feedback, get_seller_storefront, decide_buyer_guarantee_claim,
              get_seller_metric_history, withdraw_buyer_guarantee_claim, open_buyer_guarantee_claim, get_seller_payout_status,
              list_seller_feedback, get_featured_seller_offer, get_seller_order_fees, get_seller_feed_report]
            needs: ["3.1"]
            args: {order_id: "${3.1:orders.0.order_id}"}
            output: {order_id: A-49077, cancellable: true, too_late: []}
          - id: "3.3"
            text: Use place_order_hold so nothing ships before they have answered
            tool: place_order_hold
            candidates: [hold_order_line, cancel_entire_order,
              cancel_order_line, remove_cart_line, set_checkout_line_destination, get_order_line_status, back_order_line,
              add_order_line, change_order_line_quantity, swap_order_line_variant, add_cart_line, decline_order_line_substitute,
              accept_order_line_substitute, save_cart_line_for_later, list_cart_lines, cancel_review_invitation,
              set_cart_line_quantity, switch_cart_line_seller]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", reason: Page showed the wrong model}
            output: {hold_id: H-1988, order_id: A-49077}
          - id: "3.4"
            text: Email the buyer the true wattage and ask if they still want it
            tool: send_customer_email
            candidates: [notify_recall_customers, propose_order_line_substitute, send_ticket_reply,
              resend_gift_card_email, claim_gift_card, schedule_gift_card_delivery, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card,
              apply_checkout_gift_card, list_gift_card_transactions]
            needs: ["2.1", "3.1", "3.3"]
            args: {customer_id: "${3.1:orders.0.customer_id}", subject: About your radiator, body: "The radiator on ${3.3:order_id} is rated ${2.1:power}. Do you still want it?"}
            check: {body: {contains: [2000]}}
            output: {message_id: M-88140, status: sent}
          - id: "3.5"
            text: Tell any staff who open the order that we are waiting on the buyer's answer
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes]
            needs: ["3.3", "3.4"]
            args: {order_id: "${3.3:order_id}", note: "Keep ${3.3:hold_id} in place until the buyer answers ${3.4:message_id}"}
            output: {note_id: N-3702}

  - id: olive-oil-cost-rise
    category: catalogue and pricing
    query: >-
      The supplier has put up our 5 litre olive oil (barcode 8410660071255). Finance proposes 42.99 in the UK from 1 April
      2026, in place of any earlier plan, and wants to know where that leaves us against Pantry Direct (CMP-08). Trattoria Lupo (C-71540) buys it
      on contract and should be told by email that its own rate is unaffected.
    context: >-
      A start or an end that is a whole day is given as its date, with no time of day.
    plan:
      - id: "1"
        text: Measure the squeeze
        steps:
          - id: "1.1"
            text: Identify the tin in our catalogue from its EAN
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, get_product_summary]
            args: {barcode: "8410660071255"}
            output: {product_id: P-0833, sku: OIL-EV-5L}
          - id: "1.2"
            text: Check what each tin costs us now that the supplier has raised its price
            tool: get_item_cost_price
            candidates: [get_manufacturer_recommended_price, calculate_price_per_measure, get_contract_price,
              check_cart_purchase_limits, draft_business_purchase_order, check_review_purchase_match, check_purchase_velocity,
              approve_business_purchase_order, create_blanket_purchase_order, submit_business_purchase_order,
              get_purchase_order_approval_status, reject_business_purchase_order, check_order_amendable, check_order_cancellable,
              check_buyer_guarantee_eligibility, check_instalment_eligibility, check_vat_reverse_charge,
              set_discount_code_usage_limit, check_return_eligibility]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {sku: OIL-EV-5L, cost: 33.1}
          - id: "1.3"
            text: Pull list_selling_price_history to see how long shoppers have had the present figure
            tool: list_selling_price_history
            candidates: [get_archived_price_screenshot, get_lowest_recent_price,
              get_seller_offer, set_seller_offer_price, create_seller_offer_draft, delete_seller_offer, pause_seller_offer,
              resume_seller_offer, set_offer_handling_time, validate_seller_offer, suppress_seller_offer,
              add_marketplace_offer_to_cart, get_featured_seller_offer, import_seller_offer_feed, list_offers_by_seller,
              set_seller_holiday_mode, set_seller_rolling_reserve, set_seller_payout_schedule]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {changes: [{date: "2026-01-12", from: 35.99, to: 37.99}]}
      - id: "2"
        text: Test the proposal
        steps:
          - id: "2.1"
            text: Have pricing's model tell us what we would make per tin at the price finance proposed
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, preview_category_repricing]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", amount: 42.99, market: UK}
            check: {market: {one_of: [GB, null]}}
            output: {amount: 42.99, margin_percent: 23.0}
          - id: "2.2"
            text: Get a fresh price straight off Pantry Direct's site
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, record_observed_competitor_price, track_competitor_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_id: CMP-08}
            output: {amount: 44.5}
      - id: "3"
        text: Line up the rise
        steps:
          - id: "3.1"
            text: See whether any earlier price changes for this oil are still in the pipeline
            tool: list_scheduled_price_changes
            candidates: [list_selling_price_history, get_sale_price_window,
              get_order_status, approve_seller_application, submit_seller_application, get_seller_account_status,
              reject_seller_application, get_seller_payout_status, get_seller_verification_status, get_return_status,
              get_warranty_claim_status, save_seller_application_draft, get_carrier_claim_status, get_payment_status,
              get_seller_offer, get_order_line_status, get_shipment_tracking_status, get_seller_balance]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", market: UK}
            check: {market: {one_of: [GB, null]}}
            output: {changes: [{price_change_id: PC-20455, amount: 39.49, effective_at: "2026-04-15"}]}
          - id: "3.2"
            text: Pull the 15 April price change, which would otherwise undercut the new one
            tool: cancel_scheduled_price_change
            candidates: [revert_applied_price_change, end_sale_price_early]
            needs: ["3.1"]
            args: {price_change_id: "${3.1:changes.0.price_change_id}"}
            output: {sku: OIL-EV-5L, status: withdrawn}
          - id: "3.3"
            text: Arrange for 42.99 to become the standard price when April begins
            tool: schedule_list_price_change
            candidates: [set_list_price, create_sale_price, schedule_tax_rate_change,
              set_seller_offer_price, set_contract_price, set_item_price_floor, set_volume_price_break, get_item_cost_price,
              set_product_specification, set_stock_reorder_point, set_order_po_reference]
            needs: ["2.1", "3.2"]
            args: {sku: "${3.2:sku}", amount: "${2.1:amount}", market: UK, effective_at: "2026-04-01"}
            check: {market: {one_of: [GB]}}
            output: {price_change_id: PC-20610, amount: 42.99}
      - id: "4"
        text: Reassure the restaurant
        steps:
          - id: "4.1"
            text: Confirm the price per tin that Trattoria Lupo has locked in
            tool: get_contract_price
            candidates: [list_customer_price_contracts, set_contract_price, list_volume_price_breaks,
              set_volume_price_break, calculate_volume_price, list_cart_lines, list_price_protection_claims,
              list_unanswered_product_questions, list_customer_addresses, list_selling_price_history, list_tax_filing_deadlines,
              list_callback_slots, list_seller_feedback, set_list_price, schedule_list_price_change, list_published_product_reviews,
              list_scheduled_price_changes, list_stored_competitor_prices, list_cart_price_changes]
            needs: ["1.1"]
            args: {customer_id: C-71540, sku: "${1.1:sku}"}
            output: {unit_price: 35.5}
          - id: "4.2"
            text: Tell the restaurant with send_customer_email that the rise passes it by
            tool: send_customer_email
            candidates: [create_price_drop_alert, send_customer_text_message,
              issue_digital_gift_card, claim_gift_card, freeze_gift_card, schedule_gift_card_delivery, unfreeze_gift_card,
              debit_gift_card, list_purchased_gift_cards, set_gift_card_greeting, issue_physical_gift_card, get_gift_card_balance,
              void_gift_card, top_up_gift_card, apply_checkout_gift_card, list_gift_card_transactions, extend_gift_card_expiry,
              merge_gift_card_balances]
            needs: ["1.3", "3.3", "4.1"]
            args: {customer_id: C-71540, subject: Olive oil prices, body: "Our shelf price goes from GBP ${1.3:changes.0.to} to ${3.3:amount}; yours stays at ${4.1:unit_price}."}
            output: {message_id: M-90788, status: sent}

  - id: rain-jacket-priced-for-ireland
    category: catalogue and pricing
    query: >-
      The Squall packable rain jacket, one size, is due to go on sale in Ireland (market IE) in teal. It has no euro
      price yet. Base one on the usual UK price in pounds, make it look like a proper shelf price, and check it against our
      Irish minimum and against Doyle Sports (CMP-31). Once set it should stay put until 31 March 2026.
    context: >-
      A start or an end that is a whole day is given as its date, with no time of day.
    plan:
      - id: "1"
        text: Start from the UK listing
        steps:
          - id: "1.1"
            text: We have only the jacket's name and no department, so search the shop for it
            tool: search_products_by_keyword
            candidates: [search_within_category, search_products_by_image, list_brand_products,
              set_list_price, end_sale_price_early, get_sale_price_window, schedule_list_price_change, extend_sale_price,
              list_scheduled_price_changes, get_contract_price, list_volume_price_breaks, get_current_selling_price,
              create_sale_price, get_item_price_floor, list_selling_price_history, get_manufacturer_recommended_price,
              get_competitor_price_trend, list_price_drop_alerts, get_lowest_recent_price]
            args: {query: Squall packable rain jacket}
            output: {results: [{product_id: P-8362, title: Squall packable rain jacket}]}
          - id: "1.2"
            text: Ask for the teal one's SKU alone; the other colours are not going
            tool: resolve_variant_sku
            candidates: [list_product_variants, get_sku_parent_product, set_default_product_variant]
            needs: ["1.1"]
            args: {product_id: "${1.1:results.0.product_id}", options: {colour: teal}}
            check: {options: {contains: [teal]}}
            output: {sku: JKT-SQL-TL}
          - id: "1.3"
            text: Take the sterling figure from get_regular_list_price, since a UK offer is running
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_manufacturer_recommended_price,
              add_cart_line, request_marketplace_order_cancellation, determine_marketplace_tax_liability,
              set_seller_offer_condition, add_cart_gift_wrap, delete_seller_offer, validate_seller_offer, publish_seller_offer,
              switch_cart_line_seller, suppress_seller_offer, restore_suppressed_offer, add_order_line, resume_seller_offer,
              check_featured_offer_eligibility, list_seller_open_orders, revise_trade_in_offer]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", market: UK}
            check: {market: {one_of: [GB, null]}}
            output: {amount: 55.0, currency: GBP}
      - id: "2"
        text: Arrive at a euro price
        steps:
          - id: "2.1"
            text: Find what that amount comes to in euros today
            tool: convert_price_to_currency
            candidates: [get_current_exchange_rate, get_historical_exchange_rate]
            needs: ["1.3"]
            args: {amount: "${1.3:amount}", from_currency: "${1.3:currency}", to_currency: EUR}
            output: {amount: 64.63, currency: EUR}
          - id: "2.2"
            text: Have the system tidy that awkward amount into a price that suits an Irish shelf
            tool: round_to_price_point
            candidates: [convert_price_to_currency, calculate_price_per_measure]
            needs: ["2.1"]
            args: {amount: "${2.1:amount}", currency: "${2.1:currency}"}
            output: {amount: 64.99}
      - id: "3"
        text: Sanity-check it
        steps:
          - id: "3.1"
            text: Look up the least we are allowed to charge for the item in Ireland
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, set_item_price_floor, get_import_duty_threshold,
              freeze_gift_card, restore_gift_card_value, merge_gift_card_balances, void_gift_card, claim_gift_card,
              list_gift_card_transactions, debit_gift_card, list_purchased_gift_cards, resend_gift_card_email,
              extend_gift_card_expiry, replace_lost_gift_card, unfreeze_gift_card]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", market: IE}
            check: {market: {one_of: [null]}}
            output: {sku: JKT-SQL-TL, floor: 48.0}
          - id: "3.2"
            text: We hold nothing recent on Doyle Sports, so go and see their online price now
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, get_competitor_price_trend, record_observed_competitor_price]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", competitor_id: CMP-31}
            output: {amount: 69.95, currency: EUR}
          - id: "3.3"
            text: See how profitable the item would be in Ireland at 64.99 before committing to that price
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, get_item_cost_price]
            needs: ["1.2", "2.2"]
            args: {sku: "${1.2:sku}", amount: "${2.2:amount}", market: IE}
            check: {market: {one_of: [null]}}
            output: {amount: 64.99, margin_percent: 46.2}
      - id: "4"
        text: Put it in place
        steps:
          - id: "4.1"
            text: Make 64.99 the ordinary Irish price as of this moment
            tool: set_list_price
            candidates: [schedule_list_price_change, set_item_price_floor, create_sale_price,
              validate_seller_offer, get_seller_offer, get_featured_seller_offer, delete_seller_offer, resume_seller_offer,
              pause_seller_offer, create_seller_offer_draft, suppress_seller_offer, set_seller_offer_condition,
              import_seller_offer_feed, check_featured_offer_eligibility, list_offers_by_seller, list_seller_offers_for_sku,
              get_seller_storefront, restore_suppressed_offer, add_marketplace_offer_to_cart]
            needs: ["3.1", "3.3"]
            args: {sku: "${3.1:sku}", amount: "${3.3:amount}", market: IE}
            output: {sku: JKT-SQL-TL, price_change_id: PC-20288, amount: 64.99}
          - id: "4.2"
            text: Pin it there until the end of March with freeze_automatic_repricing
            tool: freeze_automatic_repricing
            candidates: [lock_pricing_exchange_rate, set_item_price_floor]
            needs: ["3.2", "4.1"]
            args: {sku: "${4.1:sku}", ends_at: "2026-03-31", reason: "Irish launch price, already under Doyle's ${3.2:amount}"}
            output: {frozen_until: "2026-03-31T23:59"}
