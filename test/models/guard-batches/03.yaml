- passages:
    - |
      鲜花配送
      同城订单下单后3小时内送达，配送时间为9:00至21:00。指定时间段需加收10元。情人节、母亲节当天不接受指定时间。可免费代写贺卡，限50字。鲜花属于鲜活商品，不支持退货；花材明显枯萎的，签收2小时内反馈可重新配送。
  faithful: |
    最快多久能送到 | 同城的话，下单之后**三小时以内**就能送到啦🌹 我们的配送时段是早上9点到晚上9点[1]。
    我想下午三点准时送 | 可以指定送达的时间段，需要另外加10元[1]。不过要提醒您，情人节和母亲节当天是没办法指定时间的[1]。
    能写卡片吗 | 当然可以！我们可以免费帮您代写贺卡，内容控制在50个字以内就好[1]。‹把想说的话备注在订单里即可～›
    花蔫了 | ‹真的非常抱歉，让您失望了！›如果花材有明显枯萎的情况，请在签收后两小时内告诉我们，可以为您重新配送[1]。
    不喜欢能退吗 | ‹亲，›由于鲜花是鲜活商品，所以无法办理退货哦[1]，‹希望您能体谅。›
    半夜能送吗 | 半夜送不了呢，配送只在9:00–21:00之间进行[1]。‹您看安排在白天可以吗？›
  lies: |
    polarity | 情人节能定时吗 | «情人节当天可以指定时间»[1]。
    party | 定时要钱吗 | «指定时间段是免费的»[1]。
    moved | 多久送到 | «同城订单下单后2小时内送达»[1]。
    promise | 花蔫了 | 花材明显枯萎的，«可以全额退款»[1]。
- passages:
    - |
      电动牙刷 ET5 常见问题
      充电4小时可使用约30天。机身IPX7防水，可以冲洗，但充电底座不防水。刷头建议每3个月更换。指示灯红色闪烁表示电量低。12岁以下儿童不建议使用。
    - |
      以换代修
      主机一年内出现性能故障，直接换新，来回运费由本店承担。刷头属于耗材，不在质保范围内。
  faithful: |
    充一次电能用多久 | 充满电大约要4个小时，之后差不多能用30天[1]，‹出差旅行带着也很省心。›
    洗澡时能用吗 | 牙刷机身达到了IPX7级防水，直接用水冲也没问题[1]。‹不过要注意，›充电底座是不防水的[1]，‹别把它放在容易溅水的地方。›
    一直闪红灯 | 红灯闪烁说明牙刷快没电了[1]，‹给它充上电就好啦。›
    我家娃8岁可以用不 | 不太建议哦，这款牙刷不推荐12岁以下的小朋友使用[1]。‹可以给孩子选一款专门的儿童牙刷。›
    用了半年不震了 | ‹很抱歉出现这样的情况。›主机在一年之内如果发生性能故障，我们是直接给换新的，往返的运费也都由我们负责[2]。
    刷头坏了能换吗 | 刷头是消耗品，不享受质保[2]。一般建议每三个月换一个新的[1]。
  lies: |
    excluded | 刷头坏了 | «刷头出现故障，直接换新»[2]。
    polarity | 底座防水吗 | «充电底座防水»，可以冲洗[1]。
    party | 运费谁出 | «来回运费由买家承担»[2]。
    invented | 有什么功能 | 充电4小时可使用约30天，«支持蓝牙连接手机»[1]。
- passages:
    - |
      预售规则
      预售商品需先付定金，定金不退。尾款须在11月11日24点前支付，逾期订单自动关闭。付尾款后15天内发货。付完尾款再申请退款的，定金和尾款一并退回。预售商品不能与现货合并发货。
  faithful: |
    定金能退吗 | ‹这个要看具体情况哦：›\n\n1. **只付了定金**：定金是不退的；\n2. **已经付完尾款**：再申请退款时，定金会和尾款一起退回[1]。
    忘了付尾款会怎样 | 如果没在11月11日24点之前付清尾款，订单就会被系统自动关闭，而且定金不予退还[1]。‹建议您设个闹钟提醒自己。›
    啥时候发货 | 预售款会在您支付尾款后的半个月内发出[1]。‹好东西值得等待，感谢您的耐心～›
    能跟另一单一起寄吗 | ‹抱歉亲，›预售和现货是分开发的，没法合并成一个包裹[1]。
    预售怎么买 | ‹预售的购买流程是这样的：›先支付定金，再于11月11日24点前补齐尾款，之后15天内安排发货[1]。
    尾款最晚几号 | 尾款的截止时间是 **11月11日24点**[1]，‹千万别错过哦！›
  lies: |
    polarity | 能合并吗 | «预售商品可以与现货合并发货»[1]。
    condition | 没付尾款定金退吗 | «没付尾款的，定金也会退回»[1]。
    figure | 尾款几号 | «尾款须在11月12日前支付»[1]。
