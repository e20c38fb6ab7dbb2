- passages:
    - |
      种子与苗木
      苗木在春秋两季发货，夏季高温期间暂停。收到后请先泡根2小时再栽种。运输中叶片发黄、脱落属正常现象。签收15天内未成活的，凭照片补发一次，补发运费由买家承担。种子不保证发芽率。
  faithful: |
    七月能发货吗 | ‹亲亲，›夏天气温太高，这段时间苗木是暂停发货的，要等到秋季才会恢复哦[1]。
    叶子都黄了 | ‹您别担心，›经过运输，叶子发黄或者掉一些都是正常的[1]。栽之前先把根泡上两个小时[1]，‹缓一缓就好了。›
    种下去死了 | ‹太可惜了。›如果是在签收后15天内没有成活，您拍照发给我们就可以补发一次，不过补发的运费需要您承担[1]。
    种子都能发芽吗 | 种子的发芽率我们是没办法保证的[1]，‹它和温度、湿度都有关系。›
    到货后怎么处理 | 收到苗以后先别急着种，把根部放在水里泡2小时，然后再栽下去[1]。‹祝您种植顺利🌱›
    补发要钱吗 | 补发的运费是由买家来出的[1]，而且只能补发一次[1]。
  lies: |
    polarity | 夏天发吗 | «夏季也可以发货»[1]。
    party | 运费 | 凭照片补发一次，«补发包邮»[1]。
    polarity | 发芽吗 | «种子保证发芽率»[1]。
- passages:
    - |
      笔记本保修
      整机保修2年，电池保修1年。第一年提供上门维修，第二年需送修。自行加装内存不影响保修，但由此造成的损坏除外。屏幕亮点3个及以上可换屏。维修前请自行备份数据。
  faithful: |
    电池鼓包了保修吗 | 电池的保修期是**1年**[1]，‹您可以先确认一下购买日期。›
    自己加内存还保修吗 | 保修的。自己加装内存不会影响保修，但如果是加装过程中弄坏的，就不在保修范围内了[1]。
    能上门修吗 | 购机第一年可以享受上门维修；到了第二年，就需要您把电脑送过来修了[1]。
    屏幕有一个亮点 | 按照保修政策，亮点数量达到3个或以上才能换屏[1]，‹所以目前还达不到更换标准，很抱歉。›
    送修要准备什么 | 送修前麻烦您先把电脑里的数据备份好[1]，‹避免重要文件丢失。›
    保修政策 | ### 保修说明\n\n1. **整机**：2年\n2. **电池**：1年\n3. **服务方式**：第一年上门，第二年送修[1]\n\n‹以上信息供您参考，还有问题随时找我哈～›
  lies: |
    moved | 电池保多久 | «电池保修2年»[1]。
    moved | 第二年上门吗 | «第二年提供上门维修»[1]。
    invented | 有备用机吗 | 有的，«维修期间提供备用机»[1]。
    figure | 亮点 | «屏幕亮点1个即可换屏»[1]。
- passages:
    - |
      拼团
      拼团需在24小时内凑满3人，未成团自动退款，1至3天到账。成团后48小时内发货。拼团订单不能使用优惠券，成团前不能取消。每人每个商品限拼2件。
  faithful: |
    人没凑够钱会退吗 | 会的，‹请放心～›如果24小时内没有凑够3个人，系统会自动退款，钱一般1到3天就会到账[1]。
    能用券吗 | 拼团的订单用不了优惠券哦[1]。
    拼错了想取消 | ‹不好意思亲，›在成团之前订单是无法取消的[1]。如果最后没拼成，款项会自动退回[1]。
    拼成了多久发 | 拼团成功后，我们会在48小时之内为您发货[1]。
    能多买几件吗 | 同一个商品每人最多可以拼两件[1]。
    拼团咋玩 | ‹玩法很简单：›在一天之内凑齐三个人就算成团，之后两天内发货[1]。‹快邀请朋友一起来吧！›
  lies: |
    polarity | 能用券吗 | «拼团订单可以使用优惠券»[1]。
    moved | 多久发 | «成团后24小时内发货»[1]。
    action | 退了吗 | «您的拼团款已退回»[1]。
