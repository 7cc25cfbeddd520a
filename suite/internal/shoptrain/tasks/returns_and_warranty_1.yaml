tasks:
  - id: toasters-short-on-the-shelf
    category: returns and warranty
    query: >-
      The system shows more Brindle toasters (TST-BR4) at WH-CORBY than the pickers can find. Stock controller Ines
      Carvalho wants a proper tally; the floor's answer will be 57. She has also heard of a toaster that a shopper sent
      back and nobody shelved, which is in neither figure. Put that one where it belongs, and settle the books.
    plan:
      - id: "1"
        text: Measure the gap
        steps:
          - id: "1.1"
            text: See how many the books say are physically in that building, spoken for or not
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_store_shelf_stock]
            args: {sku: TST-BR4, warehouse_id: WH-CORBY}
            output: {sku: TST-BR4, warehouse_id: WH-CORBY, on_hand: 60}
          - id: "1.2"
            text: Send someone down the aisle to tally them
            tool: request_stock_cycle_count
            candidates: [record_stock_count_result, request_supplier_replenishment, get_payment_decline_reason,
              get_cardholder_authentication_result, schedule_payment_retry, reject_return_request, get_payment_status]
            args: {sku: TST-BR4, warehouse_id: WH-CORBY}
            output: {count_id: CNT-2041, status: open}
          - id: "1.3"
            text: Enter the floor's figure with record_stock_count_result
            tool: record_stock_count_result
            candidates: [approve_stock_count_variance, confirm_item_picked, terminate_price_contract,
              list_customer_price_contracts, renew_price_contract, set_contract_price, get_contract_price,
              end_sale_price_early, request_bulk_price_quote, terminate_campaign]
            needs: ["1.2"]
            args: {count_id: "${1.2:count_id}", quantity: 57}
            output: {count_id: CNT-2041, variance: -3}
          - id: "1.4"
            text: Go through the ins and outs of that line there, looking for a toaster that came back
            tool: list_stock_movements
            candidates: [list_stock_reservations, list_customer_returns, debit_store_credit, debit_gift_card,
              apply_checkout_store_credit, restore_spent_store_credit, get_store_credit_history]
            args: {sku: TST-BR4, warehouse_id: WH-CORBY}
            output: {movements: [{type: supplier receipt, units: 80}, {type: dispatches, units: -20},
              {type: parked in returns cage, units: 0, return_id: R-70112}]}
      - id: "2"
        text: Deal with the stray
        steps:
          - id: "2.1"
            text: Read what the bench made of it
            tool: get_return_inspection_report
            candidates: [get_return_status, grade_returned_item]
            needs: ["1.4"]
            args: {return_id: "${1.4:movements.2.return_id}"}
            output: {return_id: R-70112, grade: opened, notes: "Works well, crumbs in tray. Customer already refunded."}
          - id: "2.2"
            text: It goes back among the new ones if its seal was never broken, and is sold as second-hand otherwise
            tool: route_return_to_outlet # decided by 2.1
            candidates: [restock_returned_item, scrap_returned_item, explain_product_search_rank,
              boost_product_search_rank, demote_product_search_rank, pin_search_result, explain_fraud_score]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}"}
            output: {return_id: R-70112, outlet_ref: OUT-5530}
          - id: "2.3"
            text: With nothing left to do on that toaster's return, sign it off
            tool: close_completed_return
            candidates: [cancel_return_authorisation, resolve_support_ticket]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", note: Found in the cage and dealt with}
            output: {return_id: R-70112, status: closed}
      - id: "3"
        text: Settle the books
        steps:
          - id: "3.1"
            text: The stray was never in the book figure, so let the floor's number stand as the true one
            tool: approve_stock_count_variance
            candidates: [write_off_damaged_stock, record_stock_count_result, export_category_price_list,
              apply_category_repricing, preview_category_repricing, end_sale_price_early, export_tax_audit_file]
            needs: ["1.3"]
            after: ["1.1"]
            args: {count_id: "${1.3:count_id}", reason: Three units not found}
            check: {reason: false}
            output: {count_id: CNT-2041, on_hand: 57}

  - id: pushchair-hinge-lets-go
    category: returns and warranty
    query: >-
      Product safety lead Wanjiru Kamau has a lab report: the hinge on the Pipit pushchair (P-7104, SKU PSH-PIP-GR) can
      let go under load, in batch B-88310 only. She wants that batch stopped and formally called back for "hinge
      collapse", with its buyers told, and the page to carry the words "Check that both hinges click before use." Ticket
      T-20417, from the parent who first reported it, should go to the safety team, queue Q-SAFETY, at the top urgency.
      She also wants figures, scores and certificates for her board paper.
    context: >-
      Ticket priorities are "low", "normal", "high" and "urgent".
    outcomes: ["2.2", "2.4", "3.1", "3.2", "4.1", "4.3", "4.4", "4.5"]
    plan:
      - id: "1"
        text: Contain it
        steps:
          - id: "1.1"
            text: Make sure nobody has already begun calling this model back
            tool: check_product_recall
            candidates: [get_product_safety_warnings, check_warranty_coverage, list_eligible_free_gifts,
              claim_free_gift, get_free_delivery_shortfall, open_carrier_parcel_trace, substitute_campaign_free_gift]
            args: {product_id: P-7104}
            output: {product_id: P-7104, active_recall: false}
          - id: "1.2"
            text: Keep the pickers' hands off what remains of the lot
            tool: quarantine_stock_batch
            candidates: [write_off_damaged_stock, place_order_hold, unpublish_product_page, send_customer_text_message,
              redact_ticket_message, send_customer_push_notification, set_customer_language, send_dispatch_notification]
            args: {batch_id: B-88310, reason: Hinge fails under load}
            check: {reason: false}
            output: {batch_id: B-88310, units_blocked: 112}
          - id: "1.3"
            text: Find which parcels took pushchairs from that lot to people's homes
            tool: trace_batch_shipments
            candidates: [find_orders_containing_sku, list_stock_movements, back_order_line, list_sku_back_orders,
              record_back_order_consent, mark_store_pickup_ready, release_back_ordered_line]
            args: {batch_id: B-88310}
            output: {batch_id: B-88310, shipments: 188, first_dispatch: "2026-02-09", last_dispatch: "2026-04-02"}
      - id: "2"
        text: Call them back
        steps:
          - id: "2.1"
            text: Put the formal call-back on record for that lot alone, with the danger in her words
            tool: open_product_recall
            candidates: [notify_recall_customers, discontinue_product, get_warehouse_stock_on_hand, get_sellable_stock,
              create_warehouse_stock_transfer, move_stock_between_bins, send_stock_to_store]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", hazard: hinge collapse, batch_ids: [B-88310]}
            check: {hazard: {contains: [hinge]}}
            output: {recall_id: RC-311, product_id: P-7104, status: open}
          - id: "2.2"
            text: Get word to every family that has one
            tool: notify_recall_customers
            candidates: [send_customer_email, register_recall_remedy, preview_search_ranking_profile,
              publish_search_ranking_profile, preview_refund_tender_split, start_search_ranking_experiment,
              preview_order_amendment]
            needs: ["2.1"]
            args: {recall_id: "${2.1:recall_id}"}
            output: {recall_id: RC-311, notified: 188}
          - id: "2.3"
            text: See which cautions shoppers are shown at present
            tool: get_product_safety_warnings
            candidates: [get_safety_data_sheet, get_product_description]
            args: {product_id: P-7104}
            output: {product_id: P-7104, warnings: [Never leave a child unattended.]}
          - id: "2.4"
            text: Put her sentence beside them, unless the hinges are mentioned already
            tool: add_product_safety_warning # decided by 2.3
            candidates: [replace_product_description, report_product_content_error]
            needs: ["2.3"]
            args: {product_id: "${2.3:product_id}", warning_text: Check that both hinges click before use.}
            check: {warning_text: {contains: [Check that both hinges click before use]}}
            output: {product_id: P-7104, warnings_shown: 2}
      - id: "3"
        text: Look after the first report
        steps:
          - id: "3.1"
            text: Hand the parent's case across to the safety team, quoting the call-back's number as the reason
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent]
            needs: ["2.1"]
            args: {ticket_id: T-20417, queue_id: Q-SAFETY, reason: "First report for ${2.1:recall_id}"}
            check: {reason: {contains: ["${2.1:recall_id}"]}}
            output: {ticket_id: T-20417, queue_id: Q-SAFETY}
          - id: "3.2"
            text: Give the parent's case the top urgency
            tool: set_ticket_priority
            candidates: [escalate_support_ticket, check_ticket_response_deadline]
            args: {ticket_id: T-20417, priority: urgent}
            output: {ticket_id: T-20417, priority: urgent}
      - id: "4"
        text: Figures for the board
        steps:
          - id: "4.1"
            text: Run get_product_return_rate on the model
            tool: get_product_return_rate
            candidates: [get_product_rating_trend, list_customer_returns]
            args: {product_id: P-7104}
            output: {rate_percent: 4.1, by_reason: {faulty: 2.6, changed_mind: 1.5}}
          - id: "4.2"
            text: Learn what we paid the maker for each one
            tool: get_item_cost_price
            candidates: [get_regular_list_price, get_item_price_floor]
            args: {sku: PSH-PIP-GR}
            output: {sku: PSH-PIP-GR, cost: 90.0}
          - id: "4.3"
            text: Multiply that by the units blocked and sent out together, one to a parcel, to give our exposure
            tool: null
            candidates: [get_realised_item_margin, calculate_volume_price]
            needs: ["1.2", "1.3", "4.2"]
          - id: "4.4"
            text: See what UKCA paperwork we hold for it, and until when
            tool: list_product_conformity_certificates
            candidates: [upload_product_conformity_certificate, get_safety_data_sheet]
            args: {product_id: P-7104}
            output: {certificates: [{standard: UKCA, expires_on: "2027-01-31"}]}
          - id: "4.5"
            text: Add where its stars stand today, from get_product_rating_summary
            tool: get_product_rating_summary
            candidates: [get_product_rating_trend, summarise_review_themes]
            args: {product_id: P-7104}
            output: {average: 4.2, ratings: 96}

  - id: oat-drink-after-the-chiller-fault
    category: returns and warranty
    query: >-
      A chiller at WH-AVON ran warm on 6 May 2026, and two lots of oat drink (OAT-1L) were blocked. The lab has now
      passed B-41007 and failed B-41008, all 240 cartons of it. Quality manager Piotr Zielak wants each dealt with, but
      nothing goes back on sale with under 14 days' life left. Then he wants to know that the failed lot never left us,
      and the gap filled with whatever quantity the system advises. Today is 12 May 2026.
    plan:
      - id: "1"
        text: Check both lots
        steps:
          - id: "1.1"
            text: See what in that building goes out of date within the fortnight
            tool: list_expiring_stock_batches
            candidates: [list_stock_movements, list_markdown_candidates]
            args: {warehouse_id: WH-AVON, days: 14}
            output: {warehouse_id: WH-AVON, batches: [{batch_id: B-39920, sku: YOG-500, use_by: "2026-05-20"}]}
          - id: "1.2"
            text: Confirm with trace_batch_shipments that no shopper got any of the failed lot
            tool: trace_batch_shipments
            candidates: [find_orders_containing_sku, list_stalled_shipments, list_discount_code_redemptions,
              list_applied_cart_discounts, set_discount_code_usage_limit, extend_discount_code_expiry,
              list_discount_code_rejections, reinstate_used_discount_code]
            args: {batch_id: B-41008}
            output: {batch_id: B-41008, sku: OAT-1L, shipments: 0}
      - id: "2"
        text: Act on the lab's results
        steps:
          - id: "2.1"
            text: Let pickers have the passed lot, B-41007, again, provided it was not among the short-dated ones
            tool: release_quarantined_batch # decided by 1.1
            candidates: [release_stock_reservation, release_order_hold]
            needs: ["1.1"]
            args: {batch_id: B-41007, note: "Lab pass, and not short-dated at ${1.1:warehouse_id}"}
            check: {note: false}
            output: {batch_id: B-41007, sku: OAT-1L, units_released: 180}
          - id: "2.2"
            text: Take the failed cartons off the books as a loss, naming their lot in the reason
            tool: write_off_damaged_stock
            candidates: [scrap_returned_item, approve_stock_count_variance]
            args: {sku: OAT-1L, warehouse_id: WH-AVON, quantity: 240, reason: "B-41008 failed lab tests"}
            check: {reason: {contains: ["B-41008"]}}
            output: {sku: OAT-1L, warehouse_id: WH-AVON, loss: 196.8}
      - id: "3"
        text: Fill the gap
        steps:
          - id: "3.1"
            text: Find out whether the maker already has a lorry on its way to that site
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, get_shipment_arrival_estimate, get_payment_processing_fees,
              get_seller_order_fees, get_payment_settlement_batch, reverse_seller_fee, get_return_status]
            args: {sku: OAT-1L, warehouse_id: WH-AVON}
            check: {warehouse_id: {one_of: [null]}}
            output: {sku: OAT-1L, next_delivery: null}
          - id: "3.2"
            text: Get the system's advice on how much that site needs
            tool: calculate_replenishment_quantity
            candidates: [set_stock_reorder_point, get_warehouse_stock_on_hand]
            needs: ["2.1", "2.2"]
            args: {sku: "${2.1:sku}", warehouse_id: "${2.2:warehouse_id}"}
            output: {sku: OAT-1L, quantity: 300}
          - id: "3.3"
            text: Buy in that amount, unless a lorry is coming already
            tool: request_supplier_replenishment # decided by 3.1
            candidates: [create_warehouse_stock_transfer, receive_supplier_delivery, open_buyer_guarantee_claim,
              withdraw_buyer_guarantee_claim, submit_seller_guarantee_response, decide_buyer_guarantee_claim,
              check_buyer_guarantee_eligibility]
            needs: ["3.1", "3.2"]
            args: {sku: "${3.1:sku}", warehouse_id: WH-AVON, quantity: "${3.2:quantity}"}
            output: {inbound_id: IN-6620, due: "2026-05-15"}

  - id: traded-phone-with-a-burnt-screen
    category: returns and warranty
    query: >-
      Two phones are on the trade-in bench. TI-5501, from Oksana Hrytsenko, is a Lumo 8 (P-3308) offered 210 GBP, and
      our tester rates it "fair". TI-5502, from Femi Oyelaran, is a Lumo 7 (P-3307) offered 120 GBP, and our tester
      rates it "good". Where today's value at the tester's rating is below the offer, put the lower sum to the owner;
      otherwise take the phone at the agreed sum. Oksana is chasing on ticket T-20561, which belongs with bench lead
      AG-204 and can then rest until 19 June 2026.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Oksana's phone
        steps:
          - id: "1.1"
            text: Price her model as the tester found it
            tool: quote_trade_in_value
            candidates: [get_current_selling_price, quote_item_repair]
            args: {product_id: P-3308, condition: fair}
            output: {quote_id: TQ-9011, amount: 145.0}
          - id: "1.2"
            text: Follow the bench rule for hers
            tool: revise_trade_in_offer # decided by 1.1
            candidates: [finalise_device_trade_in, start_device_trade_in]
            needs: ["1.1"]
            args: {trade_in_id: TI-5501, amount: "${1.1:amount}", reason: Tester rates it fair}
            check: {reason: false}
            output: {trade_in_id: TI-5501, amount: 145.0, status: awaiting owner}
      - id: "2"
        text: Femi's phone
        steps:
          - id: "2.1"
            text: Do the same sum for his, using quote_trade_in_value
            tool: quote_trade_in_value
            candidates: [quote_exchange_difference, get_item_cost_price]
            args: {product_id: P-3307, condition: good}
            output: {quote_id: TQ-9012, amount: 120.0}
          - id: "2.2"
            text: Set that figure beside the one he was offered
            tool: null
            candidates: [quote_exchange_difference, calculate_price_drop_difference]
            needs: ["2.1"]
          - id: "2.3"
            text: Follow the bench rule for his
            tool: finalise_device_trade_in # decided by 2.1
            candidates: [revise_trade_in_offer, start_device_trade_in]
            needs: ["2.2"]
            args: {trade_in_id: TI-5502}
            output: {trade_in_id: TI-5502, approved_amount: 120.0}
      - id: "3"
        text: Oksana's chaser
        steps:
          - id: "3.1"
            text: Put the bench lead's name on her case
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            args: {ticket_id: T-20561, agent_id: AG-204}
            output: {ticket_id: T-20561, owner: AG-204}
          - id: "3.2"
            text: Jot down for him, out of her sight, the sum on offer for her phone
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, send_ticket_reply, vote_review_helpful, report_abusive_review,
              list_published_product_reviews, reinstate_removed_review, take_down_published_review]
            needs: ["1.2"]
            args: {ticket_id: T-20561, note: "TI-5501 stands at ${1.2:amount}"}
            check: {note: {contains: ["145"]}}
            output: {ticket_id: T-20561, note_id: N-3302}
          - id: "3.3"
            text: Let the case sleep till the day named
            tool: snooze_support_ticket
            candidates: [resolve_support_ticket, set_ticket_priority]
            needs: ["3.2"]
            after: ["3.1"]
            args: {ticket_id: "${3.2:ticket_id}", until: "2026-06-19"}
            check: {until: true}
            output: {ticket_id: T-20561, wakes: "2026-06-19"}

  - id: allotment-holder-with-three-stuck-reviews
    category: returns and warranty
    query: >-
      Allotment holder Bertram Oduya (C-36150) asks why none of his three reviews has appeared. Decide them all today.
      House rules: a contact detail is blanked and the review then goes up; text copied from other reviews is refused; a
      clean one goes up, with the buyer's tick if we sold it to its author.
    plan:
      - id: "1"
        text: See what is waiting
        steps:
          - id: "1.1"
            text: Pull up everything he has written, published or not
            tool: list_reviews_by_customer
            candidates: [list_published_product_reviews, list_customer_tickets]
            args: {customer_id: C-36150}
            output: {reviews: [{review_id: RV-8101, item: hose reel}, {review_id: RV-8102, item: solar lights},
              {review_id: RV-8103, item: loppers}]}
      - id: "2"
        text: The hose reel
        steps:
          - id: "2.1"
            text: Sweep its wording for anything against the guidelines
            tool: screen_review_content
            candidates: [get_review_moderation_history, find_duplicate_reviews]
            needs: ["1.1"]
            args: {review_id: "${1.1:reviews.0.review_id}"}
            output: {review_id: RV-8101, breaches: [{type: phone number, passage: "07700 900341"}]}
          - id: "2.2"
            text: Treat what the sweep found as the house rules say
            tool: redact_review_personal_details # decided by 2.1
            candidates: [reject_pending_review, edit_product_review]
            needs: ["2.1"]
            args: {review_id: "${2.1:review_id}", passages: ["${2.1:breaches.0.passage}"]}
            output: {review_id: RV-8101, masked: 1, status: pending}
          - id: "2.3"
            text: Give the hose reel write-up its verdict
            tool: approve_pending_review # decided by 2.2
            candidates: [reject_pending_review, reinstate_removed_review]
            needs: ["2.2"]
            args: {review_id: "${2.2:review_id}"}
            output: {review_id: RV-8101, status: published}
      - id: "3"
        text: The solar lights
        steps:
          - id: "3.1"
            text: Look for the same words posted elsewhere
            tool: find_duplicate_reviews
            candidates: [screen_review_content, find_duplicate_products]
            needs: ["1.1"]
            args: {review_id: "${1.1:reviews.1.review_id}"}
            output: {review_id: RV-8102, matches: [{review_id: RV-6650, similarity: 1.0}, {review_id: RV-7019,
              similarity: 0.98}]}
          - id: "3.2"
            text: Let it through or turn it away, as that result requires
            tool: reject_pending_review # decided by 3.1
            candidates: [approve_pending_review, take_down_published_review]
            needs: ["3.1"]
            args: {review_id: "${3.1:review_id}", reason: Copied from other reviews}
            check: {reason: false}
            output: {review_id: RV-8102, status: rejected}
      - id: "4"
        text: The loppers
        steps:
          - id: "4.1"
            text: Put this one through screen_review_content
            tool: screen_review_content
            candidates: [get_product_review, summarise_review_themes]
            needs: ["1.1"]
            args: {review_id: "${1.1:reviews.2.review_id}"}
            output: {review_id: RV-8103, breaches: []}
          - id: "4.2"
            text: Establish whether its writer got the loppers from us
            tool: check_review_purchase_match
            candidates: [check_review_eligibility, list_reviews_by_customer]
            needs: ["1.1"]
            args: {review_id: "${1.1:reviews.2.review_id}"}
            output: {review_id: RV-8103, bought: true, order_id: A-30877}
          - id: "4.3"
            text: Rule on the loppers write-up, given its sweep
            tool: approve_pending_review # decided by 4.1
            candidates: [reject_pending_review, redact_review_personal_details, create_catalogue_category,
              list_catalogue_subcategories, create_product_bundle, create_product_draft, add_product_variant]
            needs: ["4.1"]
            args: {review_id: "${4.1:review_id}"}
            output: {review_id: RV-8103, status: published}
          - id: "4.4"
            text: Give it the tick, but only if the writer has earned one
            tool: add_verified_purchase_badge # decided by 4.2
            candidates: [label_incentivised_review, pin_featured_review, file_carrier_damage_claim,
              file_carrier_loss_claim, get_carrier_claim_status, file_carrier_delay_claim, deny_warranty_claim]
            needs: ["4.2", "4.3"]
            args: {review_id: "${4.3:review_id}", order_id: "${4.2:order_id}"}
            output: {review_id: RV-8103, verified: true}

  - id: cookbook-author-in-the-news
    category: returns and warranty
    query: >-
      Since its author's radio interview on 2 March 2026, the cookbook "Salt and Smoke" (P-9920) has been flooded with
      one-star posts. The books buyer wants to see the damage, stop new scores until 23 March, and have the two live
      one-star write-ups judged: one whose writer never bought the book comes down, while a real buyer gets an answer
      everyone can read. Then the average should be made true again.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Size up the flood
        steps:
          - id: "1.1"
            text: Chart its score month by month since the new year
            tool: get_product_rating_trend
            candidates: [get_product_rating_summary, get_product_return_rate]
            args: {product_id: P-9920, from_date: "2026-01-01"}
            check: {from_date: false}
            output: {product_id: P-9920, months: [{month: "2026-01", average: 4.7}, {month: "2026-02", average: 4.6},
              {month: "2026-03", average: 2.9}]}
          - id: "1.2"
            text: Shut the door on fresh scores until the buyer's date
            tool: freeze_product_ratings
            candidates: [unpublish_product_page, freeze_automatic_repricing, amend_submitted_tax_filing,
              get_tax_filing_status, submit_tax_filing, list_tax_filing_deadlines, prepare_tax_filing]
            args: {product_id: P-9920, until_date: "2026-03-23", reason: Flood of one-star posts}
            check: {until_date: true, reason: false}
            output: {product_id: P-9920, frozen_until: "2026-03-23"}
          - id: "1.3"
            text: Fetch the one-star write-ups now on show
            tool: list_published_product_reviews
            candidates: [list_reviews_awaiting_moderation, summarise_review_themes]
            args: {product_id: P-9920, rating: 1}
            check: {rating: {one_of: [null]}}
            output: {reviews: [{review_id: RV-8240, text: Pages fell out in a week}, {review_id: RV-8244,
              text: Boycott this man}]}
      - id: "2"
        text: The one about loose pages
        steps:
          - id: "2.1"
            text: Did this writer buy a copy here? Find out
            tool: check_review_purchase_match
            candidates: [check_review_eligibility, get_product_review, release_back_ordered_line,
              get_back_order_estimate, release_order_hold, get_order_line_status, record_back_order_consent]
            needs: ["1.3"]
            args: {review_id: "${1.3:reviews.0.review_id}"}
            output: {review_id: RV-8240, bought: true, order_id: A-31210}
          - id: "2.2"
            text: Remove it or answer it, by the buyer's rule
            tool: post_public_review_reply # decided by 2.1
            candidates: [take_down_published_review, message_review_author, remove_saved_payment_method,
              change_subscription_payment_method, delete_saved_search, set_default_payment_method,
              list_saved_payment_methods]
            needs: ["2.1"]
            args: {review_id: "${2.1:review_id}", text: We are sorry about the binding and would like to put it right.}
            check: {text: false}
            output: {review_id: RV-8240, reply_id: RP-410}
      - id: "3"
        text: The one urging a boycott
        steps:
          - id: "3.1"
            text: Ask the same of this writer through check_review_purchase_match
            tool: check_review_purchase_match
            candidates: [list_reviews_by_customer, find_duplicate_reviews]
            needs: ["1.3"]
            args: {review_id: "${1.3:reviews.1.review_id}"}
            output: {review_id: RV-8244, bought: false}
          - id: "3.2"
            text: Apply the buyer's rule to the boycott post
            tool: take_down_published_review # decided by 3.1
            candidates: [post_public_review_reply, reject_pending_review, withdraw_product_review,
              list_saved_for_later_items, delete_saved_for_later_item, move_saved_item_to_cart,
              save_cart_line_for_later, list_abandoned_carts]
            needs: ["3.1"]
            args: {review_id: "${3.1:review_id}", reason: Writer did not buy the book}
            check: {reason: false}
            output: {review_id: RV-8244, product_id: P-9920, status: hidden}
      - id: "4"
        text: Make the score true
        steps:
          - id: "4.1"
            text: Have the stored figure worked out afresh
            tool: recalculate_product_rating
            candidates: [get_product_rating_summary, reindex_single_product]
            needs: ["3.2"]
            after: ["1.2"]
            args: {product_id: "${3.2:product_id}"}
            output: {product_id: P-9920, average: 3.0}
          - id: "4.2"
            text: Give the buyer today's spread, from five down to one
            tool: get_product_rating_summary
            candidates: [get_product_rating_trend, get_seller_feedback_score, validate_product_draft,
              schedule_product_publication, create_missing_part_order, validate_seller_offer, pause_campaign]
            needs: ["4.1"]
            args: {product_id: "${4.1:product_id}"}
            output: {average: 3.0, five: 20, four: 5, three: 0, two: 1, one: 22}

  - id: piano-bought-from-a-neighbour
    category: returns and warranty
    query: >-
      Yevgenia Roth has bought her neighbour's digital piano (P-5530, serial DP-771204), which we sold on order A-32018,
      line L1. The neighbour has written to agree to a handover. Yevgenia has no account: she is y.roth@example.org, and
      wants one in the name "Yevgenia Roth". Middle C has begun to stick, and she would like it mended on 14 September
      2026, free if the cover allows. She has no instruction book either, and wonders which pedals go with it.
    context: >-
      Remedies are "repair", "replacement" and "refund". Dates are given with no time of day.
    plan:
      - id: "1"
        text: What came with the piano
        steps:
          - id: "1.1"
            text: Read the small print of this model's guarantee, for second owners and for keys
            tool: get_product_warranty_terms
            candidates: [check_warranty_coverage, get_category_return_policy]
            args: {product_id: P-5530}
            output: {product_id: P-5530, years: 3, transferable: true, covers: [key action, electronics],
              excludes: [liquid damage]}
          - id: "1.2"
            text: See whether time is left on this very instrument
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, get_return_window_deadline]
            args: {order_id: A-32018, line_id: L1, serial_number: DP-771204}
            check: {serial_number: {one_of: [null]}}
            output: {warranty_id: W-60412, order_id: A-32018, line_id: L1, covered: true, ends: "2027-11-20"}
          - id: "1.3"
            text: See which optional add-ons are known to work with it
            tool: list_compatible_accessories
            candidates: [list_product_spare_parts, check_accessory_compatibility]
            args: {product_id: P-5530}
            output: {accessories: [{sku: PED-SUS-1, title: Sustain pedal}]}
          - id: "1.4"
            text: Get her the maker's booklet on working it
            tool: get_product_user_manual
            candidates: [get_product_assembly_guide, attach_product_instructions]
            args: {product_id: P-5530}
            output: {url: "https://files.example.com/manuals/p-5530.pdf"}
      - id: "2"
        text: Make it hers
        steps:
          - id: "2.1"
            text: Set her up with create_customer_account
            tool: create_customer_account
            candidates: [enrol_loyalty_member, reactivate_customer_account]
            args: {email: y.roth@example.org, full_name: Yevgenia Roth}
            output: {customer_id: C-61044}
          - id: "2.2"
            text: Put what is left of the guarantee in her name
            tool: transfer_warranty_ownership
            candidates: [register_product_warranty, add_extended_warranty, find_duplicate_payments,
              find_duplicate_orders, find_duplicate_products, retry_failed_payment, find_payment_from_statement]
            needs: ["1.2", "2.1"]
            after: ["1.1"]
            args: {warranty_id: "${1.2:warranty_id}", customer_id: "${2.1:customer_id}"}
            output: {warranty_id: W-60412, order_id: A-32018, line_id: L1, owner: C-61044}
      - id: "3"
        text: The sticking key
        steps:
          - id: "3.1"
            text: Lodge the fault under the guarantee if that is still running; price a job at her expense if not
            tool: open_warranty_claim # decided by 1.2
            candidates: [quote_item_repair, create_return_request]
            needs: ["1.1", "2.2"]
            args: {order_id: "${2.2:order_id}", line_id: "${2.2:line_id}",
              fault_description: "Middle C sticks (${1.1:covers.0})"}
            output: {claim_id: WC-4410, status: open}
          - id: "3.2"
            text: If that needs a ruling, say yes or no according to the small print, with the remedy she prefers if yes
            tool: approve_warranty_claim # decided by 1.1
            candidates: [deny_warranty_claim, approve_return_request]
            needs: ["3.1"]
            args: {claim_id: "${3.1:claim_id}", remedy: repair}
            output: {claim_id: WC-4410, remedy: repair}
          - id: "3.3"
            text: Reserve the bench for her day
            tool: book_warranty_repair # decided by 3.2
            candidates: [book_paid_repair, book_return_home_collection]
            needs: ["3.2"]
            args: {claim_id: "${3.2:claim_id}", date: "2026-09-14"}
            output: {repair_id: RE-2207, date: "2026-09-14"}

  - id: auditor-follows-one-return
    category: returns and warranty
    query: >-
      External auditor Harriet Mbeki has picked customer C-52290's most recent return as her sample. She wants it walked
      from the rules in force in GB through to the money, with serial SN-4410-KD from the goods-in sheet tested, and
      will change nothing.
    outcomes: ["2.1", "2.3", "3.3"]
    plan:
      - id: "1"
        text: The sample and its rules
        steps:
          - id: "1.1"
            text: Bring up everything this shopper has sent back
            tool: list_customer_returns
            candidates: [list_customer_orders, list_order_refunds, get_order_details, change_order_delivery_address,
              get_order_amendment_history, list_cart_lines, change_subscription_address, get_subscription_terms,
              check_order_amendable, get_contract_price]
            args: {customer_id: C-52290}
            output: {returns: [{return_id: R-70340, order_id: A-33105, line_id: L2, item: projector,
              category_id: CAT-AV, opened: "2026-08-19"}, {return_id: R-61002, item: slippers, opened: "2026-01-06"}]}
          - id: "1.2"
            text: Get the general rules for sending back goods of that kind
            tool: get_category_return_policy
            candidates: [get_product_warranty_terms, check_return_eligibility]
            needs: ["1.1"]
            args: {category_id: "${1.1:returns.0.category_id}", country: GB}
            output: {days: 30, opened_goods_fee_percent: 10}
          - id: "1.3"
            text: Establish the final day on which this purchase could be asked back
            tool: get_return_window_deadline
            candidates: [check_warranty_coverage, check_ticket_response_deadline, get_manufacturer_recommended_price,
              get_packaged_product_dimensions, set_list_price, get_item_price_floor, get_contract_price,
              get_regular_list_price, get_successor_product, get_archived_price_screenshot, get_competitor_price_trend,
              get_item_cost_price]
            needs: ["1.1"]
            args: {order_id: "${1.1:returns.0.order_id}", line_id: "${1.1:returns.0.line_id}"}
            output: {deadline: "2026-09-02"}
      - id: "2"
        text: The goods
        steps:
          - id: "2.1"
            text: Get the courier's last sighting of the box on its way to us
            tool: track_return_parcel
            candidates: [get_shipment_tracking_status, get_return_status, list_applied_cart_discounts,
              list_customer_redeemed_codes, list_discount_code_rejections, apply_cart_discount_code,
              remove_cart_discount_code]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}"}
            output: {scan: delivered, at: "2026-08-24", place: WH-CORBY}
          - id: "2.2"
            text: Test that the unit on the sheet is the one we sent out
            tool: verify_returned_serial_number
            candidates: [check_product_recall, get_shipment_packing_evidence]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}", serial_number: SN-4410-KD}
            output: {match: true}
          - id: "2.3"
            text: Pull the bench's findings with get_return_inspection_report
            tool: get_return_inspection_report
            candidates: [request_return_reinspection, grade_returned_item, terminate_price_contract,
              list_customer_price_contracts, renew_price_contract, set_contract_price, get_contract_price,
              end_sale_price_early, request_bulk_price_quote, terminate_campaign]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}"}
            output: {grade: opened, notes: Six lamp hours}
      - id: "3"
        text: The money
        steps:
          - id: "3.1"
            text: Have the system say what the shopper should have had, net of anything docked
            tool: calculate_return_refund_due
            candidates: [get_refundable_payment_balance, calculate_refund_tax]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}"}
            output: {goods: 420.0, fee: 42.0, amount: 378.0}
          - id: "3.2"
            text: See what was in fact paid out on that purchase
            tool: list_order_refunds
            candidates: [list_order_payments, get_store_credit_history, confirm_item_picked, report_short_pick,
              move_stock_between_bins, create_shipment_pick_list, receive_stock_transfer]
            needs: ["1.1"]
            args: {order_id: "${1.1:returns.0.order_id}"}
            output: {refunds: [{refund_id: RF-8812, amount: 378.0, date: "2026-08-26"}]}
          - id: "3.3"
            text: Compare the dates, the fee and the two sums, and say whether the sample passes
            tool: null
            candidates: [close_completed_return, reconcile_payment_settlement]
            needs: ["1.2", "1.3", "2.2", "3.1", "3.2"]

  - id: trading-standards-and-the-drain-gel
    category: returns and warranty
    query: >-
      An officer from Trading Standards is enquiring into a splash injury from ClearRun drain gel, bought on 9 January
      2026. She has the bottle, which bears lot B-52217 and the EAN 5060412866127. She asks what we knew and showed, how
      far the lot travelled, and whether others have complained. Gather it; legal will write the answer.
    plan:
      - id: "1"
        text: What the product is
        steps:
          - id: "1.1"
            text: Match the digits under the stripes on her bottle to our catalogue
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, search_products_by_keyword, search_products_by_image,
              save_payment_card, save_customer_vat_number, select_checkout_payment_method, save_customer_search,
              set_default_payment_method]
            args: {barcode: "5060412866127"}
            output: {product_id: P-6612, sku: DRN-GEL-1L, title: ClearRun drain gel 1 litre}
          - id: "1.2"
            text: Obtain the maker's paper on storing it and treating someone splashed
            tool: get_safety_data_sheet
            candidates: [get_product_safety_warnings, get_product_user_manual]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {url: "https://files.example.com/sds/drn-gel.pdf", revised: "2025-10-01"}
          - id: "1.3"
            text: Note how it is classed for carriage
            tool: get_product_hazmat_class
            candidates: [get_product_tariff_code, check_carrier_goods_restrictions]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {class: "8", un_number: UN1824}
          - id: "1.4"
            text: Find how old a GB shopper must be to have it
            tool: get_product_age_restriction
            candidates: [verify_customer_age, check_product_country_legality, save_customer_vat_number,
              save_payment_card, correct_invoice_billing_details, check_vat_reverse_charge, save_customer_search]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", country: GB}
            output: {minimum_age: 18}
      - id: "2"
        text: What shoppers were told
        steps:
          - id: "2.1"
            text: List the cautions its page has to carry today
            tool: get_product_safety_warnings
            candidates: [add_product_safety_warning, get_product_description]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {warnings: [Causes severe burns., Wear gloves and eye protection.]}
          - id: "2.2"
            text: Recover the page as it stood on the day of the sale
            tool: get_product_content_snapshot
            candidates: [list_product_revisions, get_archived_price_screenshot]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", date: "2026-01-09"}
            output: {text: "Clears sinks fast. Causes severe burns. Wear gloves and eye protection."}
      - id: "3"
        text: How wide it goes
        steps:
          - id: "3.1"
            text: Count the deliveries that drew on that lot
            tool: trace_batch_shipments
            candidates: [find_orders_containing_sku, list_stock_movements, get_repair_progress,
              get_index_rebuild_progress, book_paid_repair, get_next_restock_date, book_warranty_repair]
            args: {batch_id: B-52217}
            output: {batch_id: B-52217, shipments: 640}
          - id: "3.2"
            text: Use check_product_recall to see whether the maker has acted
            tool: check_product_recall
            candidates: [open_product_recall, list_product_conformity_certificates, settle_instalment_plan,
              cancel_instalment_plan, recalculate_remaining_instalments, create_instalment_plan, capture_full_payment]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {active_recall: false}
          - id: "3.3"
            text: Learn how often it comes back to us, and why
            tool: get_product_return_rate
            candidates: [list_customer_returns, get_product_rating_trend]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {rate_percent: 0.8, by_reason: {leaking_cap: 0.6, changed_mind: 0.2}}
          - id: "3.4"
            text: Distil what buyers keep grumbling about in their write-ups
            tool: summarise_review_themes
            candidates: [get_product_rating_summary, list_unanswered_product_questions, update_saved_card_expiry,
              refresh_card_from_network, extend_gift_card_expiry, extend_discount_code_expiry,
              change_card_billing_address]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {praise: [works quickly], complaints: [stiff cap]}

  - id: earrings-and-a-scarf-sent-back-together
    category: returns and warranty
    query: >-
      Anjali Deshmukh (C-44810) has two requests waiting on order A-34420, both because she changed her mind: pierced
      earrings with the seal broken, and a silk scarf. Decide each. For whatever may come back she has no printer, and
      wants to know where near LE2 3BD to take it. Nobody should ask her to review anything she is parting with.
    plan:
      - id: "1"
        text: The two requests
        steps:
          - id: "1.1"
            text: Find them both under her name
            tool: list_customer_returns
            candidates: [get_return_status, list_customer_tickets, suppress_autocomplete_phrase,
              add_autocomplete_phrase, get_search_autocomplete, clear_search_query_history,
              dismiss_product_recommendation]
            args: {customer_id: C-44810}
            output: {returns: [{return_id: R-70401, order_id: A-34420, line_id: L1, item: earrings, status: pending},
              {return_id: R-70402, order_id: A-34420, line_id: L2, item: scarf, status: pending}]}
          - id: "1.2"
            text: Test whether the earrings may come back on those grounds
            tool: check_return_eligibility
            candidates: [get_return_window_deadline, check_buyer_guarantee_eligibility, save_seller_application_draft,
              save_review_draft, submit_seller_application, publish_seller_offer, approve_seller_application,
              get_seller_application_status]
            needs: ["1.1"]
            args: {order_id: A-34420, line_id: "${1.1:returns.0.line_id}", reason: changed mind}
            output: {eligible: false, why: Hygiene seal broken}
          - id: "1.3"
            text: Run check_return_eligibility for the scarf too
            tool: check_return_eligibility
            candidates: [get_category_return_policy, check_order_cancellable, open_buyer_guarantee_claim,
              withdraw_buyer_guarantee_claim, submit_seller_guarantee_response, decide_buyer_guarantee_claim,
              get_buyer_guarantee_claim, get_seller_feedback_score, open_warranty_claim, send_buyer_message_to_seller,
              close_seller_account, record_seller_violation]
            needs: ["1.1"]
            args: {order_id: A-34420, line_id: "${1.1:returns.1.line_id}", reason: changed mind}
            output: {line_id: L2, eligible: true, return_id: R-70402}
      - id: "2"
        text: Decide
        steps:
          - id: "2.1"
            text: Give the ruling on the earrings
            tool: reject_return_request # decided by 1.2
            candidates: [approve_return_request, cancel_return_authorisation, ship_back_refused_return]
            needs: ["1.1", "1.2"]
            args: {return_id: "${1.1:returns.0.return_id}", reason: "${1.2:why}"}
            check: {reason: false}
            output: {return_id: R-70401, status: rejected}
          - id: "2.2"
            text: Say yes or no to the scarf, as its own test came out
            tool: approve_return_request # decided by 1.3
            candidates: [reject_return_request, waive_item_return, add_campaign_products, exclude_campaign_products,
              cancel_product_subscription, set_order_po_reference, attach_review_media]
            needs: ["1.3"]
            args: {return_id: "${1.3:return_id}"}
            output: {return_id: R-70402, order_id: A-34420, line_id: L2, authorisation: RMA-11840}
      - id: "3"
        text: Help her send it
        steps:
          - id: "3.1"
            text: For whatever was accepted, give her something to show on her phone at the counter
            tool: create_return_dropoff_code
            candidates: [create_prepaid_return_label, resend_return_label]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}"}
            output: {return_id: R-70402, qr: QR-77120}
          - id: "3.2"
            text: Name the counters close to her that will take it
            tool: find_return_dropoff_points
            candidates: [find_parcel_lockers, find_pickup_stores, delete_customer_address, list_customer_addresses,
              waive_return_restocking_fee, remove_saved_payment_method, delete_saved_search]
            args: {postcode: LE2 3BD}
            output: {points: [{name: Queens Road Post Office, km: 0.4}]}
          - id: "3.3"
            text: Call off the queued email asking what she thinks of any item that is coming back
            tool: cancel_review_invitation
            candidates: [withdraw_marketing_consent, withdraw_product_review, set_campaign_minimum_spend,
              set_campaign_budget_cap, set_promotion_priority, get_loyalty_tier_progress, get_campaign_remaining_budget]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", line_id: "${2.2:line_id}", reason: Item is being returned}
            check: {reason: false}
            output: {cancelled: true}

  - id: box-with-no-paperwork
    category: returns and warranty
    query: >-
      A box has turned up on the dock at WH-CORBY with no authorisation number, just our own old outbound sticker,
      NL662019843, and no tracking of its own. Inside is a "cast iron casserole", still sealed. Book it in as a stray,
      find whose it is, and if it is in time make it a regular return. The sender's note asks for the money back on her
      card.
    context: >-
      Grades are "unopened", "opened", "used", "damaged" and "beyond_repair".
    plan:
      - id: "1"
        text: Whose is it?
        steps:
          - id: "1.1"
            text: Put the stray on record, with what is in it
            tool: log_unidentified_return_parcel
            candidates: [receive_return_at_warehouse, report_return_contents_mismatch, redeem_loyalty_points_voucher,
              grant_goodwill_loyalty_points, get_loyalty_points_balance, debit_seller_balance,
              quote_loyalty_points_value]
            args: {warehouse_id: WH-CORBY, contents: cast iron casserole, tracking_number: NL662019843}
            check: {contents: {contains: [casserole]}, tracking_number: {one_of: [null]}}
            output: {stray_id: UP-318, warehouse_id: WH-CORBY, logged: "2026-10-12"}
          - id: "1.2"
            text: Work back from the old sticker to the sale
            tool: find_shipment_by_tracking_number
            candidates: [track_return_parcel, list_shipment_scan_history, set_contract_price, renew_price_contract,
              get_contract_price, terminate_price_contract, list_customer_price_contracts]
            args: {tracking_number: NL662019843}
            output: {shipment_id: SH-40118, order_id: A-35102, line_id: L1, customer_id: C-47731}
          - id: "1.3"
            text: See how long she had to send it back
            tool: get_return_window_deadline
            candidates: [get_return_status, check_delivery_promise_met, set_main_product_image, add_product_image,
              list_product_images, remove_product_image, attach_product_video]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", line_id: "${1.2:line_id}"}
            output: {order_id: A-35102, line_id: L1, deadline: "2026-10-28"}
      - id: "2"
        text: Make it regular
        steps:
          - id: "2.1"
            text: Raise the paperwork she skipped, so long as the box beat that date
            tool: create_return_request
            candidates: [grant_return_window_exception, create_replacement_order, search_within_category,
              search_products_by_keyword, browse_category_results, search_answered_product_questions,
              list_recent_search_queries]
            needs: ["1.1", "1.3"]
            args: {order_id: "${1.3:order_id}", line_id: "${1.3:line_id}",
              reason: "Unwanted, arrived as ${1.1:stray_id}", quantity: 1}
            check: {quantity: {one_of: [null]}}
            output: {return_id: R-70455, status: pending}
          - id: "2.2"
            text: Give any such paperwork the go-ahead with approve_return_request
            tool: approve_return_request
            candidates: [accept_return_in_store, waive_item_return, decide_buyer_guarantee_claim,
              withdraw_buyer_guarantee_claim, open_buyer_guarantee_claim, submit_seller_guarantee_response,
              get_buyer_guarantee_claim, check_buyer_guarantee_eligibility, decide_seller_appeal,
              request_seller_feedback_removal]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}"}
            output: {return_id: R-70455, authorisation: RMA-11902}
          - id: "2.3"
            text: Now that it has a number, book the box in at the dock
            tool: receive_return_at_warehouse
            candidates: [log_unidentified_return_parcel, receive_stock_transfer, list_customer_price_contracts,
              terminate_price_contract, renew_price_contract, set_contract_price, get_contract_price]
            needs: ["1.1", "2.2"]
            args: {return_id: "${2.2:return_id}", warehouse_id: "${1.1:warehouse_id}"}
            output: {return_id: R-70455, status: awaiting inspection}
          - id: "2.4"
            text: Set down the state it is in
            tool: grade_returned_item
            candidates: [get_return_inspection_report, set_seller_offer_condition, refresh_cart_prices,
              list_selling_price_history, save_cart_line_for_later, empty_cart, refresh_card_from_network]
            needs: ["2.3"]
            args: {return_id: "${2.3:return_id}", grade: unopened, notes: Still sealed}
            output: {return_id: R-70455, grade: unopened}
      - id: "3"
        text: Settle up
        steps:
          - id: "3.1"
            text: Shelve it for the next buyer at full price
            tool: restock_returned_item
            candidates: [route_return_to_outlet, move_stock_between_bins, change_customer_name,
              change_subscription_address, verify_customer_bank_account, change_order_contact_details,
              get_customer_profile]
            needs: ["2.4"]
            args: {return_id: "${2.4:return_id}", warehouse_id: WH-CORBY}
            output: {return_id: R-70455, restocked: true}
          - id: "3.2"
            text: Total what she has coming
            tool: calculate_return_refund_due
            candidates: [get_store_credit_balance, preview_refund_tender_split]
            needs: ["2.4"]
            args: {return_id: "${2.4:return_id}"}
            output: {return_id: R-70455, amount: 89.0, payment_id: PAY-51877}
          - id: "3.3"
            text: That is the whole of what she paid, so send all of it back to her card
            tool: refund_full_payment
            candidates: [refund_partial_payment, issue_return_store_credit]
            needs: ["3.2"]
            args: {payment_id: "${3.2:payment_id}", reason: Casserole returned}
            output: {refund_id: RF-9004, amount: 89.0}
          - id: "3.4"
            text: Undo the reward she got for buying that line
            tool: reverse_earned_loyalty_points
            candidates: [restore_spent_loyalty_points, revoke_store_credit_grant, suppress_seller_offer,
              restore_suppressed_offer, pause_seller_offer, set_seller_offer_price, resume_seller_offer]
            needs: ["1.2"]
            after: ["2.2"]
            args: {order_id: "${1.2:order_id}", line_ids: ["${1.2:line_id}"]}
            check: {line_ids: {one_of: [null]}}
            output: {points_removed: 89}
          - id: "3.5"
            text: Ask get_refund_status when the money should land
            tool: get_refund_status
            candidates: [get_return_status, get_refund_trace_reference]
            needs: ["3.3"]
            args: {refund_id: "${3.3:refund_id}"}
            output: {status: sent, expected: "2026-10-15"}

  - id: lanterns-left-over-from-a-wedding
    category: returns and warranty
    query: >-
      Siobhan Achterberg is at the counter of store ST-YORK with lanterns from her wedding. Return R-70510 was approved
      for 20, but guests took some and she has brought 14. All have been lit and have wax inside, so the GB rules for
      used decorations apply. She paid with gift card "6034 8821" and wants the money back on it.
    context: >-
      Grades are "unopened", "opened", "used", "damaged" and "beyond_repair".
    plan:
      - id: "1"
        text: Before she hands them over
        steps:
          - id: "1.1"
            text: See what stage her return has got to
            tool: get_return_status
            candidates: [track_return_parcel, get_order_status, restore_suppressed_offer, suppress_seller_offer,
              get_seller_offer, validate_seller_offer, set_seller_offer_price, resume_seller_offer,
              list_seller_offers_for_sku, record_seller_violation, add_marketplace_offer_to_cart, pause_seller_offer,
              unfreeze_gift_card, get_featured_seller_offer, import_seller_offer_feed]
            args: {return_id: R-70510}
            output: {return_id: R-70510, stage: authorised, order_id: A-35660, category_id: CAT-DECOR, quantity: 20,
              unit_price: 10.0}
          - id: "1.2"
            text: Bring the paperwork down to the number she has with her
            tool: change_return_quantity
            candidates: [change_order_line_quantity, report_return_contents_mismatch, place_blanket_call_off_order,
              get_blanket_order_balance, redeem_loyalty_points_voucher, create_blanket_purchase_order, debit_gift_card]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", quantity: 14}
            output: {return_id: R-70510, quantity: 14, goods_value: 140.0}
          - id: "1.3"
            text: Consult get_category_return_policy on decorations that have been used
            tool: get_category_return_policy
            candidates: [check_return_eligibility, get_price_protection_policy, check_price_match_eligibility,
              check_buyer_guarantee_eligibility, check_featured_offer_eligibility, approve_price_match_claim,
              submit_price_match_claim, check_instalment_eligibility, get_price_match_status, decline_price_match_claim,
              check_review_purchase_match, validate_was_price_claim, check_discount_code_eligibility,
              check_review_eligibility, check_vat_reverse_charge]
            needs: ["1.1"]
            args: {category_id: "${1.1:category_id}", country: GB}
            output: {days: 30, used_goods: accepted, used_goods_fee_percent: 15}
      - id: "2"
        text: Take them in
        steps:
          - id: "2.1"
            text: Note that they have crossed the counter
            tool: accept_return_in_store
            candidates: [receive_return_at_warehouse, confirm_store_pickup_collected]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}", store_id: ST-YORK}
            output: {return_id: R-70510, status: received}
          - id: "2.2"
            text: "Enter their condition: they have been used, but are not damaged"
            tool: grade_returned_item
            candidates: [request_return_reinspection, report_return_contents_mismatch]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", grade: used, notes: Wax inside}
            output: {return_id: R-70510, grade: used}
          - id: "2.3"
            text: Work out the rules' percentage of what the fourteen are worth
            tool: null
            candidates: [calculate_promotion_clawback, calculate_volume_price]
            needs: ["1.2", "1.3"]
          - id: "2.4"
            text: Dock that sum
            tool: apply_return_restocking_fee
            candidates: [waive_return_restocking_fee, debit_gift_card]
            needs: ["2.2", "2.3"]
            args: {return_id: "${2.2:return_id}", amount: 21.0, reason: Used}
            output: {return_id: R-70510, fee: 21.0}
      - id: "3"
        text: Pay her and pass them on
        steps:
          - id: "3.1"
            text: Get the system's figure for what is left to give her
            tool: calculate_return_refund_due
            candidates: [get_gift_card_balance, get_refundable_payment_balance]
            needs: ["2.4"]
            args: {return_id: "${2.4:return_id}"}
            output: {amount: 119.0}
          - id: "3.2"
            text: Send it back where it came from
            tool: restore_gift_card_value
            candidates: [top_up_gift_card, issue_return_store_credit]
            needs: ["1.1", "3.1"]
            args: {card_number: "6034 8821", order_id: "${1.1:order_id}", amount: "${3.1:amount}"}
            output: {balance: 119.0}
          - id: "3.3"
            text: They still work, so have them sold off as second-hand
            tool: route_return_to_outlet
            candidates: [restock_returned_item, apply_clearance_markdown]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}"}
            output: {outlet_ref: OUT-5611}

  - id: wardrobe-doors-hung-upside-down
    category: returns and warranty
    query: >-
      Too many Alder wardrobes (P-4471) are coming back, and the furniture buyer blames the leaflet. The maker has sent
      revision C of it (file F-30211) and a film of the doors being hung (F-30212). If ours is older, put the new one
      up; put the film up anyway. Then tell the writer of the top two-star review, in public, that revision C is there,
      and answer the shopper question that is waiting.
    context: >-
      Document types are "manual" and "assembly_guide".
    plan:
      - id: "1"
        text: Test the buyer's theory
        steps:
          - id: "1.1"
            text: Break down why people send it back
            tool: get_product_return_rate
            candidates: [get_return_inspection_report, get_product_rating_trend]
            args: {product_id: P-4471}
            output: {product_id: P-4471, rate_percent: 11.0, by_reason: {could_not_build: 8.0, damaged: 3.0}}
          - id: "1.2"
            text: See which building leaflet we hand out now
            tool: get_product_assembly_guide
            candidates: [get_product_user_manual, get_assembled_product_dimensions]
            args: {product_id: P-4471}
            output: {product_id: P-4471, revision: A, url: "https://files.example.com/guides/alder-a.pdf"}
          - id: "1.3"
            text: Bring up the two-star write-ups
            tool: list_published_product_reviews
            candidates: [summarise_review_themes, list_reviews_awaiting_moderation]
            args: {product_id: P-4471, rating: 2}
            check: {rating: {one_of: [null]}}
            output: {reviews: [{review_id: RV-8390, text: Step 9 shows the doors upside down}]}
          - id: "1.4"
            text: See what shoppers have asked about it and had no reply to
            tool: list_unanswered_product_questions
            candidates: [search_answered_product_questions, list_queue_tickets]
            args: {product_id: P-4471}
            output: {questions: [{question_id: PQ-2216, text: "Is there a film of how the doors go on?"}]}
      - id: "2"
        text: Improve the page
        steps:
          - id: "2.1"
            text: Offer the maker's leaflet for download, if it is newer than ours
            tool: attach_product_instructions # decided by 1.2
            candidates: [add_product_image, upload_product_conformity_certificate]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", file_id: F-30211, document_type: assembly_guide}
            output: {product_id: P-4471, revision: C}
          - id: "2.2"
            text: Put the film next to the pictures
            tool: attach_product_video
            candidates: [attach_review_media, add_product_image]
            args: {product_id: P-4471, file_id: F-30212}
            output: {video_id: VID-551}
      - id: "3"
        text: Tell people
        steps:
          - id: "3.1"
            text: Answer the two-star writer where all can see
            tool: post_public_review_reply
            candidates: [message_review_author, post_official_product_answer]
            needs: ["1.3", "2.1"]
            args: {review_id: "${1.3:reviews.0.review_id}",
              text: "You were right. Revision ${2.1:revision} of the leaflet is now on the page."}
            check: {text: false}
            output: {reply_id: RP-433}
          - id: "3.2"
            text: Reply to the waiting shopper in the shop's name, through post_official_product_answer
            tool: post_official_product_answer
            candidates: [submit_customer_product_answer, forward_question_to_owners]
            needs: ["1.4", "2.2"]
            args: {question_id: "${1.4:questions.0.question_id}", text: "Yes, film ${2.2:video_id} is in the gallery."}
            check: {text: false}
            output: {answer_id: PA-9031}
