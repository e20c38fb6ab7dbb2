title: { reply: case.type_exchange }
description: Send delivered goods back for another size, colour or a working one.
steps:
  - collect: order
  - check: exchange
  - collect: items
  - check: exchange
  - collect: reason
    optional: true
  - collect: wanted
    after: [换成, 换为, 换一个, 换一件, 换一双, 换个, 换件, 换双, for a, for an, for size]
    when: { fault: "no" }
  - act: exchange
