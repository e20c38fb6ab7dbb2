title: { reply: case.type_change_address }
description: Change the delivery address of an order that has not shipped.
steps:
  - collect: order
  - check: change_address
  - collect: address
    after:
      [
        改成,
        改到,
        改为,
        换成,
        换到,
        寄到,
        送到,
        发到,
        地址,
        地址到,
        改一下,
        修改,
        address,
        send it to,
        ship it to,
        deliver it to,
        deliver to,
        ship to,
      ]
  - act: change_address
