tools:
  # Finding a customer
  - name: find_customer_by_email
    description: Find the customer account registered to an email address and return its customer ID.
    parameters: {type: object, properties: {email: {type: string}}, required: [email]}
    read_only: true
  - name: find_customer_by_phone
    description: Find the customer accounts that hold a phone number and return their customer IDs.
    parameters: {type: object, properties: {phone: {type: string}}, required: [phone]}
    read_only: true
  - name: get_customer_profile
    description: Return the name, contact details, language and account status currently held for a customer.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: list_customer_profile_changes
    description: List past edits to a customer's name and contact details, with who made each and when.
    parameters: {type: object, properties: {customer_id: {type: string}, start_date: {type: string}}, required: [customer_id]}
    read_only: true
  # Opening and closing accounts
  - name: create_customer_account
    description: Register a new customer account with a name and email address and return its ID.
    parameters: {type: object, properties: {email: {type: string}, full_name: {type: string}, phone: {type: string}}, required: [email, full_name]}
    read_only: false
  - name: merge_customer_accounts
    description: Combine two accounts belonging to one person, moving the duplicate's history into the one kept.
    parameters: {type: object, properties: {customer_id: {type: string}, duplicate_customer_id: {type: string}}, required: [customer_id, duplicate_customer_id]}
    read_only: false
  - name: deactivate_customer_account
    description: Close a customer's account at their request while keeping its data so it can be reopened.
    parameters: {type: object, properties: {customer_id: {type: string}, reason: {type: string}}, required: [customer_id]}
    read_only: false
  - name: reactivate_customer_account
    description: Reopen an account that the customer earlier chose to close, with its history intact.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: false
  # Personal details
  - name: change_customer_name
    description: Change the account holder's name on a customer profile, leaving saved address recipients unchanged.
    parameters: {type: object, properties: {customer_id: {type: string}, full_name: {type: string}}, required: [customer_id, full_name]}
    read_only: false
  - name: change_customer_email
    description: Replace the email address that a customer uses to sign in and receive messages.
    parameters: {type: object, properties: {customer_id: {type: string}, email: {type: string}}, required: [customer_id, email]}
    read_only: false
  - name: change_customer_phone
    description: Replace the contact phone number held on a customer's account with a new one.
    parameters: {type: object, properties: {customer_id: {type: string}, phone: {type: string}}, required: [customer_id, phone]}
    read_only: false
  - name: set_customer_language
    description: Set the language in which a customer receives emails, text messages and support.
    parameters: {type: object, properties: {customer_id: {type: string}, language: {type: string}}, required: [customer_id, language]}
    read_only: false
  # Confirming who the customer is
  - name: send_customer_verification_code
    description: Send a one-time code to a customer's registered email or phone to confirm they control it.
    parameters: {type: object, properties: {customer_id: {type: string}, channel: {type: string}}, required: [customer_id, channel]}
    read_only: false
  - name: confirm_customer_verification_code
    description: Check the one-time code that a customer has entered against the one sent to them.
    parameters: {type: object, properties: {customer_id: {type: string}, code: {type: string}}, required: [customer_id, code]}
    read_only: true
  - name: verify_caller_security_answers
    description: Check a caller's answers to account security questions before an agent discusses the account.
    parameters: {type: object, properties: {customer_id: {type: string}, answers: {type: array, items: {type: string}}}, required: [customer_id, answers]}
    read_only: true
  # Passwords and sign-in
  - name: send_password_reset_link
    description: Email a customer a time-limited link for choosing a new password when they have forgotten theirs.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: false
  - name: complete_password_reset
    description: Set a customer's new password using the token from a valid password reset link.
    parameters: {type: object, properties: {reset_token: {type: string}, new_password: {type: string}}, required: [reset_token, new_password]}
    read_only: false
  - name: clear_sign_in_lockout
    description: Unlock a customer account that was locked automatically after too many wrong password attempts.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: false
  - name: enable_two_step_sign_in
    description: Turn on two-step sign-in for a customer using text messages or an authenticator app.
    parameters: {type: object, properties: {customer_id: {type: string}, method: {type: string}}, required: [customer_id, method]}
    read_only: false
  - name: reset_two_step_sign_in
    description: Remove a customer's lost second sign-in factor so that they can enrol a new one.
    parameters: {type: object, properties: {customer_id: {type: string}, reason: {type: string}}, required: [customer_id, reason]}
    read_only: false
  # Signed-in sessions
  - name: list_customer_sign_ins
    description: List the successful and failed sign-in attempts on a customer's account, with times and places.
    parameters: {type: object, properties: {customer_id: {type: string}, days: {type: integer}}, required: [customer_id]}
    read_only: true
    check: {days: false}
  - name: list_active_customer_sessions
    description: List the browser and app sessions in which a customer is currently signed in.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: revoke_customer_session
    description: Sign a customer out of one browser or app session and leave the others active.
    parameters: {type: object, properties: {customer_id: {type: string}, session_id: {type: string}}, required: [customer_id, session_id]}
    read_only: false
  - name: sign_out_customer_everywhere
    description: End every active session on a customer's account at once without changing the password.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: false
  # Address book
  - name: list_customer_addresses
    description: List the addresses saved in a customer's address book and show which is the default.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: add_customer_address
    description: Save a new address in a customer's address book and return its address ID.
    parameters: {type: object, properties: {customer_id: {type: string}, address_lines: {type: array, items: {type: string}}, postcode: {type: string}, country: {type: string}}, required: [customer_id, address_lines, postcode, country]}
    read_only: false
    check: {address_lines: true, country: true}
  - name: edit_customer_address
    description: Correct an existing address book entry without affecting any orders that are already placed.
    parameters: {type: object, properties: {address_id: {type: string}, address_lines: {type: array, items: {type: string}}, postcode: {type: string}, recipient_name: {type: string}}, required: [address_id]}
    read_only: false
  - name: delete_customer_address
    description: Remove a saved address from a customer's address book so it is no longer offered.
    parameters: {type: object, properties: {customer_id: {type: string}, address_id: {type: string}}, required: [customer_id, address_id]}
    read_only: false
  - name: set_default_customer_address
    description: Make one saved address the customer's default for delivery or billing on future purchases.
    parameters: {type: object, properties: {customer_id: {type: string}, address_id: {type: string}, usage: {type: string}}, required: [customer_id, address_id]}
    read_only: false
  # Consent
  - name: get_marketing_consent
    description: Return the channels through which a customer currently agrees to receive marketing messages.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: list_marketing_consent_history
    description: List each past grant and withdrawal of a customer's marketing consent, with its date and source.
    parameters: {type: object, properties: {customer_id: {type: string}, channel: {type: string}}, required: [customer_id]}
    read_only: true
  - name: record_marketing_consent
    description: Record that a customer has agreed to receive marketing through a given channel.
    parameters: {type: object, properties: {customer_id: {type: string}, channel: {type: string}, source: {type: string}}, required: [customer_id, channel, source]}
    read_only: false
  - name: withdraw_marketing_consent
    description: Opt a customer out of marketing on the given channels while service messages continue.
    parameters: {type: object, properties: {customer_id: {type: string}, channels: {type: array, items: {type: string}}}, required: [customer_id, channels]}
    read_only: false
  - name: set_customer_cookie_consent
    description: Save which optional categories of cookies and tracking a customer allows on the site.
    parameters: {type: object, properties: {customer_id: {type: string}, allowed_categories: {type: array, items: {type: string}}}, required: [customer_id, allowed_categories]}
    read_only: false
  # Privacy requests
  - name: log_privacy_request
    description: Register a customer's data protection request and start its legal deadline, without yet carrying it out.
    parameters: {type: object, properties: {customer_id: {type: string}, request_type: {type: string}, received_on: {type: string}}, required: [customer_id, request_type]}
    read_only: false
  - name: get_privacy_request_status
    description: Return the progress and legal deadline of a data protection request that is already registered.
    parameters: {type: object, properties: {request_id: {type: string}}, required: [request_id]}
    read_only: true
  - name: export_customer_personal_data
    description: Compile a copy of the personal data held about a customer and return a secure download link.
    parameters: {type: object, properties: {customer_id: {type: string}, request_id: {type: string}, format: {type: string}}, required: [customer_id]}
    read_only: false
  - name: check_data_erasure_blockers
    description: List any open orders, debts or legal retention duties that prevent erasing a customer's data.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: erase_customer_personal_data
    description: Irreversibly delete or anonymise a customer's personal data to fulfil a registered erasure request.
    parameters: {type: object, properties: {customer_id: {type: string}, request_id: {type: string}}, required: [customer_id, request_id]}
    read_only: false
  # Opening and finding tickets
  - name: create_support_ticket
    description: Open a new support ticket for a customer's problem and return its ticket ID.
    parameters: {type: object, properties: {customer_id: {type: string}, subject: {type: string}, description: {type: string}, order_id: {type: string}}, required: [customer_id, subject, description]}
    read_only: false
    check: {subject: false, description: false}
  - name: get_support_ticket
    description: Return the status, priority, owner and full conversation of a single support ticket.
    parameters: {type: object, properties: {ticket_id: {type: string}}, required: [ticket_id]}
    read_only: true
  - name: list_customer_tickets
    description: List the support tickets raised by one customer with the subject and status of each.
    parameters: {type: object, properties: {customer_id: {type: string}, status: {type: string}}, required: [customer_id]}
    read_only: true
  - name: list_queue_tickets
    description: List the unresolved support tickets waiting in one team's queue, with the oldest first.
    parameters: {type: object, properties: {queue_id: {type: string}, limit: {type: integer}}, required: [queue_id]}
    read_only: true
  # Routing tickets
  - name: assign_ticket_to_agent
    description: Make a named support agent the owner of a ticket within its current queue.
    parameters: {type: object, properties: {ticket_id: {type: string}, agent_id: {type: string}}, required: [ticket_id, agent_id]}
    read_only: false
  - name: transfer_ticket_to_queue
    description: Move a support ticket to another team's queue at the same level of support.
    parameters: {type: object, properties: {ticket_id: {type: string}, queue_id: {type: string}, reason: {type: string}}, required: [ticket_id, queue_id]}
    read_only: false
  - name: escalate_support_ticket
    description: Raise a support ticket to a supervisor when frontline agents cannot settle the matter.
    parameters: {type: object, properties: {ticket_id: {type: string}, reason: {type: string}}, required: [ticket_id, reason]}
    read_only: false
  - name: set_ticket_priority
    description: Change how urgent a support ticket is without changing its owner or its queue.
    parameters: {type: object, properties: {ticket_id: {type: string}, priority: {type: string}}, required: [ticket_id, priority]}
    read_only: false
  - name: check_ticket_response_deadline
    description: Return the time left before a support ticket misses its promised response and resolution targets.
    parameters: {type: object, properties: {ticket_id: {type: string}}, required: [ticket_id]}
    read_only: true
  # Writing on tickets
  - name: add_internal_ticket_note
    description: Add a note to a support ticket that staff can read but the customer cannot.
    parameters: {type: object, properties: {ticket_id: {type: string}, note: {type: string}}, required: [ticket_id, note]}
    read_only: false
    check: {note: false}
  - name: draft_ticket_reply
    description: Save a proposed answer on a support ticket for checking, without sending it to the customer.
    parameters: {type: object, properties: {ticket_id: {type: string}, message: {type: string}}, required: [ticket_id, message]}
    read_only: false
  - name: send_ticket_reply
    description: Send an agent's answer to the customer on an existing support ticket, leaving it open.
    parameters: {type: object, properties: {ticket_id: {type: string}, message: {type: string}}, required: [ticket_id, message]}
    read_only: false
    check: {message: false}
  - name: attach_file_to_ticket
    description: Store a photograph or document on a support ticket without sending any message.
    parameters: {type: object, properties: {ticket_id: {type: string}, file_url: {type: string}, label: {type: string}}, required: [ticket_id, file_url]}
    read_only: false
  - name: redact_ticket_message
    description: Permanently mask sensitive text, such as a card number, in one message on a ticket.
    parameters: {type: object, properties: {ticket_id: {type: string}, message_id: {type: string}, text: {type: string}}, required: [ticket_id, message_id, text]}
    read_only: false
  # Finishing tickets
  - name: snooze_support_ticket
    description: Set a support ticket aside until a given time, when it returns to its owner unresolved.
    parameters: {type: object, properties: {ticket_id: {type: string}, until: {type: string}}, required: [ticket_id, until]}
    read_only: false
  - name: resolve_support_ticket
    description: Close a support ticket as solved and record how the customer's problem was settled.
    parameters: {type: object, properties: {ticket_id: {type: string}, resolution: {type: string}}, required: [ticket_id, resolution]}
    read_only: false
    check: {resolution: false}
  - name: reopen_support_ticket
    description: Return a solved support ticket to its queue because the customer's problem has continued.
    parameters: {type: object, properties: {ticket_id: {type: string}, reason: {type: string}}, required: [ticket_id, reason]}
    read_only: false
  - name: merge_support_tickets
    description: Fold a duplicate support ticket into another about the same problem and close the duplicate.
    parameters: {type: object, properties: {ticket_id: {type: string}, duplicate_ticket_id: {type: string}}, required: [ticket_id, duplicate_ticket_id]}
    read_only: false
  - name: send_support_satisfaction_survey
    description: Ask a customer to rate the help they received on a solved support ticket.
    parameters: {type: object, properties: {ticket_id: {type: string}}, required: [ticket_id]}
    read_only: false
  # Messages to customers
  - name: send_customer_email
    description: Send a freely worded service email to a customer's registered address, outside any support ticket.
    parameters: {type: object, properties: {customer_id: {type: string}, subject: {type: string}, body: {type: string}}, required: [customer_id, subject, body]}
    read_only: false
    check: {subject: false, body: false}
  - name: send_customer_text_message
    description: Send a short service message by SMS to the mobile number on a customer's account.
    parameters: {type: object, properties: {customer_id: {type: string}, message: {type: string}}, required: [customer_id, message]}
    read_only: false
    check: {message: false}
  - name: send_customer_push_notification
    description: Send a service alert to the shop's app on a customer's phone or tablet.
    parameters: {type: object, properties: {customer_id: {type: string}, title: {type: string}, message: {type: string}}, required: [customer_id, title, message]}
    read_only: false
  - name: list_messages_sent_to_customer
    description: List the emails, texts and app alerts sent to a customer and whether each arrived.
    parameters: {type: object, properties: {customer_id: {type: string}, channel: {type: string}, start_date: {type: string}}, required: [customer_id]}
    read_only: true
  # Callbacks
  - name: list_callback_slots
    description: List the times at which a support agent is free to telephone a customer.
    parameters: {type: object, properties: {date: {type: string}, language: {type: string}}, required: [date]}
    read_only: true
  - name: book_customer_callback
    description: Reserve a time for a support agent to telephone a customer about their problem.
    parameters: {type: object, properties: {customer_id: {type: string}, slot_id: {type: string}, ticket_id: {type: string}, phone: {type: string}}, required: [customer_id, slot_id]}
    read_only: false
  - name: cancel_customer_callback
    description: Call off a booked support callback and free its time slot for other customers.
    parameters: {type: object, properties: {callback_id: {type: string}, reason: {type: string}}, required: [callback_id]}
    read_only: false
  - name: log_callback_outcome
    description: Record whether a booked callback reached the customer and what was agreed on the call.
    parameters: {type: object, properties: {callback_id: {type: string}, outcome: {type: string}, summary: {type: string}}, required: [callback_id, outcome]}
    read_only: false
  # Help articles
  - name: search_help_articles
    description: Find published help centre articles that match a question and return their titles and IDs.
    parameters: {type: object, properties: {query: {type: string}, language: {type: string}}, required: [query]}
    read_only: true
  - name: get_help_article
    description: Return the full text and public link of one published help centre article.
    parameters: {type: object, properties: {article_id: {type: string}, language: {type: string}}, required: [article_id]}
    read_only: true
  - name: draft_help_article
    description: Save a new or revised help centre article as a draft that customers cannot see.
    parameters: {type: object, properties: {title: {type: string}, body: {type: string}, article_id: {type: string}}, required: [title, body]}
    read_only: false
  - name: publish_help_article
    description: Make a draft help centre article visible to customers, replacing any earlier published version.
    parameters: {type: object, properties: {article_id: {type: string}}, required: [article_id]}
    read_only: false
