tasks:
  - id: trading-standards-mattress-claim
    category: catalogue and pricing
    query: >-
      Officer Bronwen Adjei of Trading Standards is looking into our advertising of the Somna double mattress (P-41120,
      SKU MAT-SOM-D) in the UK. Today is 19 February 2026. She wants the facts about the offer now running: what was
      shown when it opened, whether the crossed-out figure stands up (with our prices back to 1 December 2025 if it does
      not), and what the page then said about springs. Legal say to alter nothing.
    context: >-
      Market codes are UK and IE. Moments are written as 2026-01-31T09:00, and days as 2026-01-31.
    outcomes: ["1.3", "2.3", "3.1", "3.2"]
    plan:
      - id: "1"
        text: Establish what shoppers were told
        steps:
          - id: "1.1"
            text: Find out when the offer opened and when it is due to close
            tool: get_sale_price_window
            candidates: [list_scheduled_price_changes, get_campaign_terms, issue_pro_forma_invoice, issue_tax_invoice,
              issue_consolidated_tax_invoice, issue_personal_discount_code, issue_tax_debit_note]
            args: {sku: MAT-SOM-D, market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: MAT-SOM-D, starts_at: "2026-02-06T08:00", start_date: "2026-02-06",
              ends_at: "2026-03-01T23:00"}
          - id: "1.2"
            text: Get the picture we kept of the price panel as it looked the minute the offer opened
            tool: get_archived_price_screenshot
            candidates: [get_product_content_snapshot, list_product_images, list_selling_price_history]
            needs: ["1.1"]
            args: {sku: MAT-SOM-D, timestamp: "${1.1:starts_at}", market: UK}
            check: {market: {one_of: [null]}}
            output: {url: "https://files.example.com/shots/88213.png", was: 649.0, now: 449.0}
          - id: "1.3"
            text: Retrieve the wording and figures that the page carried on that opening day
            tool: get_product_content_snapshot
            candidates: [get_product_description, get_archived_price_screenshot, list_product_revisions,
              expire_uncollected_store_pickup, restock_returned_item, extend_store_pickup_deadline,
              mark_store_pickup_ready, find_pickup_stores]
            needs: ["1.1"]
            args: {product_id: P-41120, date: "${1.1:start_date}"}
            output: {product_id: P-41120, date: "2026-02-06", title: Somna double mattress, springs: 2000}
      - id: "2"
        text: Test the saving
        steps:
          - id: "2.1"
            text: See whether we had asked the crossed-out figure for enough time to quote it lawfully
            tool: validate_was_price_claim
            candidates: [get_lowest_recent_price, get_regular_list_price, check_price_match_eligibility]
            needs: ["1.2"]
            args: {sku: MAT-SOM-D, amount: "${1.2:was}", market: UK}
            output: {sku: MAT-SOM-D, valid: false, days_charged: 9, days_required: 28}
          - id: "2.2"
            text: If it stands up, fetch just the cheapest it has gone for in the past month; if not, she needs each rise and fall since 1 December
            tool: list_selling_price_history # decided by 2.1
            candidates: [get_lowest_recent_price, get_competitor_price_trend, list_scheduled_price_changes,
              assign_product_tariff_code, get_product_tariff_code, suggest_tariff_codes, get_tariff_duty_rate,
              assign_shipment_carrier]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", from_date: "2025-12-01"}
            output: {changes: [{date: "2025-12-01", amount: 499.0}, {date: "2026-01-28", amount: 649.0},
              {date: "2026-02-06", amount: 449.0}]}
          - id: "2.3"
            text: Work out the true saving against the lowest pre-offer figure that this turns up
            tool: null
            candidates: [calculate_price_drop_difference, simulate_price_margin]
            needs: ["1.2", "2.2"]
      - id: "3"
        text: Test the claim about springs
        steps:
          - id: "3.1"
            text: Use list_product_revisions to learn who has touched the page since the opening day
            tool: list_product_revisions
            candidates: [get_product_content_snapshot, get_order_amendment_history, apply_search_filter,
              list_search_facets, remove_search_filter, assign_product_brand, configure_category_search_facets,
              resolve_variant_sku, discontinue_product_variant]
            needs: ["1.1"]
            args: {product_id: P-41120, since: "${1.1:start_date}"}
            output: {product_id: P-41120, revisions: [{revision_id: RV-5521, author: t.mbeki, at: "2026-02-11T14:20",
              field: springs}]}
          - id: "3.2"
            text: Read the technical figures that stand there today, for her to set beside the old ones
            tool: get_product_specifications
            candidates: [compare_product_specifications, get_product_description, get_assembled_product_dimensions]
            args: {product_id: P-41120}
            output: {springs: 1200, firmness: medium, depth_cm: 26}

  - id: nobody-finds-the-wellies
    category: catalogue and pricing
    query: >-
      The footwear buyer thinks we are losing wet-weather trade to slang. Take the commonest UK search that drew a blank
      between 1 and 14 October 2026 and make it work; our pages say "wellington boots". She also wants the Puddlefoot
      boot (P-30871), which went live on 8 October, to be findable and in the top slot for that word.
    context: >-
      Market codes are UK and IE; the locale is en-GB. Dates have no time of day. Search terms are in lower case.
    plan:
      - id: "1"
        text: Find the gap
        steps:
          - id: "1.1"
            text: Pull up what people typed in that fortnight and got nothing back for
            tool: list_zero_result_queries
            candidates: [list_top_search_queries, list_recent_search_queries, get_product_ingredients,
              get_product_allergens, get_product_nutrition_facts, get_packaged_product_dimensions,
              get_assembled_product_dimensions]
            args: {market: UK, from_date: "2026-10-01", to_date: "2026-10-14"}
            output: {queries: [{query: wellies, count: 1840}, {query: brolly, count: 212}]}
          - id: "1.2"
            text: See what the commonest of them is already treated as meaning
            tool: list_search_synonyms
            candidates: [correct_search_spelling, get_search_autocomplete, list_product_search_terms,
              mute_recommendation_category, dismiss_product_recommendation, explain_product_recommendation,
              ignore_purchase_for_recommendations, suppress_autocomplete_phrase]
            needs: ["1.1"]
            args: {term: "${1.1:queries.0.query}", locale: en-GB}
            check: {locale: {one_of: [null]}}
            output: {term: wellies, rules: []}
          - id: "1.3"
            text: Ask whether search knows of the Puddlefoot at all
            tool: get_product_index_status
            candidates: [get_index_rebuild_progress, get_product_summary, explain_product_search_rank]
            args: {product_id: P-30871}
            output: {product_id: P-30871, indexed: false, reason: feed timed out}
      - id: "2"
        text: Close it
        steps:
          - id: "2.1"
            text: Tie the slang to our own wording, so that whichever a shopper types brings up both
            tool: create_mutual_search_synonyms
            candidates: [create_one_way_search_synonym, add_autocomplete_phrase, add_wish_list_item,
              get_wish_list_items, remove_wish_list_item, save_cart_line_for_later, delete_saved_for_later_item]
            needs: ["1.2"]
            args: {terms: ["${1.2:term}", wellington boots], locale: en-GB}
            any_order: [[terms]]
            output: {synonym_id: SY-2204, term: wellies}
          - id: "2.2"
            text: Have search take in the Puddlefoot afresh, but only if it is missing
            tool: reindex_single_product # decided by 1.3
            candidates: [rebuild_search_index, publish_product_draft, boost_product_search_rank]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}"}
            output: {product_id: P-30871, indexed: true}
          - id: "2.3"
            text: Nail that boot to first place whenever the slang word is typed
            tool: pin_search_result
            candidates: [boost_product_search_rank, pin_featured_review]
            needs: ["1.1", "2.2"]
            args: {query: "${1.1:queries.0.query}", product_id: "${2.2:product_id}", position: 1}
            output: {override_id: OV-771, query: wellies}
          - id: "2.4"
            text: Offer the word as people begin typing, through add_autocomplete_phrase
            tool: add_autocomplete_phrase
            candidates: [get_search_autocomplete, suppress_autocomplete_phrase]
            needs: ["1.1"]
            args: {phrase: "${1.1:queries.0.query}", locale: en-GB}
            output: {phrase: wellies, added: true}
      - id: "3"
        text: Prove it
        steps:
          - id: "3.1"
            text: Try the word across the whole shop as a customer would
            tool: search_products_by_keyword
            candidates: [search_within_category, run_saved_search, generate_discount_code_batch,
              issue_personal_discount_code, reinstate_used_discount_code, revoke_discount_code_batch,
              remove_cart_discount_code, deactivate_discount_code, check_discount_code_eligibility,
              create_affiliate_discount_code, create_public_discount_code, get_discount_code_details,
              extend_discount_code_expiry]
            needs: ["2.3"]
            after: ["2.1"]
            args: {query: "${2.3:query}", locale: en-GB}
            check: {locale: {one_of: [null]}}
            output: {total: 46, results: [{product_id: P-30871}, {product_id: P-22019}]}

  - id: two-sham-price-cuts-catch-a-leak
    category: catalogue and pricing
    query: >-
      Homeland (CMP-27) keeps cutting its prices just before we do. So on 1 March 2027 we queued two sham UK cuts: one
      on an ironing board (BRD-TOL-1), shown only to our printer, and one on an airer (AIR-TOL-3), shown only to our
      advertising agency. Today is 8 March. If Homeland has since gone to exactly 1 GBP under a sham figure, whoever saw
      that figure is the leak. Neither sham may take effect. Each firm also knows one real plan for our steam iron
      (IRN-STM-9), and the leaked plan must be sprung today, if our minimum allows: the printer's is an everyday price
      of 36 GBP; the agency's is an offer at 32 GBP, which would run from 12:00 today to 23:00 on 29 March. Legal (queue
      Q-LEGAL) then want ticket T-64902.
    context: >-
      Market codes are UK and IE. Moments are written as 2026-01-31T09:00, and days as 2026-01-31. The Homeland page for
      the steam iron is https://homeland.example.com/steam-iron.
    plan:
      - id: "1"
        text: Inspect the traps
        steps:
          - id: "1.1"
            text: Get the sham figure that is lying in wait for the ironing board
            tool: list_scheduled_price_changes
            candidates: [list_selling_price_history, get_sale_price_window, log_unidentified_return_parcel,
              approve_return_request, track_return_parcel, apply_return_restocking_fee, get_product_return_rate]
            args: {sku: BRD-TOL-1, market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: BRD-TOL-1, changes: [{price_change_id: PC-9741, amount: 27.4,
              effective_at: "2027-03-10T06:00"}]}
          - id: "1.2"
            text: Get the airer's from list_scheduled_price_changes
            tool: list_scheduled_price_changes
            candidates: [list_markdown_candidates, get_regular_list_price]
            args: {sku: AIR-TOL-3, market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: AIR-TOL-3, changes: [{price_change_id: PC-9742, amount: 18.7,
              effective_at: "2027-03-10T06:00"}]}
          - id: "1.3"
            text: Look at what Homeland's website wants for the board this minute
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, get_current_selling_price]
            args: {sku: BRD-TOL-1, competitor_id: CMP-27}
            output: {sku: BRD-TOL-1, amount: 35.0}
          - id: "1.4"
            text: Follow their figure for the airer over time, to see whether and when it dropped
            tool: get_competitor_price_trend
            candidates: [list_selling_price_history, fetch_live_competitor_price, list_customer_profile_changes,
              get_order_amendment_history, get_customer_profile, get_review_moderation_history, change_customer_name]
            args: {sku: AIR-TOL-3, competitor_id: CMP-27}
            output: {sku: AIR-TOL-3, points: [{date: "2027-02-08", amount: 24.0}, {date: "2027-03-04", amount: 17.7}]}
          - id: "1.5"
            text: Say which of the two firms has been talking
            tool: null
            candidates: [check_price_match_eligibility, report_suspected_price_error]
            needs: ["1.1", "1.2", "1.3", "1.4"]
      - id: "2"
        text: Take up the bait
        steps:
          - id: "2.1"
            text: See that the board's sham never reaches shoppers
            tool: cancel_scheduled_price_change
            candidates: [revert_applied_price_change, end_sale_price_early]
            needs: ["1.1"]
            args: {price_change_id: "${1.1:changes.0.price_change_id}"}
            output: {price_change_id: PC-9741, status: cancelled}
          - id: "2.2"
            text: Get rid of the airer's before its day comes, too
            tool: cancel_scheduled_price_change
            candidates: [revert_applied_price_change, freeze_automatic_repricing]
            needs: ["1.2"]
            args: {price_change_id: "${1.2:changes.0.price_change_id}"}
            output: {price_change_id: PC-9742, status: cancelled}
      - id: "3"
        text: Get in first on the steam iron
        steps:
          - id: "3.1"
            text: Find how far down our own rules let the steam iron go
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, get_item_cost_price]
            args: {sku: IRN-STM-9, market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: IRN-STM-9, floor: 29.0}
          - id: "3.2"
            text: If that leaves room, spring whichever real plan the guilty firm knows of
            tool: create_sale_price # decided by 1.3 and 1.4
            candidates: [set_list_price, request_price_floor_exception, apply_clearance_markdown]
            needs: ["1.5", "3.1"]
            args: {sku: "${3.1:sku}", amount: 32, starts_at: "2027-03-08T12:00", ends_at: "2027-03-29T23:00"}
            check: {amount: true, starts_at: true, ends_at: true}
            output: {sku: IRN-STM-9, amount: 32.0}
          - id: "3.3"
            text: So that we learn how they respond, have Homeland's page for the steam iron read for us each day from now on
            tool: track_competitor_price
            candidates: [fetch_live_competitor_price, record_observed_competitor_price, create_price_drop_alert]
            args: {sku: IRN-STM-9, competitor_url: "https://homeland.example.com/steam-iron"}
            output: {tracking: true}
      - id: "4"
        text: Build Legal's file
        steps:
          - id: "4.1"
            text: Legal will ask whether Homeland could have seen it on our site, so get the picture we kept of the betrayed item's price at 00:00 on the day theirs dropped
            tool: get_archived_price_screenshot
            candidates: [get_product_content_snapshot, list_product_images]
            needs: ["1.4", "1.5"]
            args: {sku: "${1.4:sku}", timestamp: "${1.4:points.1.date}T00:00", market: UK}
            check: {market: {one_of: [null]}}
            output: {amount: 24.5, url: "https://files.example.com/shots/95317.png"}
          - id: "4.2"
            text: Set the findings down on the case, for staff only, with the id of the sham that got out
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, add_fraud_case_evidence]
            needs: ["1.2", "4.1"]
            args: {ticket_id: T-64902,
              note: "The agency leaked ${1.2:changes.0.price_change_id}. Our page still showed ${4.1:amount}: ${4.1:url}"}
            check: {note: {contains: ["${1.2:changes.0.price_change_id}"]}}
            output: {ticket_id: T-64902, note_id: N-2407}
          - id: "4.3"
            text: Pass it to the lawyers with transfer_ticket_to_queue
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent, submit_product_question,
              submit_customer_product_answer, post_official_product_answer, forward_question_to_owners,
              remove_product_question, remove_product_answer, search_answered_product_questions,
              list_unanswered_product_questions, mark_best_product_answer, verify_caller_security_answers,
              send_seller_reply_to_buyer, post_public_review_reply, submit_tax_exemption_certificate,
              submit_campaign_for_approval]
            needs: ["4.2"]
            after: ["2.2"]
            args: {ticket_id: "${4.2:ticket_id}", queue_id: Q-LEGAL, reason: Price plans leaked}
            check: {reason: false}
            output: {queue_id: Q-LEGAL}

  - id: swimwear-model-licence-lapses
    category: catalogue and pricing
    query: >-
      The agency says our right to use pictures of the model Yara Haddad has run out. She appears once on the page of
      the Lido swimsuit (P-27744) and may also be on its sister page, the long-bodied cut. The studio has shot a flat
      replacement for P-27744, file F-70455, with the alt text "Lido swimsuit laid flat". Neither page may show her, and
      neither may be left without a lead picture.
    outcomes: ["2.4", "3.1"]
    plan:
      - id: "1"
        text: See where she appears
        steps:
          - id: "1.1"
            text: Go through the shots on the swimsuit's page
            tool: list_product_images
            candidates: [search_products_by_image, get_product_content_snapshot]
            args: {product_id: P-27744}
            output: {product_id: P-27744, images: [{image_id: IM-3301, model: Yara Haddad, lead: true},
              {image_id: IM-3302, model: none, view: strap detail}]}
          - id: "1.2"
            text: Trace the sister page among the things we offer as alternatives to it
            tool: recommend_similar_products
            candidates: [find_duplicate_products, recommend_products_bought_together, list_product_variants]
            args: {product_id: P-27744}
            output: {products: [{product_id: P-27751, title: Lido swimsuit long body}, {product_id: P-19002,
              title: Cove tankini}]}
          - id: "1.3"
            text: Run list_product_images on the sister too
            tool: list_product_images
            candidates: [list_product_revisions, get_product_summary]
            needs: ["1.2"]
            args: {product_id: "${1.2:products.0.product_id}"}
            output: {product_id: P-27751, images: [{image_id: IM-3410, model: Freya Dunn, lead: true},
              {image_id: IM-3411, model: Freya Dunn}]}
      - id: "2"
        text: Change the main page
        steps:
          - id: "2.1"
            text: Load the studio's flat shot
            tool: add_product_image
            candidates: [attach_product_video, set_main_product_image, attach_product_instructions]
            args: {product_id: P-27744, file_id: F-70455, alt_text: Lido swimsuit laid flat}
            output: {product_id: P-27744, image_id: IM-3520}
          - id: "2.2"
            text: Have that shot be the one that fronts the swimsuit all over the site
            tool: set_main_product_image
            candidates: [add_product_image, set_default_product_variant, pin_search_result, check_warranty_coverage,
              add_extended_warranty, register_product_warranty, check_order_amendable, check_carrier_postcode_coverage]
            needs: ["2.1"]
            args: {product_id: P-27744, image_id: "${2.1:image_id}"}
            output: {product_id: P-27744, lead: IM-3520}
          - id: "2.3"
            text: With the new one in front, get rid of the shot of Ms Haddad
            tool: remove_product_image
            candidates: [unpublish_product_page, report_product_content_error]
            needs: ["1.1", "2.2"]
            args: {product_id: "${2.2:product_id}", image_id: "${1.1:images.0.image_id}"}
            output: {product_id: P-27744, removed: IM-3301}
          - id: "2.4"
            text: Search keeps its own thumbnail, so make it re-read this one page
            tool: reindex_single_product
            candidates: [rebuild_search_index, get_product_index_status]
            needs: ["2.3"]
            args: {product_id: "${2.3:product_id}"}
            output: {product_id: P-27744, thumbnail: IM-3520}
      - id: "3"
        text: The sister page
        steps:
          - id: "3.1"
            text: Take down any shot of her that is on the long-bodied cut
            tool: null # decided by 1.3
            candidates: [remove_product_image, set_main_product_image, unpublish_product_page]
            needs: ["1.3"]

  - id: advent-calendars-under-the-floor
    category: catalogue and pricing
    query: >-
      It is 23 November 2026 and Seasonal Food (CAT-655) is overstocked. I am the pricing manager. Take the line with
      the most units left among those due for clearing, and shift it by 5 December with a single UK cut of the depth the
      system advises. If that goes under our minimum, put the paperwork through and count it as agreed by me, lapsing on
      5 December. Keep the repricer off it until that day as well.
    context: >-
      Market codes are UK and IE. Dates, including expiry and end dates, have no time of day. Percentages are written as
      10, not 0.1.
    plan:
      - id: "1"
        text: Size up the problem
        steps:
          - id: "1.1"
            text: Bring up the section's shelf-warmers that are ripe for clearing
            tool: list_markdown_candidates
            candidates: [list_expiring_stock_batches, browse_category_results, recommend_markdown_depth]
            args: {category_id: CAT-655}
            output: {items: [{sku: PUD-MINI-4, units: 310}, {sku: ADV-CHZ-24, name: Cheese advent calendar,
              units: 2150}]}
          - id: "1.2"
            text: Ask how hard the biggest pile must be cut to be gone in time
            tool: recommend_markdown_depth
            candidates: [simulate_price_margin, preview_category_repricing, list_product_images, add_product_image,
              remove_product_image, set_main_product_image, search_products_by_image]
            needs: ["1.1"]
            args: {sku: "${1.1:items.1.sku}", clear_by: "2026-12-05"}
            output: {sku: ADV-CHZ-24, percent: 45, resulting_price: 11.0}
          - id: "1.3"
            text: Look up the least that our own rules let us charge for it
            tool: get_item_price_floor
            candidates: [get_lowest_recent_price, get_item_cost_price]
            needs: ["1.1"]
            args: {sku: "${1.1:items.1.sku}", market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: ADV-CHZ-24, floor: 13.5}
          - id: "1.4"
            text: Put the advised figure through simulate_price_margin
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, simulate_campaign_cost]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", amount: "${1.2:resulting_price}", market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: ADV-CHZ-24, margin_per_unit: -1.2}
      - id: "2"
        text: The minimum
        steps:
          - id: "2.1"
            text: Should the advised figure be under the minimum, apply for leave to go there, quoting the loss on each unit
            tool: request_price_floor_exception # decided by 1.2 and 1.3
            candidates: [set_item_price_floor, approve_price_floor_exception, report_suspected_price_error,
              list_eligible_free_gifts, claim_free_gift, get_free_delivery_shortfall, open_carrier_parcel_trace,
              substitute_campaign_free_gift]
            needs: ["1.2", "1.3", "1.4"]
            args: {sku: "${1.3:sku}", amount: "${1.2:resulting_price}",
              reason: "Dated stock; margin per unit ${1.4:margin_per_unit}"}
            check: {reason: {contains: ["1.2"]}}
            output: {exception_id: EX-418, status: pending}
          - id: "2.2"
            text: Sign off, in my name, whatever that left waiting
            tool: approve_price_floor_exception
            candidates: [request_price_floor_exception, approve_price_match_claim, set_item_price_floor,
              place_checkout_order, place_assisted_checkout_order, set_guest_checkout_contact,
              list_failed_checkout_attempts, get_checkout_progress]
            needs: ["2.1"]
            args: {exception_id: "${2.1:exception_id}", expires_at: "2026-12-05"}
            check: {expires_at: true}
            output: {exception_id: EX-418, sku: ADV-CHZ-24, status: approved}
      - id: "3"
        text: Shift them
        steps:
          - id: "3.1"
            text: Make the cut today, once and for good
            tool: apply_clearance_markdown
            candidates: [schedule_stepped_markdown, create_sale_price, apply_category_repricing]
            needs: ["1.2", "2.2"]
            args: {sku: "${2.2:sku}", percent: "${1.2:percent}", market: UK}
            check: {market: {one_of: [null]}}
            output: {sku: ADV-CHZ-24, price: 11.0}
          - id: "3.2"
            text: Stop the robot from nudging the new figure before the deadline
            tool: freeze_automatic_repricing
            candidates: [lock_pricing_exchange_rate, set_item_price_floor, extend_sale_price, capture_shipment_payment,
              capture_full_payment, defer_next_instalment, increase_payment_authorisation, reduce_payment_authorisation]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", ends_at: "2026-12-05", reason: Clearing dated stock}
            output: {sku: ADV-CHZ-24, frozen_until: "2026-12-05"}
          - id: "3.3"
            text: Confirm with get_current_selling_price that the till agrees
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_lowest_recent_price]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", market: UK}
            check: {market: {one_of: [null]}}
            output: {amount: 11.0}

  - id: two-pressure-washers-or-one
    category: catalogue and pricing
    query: >-
      A new editor, Kofi Lindgren, wants the look-alike of the Jetta 140 pressure washer (P-18806) folded into it, as he
      is sure they are one machine. House rule: pages are joined only when nothing technical separates them. Look at
      both properly first.
    outcomes: ["1.2", "2.1", "2.2", "2.3", "3.1"]
    plan:
      - id: "1"
        text: Find the look-alike
        steps:
          - id: "1.1"
            text: Have the catalogue say which other page seems to be this same machine
            tool: find_duplicate_products
            candidates: [recommend_similar_products, get_successor_product]
            args: {product_id: P-18806}
            output: {product_id: P-18806, matches: [{product_id: P-18953, title: Jetta 140 pressure washer,
              score: 0.94}]}
          - id: "1.2"
            text: Trace where the other page is shelved, from department downwards
            tool: get_product_category_path
            candidates: [suggest_product_category, list_catalogue_subcategories]
            needs: ["1.1"]
            args: {product_id: "${1.1:matches.0.product_id}"}
            output: {path: [Trade, Site equipment, Cleaning]}
      - id: "2"
        text: Weigh the two
        steps:
          - id: "2.1"
            text: Read the blurb on the other page as it stands
            tool: get_product_description
            candidates: [get_product_content_snapshot, get_product_summary, label_incentivised_review,
              attach_review_media, message_review_author, edit_product_review, withdraw_product_review,
              check_review_purchase_match, send_review_invitation, reject_pending_review, post_public_review_reply,
              find_duplicate_reviews, pin_featured_review, cancel_customer_callback]
            needs: ["1.1"]
            args: {product_id: "${1.1:matches.0.product_id}"}
            output: {text: "A 140 bar washer for yards and building sites."}
          - id: "2.2"
            text: Check with list_product_variants what is sold under it
            tool: list_product_variants
            candidates: [list_product_spare_parts, list_bundle_components]
            needs: ["1.1"]
            args: {product_id: "${1.1:matches.0.product_id}"}
            output: {variants: [{sku: JET-140-Y, colour: yellow}]}
          - id: "2.3"
            text: Look over its pictures
            tool: list_product_images
            candidates: [search_products_by_image, get_archived_price_screenshot, get_campaign_remaining_budget,
              get_loyalty_points_balance, get_blanket_order_balance, pause_campaign, set_campaign_budget_cap]
            needs: ["1.1"]
            args: {product_id: "${1.1:matches.0.product_id}"}
            output: {images: [{image_id: IM-1180, view: front}, {image_id: IM-1181, view: plug}]}
          - id: "2.4"
            text: Lay the two sets of figures side by side and keep just what disagrees
            tool: compare_product_specifications
            candidates: [get_product_specifications, check_accessory_compatibility]
            needs: ["1.1"]
            args: {product_ids: [P-18806, "${1.1:matches.0.product_id}"]}
            any_order: [[product_ids]]
            output: {differences: [{attribute: voltage, P-18806: 230, P-18953: 110}, {attribute: plug,
              P-18806: three-pin, P-18953: site plug}]}
      - id: "3"
        text: Answer Kofi
        steps:
          - id: "3.1"
            text: Join the pages, provided the house rule is met
            tool: null # decided by 2.4
            candidates: [merge_duplicate_products, move_variant_to_product, link_successor_product]
            needs: ["2.4"]

  - id: mill-withdraws-its-surcharge
    category: catalogue and pricing
    query: >-
      Calder Mill has dropped the surcharge that it announced on yarn, so the UK rises we keyed in for it must be taken
      back, whether or not they have bitten yet. They were on both weights of Fellside wool (P-33410). Today is 3
      September 2026. Afterwards check that the aran still earns something, and give Finance a fresh sheet for the
      section the wool sits in.
    context: >-
      Market codes are UK and IE. Dates have no time of day.
    plan:
      - id: "1"
        text: Find the rises
        steps:
          - id: "1.1"
            text: Get the stock codes of the wool's two weights
            tool: list_product_variants
            candidates: [resolve_variant_sku, list_bundle_components, list_search_facets, apply_search_filter,
              remove_search_filter, configure_category_search_facets, create_mutual_search_synonyms]
            args: {product_id: P-33410}
            output: {variants: [{sku: YRN-FEL-DK, weight: double knit}, {sku: YRN-FEL-AR, weight: aran}]}
          - id: "1.2"
            text: See what is still in the pipeline for the double knit's everyday figure
            tool: list_scheduled_price_changes
            candidates: [list_selling_price_history, get_sale_price_window]
            needs: ["1.1"]
            args: {sku: "${1.1:variants.0.sku}", market: UK}
            check: {market: {one_of: [null]}}
            output: {changes: [{price_change_id: PC-7710, amount: 7.25, effective_at: "2026-09-14",
              note: mill surcharge}]}
          - id: "1.3"
            text: Trace how the aran's ticket has moved up to today
            tool: list_selling_price_history
            candidates: [list_scheduled_price_changes, get_competitor_price_trend, publish_seller_offer,
              publish_search_ranking_profile, publish_product_draft, set_seller_offer_condition, publish_campaign]
            needs: ["1.1"]
            args: {sku: "${1.1:variants.1.sku}"}
            output: {changes: [{price_change_id: PC-5102, date: "2026-01-12", amount: 7.5}, {price_change_id: PC-7711,
              date: "2026-09-01", amount: 8.25, note: mill surcharge}]}
      - id: "2"
        text: Take them back
        steps:
          - id: "2.1"
            text: Deal with the surcharge on the aran
            tool: revert_applied_price_change # decided by 1.3
            candidates: [cancel_scheduled_price_change, end_sale_price_early]
            needs: ["1.3"]
            args: {price_change_id: "${1.3:changes.1.price_change_id}", reason: Mill dropped its surcharge}
            output: {sku: YRN-FEL-AR, amount: 7.5, market: UK}
          - id: "2.2"
            text: Do what is needed about the double knit's
            tool: cancel_scheduled_price_change # decided by 1.2
            candidates: [revert_applied_price_change, set_list_price]
            needs: ["1.2"]
            args: {price_change_id: "${1.2:changes.0.price_change_id}"}
            output: {product_id: P-33410, status: cancelled}
      - id: "3"
        text: Report to Finance
        steps:
          - id: "3.1"
            text: Ask get_item_cost_price what the mill now has us down as paying for a ball of aran
            tool: get_item_cost_price
            candidates: [get_manufacturer_recommended_price, get_item_price_floor, sort_search_results,
              check_review_purchase_match, list_search_facets, remove_search_filter, pin_search_result]
            needs: ["1.1"]
            args: {sku: "${1.1:variants.1.sku}"}
            output: {sku: YRN-FEL-AR, cost: 3.75}
          - id: "3.2"
            text: Model what we would make on each ball of aran at the figure it is left with
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, calculate_price_per_measure]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", amount: "${2.1:amount}", market: UK}
            check: {market: {one_of: [null]}}
            output: {margin_percent: 40}
          - id: "3.3"
            text: Find where on the tree the wool hangs
            tool: get_product_category_path
            candidates: [suggest_product_category, list_catalogue_subcategories]
            args: {product_id: P-33410}
            output: {path: [Craft, Knitting, Yarn], category_id: CAT-482}
          - id: "3.4"
            text: Once both weights are put right, download that section's everyday prices as a sheet
            tool: export_category_price_list
            candidates: [preview_category_repricing, browse_category_results]
            needs: ["2.1", "3.3"]
            after: ["2.2"]
            args: {category_id: "${3.3:category_id}", market: "${2.1:market}"}
            output: {url: "https://files.example.com/prices/cat-482.xlsx", rows: 212}

  - id: a-home-for-pickleball
    category: catalogue and pricing
    query: >-
      Pickleball has taken off, and our kit for it is scattered. The sports buyer wants a "Pickleball" section under
      Racket Sports (CAT-730), if there is not one already, holding everything by the brand Dinkwell (BR-906). Its
      filters should be exactly the facts that are compulsory there. Shoppers who type "paddleball" should be shown
      "pickleball" goods too, though not the other way about.
    context: >-
      The locale is en-GB. Search terms are in lower case.
    plan:
      - id: "1"
        text: Make room
        steps:
          - id: "1.1"
            text: Look at what Racket Sports is divided into at present
            tool: list_catalogue_subcategories
            candidates: [browse_category_results, get_product_category_path, send_return_posting_reminder,
              send_abandoned_cart_reminder, extend_return_shipping_deadline, start_device_trade_in,
              change_return_quantity]
            args: {category_id: CAT-730}
            output: {parent_category_id: CAT-730, subcategories: [{category_id: CAT-731, name: Tennis},
              {category_id: CAT-732, name: Squash}, {category_id: CAT-733, name: Badminton}]}
          - id: "1.2"
            text: Open the new section, unless it turned up there
            tool: create_catalogue_category # decided by 1.1
            candidates: [create_catalogue_brand, assign_product_category, create_product_draft]
            needs: ["1.1"]
            args: {parent_category_id: "${1.1:parent_category_id}", name: Pickleball}
            output: {category_id: CAT-738}
          - id: "1.3"
            text: Round up all that we sell under the Dinkwell name
            tool: list_brand_products
            candidates: [get_brand_profile, search_within_category]
            args: {brand_id: BR-906}
            output: {products: [{product_id: P-47010, title: Dinkwell carbon paddle}, {product_id: P-47022,
              title: Dinkwell portable net}]}
      - id: "2"
        text: Move the kit in
        steps:
          - id: "2.1"
            text: Rehouse the paddle
            tool: assign_product_category
            candidates: [move_variant_to_product, suggest_product_category, assign_product_brand]
            needs: ["1.2", "1.3"]
            args: {product_id: "${1.3:products.0.product_id}", category_id: "${1.2:category_id}"}
            output: {product_id: P-47010, category_id: CAT-738}
          - id: "2.2"
            text: The net follows it, by assign_product_category
            tool: assign_product_category
            candidates: [set_product_tax_category, move_variant_to_product, recalculate_order_tax,
              apply_order_tax_exemption, revoke_customer_tax_exemption, review_tax_exemption_certificate,
              get_customer_tax_exemptions, find_best_promotion_combination]
            needs: ["1.2", "1.3"]
            args: {product_id: "${1.3:products.1.product_id}", category_id: "${1.2:category_id}"}
            output: {product_id: P-47022, category_id: CAT-738}
          - id: "2.3"
            text: Find which fields no page in the Pickleball section may leave blank
            tool: list_category_required_attributes
            candidates: [list_search_facets, get_product_specifications, book_return_home_collection,
              reschedule_return_collection, book_carrier_warehouse_collection, add_customer_address,
              select_checkout_collection_point]
            needs: ["1.2"]
            args: {category_id: "${1.2:category_id}"}
            output: {attributes: [weight_g, playing_level]}
          - id: "2.4"
            text: Let everyone narrow the section down by those fields
            tool: configure_category_search_facets
            candidates: [apply_search_filter, list_search_facets]
            needs: ["1.2", "2.3"]
            args: {category_id: "${1.2:category_id}", facets: "${2.3:attributes}"}
            any_order: [[facets]]
            output: {category_id: CAT-738, saved: true}
      - id: "3"
        text: Help people find it
        steps:
          - id: "3.1"
            text: Set up the buyer's rule for "paddleball"
            tool: create_one_way_search_synonym
            candidates: [create_mutual_search_synonyms, add_autocomplete_phrase, list_abandoned_carts,
              list_overdue_held_orders, send_abandoned_cart_reminder, list_saved_for_later_items,
              freeze_automatic_repricing]
            args: {from_term: paddleball, to_term: pickleball, locale: en-GB}
            output: {synonym_id: SY-2290}
          - id: "3.2"
            text: Bring search's copy of the paddle up to date with its move
            tool: reindex_single_product
            candidates: [rebuild_search_index, boost_product_search_rank]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {product_id: P-47010, category_id: CAT-738}
          - id: "3.3"
            text: Ask whether search has caught up with the net's move by itself
            tool: get_product_index_status
            candidates: [get_index_rebuild_progress, get_product_category_path]
            needs: ["2.2"]
            args: {product_id: "${2.2:product_id}"}
            output: {indexed: true, category_id: CAT-738, up_to_date: true}
          - id: "3.4"
            text: Open the section's front page as a shopper would, typing nothing
            tool: browse_category_results
            candidates: [search_within_category, list_catalogue_subcategories, take_down_published_review,
              screen_review_content, list_published_product_reviews, exclude_product_from_query,
              withdraw_product_review]
            needs: ["3.2"]
            after: ["2.2"]
            args: {category_id: "${3.2:category_id}"}
            output: {results: [{product_id: P-47010}, {product_id: P-47022}]}

  - id: raincoats-full-of-laptops
    category: catalogue and pricing
    query: >-
      Shoppers who type "raincoat" are being shown laptops, and Outerwear is furious. Somebody seems to have linked it
      with "mac". What they want is for "mac" to bring up "raincoat" goods as well as its own, and never the reverse.
      Word rules only bite in the UK after the whole index has been regenerated, so see that through.
    context: >-
      Market codes are UK and IE; the locale is en-GB. Search terms are in lower case.
    plan:
      - id: "1"
        text: Diagnose
        steps:
          - id: "1.1"
            text: Find what other words get dragged in when somebody types raincoat
            tool: list_search_synonyms
            candidates: [list_product_search_terms, get_search_autocomplete]
            args: {term: raincoat, locale: en-GB}
            check: {locale: {one_of: [null]}}
            output: {term: raincoat, rules: [{synonym_id: SY-0911, kind: mutual, terms: [raincoat, cagoule]},
              {synonym_id: SY-1876, kind: mutual, terms: [raincoat, mac]}]}
          - id: "1.2"
            text: Measure how many who type it go on to buy, as a baseline
            tool: get_search_query_conversion
            candidates: [list_top_search_queries, get_campaign_sales_uplift, send_delivery_delay_notice,
              send_dispatch_notification, get_shipment_arrival_estimate, check_delivery_promise_met,
              list_checkout_delivery_options]
            args: {query: raincoat}
            output: {click_rate: 0.11, purchase_rate: 0.004}
      - id: "2"
        text: Mend the rule
        steps:
          - id: "2.1"
            text: Scrap the link that is to blame, sparing the harmless one
            tool: delete_search_synonym
            candidates: [remove_search_ranking_override, exclude_product_from_query, suppress_autocomplete_phrase,
              suggest_product_category, suggest_tariff_codes, recommend_fulfilment_warehouse,
              recommend_trending_products, browse_category_results]
            needs: ["1.1"]
            args: {synonym_id: "${1.1:rules.1.synonym_id}"}
            output: {deleted: SY-1876, locale: en-GB}
          - id: "2.2"
            text: In its place, link the two words as Outerwear describes
            tool: create_one_way_search_synonym
            candidates: [create_mutual_search_synonyms, pin_search_result, submit_seller_guarantee_response,
              get_buyer_guarantee_claim, withdraw_buyer_guarantee_claim, open_buyer_guarantee_claim,
              decide_buyer_guarantee_claim]
            needs: ["2.1"]
            args: {from_term: mac, to_term: raincoat, locale: "${2.1:locale}"}
            output: {synonym_id: SY-2311, market: UK}
      - id: "3"
        text: Make it bite
        steps:
          - id: "3.1"
            text: Set the whole UK catalogue being read into search again from nothing
            tool: rebuild_search_index
            candidates: [reindex_single_product, publish_search_ranking_profile]
            needs: ["2.2"]
            after: ["1.2"]
            args: {market: "${2.2:market}"}
            output: {job_id: JB-6604}
          - id: "3.2"
            text: See how far that has got
            tool: get_index_rebuild_progress
            candidates: [get_product_index_status, get_seller_feed_report]
            needs: ["3.1"]
            args: {job_id: "${3.1:job_id}"}
            output: {percent: 100, errors: [], locale: en-GB}
          - id: "3.3"
            text: Call list_search_synonyms for mac to check what is now in force
            tool: list_search_synonyms
            candidates: [correct_search_spelling, list_search_facets, link_successor_product, get_successor_product,
              find_duplicate_products, approve_warranty_claim, add_product_image, list_product_images,
              post_official_product_answer, register_recall_remedy, list_product_spare_parts, remove_product_image,
              reindex_single_product, find_product_by_part_number, get_product_user_manual]
            needs: ["3.2"]
            args: {term: mac, locale: "${3.2:locale}"}
            check: {locale: {one_of: [null]}}
            output: {rules: [{synonym_id: SY-2311, kind: one-way, from_term: mac, to_term: raincoat}]}
          - id: "3.4"
            text: Type raincoat again, confined to Laptops (CAT-150), hoping for nothing
            tool: search_within_category
            candidates: [browse_category_results, search_products_by_keyword]
            needs: ["1.1"]
            after: ["3.2"]
            args: {query: "${1.1:term}", category_id: CAT-150}
            output: {total: 0}

  - id: memoir-leaked-before-embargo
    category: catalogue and pricing
    query: >-
      Harrow & Finch rang at 08:10 on 6 October 2026: the page for an embargoed memoir, ISBN 9781999904417, has been
      public since last night. They want it out of sight and out of search until 00:01 on 15 October, when it should
      come back unaided, and the phrase "the long corridor" no longer offered as people type. They have also asked who
      let it out and how many copies were ordered.
    context: >-
      Moments are written as 2026-01-31T09:00, and days as 2026-01-31. The locale is en-GB. A page taken off the site
      becomes a draft again, and goes back into search by itself when it is published.
    plan:
      - id: "1"
        text: Contain the leak
        steps:
          - id: "1.1"
            text: Identify the book from the number on its jacket
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, get_product_summary, set_cart_line_personalisation,
              set_cart_line_quantity, switch_cart_line_seller, list_cart_lines, set_cart_gift_message]
            args: {barcode: "9781999904417"}
            output: {product_id: P-58812, sku: BK-LONGCOR-HB, status: live}
          - id: "1.2"
            text: Hide its page for now, losing none of the work on it
            tool: unpublish_product_page
            candidates: [discontinue_product, delete_product_draft, remove_product_from_index]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", reason: Under embargo until 15 October}
            check: {reason: false}
            output: {product_id: P-58812, status: draft}
          - id: "1.3"
            text: Check whether search is still holding on to it
            tool: get_product_index_status
            candidates: [get_index_rebuild_progress, explain_product_search_rank]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}"}
            output: {product_id: P-58812, indexed: true, refreshed_at: "2026-10-05T22:05"}
          - id: "1.4"
            text: Purge it from every query, if it lingers
            tool: remove_product_from_index # decided by 1.3
            candidates: [exclude_product_from_query, demote_product_search_rank]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}", reason: Embargo}
            check: {reason: false}
            output: {product_id: P-58812, indexed: false}
          - id: "1.5"
            text: Keep the title from popping up while people are typing
            tool: suppress_autocomplete_phrase
            candidates: [delete_search_synonym, exclude_product_from_query]
            args: {phrase: the long corridor, locale: en-GB, reason: Embargo}
            check: {locale: {one_of: [null]}, reason: false}
            output: {suppressed: true}
      - id: "2"
        text: Answer the publisher
        steps:
          - id: "2.1"
            text: Find whose hand was on the page, and when
            tool: list_product_revisions
            candidates: [get_product_content_snapshot, list_customer_profile_changes, create_payment_link,
              start_cardholder_authentication, create_referral_link, share_wish_list, start_identity_document_check]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {revisions: [{revision_id: RV-8830, author: supplier feed, date: "2026-10-05", change: published}]}
          - id: "2.2"
            text: Capture what the public could read there on the day it got out
            tool: get_product_content_snapshot
            candidates: [get_product_description, get_archived_price_screenshot, get_seller_offer,
              add_marketplace_offer_to_cart, list_seller_offers_for_sku, set_seller_offer_price,
              set_offer_handling_time]
            needs: ["1.1", "2.1"]
            args: {product_id: "${1.1:product_id}", date: "${2.1:revisions.0.date}"}
            output: {title: The Long Corridor, text: "A former minister's own account of the cabinet's last week."}
          - id: "2.3"
            text: Count the purchases since that day with find_orders_containing_sku
            tool: find_orders_containing_sku
            candidates: [list_sku_back_orders, trace_batch_shipments, find_guest_order, link_guest_order,
              set_guest_checkout_contact, find_customer_by_email, send_buyer_message_to_seller, email_gift_receipt,
              edit_customer_address, add_block_list_entry]
            needs: ["1.1", "2.1"]
            args: {sku: "${1.1:sku}", from_date: "${2.1:revisions.0.date}"}
            output: {orders: [], count: 0}
      - id: "3"
        text: Prepare the real launch
        steps:
          - id: "3.1"
            text: Check that the hidden page has no gaps that would trip it up on the night
            tool: validate_product_draft
            candidates: [get_product_summary, list_category_required_attributes]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}"}
            output: {product_id: P-58812, problems: []}
          - id: "3.2"
            text: Have it reappear by itself the minute the embargo lifts
            tool: schedule_product_publication
            candidates: [publish_product_draft, release_product_pre_orders]
            needs: ["3.1"]
            args: {product_id: "${3.1:product_id}", publish_at: "2026-10-15T00:01"}
            output: {publish_at: "2026-10-15T00:01"}