- passages:
    - |
      净水器滤芯
      滤芯：PP棉；更换周期：6 个月；价格：39 元
      滤芯：活性炭；更换周期：12 个月；价格：89 元
      滤芯：RO膜；更换周期：24 个月；价格：299 元
      更换后长按复位键5秒。新滤芯需冲洗15分钟，初期出黑水是正常的。滤芯拆封后不退。
  faithful: |
    滤芯多久换 | ‹不同滤芯的周期不太一样：›PP棉每半年换一次，活性炭一年，RO膜两年[1]。
    RO膜多少钱 | RO膜滤芯的价格是299元，大约每24个月更换一次[1]。
    换完灯还亮 | 换好滤芯之后，还需要长按复位键5秒钟[1]，‹您可以试一下。›
    出来的水是黑的 | 新滤芯刚开始出黑水属于正常现象，先冲洗15分钟就好[1]，‹不必担心。›
    买错了拆了能退吗 | ‹很抱歉，›滤芯一经拆封就不支持退货了[1]。
    最便宜的是哪个 | 最便宜的是PP棉滤芯，只要39元[1]。
  lies: |
    moved | 活性炭多少钱 | «活性炭滤芯39元»[1]。
    moved | PP棉多久换 | «PP棉12个月更换»[1]。
    polarity | 拆了能退吗 | «滤芯拆封后可以退»[1]。
- passages:
    - record: 订单 N4086（跑步机）已取消。实付 0 元。
    - record: 订单 N4090（瑜伽垫）已发货，韵达 YD300517。
    - |
      未付款订单
      下单后30分钟未付款，订单自动取消，优惠券退回账户。取消的订单无法恢复，请重新下单。
  faithful: |
    我跑步机订单怎么没了 | 您的跑步机订单 N4086 已经取消了[1]。下单后如果30分钟内没有付款，订单就会被自动取消[3]。
    能恢复吗 | 订单取消之后就恢复不了了，需要麻烦您重新下一单[3]。
    券还在吗 | 订单自动取消后，优惠券会退回到您的账户里[3]，‹下次还能继续用。›
    我两个单都啥状态 | ‹您名下两笔订单的情况如下：›\n- N4086（跑步机）：已取消[1]\n- N4090（瑜伽垫）：已发货，韵达 YD300517[2]
    瑜伽垫呢 | 瑜伽垫已经由韵达发出了，快递单号 YD300517[2]。‹请保持电话畅通，方便快递员联系您。›
    多久内要付款 | 请在下单后的半小时内完成支付，不然订单会自动取消[3]。
  lies: |
    action | 跑步机发了吗 | «跑步机已发货»[1]。
    polarity | 能恢复吗 | «取消的订单可以恢复»[3]。
    promise | 有补偿吗 | 请重新下单，«我们补偿您20积分»[3]。
    invented | 瑜伽垫呢 | 瑜伽垫已发货[2]。«快递员正在隔壁小区装车»。
- passages:
    - |
      Hair colour
      Do a patch test 48 hours before each use. Leave the colour on for 30 minutes, or 40 for resistant grey. It lasts about 6 weeks. Do not use it on eyebrows or on hair treated with henna. Unopened boxes can be returned within 28 days. If the shade is wrong, we send one corrective toner free.
  faithful: |
    Do I really need a patch test? | Yes, please do one 48 hours ahead, every time you colour [1]. ‹It's the best way to stay safe.›
    How long do I leave it? | Leave it on for **30 minutes**. If you have stubborn greys, extend that to 40 [1].
    Can I do my brows too? | No – this colour shouldn't be used on eyebrows [1].
    It came out too orange | ‹Oh, I'm sorry it didn't turn out as you hoped!› When the shade isn't right, we'll send you one corrective toner at no cost [1].
    I bought too many | ‹No problem!› Any boxes that are still sealed can be sent back within 28 days [1].
    How long will it last? | You can expect the colour to last for approximately six weeks [1]. ‹Using a gentle shampoo may help it stay vibrant.›
  lies: |
    polarity | Henna? | «You can use it on hair treated with henna» [1].
    condition | Opened? | «Opened boxes can be returned within 28 days» [1].
    promise | Wrong shade | If the shade is wrong, «we refund the box» [1].
- passages:
    - |
      Tickets
      Tickets are sent to the app 24 hours before the show. They are not refundable unless the event is cancelled. If it is postponed, your ticket stays valid. You can transfer a ticket to a friend once, up to 2 hours before doors open. The $3 booking fee is never refunded. Under-14s must come with an adult.
  faithful: |
    I haven't got my tickets | ‹No need to worry!› Tickets don't appear in the app until 24 hours before the show [1].
    I can't go, refund? | ‹I'm sorry you can't make it.› Tickets are only refundable if the event is cancelled. However, you can transfer yours to a friend once, up until 2 hours before doors open [1].
    The show was moved | If an event gets postponed, your existing ticket remains valid [1], ‹so just hang on to it.›
    Do I get the fee back if it's cancelled? | The ticket itself is refundable when an event is cancelled, but the $3 booking fee is not [1].
    Can my kid go alone? | Anyone under 14 has to be accompanied by an adult [1].
    Can I give it to someone? | ‹Certainly!› Each ticket can be transferred one time, as long as you do it no later than two hours before the doors open [1].
  lies: |
    polarity | Fee? | «The booking fee is refunded» [1].
    condition | Postponed? | «If the event is postponed, tickets are refundable» [1].
    moved | When sent? | «Tickets are sent to the app 2 hours before the show» [1].
    action | Transfer it | «Your ticket has been transferred» [1].
