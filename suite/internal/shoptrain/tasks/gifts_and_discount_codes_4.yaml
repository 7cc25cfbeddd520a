tasks:
  - id: rocking-horse-at-the-wrapping-bench
    category: gifts & discount codes
    query: >-
      It is 09:00 on 14 December 2026, and the bench lead at WH-DERBY wants the gift wrap taken off order A-84755, a
      rocking horse, saying that it is too big and is holding everyone up. Paid-for wrap may be dropped only if the
      style chosen will not go round the box, if the carrier refuses the item, if the buyer has agreed, or if joining
      the back of today's queue would make it miss the day that it is wanted. Look into each, and into any trouble on
      the carrier's network, then drop the wrap if the rule allows.
    context: >-
      Dates are written as 2026-01-31. The country is GB.
    outcomes: ["4.2"]
    plan:
      - id: "1"
        text: What was bought
        steps:
          - id: "1.1"
            text: Read the purchase just as the buyer agreed it when paying
            tool: get_original_order_snapshot
            candidates: [get_order_amendment_history, get_order_status]
            args: {order_id: A-84755}
            output: {order_id: A-84755, customer_id: C-58466, postcode: HR4 9DG, carrier_code: OXCART,
              wanted_by: "2026-12-19", lines: [{line_id: L1, sku: TOY-RKH-01, wrap_id: W-SACK-XL}]}
          - id: "1.2"
            text: See what colleagues have jotted on it since
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, get_buyer_seller_thread]
            args: {order_id: A-84755}
            output: {notes: [{date: "2026-12-12", note: "Asked the buyer about the wrap; see ticket",
              ticket_id: T-65840}]}
          - id: "1.3"
            text: Read the conversation on the case that they mention
            tool: get_support_ticket
            candidates: [list_customer_tickets, check_ticket_response_deadline]
            needs: ["1.2"]
            args: {ticket_id: "${1.2:notes.0.ticket_id}"}
            output: {ticket_id: T-65840, messages: [{from: agent, text: "Would you mind it coming unwrapped?"},
              {from: customer, text: "I would. She is always at the window."}]}
      - id: "2"
        text: Will it go round?
        steps:
          - id: "2.1"
            text: Get the measurements of the horse in its box
            tool: get_packaged_product_dimensions
            candidates: [get_assembled_product_dimensions, recommend_shipping_carton]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {sku: TOY-RKH-01, length_cm: 104, width_cm: 38, height_cm: 72, weight_kg: 14}
          - id: "2.2"
            text: Have list_gift_wrap_options say what each style can take
            tool: list_gift_wrap_options
            candidates: [list_product_variants, list_eligible_free_gifts, remove_product_question,
              remove_product_answer, unpublish_product_page, post_official_product_answer, submit_product_question]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {options: [{wrap_id: W-SACK-XL, style: "velvet sack, for boxes up to 120 x 50 x 80 cm",
              charge: 9.0}]}
          - id: "2.3"
            text: Ask whether its courier accepts a thing of that bulk
            tool: check_carrier_goods_restrictions
            candidates: [check_carrier_postcode_coverage, quote_carrier_rates, get_product_warranty_terms,
              get_category_return_policy, open_warranty_claim, register_product_warranty, deny_warranty_claim]
            needs: ["1.1"]
            args: {carrier_code: "${1.1:carrier_code}", sku: "${1.1:lines.0.sku}"}
            output: {accepted: true}
      - id: "3"
        text: Will it be in time?
        steps:
          - id: "3.1"
            text: Find how many hours of work are waiting at Derby
            tool: get_warehouse_backlog
            candidates: [get_warehouse_dispatch_cutoff, list_stalled_shipments]
            args: {warehouse_id: WH-DERBY}
            output: {warehouse_id: WH-DERBY, shipments: 2140, hours_to_clear: 6}
          - id: "3.2"
            text: Find how late Derby can leave it and still send things today
            tool: get_warehouse_dispatch_cutoff
            candidates: [get_warehouse_backlog, list_available_delivery_slots, find_orders_containing_sku,
              list_customer_payments, list_bundles_containing_sku, list_customer_orders, list_customer_returns]
            args: {warehouse_id: WH-DERBY, date: "2026-12-14"}
            check: {date: {one_of: [null]}}
            output: {cutoff: "17:30"}
          - id: "3.3"
            text: Run list_carrier_disruptions for its courier
            tool: list_carrier_disruptions
            candidates: [list_stalled_shipments, list_shipment_scan_history]
            needs: ["1.1"]
            args: {carrier_code: "${1.1:carrier_code}"}
            output: {disruptions: [{region: Highlands, cause: snow, delay_days: 2}]}
          - id: "3.4"
            text: As a stand-in for the back of the queue, see when a horse bought this minute would reach that door
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, get_back_order_estimate, create_support_ticket,
              reopen_support_ticket, resolve_support_ticket, merge_support_tickets, create_customer_account,
              send_ticket_reply]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}", postcode: "${1.1:postcode}"}
            output: {date: "2026-12-16"}
      - id: "4"
        text: Answer the bench
        steps:
          - id: "4.1"
            text: Set the box against the style's limits, the queue against the day's last dispatch, and the arrival against the day wanted
            tool: null
            candidates: [compare_product_specifications, check_delivery_promise_met]
            needs: ["2.1", "2.2", "3.1", "3.2", "3.4"]
          - id: "4.2"
            text: Let the horse go bare, if any of the four grounds is made out
            tool: null # decided by 1.3 and 2.2 and 2.3 and 3.4
            candidates: [remove_order_gift_wrap, cancel_order_line, hold_order_line]
            needs: ["1.3", "2.2", "2.3", "3.3", "3.4", "4.1"]

  - id: otter-class-chips-in
    category: gifts & discount codes
    query: >-
      Class rep Farah Siddiqui (C-58120) has bought a digital gift card, not yet sent, for Mr Lindo, who is leaving, and
      three other families are chipping in. The Okafors paid by PAY-79301. The Novaks' PAY-79302 was refused: try it
      again now if their bank allows, or else ask them for the same sum by a link. The Dengs (C-58177) have told us to
      give all that is left on the gift card on their own account. It should read "Thank you for a wonderful year", from
      "Otter Class", and go at 15:30 on 17 July 2026. Tell Farah the total in the app, under the title "Otter Class
      collection".
    context: >-
      Times are written like 2026-01-31T14:00, with no zone or seconds.
    plan:
      - id: "1"
        text: The Okafors
        steps:
          - id: "1.1"
            text: Find the teacher's present among those that Farah has paid for
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_payments, submit_seller_feedback, list_seller_feedback,
              reply_to_seller_feedback, get_seller_feedback_score, request_seller_feedback_removal]
            args: {customer_id: C-58120}
            output: {cards: [{gift_card_id: GC-8610, card_number: "60359400", for: Mr Lindo, amount: 20.0,
              status: unsent}]}
          - id: "1.2"
            text: See whether the Okafors' money was collected, and how much it was
            tool: get_payment_status
            candidates: [get_refundable_payment_balance, find_payment_from_statement, list_compatible_accessories,
              record_accessory_compatibility, check_accessory_compatibility, add_verified_purchase_badge,
              close_fraud_case]
            args: {payment_id: PAY-79301}
            output: {payment_id: PAY-79301, status: captured, amount: 25.0}
          - id: "1.3"
            text: Add it to the teacher's card with top_up_gift_card
            tool: top_up_gift_card
            candidates: [restore_gift_card_value, issue_digital_gift_card]
            needs: ["1.1", "1.2"]
            args: {card_number: "${1.1:cards.0.card_number}", amount: "${1.2:amount}", payment_id: "${1.2:payment_id}"}
            output: {card_number: "60359400", loaded: 25.0}
      - id: "2"
        text: The Novaks
        steps:
          - id: "2.1"
            text: Find out why their bank said no, and whether it would hear us again
            tool: get_payment_decline_reason
            candidates: [get_cardholder_authentication_result, verify_payment_card]
            args: {payment_id: PAY-79302}
            output: {payment_id: PAY-79302, reason: issuer briefly unavailable, retry_allowed: true}
          - id: "2.2"
            text: Go after their share in the way that the bank's answer allows
            tool: retry_failed_payment # decided by 2.1
            candidates: [create_payment_link, schedule_payment_retry, list_order_shipments, quote_carrier_rates,
              list_stalled_shipments, create_outbound_shipment, list_customer_returns]
            needs: ["2.1"]
            args: {payment_id: "${2.1:payment_id}"}
            output: {payment_id: PAY-79302, status: captured, amount: 15.0}
          - id: "2.3"
            text: Put their share on the teacher's card too, if it is now in hand
            tool: top_up_gift_card # decided by 2.2
            candidates: [restore_gift_card_value, grant_goodwill_store_credit]
            needs: ["1.1", "2.2"]
            args: {card_number: "${1.1:cards.0.card_number}", amount: "${2.2:amount}", payment_id: "${2.2:payment_id}"}
            output: {card_number: "60359400", loaded: 15.0}
      - id: "3"
        text: The Dengs
        steps:
          - id: "3.1"
            text: Look up the card that they were once given and keep on their login
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods, verify_seller_trading_address,
              confirm_customer_verification_code, verify_seller_bank_account, verify_seller_brand_authorisation,
              find_seller_by_name, verify_customer_age, verify_store_pickup_code, verify_payment_card,
              send_customer_verification_code, retry_failed_seller_payout]
            args: {customer_id: C-58177}
            output: {cards: [{card_number: "60359555", balance: 18.0}]}
          - id: "3.2"
            text: Tip everything on it into the teacher's
            tool: merge_gift_card_balances
            candidates: [top_up_gift_card, debit_gift_card]
            needs: ["1.1", "3.1"]
            args: {source_card_numbers: ["${3.1:cards.0.card_number}"],
              target_card_number: "${1.1:cards.0.card_number}"}
            output: {card_number: "60359400", moved: 18.0}
      - id: "4"
        text: The last day of term
        steps:
          - id: "4.1"
            text: Put the children's words and signature on it
            tool: set_gift_card_greeting
            candidates: [set_cart_gift_message, amend_order_gift_message]
            needs: ["1.1"]
            args: {gift_card_id: "${1.1:cards.0.gift_card_id}", message: Thank you for a wonderful year,
              sender_name: Otter Class}
            check: {message: {contains: [wonderful year]}}
            output: {gift_card_id: GC-8610, saved: true}
          - id: "4.2"
            text: Time it to reach him as the bell goes
            tool: schedule_gift_card_delivery
            candidates: [resend_gift_card_email, book_shipment_delivery_slot]
            needs: ["1.1"]
            args: {gift_card_id: "${1.1:cards.0.gift_card_id}", send_at: "2026-07-17T15:30"}
            check: {send_at: true}
            output: {gift_card_id: GC-8610, scheduled: true}
          - id: "4.3"
            text: See what he will have to spend in all
            tool: get_gift_card_balance
            candidates: [get_store_credit_balance, get_gift_card_email_status]
            needs: ["3.2"]
            after: ["1.3", "2.3"]
            args: {card_number: "${3.2:card_number}"}
            output: {card_number: "60359400", balance: 78, expires: "2028-07-17"}
          - id: "4.4"
            text: Give Farah that figure through send_customer_push_notification
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_customer_email]
            needs: ["4.3"]
            args: {customer_id: C-58120, title: Otter Class collection,
              message: "The card now holds ${4.3:balance} GBP"}
            check: {message: {contains: ["78"]}}
            output: {sent: true}

  - id: euro-card-in-a-cardiff-checkout
    category: gifts & discount codes
    query: >-
      Aoibhinn Tuohy (C-59340) in Cardiff cannot get through checkout CK-91330 with the gift card that her grandfather
      bought on our Irish site, because it is in euros. Our practice is to cancel such a card and issue a sterling (GBP)
      one under the same order, at the rate of the day it was bought or today's, whichever gives her more, and to let it
      last at least as long as the old one would have. Send it to a.tuohy@example.org, keep it on her account and set it
      towards the checkout, which needs 30 more minutes. She will press Pay herself, and wants to know the full amount
      first.
    context: >-
      Currencies are three-letter codes. Dates are written as 2026-01-31, with no time.
    plan:
      - id: "1"
        text: Clear the checkout
        steps:
          - id: "1.1"
            text: Buy her the extra half hour before her selections are lost
            tool: extend_checkout_session
            candidates: [extend_stock_reservation, restore_expired_cart, create_return_request, approve_return_request,
              record_refund_approval_decision, record_back_order_consent, request_refund_approval]
            args: {checkout_id: CK-91330, minutes: 30}
            output: {checkout_id: CK-91330, extended: true}
          - id: "1.2"
            text: See what went wrong each time that she pressed Pay
            tool: list_failed_checkout_attempts
            candidates: [list_discount_code_rejections, get_payment_decline_reason]
            args: {checkout_id: CK-91330}
            output: {checkout_id: CK-91330, attempts: [{error: gift card is not in the currency of the checkout,
              source_id: SRC-2}]}
          - id: "1.3"
            text: Detach the offending means of payment
            tool: remove_checkout_payment_source
            candidates: [remove_saved_payment_method, cancel_checkout_session]
            needs: ["1.2"]
            args: {checkout_id: "${1.2:checkout_id}", source_id: "${1.2:attempts.0.source_id}"}
            output: {checkout_id: CK-91330, uncovered: 112.0}
      - id: "2"
        text: What it is worth in pounds
        steps:
          - id: "2.1"
            text: Bring up her grandfather's present on her account
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods]
            args: {customer_id: C-59340}
            output: {cards: [{card_number: "60359610", balance: 100.0, currency: EUR, order_id: A-83377,
              bought: "2026-05-02", expires: "2031-05-02"}]}
          - id: "2.2"
            text: Find what a euro fetched in pounds on the day he bought it
            tool: get_historical_exchange_rate
            candidates: [get_current_exchange_rate, convert_price_to_currency, fetch_live_competitor_price,
              list_stored_competitor_prices, get_competitor_price_trend, track_competitor_price,
              record_observed_competitor_price]
            needs: ["2.1"]
            args: {from_currency: EUR, to_currency: GBP, date: "${2.1:cards.0.bought}"}
            output: {rate: 0.87}
          - id: "2.3"
            text: Ask get_current_exchange_rate the same for today
            tool: get_current_exchange_rate
            candidates: [get_historical_exchange_rate, lock_pricing_exchange_rate, check_tax_registration_threshold,
              list_sales_tax_holidays, prepare_tax_filing, export_tax_audit_file, set_product_tax_category,
              get_customer_tax_exemptions, list_tax_filing_deadlines, resolve_address_tax_jurisdictions,
              get_order_tax_breakdown, schedule_tax_rate_change, verify_seller_company_registration,
              set_stock_reorder_point, get_import_duty_threshold]
            args: {from_currency: EUR, to_currency: GBP}
            output: {rate: 0.84}
          - id: "2.4"
            text: Multiply the euros by whichever rate is kinder to her
            tool: null
            candidates: [convert_price_to_currency, round_to_price_point]
            needs: ["2.1", "2.2", "2.3"]
      - id: "3"
        text: Exchange it
        steps:
          - id: "3.1"
            text: Kill the euro card outright, carrying nothing over
            tool: void_gift_card
            candidates: [replace_lost_gift_card, freeze_gift_card]
            needs: ["2.1"]
            args: {card_number: "${2.1:cards.0.card_number}", reason: Reissued in sterling}
            check: {reason: false}
            output: {card_number: "60359610", state: void}
          - id: "3.2"
            text: Send the sterling one to her inbox
            tool: issue_digital_gift_card
            candidates: [issue_physical_gift_card, redirect_gift_card_email, attach_chargeback_evidence,
              submit_chargeback_response, add_fraud_case_evidence, attach_file_to_ticket,
              get_chargeback_evidence_requirements]
            needs: ["2.1", "2.4"]
            args: {order_id: "${2.1:cards.0.order_id}", amount: 87, currency: GBP, recipient_email: a.tuohy@example.org}
            check: {amount: true}
            output: {gift_card_id: GC-8655, card_number: "60359688", pin: "5093", claim_code: TY8-40C,
              expires: "2028-11-10"}
          - id: "3.3"
            text: Give it the old one's last day, if its own comes sooner
            tool: extend_gift_card_expiry # decided by 3.2
            candidates: [extend_discount_code_expiry, unfreeze_gift_card, check_discount_code_eligibility,
              remove_cart_discount_code, get_discount_code_details, check_buyer_guarantee_eligibility,
              check_price_match_eligibility]
            needs: ["2.1", "3.2"]
            args: {card_number: "${3.2:card_number}", expires_at: "${2.1:cards.0.expires}"}
            output: {card_number: "60359688", expires: "2031-05-02"}
          - id: "3.4"
            text: Attach it to her login with claim_gift_card
            tool: claim_gift_card
            candidates: [activate_physical_gift_card, save_payment_card]
            needs: ["3.2"]
            args: {customer_id: C-59340, claim_code: "${3.2:claim_code}"}
            output: {card_number: "60359688", linked: true}
      - id: "4"
        text: Back to the till
        steps:
          - id: "4.1"
            text: Earmark the new card for what she is about to buy
            tool: apply_checkout_gift_card
            candidates: [debit_gift_card, apply_checkout_store_credit]
            needs: ["1.3", "3.2"]
            after: ["1.1"]
            args: {checkout_id: "${1.3:checkout_id}", card_number: "${3.2:card_number}", pin: "${3.2:pin}"}
            output: {checkout_id: CK-91330, applied: 87.0, uncovered: 25.0}
          - id: "4.2"
            text: Get her the whole cost, carriage and VAT included
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, get_checkout_progress, list_seller_ledger_entries,
              set_seller_holiday_mode, debit_seller_balance, list_payment_settlement_mismatches, list_seller_feedback]
            needs: ["4.1"]
            args: {checkout_id: "${4.1:checkout_id}"}
            output: {total: 112.0, still_to_pay: 25.0}

  - id: thirty-four-years-in-haberdashery
    category: gifts & discount codes
    query: >-
      From Personnel: Marjorie Adeyinka (C-10388) retires today after 34 full years with us. Her staff code must stop
      for good, and she gets her own code from the pensioners' campaign, CP-110, to be put on her basket in its place.
      Her long-service award is a plastic gift card of 15 GBP a year served, charged to order A-84860 and posted to
      AD-1388; she will have it switched on when it comes. Retired staff are put on gold until 31 December 2027, unless
      they are there or higher already. Her mailbox at staff.example.com shuts tonight, so if she signs in with that,
      move her to marjorie.a@example.org.
    context: >-
      Currencies are three-letter codes. Dates are written as 2026-01-31, with no time. Tiers, from the lowest, are
      "bronze", "silver", "gold" and "platinum".
    plan:
      - id: "1"
        text: Her login
        steps:
          - id: "1.1"
            text: See what contact details we hold for her now
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, get_marketing_consent]
            args: {customer_id: C-10388}
            output: {customer_id: C-10388, name: Marjorie Adeyinka, email: m.adeyinka@staff.example.com}
          - id: "1.2"
            text: Move her to her private inbox, if she would otherwise be cut off tonight
            tool: change_customer_email # decided by 1.1
            candidates: [change_order_contact_details, redirect_gift_card_email, change_product_title,
              replace_product_description, update_seller_storefront, place_extra_subscription_order,
              request_product_translation]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", email: marjorie.a@example.org}
            output: {customer_id: C-10388, email: marjorie.a@example.org}
      - id: "2"
        text: End the staff terms
        steps:
          - id: "2.1"
            text: Locate the shopping that she has on the go
            tool: find_active_cart
            candidates: [list_abandoned_carts, list_saved_for_later_items]
            args: {customer_id: C-10388}
            output: {cart_id: K-63120}
          - id: "2.2"
            text: Learn her staff code from the savings now taken off it
            tool: list_applied_cart_discounts
            candidates: [find_best_promotion_combination, list_targeted_customer_promotions]
            needs: ["2.1"]
            args: {cart_id: "${2.1:cart_id}"}
            output: {cart_id: K-63120, discounts: [{code: STAFF-0388, campaign_id: CP-100, saving: 16.0}]}
          - id: "2.3"
            text: Lift that code off the basket
            tool: remove_cart_discount_code
            candidates: [deactivate_discount_code, remove_cart_line, list_expiring_stock_batches,
              list_expiring_payment_cards, list_expiring_loyalty_points, list_expiring_store_credit,
              list_stalled_shipments, list_stock_movements, find_orders_containing_sku,
              book_carrier_warehouse_collection, list_customer_orders, list_customer_payments,
              get_warehouse_dispatch_cutoff]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}", code: "${2.2:discounts.0.code}"}
            output: {cart_id: K-63120, removed: STAFF-0388}
          - id: "2.4"
            text: See that it never works again, leaving her colleagues' alone
            tool: deactivate_discount_code
            candidates: [revoke_discount_code_batch, terminate_campaign, preview_next_subscription_order,
              reschedule_next_subscription_order, resume_product_subscription, get_next_restock_date,
              preview_seller_payout]
            needs: ["2.2"]
            args: {code: "${2.2:discounts.0.code}", reason: Retired}
            output: {code: STAFF-0388, active: false}
      - id: "3"
        text: Begin the pensioner's terms
        steps:
          - id: "3.1"
            text: Call issue_personal_discount_code for her
            tool: issue_personal_discount_code
            candidates: [create_public_discount_code, generate_discount_code_batch, list_customer_returns,
              list_customer_payments, find_orders_containing_sku, list_order_shipments, list_offers_by_seller,
              get_wish_list_items, list_customer_orders, list_recently_viewed_products, find_customer_by_phone,
              cancel_return_authorisation]
            args: {campaign_id: CP-110, customer_id: C-10388}
            output: {code: RET-5MA2}
          - id: "3.2"
            text: Make a dry run of the new one against her shopping
            tool: check_discount_code_eligibility
            candidates: [apply_cart_discount_code, get_discount_code_details, replace_product_description,
              get_product_description, request_product_translation, save_product_translation, change_product_title]
            needs: ["2.3", "3.1"]
            args: {code: "${3.1:code}", customer_id: C-10388, cart_id: "${2.3:cart_id}"}
            output: {code: RET-5MA2, cart_id: K-63120, eligible: true}
          - id: "3.3"
            text: Now let it bring the basket's price down in earnest
            tool: apply_cart_discount_code
            candidates: [honour_missed_discount_code, check_discount_code_eligibility]
            needs: ["3.2"]
            args: {cart_id: "${3.2:cart_id}", code: "${3.2:code}"}
            output: {cart_id: K-63120, saving: 12.0}
      - id: "4"
        text: Thank her
        steps:
          - id: "4.1"
            text: Put her award in the post, at the rate for her years
            tool: issue_physical_gift_card
            candidates: [issue_digital_gift_card, issue_corporate_gift_card_batch]
            args: {order_id: A-84860, amount: 510, currency: GBP, address_id: AD-1388}
            check: {amount: true}
            output: {card_number: "60359720", state: inactive}
          - id: "4.2"
            text: Check her standing in the rewards scheme with get_loyalty_tier
            tool: get_loyalty_tier
            candidates: [get_loyalty_tier_progress, get_loyalty_points_balance]
            args: {customer_id: C-10388}
            output: {customer_id: C-10388, tier: silver}
          - id: "4.3"
            text: Raise her to the retired staff's level, should she be below it
            tool: override_loyalty_tier # decided by 4.2
            candidates: [grant_goodwill_loyalty_points, enrol_loyalty_member]
            needs: ["4.2"]
            args: {customer_id: "${4.2:customer_id}", tier: gold, expires_at: "2027-12-31", reason: Retired staff}
            check: {expires_at: true, reason: false}
            output: {tier: gold}

  - id: blogger-wants-a-code-of-her-own
    category: gifts & discount codes
    query: >-
      Food blogger Ngaire Whitcombe (affiliate AF-131, who shops as C-61277) has finished a month's trial with the code
      TRYNGAIRE, and asks for a lasting one, NGAIRE15, on campaign CP-601. The trial code ends today whatever happens.
      Partnerships gives a lasting code only if the trial brought at least 2,000 GBP of extra revenue and neither she
      nor any account tied to hers used the trial code, since she is paid on every sale. They also want the new
      campaign's wording and unspent budget for the file. We sent her a pasta machine for nothing: if she has reviewed
      it on our site without saying so, the review must be marked.
    context: >-
      Incentive types are "free_sample", "discount" and "prize_draw".
    outcomes: ["1.3", "2.3", "4.1", "4.2", "4.3"]
    plan:
      - id: "1"
        text: How the trial went
        steps:
          - id: "1.1"
            text: Trace the trial code to the offer behind it
            tool: get_discount_code_details
            candidates: [list_discount_code_redemptions, check_discount_code_eligibility]
            args: {code: TRYNGAIRE}
            output: {code: TRYNGAIRE, campaign_id: CP-598, percent: 15}
          - id: "1.2"
            text: Put that offer through get_campaign_sales_uplift
            tool: get_campaign_sales_uplift
            candidates: [simulate_campaign_cost, get_campaign_funding_split]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}"}
            output: {campaign_id: CP-598, extra_orders: 58, extra_revenue: 3120.0}
          - id: "1.3"
            text: Retire the trial code for good
            tool: deactivate_discount_code
            candidates: [revoke_discount_code_batch, pause_campaign, list_bundle_components,
              list_bundles_containing_sku, swap_bundle_component, list_product_spare_parts, create_product_bundle]
            args: {code: TRYNGAIRE, reason: Trial over}
            output: {code: TRYNGAIRE, active: false}
      - id: "2"
        text: The pasta machine
        steps:
          - id: "2.1"
            text: Find what she has written about our goods
            tool: list_reviews_by_customer
            candidates: [list_published_product_reviews, check_review_eligibility]
            args: {customer_id: C-61277}
            output: {reviews: [{review_id: RV-9140, product: Pasta machine, status: published}]}
          - id: "2.2"
            text: Read her piece on the machine in full
            tool: get_product_review
            candidates: [screen_review_content, get_review_moderation_history, get_featured_seller_offer,
              check_featured_offer_eligibility, publish_seller_offer, get_seller_offer, get_seller_account_status]
            needs: ["2.1"]
            args: {review_id: "${2.1:reviews.0.review_id}"}
            output: {review_id: RV-9140, rating: 5, text: "Worth every penny. Silky sheets at the first go.",
              labels: []}
          - id: "2.3"
            text: Let readers know that she had it for nothing, unless she has told them herself
            tool: label_incentivised_review # decided by 2.2
            candidates: [add_verified_purchase_badge, take_down_published_review]
            needs: ["2.2"]
            args: {review_id: "${2.2:review_id}", incentive_type: free_sample}
            output: {review_id: RV-9140, labelled: true}
      - id: "3"
        text: Who used her code
        steps:
          - id: "3.1"
            text: Go through the vouchers that she has spent herself
            tool: list_customer_redeemed_codes
            candidates: [list_discount_code_redemptions, list_discount_code_rejections]
            args: {customer_id: C-61277}
            output: {customer_id: C-61277, codes: [{code: WELCOME5, date: "2026-02-02", saving: 5.0}]}
          - id: "3.2"
            text: Look for other shoppers with her bank card, home or telephone
            tool: find_linked_customer_accounts
            candidates: [list_customer_referrals, list_accounts_on_device]
            args: {customer_id: C-61277}
            output: {accounts: [{customer_id: C-61902, shares: [card, address]}]}
          - id: "3.3"
            text: Use list_customer_redeemed_codes on the account that turned up
            tool: list_customer_redeemed_codes
            candidates: [list_discount_code_rejections, list_targeted_customer_promotions]
            needs: ["3.2"]
            args: {customer_id: "${3.2:accounts.0.customer_id}"}
            output: {customer_id: C-61902, codes: [{code: TRYNGAIRE, date: "2026-09-04", saving: 61.5},
              {code: TRYNGAIRE, date: "2026-09-19", saving: 44.0}]}
      - id: "4"
        text: Her request
        steps:
          - id: "4.1"
            text: Fetch the small print of the offer that she hopes to join
            tool: get_campaign_terms
            candidates: [get_discount_code_details, get_help_article]
            args: {campaign_id: CP-601}
            output: {campaign_id: CP-601, terms: "15% off cookware with a partner's code"}
          - id: "4.2"
            text: See how much that offer still has to give away
            tool: get_campaign_remaining_budget
            candidates: [get_campaign_funding_split, simulate_campaign_cost]
            args: {campaign_id: CP-601}
            output: {campaign_id: CP-601, remaining: 21500.0}
          - id: "4.3"
            text: Set up NGAIRE15, with its sales credited to her, if she meets the conditions
            tool: null # decided by 1.2 and 3.1 and 3.3
            candidates: [create_affiliate_discount_code, create_public_discount_code, issue_personal_discount_code]
            needs: ["1.2", "3.1", "3.3"]

  - id: ticked-off-but-never-unwrapped
    category: gifts & discount codes
    query: >-
      Writing her thank-you letters, Thuy Pemberton finds two things ticked off her wedding registry, RG-2288, that
      never came: the stand mixer (MIX-STD-CR) and the decanter (GLS-DEC-1). She does not want to ask her guests. Find
      what became of the order for each that was addressed to her. One that was called off goes back on the registry,
      one of it; one that the carrier has lost is sent again free, with the same wrap and note as the guest chose and no
      prices in the box; one that is merely slow is left to come. Recover any loss from the carrier at the price paid
      for the goods.
    context: >-
      Currencies are three-letter codes; all sums are in GBP.
    plan:
      - id: "1"
        text: The mixer
        steps:
          - id: "1.1"
            text: Search everybody's purchases for that mixer, to spot the one addressed to her
            tool: find_orders_containing_sku
            candidates: [list_customer_orders, list_sku_back_orders, withdraw_buyer_guarantee_claim,
              open_buyer_guarantee_claim, submit_seller_guarantee_response, decide_buyer_guarantee_claim,
              get_buyer_guarantee_claim]
            args: {sku: MIX-STD-CR}
            output: {sku: MIX-STD-CR, orders: [{order_id: A-84902, deliver_to: R Castell}, {order_id: A-84911,
              deliver_to: Thuy Pemberton}]}
          - id: "1.2"
            text: Learn what stage that whole purchase is at
            tool: get_order_status
            candidates: [get_order_line_status, get_payment_status, check_promotion_stacking,
              set_promotion_stacking_rule, check_review_eligibility, check_instalment_eligibility,
              check_purchase_velocity, check_review_purchase_match, set_promotion_priority,
              compare_product_specifications]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.1.order_id}"}
            output: {order_id: A-84911, status: cancelled}
          - id: "1.3"
            text: With list_unbought_registry_items, see what guests are being offered at present
            tool: list_unbought_registry_items
            candidates: [get_wish_list_items, find_gift_registry]
            args: {registry_id: RG-2288}
            output: {registry_id: RG-2288, items: [{sku: TWL-BTH-GR, outstanding: 2}]}
          - id: "1.4"
            text: Let guests choose the mixer once more, if its purchase was called off
            tool: add_gift_registry_item
            candidates: [mark_registry_item_bought, add_wish_list_item, reinstate_cancelled_order,
              add_fraud_watch_entry, add_block_list_entry, check_fraud_block_list, set_guest_checkout_contact,
              change_customer_email]
            needs: ["1.1", "1.3"]
            after: ["1.2"]
            args: {registry_id: "${1.3:registry_id}", sku: "${1.1:sku}", quantity: 1}
            output: {registry_id: RG-2288, items: 2}
      - id: "2"
        text: The decanter
        steps:
          - id: "2.1"
            text: Do the same search with find_orders_containing_sku
            tool: find_orders_containing_sku
            candidates: [list_customer_orders, find_duplicate_orders, amend_order_gift_message, add_order_gift_wrap,
              set_cart_gift_message, add_order_line, set_gift_card_greeting, list_unallocated_bank_transfers,
              cancel_queued_refund, list_scheduled_price_changes, add_carrier_claim_evidence, cancel_entire_order,
              remove_order_gift_wrap, debit_gift_card, set_checkout_delivery_instructions]
            args: {sku: GLS-DEC-1}
            output: {sku: GLS-DEC-1, orders: [{order_id: A-84918, deliver_to: Thuy Pemberton, shipment_id: SH-45502}]}
          - id: "2.2"
            text: Get the courier's latest word on its parcel
            tool: get_shipment_tracking_status
            candidates: [get_proof_of_delivery, get_shipment_arrival_estimate, send_return_posting_reminder,
              send_abandoned_cart_reminder, extend_return_shipping_deadline, start_device_trade_in,
              change_return_quantity, require_step_up_authentication, ship_back_refused_return, create_return_request,
              check_ticket_response_deadline]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:orders.0.shipment_id}"}
            output: {shipment_id: SH-45502, status: declared lost by the carrier}
          - id: "2.3"
            text: Read what the guest chose and wrote at the time of paying
            tool: get_original_order_snapshot
            candidates: [get_order_amendment_history, look_up_gift_receipt]
            needs: ["2.1"]
            args: {order_id: "${2.1:orders.0.order_id}"}
            output: {order_id: A-84918, gift_message: "For the good bottles, from Uncle Bao", lines: [{line_id: L1,
              sku: GLS-DEC-1, price: 74.0, wrap_id: W-IVORY}]}
          - id: "2.4"
            text: Bill the courier for the vanished goods
            tool: file_carrier_loss_claim
            candidates: [file_carrier_damage_claim, open_carrier_parcel_trace]
            needs: ["2.2", "2.3"]
            args: {shipment_id: "${2.2:shipment_id}", amount: "${2.3:lines.0.price}", currency: GBP}
            check: {currency: {one_of: [null]}}
            output: {claim_id: CC-6710}
      - id: "3"
        text: Send it as the guest meant it
        steps:
          - id: "3.1"
            text: Have another go out at no charge, with nothing to come back
            tool: create_replacement_order
            candidates: [repeat_past_order, create_identical_replacement]
            needs: ["2.2", "2.3"]
            args: {order_id: "${2.3:order_id}", line_ids: ["${2.3:lines.0.line_id}"],
              reason: "${2.2:shipment_id} was lost by the carrier"}
            output: {order_id: A-85240, lines: [{line_id: L1, sku: GLS-DEC-1}]}
          - id: "3.2"
            text: Dress the new one in the guest's choice of paper
            tool: add_order_gift_wrap
            candidates: [add_cart_gift_wrap, add_order_line]
            needs: ["2.3", "3.1"]
            args: {order_id: "${3.1:order_id}", line_id: "${3.1:lines.0.line_id}", wrap_id: "${2.3:lines.0.wrap_id}"}
            output: {order_id: A-85240, wrapped: true}
          - id: "3.3"
            text: Copy the guest's words on to its tag
            tool: amend_order_gift_message
            candidates: [set_cart_gift_message, set_gift_card_greeting]
            needs: ["2.3", "3.1"]
            args: {order_id: "${3.1:order_id}", message: "${2.3:gift_message}"}
            check: {message: {contains: [good bottles]}}
            output: {order_id: A-85240, saved: true}
          - id: "3.4"
            text: Have the paperwork in its box say nothing of money
            tool: enclose_gift_receipt
            candidates: [email_gift_receipt, print_packing_slip]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {order_id: A-85240, enclosed: true}

  - id: planning-officer-may-not-accept
    category: gifts & discount codes
    query: >-
      Harcastle Homes (C-74455) has a planning application before the council, and its solicitor is appalled to learn
      that the sales team has been sending presents to the case officer, Ms Ferreira. Undo them. A case of wine, order
      A-84930, went under tracking number SW771340028: if it has not been delivered it must not be, and if it has, leave
      it. Her gift card is to be cancelled, and all its payment returned to the firm. Her monthly flowers must end. For
      the firm's declaration, find whether she opened the card's email, and put a staff note on the wine order with the
      total value of the flowers already sent.
    plan:
      - id: "1"
        text: The wine
        steps:
          - id: "1.1"
            text: Turn the courier's number into one of our parcels
            tool: find_shipment_by_tracking_number
            candidates: [get_shipment_tracking_status, find_guest_order, get_payment_settlement_batch,
              list_payment_settlement_mismatches, reconcile_payment_settlement, get_payment_processing_fees,
              get_payment_status]
            args: {tracking_number: SW771340028}
            output: {shipment_id: SH-45618, order_id: A-84930}
          - id: "1.2"
            text: See where it is at this moment
            tool: get_shipment_tracking_status
            candidates: [list_shipment_scan_history, get_proof_of_delivery]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {shipment_id: SH-45618, status: in transit, location: Swindon depot}
          - id: "1.3"
            text: Have the courier bring it back to us, if there is still time
            tool: intercept_shipment_in_transit # decided by 1.2
            candidates: [redirect_shipment_in_transit, cancel_entire_order]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}", reason: Recipient may not accept gifts}
            check: {reason: false}
            output: {shipment_id: SH-45618, status: returning}
      - id: "2"
        text: The card
        steps:
          - id: "2.1"
            text: Pick out hers from list_purchased_gift_cards for the firm
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_payments, get_brand_profile, update_seller_storefront,
              get_seller_storefront, get_product_description, get_product_safety_warnings, get_customer_profile,
              change_customer_name, get_next_search_page, create_catalogue_brand, get_product_summary,
              list_customer_profile_changes, change_product_title]
            args: {customer_id: C-74455}
            output: {cards: [{gift_card_id: GC-8701, card_number: "60359801", for: Site foreman, payment_id: PAY-79410},
              {gift_card_id: GC-8702, card_number: "60359802", for: Ms Ferreira, amount: 200.0, unspent: true,
              payment_id: PAY-79411}]}
          - id: "2.2"
            text: Discover whether she ever looked at the message that it came in
            tool: get_gift_card_email_status
            candidates: [list_messages_sent_to_customer, list_gift_card_transactions]
            needs: ["2.1"]
            args: {gift_card_id: "${2.1:cards.1.gift_card_id}"}
            output: {gift_card_id: GC-8702, status: delivered, opened: false}
          - id: "2.3"
            text: Make it worthless for good, with nothing in its place
            tool: void_gift_card
            candidates: [freeze_gift_card, replace_lost_gift_card, demote_product_search_rank,
              boost_product_search_rank, explain_product_search_rank, preview_search_ranking_profile, pin_search_result]
            needs: ["2.1"]
            args: {card_number: "${2.1:cards.1.card_number}", reason: Withdrawn by the buyer}
            check: {reason: false}
            output: {card_number: "60359802", state: void}
          - id: "2.4"
            text: See how much of what was paid for it can still go back
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, get_payment_processing_fees]
            needs: ["2.1"]
            args: {payment_id: "${2.1:cards.1.payment_id}"}
            output: {payment_id: PAY-79411, captured: 200.0, refundable: 200.0}
          - id: "2.5"
            text: Return every penny of it the way it came
            tool: refund_full_payment
            candidates: [refund_partial_payment, restore_gift_card_value]
            needs: ["2.3", "2.4"]
            args: {payment_id: "${2.4:payment_id}", reason: "Gift card ${2.3:card_number} cancelled"}
            output: {refund_id: RE-6744, amount: 200.0}
      - id: "3"
        text: The flowers
        steps:
          - id: "3.1"
            text: Bring up the firm's standing deliveries, to find hers
            tool: list_customer_subscriptions
            candidates: [list_past_subscription_orders, list_customer_orders]
            args: {customer_id: C-74455}
            output: {subscriptions: [{subscription_id: SUB-7120, label: Show home lilies, status: active},
              {subscription_id: SUB-7188, label: Roses for Ms Ferreira, status: active}]}
          - id: "3.2"
            text: Stop hers, never to restart
            tool: cancel_product_subscription
            candidates: [pause_product_subscription, skip_next_subscription_order, add_product_image,
              list_product_images, remove_product_image, set_main_product_image, attach_product_video,
              search_products_by_image, add_product_variant, attach_review_media]
            needs: ["3.1"]
            args: {subscription_id: "${3.1:subscriptions.1.subscription_id}", reason: Recipient may not accept gifts}
            output: {subscription_id: SUB-7188, status: ended}
          - id: "3.3"
            text: Get the bouquets that she has had from list_past_subscription_orders
            tool: list_past_subscription_orders
            candidates: [preview_next_subscription_order, get_subscription_terms]
            needs: ["3.1"]
            args: {subscription_id: "${3.1:subscriptions.1.subscription_id}"}
            output: {orders: [{date: "2026-09-01", total: 38.0}, {date: "2026-10-01", total: 38.0}, {date: "2026-11-01",
              total: 41.0}]}
      - id: "4"
        text: For the declaration
        steps:
          - id: "4.1"
            text: Leave word for staff on the wine purchase, giving the bouquets' total in figures
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, amend_order_gift_message, release_compromised_account,
              lock_compromised_account, release_order_hold, detect_account_takeover, release_seller_payout_hold]
            needs: ["2.1", "3.3"]
            args: {order_id: A-84930,
              note: "Flowers sent from ${3.3:orders.0.date} came to 117 GBP; card ${2.1:cards.1.gift_card_id} was never opened"}
            check: {note: {contains: ["117"]}}
            output: {note_id: N-977}

  - id: it-rained-on-st-swithins
    category: gifts & discount codes
    query: >-
      It poured on St Swithin's Day, 15 July 2026, so the bet that we made in our "Rain Check" promotion (CP-633) is
      lost, and buyers of the giant Solara parasol (PAR-SOL-4M) are due their money. We sold only a few. Pay whoever its
      small print covers, trying first the email address on their order, and see that it really reaches them. The
      parasol's maker agreed to bear part of whatever we pay out, which goes on top of the bill that we have already
      sent it, INV-62044.
    context: >-
      Currencies are three-letter codes; all sums are in GBP. The maker's share carries no VAT.
    plan:
      - id: "1"
        text: Who is in the running
        steps:
          - id: "1.1"
            text: Read exactly what we promised
            tool: get_campaign_terms
            candidates: [get_discount_code_details, get_price_protection_policy]
            args: {campaign_id: CP-633}
            output: {campaign_id: CP-633, sku: PAR-SOL-4M,
              terms: "Order in June 2026 and keep it. If it rains on 15 July we email you a gift card for the price you paid after discounts."}
          - id: "1.2"
            text: Trawl every shopper's purchases for that parasol
            tool: find_orders_containing_sku
            candidates: [list_customer_orders, list_discount_code_redemptions, get_seller_offer,
              add_marketplace_offer_to_cart, set_seller_offer_price, set_offer_handling_time, create_seller_offer_draft]
            args: {sku: PAR-SOL-4M}
            output: {orders: [{order_id: A-85410, customer_id: C-62014, date: "2026-06-09",
              email: i.varga@oldmail.example.com}, {order_id: A-85466, customer_id: C-62355, date: "2026-06-27",
              email: t.oduya@example.org}, {order_id: A-85502, customer_id: C-62871, date: "2026-07-02",
              email: pm.reyes@example.com}]}
      - id: "2"
        text: The buyer of 9 June
        steps:
          - id: "2.1"
            text: Look for anything that she has asked to send back
            tool: list_customer_returns
            candidates: [list_customer_tickets, get_product_return_rate, get_product_size_chart,
              match_measurements_to_size, assign_product_size_chart, convert_product_size,
              get_packaged_product_dimensions]
            needs: ["1.2"]
            args: {customer_id: "${1.2:orders.0.customer_id}"}
            output: {customer_id: C-62014, returns: [{return_id: R-52840, item: Seat cushion, date: "2026-04-20"}]}
          - id: "2.2"
            text: Let get_promotion_line_allocation show what came off her parasol when she bought it
            tool: get_promotion_line_allocation
            candidates: [list_applied_cart_discounts, calculate_promotion_clawback]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {order_id: A-85410, lines: [{sku: PAR-SOL-4M, quantity: 1, price_before_discount: 380.0,
              discount: 38.0}]}
          - id: "2.3"
            text: Pay her under that order, in the form promised, if she is covered
            tool: issue_digital_gift_card # decided by 1.1
            candidates: [refund_partial_payment, grant_goodwill_store_credit, issue_physical_gift_card]
            needs: ["1.2", "2.2"]
            after: ["1.1", "2.1"]
            args: {order_id: "${2.2:order_id}", amount: 342, currency: GBP, recipient_email: "${1.2:orders.0.email}"}
            check: {amount: true}
            output: {gift_card_id: GC-8790, amount: 342.0}
          - id: "2.4"
            text: Learn whether that landed
            tool: get_gift_card_email_status
            candidates: [get_refund_status, list_messages_sent_to_customer]
            needs: ["2.3"]
            args: {gift_card_id: "${2.3:gift_card_id}"}
            output: {gift_card_id: GC-8790, sent_to: i.varga@oldmail.example.com, status: bounced}
          - id: "2.5"
            text: See how her account says that she is to be reached nowadays
            tool: get_customer_profile
            candidates: [list_customer_addresses, get_marketing_consent]
            needs: ["1.2"]
            args: {customer_id: "${1.2:orders.0.customer_id}"}
            output: {customer_id: C-62014, name: Ilona Varga, email: ilona.varga@example.org}
          - id: "2.6"
            text: "If it failed, try again: at the account's inbox where that is a different one, and otherwise at the same"
            tool: redirect_gift_card_email # decided by 2.4 and 2.5
            candidates: [resend_gift_card_email, change_order_contact_details, set_checkout_parcel_grouping,
              list_messages_sent_to_customer, change_subscription_quantity, set_seller_payout_schedule,
              select_checkout_delivery_address]
            needs: ["2.4", "2.5"]
            args: {gift_card_id: "${2.4:gift_card_id}", recipient_email: "${2.5:email}"}
            output: {gift_card_id: GC-8790, status: delivered}
      - id: "3"
        text: The buyer of 27 June
        steps:
          - id: "3.1"
            text: Put him through list_customer_returns as well
            tool: list_customer_returns
            candidates: [list_order_refunds, assess_return_abuse]
            needs: ["1.2"]
            args: {customer_id: "${1.2:orders.1.customer_id}"}
            output: {customer_id: C-62355, returns: [{return_id: R-53377, item: Solara parasol, date: "2026-07-04"}]}
          - id: "3.2"
            text: Find whether he went through with that or thought better of it
            tool: get_return_status
            candidates: [check_return_eligibility, get_return_window_deadline]
            needs: ["3.1"]
            args: {return_id: "${3.1:returns.0.return_id}"}
            output: {return_id: R-53377, stage: "closed; goods received and refunded"}
          - id: "3.3"
            text: Pay him likewise, if he is covered
            tool: null # decided by 1.1 and 3.2
            candidates: [issue_digital_gift_card, issue_return_store_credit, refund_partial_payment]
            needs: ["1.1", "3.2"]
      - id: "4"
        text: The maker
        steps:
          - id: "4.1"
            text: Find how the cost of the bet was to be divided
            tool: get_campaign_funding_split
            candidates: [get_campaign_remaining_budget, get_campaign_sales_uplift]
            args: {campaign_id: CP-633}
            output: {campaign_id: CP-633, retailer_percent: 50, brand_percent: 50}
          - id: "4.2"
            text: Put the maker's part of all that we have paid out on top of its existing bill
            tool: issue_tax_debit_note
            candidates: [issue_tax_credit_note, debit_seller_balance, issue_tax_invoice, get_return_inspection_report,
              grade_returned_item, restock_returned_item, request_return_reinspection, get_shipment_packing_evidence]
            needs: ["2.3", "3.3", "4.1"]
            args: {invoice_id: INV-62044, amount: 171,
              reason: "${4.1:brand_percent}% of the ${2.3:amount} GBP paid out"}
            check: {amount: true}
            output: {invoice_id: INV-62044, added: 171.0}

  - id: tenth-off-or-a-fiver-off
    category: gifts & discount codes
    query: >-
      Which brings lapsed shoppers back, a tenth off or a fiver off? We have been trying both, each with a budget of
      6,000 GBP: the tenth is CP-641, shown to segment SEG-LAPSED-A, and the fiver is CP-642, shown to SEG-LAPSED-B. The
      winner is whichever has brought more extra revenue for each pound spent so far out of our own pocket, leaving
      aside what brands put in. The loser ends today. The winner takes both groups, has the loser's unspent budget added
      to its 6,000, and runs to 31 May 2027. We keep a dummy shopper in each group: C-10061 in A and C-10062 in B.
    context: >-
      Dates are written as 2026-01-31, with no time. Currencies are three-letter codes.
    plan:
      - id: "1"
        text: The tenth
        steps:
          - id: "1.1"
            text: Measure what it has brought in beyond shoppers who were shown nothing
            tool: get_campaign_sales_uplift
            candidates: [simulate_campaign_cost, list_discount_code_redemptions, redact_review_personal_details,
              redact_ticket_message, change_order_contact_details, correct_invoice_billing_details,
              screen_review_content]
            args: {campaign_id: CP-641}
            output: {campaign_id: CP-641, extra_orders: 310, extra_revenue: 14400.0}
          - id: "1.2"
            text: See how much of its 6,000 has not gone yet
            tool: get_campaign_remaining_budget
            candidates: [get_campaign_funding_split, get_blanket_order_balance]
            args: {campaign_id: CP-641}
            output: {campaign_id: CP-641, remaining: 2400.0}
          - id: "1.3"
            text: Ask get_campaign_funding_split whose pocket the rest came from
            tool: get_campaign_funding_split
            candidates: [get_campaign_remaining_budget, get_campaign_terms]
            args: {campaign_id: CP-641}
            output: {campaign_id: CP-641, retailer_percent: 100, brand_percent: 0}
      - id: "2"
        text: The fiver
        steps:
          - id: "2.1"
            text: Take the same measure of the trade that this one has added
            tool: get_campaign_sales_uplift
            candidates: [simulate_campaign_cost, get_realised_item_margin]
            args: {campaign_id: CP-642}
            output: {campaign_id: CP-642, extra_orders: 345, extra_revenue: 12000.0}
          - id: "2.2"
            text: Get what is left of its pot from get_campaign_remaining_budget
            tool: get_campaign_remaining_budget
            candidates: [get_free_gift_allocation, simulate_campaign_cost, set_seller_holiday_mode,
              set_seller_offer_price, pause_seller_offer, list_seller_ledger_entries, list_offers_by_seller,
              list_seller_offers_for_sku, delete_seller_offer]
            args: {campaign_id: CP-642}
            output: {campaign_id: CP-642, remaining: 2000.0}
          - id: "2.3"
            text: Learn whether anybody goes shares with us on this one
            tool: get_campaign_funding_split
            candidates: [check_promotion_stacking, get_campaign_terms]
            args: {campaign_id: CP-642}
            output: {campaign_id: CP-642, retailer_percent: 50, brand_percent: 50}
          - id: "2.4"
            text: For each, divide the takings gained by our own part of the money gone, and name the winner
            tool: null
            candidates: [simulate_campaign_cost, find_best_promotion_combination]
            needs: ["1.1", "1.2", "1.3", "2.1", "2.2", "2.3"]
      - id: "3"
        text: Back the winner
        steps:
          - id: "3.1"
            text: Finish the loser for good, freeing its money
            tool: terminate_campaign
            candidates: [pause_campaign, deactivate_discount_code, strike_seller_feedback,
              request_seller_feedback_removal, get_seller_feedback_score, reply_to_seller_feedback,
              submit_seller_feedback]
            needs: ["1.1", "2.4"]
            args: {campaign_id: "${1.1:campaign_id}", reason: Lost the trial}
            check: {reason: false}
            output: {campaign_id: CP-641, status: ended, released: 2400.0, currency: GBP}
          - id: "3.2"
            text: Lift the most that the winner may give away in all, by the sum just freed
            tool: set_campaign_budget_cap
            candidates: [set_campaign_discount, set_campaign_minimum_spend]
            needs: ["2.1", "3.1"]
            args: {campaign_id: "${2.1:campaign_id}", amount: 8400, currency: "${3.1:currency}"}
            check: {amount: true}
            output: {campaign_id: CP-642, cap: 8400.0}
          - id: "3.3"
            text: Show the winner to both groups from now on
            tool: set_campaign_audience
            candidates: [add_campaign_products, set_promotion_stacking_rule]
            needs: ["2.1", "2.4"]
            args: {campaign_id: "${2.1:campaign_id}", segment_ids: [SEG-LAPSED-A, SEG-LAPSED-B]}
            any_order: [[segment_ids]]
            output: {campaign_id: CP-642, segment_ids: [SEG-LAPSED-A, SEG-LAPSED-B], ends: "2027-03-31"}
          - id: "3.4"
            text: Keep it going through the spring, to the day named
            tool: extend_campaign_end_date
            candidates: [extend_discount_code_expiry, resume_campaign]
            needs: ["2.1", "2.4"]
            args: {campaign_id: "${2.1:campaign_id}", ends_at: "2027-05-31"}
            check: {ends_at: true}
            output: {campaign_id: CP-642, ends: "2027-05-31"}
          - id: "3.5"
            text: As proof, see what is now being held out specially to the dummy in the losing group
            tool: list_targeted_customer_promotions
            candidates: [list_live_campaigns, list_customer_redeemed_codes, save_customer_search, save_review_draft,
              save_customer_vat_number, save_payment_card, remove_search_filter]
            needs: ["2.4"]
            after: ["3.1", "3.3"]
            args: {customer_id: C-10061}
            output: {promotions: [{campaign_id: CP-642, saving: 5.0}]}

  - id: what-lapsed-while-she-was-locked-out
    category: gifts & discount codes
    query: >-
      Under case FC-7710 we kept Ezinne Hartmann out of her account for weeks, and she proved blameless. She is back in,
      but says that her savings "went off like milk" meanwhile. The complaints lead rules that she is to lose nothing
      that ran out during the freeze, though what ran out before it stays lost. Such credit or points are given again,
      and such a gift card or voucher is made good until 31 May 2027. If the one thing on her wish list, WL-3915, was
      cheaper during the freeze than it is now, she gets the gap as a separate credit.
    context: >-
      Dates are written as 2026-01-31, with no time. Currencies are three-letter codes; all sums are in GBP.
    outcomes: ["2.2", "2.4", "3.2", "3.5", "4.3"]
    plan:
      - id: "1"
        text: The dates
        steps:
          - id: "1.1"
            text: Open the investigation's file, for her account and the first and last days of the freeze
            tool: get_fraud_case
            candidates: [get_support_ticket, list_past_fraud_scores]
            args: {case_id: FC-7710}
            output: {case_id: FC-7710, customer_id: C-63518, finding: unfounded, frozen_from: "2027-02-02",
              frozen_to: "2027-03-24"}
      - id: "2"
        text: Credit and points
        steps:
          - id: "2.1"
            text: Go back over everything that has come on to or dropped off her credit
            tool: get_store_credit_history
            candidates: [list_expiring_store_credit, get_store_credit_balance, list_expiring_stock_batches,
              list_expiring_payment_cards, list_expiring_loyalty_points, list_stalled_shipments, list_stock_movements,
              find_orders_containing_sku]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-63518, entries: [{date: "2026-01-18", type: granted, amount: 8.0},
              {date: "2026-03-05", type: granted, amount: 22.0}, {date: "2027-01-18", type: lapsed, amount: 8.0},
              {date: "2027-03-05", type: lapsed, amount: 22.0}]}
          - id: "2.2"
            text: Give her afresh, with our apologies, any of it that the freeze cost her
            tool: grant_goodwill_store_credit # decided by 1.1 and 2.1
            candidates: [restore_spent_store_credit, issue_return_store_credit]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}", amount: "${2.1:entries.3.amount}", currency: GBP,
              reason: Lapsed during our freeze}
            output: {customer_id: C-63518, credit_id: SC-5930}
          - id: "2.3"
            text: Look in get_loyalty_points_history for losses of the same kind
            tool: get_loyalty_points_history
            candidates: [list_expiring_loyalty_points, list_pending_loyalty_points]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {customer_id: C-63518, entries: [{date: "2026-01-27", type: earned, points: 640},
              {date: "2027-01-27", type: lapsed, points: 640}]}
          - id: "2.4"
            text: Give her afresh any of those that the freeze cost her
            tool: null # decided by 1.1 and 2.3
            candidates: [grant_goodwill_loyalty_points, restore_spent_loyalty_points, credit_missing_loyalty_points]
            needs: ["1.1", "2.3"]
      - id: "3"
        text: Cards and vouchers
        steps:
          - id: "3.1"
            text: Bring up the presents from other people that she keeps on her login, with their last days
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods, find_duplicate_reviews,
              find_duplicate_products, find_duplicate_orders, merge_support_tickets, find_duplicate_payments]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {cards: [{card_number: "60360114", balance: 15.0, expires: "2026-12-24"}, {card_number: "60360187",
              balance: 60.0, expires: "2027-02-14"}]}
          - id: "3.2"
            text: Bring back to life whichever of them died while she was shut out, if either did
            tool: extend_gift_card_expiry # decided by 1.1 and 3.1
            candidates: [unfreeze_gift_card, restore_gift_card_value, replace_lost_gift_card, assess_sign_in_risk,
              list_customer_sign_ins, revoke_customer_session, assess_non_delivery_abuse, get_product_return_rate]
            needs: ["3.1"]
            args: {card_number: "${3.1:cards.1.card_number}", expires_at: "2027-05-31"}
            check: {expires_at: true}
            output: {card_number: "60360187", expires: "2027-05-31"}
          - id: "3.3"
            text: Dig out any offer that was made to her alone and never taken up
            tool: list_targeted_customer_promotions
            candidates: [list_customer_redeemed_codes, list_live_campaigns, delete_price_drop_alert,
              create_price_drop_alert, list_price_drop_alerts, delete_saved_search, change_price_alert_target]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {promotions: [{campaign_id: CP-120, code: BDAY-6RN3}]}
          - id: "3.4"
            text: Have get_discount_code_details say when that was good
            tool: get_discount_code_details
            candidates: [get_campaign_terms, check_discount_code_eligibility, list_cart_lines, set_cart_line_quantity,
              list_volume_price_breaks, switch_cart_line_seller, list_cart_price_changes, set_volume_price_break,
              list_price_drop_alerts, get_order_details, swap_cart_line_variant, move_saved_item_to_cart, add_cart_line,
              undo_cart_line_removal, change_subscription_quantity, refresh_cart_prices, check_cart_availability,
              change_order_line_quantity]
            needs: ["3.3"]
            args: {code: "${3.3:promotions.0.code}"}
            output: {code: BDAY-6RN3, amount: 10.0, valid_from: "2027-02-08", valid_until: "2027-03-08"}
          - id: "3.5"
            text: Let her use it after all, if the freeze is why she could not
            tool: extend_discount_code_expiry # decided by 1.1 and 3.4
            candidates: [reinstate_used_discount_code, extend_campaign_end_date, get_promotion_line_allocation,
              preview_refund_tender_split, get_free_gift_allocation, get_order_line_status,
              calculate_promotion_clawback]
            needs: ["3.4"]
            args: {code: "${3.4:code}", expires_at: "2027-05-31"}
            check: {expires_at: true}
            output: {code: BDAY-6RN3, valid_until: "2027-05-31"}
      - id: "4"
        text: The bargain that she may have missed
        steps:
          - id: "4.1"
            text: See what she had her eye on
            tool: get_wish_list_items
            candidates: [list_saved_for_later_items, list_price_drop_alerts, verify_payment_card,
              change_card_billing_address, extend_gift_card_expiry, run_saved_search, list_saved_payment_methods,
              list_expiring_payment_cards, charge_saved_payment_method, update_saved_card_expiry,
              select_checkout_payment_method, verify_customer_age]
            args: {wish_list_id: WL-3915}
            output: {items: [{sku: LMP-ARC-BR, title: Arc floor lamp, added: "2026-11-30"}]}
          - id: "4.2"
            text: Trace each rise and fall in what we have asked for it, up to today
            tool: list_selling_price_history
            candidates: [get_lowest_recent_price, get_competitor_price_trend, match_measurements_to_size,
              get_product_size_chart, search_products_by_keyword, get_price_match_status, refund_partial_payment]
            needs: ["4.1"]
            args: {sku: "${4.1:items.0.sku}"}
            output: {sku: LMP-ARC-BR, changes: [{date: "2026-09-01", amount: 149.0}, {date: "2027-02-10",
              amount: 119.0}, {date: "2027-02-21", amount: 149.0}], today: 149.0}
          - id: "4.3"
            text: Make up the gap to her as ruled, if there is one
            tool: grant_goodwill_store_credit # decided by 1.1 and 4.2
            candidates: [submit_price_protection_claim, create_sale_price]
            needs: ["1.1", "4.2"]
            args: {customer_id: "${1.1:customer_id}", amount: 30, currency: GBP,
              reason: "Missed the offer on ${4.2:sku}"}
            check: {amount: true}
            output: {customer_id: C-63518, credit_id: SC-5931}
