format: 1
tools:
  preview_refund: {name: estimate_amount_owed, description: "Only calculate what a buyer would be owed. Moves no money."}