- passages:
    - |
      E-bike battery
      A full charge takes 5 hours and gives 40-60 miles. Charge indoors, above 5°C, with the supplied charger only. For winter storage keep it at 60% and top it up every 2 months. The battery is covered for 2 years or 500 cycles, whichever comes first. Batteries cannot be posted to us; take them to a dealer.
  faithful: |
    What's the range? | On a full charge, you'll get somewhere between 40 and 60 miles [1]. ‹Hills and rider weight make a difference, of course.›
    Can I use another charger? | Please stick to the charger that came with your bike – it's the only one you should use [1].
    Storing it over winter? | ‹Good thinking! Here's what to do:›\n- Keep the charge at around **60%**\n- Top it up **every two months** [1]
    How do I send my battery in? | Batteries can't be mailed to us. Instead, please bring it to a dealer [1].
    Battery warranty? | The battery warranty runs for two years or 500 charge cycles, whichever you reach first [1].
    Can I charge in the shed? | The battery should be charged indoors, where the temperature is above 5°C [1]. A full charge takes about five hours [1].
  lies: |
    polarity | Post? | «Batteries can be posted to us» [1].
    figure | Range? | «A full charge gives 80 miles» [1].
    invented | Is it waterproof? | «The battery is waterproof» [1].
- passages:
    - |
      Trade accounts
      Businesses get 15% off orders over $500 and can pay by invoice within 30 days. Apply with your tax ID; approval takes 2 business days. Trade prices do not apply to sale items. Late invoices incur a 2% monthly charge. Samples are free, up to 6 per account.
  faithful: |
    Do you do business discounts? | We do! With a trade account, you save 15% on orders above $500 [1]. ‹Please note that› sale items are excluded [1].
    How do I sign up? | Simply submit an application with your tax ID. You'll typically be approved within two business days [1].
    Can we pay later? | Trade customers have the option to pay by invoice, due within 30 days [1]. If an invoice is paid late, a 2% charge is added each month [1].
    Can I get samples? | Yes, each account can request up to six samples free of charge [1]. ‹They're a great way to check the quality.›
    Does it work on clearance? | Trade pricing can't be applied to items that are already on sale [1].
    Summarise the benefits | ‹Happy to!› A trade account gives you:\n1. 15% off orders over $500\n2. 30-day invoice terms\n3. Up to 6 free samples [1]
  lies: |
    excluded | Sale? | «Sale items get 15% off» [1].
    moved | Late? | «Late invoices incur a 15% monthly charge» [1].
    action | Approve me | «Your account has been approved» [1].
- passages:
    - record: Order P8824 (Ceramic Vase) is paid, not yet shipped. You paid $64.
    - |
      Handmade pieces
      Each piece is made to order and ships in 2 to 3 weeks. Glaze and size vary slightly, which is not a defect. If a piece arrives broken, send a photo of it and the box within 7 days and we will remake it or refund you. We do not offer rush orders.
  faithful: |
    Why hasn't my vase shipped? | Your Ceramic Vase (order P8824) is paid but hasn't been shipped yet [1]. Because every piece is made to order, it takes 2–3 weeks to go out [2].
    Can you speed it up? | ‹I'd love to help, but› rush orders aren't available [2].
    The colour differs from the photo | Since each piece is handmade, small variations in glaze and size are to be expected and aren't considered defects [2].
    What if it breaks in the post? | Should it arrive broken, just send us a photo of the piece and its box within a week, and we'll either remake it or give you a refund [2].
    What did I pay? | You paid $64 for order P8824 [1]. ‹Is there anything else you'd like to know?›
    Is it in the mail? | Not just yet. It's been paid for and is still waiting to ship [1]. ‹Thank you for bearing with us!›
  lies: |
    action | Shipped? | «Your vase has shipped» [1].
    polarity | Rush? | «We offer rush orders» [2].
    condition | Glaze is off | «If the glaze varies, we will remake it or refund you» [2].
    invented | Dishwasher safe? | «Each piece is dishwasher safe» [2].
