# Model-written messages, for the kinds of conversation that the public sets have no checkable words for.
# Each is used once with each opening and ending, so that no message repeats.
openings: ["", 请问, 你好，, 老板，, 亲，, 想问下, 麻烦问一下，, 在吗，, 客服你好，, 咨询一下，]
endings: ["", ？, ，谢谢, ，麻烦了, 呀]

# Questions that the demo shop's documents answer, each with words from the passage that does.
documents:
  耳机只有一边有声音怎么重置: 长按
  蓝牙耳机第一次怎么配对: 蓝牙列表
  保温杯能放洗碗机吗: 洗碗机
  保温杯有茶渍怎么清洗: 小苏打
  纯棉T恤怎么洗涤: 翻面
  冲锋衣能用柔顺剂吗: 柔顺剂
  乳胶枕可以水洗吗: 枕芯
  乳胶枕的气味多久散去: 散去
  数码产品保修多久: 12 个月
  行李箱轮子保修多久: 24 个月
  进水了在保修范围内吗: 进水
  会员等级什么时候重新计算: 每月
  金穗会员有什么权益: 礼品包装
  怎么退订营销短信: 退订
  含电池的商品为什么只能陆运: 陆运
  冰袋融化了影响食用吗: 正常现象
  包裹在驿站可以存放几天: 5 天
  快递会派送几次: 两次
  仓库验收要几个工作日: 2 个工作日
  礼品卡支付的部分退到哪里: 礼品卡

status:
  [
    "{order} 到哪了",
    "帮我查一下订单 {order}",
    "{order} 发货了吗",
    "订单 {order} 的物流怎么样了",
    "{order} 这单什么情况了",
  ]
follow_ups:
  [
    那什么时候能到,
    这单大概哪天送到,
    这单的快递单号是多少,
    这单发的什么快递,
    它还要几天到,
    这个订单预计几号到,
    那现在到哪儿了,
    这单的运单号给我一下,
  ]
returns: ["我要退货，订单 {order}", "{order} 帮我退了吧", "订单 {order} 申请退货", "{order} 我想退掉"]
reasons: [尺码小了, 尺码太大, 颜色不喜欢, 买错了, 不想要了, 和想象的不一样, 款式不合适, 买重复了]
prices: ["{product}多少钱", "{product}什么价格", "{product}现在卖多少"]
handoffs: [我要人工客服, 转人工, 帮我找个真人, 叫人工来]
