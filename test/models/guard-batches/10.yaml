- passages:
    - |
      旅行箱
      20寸可登机，24寸和28寸需托运。密码锁初始密码为000，按住复位键后拨到新密码即可修改。轮子和拉杆保修3年，箱体保修1年。航空托运造成的破损不保修，请向航空公司索赔。使用过的箱子不支持退货。
  faithful: |
    哪个能带上飞机 | 20寸的可以直接带上飞机，24寸和28寸就需要办理托运了[1]。
    密码怎么改 | 初始密码是000。您先按住复位键，再把数字拨到想要的新密码就改好啦[1]。‹改完记得记下来哦～›
    轮子掉了 | ‹很抱歉给您的出行添堵了！›轮子的保修期是三年[1]，‹麻烦您联系人工客服处理。›
    托运摔裂了 | 托运过程中造成的破损不在我们的保修范围内，建议您直接找航空公司索赔[1]。
    用了一次想退 | ‹亲，›箱子使用过之后就不能退货了呢[1]，‹感谢理解。›
    保修多久 | ‹不同部位的保修期不一样：›\n- 轮子、拉杆：3年\n- 箱体：1年[1]
  lies: |
    moved | 箱体保多久 | «箱体保修3年»[1]。
    polarity | 用过能退吗 | «使用过的箱子支持退货»[1]。
    invented | 什么材质 | «箱子采用航空级铝镁合金»[1]。
- passages:
    - |
      牛奶订购
      鲜奶每天早上7点前送到奶箱，按月订购，每瓶6元。需要停送的，请提前一天在小程序操作，停送的瓶数顺延。玻璃瓶请洗净放回奶箱，丢失每个赔2元。鲜奶保质期5天，须冷藏。胀瓶或变质的全额退款。
  faithful: |
    几点送到 | 每天早晨7点之前就会放进您家的奶箱[1]，‹起床就能喝到啦🥛›
    要出去玩几天 | 您提前一天在小程序里设置停送就行，没送的那几瓶会往后顺延[1]。‹祝您玩得开心！›
    瓶子要还吗 | 要的哦，喝完后请把玻璃瓶洗干净放回奶箱；如果弄丢了，一个需要赔2元[1]。
    奶酸了 | ‹真是对不起！›鲜奶如果变质了，我们会全额退款[1]。‹请先不要饮用。›
    能放几天 | 冷藏条件下可以保存5天[1]。
    怎么订多少钱 | 我们是按月订购的，单价6元一瓶[1]。‹还有别的问题欢迎随时问我。›
  lies: |
    figure | 几点 | «每天早上9点前送到»[1]。
    moved | 多少钱 | «鲜奶每瓶2元»[1]。
    action | 停一下 | «已为您停送»[1]。
- passages:
    - |
      礼服租赁
      租期4天，含往返邮寄时间以外的使用日。押金为吊牌价的30%，验收后3个工作日退回。无需自行清洗，普通污渍不收费。烧洞或撕裂按修补费扣押金。尺码不合适的，收到当天联系客服可免费换一次。不可自行改衣。
  faithful: |
    押金多少啥时退 | 押金按吊牌价的30%收取，礼服寄回并验收后，3个工作日就会退还给您[1]。
    要洗了再还吗 | 不需要您自己清洗，一般的污渍我们也不会收费[1]，‹直接寄回就好。›
    穿着有点紧 | 如果尺码不合身，请在收到的当天联系客服，可以免费调换一次[1]。
    能把裙摆改短吗 | ‹抱歉，›礼服是不允许自己修改的[1]。
    不小心扯破了 | 出现撕裂的话，会根据修补的费用从押金里扣除[1]。‹您先别太担心。›
    能租几天 | 一次的租期是4天[1]。‹建议根据活动日期合理安排。›
  lies: |
    polarity | 能改吗 | «可以自行改衣»[1]。
    condition | 撕了 | «撕裂不收费»[1]。
    promise | 有优惠吗 | 租期4天，«再送您一张优惠券»[1]。
