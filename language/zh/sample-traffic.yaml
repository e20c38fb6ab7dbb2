# Model-written visits for the demo shop's sample traffic. The bot's replies to them are real.
# `weight` is how often a visit happens, in the first week and in the last.
staff: 示例客服
carrier: 中通
visits:
  - { weight: [5, 7], say: [[多少钱包邮, 满多少包邮啊, 包邮吗]] }
  - { weight: [4, 6], say: [[你好, 在吗], [下单后多久发货, 什么时候能发货], [你们发什么快递, 好的谢谢]] }
  - { weight: [3, 5], say: [[退货运费谁出, 支持七天无理由退货吗, 退款多久到账, 有运费险吗]] }
  - { weight: [3, 4], say: [[可以开发票吗, 支持哪些付款方式, 优惠券可以叠加吗, 保修期多久, 积分怎么用]] }
  - { weight: [4, 6], say: [[200 以内的耳机, 保温杯多少钱, 充电宝有货吗, 冲锋衣防水吗, 机械键盘有货吗], [谢谢, 是正品吗]] }
  - { weight: [6, 8], order: shipped, say: [[我的订单到哪了, "{order} 到哪了", 帮我查下物流]] }
  - { weight: [2, 1], order: shipped, say: [[我的快递到哪了]], again: ["{order} 现在到哪了"] }
  - { weight: [1, 1], order: paid, say: [["{order} 不想要了，帮我退款"]] }
  - { weight: [1, 1], order: delivered, say: [["我要退货，{order} 不喜欢"]] }
  - { weight: [2, 1], say: [[海外能保修吗, 在海外可以保修吗, 请问海外保修怎么办, 海外保修支持吗]] }
  - { weight: [1, 1], say: [[能以旧换新吗, 有以旧换新活动吗, 旧耳机可以以旧换新吗]] }
  - { weight: [1, 0.5], say: [[学生认证有折扣吗, 学生认证在哪里, 怎么做学生认证]] }
  - { weight: [1, 0.3], say: [[能便宜一点吗, 可以加急发货吗, 缺货的商品什么时候补货]], complaint: [没解决我的问题, 等于没说] }
  - { weight: [3, 1.5], say: [[可以对公转账吗, 批量购买有优惠吗], [转人工, 我要找人工客服]], staff: 您好，企业采购由我来跟进，请告诉我商品和数量。 }
  - { weight: [2, 1], say: [[海外能保修吗], [直播间的抽奖名单在哪看]], staff: 您好，我来帮您确认，稍后在这里回复您。 }
  - { weight: [1, 0.5], order: shipped, say: [["{order} 到哪了"], [快递员态度太差了，我要投诉]], staff: 非常抱歉，我已向快递公司反馈，今天内给您答复。 }
# The last hour, which leaves work in the inbox. The customers c1 to c4 have orders in orders.csv.
latest:
  - { customer: c1, minutes_ago: 48, say: [我要退货，S3001 尺码小了] }
  - { customer: c2, minutes_ago: 35, say: [S3002 买重复了，帮我退款] }
  - { customer: c3, minutes_ago: 9, say: [S3003 什么时候签收的, 加湿器漏水把桌子泡了，我要投诉] }
  - { customer: c4, minutes_ago: 22, say: [S3004 快点发货] }
  - { customer: c5, minutes_ago: 6, say: [批量购买有优惠吗, 公司要订 80 个保温杯，转人工] }
  - { customer: c6, minutes_ago: 3, say: [海外能保修吗, 转人工] }
