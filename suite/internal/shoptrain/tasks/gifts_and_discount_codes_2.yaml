tasks:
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
            args: {campaign_id: CP-460, affiliate_id: AF-88, code: MUDDY10}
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
            args: {sku: FAN-TWR-90}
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

  - id: which-saving-for-the-pushchair
    category: gifts & discount codes
    query: >-
      Before I buy the pushchair in my basket I want to know where I stand, and please don't apply or spend anything.
      I'm customer C-55023. I think you sent me a personal offer, I have some points and a gift card from work, and 10
      GBP of credit, which may lapse before 1 December 2026. Which offers go together, and what is it all worth?
    context: >-
      Dates are written as 2026-01-31. Currencies are three-letter codes; she shops in GBP.
    outcomes: ["2.2", "2.3", "3.6"]
    plan:
      - id: "1"
        text: The basket
        steps:
          - id: "1.1"
            text: Locate what she is currently filling
            tool: find_active_cart
            candidates: [list_abandoned_carts, list_saved_for_later_items]
            args: {customer_id: C-55023}
            output: {cart_id: K-61877, goods_before_discounts: 420.0}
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
            candidates: [set_promotion_stacking_rule, list_applied_cart_discounts]
            needs: ["1.2", "2.1"]
            args: {campaign_ids: ["${1.2:discounts.0.campaign_id}", "${2.1:promotions.0.campaign_id}"]}
            any_order: [[campaign_ids]]
            output: {allowed: false}
          - id: "2.4"
            text: Have the shop work out her cheapest permitted mix of deals
            tool: find_best_promotion_combination
            candidates: [calculate_cart_subtotal, list_eligible_free_gifts]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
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
            text: From the price before any discount, take the best saving, her points' worth, the gift card and her credit, to tell her what would be left to pay
            tool: null
            candidates: [calculate_checkout_total, calculate_cart_subtotal]
            needs: ["2.4", "3.2", "3.4", "3.5"]

  - id: scarecrow-contest-winner-has-no-email
    category: gifts & discount codes
    query: >-
      Our scarecrow photograph contest was won by Mrs Olive Pennock, who is 91, has no email, and shops by telephone
      from 01632 960481. Her prize is a 100 GBP gift card, paid for by Marketing on order A-83150; it is not to be
      switched on until she rings to say that it has come. The runner-up, Kenji Mori (C-56218), gets 25 GBP on order
      A-83151 and asked for his to go to kenji.m@example.org. Both are to have a personal code from the winners'
      campaign CP-511, Olive's lasting to 31 March 2027 at the least. Book a call to tell her, on the morning of 6
      October 2026.
    context: >-
      Dates are written as 2026-01-31, with no time. Currencies are three-letter codes.
    plan:
      - id: "1"
        text: Reach the winner
        steps:
          - id: "1.1"
            text: Work out which account is hers from the number she rings on
            tool: find_customer_by_phone
            candidates: [find_customer_by_email, check_phone_number_risk]
            args: {phone: "01632 960481"}
            check: {phone: {one_of: ["01632960481"]}}
            output: {customer_id: C-10944}
          - id: "1.2"
            text: See where she has things sent
            tool: list_customer_addresses
            candidates: [get_customer_profile, check_delivery_address_risk, list_offers_by_seller,
              list_published_product_reviews, list_seller_offers_for_sku, list_live_campaigns, pause_seller_offer]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {addresses: [{address_id: AD-1203, label: Old farm, default: false}, {address_id: AD-6650,
              label: Bungalow, default: true}]}
      - id: "2"
        text: Prizes
        steps:
          - id: "2.1"
            text: Get her 100 GBP on its way to her default address, in a form that needs no computer
            tool: issue_physical_gift_card
            candidates: [issue_digital_gift_card, grant_goodwill_store_credit]
            needs: ["1.2"]
            args: {order_id: A-83150, amount: 100, currency: GBP, address_id: "${1.2:addresses.1.address_id}"}
            output: {card_number: "60350120", state: inactive, arrives: "2026-10-09"}
          - id: "2.2"
            text: Send the runner-up his, the way he asked
            tool: issue_digital_gift_card
            candidates: [issue_physical_gift_card, resend_gift_card_email]
            args: {order_id: A-83151, amount: 25, currency: GBP, recipient_email: kenji.m@example.org}
            output: {gift_card_id: GC-8366}
          - id: "2.3"
            text: Make sure of its arrival through get_gift_card_email_status
            tool: get_gift_card_email_status
            candidates: [list_messages_sent_to_customer, get_gift_card_balance]
            needs: ["2.2"]
            args: {gift_card_id: "${2.2:gift_card_id}"}
            output: {status: opened}
      - id: "3"
        text: Their vouchers
        steps:
          - id: "3.1"
            text: Issue Kenji a code that only he can redeem
            tool: issue_personal_discount_code
            candidates: [create_public_discount_code, create_affiliate_discount_code, restore_spent_loyalty_points,
              restore_spent_store_credit, reverse_earned_loyalty_points, restore_gift_card_value,
              get_loyalty_points_history, grant_goodwill_loyalty_points, credit_missing_loyalty_points,
              get_loyalty_points_balance, list_expiring_loyalty_points, list_pending_loyalty_points,
              quote_loyalty_points_value, transfer_loyalty_points, close_loyalty_membership,
              estimate_loyalty_points_earned, issue_return_store_credit, lift_customer_abuse_restriction]
            args: {campaign_id: CP-511, customer_id: C-56218}
            output: {code: WIN-K41}
          - id: "3.2"
            text: Make Olive one of her own as well
            tool: issue_personal_discount_code
            candidates: [generate_discount_code_batch, redeem_loyalty_points_voucher]
            needs: ["1.1"]
            args: {campaign_id: CP-511, customer_id: "${1.1:customer_id}"}
            output: {code: WIN-P77}
          - id: "3.3"
            text: Read off the dates between which hers is good
            tool: get_discount_code_details
            candidates: [get_campaign_terms, check_discount_code_eligibility]
            needs: ["3.2"]
            args: {code: "${3.2:code}"}
            output: {code: WIN-P77, valid_from: "2026-10-05", valid_until: "2026-12-31"}
          - id: "3.4"
            text: Give hers until the promised day, but only if it would run out sooner
            tool: extend_discount_code_expiry # decided by 3.3
            candidates: [extend_campaign_end_date, extend_gift_card_expiry]
            needs: ["3.3"]
            args: {code: "${3.3:code}", expires_at: "2027-03-31"}
            check: {expires_at: true}
            output: {code: WIN-P77, valid_until: "2027-03-31"}
      - id: "4"
        text: Break the news
        steps:
          - id: "4.1"
            text: Consult list_callback_slots for 6 October
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, check_ticket_response_deadline]
            args: {date: "2026-10-06"}
            output: {slots: [{slot_id: SL-410, time: "10:30"}, {slot_id: SL-418, time: "15:00"}]}
          - id: "4.2"
            text: Take the one before lunch for her
            tool: book_customer_callback
            candidates: [log_callback_outcome, book_shipment_delivery_slot, get_historical_tax_rate,
              get_current_tax_rate, get_historical_exchange_rate, schedule_tax_rate_change, set_product_tax_category]
            needs: ["1.1", "4.1"]
            args: {customer_id: "${1.1:customer_id}", slot_id: "${4.1:slots.0.slot_id}", phone: "01632 960481"}
            check: {phone: {one_of: [null, "01632960481"]}}
            output: {callback_id: CL-2091}

  - id: kettles-for-next-to-nothing
    category: gifts & discount codes
    query: >-
      Trading has spotted the kettle KET-GLS-17 leaving at a loss since this morning, apparently under two offers at
      once. Find out how, and whether the brand shares the cost of the older one. If the two are allowed to combine,
      forbid it on the newer one, and have the newer one calculated first wherever it meets others. If the older one's
      own discount still takes the kettle below its floor, take the kettle out of that offer. Order A-83277 is a sample.
      Basket K-62140 is our test basket and holds one kettle.
    context: >-
      Priority 1 is calculated first.
    plan:
      - id: "1"
        text: How it happened
        steps:
          - id: "1.1"
            text: List the promotions that cover the kettle
            tool: list_product_promotions
            candidates: [list_live_campaigns, get_sale_price_window, refund_full_payment, refund_partial_payment,
              switch_order_payment_method, capture_full_payment, get_refundable_payment_balance]
            args: {sku: KET-GLS-17}
            output: {sku: KET-GLS-17, promotions: [{campaign_id: CP-505, started: "2026-10-01", percent: 40},
              {campaign_id: CP-519, started: "2026-10-20", percent: 25}]}
          - id: "1.2"
            text: See what each deal knocked off the sample purchase, line by line
            tool: get_promotion_line_allocation
            candidates: [list_applied_cart_discounts, calculate_promotion_clawback]
            args: {order_id: A-83277}
            output: {lines: [{sku: KET-GLS-17, price: 50.0, discounts: [{campaign_id: CP-505, amount: 20.0},
              {campaign_id: CP-519, amount: 7.5}]}]}
          - id: "1.3"
            text: Put the pair through check_promotion_stacking
            tool: check_promotion_stacking
            candidates: [find_best_promotion_combination, set_promotion_stacking_rule, list_pending_fraud_reviews,
              pass_order_fraud_review, fail_order_fraud_review, queue_order_fraud_review,
              list_reviews_awaiting_moderation]
            needs: ["1.1"]
            args: {campaign_ids: ["${1.1:promotions.0.campaign_id}", "${1.1:promotions.1.campaign_id}"]}
            any_order: [[campaign_ids]]
            output: {campaign_ids: [CP-505, CP-519], allowed: true}
          - id: "1.4"
            text: Learn the least that our margin rules let us take for it
            tool: get_item_price_floor
            candidates: [get_item_cost_price, get_lowest_recent_price, replace_lost_gift_card, merge_gift_card_balances,
              extend_gift_card_expiry, freeze_gift_card, transfer_warranty_ownership]
            args: {sku: KET-GLS-17}
            output: {sku: KET-GLS-17, floor: 33.0}
          - id: "1.5"
            text: Find whether the brand shares the cost of the older deal
            tool: get_campaign_funding_split
            candidates: [get_campaign_remaining_budget, get_campaign_sales_uplift]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:promotions.0.campaign_id}"}
            output: {retailer_percent: 100}
      - id: "2"
        text: Apply the rules
        steps:
          - id: "2.1"
            text: On the newer deal, stop the two from being had together, if they can be
            tool: set_promotion_stacking_rule # decided by 1.3
            candidates: [pause_campaign, exclude_campaign_products, send_customer_text_message, redact_ticket_message,
              send_customer_push_notification, set_customer_language, send_dispatch_notification]
            needs: ["1.3"]
            args: {campaign_id: "${1.3:campaign_ids.1}", other_campaign_id: "${1.3:campaign_ids.0}", allowed: false}
            output: {campaign_id: CP-519, allowed: false}
          - id: "2.2"
            text: Move the newer deal to the head of the calculation
            tool: set_promotion_priority
            candidates: [set_promotion_stacking_rule, set_campaign_discount]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:promotions.1.campaign_id}", priority: 1}
            output: {campaign_id: CP-519, priority: 1}
          - id: "2.3"
            text: Pull the kettle out of the older deal, if that alone takes it under the limit
            tool: exclude_campaign_products # decided by 1.4
            candidates: [terminate_campaign, set_item_price_floor, void_payment_authorisation,
              reduce_payment_authorisation, increase_payment_authorisation, cancel_return_authorisation,
              capture_full_payment]
            needs: ["1.1", "1.4"]
            args: {campaign_id: "${1.1:promotions.0.campaign_id}", skus: ["${1.4:sku}"]}
            output: {campaign_id: CP-505, excluded: [KET-GLS-17]}
      - id: "3"
        text: Prove it
        steps:
          - id: "3.1"
            text: With those decisions made, bring the test basket up to today's prices
            tool: refresh_cart_prices
            candidates: [list_cart_price_changes, restore_expired_cart]
            after: ["2.1", "2.2", "2.3"]
            args: {cart_id: K-62140}
            output: {cart_id: K-62140, refreshed: true}
          - id: "3.2"
            text: Ask what the biggest permitted saving on it would now be
            tool: find_best_promotion_combination
            candidates: [list_applied_cart_discounts, simulate_campaign_cost]
            needs: ["3.1"]
            args: {cart_id: "${3.1:cart_id}"}
            output: {best: [CP-519], saving: 12.5, price: 37.5}
          - id: "3.3"
            text: Run simulate_price_margin at the resulting price
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, simulate_campaign_cost]
            needs: ["3.2"]
            args: {sku: KET-GLS-17, amount: "${3.2:price}"}
            output: {margin_percent: 22.0}

  - id: free-mugs-nearly-gone
    category: gifts & discount codes
    query: >-
      The coffee promotion CP-530 gives a mug with every machine, and was halted yesterday when the warehouse cried
      shortage. If fewer than 50 mugs remain, give the travel cup CUP-TRV-35 in its place. Add the new grinder GRN-BUR-2
      to the offer and start it again. To make up lost time let it run to 22 November 2026, provided at least 3,000 GBP
      of budget is left. Either way, raise the cup's reorder level at WH-LEEDS to 200, and order whatever is suggested
      for 30 days' cover.
    context: >-
      Dates are written as 2026-01-31, with no time.
    plan:
      - id: "1"
        text: The giveaway
        steps:
          - id: "1.1"
            text: See how many mugs have gone and how many are left to give
            tool: get_free_gift_allocation
            candidates: [list_eligible_free_gifts, get_campaign_remaining_budget, release_compromised_account,
              lock_compromised_account, release_order_hold, detect_account_takeover, release_seller_payout_hold]
            args: {campaign_id: CP-530}
            output: {campaign_id: CP-530, given: 782, remaining: 18}
          - id: "1.2"
            text: Count the cups physically in Leeds, spoken for or not
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_store_shelf_stock]
            args: {sku: CUP-TRV-35, warehouse_id: WH-LEEDS}
            output: {sku: CUP-TRV-35, warehouse_id: WH-LEEDS, units: 340}
          - id: "1.3"
            text: Switch future buyers to the cup, if mugs are as short as that
            tool: substitute_campaign_free_gift # decided by 1.1
            candidates: [create_free_gift_rule, swap_bundle_component]
            needs: ["1.1", "1.2"]
            args: {campaign_id: "${1.1:campaign_id}", replacement_sku: "${1.2:sku}"}
            output: {campaign_id: CP-530, gift: CUP-TRV-35}
      - id: "2"
        text: Get it going
        steps:
          - id: "2.1"
            text: Let the grinder qualify too, with add_campaign_products
            tool: add_campaign_products
            candidates: [exclude_campaign_products, create_free_gift_rule]
            args: {campaign_id: CP-530, skus: [GRN-BUR-2]}
            output: {campaign_id: CP-530, added: 1}
          - id: "2.2"
            text: Once the giveaway is decided, lift yesterday's halt
            tool: resume_campaign
            candidates: [publish_campaign, clone_past_campaign]
            needs: ["1.3"]
            args: {campaign_id: "${1.3:campaign_id}"}
            output: {campaign_id: CP-530, status: live, ends: "2026-11-15"}
          - id: "2.3"
            text: Check how much of its budget is still available
            tool: get_campaign_remaining_budget
            candidates: [get_campaign_funding_split, simulate_campaign_cost, reverse_earned_loyalty_points,
              restore_spent_loyalty_points, get_loyalty_points_history, list_pending_loyalty_points,
              credit_missing_loyalty_points, estimate_loyalty_points_earned, restore_spent_store_credit,
              grant_goodwill_loyalty_points, list_expiring_loyalty_points, redeem_loyalty_points_voucher,
              claim_import_duty_drawback, quote_loyalty_points_value, transfer_loyalty_points, close_loyalty_membership,
              restore_gift_card_value, ship_back_refused_return]
            args: {campaign_id: CP-530}
            output: {campaign_id: CP-530, remaining: 5200.0}
          - id: "2.4"
            text: Give it the extra week if the money allows
            tool: extend_campaign_end_date # decided by 2.3
            candidates: [extend_sale_price, set_campaign_budget_cap]
            needs: ["2.3"]
            args: {campaign_id: "${2.3:campaign_id}", ends_at: "2026-11-22"}
            check: {ends_at: true}
            output: {campaign_id: CP-530, ends: "2026-11-22"}
          - id: "2.5"
            text: Make sure that it appears among the offers on across the shop
            tool: list_live_campaigns
            candidates: [list_targeted_customer_promotions, get_campaign_terms]
            after: ["2.2"]
            args: {}
            output: {campaigns: [{campaign_id: CP-530, name: Coffee Month}, {campaign_id: CP-400, name: App Fiver}]}
      - id: "3"
        text: Cup stock, either way
        steps:
          - id: "3.1"
            text: Get a suggestion of how many cups to buy for 30 days
            tool: calculate_replenishment_quantity
            candidates: [get_next_restock_date, list_stock_movements]
            args: {sku: CUP-TRV-35, warehouse_id: WH-LEEDS, cover_days: 30}
            output: {sku: CUP-TRV-35, quantity: 650}
          - id: "3.2"
            text: Buy that many in from the maker
            tool: request_supplier_replenishment
            candidates: [create_warehouse_stock_transfer, receive_supplier_delivery]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", warehouse_id: WH-LEEDS, quantity: "${3.1:quantity}"}
            output: {inbound_id: IN-5502}
          - id: "3.3"
            text: Use set_stock_reorder_point for the new level
            tool: set_stock_reorder_point
            candidates: [request_stock_cycle_count, reserve_stock_for_order]
            args: {sku: CUP-TRV-35, warehouse_id: WH-LEEDS, quantity: 200}
            output: {reorder_point: 200}

  - id: ambassador-falls-from-grace
    category: gifts & discount codes
    query: >-
      Our brand ambassador Rex Dunmore was dropped this morning. His campaign, CP-540, must end for good if we alone pay
      for it, but only be suspended if a brand shares the cost, since they must be consulted. His code REXFIT dies
      either way, and "rex dunmore" should stop being suggested in search. Shoppers should not lose out: copy last
      spring's finished gym offer CP-388 as "Get Moving", at the same percentage as his code, for segment SEG-FIT, with
      the code MOVE15, and send it for approval.
    context: >-
      Discount types are "percent" and "fixed_amount"; 10 means 10%. The shop's locale is en-GB.
    plan:
      - id: "1"
        text: What is at stake
        steps:
          - id: "1.1"
            text: Find what his code takes off
            tool: get_discount_code_details
            candidates: [list_discount_code_redemptions, get_campaign_terms]
            args: {code: REXFIT}
            output: {code: REXFIT, campaign_id: CP-540, percent: 15}
          - id: "1.2"
            text: Establish whose money is behind the offer
            tool: get_campaign_funding_split
            candidates: [get_campaign_remaining_budget, get_campaign_sales_uplift, approve_price_match_claim,
              submit_price_match_claim, decline_price_match_claim, check_price_match_eligibility,
              approve_price_floor_exception]
            args: {campaign_id: CP-540}
            output: {campaign_id: CP-540, retailer_percent: 100, brand_percent: 0}
          - id: "1.3"
            text: For his final account, pull list_discount_code_redemptions
            tool: list_discount_code_redemptions
            candidates: [list_customer_redeemed_codes, list_discount_code_rejections, set_cart_line_personalisation,
              set_cart_line_quantity, switch_cart_line_seller, list_cart_lines, set_cart_gift_message,
              list_saved_for_later_items, remove_cart_line, set_customer_language, save_cart_line_for_later,
              swap_cart_line_variant, undo_cart_line_removal, empty_cart, merge_guest_cart, add_cart_line]
            args: {code: REXFIT}
            output: {count: 2, redemptions: [{order_id: A-83610}, {order_id: A-83655}]}
      - id: "2"
        text: Act on the news
        steps:
          - id: "2.1"
            text: Stop the offer in the manner that its backing calls for
            tool: terminate_campaign # decided by 1.2
            candidates: [pause_campaign, exclude_campaign_products, set_main_product_image, add_product_image,
              list_product_images, remove_product_image, attach_product_video]
            needs: ["1.2"]
            args: {campaign_id: "${1.2:campaign_id}", reason: Ambassador dropped}
            check: {reason: false}
            output: {campaign_id: CP-540, released: 14000.0}
          - id: "2.2"
            text: Disable his code permanently
            tool: deactivate_discount_code
            candidates: [revoke_discount_code_batch, set_discount_code_usage_limit]
            args: {code: REXFIT, reason: Ambassador dropped}
            output: {active: false}
          - id: "2.3"
            text: Keep his name from popping up as people type
            tool: suppress_autocomplete_phrase
            candidates: [exclude_product_from_query, delete_search_synonym]
            args: {phrase: rex dunmore, locale: en-GB, reason: Ambassador dropped}
            check: {locale: {one_of: [null]}, reason: false}
            output: {suppressed: true}
      - id: "3"
        text: Something in its place
        steps:
          - id: "3.1"
            text: Use last spring's as the pattern for a new one
            tool: clone_past_campaign
            candidates: [create_campaign_draft, resume_campaign]
            args: {campaign_id: CP-388, name: Get Moving}
            output: {campaign_id: CP-548}
          - id: "3.2"
            text: Match the saving that his followers were getting
            tool: set_campaign_discount
            candidates: [set_campaign_minimum_spend, apply_category_repricing]
            needs: ["1.1", "3.1"]
            args: {campaign_id: "${3.1:campaign_id}", discount_type: percent, value: "${1.1:percent}"}
            output: {campaign_id: CP-548, value: 15}
          - id: "3.3"
            text: Aim it at the keep-fit crowd only
            tool: set_campaign_audience
            candidates: [add_campaign_products, issue_personal_discount_code]
            needs: ["3.1"]
            args: {campaign_id: "${3.1:campaign_id}", segment_ids: [SEG-FIT]}
            output: {campaign_id: CP-548, audience: 1}
          - id: "3.4"
            text: Give it a shared word to type, with nobody earning from it
            tool: create_public_discount_code
            candidates: [create_affiliate_discount_code, generate_discount_code_batch]
            needs: ["3.1"]
            args: {campaign_id: "${3.1:campaign_id}", code: MOVE15}
            output: {code: MOVE15}
          - id: "3.5"
            text: Estimate what it would cost on recent sales
            tool: simulate_campaign_cost
            candidates: [get_campaign_sales_uplift, get_campaign_remaining_budget, start_device_trade_in,
              finalise_device_trade_in, send_return_posting_reminder, revise_trade_in_offer,
              start_identity_document_check, list_customer_devices, list_accounts_on_device, approve_return_request,
              mark_device_trusted, start_search_ranking_experiment, book_paid_repair]
            needs: ["3.2"]
            after: ["3.3"]
            args: {campaign_id: "${3.2:campaign_id}"}
            output: {campaign_id: CP-548, estimated_cost: 6200}
          - id: "3.6"
            text: Ask for it to be signed off, quoting that estimate in plain digits
            tool: submit_campaign_for_approval
            candidates: [publish_campaign, request_refund_approval]
            needs: ["3.5"]
            after: ["3.4"]
            args: {campaign_id: "${3.5:campaign_id}", note: "Estimated cost ${3.5:estimated_cost} GBP"}
            check: {note: {contains: ["6200"]}}
            output: {status: awaiting approval}

  - id: anniversary-parcel-left-bare
    category: gifts & discount codes
    query: >-
      On ticket T-65544 Callista Moyo (C-50377) says that order A-83720, a clock for her parents' golden wedding, was
      meant to be wrapped and to hide its price. If the packing record shows that we left the paper off, she gets 15 GBP
      of store credit; a late arrival earns 500 points besides. Her parents (moyo.family@example.org) need a price-free
      receipt for the whole order. She has a second present for them on order A-83790 (line L1, FRM-SLV-8) and wants
      that wrapped in gold, with the note "Fifty years, and still dancing". Close the ticket after.
    context: >-
      Currencies are three-letter codes.
    plan:
      - id: "1"
        text: The clock
        steps:
          - id: "1.1"
            text: Find the parcel that the clock travelled in
            tool: list_order_shipments
            candidates: [get_order_status, find_shipment_by_tracking_number, send_stock_to_store, get_store_shelf_stock,
              create_warehouse_stock_transfer, get_warehouse_stock_on_hand, get_sellable_stock]
            args: {order_id: A-83720}
            output: {order_id: A-83720, shipments: [{shipment_id: SH-44120, status: delivered}]}
          - id: "1.2"
            text: Look at the bench photograph taken when it was boxed
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, print_packing_slip]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipments.0.shipment_id}"}
            output: {shipment_id: SH-44120, wrap_ordered: true, wrap_seen: false}
          - id: "1.3"
            text: Let check_delivery_promise_met say whether it was late
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, list_shipment_scan_history]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipments.0.shipment_id}"}
            output: {shipment_id: SH-44120, days_late: 2}
      - id: "2"
        text: What she is due
        steps:
          - id: "2.1"
            text: Give her the 15 GBP if the fault over the paper was ours
            tool: grant_goodwill_store_credit # decided by 1.2
            candidates: [issue_return_store_credit, remove_order_gift_wrap]
            needs: ["1.2"]
            args: {customer_id: C-50377, amount: 15, currency: GBP, reason: "Gift wrap left off ${1.2:shipment_id}"}
            output: {credit_id: SC-5602}
          - id: "2.2"
            text: Give her the 500 if it missed its day
            tool: grant_goodwill_loyalty_points # decided by 1.3
            candidates: [credit_missing_loyalty_points, file_carrier_delay_claim]
            needs: ["1.3"]
            args: {customer_id: C-50377, points: 500, reason: "${1.3:shipment_id} came late"}
            check: {reason: false}
            output: {granted: 500}
          - id: "2.3"
            text: Get her parents a proof of purchase for the clock that shows no prices, by whichever means is still open
            tool: email_gift_receipt # decided by 1.1
            candidates: [enclose_gift_receipt, resend_order_confirmation]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", email: moyo.family@example.org}
            output: {sent: true}
      - id: "3"
        text: Get the second one right
        steps:
          - id: "3.1"
            text: Check that it can still be changed
            tool: check_order_amendable
            candidates: [check_order_cancellable, list_order_holds, release_order_hold, release_seller_payout_hold,
              release_back_ordered_line, hold_order_line, release_compromised_account]
            args: {order_id: A-83790}
            output: {order_id: A-83790, amendable: true}
          - id: "3.2"
            text: See the wrapping styles offered for the frame
            tool: list_gift_wrap_options
            candidates: [list_product_variants, list_eligible_free_gifts]
            args: {sku: FRM-SLV-8}
            output: {options: [{wrap_id: W-GOLD, style: gold}, {wrap_id: W-KRAFT, style: brown}]}
          - id: "3.3"
            text: Have it done up to suit the occasion, as she asked
            tool: add_order_gift_wrap
            candidates: [add_cart_gift_wrap, remove_order_gift_wrap]
            needs: ["3.1", "3.2"]
            args: {order_id: "${3.1:order_id}", line_id: L1, wrap_id: "${3.2:options.0.wrap_id}"}
            output: {order_id: A-83790, wrapped: true}
          - id: "3.4"
            text: Her words go in through amend_order_gift_message
            tool: amend_order_gift_message
            candidates: [set_cart_gift_message, set_gift_card_greeting]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", message: "Fifty years, and still dancing"}
            check: {message: {contains: [still dancing]}}
            output: {saved: true}
      - id: "4"
        text: Done
        steps:
          - id: "4.1"
            text: Mark her case solved, citing the id of any credit given
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, add_internal_ticket_note]
            needs: ["2.1", "3.3"]
            after: ["2.2", "2.3", "3.4"]
            args: {ticket_id: T-65544, resolution: "Credit ${2.1:credit_id} given and order ${3.3:order_id} wrapped"}
            check: {resolution: {contains: ["${2.1:credit_id}"]}}
            output: {status: solved}

  - id: auditor-samples-a-till-supervisor
    category: gifts & discount codes
    query: >-
      Internal audit is sampling stored value for the year to 31 March 2026 and has drawn customer C-60412, who shares a
      surname with a till supervisor. Trace the largest credit on the account to its cause (the shop's day book has gift
      receipt GR-90D4 against it), follow any gift card that the account bought through to whoever spent it, and note
      any credit lapsing before 1 July 2026. The auditor wants facts only and nothing altered.
    context: >-
      Dates are written as 2026-01-31.
    plan:
      - id: "1"
        text: The credit
        steps:
          - id: "1.1"
            text: Obtain the year's dated record of store credit added and taken
            tool: get_store_credit_history
            candidates: [get_store_credit_balance, get_loyalty_points_history]
            args: {customer_id: C-60412, from_date: "2025-04-01", to_date: "2026-03-31"}
            check: {from_date: false, to_date: false}
            output: {customer_id: C-60412, entries: [{amount: 5.0, why: goodwill}, {amount: 240.0, why: return,
              return_id: R-50771}]}
          - id: "1.2"
            text: See where the return behind the big entry has got to
            tool: get_return_status
            candidates: [track_return_parcel, get_refund_status]
            needs: ["1.1"]
            args: {return_id: "${1.1:entries.1.return_id}"}
            output: {return_id: R-50771, status: closed}
          - id: "1.3"
            text: Read what the examiner wrote about those goods
            tool: get_return_inspection_report
            candidates: [grade_returned_item, request_return_reinspection, get_support_ticket, set_ticket_priority,
              snooze_support_ticket, assign_ticket_to_agent, list_customer_tickets]
            needs: ["1.1"]
            args: {return_id: "${1.1:entries.1.return_id}"}
            output: {grade: unopened, notes: Seen by two staff}
          - id: "1.4"
            text: Trace the price-free slip that was presented back to its sale
            tool: look_up_gift_receipt
            candidates: [email_gift_receipt, get_tax_invoice, get_customer_tax_exemptions,
              review_tax_exemption_certificate, submit_tax_exemption_certificate, get_order_tax_breakdown,
              revoke_customer_tax_exemption]
            args: {receipt_code: GR-90D4}
            output: {order_id: A-76120, lines: [{line_id: L1, sku: SPK-BT-40}]}
          - id: "1.5"
            text: Be sure that no money was paid back on that sale as well
            tool: list_order_refunds
            candidates: [get_refund_status, list_invoice_credit_notes, credit_missing_loyalty_points,
              list_pending_loyalty_points, reverse_earned_loyalty_points, get_loyalty_points_history,
              estimate_loyalty_points_earned, restore_spent_loyalty_points, grant_goodwill_loyalty_points,
              get_loyalty_points_balance]
            needs: ["1.4"]
            args: {order_id: "${1.4:order_id}"}
            output: {refunds: []}
          - id: "1.6"
            text: Schedule what will drop off before July, using list_expiring_store_credit
            tool: list_expiring_store_credit
            candidates: [list_expiring_loyalty_points, get_store_credit_balance, get_seller_offer,
              add_marketplace_offer_to_cart, list_seller_offers_for_sku, set_seller_offer_price,
              set_offer_handling_time, create_seller_offer_draft, set_seller_offer_condition, restore_suppressed_offer,
              validate_seller_offer, get_support_ticket, list_offers_by_seller, get_featured_seller_offer,
              suppress_seller_offer, get_sale_price_window, get_seller_account_status, get_seller_application_status]
            args: {customer_id: C-60412, before_date: "2026-07-01"}
            output: {portions: [{amount: 5.0, expires: "2026-06-10"}]}
      - id: "2"
        text: The cards
        steps:
          - id: "2.1"
            text: Identify any that this account paid for
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_payments]
            args: {customer_id: C-60412}
            output: {cards: [{card_number: "60353310", amount: 100.0, payment_id: PAY-70455}]}
          - id: "2.2"
            text: Verify that the money for it was really collected
            tool: get_payment_status
            candidates: [get_payment_processing_fees, get_refundable_payment_balance]
            needs: ["2.1"]
            args: {payment_id: "${2.1:cards.0.payment_id}"}
            output: {status: captured, amount: 100.0}
          - id: "2.3"
            text: Follow its value to the point of spending
            tool: list_gift_card_transactions
            candidates: [get_gift_card_balance, list_discount_code_redemptions, create_missing_part_order,
              list_product_spare_parts, create_replacement_order, create_free_gift_rule, list_bundle_components]
            needs: ["2.1"]
            args: {card_number: "${2.1:cards.0.card_number}"}
            output: {entries: [{type: load, amount: 100.0}, {type: spend, amount: 100.0, order_id: A-77931}]}
          - id: "2.4"
            text: Learn who did the spending from that purchase as it was agreed at checkout
            tool: get_original_order_snapshot
            candidates: [get_order_amendment_history, get_order_status, top_up_gift_card, restore_gift_card_value,
              merge_gift_card_balances, freeze_gift_card, list_gift_card_transactions, list_purchased_gift_cards,
              get_gift_card_balance, void_gift_card]
            needs: ["2.3"]
            args: {order_id: "${2.3:entries.1.order_id}"}
            output: {order_id: A-77931, customer_id: C-33871, total: 100.0}
          - id: "2.5"
            text: See whether the spender shares bank cards, an address or a telephone with any other account
            tool: find_linked_customer_accounts
            candidates: [list_accounts_on_device, list_customer_referrals, create_return_dropoff_code,
              create_customer_paid_return_label, create_prepaid_return_label, find_return_dropoff_points,
              resend_return_label]
            needs: ["2.4"]
            args: {customer_id: "${2.4:customer_id}"}
            output: {accounts: []}

  - id: wedding-put-back-a-year
    category: gifts & discount codes
    query: >-
      The barn burned down, so Niamh Costello (C-51840) now marries on 5 June 2027. A registry's date cannot be edited,
      so she wants a new one, with parcels going to her saved address AD-5102, holding whatever is still unbought on the
      one under "Niamh Costello", and the old one shut. Where a product has been discontinued she will have the maker's
      newer model. The gift card that an early guest gave her should last until 31 December 2027.
    context: >-
      Occasions are "wedding", "baby" and "birthday". Dates are written as 2026-01-31, with no time.
    outcomes: ["2.3", "2.4", "2.5", "3.2"]
    plan:
      - id: "1"
        text: The old list
        steps:
          - id: "1.1"
            text: Track it down by the bride's name
            tool: find_gift_registry
            candidates: [get_wish_list_items, get_customer_profile]
            args: {owner_name: Niamh Costello}
            output: {registries: [{registry_id: RG-2190, event_date: "2026-06-06"}]}
          - id: "1.2"
            text: List the items that guests can still buy
            tool: list_unbought_registry_items
            candidates: [get_wish_list_items, list_saved_for_later_items, get_order_line_status,
              get_back_order_estimate, change_return_quantity, get_order_status, release_back_ordered_line]
            needs: ["1.1"]
            args: {registry_id: "${1.1:registries.0.registry_id}"}
            output: {registry_id: RG-2190, items: [{sku: GLS-FLT-6, title: Flutes, outstanding: 2, discontinued: false},
              {sku: TST-RET-4, product_id: P-4410, title: Toaster, outstanding: 1, discontinued: true}]}
          - id: "1.3"
            text: Find what the maker has brought out in place of the toaster
            tool: get_successor_product
            candidates: [recommend_similar_products, link_successor_product, list_sales_tax_holidays,
              prepare_tax_filing, list_tax_filing_deadlines, check_tax_registration_threshold,
              get_customer_tax_exemptions]
            needs: ["1.2"]
            args: {product_id: "${1.2:items.1.product_id}"}
            output: {product_id: P-4988}
          - id: "1.4"
            text: Get the newer model's SKU out of list_product_variants
            tool: list_product_variants
            candidates: [get_product_summary, list_product_spare_parts]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}"}
            output: {variants: [{sku: TST-RET-5, colour: cream}]}
      - id: "2"
        text: The new list
        steps:
          - id: "2.1"
            text: Make sure that the newer toaster's page is live
            tool: get_product_summary
            candidates: [get_product_specifications, get_product_index_status, round_to_price_point,
              convert_price_to_currency, revert_applied_price_change, get_store_shelf_stock,
              grant_goodwill_loyalty_points]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}"}
            output: {title: Retro Toaster 5, status: published}
          - id: "2.2"
            text: Start afresh for the new day
            tool: create_gift_registry
            candidates: [clone_past_campaign, share_wish_list, preview_refund_tender_split,
              get_promotion_line_allocation, preview_search_ranking_profile, preview_order_amendment, authorise_payment]
            args: {customer_id: C-51840, occasion: wedding, event_date: "2027-06-05", address_id: AD-5102}
            check: {event_date: true}
            output: {registry_id: RG-2344}
          - id: "2.3"
            text: Carry over the flutes that are still wanted
            tool: add_gift_registry_item
            candidates: [add_wish_list_item, mark_registry_item_bought]
            needs: ["1.2", "2.2"]
            args: {registry_id: "${2.2:registry_id}", sku: "${1.2:items.0.sku}", quantity: "${1.2:items.0.outstanding}"}
            output: {registry_id: RG-2344, items: 1}
          - id: "2.4"
            text: Follow with add_gift_registry_item for the newer toaster
            tool: add_gift_registry_item
            candidates: [add_wish_list_item, propose_order_line_substitute]
            needs: ["1.2", "1.4", "2.2"]
            after: ["2.1"]
            args: {registry_id: "${2.2:registry_id}", sku: "${1.4:variants.0.sku}",
              quantity: "${1.2:items.1.outstanding}"}
            output: {registry_id: RG-2344, items: 2}
          - id: "2.5"
            text: Keep guests from buying off the old one
            tool: close_gift_registry
            candidates: [mark_registry_item_bought, remove_wish_list_item, refund_partial_payment, refund_full_payment,
              refund_delivery_charge, refund_to_bank_account, preview_refund_tender_split]
            needs: ["1.2"]
            args: {registry_id: "${1.2:registry_id}"}
            output: {registry_id: RG-2190, status: closed}
      - id: "3"
        text: The early present
        steps:
          - id: "3.1"
            text: Look among the cards she has been given for its end date
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_expiring_store_credit, get_product_rating_trend,
              get_product_rating_summary, get_competitor_price_trend, get_seller_feedback_score,
              recalculate_product_rating, get_product_review, get_realised_item_margin]
            args: {customer_id: C-51840}
            output: {cards: [{card_number: "60355020", balance: 150.0, expires: "2028-02-14"}]}
          - id: "3.2"
            text: Lengthen its life if it would not see out 2027
            tool: null # decided by 3.1
            candidates: [extend_gift_card_expiry, replace_lost_gift_card]
            needs: ["3.1"]
