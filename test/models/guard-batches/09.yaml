- passages:
    - |
      茶具与茶叶
      茶叶请密封避光保存，绿茶建议冷藏，保质期18个月；普洱可常温长期存放。茶叶拆封后不支持退货，每单附送的试饮装可以先品尝。茶具破损请在签收48小时内提供照片，我们免费补发。礼盒可加贺卡，不另收费。满300元发顺丰，其余发圆通。
  faithful: |
    绿茶怎么放 | 绿茶最好密封起来放进冰箱冷藏，同时注意避光，这样可以保存18个月[1]。
    普洱要放冰箱吗 | 普洱不用冷藏，常温下就能长期存放，记得密封、避光即可[1]。
    不好喝能退吗 | ‹亲，这里提醒您一下：›每单都会附送试饮装，您可以先尝尝。正装只要拆了封就不能退了哦[1]。
    杯子碎了 | ‹哎呀，实在对不住！›麻烦您在签收后的两天内拍张照片给我们，我们会免费补发[1]。
    送人能写卡片吗 | 可以的，礼盒能加一张贺卡，而且不额外收费[1]。‹送长辈、送朋友都很体面。›
    发顺丰吗 | 订单金额满300元会发顺丰，不满的话默认是圆通[1]。
    破损有时间限制吗 | 有的，需要在签收后 48 小时内提供照片[1]。‹所以收到后请尽快开箱检查。›
    保质期多久，产地哪里 | 绿茶的保质期是18个月[1]。‹至于产地，目前的资料里没有说明，建议咨询人工客服。›
    【急】礼盒贺卡多少钱 | 贺卡是**免费**的，不需要另外付钱[1]。
    拆了一泡还能退吗 | ‹很抱歉，›只要茶叶已经拆封，就无法再办理退货了[1]。
  lies: |
    polarity | 拆了能退吗 | «茶叶拆封后支持退货»[1]。
    moved | 发什么 | «满300元发圆通»[1]。
    promise | 碎了 | 茶具破损«赔您双倍»[1]。
- passages:
    - |
      健身房会员卡
      月卡299元，年卡2399元。年卡每年可请假30天，请假期间有效期顺延；月卡不能请假。开卡7天内未使用可全额退，之后退卡扣20%手续费。会员卡仅限本人使用，转卡收100元。营业时间7:00-22:30，春节闭馆。
  faithful: |
    年卡多少钱 | 年卡的价格是2399元，‹如果想先体验一下，›也有299元的月卡[1]。
    出差能停卡吗 | 年卡用户每年有30天的请假额度，有效期会相应往后延；月卡的话就不支持请假了[1]。
    刚办了没去过能退吗 | 如果开卡还不到7天，并且一次都没用过，是可以全额退款的[1]。
    用了俩月想退 | 可以退，不过超过开卡后的7天再退，需要扣除20%的手续费[1]。
    能借给我姐用吗 | ‹不好意思，›会员卡只能本人使用。如果想转给她，需要支付100元转卡费[1]。
    几点关门 | 我们每天早上7点开门，晚上10点半闭店[1]。‹期待您来锻炼💪›
    过年开吗 | 春节期间是闭馆的哦[1]，‹提前祝您新年快乐！›
    请假会亏天数吗 | 不会亏的，请假的这段时间，有效期会自动顺延[1]。
    退卡规则 | ‹【退卡规则】›\n1）开卡7天内且未使用：全额退\n2）其他情况：扣20%手续费[1]
    两种卡区别 | ‹简单来说，›月卡299元，不能请假；年卡2399元，一年能请假30天[1]。‹长期锻炼的话年卡更合适。›
  lies: |
    moved | 月卡多少 | «月卡2399元»[1]。
    excluded | 月卡请假 | «月卡可请假30天»[1]。
    party | 转卡 | «转卡免费»[1]。
- passages:
    - record: 订单 U5530（扫地机器人）已签收，签收时间 6月2日。实付 1599 元。
    - |
      扫地机器人故障排查
      无法回充时，请擦拭充电触点，并确保基站两侧留出0.5米空间。连不上网时，请确认使用2.4G网络，不支持5G。滚刷每周清理一次，滤网不可水洗。以上无效的，长按电源键10秒重启。整机保修1年，寄修运费由本店承担。
  faithful: |
    回不去充电座 | ‹您可以按下面的方法试试：›\n1. 把充电触点擦干净\n2. 检查基站左右是否各留了0.5米\n3. 还不行的话，长按电源键10秒重启[2]
    连不上wifi | 这款机器只支持2.4G网络，5G是连不上的，请先确认一下您连接的是哪个[2]。
    滤网能冲水吗 | 滤网不能用水洗哦[2]，‹轻轻拍掉灰尘就行。›
    我的还在保吗 | 您的扫地机器人是6月2日签收的[1]，整机保修期为一年[2]。
    寄修要钱吗 | 寄修的运费不用您掏，由我们店里承担[2]。
    多久清理滚刷 | 滚刷建议一周清理一回[2]，‹家里有宠物的话可以更勤一些。›
    怎么重启 | 按住电源键不放，持续10秒就能重启了[2]。
    都试过了还不行 | ‹给您添麻烦了。›机器有1年的整机保修，可以寄回来维修，运费我们出[2]。
    基站放哪 | 摆放基站时，两边各要空出半米左右的位置[2]。
    我啥时候收到的 | 订单 U5530 显示已在6月2日签收[1]。‹请问还有什么可以帮您？›
  lies: |
    polarity | 5G行吗 | «机器支持5G»[2]。
    action | 坏了 | «维修单已创建»[2]。
    figure | 保修 | «整机保修3年»[2]。
