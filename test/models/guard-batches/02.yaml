- passages:
    - |
      配镜与售后
      配镜需提供一年内的验光单。单光镜片3个工作日内发货，渐进镜片需7个工作日。佩戴不适的，30天内可免费重配一次。镜片划痕不在保修范围内；镜架脱焊保修半年。
  faithful: |
    没有验光单能配吗 | ‹亲，这个不太行哦～›配镜需要您提供**一年以内**的验光单[1]。‹可以先去附近的医院或眼镜店验一下光，再来下单。›
    戴着头晕怎么办 | ‹很抱歉给您带来不好的体验！›如果戴着不舒服，30天之内我们可以免费给您重新配一次[1]。‹新眼镜通常也有个适应期，您可以先观察看看。›
    多久发货 | 发货时间取决于镜片类型：\n- 单光镜片：3个工作日内\n- 渐进镜片：7个工作日[1]
    镜片花了保修吗 | 镜片上的划痕是不保修的呢[1]，‹还请您理解。平时擦拭记得用专用镜布。›
    镜腿焊点断了 | 镜架脱焊在保修范围内，保修期为6个月[1]。‹麻烦您看下购买时间是否还在期限内。›
    渐进的为什么这么慢 | 渐进镜片需要7个工作日才能发出，比单光镜片的3个工作日要久一些[1]，‹辛苦您耐心等一等。›
  lies: |
    moved | 渐进多久发 | «渐进镜片3个工作日内发货»[1]。
    excluded | 镜片划了 | «镜片划痕可免费重配»[1]。
    figure | 能重配几次 | 佩戴不适的，30天内«可免费重配三次»[1]。
    invented | 有什么服务 | 镜架脱焊保修半年，«到店还能享受超声波清洗»[1]。
- passages:
    - |
      大闸蟹礼券
      礼券有效期3年，不记名、不挂失。提货需提前2天在公众号预约，每年9月25日至12月10日发货。死蟹请在签收后6小时内拍视频联系客服，按只赔付；掉腿不影响食用，不予赔付。
  faithful: |
    蟹券丢了能补吗 | ‹实在抱歉，›礼券是不记名的，丢失后没法挂失[1]，‹请一定保管好哦。›
    怎么提货 | ‹提货很方便的：›提前两天到我们的公众号上预约一下就可以啦[1]。发货时间是每年的9月25日到12月10日[1]。
    收到有死的 | ‹哎呀，真不好意思！›请您在签收后的6个小时内拍一段视频发给客服，我们会按照死蟹的只数进行赔付[1]。
    掉了两条腿赔不赔 | 螃蟹掉腿并不影响正常食用，所以这种情况是不赔的哈[1]。
    今年不提明年还能用吗 | 可以的，礼券的有效期长达三年[1]，‹您不用着急。›
    夏天能提货吗 | 夏天还不能发货哦，每年只在9月25日至12月10日这段时间发货[1]。
  lies: |
    excluded | 掉腿赔吗 | «掉腿按只赔付»[1]。
    polarity | 能挂失吗 | «礼券可以挂失»[1]。
    promise | 有死蟹 | 死蟹请在签收后6小时内拍视频，«我们整单退款»[1]。
    condition | 太瘦了 | «如果觉得蟹黄太少，也可以赔付»[1]。
- passages:
    - |
      发票
      确认收货后可在订单详情页申请电子普通发票，24小时内发送到邮箱。增值税专用发票需联系客服并提供开票资料，订单金额须满1000元。发票金额为实付金额，不含优惠券抵扣部分。开票后90天内可以换开一次。
  faithful: |
    怎么开发票 | ‹您好，开发票的步骤如下：›\n1. 先确认收货\n2. 进入**订单详情页**申请电子普票\n3. 发票会在24小时内发到您的邮箱[1]
    公司报销要专票 | 专票是可以开的，不过订单金额得达到1000元。您联系客服，把开票资料发过来就行[1]。
    为什么发票金额少了 | 发票是按您实际支付的金额开具的，用优惠券抵掉的那部分不会算进去[1]，‹所以看起来会少一些。›
    抬头写错了 | ‹别担心，›开票之日起90天内有一次换开的机会[1]。‹重新填写时请仔细核对信息。›
    还没收到货能开吗 | 暂时还不行，需要等确认收货以后才能申请[1]。
    500块能开专票吗 | ‹抱歉，›开增值税专用发票要求订单满一千元[1]。您可以改为申请电子普通发票[1]。
  lies: |
    polarity | 含券吗 | «发票金额含优惠券抵扣部分»[1]。
    moved | 多久发 | «电子普通发票90天内发送到邮箱»[1]。
    invented | 有纸质的吗 | 有的，«我们支持邮寄纸质发票»[1]。
