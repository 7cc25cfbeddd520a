tasks:
  - id: scald-reported-in-a-review
    category: returns and warranty
    query: >-
      A moderator has spotted review RV-8720, still unpublished, in which a hot water bottle split and scalded someone.
      Safety wants the writer contacted privately, her address blanked and the review published. If splitting accounts
      for over 2% of sales coming back, stop her lot, recall it for "seam splits" and tell its buyers, with a refund
      recorded for her; below that, only add a caution to the page. If there is a recall, publish a help page titled
      "Hot water bottle recall" that gives its number.
    context: >-
      Remedies are "repair", "replacement" and "refund".
    plan:
      - id: "1"
        text: The review
        steps:
          - id: "1.1"
            text: Read it in full
            tool: get_product_review
            candidates: [get_review_moderation_history, list_reviews_awaiting_moderation]
            args: {review_id: RV-8720}
            output: {review_id: RV-8720, product_id: P-1877, customer_id: C-47002,
              text: "Seam burst on my leg. Batch B-90412. Come and see it at 4 Tenter Row."}
          - id: "1.2"
            text: Ask after her, where no other shopper can see
            tool: message_review_author
            candidates: [post_public_review_reply, send_buyer_message_to_seller]
            needs: ["1.1"]
            args: {review_id: "${1.1:review_id}", text: We are very sorry. Please stop using it.}
            check: {text: false}
            output: {sent: true}
          - id: "1.3"
            text: Mask the house number and street, exactly as she wrote them
            tool: redact_review_personal_details
            candidates: [edit_product_review, erase_customer_personal_data]
            needs: ["1.1"]
            args: {review_id: "${1.1:review_id}", passages: [4 Tenter Row]}
            check: {passages: {one_of: [["4 Tenter Row."]]}}
            output: {review_id: RV-8720, masked: 1}
          - id: "1.4"
            text: Let it go live
            tool: approve_pending_review
            candidates: [reinstate_removed_review, pin_featured_review]
            needs: ["1.3"]
            args: {review_id: "${1.3:review_id}"}
            output: {status: published}
      - id: "2"
        text: Is she alone?
        steps:
          - id: "2.1"
            text: Measure it with get_product_return_rate
            tool: get_product_return_rate
            candidates: [get_product_rating_trend, summarise_review_themes]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {product_id: P-1877, rate_percent: 4.4, by_reason: {split_seam: 3.7, changed_mind: 0.7}}
          - id: "2.2"
            text: Halt picking of her lot, if the figure is bad enough
            tool: quarantine_stock_batch # decided by 2.1
            candidates: [write_off_damaged_stock, unpublish_product_page]
            needs: ["2.1"]
            args: {batch_id: B-90412, reason: "Split seams on ${2.1:by_reason.split_seam}% of sales"}
            check: {reason: false}
            output: {batch_id: B-90412, units_blocked: 610}
          - id: "2.3"
            text: Take the milder or the graver step on the product, as the figure directs
            tool: open_product_recall # decided by 2.1
            candidates: [add_product_safety_warning, notify_recall_customers]
            needs: ["2.1", "2.2"]
            args: {product_id: "${2.1:product_id}", hazard: seam splits, batch_ids: ["${2.2:batch_id}"]}
            check: {hazard: {contains: [seam]}}
            output: {recall_id: RC-340}
      - id: "3"
        text: Follow through
        steps:
          - id: "3.1"
            text: Send out whatever notice that step has made due to buyers
            tool: notify_recall_customers # decided by 2.3
            candidates: [send_customer_email, forward_question_to_owners]
            needs: ["2.3"]
            args: {recall_id: "${2.3:recall_id}"}
            output: {recall_id: RC-340, notified: 1390}
          - id: "3.2"
            text: Put the writer down for her money back
            tool: register_recall_remedy # decided by 2.3
            candidates: [create_return_request, approve_warranty_claim]
            needs: ["1.1", "2.3"]
            args: {recall_id: "${2.3:recall_id}", customer_id: "${1.1:customer_id}", remedy: refund}
            output: {remedy: refund}
          - id: "3.3"
            text: Compose the page for the help centre, if one is needed, quoting the reference
            tool: draft_help_article
            candidates: [publish_help_article, replace_product_description]
            needs: ["2.3"]
            args: {title: Hot water bottle recall, body: "Stop using batch B-90412 and quote ${2.3:recall_id}."}
            check: {body: {contains: ["${2.3:recall_id}"]}}
            output: {article_id: HA-201, status: draft}
          - id: "3.4"
            text: Make it visible to customers
            tool: publish_help_article
            candidates: [publish_product_draft, get_help_article]
            needs: ["3.3"]
            args: {article_id: "${3.3:article_id}"}
            output: {status: published}

  - id: riser-chair-after-a-bereavement
    category: returns and warranty
    query: >-
      Cerys Llewellyn's father (C-15522) died before his order A-42300 was unpacked. As executor she wants to send back
      the riser chair (line L1) and a pack of bed pads (line L2). Goods worth under 20 GBP need not come back; others
      are fetched from AD-2210 on 17 March 2026. She is distressed by our emails: stop the review requests for both
      lines, and all marketing on every channel he had agreed to. Money will be dealt with later.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: The chair
        steps:
          - id: "1.1"
            text: Confirm that it may come back as unwanted
            tool: check_return_eligibility
            candidates: [get_category_return_policy, check_order_cancellable]
            args: {order_id: A-42300, line_id: L1, reason: unwanted}
            output: {order_id: A-42300, line_id: L1, eligible: true}
          - id: "1.2"
            text: Record her request for it
            tool: create_return_request
            candidates: [cancel_order_line, create_identical_replacement]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}", reason: Bereavement}
            check: {quantity: {one_of: [1, null]}}
            output: {return_id: R-71140, goods_value: 749.0}
          - id: "1.3"
            text: Agree to it, so that it has an authorisation number
            tool: approve_return_request
            candidates: [accept_return_in_store, close_completed_return]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}"}
            output: {return_id: R-71140, authorisation: RMA-12401}
          - id: "1.4"
            text: Have the chair fetched or let her keep it, according to its worth
            tool: book_return_home_collection # decided by 1.2
            candidates: [waive_item_return, reschedule_return_collection]
            needs: ["1.3"]
            args: {return_id: "${1.3:return_id}", address_id: AD-2210, date: "2026-03-17"}
            output: {date: "2026-03-17"}
      - id: "2"
        text: The pads
        steps:
          - id: "2.1"
            text: Enter these with create_return_request as well
            tool: create_return_request
            candidates: [change_return_quantity, cancel_order_line]
            args: {order_id: A-42300, line_id: L2, reason: Bereavement}
            check: {quantity: {one_of: [1, null]}}
            output: {return_id: R-71141, order_id: A-42300, line_id: L2, goods_value: 14.5,
              status: approved automatically}
          - id: "2.2"
            text: Apply the same test of worth to the pads
            tool: waive_item_return # decided by 2.1
            candidates: [book_return_home_collection, cancel_return_authorisation]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", reason: Under 20 GBP}
            output: {return_id: R-71141, waived: true}
      - id: "3"
        text: Stop the emails
        steps:
          - id: "3.1"
            text: See that he is never asked how he likes the chair
            tool: cancel_review_invitation
            candidates: [withdraw_product_review, withdraw_marketing_consent]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}", reason: Customer has died}
            check: {reason: false}
            output: {cancelled: true}
          - id: "3.2"
            text: Repeat cancel_review_invitation for the pads
            tool: cancel_review_invitation
            candidates: [schedule_review_invitation, cancel_customer_callback]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", line_id: "${2.1:line_id}", reason: Customer has died}
            check: {reason: false}
            output: {cancelled: true}
          - id: "3.3"
            text: Find the ways in which he currently lets us advertise to him
            tool: get_marketing_consent
            candidates: [list_marketing_consent_history, list_messages_sent_to_customer]
            args: {customer_id: C-15522}
            output: {channels: [email, post]}
          - id: "3.4"
            text: Opt him out of them all
            tool: withdraw_marketing_consent
            candidates: [deactivate_customer_account, set_customer_cookie_consent]
            needs: ["3.3"]
            args: {customer_id: C-15522, channels: ["${3.3:channels.0}", "${3.3:channels.1}"]}
            any_order: [[channels]]
            output: {channels: []}

  - id: docked-for-a-charger-never-packed
    category: returns and warranty
    query: >-
      Zubair Chaudhry (C-54419) was docked 25 GBP on return R-71188 because the drill came back without its charger. He
      says there never was one in the box. If our own packing record bears him out, lift the fee, change the grounds to
      "incomplete", and give him 200 points. Either way pay what is due to his card, take back the points he earned on
      that line, and finish the case. A kit that left us incomplete goes back to its maker, SUP-310; otherwise it is
      sold as used. Have the drills at WH-CORBY recounted too.
    plan:
      - id: "1"
        text: Who lost the charger?
        steps:
          - id: "1.1"
            text: See what the examiner recorded
            tool: get_return_inspection_report
            candidates: [get_return_status, request_return_reinspection]
            args: {return_id: R-71188}
            output: {return_id: R-71188, grade: opened, notes: No charger, order_id: A-42655, line_id: L1,
              sku: DRL-18V-KIT, shipment_id: SH-44120}
          - id: "1.2"
            text: Find what the box weighed when we sealed it
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, print_packing_slip]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {item_weight_kg: 2.1}
          - id: "1.3"
            text: Take a complete kit's weight from get_packaged_product_dimensions
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, correct_packaged_product_weight]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {weight_kg: 2.7, of_which_charger_kg: 0.6}
      - id: "2"
        text: Put him right
        steps:
          - id: "2.1"
            text: Lift the deduction, if the weights are on his side
            tool: waive_return_restocking_fee # decided by 1.2 and 1.3
            candidates: [apply_return_restocking_fee, waive_item_return]
            needs: ["1.1", "1.2", "1.3"]
            args: {return_id: "${1.1:return_id}",
              reason: "Left us at ${1.2:item_weight_kg} kg, not ${1.3:weight_kg} kg"}
            output: {return_id: R-71188, fee: 0}
          - id: "2.2"
            text: Make the recorded grounds tell the true story
            tool: change_return_reason
            candidates: [report_return_contents_mismatch, grade_returned_item]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", reason: incomplete}
            check: {reason: {contains: [incomplete]}}
            output: {return_id: R-71188, reason: incomplete}
          - id: "2.3"
            text: Work out what he is now owed
            tool: calculate_return_refund_due
            candidates: [get_refundable_payment_balance, calculate_refund_tax]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}"}
            output: {amount: 129.0, payment_id: PAY-53380, payment_total: 171.0}
          - id: "2.4"
            text: Pay it to his card, whether that means all of his payment or only some
            tool: refund_partial_payment # decided by 2.3
            candidates: [refund_full_payment, issue_return_store_credit]
            needs: ["2.3"]
            args: {payment_id: "${2.3:payment_id}", amount: "${2.3:amount}", reason: Drill returned}
            output: {refund_id: RF-9230}
          - id: "2.5"
            text: Remove the reward that the drill brought him
            tool: reverse_earned_loyalty_points
            candidates: [restore_spent_loyalty_points, transfer_loyalty_points]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_ids: ["${1.1:line_id}"]}
            output: {points_removed: 129}
          - id: "2.6"
            text: Give him any apology due, with grant_goodwill_loyalty_points
            tool: grant_goodwill_loyalty_points
            candidates: [credit_missing_loyalty_points, grant_goodwill_store_credit]
            needs: ["2.1"]
            args: {customer_id: C-54419, points: 200, reason: "Wrongly docked on ${2.1:return_id}"}
            check: {reason: false}
            output: {balance: 515}
      - id: "3"
        text: The goods
        steps:
          - id: "3.1"
            text: Dispose of the drill as the weights dictate
            tool: send_return_to_supplier # decided by 1.2 and 1.3
            candidates: [route_return_to_outlet, scrap_returned_item]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", supplier_id: SUP-310}
            output: {return_id: R-71188, supplier_ref: SR-880}
          - id: "3.2"
            text: Ask the floor to go through the remaining kits by hand
            tool: request_stock_cycle_count
            candidates: [get_warehouse_stock_on_hand, quarantine_stock_batch]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: WH-CORBY}
            output: {count_id: CNT-2288}
          - id: "3.3"
            text: With the money sent and the drill gone, end the case, noting the refund's number
            tool: close_completed_return
            candidates: [resolve_support_ticket, cancel_return_authorisation]
            needs: ["2.4", "3.1"]
            args: {return_id: "${3.1:return_id}", note: "Paid by ${2.4:refund_id}"}
            check: {note: {contains: ["${2.4:refund_id}"]}}
            output: {status: closed}

  - id: academy-clears-out-its-tablets
    category: returns and warranty
    query: >-
      Fernhill Academy (C-74410) is renewing its tablets. The first it traded in, TI-5701, a Slate 9 (P-3620) offered 70
      GBP, has been inspected as "good"; the second, TI-5702, the same model and offer, as "poor". Take each at the
      offer if its present value reaches it, and otherwise propose the present value. A third, a Slate 10 (P-3621) in
      "good" order, is to be started now, with the kit sent to AD-9920. The new tablet on order A-43010, line L1 (SKU
      TAB-SL12, serial S12-77410) needs registering and plan EW-EDU. The bursar also asks what her basket would earn in
      points, what she has now, what lapses within 90 days, and when cover on the new tablet will end.
    plan:
      - id: "1"
        text: The two on the bench
        steps:
          - id: "1.1"
            text: Value the first as inspected
            tool: quote_trade_in_value
            candidates: [get_current_selling_price, quote_item_repair]
            args: {product_id: P-3620, condition: good}
            output: {amount: 70.0, open_trade_in_id: TI-5701}
          - id: "1.2"
            text: Conclude the first, or go back to the school about it
            tool: finalise_device_trade_in # decided by 1.1
            candidates: [revise_trade_in_offer, start_device_trade_in]
            needs: ["1.1"]
            args: {trade_in_id: "${1.1:open_trade_in_id}"}
            output: {approved_amount: 70.0}
          - id: "1.3"
            text: Estimate what we would pay for the second in its worse state
            tool: quote_trade_in_value
            candidates: [quote_exchange_difference, recommend_markdown_depth]
            args: {product_id: P-3620, condition: poor}
            output: {amount: 25.0, open_trade_in_id: TI-5702}
          - id: "1.4"
            text: Make the same choice for the second
            tool: revise_trade_in_offer # decided by 1.3
            candidates: [finalise_device_trade_in, apply_return_restocking_fee]
            needs: ["1.3"]
            args: {trade_in_id: "${1.3:open_trade_in_id}", amount: "${1.3:amount}", reason: Inspected as poor}
            check: {reason: false}
            output: {status: awaiting owner}
      - id: "2"
        text: The third
        steps:
          - id: "2.1"
            text: Get an offer for it from quote_trade_in_value
            tool: quote_trade_in_value
            candidates: [get_item_cost_price, request_bulk_price_quote]
            args: {product_id: P-3621, condition: good}
            output: {quote_id: TQ-9322, amount: 110.0}
          - id: "2.2"
            text: Take that up for the school and send the packaging
            tool: start_device_trade_in
            candidates: [finalise_device_trade_in, create_prepaid_return_label]
            needs: ["2.1"]
            args: {quote_id: "${2.1:quote_id}", customer_id: C-74410, address_id: AD-9920}
            output: {trade_in_id: TI-5730}
      - id: "3"
        text: The new tablet
        steps:
          - id: "3.1"
            text: Activate the maker's standard cover on it
            tool: register_product_warranty
            candidates: [add_extended_warranty, transfer_warranty_ownership]
            args: {customer_id: C-74410, sku: TAB-SL12, serial_number: S12-77410}
            output: {warranty_id: W-63010, order_id: A-43010, line_id: L1}
          - id: "3.2"
            text: Follow that with add_extended_warranty
            tool: add_extended_warranty
            candidates: [register_product_warranty, add_order_line]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", line_id: "${3.1:line_id}", plan_id: EW-EDU}
            output: {order_id: A-43010, line_id: L1, plan_id: EW-EDU}
          - id: "3.3"
            text: Read back the day on which that unit's protection now ends
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, get_return_window_deadline]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", line_id: "${3.2:line_id}"}
            output: {covered: true, ends: "2030-07-01"}
      - id: "4"
        text: Points
        steps:
          - id: "4.1"
            text: Find the basket that the school is filling
            tool: find_active_cart
            candidates: [list_cart_lines, list_saved_for_later_items]
            args: {customer_id: C-74410}
            output: {cart_id: K-73005, customer_id: C-74410}
          - id: "4.2"
            text: Say what checking it out would add to their rewards
            tool: estimate_loyalty_points_earned
            candidates: [calculate_cart_subtotal, list_pending_loyalty_points]
            needs: ["4.1"]
            args: {cart_id: "${4.1:cart_id}"}
            output: {points: 2490}
          - id: "4.3"
            text: Say how many they could spend today
            tool: get_loyalty_points_balance
            candidates: [get_loyalty_points_history, get_store_credit_balance]
            needs: ["4.1"]
            args: {customer_id: "${4.1:customer_id}"}
            output: {points: 6120}
          - id: "4.4"
            text: Warn her of any that will be lost in the period she named
            tool: list_expiring_loyalty_points
            candidates: [list_pending_loyalty_points, list_expiring_store_credit]
            needs: ["4.1"]
            args: {customer_id: "${4.1:customer_id}", within_days: 90}
            output: {points: 800, lapse_on: "2026-08-31"}

  - id: drone-swap-before-the-old-one-is-back
    category: returns and warranty
    query: >-
      Kasimir Wolny (C-63301) has a drone that will not hover (order A-43477, line L1), filmed in a still at
      https://img.example.com/drone.jpg. He wants the same model again, and begs us to send it before he posts the old
      one, from M20 2RN with no printer. Set up the swap. We send ahead only when the account's fraud score is under 50
      and he has no other return overdue; that is the decision his ticket T-22140 is waiting on. Check first that his
      drone is still guaranteed and what its battery means for posting.
    outcomes: ["1.2", "1.3", "2.2", "2.3", "2.4", "3.4"]
    plan:
      - id: "1"
        text: The drone
        steps:
          - id: "1.1"
            text: See whether a fault entitles him to send it back
            tool: check_return_eligibility
            candidates: [check_warranty_coverage, get_return_window_deadline]
            args: {order_id: A-43477, line_id: L1, reason: faulty}
            output: {eligible: true, order_id: A-43477, line_id: L1, product_id: P-8455, sku: DRN-AIR2}
          - id: "1.2"
            text: Confirm that his own unit is still under warranty
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, register_product_warranty]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}"}
            output: {covered: true, ends: "2027-09-03"}
          - id: "1.3"
            text: Learn its dangerous goods class
            tool: get_product_hazmat_class
            candidates: [get_safety_data_sheet, create_dangerous_goods_declaration]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {class: "9", un_number: UN3481, postable: true}
      - id: "2"
        text: The swap
        steps:
          - id: "2.1"
            text: Arrange a like-for-like one, to follow when his comes in
            tool: create_identical_replacement
            candidates: [create_replacement_order, create_variant_exchange]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}", reason: Will not hover}
            output: {exchange_id: EX-3450, return_id: R-71260}
          - id: "2.2"
            text: Add his still with attach_customer_return_photos
            tool: attach_customer_return_photos
            candidates: [attach_file_to_ticket, attach_product_video]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", photo_urls: ["https://img.example.com/drone.jpg"]}
            output: {photos: 1}
          - id: "2.3"
            text: Let him hand it in with nothing printed
            tool: create_return_dropoff_code
            candidates: [create_prepaid_return_label, book_return_home_collection]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}"}
            output: {qr: QR-78455}
          - id: "2.4"
            text: Find him a counter for that through find_return_dropoff_points
            tool: find_return_dropoff_points
            candidates: [find_parcel_lockers, find_pickup_stores]
            args: {postcode: M20 2RN}
            output: {points: [{name: Didsbury Post Office, km: 0.5}]}
      - id: "3"
        text: Can it go ahead?
        steps:
          - id: "3.1"
            text: Rate the risk of his account as a whole
            tool: score_customer_fraud_risk
            candidates: [score_order_fraud_risk, list_past_fraud_scores]
            args: {customer_id: C-63301}
            output: {score: 31}
          - id: "3.2"
            text: Look for anything else he is meant to be sending back
            tool: list_customer_returns
            candidates: [list_customer_tickets, list_order_refunds]
            args: {customer_id: C-63301}
            output: {returns: [{return_id: R-69915, item: action camera}]}
          - id: "3.3"
            text: Find what stage the camera's case has reached
            tool: get_return_status
            candidates: [track_return_parcel, get_refund_status]
            needs: ["3.2"]
            args: {return_id: "${3.2:returns.0.return_id}"}
            output: {stage: authorised, posted: false, days_overdue: 41}
          - id: "3.4"
            text: Send the new drone now, provided he passes both tests
            tool: null # decided by 3.1 and 3.3
            candidates: [release_exchange_item_early, create_replacement_order, prioritise_shipment_picking]
            needs: ["3.1", "3.3"]

  - id: where-is-the-money-for-the-tent
    category: returns and warranty
    query: >-
      Imelda Farrugia (C-45571) posted a tent back three weeks ago, has seen no money, and says her points have dropped
      too. She wants an account of where everything stands, what our help pages promise, and something to quote to her
      bank. Her ticket is T-22203. This is for a colleague's call with her on 28 July 2026, so alter nothing.
    plan:
      - id: "1"
        text: The tent
        steps:
          - id: "1.1"
            text: Pick it out of her returns
            tool: list_customer_returns
            candidates: [list_customer_orders, list_customer_tickets]
            args: {customer_id: C-45571}
            output: {customer_id: C-45571, returns: [{return_id: R-71301, order_id: A-43802, item: tent},
              {return_id: R-60110, item: kettle}]}
          - id: "1.2"
            text: Confirm from the carrier that it reached us
            tool: track_return_parcel
            candidates: [get_proof_of_delivery, get_shipment_tracking_status]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}"}
            output: {scan: delivered, at: "2026-07-09"}
          - id: "1.3"
            text: See how far we have processed it since
            tool: get_return_status
            candidates: [get_order_status, get_refund_status]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}"}
            output: {return_id: R-71301, stage: closed, closed_on: "2026-07-13"}
          - id: "1.4"
            text: Read any remarks that staff have left on the purchase
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, add_internal_order_note]
            needs: ["1.1"]
            args: {order_id: "${1.1:returns.0.order_id}"}
            output: {notes: [{by: AG-118, text: "Tent as new, repay in full"}]}
      - id: "2"
        text: The money
        steps:
          - id: "2.1"
            text: Check in list_messages_sent_to_customer what we have told her
            tool: list_messages_sent_to_customer
            candidates: [list_customer_tickets, get_buyer_seller_thread]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {messages: [{subject: We have your tent, status: delivered}]}
          - id: "2.2"
            text: See what has been paid back on that purchase
            tool: list_order_refunds
            candidates: [list_order_payments, list_invoice_credit_notes]
            needs: ["1.1"]
            args: {order_id: "${1.1:returns.0.order_id}"}
            output: {refunds: [{refund_id: RF-9310, amount: 215.0, date: "2026-07-13"}]}
          - id: "2.3"
            text: Find whether that is queued, sent or failed
            tool: get_refund_status
            candidates: [get_payment_status, get_return_status]
            needs: ["2.2"]
            args: {refund_id: "${2.2:refunds.0.refund_id}"}
            output: {refund_id: RF-9310, status: sent, expected: "2026-07-17"}
          - id: "2.4"
            text: If it has left us, get the number by which her bank can find it; if it failed, send it again
            tool: get_refund_trace_reference # decided by 2.3
            candidates: [resubmit_failed_refund, find_payment_from_statement]
            needs: ["2.3"]
            args: {refund_id: "${2.3:refund_id}"}
            output: {reference: "74920016194000312"}
          - id: "2.5"
            text: Account for the dip in her rewards from their dated record
            tool: get_loyalty_points_history
            candidates: [get_loyalty_points_balance, list_expiring_loyalty_points]
            args: {customer_id: C-45571}
            output: {entries: [{order_id: A-43802, points: 215}, {order_id: A-43802, points: -215,
              why: goods returned}]}
      - id: "3"
        text: Our promises
        steps:
          - id: "3.1"
            text: Look in the help centre for how long money takes
            tool: search_help_articles
            candidates: [search_answered_product_questions, get_category_return_policy]
            args: {query: how long do refunds take}
            check: {query: false}
            output: {articles: [{article_id: HA-031, title: When will I be repaid}]}
          - id: "3.2"
            text: Fetch its wording with get_help_article
            tool: get_help_article
            candidates: [search_help_articles, publish_help_article]
            needs: ["3.1"]
            args: {article_id: "${3.1:articles.0.article_id}"}
            output: {body: Within five working days of inspection.}
          - id: "3.3"
            text: Tell the colleague how much time is left to answer her
            tool: check_ticket_response_deadline
            candidates: [list_callback_slots, get_return_window_deadline]
            args: {ticket_id: T-22203}
            output: {hours_left: 6}
          - id: "3.4"
            text: See which times are free for ringing her that day
            tool: list_callback_slots
            candidates: [book_customer_callback, list_available_delivery_slots]
            args: {date: "2026-07-28"}
            output: {slots: [{slot_id: CS-1204, time: "10:30"}]}

  - id: three-air-purifiers-in-the-cage
    category: returns and warranty
    query: >-
      Three Velda air purifiers sit in the returns cage at WH-AVON, all paid out already. R-71350 has been examined.
      R-71351 has not: it is melted and past saving. R-71352 was marked faulty by a trainee, and the supervisor wants it
      examined again. Working units are sold as used; a dead one goes to the maker, SUP-455, unless it is past saving,
      when it is recycled. There is also a fourth, a "Velda purifier" with no paperwork, under tracking number
      KS550019274. Close the three cases, and get the return figures and scores for the model, P-5288.
    context: >-
      Grades are "unopened", "opened", "used", "damaged" and "beyond_repair". Disposal methods are "recycle" and
      "destroy".
    plan:
      - id: "1"
        text: R-71350
        steps:
          - id: "1.1"
            text: Read what was found
            tool: get_return_inspection_report
            candidates: [get_return_status, grade_returned_item]
            args: {return_id: R-71350}
            output: {return_id: R-71350, grade: damaged, notes: Fan dead but mendable}
          - id: "1.2"
            text: Send the first wherever that finding points
            tool: send_return_to_supplier # decided by 1.1
            candidates: [route_return_to_outlet, scrap_returned_item]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", supplier_id: SUP-455}
            output: {return_id: R-71350, supplier_ref: SR-902}
          - id: "1.3"
            text: Mark the first case finished
            tool: close_completed_return
            candidates: [cancel_return_authorisation, complete_item_repair]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}", note: Dealt with}
            output: {status: closed}
      - id: "2"
        text: R-71351
        steps:
          - id: "2.1"
            text: Record the condition of the melted one
            tool: grade_returned_item
            candidates: [get_return_inspection_report, report_return_contents_mismatch]
            args: {return_id: R-71351, grade: beyond_repair, notes: Melted}
            output: {return_id: R-71351, grade: beyond_repair}
          - id: "2.2"
            text: Get rid of it as the rule says
            tool: scrap_returned_item
            candidates: [write_off_damaged_stock, send_return_to_supplier]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", method: recycle}
            output: {return_id: R-71351, disposal_ref: WEEE-1180}
          - id: "2.3"
            text: Finish with close_completed_return, noting the disposal reference
            tool: close_completed_return
            candidates: [cancel_return_authorisation, resolve_support_ticket]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", note: "Recycled under ${2.2:disposal_ref}"}
            check: {note: {contains: ["${2.2:disposal_ref}"]}}
            output: {status: closed}
      - id: "3"
        text: R-71352
        steps:
          - id: "3.1"
            text: Have someone senior check the trainee's verdict
            tool: request_return_reinspection
            candidates: [grade_returned_item, get_return_inspection_report]
            args: {return_id: R-71352, reason: Supervisor doubts the grade}
            check: {reason: false}
            output: {return_id: R-71352, grade: opened, notes: Runs perfectly once the wrapper is off the filter}
          - id: "3.2"
            text: Send the third wherever the new verdict points
            tool: route_return_to_outlet # decided by 3.1
            candidates: [send_return_to_supplier, restock_returned_item]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}"}
            output: {return_id: R-71352, outlet_ref: OUT-5790}
          - id: "3.3"
            text: Take the third off the list of open cases
            tool: close_completed_return
            candidates: [resolve_support_ticket, reject_return_request]
            needs: ["3.2"]
            args: {return_id: "${3.2:return_id}", note: Dealt with}
            output: {status: closed}
      - id: "4"
        text: The fourth, and the figures
        steps:
          - id: "4.1"
            text: Register the one that came with no authorisation, so that its sender can be found
            tool: log_unidentified_return_parcel
            candidates: [receive_return_at_warehouse, open_carrier_parcel_trace]
            args: {warehouse_id: WH-AVON, contents: Velda purifier, tracking_number: KS550019274}
            check: {contents: {contains: [purifier]}}
            output: {stray_id: UP-377, tracking_number: KS550019274}
          - id: "4.2"
            text: Try its number in find_shipment_by_tracking_number, in case it is a parcel of ours bounced back
            tool: find_shipment_by_tracking_number
            candidates: [track_return_parcel, get_shipment_tracking_status]
            needs: ["4.1"]
            args: {tracking_number: "${4.1:tracking_number}"}
            output: {shipment_id: SH-44871, order_id: A-44102}
          - id: "4.3"
            text: Report how much of the model comes back, and for what
            tool: get_product_return_rate
            candidates: [get_product_rating_summary, list_stock_movements]
            args: {product_id: P-5288}
            output: {product_id: P-5288, rate_percent: 7.5, by_reason: {no_airflow: 5.0, other: 2.5}}
          - id: "4.4"
            text: Put its present stars beside that, by get_product_rating_summary
            tool: get_product_rating_summary
            candidates: [get_product_rating_trend, recalculate_product_rating]
            needs: ["4.3"]
            args: {product_id: "${4.3:product_id}"}
            output: {average: 3.7, ratings: 140}

  - id: frosted-olive-trees
    category: returns and warranty
    query: >-
      Garden designer Lucian Petrescu (C-75502) opened R-71410 for 2 olive trees that arrived frost-bitten, but has
      since found that all 5 are (https://img.example.com/olives.jpg). He also opened R-71411 for a glazed pot, which he
      picked as "changed mind" though we sent the wrong colour, so it should read "wrong item" and be posted at our
      cost. Accept both. Where the GB rules say that a class of goods is not taken back physically, he keeps them.
      Credit his account for the trees now, and claim the same sum from the carrier with his picture, and see where that
      claim stands. Nobody should ask him to review dead trees.
    plan:
      - id: "1"
        text: The trees
        steps:
          - id: "1.1"
            text: Pull up their case
            tool: get_return_status
            candidates: [track_return_parcel, get_order_line_status]
            args: {return_id: R-71410}
            output: {return_id: R-71410, stage: requested, quantity: 2, category_id: CAT-PLANTS, shipment_id: SH-45230,
              order_id: A-44388, line_id: L1}
          - id: "1.2"
            text: Make it cover every tree affected
            tool: change_return_quantity
            candidates: [change_order_line_quantity, create_return_request]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", quantity: 5}
            output: {return_id: R-71410, quantity: 5}
          - id: "1.3"
            text: Put his picture of the damage on it
            tool: attach_customer_return_photos
            candidates: [add_carrier_claim_evidence, attach_review_media]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", photo_urls: ["https://img.example.com/olives.jpg"]}
            output: {photos: 1}
          - id: "1.4"
            text: Accept the request as it now stands
            tool: approve_return_request
            candidates: [accept_return_in_store, approve_warranty_claim]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}"}
            output: {return_id: R-71410, authorisation: RMA-12660}
          - id: "1.5"
            text: Read the GB rules for living plants
            tool: get_category_return_policy
            candidates: [check_product_country_legality, get_product_warranty_terms]
            needs: ["1.1"]
            args: {category_id: "${1.1:category_id}", country: GB}
            output: {days: 14, physical_return: never}
          - id: "1.6"
            text: Have the trees posted at our cost, or left with him, as those rules say
            tool: waive_item_return # decided by 1.5
            candidates: [create_prepaid_return_label, scrap_returned_item]
            needs: ["1.4", "1.5"]
            args: {return_id: "${1.4:return_id}", reason: "Plants are ${1.5:physical_return} taken back"}
            output: {return_id: R-71410, waived: true}
      - id: "2"
        text: The money
        steps:
          - id: "2.1"
            text: Find the sum due for the five
            tool: calculate_return_refund_due
            candidates: [calculate_volume_price, get_refundable_payment_balance]
            needs: ["1.6"]
            args: {return_id: "${1.6:return_id}"}
            output: {return_id: R-71410, amount: 325.0}
          - id: "2.2"
            text: Put it on his account by issue_return_store_credit
            tool: issue_return_store_credit
            candidates: [grant_goodwill_store_credit, restore_spent_store_credit]
            needs: ["2.1"]
            args: {customer_id: C-75502, return_id: "${2.1:return_id}", amount: "${2.1:amount}"}
            output: {credit_id: SC-7260}
          - id: "2.3"
            text: Seek it from the firm that let them freeze on the way
            tool: file_carrier_damage_claim
            candidates: [file_carrier_loss_claim, file_carrier_delay_claim]
            needs: ["1.1", "2.1"]
            args: {shipment_id: "${1.1:shipment_id}", amount: "${2.1:amount}",
              photo_urls: ["https://img.example.com/olives.jpg"]}
            output: {claim_id: CC-6104}
          - id: "2.4"
            text: See what the carrier has made of that so far
            tool: get_carrier_claim_status
            candidates: [get_warranty_claim_status, get_shipment_tracking_status]
            needs: ["2.3"]
            args: {claim_id: "${2.3:claim_id}"}
            output: {stage: under review, awarded: 0}
          - id: "2.5"
            text: Stop the email that would ask how he likes the trees
            tool: cancel_review_invitation
            candidates: [withdraw_marketing_consent, freeze_product_ratings]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}", reason: Trees arrived damaged}
            check: {reason: false}
            output: {cancelled: true}
      - id: "3"
        text: The pot
        steps:
          - id: "3.1"
            text: Correct why it is coming back
            tool: change_return_reason
            candidates: [report_return_contents_mismatch, change_return_quantity]
            args: {return_id: R-71411, reason: wrong item}
            check: {reason: {contains: [wrong item]}}
            output: {return_id: R-71411, postage_paid_by: retailer}
          - id: "3.2"
            text: Pass it with approve_return_request
            tool: approve_return_request
            candidates: [reject_return_request, waive_item_return]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}"}
            output: {return_id: R-71411, authorisation: RMA-12661}
          - id: "3.3"
            text: Issue him a label to print, with us paying
            tool: create_prepaid_return_label
            candidates: [create_customer_paid_return_label, resend_return_label]
            needs: ["3.2"]
            args: {return_id: "${3.2:return_id}"}
            output: {label_url: "https://files.example.com/labels/r-71411.pdf"}

  - id: keen-reviewer-ahead-of-her-parcel
    category: returns and warranty
    query: >-
      Saoirse Nwosu (C-64120) uses a screen reader and has dictated several jobs. For the bread maker (P-2340): four
      stars and "Good crust, loud beep." For the talking scales (P-2388): five stars and "Clear voice." Send each in and
      pass it if she is allowed to yet, and otherwise keep it for her, with a reminder 7 days after that item is
      delivered. She wants her old review of a radio, RV-5120, deleted, and the scales' operating booklet. On the bread
      maker's page, RV-8801 mocks blind people: she wants it reported and marked unhelpful, and it should come down if
      it breaks the guidelines.
    plan:
      - id: "1"
        text: The bread maker
        steps:
          - id: "1.1"
            text: May she write about it yet? Check
            tool: check_review_eligibility
            candidates: [check_review_purchase_match, check_return_eligibility]
            args: {customer_id: C-64120, product_id: P-2340}
            output: {product_id: P-2340, eligible: true}
          - id: "1.2"
            text: Send in or keep her bread maker verdict accordingly
            tool: submit_product_review # decided by 1.1
            candidates: [save_review_draft, submit_star_only_rating]
            needs: ["1.1"]
            args: {customer_id: C-64120, product_id: "${1.1:product_id}", rating: 4, text: "Good crust, loud beep."}
            output: {review_id: RV-8850, status: pending}
          - id: "1.3"
            text: If that has gone to moderation, publish it, as it is quite clean
            tool: approve_pending_review # decided by 1.2
            candidates: [reinstate_removed_review, pin_featured_review]
            needs: ["1.2"]
            args: {review_id: "${1.2:review_id}"}
            output: {status: published}
      - id: "2"
        text: The scales
        steps:
          - id: "2.1"
            text: Put the same question to check_review_eligibility for these
            tool: check_review_eligibility
            candidates: [get_order_line_status, check_review_purchase_match]
            args: {customer_id: C-64120, product_id: P-2388}
            output: {product_id: P-2388, eligible: false, why: Not delivered yet, order_id: A-44630, line_id: L2}
          - id: "2.2"
            text: Do with her words on the scales what that answer permits
            tool: save_review_draft # decided by 2.1
            candidates: [submit_product_review, submit_star_only_rating]
            needs: ["2.1"]
            args: {customer_id: C-64120, product_id: "${2.1:product_id}", text: Clear voice., rating: 5}
            output: {draft_id: RD-310}
          - id: "2.3"
            text: Arrange the reminder, if one is needed
            tool: schedule_review_invitation # decided by 2.1
            candidates: [send_review_invitation, send_return_posting_reminder]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", line_id: "${2.1:line_id}", days_after_delivery: 7}
            output: {scheduled: true}
          - id: "2.4"
            text: Get her a link to the instructions for using them
            tool: get_product_user_manual
            candidates: [get_product_assembly_guide, get_product_specifications]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {url: "https://files.example.com/manuals/p-2388.pdf"}
      - id: "3"
        text: The radio
        steps:
          - id: "3.1"
            text: Delete her old piece for good, at her wish
            tool: withdraw_product_review
            candidates: [take_down_published_review, edit_product_review]
            args: {review_id: RV-5120, customer_id: C-64120}
            output: {deleted: true}
      - id: "4"
        text: The offensive post
        steps:
          - id: "4.1"
            text: Lodge her complaint about it
            tool: report_abusive_review
            candidates: [request_seller_feedback_removal, report_product_content_error]
            args: {review_id: RV-8801, customer_id: C-64120, reason: Mocks blind people}
            check: {reason: false}
            output: {review_id: RV-8801, report_id: AR-261, status: published, guideline_breaches: [hate speech]}
          - id: "4.2"
            text: Cast her vote against it with vote_review_helpful
            tool: vote_review_helpful
            candidates: [submit_star_only_rating, report_abusive_review]
            needs: ["4.1"]
            args: {review_id: "${4.1:review_id}", customer_id: C-64120, helpful: false}
            output: {review_id: RV-8801, unhelpful_votes: 12}
          - id: "4.3"
            text: Remove it from view only if it does break the guidelines
            tool: take_down_published_review # decided by 4.1
            candidates: [reject_pending_review, withdraw_product_review]
            needs: ["4.2"]
            args: {review_id: "${4.2:review_id}", reason: Hate speech}
            check: {reason: false}
            output: {status: hidden}

  - id: recalled-ladder-brought-to-the-shop
    category: returns and warranty
    query: >-
      Roofer Tadhg Mulvaney (C-76011) has walked into ST-LEITH with a loft ladder (P-4720, serial LL-30988, order
      A-36840, line L1) after seeing a poster. If his is affected he wants his money: raise and accept a return, take it
      in, and see that it can never be climbed again. The whole of payment PAY-47115 was for the ladder, and his points
      for it go too. He never had a letter; if buyers were never told, tell them now. The shop's own unsold ladders are
      from lot B-66105 and must be blocked if that lot is named.
    context: >-
      Remedies are "repair", "replacement" and "refund". Disposal methods are "recycle" and "destroy".
    plan:
      - id: "1"
        text: Is his affected?
        steps:
          - id: "1.1"
            text: Look up his ladder's number against the safety notices
            tool: check_product_recall
            candidates: [verify_returned_serial_number, get_product_safety_warnings]
            args: {product_id: P-4720, serial_number: LL-30988}
            output: {affected: true, recall_id: RC-352, batch_ids: [B-66104, B-66105], buyers_notified: false}
          - id: "1.2"
            text: If it is, note which way of putting it right he has picked
            tool: register_recall_remedy # decided by 1.1
            candidates: [approve_warranty_claim, open_product_recall]
            needs: ["1.1"]
            args: {recall_id: "${1.1:recall_id}", customer_id: C-76011, remedy: refund}
            output: {recall_id: RC-352, remedy: refund}
      - id: "2"
        text: Take it off him
        steps:
          - id: "2.1"
            text: Raise the paperwork for it to come back, citing the notice's number
            tool: create_return_request
            candidates: [open_warranty_claim, create_identical_replacement]
            needs: ["1.2"]
            args: {order_id: A-36840, line_id: L1, reason: "Recall ${1.2:recall_id}"}
            check: {reason: {contains: ["${1.2:recall_id}"]}, quantity: {one_of: [1, null]}}
            output: {return_id: R-71480, status: pending}
          - id: "2.2"
            text: Authorise it
            tool: approve_return_request
            candidates: [waive_item_return, record_refund_approval_decision]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}"}
            output: {return_id: R-71480, authorisation: RMA-12733}
          - id: "2.3"
            text: Record that he has handed it over at the counter
            tool: accept_return_in_store
            candidates: [receive_return_at_warehouse, confirm_store_pickup_collected]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", store_id: ST-LEITH}
            output: {return_id: R-71480, order_id: A-36840, line_id: L1, payment_id: PAY-47115}
          - id: "2.4"
            text: Have it cut up and destroyed
            tool: scrap_returned_item
            candidates: [write_off_damaged_stock, send_return_to_supplier]
            needs: ["2.3"]
            args: {return_id: "${2.3:return_id}", method: destroy}
            output: {return_id: R-71480, disposal_ref: DS-2041}
      - id: "3"
        text: Square up
        steps:
          - id: "3.1"
            text: Repay him with refund_full_payment
            tool: refund_full_payment
            candidates: [refund_partial_payment, refund_to_bank_account]
            needs: ["2.3"]
            args: {payment_id: "${2.3:payment_id}", reason: Recalled ladder}
            output: {refund_id: RF-9402, amount: 189.0}
          - id: "3.2"
            text: Take back what that line earned him in the rewards scheme
            tool: reverse_earned_loyalty_points
            candidates: [restore_spent_loyalty_points, close_loyalty_membership]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", line_ids: ["${2.3:line_id}"]}
            check: {line_ids: {one_of: [null]}}
            output: {points_removed: 189}
      - id: "4"
        text: Everyone else
        steps:
          - id: "4.1"
            text: Write to all who bought one, unless that has been done
            tool: notify_recall_customers # decided by 1.1
            candidates: [open_product_recall, send_customer_email]
            needs: ["1.1"]
            args: {recall_id: "${1.1:recall_id}"}
            output: {notified: 402}
          - id: "4.2"
            text: Block the unsold lot from sale if the notice names it
            tool: quarantine_stock_batch # decided by 1.1
            candidates: [discontinue_product, block_product_in_country]
            needs: ["1.1"]
            args: {batch_id: "${1.1:batch_ids.1}", reason: Under recall}
            check: {reason: false}
            output: {batch_id: B-66105, units_blocked: 9}
          - id: "4.3"
            text: Run trace_batch_shipments to see how many of that lot were delivered
            tool: trace_batch_shipments
            candidates: [find_orders_containing_sku, list_stock_movements]
            needs: ["4.2"]
            args: {batch_id: "${4.2:batch_id}"}
            output: {shipments: 171}

  - id: thermostats-that-are-not-broken
    category: returns and warranty
    query: >-
      Most Hearthly thermostats (P-8930) that come back as faulty turn out to work: an update changed how they pair. The
      maker has sent manual version 4 (file F-31870) and a pairing film (F-31871). Get those on the page, the manual
      only if ours is older. Revise our help page on it, under its present title, to say "hold the dial for ten
      seconds". Pause new ratings until 16 January 2027 if the score has fallen by more than a star since October. Lot
      B-81120 was blocked on suspicion, and may go free if the examiner of R-71520 found no fault. Its owner still wants
      his money, so leave that case alone.
    context: >-
      Document types are "manual" and "assembly_guide". Dates are given with no time of day.
    plan:
      - id: "1"
        text: Confirm the cause
        steps:
          - id: "1.1"
            text: See what the bench said of the sample unit
            tool: get_return_inspection_report
            candidates: [request_return_reinspection, get_repair_progress]
            args: {return_id: R-71520}
            output: {product_id: P-8930, batch_id: B-81120, grade: opened,
              notes: No fault found. Pairs when the dial is held.}
          - id: "1.2"
            text: Lift the block on the lot, if that clears it
            tool: release_quarantined_batch # decided by 1.1
            candidates: [release_stock_reservation, restock_returned_item]
            needs: ["1.1"]
            args: {batch_id: "${1.1:batch_id}", note: No fault found}
            check: {note: false}
            output: {units_released: 340}
          - id: "1.3"
            text: Follow its average from October 2026 onwards
            tool: get_product_rating_trend
            candidates: [get_product_rating_summary, get_competitor_price_trend]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", from_date: "2026-10-01"}
            check: {from_date: false}
            output: {product_id: P-8930, months: [{month: "2026-10", average: 4.5}, {month: "2026-11", average: 3.9},
              {month: "2026-12", average: 3.1}]}
          - id: "1.4"
            text: Stop new scores for the time being, only if the fall is steep enough
            tool: freeze_product_ratings # decided by 1.3
            candidates: [recalculate_product_rating, unpublish_product_page]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}", until_date: "2027-01-16", reason: Surge after an update}
            check: {until_date: true, reason: false}
            output: {frozen_until: "2027-01-16"}
      - id: "2"
        text: The product page
        steps:
          - id: "2.1"
            text: Check our version with get_product_user_manual
            tool: get_product_user_manual
            candidates: [get_product_assembly_guide, list_product_revisions]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {product_id: P-8930, version: 2}
          - id: "2.2"
            text: Upload the maker's booklet if ours is behind
            tool: attach_product_instructions # decided by 2.1
            candidates: [upload_product_conformity_certificate, attach_file_to_ticket]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}", file_id: F-31870, document_type: manual}
            output: {version: 4}
          - id: "2.3"
            text: Add the demonstration of pairing
            tool: attach_product_video
            candidates: [add_product_image, attach_review_media]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", file_id: F-31871}
            output: {video_id: VID-602}
      - id: "3"
        text: The help centre
        steps:
          - id: "3.1"
            text: Find our page on pairing it
            tool: search_help_articles
            candidates: [search_answered_product_questions, search_products_by_keyword]
            args: {query: thermostat pairing}
            check: {query: false}
            output: {articles: [{article_id: HA-177, title: Pairing your thermostat}]}
          - id: "3.2"
            text: Read the text of what turned up
            tool: get_help_article
            candidates: [get_product_description, search_help_articles]
            needs: ["3.1"]
            args: {article_id: "${3.1:articles.0.article_id}"}
            output: {article_id: HA-177, title: Pairing your thermostat, body: Tap the dial twice.}
          - id: "3.3"
            text: Save the new advice, word for word, through draft_help_article
            tool: draft_help_article
            candidates: [publish_help_article, draft_ticket_reply]
            needs: ["3.2"]
            args: {article_id: "${3.2:article_id}", title: "${3.2:title}",
              body: "To pair, hold the dial for ten seconds."}
            check: {body: {contains: [the dial for ten seconds]}}
            output: {article_id: HA-177, status: draft}
          - id: "3.4"
            text: Let customers see the new version
            tool: publish_help_article
            candidates: [publish_product_draft, reindex_single_product]
            needs: ["3.3"]
            args: {article_id: "${3.3:article_id}"}
            output: {status: published}

  - id: navy-duvets-in-the-grey-bin
    category: returns and warranty
    query: >-
      Shoppers who order the grey duvet cover (DUV-K-GRY) from WH-AVON keep getting navy (DUV-K-NVY). Have both counted;
      the floor will report 31 grey and 69 navy. If the two differences cancel out, accept both. The latest victim is
      Hyun-woo Baek, order A-45110, line L1, which now shows as navy: swap it for grey at no cost to him, send the grey
      straight away, and give him a code for his phone in place of a label.
    plan:
      - id: "1"
        text: Count the grey
        steps:
          - id: "1.1"
            text: Ask for a hand count of the grey
            tool: request_stock_cycle_count
            candidates: [get_warehouse_stock_on_hand, list_stock_movements]
            args: {sku: DUV-K-GRY, warehouse_id: WH-AVON}
            output: {count_id: CNT-2350}
          - id: "1.2"
            text: Put in the floor's number for grey
            tool: record_stock_count_result
            candidates: [approve_stock_count_variance, report_short_pick]
            needs: ["1.1"]
            args: {count_id: "${1.1:count_id}", quantity: 31}
            output: {count_id: CNT-2350, variance: -19}
      - id: "2"
        text: Count the navy
        steps:
          - id: "2.1"
            text: Raise request_stock_cycle_count for the navy too
            tool: request_stock_cycle_count
            candidates: [create_shipment_pick_list, get_sellable_stock]
            args: {sku: DUV-K-NVY, warehouse_id: WH-AVON}
            output: {count_id: CNT-2351}
          - id: "2.2"
            text: Report how many navy were found
            tool: record_stock_count_result
            candidates: [confirm_item_picked, receive_supplier_delivery]
            needs: ["2.1"]
            args: {count_id: "${2.1:count_id}", quantity: 69}
            output: {count_id: CNT-2351, variance: 19}
      - id: "3"
        text: Correct the books
        steps:
          - id: "3.1"
            text: Let the grey figure stand, if the two gaps mirror each other
            tool: approve_stock_count_variance # decided by 1.2 and 2.2
            candidates: [write_off_damaged_stock, move_stock_between_bins]
            needs: ["1.2", "2.2"]
            args: {count_id: "${1.2:count_id}", reason: "Mirrors ${2.2:count_id}"}
            check: {reason: false}
            output: {sku: DUV-K-GRY, on_hand: 31}
          - id: "3.2"
            text: On the same condition, correct the recorded navy stock to match its count
            tool: approve_stock_count_variance # decided by 1.2 and 2.2
            candidates: [record_stock_count_result, receive_stock_transfer]
            needs: ["1.2", "2.2"]
            args: {count_id: "${2.2:count_id}", reason: "Mirrors ${1.2:count_id}"}
            check: {reason: false}
            output: {sku: DUV-K-NVY, on_hand: 69}
      - id: "4"
        text: Hyun-woo's cover
        steps:
          - id: "4.1"
            text: Make sure that grey is among the colours he can change to
            tool: list_exchange_options
            candidates: [list_product_variants, get_store_shelf_stock]
            args: {order_id: A-45110, line_id: L1}
            output: {options: [{sku: DUV-K-GRY, colour: grey}, {sku: DUV-K-WHT, colour: white}]}
          - id: "4.2"
            text: Confirm with quote_exchange_difference that it costs him nothing
            tool: quote_exchange_difference
            candidates: [preview_order_amendment, calculate_return_refund_due]
            needs: ["4.1"]
            args: {order_id: A-45110, line_id: L1, sku: "${4.1:options.0.sku}"}
            output: {sku: DUV-K-GRY, extra: 0}
          - id: "4.3"
            text: Set up the change of colour on the cover he received
            tool: create_variant_exchange
            candidates: [swap_order_line_variant, create_identical_replacement]
            needs: ["4.2"]
            args: {order_id: A-45110, line_id: L1, sku: "${4.2:sku}"}
            output: {exchange_id: EX-3522, return_id: R-71590}
          - id: "4.4"
            text: Ship the grey before the navy is back
            tool: release_exchange_item_early
            candidates: [release_back_ordered_line, prioritise_shipment_picking]
            needs: ["4.3"]
            args: {exchange_id: "${4.3:exchange_id}"}
            output: {shipment_id: SH-46018}
          - id: "4.5"
            text: Issue the square barcode he will show at the post office
            tool: create_return_dropoff_code
            candidates: [create_prepaid_return_label, resend_return_label]
            needs: ["4.3"]
            args: {return_id: "${4.3:return_id}"}
            output: {qr: QR-79002}

  - id: choir-tidies-its-returns
    category: returns and warranty
    query: >-
      The secretary of the Tynemouth Singers (C-77140) has four things open with us. The music stands: they are keeping
      them after all, so their label can be cancelled too. The folders: only 12 are coming back, not 30, and the label
      should go again, to sec@example.org. The keyboard: the van must come on 22 May 2026 instead. The embroidered
      sashes: still awaiting our decision, as unwanted. She also disputes the 8 GBP docked from last month's return of a
      metronome, R-69970; we drop such a fee if the item proves to be unopened, and sell it as new from WH-CORBY. She
      asks where near NE30 4AA to take the folders.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: What is open
        steps:
          - id: "1.1"
            text: Get the choir's returns on screen
            tool: list_customer_returns
            candidates: [list_customer_orders, list_customer_tickets]
            args: {customer_id: C-77140}
            output: {returns: [{return_id: R-71630, item: stands, status: authorised}, {return_id: R-71631,
              item: folders, status: authorised}, {return_id: R-71632, item: keyboard, status: van booked},
              {return_id: R-71633, item: sashes, status: pending, order_id: A-45500, line_id: L4}]}
      - id: "2"
        text: Her changes
        steps:
          - id: "2.1"
            text: Make the unused postage for the stands worthless
            tool: void_return_label
            candidates: [void_outbound_shipping_label, resend_return_label]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}", reason: Keeping them}
            output: {return_id: R-71630, label: void}
          - id: "2.2"
            text: Cut the folders down to twelve
            tool: change_return_quantity
            candidates: [change_order_line_quantity, set_cart_line_quantity]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.1.return_id}", quantity: 12}
            output: {return_id: R-71631, quantity: 12}
          - id: "2.3"
            text: Email it to her once more by resend_return_label
            tool: resend_return_label
            candidates: [create_prepaid_return_label, resend_order_confirmation]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", email: sec@example.org}
            output: {sent: true}
          - id: "2.4"
            text: Move the keyboard's van to her day
            tool: reschedule_return_collection
            candidates: [book_return_home_collection, reschedule_delivery_slot]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.2.return_id}", date: "2026-05-22"}
            check: {date: true}
            output: {date: "2026-05-22"}
          - id: "2.5"
            text: Withdraw the approval for the stands
            tool: cancel_return_authorisation
            candidates: [reject_return_request, waive_item_return]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", reason: Keeping them}
            check: {reason: false}
            output: {status: cancelled}
          - id: "2.6"
            text: Suggest a post office near her for the folders
            tool: find_return_dropoff_points
            candidates: [find_pickup_stores, find_parcel_lockers]
            args: {postcode: NE30 4AA}
            output: {points: [{name: Front Street Post Office, km: 0.1}]}
      - id: "3"
        text: The sashes
        steps:
          - id: "3.1"
            text: Find out whether these qualify to come back as unwanted
            tool: check_return_eligibility
            candidates: [get_return_window_deadline, get_category_return_policy]
            needs: ["1.1"]
            args: {order_id: "${1.1:returns.3.order_id}", line_id: "${1.1:returns.3.line_id}", reason: unwanted}
            output: {return_id: R-71633, eligible: false, why: Personalised goods}
          - id: "3.2"
            text: Give the choir our yes or no
            tool: reject_return_request # decided by 3.1
            candidates: [approve_return_request, cancel_return_authorisation]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}", reason: "${3.1:why}"}
            check: {reason: false}
            output: {status: rejected}
      - id: "4"
        text: The metronome
        steps:
          - id: "4.1"
            text: Ask a second examiner to look at it
            tool: request_return_reinspection
            candidates: [get_return_inspection_report, grade_returned_item]
            args: {return_id: R-69970, reason: Fee disputed}
            check: {reason: false}
            output: {return_id: R-69970, grade: unopened, notes: Only the outer sleeve was slit}
          - id: "4.2"
            text: Let the choir off the 8 GBP if that finding warrants it
            tool: waive_return_restocking_fee # decided by 4.1
            candidates: [apply_return_restocking_fee, reverse_seller_fee]
            needs: ["4.1"]
            args: {return_id: "${4.1:return_id}", reason: Found unopened}
            output: {return_id: R-69970, fee: 0, payment_id: PAY-50912}
          - id: "4.3"
            text: "Put the metronome where its latest grade says: the outlet if opened, our own shelves if not"
            tool: restock_returned_item # decided by 4.1
            candidates: [route_return_to_outlet, ship_back_refused_return]
            needs: ["4.1"]
            args: {return_id: "${4.1:return_id}", warehouse_id: WH-CORBY}
            output: {return_id: R-69970, restocked: true}
          - id: "4.4"
            text: Call get_refundable_payment_balance on her payment for it, so that accounts know the fee can still be repaid
            tool: get_refundable_payment_balance
            candidates: [calculate_return_refund_due, list_order_refunds]
            needs: ["4.2"]
            args: {payment_id: "${4.2:payment_id}"}
            output: {amount: 8.0}
