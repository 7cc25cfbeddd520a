tools:
  # Current prices
  - name: get_current_selling_price
    description: Return what a shopper pays for one item today, including any active sale reduction.
    parameters: {type: object, properties: {sku: {type: string}, market: {type: string}}, required: [sku]}
    read_only: true
  - name: get_regular_list_price
    description: Return the shop's standard price for an item, ignoring any sale that is running.
    parameters: {type: object, properties: {sku: {type: string}, market: {type: string}}, required: [sku]}
    read_only: true
  - name: get_manufacturer_recommended_price
    description: Return the retail price that the manufacturer suggests for an item in a market.
    parameters: {type: object, properties: {sku: {type: string}, market: {type: string}}, required: [sku]}
    read_only: true
  - name: calculate_price_per_measure
    description: Work out an item's price per kilogram, litre or metre for comparing pack sizes.
    parameters: {type: object, properties: {sku: {type: string}, unit: {type: string}, market: {type: string}}, required: [sku, unit]}
    read_only: true
  # Changing list prices
  - name: set_list_price
    description: Change the standard price of one own-stock item in a market with immediate effect.
    parameters: {type: object, properties: {sku: {type: string}, amount: {type: number}, market: {type: string}}, required: [sku, amount, market]}
    read_only: false
    check: {market: true}
  - name: schedule_list_price_change
    description: Queue a new standard price for an item to take effect on a future date.
    parameters: {type: object, properties: {sku: {type: string}, amount: {type: number}, market: {type: string}, effective_at: {type: string}}, required: [sku, amount, market, effective_at]}
    read_only: false
    check: {market: true, effective_at: true}
  - name: list_scheduled_price_changes
    description: List the queued changes to an item's standard price that have not yet taken effect.
    parameters: {type: object, properties: {sku: {type: string}, market: {type: string}}, required: [sku]}
    read_only: true
  - name: cancel_scheduled_price_change
    description: Withdraw a queued change to a standard price before it takes effect on the storefront.
    parameters: {type: object, properties: {price_change_id: {type: string}}, required: [price_change_id]}
    read_only: false
  - name: revert_applied_price_change
    description: Undo a standard price change that is already live and restore the previous amount.
    parameters: {type: object, properties: {price_change_id: {type: string}, reason: {type: string}}, required: [price_change_id, reason]}
    read_only: false
    check: {reason: false}
  # Sale prices
  - name: create_sale_price
    description: Give an item a temporary reduced price between two dates, keeping its standard price.
    parameters: {type: object, properties: {sku: {type: string}, amount: {type: number}, starts_at: {type: string}, ends_at: {type: string}}, required: [sku, amount, starts_at, ends_at]}
    read_only: false
    check: {starts_at: true, ends_at: true}
  - name: get_sale_price_window
    description: Return the start and end times of an item's current or upcoming sale price.
    parameters: {type: object, properties: {sku: {type: string}, market: {type: string}}, required: [sku]}
    read_only: true
  - name: extend_sale_price
    description: Move the end of an item's running sale to a later date at the same price.
    parameters: {type: object, properties: {sku: {type: string}, ends_at: {type: string}}, required: [sku, ends_at]}
    read_only: false
  - name: end_sale_price_early
    description: Stop an item's running sale now and put it back to its standard price.
    parameters: {type: object, properties: {sku: {type: string}, reason: {type: string}}, required: [sku]}
    read_only: false
  # Price history
  - name: list_selling_price_history
    description: List every change in an item's selling price over a period with its date.
    parameters: {type: object, properties: {sku: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [sku]}
    read_only: true
    check: {from_date: false}
  - name: get_archived_price_screenshot
    description: Return an archived screenshot of how an item's price was displayed at a given past moment.
    parameters: {type: object, properties: {sku: {type: string}, timestamp: {type: string}, market: {type: string}}, required: [sku, timestamp]}
    read_only: true
  - name: get_lowest_recent_price
    description: Return the lowest price at which an item sold during the last thirty days.
    parameters: {type: object, properties: {sku: {type: string}, market: {type: string}}, required: [sku]}
    read_only: true
  - name: validate_was_price_claim
    description: Check whether an advertised previous price was charged long enough to be shown legally.
    parameters: {type: object, properties: {sku: {type: string}, amount: {type: number}, market: {type: string}}, required: [sku, amount, market]}
    read_only: true
  # Price match
  - name: check_price_match_eligibility
    description: Check whether a competitor's offer qualifies for a price match, without opening a claim.
    parameters: {type: object, properties: {sku: {type: string}, competitor_id: {type: string}, amount: {type: number}}, required: [sku, competitor_id, amount]}
    read_only: true
  - name: submit_price_match_claim
    description: Open a customer's claim to have an item matched to a competitor's lower price.
    parameters: {type: object, properties: {customer_id: {type: string}, sku: {type: string}, competitor_url: {type: string}, amount: {type: number}}, required: [customer_id, sku, competitor_url, amount]}
    read_only: false
  - name: get_price_match_status
    description: Return whether a submitted price match claim is pending, approved or declined, and why.
    parameters: {type: object, properties: {claim_id: {type: string}}, required: [claim_id]}
    read_only: true
  - name: approve_price_match_claim
    description: Accept a pending price match claim and grant that customer the competitor's lower price.
    parameters: {type: object, properties: {claim_id: {type: string}, note: {type: string}}, required: [claim_id]}
    read_only: false
  - name: decline_price_match_claim
    description: Turn down a pending price match claim and record the reason given to the customer.
    parameters: {type: object, properties: {claim_id: {type: string}, reason: {type: string}}, required: [claim_id, reason]}
    read_only: false
  # Price drops after purchase
  - name: get_price_protection_policy
    description: Return the time limit and exclusions for claiming when our own price falls after purchase.
    parameters: {type: object, properties: {market: {type: string}}, required: [market]}
    read_only: true
  - name: calculate_price_drop_difference
    description: Work out how much less a purchased order line would cost at our price today.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}}, required: [order_id, line_id]}
    read_only: true
  - name: submit_price_protection_claim
    description: Open a customer's claim for the difference after our own price fell following their purchase.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}}, required: [order_id, line_id]}
    read_only: false
  - name: list_price_protection_claims
    description: List the claims a customer has already made for falls in our price after purchase.
    parameters: {type: object, properties: {customer_id: {type: string}, since: {type: string}}, required: [customer_id]}
    read_only: true
  # Competitor prices
  - name: list_stored_competitor_prices
    description: List the most recently collected prices for an item at every monitored rival retailer.
    parameters: {type: object, properties: {sku: {type: string}, market: {type: string}}, required: [sku]}
    read_only: true
  - name: fetch_live_competitor_price
    description: Read an item's price from one rival retailer's site now instead of using stored data.
    parameters: {type: object, properties: {sku: {type: string}, competitor_id: {type: string}}, required: [sku, competitor_id]}
    read_only: true
  - name: record_observed_competitor_price
    description: Log a rival's price for an item that staff saw in a shop or advertisement.
    parameters: {type: object, properties: {sku: {type: string}, competitor_id: {type: string}, amount: {type: number}, currency: {type: string}}, required: [sku, competitor_id, amount, currency]}
    read_only: false
  - name: get_competitor_price_trend
    description: Return how one rival retailer's price for an item has moved over a period.
    parameters: {type: object, properties: {sku: {type: string}, competitor_id: {type: string}, from_date: {type: string}}, required: [sku, competitor_id]}
    read_only: true
  - name: track_competitor_price
    description: Add a rival's product page to the daily price collection for one of our items.
    parameters: {type: object, properties: {sku: {type: string}, competitor_url: {type: string}}, required: [sku, competitor_url]}
    read_only: false
  # Currency
  - name: get_current_exchange_rate
    description: Return the rate the shop uses today for pricing between two given currencies.
    parameters: {type: object, properties: {from_currency: {type: string}, to_currency: {type: string}}, required: [from_currency, to_currency]}
    read_only: true
  - name: get_historical_exchange_rate
    description: Return the rate the shop used between two currencies on a given past date.
    parameters: {type: object, properties: {from_currency: {type: string}, to_currency: {type: string}, date: {type: string}}, required: [from_currency, to_currency, date]}
    read_only: true
  - name: convert_price_to_currency
    description: Convert an amount into another currency at today's rate and return the converted figure.
    parameters: {type: object, properties: {amount: {type: number}, from_currency: {type: string}, to_currency: {type: string}}, required: [amount, from_currency, to_currency]}
    read_only: true
  - name: round_to_price_point
    description: Round an amount to the nearest customary shelf price for its currency, such as 9.99.
    parameters: {type: object, properties: {amount: {type: number}, currency: {type: string}}, required: [amount, currency]}
    read_only: true
  - name: lock_pricing_exchange_rate
    description: Fix the rate used for pricing between two currencies until a given future date.
    parameters: {type: object, properties: {from_currency: {type: string}, to_currency: {type: string}, rate: {type: number}, ends_at: {type: string}}, required: [from_currency, to_currency, rate, ends_at]}
    read_only: false
  # Contract prices
  - name: get_contract_price
    description: Return the negotiated price that one business customer pays for an item under their contract.
    parameters: {type: object, properties: {customer_id: {type: string}, sku: {type: string}}, required: [customer_id, sku]}
    read_only: true
  - name: set_contract_price
    description: Record a negotiated price for one item on a business customer's existing pricing contract.
    parameters: {type: object, properties: {contract_id: {type: string}, sku: {type: string}, amount: {type: number}}, required: [contract_id, sku, amount]}
    read_only: false
  - name: list_customer_price_contracts
    description: List a business customer's pricing contracts with their start dates, end dates and status.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: renew_price_contract
    description: Extend a business customer's pricing contract for another term with the same negotiated prices.
    parameters: {type: object, properties: {contract_id: {type: string}, ends_on: {type: string}}, required: [contract_id, ends_on]}
    read_only: false
  - name: terminate_price_contract
    description: End a pricing contract early so that the business customer pays standard prices again.
    parameters: {type: object, properties: {contract_id: {type: string}, reason: {type: string}}, required: [contract_id, reason]}
    read_only: false
  # Volume prices
  - name: list_volume_price_breaks
    description: List the published quantity thresholds at which an item's unit price falls for any buyer.
    parameters: {type: object, properties: {sku: {type: string}, market: {type: string}}, required: [sku]}
    read_only: true
  - name: calculate_volume_price
    description: Work out the total for a given quantity of an item using its published quantity breaks.
    parameters: {type: object, properties: {sku: {type: string}, quantity: {type: integer}}, required: [sku, quantity]}
    read_only: true
  - name: set_volume_price_break
    description: Publish a lower unit price for anyone buying at least a given quantity of an item.
    parameters: {type: object, properties: {sku: {type: string}, min_quantity: {type: integer}, amount: {type: number}}, required: [sku, min_quantity, amount]}
    read_only: false
  - name: request_bulk_price_quote
    description: Ask the pricing team for a one-off price on a business customer's unusually large purchase.
    parameters: {type: object, properties: {customer_id: {type: string}, sku: {type: string}, quantity: {type: integer}}, required: [customer_id, sku, quantity]}
    read_only: false
  # Price alerts
  - name: create_price_drop_alert
    description: Register a customer to be told when an item falls to their target price.
    parameters: {type: object, properties: {customer_id: {type: string}, sku: {type: string}, amount: {type: number}}, required: [customer_id, sku, amount]}
    read_only: false
  - name: list_price_drop_alerts
    description: List the items whose prices a customer is watching, with the target for each.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: change_price_alert_target
    description: Change the price at which a customer's existing alert for an item will trigger.
    parameters: {type: object, properties: {alert_id: {type: string}, amount: {type: number}}, required: [alert_id, amount]}
    read_only: false
  - name: delete_price_drop_alert
    description: Remove one price alert so that the customer stops hearing about that item's reductions.
    parameters: {type: object, properties: {alert_id: {type: string}}, required: [alert_id]}
    read_only: false
  # Costs and margins
  - name: get_item_cost_price
    description: Return what one unit of an own-stock item costs the shop to buy in.
    parameters: {type: object, properties: {sku: {type: string}}, required: [sku]}
    read_only: true
  - name: get_realised_item_margin
    description: Return the gross margin that an item actually earned on completed sales over a past period.
    parameters: {type: object, properties: {sku: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [sku, from_date]}
    read_only: true
  - name: simulate_price_margin
    description: Work out the gross margin an item would earn at a proposed price, changing nothing.
    parameters: {type: object, properties: {sku: {type: string}, amount: {type: number}, market: {type: string}}, required: [sku, amount]}
    read_only: true
  - name: get_item_price_floor
    description: Return the lowest price at which internal margin rules allow an item to be sold.
    parameters: {type: object, properties: {sku: {type: string}, market: {type: string}}, required: [sku]}
    read_only: true
  - name: set_item_price_floor
    description: Set the lowest permitted price for an item without changing what it sells for now.
    parameters: {type: object, properties: {sku: {type: string}, amount: {type: number}, market: {type: string}}, required: [sku, amount, market]}
    read_only: false
  # Exceptions and errors
  - name: request_price_floor_exception
    description: Ask a pricing manager for permission to sell an item below its lowest permitted price.
    parameters: {type: object, properties: {sku: {type: string}, amount: {type: number}, reason: {type: string}}, required: [sku, amount, reason]}
    read_only: false
    check: {reason: false}
  - name: approve_price_floor_exception
    description: Grant a pending request to sell an item below its lowest permitted price.
    parameters: {type: object, properties: {exception_id: {type: string}, expires_at: {type: string}}, required: [exception_id]}
    read_only: false
  - name: report_suspected_price_error
    description: Flag an item's displayed price as probably wrong for the pricing team to investigate.
    parameters: {type: object, properties: {sku: {type: string}, reason: {type: string}, expected_amount: {type: number}}, required: [sku, reason]}
    read_only: false
  - name: freeze_automatic_repricing
    description: Hold an own-stock item at its present price by pausing automatic repricing until a given time.
    parameters: {type: object, properties: {sku: {type: string}, ends_at: {type: string}, reason: {type: string}}, required: [sku, ends_at]}
    read_only: false
    check: {ends_at: true, reason: false}
  # Category repricing
  - name: preview_category_repricing
    description: Show the standard prices that a percentage change would give a category, without saving them.
    parameters: {type: object, properties: {category_id: {type: string}, percent: {type: number}, market: {type: string}}, required: [category_id, percent, market]}
    read_only: true
  - name: apply_category_repricing
    description: Raise or lower the standard prices across a whole category by a percentage immediately.
    parameters: {type: object, properties: {category_id: {type: string}, percent: {type: number}, market: {type: string}}, required: [category_id, percent, market]}
    read_only: false
  - name: export_category_price_list
    description: Produce a spreadsheet of the standard prices now in force across a whole category.
    parameters: {type: object, properties: {category_id: {type: string}, market: {type: string}}, required: [category_id, market]}
    read_only: true
  # Clearance markdowns
  - name: list_markdown_candidates
    description: List the slow-selling items in a category that are due a permanent clearance reduction.
    parameters: {type: object, properties: {category_id: {type: string}, min_age_days: {type: integer}}, required: [category_id]}
    read_only: true
  - name: recommend_markdown_depth
    description: Suggest the percentage reduction needed to sell an item's remaining stock by a target date.
    parameters: {type: object, properties: {sku: {type: string}, clear_by: {type: string}}, required: [sku, clear_by]}
    read_only: true
    check: {clear_by: false}
  - name: apply_clearance_markdown
    description: Put an item on clearance now with one permanent percentage cut to its price.
    parameters: {type: object, properties: {sku: {type: string}, percent: {type: number}, market: {type: string}}, required: [sku, percent]}
    read_only: false
  - name: schedule_stepped_markdown
    description: Plan a series of deepening clearance reductions for an item at fixed future intervals.
    parameters: {type: object, properties: {sku: {type: string}, percent_steps: {type: array}, interval_days: {type: integer}, starts_on: {type: string}}, required: [sku, percent_steps, interval_days, starts_on]}
    read_only: false
