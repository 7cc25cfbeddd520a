tasks:
  - id: hamper-for-a-kidney-donor
    category: gifts & discount codes
    query: >-
      Agent AG-204 has Yvonne Laurent (C-37215) on the phone, through security. Her basket K-62750 holds one hamper for
      the cousin who gave her a kidney. She wants it in the wicker wrap, with the note "For the spare part, with all my
      love", sent to the cousin's saved address, AD-2940, by the quickest service. Use gift card 60356100 (PIN 4417)
      first and her store credit for the rest. Place it for her, and keep the prices out of the box.
    plan:
      - id: "1"
        text: Dress the hamper
        steps:
          - id: "1.1"
            text: See what is in the basket
            tool: list_cart_lines
            candidates: [list_saved_for_later_items, get_cart_change_history]
            args: {cart_id: K-62750}
            output: {cart_id: K-62750, lines: [{line_id: L1, sku: HMP-DLX-1, price: 85.0}]}
          - id: "1.2"
            text: Call list_gift_wrap_options for it
            tool: list_gift_wrap_options
            candidates: [list_bundle_components, list_eligible_free_gifts]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {options: [{wrap_id: W-CELLO, style: cellophane, charge: 2.0}, {wrap_id: W-WICK, style: wicker,
              charge: 8.0}]}
          - id: "1.3"
            text: Have it presented as she wishes
            tool: add_cart_gift_wrap
            candidates: [add_order_gift_wrap, swap_cart_line_variant]
            needs: ["1.1", "1.2"]
            args: {cart_id: K-62750, line_id: "${1.1:lines.0.line_id}", wrap_id: "${1.2:options.1.wrap_id}"}
            output: {cart_id: K-62750, wrapped: true}
          - id: "1.4"
            text: Take down her words for the cousin
            tool: set_cart_gift_message
            candidates: [amend_order_gift_message, set_gift_card_greeting]
            args: {cart_id: K-62750, message: "For the spare part, with all my love"}
            check: {message: {contains: [spare part]}}
            output: {cart_id: K-62750, saved: true}
      - id: "2"
        text: Where and how fast
        steps:
          - id: "2.1"
            text: Carry the finished basket to the till
            tool: start_checkout_session
            candidates: [start_buy_now_checkout, get_checkout_progress]
            needs: ["1.3"]
            after: ["1.4"]
            args: {cart_id: "${1.3:cart_id}"}
            output: {checkout_id: CK-90877}
          - id: "2.2"
            text: Point the goods at the cousin's house
            tool: select_checkout_delivery_address
            candidates: [select_checkout_billing_address, enter_one_off_checkout_address]
            needs: ["2.1"]
            args: {checkout_id: "${2.1:checkout_id}", address_id: AD-2940}
            output: {checkout_id: CK-90877}
          - id: "2.3"
            text: See the ways of getting it there
            tool: list_checkout_delivery_options
            candidates: [list_available_delivery_slots, quote_carrier_rates]
            needs: ["2.2"]
            args: {checkout_id: "${2.2:checkout_id}"}
            output: {options: [{option_id: STD, days: 4, charge: 0}, {option_id: NXT, days: 1, charge: 7.0}]}
          - id: "2.4"
            text: Pick the swiftest
            tool: select_checkout_delivery_option
            candidates: [change_order_delivery_speed, select_checkout_collection_point]
            needs: ["2.2", "2.3"]
            args: {checkout_id: "${2.2:checkout_id}", option_id: "${2.3:options.1.option_id}"}
            output: {checkout_id: CK-90877, total: 100.0}
      - id: "3"
        text: Pay and place
        steps:
          - id: "3.1"
            text: Put her plastic towards the total first
            tool: apply_checkout_gift_card
            candidates: [debit_gift_card, claim_gift_card, list_zero_result_queries, list_top_search_queries,
              demote_product_search_rank, exclude_product_from_query, pin_search_result]
            needs: ["2.4"]
            args: {checkout_id: "${2.4:checkout_id}", card_number: "60356100", pin: "4417"}
            output: {checkout_id: CK-90877, applied: 70.0, uncovered: 30.0}
          - id: "3.2"
            text: Be sure, from get_store_credit_balance, that she has enough for the remainder
            tool: get_store_credit_balance
            candidates: [get_gift_card_balance, list_expiring_store_credit]
            args: {customer_id: C-37215}
            output: {balance: 44.0}
          - id: "3.3"
            text: Cover the remainder out of that
            tool: apply_checkout_store_credit
            candidates: [debit_store_credit, select_checkout_payment_method]
            needs: ["3.1"]
            after: ["3.2"]
            args: {checkout_id: "${3.1:checkout_id}", amount: "${3.1:uncovered}"}
            output: {checkout_id: CK-90877, uncovered: 0}
          - id: "3.4"
            text: Read her the final figure, with carriage and VAT in it
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, quote_cart_tax]
            needs: ["2.4"]
            args: {checkout_id: "${2.4:checkout_id}"}
            output: {checkout_id: CK-90877, total: 100.0}
          - id: "3.5"
            text: Put it through for her, under the agent's name
            tool: place_assisted_checkout_order
            candidates: [place_checkout_order, place_one_click_order]
            needs: ["3.3"]
            after: ["3.4"]
            args: {checkout_id: "${3.3:checkout_id}", agent_id: AG-204}
            output: {order_id: A-84022}
          - id: "3.6"
            text: See that the slip in the box gives no hint of the cost
            tool: enclose_gift_receipt
            candidates: [email_gift_receipt, print_packing_slip]
            needs: ["3.5"]
            args: {order_id: "${3.5:order_id}"}
            output: {enclosed: true}

  - id: stray-nought-in-the-threshold
    category: gifts & discount codes
    query: >-
      Lars Nyberg (C-41766) says that code PAINT10 was refused on a 62 GBP basket, so he paid in full on order A-84110.
      The advert says 40 GBP is enough. If the offer was set up wrongly, suspend it, correct it to the advertised
      figure, get it going again and test it on our trial basket K-62900 (staff account C-10001). Lars should then have
      the code applied after the event, the difference repaid on payment PAY-78840, and 200 points for reporting it.
      Give the offer until 12 April 2026 to make up.
    context: >-
      Dates are written as 2026-01-31, with no time. Currencies are three-letter codes.
    plan:
      - id: "1"
        text: Find the fault
        steps:
          - id: "1.1"
            text: See why we said no to him
            tool: list_discount_code_rejections
            candidates: [list_failed_checkout_attempts, list_customer_redeemed_codes]
            args: {customer_id: C-41766}
            output: {customer_id: C-41766, rejections: [{code: PAINT10, reason: basket under minimum of 400 GBP}]}
          - id: "1.2"
            text: Trace that code to its parent campaign
            tool: get_discount_code_details
            candidates: [list_discount_code_redemptions, check_discount_code_eligibility, save_review_draft,
              save_seller_application_draft, save_customer_search, save_cart_line_for_later, draft_help_article,
              restore_spent_store_credit, save_product_translation]
            args: {code: PAINT10}
            output: {code: PAINT10, campaign_id: CP-560, amount: 10.0,
              valid_until: "the end of its campaign, now 2026-04-09"}
          - id: "1.3"
            text: Read what shoppers were promised, using get_campaign_terms
            tool: get_campaign_terms
            candidates: [get_help_article, list_live_campaigns, take_down_published_review, screen_review_content,
              list_published_product_reviews, exclude_product_from_query, withdraw_product_review,
              approve_pending_review, submit_product_review, freeze_product_ratings, vote_review_helpful,
              get_product_review, reinstate_removed_review, unpublish_product_page, pin_featured_review,
              summarise_review_themes, remove_product_answer]
            needs: ["1.2"]
            args: {campaign_id: "${1.2:campaign_id}"}
            output: {campaign_id: CP-560, terms: "10 GBP off paint when you spend 40 GBP"}
      - id: "2"
        text: Repair the offer
        steps:
          - id: "2.1"
            text: Halt it for a few minutes, if the set-up and the promise disagree
            tool: pause_campaign
            candidates: [terminate_campaign, deactivate_discount_code, get_return_inspection_report,
              grade_returned_item, restock_returned_item, request_return_reinspection, get_shipment_packing_evidence]
            needs: ["1.3"]
            after: ["1.1"]
            args: {campaign_id: "${1.3:campaign_id}", reason: Wrong minimum spend}
            output: {campaign_id: CP-560, status: paused}
          - id: "2.2"
            text: Bring the qualifying basket size down to what was advertised
            tool: set_campaign_minimum_spend
            candidates: [set_campaign_discount, set_campaign_budget_cap]
            needs: ["2.1"]
            args: {campaign_id: "${2.1:campaign_id}", amount: 40, currency: GBP}
            output: {campaign_id: CP-560, minimum: 40.0}
          - id: "2.3"
            text: Let it give money off once more
            tool: resume_campaign
            candidates: [publish_campaign, reinstate_used_discount_code, cancel_return_authorisation,
              void_payment_authorisation, cancel_instalment_plan, revoke_customer_tax_exemption,
              reduce_payment_authorisation]
            needs: ["2.2"]
            args: {campaign_id: "${2.2:campaign_id}"}
            output: {campaign_id: CP-560, status: live}
          - id: "2.4"
            text: After that, try the code against the trial basket, leaving the basket as it is
            tool: check_discount_code_eligibility
            candidates: [apply_cart_discount_code, find_best_promotion_combination]
            after: ["2.3"]
            args: {code: PAINT10, customer_id: C-10001, cart_id: K-62900}
            output: {code: PAINT10, eligible: true}
          - id: "2.5"
            text: Add the lost days on at the end, for everybody
            tool: extend_campaign_end_date
            candidates: [extend_discount_code_expiry, extend_sale_price]
            needs: ["1.3"]
            args: {campaign_id: "${1.3:campaign_id}", ends_at: "2026-04-12"}
            check: {ends_at: true}
            output: {campaign_id: CP-560, ends: "2026-04-12"}
      - id: "3"
        text: See Lars right
        steps:
          - id: "3.1"
            text: Count the code on what he has already bought
            tool: honour_missed_discount_code
            candidates: [apply_cart_discount_code, submit_price_protection_claim]
            needs: ["2.4"]
            args: {order_id: A-84110, code: "${2.4:code}"}
            output: {order_id: A-84110, owed: 10.0}
          - id: "3.2"
            text: Send what he is owed back the way he paid
            tool: refund_partial_payment
            candidates: [refund_full_payment, grant_goodwill_store_credit]
            needs: ["3.1"]
            args: {payment_id: PAY-78840, amount: "${3.1:owed}", reason: Code wrongly refused}
            output: {refund_id: RE-6610}
          - id: "3.3"
            text: Find out when that should reach him
            tool: get_refund_status
            candidates: [get_refund_trace_reference, get_payment_status, update_saved_card_expiry,
              refresh_card_from_network, extend_gift_card_expiry, extend_discount_code_expiry,
              change_card_billing_address]
            needs: ["3.2"]
            args: {refund_id: "${3.2:refund_id}"}
            output: {status: queued, expected: "2026-04-08"}
          - id: "3.4"
            text: Thank him with grant_goodwill_loyalty_points
            tool: grant_goodwill_loyalty_points
            candidates: [credit_missing_loyalty_points, grant_goodwill_store_credit, debit_store_credit,
              debit_gift_card, apply_checkout_store_credit, restore_spent_store_credit, get_store_credit_history]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", points: 200, reason: Reported a faulty offer}
            check: {reason: false}
            output: {granted: 200}

  - id: potter-never-joined-the-sale
    category: gifts & discount codes
    query: >-
      The marketplace seller "Kiln and Kin" says that her jug, CER-JUG-11, was swept into one of our offers without her
      consent, and that she bore part of the discount on order A-84233. If sellers do share the cost of that offer, take
      out the jug and everything else she lists, and repay her share of that order's discount. Any promotion fee charged
      on that order should be credited back too. Tell her what was done, with the sum repaid as her share.
    plan:
      - id: "1"
        text: Look into it
        steps:
          - id: "1.1"
            text: Get her id from find_seller_by_name
            tool: find_seller_by_name
            candidates: [get_seller_storefront, find_gift_registry]
            args: {name: Kiln and Kin}
            output: {seller_id: S-3391}
          - id: "1.2"
            text: See which deal has caught the jug
            tool: list_product_promotions
            candidates: [list_live_campaigns, list_seller_offers_for_sku, recalculate_order_tax,
              apply_order_tax_exemption, revoke_customer_tax_exemption, review_tax_exemption_certificate,
              get_customer_tax_exemptions]
            args: {sku: CER-JUG-11}
            output: {promotions: [{campaign_id: CP-566, name: Table Talk}]}
          - id: "1.3"
            text: Find the shares of its cost borne by us and by sellers
            tool: get_campaign_funding_split
            candidates: [get_seller_fee_schedule, get_campaign_remaining_budget]
            needs: ["1.2"]
            args: {campaign_id: "${1.2:promotions.0.campaign_id}"}
            output: {campaign_id: CP-566, retailer_percent: 50, seller_percent: 50}
          - id: "1.4"
            text: Bring up everything that she sells with us
            tool: list_offers_by_seller
            candidates: [list_seller_offers_for_sku, list_brand_products]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {offers: [{sku: CER-JUG-11}, {sku: CER-BWL-04}]}
          - id: "1.5"
            text: See how much came off her jug on that sale
            tool: get_promotion_line_allocation
            candidates: [calculate_promotion_clawback, list_applied_cart_discounts]
            args: {order_id: A-84233}
            output: {order_id: A-84233, lines: [{sku: CER-JUG-11, campaign_id: CP-566, discount: 14.0}]}
          - id: "1.6"
            text: Itemise what we charged her on it
            tool: get_seller_order_fees
            candidates: [estimate_seller_fees, get_payment_processing_fees, create_sale_price, end_sale_price_early,
              extend_sale_price, get_regular_list_price, schedule_list_price_change, get_historical_exchange_rate,
              list_seller_ledger_entries]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", order_id: A-84233}
            output: {fees: [{fee_id: FE-8801, type: commission, amount: 6.7}, {fee_id: FE-8802, type: promotion,
              amount: 1.5}]}
      - id: "2"
        text: Put it right
        steps:
          - id: "2.1"
            text: Keep her wares out of the deal, if she has been made to pay towards it
            tool: exclude_campaign_products
            candidates: [pause_seller_offer, pause_campaign, suppress_autocomplete_phrase, add_autocomplete_phrase,
              get_search_autocomplete, clear_search_query_history, dismiss_product_recommendation]
            needs: ["1.3", "1.4"]
            args: {campaign_id: "${1.3:campaign_id}", skus: ["${1.4:offers.0.sku}", "${1.4:offers.1.sku}"]}
            any_order: [[skus]]
            output: {campaign_id: CP-566, skus: [CER-JUG-11, CER-BWL-04]}
          - id: "2.2"
            text: Apply the sellers' percentage to the jug's discount to get her share
            tool: null
            candidates: [calculate_promotion_clawback, estimate_seller_fees]
            needs: ["1.3", "1.5"]
          - id: "2.3"
            text: Make good that share, as a loss that we caused her
            tool: reimburse_seller_loss
            candidates: [debit_seller_balance, issue_seller_payout]
            needs: ["1.1", "1.5", "2.2"]
            args: {seller_id: "${1.1:seller_id}", amount: 7, reason: Discount borne without consent,
              order_id: "${1.5:order_id}"}
            check: {amount: true, order_id: {one_of: [null]}, reason: false}
            output: {seller_id: S-3391, credited: 7}
          - id: "2.4"
            text: Undo the whole of the promotion charge made on that sale
            tool: reverse_seller_fee
            candidates: [set_seller_commission_rate, waive_seller_order_defect, get_free_gift_allocation,
              substitute_campaign_free_gift, issue_corporate_gift_card_batch, get_campaign_terms,
              get_free_delivery_shortfall]
            needs: ["1.6"]
            args: {fee_id: "${1.6:fees.1.fee_id}", reason: Did not opt in, amount: 1.5}
            check: {amount: {one_of: [null]}, reason: false}
            output: {credited: 1.5}
      - id: "3"
        text: Report back
        steps:
          - id: "3.1"
            text: See what her next payment will be, with preview_seller_payout
            tool: preview_seller_payout
            candidates: [get_seller_balance, list_seller_payouts]
            needs: ["2.3"]
            after: ["2.4"]
            args: {seller_id: "${2.3:seller_id}"}
            output: {amount: 212.3, date: "2026-09-18"}
          - id: "3.2"
            text: Confirm that the jug is now covered by no deal
            tool: list_product_promotions
            candidates: [list_live_campaigns, get_seller_offer, vote_review_helpful, report_abusive_review,
              reinstate_removed_review, take_down_published_review, pin_featured_review]
            needs: ["2.1"]
            args: {sku: "${2.1:skus.0}"}
            output: {promotions: []}
          - id: "3.3"
            text: Write to her from the marketplace, with no hint of a penalty, giving her share in figures
            tool: send_seller_notice
            candidates: [issue_seller_warning, send_buyer_message_to_seller]
            needs: ["1.1", "2.1", "2.3"]
            after: ["2.4"]
            args: {seller_id: "${1.1:seller_id}", subject: Table Talk offer,
              message: "Your goods are out of ${2.1:campaign_id} and ${2.3:credited} GBP is repaid"}
            check: {message: {contains: ["7"]}}
            output: {sent: true}

  - id: giving-tree-for-a-refuge
    category: gifts & discount codes
    query: >-
      Our community team is running a giving tree for Harbour House refuge (C-72206), whose Christmas party is on 19
      December 2026. Its registry needs 30 of pyjamas PJ-KID-6 and 20 of art set ART-KID-2, sent to our own depot,
      address AD-9000, to keep the refuge's whereabouts secret. A Rotary club has already handed in 8 art sets bought
      elsewhere. Donors get 20% off those two items with the code TREE20, under a campaign "Giving Tree" from 16
      November to 14 December 2026, which needs sign-off. The refuge has also paid for 15 gift cards of 20 GBP to hand
      to the mothers.
    context: >-
      Occasions are "wedding", "baby", "birthday" and "christmas". Dates are written as 2026-01-31, with no time; an end
      date is the last day. Discount types are "percent" and "fixed_amount"; 10 means 10%. Currencies are three-letter
      codes.
    plan:
      - id: "1"
        text: The tree
        steps:
          - id: "1.1"
            text: Set up the list that donors will shop from
            tool: create_gift_registry
            candidates: [share_wish_list, create_customer_cart]
            args: {customer_id: C-72206, occasion: christmas, event_date: "2026-12-19", address_id: AD-9000}
            check: {event_date: true}
            output: {registry_id: RG-2401, customer_id: C-72206}
          - id: "1.2"
            text: Hang the pyjamas on it
            tool: add_gift_registry_item
            candidates: [add_wish_list_item, add_campaign_products]
            needs: ["1.1"]
            args: {registry_id: "${1.1:registry_id}", sku: PJ-KID-6, quantity: 30}
            output: {registry_id: RG-2401, sku: PJ-KID-6}
          - id: "1.3"
            text: Ask for the full twenty art sets as well
            tool: add_gift_registry_item
            candidates: [add_wish_list_item, request_bulk_price_quote, open_warranty_claim, add_extended_warranty,
              book_warranty_repair, get_product_warranty_terms, open_buyer_guarantee_claim]
            needs: ["1.1"]
            args: {registry_id: "${1.1:registry_id}", sku: ART-KID-2, quantity: 20}
            output: {registry_id: RG-2401, sku: ART-KID-2}
          - id: "1.4"
            text: Count the Rotary club's against that
            tool: mark_registry_item_bought
            candidates: [receive_supplier_delivery, close_gift_registry]
            needs: ["1.3"]
            args: {registry_id: "${1.3:registry_id}", sku: "${1.3:sku}", quantity: 8}
            output: {registry_id: RG-2401, outstanding: 12}
          - id: "1.5"
            text: Take the figures for the poster from list_unbought_registry_items
            tool: list_unbought_registry_items
            candidates: [get_wish_list_items, find_gift_registry]
            needs: ["1.4"]
            after: ["1.2"]
            args: {registry_id: "${1.4:registry_id}"}
            output: {items: [{sku: PJ-KID-6, outstanding: 30}, {sku: ART-KID-2, outstanding: 12}]}
      - id: "2"
        text: The donors' saving
        steps:
          - id: "2.1"
            text: Begin the offer from nothing, with its title and dates
            tool: create_campaign_draft
            candidates: [clone_past_campaign, publish_campaign]
            args: {name: Giving Tree, starts_at: "2026-11-16", ends_at: "2026-12-14"}
            check: {starts_at: true, ends_at: true}
            output: {campaign_id: CP-571}
          - id: "2.2"
            text: Set the percentage that it takes off
            tool: set_campaign_discount
            candidates: [set_campaign_minimum_spend, apply_clearance_markdown, list_seller_offers_for_sku,
              get_seller_offer, create_seller_offer_draft, list_offers_by_seller, list_bundles_containing_sku,
              publish_seller_offer, delete_seller_offer, set_seller_offer_price, restore_suppressed_offer,
              add_marketplace_offer_to_cart]
            needs: ["2.1"]
            args: {campaign_id: "${2.1:campaign_id}", discount_type: percent, value: 20}
            output: {campaign_id: CP-571, value: 20}
          - id: "2.3"
            text: Make the tree's two items the ones that qualify
            tool: add_campaign_products
            candidates: [add_gift_registry_item, exclude_campaign_products]
            needs: ["2.1"]
            args: {campaign_id: "${2.1:campaign_id}", skus: [PJ-KID-6, ART-KID-2]}
            any_order: [[skus]]
            output: {campaign_id: CP-571, added: 2}
          - id: "2.4"
            text: Make the word for the poster, the same for every donor
            tool: create_public_discount_code
            candidates: [generate_discount_code_batch, issue_personal_discount_code, get_repair_progress,
              get_index_rebuild_progress, book_paid_repair, get_next_restock_date, book_warranty_repair]
            needs: ["2.1"]
            args: {campaign_id: "${2.1:campaign_id}", code: TREE20}
            output: {code: TREE20}
          - id: "2.5"
            text: Get a forecast out of simulate_campaign_cost
            tool: simulate_campaign_cost
            candidates: [get_campaign_sales_uplift, simulate_price_margin]
            needs: ["2.3"]
            after: ["2.2"]
            args: {campaign_id: "${2.3:campaign_id}"}
            output: {campaign_id: CP-571, estimated_cost: 140.0}
          - id: "2.6"
            text: Put it before the person who holds the purse strings
            tool: submit_campaign_for_approval
            candidates: [publish_campaign, set_campaign_budget_cap, apply_category_repricing,
              preview_category_repricing, export_category_price_list, set_seller_commission_rate,
              apply_clearance_markdown]
            needs: ["2.5"]
            args: {campaign_id: "${2.5:campaign_id}", note: Donor discount for the giving tree}
            output: {status: awaiting approval}
          - id: "2.7"
            text: For the volunteers, fetch the conditions as donors will read them
            tool: get_campaign_terms
            candidates: [get_discount_code_details, get_help_article]
            needs: ["2.2"]
            after: ["2.3"]
            args: {campaign_id: "${2.2:campaign_id}"}
            output: {terms: "20% off giving tree items until 14 December"}
      - id: "3"
        text: The mothers
        steps:
          - id: "3.1"
            text: Supply the fifteen cards together, for the refuge's staff to give out
            tool: issue_corporate_gift_card_batch
            candidates: [issue_physical_gift_card, generate_discount_code_batch]
            args: {customer_id: C-72206, quantity: 15, amount: 20, currency: GBP}
            output: {batch_id: GB-2290, quantity: 15}

  - id: nine-year-olds-wish-list
    category: gifts & discount codes
    query: >-
      Sunita Rao (C-47350) keeps wish list WL-3702 for her son, who turns nine on 18 July 2026. Before the grandparents
      see it, drop anything with a legal minimum age above his, and anything that could not reach NE3 4RT in time. Add
      the microscope with barcode 5055001948820. She will buy the scooter herself if it falls to 60 GBP, so she wants to
      be told, and asks if it has been that low lately. Then she needs a link that stops working on 19 July.
    context: >-
      Dates are written as 2026-01-31, with no time. The country is GB.
    plan:
      - id: "1"
        text: Go through his choices
        steps:
          - id: "1.1"
            text: Return the products that he has put down
            tool: get_wish_list_items
            candidates: [list_unbought_registry_items, list_recently_viewed_products, withdraw_product_review,
              get_product_review, submit_product_review, submit_star_only_rating, list_published_product_reviews,
              edit_product_review, delete_seller_offer]
            args: {wish_list_id: WL-3702}
            output: {wish_list_id: WL-3702, items: [{sku: GAM-ZMB-5, product_id: P-8120, title: Zombie game},
              {sku: KNF-WHT-1, product_id: P-8177, title: Whittling knife}, {sku: SCT-FLD-2, product_id: P-8203,
              title: Scooter}]}
          - id: "1.2"
            text: See how old one must be, by law, to buy the zombie game
            tool: get_product_age_restriction
            candidates: [get_product_safety_warnings, verify_customer_age, appeal_carrier_claim_decision,
              record_refund_approval_decision, submit_seller_appeal, file_carrier_loss_claim, file_carrier_damage_claim]
            needs: ["1.1"]
            args: {product_id: "${1.1:items.0.product_id}", country: GB}
            output: {sku: GAM-ZMB-5, minimum_age: 16}
          - id: "1.3"
            text: Put the knife through get_product_age_restriction too
            tool: get_product_age_restriction
            candidates: [check_product_country_legality, get_product_safety_warnings, request_stock_cycle_count,
              record_stock_count_result, approve_stock_count_variance, get_warehouse_stock_on_hand, get_sellable_stock,
              create_warehouse_stock_transfer]
            needs: ["1.1"]
            args: {product_id: "${1.1:items.1.product_id}", country: GB}
            output: {sku: KNF-WHT-1, minimum_age: 18}
          - id: "1.4"
            text: Find when the scooter would arrive if somebody ordered it now
            tool: estimate_sku_delivery_date
            candidates: [get_next_restock_date, get_shipment_arrival_estimate, set_cart_line_personalisation,
              set_cart_line_quantity, switch_cart_line_seller, list_cart_lines, set_cart_gift_message,
              list_saved_for_later_items, remove_cart_line, set_customer_language, save_cart_line_for_later]
            needs: ["1.1"]
            args: {sku: "${1.1:items.2.sku}", postcode: NE3 4RT}
            output: {sku: SCT-FLD-2, date: "2026-07-09"}
      - id: "2"
        text: Settle the list
        steps:
          - id: "2.1"
            text: Drop the game if he is too young for it
            tool: remove_wish_list_item # decided by 1.2
            candidates: [dismiss_product_recommendation, delete_saved_for_later_item]
            needs: ["1.2"]
            args: {wish_list_id: WL-3702, sku: "${1.2:sku}"}
            output: {wish_list_id: WL-3702, removed: GAM-ZMB-5}
          - id: "2.2"
            text: Judge the knife by the same rule
            tool: remove_wish_list_item # decided by 1.3
            candidates: [remove_cart_line, mute_recommendation_category]
            needs: ["1.3"]
            args: {wish_list_id: WL-3702, sku: "${1.3:sku}"}
            output: {wish_list_id: WL-3702, removed: KNF-WHT-1}
          - id: "2.3"
            text: Drop the scooter if it would miss his birthday
            tool: null # decided by 1.4
            candidates: [remove_wish_list_item, delete_saved_for_later_item]
            needs: ["1.4"]
          - id: "2.4"
            text: Identify the microscope from the digits on its box
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, search_products_by_keyword]
            args: {barcode: "5055001948820"}
            output: {sku: MIC-JNR-3, product_id: P-8290}
          - id: "2.5"
            text: Put that in with his other hopes
            tool: add_wish_list_item
            candidates: [add_gift_registry_item, add_cart_line]
            needs: ["2.4"]
            args: {customer_id: C-47350, sku: "${2.4:sku}", wish_list_id: WL-3702}
            output: {wish_list_id: WL-3702, added: MIC-JNR-3}
      - id: "3"
        text: The scooter and the grandparents
        steps:
          - id: "3.1"
            text: Look up the least it has sold for this past month
            tool: get_lowest_recent_price
            candidates: [get_item_price_floor, get_current_selling_price]
            needs: ["1.1"]
            args: {sku: "${1.1:items.2.sku}"}
            output: {sku: SCT-FLD-2, lowest: 64.0}
          - id: "3.2"
            text: Register her figure with create_price_drop_alert
            tool: create_price_drop_alert
            candidates: [change_price_alert_target, submit_price_match_claim, check_return_eligibility,
              check_buyer_guarantee_eligibility, check_instalment_eligibility, check_price_match_eligibility,
              check_featured_offer_eligibility, check_order_cancellable, quote_exchange_difference,
              check_vat_reverse_charge, check_discount_code_eligibility, check_review_eligibility,
              check_purchase_order_limit, get_payment_decline_reason, draft_business_purchase_order,
              check_phone_number_risk, check_product_country_legality, get_identity_check_result]
            needs: ["1.1"]
            args: {customer_id: C-47350, sku: "${1.1:items.2.sku}", amount: 60}
            output: {alert_id: AL-3301}
          - id: "3.3"
            text: Produce something that the grandparents can open but not alter
            tool: share_wish_list
            candidates: [create_referral_link, create_gift_registry]
            needs: ["2.2", "2.3"]
            after: ["2.1", "2.5"]
            args: {wish_list_id: "${2.2:wish_list_id}", expires_at: "2026-07-19"}
            check: {expires_at: true}
            output: {url: "https://shop.example.com/w/3702"}

  - id: valentine-dumped-on-the-twelfth
    category: gifts & discount codes
    query: >-
      She's left me. I'm Marek Holub, C-49981. Order A-84410 was her Valentine's present, a coffee machine (line L1)
      with 140 GBP still to pay: I'll keep it myself, so lose the wrapping, change the note to "Treat yourself" and send
      it to my own default address, if there's time. The necklace on A-84415, which you sell yourselves and have not
      sent, can be cancelled, and I want back the store credit and the one-off code I used on it. Put all my credit
      towards what's unpaid on the machine. And stop suggesting things on the strength of that necklace.
    plan:
      - id: "1"
        text: The coffee machine
        steps:
          - id: "1.1"
            text: Find out with check_order_amendable whether there is time
            tool: check_order_amendable
            candidates: [check_order_cancellable, get_order_status, get_product_review, withdraw_product_review,
              attach_review_media, get_product_rating_summary, submit_product_review, edit_product_review]
            args: {order_id: A-84410}
            output: {order_id: A-84410, amendable: true}
          - id: "1.2"
            text: Strip off the hearts and ribbon, if it is not too late
            tool: remove_order_gift_wrap
            candidates: [cancel_order_line, add_order_gift_wrap]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: L1}
            output: {order_id: A-84410, removed_charge: 4.0}
          - id: "1.3"
            text: Swap the love note for his new wording
            tool: amend_order_gift_message
            candidates: [set_cart_gift_message, set_order_delivery_instructions]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", message: Treat yourself}
            check: {message: {contains: [Treat yourself]}}
            output: {saved: true}
          - id: "1.4"
            text: Look in his address book for his own place
            tool: list_customer_addresses
            candidates: [get_customer_profile, list_customer_profile_changes, void_tax_invoice, preview_tax_invoice,
              correct_invoice_billing_details, list_customer_tax_invoices, export_tax_audit_file,
              list_invoice_credit_notes, email_tax_invoice, issue_tax_invoice, get_tax_invoice,
              issue_consolidated_tax_invoice, transmit_electronic_tax_invoice, issue_tax_debit_note,
              save_customer_vat_number, issue_tax_credit_note]
            args: {customer_id: C-49981}
            output: {addresses: [{address_id: AD-4410, label: Katya, default: false}, {address_id: AD-4102, label: Flat,
              default: true}]}
          - id: "1.5"
            text: Have the machine brought there instead
            tool: change_order_delivery_address
            candidates: [redirect_shipment_in_transit, edit_customer_address]
            needs: ["1.1", "1.4"]
            args: {order_id: "${1.1:order_id}", address_id: "${1.4:addresses.1.address_id}"}
            output: {order_id: A-84410, changed: true}
      - id: "2"
        text: The necklace
        steps:
          - id: "2.1"
            text: See what calling it off would give back, before doing so
            tool: preview_order_cancellation
            candidates: [preview_order_amendment, calculate_return_refund_due, clone_product_as_draft,
              clone_past_campaign, create_product_draft, create_seller_offer_draft, get_product_content_snapshot]
            args: {order_id: A-84415}
            output: {order_id: A-84415, lines: [{line_id: L1}], store_credit_spent: 75.0, code: LOVE-9ZK}
          - id: "2.2"
            text: Call off the whole of it
            tool: cancel_entire_order
            candidates: [request_marketplace_order_cancellation, close_partly_shipped_order]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", reason: No longer wanted}
            output: {order_id: A-84415, status: cancelled}
          - id: "2.3"
            text: Return the credit that went on it
            tool: restore_spent_store_credit
            candidates: [issue_return_store_credit, grant_goodwill_store_credit]
            needs: ["2.2"]
            args: {customer_id: C-49981, order_id: "${2.2:order_id}"}
            output: {customer_id: C-49981, restored: 75.0}
          - id: "2.4"
            text: Let him have another go with the voucher
            tool: reinstate_used_discount_code
            candidates: [issue_personal_discount_code, extend_discount_code_expiry]
            needs: ["2.1", "2.2"]
            args: {code: "${2.1:code}", order_id: "${2.2:order_id}"}
            output: {code: LOVE-9ZK, usable: true}
          - id: "2.5"
            text: Spare him reminders by way of ignore_purchase_for_recommendations
            tool: ignore_purchase_for_recommendations
            candidates: [dismiss_product_recommendation, mute_recommendation_category]
            needs: ["2.1"]
            args: {customer_id: C-49981, order_id: "${2.1:order_id}", line_id: "${2.1:lines.0.line_id}"}
            output: {ignored: true}
      - id: "3"
        text: Square up
        steps:
          - id: "3.1"
            text: See the total that he has in credit now
            tool: get_store_credit_balance
            candidates: [get_store_credit_history, get_gift_card_balance]
            needs: ["2.3"]
            args: {customer_id: "${2.3:customer_id}"}
            output: {balance: 82.0}
          - id: "3.2"
            text: Spend every penny of it on the machine
            tool: debit_store_credit
            candidates: [apply_checkout_store_credit, debit_gift_card]
            needs: ["1.1", "3.1"]
            after: ["1.2"]
            args: {customer_id: C-49981, order_id: "${1.1:order_id}", amount: "${3.1:balance}"}
            output: {order_id: A-84410, unpaid: 54.0}
          - id: "3.3"
            text: Go over the edits made to the machine's order, so that he can see they took
            tool: get_order_amendment_history
            candidates: [get_original_order_snapshot, list_internal_order_notes, find_linked_customer_accounts,
              find_customer_by_phone, list_claimed_gift_cards, change_customer_phone, find_customer_by_email,
              list_expiring_payment_cards, set_guest_checkout_contact]
            needs: ["1.5"]
            after: ["1.2", "1.3"]
            args: {order_id: "${1.5:order_id}"}
            output: {edits: [wrap removed, note changed, address changed]}

  - id: peeled-stickers-on-the-card-rack
    category: gifts & discount codes
    query: >-
      Store ST-22 has found that the PIN stickers on its gift card rack were peeled and stuck back. Two unsold cards on
      the rack, 60357001 and 60357002, are to be cancelled for good. Hamid Sharifi (C-52977) bought 60357009, for 75
      GBP, from that rack last week, before anyone noticed. Block his at once, and if nothing has been taken give him a
      new number, switched on at the store, and linked to his account. He gets 10 GBP of credit for the bother, and a
      text. Alert analysts, without refusing sales, to the device behind web session SE-99410, which has been probing
      his card's balance.
    context: >-
      Currencies are three-letter codes. Identifier types are "email", "phone", "card", "address" and "device".
    plan:
      - id: "1"
        text: The rack
        steps:
          - id: "1.1"
            text: Make 60357001 worthless for ever
            tool: void_gift_card
            candidates: [freeze_gift_card, replace_lost_gift_card]
            args: {card_number: "60357001", reason: PIN sticker tampered with}
            check: {reason: false}
            output: {state: void}
          - id: "1.2"
            text: Give 60357002 the same treatment with void_gift_card
            tool: void_gift_card
            candidates: [freeze_gift_card, revoke_discount_code_batch, appeal_carrier_claim_decision,
              record_refund_approval_decision, submit_seller_appeal, file_carrier_loss_claim, file_carrier_damage_claim,
              file_carrier_delay_claim, get_carrier_claim_status, add_carrier_claim_evidence]
            args: {card_number: "60357002", reason: PIN sticker tampered with}
            check: {reason: false}
            output: {state: void}
      - id: "2"
        text: The one that was sold
        steps:
          - id: "2.1"
            text: Check that we hold a mobile number for Hamid
            tool: get_customer_profile
            candidates: [find_customer_by_phone, list_customer_profile_changes, search_products_by_keyword,
              search_within_category, browse_category_results, search_answered_product_questions,
              list_recent_search_queries]
            args: {customer_id: C-52977}
            output: {customer_id: C-52977, phone: "07700 900614"}
          - id: "2.2"
            text: Put a temporary stop on his card
            tool: freeze_gift_card
            candidates: [void_gift_card, place_order_hold, reject_return_request, decline_price_match_claim,
              approve_return_request, get_payment_decline_reason, create_return_request, change_return_quantity]
            args: {card_number: "60357009", reason: From a tampered rack}
            output: {card_number: "60357009", state: frozen}
          - id: "2.3"
            text: See how much of the 75 GBP is left on it
            tool: get_gift_card_balance
            candidates: [get_store_credit_balance, get_gift_card_email_status, score_checkout_fraud_risk,
              score_order_fraud_risk, score_customer_fraud_risk, list_past_fraud_scores, change_order_delivery_address]
            needs: ["2.2"]
            args: {card_number: "${2.2:card_number}"}
            output: {card_number: "60357009", balance: 75.0}
          - id: "2.4"
            text: If it is still whole, shift his money to digits that the thief has never seen
            tool: replace_lost_gift_card
            candidates: [unfreeze_gift_card, void_gift_card, verify_customer_age, get_product_age_restriction,
              verify_seller_bank_account, verify_seller_brand_authorisation, verify_seller_trading_address]
            needs: ["2.3"]
            args: {card_number: "${2.3:card_number}", reason: Number compromised}
            output: {card_number: "60357800", state: inactive, claim_code: ZR5-61M}
          - id: "2.5"
            text: Switch the new plastic on at the branch
            tool: activate_physical_gift_card
            candidates: [unfreeze_gift_card, issue_physical_gift_card]
            needs: ["2.4"]
            args: {card_number: "${2.4:card_number}", store_id: ST-22}
            check: {store_id: {one_of: [null]}}
            output: {card_number: "60357800", state: active}
          - id: "2.6"
            text: Link it to his account
            tool: claim_gift_card
            candidates: [save_payment_card, merge_gift_card_balances]
            needs: ["2.4"]
            args: {customer_id: C-52977, claim_code: "${2.4:claim_code}"}
            output: {customer_id: C-52977, linked: true}
      - id: "3"
        text: The thief
        steps:
          - id: "3.1"
            text: Identify the machine behind the browsing session that has been looking at the balance
            tool: get_device_fingerprint
            candidates: [list_customer_devices, list_active_customer_sessions]
            args: {session_id: SE-99410}
            output: {device_id: DV-7731}
          - id: "3.2"
            text: See what get_device_reputation knows of it
            tool: get_device_reputation
            candidates: [list_accounts_on_device, check_ip_address_risk]
            needs: ["3.1"]
            args: {device_id: "${3.1:device_id}"}
            output: {device_id: DV-7731, incidents: 212, pattern: automated balance checks}
          - id: "3.3"
            text: See who has signed in from that machine
            tool: list_accounts_on_device
            candidates: [list_customer_devices, find_linked_customer_accounts]
            needs: ["3.1"]
            args: {device_id: "${3.1:device_id}"}
            output: {accounts: []}
          - id: "3.4"
            text: Have it ring a bell for the analysts whenever it is used
            tool: add_fraud_watch_entry
            candidates: [add_block_list_entry, mark_device_trusted]
            needs: ["3.1"]
            args: {identifier_type: device, value: "${3.1:device_id}", reason: Probing gift card balances}
            check: {reason: false}
            output: {entry_id: WE-655}
      - id: "4"
        text: Hamid
        steps:
          - id: "4.1"
            text: Add the tenner to his account as an apology
            tool: grant_goodwill_store_credit
            candidates: [top_up_gift_card, grant_goodwill_loyalty_points]
            args: {customer_id: C-52977, amount: 10, currency: GBP, reason: Tampered gift card}
            output: {credit_id: SC-5711}
          - id: "4.2"
            text: Let him know by SMS that a new card is waiting at the shop
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_customer_email]
            needs: ["2.6"]
            after: ["2.1", "2.5"]
            args: {customer_id: "${2.6:customer_id}", message: Your new gift card is waiting at the store}
            output: {sent: true}

  - id: slips-from-the-flower-show-stall
    category: gifts & discount codes
    query: >-
      Our stall at a flower show (ST-31) had hardly any signal on Saturday and took three cards on trust, writing slips.
      Settle them, never charging a sale twice: the handset may have sent the first and third through by itself. Slip
      one is card 60358101, 48 GBP, order A-84601. Slip two is card 60358102, 90 GBP, order A-84602, customer C-57731.
      Slip three is card 60358103, 35 GBP, order A-84603, a sale that was called off, so its shopper should end up
      neither poorer nor with its points. Where a card falls short, take what it has; we forgive a gap of up to 10 GBP,
      and ask for a larger one to be paid online. Write to the second shopper, and note the stall's ticket, T-65810,
      before it goes to queue Q-TILLS.
    context: >-
      Payment links are given no expiry. Points are taken back for a whole order, with no lines named.
    plan:
      - id: "1"
        text: The first slip
        steps:
          - id: "1.1"
            text: See whether Saturday's sale shows among that card's movements
            tool: list_gift_card_transactions
            candidates: [get_gift_card_balance, get_store_credit_history, get_loyalty_points_history,
              restore_spent_loyalty_points, reverse_earned_loyalty_points, list_pending_loyalty_points,
              get_cart_change_history, get_loyalty_points_balance]
            args: {card_number: "60358101"}
            output: {card_number: "60358101", entries: [{type: load, amount: 60.0, order_id: A-80017}]}
          - id: "1.2"
            text: Take the 48 GBP off it, unless the handset got there first
            tool: debit_gift_card # decided by 1.1
            candidates: [apply_checkout_gift_card, debit_store_credit, get_product_allergens, get_product_ingredients,
              get_product_nutrition_facts, get_current_selling_price, get_refund_trace_reference]
            needs: ["1.1"]
            args: {card_number: "${1.1:card_number}", order_id: A-84601, amount: 48}
            output: {order_id: A-84601, debited: 48, card_balance: 12}
      - id: "2"
        text: The second slip
        steps:
          - id: "2.1"
            text: Ask get_gift_card_balance what this card can bear
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, get_store_credit_balance, list_order_holds,
              list_stock_reservations, list_order_payments, release_order_hold, list_customer_subscriptions,
              list_discount_code_rejections, list_order_shipments, list_overdue_held_orders, cancel_order_line,
              list_seller_order_defects, place_order_hold, hold_order_line, list_customer_tickets,
              list_failed_checkout_attempts, get_wish_list_items, list_customer_devices]
            args: {card_number: "60358102"}
            output: {card_number: "60358102", balance: 62, expires: "2027-01-20"}
          - id: "2.2"
            text: Draw as much of the 90 GBP from it as it will give
            tool: debit_gift_card
            candidates: [apply_checkout_gift_card, void_gift_card]
            needs: ["2.1"]
            args: {card_number: "${2.1:card_number}", order_id: A-84602, amount: "${2.1:balance}"}
            output: {order_id: A-84602, debited: 62, card_balance: 0}
          - id: "2.3"
            text: Treat the gap as its size requires
            tool: create_payment_link # decided by 2.2
            candidates: [write_off_payment_balance, charge_saved_payment_method]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", amount: 28}
            check: {amount: true}
            output: {order_id: A-84602, amount: 28, url: "https://pay.example.com/l/84602"}
          - id: "2.4"
            text: Explain to that shopper, at their registered inbox and outside any case, how the slip stands, giving the gap in figures
            tool: send_customer_email
            candidates: [send_ticket_reply, email_gift_receipt]
            needs: ["2.3"]
            args: {customer_id: C-57731, subject: Your purchase on Saturday,
              body: "Your card was ${2.3:amount} GBP short; please pay at ${2.3:url}"}
            check: {body: {contains: ["28"]}}
            output: {sent: true}
      - id: "3"
        text: The third slip
        steps:
          - id: "3.1"
            text: Confirm who called the sale off, and when
            tool: get_order_cancellation_record
            candidates: [check_order_cancellable, preview_order_cancellation, list_volume_price_breaks,
              calculate_volume_price, set_volume_price_break, list_cart_lines, create_price_drop_alert]
            args: {order_id: A-84603}
            output: {order_id: A-84603, cancelled_by: ST-31, date: "2026-03-07", reason: Shopper changed her mind}
          - id: "3.2"
            text: Look down the third card's loads and spends for that sale
            tool: list_gift_card_transactions
            candidates: [get_gift_card_balance, list_order_refunds]
            args: {card_number: "60358103"}
            output: {card_number: "60358103", entries: [{type: load, amount: 50.0, order_id: A-79904}, {type: spend,
              amount: 35.0, order_id: A-84603}]}
          - id: "3.3"
            text: Do whatever the card needs, if anything, for her to be no poorer
            tool: restore_gift_card_value # decided by 3.2
            candidates: [debit_gift_card, top_up_gift_card, restore_spent_store_credit]
            needs: ["3.1", "3.2"]
            args: {card_number: "${3.2:card_number}", order_id: "${3.1:order_id}", amount: "${3.2:entries.1.amount}"}
            output: {card_number: "60358103", balance: 50.0}
          - id: "3.4"
            text: Strip out the rewards that the dead sale brought her
            tool: reverse_earned_loyalty_points
            candidates: [restore_spent_loyalty_points, revoke_store_credit_grant, write_off_damaged_stock,
              receive_supplier_delivery, create_warehouse_stock_transfer, get_warehouse_stock_on_hand,
              send_stock_to_store]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {order_id: A-84603, reversed: 35}
      - id: "4"
        text: Hand over
        steps:
          - id: "4.1"
            text: Record for colleagues only, on the stall's case, how each slip ended, naming the order whose card fell short
            tool: add_internal_ticket_note
            candidates: [add_internal_order_note, draft_ticket_reply, check_review_purchase_match,
              check_price_match_eligibility, check_review_eligibility, sort_search_results, withdraw_product_review]
            needs: ["1.2", "2.3", "3.3"]
            after: ["2.4", "3.4"]
            args: {ticket_id: T-65810,
              note: "${1.2:order_id} settled; ${2.3:order_id} short and link sent; card ${3.3:card_number} made whole"}
            check: {note: {contains: [A-84602]}}
            output: {ticket_id: T-65810, note_id: N-951}
          - id: "4.2"
            text: Pass it to the tills team with transfer_ticket_to_queue
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent, create_direct_debit_mandate,
              collect_direct_debit_payment, cancel_direct_debit_mandate, create_customer_account,
              list_saved_payment_methods, verify_customer_bank_account, refund_to_bank_account,
              record_cash_on_delivery_payment, create_blanket_purchase_order, issue_tax_debit_note,
              verify_seller_bank_account, create_price_drop_alert, create_customer_cart, change_seller_bank_account,
              allocate_bank_transfer, find_linked_customer_accounts]
            needs: ["4.1"]
            args: {ticket_id: "${4.1:ticket_id}", queue_id: Q-TILLS, reason: Slips settled}
            check: {reason: false}
            output: {ticket_id: T-65810, queue_id: Q-TILLS}

  - id: council-water-butt-scheme-ends
    category: gifts & discount codes
    query: >-
      Marlbrook Council (C-73510) paid us in advance, by PAY-79120, for 600 vouchers so that residents could buy water
      butts; BUTT-0417 is one of the set. The scheme is over. Cancel those never used, and give the council back their
      face value, less anything it has been credited already, both on its invoice and in money. Repayments above 1,000
      GBP need a supervisor's word first. It wants to know how many extra orders the scheme brought, and has asked for
      250 vouchers starting "COMP" under its compost bin campaign, CP-592. One resident, C-57204, says that her voucher
      never worked: if we did refuse it and she never had the saving, she gets a CP-592 code of her own.
    context: >-
      The vouchers carry no VAT.
    plan:
      - id: "1"
        text: Wind up the scheme
        steps:
          - id: "1.1"
            text: From the specimen, learn what each voucher is worth and which set and offer it belongs to
            tool: get_discount_code_details
            candidates: [check_discount_code_eligibility, get_campaign_terms, issue_corporate_gift_card_batch,
              issue_digital_gift_card, issue_physical_gift_card, get_free_gift_allocation, restore_gift_card_value]
            args: {code: BUTT-0417}
            output: {code: BUTT-0417, amount: 15.0, campaign_id: CP-591, batch_id: CB-811}
          - id: "1.2"
            text: Measure the trade that would not have come without it
            tool: get_campaign_sales_uplift
            candidates: [simulate_campaign_cost, list_discount_code_redemptions, claim_import_duty_drawback,
              get_assessed_import_duties, get_import_duty_threshold, estimate_import_duties,
              remit_shipment_import_duties]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}"}
            output: {campaign_id: CP-591, extra_orders: 395, extra_revenue: 15400.0}
          - id: "1.3"
            text: Make all those still lying in kitchen drawers worthless, in one go
            tool: revoke_discount_code_batch
            candidates: [deactivate_discount_code, terminate_campaign, freeze_product_ratings, withdraw_product_review,
              approve_pending_review, submit_product_review, get_product_review]
            needs: ["1.1"]
            args: {batch_id: "${1.1:batch_id}", reason: Scheme ended}
            check: {reason: false}
            output: {batch_id: CB-811, revoked: 140}
      - id: "2"
        text: Square up with the council
        steps:
          - id: "2.1"
            text: Find the bill that we raised for the vouchers
            tool: list_customer_tax_invoices
            candidates: [list_customer_payments, preview_tax_invoice]
            args: {customer_id: C-73510}
            output: {invoices: [{invoice_id: INV-61207, date: "2026-04-01", total: 9000.0}]}
          - id: "2.2"
            text: Use list_invoice_credit_notes to see what has come off it so far
            tool: list_invoice_credit_notes
            candidates: [list_order_refunds, get_tax_invoice, get_current_tax_rate, get_historical_tax_rate,
              set_product_tax_category, get_current_exchange_rate, get_current_selling_price, schedule_tax_rate_change]
            needs: ["2.1"]
            args: {invoice_id: "${2.1:invoices.0.invoice_id}"}
            output: {invoice_id: INV-61207, credit_notes: [{amount: 300.0,
              reason: "Repaid in June as an advance on whichever vouchers end up unused"}]}
          - id: "2.3"
            text: Reduce that bill by the worth of all the vouchers just cancelled, less the sum already credited
            tool: issue_tax_credit_note
            candidates: [issue_tax_debit_note, void_tax_invoice, get_current_selling_price, get_sale_price_window,
              get_regular_list_price, get_contract_price, get_current_tax_rate]
            needs: ["1.3", "2.2"]
            args: {invoice_id: "${2.2:invoice_id}", amount: 1800,
              reason: "${1.3:revoked} vouchers unused, less the earlier credit"}
            check: {amount: true}
            output: {credit_note_id: CN-3318, amount: 1800.0}
          - id: "2.4"
            text: Be sure that enough of the council's payment is left to give back
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, get_payment_status]
            args: {payment_id: PAY-79120}
            output: {payment_id: PAY-79120, refundable: 8700.0}
          - id: "2.5"
            text: Set the repayment of that reduction going, by the route that its size calls for
            tool: request_refund_approval # decided by 2.3
            candidates: [refund_partial_payment, refund_full_payment, get_customer_tax_exemptions,
              review_tax_exemption_certificate, submit_tax_exemption_certificate, get_order_tax_breakdown,
              revoke_customer_tax_exemption]
            needs: ["2.3", "2.4"]
            args: {payment_id: "${2.4:payment_id}", amount: "${2.3:amount}", reason: Unused vouchers}
            output: {approval_id: APR-702, status: pending}
      - id: "3"
        text: The resident
        steps:
          - id: "3.1"
            text: See whether we ever turned her voucher down, and why
            tool: list_discount_code_rejections
            candidates: [list_failed_checkout_attempts, list_discount_code_redemptions, revise_trade_in_offer,
              quote_trade_in_value, finalise_device_trade_in, start_device_trade_in, propose_order_line_substitute]
            args: {customer_id: C-57204}
            output: {customer_id: C-57204, rejections: [{code: BUTT-0233, date: "2026-08-14", reason: service error}]}
          - id: "3.2"
            text: Go through the vouchers that she has managed to spend
            tool: list_customer_redeemed_codes
            candidates: [list_discount_code_redemptions, list_targeted_customer_promotions]
            args: {customer_id: C-57204}
            output: {customer_id: C-57204, codes: [{code: BULBS15, date: "2025-10-03", saving: 4.5}]}
          - id: "3.3"
            text: Make her one that nobody else can use, if her story holds
            tool: issue_personal_discount_code # decided by 3.1 and 3.2
            candidates: [reinstate_used_discount_code, create_public_discount_code]
            needs: ["3.2"]
            after: ["3.1"]
            args: {campaign_id: CP-592, customer_id: "${3.2:customer_id}"}
            output: {code: BIN-7QX4}
      - id: "4"
        text: Compost bins
        steps:
          - id: "4.1"
            text: Run off the council's next set, each different and tied to nobody
            tool: generate_discount_code_batch
            candidates: [issue_corporate_gift_card_batch, create_public_discount_code, add_wish_list_item,
              get_wish_list_items, remove_wish_list_item, save_cart_line_for_later, delete_saved_for_later_item]
            args: {campaign_id: CP-592, quantity: 250, prefix: COMP}
            output: {batch_id: CB-840, quantity: 250}

  - id: finance-eyes-a-sleeping-card
    category: gifts & discount codes
    query: >-
      It is 15 January 2027, and Finance wants gift card 60359240 wiped so that its value can be taken into income.
      Customer C-31877 bought it for Leocadia Brandao (l.brandao@example.org). Policy allows that only when the card
      lapsed over a year ago and was never spent; it was paid for, with nothing handed back; it reached its holder; she
      has not signed in for a year and has no case open; and our warning of its expiry got through to her. Test all of
      that, note what else she holds in credit, and wipe it if you may.
    outcomes: ["3.5", "4.1"]
    plan:
      - id: "1"
        text: The card
        steps:
          - id: "1.1"
            text: Read off what is on it and when it ran out
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, list_expiring_store_credit, scrap_returned_item,
              grade_returned_item, route_return_to_outlet, send_return_to_supplier, ship_back_refused_return]
            args: {card_number: "60359240"}
            output: {card_number: "60359240", balance: 250.0, expires: "2025-11-30"}
          - id: "1.2"
            text: Check its whole life for any spending
            tool: list_gift_card_transactions
            candidates: [get_store_credit_history, list_discount_code_redemptions]
            args: {card_number: "60359240"}
            output: {card_number: "60359240", entries: [{type: load, date: "2023-11-30", amount: 250.0,
              order_id: A-31066}]}
      - id: "2"
        text: The giver
        steps:
          - id: "2.1"
            text: Pick it out from the presents that the buyer has paid for
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_payments, assess_non_delivery_abuse,
              assess_promotion_abuse, assess_return_abuse, assess_sign_in_risk, create_replacement_order]
            args: {customer_id: C-31877}
            output: {cards: [{gift_card_id: GC-5102, card_number: "60359240", recipient: l.brandao@example.org,
              payment_id: PAY-30418}]}
          - id: "2.2"
            text: Confirm with get_payment_status that we had the money
            tool: get_payment_status
            candidates: [get_refundable_payment_balance, get_payment_processing_fees]
            needs: ["2.1"]
            args: {payment_id: "${2.1:cards.0.payment_id}"}
            output: {status: captured, amount: 250.0}
          - id: "2.3"
            text: Look for any money sent back on the purchase that loaded it
            tool: list_order_refunds
            candidates: [get_refund_status, list_invoice_credit_notes, add_order_gift_wrap, add_order_line,
              amend_order_gift_message, add_cart_gift_wrap, remove_order_gift_wrap]
            needs: ["1.2"]
            args: {order_id: "${1.2:entries.0.order_id}"}
            output: {refunds: []}
          - id: "2.4"
            text: Learn whether the message carrying the present ever landed
            tool: get_gift_card_email_status
            candidates: [list_messages_sent_to_customer, get_proof_of_delivery]
            needs: ["2.1"]
            args: {gift_card_id: "${2.1:cards.0.gift_card_id}"}
            output: {gift_card_id: GC-5102, sent_to: l.brandao@example.org, status: opened}
      - id: "3"
        text: The holder
        steps:
          - id: "3.1"
            text: Work out which account goes with the inbox that it was sent to
            tool: find_customer_by_email
            candidates: [check_email_address_risk, find_guest_order, amend_order_gift_message, add_order_gift_wrap,
              set_cart_gift_message, add_order_line, set_gift_card_greeting, list_unallocated_bank_transfers]
            args: {email: "l.brandao@example.org"}
            output: {customer_id: C-32950}
          - id: "3.2"
            text: See when she last logged in, or tried to
            tool: list_customer_sign_ins
            candidates: [list_active_customer_sessions, list_customer_devices]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            output: {sign_ins: [{date: "2024-02-11", result: success}]}
          - id: "3.3"
            text: Bring up any cases that she has raised with us
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_open_chargebacks]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            output: {tickets: [{ticket_id: T-20114, subject: Late parcel, status: solved}]}
          - id: "3.4"
            text: Go over the notices that we have written to her, and whether each arrived
            tool: list_messages_sent_to_customer
            candidates: [get_gift_card_email_status, list_marketing_consent_history]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            output: {messages: [{date: "2024-02-13", subject: Your order is on its way, status: delivered},
              {date: "2025-10-30", subject: Your gift card expires soon, status: bounced}]}
          - id: "3.5"
            text: For Finance's file, take her credit from get_store_credit_balance
            tool: get_store_credit_balance
            candidates: [get_store_credit_history, get_loyalty_points_balance]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}"}
            output: {balance: 0}
      - id: "4"
        text: Decide
        steps:
          - id: "4.1"
            text: Wipe the card for good, provided that every test is met
            tool: null # decided by 3.4
            candidates: [void_gift_card, freeze_gift_card, debit_gift_card]
            needs: ["1.1", "2.2", "2.3", "2.4", "3.2", "3.3", "3.4"]
