tools:
  # Preparing a campaign
  - name: create_campaign_draft
    description: Create an unpublished promotional campaign with a name and running dates, and return its identifier.
    parameters: {type: object, properties: {name: {type: string}, starts_at: {type: string}, ends_at: {type: string}}, required: [name, starts_at, ends_at]}
    read_only: false
    check: {starts_at: true, ends_at: true}
  - name: clone_past_campaign
    description: Copy the rules of a finished campaign into a new draft without its redemption history.
    parameters: {type: object, properties: {campaign_id: {type: string}, name: {type: string}}, required: [campaign_id, name]}
    read_only: false
  - name: set_campaign_discount
    description: Set the percentage or fixed amount that a draft campaign takes off qualifying purchases.
    parameters: {type: object, properties: {campaign_id: {type: string}, discount_type: {type: string}, value: {type: number}}, required: [campaign_id, discount_type, value]}
    read_only: false
    check: {discount_type: true}
  - name: simulate_campaign_cost
    description: Estimate what a draft campaign would cost by replaying its rules against recent sales.
    parameters: {type: object, properties: {campaign_id: {type: string}, lookback_days: {type: integer}}, required: [campaign_id]}
    read_only: true
  - name: submit_campaign_for_approval
    description: Send a draft campaign to its budget owner for sign-off without making it live.
    parameters: {type: object, properties: {campaign_id: {type: string}, note: {type: string}}, required: [campaign_id]}
    read_only: false
    check: {note: false}
  # Running a campaign
  - name: publish_campaign
    description: Make an approved campaign available to shoppers for the first time from its start date.
    parameters: {type: object, properties: {campaign_id: {type: string}}, required: [campaign_id]}
    read_only: false
  - name: pause_campaign
    description: Stop a live campaign from granting discounts temporarily, keeping its dates and remaining budget.
    parameters: {type: object, properties: {campaign_id: {type: string}, reason: {type: string}}, required: [campaign_id]}
    read_only: false
    check: {reason: false}
  - name: resume_campaign
    description: Restart a paused campaign so that it grants discounts again until its existing end date.
    parameters: {type: object, properties: {campaign_id: {type: string}}, required: [campaign_id]}
    read_only: false
  - name: extend_campaign_end_date
    description: Move the end of a live campaign to a later date, leaving its budget unchanged.
    parameters: {type: object, properties: {campaign_id: {type: string}, ends_at: {type: string}}, required: [campaign_id, ends_at]}
    read_only: false
  - name: terminate_campaign
    description: End a campaign permanently ahead of schedule and release whatever budget it has not spent.
    parameters: {type: object, properties: {campaign_id: {type: string}, reason: {type: string}}, required: [campaign_id, reason]}
    read_only: false
  # Looking up campaigns
  - name: list_live_campaigns
    description: List the promotional campaigns running now across the shop, optionally narrowed to one sales channel.
    parameters: {type: object, properties: {channel: {type: string}}, required: []}
    read_only: true
  - name: list_product_promotions
    description: List the promotions that currently cover one product, regardless of who is buying it.
    parameters: {type: object, properties: {sku: {type: string}}, required: [sku]}
    read_only: true
  - name: list_targeted_customer_promotions
    description: List the personalised promotions offered to one customer that they have not yet used.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: get_campaign_terms
    description: Return the customer-facing terms and conditions of a campaign as worded on a given date.
    parameters: {type: object, properties: {campaign_id: {type: string}, as_of: {type: string}}, required: [campaign_id]}
    read_only: true
    check: {as_of: false}
  # Campaign budgets and results
  - name: get_campaign_remaining_budget
    description: Return how much of a campaign's discount budget is still available to spend right now.
    parameters: {type: object, properties: {campaign_id: {type: string}}, required: [campaign_id]}
    read_only: true
  - name: set_campaign_budget_cap
    description: Set the total discount spend at which a campaign stops automatically for all shoppers.
    parameters: {type: object, properties: {campaign_id: {type: string}, amount: {type: number}, currency: {type: string}}, required: [campaign_id, amount, currency]}
    read_only: false
    check: {currency: true}
  - name: get_campaign_sales_uplift
    description: Report the extra orders and revenue that a campaign produced compared with its control group.
    parameters: {type: object, properties: {campaign_id: {type: string}}, required: [campaign_id]}
    read_only: true
  - name: get_campaign_funding_split
    description: Return the shares of a campaign's cost borne by the retailer, brands and marketplace sellers.
    parameters: {type: object, properties: {campaign_id: {type: string}}, required: [campaign_id]}
    read_only: true
  # Campaign scope
  - name: add_campaign_products
    description: Add products to the set that qualifies for a campaign, keeping those already included.
    parameters: {type: object, properties: {campaign_id: {type: string}, skus: {type: array, items: {type: string}}}, required: [campaign_id, skus]}
    read_only: false
  - name: exclude_campaign_products
    description: Bar specific products from a campaign even when their category or brand otherwise qualifies.
    parameters: {type: object, properties: {campaign_id: {type: string}, skus: {type: array, items: {type: string}}}, required: [campaign_id, skus]}
    read_only: false
  - name: set_campaign_audience
    description: Restrict a campaign to shoppers in chosen customer segments, replacing any earlier audience setting.
    parameters: {type: object, properties: {campaign_id: {type: string}, segment_ids: {type: array, items: {type: string}}}, required: [campaign_id, segment_ids]}
    read_only: false
  - name: set_campaign_minimum_spend
    description: Set the basket value that a shopper must reach before a campaign's discount applies.
    parameters: {type: object, properties: {campaign_id: {type: string}, amount: {type: number}, currency: {type: string}}, required: [campaign_id, amount, currency]}
    read_only: false
    check: {currency: true}
  # Creating discount codes
  - name: create_public_discount_code
    description: Create one shared discount code for a campaign that any eligible shopper can enter.
    parameters: {type: object, properties: {campaign_id: {type: string}, code: {type: string}}, required: [campaign_id, code]}
    read_only: false
  - name: generate_discount_code_batch
    description: Generate a batch of unique single-use discount codes for a campaign, none assigned to anyone.
    parameters: {type: object, properties: {campaign_id: {type: string}, quantity: {type: integer}, prefix: {type: string}}, required: [campaign_id, quantity]}
    read_only: false
  - name: issue_personal_discount_code
    description: Issue a new single-use discount code from a campaign that only one named customer can redeem.
    parameters: {type: object, properties: {campaign_id: {type: string}, customer_id: {type: string}}, required: [campaign_id, customer_id]}
    read_only: false
  - name: create_affiliate_discount_code
    description: Create a campaign discount code that attributes every resulting sale to one affiliate partner.
    parameters: {type: object, properties: {campaign_id: {type: string}, affiliate_id: {type: string}, code: {type: string}}, required: [campaign_id, affiliate_id, code]}
    read_only: false
  # Checking discount codes
  - name: get_discount_code_details
    description: Return the value, validity dates and parent campaign of a discount code without testing eligibility.
    parameters: {type: object, properties: {code: {type: string}}, required: [code]}
    read_only: true
  - name: check_discount_code_eligibility
    description: Test whether a customer could use a discount code on a cart now, without applying it.
    parameters: {type: object, properties: {code: {type: string}, customer_id: {type: string}, cart_id: {type: string}}, required: [code, customer_id, cart_id]}
    read_only: true
  - name: list_discount_code_rejections
    description: List a customer's past failed attempts to enter discount codes, with the reason for each.
    parameters: {type: object, properties: {customer_id: {type: string}, since: {type: string}}, required: [customer_id]}
    read_only: true
  - name: list_discount_code_redemptions
    description: List the orders on which one discount code was successfully used, across all customers.
    parameters: {type: object, properties: {code: {type: string}, since: {type: string}}, required: [code]}
    read_only: true
    check: {since: false}
  - name: list_customer_redeemed_codes
    description: List the discount codes that one customer has already used, with dates and savings.
    parameters: {type: object, properties: {customer_id: {type: string}, since: {type: string}}, required: [customer_id]}
    read_only: true
  # Changing discount codes
  - name: deactivate_discount_code
    description: Disable one discount code permanently while the other codes in its campaign keep working.
    parameters: {type: object, properties: {code: {type: string}, reason: {type: string}}, required: [code, reason]}
    read_only: false
    check: {reason: false}
  - name: revoke_discount_code_batch
    description: Invalidate every unused discount code in a generated batch, leaving completed redemptions in place.
    parameters: {type: object, properties: {batch_id: {type: string}, reason: {type: string}}, required: [batch_id, reason]}
    read_only: false
  - name: extend_discount_code_expiry
    description: Give one unused discount code a later expiry date without changing its campaign's dates.
    parameters: {type: object, properties: {code: {type: string}, expires_at: {type: string}}, required: [code, expires_at]}
    read_only: false
    check: {expires_at: true}
  - name: reinstate_used_discount_code
    description: Make a spent single-use discount code usable again after its order was cancelled or returned.
    parameters: {type: object, properties: {code: {type: string}, order_id: {type: string}}, required: [code, order_id]}
    read_only: false
  - name: set_discount_code_usage_limit
    description: Set how many times a shared discount code may be redeemed, overall and per customer.
    parameters: {type: object, properties: {code: {type: string}, total_limit: {type: integer}, per_customer_limit: {type: integer}}, required: [code, total_limit]}
    read_only: false
  # Stacking
  - name: check_promotion_stacking
    description: Check whether two or more specific promotions are allowed together on the same purchase.
    parameters: {type: object, properties: {campaign_ids: {type: array, items: {type: string}}}, required: [campaign_ids]}
    read_only: true
  - name: find_best_promotion_combination
    description: Work out which permitted combination of promotions saves most on a cart, without applying any.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: true
  - name: set_promotion_stacking_rule
    description: Allow or forbid combining one campaign's discount with that of another on the same purchase.
    parameters: {type: object, properties: {campaign_id: {type: string}, other_campaign_id: {type: string}, allowed: {type: boolean}}, required: [campaign_id, other_campaign_id, allowed]}
    read_only: false
  - name: set_promotion_priority
    description: Set the position in which a campaign's discount is calculated when several apply together.
    parameters: {type: object, properties: {campaign_id: {type: string}, priority: {type: integer}}, required: [campaign_id, priority]}
    read_only: false
  # Promotions after purchase
  - name: get_promotion_line_allocation
    description: Show how the promotional discounts on a placed order were divided among its lines.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: calculate_promotion_clawback
    description: Calculate the discount a customer would forfeit on the goods they keep if delivered lines were returned.
    parameters: {type: object, properties: {order_id: {type: string}, line_ids: {type: array, items: {type: string}}}, required: [order_id, line_ids]}
    read_only: true
  - name: honour_missed_discount_code
    description: Apply a forgotten discount code to an already placed order and record the amount owed back.
    parameters: {type: object, properties: {order_id: {type: string}, code: {type: string}}, required: [order_id, code]}
    read_only: false
  # Loyalty balances
  - name: get_loyalty_points_balance
    description: Return the number of loyalty points that a customer has available to spend right now.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: list_pending_loyalty_points
    description: List loyalty points that a customer has earned but cannot spend yet, with release dates.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: list_expiring_loyalty_points
    description: List a customer's spendable loyalty points that will lapse within a given number of days.
    parameters: {type: object, properties: {customer_id: {type: string}, within_days: {type: integer}}, required: [customer_id, within_days]}
    read_only: true
  - name: get_loyalty_points_history
    description: Return the dated record of loyalty points that a customer has earned, spent and lost.
    parameters: {type: object, properties: {customer_id: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [customer_id]}
    read_only: true
  # Earning loyalty points
  - name: estimate_loyalty_points_earned
    description: Estimate the loyalty points that a cart would earn if bought, without crediting any.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: true
  - name: credit_missing_loyalty_points
    description: Credit the loyalty points that a past order should have earned but never received.
    parameters: {type: object, properties: {customer_id: {type: string}, order_id: {type: string}}, required: [customer_id, order_id]}
    read_only: false
  - name: grant_goodwill_loyalty_points
    description: Add a discretionary number of loyalty points to a customer's balance as an apology.
    parameters: {type: object, properties: {customer_id: {type: string}, points: {type: integer}, reason: {type: string}}, required: [customer_id, points, reason]}
    read_only: false
  - name: reverse_earned_loyalty_points
    description: Take back the loyalty points a customer earned on goods later cancelled or returned.
    parameters: {type: object, properties: {order_id: {type: string}, line_ids: {type: array, items: {type: string}}}, required: [order_id]}
    read_only: false
  # Spending loyalty points
  - name: quote_loyalty_points_value
    description: Calculate what a number of loyalty points is worth in money, without spending them.
    parameters: {type: object, properties: {points: {type: integer}, currency: {type: string}}, required: [points, currency]}
    read_only: true
  - name: redeem_loyalty_points_voucher
    description: Deduct loyalty points from a customer's balance in exchange for a money-off voucher code.
    parameters: {type: object, properties: {customer_id: {type: string}, points: {type: integer}}, required: [customer_id, points]}
    read_only: false
  - name: restore_spent_loyalty_points
    description: Give back the loyalty points a customer spent on an order that was cancelled or returned.
    parameters: {type: object, properties: {customer_id: {type: string}, order_id: {type: string}}, required: [customer_id, order_id]}
    read_only: false
  - name: transfer_loyalty_points
    description: Move spendable loyalty points from one member to another member of the same household.
    parameters: {type: object, properties: {customer_id: {type: string}, recipient_customer_id: {type: string}, points: {type: integer}}, required: [customer_id, recipient_customer_id, points]}
    read_only: false
  # Loyalty membership and tiers
  - name: enrol_loyalty_member
    description: Sign an existing customer up to the loyalty programme at the entry tier and return their number.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: false
  - name: close_loyalty_membership
    description: End a customer's loyalty membership and forfeit their points, leaving their shopping account open.
    parameters: {type: object, properties: {customer_id: {type: string}, reason: {type: string}}, required: [customer_id]}
    read_only: false
  - name: get_loyalty_tier
    description: Return the loyalty tier that a customer holds today and the benefits that come with it.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: get_loyalty_tier_progress
    description: Calculate how much more a customer must spend this year to reach the next loyalty tier.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: override_loyalty_tier
    description: Place a customer in a chosen loyalty tier until a set date, regardless of their spending.
    parameters: {type: object, properties: {customer_id: {type: string}, tier: {type: string}, expires_at: {type: string}, reason: {type: string}}, required: [customer_id, tier, expires_at, reason]}
    read_only: false
  # Referrals
  - name: create_referral_link
    description: Create the personal link that an existing customer shares to invite friends to the shop.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: false
  - name: register_referred_customer
    description: Record that a new customer joined through another customer's referral, without granting any reward yet.
    parameters: {type: object, properties: {customer_id: {type: string}, referral_code: {type: string}}, required: [customer_id, referral_code]}
    read_only: false
  - name: list_customer_referrals
    description: List the friends a customer has referred and whether each has made a qualifying purchase.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: release_referrer_reward
    description: Grant the inviting customer their reward once the referred friend's first order has qualified.
    parameters: {type: object, properties: {referral_id: {type: string}}, required: [referral_id]}
    read_only: false
  - name: issue_referred_friend_discount
    description: Grant a newly referred friend the welcome discount promised for their own first order.
    parameters: {type: object, properties: {referral_id: {type: string}}, required: [referral_id]}
    read_only: false
  # Free gifts with purchase
  - name: create_free_gift_rule
    description: Set a campaign to give away a particular product whenever a purchase meets its conditions.
    parameters: {type: object, properties: {campaign_id: {type: string}, sku: {type: string}, quantity: {type: integer}}, required: [campaign_id, sku]}
    read_only: false
  - name: list_eligible_free_gifts
    description: List the free gifts that a cart currently qualifies for, without claiming any of them.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: true
  - name: claim_free_gift
    description: Claim one of the free gifts a cart qualifies for and attach it at no charge.
    parameters: {type: object, properties: {cart_id: {type: string}, campaign_id: {type: string}, sku: {type: string}}, required: [cart_id, campaign_id, sku]}
    read_only: false
  - name: substitute_campaign_free_gift
    description: Replace a campaign's free gift with a different product for all future qualifying purchases.
    parameters: {type: object, properties: {campaign_id: {type: string}, replacement_sku: {type: string}}, required: [campaign_id, replacement_sku]}
    read_only: false
  - name: get_free_gift_allocation
    description: Return how many free gifts a campaign has given out and how many remain unclaimed.
    parameters: {type: object, properties: {campaign_id: {type: string}}, required: [campaign_id]}
    read_only: true
