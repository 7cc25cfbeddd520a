tasks:
  - id: late-return-after-hospital-stay
    category: returns and warranty
    query: >-
      Moira Galbraith (moira.galbraith@example.com) was in hospital through February and never unpacked the rowing machine
      she bought in January. She wants her money back. The duty manager will give her until 31 March 2026. She cannot lift
      the box, but will be at home in Perth on 19 March and would like the details by email.
    plan:
      - id: "1"
        text: Trace the purchase
        steps:
          - id: "1.1"
            text: Work out who Moira is, going by the email address her message was sent from
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, get_customer_profile, list_customer_addresses,
              send_seller_reply_to_buyer, get_buyer_seller_thread, send_seller_notice, check_buyer_guarantee_eligibility,
              open_buyer_guarantee_claim, submit_seller_feedback, withdraw_buyer_guarantee_claim, reply_to_seller_feedback]
            args: {email: moira.galbraith@example.com}
            output: {customer_id: C-31842}
          - id: "1.2"
            text: She has lost the confirmation, so look back over her January orders
            tool: list_customer_orders
            candidates: [list_customer_returns, find_orders_containing_sku, list_customer_payments,
              get_order_status, get_return_status, get_payment_status, get_refund_status, get_seller_payout_status,
              get_purchase_order_approval_status, get_price_match_status, get_carrier_claim_status, get_warranty_claim_status,
              get_seller_verification_status, get_seller_application_status, get_tax_filing_status]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-01-01", to_date: "2026-01-31"}
            output: {orders: [{order_id: A-60218, placed: "2026-01-19", total: 468.00}]}
          - id: "1.3"
            text: See which of the items on that order is the rowing machine
            tool: get_order_details
            candidates: [get_order_line_status, get_order_status,
              list_customer_payments, list_reviews_by_customer, list_customer_tickets, list_customer_price_contracts,
              list_customer_tax_invoices, list_customer_referrals, list_customer_addresses, list_customer_devices,
              list_customer_orders, list_customer_subscriptions, list_customer_redeemed_codes, find_customer_by_phone,
              list_offers_by_seller, list_active_customer_sessions, list_customer_sign_ins, list_messages_sent_to_customer]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {lines: [{line_id: L-1, item: Rowing machine, price: 449.00}, {line_id: L-2, item: Floor mat, price: 19.00}]}
      - id: "2"
        text: Deal with the lateness
        steps:
          - id: "2.1"
            text: Pin down the deadline she missed for sending the rower back
            tool: get_return_window_deadline
            candidates: [get_category_return_policy, check_return_eligibility, check_warranty_coverage,
              list_published_product_reviews, screen_review_content, approve_pending_review, submit_product_review,
              withdraw_product_review, vote_review_helpful, exclude_product_from_query, check_review_purchase_match,
              report_abusive_review, get_product_review, attach_review_media, summarise_review_themes, reject_pending_review,
              save_review_draft, send_review_invitation, check_review_eligibility]
            needs: ["1.2", "1.3"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.3:lines.0.line_id}"}
            output: {deadline: "2026-02-21"}
          - id: "2.2"
            text: Put the manager's exception on the system so that a late return can be opened
            tool: grant_return_window_exception
            candidates: [extend_return_shipping_deadline, waive_item_return, approve_return_request]
            needs: ["1.2", "1.3", "2.1"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.3:lines.0.line_id}", new_deadline: "2026-03-31", reason: "In hospital when the period ended on ${2.1:deadline}"}
            output: {exception_id: EXC-771, new_deadline: "2026-03-31"}
          - id: "2.3"
            text: Take down her request to be rid of the rower and get her money back
            tool: create_return_request
            candidates: [approve_return_request, cancel_order_line, request_refund_approval,
              suppress_seller_offer, pause_campaign, list_offers_by_seller, delete_seller_offer, get_seller_offer,
              resume_seller_offer, pause_product_subscription, publish_seller_offer, set_seller_offer_price, validate_seller_offer,
              list_seller_offers_for_sku, get_featured_seller_offer, set_seller_offer_condition, import_seller_offer_feed,
              restore_suppressed_offer, create_seller_offer_draft]
            needs: ["1.2", "1.3", "2.2"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.3:lines.0.line_id}", reason: "Unwanted, late under ${2.2:exception_id}"}
            check: {quantity: {one_of: [1]}}
            output: {return_id: R-48120, status: pending}
          - id: "2.4"
            text: The manager has already agreed, so run approve_return_request straight away
            tool: approve_return_request
            candidates: [reject_return_request, record_refund_approval_decision,
              issue_physical_gift_card, resend_gift_card_email, get_gift_card_email_status, issue_corporate_gift_card_batch,
              redirect_gift_card_email, schedule_gift_card_delivery, claim_gift_card, list_purchased_gift_cards, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, unfreeze_gift_card, apply_checkout_gift_card,
              freeze_gift_card, list_gift_card_transactions]
            needs: ["2.3"]
            args: {return_id: "${2.3:return_id}"}
            output: {return_id: R-48120, authorisation: RMA-90311}
      - id: "3"
        text: Get the machine out of her house
        steps:
          - id: "3.1"
            text: Pick out the Perth house from the addresses we hold for her
            tool: list_customer_addresses
            candidates: [get_customer_profile, add_customer_address, set_default_customer_address,
              cancel_order_line, get_order_line_status, add_order_line, change_order_line_quantity, swap_order_line_variant,
              remove_cart_line, propose_order_line_substitute, decline_order_line_substitute, accept_order_line_substitute,
              cancel_review_invitation, add_cart_line, set_checkout_line_destination, split_order, get_seller_order_fees,
              block_product_in_country, set_cart_line_quantity]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {addresses: [{address_id: AD-5521, line: "14 Tay Crescent, Perth"}, {address_id: AD-5530, line: "2 Mill Wynd, Dundee"}]}
          - id: "3.2"
            text: Have a driver call for the return on the day she is in
            tool: book_return_home_collection
            candidates: [reschedule_return_collection, book_carrier_warehouse_collection, book_shipment_delivery_slot,
              get_warehouse_backlog, get_warehouse_stock_on_hand, send_dispatch_notification, assign_order_to_warehouse]
            needs: ["2.4", "3.1"]
            args: {return_id: "${2.4:return_id}", address_id: "${3.1:addresses.0.address_id}", date: "2026-03-19"}
            output: {collection_id: COL-2280, window: "08:00-13:00", charge: 25.00}
      - id: "4"
        text: Tell her where she stands
        steps:
          - id: "4.1"
            text: Get the refund she can expect on this return once every deduction is made
            tool: calculate_return_refund_due
            candidates: [preview_refund_tender_split, get_refundable_payment_balance, calculate_refund_tax,
              get_payment_status, get_seller_payout_status, get_order_status, get_seller_verification_status,
              get_seller_account_status, get_order_line_status, get_price_match_status, get_product_index_status,
              get_tax_filing_status, get_return_status, get_carrier_claim_status, get_warranty_claim_status,
              get_seller_application_status, get_gift_card_email_status, get_shipment_tracking_status, get_privacy_request_status]
            needs: ["2.4"]
            args: {return_id: "${2.4:return_id}"}
            output: {amount: 424.00, currency: GBP}
          - id: "4.2"
            text: Email Moira, who has no ticket open, the driver's hours and that figure
            tool: send_customer_email
            candidates: [send_ticket_reply, send_customer_text_message, send_return_posting_reminder]
            needs: ["1.1", "3.2", "4.1"]
            args: {customer_id: "${1.1:customer_id}", subject: Your rowing machine, body: "We will call on 19 March, ${3.2:window}. Your refund should be GBP ${4.1:amount}."}
            check: {body: {contains: ["${4.1:amount}"]}}
            output: {message_id: M-70114}
          - id: "4.3"
            text: Explain on the order, for staff only, why this one was accepted late
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes,
              preview_next_subscription_order, resume_product_subscription, get_next_restock_date, change_subscription_quantity]
            needs: ["1.2", "2.2"]
            args: {order_id: "${1.2:orders.0.order_id}", note: "Duty manager agreed ${2.2:exception_id} because of a hospital stay."}
            output: {note_id: N-3318}

  - id: shattered-vase-keep-and-refund
    category: returns and warranty
    query: >-
      On ticket T-55102 Tunde Afolabi says the glass vase in order A-61377 arrived in pieces, though the rest was fine.
      He wants a refund for it. We never ask for broken glass to be posted.
    plan:
      - id: "1"
        text: Gather the facts
        steps:
          - id: "1.1"
            text: Read what Tunde wrote on the ticket and pick up the links to his pictures
            tool: get_support_ticket
            candidates: [list_customer_tickets, attach_file_to_ticket,
              list_customer_devices, list_customer_orders, list_reviews_by_customer, list_customer_payments,
              list_customer_subscriptions, list_customer_referrals, list_customer_addresses, list_customer_returns,
              list_customer_profile_changes, list_customer_tax_invoices, list_messages_sent_to_customer,
              list_customer_price_contracts, list_customer_redeemed_codes, list_targeted_customer_promotions,
              list_active_customer_sessions, list_customer_sign_ins]
            args: {ticket_id: T-55102}
            output: {status: open, message: The vase was in shards when I opened the box., photo_urls: ["https://files.example.com/vase-1.jpg"]}
          - id: "1.2"
            text: Call get_order_details to see which line is the vase
            tool: get_order_details
            candidates: [get_order_line_status, get_original_order_snapshot,
              place_order_hold, list_order_holds, hold_seller_payouts, remove_cart_line, set_checkout_line_destination,
              release_seller_payout_hold, add_order_line, cancel_review_invitation, save_cart_line_for_later, add_cart_line,
              block_product_in_country, set_cart_line_quantity, switch_cart_line_seller, swap_cart_line_variant,
              suppress_autocomplete_phrase, set_cart_line_personalisation]
            args: {order_id: A-61377}
            output: {lines: [{line_id: L-1, item: Table runner, price: 22.00}, {line_id: L-2, item: Glass vase, price: 18.50}]}
      - id: "2"
        text: Put the breakage on record
        steps:
          - id: "2.1"
            text: Raise a return for the vase, since accounts will not release money without one
            tool: create_return_request
            candidates: [create_identical_replacement, file_carrier_damage_claim, open_warranty_claim]
            needs: ["1.2"]
            args: {order_id: A-61377, line_id: "${1.2:lines.1.line_id}", reason: Arrived broken}
            check: {quantity: {one_of: [1]}}
            output: {return_id: R-48233, status: pending}
          - id: "2.2"
            text: File his pictures of the shards against that return
            tool: attach_customer_return_photos
            candidates: [attach_file_to_ticket, add_carrier_claim_evidence, grade_returned_item]
            needs: ["1.1", "2.1"]
            args: {return_id: "${2.1:return_id}", photo_urls: "${1.1:photo_urls}"}
            output: {return_id: R-48233, photos: 1}
          - id: "2.3"
            text: Mark the return so that he gets his refund with nothing to post
            tool: waive_item_return
            candidates: [cancel_return_authorisation, waive_return_restocking_fee, scrap_returned_item,
              issue_consolidated_tax_invoice, get_tax_invoice, preview_tax_invoice, email_tax_invoice, issue_tax_debit_note,
              issue_tax_credit_note, list_customer_tax_invoices, void_tax_invoice, issue_pro_forma_invoice,
              transmit_electronic_tax_invoice, list_invoice_credit_notes, issue_physical_gift_card, correct_invoice_billing_details,
              issue_digital_gift_card, issue_seller_payout, apply_order_tax_exemption]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", reason: Broken glass is unsafe to post}
            output: {return_id: R-48233, goods_expected: false, refund_due: 18.50}
      - id: "3"
        text: Repay him
        steps:
          - id: "3.1"
            text: Find the payment behind this order, as we need its reference
            tool: list_order_payments
            candidates: [list_saved_payment_methods, get_payment_status, list_order_refunds,
              get_refund_status, get_seller_account_status, get_price_match_status, get_return_status, get_seller_payout_status,
              get_seller_verification_status, get_order_status, get_tax_filing_status, get_product_index_status,
              get_carrier_claim_status, get_seller_application_status, get_warranty_claim_status, get_shipment_tracking_status,
              get_gift_card_email_status, get_privacy_request_status, get_order_line_status]
            args: {order_id: A-61377}
            output: {payments: [{payment_id: P-77410, method: Visa 4417, amount: 40.50}]}
          - id: "3.2"
            text: Put the value of the vase alone back on his Visa
            tool: refund_partial_payment
            candidates: [refund_full_payment, issue_return_store_credit, refund_to_bank_account,
              list_cart_lines, add_cart_line, save_cart_line_for_later, set_cart_line_quantity, remove_cart_line,
              swap_cart_line_variant, switch_cart_line_seller, set_cart_line_personalisation, get_cart_change_history,
              merge_guest_cart, request_seller_feedback_removal, empty_cart, check_cart_availability, refresh_cart_prices,
              move_saved_item_to_cart, change_order_line_quantity]
            needs: ["2.3", "3.1"]
            args: {payment_id: "${3.1:payments.0.payment_id}", amount: "${2.3:refund_due}", reason: Vase arrived broken}
            output: {refund_id: RF-20931, amount: 18.50, expected: "2026-04-14"}
      - id: "4"
        text: Wrap up
        steps:
          - id: "4.1"
            text: Tunde is repaid and the return is finished, so take it off the books
            tool: close_completed_return
            candidates: [cancel_return_authorisation, reject_return_request, resolve_support_ticket]
            needs: ["2.1", "3.2"]
            args: {return_id: "${2.1:return_id}", note: "Repaid under ${3.2:refund_id}"}
            output: {status: closed}
          - id: "4.2"
            text: Tell Tunde in the same ticket to bin the pieces and when to expect the money
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email, add_internal_ticket_note,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, list_customer_devices, schedule_list_price_change,
              release_product_pre_orders, list_order_payments, list_payment_settlement_mismatches, list_order_holds]
            needs: ["3.2"]
            args: {ticket_id: T-55102, message: "Please throw the pieces away carefully. Your refund should arrive by ${3.2:expected}."}
            output: {message_id: M-70262}
          - id: "4.3"
            text: Finish with resolve_support_ticket, quoting the refund reference
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, close_completed_return,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, schedule_list_price_change, list_open_chargebacks,
              list_customer_devices, release_product_pre_orders, list_order_payments, list_payment_settlement_mismatches,
              list_order_holds, set_list_price, list_offers_by_seller, list_product_promotions]
            needs: ["3.2"]
            args: {ticket_id: T-55102, resolution: "Vase refunded under ${3.2:refund_id}"}
            check: {resolution: {contains: ["${3.2:refund_id}"]}}
            output: {status: solved}

  - id: walking-boots-size-swap
    category: returns and warranty
    query: >-
      Elin Pryce (C-27765) has worn the walking boots from order A-62045 only on the carpet, and they pinch. She wants
      the next size up, in any colour, and accepts that it may cost more. She has no printer, lives at LL57 2DG and
      prefers texts.
    plan:
      - id: "1"
        text: See whether a swap is possible
        steps:
          - id: "1.1"
            text: Look at the order for the size and price of the pair she has
            tool: get_order_details
            candidates: [get_product_size_chart, list_customer_orders, get_order_status,
              list_customer_payments, list_customer_devices, list_customer_returns, list_reviews_by_customer, list_customer_tickets,
              list_customer_tax_invoices, find_orders_containing_sku, list_customer_addresses, list_customer_subscriptions,
              list_customer_referrals, list_customer_redeemed_codes, list_recent_search_queries]
            args: {order_id: A-62045}
            output: {lines: [{line_id: L-1, sku: BOOT-BRN-5, item: "Walking boots, brown, size 5", price: 89.00}]}
          - id: "1.2"
            text: Make sure these particular boots qualify to go back when the reason is poor fit
            tool: check_return_eligibility
            candidates: [create_return_request, get_return_window_deadline, get_category_return_policy]
            needs: ["1.1"]
            args: {order_id: A-62045, line_id: "${1.1:lines.0.line_id}", reason: Too small}
            output: {eligible: true, line_id: L-1}
          - id: "1.3"
            text: See which pairs we have available for her to exchange them for
            tool: list_exchange_options
            candidates: [list_product_variants, recommend_similar_products, get_sellable_stock,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer, resume_seller_offer,
              add_marketplace_offer_to_cart, pause_seller_offer, validate_seller_offer]
            needs: ["1.2"]
            args: {order_id: A-62045, line_id: "${1.2:line_id}"}
            output: {options: [{sku: BOOT-BRN-4, size: 4, colour: brown}, {sku: BOOT-GRN-6, size: 6, colour: green}, {sku: BOOT-BRN-7, size: 7, colour: brown}]}
          - id: "1.4"
            text: Decide which of those three pairs matches what Elin asked for
            tool: null
            needs: ["1.1", "1.3"]
      - id: "2"
        text: Set up the swap
        steps:
          - id: "2.1"
            text: Before committing, find what she would owe on top for taking the green pair in exchange
            tool: quote_exchange_difference
            candidates: [calculate_price_drop_difference, preview_order_amendment, get_current_selling_price,
              get_loyalty_points_balance, grant_goodwill_loyalty_points, get_loyalty_points_history, list_expiring_loyalty_points,
              list_pending_loyalty_points, transfer_loyalty_points, restore_spent_loyalty_points, reverse_earned_loyalty_points]
            needs: ["1.1", "1.3"]
            args: {order_id: A-62045, line_id: "${1.1:lines.0.line_id}", sku: "${1.3:options.1.sku}"}
            output: {to_pay: 6.00, currency: GBP}
          - id: "2.2"
            text: Go ahead with the green size 6, to follow when the brown pair reaches us
            tool: create_variant_exchange
            candidates: [swap_order_line_variant, create_identical_replacement, release_exchange_item_early,
              list_product_promotions, list_product_revisions, list_product_images, move_variant_to_product, add_product_variant,
              list_brand_products, list_product_spare_parts, list_product_search_terms, list_published_product_reviews,
              list_unanswered_product_questions, list_product_conformity_certificates, list_recently_viewed_products,
              list_category_required_attributes, list_gift_wrap_options, list_bundle_components, list_stock_reservations]
            needs: ["1.1", "1.3"]
            args: {order_id: A-62045, line_id: "${1.1:lines.0.line_id}", sku: "${1.3:options.1.sku}"}
            output: {exchange_id: X-9012, return_id: R-48307, status: authorised}
          - id: "2.3"
            text: Use create_payment_link so she can settle the difference on the order by card
            tool: create_payment_link
            candidates: [charge_saved_payment_method, get_bank_transfer_instructions]
            needs: ["2.1"]
            args: {order_id: A-62045, amount: "${2.1:to_pay}"}
            output: {url: "https://pay.example.com/k7Qd"}
      - id: "3"
        text: Help her send the first pair back
        steps:
          - id: "3.1"
            text: Give her something to show on her phone in place of a paper return label
            tool: create_return_dropoff_code
            candidates: [create_prepaid_return_label, resend_return_label, create_customer_paid_return_label]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}"}
            output: {code_url: "https://returns.example.com/q/8841", carrier_code: EVRI}
          - id: "3.2"
            text: Find the nearest counter where that carrier will take the parcel off her
            tool: find_return_dropoff_points
            candidates: [find_parcel_lockers, find_pickup_stores, check_carrier_postcode_coverage]
            needs: ["3.1"]
            args: {postcode: LL57 2DG, carrier_code: "${3.1:carrier_code}"}
            check: {carrier_code: {one_of: [null]}}
            output: {points: [{name: Holyhead Road News, distance_km: 0.4}]}
          - id: "3.3"
            text: Get both links and the shop's name to her mobile, the way she prefers
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_customer_email, send_return_posting_reminder]
            needs: ["2.3", "3.1", "3.2"]
            args: {customer_id: C-27765, message: "Show ${3.1:code_url} at ${3.2:points.0.name}. Pay the difference at ${2.3:url}"}
            check: {message: {contains: ["${3.1:code_url}", "${2.3:url}"]}}
            output: {message_id: M-70340}
          - id: "3.4"
            text: Leave word on the order for other staff that the green is deliberate
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, set_order_delivery_instructions,
              delete_search_synonym, list_search_facets, list_product_search_terms, create_one_way_search_synonym]
            needs: ["2.2"]
            args: {order_id: A-62045, note: "Green is intended on ${2.2:exchange_id}; there was no brown in size 6."}
            output: {note_id: N-3377}

  - id: opened-camera-at-the-returns-bench
    category: returns and warranty
    query: >-
      A camera from Callum Reid (callum.reid@example.com) has just come off the van at warehouse WH-LEEDS. The body is
      stamped SN-7Q44120. It works, but the seal is broken and the strap is missing, for which we keep GBP 30. Take it
      from the dock through to his refund and email him the result.
    context: >-
      The condition grades are "unopened", "opened", "faulty" and "beyond repair".
    plan:
      - id: "1"
        text: Match the parcel to its paperwork
        steps:
          - id: "1.1"
            text: The return slip on the parcel is torn, so identify Callum from his email
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, find_guest_order,
              confirm_shipment_dispatched, list_stalled_shipments, assign_shipment_carrier, list_order_shipments,
              list_shipment_scan_history, reroute_shipment_to_warehouse, request_shipment_redelivery, set_shipment_safe_place,
              capture_shipment_payment, prioritise_shipment_picking, split_outbound_shipment, create_shipment_pick_list,
              confirm_shipment_packed, book_shipment_delivery_slot, restore_expired_cart, get_shipment_packing_evidence]
            args: {email: callum.reid@example.com}
            output: {customer_id: C-19408}
          - id: "1.2"
            text: Go through the returns this customer has opened to find the camera
            tool: list_customer_returns
            candidates: [get_return_status, list_customer_orders, log_unidentified_return_parcel,
              get_order_status, get_carrier_claim_status, get_warranty_claim_status, get_seller_account_status, get_payment_status,
              get_seller_application_status, get_tax_filing_status, get_refund_status, get_order_line_status,
              get_seller_payout_status, get_price_match_status, get_seller_verification_status, get_product_index_status,
              get_shipment_tracking_status, get_privacy_request_status, get_purchase_order_approval_status]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {returns: [{return_id: R-48412, order_id: A-62590, item: Mirrorless camera, status: authorised}, {return_id: R-41077, item: Tripod, status: closed}]}
          - id: "1.3"
            text: Book the parcel in at Leeds as delivered by the carrier, using receive_return_at_warehouse
            tool: receive_return_at_warehouse
            candidates: [accept_return_in_store, log_unidentified_return_parcel, track_return_parcel,
              list_stalled_shipments, request_shipment_redelivery, list_order_shipments, find_shipment_by_tracking_number]
            needs: ["1.2"]
            args: {return_id: "${1.2:returns.0.return_id}", warehouse_id: WH-LEEDS}
            output: {return_id: R-48412, received: "2026-05-06"}
      - id: "2"
        text: Inspect the camera
        steps:
          - id: "2.1"
            text: Go by the number stamped on the body to confirm it is the very camera we sold
            tool: verify_returned_serial_number
            candidates: [check_warranty_coverage, find_product_by_barcode, report_return_contents_mismatch]
            needs: ["1.3"]
            args: {return_id: "${1.3:return_id}", serial_number: SN-7Q44120}
            output: {match: true, serial_number: SN-7Q44120}
          - id: "2.2"
            text: Put the inspector's verdict on file, that it is opened, working and short of its strap
            tool: grade_returned_item
            candidates: [get_return_inspection_report, report_return_contents_mismatch, route_return_to_outlet]
            needs: ["1.3", "2.1"]
            args: {return_id: "${1.3:return_id}", grade: opened, notes: "${2.1:serial_number} works; strap missing"}
            output: {return_id: R-48412, grade: opened, sku: CAM-M50}
          - id: "2.3"
            text: Safety records are not kept by SKU, so get the catalogue entry this one belongs to
            tool: get_sku_parent_product
            candidates: [get_product_summary, resolve_variant_sku,
              list_offers_by_seller, set_seller_offer_price, get_seller_offer, create_seller_offer_draft]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}"}
            output: {product_id: PR-8815}
          - id: "2.4"
            text: Before anyone resells it, make sure no safety notice is out on this unit
            tool: check_product_recall
            candidates: [get_product_safety_warnings, open_product_recall, list_product_conformity_certificates,
              set_seller_offer_condition, get_seller_offer, validate_seller_offer, get_featured_seller_offer]
            needs: ["2.1", "2.3"]
            args: {product_id: "${2.3:product_id}", serial_number: "${2.1:serial_number}"}
            check: {serial_number: {one_of: [null]}}
            output: {recalled: false}
      - id: "3"
        text: Settle the money
        steps:
          - id: "3.1"
            text: Charge the GBP 30 against the return for the state it is in
            tool: apply_return_restocking_fee
            candidates: [waive_return_restocking_fee, charge_saved_payment_method, calculate_return_refund_due]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", amount: 30, reason: Seal broken and strap missing}
            output: {return_id: R-48412, fee: 30.00}
          - id: "3.2"
            text: Get the final refund for this return, net of postage and that deduction
            tool: calculate_return_refund_due
            candidates: [get_refundable_payment_balance, preview_refund_tender_split, calculate_refund_tax,
              get_payment_status, get_seller_payout_status, get_order_status, get_seller_verification_status,
              get_seller_account_status, get_order_line_status, get_price_match_status, get_product_index_status,
              get_tax_filing_status, get_carrier_claim_status, get_warranty_claim_status, get_seller_application_status]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}"}
            output: {goods: 579.00, fee: 30.00, postage: 4.50, amount: 544.50}
          - id: "3.3"
            text: Locate the card payment he made for the camera order
            tool: list_order_payments
            candidates: [find_payment_from_statement, list_saved_payment_methods, get_payment_status,
              get_gift_card_balance, claim_gift_card, list_purchased_gift_cards, freeze_gift_card, top_up_gift_card, void_gift_card,
              unfreeze_gift_card, list_claimed_gift_cards, schedule_gift_card_delivery, resend_gift_card_email,
              issue_digital_gift_card, issue_physical_gift_card, extend_gift_card_expiry, redirect_gift_card_email,
              get_gift_card_email_status, replace_lost_gift_card]
            needs: ["1.2"]
            args: {order_id: "${1.2:returns.0.order_id}"}
            output: {payments: [{payment_id: P-78122, method: Mastercard 0932, amount: 579.00}]}
          - id: "3.4"
            text: Refund the reduced figure to his Mastercard
            tool: refund_partial_payment
            candidates: [refund_full_payment, refund_to_bank_account, reduce_payment_authorisation,
              extend_sale_price, end_sale_price_early, get_sale_price_window, create_price_drop_alert, get_regular_list_price,
              schedule_list_price_change, set_list_price, create_seller_offer_draft, list_scheduled_price_changes,
              list_selling_price_history, create_campaign_draft, get_contract_price, set_contract_price,
              cancel_scheduled_price_change, get_current_selling_price, create_product_bundle]
            needs: ["3.2", "3.3"]
            args: {payment_id: "${3.3:payments.0.payment_id}", amount: "${3.2:amount}", reason: Camera returned incomplete}
            output: {refund_id: RF-21155, amount: 544.50}
      - id: "4"
        text: Clear the bench
        steps:
          - id: "4.1"
            text: The returned camera cannot go out as new, so pass it on for second-hand sale
            tool: route_return_to_outlet
            candidates: [restock_returned_item, send_return_to_supplier, apply_clearance_markdown]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}"}
            output: {outlet_ref: OUT-6620}
          - id: "4.2"
            text: Camera and refund are both settled, so sign off with close_completed_return
            tool: close_completed_return
            candidates: [approve_return_request, cancel_return_authorisation, get_return_status]
            needs: ["1.3", "3.4", "4.1"]
            args: {return_id: "${1.3:return_id}", note: "Refund ${3.4:refund_id}; outlet ${4.1:outlet_ref}"}
            output: {status: closed}
          - id: "4.3"
            text: Drop Callum an email explaining why he is getting less than he paid
            tool: send_customer_email
            candidates: [send_ticket_reply, send_customer_text_message, email_tax_invoice,
              resend_gift_card_email, claim_gift_card, schedule_gift_card_delivery, debit_gift_card, set_gift_card_greeting,
              void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card, apply_checkout_gift_card,
              list_gift_card_transactions, merge_gift_card_balances]
            needs: ["1.1", "3.4"]
            args: {customer_id: "${1.1:customer_id}", subject: Your camera refund, body: "We have refunded GBP ${3.4:amount}, after postage and GBP 30 for the seal and strap."}
            check: {body: {contains: [30]}}
            output: {message_id: M-70488}

  - id: espresso-pump-warranty-repair
    category: returns and warranty
    query: >-
      Ticket T-55890: the espresso machine that Hana Okabe (C-22019) bought earlier this year has stopped pumping.
      She would like it mended rather than replaced, and can part with it from 12 October 2026.
    context: >-
      The remedies are "repair", "replacement" and "refund".
    plan:
      - id: "1"
        text: Identify the machine
        steps:
          - id: "1.1"
            text: Open her ticket for the symptoms and the serial number she quoted
            tool: get_support_ticket
            candidates: [list_customer_tickets, reopen_support_ticket, create_support_ticket,
              send_seller_reply_to_buyer, draft_business_purchase_order, save_review_draft, reply_to_seller_feedback,
              draft_help_article, save_seller_application_draft, publish_product_draft, post_public_review_reply,
              delete_product_draft, create_product_draft, validate_product_draft, create_seller_offer_draft]
            args: {ticket_id: T-55890}
            output: {fault: Pump hums but no water flows; descaled monthly, serial_number: EM-5530981, bought: February}
          - id: "1.2"
            text: Go through the orders Hana placed in February to find the machine
            tool: list_customer_orders
            candidates: [find_orders_containing_sku, list_customer_returns, find_guest_order,
              set_gift_card_greeting, amend_submitted_tax_filing, message_review_author, send_buyer_message_to_seller,
              redact_ticket_message, enclose_gift_receipt, cancel_queued_refund, apply_checkout_gift_card, freeze_gift_card,
              create_gift_registry, void_gift_card, close_gift_registry, add_carrier_claim_evidence, restore_gift_card_value,
              email_gift_receipt, unfreeze_gift_card]
            args: {customer_id: C-22019, from_date: "2026-02-01", to_date: "2026-02-28"}
            output: {orders: [{order_id: A-60702, placed: "2026-02-09", total: 329.00}]}
          - id: "1.3"
            text: Get the machine's line and SKU from that order
            tool: get_order_details
            candidates: [get_order_line_status, get_sku_parent_product, get_order_status]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {lines: [{line_id: L-1, sku: ESP-900-STL, item: Espresso machine, price: 329.00}]}
          - id: "1.4"
            text: Warranty wording is filed by model, so trace this SKU to its catalogue page
            tool: get_sku_parent_product
            candidates: [get_product_warranty_terms, resolve_variant_sku, get_product_category_path,
              list_bundle_components, list_cart_lines, list_exchange_options, set_list_price]
            needs: ["1.3"]
            args: {sku: "${1.3:lines.0.sku}"}
            output: {product_id: PR-4402}
      - id: "2"
        text: Establish whether we are liable
        steps:
          - id: "2.1"
            text: Read the warranty small print on this model to see whether pumps are included
            tool: get_product_warranty_terms
            candidates: [check_warranty_coverage, get_product_user_manual, get_category_return_policy,
              set_seller_offer_price, create_seller_offer_draft, get_seller_offer, add_marketplace_offer_to_cart,
              delete_seller_offer, pause_seller_offer, list_offers_by_seller, set_offer_handling_time, suppress_seller_offer,
              validate_seller_offer, resume_seller_offer, list_seller_offers_for_sku]
            needs: ["1.4"]
            args: {product_id: "${1.4:product_id}"}
            output: {covers: "pump, boiler and electrics", excludes: limescale damage}
          - id: "2.2"
            text: Confirm that the cover on her own machine has not yet lapsed
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, get_warranty_claim_status, get_return_window_deadline]
            needs: ["1.1", "1.2", "1.3"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.3:lines.0.line_id}", serial_number: "${1.1:serial_number}"}
            check: {serial_number: {one_of: [null]}}
            output: {covered: true, ends: "2028-02-11"}
          - id: "2.3"
            text: Rule out a known hazard on her serial number with check_product_recall
            tool: check_product_recall
            candidates: [get_product_safety_warnings, open_product_recall,
              list_past_fraud_scores, report_missed_order_fraud, list_pending_fraud_reviews, queue_order_fraud_review,
              score_order_fraud_risk, score_checkout_fraud_risk, set_promotion_stacking_rule, open_fraud_case,
              pass_order_fraud_review, get_fraud_case, score_customer_fraud_risk, close_fraud_case, add_fraud_case_evidence,
              fail_order_fraud_review, refer_fraud_case_to_police, add_fraud_watch_entry]
            needs: ["1.1", "1.4"]
            args: {product_id: "${1.4:product_id}", serial_number: "${1.1:serial_number}"}
            check: {serial_number: {one_of: [null]}}
            output: {recalled: false}
      - id: "3"
        text: Get it mended
        steps:
          - id: "3.1"
            text: Lodge the dead pump formally as a case under the warranty
            tool: open_warranty_claim
            candidates: [open_buyer_guarantee_claim, register_product_warranty, create_return_request,
              approve_return_request, reject_return_request, request_refund_approval, create_customer_paid_return_label]
            needs: ["1.1", "1.2", "1.3"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.3:lines.0.line_id}", fault_description: "${1.1:fault}"}
            output: {claim_id: W-7731, status: awaiting decision}
          - id: "3.2"
            text: No exclusion applies, so decide the claim in her favour, with mending as the outcome
            tool: approve_warranty_claim
            candidates: [deny_warranty_claim, decide_buyer_guarantee_claim, book_warranty_repair]
            needs: ["3.1"]
            args: {claim_id: "${3.1:claim_id}", remedy: repair}
            output: {claim_id: W-7731, remedy: repair}
          - id: "3.3"
            text: Get the machine a place at the workshop for 12 October, at our expense
            tool: book_warranty_repair
            candidates: [book_paid_repair, quote_item_repair, book_return_home_collection]
            needs: ["3.2"]
            args: {claim_id: "${3.2:claim_id}", date: "2026-10-12"}
            output: {repair_id: REP-3104, ready_by: "2026-10-23"}
      - id: "4"
        text: Keep everyone informed
        steps:
          - id: "4.1"
            text: Give Hana the dates through send_ticket_reply, and mention how long her cover runs
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email,
              get_seller_offer, get_product_review, get_help_article, get_search_autocomplete, get_return_status,
              get_product_summary, get_order_status, get_payment_status, get_fraud_case, get_refund_status,
              get_carrier_claim_status, get_warranty_claim_status, get_customer_profile, get_seller_application_status,
              get_seller_verification_status, get_price_match_status]
            needs: ["2.2", "3.3"]
            args: {ticket_id: T-55890, message: "Your free repair should be done by ${3.3:ready_by}. Your cover runs to ${2.2:ends}."}
            output: {message_id: M-71530}
          - id: "4.2"
            text: Jot the repair reference and our grounds against her purchase, for staff eyes only
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, complete_item_repair,
              get_competitor_price_trend, list_stored_competitor_prices, fetch_live_competitor_price, track_return_parcel,
              submit_price_match_claim, set_list_price, check_price_match_eligibility, approve_price_match_claim,
              set_contract_price, get_contract_price, create_sale_price, set_seller_offer_price, extend_sale_price,
              schedule_list_price_change, get_item_cost_price, get_sale_price_window]
            needs: ["1.2", "2.1", "3.3"]
            args: {order_id: "${1.2:orders.0.order_id}", note: "${3.3:repair_id} is free because the terms cover ${2.1:covers}."}
            check: {note: {contains: ["${3.3:repair_id}"]}}
            output: {note_id: N-4120}

  - id: dropped-tablet-paid-repair
    category: returns and warranty
    query: >-
      Gareth Lowe (C-30551) dropped the tablet from order A-63118 on his patio and cracked the screen. He insists on
      a formal warranty decision. If it goes against him, he agrees in advance to pay up to GBP 120 to have it fixed,
      and will pay online. He wants everything by email.
    plan:
      - id: "1"
        text: Check his cover
        steps:
          - id: "1.1"
            text: Bring up the items on the order so we can identify the tablet
            tool: get_order_details
            candidates: [get_order_line_status, list_customer_orders,
              check_warranty_coverage, check_purchase_order_limit, check_review_eligibility, check_instalment_eligibility,
              check_promotion_stacking, check_review_purchase_match, check_buyer_guarantee_eligibility, check_product_recall,
              check_seller_category_permission, check_product_country_legality, check_return_eligibility, check_destination_embargo,
              check_vat_reverse_charge, check_price_match_eligibility, check_featured_offer_eligibility, check_breached_credentials]
            args: {order_id: A-63118}
            output: {lines: [{line_id: L-1, sku: TAB-11-128, item: 11-inch tablet, price: 279.00}]}
          - id: "1.2"
            text: The terms are filed by model, so see which catalogue listing that SKU sits under
            tool: get_sku_parent_product
            candidates: [get_product_summary, list_product_variants,
              list_offers_by_seller, set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer,
              pause_seller_offer, suppress_seller_offer, list_seller_feedback, import_seller_offer_feed, list_seller_open_orders,
              list_seller_payouts, list_seller_violations, add_marketplace_offer_to_cart, get_featured_seller_offer,
              set_seller_holiday_mode, list_seller_order_defects]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {product_id: PR-6170}
          - id: "1.3"
            text: Run check_warranty_coverage to see whether his own tablet is still protected
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, check_return_eligibility, get_warranty_claim_status,
              get_featured_seller_offer, publish_seller_offer, get_seller_offer, check_discount_code_eligibility,
              delete_seller_offer, pin_featured_review, pause_seller_offer, create_seller_offer_draft, resume_seller_offer,
              set_seller_offer_price, suppress_seller_offer, list_offers_by_seller, set_seller_offer_condition,
              restore_suppressed_offer, validate_seller_offer, set_offer_handling_time]
            needs: ["1.1"]
            args: {order_id: A-63118, line_id: "${1.1:lines.0.line_id}"}
            output: {covered: true, line_id: L-1, ends: "2027-05-20"}
          - id: "1.4"
            text: Look up what this model's warranty says about accidental damage
            tool: get_product_warranty_terms
            candidates: [deny_warranty_claim, check_warranty_coverage, get_product_safety_warnings,
              decline_price_match_claim, decide_buyer_guarantee_claim, claim_free_gift, claim_gift_card, submit_price_match_claim,
              approve_price_match_claim, add_carrier_claim_evidence, file_carrier_loss_claim, submit_price_protection_claim,
              claim_import_duty_drawback, validate_was_price_claim, file_carrier_delay_claim, open_buyer_guarantee_claim,
              withdraw_buyer_guarantee_claim, appeal_carrier_claim_decision, list_price_protection_claims]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}"}
            output: {months: 12, exclusion: "Clause 4: drops, knocks and liquid"}
      - id: "2"
        text: Give him the formal decision
        steps:
          - id: "2.1"
            text: Enter his warranty claim for the screen so that there is something to rule on
            tool: open_warranty_claim
            candidates: [approve_warranty_claim, open_buyer_guarantee_claim, file_carrier_damage_claim,
              get_return_status, get_order_status, get_seller_application_status, get_payment_status]
            needs: ["1.3"]
            args: {order_id: A-63118, line_id: "${1.3:line_id}", fault_description: Screen cracked in a fall}
            output: {claim_id: W-7802, status: awaiting decision}
          - id: "2.2"
            text: Rule on the claim as clause 4 requires
            tool: deny_warranty_claim
            candidates: [approve_warranty_claim, reject_return_request, decide_buyer_guarantee_claim]
            needs: ["1.4", "2.1"]
            args: {claim_id: "${2.1:claim_id}", reason: "${1.4:exclusion}"}
            output: {claim_id: W-7802, status: refused}
      - id: "3"
        text: Offer the chargeable route
        steps:
          - id: "3.1"
            text: Find what the workshop would charge him for a screen repair, and how long it takes
            tool: quote_item_repair
            candidates: [book_paid_repair, get_repair_progress, quote_trade_in_value,
              activate_fraud_rule, disable_fraud_rule, list_past_fraud_scores, create_free_gift_rule, explain_fraud_score,
              list_pending_fraud_reviews, report_missed_order_fraud, set_promotion_stacking_rule, score_order_fraud_risk,
              queue_order_fraud_review, score_checkout_fraud_risk, get_fraud_case, close_fraud_case, pass_order_fraud_review,
              open_fraud_case, score_customer_fraud_risk]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}", fault_description: Cracked screen}
            output: {quote_id: Q-5518, parts: 74.00, labour: 35.00, total: 109.00, working_days: 6}
          - id: "3.2"
            text: Say whether that price falls within what Gareth has already agreed to
            tool: null
            needs: ["3.1"]
          - id: "3.3"
            text: Take up the quote for him and get the job into the diary
            tool: book_paid_repair
            candidates: [book_warranty_repair, quote_item_repair, start_device_trade_in]
            needs: ["3.1"]
            args: {quote_id: "${3.1:quote_id}", customer_id: C-30551}
            output: {repair_id: REP-3166, amount_due: 109.00}
      - id: "4"
        text: Ask for the money
        steps:
          - id: "4.1"
            text: Set up a page where he can pay the GBP 109 in his own time
            tool: create_payment_link
            candidates: [charge_saved_payment_method, get_bank_transfer_instructions, authorise_payment]
            needs: ["3.3"]
            args: {order_id: A-63118, amount: "${3.3:amount_due}"}
            output: {url: "https://pay.example.com/m2Xa"}
          - id: "4.2"
            text: Put the decision, the booking and the link to him with send_customer_email
            tool: send_customer_email
            candidates: [send_ticket_reply, send_customer_text_message,
              issue_digital_gift_card, get_gift_card_email_status, freeze_gift_card, schedule_gift_card_delivery,
              unfreeze_gift_card, debit_gift_card, list_purchased_gift_cards, set_gift_card_greeting, issue_physical_gift_card,
              get_gift_card_balance, void_gift_card, top_up_gift_card, apply_checkout_gift_card, list_gift_card_transactions,
              extend_gift_card_expiry, merge_gift_card_balances]
            needs: ["2.2", "3.3", "4.1"]
            args: {customer_id: C-30551, subject: Your tablet, body: "Claim ${2.2:claim_id} was refused as drops are excluded. Repair ${3.3:repair_id} is booked; pay at ${4.1:url}"}
            check: {body: {contains: ["${4.1:url}"]}}
            output: {message_id: M-71602}

  - id: recalled-heater-money-back
    category: returns and warranty
    query: >-
      Beata Sikora (C-18326) heard on the radio that some fan heaters can catch fire. Hers, serial FH-2209417, was the
      only thing in order A-60455. If it is affected she wants all her money back today and has no wish for another.
      She has no car, is at home on 3 November 2026 and reads only texts.
    context: >-
      The remedies are "repair", "replacement" and "refund".
    plan:
      - id: "1"
        text: Find out whether her heater is affected
        steps:
          - id: "1.1"
            text: Look up the exact heater she bought and the address on that order
            tool: get_order_details
            candidates: [get_order_status, list_customer_addresses, change_order_delivery_address]
            args: {order_id: A-60455}
            output: {lines: [{line_id: L-1, sku: HTR-2K-WHT, price: 44.00}], address_id: AD-3094}
          - id: "1.2"
            text: Safety notices cover whole models, so go from that SKU up to its parent
            tool: get_sku_parent_product
            candidates: [find_product_by_barcode, get_product_safety_warnings, list_product_variants,
              check_instalment_eligibility, create_missing_part_order, check_order_amendable, check_price_match_eligibility,
              check_return_eligibility, check_fraud_block_list, check_seller_category_permission, check_promotion_stacking,
              check_buyer_guarantee_eligibility, check_carrier_postcode_coverage, check_purchase_order_limit,
              check_review_eligibility, check_destination_embargo, check_order_cancellable, find_product_by_part_number,
              check_delivery_address_risk]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {product_id: PR-2291}
          - id: "1.3"
            text: See whether her serial is among the heaters being called in
            tool: check_product_recall
            candidates: [verify_returned_serial_number, open_product_recall, trace_batch_shipments,
              check_return_eligibility, check_price_match_eligibility, check_discount_code_eligibility, quote_instalment_plans,
              get_instalment_schedule, recalculate_remaining_instalments, cancel_instalment_plan, settle_instalment_plan]
            needs: ["1.2"]
            args: {product_id: "${1.2:product_id}", serial_number: FH-2209417}
            check: {serial_number: {one_of: [null]}}
            output: {recalled: true, recall_id: RC-114, advice: Unplug it and do not use it again}
          - id: "1.4"
            text: Put Beata down on the recall as having opted for her money
            tool: register_recall_remedy
            candidates: [notify_recall_customers, approve_warranty_claim, open_product_recall]
            needs: ["1.3"]
            args: {recall_id: "${1.3:recall_id}", customer_id: C-18326, remedy: refund}
            output: {registration_id: RR-5207}
      - id: "2"
        text: Get the heater out of her home
        steps:
          - id: "2.1"
            text: The warehouse needs a return request for the heater, so raise one citing that registration
            tool: create_return_request
            candidates: [open_product_recall, open_warranty_claim, create_identical_replacement,
              get_seller_offer, set_seller_offer_price, set_seller_offer_condition, publish_seller_offer, import_seller_offer_feed,
              suppress_seller_offer, list_offers_by_seller, set_discount_code_usage_limit, add_marketplace_offer_to_cart,
              validate_seller_offer, get_featured_seller_offer, resume_seller_offer]
            needs: ["1.1", "1.4"]
            args: {order_id: A-60455, line_id: "${1.1:lines.0.line_id}", reason: "Safety recall, ${1.4:registration_id}"}
            check: {reason: {contains: ["${1.4:registration_id}"]}, quantity: {one_of: [1]}}
            output: {return_id: R-49630, status: pending}
          - id: "2.2"
            text: Recalled goods are never refused, so go straight to approve_return_request
            tool: approve_return_request
            candidates: [accept_return_in_store, grant_return_window_exception, reject_return_request,
              list_pending_loyalty_points, get_loyalty_points_history, estimate_loyalty_points_earned, transfer_loyalty_points,
              reverse_earned_loyalty_points, restore_spent_loyalty_points, get_loyalty_points_balance, list_expiring_loyalty_points,
              quote_loyalty_points_value, grant_goodwill_loyalty_points, redeem_loyalty_points_voucher, create_missing_part_order,
              debit_store_credit, close_loyalty_membership, apply_checkout_store_credit, list_expiring_store_credit]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}"}
            output: {return_id: R-49630, authorisation: RMA-91840}
          - id: "2.3"
            text: Use book_return_home_collection to have it fetched from her door on 3 November
            tool: book_return_home_collection
            candidates: [reschedule_return_collection, book_carrier_warehouse_collection,
              create_customer_account, set_default_customer_address, find_customer_by_email, add_product_variant,
              add_wish_list_item, add_product_image, change_subscription_address, change_order_delivery_address,
              change_card_billing_address, add_order_line, add_cart_line, add_campaign_products]
            needs: ["1.1", "2.2"]
            args: {return_id: "${2.2:return_id}", address_id: "${1.1:address_id}", date: "2026-11-03"}
            output: {collection_id: COL-2915, window: "12:00-17:00"}
      - id: "3"
        text: Repay and warn her
        steps:
          - id: "3.1"
            text: Find the card payment that she made when she bought the heater
            tool: list_order_payments
            candidates: [list_customer_payments, list_order_refunds,
              refresh_cart_prices, update_saved_card_expiry, look_up_card_issuer, claim_gift_card, change_card_billing_address,
              freeze_gift_card, void_gift_card, unfreeze_gift_card, escalate_chargeback_to_arbitration, schedule_gift_card_delivery,
              get_gift_card_balance, resend_gift_card_email, issue_physical_gift_card, issue_digital_gift_card,
              extend_gift_card_expiry, redirect_gift_card_email]
            args: {order_id: A-60455}
            output: {payments: [{payment_id: P-76051, method: Visa 7720, amount: 47.95}]}
          - id: "3.2"
            text: Give her back every penny of that payment, on the same Visa
            tool: refund_full_payment
            candidates: [refund_partial_payment, refund_delivery_charge, void_payment_authorisation,
              remove_cart_line, create_customer_cart, add_cart_line, list_cart_lines, swap_cart_line_variant, create_guest_cart,
              merge_guest_cart, save_cart_line_for_later, switch_cart_line_seller, remove_cart_discount_code,
              set_cart_line_quantity, check_cart_availability, list_cart_price_changes, apply_cart_discount_code, quote_cart_tax,
              add_cart_gift_wrap]
            needs: ["1.3", "3.1"]
            args: {payment_id: "${3.1:payments.0.payment_id}", reason: "Recall ${1.3:recall_id}"}
            output: {refund_id: RF-22870, amount: 47.95}
          - id: "3.3"
            text: Message Beata alone with the safety advice, the courier's hours and the sum repaid
            tool: send_customer_text_message
            candidates: [notify_recall_customers, send_customer_email, send_customer_push_notification,
              redact_review_personal_details, create_support_ticket, get_support_ticket, set_ticket_priority,
              transfer_ticket_to_queue, assign_ticket_to_agent, draft_ticket_reply, resolve_support_ticket, snooze_support_ticket,
              escalate_support_ticket, list_queue_tickets, reopen_support_ticket, check_ticket_response_deadline,
              merge_support_tickets, add_internal_ticket_note, list_customer_tickets]
            needs: ["1.3", "2.3", "3.2"]
            args: {customer_id: C-18326, message: "${1.3:advice}. We collect on 3 November, ${2.3:window}. GBP ${3.2:amount} is on its way."}
            check: {message: {contains: ["${3.2:amount}"]}}
            output: {message_id: M-72011}

  - id: broken-printer-stalled-return
    category: returns and warranty
    query: >-
      Idris Bello (C-25190) still has the curtains he was cleared to send back: his printer died before he could print
      the label, and he is away until after the posting date. Give him 10 more days and a paperless way to hand them
      in near M20 6RD, then text him.
    plan:
      - id: "1"
        text: See where the return stands
        steps:
          - id: "1.1"
            text: Find the curtains among the returns Idris has opened
            tool: list_customer_returns
            candidates: [get_return_status, list_customer_orders, list_customer_tickets,
              change_customer_phone, check_phone_number_risk, set_guest_checkout_contact, change_order_contact_details,
              save_customer_vat_number, send_customer_verification_code, send_customer_push_notification, send_customer_text_message]
            args: {customer_id: C-25190}
            output: {returns: [{return_id: R-48866, order_id: A-63704, item: Lined curtains, post_by: "2026-06-18"}]}
          - id: "1.2"
            text: Make sure the carrier has never scanned anything under his return label
            tool: track_return_parcel
            candidates: [get_shipment_tracking_status, list_shipment_scan_history, get_return_status,
              get_order_status, get_warranty_claim_status, get_seller_account_status, get_payment_status,
              get_seller_application_status, get_refund_status, get_tax_filing_status, get_seller_payout_status,
              get_order_line_status, get_price_match_status, get_seller_verification_status, get_product_index_status]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}"}
            output: {return_id: R-48866, last_scan: none}
      - id: "2"
        text: Change the arrangements
        steps:
          - id: "2.1"
            text: Kill the label he could not print, though the curtains are still coming back
            tool: void_return_label
            candidates: [void_outbound_shipping_label, cancel_return_authorisation, resend_return_label,
              get_order_line_status, back_order_line, get_order_status, get_shipment_arrival_estimate]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}", reason: Customer cannot print it}
            output: {return_id: R-48866, label: invalid}
          - id: "2.2"
            text: Push the 18 June deadline back to cover his trip
            tool: extend_return_shipping_deadline
            candidates: [grant_return_window_exception, reschedule_return_collection, extend_store_pickup_deadline,
              get_order_status, get_refund_status, get_order_line_status, get_seller_account_status, get_carrier_claim_status,
              get_seller_payout_status, get_warranty_claim_status, get_price_match_status]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}", days: 10}
            output: {post_by: "2026-06-28"}
          - id: "2.3"
            text: Set the return up so the counter can scan his phone and label the parcel there
            tool: create_return_dropoff_code
            candidates: [create_prepaid_return_label, accept_return_in_store, track_return_parcel]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}"}
            output: {code_url: "https://returns.example.com/q/9377", carrier_code: RM}
      - id: "3"
        text: Tell him what to do
        steps:
          - id: "3.1"
            text: Run find_return_dropoff_points for that carrier around his postcode
            tool: find_return_dropoff_points
            candidates: [find_parcel_lockers, find_pickup_stores,
              reverse_seller_fee, close_loyalty_membership, check_vat_reverse_charge, get_loyalty_tier, override_loyalty_tier,
              restore_spent_store_credit, get_loyalty_tier_progress, enrol_loyalty_member]
            needs: ["2.3"]
            args: {postcode: M20 6RD, carrier_code: "${2.3:carrier_code}"}
            check: {carrier_code: {one_of: [null]}}
            output: {points: [{name: Didsbury Post Office, distance_km: 0.6}]}
          - id: "3.2"
            text: Message Idris on his mobile with the code, the place and the new date
            tool: send_customer_text_message
            candidates: [send_return_posting_reminder, resend_return_label, send_customer_push_notification]
            needs: ["2.2", "2.3", "3.1"]
            args: {customer_id: C-25190, message: "Take the curtains to ${3.1:points.0.name} by ${2.2:post_by} and show ${2.3:code_url}"}
            check: {message: {contains: ["${2.3:code_url}"]}}
            output: {message_id: M-70901}
          - id: "3.3"
            text: Flag on the order, where he cannot see it, that he has had his one extension
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, place_order_hold, list_internal_order_notes,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer, pause_seller_offer,
              list_offers_by_seller, validate_seller_offer, set_offer_handling_time, get_featured_seller_offer,
              list_seller_offers_for_sku, set_seller_holiday_mode, import_seller_offer_feed, set_seller_rolling_reserve,
              set_seller_payout_schedule, add_marketplace_offer_to_cart, set_seller_commission_rate]
            needs: ["1.1", "2.2"]
            args: {order_id: "${1.1:returns.0.order_id}", note: "Posting date already moved once, to ${2.2:post_by}."}
            output: {note_id: N-3590}

  - id: switched-graphics-card
    category: returns and warranty
    query: >-
      Return R-49015 from Dean Hartley (C-33907), order A-64230, has just reached warehouse WH-RUGBY. It should be a new
      graphics card, but the box holds a dusty older model with serial GX-1180456. Document it properly and hand it
      to the investigators. Email him that the refund is on hold.
    context: >-
      The types of fraud case are "stolen card", "account takeover", "false non-delivery", "false dispute", "return
      abuse" and "self-referral".
    plan:
      - id: "1"
        text: Document what came back
        steps:
          - id: "1.1"
            text: Scan the return in as having got to Rugby
            tool: receive_return_at_warehouse
            candidates: [track_return_parcel, log_unidentified_return_parcel, accept_return_in_store]
            args: {return_id: R-49015, warehouse_id: WH-RUGBY}
            output: {return_id: R-49015, received: "2026-07-14", weight_kg: 0.7}
          - id: "1.2"
            text: Test the serial on the dusty card against the one we sold him
            tool: verify_returned_serial_number
            candidates: [check_warranty_coverage, check_product_recall, verify_payment_card]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", serial_number: GX-1180456}
            output: {match: false, expected: GX-7742019}
          - id: "1.3"
            text: Flag on the return that the parcel holds a different card from the one expected
            tool: report_return_contents_mismatch
            candidates: [grade_returned_item, reject_return_request, change_return_reason]
            needs: ["1.1", "1.2"]
            args: {return_id: "${1.1:return_id}", details: "Older card GX-1180456 in place of ${1.2:expected}"}
            output: {report_id: MM-408, refund: on hold}
      - id: "2"
        text: Rule out our own mistake
        steps:
          - id: "2.1"
            text: Identify the shipment in which the card first went out to him
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, get_shipment_tracking_status, track_return_parcel]
            args: {order_id: A-64230}
            output: {shipments: [{shipment_id: S-88214, carrier: DPD, lines: [L-1]}]}
          - id: "2.2"
            text: Look for proof of what our packer really put in that shipment's box
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, print_packing_slip, get_return_inspection_report]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipments.0.shipment_id}"}
            output: {scanned: GX-7742019, weight_kg: 1.9, photo_url: "https://files.example.com/bench-88214.jpg"}
      - id: "3"
        text: Look at his record
        steps:
          - id: "3.1"
            text: Pull the references and dates of his other returns this year
            tool: list_customer_returns
            candidates: [assess_return_abuse, list_customer_orders, list_order_refunds,
              get_payment_status, get_seller_payout_status, cancel_queued_refund, get_order_status, get_seller_account_status,
              get_seller_verification_status, get_price_match_status, get_product_index_status, get_order_line_status,
              get_tax_filing_status, get_carrier_claim_status, get_warranty_claim_status, get_seller_application_status,
              get_privacy_request_status, get_return_status, resubmit_failed_refund]
            args: {customer_id: C-33907, from_date: "2026-01-01"}
            output: {returns: [{return_id: R-46120, item: Processor, opened: "2026-02-03"}, {return_id: R-47588, item: Memory kit, opened: "2026-03-02"}]}
          - id: "3.2"
            text: Have assess_return_abuse say whether they add up to a habit
            tool: assess_return_abuse
            candidates: [assess_non_delivery_abuse, score_customer_fraud_risk]
            args: {customer_id: C-33907}
            output: {risk: high, pattern: two underweight parcels}
      - id: "4"
        text: Hand it over
        steps:
          - id: "4.1"
            text: Give the investigators a new case on Dean, setting out what we have found
            tool: open_fraud_case
            candidates: [queue_order_fraud_review, add_fraud_case_evidence, refer_fraud_case_to_police,
              get_loyalty_points_balance, list_expiring_loyalty_points, transfer_loyalty_points, grant_goodwill_loyalty_points,
              get_loyalty_points_history, estimate_loyalty_points_earned, redeem_loyalty_points_voucher,
              list_pending_loyalty_points, credit_missing_loyalty_points, reverse_earned_loyalty_points, override_loyalty_tier,
              quote_exchange_difference]
            needs: ["1.3", "2.2", "3.1", "3.2"]
            args: {customer_id: C-33907, case_type: return abuse, order_id: A-64230, summary: "See ${1.3:report_id}. We packed ${2.2:scanned}. History: ${3.2:pattern}, from ${3.1:returns.0.return_id} on."}
            check: {order_id: {one_of: [null]}}
            output: {case_id: F-2093}
          - id: "4.2"
            text: Put the packer's photograph in front of the investigators on that case
            tool: add_fraud_case_evidence
            candidates: [attach_customer_return_photos, add_carrier_claim_evidence, attach_chargeback_evidence,
              draft_ticket_reply, create_support_ticket, set_ticket_priority, get_support_ticket, redact_ticket_message,
              transfer_ticket_to_queue, resolve_support_ticket, reopen_support_ticket, snooze_support_ticket,
              assign_ticket_to_agent, send_ticket_reply, escalate_support_ticket, list_customer_tickets, merge_support_tickets,
              check_ticket_response_deadline, list_queue_tickets]
            needs: ["2.2", "4.1"]
            args: {case_id: "${4.1:case_id}", description: Bench photograph of the new card in its box, file_url: "${2.2:photo_url}"}
            output: {evidence_id: EV-6612}
          - id: "4.3"
            text: Warn agents through add_internal_order_note not to pay out while the case is open
            tool: add_internal_order_note
            candidates: [place_order_hold, add_internal_ticket_note,
              create_support_ticket, get_support_ticket, resolve_support_ticket, draft_ticket_reply, transfer_ticket_to_queue,
              reopen_support_ticket, set_ticket_priority, escalate_support_ticket, list_customer_tickets, snooze_support_ticket,
              merge_support_tickets, check_ticket_response_deadline, attach_file_to_ticket, list_queue_tickets,
              redact_ticket_message, send_support_satisfaction_survey]
            needs: ["4.1"]
            args: {order_id: A-64230, note: "No refund until ${4.1:case_id} is decided."}
            output: {note_id: N-3741}
          - id: "4.4"
            text: Email Dean a neutral line saying his refund must wait while we look into the parcel
            tool: send_customer_email
            candidates: [send_ticket_reply, send_delivery_delay_notice, reject_return_request,
              remove_cart_line, refresh_cart_prices, add_cart_line, list_cart_lines, swap_cart_line_variant, create_guest_cart,
              switch_cart_line_seller, remove_cart_discount_code, set_cart_line_quantity, apply_cart_discount_code,
              check_cart_availability, list_cart_price_changes, add_cart_gift_wrap, restore_expired_cart,
              set_cart_line_personalisation, copy_order_to_cart]
            needs: ["1.1"]
            args: {customer_id: C-33907, subject: Your return, body: "Your parcel reached us on ${1.1:received}. The refund is on hold while we check its contents."}
            output: {message_id: M-71120}

  - id: disputed-fee-on-faulty-mixer
    category: returns and warranty
    query: >-
      Rosalind Achebe (C-21684) complains on ticket T-56233 that we plan to dock her refund for a stand mixer which
      never worked. Nothing has been paid yet. If our own inspector found the fault, she should lose nothing. The
      mixer itself has already been sent on to the supplier.
    plan:
      - id: "1"
        text: Understand the complaint
        steps:
          - id: "1.1"
            text: Open the complaint and read her side of the dispute with get_support_ticket
            tool: get_support_ticket
            candidates: [list_customer_tickets, reopen_support_ticket, create_support_ticket,
              list_customer_devices, list_customer_orders, list_reviews_by_customer, list_customer_payments,
              list_customer_subscriptions, list_customer_referrals, list_customer_addresses, list_customer_returns,
              list_customer_profile_changes, list_customer_tax_invoices, list_messages_sent_to_customer,
              list_customer_price_contracts, list_customer_redeemed_codes, list_targeted_customer_promotions,
              list_active_customer_sessions, list_customer_sign_ins]
            args: {ticket_id: T-56233}
            output: {status: open, message: I ticked the wrong box on the form. The motor never turned.}
          - id: "1.2"
            text: She quotes no number, so look for the mixer among the returns she has opened
            tool: list_customer_returns
            candidates: [get_return_status, list_customer_orders, assess_return_abuse,
              get_order_status, get_carrier_claim_status, get_warranty_claim_status, get_seller_account_status, get_payment_status,
              get_seller_application_status, get_tax_filing_status, get_refund_status, get_order_line_status,
              get_seller_payout_status, get_price_match_status, get_seller_verification_status, get_product_index_status,
              get_shipment_tracking_status, get_privacy_request_status, get_purchase_order_approval_status]
            args: {customer_id: C-21684}
            output: {returns: [{return_id: R-49188, order_id: A-64871, item: Stand mixer, reason: changed mind}]}
          - id: "1.3"
            text: See what our inspector wrote about the mixer when it came in
            tool: get_return_inspection_report
            candidates: [request_return_reinspection, grade_returned_item, get_return_status]
            needs: ["1.2"]
            args: {return_id: "${1.2:returns.0.return_id}"}
            output: {grade: faulty, notes: Motor dead; bowl unused}
          - id: "1.4"
            text: Get a breakdown of what the return would pay her as things stand
            tool: calculate_return_refund_due
            candidates: [list_order_refunds, get_refundable_payment_balance, preview_refund_tender_split]
            needs: ["1.2"]
            args: {return_id: "${1.2:returns.0.return_id}"}
            output: {goods: 249.00, restocking_fee: 25.00, postage: 6.50, amount: 217.50}
      - id: "2"
        text: Put the return right
        steps:
          - id: "2.1"
            text: The reason on the return is still a change of mind; make it say faulty
            tool: change_return_reason
            candidates: [grade_returned_item, change_return_quantity, report_return_contents_mismatch,
              check_instalment_eligibility, check_buyer_guarantee_eligibility, check_price_match_eligibility,
              check_review_eligibility, check_featured_offer_eligibility, check_discount_code_eligibility, check_vat_reverse_charge,
              check_order_amendable, check_product_recall, check_review_purchase_match, check_accessory_compatibility,
              check_product_country_legality]
            needs: ["1.2", "1.3"]
            args: {return_id: "${1.2:returns.0.return_id}", reason: "Faulty: ${1.3:notes}"}
            check: {reason: {contains: [faulty]}}
            output: {return_id: R-49188, postage_paid_by: retailer, restocking_fee: 25.00}
          - id: "2.2"
            text: That has not shifted the GBP 25 we were keeping from the refund, so drop it
            tool: waive_return_restocking_fee
            candidates: [apply_return_restocking_fee, waive_item_return, reverse_seller_fee]
            needs: ["1.4", "2.1"]
            args: {return_id: "${2.1:return_id}", reason: "GBP ${1.4:restocking_fee} does not apply to faulty goods"}
            output: {return_id: R-49188, restocking_fee: 0}
          - id: "2.3"
            text: Run calculate_return_refund_due again now that both corrections are in
            tool: calculate_return_refund_due
            candidates: [calculate_refund_tax, get_refundable_payment_balance,
              submit_tax_filing, get_tax_filing_status, prepare_tax_filing, amend_order_gift_message, email_tax_invoice,
              get_order_tax_breakdown, apply_order_tax_exemption, export_tax_audit_file, resolve_address_tax_jurisdictions,
              issue_tax_invoice, set_product_tax_category, get_tax_invoice, get_current_tax_rate, list_sales_tax_holidays,
              schedule_tax_rate_change, get_product_tax_category]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}"}
            output: {goods: 249.00, amount: 249.00}
      - id: "3"
        text: Pay her
        steps:
          - id: "3.1"
            text: See what payments were taken on the mixer's order
            tool: list_order_payments
            candidates: [list_customer_payments, list_order_refunds, get_outstanding_payment_balance,
              get_loyalty_points_balance, get_loyalty_points_history, grant_goodwill_loyalty_points, redeem_loyalty_points_voucher,
              transfer_loyalty_points, estimate_loyalty_points_earned, reverse_earned_loyalty_points, restore_spent_loyalty_points,
              list_expiring_loyalty_points, credit_missing_loyalty_points, list_pending_loyalty_points,
              quote_instalment_early_settlement, override_loyalty_tier, quote_exchange_difference, close_loyalty_membership,
              quote_cart_tax]
            needs: ["1.2"]
            args: {order_id: "${1.2:returns.0.order_id}"}
            output: {payments: [{payment_id: P-79940, method: Amex 1005, amount: 312.00}]}
          - id: "3.2"
            text: Refund the mixer to her Amex, leaving the other goods on that payment paid for
            tool: refund_partial_payment
            candidates: [refund_full_payment, refund_delivery_charge, issue_return_store_credit,
              resend_gift_card_email, get_gift_card_email_status, issue_corporate_gift_card_batch, redirect_gift_card_email,
              schedule_gift_card_delivery, claim_gift_card, list_purchased_gift_cards, debit_gift_card, set_gift_card_greeting,
              freeze_gift_card, unfreeze_gift_card, apply_checkout_gift_card, list_gift_card_transactions, get_gift_card_balance,
              void_gift_card, replace_lost_gift_card]
            needs: ["2.3", "3.1"]
            args: {payment_id: "${3.1:payments.0.payment_id}", amount: "${2.3:amount}", reason: Faulty mixer}
            output: {refund_id: RF-21988, amount: 249.00, expected: "2026-08-18"}
          - id: "3.3"
            text: With the supplier holding the mixer and Rosalind repaid, put the return to bed
            tool: close_completed_return
            candidates: [send_return_to_supplier, cancel_return_authorisation, scrap_returned_item]
            needs: ["1.2", "3.2"]
            args: {return_id: "${1.2:returns.0.return_id}", note: "Repaid without deductions under ${3.2:refund_id}"}
            output: {status: closed}
      - id: "4"
        text: Answer the complaint
        steps:
          - id: "4.1"
            text: Apologise to her on the ticket and say when the money will land
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, add_internal_ticket_note, send_customer_email]
            needs: ["3.2"]
            args: {ticket_id: T-56233, message: "We are sorry. The whole GBP ${3.2:amount} should reach you by ${3.2:expected}."}
            output: {message_id: M-71305}
          - id: "4.2"
            text: Her complaint is dealt with, so take the ticket out of the queue for good
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, transfer_ticket_to_queue, close_completed_return,
              list_sku_back_orders, list_reviews_awaiting_moderation, list_pending_fraud_reviews, list_customer_orders,
              list_open_chargebacks, list_customer_devices, release_product_pre_orders, list_order_payments]
            needs: ["3.2"]
            args: {ticket_id: T-56233, resolution: "Deductions removed; refund ${3.2:refund_id}"}
            output: {status: solved}
          - id: "4.3"
            text: Record her explanation against the order so finance can see why the fee went
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, get_order_amendment_history,
              submit_seller_appeal, decide_buyer_guarantee_claim, list_seller_violations, request_seller_feedback_removal,
              appeal_carrier_claim_decision, issue_seller_warning, list_offers_by_seller, reject_seller_application]
            needs: ["1.1", "1.2"]
            args: {order_id: "${1.2:returns.0.order_id}", note: "Fee removed. Customer said: ${1.1:message}"}
            output: {note_id: N-3866}

  - id: dead-monitor-advance-replacement
    category: returns and warranty
    query: >-
      Sunil Varma (sunil.varma@example.com) works from home at RG1 5JL, and the monitor he ordered on 1 September 2026
      will not switch on. He wants the same model again without waiting for us to get the dead one, which we allow for
      low-risk shoppers. He has a printer and has sent a picture: https://files.example.com/monitor.jpg. Reply by email.
    plan:
      - id: "1"
        text: Find the purchase
        steps:
          - id: "1.1"
            text: All we have is Sunil's email, so work out who he is on our books
            tool: find_customer_by_email
            candidates: [get_customer_profile, find_guest_order, check_email_address_risk,
              list_volume_price_breaks, set_list_price, approve_price_match_claim, validate_was_price_claim,
              submit_price_match_claim, decline_price_match_claim, list_cart_price_changes, schedule_list_price_change]
            args: {email: sunil.varma@example.com}
            output: {customer_id: C-28473}
          - id: "1.2"
            text: He quotes no reference, so look through his orders for the 1 September date
            tool: list_customer_orders
            candidates: [list_customer_payments, find_duplicate_orders,
              change_subscription_address, swap_subscription_product, get_subscription_terms, change_subscription_quantity,
              change_subscription_payment_method, repeat_past_order, reschedule_next_subscription_order, list_past_fraud_scores,
              pause_product_subscription, create_product_subscription, skip_next_subscription_order, change_subscription_frequency]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-09-01", to_date: "2026-09-01"}
            output: {orders: [{order_id: A-65302, total: 231.00}]}
          - id: "1.3"
            text: Tell the monitor apart from the other items on that order
            tool: get_order_details
            candidates: [get_order_line_status, split_order, list_order_shipments]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {lines: [{line_id: L-1, sku: CBL-HDMI-2, price: 12.00}, {line_id: L-2, sku: MON-27-QHD, price: 219.00}]}
      - id: "2"
        text: Check that we can do what he asks
        steps:
          - id: "2.1"
            text: Without opening a claim, ask whether this monitor qualifies to go back as dead on arrival
            tool: check_return_eligibility
            candidates: [check_warranty_coverage, get_return_window_deadline, get_category_return_policy]
            needs: ["1.2", "1.3"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${1.3:lines.1.line_id}", reason: Dead on arrival}
            output: {eligible: true, line_id: L-2}
          - id: "2.2"
            text: Ask get_sellable_stock whether we have another one free to send
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock, list_exchange_options,
              set_seller_offer_condition, get_seller_offer, list_offers_by_seller, suppress_seller_offer, delete_seller_offer,
              list_seller_offers_for_sku, create_seller_offer_draft, set_seller_holiday_mode, pause_seller_offer,
              validate_seller_offer, set_contract_price, resume_seller_offer]
            needs: ["1.3"]
            args: {sku: "${1.3:lines.1.sku}"}
            output: {units: 37}
          - id: "2.3"
            text: Before trusting him with two monitors, have his returns screened for any dishonest pattern
            tool: assess_return_abuse
            candidates: [list_customer_returns, assess_non_delivery_abuse, score_order_fraud_risk]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {risk: low}
      - id: "3"
        text: Replace the monitor
        steps:
          - id: "3.1"
            text: Set up a like-for-like replacement, with the dead monitor still owed to us
            tool: create_identical_replacement
            candidates: [create_replacement_order, create_variant_exchange, repeat_past_order]
            needs: ["1.2", "2.1", "2.3"]
            args: {order_id: "${1.2:orders.0.order_id}", line_id: "${2.1:line_id}", reason: "Will not switch on; customer risk ${2.3:risk}"}
            output: {exchange_id: X-9340, return_id: R-49377, status: awaiting original}
          - id: "3.2"
            text: Add his picture as evidence using attach_customer_return_photos
            tool: attach_customer_return_photos
            candidates: [attach_file_to_ticket, add_carrier_claim_evidence,
              list_internal_order_notes, issue_tax_debit_note, issue_tax_credit_note, add_order_gift_wrap,
              list_invoice_credit_notes, amend_order_gift_message, check_order_amendable, list_pending_loyalty_points,
              add_cart_gift_wrap, check_order_cancellable, list_seller_open_orders, add_product_variant]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}", photo_urls: ["https://files.example.com/monitor.jpg"]}
            output: {return_id: R-49377, photos: 1}
          - id: "3.3"
            text: He is low risk, so let the new monitor leave now instead of waiting for the original
            tool: release_exchange_item_early
            candidates: [waive_item_return, prioritise_shipment_picking, release_order_hold]
            needs: ["3.1"]
            args: {exchange_id: "${3.1:exchange_id}"}
            output: {shipment_id: S-90455, arrives: "2026-09-08"}
      - id: "4"
        text: Get the dead one back
        steps:
          - id: "4.1"
            text: Produce a label he can print for the dead monitor at no cost to him
            tool: create_prepaid_return_label
            candidates: [create_customer_paid_return_label, create_return_dropoff_code, buy_outbound_shipping_label,
              attach_review_media, message_review_author, withdraw_product_review, get_product_review, send_review_invitation,
              edit_product_review, reject_pending_review, check_review_purchase_match, submit_product_review,
              find_duplicate_reviews, pin_featured_review, check_review_eligibility]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}"}
            output: {label_url: "https://returns.example.com/l/5520", carrier_code: DPD}
          - id: "4.2"
            text: See where close to home he can leave the parcel for DPD over a counter
            tool: find_return_dropoff_points
            candidates: [find_parcel_lockers, find_pickup_stores, book_return_home_collection,
              remove_product_image, add_product_image, search_products_by_image, set_main_product_image, list_brand_products,
              list_product_search_terms, list_product_variants, list_product_promotions]
            needs: ["4.1"]
            args: {postcode: RG1 5JL, carrier_code: "${4.1:carrier_code}"}
            check: {carrier_code: {one_of: [null]}}
            output: {points: [{name: Erleigh Road Pharmacy, distance_km: 0.3}]}
          - id: "4.3"
            text: Put the arrival day, the label and the shop in a single email to Sunil
            tool: send_customer_email
            candidates: [resend_return_label, send_dispatch_notification, send_ticket_reply,
              resend_gift_card_email, claim_gift_card, schedule_gift_card_delivery, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card,
              apply_checkout_gift_card, list_gift_card_transactions, issue_physical_gift_card, merge_gift_card_balances,
              extend_gift_card_expiry, restore_gift_card_value]
            needs: ["1.1", "3.3", "4.1", "4.2"]
            args: {customer_id: "${1.1:customer_id}", subject: Your new monitor, body: "It arrives on ${3.3:arrives}. Print ${4.1:label_url} and take the old one to ${4.2:points.0.name}."}
            check: {body: {contains: ["${4.1:label_url}"]}}
            output: {message_id: M-71418}
          - id: "4.4"
            text: Leave staff a remark on the order justifying the early dispatch
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, confirm_shipment_dispatched,
              get_contract_price, set_contract_price, renew_price_contract, list_customer_price_contracts]
            needs: ["1.2", "2.2", "3.3"]
            args: {order_id: "${1.2:orders.0.order_id}", note: "${3.3:shipment_id} sent ahead: low-risk customer and ${2.2:units} in stock."}
            output: {note_id: N-3952}

  - id: sealed-headphones-for-credit
    category: returns and warranty
    query: >-
      The headphones on return R-49502 are on the dock at warehouse WH-LEEDS, still in the maker's shrink-wrap, with
      serial HP-6603182 on the box. Freya Lindqvist (C-24036) has asked to have their value on her account to spend
      with us, not on her card, and to be texted when it is there.
    context: >-
      The condition grades are "unopened", "opened", "faulty" and "beyond repair".
    plan:
      - id: "1"
        text: Take the headphones in
        steps:
          - id: "1.1"
            text: Log their arrival on the dock with receive_return_at_warehouse
            tool: receive_return_at_warehouse
            candidates: [accept_return_in_store, receive_stock_transfer,
              allocate_bank_transfer, release_stock_reservation, transfer_warranty_ownership, get_bank_transfer_instructions,
              transfer_loyalty_points, reserve_stock_for_order, reserve_stock_for_checkout, extend_stock_reservation]
            args: {return_id: R-49502, warehouse_id: WH-LEEDS}
            output: {return_id: R-49502, received: "2026-09-29"}
          - id: "1.2"
            text: Use the serial to be sure these are the pair we sent her
            tool: verify_returned_serial_number
            candidates: [get_shipment_packing_evidence, report_return_contents_mismatch, register_product_warranty]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", serial_number: HP-6603182}
            output: {match: true, serial_number: HP-6603182}
          - id: "1.3"
            text: Enter their condition as factory sealed
            tool: grade_returned_item
            candidates: [get_return_inspection_report, set_seller_offer_condition, confirm_shipment_packed]
            needs: ["1.1", "1.2"]
            args: {return_id: "${1.1:return_id}", grade: unopened, notes: "Shrink-wrap intact on ${1.2:serial_number}"}
            output: {return_id: R-49502, grade: unopened}
          - id: "1.4"
            text: They are as good as new, so get them back on sale from Leeds at full price
            tool: restock_returned_item
            candidates: [route_return_to_outlet, release_quarantined_batch, receive_supplier_delivery]
            needs: ["1.3"]
            args: {return_id: "${1.3:return_id}", warehouse_id: WH-LEEDS}
            output: {bin_id: B-14-07}
      - id: "2"
        text: Give her their value
        steps:
          - id: "2.1"
            text: Find what Freya is owed for this return, net of any postage
            tool: calculate_return_refund_due
            candidates: [get_store_credit_balance, quote_trade_in_value, get_refundable_payment_balance]
            needs: ["1.3"]
            args: {return_id: "${1.3:return_id}"}
            output: {goods: 129.00, postage: 3.50, amount: 125.50}
          - id: "2.2"
            text: Credit her account with that sum for the headphones, as she asked
            tool: issue_return_store_credit
            candidates: [grant_goodwill_store_credit, restore_spent_store_credit, refund_partial_payment]
            needs: ["2.1"]
            args: {customer_id: C-24036, return_id: R-49502, amount: "${2.1:amount}"}
            output: {credit_id: SC-8814, amount: 125.50}
      - id: "3"
        text: Finish off
        steps:
          - id: "3.1"
            text: See how much credit she holds in total, counting any left over from before
            tool: get_store_credit_balance
            candidates: [get_store_credit_history, get_gift_card_balance, get_loyalty_points_balance,
              get_loyalty_points_history, grant_goodwill_loyalty_points, list_expiring_loyalty_points, list_pending_loyalty_points,
              quote_loyalty_points_value, transfer_loyalty_points, restore_spent_loyalty_points, reverse_earned_loyalty_points,
              redeem_loyalty_points_voucher, estimate_loyalty_points_earned, get_loyalty_tier, close_loyalty_membership,
              credit_missing_loyalty_points, enrol_loyalty_member, override_loyalty_tier, get_seller_balance]
            args: {customer_id: C-24036}
            output: {balance: 140.50}
          - id: "3.2"
            text: Text Freya the amount added and her new total
            tool: send_customer_text_message
            candidates: [send_customer_push_notification, send_customer_email]
            needs: ["2.2", "3.1"]
            args: {customer_id: C-24036, message: "We have added GBP ${2.2:amount}. You now have GBP ${3.1:balance} to spend."}
            check: {message: {contains: ["${2.2:amount}", "${3.1:balance}"]}}
            output: {message_id: M-71477}
          - id: "3.3"
            text: End with close_completed_return, noting the bin and the credit reference
            tool: close_completed_return
            candidates: [cancel_return_authorisation, get_return_status]
            needs: ["1.4", "2.2"]
            args: {return_id: R-49502, note: "In bin ${1.4:bin_id}; credit ${2.2:credit_id}"}
            check: {note: {contains: ["${1.4:bin_id}", "${2.2:credit_id}"]}}
            output: {status: closed}

  - id: wrong-lampshade-return-postage
    category: returns and warranty
    query: >-
      Owen Tranter (C-29912) ordered a linen lampshade and got a velvet one. On ticket T-56710 he objects to paying
      postage on return R-49711, which he logged as unwanted by mistake. He has not used the label we gave him, and
      can print another.
    plan:
      - id: "1"
        text: Confirm whose mistake it was
        steps:
          - id: "1.1"
            text: Get the order number from what Owen wrote on the ticket
            tool: get_support_ticket
            candidates: [list_customer_tickets, get_buyer_seller_thread, send_ticket_reply,
              list_customer_devices, list_customer_orders, list_reviews_by_customer, list_customer_payments,
              list_customer_subscriptions, list_customer_referrals, list_customer_addresses, list_customer_returns,
              list_customer_profile_changes, list_messages_sent_to_customer, list_customer_price_contracts,
              list_customer_redeemed_codes]
            args: {ticket_id: T-56710}
            output: {order_id: A-66140, message: "Why should I pay GBP 3.95 when you sent the wrong shade?"}
          - id: "1.2"
            text: Identify the shipment in which the lampshade left us
            tool: list_order_shipments
            candidates: [find_shipment_by_tracking_number, list_shipment_scan_history,
              create_customer_account, create_support_ticket, buy_outbound_shipping_label, reprint_outbound_shipping_label,
              create_warehouse_stock_transfer, create_product_draft, create_product_bundle, create_customer_cart,
              create_return_request, create_instalment_plan, void_outbound_shipping_label, create_campaign_draft,
              create_catalogue_category, create_guest_cart, create_product_subscription, create_catalogue_brand]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {shipments: [{shipment_id: S-91873, carrier: RM}]}
          - id: "1.3"
            text: See which shade was actually scanned at the packing bench
            tool: get_shipment_packing_evidence
            candidates: [list_shipment_scan_history, print_packing_slip, get_proof_of_delivery]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipments.0.shipment_id}"}
            output: {scanned: SHD-VELVET-40, weight_kg: 0.6}
      - id: "2"
        text: Move the cost to us
        steps:
          - id: "2.1"
            text: The return gives unwanted as its reason; put that right, since we sent the wrong shade
            tool: change_return_reason
            candidates: [report_return_contents_mismatch, create_return_request, change_return_quantity,
              restore_spent_store_credit, get_store_credit_history, issue_tax_credit_note, get_store_credit_balance,
              debit_store_credit, list_expiring_store_credit, apply_checkout_store_credit, grant_goodwill_store_credit]
            needs: ["1.3"]
            args: {return_id: R-49711, reason: "Wrong item sent: ${1.3:scanned}"}
            output: {return_id: R-49711, postage_paid_by: retailer, existing_label: still chargeable}
          - id: "2.2"
            text: His first label would still cost him postage, so withdraw it with void_return_label
            tool: void_return_label
            candidates: [void_outbound_shipping_label, cancel_return_authorisation, refund_delivery_charge,
              preview_tax_invoice, get_tax_invoice, email_tax_invoice, issue_tax_invoice, list_customer_tax_invoices,
              issue_consolidated_tax_invoice, transmit_electronic_tax_invoice, list_invoice_credit_notes]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", reason: Postage should be ours}
            output: {return_id: R-49711, label: invalid}
          - id: "2.3"
            text: Make him a fresh label for the same carrier, this time on us
            tool: create_prepaid_return_label
            candidates: [create_customer_paid_return_label, resend_return_label, reprint_outbound_shipping_label]
            needs: ["1.2", "2.2"]
            args: {return_id: "${2.2:return_id}", carrier_code: "${1.2:shipments.0.carrier}"}
            output: {label_url: "https://returns.example.com/l/6184"}
      - id: "3"
        text: Own up
        steps:
          - id: "3.1"
            text: Go back to Owen on his ticket with an apology and the new link
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, resend_return_label, send_customer_email,
              get_seller_offer, get_product_review, get_help_article, get_search_autocomplete, get_return_status,
              get_product_summary, get_order_status, get_payment_status, get_fraud_case, get_refund_status,
              get_carrier_claim_status, get_warranty_claim_status]
            needs: ["2.3"]
            args: {ticket_id: T-56710, message: "Sorry, the mistake was ours. Please use this free label: ${2.3:label_url}"}
            check: {message: {contains: ["${2.3:label_url}"]}}
            output: {message_id: M-72140}
