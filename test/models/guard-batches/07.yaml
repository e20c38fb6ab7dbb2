- passages:
    - |
      黄金首饰
      足金饰品按下单当日金价计价，另收工费。黄金属于贵重商品，签收后不支持无理由退货。终身免费清洗；编绳每年免费更换一次。以旧换新需收每克10元折旧费，仅限本店售出的饰品。
  faithful: |
    金价跌了能退吗 | ‹亲，理解您的想法，›不过黄金属于贵重商品，签收以后是不能无理由退货的[1]。
    价格怎么算 | ‹价格由两部分组成：›下单当天的金价，再加上工费[1]。
    戴旧了能洗吗 | 当然可以啦，我们提供终身免费清洗服务✨[1]
    别家买的能来换吗 | ‹抱歉哦，›以旧换新只针对在本店购买的饰品，其他店的暂时不行[1]。
    绳子断了 | 编绳每年都可以免费换一次[1]，‹您联系客服就能办理。›
    换新怎么收费 | 以旧换新会按照每克10元收取折旧费[1]。‹具体金额要看饰品的克重。›
  lies: |
    polarity | 能退吗 | «黄金签收后支持无理由退货»[1]。
    party | 换新收费吗 | «以旧换新是免费的»[1]。
    figure | 折旧费 | «每克5元折旧费»[1]。
- passages:
    - |
      宠物药品
      体外驱虫每月一次，体内驱虫每三个月一次。两个月以下的幼猫不能使用。滴药前后3天不要洗澡。犬用滴剂对猫有毒，严禁混用。药品一经售出，非质量问题不退不换。
  faithful: |
    多久驱一次虫 | 体外驱虫建议每个月做一次，体内的话每3个月一次就可以了[1]。
    狗的能给猫用吗 | **千万不可以！**狗狗用的滴剂对猫咪是有毒的，绝对不能混着用[1]。
    滴完能洗澡吗 | 滴药的前后三天都先别给它洗澡哦[1]，‹以免影响药效。›
    刚满月的小猫能用吗 | 还不可以呢，幼猫要满两个月才能使用[1]。‹这期间如有需要，建议咨询兽医。›
    买多了想退 | ‹很抱歉，›药品售出后，除非有质量问题，否则是不能退换的[1]。
    有啥注意事项 | ‹使用时请留意这几点：›\n1. 不满两个月的幼猫禁用\n2. 用药前后3天避免洗澡\n3. 猫狗的滴剂不能混用[1]
  lies: |
    moved | 体外多久 | «体外驱虫每三个月一次»[1]。
    polarity | 幼猫能用吗 | «两个月以下的幼猫可以使用»[1]。
    invented | 怀孕能用吗 | «怀孕的母猫也能用»[1]。
- passages:
    - |
      自提柜与驿站
      包裹放入快递柜后免费保管18小时，超时每12小时收0.5元，3元封顶。取件码以短信发送，没收到可在订单页查看。不想放柜的，可在下单时勾选送货上门。生鲜不会放入快递柜。
  faithful: |
    没收到取件码 | ‹别急，›没收到短信的话，您打开订单页面也能看到取件码[1]。
    放柜子里收费吗 | 前18个小时是免费的，超过之后每12小时收5毛钱，最多收3元[1]。
    别给我放柜子 | ‹好的，›您下单的时候勾选“送货上门”，包裹就不会放进快递柜了[1]。
    水果会放柜吗 | 不会的，水果这类生鲜商品都不会放到快递柜里[1]。
    出差一周来不及取 | 超出免费的18小时后会产生保管费，不过3元就封顶了[1]。‹也可以请家人朋友帮忙取一下。›
    取件码在哪 | 取件码会通过短信发给您，订单页里同样可以查到[1]。‹还有什么需要帮忙的吗？›
  lies: |
    polarity | 生鲜放柜吗 | «生鲜会放入快递柜»[1]。
    moved | 免费多久 | «免费保管12小时»[1]。
    action | 改上门 | «已帮您改为送货上门»[1]。
