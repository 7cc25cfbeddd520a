# Model-written and model-checked. docs/shop.md is the data sheet.
format: 1
name: shop
version: "2"
