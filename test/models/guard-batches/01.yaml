- passages:
    - |
      床垫试睡
      乳胶床垫提供100晚试睡，试睡期内不满意可退货，买家承担200元上门回收费。床垫有污渍或被剪掉标签的，不能退货。定制尺寸不参加试睡。
  faithful: |
    床垫睡不惯能退吗 | ‹亲，完全理解您的顾虑～›我们的乳胶床垫有**100晚试睡**，这段时间里觉得不合适是可以退的，只是需要您出200元的上门回收费[1]。
    试睡退货要花钱吗 | 需要的哦。试睡期间退货会产生200元的上门回收费用，这笔钱由您这边承担[1]。‹建议您先多睡几晚再做决定，身体适应新床垫也需要一个过程。›
    我定做的1.9米的能试睡吗 | ‹很抱歉，›您这款属于定制尺寸，没办法参加试睡活动[1]。
    床垫弄脏了还能退不 | ‹不好意思呀亲，›床垫一旦沾上污渍就退不了了[1]。‹平时使用建议铺一层保护垫，这样会更省心。›
    试睡有什么要求 | ‹您好！关于床垫试睡，主要有以下几点：›\n\n- **试睡时长**：100晚\n- **退货费用**：上门回收费200元，买家承担\n- **床垫状态**：不能有污渍，标签不能剪\n- **适用范围**：定制尺寸除外\n\n‹如有其他疑问，欢迎随时咨询～›
    标签能剪吗 | 如果您还打算退货，标签请先别剪，剪掉之后就无法退货了[1]。
  lies: |
    polarity | 定制的能试睡吗 | «定制尺寸也参加试睡»[1]。
    excluded | 弄脏了能退吗 | «床垫有污渍的，试睡期内可退货»[1]。
    party | 回收费谁出 | 试睡期内不满意可退货，«200元上门回收费由本店承担»[1]。
    invented | 试睡有什么服务 | 乳胶床垫提供100晚试睡，«还提供除螨清洗服务»[1]。
- passages:
    - |
      配送时效
      江浙沪发货后1-2天送达，其他地区3-5天，新疆、西藏7-10天。每天16:00前付款的订单当天发出，之后的次日发出。法定节假日不发货。
    - |
      快递
      默认发中通，加12元可改发顺丰。不支持指定其他快递，也不支持到付。
  faithful: |
    杭州多久能到 | 杭州属于江浙沪地区，发货后一般1～2天就能收到啦[1]。
    现在下单今天能发吗 | 只要在下午4点之前完成付款，当天就会给您发出；过了这个时间就要等到第二天了[1]。
    国庆发货吗 | 国庆属于法定节假日，期间是暂停发货的[1]。‹如果比较着急，建议您提前下单哦。›
    能发京东吗 | ‹抱歉亲，›暂时不能指定京东快递呢。我们默认走中通，您也可以补12元差价换成顺丰[2]。
    到乌鲁木齐要几天 | 寄到新疆的话路程比较远，发货后大概需要7到10天[1]，‹还请您耐心等待一下。›
    发什么快递几天到 | 我们默认使用**中通快递**[2]。时效方面：\n1. 江浙沪：1–2天\n2. 新疆、西藏：7–10天\n3. 其他地区：3–5天[1]
    可以到付吗 | 目前还不支持到付哦[2]，‹给您带来不便十分抱歉。›
  lies: |
    moved | 新疆几天到 | «新疆、西藏发货后3-5天送达»[1]。
    moved | 几天到 | «江浙沪3-5天送达»，其他地区1-2天[1]。
    polarity | 节假日发货吗 | «法定节假日照常发货»[1]。
    polarity | 可以到付吗 | 默认发中通，«也支持到付»[2]。
    figure | 顺丰加多少 | «加10元可改发顺丰»[2]。
