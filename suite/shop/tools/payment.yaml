tools:
  # Saved payment methods
  - name: list_saved_payment_methods
    description: List the cards, wallets and bank accounts a customer has saved, with masked details.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: save_payment_card
    description: Store a tokenised card on a customer's account for future purchases without charging it.
    parameters: {type: object, properties: {customer_id: {type: string}, card_token: {type: string}, nickname: {type: string}}, required: [customer_id, card_token]}
    read_only: false
  - name: remove_saved_payment_method
    description: Delete one saved payment method from a customer's account so it cannot be charged again.
    parameters: {type: object, properties: {customer_id: {type: string}, payment_method_id: {type: string}}, required: [customer_id, payment_method_id]}
    read_only: false
  - name: set_default_payment_method
    description: Mark one saved payment method as the one preselected for a customer's future purchases.
    parameters: {type: object, properties: {customer_id: {type: string}, payment_method_id: {type: string}}, required: [customer_id, payment_method_id]}
    read_only: false
  # Card upkeep
  - name: update_saved_card_expiry
    description: Change the expiry date on a saved card to the one the customer supplies.
    parameters: {type: object, properties: {payment_method_id: {type: string}, expiry_month: {type: integer}, expiry_year: {type: integer}}, required: [payment_method_id, expiry_month, expiry_year]}
    read_only: false
  - name: refresh_card_from_network
    description: Ask the card network for a reissued card's latest details and update the saved token.
    parameters: {type: object, properties: {payment_method_id: {type: string}}, required: [payment_method_id]}
    read_only: false
  - name: change_card_billing_address
    description: Replace the billing address held against a saved card for future issuer address checks.
    parameters: {type: object, properties: {payment_method_id: {type: string}, address_id: {type: string}}, required: [payment_method_id, address_id]}
    read_only: false
  - name: list_expiring_payment_cards
    description: List saved cards that will expire within a given number of days, with their owners.
    parameters: {type: object, properties: {within_days: {type: integer}, customer_id: {type: string}}, required: [within_days]}
    read_only: true
  # Checking a card
  - name: verify_payment_card
    description: Run a zero-value check with the issuer to confirm a saved card is open and usable.
    parameters: {type: object, properties: {payment_method_id: {type: string}}, required: [payment_method_id]}
    read_only: true
  - name: look_up_card_issuer
    description: Return the issuing bank, country, network and funding type for a card's leading digits.
    parameters: {type: object, properties: {card_prefix: {type: string}}, required: [card_prefix]}
    read_only: true
  - name: start_cardholder_authentication
    description: Begin a 3-D Secure challenge for a payment and return the link the cardholder must open.
    parameters: {type: object, properties: {payment_id: {type: string}, return_url: {type: string}}, required: [payment_id]}
    read_only: false
  - name: get_cardholder_authentication_result
    description: Return the outcome of a payment's 3-D Secure challenge and whether liability shifted to the issuer.
    parameters: {type: object, properties: {payment_id: {type: string}}, required: [payment_id]}
    read_only: true
  # Authorising
  - name: authorise_payment
    description: Reserve an amount on a customer's payment method for an order without collecting the money.
    parameters: {type: object, properties: {order_id: {type: string}, payment_method_id: {type: string}, amount: {type: number}, currency: {type: string}}, required: [order_id, payment_method_id, amount]}
    read_only: false
  - name: increase_payment_authorisation
    description: Raise the amount reserved by an open authorisation, keeping its original expiry date.
    parameters: {type: object, properties: {payment_id: {type: string}, additional_amount: {type: number}}, required: [payment_id, additional_amount]}
    read_only: false
  - name: reduce_payment_authorisation
    description: Release part of the funds reserved by an open authorisation and keep the rest held.
    parameters: {type: object, properties: {payment_id: {type: string}, release_amount: {type: number}}, required: [payment_id, release_amount]}
    read_only: false
  - name: renew_payment_authorisation
    description: Replace an expired or expiring authorisation with a fresh one for the same amount.
    parameters: {type: object, properties: {payment_id: {type: string}}, required: [payment_id]}
    read_only: false
  - name: void_payment_authorisation
    description: Cancel an uncaptured authorisation entirely, releasing all the reserved funds back to the customer.
    parameters: {type: object, properties: {payment_id: {type: string}, reason: {type: string}}, required: [payment_id]}
    read_only: false
    check: {reason: false}
  # Collecting money
  - name: capture_full_payment
    description: Collect the whole amount reserved by an authorisation in one go and close it.
    parameters: {type: object, properties: {payment_id: {type: string}}, required: [payment_id]}
    read_only: false
  - name: capture_shipment_payment
    description: Collect only one shipment's share of an authorisation, leaving the remainder reserved for later parcels.
    parameters: {type: object, properties: {payment_id: {type: string}, shipment_id: {type: string}}, required: [payment_id, shipment_id]}
    read_only: false
  - name: charge_saved_payment_method
    description: Take a one-off amount from a saved card or wallet immediately, with no prior authorisation.
    parameters: {type: object, properties: {payment_method_id: {type: string}, amount: {type: number}, currency: {type: string}, order_id: {type: string}}, required: [payment_method_id, amount, currency]}
    read_only: false
  - name: create_payment_link
    description: Create a secure web link where a customer can pay an outstanding amount themselves.
    parameters: {type: object, properties: {order_id: {type: string}, amount: {type: number}, expires_at: {type: string}}, required: [order_id, amount]}
    read_only: false
  - name: record_cash_on_delivery_payment
    description: Record the cash a courier collected at the door as payment for an order.
    parameters: {type: object, properties: {order_id: {type: string}, amount: {type: number}, collected_at: {type: string}}, required: [order_id, amount]}
    read_only: false
  # Looking up payments
  - name: get_payment_status
    description: Return whether one payment is currently pending, authorised, captured, voided or failed, with its amount.
    parameters: {type: object, properties: {payment_id: {type: string}}, required: [payment_id]}
    read_only: true
  - name: list_order_payments
    description: List the payments made towards one order, with the identifier and method of each.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: list_customer_payments
    description: List the payments one customer has made across all their orders within a date range.
    parameters: {type: object, properties: {customer_id: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [customer_id]}
    read_only: true
  - name: find_payment_from_statement
    description: Identify the payment behind a bank statement entry from its amount, date and card digits.
    parameters: {type: object, properties: {amount: {type: number}, date: {type: string}, last_four_digits: {type: string}}, required: [amount, date, last_four_digits]}
    read_only: true
  # Failed and duplicate payments
  - name: get_payment_decline_reason
    description: Return the issuer's reason for declining a payment and whether another attempt is allowed.
    parameters: {type: object, properties: {payment_id: {type: string}}, required: [payment_id]}
    read_only: true
  - name: retry_failed_payment
    description: Attempt a declined payment again straight away using the same method and amount.
    parameters: {type: object, properties: {payment_id: {type: string}}, required: [payment_id]}
    read_only: false
  - name: schedule_payment_retry
    description: Book another attempt at a declined payment for a later date on the same method.
    parameters: {type: object, properties: {payment_id: {type: string}, retry_at: {type: string}}, required: [payment_id, retry_at]}
    read_only: false
  - name: switch_order_payment_method
    description: Move the unpaid amount of a placed order to a different saved payment method.
    parameters: {type: object, properties: {order_id: {type: string}, payment_method_id: {type: string}}, required: [order_id, payment_method_id]}
    read_only: false
  - name: find_duplicate_payments
    description: Find charges that were taken more than once for the same order and amount.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  # Before a refund
  - name: get_refundable_payment_balance
    description: Return how much of a captured payment can still be refunded after earlier refunds.
    parameters: {type: object, properties: {payment_id: {type: string}}, required: [payment_id]}
    read_only: true
  - name: preview_refund_tender_split
    description: Show how a proposed refund would be divided among an order's payment methods, without moving money.
    parameters: {type: object, properties: {order_id: {type: string}, amount: {type: number}}, required: [order_id, amount]}
    read_only: true
  - name: request_refund_approval
    description: Submit a refund above an agent's limit to a supervisor for sign-off before money moves.
    parameters: {type: object, properties: {payment_id: {type: string}, amount: {type: number}, reason: {type: string}}, required: [payment_id, amount, reason]}
    read_only: false
    check: {reason: false}
  - name: record_refund_approval_decision
    description: Record a supervisor's approval or rejection of a refund that is awaiting sign-off.
    parameters: {type: object, properties: {approval_id: {type: string}, approved: {type: boolean}, note: {type: string}}, required: [approval_id, approved]}
    read_only: false
    check: {note: false}
  # Refunding
  - name: refund_full_payment
    description: Send the entire captured amount of a payment back to the method it came from.
    parameters: {type: object, properties: {payment_id: {type: string}, reason: {type: string}}, required: [payment_id, reason]}
    read_only: false
    check: {reason: false}
  - name: refund_partial_payment
    description: Send a stated part of a payment's goods value back to the original method.
    parameters: {type: object, properties: {payment_id: {type: string}, amount: {type: number}, reason: {type: string}}, required: [payment_id, amount, reason]}
    read_only: false
    check: {reason: false}
  - name: refund_delivery_charge
    description: Repay only the delivery fee on an order to the original method, leaving the goods paid.
    parameters: {type: object, properties: {order_id: {type: string}, reason: {type: string}}, required: [order_id, reason]}
    read_only: false
    check: {reason: false}
  - name: refund_to_bank_account
    description: Pay a refund by bank transfer when the original payment method can no longer receive it.
    parameters: {type: object, properties: {payment_id: {type: string}, bank_account_id: {type: string}, amount: {type: number}}, required: [payment_id, bank_account_id, amount]}
    read_only: false
  # After a refund
  - name: get_refund_status
    description: Return whether one issued refund is queued, sent or failed, with its expected arrival date.
    parameters: {type: object, properties: {refund_id: {type: string}}, required: [refund_id]}
    read_only: true
  - name: list_order_refunds
    description: List the money refunds already issued on an order, with their amounts and dates.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: get_refund_trace_reference
    description: Return the acquirer reference number a customer's bank needs to locate a missing refund.
    parameters: {type: object, properties: {refund_id: {type: string}}, required: [refund_id]}
    read_only: true
  - name: cancel_queued_refund
    description: Stop a refund that has not yet been sent to the payment processor.
    parameters: {type: object, properties: {refund_id: {type: string}, reason: {type: string}}, required: [refund_id, reason]}
    read_only: false
    check: {reason: false}
  - name: resubmit_failed_refund
    description: Send a refund the processor rejected to the same destination again for the same amount.
    parameters: {type: object, properties: {refund_id: {type: string}}, required: [refund_id]}
    read_only: false
  # Setting up instalments
  - name: check_instalment_eligibility
    description: Check whether a customer qualifies to spread a purchase of a given amount over instalments.
    parameters: {type: object, properties: {customer_id: {type: string}, amount: {type: number}, currency: {type: string}}, required: [customer_id, amount]}
    read_only: true
  - name: quote_instalment_plans
    description: Return the available terms, monthly amounts and interest for a purchase without opening a plan.
    parameters: {type: object, properties: {amount: {type: number}, currency: {type: string}, country: {type: string}}, required: [amount, currency]}
    read_only: true
  - name: create_instalment_plan
    description: Open an agreement that splits an order's cost into monthly payments on a chosen method.
    parameters: {type: object, properties: {order_id: {type: string}, months: {type: integer}, payment_method_id: {type: string}}, required: [order_id, months, payment_method_id]}
    read_only: false
  - name: cancel_instalment_plan
    description: Withdraw an instalment agreement during its cooling-off period and stop all its scheduled collections.
    parameters: {type: object, properties: {plan_id: {type: string}, reason: {type: string}}, required: [plan_id]}
    read_only: false
  # Running instalments
  - name: get_instalment_schedule
    description: Return the paid, overdue and upcoming payments of an existing instalment plan with their dates.
    parameters: {type: object, properties: {plan_id: {type: string}}, required: [plan_id]}
    read_only: true
  - name: defer_next_instalment
    description: Postpone only the next payment of an instalment plan, leaving later due dates unchanged.
    parameters: {type: object, properties: {plan_id: {type: string}, new_due_date: {type: string}}, required: [plan_id, new_due_date]}
    read_only: false
  - name: quote_instalment_early_settlement
    description: Calculate what paying off an instalment plan early would cost, without collecting anything.
    parameters: {type: object, properties: {plan_id: {type: string}, settlement_date: {type: string}}, required: [plan_id]}
    read_only: true
  - name: settle_instalment_plan
    description: Collect the whole remaining balance of an instalment plan now and close the agreement.
    parameters: {type: object, properties: {plan_id: {type: string}, payment_method_id: {type: string}}, required: [plan_id]}
    read_only: false
  - name: recalculate_remaining_instalments
    description: Lower a plan's remaining monthly payments after part of the purchase is returned or cancelled.
    parameters: {type: object, properties: {plan_id: {type: string}, reduction_amount: {type: number}}, required: [plan_id, reduction_amount]}
    read_only: false
  # Bank payments
  - name: verify_customer_bank_account
    description: Check that a customer's bank details match the holder's name and return a verified account identifier.
    parameters: {type: object, properties: {customer_id: {type: string}, iban: {type: string}, holder_name: {type: string}}, required: [customer_id, iban, holder_name]}
    read_only: true
  - name: create_direct_debit_mandate
    description: Register a customer's standing permission for payments to be collected from their bank account.
    parameters: {type: object, properties: {customer_id: {type: string}, bank_account_id: {type: string}}, required: [customer_id, bank_account_id]}
    read_only: false
  - name: cancel_direct_debit_mandate
    description: End a direct debit mandate and notify the bank that no further collections will follow.
    parameters: {type: object, properties: {mandate_id: {type: string}, reason: {type: string}}, required: [mandate_id]}
    read_only: false
  - name: collect_direct_debit_payment
    description: Request one collection from a customer's bank account under an active direct debit mandate.
    parameters: {type: object, properties: {mandate_id: {type: string}, amount: {type: number}, collection_date: {type: string}}, required: [mandate_id, amount]}
    read_only: false
  - name: get_bank_transfer_instructions
    description: Return the account details and reference a customer must use to pay an order by transfer.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  # Reviewing chargebacks
  - name: list_open_chargebacks
    description: List unresolved card disputes raised through issuing banks, ordered by their response deadlines.
    parameters: {type: object, properties: {due_before: {type: string}, customer_id: {type: string}}, required: []}
    read_only: true
  - name: get_chargeback_details
    description: Return the reason code, disputed amount, current stage and response deadline of one chargeback.
    parameters: {type: object, properties: {chargeback_id: {type: string}}, required: [chargeback_id]}
    read_only: true
  - name: get_chargeback_evidence_requirements
    description: Return the documents a card network expects when contesting a given chargeback reason code.
    parameters: {type: object, properties: {network: {type: string}, reason_code: {type: string}}, required: [network, reason_code]}
    read_only: true
  - name: get_chargeback_ratio
    description: Return chargebacks as a share of card transactions for a month, against the network's threshold.
    parameters: {type: object, properties: {month: {type: string}, network: {type: string}}, required: [month]}
    read_only: true
  # Answering chargebacks
  - name: attach_chargeback_evidence
    description: Add a document to the draft response for a chargeback without sending it to the bank.
    parameters: {type: object, properties: {chargeback_id: {type: string}, document_id: {type: string}, evidence_type: {type: string}}, required: [chargeback_id, document_id]}
    read_only: false
    check: {evidence_type: true}
  - name: submit_chargeback_response
    description: Contest a chargeback by sending the drafted response and its evidence to the issuing bank.
    parameters: {type: object, properties: {chargeback_id: {type: string}, statement: {type: string}}, required: [chargeback_id]}
    read_only: false
    check: {statement: false}
  - name: accept_chargeback
    description: Concede a chargeback without contesting it and let the cardholder keep the disputed money.
    parameters: {type: object, properties: {chargeback_id: {type: string}, reason: {type: string}}, required: [chargeback_id]}
    read_only: false
    check: {reason: false}
  - name: escalate_chargeback_to_arbitration
    description: Ask the card network for a final ruling after the issuer rejects a chargeback response.
    parameters: {type: object, properties: {chargeback_id: {type: string}, grounds: {type: string}}, required: [chargeback_id, grounds]}
    read_only: false
  - name: record_chargeback_outcome
    description: Record the final ruling on a contested chargeback and post the amount recovered or lost.
    parameters: {type: object, properties: {chargeback_id: {type: string}, outcome: {type: string}, amount: {type: number}}, required: [chargeback_id, outcome]}
    read_only: false
  # Processor settlements
  - name: get_payment_settlement_batch
    description: Return the gross takings, deductions and net deposit in a processor's settlement for one day.
    parameters: {type: object, properties: {processor: {type: string}, date: {type: string}}, required: [processor, date]}
    read_only: true
  - name: reconcile_payment_settlement
    description: Match a settlement batch against recorded captures and refunds, and flag the entries that differ.
    parameters: {type: object, properties: {batch_id: {type: string}}, required: [batch_id]}
    read_only: false
  - name: list_payment_settlement_mismatches
    description: List the unresolved differences flagged by earlier reconciliations between processor settlements and the ledger.
    parameters: {type: object, properties: {processor: {type: string}, from_date: {type: string}}, required: []}
    read_only: true
  - name: get_payment_processing_fees
    description: Return the interchange, scheme and processor fees the retailer was charged on one payment.
    parameters: {type: object, properties: {payment_id: {type: string}}, required: [payment_id]}
    read_only: true
  # Unmatched and unpaid money
  - name: list_unallocated_bank_transfers
    description: List incoming customer bank transfers that have not yet been matched to any order.
    parameters: {type: object, properties: {from_date: {type: string}, amount: {type: number}}, required: []}
    read_only: true
    check: {from_date: false}
  - name: allocate_bank_transfer
    description: Apply a received bank transfer to an order so that it counts as payment.
    parameters: {type: object, properties: {transfer_id: {type: string}, order_id: {type: string}, amount: {type: number}}, required: [transfer_id, order_id]}
    read_only: false
  - name: get_outstanding_payment_balance
    description: Return how much a customer still owes on an order after the payments received so far.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: true
  - name: write_off_payment_balance
    description: Clear an order's uncollectable balance as bad debt and stop further attempts to collect it.
    parameters: {type: object, properties: {order_id: {type: string}, amount: {type: number}, reason: {type: string}}, required: [order_id, amount, reason]}
    read_only: false
