- passages:
    - |
      蜂蜜
      蜂蜜在15℃以下容易结晶，属于自然现象，隔温水可化开。冲泡水温不超过60℃。一岁以下婴儿不能食用。常温密封保存，保质期24个月，不要用金属勺。漏瓶的拍照后补发。
  faithful: |
    变成白色固体了是假的吗 | ‹亲，别担心哦～›这是蜂蜜结晶了，温度低于15℃时很容易出现，是自然现象[1]。把瓶子放在温水里就能化开[1]。
    用开水冲行吗 | 不要用开水哦，冲泡时水温别超过60度[1]，‹这样口感也更好。›
    小宝宝能喝吗 | 不满一周岁的宝宝是不能吃蜂蜜的[1]，‹请务必注意。›
    怎么保存 | ‹保存很简单：›盖紧盖子放在常温下就可以，保质期有两年。取用的时候别用金属勺子[1]。
    漏了一箱子 | ‹实在对不起！›麻烦您拍张照片发过来，我们给您补发[1]。
    要放冰箱吗 | 不用的，常温密封保存就好[1]。‹祝您生活甜甜蜜蜜🍯›
  lies: |
    polarity | 婴儿 | «一岁以下婴儿可以食用»[1]。
    figure | 水温 | «冲泡水温不超过90℃»[1]。
    invented | 能治咳嗽吗 | «蜂蜜可以治疗咳嗽»[1]。
- passages:
    - |
      打印机
      打印机保修1年，喷头保修6个月。使用非原装墨水造成的堵头不保修。每周至少打印一次，防止堵头。打印有条纹时，请在App里运行清洗程序，最多连续3次。加墨后不支持无理由退货。
  faithful: |
    打出来有横线 | 出现条纹的话，您可以打开App运行一下清洗程序，注意连续清洗不要超过3次[1]。
    能用便宜墨水吗 | ‹需要提醒您，›如果因为用了非原装墨水导致堵头，是不在保修范围内的[1]。
    不常用会坏吗 | 为了防止堵头，建议每个星期至少打印一次[1]。
    喷头保多久 | 喷头的保修期是半年，整机是一年[1]。
    加了墨想退 | ‹很抱歉，›机器加过墨之后，就不能再无理由退货了[1]。
    保修和保养都说下 | ‹好的：›\n\n**保修**\n- 打印机1年，喷头6个月\n\n**保养**\n- 每周至少打印一次\n- 有条纹时用App清洗[1]
  lies: |
    moved | 喷头 | «喷头保修1年»[1]。
    polarity | 加墨后 | «加墨后支持无理由退货»[1]。
    promise | 墨水 | 打印机保修1年，«还赠送一套墨水»[1]。
- passages:
    - |
      门票
      票种：成人票；价格：160 元
      票种：儿童票；价格：80 元
      身高1.2米以下儿童和70岁以上老人免票。凭身份证入园，无需取票。未使用的门票可在游玩日前一天24点前免费退，之后收10%手续费。不可二次入园。禁止携带宠物。
  faithful: |
    一大一小多少钱 | 成人票160元，儿童票80元[1]。如果小朋友身高不到1.2米，是可以免票的[1]。
    要换纸质票吗 | 不需要取票，到时候直接刷身份证就能入园[1]，‹很方便的。›
    去不了了 | 门票没用过的话，在游玩日前一天的24点之前退是免费的，再晚就要收10%的手续费了[1]。
    中午能出去吃饭再进吗 | ‹不好意思，›出园之后是不能再次入园的[1]。
    能带狗吗 | 园区不允许带宠物进入哦[1]，‹请提前安顿好毛孩子。›
    我爸年纪大有优惠吗 | 70岁以上的老人可以免票入园[1]。‹祝您和家人玩得开心！›
  lies: |
    moved | 成人 | «成人票80元»[1]。
    polarity | 宠物 | «可以携带宠物»[1]。
    action | 退票 | «您的门票已退款»[1]。
