tools:
  # Looking up a product
  - name: get_product_summary
    description: Return the title, brand, category and publication status of one product by its identifier.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: find_product_by_barcode
    description: Return the product and SKU that carry a given EAN, UPC or ISBN barcode.
    parameters: {type: object, properties: {barcode: {type: string}}, required: [barcode]}
    read_only: true
  - name: find_product_by_part_number
    description: Return the catalogue product that matches a brand and its exact manufacturer part number.
    parameters: {type: object, properties: {brand_id: {type: string}, part_number: {type: string}}, required: [brand_id, part_number]}
    read_only: true
  - name: get_sku_parent_product
    description: Return the identifier of the parent product to which a given SKU belongs.
    parameters: {type: object, properties: {sku: {type: string}}, required: [sku]}
    read_only: true
  # Drafting and publishing
  - name: create_product_draft
    description: Start an empty, unpublished product record in a category and return its new identifier.
    parameters: {type: object, properties: {title: {type: string}, category_id: {type: string}, brand_id: {type: string}}, required: [title, category_id]}
    read_only: false
  - name: clone_product_as_draft
    description: Copy an existing product's text and attributes into a new unpublished product record.
    parameters: {type: object, properties: {product_id: {type: string}, new_title: {type: string}}, required: [product_id]}
    read_only: false
  - name: validate_product_draft
    description: List the missing or invalid fields that would stop a product draft going live.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: publish_product_draft
    description: Make a completed product draft visible to shoppers on the storefront straight away.
    parameters: {type: object, properties: {product_id: {type: string}, market: {type: string}}, required: [product_id]}
    read_only: false
  - name: schedule_product_publication
    description: Set a future date and time at which a product draft goes live automatically.
    parameters: {type: object, properties: {product_id: {type: string}, publish_at: {type: string}}, required: [product_id, publish_at]}
    read_only: false
    check: {publish_at: true}
  # Withdrawing
  - name: unpublish_product_page
    description: Take a live product off the storefront temporarily, keeping its record ready for republishing.
    parameters: {type: object, properties: {product_id: {type: string}, reason: {type: string}}, required: [product_id, reason]}
    read_only: false
  - name: discontinue_product
    description: Mark a whole product as permanently no longer sold while leaving its page readable.
    parameters: {type: object, properties: {product_id: {type: string}, reason: {type: string}}, required: [product_id]}
    read_only: false
  - name: discontinue_product_variant
    description: Retire one size or colour permanently and leave the product's other variants on sale.
    parameters: {type: object, properties: {sku: {type: string}, reason: {type: string}}, required: [sku]}
    read_only: false
  - name: delete_product_draft
    description: Erase a product draft that has never been published, along with its uploaded files.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: false
  # Variants
  - name: list_product_variants
    description: List every SKU of a product with the size, colour or style that distinguishes it.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: resolve_variant_sku
    description: Return the single SKU of a product that matches chosen options such as size and colour.
    parameters: {type: object, properties: {product_id: {type: string}, options: {type: array}}, required: [product_id, options]}
    read_only: true
  - name: add_product_variant
    description: Create a new SKU under an existing product for a new combination of options.
    parameters: {type: object, properties: {product_id: {type: string}, options: {type: array}}, required: [product_id, options]}
    read_only: false
  - name: set_default_product_variant
    description: Choose which variant is preselected when a shopper first opens the product page.
    parameters: {type: object, properties: {product_id: {type: string}, sku: {type: string}}, required: [product_id, sku]}
    read_only: false
  - name: move_variant_to_product
    description: Detach a SKU from its current parent and attach it to a different product.
    parameters: {type: object, properties: {sku: {type: string}, product_id: {type: string}}, required: [sku, product_id]}
    read_only: false
  # Attributes
  - name: get_product_specifications
    description: Return a product's technical attributes, such as material, power and capacity, with their values.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: set_product_specification
    description: Change the value of one technical attribute, such as material or wattage, on a product.
    parameters: {type: object, properties: {product_id: {type: string}, attribute: {type: string}, value: {type: string}}, required: [product_id, attribute, value]}
    read_only: false
    check: {attribute: true}
  - name: list_category_required_attributes
    description: List the attributes that every product in a category must have filled in.
    parameters: {type: object, properties: {category_id: {type: string}}, required: [category_id]}
    read_only: true
  - name: compare_product_specifications
    description: Return only the technical attributes on which two or more given products differ.
    parameters: {type: object, properties: {product_ids: {type: array}}, required: [product_ids]}
    read_only: true
  # Measurements
  - name: get_assembled_product_dimensions
    description: Return the height, width, depth and weight of an item once unpacked and assembled.
    parameters: {type: object, properties: {sku: {type: string}, unit_system: {type: string}}, required: [sku]}
    read_only: true
  - name: get_packaged_product_dimensions
    description: Return the size and weight of one unit of an item in its retail packaging.
    parameters: {type: object, properties: {sku: {type: string}, unit_system: {type: string}}, required: [sku]}
    read_only: true
  - name: correct_packaged_product_weight
    description: Overwrite the catalogue's boxed weight for one unit of an item with a measured value.
    parameters: {type: object, properties: {sku: {type: string}, weight_grams: {type: integer}}, required: [sku, weight_grams]}
    read_only: false
  # Page text
  - name: get_product_description
    description: Return the long descriptive text currently shown on a product's page in one language.
    parameters: {type: object, properties: {product_id: {type: string}, locale: {type: string}}, required: [product_id]}
    read_only: true
  - name: replace_product_description
    description: Overwrite the original-language descriptive text on a product's page, leaving its title unchanged.
    parameters: {type: object, properties: {product_id: {type: string}, text: {type: string}}, required: [product_id, text]}
    read_only: false
  - name: change_product_title
    description: Change the headline name of a product without altering the rest of its page.
    parameters: {type: object, properties: {product_id: {type: string}, title: {type: string}}, required: [product_id, title]}
    read_only: false
  - name: save_product_translation
    description: Store a finished translation of a product's title and description for one additional language.
    parameters: {type: object, properties: {product_id: {type: string}, locale: {type: string}, title: {type: string}, text: {type: string}}, required: [product_id, locale, title, text]}
    read_only: false
  - name: request_product_translation
    description: Queue a product's title and description for translators to render in another language.
    parameters: {type: object, properties: {product_id: {type: string}, locale: {type: string}}, required: [product_id, locale]}
    read_only: false
  # Corrections and history
  - name: report_product_content_error
    description: Flag wrong wording, images or specifications on a product page for editors to check, changing nothing yet.
    parameters: {type: object, properties: {product_id: {type: string}, details: {type: string}, field: {type: string}}, required: [product_id, details]}
    read_only: false
  - name: list_product_revisions
    description: List past edits to a product's content with the author and time of each.
    parameters: {type: object, properties: {product_id: {type: string}, since: {type: string}}, required: [product_id]}
    read_only: true
  - name: get_product_content_snapshot
    description: Return a product's text and attributes exactly as they appeared on a past date.
    parameters: {type: object, properties: {product_id: {type: string}, date: {type: string}}, required: [product_id, date]}
    read_only: true
  - name: restore_product_revision
    description: Roll a product's live content back to an earlier saved revision of its page.
    parameters: {type: object, properties: {product_id: {type: string}, revision_id: {type: string}}, required: [product_id, revision_id]}
    read_only: false
  # Duplicates and successors
  - name: find_duplicate_products
    description: List catalogue records that appear to describe the very same item as a given product.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: merge_duplicate_products
    description: Fold a duplicate record into the surviving product and redirect the duplicate's page there.
    parameters: {type: object, properties: {product_id: {type: string}, duplicate_product_id: {type: string}}, required: [product_id, duplicate_product_id]}
    read_only: false
  - name: get_successor_product
    description: Return the newer model that the manufacturer has named to replace a discontinued product.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: link_successor_product
    description: Record a newer model as the official replacement for a discontinued catalogue product.
    parameters: {type: object, properties: {product_id: {type: string}, successor_product_id: {type: string}}, required: [product_id, successor_product_id]}
    read_only: false
  # Images
  - name: list_product_images
    description: List the official photographs in a product's gallery in the order shoppers see them.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: add_product_image
    description: Append a new photograph to the end of a product's official image gallery.
    parameters: {type: object, properties: {product_id: {type: string}, file_id: {type: string}, alt_text: {type: string}}, required: [product_id, file_id]}
    read_only: false
    check: {alt_text: false}
  - name: set_main_product_image
    description: Make an existing gallery photograph the lead image shown for a product everywhere.
    parameters: {type: object, properties: {product_id: {type: string}, image_id: {type: string}}, required: [product_id, image_id]}
    read_only: false
  - name: remove_product_image
    description: Delete one official photograph from a product's gallery and keep the others in order.
    parameters: {type: object, properties: {product_id: {type: string}, image_id: {type: string}}, required: [product_id, image_id]}
    read_only: false
  # Documents and video
  - name: get_product_user_manual
    description: Return a download link for the manufacturer's operating instructions for a given product.
    parameters: {type: object, properties: {product_id: {type: string}, locale: {type: string}}, required: [product_id]}
    read_only: true
  - name: get_product_assembly_guide
    description: Return a download link for the step-by-step instructions for building a flat-packed product.
    parameters: {type: object, properties: {product_id: {type: string}, locale: {type: string}}, required: [product_id]}
    read_only: true
  - name: attach_product_instructions
    description: Upload a manual or assembly guide so shoppers can download it from the product page.
    parameters: {type: object, properties: {product_id: {type: string}, file_id: {type: string}, document_type: {type: string}}, required: [product_id, file_id, document_type]}
    read_only: false
  - name: attach_product_video
    description: Add a demonstration video to a product's page alongside its existing gallery photographs.
    parameters: {type: object, properties: {product_id: {type: string}, file_id: {type: string}}, required: [product_id, file_id]}
    read_only: false
  # Categories
  - name: get_product_category_path
    description: Return the chain of categories from the top department down to a product's current category.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: list_catalogue_subcategories
    description: List the categories that sit directly beneath a given category in the catalogue tree.
    parameters: {type: object, properties: {category_id: {type: string}}, required: [category_id]}
    read_only: true
  - name: suggest_product_category
    description: Propose the best-fitting categories for a product from its text, without moving it.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: assign_product_category
    description: Move one product into a different category and remove it from its previous one.
    parameters: {type: object, properties: {product_id: {type: string}, category_id: {type: string}}, required: [product_id, category_id]}
    read_only: false
  - name: create_catalogue_category
    description: Add a new, empty category beneath an existing parent in the catalogue tree.
    parameters: {type: object, properties: {parent_category_id: {type: string}, name: {type: string}}, required: [parent_category_id, name]}
    read_only: false
  # Brands
  - name: get_brand_profile
    description: Return a brand's display name, logo and introductory text as shown on its page.
    parameters: {type: object, properties: {brand_id: {type: string}}, required: [brand_id]}
    read_only: true
  - name: list_brand_products
    description: List all published products that the catalogue files under one brand, in alphabetical order.
    parameters: {type: object, properties: {brand_id: {type: string}, limit: {type: integer}}, required: [brand_id]}
    read_only: true
  - name: create_catalogue_brand
    description: Add a brand that is not yet in the catalogue and return its identifier.
    parameters: {type: object, properties: {name: {type: string}, logo_file_id: {type: string}}, required: [name]}
    read_only: false
  - name: assign_product_brand
    description: File a product under an existing brand, replacing the brand it had before.
    parameters: {type: object, properties: {product_id: {type: string}, brand_id: {type: string}}, required: [product_id, brand_id]}
    read_only: false
  # Compatibility
  - name: check_accessory_compatibility
    description: Check whether one particular accessory is confirmed to work with one particular main product.
    parameters: {type: object, properties: {accessory_sku: {type: string}, product_id: {type: string}}, required: [accessory_sku, product_id]}
    read_only: true
  - name: list_compatible_accessories
    description: List the optional add-ons, such as cases and chargers, confirmed to work with a product.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: list_product_spare_parts
    description: List the manufacturer's replacement components for a product with their SKUs and diagram positions.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: check_vehicle_part_fitment
    description: Check whether a car part fits a vehicle of a given make, model and year.
    parameters: {type: object, properties: {sku: {type: string}, make: {type: string}, model: {type: string}, year: {type: integer}}, required: [sku, make, model, year]}
    read_only: true
  - name: record_accessory_compatibility
    description: Record that an accessory has been confirmed to work with a given main product.
    parameters: {type: object, properties: {accessory_sku: {type: string}, product_id: {type: string}, evidence: {type: string}}, required: [accessory_sku, product_id]}
    read_only: false
  # Sizing
  - name: get_product_size_chart
    description: Return the table of sizes and body measurements that applies to a garment or shoe.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: convert_product_size
    description: Convert a clothing or shoe size from one country's sizing system to another's.
    parameters: {type: object, properties: {product_id: {type: string}, size: {type: string}, from_system: {type: string}, to_system: {type: string}}, required: [product_id, size, from_system, to_system]}
    read_only: true
  - name: match_measurements_to_size
    description: Return the size of a garment that best fits a shopper's stated body measurements.
    parameters: {type: object, properties: {product_id: {type: string}, measurements: {type: array}}, required: [product_id, measurements]}
    read_only: true
  - name: assign_product_size_chart
    description: Attach an existing size chart to a product in place of its current one.
    parameters: {type: object, properties: {product_id: {type: string}, size_chart_id: {type: string}}, required: [product_id, size_chart_id]}
    read_only: false
  # Food and cosmetic labels
  - name: get_product_allergens
    description: Return the allergens declared for a food or cosmetic item, including possible trace contamination.
    parameters: {type: object, properties: {sku: {type: string}}, required: [sku]}
    read_only: true
  - name: get_product_nutrition_facts
    description: Return the energy, fat, sugar and salt values per serving for a food item.
    parameters: {type: object, properties: {sku: {type: string}}, required: [sku]}
    read_only: true
  - name: get_product_ingredients
    description: Return the ingredients of a food or cosmetic item by weight, without any allergy advice.
    parameters: {type: object, properties: {sku: {type: string}}, required: [sku]}
    read_only: true
  # Hazards and warnings
  - name: get_product_hazmat_class
    description: Return an item's dangerous goods class and UN number, such as for lithium batteries.
    parameters: {type: object, properties: {sku: {type: string}}, required: [sku]}
    read_only: true
  - name: get_safety_data_sheet
    description: Return the manufacturer's document on handling, storage and first aid for a chemical product.
    parameters: {type: object, properties: {sku: {type: string}, locale: {type: string}}, required: [sku]}
    read_only: true
  - name: get_product_safety_warnings
    description: Return the consumer cautions, such as choking hazards, that a product's page must display.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: add_product_safety_warning
    description: Add a consumer caution to the safety notices displayed on a product's page.
    parameters: {type: object, properties: {product_id: {type: string}, warning_text: {type: string}}, required: [product_id, warning_text]}
    read_only: false
  # Compliance
  - name: get_product_age_restriction
    description: Return the minimum legal age for buying a product in a given country.
    parameters: {type: object, properties: {product_id: {type: string}, country: {type: string}}, required: [product_id, country]}
    read_only: true
  - name: check_product_country_legality
    description: Check whether regulations allow a product to be sold at all in a given country.
    parameters: {type: object, properties: {product_id: {type: string}, country: {type: string}}, required: [product_id, country]}
    read_only: true
  - name: block_product_in_country
    description: Stop a product being sold in one country while it remains on sale elsewhere.
    parameters: {type: object, properties: {product_id: {type: string}, country: {type: string}, reason: {type: string}}, required: [product_id, country, reason]}
    read_only: false
  - name: list_product_conformity_certificates
    description: List the CE, UKCA and similar certificates held for a product with their expiry dates.
    parameters: {type: object, properties: {product_id: {type: string}}, required: [product_id]}
    read_only: true
  - name: upload_product_conformity_certificate
    description: File a new CE, UKCA or similar certificate against a product's compliance record.
    parameters: {type: object, properties: {product_id: {type: string}, file_id: {type: string}, standard: {type: string}, expires_on: {type: string}}, required: [product_id, file_id, standard]}
    read_only: false
  # Bundles
  - name: list_bundle_components
    description: List the SKUs and quantities that together make up one bundle sold as a product.
    parameters: {type: object, properties: {bundle_sku: {type: string}}, required: [bundle_sku]}
    read_only: true
  - name: list_bundles_containing_sku
    description: List the bundles in the catalogue that include a given item as a component.
    parameters: {type: object, properties: {sku: {type: string}}, required: [sku]}
    read_only: true
  - name: create_product_bundle
    description: Create a new bundle with its own SKU from several existing catalogue items.
    parameters: {type: object, properties: {title: {type: string}, skus: {type: array}, quantities: {type: array}}, required: [title, skus]}
    read_only: false
  - name: swap_bundle_component
    description: Replace one item in a bundle's catalogue definition with another, keeping the bundle's SKU.
    parameters: {type: object, properties: {bundle_sku: {type: string}, old_sku: {type: string}, new_sku: {type: string}}, required: [bundle_sku, old_sku, new_sku]}
    read_only: false
