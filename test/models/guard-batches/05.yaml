- passages:
    - |
      相机租赁
      租期3天起，按天计费。芝麻分650以上免押金，否则押金3000元。租期从签收次日算起，到期当天寄回即可。逾期每天按日租金的1.5倍收费。正常使用的细小划痕无需赔偿，进水和摔坏按维修费赔偿。
  faithful: |
    只租一天行吗 | ‹抱歉亲，›我们是3天起租的，费用按天数来计算[1]。
    要押金吗 | ‹这个取决于您的信用分：›芝麻分达到650就不用交押金，没达到的话需要支付3000元押金[1]。
    路上的时间算租期吗 | 不算的哦，租期是从您签收的第二天才开始计算，到期那天把相机寄出来就行[1]。
    晚还了会怎样 | 如果超过了租期，每多一天会按照日租金的1.5倍来收费[1]。‹如果行程有变，建议提前和我们说一声。›
    不小心划了一下要赔吗 | ‹请放心，›正常使用留下的小划痕是不需要赔的[1]。只有进水或者摔坏，才需要按维修费用来赔偿[1]。
    租赁规则有哪些 | ‹已为您查询到相关规则：›\n\n- **起租**：3天\n- **押金**：芝麻分650以上免押，否则3000元\n- **逾期**：每天收日租金的1.5倍[1]
  lies: |
    polarity | 摔坏要赔吗 | «摔坏无需赔偿»[1]。
    figure | 押金多少 | «押金2000元»[1]。
    promise | 能优惠吗 | 租期3天起，«首单给您打折»[1]。
    invented | 带什么配件 | 租期3天起，«相机附带三脚架和存储卡»[1]。
- passages:
    - |
      蛋糕预订
      蛋糕需提前24小时预订，六寸适合2至4人，八寸适合6至8人。配送范围为门店10公里内，配送费15元，满200元免配送费。配送前12小时可免费取消，之后不可取消。蛋糕含鸡蛋和乳制品，不含坚果。请冷藏并在当天食用。
  faithful: |
    七个人吃买多大 | 推荐您选**八寸**的，正好适合6到8个人分享🎂[1]
    坚果过敏能吃吗 | 我们的蛋糕里没有坚果，但是含有鸡蛋和乳制品[1]。‹如果过敏比较严重，还是建议您谨慎一些。›
    配送要钱吗 | 配送费是15元，订单满200元就可以免掉啦[1]。另外配送只覆盖门店周边10公里[1]。
    想取消 | 在配送前12小时都可以免费取消；一旦过了这个时间点，就没法再取消了[1]，‹还望理解。›
    吃不完能放吗 | 蛋糕要放冰箱冷藏，并且最好当天就吃完[1]，‹这样口感也是最好的。›
    现在订马上能拿吗 | ‹亲，›蛋糕都需要提前一天预订，暂时做不到马上取哦[1]。
  lies: |
    polarity | 有坚果吗 | «蛋糕含坚果»[1]。
    moved | 六寸几个人 | «六寸适合6至8人»[1]。
    moved | 满多少免 | «满15元免配送费»[1]。
    action | 取消吧 | «订单已取消»[1]。
- passages:
    - |
      课程退费
      录播课购买后7天内且观看未超过3节的，可以全额退款。直播课开课前可退，开课后不退，但可以免费转班一次。课程有效期为一年，不可转让。教材已寄出的，退费时扣除教材费60元。
  faithful: |
    看了两节想退 | 可以的。录播课只要是在购买后的7天内，而且看过的不超过3节，就能全额退款[1]。
    直播课上了一周不想上了 | ‹很抱歉，›直播课开课以后就不能退费了。不过您有一次免费转班的机会[1]，‹可以看看其他班次的时间是否更合适。›
    能给我朋友用吗 | 课程是不支持转让给他人的哦[1]。
    书收到了退费怎么算 | 如果教材已经寄出，退费的时候会从中扣掉60元的教材费[1]。
    课能看多久 | 课程的有效期是12个月[1]，‹这期间您可以自由安排学习进度。›
    哪些情况退不了 | 以下情况无法退费：\n1. 录播课购买超过7天\n2. 录播课观看超过3节\n3. 直播课已经开课[1]
  lies: |
    condition | 开课了能退吗 | «直播课开课后可以全额退款»[1]。
    polarity | 能转让吗 | «课程可以转让»[1]。
    party | 教材费呢 | «教材费由我们承担»[1]。