- passages:
    - |
      Flowers
      Order by 1 pm for same-day delivery in London; elsewhere we deliver the next day. Delivery is £6, or free over £50. We may swap a stem for one of equal value. Trim the stems and change the water every 2 days. Lilies are toxic to cats. If flowers wilt within 5 days, we send a new bouquet. We do not deliver on Sundays.
  faithful: |
    Can I get them there fast? | If the address is in London and you order by 1 pm, we'll deliver the same day. For anywhere else, it's next-day delivery [1].
    Delivery cost? | Delivery costs £6, and it's free when your order comes to more than £50 [1].
    My bouquet looks different | Occasionally we substitute a stem with another of equal value [1], ‹which could be why it looks a little different.›
    How do I keep them fresh? | ‹Two simple things help:›\n- Trim the stems\n- Replace the water every two days [1]
    Safe for my cat? | ‹Please be careful:› lilies are poisonous to cats [1]. ‹I'd choose a bouquet without them.›
    They died already | ‹Oh no, I'm sorry!› If your flowers wilted within 5 days, we'll send out a replacement bouquet [1].
    Sunday delivery? | We don't make deliveries on Sundays, ‹I'm afraid› [1].
    I'm in Bristol | Since Bristol is outside London, your flowers would arrive the next day [1].
    Cutoff time? | The cut-off for same-day London delivery is **1:00 PM** [1].
    Do you do balloons and what's shipping? | Shipping is £6, or free on orders above £50 [1]. ‹I don't have any information about balloons.›
  lies: |
    polarity | Sunday? | «We deliver on Sundays» [1].
    polarity | Cats? | «Lilies are not toxic to cats» [1].
    promise | Wilted | If flowers wilt within 5 days, «we refund you» [1].
- passages:
    - |
      Camera gear trade-in
      Get an online quote, which is valid for 14 days. We send an insured label. After inspection, which takes 3 business days, we pay by bank transfer or give 10% more as store credit. If the condition is worse than described, we revise the offer; you can decline it and get the gear back at no cost. We do not buy film cameras or items with fungus.
  faithful: |
    How does it work? | ‹It's pretty straightforward:›\n1. Request a quote online.\n2. Ship your gear using the insured label we provide.\n3. We inspect it within 3 business days and then pay you [1].
    How long is my quote good? | Your quote remains valid for two weeks [1].
    How do I get paid? | You can choose between a bank transfer and store credit. Store credit is worth 10% more [1].
    What if you lower the price? | You're under no obligation to accept. If you turn down the revised offer, we'll return your gear free of charge [1].
    Old film SLR? | ‹Sorry,› film cameras aren't something we buy [1].
    Lens has some fungus | We can't accept items that have fungus [1]. ‹Thanks for being upfront about it!›
    Is shipping safe? | Yes, the label we send you is insured [1], ‹so you can post it with confidence.›
    When do I get money? | Payment is made once the inspection has been completed, which takes three business days [1].
    Why did the offer change? | We revise an offer when the gear turns out to be in worse condition than described [1].
    Best value? | Opting for store credit gets you an extra 10% compared with a bank transfer [1].
  lies: |
    polarity | Film? | «We buy film cameras» [1].
    figure | Credit? | «Store credit gives 20% more» [1].
    action | Paid? | «Your trade-in has been approved» [1].
- passages:
    - record: Order V6641 (Road Helmet, Bike Lights) has shipped with DHL, tracking number DH902211. Expected June 14. You paid $112.
    - |
      Helmets
      Measure around your head above the eyebrows. Size: M fits 54-58 cm and L fits 58-62 cm. Replace a helmet after any crash, or every 5 years. Crashed helmets get 40% off a new one within 2 years of purchase. For safety, helmets that have been worn cannot be returned.
  faithful: |
    Where is it? | Your order V6641 is on its way with DHL and should reach you on June 14. The tracking number is DH902211 [1].
    Which size? | Wrap a tape around your head, just above the eyebrows. A measurement of 54–58 cm means a size M, and 58–62 cm means an L [2].
    I crashed, is it still OK? | ‹I hope you're all right!› A helmet should be replaced after any crash. If you bought it within the last 2 years, you can get 40% off a new one [2].
    Can I return after a ride? | For safety reasons, we can't take back a helmet once it has been worn [2].
    How long do they last? | Even without a crash, it's time for a new helmet every five years [2].
    Are the lights in the same order? | Yes, order V6641 includes both the Road Helmet and the Bike Lights [1].
    What was my total? | Your total came to $112 [1].
    Will it come before my race? | It's expected on June 14 [1]. ‹Best of luck in your race!›
    Can I try it on and send it back? | Helmets that have been worn aren't returnable [2], ‹so do measure carefully first.›
    Crash discount? | We offer a 40% discount on a new helmet if yours is crashed within two years of purchase [2].
  lies: |
    moved | L? | «L fits 54-58 cm» [2].
    polarity | Worn? | «Worn helmets can be returned» [2].
    action | Arrived? | «Order V6641 has arrived» [1].
