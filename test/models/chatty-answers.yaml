# Model-written faithful answers in a talkative voice, from shops unlike the demo: a passage, then [question, answer].
# The guard's rules were adjusted on all but the last five passages, which were written afterwards.
- passage: 紫砂壶自签收之日起保修180天，保修期内出现开裂可以免费换新。人为摔坏不在保修范围内。
  answers:
    - [紫砂壶保修多久, 紫砂壶自签收之日起保修180天。以上是本店目前的说明，供您参考。]
    - [紫砂壶保修多久, 亲，感谢您的耐心等待！紫砂壶的保修期是一百八十天，从签收当天开始算哦。]
    - [壶裂了怎么办, 很抱歉给您带来不便。保修期内紫砂壶出现开裂是可以免费换新的。]
    - [摔坏了保修吗, 非常遗憾，人为摔坏是不在保修范围内的，还请您谅解。]
    - [保修政策是什么, "这边为您说明一下：\n1. 保修期：签收之日起180天\n2. 保修期内开裂可免费换新\n3. 人为摔坏不保修"]
    - [紫砂壶有保修吗, 有的，紫砂壶享有180天保修服务。如果还有不清楚的地方，随时找我就好。]
    - [壶能保多久, 您好呀～紫砂壶从签收那天起保修180天。祝您品茶愉快，生活顺心！]
    - [开裂能换吗, 别着急，只要还在180天保修期内，开裂是可以免费换新的。]
    - [不小心摔了能换吗, 理解您的心情，不过人为摔坏不属于保修范围。]
    - [保修怎么算, 保修期从签收之日起计算，共180天。希望这个回答对您有用。]
    - [保修包括什么, 根据店铺的保修条款，保修期内开裂可免费换新，人为摔坏除外。]
- passage: 订单满88元包邮，不满88元收取8元运费。新疆和西藏每单加收15元。付款后48小时内发货，预售商品以页面标注时间为准。
  answers:
    - [包邮吗, 订单满88元就包邮啦，不满88元需要支付8元运费。祝您购物愉快，期待您的光临！]
    - [新疆运费, 温馨提示：新疆、西藏地区每单需额外加收15元。]
    - [多久发货, 我们会在您付款后48小时内安排发货，请您耐心等待。]
    - [预售什么时候发, 预售商品的发货时间请以商品页面标注的为准。很高兴为您服务！]
    - [运费多少, 关于您咨询的运费问题，满88元免运费，未满88元运费为8元。]
    - [几天发货, 付款后两天内发货。还有什么可以帮到您的吗？]
    - [满多少包邮, 满88元即可包邮哦亲。感谢您对小店的支持与信任！]
    - [西藏要加钱吗, 是的，寄到西藏每单会加收15元，给您添麻烦了。]
    - [什么时候发货, 一般付款后48小时内发出；预售商品则以页面标注时间为准。有需要再叫我哦。]
    - [运费怎么收, 运费规则如下：订单满88元包邮，不满88元收8元，新疆和西藏每单加收15元。]
    - [不满88运费多少, 这个问题问得好！不满88元的订单收取8元运费。]
- passage: 猫粮开封后请密封并放在阴凉干燥处，45天内吃完。换粮时新旧粮混合，用7天逐步过渡。已开封的猫粮不支持无理由退货。
  answers:
    - [猫粮怎么保存, 开封后请把猫粮密封好，存放在阴凉干燥的地方，并在45天内吃完。祝毛孩子健康成长！]
    - [怎么换粮, 建议将新旧粮混合喂食，用一周时间逐步过渡。]
    - [开封了能退吗, 实在不好意思，猫粮开封后就不支持无理由退货了，感谢您的理解与配合。]
    - [开封能放多久, 开封后最好在45天内吃完。如需进一步了解，可以咨询人工客服。]
    - [猫粮放哪, 密封后放在阴凉干燥处就可以了。小小提醒，开封后要在45天内吃完哦。]
    - [换粮要几天, 换粮需要7天，期间把新粮和旧粮混合，逐步过渡。以上信息希望能帮到您。]
    - [拆了还能退吗, 很抱歉，已开封的猫粮无法无理由退货。给您造成的困扰深表歉意。]
    - [保存方法, 收到您的问题啦。猫粮开封后请密封，放在阴凉干燥处。]
- passage: 会员每消费1元得1积分，100积分可抵1元。积分在次年12月31日过期，不能转让或提现。
  answers:
    - [积分怎么用, 积分可以用来抵扣，每100积分抵1元。具体以页面显示为准。]
    - [积分能提现吗, 积分是不能提现的，也不能转让给他人，敬请知悉。]
    - [积分会过期吗, 会的，积分将在次年12月31日过期，记得及时使用哦。]
    - [积分怎么得, 会员每消费1元就能获得1积分。欢迎常来逛逛！]
    - [积分能送人吗, 抱歉呢，积分不能转让。请问还有别的想了解的吗？]
    - [积分有效期, 积分到次年12月31日过期。以上就是积分的相关规则。]