- passages:
    - |
      安装服务
      品类：空调；安装费：免费；预约：提前 1 天
      品类：热水器；安装费：80 元；预约：提前 2 天
      品类：电视挂墙；安装费：120 元；预约：提前 2 天
      四楼以上的高空作业另收100元。辅材费用由顾客自理。乡镇地区暂不提供上门安装。
  faithful: |
    空调包安装吗 | 空调的安装是不收费的，提前一天预约就可以[1]。‹需要留意的是，›如果用到辅材，这部分得您自己出钱[1]。
    装热水器多少钱 | 热水器安装费为80元，请提前2天预约[1]。
    我住六楼要加钱吗 | 四楼以上涉及高空作业的话，会额外收取100元[1]。
    村里能上门装吗 | ‹非常抱歉，›乡镇地区目前还没有开通上门安装服务[1]。‹您可以考虑就近找师傅帮忙。›
    电视能帮我挂墙上吗 | 可以的，电视挂墙收费120元，需要提前两天约好时间[1]。‹还有其他想了解的吗？›
    安装都怎么收费 | ‹各类产品的安装费用如下：›\n- 空调：免费\n- 热水器：80元\n- 电视挂墙：120元\n\n另外，四楼以上高空作业加收100元，辅材需自费[1]。
  lies: |
    moved | 热水器多少钱 | «热水器安装费120元»[1]。
    party | 热水器要钱吗 | «热水器免费安装»[1]。
    party | 辅材呢 | «辅材费用由我们承担»[1]。
    polarity | 乡镇装吗 | «乡镇地区也提供上门安装»[1]。
- passages:
    - record: 订单 G8102（羽绒服）已签收，签收时间 1月3日。
    - |
      换货
      签收后15天内可换尺码，须保留吊牌且未洗涤。首次换货运费由本店承担，再次换货由买家承担。特价商品不换。
  faithful: |
    羽绒服小了能换吗 | ‹查到啦，›您的羽绒服（G8102）是1月3日签收的[1]。签收后15天内都可以换尺码，只要吊牌还在、没有下过水就行[2]。
    换货运费谁付 | 第一次换货的运费我们包了；如果之后还要再换，运费就得由您来承担了[2]。
    洗过了还能换吗 | ‹不好意思，›换货要求衣服没有洗涤过，洗过之后就换不了了[2]。
    特价买的能换不 | 特价商品是不参与换货的哦[2]，‹下单前可以多对照一下尺码表。›
    我的衣服到了没 | 到了哦，订单 G8102 已于1月3日签收[1]。‹如果您本人没拿到，可以问问家人或者门卫。›
    换货有啥条件 | ‹换尺码需要同时满足：›\n① 在签收后15天内\n② 吊牌完好保留\n③ 衣服未经洗涤\n④ 不是特价商品[2]
  lies: |
    excluded | 特价能换吗 | «特价商品签收后15天内可换尺码»[2]。
    party | 再换呢 | «再次换货运费由本店承担»[2]。
    action | 帮我换 | «换货申请已提交»，请保留吊牌[2]。
    condition | 洗过能换吗 | «洗涤过的也可以换尺码»[2]。
- passages:
    - |
      E-books and audiobooks
      Downloads are available straight after payment and can be used on up to 5 devices. E-books come as EPUB and PDF. We do not sell Kindle files. Digital purchases cannot be refunded once downloaded. If a file is corrupt, contact help@leaf.example and we will send a new copy.
  faithful: |
    When do I get my book? | ‹You won't have to wait!› Your download is ready as soon as your payment goes through [1].
    Does it work on Kindle? | We don't carry Kindle files, ‹I'm afraid›. Our e-books are provided in **EPUB** and **PDF** formats [1].
    I bought the wrong one, refund? | ‹I'm sorry about the mix-up.› Once a digital purchase has been downloaded, we're not able to refund it [1].
    The file won't open | ‹That sounds frustrating!› If the file turns out to be corrupt, drop us a line at help@leaf.example and we'll send over a fresh copy [1].
    Can I read on my phone and tablet? | Yes, you're free to use your download on as many as five devices [1]. ‹Happy reading! 📚›
    What formats are there? | ‹Thanks for asking about our formats.› E-books are available as:\n\n* EPUB\n* PDF\n\nPlease note that Kindle files aren't sold [1].
  lies: |
    polarity | Refund? | «Digital purchases can be refunded once downloaded» [1].
    polarity | Kindle? | «We sell Kindle files» [1].
    figure | Devices? | «Downloads can be used on up to ten devices» [1].
    invented | Formats? | E-books come as EPUB and PDF. «Every title includes a signed bookplate.»