- passages:
    - |
      假发
      真发款可以烫染，化纤款不可以，也不能用热风吹。每佩戴10次清洗一次，用冷水和护发素。头围54至58厘米通用，内有调节扣。剪过或拆掉标签的不退。快递面单不写商品名称。
  faithful: |
    能自己染色吗 | ‹这要看材质哦：›真发款是可以烫染的，化纤款就不行了[1]。
    多久洗一回 | 大概每戴10次洗一回就可以，清洗时用冷水加护发素[1]。
    头大能戴吗 | 头围在54到58厘米之间都能戴，里面还有调节扣可以调松紧[1]。
    别人会看到我买的啥吗 | ‹请放心，我们很注重您的隐私。›快递面单上不会出现商品名称[1]。
    修了刘海还能退吗 | ‹抱歉亲，›假发修剪过以后就不支持退货了[1]。
    能用吹风机吗 | 化纤款不能用热风吹[1]，‹自然晾干会比较稳妥。›
  lies: |
    excluded | 化纤能染吗 | «化纤款可以烫染»[1]。
    figure | 头围 | «头围50至62厘米通用»[1]。
    condition | 怎么洗 | «用热水和护发素»清洗[1]。
- passages:
    - |
      洗鞋
      运动鞋每双35元，皮鞋和麂皮每双59元。两双起免费上门取送，一双收10元取送费。一般4天送回，雨季多1天。氧化发黄不保证洗净。洗坏的按洗护费的10倍赔偿。
  faithful: |
    洗双球鞋多少钱 | 运动鞋是35元一双。只洗一双的话要另付10元取送费，凑够两双就免费取送啦[1]。
    几天能好 | 通常4天就能送回来，碰上雨季会多一天[1]。
    鞋边黄了能洗白吗 | ‹跟您说实话，›氧化造成的发黄，我们没法保证一定能洗干净[1]。
    洗坏了怎么办 | 万一洗坏了，我们会按洗护费用的十倍进行赔偿[1]，‹您可以放心交给我们。›
    翻毛皮的呢 | 麂皮的鞋子和皮鞋一个价，每双59元[1]。
    要自己送去吗 | 不用自己跑，我们可以上门取送：两双及以上免费，一双收10元[1]。
  lies: |
    moved | 皮鞋 | «皮鞋每双35元»[1]。
    polarity | 发黄 | «氧化发黄保证洗净»[1]。
    figure | 赔多少 | «按洗护费的20倍赔偿»[1]。
- passages:
    - |
      行车记录仪
      记录仪不含存储卡，最大支持128G。停车监控需另购降压线。录满后自动覆盖最早的视频，碰撞时的视频会锁定。建议每月格式化一次。合作门店安装收60元。保修18个月，存储卡不保修。
  faithful: |
    带卡吗 | 这款是不带存储卡的，需要您自己准备，最大能用128G的[1]。
    熄火后能录吗 | 想用停车监控功能的话，需要另外买一根降压线[1]。
    存满了要删吗 | 不用手动删，存满以后会自动覆盖掉最早的视频；发生碰撞时录下的视频会被锁定[1]。
    包安装吗 | 可以到合作门店安装，费用是60元[1]。‹动手能力强的话也可以自己试试。›
    保修多久 | 记录仪保修一年半，存储卡不在保修之列[1]。
    卡要维护吗 | 建议每个月把卡格式化一次[1]。‹祝您一路平安🚗›
  lies: |
    polarity | 带卡吗 | «记录仪含存储卡»[1]。
    party | 安装 | «合作门店免费安装»[1]。
    invented | 有夜视吗 | 有的，«记录仪支持夜视»[1]。
