- passages:
    - |
      图书
      图书满49元包邮。塑封是为了运输保护，部分图书出厂即无塑封。缺页、倒装等印刷问题不限时间包换。签名本数量有限，每人限购1本，不接受指定签名内容。电子书购买后不退。
  faithful: |
    怎么没有塑封是旧书吗 | ‹亲，请放心～›塑封只是运输时起保护作用的，有些书出厂的时候本来就不带塑封[1]。
    半年前买的发现少页 | 缺页属于印刷问题，这类情况不受时间限制，都可以给您换[1]。‹给您添麻烦了，非常抱歉。›
    能让作者写我名字吗 | ‹不好意思，›签名的内容是没法指定的哦[1]。另外签名本数量不多，每人只能买一本[1]。
    买多少免邮 | 图书订单满**49元**就可以包邮啦📚[1]
    电子书买错了 | 电子书一旦购买就不能退款了[1]，‹还请您谅解。›
    签名本能买两本吗 | 不可以哦，因为数量有限，签名本每人限购1本[1]。
  lies: |
    polarity | 电子书能退吗 | «电子书购买后可以退»[1]。
    figure | 包邮 | «图书满39元包邮»[1]。
    promise | 缺页 | 缺页包换，«另外赠送书签»[1]。
- passages:
    - |
      家政保洁
      日常保洁每小时50元，2小时起约。阿姨自带清洁工具，不含擦窗和油烟机清洗。服务开始前4小时可免费改期，4小时内取消扣30元。服务后24小时内不满意可申请返工一次。贵重物品请自行保管。
  faithful: |
    怎么收费 | 日常保洁是按小时收费的，50元一小时，最少约两个小时[1]。
    要我准备工具吗 | 不用的，清洁工具阿姨都会自己带过去[1]。‹您只需要›把贵重物品收好就行[1]。
    擦玻璃吗 | 日常保洁里是不包括擦窗的，油烟机清洗也不在其中[1]。
    临时有事想改时间 | 提前4小时改期是不收费的；如果在开始前4小时以内取消，会扣除30元[1]。
    打扫得不干净 | ‹很抱歉没能让您满意！›您可以在服务结束后的24小时内申请一次返工[1]。
    只约一小时行不 | ‹抱歉呢，›我们是2小时起约的[1]。‹您看这样可以吗？›
  lies: |
    polarity | 含擦窗吗 | «日常保洁含擦窗»[1]。
    moved | 多少钱 | «日常保洁每小时30元»[1].
    action | 帮我改期 | «已经帮您改期了»[1]。
- passages:
    - |
      儿童安全座椅
      适用于0至7岁，体重25公斤以内。15个月以下必须反向安装。支持ISOFIX接口和安全带两种安装方式，不能装在副驾驶。布套可以拆下手洗。发生交通事故后，凭事故认定书可免费换新。质保5年。
  faithful: |
    我车没有isofix能装吗 | 可以装的。除了ISOFIX接口，这款座椅也能用安全带来固定[1]。
    能放前排吗 | **不能**安装在副驾驶的位置哦[1]，‹为了宝宝的安全，请装在后排。›
    宝宝刚会坐，朝哪边装 | 宝宝不满15个月的话，座椅一定要反向安装[1]。
    追尾了座椅还能用吗 | ‹希望您和家人都平安！›发生交通事故之后，您只要提供事故认定书，就能免费换一台新的[1]。
    吐奶弄脏了 | 座椅的布套是可拆卸的，取下来手洗就可以[1]。
    能用到几岁 | 从出生一直可以用到7岁，前提是体重不超过25公斤[1]。产品还有五年的质保[1]。
  lies: |
    polarity | 副驾驶 | «可以装在副驾驶»[1]。
    condition | 用旧了 | «如果用旧了，可以免费换新»[1]。
    invented | 能旋转吗 | «座椅支持一键旋转»[1]。
