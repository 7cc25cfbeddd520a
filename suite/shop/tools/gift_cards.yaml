tools:
  # Issuing gift cards
  - name: issue_digital_gift_card
    description: Create a paid-for electronic gift card and email it to the recipient straight away.
    parameters: {type: object, properties: {order_id: {type: string}, amount: {type: number}, currency: {type: string}, recipient_email: {type: string}}, required: [order_id, amount, currency, recipient_email]}
    read_only: false
  - name: issue_physical_gift_card
    description: Create a paid-for plastic gift card to be posted, inactive, to the recipient's address.
    parameters: {type: object, properties: {order_id: {type: string}, amount: {type: number}, currency: {type: string}, address_id: {type: string}}, required: [order_id, amount, currency, address_id]}
    read_only: false
  - name: issue_corporate_gift_card_batch
    description: Create many gift cards of equal value for a business buyer to hand out itself.
    parameters: {type: object, properties: {customer_id: {type: string}, quantity: {type: integer}, amount: {type: number}, currency: {type: string}}, required: [customer_id, quantity, amount, currency]}
    read_only: false
  - name: activate_physical_gift_card
    description: Activate a plastic gift card after sale or delivery so that its value can be spent.
    parameters: {type: object, properties: {card_number: {type: string}, store_id: {type: string}}, required: [card_number]}
    read_only: false
  # Delivering digital gift cards
  - name: schedule_gift_card_delivery
    description: Set the future date and time at which an unsent digital gift card is emailed.
    parameters: {type: object, properties: {gift_card_id: {type: string}, send_at: {type: string}}, required: [gift_card_id, send_at]}
    read_only: false
  - name: get_gift_card_email_status
    description: Report whether the email carrying a digital gift card was delivered, opened or bounced.
    parameters: {type: object, properties: {gift_card_id: {type: string}}, required: [gift_card_id]}
    read_only: true
  - name: resend_gift_card_email
    description: Send a digital gift card again to its original recipient, keeping the same claim code.
    parameters: {type: object, properties: {gift_card_id: {type: string}}, required: [gift_card_id]}
    read_only: false
  - name: redirect_gift_card_email
    description: Send an unclaimed digital gift card to a corrected email address and invalidate the earlier link.
    parameters: {type: object, properties: {gift_card_id: {type: string}, recipient_email: {type: string}}, required: [gift_card_id, recipient_email]}
    read_only: false
  # Looking up gift cards
  - name: get_gift_card_balance
    description: Return the value left to spend on one gift card and the date it expires.
    parameters: {type: object, properties: {card_number: {type: string}, pin: {type: string}}, required: [card_number]}
    read_only: true
  - name: list_gift_card_transactions
    description: List the dated loads and spends on one gift card, with the order for each.
    parameters: {type: object, properties: {card_number: {type: string}, since: {type: string}}, required: [card_number]}
    read_only: true
  - name: list_purchased_gift_cards
    description: List the gift cards that a customer has bought, with the recipient of each one.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: list_claimed_gift_cards
    description: List the gift cards that a customer has received and linked to their own account.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  # Moving gift card value
  - name: claim_gift_card
    description: Link a received gift card to a customer's account for later use, without spending it.
    parameters: {type: object, properties: {customer_id: {type: string}, claim_code: {type: string}}, required: [customer_id, claim_code]}
    read_only: false
  - name: top_up_gift_card
    description: Load newly purchased value onto an active gift card, keeping its number and PIN.
    parameters: {type: object, properties: {card_number: {type: string}, amount: {type: number}, payment_id: {type: string}}, required: [card_number, amount, payment_id]}
    read_only: false
  - name: debit_gift_card
    description: Deduct an amount from a gift card's balance to pay towards a placed order.
    parameters: {type: object, properties: {card_number: {type: string}, order_id: {type: string}, amount: {type: number}}, required: [card_number, order_id, amount]}
    read_only: false
  - name: restore_gift_card_value
    description: Put value spent on a cancelled or returned order back onto the gift card originally used.
    parameters: {type: object, properties: {card_number: {type: string}, order_id: {type: string}, amount: {type: number}}, required: [card_number, order_id, amount]}
    read_only: false
  - name: merge_gift_card_balances
    description: Move the remaining value of several gift cards onto one card and close the emptied ones.
    parameters: {type: object, properties: {source_card_numbers: {type: array, items: {type: string}}, target_card_number: {type: string}}, required: [source_card_numbers, target_card_number]}
    read_only: false
    any_order: [[source_card_numbers]]
  # Lost, blocked and expired gift cards
  - name: freeze_gift_card
    description: Block spending on a gift card temporarily while keeping its balance and number intact.
    parameters: {type: object, properties: {card_number: {type: string}, reason: {type: string}}, required: [card_number, reason]}
    read_only: false
    check: {reason: false}
  - name: unfreeze_gift_card
    description: Lift a temporary block from a gift card so that its balance can be spent again.
    parameters: {type: object, properties: {card_number: {type: string}}, required: [card_number]}
    read_only: false
  - name: replace_lost_gift_card
    description: Close a lost or stolen gift card and move its remaining balance to a new number.
    parameters: {type: object, properties: {card_number: {type: string}, reason: {type: string}}, required: [card_number, reason]}
    read_only: false
    check: {reason: false}
  - name: void_gift_card
    description: Cancel an unspent gift card permanently and wipe its value without issuing a replacement.
    parameters: {type: object, properties: {card_number: {type: string}, reason: {type: string}}, required: [card_number, reason]}
    read_only: false
  - name: extend_gift_card_expiry
    description: Move a gift card's expiry to a later date so that its remaining value stays usable.
    parameters: {type: object, properties: {card_number: {type: string}, expires_at: {type: string}}, required: [card_number, expires_at]}
    read_only: false
    check: {expires_at: true}
  # Looking up store credit
  - name: get_store_credit_balance
    description: Return the total store credit that a customer can spend now, excluding gift cards.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: get_store_credit_history
    description: Return the dated record of store credit added to and taken from a customer's account.
    parameters: {type: object, properties: {customer_id: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [customer_id]}
    read_only: true
  - name: list_expiring_store_credit
    description: List the portions of a customer's store credit that will lapse before a given date.
    parameters: {type: object, properties: {customer_id: {type: string}, before_date: {type: string}}, required: [customer_id, before_date]}
    read_only: true
  # Changing store credit
  - name: grant_goodwill_store_credit
    description: Add discretionary store credit to a customer's account as an apology for a poor experience.
    parameters: {type: object, properties: {customer_id: {type: string}, amount: {type: number}, currency: {type: string}, reason: {type: string}}, required: [customer_id, amount, currency, reason]}
    read_only: false
    check: {currency: true, reason: false}
  - name: issue_return_store_credit
    description: Give a customer the value of their returned goods as store credit instead of money.
    parameters: {type: object, properties: {customer_id: {type: string}, return_id: {type: string}, amount: {type: number}}, required: [customer_id, return_id, amount]}
    read_only: false
  - name: debit_store_credit
    description: Deduct an amount from a customer's store credit to pay towards a placed order.
    parameters: {type: object, properties: {customer_id: {type: string}, order_id: {type: string}, amount: {type: number}}, required: [customer_id, order_id, amount]}
    read_only: false
  - name: restore_spent_store_credit
    description: Give back the store credit that a customer spent on an order that was later cancelled.
    parameters: {type: object, properties: {customer_id: {type: string}, order_id: {type: string}}, required: [customer_id, order_id]}
    read_only: false
  - name: revoke_store_credit_grant
    description: Withdraw the unspent part of a store credit grant that was made in error.
    parameters: {type: object, properties: {credit_id: {type: string}, reason: {type: string}}, required: [credit_id, reason]}
    read_only: false
    check: {reason: false}
  # Gift wrap
  - name: list_gift_wrap_options
    description: List the wrapping styles and their charges for a product, or report that it cannot be wrapped.
    parameters: {type: object, properties: {sku: {type: string}}, required: [sku]}
    read_only: true
  - name: add_cart_gift_wrap
    description: Add a chosen style of gift wrap to one cart line before the order is placed.
    parameters: {type: object, properties: {cart_id: {type: string}, line_id: {type: string}, wrap_id: {type: string}}, required: [cart_id, line_id, wrap_id]}
    read_only: false
  - name: add_order_gift_wrap
    description: Add gift wrap to one line of a placed order that has not yet been packed.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, wrap_id: {type: string}}, required: [order_id, line_id, wrap_id]}
    read_only: false
  - name: remove_order_gift_wrap
    description: Take gift wrap and its charge off one unpacked line of a placed order.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}}, required: [order_id, line_id]}
    read_only: false
  # Gift messages
  - name: set_cart_gift_message
    description: Write the gift note to be printed for a cart's items before the order is placed.
    parameters: {type: object, properties: {cart_id: {type: string}, message: {type: string}}, required: [cart_id, message]}
    read_only: false
  - name: amend_order_gift_message
    description: Change the printed gift note on a placed order that has not yet been packed.
    parameters: {type: object, properties: {order_id: {type: string}, message: {type: string}}, required: [order_id, message]}
    read_only: false
  - name: set_gift_card_greeting
    description: Write the personal greeting shown with a digital gift card that has not been sent yet.
    parameters: {type: object, properties: {gift_card_id: {type: string}, message: {type: string}, sender_name: {type: string}}, required: [gift_card_id, message]}
    read_only: false
  # Gift receipts
  - name: enclose_gift_receipt
    description: Have a receipt without prices packed inside an undispatched order instead of the usual slip.
    parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
    read_only: false
  - name: email_gift_receipt
    description: Email a receipt without prices for an already dispatched order to the buyer or recipient.
    parameters: {type: object, properties: {order_id: {type: string}, email: {type: string}, line_ids: {type: array, items: {type: string}}}, required: [order_id, email]}
    read_only: false
  - name: look_up_gift_receipt
    description: Find the order and items behind a gift receipt code without revealing the buyer's payment details.
    parameters: {type: object, properties: {receipt_code: {type: string}}, required: [receipt_code]}
    read_only: true
  # Setting up and finding registries
  - name: create_gift_registry
    description: Create a gift registry for a dated occasion such as a wedding or a birth.
    parameters: {type: object, properties: {customer_id: {type: string}, occasion: {type: string}, event_date: {type: string}, address_id: {type: string}}, required: [customer_id, occasion, event_date]}
    read_only: false
  - name: find_gift_registry
    description: Find public gift registries by the owner's name, optionally narrowed by the event date.
    parameters: {type: object, properties: {owner_name: {type: string}, event_date: {type: string}}, required: [owner_name]}
    read_only: true
    check: {event_date: false}
  - name: close_gift_registry
    description: Close a gift registry to further purchases while keeping its record of gifts received.
    parameters: {type: object, properties: {registry_id: {type: string}}, required: [registry_id]}
    read_only: false
  # Registry items
  - name: add_gift_registry_item
    description: Add a product to an event's gift registry with the quantity its owner hopes to receive.
    parameters: {type: object, properties: {registry_id: {type: string}, sku: {type: string}, quantity: {type: integer}}, required: [registry_id, sku, quantity]}
    read_only: false
  - name: list_unbought_registry_items
    description: List the items on a gift registry that guests can still buy, with quantities outstanding.
    parameters: {type: object, properties: {registry_id: {type: string}}, required: [registry_id]}
    read_only: true
  - name: mark_registry_item_bought
    description: Record that a guest bought a registry item elsewhere so that nobody else duplicates it.
    parameters: {type: object, properties: {registry_id: {type: string}, sku: {type: string}, quantity: {type: integer}}, required: [registry_id, sku, quantity]}
    read_only: false
  # Wish lists
  - name: get_wish_list_items
    description: Return the products on a customer's wish list with the date each one was added.
    parameters: {type: object, properties: {wish_list_id: {type: string}}, required: [wish_list_id]}
    read_only: true
  - name: add_wish_list_item
    description: Save a product to a customer's personal wish list without putting it in their cart.
    parameters: {type: object, properties: {customer_id: {type: string}, sku: {type: string}, wish_list_id: {type: string}}, required: [customer_id, sku]}
    read_only: false
  - name: remove_wish_list_item
    description: Delete one product from a customer's wish list and leave the other entries in place.
    parameters: {type: object, properties: {wish_list_id: {type: string}, sku: {type: string}}, required: [wish_list_id, sku]}
    read_only: false
  - name: share_wish_list
    description: Create a read-only link through which other people can view a customer's wish list.
    parameters: {type: object, properties: {wish_list_id: {type: string}, expires_at: {type: string}}, required: [wish_list_id]}
    read_only: false