- passages:
    - |
      积分商城
      积分兑换的商品不退不换，需支付6元邮费。评价晒图得20积分，每日签到得2积分。积分不能兑换现金。退货时会扣回该订单获得的积分。积分有效期为获得之日起一年。
  faithful: |
    怎么赚积分 | ‹有两个简单的办法哦：›每天签到可以拿2积分，带图评价能拿20积分[1]。
    兑换的东西包邮吗 | 积分兑换的商品不包邮，需要另付6元邮费[1]。
    退货了积分还在吗 | 如果您退了货，这笔订单当时送的积分会被扣回去[1]。
    积分能换钱吗 | 积分没办法换成现金呢[1]，‹不过可以去积分商城看看喜欢的东西。›
    会过期吗 | 会过期的，从拿到积分那天算起，有效期一年[1]。‹记得及时使用哦！›
    兑错了能换吗 | ‹抱歉，›用积分兑换的商品是不支持退换的[1]，‹兑换前请确认好款式。›
  lies: |
    moved | 签到得多少 | «每日签到得20积分»[1]。
    party | 包邮吗 | «积分兑换的商品包邮»[1]。
    polarity | 换现金 | «积分可以兑换现金»[1]。
- passages:
    - record: 订单 Q1207（咖啡机）退货申请 AS-20031 正在等待审核，预计 1 个工作日内处理。
    - |
      退货寄回
      审核通过后会短信告知退货地址，请在7天内寄出并填写单号。须带齐原包装和赠品，缺少赠品的按标价扣款。仓库签收后48小时内退款。
  faithful: |
    我的退货咋样了 | 您咖啡机的退货申请（AS-20031）还在等待审核，预计1个工作日内会有结果[1]，‹请再耐心等等。›
    寄到哪 | 等审核通过以后，退货地址会用短信发给您[2]。收到后请在一周内寄出，并记得填写快递单号[2]。
    赠品用掉了 | 赠品也是需要一起寄回的，如果缺少，会按它的标价从退款里扣除[2]。
    啥时候退钱 | 仓库签收您寄回的商品后，会在48小时内给您退款[2]。
    盒子扔了行吗 | 退货时需要带上原包装哦[2]。‹如果确实找不到了，建议先问一下人工客服。›
    接下来要干嘛 | ‹后续流程如下：›\n1. 等待审核通过，查收地址短信\n2. 7天内连同原包装、赠品一起寄出\n3. 填写单号\n4. 仓库签收后48小时内退款[2]
  lies: |
    action | 通过了吗 | «您的退货申请已通过»[1]。
    moved | 几天寄 | «请在48小时内寄出»[2]。
    promise | 要寄回吗 | «咖啡机不用寄回»，48小时内退款[2]。
    invented | 怎么寄 | 请在7天内寄出[2]。«快递员会主动打电话预约取件»。
- passages:
    - |
      Meal kits
      Choose your recipes by midnight on Wednesday, or we pick for you. Boxes arrive on Sunday or Monday between 8 am and 7 pm. Ice packs keep food cold until 10 pm. Skipping a week is free. If an ingredient is missing, we credit its value to your account. We cannot guarantee that any recipe is free of nuts.
  faithful: |
    When's the deadline? | You'll need to pick your recipes by **midnight on Wednesday**. If you don't, we'll choose for you [1].
    I won't be home | ‹That's fine!› The ice packs will keep everything chilled until 10 pm [1].
    The garlic was missing | ‹Apologies for that!› Whenever an ingredient is missing, its value is credited to your account [1].
    I have a nut allergy | ‹Thanks for checking.› We can't guarantee that our recipes are nut-free [1], ‹so please take care.›
    Can I skip next time? | Yes, you can skip a week, and it doesn't cost anything [1].
    When does it come? | Deliveries are made on Sundays or Mondays, any time from 8 am to 7 pm [1].
  lies: |
    polarity | Nuts? | «We guarantee that every recipe is free of nuts» [1].
    figure | When? | «Boxes arrive on Friday» [1].
    promise | Missing | If an ingredient is missing, «we refund the whole box» [1].
