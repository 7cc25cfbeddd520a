tasks:
  - id: repricer-chases-a-ghost
    category: catalogue and pricing
    query: >-
      Our repricer has dragged the Brisa tower fan (FAN-BRI-90) down all week, in the middle of a heatwave. Today is 9
      July 2026. If the cheapest rival on file really is that cheap, just tell the pricing team. If not, put our UK
      price back to where it stood on 1 July, hold it there until 31 July, and make its minimum our cost plus 12 GBP.
      Finance wants to know what the slide has cost since it began.
    context: >-
      Market codes are UK and IE. Dates have no time of day.
    outcomes: ["2.2", "2.4", "3.3"]
    plan:
      - id: "1"
        text: Follow the slide
        steps:
          - id: "1.1"
            text: Chart what we have charged since 1 July
            tool: list_selling_price_history
            candidates: [get_competitor_price_trend, get_lowest_recent_price]
            args: {sku: FAN-BRI-90, from_date: "2026-07-01"}
            output: {sku: FAN-BRI-90, changes: [{date: "2026-07-01", amount: 69.0}, {date: "2026-07-04", amount: 55.0},
              {date: "2026-07-07", amount: 41.0}]}
          - id: "1.2"
            text: Bring up what we have on file for all the other shops
            tool: list_stored_competitor_prices
            candidates: [fetch_live_competitor_price, list_seller_offers_for_sku]
            args: {sku: FAN-BRI-90, market: UK}
            output: {prices: [{competitor_id: CMP-08, amount: 72.0}, {competitor_id: CMP-31, amount: 41.5}]}
          - id: "1.3"
            text: Go to the cheapest one's website this minute and see for ourselves
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, track_competitor_price]
            needs: ["1.2"]
            args: {sku: FAN-BRI-90, competitor_id: "${1.2:prices.1.competitor_id}"}
            output: {sku: FAN-BRI-90, amount: 71.5}
          - id: "1.4"
            text: Find what a fan sets us back from the factory
            tool: get_item_cost_price
            candidates: [get_item_price_floor, get_manufacturer_recommended_price]
            args: {sku: FAN-BRI-90}
            output: {sku: FAN-BRI-90, cost: 38.0}
      - id: "2"
        text: Act on it
        steps:
          - id: "2.1"
            text: Either raise it with the pricing team or go back to the 1 July figure, as the rival's site dictates
            tool: set_list_price # decided by 1.3
            candidates: [report_suspected_price_error, schedule_list_price_change, create_sale_price]
            needs: ["1.1", "1.3"]
            args: {sku: "${1.3:sku}", amount: "${1.1:changes.0.amount}", market: UK}
            output: {sku: FAN-BRI-90, amount: 69.0}
          - id: "2.2"
            text: If our figure has just moved, keep the software's hands off it to the end of the month
            tool: freeze_automatic_repricing # decided by 2.1
            candidates: [lock_pricing_exchange_rate, cancel_scheduled_price_change]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", ends_at: "2026-07-31", reason: Rival price on file was wrong}
            output: {sku: FAN-BRI-90, frozen_until: "2026-07-31"}
          - id: "2.3"
            text: Read the present safety net with get_item_price_floor
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, set_item_price_floor]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", market: UK}
            output: {sku: FAN-BRI-90, market: UK, floor: 30.0}
          - id: "2.4"
            text: Lift that net to cost plus 12 GBP, unless it is there already
            tool: set_item_price_floor # decided by 2.3 and 1.4
            candidates: [set_list_price, request_price_floor_exception]
            needs: ["1.4", "2.3"]
            args: {sku: "${1.4:sku}", amount: 50, market: "${2.3:market}"}
            check: {amount: true}
            output: {floor: 50.0}
      - id: "3"
        text: Count the cost
        steps:
          - id: "3.1"
            text: See what we really made on the fans sold since the first drop
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, get_item_cost_price]
            needs: ["1.1"]
            args: {sku: FAN-BRI-90, from_date: "${1.1:changes.1.date}"}
            output: {units: 400, margin_per_unit: 2.0}
          - id: "3.2"
            text: See what each would have made at the 1 July figure
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, calculate_price_drop_difference]
            needs: ["1.1"]
            args: {sku: FAN-BRI-90, amount: "${1.1:changes.0.amount}", market: UK}
            output: {margin_per_unit: 19.5}
          - id: "3.3"
            text: Multiply the gap by the number sold
            tool: null
            candidates: [calculate_volume_price, calculate_price_drop_difference]
            needs: ["3.1", "3.2"]

  - id: auditor-samples-the-lighting-stock
    category: catalogue and pricing
    query: >-
      Our external auditor, Meera Vaz, is testing whether slow stock in Lighting (CAT-340) is worth its book value at 31
      March 2027. She wants the UK price sheet, and evidence on the oldest of the lines unsold for 180 days or more:
      what it cost, what it has fetched since 1 January, and what it would fetch if it had to be gone by 30 June. She
      has read-only access.
    context: >-
      Market codes are UK and IE. Dates have no time of day.
    outcomes: ["1.1", "2.1", "2.3", "2.4", "2.5", "3.3"]
    plan:
      - id: "1"
        text: Choose the sample
        steps:
          - id: "1.1"
            text: Hand her a file of every everyday price in the section
            tool: export_category_price_list
            candidates: [preview_category_repricing, export_tax_audit_file]
            args: {category_id: CAT-340, market: UK}
            output: {url: "https://files.example.com/prices/cat-340.xlsx", rows: 640}
          - id: "1.2"
            text: Pick out the lines that have sat for 180 days and are in line to be cleared
            tool: list_markdown_candidates
            candidates: [list_expiring_stock_batches, list_stock_movements]
            args: {category_id: CAT-340, min_age_days: 180}
            output: {items: [{sku: LMP-ORB-BR, age_days: 412, warehouse_id: WH-RUG}, {sku: LMP-CONE-W, age_days: 190,
              warehouse_id: WH-RUG}]}
      - id: "2"
        text: Gather evidence on the oldest
        steps:
          - id: "2.1"
            text: Establish what we paid for each
            tool: get_item_cost_price
            candidates: [get_regular_list_price, get_item_price_floor]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}"}
            output: {cost: 54.0}
          - id: "2.2"
            text: Follow the lamps in and out of the shed that holds them, down to a closing balance
            tool: list_stock_movements
            candidates: [get_sellable_stock, request_stock_cycle_count, find_orders_containing_sku]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}", warehouse_id: "${1.2:items.0.warehouse_id}"}
            output: {received: 260, dispatched: 40, closing: 220}
          - id: "2.3"
            text: Show the profit in fact taken on it over the quarter
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, list_selling_price_history]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}", from_date: "2027-01-01", to_date: "2027-03-31"}
            output: {units: 6, margin_per_unit: 21.0}
          - id: "2.4"
            text: She also wants get_lowest_recent_price for it
            tool: get_lowest_recent_price
            candidates: [get_item_price_floor, get_current_selling_price]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}", market: UK}
            output: {amount: 90.0}
          - id: "2.5"
            text: Make sure that no change to its everyday figure is lined up for after the year end
            tool: list_scheduled_price_changes
            candidates: [list_selling_price_history, get_sale_price_window]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}", market: UK}
            output: {changes: []}
      - id: "3"
        text: Value it
        steps:
          - id: "3.1"
            text: Get the system's view of how much must come off for it all to go by her date
            tool: recommend_markdown_depth
            candidates: [apply_clearance_markdown, list_markdown_candidates]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}", clear_by: "2027-06-30"}
            output: {sku: LMP-ORB-BR, percent: 40, resulting_price: 54.0}
          - id: "3.2"
            text: Try that figure out, to see the profit or loss on a lamp once VAT is off
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, preview_category_repricing]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", amount: "${3.1:resulting_price}", market: UK}
            output: {net_price: 45.0, margin_per_unit: -9.0}
          - id: "3.3"
            text: Scale that up over the lamps held, for her provision
            tool: null
            candidates: [write_off_damaged_stock, calculate_volume_price]
            needs: ["2.2", "3.2"]

  - id: king-duvet-cover-in-the-nursery
    category: catalogue and pricing
    query: >-
      A grandmother nearly bought a king-size cover for a cot: SKU DUV-LIN-K opens on a nursery page, and comes up
      preselected there. It belongs with the grown-up Flaxen linen covers (P-24100), provided the cloth is the same. The
      nursery page should open on the cot bed size, and be called "Flaxen linen cot duvet cover" if its name does not
      already say cot. Our linen pages should read correctly in search afterwards.
    plan:
      - id: "1"
        text: See how it is filed
        steps:
          - id: "1.1"
            text: Find which page the king size hangs from
            tool: get_sku_parent_product
            candidates: [get_product_category_path, list_bundles_containing_sku]
            args: {sku: DUV-LIN-K}
            output: {sku: DUV-LIN-K, product_id: P-24188}
          - id: "1.2"
            text: See all the sizes offered on that page
            tool: list_product_variants
            candidates: [get_product_size_chart, list_exchange_options]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {variants: [{sku: DUV-LIN-K, size: king, default: true}, {sku: DUV-LIN-CB, size: cot bed},
              {sku: DUV-LIN-CR, size: crib}]}
          - id: "1.3"
            text: Note that page's name, maker and status
            tool: get_product_summary
            candidates: [get_product_description, get_brand_profile]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {product_id: P-24188, title: Flaxen linen duvet cover, brand: Flaxen, status: live}
          - id: "1.4"
            text: Use compare_product_specifications on the two pages to be sure of the cloth
            tool: compare_product_specifications
            candidates: [get_product_specifications, find_duplicate_products]
            needs: ["1.1"]
            args: {product_ids: [P-24100, "${1.1:product_id}"]}
            any_order: [[product_ids]]
            output: {product_id: P-24100, differences: [{attribute: age_range}], cloth_matches: true}
      - id: "2"
        text: Sort it out
        steps:
          - id: "2.1"
            text: Have the nursery page open on the cot bed size
            tool: set_default_product_variant
            candidates: [set_main_product_image, swap_cart_line_variant]
            needs: ["1.1", "1.2"]
            args: {product_id: "${1.1:product_id}", sku: "${1.2:variants.1.sku}"}
            output: {product_id: P-24188, previous_default: DUV-LIN-K}
          - id: "2.2"
            text: Then, if the cloth agrees, carry the king size over to the grown-up page, code and all
            tool: move_variant_to_product # decided by 1.4
            candidates: [add_product_variant, assign_product_category, merge_duplicate_products]
            needs: ["1.4", "2.1"]
            args: {sku: "${2.1:previous_default}", product_id: "${1.4:product_id}"}
            output: {sku: DUV-LIN-K, product_id: P-24100, from_product_id: P-24188}
          - id: "2.3"
            text: Rename the nursery page if it needs it
            tool: change_product_title # decided by 1.3
            candidates: [replace_product_description, save_product_translation]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}", title: Flaxen linen cot duvet cover}
            output: {product_id: P-24188, saved: true}
      - id: "3"
        text: Let search catch up
        steps:
          - id: "3.1"
            text: Push the nursery page's changes through to search
            tool: reindex_single_product
            candidates: [rebuild_search_index, remove_product_from_index]
            needs: ["2.3"]
            args: {product_id: "${2.3:product_id}"}
            output: {product_id: P-24188, indexed: true}
          - id: "3.2"
            text: The grown-up page gets reindex_single_product as well
            tool: reindex_single_product
            candidates: [get_product_index_status, rebuild_search_index]
            needs: ["2.2"]
            args: {product_id: "${2.2:product_id}"}
            output: {product_id: P-24100, indexed: true}

  - id: school-uniform-price-pledge
    category: catalogue and pricing
    query: >-
      Finance has asked for 6% on everything in Schoolwear (CAT-520) in the UK, today, 27 July 2026. But the chief
      executive promised on the radio that no uniform item would pass 20 GBP this year, and Finance agrees that the rise
      is all or nothing and must not break that promise. Either way they want the sheet as it stands and some numbers on
      the dearest line.
    context: >-
      Market codes are UK and IE. Percentages are written as 10, not 0.1. Dates have no time of day.
    outcomes: ["2.1", "2.2", "2.3", "2.4", "3.1"]
    plan:
      - id: "1"
        text: Take stock
        steps:
          - id: "1.1"
            text: Save today's tickets for the whole section with export_category_price_list
            tool: export_category_price_list
            candidates: [preview_category_repricing, list_markdown_candidates]
            args: {category_id: CAT-520, market: UK}
            output: {category_id: CAT-520, url: "https://files.example.com/prices/cat-520.xlsx", rows: 88}
          - id: "1.2"
            text: Do a dry run of the rise
            tool: preview_category_repricing
            candidates: [apply_category_repricing, simulate_price_margin, simulate_campaign_cost]
            needs: ["1.1"]
            args: {category_id: "${1.1:category_id}", percent: 6, market: UK}
            output: {category_id: CAT-520, items: 88, dearest: {sku: SCH-BLZ-NV, name: Navy blazer, now: 19.5,
              after: 20.67}}
      - id: "2"
        text: Numbers on the dearest line
        steps:
          - id: "2.1"
            text: Report what it has truly earned us since 1 January 2026
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, get_item_cost_price]
            needs: ["1.2"]
            args: {sku: "${1.2:dearest.sku}", from_date: "2026-01-01"}
            output: {units: 5100, margin_percent: 12}
          - id: "2.2"
            text: Report what it would earn after the rise
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, recommend_markdown_depth]
            needs: ["1.2"]
            args: {sku: "${1.2:dearest.sku}", amount: "${1.2:dearest.after}", market: UK}
            output: {margin_percent: 17}
          - id: "2.3"
            text: Find whether a back-to-school reduction is booked on it, and between which days
            tool: get_sale_price_window
            candidates: [list_scheduled_price_changes, list_live_campaigns]
            needs: ["1.2"]
            args: {sku: "${1.2:dearest.sku}", market: UK}
            output: {sale: none}
          - id: "2.4"
            text: Note what the other shops were last seen asking for it
            tool: list_stored_competitor_prices
            candidates: [get_manufacturer_recommended_price, get_competitor_price_trend]
            needs: ["1.2"]
            args: {sku: "${1.2:dearest.sku}", market: UK}
            output: {prices: [{competitor_id: CMP-02, amount: 21.0}, {competitor_id: CMP-05, amount: 19.0}]}
      - id: "3"
        text: Decide
        steps:
          - id: "3.1"
            text: Put the 6% through, so long as the promise survives it
            tool: null # decided by 1.2
            candidates: [apply_category_repricing, set_list_price, schedule_list_price_change]
            needs: ["1.2"]

  - id: exterior-paint-autumn-colours
    category: catalogue and pricing
    query: >-
      Autumn changes for Stormcoat masonry paint (P-36020). "Heather" arrives as a new colour, at whatever Chalk
      normally costs in the UK and with the same minimum; its swatch is file F-66310, alt text "Heather swatch".
      Terracotta is finished at the factory: if tins remain, run them down by 15, 30 and then 50 per cent, a fortnight
      apart from 5 October 2026, and if none do, retire it. Any decorating kit that holds Terracotta gets Chalk instead.
      The page should open on Heather and lead with its swatch.
    context: >-
      Market codes are UK and IE. Options are lists of bare values, such as ["Red"]. Dates have no time of day.
      Percentages are written as 10, not 0.1.
    plan:
      - id: "1"
        text: Survey the range
        steps:
          - id: "1.1"
            text: Bring up the colours now on the card, with their codes
            tool: list_product_variants
            candidates: [list_product_images, resolve_variant_sku]
            args: {product_id: P-36020}
            output: {product_id: P-36020, variants: [{sku: PNT-STC-CH, colour: Chalk}, {sku: PNT-STC-TC,
              colour: Terracotta}]}
          - id: "1.2"
            text: Find what Chalk costs a shopper when no offer is on
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_item_cost_price]
            needs: ["1.1"]
            args: {sku: "${1.1:variants.0.sku}", market: UK}
            output: {amount: 34.0}
          - id: "1.3"
            text: Find how low we are allowed to go on Chalk
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, get_item_cost_price]
            needs: ["1.1"]
            args: {sku: "${1.1:variants.0.sku}", market: UK}
            output: {floor: 24.0}
          - id: "1.4"
            text: Count the Terracotta tins in our only paint store, WH-LEEDS, including any set aside
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_store_shelf_stock]
            needs: ["1.1"]
            args: {sku: "${1.1:variants.1.sku}", warehouse_id: WH-LEEDS}
            output: {sku: PNT-STC-TC, on_hand: 0}
      - id: "2"
        text: Bring in Heather
        steps:
          - id: "2.1"
            text: Put the new shade on the card
            tool: add_product_variant
            candidates: [clone_product_as_draft, set_product_specification, move_variant_to_product]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", options: [Heather]}
            output: {sku: PNT-STC-HE}
          - id: "2.2"
            text: Ticket it like Chalk, starting now
            tool: set_list_price
            candidates: [schedule_list_price_change, set_contract_price]
            needs: ["1.2", "2.1"]
            args: {sku: "${2.1:sku}", amount: "${1.2:amount}", market: UK}
            output: {sku: PNT-STC-HE, amount: 34.0}
          - id: "2.3"
            text: Copy Chalk's minimum across with set_item_price_floor
            tool: set_item_price_floor
            candidates: [request_price_floor_exception, set_volume_price_break]
            needs: ["1.3", "2.1"]
            args: {sku: "${2.1:sku}", amount: "${1.3:floor}", market: UK}
            output: {floor: 24.0}
          - id: "2.4"
            text: Add the swatch to the page's pictures
            tool: add_product_image
            candidates: [set_main_product_image, attach_product_video]
            args: {product_id: P-36020, file_id: F-66310, alt_text: Heather swatch}
            output: {image_id: IM-6120}
          - id: "2.5"
            text: Promote the swatch to be the first picture seen
            tool: set_main_product_image
            candidates: [add_product_image, set_default_product_variant]
            needs: ["2.4"]
            args: {product_id: P-36020, image_id: "${2.4:image_id}"}
            output: {lead: IM-6120}
          - id: "2.6"
            text: Now that it has a price, let Heather be the shade already ticked on arrival
            tool: set_default_product_variant
            candidates: [set_main_product_image, pin_search_result]
            needs: ["2.2"]
            args: {product_id: P-36020, sku: "${2.2:sku}"}
            output: {default: PNT-STC-HE}
      - id: "3"
        text: See Terracotta out
        steps:
          - id: "3.1"
            text: Find any kits that it goes into
            tool: list_bundles_containing_sku
            candidates: [list_bundle_components, find_orders_containing_sku]
            needs: ["1.1"]
            args: {sku: "${1.1:variants.1.sku}"}
            output: {bundles: [{bundle_sku: KIT-WALL-01, title: Garden wall kit}]}
          - id: "3.2"
            text: Put Chalk in its place there
            tool: swap_bundle_component
            candidates: [create_product_bundle, substitute_campaign_free_gift]
            needs: ["1.1", "3.1"]
            args: {bundle_sku: "${3.1:bundles.0.bundle_sku}", old_sku: "${1.1:variants.1.sku}",
              new_sku: "${1.1:variants.0.sku}"}
            output: {bundle_sku: KIT-WALL-01, removed_sku: PNT-STC-TC}
          - id: "3.3"
            text: Give Terracotta the ending that its count calls for
            tool: discontinue_product_variant # decided by 1.4
            candidates: [schedule_stepped_markdown, discontinue_product, apply_clearance_markdown]
            needs: ["1.4"]
            args: {sku: "${1.4:sku}", reason: No longer made and none left}
            check: {reason: false}
            output: {sku: PNT-STC-TC, status: discontinued}

  - id: lunchbox-that-was-dishwasher-safe
    category: catalogue and pricing
    query: >-
      On ticket T-64180 Oksana Petrenko says her Bento Duo lunchbox (P-29355) warped in the dishwasher, though our page
      said it was safe there when she ordered on 12 May 2026. The maker confirms it is hand wash only. Find out what she
      saw. If our page is still wrong, go back to the last version before the mistake, and add the caution "Hand wash
      only" if that is missing. Leave the findings on the ticket for the refunds team, with the id of the faulty edit.
    context: >-
      Dates have no time of day.
    plan:
      - id: "1"
        text: What she saw
        steps:
          - id: "1.1"
            text: Wind the page back, for reading only, to the day she ordered
            tool: get_product_content_snapshot
            candidates: [restore_product_revision, get_archived_price_screenshot, get_product_description]
            args: {product_id: P-29355, date: "2026-05-12"}
            output: {product_id: P-29355, care: dishwasher safe}
          - id: "1.2"
            text: Check what the table of facts says about washing today
            tool: get_product_specifications
            candidates: [get_product_user_manual, get_product_content_snapshot]
            args: {product_id: P-29355}
            output: {product_id: P-29355, material: bamboo fibre, care: dishwasher safe}
          - id: "1.3"
            text: Find the edit that brought the claim in
            tool: list_product_revisions
            candidates: [get_review_moderation_history, report_product_content_error]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {revisions: [{revision_id: RV-4410, date: "2026-01-20", change: new copy}, {revision_id: RV-4987,
              date: "2026-04-28", change: care set to dishwasher safe}]}
          - id: "1.4"
            text: Gauge with get_product_return_rate how many have come back since that edit
            tool: get_product_return_rate
            candidates: [get_product_rating_trend, list_customer_returns]
            needs: ["1.3"]
            args: {product_id: P-29355, from_date: "${1.3:revisions.1.date}"}
            output: {rate: 0.14, top_reason: warped}
      - id: "2"
        text: Put the page right
        steps:
          - id: "2.1"
            text: If the claim is still up, return the page to how it was before that edit
            tool: restore_product_revision # decided by 1.2
            candidates: [replace_product_description, revert_applied_price_change, report_product_content_error]
            needs: ["1.2", "1.3"]
            args: {product_id: "${1.2:product_id}", revision_id: "${1.3:revisions.0.revision_id}"}
            output: {product_id: P-29355, live_revision: RV-4410}
          - id: "2.2"
            text: Read the cautions that it now carries
            tool: get_product_safety_warnings
            candidates: [get_safety_data_sheet, check_product_recall]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {product_id: P-29355, warnings: [Not for microwave use]}
          - id: "2.3"
            text: Supply the one about washing, should it be absent
            tool: add_product_safety_warning # decided by 2.2
            candidates: [set_product_specification, open_product_recall]
            needs: ["2.2"]
            args: {product_id: "${2.2:product_id}", warning_text: Hand wash only}
            check: {warning_text: {contains: [Hand wash only]}}
            output: {product_id: P-29355, warnings: 2}
          - id: "2.4"
            text: Read the blurb through, in case the claim survives in the prose
            tool: get_product_description
            candidates: [get_product_content_snapshot, get_product_summary]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {text: "Two stacking tiers in bamboo fibre. Rinse in warm water."}
      - id: "3"
        text: Hand over
        steps:
          - id: "3.1"
            text: Tell colleagues on her case, out of her sight, that she was right, naming the faulty edit's id
            tool: add_internal_ticket_note
            candidates: [send_ticket_reply, draft_ticket_reply]
            needs: ["1.1", "1.3", "1.4", "2.3"]
            args: {ticket_id: T-64180,
              note: "Page said ${1.1:care} from ${1.3:revisions.1.revision_id}; ${2.3:product_id} now mended. Return rate ${1.4:rate}"}
            check: {note: {contains: ["${1.3:revisions.1.revision_id}"]}}
            output: {note_id: N-2231}

  - id: baby-carrier-in-welsh-and-polish
    category: catalogue and pricing
    query: >-
      A Gwynedd health board will recommend our Cwtch baby carrier (P-39120) to new parents if its page can be read in
      Welsh and Polish. Their own translator sent the Welsh for the 12 March 2026 wording: title "Cludwr babi Cwtch",
      text "Cludwr meddal i fabanod o 3.5 kg." Use it if the English has not been edited since; otherwise our bureau
      must redo it. Nobody has done any Polish. They also want the Welsh manual (file F-72018) on the page, and "sling"
      and "cludwr" to find each other on the Welsh site, with "cludwr babi" offered as people type.
    context: >-
      Locales are en-GB, cy-GB and pl-PL. Dates have no time of day. Document types are "manual" and "assembly_guide".
      Search terms are in lower case.
    plan:
      - id: "1"
        text: See what there is
        steps:
          - id: "1.1"
            text: Check for edits to the page since the translator's copy was taken
            tool: list_product_revisions
            candidates: [get_product_content_snapshot, list_selling_price_history]
            args: {product_id: P-39120, since: "2026-03-12"}
            output: {product_id: P-39120, revisions: []}
          - id: "1.2"
            text: Read the long text that a Polish reader is shown at present
            tool: get_product_description
            candidates: [get_product_user_manual, get_product_content_snapshot]
            args: {product_id: P-39120, locale: pl-PL}
            output: {product_id: P-39120, locale: pl-PL, translated: false,
              text: A soft carrier for babies from 3.5 kg.}
          - id: "1.3"
            text: See with get_product_user_manual whether Welsh instructions are there already
            tool: get_product_user_manual
            candidates: [get_product_assembly_guide, attach_product_instructions]
            args: {product_id: P-39120, locale: cy-GB}
            output: {product_id: P-39120, available: false}
      - id: "2"
        text: Supply the languages
        steps:
          - id: "2.1"
            text: Get the Welsh page under way by whichever route the edit history allows
            tool: save_product_translation # decided by 1.1
            candidates: [request_product_translation, replace_product_description, change_product_title]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", locale: cy-GB, title: Cludwr babi Cwtch,
              text: Cludwr meddal i fabanod o 3.5 kg.}
            check: {title: true, text: {contains: [Cludwr meddal i fabanod]}}
            output: {product_id: P-39120, locale: cy-GB}
          - id: "2.2"
            text: Put the Polish in the translators' queue
            tool: request_product_translation
            candidates: [save_product_translation, set_customer_language]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", locale: "${1.2:locale}"}
            output: {job_id: TR-3018, due: "2026-04-02"}
          - id: "2.3"
            text: Make the Welsh booklet downloadable from the page
            tool: attach_product_instructions
            candidates: [add_product_image, upload_product_conformity_certificate]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}", file_id: F-72018, document_type: manual}
            output: {document_id: DOC-5541}
      - id: "3"
        text: Make it findable in Welsh
        steps:
          - id: "3.1"
            text: Look for any rule that already widens "cludwr" on the Welsh site
            tool: list_search_synonyms
            candidates: [correct_search_spelling, get_search_autocomplete]
            args: {term: cludwr, locale: cy-GB}
            output: {term: cludwr, locale: cy-GB, rules: []}
          - id: "3.2"
            text: Make the two words interchangeable there
            tool: create_mutual_search_synonyms
            candidates: [create_one_way_search_synonym, add_autocomplete_phrase]
            needs: ["3.1"]
            args: {terms: ["${3.1:term}", sling], locale: "${3.1:locale}"}
            any_order: [[terms]]
            output: {synonym_id: SY-2402}
          - id: "3.3"
            text: Have "cludwr babi" prompted to Welsh readers as they start to type
            tool: add_autocomplete_phrase
            candidates: [get_search_autocomplete, pin_search_result]
            needs: ["3.1"]
            args: {phrase: cludwr babi, locale: "${3.1:locale}"}
            output: {added: true}
          - id: "3.4"
            text: Finish with get_product_index_status, for the time stamp to quote to the board
            tool: get_product_index_status
            candidates: [get_index_rebuild_progress, list_product_search_terms]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {indexed: true, refreshed_at: "2026-03-26T11:42"}

  - id: shears-for-left-handers
    category: catalogue and pricing
    query: >-
      Dressmakers keep asking whether the Tolland tailor's shears (P-21560, SKU SCI-TOL-25) come left-handed. From today
      they do. Build "Tolland left-handed tailor's shears" from the existing page, with handedness "left" and the one
      size, "25 cm". Price it 3 GBP above the usual UK figure for the right-handed pair. The photo is F-68840, and no
      right-handed picture may stay on the new page. Put it live, and tell whoever asked, giving the new page's id.
    context: >-
      Market codes are UK and IE. Options are lists of bare values, such as ["10 cm"]. The photo needs no alt text.
    plan:
      - id: "1"
        text: Copy the page
        steps:
          - id: "1.1"
            text: Find the shopper's query that is still waiting for a reply
            tool: list_unanswered_product_questions
            candidates: [search_answered_product_questions, list_queue_tickets]
            args: {product_id: P-21560}
            output: {questions: [{question_id: Q-8812, text: "Is there a left-handed pair?"}]}
          - id: "1.2"
            text: Make an unpublished twin of the existing page under the new name
            tool: clone_product_as_draft
            candidates: [create_product_draft, add_product_variant, change_product_title]
            args: {product_id: P-21560, new_title: "Tolland left-handed tailor's shears"}
            output: {product_id: P-53077}
          - id: "1.3"
            text: Read the technical attributes that came across
            tool: get_product_specifications
            candidates: [list_category_required_attributes, compare_product_specifications]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}"}
            output: {product_id: P-53077, attributes: [{attribute: handedness, value: right}, {attribute: steel,
              value: carbon}]}
          - id: "1.4"
            text: See which photographs came across too
            tool: list_product_images
            candidates: [list_product_variants, search_products_by_image]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}"}
            output: {images: [{image_id: IM-7701, view: held in a right hand}]}
      - id: "2"
        text: Make it left-handed
        steps:
          - id: "2.1"
            text: Correct the hand it is made for
            tool: set_product_specification
            candidates: [change_product_title, report_product_content_error]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}", attribute: "${1.3:attributes.0.attribute}", value: left}
            output: {product_id: P-53077, saved: true}
          - id: "2.2"
            text: Drop the inherited shot
            tool: remove_product_image
            candidates: [set_main_product_image, delete_product_draft]
            needs: ["1.2", "1.4"]
            args: {product_id: "${1.2:product_id}", image_id: "${1.4:images.0.image_id}"}
            output: {product_id: P-53077, images_left: 0}
          - id: "2.3"
            text: Fill the empty gallery through add_product_image
            tool: add_product_image
            candidates: [set_main_product_image, attach_review_media]
            needs: ["2.2"]
            args: {product_id: "${2.2:product_id}", file_id: F-68840}
            output: {product_id: P-53077, image_id: IM-7755}
          - id: "2.4"
            text: Create a SKU for its one size
            tool: add_product_variant
            candidates: [move_variant_to_product, assign_product_size_chart]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}", options: ["25 cm"]}
            output: {sku: SCI-TOL-25L}
          - id: "2.5"
            text: Look up the standard price of the right-handed pair, leaving offers aside
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_manufacturer_recommended_price]
            args: {sku: SCI-TOL-25, market: UK}
            output: {amount: 29.0, market: UK}
          - id: "2.6"
            text: Give the new pair its price with set_list_price
            tool: set_list_price
            candidates: [schedule_list_price_change, create_sale_price]
            needs: ["2.4", "2.5"]
            args: {sku: "${2.4:sku}", amount: 32, market: "${2.5:market}"}
            check: {amount: true}
            output: {sku: SCI-TOL-25L, amount: 32.0, market: UK}
      - id: "3"
        text: Launch
        steps:
          - id: "3.1"
            text: Look for missing or invalid fields on the new page, now that it has its photo
            tool: validate_product_draft
            candidates: [validate_seller_offer, get_product_summary]
            needs: ["2.3"]
            args: {product_id: "${2.3:product_id}"}
            output: {product_id: P-53077, problems: []}
          - id: "3.2"
            text: Open it to UK shoppers this minute, only if that came back clean
            tool: publish_product_draft # decided by 3.1
            candidates: [schedule_product_publication, publish_seller_offer]
            needs: ["2.6", "3.1"]
            args: {product_id: "${3.1:product_id}", market: "${2.6:market}"}
            check: {market: {one_of: [null]}}
            output: {product_id: P-53077, status: live}
          - id: "3.3"
            text: Reply under the shopper's query in the shop's name, with the new page's id
            tool: post_official_product_answer
            candidates: [submit_customer_product_answer, post_public_review_reply]
            needs: ["1.1", "3.2"]
            args: {question_id: "${1.1:questions.0.question_id}", text: "Yes, from today: see ${3.2:product_id}."}
            check: {text: {contains: ["${3.2:product_id}"]}}
            output: {answer_id: AN-4410}

  - id: label-printer-end-of-line
    category: catalogue and pricing
    query: >-
      Quillon has stopped making its LP-200 label printer (brand BR-377, part number LP-200) and says the LP-300 takes
      over. Mark ours as finished and make sure that it points to the right heir. The last units should come down 10, 20
      and 35 per cent at 21-day intervals from 1 February 2027, with no ordinary UK price change left pending to confuse
      things. I run pricing, so if the last cut needs a waiver, raise it and take it as granted, with no expiry. Quillon
      says the tapes that fit the old model fit the new one, so record that too.
    context: >-
      Market codes are UK and IE. Dates have no time of day. Percentages are written as 10, not 0.1, and each cut is
      taken off the present price.
    plan:
      - id: "1"
        text: Identify both machines
        steps:
          - id: "1.1"
            text: Find the old printer from the maker's own reference
            tool: find_product_by_part_number
            candidates: [find_product_by_barcode, list_brand_products]
            args: {brand_id: BR-377, part_number: LP-200}
            output: {product_id: P-15230, sku: PRN-QLP-200}
          - id: "1.2"
            text: Find the new one with find_product_by_part_number
            tool: find_product_by_part_number
            candidates: [get_successor_product, recommend_similar_products]
            args: {brand_id: BR-377, part_number: LP-300}
            output: {product_id: P-51904, sku: PRN-QLP-300}
      - id: "2"
        text: Retire the old one
        steps:
          - id: "2.1"
            text: Record that the whole model is gone for good, with its page left up for owners to read
            tool: discontinue_product
            candidates: [unpublish_product_page, discontinue_product_variant, remove_product_from_index]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", reason: No longer made}
            check: {reason: false}
            output: {product_id: P-15230, status: discontinued}
          - id: "2.2"
            text: See which newer model, if any, its page now names as heir
            tool: get_successor_product
            candidates: [recommend_similar_products, find_duplicate_products]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {product_id: P-15230, successor: none}
          - id: "2.3"
            text: Point it at the LP-300, unless it points there already
            tool: link_successor_product # decided by 2.2
            candidates: [merge_duplicate_products, record_accessory_compatibility]
            needs: ["1.2", "2.2"]
            args: {product_id: "${2.2:product_id}", successor_product_id: "${1.2:product_id}"}
            output: {linked: true}
      - id: "3"
        text: Run down the stock
        steps:
          - id: "3.1"
            text: Look for queued changes to the old printer's standard price
            tool: list_scheduled_price_changes
            candidates: [get_sale_price_window, list_selling_price_history]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", market: UK}
            output: {present_amount: 80.0, changes: [{price_change_id: PC-9044, amount: 84.0,
              effective_at: "2027-03-01"}]}
          - id: "3.2"
            text: Strike out whatever is waiting there
            tool: cancel_scheduled_price_change
            candidates: [revert_applied_price_change, end_sale_price_early]
            needs: ["3.1"]
            args: {price_change_id: "${3.1:changes.0.price_change_id}"}
            output: {sku: PRN-QLP-200, status: cancelled}
          - id: "3.3"
            text: Learn the least that we are permitted to take for it
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, get_item_cost_price]
            needs: ["3.2"]
            args: {sku: "${3.2:sku}", market: UK}
            output: {sku: PRN-QLP-200, floor: 58.0}
          - id: "3.4"
            text: If 35 per cent off would go beneath that, put in for leave to sell at the figure it comes to
            tool: request_price_floor_exception # decided by 3.1 and 3.3
            candidates: [set_item_price_floor, approve_price_floor_exception]
            needs: ["3.3"]
            args: {sku: "${3.3:sku}", amount: 52, reason: Last cut on a discontinued printer}
            check: {amount: true}
            output: {exception_id: EX-655, status: pending}
          - id: "3.5"
            text: Give my blessing to any such application
            tool: approve_price_floor_exception
            candidates: [approve_price_match_claim, request_price_floor_exception]
            needs: ["3.4"]
            args: {exception_id: "${3.4:exception_id}"}
            output: {sku: PRN-QLP-200, status: approved}
          - id: "3.6"
            text: With the way clear, book the three ever deeper cuts
            tool: schedule_stepped_markdown
            candidates: [apply_clearance_markdown, schedule_list_price_change, create_sale_price]
            needs: ["3.5"]
            args: {sku: "${3.5:sku}", percent_steps: [10, 20, 35], interval_days: 21, starts_on: "2027-02-01"}
            check: {percent_steps: true, starts_on: true}
            output: {markdown_id: MD-330, last_step_on: "2027-03-15"}
      - id: "4"
        text: Carry the tapes over
        steps:
          - id: "4.1"
            text: Bring up the add-ons known to work with the old printer
            tool: list_compatible_accessories
            candidates: [list_product_spare_parts, recommend_products_bought_together]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {accessories: [{sku: CASE-QLP-2, name: Carry case}, {sku: TAP-Q12, name: 12 mm tape}]}
          - id: "4.2"
            text: Ask check_accessory_compatibility whether the tape is already down as fitting the new one
            tool: check_accessory_compatibility
            candidates: [list_compatible_accessories, compare_product_specifications]
            needs: ["1.2", "4.1"]
            args: {accessory_sku: "${4.1:accessories.1.sku}", product_id: "${1.2:product_id}"}
            output: {accessory_sku: TAP-Q12, product_id: P-51904, confirmed: false}
          - id: "4.3"
            text: Put it on record that it does, if that is still to do
            tool: record_accessory_compatibility # decided by 4.2
            candidates: [swap_bundle_component, set_product_specification]
            needs: ["4.2"]
            args: {accessory_sku: "${4.2:accessory_sku}", product_id: "${4.2:product_id}",
              evidence: Confirmed by Quillon}
            check: {evidence: false}
            output: {recorded: true}

  - id: garden-hose-among-the-tights
    category: catalogue and pricing
    query: >-
      A screenshot is doing the rounds of our "Sheer Flex 30 hose" (P-44871), a garden hose, on show between two pairs
      of tights. Get it into the section that fits it best, call it "Sheer Flex 30 m garden hose", and fill in whatever
      that section insists on; it is 30 metres long. If the feed has mangled its blurb as well, leave the rewriting to
      the editors. It should not come up for "sheer tights" again.
    context: >-
      Attribute values carry no unit. Page fields are "title", "description", "images" and "specifications".
    plan:
      - id: "1"
        text: See what went wrong
        steps:
          - id: "1.1"
            text: Confirm the trail of sections that leads to it now
            tool: get_product_category_path
            candidates: [suggest_product_category, get_product_tax_category]
            args: {product_id: P-44871}
            output: {product_id: P-44871, path: [Clothing, Women, Hosiery]}
          - id: "1.2"
            text: Have the system propose where it ought to be
            tool: suggest_product_category
            candidates: [list_catalogue_subcategories, suggest_tariff_codes, assign_product_category]
            args: {product_id: P-44871}
            output: {suggestions: [{category_id: CAT-812, name: Hoses and watering, score: 0.91}, {category_id: CAT-118,
              name: Hosiery, score: 0.22}]}
          - id: "1.3"
            text: Read its blurb with get_product_description
            tool: get_product_description
            candidates: [get_product_summary, get_product_specifications]
            args: {product_id: P-44871}
            output: {product_id: P-44871,
              text: "Kink-free with brass fittings. Flatters the leg and suits day or evening wear."}
      - id: "2"
        text: Refile it
        steps:
          - id: "2.1"
            text: Move it to the strongest candidate
            tool: assign_product_category
            candidates: [create_catalogue_category, move_variant_to_product]
            needs: ["1.1", "1.2"]
            args: {product_id: "${1.1:product_id}", category_id: "${1.2:suggestions.0.category_id}"}
            output: {product_id: P-44871, category_id: CAT-812}
          - id: "2.2"
            text: Find the attributes that everything in its new home must have
            tool: list_category_required_attributes
            candidates: [get_product_specifications, validate_product_draft]
            needs: ["2.1"]
            args: {category_id: "${2.1:category_id}"}
            output: {attributes: [length_m]}
          - id: "2.3"
            text: Supply the one that is demanded
            tool: set_product_specification
            candidates: [correct_packaged_product_weight, add_product_variant]
            needs: ["2.1", "2.2"]
            args: {product_id: "${2.1:product_id}", attribute: "${2.2:attributes.0}", value: "30"}
            output: {product_id: P-44871, saved: true}
          - id: "2.4"
            text: Give it the clearer headline
            tool: change_product_title
            candidates: [replace_product_description, clone_product_as_draft]
            needs: ["2.3"]
            args: {product_id: "${2.3:product_id}", title: Sheer Flex 30 m garden hose}
            output: {product_id: P-44871, saved: true}
          - id: "2.5"
            text: Alert the editors to the blurb, but only if it talks about clothing
            tool: report_product_content_error # decided by 1.3
            candidates: [replace_product_description, report_suspected_price_error]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}", details: Blurb describes the hose as legwear, field: description}
            check: {field: {one_of: [null]}, details: false}
            output: {report_id: CE-1902}
      - id: "3"
        text: Clean up search
        steps:
          - id: "3.1"
            text: Run reindex_single_product once the section, length and name are all in
            tool: reindex_single_product
            candidates: [rebuild_search_index, get_product_index_status]
            needs: ["2.4"]
            args: {product_id: "${2.4:product_id}"}
            output: {product_id: P-44871, indexed: true}
          - id: "3.2"
            text: See where it now comes for "sheer tights", and why
            tool: explain_product_search_rank
            candidates: [list_product_search_terms, explain_product_recommendation]
            needs: ["3.1"]
            args: {query: sheer tights, product_id: "${3.1:product_id}"}
            output: {product_id: P-44871, query: sheer tights, position: 6, cause: title word match}
          - id: "3.3"
            text: If it still shows, bar it from that one search and no other
            tool: exclude_product_from_query # decided by 3.2
            candidates: [remove_product_from_index, demote_product_search_rank]
            needs: ["3.2"]
            args: {query: "${3.2:query}", product_id: "${3.2:product_id}"}
            output: {override_id: OV-905}

  - id: three-ukuleles-after-the-takeover
    category: catalogue and pricing
    query: >-
      Since we absorbed Marlin Music's catalogue, the Koa concert ukulele (P-26400) has had two shadows. Leave ours as
      the only one. A shadow that was never published can be wiped; one that has been live must forward its visitors to
      us, and first give up any finish that we lack. Marlin's Welsh readers are used to their own language, so order
      that for our page, and make our stars take in any reviews that come across.
    context: >-
      Locales are en-GB, cy-GB and pl-PL.
    plan:
      - id: "1"
        text: Identify the shadows
        steps:
          - id: "1.1"
            text: Search out the records that describe the same instrument
            tool: find_duplicate_products
            candidates: [recommend_similar_products, list_brand_products]
            args: {product_id: P-26400}
            output: {matches: [{product_id: P-60112}, {product_id: P-60539}]}
          - id: "1.2"
            text: Get the name and publication status of the first
            tool: get_product_summary
            candidates: [get_product_index_status, validate_product_draft]
            needs: ["1.1"]
            args: {product_id: "${1.1:matches.0.product_id}"}
            output: {product_id: P-60112, title: Koa concert uke, status: live}
          - id: "1.3"
            text: Call get_product_summary on the second
            tool: get_product_summary
            candidates: [get_product_description, list_product_revisions]
            needs: ["1.1"]
            args: {product_id: "${1.1:matches.1.product_id}"}
            output: {product_id: P-60539, title: KOA UKULELE CONC, status: draft, ever_published: false}
          - id: "1.4"
            text: Make sure that no technical attribute differs among the three
            tool: compare_product_specifications
            candidates: [get_product_specifications, find_duplicate_products]
            needs: ["1.1"]
            args: {product_ids: [P-26400, "${1.1:matches.0.product_id}", "${1.1:matches.1.product_id}"]}
            any_order: [[product_ids]]
            output: {product_id: P-26400, differences: []}
      - id: "2"
        text: Rescue what is worth having
        steps:
          - id: "2.1"
            text: See the finishes that our own page offers
            tool: list_product_variants
            candidates: [list_product_images, list_product_spare_parts]
            args: {product_id: P-26400}
            output: {product_id: P-26400, variants: [{sku: UKE-KOA-NAT, finish: natural}]}
          - id: "2.2"
            text: Use list_product_variants on the first shadow
            tool: list_product_variants
            candidates: [resolve_variant_sku, list_seller_offers_for_sku]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}"}
            output: {variants: [{sku: MM-4471, finish: natural}, {sku: MM-4472, finish: sunburst}]}
          - id: "2.3"
            text: Transfer to our page the SKU of the finish that we lack
            tool: move_variant_to_product
            candidates: [add_product_variant, clone_product_as_draft]
            needs: ["2.1", "2.2"]
            args: {sku: "${2.2:variants.1.sku}", product_id: "${2.1:product_id}"}
            output: {sku: MM-4472, product_id: P-26400, from_product_id: P-60112}
      - id: "3"
        text: Leave one page
        steps:
          - id: "3.1"
            text: Dispose of the second shadow in the way that its status requires
            tool: delete_product_draft # decided by 1.3
            candidates: [merge_duplicate_products, unpublish_product_page, discontinue_product]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}"}
            output: {deleted: P-60539}
          - id: "3.2"
            text: Now apply the same rule to the first shadow
            tool: merge_duplicate_products # decided by 1.2
            candidates: [delete_product_draft, unpublish_product_page, link_successor_product]
            needs: ["1.4", "2.3"]
            args: {product_id: "${1.4:product_id}", duplicate_product_id: "${2.3:from_product_id}"}
            output: {product_id: P-26400, redirected: P-60112}
          - id: "3.3"
            text: Commission a Welsh version of the surviving page
            tool: request_product_translation
            candidates: [save_product_translation, get_product_description]
            needs: ["3.2"]
            args: {product_id: "${3.2:product_id}", locale: cy-GB}
            output: {job_id: TR-3120}
          - id: "3.4"
            text: Have its stars worked out afresh and saved, with Marlin's reviewers counted in
            tool: recalculate_product_rating
            candidates: [get_product_rating_summary, freeze_product_ratings]
            needs: ["3.2"]
            args: {product_id: "${3.2:product_id}"}
            output: {product_id: P-26400, average: 4.5}
          - id: "3.5"
            text: See how the scores now split between one star and five
            tool: get_product_rating_summary
            candidates: [get_product_rating_trend, summarise_review_themes]
            needs: ["3.4"]
            args: {product_id: "${3.4:product_id}"}
            output: {average: 4.5, counts: {five: 60, four: 30, three: 10, two: 0, one: 0}}