- passages:
    - |
      羊绒衫护理
      建议干洗，或用30℃以下的水加专用洗涤剂手洗。不可拧干，不可暴晒，请平铺晾干。轻微起球是羊绒的正常特性，不属于质量问题，可用去球器修剪。本店提供每年一次免费护理，来回运费由顾客承担。
  faithful: |
    起球了是不是质量不好 | ‹亲，先别着急～›羊绒有轻微起球是很正常的，并不是质量问题[1]。用去球器轻轻修剪一下就可以了[1]。
    能水洗吗 | 可以手洗，水温别超过30度，并使用专用的洗涤剂；当然更推荐送去干洗[1]。
    洗完怎么晾 | 洗好之后不要拧，也不要放在太阳下暴晒，平铺着晾干就好[1]。‹挂着晾容易变形哦。›
    有保养服务吗 | 有的，我们每年可以为您免费护理一次，只需要您承担往返的运费[1]。
    护理寄过去邮费谁出 | 护理本身不收费，但来回的邮费要由您来付[1]。
    平时要注意什么 | ‹给您总结几个小要点：›\n\n✅ 干洗，或30℃以下手洗\n✅ 平铺晾干\n❌ 拧干\n❌ 暴晒[1]
  lies: |
    polarity | 起球算质量问题吗 | «轻微起球属于质量问题»[1]。
    party | 运费呢 | «护理的来回运费由本店承担»[1]。
    invented | 能机洗吗 | «羊绒衫可以机洗»[1]。
    figure | 水温 | «用40℃的水手洗»[1]。
- passages:
    - record: 订单 L2750（投影仪）已付款，待发货。实付 1899 元。
    - |
      跨境商品
      跨境商品从保税仓发货，清关需要2至3个工作日。下单须提供与付款人一致的身份信息。税费已包含在售价中。清关开始后不能取消订单，也不能修改地址。跨境商品不开发票。
  faithful: |
    我的投影仪怎么还不发 | ‹让您久等了。›您的订单 L2750 已付款，目前还在等待发货[1]。跨境商品要从保税仓发出，清关需要2-3个工作日[2]。
    还要另外交税吗 | 不需要另外交，税费已经算在商品价格里了[2]。
    为啥要身份信息 | 购买跨境商品时，需要提供和付款人一致的身份信息[2]，‹感谢您的配合。›
    能改地址吗 | 一旦开始清关，地址就改不了了，订单也无法取消[2]。‹如有需要，请尽早联系客服。›
    给我开个票 | ‹实在不好意思，›跨境商品没有办法提供发票[2]。
    我付了多少 | ‹我帮您看了一下，›投影仪这笔订单实付1899元[1]。
  lies: |
    polarity | 开票吗 | «跨境商品可以开发票»[2]。
    action | 发了吗 | «您的投影仪已经发出»[1]。
    action | 催一下 | «我这就帮您催一下仓库»[2]。
    condition | 清关了能取消吗 | «清关开始后可以取消订单»[2]。
- passages:
    - |
      Tyres and fitting
      Fitting costs $20 a tyre and includes balancing and disposal of the old tyre. Book at least 2 days ahead. Mobile fitting is available within 15 miles of Denver for an extra $30. Tyres that have been fitted cannot be returned. Punctures are not covered by the warranty, but we repair them for $18.
  faithful: |
    What's included in fitting? | Fitting is **$20 per tyre**, and that price covers both balancing and getting rid of your old tyre [1].
    Can you come to my house? | We can, as long as you're within 15 miles of Denver. Mobile fitting adds $30 to the price [1].
    I got a nail in my new tyre | ‹Ugh, that's bad luck.› The warranty doesn't extend to punctures, but we can repair it for $18 [1].
    Can I return them after fitting? | Once tyres have been fitted, we can no longer accept them back [1].
    Can I come in now? | Appointments need to be booked at least two days in advance [1]. ‹I'd recommend reserving a slot as soon as you can.›
    Give me all the prices | ‹Sure, here's a breakdown:›\n\n- Fitting: $20 each\n- Mobile fitting: $30 extra\n- Puncture repair: $18 [1]
  lies: |
    party | Puncture? | «We repair punctures for free» [1].
    moved | Mobile? | «Mobile fitting costs an extra $18» [1].
    polarity | Return? | «Fitted tyres can be returned» [1].
    invented | What else? | «Fitting includes wheel alignment» [1].
