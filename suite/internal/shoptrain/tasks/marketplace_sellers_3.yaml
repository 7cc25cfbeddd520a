tasks:
  - id: is-there-money-in-pour-over-kettles
    category: marketplace sellers
    query: >-
      Before ordering a container of Halcyon pour-over kettles (brand BR-519, maker's code HK-900), Joaquim Teles of
      Crema Supplies (S-6255) wants his account manager's homework: who the maker is and what else of theirs we carry,
      whether his letter from them (DOC-8120) stands up, whether the kettle's safety papers are in date, who he would be
      up against here and on the high street, and what he would keep at the price now winning. He will decide for
      himself, so list nothing. Today is 2 June 2026.
    plan:
      - id: "1"
        text: The maker
        steps:
          - id: "1.1"
            text: Read the introductory text on the Halcyon brand page
            tool: get_brand_profile
            candidates: [get_seller_storefront, get_product_description, submit_product_review, submit_star_only_rating,
              submit_customer_product_answer, withdraw_product_review, approve_pending_review,
              list_published_product_reviews, recalculate_product_rating, get_product_rating_summary,
              list_reviews_by_customer, get_product_rating_trend, attach_review_media, edit_product_review]
            args: {brand_id: BR-519}
            output: {brand_id: BR-519, name: Halcyon, introduction: Brewing kit designed in Bristol}
          - id: "1.2"
            text: See the whole of their range with us
            tool: list_brand_products
            candidates: [list_offers_by_seller, list_product_variants]
            args: {brand_id: BR-519}
            output: {products: [{product_id: P-8201, title: Burr grinder}, {product_id: P-8207,
              title: Pour-over kettle 0.6 l}, {product_id: P-8208, title: Pour-over kettle 0.9 l}]}
          - id: "1.3"
            text: Have Halcyon say whether they really wrote his letter
            tool: verify_seller_brand_authorisation
            candidates: [check_seller_category_permission, get_seller_verification_status]
            args: {seller_id: S-6255, brand_id: BR-519, document_id: DOC-8120}
            output: {genuine: true}
      - id: "2"
        text: The kettle
        steps:
          - id: "2.1"
            text: Pin down which model his code means
            tool: find_product_by_part_number
            candidates: [find_product_by_barcode, search_within_category, quote_carrier_rates,
              quote_instalment_early_settlement, assign_shipment_carrier, quote_trade_in_value, quote_item_repair]
            args: {brand_id: BR-519, part_number: HK-900}
            output: {product_id: P-8208, sku: KET-HAL-09, category_id: CAT-352}
          - id: "2.2"
            text: See whether its electrical approvals have long to run
            tool: list_product_conformity_certificates
            candidates: [get_product_warranty_terms, check_product_recall, replace_product_description,
              get_product_description, request_product_translation, save_product_translation, change_product_title]
            needs: ["1.2"]
            after: ["2.1"]
            args: {product_id: "${1.2:products.2.product_id}"}
            output: {certificates: [{standard: UKCA, expires_on: "2027-10-31"}]}
          - id: "2.3"
            text: Find whether he would need our leave for that department, and has it
            tool: check_seller_category_permission
            candidates: [request_seller_category_permission, list_category_required_attributes]
            needs: ["2.1"]
            args: {seller_id: S-6255, category_id: "${2.1:category_id}"}
            output: {permitted: true}
      - id: "3"
        text: The competition
        steps:
          - id: "3.1"
            text: Count the traders already on it, using list_seller_offers_for_sku
            tool: list_seller_offers_for_sku
            candidates: [list_offers_by_seller, get_featured_seller_offer, change_order_contact_details,
              change_customer_phone, set_guest_checkout_contact, change_seller_bank_account, detect_account_takeover,
              change_customer_name, redact_review_personal_details, change_customer_email, change_subscription_address,
              revert_account_takeover_changes, replace_product_description]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}"}
            output: {offers: [{offer_id: OF-29011, amount: 58.0}, {offer_id: OF-29460, amount: 60.0}]}
          - id: "3.2"
            text: See which of them is taking the default sale
            tool: get_featured_seller_offer
            candidates: [check_featured_offer_eligibility, get_current_selling_price, list_selling_price_history,
              get_competitor_price_trend, schedule_list_price_change, refresh_cart_prices, list_scheduled_price_changes,
              list_stored_competitor_prices, list_top_search_queries, list_zero_result_queries]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}"}
            output: {offer_id: OF-29460, amount: 60.0}
          - id: "3.3"
            text: Learn why the cheaper one is being passed over
            tool: check_featured_offer_eligibility
            candidates: [validate_seller_offer, explain_product_search_rank]
            needs: ["3.1"]
            args: {offer_id: "${3.1:offers.0.offer_id}"}
            output: {eligible: false, reason: handling time over 5 days}
          - id: "3.4"
            text: Get the last figures that we gathered from all the other chains
            tool: list_stored_competitor_prices
            candidates: [fetch_live_competitor_price, get_manufacturer_recommended_price, suspend_seller_account,
              reinstate_seller_account, list_sales_tax_holidays, change_seller_bank_account, pause_product_subscription]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}"}
            output: {prices: [{competitor_id: CMP-03, amount: 64.0}, {competitor_id: CMP-27, amount: 55.0}]}
          - id: "3.5"
            text: See whether the cheapest chain has been sliding for months or only just dipped
            tool: get_competitor_price_trend
            candidates: [list_selling_price_history, get_lowest_recent_price, assess_non_delivery_abuse,
              assess_promotion_abuse, assess_return_abuse, assess_sign_in_risk, create_replacement_order]
            needs: ["2.1", "3.4"]
            args: {sku: "${2.1:sku}", competitor_id: "${3.4:prices.1.competitor_id}"}
            output: {points: [{month: "2026-03", amount: 65.0}, {month: "2026-04", amount: 60.0}, {month: "2026-05",
              amount: 55.0}]}
          - id: "3.6"
            text: Finish with estimate_seller_fees at the winning figure
            tool: estimate_seller_fees
            candidates: [get_seller_fee_schedule, simulate_price_margin, set_seller_offer_condition,
              publish_seller_offer, set_seller_offer_price, create_seller_offer_draft, add_marketplace_offer_to_cart,
              grade_returned_item, get_seller_offer, get_seller_storefront, set_offer_handling_time,
              set_seller_holiday_mode, get_return_inspection_report, request_return_reinspection, list_product_images]
            needs: ["2.1", "3.2"]
            args: {seller_id: S-6255, sku: "${2.1:sku}", amount: "${3.2:amount}"}
            output: {total_fees: 9.0, net: 51.0}

  - id: our-importer-dropped-a-digit
    category: marketplace sellers
    query: >-
      On 12 May 2026 a bug of ours read Spoke & Sprocket's (S-4133) price file wrongly (job JOB-8102) and listed a
      bicycle at a tenth of its price. They had to cancel the one sale, and were marked down, charged and abused for it.
      Engineering has fixed the bug, and the same file, https://files.example.com/spoke-may.csv, can go in again. Undo
      every consequence. They want to contest the buyer's comment and, while moderators think about it, to answer it in
      public.
    plan:
      - id: "1"
        text: Confirm our fault
        steps:
          - id: "1.1"
            text: See what that day's load made of their rows
            tool: get_seller_feed_report
            candidates: [list_product_revisions, list_selling_price_history]
            args: {job_id: JOB-8102}
            output: {seller_id: S-4133, accepted: 1, rows: [{offer_id: OF-26604, in_file: 1450.0, saved_as: 145.0}]}
          - id: "1.2"
            text: Find the sale that was counted against them
            tool: list_seller_order_defects
            candidates: [list_seller_violations, find_orders_containing_sku]
            args: {seller_id: S-4133}
            output: {seller_id: S-4133, defects: [{order_id: A-89420, offer_id: OF-26604, cause: cancelled by seller}]}
          - id: "1.3"
            text: Learn who called it off and on what grounds
            tool: get_order_cancellation_record
            candidates: [get_order_amendment_history, preview_order_cancellation]
            needs: ["1.2"]
            args: {order_id: "${1.2:defects.0.order_id}"}
            output: {order_id: A-89420, by: seller, reason: Price shown was not ours}
      - id: "2"
        text: Repair the listing
        steps:
          - id: "2.1"
            text: Run their file through again
            tool: import_seller_offer_feed
            candidates: [upload_seller_document, create_seller_offer_draft]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", file_url: "https://files.example.com/spoke-may.csv"}
            output: {job_id: JOB-8177}
          - id: "2.2"
            text: Read this run's outcome in get_seller_feed_report
            tool: get_seller_feed_report
            candidates: [get_seller_offer, get_index_rebuild_progress, record_back_order_consent,
              record_marketing_consent, release_back_ordered_line, back_order_line, get_back_order_estimate,
              get_order_line_status, list_sku_back_orders, create_return_request, accept_order_line_substitute]
            needs: ["2.1"]
            args: {job_id: "${2.1:job_id}"}
            output: {accepted: 1, rows: [{offer_id: OF-26604, in_file: 1450.0, saved_as: 1450.0,
              status: paused by seller}]}
          - id: "2.3"
            text: Correct the figure by hand if it is wrong again; if it is right, put the bicycle back on sale
            tool: resume_seller_offer # decided by 2.2
            candidates: [set_seller_offer_price, restore_suppressed_offer]
            needs: ["2.2"]
            args: {offer_id: "${2.2:rows.0.offer_id}"}
            output: {offer_id: OF-26604, status: live}
      - id: "3"
        text: Repair their record
        steps:
          - id: "3.1"
            text: Stop the cancelled sale telling against them, citing the faulty job's id
            tool: waive_seller_order_defect
            candidates: [decide_seller_appeal, reinstate_cancelled_order, send_support_satisfaction_survey,
              reopen_support_ticket, resolve_support_ticket, send_ticket_reply, send_review_invitation]
            needs: ["1.2", "1.3"]
            args: {seller_id: "${1.2:seller_id}", order_id: "${1.3:order_id}", reason: Our bug in JOB-8102}
            check: {reason: {contains: [JOB-8102]}}
            output: {waived: true}
          - id: "3.2"
            text: See what we billed them over it
            tool: get_seller_order_fees
            candidates: [get_seller_fee_schedule, get_payment_processing_fees]
            needs: ["1.2"]
            args: {seller_id: S-4133, order_id: "${1.2:defects.0.order_id}"}
            output: {fees: [{fee_id: FE-94118, type: cancellation, amount: 14.5}]}
          - id: "3.3"
            text: Give the whole of that back
            tool: reverse_seller_fee
            candidates: [reimburse_seller_loss, refund_full_payment]
            needs: ["3.2"]
            args: {fee_id: "${3.2:fees.0.fee_id}", amount: 14.5, reason: Our import bug}
            check: {amount: {one_of: [null]}, reason: false}
            output: {credited: 14.5}
      - id: "4"
        text: Repair their name
        steps:
          - id: "4.1"
            text: Find what the disappointed cyclist wrote about the shop
            tool: list_seller_feedback
            candidates: [list_published_product_reviews, get_buyer_seller_thread]
            args: {seller_id: S-4133}
            output: {feedback: [{feedback_id: FB-55871, order_id: A-89420, rating: 1, text: Bait and switch merchants}]}
          - id: "4.2"
            text: Send it up to the moderators by request_seller_feedback_removal
            tool: request_seller_feedback_removal
            candidates: [strike_seller_feedback, report_abusive_review, submit_seller_appeal]
            needs: ["4.1"]
            args: {feedback_id: "${4.1:feedback.0.feedback_id}", seller_id: S-4133,
              reason: The price was the marketplace's error}
            check: {reason: false}
            output: {feedback_id: FB-55871, status: awaiting moderator}
          - id: "4.3"
            text: Meanwhile give their side where every shopper can see it
            tool: reply_to_seller_feedback
            candidates: [post_public_review_reply, send_seller_reply_to_buyer, check_review_eligibility,
              check_review_purchase_match, check_instalment_eligibility, check_promotion_stacking,
              check_breached_credentials]
            needs: ["4.1"]
            args: {feedback_id: "${4.1:feedback.0.feedback_id}", seller_id: S-4133,
              text: A site fault showed the wrong price. We are sorry.}
            check: {text: false}
            output: {published: true}

  - id: struck-off-company-still-selling-candles
    category: marketplace sellers
    query: >-
      Post to "Wax Lyrical Yorkshire" keeps coming back marked "gone away". Policy: where a seller's company has been
      dissolved, we stop its money, force its listing off sale and end the agreement; where it still exists, we only ask
      for fresh proof of address. Either way their one open dispute, BG-4850, is to be decided for the buyer, at the
      seller's cost, and payment PAY-78944 repaid in full before any agreement ends. Legal want a figure for what is
      left afterwards.
    context: >-
      Rulings are buyer or seller, and the payer is seller or marketplace. Document types are proof_of_address and
      bank_statement.
    plan:
      - id: "1"
        text: Find out what became of them
        steps:
          - id: "1.1"
            text: Get their id out of find_seller_by_name
            tool: find_seller_by_name
            candidates: [get_seller_legal_details, get_brand_profile]
            args: {name: Wax Lyrical Yorkshire}
            output: {sellers: [{seller_id: S-2764}]}
          - id: "1.2"
            text: See which incorporated body signed up with us
            tool: get_seller_legal_details
            candidates: [get_seller_storefront, get_seller_application_status, quote_loyalty_points_value,
              redeem_loyalty_points_voucher, grant_goodwill_loyalty_points, quote_instalment_early_settlement,
              get_loyalty_points_balance]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {seller_id: S-2764, legal_name: WLY Candles Ltd, company_number: "09982215"}
          - id: "1.3"
            text: Find whether that body still exists in the state's eyes
            tool: verify_seller_company_registration
            candidates: [verify_seller_trading_address, screen_company_for_sanctions, submit_product_question,
              submit_customer_product_answer, post_official_product_answer, forward_question_to_owners,
              remove_product_question]
            needs: ["1.2"]
            args: {seller_id: "${1.2:seller_id}", company_number: "${1.2:company_number}"}
            output: {seller_id: S-2764, status: dissolved, on: "2026-08-18"}
          - id: "1.4"
            text: "Take the policy's first step for that finding: the paperwork or the money"
            tool: hold_seller_payouts # decided by 1.3
            candidates: [request_seller_documents, set_seller_rolling_reserve]
            needs: ["1.3"]
            args: {seller_id: "${1.3:seller_id}", reason: Company dissolved}
            output: {seller_id: S-2764, held: true}
      - id: "2"
        text: Protect shoppers
        steps:
          - id: "2.1"
            text: See what can still be bought from them
            tool: list_offers_by_seller
            candidates: [list_seller_open_orders, list_brand_products, list_pending_loyalty_points,
              credit_missing_loyalty_points, reverse_earned_loyalty_points, get_loyalty_points_history,
              get_loyalty_points_balance]
            needs: ["1.1"]
            args: {seller_id: "${1.1:sellers.0.seller_id}"}
            output: {offers: [{offer_id: OF-17733, title: Moorland candle trio, status: live}]}
          - id: "2.2"
            text: Pull it in a way that they cannot undo, if the policy says to
            tool: suppress_seller_offer # decided by 1.3
            candidates: [pause_seller_offer, delete_seller_offer]
            needs: ["2.1"]
            after: ["1.3"]
            args: {offer_id: "${2.1:offers.0.offer_id}", reason: Company dissolved}
            output: {status: suppressed}
          - id: "2.3"
            text: Look into the one dispute outstanding with get_buyer_guarantee_claim
            tool: get_buyer_guarantee_claim
            candidates: [get_chargeback_details, get_fraud_case, get_loyalty_points_balance,
              get_campaign_remaining_budget, grant_goodwill_loyalty_points, list_pending_loyalty_points,
              get_store_credit_balance, get_loyalty_points_history, redeem_loyalty_points_voucher,
              list_expiring_loyalty_points, quote_loyalty_points_value, get_loyalty_tier_progress,
              restore_spent_loyalty_points, reverse_earned_loyalty_points, issue_seller_payout, get_gift_card_balance,
              get_seller_balance, enrol_loyalty_member]
            args: {claim_id: BG-4850}
            output: {claim_id: BG-4850, status: open, complaint: Never arrived, amount: 42.0}
          - id: "2.4"
            text: Bring it to the finding that policy lays down
            tool: decide_buyer_guarantee_claim
            candidates: [withdraw_buyer_guarantee_claim, accept_chargeback]
            needs: ["2.3"]
            args: {claim_id: "${2.3:claim_id}", decision: buyer, funded_by: seller, reason: Seller no longer exists}
            output: {claim_id: BG-4850, seller_id: S-2764, seller_charged: 42.0}
          - id: "2.5"
            text: Give that shopper back every penny
            tool: refund_full_payment
            candidates: [refund_partial_payment, refund_delivery_charge]
            needs: ["2.4"]
            args: {payment_id: PAY-78944, reason: "Award on ${2.4:claim_id}"}
            output: {refund_id: RF-41577}
      - id: "3"
        text: Finish
        steps:
          - id: "3.1"
            text: With the shopper repaid, part company with them for ever if policy demands it
            tool: close_seller_account # decided by 1.3
            candidates: [suspend_seller_account, deactivate_customer_account, report_suspected_price_error,
              report_product_content_error, request_bulk_price_quote, get_archived_price_screenshot, set_contract_price]
            needs: ["1.3", "2.5"]
            after: ["1.4", "2.2"]
            args: {seller_id: "${1.3:seller_id}", reason: "Company dissolved, buyer repaid by ${2.5:refund_id}"}
            check: {reason: false}
            output: {seller_id: S-2764, status: closed}
          - id: "3.2"
            text: Get Legal their figure for the funds still sitting with us
            tool: get_seller_balance
            candidates: [list_seller_payouts, get_outstanding_payment_balance, validate_seller_offer,
              restore_suppressed_offer, get_seller_offer, publish_seller_offer, set_seller_offer_price,
              create_seller_offer_draft, list_seller_offers_for_sku, add_marketplace_offer_to_cart]
            needs: ["3.1"]
            args: {seller_id: "${3.1:seller_id}"}
            output: {available: 318.2, pending: 0, reserved: 0}

  - id: lookalike-flasks-filed-under-a-famous-name
    category: marketplace sellers
    query: >-
      Fjellvik (brand BR-702) complain that their page shows a flask they never made. Its seller, Outpost Goods
      (S-7356), replies that it is their own label, "Outpost Trail", picked wrongly from a menu, and has sent the
      flask's UKCA report (file F-91540, to 30 June 2027). Outpost also resell a real Fjellvik mug (offer OF-32019), and
      offer a letter for that at https://files.example.com/outpost-fjellvik.pdf: the mug comes off sale if Fjellvik
      disown the letter. The flask should be refiled and headed "Outpost Trail Flask 750 ml". No penalty is wanted for
      an honest slip.
    context: >-
      Dates are YYYY-MM-DD. Document types are letter_of_authority, insurance_certificate and proof_of_address.
    outcomes: ["1.1", "2.3", "2.4", "3.3", "3.4"]
    plan:
      - id: "1"
        text: See what Fjellvik see
        steps:
          - id: "1.1"
            text: Read what the maker says of itself in our pages
            tool: get_brand_profile
            candidates: [get_seller_storefront, get_product_summary]
            args: {brand_id: BR-702}
            output: {brand_id: BR-702, name: Fjellvik, introduction: Enamel mugs and plates since 1952}
          - id: "1.2"
            text: Go down everything that is shown as theirs
            tool: list_brand_products
            candidates: [list_offers_by_seller, find_duplicate_products]
            args: {brand_id: BR-702}
            output: {products: [{product_id: P-6010, title: Enamel mug}, {product_id: P-9588,
              title: Fjellvik style flask 750 ml}]}
          - id: "1.3"
            text: Find who last edited the flask's page, and how
            tool: list_product_revisions
            candidates: [get_product_content_snapshot, get_order_amendment_history, create_payment_link,
              start_cardholder_authentication, create_referral_link, share_wish_list, start_identity_document_check]
            needs: ["1.2"]
            args: {product_id: "${1.2:products.1.product_id}"}
            output: {product_id: P-9588, revisions: [{by: S-7356, change: brand set to Fjellvik}]}
      - id: "2"
        text: Refile the flask
        steps:
          - id: "2.1"
            text: Outpost's own brand is not yet in the catalogue, so add it
            tool: create_catalogue_brand
            candidates: [update_seller_storefront, create_product_draft, set_cart_gift_message, add_cart_gift_wrap,
              set_checkout_delivery_instructions, apply_checkout_gift_card, set_gift_card_greeting,
              estimate_import_duties, set_cart_line_personalisation, remove_order_gift_wrap,
              change_order_delivery_address, debit_gift_card, list_internal_order_notes, copy_order_to_cart,
              list_saved_for_later_items, set_order_po_reference, add_internal_order_note, score_checkout_fraud_risk]
            args: {name: Outpost Trail}
            output: {brand_id: BR-1044}
          - id: "2.2"
            text: Hang the flask under it instead
            tool: assign_product_brand
            candidates: [assign_product_category, merge_duplicate_products]
            needs: ["1.3", "2.1"]
            args: {product_id: "${1.3:product_id}", brand_id: "${2.1:brand_id}"}
            output: {product_id: P-9588, brand_id: BR-1044}
          - id: "2.3"
            text: Get the borrowed name out of its heading with change_product_title
            tool: change_product_title
            candidates: [replace_product_description, restore_product_revision]
            needs: ["1.3"]
            args: {product_id: "${1.3:product_id}", title: Outpost Trail Flask 750 ml}
            output: {product_id: P-9588}
          - id: "2.4"
            text: Keep its test report where inspectors will look for it
            tool: upload_product_conformity_certificate
            candidates: [upload_seller_document, attach_product_instructions]
            needs: ["1.2"]
            args: {product_id: "${1.2:products.1.product_id}", file_id: F-91540, standard: UKCA,
              expires_on: "2027-06-30"}
            check: {expires_on: true}
            output: {certificate_id: CT-5702}
      - id: "3"
        text: Settle the mug
        steps:
          - id: "3.1"
            text: Put the letter in Outpost's dossier
            tool: upload_seller_document
            candidates: [request_seller_documents, attach_file_to_ticket]
            args: {seller_id: S-7356, document_type: letter_of_authority,
              file_url: "https://files.example.com/outpost-fjellvik.pdf"}
            output: {seller_id: S-7356, document_id: DOC-8344}
          - id: "3.2"
            text: Ask Fjellvik whether they stand behind it
            tool: verify_seller_brand_authorisation
            candidates: [verify_seller_company_registration, check_seller_category_permission, get_free_gift_allocation,
              substitute_campaign_free_gift, issue_corporate_gift_card_batch, get_campaign_terms,
              get_free_delivery_shortfall]
            needs: ["3.1"]
            args: {seller_id: "${3.1:seller_id}", brand_id: BR-702, document_id: "${3.1:document_id}"}
            output: {document_id: DOC-8344, genuine: true}
          - id: "3.3"
            text: Force the mug off sale, should their answer require it
            tool: null # decided by 3.2
            candidates: [suppress_seller_offer, pause_seller_offer]
            needs: ["3.2"]
          - id: "3.4"
            text: Let Outpost know how things stand, with no reproach, giving their new label's id
            tool: send_seller_notice
            candidates: [issue_seller_warning, send_customer_email]
            needs: ["2.2", "3.1", "3.2"]
            args: {seller_id: "${3.1:seller_id}", subject: Your flask and mug,
              message: "The flask is now under ${2.2:brand_id}. Your letter ${3.2:document_id} was checked."}
            check: {message: {contains: ["${2.2:brand_id}"]}}
            output: {notice_id: SN-4870}

  - id: vitamin-shop-has-served-its-time
    category: marketplace sellers
    query: >-
      Verdant Health (S-5290) were barred in June, with their money stopped, and ask to come back. They have moved, and
      the card sent to the new unit reads 551930. They dispute their one remaining penalty with the words "We did not
      know it was a medical claim"; you hear the appeal, and ignorance is no defence. They may return if their checks
      all pass and live points are under 10, on probation: 20% kept back for 90 days, and supplements (CAT-288) allowed
      only until 31 March 2027. They owe us an insurance certificate by 16 October 2026.
    context: >-
      Dates are YYYY-MM-DD and ten per cent is written 10. Appeal decisions are upheld (the penalty stands) and
      overturned. Document types are insurance_certificate, hygiene_rating and proof_of_address.
    plan:
      - id: "1"
        text: Review the case
        steps:
          - id: "1.1"
            text: Confirm with get_seller_account_status that they are barred, not gone
            tool: get_seller_account_status
            candidates: [get_seller_verification_status, get_seller_application_status]
            args: {seller_id: S-5290}
            output: {seller_id: S-5290, status: suspended}
          - id: "1.2"
            text: See which black marks have yet to expire
            tool: list_seller_violations
            candidates: [list_seller_order_defects, get_seller_metric_history, calculate_price_per_measure,
              calculate_volume_price, calculate_price_drop_difference, simulate_price_margin,
              calculate_return_refund_due]
            args: {seller_id: S-5290, active_only: true}
            check: {active_only: {one_of: [null]}}
            output: {violations: [{violation_id: V-3011, policy_code: HEALTH_CLAIM, points: 6}]}
          - id: "1.3"
            text: Take down their objection to the one that is left
            tool: submit_seller_appeal
            candidates: [request_seller_feedback_removal, appeal_carrier_claim_decision, release_back_ordered_line,
              get_back_order_estimate, release_order_hold, get_order_line_status, record_back_order_consent]
            needs: ["1.2"]
            args: {violation_id: "${1.2:violations.0.violation_id}", statement: We did not know it was a medical claim}
            output: {appeal_id: AP-866}
          - id: "1.4"
            text: Pronounce on that objection
            tool: decide_seller_appeal
            candidates: [decide_buyer_guarantee_claim, record_seller_violation]
            needs: ["1.3"]
            args: {appeal_id: "${1.3:appeal_id}", decision: upheld, reason: Ignorance is no defence}
            output: {seller_id: S-5290, live_points: 6}
      - id: "2"
        text: Recheck the business
        steps:
          - id: "2.1"
            text: Prove that they really are at the new unit
            tool: verify_seller_trading_address
            candidates: [check_delivery_address_risk, confirm_customer_verification_code, buy_outbound_shipping_label,
              reprint_outbound_shipping_label, void_outbound_shipping_label, find_shipment_by_tracking_number,
              create_customer_paid_return_label]
            args: {seller_id: S-5290, code: "551930"}
            output: {seller_id: S-5290, confirmed: true}
          - id: "2.2"
            text: Then run an eye down the results of all their vetting
            tool: get_seller_verification_status
            candidates: [get_identity_check_result, get_seller_performance_metrics, change_return_quantity,
              get_order_line_status, change_subscription_quantity, calculate_replenishment_quantity,
              get_store_shelf_stock]
            needs: ["2.1"]
            args: {seller_id: "${2.1:seller_id}"}
            output: {seller_id: S-5290, trading_address: passed, company_registration: passed, bank_account: passed}
          - id: "2.3"
            text: Tell them formally which paper is due, and by when
            tool: request_seller_documents
            candidates: [upload_seller_document, issue_seller_warning, submit_seller_appeal, decide_seller_appeal,
              list_seller_violations, record_seller_violation, request_seller_feedback_removal]
            needs: ["1.1"]
            args: {seller_id: "${1.1:seller_id}", document_types: [insurance_certificate], due_date: "2026-10-16"}
            check: {due_date: true}
            output: {request_id: DR-2410}
      - id: "3"
        text: Decide on their return
        steps:
          - id: "3.1"
            text: Let them trade again, provided that both conditions hold
            tool: reinstate_seller_account
            candidates: [approve_seller_application, restore_suppressed_offer, close_seller_account,
              refund_to_bank_account, get_bank_transfer_instructions, refund_partial_payment, allocate_bank_transfer,
              list_saved_payment_methods]
            needs: ["1.4", "2.2"]
            after: ["1.1"]
            args: {seller_id: "${2.2:seller_id}", note: "Checks passed, ${1.4:live_points} points"}
            check: {note: false}
            output: {seller_id: S-5290, status: active}
          - id: "3.2"
            text: Put the probationary retention on their takings
            tool: set_seller_rolling_reserve
            candidates: [hold_seller_payouts, set_seller_commission_rate]
            needs: ["3.1"]
            args: {seller_id: "${3.1:seller_id}", percent: 20, days: 90}
            output: {seller_id: S-5290, percent: 20}
          - id: "3.3"
            text: With that in place, lift the hold on their payouts
            tool: release_seller_payout_hold
            candidates: [issue_seller_payout, unfreeze_gift_card]
            needs: ["3.2"]
            args: {seller_id: "${3.2:seller_id}", note: On probation}
            output: {seller_id: S-5290, hold: lifted}
          - id: "3.4"
            text: Open the supplements aisle to them for the trial period
            tool: grant_seller_category_permission
            candidates: [request_seller_category_permission, check_seller_category_permission, get_next_restock_date,
              request_supplier_replenishment, preview_next_subscription_order, resume_product_subscription,
              calculate_replenishment_quantity]
            needs: ["3.1"]
            args: {seller_id: "${3.1:seller_id}", category_id: CAT-288, expires_on: "2027-03-31"}
            check: {expires_on: true}
            output: {granted: true}
          - id: "3.5"
            text: Get the first transfer's date from preview_seller_payout
            tool: preview_seller_payout
            candidates: [get_seller_balance, get_seller_payout_status]
            needs: ["3.3"]
            args: {seller_id: "${3.3:seller_id}"}
            output: {date: "2026-10-09", amount: 3904.0}

  - id: hospice-shop-joins-on-charity-terms
    category: marketplace sellers
    query: >-
      St Brannock's Hospice Trading left application APP-5390 half done; the treasurer, Nkechi Obuya
      (shop@stbrannocks.example.org), says only the country, GB, was missing. Save it under that address with the name
      "St Brannock's Hospice Trading Ltd" and see it through: we admit them unless the email is on our block list.
      Charities pay half the standard commission on second-hand books (CAT-119), with no start date set. Their account
      is GB17LOYD30962148830571, in that same name, and their stock list is
      https://files.example.com/brannock-books.csv. Their shop's blurb should read "Every book funds a bedside".
    context: >-
      Ten per cent is written 10. Identifier types are email, phone, card, address and device.
    plan:
      - id: "1"
        text: Finish the form
        steps:
          - id: "1.1"
            text: Store the missing particulars on their unfinished form
            tool: save_seller_application_draft
            candidates: [submit_seller_application, update_seller_storefront]
            args: {email: shop@stbrannocks.example.org, business_name: "St Brannock's Hospice Trading Ltd", country: GB}
            output: {application_id: APP-5390, outstanding: []}
          - id: "1.2"
            text: Pass it on for a decision through submit_seller_application
            tool: submit_seller_application
            candidates: [approve_seller_application, get_seller_application_status, list_seller_offers_for_sku,
              get_seller_offer, create_seller_offer_draft, list_offers_by_seller, list_bundles_containing_sku,
              publish_seller_offer, delete_seller_offer, set_seller_offer_price, restore_suppressed_offer,
              add_marketplace_offer_to_cart, suppress_seller_offer, pause_seller_offer, validate_seller_offer,
              set_seller_holiday_mode, get_featured_seller_offer, list_brand_products]
            needs: ["1.1"]
            args: {application_id: "${1.1:application_id}"}
            output: {application_id: APP-5390, stage: submitted, email: shop@stbrannocks.example.org}
          - id: "1.3"
            text: See whether we have ever barred that mailbox
            tool: check_fraud_block_list
            candidates: [check_email_address_risk, check_breached_credentials]
            args: {identifier_type: email, value: "shop@stbrannocks.example.org"}
            output: {blocked: false, value: shop@stbrannocks.example.org}
          - id: "1.4"
            text: Turn them away or welcome them, as that result dictates
            tool: approve_seller_application
            candidates: [reject_seller_application, reinstate_seller_account]
            needs: ["1.2", "1.3"]
            args: {application_id: "${1.2:application_id}", note: "${1.3:value} is clear"}
            output: {seller_id: S-8402}
      - id: "2"
        text: Arrange the money
        steps:
          - id: "2.1"
            text: See what an ordinary trader gives up on second-hand books
            tool: get_seller_fee_schedule
            candidates: [estimate_seller_fees, get_current_tax_rate, round_to_price_point, convert_price_to_currency,
              revert_applied_price_change, get_store_shelf_stock, grant_goodwill_loyalty_points]
            args: {category_id: CAT-119}
            output: {category_id: CAT-119, commission_percent: 14}
          - id: "2.2"
            text: Give the hospice its concession on that
            tool: set_seller_commission_rate
            candidates: [reverse_seller_fee, apply_order_tax_exemption]
            needs: ["1.4", "2.1"]
            args: {seller_id: "${1.4:seller_id}", category_id: "${2.1:category_id}", percent: 7}
            output: {percent: 7}
          - id: "2.3"
            text: Enter where their takings are to go
            tool: change_seller_bank_account
            candidates: [verify_seller_bank_account, create_direct_debit_mandate]
            needs: ["1.4"]
            args: {seller_id: "${1.4:seller_id}", account_holder: "St Brannock's Hospice Trading Ltd",
              iban: GB17LOYD30962148830571}
            output: {seller_id: S-8402, verified: false}
      - id: "3"
        text: Open the doors
        steps:
          - id: "3.1"
            text: Put their motto up for visitors, changing nothing else
            tool: update_seller_storefront
            candidates: [replace_product_description, get_seller_storefront]
            needs: ["1.4"]
            args: {seller_id: "${1.4:seller_id}", introduction: Every book funds a bedside}
            output: {seller_id: S-8402}
          - id: "3.2"
            text: View the result through get_seller_storefront
            tool: get_seller_storefront
            candidates: [get_brand_profile, get_seller_legal_details, skip_next_subscription_order,
              reschedule_next_subscription_order, resume_product_subscription, preview_next_subscription_order,
              defer_next_instalment, refund_delivery_charge, change_subscription_address]
            needs: ["3.1"]
            args: {seller_id: "${3.1:seller_id}"}
            output: {display_name: "St Brannock's Hospice Trading Ltd", introduction: Every book funds a bedside}
          - id: "3.3"
            text: Bring in all their books in bulk
            tool: import_seller_offer_feed
            candidates: [import_cart_from_spreadsheet, create_seller_offer_draft, list_customer_devices,
              list_accounts_on_device, list_customer_profile_changes, list_customer_redeemed_codes,
              list_targeted_customer_promotions]
            needs: ["1.4"]
            args: {seller_id: "${1.4:seller_id}", file_url: "https://files.example.com/brannock-books.csv"}
            output: {job_id: JOB-8530}
          - id: "3.4"
            text: Find out whether any titles fell by the wayside
            tool: get_seller_feed_report
            candidates: [validate_seller_offer, list_offers_by_seller, list_pending_fraud_reviews,
              pass_order_fraud_review, fail_order_fraud_review, queue_order_fraud_review,
              list_reviews_awaiting_moderation]
            needs: ["3.3"]
            args: {job_id: "${3.3:job_id}"}
            output: {accepted: 640, rejected: []}

  - id: olive-tree-sent-to-the-old-house
    category: marketplace sellers
    query: >-
      Marguerite Dufresne (C-48219) never got the 140.00 olive tree in order A-90311 (shipment SH-74402, payment
      PAY-80126) from Terrace Trees (S-5946), and wants her money under the guarantee. She says that she gave us her new
      address before it was sent. The nursery's answer is "We sent it where the order told us to". If the slip was ours,
      she wins, we pay, and the nursery is neither marked down nor left with its dispute charge; if it was theirs, they
      pay. She would like to give them four stars and say "Helpful throughout".
    context: >-
      Rulings are buyer or seller, and the payer is seller or marketplace.
    plan:
      - id: "1"
        text: Find whose slip it was
        steps:
          - id: "1.1"
            text: Begin with get_order_amendment_history, for what was altered after she ordered
            tool: get_order_amendment_history
            candidates: [list_customer_profile_changes, get_original_order_snapshot, send_seller_reply_to_buyer,
              get_buyer_seller_thread, send_buyer_message_to_seller, send_ticket_reply, message_review_author]
            args: {order_id: A-90311}
            output: {order_id: A-90311, edits: [{date: "2026-04-02", by: our agent, change: new address,
              passed_to_seller: false}]}
          - id: "1.2"
            text: Find on whose doorstep the driver photographed it
            tool: get_proof_of_delivery
            candidates: [get_shipment_tracking_status, get_shipment_arrival_estimate]
            args: {shipment_id: SH-74402}
            output: {delivered: "2026-04-08", place: previous address}
          - id: "1.3"
            text: Make sure that she falls within our cover for marketplace purchases
            tool: check_buyer_guarantee_eligibility
            candidates: [check_delivery_promise_met, check_warranty_coverage]
            args: {order_id: A-90311}
            output: {order_id: A-90311, eligible: true}
      - id: "2"
        text: Run the claim
        steps:
          - id: "2.1"
            text: Raise it for the tree's price with open_buyer_guarantee_claim
            tool: open_buyer_guarantee_claim
            candidates: [file_carrier_loss_claim, open_carrier_parcel_trace]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", amount: 140.0, reason: Never received}
            check: {amount: {one_of: [null]}}
            output: {claim_id: BG-4911}
          - id: "2.2"
            text: Add what the nursery has to say for itself
            tool: submit_seller_guarantee_response
            candidates: [reply_to_seller_feedback, submit_seller_appeal]
            needs: ["2.1"]
            args: {claim_id: "${2.1:claim_id}", statement: We sent it where the order told us to}
            check: {statement: false}
            output: {claim_id: BG-4911}
          - id: "2.3"
            text: Name the winner and who foots the bill
            tool: decide_buyer_guarantee_claim
            candidates: [withdraw_buyer_guarantee_claim, record_chargeback_outcome]
            needs: ["1.2", "2.2"]
            after: ["1.1"]
            args: {claim_id: "${2.2:claim_id}", decision: buyer, funded_by: marketplace,
              reason: "Went to her ${1.2:place} by our error"}
            output: {claim_id: BG-4911, order_id: A-90311, counted_as_defect: true}
          - id: "2.4"
            text: Put all that she paid back on her card
            tool: refund_full_payment
            candidates: [refund_partial_payment, grant_goodwill_store_credit]
            needs: ["2.3"]
            args: {payment_id: PAY-80126, reason: "Award on ${2.3:claim_id}"}
            output: {refund_id: RF-42010, amount: 140.0}
      - id: "3"
        text: Square things with the nursery
        steps:
          - id: "3.1"
            text: Either recover the refund from them or keep the sale out of their statistics, as the blame lies
            tool: waive_seller_order_defect # decided by 1.1
            candidates: [debit_seller_balance, strike_seller_feedback, merge_customer_orders,
              consolidate_outbound_shipments, merge_customer_accounts, reinstate_cancelled_order, merge_support_tickets]
            needs: ["2.3"]
            args: {seller_id: S-5946, order_id: "${2.3:order_id}", reason: We did not pass on the address}
            output: {seller_id: S-5946, waived: true}
          - id: "3.2"
            text: After the ruling, itemise our deductions on the tree
            tool: get_seller_order_fees
            candidates: [list_order_refunds, estimate_seller_fees, claim_import_duty_drawback,
              get_import_duty_threshold, estimate_import_duties, remit_shipment_import_duties,
              reverse_earned_loyalty_points]
            needs: ["2.3"]
            args: {seller_id: S-5946, order_id: "${2.3:order_id}"}
            output: {fees: [{fee_id: FE-95230, type: commission, amount: 21.0}, {fee_id: FE-95301,
              type: dispute handling, amount: 15.0}]}
          - id: "3.3"
            text: Let them off the whole charge for the dispute, if they were blameless
            tool: reverse_seller_fee # decided by 1.1
            candidates: [reimburse_seller_loss, debit_seller_balance, get_product_rating_summary,
              get_product_rating_trend, recalculate_product_rating, get_product_review, get_seller_feedback_score]
            needs: ["3.2"]
            args: {fee_id: "${3.2:fees.1.fee_id}", amount: 15.0, reason: Our error}
            check: {amount: {one_of: [null]}, reason: false}
            output: {credited: 15.0}
          - id: "3.4"
            text: Post her stars and kind words about the nursery
            tool: submit_seller_feedback
            candidates: [submit_product_review, send_buyer_message_to_seller]
            args: {order_id: A-90311, seller_id: S-5946, rating: 4, text: Helpful throughout}
            output: {feedback_id: FB-56340}

  - id: headphone-trader-tempted-into-a-price-war
    category: marketplace sellers
    query: >-
      Sana Qureshi of Earshot Audio (S-6817) saw her headphones (offer OF-28840) in the window at Decibel (CMP-44) for
      79.00 GBP, and wants that noted and their page, https://decibel.example.com/aria-2, watched. She asks us to match
      whatever Decibel's site says now, but only if she would still clear her cost of 70.00 after fees. Her ex-display
      pair (offer OF-28852) has got scuffed: it should be shown one grade lower, and then be held back from sale until
      she has new photographs.
    context: >-
      Conditions, best first, are new, like_new, used_good and used_fair.
    outcomes: ["1.2", "1.3", "2.2", "3.2"]
    plan:
      - id: "1"
        text: Size up Decibel
        steps:
          - id: "1.1"
            text: Bring up her main listing for its SKU and price
            tool: get_seller_offer
            candidates: [get_featured_seller_offer, get_product_summary]
            args: {offer_id: OF-28840}
            output: {offer_id: OF-28840, sku: HP-ARIA-2, amount: 94.0}
          - id: "1.2"
            text: Log the rival's price that she saw in the shop window
            tool: record_observed_competitor_price
            candidates: [report_suspected_price_error, submit_price_match_claim]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_id: CMP-44, amount: 79.0, currency: GBP}
            output: {observation_id: OB-2415}
          - id: "1.3"
            text: Hand their page to track_competitor_price
            tool: track_competitor_price
            candidates: [create_price_drop_alert, get_competitor_price_trend, detect_account_takeover,
              revert_account_takeover_changes, change_order_contact_details, clear_sign_in_lockout,
              sign_out_customer_everywhere, get_customer_profile, change_customer_phone, list_customer_profile_changes,
              get_seller_legal_details, change_customer_email, set_guest_checkout_contact, change_customer_name,
              release_compromised_account, list_customer_sign_ins, complete_password_reset]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_url: "https://decibel.example.com/aria-2"}
            output: {tracking: true}
          - id: "1.4"
            text: "Do not wait for tonight's collection: see what they want online at this moment"
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, get_archived_price_screenshot, list_saved_for_later_items,
              delete_saved_for_later_item, move_saved_item_to_cart, save_cart_line_for_later, list_abandoned_carts]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_id: CMP-44}
            output: {sku: HP-ARIA-2, amount: 75.0}
          - id: "1.5"
            text: See how every trader on our own site is pitching them, in all conditions, so that her ex-display pair shows too
            tool: list_seller_offers_for_sku
            candidates: [list_stored_competitor_prices, list_offers_by_seller, get_contract_price, set_contract_price,
              renew_price_contract, terminate_price_contract, list_customer_price_contracts]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {offers: [{offer_id: OF-28840, amount: 94.0, condition: new}, {offer_id: OF-27115, amount: 96.5,
              condition: new}, {offer_id: OF-28852, amount: 72.0, condition: like_new}]}
      - id: "2"
        text: See to the ex-display pair
        steps:
          - id: "2.1"
            text: Knock its description down a notch from where it stands, with the word "scuff" in the remark that shoppers see
            tool: set_seller_offer_condition
            candidates: [grade_returned_item, replace_product_description]
            needs: ["1.5"]
            args: {offer_id: "${1.5:offers.2.offer_id}", condition: used_good, note: Light scuff}
            check: {note: {contains: [scuff]}}
            output: {offer_id: OF-28852, condition: used_good}
          - id: "2.2"
            text: Shelve it until the photographs come
            tool: pause_seller_offer
            candidates: [delete_seller_offer, suppress_seller_offer, set_seller_holiday_mode]
            needs: ["2.1"]
            args: {offer_id: "${2.1:offer_id}"}
            output: {status: paused}
      - id: "3"
        text: Decide on the match
        steps:
          - id: "3.1"
            text: Work out her take-home at Decibel's online figure
            tool: estimate_seller_fees
            candidates: [simulate_price_margin, get_seller_order_fees]
            needs: ["1.4"]
            args: {seller_id: S-6817, sku: "${1.4:sku}", amount: "${1.4:amount}"}
            output: {total_fees: 9.0, net: 66.0}
          - id: "3.2"
            text: Come down to that figure, so long as her condition is met
            tool: null # decided by 3.1
            candidates: [set_seller_offer_price, approve_price_match_claim, set_list_price]
            needs: ["3.1"]

  - id: barred-vape-trader-under-a-new-name
    category: marketplace sellers
    query: >-
      Application APP-5177 (contact Radomir Veslin, of 41 Canal Road, Bradford, phone "07700 900377") reads very like
      one from "Cloud Nine Vapour", whom we threw out last year. Our rule: an applicant with the same official contact
      or address as a seller closed for breaking the rules is refused; anybody else is admitted. Whatever the result,
      Trust & Safety want to know what the old firm did and when we last sent it money, and to have the applicant's
      phone refused for purchases if it is not barred already and the tie is proved.
    context: >-
      Identifier types are email, phone, card, address and device.
    plan:
      - id: "1"
        text: Read the new form
        steps:
          - id: "1.1"
            text: Open the bid to join and see how far it has got
            tool: get_seller_application_status
            candidates: [get_seller_legal_details, get_seller_account_status, add_internal_ticket_note,
              add_internal_order_note, list_internal_order_notes, escalate_support_ticket, create_support_ticket]
            args: {application_id: APP-5177}
            output: {application_id: APP-5177, stage: submitted, outstanding: []}
          - id: "1.2"
            text: See whether its telephone number is on our internal block list
            tool: check_fraud_block_list
            candidates: [check_phone_number_risk, find_customer_by_phone, issue_tax_debit_note, issue_tax_credit_note,
              issue_tax_invoice, issue_consolidated_tax_invoice, list_invoice_credit_notes, email_tax_invoice,
              get_tax_invoice]
            args: {identifier_type: phone, value: "07700 900377"}
            check: {value: {one_of: ["07700900377"]}}
            output: {value: "07700 900377", blocked: false}
      - id: "2"
        text: Look back at the old firm
        steps:
          - id: "2.1"
            text: Trace its account from what it used to call itself
            tool: find_seller_by_name
            candidates: [get_seller_storefront, screen_company_for_sanctions, add_internal_order_note,
              add_internal_ticket_note, list_internal_order_notes, list_pending_loyalty_points,
              attach_customer_return_photos]
            args: {name: Cloud Nine Vapour}
            check: {name: {contains: [Cloud Nine]}}
            output: {sellers: [{seller_id: S-4306, name: Cloud Nine Vapour}]}
          - id: "2.2"
            text: Confirm how its time with us ended
            tool: get_seller_account_status
            candidates: [get_seller_application_status, get_seller_verification_status, discontinue_product_variant,
              list_product_variants, resolve_variant_sku, swap_order_line_variant, swap_cart_line_variant]
            needs: ["2.1"]
            args: {seller_id: "${2.1:sellers.0.seller_id}"}
            output: {seller_id: S-4306, status: closed, cause: policy breaches}
          - id: "2.3"
            text: Get the official contact and registered address that we held for it
            tool: get_seller_legal_details
            candidates: [get_seller_storefront, verify_seller_trading_address]
            needs: ["2.1"]
            args: {seller_id: "${2.1:sellers.0.seller_id}"}
            output: {legal_name: Cloud Nine Vapour Ltd, contact: Radomir Veslin, address: "41 Canal Road, Bradford"}
          - id: "2.4"
            text: Have list_seller_violations show everything that it did wrong
            tool: list_seller_violations
            candidates: [list_seller_order_defects, list_seller_feedback]
            needs: ["2.1"]
            args: {seller_id: "${2.1:sellers.0.seller_id}"}
            output: {violations: [{violation_id: V-1904, policy_code: UNDERAGE_SALE, points: 12}]}
          - id: "2.5"
            text: Go back through what we wired it, for the last occasion
            tool: list_seller_payouts
            candidates: [get_seller_payout_status, preview_seller_payout]
            needs: ["2.1"]
            args: {seller_id: "${2.1:sellers.0.seller_id}"}
            output: {payouts: [{payout_id: PO-52077, date: "2026-03-06", amount: 212.4}]}
      - id: "3"
        text: Conclude
        steps:
          - id: "3.1"
            text: Give the applicant the answer that our rule requires, citing the old firm's seller id
            tool: reject_seller_application # decided by 2.3
            candidates: [approve_seller_application, suspend_seller_account, close_seller_account,
              quote_loyalty_points_value, redeem_loyalty_points_voucher, grant_goodwill_loyalty_points,
              quote_instalment_early_settlement, get_loyalty_points_balance]
            needs: ["1.1", "2.1", "2.3"]
            after: ["2.2"]
            args: {application_id: "${1.1:application_id}", reason: "${2.3:contact} ran ${2.1:sellers.0.seller_id}"}
            check: {reason: {contains: ["${2.1:sellers.0.seller_id}"]}}
            output: {application_id: APP-5177, stage: rejected}
          - id: "3.2"
            text: Stop purchases from that number for good, if the findings call for it
            tool: add_block_list_entry # decided by 1.2 and 2.3
            candidates: [add_fraud_watch_entry, ban_fraudulent_customer]
            needs: ["1.2", "2.3"]
            args: {identifier_type: phone, value: "${1.2:value}", reason: "Tied to ${2.3:legal_name}"}
            check: {value: {one_of: ["07700900377"]}}
            output: {entry_id: BL-9110}

  - id: saddler-goes-in-for-a-new-hip
    category: marketplace sellers
    query: >-
      Oonagh Devlin, the whole workforce of Devlin Saddlery (S-3356), cannot work from 6 to 31 May 2026, and nobody
      should be able to buy from her on those days. She was rushed to hospital once already, from 13 to 17 April, and
      fears for her record: on a doctor's note we excuse any sale that went late then. Hers is at
      https://files.example.com/devlin-note.pdf. She would like to apologise in public to anyone who gave her two stars
      over it, keeping her health out of it, and to have whatever money is free sent now to see her through, if her
      account checks out. Her bridle (OF-20945) is too heavy to make again and can go for good.
    context: >-
      Dates are YYYY-MM-DD. Document types are medical_note, insurance_certificate and proof_of_address.
    plan:
      - id: "1"
        text: Shut the shop for a while
        steps:
          - id: "1.1"
            text: Take everything of hers out of view for the days she is laid up
            tool: set_seller_holiday_mode
            candidates: [pause_seller_offer, suspend_seller_account]
            args: {seller_id: S-3356, start_date: "2026-05-06", end_date: "2026-05-31"}
            check: {start_date: true, end_date: true}
            output: {seller_id: S-3356, scheduled: true}
          - id: "1.2"
            text: Remove the bridle offer permanently, as she requests
            tool: delete_seller_offer
            candidates: [pause_seller_offer, discontinue_product, suppress_seller_offer, freeze_automatic_repricing,
              set_list_price, get_item_cost_price, add_fraud_allow_entry, list_abandoned_carts, place_order_hold,
              snooze_support_ticket, get_price_protection_policy, lock_compromised_account, get_sale_price_window,
              apply_category_repricing, get_archived_price_screenshot, set_volume_price_break]
            args: {offer_id: OF-20945}
            output: {deleted: true}
      - id: "2"
        text: Mend April
        steps:
          - id: "2.1"
            text: Keep the doctor's letter with her other papers
            tool: upload_seller_document
            candidates: [request_seller_documents, attach_file_to_ticket]
            args: {seller_id: S-3356, document_type: medical_note,
              file_url: "https://files.example.com/devlin-note.pdf"}
            output: {seller_id: S-3356, document_id: DOC-7930}
          - id: "2.2"
            text: Call list_seller_order_defects for what has been marked against her
            tool: list_seller_order_defects
            candidates: [list_seller_violations, get_seller_metric_history, cancel_instalment_plan,
              settle_instalment_plan, create_instalment_plan, cancel_scheduled_price_change,
              quote_instalment_early_settlement, cancel_review_invitation, cancel_return_authorisation,
              get_instalment_schedule, quote_instalment_plans, defer_next_instalment, open_warranty_claim,
              recalculate_remaining_instalments, freeze_product_ratings]
            args: {seller_id: S-3356}
            output: {seller_id: S-3356, defects: [{order_id: A-81377, cause: late dispatch, due: "2026-04-15"}]}
          - id: "2.3"
            text: Excuse that sale if it fell due while she was ill, quoting the letter's id
            tool: waive_seller_order_defect # decided by 2.2
            candidates: [strike_seller_feedback, reverse_seller_fee, cancel_scheduled_price_change,
              list_scheduled_price_changes, schedule_list_price_change, set_list_price, cancel_instalment_plan]
            needs: ["2.1", "2.2"]
            args: {seller_id: S-3356, order_id: "${2.2:defects.0.order_id}",
              reason: "In hospital, see ${2.1:document_id}"}
            check: {reason: {contains: ["${2.1:document_id}"]}}
            output: {seller_id: S-3356, waived: true}
          - id: "2.4"
            text: See where that leaves her against the standards we set
            tool: get_seller_performance_metrics
            candidates: [get_seller_metric_history, get_seller_feedback_score]
            needs: ["2.3"]
            args: {seller_id: "${2.3:seller_id}"}
            output: {defect_rate: 0, late_dispatch_rate: 0, within_targets: true}
          - id: "2.5"
            text: Look for two-star grumbles about her service
            tool: list_seller_feedback
            candidates: [list_published_product_reviews, get_seller_feedback_score]
            args: {seller_id: S-3356, rating: 2}
            output: {feedback: [{feedback_id: FB-52011, order_id: A-81377, text: Lovely lead but a week late}]}
          - id: "2.6"
            text: Publish her response beneath that buyer's feedback
            tool: reply_to_seller_feedback
            candidates: [send_seller_reply_to_buyer, post_public_review_reply]
            needs: ["2.5"]
            args: {feedback_id: "${2.5:feedback.0.feedback_id}", seller_id: S-3356,
              text: I am so sorry that it was late.}
            check: {text: false}
            output: {published: true}
      - id: "3"
        text: See her through
        steps:
          - id: "3.1"
            text: Find how much of her money is free to draw
            tool: get_seller_balance
            candidates: [preview_seller_payout, list_seller_ledger_entries, list_sku_back_orders,
              release_product_pre_orders, list_queue_tickets, back_order_line, list_stock_reservations]
            args: {seller_id: S-3356}
            output: {seller_id: S-3356, available: 742.0, pending: 60.0, reserved: 0}
          - id: "3.2"
            text: Get the bank's word, through verify_seller_bank_account, that the account is hers
            tool: verify_seller_bank_account
            candidates: [verify_customer_bank_account, change_seller_bank_account, change_order_delivery_address,
              change_subscription_address, edit_customer_address, set_checkout_delivery_instructions,
              score_checkout_fraud_risk, change_card_billing_address, get_order_details, change_customer_email,
              reschedule_delivery_slot, change_order_delivery_speed, change_order_contact_details]
            args: {seller_id: S-3356}
            output: {seller_id: S-3356, name_matches: true}
          - id: "3.3"
            text: Send it all today, only if the bank said yes
            tool: issue_seller_payout # decided by 3.2
            candidates: [reimburse_seller_loss, retry_failed_seller_payout]
            needs: ["3.1", "3.2"]
            args: {seller_id: "${3.2:seller_id}", amount: "${3.1:available}"}
            check: {amount: {one_of: [null]}}
            output: {payout_id: PO-66433, status: in_transit}

  - id: our-typo-starves-the-cheesemonger
    category: marketplace sellers
    query: >-
      Finance owns up on ticket T-65210: a clerk of ours mis-keyed a payment file, and transfer PO-67402 to Rind & Wheel
      (S-3571) may have gone astray. If it bounced, send it again; if it is merely slow, tell them so. Any charge posted
      to them from 3 to 8 July 2026 is to be cancelled, and they get 25.00 for their overdraft. Short of cash, they took
      their Stilton off sale, and now want it back. Afterwards the ticket goes to the payments controls queue, Q-FINCTL,
      with a note.
    context: >-
      Dates are YYYY-MM-DD. Listing statuses are live, paused and suppressed.
    plan:
      - id: "1"
        text: Trace the money
        steps:
          - id: "1.1"
            text: Learn the fate of that transfer
            tool: get_seller_payout_status
            candidates: [get_refund_status, preview_seller_payout]
            args: {payout_id: PO-67402}
            output: {payout_id: PO-67402, seller_id: S-3571, amount: 2310.4, status: rejected,
              cause: malformed payment file}
          - id: "1.2"
            text: Do what its fate calls for
            tool: retry_failed_seller_payout # decided by 1.1
            candidates: [send_seller_notice, issue_seller_payout, retry_failed_payment]
            needs: ["1.1"]
            args: {payout_id: "${1.1:payout_id}"}
            output: {payout_id: PO-67402, status: in_transit}
      - id: "2"
        text: Make it up to them
        steps:
          - id: "2.1"
            text: Search list_seller_ledger_entries over those days for any charge
            tool: list_seller_ledger_entries
            candidates: [get_seller_order_fees, get_seller_balance]
            args: {seller_id: S-3571, start_date: "2026-07-03", end_date: "2026-07-08"}
            output: {entries: [{date: "2026-07-06", type: bank charge, fee_id: FE-93055, amount: -7.5}]}
          - id: "2.2"
            text: Credit that fee back in full
            tool: reverse_seller_fee
            candidates: [reimburse_seller_loss, waive_return_restocking_fee, restore_product_revision,
              list_product_revisions, unpublish_product_page, report_product_content_error, revert_applied_price_change,
              revert_account_takeover_changes, restore_expired_cart, restore_spent_loyalty_points,
              move_saved_item_to_cart, lift_customer_abuse_restriction]
            needs: ["2.1"]
            args: {fee_id: "${2.1:entries.0.fee_id}", reason: Our keying error, amount: 7.5}
            check: {amount: {one_of: [null]}, reason: false}
            output: {credited: 7.5}
          - id: "2.3"
            text: Compensate them for the overdraft, a loss that the marketplace caused
            tool: reimburse_seller_loss
            candidates: [grant_goodwill_store_credit, issue_seller_payout]
            args: {seller_id: S-3571, amount: 25.0, reason: Overdraft costs}
            check: {reason: false}
            output: {seller_id: S-3571, amount: 25.0}
      - id: "3"
        text: Restore the Stilton
        steps:
          - id: "3.1"
            text: Pick it out from all that they list
            tool: list_offers_by_seller
            candidates: [list_seller_offers_for_sku, list_brand_products, set_customer_language, change_customer_email,
              list_messages_sent_to_customer, get_marketing_consent, send_customer_text_message]
            args: {seller_id: S-3571}
            output: {offers: [{offer_id: OF-18220, title: Cheddar truckle, status: live}, {offer_id: OF-18231,
              title: Half Stilton, status: paused}]}
          - id: "3.2"
            text: Bring it back by the route that fits its present state
            tool: resume_seller_offer # decided by 3.1
            candidates: [restore_suppressed_offer, publish_seller_offer]
            needs: ["3.1"]
            args: {offer_id: "${3.1:offers.1.offer_id}"}
            output: {offer_id: OF-18231, status: live}
      - id: "4"
        text: Learn the lesson
        steps:
          - id: "4.1"
            text: Write up for colleagues what was done, with the transfer's id
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, send_seller_notice, get_product_index_status, get_index_rebuild_progress,
              get_gift_card_email_status, rebuild_search_index, reindex_single_product]
            needs: ["1.2", "2.2", "2.3"]
            after: ["3.2"]
            args: {ticket_id: T-65210, note: "${1.2:payout_id} dealt with, ${2.2:credited} and ${2.3:amount} credited"}
            check: {note: {contains: ["${1.2:payout_id}"]}}
            output: {ticket_id: T-65210, note_id: N-1302}
          - id: "4.2"
            text: Hand the case over with transfer_ticket_to_queue
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent, find_customer_by_email,
              create_customer_account, send_customer_email, find_linked_customer_accounts, add_customer_address,
              find_guest_order]
            needs: ["4.1"]
            args: {ticket_id: "${4.1:ticket_id}", queue_id: Q-FINCTL, reason: Keying error}
            check: {reason: false}
            output: {queue_id: Q-FINCTL}

  - id: scooter-charger-catches-fire
    category: marketplace sellers
    query: >-
      A scooter charger (product P-9920, SKU CHG-42V-2A) has caught fire in a hallway, and the safety officer, on 9
      February 2027, has ordered a recall for "fire". Warn every owner and force the one trader's listing off sale. With
      no valid certificate on file, that is booked as UNSAFE_GOODS and the trader barred at once; with one, they just
      get a letter. Either way their money stops, they owe us a test report and an insurance certificate by 16 February,
      and they bear the 380.00 cost of the mailing.
    context: >-
      Dates are YYYY-MM-DD. Document types are test_report, insurance_certificate, proof_of_address and bank_statement.
    outcomes: ["2.1", "3.1", "3.2", "3.3", "3.4", "3.7"]
    plan:
      - id: "1"
        text: Size up the danger
        steps:
          - id: "1.1"
            text: Make sure that no safety recall is already active for it
            tool: check_product_recall
            candidates: [get_product_safety_warnings, check_product_country_legality, start_buy_now_checkout,
              start_checkout_session, extend_checkout_session, cancel_checkout_session, request_stock_cycle_count]
            args: {product_id: P-9920}
            output: {product_id: P-9920, active_recall: false}
          - id: "1.2"
            text: Find who is selling it on our site, all of them
            tool: list_seller_offers_for_sku
            candidates: [get_featured_seller_offer, list_offers_by_seller]
            args: {sku: CHG-42V-2A}
            output: {offers: [{offer_id: OF-36108, seller_id: S-8055, amount: 14.99}]}
          - id: "1.3"
            text: See what proof of testing we hold for it, and whether that is in date
            tool: list_product_conformity_certificates
            candidates: [get_safety_data_sheet, get_product_hazmat_class]
            args: {product_id: P-9920}
            output: {certificates: [{certificate_id: CT-4410, standard: UKCA, expires_on: "2026-05-31"}]}
          - id: "1.4"
            text: Use find_orders_containing_sku to count how many have gone out
            tool: find_orders_containing_sku
            candidates: [trace_batch_shipments, list_sku_back_orders]
            args: {sku: CHG-42V-2A}
            output: {count: 190}
      - id: "2"
        text: Protect the public
        steps:
          - id: "2.1"
            text: Stop the trader selling another, in a way that they cannot reverse
            tool: suppress_seller_offer
            candidates: [pause_seller_offer, delete_seller_offer]
            needs: ["1.2"]
            args: {offer_id: "${1.2:offers.0.offer_id}", reason: Fire risk}
            output: {offer_id: OF-36108, seller_id: S-8055}
          - id: "2.2"
            text: Put the officer's order on record, with the hazard, for every unit made
            tool: open_product_recall
            candidates: [add_product_safety_warning, quarantine_stock_batch]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", hazard: fire}
            check: {hazard: {contains: [fire]}}
            output: {recall_id: RC-221}
          - id: "2.3"
            text: Send the safety notice to everyone who bought one
            tool: notify_recall_customers
            candidates: [register_recall_remedy, send_customer_email, post_official_product_answer,
              submit_product_question, post_public_review_reply, forward_question_to_owners, remove_product_question,
              submit_customer_product_answer, remove_product_answer, search_answered_product_questions,
              mark_best_product_answer, verify_caller_security_answers, send_seller_reply_to_buyer]
            needs: ["2.2"]
            args: {recall_id: "${2.2:recall_id}"}
            output: {recall_id: RC-221, notified: 190}
      - id: "3"
        text: Deal with the trader
        steps:
          - id: "3.1"
            text: Mark their card over that listing, if the paperwork warrants it
            tool: record_seller_violation # decided by 1.3
            candidates: [report_product_content_error, issue_seller_warning, check_vat_reverse_charge,
              check_buyer_guarantee_eligibility, check_purchase_order_limit, save_customer_vat_number,
              check_return_eligibility]
            needs: ["1.2", "1.3"]
            args: {seller_id: "${1.2:offers.0.seller_id}", policy_code: UNSAFE_GOODS,
              offer_id: "${1.2:offers.0.offer_id}", details: "${1.3:certificates.0.certificate_id} had lapsed"}
            output: {seller_id: S-8055, violation_id: V-3811}
          - id: "3.2"
            text: Send the letter or impose the bar, going by the same paperwork
            tool: suspend_seller_account # decided by 1.3
            candidates: [send_seller_notice, close_seller_account]
            needs: ["1.2"]
            after: ["1.3"]
            args: {seller_id: "${1.2:offers.0.seller_id}", reason: Unsafe goods}
            check: {reason: false}
            output: {status: suspended}
          - id: "3.3"
            text: Let no more money go out to them until further word
            tool: hold_seller_payouts
            candidates: [set_seller_rolling_reserve, set_seller_payout_schedule, pause_seller_offer,
              unpublish_product_page, suppress_seller_offer, pause_campaign, set_seller_holiday_mode]
            needs: ["1.2"]
            args: {seller_id: "${1.2:offers.0.seller_id}", reason: Recall under way}
            output: {seller_id: S-8055, held: true}
          - id: "3.4"
            text: Demand the two papers through request_seller_documents
            tool: request_seller_documents
            candidates: [upload_seller_document, upload_product_conformity_certificate, get_product_category_path,
              get_product_return_rate, get_category_return_policy, get_current_tax_rate, get_product_tax_category,
              get_product_summary, get_product_rating_summary]
            needs: ["1.2"]
            args: {seller_id: "${1.2:offers.0.seller_id}", document_types: [test_report, insurance_certificate],
              due_date: "2027-02-16"}
            check: {due_date: true}
            any_order: [[document_types]]
            output: {request_id: DR-2688}
          - id: "3.5"
            text: Charge them for the mailing, quoting the recall's id
            tool: debit_seller_balance
            candidates: [reverse_seller_fee, charge_saved_payment_method]
            needs: ["1.2", "2.3"]
            args: {seller_id: "${1.2:offers.0.seller_id}", amount: 380.0, reason: "Mailing for ${2.3:recall_id}"}
            check: {reason: {contains: ["${2.3:recall_id}"]}}
            output: {seller_id: S-8055, debited: 380.0}
          - id: "3.6"
            text: See what then remains with us to meet owners' refunds
            tool: get_seller_balance
            candidates: [get_refundable_payment_balance, list_seller_payouts, get_tax_invoice, email_tax_invoice,
              list_customer_tax_invoices, correct_invoice_billing_details, issue_tax_debit_note]
            needs: ["3.5"]
            args: {seller_id: "${3.5:seller_id}"}
            output: {available: 1930.0, pending: 410.0, reserved: 0}
          - id: "3.7"
            text: Work out whether the free part would cover all the units sold at the listed price
            tool: null
            candidates: [preview_seller_payout, calculate_return_refund_due]
            needs: ["1.2", "1.4", "3.6"]