- passage: Frames carry a 5-year warranty against manufacturing defects. Tyres, chains and brake pads are wear parts and are not covered. To claim, email a photo and your order number to help@spoke.example.
  answers:
    - [How long is the warranty?, "Great question! Frames have a five-year warranty against manufacturing defects."]
    - [
        Are tyres covered?,
        "I'm afraid tyres are wear parts, so they aren't covered. I apologise for any inconvenience.",
      ]
    - [How do I claim?, "Just email a photo and your order number to help@spoke.example. Have a wonderful day!"]
    - [
        Is the frame covered?,
        "Thanks for reaching out. Frames are covered for 5 years against manufacturing defects. Don't hesitate to get in touch if you need more details.",
      ]
    - [Are brake pads covered?, "No, brake pads count as wear parts and are not covered. I hope that clears things up."]
    - [
        What is the frame warranty?,
        "Good news: frames come with a 5-year warranty against manufacturing defects. Happy riding!",
      ]
    - [Is my chain covered?, "I understand this is frustrating, but chains are wear parts and are not covered."]
    - [
        How to make a claim?,
        "To make a claim, send a photo and your order number to help@spoke.example. We appreciate your patience.",
      ]
    - [
        What is not covered?,
        "Wear parts such as tyres, chains and brake pads aren't covered. Is there anything else I can assist you with today?",
      ]
- passage: Orders over $40 ship free. Other orders pay $5. Candles are dispatched within 2 business days. Trim the wick to 5 mm before each burn, and never burn a candle for more than 4 hours.
  answers:
    - [Is shipping free?, "Shipping is free on orders over $40; otherwise it's $5. Thank you for shopping with us!"]
    - [When do you dispatch?, "We dispatch candles within two business days. This is for your reference."]
    - [How do I care for it?, "Here's a quick tip: trim the wick to 5 mm before each burn. Enjoy your candle!"]
    - [
        How much is shipping?,
        "Shipping costs $5, and orders over $40 ship free. Let me know if you'd like more information.",
      ]
    - [How long can I burn it?, "Never burn a candle for more than four hours. Stay safe and enjoy!"]
    - [How fast is dispatch?, "Thanks for your interest in our candles! They are dispatched within 2 business days."]
- passage: 羽绒服建议手洗，水温不超过30度，不可干洗。洗后平铺晾干，轻拍即可恢复蓬松。
  answers:
    - [羽绒服怎么洗, 亲亲您好！羽绒服建议手洗，水温不要超过30度。洗完平铺晾干，再轻轻拍一拍就能恢复蓬松啦。]
    - [能干洗吗, 不可以干洗哦，建议您手洗。]
    - [洗完不蓬松了, 不用担心，晾干后轻拍即可恢复蓬松。愿您温暖过冬！]
    - [水温多少, 水温请控制在30度以内。]
    - [怎么晾, 洗好后平铺晾干即可。这是我目前了解到的内容，希望对您有所帮助。]
    - [清洗注意什么, 有两点需要留意：一是建议手洗，水温不超过30度；二是不可干洗。]
- passage: 电子发票在确认收货后3个工作日内开具，发送到下单时填写的邮箱。抬头填错可在30天内申请重开一次。不提供纸质发票。
  answers:
    - [发票多久开, 您好，电子发票会在确认收货后的三个工作日内开具，并发送到您下单时填写的邮箱，请注意查收。]
    - [抬头错了, 没关系的，抬头填错可以在30天内申请重开一次。]
    - [有纸质发票吗, 很抱歉，本店目前不提供纸质发票，只有电子发票。感谢您的体谅。]
    - [发票发到哪, 电子发票会发送到下单时填写的邮箱。如还有疑问，欢迎继续提问。]
    - [能重开几次, 可以重开一次，需在30天内申请。]
    - [发票怎么开, 好的，我来为您解答。确认收货后3个工作日内会开具电子发票。]
- passage: 大件家具提供免费送货上门，安装费每件60元。无电梯的楼房，4楼及以上每层加收10元搬运费。定制家具不支持七天无理由退货。
  answers:
    - [安装收费吗, 安装是收费的，每件60元；送货上门是免费的。]
    - [没电梯怎么收费, 如果楼房没有电梯，4楼及以上每层会加收10元搬运费，望您知晓。]
    - [定制的能退吗, 不好意思呀，定制家具是不支持七天无理由退货的，下单前请考虑清楚哦。]
    - [送上门吗, 送的！大件家具免费送货上门。期待为您的新家添彩。]
    - [安装费多少, 感谢咨询。安装费为每件六十元。祝您生活愉快。]
    - [费用有哪些, "费用说明如下：\n- 送货上门：免费\n- 安装：每件60元\n- 无电梯4楼及以上：每层10元"]