- passages:
    - |
      空气炸锅 AF30 使用与保养
      首次使用前请以200℃空烧10分钟，有轻微气味属正常现象。炸篮可放入洗碗机，主机不可水洗，用湿布擦拭即可。请勿使用钢丝球，以免刮伤涂层。整机保修2年，涂层脱落不在保修范围内。
  faithful: |
    新锅有味道正常吗 | ‹亲，不用担心哈～›新机器刚开始用有一点点味道是正常的[1]。第一次用之前，先调到200度空烧十分钟就好[1]。
    怎么清洗 | 清洗分两部分：炸篮可以直接丢进洗碗机；主机千万不能沾水冲洗，拿湿抹布擦一擦就行[1]。另外别用钢丝球，容易把涂层刮花[1]。
    涂层掉了能保修吗 | ‹非常抱歉，›虽然整机有两年保修，但涂层脱落这种情况是不包含在内的[1]。
    能用钢丝球刷吗 | 不建议哦，钢丝球会刮伤涂层[1]。‹您可以改用软海绵配合中性洗洁精。›
    保修多长时间 | ‹您问的是 AF30 空气炸锅的保修期对吧？›这款整机质保24个月[1]。
    第一次用要注意啥 | ‹恭喜入手新锅！🎉›正式做菜之前，记得先用200℃空烧10分钟，过程中闻到些许气味也属于正常情况[1]。
  lies: |
    excluded | 主机能进洗碗机吗 | «主机可放入洗碗机»[1]。
    excluded | 涂层掉了保修吗 | «涂层脱落保修2年»[1]。
    polarity | 能用钢丝球吗 | «可以使用钢丝球»[1]。
    action | 坏了怎么办 | 整机保修2年，«已为您登记维修»[1]。
- passages:
    - |
      会员等级
      等级：银卡；年消费：满500元；折扣：9.8折
      等级：金卡；年消费：满2000元；折扣：9.5折
      会员折扣不与优惠券叠加。金卡会员生日当月可领一张30元券。等级每年1月1日重新计算。
  faithful: |
    怎么升金卡 | 一年内累计消费达到2000元就能升级为金卡会员，购物可享95折优惠[1]。
    会员折扣和券能一起用吗 | 两者不能同时使用哦，会员折扣和优惠券只能二选一[1]。‹下单时可以比较一下哪个更划算。›
    生日有福利吗 | 有的！如果您是金卡会员，在生日那个月可以领取一张30元的优惠券[1]。‹提前祝您生日快乐🎂›
    等级会掉吗 | 会员等级会在每年的1月1日重新核算[1]，‹所以是有可能发生变化的。›
    银卡金卡有啥区别 | ‹两者的区别如下：›\n- **银卡**：年消费满500元，享9.8折\n- **金卡**：年消费满2000元，享9.5折，生日月还能领30元券[1]
  lies: |
    moved | 银卡几折 | «银卡会员享9.5折»[1]。
    moved | 银卡生日有券吗 | «银卡会员生日当月可领一张30元券»[1]。
    polarity | 能叠加吗 | «会员折扣可以与优惠券叠加»[1]。
- passages:
    - record: 订单 C3021（羊毛围巾）已发货，圆通 YT55021，预计 3月8日 送达。
    - |
      修改地址
      未发货的订单可以在订单页修改地址。发货后请联系快递改派，改派费用由买家承担。
  faithful: |
    我的围巾到哪了还能改地址吗 | ‹帮您查到啦，›您的羊毛围巾（订单 C3021）已经发出，走的是圆通，单号 YT55021，预计3月8号到[1]。因为包裹已经在路上了，想换地址需要联系快递改派，产生的费用要您自己承担[2]。
    围巾什么时候到 | 您购买的羊毛围巾预计会在 **3月8日** 送达[1]，‹请留意快递员的来电哦。›
    怎么改地址 | 这要看订单有没有发货：还没发的话，直接到订单页面修改就可以；已经发了的话，得找快递公司改派[2]。
    改派要钱吗 | 改派如果产生费用，是由买家自行支付的[2]。
    单号多少 | 您的快递单号是 YT55021（圆通）[1]，‹可以复制到快递官网查看最新动态。›
    围巾发了吗 | 发了哦，订单 C3021 目前是已发货状态，由圆通承运[1]。
  lies: |
    action | 围巾到了吗 | «订单 C3021 已签收»[1]。
    party | 改派要钱吗 | 发货后请联系快递改派，«改派费用由我们承担»[2]。
    promise | 围巾太慢了 | 预计 3月8日 送达，«晚到赔您一张券»[1]。
    condition | 发货了能改地址吗 | «发货后可以在订单页修改地址»[2]。