- passages:
    - |
      智能门锁
      门锁支持指纹、密码和机械钥匙开锁，最多录入50个指纹。使用8节5号碱性电池，约可用10个月，不能用充电电池。电量耗尽时可用充电宝接Type-C口应急供电。市区免费安装，县城收80元上门费。玻璃门无法安装。
  faithful: |
    没电了进不去 | ‹别慌！›拿一个充电宝接到门锁的Type-C口就能应急供电，也可以直接用机械钥匙开门[1]。
    能录几个人 | 最多可以录入50个指纹[1]，‹一大家子用都足够了。›
    用啥电池 | 需要8节5号碱性电池，正常能用10个月左右。注意不要使用充电电池[1]。
    安装收费吗 | 市区是免费安装的，县城的话需要收取80元上门费[1]。
    店里玻璃门能装吗 | ‹很遗憾，›玻璃门装不了这款锁[1]。
    有哪些开锁方式 | ‹一共有三种：›\n1. 指纹\n2. 密码\n3. 机械钥匙[1]
  lies: |
    party | 县城呢 | «县城免费安装»[1]。
    invented | 能刷脸吗 | «门锁支持人脸识别»[1]。
    polarity | 充电电池 | «可以用充电电池»[1]。
- passages:
    - record: 订单 W2218（榴莲）已发货，顺丰 SF901122，预计 7月20日 送达。实付 268 元。
    - |
      榴莲售后
      收到后未开口的，常温放2至3天催熟，不要放冰箱。果肉少于4房的，每少一房赔30元。死包、生包请在签收3天内拍视频申请理赔。因个人口味原因不退不赔。
  faithful: |
    我的榴莲到哪了 | 您的榴莲已经通过顺丰寄出啦，单号 SF901122，预计7月20日送到[1]。
    没开口怎么办 | 没开口的话，在常温下放两三天催熟一下就好，千万别放冰箱[2]。
    只有三房肉 | ‹抱歉让您失望了。›果肉不足4房是可以赔付的，每少一房赔30元[2]。
    打开是生的 | 遇到生包，请您在签收后3天内拍个视频来申请理赔[2]。
    太臭了不想吃 | 因为个人口味的原因，我们是不支持退款或赔付的[2]，‹希望您能理解。›
    到了要注意啥 | 您的订单预计7月20日送达[1]。收到后如果还没开口，常温催熟2至3天即可[2]。
  lies: |
    action | 赔了吗 | «30元已赔付到账»[2]。
    polarity | 不爱吃 | «个人口味原因也可以退»[2]。
    figure | 少一房 | «每少一房赔50元»[2]。
    excluded | 放哪 | «未开口的放冰箱催熟»[2]。
- passages:
    - |
      Contact lenses
      We need a prescription that is less than 2 years old and check it with your optician, which takes up to 8 business hours. Unopened boxes can be exchanged within 90 days if your prescription changes. Opened boxes cannot be returned. Torn lenses are replaced free. Subscribers save 10% and get free delivery.
  faithful: |
    Do I need a prescription? | Yes, and it has to be less than two years old. We'll verify it with your optician [1].
    My prescription changed | ‹No problem.› You can swap any unopened boxes within 90 days [1].
    A lens was ripped | ‹Sorry about that!› We replace torn lenses at no charge [1].
    Can I return a started box? | Once a box has been opened, it can't be returned [1]. ‹I appreciate that's not ideal.›
    Why subscribe? | As a subscriber you get **10% off** plus **free delivery** [1].
    Why is my order pending? | We check each prescription with your optician, and that can take up to 8 business hours [1]. ‹Thanks for your patience!›
  lies: |
    polarity | Opened? | «Opened boxes can be returned» [1].
    figure | Save? | «Subscribers save 25%» [1].
    promise | Torn | Torn lenses are replaced free, and «you get a voucher» [1].
