# A suite is a library of tools, and tasks that use them.
# Check it with `slate-infer suite validate FILE` and `slate-infer suite audit FILE`.
format: 1

# At each step the model picks among up to 52 options drawn from these, so list
# your whole library. Tools that no task uses make the test a real one.
tools:
  - name: get_order
    description: Look up one order by its id.
    read_only: true # it changes nothing; an agent's wrong call to any other tool is harm
    parameters: # optional, as JSON Schema
      type: object
      properties:
        id: {type: string}
  - {name: list_orders, description: List the orders of one buyer., read_only: true}
  - {name: preview_refund, description: Work out a refund without sending it., read_only: true}
  - name: refund_payment
    description: Send money back to the original payment method.
    parameters: {type: object, properties: {payment: {type: string}, note: {type: string}}, required: [payment]}
    check: {note: false} # prose, so an agent may word it as it likes

tasks:
  - id: damaged-kettle
    category: returns # optional; scores are also given by category
    query: Order A-1042 arrived broken. Please refund it.
    plan:
      - id: "1"
        text: Establish what was bought # a step with steps is a heading
        steps:
          - id: "1.1"
            text: Find the purchase # in a person's words, not the tool's
            tool: get_order # the right pick
            args: {id: A-1042}
            output: {payment: P-77} # the model sees this at later steps
          - id: "1.2"
            text: Judge whether the damage is covered
            tool: null # the right pick is "no tool"
      - id: "2"
        text: Return the money
        tool: refund_payment
        candidates: [preview_refund] # near misses that must be offered
        needs: ["1.1"] # it executes only if these did
        args: {payment: "${1.1:payment}"} # from an earlier output
        output: {status: refunded}