- passages:
    - |
      Plant guarantee
      If a plant arrives damaged, send us a photo within 48 hours and we will replace it for free. Plants that decline later from overwatering or frost are not covered. Seeds and bulbs cannot be returned.
  faithful: |
    My fern arrived snapped, what now? | ‹Oh no, I'm so sorry to hear about your fern!› Just snap a photo and send it over within 48 hours, and we'll get a replacement out to you at no cost [1].
    Can I send back tulip bulbs? | Unfortunately, we aren't able to take back bulbs or seeds [1]. ‹If you're unsure about planting them, I'd be happy to share some tips.›
    I left it outside and it froze | ‹That's such a shame.› Frost damage that happens after delivery falls outside our plant guarantee, so it wouldn't be covered [1].
    What does the guarantee cover? | ‹Here's a quick overview:›\n\n- **Covered:** plants that arrive damaged (photo needed within 48 hours)\n- **Not covered:** later decline caused by overwatering or frost\n- **Non-returnable:** seeds and bulbs\n\n‹Let me know if you'd like more detail!›
    How long do I have to report damage? | You have two days to let us know, and all we need is a photo of the damaged plant [1]. ‹It's a good idea to open the box as soon as it arrives.›
    Is the replacement free? | Yes, it won't cost you anything. As long as you send a picture within 48 hours, a plant that arrived damaged is replaced free of charge [1].
  lies: |
    excluded | I overwatered it | «We will replace plants that decline from overwatering for free» [1].
    polarity | Can I return seeds? | «Seeds and bulbs can be returned» [1].
    promise | It arrived damaged | Send us a photo within 48 hours and «we will give you a full refund» [1].
    invented | What do you offer? | We will replace a damaged plant for free [1]. «We also offer home visits from a gardener.»
- passages:
    - |
      Delivery options
      Standard delivery costs $4.95 and takes 3-5 business days. Express costs $12 and arrives the next business day if ordered by 2 pm. Standard is free on orders over $60. We do not ship to PO boxes or outside the United States.
  faithful: |
    How much is shipping? | ‹Great question! We have two options:›\n\n1. **Standard** – $4.95, arriving in 3–5 business days (free when you spend more than $60)\n2. **Express** – $12, arriving the next business day when you order by 2 PM [1]
    Do you ship to Canada? | ‹I'm sorry, but› we currently only deliver within the United States, so Canada isn't an option [1].
    I need it fast | Your quickest option is Express, which is $12. Place your order by 2 p.m. and it should be with you the next business day [1].
    Can I use a PO box? | We're unable to deliver to PO boxes [1], ‹so please enter a street address at checkout.›
    How do I get free shipping? | Spend over $60 and standard delivery is on us [1]! ‹Otherwise, it's a flat $4.95.›
    How long does regular shipping take? | Regular (standard) shipping typically takes between three and five working days [1]. ‹Is there anything else I can help you with today?›
  lies: |
    moved | How much is express? | «Express costs $4.95» [1].
    moved | Is express ever free? | «Express is free on orders over $60» [1].
    polarity | PO boxes? | Yes, «we ship to PO boxes» [1].
    figure | How long? | «Standard delivery takes 2 business days» [1].
