openapi: 3.1.0
info: {title: Returns, version: "1"}
paths:
  /orders:
    get: {operationId: list_orders, summary: List the orders of one buyer.}
  /orders/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get: {operationId: get_order, summary: Look up one order by its id.}
    delete: {operationId: cancel_order, summary: Cancel an order that has not shipped.}
  /orders/{id}/refund:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get: {operationId: preview_refund, summary: Work out a refund without sending it.}
    post: {operationId: refund_order, summary: Send money back to the original payment method.}
  /orders/{id}/return-label:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    post: {summary: Issue a prepaid label for sending goods back.}
  /messages:
    post:
      operationId: email_buyer
      summary: Send an email to a buyer.
      parameters: [{name: attach, in: query, description: The id of a label to attach., schema: {type: string}}]
