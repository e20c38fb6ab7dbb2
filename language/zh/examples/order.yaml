# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

order_status: |
  我的订单到哪了
  查一下订单
  我想查一下订单到哪了
  发货了吗
  物流信息
  快递单号多少
  帮我查下物流
  我的快递什么时候到
  查订单
  我买的耳机到哪了

delivery_problem: |
  物流好几天没更新
  显示签收了但我没收到

order_change: |
  拍错颜色了能改吗

chase: |
  快点发货
  帮我催一下
  怎么还不发货
  催一下快递
  催发货

cancel: |
  取消订单
  帮我取消这个订单
  订单能取消吗
  我要取消订单

change_address: |
  我要改地址
  帮我修改收货地址
  地址写错了
  能改地址吗

note: |
  帮我备注一下
  订单加个备注
  备注放门卫
