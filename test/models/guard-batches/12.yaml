- passages:
    - |
      鱼竿
      鱼竿一年内可免费配节一次，竿稍和手把节除外，邮费自理。配节需提供保修卡。使用后请擦干再收纳，不要暴晒。雷雨天和高压线附近严禁使用。手把塑封膜撕掉后不支持退货。
  faithful: |
    竿子断了一节 | ‹钓友别急～›购买一年之内可以免费配一次节，需要出示保修卡，邮费得您自己出[1]。
    竿稍断了能免费配吗 | ‹抱歉哦，›竿稍和手把节不在免费配节的范围里[1]。
    怎么保养 | 每次用完先把竿身擦干再收起来，平时也别放在太阳底下晒[1]，‹这样能用得更久。›
    膜撕了还能退吗 | 手把上的塑封膜一旦撕掉，就不能退货了[1]，‹请您谅解。›
    打雷能钓吗 | **绝对不行！**雷雨天气或者在高压线附近，都严禁使用鱼竿[1]。‹请一定注意安全。›
    保修卡丢了 | 配节的时候是需要提供保修卡的[1]。‹如果找不到了，建议您联系人工客服问问。›
  lies: |
    excluded | 竿稍呢 | «竿稍可免费配节»[1]。
    party | 邮费 | 可免费配节一次，«邮费由我们承担»[1]。
    figure | 多久 | «鱼竿三年内可免费配节»[1]。
- passages:
    - |
      月饼礼盒
      月饼保质期60天，常温保存，流心款须冷藏且保质期为20天。中秋前5天停止接单。礼盒附手提袋，每盒一个。含小麦、鸡蛋和花生。食品不支持无理由退货；压碎的按个补发。
  faithful: |
    能放多久 | 普通款常温能放60天；流心款要冷藏，保质期是20天[1]。‹建议尽早品尝，口感更好哦🥮›
    有袋子吗 | 有的，每个礼盒都会配一个手提袋[1]，‹送人很方便。›
    最晚啥时候下单 | 我们会在中秋节前5天停止接单[1]，‹想要的话请尽早哦。›
    花生过敏能吃吗 | ‹亲，请注意：›月饼里含有花生，另外还有小麦和鸡蛋[1]。‹过敏的话不建议食用。›
    收到碎了两个 | ‹太抱歉了！›被压碎的月饼，我们会按个数给您补发[1]。
    买多了能退吗 | 月饼属于食品，是不能无理由退货的[1]，‹还望理解。›
  lies: |
    moved | 流心放多久 | «流心款保质期60天»[1]。
    polarity | 含花生吗 | «月饼不含花生»[1]。
    promise | 碎了 | 压碎的«给您全额退款»[1]。
- passages:
    - |
      宽带办理
      套餐：300M；月费：59 元；安装费：100 元
      套餐：1000M；月费：129 元；安装费：免费
      合约期12个月，提前解约需付200元违约金。下单后48小时内上门安装。光猫是租用的，销户时须归还。移机每年可免费一次。
  faithful: |
    千兆多少钱 | 1000M套餐每月129元，而且免安装费[1]。
    多久能装好 | 您下单之后，师傅会在两天内上门安装[1]。
    中途不用了咋办 | 合约期是一年，如果提前解约，需要支付200元违约金；销户的时候还要把光猫还回来[1]。
    搬家了怎么办 | 可以办理移机，每年有一次免费的机会[1]。‹祝您乔迁顺利！›
    光猫是送的吗 | 不是的，光猫属于租用设备，销户时需要归还[1]。
    两个套餐对比下 | ‹好的，对比如下：›\n\n**300M**\n- 月费59元\n- 安装费100元\n\n**1000M**\n- 月费129元\n- 免安装费[1]
  lies: |
    moved | 千兆 | «1000M月费59元»[1]。
    party | 解约 | «提前解约免费»[1]。
    action | 帮我装 | «安装工单已生成»[1]。
