title: { reply: case.type_chase }
description: Hurry an order that is late to ship or to arrive.
steps:
  - collect: order
  - show: order
  - act: chase
    when: { status: [paid, shipped] }
