title: { reply: case.type_note }
description: Add the customer's note to an order.
steps:
  - collect: order
  - check: note
  - collect: note
    after: [备注, 留言, 留个言, note, remark]
  - act: note