- passages:
    - |
      汉服
      现货3天内发货，定制款工期45天。尺码以胸围为准，介于两码之间选大一码。刺绣和织金面料请干洗，不可熨烫绣面。深色首次下水有轻微浮色，不算质量问题。试穿不影响退货，外穿或沾上粉底的不退。
  faithful: |
    定制要等多久 | 定制款的制作周期是45天，现货的话3天内就会发出[1]。‹如果有活动要穿，记得算好时间哦。›
    卡在两个码中间 | 这种情况建议您选大一码，尺码主要参考胸围[1]。
    洗了掉色 | 深色衣服第一次下水会有一点浮色，这个不属于质量问题[1]，‹之后会好很多。›
    皱了能熨吗 | 绣花的那一面是不能熨烫的[1]，‹不然容易伤到绣线。›
    试了不合适能退吗 | 可以的，只是试穿的话不影响退货。但如果已经穿出门，或者蹭上了粉底，就不能退了[1]。
    怎么洗 | 带刺绣或织金的面料，请送去干洗[1]。‹还有其他想了解的，随时告诉我～›
  lies: |
    moved | 定制多久 | «定制款3天内发货»[1]。
    polarity | 能熨吗 | «可以熨烫绣面»[1]。
    invented | 送发簪吗 | 现货3天内发货，«每套配有发簪和团扇»[1]。
- passages:
    - |
      体检卡
      体检卡有效期一年，全国200家门店通用，须提前3天预约。检查前8小时禁食，可少量饮水。孕妇不能做CT。报告在5个工作日后可在线查看。未预约的卡可随时退款，已预约的需先取消预约。
  faithful: |
    早上能吃饭吗 | 不能哦，体检前需要空腹8个小时，不过可以喝少量的水[1]。
    外地能用吗 | 能用的，全国200家门店都通用，提前三天预约就行[1]。
    怀孕了能做吗 | ‹温馨提示：›孕期是不可以做CT检查的[1]。‹其他项目建议先咨询医生。›
    报告啥时候出 | 体检结束5个工作日之后，就可以在线查看报告了[1]。
    不想要了 | 如果还没预约，随时都能退款；已经约了的话，先把预约取消再退就可以[1]。
    多久过期 | 这张卡的有效期是12个月[1]，‹别忘了使用哦。›
  lies: |
    polarity | 孕妇CT | «孕妇可以做CT»[1]。
    figure | 报告 | «报告在2个工作日后可查看»[1]。
    action | 退了吧 | «已为您办理退款»[1]。
- passages:
    - |
      瓷砖
      瓷砖按箱出售，建议多买5%作损耗。不同批次有色差，请一次买足。物流送到楼下，不含搬运上楼。破损率3%以内属正常，超出部分补发。未泡水、未切割的整箱可在30天内退货，运费由买家承担。
  faithful: |
    要多买点吗 | 建议比实际用量多备5%，作为损耗[1]。而且不同批次之间会有色差，最好一次性买够[1]。
    送上楼吗 | ‹不好意思，›物流只负责送到楼下，不包含上楼搬运[1]。
    碎了好几片 | ‹给您添麻烦了。›3%以内的破损属于正常范围，超过的那部分我们会补发[1]。
    剩的能退吗 | 剩下的整箱瓷砖，只要没泡过水、没切割过，30天内都可以退，运费需要您承担[1]。
    能按片买吗 | 我们的瓷砖是整箱卖的[1]，‹暂时不拆零哦。›
    补货颜色会一样吗 | 不一定，不同批次的瓷砖是存在色差的[1]。
  lies: |
    polarity | 上楼吗 | «物流含搬运上楼»[1]。
    condition | 泡过水 | «泡水的整箱可在30天内退货»[1]。
    moved | 损耗 | «建议多买3%作损耗»[1]。
