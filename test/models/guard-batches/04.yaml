- passages:
    - |
      窗帘定制
      窗帘按米计价，下单后5天内完成制作。请测量轨道宽度，褶皱按2倍计算。可免费寄3块小样，小样不用寄回。定制窗帘不支持退换；尺寸误差超过3厘米的，免费返工。
  faithful: |
    能先看看布料吗 | 可以的亲😊 我们能免费给您寄3块布料小样，看完也不需要寄回来[1]。‹对着家里的光线比一比会更准。›
    做好要几天 | 下单后一般5天之内就能做好[1]，‹做好后会尽快为您安排。›
    宽度怎么量 | 您量一下窗帘轨道的宽度就可以了，褶皱部分我们会按两倍来算[1]。
    颜色不喜欢能换吗 | ‹理解您的心情，›但窗帘是按您的尺寸定制的，所以不支持退换[1]。‹建议下单前先看看小样。›
    短了五厘米怎么办 | ‹给您添麻烦了！›只要尺寸误差在3厘米以上，我们都会免费返工[1]。
    怎么收费的 | ‹您好，›我们家窗帘是按米来计算价格的[1]。‹方便的话告诉我窗户的大致情况，我再给您详细介绍。›
  lies: |
    polarity | 能退吗 | «定制窗帘支持退换»[1]。
    polarity | 小样要还吗 | «小样需要寄回»[1]。
    figure | 几天做好 | «下单后3天内完成制作»[1]。
    invented | 包安装吗 | 窗帘按米计价，«师傅会上门安装»[1]。
- passages:
    - |
      奶粉保存与冲调
      未开封保质期24个月，开罐后请在4周内用完，不要放冰箱。用40至50℃温水冲调，先加水后加粉，每30毫升水配1平勺。冲好的奶超过2小时请倒掉。罐底二维码可查溯源信息。
  faithful: |
    开封后能放多久 | 奶粉打开之后要在**4周以内**喝完哦，而且不要放进冰箱里保存[1]。
    怎么冲 | ‹冲奶粉可以按这个步骤来：›\n1️⃣ 准备40–50℃的温水\n2️⃣ 先把水倒进奶瓶\n3️⃣ 再按每30毫升一平勺的比例加入奶粉[1]
    没喝完的能留着吗 | 冲好的奶如果放了两个小时以上，就不要再给宝宝喝了，请直接倒掉[1]。
    是正品吗怎么查 | 您扫一下罐子底部的二维码，就能查到这罐奶粉的溯源信息[1]，‹宝妈可以放心。›
    能用开水冲吗 | 不建议用开水，冲调的水温在40到50度之间比较合适[1]。
    保质期多长 | 没开封的情况下保质期是两年；一旦开罐，就需要在四周内用完[1]。
  lies: |
    polarity | 放冰箱吗 | «开罐后可以放冰箱»[1]。
    moved | 开罐后多久 | «开罐后保质期24个月»[1]。
    condition | 先加什么 | 用温水冲调，«先加粉后加水»[1]。
- passages:
    - |
      价格保护
      普通商品签收后7天内降价可申请价保，大家电为30天。差价退回原支付账户，1至3个工作日到账。秒杀、拼团和使用红包造成的差价不在价保范围内。每个订单只能申请一次。
  faithful: |
    刚买就降价了 | ‹亲，遇到这种情况确实挺闹心的。›普通商品在签收后7天内降价，是可以申请价保的；如果买的是大家电，期限会延长到30天[1]。
    冰箱保价多久 | 冰箱属于大家电，价保期是30天[1]。
    差价退到哪 | 差价会原路退回到您付款的账户，通常1-3个工作日就能到账[1]，‹届时请注意查收。›
    秒杀价更低能补吗 | ‹很遗憾，›秒杀活动带来的差价不能申请价保[1]。拼团和用红包产生的差价也是一样的[1]。
    又降了还能再申请吗 | 同一笔订单只有一次申请机会，已经申请过的话就不能再申请了[1]。
    价保规则说下 | ‹好的，为您整理如下：›\n\n**时间范围**\n- 普通商品：签收后7天\n- 大家电：30天\n\n**不适用的情况**\n- 秒杀、拼团、红包导致的差价\n\n**退款方式**\n- 退回原支付账户，1至3个工作日到账[1]
  lies: |
    moved | 普通商品几天 | «普通商品30天内降价可申请价保»[1]。
    excluded | 秒杀呢 | «秒杀商品7天内降价可申请价保»[1]。
    promise | 降价了 | 可申请价保，«我们双倍赔偿差价»[1]。
    action | 帮我申请 | «差价已退回原支付账户»[1]。