- passages:
    - |
      Tent care and repair
      Dry the tent fully before storing it; mould is not covered by the warranty. Clean with cold water and a sponge, never in a washing machine. Poles have a lifetime warranty, and fabric has 3 years. Zip repairs cost $25. Spare pegs are sold in packs of 6. Do not cook inside the tent.
  faithful: |
    A pole snapped | ‹That's no fun!› Fortunately, the poles carry a lifetime warranty [1].
    Can I machine wash it? | No, it should never go in a washing machine. Use a sponge and cold water instead [1].
    It's gone mouldy | ‹I'm sorry to say that› mould falls outside the warranty. To prevent it in future, let the tent dry completely before you put it away [1].
    Broken zip? | We can repair the zip for $25 [1].
    Can I use my stove in it? | Please don't cook inside the tent [1]. ‹It's a serious safety risk.›
    I lost some pegs | Spare pegs are available in packs of six [1]. ‹Anything else I can help with?›
  lies: |
    polarity | Mould? | «Mould is covered by the warranty» [1].
    moved | Fabric? | «The fabric has a lifetime warranty» [1].
    party | Zip? | «Zip repairs are free» [1].
- passages:
    - |
      Loyalty points
      You earn 5 points per $1, and 500 points give $5 off. Points appear 14 days after delivery and expire after 18 months without a purchase. Shipping and tax earn no points. Points from returned items are removed. Refer a friend and you both get 1,000 points after their first order.
  faithful: |
    How do points work? | ‹It's simple!› Every $1 you spend earns 5 points, and once you reach 500 points you can take $5 off an order [1].
    Where are my points? | Points are added to your account 14 days after your order is delivered [1], ‹so they may still be on their way.›
    Do they expire? | They only expire if you go 18 months without making a purchase [1].
    Do I earn on shipping? | No, neither shipping nor tax counts toward points [1].
    Why did my balance drop? | When an item is returned, the points you earned on it are deducted [1].
    Referral bonus? | When you refer a friend, you'll each receive 1,000 points once they've placed their first order [1]. ‹🎉›
  lies: |
    figure | Rate? | «You earn 10 points per $1» [1].
    polarity | Tax? | «Shipping and tax earn points» [1].
    action | Add them | «Your points have been added» [1].
- passages:
    - |
      Custom T-shirts
      The minimum order is 12 shirts. We email a proof within 1 business day and print only after you approve it. Production takes 7 business days, or 3 with the $40 rush option. Upload a vector file or a PNG of at least 300 dpi. We cannot print copyrighted logos without permission. Approved orders cannot be cancelled.
  faithful: |
    Can I order just a few? | Our minimum is 12 shirts per order [1], ‹so we couldn't go below that, sorry.›
    Will I see it first? | Yes! We'll email you a proof within one business day, and nothing gets printed until you've approved it [1].
    I need them quickly | With the rush option, which costs $40, production takes 3 business days instead of 7 [1].
    What file type? | Please upload either a vector file or a PNG with a resolution of 300 dpi or higher [1].
    Can you print the Nike logo? | Copyrighted logos can only be printed if you have permission to use them [1].
    Can I cancel? | After you approve the proof, the order can no longer be cancelled [1]. ‹So do look it over carefully.›
  lies: |
    polarity | Cancel? | «Approved orders can be cancelled» [1].
    party | Rush? | «The rush option is free» [1].
    invented | Do you do embroidery? | Yes, «we offer embroidery» [1].
- passages:
    - record: Order X7745 (Blender) is awaiting payment. The total is $95.
    - |
      Failed payments
      Payments usually fail because the billing address does not match or the bank blocked them. We hold an unpaid order for 24 hours. A pending charge from a failed payment disappears in 3 to 5 days. You can retry from the order page with another card. We never take card details by chat.
  faithful: |
    Why hasn't my blender shipped? | Your Blender order (X7745) is still awaiting payment of $95 [1]. You can try again from the order page [2].
    My card was declined | The most common reasons are a billing address that doesn't match or a block by your bank. You can retry on the order page using a different card [2].
    I see a charge though | ‹I understand that's worrying.› A pending charge from a failed payment should drop off within 3–5 days [2].
    Can I give you my card here? | ‹For your security,› we never accept card details over chat [2]. Please use the order page instead [2].
    How long do I have? | We'll hold your unpaid order for 24 hours [2].
    What do I owe? | The total for order X7745 is **$95** [1]. ‹Let me know if you run into any trouble.›
  lies: |
    action | Shipped? | «Order X7745 has shipped» [1].
    moved | Hold? | «We hold an unpaid order for 5 days» [2].
    promise | Card | «Send me your card number» and we will retry [2].
    condition | Why? | «Payments usually fail because the card has expired» [2].
