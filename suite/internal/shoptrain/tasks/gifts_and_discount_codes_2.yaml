tasks:
  - id: home-from-honeymoon
    category: gifts & discount codes
    query: >-
      Mateus Figueira (C-49025) and his husband are back from honeymoon and want their wedding registry, under "Mateus
      Figueira", wound up. An uncle gave them the casserole from another shop, which the record should show. Whatever
      else went unbought should go on Mateus's wish list, with a link for the family that dies on 31 December 2026.
      Newlyweds get a code of their own from campaign CP-410. A guest also slipped them a gift card, claim code HM4-90Z,
      for his account.
    context: >-
      Dates are written as 2026-01-31, with no time of day.
    plan:
      - id: "1"
        text: Take stock
        steps:
          - id: "1.1"
            text: Locate the couple's list
            tool: find_gift_registry
            candidates: [get_wish_list_items, create_gift_registry, get_import_duty_threshold,
              get_assessed_import_duties, estimate_import_duties, remit_shipment_import_duties,
              claim_import_duty_drawback]
            args: {owner_name: Mateus Figueira}
            output: {registries: [{registry_id: RG-2117, event_date: "2026-08-22"}]}
          - id: "1.2"
            text: See what nobody chose
            tool: list_unbought_registry_items
            candidates: [get_wish_list_items, list_purchased_gift_cards]
            needs: ["1.1"]
            args: {registry_id: "${1.1:registries.0.registry_id}"}
            output: {registry_id: RG-2117, items: [{sku: CAS-IRN-26, title: Casserole, outstanding: 1},
              {sku: LIN-KNG-WH, title: Linen sheets, outstanding: 1}]}
      - id: "2"
        text: Wind it up
        steps:
          - id: "2.1"
            text: Tick off the uncle's present
            tool: mark_registry_item_bought
            candidates: [add_gift_registry_item, remove_wish_list_item]
            needs: ["1.2"]
            args: {registry_id: "${1.2:registry_id}", sku: "${1.2:items.0.sku}", quantity: 1}
            output: {registry_id: RG-2117, outstanding_items: 1}
          - id: "2.2"
            text: After that, stop anyone shopping from it
            tool: close_gift_registry
            candidates: [deactivate_customer_account, terminate_campaign, record_marketing_consent,
              get_marketing_consent, withdraw_marketing_consent, list_marketing_consent_history,
              record_back_order_consent]
            needs: ["2.1"]
            args: {registry_id: "${2.1:registry_id}"}
            output: {registry_id: RG-2117, status: closed}
          - id: "2.3"
            text: Keep the remaining thing among those Mateus would like some day
            tool: add_wish_list_item
            candidates: [add_gift_registry_item, save_cart_line_for_later]
            needs: ["1.2"]
            args: {customer_id: C-49025, sku: "${1.2:items.1.sku}"}
            output: {wish_list_id: WL-3477}
          - id: "2.4"
            text: Give the family a way to look at that until the year is out
            tool: share_wish_list
            candidates: [create_referral_link, get_wish_list_items, log_callback_outcome, cancel_customer_callback,
              record_marketing_consent, record_back_order_consent, record_chargeback_outcome]
            needs: ["2.3"]
            args: {wish_list_id: "${2.3:wish_list_id}", expires_at: "2026-12-31"}
            check: {expires_at: true}
            output: {url: "https://shop.example.com/w/3477"}
      - id: "3"
        text: Their perks
        steps:
          - id: "3.1"
            text: Mint the newlyweds' voucher, good for him alone
            tool: issue_personal_discount_code
            candidates: [create_public_discount_code, generate_discount_code_batch]
            args: {campaign_id: CP-410, customer_id: C-49025}
            output: {code: WED-8HQ2}
          - id: "3.2"
            text: Look up what it is worth and how long it lasts, through get_discount_code_details
            tool: get_discount_code_details
            candidates: [check_discount_code_eligibility, get_campaign_terms]
            needs: ["3.1"]
            args: {code: "${3.1:code}"}
            output: {code: WED-8HQ2, percent: 15, valid_until: "2027-02-22"}
          - id: "3.3"
            text: Attach the guest's present to his login
            tool: claim_gift_card
            candidates: [activate_physical_gift_card, top_up_gift_card]
            args: {customer_id: C-49025, claim_code: HM4-90Z}
            output: {customer_id: C-49025, card_number: "60345512"}
          - id: "3.4"
            text: Show him all the cards from other people that he now holds
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods, get_realised_item_margin,
              simulate_price_margin, get_product_rating_trend, get_competitor_price_trend, get_item_price_floor]
            needs: ["3.3"]
            args: {customer_id: "${3.3:customer_id}"}
            output: {cards: [{card_number: "60345512", balance: 100.0}, {card_number: "60345007", balance: 50.0}]}

  - id: ex-fiance-wants-the-list-shut
    category: gifts & discount codes
    query: >-
      Callers are not always who they say. Jonty Marsh (C-54410) rings to say that the wedding is off and he wants the
      registry under "Saoirse Quinn" shut today. He gives "Biscuit" as his security answer. Only a registry's owner may
      close it. He also asks what his own account holds by way of gift cards received and store credit, and whether the
      gift card he bought for her has been used.
    context: >-
      Security answers are passed as a list.
    outcomes: ["2.1", "2.2", "2.4", "3.2"]
    plan:
      - id: "1"
        text: Who is calling
        steps:
          - id: "1.1"
            text: Nothing is discussed until verify_caller_security_answers has passed him
            tool: verify_caller_security_answers
            candidates: [confirm_customer_verification_code, verify_identity_with_bureau]
            args: {customer_id: C-54410, answers: [Biscuit]}
            output: {customer_id: C-54410, passed: true}
      - id: "2"
        text: His own money
        steps:
          - id: "2.1"
            text: Go over the cards that others have given him
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {cards: [{card_number: "60346120", balance: 20.0}]}
          - id: "2.2"
            text: Get the one figure for the credit he could use today
            tool: get_store_credit_balance
            candidates: [get_store_credit_history, get_loyalty_points_balance]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {balance: 0}
          - id: "2.3"
            text: Turn to the ones he paid for himself
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_payments]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {cards: [{card_number: "60346177", recipient: Saoirse Quinn, amount: 80.0}]}
          - id: "2.4"
            text: Let get_gift_card_balance show whether hers is still whole
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, get_gift_card_email_status]
            needs: ["2.3"]
            args: {card_number: "${2.3:cards.0.card_number}"}
            output: {card_number: "60346177", balance: 80.0}
      - id: "3"
        text: The wedding list
        steps:
          - id: "3.1"
            text: Look it up by her name, and see whose it is
            tool: find_gift_registry
            candidates: [list_unbought_registry_items, get_customer_profile]
            args: {owner_name: Saoirse Quinn}
            output: {registries: [{registry_id: RG-2250, owner_customer_id: C-54002, co_owners: [],
              event_date: "2026-10-03"}]}
          - id: "3.2"
            text: Shut it, provided that it belongs to the caller
            tool: null # decided by 3.1
            candidates: [close_gift_registry, mark_registry_item_bought]
            needs: ["3.1"]

  - id: bat-mitzvah-telescope
    category: gifts & discount codes
    query: >-
      Dov Perlman (C-43307) wants the telescope from his niece Talia's wish list, WL-3520, for her bat mitzvah, unless
      she is too young for it at twelve. He has no basket yet. It should be wrapped in blue, with the note "Keep looking
      up, Talia". If the basket earns a free gift he will have it, and he asks how many loyalty points it will all
      bring. He will pay later.
    context: >-
      Currencies are three-letter codes; he shops in GBP.
    plan:
      - id: "1"
        text: Her heart's desire
        steps:
          - id: "1.1"
            text: Begin with get_wish_list_items
            tool: get_wish_list_items
            candidates: [list_unbought_registry_items, share_wish_list, end_sale_price_early, extend_sale_price,
              get_regular_list_price, terminate_price_contract, get_sale_price_window, apply_clearance_markdown,
              create_sale_price, resume_seller_offer, list_live_campaigns, export_category_price_list,
              release_exchange_item_early, release_quarantined_batch, restock_returned_item, set_item_price_floor]
            args: {wish_list_id: WL-3520}
            output: {items: [{sku: TEL-DOB-130, product_id: P-7710, title: Telescope}, {sku: BK-ATLAS-9,
              product_id: P-7002, title: Star atlas}]}
          - id: "1.2"
            text: Read the cautions shown on the telescope's page
            tool: get_product_safety_warnings
            candidates: [get_safety_data_sheet, add_product_safety_warning]
            needs: ["1.1"]
            args: {product_id: "${1.1:items.0.product_id}"}
            output: {sku: TEL-DOB-130, warnings: [Never point at the sun, For ages 8 and over]}
      - id: "2"
        text: His basket
        steps:
          - id: "2.1"
            text: Start an empty basket on his account
            tool: create_customer_cart
            candidates: [create_guest_cart, find_active_cart]
            args: {customer_id: C-43307, currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {cart_id: K-61204}
          - id: "2.2"
            text: Drop in one telescope, which we sell ourselves
            tool: add_cart_line
            candidates: [add_marketplace_offer_to_cart, add_gift_registry_item]
            needs: ["1.2", "2.1"]
            args: {cart_id: "${2.1:cart_id}", sku: "${1.2:sku}", quantity: 1}
            output: {cart_id: K-61204, line_id: L1}
          - id: "2.3"
            text: See what papers are offered for something that size
            tool: list_gift_wrap_options
            candidates: [get_packaged_product_dimensions, list_product_variants]
            needs: ["1.1"]
            args: {sku: "${1.1:items.0.sku}"}
            output: {options: [{wrap_id: W-SACK-R, style: red sack, charge: 6.0}, {wrap_id: W-SACK-B, style: blue sack,
              charge: 6.0}]}
          - id: "2.4"
            text: Dress it in his colour
            tool: add_cart_gift_wrap
            candidates: [add_order_gift_wrap, set_cart_line_personalisation]
            needs: ["2.2", "2.3"]
            args: {cart_id: "${2.2:cart_id}", line_id: "${2.2:line_id}", wrap_id: "${2.3:options.1.wrap_id}"}
            output: {cart_id: K-61204, wrapped: true}
          - id: "2.5"
            text: Have his words go on a slip with it
            tool: set_cart_gift_message
            candidates: [amend_order_gift_message, set_cart_line_personalisation, set_gift_card_greeting]
            needs: ["2.1"]
            args: {cart_id: "${2.1:cart_id}", message: "Keep looking up, Talia"}
            check: {message: {contains: [Keep looking up]}}
            output: {saved: true}
      - id: "3"
        text: Extras
        steps:
          - id: "3.1"
            text: Look for any giveaway that this shopping has earned
            tool: list_eligible_free_gifts
            candidates: [get_free_gift_allocation, list_applied_cart_discounts]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}"}
            output: {cart_id: K-61204, gifts: [{campaign_id: CP-422, sku: TOR-RED-1, title: Red torch}]}
          - id: "3.2"
            text: Take the giveaway for him, should there be one
            tool: claim_free_gift # decided by 3.1
            candidates: [add_cart_line, create_free_gift_rule, claim_gift_card]
            needs: ["3.1"]
            args: {cart_id: "${3.1:cart_id}", campaign_id: "${3.1:gifts.0.campaign_id}", sku: "${3.1:gifts.0.sku}"}
            output: {cart_id: K-61204, attached: true}
          - id: "3.3"
            text: Get his likely reward from estimate_loyalty_points_earned
            tool: estimate_loyalty_points_earned
            candidates: [list_pending_loyalty_points, quote_loyalty_points_value]
            needs: ["2.4"]
            args: {cart_id: "${2.4:cart_id}"}
            output: {points: 219}

  - id: bulb-fortnight-comes-round-again
    category: gifts & discount codes
    query: >-
      From the garden buyer: run last autumn's bulb offer (CP-301) again as "Bulb Fortnight 2026", as long as it brought
      in more than 20,000 GBP of extra sales. This time make it 20% off, bring in the new alliums BLB-ALL-10 and
      BLB-ALL-25, and bar the rare snowdrop BLB-GAL-01. Cap it at the forecast cost rounded up to the next thousand, and
      get it in front of the budget owner. Shoppers will type BULBS20.
    context: >-
      Discount types are "percent" and "fixed_amount"; 10 means 10%. Currencies are three-letter codes.
    plan:
      - id: "1"
        text: Did it earn its keep?
        steps:
          - id: "1.1"
            text: Measure what last year's added over shoppers who never saw it
            tool: get_campaign_sales_uplift
            candidates: [simulate_campaign_cost, get_campaign_funding_split, appeal_carrier_claim_decision,
              record_refund_approval_decision, submit_seller_appeal, file_carrier_loss_claim, file_carrier_damage_claim]
            args: {campaign_id: CP-301}
            output: {campaign_id: CP-301, extra_orders: 1140, extra_revenue: 31800.0}
          - id: "1.2"
            text: Reread last year's small print
            tool: get_campaign_terms
            candidates: [get_discount_code_details, list_product_promotions]
            args: {campaign_id: CP-301}
            output: {campaign_id: CP-301, terms: "15% off spring bulbs, while stocks last"}
      - id: "2"
        text: Build this year's
        steps:
          - id: "2.1"
            text: If it cleared the buyer's bar, make this year's out of last year's
            tool: clone_past_campaign
            candidates: [create_campaign_draft, resume_campaign, extend_campaign_end_date, swap_cart_line_variant,
              swap_order_line_variant, create_variant_exchange, switch_cart_line_seller, discontinue_product_variant]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", name: Bulb Fortnight 2026}
            output: {campaign_id: CP-455, status: draft}
          - id: "2.2"
            text: Deepen the saving to a fifth
            tool: set_campaign_discount
            candidates: [apply_category_repricing, create_sale_price, get_manufacturer_recommended_price,
              get_packaged_product_dimensions, set_list_price, get_item_price_floor, get_contract_price]
            needs: ["2.1"]
            args: {campaign_id: "${2.1:campaign_id}", discount_type: percent, value: 20}
            output: {campaign_id: CP-455, value: 20}
          - id: "2.3"
            text: Bring the alliums in
            tool: add_campaign_products
            candidates: [create_free_gift_rule, exclude_campaign_products]
            needs: ["2.1"]
            args: {campaign_id: "${2.1:campaign_id}", skus: [BLB-ALL-10, BLB-ALL-25]}
            any_order: [[skus]]
            output: {campaign_id: CP-455, added: 2}
          - id: "2.4"
            text: Keep the snowdrop at full price with exclude_campaign_products
            tool: exclude_campaign_products
            candidates: [add_campaign_products, set_item_price_floor]
            needs: ["2.1"]
            args: {campaign_id: "${2.1:campaign_id}", skus: [BLB-GAL-01]}
            output: {campaign_id: CP-455, excluded: 1}
          - id: "2.5"
            text: Set up the one word that everybody will type
            tool: create_public_discount_code
            candidates: [create_affiliate_discount_code, generate_discount_code_batch]
            needs: ["2.1"]
            args: {campaign_id: "${2.1:campaign_id}", code: BULBS20}
            output: {code: BULBS20}
      - id: "3"
        text: Money and sign-off
        steps:
          - id: "3.1"
            text: Forecast the bill at the new depth
            tool: simulate_campaign_cost
            candidates: [get_campaign_remaining_budget, simulate_price_margin]
            needs: ["2.2"]
            args: {campaign_id: "${2.2:campaign_id}"}
            output: {campaign_id: CP-455, estimated_cost: 8340.0}
          - id: "3.2"
            text: Round the forecast up to the next thousand
            tool: null
            candidates: [round_to_price_point, convert_price_to_currency]
            needs: ["3.1"]
          - id: "3.3"
            text: Make that the most it may give away
            tool: set_campaign_budget_cap
            candidates: [set_campaign_minimum_spend, set_discount_code_usage_limit, cancel_instalment_plan,
              settle_instalment_plan, create_instalment_plan, cancel_scheduled_price_change,
              quote_instalment_early_settlement]
            needs: ["3.1", "3.2"]
            args: {campaign_id: "${3.1:campaign_id}", amount: 9000, currency: GBP}
            check: {amount: true}
            output: {campaign_id: CP-455, cap: 9000.0}
          - id: "3.4"
            text: Pass it up for a yes or no
            tool: submit_campaign_for_approval
            candidates: [publish_campaign, request_price_floor_exception]
            needs: ["3.3"]
            args: {campaign_id: "${3.3:campaign_id}", note: Repeat of the bulb offer at 20%}
            output: {campaign_id: CP-455, status: awaiting approval}

  - id: podcast-read-goes-out-on-friday
    category: gifts & discount codes
    query: >-
      The Muddy Boots podcast (affiliate AF-88) reads our advert on Friday. Campaign CP-460 has been signed off and
      needs to go live. Listeners will type MUDDY10, and the show must be credited with each sale; allow 2,000 uses, one
      per person. It must not combine with whichever offer is now running on the Fellside boot, BT-FELL-42. The show's
      old code, MUDDY5, is to be retired if nobody has used it since 1 April 2026.
    plan:
      - id: "1"
        text: Get the offer ready
        steps:
          - id: "1.1"
            text: Check the wording that the host will have to read out
            tool: get_campaign_terms
            candidates: [get_help_article, get_discount_code_details, correct_packaged_product_weight,
              get_packaged_product_dimensions, get_shipment_packing_evidence, find_duplicate_products,
              get_assembled_product_dimensions]
            args: {campaign_id: CP-460}
            output: {campaign_id: CP-460, terms: "10% off walking gear, once per customer"}
          - id: "1.2"
            text: See what deal the boot is already in
            tool: list_product_promotions
            candidates: [list_live_campaigns, list_targeted_customer_promotions, issue_seller_payout,
              release_seller_payout_hold, set_seller_payout_schedule, verify_seller_bank_account, list_seller_payouts]
            args: {sku: BT-FELL-42}
            output: {promotions: [{campaign_id: CP-438, name: Boot Month}]}
          - id: "1.3"
            text: Find out whether a shopper could have both at once
            tool: check_promotion_stacking
            candidates: [find_best_promotion_combination, check_discount_code_eligibility, reset_two_step_sign_in,
              enable_two_step_sign_in, complete_password_reset, enrol_loyalty_member, send_password_reset_link]
            needs: ["1.2"]
            args: {campaign_ids: [CP-460, "${1.2:promotions.0.campaign_id}"]}
            any_order: [[campaign_ids]]
            output: {campaign_id: CP-460, other_campaign_id: CP-438, allowed: true}
          - id: "1.4"
            text: On the podcast's offer, rule out having both, unless that is so already
            tool: set_promotion_stacking_rule # decided by 1.3
            candidates: [set_promotion_priority, exclude_campaign_products]
            needs: ["1.3"]
            args: {campaign_id: "${1.3:campaign_id}", other_campaign_id: "${1.3:other_campaign_id}", allowed: false}
            output: {campaign_id: CP-460, allowed: false}
      - id: "2"
        text: Open it to listeners
        steps:
          - id: "2.1"
            text: Make the word they will type, in such a way that the show gets the credit
            tool: create_affiliate_discount_code
            candidates: [create_public_discount_code, create_referral_link, track_return_parcel,
              list_shipment_scan_history, get_shipment_tracking_status, file_carrier_delay_claim, waive_item_return]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", affiliate_id: AF-88, code: MUDDY10}
            output: {code: MUDDY10}
          - id: "2.2"
            text: Ration it as agreed
            tool: set_discount_code_usage_limit
            candidates: [set_campaign_budget_cap, generate_discount_code_batch]
            needs: ["2.1"]
            args: {code: "${2.1:code}", total_limit: 2000, per_customer_limit: 1}
            output: {code: MUDDY10, total_limit: 2000}
          - id: "2.3"
            text: Once the boot question is settled, launch with publish_campaign
            tool: publish_campaign
            candidates: [resume_campaign, submit_campaign_for_approval, mark_store_pickup_ready,
              verify_store_pickup_code, extend_store_pickup_deadline, find_pickup_stores,
              expire_uncollected_store_pickup]
            needs: ["1.4"]
            args: {campaign_id: "${1.4:campaign_id}"}
            output: {campaign_id: CP-460, status: live}
      - id: "3"
        text: The old word
        steps:
          - id: "3.1"
            text: See who has bought with MUDDY5 since April began
            tool: list_discount_code_redemptions
            candidates: [list_customer_redeemed_codes, list_discount_code_rejections, submit_product_review,
              submit_star_only_rating, submit_customer_product_answer, withdraw_product_review, approve_pending_review,
              get_product_review]
            args: {code: MUDDY5, since: "2026-04-01"}
            check: {since: false}
            output: {code: MUDDY5, redemptions: []}
          - id: "3.2"
            text: Kill it off, though only if it has fallen out of use
            tool: deactivate_discount_code # decided by 3.1
            candidates: [revoke_discount_code_batch, terminate_campaign, list_expiring_loyalty_points,
              list_expiring_payment_cards, list_expiring_stock_batches, list_expiring_store_credit,
              transfer_loyalty_points]
            needs: ["3.1"]
            args: {code: "${3.1:code}", reason: Replaced by MUDDY10}
            output: {code: MUDDY5, active: false}

  - id: one-more-week-of-fans
    category: gifts & discount codes
    query: >-
      With the heatwave forecast to last, the seasonal manager asks for the offer on the tower fan FAN-TWR-90 to run on
      until 26 July 2026. Finance's rule is that an offer may be prolonged only if its unspent budget covers the extra
      days at its present daily cost; there is no new money. She would also like to know how it has done, who is paying
      for it, and how the fan's margin and supply look.
    outcomes: ["1.2", "1.3", "2.1", "2.2", "3.2"]
    plan:
      - id: "1"
        text: How the offer stands
        steps:
          - id: "1.1"
            text: Identify the deal that the fan is in
            tool: list_product_promotions
            candidates: [get_sale_price_window, list_targeted_customer_promotions]
            args: {sku: FAN-TWR-90}
            output: {sku: FAN-TWR-90, promotions: [{campaign_id: CP-471, name: Keep Cool, started: "2026-07-06",
              ends: "2026-07-19"}]}
          - id: "1.2"
            text: Learn how much more we have sold because of it
            tool: get_campaign_sales_uplift
            candidates: [simulate_campaign_cost, get_search_query_conversion, list_scheduled_price_changes,
              cancel_scheduled_price_change, schedule_list_price_change, set_list_price, cancel_queued_refund]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:promotions.0.campaign_id}"}
            output: {extra_orders: 860, extra_revenue: 42100.0}
          - id: "1.3"
            text: See who is footing the bill, and in what proportions
            tool: get_campaign_funding_split
            candidates: [get_campaign_remaining_budget, get_seller_order_fees]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:promotions.0.campaign_id}"}
            output: {retailer_percent: 70, brand_percent: 30}
          - id: "1.4"
            text: Find what is left in the pot
            tool: get_campaign_remaining_budget
            candidates: [get_campaign_funding_split, get_blanket_order_balance, issue_tax_debit_note,
              issue_tax_credit_note, issue_tax_invoice, issue_consolidated_tax_invoice, list_invoice_credit_notes]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:promotions.0.campaign_id}"}
            output: {campaign_id: CP-471, remaining: 1900.0, daily_cost: 640.0, as_of: "2026-07-18"}
      - id: "2"
        text: How the fan stands
        steps:
          - id: "2.1"
            text: Work out what we really made on it since the deal began
            tool: get_realised_item_margin
            candidates: [simulate_price_margin, get_item_cost_price, redact_review_personal_details,
              redact_ticket_message, change_order_contact_details, correct_invoice_billing_details,
              screen_review_content]
            needs: ["1.1"]
            args: {sku: FAN-TWR-90, from_date: "${1.1:promotions.0.started}"}
            output: {margin_percent: 18.5}
          - id: "2.2"
            text: Ask get_next_restock_date when more are coming
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, calculate_replenishment_quantity, get_wish_list_items,
              remove_wish_list_item, add_wish_list_item, list_customer_returns, get_cart_change_history,
              share_wish_list, list_customer_tickets, list_price_drop_alerts, get_store_credit_history]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {date: "2026-07-21", quantity: 600}
      - id: "3"
        text: Decide
        steps:
          - id: "3.1"
            text: Multiply the daily cost by the seven extra days
            tool: null
            candidates: [simulate_campaign_cost, calculate_volume_price]
            needs: ["1.4"]
          - id: "3.2"
            text: Let it run to the 26th if Finance's rule is met
            tool: null # decided by 1.4
            candidates: [extend_campaign_end_date, set_campaign_budget_cap, extend_sale_price]
            needs: ["1.4", "3.1"]

  - id: voucher-box-falls-off-the-van
    category: gifts & discount codes
    query: >-
      A box of printed single-use vouchers for the Carlisle store opening (campaign CP-480, batch CB-771, 500 codes)
      vanished between the printer and the shop on 2 June 2026. One of them, CARL-0042, has been seen on an auction
      site. Suspend the offer while you work, kill the batch, make a like number starting "OPEN", and start it up again.
      Anyone who has already used the auctioned code should have their order held for an analyst at normal priority.
    context: >-
      Review priorities are "low", "normal" and "urgent".
    plan:
      - id: "1"
        text: Stop the bleeding
        steps:
          - id: "1.1"
            text: Look up the auctioned voucher's worth and the offer it belongs to
            tool: get_discount_code_details
            candidates: [check_discount_code_eligibility, get_campaign_terms]
            args: {code: CARL-0042}
            output: {code: CARL-0042, campaign_id: CP-480, batch_id: CB-771, amount: 20.0}
          - id: "1.2"
            text: Put the offer on ice for the time being
            tool: pause_campaign
            candidates: [terminate_campaign, deactivate_discount_code, get_chargeback_ratio,
              get_chargeback_evidence_requirements, escalate_chargeback_to_arbitration, refresh_card_from_network,
              look_up_card_issuer]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", reason: Printed vouchers stolen}
            output: {campaign_id: CP-480, status: paused}
          - id: "1.3"
            text: Make everything in the missing box worthless
            tool: revoke_discount_code_batch
            candidates: [deactivate_discount_code, void_gift_card]
            needs: ["1.1"]
            args: {batch_id: "${1.1:batch_id}", reason: Lost in transit}
            check: {reason: false}
            output: {batch_id: CB-771, campaign_id: CP-480, revoked: 499}
      - id: "2"
        text: The one that got through
        steps:
          - id: "2.1"
            text: List the orders on which the auctioned code was used
            tool: list_discount_code_redemptions
            candidates: [list_customer_redeemed_codes, list_discount_code_rejections, issue_tax_invoice,
              issue_consolidated_tax_invoice, issue_tax_debit_note, issue_tax_credit_note, list_customer_tax_invoices,
              preview_tax_invoice, issue_pro_forma_invoice, get_tax_invoice, email_tax_invoice]
            needs: ["1.1"]
            args: {code: "${1.1:code}"}
            output: {redemptions: [{order_id: A-82630, customer_id: C-88107, date: "2026-06-03"}]}
          - id: "2.2"
            text: Keep the pickers away from all of that purchase
            tool: place_order_hold
            candidates: [hold_order_line, cancel_entire_order, send_seller_reply_to_buyer, get_buyer_seller_thread,
              send_buyer_message_to_seller, send_ticket_reply, message_review_author]
            needs: ["2.1"]
            args: {order_id: "${2.1:redemptions.0.order_id}", reason: Stolen voucher used}
            output: {order_id: A-82630, hold_id: H-3310}
          - id: "2.3"
            text: Have an analyst look it over by hand
            tool: queue_order_fraud_review
            candidates: [open_fraud_case, fail_order_fraud_review]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", reason: Stolen voucher used, priority: normal}
            check: {reason: false}
            output: {order_id: A-82630, queued: true}
          - id: "2.4"
            text: For the analyst's benefit, run assess_promotion_abuse on the buyer
            tool: assess_promotion_abuse
            candidates: [assess_return_abuse, score_customer_fraud_risk]
            needs: ["2.1"]
            args: {customer_id: "${2.1:redemptions.0.customer_id}"}
            output: {risk: low}
      - id: "3"
        text: Start again
        steps:
          - id: "3.1"
            text: Run off a fresh set for the printer
            tool: generate_discount_code_batch
            candidates: [issue_corporate_gift_card_batch, create_public_discount_code, send_abandoned_cart_reminder,
              send_return_posting_reminder, send_password_reset_link, list_abandoned_carts, redirect_gift_card_email]
            needs: ["1.2"]
            args: {campaign_id: "${1.2:campaign_id}", quantity: 500, prefix: OPEN}
            output: {batch_id: CB-790, campaign_id: CP-480, quantity: 500}
          - id: "3.2"
            text: Ask get_campaign_remaining_budget whether the pot still has enough for 500 of them
            tool: get_campaign_remaining_budget
            candidates: [simulate_campaign_cost, get_campaign_funding_split]
            needs: ["3.1"]
            args: {campaign_id: "${3.1:campaign_id}"}
            output: {remaining: 11980.0}
          - id: "3.3"
            text: With the old set dead, take the offer off ice
            tool: resume_campaign
            candidates: [publish_campaign, extend_campaign_end_date, verify_seller_brand_authorisation,
              verify_seller_bank_account, verify_seller_trading_address, verify_customer_age, verify_payment_card]
            needs: ["1.3"]
            args: {campaign_id: "${1.3:campaign_id}"}
            output: {campaign_id: CP-480, status: live}

  - id: freshers-kitchen-kit-offer
    category: gifts & discount codes
    query: >-
      Please draft "Freshers Kitchen 2026", to run from 5 to 27 September 2026: 8 GBP off when verified students
      (segment SEG-STU) spend 45 GBP on PAN-SET-3, KET-BAS-1 or TOA-2SL. Each qualifying basket also gets a tin opener,
      UTL-TIN-1. It should be worked out second when several offers apply, and never be combined with the sitewide offer
      now running. We need 3,000 one-off codes beginning "FRESH" for the welcome packs. Cap it at 24,000 GBP and send it
      for sign-off.
    context: >-
      Dates are written as 2026-01-31, with no time; the end date is the last day. Discount types are "percent" and
      "fixed_amount". Currencies are three-letter codes. Priority 1 is calculated first.
    plan:
      - id: "1"
        text: The bones
        steps:
          - id: "1.1"
            text: Open a blank, unpublished offer with that name and those dates
            tool: create_campaign_draft
            candidates: [clone_past_campaign, create_sale_price]
            args: {name: Freshers Kitchen 2026, starts_at: "2026-09-05", ends_at: "2026-09-27"}
            check: {starts_at: true, ends_at: true}
            output: {campaign_id: CP-490}
          - id: "1.2"
            text: Say how much comes off
            tool: set_campaign_discount
            candidates: [set_campaign_budget_cap, set_campaign_minimum_spend]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", discount_type: fixed_amount, value: 8}
            output: {campaign_id: CP-490, value: 8}
          - id: "1.3"
            text: Say how big the basket has to be first
            tool: set_campaign_minimum_spend
            candidates: [set_campaign_budget_cap, set_volume_price_break]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", amount: 45, currency: GBP}
            output: {campaign_id: CP-490, minimum: 45.0}
          - id: "1.4"
            text: Name the pans, kettle and toaster as the goods that count
            tool: add_campaign_products
            candidates: [exclude_campaign_products, create_product_bundle, check_price_match_eligibility,
              check_buyer_guarantee_eligibility, check_featured_offer_eligibility, approve_price_match_claim,
              submit_price_match_claim]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", skus: [PAN-SET-3, KET-BAS-1, TOA-2SL]}
            any_order: [[skus]]
            output: {campaign_id: CP-490, added: 3}
          - id: "1.5"
            text: Keep it to students
            tool: set_campaign_audience
            candidates: [set_discount_code_usage_limit, issue_personal_discount_code]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", segment_ids: [SEG-STU]}
            output: {campaign_id: CP-490, audience: 1}
          - id: "1.6"
            text: Throw in one tin opener a basket, using create_free_gift_rule
            tool: create_free_gift_rule
            candidates: [claim_free_gift, substitute_campaign_free_gift]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", sku: UTL-TIN-1, quantity: 1}
            check: {quantity: {one_of: [null]}}
            output: {campaign_id: CP-490, gift: UTL-TIN-1}
      - id: "2"
        text: Living with other offers
        steps:
          - id: "2.1"
            text: See everything that is running in the shop today
            tool: list_live_campaigns
            candidates: [list_product_promotions, list_targeted_customer_promotions]
            args: {}
            output: {campaigns: [{campaign_id: CP-476, name: Paint Week, scope: decorating}, {campaign_id: CP-400,
              name: App Fiver, scope: sitewide}]}
          - id: "2.2"
            text: On the new offer, forbid doubling up with the sitewide one
            tool: set_promotion_stacking_rule
            candidates: [check_promotion_stacking, set_promotion_priority]
            needs: ["1.1", "2.1"]
            args: {campaign_id: "${1.1:campaign_id}", other_campaign_id: "${2.1:campaigns.1.campaign_id}",
              allowed: false}
            output: {campaign_id: CP-490, allowed: false}
          - id: "2.3"
            text: Give it second place in the sums
            tool: set_promotion_priority
            candidates: [set_promotion_stacking_rule, set_ticket_priority]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", priority: 2}
            output: {campaign_id: CP-490, priority: 2}
      - id: "3"
        text: Codes and consent
        steps:
          - id: "3.1"
            text: Produce what goes in the welcome packs, each one different
            tool: generate_discount_code_batch
            candidates: [create_public_discount_code, issue_personal_discount_code, lift_customer_abuse_restriction,
              ship_back_refused_return, restore_spent_loyalty_points, restore_spent_store_credit,
              restore_product_revision]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", quantity: 3000, prefix: FRESH}
            output: {batch_id: CB-802}
          - id: "3.2"
            text: Fix the ceiling with set_campaign_budget_cap
            tool: set_campaign_budget_cap
            candidates: [set_campaign_minimum_spend, get_campaign_remaining_budget, lift_customer_abuse_restriction,
              ship_back_refused_return, restore_spent_loyalty_points, restore_spent_store_credit,
              restore_product_revision]
            needs: ["1.2"]
            args: {campaign_id: "${1.2:campaign_id}", amount: 24000, currency: GBP}
            output: {campaign_id: CP-490, cap: 24000.0}
          - id: "3.3"
            text: Forecast the giveaway from recent student trade
            tool: simulate_campaign_cost
            candidates: [get_campaign_sales_uplift, get_campaign_remaining_budget]
            needs: ["1.5"]
            args: {campaign_id: "${1.5:campaign_id}"}
            output: {campaign_id: CP-490, estimated_cost: 15200.0}
          - id: "3.4"
            text: Send the finished draft to whoever owns the budget
            tool: submit_campaign_for_approval
            candidates: [publish_campaign, submit_business_purchase_order]
            needs: ["3.2"]
            args: {campaign_id: "${3.2:campaign_id}", note: Student kitchen offer}
            output: {status: awaiting approval}

  - id: watchdog-asks-about-half-price
    category: gifts & discount codes
    query: >-
      The advertising regulator has a complaint about our "Half Price Sleep" event (CP-352). It alleges that the
      mattress MAT-HYB-D was never really 800 GBP, that the terms were changed between 2 and 16 January 2026, that the
      promised free pillows had run out, and that code SLEEP50 was refused to the complainant, customer C-27119. Legal
      wants the facts gathered, with the price as displayed at noon on 2 January. Change nothing.
    context: >-
      Dates are written as 2026-01-31 and times as 2026-01-31T14:00. The market is UK.
    outcomes: ["1.3", "2.2", "2.3", "3.1", "3.4"]
    plan:
      - id: "1"
        text: The small print
        steps:
          - id: "1.1"
            text: Retrieve the conditions as they read on 2 January
            tool: get_campaign_terms
            candidates: [get_product_content_snapshot, get_discount_code_details, list_seller_open_orders,
              request_marketplace_order_cancellation, determine_marketplace_tax_liability,
              add_marketplace_offer_to_cart, list_targeted_customer_promotions]
            args: {campaign_id: CP-352, as_of: "2026-01-02"}
            output: {campaign_id: CP-352, terms: "50% off marked mattresses, with a free pillow", sku: MAT-HYB-D}
          - id: "1.2"
            text: Use get_campaign_terms again for the 16th
            tool: get_campaign_terms
            candidates: [list_product_revisions, list_live_campaigns, honour_missed_discount_code,
              apply_cart_discount_code, apply_order_tax_exemption, list_customer_redeemed_codes,
              list_discount_code_redemptions, list_applied_cart_discounts, reinstate_used_discount_code,
              list_order_refunds, deactivate_discount_code, record_back_order_consent, remove_cart_discount_code,
              set_order_po_reference, score_order_fraud_risk, switch_order_payment_method,
              list_discount_code_rejections]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", as_of: "2026-01-16"}
            output: {campaign_id: CP-352, terms: "50% off marked mattresses, with a free pillow while stocks last"}
          - id: "1.3"
            text: Set the two wordings side by side and say what was slipped in
            tool: null
            candidates: [compare_product_specifications, list_product_revisions]
            needs: ["1.1", "1.2"]
      - id: "2"
        text: The price
        steps:
          - id: "2.1"
            text: Have validate_was_price_claim test whether 800 GBP had been charged long enough to be shown struck through
            tool: validate_was_price_claim
            candidates: [get_lowest_recent_price, get_regular_list_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", amount: 800, market: UK}
            output: {sku: MAT-HYB-D, valid: true, days_charged: 61}
          - id: "2.2"
            text: Back that up with every movement in what we asked for it
            tool: list_selling_price_history
            candidates: [list_scheduled_price_changes, get_competitor_price_trend, empty_cart, void_return_label,
              close_gift_registry, remove_cart_line, swap_cart_line_variant, close_loyalty_membership,
              create_customer_cart, create_guest_cart, hold_order_line]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}"}
            output: {changes: [{date: "2025-11-02", price: 800.0}, {date: "2026-01-02", price: 400.0}]}
          - id: "2.3"
            text: Fetch a picture of what shoppers saw at midday on the first day
            tool: get_archived_price_screenshot
            candidates: [get_product_content_snapshot, list_product_images, list_saved_for_later_items,
              delete_saved_for_later_item, move_saved_item_to_cart, save_cart_line_for_later, list_abandoned_carts]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", timestamp: "2026-01-02T12:00"}
            check: {timestamp: {contains: ["2026-01-02"]}}
            output: {url: "https://files.example.com/shots/88120.png"}
      - id: "3"
        text: The pillows and the complainant
        steps:
          - id: "3.1"
            text: Count the pillows handed out and those left
            tool: get_free_gift_allocation
            candidates: [list_eligible_free_gifts, get_campaign_remaining_budget]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}"}
            output: {given: 1000, remaining: 0, ran_out: "2026-01-09"}
          - id: "3.2"
            text: Find the times that the complainant was turned away, and why
            tool: list_discount_code_rejections
            candidates: [list_failed_checkout_attempts, list_discount_code_redemptions, approve_seller_application,
              reject_seller_application, get_seller_application_status, approve_return_request,
              submit_seller_application]
            args: {customer_id: C-27119}
            output: {customer_id: C-27119, rejections: [{code: SLEEP50, date: "2026-01-12", reason: already used}]}
          - id: "3.3"
            text: Check that reason against the codes this customer has already spent
            tool: list_customer_redeemed_codes
            candidates: [list_discount_code_redemptions, list_targeted_customer_promotions,
              get_refundable_payment_balance, get_outstanding_payment_balance, get_blanket_order_balance,
              calculate_refund_tax, get_campaign_remaining_budget, refund_full_payment, get_payment_status,
              refund_to_bank_account, preview_refund_tender_split, get_store_credit_balance,
              get_free_delivery_shortfall, get_sellable_stock, get_loyalty_tier_progress, calculate_return_refund_due]
            needs: ["3.2"]
            args: {customer_id: "${3.2:customer_id}"}
            output: {codes: [{code: SLEEP50, date: "2026-01-04", order_id: A-70418, saving: 400.0}]}
          - id: "3.4"
            text: Show how that saving was divided among the things then bought
            tool: get_promotion_line_allocation
            candidates: [calculate_promotion_clawback, get_order_tax_breakdown]
            needs: ["3.3"]
            args: {order_id: "${3.3:codes.0.order_id}"}
            output: {lines: [{line_id: L1, sku: MAT-HYB-D, discount: 400.0}]}

  - id: which-saving-for-the-pushchair
    category: gifts & discount codes
    query: >-
      Before I buy the pushchair in my basket I want to know where I stand, and please don't apply or spend anything.
      I'm customer C-55023. I think you sent me a personal offer, I have some points and a gift card from work, and
      there may be credit that lapses before 1 December 2026. Which offers go together, and what is it all worth?
    context: >-
      Dates are written as 2026-01-31. Currencies are three-letter codes; she shops in GBP.
    outcomes: ["2.3", "3.6"]
    plan:
      - id: "1"
        text: The basket
        steps:
          - id: "1.1"
            text: Locate what she is currently filling
            tool: find_active_cart
            candidates: [list_abandoned_carts, list_saved_for_later_items]
            args: {customer_id: C-55023}
            output: {cart_id: K-61877, goods: 420.0}
          - id: "1.2"
            text: See which savings have already been taken off it
            tool: list_applied_cart_discounts
            candidates: [list_product_promotions, list_cart_price_changes]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {discounts: [{campaign_id: CP-502, name: Baby Event, saving: 42.0}]}
      - id: "2"
        text: Offers
        steps:
          - id: "2.1"
            text: Dig out whatever was meant for her alone and is still unused
            tool: list_targeted_customer_promotions
            candidates: [list_live_campaigns, list_customer_redeemed_codes]
            args: {customer_id: C-55023}
            output: {promotions: [{campaign_id: CP-497, code: HELLO-7TT, saving: 60.0}]}
          - id: "2.2"
            text: Try, as a dry run, whether that would be accepted on her shopping
            tool: check_discount_code_eligibility
            candidates: [apply_cart_discount_code, get_discount_code_details]
            needs: ["1.1", "2.1"]
            args: {code: "${2.1:promotions.0.code}", customer_id: C-55023, cart_id: "${1.1:cart_id}"}
            output: {cart_id: K-61877, eligible: true}
          - id: "2.3"
            text: Ask check_promotion_stacking about the two deals
            tool: check_promotion_stacking
            candidates: [set_promotion_stacking_rule, list_applied_cart_discounts, get_seller_offer,
              add_marketplace_offer_to_cart, list_seller_offers_for_sku, set_seller_offer_price,
              set_offer_handling_time, create_seller_offer_draft, set_seller_offer_condition, restore_suppressed_offer,
              validate_seller_offer, get_support_ticket, list_offers_by_seller, get_featured_seller_offer]
            needs: ["1.2", "2.1"]
            args: {campaign_ids: ["${1.2:discounts.0.campaign_id}", "${2.1:promotions.0.campaign_id}"]}
            any_order: [[campaign_ids]]
            output: {allowed: false}
          - id: "2.4"
            text: Have the shop work out her cheapest permitted mix of deals
            tool: find_best_promotion_combination
            candidates: [calculate_cart_subtotal, list_eligible_free_gifts]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}"}
            output: {best: [CP-497], saving: 60.0}
      - id: "3"
        text: Money she already holds
        steps:
          - id: "3.1"
            text: Count her points with get_loyalty_points_balance
            tool: get_loyalty_points_balance
            candidates: [list_pending_loyalty_points, get_loyalty_tier]
            args: {customer_id: C-55023}
            output: {points: 2350}
          - id: "3.2"
            text: Put those into pounds, on paper only
            tool: quote_loyalty_points_value
            candidates: [redeem_loyalty_points_voucher, convert_price_to_currency, confirm_store_pickup_collected,
              authorise_pickup_delegate, accept_return_in_store, extend_store_pickup_deadline,
              record_cash_on_delivery_payment]
            needs: ["3.1"]
            args: {points: "${3.1:points}", currency: GBP}
            output: {value: 23.5}
          - id: "3.3"
            text: Find the present from her workmates on her account
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods]
            args: {customer_id: C-55023}
            output: {cards: [{card_number: "60347730"}]}
          - id: "3.4"
            text: See what it is good for, and until when
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, get_store_credit_balance, redeem_loyalty_points_voucher,
              grant_goodwill_loyalty_points, debit_seller_balance, quote_loyalty_points_value,
              get_loyalty_points_history]
            needs: ["3.3"]
            args: {card_number: "${3.3:cards.0.card_number}"}
            output: {balance: 90.0, expires: "2027-08-01"}
          - id: "3.5"
            text: Pick out any credit that will be lost by December
            tool: list_expiring_store_credit
            candidates: [get_store_credit_balance, list_expiring_loyalty_points, get_featured_seller_offer,
              check_featured_offer_eligibility, publish_seller_offer, get_seller_offer, get_seller_account_status]
            args: {customer_id: C-55023, before_date: "2026-12-01"}
            output: {portions: [{amount: 10.0, expires: "2026-11-20"}]}
          - id: "3.6"
            text: Take the best saving and those three sums from the price, to tell her what would be left to pay
            tool: null
            candidates: [calculate_checkout_total, calculate_cart_subtotal]
            needs: ["2.4", "3.2", "3.4", "3.5"]
