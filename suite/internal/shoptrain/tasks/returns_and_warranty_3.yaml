tasks:
  - id: decorator-with-three-returns-adrift
    category: returns and warranty
    query: >-
      Interior decorator Fenella Strachan (C-71120) has three approved returns open and we have seen none of them. Today
      is 9 November 2026. For each: if it is moving, leave it and note where it is; if it is still with her and has
      under three days left, give her 10 more; if it has longer, just nudge her by text. She has also lost the label for
      the rug, and wants it at studio@example.org, with somewhere near BA1 5LS to hand things in. Record the parcel's
      whereabouts on ticket T-21470 and park that until 20 November.
    context: >-
      Channels are "email", "sms" and "push". Dates are given with no time of day.
    outcomes: ["2.2", "2.3", "3.2", "4.2", "5.1", "5.3"]
    plan:
      - id: "1"
        text: What is open
        steps:
          - id: "1.1"
            text: Begin with list_customer_returns for her account
            tool: list_customer_returns
            candidates: [list_customer_orders, get_return_status]
            args: {customer_id: C-71120}
            output: {returns: [{return_id: R-70850, item: rug}, {return_id: R-70851, item: table lamp},
              {return_id: R-70852, item: cushions}]}
      - id: "2"
        text: The rug
        steps:
          - id: "2.1"
            text: Find what stage the rug's case is at, and its last day for posting
            tool: get_return_status
            candidates: [track_return_parcel, get_order_line_status]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.0.return_id}"}
            output: {return_id: R-70850, stage: authorised, posted: false, post_by: "2026-11-10"}
          - id: "2.2"
            text: Nudge her or give her longer, as the rug's date requires
            tool: extend_return_shipping_deadline # decided by 2.1
            candidates: [send_return_posting_reminder, grant_return_window_exception]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", days: 10}
            output: {return_id: R-70850, post_by: "2026-11-20"}
          - id: "2.3"
            text: Get another copy of the lost one to her studio
            tool: resend_return_label
            candidates: [create_prepaid_return_label, reprint_outbound_shipping_label]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", email: studio@example.org}
            output: {sent_to: studio@example.org}
      - id: "3"
        text: The lamp
        steps:
          - id: "3.1"
            text: Get the lamp's stage and last day from get_return_status
            tool: get_return_status
            candidates: [get_return_window_deadline, get_refund_status]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.1.return_id}"}
            output: {return_id: R-70851, stage: authorised, posted: false, post_by: "2026-11-18"}
          - id: "3.2"
            text: Do for the lamp whichever its date calls for
            tool: send_return_posting_reminder # decided by 3.1
            candidates: [extend_return_shipping_deadline, send_customer_text_message]
            needs: ["3.1"]
            args: {return_id: "${3.1:return_id}", channel: sms}
            output: {sent: true}
      - id: "4"
        text: The cushions
        steps:
          - id: "4.1"
            text: She believes these went last week, so look for a carrier's scan of them
            tool: track_return_parcel
            candidates: [get_shipment_tracking_status, open_carrier_parcel_trace]
            needs: ["1.1"]
            args: {return_id: "${1.1:returns.2.return_id}"}
            output: {return_id: R-70852, scan: in transit, place: Swindon}
          - id: "4.2"
            text: Chase her over the cushions, unless they are already travelling
            tool: null # decided by 4.1
            candidates: [send_return_posting_reminder, extend_return_shipping_deadline]
            needs: ["4.1"]
      - id: "5"
        text: Round off
        steps:
          - id: "5.1"
            text: List the shops near the studio that accept parcels coming back to us
            tool: find_return_dropoff_points
            candidates: [find_pickup_stores, find_parcel_lockers]
            args: {postcode: BA1 5LS}
            output: {points: [{name: Walcot News, km: 0.2}]}
          - id: "5.2"
            text: Tell colleagues, on her case, the town where the cushions were last seen
            tool: add_internal_ticket_note
            candidates: [add_internal_order_note, draft_ticket_reply]
            needs: ["4.1"]
            args: {ticket_id: T-21470, note: "Cushions last seen at ${4.1:place}"}
            check: {note: {contains: ["${4.1:place}"]}}
            output: {ticket_id: T-21470, note_id: N-3410}
          - id: "5.3"
            text: Set the case aside until the date given
            tool: snooze_support_ticket
            candidates: [resolve_support_ticket, set_ticket_priority]
            needs: ["5.2"]
            args: {ticket_id: "${5.2:ticket_id}", until: "2026-11-20"}
            check: {until: true}
            output: {wakes: "2026-11-20"}

  - id: treadmill-van-never-came
    category: returns and warranty
    query: >-
      Bartholomew Quigley (C-53307) waited in on 3 February 2026 and nobody came for his treadmill, return R-70902,
      which must be with us by 8 February. His ticket T-21533 was marked solved, so he has opened T-21560. He can do 12
      February, and needs a week's more grace. He must take the uprights off himself and has lost the building
      instructions. Give him 500 points, and book him the first call on 5 February. Keep one ticket, the first. If we
      have missed our own deadline for answering, a supervisor must see it; if not, make it "high".
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Sort out the tickets
        steps:
          - id: "1.1"
            text: Put the first case back in the queue, as nothing was solved
            tool: reopen_support_ticket
            candidates: [create_support_ticket, reinstate_cancelled_order]
            args: {ticket_id: T-21533, reason: Collection missed}
            check: {reason: false}
            output: {ticket_id: T-21533, status: open}
          - id: "1.2"
            text: Fold the second into it
            tool: merge_support_tickets
            candidates: [resolve_support_ticket, merge_customer_orders]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:ticket_id}", duplicate_ticket_id: T-21560}
            output: {ticket_id: T-21533}
          - id: "1.3"
            text: See how the clock stands on our promise to answer
            tool: check_ticket_response_deadline
            candidates: [get_return_window_deadline, get_support_ticket]
            needs: ["1.2"]
            args: {ticket_id: "${1.2:ticket_id}"}
            output: {ticket_id: T-21533, hours_left: -19}
          - id: "1.4"
            text: Treat the case as that clock demands
            tool: escalate_support_ticket # decided by 1.3
            candidates: [set_ticket_priority, transfer_ticket_to_queue]
            needs: ["1.3"]
            args: {ticket_id: "${1.3:ticket_id}", reason: Response target missed}
            check: {reason: false}
            output: {ticket_id: T-21533, level: supervisor}
      - id: "2"
        text: Get the treadmill fetched
        steps:
          - id: "2.1"
            text: Read the courier's last word on it with track_return_parcel
            tool: track_return_parcel
            candidates: [list_shipment_scan_history, get_return_status]
            args: {return_id: R-70902}
            output: {return_id: R-70902, scan: van broke down, booking: still live, product_id: P-5912}
          - id: "2.2"
            text: Allow him the extra week to get it to us
            tool: extend_return_shipping_deadline
            candidates: [grant_return_window_exception, extend_store_pickup_deadline]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", days: 7}
            output: {return_id: R-70902, post_by: "2026-02-15"}
          - id: "2.3"
            text: Get a van there on his day, by a new booking if the old has lapsed and by moving it if not
            tool: reschedule_return_collection # decided by 2.1
            candidates: [book_return_home_collection, reschedule_delivery_slot]
            needs: ["2.2"]
            args: {return_id: "${2.2:return_id}", date: "2026-02-12"}
            check: {date: true}
            output: {return_id: R-70902, date: "2026-02-12"}
          - id: "2.4"
            text: Find the steps for putting it together, which he can follow backwards
            tool: get_product_assembly_guide
            candidates: [get_product_user_manual, list_product_spare_parts]
            needs: ["2.1"]
            args: {product_id: "${2.1:product_id}"}
            output: {url: "https://files.example.com/guides/p-5912.pdf"}
      - id: "3"
        text: Make amends
        steps:
          - id: "3.1"
            text: Add the apology to his balance
            tool: grant_goodwill_loyalty_points
            candidates: [credit_missing_loyalty_points, grant_goodwill_store_credit]
            needs: ["2.1"]
            args: {customer_id: C-53307, points: 500, reason: "Missed collection on ${2.1:return_id}"}
            check: {reason: false}
            output: {balance: 1240}
          - id: "3.2"
            text: See when someone is free to ring him that day
            tool: list_callback_slots
            candidates: [list_available_delivery_slots, book_customer_callback]
            args: {date: "2026-02-05"}
            output: {slots: [{slot_id: CS-901, time: "09:00"}, {slot_id: CS-907, time: "13:30"}]}
          - id: "3.3"
            text: Take the earliest through book_customer_callback, tied to his case
            tool: book_customer_callback
            candidates: [log_callback_outcome, book_shipment_delivery_slot]
            needs: ["1.2", "3.2"]
            args: {customer_id: C-53307, slot_id: "${3.2:slots.0.slot_id}", ticket_id: "${1.2:ticket_id}"}
            output: {callback_id: CB-7719}

  - id: helmet-review-removed-by-mistake
    category: returns and warranty
    query: >-
      Cyclist Ruaridh Gill says on ticket T-21611 that his review RV-8560 vanished. It tells how our helmet saved him in
      a crash. If it was removed for anything worse than naming someone, it stays down. Otherwise blank the name, bring
      it back, and feature it until 31 July 2026. His picture, https://img.example.com/helmet.jpg, never attached, and
      he should get the buyer's tick if it is due. Tell him privately that a crashed helmet must be replaced, and see
      that the page says so too: "Replace after any impact." The slip was AG-140's, so give her the ticket, with a
      private note of the review's number.
    context: >-
      Dates are given with no time of day.
    plan:
      - id: "1"
        text: Why it went
        steps:
          - id: "1.1"
            text: Read his words
            tool: get_product_review
            candidates: [list_reviews_by_customer, get_support_ticket]
            args: {review_id: RV-8560}
            output: {review_id: RV-8560, product_id: P-6410, rating: 5, status: removed,
              text: Knocked off by Keith Marlow and walked away unhurt.}
          - id: "1.2"
            text: Find who hid it and on what grounds
            tool: get_review_moderation_history
            candidates: [screen_review_content, list_product_revisions]
            needs: ["1.1"]
            args: {review_id: "${1.1:review_id}"}
            output: {review_id: RV-8560, decisions: [{action: removed, by: AG-140, why: names a person,
              passage: Keith Marlow}]}
      - id: "2"
        text: Put it back
        steps:
          - id: "2.1"
            text: Blank out the driver, and nothing more
            tool: redact_review_personal_details
            candidates: [edit_product_review, redact_ticket_message]
            needs: ["1.2"]
            args: {review_id: "${1.2:review_id}", passages: ["${1.2:decisions.0.passage}"]}
            output: {review_id: RV-8560, masked: 1}
          - id: "2.2"
            text: Show it again as of its old date, if the grounds allow
            tool: reinstate_removed_review # decided by 1.2
            candidates: [approve_pending_review, submit_product_review]
            needs: ["2.1"]
            args: {review_id: "${2.1:review_id}", reason: Name now masked}
            check: {reason: false}
            output: {review_id: RV-8560, product_id: P-6410, status: published}
          - id: "2.3"
            text: Add his picture by attach_review_media
            tool: attach_review_media
            candidates: [add_product_image, attach_file_to_ticket]
            needs: ["2.2"]
            args: {review_id: "${2.2:review_id}", media_urls: ["https://img.example.com/helmet.jpg"]}
            output: {media: 1}
          - id: "2.4"
            text: Check that the helmet came from us
            tool: check_review_purchase_match
            candidates: [check_review_eligibility, check_warranty_coverage]
            needs: ["1.1"]
            args: {review_id: "${1.1:review_id}"}
            output: {bought: true, order_id: A-40118}
          - id: "2.5"
            text: Show him as a confirmed buyer if he is one
            tool: add_verified_purchase_badge # decided by 2.4
            candidates: [label_incentivised_review, mark_device_trusted]
            needs: ["2.2", "2.4"]
            args: {review_id: "${2.2:review_id}", order_id: "${2.4:order_id}"}
            output: {verified: true}
          - id: "2.6"
            text: Keep it at the head of the page until the date given
            tool: pin_featured_review
            candidates: [pin_search_result, vote_review_helpful]
            needs: ["2.2"]
            args: {review_id: "${2.2:review_id}", until_date: "2026-07-31"}
            check: {until_date: true}
            output: {pinned_until: "2026-07-31"}
          - id: "2.7"
            text: Get his stars counted again with recalculate_product_rating
            tool: recalculate_product_rating
            candidates: [get_product_rating_summary, submit_star_only_rating]
            needs: ["2.2"]
            args: {product_id: "${2.2:product_id}"}
            output: {average: 4.6}
      - id: "3"
        text: Safety
        steps:
          - id: "3.1"
            text: Have a quiet word with him, as the review's writer, about getting a new one
            tool: message_review_author
            candidates: [post_public_review_reply, send_ticket_reply]
            needs: ["2.2"]
            args: {review_id: "${2.2:review_id}", text: Glad you are well. Please replace a helmet after any crash.}
            check: {text: false}
            output: {sent: true}
          - id: "3.2"
            text: Look at the cautions the helmet's page carries
            tool: get_product_safety_warnings
            candidates: [get_product_description, check_product_recall]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {product_id: P-6410, warnings: [Not for motorcycling.]}
          - id: "3.3"
            text: Add the sentence if nothing there covers it
            tool: add_product_safety_warning # decided by 3.2
            candidates: [report_product_content_error, replace_product_description]
            needs: ["3.2"]
            args: {product_id: "${3.2:product_id}", warning_text: Replace after any impact.}
            output: {warnings_shown: 2}
      - id: "4"
        text: The moderator
        steps:
          - id: "4.1"
            text: Hand his case to the one who hid the review
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            needs: ["1.2"]
            args: {ticket_id: T-21611, agent_id: "${1.2:decisions.0.by}"}
            output: {ticket_id: T-21611, owner: AG-140}
          - id: "4.2"
            text: Tell her there, unseen by him, the number of the review that only needed masking
            tool: add_internal_ticket_note
            candidates: [draft_ticket_reply, add_internal_order_note]
            needs: ["2.2", "4.1"]
            args: {ticket_id: "${4.1:ticket_id}", note: "${2.2:review_id} only needed a name masked"}
            check: {note: {contains: ["${2.2:review_id}"]}}
            output: {note_id: N-3477}

  - id: free-hair-dryers-for-bloggers
    category: returns and warranty
    query: >-
      Compliance has learnt that the Zephra hair dryer (P-7290) was handed free to bloggers. Of its live five-star
      reviews, any written by someone on the maker's list (C-58801 and C-58802) must say so. Shopper C-44190 has
      complained by phone that the one with a discount link is spam; record that and judge it, removing it if it breaks
      the guidelines. Feature the five-star review from a paying buyer, with no end date, refresh the score, and ask the
      buyer on order A-40555, line L2, for her view today.
    context: >-
      Incentive types are "free_sample", "discount", "prize_draw" and "payment".
    plan:
      - id: "1"
        text: Survey the page
        steps:
          - id: "1.1"
            text: Get the gist of what is praised and what is faulted
            tool: summarise_review_themes
            candidates: [get_product_rating_summary, get_product_rating_trend]
            args: {product_id: P-7290}
            output: {product_id: P-7290, praise: [quiet, fast], complaints: [short flex]}
          - id: "1.2"
            text: List the five-star ones that shoppers can see
            tool: list_published_product_reviews
            candidates: [list_reviews_by_customer, summarise_review_themes]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", rating: 5}
            output: {reviews: [{review_id: RV-8601, customer_id: C-58801, text: Salon finish}, {review_id: RV-8602,
              customer_id: C-58802, text: Use my link for money off}, {review_id: RV-8603, customer_id: C-31777,
              text: Quiet and light}]}
      - id: "2"
        text: The bloggers
        steps:
          - id: "2.1"
            text: If the writer of "Salon finish" is on the list, disclose how she came by hers
            tool: label_incentivised_review # decided by 1.2
            candidates: [add_verified_purchase_badge, take_down_published_review]
            needs: ["1.2"]
            args: {review_id: "${1.2:reviews.0.review_id}", incentive_type: free_sample}
            check: {incentive_type: true}
            output: {review_id: RV-8601, labelled: true}
          - id: "2.2"
            text: Enter the shopper's objection to the one with the link
            tool: report_abusive_review
            candidates: [vote_review_helpful, report_product_content_error]
            needs: ["1.2"]
            args: {review_id: "${1.2:reviews.1.review_id}", customer_id: C-44190, reason: Spam}
            check: {reason: false}
            output: {review_id: RV-8602, report_id: AR-220}
          - id: "2.3"
            text: See what moderators have already concluded about that one
            tool: get_review_moderation_history
            candidates: [find_duplicate_reviews, list_seller_violations]
            needs: ["2.2"]
            args: {review_id: "${2.2:review_id}"}
            output: {review_id: RV-8602, decisions: [{by: AG-140, finding: Affiliate link breaches the guidelines,
              action: none taken yet}]}
          - id: "2.4"
            text: Mark it as a freebie if it may stay, and pull it if it may not
            tool: take_down_published_review # decided by 2.3
            candidates: [label_incentivised_review, reject_pending_review]
            needs: ["2.3"]
            args: {review_id: "${2.3:review_id}", reason: Affiliate link}
            check: {reason: false}
            output: {review_id: RV-8602, product_id: P-7290, status: hidden}
      - id: "3"
        text: Honest opinion
        steps:
          - id: "3.1"
            text: Make certain that "Quiet and light" is by someone who paid us for one
            tool: check_review_purchase_match
            candidates: [check_review_eligibility, list_customer_payments]
            needs: ["1.2"]
            args: {review_id: "${1.2:reviews.2.review_id}"}
            output: {review_id: RV-8603, bought: true, order_id: A-39870}
          - id: "3.2"
            text: Lift it to the top with pin_featured_review
            tool: pin_featured_review
            candidates: [boost_product_search_rank, mark_best_product_answer]
            needs: ["3.1"]
            args: {review_id: "${3.1:review_id}"}
            output: {pinned: true}
          - id: "3.3"
            text: Rebuild the average from what still counts
            tool: recalculate_product_rating
            candidates: [freeze_product_ratings, get_product_rating_summary]
            needs: ["2.4"]
            args: {product_id: "${2.4:product_id}"}
            output: {average: 4.25}
          - id: "3.4"
            text: Ask the recent buyer, right away, what she makes of hers
            tool: send_review_invitation
            candidates: [schedule_review_invitation, send_support_satisfaction_survey]
            args: {order_id: A-40555, line_id: L2}
            output: {sent: true}

  - id: second-thoughts-about-two-angry-reviews
    category: returns and warranty
    query: >-
      Mirela Dragomir (C-49033) wrote two reviews in a temper. Now that her vacuum cleaner has been mended (job
      RE-2344), she wants that one to read "Motor failed, but the repair was quick." The other she posted against the
      wrong iron altogether: erase it, and give the iron she owns, P-3422, two stars and no words. Check the repair
      really is done, moderate the new wording, thank her under it, and bring both irons' scores up to date. Then survey
      her on solved ticket T-21702.
    plan:
      - id: "1"
        text: Get the facts
        steps:
          - id: "1.1"
            text: Find both of her pieces
            tool: list_reviews_by_customer
            candidates: [list_published_product_reviews, list_customer_returns]
            args: {customer_id: C-49033}
            output: {reviews: [{review_id: RV-8640, product_id: P-3010, item: vacuum cleaner}, {review_id: RV-8641,
              product_id: P-3421, item: steam iron}]}
          - id: "1.2"
            text: Confirm that the workshop has finished
            tool: get_repair_progress
            candidates: [complete_item_repair, get_warranty_claim_status]
            args: {repair_id: RE-2344}
            output: {repair_id: RE-2344, stage: delivered, days_taken: 4}
      - id: "2"
        text: The vacuum cleaner
        steps:
          - id: "2.1"
            text: Put her new sentence in place of the old
            tool: edit_product_review
            candidates: [submit_product_review, redact_review_personal_details]
            needs: ["1.1"]
            args: {review_id: "${1.1:reviews.0.review_id}", text: "Motor failed, but the repair was quick."}
            output: {review_id: RV-8640, status: pending}
          - id: "2.2"
            text: Nothing is wrong with it, so pass it with approve_pending_review
            tool: approve_pending_review
            candidates: [reinstate_removed_review, reject_pending_review]
            needs: ["2.1"]
            args: {review_id: "${2.1:review_id}"}
            output: {review_id: RV-8640, status: published}
          - id: "2.3"
            text: Thank her beneath it, for all to read
            tool: post_public_review_reply
            candidates: [message_review_author, post_official_product_answer]
            needs: ["1.2", "2.2"]
            args: {review_id: "${2.2:review_id}", text: "Thank you. We are glad it took only ${1.2:days_taken} days."}
            check: {text: false}
            output: {reply_id: RP-470}
      - id: "3"
        text: The irons
        steps:
          - id: "3.1"
            text: Erase the misplaced one, as its writer wishes
            tool: withdraw_product_review
            candidates: [take_down_published_review, reject_pending_review]
            needs: ["1.1"]
            args: {review_id: "${1.1:reviews.1.review_id}", customer_id: C-49033}
            output: {product_id: P-3421, deleted: true}
          - id: "3.2"
            text: See that she is allowed a say on the iron she owns
            tool: check_review_eligibility
            candidates: [check_review_purchase_match, check_return_eligibility]
            args: {customer_id: C-49033, product_id: P-3422}
            output: {product_id: P-3422, eligible: true}
          - id: "3.3"
            text: Give it her score alone
            tool: submit_star_only_rating
            candidates: [submit_product_review, submit_seller_feedback]
            needs: ["3.2"]
            args: {customer_id: C-49033, product_id: "${3.2:product_id}", rating: 2}
            output: {product_id: P-3422, recorded: true}
          - id: "3.4"
            text: Redo the average of the iron that was wronged
            tool: recalculate_product_rating
            candidates: [get_product_rating_trend, reindex_single_product]
            needs: ["3.1"]
            args: {product_id: "${3.1:product_id}"}
            output: {average: 4.5}
          - id: "3.5"
            text: Run recalculate_product_rating on her own iron as well
            tool: recalculate_product_rating
            candidates: [get_product_rating_summary, freeze_product_ratings]
            needs: ["3.3"]
            args: {product_id: "${3.3:product_id}"}
            output: {average: 3.8}
      - id: "4"
        text: Hear from her
        steps:
          - id: "4.1"
            text: Ask how she rates the help she had from our agents
            tool: send_support_satisfaction_survey
            candidates: [send_review_invitation, book_customer_callback]
            args: {ticket_id: T-21702}
            output: {sent: true}

  - id: sales-wants-the-night-lights-freed
    category: returns and warranty
    query: >-
      The sales director wants batch B-73350 of Moonpebble night lights (P-9104, SKU NLT-MOON) out of quarantine at
      WH-CORBY before Black Friday. It was blocked after return R-70960 came back scorched. Quality's rule: release only
      if the scorching was not the lamp's own fault, there is no recall, and a UKCA certificate is in date. Today is 20
      November 2026. Set out what is at stake as well, then decide.
    outcomes: ["2.3", "2.4", "3.1", "3.2", "3.3", "3.4", "4.1"]
    plan:
      - id: "1"
        text: The scorched lamp
        steps:
          - id: "1.1"
            text: Read the examiner's account of it
            tool: get_return_inspection_report
            candidates: [get_return_status, request_return_reinspection]
            args: {return_id: R-70960}
            output: {return_id: R-70960, product_id: P-9104, sku: NLT-MOON, serial_number: MP-66120,
              notes: Capacitor failed inside the lamp. No sign of misuse.}
          - id: "1.2"
            text: Be sure that it was one of ours and not a lookalike, going by its number
            tool: verify_returned_serial_number
            candidates: [check_warranty_coverage, find_product_by_part_number]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", serial_number: "${1.1:serial_number}"}
            output: {match: true, batch_id: B-73350}
      - id: "2"
        text: The model's standing
        steps:
          - id: "2.1"
            text: See whether it is being called back anywhere
            tool: check_product_recall
            candidates: [get_product_safety_warnings, check_product_country_legality]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {active_recall: false}
          - id: "2.2"
            text: Go through its papers with list_product_conformity_certificates
            tool: list_product_conformity_certificates
            candidates: [upload_product_conformity_certificate, get_safety_data_sheet]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {certificates: [{standard: UKCA, expires_on: "2027-06-30"}]}
          - id: "2.3"
            text: Find what share of those sold have come back, by cause
            tool: get_product_return_rate
            candidates: [get_product_rating_trend, get_chargeback_ratio]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {rate_percent: 2.2, by_reason: {overheating: 0.9, changed_mind: 1.3}}
          - id: "2.4"
            text: Check the tally of stars it holds today
            tool: get_product_rating_summary
            candidates: [get_product_rating_trend, list_published_product_reviews]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {average: 4.1, ratings: 88}
      - id: "3"
        text: What is at stake
        steps:
          - id: "3.1"
            text: See how many homes already have one from this lot
            tool: trace_batch_shipments
            candidates: [find_orders_containing_sku, list_stock_movements]
            needs: ["1.2"]
            args: {batch_id: "${1.2:batch_id}"}
            output: {shipments: 74}
          - id: "3.2"
            text: Find how many we could sell today, all sites together, without it
            tool: get_sellable_stock
            candidates: [get_warehouse_stock_on_hand, get_store_shelf_stock]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {units: 35}
          - id: "3.3"
            text: See who is queuing for more to come in
            tool: list_sku_back_orders
            candidates: [list_stock_reservations, get_pre_order_queue_position]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {lines: []}
          - id: "3.4"
            text: Ask get_next_restock_date when fresh ones are due
            tool: get_next_restock_date
            candidates: [get_back_order_estimate, calculate_replenishment_quantity]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}"}
            output: {date: "2026-12-04", quantity: 500}
      - id: "4"
        text: Decide
        steps:
          - id: "4.1"
            text: Put the lot back on sale if all three of quality's tests are met
            tool: null # decided by 1.1 and 2.1 and 2.2
            candidates: [release_quarantined_batch, release_stock_reservation, release_order_hold]
            needs: ["1.1", "2.1", "2.2"]

  - id: ski-boots-back-after-the-season
    category: returns and warranty
    query: >-
      Anders Lindgren (C-51876) asks on ticket T-21788 for extra time to send back ski boots, order A-30412, line L1,
      saying that they came late, were never worn, and that our help pages promise a whole season. We bend only if the
      parcel was late, the page does say that, or the boots are faulty; and never for someone who has posted about using
      them. Today is 14 April 2026. Look at everything, then give him until 30 April if he qualifies.
    context: >-
      Dates are given with no time of day. The country is written GB.
    outcomes: ["1.2", "1.3", "3.2", "4.1"]
    plan:
      - id: "1"
        text: His request
        steps:
          - id: "1.1"
            text: Read the whole conversation
            tool: get_support_ticket
            candidates: [list_customer_tickets, get_buyer_seller_thread]
            args: {ticket_id: T-21788}
            output: {ticket_id: T-21788, order_id: A-30412, line_id: L1, category_id: CAT-SNOW,
              text: Nothing wrong with them. I just never went.}
          - id: "1.2"
            text: Find the day his time ran out
            tool: get_return_window_deadline
            candidates: [check_warranty_coverage, check_ticket_response_deadline]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}"}
            output: {deadline: "2026-02-05"}
          - id: "1.3"
            text: See if winter sports goods as a class get any longer in GB
            tool: get_category_return_policy
            candidates: [get_product_warranty_terms, check_return_eligibility]
            needs: ["1.1"]
            args: {category_id: "${1.1:category_id}", country: GB}
            output: {days: 30, condition: unworn}
      - id: "2"
        text: His excuses
        steps:
          - id: "2.1"
            text: Identify the parcel that took them to him
            tool: list_order_shipments
            candidates: [track_return_parcel, find_shipment_by_tracking_number]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}"}
            output: {shipments: [{shipment_id: SH-36604}]}
          - id: "2.2"
            text: Compare its arrival with the day we told him
            tool: check_delivery_promise_met
            candidates: [get_shipment_arrival_estimate, get_proof_of_delivery]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:shipments.0.shipment_id}"}
            output: {delivered: "2026-01-06", days_late: 0}
          - id: "2.3"
            text: Use search_help_articles to find what we say about ski gear
            tool: search_help_articles
            candidates: [get_help_article, search_answered_product_questions]
            args: {query: ski returns}
            check: {query: false}
            output: {articles: [{article_id: HA-162, title: Winter sports returns}]}
          - id: "2.4"
            text: Open that page in full
            tool: get_help_article
            candidates: [draft_help_article, get_campaign_terms]
            needs: ["2.3"]
            args: {article_id: "${2.3:articles.0.article_id}"}
            output: {body: Try boots indoors and send them back within 30 days.}
      - id: "3"
        text: His record
        steps:
          - id: "3.1"
            text: See what opinions he has posted on our site
            tool: list_reviews_by_customer
            candidates: [list_published_product_reviews, list_seller_feedback]
            args: {customer_id: C-51876}
            output: {reviews: [{review_id: RV-7930, item: ski boots, text: Warm all week in Tignes}]}
          - id: "3.2"
            text: Look for a pattern of sending back worn goods
            tool: assess_return_abuse
            candidates: [assess_promotion_abuse, assess_non_delivery_abuse]
            args: {customer_id: C-51876}
            output: {pattern: none, cases: 0}
      - id: "4"
        text: Answer
        steps:
          - id: "4.1"
            text: Let the boots come back out of time, should he meet our terms
            tool: null # decided by 1.1 and 2.2 and 2.4 and 3.1
            candidates: [grant_return_window_exception, extend_return_shipping_deadline, create_return_request]
            needs: ["1.1", "2.2", "2.4", "3.1"]

  - id: mend-the-mower-or-let-it-go
    category: returns and warranty
    query: >-
      Philippa Nakamura's cordless mower (order A-19920, line L1, serial GM-408812) cuts out after a minute. Before she
      decides anything she wants all her choices costed: free repair, paid repair, a part she could fit herself, or
      trading it in as "faulty" against the newer model, delivered to NR2 4TP. Book nothing.
    outcomes: ["1.2", "2.4", "3.3", "3.4", "3.5", "4.1"]
    plan:
      - id: "1"
        text: Could it be free?
        steps:
          - id: "1.1"
            text: See if her machine is still inside its guarantee
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, check_return_eligibility]
            args: {order_id: A-19920, line_id: L1, serial_number: GM-408812}
            output: {covered: false, ended: "2026-01-18", product_id: P-4150, sku: MOW-C36}
          - id: "1.2"
            text: Look for a safety notice on her unit that would get it mended regardless
            tool: check_product_recall
            candidates: [get_product_safety_warnings, register_recall_remedy]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", serial_number: GM-408812}
            output: {affected: false}
      - id: "2"
        text: Mending it
        steps:
          - id: "2.1"
            text: Get an estimate from the workshop
            tool: quote_item_repair
            candidates: [book_paid_repair, get_repair_progress]
            needs: ["1.1"]
            args: {sku: "${1.1:sku}", fault_description: Cuts out after a minute}
            output: {quote_id: RQ-7810, amount: 140.0, days: 12, likely_cause: battery}
          - id: "2.2"
            text: See what components the maker sells for it
            tool: list_product_spare_parts
            candidates: [list_compatible_accessories, list_bundle_components]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {parts: [{sku: SP-BLD-36, name: blade}, {sku: SP-BAT-36, name: battery}]}
          - id: "2.3"
            text: Find what she would pay today for the part that the workshop suspects
            tool: get_current_selling_price
            candidates: [get_item_cost_price, get_regular_list_price]
            needs: ["2.2"]
            args: {sku: "${2.2:parts.1.sku}"}
            output: {amount: 79.0}
          - id: "2.4"
            text: Give her the operating instructions, which show how it clips in
            tool: get_product_user_manual
            candidates: [get_product_assembly_guide, get_safety_data_sheet]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {url: "https://files.example.com/manuals/p-4150.pdf"}
      - id: "3"
        text: Replacing it
        steps:
          - id: "3.1"
            text: Put a figure on the old one as it is
            tool: quote_trade_in_value
            candidates: [revise_trade_in_offer, quote_exchange_difference]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}", condition: faulty}
            output: {quote_id: TQ-9201, amount: 30.0}
          - id: "3.2"
            text: Name the model that took its place, by get_successor_product
            tool: get_successor_product
            candidates: [recommend_similar_products, link_successor_product]
            needs: ["1.1"]
            args: {product_id: "${1.1:product_id}"}
            output: {product_id: P-4188, sku: MOW-C40, price: 329.0}
          - id: "3.3"
            text: See how owners score that one at present
            tool: get_product_rating_summary
            candidates: [get_product_rating_trend, summarise_review_themes]
            needs: ["3.2"]
            args: {product_id: "${3.2:product_id}"}
            output: {average: 4.5, ratings: 212}
          - id: "3.4"
            text: Read get_product_warranty_terms for it
            tool: get_product_warranty_terms
            candidates: [check_warranty_coverage, add_extended_warranty]
            needs: ["3.2"]
            args: {product_id: "${3.2:product_id}"}
            output: {years: 3, battery_years: 2}
          - id: "3.5"
            text: Say how soon one ordered now would reach her
            tool: estimate_sku_delivery_date
            candidates: [get_shipment_arrival_estimate, list_available_delivery_slots]
            needs: ["3.2"]
            args: {sku: "${3.2:sku}", postcode: NR2 4TP}
            output: {date: "2026-05-19"}
      - id: "4"
        text: Advise
        steps:
          - id: "4.1"
            text: Rank the three paid courses by what each would leave her out of pocket
            tool: null
            candidates: [compare_product_specifications, quote_exchange_difference]
            needs: ["2.1", "2.3", "3.1", "3.2"]

  - id: christmas-slow-cooker-with-a-cracked-lid
    category: returns and warranty
    query: >-
      Ottoline Baptiste (C-62090) was given a slow cooker with gift receipt GR-55K2, and the giver must not be bothered.
      It came out of the box cracked (https://img.example.com/lid.jpg). She would like a different colour if there is
      one, or else the same again, and is cooking for twelve on Sunday, so it should leave at once. Postage is on us and
      she has a printer; she lives at CF11 9LJ. The guarantee should be hers. Ask what she thinks 14 days after
      delivery.
    plan:
      - id: "1"
        text: Trace the present
        steps:
          - id: "1.1"
            text: Find the sale behind her slip of paper
            tool: look_up_gift_receipt
            candidates: [find_guest_order, email_gift_receipt]
            args: {receipt_code: GR-55K2}
            output: {order_id: A-41220, line_id: L3, product_id: P-2755}
          - id: "1.2"
            text: Test whether it can come back as broken on arrival
            tool: check_return_eligibility
            candidates: [get_return_window_deadline, check_buyer_guarantee_eligibility]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}", reason: arrived damaged}
            output: {order_id: A-41220, line_id: L3, eligible: true}
          - id: "1.3"
            text: See what other colours she could have in its place
            tool: list_exchange_options
            candidates: [list_product_variants, quote_exchange_difference]
            needs: ["1.2"]
            args: {order_id: "${1.2:order_id}", line_id: "${1.2:line_id}"}
            output: {order_id: A-41220, line_id: L3, options: []}
      - id: "2"
        text: Get her a whole one
        steps:
          - id: "2.1"
            text: Set up her first choice if it can be had, and her second if not
            tool: create_identical_replacement # decided by 1.3
            candidates: [create_variant_exchange, create_replacement_order]
            needs: ["1.3"]
            args: {order_id: "${1.3:order_id}", line_id: "${1.3:line_id}", reason: Cracked lid}
            output: {exchange_id: EX-3388, return_id: R-71010}
          - id: "2.2"
            text: Keep her picture of the crack with the case
            tool: attach_customer_return_photos
            candidates: [attach_review_media, add_carrier_claim_evidence]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", photo_urls: ["https://img.example.com/lid.jpg"]}
            output: {photos: 1}
          - id: "2.3"
            text: Do not wait for the broken one before sending it
            tool: release_exchange_item_early
            candidates: [prioritise_shipment_picking, release_order_hold]
            needs: ["2.1"]
            args: {exchange_id: "${2.1:exchange_id}"}
            output: {shipment_id: SH-43301, order_id: A-41220, line_id: L3}
          - id: "2.4"
            text: Ask get_shipment_arrival_estimate whether it will beat Sunday
            tool: get_shipment_arrival_estimate
            candidates: [estimate_sku_delivery_date, check_delivery_promise_met]
            needs: ["2.3"]
            args: {shipment_id: "${2.3:shipment_id}"}
            output: {date: "2027-01-08", day: Friday}
      - id: "3"
        text: Get the broken one back
        steps:
          - id: "3.1"
            text: Give her something to print and stick on, at our cost
            tool: create_prepaid_return_label
            candidates: [create_customer_paid_return_label, create_return_dropoff_code]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}"}
            output: {label_url: "https://files.example.com/labels/r-71010.pdf"}
          - id: "3.2"
            text: Tell her where nearby she can hand it in
            tool: find_return_dropoff_points
            candidates: [find_parcel_lockers, find_pickup_stores]
            args: {postcode: CF11 9LJ}
            output: {points: [{name: Pontcanna Post Office, km: 0.3}]}
      - id: "4"
        text: Make it hers
        steps:
          - id: "4.1"
            text: Find the guarantee on that line with check_warranty_coverage
            tool: check_warranty_coverage
            candidates: [get_product_warranty_terms, register_product_warranty]
            needs: ["1.1"]
            args: {order_id: "${1.1:order_id}", line_id: "${1.1:line_id}"}
            output: {warranty_id: W-62044, covered: true, ends: "2028-12-14"}
          - id: "4.2"
            text: Move it from the giver to her
            tool: transfer_warranty_ownership
            candidates: [register_product_warranty, link_guest_order]
            needs: ["4.1"]
            args: {warranty_id: "${4.1:warranty_id}", customer_id: C-62090}
            output: {owner: C-62090}
          - id: "4.3"
            text: Time our request for her opinion as agreed
            tool: schedule_review_invitation
            candidates: [send_review_invitation, send_support_satisfaction_survey]
            needs: ["2.3"]
            args: {order_id: "${2.3:order_id}", line_id: "${2.3:line_id}", days_after_delivery: 14}
            output: {send_on: "2027-01-22"}

  - id: two-boxes-from-a-recording-studio
    category: returns and warranty
    query: >-
      Two boxes from Copperline Studios have reached WH-AVON. The one for R-71055 holds a microphone, serial MC-20418,
      sealed. The one for R-71056 should hold an audio interface but has only a power lead in it. Process both. A sealed
      unit that proves to be ours is sold as new; one that is not goes back to the sender. The card that the studio
      (C-72231) paid with is closed, so repay the microphone to its verified bank account, BA-4410. For the other, see
      what we originally packed before asking them on a new ticket, which goes to Q-RETURNS and then to AG-262, marked
      "high".
    context: >-
      Grades are "unopened", "opened", "used", "damaged" and "beyond_repair".
    plan:
      - id: "1"
        text: The microphone
        steps:
          - id: "1.1"
            text: Book its box in
            tool: receive_return_at_warehouse
            candidates: [accept_return_in_store, log_unidentified_return_parcel]
            args: {return_id: R-71055, warehouse_id: WH-AVON}
            output: {return_id: R-71055, status: awaiting inspection}
          - id: "1.2"
            text: Compare the number on it with the unit we sent
            tool: verify_returned_serial_number
            candidates: [check_warranty_coverage, check_product_recall]
            needs: ["1.1"]
            args: {return_id: "${1.1:return_id}", serial_number: MC-20418}
            output: {return_id: R-71055, match: true}
          - id: "1.3"
            text: Enter its condition through grade_returned_item
            tool: grade_returned_item
            candidates: [get_return_inspection_report, request_return_reinspection]
            needs: ["1.2"]
            args: {return_id: "${1.2:return_id}", grade: unopened, notes: Sealed}
            output: {return_id: R-71055, grade: unopened}
          - id: "1.4"
            text: Send it to the sender or to the shelf, as its number dictates
            tool: restock_returned_item # decided by 1.2
            candidates: [ship_back_refused_return, route_return_to_outlet]
            needs: ["1.3"]
            args: {return_id: "${1.3:return_id}", warehouse_id: WH-AVON}
            output: {return_id: R-71055, goods_value: 240.0, payment_id: PAY-52744, deductions: 0}
          - id: "1.5"
            text: Repay what it is worth by the route that still works
            tool: refund_to_bank_account
            candidates: [refund_partial_payment, issue_return_store_credit]
            needs: ["1.4"]
            args: {payment_id: "${1.4:payment_id}", bank_account_id: BA-4410, amount: "${1.4:goods_value}"}
            output: {refund_id: RF-9177}
      - id: "2"
        text: The interface
        steps:
          - id: "2.1"
            text: Record that the second box has landed too
            tool: receive_return_at_warehouse
            candidates: [receive_supplier_delivery, log_unidentified_return_parcel]
            args: {return_id: R-71056, warehouse_id: WH-AVON}
            output: {return_id: R-71056, order_id: A-41770, outbound_shipment_id: SH-42870}
          - id: "2.2"
            text: Flag that what was inside is not what was agreed, mentioning the lead
            tool: report_return_contents_mismatch
            candidates: [log_unidentified_return_parcel, grade_returned_item]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}", details: Only a power lead inside}
            check: {details: {contains: [lead]}}
            output: {return_id: R-71056, flagged: true}
          - id: "2.3"
            text: Look at the bench photograph and weight from the day it left us
            tool: get_shipment_packing_evidence
            candidates: [get_proof_of_delivery, get_return_inspection_report]
            needs: ["2.1"]
            args: {shipment_id: "${2.1:outbound_shipment_id}"}
            output: {scanned: [audio interface], weight_kg: 1.9}
          - id: "2.4"
            text: See what the courier's last scan made it weigh on the way back
            tool: track_return_parcel
            candidates: [list_shipment_scan_history, get_packaged_product_dimensions]
            needs: ["2.1"]
            args: {return_id: "${2.1:return_id}"}
            output: {scan: delivered, weight_kg: 0.4}
      - id: "3"
        text: Ask the studio
        steps:
          - id: "3.1"
            text: Start a case with create_support_ticket against that order, asking where the interface is
            tool: create_support_ticket
            candidates: [open_fraud_case, reopen_support_ticket]
            needs: ["2.1", "2.2", "2.3", "2.4"]
            args: {customer_id: C-72231, subject: Interface missing from return,
              description: "${2.2:return_id} left at ${2.3:weight_kg} kg and came back at ${2.4:weight_kg} kg",
              order_id: "${2.1:order_id}"}
            output: {ticket_id: T-21850}
          - id: "3.2"
            text: Route it to the team named
            tool: transfer_ticket_to_queue
            candidates: [assign_ticket_to_agent, escalate_support_ticket]
            needs: ["3.1"]
            args: {ticket_id: "${3.1:ticket_id}", queue_id: Q-RETURNS, reason: Item missing from box}
            check: {reason: false}
            output: {ticket_id: T-21850, queue_id: Q-RETURNS}
          - id: "3.3"
            text: Make the named agent its owner
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            needs: ["3.2"]
            args: {ticket_id: "${3.2:ticket_id}", agent_id: AG-262}
            output: {ticket_id: T-21850, owner: AG-262}
          - id: "3.4"
            text: Give it the level of urgency asked for
            tool: set_ticket_priority
            candidates: [check_ticket_response_deadline, escalate_support_ticket]
            needs: ["3.1"]
            args: {ticket_id: "${3.1:ticket_id}", priority: high}
            output: {priority: high}

  - id: first-aid-shelf-date-check
    category: returns and warranty
    query: >-
      It is 1 September 2026, and the quarterly date check of the pharmacy aisle at WH-CORBY is due, looking 60 days
      ahead. Anything already past its date is blocked, counted, and then lost from the books in full; the counter will
      report 44, and any difference is accepted. Anything still in date gets one permanent cut, as deep as the system
      advises to clear it by its date. Find out too whether any order or kit relies on the expired goods and what offers
      cover the rest, and reorder the advised amount.
    context: >-
      Percentages are written as whole numbers, such as 10.
    plan:
      - id: "1"
        text: Find the short dates
        steps:
          - id: "1.1"
            text: List what is near or past its use-by there
            tool: list_expiring_stock_batches
            candidates: [list_markdown_candidates, list_stock_movements]
            args: {warehouse_id: WH-CORBY, days: 60}
            output: {batches: [{batch_id: B-20771, sku: EYE-WSH-500, item: eye wash, use_by: "2026-08-28"},
              {batch_id: B-21904, sku: SUN-F50, item: sun cream, use_by: "2026-10-25"}]}
      - id: "2"
        text: The eye wash
        steps:
          - id: "2.1"
            text: Cut its price or stop it being picked, as its date requires
            tool: quarantine_stock_batch # decided by 1.1
            candidates: [apply_clearance_markdown, release_quarantined_batch]
            needs: ["1.1"]
            args: {batch_id: "${1.1:batches.0.batch_id}", reason: Past its date}
            check: {reason: false}
            output: {batch_id: B-20771, sku: EYE-WSH-500, units_on_record: 46}
          - id: "2.2"
            text: See whether anyone's order is already waiting for more of it to come in
            tool: list_sku_back_orders
            candidates: [get_next_restock_date, trace_batch_shipments]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", warehouse_id: WH-CORBY}
            output: {lines: []}
          - id: "2.3"
            text: Have the bottles checked by hand, with request_stock_cycle_count
            tool: request_stock_cycle_count
            candidates: [record_stock_count_result, get_warehouse_stock_on_hand]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}", warehouse_id: WH-CORBY}
            output: {count_id: CNT-2230}
          - id: "2.4"
            text: Submit the number found
            tool: record_stock_count_result
            candidates: [approve_stock_count_variance, receive_stock_transfer]
            needs: ["2.3"]
            args: {count_id: "${2.3:count_id}", quantity: 44}
            output: {count_id: CNT-2230, variance: -2}
          - id: "2.5"
            text: Accept the difference
            tool: approve_stock_count_variance
            candidates: [write_off_damaged_stock, report_short_pick]
            needs: ["2.4"]
            args: {count_id: "${2.4:count_id}", reason: Two not found}
            check: {reason: false}
            output: {sku: EYE-WSH-500, on_hand: 44}
          - id: "2.6"
            text: Book the loss of all that remain
            tool: write_off_damaged_stock
            candidates: [scrap_returned_item, write_off_payment_balance]
            needs: ["2.5"]
            args: {sku: "${2.5:sku}", warehouse_id: WH-CORBY, quantity: "${2.5:on_hand}", reason: Expired}
            check: {reason: false}
            output: {sku: EYE-WSH-500, on_hand: 0}
          - id: "2.7"
            text: Find which of our multi-item kits have it as a part
            tool: list_bundles_containing_sku
            candidates: [list_bundle_components, list_product_spare_parts]
            needs: ["2.1"]
            args: {sku: "${2.1:sku}"}
            output: {bundles: [{bundle_sku: KIT-WORKSHOP}]}
          - id: "2.8"
            text: Ask how many to buy in, now that there are none
            tool: calculate_replenishment_quantity
            candidates: [get_next_restock_date, set_stock_reorder_point]
            needs: ["2.6"]
            args: {sku: "${2.6:sku}", warehouse_id: WH-CORBY}
            output: {sku: EYE-WSH-500, quantity: 120}
          - id: "2.9"
            text: Place that through request_supplier_replenishment
            tool: request_supplier_replenishment
            candidates: [send_stock_to_store, create_warehouse_stock_transfer]
            needs: ["2.8"]
            args: {sku: "${2.8:sku}", warehouse_id: WH-CORBY, quantity: "${2.8:quantity}"}
            output: {inbound_id: IN-6790}
      - id: "3"
        text: The sun cream
        steps:
          - id: "3.1"
            text: Learn how big a reduction would shift it in time
            tool: recommend_markdown_depth
            candidates: [simulate_price_margin, list_markdown_candidates]
            needs: ["1.1"]
            args: {sku: "${1.1:batches.1.sku}", clear_by: "${1.1:batches.1.use_by}"}
            output: {sku: SUN-F50, percent: 40}
          - id: "3.2"
            text: Give the sun cream the treatment that its date calls for
            tool: apply_clearance_markdown # decided by 1.1
            candidates: [quarantine_stock_batch, create_sale_price, schedule_stepped_markdown]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}", percent: "${3.1:percent}", market: UK}
            check: {market: {one_of: [GB, null]}}
            output: {price: 5.4}
          - id: "3.3"
            text: Tell the buyer, from list_product_promotions, what else comes off that price
            tool: list_product_promotions
            candidates: [list_live_campaigns, get_sale_price_window]
            needs: ["3.1"]
            args: {sku: "${3.1:sku}"}
            output: {promotions: []}

  - id: cafe-with-two-broken-machines
    category: returns and warranty
    query: >-
      The Quiet Goat café (C-73340) has claims WC-4580, a grinder, and WC-4581, a dishwasher. Our engineer found a stone
      in the grinder's burrs, and a failed heater in the dishwasher. Rule on each by its own cover. Whatever is accepted
      is to be mended on 6 October 2026; whatever is refused they will pay to have mended, up to 150 GBP. They want plan
      EW-TRADE added to the dishwasher, and their ticket T-21902 given to AG-410, with a guide to caring for the grinder
      to pass on.
    context: >-
      Remedies are "repair", "replacement" and "refund". Dates are given with no time of day.
    plan:
      - id: "1"
        text: The grinder
        steps:
          - id: "1.1"
            text: Bring up where its claim stands
            tool: get_warranty_claim_status
            candidates: [get_repair_progress, get_return_status]
            args: {claim_id: WC-4580}
            output: {claim_id: WC-4580, stage: assessed, sku: GRN-PRO-64, covered_faults: [motor, switch],
              exclusions: [foreign objects, limescale]}
          - id: "1.2"
            text: Accept or refuse it, in the light of the stone
            tool: deny_warranty_claim # decided by 1.1
            candidates: [approve_warranty_claim, reject_return_request]
            needs: ["1.1"]
            args: {claim_id: "${1.1:claim_id}", reason: Foreign object in the burrs}
            output: {claim_id: WC-4580, sku: GRN-PRO-64, status: denied}
          - id: "1.3"
            text: Price the fitting of new burrs
            tool: quote_item_repair
            candidates: [list_product_spare_parts, quote_trade_in_value]
            needs: ["1.2"]
            args: {sku: "${1.2:sku}", fault_description: Burrs chipped by a stone}
            output: {quote_id: RQ-7888, amount: 118.0}
          - id: "1.4"
            text: Send it to the workshop, if the price is one they have agreed to
            tool: book_paid_repair # decided by 1.3
            candidates: [book_warranty_repair, charge_saved_payment_method]
            needs: ["1.3"]
            args: {quote_id: "${1.3:quote_id}", customer_id: C-73340}
            output: {repair_id: RE-2401}
          - id: "1.5"
            text: Find when they can expect it back
            tool: get_repair_progress
            candidates: [get_shipment_arrival_estimate, complete_item_repair]
            needs: ["1.4"]
            args: {repair_id: "${1.4:repair_id}"}
            output: {stage: booked, expected: "2026-10-09"}
      - id: "2"
        text: The dishwasher
        steps:
          - id: "2.1"
            text: Open its claim with get_warranty_claim_status
            tool: get_warranty_claim_status
            candidates: [open_warranty_claim, get_carrier_claim_status]
            args: {claim_id: WC-4581}
            output: {claim_id: WC-4581, stage: assessed, order_id: A-28814, line_id: L2, covered_faults: [pump, heater],
              exclusions: [blocked filters]}
          - id: "2.2"
            text: Rule on the second claim, given what the engineer found
            tool: approve_warranty_claim # decided by 2.1
            candidates: [deny_warranty_claim, approve_return_request]
            needs: ["2.1"]
            args: {claim_id: "${2.1:claim_id}", remedy: repair}
            output: {claim_id: WC-4581, status: approved}
          - id: "2.3"
            text: Get the dishwasher on to the bench, on the terms that ruling brings
            tool: book_warranty_repair # decided by 2.2
            candidates: [book_paid_repair, book_return_home_collection]
            needs: ["2.2"]
            args: {claim_id: "${2.2:claim_id}", date: "2026-10-06"}
            output: {repair_id: RE-2402, date: "2026-10-06"}
          - id: "2.4"
            text: Attach the protection they want for later years
            tool: add_extended_warranty
            candidates: [register_product_warranty, renew_price_contract]
            needs: ["2.1"]
            args: {order_id: "${2.1:order_id}", line_id: "${2.1:line_id}", plan_id: EW-TRADE}
            output: {cover_ends: "2030-01-12"}
          - id: "2.5"
            text: See what the workshop now expects for the dishwasher, through get_repair_progress
            tool: get_repair_progress
            candidates: [get_warranty_claim_status, get_shipment_arrival_estimate]
            needs: ["2.3"]
            args: {repair_id: "${2.3:repair_id}"}
            output: {stage: booked, expected: "2026-10-08"}
      - id: "3"
        text: Hand over
        steps:
          - id: "3.1"
            text: Use assign_ticket_to_agent for their case
            tool: assign_ticket_to_agent
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            args: {ticket_id: T-21902, agent_id: AG-410}
            output: {ticket_id: T-21902, owner: AG-410}
          - id: "3.2"
            text: Leave the new owner an unsent answer to look over, with both job numbers in it
            tool: draft_ticket_reply
            candidates: [send_ticket_reply, add_internal_ticket_note]
            needs: ["1.4", "2.3", "3.1"]
            args: {ticket_id: "${3.1:ticket_id}", message: "Your jobs are ${1.4:repair_id} and ${2.3:repair_id}."}
            check: {message: {contains: ["${1.4:repair_id}", "${2.3:repair_id}"]}}
            output: {draft_id: DR-644}
          - id: "3.3"
            text: Look in the help centre for a piece on keeping stones out of a grinder
            tool: search_help_articles
            candidates: [search_answered_product_questions, get_product_user_manual]
            args: {query: grinder care}
            check: {query: false}
            output: {articles: [{article_id: HA-188, title: Looking after a coffee grinder}]}
          - id: "3.4"
            text: Get its text and public link for the new owner
            tool: get_help_article
            candidates: [publish_help_article, draft_help_article]
            needs: ["3.3"]
            args: {article_id: "${3.3:articles.0.article_id}"}
            output: {body: Sieve each new sack of beans., url: "https://help.example.com/ha-188"}

  - id: covering-the-repairs-desk
    category: returns and warranty
    query: >-
      The only agent on the repairs queue, Q-REPAIRS, is off sick, and you are covering on 2 June 2026. Of the tickets
      there, fold any repeat into the older one. A case with under two hours on the clock becomes "urgent" and goes to
      AG-377; one with longer may sleep until the day its repair is due. Anything about a refund belongs with
      Q-PAYMENTS. Where the workshop has left a job tested but not signed off, sign it off in the words of its card.
    context: >-
      Dates are given with no time of day.
    outcomes: ["1.3", "2.3", "2.5", "3.3", "3.4"]
    plan:
      - id: "1"
        text: Take stock
        steps:
          - id: "1.1"
            text: See what is waiting for that team
            tool: list_queue_tickets
            candidates: [list_customer_tickets, list_overdue_held_orders]
            args: {queue_id: Q-REPAIRS}
            output: {tickets: [{ticket_id: T-22001, subject: Hearing loop repair RE-2420}, {ticket_id: T-22004,
              subject: Telescope repair RE-2431}, {ticket_id: T-22009, subject: Again about RE-2420},
              {ticket_id: T-22012, subject: Refund not received}]}
          - id: "1.2"
            text: Join the repeat to its original
            tool: merge_support_tickets
            candidates: [resolve_support_ticket, reopen_support_ticket]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:tickets.0.ticket_id}", duplicate_ticket_id: "${1.1:tickets.2.ticket_id}"}
            output: {ticket_id: T-22001, repair_id: RE-2420}
          - id: "1.3"
            text: Pass the one about money to the right team
            tool: transfer_ticket_to_queue
            candidates: [escalate_support_ticket, assign_ticket_to_agent]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:tickets.3.ticket_id}", queue_id: Q-PAYMENTS, reason: About a refund}
            check: {reason: false}
            output: {queue_id: Q-PAYMENTS}
      - id: "2"
        text: The hearing loop
        steps:
          - id: "2.1"
            text: How long before we break our promise on this case? Look
            tool: check_ticket_response_deadline
            candidates: [get_repair_progress, get_return_window_deadline]
            needs: ["1.2"]
            args: {ticket_id: "${1.2:ticket_id}"}
            output: {ticket_id: T-22001, minutes_left: 40}
          - id: "2.2"
            text: Let it sleep or mark it pressing, by the clock
            tool: set_ticket_priority # decided by 2.1
            candidates: [snooze_support_ticket, escalate_support_ticket]
            needs: ["2.1"]
            args: {ticket_id: "${2.1:ticket_id}", priority: urgent}
            output: {ticket_id: T-22001, priority: urgent}
          - id: "2.3"
            text: Give it an owner, if the rule calls for one
            tool: assign_ticket_to_agent # decided by 2.1
            candidates: [transfer_ticket_to_queue, escalate_support_ticket]
            needs: ["2.2"]
            args: {ticket_id: "${2.2:ticket_id}", agent_id: AG-377}
            output: {owner: AG-377}
          - id: "2.4"
            text: Look in on the job with get_repair_progress
            tool: get_repair_progress
            candidates: [get_warranty_claim_status, get_return_status]
            needs: ["1.2"]
            args: {repair_id: "${1.2:repair_id}"}
            output: {repair_id: RE-2420, stage: tested, card: resoldered input socket}
          - id: "2.5"
            text: Release the loop to its owner if it is ready
            tool: complete_item_repair # decided by 2.4
            candidates: [close_completed_return, release_exchange_item_early]
            needs: ["2.4"]
            args: {repair_id: "${2.4:repair_id}", work_done: "${2.4:card}"}
            check: {work_done: {contains: [input socket]}}
            output: {status: released}
      - id: "3"
        text: The telescope
        steps:
          - id: "3.1"
            text: Read this one's clock through check_ticket_response_deadline
            tool: check_ticket_response_deadline
            candidates: [get_support_ticket, check_delivery_promise_met]
            needs: ["1.1"]
            args: {ticket_id: "${1.1:tickets.1.ticket_id}"}
            output: {ticket_id: T-22004, minutes_left: 2800, repair_id: RE-2431}
          - id: "3.2"
            text: See what the workshop is waiting for, and when it expects to finish
            tool: get_repair_progress
            candidates: [quote_item_repair, get_back_order_estimate]
            needs: ["3.1"]
            args: {repair_id: "${3.1:repair_id}"}
            output: {repair_id: RE-2431, stage: awaiting parts, parts_awaited: [focuser], expected: "2026-06-04"}
          - id: "3.3"
            text: Release the telescope as well, if it is ready
            tool: null # decided by 3.2
            candidates: [complete_item_repair, book_warranty_repair]
            needs: ["3.2"]
          - id: "3.4"
            text: Handle the telescope's case as its own clock allows
            tool: snooze_support_ticket # decided by 3.1
            candidates: [set_ticket_priority, assign_ticket_to_agent]
            needs: ["3.1", "3.2"]
            args: {ticket_id: "${3.1:ticket_id}", until: "${3.2:expected}"}
            output: {wakes: "2026-06-04"}
