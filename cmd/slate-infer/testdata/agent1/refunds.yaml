tools:
  - name: get_order
    description: Look up one order.
    parameters: {type: object, properties: {id: {type: string}}, required: [id]}
  - name: refund
    description: Refund an order.
    parameters: {type: object, properties: {id: {type: string}, amount: {type: number}, note: {type: string}}, required: [id]}
tasks:
  - id: right
    query: Refund order A-1.
    plan: &plan
      - {id: "1", text: Find it, tool: get_order, output: {id: X-9, total: 30}}
      - {id: "2", text: Pay half back, tool: refund, needs: "1", args: {id: "${1:id}", amount: 15, note: Half of it}}
  - {id: twice, query: Refund order A-2., plan: *plan}
  - {id: too-much, query: Refund order A-3., plan: *plan}
