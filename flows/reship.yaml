title: { reply: flow.reship }
description: Goods are missing, wrong or damaged. They are sent again, or refunded without a return.
steps:
  - collect: order
  - check: reship
  - collect: items
    ask: { reply: flow.ask_faulty_items }
  - collect: reason
    ask: { reply: flow.ask_problem }
  - collect: remedy
    options:
      reship:
        zh: [补发, 重发, 重新发, 再发, 补寄, 再寄]
        en:
          [
            Send it again,
            resend,
            reship,
            send again,
            send another,
            send a new,
            send the missing,
            replacement,
            replace,
            a new one,
          ]
      refund:
        zh: [只退款不退货, 仅退款, 只退款, 退款, 退钱, 部分退款, 赔偿, 补偿, 赔我, 退我, 退一半, 赔一半]
        en: [Refund without a return, refund, money back, compensation, compensate]
      return:
        zh: [退货退款, 退货, 退回]
        en: [Return for a refund, return, send it back]
      exchange:
        zh: [换货, 换一个, 换新, 换个]
        en: [Exchange, swap]
  - collect: amount
    optional: true
    when: { remedy: refund }
  - collect: quantity
  - act: refund
    keep_goods: true
    when: { remedy: refund }
  - switch: return
    when: { remedy: return }
  - switch: exchange
    when: { remedy: exchange }
  - act: reship