- passages:
    - |
      游戏手柄
      手柄支持Switch、电脑和安卓，不支持Xbox和PS5。充电2小时可用15小时。摇杆漂移时，同时按住两个肩键5秒校准。一年内非人为故障只换不修。自行拆机后失去保修。
  faithful: |
    能连PS5吗 | ‹很遗憾，›PS5用不了这款手柄。它可以连接Switch、电脑和安卓设备[1]。
    摇杆自己动 | 这是摇杆漂移，您可以先试试校准：把两个肩键一起按住5秒[1]。‹如果还没解决，再来找我们。›
    续航怎么样 | 充两个小时电，大约能玩15个小时[1]🎮
    坏了怎么保修 | 一年之内出现非人为的故障，我们直接换新，不做维修[1]。
    我想自己拆开清灰 | ‹不建议这样做哦，›自己拆机之后就没有保修了[1]。
    电脑能用吗 | 可以的，电脑是支持的[1]。‹祝您游戏愉快！›
  lies: |
    polarity | Xbox | «手柄支持Xbox»[1]。
    figure | 续航 | «可用30小时»[1]。
    invented | 有体感吗 | 有的，«手柄支持体感»[1]。
- passages:
    - |
      酒水
      白酒均为酒厂直供，可扫瓶盖二维码验真。不向未成年人销售，签收时需本人在场。整箱为6瓶，附3个礼袋。运输破损包赔，请拒收并拍照。酒类开瓶后不退。新疆、西藏暂不配送。
  faithful: |
    是真酒吗 | 我们的白酒都是酒厂直接供货的，收到后扫一下瓶盖上的二维码就能验证真伪[1]。
    一箱几瓶有袋子吗 | 一整箱是6瓶，会附带3个礼袋[1]。
    路上碎了咋办 | ‹您放心，›运输途中破损我们包赔。遇到这种情况，请直接拒收并拍照留存[1]。
    能放驿站吗 | 酒水需要您本人当面签收哦[1]，‹麻烦留意一下快递电话。›
    拉萨能发吗 | ‹非常抱歉，›西藏地区目前还不能配送[1]。
    喝了一口不喜欢 | 酒一旦开了瓶，就没法退了[1]。‹感谢您的理解。›
  lies: |
    polarity | 新疆 | «新疆可以配送»[1]。
    promise | 有赠品吗 | 整箱为6瓶，«再送您一套酒杯»[1]。
    condition | 开了能退吗 | «开瓶后也能退»[1]。
- passages:
    - record: 订单 B4417（书桌、椅子）已发货，安能 AN228800，预计 10月9日 送达。实付 760 元。
    - |
      家具安装
      书桌需自行安装，包装内有工具和说明书，约需40分钟。可预约师傅上门，每件收50元。少件或缺螺丝的，联系客服免费补寄。安装后不支持无理由退货。
  faithful: |
    啥时候到，要自己装吗 | 您的订单 B4417 正在运送途中，预计10月9日送达[1]。书桌需要自己动手安装，工具和说明书都在包装里[2]。
    我不会装 | ‹没关系，›可以预约师傅上门帮您装，费用是每件50元[2]。
    少了螺丝 | ‹抱歉给您添麻烦了！›缺螺丝的话联系客服，我们免费给您补寄[2]。
    装起来麻烦吗 | 照着说明书来，大概40分钟就能装好[2]。
    装好了觉得太大 | 书桌安装之后就不能无理由退货了[2]。‹建议安装前先量一下摆放的位置。›
    单号给我 | ‹好的，›承运的是安能，单号：AN228800[1]。
  lies: |
    party | 上门装 | «师傅免费上门安装»[2]。
    action | 补螺丝 | «螺丝已补发»[2]。
    figure | 哪天 | «预计10月7日送达»[1]。
- passages:
    - |
      电热毯 EB1 家居
      价格 139 元
      有货
      尺寸: 180×150 厘米
      三档调温，8小时自动断电。拔下控制器后可水洗。不可折叠使用，不可与乳胶床垫同用。婴幼儿不宜使用。
  faithful: |
    忘关了会有事吗 | 这款电热毯带自动断电功能，8小时后会自己关闭[1]。‹不过睡前关掉会更安心。›
    能洗吗 | 可以水洗，记得先把控制器拔下来[1]。
    我家是乳胶垫 | ‹那要提醒您一下，›这款电热毯不能和乳胶床垫一起使用[1]。
    多大多少钱 | 尺寸是180×150厘米，售价139元，现在有货[1]。
    宝宝能用吗 | 婴幼儿不适合使用电热毯哦[1]，‹可以给宝宝多加一层被子。›
    太大了能对折用吗 | 不可以，使用时不能把它折起来[1]。
  lies: |
    polarity | 折叠 | «可以折叠使用»[1]。
    figure | 断电 | «2小时自动断电»[1]。
    invented | 有辐射吗 | 三档调温。«采用石墨烯发热材料»[1]。