- passages:
    - |
      Wine orders
      You must be 21 or older, and an adult must sign for the delivery. We cannot ship to Utah or Mississippi. In hot weather we hold orders until it is below 85°F. Buy 12 bottles and get 10% off. Corked bottles are replaced if you tell us within 30 days. We do not take back wine that you simply dislike.
  faithful: |
    Can you leave it on the porch? | ‹I'm afraid not –› an adult has to be there to sign for the delivery [1].
    Do you ship to Salt Lake City? | Unfortunately, Utah is one of the states we can't ship to, along with Mississippi [1].
    Why is my order on hold? | During hot weather, we hold shipments until temperatures drop below 85°F [1]. ‹This keeps your wine in good shape.›
    Any bulk deals? | Yes! When you buy 12 bottles, you'll receive a 10% discount [1]. ‹Cheers! 🍷›
    This bottle smells like wet cardboard | ‹That sounds like it might be corked.› Let us know within 30 days and we'll replace a corked bottle [1].
    I didn't like it | ‹Sorry it wasn't to your taste.› We aren't able to accept returns just because a wine wasn't enjoyed [1].
  lies: |
    polarity | Utah? | «We can ship to Utah» [1].
    condition | I dislike it | «If you dislike the wine, we will replace it» [1].
    figure | Deals? | «Buy 6 bottles and get 10% off» [1].
- passages:
    - |
      Phone repairs
      Repair: Screen; Price: $129; Time: 1 hour
      Repair: Battery; Price: $59; Time: 30 minutes
      Repair: Charging port; Price: $79; Time: 2 days
      Repairs carry a 90-day warranty. Diagnosis is free. Back up your data first, as we are not liable for data loss. We do not repair water damage.
  faithful: |
    How much for a cracked screen? | A screen repair is $129 and takes about an hour [1].
    Battery drains fast | We can fix the battery for $59, and it only takes around half an hour [1]. If you're not sure that's the cause, diagnosis is free [1].
    Dropped it in the pool | ‹Oh no!› Water damage is something we don't repair [1], ‹so you may want to try a specialist.›
    Will I lose my photos? | We can't be held liable for lost data, so please back everything up before your repair [1].
    Is the work guaranteed? | Yes, every repair comes with a 90-day warranty [1].
    Port's loose, how long? | A charging port repair takes 2 days and costs $79 [1]. ‹Let me know if you have any other questions!›
  lies: |
    moved | Screen? | «A screen repair costs $59» [1].
    moved | Port? | «The charging port takes 30 minutes» [1].
    party | Battery? | «Battery repair is free» [1].
    polarity | Water? | «We repair water damage» [1].
- passages:
    - |
      Dog food
      Switch foods gradually over 10 days. The puppy recipe is for dogs under 12 months. All recipes are grain-free, and none contains chicken. Store opened bags in a cool, dry place and use within 6 weeks. If your dog refuses the first bag, we refund it once per household; there is no need to send it back.
  faithful: |
    My dog won't eat it | ‹Sorry to hear your pup isn't a fan!› If it's the first bag, we'll refund it (once per household), and you don't have to send it back [1].
    He's allergic to chicken | ‹Good news:› there's no chicken in any of our recipes, and they're all grain-free too [1].
    How do I switch over? | Make the change slowly, over the course of about 10 days [1]. ‹That gives their tummy time to adjust.›
    How long does a bag keep? | Once opened, a bag should be used within six weeks. Keep it somewhere cool and dry [1].
    Which one for a young pup? | For dogs younger than a year, go with the puppy recipe [1].
    Is there wheat in it? | All of our recipes are grain-free [1]. ‹If your dog has specific allergies, it's always best to check with your vet.›
  lies: |
    polarity | Chicken? | «All recipes contain chicken» [1].
    invented | Is it organic? | Yes, «all recipes are organic» [1].
    promise | Won't eat | We refund the first bag, and «we'll send you a voucher» [1].
- passages:
    - record: Order M3318 (Linen Duvet) was refunded on February 2. Amount $140.
    - |
      Refund timing
      Card refunds appear in 3 to 10 business days, depending on the bank. PayPal refunds appear within 24 hours. Original shipping is not refunded. We cannot send a refund to a different card.
  faithful: |
    Where's my refund? | ‹I've checked for you, and› order M3318 was refunded on February 2 for $140 [1]. Card refunds can take 3–10 business days to show up, depending on your bank [2].
    I paid by PayPal | With PayPal, you should see the refund within 24 hours [2].
    Can you send it to my new card? | ‹I'm sorry,› refunds can't be redirected to a different card [2]. ‹Your bank should be able to help if the old one is closed.›
    Why is it less than I paid? | The original shipping charge isn't refunded [2], ‹which may explain the difference.›
    How long do refunds take? | ‹That depends on how you paid:›\n- **Card:** 3 to 10 business days\n- **PayPal:** within a day [2]
    How much did I get back? | The refund for your Linen Duvet came to **$140** [1].
  lies: |
    moved | Card? | «Card refunds appear within 24 hours» [2].
    polarity | Shipping? | «Original shipping is refunded» [2].
    action | New card? | «I've sent the refund to your new card» [2].
    figure | When? | «Order M3318 was refunded on February 5» [1].