- passages:
    - |
      校服
      校服按学校统一配送，开学前一周发到班级。补购的单独寄出，运费6元。尺码不合适可在30天内调换，须未下水、未绣名字。校服不退款。建议按身高加5厘米选码。
  faithful: |
    啥时候能拿到 | 校服会在开学前一周统一发到孩子的班级[1]，‹家长不用操心。›
    想再买一套 | 补购的校服会单独给您寄出，需要6元运费[1]。
    小了能换吗 | 可以换的，30天内都行，前提是没有洗过，也没有绣名字[1]。
    转学了能退吗 | ‹很抱歉，›校服是不支持退款的[1]。
    怎么选码 | 建议在孩子现在身高的基础上加5厘米来选[1]，‹毕竟小朋友长得快。›
    绣了名字还能换吗 | 已经绣上名字的话，就没办法调换了[1]，‹请您理解。›
  lies: |
    polarity | 退款 | «校服可以退款»[1]。
    condition | 下过水 | «下水后可在30天内调换»[1]。
    action | 换一下 | «换货已登记»[1]。
- passages:
    - |
      水果礼篮
      礼篮当天16点前下单，次日送达。水果随季节调整，总重量不变。坏果请在签收24小时内拍照，按比例退款。收件人电话无法接通导致的变质，不予赔付。可以隐藏价格，不放小票。
  faithful: |
    多久能送到 | 下午4点前下单的话，第二天就能送到[1]。
    和图片里的不一样 | 礼篮里的水果会根据季节做调整，不过总重量是不会变的[1]，‹请您放心。›
    有几个烂了 | ‹真抱歉！›请在签收后一天之内把坏果拍照发给我们，会按比例给您退款[1]。
    送人不想让看到价格 | 没问题，价格可以隐藏，里面也不会放小票[1]。
    对方没接电话放坏了 | ‹很遗憾，›因为收件人电话打不通而导致的变质，我们无法赔付[1]。‹下次可以提前和对方打个招呼。›
    坏果怎么赔 | 坏果是按比例退款的，需要您在签收24小时内提供照片[1]。
  lies: |
    promise | 坏果 | 坏果拍照后«全额退款»[1]。
    polarity | 小票 | «礼篮里会放小票»[1]。
    excluded | 没接电话 | «电话无法接通导致的变质，按比例退款»[1]。
- passages:
    - record: 订单 D1175（洗碗机）已签收，签收时间 12月1日。实付 2999 元。
    - |
      洗碗机
      安装免费，改水电另收费。须使用专用洗碗粉，不能用洗洁精。木质和铝制餐具不能放入。显示E4表示漏水，请关闭水阀并报修。整机保修3年。安装通水后不支持无理由退货。
  faithful: |
    显示E4 | E4是漏水提示，请您先把水阀关掉，然后报修[2]。‹不用太紧张。›
    能用洗洁精吗 | 不能用洗洁精哦，一定要用专门的洗碗粉[2]。
    我的还保修吗 | 您的洗碗机于12月1日签收[1]，整机有三年保修[2]。
    木筷子能洗吗 | 木头的餐具不能放进去，铝制的也不行[2]。
    安装收钱吗 | 安装本身是免费的，但如果需要改水电，那部分要另外收费[2]。
    装完了想退 | ‹抱歉，›洗碗机安装并通水之后，就不能无理由退货了[2]。‹如有其他问题，可以联系人工客服。›
  lies: |
    party | 改水电 | «改水电免费»[2]。
    action | 报修 | «已经为您报修了»[2]。
    figure | 保修 | «整机保修5年»[2]。
- passages:
    - |
      防晒霜 SS50 美妆
      价格 89 元
      有货
      容量: 60 毫升
      SPF50，防水80分钟。出门前15分钟涂抹，每2小时补涂。需用卸妆产品清洗。含酒精，敏感肌请先在耳后试用。
  faithful: |
    游泳能用吗 | 可以用，这款能防水80分钟[1]，‹上岸后记得及时补涂哦。›
    要卸妆吗 | 需要的，要用卸妆产品才能洗干净[1]。
    我皮肤容易过敏 | 这款防晒里含有酒精，敏感肌建议先在耳朵后面试一下[1]，‹没有不适再上脸。›
    怎么涂 | ‹用法如下：›\n1. 出门前15分钟涂好\n2. 之后每隔两小时补一次[1]
    多大一瓶多少钱 | 一瓶是60ml，售价89元，目前有货[1]。‹喜欢可以直接拍下哦～›
    防晒值多少 | 防晒指数是 **SPF50**[1]，‹日常通勤和户外都够用。›
  lies: |
    polarity | 含酒精吗 | «不含酒精»[1]。
    moved | 防水多久 | «防水15分钟»[1]。
    invented | 美白吗 | SPF50，«添加了烟酰胺成分能提亮肤色»[1]。