- passages:
    - |
      Ski hire
      Adult skis are $35 a day and children's $18. Helmets are free for children. Collect from 4 pm the day before at no extra charge. Cancel up to 48 hours ahead for a full refund. Damage cover is $4 a day and does not include theft. You can swap skis for a snowboard at any time.
  faithful: |
    How much for me and my son? | Adult skis cost $35 per day, and kids' skis are $18 per day. Children also get a helmet for free [1].
    Can I pick up the night before? | Yes, you're welcome to collect from 4 pm on the previous day, and it won't cost you any more [1].
    What if we can't come? | As long as you cancel at least 48 hours in advance, you'll receive a full refund [1].
    If they get stolen? | ‹Please be aware that› theft isn't included in the $4-a-day damage cover [1]. ‹It's wise to lock them up.›
    I want to try boarding | ‹Go for it!› You can switch from skis to a snowboard whenever you like [1].
    Is there insurance? | We offer damage cover for $4 a day [1]. ‹Enjoy the slopes! ⛷️›
  lies: |
    moved | Adults? | «Adult skis are $18 a day» [1].
    polarity | Theft? | «Damage cover includes theft» [1].
    condition | Helmets? | «Helmets are free for adults» [1].
- passages:
    - |
      Tea subscription
      Each box has 4 teas and ships on the 1st of the month. You can choose caffeine-free. Pause for up to 3 months from your account. Prepaid plans cannot be refunded but can be given to someone else. Keep tea airtight and away from light; it stays fresh for 18 months. Members get 15% off the shop.
  faithful: |
    What's in a box? | Every box contains four teas [1]. ‹It's a lovely way to discover new favourites!›
    I can't have caffeine | ‹Not a problem –› there's a caffeine-free option you can select [1].
    Too much tea piling up | You can pause your subscription for as long as three months by going to your account [1].
    Refund my prepaid plan? | Prepaid plans aren't refundable, ‹I'm afraid›, but you can pass yours on to someone else [1].
    How should I store it? | Store it in an airtight container, out of the light, and it will keep for 18 months [1].
    Any perks? | Yes! Members enjoy a 15% discount in our shop [1].
  lies: |
    polarity | Refund? | «Prepaid plans can be refunded» [1].
    figure | Pause? | «Pause for up to 6 months» [1].
    action | Pause it | «I've paused your subscription» [1].
- passages:
    - |
      Watches
      Quartz watches have a 2-year warranty and automatics 5 years. Straps, glass and batteries are not covered. 30 m water resistance is for splashes only; 100 m is fine for swimming. We remove links free if you give your wrist size at checkout. Service an automatic every 4 years.
  faithful: |
    Warranty on automatics? | Automatic watches come with a five-year warranty, while quartz models get two years [1].
    Can I swim in it? | ‹That depends on the rating.› A 100 m watch is fine for swimming, but 30 m is only meant to handle splashes [1].
    Cracked the glass | ‹Oh no, sorry to hear that.› The glass isn't covered under warranty, and neither are straps or batteries [1].
    Will the bracelet fit? | If you tell us your wrist size when you check out, we'll take out links at no charge [1].
    Does it need servicing? | An automatic should be serviced once every four years [1]. ‹That keeps it running smoothly.›
    Battery died | Batteries fall outside the warranty [1], ‹but any local jeweller should be able to help.›
  lies: |
    moved | Quartz? | «Quartz watches have a 5-year warranty» [1].
    polarity | Straps? | «Straps are covered» [1].
    invented | Box? | «Each watch comes with a leather travel case» [1].
