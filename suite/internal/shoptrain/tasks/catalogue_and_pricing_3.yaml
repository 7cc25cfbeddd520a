tasks:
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
            check: {market: {one_of: [null]}}
            output: {sku: COF-ALV-G, product_id: P-20931, per_kg: 24.0}
          - id: "1.2"
            text: Find with get_product_specifications where the old weight is recorded
            tool: get_product_specifications
            candidates: [get_packaged_product_dimensions, get_product_nutrition_facts, list_expiring_stock_batches,
              list_expiring_payment_cards, list_expiring_loyalty_points, list_expiring_store_credit,
              list_stalled_shipments, list_stock_movements]
            args: {product_id: P-20931}
            output: {attributes: [{attribute: net_weight_g, value: "250"}, {attribute: roast, value: medium}]}
          - id: "1.3"
            text: Look through the gallery for the old bag
            tool: list_product_images
            candidates: [get_product_content_snapshot, search_products_by_image, get_safety_data_sheet,
              get_successor_product, get_product_user_manual, get_manufacturer_recommended_price,
              get_product_safety_warnings, add_product_safety_warning, get_seller_offer, find_product_by_part_number]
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
            after: ["1.1"]
            args: {product_id: P-20931, title: Alto Verde ground coffee 200 g}
            output: {product_id: P-20931, saved: true}
          - id: "2.4"
            text: Swap the descriptive text for the new copy
            tool: replace_product_description
            candidates: [save_product_translation, restore_product_revision]
            after: ["1.1"]
            args: {product_id: P-20931, text: Now in a 200 g bag. Washed arabica from Huila.}
            check: {text: {contains: [Now in a 200 g bag]}}
            output: {product_id: P-20931, saved: true}
          - id: "2.5"
            text: Send the new name and copy off through request_product_translation
            tool: request_product_translation
            candidates: [save_product_translation, report_product_content_error, suspend_seller_account,
              reinstate_seller_account, list_sales_tax_holidays, change_seller_bank_account, pause_product_subscription]
            needs: ["2.4"]
            after: ["2.3"]
            args: {product_id: "${2.4:product_id}", locale: fr-FR}
            output: {job_id: TR-3301}
          - id: "2.6"
            text: Put in the roaster's German as it stands
            tool: save_product_translation
            candidates: [request_product_translation, replace_product_description]
            after: ["1.1"]
            args: {product_id: P-20931, locale: de-DE, title: Alto Verde Kaffee 200 g, text: Jetzt im 200-g-Beutel.}
            check: {title: true, text: {contains: [Jetzt im 200-g-Beutel]}}
            output: {saved: true}
      - id: "3"
        text: Pictures
        steps:
          - id: "3.1"
            text: Upload the pack shot to the gallery
            tool: add_product_image
            candidates: [set_main_product_image, attach_product_instructions]
            after: ["1.1"]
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
      A consumer journalist, Rhodri Anand, says that at 18:30 on 7 June 2026 our tennis ball multipack (P-31876, SKU
      TEN-BAL-12) cost more than its contents bought loose, under a "better value" flash. The press office wants the
      facts. If it is still so in the UK, pricing should be told, with the loose total as the figure to expect, and the
      pack held at its present price until 09:00 on 15 June so that the repricer makes it no worse. The editors should
      hear about the flash if it is in the page's wording. Change no price yourself.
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
            check: {market: {one_of: [null]}}
            output: {amount: 27.0, url: "https://files.example.com/shots/91002.png"}
          - id: "1.2"
            text: See what goes into the pack, and how many
            tool: list_bundle_components
            candidates: [list_bundles_containing_sku, list_product_variants, get_successor_product,
              link_successor_product, get_product_user_manual, get_manufacturer_recommended_price,
              get_safety_data_sheet]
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
            check: {market: {one_of: [null]}}
            output: {sku: TEN-BAL-12, amount: 28.5}
          - id: "1.5"
            text: Trace each move in the pack's price, to see how it got there
            tool: list_selling_price_history
            candidates: [get_competitor_price_trend, list_product_revisions, resolve_support_ticket,
              reopen_support_ticket, merge_support_tickets, create_support_ticket, send_support_satisfaction_survey]
            args: {sku: TEN-BAL-12}
            output: {changes: [{date: "2026-05-01", amount: 19.0}, {date: "2026-06-05", amount: 27.0, by: repricer},
              {date: "2026-06-08", amount: 28.5, by: repricer}]}
          - id: "1.6"
            text: Recover the page's text as it read on the day he looked
            tool: get_product_content_snapshot
            candidates: [get_product_description, get_archived_price_screenshot]
            args: {product_id: P-31876, date: "2026-06-07"}
            output: {product_id: P-31876, text: "Twelve pressurised balls. Better value than buying singly."}
          - id: "1.7"
            text: Compare what get_product_description gives today
            tool: get_product_description
            candidates: [get_product_summary, list_product_revisions]
            args: {product_id: P-31876}
            output: {product_id: P-31876, text: "Twelve pressurised balls. Better value than buying singly."}
      - id: "2"
        text: Decide who needs to hear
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
            args: {sku: "${2.1:sku}", ends_at: "2026-06-15T09:00", reason: Price under investigation}
            check: {ends_at: true}
            output: {frozen_until: "2026-06-15T09:00"}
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
            candidates: [get_product_specifications, validate_product_draft, freeze_product_ratings,
              withdraw_product_review, approve_pending_review, submit_product_review, take_down_published_review]
            args: {product_id: P-57001}
            output: {product_id: P-57001, text: "Kexby Town, cup winners 2027."}
          - id: "1.2"
            text: Erase whichever draft hails the losers
            tool: delete_product_draft
            candidates: [unpublish_product_page, discontinue_product]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {deleted: P-57001}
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
            needs: ["2.1"]
            after: ["1.1"]
            args: {product_id: P-57002, category_id: "${2.1:category_id}"}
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
            candidates: [get_sku_parent_product, add_product_variant, list_pending_loyalty_points,
              credit_missing_loyalty_points, reverse_earned_loyalty_points, get_loyalty_points_history,
              get_loyalty_points_balance, estimate_loyalty_points_earned, list_expiring_loyalty_points,
              grant_goodwill_loyalty_points, restore_spent_loyalty_points, redeem_loyalty_points_voucher]
            after: ["1.1"]
            args: {product_id: P-57002}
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
            candidates: [create_mutual_search_synonyms, add_autocomplete_phrase, set_default_payment_method,
              set_default_customer_address, change_subscription_payment_method, remove_saved_payment_method,
              place_one_click_order, set_default_product_variant, list_saved_payment_methods,
              switch_order_payment_method, charge_saved_payment_method, save_payment_card, get_subscription_terms]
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
      It is 19 August 2026. Last night's regeneration of Irish search, job JB-7142, died, and Dublin is seeing stale
      results. On-call's notes: find the record that it choked on. If somebody's edit broke it, go back to the version
      before; if it is an engineers' dummy, take it off the site and out of search. Any word rule that the job complains
      of can go. Then run the whole thing again, and deal with what that turns up in the same way, without a third run.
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
            output: {product_id: P-40277, title: Aran wool throw, revisions: [{revision_id: RV-6001, date: "2026-05-06",
              change: new photos}, {revision_id: RV-6790, date: "2026-08-18", change: text pasted from a spreadsheet}]}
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
            candidates: [unpublish_product_page, remove_product_from_index, replace_product_description,
              send_stock_to_store, get_store_shelf_stock, create_warehouse_stock_transfer, get_warehouse_stock_on_hand,
              get_sellable_stock]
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
            after: ["2.3"]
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
            candidates: [get_product_specifications, get_product_category_path, publish_help_article,
              draft_help_article, search_help_articles, publish_product_draft, set_campaign_audience]
            needs: ["3.2"]
            args: {product_id: "${3.2:warnings.0.product_id}"}
            output: {product_id: P-99990, text: LOAD TEST DUMMY. DO NOT BUY.}
          - id: "3.4"
            text: Put this second record's page right, or out of sight, according to what it is
            tool: unpublish_product_page # decided by 3.3
            candidates: [restore_product_revision, delete_product_draft, report_suspected_price_error]
            needs: ["3.3"]
            args: {product_id: "${3.3:product_id}", reason: Test record}
            check: {reason: false}
            output: {product_id: P-99990, status: unpublished}
          - id: "3.5"
            text: Only if it is a dummy, drop it from all search results too
            tool: remove_product_from_index # decided by 3.3
            candidates: [exclude_product_from_query, rebuild_search_index]
            needs: ["3.3"]
            args: {product_id: "${3.3:product_id}", reason: Test record}
            check: {reason: false}
            output: {product_id: P-99990, indexed: false}
          - id: "3.6"
            text: For the handover, get the time at which search last took in the first record
            tool: get_product_index_status
            candidates: [get_index_rebuild_progress, list_product_revisions]
            needs: ["2.3"]
            after: ["3.1"]
            args: {product_id: "${2.3:product_id}"}
            output: {indexed: true, refreshed_at: "2026-08-19T09:40"}

  - id: waiver-for-a-rivals-phantom-price
    category: catalogue and pricing
    query: >-
      You are covering for the pricing manager. A junior buyer has lodged waiver EX-611 to sell the 200 litre "Norland"
      chest freezer (somewhere in Freezers, CAT-467) at 189 GBP in the UK, under its minimum, because "Coldstore are
      killing us" (competitor CMP-19). The manager's test: grant it only if the rival is at or below that figure right
      now, and our own sales of it have made under 5,000 GBP of gross profit since the rival's last cut. Gather the
      usual background too.
    context: >-
      Market codes are UK and IE. Dates have no time of day.
    outcomes: ["1.2", "1.3", "1.4", "2.4", "3.1"]
    plan:
      - id: "1"
        text: Our side
        steps:
          - id: "1.1"
            text: Type the make into the Freezers department alone, to find the model that he means
            tool: search_within_category
            candidates: [search_products_by_keyword, browse_category_results, schedule_stepped_markdown,
              list_markdown_candidates, apply_clearance_markdown, recommend_markdown_depth, schedule_list_price_change]
            args: {query: Norland, category_id: CAT-467}
            check: {query: {contains: [Norland]}}
            output: {products: [{sku: FRZ-NOR-100, title: Norland chest freezer 100 litres}, {sku: FRZ-NOR-200,
              title: Norland chest freezer 200 litres}]}
          - id: "1.2"
            text: Read the minimum that he wants to go under
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, get_regular_list_price]
            needs: ["1.1"]
            args: {sku: "${1.1:products.1.sku}", market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: FRZ-NOR-200, floor: 205.0}
          - id: "1.3"
            text: Find what each freezer costs the shop to buy in
            tool: get_item_cost_price
            candidates: [get_manufacturer_recommended_price, get_contract_price]
            needs: ["1.1"]
            args: {sku: "${1.1:products.1.sku}"}
            output: {cost: 162.0}
          - id: "1.4"
            text: Note from get_lowest_recent_price how low we have been lately
            tool: get_lowest_recent_price
            candidates: [list_selling_price_history, get_item_price_floor]
            needs: ["1.1"]
            args: {sku: "${1.1:products.1.sku}", market: UK}
            check: {market: {one_of: [null]}}
            output: {amount: 229.0}
      - id: "2"
        text: Their side
        steps:
          - id: "2.1"
            text: See how Coldstore's figure has moved over time
            tool: get_competitor_price_trend
            candidates: [list_stored_competitor_prices, list_selling_price_history, calculate_replenishment_quantity,
              request_supplier_replenishment, get_sellable_stock, change_return_quantity, get_store_shelf_stock,
              get_next_restock_date, calculate_refund_tax, receive_supplier_delivery, get_order_line_status]
            needs: ["1.1"]
            args: {sku: "${1.1:products.1.sku}", competitor_id: CMP-19}
            output: {competitor_id: CMP-19, points: [{date: "2026-07-01", amount: 239.0}, {date: "2026-08-14",
              amount: 185.0}]}
          - id: "2.2"
            text: Read Coldstore's site as it is at this instant
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, record_observed_competitor_price]
            needs: ["1.1"]
            args: {sku: "${1.1:products.1.sku}", competitor_id: CMP-19}
            output: {amount: 235.0, note: weekend offer has ended}
          - id: "2.3"
            text: Total the profit that our completed sales have brought since their cut
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, get_campaign_sales_uplift]
            needs: ["1.1", "2.1"]
            args: {sku: "${1.1:products.1.sku}", from_date: "${2.1:points.1.date}"}
            output: {units: 40, margin_each: 67.0, margin_total: 2680.0}
          - id: "2.4"
            text: In case the pressure is from our own marketplace, glance at list_seller_offers_for_sku
            tool: list_seller_offers_for_sku
            candidates: [list_offers_by_seller, list_stored_competitor_prices]
            needs: ["1.1"]
            args: {sku: "${1.1:products.1.sku}"}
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
      days from tomorrow. The pool will not be made again, so mark its whole page as finished and see whether the maker
      names another. The slide comes back next year, but never again in this colour.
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
            candidates: [list_product_promotions, list_scheduled_price_changes, withdraw_buyer_guarantee_claim,
              open_buyer_guarantee_claim, submit_seller_guarantee_response, decide_buyer_guarantee_claim,
              get_buyer_guarantee_claim]
            needs: ["1.1"]
            args: {sku: "${1.1:items.0.sku}", market: UK}
            check: {market: {one_of: [null]}}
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
            candidates: [apply_clearance_markdown, create_sale_price, assign_order_to_warehouse,
              recommend_fulfilment_warehouse, allocate_bank_transfer, ship_back_refused_return,
              request_supplier_replenishment]
            needs: ["2.3"]
            args: {sku: "${2.3:sku}", percent_steps: [25, 45, 65], interval_days: 14, starts_on: "2026-09-08"}
            check: {percent_steps: true, starts_on: true}
            output: {sku: POO-SPL-3M, markdown_id: MD-412}
          - id: "2.5"
            text: Flag the pool as never to return, keeping its page readable
            tool: discontinue_product
            candidates: [discontinue_product_variant, unpublish_product_page]
            needs: ["1.1"]
            args: {product_id: "${1.1:items.0.product_id}", reason: Will not be made again}
            check: {reason: false}
            output: {product_id: P-28840, status: discontinued}
          - id: "2.6"
            text: Check whether the maker has named a newer pool to take its place
            tool: get_successor_product
            candidates: [link_successor_product, recommend_similar_products]
            needs: ["1.1"]
            args: {product_id: "${1.1:items.0.product_id}"}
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
            check: {market: {one_of: [null]}}
            output: {sku: SLD-WAV-OR, running: false}
          - id: "3.2"
            text: Get the slide's figure from recommend_markdown_depth
            tool: recommend_markdown_depth
            candidates: [list_markdown_candidates, get_item_price_floor]
            needs: ["1.1"]
            args: {sku: "${1.1:items.1.sku}", clear_by: "2026-10-31"}
            output: {sku: SLD-WAV-OR, percent: 30}
          - id: "3.3"
            text: Bring the slide down by the method that fits its figure
            tool: apply_clearance_markdown # decided by 3.2
            candidates: [schedule_stepped_markdown, apply_category_repricing]
            needs: ["3.2"]
            after: ["3.1"]
            args: {sku: "${3.2:sku}", percent: "${3.2:percent}", market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: SLD-WAV-OR, price: 28.0}
          - id: "3.4"
            text: Retire the orange, leaving the slide's other colours alone
            tool: discontinue_product_variant
            candidates: [discontinue_product, move_variant_to_product, create_outbound_shipment, split_order,
              split_outbound_shipment, create_customer_account, create_support_ticket, change_order_line_quantity,
              find_shipment_by_tracking_number, reprint_outbound_shipping_label, list_order_shipments,
              add_customer_address, approve_seller_application, open_fraud_case, create_return_request,
              buy_outbound_shipping_label, consolidate_outbound_shipments, create_warehouse_stock_transfer]
            needs: ["1.1"]
            args: {sku: "${1.1:items.1.sku}", reason: Colour dropped}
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
            candidates: [get_archived_price_screenshot, list_product_revisions, create_catalogue_category,
              list_catalogue_subcategories, create_product_bundle, create_product_draft, add_product_variant,
              create_catalogue_brand, create_seller_offer_draft]
            args: {product_id: P-23318, date: "2026-04-02"}
            output: {title: Hay Fever Relief heather honey, text: A spoonful a day ends hay fever.,
              section: Allergy remedies}
          - id: "1.3"
            text: Find out who had been at the page, and when
            tool: list_product_revisions
            candidates: [get_review_moderation_history, get_product_content_snapshot, finalise_device_trade_in,
              revise_trade_in_offer, start_device_trade_in, quote_trade_in_value, refund_partial_payment]
            args: {product_id: P-23318}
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
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", text: Raw honey from moorland hives.}
            check: {text: {contains: [Raw honey from moorland hives]}}
            output: {product_id: P-23318, saved: true}
          - id: "2.3"
            text: Store the French that we were handed
            tool: save_product_translation
            candidates: [request_product_translation, replace_product_description]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", locale: fr-FR, title: Miel de bruyere Brackenfell,
              text: Miel cru des landes.}
            check: {title: true, text: {contains: [Miel cru des landes]}}
            output: {product_id: P-23318, saved: true}
          - id: "2.4"
            text: Inspect the photographs for the claim
            tool: list_product_images
            candidates: [get_product_safety_warnings, screen_review_content]
            args: {product_id: P-23318}
            output: {product_id: P-23318, images: [{image_id: IM-1507, view: jar, lead: true}, {image_id: IM-1509,
              view: "banner: Beat hay fever"}]}
          - id: "2.5"
            text: Delete the guilty one
            tool: remove_product_image
            candidates: [set_main_product_image, delete_product_draft]
            needs: ["1.1", "2.4"]
            args: {product_id: "${1.1:product_id}", image_id: "${2.4:images.1.image_id}"}
            output: {product_id: P-23318, removed: IM-1509}
      - id: "3"
        text: Stop implying it elsewhere
        steps:
          - id: "3.1"
            text: See what a search for "hay fever" is widened to include
            tool: list_search_synonyms
            candidates: [list_product_search_terms, get_search_query_conversion, get_return_window_deadline,
              get_back_order_estimate, get_privacy_request_status, create_return_request, get_lowest_recent_price,
              grant_return_window_exception]
            args: {term: hay fever, locale: en-GB}
            check: {locale: {one_of: [null]}}
            output: {rules: [{synonym_id: SY-1320, to_term: antihistamine}, {synonym_id: SY-1744,
              to_term: heather honey}]}
          - id: "3.2"
            text: Use delete_search_synonym on the rule that leads to honey
            tool: delete_search_synonym
            candidates: [exclude_product_from_query, suppress_autocomplete_phrase, list_customer_referrals,
              issue_referred_friend_discount, create_referral_link, release_referrer_reward, register_referred_customer,
              list_customer_profile_changes, list_price_protection_claims]
            needs: ["3.1"]
            args: {synonym_id: "${3.1:rules.1.synonym_id}"}
            output: {deleted: SY-1744}
          - id: "3.3"
            text: Ask where the rewritten page would fit best, without moving it yet
            tool: suggest_product_category
            candidates: [get_product_category_path, list_catalogue_subcategories, get_proof_of_delivery,
              get_shipment_packing_evidence, add_carrier_claim_evidence, get_shipment_tracking_status,
              get_shipment_arrival_estimate]
            needs: ["2.2"]
            after: ["2.1"]
            args: {product_id: "${2.2:product_id}"}
            output: {suggestions: [{category_id: CAT-633, name: Honey and preserves}]}
          - id: "3.4"
            text: Shelve it there
            tool: assign_product_category
            candidates: [set_product_tax_category, create_catalogue_category]
            needs: ["2.2", "3.3"]
            args: {product_id: "${2.2:product_id}", category_id: "${3.3:suggestions.0.category_id}"}
            output: {product_id: P-23318, category_id: CAT-633}
      - id: "4"
        text: Return to sale
        steps:
          - id: "4.1"
            text: Let shoppers see the cleaned page again today
            tool: publish_product_draft
            candidates: [schedule_product_publication, restore_product_revision]
            needs: ["3.4"]
            after: ["2.3", "2.5", "3.2"]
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
            check: {market: {one_of: [null]}}
            output: {sku: LUG-VOY-55, starts_at: "2026-03-02T08:00", start_date: "2026-03-02",
              ends_at: "2026-06-30T23:00"}
          - id: "1.2"
            text: Use get_archived_price_screenshot at its opening minute to read the crossed-out figure
            tool: get_archived_price_screenshot
            candidates: [get_product_content_snapshot, get_regular_list_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", timestamp: "${1.1:starts_at}", market: UK}
            check: {market: {one_of: [null]}}
            output: {was: 120.0, now: 60.0}
          - id: "1.3"
            text: Test whether that previous price may legally be advertised today
            tool: validate_was_price_claim
            candidates: [get_price_protection_policy, get_lowest_recent_price]
            needs: ["1.2"]
            args: {sku: LUG-VOY-55, amount: "${1.2:was}", market: UK}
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
            check: {market: {one_of: [null]}}
            output: {sku: LUG-VOY-75, amount: 165.0}
          - id: "2.2"
            text: Set beside it our own run of prices for the big case, up to today
            tool: list_selling_price_history
            candidates: [list_scheduled_price_changes, get_competitor_price_trend]
            args: {sku: LUG-VOY-75}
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

  - id: stronger-cider-and-irish-law
    category: catalogue and pricing
    query: >-
      From today a case of Orchard Row cider (P-38220, SKU CDR-ORW-12) is brewed stronger and holds 284 g of alcohol.
      Irish law forbids selling it, by any route, for under 10 cents a gram. Correct the page, and make our Irish
      minimum exactly the legal one. If our everyday Irish price is under that, it goes to 30 euros. Take the cider out
      of any Irish offer that would drag it below the line, and force off sale any trader's listing that is below it. A
      gift pack that holds a case is held to the same line, on its whole price, with nothing allowed for whatever else
      is in it; if one is below, it goes to 35 euros.
    context: >-
      Market codes are UK and IE. Irish prices are in euros. Attribute values carry no unit.
    outcomes: ["1.2", "2.3", "2.4", "3.2", "3.4", "3.7"]
    plan:
      - id: "1"
        text: Correct the strength
        steps:
          - id: "1.1"
            text: See where the page's table of facts records how much alcohol there is
            tool: get_product_specifications
            candidates: [get_product_nutrition_facts, get_product_ingredients, redeem_loyalty_points_voucher,
              grant_goodwill_loyalty_points, get_loyalty_points_balance, debit_seller_balance,
              quote_loyalty_points_value, get_loyalty_points_history, restore_spent_loyalty_points,
              place_blanket_call_off_order, list_expiring_loyalty_points]
            args: {product_id: P-38220}
            output: {product_id: P-38220, attributes: [{attribute: volume_ml, value: "6000"}, {attribute: alcohol_g,
              value: "213"}]}
          - id: "1.2"
            text: Enter the brewer's new figure there
            tool: set_product_specification
            candidates: [correct_packaged_product_weight, add_product_safety_warning, message_review_author,
              get_buyer_seller_thread, send_buyer_message_to_seller, send_seller_reply_to_buyer, book_customer_callback]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", attribute: "${1.1:attributes.1.attribute}", value: "284"}
            output: {product_id: P-38220, saved: true}
      - id: "2"
        text: Our own price
        steps:
          - id: "2.1"
            text: Read from get_item_price_floor how low it may go in Ireland at present
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, get_item_cost_price]
            args: {sku: CDR-ORW-12, market: IE}
            output: {sku: CDR-ORW-12, market: IE, floor: 21.3}
          - id: "2.2"
            text: Find what an Irish shopper is asked for a case when no offer is on
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_manufacturer_recommended_price, debit_store_credit,
              debit_gift_card, apply_checkout_store_credit, restore_spent_store_credit, get_store_credit_history]
            args: {sku: CDR-ORW-12, market: IE}
            output: {sku: CDR-ORW-12, market: IE, amount: 26.0}
          - id: "2.3"
            text: Put that up to 30 euros at once, should the law now forbid it
            tool: set_list_price # decided by 2.2
            candidates: [schedule_list_price_change, apply_category_repricing, create_sale_price,
              skip_next_subscription_order, reschedule_next_subscription_order, resume_product_subscription,
              preview_next_subscription_order, defer_next_instalment]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}", amount: 30, market: "${2.2:market}"}
            output: {sku: CDR-ORW-12, amount: 30.0}
          - id: "2.4"
            text: Move the point beneath which it can never be sold there to the legal figure
            tool: set_item_price_floor
            candidates: [set_list_price, request_price_floor_exception, consolidate_outbound_shipments,
              split_outbound_shipment, merge_customer_orders, request_shipment_redelivery,
              reroute_shipment_to_warehouse]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", amount: 28.4, market: "${2.1:market}"}
            check: {amount: true}
            output: {sku: CDR-ORW-12, floor: 28.4}
      - id: "3"
        text: Other ways of buying it
        steps:
          - id: "3.1"
            text: See which deals take in the cider, whoever is shopping
            tool: list_product_promotions
            candidates: [list_live_campaigns, get_sale_price_window, attach_review_media, attach_product_video,
              get_product_review, add_verified_purchase_badge, add_fraud_case_evidence]
            args: {sku: CDR-ORW-12}
            output: {sku: CDR-ORW-12, promotions: [{campaign_id: CP-612, market: IE, percent_off: 5},
              {campaign_id: CP-618, market: IE, percent_off: 15}, {campaign_id: CP-620, market: UK, percent_off: 20}]}
          - id: "3.2"
            text: Shut it out of the one that would break Irish law, leaving that deal running for other goods
            tool: exclude_campaign_products
            candidates: [pause_campaign, set_campaign_discount, block_product_in_country, get_featured_seller_offer,
              check_featured_offer_eligibility, publish_seller_offer, get_seller_offer, get_seller_account_status]
            needs: ["3.1"]
            after: ["2.2"]
            args: {campaign_id: "${3.1:promotions.1.campaign_id}", skus: ["${3.1:sku}"]}
            output: {campaign_id: CP-618, excluded: 1}
          - id: "3.3"
            text: Look at what outside traders on our site are asking for a case
            tool: list_seller_offers_for_sku
            candidates: [list_stored_competitor_prices, get_featured_seller_offer]
            args: {sku: CDR-ORW-12}
            output: {offers: [{offer_id: OF-31208, market: IE, amount: 29.5}, {offer_id: OF-31377, market: IE,
              amount: 24.0}]}
          - id: "3.4"
            text: Pull the unlawful listing, so that its owner cannot put it back
            tool: suppress_seller_offer
            candidates: [pause_seller_offer, set_seller_offer_price, delete_seller_offer, substitute_campaign_free_gift,
              create_free_gift_rule, swap_subscription_product, set_campaign_discount, get_free_gift_allocation]
            needs: ["3.3"]
            args: {offer_id: "${3.3:offers.1.offer_id}", reason: Under the Irish legal minimum}
            output: {offer_id: OF-31377, status: suppressed}
          - id: "3.5"
            text: Find any gift packs that a case goes into
            tool: list_bundles_containing_sku
            candidates: [list_bundle_components, recommend_products_bought_together, list_product_revisions,
              restore_product_revision, list_customer_profile_changes, edit_product_review, list_internal_order_notes]
            args: {sku: CDR-ORW-12}
            output: {bundles: [{bundle_sku: GFT-CDR-GL, title: Case of cider with two glasses}]}
          - id: "3.6"
            text: Get that pack's Irish figure from get_regular_list_price
            tool: get_regular_list_price
            candidates: [get_item_price_floor, calculate_price_per_measure]
            needs: ["3.5"]
            args: {sku: "${3.5:bundles.0.bundle_sku}", market: IE}
            output: {sku: GFT-CDR-GL, market: IE, amount: 32.0}
          - id: "3.7"
            text: Put the pack up to 35 euros at once, should the law now forbid its price
            tool: null # decided by 3.6
            candidates: [set_list_price, swap_bundle_component, schedule_list_price_change]
            needs: ["3.6"]

  - id: copywriter-blamed-for-the-waffle-slump
    category: catalogue and pricing
    query: >-
      Sales of the Halden waffle iron (P-37410, SKU WAF-HAL-2, all sent from WH-DON) collapsed in October 2026. The head
      of Kitchen blames the new copywriter, Ebele Strand, and wants her rewrite of the page thrown out. The chief editor
      will allow that only if the rewrite lost a fact, or if nothing else accounts for the fall. Look into it fairly,
      and go back to the old version if he is entitled to it.
    context: >-
      Market codes are UK and IE. Dates have no time of day.
    outcomes: ["2.2", "2.3", "2.4", "3.2", "3.5", "4.1"]
    plan:
      - id: "1"
        text: What she changed
        steps:
          - id: "1.1"
            text: Find when she worked on the page
            tool: list_product_revisions
            candidates: [get_product_content_snapshot, list_selling_price_history, get_fraud_case,
              add_fraud_case_evidence, open_fraud_case, refer_fraud_case_to_police, close_fraud_case]
            args: {product_id: P-37410}
            output: {product_id: P-37410, revisions: [{revision_id: RV-7702, author: k.moss, date: "2026-02-17"},
              {revision_id: RV-8415, author: e.strand, date: "2026-09-01"}]}
          - id: "1.2"
            text: Read the page as it stood on the day of the edit before hers
            tool: get_product_content_snapshot
            candidates: [get_product_description, restore_product_revision, submit_seller_guarantee_response,
              get_buyer_guarantee_claim, withdraw_buyer_guarantee_claim, open_buyer_guarantee_claim,
              decide_buyer_guarantee_claim]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", date: "${1.1:revisions.0.date}"}
            output: {text: "Waffle iron. 1200 W. Two plates, removable. Ready in 4 minutes."}
          - id: "1.3"
            text: Call get_product_content_snapshot again for the day of her own edit
            tool: get_product_content_snapshot
            candidates: [get_archived_price_screenshot, compare_product_specifications, confirm_item_picked,
              report_short_pick, move_stock_between_bins, create_shipment_pick_list, receive_stock_transfer]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", date: "${1.1:revisions.1.date}"}
            output: {text: "Breakfast in 4 minutes from a 1200 W iron, whose two plates lift out for washing."}
      - id: "2"
        text: When shoppers fell away
        steps:
          - id: "2.1"
            text: Learn which typed words bring most people to the page
            tool: list_product_search_terms
            candidates: [list_top_search_queries, list_search_synonyms]
            args: {product_id: P-37410}
            output: {terms: [{query: waffle maker, share: 0.71}, {query: halden, share: 0.12}]}
          - id: "2.2"
            text: See how many who typed the commonest went on to buy from 1 to 30 September, her first month
            tool: get_search_query_conversion
            candidates: [list_zero_result_queries, get_campaign_sales_uplift, consolidate_outbound_shipments,
              split_outbound_shipment, merge_customer_orders, request_shipment_redelivery,
              reroute_shipment_to_warehouse]
            needs: ["2.1"]
            args: {query: "${2.1:terms.0.query}", from_date: "2026-09-01", to_date: "2026-09-30"}
            output: {click_rate: 0.44, purchase_rate: 0.062}
          - id: "2.3"
            text: Take the same measure for 1 to 31 October
            tool: get_search_query_conversion
            candidates: [get_product_return_rate, list_top_search_queries, sign_out_customer_everywhere,
              revoke_customer_session, detect_account_takeover, clear_sign_in_lockout, list_active_customer_sessions]
            needs: ["2.1"]
            args: {query: "${2.1:terms.0.query}", from_date: "2026-10-01", to_date: "2026-10-31"}
            check: {to_date: {one_of: [null]}}
            output: {click_rate: 0.41, purchase_rate: 0.019}
          - id: "2.4"
            text: Find where the iron now comes for those words, and what puts it there
            tool: explain_product_search_rank
            candidates: [get_product_index_status, explain_product_recommendation, list_order_payments,
              list_customer_payments, get_order_amendment_history, change_subscription_payment_method,
              switch_order_payment_method]
            needs: ["2.1"]
            args: {query: "${2.1:terms.0.query}", product_id: P-37410}
            output: {position: 9, scores: {text_match: 0.96, recent_sales: 0.2}, overrides: []}
      - id: "3"
        text: Other suspects
        steps:
          - id: "3.1"
            text: Follow the irons into and out of Doncaster over the autumn
            tool: list_stock_movements
            candidates: [get_warehouse_stock_on_hand, get_next_restock_date]
            args: {sku: WAF-HAL-2, warehouse_id: WH-DON}
            output: {sku: WAF-HAL-2, movements: [{date: "2026-10-03", type: dispatch, quantity: 14, balance: 0},
              {date: "2026-10-27", type: receipt, quantity: 400, balance: 400}]}
          - id: "3.2"
            text: Check whether what we charge has moved at all
            tool: list_selling_price_history
            candidates: [list_scheduled_price_changes, get_lowest_recent_price, resend_return_label,
              resend_order_confirmation, reprint_outbound_shipping_label, clone_product_as_draft, email_tax_invoice]
            args: {sku: WAF-HAL-2}
            output: {sku: WAF-HAL-2, changes: [{date: "2026-02-17", amount: 45.0}]}
          - id: "3.3"
            text: Bring up the other shops' figures from list_stored_competitor_prices
            tool: list_stored_competitor_prices
            candidates: [fetch_live_competitor_price, list_seller_offers_for_sku]
            args: {sku: WAF-HAL-2, market: UK}
            check: {market: {one_of: [null]}}
            output: {prices: [{competitor_id: CMP-05, amount: 46.0}, {competitor_id: CMP-12, amount: 34.0}]}
          - id: "3.4"
            text: See when the cheapest of them got so low
            tool: get_competitor_price_trend
            candidates: [fetch_live_competitor_price, track_competitor_price, get_checkout_progress,
              start_checkout_session, get_seller_application_status, extend_checkout_session, cancel_checkout_session]
            needs: ["3.3"]
            args: {sku: WAF-HAL-2, competitor_id: "${3.3:prices.1.competitor_id}"}
            output: {points: [{date: "2026-06-01", amount: 45.0}, {date: "2026-10-09", amount: 34.0}]}
          - id: "3.5"
            text: See whether its stars have slid, month by month, since the day of her edit
            tool: get_product_rating_trend
            candidates: [get_product_rating_summary, summarise_review_themes]
            needs: ["1.1"]
            args: {product_id: P-37410, from_date: "${1.1:revisions.1.date}"}
            output: {months: [{month: 2026-09, average: 4.6}, {month: 2026-10, average: 4.6}]}
      - id: "4"
        text: The verdict
        steps:
          - id: "4.1"
            text: Put the page back as it was before her, if the chief editor's test is met
            tool: null # decided by 1.2 and 1.3 and 3.1 and 3.4
            candidates: [restore_product_revision, replace_product_description, report_product_content_error]
            needs: ["1.2", "1.3", "3.1", "3.4"]

  - id: pink-costs-more-than-blue
    category: catalogue and pricing
    query: >-
      A parent has asked in public, under the pink Zippa scooter (brand BR-812), why it costs 54 GBP when the blue is
      46, and why the pink helmet is 28 when the blue is 22. The figures are right, and the managing director is
      embarrassed. Her ruling: where only colour separates a pair, the pink takes the blue's UK price and minimum, and
      follows it in any change to come. Where something real separates them, the price stays and the name must show why;
      for the helmet that would be "Zippa helmet with rear light, pink". Then answer the parent, giving the pink
      scooter's price.
    context: >-
      Market codes are UK and IE. Moments are written as 2026-01-31T09:00.
    plan:
      - id: "1"
        text: Compare each pair
        steps:
          - id: "1.1"
            text: Round up everything that we sell under the Zippa name
            tool: list_brand_products
            candidates: [get_brand_profile, find_duplicate_products]
            args: {brand_id: BR-812}
            output: {products: [{product_id: P-42230, title: Zippa helmet blue}, {product_id: P-42231,
              title: Zippa helmet pink}, {product_id: P-42210, title: Zippa scooter blue}, {product_id: P-42211,
              title: Zippa scooter pink}]}
          - id: "1.2"
            text: Find out what, on paper, sets the two scooters apart
            tool: compare_product_specifications
            candidates: [get_product_specifications, find_duplicate_products]
            needs: ["1.1"]
            args: {product_ids: ["${1.1:products.2.product_id}", "${1.1:products.3.product_id}"]}
            any_order: [[product_ids]]
            output: {product_ids: [P-42210, P-42211], differences: [{attribute: colour, P-42210: blue, P-42211: pink}]}
          - id: "1.3"
            text: Give the two helmets to compare_product_specifications as well
            tool: compare_product_specifications
            candidates: [get_product_specifications, check_accessory_compatibility, get_discount_code_details,
              extend_discount_code_expiry, check_discount_code_eligibility, deactivate_discount_code,
              create_affiliate_discount_code, create_public_discount_code, generate_discount_code_batch,
              issue_personal_discount_code, set_campaign_minimum_spend]
            needs: ["1.1"]
            args: {product_ids: ["${1.1:products.0.product_id}", "${1.1:products.1.product_id}"]}
            any_order: [[product_ids]]
            output: {product_ids: [P-42230, P-42231], differences: [{attribute: colour, P-42230: blue, P-42231: pink},
              {attribute: rear_light, P-42230: none, P-42231: LED}]}
      - id: "2"
        text: Level the scooters
        steps:
          - id: "2.1"
            text: Get the stock code that sits under the blue one's page
            tool: list_product_variants
            candidates: [get_sku_parent_product, get_product_summary, score_order_fraud_risk, score_checkout_fraud_risk,
              score_customer_fraud_risk, list_past_fraud_scores, explain_fraud_score]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.2.product_id}"}
            output: {variants: [{sku: SCT-ZIP-BL, colour: blue}]}
          - id: "2.2"
            text: Get the pink one's from list_product_variants
            tool: list_product_variants
            candidates: [list_product_spare_parts, list_bundle_components]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.3.product_id}"}
            output: {variants: [{sku: SCT-ZIP-PK, colour: pink}]}
          - id: "2.3"
            text: Learn how low the blue is ever allowed to go
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, get_item_cost_price, debit_store_credit, debit_gift_card,
              apply_checkout_store_credit, restore_spent_store_credit, get_store_credit_history]
            needs: ["2.1"]
            args: {sku: "${2.1:variants.0.sku}", market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: SCT-ZIP-BL, floor: 38.0}
          - id: "2.4"
            text: Give the pink that same bottom limit
            tool: set_item_price_floor
            candidates: [request_price_floor_exception, set_list_price, set_discount_code_usage_limit,
              list_customer_redeemed_codes, create_public_discount_code, set_offer_handling_time,
              remove_cart_discount_code]
            needs: ["2.2", "2.3"]
            after: ["1.2"]
            args: {sku: "${2.2:variants.0.sku}", amount: "${2.3:floor}", market: UK}
            output: {sku: SCT-ZIP-PK, floor: 38.0}
          - id: "2.5"
            text: Then ticket it like the blue, as its everyday figure from this minute
            tool: set_list_price
            candidates: [create_sale_price, apply_clearance_markdown, schedule_list_price_change]
            needs: ["2.4"]
            args: {sku: "${2.4:sku}", amount: 46, market: UK}
            output: {sku: SCT-ZIP-PK, amount: 46.0}
          - id: "2.6"
            text: See whether anything is in the pipeline for the blue's everyday figure
            tool: list_scheduled_price_changes
            candidates: [list_selling_price_history, get_sale_price_window, get_privacy_request_status,
              log_privacy_request, erase_customer_personal_data, get_seller_legal_details, get_return_window_deadline]
            needs: ["2.1"]
            args: {sku: "${2.1:variants.0.sku}", market: UK}
            check: {market: {one_of: [null]}}
            output: {changes: [{price_change_id: PC-9620, amount: 48.0, market: UK, effective_at: "2027-04-06T06:00"}]}
          - id: "2.7"
            text: Have the pink keep step with it, if anything is coming
            tool: schedule_list_price_change # decided by 2.6
            candidates: [set_list_price, cancel_scheduled_price_change, freeze_automatic_repricing]
            needs: ["2.2", "2.6"]
            after: ["1.2"]
            args: {sku: "${2.2:variants.0.sku}", amount: "${2.6:changes.0.amount}", market: UK,
              effective_at: "${2.6:changes.0.effective_at}"}
            output: {price_change_id: PC-9688}
      - id: "3"
        text: The helmet, and the parent
        steps:
          - id: "3.1"
            text: Apply the managing director's ruling to the pink helmet
            tool: change_product_title # decided by 1.3
            candidates: [set_list_price, replace_product_description, merge_duplicate_products]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_ids.1}", title: "Zippa helmet with rear light, pink"}
            output: {product_id: P-42231, saved: true}
          - id: "3.2"
            text: Find the parent's query, still waiting on the pink scooter's page
            tool: list_unanswered_product_questions
            candidates: [search_answered_product_questions, list_published_product_reviews, quote_carrier_rates,
              quote_instalment_early_settlement, assign_shipment_carrier, quote_trade_in_value, quote_item_repair]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.3.product_id}"}
            output: {questions: [{question_id: Q-9044, text: "Why do the pink ones cost more?"}]}
          - id: "3.3"
            text: Reply beneath it in the shop's name, with what the pink scooter costs now
            tool: post_official_product_answer
            candidates: [submit_customer_product_answer, post_public_review_reply, cancel_product_subscription,
              change_subscription_address, discontinue_product, list_past_subscription_orders, add_campaign_products]
            needs: ["2.5", "3.1", "3.2"]
            args: {question_id: "${3.2:questions.0.question_id}",
              text: "The pink scooter is now ${2.5:amount} GBP, like the blue. The pink helmet (${3.1:product_id}) has a rear light."}
            check: {text: {contains: ["46"]}}
            output: {answer_id: AN-4702}
