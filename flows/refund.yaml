title: { reply: case.type_refund }
description: Refund an order. A delivered order becomes a return.
steps:
  - collect: order
  # Goods that never arrived cannot be sent back.
  - switch: reship
    when:
      status: delivered
      mentions: [少发, 漏发, 少了, 缺了, 没收到, 未收到, missing, never arrived, not receive, "n't receive"]
  - switch: reship
    when:
      status: delivered
      fault: "yes"
      mentions: [仅退款, 只退款, 不退货, 部分退款, 退一部分, partial refund, without return, keep it]
  - collect: items
    optional: true
  - collect: reason
    optional: true
  - act: refund
