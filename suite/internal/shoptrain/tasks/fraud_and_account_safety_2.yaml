tasks:
  - id: director-wants-night-orders-refused
    category: fraud and account safety
    query: >-
      Stung by chargeback CB-5120, the finance director wants a rule named "Night owls" that declines on "hour < 5 and
      basket_total > 150". The head of risk agrees on one condition: over 1 January to 31 March 2027 it must have
      stopped more fraudulent pounds than honest ones. She also wants to know what really gave that order away, and how
      near the card scheme's limit we were in March.
    context: >-
      Rule actions are "flag" and "decline". Dates have no time of day, and months are written as 2027-01.
    outcomes: ["1.4", "2.1", "2.3"]
    plan:
      - id: "1"
        text: The loss that started it
        steps:
          - id: "1.1"
            text: Open the dispute in get_chargeback_details
            tool: get_chargeback_details
            candidates: [list_open_chargebacks, get_fraud_case, submit_business_purchase_order,
              reject_business_purchase_order, approve_business_purchase_order, get_purchase_order_approval_status,
              draft_business_purchase_order, create_blanket_purchase_order, screen_company_for_sanctions,
              verify_seller_company_registration, check_purchase_order_limit, submit_tax_filing, submit_product_review]
            args: {chargeback_id: CB-5120}
            output: {order_id: A-88214, customer_id: C-80331, amount: 940.0, reason: card used without authority,
              network: visa}
          - id: "1.2"
            text: Dig out the ratings that we gave this buyer at the time, computing nothing new
            tool: list_past_fraud_scores
            candidates: [score_customer_fraud_risk, score_order_fraud_risk, get_product_age_restriction,
              verify_customer_age, check_cart_destination_restrictions, check_product_country_legality,
              get_product_tariff_code]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {scores: [{score_id: FS-51870, order_id: A-88214, score: 58}]}
          - id: "1.3"
            text: Ask explain_fraud_score how much the hour counted for in that order's rating
            tool: explain_fraud_score
            candidates: [score_order_fraud_risk, list_past_fraud_scores]
            needs: ["1.2"]
            args: {score_id: "${1.2:scores.0.score_id}"}
            output: {signals: [{name: unfamiliar destination, weight: 44, address_id: AD-77120}, {name: new account,
              weight: 12}, {name: hour, weight: 2}]}
          - id: "1.4"
            text: Find out what sort of place the goods went to
            tool: check_delivery_address_risk
            candidates: [check_ip_address_risk, get_proof_of_delivery, add_campaign_products, exclude_campaign_products,
              cancel_product_subscription, set_order_po_reference, attach_review_media]
            needs: ["1.3"]
            args: {address_id: "${1.3:signals.0.address_id}"}
            output: {kind: vacant property}
      - id: "2"
        text: The wider picture
        steps:
          - id: "2.1"
            text: See how close March's disputes took us to that scheme's ceiling
            tool: get_chargeback_ratio
            candidates: [list_open_chargebacks, get_chargeback_evidence_requirements, validate_product_draft,
              schedule_product_publication, create_missing_part_order, validate_seller_offer, pause_campaign]
            needs: ["1.1"]
            args: {month: "2027-03", network: "${1.1:network}"}
            check: {network: {one_of: [null]}}
            output: {percent: 0.31, threshold_percent: 0.9}
          - id: "2.2"
            text: Give the director's idea a dry run on the first quarter's trade
            tool: backtest_fraud_rule
            candidates: [activate_fraud_rule, preview_search_ranking_profile]
            args: {expression: "hour < 5 and basket_total > 150", start_date: "2027-01-01", end_date: "2027-03-31"}
            output: {caught: 812, fraudulent_value: 6120.0, genuine_value: 188400.0}
          - id: "2.3"
            text: Switch it on if the head of risk's condition holds
            tool: null # decided by 2.2
            candidates: [activate_fraud_rule, disable_fraud_rule, add_block_list_entry]
            needs: ["2.2"]

  - id: survey-drones-and-a-namesake
    category: fraud and account safety
    query: >-
      Order A-90417, six survey drones (product P-8812) for Karatau Geodesy LLP of Almaty, Kazakhstan (KZ; address
      AD-81450), is stuck in compliance. The buyer's company number is 140240019, and its signatory is Timur Akhmetov,
      born 8 February 1988. Do the export checks, settle any hit (a different birth date means a different person), and
      let the order move if all is well.
    context: >-
      Countries are two-letter codes. Sanctions decisions are "true_match" and "false_positive". Dates have no time of
      day.
    plan:
      - id: "1"
        text: What is held, and why
        steps:
          - id: "1.1"
            text: Ask list_order_holds what is pinning the order down
            tool: list_order_holds
            candidates: [list_overdue_held_orders, get_order_status, divert_shipment_to_locker, find_parcel_lockers,
              redirect_shipment_in_transit, set_shipment_safe_place, intercept_shipment_in_transit,
              assign_shipment_carrier, open_carrier_parcel_trace, get_shipment_arrival_estimate,
              confirm_shipment_dispatched, book_carrier_warehouse_collection, prioritise_shipment_picking,
              list_stalled_shipments, request_shipment_redelivery, get_shipment_tracking_status,
              list_shipment_scan_history, select_checkout_collection_point]
            args: {order_id: A-90417}
            output: {order_id: A-90417, holds: [{hold_id: H-3307, reason: export screening}]}
          - id: "1.2"
            text: Make sure that we may trade with that country at all
            tool: check_destination_embargo
            candidates: [check_product_country_legality, check_cart_destination_restrictions]
            args: {country: KZ}
            check: {region: false}
            output: {country: KZ, embargoed: false}
          - id: "1.3"
            text: Make sure that this particular drone is lawful to sell there
            tool: check_product_country_legality
            candidates: [check_destination_embargo, get_product_age_restriction]
            args: {product_id: P-8812, country: KZ}
            output: {allowed: true}
          - id: "1.4"
            text: Rule out a freight agent's door that would send the crates on elsewhere
            tool: check_delivery_address_risk
            candidates: [check_carrier_postcode_coverage, check_ip_address_risk, submit_price_protection_claim,
              list_price_protection_claims, get_price_protection_policy, submit_price_match_claim,
              calculate_price_drop_difference]
            args: {address_id: AD-81450}
            output: {kind: occupied office, forwarder: false}
      - id: "2"
        text: The buyer
        steps:
          - id: "2.1"
            text: Run the firm, and those who own it, past the official lists of forbidden parties
            tool: screen_company_for_sanctions
            candidates: [screen_person_for_sanctions, verify_seller_company_registration]
            args: {company_name: Karatau Geodesy LLP, country: KZ, company_number: "140240019"}
            check: {company_number: {one_of: [null]}}
            output: {matches: []}
          - id: "2.2"
            text: Do likewise for the man who signed
            tool: screen_person_for_sanctions
            candidates: [screen_company_for_sanctions, verify_identity_with_bureau]
            args: {full_name: Timur Akhmetov, date_of_birth: "1988-02-08"}
            check: {nationality: false, date_of_birth: {one_of: [null]}}
            output: {matches: [{match_id: SM-1182, listed_name: Timur Akhmetov, listed_birth_date: "1951-10-30"}]}
          - id: "2.3"
            text: Record whether the hit is the listed man or a false alarm
            tool: resolve_sanctions_match
            candidates: [pass_order_fraud_review, close_fraud_case]
            needs: ["2.2"]
            args: {match_id: "${2.2:matches.0.match_id}", decision: false_positive, reason: Birth dates differ}
            check: {reason: false}
            output: {match_id: SM-1182, decision: false_positive}
      - id: "3"
        text: Dispose of the order
        steps:
          - id: "3.1"
            text: Call off the sale if any check stands against it, or else set it moving again, citing the hit's id either way
            tool: release_order_hold # decided by 2.3
            candidates: [cancel_entire_order, pass_order_fraud_review]
            needs: ["1.1", "2.3"]
            after: ["1.2", "1.3", "1.4", "2.1"]
            args: {order_id: "${1.1:order_id}", hold_id: "${1.1:holds.0.hold_id}",
              note: "${2.3:match_id} was a namesake"}
            check: {note: {contains: ["${2.3:match_id}"]}}
            output: {order_id: A-90417, status: confirmed}
          - id: "3.2"
            text: Call get_order_status to see where that leaves it
            tool: get_order_status
            candidates: [get_order_line_status, get_shipment_tracking_status, suspend_seller_account,
              reinstate_seller_account, list_sales_tax_holidays, change_seller_bank_account, pause_product_subscription]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}"}
            output: {status: awaiting picking}

  - id: rug-dealer-with-a-silent-owner
    category: fraud and account safety
    query: >-
      Marketplace application APP-6641 is on the compliance desk for a last look. The firm is based abroad, but gives
      office@velmora.example.com and a British number, 07700 900846. Vet the business, whoever stands behind it and its
      contact details. A listed person with the same name and birth date counts as the real thing, and then we cannot
      take them on. Whichever way it goes, analysts want to be tipped off, silently, whenever the applicant's email
      turns up again.
    context: >-
      Countries are two-letter codes. Sanctions decisions are "true_match" and "false_positive". Identifier types are
      "email", "phone", "card", "address" and "device".
    plan:
      - id: "1"
        text: The paperwork
        steps:
          - id: "1.1"
            text: See how far the would-be seller has got and what is left to do
            tool: get_seller_application_status
            candidates: [get_seller_verification_status, get_seller_account_status, get_refundable_payment_balance,
              get_blanket_order_balance, calculate_refund_tax, get_campaign_remaining_budget, refund_full_payment]
            args: {application_id: APP-6641}
            output: {application_id: APP-6641, outstanding: compliance, company_name: Velmora Rugs Ltd, country: CY}
          - id: "1.2"
            text: Put the country through check_destination_embargo
            tool: check_destination_embargo
            candidates: [check_product_country_legality, block_product_in_country]
            needs: ["1.1"]
            args: {country: "${1.1:country}"}
            output: {embargoed: false}
          - id: "1.3"
            text: Gauge their mailbox with check_email_address_risk
            tool: check_email_address_risk
            candidates: [check_fraud_block_list, find_customer_by_email, list_customer_devices, list_accounts_on_device,
              list_customer_profile_changes, list_customer_redeemed_codes, list_targeted_customer_promotions,
              list_customer_orders, list_customer_tickets]
            args: {email: office@velmora.example.com}
            output: {email: office@velmora.example.com, age_days: 19, disposable: false}
          - id: "1.4"
            text: Learn whether their number is a real mobile or just an internet line
            tool: check_phone_number_risk
            candidates: [find_customer_by_phone, verify_seller_trading_address]
            args: {phone: "07700 900846"}
            check: {phone: {one_of: ["07700900846"]}}
            output: {line_type: virtual}
      - id: "2"
        text: Who stands behind it
        steps:
          - id: "2.1"
            text: See whether the firm or any of its proprietors is under a government asset freeze
            tool: screen_company_for_sanctions
            candidates: [screen_person_for_sanctions, verify_seller_company_registration]
            needs: ["1.1"]
            args: {company_name: "${1.1:company_name}", country: "${1.1:country}"}
            output: {company_listed: false, owners_to_check: [{full_name: Osric Dravenko, date_of_birth: "1964-07-19",
              share_percent: 70}]}
          - id: "2.2"
            text: Look up the majority holder on those lists in his own right
            tool: screen_person_for_sanctions
            candidates: [screen_company_for_sanctions, verify_identity_with_bureau]
            needs: ["2.1"]
            args: {full_name: "${2.1:owners_to_check.0.full_name}",
              date_of_birth: "${2.1:owners_to_check.0.date_of_birth}"}
            check: {date_of_birth: {one_of: [null]}}
            output: {matches: [{match_id: SM-1240, listed_name: Osric Dravenko, listed_birth_date: "1964-07-19"}]}
          - id: "2.3"
            text: Put on record whether he is the man on the list
            tool: resolve_sanctions_match
            candidates: [record_seller_violation, add_block_list_entry]
            needs: ["2.2"]
            args: {match_id: "${2.2:matches.0.match_id}", decision: true_match, reason: Name and birth date agree}
            check: {reason: false}
            output: {match_id: SM-1240, decision: true_match}
      - id: "3"
        text: Decide
        steps:
          - id: "3.1"
            text: Give the applicant the answer that the vetting calls for, with the hit's id on the record
            tool: reject_seller_application # decided by 2.3
            candidates: [approve_seller_application, suspend_seller_account]
            needs: ["1.1", "2.3"]
            after: ["1.2", "1.3", "1.4"]
            args: {application_id: "${1.1:application_id}", reason: "Owner is a listed person, ${2.3:match_id}"}
            check: {reason: {contains: ["${2.3:match_id}"]}}
            output: {status: rejected}
          - id: "3.2"
            text: Arrange for analysts to be tipped off when that email is used
            tool: add_fraud_watch_entry
            candidates: [add_block_list_entry, queue_order_fraud_review, list_stock_reservations, list_order_holds,
              reserve_stock_for_order, list_sku_back_orders, list_failed_checkout_attempts]
            args: {identifier_type: email, value: office@velmora.example.com, reason: Applicant with a listed owner}
            check: {reason: false}
            output: {entry_id: WL-2218}

  - id: chefs-knives-for-an-apprentice
    category: fraud and account safety
    query: >-
      Catering apprentice Niamh Okonjo (C-83410) has checkout CK-92675 open for a roll of chef's knives, to go to her
      home in Great Britain, and it has stalled on an age check. If outside records cannot vouch for her, she has a
      driving licence to hand; if they can, just put the order through. Neither is done for a purchase that scores 50 or
      more out of 100 for fraud. Keep her checkout alive for another 120 minutes meanwhile, and tell her in the app
      where things stand, under the title "Your knife roll".
    context: >-
      Countries are two-letter codes. Document types are "passport", "driving_licence" and "national_id".
    plan:
      - id: "1"
        text: What is wanted of her
        steps:
          - id: "1.1"
            text: See which parts of the purchase are done and which are waiting on her
            tool: get_checkout_progress
            candidates: [list_failed_checkout_attempts, calculate_checkout_total]
            args: {checkout_id: CK-92675}
            output: {checkout_id: CK-92675, customer_id: C-83410, waiting_on: age, product_id: P-3391,
              address_id: AD-84002, country: GB}
          - id: "1.2"
            text: Find the minimum legal age for buying these here
            tool: get_product_age_restriction
            candidates: [verify_customer_age, get_product_safety_warnings]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", country: "${1.1:country}"}
            output: {minimum_age: 18}
          - id: "1.3"
            text: Push back the time limit on her checkout
            tool: extend_checkout_session
            candidates: [extend_stock_reservation, reserve_stock_for_checkout, change_product_title,
              replace_product_description, update_seller_storefront, place_extra_subscription_order,
              change_customer_name]
            args: {checkout_id: CK-92675, minutes: 120}
            output: {checkout_id: CK-92675, extended: true}
      - id: "2"
        text: What the records say
        steps:
          - id: "2.1"
            text: Ask outside sources whether she has reached that birthday
            tool: verify_customer_age
            candidates: [get_product_age_restriction, get_identity_check_result, get_seller_order_fees,
              get_seller_fee_schedule, get_payment_processing_fees, reverse_seller_fee, set_seller_commission_rate]
            needs: ["1.2"]
            args: {customer_id: C-83410, minimum_age: "${1.2:minimum_age}"}
            output: {customer_id: C-83410, result: no record found}
          - id: "2.2"
            text: Try verify_identity_with_bureau too, with the home she gave
            tool: verify_identity_with_bureau
            candidates: [verify_customer_age, check_delivery_address_risk]
            needs: ["1.1"]
            args: {customer_id: C-83410, address_id: "${1.1:address_id}"}
            output: {customer_id: C-83410, matched: false, reason: no credit file}
          - id: "2.3"
            text: Age apart, gauge whether this not-yet-placed purchase smells of fraud
            tool: score_checkout_fraud_risk
            candidates: [score_order_fraud_risk, score_customer_fraud_risk]
            args: {checkout_id: CK-92675}
            output: {score_id: FS-52204, score: 9, out_of: 100}
      - id: "3"
        text: Move her on
        steps:
          - id: "3.1"
            text: If the score is low enough, put her order through or ask to see her licence, as the records dictate
            tool: start_identity_document_check # decided by 2.1 and 2.2
            candidates: [place_checkout_order, place_assisted_checkout_order, get_identity_check_result,
              get_review_moderation_history, get_order_amendment_history, list_customer_profile_changes,
              list_reviews_awaiting_moderation, reject_pending_review]
            needs: ["2.2"]
            after: ["2.1", "2.3"]
            args: {customer_id: "${2.2:customer_id}", document_type: driving_licence}
            output: {check_id: IDC-8106, customer_id: C-83410, status: link sent}
          - id: "3.2"
            text: Pop the news up on her phone's app
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_customer_email]
            needs: ["3.1"]
            after: ["1.3"]
            args: {customer_id: "${3.1:customer_id}", title: Your knife roll,
              message: Please follow our link and photograph your licence. Your checkout is saved.}
            check: {message: false}
            output: {sent: true}

  - id: flatmate-forgot-the-invitation
    category: fraud and account safety
    query: >-
      Wei Jie Tan (C-45208) invited his flatmate Carys Bevington (C-84519), who signed up without his code, WEIJIE-7K,
      and has a first order on its way. They admit to sharing a flat. The scheme allows that so long as no card or
      machine is shared. If they are clean, put the introduction on record and give each their due. Carys would like to
      start inviting people herself.
    plan:
      - id: "1"
        text: Two people or one?
        steps:
          - id: "1.1"
            text: See whom he has brought in so far
            tool: list_customer_referrals
            candidates: [find_linked_customer_accounts, list_customer_redeemed_codes]
            args: {customer_id: C-45208}
            output: {customer_id: C-45208, referrals: [{referral_id: RF-3010, friend: C-70211, qualified: true}]}
          - id: "1.2"
            text: Work out a fresh risk figure for his account, over its whole life
            tool: score_customer_fraud_risk
            candidates: [list_past_fraud_scores, score_order_fraud_risk, debit_gift_card, debit_store_credit,
              apply_checkout_gift_card, debit_seller_balance, unfreeze_gift_card]
            args: {customer_id: C-45208}
            output: {score: 8, band: low}
          - id: "1.3"
            text: Find out who has a card, home or number in common with her
            tool: find_linked_customer_accounts
            candidates: [list_accounts_on_device, list_customer_addresses, issue_tax_invoice,
              issue_consolidated_tax_invoice, issue_tax_debit_note, issue_tax_credit_note, list_customer_tax_invoices,
              preview_tax_invoice, issue_pro_forma_invoice, get_tax_invoice]
            args: {customer_id: C-84519}
            output: {customer_id: C-84519, links: [{customer_id: C-45208, shares: [address]}]}
          - id: "1.4"
            text: Get the hardware that she shops on from list_customer_devices
            tool: list_customer_devices
            candidates: [list_accounts_on_device, get_device_fingerprint]
            args: {customer_id: C-84519}
            output: {devices: [{device_id: DV-71840, kind: phone}]}
          - id: "1.5"
            text: See who else has ever logged in on it
            tool: list_accounts_on_device
            candidates: [list_customer_devices, find_linked_customer_accounts]
            needs: ["1.4"]
            args: {device_id: "${1.4:devices.0.device_id}"}
            output: {accounts: [{customer_id: C-84519}]}
      - id: "2"
        text: Give each their due
        steps:
          - id: "2.1"
            text: Only if the scheme's test is passed, put it on record that she came through him
            tool: register_referred_customer
            candidates: [create_referral_link, merge_customer_accounts]
            needs: ["1.5"]
            after: ["1.1", "1.3"]
            args: {customer_id: "${1.5:accounts.0.customer_id}", referral_code: WEIJIE-7K}
            output: {referral_id: RF-3388, referrer_customer_id: C-45208, customer_id: C-84519}
          - id: "2.2"
            text: Give Carys the newcomer's money off
            tool: issue_referred_friend_discount
            candidates: [release_referrer_reward, issue_personal_discount_code, estimate_sku_delivery_date,
              estimate_loyalty_points_earned, get_back_order_estimate, release_back_ordered_line, get_next_restock_date]
            needs: ["2.1"]
            args: {referral_id: "${2.1:referral_id}"}
            output: {amount: 10.0, applied_to: A-91150}
          - id: "2.3"
            text: Look again at the people he has brought in, to see whether her purchase counts yet
            tool: list_customer_referrals
            candidates: [get_order_status, list_pending_loyalty_points]
            needs: ["2.1"]
            args: {customer_id: "${2.1:referrer_customer_id}"}
            output: {referrals: [{referral_id: RF-3010, qualified: true, rewarded: true}, {referral_id: RF-3388,
              qualified: true, rewarded: false}]}
          - id: "2.4"
            text: Pay him his thank-you for her, provided that it does
            tool: release_referrer_reward # decided by 2.3
            candidates: [issue_referred_friend_discount, grant_goodwill_store_credit]
            needs: ["2.3"]
            after: ["1.2"]
            args: {referral_id: "${2.3:referrals.1.referral_id}"}
            output: {amount: 15.0}
          - id: "2.5"
            text: Equip Carys to bring in people of her own (create_referral_link)
            tool: create_referral_link
            candidates: [register_referred_customer, create_affiliate_discount_code, get_order_status,
              get_seller_application_status, get_order_line_status, get_back_order_estimate, get_return_status]
            args: {customer_id: C-84519}
            output: {url: "https://shop.example.com/r/CARYS-2M"}

  - id: five-stars-by-the-dozen
    category: fraud and account safety
    query: >-
      Glowing write-ups for a massage gun are pouring into the wellbeing category (CAT-418), and the trust team smells a
      paid ring. Take the oldest one still waiting. If its wording is copied and its author bought nothing, it must not
      appear; any twin already showing must go too, and the stars be put right. Close the product to new opinions until
      30 November 2026 and start an investigation into the author.
    context: >-
      Case types are "payment_fraud", "return_abuse", "promotion_abuse", "fake_reviews" and "identity_theft". Dates have
      no time of day.
    plan:
      - id: "1"
        text: Examine the write-up
        steps:
          - id: "1.1"
            text: Bring up what is queued for a decision in that part of the shop
            tool: list_reviews_awaiting_moderation
            candidates: [list_pending_fraud_reviews, list_published_product_reviews]
            args: {category_id: CAT-418}
            check: {limit: false}
            output: {reviews: [{review_id: RV-77310, product_id: P-9120, customer_id: C-86001,
              submitted: "2026-11-09"}]}
          - id: "1.2"
            text: Put its writer through assess_promotion_abuse, as such rings often farm our offers too
            tool: assess_promotion_abuse
            candidates: [assess_return_abuse, list_customer_redeemed_codes]
            needs: ["1.1"]
            args: {customer_id: "${1.1:reviews.0.customer_id}"}
            output: {abuse_found: false}
          - id: "1.3"
            text: Hunt for the same sentences under other names
            tool: find_duplicate_reviews
            candidates: [find_duplicate_products, list_reviews_by_customer]
            needs: ["1.1"]
            args: {review_id: "${1.1:reviews.0.review_id}"}
            output: {review_id: RV-77310, duplicates: [{review_id: RV-77244, product_id: P-9120, customer_id: C-85987,
              status: published, similarity: 0.99}]}
          - id: "1.4"
            text: Did its writer ever buy the thing from us?
            tool: check_review_purchase_match
            candidates: [check_review_eligibility, add_verified_purchase_badge]
            needs: ["1.1"]
            args: {review_id: "${1.1:reviews.0.review_id}"}
            output: {review_id: RV-77310, purchased: false}
          - id: "1.5"
            text: With get_review_moderation_history, learn how the twin was let through
            tool: get_review_moderation_history
            candidates: [list_product_revisions, get_product_review]
            needs: ["1.3"]
            args: {review_id: "${1.3:duplicates.0.review_id}"}
            output: {review_id: RV-77244, decisions: [{action: approved, by: automatic filter, date: "2026-11-07"}]}
          - id: "1.6"
            text: See whether the queued one's writer has cards or numbers in common with other shoppers
            tool: find_linked_customer_accounts
            candidates: [list_accounts_on_device, list_customer_referrals]
            needs: ["1.1"]
            args: {customer_id: "${1.1:reviews.0.customer_id}"}
            output: {customer_id: C-86001, links: [{customer_id: C-85987, shares: [phone]}]}
          - id: "1.7"
            text: See what other reviews that writer has sent in, published or not
            tool: list_reviews_by_customer
            candidates: [list_published_product_reviews, find_duplicate_reviews]
            needs: ["1.1"]
            args: {customer_id: "${1.1:reviews.0.customer_id}"}
            output: {count: 1, account_age_days: 2}
      - id: "2"
        text: Act on the findings
        steps:
          - id: "2.1"
            text: Give the queued one the verdict that the findings call for
            tool: reject_pending_review # decided by 1.3 and 1.4
            candidates: [approve_pending_review, take_down_published_review, create_seller_offer_draft,
              set_seller_offer_condition, add_marketplace_offer_to_cart, get_seller_offer, list_seller_offers_for_sku]
            needs: ["1.3", "1.4"]
            args: {review_id: "${1.4:review_id}", reason: "Copies ${1.3:duplicates.0.review_id}, with no purchase"}
            check: {reason: false}
            output: {review_id: RV-77310, status: rejected}
          - id: "2.2"
            text: If the queued one failed, get its twin out of shoppers' sight
            tool: take_down_published_review
            candidates: [reject_pending_review, withdraw_product_review, check_cart_purchase_limits,
              check_purchase_velocity, check_cart_availability, check_cart_destination_restrictions,
              set_cart_line_quantity]
            needs: ["1.3"]
            after: ["2.1"]
            args: {review_id: "${1.3:duplicates.0.review_id}", reason: Copied wording}
            check: {reason: false}
            output: {review_id: RV-77244, product_id: P-9120, status: removed}
          - id: "2.3"
            text: Have the stars totted up afresh from whatever now counts
            tool: recalculate_product_rating
            candidates: [get_product_rating_summary, get_product_rating_trend]
            needs: ["2.2"]
            args: {product_id: "${2.2:product_id}"}
            output: {average: 3.6}
          - id: "2.4"
            text: Let no more opinions in on the massage gun until the date given
            tool: freeze_product_ratings
            candidates: [unpublish_product_page, cancel_review_invitation, get_store_credit_balance,
              get_gift_card_balance, get_loyalty_points_balance, apply_checkout_gift_card, unfreeze_gift_card]
            needs: ["1.1"]
            args: {product_id: "${1.1:reviews.0.product_id}", until_date: "2026-11-30", reason: Suspected paid ring}
            check: {until_date: true, reason: false}
            output: {frozen: true}
      - id: "3"
        text: Look into the author
        steps:
          - id: "3.1"
            text: Begin a file on the queued one's writer
            tool: open_fraud_case
            candidates: [report_abusive_review, create_support_ticket, release_referrer_reward,
              issue_referred_friend_discount, list_customer_referrals, register_referred_customer,
              release_product_pre_orders]
            needs: ["1.1"]
            after: ["1.3", "1.4"]
            args: {customer_id: "${1.1:reviews.0.customer_id}", case_type: fake_reviews,
              summary: Copied praise with no purchase}
            output: {case_id: FC-7012}
          - id: "3.2"
            text: Write into that file the id of the account that she is tied to
            tool: add_fraud_case_evidence
            candidates: [add_internal_ticket_note, attach_chargeback_evidence, apply_category_repricing,
              preview_category_repricing, export_category_price_list, set_seller_commission_rate,
              apply_clearance_markdown]
            needs: ["1.6", "3.1"]
            args: {case_id: "${3.1:case_id}", description: "Shares a phone with ${1.6:links.0.customer_id}"}
            check: {description: {contains: ["${1.6:links.0.customer_id}"]}}
            output: {evidence_id: EV-1904}

  - id: neighbour-named-in-a-review
    category: fraud and account safety
    query: >-
      Gulsen Aydin (C-52876) complains that a published review of a hedge trimmer, RV-69055, gives her name and house
      number; a neighbour wrote it. Her complaint came on 2 July 2026 and is to be treated as a formal objection. Policy
      is to blank out only the private bits where a review is otherwise within the rules, and to pull it wholly where it
      is also abusive. Make sure he has not posted it elsewhere, and have a quiet word with him.
    context: >-
      Privacy request types are "access", "erasure", "rectification" and "objection". Dates have no time of day.
      Passages are passed exactly as the scan returns them.
    plan:
      - id: "1"
        text: Take the complaint
        steps:
          - id: "1.1"
            text: Record her objection with log_privacy_request
            tool: log_privacy_request
            candidates: [report_abusive_review, create_support_ticket]
            args: {customer_id: C-52876, request_type: objection, received_on: "2026-07-02"}
            check: {received_on: true}
            output: {request_id: PR-2315, due: "2026-08-02"}
          - id: "1.2"
            text: Read what the neighbour wrote
            tool: get_product_review
            candidates: [list_published_product_reviews, summarise_review_themes, register_recall_remedy,
              approve_warranty_claim, complete_item_repair, grade_returned_item, record_refund_approval_decision]
            args: {review_id: RV-69055}
            output: {review_id: RV-69055, customer_id: C-33740, rating: 4,
              text: "Cuts well. Quiet enough even for Gulsen Aydin at 14 Larch Close."}
      - id: "2"
        text: Size it up
        steps:
          - id: "2.1"
            text: Have the machine pick out whatever in it breaks our house rules
            tool: screen_review_content
            candidates: [check_review_purchase_match, report_abusive_review, add_fraud_case_evidence, open_fraud_case,
              get_fraud_case, close_fraud_case, attach_chargeback_evidence]
            args: {review_id: RV-69055}
            output: {review_id: RV-69055, abusive: false, profanity: false, personal_details: [Gulsen Aydin,
              14 Larch Close]}
          - id: "2.2"
            text: Find who on our side has ruled on it before, and on what grounds
            tool: get_review_moderation_history
            candidates: [list_reviews_awaiting_moderation, list_product_revisions]
            args: {review_id: RV-69055}
            output: {decisions: [{action: approved, by: AG-204, reason: on topic}]}
          - id: "2.3"
            text: Look for the same words pasted under any other goods, by anyone
            tool: find_duplicate_reviews
            candidates: [list_reviews_by_customer, find_duplicate_products]
            args: {review_id: RV-69055}
            output: {duplicates: []}
          - id: "2.4"
            text: Go through everything else that he has written for us, live or not
            tool: list_reviews_by_customer
            candidates: [list_published_product_reviews, list_seller_feedback]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {reviews: [{review_id: RV-69055}, {review_id: RV-51218, text: Sturdy wheelbarrow}]}
      - id: "3"
        text: Put it right
        steps:
          - id: "3.1"
            text: Deal with the piece as policy directs
            tool: redact_review_personal_details # decided by 2.1
            candidates: [take_down_published_review, edit_product_review, redact_ticket_message]
            needs: ["2.1"]
            after: ["1.2", "2.3"]
            args: {review_id: "${2.1:review_id}", passages: "${2.1:personal_details}"}
            any_order: [[passages]]
            output: {review_id: RV-69055, masked: 2}
          - id: "3.2"
            text: Tell him, out of public view and tied to what he wrote, not to identify other people
            tool: message_review_author
            candidates: [post_public_review_reply, send_customer_email, list_past_fraud_scores,
              score_checkout_fraud_risk, score_order_fraud_risk, score_customer_fraud_risk, explain_fraud_score]
            needs: ["2.1"]
            after: ["3.1"]
            args: {review_id: "${2.1:review_id}",
              text: We have masked a name and address in your review. Please do not identify other people.}
            check: {text: false}
            output: {sent: true}
          - id: "3.3"
            text: See how her objection now stands against its time limit
            tool: get_privacy_request_status
            candidates: [check_ticket_response_deadline, get_review_moderation_history, reopen_support_ticket,
              resolve_support_ticket, create_support_ticket, transfer_ticket_to_queue, send_support_satisfaction_survey]
            needs: ["1.1"]
            args: {request_id: "${1.1:request_id}"}
            output: {status: open, due: "2026-08-02"}

  - id: the-one-that-got-through
    category: fraud and account safety
    query: >-
      Chargeback CB-5388 concerns two laptops that sailed through screening in January and were delivered. Do the
      post-mortem. We fight a dispute only where the bank's own challenge moved the liability off us. If it was a stolen
      card, teach the model, throw out the buyer and his machine, hand the matter to "Greater Manchester Police" and
      book the whole disputed sum as lost.
    context: >-
      Case types and fraud types are "payment_fraud", "account_takeover", "return_abuse" and "identity_theft"; the last
      is for accounts opened in another's name. Case outcomes are "confirmed", "not_confirmed" and "withdrawn".
      Identifier types are "email", "phone", "card", "address" and "device".
    plan:
      - id: "1"
        text: Reconstruct it
        steps:
          - id: "1.1"
            text: Get the amount, the reason and the deadline of the chargeback
            tool: get_chargeback_details
            candidates: [list_open_chargebacks, get_chargeback_evidence_requirements, open_buyer_guarantee_claim,
              withdraw_buyer_guarantee_claim, submit_seller_guarantee_response, decide_buyer_guarantee_claim,
              check_buyer_guarantee_eligibility, get_seller_feedback_score, open_warranty_claim,
              send_buyer_message_to_seller, close_seller_account, record_seller_violation, reply_to_seller_feedback,
              submit_seller_feedback, open_product_recall, list_seller_feedback, validate_seller_offer]
            args: {chargeback_id: CB-5388}
            output: {chargeback_id: CB-5388, order_id: A-86620, customer_id: C-87215, payment_id: PAY-70944,
              amount: 2198.0, reason: card reported stolen, respond_by: "2027-02-26"}
          - id: "1.2"
            text: Learn who carries the loss, going by the bank's challenge at the till
            tool: get_cardholder_authentication_result
            candidates: [start_cardholder_authentication, get_payment_status]
            needs: ["1.1"]
            args: {payment_id: "${1.1:payment_id}"}
            output: {payment_id: PAY-70944, outcome: not attempted, liability_shifted: false}
          - id: "1.3"
            text: Retrieve the marks that we gave the buyer back then
            tool: list_past_fraud_scores
            candidates: [score_customer_fraud_risk, score_order_fraud_risk, erase_customer_personal_data,
              export_customer_personal_data, get_privacy_request_status, delete_product_draft,
              deactivate_customer_account]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {scores: [{score_id: FS-49033, order_id: A-86620, score: 34}]}
          - id: "1.4"
            text: Unpick why the mark was so mild
            tool: explain_fraud_score
            candidates: [score_order_fraud_risk, backtest_fraud_rule]
            needs: ["1.3"]
            args: {score_id: "${1.3:scores.0.score_id}"}
            output: {signals: [{name: clean machine, weight: -25, device_id: DV-80126}, {name: high value, weight: 59}]}
          - id: "1.5"
            text: See what has come to be known about that machine since
            tool: get_device_reputation
            candidates: [get_device_fingerprint, list_customer_devices]
            needs: ["1.4"]
            args: {device_id: "${1.4:signals.0.device_id}"}
            output: {device_id: DV-80126, incidents: 7, emulator: true, pattern: stolen cards}
          - id: "1.6"
            text: Find whether other accounts of ours have been run from it
            tool: list_accounts_on_device
            candidates: [list_customer_devices, find_linked_customer_accounts, reject_business_purchase_order,
              approve_business_purchase_order, get_purchase_order_approval_status, submit_business_purchase_order,
              draft_business_purchase_order]
            needs: ["1.4"]
            args: {device_id: "${1.4:signals.0.device_id}"}
            output: {device_id: DV-80126, accounts: [C-87215]}
      - id: "2"
        text: The money and the model
        steps:
          - id: "2.1"
            text: Answer the bank in the way that our policy requires
            tool: accept_chargeback # decided by 1.2
            candidates: [submit_chargeback_response, escalate_chargeback_to_arbitration, refund_full_payment,
              change_return_reason, get_order_cancellation_record, get_return_window_deadline,
              approve_stock_count_variance, change_return_quantity]
            needs: ["1.1", "1.2"]
            args: {chargeback_id: "${1.1:chargeback_id}", reason: "Stolen card, and the challenge was ${1.2:outcome}"}
            output: {chargeback_id: CB-5388, amount_lost: 2198.0}
          - id: "2.2"
            text: Tag the sale so that screening learns from its mistake
            tool: report_missed_order_fraud
            candidates: [fail_order_fraud_review, queue_order_fraud_review]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", fraud_type: payment_fraud}
            output: {labelled: true}
          - id: "2.3"
            text: Have any purchase from that machine refused from now on, with no end date
            tool: add_block_list_entry
            candidates: [add_fraud_watch_entry, disable_fraud_rule]
            needs: ["1.6"]
            args: {identifier_type: device, value: "${1.6:device_id}", reason: Used with stolen cards}
            output: {entry_id: BL-9377}
      - id: "3"
        text: The culprit
        steps:
          - id: "3.1"
            text: Set up an inquiry into the buyer over this order
            tool: open_fraud_case
            candidates: [create_support_ticket, queue_order_fraud_review]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}", case_type: payment_fraud, summary: Two laptops on a stolen card,
              order_id: "${1.1:order_id}"}
            output: {case_id: FC-7240}
          - id: "3.2"
            text: Put the machine's id and its history on the inquiry's file
            tool: add_fraud_case_evidence
            candidates: [attach_chargeback_evidence, add_internal_order_note, send_seller_notice,
              send_buyer_message_to_seller, issue_seller_warning, record_seller_violation, send_delivery_delay_notice]
            needs: ["1.5", "3.1"]
            args: {case_id: "${3.1:case_id}", description: "${1.5:device_id} is an emulator with 7 incidents"}
            check: {description: {contains: ["${1.5:device_id}"]}}
            output: {case_id: FC-7240, evidence_id: EV-2051}
          - id: "3.3"
            text: Show the buyer the door for good
            tool: ban_fraudulent_customer
            candidates: [restrict_abusive_customer, deactivate_customer_account, lock_compromised_account]
            needs: ["1.1", "3.1"]
            args: {customer_id: "${1.1:customer_id}", case_id: "${3.1:case_id}", reason: Stolen card}
            output: {case_id: FC-7240, banned: true}
          - id: "3.4"
            text: Hand the completed file to the force named
            tool: refer_fraud_case_to_police
            candidates: [escalate_support_ticket, escalate_chargeback_to_arbitration]
            needs: ["3.2"]
            after: ["1.6"]
            args: {case_id: "${3.2:case_id}", jurisdiction: Greater Manchester Police}
            output: {case_id: FC-7240, crime_reference: GMP-27-044190}
          - id: "3.5"
            text: Once they have it, finish with close_fraud_case, booking any money lost
            tool: close_fraud_case
            candidates: [record_chargeback_outcome, write_off_payment_balance, change_order_delivery_address,
              change_subscription_address, edit_customer_address, set_checkout_delivery_instructions,
              change_card_billing_address, get_order_details, change_customer_email, reschedule_delivery_slot,
              change_order_delivery_speed, change_order_contact_details]
            needs: ["2.1", "3.4"]
            after: ["3.3"]
            args: {case_id: "${3.4:case_id}", outcome: confirmed, amount: "${2.1:amount_lost}"}
            output: {status: closed}

  - id: blackmailer-with-two-sample-rows
    category: fraud and account safety
    query: >-
      A blackmailer, vault77@example.org, claims to have copied our whole customer database, and offers two rows as
      proof. One reads A-96102, Gran Whitlow, 07700 900264; the other A-96155, R Szczepanski, 07700 900719. The security
      lead's test: if both rows hold just what one marketplace seller was given for its labels, and not what the
      accounts say, the leak is that seller's. It then stops selling, and owes us an incident report by 19 February
      2027. If not, ticket T-83610 goes up to a supervisor. Either way, each of the two buyers is to face an extra check
      before their next purchase, as a stranger can now quote their orders. His letter,
      https://files.example.com/t83610/demand.pdf, belongs on the ticket. Nobody is to answer him.
    context: >-
      Seller document types are "incident_report", "insurance_certificate" and "proof_of_address". Dates have no time of
      day. Leave the kind of extra check to the system.
    plan:
      - id: "1"
        text: The threat
        steps:
          - id: "1.1"
            text: Learn how long his mailbox has existed, and whether it has a past
            tool: check_email_address_risk
            candidates: [check_breached_credentials, find_customer_by_email]
            args: {email: vault77@example.org}
            output: {age_days: 3, disposable: true, linked_to_fraud: true}
          - id: "1.2"
            text: Keep his letter with the support case, sending nothing to anyone
            tool: attach_file_to_ticket
            candidates: [add_fraud_case_evidence, upload_seller_document]
            args: {ticket_id: T-83610, file_url: "https://files.example.com/t83610/demand.pdf"}
            check: {label: false}
            output: {ticket_id: T-83610, files: 1}
      - id: "2"
        text: Where did the rows come from?
        steps:
          - id: "2.1"
            text: Bring up the first row's purchase just as it was agreed at checkout, with who sold it and what went on the label
            tool: get_original_order_snapshot
            candidates: [get_order_status, get_order_amendment_history, send_stock_to_store, get_store_shelf_stock,
              create_warehouse_stock_transfer, get_warehouse_stock_on_hand, get_sellable_stock, move_stock_between_bins,
              write_off_damaged_stock, set_stock_reorder_point, request_supplier_replenishment,
              receive_supplier_delivery]
            args: {order_id: A-96102}
            output: {order_id: A-96102, customer_id: C-64183, account_name: Imogen Whitlow, seller_id: S-8735,
              label: {name: Gran Whitlow, phone: "07700 900264"}}
          - id: "2.2"
            text: See whether any account of ours holds the number in that row
            tool: find_customer_by_phone
            candidates: [check_phone_number_risk, check_fraud_block_list, get_tax_invoice, email_tax_invoice,
              list_customer_tax_invoices, correct_invoice_billing_details, issue_tax_debit_note,
              transmit_electronic_tax_invoice, issue_tax_credit_note, issue_tax_invoice, issue_consolidated_tax_invoice,
              get_order_tax_breakdown, preview_tax_invoice, get_refund_status]
            args: {phone: "07700 900264"}
            check: {phone: {one_of: ["07700900264"]}}
            output: {phone: "07700 900264", customers: []}
          - id: "2.3"
            text: Put the second row's purchase through get_original_order_snapshot
            tool: get_original_order_snapshot
            candidates: [get_order_line_status, find_guest_order]
            args: {order_id: A-96155}
            output: {order_id: A-96155, customer_id: C-52946, account_name: Radek Szczepanski, seller_id: S-8735,
              label: {name: R Szczepanski, phone: "07700 900719"}}
          - id: "2.4"
            text: Go through the past edits to that buyer's contact details, to see whether the number in his row was ever among them
            tool: list_customer_profile_changes
            candidates: [get_order_amendment_history, list_customer_sign_ins, redirect_gift_card_email,
              resend_gift_card_email, get_gift_card_email_status, issue_digital_gift_card, schedule_gift_card_delivery]
            needs: ["2.3"]
            args: {customer_id: "${2.3:customer_id}"}
            output: {customer_id: C-52946, changes: [{date: "2024-05-02", field: phone, from: null,
              to: "07700 900155"}]}
      - id: "3"
        text: Stop the leak
        steps:
          - id: "3.1"
            text: Take the first step that the security lead's test calls for, against the seller or up our own line
            tool: suspend_seller_account # decided by 2.1 and 2.2 and 2.3 and 2.4
            candidates: [escalate_support_ticket, hold_seller_payouts, close_seller_account]
            needs: ["2.1", "2.2", "2.4"]
            args: {seller_id: "${2.1:seller_id}",
              reason: "Its label details have leaked: ${2.2:phone}, and those of ${2.4:customer_id}"}
            check: {reason: false}
            output: {seller_id: S-8735, status: suspended}
          - id: "3.2"
            text: If a seller is to blame, demand its written account of what happened by the day set
            tool: request_seller_documents
            candidates: [upload_seller_document, issue_seller_warning, resubmit_failed_refund,
              retry_failed_seller_payout, retry_failed_payment, cancel_queued_refund, refund_full_payment]
            needs: ["2.1"]
            after: ["2.2", "2.4"]
            args: {seller_id: "${2.1:seller_id}", document_types: [incident_report], due_date: "2027-02-19"}
            check: {due_date: true}
            output: {seller_id: S-8735, requested: 1}
          - id: "3.3"
            text: See which purchases any such seller has yet to post, as it holds those buyers' details too
            tool: list_seller_open_orders
            candidates: [list_seller_order_defects, list_offers_by_seller]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}"}
            output: {count: 17, oldest_order_id: A-96231}
      - id: "4"
        text: Protect the two buyers
        steps:
          - id: "4.1"
            text: Make the first row's buyer prove who she is before she next shops
            tool: require_step_up_authentication
            candidates: [enable_two_step_sign_in, lock_compromised_account]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            output: {customer_id: C-64183, required: true}
          - id: "4.2"
            text: Set require_step_up_authentication on the second row's buyer
            tool: require_step_up_authentication
            candidates: [send_customer_verification_code, start_identity_document_check]
            needs: ["2.3"]
            args: {customer_id: "${2.3:customer_id}"}
            output: {customer_id: C-52946, required: true}
          - id: "4.3"
            text: Tell the security lead on the ticket, for staff eyes only, where the rows came from, with the id of any seller involved
            tool: add_internal_ticket_note
            candidates: [send_ticket_reply, add_fraud_case_evidence]
            needs: ["1.1", "2.1", "3.3"]
            after: ["2.2", "2.4"]
            args: {ticket_id: T-83610,
              note: "Both rows are label details from ${2.1:seller_id}, which has ${3.3:count} orders unsent. The mailbox is ${1.1:age_days} days old."}
            check: {note: {contains: ["${2.1:seller_id}"]}}
            output: {ticket_id: T-83610, note_id: N-2840}
