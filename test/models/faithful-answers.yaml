# Model-written answers that say only what a section of a demo shop's documents says: [section, question, answer].
# The guard's word lists were adjusted on `tuning`, while `held_out` was written afterwards and now guards against regressions.
tuning:
  - [未发货订单的退款, 还没发货能退吗, 可以的。只要订单已付款且还没有发货，您随时都可以申请全额退款，不需要说明原因。]
  - [未发货订单的退款, 没发货退款要理由吗, 不需要理由，未发货的订单可随时申请退款。]
  - [
      运输途中订单的退款,
      快递在路上能退款吗,
      已发货但未签收的订单也能申请退款，我们会联系快递拦截。如果拦截失败，请您在派送时拒收。,
    ]
  - [运输途中订单的退款, 拒收运费谁出, 拒收产生的运费由本店承担，您不用支付。]
  - [七天无理由退货, 吊牌剪了还能退吗, 无理由退货要求商品完好、配件和吊牌齐全，吊牌剪掉后就不符合条件了。]
  - [七天无理由退货, 水果能退吗, 生鲜商品不支持七天无理由退货，除非存在质量问题。]
  - [
      质量问题,
      坏了过了七天怎么办,
      质量问题不受 7 天期限限制。请提供商品和快递面单的照片，人工客服核实后会为您安排退款、换货或补发。,
    ]
  - [质量问题, 寄回运费报销多少, 因质量问题寄回的运费可凭单据报销，每单最多 20 元。]
  - [寄回与验收, 退货多久寄出, 申请通过后请在五天内把商品寄出，记得在包裹里放一张写着订单号的纸条。]
  - [寄回与验收, 验收不过怎么办, 如果验收没有通过，我们会告知原因，并把商品免费寄回给您。]
  - [退款金额, 用了优惠券退多少, 退款金额不会超过实付金额。部分退货时，优惠券和满减会按商品金额比例分摊，这部分不退还。]
  - [退款金额, 礼品卡付的退到哪, 礼品卡支付的金额会退回到您的礼品卡，积分则退回会员账户。]
  - [运费与时效, 新疆运费多少, 寄往新疆的运费为 18 元，满 299 元包邮，发货后 5-8 天送达。]
  - [运费与时效, 上海几天到, 上海地区发货后一般一到两天送达。]
  - [含电池的商品, 充电宝能空运吗, 不能空运。充电宝含锂电池，只能走陆运，可能会晚 1 到 2 天送达。]
  - [生鲜冷链, 冰袋化了还能吃吗, 冰袋在运输途中融化是正常的，不影响食用，请放心。]
  - [
      无人收件,
      家里没人怎么办,
      快递会免费派送两次。如果包裹在驿站放了超过 5 天就会被退回，届时您可以选择退款，或者支付 6 元运费重新寄出。,
    ]
  - [
      发货超时补偿,
      发货太慢有补偿吗,
      现货商品付款后超过 72 小时还没发出的话，您可以申请一张 10 元优惠券作为补偿。恶劣天气导致停运的情况除外。,
    ]
  - [保修范围, 耳机保修多久, 数码产品保修一年，凭订单号就能送修，无需保修卡。]
  - [保修范围, 进水保修吗, 进水不属于免费保修范围，不过可以付费维修。]
  - [
      蓝牙耳机的配对与重置,
      耳机只有一边响,
      您可以试试重置：把两只耳机放回充电仓，长按背面的按键 10 秒，看到白灯闪三次就表示重置完成。,
    ]
  - [保温杯的清洗, 杯子能进洗碗机吗, 保温杯不可以放进洗碗机，建议用温水和中性洗涤剂清洗。]
  - [保温杯的清洗, 茶渍怎么洗, 加一勺小苏打，用热水浸泡半小时即可去除茶渍。]
  - [衣物的洗涤, T恤怎么洗, 纯棉T恤请翻面，用 30℃ 以下的水清洗，避免烘干。]
  - [乳胶枕的保养, 枕头有味道, 新枕头有乳胶气味是正常的，通常三到五天就会散去。放在阴凉通风的地方即可，不要暴晒。]
  - [会员等级, 金穗会员有什么权益, 近 12 个月消费满 3000 元即可成为金穗会员，享受双倍积分和免费礼品包装。]
  - [会员等级, 退款的算消费吗, 已退款的订单不计入消费，会员等级每月 1 日重新计算。]
  - [谨防诈骗, 有人问我要验证码, 本店绝不会以退款或理赔为由向您索要验证码或银行卡密码，请谨防诈骗。]
  - [个人信息, 怎么退订短信, 回复短信「R」就可以退订营销短信了。]
  - [
      Refunds before shipping,
      Can I get a refund before it ships?,
      "Yes. If your order hasn't shipped yet, you can get a full refund at any time, and you don't need to give a reason.",
    ]
  - [
      Refunds in transit,
      What if it is already on the way?,
      "You can still get a refund on an order that has shipped. We'll ask the carrier to intercept it, and if that doesn't work, just refuse the delivery.",
    ]
  - [
      Seven-day returns,
      How long do I have to return?,
      "You have 7 days, starting the day after delivery, to return goods for any reason. They need to be in good condition with all parts and tags.",
    ]
  - [Seven-day returns, Can I return fruit?, "Fresh goods can't be returned unless they are faulty."]
  - [
      Faulty goods,
      Who pays postage for a faulty item?,
      "We reimburse return postage up to $20 per order if you provide a receipt.",
    ]
  - [
      Sending back and inspection,
      When must I send it?,
      "Please post the parcel within five days of approval and include a note with your order number.",
    ]
  - [
      Refund amounts,
      I paid by gift card,
      "Anything you paid by gift card is refunded to the gift card, and points return to your account.",
    ]
  - [
      Rates and times,
      Shipping to Hawaii?,
      "Shipping to Hawaii costs $18 and is free from $299. It arrives 5 to 8 days after dispatch.",
    ]
  - [
      Goods with batteries,
      Can a power bank go by air?,
      "No, power banks contain lithium batteries, so they only travel by ground and may arrive 1-2 days later.",
    ]
  - [Chilled delivery, The ice melted, "Melted ice packs are normal and won't affect the food."]
  - [
      Missed deliveries,
      What if nobody is home?,
      "The carrier will try twice for free. If the parcel stays at a pickup point for over 5 days, it is returned to us.",
    ]
  - [
      Late dispatch,
      What if you ship late?,
      "If your in-stock order hasn't shipped within 72 hours of payment, you can claim a $10 coupon.",
    ]
  - [
      What the warranty covers,
      Are drops covered?,
      "Drops aren't covered by the warranty, but we can repair the item for a fee.",
    ]
  - [
      Pairing and resetting the Wireless Earbuds,
      Only one side plays,
      "Put both earbuds in the case and hold the button on the back for 10 seconds. The light will flash white three times once they're reset.",
    ]
  - [
      Cleaning the Insulated Bottle,
      Is it dishwasher safe?,
      "No, the bottle shouldn't go in the dishwasher. Wash it in warm soapy water instead.",
    ]
  - [
      Caring for the Latex Pillow,
      It smells,
      "The smell of new latex usually fades in 3 to 5 days. Air the pillow in the shade.",
    ]
  - [未发货订单的退款, 付了款不想要了, 已付款、尚未发货的订单支持随时申请全额退款，您不需要提供任何原因。]
  - [运输途中订单的退款, 拦截不了怎么办, 如果快递拦截不成功，麻烦您在派送时直接拒收，相关运费由本店承担。]
  - [运输途中订单的退款, 发货了还能退吗, 可以。即使已经发货，只要还没签收就能申请退款，我们会联系快递进行拦截。]
  - [七天无理由退货, 七天从哪天算, 七天是从签收的次日开始计算的。]
  - [七天无理由退货, 定制的能退吗, 定制商品不适用无理由退货；但如果有质量问题，则不受此限制。]
  - [
      七天无理由退货,
      退货有什么条件,
      需要在签收次日起 7 天内申请，并且商品保持完好、配件和吊牌齐全。生鲜、定制和虚拟商品除外。,
    ]
  - [质量问题, 少发了要什么凭证, 请您提供商品照片和快递面单照片，由人工客服核实后处理。]
  - [质量问题, 发错货运费谁出, 错发属于本店责任，往返运费都由本店承担。]
  - [寄回与验收, 仓库多久验收, 仓库收到退货后，会在两个工作日内完成验收。]
  - [寄回与验收, 包裹里要放什么, 请在包裹里附上一张写有订单号的纸条。]
  - [退款金额, 积分会退吗, 会的，抵扣的积分会退回到您的会员账户。]
  - [退款金额, 最多退多少, 退款最多不超过您的实付金额。]
  - [运费与时效, 浙江多少包邮, 浙江地区满 59 元包邮，未满则收取 6 元运费。]
  - [运费与时效, 西藏要几天, 发往西藏的包裹在发货后大约 5 至 8 天送达。]
  - [含电池的商品, 音箱怎么这么慢, 音箱含有锂电池，只能通过陆运配送，因此可能比平时晚一两天送达。]
  - [生鲜冷链, 夏天寄生鲜会坏吗, 生鲜会用泡沫箱加冰袋寄出。如果收货地气温超过 35℃，我们会先和您确认后再发货。]
  - [无人收件, 驿站能放几天, 包裹在驿站最多存放 5 天，超过就会被退回。]
  - [无人收件, 被退回了能重寄吗, 可以，支付 6 元运费即可重新寄出，您也可以选择退款。]
  - [发货超时补偿, 台风晚发货有补偿吗, 因台风、暴雪等恶劣天气停运造成的延迟不在补偿范围内。]
  - [保修范围, 修了两次还坏, 同一故障修理两次后仍无法正常使用的，可以免费换新。]
  - [保修范围, 行李箱轮子保修吗, 保修的，行李箱的轮子和拉杆保修两年。]
  - [蓝牙耳机的配对与重置, 耳机怎么连手机, 打开充电仓盖，然后在手机蓝牙列表中选择「Qinghe EP01」即可完成配对。]
  - [保温杯的清洗, 能装可乐吗, 不建议，保温杯不宜装碳酸饮料。]
  - [衣物的洗涤, 冲锋衣能用柔顺剂吗, 冲锋衣请不要使用柔顺剂，以免破坏防水涂层。]
  - [乳胶枕的保养, 枕芯能洗吗, 乳胶枕的枕芯不能水洗，也不要暴晒，放在阴凉通风处就好。]
  - [会员等级, 青穗怎么升, 近 12 个月消费满 1000 元就能升级为青穗，可享 1.5 倍积分和每月一张免邮券。]
  - [个人信息, 地址会给别人吗, 您的姓名、电话和地址仅用于配送和售后，只会提供给承运的快递公司。]
  - [谨防诈骗, 让我共享屏幕是你们吗, 本店不会要求您下载软件或共享屏幕，请注意防范诈骗。]
  - [
      Refunds before shipping,
      Do I need a reason?,
      "No reason is needed. A paid order can be fully refunded any time before it ships.",
    ]
  - [
      Refunds in transit,
      Who pays for the intercept?,
      "We cover the cost, whether the carrier intercepts the parcel or you refuse the delivery.",
    ]
  - [
      Seven-day returns,
      Do I need the tags?,
      "Yes, returned goods must be in good condition and include all parts and tags.",
    ]
  - [
      Faulty goods,
      It broke after ten days,
      "The 7-day window doesn't apply to faulty goods. Please send photos of the item and the shipping label, and our staff will check the claim.",
    ]
  - [Sending back and inspection, How long is inspection?, "The warehouse inspects returns within two business days."]
  - [
      Refund amounts,
      What about my coupon?,
      "For a partial return, coupons and discounts are split between the items by price.",
    ]
  - [
      Rates and times,
      When is shipping free?,
      "Shipping is free from $59 in most states, or from $299 in Alaska and Hawaii.",
    ]
  - [Chilled delivery, How is food packed?, "Fresh food ships in an insulated box with ice packs."]
  - [
      Missed deliveries,
      Can you send it again?,
      "Yes, you can pay $6 to have the parcel sent again, or take a refund instead.",
    ]
  - [
      What the warranty covers,
      How long is the warranty?,
      "Electronics and small appliances are covered for one year, and you only need your order number.",
    ]
  - [
      Washing clothes,
      Can I tumble dry the hoodie?,
      "No, please don't tumble dry it. Wash hoodies inside out below 30°C.",
    ]
  - [
      Cleaning the Insulated Bottle,
      How do I remove stains?,
      "Soak the bottle in hot water with a spoonful of baking soda for half an hour to remove tea stains.",
    ]
  - [Membership tiers, What does Golden Reed give?, "Golden Reed members get double points and free gift wrapping."]
  - [
      Avoiding scams,
      Someone asked for my PIN,
      "We will never ask for your card PIN or a verification code to make a refund.",
    ]
  - [未发货订单的退款, 刚付完款能退多少, 已付款但还没发货的订单，申请后可以全额退款。]
  - [未发货订单的退款, 什么时候可以申请退款, 在订单发货之前，您随时都能申请退款，而且不用说明原因。]
  - [运输途中订单的退款, 拦截要收费吗, 拦截产生的运费由我们承担，无需您支付。]
  - [运输途中订单的退款, 在途的订单怎么退, 您可以先申请退款，我们会联系快递拦截；要是没拦住，派送时拒收就行。]
  - [七天无理由退货, 虚拟商品能退吗, 虚拟商品不能无理由退货，有质量问题的情况除外。]
  - [七天无理由退货, 配件丢了能退吗, 无理由退货需要配件和吊牌齐全，商品也要保持完好。]
  - [七天无理由退货, 退货期限多久, 退货期限是签收次日起七天。]
  - [质量问题, 收到破损的怎么办, 商品破损的话，请提供商品和快递面单的照片。人工客服核实后，会安排退款、换货或补发。]
  - [质量问题, 生鲜坏了能退吗, 有质量问题的商品不受品类限制，核实后可以退款、换货或补发。]
  - [
      寄回与验收,
      退货流程是什么,
      退货申请通过后，请在 5 天内寄出商品，并附上写有订单号的纸条。仓库收到后会在 2 个工作日内验收。,
    ]
  - [寄回与验收, 验收失败要我出运费吗, 不用。验收不通过时，我们会免费把商品寄还给您，并说明原因。]
  - [退款金额, 满减的部分退吗, 部分退货时，满减会按商品金额比例分摊，不会退还。]
  - [运费与时效, 江浙沪运费, 江苏、浙江、上海的运费是 6 元，满 59 元包邮。]
  - [运费与时效, 一般几天能到, 江苏、浙江、上海 1 至 2 天送达，其他省市 2 至 4 天，新疆、西藏 5 至 8 天。]
  - [含电池的商品, 耳机会晚到吗, 有可能。耳机里有锂电池，只能陆运，送达时间可能晚 1 至 2 天。]
  - [生鲜冷链, 生鲜怎么包装, 我们会用泡沫箱加冰袋包装生鲜后寄出。]
  - [无人收件, 快递会送几次, 快递会免费为您派送两次。]
  - [发货超时补偿, 三天没发货怎么办, 如果是现货商品，付款后超过 72 小时仍未发货，可以申请一张十元优惠券。]
  - [保修范围, 要保修卡吗, 不需要保修卡，提供订单号就可以送修。]
  - [保修范围, 自己拆过还保吗, 自行拆修不在免费保修范围内，但您可以选择付费维修。]
  - [保修范围, 小家电保修吗, 小家电享有 12 个月保修。]
  - [蓝牙耳机的配对与重置, 连不上怎么办, 连不上时，请将两只耳机放回充电仓，长按仓背面按键十秒，白灯闪烁三次即重置成功。]
  - [保温杯的清洗, 新杯子要洗吗, 需要的，第一次使用前请用温水和中性洗涤剂清洗一遍。]
  - [保温杯的清洗, 能放微波炉吗, 不行哦，保温杯不能放入微波炉。]
  - [衣物的洗涤, 卫衣能烘干吗, 卫衣不要烘干，洗的时候请翻面，水温控制在 30℃ 以下。]
  - [乳胶枕的保养, 能晒太阳吗, 枕芯不能暴晒，放在阴凉通风处就可以了。]
  - [会员等级, 会员有几个等级, 会员分为青苗、青穗和金穗。注册即可成为青苗会员，享有购物积分和生日券。]
  - [会员等级, 等级什么时候更新, 会员等级在每月 1 日重新计算。]
  - [个人信息, 我的电话用来干嘛, 电话只用于配送和售后，并且只提供给承运的快递公司。]
  - [谨防诈骗, 退款要给密码吗, 不需要。本店不会以退款为由索要银行卡密码或验证码。]
  - [
      Refunds before shipping,
      I changed my mind,
      "As long as the order has not shipped, it can be refunded in full at any time.",
    ]
  - [
      Refunds in transit,
      What if the intercept fails?,
      "If the carrier can't intercept it, please refuse the delivery. We pay the cost either way.",
    ]
  - [Seven-day returns, When does the week start?, "The 7 days are counted from the day after delivery."]
  - [Seven-day returns, Are custom goods returnable?, "Custom goods are excluded from returns unless they're faulty."]
  - [
      Faulty goods,
      You sent the wrong item,
      "Please send photos of the item and the shipping label. Our staff will check the claim and arrange a refund, an exchange or a replacement.",
    ]
  - [
      Sending back and inspection,
      What if it fails?,
      "If the item fails inspection, we'll explain why and send it back to you for free.",
    ]
  - [Refund amounts, Do I get points back?, "Yes, any points go back to your account."]
  - [Rates and times, How fast to the Northeast?, "Orders to the Northeast arrive one to two days after dispatch."]
  - [
      Goods with batteries,
      Why are speakers slower?,
      "Speakers contain lithium batteries and can only travel by ground, so they may take 1 to 2 days longer.",
    ]
  - [
      Chilled delivery,
      What about hot weather?,
      "When it's above 95°F where you live, we'll check with you before shipping.",
    ]
  - [
      Missed deliveries,
      How long is it held?,
      "A parcel can stay at a pickup point for up to 5 days before it comes back to us.",
    ]
  - [Late dispatch, Does a storm count?, "No, stoppages caused by severe weather are excluded from the coupon."]
  - [What the warranty covers, It broke again, "If the same fault remains after two repairs, we will replace the item."]
  - [What the warranty covers, Suitcase wheels?, "Suitcase wheels and handles are covered for two years."]
  - [
      Pairing and resetting the Wireless Earbuds,
      How do I pair?,
      'Open the case, then select "Greenreed EP01" from your phone''s Bluetooth list.',
    ]
  - [Cleaning the Insulated Bottle, Can it hold soda?, "The bottle isn't made for fizzy drinks."]
  - [
      Washing clothes,
      Softener on the jacket?,
      "Please avoid fabric softener on the Rain Jacket, because it harms the coating.",
    ]
  - [
      Caring for the Latex Pillow,
      Can I wash it?,
      "No, keep the core away from water and sunlight. You can air it in the shade.",
    ]
  - [Membership tiers, How do I reach Reed?, "You reach the Reed tier by spending $1,000 in 12 months."]
  - [Personal information, How do I stop texts?, "Just reply STOP to any marketing text to unsubscribe."]
