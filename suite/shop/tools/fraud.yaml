tools:
  # Scoring risk
  - name: score_checkout_fraud_risk
    description: Calculate a fraud risk score for a checkout in progress, before any order is placed.
    parameters: {type: object, properties: {checkout_id: {type: string}}, required: [checkout_id]}
    read_only: true
  - name: score_order_fraud_risk
    description: Calculate and store a fresh fraud risk score for an order that is already placed.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: false
  - name: score_customer_fraud_risk
    description: Calculate a fraud risk score for a customer account as a whole from its lifetime behaviour.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: explain_fraud_score
    description: Return the signals and rules behind an existing fraud score, with the weight of each.
    parameters: {type: object, properties: {score_id: {type: string}}, required: [score_id]}
    read_only: true
  - name: list_past_fraud_scores
    description: List the fraud scores previously stored for a customer and their orders, without recalculating any.
    parameters: {type: object, properties: {customer_id: {type: string}, start_date: {type: string}}, required: [customer_id]}
    read_only: true
  # Risk signals
  - name: check_ip_address_risk
    description: Return an IP address's location and whether it belongs to a proxy or known botnet.
    parameters: {type: object, properties: {ip_address: {type: string}}, required: [ip_address]}
    read_only: true
  - name: check_email_address_risk
    description: Return an email address's estimated age and whether it is disposable or linked to fraud.
    parameters: {type: object, properties: {email: {type: string}}, required: [email]}
    read_only: true
  - name: check_phone_number_risk
    description: Return a phone number's line type and whether its SIM was recently swapped or ported.
    parameters: {type: object, properties: {phone: {type: string}}, required: [phone]}
    read_only: true
  - name: check_delivery_address_risk
    description: Check whether a delivery address is a known parcel forwarder, mail drop or vacant property.
    parameters: {type: object, properties: {address_id: {type: string}}, required: [address_id]}
    read_only: true
  - name: check_purchase_velocity
    description: Count a customer's recent purchase attempts and report whether they exceed the fraud frequency limits.
    parameters: {type: object, properties: {customer_id: {type: string}, window_hours: {type: integer}}, required: [customer_id]}
    read_only: true
  # Devices
  - name: get_device_fingerprint
    description: Return the device ID and browser and hardware traits captured during one browsing session.
    parameters: {type: object, properties: {session_id: {type: string}}, required: [session_id]}
    read_only: true
  - name: get_device_reputation
    description: Return a device's fraud reputation, including past incidents and signs of emulation or tampering.
    parameters: {type: object, properties: {device_id: {type: string}}, required: [device_id]}
    read_only: true
  - name: list_customer_devices
    description: List the devices that one customer has used, with when each was first and last seen.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: list_accounts_on_device
    description: List the customer accounts that have been used from one particular device.
    parameters: {type: object, properties: {device_id: {type: string}}, required: [device_id]}
    read_only: true
  - name: mark_device_trusted
    description: Trust one device for one customer so that it no longer triggers extra risk challenges.
    parameters: {type: object, properties: {customer_id: {type: string}, device_id: {type: string}, days: {type: integer}}, required: [customer_id, device_id]}
    read_only: false
  # Block lists
  - name: check_fraud_block_list
    description: Check whether an email, phone, card, address or device is on the internal block list.
    parameters: {type: object, properties: {identifier_type: {type: string}, value: {type: string}}, required: [identifier_type, value]}
    read_only: true
  - name: add_block_list_entry
    description: Block an email, phone, card, address or device so that purchases using it are refused.
    parameters: {type: object, properties: {identifier_type: {type: string}, value: {type: string}, reason: {type: string}, expires_on: {type: string}}, required: [identifier_type, value, reason]}
    read_only: false
    check: {identifier_type: true, reason: false}
  - name: remove_block_list_entry
    description: Delete an entry from the fraud block list so the identifier can be used again.
    parameters: {type: object, properties: {entry_id: {type: string}, reason: {type: string}}, required: [entry_id, reason]}
    read_only: false
    check: {reason: false}
  - name: add_fraud_watch_entry
    description: Watch an email, phone, card, address or device so its use alerts analysts without being refused.
    parameters: {type: object, properties: {identifier_type: {type: string}, value: {type: string}, reason: {type: string}}, required: [identifier_type, value, reason]}
    read_only: false
  - name: add_fraud_allow_entry
    description: Exempt a known good customer from automatic fraud declines until a given date.
    parameters: {type: object, properties: {customer_id: {type: string}, expires_on: {type: string}, reason: {type: string}}, required: [customer_id, expires_on, reason]}
    read_only: false
    check: {expires_on: true, reason: false}
  # Manual review of orders
  - name: queue_order_fraud_review
    description: Put a suspicious order in the queue for a fraud analyst to examine by hand.
    parameters: {type: object, properties: {order_id: {type: string}, reason: {type: string}, priority: {type: string}}, required: [order_id, reason]}
    read_only: false
  - name: list_pending_fraud_reviews
    description: List the orders still waiting for a fraud analyst's verdict, most urgent first.
    parameters: {type: object, properties: {priority: {type: string}, limit: {type: integer}}, required: []}
    read_only: true
    check: {limit: false}
  - name: pass_order_fraud_review
    description: Record an analyst's verdict that an order under fraud review is genuine and may proceed.
    parameters: {type: object, properties: {order_id: {type: string}, note: {type: string}}, required: [order_id]}
    read_only: false
    check: {note: false}
  - name: fail_order_fraud_review
    description: Record an analyst's verdict that an order under review is fraudulent and must not ship.
    parameters: {type: object, properties: {order_id: {type: string}, reason: {type: string}}, required: [order_id, reason]}
    read_only: false
    check: {reason: false}
  - name: report_missed_order_fraud
    description: Label a completed order that passed screening as fraudulent so the risk model learns from it.
    parameters: {type: object, properties: {order_id: {type: string}, fraud_type: {type: string}}, required: [order_id, fraud_type]}
    read_only: false
  # Identity checks
  - name: start_identity_document_check
    description: Send a customer a secure link to photograph their identity document and take a selfie.
    parameters: {type: object, properties: {customer_id: {type: string}, document_type: {type: string}}, required: [customer_id]}
    read_only: false
    check: {document_type: true}
  - name: get_identity_check_result
    description: Return the outcome of a customer's identity document check and the reasons for any failure.
    parameters: {type: object, properties: {check_id: {type: string}}, required: [check_id]}
    read_only: true
  - name: verify_identity_with_bureau
    description: Match a customer's name, birth date and address against credit bureau records without requesting documents.
    parameters: {type: object, properties: {customer_id: {type: string}, address_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: verify_customer_age
    description: Confirm from independent records that a customer meets the minimum age for a restricted purchase.
    parameters: {type: object, properties: {customer_id: {type: string}, minimum_age: {type: integer}}, required: [customer_id, minimum_age]}
    read_only: true
  # Detecting account takeover
  - name: assess_sign_in_risk
    description: Rate how likely it is that one sign-in attempt came from someone other than the owner.
    parameters: {type: object, properties: {attempt_id: {type: string}}, required: [attempt_id]}
    read_only: true
  - name: detect_account_takeover
    description: Examine an account's recent changes to password, contact details and addresses for signs of hijacking.
    parameters: {type: object, properties: {customer_id: {type: string}, days: {type: integer}}, required: [customer_id]}
    read_only: true
  - name: check_breached_credentials
    description: Check whether a customer's current sign-in credentials appear in any known data breach.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  # Responding to account takeover
  - name: require_step_up_authentication
    description: Make a customer pass an extra security challenge before their next purchase or account change.
    parameters: {type: object, properties: {customer_id: {type: string}, method: {type: string}}, required: [customer_id]}
    read_only: false
  - name: lock_compromised_account
    description: Freeze a customer account believed to be hijacked, stopping all access until the owner recovers it.
    parameters: {type: object, properties: {customer_id: {type: string}, reason: {type: string}}, required: [customer_id, reason]}
    read_only: false
    check: {reason: false}
  - name: revert_account_takeover_changes
    description: Roll back the contact and address changes an intruder made to an account after a given time.
    parameters: {type: object, properties: {customer_id: {type: string}, since: {type: string}}, required: [customer_id, since]}
    read_only: false
  - name: release_compromised_account
    description: Lift the takeover freeze on an account once its rightful owner has proved their identity.
    parameters: {type: object, properties: {customer_id: {type: string}, check_id: {type: string}}, required: [customer_id, check_id]}
    read_only: false
  # Detecting abuse
  - name: assess_return_abuse
    description: Analyse a customer's returns for patterns such as worn goods, swapped items and empty boxes.
    parameters: {type: object, properties: {customer_id: {type: string}, months: {type: integer}}, required: [customer_id]}
    read_only: true
  - name: assess_non_delivery_abuse
    description: Analyse a customer's claims that parcels never arrived for signs of repeated false reporting.
    parameters: {type: object, properties: {customer_id: {type: string}, months: {type: integer}}, required: [customer_id]}
    read_only: true
  - name: assess_promotion_abuse
    description: Analyse a customer's discount and referral activity for self-referral or repeated use of introductory offers.
    parameters: {type: object, properties: {customer_id: {type: string}, campaign_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: find_linked_customer_accounts
    description: Find other accounts that share payment cards, addresses or phone numbers with a given customer.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  # Acting on abuse
  - name: restrict_abusive_customer
    description: Withdraw one privilege, such as instant refunds, from an abusive customer while still allowing purchases.
    parameters: {type: object, properties: {customer_id: {type: string}, privilege: {type: string}, reason: {type: string}, expires_on: {type: string}}, required: [customer_id, privilege, reason]}
    read_only: false
    check: {privilege: true, reason: false}
  - name: lift_customer_abuse_restriction
    description: Give a customer back a privilege that was earlier withdrawn because of abuse.
    parameters: {type: object, properties: {customer_id: {type: string}, privilege: {type: string}, reason: {type: string}}, required: [customer_id, privilege, reason]}
    read_only: false
  - name: ban_fraudulent_customer
    description: Permanently bar a customer from the shop after fraud or serious abuse has been confirmed.
    parameters: {type: object, properties: {customer_id: {type: string}, case_id: {type: string}, reason: {type: string}}, required: [customer_id, case_id, reason]}
    read_only: false
    check: {reason: false}
  # Investigations
  - name: open_fraud_case
    description: Start an investigation into suspected fraud or abuse by a customer and return its case ID.
    parameters: {type: object, properties: {customer_id: {type: string}, case_type: {type: string}, summary: {type: string}, order_id: {type: string}}, required: [customer_id, case_type, summary]}
    read_only: false
    check: {case_type: true, summary: false}
  - name: get_fraud_case
    description: Return the status, investigator, evidence and findings so far of one fraud or abuse case.
    parameters: {type: object, properties: {case_id: {type: string}}, required: [case_id]}
    read_only: true
  - name: add_fraud_case_evidence
    description: Attach a document or written observation to an open fraud or abuse investigation.
    parameters: {type: object, properties: {case_id: {type: string}, description: {type: string}, file_url: {type: string}}, required: [case_id, description]}
    read_only: false
    check: {description: false}
  - name: refer_fraud_case_to_police
    description: Send the evidence in a fraud case to the police and record their crime reference.
    parameters: {type: object, properties: {case_id: {type: string}, jurisdiction: {type: string}}, required: [case_id, jurisdiction]}
    read_only: false
  - name: close_fraud_case
    description: End a fraud or abuse investigation, recording whether it was confirmed and any money lost.
    parameters: {type: object, properties: {case_id: {type: string}, outcome: {type: string}, amount: {type: number}}, required: [case_id, outcome]}
    read_only: false
    check: {outcome: true}
  # Sanctions
  - name: screen_person_for_sanctions
    description: Compare an individual's name and birth date with government sanctions lists and return possible matches.
    parameters: {type: object, properties: {full_name: {type: string}, date_of_birth: {type: string}, nationality: {type: string}}, required: [full_name]}
    read_only: true
  - name: screen_company_for_sanctions
    description: Compare a business and its beneficial owners with government sanctions lists and return possible matches.
    parameters: {type: object, properties: {company_name: {type: string}, country: {type: string}, company_number: {type: string}}, required: [company_name, country]}
    read_only: true
  - name: check_destination_embargo
    description: Check whether a country or region is under a trade embargo that forbids sales there.
    parameters: {type: object, properties: {country: {type: string}, region: {type: string}}, required: [country]}
    read_only: true
  - name: resolve_sanctions_match
    description: Record whether a possible sanctions list match is the listed party or a false alarm.
    parameters: {type: object, properties: {match_id: {type: string}, decision: {type: string}, reason: {type: string}}, required: [match_id, decision, reason]}
    read_only: false
  # Fraud rules
  - name: backtest_fraud_rule
    description: Replay a proposed fraud rule over past orders and report what it would have caught.
    parameters: {type: object, properties: {expression: {type: string}, start_date: {type: string}, end_date: {type: string}}, required: [expression, start_date, end_date]}
    read_only: true
  - name: activate_fraud_rule
    description: Put a fraud rule into live use so that it flags or declines new orders.
    parameters: {type: object, properties: {name: {type: string}, expression: {type: string}, action: {type: string}}, required: [name, expression, action]}
    read_only: false
  - name: disable_fraud_rule
    description: Switch off a live fraud rule while keeping its definition and record of past matches.
    parameters: {type: object, properties: {rule_id: {type: string}, reason: {type: string}}, required: [rule_id, reason]}
    read_only: false
