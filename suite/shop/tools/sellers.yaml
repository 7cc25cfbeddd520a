tools:
  # Applying to sell
  - name: save_seller_application_draft
    description: Save a partly completed seller application so the applicant can finish it later.
    parameters: {type: object, properties: {email: {type: string}, business_name: {type: string}, country: {type: string}}, required: [email]}
    read_only: false
  - name: submit_seller_application
    description: Send a completed seller application for assessment and lock it against further edits.
    parameters: {type: object, properties: {application_id: {type: string}}, required: [application_id]}
    read_only: false
  - name: get_seller_application_status
    description: Return the stage a seller application has reached and any steps still outstanding.
    parameters: {type: object, properties: {application_id: {type: string}}, required: [application_id]}
    read_only: true
  - name: approve_seller_application
    description: Accept a submitted application to sell on the marketplace and return the new seller ID.
    parameters: {type: object, properties: {application_id: {type: string}, note: {type: string}}, required: [application_id]}
    read_only: false
    check: {note: false}
  - name: reject_seller_application
    description: Turn down a submitted application to sell on the marketplace and record the grounds.
    parameters: {type: object, properties: {application_id: {type: string}, reason: {type: string}}, required: [application_id, reason]}
    read_only: false
  # Verifying a seller
  - name: request_seller_documents
    description: Ask a seller to supply named business verification documents by a given date.
    parameters: {type: object, properties: {seller_id: {type: string}, document_types: {type: array, items: {type: string}}, due_date: {type: string}}, required: [seller_id, document_types]}
    read_only: false
  - name: upload_seller_document
    description: Store a business document supplied by a seller in their verification file without assessing it.
    parameters: {type: object, properties: {seller_id: {type: string}, document_type: {type: string}, file_url: {type: string}}, required: [seller_id, document_type, file_url]}
    read_only: false
    check: {document_type: true}
  - name: verify_seller_company_registration
    description: Check a seller's company number and legal name against the official register of companies.
    parameters: {type: object, properties: {seller_id: {type: string}, company_number: {type: string}, country: {type: string}}, required: [seller_id, company_number]}
    read_only: true
  - name: verify_seller_trading_address
    description: Confirm a seller's trading address using the code on the postcard sent to it.
    parameters: {type: object, properties: {seller_id: {type: string}, code: {type: string}}, required: [seller_id, code]}
    read_only: true
  - name: get_seller_verification_status
    description: Return which of a seller's business verification checks have passed, failed or expired.
    parameters: {type: object, properties: {seller_id: {type: string}}, required: [seller_id]}
    read_only: true
  # Seller profile
  - name: find_seller_by_name
    description: Find marketplace sellers by trading or legal name and return their seller IDs.
    parameters: {type: object, properties: {name: {type: string}, country: {type: string}}, required: [name]}
    read_only: true
  - name: get_seller_legal_details
    description: Return the registered business name, legal form, address and official contact held for a seller.
    parameters: {type: object, properties: {seller_id: {type: string}}, required: [seller_id]}
    read_only: true
  - name: get_seller_storefront
    description: Return the display name, logo and introduction that shoppers see on a seller's public page.
    parameters: {type: object, properties: {seller_id: {type: string}}, required: [seller_id]}
    read_only: true
  - name: update_seller_storefront
    description: Change the display name, logo or introduction shown on a seller's public page.
    parameters: {type: object, properties: {seller_id: {type: string}, display_name: {type: string}, logo_url: {type: string}, introduction: {type: string}}, required: [seller_id]}
    read_only: false
  # Account standing
  - name: get_seller_account_status
    description: Return whether a seller's account is currently active, on holiday, suspended or closed.
    parameters: {type: object, properties: {seller_id: {type: string}}, required: [seller_id]}
    read_only: true
  - name: set_seller_holiday_mode
    description: Hide all of a seller's offers between two dates at the seller's own request.
    parameters: {type: object, properties: {seller_id: {type: string}, start_date: {type: string}, end_date: {type: string}}, required: [seller_id, start_date, end_date]}
    read_only: false
  - name: suspend_seller_account
    description: Bar a seller from making any new sales as an enforcement measure until they are reinstated.
    parameters: {type: object, properties: {seller_id: {type: string}, reason: {type: string}}, required: [seller_id, reason]}
    read_only: false
  - name: reinstate_seller_account
    description: Lift the suspension on a seller's account and let them take new orders again.
    parameters: {type: object, properties: {seller_id: {type: string}, note: {type: string}}, required: [seller_id]}
    read_only: false
  - name: close_seller_account
    description: Permanently end a seller's marketplace agreement and start the final settlement of their balance.
    parameters: {type: object, properties: {seller_id: {type: string}, reason: {type: string}}, required: [seller_id, reason]}
    read_only: false
  # Permission to sell
  - name: check_seller_category_permission
    description: Check whether a seller currently holds permission to offer goods in a restricted category.
    parameters: {type: object, properties: {seller_id: {type: string}, category_id: {type: string}}, required: [seller_id, category_id]}
    read_only: true
  - name: request_seller_category_permission
    description: File a seller's request to offer goods in a restricted category, with supporting evidence.
    parameters: {type: object, properties: {seller_id: {type: string}, category_id: {type: string}, evidence_urls: {type: array, items: {type: string}}}, required: [seller_id, category_id]}
    read_only: false
  - name: grant_seller_category_permission
    description: Give a seller permission to offer goods in a restricted category with immediate effect.
    parameters: {type: object, properties: {seller_id: {type: string}, category_id: {type: string}, expires_on: {type: string}}, required: [seller_id, category_id]}
    read_only: false
  - name: verify_seller_brand_authorisation
    description: Confirm with a brand owner that a seller's letter of authority to resell is genuine.
    parameters: {type: object, properties: {seller_id: {type: string}, brand_id: {type: string}, document_id: {type: string}}, required: [seller_id, brand_id, document_id]}
    read_only: true
  # Listing an offer
  - name: create_seller_offer_draft
    description: Prepare an unpublished seller offer for an existing catalogue item, with its condition and price.
    parameters: {type: object, properties: {seller_id: {type: string}, sku: {type: string}, condition: {type: string}, amount: {type: number}}, required: [seller_id, sku, condition, amount]}
    read_only: false
    check: {condition: true}
  - name: validate_seller_offer
    description: Test a draft seller offer against marketplace listing rules and return problems without publishing it.
    parameters: {type: object, properties: {offer_id: {type: string}}, required: [offer_id]}
    read_only: true
  - name: publish_seller_offer
    description: Make a draft seller offer live so that shoppers can see and buy it.
    parameters: {type: object, properties: {offer_id: {type: string}}, required: [offer_id]}
    read_only: false
  - name: import_seller_offer_feed
    description: Load many offers for one seller from a feed file and return an import job ID.
    parameters: {type: object, properties: {seller_id: {type: string}, file_url: {type: string}}, required: [seller_id, file_url]}
    read_only: false
  - name: get_seller_feed_report
    description: Return the accepted and rejected rows of a seller's offer feed import, with errors.
    parameters: {type: object, properties: {job_id: {type: string}}, required: [job_id]}
    read_only: true
  # Looking up offers
  - name: get_seller_offer
    description: Return the price, condition, handling time and status of a single marketplace offer.
    parameters: {type: object, properties: {offer_id: {type: string}}, required: [offer_id]}
    read_only: true
  - name: list_offers_by_seller
    description: List the offers that one seller has across all products, optionally filtered by status.
    parameters: {type: object, properties: {seller_id: {type: string}, status: {type: string}}, required: [seller_id]}
    read_only: true
  - name: list_seller_offers_for_sku
    description: List the live offers from all marketplace sellers for a single catalogue item.
    parameters: {type: object, properties: {sku: {type: string}, condition: {type: string}}, required: [sku]}
    read_only: true
  - name: get_featured_seller_offer
    description: Return the seller offer that currently wins the main buy button for an item.
    parameters: {type: object, properties: {sku: {type: string}, country: {type: string}}, required: [sku]}
    read_only: true
  - name: check_featured_offer_eligibility
    description: Check whether a seller's offer qualifies to compete for the main buy button, and why.
    parameters: {type: object, properties: {offer_id: {type: string}}, required: [offer_id]}
    read_only: true
  # Changing an offer
  - name: set_seller_offer_price
    description: Change the price that a marketplace seller asks on one of their own offers.
    parameters: {type: object, properties: {offer_id: {type: string}, amount: {type: number}, currency: {type: string}}, required: [offer_id, amount]}
    read_only: false
  - name: set_seller_offer_condition
    description: Change the condition grade and condition note that shoppers see on a seller's offer.
    parameters: {type: object, properties: {offer_id: {type: string}, condition: {type: string}, note: {type: string}}, required: [offer_id, condition]}
    read_only: false
  - name: set_offer_handling_time
    description: Set how many working days a seller needs to dispatch orders for one offer.
    parameters: {type: object, properties: {offer_id: {type: string}, days: {type: integer}}, required: [offer_id, days]}
    read_only: false
  # Taking an offer off sale
  - name: pause_seller_offer
    description: Take one offer off sale temporarily at the seller's request, keeping all its details.
    parameters: {type: object, properties: {offer_id: {type: string}}, required: [offer_id]}
    read_only: false
  - name: resume_seller_offer
    description: Put an offer that its seller had paused back on sale with unchanged terms.
    parameters: {type: object, properties: {offer_id: {type: string}}, required: [offer_id]}
    read_only: false
  - name: delete_seller_offer
    description: Remove one offer permanently at the seller's request, leaving the catalogue product in place.
    parameters: {type: object, properties: {offer_id: {type: string}}, required: [offer_id]}
    read_only: false
  - name: suppress_seller_offer
    description: Force one offer off sale for breaching marketplace policy so the seller cannot relist it.
    parameters: {type: object, properties: {offer_id: {type: string}, reason: {type: string}}, required: [offer_id, reason]}
    read_only: false
    check: {reason: false}
  - name: restore_suppressed_offer
    description: Lift the marketplace's policy block on a seller's offer and return it to sale.
    parameters: {type: object, properties: {offer_id: {type: string}, reason: {type: string}}, required: [offer_id, reason]}
    read_only: false
    check: {reason: false}
  # Fees
  - name: get_seller_fee_schedule
    description: Return the standard commission rates and fixed fees that sellers pay in a category.
    parameters: {type: object, properties: {category_id: {type: string}, country: {type: string}}, required: [category_id]}
    read_only: true
  - name: estimate_seller_fees
    description: Calculate the fees a seller would pay on selling an item at a proposed price.
    parameters: {type: object, properties: {seller_id: {type: string}, sku: {type: string}, amount: {type: number}}, required: [seller_id, sku, amount]}
    read_only: true
  - name: get_seller_order_fees
    description: Return the commission and other fees actually charged to a seller on one order.
    parameters: {type: object, properties: {seller_id: {type: string}, order_id: {type: string}}, required: [seller_id, order_id]}
    read_only: true
  - name: reverse_seller_fee
    description: Credit a fee already charged back to the seller's balance, in full or in part.
    parameters: {type: object, properties: {fee_id: {type: string}, reason: {type: string}, amount: {type: number}}, required: [fee_id, reason]}
    read_only: false
  - name: set_seller_commission_rate
    description: Apply a negotiated commission percentage to one seller's future sales in a given category.
    parameters: {type: object, properties: {seller_id: {type: string}, category_id: {type: string}, percent: {type: number}, start_date: {type: string}}, required: [seller_id, category_id, percent]}
    read_only: false
  # Seller balance
  - name: get_seller_balance
    description: Return a seller's current funds, split into available, pending and reserved amounts.
    parameters: {type: object, properties: {seller_id: {type: string}, currency: {type: string}}, required: [seller_id]}
    read_only: true
  - name: list_seller_ledger_entries
    description: List the individual credits and debits posted to a seller's balance between two dates.
    parameters: {type: object, properties: {seller_id: {type: string}, start_date: {type: string}, end_date: {type: string}}, required: [seller_id, start_date, end_date]}
    read_only: true
  - name: debit_seller_balance
    description: Deduct money from a seller's balance to recover a cost for which they are liable.
    parameters: {type: object, properties: {seller_id: {type: string}, amount: {type: number}, reason: {type: string}, order_id: {type: string}}, required: [seller_id, amount, reason]}
    read_only: false
    check: {reason: false}
  - name: reimburse_seller_loss
    description: Add money to a seller's balance to compensate for a loss the marketplace caused.
    parameters: {type: object, properties: {seller_id: {type: string}, amount: {type: number}, reason: {type: string}, order_id: {type: string}}, required: [seller_id, amount, reason]}
    read_only: false
  - name: set_seller_rolling_reserve
    description: Keep back a percentage of a seller's future sales for a set number of days.
    parameters: {type: object, properties: {seller_id: {type: string}, percent: {type: number}, days: {type: integer}}, required: [seller_id, percent, days]}
    read_only: false
  # Paying sellers
  - name: preview_seller_payout
    description: Calculate the amount and date of a seller's next payout without moving any money.
    parameters: {type: object, properties: {seller_id: {type: string}}, required: [seller_id]}
    read_only: true
  - name: issue_seller_payout
    description: Transfer a seller's available balance to their bank account now, outside the regular schedule.
    parameters: {type: object, properties: {seller_id: {type: string}, amount: {type: number}}, required: [seller_id]}
    read_only: false
  - name: get_seller_payout_status
    description: Return whether one issued seller payout is in transit, paid or rejected by the bank.
    parameters: {type: object, properties: {payout_id: {type: string}}, required: [payout_id]}
    read_only: true
  - name: list_seller_payouts
    description: List the past bank transfers made to a seller with their dates and amounts.
    parameters: {type: object, properties: {seller_id: {type: string}, start_date: {type: string}, end_date: {type: string}}, required: [seller_id]}
    read_only: true
    check: {start_date: false}
  - name: retry_failed_seller_payout
    description: Send a payout that the bank rejected again, using the seller's current bank details.
    parameters: {type: object, properties: {payout_id: {type: string}}, required: [payout_id]}
    read_only: false
  # Payout controls
  - name: hold_seller_payouts
    description: Stop all payouts to a seller until further notice while letting them continue selling.
    parameters: {type: object, properties: {seller_id: {type: string}, reason: {type: string}}, required: [seller_id, reason]}
    read_only: false
    check: {reason: false}
  - name: release_seller_payout_hold
    description: Lift the hold on a seller's payouts so that transfers resume on the usual schedule.
    parameters: {type: object, properties: {seller_id: {type: string}, note: {type: string}}, required: [seller_id]}
    read_only: false
    check: {note: false}
  - name: set_seller_payout_schedule
    description: Choose whether a seller's regular payouts are made daily, weekly, fortnightly or monthly.
    parameters: {type: object, properties: {seller_id: {type: string}, frequency: {type: string}}, required: [seller_id, frequency]}
    read_only: false
  - name: change_seller_bank_account
    description: Replace the bank account that receives a seller's payouts, leaving the new one unverified.
    parameters: {type: object, properties: {seller_id: {type: string}, account_holder: {type: string}, iban: {type: string}}, required: [seller_id, account_holder, iban]}
    read_only: false
  - name: verify_seller_bank_account
    description: Confirm with the bank that a seller's payout account is held in their legal name.
    parameters: {type: object, properties: {seller_id: {type: string}}, required: [seller_id]}
    read_only: true
  # Performance
  - name: get_seller_performance_metrics
    description: Return a seller's current order defect, late dispatch and cancellation rates against marketplace targets.
    parameters: {type: object, properties: {seller_id: {type: string}}, required: [seller_id]}
    read_only: true
  - name: get_seller_metric_history
    description: Return the past weekly values of one seller performance measure to show its trend.
    parameters: {type: object, properties: {seller_id: {type: string}, metric: {type: string}, weeks: {type: integer}}, required: [seller_id, metric]}
    read_only: true
  - name: list_seller_order_defects
    description: List the individual orders that count against a seller's performance, with the cause of each.
    parameters: {type: object, properties: {seller_id: {type: string}, start_date: {type: string}}, required: [seller_id]}
    read_only: true
  - name: waive_seller_order_defect
    description: Exclude one order from a seller's performance figures because the fault was not theirs.
    parameters: {type: object, properties: {seller_id: {type: string}, order_id: {type: string}, reason: {type: string}}, required: [seller_id, order_id, reason]}
    read_only: false
    check: {reason: false}
  # Policy violations
  - name: record_seller_violation
    description: Log a confirmed breach of marketplace policy against a seller and add its penalty points.
    parameters: {type: object, properties: {seller_id: {type: string}, policy_code: {type: string}, details: {type: string}, offer_id: {type: string}}, required: [seller_id, policy_code, details]}
    read_only: false
    check: {details: false}
  - name: list_seller_violations
    description: List the policy breaches recorded against a seller with their penalty points and expiry dates.
    parameters: {type: object, properties: {seller_id: {type: string}, active_only: {type: boolean}}, required: [seller_id]}
    read_only: true
  - name: issue_seller_warning
    description: Send a seller a formal warning about a recorded violation without restricting their account.
    parameters: {type: object, properties: {seller_id: {type: string}, violation_id: {type: string}, deadline: {type: string}}, required: [seller_id, violation_id]}
    read_only: false
  - name: submit_seller_appeal
    description: Lodge a seller's challenge to a recorded policy violation, with their statement and evidence.
    parameters: {type: object, properties: {violation_id: {type: string}, statement: {type: string}, evidence_urls: {type: array, items: {type: string}}}, required: [violation_id, statement]}
    read_only: false
    check: {statement: false}
  - name: decide_seller_appeal
    description: Uphold or overturn a policy violation that a seller has appealed, and record why.
    parameters: {type: object, properties: {appeal_id: {type: string}, decision: {type: string}, reason: {type: string}}, required: [appeal_id, decision, reason]}
    read_only: false
    check: {decision: true, reason: false}
  # Seller messages
  - name: send_buyer_message_to_seller
    description: Pass a buyer's private message to a marketplace seller without revealing the buyer's email address.
    parameters: {type: object, properties: {customer_id: {type: string}, seller_id: {type: string}, message: {type: string}, order_id: {type: string}}, required: [customer_id, seller_id, message]}
    read_only: false
  - name: send_seller_reply_to_buyer
    description: Post a seller's answer in an existing private message thread with a buyer.
    parameters: {type: object, properties: {thread_id: {type: string}, message: {type: string}}, required: [thread_id, message]}
    read_only: false
  - name: get_buyer_seller_thread
    description: Return the private messages exchanged between a buyer and a seller about one order.
    parameters: {type: object, properties: {order_id: {type: string}, seller_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: send_seller_notice
    description: Send a seller an informational message from the marketplace that carries no warning or penalty.
    parameters: {type: object, properties: {seller_id: {type: string}, subject: {type: string}, message: {type: string}}, required: [seller_id, subject, message]}
    read_only: false
    check: {subject: false, message: false}
  # Opening a buyer guarantee claim
  - name: check_buyer_guarantee_eligibility
    description: Check whether a marketplace order qualifies for the buyer guarantee without opening a claim.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: open_buyer_guarantee_claim
    description: Start a buyer's guarantee claim against a seller over undelivered or misdescribed marketplace goods.
    parameters: {type: object, properties: {order_id: {type: string}, reason: {type: string}, line_id: {type: string}, amount: {type: number}}, required: [order_id, reason]}
    read_only: false
    check: {reason: false}
  - name: get_buyer_guarantee_claim
    description: Return the status, evidence and response deadline of an existing buyer guarantee claim.
    parameters: {type: object, properties: {claim_id: {type: string}}, required: [claim_id]}
    read_only: true
  # Settling a buyer guarantee claim
  - name: submit_seller_guarantee_response
    description: Add the seller's account of events and evidence to an open buyer guarantee claim.
    parameters: {type: object, properties: {claim_id: {type: string}, statement: {type: string}, evidence_urls: {type: array, items: {type: string}}}, required: [claim_id, statement]}
    read_only: false
  - name: decide_buyer_guarantee_claim
    description: Rule for the buyer or the seller on a guarantee claim and record who pays.
    parameters: {type: object, properties: {claim_id: {type: string}, decision: {type: string}, reason: {type: string}, funded_by: {type: string}}, required: [claim_id, decision, reason]}
    read_only: false
    check: {decision: true, reason: false}
  - name: withdraw_buyer_guarantee_claim
    description: Close an open guarantee claim at the buyer's request with no ruling against the seller.
    parameters: {type: object, properties: {claim_id: {type: string}, reason: {type: string}}, required: [claim_id]}
    read_only: false
