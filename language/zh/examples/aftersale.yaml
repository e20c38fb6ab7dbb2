# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

refund: |
  我要退款
  帮我申请退款
  能退款吗
  那这个订单能退款吗
  退钱
  申请退款
  不想要了
  退款

return: |
  我要退货
  申请退货
  这个能退吗
  帮我退了
  再不发我想退货
  我想退货
  退货
  尺码小了我要退货

exchange: |
  我要换货
  换个大一码的
  尺码小了
  能换货吗
  换货

fault: |
  收到就是坏的
  它坏了
  少发了一件
  东西碎了
  给我补发
  耳机坏了
  发错货了

compensation: |
  给点补偿
  补偿我一张优惠券

case_status: |
  退款到哪了
  我的退货进度
  申请通过了吗

aftersale_help: |
  我要售后
  售后怎么处理