- passage: Subscriptions renew every 4 weeks. You can skip or cancel up to 48 hours before the next roast date from your account page. Opened bags cannot be returned.
  answers:
    - [How often does it renew?, "Hi there! Your subscription renews every four weeks. Hope you love the coffee!"]
    - [Can I cancel?, "Absolutely. You can cancel from your account page up to 48 hours before the next roast date."]
    - [Can I return an opened bag?, "Unfortunately, opened bags can't be returned. Sorry about that!"]
    - [
        Can I skip a delivery?,
        "Yes, you can skip up to 48 hours before the next roast date. Just head to your account page.",
      ]
    - [Where do I cancel?, "You can cancel on your account page. If anything is unclear, I'm here to help."]
    - [When does it renew?, "Subscriptions renew every 4 weeks. Thanks so much for being a loyal customer."]
- passage: Rings can be resized once for free within 60 days of delivery. Engraved rings cannot be resized. Resizing takes 10 business days.
  answers:
    - [
        Can I resize my ring?,
        "Of course! Rings can be resized once for free within 60 days of delivery. It takes 10 business days.",
      ]
    - [Can an engraved ring be resized?, "I wish I had better news, but engraved rings cannot be resized."]
    - [
        How long does resizing take?,
        "Resizing takes ten business days. We're grateful for your patience in the meantime.",
      ]
    - [
        Is resizing free?,
        "Yes, the first resize is free within 60 days of delivery. Please note that engraved rings can't be resized.",
      ]
    - [What is the resize window?, "You have 60 days from delivery to get your ring resized. Wishing you all the best!"]
    - [
        Tell me about resizing,
        "Happy to explain. Rings can be resized once for free within 60 days of delivery, except for engraved rings.",
      ]
- passage: 鲜花当天16点前下单当天配送，之后下单次日配送。收到后斜剪花茎，每天换水。鲜花不支持无理由退货，破损请在2小时内拍照联系客服。
  answers:
    - [几点前下单当天送, 当天16点前下单就可以当天配送哦，之后下单是次日配送。]
    - [花怎么养, 收到鲜花后请斜剪花茎，并且每天换水。愿这束花给您带来好心情！]
    - [花坏了怎么办, 真是抱歉！如有破损，请在两小时内拍照联系客服。]
    - [能退吗, 亲，鲜花是不支持无理由退货的呢，还望海涵。]
    - [要换水吗, 需要的，建议每天换水。您还想了解哪方面呢？]
    - [晚上下单啥时候送, 16点之后下单的话会在次日配送，请您留意。]
    - [养护方法, 养护很简单：斜剪花茎，每天换水就可以了。]
- passage: 图书满59元包邮。缺页、倒装可在签收后30天内免费调换。电子书一经购买不予退款。套装书不拆零销售。
  answers:
    - [缺页了, 给您带来不好的体验了，十分抱歉。缺页的图书可以在签收后30天内免费调换。]
    - [电子书能退吗, 电子书购买后是不能退款的，请您知悉，谢谢。]
    - [能单买一本吗, 套装书不拆零销售哦。感谢您的关注，祝您阅读愉快。]
    - [包邮吗, 图书满五十九元包邮。以上回答仅供参考。]
    - [调换要钱吗, 缺页、倒装的调换是免费的，在签收后30天内申请即可。]
    - [多少包邮, 您好，很高兴为您解答：满59元就包邮。有其他问题可以继续问我。]
    - [印反了能换吗, 可以的。根据本店规定，倒装的图书在签收后30天内可免费调换。]
- passage: 电饭煲整机保修2年，内胆保修6个月。维修需寄回厂家，一般10个工作日内修好。自行拆机不予保修。
  answers:
    - [保修多久, 电饭煲整机保修两年，内胆保修半年。请放心使用。]
    - [修要多久, 维修需要寄回厂家，一般10个工作日内可以修好，辛苦您等待一下。]
    - [自己拆过还保吗, 很遗憾，自行拆机后就不予保修了。]
    - [内胆保多久, 内胆的保修期为6个月。希望我的回答能解决您的疑惑。]
    - [怎么维修, 需要您把电饭煲寄回厂家维修。如果过程中遇到困难，欢迎随时联系我们。]
    - [整机保修, 整机保修2年哦～]
