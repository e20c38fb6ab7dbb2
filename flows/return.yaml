title: { reply: case.type_return }
description: Send delivered goods back for a refund. An undelivered order becomes a refund.
steps:
  - collect: order
  - check: return
  - collect: items
  - check: return
  - collect: reason
    ask: { reply: flow.ask_return_reason }
  - act: return
