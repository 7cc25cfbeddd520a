tasks:
  - id: sledges-and-de-icer-in-a-cold-snap
    category: catalogue and pricing
    query: >-
      Snow is forecast for the week of 18 January 2027, and two UK offers are running: the Fjell sledge (SLG-FJL-R) and
      de-icer (CAR-DEI-1L). The trading director's rule for each: with under 200 in WH-DON, end the offer now and order
      what the system advises for 14 days' cover; with more, let it run on to 23:00 on 31 January, provided it has been
      making money since it opened. We must not look like profiteers, so anything whose offer ends is to stay at its
      usual price until that same moment, whatever the repricer thinks.
    context: >-
      Market codes are UK and IE. Moments are written as 2026-01-31T09:00, and days as 2026-01-31.
    plan:
      - id: "1"
        text: The sledge
        steps:
          - id: "1.1"
            text: Check the dates between which the sledge is reduced
            tool: get_sale_price_window
            candidates: [list_scheduled_price_changes, list_product_promotions]
            args: {sku: SLG-FJL-R, market: UK}
            output: {sku: SLG-FJL-R, start_date: "2027-01-02", ends_at: "2027-01-17T23:00"}
          - id: "1.2"
            text: Count the sledges physically held at Doncaster
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_store_shelf_stock]
            args: {sku: SLG-FJL-R, warehouse_id: WH-DON}
            output: {sku: SLG-FJL-R, on_hand: 1460}
          - id: "1.3"
            text: See the margin that sledges have actually earned since their offer opened
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, get_campaign_sales_uplift]
            needs: ["1.1", "1.2"]
            args: {sku: "${1.2:sku}", from_date: "${1.1:start_date}"}
            output: {sku: SLG-FJL-R, margin_percent: 22}
          - id: "1.4"
            text: Apply the director's rule to the sledge offer
            tool: extend_sale_price # decided by 1.2 and 1.3
            candidates: [end_sale_price_early, create_sale_price, extend_campaign_end_date]
            needs: ["1.3"]
            args: {sku: "${1.3:sku}", ends_at: "2027-01-31T23:00"}
            check: {ends_at: true}
            output: {sku: SLG-FJL-R, ends_at: "2027-01-31T23:00"}
      - id: "2"
        text: The de-icer
        steps:
          - id: "2.1"
            text: Use get_sale_price_window to be sure that the de-icer's offer is running
            tool: get_sale_price_window
            candidates: [get_current_selling_price, list_live_campaigns]
            args: {sku: CAR-DEI-1L, market: UK}
            output: {sku: CAR-DEI-1L, start_date: "2027-01-04", ends_at: "2027-01-24T23:00"}
          - id: "2.2"
            text: Take the Doncaster bottle count from get_warehouse_stock_on_hand
            tool: get_warehouse_stock_on_hand
            candidates: [list_stock_movements, request_stock_cycle_count]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", warehouse_id: WH-DON}
            output: {sku: CAR-DEI-1L, warehouse_id: WH-DON, on_hand: 85}
          - id: "2.3"
            text: Treat the de-icer offer as the rule says
            tool: end_sale_price_early # decided by 2.2
            candidates: [extend_sale_price, revert_applied_price_change, terminate_campaign]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}", reason: Low stock before snow}
            check: {reason: false}
            output: {sku: CAR-DEI-1L, price: 4.5}
      - id: "3"
        text: Before the snow
        steps:
          - id: "3.1"
            text: For whichever line is under 200, ask how many we should buy to last a fortnight
            tool: calculate_replenishment_quantity
            candidates: [get_next_restock_date, set_stock_reorder_point]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}", warehouse_id: "${2.2:warehouse_id}", cover_days: 14}
            output: {sku: CAR-DEI-1L, quantity: 2400}
          - id: "3.2"
            text: Buy in that many for Doncaster
            tool: request_supplier_replenishment
            candidates: [create_warehouse_stock_transfer, receive_supplier_delivery]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", warehouse_id: WH-DON, quantity: "${3.1:quantity}"}
            output: {inbound_id: IN-7719, due: "2027-01-16"}
          - id: "3.3"
            text: Keep the software from marking up whichever line came off offer
            tool: freeze_automatic_repricing
            candidates: [set_item_price_floor, lock_pricing_exchange_rate]
            needs: ["2.3"]
            args: {sku: "${2.3:sku}", ends_at: "2027-01-31T23:00", reason: No rises during the snow}
            check: {ends_at: true}
            output: {frozen_until: "2027-01-31T23:00"}

  - id: black-friday-soundbar-doorbuster
    category: catalogue and pricing
    query: >-
      Electricals wants the Orla soundbar (P-35519, SKU AUD-ORL-SB) as the Black Friday headline in the UK: 30 GBP under
      the cheapest it has been in the last month, from 00:00 on 27 November to 23:59 on 30 November 2026, provided that
      is above what we pay for it. Last year a voucher stacked on top and we lost thousands, so take it out of any
      promotion that runs into that weekend. No standard price change may land during the offer: move any such to 09:00
      on 1 December. Lift it in search by a weight of 2 until the offer ends.
    context: >-
      Market codes are UK and IE. Moments are written as 2026-01-31T09:00.
    plan:
      - id: "1"
        text: Fix the figure
        steps:
          - id: "1.1"
            text: Find the least that it has sold for in the past thirty days
            tool: get_lowest_recent_price
            candidates: [get_item_price_floor, list_stored_competitor_prices]
            args: {sku: AUD-ORL-SB, market: UK}
            output: {sku: AUD-ORL-SB, amount: 169.0}
          - id: "1.2"
            text: Take 30 GBP off that
            tool: null
            candidates: [round_to_price_point, recommend_markdown_depth]
            needs: ["1.1"]
          - id: "1.3"
            text: Learn what Orla bills us for each one
            tool: get_item_cost_price
            candidates: [get_item_price_floor, get_manufacturer_recommended_price]
            args: {sku: AUD-ORL-SB}
            output: {sku: AUD-ORL-SB, cost: 104.0}
          - id: "1.4"
            text: For comparison, take what it has made since 1 September 2026 from get_realised_item_margin
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, get_campaign_sales_uplift]
            needs: ["1.3"]
            args: {sku: "${1.3:sku}", from_date: "2026-09-01"}
            output: {units: 730, margin_percent: 33}
      - id: "2"
        text: Clear the way
        steps:
          - id: "2.1"
            text: See which deals already take in the soundbar, whoever is buying
            tool: list_product_promotions
            candidates: [list_live_campaigns, list_targeted_customer_promotions]
            args: {sku: AUD-ORL-SB}
            output: {promotions: [{campaign_id: CP-410, name: Autumn audio, ends_on: "2026-11-22"},
              {campaign_id: CP-433, name: Student tenner, ends_on: "2026-12-20"}]}
          - id: "2.2"
            text: Shut it out of the one that would still be going
            tool: exclude_campaign_products
            candidates: [pause_campaign, set_promotion_stacking_rule]
            needs: ["2.1"]
            args: {campaign_id: "${2.1:promotions.1.campaign_id}", skus: [AUD-ORL-SB]}
            output: {campaign_id: CP-433, excluded: 1}
          - id: "2.3"
            text: Look in list_scheduled_price_changes for anything that would land that weekend
            tool: list_scheduled_price_changes
            candidates: [get_sale_price_window, list_cart_price_changes]
            args: {sku: AUD-ORL-SB, market: UK}
            output: {changes: [{price_change_id: PC-8820, amount: 209.0, effective_at: "2026-11-28T06:00"}]}
          - id: "2.4"
            text: Pull the clashing change out of the queue
            tool: cancel_scheduled_price_change
            candidates: [revert_applied_price_change, freeze_automatic_repricing]
            needs: ["2.3"]
            args: {price_change_id: "${2.3:changes.0.price_change_id}"}
            output: {sku: AUD-ORL-SB, status: cancelled}
          - id: "2.5"
            text: Book the same new standard price again for the later date
            tool: schedule_list_price_change
            candidates: [set_list_price, create_sale_price]
            needs: ["2.3", "2.4"]
            args: {sku: "${2.4:sku}", amount: "${2.3:changes.0.amount}", market: UK, effective_at: "2026-12-01T09:00"}
            check: {effective_at: true}
            output: {price_change_id: PC-8874}
      - id: "3"
        text: Book the offer
        steps:
          - id: "3.1"
            text: Set up the four-day reduction, but only if the headline figure beats what we pay
            tool: create_sale_price # decided by 1.3
            candidates: [apply_clearance_markdown, schedule_list_price_change, create_campaign_draft]
            needs: ["1.2", "1.3"]
            args: {sku: "${1.3:sku}", amount: 139, starts_at: "2026-11-27T00:00", ends_at: "2026-11-30T23:59"}
            check: {amount: true, starts_at: true, ends_at: true}
            output: {sku: AUD-ORL-SB, ends_at: "2026-11-30T23:59"}
          - id: "3.2"
            text: Give it extra pull in every search that it matches, until then
            tool: boost_product_search_rank
            candidates: [pin_search_result, reindex_single_product]
            needs: ["3.1"]
            args: {product_id: P-35519, weight: 2, ends_at: "${3.1:ends_at}"}
            output: {override_id: OV-1033}

  - id: bird-seed-harvest-rise
    category: catalogue and pricing
    query: >-
      A poor sunflower harvest has put up all our wild bird food. The buyer, Nkechi Farrow, wants 8% on that part of
      Garden Wildlife (CAT-860) in the UK today, 2 February 2027, as long as nothing in it goes up by more than 3 GBP.
      Peanut kernels (BRD-PNT-2K) were promised at today's figure in a leaflet that runs to the end of the month, so put
      them back afterwards and let their rise come on 1 March instead. Their minimum should become their new cost plus 1
      GBP. She wants a sheet from before and one from after.
    context: >-
      Market codes are UK and IE. Dates have no time of day. Percentages are written as 10, not 0.1.
    plan:
      - id: "1"
        text: Prepare
        steps:
          - id: "1.1"
            text: Find the bird food among the categories directly beneath Garden Wildlife
            tool: list_catalogue_subcategories
            candidates: [get_product_category_path, search_within_category]
            args: {category_id: CAT-860}
            output: {subcategories: [{category_id: CAT-861, name: Feeders}, {category_id: CAT-863,
              name: Wild bird food}]}
          - id: "1.2"
            text: Keep a spreadsheet of its prices as they are
            tool: export_category_price_list
            candidates: [preview_category_repricing, list_selling_price_history]
            needs: ["1.1"]
            args: {category_id: "${1.1:subcategories.1.category_id}", market: UK}
            output: {category_id: CAT-863, url: "https://files.example.com/prices/cat-863-a.xlsx"}
          - id: "1.3"
            text: See what 8% would do to each line, saving nothing
            tool: preview_category_repricing
            candidates: [apply_category_repricing, simulate_price_margin]
            needs: ["1.2"]
            args: {category_id: "${1.2:category_id}", percent: 8, market: UK}
            output: {category_id: CAT-863, items: 41, largest_rise: 2.4}
      - id: "2"
        text: Raise the section
        steps:
          - id: "2.1"
            text: Go ahead across the board if no line breaks her limit
            tool: apply_category_repricing # decided by 1.3
            candidates: [preview_category_repricing, set_list_price, apply_clearance_markdown]
            needs: ["1.3"]
            args: {category_id: "${1.3:category_id}", percent: 8, market: UK}
            output: {category_id: CAT-863, changed: 41, applied_on: "2027-02-02"}
      - id: "3"
        text: Keep the leaflet's promise
        steps:
          - id: "3.1"
            text: Pick out today's change on the peanuts from list_selling_price_history
            tool: list_selling_price_history
            candidates: [list_scheduled_price_changes, get_lowest_recent_price]
            needs: ["2.1"]
            args: {sku: BRD-PNT-2K, from_date: "${2.1:applied_on}"}
            output: {changes: [{price_change_id: PC-9310, previous: 7.5, amount: 8.1}]}
          - id: "3.2"
            text: Undo that one change, now that it is live
            tool: revert_applied_price_change
            candidates: [cancel_scheduled_price_change, create_sale_price]
            needs: ["3.1"]
            args: {price_change_id: "${3.1:changes.0.price_change_id}",
              reason: Leaflet price runs to the end of February}
            output: {sku: BRD-PNT-2K, amount: 7.5, market: UK}
          - id: "3.3"
            text: Line up the higher figure for the day after the leaflet lapses
            tool: schedule_list_price_change
            candidates: [set_list_price, schedule_stepped_markdown]
            needs: ["3.1", "3.2"]
            args: {sku: "${3.2:sku}", amount: "${3.1:changes.0.amount}", market: UK, effective_at: "2027-03-01"}
            check: {effective_at: true}
            output: {price_change_id: PC-9355}
          - id: "3.4"
            text: Check with get_item_cost_price what a bag of peanuts now costs us
            tool: get_item_cost_price
            candidates: [get_item_price_floor, get_realised_item_margin]
            needs: ["3.2"]
            args: {sku: "${3.2:sku}"}
            output: {sku: BRD-PNT-2K, cost: 5.2}
          - id: "3.5"
            text: Move the point below which they may never be sold to a pound over that
            tool: set_item_price_floor
            candidates: [set_list_price, request_price_floor_exception]
            needs: ["3.4"]
            args: {sku: "${3.4:sku}", amount: 6.2, market: UK}
            check: {amount: true}
            output: {floor: 6.2}
      - id: "4"
        text: Close
        steps:
          - id: "4.1"
            text: With the peanuts restored, produce her second sheet
            tool: export_category_price_list
            candidates: [preview_category_repricing, export_tax_audit_file]
            needs: ["2.1", "3.2"]
            args: {category_id: "${2.1:category_id}", market: "${3.2:market}"}
            output: {url: "https://files.example.com/prices/cat-863-b.xlsx"}

  - id: coffee-bag-gets-smaller
    category: catalogue and pricing
    query: >-
      From today Alto Verde ground coffee (P-20931, SKU COF-ALV-G) comes in a 200 g bag instead of 250 g, and we will
      not be accused of hiding it. The name becomes "Alto Verde ground coffee 200 g", the copy "Now in a 200 g bag.
      Washed arabica from Huila.", and the packed bag weighs 212 g. The new pack shot is F-71102, and the old bag must
      not be pictured. Our UK price per kilo is to stay exactly as it was. The French page needs redoing by the bureau;
      the roaster has sent the German, title "Alto Verde Kaffee 200 g" and text "Jetzt im 200-g-Beutel."
    context: >-
      Market codes are UK and IE; locales are en-GB, fr-FR and de-DE. Units of measure are kg, litre and metre.
      Attribute values carry no unit. The photo needs no alt text.
    plan:
      - id: "1"
        text: Note how things stood
        steps:
          - id: "1.1"
            text: Before touching anything, get what a kilogram of it works out at
            tool: calculate_price_per_measure
            candidates: [calculate_volume_price, get_current_selling_price]
            args: {sku: COF-ALV-G, unit: kg, market: UK}
            output: {sku: COF-ALV-G, product_id: P-20931, per_kg: 24.0}
          - id: "1.2"
            text: Find with get_product_specifications where the old weight is recorded
            tool: get_product_specifications
            candidates: [get_packaged_product_dimensions, get_product_nutrition_facts]
            args: {product_id: P-20931}
            output: {attributes: [{attribute: net_weight_g, value: "250"}, {attribute: roast, value: medium}]}
          - id: "1.3"
            text: Look through the gallery for the old bag
            tool: list_product_images
            candidates: [get_product_content_snapshot, search_products_by_image]
            args: {product_id: P-20931}
            output: {images: [{image_id: IM-2040, view: 250 g bag, lead: true}, {image_id: IM-2041, view: the farm}]}
      - id: "2"
        text: Tell the truth on the page
        steps:
          - id: "2.1"
            text: Overwrite the weight of the contents in the table of facts
            tool: set_product_specification
            candidates: [correct_packaged_product_weight, add_product_variant]
            needs: ["1.1", "1.2"]
            args: {product_id: "${1.1:product_id}", attribute: "${1.2:attributes.0.attribute}", value: "200"}
            output: {product_id: P-20931, saved: true}
          - id: "2.2"
            text: Give the warehouse's figure for one packed bag its new value
            tool: correct_packaged_product_weight
            candidates: [set_product_specification, confirm_shipment_packed]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", weight_grams: 212}
            output: {saved: true}
          - id: "2.3"
            text: Put the new size in the product's name
            tool: change_product_title
            candidates: [replace_product_description, set_product_specification]
            args: {product_id: P-20931, title: Alto Verde ground coffee 200 g}
            output: {product_id: P-20931, saved: true}
          - id: "2.4"
            text: Swap the descriptive text for the new copy
            tool: replace_product_description
            candidates: [save_product_translation, restore_product_revision]
            needs: ["2.3"]
            args: {product_id: "${2.3:product_id}", text: Now in a 200 g bag. Washed arabica from Huila.}
            check: {text: {contains: [Now in a 200 g bag]}}
            output: {product_id: P-20931, saved: true}
          - id: "2.5"
            text: Send the new name and copy off through request_product_translation
            tool: request_product_translation
            candidates: [save_product_translation, report_product_content_error]
            needs: ["2.4"]
            args: {product_id: "${2.4:product_id}", locale: fr-FR}
            output: {job_id: TR-3301}
          - id: "2.6"
            text: Put in the roaster's German as it stands
            tool: save_product_translation
            candidates: [request_product_translation, replace_product_description]
            needs: ["2.4"]
            args: {product_id: "${2.4:product_id}", locale: de-DE, title: Alto Verde Kaffee 200 g,
              text: Jetzt im 200-g-Beutel.}
            check: {title: true, text: {contains: [Jetzt im 200-g-Beutel]}}
            output: {saved: true}
      - id: "3"
        text: Pictures
        steps:
          - id: "3.1"
            text: Upload the pack shot to the gallery
            tool: add_product_image
            candidates: [set_main_product_image, attach_product_instructions]
            args: {product_id: P-20931, file_id: F-71102}
            output: {image_id: IM-2188}
          - id: "3.2"
            text: Make it the lead
            tool: set_main_product_image
            candidates: [set_default_product_variant, add_product_image]
            needs: ["3.1"]
            args: {product_id: P-20931, image_id: "${3.1:image_id}"}
            output: {product_id: P-20931, lead: IM-2188}
          - id: "3.3"
            text: Then bin the picture of the bigger bag
            tool: remove_product_image
            candidates: [discontinue_product_variant, restore_product_revision]
            needs: ["1.3", "3.2"]
            args: {product_id: "${3.2:product_id}", image_id: "${1.3:images.0.image_id}"}
            output: {removed: IM-2040}
      - id: "4"
        text: Price
        steps:
          - id: "4.1"
            text: Work out what 200 g comes to at the old rate
            tool: null
            candidates: [calculate_volume_price, round_to_price_point]
            needs: ["1.1"]
          - id: "4.2"
            text: Charge that as the standard price from now on
            tool: set_list_price
            candidates: [apply_clearance_markdown, create_sale_price, schedule_list_price_change]
            needs: ["1.1", "4.1"]
            args: {sku: "${1.1:sku}", amount: 4.8, market: UK}
            check: {amount: true}
            output: {sku: COF-ALV-G, amount: 4.8}

  - id: twelve-pack-dearer-than-twelve-singles
    category: catalogue and pricing
    query: >-
      A consumer journalist, Rhodri Anand, says that at 18:30 on 7 June 2026 our tennis ball multipack (TEN-BAL-12) cost
      more than its contents bought loose, under a "better value" flash. The press office wants the facts. If it is
      still so in the UK, pricing should be told, with the loose total as the figure to expect, and the pack held at its
      present price until 15 June so that the repricer makes it no worse. The editors should hear about the flash if it
      is in the page's wording. Change no price yourself.
    context: >-
      Market codes are UK and IE. Moments are written as 2026-01-31T09:00, and days as 2026-01-31. Page fields are
      "title", "description", "images" and "specifications".
    plan:
      - id: "1"
        text: Check his story
        steps:
          - id: "1.1"
            text: Pull the archived image of the pack's price at the moment he names
            tool: get_archived_price_screenshot
            candidates: [get_product_content_snapshot, list_selling_price_history]
            args: {sku: TEN-BAL-12, timestamp: "2026-06-07T18:30", market: UK}
            output: {product_id: P-31876, amount: 27.0, url: "https://files.example.com/shots/91002.png"}
          - id: "1.2"
            text: See what goes into the pack, and how many
            tool: list_bundle_components
            candidates: [list_bundles_containing_sku, list_product_variants]
            args: {bundle_sku: TEN-BAL-12}
            output: {components: [{sku: TEN-BAL-1, quantity: 12}]}
          - id: "1.3"
            text: Total that many loose ones, allowing for any quantity breaks
            tool: calculate_volume_price
            candidates: [list_volume_price_breaks, calculate_price_per_measure]
            needs: ["1.2"]
            args: {sku: "${1.2:components.0.sku}", quantity: "${1.2:components.0.quantity}"}
            output: {total: 21.6}
          - id: "1.4"
            text: Get today's figure for the pack from get_current_selling_price
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_lowest_recent_price]
            args: {sku: TEN-BAL-12, market: UK}
            output: {sku: TEN-BAL-12, amount: 28.5}
          - id: "1.5"
            text: Trace each move in the pack's price, to see how it got there
            tool: list_selling_price_history
            candidates: [get_competitor_price_trend, list_product_revisions]
            needs: ["1.4"]
            args: {sku: "${1.4:sku}"}
            output: {changes: [{date: "2026-05-01", amount: 19.0}, {date: "2026-06-05", amount: 27.0, by: repricer},
              {date: "2026-06-08", amount: 28.5, by: repricer}]}
          - id: "1.6"
            text: Recover the page's text as it read on the day he looked
            tool: get_product_content_snapshot
            candidates: [get_product_description, get_archived_price_screenshot]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", date: "2026-06-07"}
            output: {product_id: P-31876, text: "Twelve pressurised balls. Better value than buying singly."}
          - id: "1.7"
            text: Compare what get_product_description gives today
            tool: get_product_description
            candidates: [get_product_summary, list_product_revisions]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {product_id: P-31876, text: "Twelve pressurised balls. Better value than buying singly."}
      - id: "2"
        text: Pass it to those who can mend it
        steps:
          - id: "2.1"
            text: If the pack is still the dearer way to buy, ask the pricing team to look into it
            tool: report_suspected_price_error # decided by 1.3 and 1.4
            candidates: [set_list_price, report_product_content_error, revert_applied_price_change]
            needs: ["1.3", "1.4"]
            args: {sku: "${1.4:sku}", reason: Pack costs more than twelve singles, expected_amount: "${1.3:total}"}
            check: {reason: false}
            output: {sku: TEN-BAL-12, report_id: PE-774}
          - id: "2.2"
            text: Pause the automatic price moves on anything so reported
            tool: freeze_automatic_repricing
            candidates: [set_item_price_floor, pause_seller_offer]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", ends_at: "2026-06-15", reason: Price under investigation}
            check: {ends_at: true}
            output: {frozen_until: "2026-06-15"}
          - id: "2.3"
            text: Where the boast is still in the wording, have the editors check it
            tool: report_product_content_error # decided by 1.7
            candidates: [replace_product_description, report_suspected_price_error]
            needs: ["1.7"]
            args: {product_id: "${1.7:product_id}", details: Better value claim is untrue, field: description}
            check: {field: {one_of: [null]}, details: false}
            output: {report_id: CE-2044}

  - id: cup-final-scarf-two-drafts
    category: catalogue and pricing
    query: >-
      Before the cup final we made two draft scarves, one for each result: P-57001 and P-57002. Aldermouth Rovers have
      just beaten Kexby Town. Get the winners' scarf on sale in the UK now, in a new section "Cup Winners 2027" under
      Football (CAT-700), and wipe the other so that it can never slip out. The licence number, if it is wanted, is
      "FA-27-0416". Fans call the club "the herrings", so that should find "aldermouth rovers", but not the reverse, and
      the scarf should come first for the club's name. An opening price of 12 GBP runs from 18:00 on 22 May to 23:00 on
      24 May 2027.
    context: >-
      Market codes are UK and IE; the locale is en-GB. Moments are written as 2026-01-31T09:00. Search terms are in
      lower case.
    plan:
      - id: "1"
        text: Tell the drafts apart
        steps:
          - id: "1.1"
            text: Read the descriptive text of P-57001
            tool: get_product_description
            candidates: [get_product_specifications, validate_product_draft]
            args: {product_id: P-57001}
            output: {product_id: P-57001, text: "Kexby Town, cup winners 2027."}
          - id: "1.2"
            text: Erase whichever draft hails the losers
            tool: delete_product_draft
            candidates: [unpublish_product_page, discontinue_product]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {deleted: P-57001, remaining_product_id: P-57002}
      - id: "2"
        text: Ready the winners' scarf
        steps:
          - id: "2.1"
            text: Add the new section beneath Football
            tool: create_catalogue_category
            candidates: [create_catalogue_brand, create_campaign_draft]
            args: {parent_category_id: CAT-700, name: Cup Winners 2027}
            output: {category_id: CAT-709}
          - id: "2.2"
            text: File the surviving draft in it
            tool: assign_product_category
            candidates: [suggest_product_category, assign_product_brand]
            needs: ["1.2", "2.1"]
            args: {product_id: "${1.2:remaining_product_id}", category_id: "${2.1:category_id}"}
            output: {product_id: P-57002, category_id: CAT-709}
          - id: "2.3"
            text: Run validate_product_draft on it
            tool: validate_product_draft
            candidates: [list_category_required_attributes, get_product_summary]
            needs: ["2.2"]
            args: {product_id: "${2.2:product_id}"}
            output: {product_id: P-57002, problems: [{attribute: licence_number, problem: missing}]}
          - id: "2.4"
            text: Fill the gap that it found, from what the request gives
            tool: set_product_specification # decided by 2.3
            candidates: [upload_product_conformity_certificate, add_product_image, replace_product_description]
            needs: ["2.3"]
            args: {product_id: "${2.3:product_id}", attribute: "${2.3:problems.0.attribute}", value: FA-27-0416}
            output: {product_id: P-57002, saved: true}
          - id: "2.5"
            text: Get the SKUs that sit under it
            tool: list_product_variants
            candidates: [get_sku_parent_product, add_product_variant]
            needs: ["2.2"]
            args: {product_id: "${2.2:product_id}"}
            output: {variants: [{sku: SCF-ALD-27, size: one size}]}
      - id: "3"
        text: Go
        steps:
          - id: "3.1"
            text: Make the finished draft visible straight away
            tool: publish_product_draft
            candidates: [schedule_product_publication, publish_campaign]
            needs: ["2.4"]
            args: {product_id: "${2.4:product_id}", market: UK}
            check: {market: {one_of: [null]}}
            output: {product_id: P-57002, status: live}
          - id: "3.2"
            text: Put on the weekend's opening price, leaving the everyday one underneath
            tool: create_sale_price
            candidates: [set_list_price, apply_clearance_markdown]
            needs: ["2.5"]
            args: {sku: "${2.5:variants.0.sku}", amount: 12, starts_at: "2027-05-22T18:00", ends_at: "2027-05-24T23:00"}
            check: {starts_at: true, ends_at: true}
            output: {sku: SCF-ALD-27, amount: 12.0}
          - id: "3.3"
            text: Teach search the nickname with create_one_way_search_synonym
            tool: create_one_way_search_synonym
            candidates: [create_mutual_search_synonyms, add_autocomplete_phrase]
            args: {from_term: the herrings, to_term: aldermouth rovers, locale: en-GB}
            output: {synonym_id: SY-2610}
          - id: "3.4"
            text: Check that the live scarf has reached the search index
            tool: get_product_index_status
            candidates: [get_index_rebuild_progress, reindex_single_product]
            needs: ["3.1"]
            args: {product_id: "${3.1:product_id}"}
            output: {indexed: true, refreshed_at: "2027-05-22T17:12", product_id: P-57002}
          - id: "3.5"
            text: Hold it at number one for anybody typing "aldermouth rovers"
            tool: pin_search_result
            candidates: [boost_product_search_rank, set_default_product_variant]
            needs: ["3.4"]
            args: {query: aldermouth rovers, product_id: "${3.4:product_id}", position: 1}
            output: {override_id: OV-1210}

  - id: irish-index-chokes-overnight
    category: catalogue and pricing
    query: >-
      Last night's regeneration of Irish search, job JB-7142, died, and Dublin is seeing stale results. On-call's notes:
      find the record that it choked on. If somebody's edit broke it, go back to the version before; if it is an
      engineers' dummy, take it off the site and out of search. Any word rule that the job complains of can go. Then run
      the whole thing again, and deal with what that turns up in the same way, without a third run.
    context: >-
      Market codes are UK and IE; locales are en-GB and en-IE.
    plan:
      - id: "1"
        text: Read the wreckage
        steps:
          - id: "1.1"
            text: Get the errors from last night's job
            tool: get_index_rebuild_progress
            candidates: [get_product_index_status, get_seller_feed_report]
            args: {job_id: JB-7142}
            output: {percent: 61, status: failed, errors: [{product_id: P-40277, error: unreadable text}, {term: press,
              error: rule loops on itself}]}
          - id: "1.2"
            text: Go through the past edits of the record that it names
            tool: list_product_revisions
            candidates: [get_product_content_snapshot, get_product_index_status]
            needs: ["1.1"]
            args: {product_id: "${1.1:errors.0.product_id}"}
            output: {product_id: P-40277, title: Aran wool throw, revisions: [{revision_id: RV-6001,
              change: new photos}, {revision_id: RV-6790, change: text pasted from a spreadsheet last night}]}
          - id: "1.3"
            text: Look up the Irish rules for the word that it names, using list_search_synonyms
            tool: list_search_synonyms
            candidates: [list_zero_result_queries, correct_search_spelling]
            needs: ["1.1"]
            args: {term: "${1.1:errors.1.term}", locale: en-IE}
            output: {rules: [{synonym_id: SY-0440, from_term: press, to_term: cupboard}, {synonym_id: SY-2555,
              from_term: press, to_term: press}]}
      - id: "2"
        text: Clear the blockages
        steps:
          - id: "2.1"
            text: Handle that record as the notes direct
            tool: restore_product_revision # decided by 1.2
            candidates: [unpublish_product_page, remove_product_from_index, replace_product_description]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", revision_id: "${1.2:revisions.0.revision_id}"}
            output: {product_id: P-40277, live_revision: RV-6001}
          - id: "2.2"
            text: Remove the rule that points at itself
            tool: delete_search_synonym
            candidates: [remove_search_ranking_override, disable_fraud_rule]
            needs: ["1.3"]
            args: {synonym_id: "${1.3:rules.1.synonym_id}"}
            output: {deleted: SY-2555, market: IE}
          - id: "2.3"
            text: Try that one record through the indexer alone, as a test
            tool: reindex_single_product
            candidates: [rebuild_search_index, validate_product_draft]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {product_id: P-40277, indexed: true}
      - id: "3"
        text: Run it again
        steps:
          - id: "3.1"
            text: Regenerate all of Ireland's search from scratch
            tool: rebuild_search_index
            candidates: [reindex_single_product, publish_search_ranking_profile]
            needs: ["2.2"]
            args: {market: "${2.2:market}"}
            output: {job_id: JB-7160}
          - id: "3.2"
            text: Follow the new job with get_index_rebuild_progress
            tool: get_index_rebuild_progress
            candidates: [get_product_index_status, list_top_search_queries]
            needs: ["3.1"]
            args: {job_id: "${3.1:job_id}"}
            output: {percent: 100, status: done, warnings: [{product_id: P-99990, warning: priced at 0.01}]}
          - id: "3.3"
            text: Read the blurb on the record that it warns of
            tool: get_product_description
            candidates: [get_product_specifications, get_product_category_path]
            needs: ["3.2"]
            args: {product_id: "${3.2:warnings.0.product_id}"}
            output: {product_id: P-99990, text: LOAD TEST DUMMY. DO NOT BUY., status: live}
          - id: "3.4"
            text: Put this second record's page right, or out of sight, according to what it is
            tool: unpublish_product_page # decided by 3.3
            candidates: [restore_product_revision, delete_product_draft, report_suspected_price_error]
            needs: ["3.3"]
            args: {product_id: "${3.3:product_id}", reason: Test record}
            check: {reason: false}
            output: {product_id: P-99990, status: unpublished, still_indexed: true}
          - id: "3.5"
            text: If that leaves search offering something that nobody should see, drop it from all results
            tool: remove_product_from_index # decided by 3.4
            candidates: [exclude_product_from_query, rebuild_search_index]
            needs: ["3.4"]
            args: {product_id: "${3.4:product_id}", reason: Test record}
            check: {reason: false}
            output: {product_id: P-99990, indexed: false}
          - id: "3.6"
            text: For the handover, get the time at which search last took in the first record
            tool: get_product_index_status
            candidates: [get_index_rebuild_progress, list_product_revisions]
            needs: ["2.3"]
            args: {product_id: "${2.3:product_id}"}
            output: {indexed: true, refreshed_at: "2026-08-19T09:40"}

  - id: waiver-for-a-rivals-phantom-price
    category: catalogue and pricing
    query: >-
      You are covering for the pricing manager. A junior buyer has lodged waiver EX-611 to sell the Norland chest
      freezer (FRZ-NOR-200) at 189 GBP in the UK, under its minimum, because "Coldstore are killing us" (competitor
      CMP-19). The manager's test: grant it only if the rival is at or below that figure right now, and our own sales
      have earned under 5,000 GBP since the rival's last cut. Gather the usual background too.
    context: >-
      Market codes are UK and IE. Dates have no time of day.
    outcomes: ["1.2", "1.3", "2.4", "3.1"]
    plan:
      - id: "1"
        text: Our side
        steps:
          - id: "1.1"
            text: Read the minimum that he wants to go under
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, get_regular_list_price]
            args: {sku: FRZ-NOR-200, market: UK}
            output: {sku: FRZ-NOR-200, floor: 205.0}
          - id: "1.2"
            text: Find what each freezer costs the shop to buy in
            tool: get_item_cost_price
            candidates: [get_manufacturer_recommended_price, get_contract_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {cost: 162.0}
          - id: "1.3"
            text: Note from get_lowest_recent_price how low we have been lately
            tool: get_lowest_recent_price
            candidates: [list_selling_price_history, get_item_price_floor]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", market: UK}
            output: {amount: 229.0}
      - id: "2"
        text: Their side
        steps:
          - id: "2.1"
            text: See how Coldstore's figure has moved over time
            tool: get_competitor_price_trend
            candidates: [list_stored_competitor_prices, list_selling_price_history]
            args: {sku: FRZ-NOR-200, competitor_id: CMP-19}
            output: {competitor_id: CMP-19, points: [{date: "2026-07-01", amount: 239.0}, {date: "2026-08-14",
              amount: 185.0}]}
          - id: "2.2"
            text: Read Coldstore's site as it is at this instant
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, record_observed_competitor_price]
            needs: ["2.1"]
            args: {sku: FRZ-NOR-200, competitor_id: "${2.1:competitor_id}"}
            output: {amount: 235.0, note: weekend offer has ended}
          - id: "2.3"
            text: Total the profit that our completed sales have brought since their cut
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, get_campaign_sales_uplift]
            needs: ["2.1"]
            args: {sku: FRZ-NOR-200, from_date: "${2.1:points.1.date}"}
            output: {units: 40, margin_total: 1153.2}
          - id: "2.4"
            text: In case the pressure is from our own marketplace, glance at list_seller_offers_for_sku
            tool: list_seller_offers_for_sku
            candidates: [list_offers_by_seller, list_stored_competitor_prices]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {offers: [{offer_id: OF-7702, condition: new, amount: 244.0}]}
      - id: "3"
        text: Rule on it
        steps:
          - id: "3.1"
            text: Grant the waiver if both parts of the test are met
            tool: null # decided by 2.2 and 2.3
            candidates: [approve_price_floor_exception, set_item_price_floor, request_price_floor_exception]
            needs: ["2.2", "2.3"]

  - id: paddling-pools-in-september
    category: catalogue and pricing
    query: >-
      It is 7 September 2026 and Christmas stock needs the racking by 31 October. Clear the two UK lines that are
      overdue in Outdoor Water Play (CAT-775). For each, stop any summer offer that is still running. Where the advised
      reduction is 40% or less, take it in one go today; where it is more, go down by 25, 45 and 65 per cent every 14
      days from tomorrow. The pool will not be made again, so mark its whole page as finished. The slide comes back next
      year, but never again in this colour.
    context: >-
      Market codes are UK and IE. Dates have no time of day. Percentages are written as 10, not 0.1.
    plan:
      - id: "1"
        text: Find the lines
        steps:
          - id: "1.1"
            text: Start from list_markdown_candidates for the section
            tool: list_markdown_candidates
            candidates: [browse_category_results, export_category_price_list]
            args: {category_id: CAT-775}
            output: {items: [{sku: POO-SPL-3M, product_id: P-28840, name: Splash pool}, {sku: SLD-WAV-OR,
              product_id: P-28902, name: "Wave slide, orange"}]}
      - id: "2"
        text: The pool
        steps:
          - id: "2.1"
            text: See if a temporary reduction is in force on the pool, and until when
            tool: get_sale_price_window
            candidates: [list_product_promotions, list_scheduled_price_changes]
            needs: ["1.1"]
            args: {sku: "${1.1:items.0.sku}", market: UK}
            output: {sku: POO-SPL-3M, running: true, ends_at: "2026-09-20"}
          - id: "2.2"
            text: Cut the pool's summer offer short if it has one
            tool: end_sale_price_early # decided by 2.1
            candidates: [extend_sale_price, cancel_scheduled_price_change]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", reason: Moving to clearance}
            check: {reason: false}
            output: {sku: POO-SPL-3M, price: 60.0}
          - id: "2.3"
            text: Ask what percentage would sell the remaining pools by the deadline
            tool: recommend_markdown_depth
            candidates: [simulate_price_margin, preview_category_repricing]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}", clear_by: "2026-10-31"}
            output: {sku: POO-SPL-3M, percent: 60}
          - id: "2.4"
            text: Reduce the pool in the manner which that advice calls for
            tool: schedule_stepped_markdown # decided by 2.3
            candidates: [apply_clearance_markdown, create_sale_price]
            needs: ["2.3"]
            args: {sku: "${2.3:sku}", percent_steps: [25, 45, 65], interval_days: 14, starts_on: "2026-09-08"}
            check: {percent_steps: true, starts_on: true}
            output: {product_id: P-28840, markdown_id: MD-412}
          - id: "2.5"
            text: Flag the pool as never to return, keeping its page readable
            tool: discontinue_product
            candidates: [discontinue_product_variant, unpublish_product_page]
            needs: ["2.4"]
            args: {product_id: "${2.4:product_id}", reason: Will not be made again}
            check: {reason: false}
            output: {product_id: P-28840, status: discontinued}
          - id: "2.6"
            text: Check whether the maker has named a newer pool to take its place
            tool: get_successor_product
            candidates: [link_successor_product, recommend_similar_products]
            needs: ["2.5"]
            args: {product_id: "${2.5:product_id}"}
            output: {successor: none}
      - id: "3"
        text: The slide
        steps:
          - id: "3.1"
            text: Find the start and end of any offer on the slide
            tool: get_sale_price_window
            candidates: [get_current_selling_price, list_selling_price_history]
            needs: ["1.1"]
            args: {sku: "${1.1:items.1.sku}", market: UK}
            output: {sku: SLD-WAV-OR, running: false}
          - id: "3.2"
            text: Get the slide's figure from recommend_markdown_depth
            tool: recommend_markdown_depth
            candidates: [list_markdown_candidates, get_item_price_floor]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", clear_by: "2026-10-31"}
            output: {sku: SLD-WAV-OR, percent: 30}
          - id: "3.3"
            text: Bring the slide down by the method that fits its figure
            tool: apply_clearance_markdown # decided by 3.2
            candidates: [schedule_stepped_markdown, apply_category_repricing]
            needs: ["3.2"]
            args: {sku: "${3.2:sku}", percent: "${3.2:percent}", market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: SLD-WAV-OR, price: 28.0}
          - id: "3.4"
            text: Retire the orange, leaving the slide's other colours alone
            tool: discontinue_product_variant
            candidates: [discontinue_product, move_variant_to_product]
            needs: ["3.3"]
            args: {sku: "${3.3:sku}", reason: Colour dropped}
            check: {reason: false}
            output: {status: discontinued}

  - id: honey-that-cures-hay-fever
    category: catalogue and pricing
    query: >-
      The advertising regulator has ruled that Brackenfell heather honey (P-23318) may not be sold as a hay fever cure.
      Take the page down while you work. The approved title is "Brackenfell heather honey" and the copy "Raw honey from
      moorland hives."; in French, "Miel de bruyere Brackenfell" and "Miel cru des landes." Remove any picture or search
      rule that makes the claim, see that it is not shelved as a remedy, then put it back in the UK. Keep a record of
      how it read on 2 April 2026, the day complained of, and of who wrote it.
    context: >-
      Market codes are UK and IE; locales are en-GB, fr-FR and de-DE. Dates have no time of day. A page taken off the
      site becomes a draft again.
    plan:
      - id: "1"
        text: Stop and record
        steps:
          - id: "1.1"
            text: Take the honey off the storefront for the time being
            tool: unpublish_product_page
            candidates: [discontinue_product, remove_product_from_index, block_product_in_country]
            args: {product_id: P-23318, reason: Regulator's ruling on a health claim}
            check: {reason: false}
            output: {product_id: P-23318, status: draft}
          - id: "1.2"
            text: Keep the offending version by calling get_product_content_snapshot
            tool: get_product_content_snapshot
            candidates: [get_archived_price_screenshot, list_product_revisions]
            args: {product_id: P-23318, date: "2026-04-02"}
            output: {title: Hay Fever Relief heather honey, text: A spoonful a day ends hay fever.,
              section: Allergy remedies}
          - id: "1.3"
            text: Find out who had been at the page, and when
            tool: list_product_revisions
            candidates: [get_review_moderation_history, get_product_content_snapshot]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {revisions: [{revision_id: RV-7215, author: spring copy agency, date: "2026-03-23"}]}
      - id: "2"
        text: Strip out the claim
        steps:
          - id: "2.1"
            text: Head the page with the approved name
            tool: change_product_title
            candidates: [assign_product_brand, save_product_translation]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", title: Brackenfell heather honey}
            output: {product_id: P-23318, saved: true}
          - id: "2.2"
            text: Overwrite the English text with the approved sentence
            tool: replace_product_description
            candidates: [restore_product_revision, report_product_content_error]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}", text: Raw honey from moorland hives.}
            check: {text: {contains: [Raw honey from moorland hives]}}
            output: {product_id: P-23318, saved: true}
          - id: "2.3"
            text: Store the French that we were handed
            tool: save_product_translation
            candidates: [request_product_translation, replace_product_description]
            needs: ["2.2"]
            args: {product_id: "${2.2:product_id}", locale: fr-FR, title: Miel de bruyere Brackenfell,
              text: Miel cru des landes.}
            check: {title: true, text: {contains: [Miel cru des landes]}}
            output: {product_id: P-23318, saved: true}
          - id: "2.4"
            text: Inspect the photographs for the claim
            tool: list_product_images
            candidates: [get_product_safety_warnings, screen_review_content]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {product_id: P-23318, images: [{image_id: IM-1507, view: jar, lead: true}, {image_id: IM-1509,
              view: "banner: Beat hay fever"}]}
          - id: "2.5"
            text: Delete the guilty one
            tool: remove_product_image
            candidates: [set_main_product_image, delete_product_draft]
            needs: ["2.3", "2.4"]
            args: {product_id: "${2.3:product_id}", image_id: "${2.4:images.1.image_id}"}
            output: {product_id: P-23318, removed: IM-1509}
      - id: "3"
        text: Stop implying it elsewhere
        steps:
          - id: "3.1"
            text: See what a search for "hay fever" is widened to include
            tool: list_search_synonyms
            candidates: [list_product_search_terms, get_search_query_conversion]
            args: {term: hay fever, locale: en-GB}
            output: {rules: [{synonym_id: SY-1320, to_term: antihistamine}, {synonym_id: SY-1744,
              to_term: heather honey}]}
          - id: "3.2"
            text: Use delete_search_synonym on the rule that leads to honey
            tool: delete_search_synonym
            candidates: [exclude_product_from_query, suppress_autocomplete_phrase]
            needs: ["3.1"]
            args: {synonym_id: "${3.1:rules.1.synonym_id}"}
            output: {deleted: SY-1744}
          - id: "3.3"
            text: Ask where the rewritten page would fit best, without moving it yet
            tool: suggest_product_category
            candidates: [get_product_category_path, list_catalogue_subcategories]
            needs: ["2.2"]
            args: {product_id: "${2.2:product_id}"}
            output: {current: Allergy remedies, suggestions: [{category_id: CAT-633, name: Honey and preserves}]}
          - id: "3.4"
            text: Shelve it there
            tool: assign_product_category
            candidates: [set_product_tax_category, create_catalogue_category]
            needs: ["2.5", "3.3"]
            args: {product_id: "${2.5:product_id}", category_id: "${3.3:suggestions.0.category_id}"}
            output: {product_id: P-23318, category_id: CAT-633}
      - id: "4"
        text: Return to sale
        steps:
          - id: "4.1"
            text: Let shoppers see the cleaned page again today
            tool: publish_product_draft
            candidates: [schedule_product_publication, restore_product_revision]
            needs: ["3.4"]
            args: {product_id: "${3.4:product_id}", market: UK}
            check: {market: {one_of: [null]}}
            output: {status: live}

  - id: half-price-luggage-for-ever
    category: catalogue and pricing
    query: >-
      Travel's buyer, Dominika Achterberg, wants the "half price" offer on the Voyager cabin case (LUG-VOY-55) carried
      on in the UK to 23:00 on 31 August 2026; it ends tonight, 30 June. Compliance allows an extension only while the
      crossed-out figure can still lawfully be shown. She also thinks the big case (LUG-VOY-75) is ticketed wrongly,
      since it should sit at the maker's suggested price: if it does not, refer it to pricing with that figure and do
      not alter it.
    context: >-
      Market codes are UK and IE. Moments are written as 2026-01-31T09:00, and days as 2026-01-31.
    outcomes: ["1.4", "2.3", "3.1"]
    plan:
      - id: "1"
        text: The cabin case
        steps:
          - id: "1.1"
            text: Establish how long the present sale has been running
            tool: get_sale_price_window
            candidates: [get_campaign_terms, list_scheduled_price_changes]
            args: {sku: LUG-VOY-55, market: UK}
            output: {sku: LUG-VOY-55, starts_at: "2026-03-02T08:00", start_date: "2026-03-02",
              ends_at: "2026-06-30T23:00"}
          - id: "1.2"
            text: Use get_archived_price_screenshot at its opening minute to read the crossed-out figure
            tool: get_archived_price_screenshot
            candidates: [get_product_content_snapshot, get_regular_list_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", timestamp: "${1.1:starts_at}", market: UK}
            output: {was: 120.0, now: 60.0}
          - id: "1.3"
            text: Test whether that previous price may legally be advertised today
            tool: validate_was_price_claim
            candidates: [get_price_protection_policy, get_lowest_recent_price]
            needs: ["1.1", "1.2"]
            args: {sku: "${1.1:sku}", amount: "${1.2:was}", market: UK}
            output: {valid: false, days_charged: 35, days_on_sale: 121}
          - id: "1.4"
            text: Show her what the case has earned over the life of the offer
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, get_campaign_sales_uplift]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", from_date: "${1.1:start_date}"}
            output: {units: 2900, margin_percent: 18}
      - id: "2"
        text: The big case
        steps:
          - id: "2.1"
            text: Look up what its maker thinks it should sell for
            tool: get_manufacturer_recommended_price
            candidates: [get_item_cost_price, get_regular_list_price]
            args: {sku: LUG-VOY-75, market: UK}
            output: {sku: LUG-VOY-75, amount: 165.0}
          - id: "2.2"
            text: Set beside it our own run of prices for the big case, up to today
            tool: list_selling_price_history
            candidates: [list_scheduled_price_changes, get_competitor_price_trend]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}"}
            output: {sku: LUG-VOY-75, changes: [{date: "2026-01-05", amount: 165.0}, {date: "2026-06-22",
              amount: 615.0}]}
          - id: "2.3"
            text: Refer it upwards only if the two disagree
            tool: report_suspected_price_error # decided by 2.2
            candidates: [revert_applied_price_change, set_list_price, report_product_content_error]
            needs: ["2.1", "2.2"]
            args: {sku: "${2.2:sku}", reason: Digits look transposed, expected_amount: "${2.1:amount}"}
            check: {reason: false}
            output: {report_id: PE-801}
      - id: "3"
        text: Her main request
        steps:
          - id: "3.1"
            text: Carry the cabin case's offer on through August, if Compliance's condition holds
            tool: null # decided by 1.3
            candidates: [extend_sale_price, create_sale_price, extend_campaign_end_date]
            needs: ["1.3"]
