tasks:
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
            candidates: [list_failed_checkout_attempts, calculate_checkout_total]
            args: {checkout_id: CK-41855}
            output: {checkout_id: CK-41855, cart_id: K-71305, outstanding: [], country: GB}
          - id: "1.2"
            text: Go through the goods behind it one by one
            tool: list_cart_lines
            candidates: [get_order_details, check_cart_destination_restrictions]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {lines: [{line_id: L1, name: apron, sku: APR-WHT-1, quantity: 2}, {line_id: L2, name: chef's knife,
              sku: KNF-CHF-20, product_id: P-2741, quantity: 1}]}
          - id: "1.3"
            text: Find how old the law says a buyer of the knife must be
            tool: get_product_age_restriction
            candidates: [check_product_country_legality, get_product_safety_warnings]
            needs: ["1.1", "1.2"]
            args: {product_id: "${1.2:lines.1.product_id}", country: "${1.1:country}"}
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
            text: Get a link through which a parent can view that list, if one was needed
            tool: share_wish_list
            candidates: [get_wish_list_items, create_referral_link, create_payment_link]
            needs: ["2.2"]
            args: {wish_list_id: "${2.2:wish_list_id}"}
            output: {url: "https://shop.example.com/w/2290"}
          - id: "2.4"
            text: Strike any barred item from the basket outright
            tool: remove_cart_line
            candidates: [empty_cart, save_cart_line_for_later, cancel_order_line]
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
      Internal audit is testing campaign CP-3288, which gave a pocket speaker (SPK-PKT-1) with laptops from 1 to 30
      September 2026, all sent from Lutterworth (WH-LUT). The speaker is not sold alone. They want to know whether the
      number given away squares with what left the building and what remains, where any difference went, and whether any
      is tied up in sets or held for somebody. They also want its unit cost and who bore the expense. This is fieldwork
      only: correct nothing.
    outcomes: ["1.2", "1.3", "2.4", "2.5", "3.2"]
    plan:
      - id: "1"
        text: What the campaign says
        steps:
          - id: "1.1"
            text: Get the tally of speakers handed out from get_free_gift_allocation
            tool: get_free_gift_allocation
            candidates: [list_eligible_free_gifts, get_campaign_sales_uplift]
            args: {campaign_id: CP-3288}
            output: {campaign_id: CP-3288, sku: SPK-PKT-1, allocated: 500, given: 430, remaining: 70}
          - id: "1.2"
            text: Read the conditions as shoppers saw them on the opening day
            tool: get_campaign_terms
            candidates: [get_discount_code_details, get_product_content_snapshot]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}", as_of: "2026-09-01"}
            check: {as_of: false}
            output: {terms: One speaker per laptop while stocks last}
          - id: "1.3"
            text: See how the cost was shared between us and the brand
            tool: get_campaign_funding_split
            candidates: [get_campaign_remaining_budget, simulate_campaign_cost]
            needs: ["1.1"]
            args: {campaign_id: "${1.1:campaign_id}"}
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
            output: {sku: SPK-PKT-1, opening: 0, movements: [{type: receipt, quantity: 500}, {type: customer dispatch,
              quantity: 430}, {type: transfer out, quantity: 24, store_id: ST-063}]}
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
            candidates: [get_warehouse_stock_on_hand, receive_stock_transfer]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", store_id: "${2.1:movements.2.store_id}"}
            output: {store_id: ST-063, available: 19}
          - id: "2.4"
            text: See whether any order or checkout is holding some
            tool: list_stock_reservations
            candidates: [list_sku_back_orders, list_order_holds]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {reservations: []}
          - id: "2.5"
            text: Rule out sets with list_bundles_containing_sku
            tool: list_bundles_containing_sku
            candidates: [list_bundle_components, list_product_promotions]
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

  - id: reading-list-on-the-library-computer
    category: cart and checkout
    query: >-
      Nursing student Thandeka Bligh (C-62248) put her set books in basket G-32055 on a library computer without signing
      in. Signed in now, she wants them joined to her own basket, keeping only one copy of anything that ends up
      doubled. Money is tight: for the anatomy atlas she would take the cheapest used copy from a seller with at least
      95% positive feedback. Use STUDENT10 if she is allowed it, and bin the old edition of the atlas that she put by
      last year. She wants to know the cost of the goods, whether postage will be free, and what points she would earn.
    context: >-
      Offer conditions are "new", "used" and "refurbished".
    plan:
      - id: "1"
        text: Make one basket
        steps:
          - id: "1.1"
            text: Fold what she chose anonymously into her own basket
            tool: merge_guest_cart
            candidates: [merge_customer_accounts, link_guest_order, copy_order_to_cart]
            args: {guest_cart_id: G-32055, customer_id: C-62248}
            output: {cart_id: K-71440, customer_id: C-62248}
          - id: "1.2"
            text: Read the result with list_cart_lines
            tool: list_cart_lines
            candidates: [get_cart_change_history, calculate_cart_subtotal]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {lines: [{line_id: L1, name: drug handbook, quantity: 2, unit_price: 19.0}, {line_id: L2,
              name: "anatomy atlas, 8th edition", sku: BK-ATL-8, quantity: 1, unit_price: 54.0}]}
          - id: "1.3"
            text: "Undo the doubling: delete the spare line if it came in as a second line, or lower the count if it is all on one"
            tool: set_cart_line_quantity # decided by 1.2
            candidates: [remove_cart_line, undo_cart_line_removal]
            needs: ["1.1", "1.2"]
            args: {cart_id: "${1.1:cart_id}", line_id: "${1.2:lines.0.line_id}", quantity: 1}
            output: {cart_id: K-71440, line_id: L1, quantity: 1}
      - id: "2"
        text: Find a cheaper atlas
        steps:
          - id: "2.1"
            text: See the second-hand offers from all sellers for the atlas
            tool: list_seller_offers_for_sku
            candidates: [get_featured_seller_offer, list_offers_by_seller]
            needs: ["1.2"]
            args: {sku: "${1.2:lines.1.sku}", condition: used}
            check: {condition: {one_of: [null]}}
            output: {offers: [{offer_id: OF-8101, seller_id: SL-440, condition: used, amount: 21.0}, {offer_id: OF-8156,
              seller_id: SL-212, condition: used, amount: 26.0}]}
          - id: "2.2"
            text: Get the share of happy buyers for the cheaper trader
            tool: get_seller_feedback_score
            candidates: [list_seller_feedback, get_seller_performance_metrics]
            needs: ["2.1"]
            args: {seller_id: "${2.1:offers.0.seller_id}"}
            output: {seller_id: SL-440, positive_percent: 81}
          - id: "2.3"
            text: Put the other trader through get_seller_feedback_score
            tool: get_seller_feedback_score
            candidates: [list_seller_feedback, get_product_rating_summary]
            needs: ["2.1"]
            args: {seller_id: "${2.1:offers.1.seller_id}"}
            output: {seller_id: SL-212, positive_percent: 98}
          - id: "2.4"
            text: Have the atlas already in her basket come from the trader who passes
            tool: switch_cart_line_seller
            candidates: [add_marketplace_offer_to_cart, swap_cart_line_variant]
            needs: ["1.2", "1.3", "2.1"]
            args: {cart_id: "${1.3:cart_id}", line_id: "${1.2:lines.1.line_id}", offer_id: "${2.1:offers.1.offer_id}"}
            output: {cart_id: K-71440, line_id: L2, unit_price: 26.0}
      - id: "3"
        text: Try the student code
        steps:
          - id: "3.1"
            text: Test whether she could use the code on this basket, without applying it
            tool: check_discount_code_eligibility
            candidates: [get_discount_code_details, list_discount_code_rejections]
            needs: ["2.4"]
            args: {code: STUDENT10, customer_id: C-62248, cart_id: "${2.4:cart_id}"}
            output: {code: STUDENT10, eligible: true, saving: 1.9}
          - id: "3.2"
            text: Take the student saving off, only if she qualifies
            tool: apply_cart_discount_code # decided by 3.1
            candidates: [honour_missed_discount_code, issue_personal_discount_code]
            needs: ["2.4", "3.1"]
            args: {cart_id: "${2.4:cart_id}", code: "${3.1:code}"}
            output: {cart_id: K-71440, saving: 1.9}
      - id: "4"
        text: Clear out the old edition
        steps:
          - id: "4.1"
            text: See what she has set aside from earlier baskets
            tool: list_saved_for_later_items
            candidates: [get_wish_list_items, list_saved_searches]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {items: [{saved_item_id: SV-688, name: fob watch}, {saved_item_id: SV-412,
              name: "anatomy atlas, 7th edition"}]}
          - id: "4.2"
            text: Bin the outdated atlas from among them
            tool: delete_saved_for_later_item
            candidates: [remove_wish_list_item, remove_cart_line]
            needs: ["4.1"]
            args: {customer_id: C-62248, saved_item_id: "${4.1:items.1.saved_item_id}"}
            output: {deleted: SV-412}
      - id: "5"
        text: Give her the figures
        steps:
          - id: "5.1"
            text: Add up the goods after discounts
            tool: calculate_cart_subtotal
            candidates: [calculate_checkout_total, list_applied_cart_discounts]
            needs: ["3.2"]
            args: {cart_id: "${3.2:cart_id}"}
            output: {subtotal: 43.1}
          - id: "5.2"
            text: See whether she has spent enough to escape the postage
            tool: get_free_delivery_shortfall
            candidates: [list_checkout_delivery_options, refund_delivery_charge]
            needs: ["3.2"]
            args: {cart_id: "${3.2:cart_id}"}
            output: {shortfall: 0}
          - id: "5.3"
            text: Say what buying it all would add to her rewards, crediting nothing yet
            tool: estimate_loyalty_points_earned
            candidates: [quote_loyalty_points_value, get_loyalty_points_balance]
            needs: ["3.2"]
            args: {cart_id: "${3.2:cart_id}"}
            output: {points: 43}

  - id: bilge-pump-to-a-boatyard
    category: cart and checkout
    query: >-
      Hamish Oduya (C-31558) is stuck on his narrowboat with a dead bilge pump and is using the app by himself. He wants
      one replacement (PMP-BLG-12) as fast as possible, without disturbing the Christmas shopping in his basket. It is
      to go to "Hamish Oduya", Calcott Boatyard, Lock Lane, Napton, CV47 8HX, where he will never be again, marked
      "Leave at the chandlery". Hold one while he finishes. Use any store credit that lapses before 1 January 2027, and
      his Visa, PM-6031, for the rest. He agrees to the terms and wants it ordered.
    context: >-
      Countries are two-letter codes (GB). Address lines are a list, split at the commas, with the postcode last and no
      name. Dates are given with no time of day.
    plan:
      - id: "1"
        text: Secure a pump
        steps:
          - id: "1.1"
            text: Make sure that there is one to sell, anywhere in the business
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock]
            args: {sku: PMP-BLG-12}
            output: {sku: PMP-BLG-12, available: 2}
          - id: "1.2"
            text: Go straight to the paying pages with the pump alone, bypassing his basket
            tool: start_buy_now_checkout
            candidates: [start_checkout_session, place_one_click_order]
            needs: ["1.1"]
            args: {customer_id: C-31558, sku: "${1.1:sku}", quantity: 1}
            check: {quantity: {one_of: [null]}}
            output: {checkout_id: CK-42011, terms_version: "2026-08", goods: 58.0}
          - id: "1.3"
            text: Hold one for a few minutes while he finishes
            tool: reserve_stock_for_checkout
            candidates: [reserve_stock_for_order, extend_stock_reservation]
            needs: ["1.1", "1.2"]
            args: {checkout_id: "${1.2:checkout_id}", sku: "${1.1:sku}", quantity: 1}
            output: {reservation_id: RS-1190, checkout_id: CK-42011}
      - id: "2"
        text: Get it to the boat
        steps:
          - id: "2.1"
            text: Direct it to the boatyard, leaving no trace of the place on his account
            tool: enter_one_off_checkout_address
            candidates: [add_customer_address, select_checkout_delivery_address, select_checkout_collection_point]
            needs: ["1.2"]
            args: {checkout_id: "${1.2:checkout_id}", recipient_name: Hamish Oduya, address_lines: [Calcott Boatyard,
              Lock Lane, Napton, CV47 8HX], country: GB}
            output: {checkout_id: CK-42011, saved_to_book: false}
          - id: "2.2"
            text: See how soon each service could get it there, and for how much
            tool: list_checkout_delivery_options
            candidates: [estimate_sku_delivery_date, list_available_delivery_slots]
            needs: ["2.1"]
            args: {checkout_id: "${2.1:checkout_id}"}
            output: {options: [{option_id: DO-STD, arrives: "2026-12-05", charge: 0}, {option_id: DO-AM,
              arrives: "2026-12-02", charge: 9.0}]}
          - id: "2.3"
            text: Choose the fastest delivery speed
            tool: select_checkout_delivery_option
            candidates: [change_order_delivery_speed, prioritise_shipment_picking]
            needs: ["2.1", "2.2"]
            args: {checkout_id: "${2.1:checkout_id}", option_id: "${2.2:options.1.option_id}"}
            output: {checkout_id: CK-42011, charge: 9.0}
          - id: "2.4"
            text: Give the driver his exact words, via set_checkout_delivery_instructions
            tool: set_checkout_delivery_instructions
            candidates: [set_order_delivery_instructions, set_shipment_safe_place]
            needs: ["2.3"]
            args: {checkout_id: "${2.3:checkout_id}", instructions: Leave at the chandlery}
            check: {instructions: {contains: [Leave at the chandlery]}}
            output: {checkout_id: CK-42011}
      - id: "3"
        text: Pay for it
        steps:
          - id: "3.1"
            text: Find which portions of his store credit will lapse before the new year
            tool: list_expiring_store_credit
            candidates: [get_store_credit_balance, list_expiring_loyalty_points]
            args: {customer_id: C-31558, before_date: "2027-01-01"}
            check: {before_date: false}
            output: {portions: [{amount: 15.0, expires_on: "2026-12-18"}]}
          - id: "3.2"
            text: Put that much towards the pump before it is ordered
            tool: apply_checkout_store_credit
            candidates: [debit_store_credit, apply_checkout_gift_card]
            needs: ["2.4", "3.1"]
            args: {checkout_id: "${2.4:checkout_id}", amount: "${3.1:portions.0.amount}"}
            output: {checkout_id: CK-42011, uncovered: 52.0}
          - id: "3.3"
            text: Make sure that Visa is among the tenders we take for this purchase
            tool: list_checkout_payment_options
            candidates: [list_saved_payment_methods, verify_payment_card]
            needs: ["3.2"]
            args: {checkout_id: "${3.2:checkout_id}"}
            output: {checkout_id: CK-42011, accepted: [Visa, Mastercard, store credit]}
          - id: "3.4"
            text: Let his card stand for the remainder, uncharged as yet
            tool: select_checkout_payment_method
            candidates: [charge_saved_payment_method, authorise_payment]
            needs: ["3.2"]
            args: {checkout_id: "${3.2:checkout_id}", payment_method_id: PM-6031}
            output: {checkout_id: CK-42011, uncovered: 0}
          - id: "3.5"
            text: Minute his agreement to our conditions of sale, in the edition he was shown
            tool: record_checkout_terms_acceptance
            candidates: [record_marketing_consent, record_back_order_consent]
            needs: ["1.2", "3.4"]
            args: {checkout_id: "${3.4:checkout_id}", terms_version: "${1.2:terms_version}"}
            output: {checkout_id: CK-42011, accepted: true}
          - id: "3.6"
            text: Get the final amount payable, carriage and all
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, quote_cart_tax]
            needs: ["3.5"]
            args: {checkout_id: "${3.5:checkout_id}"}
            output: {checkout_id: CK-42011, total: 67.0, on_card: 52.0}
          - id: "3.7"
            text: Send it through place_checkout_order
            tool: place_checkout_order
            candidates: [place_assisted_checkout_order, place_one_click_order]
            needs: ["3.6"]
            args: {checkout_id: "${3.6:checkout_id}"}
            output: {order_id: A-82019}

  - id: welsh-speaker-with-a-new-mobile
    category: cart and checkout
    query: >-
      Eirlys Pugh-Hassan has come to the help desk in our Bangor shop. Her account is under a mobile she has lost, 07700
      900517; the new one is 07700 900846. She can read her email on the spot, and the code she reads out is 604 118.
      Once she is confirmed she wants the new number on the account, and everything from us in Welsh. She was halfway
      through buying quilting things in basket K-66120 in the spring and would like it usable again at today's prices,
      with a link emailed in Welsh so that she can finish at home, as long as it can all still be had.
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
            candidates: [find_customer_by_email, check_phone_number_risk]
            args: {phone: "07700 900517"}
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
            candidates: [verify_caller_security_answers, verify_store_pickup_code]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}", code: "604118"}
            check: {code: {one_of: ["604 118"]}}
            output: {customer_id: C-29466, confirmed: true}
      - id: "2"
        text: Update her details
        steps:
          - id: "2.1"
            text: Put the new mobile on her account in place of the lost one, provided the digits were right
            tool: change_customer_phone # decided by 1.3
            candidates: [change_order_contact_details, set_guest_checkout_contact]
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
        text: Revive the quilting basket
        steps:
          - id: "3.1"
            text: See whether she has a live basket at the moment
            tool: find_active_cart
            candidates: [list_abandoned_carts, list_cart_lines]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}"}
            output: {active: null, lapsed: [{cart_id: K-66120, lapsed_on: "2026-05-30"}]}
          - id: "3.2"
            text: "Get at her spring choices: simply read them out if that basket is still live, or revive it if it timed out"
            tool: restore_expired_cart # decided by 3.1
            candidates: [list_cart_lines, undo_cart_line_removal, create_customer_cart]
            needs: ["3.1"]
            args: {cart_id: "${3.1:lapsed.0.cart_id}"}
            output: {cart_id: K-66120, lines: 5}
          - id: "3.3"
            text: Show her which things have got dearer or cheaper, before anything is altered
            tool: list_cart_price_changes
            candidates: [refresh_cart_prices, list_selling_price_history]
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
            needs: ["3.4"]
            args: {cart_id: "${3.4:cart_id}"}
            output: {cart_id: K-66120, unavailable: []}
          - id: "3.6"
            text: Send her our standard note of what she left behind, with its way back in, but only if nothing has run out
            tool: send_abandoned_cart_reminder # decided by 3.5
            candidates: [send_customer_email, share_wish_list, create_payment_link]
            needs: ["3.5"]
            args: {cart_id: "${3.5:cart_id}"}
            output: {sent: true, language: cy}

  - id: january-clear-out-of-things-put-by
    category: cart and checkout
    query: >-
      "New year, clean slate. I've three things put by on my account (C-45731). For the record player and the floor
      lamp: if it's now 80 pounds or under, into basket K-71622 it goes; if not, get it off that list and just tell me
      when it gets down to 80. The treadmill can go altogether, I'm never going to run, and please stop showing me
      anything from that department. Then tell me if I've earned any offers or freebies." Lucian Ferreira-Webb
    plan:
      - id: "1"
        text: See what is there
        steps:
          - id: "1.1"
            text: Bring up the things Lucian has put by
            tool: list_saved_for_later_items
            candidates: [get_wish_list_items, list_cart_lines, list_price_drop_alerts]
            args: {customer_id: C-45731}
            output: {items: [{saved_item_id: SV-140, name: record player, sku: TRN-BLT-2}, {saved_item_id: SV-177,
              name: floor lamp, sku: LMP-ARC-1}, {saved_item_id: SV-203, name: treadmill, product_id: P-7150}]}
          - id: "1.2"
            text: Find what a shopper pays for the record player today
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_lowest_recent_price]
            needs: ["1.1"]
            args: {sku: "${1.1:items.0.sku}"}
            output: {sku: TRN-BLT-2, saved_item_id: SV-140, amount: 109.0}
          - id: "1.3"
            text: Price the lamp with get_current_selling_price
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_manufacturer_recommended_price]
            needs: ["1.1"]
            args: {sku: "${1.1:items.1.sku}"}
            output: {sku: LMP-ARC-1, saved_item_id: SV-177, amount: 74.0}
      - id: "2"
        text: Sort them
        steps:
          - id: "2.1"
            text: Take the record player off that list in the way its price calls for
            tool: delete_saved_for_later_item # decided by 1.2
            candidates: [move_saved_item_to_cart, remove_cart_line, remove_wish_list_item]
            needs: ["1.2"]
            args: {customer_id: C-45731, saved_item_id: "${1.2:saved_item_id}"}
            output: {deleted: SV-140}
          - id: "2.2"
            text: Apply his 80 pound rule to the lamp's place on the list too
            tool: move_saved_item_to_cart # decided by 1.3
            candidates: [delete_saved_for_later_item, add_cart_line]
            needs: ["1.3"]
            args: {cart_id: K-71622, saved_item_id: "${1.3:saved_item_id}"}
            output: {cart_id: K-71622, line_id: L3, unit_price: 74.0}
          - id: "2.3"
            text: Arrange for him to be told when anything still too dear falls to his target
            tool: create_price_drop_alert
            candidates: [change_price_alert_target, set_saved_search_alerts, track_competitor_price]
            needs: ["1.2"]
            args: {customer_id: C-45731, sku: "${1.2:sku}", amount: 80}
            output: {alert_id: AL-3308}
          - id: "2.4"
            text: Let delete_saved_for_later_item dispose of the treadmill
            tool: delete_saved_for_later_item
            candidates: [remove_wish_list_item, remove_browsing_history_item]
            needs: ["1.1"]
            args: {customer_id: C-45731, saved_item_id: "${1.1:items.2.saved_item_id}"}
            output: {deleted: SV-203}
      - id: "3"
        text: No more running gear
        steps:
          - id: "3.1"
            text: Find which department the treadmill is filed under
            tool: get_product_category_path
            candidates: [suggest_product_category, list_catalogue_subcategories]
            needs: ["1.1"]
            args: {product_id: "${1.1:items.2.product_id}"}
            output: {path: [{category_id: CAT-60, name: Fitness}]}
          - id: "3.2"
            text: Keep that whole department out of what we propose to him
            tool: mute_recommendation_category
            candidates: [dismiss_product_recommendation, withdraw_marketing_consent]
            needs: ["3.1"]
            args: {customer_id: C-45731, category_id: "${3.1:path.0.category_id}"}
            output: {muted: CAT-60}
      - id: "4"
        text: See what he has earned
        steps:
          - id: "4.1"
            text: See which reductions have already come off the basket by themselves
            tool: list_applied_cart_discounts
            candidates: [find_best_promotion_combination, list_targeted_customer_promotions]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}"}
            output: {discounts: [{name: January lighting event, saving: 7.4}]}
          - id: "4.2"
            text: See which free gifts it qualifies for, claiming none
            tool: list_eligible_free_gifts
            candidates: [claim_free_gift, get_free_gift_allocation]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}"}
            output: {gifts: [{campaign_id: CP-3702, sku: BLB-LED-E27, name: spare bulb}]}

  - id: cooker-dearer-than-on-sunday
    category: cart and checkout
    query: >-
      Complaint T-73902: Gulsen Whitlock (C-40866) says that the range cooker in basket K-71750 was 899 GBP when she
      chose it on Sunday 8 February 2026, that the page now says something else, and that the app keeps urging her to
      update her basket. A basket keeps its old prices for seven days unless updated, and today is the 11th. Update hers
      only if that leaves her better off overall. The complaints lead wants proof of what she was shown, the reason for
      the move, and a staff-only record on the ticket that gives the picture's reference.
    plan:
      - id: "1"
        text: Reconstruct Sunday
        steps:
          - id: "1.1"
            text: Find the exact moment at which the cooker went into the basket
            tool: get_cart_change_history
            candidates: [list_cart_lines, list_recently_viewed_products]
            args: {cart_id: K-71750}
            output: {cart_id: K-71750, events: [{action: added, sku: RNG-90-CR, name: range cooker,
              at: "2026-02-08T19:42"}, {action: added, sku: HOD-90-ST, name: hood, at: "2026-02-08T19:50"}]}
          - id: "1.2"
            text: Retrieve a picture of how its price was displayed at that moment
            tool: get_archived_price_screenshot
            candidates: [get_product_content_snapshot, list_selling_price_history]
            needs: ["1.1"]
            args: {sku: "${1.1:events.0.sku}", timestamp: "${1.1:events.0.at}"}
            output: {file_id: F-30418, shown: 899.0}
          - id: "1.3"
            text: Follow the cooker's price since then in list_selling_price_history
            tool: list_selling_price_history
            candidates: [list_scheduled_price_changes, get_competitor_price_trend]
            needs: ["1.1"]
            args: {sku: "${1.1:events.0.sku}", from_date: "2026-02-08"}
            check: {from_date: false}
            output: {changes: [{date: "2026-02-10", from: 899.0, to: 999.0, cause: sale ended}]}
          - id: "1.4"
            text: Confirm what the cooker's standard price is, sales ignored
            tool: get_regular_list_price
            candidates: [get_current_selling_price, get_manufacturer_recommended_price]
            needs: ["1.1"]
            args: {sku: "${1.1:events.0.sku}"}
            output: {amount: 999.0}
      - id: "2"
        text: Weigh up an update
        steps:
          - id: "2.1"
            text: Set each thing's price in the basket beside today's, altering neither
            tool: list_cart_price_changes
            candidates: [refresh_cart_prices, get_cart_change_history]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {cart_id: K-71750, changes: [{name: range cooker, was: 899.0, now: 999.0}, {name: hood, was: 240.0,
              now: 215.0}]}
          - id: "2.2"
            text: Check that we could still supply both
            tool: check_cart_availability
            candidates: [check_cart_purchase_limits, check_cart_destination_restrictions]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {unavailable: []}
          - id: "2.3"
            text: Move her basket on to today's prices, if she gains by it
            tool: null # decided by 2.1
            candidates: [refresh_cart_prices, submit_price_protection_claim]
            needs: ["2.1"]
      - id: "3"
        text: Record the finding
        steps:
          - id: "3.1"
            text: Leave colleagues the findings on the ticket, with the picture's file id
            tool: add_internal_ticket_note
            candidates: [send_ticket_reply, draft_ticket_reply, add_internal_order_note]
            needs: ["1.2", "1.3", "1.4", "2.3"]
            args: {ticket_id: T-73902,
              note: "${1.2:file_id} shows 899 on Sunday; the price rose to ${1.4:amount} (${1.3:changes.0.cause})"}
            check: {note: {contains: ["${1.2:file_id}"]}}
            output: {note_id: N-2377}

  - id: two-accounts-and-a-sewing-machine
    category: cart and checkout
    query: >-
      Bronagh Teixeira rings from 07700 900355, passes security, and cannot see why her points are so few. She suspects
      she has two accounts. If so, keep the one with more points and fold the other into it, then make sure that the
      survivor signs in as bronagh.t@example.com and bears her full name, "Bronagh Teixeira". She wants any points due
      to lapse within 60 days made into a voucher and put on the sewing machine in her basket, and to hear what comes
      off it in all.
    plan:
      - id: "1"
        text: Find both accounts
        steps:
          - id: "1.1"
            text: Look up the accounts that hold her phone number
            tool: find_customer_by_phone
            candidates: [find_linked_customer_accounts, find_customer_by_email]
            args: {phone: "07700 900355"}
            output: {customers: [{customer_id: C-21904, name: B Teixeira}, {customer_id: C-59112,
              name: Bronagh Teixeira}]}
          - id: "1.2"
            text: See what the first has to spend in points
            tool: get_loyalty_points_balance
            candidates: [get_loyalty_points_history, get_store_credit_balance]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.0.customer_id}"}
            output: {customer_id: C-21904, points: 5200}
          - id: "1.3"
            text: Ask get_loyalty_points_balance about the second
            tool: get_loyalty_points_balance
            candidates: [list_pending_loyalty_points, get_loyalty_tier]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customers.1.customer_id}"}
            output: {customer_id: C-59112, points: 340}
      - id: "2"
        text: Make them one
        steps:
          - id: "2.1"
            text: Combine the two, keeping the richer
            tool: merge_customer_accounts
            candidates: [transfer_loyalty_points, merge_guest_cart, deactivate_customer_account]
            needs: ["1.2", "1.3"]
            args: {customer_id: "${1.2:customer_id}", duplicate_customer_id: "${1.3:customer_id}"}
            output: {customer_id: C-21904, points: 5540}
          - id: "2.2"
            text: Read the name and contact details that the survivor is left with
            tool: get_customer_profile
            candidates: [list_customer_profile_changes, list_customer_addresses]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            output: {customer_id: C-21904, full_name: B Teixeira, email: bronagh@oldmail.example.org}
          - id: "2.3"
            text: Have it sign in with the address she gave, unless it does already
            tool: change_customer_email # decided by 2.2
            candidates: [change_order_contact_details, send_password_reset_link]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}", email: bronagh.t@example.com}
            output: {email: bronagh.t@example.com}
          - id: "2.4"
            text: Spell her out in full with change_customer_name
            tool: change_customer_name
            candidates: [edit_customer_address, create_customer_account]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}", full_name: Bronagh Teixeira}
            output: {full_name: Bronagh Teixeira}
      - id: "3"
        text: Save the points from lapsing
        steps:
          - id: "3.1"
            text: Find the points whose time runs out in the next 60 days
            tool: list_expiring_loyalty_points
            candidates: [list_pending_loyalty_points, list_expiring_store_credit]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}", within_days: 60}
            output: {expiring: [{points: 3000, expires_on: "2026-10-31"}]}
          - id: "3.2"
            text: Trade just those for a money-off code
            tool: redeem_loyalty_points_voucher
            candidates: [quote_loyalty_points_value, restore_spent_loyalty_points]
            needs: ["2.1", "3.1"]
            args: {customer_id: "${2.1:customer_id}", points: "${3.1:expiring.0.points}"}
            output: {code: PTS-R55B, value: 30.0}
          - id: "3.3"
            text: Track down the basket with the sewing machine in it
            tool: find_active_cart
            candidates: [list_abandoned_carts, list_saved_for_later_items]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}"}
            output: {cart_id: K-71866}
          - id: "3.4"
            text: Let the code bring its price down
            tool: apply_cart_discount_code
            candidates: [check_discount_code_eligibility, apply_checkout_store_credit]
            needs: ["3.2", "3.3"]
            args: {cart_id: "${3.3:cart_id}", code: "${3.2:code}"}
            output: {cart_id: K-71866, saving: 30.0}
          - id: "3.5"
            text: Read her each saving that the basket now carries
            tool: list_applied_cart_discounts
            candidates: [find_best_promotion_combination, list_customer_redeemed_codes]
            needs: ["3.4"]
            args: {cart_id: "${3.4:cart_id}"}
            output: {discounts: [{code: PTS-R55B, saving: 30.0}, {name: Craft month, saving: 15.0}]}

  - id: tea-and-gloves-for-iceland
    category: cart and checkout
    query: >-
      A visitor with no account (session S-90277) is building a parcel for her brother in Iceland and wants to see
      prices in euros: four boxes of tea (TEA-YRK-160) and one pair of heated gloves (GLV-HT-L). If the gloves cannot go
      there, leave them out and put in the woollen pair (GLV-WL-L). The card should read "Stay warm, love Nia". Tell her
      of any duty. It goes by the cheapest service (the default) to "Idwal Mensah", Hafnargata 9, 620 Dalvik, with
      updates to nia.mensah@example.org. Stop once she can see how she may pay, when it would arrive and the full
      amount.
    context: >-
      Countries are two-letter codes (Iceland is IS) and currencies three-letter codes. Address lines are a list, split
      at the commas, with no name or country.
    plan:
      - id: "1"
        text: Fill a basket
        steps:
          - id: "1.1"
            text: Start an anonymous visitor's cart, in euros
            tool: create_guest_cart
            candidates: [create_customer_cart, convert_price_to_currency]
            args: {session_id: S-90277, currency: EUR}
            check: {currency: true}
            output: {cart_id: G-32410, currency: EUR}
          - id: "1.2"
            text: In goes the tea
            tool: add_cart_line
            candidates: [add_order_line, add_marketplace_offer_to_cart]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", sku: TEA-YRK-160, quantity: 4}
            output: {cart_id: G-32410, line_id: L1, unit_price: 6.0}
          - id: "1.3"
            text: Follow it with the heated gloves, through add_cart_line
            tool: add_cart_line
            candidates: [add_wish_list_item, set_cart_line_quantity]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", sku: GLV-HT-L, quantity: 1}
            output: {cart_id: G-32410, line_id: L2, unit_price: 69.0}
      - id: "2"
        text: Make it fit to travel
        steps:
          - id: "2.1"
            text: Find which items cannot be sent to that country
            tool: check_cart_destination_restrictions
            candidates: [check_destination_embargo, check_product_country_legality]
            needs: ["1.3"]
            args: {cart_id: "${1.3:cart_id}", country: IS}
            output: {cart_id: G-32410, restricted: [{line_id: L2, reason: lithium battery}]}
          - id: "2.2"
            text: Drop the heated pair for good, only if it is refused
            tool: remove_cart_line # decided by 2.1
            candidates: [save_cart_line_for_later, empty_cart, swap_cart_line_variant]
            needs: ["2.1"]
            args: {cart_id: "${2.1:cart_id}", line_id: "${2.1:restricted.0.line_id}"}
            output: {cart_id: G-32410, removed: L2}
          - id: "2.3"
            text: If that leaves him with no gloves, put in the woollen pair
            tool: add_cart_line
            candidates: [undo_cart_line_removal, swap_cart_line_variant, propose_order_line_substitute]
            needs: ["2.2"]
            args: {cart_id: "${2.2:cart_id}", sku: GLV-WL-L, quantity: 1}
            output: {cart_id: G-32410, line_id: L3, unit_price: 24.0}
          - id: "2.4"
            text: Have her words printed, exactly, on the note that goes in the box
            tool: set_cart_gift_message
            candidates: [set_cart_line_personalisation, amend_order_gift_message, set_gift_card_greeting]
            needs: ["2.3"]
            args: {cart_id: "${2.3:cart_id}", message: "Stay warm, love Nia"}
            check: {message: {contains: ["Stay warm, love Nia"]}}
            output: {cart_id: G-32410}
          - id: "2.5"
            text: Get an idea of what customs will want on this basket
            tool: estimate_import_duties
            candidates: [get_assessed_import_duties, get_import_duty_threshold, quote_cart_tax]
            needs: ["2.3"]
            args: {cart_id: "${2.3:cart_id}", destination_country: IS}
            output: {duty: 2.4, currency: EUR}
      - id: "3"
        text: Take her as far as paying
        steps:
          - id: "3.1"
            text: Proceed with start_checkout_session
            tool: start_checkout_session
            candidates: [start_buy_now_checkout, place_checkout_order]
            needs: ["2.4"]
            args: {cart_id: "${2.4:cart_id}"}
            output: {checkout_id: CK-42230}
          - id: "3.2"
            text: Type in where her brother lives, for this parcel alone
            tool: enter_one_off_checkout_address
            candidates: [add_customer_address, select_checkout_delivery_address]
            needs: ["3.1"]
            args: {checkout_id: "${3.1:checkout_id}", recipient_name: Idwal Mensah, address_lines: [Hafnargata 9,
              620 Dalvik], country: IS}
            output: {checkout_id: CK-42230, delivery: 18.0}
          - id: "3.3"
            text: Record where updates should go for a shopper without an account
            tool: set_guest_checkout_contact
            candidates: [change_order_contact_details, create_customer_account]
            needs: ["3.1"]
            args: {checkout_id: "${3.1:checkout_id}", email: nia.mensah@example.org}
            output: {checkout_id: CK-42230}
          - id: "3.4"
            text: Show her the ways of paying that we accept for this destination
            tool: list_checkout_payment_options
            candidates: [list_saved_payment_methods, get_bank_transfer_instructions]
            needs: ["3.2"]
            args: {checkout_id: "${3.2:checkout_id}"}
            output: {accepted: [Visa, Mastercard], refused: [instalments]}
          - id: "3.5"
            text: See how the parcel could travel, and when each way would get it there
            tool: list_checkout_delivery_options
            candidates: [quote_carrier_rates, estimate_sku_delivery_date]
            needs: ["3.2"]
            args: {checkout_id: "${3.2:checkout_id}"}
            output: {options: [{option_id: DO-INT, charge: 18.0, days: 8, selected: true}, {option_id: DO-AIR,
              charge: 41.0, days: 3}]}
          - id: "3.6"
            text: Show her the whole sum, postage included
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, convert_price_to_currency]
            needs: ["3.2"]
            args: {checkout_id: "${3.2:checkout_id}"}
            output: {goods: 48.0, delivery: 18.0, total: 66.0, currency: EUR}

  - id: office-chairs-while-the-boss-decides
    category: cart and checkout
    query: >-
      Sunniva Patel of Marram Architects (C-70455) has twelve task chairs in checkout CK-42318 and says Pay bounced her
      twice. Her director must be fetched from a meeting, so she needs 90 minutes more on the checkout and on any hold
      on the chairs. Find out why, take the card that failed off this purchase, and use the firm's other card once the
      bank confirms that it works. The bill should go to head office, AD-7302. Let the chairs and the desk lamps travel
      separately, each when ready. Give her the total, but leave the ordering to her.
    plan:
      - id: "1"
        text: Find the trouble
        steps:
          - id: "1.1"
            text: Read why each try at ordering came to nothing
            tool: list_failed_checkout_attempts
            candidates: [get_payment_decline_reason, list_discount_code_rejections]
            args: {checkout_id: CK-42318}
            output: {checkout_id: CK-42318, attempts: [{error: card expired, source_id: SRC-4,
              payment_method_id: PM-9004, count: 2}]}
          - id: "1.2"
            text: Take stock of the session with get_checkout_progress
            tool: get_checkout_progress
            candidates: [get_order_status, get_purchase_order_approval_status]
            args: {checkout_id: CK-42318}
            output: {checkout_id: CK-42318, minutes_left: 9, outstanding: [payment], items: [{sku: CHR-TSK-GY,
              name: task chair, quantity: 12}, {sku: LMP-DSK-3, name: desk lamp, quantity: 12}]}
      - id: "2"
        text: Buy her time
        steps:
          - id: "2.1"
            text: Push back the time limit so that her selections are kept
            tool: extend_checkout_session
            candidates: [extend_stock_reservation, extend_store_pickup_deadline]
            needs: ["1.2"]
            args: {checkout_id: "${1.2:checkout_id}", minutes: 90}
            output: {checkout_id: CK-42318, minutes_left: 99}
          - id: "2.2"
            text: See for whom chairs of that model are being kept back
            tool: list_stock_reservations
            candidates: [list_order_holds, list_sku_back_orders]
            needs: ["1.2"]
            args: {sku: "${1.2:items.0.sku}"}
            output: {reservations: [{reservation_id: RS-1260, order_id: A-82101, quantity: 4}, {reservation_id: RS-1271,
              checkout_id: CK-42318, quantity: 12, minutes_left: 9}]}
          - id: "2.3"
            text: "Keep her twelve safe for as long: start a hold if she has none, or lengthen the one she has"
            tool: extend_stock_reservation # decided by 2.2
            candidates: [reserve_stock_for_checkout, extend_checkout_session, reserve_stock_for_order]
            needs: ["2.2"]
            args: {reservation_id: "${2.2:reservations.1.reservation_id}", minutes: 90}
            output: {reservation_id: RS-1271, minutes_left: 99}
      - id: "3"
        text: Clear the obstacle
        steps:
          - id: "3.1"
            text: Unhook the card that failed from this purchase, leaving it on the firm's account
            tool: remove_checkout_payment_source
            candidates: [select_checkout_billing_address, remove_saved_payment_method, update_saved_card_expiry]
            needs: ["1.1"]
            args: {checkout_id: "${1.1:checkout_id}", source_id: "${1.1:attempts.0.source_id}"}
            output: {checkout_id: CK-42318, uncovered: 2640.0}
          - id: "3.2"
            text: See which cards the firm has saved with us
            tool: list_saved_payment_methods
            candidates: [list_checkout_payment_options, list_expiring_payment_cards]
            args: {customer_id: C-70455}
            output: {methods: [{payment_method_id: PM-9004, expiry: "03/26"}, {payment_method_id: PM-9051,
              expiry: "11/28"}]}
          - id: "3.3"
            text: Have the bank confirm, with no money moving, that the longer-dated card is good
            tool: verify_payment_card
            candidates: [authorise_payment, look_up_card_issuer, refresh_card_from_network]
            needs: ["3.2"]
            args: {payment_method_id: "${3.2:methods.1.payment_method_id}"}
            output: {payment_method_id: PM-9051, usable: true}
          - id: "3.4"
            text: See that it is the one set to pay, using select_checkout_payment_method
            tool: select_checkout_payment_method
            candidates: [set_default_payment_method, switch_order_payment_method]
            needs: ["3.1", "3.3"]
            args: {checkout_id: "${3.1:checkout_id}", payment_method_id: "${3.3:payment_method_id}"}
            output: {checkout_id: CK-42318, uncovered: 0}
          - id: "3.5"
            text: Have head office be the one invoiced, with the chairs still coming to her
            tool: select_checkout_billing_address
            candidates: [select_checkout_delivery_address, change_card_billing_address]
            needs: ["2.1"]
            args: {checkout_id: "${2.1:checkout_id}", address_id: AD-7302}
            output: {checkout_id: CK-42318, address_id: AD-7302}
      - id: "4"
        text: Leave it ready
        steps:
          - id: "4.1"
            text: Let chairs and lamps be sent separately, as each becomes ready
            tool: set_checkout_parcel_grouping
            candidates: [split_outbound_shipment, split_order, set_checkout_line_destination]
            needs: ["3.4"]
            args: {checkout_id: "${3.4:checkout_id}", ship_together: false}
            output: {checkout_id: CK-42318, ship_together: false}
          - id: "4.2"
            text: Give her the figure that the director will be approving, with carriage and VAT
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, preview_tax_invoice]
            needs: ["4.1"]
            args: {checkout_id: "${4.1:checkout_id}"}
            output: {total: 2640.0, delivery: 0, vat: 440.0}

  - id: best-mans-tankards
    category: cart and checkout
    query: >-
      Best man Jovan Ashgrove has two pewter tankards in basket K-72004, one on each line. The first should be engraved
      "Marcus 12.06.27" and the second "Father of the Groom", and the first wrapped in the cheapest style. A sock set
      that he deleted a moment ago should come back. He has WELCOME5 on the basket, and wants it swapped for whatever
      would save him more, if anything does. The hip flask can wait on his account until payday. He saw something about
      a free polishing cloth: take it if he is entitled to it.
    plan:
      - id: "1"
        text: Sort out the contents
        steps:
          - id: "1.1"
            text: See the items now in the cart
            tool: list_cart_lines
            candidates: [get_cart_change_history, list_saved_for_later_items]
            args: {cart_id: K-72004}
            output: {cart_id: K-72004, lines: [{line_id: L1, name: tankard, sku: TNK-PWT-1, unit_price: 42.0},
              {line_id: L2, name: tankard, sku: TNK-PWT-1, unit_price: 42.0}, {line_id: L3, name: hip flask,
              unit_price: 28.0}]}
          - id: "1.2"
            text: Take back his last deletion, just as it was
            tool: undo_cart_line_removal
            candidates: [add_cart_line, move_saved_item_to_cart, restore_expired_cart]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}"}
            output: {cart_id: K-72004, line_id: L4, name: sock set, unit_price: 16.0}
          - id: "1.3"
            text: Shelve the flask until payday, so that he can fetch it back
            tool: save_cart_line_for_later
            candidates: [remove_cart_line, add_wish_list_item]
            needs: ["1.1", "1.2"]
            args: {cart_id: "${1.2:cart_id}", line_id: "${1.1:lines.2.line_id}"}
            output: {cart_id: K-72004, saved_item_id: SV-745, goods: 100.0}
      - id: "2"
        text: Dress the tankards
        steps:
          - id: "2.1"
            text: Set the text to be engraved on the first
            tool: set_cart_line_personalisation
            candidates: [set_cart_gift_message, set_gift_card_greeting]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", line_id: "${1.1:lines.0.line_id}", text: Marcus 12.06.27}
            check: {text: true}
            output: {line_id: L1, personalisation: Marcus 12.06.27}
          - id: "2.2"
            text: Do the second with set_cart_line_personalisation as well
            tool: set_cart_line_personalisation
            candidates: [set_cart_gift_message, amend_order_gift_message]
            needs: ["1.1"]
            args: {cart_id: "${1.1:cart_id}", line_id: "${1.1:lines.1.line_id}", text: Father of the Groom}
            check: {text: true}
            output: {line_id: L2, personalisation: Father of the Groom}
          - id: "2.3"
            text: See what papers and boxes a tankard can come in, and for how much
            tool: list_gift_wrap_options
            candidates: [recommend_shipping_carton, list_eligible_free_gifts]
            needs: ["1.1"]
            args: {sku: "${1.1:lines.0.sku}"}
            output: {options: [{wrap_id: WR-BOX, charge: 5.0}, {wrap_id: WR-KRAFT, charge: 2.5}]}
          - id: "2.4"
            text: Have the first done up in the cheaper one
            tool: add_cart_gift_wrap
            candidates: [add_order_gift_wrap, enclose_gift_receipt]
            needs: ["1.3", "2.1", "2.3"]
            args: {cart_id: "${1.3:cart_id}", line_id: "${2.1:line_id}", wrap_id: "${2.3:options.1.wrap_id}"}
            output: {cart_id: K-72004, line_id: L1, charge: 2.5}
      - id: "3"
        text: Get him the best deal
        steps:
          - id: "3.1"
            text: Work out which permitted mix of offers would save most
            tool: find_best_promotion_combination
            candidates: [list_applied_cart_discounts, check_promotion_stacking]
            needs: ["2.4"]
            args: {cart_id: "${2.4:cart_id}"}
            output: {current: {code: WELCOME5, saving: 5.0}, best: {code: WEDDING15, saving: 15.0}, combinable: false}
          - id: "3.2"
            text: Take his present code off, leaving it good for another day, if it is beaten
            tool: remove_cart_discount_code # decided by 3.1
            candidates: [deactivate_discount_code, reinstate_used_discount_code]
            needs: ["3.1"]
            args: {cart_id: K-72004, code: "${3.1:current.code}"}
            output: {cart_id: K-72004, removed: WELCOME5}
          - id: "3.3"
            text: See that the winning code is on the basket
            tool: apply_cart_discount_code
            candidates: [check_discount_code_eligibility, honour_missed_discount_code]
            needs: ["3.1", "3.2"]
            args: {cart_id: "${3.2:cart_id}", code: "${3.1:best.code}"}
            output: {cart_id: K-72004, saving: 15.0}
          - id: "3.4"
            text: Ask list_eligible_free_gifts about the cloth
            tool: list_eligible_free_gifts
            candidates: [get_free_gift_allocation, list_product_promotions]
            needs: ["3.3"]
            args: {cart_id: "${3.3:cart_id}"}
            output: {gifts: [{campaign_id: CP-3810, sku: CLT-POL-1, name: polishing cloth}]}
          - id: "3.5"
            text: Get him the cloth for nothing, only if he is entitled
            tool: claim_free_gift # decided by 3.4
            candidates: [add_cart_line, create_free_gift_rule, claim_gift_card]
            needs: ["3.3", "3.4"]
            args: {cart_id: "${3.3:cart_id}", campaign_id: "${3.4:gifts.0.campaign_id}", sku: "${3.4:gifts.0.sku}"}
            output: {cart_id: K-72004, line_id: L5, unit_price: 0}
