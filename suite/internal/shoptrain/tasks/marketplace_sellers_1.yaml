tasks:
  - id: beekeeper-signs-up-at-the-county-show
    category: marketplace sellers
    query: >-
      At our county show stand, Delyth Morgan (delyth@example.org) asks to join the marketplace as "Cwm Hir Honey Ltd",
      company number 14420917. Stand staff may admit anyone whose paperwork is complete and whose firm is not
      sanctioned. She would like to trade as "Cwm Hir Honey" and be paid every two weeks. Newcomers have 10% kept back
      for 60 days, and food sellers owe us a hygiene rating and an insurance certificate by 14 August 2026.
    context: >-
      Her firm is in country GB. Dates are YYYY-MM-DD and ten per cent is written 10. Payout frequencies are daily,
      weekly, fortnightly and monthly. Document types are hygiene_rating, insurance_certificate, bank_statement and
      proof_of_address.
    plan:
      - id: "1"
        text: Take her details
        steps:
          - id: "1.1"
            text: Start her form with the address, firm and country she has given, without handing it in
            tool: save_seller_application_draft
            candidates: [submit_seller_application, create_customer_account, create_seller_offer_draft,
              create_variant_exchange, create_identical_replacement, swap_order_line_variant, swap_cart_line_variant,
              release_exchange_item_early]
            args: {email: delyth@example.org, business_name: Cwm Hir Honey Ltd, country: GB}
            output: {application_id: APP-5102, business_name: Cwm Hir Honey Ltd}
          - id: "1.2"
            text: See what stage her application has reached and whether any steps are outstanding
            tool: get_seller_application_status
            candidates: [get_seller_verification_status, get_seller_account_status]
            needs: ["1.1"]
            args: {application_id: "${1.1:application_id}"}
            output: {application_id: APP-5102, stage: draft, outstanding: []}
          - id: "1.3"
            text: Run screen_company_for_sanctions on the firm
            tool: screen_company_for_sanctions
            candidates: [screen_person_for_sanctions, check_destination_embargo, transfer_warranty_ownership,
              replace_lost_gift_card, register_product_warranty, extend_gift_card_expiry, merge_gift_card_balances]
            args: {company_name: Cwm Hir Honey Ltd, country: GB, company_number: "14420917"}
            check: {company_number: {one_of: [null]}}
            output: {company_name: Cwm Hir Honey Ltd, matches: []}
          - id: "1.4"
            text: Hand the form in, but only if nothing is missing from it
            tool: submit_seller_application
            candidates: [save_seller_application_draft, approve_seller_application]
            needs: ["1.2"]
            args: {application_id: "${1.2:application_id}"}
            output: {application_id: APP-5102, stage: submitted}
      - id: "2"
        text: Decide
        steps:
          - id: "2.1"
            text: "Give the verdict: no if the firm turned up on a government list, yes otherwise"
            tool: approve_seller_application
            candidates: [reject_seller_application, resolve_sanctions_match, record_marketing_consent,
              get_marketing_consent, withdraw_marketing_consent, list_marketing_consent_history,
              record_back_order_consent]
            needs: ["1.3", "1.4"]
            args: {application_id: "${1.4:application_id}", note: "${1.3:company_name} screened at the show"}
            output: {application_id: APP-5102, seller_id: S-8140}
      - id: "3"
        text: Set out her terms
        steps:
          - id: "3.1"
            text: Put the name she wants shoppers to know her by over her shop window
            tool: update_seller_storefront
            candidates: [get_seller_storefront, create_catalogue_brand, change_customer_name]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", display_name: Cwm Hir Honey}
            output: {seller_id: S-8140, display_name: Cwm Hir Honey}
          - id: "3.2"
            text: Fix how often her takings go to the bank
            tool: set_seller_payout_schedule
            candidates: [issue_seller_payout, preview_seller_payout, select_checkout_collection_point,
              select_checkout_delivery_option, select_checkout_billing_address, select_checkout_delivery_address,
              select_checkout_payment_method]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", frequency: fortnightly}
            output: {seller_id: S-8140, frequency: fortnightly}
          - id: "3.3"
            text: Apply the newcomers' terms with set_seller_rolling_reserve
            tool: set_seller_rolling_reserve
            candidates: [hold_seller_payouts, debit_seller_balance, set_seller_commission_rate]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", percent: 10, days: 60}
            output: {seller_id: S-8140, percent: 10, days: 60}
          - id: "3.4"
            text: Call for the two papers that she owes us, with their deadline
            tool: request_seller_documents
            candidates: [upload_seller_document, request_seller_category_permission, send_seller_notice]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", document_types: [hygiene_rating, insurance_certificate],
              due_date: "2026-08-14"}
            check: {due_date: true}
            any_order: [[document_types]]
            output: {seller_id: S-8140, request_id: DR-2291}

  - id: postcard-code-frees-the-potters-money
    category: marketplace sellers
    query: >-
      "Your postcard has finally reached the new studio: the code is 738204. Here too is this year's insurance, for your
      files, https://files.example.com/kiln-ins.pdf. Please can my money start moving again? And I'd like whatever is
      free sent today, as the clay merchant is waiting." This is from Ayumi Clarke of "Blackwater Kiln". Her transfers
      were stopped until every business check is in order.
    context: >-
      Document types are insurance_certificate, proof_of_address, bank_statement and letter_of_authority.
    plan:
      - id: "1"
        text: See where she stands
        steps:
          - id: "1.1"
            text: Get the studio's account number from what it is called
            tool: find_seller_by_name
            candidates: [get_seller_storefront, find_customer_by_email, send_password_reset_link,
              complete_password_reset, send_customer_verification_code, send_abandoned_cart_reminder,
              redirect_gift_card_email]
            args: {name: Blackwater Kiln}
            output: {sellers: [{seller_id: S-4471, name: Blackwater Kiln}]}
          - id: "1.2"
            text: Learn which parts of her vetting have lapsed or gone wrong
            tool: get_seller_verification_status
            candidates: [get_seller_account_status, get_seller_application_status, get_loyalty_tier,
              get_loyalty_tier_progress, override_loyalty_tier, enrol_loyalty_member, get_loyalty_points_balance]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {seller_id: S-4471, trading_address: expired, insurance: passed, company_registration: expired,
              bank_account: passed}
          - id: "1.3"
            text: Bring up the official particulars we hold, for her Companies House number
            tool: get_seller_legal_details
            candidates: [get_seller_storefront, verify_seller_company_registration]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {seller_id: S-4471, legal_name: Blackwater Kiln Ltd, company_number: "11873460",
              address: "2 Quay Lane, Maldon"}
      - id: "2"
        text: Renew the checks
        steps:
          - id: "2.1"
            text: Confirm her trading address with the code that she has read off the postcard
            tool: verify_seller_trading_address
            candidates: [confirm_customer_verification_code, verify_store_pickup_code]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", code: "738204"}
            output: {seller_id: S-4471, confirmed: true}
          - id: "2.2"
            text: Put her proof of cover on file
            tool: upload_seller_document
            candidates: [request_seller_documents, upload_product_conformity_certificate, attach_file_to_ticket]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", document_type: insurance_certificate,
              file_url: "https://files.example.com/kiln-ins.pdf"}
            output: {seller_id: S-4471, document_id: DOC-7702}
          - id: "2.3"
            text: Ask Companies House whether the firm is still on its books
            tool: verify_seller_company_registration
            candidates: [get_seller_legal_details, validate_vat_number]
            needs: ["1.3"]
            args: {seller_id: "${1.3:seller_id}", company_number: "${1.3:company_number}"}
            output: {seller_id: S-4471, status: active, name_matches: true}
      - id: "3"
        text: Get the money moving
        steps:
          - id: "3.1"
            text: Let her regular transfers start again, only if both the card's code and the register came out right; mention the id of the filed paper
            tool: release_seller_payout_hold
            candidates: [reinstate_seller_account, hold_seller_payouts, release_order_hold]
            needs: ["2.1", "2.2", "2.3"]
            after: ["1.2"]
            args: {seller_id: "${2.1:seller_id}",
              note: "Checks on ${2.3:seller_id} renewed, cover in ${2.2:document_id}"}
            check: {note: {contains: ["${2.2:document_id}"]}}
            output: {seller_id: S-4471, hold: lifted}
          - id: "3.2"
            text: Use get_seller_balance to see how much is free
            tool: get_seller_balance
            candidates: [preview_seller_payout, list_seller_ledger_entries, set_seller_offer_price, set_list_price,
              set_seller_offer_condition, add_marketplace_offer_to_cart, get_seller_offer, set_seller_holiday_mode,
              suppress_seller_offer]
            needs: ["3.1"]
            args: {seller_id: "${3.1:seller_id}"}
            output: {seller_id: S-4471, available: 1284.6, pending: 212.0, reserved: 0}
          - id: "3.3"
            text: Wire her that sum today
            tool: issue_seller_payout
            candidates: [retry_failed_seller_payout, reimburse_seller_loss, set_seller_payout_schedule]
            needs: ["3.2"]
            args: {seller_id: "${3.2:seller_id}", amount: "${3.2:available}"}
            check: {amount: {one_of: [null]}}
            output: {payout_id: PO-66120, amount: 1284.6}
          - id: "3.4"
            text: Make sure the bank has not thrown it back
            tool: get_seller_payout_status
            candidates: [list_seller_payouts, get_payment_status]
            needs: ["3.3"]
            args: {payout_id: "${3.3:payout_id}"}
            output: {payout_id: PO-66120, status: in_transit}

  - id: clock-restorer-retires-with-a-dispute-open
    category: marketplace sellers
    query: >-
      Ambrose Fielding of Fielding Horology (S-2019) is retiring and asks us to take his last listing away for good and
      end his agreement today, 9 March 2026. He would also like to know what his final money looks like. We never end an
      agreement while a buyer is still waiting for goods or for a ruling.
    context: >-
      Dates are YYYY-MM-DD.
    outcomes: ["2.2", "3.1", "3.2"]
    plan:
      - id: "1"
        text: Clear the shelves
        steps:
          - id: "1.1"
            text: See what he still has up for sale
            tool: list_offers_by_seller
            candidates: [list_seller_offers_for_sku, list_seller_open_orders, create_price_drop_alert,
              list_price_drop_alerts, change_price_alert_target, delete_price_drop_alert, set_saved_search_alerts,
              get_price_protection_policy]
            args: {seller_id: S-2019}
            output: {seller_id: S-2019, offers: [{offer_id: OF-11820, title: Oak mantel clock, status: live}]}
          - id: "1.2"
            text: Get rid of it for ever, as he wishes
            tool: delete_seller_offer
            candidates: [pause_seller_offer, suppress_seller_offer, discontinue_product, convert_price_to_currency,
              get_current_exchange_rate, round_to_price_point, get_historical_exchange_rate, convert_product_size]
            needs: ["1.1"]
            args: {offer_id: "${1.1:offers.0.offer_id}"}
            output: {offer_id: OF-11820, deleted: true, seller_id: S-2019}
      - id: "2"
        text: Look for unfinished business
        steps:
          - id: "2.1"
            text: With nothing more able to sell, list_seller_open_orders will show what he has yet to post
            tool: list_seller_open_orders
            candidates: [list_seller_order_defects, list_overdue_held_orders, trace_batch_shipments,
              send_dispatch_notification, list_customer_redeemed_codes, list_customer_tax_invoices,
              create_shipment_pick_list, list_customer_orders, list_customer_payments, get_wish_list_items,
              list_customer_price_contracts, list_order_shipments]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}"}
            output: {seller_id: S-2019, orders: []}
          - id: "2.2"
            text: See how his funds divide between free, waiting and set aside
            tool: get_seller_balance
            candidates: [preview_seller_payout, list_seller_payouts]
            args: {seller_id: S-2019}
            output: {seller_id: S-2019, available: 910.0, pending: 0, reserved: 340.0}
          - id: "2.3"
            text: Go through his postings from 1 February to today for the cause of anything set aside
            tool: list_seller_ledger_entries
            candidates: [list_seller_payouts, get_seller_order_fees, calculate_promotion_clawback,
              get_promotion_line_allocation, calculate_cart_subtotal, calculate_price_drop_difference,
              assess_promotion_abuse]
            args: {seller_id: S-2019, start_date: "2026-02-01", end_date: "2026-03-09"}
            output: {entries: [{date: "2026-02-11", type: sale, amount: 1250.0}, {date: "2026-03-02", type: reserve,
              amount: -340.0, claim_id: BG-4410}]}
          - id: "2.4"
            text: Read how the dispute behind that sum stands
            tool: get_buyer_guarantee_claim
            candidates: [check_buyer_guarantee_eligibility, get_warranty_claim_status, get_chargeback_details]
            needs: ["2.3"]
            args: {claim_id: "${2.3:entries.1.claim_id}"}
            output: {claim_id: BG-4410, status: awaiting ruling, complaint: Barometer needle does not move,
              amount: 340.0}
      - id: "3"
        text: Wind up
        steps:
          - id: "3.1"
            text: Ask preview_seller_payout what he gets next, and when
            tool: preview_seller_payout
            candidates: [issue_seller_payout, get_seller_payout_status]
            args: {seller_id: S-2019}
            output: {amount: 910.0, date: "2026-03-13"}
          - id: "3.2"
            text: End his time with us, provided that our rule allows it today
            tool: null # decided by 2.1 and 2.4
            candidates: [close_seller_account, suspend_seller_account, deactivate_customer_account]
            needs: ["2.1", "2.4"]

  - id: tackle-shop-spreadsheet-loses-two-rows
    category: marketplace sellers
    query: >-
      Wick & Weir Angling (S-6108) have sent their spring range as https://files.example.com/wickweir-spring.csv. Load
      it and rescue by hand whichever rows fall out. They say the maker's code for their Tarn reel is TR-4000X (brand
      BR-233), in case we do not recognise it, and their trade credentials, should any department call for them, are at
      https://files.example.com/wickweir-trade.pdf. Anything needing clearance waits for the category team.
    context: >-
      Conditions are new, refurbished, used_good and used_fair.
    plan:
      - id: "1"
        text: Load the range
        steps:
          - id: "1.1"
            text: Take in the whole spreadsheet with import_seller_offer_feed
            tool: import_seller_offer_feed
            candidates: [import_cart_from_spreadsheet, upload_seller_document, create_seller_offer_draft]
            args: {seller_id: S-6108, file_url: "https://files.example.com/wickweir-spring.csv"}
            output: {job_id: JOB-7714, seller_id: S-6108}
          - id: "1.2"
            text: See which rows of the feed were accepted and which rejected
            tool: get_seller_feed_report
            candidates: [get_index_rebuild_progress, list_offers_by_seller]
            needs: ["1.1"]
            args: {job_id: "${1.1:job_id}"}
            output: {accepted: 212, rejected: [{item: Tarn reel, error: unknown SKU, condition: new, amount: 64.5},
              {item: Filleting knife, product_id: P-7719, error: restricted category}]}
      - id: "2"
        text: Rescue the reel
        steps:
          - id: "2.1"
            text: Identify it in our catalogue from the maker's own code
            tool: find_product_by_part_number
            candidates: [find_product_by_barcode, list_brand_products]
            args: {brand_id: BR-233, part_number: TR-4000X}
            output: {product_id: P-7302, sku: REEL-TRN-40}
          - id: "2.2"
            text: Key its line in by hand, not yet visible, as the spreadsheet had it
            tool: create_seller_offer_draft
            candidates: [create_product_draft, publish_seller_offer, correct_search_spelling, list_top_search_queries,
              list_product_search_terms, get_search_query_conversion, get_search_autocomplete]
            needs: ["1.2", "2.1"]
            args: {seller_id: S-6108, sku: "${2.1:sku}", condition: "${1.2:rejected.0.condition}",
              amount: "${1.2:rejected.0.amount}"}
            output: {offer_id: OF-33810, status: draft}
          - id: "2.3"
            text: Put it through validate_seller_offer
            tool: validate_seller_offer
            candidates: [validate_product_draft, check_featured_offer_eligibility]
            needs: ["2.2"]
            args: {offer_id: "${2.2:offer_id}"}
            output: {offer_id: OF-33810, problems: []}
          - id: "2.4"
            text: Open it to anglers, only if no fault was found
            tool: publish_seller_offer # decided by 2.3
            candidates: [publish_product_draft, resume_seller_offer, report_product_content_error,
              report_suspected_price_error, restore_product_revision, check_review_purchase_match, add_product_image]
            needs: ["2.3"]
            args: {offer_id: "${2.3:offer_id}"}
            output: {offer_id: OF-33810, status: live}
      - id: "3"
        text: Rescue the knife
        steps:
          - id: "3.1"
            text: Find which department and shelf it sits under
            tool: get_product_category_path
            candidates: [suggest_product_category, list_catalogue_subcategories]
            needs: ["1.2"]
            args: {product_id: "${1.2:rejected.1.product_id}"}
            output: {path: [Outdoors, Fishing, Bladed tools], category_id: CAT-418}
          - id: "3.2"
            text: Learn whether the shop is already cleared to trade there
            tool: check_seller_category_permission
            candidates: [get_seller_verification_status, verify_seller_brand_authorisation]
            needs: ["3.1"]
            args: {seller_id: S-6108, category_id: "${3.1:category_id}"}
            output: {seller_id: S-6108, category_id: CAT-418, permitted: false}
          - id: "3.3"
            text: Put their case to the team that decides, with their credentials
            tool: request_seller_category_permission
            candidates: [grant_seller_category_permission, request_seller_documents, submit_seller_appeal]
            needs: ["3.2"]
            args: {seller_id: "${3.2:seller_id}", category_id: "${3.2:category_id}",
              evidence_urls: ["https://files.example.com/wickweir-trade.pdf"]}
            output: {request_id: CP-2207, status: pending}
      - id: "4"
        text: Report back
        steps:
          - id: "4.1"
            text: Drop the shop a line on how it went, quoting the reference of the knife's case
            tool: send_seller_notice
            candidates: [issue_seller_warning, send_buyer_message_to_seller, confirm_shipment_dispatched,
              list_stalled_shipments, redirect_shipment_in_transit, intercept_shipment_in_transit,
              divert_shipment_to_locker]
            needs: ["2.4", "3.3"]
            args: {seller_id: S-6108, subject: Your spring range,
              message: "212 rows and the reel (${2.4:offer_id}) are live. The knife waits on ${3.3:request_id}."}
            check: {message: {contains: ["${3.3:request_id}"]}}
            output: {notice_id: SN-4402}

  - id: cider-maker-cleared-for-alcohol
    category: marketplace sellers
    query: >-
      You sit on the restricted goods desk. Three Tuns Orchard (S-5527) want to sell in cider and perry (CAT-260),
      starting with a case of their dry cider (product P-6641, SKU CID-DRY-12), new, at 32.00. Their premises licence is
      https://files.example.com/threetuns-licence.pdf and runs to 30 September 2027; any clearance should end with it.
      We clear only sellers with all checks passed, no live penalty points and at least 95% happy buyers.
    context: >-
      Dates are YYYY-MM-DD. The UK is GB. Document types are premises_licence, insurance_certificate and hygiene_rating.
      Conditions are new, refurbished and used_good.
    plan:
      - id: "1"
        text: Vet the orchard
        steps:
          - id: "1.1"
            text: Confirm that they do not hold this clearance already
            tool: check_seller_category_permission
            candidates: [request_seller_category_permission, get_seller_account_status]
            args: {seller_id: S-5527, category_id: CAT-260}
            output: {seller_id: S-5527, category_id: CAT-260, permitted: false}
          - id: "1.2"
            text: Lodge the licence among their papers
            tool: upload_seller_document
            candidates: [upload_product_conformity_certificate, request_seller_documents]
            args: {seller_id: S-5527, document_type: premises_licence,
              file_url: "https://files.example.com/threetuns-licence.pdf"}
            output: {seller_id: S-5527, document_id: DOC-7851}
          - id: "1.3"
            text: Then see how they have fared in each of our know-your-business tests
            tool: get_seller_verification_status
            candidates: [get_seller_performance_metrics, get_seller_application_status]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}"}
            output: {seller_id: S-5527, company_registration: passed, trading_address: passed, bank_account: passed}
          - id: "1.4"
            text: Look for black marks for rule-breaking that are still in force
            tool: list_seller_violations
            candidates: [list_seller_order_defects, list_seller_feedback, set_cart_line_personalisation,
              set_cart_line_quantity, switch_cart_line_seller, list_cart_lines, set_cart_gift_message]
            args: {seller_id: S-5527, active_only: true}
            check: {active_only: {one_of: [null]}}
            output: {seller_id: S-5527, violations: []}
          - id: "1.5"
            text: Find what proportion of their customers come away pleased
            tool: get_seller_feedback_score
            candidates: [list_seller_feedback, get_product_rating_summary, list_search_facets, apply_search_filter,
              remove_search_filter, configure_category_search_facets, create_mutual_search_synonyms]
            args: {seller_id: S-5527}
            output: {seller_id: S-5527, average: 4.8, positive_percent: 97}
      - id: "2"
        text: Rule on it
        steps:
          - id: "2.1"
            text: Let them into the department until the licence ends, if they meet all three conditions
            tool: grant_seller_category_permission
            candidates: [request_seller_category_permission, approve_seller_application, get_buyer_guarantee_claim,
              submit_seller_guarantee_response, decide_buyer_guarantee_claim, withdraw_buyer_guarantee_claim,
              open_buyer_guarantee_claim]
            needs: ["1.1", "1.5"]
            after: ["1.3", "1.4"]
            args: {seller_id: "${1.5:seller_id}", category_id: "${1.1:category_id}", expires_on: "2027-09-30"}
            check: {expires_on: true}
            output: {seller_id: S-5527, category_id: CAT-260, expires_on: "2027-09-30"}
      - id: "3"
        text: Prepare the first case
        steps:
          - id: "3.1"
            text: Find the minimum legal age for buying it in the UK
            tool: get_product_age_restriction
            candidates: [verify_customer_age, check_product_country_legality]
            args: {product_id: P-6641, country: GB}
            output: {product_id: P-6641, minimum_age: 18}
          - id: "3.2"
            text: Get our cut at their price from estimate_seller_fees
            tool: estimate_seller_fees
            candidates: [get_seller_fee_schedule, get_seller_order_fees, restore_expired_cart, undo_cart_line_removal,
              intercept_shipment_in_transit, remove_cart_line, restore_product_revision]
            args: {seller_id: S-5527, sku: CID-DRY-12, amount: 32.0}
            output: {sku: CID-DRY-12, total_fees: 3.5, net: 28.5}
          - id: "3.3"
            text: Write up their listing, out of sight for now
            tool: create_seller_offer_draft
            candidates: [create_product_draft, import_seller_offer_feed, terminate_campaign, extend_campaign_end_date,
              get_campaign_remaining_budget, pause_campaign, terminate_price_contract]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}", sku: CID-DRY-12, condition: new, amount: 32.0}
            output: {offer_id: OF-34102, status: draft}
          - id: "3.4"
            text: Give it a dry run for anything that would keep it off the site
            tool: validate_seller_offer
            candidates: [check_featured_offer_eligibility, validate_product_draft, finalise_device_trade_in,
              revise_trade_in_offer, start_device_trade_in, quote_trade_in_value, refund_partial_payment]
            needs: ["3.3"]
            args: {offer_id: "${3.3:offer_id}"}
            output: {offer_id: OF-34102, problems: [handling time not set], suggested_days: 3}
          - id: "3.5"
            text: Should the dry run find something amiss, mend it with the figure that it proposes
            tool: set_offer_handling_time # decided by 3.4
            candidates: [set_seller_offer_price, set_seller_offer_condition]
            needs: ["3.4"]
            args: {offer_id: "${3.4:offer_id}", days: "${3.4:suggested_days}"}
            output: {offer_id: OF-34102, handling_days: 3}
          - id: "3.6"
            text: Send it out into the world with publish_seller_offer
            tool: publish_seller_offer
            candidates: [publish_product_draft, restore_suppressed_offer, add_cart_gift_wrap, add_order_gift_wrap,
              remove_order_gift_wrap, set_cart_gift_message, list_gift_wrap_options]
            needs: ["3.5"]
            args: {offer_id: "${3.5:offer_id}"}
            output: {offer_id: OF-34102, status: live}

  - id: trading-standards-asks-who-sells-the-lamp
    category: marketplace sellers
    query: >-
      A Trading Standards officer in Kent is looking into a UV nail lamp, SKU NAIL-UV-48 (product P-8830). She wants to
      know who gets the sale when a shopper simply presses Buy, who that trader really is and how they present
      themselves, whether they are still trading, their disciplinary record, what safety paperwork we hold, whether the
      lamp is lawful here or recalled, and what the trader's one-star customers say. She asks us to change nothing and
      tip nobody off.
    context: >-
      The UK is GB.
    plan:
      - id: "1"
        text: Identify the trader
        steps:
          - id: "1.1"
            text: Find whose listing a shopper gets by default
            tool: get_featured_seller_offer
            candidates: [list_seller_offers_for_sku, check_featured_offer_eligibility]
            args: {sku: NAIL-UV-48}
            output: {offer_id: OF-28114, seller_id: S-7063, price: 17.99}
          - id: "1.2"
            text: Get the firm's true identity and where papers can be served
            tool: get_seller_legal_details
            candidates: [get_seller_storefront, find_seller_by_name]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {legal_name: Lumo Imports Ltd, address: "Unit 9, Creek Road, Dartford", contact: Pavel Horak}
          - id: "1.3"
            text: See the face that it shows the public
            tool: get_seller_storefront
            candidates: [get_brand_profile, update_seller_storefront, add_order_gift_wrap, add_order_line,
              amend_order_gift_message, add_cart_gift_wrap, remove_order_gift_wrap, set_gift_card_greeting,
              add_carrier_claim_evidence]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {display_name: Salon at Home, introduction: Professional kit at kitchen-table prices}
          - id: "1.4"
            text: Establish from get_seller_account_status whether it is open for business today
            tool: get_seller_account_status
            candidates: [get_seller_verification_status, get_seller_balance, verify_seller_bank_account,
              get_seller_legal_details, change_seller_bank_account, verify_customer_bank_account,
              verify_seller_company_registration, issue_seller_payout, retry_failed_seller_payout, find_seller_by_name,
              verify_seller_brand_authorisation, verify_seller_trading_address, list_seller_payouts,
              release_seller_payout_hold, preview_seller_payout, hold_seller_payouts, set_seller_payout_schedule,
              verify_customer_age]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {status: active}
      - id: "2"
        text: Gather its record
        steps:
          - id: "2.1"
            text: Pull every rule it has been found to break, spent or not
            tool: list_seller_violations
            candidates: [list_seller_order_defects, record_seller_violation, get_product_index_status,
              get_index_rebuild_progress, get_gift_card_email_status, rebuild_search_index, reindex_single_product]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}"}
            output: {violations: [{violation_id: V-2210, policy_code: LABELLING, points: 2, expired: true}]}
          - id: "2.2"
            text: Collect the angriest remarks on the trader's service, those with one star
            tool: list_seller_feedback
            candidates: [list_published_product_reviews, get_seller_feedback_score]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", rating: 1}
            output: {feedback: [{feedback_id: FB-50211, text: Came with a two-pin plug and they would not answer}]}
      - id: "3"
        text: Gather the lamp's
        steps:
          - id: "3.1"
            text: See which UKCA or similar certificates are held for it, and their expiry
            tool: list_product_conformity_certificates
            candidates: [get_safety_data_sheet, get_product_safety_warnings, set_guest_checkout_contact,
              change_order_contact_details, find_guest_order, change_customer_phone, place_checkout_order]
            args: {product_id: P-8830}
            output: {product_id: P-8830, certificates: [{standard: UKCA, expires_on: "2027-01-31"}]}
          - id: "3.2"
            text: Ask check_product_country_legality about the UK
            tool: check_product_country_legality
            candidates: [get_product_age_restriction, check_destination_embargo]
            args: {product_id: P-8830, country: GB}
            output: {legal: true}
          - id: "3.3"
            text: Learn whether owners have been told to send it back as dangerous
            tool: check_product_recall
            candidates: [open_product_recall, get_product_return_rate]
            args: {product_id: P-8830}
            output: {active_recall: false}

  - id: courier-rant-gives-out-a-home-number
    category: marketplace sellers
    query: >-
      Farzana Mirza of Mirza Fabrics (S-4902) is getting calls at night: a one-star comment on her profile gives her
      home number. She wants to contest it, and you are the duty moderator. A comment that holds private details comes
      down; any other stays, with her answer under it. She also says the late parcel behind it was the carrier's doing,
      and if she handed it over on time it should not count against her.
    plan:
      - id: "1"
        text: Find the comment
        steps:
          - id: "1.1"
            text: Bring up the one-star remarks about her shop
            tool: list_seller_feedback
            candidates: [list_published_product_reviews, get_seller_feedback_score]
            args: {seller_id: S-4902, rating: 1}
            output: {feedback: [{feedback_id: FB-51870, order_id: A-82615,
              text: "Nine days for two metres of linen! Ring her at home on 07700 900641 and tell her."}]}
          - id: "1.2"
            text: Enter her objection to it for a moderator to rule on
            tool: request_seller_feedback_removal
            candidates: [submit_seller_appeal, report_abusive_review, strike_seller_feedback]
            needs: ["1.1"]
            args: {feedback_id: "${1.1:feedback.0.feedback_id}", seller_id: S-4902, reason: It gives her home number}
            check: {reason: false}
            output: {feedback_id: FB-51870, status: awaiting moderator}
          - id: "1.3"
            text: Now, as moderator, treat it as the rule requires
            tool: strike_seller_feedback # decided by 1.1
            candidates: [reply_to_seller_feedback, take_down_published_review, redact_review_personal_details]
            needs: ["1.2"]
            args: {feedback_id: "${1.2:feedback_id}", reason: Holds a private phone number}
            check: {reason: false}
            output: {feedback_id: FB-51870, seller_id: S-4902, removed: true}
      - id: "2"
        text: Look into the delay
        steps:
          - id: "2.1"
            text: See which of her sales are held against her, and why
            tool: list_seller_order_defects
            candidates: [list_seller_violations, list_seller_open_orders]
            args: {seller_id: S-4902}
            output: {defects: [{order_id: A-82615, cause: late delivery, shipment_id: SH-70412,
              dispatch_due: "2026-02-04"}]}
          - id: "2.2"
            text: Follow the parcel's whole journey from the day it was handed over
            tool: list_shipment_scan_history
            candidates: [get_shipment_tracking_status, get_proof_of_delivery]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:defects.0.shipment_id}"}
            output: {shipment_id: SH-70412, scans: [{date: "2026-02-03", event: accepted from sender},
              {date: "2026-02-05", event: missorted to Truro}]}
          - id: "2.3"
            text: Let her off that sale, only if she met her date, and cite the shipment's id
            tool: waive_seller_order_defect # decided by 2.2
            candidates: [decide_seller_appeal, file_carrier_delay_claim, list_callback_slots, book_customer_callback,
              cancel_customer_callback, list_available_delivery_slots, assign_ticket_to_agent]
            needs: ["2.1", "2.2"]
            args: {seller_id: S-4902, order_id: "${2.1:defects.0.order_id}",
              reason: "${2.2:shipment_id} was handed over in time"}
            check: {reason: {contains: ["${2.2:shipment_id}"]}}
            output: {seller_id: S-4902, waived: true}
      - id: "3"
        text: See the effect
        steps:
          - id: "3.1"
            text: With the comment dealt with, read her stars from get_seller_feedback_score
            tool: get_seller_feedback_score
            candidates: [get_product_rating_summary, get_seller_performance_metrics]
            needs: ["1.3"]
            args: {seller_id: "${1.3:seller_id}"}
            output: {average: 4.9, positive_percent: 99}

  - id: harsh-but-fair-words-on-a-bookcase
    category: marketplace sellers
    query: >-
      Plank & Peg (S-3810) want their only two-star comment "wiped, because it's a lie: we answered her straight away".
      We put such objections forward only when our own records contradict the buyer. Otherwise they will settle for a
      public apology promising quicker answers. Either way they want to write to her privately, and to make good what
      she asked for if a spare exists, at no charge to her. The bookcase is product P-5120, line L1 of her order.
    plan:
      - id: "1"
        text: Test their account
        steps:
          - id: "1.1"
            text: Find the two-star remark that has upset them
            tool: list_seller_feedback
            candidates: [list_published_product_reviews, list_reviews_by_customer, list_order_payments,
              list_customer_payments, get_order_amendment_history, change_subscription_payment_method,
              switch_order_payment_method]
            args: {seller_id: S-3810, rating: 2}
            output: {feedback: [{feedback_id: FB-52344, order_id: A-83190,
              text: Shelf pins missing and I was ignored for over a week}]}
          - id: "1.2"
            text: Go to get_buyer_seller_thread for who wrote when
            tool: get_buyer_seller_thread
            candidates: [get_support_ticket, list_messages_sent_to_customer]
            needs: ["1.1"]
            args: {order_id: "${1.1:feedback.0.order_id}"}
            output: {thread_id: TH-9288, order_id: A-83190, messages: [{from: buyer, date: "2026-06-01",
              text: No shelf pins in the box}, {from: seller, date: "2026-06-11", text: Looking into it}]}
          - id: "1.3"
            text: Count the days that she waited
            tool: null
            candidates: [check_ticket_response_deadline, get_seller_metric_history]
            needs: ["1.2"]
      - id: "2"
        text: Answer her
        steps:
          - id: "2.1"
            text: Contest the remark if the dates prove her wrong; if they bear her out, put the apology under it
            tool: reply_to_seller_feedback # decided by 1.2
            candidates: [request_seller_feedback_removal, strike_seller_feedback, post_public_review_reply,
              terminate_price_contract, list_customer_price_contracts, renew_price_contract, set_contract_price,
              get_contract_price]
            needs: ["1.1", "1.3"]
            args: {feedback_id: "${1.1:feedback.0.feedback_id}", seller_id: S-3810,
              text: We are sorry for the wait and will answer faster.}
            check: {text: false}
            output: {feedback_id: FB-52344, published: true}
          - id: "2.2"
            text: List the manufacturer's replacement components for the bookcase
            tool: list_product_spare_parts
            candidates: [list_compatible_accessories, list_bundle_components]
            args: {product_id: P-5120}
            output: {parts: [{name: Cam lock set, part_sku: PP-CAM-8}, {name: Shelf pins, part_sku: PP-PIN-16}]}
          - id: "2.3"
            text: Get the bit that was left out of her box on its way, free
            tool: create_missing_part_order
            candidates: [create_replacement_order, add_order_line]
            needs: ["1.2", "2.2"]
            args: {order_id: "${1.2:order_id}", line_id: L1, part_sku: "${2.2:parts.1.part_sku}"}
            output: {order_id: A-83902, total: 0}
          - id: "2.4"
            text: Give her the new order number from them, where only she will see it
            tool: send_seller_reply_to_buyer
            candidates: [reply_to_seller_feedback, message_review_author, send_buyer_message_to_seller,
              finalise_device_trade_in, revise_trade_in_offer, start_device_trade_in, quote_trade_in_value,
              refund_partial_payment]
            needs: ["1.2", "2.3"]
            args: {thread_id: "${1.2:thread_id}", message: "Your pins are coming on ${2.3:order_id}."}
            check: {message: {contains: ["${2.3:order_id}"]}}
            output: {sent: true}

  - id: telescope-mount-was-in-the-greenhouse
    category: marketplace sellers
    query: >-
      Mortified, Lionel Abara (C-52816) rings about claim BG-4533: the telescope mount he swore had never come has
      turned up in his greenhouse. He wants to drop the matter, say sorry to the trader in private, and give them five
      stars with the words "Arrived on time, my mistake". He would hate them to be left out of pocket or marked down
      over it.
    outcomes: ["2.2", "2.4", "3.1", "3.2"]
    plan:
      - id: "1"
        text: Establish the facts
        steps:
          - id: "1.1"
            text: Open the complaint he brought
            tool: get_buyer_guarantee_claim
            candidates: [get_carrier_claim_status, check_buyer_guarantee_eligibility]
            args: {claim_id: BG-4533}
            output: {claim_id: BG-4533, status: open, order_id: A-84051, seller_id: S-6630, shipment_id: SH-71188}
          - id: "1.2"
            text: Look at the driver's photograph, to be sure it is the same parcel
            tool: get_proof_of_delivery
            candidates: [get_shipment_packing_evidence, get_shipment_tracking_status]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {delivered: "2026-09-08", photo: Box on greenhouse staging}
          - id: "1.3"
            text: Drop it as he asks, by withdraw_buyer_guarantee_claim
            tool: withdraw_buyer_guarantee_claim
            candidates: [decide_buyer_guarantee_claim, cancel_return_authorisation, get_return_status,
              get_warranty_claim_status, get_chargeback_details, get_seller_account_status, get_order_status,
              get_seller_application_status, get_tax_filing_status, get_payment_processing_fees]
            needs: ["1.1"]
            after: ["1.2"]
            args: {claim_id: "${1.1:claim_id}", reason: Buyer found the parcel}
            check: {reason: false}
            output: {claim_id: BG-4533, status: withdrawn, seller_id: S-6630, order_id: A-84051}
      - id: "2"
        text: Undo the harm
        steps:
          - id: "2.1"
            text: Once it is dropped, see what the trader stands charged on that sale
            tool: get_seller_order_fees
            candidates: [estimate_seller_fees, get_payment_processing_fees, renew_price_contract, set_contract_price,
              get_contract_price, terminate_price_contract, list_customer_price_contracts, request_bulk_price_quote,
              extend_sale_price, renew_payment_authorisation]
            needs: ["1.3"]
            args: {seller_id: "${1.3:seller_id}", order_id: "${1.3:order_id}"}
            output: {fees: [{fee_id: FE-90311, type: commission, amount: 26.4}, {fee_id: FE-90577,
              type: dispute handling, amount: 15.0}]}
          - id: "2.2"
            text: Hand back all of the one that his complaint caused
            tool: reverse_seller_fee
            candidates: [reimburse_seller_loss, refund_partial_payment, close_gift_registry, empty_cart,
              deactivate_customer_account, freeze_gift_card, create_gift_registry]
            needs: ["2.1"]
            args: {fee_id: "${2.1:fees.1.fee_id}", reason: Claim withdrawn, amount: 15.0}
            check: {amount: {one_of: [null]}, reason: false}
            output: {fee_id: FE-90577, credited: 15.0}
          - id: "2.3"
            text: See which sales still drag their figures down
            tool: list_seller_order_defects
            candidates: [get_seller_performance_metrics, list_seller_violations, reverse_seller_fee,
              get_seller_order_fees, get_payment_processing_fees, revoke_store_credit_grant, estimate_seller_fees]
            needs: ["1.3"]
            args: {seller_id: "${1.3:seller_id}"}
            output: {defects: [{order_id: A-79920, cause: cancelled by seller}]}
          - id: "2.4"
            text: Have his purchase discounted from their figures, if it is among those
            tool: null # decided by 2.3
            candidates: [waive_seller_order_defect, strike_seller_feedback]
            needs: ["2.3"]
      - id: "3"
        text: Make amends
        steps:
          - id: "3.1"
            text: Carry his apology to the trader, tied to the purchase
            tool: send_buyer_message_to_seller
            candidates: [send_seller_notice, send_seller_reply_to_buyer, publish_campaign, publish_product_draft,
              publish_seller_offer, publish_search_ranking_profile, release_stock_reservation]
            needs: ["1.1"]
            args: {customer_id: C-52816, seller_id: "${1.1:seller_id}", order_id: "${1.1:order_id}",
              message: It was in my greenhouse. I am very sorry.}
            check: {message: false}
            output: {thread_id: TH-9410}
          - id: "3.2"
            text: Enter his stars and words through submit_seller_feedback
            tool: submit_seller_feedback
            candidates: [submit_product_review, submit_star_only_rating, remove_product_image, add_product_image,
              list_product_images, set_main_product_image, remove_browsing_history_item]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", seller_id: "${1.1:seller_id}", rating: 5,
              text: "Arrived on time, my mistake"}
            output: {feedback_id: FB-53019}

  - id: court-order-on-the-bike-shops-takings
    category: marketplace sellers
    query: >-
      A county court has ordered us, under claim number K4QZ7712, to hand over up to 3,000.00 that we hold for company
      08841276, which trades as "Gallowglass". Two of our sellers use that word. Legal's drill: stop the right one's
      transfers before anything is counted. What we hold is their postings from 1 to 18 June 2026, as they were paid up
      to the end of May. Shoppers come first, so leave behind the value of their unsent orders and of any dispute still
      undecided, and take the rest, up to the court's figure. If that falls short, keep back 30% of their sales for 90
      days. Then their transfers may run again. The order is https://files.example.com/k4qz7712.pdf and Legal's ticket
      is T-66140.
    context: >-
      Dates are YYYY-MM-DD and ten per cent is written 10. Legal labels any such paper "Court order".
    plan:
      - id: "1"
        text: Find the debtor
        steps:
          - id: "1.1"
            text: See which traders go by that word
            tool: find_seller_by_name
            candidates: [get_brand_profile, get_seller_storefront, submit_seller_guarantee_response,
              get_buyer_guarantee_claim, withdraw_buyer_guarantee_claim, open_buyer_guarantee_claim,
              decide_buyer_guarantee_claim]
            args: {name: Gallowglass}
            output: {sellers: [{seller_id: S-3084, name: Gallowglass Glazing}, {seller_id: S-6471,
              name: Gallowglass Cycles}]}
          - id: "1.2"
            text: Try the court's number against the glazier with verify_seller_company_registration
            tool: verify_seller_company_registration
            candidates: [get_seller_verification_status, validate_vat_number, issue_seller_payout,
              release_seller_payout_hold, set_seller_payout_schedule, list_seller_payouts, change_seller_bank_account,
              retry_failed_seller_payout, get_seller_payout_status, place_extra_subscription_order,
              get_bank_transfer_instructions, allocate_bank_transfer, refund_to_bank_account,
              get_loyalty_points_balance, get_seller_balance, list_unallocated_bank_transfers, issue_seller_warning,
              close_seller_account]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", company_number: "08841276"}
            output: {seller_id: S-3084, name_matches: false}
          - id: "1.3"
            text: Ask Companies House whether that number is the bike shop's
            tool: verify_seller_company_registration
            candidates: [get_seller_legal_details, screen_company_for_sanctions]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.1.seller_id}", company_number: "08841276"}
            output: {seller_id: S-6471, name_matches: true, status: active}
          - id: "1.4"
            text: Let nothing go out to the debtor's bank for now, though they may carry on trading
            tool: hold_seller_payouts
            candidates: [suspend_seller_account, set_seller_rolling_reserve, list_recently_viewed_products,
              clear_browsing_history, list_recent_search_queries, remove_browsing_history_item,
              list_product_search_terms]
            needs: ["1.3"]
            args: {seller_id: "${1.3:seller_id}", reason: Court order K4QZ7712}
            output: {seller_id: S-6471, held: true}
      - id: "2"
        text: Count what can be taken
        steps:
          - id: "2.1"
            text: Go down their statement for June so far, line by line
            tool: list_seller_ledger_entries
            candidates: [list_seller_payouts, preview_seller_payout, find_payment_from_statement, look_up_card_issuer,
              find_duplicate_payments, look_up_gift_receipt, find_linked_customer_accounts]
            needs: ["1.4"]
            args: {seller_id: "${1.4:seller_id}", start_date: "2026-06-01", end_date: "2026-06-18"}
            output: {entries: [{type: sales, amount: 3100.0}, {type: fees, amount: -400.0}, {type: dispute opened,
              claim_id: BG-4977, amount: 0}]}
          - id: "2.2"
            text: Find what shoppers have paid them for and not yet been sent
            tool: list_seller_open_orders
            candidates: [list_seller_order_defects, list_overdue_held_orders, recalculate_product_rating,
              get_product_rating_summary, get_product_rating_trend, approve_pending_review, submit_star_only_rating]
            needs: ["1.4"]
            args: {seller_id: "${1.4:seller_id}"}
            output: {orders: [{order_id: A-91140, value: 420.0}, {order_id: A-91188, value: 80.0}]}
          - id: "2.3"
            text: Learn whether the shopper's complaint on that statement is still undecided, and for how much
            tool: get_buyer_guarantee_claim
            candidates: [check_buyer_guarantee_eligibility, get_chargeback_details, collect_direct_debit_payment,
              cancel_direct_debit_mandate, create_direct_debit_mandate, list_saved_payment_methods,
              change_seller_bank_account]
            needs: ["2.1"]
            args: {claim_id: "${2.1:entries.2.claim_id}"}
            output: {claim_id: BG-4977, status: awaiting ruling, amount: 250.0}
          - id: "2.4"
            text: Reckon what is left for the court once shoppers are provided for
            tool: null
            candidates: [preview_seller_payout, get_outstanding_payment_balance]
            needs: ["2.1", "2.2", "2.3"]
      - id: "3"
        text: Obey the order
        steps:
          - id: "3.1"
            text: Take that sum out of their funds, against no one sale, quoting the court's claim number
            tool: debit_seller_balance
            candidates: [issue_seller_payout, reverse_seller_fee, collect_direct_debit_payment,
              transfer_ticket_to_queue, list_queue_tickets, merge_support_tickets, reopen_support_ticket,
              transfer_loyalty_points]
            needs: ["1.4", "2.4"]
            args: {seller_id: "${1.4:seller_id}", amount: 1950.0, reason: Court order K4QZ7712}
            check: {reason: {contains: [K4QZ7712]}}
            output: {seller_id: S-6471, debited: 1950.0}
          - id: "3.2"
            text: Put Legal's retention on what they sell from now on, only if the court is still owed something
            tool: set_seller_rolling_reserve # decided by 3.1
            candidates: [set_seller_commission_rate, set_seller_payout_schedule, recommend_products_to_rebuy,
              recommend_products_bought_together, recommend_products_for_customer, recommend_similar_products,
              recommend_trending_products]
            needs: ["3.1"]
            args: {seller_id: "${3.1:seller_id}", percent: 30, days: 90}
            output: {seller_id: S-6471, percent: 30, days: 90}
          - id: "3.3"
            text: After that, let their regular transfers run again
            tool: release_seller_payout_hold
            candidates: [issue_seller_payout, reinstate_seller_account]
            needs: ["3.2"]
            args: {seller_id: "${3.2:seller_id}", note: Court order dealt with}
            output: {seller_id: S-6471, hold: lifted}
      - id: "4"
        text: Keep Legal's record
        steps:
          - id: "4.1"
            text: Keep the court's paper with Legal's case
            tool: attach_file_to_ticket
            candidates: [upload_seller_document, add_fraud_case_evidence]
            args: {ticket_id: T-66140, file_url: "https://files.example.com/k4qz7712.pdf", label: Court order}
            check: {label: {one_of: [null]}}
            output: {ticket_id: T-66140, attachment_id: AT-3318}
          - id: "4.2"
            text: Set down there, by add_internal_ticket_note, what was taken, giving the debtor's seller id
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, send_seller_notice, split_order, create_outbound_shipment,
              save_cart_line_for_later, split_outbound_shipment, create_instalment_plan]
            needs: ["3.1"]
            args: {ticket_id: T-66140, note: "${3.1:debited} taken from ${3.1:seller_id}"}
            check: {note: {contains: ["${3.1:seller_id}"]}}
            output: {note_id: N-1377}

  - id: ukuleles-charged-as-jewellery
    category: marketplace sellers
    query: >-
      The bookkeeper at Four Strings (S-7219) thinks we took too much on order A-85230, a 200.00 ukulele (product
      P-9104, SKU UKE-TEN-KOA). If the instrument is filed in the wrong place, refile it, give back the excess
      commission on that sale and no more, and show her what the next sale at that price will cost. She would also like
      to see the credit on today's statement, 17 April 2026.
    context: >-
      Dates are YYYY-MM-DD.
    plan:
      - id: "1"
        text: Find the cause
        steps:
          - id: "1.1"
            text: See what we really took from them on that sale
            tool: get_seller_order_fees
            candidates: [get_seller_fee_schedule, get_order_tax_breakdown, list_checkout_payment_options,
              select_checkout_delivery_option, list_checkout_delivery_options, list_exchange_options,
              select_checkout_delivery_address]
            args: {seller_id: S-7219, order_id: A-85230}
            output: {fees: [{fee_id: FE-91402, type: commission, percent: 20, amount: 40.0}]}
          - id: "1.2"
            text: Find where the ukulele hangs in the catalogue tree at present
            tool: get_product_category_path
            candidates: [suggest_product_category, get_product_tax_category, get_shipment_tracking_status,
              track_return_parcel, list_shipment_scan_history, find_shipment_by_tracking_number,
              get_shipment_arrival_estimate]
            args: {product_id: P-9104}
            output: {product_id: P-9104, path: [Jewellery, Charms], category_id: CAT-140}
          - id: "1.3"
            text: Ask suggest_product_category where it ought to hang
            tool: suggest_product_category
            candidates: [assign_product_category, list_catalogue_subcategories, set_checkout_parcel_grouping,
              list_messages_sent_to_customer, change_subscription_quantity, set_seller_payout_schedule,
              select_checkout_delivery_address]
            args: {product_id: P-9104}
            output: {category_id: CAT-572, name: Stringed instruments}
          - id: "1.4"
            text: Look up the usual tariff for traders in that proper place
            tool: get_seller_fee_schedule
            candidates: [estimate_seller_fees, get_tariff_duty_rate]
            needs: ["1.3"]
            args: {category_id: "${1.3:category_id}"}
            output: {category_id: CAT-572, commission_percent: 12, fixed_fee: 0}
          - id: "1.5"
            text: Work out by how much she was overcharged
            tool: null
            candidates: [calculate_price_drop_difference, estimate_seller_fees]
            needs: ["1.1", "1.4"]
      - id: "2"
        text: Correct it
        steps:
          - id: "2.1"
            text: Rehang the instrument where it belongs
            tool: assign_product_category
            candidates: [create_catalogue_category, grant_seller_category_permission]
            needs: ["1.2", "1.3"]
            args: {product_id: "${1.2:product_id}", category_id: "${1.3:category_id}"}
            output: {product_id: P-9104, category_id: CAT-572, sku: UKE-TEN-KOA}
          - id: "2.2"
            text: Return the excess with reverse_seller_fee
            tool: reverse_seller_fee
            candidates: [reimburse_seller_loss, set_seller_commission_rate]
            needs: ["1.1", "1.5"]
            after: ["1.2"]
            args: {fee_id: "${1.1:fees.0.fee_id}", amount: 16.0, reason: Charged in the wrong category}
            check: {reason: false}
            output: {seller_id: S-7219, credited: 16.0}
      - id: "3"
        text: Show her
        steps:
          - id: "3.1"
            text: Now that it is refiled, price up our cut on another at 200.00
            tool: estimate_seller_fees
            candidates: [get_seller_order_fees, simulate_price_margin]
            needs: ["2.1"]
            args: {seller_id: S-7219, sku: "${2.1:sku}", amount: 200.0}
            output: {total_fees: 24.0, net: 176.0}
          - id: "3.2"
            text: Pull today's lines from their statement
            tool: list_seller_ledger_entries
            candidates: [get_seller_balance, list_seller_payouts, import_seller_offer_feed, get_seller_feed_report,
              set_offer_handling_time, request_seller_category_permission, set_seller_offer_price]
            needs: ["2.2"]
            args: {seller_id: "${2.2:seller_id}", start_date: "2026-04-17", end_date: "2026-04-17"}
            output: {entries: [{type: fee reversal, order_id: A-85230, amount: 16.0}]}

  - id: mattress-firm-haggles-over-its-rate
    category: marketplace sellers
    query: >-
      Slumberline threaten to leave unless we cut our take on mattresses (CAT-305). The commercial director's terms:
      from 1 July 2026 they get three points off the standard rate if every service target is met, or one point if not.
      They get daily transfers whichever it is, and our retention falls to 2% for 14 days provided that late dispatch
      stayed under 4% in each of the last four weeks. For her file she wants what we paid them in the first quarter of
      2026, their standing with buyers, and what a rival charges for their best seller, MAT-HYB-DBL, at Bedrock Beds
      (CMP-31) right now.
    context: >-
      Dates are YYYY-MM-DD and ten per cent is written 10. Metrics are late_dispatch_rate, defect_rate and
      cancellation_rate. Payout frequencies are daily, weekly, fortnightly and monthly.
    plan:
      - id: "1"
        text: Size them up
        steps:
          - id: "1.1"
            text: Look Slumberline up with find_seller_by_name
            tool: find_seller_by_name
            candidates: [get_brand_profile, get_seller_legal_details, create_product_subscription,
              list_customer_subscriptions, reschedule_next_subscription_order, swap_subscription_product,
              resume_product_subscription]
            args: {name: Slumberline}
            output: {sellers: [{seller_id: S-1184, name: Slumberline}]}
          - id: "1.2"
            text: Total up the transfers we sent them in that quarter
            tool: list_seller_payouts
            candidates: [list_seller_ledger_entries, preview_seller_payout, change_price_alert_target,
              create_price_drop_alert, list_price_drop_alerts, delete_price_drop_alert, set_contract_price,
              list_scheduled_price_changes, get_item_price_floor]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", start_date: "2026-01-01", end_date: "2026-03-31"}
            check: {end_date: false}
            output: {payouts: [{date: "2026-01-30", amount: 61200.0}, {date: "2026-02-27", amount: 54800.0},
              {date: "2026-03-31", amount: 70100.0}]}
          - id: "1.3"
            text: Get their overall stars from customers
            tool: get_seller_feedback_score
            candidates: [list_seller_feedback, get_product_rating_trend]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {average: 4.6, positive_percent: 94}
          - id: "1.4"
            text: See what Bedrock is asking this very minute
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, get_competitor_price_trend]
            args: {sku: MAT-HYB-DBL, competitor_id: CMP-31}
            output: {amount: 449.0, currency: GBP}
      - id: "2"
        text: Test the conditions
        steps:
          - id: "2.1"
            text: Compare their current defect, late dispatch and cancellation rates with our targets
            tool: get_seller_performance_metrics
            candidates: [get_seller_metric_history, list_seller_order_defects, amend_order_gift_message,
              add_order_gift_wrap, set_cart_gift_message, add_order_line, set_gift_card_greeting,
              list_unallocated_bank_transfers, cancel_queued_refund, list_scheduled_price_changes,
              add_carrier_claim_evidence, cancel_entire_order, remove_order_gift_wrap, debit_gift_card,
              set_checkout_delivery_instructions, enclose_gift_receipt]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {seller_id: S-1184, defect_rate: 0.4, late_dispatch_rate: 2.2, cancellation_rate: 0.9,
              within_targets: true}
          - id: "2.2"
            text: Trace their tardiness in posting over each of the last four weeks
            tool: get_seller_metric_history
            candidates: [get_seller_performance_metrics, list_stalled_shipments, validate_product_draft,
              schedule_product_publication, create_missing_part_order, validate_seller_offer, pause_campaign]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", metric: late_dispatch_rate, weeks: 4}
            output: {seller_id: S-1184, values: [2.9, 3.4, 2.6, 2.2]}
          - id: "2.3"
            text: Take what everybody else pays on mattresses from get_seller_fee_schedule
            tool: get_seller_fee_schedule
            candidates: [get_seller_order_fees, estimate_seller_fees, get_loyalty_points_balance,
              get_campaign_remaining_budget, grant_goodwill_loyalty_points, list_pending_loyalty_points,
              get_store_credit_balance, get_loyalty_points_history, redeem_loyalty_points_voucher,
              list_expiring_loyalty_points, quote_loyalty_points_value, get_loyalty_tier_progress,
              restore_spent_loyalty_points]
            args: {category_id: CAT-305}
            output: {category_id: CAT-305, commission_percent: 15}
      - id: "3"
        text: Put the deal in place
        steps:
          - id: "3.1"
            text: Give them the lower cut that they have earned, from the agreed day
            tool: set_seller_commission_rate
            candidates: [reverse_seller_fee, set_contract_price, renew_payment_authorisation, capture_full_payment,
              increase_payment_authorisation, charge_saved_payment_method, retry_failed_payment]
            needs: ["2.1", "2.3"]
            args: {seller_id: "${2.1:seller_id}", category_id: "${2.3:category_id}", percent: 12,
              start_date: "2026-07-01"}
            check: {start_date: true}
            output: {seller_id: S-1184, percent: 12}
          - id: "3.2"
            text: Speed up the rhythm of their transfers
            tool: set_seller_payout_schedule
            candidates: [issue_seller_payout, release_seller_payout_hold]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}", frequency: daily}
            output: {frequency: daily}
          - id: "3.3"
            text: Ease our retention, only if no week broke the limit
            tool: set_seller_rolling_reserve # decided by 2.2
            candidates: [release_seller_payout_hold, reimburse_seller_loss, attach_chargeback_evidence,
              submit_chargeback_response, add_fraud_case_evidence, attach_file_to_ticket,
              get_chargeback_evidence_requirements]
            needs: ["2.2"]
            args: {seller_id: "${2.2:seller_id}", percent: 2, days: 14}
            output: {seller_id: S-1184, percent: 2, days: 14}
          - id: "3.4"
            text: Confirm the deal to them in writing, with the new commission in figures
            tool: send_seller_notice
            candidates: [issue_seller_warning, send_seller_reply_to_buyer, correct_packaged_product_weight,
              get_packaged_product_dimensions, get_shipment_packing_evidence, find_duplicate_products,
              get_assembled_product_dimensions]
            needs: ["3.1", "3.2", "3.3"]
            args: {seller_id: "${3.3:seller_id}", subject: Your new terms,
              message: "Commission is ${3.1:percent}% from 1 July, with ${3.2:frequency} transfers."}
            check: {message: {contains: ["12"]}}
            output: {notice_id: SN-4519}
