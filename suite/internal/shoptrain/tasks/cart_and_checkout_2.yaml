tasks:
  - id: cat-litter-by-the-kilo
    category: cart and checkout
    query: >-
      Voice assistant request from Fenella Quist (C-35568): "Get me one more of the cat litter I usually have, or the
      big sack of it if that's cheaper by the kilo. Just send it the usual way on the usual card, no basket, no
      questions, so long as it reaches NR2 3TT by Friday." Today is Tuesday 14 April 2026.
    context: >-
      Units of measure are "kg", "l" and "m".
    plan:
      - id: "1"
        text: Work out what she means
        steps:
          - id: "1.1"
            text: See which of her regular purchases she is likely to be running low on
            tool: recommend_products_to_rebuy
            candidates: [recommend_products_for_customer, list_customer_subscriptions, list_customer_payments,
              find_orders_containing_sku, list_customer_orders, list_customer_returns, list_order_payments]
            args: {customer_id: C-35568}
            output: {products: [{product_id: P-3318, sku: LIT-CLM-5, name: "clumping litter, 5 kg"},
              {product_id: P-1207, sku: TEA-ERL-80, name: tea bags}]}
          - id: "1.2"
            text: Find what other sizes the litter comes in
            tool: list_product_variants
            candidates: [list_exchange_options, get_product_size_chart]
            needs: ["1.1"]
            args: {product_id: "${1.1:products.0.product_id}"}
            output: {variants: [{sku: LIT-CLM-5, size: 5 kg}, {sku: LIT-CLM-14, size: 14 kg}]}
      - id: "2"
        text: Compare the bags
        steps:
          - id: "2.1"
            text: Work out what a kilo costs in her usual bag
            tool: calculate_price_per_measure
            candidates: [calculate_volume_price, get_current_selling_price]
            needs: ["1.1"]
            args: {sku: "${1.1:products.0.sku}", unit: kg}
            check: {unit: true}
            output: {sku: LIT-CLM-5, per_kg: 1.1, amount: 5.5}
          - id: "2.2"
            text: Do likewise for the sack, using calculate_price_per_measure
            tool: calculate_price_per_measure
            candidates: [list_volume_price_breaks, get_packaged_product_dimensions]
            needs: ["1.2"]
            args: {sku: "${1.2:variants.1.sku}", unit: kg}
            check: {unit: true}
            output: {sku: LIT-CLM-14, per_kg: 1.25, amount: 17.5}
          - id: "2.3"
            text: Settle on the better value of the two
            tool: null
            candidates: [compare_product_specifications, find_best_promotion_combination]
            needs: ["2.1", "2.2"]
      - id: "3"
        text: Send it
        steps:
          - id: "3.1"
            text: Learn which day that bag would be on her doorstep if bought this minute
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, list_available_delivery_slots]
            needs: ["1.1", "2.3"]
            args: {sku: "${1.1:products.0.sku}", postcode: NR2 3TT}
            output: {sku: LIT-CLM-5, arrives: "2026-04-16"}
          - id: "3.2"
            text: Buy it outright on her standing details, only if it will be in time
            tool: place_one_click_order # decided by 3.1
            candidates: [start_buy_now_checkout, repeat_past_order, place_extra_subscription_order,
              check_fraud_block_list, add_block_list_entry, add_fraud_watch_entry, check_email_address_risk,
              remove_block_list_entry]
            needs: ["3.1"]
            args: {customer_id: C-35568, sku: "${3.1:sku}", quantity: 1}
            check: {quantity: {one_of: [null]}}
            output: {order_id: A-81455, total: 5.5}

  - id: more-time-with-a-screen-reader
    category: cart and checkout
    query: >-
      Osric Mbeki (C-50346) shops with a screen reader and says on ticket T-73018 that checkout CK-41388 is about to
      time out with the last Tactus braille labeller in it. Give him 45 more minutes on the checkout, and see that the
      labeller is held for him: 45 minutes longer if it is held already. He asks us to fill in the delivery page, which
      he cannot get through: the slowest service is fine, all in one box, with the note "Ring twice and wait". He will
      pay by himself. Pass the ticket to the accessibility team (Q-ACCESS), noting the error he hit.
    plan:
      - id: "1"
        text: Stop the clock
        steps:
          - id: "1.1"
            text: See where he has got to and what is left for him to fill in
            tool: get_checkout_progress
            candidates: [list_failed_checkout_attempts, get_order_status]
            args: {checkout_id: CK-41388}
            output: {checkout_id: CK-41388, done: [address], outstanding: [delivery, payment], minutes_left: 4,
              items: [{sku: LBL-BRL-1, name: braille labeller, quantity: 1}, {sku: TPE-BRL-9, name: tape, quantity: 3}]}
          - id: "1.2"
            text: Keep his half-finished purchase alive for the extra 45 minutes
            tool: extend_checkout_session
            candidates: [extend_stock_reservation, restore_expired_cart, create_customer_paid_return_label,
              create_prepaid_return_label, create_return_dropoff_code, buy_outbound_shipping_label,
              issue_digital_gift_card]
            args: {checkout_id: CK-41388, minutes: 45}
            output: {checkout_id: CK-41388, minutes_left: 49}
          - id: "1.3"
            text: Check with list_stock_reservations whether the labeller is spoken for
            tool: list_stock_reservations
            candidates: [get_sellable_stock, list_order_holds]
            needs: ["1.1"]
            args: {sku: "${1.1:items.0.sku}"}
            output: {sku: LBL-BRL-1, reservations: []}
          - id: "1.4"
            text: "Keep the labeller from other shoppers: prolong his hold if he has one, or else make one"
            tool: reserve_stock_for_checkout # decided by 1.3
            candidates: [extend_stock_reservation, reserve_stock_for_order]
            needs: ["1.1", "1.3"]
            args: {checkout_id: "${1.1:checkout_id}", sku: "${1.3:sku}", quantity: 1}
            output: {reservation_id: RS-1044, expires_with_checkout: true}
      - id: "2"
        text: Fill in the page for him
        steps:
          - id: "2.1"
            text: See how the goods could travel, at what cost and by when
            tool: list_checkout_delivery_options
            candidates: [list_available_delivery_slots, list_checkout_payment_options, override_loyalty_tier,
              get_loyalty_tier, get_loyalty_tier_progress, enrol_loyalty_member, create_blanket_purchase_order]
            args: {checkout_id: CK-41388}
            output: {options: [{option_id: DO-ECO, days: 5, charge: 0}, {option_id: DO-STD, days: 3, charge: 3.5}]}
          - id: "2.2"
            text: Pick the one that takes longest
            tool: select_checkout_delivery_option
            candidates: [book_shipment_delivery_slot, change_order_delivery_speed, create_payment_link,
              start_cardholder_authentication, create_referral_link, share_wish_list, start_identity_document_check]
            needs: ["2.1"]
            args: {checkout_id: CK-41388, option_id: "${2.1:options.0.option_id}"}
            output: {checkout_id: CK-41388, option_id: DO-ECO}
          - id: "2.3"
            text: Have labeller and tape arrive in a single box
            tool: set_checkout_parcel_grouping
            candidates: [consolidate_outbound_shipments, merge_customer_orders]
            args: {checkout_id: CK-41388, ship_together: true}
            output: {ship_together: true}
          - id: "2.4"
            text: Pass on his words about the doorbell, exactly, ahead of his paying
            tool: set_checkout_delivery_instructions
            candidates: [set_order_delivery_instructions, set_shipment_safe_place]
            args: {checkout_id: CK-41388, instructions: Ring twice and wait}
            check: {instructions: {contains: [Ring twice and wait]}}
            output: {saved: true}
      - id: "3"
        text: Get the fault looked at
        steps:
          - id: "3.1"
            text: Dig out the error behind each of his unsuccessful attempts to order
            tool: list_failed_checkout_attempts
            candidates: [get_payment_decline_reason, list_discount_code_rejections, refresh_cart_prices,
              list_selling_price_history, save_cart_line_for_later, empty_cart, refresh_card_from_network,
              get_current_selling_price, list_cart_price_changes, move_saved_item_to_cart, apply_cart_discount_code]
            args: {checkout_id: CK-41388}
            output: {attempts: [{error_code: DLV-409, error: delivery choice not registered, count: 3}]}
          - id: "3.2"
            text: Write the error's code on the case where only staff will see it
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, add_internal_order_note]
            needs: ["3.1"]
            args: {ticket_id: T-73018, note: "Screen reader user hit ${3.1:attempts.0.error_code} on the delivery page"}
            check: {note: {contains: ["${3.1:attempts.0.error_code}"]}}
            output: {ticket_id: T-73018, note_id: N-2210}
          - id: "3.3"
            text: Hand the case sideways to the accessibility people
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent]
            after: ["3.1"]
            args: {ticket_id: T-73018, queue_id: Q-ACCESS, reason: Delivery page fails with a screen reader}
            check: {reason: false}
            output: {queue_id: Q-ACCESS}

  - id: new-name-on-the-leather-folio
    category: cart and checkout
    query: >-
      Customer C-46650 has changed her name by deed poll to "Maren Achterberg" and has passed security. She wants the
      account to say so, with maren.a@example.org as her sign-in and our messages in Dutch, but only where it does not
      already. The leather folio in her basket must be stamped "M.A." rather than her old initials, and be the oxblood
      one instead of the tan.
    context: >-
      Languages are two-letter codes such as en, nl and de.
    outcomes: ["1.2", "1.3", "1.4", "2.4", "2.5"]
    plan:
      - id: "1"
        text: Bring the account up to date
        steps:
          - id: "1.1"
            text: See what we hold about her at present
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, export_customer_personal_data, grade_returned_item,
              request_return_reinspection, set_seller_offer_condition, get_return_inspection_report,
              scrap_returned_item]
            args: {customer_id: C-46650}
            output: {customer_id: C-46650, full_name: Maren Doyle, email: m.doyle@example.org, language: nl}
          - id: "1.2"
            text: Make the account call her what the deed poll does
            tool: change_customer_name
            candidates: [edit_customer_address, correct_invoice_billing_details]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", full_name: Maren Achterberg}
            output: {customer_id: C-46650, full_name: Maren Achterberg}
          - id: "1.3"
            text: Let her log on with the new mailbox from now on
            tool: change_customer_email
            candidates: [change_order_contact_details, set_guest_checkout_contact, create_missing_part_order,
              list_product_spare_parts, create_replacement_order, create_free_gift_rule, list_bundle_components]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", email: maren.a@example.org}
            output: {customer_id: C-46650, email: maren.a@example.org}
          - id: "1.4"
            text: Switch what we send her into Dutch, if it is in anything else
            tool: null # decided by 1.1
            candidates: [set_customer_language, request_product_translation]
            needs: ["1.1"]
      - id: "2"
        text: Put the folio right
        steps:
          - id: "2.1"
            text: Get her basket from find_active_cart
            tool: find_active_cart
            candidates: [create_customer_cart, list_saved_for_later_items]
            args: {customer_id: C-46650}
            output: {cart_id: K-70819}
          - id: "2.2"
            text: Look inside for the folio
            tool: list_cart_lines
            candidates: [get_cart_change_history, get_wish_list_items]
            needs: ["2.1"]
            args: {cart_id: "${2.1:cart_id}"}
            output: {lines: [{line_id: L1, name: ink, quantity: 2}, {line_id: L2, name: "folio, tan",
              product_id: P-6614, personalisation: M.D., quantity: 1}]}
          - id: "2.3"
            text: See every shade that the folio is made in, with the code of each
            tool: list_product_variants
            candidates: [list_exchange_options, list_product_images]
            needs: ["2.2"]
            args: {product_id: "${2.2:lines.1.product_id}"}
            output: {variants: [{sku: FOL-A4-TN, colour: tan}, {sku: FOL-A4-OX, colour: oxblood}]}
          - id: "2.4"
            text: Turn the tan one in her basket into the oxblood
            tool: swap_cart_line_variant
            candidates: [swap_order_line_variant, switch_cart_line_seller, create_variant_exchange,
              set_checkout_parcel_grouping, list_messages_sent_to_customer, change_subscription_quantity,
              set_seller_payout_schedule, select_checkout_delivery_address]
            needs: ["2.1", "2.2", "2.3"]
            args: {cart_id: "${2.1:cart_id}", line_id: "${2.2:lines.1.line_id}", sku: "${2.3:variants.1.sku}"}
            output: {cart_id: K-70819, line_id: L2, sku: FOL-A4-OX}
          - id: "2.5"
            text: Have her new initials stamped on it
            tool: set_cart_line_personalisation
            candidates: [set_cart_gift_message, change_customer_name]
            needs: ["2.1", "2.2"]
            args: {cart_id: "${2.1:cart_id}", line_id: "${2.2:lines.1.line_id}", text: M.A.}
            check: {text: true}
            output: {line_id: L2, personalisation: M.A.}

  - id: points-wanted-by-a-new-housemate
    category: cart and checkout
    query: >-
      A chat visitor signed in as orla.devaney@example.org wants all of that account's points moved to "my housemate",
      C-66803, straight away. House rule: move them only if the sender's contact details have stood unchanged for a week
      and the account shows no sign of being in other hands. Otherwise leave them where they are; the security desk will
      take it from there. Today is 21 May 2026. Note what the points are worth either way.
    context: >-
      Currencies are three-letter codes; the shop trades in GBP.
    outcomes: ["1.3", "2.2", "2.3", "3.1"]
    plan:
      - id: "1"
        text: Size up the request
        steps:
          - id: "1.1"
            text: Work out whose account goes with the visitor's sign-in name
            tool: find_customer_by_email
            candidates: [check_email_address_risk, find_customer_by_phone, list_active_customer_sessions]
            args: {email: orla.devaney@example.org}
            output: {customer_id: C-27190, full_name: Orla Devaney}
          - id: "1.2"
            text: Find how many points the sender has available to give
            tool: get_loyalty_points_balance
            candidates: [list_pending_loyalty_points, get_store_credit_balance]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {points: 28400}
          - id: "1.3"
            text: Have quote_loyalty_points_value turn that into pounds
            tool: quote_loyalty_points_value
            candidates: [redeem_loyalty_points_voucher, convert_price_to_currency, get_seller_account_status,
              get_customer_profile, get_return_status, get_payment_status, get_seller_payout_status, get_order_status,
              get_featured_seller_offer, get_seller_application_status, get_seller_verification_status,
              find_active_cart, check_seller_category_permission]
            needs: ["1.2"]
            args: {points: "${1.2:points}", currency: GBP}
            output: {amount: 284.0}
      - id: "2"
        text: Look at both ends
        steps:
          - id: "2.1"
            text: See whether the sender's name, email or number has been altered lately, and by whom
            tool: list_customer_profile_changes
            candidates: [get_customer_profile, list_customer_sign_ins]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {changes: [{field: phone, new_value: "07700 900982", by: customer, at: "2026-05-21T02:14"}]}
          - id: "2.2"
            text: See who else goes by the mobile now on the account
            tool: find_customer_by_phone
            candidates: [check_phone_number_risk, find_linked_customer_accounts, list_shipment_scan_history,
              track_return_parcel, void_outbound_shipping_label, close_carrier_manifest, get_shipment_tracking_status]
            needs: ["2.1"]
            args: {phone: "${2.1:changes.0.new_value}"}
            output: {customers: [{customer_id: C-27190}, {customer_id: C-66803}]}
          - id: "2.3"
            text: Bring up who the housemate is and how their account stands
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, score_customer_fraud_risk, get_wish_list_items,
              remove_wish_list_item, add_wish_list_item, list_customer_returns, get_cart_change_history,
              share_wish_list, list_customer_tickets]
            args: {customer_id: C-66803}
            output: {full_name: J Smith, status: active, created: "2026-05-21"}
          - id: "2.4"
            text: Have the sender's latest account activity assessed for the marks of an intruder
            tool: detect_account_takeover
            candidates: [check_breached_credentials, lock_compromised_account, assess_sign_in_risk]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {risk: high, signs: [password reset, new phone, new device]}
      - id: "3"
        text: Answer the request
        steps:
          - id: "3.1"
            text: Pass the points across, as long as the house rule allows
            tool: null # decided by 2.1 and 2.4
            candidates: [transfer_loyalty_points, redeem_loyalty_points_voucher]
            needs: ["2.1", "2.4"]

  - id: scout-camp-from-last-years-order
    category: cart and checkout
    query: >-
      The 4th Harbury Scouts' quartermaster (C-58201) wants basket K-70904 wiped of the oddments in it and filled with
      what they bought for last summer's camp, order A-60317. Anything we no longer stock ourselves may come from the
      cheapest marketplace seller who has it new. Cut back whatever breaks a ration to the most allowed. Camp is on the
      Isle of Man (IM4 5BQ), so anything that cannot be sent there should be kept on the account for another time. He
      will check out himself once he knows the cost of the goods and whether they earn free delivery.
    context: >-
      The Isle of Man's country code is IM. Offer conditions are "new", "used" and "refurbished".
    plan:
      - id: "1"
        text: Start again from last year
        steps:
          - id: "1.1"
            text: Sweep everything out of the basket, but keep it to use
            tool: empty_cart
            candidates: [remove_cart_line, cancel_checkout_session, create_customer_cart, submit_seller_feedback,
              list_seller_feedback, reply_to_seller_feedback, get_seller_feedback_score,
              request_seller_feedback_removal]
            args: {cart_id: K-70904}
            output: {cart_id: K-70904, lines: 0}
          - id: "1.2"
            text: Load it with last summer's purchases, buying nothing yet
            tool: copy_order_to_cart
            candidates: [repeat_past_order, import_cart_from_spreadsheet, restore_expired_cart, get_marketing_consent,
              record_marketing_consent, withdraw_marketing_consent, list_marketing_consent_history,
              set_customer_language]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", order_id: A-60317}
            output: {cart_id: K-70904, added: [{line_id: L1, name: gas cartridge, quantity: 12}, {line_id: L2,
              name: water tablets, quantity: 10}, {line_id: L3, name: groundsheet, quantity: 4}],
              skipped: [{sku: MAL-RUB-16, name: mallet, quantity: 3}]}
      - id: "2"
        text: Fill the gap
        steps:
          - id: "2.1"
            text: See which outside traders have the skipped item new, and at what price
            tool: list_seller_offers_for_sku
            candidates: [get_featured_seller_offer, list_offers_by_seller]
            needs: ["1.2"]
            args: {sku: "${1.2:skipped.0.sku}", condition: new}
            check: {condition: {one_of: [null]}}
            output: {offers: [{offer_id: OF-7710, condition: new, amount: 7.25}, {offer_id: OF-7754, condition: new,
              amount: 6.5}, {offer_id: OF-7802, condition: new, amount: 8.0}]}
          - id: "2.2"
            text: Take last year's number from the trader who fits his rule
            tool: add_marketplace_offer_to_cart
            candidates: [add_cart_line, switch_cart_line_seller, message_review_author, get_buyer_seller_thread,
              send_buyer_message_to_seller, send_seller_reply_to_buyer, book_customer_callback]
            needs: ["1.2", "2.1"]
            args: {cart_id: "${1.2:cart_id}", offer_id: "${2.1:offers.1.offer_id}",
              quantity: "${1.2:skipped.0.quantity}"}
            output: {cart_id: K-70904, line_id: L4}
      - id: "3"
        text: Make it sendable
        steps:
          - id: "3.1"
            text: Find whether he is over any ration on how many one buyer may have
            tool: check_cart_purchase_limits
            candidates: [check_cart_availability, check_purchase_order_limit, add_fraud_watch_entry,
              add_block_list_entry, check_fraud_block_list, set_guest_checkout_contact, change_customer_email]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}"}
            output: {cart_id: K-70904, over: [{line_id: L2, requested: 10, allowed: 6}]}
          - id: "3.2"
            text: Trim that item with set_cart_line_quantity
            tool: set_cart_line_quantity
            candidates: [change_order_line_quantity, remove_cart_line]
            needs: ["3.1"]
            args: {cart_id: "${3.1:cart_id}", line_id: "${3.1:over.0.line_id}", quantity: "${3.1:over.0.allowed}"}
            output: {cart_id: K-70904, line_id: L2, quantity: 6}
          - id: "3.3"
            text: Find what in the basket is barred from crossing to the island
            tool: check_cart_destination_restrictions
            candidates: [check_carrier_postcode_coverage, check_destination_embargo]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}", country: IM, postcode: IM4 5BQ}
            check: {postcode: {one_of: [null]}}
            output: {restricted: [{line_id: L1, reason: flammable gas}]}
          - id: "3.4"
            text: Park that item on his account, out of the basket
            tool: save_cart_line_for_later
            candidates: [remove_cart_line, add_wish_list_item, hold_order_line, add_customer_address,
              create_customer_account, book_return_home_collection, find_customer_by_email, delete_customer_address,
              list_customer_addresses, create_support_ticket, edit_customer_address, approve_seller_application,
              create_outbound_shipment, enter_one_off_checkout_address]
            needs: ["2.2", "3.3"]
            args: {cart_id: "${2.2:cart_id}", line_id: "${3.3:restricted.0.line_id}"}
            output: {cart_id: K-70904, saved_item_id: SV-520}
      - id: "4"
        text: Report the cost
        steps:
          - id: "4.1"
            text: Finish with calculate_cart_subtotal
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, quote_cart_tax]
            needs: ["3.4"]
            after: ["3.2"]
            args: {cart_id: "${3.4:cart_id}"}
            output: {subtotal: 121.5}
          - id: "4.2"
            text: See whether he would need to spend any more to have carriage thrown in
            tool: get_free_delivery_shortfall
            candidates: [list_checkout_delivery_options, check_cart_purchase_limits]
            needs: ["3.4"]
            after: ["3.2"]
            args: {cart_id: "${3.4:cart_id}"}
            output: {shortfall: 0}

  - id: promised-trowel-never-appears
    category: cart and checkout
    query: >-
      Our posters promise a free trowel (TRW-ASH-1) with dahlia tubers, but Perpetua Lindo says on ticket T-73425 that
      none appears in her basket, K-71099. The garden team says to find out why and mend the campaign so that it gives
      one trowel per purchase, provided Corby (WH-COR) holds at least 500. Then get hers into her basket. Her
      neighbour's order A-81590 went through without one this morning and is not yet packed: set a trowel aside at Corby
      for it, and the packers will do the rest. Leave staff a note of the campaign's id on the ticket.
    plan:
      - id: "1"
        text: Find the fault
        steps:
          - id: "1.1"
            text: See what she is buying
            tool: list_cart_lines
            candidates: [get_order_details, get_cart_change_history]
            args: {cart_id: K-71099}
            output: {cart_id: K-71099, lines: [{line_id: L1, sku: BLB-DAH-10, name: dahlia tubers, quantity: 3,
              unit_price: 12.0}]}
          - id: "1.2"
            text: See what offers are running on the tubers, for anybody
            tool: list_product_promotions
            candidates: [list_live_campaigns, list_targeted_customer_promotions, check_purchase_order_limit,
              draft_business_purchase_order, check_buyer_guarantee_eligibility, check_vat_reverse_charge,
              check_purchase_velocity]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {promotions: [{campaign_id: CP-3655, name: Dig In 2027}]}
          - id: "1.3"
            text: Read what we promised the public, from get_campaign_terms
            tool: get_campaign_terms
            candidates: [get_discount_code_details, get_campaign_funding_split, merge_gift_card_balances,
              replace_lost_gift_card, extend_gift_card_expiry, restore_gift_card_value, get_gift_card_balance,
              top_up_gift_card, settle_instalment_plan, debit_gift_card, unfreeze_gift_card, freeze_gift_card,
              void_gift_card, apply_checkout_gift_card, activate_physical_gift_card, transfer_warranty_ownership]
            needs: ["1.2"]
            args: {campaign_id: "${1.2:promotions.0.campaign_id}"}
            output: {campaign_id: CP-3655, terms: One free trowel when you spend 35 GBP on dahlias}
          - id: "1.4"
            text: Make sure that her goods alone come to enough
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, get_free_delivery_shortfall]
            args: {cart_id: K-71099}
            output: {subtotal: 36.0}
          - id: "1.5"
            text: See what the offer has handed out so far, and has left to hand out
            tool: get_free_gift_allocation
            candidates: [get_campaign_remaining_budget, list_eligible_free_gifts]
            needs: ["1.2"]
            args: {campaign_id: "${1.2:promotions.0.campaign_id}"}
            output: {campaign_id: CP-3655, gift_sku: null, given: 0, remaining: 0, remark: no gift has ever been set}
      - id: "2"
        text: Mend the campaign
        steps:
          - id: "2.1"
            text: Count the trowels in the building at Corby, promised or not
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_store_shelf_stock]
            args: {sku: TRW-ASH-1, warehouse_id: WH-COR}
            output: {sku: TRW-ASH-1, warehouse_id: WH-COR, on_hand: 1240}
          - id: "2.2"
            text: "Given enough at Corby, make the trowel the offer's present: in place of the wrong item if it names one, or from scratch if it names none"
            tool: create_free_gift_rule # decided by 1.5
            candidates: [substitute_campaign_free_gift, add_campaign_products, claim_free_gift, edit_product_review,
              reject_pending_review, withdraw_product_review, get_product_review, list_product_revisions]
            needs: ["1.5", "2.1"]
            args: {campaign_id: "${1.5:campaign_id}", sku: "${2.1:sku}", quantity: 1}
            check: {quantity: {one_of: [null]}}
            output: {campaign_id: CP-3655, sku: TRW-ASH-1, quantity: 1}
      - id: "3"
        text: Look after the two shoppers
        steps:
          - id: "3.1"
            text: Put her trowel in with her tubers, for nothing
            tool: claim_free_gift
            candidates: [add_cart_line, claim_gift_card]
            needs: ["1.1", "2.2"]
            after: ["1.3", "1.4"]
            args: {cart_id: "${1.1:cart_id}", campaign_id: "${2.2:campaign_id}", sku: "${2.2:sku}"}
            output: {cart_id: K-71099, line_id: L2, unit_price: 0}
          - id: "3.2"
            text: Confirm what stage the neighbour's purchase has reached
            tool: get_order_status
            candidates: [get_checkout_progress, get_order_line_status]
            args: {order_id: A-81590}
            output: {order_id: A-81590, status: confirmed}
          - id: "3.3"
            text: Keep one trowel back at Corby until that parcel goes
            tool: reserve_stock_for_order
            candidates: [reserve_stock_for_checkout, add_order_line]
            needs: ["2.1", "3.2"]
            args: {order_id: "${3.2:order_id}", sku: "${2.1:sku}", quantity: 1, warehouse_id: "${2.1:warehouse_id}"}
            output: {reservation_id: RS-1102}
          - id: "3.4"
            text: Tell colleagues the cause and the campaign's id, through add_internal_ticket_note
            tool: add_internal_ticket_note
            candidates: [send_ticket_reply, add_internal_order_note]
            needs: ["1.1", "2.2"]
            after: ["3.1"]
            args: {ticket_id: T-73425,
              note: "${2.2:campaign_id} had no gift set; mended, and trowel added to ${1.1:cart_id}"}
            check: {note: {contains: ["${2.2:campaign_id}"]}}
            output: {note_id: N-2291}

  - id: chutney-pulled-from-the-hampers
    category: cart and checkout
    query: >-
      Quality has doubts about the seals on batch B-5530 of our plum chutney (CHT-PLM-300), which is all that Hereford
      (WH-HER) has. Stop it going out while they look. Every hamper that includes it should get the fig chutney
      (CHT-FIG-300) in its place, but a hamper sold as nut-free may have the fig only if it declares no nuts, traces
      included; otherwise that hamper takes the apple (CHT-APL-300), which is known to be safe. Buy in whatever Hereford
      needs of the fig for 30 days, and find out who has already had jars from the batch.
    plan:
      - id: "1"
        text: Contain the batch
        steps:
          - id: "1.1"
            text: Put the doubtful jars out of reach of pickers and buyers for the time being
            tool: quarantine_stock_batch
            candidates: [write_off_damaged_stock, open_product_recall, save_payment_card, save_customer_vat_number,
              select_checkout_payment_method, save_customer_search, set_default_payment_method]
            args: {batch_id: B-5530, reason: Seals in doubt}
            check: {reason: false}
            output: {batch_id: B-5530, sku: CHT-PLM-300, units: 410}
          - id: "1.2"
            text: Use trace_batch_shipments to see where its jars have gone
            tool: trace_batch_shipments
            candidates: [find_orders_containing_sku, list_stock_movements, get_outstanding_payment_balance,
              get_refundable_payment_balance, get_blanket_order_balance, get_campaign_remaining_budget,
              get_seller_application_status, close_partly_shipped_order, get_loyalty_tier_progress,
              allocate_bank_transfer, get_free_delivery_shortfall]
            args: {batch_id: B-5530}
            output: {shipments: [{shipment_id: SH-66120, dispatched: "2026-11-16"}, {shipment_id: SH-66154,
              dispatched: "2026-11-17"}]}
      - id: "2"
        text: Find the hampers
        steps:
          - id: "2.1"
            text: Find every bundle that has the plum as a component
            tool: list_bundles_containing_sku
            candidates: [list_bundle_components, find_orders_containing_sku]
            args: {sku: CHT-PLM-300}
            output: {bundles: [{bundle_sku: BND-3101, title: Ploughman's Hamper}, {bundle_sku: BND-3144,
              title: Nut-Free Hamper}]}
          - id: "2.2"
            text: Read what the fig's label warns sufferers of, traces and all
            tool: get_product_allergens
            candidates: [get_product_ingredients, get_product_safety_warnings]
            args: {sku: CHT-FIG-300}
            output: {sku: CHT-FIG-300, contains: [mustard], may_contain: [walnuts]}
      - id: "3"
        text: Change the recipes
        steps:
          - id: "3.1"
            text: In the Ploughman's, put the fig where the plum was
            tool: swap_bundle_component
            candidates: [create_product_bundle, propose_order_line_substitute, substitute_campaign_free_gift]
            needs: ["2.1"]
            args: {bundle_sku: "${2.1:bundles.0.bundle_sku}", old_sku: CHT-PLM-300, new_sku: CHT-FIG-300}
            output: {bundle_sku: BND-3101, new_sku: CHT-FIG-300}
          - id: "3.2"
            text: Give the other hamper whichever chutney the nut rule allows, using swap_bundle_component
            tool: swap_bundle_component
            candidates: [create_product_bundle, swap_subscription_product, set_contract_price, renew_price_contract,
              get_contract_price, terminate_price_contract, list_customer_price_contracts]
            needs: ["2.1"]
            after: ["2.2"]
            args: {bundle_sku: "${2.1:bundles.1.bundle_sku}", old_sku: CHT-PLM-300, new_sku: CHT-APL-300}
            output: {bundle_sku: BND-3144, new_sku: CHT-APL-300}
          - id: "3.3"
            text: Read back the second hamper's contents to be sure of it
            tool: list_bundle_components
            candidates: [list_bundles_containing_sku, get_product_ingredients, reschedule_next_subscription_order,
              skip_next_subscription_order, resume_product_subscription, preview_next_subscription_order,
              reschedule_delivery_slot]
            needs: ["3.2"]
            args: {bundle_sku: "${3.2:bundle_sku}"}
            output: {components: [{sku: CHT-APL-300, quantity: 1}, {sku: CHS-CHD-400, quantity: 1}, {sku: OAT-CK-200,
              quantity: 2}]}
      - id: "4"
        text: Keep the fig coming
        steps:
          - id: "4.1"
            text: See how many jars of fig are standing at Hereford, promised ones included
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, get_next_restock_date]
            args: {sku: CHT-FIG-300, warehouse_id: WH-HER}
            output: {sku: CHT-FIG-300, on_hand: 96}
          - id: "4.2"
            text: Get a suggestion of how many more would see it through the 30 days
            tool: calculate_replenishment_quantity
            candidates: [get_next_restock_date, set_stock_reorder_point]
            needs: ["3.1"]
            args: {sku: "${3.1:new_sku}", warehouse_id: WH-HER, cover_days: 30}
            output: {quantity: 360}
          - id: "4.3"
            text: Order that many from the supplier
            tool: request_supplier_replenishment
            candidates: [create_warehouse_stock_transfer, receive_supplier_delivery]
            needs: ["3.1", "4.2"]
            args: {sku: "${3.1:new_sku}", warehouse_id: WH-HER, quantity: "${4.2:quantity}"}
            output: {inbound_id: IN-8841, expected: "2026-11-24"}

  - id: nothing-twice-since-the-stroke
    category: cart and checkout
    query: >-
      "Since my stroke I forget what I've bought, so please go through my basket before I pay, and see that I get
      nothing twice. Today is 4 May 2027. I only ever mean to have one of a thing. If it comes to me regularly and the
      next lot is due within a week, it can leave the basket; if that's further off I'll have it now, and miss that one
      lot. If it's inside a set that I'm buying, I don't need it loose. If I've ordered it before and it's been sent, it
      can leave the basket too; but if I'm still waiting for stock, drop the old one, so long as the one in the basket
      can be had. Will I still get free delivery?" Lennox Abiodun, C-53412.
    plan:
      - id: "1"
        text: See what he has gathered
        steps:
          - id: "1.1"
            text: Find the basket that Lennox has been adding to
            tool: find_active_cart
            candidates: [list_abandoned_carts, restore_expired_cart]
            args: {customer_id: C-53412}
            output: {cart_id: K-71210, customer_id: C-53412}
          - id: "1.2"
            text: Go back over each time that he put something in, day by day
            tool: get_cart_change_history
            candidates: [list_cart_price_changes, list_recently_viewed_products, trace_batch_shipments,
              send_dispatch_notification, list_customer_redeemed_codes, list_customer_tax_invoices,
              create_shipment_pick_list]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            check: {since: false}
            output: {cart_id: K-71210, added: [{line_id: L1, name: slippers, quantity: 3, days: [1 May, 2 May, 3 May]},
              {line_id: L2, name: cocoa, quantity: 1}, {line_id: L3, name: shaving set, sku: BND-3320, quantity: 1},
              {line_id: L4, name: shaving brush, sku: SHV-BR-1, quantity: 1}, {line_id: L5, name: jigsaw,
              sku: JIG-HBR-5, offer_id: OF-8120, quantity: 1}]}
          - id: "1.3"
            text: Where he has put one thing in on several days, leave him the number that he meant
            tool: set_cart_line_quantity
            candidates: [remove_cart_line, undo_cart_line_removal]
            needs: ["1.2"]
            args: {cart_id: "${1.2:cart_id}", line_id: "${1.2:added.0.line_id}", quantity: 1}
            output: {cart_id: K-71210, line_id: L1, quantity: 1}
      - id: "2"
        text: The cocoa
        steps:
          - id: "2.1"
            text: See what comes to him regularly without his asking
            tool: list_customer_subscriptions
            candidates: [recommend_products_to_rebuy, list_past_subscription_orders, check_seller_category_permission,
              grant_seller_category_permission, request_seller_category_permission, check_featured_offer_eligibility,
              get_featured_seller_offer]
            args: {customer_id: C-53412}
            output: {subscriptions: [{subscription_id: SUB-4471, product: cocoa, status: active}]}
          - id: "2.2"
            text: Learn the day on which the coming tin is due, setting nothing in motion
            tool: preview_next_subscription_order
            candidates: [get_subscription_terms, estimate_sku_delivery_date, accept_return_in_store,
              confirm_store_pickup_collected, report_return_contents_mismatch, mark_store_pickup_ready,
              extend_return_shipping_deadline]
            needs: ["2.1"]
            args: {subscription_id: "${2.1:subscriptions.0.subscription_id}"}
            output: {subscription_id: SUB-4471, date: "2027-05-20", cost: 6.5}
          - id: "2.3"
            text: Spare him a double helping of cocoa, in the way that he laid down
            tool: skip_next_subscription_order # decided by 2.2
            candidates: [remove_cart_line, pause_product_subscription]
            needs: ["2.2"]
            args: {subscription_id: "${2.2:subscription_id}"}
            output: {subscription_id: SUB-4471, next_date: "2027-07-15"}
      - id: "3"
        text: The shaving things
        steps:
          - id: "3.1"
            text: Look inside the set with list_bundle_components
            tool: list_bundle_components
            candidates: [list_bundles_containing_sku, list_compatible_accessories]
            needs: ["1.2"]
            args: {bundle_sku: "${1.2:added.2.sku}"}
            output: {components: [{sku: SHV-RZ-2, quantity: 1}, {sku: SHV-BR-1, quantity: 1}, {sku: SHV-SP-4,
              quantity: 1}]}
          - id: "3.2"
            text: Be rid of the loose brush altogether, only if the set has the same one
            tool: remove_cart_line
            candidates: [save_cart_line_for_later, swap_bundle_component, get_device_reputation, get_device_fingerprint,
              get_product_allergens, backtest_fraud_rule, disable_fraud_rule]
            needs: ["1.2"]
            after: ["3.1"]
            args: {cart_id: "${1.2:cart_id}", line_id: "${1.2:added.3.line_id}"}
            output: {cart_id: K-71210, removed: L4}
      - id: "4"
        text: The jigsaw
        steps:
          - id: "4.1"
            text: Search everybody's purchases of that jigsaw for one of his
            tool: find_orders_containing_sku
            candidates: [find_duplicate_orders, list_stock_reservations, change_subscription_quantity,
              change_subscription_frequency, set_cart_line_quantity, change_return_quantity,
              change_subscription_address]
            needs: ["1.2"]
            args: {sku: "${1.2:added.4.sku}"}
            check: {from_date: false, to_date: false}
            output: {orders: [{order_id: A-81690, line_id: L1, customer_id: C-40952}, {order_id: A-81655, line_id: L2,
              customer_id: C-53412, other_lines: 2}]}
          - id: "4.2"
            text: See whether that one item of his earlier purchase has gone out, or what else has become of it
            tool: get_order_line_status
            candidates: [get_order_status, get_back_order_estimate]
            needs: ["4.1"]
            args: {order_id: "${4.1:orders.1.order_id}", line_id: "${4.1:orders.1.line_id}"}
            output: {order_id: A-81655, line_id: L2, sold_by: retailer, dispatched: 0, back_ordered: 1, cancelled: 0}
          - id: "4.3"
            text: Have check_cart_availability say whether all that is left in the basket can be had
            tool: check_cart_availability
            candidates: [check_cart_purchase_limits, get_seller_offer, change_customer_email, set_customer_language,
              change_order_delivery_address, send_buyer_message_to_seller, change_card_billing_address]
            needs: ["3.2"]
            after: ["1.3"]
            args: {cart_id: "${3.2:cart_id}"}
            output: {cart_id: K-71210, unavailable: []}
          - id: "4.4"
            text: Leave him with one jigsaw coming, as his rule directs, and disturb nothing else
            tool: cancel_order_line # decided by 4.2 and 4.3
            candidates: [remove_cart_line, cancel_entire_order, record_back_order_consent, get_wish_list_items,
              add_wish_list_item, list_customer_returns, get_cart_change_history, share_wish_list]
            needs: ["4.2", "4.3"]
            args: {order_id: "${4.2:order_id}", line_id: "${4.2:line_id}",
              reason: "Buying it in ${4.3:cart_id} instead"}
            output: {order_id: A-81655, line_id: L2, status: cancelled}
          - id: "4.5"
            text: Tell him whether the slimmer basket falls short of having its postage waived
            tool: get_free_delivery_shortfall
            candidates: [calculate_cart_subtotal, list_checkout_delivery_options, revert_applied_price_change,
              cancel_scheduled_price_change, list_scheduled_price_changes, list_applied_cart_discounts,
              schedule_list_price_change]
            needs: ["3.2"]
            after: ["1.3"]
            args: {cart_id: "${3.2:cart_id}"}
            output: {shortfall: 0}

  - id: chefs-knife-for-a-catering-student
    category: cart and checkout
    query: >-
      Kacper Adair (C-67015) starts catering college on Monday and asks the chat assistant to finish his checkout
      CK-41855 for him; he has ticked the terms and chosen a card. Policy: if the law sets an age for anything in it, he
      must be shown to have reached it. If he is not, the item comes out of the basket and goes on his wish list for a
      parent to buy, with a link to pass on; the checkout is closed, and nothing is ordered until he has looked at what
      is left.
    context: >-
      Countries are two-letter codes (GB).
    plan:
      - id: "1"
        text: See what he is buying
        steps:
          - id: "1.1"
            text: Check with get_checkout_progress that nothing is left to fill in
            tool: get_checkout_progress
            candidates: [list_failed_checkout_attempts, calculate_checkout_total, back_order_line, list_sku_back_orders,
              record_back_order_consent, mark_store_pickup_ready, release_back_ordered_line]
            args: {checkout_id: CK-41855}
            output: {checkout_id: CK-41855, cart_id: K-71305, outstanding: [], country: GB}
          - id: "1.2"
            text: Go through the goods behind it one by one
            tool: list_cart_lines
            candidates: [get_order_details, check_cart_destination_restrictions, lift_customer_abuse_restriction,
              ship_back_refused_return, restore_spent_loyalty_points, restore_spent_store_credit,
              restore_product_revision]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {lines: [{line_id: L1, name: apron, sku: APR-WHT-1, quantity: 2}, {line_id: L2, name: chef's knife,
              sku: KNF-CHF-20, product_id: P-2741, quantity: 1}]}
          - id: "1.3"
            text: Find how old the law says a buyer of the knife must be
            tool: get_product_age_restriction
            candidates: [check_product_country_legality, get_product_safety_warnings, get_bank_transfer_instructions,
              refund_to_bank_account, verify_customer_bank_account, get_refund_trace_reference, allocate_bank_transfer]
            needs: ["1.2"]
            args: {product_id: "${1.2:lines.1.product_id}", country: GB}
            output: {minimum_age: 18}
          - id: "1.4"
            text: Confirm from independent records whether he is that old
            tool: verify_customer_age
            candidates: [verify_identity_with_bureau, start_identity_document_check]
            needs: ["1.3"]
            args: {customer_id: C-67015, minimum_age: "${1.3:minimum_age}"}
            output: {customer_id: C-67015, meets_minimum: false}
      - id: "2"
        text: Follow the policy
        steps:
          - id: "2.1"
            text: Turn his checkout into an order, if the policy permits
            tool: null # decided by 1.4
            candidates: [place_checkout_order, place_assisted_checkout_order]
            needs: ["1.4"]
          - id: "2.2"
            text: If an item is barred to him, note it among the things he would like to be given
            tool: add_wish_list_item # decided by 1.4
            candidates: [save_cart_line_for_later, add_gift_registry_item]
            needs: ["1.2", "1.4"]
            args: {customer_id: "${1.4:customer_id}", sku: "${1.2:lines.1.sku}"}
            output: {wish_list_id: WL-2290, sku: KNF-CHF-20}
          - id: "2.3"
            text: Get a link, with no expiry, through which a parent can view that list, if one was needed
            tool: share_wish_list
            candidates: [get_wish_list_items, create_referral_link, create_payment_link]
            needs: ["2.2"]
            args: {wish_list_id: "${2.2:wish_list_id}"}
            output: {url: "https://shop.example.com/w/2290"}
          - id: "2.4"
            text: Strike any barred item from the basket outright
            tool: remove_cart_line
            candidates: [empty_cart, save_cart_line_for_later, cancel_order_line, get_category_return_policy,
              get_product_warranty_terms, get_product_tax_category, get_price_protection_policy, get_product_summary]
            needs: ["1.1", "1.2", "2.1"]
            args: {cart_id: "${1.1:cart_id}", line_id: "${1.2:lines.1.line_id}"}
            output: {cart_id: K-71305, removed: L2}
          - id: "2.5"
            text: If nothing was ordered, end the session with cancel_checkout_session
            tool: cancel_checkout_session
            candidates: [extend_checkout_session, cancel_entire_order]
            needs: ["1.1", "2.1"]
            args: {checkout_id: "${1.1:checkout_id}"}
            output: {checkout_id: CK-41855, status: closed}

  - id: auditor-counts-the-giveaway-speakers
    category: cart and checkout
    query: >-
      Internal audit is testing campaign CP-3288, which gave a pocket speaker with laptops from 1 to 30 September 2026,
      all sent from Lutterworth (WH-LUT). The speaker is not sold alone. They want to know whether the number given away
      squares with what left the building and what remains, where any difference went, and whether any is tied up in
      sets or held for somebody. They also want its unit cost and who bore the expense. This is fieldwork only: correct
      nothing.
    outcomes: ["1.2", "1.3", "2.4", "2.5", "3.2"]
    plan:
      - id: "1"
        text: What the campaign says
        steps:
          - id: "1.1"
            text: Get the speaker's stock code and the tally handed out from get_free_gift_allocation
            tool: get_free_gift_allocation
            candidates: [list_eligible_free_gifts, get_campaign_sales_uplift]
            args: {campaign_id: CP-3288}
            output: {campaign_id: CP-3288, sku: SPK-PKT-1, allocated: 500, given: 430, remaining: 70}
          - id: "1.2"
            text: Read the conditions as shoppers saw them on the opening day
            tool: get_campaign_terms
            candidates: [get_discount_code_details, get_product_content_snapshot]
            args: {campaign_id: CP-3288, as_of: "2026-09-01"}
            check: {as_of: false}
            output: {terms: One speaker per laptop while stocks last}
          - id: "1.3"
            text: See how the cost was shared between us and the brand
            tool: get_campaign_funding_split
            candidates: [get_campaign_remaining_budget, simulate_campaign_cost]
            args: {campaign_id: CP-3288}
            output: {retailer_percent: 40, brand_percent: 60}
      - id: "2"
        text: What the warehouse says
        steps:
          - id: "2.1"
            text: Trace every speaker into and out of Lutterworth over the month
            tool: list_stock_movements
            candidates: [trace_batch_shipments, list_stock_reservations]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: WH-LUT, from_date: "2026-09-01", to_date: "2026-09-30"}
            check: {from_date: false, to_date: false}
            output: {opening: 0, movements: [{type: receipt, quantity: 500}, {type: customer dispatch, quantity: 430},
              {type: transfer out, quantity: 24, store_id: ST-063}]}
          - id: "2.2"
            text: Get the number in the building today, whether promised or not
            tool: get_warehouse_stock_on_hand
            candidates: [get_sellable_stock, request_stock_cycle_count]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", warehouse_id: WH-LUT}
            output: {on_hand: 46}
          - id: "2.3"
            text: Follow the odd units to where they were sent, be it another depot or a branch, and see how many are there
            tool: get_store_shelf_stock # decided by 2.1
            candidates: [get_warehouse_stock_on_hand, receive_stock_transfer, create_variant_exchange,
              create_identical_replacement, swap_order_line_variant, swap_cart_line_variant,
              release_exchange_item_early]
            needs: ["1.1", "2.1"]
            args: {sku: "${1.1:sku}", store_id: "${2.1:movements.2.store_id}"}
            output: {store_id: ST-063, available: 19}
          - id: "2.4"
            text: See whether any order or checkout is holding some
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, list_order_holds, preview_refund_tender_split,
              get_promotion_line_allocation, preview_search_ranking_profile, preview_order_amendment, authorise_payment]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {reservations: []}
          - id: "2.5"
            text: Rule out sets with list_bundles_containing_sku
            tool: list_bundles_containing_sku
            candidates: [list_bundle_components, list_product_promotions, swap_order_line_variant,
              swap_cart_line_variant, create_variant_exchange, discontinue_product_variant, resolve_variant_sku]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {bundles: []}
      - id: "3"
        text: Size the difference
        steps:
          - id: "3.1"
            text: Look up what each speaker set us back
            tool: get_item_cost_price
            candidates: [get_regular_list_price, get_current_selling_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {amount: 11.0}
          - id: "3.2"
            text: Reckon how many cannot be accounted for, and their worth
            tool: null
            candidates: [approve_stock_count_variance, write_off_damaged_stock]
            needs: ["2.1", "2.2", "2.3", "3.1"]

  - id: welsh-speaker-with-a-new-mobile
    category: cart and checkout
    query: >-
      Eirlys Pugh-Hassan has come to the help desk in our Bangor shop. Her account is under a mobile she has lost, 07700
      900517; the new one is 07700 900846. She can read her email on the spot, and the code she reads out is 604 118.
      Once she is confirmed she wants the new number on the account, and everything from us in Welsh. She was halfway
      through buying quilting things in basket K-66120 in the spring and would like to carry on with it at today's
      prices, with a link emailed in Welsh so that she can finish at home, as long as it can all still be had.
    context: >-
      Verification channels are "email" and "sms". Languages are two-letter codes such as en, cy and gd. Write phone
      numbers with their space, and codes without.
    plan:
      - id: "1"
        text: Confirm who she is
        steps:
          - id: "1.1"
            text: Trace her account from the lost mobile's number
            tool: find_customer_by_phone
            candidates: [find_customer_by_email, check_phone_number_risk, list_cart_lines, set_cart_line_quantity,
              list_volume_price_breaks, switch_cart_line_seller, list_cart_price_changes]
            args: {phone: "07700 900517"}
            check: {phone: {one_of: ["07700900517"]}}
            output: {customers: [{customer_id: C-29466, name: Eirlys Pugh-Hassan}]}
          - id: "1.2"
            text: Send a one-time code to the one place where she can still read it
            tool: send_customer_verification_code
            candidates: [send_password_reset_link, send_customer_text_message]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}", channel: email}
            output: {customer_id: C-29466, sent: true}
          - id: "1.3"
            text: Try the digits she reads out in confirm_customer_verification_code
            tool: confirm_customer_verification_code
            candidates: [verify_caller_security_answers, verify_store_pickup_code, resend_order_confirmation,
              resend_return_label, email_tax_invoice, resend_gift_card_email, send_customer_email, find_guest_order]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", code: "604118"}
            check: {code: {one_of: ["604 118"]}}
            output: {customer_id: C-29466, confirmed: true}
      - id: "2"
        text: Update her details
        steps:
          - id: "2.1"
            text: Put the new mobile on her account in place of the lost one, provided the digits were right
            tool: change_customer_phone
            candidates: [change_order_contact_details, set_guest_checkout_contact, renew_price_contract,
              set_contract_price, get_contract_price, terminate_price_contract, list_customer_price_contracts,
              request_bulk_price_quote, extend_sale_price]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", phone: "07700 900846"}
            check: {phone: {one_of: ["07700900846"]}}
            output: {customer_id: C-29466, phone: "07700 900846"}
          - id: "2.2"
            text: Have us write and speak to her in Welsh from now on
            tool: set_customer_language
            candidates: [request_product_translation, save_product_translation]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", language: cy}
            output: {customer_id: C-29466, language: cy}
      - id: "3"
        text: The quilting basket
        steps:
          - id: "3.1"
            text: See whether she has a live basket at the moment
            tool: find_active_cart
            candidates: [list_abandoned_carts, list_cart_lines, reverse_earned_loyalty_points,
              restore_spent_loyalty_points, get_loyalty_points_history, list_pending_loyalty_points,
              credit_missing_loyalty_points]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}"}
            output: {cart_id: K-66120, last_activity: "2026-04-30", status: expired}
          - id: "3.2"
            text: "Get at her spring choices: simply read them out if that basket is still live, or revive it if it timed out"
            tool: restore_expired_cart # decided by 3.1
            candidates: [list_cart_lines, undo_cart_line_removal, create_customer_cart, verify_customer_age,
              get_product_age_restriction, verify_seller_bank_account, verify_seller_brand_authorisation,
              verify_seller_trading_address]
            needs: ["3.1"]
            after: ["1.3"]
            args: {cart_id: "${3.1:cart_id}"}
            output: {cart_id: K-66120, lines: 5}
          - id: "3.3"
            text: Show her which things have got dearer or cheaper, before anything is altered
            tool: list_cart_price_changes
            candidates: [refresh_cart_prices, list_selling_price_history, get_seller_balance,
              get_loyalty_points_balance, issue_seller_payout, reduce_payment_authorisation, get_blanket_order_balance,
              get_campaign_funding_split]
            needs: ["3.2"]
            args: {cart_id: "${3.2:cart_id}"}
            output: {cart_id: K-66120, changes: [{line_id: L2, name: wadding, was: 12.0, now: 13.5}]}
          - id: "3.4"
            text: Now bring every line up to today's figures
            tool: refresh_cart_prices
            candidates: [list_cart_price_changes, calculate_cart_subtotal]
            needs: ["3.3"]
            args: {cart_id: "${3.3:cart_id}"}
            output: {cart_id: K-66120, subtotal: 71.5}
          - id: "3.5"
            text: Run check_cart_availability over it
            tool: check_cart_availability
            candidates: [check_cart_purchase_limits, get_sellable_stock]
            needs: ["3.2"]
            args: {cart_id: "${3.2:cart_id}"}
            output: {cart_id: K-66120, unavailable: []}
          - id: "3.6"
            text: Send her our standard note of what she left behind, with its way back in, but only if nothing has run out
            tool: send_abandoned_cart_reminder # decided by 3.5
            candidates: [send_customer_email, share_wish_list, create_payment_link]
            needs: ["3.5"]
            after: ["2.2", "3.4"]
            args: {cart_id: "${3.5:cart_id}"}
            output: {sent: true, language: cy}