- passages:
    - |
      运费
      地区：广东；运费：5 元；包邮门槛：49 元
      地区：其他省份；运费：10 元；包邮门槛：89 元
      地区：港澳台；运费：35 元；包邮门槛：不包邮
    - |
      退货运费
      七天无理由退货的寄回运费由买家承担，质量问题由商家承担。请勿寄到付件，仓库会拒收。
  faithful: |
    寄深圳多少运费 | 深圳按广东的标准来算，运费5元，买满49元就免运费啦[1]。
    香港包邮吗 | 港澳台地区暂时没有包邮活动，运费统一是35元[1]。
    北京满多少包邮 | 北京属于其他省份，订单满89元即可包邮，没到这个金额的话收10元运费[1]。
    退货邮费谁出 | ‹这个要分情况看：›如果是质量问题，运费我们来出；如果是七天无理由退货，就需要您自己付寄回的运费了[2]。
    我寄到付行吗 | 请不要寄到付哦，到付的包裹仓库是会拒收的[2]。
    运费怎么算的 | ‹运费根据收货地区有所不同：›\n\n|地区|运费|\n|---|---|\n|广东|5元|\n|其他省份|10元|\n|港澳台|35元|
  lies: |
    moved | 港澳台运费 | «港澳台运费10元»[1]。
    moved | 港澳台包邮吗 | «港澳台满89元包邮»[1]。
    party | 无理由运费 | «七天无理由退货的运费由商家承担»[2]。
    party | 质量问题运费 | «质量问题的运费需要您自己承担»[2]。
- passages:
    - |
      婴儿推车 ST08 母婴
      价格 699 元
      有货
      重量: 5.8kg
      适合6个月至3岁宝宝，最大承重22kg。可单手折叠，折叠后可带上飞机。座垫可拆洗，不可机洗。
    - record: 订单 E5510（奶瓶）已付款，还未发货，预计 48 小时内发出。
  faithful: |
    新生儿能用吗 | 这款推车适合6个月到3岁的宝宝，刚出生的小宝宝暂时还用不了哦[1]。
    能登机吗重不重 | 可以的～它只有5.8公斤，一只手就能收起来，折好之后能直接带上飞机[1]，‹带娃出行很方便。›
    垫子脏了咋洗 | 座垫可以拆下来清洗，但别放洗衣机里洗[1]。‹手洗后自然晾干就好。›
    多少钱有货吗 | 婴儿推车 ST08 目前有现货，售价 **¥699**[1]。‹喜欢的话可以直接下单哦！›
    奶瓶发了没，推车多少钱 | 您的奶瓶订单（E5510）已经付款成功，目前还没有发货，预计会在48小时内寄出[2]。推车的价格是699元[1]。
    能坐多重的孩子 | 最多可以承受22千克[1]，‹日常使用完全够了。›
  lies: |
    action | 奶瓶发了吗 | «订单 E5510 已发货»[2]。
    moved | 多重 | «推车重量22kg»[1]。
    polarity | 能机洗吗 | «座垫可以机洗»[1]。
    invented | 能平躺吗 | 可以的，«这款推车可以平躺»[1]。
- passages:
    - |
      Ring resizing and engraving
      We resize gold and silver rings once for free within 60 days of purchase. Later resizing costs $35. Titanium and eternity rings cannot be resized. Engraved pieces are final sale. Resizing takes about 10 business days, and we pay shipping both ways.
  faithful: |
    My ring is too loose | ‹I'm sorry it doesn't fit quite right!› If it's gold or silver, we'll resize it once free of charge within 60 days of your purchase [1]. After that, resizing is $35 [1].
    Can you resize titanium? | Unfortunately not. Titanium rings, like eternity rings, can't be resized [1].
    How long will I be without it? | You can expect the resizing to take roughly 10 business days [1]. ‹If you have a special date coming up, plan ahead.›
    Do I pay postage? | No, we cover the shipping in both directions [1].
    Can I return an engraved bracelet? | ‹I'm afraid› engraved items are final sale, which means they can't be returned [1].
    I bought it last year, what does it cost? | Since you're past the 60-day window, there would be a **$35** charge for resizing [1]. Shipping is still on us, though [1]!
  lies: |
    excluded | Titanium? | «We resize titanium rings for free» within 60 days [1].
    party | Postage? | «You pay shipping both ways» [1].
    figure | Cost? | «Later resizing costs $15» [1].
    promise | Engraved? | Engraved pieces are final sale, but «we can give you store credit» [1].