- passages:
    - |
      Piano delivery
      Digital pianos come by courier in 3 days. Acoustic pianos are delivered by specialists within 3 weeks, free to a ground floor and $10 a step above that. The first tuning is included, 6 weeks after delivery. Keep a piano away from radiators. A stool is not included.
  faithful: |
    I live upstairs | Delivery to the ground floor is free, and beyond that there's a charge of $10 per step [1].
    How long for a digital one? | Digital pianos are sent by courier and arrive in three days [1].
    Will it be tuned? | Yes, your first tuning is included and takes place six weeks after delivery [1].
    Does it come with a seat? | No, a stool isn't included [1], ‹so you'd want to add one to your order.›
    Where should I put it? | Choose a spot that's away from any radiators [1]. ‹Enjoy your new piano! 🎹›
    When will my upright come? | Acoustic pianos are brought by a specialist team, and you can expect yours within 3 weeks [1].
  lies: |
    moved | Acoustic? | «Acoustic pianos come in 3 days» [1].
    polarity | Stool? | «A stool is included» [1].
    figure | Steps? | «It costs $5 a step» [1].
- passages:
    - |
      Protein powder
      Mix one scoop with 250 ml of water or milk. A tub has 30 servings. It contains milk and soy, and is not suitable for vegans. If you dislike the flavour, we exchange one tub per customer, provided it is at least three quarters full. The scoop may sink to the bottom. Use within 3 months of opening.
  faithful: |
    There's no scoop | The scoop can sink to the bottom of the tub [1], ‹so it's worth having a dig around.›
    How do I make it? | Simply mix a single scoop into 250 ml of either water or milk [1].
    Is it vegan? | No, it isn't suitable for vegans. It contains both milk and soy [1].
    Hate the taste | ‹Sorry it's not for you!› We can exchange one tub per customer, as long as it's still at least three quarters full [1].
    How long does a tub last? | There are 30 servings in each tub, and it should be used within three months once opened [1].
    Allergens? | ‹Thanks for checking.› The powder contains **milk** and **soy** [1].
  lies: |
    polarity | Vegan? | «It is suitable for vegans» [1].
    promise | Dislike | If you dislike the flavour, «we refund you» [1].
    invented | Is it halal? | Yes, «it is halal» [1].
- passages:
    - |
      Eyewear home try-on
      Pick 5 frames and keep them for 7 days. Shipping is free both ways. We place a $1 hold on your card. Frames that are not back after 14 days are charged at $95 each. Try-on frames have no prescription lenses. Sunglasses are not available for try-on.
  faithful: |
    How does it work? | ‹It's easy!› You choose five frames, try them at home for a week, and send them back. We cover shipping in both directions [1].
    Why was I charged a dollar? | That's a $1 hold that we place on your card [1]. ‹Sorry for any confusion!›
    What if I'm late? | If the frames haven't come back after 14 days, you'll be charged $95 for each one [1].
    Will I be able to see in them? | The try-on frames don't have prescription lenses in them [1], ‹so you may want a friend's opinion.›
    Can I try sunglasses? | ‹Unfortunately,› sunglasses aren't part of the home try-on [1].
    How many can I pick? | You can select 5 frames [1]. ‹Have fun choosing!›
  lies: |
    polarity | Sunglasses? | «Sunglasses are available for try-on» [1].
    party | Shipping? | «You pay shipping both ways» [1].
    moved | Hold? | «We place a $95 hold on your card» [1].
