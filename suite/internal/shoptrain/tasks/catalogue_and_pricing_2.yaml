tasks:
  - id: repricer-chases-a-ghost
    category: catalogue and pricing
    query: >-
      Our repricer has dragged the Brisa tower fan (FAN-BRI-90) down all week, in the middle of a heatwave. Today is 9
      July 2026. If the cheapest rival on file really is that cheap, just tell the pricing team. If not, put our UK
      price back to where it stood on 1 July, hold it there until 31 July, and make its minimum our cost plus 12 GBP.
      Finance wants to know what the slide has cost since it began.
    context: >-
      Market codes are UK and IE. Dates, including end dates, have no time of day. Shop prices include VAT at 20%; costs
      and margins leave it out.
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
            candidates: [fetch_live_competitor_price, list_seller_offers_for_sku, release_referrer_reward,
              issue_referred_friend_discount, list_customer_referrals, register_referred_customer,
              release_product_pre_orders]
            args: {sku: FAN-BRI-90, market: UK}
            check: {market: {one_of: [null]}}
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
            candidates: [report_suspected_price_error, schedule_list_price_change, create_sale_price,
              cancel_customer_callback, list_callback_slots, log_callback_outcome, book_customer_callback,
              release_delivery_slot]
            needs: ["1.1", "1.3"]
            args: {sku: "${1.3:sku}", amount: "${1.1:changes.0.amount}", market: UK}
            output: {sku: FAN-BRI-90, amount: 69.0}
          - id: "2.2"
            text: If our figure has just moved, keep the software's hands off it to the end of the month
            tool: freeze_automatic_repricing # decided by 2.1
            candidates: [lock_pricing_exchange_rate, cancel_scheduled_price_change, compare_product_specifications,
              get_product_specifications, set_product_specification, get_sku_parent_product, check_promotion_stacking]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", ends_at: "2026-07-31", reason: Rival price on file was wrong}
            output: {sku: FAN-BRI-90, frozen_until: "2026-07-31"}
          - id: "2.3"
            text: Read the present safety net with get_item_price_floor
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, set_item_price_floor]
            args: {sku: FAN-BRI-90, market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: FAN-BRI-90, market: UK, floor: 30.0}
          - id: "2.4"
            text: Lift that net to cost plus 12 GBP, unless it is there already
            tool: set_item_price_floor # decided by 2.3 and 1.4
            candidates: [set_list_price, request_price_floor_exception, resume_product_subscription, resume_campaign,
              reschedule_next_subscription_order, preview_next_subscription_order, skip_next_subscription_order]
            needs: ["1.4", "2.3"]
            after: ["1.3"]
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
            text: See what each would have made at the 1 July figure, once VAT is off
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, calculate_price_drop_difference]
            needs: ["1.1"]
            args: {sku: FAN-BRI-90, amount: "${1.1:changes.0.amount}", market: UK}
            check: {market: {one_of: [null]}}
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
      March 2027. She wants the UK price sheet, and evidence on the oldest of the slow lines that have been in stock for
      180 days or more: what it cost, what it has fetched since 1 January, and what it would fetch if it had to be gone
      by 30 June. She has read-only access.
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
            candidates: [preview_category_repricing, export_tax_audit_file, submit_price_protection_claim,
              list_price_protection_claims, get_price_protection_policy, submit_price_match_claim,
              calculate_price_drop_difference]
            args: {category_id: CAT-340, market: UK}
            output: {url: "https://files.example.com/prices/cat-340.xlsx", rows: 640}
          - id: "1.2"
            text: Pick out the lines that have sat for 180 days and are in line to be cleared
            tool: list_markdown_candidates
            candidates: [list_expiring_stock_batches, list_stock_movements, reply_to_seller_feedback,
              list_seller_feedback, submit_seller_feedback, post_public_review_reply, get_seller_feedback_score]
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
            text: Follow the lamps in and out of the shed that holds them, from their first arrival down to a closing balance
            tool: list_stock_movements
            candidates: [get_sellable_stock, request_stock_cycle_count, find_orders_containing_sku]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}", warehouse_id: "${1.2:items.0.warehouse_id}"}
            output: {since: "2026-02-12", received: 260, dispatched: 40, closing: 220}
          - id: "2.3"
            text: Show the profit in fact taken on it over the quarter
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, list_selling_price_history]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}", from_date: "2027-01-01", to_date: "2027-03-31"}
            check: {to_date: {one_of: [null]}}
            output: {from_date: "2027-01-01", units: 6, margin_per_unit: 21.0}
          - id: "2.4"
            text: She also wants get_lowest_recent_price for it
            tool: get_lowest_recent_price
            candidates: [get_item_price_floor, get_current_selling_price]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}", market: UK}
            check: {market: {one_of: [null]}}
            output: {amount: 90.0}
          - id: "2.5"
            text: Make sure that no change to its everyday figure is lined up for after the year end
            tool: list_scheduled_price_changes
            candidates: [list_selling_price_history, get_sale_price_window, validate_seller_offer,
              restore_suppressed_offer, get_seller_offer, publish_seller_offer, set_seller_offer_price,
              create_seller_offer_draft]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}", market: UK}
            check: {market: {one_of: [null]}}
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
            check: {market: {one_of: [null]}}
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
            candidates: [get_product_size_chart, list_exchange_options, get_payment_status, get_refund_status,
              get_seller_account_status, get_price_match_status, refund_full_payment]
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
            output: {product_ids: [P-24100, P-24188], differences: [{attribute: age_range, P-24100: adult,
              P-24188: infant}]}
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
            candidates: [add_product_variant, assign_product_category, merge_duplicate_products,
              change_subscription_payment_method, remove_saved_payment_method, set_default_payment_method,
              select_checkout_payment_method, change_subscription_address]
            needs: ["1.4", "2.1"]
            args: {sku: "${2.1:previous_default}", product_id: "${1.4:product_ids.0}"}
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
            candidates: [rebuild_search_index, remove_product_from_index, extend_checkout_session,
              cancel_checkout_session, start_checkout_session, extend_stock_reservation, start_buy_now_checkout]
            needs: ["2.3"]
            after: ["2.2"]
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
    outcomes: ["1.1", "2.1", "2.2", "2.3", "2.4", "3.1"]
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
            args: {category_id: CAT-520, percent: 6, market: UK}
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
            check: {market: {one_of: [null]}}
            output: {margin_percent: 17}
          - id: "2.3"
            text: Find whether a back-to-school reduction is booked on it, and between which days
            tool: get_sale_price_window
            candidates: [list_scheduled_price_changes, list_live_campaigns, suppress_seller_offer,
              restore_suppressed_offer, pause_seller_offer, set_seller_offer_price, resume_seller_offer]
            needs: ["1.2"]
            args: {sku: "${1.2:dearest.sku}", market: UK}
            check: {market: {one_of: [null]}}
            output: {sale: none}
          - id: "2.4"
            text: Note what the other shops were last seen asking for it
            tool: list_stored_competitor_prices
            candidates: [get_manufacturer_recommended_price, get_competitor_price_trend]
            needs: ["1.2"]
            args: {sku: "${1.2:dearest.sku}", market: UK}
            check: {market: {one_of: [null]}}
            output: {prices: [{competitor_id: CMP-02, amount: 21.0}, {competitor_id: CMP-05, amount: 19.0}]}
      - id: "3"
        text: Decide
        steps:
          - id: "3.1"
            text: Put the 6% through, so long as the promise survives it
            tool: null # decided by 1.2
            candidates: [apply_category_repricing, set_list_price, schedule_list_price_change]
            needs: ["1.2"]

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
            candidates: [restore_product_revision, get_archived_price_screenshot, get_product_description,
              list_marketing_consent_history, record_marketing_consent, get_marketing_consent,
              withdraw_marketing_consent, get_review_moderation_history]
            args: {product_id: P-29355, date: "2026-05-12"}
            output: {product_id: P-29355, care: dishwasher safe}
          - id: "1.2"
            text: Check what the table of facts says about washing today
            tool: get_product_specifications
            candidates: [get_product_user_manual, get_product_content_snapshot, submit_star_only_rating,
              submit_product_review, withdraw_product_review, list_published_product_reviews, get_product_review]
            args: {product_id: P-29355}
            output: {product_id: P-29355, material: bamboo fibre, care: dishwasher safe}
          - id: "1.3"
            text: Find the edit that brought the claim in
            tool: list_product_revisions
            candidates: [get_review_moderation_history, report_product_content_error]
            args: {product_id: P-29355}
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
        text: The page today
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
            candidates: [get_safety_data_sheet, check_product_recall, list_customer_returns, list_customer_payments,
              find_orders_containing_sku, list_discount_code_redemptions, list_order_shipments]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {product_id: P-29355, warnings: [Not for microwave use]}
          - id: "2.3"
            text: Supply the one about washing, should it be absent
            tool: add_product_safety_warning # decided by 2.2
            candidates: [set_product_specification, open_product_recall, calculate_checkout_total,
              select_checkout_delivery_option, issue_tax_invoice, calculate_refund_tax, apply_checkout_gift_card]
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
            candidates: [send_ticket_reply, draft_ticket_reply, refund_full_payment, refund_partial_payment,
              switch_order_payment_method, capture_full_payment, get_refundable_payment_balance]
            needs: ["1.1", "1.3", "1.4", "2.1"]
            args: {ticket_id: T-64180,
              note: "Page said ${1.1:care} from ${1.3:revisions.1.revision_id}; ${2.1:product_id} now mended. Return rate ${1.4:rate}"}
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
            candidates: [get_product_user_manual, get_product_content_snapshot, message_review_author,
              get_buyer_seller_thread, send_buyer_message_to_seller, send_seller_reply_to_buyer, book_customer_callback,
              send_customer_text_message, attach_review_media, edit_product_review, withdraw_product_review,
              check_review_purchase_match]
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
            candidates: [request_product_translation, replace_product_description, change_product_title,
              cancel_return_authorisation, void_payment_authorisation, cancel_instalment_plan,
              revoke_customer_tax_exemption, reduce_payment_authorisation]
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
            candidates: [correct_search_spelling, get_search_autocomplete, withdraw_buyer_guarantee_claim,
              open_buyer_guarantee_claim, submit_seller_guarantee_response, decide_buyer_guarantee_claim,
              get_buyer_guarantee_claim]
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
            args: {phrase: cludwr babi, locale: cy-GB}
            output: {added: true}
          - id: "3.4"
            text: Finish with get_product_index_status, to see whether search has picked up the page's changes by itself
            tool: get_product_index_status
            candidates: [get_index_rebuild_progress, list_product_search_terms, submit_product_review,
              submit_star_only_rating, submit_customer_product_answer, withdraw_product_review, approve_pending_review,
              get_product_review, list_published_product_reviews, recalculate_product_rating,
              get_product_rating_summary, list_reviews_by_customer, get_product_rating_trend, attach_review_media,
              edit_product_review, reject_pending_review]
            needs: ["2.1"]
            after: ["2.3"]
            args: {product_id: "${2.1:product_id}"}
            output: {indexed: true, up_to_date: true, refreshed_at: "2026-03-26T11:42"}

  - id: label-printer-end-of-line
    category: catalogue and pricing
    query: >-
      Quillon has stopped making its LP-200 label printer (brand BR-377, part number LP-200) and says the LP-300 takes
      over. Mark ours as finished and make sure that it points to the right heir. The last units, now 80 GBP, should
      come down 10, 20 and 35 per cent at 21-day intervals from 1 February 2027, with no ordinary UK price change left
      pending to confuse things. I run pricing, so if the last cut needs a waiver, raise it and take it as granted, with
      no expiry. Quillon says the tapes that fit the old model fit the new one, so record that too.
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
            candidates: [get_successor_product, recommend_similar_products, save_customer_search, save_review_draft,
              save_customer_vat_number, save_payment_card, remove_search_filter]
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
            candidates: [recommend_similar_products, find_duplicate_products, label_incentivised_review,
              attach_review_media, message_review_author, withdraw_product_review, check_review_purchase_match]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {product_id: P-15230, successor: none}
          - id: "2.3"
            text: Point it at the LP-300, unless it points there already
            tool: link_successor_product # decided by 2.2
            candidates: [merge_duplicate_products, record_accessory_compatibility, list_past_vat_validations,
              validate_vat_number, save_customer_vat_number, check_vat_reverse_charge,
              verify_seller_company_registration]
            needs: ["1.2", "2.2"]
            args: {product_id: "${2.2:product_id}", successor_product_id: "${1.2:product_id}"}
            output: {linked: true}
      - id: "3"
        text: Run down the stock
        steps:
          - id: "3.1"
            text: Look for queued changes to the old printer's standard price
            tool: list_scheduled_price_changes
            candidates: [get_sale_price_window, list_selling_price_history, get_product_age_restriction,
              verify_customer_age, check_cart_destination_restrictions, check_product_country_legality,
              get_product_tariff_code, get_category_return_policy, get_seller_legal_details]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", market: UK}
            check: {market: {one_of: [null]}}
            output: {changes: [{price_change_id: PC-9044, amount: 84.0, effective_at: "2027-03-01"}]}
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
            candidates: [get_lowest_recent_price, get_item_cost_price, set_seller_offer_price, set_list_price,
              set_seller_offer_condition, add_marketplace_offer_to_cart, get_seller_offer, set_seller_holiday_mode]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: PRN-QLP-200, floor: 58.0}
          - id: "3.4"
            text: If 35 per cent off would go beneath that, put in for leave to sell at the figure it comes to
            tool: request_price_floor_exception # decided by 3.3
            candidates: [set_item_price_floor, approve_price_floor_exception]
            needs: ["3.3"]
            args: {sku: "${3.3:sku}", amount: 52, reason: Last cut on a discontinued printer}
            check: {amount: true}
            output: {exception_id: EX-655, status: pending}
          - id: "3.5"
            text: Give my blessing to any such application
            tool: approve_price_floor_exception
            candidates: [approve_price_match_claim, request_price_floor_exception, remove_wish_list_item,
              remove_browsing_history_item, get_wish_list_items, remove_block_list_entry, remove_product_image]
            needs: ["3.4"]
            args: {exception_id: "${3.4:exception_id}"}
            output: {sku: PRN-QLP-200, status: approved}
          - id: "3.6"
            text: With the way clear, book the three ever deeper cuts
            tool: schedule_stepped_markdown
            candidates: [apply_clearance_markdown, schedule_list_price_change, create_sale_price]
            needs: ["3.5"]
            after: ["3.2"]
            args: {sku: "${3.5:sku}", percent_steps: [10, 20, 35], interval_days: 21, starts_on: "2027-02-01"}
            check: {percent_steps: true, starts_on: true}
            output: {markdown_id: MD-330, last_step_on: "2027-03-15"}
      - id: "4"
        text: The tapes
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
            candidates: [get_product_summary, get_product_specifications, submit_seller_appeal, decide_seller_appeal,
              list_seller_violations, record_seller_violation, issue_seller_warning, request_seller_feedback_removal]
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
            needs: ["1.2"]
            args: {category_id: "${1.2:suggestions.0.category_id}"}
            output: {attributes: [length_m]}
          - id: "2.3"
            text: Supply the one that is demanded
            tool: set_product_specification
            candidates: [correct_packaged_product_weight, add_product_variant]
            needs: ["2.2"]
            args: {product_id: P-44871, attribute: "${2.2:attributes.0}", value: "30"}
            output: {product_id: P-44871, saved: true}
          - id: "2.4"
            text: Give it the clearer headline
            tool: change_product_title
            candidates: [replace_product_description, clone_product_as_draft]
            args: {product_id: P-44871, title: Sheer Flex 30 m garden hose}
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
            after: ["2.1", "2.3"]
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

  - id: sledges-and-de-icer-in-a-cold-snap
    category: catalogue and pricing
    query: >-
      Today is 14 January 2027. Snow is forecast for the week of 18 January 2027, and two UK offers are running: the
      Fjell sledge (SLG-FJL-R) and de-icer (CAR-DEI-1L). The trading director's rule for each: with under 200 in WH-DON,
      end the offer now and order what the system advises for 14 days' cover; with more, let it run on to 23:00 on 31
      January, provided it has been making money since it opened. We must not look like profiteers, so anything whose
      offer ends is to stay at its usual price until that same moment, whatever the repricer thinks.
    context: >-
      Market codes are UK and IE. Moments are written as 2026-01-31T09:00, and days as 2026-01-31.
    plan:
      - id: "1"
        text: The sledge
        steps:
          - id: "1.1"
            text: Check the dates between which the sledge is reduced
            tool: get_sale_price_window
            candidates: [list_scheduled_price_changes, list_product_promotions, reindex_single_product,
              get_product_index_status, rebuild_search_index, refresh_card_from_network, remove_product_from_index]
            args: {sku: SLG-FJL-R, market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: SLG-FJL-R, running: true, start_date: "2027-01-02", ends_at: "2027-01-17T23:00"}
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
            needs: ["1.1"]
            args: {sku: SLG-FJL-R, from_date: "${1.1:start_date}"}
            output: {sku: SLG-FJL-R, margin_percent: 22}
          - id: "1.4"
            text: Apply the director's rule to the sledge offer
            tool: extend_sale_price # decided by 1.2 and 1.3
            candidates: [end_sale_price_early, create_sale_price, extend_campaign_end_date, get_seller_storefront,
              update_seller_storefront, get_brand_profile, get_product_safety_warnings, publish_seller_offer]
            needs: ["1.3"]
            after: ["1.2"]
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
            check: {market: {one_of: [null]}}
            output: {sku: CAR-DEI-1L, running: true, start_date: "2027-01-04", ends_at: "2027-01-24T23:00"}
          - id: "2.2"
            text: Take the Doncaster bottle count from get_warehouse_stock_on_hand
            tool: get_warehouse_stock_on_hand
            candidates: [list_stock_movements, request_stock_cycle_count, list_customer_subscriptions,
              create_product_subscription, resume_product_subscription, change_subscription_quantity,
              list_customer_referrals, list_order_holds, list_stock_reservations, list_messages_sent_to_customer,
              swap_subscription_product, list_active_customer_sessions, pause_product_subscription,
              skip_next_subscription_order]
            args: {sku: CAR-DEI-1L, warehouse_id: WH-DON}
            output: {sku: CAR-DEI-1L, warehouse_id: WH-DON, on_hand: 85}
          - id: "2.3"
            text: Treat the de-icer offer as the rule says
            tool: end_sale_price_early # decided by 2.2
            candidates: [extend_sale_price, revert_applied_price_change, terminate_campaign]
            needs: ["2.2"]
            after: ["2.1"]
            args: {sku: "${2.2:sku}", reason: Low stock before snow}
            check: {reason: false}
            output: {sku: CAR-DEI-1L, price: 4.5}
      - id: "3"
        text: Before the snow
        steps:
          - id: "3.1"
            text: For any line that is under 200, ask how many we should buy to last a fortnight
            tool: calculate_replenishment_quantity
            candidates: [get_next_restock_date, set_stock_reorder_point]
            after: ["2.2"]
            args: {sku: CAR-DEI-1L, warehouse_id: WH-DON, cover_days: 14}
            output: {sku: CAR-DEI-1L, quantity: 2400}
          - id: "3.2"
            text: Buy in any such quantity for Doncaster
            tool: request_supplier_replenishment
            candidates: [create_warehouse_stock_transfer, receive_supplier_delivery, check_breached_credentials,
              check_data_erasure_blockers, check_review_eligibility, check_delivery_address_risk, check_ip_address_risk]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", warehouse_id: WH-DON, quantity: "${3.1:quantity}"}
            output: {inbound_id: IN-7719, due: "2027-01-16"}
          - id: "3.3"
            text: Keep the software from marking up any line that has come off offer
            tool: freeze_automatic_repricing
            candidates: [set_item_price_floor, lock_pricing_exchange_rate, send_support_satisfaction_survey,
              reopen_support_ticket, resolve_support_ticket, send_ticket_reply, send_review_invitation]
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
            check: {market: {one_of: [null]}}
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
            args: {sku: AUD-ORL-SB, from_date: "2026-09-01"}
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
            candidates: [pause_campaign, set_promotion_stacking_rule, receive_return_at_warehouse,
              receive_supplier_delivery, report_return_contents_mismatch, receive_stock_transfer,
              accept_return_in_store]
            needs: ["2.1"]
            args: {campaign_id: "${2.1:promotions.1.campaign_id}", skus: [AUD-ORL-SB]}
            output: {campaign_id: CP-433, excluded: 1}
          - id: "2.3"
            text: Look in list_scheduled_price_changes for anything that would land that weekend
            tool: list_scheduled_price_changes
            candidates: [get_sale_price_window, list_cart_price_changes, defer_next_instalment, get_instalment_schedule,
              extend_campaign_end_date, capture_shipment_payment, settle_instalment_plan]
            args: {sku: AUD-ORL-SB, market: UK}
            check: {market: {one_of: [null]}}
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
            candidates: [set_list_price, create_sale_price, get_current_tax_rate, get_historical_tax_rate,
              set_product_tax_category, get_current_exchange_rate, get_current_selling_price, get_product_category_path,
              quote_cart_tax, get_product_tax_category, prepare_tax_filing, get_sale_price_window,
              get_order_tax_breakdown]
            needs: ["2.3", "2.4"]
            args: {sku: "${2.4:sku}", amount: "${2.3:changes.0.amount}", market: UK, effective_at: "2026-12-01T09:00"}
            check: {effective_at: true}
            output: {price_change_id: PC-8874}
      - id: "3"
        text: The weekend itself
        steps:
          - id: "3.1"
            text: Set up the four-day reduction, but only if the headline figure beats what we pay
            tool: create_sale_price # decided by 1.3
            candidates: [apply_clearance_markdown, schedule_list_price_change, create_campaign_draft,
              validate_vat_number, verify_seller_company_registration, get_seller_legal_details,
              list_past_vat_validations, correct_invoice_billing_details]
            needs: ["1.2", "1.3"]
            args: {sku: "${1.3:sku}", amount: 139, starts_at: "2026-11-27T00:00", ends_at: "2026-11-30T23:59"}
            check: {amount: true, starts_at: true, ends_at: true}
            output: {sku: AUD-ORL-SB, ends_at: "2026-11-30T23:59"}
          - id: "3.2"
            text: Give it extra pull in every search that it matches, for as long as any such reduction lasts
            tool: boost_product_search_rank
            candidates: [pin_search_result, reindex_single_product, get_warehouse_stock_on_hand, get_sellable_stock,
              create_warehouse_stock_transfer, move_stock_between_bins, send_stock_to_store]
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
            needs: ["1.1"]
            args: {category_id: "${1.1:subcategories.1.category_id}", percent: 8, market: UK}
            output: {category_id: CAT-863, items: 41, largest_rise: 2.4}
      - id: "2"
        text: Raise the section
        steps:
          - id: "2.1"
            text: Go ahead across the board if no line breaks her limit
            tool: apply_category_repricing
            candidates: [preview_category_repricing, set_list_price, apply_clearance_markdown]
            needs: ["1.3"]
            after: ["1.2"]
            args: {category_id: "${1.3:category_id}", percent: 8, market: UK}
            output: {category_id: CAT-863, changed: 41, applied_on: "2027-02-02"}
      - id: "3"
        text: Keep the leaflet's promise
        steps:
          - id: "3.1"
            text: Pick out today's change on the peanuts from list_selling_price_history
            tool: list_selling_price_history
            candidates: [list_scheduled_price_changes, get_lowest_recent_price, reserve_stock_for_checkout,
              reserve_stock_for_order, send_stock_to_store, list_stock_reservations, get_sellable_stock]
            needs: ["2.1"]
            args: {sku: BRD-PNT-2K, from_date: "${2.1:applied_on}"}
            output: {changes: [{price_change_id: PC-9310, date: "2027-02-02", previous: 7.5, amount: 8.1}]}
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
            candidates: [set_list_price, schedule_stepped_markdown, capture_full_payment, capture_shipment_payment,
              increase_payment_authorisation, renew_payment_authorisation, reduce_payment_authorisation]
            needs: ["3.1", "3.2"]
            args: {sku: "${3.2:sku}", amount: "${3.1:changes.0.amount}", market: UK, effective_at: "2027-03-01"}
            check: {effective_at: true}
            output: {price_change_id: PC-9355}
          - id: "3.4"
            text: Check with get_item_cost_price what a bag of peanuts now costs us
            tool: get_item_cost_price
            candidates: [get_item_price_floor, get_realised_item_margin]
            args: {sku: BRD-PNT-2K}
            output: {sku: BRD-PNT-2K, cost: 5.2}
          - id: "3.5"
            text: Move the point below which they may never be sold to a pound over that
            tool: set_item_price_floor
            candidates: [set_list_price, request_price_floor_exception, get_payment_decline_reason,
              get_cardholder_authentication_result, schedule_payment_retry, reject_return_request, get_payment_status]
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
