title: { reply: case.type_cancel }
description: Cancel an order. One that has shipped becomes a refund, and a delivered one a return.
steps:
  - collect: order
  - collect: reason
    optional: true
  - act: cancel
