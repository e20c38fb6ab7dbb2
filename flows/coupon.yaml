title: { reply: case.type_coupon }
description: Ask for a coupon as compensation for trouble with an order.
steps:
  - collect: order
  - check: coupon
  - collect: reason
    ask: { reply: flow.ask_problem }
  - act: coupon