- passages:
    - |
      Firewood
      A bulk bag is $140 and a crate $210. All logs are kiln dried to under 20% moisture and 25 cm long. We deliver to the driveway on a pallet; stacking costs $30. You do not need to be home. Store logs off the ground and under cover. We do not collect empty pallets.
  faithful: |
    Prices? | ‹We have two sizes:›\n- Bulk bag: $140\n- Crate: $210 [1]
    Is it ready to burn? | All of our logs are kiln dried, with a moisture content below 20% [1].
    Will you stack it? | We can stack it for an extra $30. Otherwise, it's left on a pallet on your driveway [1].
    I'm at work that day | ‹That's no problem.› Nobody needs to be home for the delivery [1].
    Will they fit my stove? | The logs are cut to 25 cm in length [1], ‹so just compare that with your firebox.›
    Take the pallet back? | We don't pick up empty pallets [1], ‹sorry.›
  lies: |
    moved | Crate? | «A crate is $140» [1].
    polarity | Pallets? | «We collect empty pallets» [1].
    party | Stacking? | «Stacking is free» [1].
- passages:
    - |
      SIM cards
      An eSIM arrives by email in 5 minutes; a physical SIM takes 2 days. The plan starts when you first connect abroad. Data only: no calls or texts. Hotspot use is allowed. Your phone must be unlocked. Unused eSIMs are refundable for 180 days. An eSIM can be installed only once.
  faithful: |
    I fly soon | An eSIM is the quickest choice, as it's emailed to you within five minutes. A physical SIM would take two days [1].
    When does it start counting? | Your plan doesn't begin until you first connect abroad [1].
    Can I call home? | It's a data-only plan, so calls and texts aren't included [1].
    Can I share with my laptop? | Yes, you're allowed to use it as a hotspot [1].
    Trip got cancelled | ‹I'm sorry about your trip.› If the eSIM hasn't been used, you can get a refund within 180 days [1].
    Can I move it to a new phone? | An eSIM can only be installed a single time [1], ‹so it can't be moved, I'm afraid.›
  lies: |
    moved | Physical? | «A physical SIM arrives in 5 minutes» [1].
    polarity | Hotspot? | «Hotspot use is not allowed» [1].
    action | Refund it | «Your eSIM has been refunded» [1].
- passages:
    - |
      Bike servicing
      A basic service is $60 and a full service $130, with parts extra. We call you before any work over $50. Most bikes are ready in 2 days. Work is guaranteed for 90 days. Bikes left longer than 30 days cost $2 a day to store. We do not work on e-bike motors.
  faithful: |
    What do services cost? | A basic service costs $60, and the full service is $130. Any parts are charged on top [1].
    Will there be surprise costs? | We'll always give you a call before doing any work that's over $50 [1].
    How long will you have it? | In most cases, your bike will be ready within a couple of days [1].
    Gears slipping again after service | ‹Sorry to hear that!› Our work comes with a 90-day guarantee [1], ‹so please bring it back in.›
    Can I leave it a while? | You can, but after 30 days there's a storage fee of $2 per day [1].
    Can you fix my motor? | E-bike motors aren't something we work on [1]. ‹The manufacturer would be your best bet.›
  lies: |
    moved | Full? | «A full service is $60» [1].
    polarity | Motors? | «We work on e-bike motors» [1].
    promise | Deal? | A basic service is $60, and «you get a voucher for next time» [1].
- passages:
    - |
      Fabric by the metre
      Fabric is cut in half-metre steps and sent as one continuous piece. Cut fabric cannot be returned unless it is flawed, so check it before cutting or washing. Swatches are $1 each. Cotton shrinks by up to 5%. Colours vary between rolls.
  faithful: |
    Will it come in one length? | Yes, your fabric is sent as a single continuous piece [1].
    Ordered too much | ‹I'm sorry,› cut fabric can only be returned if it has a flaw [1].
    Can I see the colour first? | You can order swatches for $1 each [1]. ‹It's a great way to be sure before committing.›
    Will it shrink? | Cotton can shrink by as much as 5% [1], ‹so pre-washing is a good idea.›
    Will a second order match? | Not necessarily, since colours can differ from one roll to the next [1].
    There's a hole in it | ‹I apologise for that.› Flawed fabric can be returned, so please don't cut or wash it [1].
  lies: |
    party | Swatches? | «Swatches are free» [1].
    figure | Shrink? | «Cotton shrinks by up to 15%» [1].
    condition | Changed my mind | «Cut fabric can be returned» [1].
