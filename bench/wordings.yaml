# Model-written messages, for the kinds of conversation that the public sets have no checkable words for.
# They differ in substance and not only in politeness, which Xiaoer strips before any cache.

# Each becomes a passage and a question for every product.
documents:
  存放: { question: '{product}怎么存放', passage: 存放时请放在阴凉干燥处。不要在上面堆压重物。 }
  清洁: { question: '{product}平时怎么清洁', passage: 清洁时用拧干的软布擦拭外包装。不要使用漂白剂。 }
  包装回收: { question: '{product}的包装怎么回收', passage: 包装纸盒可以投进可回收垃圾桶。塑料内衬请分开回收。 }
  受潮: { question: '{product}受潮了怎么处理', passage: 受潮后请放在通风处自然晾干。不要用吹风机加热处理。 }
  拆封: { question: '{product}拆封要注意什么', passage: 拆封时注意沿着封条慢慢撕开。不要用刀划得太深。 }
  托运: { question: '{product}托运要怎么打包', passage: 托运前请用气泡膜打包严实。再放进硬壳箱的中间。 }
  防伪: { question: '{product}的防伪码在哪里', passage: 防伪码在外盒底部的涂层下面。刮开后即可核对。 }

status: ['{order} 到哪了', '帮我查一下订单 {order}', '{order} 发货了吗', '订单 {order} 的物流怎么样了', '{order} 这单什么情况了']
returns: ['我要退货，订单 {order}', '{order} 帮我退了吧', '订单 {order} 申请退货', '{order} 我想退掉']
prices: ['{product}多少钱', '{product}什么价格', '{product}现在卖多少', '{product}的售价是多少', '{product}怎么卖']

# One part from each list makes a message.
follow_ups:
  - [这单, 这个订单, 它, 我这单, 这个包裹, 那这单, 那这个订单, 那它, 这笔订单, 我的包裹, 刚才那单, 我这个订单, 这件快递, 那这个包裹, 我的这单]
  - [什么时候能到, 大概哪天送到, 的快递单号是多少, 发的什么快递, 还要几天到, 预计几号到, 现在到哪儿了, 的运单号是什么, 明天能到吗, 多久能送到,
     走到哪里了, 的物流单号多少, 是哪家快递送的, 啥时候到, 几天能收到, 有物流信息吗, 在路上了吗, 后天到得了吗, 周末前能到吗, 大概几号能收到]
reasons:
  - ['', 就是, 主要是, 因为, 原因是, 感觉, 试了一下，, 拿到手发现, 家里人说, 穿上以后觉得, 想了想还是觉得]
  - [尺码小了, 尺码太大, 颜色不喜欢, 买错了, 不想要了, 和想象的不一样, 款式不合适, 买重复了, 袖子太长, 领口太紧,
     不太合身, 颜色太深, 版型不好看, 有点显胖, 下摆太短, 肩膀太窄, 料子偏厚, 不好搭配, 风格不适合, 拍多了]
handoffs:
  - ['', 我要, 帮我, 给我, 现在, 我想, 能不能, 直接, 快点, 还是]
  - [转人工, 找人工客服, 找个真人, 接人工, 转真人客服, 联系人工客服, 转接人工]
