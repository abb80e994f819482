title: An integer above 2^53 keeps its digits
level: should
source: https://github.com/earendil-works/pi/issues/8943
about: >-
  A parser that reads every number as a double rounds this id, so that the tool acts on another
  record and the history says that the model asked for it.
point: loop
request:
  messages:
    - {role: user, content: Look up order 9007199254740993.}
  tools:
    - name: get_order
      description: Looks up an order.
      input_schema: {type: object, properties: {order_id: {type: integer}}, required: [order_id]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_order, input: {order_id: 9007199254740993}}
    calls:
      - {name: get_order, result: order shipped from Łódź}
  - reply: The order has shipped.