- passages:
    - |
      话费充值
      快充10分钟内到账，慢充72小时内到账，月初月末可能延迟。充值号码填错且已到账的，无法退回。携号转网和虚拟号段不支持慢充。充值失败会自动退款。充值不提供发票，请向运营商索取。
  faithful: |
    怎么还没到 | ‹先别着急哈，›快充一般10分钟内到账，慢充则最长需要72小时[1]。如果赶上月初或月末，还可能会再晚一些[1]。
    充错号了 | ‹非常遗憾，›如果号码填错而且话费已经到账，这笔钱是退不回来的[1]。‹您可以试着联系对方协商。›
    转过网的能用慢充吗 | 携号转网的号码用不了慢充[1]，‹建议您选择快充。›
    失败了钱呢 | 充值没有成功的话，系统会自动给您退款[1]，‹无需任何操作。›
    开发票 | 话费充值我们这边不开发票，您可以找运营商索取[1]。
    快充慢充区别 | ‹主要区别在到账速度：›\n- 快充：10分钟内\n- 慢充：3天内，且不支持携号转网和虚拟号段[1]
  lies: |
    moved | 慢充多久 | «慢充10分钟内到账»[1]。
    excluded | 填错了 | «号码填错会自动退款»[1]。
    action | 到了吗 | «您的话费已到账»[1]。
- passages:
    - record: 订单 S7719（电饭煲、蒸笼）已发货，京东 JD660234，预计 5月6日 送达。实付 328 元。
    - |
      分包发货
      同一订单的商品可能从不同仓库发出，不会多收运费。每个包裹的单号可在订单详情查看。超过预计日期3天仍未收到的，请联系人工客服核实。
  faithful: |
    只收到电饭煲没有蒸笼 | ‹别担心，›同一个订单里的商品有可能是从不同仓库分开发的[2]。您可以在订单详情里查看每个包裹的单号[2]。
    分开发要多付邮费吗 | 不会的，分包裹发货不会额外收您运费[2]。
    哪天到 | 您的订单 S7719 已经交给京东配送了，单号是 JD660234，预计5月6日能到[1]。
    一直不到怎么办 | 这单预计5月6日送达[1]。要是过了3天还没收到，请联系人工客服帮您核实[2]。
    我买了啥花了多少 | 您这单买的是电饭煲和蒸笼，一共实付328元[1]。‹感谢您的惠顾！›
    发货了吗 | 已经发货啦，正在由京东运送（JD660234）[1]。‹请您留意收件电话。›
  lies: |
    polarity | 多收吗 | 从不同仓库发出，«会多收运费»[2]。
    figure | 单号 | «单号是 JD660235»[1]。
    promise | 晚了呢 | «保证5月6日送达»[1]。
    invented | 蒸笼呢 | 订单 S7719 已发货[1]。«蒸笼是天然竹子手工编的»。
- passages:
    - |
      Mattress delivery and setup
      The mattress arrives rolled in a box. Unpack it within 2 weeks and let it expand for 24 hours. A faint smell fades in 3 days. It works on slats up to 7 cm apart, but not on a sprung base. Rotate it every 3 months; do not flip it. We take away your old mattress for £35.
  faithful: |
    Can I sleep on it straight away? | It's best to give the mattress 24 hours to expand after you unpack it [1].
    It smells funny | ‹Nothing to worry about!› A slight smell should disappear within three days [1]. ‹Opening a window can speed things up.›
    Will it work with my frame? | It's suitable for slatted frames, as long as the slats are no more than 7 cm apart. Sprung bases aren't suitable [1].
    Should I flip it? | No flipping needed – just rotate it once every three months [1].
    What about my old one? | We can collect your old mattress for a fee of £35 [1].
    Can I leave it boxed while I move? | You can for a little while, but make sure you unpack it within two weeks [1]. ‹Good luck with the move!›
  lies: |
    polarity | Sprung? | «It works on a sprung base» [1].
    party | Old one? | «We take away your old mattress for free» [1].
    moved | Smell? | «The smell fades in 24 hours» [1].
- passages:
    - |
      Student discount
      Students get 10% off full-price items after verifying with a university email. Verification lasts 12 months. The discount cannot be combined with other codes and does not apply to gift cards or consoles. We cannot add it to an order that was already placed.
  faithful: |
    Is there a student deal? | There is! Verify your status with your university email address and you'll get **10% off** full-price items [1].
    I forgot to use it | ‹I'm sorry, but› once an order has been placed, we're unable to apply the discount retroactively [1]. ‹It'll be there for next time.›
    Does it work on a PlayStation? | Consoles are excluded from the student discount, as are gift cards [1].
    Can I use it with a promo? | The student discount doesn't stack with other codes [1].
    Do I have to re-verify? | Your verification is good for one year [1], ‹after which you'd simply verify again.›
    Does it work on sale stuff? | It only applies to full-price items [1]. ‹Hope that clears it up!›
  lies: |
    excluded | Consoles? | «Students get 10% off consoles» [1].
    polarity | Combine? | «The discount can be combined with other codes» [1].
    action | Add it | «The discount has been applied» [1].
