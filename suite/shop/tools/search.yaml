tools:
  # Running a search
  - name: search_products_by_keyword
    description: Return ranked products from the whole shop that match words typed by a shopper.
    parameters: {type: object, properties: {query: {type: string}, locale: {type: string}, limit: {type: integer}}, required: [query]}
    read_only: true
    check: {query: false}
  - name: search_within_category
    description: Return ranked products that match typed words, looking inside one chosen category only.
    parameters: {type: object, properties: {query: {type: string}, category_id: {type: string}}, required: [query, category_id]}
    read_only: true
  - name: search_products_by_image
    description: Return products that look like the item in a photograph uploaded by a shopper.
    parameters: {type: object, properties: {file_id: {type: string}, limit: {type: integer}}, required: [file_id]}
    read_only: true
  - name: browse_category_results
    description: Return the ranked products on a category's landing page without using any search words.
    parameters: {type: object, properties: {category_id: {type: string}, page: {type: integer}}, required: [category_id]}
    read_only: true
  - name: get_next_search_page
    description: Return the following page of results for a search that has already been run.
    parameters: {type: object, properties: {search_id: {type: string}, cursor: {type: string}}, required: [search_id, cursor]}
    read_only: true
  # Filtering and sorting
  - name: list_search_facets
    description: List the filters available for an existing search with the result count for each value.
    parameters: {type: object, properties: {search_id: {type: string}}, required: [search_id]}
    read_only: true
  - name: apply_search_filter
    description: Narrow an existing search to products with a chosen brand, colour or other facet value.
    parameters: {type: object, properties: {search_id: {type: string}, facet: {type: string}, value: {type: string}}, required: [search_id, facet, value]}
    read_only: true
    check: {facet: false}
  - name: remove_search_filter
    description: Drop one filter from an existing search and return the wider set of results.
    parameters: {type: object, properties: {search_id: {type: string}, facet: {type: string}}, required: [search_id, facet]}
    read_only: true
  - name: sort_search_results
    description: Reorder an existing search by price, rating or newness without changing which products match.
    parameters: {type: object, properties: {search_id: {type: string}, sort_by: {type: string}}, required: [search_id, sort_by]}
    read_only: true
    check: {sort_by: false}
  - name: configure_category_search_facets
    description: Choose which filters all shoppers are offered when searching within a given category.
    parameters: {type: object, properties: {category_id: {type: string}, facets: {type: array}}, required: [category_id, facets]}
    read_only: false
  # Autocomplete and spelling
  - name: get_search_autocomplete
    description: Return suggested full queries for the first few characters typed into the search box.
    parameters: {type: object, properties: {prefix: {type: string}, locale: {type: string}}, required: [prefix]}
    read_only: true
  - name: correct_search_spelling
    description: Return the most likely intended spelling of a complete query without running the search.
    parameters: {type: object, properties: {query: {type: string}, locale: {type: string}}, required: [query]}
    read_only: true
  - name: add_autocomplete_phrase
    description: Add a hand-picked phrase to the suggestions that appear beneath the search box.
    parameters: {type: object, properties: {phrase: {type: string}, locale: {type: string}}, required: [phrase, locale]}
    read_only: false
  - name: suppress_autocomplete_phrase
    description: Stop a phrase being suggested beneath the search box while leaving it searchable.
    parameters: {type: object, properties: {phrase: {type: string}, locale: {type: string}, reason: {type: string}}, required: [phrase]}
    read_only: false
  # Synonyms
  - name: list_search_synonyms
    description: List the synonym rules that currently expand a given word when shoppers search for it.
    parameters: {type: object, properties: {term: {type: string}, locale: {type: string}}, required: [term]}
    read_only: true
  - name: create_mutual_search_synonyms
    description: Make several search terms equivalent so that each also finds the results of the others.
    parameters: {type: object, properties: {terms: {type: array}, locale: {type: string}}, required: [terms, locale]}
    read_only: false
  - name: create_one_way_search_synonym
    description: Make one search term also find another term's results, but not the reverse.
    parameters: {type: object, properties: {from_term: {type: string}, to_term: {type: string}, locale: {type: string}}, required: [from_term, to_term, locale]}
    read_only: false
  - name: delete_search_synonym
    description: Remove a synonym rule so that its terms are matched separately in future searches.
    parameters: {type: object, properties: {synonym_id: {type: string}}, required: [synonym_id]}
    read_only: false
  # Placing products in results
  - name: pin_search_result
    description: Fix a product at an exact position in the results for one search query.
    parameters: {type: object, properties: {query: {type: string}, product_id: {type: string}, position: {type: integer}}, required: [query, product_id, position]}
    read_only: false
  - name: boost_product_search_rank
    description: Raise a product's ranking score across all matching queries without guaranteeing it a position.
    parameters: {type: object, properties: {product_id: {type: string}, weight: {type: number}, ends_at: {type: string}}, required: [product_id, weight]}
    read_only: false
  - name: demote_product_search_rank
    description: Lower a product's ranking score across all matching queries while keeping it in the results.
    parameters: {type: object, properties: {product_id: {type: string}, weight: {type: number}, ends_at: {type: string}}, required: [product_id, weight]}
    read_only: false
  - name: exclude_product_from_query
    description: Hide a product from the results of one query and leave other searches unaffected.
    parameters: {type: object, properties: {query: {type: string}, product_id: {type: string}}, required: [query, product_id]}
    read_only: false
  - name: remove_search_ranking_override
    description: Delete a manual pin, boost, demotion or exclusion so that normal ranking applies again.
    parameters: {type: object, properties: {override_id: {type: string}}, required: [override_id]}
    read_only: false
  # Ranking profiles
  - name: explain_product_search_rank
    description: Break down the scores and overrides that give a product its position for a query.
    parameters: {type: object, properties: {query: {type: string}, product_id: {type: string}}, required: [query, product_id]}
    read_only: true
  - name: preview_search_ranking_profile
    description: Show how a draft ranking profile would order a query's results without affecting shoppers.
    parameters: {type: object, properties: {profile_id: {type: string}, query: {type: string}}, required: [profile_id, query]}
    read_only: true
  - name: start_search_ranking_experiment
    description: Send a share of live searches to a draft ranking profile to measure its effect.
    parameters: {type: object, properties: {profile_id: {type: string}, traffic_percent: {type: number}}, required: [profile_id, traffic_percent]}
    read_only: false
  - name: publish_search_ranking_profile
    description: Make a draft ranking profile the live ranking for every shopper in a market.
    parameters: {type: object, properties: {profile_id: {type: string}, market: {type: string}}, required: [profile_id, market]}
    read_only: false
  # Index
  - name: get_product_index_status
    description: Report whether a product is in the search index and when it was last refreshed.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: reindex_single_product
    description: Refresh one product's entry in the search index from its latest catalogue data.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: false
  - name: rebuild_search_index
    description: Start a background job that regenerates a market's entire search index from scratch.
    parameters: {type: object, properties: {market: {type: string}}, required: [market]}
    read_only: false
  - name: remove_product_from_index
    description: Drop a product from all search results while its page stays reachable by direct link.
    parameters: {type: object, properties: {product_id: {type: string}, reason: {type: string}}, required: [product_id]}
    read_only: false
  - name: get_index_rebuild_progress
    description: Return the completion percentage and any errors of a running search index rebuild.
    parameters: {type: object, properties: {job_id: {type: string}}, required: [job_id]}
    read_only: true
  # Query reports
  - name: list_top_search_queries
    description: List the queries that shoppers ran most often in a market over a period.
    parameters: {type: object, properties: {market: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [market, from_date, to_date]}
    read_only: true
  - name: list_zero_result_queries
    description: List the queries that found no products at all in a market over a period.
    parameters: {type: object, properties: {market: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [market, from_date, to_date]}
    read_only: true
  - name: get_search_query_conversion
    description: Return the share of searches for one query that led to clicks and purchases.
    parameters: {type: object, properties: {query: {type: string}, from_date: {type: string}, to_date: {type: string}}, required: [query]}
    read_only: true
  - name: list_product_search_terms
    description: List the queries that most often led shoppers to open one particular product's page.
    parameters: {type: object, properties: {product_id: {type: string}, limit: {type: integer}}, required: [product_id]}
    read_only: true
  # Recommendations
  - name: recommend_similar_products
    description: Suggest comparable products that a shopper could buy instead of a given product.
    parameters: {type: object, properties: {product_id: {type: string}, limit: {type: integer}}, required: [product_id]}
    read_only: true
    check: {limit: false}
  - name: recommend_products_bought_together
    description: Suggest products that other shoppers often bought in the same order as a given product.
    parameters: {type: object, properties: {product_id: {type: string}, limit: {type: integer}}, required: [product_id]}
    read_only: true
  - name: recommend_products_for_customer
    description: Suggest new products for one customer based on their own browsing and past purchases.
    parameters: {type: object, properties: {customer_id: {type: string}, limit: {type: integer}}, required: [customer_id]}
    read_only: true
  - name: recommend_products_to_rebuy
    description: Suggest consumables a customer has bought before and is probably about to need again.
    parameters: {type: object, properties: {customer_id: {type: string}, limit: {type: integer}}, required: [customer_id]}
    read_only: true
  - name: recommend_trending_products
    description: Suggest the products gaining popularity fastest among all shoppers in a given category.
    parameters: {type: object, properties: {category_id: {type: string}, market: {type: string}}, required: [category_id]}
    read_only: true
  # Tuning recommendations
  - name: explain_product_recommendation
    description: Return the past views and purchases that caused a product to be suggested to a customer.
    parameters: {type: object, properties: {customer_id: {type: string}, product_id: {type: string}}, required: [customer_id, product_id]}
    read_only: true
  - name: dismiss_product_recommendation
    description: Stop one product being suggested to a customer who is not interested in it.
    parameters: {type: object, properties: {customer_id: {type: string}, product_id: {type: string}}, required: [customer_id, product_id]}
    read_only: false
  - name: mute_recommendation_category
    description: Stop every product in a category being suggested to one particular customer in future.
    parameters: {type: object, properties: {customer_id: {type: string}, category_id: {type: string}}, required: [customer_id, category_id]}
    read_only: false
  - name: ignore_purchase_for_recommendations
    description: Stop a past purchase, such as a present, from influencing a customer's future suggestions.
    parameters: {type: object, properties: {customer_id: {type: string}, order_id: {type: string}, line_id: {type: string}}, required: [customer_id, order_id, line_id]}
    read_only: false
  # Saved searches
  - name: save_customer_search
    description: Store a search's words and filters under a name in a customer's account for later.
    parameters: {type: object, properties: {customer_id: {type: string}, search_id: {type: string}, name: {type: string}}, required: [customer_id, search_id, name]}
    read_only: false
  - name: list_saved_searches
    description: List the named searches that a customer has chosen to keep in their account.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: true
  - name: run_saved_search
    description: Run one of a customer's stored searches again and return the products matching now.
    parameters: {type: object, properties: {saved_search_id: {type: string}}, required: [saved_search_id]}
    read_only: true
  - name: set_saved_search_alerts
    description: Set how often, if ever, a customer is told of new matches for a stored search.
    parameters: {type: object, properties: {saved_search_id: {type: string}, frequency: {type: string}}, required: [saved_search_id, frequency]}
    read_only: false
  - name: delete_saved_search
    description: Remove a stored search from a customer's account together with any alerts for it.
    parameters: {type: object, properties: {saved_search_id: {type: string}}, required: [saved_search_id]}
    read_only: false
  # Browsing history
  - name: list_recently_viewed_products
    description: List the product pages a customer has opened lately, with the most recent first.
    parameters: {type: object, properties: {customer_id: {type: string}, limit: {type: integer}}, required: [customer_id]}
    read_only: true
  - name: list_recent_search_queries
    description: List the words a customer has lately typed into the search box, newest first.
    parameters: {type: object, properties: {customer_id: {type: string}, limit: {type: integer}}, required: [customer_id]}
    read_only: true
  - name: remove_browsing_history_item
    description: Remove one product from a customer's recently viewed list and keep the other entries.
    parameters: {type: object, properties: {customer_id: {type: string}, product_id: {type: string}}, required: [customer_id, product_id]}
    read_only: false
  - name: clear_browsing_history
    description: Empty the recently viewed list, so that no product page a customer has opened is remembered.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: false
  - name: clear_search_query_history
    description: Forget every phrase a customer has typed into the search box, leaving their saved searches intact.
    parameters: {type: object, properties: {customer_id: {type: string}}, required: [customer_id]}
    read_only: false