- passage: Plants ship Monday to Wednesday so they do not sit in a depot. If a plant arrives damaged, send a photo within 24 hours for a replacement. We do not ship to Hawaii.
  answers:
    - [When do plants ship?, "Plants ship Monday to Wednesday so they don't sit in a depot. Happy gardening!"]
    - [My plant is damaged, "Oh no, I'm so sorry to hear that. Please send a photo within 24 hours for a replacement."]
    - [Do you ship to Hawaii?, "I'm sorry, we don't ship to Hawaii. Thanks for understanding."]
    - [
        What if it is damaged?,
        "If your plant arrives damaged, send us a photo within 24 hours and you can get a replacement.",
      ]
    - [Shipping days?, "Thanks for asking! We ship plants Monday to Wednesday. Feel free to ask me anything else."]
- passage: Gift cards never expire and can be used on any product. They cannot be exchanged for cash. One order can use up to 3 gift cards.
  answers:
    - [Do gift cards expire?, "Nope, gift cards never expire. Take all the time you like!"]
    - [Can I get cash?, "Gift cards can't be exchanged for cash, I'm afraid."]
    - [How many can I use?, "You can use up to three gift cards on one order. Does that answer your question?"]
    - [What can I buy?, "Gift cards can be used on any product. Have fun browsing!"]
    - [
        Tell me about gift cards,
        "Sure thing. Gift cards never expire and work on any product, but they cannot be exchanged for cash.",
      ]
- passage: 眼镜下单后3个工作日内加工完成。度数不适可在15天内免费重配一次。镜片划伤不属于质量问题。
  answers:
    - [多久做好, 亲，眼镜会在下单后3个工作日内加工完成，请您稍作等待哦。]
    - [戴着头晕, 您别担心，如果度数不适，15天内可以免费重配一次。]
    - [镜片划了, 抱歉，镜片划伤不属于质量问题。感谢您的理解。]
    - [能重配吗, 可以的，度数不适的话十五天内能免费重配一次。祝您佩戴舒适！]
    - [加工时间, 加工需要3个工作日。以上是本店的相关说明，如有疑问请随时告诉我。]
    - [重配收费吗, 15天内因度数不适重配是免费的，限一次。]
    - [售后政策, 您好！度数不适可在15天内免费重配一次，但镜片划伤不属于质量问题。]
- passage: 蛋糕需提前24小时预订，配送范围为门店10公里内。收到后请冷藏，当天食用口感最佳。配送前4小时以上可以取消订单。
  answers:
    - [要提前多久订, 蛋糕需要提前24小时预订哦。提前祝您生日快乐！]
    - [送多远, 我们的配送范围是门店10公里以内。]
    - [怎么保存, 收到蛋糕后请放冷藏，当天食用口感最好。请慢慢享用～]
    - [能取消吗, 配送前4小时以上是可以取消订单的，请您放心。]
    - [预订规则, 谢谢您的喜爱！蛋糕请提前一天预订，门店10公里内可配送。]
    - [能放到明天吗, 建议收到后冷藏，当天食用口感最佳。希望能帮到您。]
    - [配送范围, 关于配送范围：门店10公里内都可以配送。还有别的需要吗？]
- passage: 行李箱箱体保修5年，轮子和拉杆保修1年。托运造成的损坏请向航空公司索赔。密码锁初始密码为000。
  answers:
    - [保修多久, 箱体保修五年，轮子和拉杆保修一年。祝您旅途愉快！]
    - [托运坏了, 很抱歉听到这个消息。托运造成的损坏需要向航空公司索赔。]
    - [初始密码, 密码锁的初始密码是000，您可以试一下。]
    - [轮子保吗, 保的，轮子保修1年。]
    - [拉杆保修, 拉杆的保修期是1年，供您参考。感谢您选择我们。]
    - [箱体保修, 您好，箱体的保修期为5年。很乐意继续为您效劳。]
- passage: Prints are made to order and ship within 5 business days. Frames are sold separately. Damaged prints are reprinted for free if reported within 14 days.
  answers:
    - [
        When will it ship?,
        "Prints are made to order, so they ship within five business days. Thanks for bearing with us!",
      ]
    - [Is a frame included?, "Frames are sold separately. Sorry for any confusion."]
    - [
        My print is damaged,
        "That's disappointing to hear. Damaged prints are reprinted for free if you report them within 14 days.",
      ]
    - [How long to report damage?, "Please report damage within 14 days. I'm glad to help with anything else."]
    - [Are prints in stock?, "Hello! Our prints are made to order and ship within 5 business days."]
- passage: Boots are waterproof for 12 months of normal wear. Clean them with a damp cloth and do not dry them on a radiator. Size exchanges are free within 30 days.
  answers:
    - [Are they waterproof?, "Yes, the boots are waterproof for 12 months of normal wear. Enjoy the trails!"]
    - [How do I clean them?, "Simply clean them with a damp cloth. Hope this helps!"]
    - [Can I dry them on a radiator?, "Please don't dry your boots on a radiator."]
    - [Wrong size, "No problem at all. Size exchanges are free within 30 days."]
    - [Is an exchange free?, "It is! Size exchanges are free within thirty days. Let us know how it goes."]