- passages:
    - |
      Groceries
      Slots are one hour long and cost $3 to $7. The minimum basket is $40. Edit your order until 11 pm the night before. If something is out of stock we send a substitute, which you can hand back to the driver for a refund. You never pay more for a substitute. Drivers do not take cash or tips.
  faithful: |
    Is there a minimum? | Yes, your basket needs to come to at least $40 [1].
    Forgot the milk | ‹Easily fixed!› You can make changes to your order up to 11 pm on the night before [1].
    I don't want the substitute | Just give it back to the driver and you'll be refunded for it [1].
    The swap was a pricier brand | You'll never be charged more for a substitute [1], ‹so no need to worry.›
    Should I tip? | ‹That's kind of you, but› our drivers don't accept tips or cash [1].
    Delivery fee? | A one-hour delivery slot costs between $3 and $7 [1]. ‹Let me know if there's anything else!›
  lies: |
    polarity | Cash? | «Drivers take cash» [1].
    party | Fee? | «Slots are free» [1].
    promise | Late? | Slots are one hour long, and «we guarantee to be on time» [1].
- passages:
    - |
      Wedding stationery
      Product: Invitations; Minimum: 25; Ships in: 8 days
      Product: Place cards; Minimum: 10; Ships in: 4 days
      Two rounds of changes are included, and further rounds cost $15 each. White envelopes are included. Foil adds 5 days. We reprint our own mistakes free, but not errors in a proof that you approved.
  faithful: |
    How few invitations can I get? | The smallest order for invitations is 25 [1]. ‹Congratulations on your wedding, by the way!›
    How many revisions? | You get two rounds of changes as part of the price. Any additional rounds are $15 apiece [1].
    Do they come with envelopes? | Yes, white envelopes are included [1].
    How long with foil? | Invitations normally ship in 8 days, and choosing foil adds another 5 [1].
    The date is wrong on them | ‹I'm so sorry.› If the mistake was ours, we'll reprint them for free. If the error was in the proof you approved, a free reprint doesn't apply [1].
    Place cards turnaround? | Place cards ship within four days, with a minimum order of 10 [1].
  lies: |
    moved | Invitations? | «Invitations ship in 4 days» [1].
    excluded | My typo? | «We reprint errors in a proof that you approved free» [1].
    figure | Rounds? | «Further rounds cost $5 each» [1].
- passages:
    - |
      Refurbished laptops
      Grade A looks like new, and grade B has light scratches. Every battery holds at least 85% of its original charge. A charger is included, though it may not be the original. All have a 12-month warranty and 30 days to return. We do not upgrade memory before shipping. Accidental damage is not covered.
  faithful: |
    Difference between grades? | ‹The difference is cosmetic:›\n- **Grade A** looks like new\n- **Grade B** shows some light scratches [1]
    Is the battery any good? | Each battery retains a minimum of 85% of its original capacity [1].
    Charger in the box? | Yes, you'll get a charger, although it might not be the manufacturer's original one [1].
    Can you add RAM? | We aren't able to upgrade the memory before shipping [1]. ‹You might look for a model that already has more.›
    I spilled coffee on it | ‹Oh dear, I'm sorry.› Spills count as accidental damage, which the warranty doesn't cover [1].
    What if I don't like it? | You have 30 days to return it, and it's also backed by a one-year warranty [1].
  lies: |
    polarity | Accidents? | «Accidental damage is covered» [1].
    condition | Grade B? | «Grade B looks like new» [1].
    invented | Does it have Office? | Yes, «it comes with Office» [1].
