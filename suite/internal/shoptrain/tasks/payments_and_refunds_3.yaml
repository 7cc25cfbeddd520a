tasks:
  - id: deposit-that-does-not-add-up
    category: payments and refunds
    query: >-
      Treasury says that the deposit from our processor Cardwell for 30 April 2026 is not what the ledger expected. Find
      out why and clear each difference: a repayment that never got out should go again, and a dispute that has been
      ruled on should be entered in our books. Anything else needs a case for the buyer concerned, marked urgent and
      sent to queue Q-PAYOPS.
    context: >-
      The processor is written "Cardwell", dates like 2026-04-30 and months like 2026-04. Dispute outcomes are "won",
      "lost" and "split". Priorities are "low", "normal" and "urgent".
    plan:
      - id: "1"
        text: Find the differences
        steps:
          - id: "1.1"
            text: Fetch that day's takings, deductions and deposit
            tool: get_payment_settlement_batch
            candidates: [list_seller_ledger_entries, get_payment_processing_fees]
            args: {processor: Cardwell, date: "2026-04-30"}
            output: {batch_id: SB-0430, gross: 61204.0, deductions: 2890.15, net: 58313.85}
          - id: "1.2"
            text: Tick it off line by line against our own records
            tool: reconcile_payment_settlement
            candidates: [list_payment_settlement_mismatches, find_duplicate_payments]
            needs: ["1.1"]
            args: {batch_id: "${1.1:batch_id}"}
            output: {processor: Cardwell, matched: 1182, flagged: 3}
          - id: "1.3"
            text: Bring up what was flagged, using list_payment_settlement_mismatches
            tool: list_payment_settlement_mismatches
            candidates: [list_unallocated_bank_transfers, list_open_chargebacks]
            needs: ["1.2"]
            args: {processor: "${1.2:processor}"}
            check: {from_date: false}
            output: {mismatches: [{refund_id: RF-31760, amount: 74.0}, {chargeback_id: CB-5044, amount: 260.0},
              {payment_id: PAY-68840, order_id: A-81590, amount: 58.0}]}
      - id: "2"
        text: The repayment
        steps:
          - id: "2.1"
            text: See whether it is queued, gone or failed
            tool: get_refund_status
            candidates: [get_payment_status, list_order_refunds]
            needs: ["1.3"]
            args: {refund_id: "${1.3:mismatches.0.refund_id}"}
            output: {refund_id: RF-31760, status: failed, cause: processor timed out, destination_open: true}
          - id: "2.2"
            text: Get its bank reference if it did go out, or push it through once more if it did not
            tool: resubmit_failed_refund # decided by 2.1
            candidates: [get_refund_trace_reference, refund_to_bank_account, retry_failed_payment]
            needs: ["2.1"]
            args: {refund_id: "${2.1:refund_id}"}
            output: {status: queued}
      - id: "3"
        text: The dispute
        steps:
          - id: "3.1"
            text: Learn what stage it has reached
            tool: get_chargeback_details
            candidates: [get_chargeback_ratio, get_carrier_claim_status]
            needs: ["1.3"]
            args: {chargeback_id: "${1.3:mismatches.1.chargeback_id}"}
            output: {chargeback_id: CB-5044, stage: final ruling for the cardholder, contested: true, amount: 260.0}
          - id: "3.2"
            text: Enter the result and the sum in our books
            tool: record_chargeback_outcome
            candidates: [accept_chargeback, write_off_payment_balance]
            needs: ["3.1"]
            args: {chargeback_id: "${3.1:chargeback_id}", outcome: lost, amount: "${3.1:amount}"}
            check: {outcome: true}
            output: {status: posted}
          - id: "3.3"
            text: See how April's disputes, on all networks together, stand against the permitted share of sales
            tool: get_chargeback_ratio
            candidates: [list_open_chargebacks, get_product_return_rate]
            args: {month: "2026-04"}
            output: {percent: 0.38, threshold_percent: 0.9}
      - id: "4"
        text: The third item
        steps:
          - id: "4.1"
            text: See whether that order was billed more than once
            tool: find_duplicate_payments
            candidates: [find_duplicate_orders, list_order_refunds]
            needs: ["1.3"]
            args: {order_id: "${1.3:mismatches.2.order_id}"}
            output: {order_id: A-81590, duplicates: []}
          - id: "4.2"
            text: Check with get_payment_status what our side shows for it
            tool: get_payment_status
            candidates: [get_order_status, get_payment_decline_reason]
            needs: ["1.3"]
            args: {payment_id: "${1.3:mismatches.2.payment_id}"}
            output: {payment_id: PAY-68840, customer_id: C-60902, status: voided, amount: 58.0}
          - id: "4.3"
            text: Find whether Cardwell also charged us for handling it
            tool: get_payment_processing_fees
            candidates: [get_seller_order_fees, get_payment_settlement_batch]
            needs: ["4.2"]
            args: {payment_id: "${4.2:payment_id}"}
            output: {total: 0.64}
          - id: "4.4"
            text: Start a case for that buyer, quoting the payment, since Cardwell took what we had cancelled
            tool: create_support_ticket
            candidates: [open_fraud_case, reopen_support_ticket]
            needs: ["4.1", "4.2"]
            args: {customer_id: "${4.2:customer_id}", subject: Voided payment was settled,
              description: "${4.2:payment_id} was voided but Cardwell collected it", order_id: "${4.1:order_id}"}
            check: {description: {contains: ["${4.2:payment_id}"]}, order_id: {one_of: [null]}}
            output: {ticket_id: T-70877}
          - id: "4.5"
            text: Mark it as pressing as it can be
            tool: set_ticket_priority
            candidates: [escalate_support_ticket, prioritise_shipment_picking]
            needs: ["4.4"]
            args: {ticket_id: "${4.4:ticket_id}", priority: urgent}
            output: {priority: urgent}
          - id: "4.6"
            text: Hand it across to the payment operations team
            tool: transfer_ticket_to_queue
            candidates: [assign_ticket_to_agent, queue_order_fraud_review]
            needs: ["4.4"]
            args: {ticket_id: "${4.4:ticket_id}", queue_id: Q-PAYOPS, reason: Settlement mismatch}
            check: {reason: false}
            output: {queue_id: Q-PAYOPS}

  - id: espresso-grinder-he-reviewed
    category: payments and refunds
    query: >-
      Rupert Vane (C-59033) told his bank that our coffee grinder never reached him, and the bank has sided with him
      against our first answer (CB-5318). Yet a colleague is sure that he has been praising it on our site. If his own
      words show that he has it, put them before the card network for a last ruling; otherwise let him keep the money.
      If he has been lying, open an investigation and stop his instant refunds, with no end date.
    context: >-
      Fraud case types are "account_takeover", "false_dispute" and "return_abuse". Privileges are "instant_refunds",
      "free_returns" and "promotions". Evidence types need not be given.
    plan:
      - id: "1"
        text: Test the colleague's story
        steps:
          - id: "1.1"
            text: Refresh your memory of the dispute with get_chargeback_details
            tool: get_chargeback_details
            candidates: [list_open_chargebacks, get_fraud_case]
            args: {chargeback_id: CB-5318}
            output: {chargeback_id: CB-5318, customer_id: C-59033, order_id: A-81811, item: Molino grinder,
              amount: 615.0, stage: response rejected}
          - id: "1.2"
            text: Look through everything that he has written about our goods
            tool: list_reviews_by_customer
            candidates: [list_published_product_reviews, list_seller_feedback]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {reviews: [{review_id: RV-20417, item: Molino grinder, date: "2026-05-30"}, {review_id: RV-15002,
              item: doormat, date: "2026-01-11"}]}
          - id: "1.3"
            text: Read the one about the grinder in full
            tool: get_product_review
            candidates: [summarise_review_themes, screen_review_content]
            needs: ["1.2"]
            args: {review_id: "${1.2:reviews.0.review_id}"}
            output: {review_id: RV-20417, rating: 5, text: Came on Tuesday and I have used it every morning since,
              document_id: DOC-9388}
          - id: "1.4"
            text: Establish which purchase he was writing about
            tool: check_review_purchase_match
            candidates: [add_verified_purchase_badge, check_review_eligibility]
            needs: ["1.3"]
            args: {review_id: "${1.3:review_id}"}
            output: {review_id: RV-20417, matched: true, order_id: A-81811}
          - id: "1.5"
            text: See whether he makes a habit of saying that parcels never came
            tool: assess_non_delivery_abuse
            candidates: [assess_return_abuse, score_customer_fraud_risk]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {months: false}
            output: {customer_id: C-59033, claims: 3, pattern: likely false}
      - id: "2"
        text: The dispute
        steps:
          - id: "2.1"
            text: File a copy of what he wrote with our papers for the dispute
            tool: attach_chargeback_evidence
            candidates: [attach_review_media, attach_file_to_ticket]
            needs: ["1.1", "1.3"]
            args: {chargeback_id: "${1.1:chargeback_id}", document_id: "${1.3:document_id}"}
            check: {evidence_type: false}
            output: {chargeback_id: CB-5318, documents: 3}
          - id: "2.2"
            text: Let it go or press on, according to what his words show
            tool: escalate_chargeback_to_arbitration # decided by 1.3
            candidates: [accept_chargeback, submit_chargeback_response, record_chargeback_outcome]
            needs: ["1.4", "2.1"]
            args: {chargeback_id: "${2.1:chargeback_id}",
              grounds: "In ${1.4:review_id} the cardholder says that the goods came"}
            check: {grounds: false}
            output: {chargeback_id: CB-5318, status: filed}
      - id: "3"
        text: The man himself
        steps:
          - id: "3.1"
            text: If he lied, start an inquiry into him over this order
            tool: open_fraud_case
            candidates: [create_support_ticket, queue_order_fraud_review]
            needs: ["1.4", "1.5"]
            args: {customer_id: "${1.5:customer_id}", case_type: false_dispute,
              summary: Disputed goods that he reviewed, order_id: "${1.4:order_id}"}
            output: {case_id: FC-1290}
          - id: "3.2"
            text: Through add_fraud_case_evidence, note the number of his write-up on any inquiry
            tool: add_fraud_case_evidence
            candidates: [attach_chargeback_evidence, add_internal_ticket_note]
            needs: ["1.3", "3.1"]
            args: {case_id: "${3.1:case_id}", description: "Review ${1.3:review_id} admits receipt"}
            check: {description: {contains: ["${1.3:review_id}"]}}
            output: {case_id: FC-1290, items: 1}
          - id: "3.3"
            text: If he lied, take away his right to be repaid on the spot, but let him go on shopping
            tool: restrict_abusive_customer
            candidates: [ban_fraudulent_customer, add_block_list_entry]
            needs: ["1.5", "3.1"]
            args: {customer_id: "${1.5:customer_id}", privilege: instant_refunds, reason: "See ${3.1:case_id}"}
            output: {status: restricted}

  - id: she-simply-forgot-the-name
    category: payments and refunds
    query: >-
      Edith Blum (C-60177) disputed a payment (CB-5277) because she did not recognise our name on her statement, and our
      systems shut her out. She has since told her bank that it was her own purchase. If the bank has now found for us,
      enter that and undo all that was done to her: the bar on her email, e.blum@example.org, the loss of her privilege,
      and investigation FC-1244. Give her 500 points for the trouble, and stop the system turning her down again until
      31 December 2026.
    context: >-
      Dispute outcomes are "won", "lost" and "split". Case outcomes are "confirmed" and "unfounded", and no amount is
      entered where nothing was lost. Identifier types are "email", "phone" and "card". Dates have no time of day.
    plan:
      - id: "1"
        text: The ruling
        steps:
          - id: "1.1"
            text: See whether the bank has spoken
            tool: get_chargeback_details
            candidates: [get_chargeback_evidence_requirements, get_refund_status]
            args: {chargeback_id: CB-5277}
            output: {chargeback_id: CB-5277, payment_id: PAY-69551, amount: 238.0, stage: final ruling for the retailer}
          - id: "1.2"
            text: Post the verdict and the sum to the ledger, provided that there is one
            tool: record_chargeback_outcome # decided by 1.1
            candidates: [accept_chargeback, submit_chargeback_response]
            needs: ["1.1"]
            args: {chargeback_id: "${1.1:chargeback_id}", outcome: won, amount: "${1.1:amount}"}
            check: {outcome: true}
            output: {chargeback_id: CB-5277, customer_id: C-60177, status: posted}
          - id: "1.3"
            text: Make sure with list_open_chargebacks that she has no others running
            tool: list_open_chargebacks
            candidates: [get_chargeback_ratio, list_customer_tickets]
            needs: ["1.2"]
            args: {customer_id: "${1.2:customer_id}"}
            output: {customer_id: C-60177, chargebacks: []}
      - id: "2"
        text: Undo the damage
        steps:
          - id: "2.1"
            text: Read the investigation to learn what was taken from her
            tool: get_fraud_case
            candidates: [get_support_ticket, list_past_fraud_scores]
            args: {case_id: FC-1244}
            output: {case_id: FC-1244, status: open, withdrawn_privilege: instant_refunds}
          - id: "2.2"
            text: Find the entry that bars her email
            tool: check_fraud_block_list
            candidates: [check_email_address_risk, check_breached_credentials]
            args: {identifier_type: email, value: e.blum@example.org}
            output: {listed: true, entry_id: BL-7781}
          - id: "2.3"
            text: Strike that entry out
            tool: remove_block_list_entry
            candidates: [clear_sign_in_lockout, disable_fraud_rule]
            needs: ["1.2", "2.2"]
            args: {entry_id: "${2.2:entry_id}", reason: "${1.2:chargeback_id} was a mistake"}
            output: {removed: BL-7781}
          - id: "2.4"
            text: Give her back what was taken
            tool: lift_customer_abuse_restriction
            candidates: [release_compromised_account, reactivate_customer_account]
            needs: ["1.3", "2.1"]
            args: {customer_id: "${1.3:customer_id}", privilege: "${2.1:withdrawn_privilege}",
              reason: Dispute withdrawn}
            check: {reason: false}
            output: {customer_id: C-60177, restrictions: []}
          - id: "2.5"
            text: End the investigation with her name cleared
            tool: close_fraud_case
            candidates: [pass_order_fraud_review, resolve_support_ticket]
            needs: ["2.1"]
            args: {case_id: "${2.1:case_id}", outcome: unfounded}
            check: {amount: {one_of: [0]}}
            output: {case_id: FC-1244, status: closed}
      - id: "3"
        text: Make amends
        steps:
          - id: "3.1"
            text: Spare her from being turned down automatically until the year is out
            tool: add_fraud_allow_entry
            candidates: [add_fraud_watch_entry, mark_device_trusted]
            needs: ["2.4", "2.5"]
            args: {customer_id: "${2.4:customer_id}", expires_on: "2026-12-31", reason: "Cleared in ${2.5:case_id}"}
            check: {expires_on: true}
            output: {entry_id: AL-410}
          - id: "3.2"
            text: Add the 500 by way of apology
            tool: grant_goodwill_loyalty_points
            candidates: [credit_missing_loyalty_points, grant_goodwill_store_credit]
            needs: ["1.3"]
            args: {customer_id: "${1.3:customer_id}", points: 500, reason: Wrongly shut out}
            check: {reason: false}
            output: {customer_id: C-60177, added: 500}
          - id: "3.3"
            text: Get her new total from get_loyalty_points_balance
            tool: get_loyalty_points_balance
            candidates: [list_pending_loyalty_points, get_loyalty_tier_progress]
            needs: ["3.2"]
            args: {customer_id: "${3.2:customer_id}"}
            output: {points: 1840}

  - id: back-room-full-of-unclaimed-parcels
    category: payments and refunds
    query: >-
      The Exeter shop (ST-EXE) has two click-and-collect orders whose deadline passed a week ago: a wok, A-83701, and a
      pair of binoculars, A-83726. Put both back on the shelves and see that neither buyer is out of pocket, in
      whichever way suits the state of their payment. Any points earned on money that we give back must come off.
    plan:
      - id: "1"
        text: The wok
        steps:
          - id: "1.1"
            text: Check that nobody came for it after all
            tool: get_order_status
            candidates: [verify_store_pickup_code, get_shipment_tracking_status]
            args: {order_id: A-83701}
            output: {order_id: A-83701, status: waiting at the counter, payment_id: PAY-72701}
          - id: "1.2"
            text: End the wait and return it to the shop's stock
            tool: expire_uncollected_store_pickup
            candidates: [extend_store_pickup_deadline, confirm_store_pickup_collected]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", store_id: ST-EXE}
            output: {order_id: A-83701, sku: WOK-C32, payment_id: PAY-72701}
          - id: "1.3"
            text: Learn whether we ever took the money for it
            tool: get_payment_status
            candidates: [get_outstanding_payment_balance, list_order_refunds]
            needs: ["1.2"]
            args: {payment_id: "${1.2:payment_id}"}
            output: {payment_id: PAY-72701, status: authorised, amount: 38.0}
          - id: "1.4"
            text: Leave the wok's buyer with every penny
            tool: void_payment_authorisation # decided by 1.3
            candidates: [refund_full_payment, reduce_payment_authorisation]
            needs: ["1.3"]
            args: {payment_id: "${1.3:payment_id}", reason: Not collected}
            output: {status: done}
      - id: "2"
        text: The binoculars
        steps:
          - id: "2.1"
            text: See what stage this one is at, with get_order_status
            tool: get_order_status
            candidates: [get_order_line_status, get_order_cancellation_record]
            args: {order_id: A-83726}
            output: {order_id: A-83726, status: waiting at the counter}
          - id: "2.2"
            text: Close this pickup as well, since its deadline has passed
            tool: expire_uncollected_store_pickup
            candidates: [cancel_entire_order, restock_returned_item]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", store_id: ST-EXE}
            output: {order_id: A-83726, sku: BIN-1042, customer_id: C-63904}
          - id: "2.3"
            text: Find what was put towards this one order, and how
            tool: list_order_payments
            candidates: [list_customer_payments, list_saved_payment_methods]
            needs: ["2.2"]
            args: {order_id: "${2.2:order_id}"}
            output: {payments: [{payment_id: PAY-72744, method: Mastercard, status: captured, amount: 165.0}]}
          - id: "2.4"
            text: Make the second buyer whole
            tool: refund_full_payment # decided by 2.3
            candidates: [void_payment_authorisation, refund_to_bank_account, refund_delivery_charge]
            needs: ["2.3"]
            args: {payment_id: "${2.3:payments.0.payment_id}", reason: Not collected}
            output: {refund_id: RF-34120, order_id: A-83726, amount: 165.0}
          - id: "2.5"
            text: Go over the dated record of that buyer's points, to see whether this sale earned any
            tool: get_loyalty_points_history
            candidates: [get_loyalty_points_balance, estimate_loyalty_points_earned]
            needs: ["2.2"]
            args: {customer_id: "${2.2:customer_id}"}
            check: {from_date: false, to_date: false}
            output: {entries: [{order_id: A-83726, earned: 165}]}
          - id: "2.6"
            text: Claw back any that it did
            tool: reverse_earned_loyalty_points
            candidates: [restore_spent_loyalty_points, calculate_promotion_clawback]
            needs: ["2.5"]
            args: {order_id: "${2.5:entries.0.order_id}"}
            output: {reversed: 165}
      - id: "3"
        text: Check the shelves
        steps:
          - id: "3.1"
            text: See how many of the wok the shop can now sell
            tool: get_store_shelf_stock
            candidates: [get_sellable_stock, get_warehouse_stock_on_hand]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", store_id: ST-EXE}
            output: {available: 4}
          - id: "3.2"
            text: Repeat get_store_shelf_stock for the binoculars
            tool: get_store_shelf_stock
            candidates: [list_stock_movements, list_stock_reservations]
            needs: ["2.2"]
            args: {sku: "${2.2:sku}", store_id: ST-EXE}
            output: {available: 1}

  - id: paid-for-saturday-came-on-tuesday
    category: payments and refunds
    query: >-
      Callback CBK-1188 is with Olumide Bankole, who has answered. He paid extra for Saturday delivery of a fish tank,
      tracking number NL771930254, and says it came on the Tuesday. He is keeping it. If it was late, repay the
      carriage, unless that has been done, and recover it from the carrier. He adds that a 10 GBP apology was promised
      last time: honour that only if a colleague's note on the order bears him out and it has not been given.
    context: >-
      Callback outcomes are "reached", "no_answer" and "wrong_number". Currency is GBP.
    outcomes: ["2.4", "3.3", "4.1"]
    plan:
      - id: "1"
        text: Was it late?
        steps:
          - id: "1.1"
            text: Work out which consignment and order that number belongs to
            tool: find_shipment_by_tracking_number
            candidates: [get_shipment_tracking_status, track_return_parcel]
            args: {tracking_number: NL771930254}
            output: {shipment_id: SH-48230, order_id: A-83810, customer_id: C-62118}
          - id: "1.2"
            text: Set the day it came against the day we promised
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, check_ticket_response_deadline]
            needs: ["1.1"]
            args: {shipment_id: "${1.1:shipment_id}"}
            output: {shipment_id: SH-48230, order_id: A-83810, days_late: 3, guaranteed: true}
          - id: "1.3"
            text: See whether any money has gone back to him on it already
            tool: list_order_refunds
            candidates: [get_refund_status, list_customer_returns]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {order_id: A-83810, refunds: []}
      - id: "2"
        text: The carriage
        steps:
          - id: "2.1"
            text: If it is due and still unpaid, give him back what he paid to have it brought
            tool: refund_delivery_charge # decided by 1.2 and 1.3
            candidates: [refund_full_payment, refund_partial_payment, change_order_delivery_speed]
            needs: ["1.2", "1.3"]
            args: {order_id: "${1.3:order_id}", reason: "${1.2:days_late} days late"}
            output: {refund_id: RF-34188, amount: 14.95}
          - id: "2.2"
            text: Find the day by which he should see it, with get_refund_status
            tool: get_refund_status
            candidates: [get_refund_trace_reference, get_payment_status]
            needs: ["2.1"]
            args: {refund_id: "${2.1:refund_id}"}
            output: {refund_id: RF-34188, status: queued, expected: "2026-11-17"}
          - id: "2.3"
            text: Ask the carrier for our postage back
            tool: file_carrier_delay_claim
            candidates: [file_carrier_loss_claim, open_carrier_parcel_trace]
            needs: ["1.2"]
            args: {shipment_id: "${1.2:shipment_id}"}
            output: {claim_id: CC-6310}
          - id: "2.4"
            text: See whether the carrier's system has ruled on that straight away
            tool: get_carrier_claim_status
            candidates: [get_price_match_status, appeal_carrier_claim_decision]
            needs: ["2.3"]
            args: {claim_id: "${2.3:claim_id}"}
            output: {stage: accepted, awarded: 11.2}
      - id: "3"
        text: The apology
        steps:
          - id: "3.1"
            text: Read what colleagues have written on the order
            tool: list_internal_order_notes
            candidates: [get_order_amendment_history, list_messages_sent_to_customer]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {notes: [{by: AG-377, date: "2026-11-10", text: Promised 10 GBP store credit for the wait}]}
          - id: "3.2"
            text: Go through the comings and goings of his credit with us
            tool: get_store_credit_history
            candidates: [get_store_credit_balance, list_expiring_store_credit]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {from_date: false, to_date: false}
            output: {entries: [{date: "2026-11-10", added: 10.0, reason: apology for A-83810}]}
          - id: "3.3"
            text: Put the 10 GBP on his account, if it was promised and he has not had it
            tool: null # decided by 3.1 and 3.2
            candidates: [grant_goodwill_store_credit, issue_return_store_credit, grant_goodwill_loyalty_points]
            needs: ["3.1", "3.2"]
      - id: "4"
        text: End the call
        steps:
          - id: "4.1"
            text: Record how the call went, including the repayment's number
            tool: log_callback_outcome
            candidates: [cancel_customer_callback, create_support_ticket]
            needs: ["2.2"]
            args: {callback_id: CBK-1188, outcome: reached, summary: "Carriage repaid as ${2.2:refund_id}"}
            check: {summary: {contains: ["${2.2:refund_id}"]}}
            output: {status: logged}

  - id: leaflet-price-on-a-pressure-washer
    category: payments and refunds
    query: >-
      At the Swindon counter, Harjit Gill (C-64755) is holding a Toolbarn (CMP-22) leaflet that shows our pressure
      washer, barcode 5056120988143, at 164 GBP; the page is https://toolbarn.example.com/pw140. Log what the leaflet
      says. If the offer counts under our scheme and still leaves us a profit, open his claim and grant it, then start a
      purchase of one for him without touching the basket he has at home, to be collected here (ST-SWN). He will pay on
      his own phone.
    context: >-
      Currency is GBP. Prices are for the home market, which need not be named.
    plan:
      - id: "1"
        text: Check the offer
        steps:
          - id: "1.1"
            text: Identify the washer from the number on its box
            tool: find_product_by_barcode
            candidates: [find_product_by_part_number, search_products_by_keyword]
            args: {barcode: "5056120988143"}
            output: {product_id: P-8120, sku: PW-140}
          - id: "1.2"
            text: See what we are charging for it today, offers included
            tool: get_current_selling_price
            candidates: [get_regular_list_price, get_manufacturer_recommended_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            check: {market: false}
            output: {sku: PW-140, price: 189.0}
          - id: "1.3"
            text: Put the leaflet's figure on record for the pricing team
            tool: record_observed_competitor_price
            candidates: [track_competitor_price, report_suspected_price_error]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_id: CMP-22, amount: 164, currency: GBP}
            output: {observation_id: OB-5512}
          - id: "1.4"
            text: Find out whether Toolbarn's offer counts under our scheme
            tool: check_price_match_eligibility
            candidates: [get_price_match_status, get_price_protection_policy]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_id: CMP-22, amount: 164}
            output: {sku: PW-140, eligible: true}
          - id: "1.5"
            text: Use simulate_price_margin to see what we would make at that figure
            tool: simulate_price_margin
            candidates: [get_realised_item_margin, get_item_cost_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", amount: 164}
            check: {market: false}
            output: {sku: PW-140, amount: 164.0, margin_percent: 9.5}
      - id: "2"
        text: Match it
        steps:
          - id: "2.1"
            text: Put his request on the system, provided that both tests were passed
            tool: submit_price_match_claim # decided by 1.4 and 1.5
            candidates: [submit_price_protection_claim, request_price_floor_exception]
            needs: ["1.4", "1.5"]
            args: {customer_id: C-64755, sku: "${1.4:sku}", competitor_url: "https://toolbarn.example.com/pw140",
              amount: "${1.5:amount}"}
            output: {claim_id: PM-2460, status: pending}
          - id: "2.2"
            text: Say yes to it
            tool: approve_price_match_claim
            candidates: [approve_price_floor_exception, set_contract_price]
            needs: ["2.1"]
            args: {claim_id: "${2.1:claim_id}", note: Leaflet seen at Swindon}
            check: {note: false}
            output: {claim_id: PM-2460, customer_id: C-64755, sku: PW-140, status: approved}
      - id: "3"
        text: Set up the sale
        steps:
          - id: "3.1"
            text: Make sure that Swindon has one to hand over
            tool: get_store_shelf_stock
            candidates: [get_sellable_stock, find_pickup_stores]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", store_id: ST-SWN}
            output: {sku: PW-140, available: 3}
          - id: "3.2"
            text: Begin a purchase of that one item, leaving his basket alone
            tool: start_buy_now_checkout
            candidates: [start_checkout_session, place_one_click_order]
            needs: ["2.2", "3.1"]
            args: {customer_id: "${2.2:customer_id}", sku: "${3.1:sku}", quantity: 1}
            check: {quantity: {one_of: [null]}}
            output: {checkout_id: CK-90312}
          - id: "3.3"
            text: Mark it as one that he will pick up here
            tool: select_checkout_collection_point
            candidates: [select_checkout_delivery_option, mark_store_pickup_ready]
            needs: ["3.2"]
            args: {checkout_id: "${3.2:checkout_id}", location_id: ST-SWN}
            output: {checkout_id: CK-90312, collection: ST-SWN}
          - id: "3.4"
            text: Check with calculate_checkout_total that he will be asked for the matched figure
            tool: calculate_checkout_total
            candidates: [calculate_cart_subtotal, get_checkout_progress]
            needs: ["3.3"]
            args: {checkout_id: "${3.3:checkout_id}"}
            output: {total: 164.0}

  - id: flash-sale-that-had-ended
    category: payments and refunds
    query: >-
      Marguerite Okonjo (C-61409) wants our record deck matched to a rival's price, claim PM-2398, and has rung twice
      about it. We match only a price that the rival is still asking. Decide it. If she does not get it, she asks to be
      told whenever ours drops to that figure, and already has some such watch set up. Either way she wants a call in
      English on 12 August 2026, after 2 pm, logged under a new case.
    context: >-
      Dates have no time of day, and English is "en". Calls go to the number already on the account.
    plan:
      - id: "1"
        text: Look into it
        steps:
          - id: "1.1"
            text: Open her claim with get_price_match_status
            tool: get_price_match_status
            candidates: [check_price_match_eligibility, list_price_protection_claims]
            args: {claim_id: PM-2398}
            output: {claim_id: PM-2398, status: pending, sku: TT-R500, competitor_id: CMP-08, amount: 229.0}
          - id: "1.2"
            text: Go to the rival's site for the figure that it shows now
            tool: fetch_live_competitor_price
            candidates: [list_stored_competitor_prices, get_current_selling_price]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_id: "${1.1:competitor_id}"}
            output: {amount: 299.0}
          - id: "1.3"
            text: Look back at how that shop's figure has moved, to see whether she ever saw what she says
            tool: get_competitor_price_trend
            candidates: [list_selling_price_history, get_archived_price_screenshot]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", competitor_id: "${1.1:competitor_id}"}
            check: {from_date: false}
            output: {points: [{date: "2026-08-01", amount: 229.0}, {date: "2026-08-03", amount: 299.0}]}
          - id: "1.4"
            text: See whether we have a cut of our own lined up for its standard price
            tool: list_scheduled_price_changes
            candidates: [get_sale_price_window, list_markdown_candidates]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            check: {market: false}
            output: {changes: []}
      - id: "2"
        text: Decide
        steps:
          - id: "2.1"
            text: Grant or refuse her claim, by our rule
            tool: decline_price_match_claim # decided by 1.2
            candidates: [approve_price_match_claim, submit_price_protection_claim]
            needs: ["1.1", "1.2", "1.3"]
            args: {claim_id: "${1.1:claim_id}", reason: "The rival has asked ${1.2:amount} since ${1.3:points.1.date}"}
            check: {reason: false}
            output: {claim_id: PM-2398, customer_id: C-61409, status: decided}
          - id: "2.2"
            text: See which items she is already watching
            tool: list_price_drop_alerts
            candidates: [get_wish_list_items, list_saved_searches]
            args: {customer_id: C-61409}
            output: {alerts: [{alert_id: PA-3302, sku: SPK-B20, target: 120.0}, {alert_id: PA-3350, sku: TT-R500,
              target: 199.0}]}
          - id: "2.3"
            text: If she needs it, see that she will hear when the deck reaches the claimed figure, without giving her two watches on one item
            tool: change_price_alert_target # decided by 2.2
            candidates: [create_price_drop_alert, delete_price_drop_alert]
            needs: ["1.1", "2.2"]
            args: {alert_id: "${2.2:alerts.1.alert_id}", amount: "${1.1:amount}"}
            output: {alert_id: PA-3350, target: 229.0}
      - id: "3"
        text: The call
        steps:
          - id: "3.1"
            text: Start the new case, with her claim's number in its description
            tool: create_support_ticket
            candidates: [reopen_support_ticket, add_internal_ticket_note]
            needs: ["2.1"]
            args: {customer_id: "${2.1:customer_id}", subject: Price match verdict,
              description: "Explain the ruling on ${2.1:claim_id}"}
            check: {description: {contains: ["${2.1:claim_id}"]}}
            output: {ticket_id: T-72240}
          - id: "3.2"
            text: Get that day's free times from list_callback_slots
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, list_queue_tickets]
            args: {date: "2026-08-12", language: en}
            check: {language: {one_of: [null]}}
            output: {slots: [{slot_id: CS-0812-09, time: "09:40"}, {slot_id: CS-0812-15, time: "15:20"}]}
          - id: "3.3"
            text: Reserve the one that suits her, under the new case
            tool: book_customer_callback
            candidates: [log_callback_outcome, snooze_support_ticket]
            needs: ["3.1", "3.2"]
            args: {customer_id: C-61409, slot_id: "${3.2:slots.1.slot_id}", ticket_id: "${3.1:ticket_id}"}
            output: {callback_id: CBK-1077, customer_id: C-61409}
          - id: "3.4"
            text: Flash the time of the call up in her app
            tool: send_customer_push_notification
            candidates: [send_customer_text_message, send_ticket_reply]
            needs: ["3.2", "3.3"]
            args: {customer_id: "${3.3:customer_id}", title: We will ring you,
              message: "Expect our call at ${3.2:slots.1.time} on 12 August."}
            check: {title: false, message: false}
            output: {status: sent}

  - id: clearing-the-slate-before-emigrating
    category: payments and refunds
    query: >-
      Anselm Richter (C-58266) is leaving for New Zealand and wrote today, 4 February 2027, asking us to erase
      everything that we hold on him, after giving him a copy of it as a PDF. He says: "If I still owe you anything,
      take it from my Amex, so long as it is under 500 pounds." Register the request, clear what stands in its way and
      carry it out.
    context: >-
      Request types are "access", "erasure" and "objection"; one erasure request covers the copy too. Formats are "pdf",
      "csv" and "json". Dates have no time of day.
    plan:
      - id: "1"
        text: Register it
        steps:
          - id: "1.1"
            text: Put his request on the books so that the legal clock starts
            tool: log_privacy_request
            candidates: [create_support_ticket, deactivate_customer_account]
            args: {customer_id: C-58266, request_type: erasure, received_on: "2027-02-04"}
            check: {received_on: {one_of: [null]}}
            output: {request_id: PR-2716, customer_id: C-58266, deadline: "2027-03-04"}
          - id: "1.2"
            text: Find what would prevent us from wiping him
            tool: check_data_erasure_blockers
            candidates: [get_privacy_request_status, list_order_holds]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            output: {blockers: [{kind: instalment plan, plan_id: IP-5830}, {kind: direct debit, mandate_id: DD-1966}]}
      - id: "2"
        text: Clear the debt
        steps:
          - id: "2.1"
            text: See from get_instalment_schedule what is left to run
            tool: get_instalment_schedule
            candidates: [quote_instalment_plans, list_customer_payments]
            needs: ["1.2"]
            args: {plan_id: "${1.2:blockers.0.plan_id}"}
            output: {plan_id: IP-5830, opened: "2026-03-10", paid: 10, upcoming: 8, monthly: 55.0}
          - id: "2.2"
            text: Find what it would take to finish it today
            tool: quote_instalment_early_settlement
            candidates: [get_outstanding_payment_balance, check_instalment_eligibility]
            needs: ["2.1"]
            args: {plan_id: "${2.1:plan_id}"}
            check: {settlement_date: false}
            output: {plan_id: IP-5830, amount: 421.3}
          - id: "2.3"
            text: Pick out the Amex from what he has on file
            tool: list_saved_payment_methods
            candidates: [look_up_card_issuer, list_expiring_payment_cards]
            args: {customer_id: C-58266}
            output: {methods: [{payment_method_id: PMT-3377, type: bank account}, {payment_method_id: PMT-5920,
              type: Amex}]}
          - id: "2.4"
            text: If the figure is within his limit, take it and have done with the agreement
            tool: settle_instalment_plan # decided by 2.2
            candidates: [cancel_instalment_plan, charge_saved_payment_method, write_off_payment_balance]
            needs: ["2.2", "2.3"]
            args: {plan_id: "${2.2:plan_id}", payment_method_id: "${2.3:methods.1.payment_method_id}"}
            output: {plan_id: IP-5830, customer_id: C-58266, payment_id: PAY-75012, status: closed}
          - id: "2.5"
            text: After that, end our standing right to draw on his bank
            tool: cancel_direct_debit_mandate
            candidates: [remove_saved_payment_method, cancel_product_subscription]
            needs: ["1.2", "2.4"]
            args: {mandate_id: "${1.2:blockers.1.mandate_id}", reason: "${2.4:plan_id} is paid off"}
            check: {reason: false}
            output: {customer_id: C-58266, status: ended}
      - id: "3"
        text: Carry it out
        steps:
          - id: "3.1"
            text: Run check_data_erasure_blockers once more
            tool: check_data_erasure_blockers
            candidates: [list_open_chargebacks, get_privacy_request_status]
            needs: ["2.5"]
            args: {customer_id: "${2.5:customer_id}"}
            output: {customer_id: C-58266, blockers: []}
          - id: "3.2"
            text: Put together his copy of all that we hold, under the same request
            tool: export_customer_personal_data
            candidates: [get_customer_profile, export_tax_audit_file]
            needs: ["1.1", "3.1"]
            args: {customer_id: "${3.1:customer_id}", request_id: "${1.1:request_id}", format: pdf}
            output: {customer_id: C-58266, url: "https://files.example.com/x/77c1"}
          - id: "3.3"
            text: Email him the link to it while we still know his address
            tool: send_customer_email
            candidates: [send_ticket_reply, email_tax_invoice]
            needs: ["3.2"]
            args: {customer_id: "${3.2:customer_id}", subject: Your data, body: "Your copy is at ${3.2:url}"}
            check: {body: {contains: ["${3.2:url}"]}}
            output: {customer_id: C-58266, status: sent}
          - id: "3.4"
            text: Now wipe him for good
            tool: erase_customer_personal_data
            candidates: [deactivate_customer_account, clear_browsing_history]
            needs: ["1.1", "3.3"]
            args: {customer_id: "${3.3:customer_id}", request_id: "${1.1:request_id}"}
            output: {request_id: PR-2716, status: erased}
          - id: "3.5"
            text: Confirm that the request shows as met within its time
            tool: get_privacy_request_status
            candidates: [check_ticket_response_deadline, list_marketing_consent_history]
            needs: ["3.4"]
            args: {request_id: "${3.4:request_id}"}
            output: {status: completed, deadline: "2027-03-04"}

  - id: television-on-credit-drops-in-price
    category: payments and refunds
    query: >-
      Lindiwe Dube (C-65032) is paying for a television, line L1 of order A-84020, month by month under plan IP-6688.
      Twelve days after buying, she has seen it for less on our own site. Get her the difference if our promise allows,
      in the form that the promise lays down for someone in her position, and put the VAT paperwork right. She wants to
      know her new outgoings.
    context: >-
      The market is written UK.
    plan:
      - id: "1"
        text: Does she qualify?
        steps:
          - id: "1.1"
            text: Consult get_price_protection_policy
            tool: get_price_protection_policy
            candidates: [get_campaign_terms, get_product_warranty_terms]
            args: {market: UK}
            check: {market: {one_of: [GB]}}
            output: {days: 30, excludes: [marketplace items], claims_per_year: 3,
              paid_as: "a card refund if paid in full, or taken off the debt while any is owed"}
          - id: "1.2"
            text: Measure the fall on that line
            tool: calculate_price_drop_difference
            candidates: [get_lowest_recent_price, quote_exchange_difference]
            args: {order_id: A-84020, line_id: L1}
            output: {order_id: A-84020, line_id: L1, sold_by: us, paid: 1200.0, today: 1080.0, difference: 120.0}
          - id: "1.3"
            text: See how many such claims she has made before
            tool: list_price_protection_claims
            candidates: [list_customer_returns, list_price_drop_alerts]
            args: {customer_id: C-65032}
            check: {since: false}
            output: {customer_id: C-65032, claims: []}
          - id: "1.4"
            text: Find how far she has got with paying
            tool: get_instalment_schedule
            candidates: [get_outstanding_payment_balance, quote_instalment_plans]
            args: {plan_id: IP-6688}
            output: {plan_id: IP-6688, paid: 0, upcoming: 12, monthly: 100.0}
      - id: "2"
        text: Get her the difference
        steps:
          - id: "2.1"
            text: Lodge her request for it, if she qualifies
            tool: submit_price_protection_claim
            candidates: [submit_price_match_claim, request_refund_approval]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", line_id: "${1.2:line_id}"}
            output: {claim_id: PP-1630, status: approved, amount: 120.0, paid: false}
          - id: "2.2"
            text: Let her have the sum in the proper form
            tool: recalculate_remaining_instalments # decided by 1.4
            candidates: [refund_partial_payment, defer_next_instalment, grant_goodwill_store_credit]
            needs: ["1.4", "2.1"]
            args: {plan_id: "${1.4:plan_id}", reduction_amount: "${2.1:amount}"}
            output: {plan_id: IP-6688, status: updated}
          - id: "2.3"
            text: Read off what she will be paying each month from here on
            tool: get_instalment_schedule
            candidates: [quote_instalment_early_settlement, quote_instalment_plans]
            needs: ["2.2"]
            args: {plan_id: "${2.2:plan_id}"}
            output: {upcoming: 12, monthly: 90.0}
      - id: "3"
        text: The paperwork
        steps:
          - id: "3.1"
            text: Find which VAT bill covers the television
            tool: list_customer_tax_invoices
            candidates: [get_order_tax_breakdown, preview_tax_invoice]
            needs: ["1.2", "1.3"]
            args: {customer_id: "${1.3:customer_id}", order_id: "${1.2:order_id}"}
            check: {order_id: {one_of: [null]}}
            output: {invoices: [{invoice_id: INV-26-90215, total: 1200.0}]}
          - id: "3.2"
            text: Make sure that nobody has already knocked something off it
            tool: list_invoice_credit_notes
            candidates: [list_order_refunds, get_store_credit_history]
            needs: ["3.1"]
            args: {invoice_id: "${3.1:invoices.0.invoice_id}"}
            output: {invoice_id: INV-26-90215, credit_notes: []}
          - id: "3.3"
            text: Bring its value down by the difference with issue_tax_credit_note, citing her claim's number
            tool: issue_tax_credit_note
            candidates: [issue_tax_debit_note, void_tax_invoice]
            needs: ["2.1", "3.2"]
            args: {invoice_id: "${3.2:invoice_id}", amount: "${2.1:amount}", reason: "Price protection ${2.1:claim_id}"}
            check: {reason: {contains: ["${2.1:claim_id}"]}}
            output: {number: CN-2890}

  - id: parish-council-cannot-use-cards
    category: payments and refunds
    query: >-
      The clerk of Nether Wick Parish Council (C-71530) ordered two benches, A-84133, on her own card, and has been told
      by the councillors that this is not allowed. Let go of her money (PAY-73310), whether we have taken it or only
      held it. The council will pay by bank after its meeting, against a bill marked with its number, NW-0427, and good
      until 30 April 2027. Keep two benches (BEN-OAK-6) for them but send nothing yet, and take her card off the
      council's account. Save the bank details as an unsent answer on ticket T-73344, and hand that to agent AG-288 to
      check.
    context: >-
      Dates have no time of day. Reservations are made without naming a warehouse.
    plan:
      - id: "1"
        text: Release the clerk
        steps:
          - id: "1.1"
            text: Find out how far her payment has gone
            tool: get_payment_status
            candidates: [get_order_status, get_refundable_payment_balance]
            args: {payment_id: PAY-73310}
            output: {payment_id: PAY-73310, order_id: A-84133, status: authorised, amount: 1140.0,
              payment_method_id: PMT-9544}
          - id: "1.2"
            text: First stop the benches from being picked, by place_order_hold
            tool: place_order_hold
            candidates: [hold_order_line, back_order_line]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", reason: Awaiting payment by bank}
            output: {hold_id: H-3688, order_id: A-84133, payment_id: PAY-73310}
          - id: "1.3"
            text: Then give her back the use of all her money
            tool: void_payment_authorisation # decided by 1.1
            candidates: [refund_full_payment, reduce_payment_authorisation, cancel_entire_order]
            needs: ["1.2"]
            args: {payment_id: "${1.2:payment_id}", reason: Council will pay by transfer}
            output: {order_id: A-84133, customer_id: C-71530, status: done}
          - id: "1.4"
            text: See that her card can never be charged from this account again
            tool: remove_saved_payment_method
            candidates: [add_block_list_entry, switch_order_payment_method]
            needs: ["1.1", "1.3"]
            args: {customer_id: "${1.3:customer_id}", payment_method_id: "${1.1:payment_method_id}"}
            output: {removed: PMT-9544}
      - id: "2"
        text: Keep the benches
        steps:
          - id: "2.1"
            text: Check how many we are free to sell, counting every warehouse
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_next_restock_date]
            args: {sku: BEN-OAK-6}
            output: {sku: BEN-OAK-6, sellable: 3}
          - id: "2.2"
            text: Earmark two for the council
            tool: reserve_stock_for_order
            candidates: [reserve_stock_for_checkout, extend_stock_reservation]
            needs: ["1.2", "2.1"]
            args: {order_id: "${1.2:order_id}", sku: "${2.1:sku}", quantity: 2}
            output: {reservation_id: RS-9207}
      - id: "3"
        text: Give the council what it needs
        steps:
          - id: "3.1"
            text: Mark the order with the council's own number
            tool: set_order_po_reference
            candidates: [draft_business_purchase_order, add_internal_order_note]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", po_number: NW-0427}
            output: {order_id: A-84133, po_number: NW-0427}
          - id: "3.2"
            text: See from get_customer_tax_exemptions whether VAT should be left off
            tool: get_customer_tax_exemptions
            candidates: [get_order_tax_breakdown, list_past_vat_validations]
            args: {customer_id: C-71530}
            output: {exemptions: []}
          - id: "3.3"
            text: Check that the price is within what the council may order from us with no further sign-off
            tool: check_purchase_order_limit
            candidates: [get_blanket_order_balance, check_instalment_eligibility]
            needs: ["1.1", "1.3"]
            args: {customer_id: "${1.3:customer_id}", amount: "${1.1:amount}"}
            check: {currency: false}
            output: {within_limit: true, limit: 2500.0}
          - id: "3.4"
            text: Raise a provisional bill for the councillors to approve
            tool: issue_pro_forma_invoice
            candidates: [issue_tax_invoice, preview_tax_invoice]
            needs: ["3.1"]
            args: {order_id: "${3.1:order_id}", valid_until: "2027-04-30"}
            check: {valid_until: true}
            output: {invoice_id: PF-27-0318, total: 1140.0}
          - id: "3.5"
            text: Get the sort code, account and wording for them to pay with
            tool: get_bank_transfer_instructions
            candidates: [create_payment_link, create_direct_debit_mandate]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}"}
            output: {account: "40-11-62 30981144", reference: A84133-NWPC}
          - id: "3.6"
            text: Leave the answer ready for a colleague to check, including the reference to quote
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note]
            needs: ["3.4", "3.5"]
            args: {ticket_id: T-73344,
              message: "Please pay ${3.4:invoice_id} to ${3.5:account}, quoting ${3.5:reference}."}
            check: {message: {contains: ["${3.5:reference}"]}}
            output: {ticket_id: T-73344, status: draft saved}
          - id: "3.7"
            text: Make the colleague who will check it, AG-288, the owner of the case
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            needs: ["3.6"]
            args: {ticket_id: "${3.6:ticket_id}", agent_id: AG-288}
            output: {ticket_id: T-73344, owner: AG-288}
          - id: "3.8"
            text: See how long that leaves before the clerk is owed an answer
            tool: check_ticket_response_deadline
            candidates: [get_purchase_order_approval_status, list_callback_slots]
            needs: ["3.7"]
            args: {ticket_id: "${3.7:ticket_id}"}
            output: {respond_within_hours: 6}

  - id: eleven-euros-short
    category: payments and refunds
    query: >-
      Maeve Costigan says that she paid us 348 euros for a coat, which was 300 GBP, on 2 March 2026, with a card
      beginning 431947 and ending 6103, and got only 337 euros back when she returned it. She wants the other 11. We top
      up only when we sent back fewer pounds than we owed; movements in the exchange rate are not ours to make good.
      Find out which this is, and pay her if it is our doing.
    context: >-
      Dates have no time of day. Currency codes are written like GBP and EUR. Our records are in pounds.
    outcomes: ["2.5", "3.1", "3.2"]
    plan:
      - id: "1"
        text: What she paid
        steps:
          - id: "1.1"
            text: Trace the sale from the pounds, the day and the last digits
            tool: find_payment_from_statement
            candidates: [list_customer_payments, find_guest_order]
            args: {amount: 300, date: "2026-03-02", last_four_digits: "6103"}
            output: {payment_id: PAY-67230, order_id: A-80912, customer_id: C-60655, date: "2026-03-02"}
          - id: "1.2"
            text: With look_up_card_issuer, confirm that the card is a foreign one
            tool: look_up_card_issuer
            candidates: [verify_payment_card, check_fraud_block_list]
            args: {card_prefix: "431947"}
            output: {bank: Shannon Mutual, country: IE, currency: EUR, funding: debit}
          - id: "1.3"
            text: Find how many euros a pound made on the day that she bought
            tool: get_historical_exchange_rate
            candidates: [get_current_exchange_rate, convert_price_to_currency]
            needs: ["1.1", "1.2"]
            args: {from_currency: GBP, to_currency: "${1.2:currency}", date: "${1.1:date}"}
            output: {rate: 1.16}
      - id: "2"
        text: What she got back
        steps:
          - id: "2.1"
            text: Find the coat among the things that she has sent back
            tool: list_customer_returns
            candidates: [list_customer_orders, track_return_parcel]
            needs: ["1.1"]
            args: {customer_id: "${1.1:customer_id}"}
            check: {from_date: false}
            output: {returns: [{return_id: R-51340, item: wool coat, order_id: A-80912}]}
          - id: "2.2"
            text: Reckon what we owed her for it, after any deductions
            tool: calculate_return_refund_due
            candidates: [get_refundable_payment_balance, calculate_refund_tax]
            needs: ["2.1"]
            args: {return_id: "${2.1:returns.0.return_id}"}
            output: {due: 300.0, deductions: 0}
          - id: "2.3"
            text: See how much we did send, and on what day
            tool: list_order_refunds
            candidates: [preview_refund_tender_split, list_order_payments]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {refunds: [{refund_id: RF-31204, amount: 300.0, date: "2026-03-27"}]}
          - id: "2.4"
            text: Call get_historical_exchange_rate for that day too
            tool: get_historical_exchange_rate
            candidates: [lock_pricing_exchange_rate, get_historical_tax_rate]
            needs: ["1.2", "2.3"]
            args: {from_currency: GBP, to_currency: "${1.2:currency}", date: "${2.3:refunds.0.date}"}
            output: {rate: 1.1233}
          - id: "2.5"
            text: Get the number with which her bank can look up its own conversion of our repayment
            tool: get_refund_trace_reference
            candidates: [get_refund_status, get_bank_transfer_instructions]
            needs: ["2.3"]
            args: {refund_id: "${2.3:refunds.0.refund_id}"}
            output: {reference: "74512086086000127"}
      - id: "3"
        text: Decide
        steps:
          - id: "3.1"
            text: Multiply 300 by each of the two rates and compare the gap with her 11 euros
            tool: null
            candidates: [convert_price_to_currency, calculate_price_drop_difference]
            needs: ["1.3", "2.4"]
          - id: "3.2"
            text: Send her the shortfall, if it is of our making
            tool: null # decided by 2.2 and 2.3
            candidates: [refund_partial_payment, grant_goodwill_store_credit, refund_to_bank_account]
            needs: ["2.2", "2.3"]

  - id: tableware-for-a-wedding-called-off
    category: payments and refunds
    query: >-
      Fenella Strang's wedding is off, and she wants all of order A-84260, tableware that has not left us, cancelled.
      She paid partly by card and partly with gift card 6034 7712, and each part should go back where it came from.
      Agents may send up to 1,000 GBP to a card by themselves; beyond that a supervisor must sign first. She (C-65210)
      also wants her gift list, GR-3318, shut, and no more wedding goods (category CAT-WED) suggested to her.
    plan:
      - id: "1"
        text: Cancel
        steps:
          - id: "1.1"
            text: Ask whether all of it can still be stopped
            tool: check_order_cancellable
            candidates: [check_order_amendable, get_return_window_deadline]
            args: {order_id: A-84260}
            output: {order_id: A-84260, cancellable: true, too_late: []}
          - id: "1.2"
            text: Learn what would be due back to her, before doing anything
            tool: preview_order_cancellation
            candidates: [calculate_return_refund_due, preview_order_amendment]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {order_id: A-84260, due_back: 1560.0, discounts_lost: 0}
          - id: "1.3"
            text: See how that sum divides between her ways of paying
            tool: preview_refund_tender_split
            candidates: [get_promotion_line_allocation, get_refundable_payment_balance]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", amount: "${1.2:due_back}"}
            output: {order_id: A-84260, split: [{method: card, payment_id: PAY-73455, amount: 1310.0},
              {method: gift card, card_number: "6034 7712", amount: 250.0}]}
          - id: "1.4"
            text: Stop the lot with cancel_entire_order
            tool: cancel_entire_order
            candidates: [cancel_order_line, close_partly_shipped_order]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", reason: Wedding called off}
            output: {order_id: A-84260, status: cancelled, payment_id: PAY-73455, refunded: false}
      - id: "2"
        text: Give the money back
        steps:
          - id: "2.1"
            text: Check that the gift card has not run out in the meantime
            tool: get_gift_card_balance
            candidates: [list_gift_card_transactions, get_store_credit_balance]
            needs: ["1.3"]
            args: {card_number: "${1.3:split.1.card_number}"}
            output: {card_number: "6034 7712", balance: 0, expires: "2027-12-01"}
          - id: "2.2"
            text: Load its share back onto it
            tool: restore_gift_card_value
            candidates: [top_up_gift_card, restore_spent_store_credit]
            needs: ["1.3", "1.4", "2.1"]
            args: {card_number: "${2.1:card_number}", order_id: "${1.4:order_id}", amount: "${1.3:split.1.amount}"}
            output: {balance: 250.0}
          - id: "2.3"
            text: Make sure that none of the card's share has been handed back before
            tool: get_refundable_payment_balance
            candidates: [get_outstanding_payment_balance, get_payment_processing_fees]
            needs: ["1.4"]
            args: {payment_id: "${1.4:payment_id}"}
            output: {payment_id: PAY-73455, captured: 1310.0, refundable: 1310.0}
          - id: "2.4"
            text: Take the card's share as far as an agent is allowed to
            tool: request_refund_approval # decided by 2.3
            candidates: [refund_full_payment, record_refund_approval_decision, refund_partial_payment]
            needs: ["2.3"]
            args: {payment_id: "${2.3:payment_id}", amount: "${2.3:refundable}", reason: Order cancelled}
            output: {approval_id: APR-702, status: awaiting sign-off}
      - id: "3"
        text: Spare her reminders
        steps:
          - id: "3.1"
            text: See what guests could still buy from her list
            tool: list_unbought_registry_items
            candidates: [get_wish_list_items, find_gift_registry]
            args: {registry_id: GR-3318}
            output: {registry_id: GR-3318, outstanding_items: 23}
          - id: "3.2"
            text: Stop anyone buying from it
            tool: close_gift_registry
            candidates: [mark_registry_item_bought, remove_wish_list_item]
            needs: ["3.1"]
            args: {registry_id: "${3.1:registry_id}"}
            output: {status: closed}
          - id: "3.3"
            text: Keep that whole department out of what we suggest to her
            tool: mute_recommendation_category
            candidates: [dismiss_product_recommendation, withdraw_marketing_consent]
            args: {customer_id: C-65210, category_id: CAT-WED}
            output: {customer_id: C-65210, muted: CAT-WED}
          - id: "3.4"
            text: Check with recommend_products_for_customer that nothing bridal is left
            tool: recommend_products_for_customer
            candidates: [recommend_trending_products, list_recently_viewed_products]
            needs: ["3.3"]
            args: {customer_id: "${3.3:customer_id}"}
            check: {limit: false}
            output: {products: [walking socks, desk lamp, cast iron pan]}
          - id: "3.5"
            text: Look for any open case of hers that a colleague might still chase her about
            tool: list_customer_tickets
            candidates: [list_queue_tickets, list_messages_sent_to_customer]
            args: {customer_id: C-65210}
            check: {status: false}
            output: {tickets: []}