held_out:
  - [未发货订单的退款, 没发货退款扣钱吗, 不会扣钱，尚未发货的订单可以申请全额退款。]
  - [运输途中订单的退款, 还没签收想退, 尚未签收的订单可以申请退款，申请后我们会联系快递拦截包裹。]
  - [运输途中订单的退款, 快递已经在派送了, 若拦截不成功，请在快递派送时拒收，拒收的运费由本店承担。]
  - [七天无理由退货, 签收八天还能退吗, 无理由退货需在签收次日起 7 天内申请。]
  - [七天无理由退货, 哪些不能退, 生鲜、定制和虚拟商品不支持无理由退货，存在质量问题的除外。]
  - [
      七天无理由退货,
      无理由退货怎么规定的,
      您好，已签收的商品可在签收次日起 7 天内申请无理由退货，请保持商品完好、配件及吊牌齐全。,
    ]
  - [质量问题, 运费怎么报销, 寄回运费凭单据报销，每单上限为二十元。]
  - [质量问题, 少发了怎么处理, 遇到少发的情况，人工客服核实后会安排退款、换货或补发，请先准备好商品和快递面单的照片。]
  - [寄回与验收, 几天内要寄回, 请在退货申请通过后的 5 天内寄回。]
  - [寄回与验收, 验收要多久, 验收会在仓库收到商品后的 2 个工作日内进行。]
  - [退款金额, 礼品卡和积分怎么退, 用礼品卡支付的部分会退回礼品卡，抵扣的积分会退回会员账户。]
  - [退款金额, 退一件优惠券怎么算, 只退部分商品时，优惠券按商品金额的比例分摊，不予退还。]
  - [运费与时效, 西藏包邮吗, 西藏地区订单满 299 元包邮，否则运费为 18 元。]
  - [运费与时效, 其他省多久到, 其他省市在发货后二至四天送达。]
  - [含电池的商品, 哪些只能陆运, 充电宝、耳机和音箱因为含有锂电池，只能陆运。]
  - [生鲜冷链, 天热还发生鲜吗, 收货地气温高于 35℃ 时，我们会先跟您确认，然后再发货。]
  - [生鲜冷链, 冰袋是软的, 冰袋途中融化属于正常现象，不会影响食用。]
  - [无人收件, 退回去了怎么办, 包裹被退回后，您有两个选择：退款，或支付 6 元运费重新寄出。]
  - [发货超时补偿, 超时补偿是什么, 超时补偿是一张 10 元优惠券，适用于付款后超过 72 小时仍未发出的现货商品。]
  - [保修范围, 摔坏了保修吗, 很抱歉，摔坏不在免费保修范围内，可以付费维修。]
  - [保修范围, 怎么送修, 凭订单号即可送修，不用保修卡。]
  - [保修范围, 拉杆保修几年, 行李箱的拉杆保修 24 个月。]
  - [蓝牙耳机的配对与重置, 蓝牙名字叫什么, 在手机的蓝牙列表里选择「Qinghe EP01」就可以了。]
  - [蓝牙耳机的配对与重置, 怎么算重置好了, 长按按键 10 秒后，白灯闪三次就说明重置完成了。]
  - [保温杯的清洗, 保温杯怎么保养, 首次使用前用温水和中性洗涤剂清洗；不要放进洗碗机或微波炉，也尽量不装碳酸饮料。]
  - [衣物的洗涤, 水温多少, 请用 30℃ 以下的水洗涤，并记得先翻面。]
  - [乳胶枕的保养, 气味多久散, 乳胶气味一般 3 到 5 天就会散去。]
  - [会员等级, 青穗有免邮券吗, 有的，青穗会员每月有 1 张免邮券，还能获得 1.5 倍积分。]
  - [个人信息, 不想收短信, 您回复短信「R」即可退订。]
  - [谨防诈骗, 客服让我下载软件, 本店不会要求您下载软件，也不会让您共享屏幕，请小心诈骗。]
  - [
      Refunds before shipping,
      Is there a deadline?,
      "A paid order can be refunded at any time while it has not shipped.",
    ]
  - [
      Refunds in transit,
      It has shipped. Can I cancel?,
      "An order that has shipped but not arrived can still be refunded. We will ask the carrier to intercept it.",
    ]
  - [
      Seven-day returns,
      What is the returns policy?,
      "You can return delivered goods for any reason within seven days, counted from the day after delivery. Fresh, custom and virtual goods are excluded unless faulty.",
    ]
  - [Faulty goods, What proof do you need?, "We need photos of the item and of the shipping label."]
  - [Faulty goods, Is postage repaid?, "Yes, return postage is repaid against a receipt, up to $20 for each order."]
  - [Sending back and inspection, What goes in the box?, "Put a note with the order number inside the parcel."]
  - [Refund amounts, Can I get more than I paid?, "No, a refund never exceeds the amount you paid."]
  - [
      Rates and times,
      How much is shipping?,
      "Shipping is $6 to the Northeast and other states, and $18 to Alaska and Hawaii.",
    ]
  - [
      Goods with batteries,
      Will earbuds be late?,
      "They may arrive one or two days later, since earbuds contain lithium batteries and travel by ground only.",
    ]
  - [Chilled delivery, Is the food still fine?, "Yes. Melted ice packs are normal and don't affect the food."]
  - [Missed deliveries, How many attempts?, "The carrier tries twice at no extra charge."]
  - [
      Late dispatch,
      What can I claim?,
      "You can claim a $10 coupon when an in-stock order hasn't shipped three days after payment.",
    ]
  - [What the warranty covers, Is water damage covered?, "Water damage is not covered, though we can fix it for a fee."]
  - [What the warranty covers, Do I need a card?, "There's no warranty card. The order number is all you need."]
  - [
      Pairing and resetting the Wireless Earbuds,
      They will not connect,
      "If they won't connect, place both earbuds in the case and hold the button on its back for ten seconds to reset them.",
    ]
  - [Cleaning the Insulated Bottle, Wash before use?, "Yes, wash it with warm soapy water before you first use it."]
  - [
      Washing clothes,
      How do I wash the T-shirt?,
      "Turn the T-shirt inside out and wash it below 30°C. Don't tumble dry.",
    ]
  - [
      Caring for the Latex Pillow,
      Can it go in the sun?,
      "Keep the core out of sunlight and air it in the shade instead.",
    ]
  - [
      Membership tiers,
      When are tiers updated?,
      "Tiers are worked out on the first of each month, and refunded orders don't count.",
    ]
  - [
      Personal information,
      Who sees my address?,
      "Your address is shared only with the carrier, and is used only for delivery and after-sales.",
    ]
