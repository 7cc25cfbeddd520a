tasks:
  - id: halls-have-shut-their-post-room
    category: shipping and delivery
    query: >-
      Student Yuki Abara (C-56020) learns that her hall's post room is shut for a month. She has a set of textbooks
      (SH-66101) and a drying rack (SH-66108, SKU RCK-DRY-3) on the way there, from order A-75610. She would like each
      in the nearest locker if it fits, and otherwise taken to her aunt at "17 Cobden Terrace", "Gateshead", "NE8 3TB".
      The aunt's house should be saved, and be where her parcels go by default. Anything sent there can be left in the
      porch.
    context: >-
      Address lines are the street and then the town. The country is GB. An address's usage is "delivery" or "billing".
    plan:
      - id: "1"
        text: See what can be done
        steps:
          - id: "1.1"
            text: Get the hall's postcode from the order as she first agreed it
            tool: get_original_order_snapshot
            candidates: [get_order_amendment_history, find_guest_order, check_order_cancellable, check_order_amendable,
              check_delivery_promise_met, check_return_eligibility, check_warranty_coverage, get_order_line_status,
              check_phone_number_risk, check_breached_credentials, check_cart_availability]
            args: {order_id: A-75610}
            output: {customer_id: C-56020, address: Grey Hall, postcode: NE2 4HH}
          - id: "1.2"
            text: Look for self-service boxes with room near the hall
            tool: find_parcel_lockers
            candidates: [find_pickup_stores, find_return_dropoff_points]
            needs: ["1.1"]
            args: {postcode: "${1.1:postcode}"}
            output: {lockers: [{locker_id: LK-208, metres: 150, longest_side_cm: 60}, {locker_id: LK-231, metres: 900,
              longest_side_cm: 60}]}
          - id: "1.3"
            text: Learn the size of the books' box from get_shipment_packing_evidence
            tool: get_shipment_packing_evidence
            candidates: [recommend_shipping_carton, get_proof_of_delivery, terminate_price_contract,
              list_customer_price_contracts, renew_price_contract, set_contract_price, get_contract_price,
              end_sale_price_early, request_bulk_price_quote, terminate_campaign]
            args: {shipment_id: SH-66101}
            output: {shipment_id: SH-66101, carton_cm: [35, 25, 18], weight_kg: 5.1}
          - id: "1.4"
            text: The rack travels in its retail packaging, so get the size of that
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, get_product_size_chart, get_tariff_duty_rate,
              get_product_tariff_code, get_current_exchange_rate, get_historical_exchange_rate,
              lock_pricing_exchange_rate, assign_product_tariff_code, suggest_tariff_codes, set_seller_commission_rate,
              get_assessed_import_duties, get_import_duty_threshold, get_historical_tax_rate]
            args: {sku: RCK-DRY-3}
            output: {shipment_id: SH-66108, box_cm: [112, 58, 9]}
      - id: "2"
        text: Put the aunt on file
        steps:
          - id: "2.1"
            text: Save the aunt's house as a new address
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", address_lines: [17 Cobden Terrace, Gateshead], postcode: NE8 3TB,
              country: GB}
            output: {address_id: AD-5688}
          - id: "2.2"
            text: Have future purchases go there as a matter of course
            tool: set_default_customer_address
            candidates: [change_subscription_address, change_order_delivery_address, increase_payment_authorisation,
              reduce_payment_authorisation, capture_full_payment, void_payment_authorisation,
              renew_payment_authorisation, capture_shipment_payment, charge_saved_payment_method,
              find_payment_from_statement, extend_discount_code_expiry, update_saved_card_expiry,
              extend_gift_card_expiry, change_order_line_quantity, refund_partial_payment, get_seller_balance,
              authorise_payment]
            needs: ["2.1"]
            args: {customer_id: C-56020, address_id: "${2.1:address_id}", usage: delivery}
            output: {default: AD-5688}
      - id: "3"
        text: Turn the parcels
        steps:
          - id: "3.1"
            text: Send the books wherever their size dictates
            tool: divert_shipment_to_locker # decided by 1.2 and 1.3
            candidates: [redirect_shipment_in_transit, select_checkout_collection_point, attach_file_to_ticket,
              attach_chargeback_evidence, upload_seller_document, draft_ticket_reply, set_ticket_priority]
            needs: ["1.2", "1.3"]
            args: {shipment_id: "${1.3:shipment_id}", locker_id: "${1.2:lockers.0.locker_id}"}
            output: {shipment_id: SH-66101, accepted: true}
          - id: "3.2"
            text: Send the rack wherever its size dictates
            tool: redirect_shipment_in_transit # decided by 1.4
            candidates: [divert_shipment_to_locker, change_order_delivery_address, list_callback_slots,
              book_customer_callback, cancel_customer_callback, list_available_delivery_slots, assign_ticket_to_agent]
            needs: ["1.4", "2.1"]
            args: {shipment_id: "${1.4:shipment_id}", address_id: "${2.1:address_id}"}
            output: {shipment_id: SH-66108, accepted: true}
          - id: "3.3"
            text: Tell the courier about the porch, for whatever is now bound for the aunt's
            tool: set_shipment_safe_place
            candidates: [set_order_delivery_instructions, set_checkout_delivery_instructions]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}", instructions: Leave in the porch}
            check: {instructions: {contains: [porch]}}
            output: {saved: true}
      - id: "4"
        text: Say when
        steps:
          - id: "4.1"
            text: See when the books should now turn up
            tool: get_shipment_arrival_estimate
            candidates: [estimate_sku_delivery_date, check_delivery_promise_met, get_sku_parent_product,
              move_variant_to_product, get_product_summary, find_product_by_barcode, compare_product_specifications]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipment_id}"}
            output: {date: "2026-10-06"}
          - id: "4.2"
            text: Ask get_shipment_arrival_estimate about the rack as well
            tool: get_shipment_arrival_estimate
            candidates: [get_shipment_tracking_status, list_available_delivery_slots, move_saved_item_to_cart,
              save_cart_line_for_later, delete_saved_for_later_item, list_saved_for_later_items, extend_sale_price,
              merge_guest_cart, list_cart_lines, refresh_cart_prices, list_cart_price_changes, undo_cart_line_removal,
              list_sku_back_orders, send_abandoned_cart_reminder, restock_returned_item, copy_order_to_cart]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}"}
            output: {date: "2026-10-08"}

  - id: dental-lab-and-three-timed-parcels
    category: shipping and delivery
    query: >-
      Marlow Dental Lab (C-56233) pays for before-nine delivery and says on ticket T-41420 that two of last week's
      parcels missed it: SH-66302 and SH-66340. For each that was late, get our postage back unless the courier had
      declared a stoppage there that day, and repay the lab's delivery fee whoever was at fault. Their account manager,
      AG-208, will take the case over and send our answer herself.
    outcomes: ["1.2", "1.3", "2.4", "3.2"]
    plan:
      - id: "1"
        text: Monday's parcel, SH-66302
        steps:
          - id: "1.1"
            text: Compare Monday's delivery with what was promised
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, check_ticket_response_deadline]
            args: {shipment_id: SH-66302}
            output: {shipment_id: SH-66302, order_id: A-75801, carrier_code: SWIFTPOST, promised: "2026-06-08T09:00",
              delivered: "2026-06-09T08:30", days_late: 1}
          - id: "1.2"
            text: See whether its courier has owned to any strike or outage
            tool: list_carrier_disruptions
            candidates: [list_stalled_shipments, get_warehouse_backlog]
            needs: ["1.1"]
            args: {carrier_code: "${1.1:carrier_code}"}
            output: {disruptions: []}
          - id: "1.3"
            text: Recover Monday's postage, if the rule lets us
            tool: file_carrier_delay_claim
            candidates: [file_carrier_loss_claim, void_outbound_shipping_label]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {claim_id: CC-6301, amount: 14.2}
          - id: "1.4"
            text: Give the lab back what it paid for Monday's carriage
            tool: refund_delivery_charge
            candidates: [refund_partial_payment, grant_goodwill_store_credit]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", reason: Late}
            output: {refund_id: RF-9140, amount: 16.0}
      - id: "2"
        text: Thursday's parcel, SH-66340
        steps:
          - id: "2.1"
            text: Put Thursday's through check_delivery_promise_met
            tool: check_delivery_promise_met
            candidates: [get_proof_of_delivery, get_shipment_tracking_status]
            args: {shipment_id: SH-66340}
            output: {shipment_id: SH-66340, order_id: A-75877, carrier_code: KESTREL, promised: "2026-06-11T09:00",
              delivered: "2026-06-12T11:10", days_late: 1}
          - id: "2.2"
            text: Find from its earlier scans where it sat
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, list_stock_movements]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {scans: [{date: "2026-06-11", place: Wycombe depot, event: held}]}
          - id: "2.3"
            text: Look for trouble declared by that parcel's courier
            tool: list_carrier_disruptions
            candidates: [check_carrier_postcode_coverage, get_carrier_claim_status]
            needs: ["2.1"]
            args: {carrier_code: "${2.1:carrier_code}"}
            output: {disruptions: [{place: Wycombe depot, since: "2026-06-10", cause: fire, status: continuing}]}
          - id: "2.4"
            text: Recover Thursday's postage, if the rule lets us
            tool: null # decided by 2.2 and 2.3
            candidates: [file_carrier_delay_claim, open_carrier_parcel_trace]
            needs: ["2.2", "2.3"]
          - id: "2.5"
            text: Repay Thursday's fee through refund_delivery_charge
            tool: refund_delivery_charge
            candidates: [refund_full_payment, issue_tax_credit_note, issue_tax_debit_note, issue_tax_invoice,
              issue_consolidated_tax_invoice, list_invoice_credit_notes, email_tax_invoice, get_tax_invoice,
              list_customer_tax_invoices, transmit_electronic_tax_invoice]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", reason: Late}
            output: {refund_id: RF-9141, amount: 16.0}
      - id: "3"
        text: Pass it on
        steps:
          - id: "3.1"
            text: Prepare the answer, unsent, quoting both refund numbers
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note]
            needs: ["1.4", "2.5"]
            args: {ticket_id: T-41420,
              message: "Both were late. We have repaid the fees as ${1.4:refund_id} and ${2.5:refund_id}."}
            check: {message: {contains: ["${1.4:refund_id}", "${2.5:refund_id}"]}}
            output: {ticket_id: T-41420, draft_id: D-802}
          - id: "3.2"
            text: Make the account manager the case's owner
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket, set_default_customer_address,
              set_default_payment_method, change_card_billing_address, select_checkout_delivery_address,
              list_customer_addresses, select_checkout_billing_address, set_checkout_line_destination]
            needs: ["3.1"]
            args: {ticket_id: "${3.1:ticket_id}", agent_id: AG-208}
            output: {owner: AG-208}

  - id: nothing-more-to-the-old-flat
    category: shipping and delivery
    query: >-
      A customer (C-56471) has left a violent partner, and has passed our checks. Nothing more may go to the flat in
      Dock Street, and he must not learn where she is. She typed her refuge's street, "Larch Grove", in message M-3 of
      ticket T-41502, and wants it gone from there and saved nowhere. Her parcel SH-66511 should go to the nearest
      locker to S10 2TN if the courier will still change it, or else come back to us. Stop her regular order for now,
      make her saved work address the one for parcels, and get him out of the account. The safeguarding team (Q-SAFE)
      takes it from there.
    context: >-
      An address's usage is "delivery" or "billing". Priorities are "low", "normal" and "urgent".
    plan:
      - id: "1"
        text: Hide her whereabouts
        steps:
          - id: "1.1"
            text: Wipe the refuge's street from what she wrote
            tool: redact_ticket_message
            candidates: [redact_review_personal_details, erase_customer_personal_data]
            args: {ticket_id: T-41502, message_id: M-3, text: Larch Grove}
            output: {ticket_id: T-41502, customer_id: C-56471, masked: 1}
          - id: "1.2"
            text: Throw every device off her account at once
            tool: sign_out_customer_everywhere
            candidates: [revoke_customer_session, lock_compromised_account]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-56471, sessions_ended: 3}
      - id: "2"
        text: Cut the tie to the flat
        steps:
          - id: "2.1"
            text: With him shut out, open list_customer_addresses
            tool: list_customer_addresses
            candidates: [list_customer_profile_changes, get_customer_profile, escalate_support_ticket,
              assign_ticket_to_agent, send_ticket_reply, snooze_support_ticket, add_internal_ticket_note,
              create_support_ticket, get_support_ticket, reopen_support_ticket, resolve_support_ticket,
              transfer_ticket_to_queue]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {addresses: [{address_id: AD-5730, line: "Flat 4, Dock Street", default: true},
              {address_id: AD-5731, line: "Work: Hallam Library"}]}
          - id: "2.2"
            text: Make the library the first choice for parcels
            tool: set_default_customer_address
            candidates: [add_customer_address, change_order_delivery_address]
            needs: ["2.1"]
            args: {customer_id: C-56471, address_id: "${2.1:addresses.1.address_id}", usage: delivery}
            output: {customer_id: C-56471, default: AD-5731}
          - id: "2.3"
            text: Then take the flat out of her address book
            tool: delete_customer_address
            candidates: [edit_customer_address, add_block_list_entry]
            needs: ["2.1", "2.2"]
            args: {customer_id: "${2.2:customer_id}", address_id: "${2.1:addresses.0.address_id}"}
            output: {deleted: AD-5730}
          - id: "2.4"
            text: Find what she has coming on repeat
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, list_customer_orders]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {subscriptions: [{subscription_id: SUB-2390, product: contact lenses, status: active}]}
          - id: "2.5"
            text: Halt it until she says otherwise, without ending it
            tool: pause_product_subscription
            candidates: [cancel_product_subscription, skip_next_subscription_order]
            needs: ["2.4"]
            args: {subscription_id: "${2.4:subscriptions.0.subscription_id}", reason: At her request}
            check: {reason: false}
            output: {status: paused}
      - id: "3"
        text: The parcel on the road
        steps:
          - id: "3.1"
            text: Get the latest on the parcel, and what the courier will still allow
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, check_order_amendable]
            args: {shipment_id: SH-66511}
            output: {shipment_id: SH-66511, status: at the local depot, change_of_destination: closed,
              return_to_sender: open}
          - id: "3.2"
            text: See what find_parcel_lockers has near the postcode she gave
            tool: find_parcel_lockers
            candidates: [find_pickup_stores, find_return_dropoff_points, check_buyer_guarantee_eligibility,
              check_price_match_eligibility, open_buyer_guarantee_claim, check_return_eligibility,
              decide_buyer_guarantee_claim, get_buyer_guarantee_claim, check_instalment_eligibility,
              withdraw_buyer_guarantee_claim, check_vat_reverse_charge]
            args: {postcode: S10 2TN}
            output: {lockers: [{locker_id: LK-440, metres: 300}]}
          - id: "3.3"
            text: Keep the parcel from the flat by whichever means is left
            tool: intercept_shipment_in_transit # decided by 3.1
            candidates: [divert_shipment_to_locker, redirect_shipment_in_transit]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipment_id}", reason: Must not be delivered}
            check: {reason: false}
            output: {status: returning}
      - id: "4"
        text: Hand over
        steps:
          - id: "4.1"
            text: Pass the cleaned case sideways to the safeguarding team
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent]
            needs: ["1.1", "3.3"]
            args: {ticket_id: "${1.1:ticket_id}", queue_id: Q-SAFE, reason: "Parcel is ${3.3:status}"}
            check: {reason: false}
            output: {ticket_id: T-41502, queue_id: Q-SAFE}
          - id: "4.2"
            text: See that the team treats it as pressing in the highest degree
            tool: set_ticket_priority
            candidates: [escalate_support_ticket, check_ticket_response_deadline, send_review_invitation,
              cancel_review_invitation, schedule_review_invitation, submit_product_review, send_customer_email]
            needs: ["4.1"]
            args: {ticket_id: "${4.1:ticket_id}", priority: urgent}
            output: {priority: urgent}

  - id: potter-whose-teapots-we-carried
    category: shipping and delivery
    query: >-
      We store and ship for the marketplace seller Oakhanger Pottery. They complain that two of their parcels went wrong
      in our courier's hands and now count against them: SH-66720 and SH-66745. Charge the courier the sale price of
      each, under the right head, pay the pottery the same, and clear both marks. A buyer sent a picture of the second:
      https://files.example.com/p/66745.jpg.
    context: >-
      All sums are in GBP.
    plan:
      - id: "1"
        text: Learn what happened
        steps:
          - id: "1.1"
            text: Get the pottery's seller number
            tool: find_seller_by_name
            candidates: [get_seller_storefront, get_seller_legal_details]
            args: {name: Oakhanger Pottery}
            check: {name: {contains: [Oakhanger]}}
            output: {sellers: [{seller_id: S-3318}]}
          - id: "1.2"
            text: See which sales are being held against them, with list_seller_order_defects
            tool: list_seller_order_defects
            candidates: [list_seller_violations, get_seller_performance_metrics]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {seller_id: S-3318, defects: [{order_id: A-76102, shipment_id: SH-66720, price: 58.0},
              {order_id: A-76140, shipment_id: SH-66745, price: 72.0}]}
          - id: "1.3"
            text: Get the courier's latest status for the first
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, track_return_parcel]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:defects.0.shipment_id}"}
            output: {shipment_id: SH-66720, status: "not found after a depot search, written off"}
          - id: "1.4"
            text: See the doorstep photograph of the second
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, get_return_inspection_report]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:defects.1.shipment_id}"}
            output: {shipment_id: SH-66745, photo: box crushed at one corner, signed: "D Amis, teapot in pieces",
              photo_url: "https://files.example.com/pod/66745.jpg"}
      - id: "2"
        text: Charge the courier
        steps:
          - id: "2.1"
            text: Lodge the right sort of demand for the first
            tool: file_carrier_loss_claim # decided by 1.3
            candidates: [file_carrier_damage_claim, open_carrier_parcel_trace]
            needs: ["1.2", "1.3"]
            args: {shipment_id: "${1.3:shipment_id}", amount: "${1.2:defects.0.price}", currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {claim_id: CC-6340}
          - id: "2.2"
            text: Lodge the right sort for the second, with the buyer's picture and the driver's
            tool: file_carrier_damage_claim # decided by 1.4
            candidates: [file_carrier_loss_claim, file_carrier_delay_claim]
            needs: ["1.2", "1.4"]
            args: {shipment_id: "${1.4:shipment_id}", amount: "${1.2:defects.1.price}",
              photo_urls: ["https://files.example.com/p/66745.jpg", "${1.4:photo_url}"]}
            any_order: [[photo_urls]]
            output: {claim_id: CC-6341}
      - id: "3"
        text: Make the pottery whole
        steps:
          - id: "3.1"
            text: Put the first sale's price into their funds, against its order
            tool: reimburse_seller_loss
            candidates: [reverse_seller_fee, issue_seller_payout, quote_instalment_plans,
              recalculate_remaining_instalments, quote_instalment_early_settlement, create_instalment_plan,
              settle_instalment_plan]
            needs: ["1.2", "2.1"]
            args: {seller_id: "${1.2:seller_id}", amount: "${1.2:defects.0.price}",
              reason: "Courier claim ${2.1:claim_id}", order_id: "${1.2:defects.0.order_id}"}
            check: {reason: false}
            output: {credited: 58.0}
          - id: "3.2"
            text: Do likewise for the second sale with reimburse_seller_loss
            tool: reimburse_seller_loss
            candidates: [debit_seller_balance, reverse_seller_fee]
            needs: ["1.2", "2.2"]
            args: {seller_id: "${1.2:seller_id}", amount: "${1.2:defects.1.price}",
              reason: "Courier claim ${2.2:claim_id}", order_id: "${1.2:defects.1.order_id}"}
            check: {reason: false}
            output: {credited: 72.0}
          - id: "3.3"
            text: Stop the first sale counting in their figures
            tool: waive_seller_order_defect
            candidates: [strike_seller_feedback, decide_seller_appeal]
            needs: ["1.2", "2.1"]
            args: {seller_id: "${1.2:seller_id}", order_id: "${1.2:defects.0.order_id}",
              reason: "Courier's fault, ${2.1:claim_id}"}
            output: {seller_id: S-3318, waived: true}
          - id: "3.4"
            text: Wipe the mark for the second too, as the fault was not theirs
            tool: waive_seller_order_defect
            candidates: [request_seller_feedback_removal, submit_seller_appeal]
            needs: ["1.2", "2.2", "3.3"]
            args: {seller_id: "${3.3:seller_id}", order_id: "${1.2:defects.1.order_id}",
              reason: "Courier's fault, ${2.2:claim_id}"}
            output: {seller_id: S-3318, waived: true}
          - id: "3.5"
            text: See how their rates now stand against our targets
            tool: get_seller_performance_metrics
            candidates: [get_seller_metric_history, get_seller_feedback_score, log_privacy_request,
              get_privacy_request_status, register_referred_customer, check_data_erasure_blockers,
              erase_customer_personal_data]
            needs: ["3.4"]
            args: {seller_id: "${3.4:seller_id}"}
            output: {defect_rate: 0.0, target: 1.0}

  - id: watchdog-asks-about-next-day-everywhere
    category: shipping and delivery
    query: >-
      The advertising watchdog has a complaint about our line "order by 8pm for next-day delivery anywhere in mainland
      Britain". The complainant, in Wick (KW1 4YT), ordered a toaster (TST-4SL) on 2 March 2027 and it came under
      tracking number SW771188420. Legal wants the facts on that parcel, and on whether the line holds today, before it
      answers. Look, but change nothing.
    context: >-
      Countries are two-letter codes; Wick is in GB.
    plan:
      - id: "1"
        text: What we said
        steps:
          - id: "1.1"
            text: Look through the help centre for pages on next-day delivery
            tool: search_help_articles
            candidates: [search_products_by_keyword, get_help_article]
            args: {query: next-day delivery}
            check: {query: false}
            output: {articles: [{article_id: HA-114, title: Next-day delivery}]}
          - id: "1.2"
            text: Read that page in full for any small print
            tool: get_help_article
            candidates: [get_campaign_terms, draft_help_article]
            needs: ["1.1"]
            args: {article_id: "${1.1:articles.0.article_id}"}
            output: {text: Order by 8pm for next-day delivery anywhere in mainland Britain., exceptions: none}
      - id: "2"
        text: What the complainant got
        steps:
          - id: "2.1"
            text: Start from find_shipment_by_tracking_number
            tool: find_shipment_by_tracking_number
            candidates: [find_guest_order, list_order_shipments]
            args: {tracking_number: SW771188420}
            output: {shipment_id: SH-66903, order_id: A-76388, warehouse_id: WH-LIVINGSTON, carrier_code: SWIFTPOST}
          - id: "2.2"
            text: See the order just as it was agreed at checkout
            tool: get_original_order_snapshot
            candidates: [get_order_details, get_order_amendment_history]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}"}
            output: {placed_at: "2027-03-02T19:12", service: next day}
          - id: "2.3"
            text: Count the days by which we missed our word
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, get_proof_of_delivery]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {promised: "2027-03-03", delivered: "2027-03-05", days_late: 2}
          - id: "2.4"
            text: Find the hour after which that site left orders till the morrow, on the day in question
            tool: get_warehouse_dispatch_cutoff
            candidates: [get_warehouse_backlog, list_available_delivery_slots]
            needs: ["2.1"]
            args: {warehouse_id: "${2.1:warehouse_id}", date: "2027-03-02"}
            output: {cutoff: "18:00"}
      - id: "3"
        text: Whether it holds today
        steps:
          - id: "3.1"
            text: Ask whether that courier treats Wick as a remote area
            tool: check_carrier_postcode_coverage
            candidates: [check_carrier_goods_restrictions, check_delivery_address_risk]
            needs: ["2.1"]
            args: {carrier_code: "${2.1:carrier_code}", postcode: KW1 4YT, country: GB}
            output: {postcode: KW1 4YT, covered: true, remote: true, extra_days: 1}
          - id: "3.2"
            text: See what a Wick shopper buying the toaster now would be told to expect
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, get_next_restock_date]
            needs: ["3.1"]
            args: {sku: TST-4SL, postcode: "${3.1:postcode}"}
            output: {today: "2027-03-22", date: "2027-03-24"}
          - id: "3.3"
            text: Rule out a passing jam at the site with get_warehouse_backlog
            tool: get_warehouse_backlog
            candidates: [get_warehouse_dispatch_cutoff, get_warehouse_stock_on_hand]
            needs: ["2.1"]
            args: {warehouse_id: "${2.1:warehouse_id}"}
            output: {shipments: 40, hours_to_clear: 0.5}
          - id: "3.4"
            text: See whether that courier has many parcels sitting unscanned for three days
            tool: list_stalled_shipments
            candidates: [list_carrier_disruptions, list_overdue_held_orders]
            needs: ["2.1"]
            args: {days: 3, carrier_code: "${2.1:carrier_code}"}
            output: {shipments: []}

  - id: broken-ankle-cannot-fetch-the-printer
    category: shipping and delivery
    query: >-
      Lorcan Devlin (C-56902) has broken his ankle and cannot fetch the printer that has been waiting at our Chester
      shop (ST-CHE) on order A-76520; its last day was yesterday. The manager has agreed to close that collection, put
      the printer back in the shop's stock, and send another free from a warehouse to his sister's, where he is laid up
      ("8 Filkins Lane", "Chester", "CH3 5EJ"), in the first morning window there is. Take it as far as a sheet for the
      picker. The gate code is 4471, which the driver will need.
    context: >-
      Address lines are the street and then the town. The country is GB.
    plan:
      - id: "1"
        text: Close the collection
        steps:
          - id: "1.1"
            text: Read what is on the order
            tool: get_order_details
            candidates: [get_order_status, get_original_order_snapshot, register_referred_customer,
              release_referrer_reward, list_customer_referrals, log_privacy_request, record_marketing_consent]
            args: {order_id: A-76520}
            output: {order_id: A-76520, lines: [{line_id: L1, sku: PRN-INK-30}], collect_from: ST-CHE,
              last_day: "2026-04-20"}
          - id: "1.2"
            text: End the wait at Chester and let the shop have the printer back
            tool: expire_uncollected_store_pickup
            candidates: [extend_store_pickup_deadline, cancel_entire_order]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", store_id: "${1.1:collect_from}"}
            output: {order_id: A-76520, status: expired}
          - id: "1.3"
            text: Raise the free one with create_replacement_order
            tool: create_replacement_order
            candidates: [create_identical_replacement, repeat_past_order, get_gift_card_email_status,
              redirect_gift_card_email, issue_digital_gift_card, resend_gift_card_email, schedule_gift_card_delivery,
              get_product_index_status, set_gift_card_greeting, get_gift_card_balance, check_fraud_block_list]
            needs: ["1.1", "1.2"]
            args: {order_id: "${1.2:order_id}", line_ids: ["${1.1:lines.0.line_id}"], reason: Could not collect}
            output: {order_id: A-76611, line_ids: [L1], address_id: null, warehouse_id: null}
      - id: "2"
        text: Point it at his sister's
        steps:
          - id: "2.1"
            text: Put his sister's house among his saved places
            tool: add_customer_address
            candidates: [edit_customer_address, enter_one_off_checkout_address]
            args: {customer_id: C-56902, address_lines: [8 Filkins Lane, Chester], postcode: CH3 5EJ, country: GB}
            output: {address_id: AD-5902}
          - id: "2.2"
            text: Put that house on the new order
            tool: change_order_delivery_address
            candidates: [redirect_shipment_in_transit, set_default_customer_address]
            needs: ["1.3", "2.1"]
            args: {order_id: "${1.3:order_id}", address_id: "${2.1:address_id}"}
            output: {order_id: A-76611, postcode: CH3 5EJ}
          - id: "2.3"
            text: Give the driver the gate code on the new order
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, set_checkout_delivery_instructions]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", instructions: Gate code 4471}
            check: {instructions: {contains: ["4471"]}}
            output: {saved: true}
      - id: "3"
        text: Get it moving
        steps:
          - id: "3.1"
            text: Find the best site to send it from
            tool: recommend_fulfilment_warehouse
            candidates: [get_sellable_stock, find_pickup_stores]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {warehouse_id: WH-LEEDS}
          - id: "3.2"
            text: Place the order, which has no site yet, in that one's hands
            tool: assign_order_to_warehouse
            candidates: [reroute_shipment_to_warehouse, reserve_stock_for_order]
            needs: ["2.2", "3.1"]
            args: {order_id: "${2.2:order_id}", warehouse_id: "${3.1:warehouse_id}"}
            output: {order_id: A-76611}
          - id: "3.3"
            text: Call create_outbound_shipment for the printer
            tool: create_outbound_shipment
            candidates: [split_outbound_shipment, create_shipment_pick_list]
            needs: ["1.3", "3.2"]
            args: {order_id: "${3.2:order_id}", line_ids: "${1.3:line_ids}"}
            output: {shipment_id: SH-67040}
          - id: "3.4"
            text: See which time windows are open for his street
            tool: list_available_delivery_slots
            candidates: [list_callback_slots, estimate_sku_delivery_date, list_seller_violations,
              record_seller_violation, submit_seller_appeal, decide_seller_appeal, issue_seller_warning]
            needs: ["2.2"]
            args: {postcode: "${2.2:postcode}"}
            check: {from_date: false, to_date: false}
            output: {slots: [{slot_id: SL-3101, window: "23 April 13:00-17:00"}, {slot_id: SL-3110,
              window: "24 April 08:00-12:00"}]}
          - id: "3.5"
            text: Secure the first one before noon
            tool: book_shipment_delivery_slot
            candidates: [reschedule_delivery_slot, book_customer_callback]
            needs: ["3.3", "3.4"]
            args: {shipment_id: "${3.3:shipment_id}", slot_id: "${3.4:slots.1.slot_id}"}
            output: {shipment_id: SH-67040, booked: true}
          - id: "3.6"
            text: Give the picker the bins to go to
            tool: create_shipment_pick_list
            candidates: [print_packing_slip, release_picking_wave]
            needs: ["3.5"]
            args: {shipment_id: "${3.5:shipment_id}"}
            output: {pick_list_id: PL-8120}

  - id: launch-eve-for-the-cookery-book
    category: shipping and delivery
    query: >-
      "Salt and Smoke" (BK-SALT-HB) is published tomorrow. The printer's lorry, inbound IN-7840, has brought 900 copies
      to WH-RUGBY today, 4 November 2026. Let every waiting buyer's order through and have them all fetched for today's
      last dispatch, with a Swiftpost (SWIFTPOST) lorry today for that many parcels. Of the copies left over, 120 go to
      the Bath shop (ST-BTH) for the signing and all the rest to WH-LIVINGSTON. The author's own copy, shipment
      SH-67200, goes ahead of everything.
    context: >-
      A dispatch-by time is written like 2026-11-04T09:30. Other dates have no time of day.
    plan:
      - id: "1"
        text: Take in the books
        steps:
          - id: "1.1"
            text: Book the printer's load into stock
            tool: receive_supplier_delivery
            candidates: [receive_stock_transfer, request_supplier_replenishment]
            args: {inbound_id: IN-7840, sku: BK-SALT-HB, quantity: 900}
            output: {sku: BK-SALT-HB, warehouse_id: WH-RUGBY, bin_id: DOCK-1, on_hand: 900}
          - id: "1.2"
            text: Turn all the advance purchases into ordinary ones, setting no limit
            tool: release_product_pre_orders
            candidates: [release_back_ordered_line, reschedule_product_pre_orders]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {sku: BK-SALT-HB, warehouse_id: WH-RUGBY, orders: 610, copies: 640, includes: SH-67200}
      - id: "2"
        text: Get them out
        steps:
          - id: "2.1"
            text: Put the author's copy at the front of the queue
            tool: prioritise_shipment_picking
            candidates: [get_pre_order_queue_position, change_order_delivery_speed]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:includes}", reason: The author's copy}
            output: {warehouse_id: WH-RUGBY, position: 1}
          - id: "2.2"
            text: Get today's deadline from get_warehouse_dispatch_cutoff
            tool: get_warehouse_dispatch_cutoff
            candidates: [get_warehouse_backlog, list_available_delivery_slots]
            needs: ["1.1"]
            args: {warehouse_id: "${1.1:warehouse_id}", date: "2026-11-04"}
            check: {date: false}
            output: {cutoff: "2026-11-04T19:00"}
          - id: "2.3"
            text: Bring the buyers' copies from the dock to the fast shelf, F-01
            tool: move_stock_between_bins
            candidates: [create_warehouse_stock_transfer, reserve_stock_for_order]
            needs: ["1.1", "1.2"]
            args: {sku: "${1.2:sku}", from_bin_id: "${1.1:bin_id}", to_bin_id: F-01, quantity: "${1.2:copies}"}
            output: {moved: 640}
          - id: "2.4"
            text: Start everyone fetching all that must be gone by that deadline
            tool: release_picking_wave
            candidates: [create_shipment_pick_list, release_order_hold, get_seller_account_status, get_customer_profile,
              get_return_status, get_payment_status, get_seller_payout_status]
            needs: ["2.1", "2.2"]
            args: {warehouse_id: "${2.1:warehouse_id}", dispatch_by: "${2.2:cutoff}"}
            output: {wave_id: WV-355, shipments: 610}
          - id: "2.5"
            text: Order the lorry for that many parcels
            tool: book_carrier_warehouse_collection
            candidates: [close_carrier_manifest, book_return_home_collection]
            needs: ["2.4"]
            args: {warehouse_id: WH-RUGBY, carrier_code: SWIFTPOST, date: "2026-11-04",
              parcel_count: "${2.4:shipments}"}
            check: {date: true}
            output: {collection_id: COL-902}
      - id: "3"
        text: Share out the rest
        steps:
          - id: "3.1"
            text: Supply the signing
            tool: send_stock_to_store
            candidates: [create_warehouse_stock_transfer, mark_store_pickup_ready]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", warehouse_id: WH-RUGBY, store_id: ST-BTH, quantity: 120}
            output: {sku: BK-SALT-HB, transfer_id: TR-4701, quantity: 120}
          - id: "3.2"
            text: Work out how many copies are spoken for by nobody
            tool: null
            candidates: [calculate_replenishment_quantity, list_stock_reservations]
            needs: ["1.1", "1.2", "3.1"]
          - id: "3.3"
            text: Send those north with create_warehouse_stock_transfer
            tool: create_warehouse_stock_transfer
            candidates: [send_stock_to_store, move_stock_between_bins]
            needs: ["3.1", "3.2"]
            args: {sku: "${3.1:sku}", from_warehouse_id: WH-RUGBY, to_warehouse_id: WH-LIVINGSTON, quantity: 140}
            output: {transfer_id: TR-4702}

  - id: man-at-the-counter-for-a-laptop
    category: shipping and delivery
    query: >-
      At the Reading shop (ST-RDG) a man giving his name as "Kyle Dunn" wants the laptop on order A-76904, and shows the
      code 208816 on his phone. He says the buyer, Sunita Rao (C-57110), rang to add him. The assistant is uneasy. He is
      to be named as collector only if our records show that she asked, and may have the laptop only with a good code as
      well. If her account looks taken over, freeze it, open a case and put his name in the file.
    context: >-
      Case types are "account_takeover", "payment_fraud" and "refund_abuse".
    outcomes: ["1.4", "3.3", "3.4"]
    plan:
      - id: "1"
        text: Test his story
        steps:
          - id: "1.1"
            text: Check the code he shows, handing nothing over
            tool: verify_store_pickup_code
            candidates: [confirm_customer_verification_code, confirm_store_pickup_collected]
            args: {order_id: A-76904, code: "208816"}
            output: {order_id: A-76904, customer_id: C-57110, valid: false, remark: replaced by a newer code}
          - id: "1.2"
            text: Look for any word from her that staff have left on the order
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, list_order_holds, remove_search_filter, list_search_facets,
              remove_product_from_index, apply_search_filter, pin_search_result, sort_search_results,
              delete_price_drop_alert, get_next_search_page]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {notes: []}
          - id: "1.3"
            text: See in list_customer_tickets whether she has been in touch
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_messages_sent_to_customer]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {tickets: [{ticket_id: T-41688, subject: I got a sign-in alert that was not me}]}
          - id: "1.4"
            text: Put him down as her collector, if she asked for that
            tool: null # decided by 1.2 and 1.3
            candidates: [authorise_pickup_delegate, change_order_contact_details]
            needs: ["1.2", "1.3"]
      - id: "2"
        text: Look at her account
        steps:
          - id: "2.1"
            text: See when and where people have tried to get into it
            tool: list_customer_sign_ins
            candidates: [list_active_customer_sessions, list_customer_devices, change_card_billing_address,
              set_default_customer_address, verify_payment_card, update_saved_card_expiry,
              select_checkout_billing_address]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {days: false}
            output: {customer_id: C-57110, sign_ins: [{attempt_id: AT-99120, at: "2026-12-03T02:14", result: success,
              place: unknown}]}
          - id: "2.2"
            text: Rate the chance that the night-time attempt was a stranger's
            tool: assess_sign_in_risk
            candidates: [check_ip_address_risk, score_customer_fraud_risk]
            needs: ["2.1"]
            args: {attempt_id: "${2.1:sign_ins.0.attempt_id}"}
            output: {customer_id: C-57110, risk: high}
          - id: "2.3"
            text: Go over her recent changes with detect_account_takeover
            tool: detect_account_takeover
            candidates: [check_breached_credentials, list_customer_profile_changes]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}"}
            check: {days: false}
            output: {customer_id: C-57110, hijacked: likely, signs: [phone changed at 02.16]}
      - id: "3"
        text: Act
        steps:
          - id: "3.1"
            text: Shut everyone out of the account, if it looks to be in other hands
            tool: lock_compromised_account # decided by 2.3
            candidates: [deactivate_customer_account, require_step_up_authentication]
            needs: ["2.3"]
            args: {customer_id: "${2.3:customer_id}", reason: Likely takeover}
            output: {customer_id: C-57110, locked: true}
          - id: "3.2"
            text: In that event start an investigation, tied to the laptop's order
            tool: open_fraud_case
            candidates: [queue_order_fraud_review, create_support_ticket, add_cart_gift_wrap, add_order_gift_wrap,
              remove_order_gift_wrap, set_cart_gift_message, list_gift_wrap_options, add_cart_line]
            needs: ["3.1"]
            args: {customer_id: "${3.1:customer_id}", case_type: account_takeover, summary: Stranger tried to collect,
              order_id: A-76904}
            output: {case_id: FC-2281}
          - id: "3.3"
            text: Add the name he gave to the investigation as an observation
            tool: add_fraud_case_evidence
            candidates: [add_internal_ticket_note, add_fraud_watch_entry]
            needs: ["3.2"]
            args: {case_id: "${3.2:case_id}", description: The man gave his name as Kyle Dunn}
            check: {description: {contains: [Kyle Dunn]}}
            output: {evidence_id: EV-771}
          - id: "3.4"
            text: Sign the laptop out to him if he has met both conditions
            tool: null # decided by 1.1 and 1.3
            candidates: [confirm_store_pickup_collected, expire_uncollected_store_pickup]
            needs: ["1.1", "1.3"]

  - id: short-dated-cheese-in-the-chiller
    category: shipping and delivery
    query: >-
      The chiller at WH-BRISTOL has cheese with ten days or less to run. Whichever of our Bath (ST-BTH) and Wells
      (ST-WEL) shops has less of it on its shelves gets 40, and WH-CRAWLEY, which is out, gets the rest. Six that a
      forklift crushed come off the books first. It all leaves from cold lane OUT-C. Crawley has someone waiting for it,
      whose parcel SH-67522 should be fetched at Bristol instead, before anything else there; keep one cheese back for
      that. It is all to be sold at 30% off from now on.
    context: >-
      Percentages are written as 10, not 0.1. The only market is UK.
    plan:
      - id: "1"
        text: See what there is
        steps:
          - id: "1.1"
            text: Find what is near its use-by date
            tool: list_expiring_stock_batches
            candidates: [list_markdown_candidates, list_stock_movements]
            args: {warehouse_id: WH-BRISTOL, days: 10}
            output: {batches: [{batch_id: BT-2410, sku: CHS-CAER-1, units: 107, bin_id: CH-03}]}
          - id: "1.2"
            text: Take the crushed ones off the books
            tool: write_off_damaged_stock
            candidates: [quarantine_stock_batch, file_carrier_damage_claim]
            needs: ["1.1"]
            args: {sku: "${1.1:batches.0.sku}", warehouse_id: WH-BRISTOL, quantity: 6, reason: Crushed by a forklift}
            check: {reason: false}
            output: {sku: CHS-CAER-1, on_hand: 101}
          - id: "1.3"
            text: Read the Bath shop's figure from get_store_shelf_stock, which also shows its neighbour's
            tool: get_store_shelf_stock
            candidates: [get_warehouse_stock_on_hand, get_sellable_stock, apply_checkout_gift_card,
              apply_checkout_store_credit, debit_gift_card, score_checkout_fraud_risk, set_cart_gift_message,
              unfreeze_gift_card, add_cart_gift_wrap, set_checkout_delivery_instructions, freeze_gift_card,
              get_gift_card_balance]
            needs: ["1.1"]
            args: {sku: "${1.1:batches.0.sku}", store_id: ST-BTH}
            output: {store_id: ST-BTH, units: 22, other_shop: {store_id: ST-WEL, units: 3}}
      - id: "2"
        text: Serve the waiting buyer
        steps:
          - id: "2.1"
            text: Move that buyer's unpicked parcel from Crawley's list to Bristol's
            tool: reroute_shipment_to_warehouse
            candidates: [assign_order_to_warehouse, redirect_shipment_in_transit]
            args: {shipment_id: SH-67522, warehouse_id: WH-BRISTOL, reason: Crawley is out}
            check: {reason: false}
            output: {shipment_id: SH-67522, order_id: A-77105}
          - id: "2.2"
            text: Set one cheese aside at Bristol for that order
            tool: reserve_stock_for_order
            candidates: [reserve_stock_for_checkout, hold_order_line]
            needs: ["1.2", "2.1"]
            args: {order_id: "${2.1:order_id}", sku: "${1.2:sku}", quantity: 1, warehouse_id: WH-BRISTOL}
            output: {reservation_id: RS-6610, sku: CHS-CAER-1, free_units: 100}
          - id: "2.3"
            text: Bump the parcel to the top of the pickers' list
            tool: prioritise_shipment_picking
            candidates: [release_picking_wave, change_order_delivery_speed, swap_cart_line_variant,
              swap_order_line_variant, create_variant_exchange, switch_cart_line_seller, discontinue_product_variant]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}", reason: Short-dated}
            output: {shipment_id: SH-67522, position: 1}
          - id: "2.4"
            text: Run off the picker's sheet for it
            tool: create_shipment_pick_list
            candidates: [print_packing_slip, confirm_item_picked]
            needs: ["2.3"]
            args: {shipment_id: "${2.3:shipment_id}"}
            output: {pick_list_id: PL-8188}
      - id: "3"
        text: Send out the rest
        steps:
          - id: "3.1"
            text: Bring all the free cheeses out to the cold lane with move_stock_between_bins
            tool: move_stock_between_bins
            candidates: [create_warehouse_stock_transfer, confirm_item_picked]
            needs: ["1.1", "2.2"]
            args: {sku: "${2.2:sku}", from_bin_id: "${1.1:batches.0.bin_id}", to_bin_id: OUT-C,
              quantity: "${2.2:free_units}"}
            output: {sku: CHS-CAER-1, moved: 100}
          - id: "3.2"
            text: Top up the barer of the two shops
            tool: send_stock_to_store
            candidates: [create_warehouse_stock_transfer, request_supplier_replenishment]
            needs: ["1.3", "3.1"]
            args: {sku: "${3.1:sku}", warehouse_id: WH-BRISTOL, store_id: "${1.3:other_shop.store_id}", quantity: 40}
            output: {sku: CHS-CAER-1, transfer_id: TR-4750, left_in_lane: 60}
          - id: "3.3"
            text: Send what is left in the lane from our warehouse to the other warehouse
            tool: create_warehouse_stock_transfer
            candidates: [send_stock_to_store, reroute_shipment_to_warehouse]
            needs: ["3.2"]
            args: {sku: "${3.2:sku}", from_warehouse_id: WH-BRISTOL, to_warehouse_id: WH-CRAWLEY,
              quantity: "${3.2:left_in_lane}"}
            output: {transfer_id: TR-4751}
          - id: "3.4"
            text: Make the one lasting cut to its price, so that it sells in time
            tool: apply_clearance_markdown
            candidates: [create_sale_price, schedule_stepped_markdown]
            needs: ["1.1"]
            args: {sku: "${1.1:batches.0.sku}", percent: 30, market: UK}
            check: {market: {one_of: [null]}}
            output: {price: 5.6}

  - id: piano-and-stool-for-the-village-hall
    category: shipping and delivery
    query: >-
      Thorncombe Village Hall (C-57340) has ordered a digital piano (PNO-88W, line L1 of A-77230) and, separately, a
      stool, which is already shipment SH-67701. Both are at WH-DERBY, unpacked. If the piano is paid for, send them
      together with the cheapest firm that will take a piano, on the first Saturday that is free, as the caretaker is
      there on no other day. The hall's saved address, AD-6044, has the wrong postcode, which should be "TA20 4NE". The
      orders themselves have it right. The piano's order should tell the crew to use the side door.
    plan:
      - id: "1"
        text: Check the ground
        steps:
          - id: "1.1"
            text: See whether anything is still owed on the piano
            tool: get_outstanding_payment_balance
            candidates: [get_payment_status, list_order_payments]
            args: {order_id: A-77230}
            output: {order_id: A-77230, owed: 0.0}
          - id: "1.2"
            text: Leave word for the crew, on the piano's order, about which door to use
            tool: set_order_delivery_instructions
            candidates: [set_shipment_safe_place, add_internal_order_note]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", instructions: Use the side door}
            check: {instructions: {contains: [side door]}}
            output: {saved: true}
          - id: "1.3"
            text: Mend the saved postcode, and only that, with edit_customer_address
            tool: edit_customer_address
            candidates: [add_customer_address, change_order_delivery_address]
            args: {address_id: AD-6044, postcode: TA20 4NE}
            output: {postcode: TA20 4NE}
      - id: "2"
        text: Make up the load
        steps:
          - id: "2.1"
            text: Start a consignment for the piano, provided that nothing is owed
            tool: create_outbound_shipment # decided by 1.1
            candidates: [create_payment_link, place_order_hold]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_ids: [L1]}
            output: {shipment_id: SH-67730}
          - id: "2.2"
            text: Have it and the stool's travel as one
            tool: consolidate_outbound_shipments
            candidates: [merge_customer_orders, create_product_bundle]
            needs: ["2.1"]
            args: {shipment_ids: ["${2.1:shipment_id}", SH-67701]}
            any_order: [[shipment_ids]]
            output: {shipment_id: SH-67744}
          - id: "2.3"
            text: Compare what the firms would charge us for the pair
            tool: quote_carrier_rates
            candidates: [list_checkout_delivery_options, request_bulk_price_quote, extend_campaign_end_date,
              extend_sale_price, pause_campaign, extend_gift_card_expiry, extend_discount_code_expiry,
              defer_next_instalment, terminate_campaign, submit_campaign_for_approval, resume_campaign,
              get_campaign_remaining_budget, set_campaign_budget_cap, save_cart_line_for_later, move_saved_item_to_cart,
              list_live_campaigns]
            needs: ["2.2"]
            args: {shipment_id: "${2.2:shipment_id}"}
            output: {rates: [{carrier_code: KESTREL, service_code: LARGE, price: 24.0}, {carrier_code: BRAMBLE,
              service_code: TWO-MAN, price: 46.0}, {carrier_code: OXCART, service_code: PALLET, price: 63.0}]}
          - id: "2.4"
            text: Ask whether the cheapest will accept something of the piano's size and weight
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, get_packaged_product_dimensions, publish_product_draft,
              publish_help_article, publish_seller_offer, publish_search_ranking_profile, publish_campaign]
            needs: ["2.3"]
            args: {carrier_code: "${2.3:rates.0.carrier_code}", sku: PNO-88W}
            output: {sku: PNO-88W, accepted: false, why: over 30 kg}
          - id: "2.5"
            text: Try the next cheapest in check_carrier_goods_restrictions
            tool: check_carrier_goods_restrictions
            candidates: [list_carrier_disruptions, check_cart_destination_restrictions, revoke_discount_code_batch,
              generate_discount_code_batch, void_return_label, list_discount_code_redemptions,
              extend_discount_code_expiry, remove_cart_discount_code, create_affiliate_discount_code,
              deactivate_discount_code, apply_cart_discount_code, list_discount_code_rejections,
              check_discount_code_eligibility]
            needs: ["2.3", "2.4"]
            args: {carrier_code: "${2.3:rates.1.carrier_code}", sku: "${2.4:sku}"}
            output: {carrier_code: BRAMBLE, accepted: true}
          - id: "2.6"
            text: Put the load down to the firm that said yes
            tool: assign_shipment_carrier
            candidates: [buy_outbound_shipping_label, book_carrier_warehouse_collection]
            needs: ["2.2", "2.3", "2.5"]
            args: {shipment_id: "${2.2:shipment_id}", carrier_code: "${2.5:carrier_code}",
              service_code: "${2.3:rates.1.service_code}"}
            output: {shipment_id: SH-67744}
      - id: "3"
        text: Fix the Saturday
        steps:
          - id: "3.1"
            text: See when vans still have room for the hall's corrected postcode
            tool: list_available_delivery_slots
            candidates: [estimate_sku_delivery_date, get_warehouse_dispatch_cutoff]
            needs: ["1.3"]
            args: {postcode: "${1.3:postcode}"}
            check: {from_date: false, to_date: false}
            output: {slots: [{slot_id: SL-3402, day: Thursday 14 May}, {slot_id: SL-3420, day: Saturday 16 May},
              {slot_id: SL-3471, day: Saturday 23 May}]}
          - id: "3.2"
            text: Take the first that suits the caretaker for the load, which has none yet
            tool: book_shipment_delivery_slot
            candidates: [reschedule_delivery_slot, request_shipment_redelivery]
            needs: ["2.6", "3.1"]
            args: {shipment_id: "${2.6:shipment_id}", slot_id: "${3.1:slots.1.slot_id}"}
            output: {shipment_id: SH-67744, booked: true}
          - id: "3.3"
            text: With the day fixed, give Derby's floor the list of where to find both things
            tool: create_shipment_pick_list
            candidates: [print_packing_slip, release_picking_wave]
            needs: ["3.2"]
            args: {shipment_id: "${3.2:shipment_id}"}
            output: {pick_list_id: PL-8207}

  - id: anniversary-present-kept-quiet
    category: shipping and delivery
    query: >-
      Femi Lindgren's order A-77415 is an anniversary surprise for his wife, who reads their shared email. It is at the
      bench in two unpacked parts, SH-67910 and SH-67911, already fetched from the shelves. He wants one box, no prices
      in it, and the box left in the greenhouse. The usual on-its-way message may go only by text, and only if the
      mobile on the order is his own, 07700 900581. The box weighs 1.9 kg, and the driver is here.
    context: >-
      Label formats are "pdf" and "zpl"; this bench prints zpl. Channels are "email", "sms" and "push". Leave dispatch
      times for the system to stamp.
    plan:
      - id: "1"
        text: Make one quiet box
        steps:
          - id: "1.1"
            text: Turn the two parts into one
            tool: consolidate_outbound_shipments
            candidates: [merge_customer_orders, split_outbound_shipment]
            args: {shipment_ids: [SH-67910, SH-67911]}
            any_order: [[shipment_ids]]
            output: {shipment_id: SH-67920, order_id: A-77415}
          - id: "1.2"
            text: Have a paper without prices go inside instead of the usual one
            tool: enclose_gift_receipt
            candidates: [print_packing_slip, email_gift_receipt]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {shipment_id: SH-67920, enclosed: true}
          - id: "1.3"
            text: Find the smallest box that will safely hold both things
            tool: recommend_shipping_carton
            candidates: [get_packaged_product_dimensions, list_gift_wrap_options]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {carton_code: C-3, filling: tissue}
          - id: "1.4"
            text: Close it up with confirm_shipment_packed
            tool: confirm_shipment_packed
            candidates: [confirm_item_picked, confirm_shipment_dispatched]
            needs: ["1.2", "1.3"]
            args: {shipment_id: "${1.2:shipment_id}", carton_code: "${1.3:carton_code}", weight_kg: 1.9}
            output: {shipment_id: SH-67920, status: packed}
      - id: "2"
        text: Send it
        steps:
          - id: "2.1"
            text: Get postage on it
            tool: buy_outbound_shipping_label
            candidates: [reprint_outbound_shipping_label, assign_shipment_carrier]
            needs: ["1.4"]
            args: {shipment_id: "${1.4:shipment_id}", format: zpl}
            output: {shipment_id: SH-67920, tracking_number: KS771300452}
          - id: "2.2"
            text: Note that it has left the building
            tool: confirm_shipment_dispatched
            candidates: [close_carrier_manifest, confirm_store_pickup_collected]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipment_id}"}
            output: {shipment_id: SH-67920, order_id: A-77415}
          - id: "2.3"
            text: Now that the courier has it, tell them about the greenhouse
            tool: set_shipment_safe_place
            candidates: [set_order_delivery_instructions, divert_shipment_to_locker]
            needs: ["2.2"]
            args: {shipment_id: "${2.2:shipment_id}", instructions: Leave in the greenhouse}
            check: {instructions: {contains: [greenhouse]}}
            output: {saved: true}
      - id: "3"
        text: Tell him, and only him
        steps:
          - id: "3.1"
            text: Look in get_order_amendment_history for the mobile now on the order
            tool: get_order_amendment_history
            candidates: [get_original_order_snapshot, list_customer_profile_changes, transfer_loyalty_points,
              list_expiring_loyalty_points, transfer_ticket_to_queue, move_stock_between_bins, enrol_loyalty_member,
              create_warehouse_stock_transfer, grant_goodwill_loyalty_points, get_loyalty_points_balance,
              get_loyalty_points_history, quote_loyalty_points_value, restore_spent_loyalty_points,
              credit_missing_loyalty_points]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {shipment_id: SH-67920, edits: [{field: phone, from: "07700 900127", to: "07700 900581",
              by: customer}]}
          - id: "3.2"
            text: Let the usual message go, if his condition is met
            tool: send_dispatch_notification # decided by 3.1
            candidates: [send_customer_text_message, change_order_contact_details]
            needs: ["3.1"]
            args: {shipment_id: "${3.1:shipment_id}", channel: sms}
            output: {sent: true}