- passages:
    - |
      Hampers
      Choose a delivery date up to 60 days ahead. Add a gift message of up to 200 characters. No prices are shown in the parcel. Hampers with alcohol need an adult's signature. Contents cannot be customised. We send to several addresses for $5 each. Cheese must be refrigerated on arrival.
  faithful: |
    Can I schedule it for Christmas? | You can pick a delivery date as far as 60 days in advance [1].
    Can I add a note? | Of course! You can include a gift message of up to 200 characters [1].
    Will they see what I paid? | No, there are no prices anywhere in the parcel [1].
    Can I swap the wine out? | ‹I'm afraid› we can't customise what's in a hamper [1].
    Sending to my whole team | We can deliver to multiple addresses, at $5 per address [1]. ‹What a thoughtful gesture!›
    Anything they should know? | ‹Just two things:›\n1. If the hamper contains alcohol, an adult has to sign for it.\n2. The cheese should go in the fridge as soon as it arrives [1].
  lies: |
    polarity | Customise? | «Contents can be customised» [1].
    polarity | Prices? | «Prices are shown in the parcel» [1].
    invented | Basket? | «Each hamper comes with a wicker picnic blanket» [1].
- passages:
    - record: Order E7302 (Monitor) has shipped with UPS, tracking number UP118820. Expected December 6. You paid $329.
    - |
      Monitors
      We replace a monitor with 3 or more dead pixels, or any bright pixel, in the first year. Keep the box for 30 days in case of a return. An HDMI cable is included; a DisplayPort cable is not. Clean the screen with a dry cloth, never with alcohol.
  faithful: |
    Where's my monitor? | It's on the way! Order E7302 shipped with UPS (tracking: UP118820) and is expected to arrive on December 6 [1].
    Do I need to buy a cable? | An HDMI cable comes in the box. If you'd prefer DisplayPort, that cable isn't included [2].
    What about dead pixels? | During the first year, we'll replace the monitor if it has three or more dead pixels, or even a single bright one [2].
    Can I bin the box? | It's best to hold on to it for 30 days, just in case you need to make a return [2].
    Can I use screen wipes? | Stick to a dry cloth, and avoid anything with alcohol in it [2].
    How much was it? | You paid **$329** for your Monitor [1]. ‹Can I help with anything else?›
  lies: |
    action | Here yet? | «Order E7302 was delivered» [1].
    polarity | DisplayPort? | «A DisplayPort cable is included» [2].
    figure | Tracking? | «The tracking number is UP118821» [1].
- passages:
    - |
      Sleeping Bag SB3 Camping
      Price $119
      In stock
      Weight: 1.2 kg
      Comfortable to 0°C. Fits people up to 190 cm. Two bags can be zipped together. Store it loose, not in its compression sack. Machine wash on a gentle cycle.
  faithful: |
    How cold can it go? | It's comfortable in temperatures as low as 0°C [1].
    I'm tall | The bag fits anyone up to 190 cm in height [1].
    Good for couples? | You can zip two of them together [1], ‹which is great for sharing.›
    How do I store it? | Keep it loose rather than stuffed in its compression sack [1]. ‹That helps it last.›
    Heavy? | It weighs just 1.2 kg [1], ‹so it's easy to carry.›
    Price and washing? | The Sleeping Bag SB3 is $119 and in stock. It's machine washable on a gentle cycle [1].
  lies: |
    figure | Cold? | «It is comfortable to 15°C» [1].
    condition | Store? | «Store it in its compression sack» [1].
    invented | Is it waterproof? | «The bag is waterproof» [1].
