tasks:
  - id: forklift-through-a-pallet-of-teapots
    category: marketplace sellers
    query: >-
      A forklift at WH-DERBY went through a pallet of teapots (SKU TEA-CAST-09) that we store for Kettle & Crane
      (S-5073). Twenty-four are smashed. Take them off the books and pay the owners what they would have cleared on each
      after our fees. If no whole ones are left, their listing is to rest until they restock, which they have agreed to;
      otherwise have the floor recount the survivors. They want the compensation, and only that, in their bank today.
    plan:
      - id: "1"
        text: Record the damage
        steps:
          - id: "1.1"
            text: Book the broken pots out with write_off_damaged_stock
            tool: write_off_damaged_stock
            candidates: [scrap_returned_item, quarantine_stock_batch, find_guest_order, link_guest_order,
              set_guest_checkout_contact, find_customer_by_email, send_buyer_message_to_seller]
            args: {sku: TEA-CAST-09, warehouse_id: WH-DERBY, quantity: 24, reason: Forklift accident}
            check: {reason: false}
            output: {sku: TEA-CAST-09, warehouse_id: WH-DERBY, write_off_id: WO-3307}
          - id: "1.2"
            text: See how many are then physically left in that building
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, list_stock_movements]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: "${1.1:warehouse_id}"}
            output: {sku: TEA-CAST-09, on_hand: 0}
          - id: "1.3"
            text: Bring up every trader's listing of that teapot, to pick out theirs
            tool: list_seller_offers_for_sku
            candidates: [list_offers_by_seller, get_featured_seller_offer, confirm_item_picked, report_short_pick,
              move_stock_between_bins, create_shipment_pick_list, receive_stock_transfer]
            args: {sku: TEA-CAST-09}
            output: {offers: [{offer_id: OF-25561, seller_id: S-5073}, {offer_id: OF-24018, seller_id: S-2630}]}
          - id: "1.4"
            text: Order the recount or rest the listing, whichever the number left calls for
            tool: pause_seller_offer # decided by 1.2
            candidates: [request_stock_cycle_count, suppress_seller_offer, delete_seller_offer,
              list_selling_price_history, get_competitor_price_trend, schedule_list_price_change, refresh_cart_prices,
              list_scheduled_price_changes]
            needs: ["1.3"]
            after: ["1.2"]
            args: {offer_id: "${1.3:offers.0.offer_id}"}
            output: {offer_id: OF-25561, status: paused}
      - id: "2"
        text: Value the loss
        steps:
          - id: "2.1"
            text: Read their asking price from get_seller_offer
            tool: get_seller_offer
            candidates: [get_current_selling_price, get_item_cost_price]
            needs: ["1.3"]
            args: {offer_id: "${1.3:offers.0.offer_id}"}
            output: {seller_id: S-5073, sku: TEA-CAST-09, amount: 35.0}
          - id: "2.2"
            text: Find what we would have kept from one sale at that figure
            tool: estimate_seller_fees
            candidates: [get_seller_order_fees, get_seller_fee_schedule, send_review_invitation,
              send_support_satisfaction_survey, cancel_review_invitation, schedule_review_invitation,
              submit_product_review]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", sku: "${2.1:sku}", amount: "${2.1:amount}"}
            output: {seller_id: S-5073, total_fees: 5.0, net: 30.0}
      - id: "3"
        text: Pay for it
        steps:
          - id: "3.1"
            text: Credit them for all the breakages, quoting the write-off's id
            tool: reimburse_seller_loss
            candidates: [reverse_seller_fee, grant_goodwill_store_credit, debit_seller_balance,
              exclude_product_from_query, pin_search_result, take_down_published_review, get_search_query_conversion,
              discontinue_product_variant]
            needs: ["1.1", "2.2"]
            args: {seller_id: "${2.2:seller_id}", amount: 720.0, reason: "24 teapots, ${1.1:write_off_id}"}
            check: {reason: {contains: ["${1.1:write_off_id}"]}}
            output: {seller_id: S-5073, amount: 720.0}
          - id: "3.2"
            text: Before sending money, make sure that the account it goes to is really theirs
            tool: verify_seller_bank_account
            candidates: [verify_customer_bank_account, change_seller_bank_account, set_seller_holiday_mode,
              set_seller_offer_price, pause_seller_offer, list_seller_ledger_entries, list_offers_by_seller,
              list_seller_offers_for_sku]
            args: {seller_id: S-5073}
            output: {seller_id: S-5073, name_matches: true}
          - id: "3.3"
            text: Get that sum to them without waiting for their usual day
            tool: issue_seller_payout
            candidates: [preview_seller_payout, retry_failed_seller_payout, add_internal_order_note,
              add_internal_ticket_note, list_internal_order_notes, list_pending_loyalty_points,
              attach_customer_return_photos]
            needs: ["3.1", "3.2"]
            args: {seller_id: "${3.2:seller_id}", amount: "${3.1:amount}"}
            output: {payout_id: PO-66871, status: in_transit}

  - id: console-trader-wants-cash-before-the-weekend
    category: marketplace sellers
    query: >-
      PixelBarn, seven weeks with us, are pressing for their whole balance today, 20 November 2026, "to buy stock for
      Black Friday". Their plea is waiting in queue Q-TREASURY. Treasury pays early only when the bank confirms the
      account is theirs, no order is past its dispatch date and cancellations have not risen over three weeks. Look into
      it properly and pay if you can; apply no sanction, as that is for the risk team.
    context: >-
      Dates are YYYY-MM-DD. Metrics are cancellation_rate, defect_rate and late_dispatch_rate.
    outcomes: ["1.2", "1.3", "2.2", "3.1"]
    plan:
      - id: "1"
        text: Look at the money
        steps:
          - id: "1.1"
            text: Pick their plea out of the cases waiting for Treasury, to learn which account it concerns
            tool: list_queue_tickets
            candidates: [list_customer_tickets, list_pending_fraud_reviews]
            args: {queue_id: Q-TREASURY}
            output: {tickets: [{ticket_id: T-66881, from: Loom & Larch, seller_id: S-8190, subject: Copy of statement},
              {ticket_id: T-66887, from: PixelBarn, seller_id: S-8266, subject: Pay us today}]}
          - id: "1.2"
            text: See how their funds split into available, pending and reserved
            tool: get_seller_balance
            candidates: [preview_seller_payout, get_outstanding_payment_balance, get_loyalty_points_history,
              restore_spent_loyalty_points, reverse_earned_loyalty_points, get_store_credit_history,
              list_pending_loyalty_points, get_cart_change_history, credit_missing_loyalty_points,
              estimate_loyalty_points_earned, grant_goodwill_loyalty_points, list_expiring_loyalty_points,
              redeem_loyalty_points_voucher, quote_loyalty_points_value]
            needs: ["1.1"]
            args: {seller_id: "${1.1:tickets.1.seller_id}"}
            output: {seller_id: S-8266, available: 18440.0, pending: 9120.0, reserved: 2050.0}
          - id: "1.3"
            text: See what they would get, and on what day, by simply waiting
            tool: preview_seller_payout
            candidates: [get_seller_payout_status, set_seller_payout_schedule, report_short_pick, confirm_item_picked,
              move_stock_between_bins, create_shipment_pick_list, list_overdue_held_orders]
            needs: ["1.1"]
            args: {seller_id: "${1.1:tickets.1.seller_id}"}
            output: {amount: 18440.0, date: "2026-11-27"}
          - id: "1.4"
            text: Run verify_seller_bank_account
            tool: verify_seller_bank_account
            candidates: [verify_customer_bank_account, get_seller_verification_status]
            needs: ["1.1"]
            args: {seller_id: "${1.1:tickets.1.seller_id}"}
            output: {name_matches: true}
      - id: "2"
        text: Look at the trading
        steps:
          - id: "2.1"
            text: Find purchases that should have left them before today and have not
            tool: list_seller_open_orders
            candidates: [list_stalled_shipments, list_seller_order_defects]
            needs: ["1.1"]
            args: {seller_id: "${1.1:tickets.1.seller_id}", due_before: "2026-11-20"}
            check: {due_before: {one_of: ["2026-11-19", null]}}
            output: {count: 31, oldest: {order_id: A-86014, due: "2026-11-09"}}
          - id: "2.2"
            text: Read what the longest-waiting customer has been told by them
            tool: get_buyer_seller_thread
            candidates: [list_internal_order_notes, get_order_status, record_cash_on_delivery_payment,
              confirm_store_pickup_collected, create_direct_debit_mandate, set_checkout_delivery_instructions,
              change_order_delivery_address]
            needs: ["2.1"]
            args: {order_id: "${2.1:oldest.order_id}"}
            output: {messages: [{from: buyer, text: "Where is my console?"}, {from: seller,
              text: Our supplier is sending more soon}]}
          - id: "2.3"
            text: Chart how often they called sales off in each of the last three weeks
            tool: get_seller_metric_history
            candidates: [get_seller_performance_metrics, get_order_cancellation_record, propose_order_line_substitute,
              accept_order_line_substitute, decline_order_line_substitute, revise_trade_in_offer,
              switch_cart_line_seller]
            needs: ["1.1"]
            args: {seller_id: "${1.1:tickets.1.seller_id}", metric: cancellation_rate, weeks: 3}
            output: {values_oldest_first: [1.0, 4.2, 9.8]}
      - id: "3"
        text: Answer them
        steps:
          - id: "3.1"
            text: Send the money today if Treasury's three tests are met
            tool: null # decided by 1.4 and 2.1 and 2.3
            candidates: [issue_seller_payout, hold_seller_payouts, release_seller_payout_hold]
            needs: ["1.4", "2.1", "2.3"]

  - id: auditor-samples-one-florist
    category: marketplace sellers
    query: >-
      Our external auditor has drawn the florist Petal Post (S-3927) as her sample for February 2026. She wants the
      month's one sale followed from the statement to the bank: what we charged on it against the published rate, who
      had to account for its VAT, whether the transfer landed, whether the account and the company are what they claim
      to be, and what is still owed. It is a look-only exercise.
    context: >-
      Dates are YYYY-MM-DD.
    outcomes: ["1.1", "1.3", "2.4", "2.5", "3.2", "3.3", "3.4"]
    plan:
      - id: "1"
        text: Identify the sample
        steps:
          - id: "1.1"
            text: Record whether the florist's account is active or closed at the time of the audit
            tool: get_seller_account_status
            candidates: [get_seller_storefront, get_seller_verification_status, renew_price_contract,
              set_contract_price, get_contract_price, terminate_price_contract, list_customer_price_contracts]
            args: {seller_id: S-3927}
            output: {seller_id: S-3927, status: active}
          - id: "1.2"
            text: Note the entity that we are under contract with
            tool: get_seller_legal_details
            candidates: [get_seller_storefront, get_seller_account_status]
            args: {seller_id: S-3927}
            output: {seller_id: S-3927, legal_name: Adeyinka Flowers Ltd, company_number: "10294471"}
          - id: "1.3"
            text: Agree that entity to Companies House
            tool: verify_seller_company_registration
            candidates: [validate_vat_number, screen_company_for_sanctions, list_gift_card_transactions,
              list_purchased_gift_cards, get_gift_card_balance, top_up_gift_card, list_claimed_gift_cards]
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
            args: {seller_id: S-3927, start_date: "2026-02-01", end_date: "2026-02-28"}
            output: {seller_id: S-3927, entries: [{type: sale, order_id: A-80466, amount: 850.0}, {type: fees,
              amount: -119.5}, {type: transfer, amount: -730.5}]}
          - id: "2.2"
            text: Break down what we kept from that sale
            tool: get_seller_order_fees
            candidates: [get_payment_processing_fees, estimate_seller_fees, attach_customer_return_photos,
              attach_review_media, attach_product_video, add_carrier_claim_evidence, add_fraud_case_evidence]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", order_id: "${2.1:entries.0.order_id}"}
            output: {category_id: CAT-611, fees: [{type: commission, amount: 119.0}, {type: fixed, amount: 0.5}]}
          - id: "2.3"
            text: Take the published rate from get_seller_fee_schedule
            tool: get_seller_fee_schedule
            candidates: [estimate_seller_fees, set_seller_commission_rate, get_seller_offer,
              add_marketplace_offer_to_cart, list_seller_offers_for_sku, set_seller_offer_price,
              set_offer_handling_time, create_seller_offer_draft, set_seller_offer_condition, restore_suppressed_offer,
              validate_seller_offer, get_support_ticket, list_offers_by_seller, get_featured_seller_offer,
              suppress_seller_offer]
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
            args: {seller_id: S-3927, start_date: "2026-02-01", end_date: "2026-02-28"}
            check: {end_date: false}
            output: {payouts: [{payout_id: PO-61208, date: "2026-02-20", amount: 730.5}]}
          - id: "3.2"
            text: Confirm that it landed
            tool: get_seller_payout_status
            candidates: [get_refund_status, get_payment_settlement_batch, list_customer_orders, list_customer_payments,
              find_orders_containing_sku, list_recent_search_queries, list_stock_movements, find_duplicate_orders,
              link_guest_order, list_customer_tax_invoices]
            needs: ["3.1"]
            args: {payout_id: "${3.1:payouts.0.payout_id}"}
            output: {status: paid}
          - id: "3.3"
            text: Have the bank say whose name is on the receiving end
            tool: verify_seller_bank_account
            candidates: [verify_customer_bank_account, get_bank_transfer_instructions, list_customer_payments,
              find_orders_containing_sku, list_customer_orders, list_customer_returns, list_order_payments,
              list_discount_code_redemptions, list_offers_by_seller]
            args: {seller_id: S-3927}
            output: {holder: Adeyinka Flowers Ltd, name_matches: true}
          - id: "3.4"
            text: Close with what we hold for them now, by get_seller_balance
            tool: get_seller_balance
            candidates: [preview_seller_payout, get_store_credit_balance, add_marketplace_offer_to_cart,
              get_seller_offer, determine_marketplace_tax_liability, request_marketplace_order_cancellation,
              list_seller_open_orders, set_seller_offer_price, create_seller_offer_draft, set_seller_offer_condition,
              list_seller_offers_for_sku, restore_suppressed_offer, suppress_seller_offer]
            args: {seller_id: S-3927}
            output: {available: 0, pending: 96.0, reserved: 0}

  - id: picture-framer-keeps-missing-the-post
    category: marketplace sellers
    query: >-
      The weekly sweep has flagged Mitre & Mount (S-4418) for slow dispatch. If they are over target, it goes on their
      record under code LATE_DISPATCH, against the listing at fault. At 10 live points or more a seller stops trading;
      below that they get a formal caution, to be met by 30 October 2026. The owner has already agreed that the slow
      listing should promise what it really takes. Separately, we paid the buyer of their order A-86598 18.00 for a
      missed date, and that is theirs to bear.
    context: >-
      Dates are YYYY-MM-DD. Metrics are late_dispatch_rate, defect_rate and cancellation_rate.
    plan:
      - id: "1"
        text: Measure the problem
        steps:
          - id: "1.1"
            text: See how they score today beside what we expect
            tool: get_seller_performance_metrics
            candidates: [get_seller_feedback_score, get_seller_metric_history, get_cardholder_authentication_result,
              start_cardholder_authentication, get_payment_decline_reason, get_identity_check_result,
              require_step_up_authentication]
            args: {seller_id: S-4418}
            output: {seller_id: S-4418, late_dispatch_rate: 11.5, late_dispatch_target: 4}
          - id: "1.2"
            text: Use get_seller_metric_history over six weeks to rule out a blip
            tool: get_seller_metric_history
            candidates: [get_seller_performance_metrics, get_product_rating_trend]
            args: {seller_id: S-4418, metric: late_dispatch_rate, weeks: 6}
            output: {values: [6.0, 7.2, 8.8, 9.1, 10.4, 11.5]}
          - id: "1.3"
            text: Get the actual sales behind the bad figure
            tool: list_seller_order_defects
            candidates: [list_seller_open_orders, list_seller_violations, snooze_support_ticket, set_ticket_priority,
              get_support_ticket, list_queue_tickets, escalate_support_ticket]
            args: {seller_id: S-4418}
            output: {defects: [{order_id: A-86520, offer_id: OF-21733, working_days_taken: 7}, {order_id: A-86598,
              offer_id: OF-21733, working_days_taken: 7}]}
          - id: "1.4"
            text: See what the listing common to them promises
            tool: get_seller_offer
            candidates: [list_offers_by_seller, validate_seller_offer, list_targeted_customer_promotions,
              list_seller_open_orders, list_unallocated_bank_transfers, list_product_promotions,
              list_accounts_on_device]
            needs: ["1.3"]
            args: {offer_id: "${1.3:defects.0.offer_id}"}
            output: {offer_id: OF-21733, title: Made-to-measure oak frame, handling_days: 2}
      - id: "2"
        text: Discipline
        steps:
          - id: "2.1"
            text: Log the breach of policy against them and that listing, with its penalty points
            tool: record_seller_violation
            candidates: [issue_seller_warning, report_missed_order_fraud, get_loyalty_tier_progress,
              get_free_delivery_shortfall, calculate_refund_tax, get_loyalty_tier, override_loyalty_tier,
              set_campaign_minimum_spend, get_campaign_remaining_budget]
            needs: ["1.1", "1.3"]
            after: ["1.2"]
            args: {seller_id: "${1.1:seller_id}", policy_code: LATE_DISPATCH,
              details: "Late rate ${1.1:late_dispatch_rate}%", offer_id: "${1.3:defects.0.offer_id}"}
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
            candidates: [suspend_seller_account, send_seller_notice, close_seller_account, waive_item_return,
              waive_return_restocking_fee, ship_back_refused_return, track_return_parcel, calculate_return_refund_due]
            needs: ["2.1", "2.2"]
            args: {seller_id: "${2.2:seller_id}", violation_id: "${2.1:violation_id}", deadline: "2026-10-30"}
            check: {deadline: true}
            output: {warning_id: W-1420}
      - id: "3"
        text: Put things straight
        steps:
          - id: "3.1"
            text: Make the listing own up to the working days that a frame takes
            tool: set_offer_handling_time
            candidates: [send_delivery_delay_notice, set_seller_offer_condition]
            needs: ["1.3", "1.4"]
            args: {offer_id: "${1.4:offer_id}", days: "${1.3:defects.0.working_days_taken}"}
            output: {handling_days: 7}
          - id: "3.2"
            text: Claw back what we paid the disappointed customer, tied to that sale
            tool: debit_seller_balance
            candidates: [reimburse_seller_loss, set_seller_rolling_reserve, debit_store_credit,
              get_manufacturer_recommended_price, get_packaged_product_dimensions, set_list_price, get_item_price_floor,
              get_contract_price]
            args: {seller_id: S-4418, amount: 18.0, reason: Compensation paid to buyer, order_id: A-86598}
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
            candidates: [get_seller_storefront, get_seller_verification_status, check_purchase_order_limit,
              draft_business_purchase_order, check_buyer_guarantee_eligibility, check_vat_reverse_charge,
              check_purchase_velocity]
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
            candidates: [assign_product_brand, create_catalogue_category, save_product_translation,
              request_product_translation, replace_product_description, get_product_description, save_review_draft]
            args: {name: "Marram & Moss", logo_file_id: F-88120}
            output: {brand_id: BR-1012}
          - id: "3.3"
            text: Move the soap across to it; assign_product_brand does that
            tool: assign_product_brand
            candidates: [assign_product_category, move_variant_to_product, create_seller_offer_draft,
              set_seller_offer_condition, add_marketplace_offer_to_cart, get_seller_offer, list_seller_offers_for_sku]
            needs: ["3.1", "3.2"]
            args: {product_id: "${3.1:products.0.product_id}", brand_id: "${3.2:brand_id}"}
            output: {product_id: P-4477, brand_id: BR-1012}
          - id: "3.4"
            text: Have the soap headed "Marram & Moss Sea Salt Soap" from now on
            tool: change_product_title
            candidates: [replace_product_description, update_seller_storefront]
            needs: ["3.1"]
            args: {product_id: "${3.1:products.0.product_id}", title: "Marram & Moss Sea Salt Soap"}
            output: {product_id: P-4477, saved: true}
      - id: "4"
        text: Keep it findable
        steps:
          - id: "4.1"
            text: Have the site's search pick up those edits to the soap alone
            tool: reindex_single_product
            candidates: [rebuild_search_index, get_product_index_status, suppress_seller_offer,
              restore_suppressed_offer, pause_seller_offer, set_seller_offer_price, resume_seller_offer]
            needs: ["3.4"]
            after: ["3.3"]
            args: {product_id: "${3.4:product_id}"}
            output: {indexed: true}
          - id: "4.2"
            text: Lead people who type the old word to the new
            tool: create_one_way_search_synonym
            candidates: [create_mutual_search_synonyms, add_autocomplete_phrase, apply_order_tax_exemption,
              submit_tax_exemption_certificate, review_tax_exemption_certificate, revoke_customer_tax_exemption,
              recalculate_order_tax]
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
            candidates: [get_featured_seller_offer, list_stored_competitor_prices, reinstate_used_discount_code,
              restore_gift_card_value, generate_discount_code_batch, restore_spent_loyalty_points,
              issue_personal_discount_code]
            args: {sku: SALT-ROCK-25}
            output: {sku: SALT-ROCK-25, offers: [{offer_id: OF-30118, seller_id: S-6402, amount: 9.5},
              {offer_id: OF-30577, seller_id: S-7781, amount: 27.0}]}
          - id: "1.2"
            text: See what our overnight trawl of other chains has for it
            tool: list_stored_competitor_prices
            candidates: [fetch_live_competitor_price, list_selling_price_history, set_customer_cookie_consent,
              set_product_tax_category, find_shipment_by_tracking_number, get_marketing_consent, set_customer_language]
            args: {sku: SALT-ROCK-25}
            output: {prices: [{competitor_id: CMP-08, amount: 8.99, collected: "2027-01-06"}]}
          - id: "1.3"
            text: That was yesterday's, so look at the same chain's page as it stands
            tool: fetch_live_competitor_price
            candidates: [get_competitor_price_trend, get_current_selling_price, lock_pricing_exchange_rate,
              get_historical_exchange_rate, get_current_exchange_rate, schedule_tax_rate_change, get_tariff_duty_rate]
            needs: ["1.2"]
            args: {sku: SALT-ROCK-25, competitor_id: "${1.2:prices.0.competitor_id}"}
            output: {sku: SALT-ROCK-25, competitor_id: CMP-08, amount: 9.49}
          - id: "1.4"
            text: Find from get_competitor_price_trend whether they too have been creeping up
            tool: get_competitor_price_trend
            candidates: [list_selling_price_history, list_stored_competitor_prices, add_marketplace_offer_to_cart,
              get_seller_offer, determine_marketplace_tax_liability, request_marketplace_order_cancellation,
              list_seller_open_orders, set_seller_offer_price, create_seller_offer_draft, set_seller_offer_condition,
              list_seller_offers_for_sku]
            needs: ["1.2"]
            args: {sku: SALT-ROCK-25, competitor_id: "${1.2:prices.0.competitor_id}"}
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
            candidates: [create_price_drop_alert, fetch_live_competitor_price, create_customer_account,
              find_customer_by_email, add_customer_address, create_support_ticket, validate_vat_number,
              change_customer_name, create_direct_debit_mandate, create_outbound_shipment, create_customer_cart,
              verify_customer_bank_account, check_email_address_risk, change_customer_email, get_customer_profile]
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
            tool: record_seller_violation # decided by 1.1 and 1.3
            candidates: [report_suspected_price_error, issue_seller_warning]
            needs: ["1.1", "1.3", "2.1"]
            args: {seller_id: "${1.1:offers.1.seller_id}", policy_code: FAIR_PRICING,
              details: "27.00 against ${1.3:amount}", offer_id: "${1.1:offers.1.offer_id}"}
            output: {violation_id: V-3340, seller_id: S-7781}
          - id: "2.4"
            text: See whose salt a shopper gets by default after that
            tool: get_featured_seller_offer
            candidates: [check_featured_offer_eligibility, list_seller_offers_for_sku, submit_seller_guarantee_response,
              get_buyer_guarantee_claim, withdraw_buyer_guarantee_claim, open_buyer_guarantee_claim,
              decide_buyer_guarantee_claim]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            output: {offer_id: OF-30118, amount: 9.5}
      - id: "3"
        text: Look after the buyer
        steps:
          - id: "3.1"
            text: Open the purchase to learn who made it
            tool: get_order_details
            candidates: [get_order_status, get_seller_order_fees, allocate_bank_transfer,
              list_unallocated_bank_transfers, refund_to_bank_account, get_bank_transfer_instructions,
              get_outstanding_payment_balance]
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
            candidates: [debit_store_credit, hold_seller_payouts, list_customer_sign_ins, list_failed_checkout_attempts,
              list_discount_code_rejections, clear_sign_in_lockout, assess_sign_in_risk]
            needs: ["3.1", "3.2"]
            args: {seller_id: "${3.1:seller_id}", amount: "${3.2:amount}", order_id: "${3.1:order_id}",
              reason: "Credit ${3.2:credit_id}"}
            check: {reason: {contains: ["${3.2:credit_id}"]}}
            output: {debited: 15.0}

  - id: word-filter-and-three-kinds-of-ivory
    category: marketplace sellers
    query: >-
      On the night of 14 September 2026 our new word filter forced three listings by Harcourt Bygones (S-4790) off sale
      for saying "ivory". The dealer is pressing above all for his chess set to go back. Compliance goes by the material
      that a page gave on 13 September, whatever it has been edited to since. Nothing from a tusk: it goes back. No
      material stated: it stays off, and he owes us a material report by 28 September. Tusk: it stays off, and
      compliance will take it from there. The veil and the fish knives have not been edited this year. To keep the
      filter quiet, the veil is in any case to be headed "Edwardian cream wedding veil".
    context: >-
      Dates are YYYY-MM-DD. Listing statuses are live, paused and suppressed. Document types are material_report,
      insurance_certificate and proof_of_address.
    outcomes: ["3.1", "3.2", "3.4", "4.1", "4.2"]
    plan:
      - id: "1"
        text: See what was caught
        steps:
          - id: "1.1"
            text: Bring up whatever of the dealer's we have forced off sale
            tool: list_offers_by_seller
            candidates: [list_seller_offers_for_sku, list_seller_violations, list_cart_price_changes,
              get_cart_change_history, list_cart_lines, list_price_drop_alerts, set_cart_line_quantity,
              remove_cart_line, refresh_cart_prices]
            args: {seller_id: S-4790, status: suppressed}
            check: {status: {one_of: [null]}}
            output: {seller_id: S-4790, offers: [{offer_id: OF-37101, product_id: P-9711,
              title: Edwardian ivory wedding veil}, {offer_id: OF-37102, product_id: P-9712,
              title: Ivory-handled fish knives}, {offer_id: OF-37103, product_id: P-9713, sku: CHS-STN-1890,
              title: Ivory Staunton chess set}]}
          - id: "1.2"
            text: Learn from the veil's table of technical details what it is made of
            tool: get_product_specifications
            candidates: [get_product_description, get_product_ingredients]
            needs: ["1.1"]
            args: {product_id: "${1.1:offers.0.product_id}"}
            output: {product_id: P-9711, material: silk tulle, colour: ivory}
          - id: "1.3"
            text: Put the fish knives through get_product_specifications as well
            tool: get_product_specifications
            candidates: [compare_product_specifications, list_category_required_attributes, add_verified_purchase_badge,
              attach_review_media, submit_product_review, set_order_po_reference, list_reviews_by_customer,
              check_review_purchase_match, submit_star_only_rating, list_compatible_accessories, add_order_line,
              add_fraud_case_evidence, check_purchase_order_limit, record_seller_violation, cancel_review_invitation,
              mark_store_pickup_ready, label_incentivised_review]
            needs: ["1.1"]
            args: {product_id: "${1.1:offers.1.product_id}"}
            output: {product_id: P-9712, material: null, pieces: 6}
      - id: "2"
        text: Settle the veil and the knives
        steps:
          - id: "2.1"
            text: Give the veil its new heading
            tool: change_product_title
            candidates: [replace_product_description, set_seller_offer_condition, list_price_protection_claims,
              submit_price_protection_claim, get_price_protection_policy, list_customer_referrals,
              list_volume_price_breaks]
            needs: ["1.1"]
            args: {product_id: "${1.1:offers.0.product_id}", title: Edwardian cream wedding veil}
            output: {product_id: P-9711, title: Edwardian cream wedding veil}
          - id: "2.2"
            text: Then treat the veil's listing as compliance's rule lays down
            tool: restore_suppressed_offer # decided by 1.2
            candidates: [request_seller_documents, resume_seller_offer, publish_seller_offer]
            needs: ["1.1", "1.2", "2.1"]
            args: {offer_id: "${1.1:offers.0.offer_id}", reason: "${2.1:product_id} is ${1.2:material}"}
            output: {offer_id: OF-37101, status: live}
          - id: "2.3"
            text: Say into which of compliance's three classes the knives fall
            tool: null
            candidates: [suggest_product_category, check_product_country_legality]
            needs: ["1.3"]
          - id: "2.4"
            text: Do for the knives what the same rule asks
            tool: request_seller_documents # decided by 1.3
            candidates: [restore_suppressed_offer, upload_seller_document, delete_seller_offer]
            needs: ["1.1", "2.3"]
            args: {seller_id: "${1.1:seller_id}", document_types: [material_report], due_date: "2026-09-28"}
            check: {due_date: true}
            output: {seller_id: S-4790, request_id: DR-2755}
      - id: "3"
        text: Look into the chess set
        steps:
          - id: "3.1"
            text: Read the blurb that its page carries today
            tool: get_product_description
            candidates: [get_product_content_snapshot, get_product_summary, swap_subscription_product,
              change_subscription_frequency, pause_product_subscription, change_subscription_quantity,
              swap_bundle_component, substitute_campaign_free_gift, change_subscription_address,
              reschedule_next_subscription_order, resume_product_subscription, swap_order_line_variant,
              create_product_subscription, swap_cart_line_variant, change_subscription_payment_method,
              skip_next_subscription_order]
            needs: ["1.1"]
            args: {product_id: "${1.1:offers.2.product_id}"}
            output: {product_id: P-9713, text: A club-size set of about 1890 in turned cattle bone.}
          - id: "3.2"
            text: See who has been altering that page, and when
            tool: list_product_revisions
            candidates: [get_product_content_snapshot, get_order_amendment_history, search_products_by_image,
              list_product_images, add_product_image, set_main_product_image, remove_product_image,
              search_products_by_keyword, get_return_inspection_report]
            needs: ["1.1"]
            args: {product_id: "${1.1:offers.2.product_id}"}
            output: {product_id: P-9713, revisions: [{revision_id: RV-2290, by: S-4790, at: "2026-09-15",
              changed: [material, description]}]}
          - id: "3.3"
            text: Call it up just as it stood on the day that compliance goes by
            tool: get_product_content_snapshot
            candidates: [restore_product_revision, get_archived_price_screenshot]
            needs: ["1.1"]
            args: {product_id: "${1.1:offers.2.product_id}", date: "2026-09-13"}
            output: {product_id: P-9713, material: elephant ivory, text: A club-size set of about 1890.}
          - id: "3.4"
            text: For compliance's file, find whether anybody has ever bought one from our site
            tool: find_orders_containing_sku
            candidates: [list_seller_open_orders, trace_batch_shipments]
            needs: ["1.1"]
            args: {sku: "${1.1:offers.2.sku}"}
            output: {count: 0}
      - id: "4"
        text: Answer the dealer
        steps:
          - id: "4.1"
            text: With send_seller_notice, tell him how each of the three has been judged, giving the chess set's listing id
            tool: send_seller_notice
            candidates: [issue_seller_warning, send_seller_reply_to_buyer]
            needs: ["1.1", "2.2", "2.4", "3.3"]
            args: {seller_id: "${2.4:seller_id}", subject: Your three listings,
              message: "${2.2:offer_id} is back. The knives wait on ${2.4:request_id}. ${1.1:offers.2.offer_id} was listed as ${3.3:material} and stays off."}
            check: {message: {contains: ["${1.1:offers.2.offer_id}"]}}
            output: {notice_id: SN-4933}
          - id: "4.2"
            text: Return the chess set to sale, if the rule lets it go back
            tool: null # decided by 3.3
            candidates: [restore_suppressed_offer, resume_seller_offer]
            needs: ["3.3"]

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
            candidates: [check_cart_destination_restrictions, block_product_in_country, get_product_review,
              withdraw_product_review, attach_review_media, get_product_rating_summary, submit_product_review,
              edit_product_review]
            args: {product_id: P-7745, country: NL}
            output: {product_id: P-7745, country: NL, legal: false, rule: Weapons and Ammunition Act}
          - id: "1.3"
            text: For Germany, wall it off if it is banned, or else find how old a purchaser has to be
            tool: get_product_age_restriction # decided by 1.1
            candidates: [block_product_in_country, verify_customer_age, add_marketplace_offer_to_cart, get_seller_offer,
              determine_marketplace_tax_liability, request_marketplace_order_cancellation, list_seller_open_orders]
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
            output: {product_id: P-7745, blocked: [NL]}
      - id: "2"
        text: Check the trader and the goods
        steps:
          - id: "2.1"
            text: Trace the aisle in which the catapult is kept
            tool: get_product_category_path
            candidates: [suggest_product_category, get_product_tariff_code, check_ticket_response_deadline,
              snooze_support_ticket, create_support_ticket, get_support_ticket, reopen_support_ticket]
            args: {product_id: P-7745}
            output: {path: [Sport, Field sports], category_id: CAT-433}
          - id: "2.2"
            text: See whether Greenwood have our leave to trade in that aisle
            tool: check_seller_category_permission
            candidates: [grant_seller_category_permission, get_seller_account_status, terminate_price_contract,
              list_customer_price_contracts, renew_price_contract, set_contract_price, get_contract_price]
            needs: ["2.1"]
            args: {seller_id: S-5819, category_id: "${2.1:category_id}"}
            output: {seller_id: S-5819, permitted: true}
          - id: "2.3"
            text: Make sure, with get_product_tariff_code, that it has a customs number for wherever it stays on sale
            tool: get_product_tariff_code
            candidates: [suggest_tariff_codes, get_tariff_duty_rate, void_tax_invoice, preview_tax_invoice,
              correct_invoice_billing_details, list_customer_tax_invoices, export_tax_audit_file,
              list_invoice_credit_notes, email_tax_invoice, issue_tax_invoice, get_tax_invoice,
              issue_consolidated_tax_invoice, transmit_electronic_tax_invoice, issue_tax_debit_note,
              save_customer_vat_number, issue_tax_credit_note]
            after: ["1.1"]
            args: {product_id: P-7745, country: DE}
            check: {country: {one_of: [null]}}
            output: {tariff_code: "9506999000"}
      - id: "3"
        text: Reopen
        steps:
          - id: "3.1"
            text: Look at how the listing stands now
            tool: get_seller_offer
            candidates: [get_featured_seller_offer, get_product_summary, resend_gift_card_email,
              issue_digital_gift_card, redirect_gift_card_email, get_gift_card_email_status, list_purchased_gift_cards]
            args: {offer_id: OF-27390}
            output: {offer_id: OF-27390, status: paused, handling_days: 4}
          - id: "3.2"
            text: Promise the quicker turnaround
            tool: set_offer_handling_time
            candidates: [change_order_delivery_speed, prioritise_shipment_picking]
            args: {offer_id: OF-27390, days: 2}
            output: {offer_id: OF-27390, handling_days: 2}
          - id: "3.3"
            text: Wake the listing from its stocktake rest
            tool: resume_seller_offer
            candidates: [restore_suppressed_offer, publish_seller_offer]
            needs: ["3.2"]
            after: ["1.3", "1.4", "2.2", "2.3", "3.1"]
            args: {offer_id: "${3.2:offer_id}"}
            output: {offer_id: OF-27390, status: live}

  - id: one-off-globe-sold-twice
    category: marketplace sellers
    query: >-
      Meridian Antiques (S-4826) owned just one 1936 library globe (SKU GLB-LIB-36, offer OF-38215) and have sold it to
      two people. Nothing has been sent. Whoever ordered first keeps it, and the listing must go for ever. The dealer
      agrees to release the other shopper once she has asked, and none of her money may stay tied up. She has no basket:
      start one for her with the cheapest other globe that is in at least as good a condition. Whatever that costs above
      his price she gets as credit to spend with us, and he bears it.
    context: >-
      Conditions, best first, are like_new, used_good and used_fair. The currency is GBP.
    plan:
      - id: "1"
        text: See who has lost out
        steps:
          - id: "1.1"
            text: Bring up both purchases of the globe, with the minute at which each was made
            tool: find_orders_containing_sku
            candidates: [list_sku_back_orders, find_duplicate_orders, activate_physical_gift_card,
              issue_physical_gift_card, unfreeze_gift_card, restore_gift_card_value, get_gift_card_balance]
            args: {sku: GLB-LIB-36}
            output: {orders: [{order_id: A-91466, customer_id: C-58342, payment_id: PAY-81207,
              placed_at: "2026-10-12T19:42"}, {order_id: A-91459, customer_id: C-40771, payment_id: PAY-81198,
              placed_at: "2026-10-12T19:31"}]}
          - id: "1.2"
            text: Note from get_seller_offer what he was asking, and how he graded it
            tool: get_seller_offer
            candidates: [get_featured_seller_offer, get_product_summary]
            args: {offer_id: OF-38215}
            output: {offer_id: OF-38215, sku: GLB-LIB-36, amount: 240.0, condition: used_good, status: live}
          - id: "1.3"
            text: With those noted, do away with the listing as he wishes, before a third person buys it
            tool: delete_seller_offer
            candidates: [pause_seller_offer, suppress_seller_offer, discontinue_product, check_purchase_velocity,
              check_cart_purchase_limits, check_purchase_order_limit, check_carrier_postcode_coverage,
              check_instalment_eligibility]
            needs: ["1.2"]
            args: {offer_id: "${1.2:offer_id}"}
            output: {offer_id: OF-38215, sku: GLB-LIB-36, deleted: true}
      - id: "2"
        text: Release the later shopper
        steps:
          - id: "2.1"
            text: Read what she and the dealer have written to each other
            tool: get_buyer_seller_thread
            candidates: [list_internal_order_notes, list_messages_sent_to_customer, change_order_delivery_address,
              change_subscription_address, edit_customer_address, set_checkout_delivery_instructions,
              score_checkout_fraud_risk]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.0.order_id}"}
            output: {thread_id: TH-9953, order_id: A-91466, messages: [{from: buyer,
              text: "If I was second, please call mine off. I would still love one."}]}
          - id: "2.2"
            text: Put it to him formally, in her name, that her purchase be called off
            tool: request_marketplace_order_cancellation
            candidates: [cancel_entire_order, open_buyer_guarantee_claim, move_saved_item_to_cart,
              save_cart_line_for_later, delete_saved_for_later_item, list_saved_for_later_items, extend_sale_price]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", reason: The only globe went to an earlier buyer}
            check: {reason: false}
            output: {request_id: CR-5140, order_id: A-91466, status: awaiting seller}
          - id: "2.3"
            text: Enter his yes to that
            tool: answer_order_cancellation_request
            candidates: [submit_seller_guarantee_response, approve_return_request]
            needs: ["2.2"]
            args: {request_id: "${2.2:request_id}", accepted: true, reason: Sold twice}
            check: {reason: false}
            output: {order_id: A-91466, status: cancelled, payment_id: PAY-81207}
          - id: "2.4"
            text: Then learn whether her money has been taken or only earmarked
            tool: get_payment_status
            candidates: [get_refund_status, get_outstanding_payment_balance]
            needs: ["2.3"]
            args: {payment_id: "${2.3:payment_id}"}
            output: {payment_id: PAY-81207, status: authorised, amount: 240.0}
          - id: "2.5"
            text: Let her have all of it again, in the way that its state calls for
            tool: void_payment_authorisation # decided by 2.4
            candidates: [refund_full_payment, reduce_payment_authorisation]
            needs: ["2.4"]
            args: {payment_id: "${2.4:payment_id}", reason: Order called off}
            output: {payment_id: PAY-81207, status: voided}
      - id: "3"
        text: Find her another
        steps:
          - id: "3.1"
            text: With his own gone, see what other dealers want for that globe, in every condition
            tool: list_seller_offers_for_sku
            candidates: [list_offers_by_seller, list_stored_competitor_prices, void_tax_invoice, preview_tax_invoice,
              correct_invoice_billing_details, list_customer_tax_invoices, export_tax_audit_file]
            needs: ["1.3"]
            args: {sku: "${1.3:sku}"}
            output: {offers: [{offer_id: OF-37640, condition: used_fair, amount: 255.0}, {offer_id: OF-37988,
              condition: used_good, amount: 310.0}, {offer_id: OF-38102, condition: like_new, amount: 285.0}]}
          - id: "3.2"
            text: Give her an empty basket by create_customer_cart
            tool: create_customer_cart
            candidates: [create_guest_cart, find_active_cart, transfer_ticket_to_queue, list_queue_tickets,
              merge_support_tickets, reopen_support_ticket, transfer_loyalty_points, assign_ticket_to_agent,
              set_ticket_priority, create_support_ticket, get_support_ticket, resolve_support_ticket,
              escalate_support_ticket, move_stock_between_bins, snooze_support_ticket]
            needs: ["1.1"]
            args: {customer_id: "${1.1:orders.0.customer_id}", currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {cart_id: K-73120, customer_id: C-58342}
          - id: "3.3"
            text: Drop into it one of the cheapest that is graded no worse than his
            tool: add_marketplace_offer_to_cart
            candidates: [add_cart_line, switch_cart_line_seller, get_store_credit_history, get_cart_change_history,
              get_loyalty_points_history, grant_goodwill_store_credit, get_store_credit_balance]
            needs: ["3.1", "3.2"]
            args: {cart_id: "${3.2:cart_id}", offer_id: "${3.1:offers.2.offer_id}", quantity: 1}
            output: {cart_id: K-73120, customer_id: C-58342, unit_price: 285.0}
      - id: "4"
        text: Settle the difference
        steps:
          - id: "4.1"
            text: Put the gap between the two globes' prices on her account, for her to spend when she chooses
            tool: grant_goodwill_store_credit
            candidates: [issue_return_store_credit, apply_checkout_store_credit]
            needs: ["1.1"]
            after: ["3.1"]
            args: {customer_id: "${1.1:orders.0.customer_id}", amount: 45.0, currency: GBP,
              reason: Dearer globe after a double sale}
            check: {amount: true}
            output: {credit_id: SC-7466, amount: 45.0}
          - id: "4.2"
            text: Get that sum back out of his takings, tied to the purchase that was called off
            tool: debit_seller_balance
            candidates: [reimburse_seller_loss, debit_store_credit, set_seller_rolling_reserve,
              schedule_gift_card_delivery, schedule_product_publication, schedule_review_invitation,
              set_gift_card_greeting, issue_digital_gift_card]
            needs: ["2.3", "4.1"]
            args: {seller_id: S-4826, amount: "${4.1:amount}", order_id: "${2.3:order_id}", reason: Globe sold twice}
            output: {seller_id: S-4826, debited: 45.0}
          - id: "4.3"
            text: Answer her from him, where only she will see it, with the credit in figures
            tool: send_seller_reply_to_buyer
            candidates: [send_buyer_message_to_seller, reply_to_seller_feedback]
            needs: ["2.1", "4.1"]
            after: ["3.3"]
            args: {thread_id: "${2.1:thread_id}",
              message: "I am sorry. Another globe is in your basket, and you have ${4.1:amount} GBP of credit towards it."}
            check: {message: {contains: ["45"]}}
            output: {sent: true}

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
            args: {seller_id: S-2207}
            output: {offers: [{offer_id: OF-14402, title: Cast-iron tree stand, sku: STAND-CI-40, amount: 32.0,
              status: paused}, {offer_id: OF-14409, title: Copper tinsel, status: paused}]}
          - id: "1.3"
            text: Do away with the tinsel's
            tool: delete_seller_offer
            candidates: [discontinue_product, pause_seller_offer, delete_product_draft, transfer_warranty_ownership,
              replace_lost_gift_card, register_product_warranty, extend_gift_card_expiry, merge_gift_card_balances]
            needs: ["1.2"]
            args: {offer_id: "${1.2:offers.1.offer_id}"}
            output: {deleted: true}
      - id: "2"
        text: See to the stand
        steps:
          - id: "2.1"
            text: Get Fircroft's figure fresh from their website
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, track_competitor_price, reject_pending_review,
              approve_pending_review, edit_product_review, get_review_moderation_history, submit_product_review]
            needs: ["1.2"]
            args: {sku: "${1.2:offers.0.sku}", competitor_id: CMP-19}
            output: {sku: STAND-CI-40, amount: 28.0}
          - id: "2.2"
            text: Learn what they would be left with at 50p less
            tool: estimate_seller_fees
            candidates: [simulate_price_margin, get_seller_fee_schedule, list_accounts_on_device, list_customer_devices,
              list_customer_redeemed_codes, list_targeted_customer_promotions, mark_device_trusted,
              list_discount_code_redemptions]
            needs: ["1.2"]
            after: ["2.1"]
            args: {seller_id: S-2207, sku: "${1.2:offers.0.sku}", amount: 27.5}
            output: {amount: 27.5, total_fees: 4.4, net: 23.1}
          - id: "2.3"
            text: Drop the stand to that, only if enough is left
            tool: set_seller_offer_price # decided by 2.2
            candidates: [set_list_price, apply_clearance_markdown]
            needs: ["1.2", "2.2"]
            args: {offer_id: "${1.2:offers.0.offer_id}", amount: "${2.2:amount}", currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {offer_id: OF-14402, amount: 27.5}
          - id: "2.4"
            text: If it is to come back, then let people buy it again, in the way that suits how it came off sale
            tool: resume_seller_offer # decided by 1.2
            candidates: [restore_suppressed_offer, publish_seller_offer]
            needs: ["2.3"]
            after: ["1.1"]
            args: {offer_id: "${2.3:offer_id}"}
            output: {offer_id: OF-14402, sku: STAND-CI-40, status: live}
          - id: "2.5"
            text: See who now has the Buy button for it
            tool: get_featured_seller_offer
            candidates: [check_featured_offer_eligibility, list_seller_offers_for_sku, record_marketing_consent,
              get_marketing_consent, withdraw_marketing_consent, list_marketing_consent_history,
              record_back_order_consent]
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
            candidates: [issue_seller_payout, set_seller_rolling_reserve, get_seller_verification_status,
              get_purchase_order_approval_status, request_seller_documents, upload_seller_document, get_payment_status,
              get_refund_status, get_seller_account_status, get_seller_application_status, get_seller_legal_details,
              get_seller_offer, import_cart_from_spreadsheet, get_shipment_tracking_status,
              confirm_customer_verification_code, release_quarantined_batch, get_return_status]
            args: {seller_id: S-2207, frequency: weekly}
            output: {frequency: weekly}
          - id: "4.2"
            text: Hide all their offers between the two dates of their Christmas holiday
            tool: set_seller_holiday_mode
            candidates: [pause_seller_offer, close_seller_account, get_sellable_stock, get_warehouse_stock_on_hand,
              get_store_shelf_stock, create_warehouse_stock_transfer, get_store_credit_balance, send_stock_to_store,
              calculate_replenishment_quantity, request_stock_cycle_count, move_stock_between_bins]
            args: {seller_id: S-2207, start_date: "2026-12-23", end_date: "2027-01-10"}
            check: {start_date: true, end_date: true}
            output: {scheduled: true}

  - id: hand-knotted-rug-not-late-yet
    category: marketplace sellers
    query: >-
      Ishaan Kapadia (C-57730) demands on ticket T-64120 that we "open a claim this minute" over a rug in order A-88902
      (offer OF-22871), bought twelve days ago and not yet seen. He suspects that the trader has vanished. If it is too
      soon for the guarantee, he will settle for us asking them for a date in his name. Leave a reply for the team
      leader to check, and put the ticket to sleep until the day the guarantee would next need looking at.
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
            output: {order_id: A-88902, status: confirmed}
          - id: "1.2"
            text: Find how long the listing said that making it would take
            tool: get_seller_offer
            candidates: [estimate_sku_delivery_date, get_back_order_estimate, list_unallocated_bank_transfers,
              add_order_line, allocate_bank_transfer, amend_order_gift_message, add_order_gift_wrap]
            args: {offer_id: OF-22871}
            output: {seller_id: S-4685, title: Hand-knotted runner, handling_days: 20}
          - id: "1.3"
            text: Ask check_buyer_guarantee_eligibility about it
            tool: check_buyer_guarantee_eligibility
            candidates: [get_buyer_guarantee_claim, check_return_eligibility]
            args: {order_id: A-88902}
            output: {order_id: A-88902, eligible: false, reason: delivery date has not passed, review_on: "2026-08-24"}
      - id: "2"
        text: Look at the trader
        steps:
          - id: "2.1"
            text: Find out whether they are away, barred, gone or trading
            tool: get_seller_account_status
            candidates: [get_seller_verification_status, get_seller_legal_details]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}"}
            output: {status: active}
          - id: "2.2"
            text: See how reliably they post and how seldom they cancel, beside our standards
            tool: get_seller_performance_metrics
            candidates: [get_seller_feedback_score, list_seller_order_defects, list_saved_for_later_items,
              delete_saved_for_later_item, move_saved_item_to_cart, save_cart_line_for_later, list_abandoned_carts]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}"}
            output: {late_dispatch_rate: 0.5, cancellation_rate: 0, within_targets: true}
      - id: "3"
        text: Act
        steps:
          - id: "3.1"
            text: Do as he demands if he is entitled to it, or else take his second choice, for this order
            tool: send_buyer_message_to_seller # decided by 1.3
            candidates: [open_buyer_guarantee_claim, send_seller_notice, request_marketplace_order_cancellation,
              override_loyalty_tier, get_loyalty_tier, get_loyalty_tier_progress, enrol_loyalty_member,
              create_blanket_purchase_order]
            needs: ["1.2", "1.3"]
            args: {customer_id: C-57730, seller_id: "${1.2:seller_id}", order_id: "${1.3:order_id}",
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
            candidates: [get_device_fingerprint, list_active_customer_sessions, get_repair_progress,
              get_index_rebuild_progress, book_paid_repair, get_next_restock_date, book_warranty_repair]
            needs: ["1.1"]
            after: ["1.2"]
            args: {customer_id: "${1.1:feedback.0.customer_id}"}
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
            candidates: [request_seller_feedback_removal, take_down_published_review,
              reschedule_next_subscription_order, skip_next_subscription_order, resume_product_subscription,
              preview_next_subscription_order, reschedule_delivery_slot]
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
            candidates: [open_fraud_case, issue_seller_warning, place_order_hold, hold_seller_payouts, hold_order_line,
              release_order_hold, list_order_holds]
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
            candidates: [set_seller_rolling_reserve, debit_seller_balance, list_volume_price_breaks,
              calculate_volume_price, set_volume_price_break, list_cart_lines, create_price_drop_alert]
            needs: ["3.2"]
            args: {seller_id: "${3.2:seller_id}", reason: 12 live points}
            output: {held: true}
      - id: "4"
        text: Deal with the owner
        steps:
          - id: "4.1"
            text: See that nothing more can be bought from the shared machine
            tool: add_block_list_entry
            candidates: [add_fraud_watch_entry, revoke_customer_session, get_loyalty_points_balance,
              get_campaign_remaining_budget, grant_goodwill_loyalty_points, list_pending_loyalty_points,
              get_store_credit_balance]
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