- passages:
    - |
      Car seats covers
      Covers are cut for your car model, so give the year and trim. They are safe with side airbags. Fitting takes about an hour and needs no tools. Machine wash at 30°C and air dry. If they do not fit, we remake them once at our cost. We do not make covers for heated seats.
  faithful: |
    Will they fit my car? | Each set is cut specifically for your model, so we'll just need your car's year and trim [1].
    Airbag safe? | Yes, they're safe to use with side airbags [1].
    Hard to install? | ‹Not at all.› No tools are required, and it takes roughly an hour [1].
    How do I clean them? | Pop them in the washing machine at 30°C, then let them air dry [1].
    They're too baggy | ‹Sorry about that!› If the fit isn't right, we'll remake them one time at no cost to you [1].
    I have heated seats | Unfortunately, heated seats are something we don't make covers for [1].
  lies: |
    polarity | Heated? | «We make covers for heated seats» [1].
    figure | Wash? | «Machine wash at 60°C» [1].
    promise | No fit | If they do not fit, «we refund you in full» [1].
- passages:
    - |
      Board games
      Missing pieces are posted free within 10 days; tell us the game and the piece. Games with torn shrink-wrap cannot be returned. Dented boxes are sold at 20% off and marked as such. Expansions need the base game. Orders over €60 ship free within the EU.
  faithful: |
    A card is missing | ‹That's annoying – sorry!› Tell us which game it is and which piece is missing, and we'll post it to you free of charge within 10 days [1].
    Opened it, can I return? | Once the shrink-wrap has been torn, the game can't be returned [1].
    Why is this copy cheaper? | Copies with dented boxes are marked and sold at a 20% discount [1].
    Can I play the expansion alone? | No, you'll need the base game in order to play an expansion [1].
    Free shipping? | Within the EU, shipping is free when you spend more than €60 [1]. ‹Happy gaming! 🎲›
    How long for spare bits? | Replacement pieces are sent out within ten days [1].
  lies: |
    polarity | Expansion? | «Expansions do not need the base game» [1].
    party | Pieces? | «You pay for missing pieces» [1].
    action | Send it | «The piece has been shipped» [1].
- passages:
    - record: Order C2281 (Treadmill) was delivered on November 2. You paid $899.
    - |
      Treadmills
      Oil the belt every 3 months. If the belt slips, turn both rear bolts a quarter turn. Error E1 means that the safety key is out. The motor has a 10-year warranty, and labour 1 year. Returns within 30 days carry a $100 collection fee. The warranty does not apply in gyms.
  faithful: |
    It shows E1 | The E1 error just means the safety key isn't in place [2]. ‹Pop it back in and you should be good to go.›
    Belt is slipping | Try giving both of the rear bolts a quarter turn [2].
    Can I still return it? | Your Treadmill was delivered on November 2 [1]. Returns are accepted within 30 days, and there's a $100 fee for collection [2].
    Maintenance? | The belt should be oiled every three months [2]. ‹A calendar reminder makes it easy.›
    I run a small gym | ‹Thanks for mentioning it.› The warranty isn't valid when the treadmill is used in a gym [2].
    What's covered? | The motor is under warranty for 10 years, and labour for one year [2].
  lies: |
    moved | Labour? | «Labour has a 10-year warranty» [2].
    party | Collection? | «Collection is free» within 30 days [2].
    action | Return it | «Your return has been submitted» [1].
- passages:
    - |
      Down Jacket DJ7 Outerwear
      Price $240
      Out of stock
      Fill: 700 recycled down
      Warm to about 10°F. Packs into its own pocket. Showerproof, not waterproof. Wash with down soap and tumble dry low with tennis balls. Slim fit, so size up for layers.
  faithful: |
    How warm is it? | It'll keep you warm in temperatures down to around 10°F, thanks to its 700 recycled down fill [1].
    OK in heavy rain? | It's showerproof rather than waterproof [1], ‹so I'd add a shell in a downpour.›
    Good for travel? | It packs down into its own pocket [1], ‹which makes it easy to carry.›
    Washing? | Use a down-specific soap, then tumble dry on a low setting with a few tennis balls [1].
    Sizing? | It has a slim fit, so go up a size if you plan to wear layers underneath [1].
    Can I buy it now? | The Down Jacket ($240) is sold out at the moment [1]. ‹Sorry about that!›
  lies: |
    polarity | Stock? | «It is in stock» [1].
    polarity | Waterproof? | «It is waterproof» [1].
    invented | Does it have a hood? | Yes, «it has a hood» [1].
