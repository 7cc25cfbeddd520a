tasks:
  - id: ring-in-the-pocket-of-a-returned-coat
    category: returns and warranty
    query: >-
      Halldora Quaye is frantic: she thinks her mother's ring is in the pocket of the camel coat that she sent back as
      R-71704. Find where that very coat is now. If it is on its way to a new buyer, it must come back to us to be
      searched; that buyer then gets another free, by the fastest service, and 300 points, and is not to be asked to
      review the one that never came. Halldora's ticket, T-22310, was closed with her refund. Revive it and give it to
      AG-288 in lost property, with an answer for him to check.
    context: >-
      Delivery services are "standard", "express" and "next_day", the last being the fastest.
    plan:
      - id: "1"
        text: Follow the coat
        steps:
          - id: "1.1"
            text: See how far we got with what she sent back, and at which site
            tool: get_return_status
            candidates: [track_return_parcel, get_order_status, hold_seller_payouts, release_seller_payout_hold,
              place_order_hold, hold_order_line, withdraw_marketing_consent]
            args: {return_id: R-71704}
            output: {return_id: R-71704, stage: closed, sku: COT-CML-12, warehouse_id: WH-CORBY, outcome: restocked}
          - id: "1.2"
            text: See whether any such coat is still physically in that building, to be searched
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_store_shelf_stock]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: "${1.1:warehouse_id}"}
            output: {sku: COT-CML-12, on_hand: 0}
          - id: "1.3"
            text: Follow hers through the site's comings and goings, with list_stock_movements
            tool: list_stock_movements
            candidates: [trace_batch_shipments, find_orders_containing_sku]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: "${1.1:warehouse_id}"}
            output: {movements: [{type: return shelved, return_id: R-71704, tag: U-55190, date: "2026-11-03"},
              {type: dispatch, tag: U-55204, shipment_id: SH-46211}, {type: dispatch, tag: U-55190,
              shipment_id: SH-46230, order_id: A-45811, line_id: L1, date: "2026-11-05"}]}
          - id: "1.4"
            text: Ask where the courier has got to with the parcel that holds her coat
            tool: get_shipment_tracking_status
            candidates: [track_return_parcel, get_proof_of_delivery]
            needs: ["1.3"]
            args: {shipment_id: "${1.3:movements.2.shipment_id}"}
            output: {shipment_id: SH-46230, status: in transit, place: Rugby hub}
          - id: "1.5"
            text: Have it turned round, provided it has not reached the door
            tool: intercept_shipment_in_transit
            candidates: [redirect_shipment_in_transit, book_return_home_collection]
            needs: ["1.4"]
            args: {shipment_id: "${1.4:shipment_id}", reason: May hold a ring}
            check: {reason: false}
            output: {shipment_id: SH-46230, order_id: A-45811, back_on: "2026-11-09"}
      - id: "2"
        text: The new buyer
        steps:
          - id: "2.1"
            text: Raise a second coat at no charge, with nothing for that buyer to send back
            tool: create_replacement_order
            candidates: [create_identical_replacement, repeat_past_order]
            needs: ["1.3", "1.5"]
            args: {order_id: "${1.5:order_id}", line_ids: ["${1.3:movements.2.line_id}"],
              reason: First parcel called back}
            output: {order_id: A-45902, customer_id: C-64877}
          - id: "2.2"
            text: Make the free one travel as fast as we can
            tool: change_order_delivery_speed
            candidates: [prioritise_shipment_picking, select_checkout_delivery_option, list_overdue_held_orders,
              list_abandoned_carts, list_order_holds, report_short_pick, find_orders_containing_sku]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", service_level: next_day}
            output: {order_id: A-45902, fee_difference: 0}
          - id: "2.3"
            text: Say sorry for the wait in the way the request lays down
            tool: grant_goodwill_loyalty_points
            candidates: [grant_goodwill_store_credit, credit_missing_loyalty_points]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}", points: 300, reason: Coat delayed}
            check: {reason: false}
            output: {balance: 410}
          - id: "2.4"
            text: See that no email asks for a verdict on the first coat
            tool: cancel_review_invitation
            candidates: [withdraw_marketing_consent, freeze_product_ratings, remit_shipment_import_duties,
              get_assessed_import_duties, get_import_duty_threshold, estimate_import_duties, claim_import_duty_drawback]
            needs: ["1.3", "1.5"]
            args: {order_id: "${1.5:order_id}", line_id: "${1.3:movements.2.line_id}", reason: Never delivered}
            check: {reason: false}
            output: {cancelled: true}
      - id: "3"
        text: Halldora
        steps:
          - id: "3.1"
            text: Bring her closed case back to life
            tool: reopen_support_ticket
            candidates: [create_support_ticket, escalate_support_ticket]
            args: {ticket_id: T-22310, reason: Ring left in the coat}
            check: {reason: false}
            output: {ticket_id: T-22310, status: open}
          - id: "3.2"
            text: Give it to the lost property man by assign_ticket_to_agent
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket, find_active_cart, create_customer_cart,
              list_active_customer_sessions, create_guest_cart, start_checkout_session, get_seller_account_status,
              find_customer_by_email]
            needs: ["3.1"]
            args: {ticket_id: "${3.1:ticket_id}", agent_id: AG-288}
            output: {ticket_id: T-22310, owner: AG-288}
          - id: "3.3"
            text: Word an answer to her on where the coat is, and leave it unsent for him
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note]
            needs: ["1.5", "3.1"]
            args: {ticket_id: "${3.1:ticket_id}",
              message: "The coat will be back with us on ${1.5:back_on}, and we will search it then."}
            check: {message: false}
            output: {draft_id: DR-702}

  - id: television-sting-on-the-repair-bench
    category: returns and warranty
    query: >-
      The consumer programme Fair Dealing says on ticket T-22750 that it sent our workshop a food mixer with nothing
      wrong but a "loose wire", and was billed for a new motor that it never got. That was job RE-2611. The managing
      director wants it tested: a motor booked out to the job but never fitted would leave the parts shelf at WH-AVON
      one over. The storeman's tally will be 8. If the programme is right, correct the stock, and give back all that it
      paid above our price for the true fault, on the bill and in money. Both prices include VAT. Nobody here may repay
      over 100 GBP without sign-off. The press office (Q-PRESS) then takes the ticket.
    plan:
      - id: "1"
        text: What we said we did
        steps:
          - id: "1.1"
            text: Bring up the workshop's record of the job
            tool: get_repair_progress
            candidates: [get_warranty_claim_status, complete_item_repair]
            args: {repair_id: RE-2611}
            output: {repair_id: RE-2611, stage: delivered, product_id: P-4702, sku: MIX-HRT-5, card: fitted new motor,
              invoice_id: INV-27-30418, payment_id: PAY-56240}
          - id: "1.2"
            text: Open the bill that went with it, line by line
            tool: get_tax_invoice
            candidates: [preview_tax_invoice, list_customer_tax_invoices]
            needs: ["1.1"]
            args: {invoice_id: "${1.1:invoice_id}"}
            output: {invoice_id: INV-27-30418, lines: [{item: labour, amount: 45.0}, {item: motor, amount: 120.0}],
              total: 165.0, status: sent and paid}
          - id: "1.3"
            text: Get the motor's stock code from the maker's diagram of the mixer
            tool: list_product_spare_parts
            candidates: [list_compatible_accessories, list_bundle_components]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {parts: [{sku: SP-BTR-H5, name: beater}, {sku: SP-MTR-H5, name: motor}]}
      - id: "2"
        text: What the shelf says
        steps:
          - id: "2.1"
            text: Go through that part's ins and outs at the site, to see whether one was booked to the job
            tool: list_stock_movements
            candidates: [list_stock_reservations, trace_batch_shipments, get_back_order_estimate, get_order_line_status,
              release_back_ordered_line, get_return_window_deadline, get_order_status]
            needs: ["1.3"]
            args: {sku: "${1.3:parts.1.sku}", warehouse_id: WH-AVON}
            output: {sku: SP-MTR-H5, warehouse_id: WH-AVON, movements: [{type: supplier receipt, units: 8},
              {type: issued to workshop, units: -1, repair_id: RE-2611}]}
          - id: "2.2"
            text: Send the storeman to see how many motors are really there
            tool: request_stock_cycle_count
            candidates: [get_warehouse_stock_on_hand, record_stock_count_result]
            needs: ["1.3"]
            args: {sku: "${1.3:parts.1.sku}", warehouse_id: WH-AVON}
            output: {count_id: CNT-2488}
          - id: "2.3"
            text: Hand his tally to record_stock_count_result
            tool: record_stock_count_result
            candidates: [approve_stock_count_variance, confirm_item_picked, search_products_by_keyword,
              search_within_category, browse_category_results, search_answered_product_questions,
              list_recent_search_queries, list_search_synonyms, search_products_by_image, get_search_autocomplete,
              sort_search_results, save_customer_search]
            needs: ["2.2"]
            args: {count_id: "${2.2:count_id}", quantity: 8}
            output: {count_id: CNT-2488, variance: 1}
          - id: "2.4"
            text: If that bears the programme out, put the motor back on the books by letting his figure stand
            tool: approve_stock_count_variance # decided by 2.3
            candidates: [restock_returned_item, receive_supplier_delivery, request_seller_documents,
              upload_seller_document, get_seller_verification_status, request_bulk_price_quote,
              request_marketplace_order_cancellation]
            needs: ["2.3"]
            after: ["2.1"]
            args: {count_id: "${2.3:count_id}", reason: Motor booked to RE-2611 was never fitted}
            check: {reason: false}
            output: {sku: SP-MTR-H5, on_hand: 8}
      - id: "3"
        text: The overcharge, if there was one
        steps:
          - id: "3.1"
            text: Find what the bench ought to ask for mending the fault that was planted
            tool: quote_item_repair
            candidates: [book_paid_repair, get_regular_list_price, request_seller_category_permission,
              grant_seller_category_permission, check_seller_category_permission, import_seller_offer_feed,
              delete_seller_offer]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", fault_description: loose wire}
            output: {quote_id: RQ-8190, amount: 30.0}
          - id: "3.2"
            text: Take that from the total billed
            tool: null
            candidates: [calculate_price_drop_difference, calculate_return_refund_due]
            needs: ["1.2", "2.1", "2.3", "3.1"]
          - id: "3.3"
            text: Bring the bill down by the difference, on paper only
            tool: issue_tax_credit_note
            candidates: [void_tax_invoice, issue_tax_debit_note]
            needs: ["1.2", "3.2"]
            args: {invoice_id: "${1.2:invoice_id}", amount: 135.0, reason: Motor billed but not fitted}
            output: {credit_note_id: CN-27-0412, amount: 135.0}
          - id: "3.4"
            text: Set the same sum on its way back to the card, by the route that its size allows
            tool: request_refund_approval # decided by 3.3
            candidates: [refund_partial_payment, record_refund_approval_decision, change_customer_phone,
              change_order_contact_details, change_seller_bank_account, set_guest_checkout_contact,
              find_customer_by_phone]
            needs: ["1.1", "3.3"]
            args: {payment_id: "${1.1:payment_id}", amount: "${3.3:amount}", reason: Overcharged on RE-2611}
            output: {approval_id: APR-802, status: pending}
      - id: "4"
        text: Brief the press office
        steps:
          - id: "4.1"
            text: Set down the findings on the ticket where the programme cannot see them, with the sum overcharged, if any
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, add_internal_order_note, get_checkout_progress, start_checkout_session,
              get_seller_application_status, extend_checkout_session, cancel_checkout_session]
            needs: ["3.3", "3.4"]
            args: {ticket_id: T-22750,
              note: "The motor never left the shelf. ${3.3:amount} GBP is owed, under ${3.4:approval_id}."}
            check: {note: {contains: ["135"]}}
            output: {ticket_id: T-22750, note_id: N-3611}
          - id: "4.2"
            text: Then use transfer_ticket_to_queue to hand it over
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent, start_cardholder_authentication,
              get_cardholder_authentication_result, create_payment_link, start_identity_document_check,
              require_step_up_authentication, export_customer_personal_data, start_checkout_session, open_fraud_case,
              release_picking_wave, open_warranty_claim, open_product_recall]
            needs: ["4.1"]
            after: ["2.4"]
            args: {ticket_id: "${4.1:ticket_id}", queue_id: Q-PRESS, reason: Broadcast enquiry}
            check: {reason: false}
            output: {ticket_id: T-22750, queue_id: Q-PRESS}

  - id: burglars-at-the-workshop
    category: returns and warranty
    query: >-
      Thieves got into our repair workshop last night and took two customers' things: jobs RE-2533 and RE-2538. The
      manager's ruling: where the job was under guarantee, the claim's remedy becomes a new one, sent without waiting,
      as nothing can come back. Where the owner was paying, the whole repair payment goes back, and they get credit for
      what their model, or its heir if we no longer sell it, normally costs, sales aside. Anyone who was paying is to be
      rung, at the first chance on 13 October 2026.
    context: >-
      Remedies are "repair", "replacement" and "refund". Currency is written GBP. Dates are given with no time of day.
      Calls go to the number on the account, so none is given.
    plan:
      - id: "1"
        text: Job RE-2533
        steps:
          - id: "1.1"
            text: Find whose it was and on what terms we had it
            tool: get_repair_progress
            candidates: [get_warranty_claim_status, get_return_status, assess_return_abuse, assess_non_delivery_abuse,
              assess_promotion_abuse, get_product_hazmat_class, report_return_contents_mismatch]
            args: {repair_id: RE-2533}
            output: {repair_id: RE-2533, item: clarinet, customer_id: C-65102, claim_id: WC-4702, charge: 0}
          - id: "1.2"
            text: Bring up the file that the job refers to, to see what was agreed
            tool: get_warranty_claim_status
            candidates: [get_carrier_claim_status, get_buyer_guarantee_claim]
            needs: ["1.1"]
            args: {claim_id: "${1.1:claim_id}"}
            output: {claim_id: WC-4702, stage: approved, remedy: repair, order_id: A-38804, line_id: L1}
          - id: "1.3"
            text: Grant it afresh, with the outcome that the ruling lays down
            tool: approve_warranty_claim
            candidates: [open_warranty_claim, deny_warranty_claim]
            needs: ["1.2"]
            args: {claim_id: "${1.2:claim_id}", remedy: replacement}
            output: {claim_id: WC-4702, remedy: replacement, order_id: A-38804, line_id: L1}
          - id: "1.4"
            text: Set up the same model again, as a swap for the faulty one that was delivered
            tool: create_identical_replacement
            candidates: [create_variant_exchange, repeat_past_order]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", line_id: "${1.3:line_id}", reason: Stolen from our workshop}
            output: {exchange_id: EX-3604}
          - id: "1.5"
            text: Let it leave now, although the old one will never be booked in
            tool: release_exchange_item_early
            candidates: [prioritise_shipment_picking, release_order_hold, report_product_content_error,
              report_suspected_price_error, restore_product_revision, check_review_purchase_match, add_product_image]
            needs: ["1.4"]
            args: {exchange_id: "${1.4:exchange_id}"}
            output: {shipment_id: SH-46402}
      - id: "2"
        text: Job RE-2538
        steps:
          - id: "2.1"
            text: Look this one up with get_repair_progress
            tool: get_repair_progress
            candidates: [quote_item_repair, complete_item_repair]
            args: {repair_id: RE-2538}
            output: {repair_id: RE-2538, item: binoculars, product_id: P-2918, customer_id: C-41377, charge: 64.0,
              payment_id: PAY-54120}
          - id: "2.2"
            text: Send back every penny that this owner gave us for the work
            tool: refund_full_payment
            candidates: [void_payment_authorisation, refund_partial_payment]
            needs: ["2.1"]
            args: {payment_id: "${2.1:payment_id}", reason: Stolen before it was mended}
            output: {refund_id: RF-9511, amount: 64.0}
          - id: "2.3"
            text: See whether that model's page is still live
            tool: get_product_summary
            candidates: [get_product_index_status, get_product_description, list_seller_payouts, issue_seller_payout,
              preview_seller_payout, retry_failed_seller_payout, release_seller_payout_hold]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {product_id: P-2918, title: Tern 8x42, status: discontinued}
          - id: "2.4"
            text: "Get a stock code to price: its own if we still sell it, and its heir's if not"
            tool: get_successor_product # decided by 2.3
            candidates: [list_product_variants, recommend_similar_products]
            needs: ["2.3"]
            args: {product_id: "${2.3:product_id}"}
            output: {product_id: P-2990, sku: BIN-TRN2-842}
          - id: "2.5"
            text: Find what we normally ask for that, whatever offer may be running
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_item_cost_price]
            needs: ["2.4"]
            args: {sku: "${2.4:sku}"}
            output: {amount: 249.0}
          - id: "2.6"
            text: Put that much on the owner's account, to spend with us, by way of amends
            tool: grant_goodwill_store_credit
            candidates: [issue_return_store_credit, grant_goodwill_loyalty_points]
            needs: ["2.1", "2.5"]
            args: {customer_id: "${2.1:customer_id}", amount: "${2.5:amount}", currency: GBP,
              reason: Binoculars stolen in our care}
            output: {credit_id: SC-7410, customer_id: C-41377}
      - id: "3"
        text: Break the news
        steps:
          - id: "3.1"
            text: Ask list_callback_slots what is free that day
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, book_customer_callback, get_loyalty_points_history,
              restore_spent_loyalty_points, reverse_earned_loyalty_points, get_store_credit_history,
              list_pending_loyalty_points, get_cart_change_history, get_loyalty_points_balance,
              credit_missing_loyalty_points, estimate_loyalty_points_earned, grant_goodwill_loyalty_points]
            args: {date: "2026-10-13"}
            output: {slots: [{slot_id: CS-1422, time: "08:30"}, {slot_id: CS-1430, time: "14:00"}]}
          - id: "3.2"
            text: Reserve the earliest for whoever the manager wants rung
            tool: book_customer_callback
            candidates: [log_callback_outcome, send_customer_text_message]
            needs: ["2.1", "3.1"]
            args: {customer_id: "${2.1:customer_id}", slot_id: "${3.1:slots.0.slot_id}"}
            output: {callback_id: CB-7902}

  - id: returns-courier-goes-bust
    category: returns and warranty
    query: >-
      Pelican Parcels ceased trading this morning, and its depots are chained shut. Two returns were on its labels:
      R-71802 and R-71809. Operations has decided that a label not yet used is killed and reissued with Oxcart (OXCART),
      the same party paying as before, with 7 more days to post. Goods locked in a depot are written off: the shopper
      need not get them to us, is repaid what is due, and loses that line's points as usual. Shoppers also need a public
      help page, titled "Pelican Parcels has closed", that names Oxcart, unless we have one already.
    plan:
      - id: "1"
        text: R-71802
        steps:
          - id: "1.1"
            text: See whether Pelican ever scanned it
            tool: track_return_parcel
            candidates: [get_shipment_tracking_status, list_carrier_disruptions, list_price_protection_claims,
              submit_price_protection_claim, get_price_protection_policy, list_customer_referrals,
              list_volume_price_breaks]
            args: {return_id: R-71802}
            output: {return_id: R-71802, scan: none, label: unused, postage_paid_by: customer}
          - id: "1.2"
            text: Kill the Pelican sticker, leaving the case itself alive
            tool: void_return_label
            candidates: [void_outbound_shipping_label, cancel_return_authorisation]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", reason: Carrier has closed}
            output: {return_id: R-71802, label: void}
          - id: "1.3"
            text: Issue whatever the shopper now needs to print, on the old terms
            tool: create_customer_paid_return_label # decided by 1.1
            candidates: [create_prepaid_return_label, resend_return_label, get_gift_card_balance,
              merge_gift_card_balances, get_store_credit_balance, list_gift_card_transactions,
              remove_checkout_payment_source, extend_gift_card_expiry, restore_gift_card_value]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}", carrier_code: OXCART}
            output: {return_id: R-71802, postage: 3.2}
          - id: "1.4"
            text: Allow the extra week
            tool: extend_return_shipping_deadline
            candidates: [grant_return_window_exception, send_return_posting_reminder]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", days: 7}
            output: {return_id: R-71802, post_by: "2027-02-19"}
      - id: "2"
        text: R-71809
        steps:
          - id: "2.1"
            text: Put the other through track_return_parcel
            tool: track_return_parcel
            candidates: [get_return_status, list_shipment_scan_history, get_contract_price, set_contract_price,
              renew_price_contract, terminate_price_contract, list_customer_price_contracts, get_current_selling_price,
              get_competitor_price_trend, get_item_cost_price, request_bulk_price_quote]
            args: {return_id: R-71809}
            output: {return_id: R-71809, scan: at depot, place: Pelican Walsall}
          - id: "2.2"
            text: It is locked in, so excuse the shopper from getting the goods to us
            tool: waive_item_return
            candidates: [cancel_return_authorisation, receive_return_at_warehouse, send_delivery_delay_notice,
              send_dispatch_notification, get_shipment_arrival_estimate, check_delivery_promise_met,
              list_checkout_delivery_options]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", reason: Locked in a Pelican depot}
            output: {return_id: R-71809, order_id: A-46120, line_id: L2, waived: true}
          - id: "2.3"
            text: Find what this shopper stands to get, moving no money yet
            tool: calculate_return_refund_due
            candidates: [get_refundable_payment_balance, preview_refund_tender_split]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}"}
            output: {amount: 58.0, payment_id: PAY-54377, payment_total: 143.0}
          - id: "2.4"
            text: Pay anything now due to the card, be it all of the payment or only some
            tool: refund_partial_payment # decided by 2.3
            candidates: [refund_full_payment, issue_return_store_credit]
            needs: ["2.3"]
            args: {payment_id: "${2.3:payment_id}", amount: "${2.3:amount}", reason: Return stranded with Pelican}
            output: {refund_id: RF-9560}
          - id: "2.5"
            text: Remove the reward that this one line brought
            tool: reverse_earned_loyalty_points
            candidates: [restore_spent_loyalty_points, revoke_store_credit_grant, list_seller_open_orders,
              request_marketplace_order_cancellation, determine_marketplace_tax_liability,
              add_marketplace_offer_to_cart, list_targeted_customer_promotions]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", line_ids: ["${2.2:line_id}"]}
            output: {points_removed: 58}
      - id: "3"
        text: Tell everyone else
        steps:
          - id: "3.1"
            text: Look in the help centre for anything on Pelican's closure
            tool: search_help_articles
            candidates: [get_help_article, list_carrier_disruptions, restore_gift_card_value,
              restore_spent_loyalty_points, restore_spent_store_credit, reinstate_used_discount_code,
              merge_gift_card_balances]
            args: {query: Pelican Parcels}
            check: {query: false}
            output: {query: Pelican Parcels, articles: []}
          - id: "3.2"
            text: Open the page if there is one, and write it, out of public view, if there is not
            tool: draft_help_article # decided by 3.1
            candidates: [get_help_article, draft_ticket_reply, get_historical_exchange_rate, get_current_exchange_rate,
              lock_pricing_exchange_rate, get_historical_tax_rate, get_tariff_duty_rate]
            needs: ["3.1"]
            args: {title: Pelican Parcels has closed,
              body: "Do not use a label from ${3.1:query}. Ask us for an Oxcart one."}
            check: {body: {contains: [Oxcart]}}
            output: {article_id: HA-214, status: draft}
          - id: "3.3"
            text: If that leaves anything unseen by shoppers, release it through publish_help_article
            tool: publish_help_article
            candidates: [publish_product_draft, get_help_article, add_cart_line, swap_cart_line_variant,
              add_cart_gift_wrap, merge_guest_cart, set_cart_line_quantity, undo_cart_line_removal, list_cart_lines]
            needs: ["3.2"]
            args: {article_id: "${3.2:article_id}"}
            output: {article_id: HA-214, status: published}

  - id: last-owners-who-never-answered-the-recall
    category: returns and warranty
    query: >-
      Two buyers have still not answered recall RC-270, for a tumble dryer (SKU DRY-VT6), and you have just rung both.
      On call CBK-1310, Mrs Adaeze Finn (C-20418, order A-17702, line L1) said that she gave hers to her nephew, who is
      on 07700 900684; he came on the line and chose to have it mended. He should own its guarantee, if any is left, and
      be down for the remedy. On call CBK-1311, nobody picked up for Mr Tobiah Wren (C-20977). Warn him in writing,
      quoting the recall's number, by text or in the app, whichever has reached him before; then open a case against his
      order, A-17755, and pass it to the doorstep team, Q-VISITS, as "urgent".
    context: >-
      Call outcomes are "reached", "no_answer" and "wrong_number". Remedies are "repair", "replacement" and "refund".
    plan:
      - id: "1"
        text: The dryer that changed hands
        steps:
          - id: "1.1"
            text: Write up how the call with Mrs Finn went
            tool: log_callback_outcome
            candidates: [cancel_customer_callback, add_internal_ticket_note]
            args: {callback_id: CBK-1310, outcome: reached, summary: Dryer given to her nephew}
            check: {summary: false}
            output: {callback_id: CBK-1310, customer_id: C-20418}
          - id: "1.2"
            text: See whether the nephew's number belongs to an account
            tool: find_customer_by_phone
            candidates: [check_phone_number_risk, find_linked_customer_accounts]
            args: {phone: "07700 900684"}
            check: {phone: {one_of: ["07700900684", "+447700900684"]}}
            output: {customer_id: C-66240}
          - id: "1.3"
            text: Find whether that very machine has any protection left
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, check_product_recall]
            args: {order_id: A-17702, line_id: L1}
            output: {warranty_id: W-41870, covered: true, ends: "2027-10-02"}
          - id: "1.4"
            text: Put it in his name, if there is any
            tool: transfer_warranty_ownership # decided by 1.3
            candidates: [register_product_warranty, add_extended_warranty]
            needs: ["1.2", "1.3"]
            args: {warranty_id: "${1.3:warranty_id}", customer_id: "${1.2:customer_id}"}
            output: {warranty_id: W-41870, owner: C-66240}
          - id: "1.5"
            text: Note, against the safety campaign, how he wants it put right
            tool: register_recall_remedy
            candidates: [approve_warranty_claim, book_warranty_repair, get_order_amendment_history,
              list_customer_profile_changes, get_review_moderation_history, list_order_payments, get_order_details]
            needs: ["1.2"]
            args: {recall_id: RC-270, customer_id: "${1.2:customer_id}", remedy: repair}
            output: {recall_id: RC-270, customer_id: C-66240, remedy: repair}
      - id: "2"
        text: The man who did not pick up
        steps:
          - id: "2.1"
            text: Record the second call with log_callback_outcome
            tool: log_callback_outcome
            candidates: [book_customer_callback, cancel_customer_callback]
            args: {callback_id: CBK-1311, outcome: no_answer, summary: Rang out}
            check: {summary: false}
            output: {callback_id: CBK-1311, customer_id: C-20977}
          - id: "2.2"
            text: See which of our past attempts to write to him got through
            tool: list_messages_sent_to_customer
            candidates: [list_customer_tickets, get_marketing_consent, list_seller_offers_for_sku, get_seller_offer,
              create_seller_offer_draft, list_offers_by_seller, list_bundles_containing_sku]
            args: {customer_id: C-20977}
            output: {customer_id: C-20977, messages: [{channel: email, status: bounced}, {channel: app,
              status: undelivered}, {channel: sms, status: delivered}]}
          - id: "2.3"
            text: Tell him to stop using the dryer, by the route that works
            tool: send_customer_text_message # decided by 2.2
            candidates: [send_customer_push_notification, notify_recall_customers]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}",
              message: Please stop using your tumble dryer and ring us about recall RC-270.}
            check: {message: {contains: [RC-270]}}
            output: {customer_id: C-20977, sent: true}
          - id: "2.4"
            text: Learn where the dryer was taken when he bought it, from the sale as he agreed it at checkout
            tool: get_original_order_snapshot
            candidates: [get_order_status, get_order_amendment_history, list_stock_reservations, list_order_holds,
              reserve_stock_for_order, list_sku_back_orders, list_failed_checkout_attempts]
            args: {order_id: A-17755}
            output: {order_id: A-17755, sku: DRY-VT6, address: "9 Fuller Street, Kettering", postcode: NN16 0JU}
      - id: "3"
        text: Send someone round
        steps:
          - id: "3.1"
            text: Start a case for him on that sale, giving the street's name in the description
            tool: create_support_ticket
            candidates: [reopen_support_ticket, open_warranty_claim, reduce_payment_authorisation,
              void_payment_authorisation, increase_payment_authorisation, capture_full_payment,
              capture_shipment_payment]
            needs: ["2.3", "2.4"]
            args: {customer_id: "${2.3:customer_id}", subject: Recall visit needed,
              description: "No answer. Dryer went to ${2.4:address}", order_id: "${2.4:order_id}"}
            check: {description: {contains: [Fuller]}}
            output: {ticket_id: T-22418}
          - id: "3.2"
            text: Shift it to the people who knock on doors
            tool: transfer_ticket_to_queue
            candidates: [assign_ticket_to_agent, escalate_support_ticket]
            needs: ["3.1"]
            args: {ticket_id: "${3.1:ticket_id}", queue_id: Q-VISITS, reason: Owner not reached}
            check: {reason: false}
            output: {ticket_id: T-22418, queue_id: Q-VISITS}
          - id: "3.3"
            text: Use set_ticket_priority to mark it as asked
            tool: set_ticket_priority
            candidates: [escalate_support_ticket, check_ticket_response_deadline]
            needs: ["3.1"]
            args: {ticket_id: "${3.1:ticket_id}", priority: urgent}
            output: {priority: urgent}

  - id: third-time-for-the-same-pump
    category: returns and warranty
    query: >-
      "It has stopped draining AGAIN," says Rukhsana Pell (C-38115) of her dishwasher, which we mended under claims
      WC-4188 and WC-4305. Our promise: a fault that has been mended twice and comes back under guarantee ends in money
      back, less 5 GBP for each full month since delivery; any other fault is mended again. Money back goes through a
      return, with the deduction on it, and as credit on her account, which she prefers. A machine we take back is
      fetched from AD-5530 on 21 September 2026. Today is 15 September.
    context: >-
      Remedies are "repair", "replacement" and "refund". Dates are given with no time of day.
    plan:
      - id: "1"
        text: The history
        steps:
          - id: "1.1"
            text: See what she reported the first time, and what we agreed to do
            tool: get_warranty_claim_status
            candidates: [get_repair_progress, get_carrier_claim_status]
            args: {claim_id: WC-4188}
            output: {claim_id: WC-4188, stage: closed, fault: Not draining, remedy: repair, order_id: A-26640,
              line_id: L1}
          - id: "1.2"
            text: And the second time, from get_warranty_claim_status
            tool: get_warranty_claim_status
            candidates: [get_repair_progress, get_return_status]
            args: {claim_id: WC-4305}
            output: {claim_id: WC-4305, stage: closed, fault: "Not draining, pump again", remedy: repair}
          - id: "1.3"
            text: Find when protection on her machine began, and whether it still runs
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, get_return_window_deadline]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}"}
            output: {order_id: A-26640, line_id: L1, covered: true, delivered: "2026-01-10", ends: "2028-01-10"}
      - id: "2"
        text: This time
        steps:
          - id: "2.1"
            text: Lodge the new breakdown under the guarantee
            tool: open_warranty_claim
            candidates: [create_support_ticket, quote_item_repair, get_tax_filing_status, amend_submitted_tax_filing,
              submit_tax_filing, get_seller_payout_status, get_price_match_status]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", line_id: "${1.3:line_id}",
              fault_description: "Not draining again after WC-4305"}
            output: {claim_id: WC-4760, status: open}
          - id: "2.2"
            text: Grant it, with the outcome that our promise gives her
            tool: approve_warranty_claim
            candidates: [deny_warranty_claim, register_recall_remedy]
            needs: ["2.1"]
            after: ["1.2"]
            args: {claim_id: "${2.1:claim_id}", remedy: refund}
            output: {claim_id: WC-4760, remedy: refund, order_id: A-26640, line_id: L1}
          - id: "2.3"
            text: "Start the paperwork that this outcome needs: a place on the bench, or a request to send it back"
            tool: create_return_request # decided by 2.2
            candidates: [book_warranty_repair, create_identical_replacement, get_contract_price, set_contract_price,
              renew_price_contract, terminate_price_contract, list_customer_price_contracts, get_current_selling_price,
              get_competitor_price_trend, get_item_cost_price, request_bulk_price_quote, get_item_price_floor,
              get_manufacturer_recommended_price, get_order_details]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}", line_id: "${2.2:line_id}", reason: Third pump failure}
            check: {quantity: {one_of: [1, null]}}
            output: {return_id: R-71866, status: pending}
      - id: "3"
        text: See it through
        steps:
          - id: "3.1"
            text: If that is waiting for our yes, give it
            tool: approve_return_request
            candidates: [accept_return_in_store, waive_item_return]
            needs: ["2.3"]
            args: {return_id: "${2.3:return_id}"}
            output: {return_id: R-71866, authorisation: RMA-12910}
          - id: "3.2"
            text: Send a van for the machine, if we are taking it back
            tool: book_return_home_collection
            candidates: [reschedule_return_collection, create_prepaid_return_label]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}", address_id: AD-5530, date: "2026-09-21"}
            output: {return_id: R-71866, date: "2026-09-21"}
          - id: "3.3"
            text: Count her full months of use up to today, at the promise's rate
            tool: null
            candidates: [calculate_price_drop_difference, quote_trade_in_value]
            needs: ["1.3"]
          - id: "3.4"
            text: Dock that sum, if the promise calls for it
            tool: apply_return_restocking_fee
            candidates: [waive_return_restocking_fee, debit_store_credit]
            needs: ["3.1", "3.3"]
            args: {return_id: "${3.1:return_id}", amount: 40.0, reason: Eight months of use}
            output: {return_id: R-71866, fee: 40.0}
          - id: "3.5"
            text: Take the price she paid from get_original_order_snapshot
            tool: get_original_order_snapshot
            candidates: [get_order_details, get_current_selling_price]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {order_id: A-26640, customer_id: C-38115, lines: [{line_id: L1, item: dishwasher, price: 429.0}]}
          - id: "3.6"
            text: If money is due, let her have that price less the deduction, in the form she prefers
            tool: issue_return_store_credit
            candidates: [grant_goodwill_store_credit, refund_partial_payment]
            needs: ["3.4", "3.5"]
            args: {customer_id: "${3.5:customer_id}", return_id: "${3.4:return_id}", amount: 389.0}
            output: {credit_id: SC-7466, balance: 389.0}

  - id: plan-wanted-the-morning-after
    category: returns and warranty
    query: >-
      Barnaby Oyelowo (barnaby.o@example.org) rang at opening time today, 19 May 2026, keen to add our accident plan
      EW-ACC to the television he bought in April, "just in case". The underwriter's terms: the set must be under 60
      days from delivery and still under its standard guarantee, it must have arrived sound, and nothing on the account
      may suggest that it is damaged already. Go through all of that, and add the plan if he passes.
    outcomes: ["4.2"]
    plan:
      - id: "1"
        text: The television
        steps:
          - id: "1.1"
            text: Match his address to an account
            tool: find_customer_by_email
            candidates: [check_email_address_risk, find_guest_order, create_pre_order, get_pre_order_queue_position,
              release_product_pre_orders, reschedule_product_pre_orders, cancel_entire_order,
              place_assisted_checkout_order, propose_order_line_substitute, place_one_click_order,
              create_price_drop_alert, create_missing_part_order, place_blanket_call_off_order, set_shipment_safe_place,
              place_extra_subscription_order, create_product_subscription, remove_wish_list_item]
            args: {email: barnaby.o@example.org}
            output: {customer_id: C-59340}
          - id: "1.2"
            text: Pick out the April purchase from what he has bought
            tool: list_customer_orders
            candidates: [list_customer_payments, list_customer_returns, log_callback_outcome, cancel_customer_callback,
              record_marketing_consent, record_back_order_consent, record_chargeback_outcome]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {orders: [{order_id: A-40871, placed: "2026-04-07", line_id: L1, item: 55 inch television,
              product_id: P-5064, shipment_id: SH-42260}]}
          - id: "1.3"
            text: See that his own set is still under the maker's protection
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, get_return_window_deadline]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.2:orders.0.line_id}"}
            output: {covered: true, ends: "2028-04-10"}
          - id: "1.4"
            text: Look at the driver's doorstep picture and what was signed, for the day and the state of the box
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, check_delivery_promise_met]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:orders.0.shipment_id}"}
            output: {delivered: "2026-04-10", signature: "B Oyelowo, received in good order", photo: box unmarked}
      - id: "2"
        text: What he has told us
        steps:
          - id: "2.1"
            text: Has he ever asked to send it back? Look
            tool: list_customer_returns
            candidates: [list_order_refunds, assess_return_abuse, save_customer_vat_number, save_payment_card,
              correct_invoice_billing_details, check_vat_reverse_charge, save_customer_search]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {returns: []}
          - id: "2.2"
            text: Run list_customer_payments, in case he has paid our workshop for anything since
            tool: list_customer_payments
            candidates: [list_order_payments, list_saved_payment_methods]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {payments: [{payment_id: PAY-52918, order_id: A-40871, amount: 549.0, date: "2026-04-07"}]}
          - id: "2.3"
            text: Read what colleagues have jotted on the purchase
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, add_internal_order_note, list_discount_code_rejections,
              list_failed_checkout_attempts, create_public_discount_code, list_applied_cart_discounts,
              list_discount_code_redemptions]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {notes: [{by: AG-152, text: Declined the accident plan when offered}]}
      - id: "3"
        text: What he has been doing
        steps:
          - id: "3.1"
            text: See what he has been typing into our site lately
            tool: list_recent_search_queries
            candidates: [list_saved_searches, list_top_search_queries]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {queries: [{query: accident plan waiting period, at: "2026-05-18 22:40"},
              {query: 55 inch replacement screen, at: "2026-05-18 22:12"}]}
          - id: "3.2"
            text: Add the pages he has opened, from list_recently_viewed_products
            tool: list_recently_viewed_products
            candidates: [recommend_products_for_customer, list_saved_for_later_items, list_product_images,
              add_product_image, remove_product_image, set_main_product_image, search_products_by_image]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {products: [{product_id: P-5064, title: 55 inch television}, {product_id: P-5071,
              title: Games controller wrist strap}]}
          - id: "3.3"
            text: Go through what shoppers have asked on the set's page and had no reply to, in case one is his
            tool: list_unanswered_product_questions
            candidates: [search_answered_product_questions, list_published_product_reviews]
            needs: ["1.2"]
            args: {product_id: "${1.2:orders.0.product_id}"}
            output: {questions: [{question_id: PQ-2871, customer_id: C-59340, asked: "2026-05-18",
              text: "My son has cracked the screen on ours. Can it be mended?"}]}
      - id: "4"
        text: Decide
        steps:
          - id: "4.1"
            text: Count the days from the doorstep to today
            tool: null
            candidates: [get_return_window_deadline, check_delivery_promise_met]
            needs: ["1.4"]
          - id: "4.2"
            text: Sell him the extra cover, provided every one of the underwriter's terms is met
            tool: null # decided by 1.3 and 2.1 and 2.2 and 2.3 and 3.1 and 3.2 and 3.3 and 4.1
            candidates: [add_extended_warranty, register_product_warranty, open_warranty_claim]
            needs: ["1.3", "2.1", "2.2", "2.3", "3.1", "3.2", "3.3", "4.1"]

  - id: fit-your-own-battery-page
    category: returns and warranty
    query: >-
      Our sustainability lead wants a help page, "Fit a new battery to your Sirocco vacuum", so that owners of P-3566
      (SKU VAC-SIR-2) stop throwing them away. Research it, and save it as a draft that gives the battery's stock code,
      revising any page we have on the subject rather than adding a second. Legal lets a do-it-yourself page go public
      only if the part is confirmed to suit the model, Swiftpost (SWP) will carry it, and the maker's book does not
      forbid owners to do the job. For her business case she also wants the workshop's price for the same job, the
      part's ordinary price, and how many WH-AVON holds.
    outcomes: ["3.1", "3.2", "3.3", "4.4"]
    plan:
      - id: "1"
        text: The part
        steps:
          - id: "1.1"
            text: Find the battery among the maker's components for the vacuum
            tool: list_product_spare_parts
            candidates: [list_compatible_accessories, list_bundle_components]
            args: {product_id: P-3566}
            output: {product_id: P-3566, parts: [{sku: SP-FLT-S2, name: filter}, {sku: SP-BAT-S2, name: battery}]}
          - id: "1.2"
            text: Confirm with check_accessory_compatibility that it suits this model
            tool: check_accessory_compatibility
            candidates: [record_accessory_compatibility, check_vehicle_part_fitment]
            needs: ["1.1"]
            args: {accessory_sku: "${1.1:parts.1.sku}", product_id: "${1.1:product_id}"}
            output: {compatible: true}
          - id: "1.3"
            text: Get its UN number, which the page must show
            tool: get_product_hazmat_class
            candidates: [get_product_tariff_code, create_dangerous_goods_declaration]
            needs: ["1.1"]
            args: {sku: "${1.1:parts.1.sku}"}
            output: {sku: SP-BAT-S2, class: "9", un_number: UN3480}
          - id: "1.4"
            text: Ask if Swiftpost is willing to take one
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, quote_carrier_rates, register_product_warranty,
              verify_returned_serial_number, add_extended_warranty, transfer_warranty_ownership,
              check_warranty_coverage]
            needs: ["1.1"]
            args: {carrier_code: SWP, sku: "${1.1:parts.1.sku}"}
            output: {accepted: true}
      - id: "2"
        text: The job
        steps:
          - id: "2.1"
            text: See what the owner's book says about changing it
            tool: get_product_user_manual
            candidates: [get_product_assembly_guide, get_product_warranty_terms, list_overdue_held_orders,
              list_abandoned_carts, list_order_holds, report_short_pick, find_orders_containing_sku]
            args: {product_id: P-3566}
            output: {url: "https://files.example.com/manuals/p-3566.pdf",
              battery: Owners must not open the handle. Authorised workshops only.}
          - id: "2.2"
            text: Get the maker's first-aid advice for a cell that leaks
            tool: get_safety_data_sheet
            candidates: [get_product_safety_warnings, get_product_ingredients]
            needs: ["1.1"]
            args: {sku: "${1.1:parts.1.sku}"}
            output: {url: "https://files.example.com/sds/sp-bat-s2.pdf", first_aid: Rinse skin for 15 minutes}
      - id: "3"
        text: The business case
        steps:
          - id: "3.1"
            text: Find what our own bench would charge to put a new battery in the vacuum
            tool: quote_item_repair
            candidates: [book_paid_repair, quote_trade_in_value, require_step_up_authentication,
              verify_caller_security_answers, mark_device_trusted, start_cardholder_authentication,
              get_cardholder_authentication_result]
            args: {sku: VAC-SIR-2, fault_description: Battery worn out}
            output: {quote_id: RQ-8014, amount: 95.0, days: 8}
          - id: "3.2"
            text: Set beside that what we normally ask for the part, sales aside
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_item_cost_price, set_stock_reorder_point,
              request_supplier_replenishment, receive_supplier_delivery, set_campaign_budget_cap,
              create_warehouse_stock_transfer]
            needs: ["1.1"]
            args: {sku: "${1.1:parts.1.sku}"}
            output: {amount: 42.0}
          - id: "3.3"
            text: See how many are physically in the building she named
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_store_shelf_stock]
            needs: ["1.1"]
            args: {sku: "${1.1:parts.1.sku}", warehouse_id: WH-AVON}
            output: {on_hand: 210}
      - id: "4"
        text: The page
        steps:
          - id: "4.1"
            text: Try search_help_articles for anything we already say on the subject
            tool: search_help_articles
            candidates: [search_answered_product_questions, get_help_article]
            args: {query: Sirocco battery}
            check: {query: false}
            output: {articles: [{article_id: HA-093, title: Sirocco battery running down}]}
          - id: "4.2"
            text: Read what turned up from top to bottom, to keep what is still useful
            tool: get_help_article
            candidates: [get_product_description, get_product_user_manual, reprint_outbound_shipping_label,
              buy_outbound_shipping_label, resend_return_label, find_shipment_by_tracking_number,
              void_outbound_shipping_label]
            needs: ["4.1"]
            args: {article_id: "${4.1:articles.0.article_id}"}
            output: {article_id: HA-093, body: Clean the filter first.}
          - id: "4.3"
            text: Write the new version under her title, where customers cannot yet see it
            tool: draft_help_article
            candidates: [draft_ticket_reply, replace_product_description, submit_star_only_rating,
              submit_product_review, withdraw_product_review, list_published_product_reviews, get_product_review]
            needs: ["1.3", "2.2", "4.2"]
            args: {article_id: "${4.2:article_id}", title: Fit a new battery to your Sirocco vacuum,
              body: "${4.2:body} Then order ${1.3:sku} (${1.3:un_number}). If it leaks: ${2.2:first_aid}."}
            check: {body: {contains: ["${1.3:sku}"]}}
            output: {article_id: HA-093, status: draft}
          - id: "4.4"
            text: Put it before the public, if it meets all three of Legal's conditions
            tool: null # decided by 1.2 and 1.4 and 2.1 and 4.3
            candidates: [publish_help_article, publish_product_draft, attach_product_instructions]
            needs: ["1.2", "1.4", "2.1", "4.3"]

  - id: trade-in-that-never-reached-its-buyer
    category: returns and warranty
    query: >-
      A camera body has come in as trade-in TI-5840 from customer C-68830, who joined last week and was offered 610 GBP.
      It is a Halden R5 (P-3944) in "good" condition, and is still in one of our own cartons, with tracking number
      NL662240517 on the side. We take a device only if its value today reaches the offer and nothing shows that it
      belongs to someone else; goods that a carrier has paid us for belong to that carrier. Look into where it came
      from, and into the sender, and then complete the deal if it is clean. Loss prevention will do anything else.
    outcomes: ["4.1"]
    plan:
      - id: "1"
        text: The camera
        steps:
          - id: "1.1"
            text: Price it as it stands, with quote_trade_in_value
            tool: quote_trade_in_value
            candidates: [get_current_selling_price, quote_item_repair]
            args: {product_id: P-3944, condition: good}
            output: {quote_id: TQ-9410, amount: 610.0}
          - id: "1.2"
            text: Work back from the number on the carton to the sale
            tool: find_shipment_by_tracking_number
            candidates: [track_return_parcel, get_shipment_tracking_status]
            args: {tracking_number: NL662240517}
            output: {shipment_id: SH-45017, order_id: A-44209, line_id: L1, customer_id: C-33481}
          - id: "1.3"
            text: See what was scanned into that carton when we sealed it
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, verify_returned_serial_number]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {scanned: [{product_id: P-3944, serial_number: HR5-208814}], weight_kg: 1.4}
      - id: "2"
        text: Its journey
        steps:
          - id: "2.1"
            text: Retrace the carton's route, stop by stop
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, track_return_parcel, submit_tax_filing,
              amend_submitted_tax_filing, get_tax_filing_status, list_tax_filing_deadlines, prepare_tax_filing]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {scans: [{place: WH-CORBY, date: "2026-08-03"}, {place: Dudley depot, date: "2026-08-04"}]}
          - id: "2.2"
            text: Look for a signature or a doorstep picture
            tool: get_proof_of_delivery
            candidates: [check_delivery_promise_met, get_shipment_packing_evidence]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {proof: none}
          - id: "2.3"
            text: Read what staff wrote on the sale at the time
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, get_order_cancellation_record]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}"}
            output: {notes: [{by: AG-118, text: "Never came. Buyer sent another, and CC-6177 raised with Northline."}]}
          - id: "2.4"
            text: Find what came of the demand that the notes mention
            tool: get_carrier_claim_status
            candidates: [get_warranty_claim_status, get_buyer_guarantee_claim, release_picking_wave,
              get_warehouse_backlog, prioritise_shipment_picking, reroute_shipment_to_warehouse, quarantine_stock_batch]
            after: ["2.3"]
            args: {claim_id: CC-6177}
            output: {claim_id: CC-6177, stage: paid, awarded: 1149.0, goods: "Halden R5, serial HR5-208814"}
      - id: "3"
        text: The sender
        steps:
          - id: "3.1"
            text: Get the name and contact details that the sender gave us
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, verify_identity_with_bureau]
            args: {customer_id: C-68830}
            output: {customer_id: C-68830, name: Dale Horrocks, email: dh4471@example.com, status: active}
          - id: "3.2"
            text: Learn how old that mailbox is, and whether it is a throwaway
            tool: check_email_address_risk
            candidates: [check_fraud_block_list, check_breached_credentials]
            needs: ["3.1"]
            args: {email: "${3.1:email}"}
            output: {age_days: 9, disposable: true}
          - id: "3.3"
            text: See if he shares a card, home or phone with anyone, such as the first buyer
            tool: find_linked_customer_accounts
            candidates: [list_accounts_on_device, find_customer_by_phone, set_default_customer_address,
              set_default_payment_method, change_card_billing_address, select_checkout_delivery_address,
              list_customer_addresses, select_checkout_billing_address, set_checkout_line_destination]
            args: {customer_id: C-68830}
            output: {linked: []}
          - id: "3.4"
            text: Have score_customer_fraud_risk rate his account
            tool: score_customer_fraud_risk
            candidates: [score_order_fraud_risk, list_past_fraud_scores, get_product_allergens, get_product_ingredients,
              get_product_nutrition_facts, get_current_selling_price, get_refund_trace_reference, get_device_reputation,
              get_warehouse_stock_on_hand, assign_product_tariff_code, get_packaged_product_dimensions,
              get_assembled_product_dimensions, get_wish_list_items, get_product_hazmat_class,
              screen_company_for_sanctions, screen_person_for_sanctions]
            args: {customer_id: C-68830}
            output: {score: 44}
      - id: "4"
        text: The deal
        steps:
          - id: "4.1"
            text: Make the camera ours and pass his money for payment, if both our conditions hold
            tool: null # decided by 1.1 and 1.3 and 2.4
            candidates: [finalise_device_trade_in, revise_trade_in_offer, start_device_trade_in]
            needs: ["1.1", "1.3", "2.1", "2.2", "2.4", "3.2", "3.3", "3.4"]

  - id: scooter-booked-for-the-crusher
    category: returns and warranty
    query: >-
      The fire marshal at WH-AVON wants the e-scooter on return R-71920 out of the cage and destroyed today. Before
      anything with a battery is crushed, the contractor needs its hazard class, its handling sheet and its bare weight.
      Our own checklist says that it must be the unit we sold, be graded past saving and have been paid out, and that it
      must not be wanted as evidence in any dispute, by a bank, a carrier or the owner. Work through it all, and have
      the scooter destroyed if it is clear.
    context: >-
      Disposal methods are "recycle" and "destroy".
    outcomes: ["4.4", "5.1"]
    plan:
      - id: "1"
        text: The scooter
        steps:
          - id: "1.1"
            text: Read what the bench found
            tool: get_return_inspection_report
            candidates: [request_return_reinspection, get_repair_progress]
            args: {return_id: R-71920}
            output: {return_id: R-71920, sku: SCT-GLD-2, serial_number: GS-771045, grade: beyond_repair,
              notes: Stem snapped at the weld, order_id: A-42918, customer_id: C-57706}
          - id: "1.2"
            text: Test that the number on its frame is the one that we sent out
            tool: verify_returned_serial_number
            candidates: [check_warranty_coverage, check_product_recall]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", serial_number: "${1.1:serial_number}"}
            output: {match: true, shipment_id: SH-44391}
      - id: "2"
        text: For the contractor
        steps:
          - id: "2.1"
            text: Find how it is classed among dangerous goods
            tool: get_product_hazmat_class
            candidates: [get_product_tariff_code, check_carrier_goods_restrictions]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {class: "9", un_number: UN3171}
          - id: "2.2"
            text: Fetch the sheet with get_safety_data_sheet
            tool: get_safety_data_sheet
            candidates: [get_product_safety_warnings, get_product_user_manual]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {url: "https://files.example.com/sds/sct-gld.pdf"}
          - id: "2.3"
            text: Learn how heavy it is out of its box
            tool: get_assembled_product_dimensions
            candidates: [get_packaged_product_dimensions, get_shipment_packing_evidence, get_price_protection_policy,
              list_price_protection_claims, submit_price_protection_claim, get_category_return_policy,
              create_price_drop_alert]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {weight_kg: 14.2, length_cm: 112}
      - id: "3"
        text: The money
        steps:
          - id: "3.1"
            text: Find the card transaction by which the scooter was bought
            tool: list_order_payments
            candidates: [list_order_refunds, list_saved_payment_methods, edit_customer_address, set_order_po_reference,
              change_order_delivery_address, change_subscription_address, select_checkout_billing_address]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {payments: [{payment_id: PAY-53502, method: Visa, amount: 449.0}]}
          - id: "3.2"
            text: See whether any of it has yet to be given back
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, get_payment_status, merge_customer_orders,
              consolidate_outbound_shipments, merge_customer_accounts, reinstate_cancelled_order, merge_support_tickets]
            needs: ["3.1"]
            args: {payment_id: "${3.1:payments.0.payment_id}"}
            output: {amount: 0}
      - id: "4"
        text: Does anyone need it?
        steps:
          - id: "4.1"
            text: Look for any quarrel that this owner has running through a bank
            tool: list_open_chargebacks
            candidates: [get_chargeback_ratio, get_chargeback_details]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {customer_id: {one_of: [null]}}
            output: {chargebacks: []}
          - id: "4.2"
            text: Go back over the outward journey's scans for any mishap that we might be taking up with the carrier
            tool: list_shipment_scan_history
            candidates: [track_return_parcel, get_shipment_tracking_status]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {scans: [{place: WH-AVON}, {place: Exeter depot}], exceptions: []}
          - id: "4.3"
            text: Bring up the cases that the owner has raised with support
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_customer_returns, get_archived_price_screenshot,
              get_competitor_price_trend, report_suspected_price_error, get_free_gift_allocation, get_item_price_floor]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {tickets: [{ticket_id: T-22506,
              subject: "Solicitor's letter: broken wrist, keep the scooter for our engineer", status: open}]}
          - id: "4.4"
            text: Tell the marshal, from check_ticket_response_deadline, how soon any open case is due to be settled
            tool: check_ticket_response_deadline
            candidates: [get_return_window_deadline, get_privacy_request_status]
            needs: ["4.3"]
            args: {ticket_id: "${4.3:tickets.0.ticket_id}"}
            output: {resolve_within_days: 21}
      - id: "5"
        text: The crusher
        steps:
          - id: "5.1"
            text: Have it destroyed, if nothing on the checklist stands in the way
            tool: null # decided by 1.2 and 3.2 and 4.1 and 4.2 and 4.3
            candidates: [scrap_returned_item, write_off_damaged_stock, send_return_to_supplier]
            needs: ["1.2", "2.1", "2.2", "2.3", "3.2", "4.1", "4.2", "4.3"]

  - id: home-trial-of-the-robot-mop-ends
    category: returns and warranty
    query: >-
      Our home trial of the Glidewell robot mop (P-6720, SKU MOP-GLD-1) is over. Each loan is booked as an approved
      return. A tester whose review is in keeps the mop, and the review must own up to the gift; one who has written
      nothing gets a nudge by email to post it back. Ysolde Akande (C-67110, R-71950, serial GW-1041) has written
      RV-9012, which needs moderating; anyone who keeps a mop gets its guarantee. Pradeep Noakes (C-67145, R-71951) has
      written nothing, but has phoned in some rough notes to be kept for him to finish: "Good on tiles, baffled by
      rugs". He has no label yet, and postage is ours. The box from the third tester (R-71952) is on the dock at
      WH-CORBY, holding her own old steam mop by mistake; it earns nothing, and should go home to AD-8840.
    context: >-
      Incentive types are "free_sample", "discount", "prize_draw" and "payment". Channels are "email", "sms" and "push".
    plan:
      - id: "1"
        text: Ysolde
        steps:
          - id: "1.1"
            text: Read her piece, and see what state it is in
            tool: get_product_review
            candidates: [get_review_moderation_history, list_reviews_awaiting_moderation]
            args: {review_id: RV-9012}
            output: {review_id: RV-9012, customer_id: C-67110, rating: 2, status: pending,
              text: Quiet but leaves streaks.}
          - id: "1.2"
            text: Be sure that the words are her own and appear nowhere else
            tool: find_duplicate_reviews
            candidates: [screen_review_content, find_duplicate_products]
            args: {review_id: RV-9012}
            output: {review_id: RV-9012, matches: []}
          - id: "1.3"
            text: Tell readers that she had the mop for nothing
            tool: label_incentivised_review
            candidates: [add_verified_purchase_badge, post_public_review_reply]
            needs: ["1.1"]
            args: {review_id: "${1.1:review_id}", incentive_type: free_sample}
            check: {incentive_type: true}
            output: {review_id: RV-9012, labelled: true}
          - id: "1.4"
            text: Turn it away if it was copied, and otherwise let it through, however few its stars
            tool: approve_pending_review # decided by 1.2
            candidates: [reject_pending_review, reinstate_removed_review]
            needs: ["1.2"]
            after: ["1.1"]
            args: {review_id: "${1.2:review_id}"}
            output: {review_id: RV-9012, status: published}
          - id: "1.5"
            text: Excuse her from sending the mop back, with waive_item_return
            tool: waive_item_return
            candidates: [cancel_return_authorisation, close_completed_return, request_bulk_price_quote,
              request_price_floor_exception, set_contract_price, report_suspected_price_error, renew_price_contract,
              terminate_price_contract]
            needs: ["1.4"]
            args: {return_id: R-71950, reason: "Trial completed with ${1.4:review_id}"}
            output: {return_id: R-71950, customer_id: C-67110, waived: true}
          - id: "1.6"
            text: Start the maker's ordinary cover on her unit
            tool: register_product_warranty
            candidates: [transfer_warranty_ownership, add_extended_warranty]
            needs: ["1.1"]
            after: ["1.4"]
            args: {customer_id: "${1.1:customer_id}", sku: MOP-GLD-1, serial_number: GW-1041}
            output: {warranty_id: W-64102}
      - id: "2"
        text: Pradeep
        steps:
          - id: "2.1"
            text: Put his notes by, as he gave them, where only he can see them
            tool: save_review_draft
            candidates: [submit_product_review, submit_product_question]
            args: {customer_id: C-67145, product_id: P-6720, text: "Good on tiles, baffled by rugs"}
            check: {text: {contains: [baffled by rugs]}}
            output: {draft_id: RD-355}
          - id: "2.2"
            text: Give him something to print and stick on the box, at our cost and with no carrier specified
            tool: create_prepaid_return_label
            candidates: [create_customer_paid_return_label, resend_return_label, retry_failed_seller_payout,
              retry_failed_payment, get_seller_payout_status, resubmit_failed_refund, verify_seller_bank_account]
            args: {return_id: R-71951}
            output: {return_id: R-71951, label_url: "https://files.example.com/labels/r-71951.pdf"}
          - id: "2.3"
            text: Then give him his nudge
            tool: send_return_posting_reminder
            candidates: [send_review_invitation, send_customer_email]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", channel: email}
            output: {sent: true}
      - id: "3"
        text: The third tester
        steps:
          - id: "3.1"
            text: Book her box in at the dock
            tool: receive_return_at_warehouse
            candidates: [log_unidentified_return_parcel, accept_return_in_store]
            args: {return_id: R-71952, warehouse_id: WH-CORBY}
            output: {return_id: R-71952, status: awaiting inspection}
          - id: "3.2"
            text: Put on record, by report_return_contents_mismatch, that it held a steam mop
            tool: report_return_contents_mismatch
            candidates: [grade_returned_item, log_unidentified_return_parcel, get_product_review,
              withdraw_product_review, attach_review_media, get_product_rating_summary, submit_product_review,
              edit_product_review, submit_star_only_rating, get_product_rating_trend, list_published_product_reviews,
              recalculate_product_rating]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}", details: Her own steam mop was inside}
            check: {details: {contains: [steam mop]}}
            output: {return_id: R-71952, flagged: true}
          - id: "3.3"
            text: Get her property back to her
            tool: ship_back_refused_return
            candidates: [reject_return_request, send_return_to_supplier]
            needs: ["3.2"]
            args: {return_id: "${3.2:return_id}", reason: Not the loan unit, address_id: AD-8840}
            check: {reason: false}
            output: {shipment_id: SH-46720}

  - id: lost-parcel-turns-up-at-easter
    category: returns and warranty
    query: >-
      "You sent my Christmas order again when it went missing, and today, 30 March 2027, the first box has turned up in
      the church porch!" Winifred Osei-Tutu (C-48902) now has two of everything on order A-41655. She would buy the
      spare radio for her sister at today's price, if that is 40 GBP or less, on her default card. The spare blanket she
      wants to send back, with no printer, from HR4 9DG; give it until 30 April if its time has run out. Her picture of
      the box is https://img.example.com/porch.jpg, and the courier should have it if our claim, CC-6140, is still
      undecided. Honesty like hers earns 500 points.
    context: >-
      Currency is written GBP. Dates are given with no time of day.
    plan:
      - id: "1"
        text: The first box
        steps:
          - id: "1.1"
            text: Bring up the Christmas purchase exactly as she agreed it at checkout
            tool: get_original_order_snapshot
            candidates: [get_order_status, get_order_amendment_history, remove_wish_list_item,
              remove_browsing_history_item, get_wish_list_items, remove_block_list_entry, remove_product_image,
              add_wish_list_item, delete_seller_offer, share_wish_list, delete_price_drop_alert,
              exclude_product_from_query, discontinue_product_variant]
            args: {order_id: A-41655}
            output: {order_id: A-41655, lines: [{line_id: L1, item: radio, sku: RAD-DAB-3, quantity: 1}, {line_id: L2,
              item: blanket, sku: BLK-WL-GN, quantity: 1}]}
          - id: "1.2"
            text: Find where our demand on the courier stands
            tool: get_carrier_claim_status
            candidates: [get_warranty_claim_status, get_shipment_tracking_status]
            args: {claim_id: CC-6140}
            output: {claim_id: CC-6140, stage: under review}
          - id: "1.3"
            text: Let the courier see her picture, if it is not too late for that
            tool: add_carrier_claim_evidence # decided by 1.2
            candidates: [appeal_carrier_claim_decision, attach_customer_return_photos]
            needs: ["1.2"]
            args: {claim_id: "${1.2:claim_id}", file_urls: ["https://img.example.com/porch.jpg"]}
            output: {claim_id: CC-6140, files: 1}
      - id: "2"
        text: The radio
        steps:
          - id: "2.1"
            text: Look up what a shopper would be charged for one today, any sale included
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_manufacturer_recommended_price, pause_seller_offer,
              unpublish_product_page, suppress_seller_offer, pause_campaign, set_seller_holiday_mode,
              list_offers_by_seller, pause_product_subscription, delete_seller_offer, resume_seller_offer,
              list_seller_offers_for_sku, request_seller_category_permission, remove_product_question,
              restore_suppressed_offer, set_seller_offer_price]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {sku: RAD-DAB-3, amount: 35.0}
          - id: "2.2"
            text: Find her default card through list_saved_payment_methods
            tool: list_saved_payment_methods
            candidates: [list_customer_payments, list_order_payments]
            args: {customer_id: C-48902}
            output: {methods: [{payment_method_id: PM-4410, default: false}, {payment_method_id: PM-4876,
              default: true}]}
          - id: "2.3"
            text: Take that price from it now, against that order, if it is within her limit
            tool: charge_saved_payment_method # decided by 2.1
            candidates: [authorise_payment, create_payment_link]
            needs: ["2.1", "2.2"]
            args: {payment_method_id: "${2.2:methods.1.payment_method_id}", amount: "${2.1:amount}", currency: GBP,
              order_id: A-41655}
            output: {payment_id: PAY-55104, status: captured}
      - id: "3"
        text: The blanket
        steps:
          - id: "3.1"
            text: Find the last day on which it could be sent back in the usual way
            tool: get_return_window_deadline
            candidates: [get_category_return_policy, check_warranty_coverage, find_linked_customer_accounts,
              find_customer_by_phone, list_claimed_gift_cards, change_customer_phone, find_customer_by_email,
              list_expiring_payment_cards, set_guest_checkout_contact, save_payment_card]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:lines.1.line_id}"}
            output: {order_id: A-41655, line_id: L2, deadline: "2027-01-31"}
          - id: "3.2"
            text: Give it the later date, should it need one
            tool: grant_return_window_exception # decided by 3.1
            candidates: [extend_return_shipping_deadline, extend_store_pickup_deadline, submit_campaign_for_approval,
              request_refund_approval, record_refund_approval_decision, pause_campaign, extend_campaign_end_date]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", line_id: "${3.1:line_id}", new_deadline: "2027-04-30",
              reason: Lost parcel found}
            output: {order_id: A-41655, line_id: L2, deadline: "2027-04-30"}
          - id: "3.3"
            text: Log that she wants to send it to us, saying in the reason that it is a duplicate
            tool: create_return_request
            candidates: [create_identical_replacement, cancel_order_line]
            needs: ["3.2"]
            args: {order_id: "${3.2:order_id}", line_id: "${3.2:line_id}", reason: "A duplicate, so nothing to repay"}
            check: {reason: {contains: [duplicate]}, quantity: {one_of: [1, null]}}
            output: {return_id: R-71988, status: pending}
          - id: "3.4"
            text: Pass that with approve_return_request
            tool: approve_return_request
            candidates: [waive_item_return, accept_return_in_store]
            needs: ["3.3"]
            args: {return_id: "${3.3:return_id}"}
            output: {return_id: R-71988, authorisation: RMA-13044}
          - id: "3.5"
            text: Let her hand it in with nothing but her phone
            tool: create_return_dropoff_code
            candidates: [create_prepaid_return_label, book_return_home_collection]
            needs: ["3.4"]
            args: {return_id: "${3.4:return_id}"}
            output: {qr: QR-79650}
          - id: "3.6"
            text: Name a counter near her that will take it
            tool: find_return_dropoff_points
            candidates: [find_parcel_lockers, find_pickup_stores]
            args: {postcode: HR4 9DG}
            output: {points: [{name: Widemarsh Post Office, km: 0.3}]}
      - id: "4"
        text: Thank her
        steps:
          - id: "4.1"
            text: Add the reward for owning up
            tool: grant_goodwill_loyalty_points
            candidates: [credit_missing_loyalty_points, grant_goodwill_store_credit]
            args: {customer_id: C-48902, points: 500, reason: Told us of the found parcel}
            check: {reason: false}
            output: {balance: 930}

  - id: three-doors-for-one-broken-hob
    category: returns and warranty
    query: >-
      The Marchetti-Obi household (C-55871) has come at us three ways about one dead induction hob. He set up return
      R-72010, which was authorised automatically, though he ticked "unwanted" for "faulty". She opened warranty claim
      WC-4822. Their son put down a deposit, PAY-55230, for a paid repair that was never booked, and must have it back.
      Each also raised a ticket. We give one remedy for one fault: inside the return period the return stands and the
      claim is refused; after it, the claim stands and the return is withdrawn. Today is 24 September 2026, and a van
      could call at AD-7044 on 2 October. Leave one ticket, the oldest, with an unsent answer that gives the surviving
      reference, asleep until 2 October.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Which route survives?
        steps:
          - id: "1.1"
            text: Bring up what she told us, and how far it has got
            tool: get_warranty_claim_status
            candidates: [get_return_status, get_buyer_guarantee_claim, start_search_ranking_experiment,
              publish_search_ranking_profile, preview_search_ranking_profile, get_search_query_conversion,
              submit_campaign_for_approval]
            args: {claim_id: WC-4822}
            output: {claim_id: WC-4822, stage: open, order_id: A-45904, line_id: L1, fault: No ring will heat}
          - id: "1.2"
            text: Find the last day for asking to send the hob back
            tool: get_return_window_deadline
            candidates: [check_warranty_coverage, get_category_return_policy]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}"}
            output: {deadline: "2026-10-09"}
          - id: "1.3"
            text: Shut whichever of his route and hers has to go
            tool: deny_warranty_claim # decided by 1.2
            candidates: [cancel_return_authorisation, reject_return_request]
            needs: ["1.1", "1.2"]
            args: {claim_id: "${1.1:claim_id}", reason: "Covered by a return, open until ${1.2:deadline}"}
            output: {claim_id: WC-4822, status: denied}
      - id: "2"
        text: His return, if it stands
        steps:
          - id: "2.1"
            text: Correct the box he ticked
            tool: change_return_reason
            candidates: [change_return_quantity, create_return_request]
            args: {return_id: R-72010, reason: faulty}
            check: {reason: {contains: [faulty]}}
            output: {return_id: R-72010, postage_paid_by: retailer}
          - id: "2.2"
            text: If the hob is coming back, arrange the van with book_return_home_collection
            tool: book_return_home_collection
            candidates: [reschedule_return_collection, book_warranty_repair, remove_product_image, add_product_image,
              list_product_images, set_main_product_image, remove_browsing_history_item, remove_wish_list_item,
              search_products_by_image, attach_product_video, delete_seller_offer, remove_product_answer,
              deactivate_discount_code, delete_price_drop_alert, remove_saved_payment_method]
            needs: ["2.1"]
            after: ["1.2"]
            args: {return_id: "${2.1:return_id}", address_id: AD-7044, date: "2026-10-02"}
            output: {return_id: R-72010, date: "2026-10-02"}
      - id: "3"
        text: The son's deposit
        steps:
          - id: "3.1"
            text: See whether we have taken it or are only holding it
            tool: get_payment_status
            candidates: [get_refund_status, get_refundable_payment_balance]
            args: {payment_id: PAY-55230}
            output: {payment_id: PAY-55230, status: authorised, amount: 30.0}
          - id: "3.2"
            text: Let him have it back in the way that suits its state
            tool: void_payment_authorisation # decided by 3.1
            candidates: [refund_full_payment, reduce_payment_authorisation]
            needs: ["3.1"]
            args: {payment_id: "${3.1:payment_id}", reason: Repair not needed}
            output: {payment_id: PAY-55230, status: voided}
      - id: "4"
        text: The tickets
        steps:
          - id: "4.1"
            text: Find all three cases under the account
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_customer_returns, close_carrier_manifest, open_carrier_parcel_trace,
              file_carrier_loss_claim, list_shipment_scan_history, book_carrier_warehouse_collection]
            args: {customer_id: C-55871}
            output: {tickets: [{ticket_id: T-22633, subject: Price of mending the hob, opened: "2026-09-23"},
              {ticket_id: T-22610, subject: Hob guarantee, opened: "2026-09-21"}, {ticket_id: T-22621,
              subject: Sending hob back, opened: "2026-09-22"}]}
          - id: "4.2"
            text: Fold the one about sending it back into the oldest
            tool: merge_support_tickets
            candidates: [resolve_support_ticket, merge_customer_accounts]
            needs: ["4.1"]
            args: {ticket_id: "${4.1:tickets.1.ticket_id}", duplicate_ticket_id: "${4.1:tickets.2.ticket_id}"}
            output: {ticket_id: T-22610}
          - id: "4.3"
            text: Repeat merge_support_tickets for the one about the price
            tool: merge_support_tickets
            candidates: [transfer_ticket_to_queue, resolve_support_ticket, reject_return_request,
              decline_price_match_claim, approve_return_request, get_payment_decline_reason, create_return_request,
              change_return_quantity, reject_business_purchase_order, get_identity_check_result, add_fraud_allow_entry,
              reject_pending_review, get_original_order_snapshot]
            needs: ["4.1"]
            args: {ticket_id: "${4.1:tickets.1.ticket_id}", duplicate_ticket_id: "${4.1:tickets.0.ticket_id}"}
            output: {ticket_id: T-22610}
          - id: "4.4"
            text: Prepare one answer for the whole family, to be checked before it goes
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note]
            needs: ["4.1"]
            after: ["1.3"]
            args: {ticket_id: "${4.1:tickets.1.ticket_id}", message: "Everything is now under R-72010."}
            check: {message: {contains: ["R-72010"]}}
            output: {ticket_id: T-22610, draft_id: DR-731}
          - id: "4.5"
            text: Put the case to bed until the day named
            tool: snooze_support_ticket
            candidates: [resolve_support_ticket, set_ticket_priority]
            needs: ["2.2", "4.4"]
            after: ["4.2", "4.3"]
            args: {ticket_id: "${4.4:ticket_id}", until: "${2.2:date}"}
            output: {wakes: "2026-10-02"}