- passages:
    - |
      回收与以旧换新
      手机回收先在线估价，再由顺丰免费上门取件。质检在收货后24小时内完成。不同意最终报价的，可以免费退回。寄出前请退出账号并备份数据。进水机和无法开机的不回收。以旧换新另补贴200元。
  faithful: |
    旧手机怎么卖 | ‹流程很简单哦～›您先在线上估个价，之后顺丰小哥会免费上门取件，我们收到手机后24小时内完成质检[1]。
    价格不满意咋办 | 如果您对最后给出的报价不满意，可以选择不卖，手机会免费给您寄回去[1]。
    寄之前要做什么 | 寄出之前记得做两件事：一是把数据备份好，二是退出手机上登录的账号[1]。
    开不了机的收吗 | ‹不好意思，›开不了机的手机我们暂时不收，进过水的也不行[1]。
    换新有优惠吗 | 有的，参加以旧换新还能额外拿到200元补贴[1]，‹挺划算的。›
    邮费要我出吗 | 不用您出，顺丰上门取件是免费的[1]。
  lies: |
    polarity | 进水的收吗 | «进水机也可以回收»[1]。
    party | 退回要钱吗 | 不同意最终报价的，«退回运费由您承担»[1]。
    invented | 数据安全吗 | 寄出前请备份数据。«我们会出具隐私清除证书»[1]。
- passages:
    - record: 订单 J6033（实木餐桌）已发货，德邦 DB770912，预计 1月12日 送达。实付 2399 元。
    - |
      大件签收
      大件商品送货上楼，无电梯的4楼起每层加收20元。请当面开箱验货，有破损的直接拒收。签收后发现的外观损伤不予补发。
  faithful: |
    餐桌哪天到，送上楼吗 | 您的实木餐桌已通过德邦发出（单号 DB770912），预计1月12日送到[1]。大件是会送上楼的，不过没有电梯的话，从4楼开始每层要加20元[2]。
    收货要注意啥 | 收货时请务必当着配送员的面拆箱检查，发现破损直接拒收即可[2]。签收之后才发现的外观问题，就没办法补发了[2]。
    我花了多少钱 | 这笔订单（J6033）您实际支付了2399元[1]。
    有电梯要加钱吗 | 楼层费只针对没有电梯的情况，4楼起每层20元[2]。
    签完才看到磕了一块 | ‹非常抱歉听到这个消息。›按照规定，签收以后才发现的外观损伤是无法补发的[2]。‹如需进一步协助，您可以联系人工客服。›
    发的什么物流 | 发的是**德邦**，运单号为 DB770912[1]。‹祝您生活愉快！›
  lies: |
    polarity | 磕了补吗 | «签收后发现的外观损伤可以补发»[2]。
    figure | 哪天到 | «预计明天送达»[1]。
    moved | 楼层费 | «无电梯的每层加收2399元»[2]。
    promise | 坏了呢 | 有破损的直接拒收，«再送您一把椅子»[2]。
- passages:
    - |
      Photo books
      Books are printed within 4 working days. You can edit or cancel for 2 hours after ordering; after that printing has started. We reprint free of charge if there is a printing or binding fault. Typos and low-resolution photos are not our responsibility. Projects are saved for 12 months.
  faithful: |
    I spotted a typo just after ordering | ‹Don't panic!› You have a 2-hour window after placing your order to make edits or cancel [1]. Once that passes, the book has already gone to print [1].
    The pages are falling out | ‹I'm so sorry – that's not what we want for you.› Binding faults qualify for a free reprint [1].
    My photos came out blurry | If the blur comes from low-resolution photos, that isn't something we're responsible for. If it's a printing fault, however, we'll reprint the book at no charge [1].
    How long does printing take? | Printing is completed within four working days [1]. ‹We can't wait for you to see it!›
    Can I reorder later? | Your project stays saved for a full year [1], ‹so there's no rush.›
    What's your policy? | ‹Here's the short version:›\n- **Production:** up to 4 working days\n- **Changes:** allowed for 2 hours after you order\n- **Faults:** printing or binding problems are reprinted free\n- **Not covered:** typos and low-resolution images [1]
  lies: |
    excluded | Typos? | «We reprint books with typos free of charge» [1].
    figure | Cancel? | «You can cancel for 24 hours after ordering» [1].
    promise | Fault? | If there is a binding fault, «we will refund you in full» [1].
    invented | Extras? | Books are printed within 4 working days. «Each one is wrapped in recycled linen.»
