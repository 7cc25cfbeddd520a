tasks:
  - id: fridge-for-a-camper-conversion
    category: buyer pre-purchase questions
    query: >-
      Tadhg Brennan (C-53240) is fitting out a van and has a slot 45 cm wide, 60 cm high and 50 cm deep. Of the
      compressor models in Camping fridges (CAT-655) he wants the best-liked. He says to order it on his usual card and
      address, but only if it goes in the slot with the clearance that owners say it needs behind. He would also like to
      know its current draw, the guarantee, the add-ons made for it, the price, and whether the box would go in a 70 cm
      car boot.
    context: >-
      Results can be ordered by "price", "rating" or "newest".
    outcomes: ["2.2", "3.1", "3.2", "3.3", "3.4", "4.1"]
    plan:
      - id: "1"
        text: Choose the fridge
        steps:
          - id: "1.1"
            text: Open that department's landing page, with no search words
            tool: browse_category_results
            candidates: [search_within_category, list_catalogue_subcategories, list_selling_price_history,
              get_competitor_price_trend, schedule_list_price_change, refresh_cart_prices, list_scheduled_price_changes,
              list_stored_competitor_prices, list_top_search_queries, list_zero_result_queries, set_list_price,
              get_realised_item_margin, change_price_alert_target]
            args: {category_id: CAT-655}
            output: {search_id: S-40801, total: 46}
          - id: "1.2"
            text: Ask list_search_facets what he can narrow by
            tool: list_search_facets
            candidates: [list_category_required_attributes, configure_category_search_facets, add_product_image,
              list_product_images, remove_product_image, set_main_product_image, attach_product_video,
              search_products_by_image, add_product_variant, attach_review_media, link_successor_product,
              post_official_product_answer, attach_customer_return_photos, add_carrier_claim_evidence]
            needs: ["1.1"]
            args: {search_id: "${1.1:search_id}"}
            output: {facets: [{facet: cooling, values: [absorption, compressor, thermoelectric]}]}
          - id: "1.3"
            text: Narrow it to the kind he asked for
            tool: apply_search_filter
            candidates: [remove_search_filter, search_within_category]
            needs: ["1.1", "1.2"]
            args: {search_id: "${1.1:search_id}", facet: "${1.2:facets.0.facet}", value: "${1.2:facets.0.values.1}"}
            output: {search_id: S-40801, total: 12}
          - id: "1.4"
            text: Reorder what is left by rating
            tool: sort_search_results
            candidates: [get_product_rating_trend, get_next_search_page]
            needs: ["1.1"]
            after: ["1.3"]
            args: {search_id: "${1.1:search_id}", sort_by: rating}
            output: {results: [{product_id: P-63610, sku: FRG-NM45, title: Nomad 45, stars: 4.8}, {product_id: P-63622,
              sku: FRG-PL38, title: Polar 38, stars: 4.4}]}
      - id: "2"
        text: Size it up
        steps:
          - id: "2.1"
            text: Get the leader's size as it will sit in the van
            tool: get_assembled_product_dimensions
            candidates: [get_packaged_product_dimensions, get_product_size_chart]
            needs: ["1.4"]
            args: {sku: "${1.4:results.0.sku}"}
            output: {width_cm: 42, height_cm: 56, depth_cm: 48}
          - id: "2.2"
            text: Get its size as it will sit in the boot on the way home, still boxed
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, recommend_shipping_carton,
              reschedule_next_subscription_order, skip_next_subscription_order, resume_product_subscription,
              preview_next_subscription_order, reschedule_delivery_slot, reschedule_return_collection,
              create_product_subscription, place_extra_subscription_order, reschedule_product_pre_orders,
              swap_subscription_product, get_next_restock_date]
            needs: ["1.4"]
            args: {sku: "${1.4:results.0.sku}"}
            output: {width_cm: 49, height_cm: 64, depth_cm: 55, weight_kg: 17}
          - id: "2.3"
            text: See what earlier askers were told about an air gap at the back
            tool: search_answered_product_questions
            candidates: [list_unanswered_product_questions, search_help_articles, find_payment_from_statement,
              look_up_card_issuer, find_duplicate_payments, look_up_gift_receipt, list_seller_payouts]
            needs: ["1.4"]
            args: {product_id: "${1.4:results.0.product_id}", query: clearance behind}
            check: {query: false}
            output: {answers: [{answer_id: AN-520, text: Leave 5 cm behind or it cuts out}]}
      - id: "3"
        text: His other questions
        steps:
          - id: "3.1"
            text: Read off its power draw from the technical attributes
            tool: get_product_specifications
            candidates: [compare_product_specifications, get_product_user_manual, freeze_product_ratings,
              withdraw_product_review, approve_pending_review, submit_product_review, get_product_review]
            needs: ["1.4"]
            args: {product_id: "${1.4:results.0.product_id}"}
            output: {volts: 12, amps: 3.4, litres: 45}
          - id: "3.2"
            text: Say how long the maker stands behind it, and against what
            tool: get_product_warranty_terms
            candidates: [check_warranty_coverage, get_category_return_policy, set_checkout_line_destination,
              select_checkout_delivery_address, select_checkout_billing_address, set_default_customer_address,
              change_subscription_address]
            needs: ["1.4"]
            args: {product_id: "${1.4:results.0.product_id}"}
            output: {years: 3, excludes: [poor ventilation]}
          - id: "3.3"
            text: Name the optional extras known to work with it
            tool: list_compatible_accessories
            candidates: [list_product_spare_parts, recommend_products_bought_together]
            needs: ["1.4"]
            args: {product_id: "${1.4:results.0.product_id}"}
            output: {accessories: [{sku: FRG-FRM, title: Fitting frame}, {sku: FRG-240, title: Mains lead}]}
          - id: "3.4"
            text: Quote him get_current_selling_price for it
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_manufacturer_recommended_price, request_bulk_price_quote,
              request_price_floor_exception, set_contract_price, report_suspected_price_error, renew_price_contract,
              terminate_price_contract, list_customer_price_contracts, request_seller_documents,
              approve_business_purchase_order, draft_business_purchase_order, set_seller_offer_price,
              create_blanket_purchase_order, pause_seller_offer]
            needs: ["1.4"]
            args: {sku: "${1.4:results.0.sku}"}
            output: {amount: 489.0}
      - id: "4"
        text: Buy
        steps:
          - id: "4.1"
            text: Order it there and then on his defaults, if the slot is big enough
            tool: null # decided by 2.1 and 2.3
            candidates: [place_one_click_order, start_buy_now_checkout]
            needs: ["2.1", "2.3"]

  - id: wipers-for-three-district-nurses
    category: buyer pre-purchase questions
    query: >-
      Gwilym Parry runs the cars for a district nursing team (business account C-53355). He has three: a 2020 Toyota
      Yaris, a 2018 Ford Fiesta and a 2022 Kia Picanto. He likes Clearvue wiper sets (brand BR-266) and knows one
      number, CV-2616. For any car that it does not suit, try the closest alternative. He wants only a price for now:
      one set a car, at his contract rates, and whether the total needs anyone's sign-off.
    context: >-
      Makes and models are written as on the car's badge, each on its own.
    plan:
      - id: "1"
        text: Try the set he knows
        steps:
          - id: "1.1"
            text: Look up the manufacturer's part number under that brand
            tool: find_product_by_part_number
            candidates: [find_product_by_barcode, list_product_spare_parts, restore_spent_store_credit,
              restore_spent_loyalty_points, restore_gift_card_value, issue_return_store_credit, debit_store_credit,
              apply_checkout_store_credit, extend_store_pickup_deadline, reverse_earned_loyalty_points,
              get_store_credit_history, grant_goodwill_store_credit, list_expiring_store_credit]
            args: {brand_id: BR-266, part_number: CV-2616}
            output: {product_id: P-63701, sku: WIP-2616}
          - id: "1.2"
            text: Try it against the Toyota in check_vehicle_part_fitment
            tool: check_vehicle_part_fitment
            candidates: [check_accessory_compatibility, match_measurements_to_size]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", make: Toyota, model: Yaris, year: 2020}
            output: {sku: WIP-2616, fits: true}
          - id: "1.3"
            text: See whether it goes on the Ford
            tool: check_vehicle_part_fitment
            candidates: [check_accessory_compatibility, get_product_specifications]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", make: Ford, model: Fiesta, year: 2018}
            output: {sku: WIP-2616, fits: true}
          - id: "1.4"
            text: And whether it fits a vehicle of the Kia's model and year
            tool: check_vehicle_part_fitment
            candidates: [list_compatible_accessories, check_accessory_compatibility]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", make: Kia, model: Picanto, year: 2022}
            output: {sku: WIP-2616, fits: false}
      - id: "2"
        text: Cover the gap
        steps:
          - id: "2.1"
            text: Ask for the set most like it
            tool: recommend_similar_products
            candidates: [get_successor_product, recommend_products_bought_together, list_order_refunds,
              get_refund_status, list_customer_tax_invoices, list_past_subscription_orders, preview_seller_payout]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {products: [{product_id: P-63708, sku: WIP-2214, title: Clearvue 22 and 14 inch set}]}
          - id: "2.2"
            text: Test that one on the Kia
            tool: check_vehicle_part_fitment
            candidates: [compare_product_specifications, check_accessory_compatibility, create_outbound_shipment,
              split_order, split_outbound_shipment, create_customer_account, create_support_ticket]
            needs: ["2.1"]
            args: {sku: "${2.1:products.0.sku}", make: Kia, model: Picanto, year: 2022}
            output: {sku: WIP-2214, fits: true}
      - id: "3"
        text: Price it
        steps:
          - id: "3.1"
            text: Make sure that his pricing agreement with us is still running
            tool: list_customer_price_contracts
            candidates: [get_blanket_order_balance, renew_price_contract, set_seller_rolling_reserve,
              set_seller_commission_rate, change_subscription_quantity, schedule_review_invitation, resume_seller_offer,
              set_offer_handling_time, record_back_order_consent, set_campaign_discount, reserve_stock_for_order,
              save_customer_vat_number, waive_item_return]
            args: {customer_id: C-53355}
            output: {customer_id: C-53355, contracts: [{contract_id: PC-880, ends_on: "2027-03-31", status: active}]}
          - id: "3.2"
            text: Get his negotiated rate for the set he knows
            tool: get_contract_price
            candidates: [get_current_selling_price, calculate_volume_price]
            needs: ["1.1"]
            args: {customer_id: C-53355, sku: "${1.1:sku}"}
            output: {amount: 14.0}
          - id: "3.3"
            text: Use get_contract_price for the other set too
            tool: get_contract_price
            candidates: [get_regular_list_price, request_bulk_price_quote]
            needs: ["2.1"]
            args: {customer_id: C-53355, sku: "${2.1:products.0.sku}"}
            output: {amount: 12.5}
          - id: "3.4"
            text: Add up one set for each car
            tool: null
            candidates: [calculate_volume_price, calculate_cart_subtotal]
            needs: ["1.2", "1.3", "1.4", "2.2", "3.2", "3.3"]
          - id: "3.5"
            text: See whether he may spend that much on his own say-so
            tool: check_purchase_order_limit
            candidates: [get_purchase_order_approval_status, check_instalment_eligibility]
            needs: ["3.4"]
            args: {customer_id: C-53355, amount: 40.5}
            output: {within_limit: true, limit: 250.0}

  - id: blazers-for-two-new-choristers
    category: buyer pre-purchase questions
    query: >-
      The Abbey Row Male Voice Choir (C-53470) has two new members and a concert on 14 March 2026. Its secretary has
      lost the name of the blazer but has had its page open. Emeka has a 112 cm chest. Lars knows only that he takes a
      European 50. She wants one each in the basket that she has on the go, both embroidered "ARMVC", but only if the
      larger would reach CF48 4QE before the concert.
    context: >-
      Sizing systems are "UK", "EU" and "US". Measurements are passed as text such as "hip 100 cm".
    plan:
      - id: "1"
        text: Find the blazer
        steps:
          - id: "1.1"
            text: Look back over the product pages that she has opened lately
            tool: list_recently_viewed_products
            candidates: [list_recent_search_queries, list_saved_for_later_items, delete_search_synonym,
              list_search_synonyms, create_one_way_search_synonym, create_mutual_search_synonyms, delete_saved_search,
              remove_search_ranking_override, clear_search_query_history, get_search_query_conversion,
              remove_search_filter]
            args: {customer_id: C-53470}
            output: {products: [{product_id: P-63820, title: Music folder}, {product_id: P-63801,
              title: Club blazer in navy}]}
          - id: "1.2"
            text: Bring up its table of sizes, for her records
            tool: get_product_size_chart
            candidates: [assign_product_size_chart, get_assembled_product_dimensions]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.1.product_id}"}
            output: {product_id: P-63801, system: UK, range: 36 to 50, cut: regular}
      - id: "2"
        text: Size the men
        steps:
          - id: "2.1"
            text: Find what fits Emeka, going by the tape
            tool: match_measurements_to_size
            candidates: [convert_product_size, get_product_size_chart]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.1.product_id}", measurements: [chest 112 cm]}
            check: {measurements: false}
            output: {size: "44"}
          - id: "2.2"
            text: Put Lars's number through convert_product_size
            tool: convert_product_size
            candidates: [match_measurements_to_size, convert_price_to_currency]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.1.product_id}", size: "50", from_system: EU, to_system: UK}
            output: {product_id: P-63801, size: "40"}
          - id: "2.3"
            text: Get the stock code of every size that it comes in
            tool: list_product_variants
            candidates: [list_exchange_options, list_bundle_components]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.1.product_id}"}
            output: {variants: [{sku: BLZ-N40, size: "40"}, {sku: BLZ-N42, size: "42"}, {sku: BLZ-N44, size: "44"}]}
          - id: "2.4"
            text: From the list already fetched, pair each man with his line in it
            tool: null
            candidates: [convert_product_size, match_measurements_to_size]
            needs: ["2.1", "2.2", "2.3"]
          - id: "2.5"
            text: Estimate when the larger would reach her postcode
            tool: estimate_sku_delivery_date
            candidates: [list_available_delivery_slots, get_shipment_arrival_estimate, restore_spent_store_credit,
              restore_spent_loyalty_points, restore_gift_card_value, issue_return_store_credit, debit_store_credit,
              apply_checkout_store_credit, extend_store_pickup_deadline, reverse_earned_loyalty_points,
              get_store_credit_history, grant_goodwill_store_credit, list_expiring_store_credit,
              get_store_credit_balance, revoke_store_credit_grant, reinstate_used_discount_code, save_customer_search]
            needs: ["2.3", "2.4"]
            args: {sku: "${2.3:variants.2.sku}", postcode: CF48 4QE}
            output: {sku: BLZ-N44, date: "2026-03-09"}
      - id: "3"
        text: Fill the basket
        steps:
          - id: "3.1"
            text: Locate the basket that she has on the go
            tool: find_active_cart
            candidates: [create_customer_cart, list_abandoned_carts]
            args: {customer_id: C-53470}
            output: {cart_id: K-71388}
          - id: "3.2"
            text: Put Emeka's in, so long as it would come in time
            tool: add_cart_line
            candidates: [add_order_line, add_wish_list_item, accept_chargeback, get_chargeback_evidence_requirements,
              get_chargeback_details, waive_item_return, attach_chargeback_evidence]
            needs: ["2.5", "3.1"]
            args: {cart_id: "${3.1:cart_id}", sku: "${2.5:sku}", quantity: 1}
            output: {cart_id: K-71388, line_id: L3}
          - id: "3.3"
            text: Have the choir's letters stitched on his
            tool: set_cart_line_personalisation
            candidates: [set_cart_gift_message, add_cart_gift_wrap]
            needs: ["3.1", "3.2"]
            args: {cart_id: "${3.1:cart_id}", line_id: "${3.2:line_id}", text: ARMVC}
            check: {text: true}
            output: {line_id: L3, text: ARMVC}
          - id: "3.4"
            text: Put in one for Lars as well
            tool: add_cart_line
            candidates: [set_cart_line_quantity, swap_cart_line_variant]
            needs: ["2.3", "3.1"]
            after: ["2.5"]
            args: {cart_id: "${3.1:cart_id}", sku: "${2.3:variants.0.sku}", quantity: 1}
            output: {cart_id: K-71388, line_id: L4}
          - id: "3.5"
            text: Letter the second blazer with set_cart_line_personalisation
            tool: set_cart_line_personalisation
            candidates: [set_cart_gift_message, set_gift_card_greeting]
            needs: ["3.1", "3.4"]
            args: {cart_id: "${3.1:cart_id}", line_id: "${3.4:line_id}", text: ARMVC}
            check: {text: true}
            output: {line_id: L4, text: ARMVC}

  - id: lending-library-buys-only-what-it-can-mend
    category: buyer pre-purchase questions
    query: >-
      Totnes Library of Things (C-54215) lends out household machines, and is thinking of 30 Washwell carpet cleaners
      (P-65010, SKU CPT-WW5, brand BR-588) for its branches. Its trustees buy only what they can keep going. So ask our
      pricing team for a special figure on the 30 only if the part that most often fails can be had new: from us, from
      an outside trader, or as a later part that suits this machine. Their volunteer mender, Anouk Devereux, also wants
      the operating booklet, to know if the guarantee survives lending, and the cost of 30 on our published terms.
    context: >-
      Conditions are "new", "refurbished" and "used".
    outcomes: ["1.2", "2.2", "3.1", "3.2", "3.3", "4.1"]
    plan:
      - id: "1"
        text: Find the weak spot
        steps:
          - id: "1.1"
            text: Get the drift of what owners love and hate about it
            tool: summarise_review_themes
            candidates: [get_product_rating_trend, list_published_product_reviews, receive_stock_transfer,
              receive_supplier_delivery, create_warehouse_stock_transfer, receive_return_at_warehouse,
              add_internal_ticket_note]
            args: {product_id: P-65010}
            output: {product_id: P-65010, praise: [lifts old stains], complaints: [pump gives out, short flex]}
          - id: "1.2"
            text: See whether the grounds on which it gets sent back tell the same story
            tool: get_product_return_rate
            candidates: [list_customer_returns, get_category_return_policy]
            args: {product_id: P-65010}
            output: {product_id: P-65010, rate: 0.07, reasons: {pump_failed: 0.05, changed_mind: 0.02}}
          - id: "1.3"
            text: Find that piece among those which the maker supplies singly for mending it
            tool: list_product_spare_parts
            candidates: [list_compatible_accessories, list_bundle_components, check_instalment_eligibility,
              check_return_eligibility, check_buyer_guarantee_eligibility, check_featured_offer_eligibility,
              check_price_match_eligibility]
            args: {product_id: P-65010}
            output: {parts: [{name: brush bar, sku: WW-BRS5, part_number: W5-110}, {name: pump, sku: WW-PMP5,
              part_number: W5-240}]}
      - id: "2"
        text: See whether it can be had
        steps:
          - id: "2.1"
            text: Get to the piece's own page with find_product_by_part_number
            tool: find_product_by_part_number
            candidates: [find_product_by_barcode, list_brand_products]
            needs: ["1.3"]
            after: ["1.1"]
            args: {brand_id: BR-588, part_number: "${1.3:parts.1.part_number}"}
            output: {product_id: P-65044, sku: WW-PMP5}
          - id: "2.2"
            text: Check its name and whether it is still in our range
            tool: get_product_summary
            candidates: [get_product_index_status, get_product_description, set_shipment_safe_place,
              divert_shipment_to_locker, redirect_shipment_in_transit, confirm_shipment_dispatched,
              set_checkout_delivery_instructions]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {product_id: P-65044, title: Washwell 5 pump, status: discontinued}
          - id: "2.3"
            text: Count how many of them we could sell today, from all our sites together
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock]
            needs: ["1.3"]
            after: ["1.1"]
            args: {sku: "${1.3:parts.1.sku}"}
            output: {sku: WW-PMP5, sellable: 0}
          - id: "2.4"
            text: See whether any outside trader has an unused one
            tool: list_seller_offers_for_sku
            candidates: [get_featured_seller_offer, list_stored_competitor_prices, freeze_product_ratings,
              withdraw_product_review, approve_pending_review, submit_product_review, get_product_review]
            needs: ["1.3"]
            after: ["1.1"]
            args: {sku: "${1.3:parts.1.sku}", condition: new}
            check: {condition: {one_of: [null]}}
            output: {offers: []}
          - id: "2.5"
            text: Find which later piece Washwell says has taken over from it
            tool: get_successor_product
            candidates: [recommend_similar_products, link_successor_product, list_reviews_by_customer,
              submit_product_review, submit_star_only_rating, list_reviews_awaiting_moderation, attach_review_media]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {product_id: P-65071, sku: WW-PMP6, title: Washwell 6 pump}
          - id: "2.6"
            text: Find whether we vouch for that later piece in this very cleaner
            tool: check_accessory_compatibility
            candidates: [record_accessory_compatibility, check_vehicle_part_fitment]
            needs: ["2.5"]
            args: {accessory_sku: "${2.5:sku}", product_id: P-65010}
            output: {accessory_sku: WW-PMP6, compatible: false}
      - id: "3"
        text: Answer the mender
        steps:
          - id: "3.1"
            text: Fetch her the booklet on how to work it
            tool: get_product_user_manual
            candidates: [get_product_assembly_guide, get_safety_data_sheet]
            args: {product_id: P-65010}
            output: {url: "https://files.example.com/washwell-5.pdf"}
          - id: "3.2"
            text: Read get_product_warranty_terms for any word on lending
            tool: get_product_warranty_terms
            candidates: [check_warranty_coverage, get_category_return_policy]
            args: {product_id: P-65010}
            output: {years: 2, excludes: [hire or lending]}
          - id: "3.3"
            text: Total the 30 with the reductions that anybody gets for buying many
            tool: calculate_volume_price
            candidates: [list_volume_price_breaks, request_bulk_price_quote]
            args: {sku: CPT-WW5, quantity: 30}
            output: {total: 4470.0}
      - id: "4"
        text: The trustees' test
        steps:
          - id: "4.1"
            text: Go to the pricing team for their special figure, provided that the machines can be kept going
            tool: null # decided by 2.3 and 2.4 and 2.6
            candidates: [request_bulk_price_quote, draft_business_purchase_order]
            needs: ["2.3", "2.4", "2.6"]

  - id: moisturiser-without-lanolin
    category: buyer pre-purchase questions
    query: >-
      A patch test has shown that Yasmin Qureshi (C-53581) reacts to lanolin. She keeps a search called "Hand creams".
      She wants it narrowed to unperfumed ones, and the first on the results that is free of lanolin found for her,
      reading on to later pages if need be. For that cream she wants any allergy advice and the cost by the litre, and
      she wants to ask its owners whether it stings on broken skin unless somebody has said. The narrower search is to
      be kept as "Safe hand creams", and the old one should stay but fall silent.
    context: >-
      News of matches can be "daily", "weekly" or "never". Units are "kg", "litre" and "metre".
    plan:
      - id: "1"
        text: Narrow her search
        steps:
          - id: "1.1"
            text: List the named searches in her account
            tool: list_saved_searches
            candidates: [list_recent_search_queries, get_wish_list_items, create_catalogue_category,
              list_catalogue_subcategories, create_product_bundle, create_product_draft, add_product_variant,
              create_catalogue_brand]
            args: {customer_id: C-53581}
            output: {searches: [{saved_search_id: SS-3601, name: Cotton gloves}, {saved_search_id: SS-3602,
              name: Hand creams, alerts: daily}]}
          - id: "1.2"
            text: See what the creams one brings up today
            tool: run_saved_search
            candidates: [search_within_category, set_saved_search_alerts]
            needs: ["1.1"]
            args: {saved_search_id: "${1.1:searches.1.saved_search_id}"}
            output: {search_id: S-40910, total: 96, facets: [{facet: scent, values: [floral, citrus, unperfumed]}]}
          - id: "1.3"
            text: Drop the perfumed ones with apply_search_filter
            tool: apply_search_filter
            candidates: [remove_search_filter, exclude_product_from_query]
            needs: ["1.2"]
            args: {search_id: "${1.2:search_id}", facet: "${1.2:facets.0.facet}", value: "${1.2:facets.0.values.2}"}
            output: {search_id: S-40910, total: 9, cursor: c2, results: [{product_id: P-64101, sku: CRM-SHEP,
              title: Shepherd's balm}]}
      - id: "2"
        text: Find a safe one
        steps:
          - id: "2.1"
            text: Go down the full list of what the first is made of
            tool: get_product_ingredients
            candidates: [get_product_allergens, get_safety_data_sheet, get_cardholder_authentication_result,
              start_cardholder_authentication, get_payment_decline_reason, require_step_up_authentication,
              get_payment_status]
            needs: ["1.3"]
            args: {sku: "${1.3:results.0.sku}"}
            output: {ingredients: [aqua, lanolin, glycerin]}
          - id: "2.2"
            text: Move on to the results that follow
            tool: get_next_search_page
            candidates: [sort_search_results, run_saved_search]
            needs: ["1.3"]
            args: {search_id: "${1.3:search_id}", cursor: "${1.3:cursor}"}
            output: {results: [{product_id: P-64118, sku: CRM-OATM, title: Oat hand cream}]}
          - id: "2.3"
            text: Read the ingredients of the cream found there
            tool: get_product_ingredients
            candidates: [get_product_nutrition_facts, get_product_description, get_back_order_estimate,
              get_order_line_status, release_back_ordered_line, get_return_window_deadline, get_order_status,
              record_back_order_consent]
            needs: ["2.2"]
            args: {sku: "${2.2:results.0.sku}"}
            output: {sku: CRM-OATM, ingredients: [aqua, glycerin, oat oil, shea butter]}
          - id: "2.4"
            text: For whichever is free of lanolin, see what the label warns sensitive people of
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_product_hazmat_class]
            needs: ["2.2"]
            args: {sku: "${2.2:results.0.sku}"}
            output: {contains: [oats], may_contain: [almond]}
          - id: "2.5"
            text: Work out its cost by the litre
            tool: calculate_price_per_measure
            candidates: [calculate_volume_price, get_current_selling_price]
            needs: ["2.2"]
            args: {sku: "${2.2:results.0.sku}", unit: litre}
            output: {price_per_litre: 64.0}
          - id: "2.6"
            text: Look for any past reply about stinging
            tool: search_answered_product_questions
            candidates: [list_unanswered_product_questions, summarise_review_themes, open_warranty_claim,
              add_extended_warranty, book_warranty_repair, get_product_warranty_terms, open_buyer_guarantee_claim]
            needs: ["2.2"]
            args: {product_id: "${2.2:results.0.product_id}", query: sting}
            check: {query: false}
            output: {product_id: P-64118, matches: []}
          - id: "2.7"
            text: Ask publicly on her behalf, only if the point is still open
            tool: submit_product_question # decided by 2.6
            candidates: [forward_question_to_owners, submit_product_review]
            needs: ["2.6"]
            after: ["2.1", "2.3"]
            args: {customer_id: C-53581, product_id: "${2.6:product_id}", text: "Does it sting on broken skin?"}
            check: {text: false}
            output: {question_id: Q-8230}
      - id: "3"
        text: Look after her searches
        steps:
          - id: "3.1"
            text: Keep the narrower one, by save_customer_search
            tool: save_customer_search
            candidates: [run_saved_search, add_wish_list_item, list_abandoned_carts, list_overdue_held_orders,
              send_abandoned_cart_reminder, list_saved_for_later_items, freeze_automatic_repricing, list_live_campaigns,
              list_cart_lines, check_cart_destination_restrictions, list_customer_returns, move_saved_item_to_cart,
              list_order_holds]
            needs: ["1.3"]
            args: {customer_id: C-53581, search_id: "${1.3:search_id}", name: Safe hand creams}
            output: {saved_search_id: SS-3640}
          - id: "3.2"
            text: Hush the old one without throwing it away
            tool: set_saved_search_alerts
            candidates: [delete_saved_search, withdraw_marketing_consent, close_gift_registry, empty_cart,
              deactivate_customer_account, freeze_gift_card, create_gift_registry]
            needs: ["1.1"]
            args: {saved_search_id: "${1.1:searches.1.saved_search_id}", frequency: never}
            output: {frequency: never}

  - id: vegetarian-shown-sausage-makers
    category: buyer pre-purchase questions
    query: >-
      "I have been vegetarian for thirty years and your front page is all sausage machines. Why? Make it stop, but don't
      you dare hide the rest of Kitchen gadgets. If everything I've looked at lately is meat, forget all of it; if not,
      only the meat. Then show me what you would offer me, and what is catching on in that department, and tell me when
      the fastest riser there is 5 GBP cheaper than your standard price." Harjit Sandhu, C-53690.
    plan:
      - id: "1"
        text: Explain it
        steps:
          - id: "1.1"
            text: See the suggestions that this customer is getting
            tool: recommend_products_for_customer
            candidates: [recommend_trending_products, recommend_products_to_rebuy]
            args: {customer_id: C-53690}
            output: {products: [{product_id: P-64201, title: Sausage stuffer, category_id: CAT-372,
              category: Kitchen gadgets}]}
          - id: "1.2"
            text: Ask explain_product_recommendation how the stuffer got there
            tool: explain_product_recommendation
            candidates: [explain_product_search_rank, list_product_search_terms]
            needs: ["1.1"]
            args: {customer_id: C-53690, product_id: "${1.1:products.0.product_id}"}
            output: {purchases: [{order_id: A-82907, line_id: L1, title: Meat mincer, gift_wrapped: true}], views: 3}
          - id: "1.3"
            text: Go over what he has been looking at
            tool: list_recently_viewed_products
            candidates: [list_recent_search_queries, list_customer_orders]
            args: {customer_id: C-53690}
            output: {customer_id: C-53690, products: [{product_id: P-64210, title: Meat mincer}, {product_id: P-64214,
              title: Hog casings}, {product_id: P-64219, title: Bacon curing kit}]}
          - id: "1.4"
            text: Look at the words he has lately typed, in case they play a part
            tool: list_recent_search_queries
            candidates: [list_saved_searches, list_top_search_queries, get_current_exchange_rate,
              get_historical_exchange_rate, lock_pricing_exchange_rate, convert_price_to_currency, get_current_tax_rate,
              get_tariff_duty_rate, get_current_selling_price, get_seller_performance_metrics, get_historical_tax_rate]
            args: {customer_id: C-53690}
            output: {queries: [present for a butcher, lentils]}
      - id: "2"
        text: Make it stop
        steps:
          - id: "2.1"
            text: Stop the present he bought from counting as his own taste
            tool: ignore_purchase_for_recommendations
            candidates: [mute_recommendation_category, remove_browsing_history_item]
            needs: ["1.2"]
            args: {customer_id: C-53690, order_id: "${1.2:purchases.0.order_id}", line_id: "${1.2:purchases.0.line_id}"}
            output: {customer_id: C-53690, ignored: true}
          - id: "2.2"
            text: Forget as much of what he has looked at as his rule says
            tool: clear_browsing_history # decided by 1.3
            candidates: [remove_browsing_history_item, clear_search_query_history]
            needs: ["1.3"]
            after: ["1.2"]
            args: {customer_id: "${1.3:customer_id}"}
            output: {cleared: 3}
          - id: "2.3"
            text: Banish the stuffer from his front page, sparing its neighbours
            tool: dismiss_product_recommendation
            candidates: [mute_recommendation_category, exclude_product_from_query]
            needs: ["1.1"]
            after: ["1.2"]
            args: {customer_id: C-53690, product_id: "${1.1:products.0.product_id}"}
            output: {customer_id: C-53690, dismissed: P-64201}
      - id: "3"
        text: Offer him something better
        steps:
          - id: "3.1"
            text: Ask afresh for his personal picks, five at most
            tool: recommend_products_for_customer
            candidates: [recommend_similar_products, recommend_products_to_rebuy]
            needs: ["2.3"]
            after: ["2.1", "2.2"]
            args: {customer_id: "${2.3:customer_id}", limit: 5}
            output: {products: [{product_id: P-64240, title: Tofu press}, {product_id: P-64244, title: Spice grinder}]}
          - id: "3.2"
            text: Show what is gaining popularity fastest in that department
            tool: recommend_trending_products
            candidates: [browse_category_results, recommend_products_bought_together]
            needs: ["1.1"]
            args: {category_id: "${1.1:products.0.category_id}"}
            output: {products: [{product_id: P-64260, sku: GAD-SPRT, title: Sprouting jar set}, {product_id: P-64266,
              sku: GAD-DOSA, title: Dosa pan}]}
          - id: "3.3"
            text: Find what the fastest riser normally costs, sales aside
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_manufacturer_recommended_price]
            needs: ["3.2"]
            args: {sku: "${3.2:products.0.sku}"}
            output: {sku: GAD-SPRT, amount: 24.0}
          - id: "3.4"
            text: Set his target with create_price_drop_alert
            tool: create_price_drop_alert
            candidates: [change_price_alert_target, set_saved_search_alerts, create_support_ticket,
              reopen_support_ticket, resolve_support_ticket, merge_support_tickets, send_ticket_reply,
              create_outbound_shipment, get_support_ticket, snooze_support_ticket, add_customer_address,
              list_customer_tickets, book_customer_callback, draft_ticket_reply, transfer_ticket_to_queue]
            needs: ["3.3"]
            args: {customer_id: C-53690, sku: "${3.3:sku}", amount: 19}
            output: {alert_id: PA-9302}

  - id: one-plate-short-of-a-dinner-service
    category: buyer pre-purchase questions
    query: >-
      Cordelia Mbeki (C-53744) broke a dinner plate from her wedding china and has sent a picture of a survivor, file
      F-80551. Her plates are 27 cm across. If we no longer make the pattern, she will consider second-hand from the
      cheapest outside trader, and wants that trader asked whether the gilt is worn, so long as its buyers are at least
      95 per cent content. She also wants to know whether it stands a dishwasher, and to keep a search of Dinnerware
      (CAT-388) for its maker's name, called "Wedding china", with weekly news.
    context: >-
      News of matches can be "daily", "weekly" or "never".
    plan:
      - id: "1"
        text: Identify the plate
        steps:
          - id: "1.1"
            text: Find products that look like her photograph
            tool: search_products_by_image
            candidates: [list_product_images, find_duplicate_products]
            args: {file_id: F-80551}
            output: {results: [{product_id: P-31877, sku: CHN-WRN-27, likeness: 0.95}, {product_id: P-31902,
              sku: CHN-LRK-27, likeness: 0.61}]}
          - id: "1.2"
            text: Read the closest one's name and standing from get_product_summary
            tool: get_product_summary
            candidates: [get_product_description, get_brand_profile, take_down_published_review, screen_review_content,
              list_published_product_reviews, exclude_product_from_query, withdraw_product_review]
            needs: ["1.1"]
            args: {product_id: "${1.1:results.0.product_id}"}
            output: {product_id: P-31877, title: Gilt-rimmed dinner plate, brand: Wrenfield, status: discontinued}
          - id: "1.3"
            text: Make sure that the plate itself is as wide as hers
            tool: get_assembled_product_dimensions
            candidates: [get_packaged_product_dimensions, get_product_size_chart]
            needs: ["1.1"]
            args: {sku: "${1.1:results.0.sku}"}
            output: {sku: CHN-WRN-27, diameter_cm: 27}
          - id: "1.4"
            text: See what was said when people asked about dishwashers
            tool: search_answered_product_questions
            candidates: [list_unanswered_product_questions, list_published_product_reviews]
            needs: ["1.1"]
            args: {product_id: "${1.1:results.0.product_id}", query: dishwasher}
            check: {query: false}
            output: {answers: [{answer_id: AN-118, text: Hand wash only. The gilt lifts.}]}
      - id: "2"
        text: Find one
        steps:
          - id: "2.1"
            text: "See where one can be had: our own warehouses if it is still made, outside traders if not"
            tool: list_seller_offers_for_sku
            candidates: [get_sellable_stock, get_next_restock_date, screen_review_content, take_down_published_review,
              redact_review_personal_details, create_referral_link, export_customer_personal_data]
            needs: ["1.1"]
            after: ["1.2"]
            args: {sku: "${1.1:results.0.sku}"}
            output: {offers: [{offer_id: OF-41230, seller_id: SL-612, amount: 22.0}, {offer_id: OF-41288,
              seller_id: SL-907, amount: 14.5}]}
          - id: "2.2"
            text: Read the condition and handling time of the cheapest
            tool: get_seller_offer
            candidates: [get_featured_seller_offer, validate_seller_offer, add_cart_gift_wrap, add_order_gift_wrap,
              remove_order_gift_wrap, set_cart_gift_message, list_gift_wrap_options, add_cart_line, add_order_line,
              apply_checkout_gift_card, estimate_import_duties, remove_cart_line, split_order, amend_order_gift_message,
              save_cart_line_for_later, change_order_delivery_address]
            needs: ["2.1"]
            args: {offer_id: "${2.1:offers.1.offer_id}"}
            output: {seller_id: SL-907, condition: used - good, handling_days: 2}
          - id: "2.3"
            text: Learn what proportion of that firm's buyers are content
            tool: get_seller_feedback_score
            candidates: [get_product_rating_summary, get_seller_performance_metrics]
            needs: ["2.1"]
            args: {seller_id: "${2.1:offers.1.seller_id}"}
            output: {seller_id: SL-907, positive_percent: 98}
          - id: "2.4"
            text: Put her query about the gilt to the firm privately, if it is well enough liked
            tool: send_buyer_message_to_seller # decided by 2.3
            candidates: [submit_product_question, send_seller_notice]
            needs: ["2.3"]
            after: ["1.3"]
            args: {customer_id: C-53744, seller_id: "${2.3:seller_id}",
              message: "Is the gilt worn on your Wrenfield plate?"}
            check: {message: {contains: [gilt]}}
            output: {thread_id: TH-5012}
      - id: "3"
        text: Keep a lookout
        steps:
          - id: "3.1"
            text: Look for the maker's name among the dinnerware only
            tool: search_within_category
            candidates: [browse_category_results, search_products_by_keyword]
            needs: ["1.2"]
            args: {query: "${1.2:brand}", category_id: CAT-388}
            output: {search_id: S-41002, total: 5}
          - id: "3.2"
            text: Store that search in her account under the name she chose
            tool: save_customer_search
            candidates: [add_wish_list_item, add_gift_registry_item, transmit_electronic_tax_invoice, email_tax_invoice,
              get_tax_invoice, list_customer_tax_invoices, issue_tax_debit_note, issue_tax_credit_note,
              issue_tax_invoice, preview_tax_invoice, issue_consolidated_tax_invoice, submit_tax_exemption_certificate,
              void_tax_invoice, submit_tax_filing, amend_submitted_tax_filing, apply_clearance_markdown]
            needs: ["3.1"]
            args: {customer_id: C-53744, search_id: "${3.1:search_id}", name: Wedding china}
            output: {saved_search_id: SS-3701}
          - id: "3.3"
            text: Turn on its news through set_saved_search_alerts
            tool: set_saved_search_alerts
            candidates: [create_price_drop_alert, run_saved_search, list_order_holds, list_stock_reservations,
              list_order_payments, release_order_hold, list_customer_subscriptions]
            needs: ["3.2"]
            args: {saved_search_id: "${3.2:saved_search_id}", frequency: weekly}
            output: {frequency: weekly}

  - id: gels-for-a-running-club
    category: buyer pre-purchase questions
    query: >-
      Coach Thandeka Zulu (C-53802) buys for a running club with a marathon on 25 April 2027. She is nearly out of the
      gel that she always gets, and wonders about the one everybody is suddenly buying in Sports nutrition (CAT-615).
      She is only asking: which has more sugar, does the newcomer have caffeine in it or any allergy advice, what do
      runners and its harshest critic say, what would 120 of each cost, and could the newcomer reach LS6 3HN in time?
    plan:
      - id: "1"
        text: Name the two gels
        steps:
          - id: "1.1"
            text: Find the consumable that she is about to need again
            tool: recommend_products_to_rebuy
            candidates: [recommend_products_for_customer, list_customer_subscriptions]
            args: {customer_id: C-53802}
            output: {products: [{product_id: P-64401, sku: GEL-PACE, title: Pacer gel}]}
          - id: "1.2"
            text: Take the leader from recommend_trending_products for that aisle
            tool: recommend_trending_products
            candidates: [browse_category_results, recommend_similar_products, list_purchased_gift_cards,
              list_gift_card_transactions, issue_digital_gift_card, issue_physical_gift_card, resend_gift_card_email,
              list_claimed_gift_cards]
            args: {category_id: CAT-615}
            output: {products: [{product_id: P-64433, sku: GEL-MAPL, title: Maple Mile gel}]}
      - id: "2"
        text: Compare the labels
        steps:
          - id: "2.1"
            text: Get the energy and sugar per serving of her usual
            tool: get_product_nutrition_facts
            candidates: [get_product_ingredients, get_product_specifications]
            needs: ["1.1"]
            args: {sku: "${1.1:products.0.sku}"}
            output: {kcal: 100, sugar_g: 7}
          - id: "2.2"
            text: Get the same figures for the newcomer
            tool: get_product_nutrition_facts
            candidates: [get_product_allergens, compare_product_specifications]
            needs: ["1.2"]
            args: {sku: "${1.2:products.0.sku}"}
            output: {kcal: 110, sugar_g: 21}
          - id: "2.3"
            text: Scan the newcomer's recipe for caffeine
            tool: get_product_ingredients
            candidates: [get_product_nutrition_facts, get_product_safety_warnings]
            needs: ["1.2"]
            args: {sku: "${1.2:products.0.sku}"}
            output: {ingredients: [maple syrup, water, sea salt, ginger]}
          - id: "2.4"
            text: See whether it might carry traces of nuts or the like
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_safety_data_sheet]
            needs: ["1.2"]
            args: {sku: "${1.2:products.0.sku}"}
            output: {contains: [], may_contain: [tree nuts]}
      - id: "3"
        text: Hear from runners
        steps:
          - id: "3.1"
            text: Get the commonest praise and complaint for the newcomer
            tool: summarise_review_themes
            candidates: [get_product_rating_trend, get_product_review]
            needs: ["1.2"]
            args: {product_id: "${1.2:products.0.product_id}"}
            output: {praise: [easy on the stomach], complaints: [sticky packet]}
          - id: "3.2"
            text: Bring up the write-ups on its page that gave a single star
            tool: list_published_product_reviews
            candidates: [list_reviews_awaiting_moderation, list_seller_feedback]
            needs: ["1.2"]
            args: {product_id: "${1.2:products.0.product_id}", rating: 1}
            output: {reviews: [{review_id: RW-63090, excerpt: Useless...}]}
          - id: "3.3"
            text: "There is only one: open it with get_product_review"
            tool: get_product_review
            candidates: [screen_review_content, get_review_moderation_history, submit_business_purchase_order,
              reject_business_purchase_order, approve_business_purchase_order, get_purchase_order_approval_status,
              draft_business_purchase_order, submit_chargeback_response, create_blanket_purchase_order,
              screen_company_for_sanctions, verify_seller_company_registration, check_purchase_order_limit,
              submit_tax_filing, submit_seller_application, submit_campaign_for_approval,
              submit_customer_product_answer, submit_price_protection_claim, request_bulk_price_quote]
            needs: ["3.2"]
            args: {review_id: "${3.2:reviews.0.review_id}"}
            output: {customer_id: C-77105, text: Useless. Could not tear it open in gloves.}
          - id: "3.4"
            text: See whether its author is as hard on everything else
            tool: list_reviews_by_customer
            candidates: [find_duplicate_reviews, check_review_purchase_match, create_customer_cart, create_guest_cart,
              find_active_cart, verify_customer_bank_account, create_customer_account]
            needs: ["3.3"]
            args: {customer_id: "${3.3:customer_id}"}
            output: {count: 14, average_given: 1.4}
          - id: "3.5"
            text: Find out whether the critic ever bought the gel from us
            tool: check_review_purchase_match
            candidates: [check_review_eligibility, add_verified_purchase_badge]
            needs: ["3.2"]
            args: {review_id: "${3.2:reviews.0.review_id}"}
            output: {purchased: true}
      - id: "4"
        text: Cost and timing
        steps:
          - id: "4.1"
            text: Price 120 of her usual, with the published reductions for buying many
            tool: calculate_volume_price
            candidates: [list_volume_price_breaks, request_bulk_price_quote]
            needs: ["1.1"]
            args: {sku: "${1.1:products.0.sku}", quantity: 120}
            output: {total: 132.0}
          - id: "4.2"
            text: Price 120 of the newcomer in the same way
            tool: calculate_volume_price
            candidates: [calculate_price_per_measure, get_contract_price, sort_search_results,
              check_review_purchase_match, list_search_facets, remove_search_filter, pin_search_result]
            needs: ["1.2"]
            args: {sku: "${1.2:products.0.sku}", quantity: 120}
            output: {total: 174.0}
          - id: "4.3"
            text: Say what day the newcomer would land at the club if she ordered now
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, list_available_delivery_slots, create_instalment_plan,
              settle_instalment_plan, recalculate_remaining_instalments, quote_instalment_plans, cancel_instalment_plan]
            needs: ["1.2"]
            args: {sku: "${1.2:products.0.sku}", postcode: LS6 3HN}
            output: {date: "2027-04-14"}

  - id: sesame-crept-into-the-pesto
    category: buyer pre-purchase questions
    query: >-
      A parent has told us on ticket T-71390 that an old reply on the page for Orto green pesto (P-64500, SKU
      PST-ORT-190) calls it free of sesame, while her new jar says otherwise. If the label now declares sesame, remove
      that reply, put the shop's own under the same question and make it the first seen, and add the caution "Recipe
      changed: now contains sesame." to the page. Look for reviews that repeat the old claim, and correct them in
      public. Tell us whether the blurb or any hamper is affected. The case should be made as pressing as it can be.
    context: >-
      Ticket priorities are "low", "normal" and "urgent".
    plan:
      - id: "1"
        text: Get the facts
        steps:
          - id: "1.1"
            text: Read the declared allergens as they are today
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_product_safety_warnings, merge_gift_card_balances,
              replace_lost_gift_card, extend_gift_card_expiry, restore_gift_card_value, get_gift_card_balance,
              top_up_gift_card]
            args: {sku: PST-ORT-190}
            output: {sku: PST-ORT-190, product_id: P-64500, contains: [milk, sesame], may_contain: [cashew]}
          - id: "1.2"
            text: Find which part of the recipe is to blame
            tool: get_product_ingredients
            candidates: [get_product_nutrition_facts, list_bundle_components, list_callback_slots,
              book_customer_callback, cancel_customer_callback, list_available_delivery_slots, assign_ticket_to_agent]
            args: {sku: PST-ORT-190}
            output: {ingredients: [basil, sunflower oil, tahini, hard cheese]}
          - id: "1.3"
            text: Find the old reply, using search_answered_product_questions
            tool: search_answered_product_questions
            candidates: [list_unanswered_product_questions, search_help_articles]
            args: {product_id: P-64500, query: sesame}
            check: {query: false}
            output: {question_id: Q-6120, question: "Any sesame in this?", answers: [{answer_id: AN-204,
              text: None at all, date: "2026-01-09"}]}
      - id: "2"
        text: Correct the thread
        steps:
          - id: "2.1"
            text: Take the old reply off, if the label contradicts it
            tool: remove_product_answer
            candidates: [remove_product_question, take_down_published_review]
            needs: ["1.3"]
            after: ["1.1"]
            args: {answer_id: "${1.3:answers.0.answer_id}", reason: Now contains sesame}
            check: {reason: false}
            output: {question_id: Q-6120, removed: AN-204}
          - id: "2.2"
            text: Publish the retailer's answer under that question, naming the ingredient to blame
            tool: post_official_product_answer
            candidates: [submit_customer_product_answer, post_public_review_reply, list_reviews_awaiting_moderation,
              get_review_moderation_history, list_pending_fraud_reviews, list_reviews_by_customer, list_queue_tickets,
              submit_product_review, edit_product_review, list_sku_back_orders, release_product_pre_orders]
            needs: ["1.2", "1.3"]
            after: ["1.1"]
            args: {question_id: "${1.3:question_id}", text: "It now contains sesame, as ${1.2:ingredients.2}."}
            check: {text: {contains: [tahini]}}
            output: {answer_id: AN-560}
          - id: "2.3"
            text: Make that the first thing anyone reads in the thread
            tool: mark_best_product_answer
            candidates: [pin_featured_review, pin_search_result]
            needs: ["2.2"]
            args: {answer_id: "${2.2:answer_id}"}
            output: {best: true}
      - id: "3"
        text: Correct the rest of the page
        steps:
          - id: "3.1"
            text: Put the agreed caution among its notices
            tool: add_product_safety_warning
            candidates: [replace_product_description, report_product_content_error]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", warning_text: "Recipe changed: now contains sesame."}
            check: {warning_text: {contains: [now contains sesame]}}
            output: {warning_id: W-310}
          - id: "3.2"
            text: Read through all that buyers have written up on the page
            tool: list_published_product_reviews
            candidates: [summarise_review_themes, list_reviews_awaiting_moderation, approve_business_purchase_order,
              reject_business_purchase_order, submit_business_purchase_order, get_purchase_order_approval_status,
              record_refund_approval_decision]
            args: {product_id: P-64500}
            output: {reviews: [{review_id: RW-50110, text: Bit oily}, {review_id: RW-50342,
              text: Safe for my sesame-allergic son}]}
          - id: "3.3"
            text: Set the misleading one straight, underneath it and for all to see, mentioning sesame
            tool: post_public_review_reply
            candidates: [message_review_author, edit_product_review, get_sku_parent_product, move_variant_to_product,
              get_product_summary, find_product_by_barcode, compare_product_specifications]
            needs: ["3.2"]
            after: ["1.1"]
            args: {review_id: "${3.2:reviews.1.review_id}", text: The recipe has changed and now contains sesame.}
            check: {text: {contains: [sesame]}}
            output: {reply_id: RR-771}
          - id: "3.4"
            text: Read the page's own blurb with get_product_description, in case it makes the claim too
            tool: get_product_description
            candidates: [get_product_summary, get_product_content_snapshot]
            args: {product_id: P-64500}
            output: {text: Ligurian basil pounded with oil and cheese.}
          - id: "3.5"
            text: Find out which hampers and gift sets have the jar inside
            tool: list_bundles_containing_sku
            candidates: [list_bundle_components, find_orders_containing_sku, revise_trade_in_offer,
              quote_trade_in_value, finalise_device_trade_in, start_device_trade_in, propose_order_line_substitute]
            args: {sku: PST-ORT-190}
            output: {bundles: []}
      - id: "4"
        text: Raise the alarm
        steps:
          - id: "4.1"
            text: Make the parent's case as pressing as it can be
            tool: set_ticket_priority
            candidates: [escalate_support_ticket, transfer_ticket_to_queue]
            args: {ticket_id: T-71390, priority: urgent}
            output: {priority: urgent}

  - id: too-many-emails-about-model-trains
    category: buyer pre-purchase questions
    query: >-
      Alastair Pym (C-53915) says that we write to him about model railways every blessed day. Go through his stored
      searches. One that finds nothing any more can go; one that finds something should report weekly. For the
      locomotive he is watching, he will go to 20 GBP above his present target, unless it is being withdrawn, in which
      case drop the watch. The rude question that he posted on its page in a temper should come off, and he wants a
      polite one put up in its place, asking whether it takes second-radius curves.
    context: >-
      News of matches can be "daily", "weekly" or "never".
    plan:
      - id: "1"
        text: Find the source of the noise
        steps:
          - id: "1.1"
            text: See what we have actually been sending him
            tool: list_messages_sent_to_customer
            candidates: [get_marketing_consent, list_customer_tickets, rebuild_search_index, get_index_rebuild_progress,
              get_product_index_status, reindex_single_product, list_top_search_queries]
            args: {customer_id: C-53915}
            output: {customer_id: C-53915, last_week: [{type: saved search news, count: 7}]}
          - id: "1.2"
            text: Open list_saved_searches for him
            tool: list_saved_searches
            candidates: [list_recent_search_queries, list_price_drop_alerts]
            args: {customer_id: C-53915}
            output: {searches: [{saved_search_id: SS-3801, name: OO wagons, alerts: daily}, {saved_search_id: SS-3802,
              name: Clockwork spares, alerts: daily}]}
      - id: "2"
        text: Prune the searches
        steps:
          - id: "2.1"
            text: See what the wagons one matches now
            tool: run_saved_search
            candidates: [search_within_category, browse_category_results]
            needs: ["1.2"]
            args: {saved_search_id: "${1.2:searches.0.saved_search_id}"}
            output: {saved_search_id: SS-3801, total: 214}
          - id: "2.2"
            text: Run the other stored search again
            tool: run_saved_search
            candidates: [get_next_search_page, list_zero_result_queries, switch_order_payment_method,
              charge_saved_payment_method, change_subscription_payment_method, authorise_payment,
              set_default_payment_method, refund_full_payment, list_saved_payment_methods, switch_cart_line_seller,
              retry_failed_payment, list_order_payments, select_checkout_payment_method, move_saved_item_to_cart,
              change_subscription_address]
            needs: ["1.2"]
            args: {saved_search_id: "${1.2:searches.1.saved_search_id}"}
            output: {saved_search_id: SS-3802, total: 0}
          - id: "2.3"
            text: Give the wagons one the treatment that his rule lays down
            tool: set_saved_search_alerts # decided by 2.1
            candidates: [delete_saved_search, remove_search_filter, get_buyer_seller_thread, send_seller_reply_to_buyer,
              send_buyer_message_to_seller, message_review_author, reply_to_seller_feedback]
            needs: ["2.1"]
            args: {saved_search_id: "${2.1:saved_search_id}", frequency: weekly}
            output: {frequency: weekly}
          - id: "2.4"
            text: Apply his rule to the clockwork one
            tool: delete_saved_search # decided by 2.2
            candidates: [set_saved_search_alerts, clear_search_query_history, create_return_dropoff_code,
              create_customer_paid_return_label, create_prepaid_return_label, find_return_dropoff_points,
              resend_return_label]
            needs: ["2.2"]
            args: {saved_search_id: "${2.2:saved_search_id}"}
            output: {deleted: SS-3802}
      - id: "3"
        text: The locomotive
        steps:
          - id: "3.1"
            text: Find the item whose price he is watching, and his target
            tool: list_price_drop_alerts
            candidates: [get_wish_list_items, list_selling_price_history]
            args: {customer_id: C-53915}
            output: {alerts: [{alert_id: PA-9350, product_id: P-64602, amount: 115.0}]}
          - id: "3.2"
            text: Learn what it is called and whether it is still in the range
            tool: get_product_summary
            candidates: [get_successor_product, get_sale_price_window, request_bulk_price_quote,
              request_price_floor_exception, set_contract_price, report_suspected_price_error, renew_price_contract]
            needs: ["3.1"]
            args: {product_id: "${3.1:alerts.0.product_id}"}
            output: {product_id: P-64602, title: Pannier tank locomotive, status: published}
          - id: "3.3"
            text: Reckon what he would now be willing to pay for it, if anything
            tool: null
            candidates: [get_lowest_recent_price, calculate_price_drop_difference]
            needs: ["3.1", "3.2"]
          - id: "3.4"
            text: Drop his watch or adjust it, as its standing requires
            tool: change_price_alert_target # decided by 3.2
            candidates: [delete_price_drop_alert, create_price_drop_alert]
            needs: ["3.1", "3.3"]
            args: {alert_id: "${3.1:alerts.0.alert_id}", amount: 135}
            output: {alert_id: PA-9350, amount: 135.0}
          - id: "3.5"
            text: Find his outburst among the queries that nobody has replied to
            tool: list_unanswered_product_questions
            candidates: [list_reviews_by_customer, search_answered_product_questions]
            needs: ["3.1"]
            args: {product_id: "${3.1:alerts.0.product_id}"}
            output: {questions: [{question_id: Q-8340, customer_id: C-20418, text: "Is it DCC ready?"},
              {question_id: Q-8344, customer_id: C-53915, text: "Which idiot left the curve radius off?"}]}
          - id: "3.6"
            text: Take it off the page
            tool: remove_product_question
            candidates: [remove_product_answer, withdraw_product_review, list_gift_wrap_options, add_cart_gift_wrap,
              list_checkout_delivery_options, list_product_variants, add_order_gift_wrap,
              select_checkout_delivery_option, claim_free_gift, check_cart_destination_restrictions,
              get_gift_card_email_status, list_exchange_options, list_checkout_payment_options]
            needs: ["3.5"]
            args: {question_id: "${3.5:questions.1.question_id}", reason: Abusive and withdrawn by its author}
            check: {reason: false}
            output: {product_id: P-64602, removed: Q-8344}
          - id: "3.7"
            text: Put up the polite version with submit_product_question, mentioning the radius
            tool: submit_product_question
            candidates: [post_official_product_answer, submit_product_review, schedule_review_invitation,
              schedule_gift_card_delivery, cancel_review_invitation, send_review_invitation, set_seller_rolling_reserve,
              withdraw_product_review, edit_product_review, request_shipment_redelivery, schedule_product_publication]
            needs: ["3.1"]
            args: {customer_id: C-53915, product_id: "${3.1:alerts.0.product_id}",
              text: "Does it take second-radius curves?"}
            check: {text: {contains: [radius]}}
            output: {question_id: Q-8360}

  - id: coats-for-greyhounds
    category: buyer pre-purchase questions
    query: >-
      A greyhound rescue says that Dog coats (CAT-820) is hopeless for its adopters, and the pet buyer agrees to three
      changes. The hound coat by Barkwell (brand BR-640, maker's number HC-7) should carry the sighthound table, SC-131,
      if it has any other. The aisle should gain a back_length filter after its present ones. And the coat's boxed
      weight in the size for a dog with a 71 cm back should be 640 g, as the rescue's scales and ours agree, if we have
      it wrong. The buyer also wants the box to prompt "greyhound coat" if "greyh" does not bring it up, and past buyers
      asked, 15 at most, about whatever is waiting on the coat's page.
    context: >-
      The locale is en-GB. Measurements are passed as text such as "neck 30 cm".
    plan:
      - id: "1"
        text: The coat
        steps:
          - id: "1.1"
            text: Get from Barkwell's own number to our listing
            tool: find_product_by_part_number
            candidates: [find_product_by_barcode, list_brand_products]
            args: {brand_id: BR-640, part_number: HC-7}
            output: {product_id: P-64701, title: Barkwell hound coat}
          - id: "1.2"
            text: See which table of measurements it shows now
            tool: get_product_size_chart
            candidates: [get_assembled_product_dimensions, get_product_specifications]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {product_id: P-64701, size_chart_id: SC-120, name: All breeds}
          - id: "1.3"
            text: Attach the sighthound chart in its place, unless it has that already
            tool: assign_product_size_chart # decided by 1.2
            candidates: [set_product_specification, assign_product_category, set_seller_offer_price, set_list_price,
              set_seller_offer_condition, add_marketplace_offer_to_cart, get_seller_offer, set_seller_holiday_mode,
              suppress_seller_offer, set_offer_handling_time, list_seller_offers_for_sku, restore_suppressed_offer,
              validate_seller_offer, create_seller_offer_draft, list_offers_by_seller,
              request_marketplace_order_cancellation, pause_seller_offer]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", size_chart_id: SC-131}
            output: {product_id: P-64701, size_chart_id: SC-131}
          - id: "1.4"
            text: Find which one suits a dog with that length of back
            tool: match_measurements_to_size
            candidates: [convert_product_size, get_product_size_chart, send_return_to_supplier,
              ship_back_refused_return, scrap_returned_item, route_return_to_outlet, issue_return_store_credit]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}", measurements: [back 71 cm]}
            check: {measurements: false}
            output: {size: L, sku: DOG-HC7-L}
          - id: "1.5"
            text: Read that size's weight from get_packaged_product_dimensions
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, get_shipment_packing_evidence, reject_pending_review,
              approve_pending_review, edit_product_review, get_review_moderation_history, submit_product_review,
              withdraw_product_review, message_review_author, list_pending_fraud_reviews, get_product_review,
              attach_review_media, check_review_purchase_match]
            needs: ["1.4"]
            args: {sku: "${1.4:sku}"}
            output: {sku: DOG-HC7-L, weight_grams: 2640}
          - id: "1.6"
            text: Overwrite it with what the scales say, if the two differ
            tool: correct_packaged_product_weight # decided by 1.5
            candidates: [set_product_specification, report_product_content_error]
            needs: ["1.5"]
            args: {sku: "${1.5:sku}", weight_grams: 640}
            output: {weight_grams: 640}
      - id: "2"
        text: The aisle
        steps:
          - id: "2.1"
            text: Land on the aisle as an adopter would, without typing
            tool: browse_category_results
            candidates: [search_within_category, get_product_category_path]
            args: {category_id: CAT-820}
            output: {search_id: S-41120, total: 73}
          - id: "2.2"
            text: List the filters available there
            tool: list_search_facets
            candidates: [list_category_required_attributes, apply_search_filter, set_cart_line_quantity,
              change_subscription_quantity, change_order_line_quantity, list_cart_lines, set_cart_line_personalisation,
              swap_cart_line_variant, add_cart_line]
            needs: ["2.1"]
            args: {search_id: "${2.1:search_id}"}
            output: {facets: [colour, waterproof]}
          - id: "2.3"
            text: Add the new one for all shoppers, with configure_category_search_facets
            tool: configure_category_search_facets
            candidates: [apply_search_filter, create_catalogue_category]
            needs: ["2.2"]
            args: {category_id: CAT-820, facets: ["${2.2:facets.0}", "${2.2:facets.1}", back_length]}
            check: {facets: true}
            output: {facets: [colour, waterproof, back_length]}
          - id: "2.4"
            text: Try the five letters in the box, to see what it proposes
            tool: get_search_autocomplete
            candidates: [correct_search_spelling, list_search_synonyms, add_order_line, add_order_gift_wrap,
              amend_order_gift_message, add_carrier_claim_evidence, cancel_entire_order]
            args: {prefix: greyh}
            output: {locale: en-GB, suggestions: [greyhound calendar, greyhound mug]}
          - id: "2.5"
            text: Have it propose the buyer's phrase, if it does not already
            tool: add_autocomplete_phrase # decided by 2.4
            candidates: [create_one_way_search_synonym, pin_search_result]
            needs: ["2.4"]
            args: {phrase: greyhound coat, locale: "${2.4:locale}"}
            output: {added: true}
      - id: "3"
        text: The open query
        steps:
          - id: "3.1"
            text: See what is waiting for a reply on the coat's page
            tool: list_unanswered_product_questions
            candidates: [search_answered_product_questions, list_reviews_awaiting_moderation,
              record_accessory_compatibility, check_accessory_compatibility, list_compatible_accessories,
              ban_fraudulent_customer, find_duplicate_products]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {questions: [{question_id: Q-8402, text: "Does it stay put when they run flat out?"}]}
          - id: "3.2"
            text: Email it to people who have bought one
            tool: forward_question_to_owners
            candidates: [send_review_invitation, post_official_product_answer]
            needs: ["3.1"]
            args: {question_id: "${3.1:questions.0.question_id}", max_recipients: 15}
            output: {sent_to: 15}

  - id: patio-head-on-an-older-washer
    category: buyer pre-purchase questions
    query: >-
      Ifeoma Eze (C-54020) owns the Jetline 3 pressure washer (P-33410) and wants to clean a patio. The maker has told
      us, in letter JL-0926, that its new patio head (SKU JET-PH5) works on that model; our catalogue should say so if
      it does not. She wants separate prices, and no more for now, for the head, a new hose seal, and whatever owners
      most often buy with the head. She has also offered to answer a stranger's query about noise (Q-8450): "About as
      loud as a vacuum cleaner." Last, she wants the patio head taken out of her recently viewed list, as it is a
      surprise for her husband.
    plan:
      - id: "1"
        text: The patio head
        steps:
          - id: "1.1"
            text: See which extras we list for her washer
            tool: list_compatible_accessories
            candidates: [list_product_spare_parts, recommend_products_bought_together]
            args: {product_id: P-33410}
            output: {product_id: P-33410, accessories: [{sku: JET-LANCE, title: Long lance}]}
          - id: "1.2"
            text: Check that one particular accessory against it, in case the list is behind
            tool: check_accessory_compatibility
            candidates: [check_vehicle_part_fitment, compare_product_specifications]
            args: {accessory_sku: JET-PH5, product_id: P-33410}
            output: {accessory_sku: JET-PH5, status: unknown}
          - id: "1.3"
            text: Put the pairing on file, citing the letter's number, if we lack it
            tool: record_accessory_compatibility # decided by 1.2
            candidates: [link_successor_product, create_product_bundle, confirm_customer_verification_code,
              send_customer_verification_code, verify_seller_trading_address, get_seller_verification_status,
              check_discount_code_eligibility]
            needs: ["1.2"]
            args: {accessory_sku: "${1.2:accessory_sku}", product_id: P-33410, evidence: Maker's letter JL-0926}
            check: {evidence: {contains: [JL-0926]}}
            output: {accessory_sku: JET-PH5, status: confirmed}
          - id: "1.4"
            text: Get from the head's stock code to the listing it belongs under
            tool: get_sku_parent_product
            candidates: [get_product_summary, list_bundles_containing_sku]
            args: {sku: JET-PH5}
            output: {product_id: P-64805}
      - id: "2"
        text: What else she needs
        steps:
          - id: "2.1"
            text: Find the seal in list_product_spare_parts for her washer
            tool: list_product_spare_parts
            candidates: [list_compatible_accessories, get_product_assembly_guide]
            args: {product_id: P-33410}
            output: {parts: [{name: inlet filter, sku: JET-FLT}, {name: hose seal, sku: JET-SEAL}]}
          - id: "2.2"
            text: See what other shoppers often bought in the same order as the head
            tool: recommend_products_bought_together
            candidates: [recommend_similar_products, recommend_products_to_rebuy, swap_cart_line_variant,
              create_variant_exchange, switch_cart_line_seller, discontinue_product_variant, list_product_variants,
              resolve_variant_sku, add_cart_line, swap_bundle_component, swap_subscription_product]
            needs: ["1.4"]
            args: {product_id: "${1.4:product_id}"}
            output: {products: [{product_id: P-64822, sku: JET-STONE, title: Stone cleaner}]}
      - id: "3"
        text: The prices
        steps:
          - id: "3.1"
            text: Give what the head normally sells for here, leaving any sale aside
            tool: get_regular_list_price
            candidates: [get_manufacturer_recommended_price, get_item_cost_price]
            args: {sku: JET-PH5}
            output: {amount: 44.0}
          - id: "3.2"
            text: Give the shop's standard price for the seal
            tool: get_regular_list_price
            candidates: [get_lowest_recent_price, get_item_price_floor, change_customer_phone,
              change_order_contact_details, change_seller_bank_account, set_guest_checkout_contact,
              find_customer_by_phone, get_customer_profile, find_linked_customer_accounts,
              revert_account_takeover_changes, detect_account_takeover, change_card_billing_address,
              replace_lost_gift_card, change_customer_email, check_phone_number_risk, create_customer_account,
              list_customer_profile_changes, set_cart_line_quantity]
            needs: ["2.1"]
            args: {sku: "${2.1:parts.1.sku}"}
            output: {amount: 3.5}
          - id: "3.3"
            text: The third is used by the bottle, so show her the quantities at which it gets cheaper
            tool: list_volume_price_breaks
            candidates: [calculate_volume_price, calculate_price_per_measure]
            needs: ["2.2"]
            args: {sku: "${2.2:products.0.sku}"}
            output: {breaks: [{min_quantity: 1, amount: 8.0}, {min_quantity: 3, amount: 6.5}]}
      - id: "4"
        text: Her two favours
        steps:
          - id: "4.1"
            text: Hand in her words through submit_customer_product_answer
            tool: submit_customer_product_answer
            candidates: [post_official_product_answer, submit_product_review, add_order_gift_wrap, add_order_line,
              amend_order_gift_message, add_cart_gift_wrap, remove_order_gift_wrap, set_gift_card_greeting,
              add_carrier_claim_evidence, cancel_entire_order, list_unallocated_bank_transfers, cancel_queued_refund,
              create_catalogue_brand, list_seller_open_orders, debit_gift_card, enclose_gift_receipt]
            args: {question_id: Q-8450, customer_id: C-54020, text: About as loud as a vacuum cleaner.}
            check: {text: {contains: [vacuum]}}
            output: {answer_id: AN-590, status: in moderation}
          - id: "4.2"
            text: Keep the surprise by dropping that one page from those she has opened
            tool: remove_browsing_history_item
            candidates: [clear_browsing_history, dismiss_product_recommendation]
            needs: ["1.4"]
            args: {customer_id: C-54020, product_id: "${1.4:product_id}"}
            output: {removed: P-64805}
