tasks:
  - id: birthday-card-sent-to-a-typo
    category: gifts & discount codes
    query: >-
      Maureen Okafor (maureen.okafor@example.com) writes on ticket T-60114 that the 50 GBP digital gift card she bought
      in February never reached her nephew Tobi, whose address is tobi.adeyemi@example.net. Get it to him, and keep it
      good until 31 December 2026 to make up for the lost months.
    context: >-
      A start or an end that is a whole day is given as its date, with no time of day.
    plan:
      - id: "1"
        text: Identify the present
        steps:
          - id: "1.1"
            text: Find out from her email which customer this gift card buyer is
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, get_customer_profile]
            args: {email: maureen.okafor@example.com}
            output: {customer_id: C-31208}
          - id: "1.2"
            text: Pick out Tobi's among the gift cards she has bought, noting the email it went to
            tool: list_purchased_gift_cards
            candidates: [list_claimed_gift_cards, list_customer_orders,
              merge_support_tickets, merge_guest_cart, merge_customer_orders, merge_duplicate_products, merge_customer_accounts,
              get_seller_balance, debit_seller_balance, get_blanket_order_balance, get_refundable_payment_balance,
              get_loyalty_points_balance, write_off_payment_balance, get_store_credit_balance, settle_instalment_plan,
              get_outstanding_payment_balance, verify_payment_card, transfer_warranty_ownership]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {cards: [{gift_card_id: GC-7741, card_number: "6035-1180-7741", recipient: tobi.adeyemi@exmaple.net, amount: 50, expires_at: "2026-08-09"}]}
      - id: "2"
        text: Learn what became of it
        steps:
          - id: "2.1"
            text: See whether February's gift card message ever landed in anybody's inbox
            tool: get_gift_card_email_status
            candidates: [list_messages_sent_to_customer, resend_gift_card_email]
            needs: ["1.2"]
            args: {gift_card_id: "${1.2:cards.0.gift_card_id}"}
            output: {gift_card_id: GC-7741, status: bounced, at: "2026-02-09T08:01:00Z", claimed: false}
          - id: "2.2"
            text: Run list_gift_card_transactions to be sure no stranger has shopped with it
            tool: list_gift_card_transactions
            candidates: [get_gift_card_balance, get_store_credit_history,
              email_tax_invoice, send_customer_email, find_customer_by_email, redirect_shipment_in_transit, change_customer_email,
              email_gift_receipt, check_email_address_risk, send_abandoned_cart_reminder, send_password_reset_link,
              send_buyer_message_to_seller, get_free_gift_allocation, correct_invoice_billing_details, send_review_invitation,
              create_customer_account, void_return_label, send_customer_verification_code]
            needs: ["1.2"]
            args: {card_number: "${1.2:cards.0.card_number}"}
            output: {card_number: "6035-1180-7741", entries: [{date: "2026-02-09", type: load, amount: 50}]}
      - id: "3"
        text: Put it right and say so
        steps:
          - id: "3.1"
            text: Get the gift card to Tobi again, this time with his email spelt properly
            tool: redirect_gift_card_email
            candidates: [resend_gift_card_email, issue_digital_gift_card, change_customer_email]
            needs: ["2.1"]
            args: {gift_card_id: "${2.1:gift_card_id}", recipient_email: tobi.adeyemi@example.net}
            output: {sent_to: tobi.adeyemi@example.net, status: delivered}
          - id: "3.2"
            text: Give him until New Year's Eve to spend the gift card
            tool: extend_gift_card_expiry
            candidates: [extend_discount_code_expiry, schedule_gift_card_delivery]
            needs: ["2.2"]
            args: {card_number: "${2.2:card_number}", expires_at: "2026-12-31"}
            output: {expires_at: "2026-12-31"}
          - id: "3.3"
            text: Tell Maureen on her ticket what went wrong and that he now has it
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, add_internal_ticket_note, send_customer_email,
              assign_product_category, assign_order_to_warehouse, assign_shipment_carrier, assign_product_size_chart,
              assign_product_tariff_code, assign_product_brand, list_expiring_payment_cards, request_seller_documents,
              queue_order_fraud_review, get_successor_product, list_saved_searches, get_pre_order_queue_position,
              set_product_tax_category, list_order_holds, prioritise_shipment_picking, schedule_list_price_change]
            needs: ["3.1", "3.2"]
            args: {ticket_id: T-60114, message: "The address had a typo. The card has now reached ${3.1:sent_to} and lasts until ${3.2:expires_at}."}
            output: {message_id: M-88102, sent: true}

  - id: gift-card-taken-with-a-handbag
    category: gifts & discount codes
    query: >-
      Helen Brandt (h.brandt@example.org, ticket T-60388) had her handbag stolen on 12 May 2026. In it was a plastic gift
      card from her colleagues, which she had already linked to her account. She has not shopped with us since
      and wants whatever can be saved.
    plan:
      - id: "1"
        text: Stop the losses
        steps:
          - id: "1.1"
            text: Match the email on the gift card theft report to a customer
            tool: find_customer_by_email
            candidates: [check_email_address_risk, find_guest_order]
            args: {email: h.brandt@example.org}
            output: {customer_id: C-18842}
          - id: "1.2"
            text: She cannot remember the gift card's number, so recover it from those held in her name
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, list_saved_payment_methods,
              get_loyalty_points_balance, get_seller_balance, get_store_credit_balance, get_blanket_order_balance,
              get_refundable_payment_balance, get_outstanding_payment_balance, write_off_payment_balance, get_discount_code_details]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {cards: [{card_number: "6035-2204-9915", type: plastic, claimed_on: "2026-04-02"}]}
          - id: "1.3"
            text: Keep the thief from using the stolen gift card while we investigate, deciding nothing permanent yet
            tool: freeze_gift_card
            candidates: [void_gift_card, replace_lost_gift_card, lock_compromised_account,
              list_order_holds, list_order_payments, list_stock_reservations, list_order_shipments]
            needs: ["1.2"]
            args: {card_number: "${1.2:cards.0.card_number}", reason: Stolen with the holder's handbag}
            output: {card_number: "6035-2204-9915", status: frozen}
      - id: "2"
        text: Trace the money
        steps:
          - id: "2.1"
            text: Go through when and where the gift card's value has been spent
            tool: list_gift_card_transactions
            candidates: [get_gift_card_balance, list_customer_payments]
            needs: ["1.3"]
            args: {card_number: "${1.3:card_number}"}
            output: {entries: [{date: "2026-04-01", load: 200}, {date: "2026-04-19", spend: 35, order_id: A-50211}, {date: "2026-05-13", spend: 119, order_id: A-53870}]}
          - id: "2.2"
            text: Going by the dates, decide which of the two purchases cannot have been hers
            tool: null
            needs: ["2.1"]
          - id: "2.3"
            text: See which items the gift card bought on the later order, and the delivery address
            tool: get_order_details
            candidates: [get_order_status, get_original_order_snapshot]
            needs: ["2.1"]
            args: {order_id: "${2.1:entries.2.order_id}"}
            output: {order_id: A-53870, sold_by: retailer, dispatched: false, lines: [{sku: EAR-920, title: Earbuds, quantity: 1, amount: 119}], address: "4 Quay Lane, Hull"}
      - id: "3"
        text: Recover it
        steps:
          - id: "3.1"
            text: Cancel the thief's purchase outright, while the earbuds are still with us
            tool: cancel_entire_order
            candidates: [place_order_hold, request_marketplace_order_cancellation, intercept_shipment_in_transit,
              claim_gift_card, get_gift_card_balance, debit_gift_card, extend_gift_card_expiry, unfreeze_gift_card,
              merge_gift_card_balances, activate_physical_gift_card, top_up_gift_card, restore_gift_card_value,
              schedule_gift_card_delivery, resend_gift_card_email, apply_checkout_gift_card]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", reason: Paid with a stolen gift card}
            output: {order_id: A-53870, status: cancelled, amount_to_give_back: 119}
          - id: "3.2"
            text: The 119 pounds belongs on the gift card it came from, so credit it there
            tool: restore_gift_card_value
            candidates: [top_up_gift_card, restore_spent_store_credit, grant_goodwill_store_credit]
            needs: ["1.3", "3.1"]
            args: {card_number: "${1.3:card_number}", order_id: "${3.1:order_id}", amount: "${3.1:amount_to_give_back}"}
            output: {card_number: "6035-2204-9915", restored: 119}
          - id: "3.3"
            text: Retire the gift card in the thief's hands and give Helen a fresh one holding the same money
            tool: replace_lost_gift_card
            candidates: [void_gift_card, issue_physical_gift_card, unfreeze_gift_card]
            needs: ["3.2"]
            args: {card_number: "${3.2:card_number}", reason: Stolen on 12 May}
            output: {new_card_number: "6035-2204-9988", old_card: closed}
      - id: "4"
        text: Report back
        steps:
          - id: "4.1"
            text: Confirm with get_gift_card_balance what the fresh one holds and for how long
            tool: get_gift_card_balance
            candidates: [get_store_credit_balance, list_gift_card_transactions,
              apply_checkout_store_credit, score_checkout_fraud_risk, set_checkout_delivery_instructions, calculate_checkout_total,
              apply_order_tax_exemption, list_checkout_payment_options, select_checkout_delivery_option, apply_cart_discount_code,
              place_checkout_order, apply_category_repricing, list_failed_checkout_attempts, place_assisted_checkout_order,
              reserve_stock_for_checkout, start_checkout_session, select_checkout_delivery_address, cancel_checkout_session]
            needs: ["3.3"]
            args: {card_number: "${3.3:new_card_number}"}
            output: {balance: 165, expires_at: "2026-12-31"}
          - id: "4.2"
            text: Give Helen the good news in her ticket, which stays open in case she has questions
            tool: send_ticket_reply
            candidates: [resolve_support_ticket, draft_ticket_reply,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, list_customer_devices, schedule_list_price_change,
              release_product_pre_orders, list_order_payments, list_payment_settlement_mismatches, list_order_holds,
              list_open_chargebacks, set_list_price, list_offers_by_seller, list_product_promotions]
            needs: ["3.3", "4.1"]
            args: {ticket_id: T-60388, message: "We stopped the thief's order. Your new card ${3.3:new_card_number} holds ${4.1:balance} GBP."}
            output: {message_id: M-88540, sent: true}

  - id: code-forgotten-at-checkout
    category: gifts & discount codes
    query: >-
      Callum Reid (callum.reid@example.com) ordered a tent on 6 June 2026 and only afterwards remembered the code OUTDOOR15.
      On ticket T-61020 he asks whether he can still have the saving. If he would have qualified, pay it back to him.
    plan:
      - id: "1"
        text: Find the purchase
        steps:
          - id: "1.1"
            text: Start with find_customer_by_email, as he gave a discount code but no order
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, find_guest_order]
            args: {email: callum.reid@example.com}
            output: {customer_id: C-44019}
          - id: "1.2"
            text: He quoted no order number either, so look through what he placed on 6 June
            tool: list_customer_orders
            candidates: [get_order_details, find_guest_order, find_orders_containing_sku,
              email_gift_receipt, enclose_gift_receipt, look_up_card_issuer, top_up_gift_card, send_buyer_message_to_seller,
              void_gift_card, find_gift_registry, resend_gift_card_email, add_gift_registry_item, issue_corporate_gift_card_batch,
              freeze_gift_card, set_cart_gift_message, create_gift_registry, close_gift_registry, claim_gift_card,
              unfreeze_gift_card]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-06-06", to_date: "2026-06-06"}
            output: {orders: [{order_id: A-56402, total: 180, campaign_id: CMP-301, promotion: Free June delivery}]}
      - id: "2"
        text: Decide whether he would have qualified
        steps:
          - id: "2.1"
            text: Find out what the code is worth and which promotion it belongs to
            tool: get_discount_code_details
            candidates: [check_discount_code_eligibility, get_campaign_terms,
              list_expiring_loyalty_points, grant_goodwill_loyalty_points, quote_trade_in_value, transfer_loyalty_points,
              get_loyalty_points_balance, restore_spent_loyalty_points, list_pending_loyalty_points, reverse_earned_loyalty_points,
              estimate_loyalty_points_earned, redeem_loyalty_points_voucher, credit_missing_loyalty_points,
              get_loyalty_points_history, quote_instalment_early_settlement, override_loyalty_tier, quote_carrier_rates,
              close_loyalty_membership]
            args: {code: OUTDOOR15}
            output: {code: OUTDOOR15, percent: 15, campaign_id: CMP-288, valid_from: "2026-05-20", valid_to: "2026-06-30"}
          - id: "2.2"
            text: Read the discount's terms as Callum would have seen them on the day of his order
            tool: get_campaign_terms
            candidates: [get_discount_code_details, get_original_order_snapshot]
            needs: ["2.1"]
            args: {campaign_id: "${2.1:campaign_id}", as_of: "2026-06-06"}
            output: {campaign_id: CMP-288, terms: "15% off tents and sleeping bags. One use per customer."}
          - id: "2.3"
            text: It is one go each, so look back over the codes he has used on any earlier order
            tool: list_customer_redeemed_codes
            candidates: [list_discount_code_redemptions, list_discount_code_rejections, list_targeted_customer_promotions,
              set_guest_checkout_contact, change_customer_phone, get_order_details, change_order_delivery_address,
              change_order_line_quantity, change_seller_bank_account, redact_review_personal_details, change_subscription_address,
              get_seller_legal_details, change_order_delivery_speed, change_customer_name, change_customer_email,
              revert_account_takeover_changes, find_guest_order, change_subscription_quantity, correct_invoice_billing_details]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {codes: [{code: WELCOME5, date: "2026-01-14", saving: 5}]}
          - id: "2.4"
            text: Find out if this promotion may sit alongside the free delivery his order already got
            tool: check_promotion_stacking
            candidates: [set_promotion_stacking_rule, find_best_promotion_combination, get_promotion_line_allocation]
            needs: ["1.2", "2.2"]
            args: {campaign_ids: ["${1.2:orders.0.campaign_id}", "${2.2:campaign_id}"]}
            output: {result: allowed}
      - id: "3"
        text: Give him the saving
        steps:
          - id: "3.1"
            text: Treat the tent purchase as though he had entered the code at checkout
            tool: honour_missed_discount_code
            candidates: [apply_cart_discount_code, reinstate_used_discount_code, submit_price_protection_claim]
            needs: ["1.2", "2.1"]
            args: {order_id: "${1.2:orders.0.order_id}", code: "${2.1:code}"}
            output: {order_id: A-56402, amount_owed: 27, money_moved: false}
          - id: "3.2"
            text: Use list_order_payments to see which card a refund would go to
            tool: list_order_payments
            candidates: [list_customer_payments, list_order_refunds,
              get_gift_card_balance, freeze_gift_card, top_up_gift_card, void_gift_card, unfreeze_gift_card, resend_gift_card_email,
              merge_gift_card_balances, restore_gift_card_value, issue_digital_gift_card, issue_physical_gift_card,
              extend_gift_card_expiry, redirect_gift_card_email]
            needs: ["1.2"]
            args: {order_id: "${1.2:orders.0.order_id}"}
            output: {payments: [{payment_id: P-90331, method: Visa 4417, amount: 180, status: captured}]}
          - id: "3.3"
            text: Refund the 27 pounds he overpaid to his Visa, keeping the rest of the payment
            tool: refund_partial_payment
            candidates: [refund_full_payment, refund_delivery_charge, grant_goodwill_store_credit,
              list_past_subscription_orders, list_customer_orders, list_order_shipments, list_order_holds,
              list_customer_tax_invoices, list_seller_payouts, list_internal_order_notes, list_seller_order_defects]
            needs: ["2.4", "3.1", "3.2"]
            args: {payment_id: "${3.2:payments.0.payment_id}", amount: "${3.1:amount_owed}", reason: "OUTDOOR15 honoured late; combining with free delivery is ${2.4:result}"}
            output: {refund_id: RF-20716, amount: 27, expected_by: "2026-06-12"}
      - id: "4"
        text: Wrap up
        steps:
          - id: "4.1"
            text: Let him know in the ticket when the refund should show
            tool: send_ticket_reply
            candidates: [get_refund_status, add_internal_ticket_note, draft_ticket_reply,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, list_customer_devices, schedule_list_price_change]
            needs: ["3.3"]
            args: {ticket_id: T-61020, message: "We have honoured your code. ${3.3:amount} GBP should reach your card by ${3.3:expected_by}."}
            output: {ticket_id: T-61020, sent: true}
          - id: "4.2"
            text: Nothing is left to do, so take the ticket off the books as dealt with
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, merge_support_tickets,
              delete_seller_offer, suppress_seller_offer, pause_campaign, list_offers_by_seller, resume_seller_offer,
              get_seller_offer, pause_product_subscription, publish_seller_offer, set_seller_offer_price, create_seller_offer_draft,
              list_seller_offers_for_sku, get_featured_seller_offer, validate_seller_offer, set_seller_offer_condition,
              import_seller_offer_feed, restore_suppressed_offer]
            needs: ["3.3", "4.1"]
            args: {ticket_id: "${4.1:ticket_id}", resolution: "Code honoured, refund ${3.3:refund_id}"}
            output: {status: solved}

  - id: nurses-code-leaked-to-a-deals-site
    category: gifts & discount codes
    query: >-
      NURSE25, meant for hospital staff, appeared on a deals site on 3 March 2026. Contain it, then reopen the offer under
      WARD-7Q4 with 400 uses, one each, and the campaign's total budget raised to 18,000 GBP. The hospital's organiser, Ines
      Duarte (ines.duarte@example.org), has an account with us; she needs the new code to circulate, and asks if she has had her own turn.
    plan:
      - id: "1"
        text: Contain the leak
        steps:
          - id: "1.1"
            text: Trace the leaked code to the campaign that pays for it
            tool: get_discount_code_details
            candidates: [list_live_campaigns, get_campaign_funding_split, check_discount_code_eligibility,
              deactivate_customer_account, list_discount_code_redemptions, disable_fraud_rule, hold_order_line,
              remove_browsing_history_item, remove_product_image, discontinue_product_variant, revoke_discount_code_batch]
            args: {code: NURSE25}
            output: {code: NURSE25, percent: 25, campaign_id: CMP-214, valid_to: "2026-05-31"}
          - id: "1.2"
            text: Stop all the campaign's discounts for an hour or so while we deal with the code
            tool: pause_campaign
            candidates: [terminate_campaign, deactivate_discount_code]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", reason: Code posted on a deals site}
            output: {campaign_id: CMP-214, status: paused}
      - id: "2"
        text: Size up the damage
        steps:
          - id: "2.1"
            text: Pull every purchase, by anyone, that has gone through with the code since the leak
            tool: list_discount_code_redemptions
            candidates: [list_customer_redeemed_codes, list_discount_code_rejections, assess_promotion_abuse,
              get_tariff_duty_rate, get_product_age_restriction, get_product_description, get_product_review, get_successor_product,
              get_product_specifications, get_product_return_rate, get_product_summary, get_product_tax_category,
              get_product_allergens, get_product_ingredients, get_product_category_path, get_product_warranty_terms,
              get_product_rating_summary, get_product_user_manual, get_product_content_snapshot]
            needs: ["1.1"]
            args: {code: "${1.1:code}", since: "2026-03-03"}
            output: {count: 412, total_saving: 7830, first_order: A-47102, last_order: A-48577}
          - id: "2.2"
            text: See what is left in the campaign's pot after the rush
            tool: get_campaign_remaining_budget
            candidates: [simulate_campaign_cost, get_campaign_sales_uplift, set_campaign_budget_cap,
              set_seller_offer_price, create_seller_offer_draft, get_seller_offer, delete_seller_offer, resume_seller_offer,
              list_offers_by_seller, add_marketplace_offer_to_cart, pause_seller_offer]
            needs: ["1.2"]
            args: {campaign_id: "${1.2:campaign_id}"}
            output: {campaign_id: CMP-214, cap: 10000, remaining: 640, currency: GBP}
          - id: "2.3"
            text: From those figures, tell whether more of the money went before the leak or after it
            tool: null
            needs: ["2.1", "2.2"]
          - id: "2.4"
            text: Check in get_campaign_terms that we reserved the right to withdraw a code
            tool: get_campaign_terms
            candidates: [get_discount_code_details, get_help_article,
              apply_cart_discount_code, list_discount_code_redemptions, list_discount_code_rejections, deactivate_customer_account,
              revoke_discount_code_batch, reinstate_used_discount_code, honour_missed_discount_code, set_discount_code_usage_limit,
              list_customer_redeemed_codes, list_applied_cart_discounts, send_customer_verification_code, suggest_tariff_codes,
              assign_product_tariff_code, issue_referred_friend_discount, create_return_dropoff_code, disable_fraud_rule]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}"}
            output: {clause: "Codes shared publicly may be withdrawn without notice"}
      - id: "3"
        text: Change the locks
        steps:
          - id: "3.1"
            text: Make sure the leaked code never works again, even once the campaign is back
            tool: deactivate_discount_code
            candidates: [revoke_discount_code_batch, terminate_campaign, remove_cart_discount_code]
            needs: ["2.1", "2.4"]
            args: {code: NURSE25, reason: "${2.1:count} uses since the leak. ${2.4:clause}"}
            output: {code: NURSE25, status: disabled}
          - id: "3.2"
            text: Set up WARD-7Q4 as the single code that all the hospital's staff will type in
            tool: create_public_discount_code
            candidates: [generate_discount_code_batch, create_affiliate_discount_code, issue_personal_discount_code]
            needs: ["1.2"]
            args: {campaign_id: "${1.2:campaign_id}", code: WARD-7Q4}
            output: {code: WARD-7Q4, created: true}
          - id: "3.3"
            text: Have the new code stop after 400 uses, with nobody getting a second go
            tool: set_discount_code_usage_limit
            candidates: [set_campaign_budget_cap, check_cart_purchase_limits]
            needs: ["3.2"]
            args: {code: "${3.2:code}", total_limit: 400, per_customer_limit: 1}
            output: {code: WARD-7Q4, total_limit: 400, per_customer_limit: 1}
          - id: "3.4"
            text: Lift the ceiling on what the campaign may give away to 18,000 pounds
            tool: set_campaign_budget_cap
            candidates: [set_campaign_minimum_spend, set_campaign_discount, get_campaign_remaining_budget]
            needs: ["2.2"]
            args: {campaign_id: "${2.2:campaign_id}", amount: 18000, currency: GBP}
            output: {campaign_id: CMP-214, cap: 18000}
      - id: "4"
        text: Reopen the offer
        steps:
          - id: "4.1"
            text: Switch the campaign back on so the nurses can shop
            tool: resume_campaign
            candidates: [publish_campaign, extend_campaign_end_date, clone_past_campaign]
            needs: ["3.4"]
            args: {campaign_id: "${3.4:campaign_id}"}
            output: {campaign_id: CMP-214, status: live}
          - id: "4.2"
            text: Use the organiser's email to locate the account her discount codes would be under
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, get_customer_profile]
            args: {email: ines.duarte@example.org}
            output: {customer_id: C-27755}
          - id: "4.3"
            text: Look through the codes Ines has already used to see if the staff offer is among them
            tool: list_customer_redeemed_codes
            candidates: [list_discount_code_redemptions, list_targeted_customer_promotions]
            needs: ["4.2"]
            args: {customer_id: "${4.2:customer_id}"}
            output: {codes: [{code: NURSE25, date: "2026-02-17", saving: 14}]}
          - id: "4.4"
            text: There is no ticket, so write to her inbox with the new code and why the old one went
            tool: send_customer_email
            candidates: [send_ticket_reply, send_customer_text_message]
            needs: ["3.1", "3.3", "4.2", "4.3"]
            args: {customer_id: "${4.2:customer_id}", subject: New staff code, body: "${3.1:code} leaked and is withdrawn. Please circulate ${3.3:code}. You had your turn on ${4.3:codes.0.date}."}
            check: {body: {contains: [WARD-7Q4]}}
            output: {message_id: M-79013, sent: true}

  - id: back-to-school-offer-for-sign-off
    category: gifts & discount codes
    query: >-
      Marketing wants "Back to School 2026" ready for sign-off: 10 GBP off baskets of 60 GBP or more, from 10 August to
      6 September 2026, entered as SCHOOL10, 5,000 uses, two per shopper.
      Cap it at its forecast cost, and tell the approver how it sits with the stationery offer behind the code PENS20.
    context: >-
      A start or an end that is a whole day is given as its date, with no time of day. The discount types are "fixed"
      and "percent".
    plan:
      - id: "1"
        text: Build the offer
        steps:
          - id: "1.1"
            text: Start the Back to School campaign from a blank sheet, for 10 August to 6 September
            tool: create_campaign_draft
            candidates: [clone_past_campaign, publish_campaign, create_sale_price,
              set_customer_language, set_contract_price, set_list_price, set_seller_offer_condition, set_default_product_variant,
              set_default_customer_address, set_promotion_priority, set_saved_search_alerts, set_seller_offer_price,
              set_default_payment_method, set_guest_checkout_contact, set_product_specification, set_product_tax_category,
              publish_help_article, set_customer_cookie_consent, set_cart_gift_message]
            args: {name: Back to School 2026, starts_at: "2026-08-10", ends_at: "2026-09-06"}
            output: {campaign_id: CMP-340, status: draft}
          - id: "1.2"
            text: Make the campaign worth a flat ten pounds to each shopper's basket
            tool: set_campaign_discount
            candidates: [set_campaign_minimum_spend, set_campaign_budget_cap,
              get_seller_offer, get_featured_seller_offer, delete_seller_offer, validate_seller_offer, create_seller_offer_draft,
              resume_seller_offer, list_offers_by_seller, set_seller_offer_condition, list_seller_offers_for_sku,
              suppress_seller_offer, pause_seller_offer, import_seller_offer_feed, publish_help_article,
              check_featured_offer_eligibility, get_seller_storefront, set_seller_offer_price]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", discount_type: fixed, value: 10}
            output: {campaign_id: CMP-340, discount: 10}
          - id: "1.3"
            text: Anyone buying less than sixty pounds' worth should get no discount from the campaign
            tool: set_campaign_minimum_spend
            candidates: [set_campaign_audience, set_campaign_budget_cap, set_item_price_floor]
            needs: ["1.2"]
            args: {campaign_id: "${1.2:campaign_id}", amount: 60, currency: GBP}
            output: {campaign_id: CMP-340, minimum_spend: 60}
          - id: "1.4"
            text: Proofread the small print that shoppers will be shown for this campaign
            tool: get_campaign_terms
            candidates: [get_discount_code_details, get_help_article]
            needs: ["1.3"]
            args: {campaign_id: "${1.3:campaign_id}"}
            output: {campaign_id: CMP-340, terms: "10 GBP off when you spend 60 GBP, 10 August to 6 September 2026"}
      - id: "2"
        text: See how it sits with other offers
        steps:
          - id: "2.1"
            text: Find out which promotion the code PENS20 comes under and when the code stops working
            tool: get_discount_code_details
            candidates: [list_live_campaigns, list_product_promotions, check_discount_code_eligibility,
              find_duplicate_products, find_duplicate_reviews, find_payment_from_statement, merge_duplicate_products]
            args: {code: PENS20}
            output: {percent: 20, campaign_id: CMP-322, campaign: Summer Stationery, valid_to: "2026-08-23"}
          - id: "2.2"
            text: Ask check_promotion_stacking whether a shopper could have the stationery offer on top
            tool: check_promotion_stacking
            candidates: [set_promotion_stacking_rule, find_best_promotion_combination]
            needs: ["1.1", "2.1"]
            args: {campaign_ids: ["${1.1:campaign_id}", "${2.1:campaign_id}"]}
            output: {result: not allowed}
          - id: "2.3"
            text: The two overlap for a fortnight, so see whether the stationery campaign's money is nearly gone
            tool: get_campaign_remaining_budget
            candidates: [get_campaign_funding_split, get_campaign_sales_uplift]
            needs: ["2.1"]
            args: {campaign_id: "${2.1:campaign_id}"}
            output: {cap: 20000, remaining: 1150, currency: GBP}
      - id: "3"
        text: Control the cost
        steps:
          - id: "3.1"
            text: Forecast how much the new campaign is likely to give away
            tool: simulate_campaign_cost
            candidates: [get_campaign_sales_uplift, get_campaign_remaining_budget, simulate_price_margin]
            needs: ["1.4"]
            args: {campaign_id: "${1.4:campaign_id}"}
            output: {estimated_cost: 41200, currency: GBP, orders: 4120}
          - id: "3.2"
            text: Have the campaign cut out by itself once that forecast is reached
            tool: set_campaign_budget_cap
            candidates: [set_discount_code_usage_limit, terminate_campaign, set_campaign_minimum_spend]
            needs: ["1.1", "3.1"]
            args: {campaign_id: "${1.1:campaign_id}", amount: "${3.1:estimated_cost}", currency: GBP}
            output: {campaign_id: CMP-340, cap: 41200}
      - id: "4"
        text: Add the code and hand over
        steps:
          - id: "4.1"
            text: Register SCHOOL10 as the one code printed on every poster for this campaign
            tool: create_public_discount_code
            candidates: [generate_discount_code_batch, create_affiliate_discount_code,
              remove_cart_line, remove_product_question, remove_product_answer, remove_order_gift_wrap,
              check_discount_code_eligibility, empty_cart, list_applied_cart_discounts, calculate_cart_subtotal]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", code: SCHOOL10}
            output: {code: SCHOOL10, created: true}
          - id: "4.2"
            text: Ration it to 5,000 uses and two a head with set_discount_code_usage_limit
            tool: set_discount_code_usage_limit
            candidates: [set_campaign_budget_cap, set_campaign_audience]
            needs: ["4.1"]
            args: {code: "${4.1:code}", total_limit: 5000, per_customer_limit: 2}
            output: {code: SCHOOL10, total_limit: 5000, per_customer_limit: 2}
          - id: "4.3"
            text: Put the finished campaign in front of whoever has to say yes, with our findings
            tool: submit_campaign_for_approval
            candidates: [publish_campaign, request_price_floor_exception]
            needs: ["2.2", "2.3", "3.2", "4.2"]
            args: {campaign_id: "${3.2:campaign_id}", note: "${4.2:code} is ready. Combining with Summer Stationery, which has ${2.3:remaining} GBP left, is ${2.2:result}."}
            output: {status: awaiting approval, approver: Dana Whitlock}

  - id: birthday-voucher-keeps-being-refused
    category: gifts & discount codes
    query: >-
      Yusuf Demir (yusuf.demir@example.net, ticket T-61877) says his birthday voucher "just goes red" in the basket, and he
      did not note the code. If it has lapsed he may have until 31 July 2026; if he is short of a threshold, he is happy to
      take one pack of coffee filters, FIL-204. He will pay for the basket himself.
    context: >-
      A start or an end that is a whole day is given as its date, with no time of day.
    plan:
      - id: "1"
        text: Reconstruct what happened
        steps:
          - id: "1.1"
            text: Turn the email on his ticket into a customer number
            tool: find_customer_by_email
            candidates: [get_customer_profile, find_customer_by_phone]
            args: {email: yusuf.demir@example.net}
            output: {customer_id: C-39560}
          - id: "1.2"
            text: See which code he has been typing and why it was turned down each time
            tool: list_discount_code_rejections
            candidates: [list_failed_checkout_attempts, list_customer_redeemed_codes, check_discount_code_eligibility,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer, resume_seller_offer,
              add_marketplace_offer_to_cart, pause_seller_offer, validate_seller_offer, set_offer_handling_time,
              suppress_seller_offer, get_featured_seller_offer, set_seller_holiday_mode]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {attempts: [{code: BDAY-M82X, at: "2026-07-14", reason: expired on 12 July, campaign_id: CMP-150}]}
          - id: "1.3"
            text: Get hold of the cart he has on the go at the moment
            tool: find_active_cart
            candidates: [create_customer_cart, list_abandoned_carts, restore_expired_cart]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {cart_id: K-70412, goods_value: 37.5, last_activity: "2026-07-14"}
          - id: "1.4"
            text: Read the birthday campaign's rules for any other strings attached
            tool: get_campaign_terms
            candidates: [get_discount_code_details, list_targeted_customer_promotions,
              create_affiliate_discount_code, list_discount_code_rejections, issue_personal_discount_code,
              remove_cart_discount_code, apply_cart_discount_code, set_discount_code_usage_limit, list_discount_code_redemptions,
              extend_discount_code_expiry, check_discount_code_eligibility, revoke_discount_code_batch,
              reinstate_used_discount_code, honour_missed_discount_code]
            needs: ["1.2"]
            args: {campaign_id: "${1.2:attempts.0.campaign_id}"}
            output: {terms: 8 GBP off in your birthday month, minimum_spend: 40}
      - id: "2"
        text: Clear the obstacles
        steps:
          - id: "2.1"
            text: He never got to spend the code, so let it run to the end of July, for him alone
            tool: extend_discount_code_expiry
            candidates: [extend_campaign_end_date, reinstate_used_discount_code, extend_gift_card_expiry,
              merge_gift_card_balances, get_store_credit_balance, debit_gift_card, freeze_gift_card, get_gift_card_email_status,
              apply_checkout_gift_card, unfreeze_gift_card, void_gift_card, get_seller_balance, restore_gift_card_value,
              replace_lost_gift_card, schedule_gift_card_delivery, claim_gift_card, activate_physical_gift_card, top_up_gift_card,
              issue_digital_gift_card]
            needs: ["1.2"]
            args: {code: "${1.2:attempts.0.code}", expires_at: "2026-07-31"}
            output: {code: BDAY-M82X, expires_at: "2026-07-31"}
          - id: "2.2"
            text: Reach the discount code's minimum spend by putting the filters in with add_cart_line
            tool: add_cart_line
            candidates: [add_order_line, add_marketplace_offer_to_cart,
              set_campaign_discount, release_quarantined_batch, trace_batch_shipments, get_product_tariff_code,
              quarantine_stock_batch, get_payment_settlement_batch, issue_corporate_gift_card_batch, suggest_tariff_codes,
              create_return_dropoff_code, verify_store_pickup_code, send_customer_verification_code, assign_product_tariff_code]
            needs: ["1.3"]
            args: {cart_id: "${1.3:cart_id}", sku: FIL-204, quantity: 1}
            output: {cart_id: K-70412, line_id: KL-4, goods_value: 41.75}
      - id: "3"
        text: Get the voucher working
        steps:
          - id: "3.1"
            text: Do a dry run to see if the code would be accepted for him this time
            tool: check_discount_code_eligibility
            candidates: [apply_cart_discount_code, get_discount_code_details, find_best_promotion_combination,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer, resume_seller_offer,
              pause_seller_offer, list_offers_by_seller, set_offer_handling_time, suppress_seller_offer, get_featured_seller_offer,
              add_marketplace_offer_to_cart, list_seller_offers_for_sku, set_seller_holiday_mode, import_seller_offer_feed,
              validate_seller_offer, set_seller_rolling_reserve]
            needs: ["1.1", "2.1", "2.2"]
            args: {code: "${2.1:code}", customer_id: "${1.1:customer_id}", cart_id: "${2.2:cart_id}"}
            output: {code: BDAY-M82X, eligible: true}
          - id: "3.2"
            text: Now enter the code for real so that his cart shows the lower figure
            tool: apply_cart_discount_code
            candidates: [honour_missed_discount_code, refresh_cart_prices, apply_checkout_gift_card,
              check_review_eligibility, check_return_eligibility, check_instalment_eligibility, check_buyer_guarantee_eligibility,
              check_price_match_eligibility, check_featured_offer_eligibility, check_review_purchase_match,
              get_discount_code_details, check_purchase_order_limit, check_product_recall, check_fraud_block_list,
              check_order_amendable, check_breached_credentials, check_purchase_velocity, check_promotion_stacking,
              check_seller_category_permission]
            needs: ["2.2", "3.1"]
            args: {cart_id: "${2.2:cart_id}", code: "${3.1:code}"}
            output: {saving: 8, goods_value: 33.75}
      - id: "4"
        text: Hand back to Yusuf
        steps:
          - id: "4.1"
            text: Explain both snags to him on the ticket and say he only has to pay
            tool: send_ticket_reply
            candidates: [send_abandoned_cart_reminder, draft_ticket_reply, send_customer_email,
              list_sku_back_orders, queue_order_fraud_review, get_pre_order_queue_position, list_reviews_awaiting_moderation,
              list_pending_fraud_reviews, list_customer_orders, list_customer_devices, schedule_list_price_change,
              release_product_pre_orders, list_order_payments, list_payment_settlement_mismatches, list_order_holds]
            needs: ["1.4", "3.2"]
            args: {ticket_id: T-61877, message: "Your voucher had lapsed and needed a ${1.4:minimum_spend} GBP basket. Both are fixed, and you pay ${3.2:goods_value} GBP."}
            output: {ticket_id: T-61877, sent: true}
          - id: "4.2"
            text: Finish with resolve_support_ticket, noting the new expiry
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, add_internal_ticket_note,
              list_saved_for_later_items, reserve_stock_for_order, freeze_automatic_repricing, check_order_amendable]
            needs: ["2.1", "4.1"]
            args: {ticket_id: "${4.1:ticket_id}", resolution: "Voucher extended to ${2.1:expires_at} and applied"}
            output: {status: solved}

  - id: wedding-present-from-the-registry
    category: gifts & discount codes
    query: >-
      Gwen Pritchard (gwen.p@example.com) has rung about the wedding of her god-daughter Amara Sesay on 19 September 2026. She wants
      the dearest thing still wanted on the couple's list put in her basket, wrapped in silver, with the note "For many
      happy suppers, love Gwen". She has the code WEDDING10 and will check out herself tonight.
    plan:
      - id: "1"
        text: Choose the present
        steps:
          - id: "1.1"
            text: Track down the registry Amara set up for her September wedding
            tool: find_gift_registry
            candidates: [create_gift_registry, get_wish_list_items]
            args: {owner_name: Amara Sesay, event_date: "2026-09-19"}
            output: {registry_id: REG-5530, owners: Amara Sesay and Joel Marsh}
          - id: "1.2"
            text: See what on the registry the couple are still hoping for
            tool: list_unbought_registry_items
            candidates: [get_wish_list_items, add_gift_registry_item, mark_registry_item_bought,
              get_seller_offer, publish_product_draft, validate_seller_offer, publish_campaign, publish_search_ranking_profile,
              delete_seller_offer, create_seller_offer_draft, pause_seller_offer, resume_seller_offer, suppress_seller_offer,
              set_seller_offer_price, get_featured_seller_offer, list_offers_by_seller, publish_help_article,
              import_seller_offer_feed, list_seller_offers_for_sku]
            needs: ["1.1"]
            args: {registry_id: "${1.1:registry_id}"}
            output: {items: [{sku: CAS-280, title: Cast-iron casserole, price: 145, outstanding: 1}, {sku: TWL-066, title: Bath towel, price: 22, outstanding: 4}]}
          - id: "1.3"
            text: Make sure we have a casserole in stock and not reserved, in whichever warehouse
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock,
              get_store_credit_history, accept_return_in_store, debit_store_credit, issue_return_store_credit,
              list_expiring_store_credit, extend_store_pickup_deadline, apply_checkout_store_credit, restore_spent_store_credit,
              mark_store_pickup_ready, grant_goodwill_store_credit, verify_store_pickup_code, expire_uncollected_store_pickup,
              revoke_store_credit_grant, confirm_store_pickup_collected, find_pickup_stores, copy_order_to_cart]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}"}
            output: {sku: CAS-280, sellable: 17}
      - id: "2"
        text: Put it in her basket
        steps:
          - id: "2.1"
            text: Find the customer buying this registry gift, going by the email Gwen gave on the phone
            tool: find_customer_by_email
            candidates: [find_customer_by_phone, verify_caller_security_answers,
              freeze_gift_card, schedule_gift_card_delivery, unfreeze_gift_card, claim_gift_card, debit_gift_card,
              set_gift_card_greeting, issue_physical_gift_card, void_gift_card, top_up_gift_card, get_gift_card_balance,
              apply_checkout_gift_card, list_gift_card_transactions, extend_gift_card_expiry, merge_gift_card_balances,
              restore_gift_card_value, replace_lost_gift_card]
            args: {email: gwen.p@example.com}
            output: {customer_id: C-12093}
          - id: "2.2"
            text: The registry item goes in the basket she has started, which find_active_cart will turn up
            tool: find_active_cart
            candidates: [create_customer_cart, list_cart_lines,
              restore_gift_card_value, freeze_gift_card, merge_gift_card_balances, void_gift_card, list_gift_card_transactions,
              get_gift_card_balance, debit_gift_card, claim_gift_card, resend_gift_card_email, list_purchased_gift_cards,
              extend_gift_card_expiry, unfreeze_gift_card]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            output: {cart_id: K-73108, last_activity: "2026-08-30"}
          - id: "2.3"
            text: Pop one casserole from our own shelves into her cart
            tool: add_cart_line
            candidates: [add_gift_registry_item, add_marketplace_offer_to_cart, add_order_line,
              list_saved_for_later_items, move_variant_to_product, extend_sale_price, list_saved_payment_methods,
              list_saved_searches, restock_returned_item, get_item_price_floor, delete_saved_search]
            needs: ["1.3", "2.2"]
            args: {cart_id: "${2.2:cart_id}", sku: "${1.3:sku}", quantity: 1}
            output: {cart_id: K-73108, line_id: KL-2}
      - id: "3"
        text: Dress it as a gift
        steps:
          - id: "3.1"
            text: Find out if something that heavy can have gift wrap, and what silver costs
            tool: list_gift_wrap_options
            candidates: [add_cart_gift_wrap, get_packaged_product_dimensions]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}"}
            output: {options: [{wrap_id: W-SILVER, charge: 4.5}, {wrap_id: W-KRAFT, charge: 3}]}
          - id: "3.2"
            text: Ask for the silver wrap on the casserole, which she has yet to order
            tool: add_cart_gift_wrap
            candidates: [add_order_gift_wrap, set_cart_line_personalisation,
              get_shipment_arrival_estimate, confirm_shipment_dispatched, list_stalled_shipments, get_shipment_tracking_status,
              assign_shipment_carrier, set_shipment_safe_place, reroute_shipment_to_warehouse, list_shipment_scan_history,
              prioritise_shipment_picking, capture_shipment_payment, list_order_shipments, track_return_parcel,
              book_carrier_warehouse_collection, confirm_shipment_packed, create_outbound_shipment, split_outbound_shipment]
            needs: ["2.3", "3.1"]
            args: {cart_id: "${2.3:cart_id}", line_id: "${2.3:line_id}", wrap_id: "${3.1:options.0.wrap_id}"}
            output: {wrapped: true, charge: 4.5}
          - id: "3.3"
            text: Save her greeting to the couple so it goes on the gift slip when she checks out
            tool: set_cart_gift_message
            candidates: [amend_order_gift_message, set_gift_card_greeting, set_cart_line_personalisation]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}", message: "For many happy suppers, love Gwen"}
            output: {saved: true}
      - id: "4"
        text: Leave it ready to pay
        steps:
          - id: "4.1"
            text: Before touching the price, see whether her code is good for this particular basket
            tool: check_discount_code_eligibility
            candidates: [get_discount_code_details, apply_cart_discount_code, list_applied_cart_discounts,
              set_seller_offer_price, get_seller_offer, create_seller_offer_draft, delete_seller_offer, resume_seller_offer,
              pause_seller_offer, list_offers_by_seller, set_offer_handling_time, suppress_seller_offer, get_featured_seller_offer,
              list_seller_offers_for_sku, set_seller_holiday_mode, import_seller_offer_feed, validate_seller_offer,
              set_seller_rolling_reserve, set_seller_commission_rate]
            needs: ["2.1", "2.3"]
            args: {code: WEDDING10, customer_id: "${2.1:customer_id}", cart_id: "${2.3:cart_id}"}
            output: {code: WEDDING10, eligible: true}
          - id: "4.2"
            text: It is, so take the ten per cent off with apply_cart_discount_code
            tool: apply_cart_discount_code
            candidates: [honour_missed_discount_code, remove_cart_discount_code,
              check_review_eligibility, check_return_eligibility, check_instalment_eligibility, check_buyer_guarantee_eligibility,
              check_price_match_eligibility, check_featured_offer_eligibility, check_review_purchase_match,
              check_purchase_order_limit]
            needs: ["2.3", "4.1"]
            args: {cart_id: "${2.3:cart_id}", code: "${4.1:code}"}
            output: {saving: 14.5}
          - id: "4.3"
            text: Email her a few lines of our own summing up the call, the wrapping charge and the saving
            tool: send_customer_email
            candidates: [send_abandoned_cart_reminder, email_gift_receipt, log_callback_outcome]
            needs: ["2.1", "3.2", "4.2"]
            args: {customer_id: "${2.1:customer_id}", subject: Your present for Amara, body: "The casserole is in your basket. Wrapping is ${3.2:charge} GBP and your code saves ${4.2:saving} GBP."}
            check: {body: {contains: ["${3.2:charge}", "${4.2:saving}"]}}
            output: {message_id: M-93320, sent: true}

  - id: placed-order-becomes-a-present
    category: gifts & discount codes
    query: >-
      An hour ago, on 11 November 2026, Daniel Voss (C-50731) ordered a scarf to go straight to his mother and forgot to
      mark it as a present. He wants it in red paper, the note changed to "Happy 70th, Mum" and no prices in the box. Any extra
      should come off the gift card his brother gave him, which is on his account.
    plan:
      - id: "1"
        text: Find the scarf
        steps:
          - id: "1.1"
            text: Get the number of the order Daniel placed today
            tool: list_customer_orders
            candidates: [find_guest_order, get_order_status, find_active_cart,
              get_order_line_status, get_seller_application_status, get_return_status, get_payment_status,
              get_warranty_claim_status, get_carrier_claim_status, get_seller_account_status, get_purchase_order_approval_status,
              get_refund_status, get_price_match_status, get_tax_filing_status, get_seller_verification_status,
              get_seller_payout_status, get_product_index_status, get_shipment_tracking_status, get_privacy_request_status]
            args: {customer_id: C-50731, from_date: "2026-11-11"}
            output: {orders: [{order_id: A-71954, total: 48, status: confirmed, packed: false}]}
          - id: "1.2"
            text: Open the order as it now stands to see which line needs the gift wrap
            tool: get_order_details
            candidates: [get_order_line_status, list_cart_lines, get_original_order_snapshot]
            needs: ["1.1"]
            args: {order_id: "${1.1:orders.0.order_id}"}
            output: {order_id: A-71954, lines: [{line_id: L-1, sku: SCF-415, quantity: 1, amount: 48}], address: "9 Orchard Rise, Ludlow"}
      - id: "2"
        text: Make it a present
        steps:
          - id: "2.1"
            text: Look in list_gift_wrap_options for a red paper that suits the scarf
            tool: list_gift_wrap_options
            candidates: [list_product_variants, list_eligible_free_gifts]
            needs: ["1.2"]
            args: {sku: "${1.2:lines.0.sku}"}
            output: {options: [{wrap_id: W-RED, charge: 3.5}, {wrap_id: W-KRAFT, charge: 3}]}
          - id: "2.2"
            text: Have the packers put the red gift wrap on the scarf he has already bought
            tool: add_order_gift_wrap
            candidates: [add_cart_gift_wrap, add_order_line,
              activate_physical_gift_card, resend_gift_card_email, replace_lost_gift_card, merge_gift_card_balances,
              apply_checkout_gift_card, extend_gift_card_expiry, schedule_gift_card_delivery, redirect_gift_card_email,
              top_up_gift_card, remove_block_list_entry, get_gift_card_email_status, save_payment_card]
            needs: ["1.2", "2.1"]
            args: {order_id: "${1.2:order_id}", line_id: "${1.2:lines.0.line_id}", wrap_id: "${2.1:options.0.wrap_id}"}
            output: {order_id: A-71954, wrapped: true}
          - id: "2.3"
            text: Make the gift slip tucked in with the scarf read "Happy 70th, Mum"
            tool: amend_order_gift_message
            candidates: [set_cart_gift_message, set_gift_card_greeting, add_internal_order_note]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", message: "Happy 70th, Mum"}
            output: {message: "Happy 70th, Mum"}
          - id: "2.4"
            text: See that the receipt in the box does not show his mother what it cost
            tool: enclose_gift_receipt
            candidates: [email_gift_receipt, print_packing_slip, look_up_gift_receipt]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}"}
            output: {receipt_code: GR-8H2M}
      - id: "3"
        text: Settle the extra
        steps:
          - id: "3.1"
            text: Ask the ledger what Daniel owes on the order now that it has changed
            tool: get_outstanding_payment_balance
            candidates: [preview_order_amendment, get_refundable_payment_balance, list_order_payments]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {order_id: A-71954, outstanding: 3.5}
          - id: "3.2"
            text: Find the number of the gift card that came from his brother
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, claim_gift_card, get_gift_card_balance,
              get_product_index_status, get_payment_status, get_refund_status, get_order_status, get_seller_payout_status,
              get_return_status, get_price_match_status, get_tax_filing_status]
            args: {customer_id: C-50731}
            output: {cards: [{card_number: "6035-4471-0263", sender: Martin Voss}]}
          - id: "3.3"
            text: Take the 3.50 for the wrapping from that gift card
            tool: debit_gift_card
            candidates: [apply_checkout_gift_card, debit_store_credit, charge_saved_payment_method,
              list_expiring_payment_cards, list_saved_payment_methods, find_linked_customer_accounts, list_saved_searches,
              list_accounts_on_device, set_list_price, list_seller_open_orders, list_customer_sign_ins, list_customer_referrals,
              list_customer_addresses, list_reviews_by_customer, list_customer_tickets]
            needs: ["3.1", "3.2"]
            args: {card_number: "${3.2:cards.0.card_number}", order_id: "${3.1:order_id}", amount: "${3.1:outstanding}"}
            output: {debited: 3.5, balance: 21.5}
          - id: "3.4"
            text: Confirm the changes to Daniel with send_customer_email, so that nothing reaches his mother
            tool: send_customer_email
            candidates: [resend_order_confirmation, email_gift_receipt,
              get_gift_card_email_status, claim_gift_card, schedule_gift_card_delivery, issue_digital_gift_card, debit_gift_card,
              set_gift_card_greeting, void_gift_card, get_gift_card_balance, freeze_gift_card, unfreeze_gift_card,
              apply_checkout_gift_card, list_gift_card_transactions, issue_physical_gift_card, merge_gift_card_balances,
              extend_gift_card_expiry, restore_gift_card_value]
            needs: ["2.3", "2.4", "3.3"]
            args: {customer_id: C-50731, subject: Your present is arranged, body: "The note reads ${2.3:message}, the gift receipt is ${2.4:receipt_code}, and ${3.3:balance} GBP is left on your card."}
            output: {message_id: M-97741, sent: true}

  - id: cancelled-cot-paid-with-card-and-code
    category: gifts & discount codes
    query: >-
      Sofia Lindqvist (C-36482, ticket T-62509) has been lent a cot and wants all of order A-63015 cancelled; we sell it
      ourselves and nothing has left. She paid for the cot and mattress with a baby-shower gift card and a single-use code, and wants both back to
      spend after the birth. Anything that would lapse sooner may run to 31 December 2026.
    context: >-
      A start or an end that is a whole day is given as its date, with no time of day.
    plan:
      - id: "1"
        text: See how she paid
        steps:
          - id: "1.1"
            text: Find out which gift card paid towards this order, and how much it covered
            tool: list_order_payments
            candidates: [list_gift_card_transactions, list_claimed_gift_cards, get_payment_status]
            args: {order_id: A-63015}
            output: {payments: [{payment_id: P-94418, method: gift card, card_number: "6035-3390-5127", amount: 170}]}
          - id: "1.2"
            text: She has forgotten which code she used alongside the gift card, so look through her recent ones
            tool: list_customer_redeemed_codes
            candidates: [list_discount_code_redemptions, list_targeted_customer_promotions, list_applied_cart_discounts]
            args: {customer_id: C-36482}
            output: {codes: [{code: BABY-T61P, date: "2026-09-08", saving: 30, order_id: A-63015}]}
      - id: "2"
        text: Undo the purchase
        steps:
          - id: "2.1"
            text: Go ahead and cancel it, cot, mattress and all
            tool: cancel_entire_order
            candidates: [cancel_order_line, preview_order_cancellation, place_order_hold,
              claim_gift_card, get_gift_card_balance, debit_gift_card, freeze_gift_card, extend_gift_card_expiry,
              unfreeze_gift_card, merge_gift_card_balances, activate_physical_gift_card, top_up_gift_card, restore_gift_card_value,
              schedule_gift_card_delivery, resend_gift_card_email]
            args: {order_id: A-63015, reason: Customer has been lent a cot}
            output: {order_id: A-63015, status: cancelled}
          - id: "2.2"
            text: Return her 170 pounds to the baby-shower gift card
            tool: restore_gift_card_value
            candidates: [top_up_gift_card, restore_spent_store_credit, issue_digital_gift_card]
            needs: ["1.1", "2.1"]
            args: {card_number: "${1.1:payments.0.card_number}", order_id: "${2.1:order_id}", amount: "${1.1:payments.0.amount}"}
            output: {card_number: "6035-3390-5127", restored: 170}
          - id: "2.3"
            text: Let her have another go with the very same code, since the order it went on was cancelled
            tool: reinstate_used_discount_code
            candidates: [issue_personal_discount_code, honour_missed_discount_code, extend_discount_code_expiry,
              list_queue_tickets, reopen_support_ticket, set_ticket_priority, create_support_ticket, assign_ticket_to_agent,
              send_ticket_reply, resolve_support_ticket, create_warehouse_stock_transfer, draft_ticket_reply, attach_file_to_ticket,
              get_support_ticket, snooze_support_ticket, queue_order_fraud_review, list_customer_tickets, escalate_support_ticket,
              add_internal_ticket_note]
            needs: ["1.2", "2.1"]
            args: {code: "${1.2:codes.0.code}", order_id: "${2.1:order_id}"}
            output: {code: BABY-T61P, status: unused}
      - id: "3"
        text: Make both last until after the birth
        steps:
          - id: "3.1"
            text: See how much the gift card holds altogether now, and when it runs out
            tool: get_gift_card_balance
            candidates: [get_store_credit_balance, list_gift_card_transactions, list_expiring_store_credit,
              debit_store_credit, issue_tax_debit_note, debit_seller_balance, collect_direct_debit_payment,
              create_direct_debit_mandate, cancel_direct_debit_mandate, apply_checkout_store_credit, set_cart_gift_message,
              switch_order_payment_method, amend_order_gift_message, add_order_gift_wrap, remove_order_gift_wrap,
              add_cart_gift_wrap, honour_missed_discount_code, create_payment_link, list_order_payments]
            needs: ["2.2"]
            args: {card_number: "${2.2:card_number}"}
            output: {card_number: "6035-3390-5127", balance: 200, expires_at: "2026-10-31"}
          - id: "3.2"
            text: October is too soon, so keep the gift card alive to the end of the year
            tool: extend_gift_card_expiry
            candidates: [extend_discount_code_expiry, unfreeze_gift_card, update_saved_card_expiry]
            needs: ["3.1"]
            args: {card_number: "${3.1:card_number}", expires_at: "2026-12-31"}
            output: {expires_at: "2026-12-31"}
          - id: "3.3"
            text: Look up the last day on which her code can be used
            tool: get_discount_code_details
            candidates: [check_discount_code_eligibility, get_campaign_terms, extend_discount_code_expiry,
              list_accounts_on_device, list_customer_orders, list_customer_tickets, list_reviews_by_customer,
              list_customer_referrals, list_customer_subscriptions, list_customer_payments, list_targeted_customer_promotions,
              list_customer_profile_changes, list_customer_addresses, list_customer_returns, list_messages_sent_to_customer,
              list_customer_tax_invoices, mark_device_trusted, start_device_trade_in, list_active_customer_sessions]
            needs: ["2.3"]
            args: {code: "${2.3:code}"}
            output: {code: BABY-T61P, amount: 30, campaign_id: CMP-177, valid_to: "2026-09-30"}
          - id: "3.4"
            text: Push that back to December as well, using extend_discount_code_expiry
            tool: extend_discount_code_expiry
            candidates: [extend_campaign_end_date, extend_gift_card_expiry]
            needs: ["3.3"]
            args: {code: "${3.3:code}", expires_at: "2026-12-31"}
            output: {code: BABY-T61P, expires_at: "2026-12-31"}
      - id: "4"
        text: Leave a trail
        steps:
          - id: "4.1"
            text: Note the gift card and code extensions on the order itself, for staff eyes only
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes, amend_order_gift_message]
            needs: ["3.2", "3.4"]
            args: {order_id: A-63015, note: "Gift card extended to ${3.2:expires_at} and code to ${3.4:expires_at} as the baby is not yet born."}
            output: {note_id: N-41190}
          - id: "4.2"
            text: Tell Sofia through send_ticket_reply what she has to spend and until when
            tool: send_ticket_reply
            candidates: [draft_ticket_reply, send_customer_email,
              list_saved_for_later_items, reserve_stock_for_order, freeze_automatic_repricing, get_price_protection_policy,
              get_chargeback_evidence_requirements, list_search_synonyms, set_offer_handling_time, set_promotion_priority]
            needs: ["3.1", "3.4"]
            args: {ticket_id: T-62509, message: "The cot is cancelled. Your ${3.1:balance} GBP card and code ${3.4:code} both last until ${3.4:expires_at}."}
            check: {message: {contains: ["${3.1:balance}"]}}
            output: {ticket_id: T-62509, sent: true}
          - id: "4.3"
            text: Her request is fully met, so mark the ticket as done
            tool: resolve_support_ticket
            candidates: [snooze_support_ticket, send_support_satisfaction_survey,
              send_review_invitation, send_customer_verification_code, send_stock_to_store, send_dispatch_notification,
              send_seller_notice, send_return_to_supplier, send_customer_text_message, send_customer_push_notification]
            needs: ["4.1", "4.2"]
            args: {ticket_id: "${4.2:ticket_id}", resolution: "Cancelled with card and code given back, see ${4.1:note_id}"}
            output: {status: solved}

  - id: drawer-of-gift-cards-for-a-mower
    category: gifts & discount codes
    query: >-
      Arthur Penhale (a.penhale@example.org) has several part-used retirement gift cards linked to his account and can never
      tell them apart. He wants everything on the newest one, then that card used to clear what he still owes
      on the lawnmower he ordered on 20 April 2026. He reads email but has no ticket open.
    plan:
      - id: "1"
        text: Take stock
        steps:
          - id: "1.1"
            text: Identify the account holding these gift cards, going by Arthur's email
            tool: find_customer_by_email
            candidates: [get_customer_profile, find_linked_customer_accounts]
            args: {email: a.penhale@example.org}
            output: {customer_id: C-09377}
          - id: "1.2"
            text: Round up the gift cards his old workmates gave him
            tool: list_claimed_gift_cards
            candidates: [list_purchased_gift_cards, claim_gift_card, list_saved_payment_methods]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {cards: [{card_number: "6035-5012-0418", added: "2026-01-09"}, {card_number: "6035-5012-0772", added: "2026-01-12"}, {card_number: "6035-5530-1946", added: "2026-03-28"}]}
          - id: "1.3"
            text: Pick out the lawnmower purchase with list_customer_orders
            tool: list_customer_orders
            candidates: [find_orders_containing_sku, list_customer_payments,
              get_order_status, get_seller_verification_status, get_order_line_status, get_return_status, get_payment_status,
              get_warranty_claim_status, get_seller_application_status, get_carrier_claim_status, get_price_match_status,
              get_tax_filing_status, check_purchase_order_limit, get_refund_status, get_shipment_tracking_status,
              get_seller_payout_status, get_privacy_request_status, get_product_index_status]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", from_date: "2026-04-20", to_date: "2026-04-20"}
            output: {orders: [{order_id: A-51366, total: 329, status: awaiting payment}]}
      - id: "2"
        text: Get down to one card
        steps:
          - id: "2.1"
            text: Pour what is left on the two January gift cards into the March one
            tool: merge_gift_card_balances
            candidates: [top_up_gift_card, replace_lost_gift_card, transfer_loyalty_points,
              remove_saved_payment_method, select_checkout_payment_method, list_checkout_payment_options, get_payment_status,
              apply_checkout_store_credit, place_checkout_order, start_checkout_session, calculate_checkout_total,
              authorise_payment, get_checkout_progress, remove_search_filter, set_checkout_line_destination]
            needs: ["1.2"]
            args: {source_card_numbers: ["${1.2:cards.0.card_number}", "${1.2:cards.1.card_number}"], target_card_number: "${1.2:cards.2.card_number}"}
            output: {card_number: "6035-5530-1946", cards_closed: 2}
          - id: "2.2"
            text: See what the surviving gift card is worth after that
            tool: get_gift_card_balance
            candidates: [get_store_credit_balance, list_gift_card_transactions,
              email_tax_invoice, send_customer_email, redirect_shipment_in_transit, change_customer_email, find_customer_by_email,
              email_gift_receipt, check_email_address_risk, send_password_reset_link, send_buyer_message_to_seller,
              correct_invoice_billing_details, send_review_invitation, check_fraud_block_list, find_guest_order,
              set_guest_checkout_contact, create_customer_account, add_block_list_entry]
            needs: ["2.1"]
            args: {card_number: "${2.1:card_number}"}
            output: {card_number: "6035-5530-1946", balance: 142.6, expires_at: "2026-12-28"}
      - id: "3"
        text: Pay off the mower
        steps:
          - id: "3.1"
            text: He paid a deposit, so find out how much he owes for the gift card to cover
            tool: get_outstanding_payment_balance
            candidates: [get_refundable_payment_balance, quote_instalment_early_settlement, calculate_checkout_total]
            needs: ["1.3"]
            args: {order_id: "${1.3:orders.0.order_id}"}
            output: {order_id: A-51366, outstanding: 129}
          - id: "3.2"
            text: Clear those 129 pounds with the money on his gift card
            tool: debit_gift_card
            candidates: [apply_checkout_gift_card, debit_store_credit, write_off_payment_balance,
              list_customer_tickets, list_customer_devices, list_expiring_payment_cards, get_wish_list_items,
              list_customer_referrals, list_order_holds, list_cart_lines, list_saved_payment_methods, list_price_drop_alerts,
              list_customer_subscriptions, list_stock_reservations, list_accounts_on_device, list_product_revisions,
              list_customer_profile_changes, list_discount_code_rejections, list_customer_redeemed_codes]
            needs: ["2.2", "3.1"]
            args: {card_number: "${2.2:card_number}", order_id: "${3.1:order_id}", amount: "${3.1:outstanding}"}
            output: {debited: 129, balance: 13.6}
      - id: "4"
        text: Keep everyone informed
        steps:
          - id: "4.1"
            text: Leave word for the accounts staff with add_internal_order_note so nobody chases him
            tool: add_internal_order_note
            candidates: [add_internal_ticket_note, list_internal_order_notes,
              remove_order_gift_wrap, list_gift_wrap_options, add_cart_line, apply_checkout_gift_card, remove_cart_line,
              list_cart_lines, add_marketplace_offer_to_cart, empty_cart, add_gift_registry_item, debit_gift_card,
              save_cart_line_for_later, refresh_cart_prices, switch_cart_line_seller, set_cart_line_quantity,
              swap_cart_line_variant, merge_guest_cart]
            needs: ["3.1", "3.2"]
            args: {order_id: "${3.1:order_id}", note: "Last ${3.2:debited} GBP paid by gift card. Do not chase."}
            output: {note_id: N-33052}
          - id: "4.2"
            text: Drop Arthur an email saying which gift card to keep and what is left on it
            tool: send_customer_email
            candidates: [resend_gift_card_email, email_gift_receipt, send_ticket_reply]
            needs: ["1.1", "2.1", "3.2"]
            args: {customer_id: "${1.1:customer_id}", subject: Your mower is paid for, body: "Keep card ${2.1:card_number}, which has ${3.2:balance} GBP left. The others can be thrown away."}
            check: {body: {contains: ["1946", "${3.2:balance}"]}}
            output: {message_id: M-84467, sent: true}