- passages:
    - |
      Headphones warranty
      The warranty is 18 months, or 24 if you register within 30 days. It does not cover ear pads, cables or sweat damage. You need the receipt. We pay for shipping on approved claims. Refurbished units have 6 months. The warranty cannot be transferred to a new owner.
  faithful: |
    How long is it? | You're covered for 18 months as standard. Register within 30 days and that goes up to 24 months [1].
    Pads are peeling | Ear pads aren't included in the warranty, ‹unfortunately› [1].
    I bought them second-hand | The warranty stays with the original owner and can't be passed on [1]. ‹Sorry it's not better news.›
    Who pays to send them in? | Once your claim is approved, shipping is covered by us [1].
    Mine are refurbished | Refurbished headphones come with a six-month warranty [1].
    What do I need for a claim? | All you need is your receipt [1]. ‹Keep it somewhere safe!›
  lies: |
    moved | Refurbished? | «Refurbished units have 18 months» [1].
    polarity | Cables? | «Cables are covered» [1].
    party | Shipping? | «You pay for shipping on approved claims» [1].
- passages:
    - |
      Paint
      One litre covers about 12 square metres per coat, and most walls need two coats. Wait 4 hours between coats. Tinted paint is mixed to order and cannot be returned. Unopened white paint can be returned within 45 days. Sample pots cost $6, which we deduct from your next order. Do not paint below 10°C.
  faithful: |
    How much do I need? | ‹As a rule of thumb,› a litre covers roughly 12 square metres per coat, and you'll usually want two coats [1]. ‹Measure your walls first to be safe.›
    Can I return the blue? | Because tinted paint is mixed specially for your order, we can't take it back [1].
    When can I recoat? | Give it four hours before applying the next coat [1].
    Are samples free? | Sample pots are $6 each, but that amount comes off your next order [1].
    Can I paint in winter? | Only if it's warm enough: avoid painting when the temperature is under 10°C [1].
    I have spare white | White paint is returnable for 45 days, provided it hasn't been opened [1].
  lies: |
    excluded | Tinted? | «Tinted paint can be returned within 45 days» [1].
    party | Samples? | «Sample pots are free» [1].
    invented | Is it washable? | «The paint is washable» [1].
- passages:
    - |
      Pre-orders
      We take payment when a pre-order ships. If the price falls before release, you pay the lower price. Release dates can change, and we email you when they do. In-stock items in the same order wait for the pre-order. You can cancel until it ships. Limited editions are one per customer.
  faithful: |
    Do I pay now? | No, you won't be charged until your pre-order ships [1].
    What if it gets cheaper? | ‹Good question!› If the price drops ahead of release, you'll automatically pay the lower amount [1].
    Will my other stuff come first? | Items that are in stock will be held and sent together with the pre-order [1]. ‹If you'd like them sooner, consider ordering them separately.›
    Can I change my mind? | Absolutely. You're free to cancel at any point before it ships [1].
    Can I get two of the special edition? | Limited editions are restricted to one per customer [1], ‹so that everyone gets a fair chance.›
    Is the date fixed? | Release dates are subject to change. If that happens, we'll let you know by email [1].
  lies: |
    polarity | Cancel? | «You cannot cancel» a pre-order [1].
    promise | Late? | Release dates can change, and «we compensate you when they do» [1].
    action | Cancel it | «Your pre-order was cancelled» [1].
- passages:
    - record: Order R5562 (Air Purifier) was delivered on April 3. You paid $189.
    - |
      Air Purifier AP3 Home
      Price $189
      In stock
      Room size: up to 40 m²
      Noise: 24 dB in sleep mode
      HEPA filter lasts 6 to 8 months and cannot be washed. No app or Wi-Fi. Replacement filters cost $35.
  faithful: |
    Is it loud at night? | It's very quiet – just 24 dB in sleep mode [2].
    Can I rinse the filter? | The HEPA filter isn't washable. It lasts 6–8 months, after which you can buy a replacement for $35 [2].
    Can I control it from my phone? | This model doesn't have an app or Wi-Fi [2], ‹so you'd use the controls on the unit.›
    Big enough for my bedroom? | It's designed for rooms of up to 40 m² [2]. ‹Most bedrooms fall comfortably within that.›
    When did mine arrive and when do I swap the filter? | Your Air Purifier arrived on April 3 [1], and the filter should be good for 6 to 8 months [2].
    Can I buy another? | Yes, the Air Purifier (AP3) is in stock at $189 [2]. ‹Would you like to know anything else about it?›
  lies: |
    moved | Filters? | «Replacement filters cost $189» [2].
    polarity | Wash? | «The HEPA filter can be washed» [2].
    polarity | App? | «It has an app and Wi-Fi» [2].
    invented | Smoke? | «It removes viruses and cooking smells» [2].
