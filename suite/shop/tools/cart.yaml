tools:
  # Starting and finding carts
  - name: create_customer_cart
    description: Create an empty cart tied to a signed-in customer's account and return its identifier.
    parameters: {type: object, properties: {customer_id: {type: string}, currency: {type: string}}, required: [customer_id]}
    read_only: false
  - name: create_guest_cart
    description: Create an empty cart for an anonymous visitor's browser session and return its identifier.
    parameters: {type: object, properties: {session_id: {type: string}, currency: {type: string}}, required: [session_id]}
    read_only: false
  - name: find_active_cart
    description: Find the cart that a customer is currently filling and return its identifier and last activity.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: merge_guest_cart
    description: Move the lines of a guest cart into a customer's own cart after they sign in.
    parameters: {type: object, properties: {guest_cart_id: {type: string}, customer_id: {type: string}}, required: [guest_cart_id, customer_id]}
    read_only: false
  # Reading a cart
  - name: list_cart_lines
    description: List the items now in a cart with the quantity, seller and unit price of each.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: true
  - name: calculate_cart_subtotal
    description: Add up the goods in a cart after discounts, leaving out delivery charges and tax.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: true
  - name: get_cart_change_history
    description: Return the dated record of items added to, changed in and removed from a cart.
    parameters: {type: object, properties: {cart_id: {type: string}, since: {type: string}}, required: [cart_id]}
    read_only: true
  - name: get_free_delivery_shortfall
    description: Calculate how much more must be added to a cart for it to qualify for free delivery.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: true
  # Adding to a cart
  - name: add_cart_line
    description: Add a quantity of one product from the retailer's own stock to a cart.
    parameters: {type: object, properties: {cart_id: {type: string}, sku: {type: string}, quantity: {type: integer}}, required: [cart_id, sku, quantity]}
    read_only: false
  - name: add_marketplace_offer_to_cart
    description: Add a particular third-party seller's offer to a cart at that seller's price and condition.
    parameters: {type: object, properties: {cart_id: {type: string}, offer_id: {type: string}, quantity: {type: integer}}, required: [cart_id, offer_id, quantity]}
    read_only: false
  - name: copy_order_to_cart
    description: Fill a cart with the still available items from a past order at today's prices.
    parameters: {type: object, properties: {cart_id: {type: string}, order_id: {type: string}}, required: [cart_id, order_id]}
    read_only: false
  - name: import_cart_from_spreadsheet
    description: Fill a business buyer's cart from an uploaded spreadsheet and report the rows that failed.
    parameters: {type: object, properties: {cart_id: {type: string}, file_id: {type: string}}, required: [cart_id, file_id]}
    read_only: false
  # Changing cart lines
  - name: set_cart_line_quantity
    description: Change the number of units on an existing cart line to a new figure above zero.
    parameters: {type: object, properties: {cart_id: {type: string}, line_id: {type: string}, quantity: {type: integer}}, required: [cart_id, line_id, quantity]}
    read_only: false
  - name: swap_cart_line_variant
    description: Switch a cart line to another size or colour of the same product, keeping its quantity.
    parameters: {type: object, properties: {cart_id: {type: string}, line_id: {type: string}, sku: {type: string}}, required: [cart_id, line_id, sku]}
    read_only: false
  - name: switch_cart_line_seller
    description: Switch a cart line to a different seller's offer for exactly the same item.
    parameters: {type: object, properties: {cart_id: {type: string}, line_id: {type: string}, offer_id: {type: string}}, required: [cart_id, line_id, offer_id]}
    read_only: false
  - name: set_cart_line_personalisation
    description: Set the text to be engraved or embroidered on a customisable item in a cart.
    parameters: {type: object, properties: {cart_id: {type: string}, line_id: {type: string}, text: {type: string}}, required: [cart_id, line_id, text]}
    read_only: false
  # Removing from a cart
  - name: remove_cart_line
    description: Take one line out of a cart without saving it, leaving the other lines untouched.
    parameters: {type: object, properties: {cart_id: {type: string}, line_id: {type: string}}, required: [cart_id, line_id]}
    read_only: false
  - name: undo_cart_line_removal
    description: Put the most recently removed line back into a cart with its previous quantity and options.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: false
  - name: empty_cart
    description: Remove every line from a cart while keeping the cart itself open for further shopping.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: false
  # Saved for later
  - name: save_cart_line_for_later
    description: Move one line out of a cart and into the customer's saved-for-later list.
    parameters: {type: object, properties: {cart_id: {type: string}, line_id: {type: string}}, required: [cart_id, line_id]}
    read_only: false
  - name: list_saved_for_later_items
    description: List the items that a customer has set aside from their cart to buy another time.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: move_saved_item_to_cart
    description: Move an item from the saved-for-later list back into the cart at its current price.
    parameters: {type: object, properties: {cart_id: {type: string}, saved_item_id: {type: string}}, required: [cart_id, saved_item_id]}
    read_only: false
  - name: delete_saved_for_later_item
    description: Discard one item from a customer's saved-for-later list without changing what is in their cart.
    parameters: {type: object, properties: {customer_id: {type: string}, saved_item_id: {type: string}}, required: [customer_id, saved_item_id]}
    read_only: false
  # Checking a cart
  - name: check_cart_availability
    description: Report which lines in a cart can no longer be supplied in the quantity requested.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: true
  - name: check_cart_purchase_limits
    description: Report which cart lines exceed a per-customer quantity limit once earlier purchases are counted.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: true
  - name: check_cart_destination_restrictions
    description: Report which items in a cart cannot be sent to a given country or postcode.
    parameters: {type: object, properties: {cart_id: {type: string}, country: {type: string}, postcode: {type: string}}, required: [cart_id, country]}
    read_only: true
  - name: list_cart_price_changes
    description: List the cart lines whose price has moved since they were added, without updating them.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: true
  - name: refresh_cart_prices
    description: Update every line in a cart to its current selling price and save the result.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: false
  # Discount codes on a cart
  - name: apply_cart_discount_code
    description: Apply a discount code to a cart and reduce the price of the qualifying lines.
    parameters: {type: object, properties: {cart_id: {type: string}, code: {type: string}}, required: [cart_id, code]}
    read_only: false
  - name: remove_cart_discount_code
    description: Take a discount code off a cart, leaving the code valid for use another time.
    parameters: {type: object, properties: {cart_id: {type: string}, code: {type: string}}, required: [cart_id, code]}
    read_only: false
  - name: list_applied_cart_discounts
    description: List the codes and automatic promotions already applied to a cart, with the saving from each.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: true
  # Abandoned carts
  - name: list_abandoned_carts
    description: List carts across the shop that hold items but have been idle for a given time.
    parameters: {type: object, properties: {idle_hours: {type: integer}, minimum_value: {type: number}}, required: [idle_hours]}
    read_only: true
  - name: send_abandoned_cart_reminder
    description: Email a customer a reminder of the items left in their cart, with a link back.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: false
  - name: restore_expired_cart
    description: Bring back a cart that lapsed through inactivity, with the lines it held at the time.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: false
  # Checkout sessions
  - name: start_checkout_session
    description: Open a checkout session for the contents of a cart and return its identifier.
    parameters: {type: object, properties: {cart_id: {type: string}}, required: [cart_id]}
    read_only: false
  - name: start_buy_now_checkout
    description: Open a checkout session for a single product, bypassing the customer's cart and leaving it unchanged.
    parameters: {type: object, properties: {customer_id: {type: string}, sku: {type: string}, quantity: {type: integer}}, required: [customer_id, sku]}
    read_only: false
  - name: get_checkout_progress
    description: Return which steps of a checkout session are complete and which still need the shopper's input.
    parameters: {type: object, properties: {checkout_id: {type: string}}, required: [checkout_id]}
    read_only: true
  - name: extend_checkout_session
    description: Push back the time limit on an open checkout session so that its selections are kept.
    parameters: {type: object, properties: {checkout_id: {type: string}, minutes: {type: integer}}, required: [checkout_id, minutes]}
    read_only: false
  - name: cancel_checkout_session
    description: Close a checkout session without ordering, discarding its selections but keeping the cart's contents.
    parameters: {type: object, properties: {checkout_id: {type: string}}, required: [checkout_id]}
    read_only: false
  # Addresses and contact at checkout
  - name: select_checkout_delivery_address
    description: Choose a saved address as the default destination for the goods in a checkout session.
    parameters: {type: object, properties: {checkout_id: {type: string}, address_id: {type: string}}, required: [checkout_id, address_id]}
    read_only: false
  - name: enter_one_off_checkout_address
    description: Enter a delivery address for this checkout alone without saving it to the address book.
    parameters: {type: object, properties: {checkout_id: {type: string}, recipient_name: {type: string}, address_lines: {type: array, items: {type: string}}, country: {type: string}}, required: [checkout_id, recipient_name, address_lines, country]}
    read_only: false
    check: {address_lines: true, country: true}
  - name: set_checkout_line_destination
    description: Send one line of a checkout to a different saved address from the other lines.
    parameters: {type: object, properties: {checkout_id: {type: string}, line_id: {type: string}, address_id: {type: string}}, required: [checkout_id, line_id, address_id]}
    read_only: false
  - name: select_checkout_billing_address
    description: Choose the saved address to be billed for a checkout, without affecting where goods go.
    parameters: {type: object, properties: {checkout_id: {type: string}, address_id: {type: string}}, required: [checkout_id, address_id]}
    read_only: false
  - name: set_guest_checkout_contact
    description: Record the email address and phone number for order updates to a shopper without an account.
    parameters: {type: object, properties: {checkout_id: {type: string}, email: {type: string}, phone: {type: string}}, required: [checkout_id, email]}
    read_only: false
  # Delivery at checkout
  - name: list_checkout_delivery_options
    description: List the delivery methods available to a checkout session, with charges and estimated arrival dates.
    parameters: {type: object, properties: {checkout_id: {type: string}}, required: [checkout_id]}
    read_only: true
  - name: select_checkout_delivery_option
    description: Choose the home delivery speed for a checkout session and add its charge to the total.
    parameters: {type: object, properties: {checkout_id: {type: string}, option_id: {type: string}}, required: [checkout_id, option_id]}
    read_only: false
  - name: select_checkout_collection_point
    description: Choose a store or locker where the shopper will collect a checkout's goods instead of home delivery.
    parameters: {type: object, properties: {checkout_id: {type: string}, location_id: {type: string}}, required: [checkout_id, location_id]}
    read_only: false
  - name: set_checkout_parcel_grouping
    description: Choose whether a checkout's items are sent together or separately as each becomes ready.
    parameters: {type: object, properties: {checkout_id: {type: string}, ship_together: {type: boolean}}, required: [checkout_id, ship_together]}
    read_only: false
  - name: set_checkout_delivery_instructions
    description: Record a safe place or access note for the driver before the order is placed.
    parameters: {type: object, properties: {checkout_id: {type: string}, instructions: {type: string}}, required: [checkout_id, instructions]}
    read_only: false
  # Payment at checkout
  - name: list_checkout_payment_options
    description: List the ways of paying accepted for a checkout, given its items, total and destination.
    parameters: {type: object, properties: {checkout_id: {type: string}}, required: [checkout_id]}
    read_only: true
  - name: select_checkout_payment_method
    description: Choose which saved card or wallet will pay for a checkout, without charging it yet.
    parameters: {type: object, properties: {checkout_id: {type: string}, payment_method_id: {type: string}}, required: [checkout_id, payment_method_id]}
    read_only: false
  - name: apply_checkout_gift_card
    description: Earmark a gift card's balance towards a checkout total before the order is placed.
    parameters: {type: object, properties: {checkout_id: {type: string}, card_number: {type: string}, pin: {type: string}}, required: [checkout_id, card_number, pin]}
    read_only: false
  - name: apply_checkout_store_credit
    description: Earmark some of the customer's store credit towards a checkout total before the order is placed.
    parameters: {type: object, properties: {checkout_id: {type: string}, amount: {type: number}}, required: [checkout_id, amount]}
    read_only: false
  - name: remove_checkout_payment_source
    description: Detach one chosen card, gift card or credit from a checkout and return the amount left uncovered.
    parameters: {type: object, properties: {checkout_id: {type: string}, source_id: {type: string}}, required: [checkout_id, source_id]}
    read_only: false
  # Reviewing a checkout
  - name: calculate_checkout_total
    description: Calculate the final amount payable for a checkout, including delivery and tax, without placing the order.
    parameters: {type: object, properties: {checkout_id: {type: string}}, required: [checkout_id]}
    read_only: true
  - name: record_checkout_terms_acceptance
    description: Record that the shopper agreed to a given version of the terms of sale at checkout.
    parameters: {type: object, properties: {checkout_id: {type: string}, terms_version: {type: string}}, required: [checkout_id, terms_version]}
    read_only: false
  - name: list_failed_checkout_attempts
    description: List the unsuccessful attempts to place an order from a checkout, with the error for each.
    parameters: {type: object, properties: {checkout_id: {type: string}}, required: [checkout_id]}
    read_only: true
  # Placing the order
  - name: place_checkout_order
    description: Turn a checkout that the shopper completed themselves into an order and return the order number.
    parameters: {type: object, properties: {checkout_id: {type: string}, idempotency_key: {type: string}}, required: [checkout_id]}
    read_only: false
    check: {idempotency_key: false}
  - name: place_assisted_checkout_order
    description: Place an order from a checkout on a customer's behalf, recording the agent who took it.
    parameters: {type: object, properties: {checkout_id: {type: string}, agent_id: {type: string}, ticket_id: {type: string}}, required: [checkout_id, agent_id]}
    read_only: false
  - name: place_one_click_order
    description: Order one product immediately with the customer's default address and payment method, skipping cart and checkout.
    parameters: {type: object, properties: {customer_id: {type: string}, sku: {type: string}, quantity: {type: integer}}, required: [customer_id, sku]}
    read_only: false