- passages:
    - |
      Payment
      We accept Visa, Mastercard and PayPal. We do not accept cheques or cash on delivery. Orders over £100 can be split into 3 interest-free payments with Klarna. Your card is charged when the order ships, not when you place it. Only one discount code can be used per order.
  faithful: |
    What can I pay with? | ‹You've got a few options!› We take:\n- Visa\n- Mastercard\n- PayPal\n\nFor orders above £100, you can also spread the cost over three interest-free instalments with Klarna [1].
    Can I pay cash when it arrives? | ‹Sorry,› cash on delivery isn't something we offer [1]. You can pay by Visa, Mastercard or PayPal instead [1].
    Why haven't I been charged? | ‹That's completely normal.› We only charge your card once your order ships, rather than at checkout [1].
    Can I stack two codes? | Discount codes can't be combined – it's one per order [1]. ‹I'd go with whichever saves you the most.›
    Do you do instalments? | We do! Klarna lets you split any order over £100 into 3 payments with no interest [1].
    Do you take Amex? | American Express isn't among the methods we accept, which are Visa, Mastercard and PayPal [1].
  lies: |
    polarity | Cheques? | «We accept cheques» [1].
    invented | Do you take Bitcoin? | Yes, «we accept Bitcoin» and PayPal [1].
    condition | When am I charged? | «Your card is charged when you place the order» [1].
    figure | Instalments? | «Orders over £50 can be split» into 3 payments [1].
- passages:
    - |
      Furniture delivery
      Sofas and beds are delivered by a two-person team in 4 to 6 weeks. Small items go by courier in 5 days. Assembly costs $59 and must be booked at checkout. We do not remove old furniture. If nobody is home, redelivery costs $40. You can change the date for free up to 48 hours before delivery.
  faithful: |
    When will my sofa come? | Sofas usually arrive within **4–6 weeks** and are brought in by a two-person team [1]. ‹Thanks so much for your patience!›
    Will you take my old couch away? | ‹I wish we could, but› we don't offer removal of old furniture [1]. ‹A local charity or your council may be able to collect it.›
    Can you put it together? | Yes, assembly is available for $59. Just be sure to add it when you check out [1].
    What if I miss the delivery? | If no one's in when the team arrives, there's a $40 fee to redeliver [1]. To avoid that, you can reschedule at no charge up to 48 hours beforehand [1].
    How long for a lamp? | Smaller items such as lamps are sent by courier and take five days [1].
    Need to move my slot | ‹No problem at all.› Changing the delivery date is free, provided you do so at least 48 hours ahead [1].
  lies: |
    moved | Assembly? | «Assembly costs $40» [1].
    moved | Bed? | «Beds are delivered in 5 days» [1].
    condition | Assembly free? | «Assembly is free» [1].
    polarity | Old sofa? | «We can remove old furniture» [1].
- passages:
    - |
      Water filter jug
      Soak a new cartridge for 15 minutes and discard the first two jugs of water. Replace the cartridge every 4 weeks. Black specks are carbon and are harmless. The filter reduces chlorine and limescale but does not remove fluoride. Do not filter hot water. The jug is dishwasher safe, except for the lid.
  faithful: |
    There are black bits in my water | ‹I can see why that would be alarming, but› those little black specks are just carbon from the filter, and they're completely harmless [1].
    How do I set it up? | ‹Getting started is simple:›\n1. Let the new cartridge soak for 15 minutes.\n2. Fill the jug and pour away the first two batches.\n\n‹After that, you're good to go!› [1]
    Does it take out fluoride? | No, it doesn't remove fluoride. It does cut down on chlorine and limescale, though [1].
    How often do I swap it? | We recommend putting in a fresh cartridge every four weeks [1]. ‹Setting a reminder on your phone can help.›
    Can it go in the dishwasher? | The jug itself can go in the dishwasher, but the lid can't [1].
    Can I pour in boiling water? | Please don't – the filter shouldn't be used with hot water [1].
  lies: |
    polarity | Fluoride? | «The filter removes fluoride» [1].
    polarity | Lid? | «The lid is dishwasher safe» [1].
    invented | Does it kill bacteria? | «The filter kills bacteria» [1].
- passages:
    - record: Order F2209 (Yoga Mat) is paid and has not shipped yet. It should ship within 2 days.
    - |
      Changing an order
      Orders that have not shipped can be cancelled for a full refund. Colours and sizes cannot be changed; cancel and order again instead. Refunds reach your card in 5 to 7 business days.
  faithful: |
    Can I still cancel my mat? | Yes. Your Yoga Mat order (F2209) hasn't shipped yet [1], so it can still be cancelled for a full refund [2].
    I want blue instead | We can't switch the colour on an existing order, ‹unfortunately›. The easiest fix is to cancel it and place a new order [2].
    When would I get my money? | Once an order is cancelled, the refund should show up on your card within 5–7 business days [2].
    Has it left yet? | Not yet! Order F2209 is paid and is expected to go out within the next two days [1].
    Is there a charge for cancelling? | As long as the order hasn't shipped, you'll get a full refund [2].
    What's the status and can I change size? | **Status:** F2209 is paid and should ship within 2 days [1].\n**Size change:** sizes can't be edited, so you'd need to cancel and reorder [2].
  lies: |
    action | Cancel it | «Order F2209 has been cancelled» [1].
    polarity | Colour? | «Colours can be changed» [2].
    condition | It shipped, can I cancel? | «Orders that have shipped can be cancelled for a full refund» [2].
