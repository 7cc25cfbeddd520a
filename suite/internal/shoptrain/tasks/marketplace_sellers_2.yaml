tasks:
  - id: forklift-through-a-pallet-of-teapots
    category: marketplace sellers
    query: >-
      A forklift at WH-DERBY went through a pallet of teapots (SKU TEA-CAST-09) that we store for Kettle & Crane
      (S-5073). Twenty-four are smashed. Take them off the books and pay the owners what they would have cleared on each
      after our fees. If no whole ones are left, their listing OF-25561 is to rest until they restock, which they have
      agreed to; otherwise have the floor recount the survivors. They want the compensation, and only that, in their
      bank today.
    plan:
      - id: "1"
        text: Record the damage
        steps:
          - id: "1.1"
            text: Book the broken pots out with write_off_damaged_stock
            tool: write_off_damaged_stock
            candidates: [scrap_returned_item, quarantine_stock_batch]
            args: {sku: TEA-CAST-09, warehouse_id: WH-DERBY, quantity: 24, reason: Forklift accident}
            check: {reason: false}
            output: {sku: TEA-CAST-09, warehouse_id: WH-DERBY, write_off_id: WO-3307}
          - id: "1.2"
            text: See how many are then physically left in that building
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, list_stock_movements]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: "${1.1:warehouse_id}"}
            output: {sku: TEA-CAST-09, on_hand: 0, offer_id: OF-25561}
          - id: "1.3"
            text: Order the recount or rest the listing, whichever that number calls for
            tool: pause_seller_offer # decided by 1.2
            candidates: [request_stock_cycle_count, suppress_seller_offer, delete_seller_offer]
            needs: ["1.2"]
            args: {offer_id: "${1.2:offer_id}"}
            output: {offer_id: OF-25561, status: paused}
      - id: "2"
        text: Value the loss
        steps:
          - id: "2.1"
            text: Read their asking price from get_seller_offer
            tool: get_seller_offer
            candidates: [get_current_selling_price, get_item_cost_price]
            args: {offer_id: OF-25561}
            output: {seller_id: S-5073, sku: TEA-CAST-09, amount: 35.0}
          - id: "2.2"
            text: Find what we would have kept from one sale at that figure
            tool: estimate_seller_fees
            candidates: [get_seller_order_fees, get_seller_fee_schedule]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", sku: "${2.1:sku}", amount: "${2.1:amount}"}
            output: {seller_id: S-5073, total_fees: 5.0, net: 30.0}
      - id: "3"
        text: Pay for it
        steps:
          - id: "3.1"
            text: Credit them for all the breakages, quoting the write-off's id
            tool: reimburse_seller_loss
            candidates: [reverse_seller_fee, grant_goodwill_store_credit, debit_seller_balance]
            needs: ["1.1", "2.2"]
            args: {seller_id: "${2.2:seller_id}", amount: 720.0, reason: "24 teapots, ${1.1:write_off_id}"}
            check: {reason: {contains: ["${1.1:write_off_id}"]}}
            output: {seller_id: S-5073, amount: 720.0}
          - id: "3.2"
            text: Before sending money, make sure that the account it goes to is really theirs
            tool: verify_seller_bank_account
            candidates: [verify_customer_bank_account, change_seller_bank_account]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}"}
            output: {seller_id: S-5073, name_matches: true}
          - id: "3.3"
            text: Get that sum to them without waiting for their usual day
            tool: issue_seller_payout
            candidates: [preview_seller_payout, retry_failed_seller_payout]
            needs: ["3.1", "3.2"]
            args: {seller_id: "${3.2:seller_id}", amount: "${3.1:amount}"}
            output: {payout_id: PO-66871, status: in_transit}

  - id: console-trader-wants-cash-before-the-weekend
    category: marketplace sellers
    query: >-
      PixelBarn (S-8266), seven weeks with us, are pressing for their whole balance today, 20 November 2026, "to buy
      stock for Black Friday". Treasury pays early only when the bank confirms the account is theirs, no order is past
      its dispatch date and cancellations have not risen over three weeks. Look into it properly and pay if you can;
      apply no sanction, as that is for the risk team.
    context: >-
      Dates are YYYY-MM-DD. Metrics are cancellation_rate, defect_rate and late_dispatch_rate.
    outcomes: ["1.2", "2.2", "3.1"]
    plan:
      - id: "1"
        text: Look at the money
        steps:
          - id: "1.1"
            text: See how their funds split into available, pending and reserved
            tool: get_seller_balance
            candidates: [preview_seller_payout, get_outstanding_payment_balance]
            args: {seller_id: S-8266}
            output: {seller_id: S-8266, available: 18440.0, pending: 9120.0, reserved: 2050.0}
          - id: "1.2"
            text: See what they would get, and on what day, by simply waiting
            tool: preview_seller_payout
            candidates: [get_seller_payout_status, set_seller_payout_schedule]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {amount: 18440.0, date: "2026-11-27"}
          - id: "1.3"
            text: Run verify_seller_bank_account
            tool: verify_seller_bank_account
            candidates: [verify_customer_bank_account, get_seller_verification_status]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {name_matches: true}
      - id: "2"
        text: Look at the trading
        steps:
          - id: "2.1"
            text: Find purchases that should have left them before today and have not
            tool: list_seller_open_orders
            candidates: [list_stalled_shipments, list_seller_order_defects]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", due_before: "2026-11-20"}
            output: {count: 31, oldest: {order_id: A-86014, due: "2026-11-09"}}
          - id: "2.2"
            text: Read what the longest-waiting customer has been told by them
            tool: get_buyer_seller_thread
            candidates: [list_internal_order_notes, get_order_status]
            needs: ["2.1"]
            args: {order_id: "${2.1:oldest.order_id}"}
            output: {messages: [{from: buyer, text: "Where is my console?"}, {from: seller,
              text: Our supplier is sending more soon}]}
          - id: "2.3"
            text: Chart how often they called sales off in each of the last three weeks
            tool: get_seller_metric_history
            candidates: [get_seller_performance_metrics, get_order_cancellation_record]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", metric: cancellation_rate, weeks: 3}
            output: {values_oldest_first: [1.0, 4.2, 9.8]}
      - id: "3"
        text: Answer them
        steps:
          - id: "3.1"
            text: Send the money today if Treasury's three tests are met
            tool: null # decided by 1.3 and 2.1 and 2.3
            candidates: [issue_seller_payout, hold_seller_payouts, release_seller_payout_hold]
            needs: ["1.3", "2.1", "2.3"]

  - id: auditor-samples-one-florist
    category: marketplace sellers
    query: >-
      Our external auditor has drawn the florist Petal Post (S-3927) as her sample for February 2026. She wants the
      month's one sale followed from the statement to the bank: what we charged on it against the published rate, who
      had to account for its VAT, whether the transfer landed, whether the account and the company are what they claim
      to be, and what is still owed. It is a look-only exercise.
    context: >-
      Dates are YYYY-MM-DD.
    outcomes: ["1.3", "2.4", "2.5", "3.2", "3.3", "3.4"]
    plan:
      - id: "1"
        text: Identify the sample
        steps:
          - id: "1.1"
            text: Record whether the florist's account is active or closed at the time of the audit
            tool: get_seller_account_status
            candidates: [get_seller_storefront, get_seller_verification_status]
            args: {seller_id: S-3927}
            output: {seller_id: S-3927, status: active}
          - id: "1.2"
            text: Note the entity that we are under contract with
            tool: get_seller_legal_details
            candidates: [get_seller_storefront, get_seller_account_status]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {seller_id: S-3927, legal_name: Adeyinka Flowers Ltd, company_number: "10294471"}
          - id: "1.3"
            text: Agree that entity to Companies House
            tool: verify_seller_company_registration
            candidates: [validate_vat_number, screen_company_for_sanctions]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}", company_number: "${1.2:company_number}"}
            output: {status: active, name_matches: true}
      - id: "2"
        text: Follow the sale
        steps:
          - id: "2.1"
            text: Print the individual credits and debits posted to their account in the month
            tool: list_seller_ledger_entries
            candidates: [list_seller_payouts, export_tax_audit_file]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", start_date: "2026-02-01", end_date: "2026-02-28"}
            output: {seller_id: S-3927, entries: [{type: sale, order_id: A-80466, amount: 850.0}, {type: fees,
              amount: -119.5}, {type: transfer, amount: -730.5}]}
          - id: "2.2"
            text: Break down what we kept from that sale
            tool: get_seller_order_fees
            candidates: [get_payment_processing_fees, estimate_seller_fees]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", order_id: "${2.1:entries.0.order_id}"}
            output: {category_id: CAT-611, fees: [{type: commission, amount: 119.0}, {type: fixed, amount: 0.5}]}
          - id: "2.3"
            text: Take the published rate from get_seller_fee_schedule
            tool: get_seller_fee_schedule
            candidates: [estimate_seller_fees, set_seller_commission_rate]
            needs: ["2.2"]
            args: {category_id: "${2.2:category_id}"}
            output: {commission_percent: 14, fixed_fee: 0.5}
          - id: "2.4"
            text: Recompute the charge by hand and see whether the two agree
            tool: null
            candidates: [reconcile_payment_settlement, reverse_seller_fee]
            needs: ["2.2", "2.3"]
          - id: "2.5"
            text: Settle whether the VAT on it was ours or the florist's to hand over
            tool: determine_marketplace_tax_liability
            candidates: [get_order_tax_breakdown, check_vat_reverse_charge]
            needs: ["2.1"]
            args: {order_id: "${2.1:entries.0.order_id}"}
            output: {liable: seller}
      - id: "3"
        text: Follow the cash
        steps:
          - id: "3.1"
            text: Get the references of the remittances that we made to them in the month
            tool: list_seller_payouts
            candidates: [preview_seller_payout, list_unallocated_bank_transfers]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", start_date: "2026-02-01", end_date: "2026-02-28"}
            output: {payouts: [{payout_id: PO-61208, date: "2026-02-20", amount: 730.5}]}
          - id: "3.2"
            text: Confirm that it landed
            tool: get_seller_payout_status
            candidates: [get_refund_status, get_payment_settlement_batch]
            needs: ["3.1"]
            args: {payout_id: "${3.1:payouts.0.payout_id}"}
            output: {status: paid}
          - id: "3.3"
            text: Have the bank say whose name is on the receiving end
            tool: verify_seller_bank_account
            candidates: [verify_customer_bank_account, get_bank_transfer_instructions]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}"}
            output: {holder: Adeyinka Flowers Ltd, name_matches: true}
          - id: "3.4"
            text: Close with what we hold for them now, by get_seller_balance
            tool: get_seller_balance
            candidates: [preview_seller_payout, get_store_credit_balance]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}"}
            output: {available: 0, pending: 96.0, reserved: 0}

  - id: picture-framer-keeps-missing-the-post
    category: marketplace sellers
    query: >-
      The weekly sweep has flagged Mitre & Mount (S-4418) for slow dispatch. If they are over target, it goes on their
      record under code LATE_DISPATCH, against the listing at fault. At 10 live points or more a seller stops trading;
      below that they get a formal caution, to be met by 30 October 2026. The owner has already agreed that the slow
      listing should promise what it really takes. Separately, we paid one of their buyers for a missed date, and that
      is theirs to bear.
    context: >-
      Dates are YYYY-MM-DD. Metrics are late_dispatch_rate, defect_rate and cancellation_rate.
    plan:
      - id: "1"
        text: Measure the problem
        steps:
          - id: "1.1"
            text: See how they score today beside what we expect
            tool: get_seller_performance_metrics
            candidates: [get_seller_feedback_score, get_seller_metric_history]
            args: {seller_id: S-4418}
            output: {seller_id: S-4418, late_dispatch_rate: 11.5, late_dispatch_target: 4}
          - id: "1.2"
            text: Use get_seller_metric_history over six weeks to rule out a blip
            tool: get_seller_metric_history
            candidates: [get_seller_performance_metrics, get_product_rating_trend]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", metric: late_dispatch_rate, weeks: 6}
            output: {values: [6.0, 7.2, 8.8, 9.1, 10.4, 11.5]}
          - id: "1.3"
            text: Get the actual sales behind the bad figure
            tool: list_seller_order_defects
            candidates: [list_seller_open_orders, list_seller_violations]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {defects: [{order_id: A-86520, offer_id: OF-21733, days_taken: 7}, {order_id: A-86598,
              offer_id: OF-21733, days_taken: 7, paid_to_buyer: 18.0}]}
          - id: "1.4"
            text: See what the listing common to them promises
            tool: get_seller_offer
            candidates: [list_offers_by_seller, validate_seller_offer]
            needs: ["1.3"]
            args: {offer_id: "${1.3:defects.0.offer_id}"}
            output: {offer_id: OF-21733, title: Made-to-measure oak frame, handling_days: 2}
      - id: "2"
        text: Discipline
        steps:
          - id: "2.1"
            text: Log the breach of policy against them and that listing, with its penalty points
            tool: record_seller_violation
            candidates: [issue_seller_warning, report_missed_order_fraud]
            needs: ["1.1", "1.4"]
            args: {seller_id: "${1.1:seller_id}", policy_code: LATE_DISPATCH,
              details: "Late rate ${1.1:late_dispatch_rate}%", offer_id: "${1.4:offer_id}"}
            output: {seller_id: S-4418, violation_id: V-3105, points: 3}
          - id: "2.2"
            text: Then tot up all the marks that now stand against them
            tool: list_seller_violations
            candidates: [list_seller_order_defects, get_seller_account_status]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", active_only: true}
            check: {active_only: {one_of: [null]}}
            output: {seller_id: S-4418, violations: [{violation_id: V-2871, points: 2}, {violation_id: V-3105,
              points: 3}], total_points: 5}
          - id: "2.3"
            text: Impose what that total calls for over the new offence
            tool: issue_seller_warning # decided by 2.2
            candidates: [suspend_seller_account, send_seller_notice, close_seller_account]
            needs: ["2.1", "2.2"]
            args: {seller_id: "${2.2:seller_id}", violation_id: "${2.1:violation_id}", deadline: "2026-10-30"}
            check: {deadline: true}
            output: {warning_id: W-1420}
      - id: "3"
        text: Put things straight
        steps:
          - id: "3.1"
            text: Make the listing own up to how long a frame takes
            tool: set_offer_handling_time
            candidates: [send_delivery_delay_notice, set_seller_offer_condition]
            needs: ["1.3", "1.4"]
            args: {offer_id: "${1.4:offer_id}", days: "${1.3:defects.0.days_taken}"}
            output: {handling_days: 7}
          - id: "3.2"
            text: Claw back what we paid the disappointed customer, tied to that sale
            tool: debit_seller_balance
            candidates: [reimburse_seller_loss, set_seller_rolling_reserve, debit_store_credit]
            needs: ["1.3"]
            args: {seller_id: S-4418, amount: "${1.3:defects.1.paid_to_buyer}", reason: Compensation paid to buyer,
              order_id: "${1.3:defects.1.order_id}"}
            output: {debited: 18.0}

  - id: soap-maker-changes-her-name
    category: marketplace sellers
    query: >-
      After a solicitor's letter, Dewdrop Soaps (S-2958, brand BR-640) have become "Marram & Moss", both as a shop and
      as a label; the logo is file F-88120. The company is now "Marram and Moss Ltd" and banks at
      GB62BARC20038451172904, and we take the new account only if the official register shows the new name. Their one
      product must move to the new label, and UK shoppers who type "dewdrop" should also get what "marram" finds, though
      not the other way about.
    context: >-
      The UK locale is en-GB. The account holder is the company's name.
    plan:
      - id: "1"
        text: Check the change
        steps:
          - id: "1.1"
            text: Find the company number in our contract particulars
            tool: get_seller_legal_details
            candidates: [get_seller_storefront, get_seller_verification_status]
            args: {seller_id: S-2958}
            output: {seller_id: S-2958, legal_name: Dewdrop Soaps Ltd, company_number: "12650388"}
          - id: "1.2"
            text: See what Companies House now calls that number
            tool: verify_seller_company_registration
            candidates: [find_seller_by_name, validate_vat_number]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", company_number: "${1.1:company_number}"}
            output: {seller_id: S-2958, registered_name: Marram and Moss Ltd, status: active}
          - id: "1.3"
            text: Point their money at the new IBAN, if that bears them out
            tool: change_seller_bank_account
            candidates: [verify_seller_bank_account, create_direct_debit_mandate]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}", account_holder: "${1.2:registered_name}",
              iban: GB62BARC20038451172904}
            output: {seller_id: S-2958, verified: false}
          - id: "1.4"
            text: Follow that with verify_seller_bank_account
            tool: verify_seller_bank_account
            candidates: [verify_customer_bank_account, get_seller_verification_status]
            needs: ["1.3"]
            args: {seller_id: "${1.3:seller_id}"}
            output: {name_matches: true}
      - id: "2"
        text: Rename the shop
        steps:
          - id: "2.1"
            text: See what visitors to their own corner of the marketplace are shown
            tool: get_seller_storefront
            candidates: [get_brand_profile, get_seller_legal_details]
            args: {seller_id: S-2958}
            output: {seller_id: S-2958, display_name: Dewdrop Soaps,
              introduction: Cold-process soap from Northumberland}
          - id: "2.2"
            text: Swap the heading there, leaving the picture and the blurb alone
            tool: update_seller_storefront
            candidates: [change_product_title, change_customer_name]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", display_name: "Marram & Moss"}
            output: {display_name: "Marram & Moss"}
      - id: "3"
        text: Rename the label
        steps:
          - id: "3.1"
            text: Find what is sold under the old marque
            tool: list_brand_products
            candidates: [list_offers_by_seller, get_brand_profile]
            args: {brand_id: BR-640}
            output: {products: [{product_id: P-4477, title: Dewdrop Sea Salt Soap}]}
          - id: "3.2"
            text: Set up the new marque, which we have never carried, with its artwork
            tool: create_catalogue_brand
            candidates: [assign_product_brand, create_catalogue_category]
            args: {name: "Marram & Moss", logo_file_id: F-88120}
            output: {brand_id: BR-1012}
          - id: "3.3"
            text: Move the soap across to it; assign_product_brand does that
            tool: assign_product_brand
            candidates: [assign_product_category, move_variant_to_product]
            needs: ["3.1", "3.2"]
            args: {product_id: "${3.1:products.0.product_id}", brand_id: "${3.2:brand_id}"}
            output: {product_id: P-4477, brand_id: BR-1012}
          - id: "3.4"
            text: Have the soap headed "Marram & Moss Sea Salt Soap" from now on
            tool: change_product_title
            candidates: [replace_product_description, update_seller_storefront]
            needs: ["3.3"]
            args: {product_id: "${3.3:product_id}", title: "Marram & Moss Sea Salt Soap"}
            output: {product_id: P-4477, saved: true}
      - id: "4"
        text: Keep it findable
        steps:
          - id: "4.1"
            text: Have the site's search pick up those edits to the soap alone
            tool: reindex_single_product
            candidates: [rebuild_search_index, get_product_index_status]
            needs: ["3.4"]
            args: {product_id: "${3.4:product_id}"}
            output: {indexed: true}
          - id: "4.2"
            text: Lead people who type the old word to the new
            tool: create_one_way_search_synonym
            candidates: [create_mutual_search_synonyms, add_autocomplete_phrase]
            args: {from_term: dewdrop, to_term: marram, locale: en-GB}
            output: {synonym_id: SY-731}

  - id: rock-salt-trebles-in-the-snow
    category: marketplace sellers
    query: >-
      With snow forecast on 7 January 2027, shoppers say that somebody is profiteering on 25 kg rock salt (SKU
      SALT-ROCK-25). A listing at over twice what rivals charge today is forced off sale and booked under code
      FAIR_PRICING; anything less earns only a friendly word. A colleague saw the salt this morning at Hodder's Hardware
      (CMP-52) for 8.49 GBP, and we should follow their page, https://hodders.example.com/rock-salt, from now on. Order
      A-87301 was bought from the dearest listing: its buyer is to have 15.00 GBP of apology credit, at the trader's
      cost.
    plan:
      - id: "1"
        text: Find the going rate
        steps:
          - id: "1.1"
            text: Line up every trader's price for the salt
            tool: list_seller_offers_for_sku
            candidates: [get_featured_seller_offer, list_stored_competitor_prices]
            args: {sku: SALT-ROCK-25}
            output: {sku: SALT-ROCK-25, offers: [{offer_id: OF-30118, seller_id: S-6402, amount: 9.5},
              {offer_id: OF-30577, seller_id: S-7781, amount: 27.0}]}
          - id: "1.2"
            text: See what our overnight trawl of other chains has for it
            tool: list_stored_competitor_prices
            candidates: [fetch_live_competitor_price, list_selling_price_history]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {prices: [{competitor_id: CMP-08, amount: 8.99, collected: "2027-01-06"}]}
          - id: "1.3"
            text: That was yesterday's, so look at the same chain's page as it stands
            tool: fetch_live_competitor_price
            candidates: [get_competitor_price_trend, get_current_selling_price]
            needs: ["1.2"]
            args: {sku: SALT-ROCK-25, competitor_id: "${1.2:prices.0.competitor_id}"}
            output: {sku: SALT-ROCK-25, competitor_id: CMP-08, amount: 9.49}
          - id: "1.4"
            text: Find from get_competitor_price_trend whether they too have been creeping up
            tool: get_competitor_price_trend
            candidates: [list_selling_price_history, list_stored_competitor_prices]
            needs: ["1.3"]
            args: {sku: SALT-ROCK-25, competitor_id: "${1.3:competitor_id}"}
            output: {points: [{month: "2026-11", amount: 8.99}, {month: "2027-01", amount: 9.49}]}
          - id: "1.5"
            text: Write down our colleague's sighting
            tool: record_observed_competitor_price
            candidates: [track_competitor_price, submit_price_match_claim]
            args: {sku: SALT-ROCK-25, competitor_id: CMP-52, amount: 8.49, currency: GBP}
            output: {observation_id: OB-2290}
          - id: "1.6"
            text: Add Hodder's page to the daily price collection
            tool: track_competitor_price
            candidates: [create_price_drop_alert, fetch_live_competitor_price]
            args: {sku: SALT-ROCK-25, competitor_url: "https://hodders.example.com/rock-salt"}
            output: {tracking: true}
      - id: "2"
        text: Deal with the dearest listing
        steps:
          - id: "2.1"
            text: Decide whether it is more than double the other chain's price today
            tool: null
            candidates: [check_price_match_eligibility, simulate_price_margin]
            needs: ["1.1", "1.3"]
          - id: "2.2"
            text: Give it the gentle treatment or the hard one, as the comparison warrants
            tool: suppress_seller_offer # decided by 1.1 and 1.3
            candidates: [send_seller_notice, pause_seller_offer, set_seller_offer_price]
            needs: ["1.1", "2.1"]
            args: {offer_id: "${1.1:offers.1.offer_id}", reason: Over twice the going rate}
            output: {offer_id: OF-30577, seller_id: S-7781, sku: SALT-ROCK-25, status: suppressed}
          - id: "2.3"
            text: Book the offence against that trader and listing, if it was one
            tool: record_seller_violation
            candidates: [report_suspected_price_error, issue_seller_warning]
            needs: ["1.3", "2.2"]
            args: {seller_id: "${2.2:seller_id}", policy_code: FAIR_PRICING, details: "27.00 against ${1.3:amount}",
              offer_id: "${2.2:offer_id}"}
            output: {violation_id: V-3340, seller_id: S-7781}
          - id: "2.4"
            text: See whose salt a shopper gets by default after that
            tool: get_featured_seller_offer
            candidates: [check_featured_offer_eligibility, list_seller_offers_for_sku]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            output: {offer_id: OF-30118, amount: 9.5}
      - id: "3"
        text: Look after the buyer
        steps:
          - id: "3.1"
            text: Open the purchase to learn who made it
            tool: get_order_details
            candidates: [get_order_status, get_seller_order_fees]
            args: {order_id: A-87301}
            output: {order_id: A-87301, customer_id: C-44062, seller_id: S-7781, total: 27.0}
          - id: "3.2"
            text: Put the apology on their account
            tool: grant_goodwill_store_credit
            candidates: [issue_return_store_credit, grant_goodwill_loyalty_points]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}", amount: 15.0, currency: GBP, reason: Overpriced rock salt}
            output: {credit_id: SC-7120, amount: 15.0}
          - id: "3.3"
            text: Make the trader foot it, against that purchase, quoting the credit's id
            tool: debit_seller_balance
            candidates: [debit_store_credit, hold_seller_payouts]
            needs: ["3.1", "3.2"]
            args: {seller_id: "${3.1:seller_id}", amount: "${3.2:amount}", order_id: "${3.1:order_id}",
              reason: "Credit ${3.2:credit_id}"}
            check: {reason: {contains: ["${3.2:credit_id}"]}}
            output: {debited: 15.0}

  - id: baby-rattle-gets-its-new-test-report
    category: marketplace sellers
    query: >-
      We forced Little Oak Toys' (S-3148) rattle off sale when its UKCA paper lapsed. The lab's new one is file F-90233,
      good until 15 March 2027. If no recall is running, the rattle may go back, with the lab's caution "Inspect before
      each use and discard if cracked" on its page unless that is there already. They also contest the penalty, saying
      that the lab was on strike (https://files.example.com/lab-letter.pdf); you hear appeals, and a first offence with
      such proof is cancelled. They ask to come back at 11.50. Ireland stays closed to the rattle unless it holds an
      unexpired CE paper; today is 16 March 2026.
    context: >-
      Dates are YYYY-MM-DD. Countries are two-letter codes. Appeal decisions are upheld (the penalty stands) and
      overturned. Listing statuses are live, paused and suppressed.
    plan:
      - id: "1"
        text: Bring the paperwork up to date
        steps:
          - id: "1.1"
            text: Find the blocked item among everything they list
            tool: list_offers_by_seller
            candidates: [list_seller_offers_for_sku, list_brand_products]
            args: {seller_id: S-3148, status: suppressed}
            check: {status: {one_of: [null]}}
            output: {offers: [{offer_id: OF-19044, product_id: P-3862, title: Beech ring rattle, status: suppressed}]}
          - id: "1.2"
            text: Add the lab's new paper to the rattle's safety file
            tool: upload_product_conformity_certificate
            candidates: [upload_seller_document, attach_product_instructions]
            needs: ["1.1"]
            args: {product_id: "${1.1:offers.0.product_id}", file_id: F-90233, standard: UKCA, expires_on: "2027-03-15"}
            check: {expires_on: true}
            output: {product_id: P-3862, certificate_id: CT-5581}
          - id: "1.3"
            text: Read that file back, to see which marks it now holds and until when
            tool: list_product_conformity_certificates
            candidates: [get_safety_data_sheet, get_seller_verification_status]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}"}
            output: {product_id: P-3862, certificates: [{standard: UKCA, expires_on: "2027-03-15"}, {standard: CE,
              expires_on: "2026-01-31"}]}
          - id: "1.4"
            text: Consult check_product_recall
            tool: check_product_recall
            candidates: [open_product_recall, get_product_safety_warnings]
            needs: ["1.1"]
            args: {product_id: "${1.1:offers.0.product_id}"}
            output: {product_id: P-3862, active_recall: false}
          - id: "1.5"
            text: See what parents are already told to beware of
            tool: get_product_safety_warnings
            candidates: [get_product_age_restriction, get_product_description]
            needs: ["1.1"]
            args: {product_id: "${1.1:offers.0.product_id}"}
            output: {product_id: P-3862, warnings: [Remove all packaging before use]}
      - id: "2"
        text: Return it to sale
        steps:
          - id: "2.1"
            text: Put up the lab's sentence, if it is missing
            tool: add_product_safety_warning # decided by 1.5
            candidates: [replace_product_description, report_product_content_error]
            needs: ["1.5"]
            args: {product_id: "${1.5:product_id}", warning_text: Inspect before each use and discard if cracked}
            output: {product_id: P-3862, added: true}
          - id: "2.2"
            text: Shut Irish shoppers out of it, should its papers require that
            tool: block_product_in_country # decided by 1.3
            candidates: [unpublish_product_page, check_product_country_legality]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}", country: IE, reason: CE certificate has lapsed}
            check: {country: true, reason: false}
            output: {product_id: P-3862, blocked: [IE], offer_id: OF-19044}
          - id: "2.3"
            text: Then undo our ban on the listing, citing the new paper's id
            tool: restore_suppressed_offer
            candidates: [resume_seller_offer, reinstate_seller_account, publish_seller_offer]
            needs: ["1.2", "1.4", "2.2"]
            args: {offer_id: "${2.2:offer_id}", reason: "${1.2:certificate_id} is on file for ${1.4:product_id}"}
            check: {reason: {contains: ["${1.2:certificate_id}"]}}
            output: {offer_id: OF-19044, status: live}
          - id: "2.4"
            text: Mark it at the figure they asked for
            tool: set_seller_offer_price
            candidates: [set_list_price, create_sale_price]
            needs: ["2.3"]
            args: {offer_id: "${2.3:offer_id}", amount: 11.5, currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {offer_id: OF-19044, amount: 11.5}
          - id: "2.5"
            text: Learn whether it is back in the running to be the default purchase
            tool: check_featured_offer_eligibility
            candidates: [get_featured_seller_offer, validate_seller_offer]
            needs: ["2.4"]
            args: {offer_id: "${2.4:offer_id}"}
            output: {eligible: true}
      - id: "3"
        text: Hear the appeal
        steps:
          - id: "3.1"
            text: Bring up their whole disciplinary history
            tool: list_seller_violations
            candidates: [list_seller_order_defects, get_review_moderation_history]
            args: {seller_id: S-3148}
            output: {violations: [{violation_id: V-2966, policy_code: CERT_LAPSED, points: 4}]}
          - id: "3.2"
            text: Enter their case against the penalty, with the lab's letter
            tool: submit_seller_appeal
            candidates: [request_seller_feedback_removal, submit_seller_guarantee_response]
            needs: ["3.1"]
            args: {violation_id: "${3.1:violations.0.violation_id}", statement: The lab was on strike,
              evidence_urls: ["https://files.example.com/lab-letter.pdf"]}
            output: {appeal_id: AP-812}
          - id: "3.3"
            text: Give your ruling with decide_seller_appeal
            tool: decide_seller_appeal
            candidates: [decide_buyer_guarantee_claim, waive_seller_order_defect]
            needs: ["3.2"]
            args: {appeal_id: "${3.2:appeal_id}", decision: overturned, reason: First offence and the strike is proved}
            output: {appeal_id: AP-812, points_removed: 4}

  - id: catapults-for-the-continent
    category: marketplace sellers
    query: >-
      Greenwood Archery (S-5819) already list a hunting catapult (product P-7745, offer OF-27390) and want to reach
      Germany and the Netherlands. Compliance asks you to close off whichever of the two forbids it, learn the minimum
      age wherever it stays on sale, and confirm that the trader is cleared for its department. They also paused the
      listing for a stocktake and want it running once that is all done, with 2 days to post.
    context: >-
      Countries are two-letter codes.
    plan:
      - id: "1"
        text: Learn the law
        steps:
          - id: "1.1"
            text: Ask whether it may be sold to Germans at all
            tool: check_product_country_legality
            candidates: [check_destination_embargo, get_product_age_restriction]
            args: {product_id: P-7745, country: DE}
            output: {product_id: P-7745, country: DE, legal: true}
          - id: "1.2"
            text: Put the same question to check_product_country_legality for the Dutch
            tool: check_product_country_legality
            candidates: [check_cart_destination_restrictions, block_product_in_country]
            args: {product_id: P-7745, country: NL}
            output: {product_id: P-7745, country: NL, legal: false, rule: Weapons and Ammunition Act}
          - id: "1.3"
            text: For Germany, wall it off if it is banned, or else find how old a purchaser has to be
            tool: get_product_age_restriction # decided by 1.1
            candidates: [block_product_in_country, verify_customer_age]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", country: "${1.1:country}"}
            output: {minimum_age: 18}
          - id: "1.4"
            text: Treat the Netherlands by the same rule
            tool: block_product_in_country # decided by 1.2
            candidates: [get_product_age_restriction, unpublish_product_page]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", country: "${1.2:country}", reason: "${1.2:rule}"}
            check: {reason: false}
            output: {product_id: P-7745, blocked: [NL], offer_id: OF-27390}
      - id: "2"
        text: Check the trader and the goods
        steps:
          - id: "2.1"
            text: Trace the aisle in which the catapult is kept
            tool: get_product_category_path
            candidates: [suggest_product_category, get_product_tariff_code]
            args: {product_id: P-7745}
            output: {path: [Sport, Field sports], category_id: CAT-433}
          - id: "2.2"
            text: See whether Greenwood have our leave to trade in that aisle
            tool: check_seller_category_permission
            candidates: [grant_seller_category_permission, get_seller_account_status]
            needs: ["2.1"]
            args: {seller_id: S-5819, category_id: "${2.1:category_id}"}
            output: {seller_id: S-5819, permitted: true}
          - id: "2.3"
            text: Make sure, with get_product_tariff_code, that it has a customs number for Germany
            tool: get_product_tariff_code
            candidates: [suggest_tariff_codes, get_tariff_duty_rate]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", country: DE}
            output: {tariff_code: "9506999000"}
      - id: "3"
        text: Reopen
        steps:
          - id: "3.1"
            text: Look at how the listing stands now
            tool: get_seller_offer
            candidates: [get_featured_seller_offer, get_product_summary]
            needs: ["1.4"]
            args: {offer_id: "${1.4:offer_id}"}
            output: {offer_id: OF-27390, status: paused, handling_days: 4}
          - id: "3.2"
            text: Promise the quicker turnaround
            tool: set_offer_handling_time
            candidates: [change_order_delivery_speed, prioritise_shipment_picking]
            needs: ["3.1"]
            args: {offer_id: "${3.1:offer_id}", days: 2}
            output: {offer_id: OF-27390, handling_days: 2}
          - id: "3.3"
            text: Wake the listing from its stocktake rest
            tool: resume_seller_offer
            candidates: [restore_suppressed_offer, publish_seller_offer]
            needs: ["3.2"]
            args: {offer_id: "${3.2:offer_id}"}
            output: {offer_id: OF-27390, status: live}

  - id: new-laptop-with-somebody-elses-homework
    category: marketplace sellers
    query: >-
      Temperance Okoro found a stranger's homework on the "new" laptop in order A-88145, line L1. She will keep it for
      120.00 back. If the guarantee covers her, bring the claim for that sum and rule on it; a trader who admits the
      fault loses and pays. Their listing must then tell the truth, and the offence goes down as CONDITION, with a
      formal caution that has no deadline. She wants to give them two stars, with no words.
    context: >-
      Rulings are buyer or seller, and the payer is seller or marketplace. Conditions are new, refurbished, used_good
      and used_fair.
    plan:
      - id: "1"
        text: Get the story
        steps:
          - id: "1.1"
            text: Read what the trader told her when she complained to them
            tool: get_buyer_seller_thread
            candidates: [get_support_ticket, list_seller_feedback]
            args: {order_id: A-88145}
            output: {order_id: A-88145, seller_id: S-6974, offer_id: OF-31266, messages: [{from: seller,
              text: "Our mistake, that whole batch is refurbished. We do not give money off."}]}
          - id: "1.2"
            text: See how the machine is being advertised by them
            tool: get_seller_offer
            candidates: [get_product_description, get_product_content_snapshot]
            needs: ["1.1"]
            args: {offer_id: "${1.1:offer_id}"}
            output: {offer_id: OF-31266, condition: new, amount: 599.0}
          - id: "1.3"
            text: Find out whether our promise to marketplace shoppers extends to this purchase
            tool: check_buyer_guarantee_eligibility
            candidates: [check_warranty_coverage, check_return_eligibility]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: L1}
            check: {line_id: {one_of: [null]}}
            output: {order_id: A-88145, eligible: true}
      - id: "2"
        text: Settle with her
        steps:
          - id: "2.1"
            text: Begin her case against the trader for that line and sum, if it does
            tool: open_buyer_guarantee_claim
            candidates: [open_warranty_claim, create_return_request]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", line_id: L1, amount: 120.0, reason: Refurbished but sold as new}
            output: {claim_id: BG-4788}
          - id: "2.2"
            text: Enter the trader's own words as their side of it
            tool: submit_seller_guarantee_response
            candidates: [send_seller_reply_to_buyer, submit_seller_appeal]
            needs: ["1.1", "2.1"]
            args: {claim_id: "${2.1:claim_id}", statement: "${1.1:messages.0.text}"}
            check: {statement: false}
            output: {claim_id: BG-4788, status: awaiting ruling}
          - id: "2.3"
            text: Give judgment, and say out of whose pocket
            tool: decide_buyer_guarantee_claim
            candidates: [decide_seller_appeal, approve_warranty_claim]
            needs: ["2.2"]
            args: {claim_id: "${2.2:claim_id}", decision: buyer, funded_by: seller, reason: The seller admits it}
            output: {claim_id: BG-4788, amount: 120.0, payment_id: PAY-77310}
          - id: "2.4"
            text: Return the award to her card
            tool: refund_partial_payment
            candidates: [refund_full_payment, refund_to_bank_account]
            needs: ["2.3"]
            args: {payment_id: "${2.3:payment_id}", amount: "${2.3:amount}", reason: Guarantee award}
            output: {refund_id: RF-40918}
          - id: "2.5"
            text: Register her verdict on the trader's service
            tool: submit_seller_feedback
            candidates: [submit_star_only_rating, submit_product_review]
            needs: ["1.1"]
            args: {order_id: A-88145, seller_id: "${1.1:seller_id}", rating: 2}
            output: {feedback_id: FB-54102}
      - id: "3"
        text: Deal with the trader
        steps:
          - id: "3.1"
            text: Change the condition grade on the listing to what they admit the batch to be
            tool: set_seller_offer_condition
            candidates: [grade_returned_item, set_product_specification]
            needs: ["1.2"]
            args: {offer_id: "${1.2:offer_id}", condition: refurbished, note: Previously owned}
            check: {note: false}
            output: {offer_id: OF-31266, condition: refurbished}
          - id: "3.2"
            text: Put it against their name and that listing with record_seller_violation, citing the claim's id
            tool: record_seller_violation
            candidates: [issue_seller_warning, suppress_seller_offer]
            needs: ["1.1", "1.2", "2.3"]
            args: {seller_id: "${1.1:seller_id}", policy_code: CONDITION, offer_id: "${1.2:offer_id}",
              details: "Proved in ${2.3:claim_id}"}
            check: {details: {contains: ["${2.3:claim_id}"]}}
            output: {violation_id: V-3412, seller_id: S-6974}
          - id: "3.3"
            text: Caution them officially about it
            tool: issue_seller_warning
            candidates: [send_seller_notice, suspend_seller_account]
            needs: ["3.2"]
            args: {seller_id: "${3.2:seller_id}", violation_id: "${3.2:violation_id}"}
            output: {warning_id: W-1533}

  - id: christmas-tree-stands-come-out-of-hibernation
    category: marketplace sellers
    query: >-
      It is 2 November 2026 and Nordmann & Daughter (S-2207) are opening for the season. Their tree stand has been
      dormant since January and should come back 50p under whatever Fircroft Garden Centres (CMP-19) ask today, so long
      as that leaves them at least 20.00 after fees. Last year's tinsel is gone for ever. New this year is a tree skirt,
      SKU SKIRT-JUTE-90, new, at 16.00. They want their money every week, and will be shut from 23 December 2026 to 10
      January 2027.
    context: >-
      Dates are YYYY-MM-DD. Payout frequencies are daily, weekly, fortnightly and monthly. Conditions are new,
      refurbished and used_good.
    plan:
      - id: "1"
        text: Dust off the shop
        steps:
          - id: "1.1"
            text: Make sure that nothing has barred or shut them over the summer
            tool: get_seller_account_status
            candidates: [get_seller_storefront, get_seller_application_status]
            args: {seller_id: S-2207}
            output: {seller_id: S-2207, status: active}
          - id: "1.2"
            text: Take stock of their listings with list_offers_by_seller
            tool: list_offers_by_seller
            candidates: [list_seller_offers_for_sku, get_seller_feed_report]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {offers: [{offer_id: OF-14402, title: Cast-iron tree stand, sku: STAND-CI-40, amount: 32.0,
              status: paused}, {offer_id: OF-14409, title: Copper tinsel, status: paused}]}
          - id: "1.3"
            text: Do away with the tinsel's
            tool: delete_seller_offer
            candidates: [discontinue_product, pause_seller_offer, delete_product_draft]
            needs: ["1.2"]
            args: {offer_id: "${1.2:offers.1.offer_id}"}
            output: {deleted: true}
      - id: "2"
        text: Bring back the stand
        steps:
          - id: "2.1"
            text: Get Fircroft's figure fresh from their website
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, track_competitor_price]
            needs: ["1.2"]
            args: {sku: "${1.2:offers.0.sku}", competitor_id: CMP-19}
            output: {sku: STAND-CI-40, amount: 28.0}
          - id: "2.2"
            text: Learn what they would be left with at 50p less
            tool: estimate_seller_fees
            candidates: [simulate_price_margin, get_seller_fee_schedule]
            needs: ["2.1"]
            args: {seller_id: S-2207, sku: "${2.1:sku}", amount: 27.5}
            output: {offer_id: OF-14402, amount: 27.5, total_fees: 4.4, net: 23.1}
          - id: "2.3"
            text: Drop the stand to that, only if enough is left
            tool: set_seller_offer_price # decided by 2.2
            candidates: [set_list_price, apply_clearance_markdown]
            needs: ["2.2"]
            args: {offer_id: "${2.2:offer_id}", amount: "${2.2:amount}", currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {offer_id: OF-14402, amount: 27.5}
          - id: "2.4"
            text: Then let people buy it again, in the way that suits how it came off sale
            tool: resume_seller_offer # decided by 1.2
            candidates: [restore_suppressed_offer, publish_seller_offer]
            needs: ["2.3"]
            args: {offer_id: "${2.3:offer_id}"}
            output: {offer_id: OF-14402, sku: STAND-CI-40, status: live}
          - id: "2.5"
            text: See who now has the Buy button for it
            tool: get_featured_seller_offer
            candidates: [check_featured_offer_eligibility, list_seller_offers_for_sku]
            needs: ["2.4"]
            args: {sku: "${2.4:sku}"}
            output: {offer_id: OF-14402, seller_id: S-2207}
      - id: "3"
        text: Add the skirt
        steps:
          - id: "3.1"
            text: Rough out their listing for it behind the scenes
            tool: create_seller_offer_draft
            candidates: [create_product_draft, add_product_variant]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", sku: SKIRT-JUTE-90, condition: new, amount: 16.0}
            output: {offer_id: OF-35220}
          - id: "3.2"
            text: Proof it for breaches of our house rules
            tool: validate_seller_offer
            candidates: [validate_product_draft, list_seller_violations]
            needs: ["3.1"]
            args: {offer_id: "${3.1:offer_id}"}
            output: {offer_id: OF-35220, problems: []}
          - id: "3.3"
            text: Put the skirt before the public
            tool: publish_seller_offer
            candidates: [resume_seller_offer, publish_product_draft]
            needs: ["3.2"]
            args: {offer_id: "${3.2:offer_id}"}
            output: {status: live}
      - id: "4"
        text: Plan the season
        steps:
          - id: "4.1"
            text: Have set_seller_payout_schedule pay them as often as they ask
            tool: set_seller_payout_schedule
            candidates: [issue_seller_payout, set_seller_rolling_reserve]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", frequency: weekly}
            output: {frequency: weekly}
          - id: "4.2"
            text: Hide all their offers between the two dates of their Christmas holiday
            tool: set_seller_holiday_mode
            candidates: [pause_seller_offer, close_seller_account]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", start_date: "2026-12-23", end_date: "2027-01-10"}
            check: {start_date: true, end_date: true}
            output: {scheduled: true}

  - id: hand-knotted-rug-not-late-yet
    category: marketplace sellers
    query: >-
      Ishaan Kapadia (C-57730) demands on ticket T-64120 that we "open a claim this minute" over a rug in order A-88902,
      bought twelve days ago and not yet seen. He suspects that the trader has vanished. If it is too soon for the
      guarantee, he will settle for us asking them for a date in his name. Leave a reply for the team leader to check,
      and put the ticket to sleep until the day the guarantee would next need looking at.
    context: >-
      Dates are YYYY-MM-DD, with no time of day.
    plan:
      - id: "1"
        text: Look at the purchase
        steps:
          - id: "1.1"
            text: See what stage it has got to as a whole
            tool: get_order_status
            candidates: [get_shipment_tracking_status, get_order_line_status]
            args: {order_id: A-88902}
            output: {order_id: A-88902, status: confirmed, seller_id: S-4685, offer_id: OF-22871}
          - id: "1.2"
            text: Find how long the listing said that making it would take
            tool: get_seller_offer
            candidates: [estimate_sku_delivery_date, get_back_order_estimate]
            needs: ["1.1"]
            args: {offer_id: "${1.1:offer_id}"}
            output: {title: Hand-knotted runner, handling_days: 20}
          - id: "1.3"
            text: Ask check_buyer_guarantee_eligibility about it
            tool: check_buyer_guarantee_eligibility
            candidates: [get_buyer_guarantee_claim, check_return_eligibility]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {order_id: A-88902, eligible: false, reason: delivery date has not passed, review_on: "2026-08-24"}
      - id: "2"
        text: Look at the trader
        steps:
          - id: "2.1"
            text: Find out whether they are away, barred, gone or trading
            tool: get_seller_account_status
            candidates: [get_seller_verification_status, get_seller_legal_details]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {status: active}
          - id: "2.2"
            text: See how reliably they post and how seldom they cancel, beside our standards
            tool: get_seller_performance_metrics
            candidates: [get_seller_feedback_score, list_seller_order_defects]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {late_dispatch_rate: 0.5, cancellation_rate: 0, within_targets: true}
      - id: "3"
        text: Act
        steps:
          - id: "3.1"
            text: Do as he demands if he is entitled to it, or else take his second choice, for this order
            tool: send_buyer_message_to_seller # decided by 1.3
            candidates: [open_buyer_guarantee_claim, send_seller_notice, request_marketplace_order_cancellation]
            needs: ["1.1", "1.3"]
            args: {customer_id: C-57730, seller_id: "${1.1:seller_id}", order_id: "${1.3:order_id}",
              message: Please tell me when my rug will be sent.}
            check: {message: false}
            output: {thread_id: TH-9877}
          - id: "3.2"
            text: Leave an answer for the team leader to vet, giving the listing's making time in figures
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note]
            needs: ["1.2", "3.1"]
            args: {ticket_id: T-64120,
              message: "The rug takes ${1.2:handling_days} working days. We have asked for a date in ${3.1:thread_id}."}
            check: {message: {contains: ["20"]}}
            output: {ticket_id: T-64120, draft_id: DF-610}
          - id: "3.3"
            text: Park the case with snooze_support_ticket until the guarantee's review day
            tool: snooze_support_ticket
            candidates: [resolve_support_ticket, set_ticket_priority]
            needs: ["1.3", "3.2"]
            args: {ticket_id: "${3.2:ticket_id}", until: "${1.3:review_on}"}
            output: {status: snoozed}

  - id: five-stars-from-the-owners-sofa
    category: marketplace sellers
    query: >-
      Gadget Grotto (S-7940) leapt from 3.9 stars to 4.7 in a week. Integrity suspects that the owner, whose shopping
      account is C-61108, wrote the praise himself. Comments from accounts tied to his come down and are booked as
      FAKE_FEEDBACK. At 10 live points the shop is barred from selling and its money stopped; under 10, it is only
      cautioned. A device that such accounts share is to be refused for purchases for good, and his own account
      investigated.
    context: >-
      Identifier types are email, phone, card, address and device. Case types are feedback_abuse, return_abuse and
      payment_fraud.
    outcomes: ["2.2", "2.3", "3.3", "3.4", "4.1", "4.2"]
    plan:
      - id: "1"
        text: Test the suspicion
        steps:
          - id: "1.1"
            text: Read the five-star praise itself
            tool: list_seller_feedback
            candidates: [get_seller_feedback_score, list_published_product_reviews]
            args: {seller_id: S-7940, rating: 5}
            output: {feedback: [{feedback_id: FB-55201, customer_id: C-70455, text: Best shop ever},
              {feedback_id: FB-55230, customer_id: C-31877, text: Quick and well packed}]}
          - id: "1.2"
            text: Find other accounts that share the owner's cards or address
            tool: find_linked_customer_accounts
            candidates: [list_accounts_on_device, find_duplicate_orders]
            args: {customer_id: C-61108}
            output: {linked: [{customer_id: C-70455, shares: [card, address]}]}
          - id: "1.3"
            text: See what phones and computers that other account has been on
            tool: list_customer_devices
            candidates: [get_device_fingerprint, list_active_customer_sessions]
            needs: ["1.2"]
            args: {customer_id: "${1.2:linked.0.customer_id}"}
            output: {devices: [{device_id: DV-44810}]}
          - id: "1.4"
            text: Put that machine to list_accounts_on_device
            tool: list_accounts_on_device
            candidates: [get_device_reputation, list_customer_devices]
            needs: ["1.3"]
            args: {device_id: "${1.3:devices.0.device_id}"}
            output: {device_id: DV-44810, customers: [C-61108, C-70455]}
      - id: "2"
        text: Clean the profile
        steps:
          - id: "2.1"
            text: Take down "Best shop ever" if its writer is tied to him
            tool: strike_seller_feedback # decided by 1.1 and 1.2
            candidates: [request_seller_feedback_removal, take_down_published_review]
            needs: ["1.1", "1.2"]
            args: {feedback_id: "${1.1:feedback.0.feedback_id}", reason: "Written from ${1.2:linked.0.customer_id}"}
            check: {reason: false}
            output: {feedback_id: FB-55201, seller_id: S-7940}
          - id: "2.2"
            text: Judge "Quick and well packed" by the same test
            tool: null # decided by 1.1 and 1.2
            candidates: [strike_seller_feedback, reply_to_seller_feedback]
            needs: ["1.1", "1.2"]
          - id: "2.3"
            text: See where their stars settle afterwards
            tool: get_seller_feedback_score
            candidates: [recalculate_product_rating, get_seller_performance_metrics]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}"}
            output: {average: 4.1, positive_percent: 78}
      - id: "3"
        text: Discipline the shop
        steps:
          - id: "3.1"
            text: Chalk up the offence, with the id of any comment removed
            tool: record_seller_violation
            candidates: [open_fraud_case, issue_seller_warning]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", policy_code: FAKE_FEEDBACK, details: "Owner wrote ${2.1:feedback_id}"}
            check: {details: {contains: ["${2.1:feedback_id}"]}}
            output: {violation_id: V-3520, seller_id: S-7940, points: 8}
          - id: "3.2"
            text: Count what they have on their licence with that included
            tool: list_seller_violations
            candidates: [list_seller_order_defects, list_past_fraud_scores]
            needs: ["3.1"]
            args: {seller_id: "${3.1:seller_id}", active_only: true}
            check: {active_only: {one_of: [null]}}
            output: {seller_id: S-7940, total_points: 12}
          - id: "3.3"
            text: Hand down the caution or the bar, according to the count
            tool: suspend_seller_account # decided by 3.2
            candidates: [issue_seller_warning, close_seller_account]
            needs: ["3.2"]
            args: {seller_id: "${3.2:seller_id}", reason: 12 live points}
            check: {reason: false}
            output: {seller_id: S-7940, status: suspended}
          - id: "3.4"
            text: Keep their takings from leaving us, if the count calls for that too
            tool: hold_seller_payouts # decided by 3.2
            candidates: [set_seller_rolling_reserve, debit_seller_balance]
            needs: ["3.2"]
            args: {seller_id: "${3.2:seller_id}", reason: 12 live points}
            output: {held: true}
      - id: "4"
        text: Deal with the owner
        steps:
          - id: "4.1"
            text: See that nothing more can be bought from the shared machine
            tool: add_block_list_entry
            candidates: [add_fraud_watch_entry, revoke_customer_session]
            needs: ["1.4"]
            args: {identifier_type: device, value: "${1.4:device_id}", reason: Used for false feedback}
            output: {entry_id: BL-9023}
          - id: "4.2"
            text: Start an inquiry into his own shopping account
            tool: open_fraud_case
            candidates: [ban_fraudulent_customer, lock_compromised_account]
            needs: ["3.1"]
            args: {customer_id: C-61108, case_type: feedback_abuse, summary: "See ${3.1:violation_id}"}
            output: {case_id: FC-3044}