- passages:
    - |
      Click and collect
      Orders are ready in 2 hours at our Leeds and York stores. Bring your confirmation email and photo ID. Someone else can collect if you name them at checkout. We hold orders for 7 days, then cancel and refund them. Collection is free. Large appliances are delivery only.
  faithful: |
    How soon can I pick up? | Your order should be ready to collect within two hours, from either our Leeds or York store [1].
    What do I bring? | Please have these with you:\n1. Your confirmation email\n2. A form of photo ID [1]
    Can my husband get it? | Of course! Your husband can pick it up, as long as you give his name at checkout [1].
    What if I don't turn up? | We'll keep your order for a week. If it hasn't been collected by then, it's cancelled and refunded [1].
    Can I collect a fridge? | ‹I'm afraid not.› Large appliances like fridges are only available for delivery [1].
    Does it cost anything? | Not a penny – click and collect is completely free [1]. ‹Anything else I can do for you?›
  lies: |
    invented | Can I collect in Manchester? | Yes, «orders are ready in 2 hours at our Manchester store» [1].
    excluded | Fridge? | «You can collect large appliances» [1].
    polarity | Someone else? | «Someone else cannot collect» [1].
    moved | Hold? | «We hold orders for 2 hours» [1].
- passages:
    - |
      Gift cards
      Gift cards come in amounts from $10 to $500 and never expire. Digital cards arrive by email within 15 minutes; physical cards take 5 days and cost $2 extra. Cards cannot be exchanged for cash or used to buy other gift cards. Lost cards can be replaced with proof of purchase.
  faithful: |
    Do they expire? | Nope! Our gift cards have no expiry date [1], ‹so there's no hurry to spend them.›
    I need one for tonight | A digital gift card is your best bet, since it lands in your inbox within 15 minutes [1]. A physical one would take 5 days [1].
    Can I cash it out? | Gift cards can't be redeemed for cash [1]. ‹Sorry about that!›
    I lost mine | ‹Oh dear!› We can replace a lost card if you're able to show proof of purchase [1].
    What amounts? | You can choose any value between $10 and $500 [1]. Physical cards carry an additional $2 charge [1].
    Digital or physical? | ‹Both work well; here's how they compare:›\n\n- **Digital:** emailed within 15 minutes\n- **Physical:** arrives in 5 days, with a $2 surcharge\n\nNeither one expires [1].
  lies: |
    moved | Physical? | «Physical cards arrive within 15 minutes» [1].
    polarity | Cash? | «Cards can be exchanged for cash» [1].
    polarity | Expire? | «Gift cards expire» [1].
- passages:
    - |
      Leather boots
      Our boots run half a size large. Allow 2 weeks to break them in. Clean with a damp cloth and condition every 3 months. Do not dry them near a radiator. They are water-resistant, not waterproof. Resoling costs $90 including return shipping and takes 4 weeks. Scuffs and creases are normal wear and are not covered by the warranty.
  faithful: |
    What size should I get? | Our boots tend to run about half a size large [1], ‹so many people size down.›
    They feel stiff | ‹That's perfectly normal for new leather.› Give them around two weeks to break in [1].
    Got them soaked, how do I dry them? | Keep them away from radiators while they dry [1]. ‹Stuffing them with newspaper works well.›
    Are they waterproof? | They're water-resistant, but not fully waterproof [1].
    Can you fix worn soles? | Yes, we offer resoling for **$90**, which includes shipping them back to you. The turnaround is about 4 weeks [1].
    There's creasing on the toe | Creases and scuffs count as normal wear and tear, so the warranty doesn't apply to them [1]. Conditioning the leather every three months is recommended [1].
  lies: |
    polarity | Waterproof? | «They are waterproof» [1].
    moved | Resoling time? | «Resoling takes 2 weeks» [1].
    party | Resoling cost? | «Resoling is free» [1].
    condition | Size? | «Our boots run half a size small» [1].
- passages:
    - record: Order K9150 (Standing Desk) has shipped with FedEx, tracking number FX440172.
    - |
      Standing Desk SD40 Office
      Price $429
      Out of stock
      Height: 70-120 cm
      Lifts up to 100 kg. Four memory presets. The frame has a 10-year warranty and the motor 5 years. Assembly takes two people about 45 minutes.
  faithful: |
    Has my desk shipped and is it hard to build? | Yes, your Standing Desk has shipped via FedEx (tracking number **FX440172**) [1]. For assembly, plan on two people and roughly 45 minutes [2].
    Can I order a second? | The Standing Desk is priced at $429, but it's out of stock right now [2]. ‹Do check back soon!›
    How high does it go? | The height adjusts from 70 cm up to 120 cm, and you can save your favourite positions with the four memory presets [2].
    Will it hold three monitors? | It can lift as much as 100 kg [2], ‹which is more than enough for a typical setup.›
    Warranty? | The frame is covered for ten years, while the motor is covered for five years [2].
    Who's delivering? | FedEx is handling the delivery of order K9150 [1]. ‹You can check their website for live updates.›
  lies: |
    moved | Motor warranty? | «The motor has a 10-year warranty» [2].
    polarity | In stock? | «The Standing Desk is in stock» [2].
    action | Is it here? | «Your order has been delivered» [1].
    figure | Price? | «It costs $399» [2].
