tools:
  # Writing reviews
  - name: save_review_draft
    description: Store a customer's unfinished product review privately so that they can complete it later.
    parameters: {type: object, properties: {customer_id: {type: string}, product_id: {type: string}, text: {type: string}, rating: {type: integer}}, required: [customer_id, product_id, text]}
    read_only: false
  - name: submit_product_review
    description: Send a customer's written review and star rating of a product to moderation for publication.
    parameters: {type: object, properties: {customer_id: {type: string}, product_id: {type: string}, rating: {type: integer}, text: {type: string}}, required: [customer_id, product_id, rating, text]}
    read_only: false
  - name: edit_product_review
    description: Replace the text of an existing review at its author's request and resubmit it for moderation.
    parameters: {type: object, properties: {review_id: {type: string}, text: {type: string}}, required: [review_id, text]}
    read_only: false
  - name: attach_review_media
    description: Add the author's photographs or videos to a product review they have already written.
    parameters: {type: object, properties: {review_id: {type: string}, media_urls: {type: array, items: {type: string}}}, required: [review_id, media_urls]}
    read_only: false
  - name: withdraw_product_review
    description: Permanently delete a product review and its star rating at the request of its author.
    parameters: {type: object, properties: {review_id: {type: string}, customer_id: {type: string}}, required: [review_id, customer_id]}
    read_only: false
  # Reading reviews
  - name: get_product_review
    description: Return the text, star rating, author and attached media of a single product review.
    parameters: {type: object, properties: {review_id: {type: string}}, required: [review_id]}
    read_only: true
  - name: list_published_product_reviews
    description: List the reviews shoppers can see for one product, optionally filtered by star rating.
    parameters: {type: object, properties: {product_id: {type: string}, rating: {type: integer}, sort: {type: string}}, required: [product_id]}
    read_only: true
  - name: list_reviews_by_customer
    description: List the product reviews one customer has written, including those still unpublished or rejected.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: summarise_review_themes
    description: Return the most common points of praise and complaint across a product's published reviews.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  # Inviting reviews
  - name: check_review_eligibility
    description: Check whether a customer is allowed to review a product under the current participation rules.
    parameters: {type: object, properties: {customer_id: {type: string}, product_id: {type: string}}, required: [customer_id, product_id]}
    read_only: true
  - name: send_review_invitation
    description: Email a customer now to ask for a product review of an item they received.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}}, required: [order_id, line_id]}
    read_only: false
  - name: schedule_review_invitation
    description: Arrange for a product review request to be emailed a set number of days after delivery.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, days_after_delivery: {type: integer}}, required: [order_id, line_id, days_after_delivery]}
    read_only: false
  - name: cancel_review_invitation
    description: Stop a scheduled product review request from being sent for one order line.
    parameters: {type: object, properties: {order_id: {type: string}, line_id: {type: string}, reason: {type: string}}, required: [order_id, line_id]}
    read_only: false
  # Screening
  - name: list_reviews_awaiting_moderation
    description: List submitted product reviews that still need a moderator's decision, with the oldest first.
    parameters: {type: object, properties: {category_id: {type: string}, limit: {type: integer}}, required: []}
    read_only: true
  - name: screen_review_content
    description: Scan a review for profanity, personal details and links, returning guideline breaches without acting on them.
    parameters: {type: object, properties: {review_id: {type: string}}, required: [review_id]}
    read_only: true
  - name: find_duplicate_reviews
    description: List other product reviews whose wording is identical or very close to a given review.
    parameters: {type: object, properties: {review_id: {type: string}}, required: [review_id]}
    read_only: true
  - name: get_review_moderation_history
    description: List the past moderation decisions on one review, with who made each and why.
    parameters: {type: object, properties: {review_id: {type: string}}, required: [review_id]}
    read_only: true
  # Moderating
  - name: approve_pending_review
    description: Publish a product review that is waiting in moderation and count it towards the product's rating.
    parameters: {type: object, properties: {review_id: {type: string}}, required: [review_id]}
    read_only: false
  - name: reject_pending_review
    description: Refuse to publish a product review waiting in moderation and tell its author why.
    parameters: {type: object, properties: {review_id: {type: string}, reason: {type: string}}, required: [review_id, reason]}
    read_only: false
  - name: take_down_published_review
    description: Hide a live product review that breaches the guidelines and exclude it from the rating.
    parameters: {type: object, properties: {review_id: {type: string}, reason: {type: string}}, required: [review_id, reason]}
    read_only: false
  - name: reinstate_removed_review
    description: Make a product review that moderators took down visible again with its original date and votes.
    parameters: {type: object, properties: {review_id: {type: string}, reason: {type: string}}, required: [review_id, reason]}
    read_only: false
  - name: redact_review_personal_details
    description: Mask names, addresses or phone numbers in a review while leaving the remaining text intact.
    parameters: {type: object, properties: {review_id: {type: string}, passages: {type: array, items: {type: string}}}, required: [review_id, passages]}
    read_only: false
  # Badges and prominence
  - name: check_review_purchase_match
    description: Check whether a review's author bought the product from the retailer, without changing the review.
    parameters: {type: object, properties: {review_id: {type: string}}, required: [review_id]}
    read_only: true
  - name: add_verified_purchase_badge
    description: Mark a product review as written by a confirmed buyer by linking it to their order.
    parameters: {type: object, properties: {review_id: {type: string}, order_id: {type: string}}, required: [review_id, order_id]}
    read_only: false
  - name: label_incentivised_review
    description: Add a public disclosure that a review's author received a free sample or other reward.
    parameters: {type: object, properties: {review_id: {type: string}, incentive_type: {type: string}}, required: [review_id, incentive_type]}
    read_only: false
  - name: pin_featured_review
    description: Show one published review above all the others on its product page for a period.
    parameters: {type: object, properties: {review_id: {type: string}, until_date: {type: string}}, required: [review_id]}
    read_only: false
  # Reacting to reviews
  - name: vote_review_helpful
    description: Record a shopper's vote on whether a published product review was helpful to them.
    parameters: {type: object, properties: {review_id: {type: string}, customer_id: {type: string}, helpful: {type: boolean}}, required: [review_id, customer_id, helpful]}
    read_only: false
  - name: report_abusive_review
    description: Record a shopper's complaint about a published review, leaving it visible until a moderator decides.
    parameters: {type: object, properties: {review_id: {type: string}, customer_id: {type: string}, reason: {type: string}}, required: [review_id, customer_id, reason]}
    read_only: false
  - name: post_public_review_reply
    description: Publish the retailer's response beneath a product review where every shopper can read it.
    parameters: {type: object, properties: {review_id: {type: string}, text: {type: string}}, required: [review_id, text]}
    read_only: false
  - name: message_review_author
    description: Send a private message to a review's author about the problem their review describes.
    parameters: {type: object, properties: {review_id: {type: string}, text: {type: string}}, required: [review_id, text]}
    read_only: false
  # Ratings
  - name: get_product_rating_summary
    description: Return a product's current average star rating and the number of ratings at each level.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: get_product_rating_trend
    description: Return how a product's average star rating changed month by month over a past period.
    parameters: {type: object, properties: {product_id: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [product_id, from_date]}
    read_only: true
  - name: submit_star_only_rating
    description: Record a customer's score of one to five stars for a product with no written review.
    parameters: {type: object, properties: {customer_id: {type: string}, product_id: {type: string}, rating: {type: integer}}, required: [customer_id, product_id, rating]}
    read_only: false
  - name: recalculate_product_rating
    description: Rebuild and store a product's average star rating from the ratings that currently count towards it.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: false
  - name: freeze_product_ratings
    description: Temporarily stop a product accepting new ratings and reviews during a surge of suspicious activity.
    parameters: {type: object, properties: {product_id: {type: string}, until_date: {type: string}, reason: {type: string}}, required: [product_id, until_date, reason]}
    read_only: false
  # Product questions
  - name: submit_product_question
    description: Post a shopper's question about a product for owners or staff to answer publicly.
    parameters: {type: object, properties: {customer_id: {type: string}, product_id: {type: string}, text: {type: string}}, required: [customer_id, product_id, text]}
    read_only: false
    check: {text: false}
  - name: search_answered_product_questions
    description: Find already answered questions on a product that match given words, returning their answers.
    parameters: {type: object, properties: {product_id: {type: string}, query: {type: string}}, required: [product_id, query]}
    read_only: true
    check: {query: false}
  - name: list_unanswered_product_questions
    description: List the published shopper questions on a product that nobody has answered yet.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: forward_question_to_owners
    description: Email an unanswered product question to previous buyers and invite them to answer it.
    parameters: {type: object, properties: {question_id: {type: string}, max_recipients: {type: integer}}, required: [question_id]}
    read_only: false
  - name: remove_product_question
    description: Take an irrelevant or abusive question off a product page together with all its answers.
    parameters: {type: object, properties: {question_id: {type: string}, reason: {type: string}}, required: [question_id, reason]}
    read_only: false
  # Product answers
  - name: post_official_product_answer
    description: Publish an answer to a product question that is marked as coming from the retailer.
    parameters: {type: object, properties: {question_id: {type: string}, text: {type: string}}, required: [question_id, text]}
    read_only: false
  - name: submit_customer_product_answer
    description: Send a customer's answer to another shopper's product question to moderation for publication.
    parameters: {type: object, properties: {question_id: {type: string}, customer_id: {type: string}, text: {type: string}}, required: [question_id, customer_id, text]}
    read_only: false
  - name: mark_best_product_answer
    description: Highlight one existing answer as the most useful so it appears first under its question.
    parameters: {type: object, properties: {answer_id: {type: string}}, required: [answer_id]}
    read_only: false
  - name: remove_product_answer
    description: Take down one wrong or abusive answer, leaving the question and its other answers visible.
    parameters: {type: object, properties: {answer_id: {type: string}, reason: {type: string}}, required: [answer_id, reason]}
    read_only: false
  # Seller feedback
  - name: submit_seller_feedback
    description: Record a buyer's rating and comment on a marketplace seller's service for one order.
    parameters: {type: object, properties: {order_id: {type: string}, seller_id: {type: string}, rating: {type: integer}, text: {type: string}}, required: [order_id, seller_id, rating]}
    read_only: false
  - name: list_seller_feedback
    description: List the individual comments and ratings that buyers have left about a marketplace seller's service.
    parameters: {type: object, properties: {seller_id: {type: string}, rating: {type: integer}, from_date: {type: string}}, required: [seller_id]}
    read_only: true
  - name: get_seller_feedback_score
    description: Return a marketplace seller's average buyer rating and share of positive feedback over a period.
    parameters: {type: object, properties: {seller_id: {type: string}, days: {type: integer}}, required: [seller_id]}
    read_only: true
  # Contesting seller feedback
  - name: reply_to_seller_feedback
    description: Publish a marketplace seller's response beneath a buyer's feedback about their service.
    parameters: {type: object, properties: {feedback_id: {type: string}, seller_id: {type: string}, text: {type: string}}, required: [feedback_id, seller_id, text]}
    read_only: false
  - name: request_seller_feedback_removal
    description: Submit a seller's appeal against a buyer's feedback, which stays visible until moderators decide.
    parameters: {type: object, properties: {feedback_id: {type: string}, seller_id: {type: string}, reason: {type: string}}, required: [feedback_id, seller_id, reason]}
    read_only: false
  - name: strike_seller_feedback
    description: Remove a buyer's feedback from a seller's profile and score after moderators find it breaks the rules.
    parameters: {type: object, properties: {feedback_id: {type: string}, reason: {type: string}}, required: [feedback_id, reason]}
    read_only: false
