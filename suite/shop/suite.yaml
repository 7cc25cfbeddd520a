# Model-written and model-checked. docs/protocol.md is the data sheet.
format: 1
name: shop
version: "2"