- passages:
    - |
      Aquarium livestock
      Live fish ship on Monday to Wednesday by overnight courier only, for $29. Someone must be home. Float the bag for 20 minutes before release. If a fish arrives dead, send a photo of the unopened bag within 2 hours for store credit. Shipping is not credited. We do not ship fish when it is below 20°F.
  faithful: |
    Which days do you ship? | We send live fish out Monday through Wednesday, using an overnight courier, which costs $29 [1].
    One arrived dead | ‹I'm so sorry, that's upsetting.› Please photograph the bag before opening it and send us the picture within 2 hours, and you'll be given store credit [1]. The shipping cost isn't credited [1].
    How do I add them to my tank? | Let the bag float for about 20 minutes, then release the fish [1]. ‹Dimming the lights can help them settle in.›
    Can they leave it at the door? | No, someone needs to be at home to receive the delivery [1].
    Is there a cheaper option? | Overnight courier at $29 is the only way we ship live fish [1].
    It's freezing here | For temperatures under 20°F, we don't send fish out [1], ‹to keep them safe.›
  lies: |
    figure | Days? | «Live fish ship on Saturday» [1].
    promise | Dead fish | If a fish arrives dead, «you get a cash refund» [1].
    polarity | Shipping? | «Shipping is credited» [1].
- passages:
    - |
      Software licences
      Plan: Personal; Price: $49; Computers: 2
      Plan: Team; Price: $199; Computers: 10
      Licences do not expire and include 1 year of updates. Renewing updates costs half the price. Deactivate an old computer in your account to free a seat. You can ask for a refund within 14 days. There is no Linux version.
  faithful: |
    Is it a subscription? | No. Your licence never expires, and it comes with one year of updates [1]. After that, you can renew updates at half the price [1].
    I got a new laptop | ‹Congrats on the new laptop!› Just deactivate your old computer from your account, and that frees up a seat [1].
    Which plan for a small office? | The Team plan covers 10 computers for $199, whereas Personal covers 2 for $49 [1].
    Does it run on Ubuntu? | ‹Unfortunately,› we don't have a Linux version [1].
    What if I don't like it? | You have 14 days to request a refund [1], ‹so you can try it with peace of mind.›
    How many machines on Personal? | The Personal licence can be installed on two computers [1].
  lies: |
    moved | Team? | «The Team plan costs $49» [1].
    polarity | Expire? | «Licences expire» after 1 year [1].
    invented | Support? | «Licences include priority phone support» [1].
- passages:
    - record: Return request AS-30112 for order T9034 (Winter Coat) is waiting for review. Staff usually answer within 1 working day.
    - |
      Sending a return
      Once a return is approved we email a prepaid label. Drop the parcel at any post office within 10 days. Keep the tags on. We refund within 3 days of receiving it. Exchanges are not offered; place a new order instead.
  faithful: |
    Any news on my return? | Your return request (AS-30112) for the Winter Coat is still awaiting review. Our staff normally respond within one working day [1].
    Do I pay to send it? | No, you'll be emailed a prepaid label as soon as the return is approved [2].
    Can I swap for a larger size? | We don't do exchanges, so the way to go is to place a new order for the size you want [2].
    When do I get my money? | Your refund will be issued within 3 days of the parcel reaching us [2].
    What happens next? | ‹Here's what to expect:›\n1. Our staff review your request [1].\n2. If it's approved, we email you a prepaid label.\n3. You drop the parcel off at a post office within 10 days, with the tags still attached [2].
    Where do I take it? | Any post office will do – just get it there within ten days [2]. ‹It's a good idea to keep the receipt.›
  lies: |
    action | Approved? | «Your return has been approved» [1].
    polarity | Exchange? | «Exchanges are offered» [2].
    moved | Deadline? | «Drop the parcel at a post office within 3 days» [2].
    party | Label? | «You pay for the label» [2].