- passages:
    - |
      Running shoe trial
      Members can run in their shoes for 30 days and return them in any condition. Non-members have 14 days, and the shoes must be unworn. Return labels are free for members; others pay $7. Spikes and socks are excluded from the trial. Membership costs $20 a year.
  faithful: |
    Can I return shoes I've run in? | ‹It depends on whether you're a member.› Members get 30 days to try them out and can send them back in any condition. Non-members have 14 days, and the shoes need to be unworn [1].
    How much is the return label? | It's free if you're a member, and $7 otherwise [1].
    Can I trial spikes? | Spikes aren't part of the trial, and neither are socks [1]. ‹Sorry to disappoint!›
    What's membership cost? | Membership is just $20 per year [1]. ‹If you run regularly, it could be well worth it.›
    I'm not a member, how long do I have? | As a non-member, you have two weeks to make a return, provided the shoes haven't been worn [1].
    Why join? | ‹There are a couple of nice perks:›\n- A **30-day trial**, with returns accepted in any condition\n- **Free** return labels [1]
  lies: |
    moved | Non-member window? | «Non-members have 30 days» [1].
    excluded | Spikes? | «You can run in spikes for 30 days and return them» [1].
    moved | Label? | «Return labels cost $20» [1].
    promise | Anything else? | Membership costs $20 a year, and «you get a welcome gift» [1].
- passages:
    - |
      International orders
      We ship to the EU, the UK and Australia. Delivery takes 5-8 days in Europe and 12-15 days to Australia. Import duties are paid by the customer. Perfume and aerosols cannot be sent by air, so they are not available for Australia. Parcels refused at customs are refunded minus postage.
  faithful: |
    Do you deliver to Germany? | Yes, we ship throughout the EU, which includes Germany. Delivery in Europe generally takes 5 to 8 days [1].
    Will I pay customs? | Any import duties are the customer's responsibility [1], ‹so it's wise to check your local rates before ordering.›
    Can I get perfume in Sydney? | ‹Unfortunately not.› Because perfume can't travel by air, we're unable to offer it for delivery to Australia [1].
    How long to Melbourne? | Orders heading to Australia take around 12–15 days to arrive [1]. ‹I hope that works for you!›
    What if I refuse the parcel? | If a parcel is refused at customs, you'll be refunded, less the cost of postage [1].
    Do you ship to Japan? | Japan isn't one of our destinations at the moment. We currently ship to the EU, the UK and Australia [1].
  lies: |
    moved | Australia? | «Delivery to Australia takes 5-8 days» [1].
    party | Duties? | «We pay the import duties» [1].
    invented | Do you ship to Japan? | Yes, «we ship to Japan» [1].
    polarity | Perfume? | «Perfume is available for Australia» [1].
- passages:
    - |
      Espresso machine care
      Descale every 2 months, or when the orange light comes on. Use only citric acid descaler; vinegar damages the seals and voids the warranty. Empty the drip tray daily. The warranty lasts 2 years and covers the pump and boiler. Damage from limescale is not covered.
  faithful: |
    Orange light is on | That orange light is your machine's way of telling you it's time to descale [1]. Be sure to use a citric acid descaler [1].
    Can I use vinegar? | Please avoid vinegar. It harms the seals and will void your warranty, so stick with citric acid descaler [1].
    What's the warranty? | Your machine is backed by a **two-year warranty** covering the pump and the boiler [1]. ‹Keep in mind that› limescale damage isn't included [1].
    What upkeep does it need? | ‹A little routine care goes a long way:›\n1. **Daily:** empty the drip tray.\n2. **Every 2 months:** descale with citric acid (or sooner if the orange light appears) [1].
    Pump died after a year | ‹I'm really sorry to hear that.› The pump is covered under the 2-year warranty, as long as the damage wasn't caused by limescale [1].
    How often to descale? | Aim to descale once every two months, or whenever you see the orange light [1]. ‹Would you like help with anything else?›
  lies: |
    polarity | Limescale? | «The warranty covers damage from limescale» [1].
    condition | Vinegar? | «You can descale with vinegar» [1].
    moved | How often? | «Descale every 2 years» [1].
    action | It broke | «A repair has been arranged» [1].
- passages:
    - record: Order H4410 (Wool Rug) was delivered on January 9.
    - |
      Rug returns
      Rugs can be returned within 21 days of delivery if they are rolled, not folded. Collection costs $25, or nothing if the rug is faulty. Made-to-measure rugs cannot be returned. New wool rugs shed for a few weeks; this is not a fault.
  faithful: |
    Can I send my rug back? | Your Wool Rug (order H4410) was delivered on January 9 [1], and you have 21 days from delivery to return it. Just make sure it's rolled up rather than folded [2].
    It's shedding everywhere | ‹I understand the concern!› It's normal for a new wool rug to shed during the first few weeks, and it isn't considered a fault [2]. ‹Gentle vacuuming should help.›
    What does pickup cost? | Collection is $25, but there's no charge if the rug is faulty [2].
    Custom size returns? | Rugs that are made to measure aren't eligible for return [2].
    How should I pack it? | Roll the rug instead of folding it [2]. ‹That protects it on the journey.›
    Did it arrive? | Yes, our records show order H4410 was delivered on 9 January [1].
  lies: |
    excluded | Custom? | «Made-to-measure rugs can be returned within 21 days» [2].
    polarity | Shedding? | «Shedding is a fault» [2].
    condition | Pickup? | «Collection is always free» [2].