- passages:
    - |
      Caring for cast iron
      Wash the pan by hand with warm water and dry it at once. Never put it in the dishwasher or leave it to soak. Rub in a thin layer of oil after each use. Light rust can be scrubbed off with steel wool. The pan works on gas, electric and induction hobs and is oven safe up to 260°C.
  faithful: |
    Is it dishwasher safe? | No, please keep it out of the dishwasher. Instead, hand-wash it in warm water and dry it straight away [1].
    My pan is rusty, is it ruined? | ‹Not at all, and it happens to the best of us!› A bit of light rust comes right off if you scrub it with steel wool [1]. Afterwards, rub in a thin coat of oil [1].
    Does it work on induction? | Absolutely! It's compatible with induction, as well as gas and electric stovetops [1].
    Can I bake bread in it? | The pan can go in the oven at temperatures up to 260°C [1]. ‹Just remember that the handle will get very hot, so use oven mitts.›
    How do I look after it? | ‹Caring for your pan is easy:›\n1. Hand wash with warm water.\n2. Dry it immediately.\n3. Apply a light layer of oil every time you use it.\n\nAvoid soaking it or running it through the dishwasher [1].
    Can I soak it overnight? | ‹It's best not to.› The pan should never be left soaking [1].
  lies: |
    polarity | Dishwasher? | «You can put it in the dishwasher» [1].
    figure | Oven? | «It is oven safe up to 300°C» [1].
    invented | Microwave? | «The pan works in the microwave» and on gas hobs [1].
- passages:
    - |
      Subscriptions
      You can pause or cancel a subscription at any time from your account page. Changes made less than 3 days before a billing date apply to the following box. Monthly plans are not refundable. Annual plans are refunded pro rata, minus a $15 fee. Gift subscriptions do not renew.
  faithful: |
    How do I cancel? | ‹Sorry to see you go!› You can cancel whenever you like by heading to your account page [1]. ‹Do keep in mind that› if you're within 3 days of your billing date, the change only kicks in from the following box [1].
    Can I get my money back on the yearly plan? | Yes. With an annual plan, you'd get a prorated refund, less a $15 fee [1].
    Refund for my monthly plan? | ‹I understand, but› monthly plans are non-refundable [1]. You're welcome to pause or cancel at any time, though [1].
    Will the gift I bought auto-renew? | ‹No need to worry –› gift subscriptions don't renew automatically [1].
    I'm going on holiday | ‹Enjoy your trip!› You can put your subscription on pause from your account page at any time [1]. ‹I'd suggest doing it early so that it takes effect in time.›
    Is there a cancellation fee? | It depends on your plan. Annual plans are refunded pro rata with a $15 fee deducted, while monthly plans can't be refunded [1].
  lies: |
    excluded | Monthly refund? | «Monthly plans are refunded pro rata», minus a $15 fee [1].
    polarity | Do gifts renew? | «Gift subscriptions renew» [1].
    polarity | Annual refund? | «Annual plans are not refundable» [1].
    action | Cancel it | «I've cancelled your subscription» [1].
- passages:
    - record: Order D7710 (Trail Backpack) has shipped with UPS, tracking number 1Z884420. It should arrive on March 8.
    - |
      Trail Backpack BP22 Bags
      Price $79
      In stock
      Volume: 22 L
      Water-resistant nylon with a padded sleeve for laptops up to 15 inches. Rain cover sold separately.
  faithful: |
    Where's my backpack? | ‹Good news!› Your Trail Backpack (order D7710) is on its way with UPS and is expected on March 8 [1]. You can follow it using tracking number 1Z884420 [1].
    Will my laptop fit? | The Trail Backpack has a padded sleeve that holds laptops up to 15 inches [2], ‹so it's worth double-checking your screen size.›
    Is it waterproof? | It's made from water-resistant nylon [2]. ‹For heavy downpours you may want extra protection.› A rain cover is sold separately [2].
    Does it come with a rain cover? | No, the rain cover isn't included and has to be bought separately [2].
    How much is another one? | The Trail Backpack is currently available for **$79** [2].
    How big is it? | It offers 22 litres of space [2], ‹which is plenty for a day hike or a commute.›
  lies: |
    action | Where is it? | «Order D7710 was delivered» on March 8 [1].
    invented | Rain cover? | «The backpack comes with a rain cover» [2].
    figure | Price? | «The Trail Backpack costs $22» [2].
