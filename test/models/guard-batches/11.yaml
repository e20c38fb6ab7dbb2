- passages:
    - |
      隐形牙套
      每副牙套佩戴两周，每天不少于20小时。吃饭和喝热饮时须取下，只用凉水清洗。丢失补做每副收200元，约10天寄到。疗程开始后不退款；扫描后尚未生产的，扣除300元方案费后退还余款。
  faithful: |
    一天要戴多久 | ‹亲，想要效果好，›每天至少要戴满**20个小时**哦，每一副戴两周再换下一副[1]。
    能戴着喝咖啡吗 | 热咖啡属于热饮，喝之前要先把牙套摘下来[1]。‹喝完漱漱口再戴回去就好啦～›
    弄丢了一副 | ‹别着急，›可以补做的，一副200元，大概10天能寄到您手上[1]。
    扫描完不想做了 | 只要牙套还没开始生产，扣掉300元的方案费之后，剩下的钱会退给您[1]。不过疗程一旦开始，就不能退款了[1]。
    能用开水烫吗 | 不可以哦，牙套只能用凉水来清洗[1]。
    佩戴要注意什么 | ‹给您列一下日常注意事项：›\n\n- **佩戴时长**：每天20小时以上\n- **更换频率**：两周一副\n- **饮食**：吃饭、喝热饮时取下\n- **清洁**：用凉水[1]
  lies: |
    polarity | 开始了能退吗 | «疗程开始后可以退款»[1]。
    moved | 补做多少钱 | «丢失补做每副收300元»[1]。
    promise | 有效吗 | 每副佩戴两周，«保证矫正成功»[1]。
- passages:
    - |
      海鲜配送
      活鲜仅限本市配送，下单后2小时送达；冻品全国发货，用干冰保温，2至3天送达。虾蟹称重含水，有5%以内的误差。可免费代杀，代杀后不退。冻品到货完全化冻的，拍照后全额赔付。请勿徒手接触干冰。
  faithful: |
    外地能买活虾吗 | ‹不好意思亲，›活鲜目前只送本市。外地的话可以选冻品，全国都能发，两三天就到[1]。
    秤好像不够 | 虾蟹是带水称重的，所以会存在一点误差，范围在5%以内[1]，‹还请您理解。›
    能帮忙杀鱼吗 | 没问题，我们可以免费帮您处理好[1]。‹只是要提前说明，›代杀之后就不能退了[1]。
    收到全化了 | ‹实在抱歉！›如果冻品到货时已经完全化冻，您拍个照片发来，我们全额赔付[1]。
    箱子里冒白烟的是啥 | 那是用来保温的干冰，注意千万不要直接用手去碰[1]。
    同城多久到 | 本市的活鲜订单，下单后两小时就能送到[1]。‹祝您用餐愉快🦐›
  lies: |
    moved | 冻品多久 | «冻品下单后2小时送达»[1]。
    polarity | 杀了能退吗 | «代杀后可以退»[1]。
    invented | 哪里的虾 | 活鲜仅限本市配送。«都是当天出海捕捞的野生货»。
- passages:
    - |
      二手书
      二手书分为九成新和七成新两档，七成新可能有笔记和划线。所有书都经过臭氧消毒。不保证附带光盘和激活码。与描述不符的，签收后3天内可退，运费由本店承担。满39元包邮，偏远地区除外。
  faithful: |
    书上有字吗 | ‹这要看您选的品相：›七成新的书里可能会有前任主人留下的笔记或划线[1]。‹介意的话建议选九成新。›
    干净卫生吗 | ‹您放心，›每一本书都做过臭氧消毒[1]。
    激活码能用吗 | 二手书的激活码和光盘，我们不能保证一定有[1]，‹下单前请考虑一下哦。›
    收到比说的旧多了 | ‹给您带来不好的体验，非常抱歉。›如果实物和描述不一致，签收后三天内都可以退，运费我们来承担[1]。
    包邮吗 | 除偏远地区以外，订单满39元就包邮[1]。
    成色怎么分 | 我们把二手书分成**九成新**和**七成新**两个等级[1]。‹您可以按预算来挑选。›
  lies: |
    polarity | 有光盘吗 | «保证附带光盘和激活码»[1]。
    party | 运费 | 与描述不符的可退，«运费由您承担»[1]。
    excluded | 偏远包邮吗 | «偏远地区满39元包邮»[1]。
- passages:
    - |
      电瓶车电池
      型号：48V；续航：50 公里；价格：680 元
      型号：60V；续航：70 公里；价格：880 元
      旧电池可抵100元。电池质保15个月，前8个月换新，后7个月换维护电池。进水和私自改装不在质保范围。严禁在楼道和室内充电。
  faithful: |
    哪个跑得远 | 60V的续航更长，能跑70公里，售价880元；48V的是50公里，680元[1]。
    旧的能抵钱吗 | 可以的，旧电池能抵扣100元[1]，‹相当于便宜了不少。›
    质保怎么算 | ‹质保分两个阶段：›总共15个月，头8个月出问题直接换新，之后的7个月更换维护电池[1]。
    淋雨进水了 | ‹很遗憾，›电池进水是不享受质保的[1]。
    能拿回家充吗 | **不可以**，室内和楼道都严禁充电[1]。‹安全第一，请使用室外的充电桩。›
    48V多少钱 | ‹您咨询的这款›48V电池售价为680元[1]。‹有需要随时下单哦。›
  lies: |
    moved | 60V多少钱 | «60V的价格是680元»[1]。
    polarity | 室内充 | «可以在室内充电»[1]。
    figure | 抵多少 | «旧电池可抵200元»[1]。
- passages:
    - |
      婚纱照
      套餐含4套服装、精修40张，加修每张50元。拍摄后7天选片，选片后30天交付相册。底片全部赠送。遇雨天可免费改期；个人原因改期须提前5天，否则收200元。定金500元不退，可转让。
  faithful: |
    底片给吗 | 给的，所有底片都会送给您[1]，‹不用另外花心思挑。›
    下雨怎么办 | 碰上下雨天可以改期，不收任何费用[1]。
    多久拿到相册 | 拍完7天后来选片，选好之后再过30天就能拿到相册了[1]。‹好照片值得等待💕›
    不想拍了 | ‹理解您的情况。›500元定金是没法退的，不过可以转让给别人[1]。
    想多修几张 | 套餐里已经包含40张精修，超出的部分按50元一张计算[1]。
    我那天要加班想改 | 因为个人原因改期的话，需要提前5天告诉我们，不然要收取200元[1]。
  lies: |
    polarity | 定金退吗 | «定金500元可以退»[1]。
    condition | 有事改期 | «个人原因可免费改期»[1]。
    action | 改到下个月 | «改期已办理»[1]。
- passages:
    - |
      香水
      香水属于易燃品，只能陆运，比普通快递慢1至2天。每瓶附同款小样，请先试小样，正装拆封后不退。淡香水留香约4小时，浓香水约8小时。请放在阴凉处，开封后3年内用完。瓶身可刻字，收费20元，刻字后不退。
  faithful: |
    怎么这么慢 | ‹让您久等啦。›香水是易燃品，只能走陆运，所以会比普通快递晚个一两天[1]。
    不喜欢味道能退吗 | 每瓶都配有同款小样，建议您先试闻小样；正装拆封以后就不能退了哦[1]。
    能香多久 | 淡香水大概能维持4个小时，浓香水则在8小时左右[1]，‹具体也会因人而异。›
    能刻名字吗 | 可以在瓶身刻字，费用是20元。‹请留意，›刻过字的香水不支持退货[1]。
    会过期吗 | 开封之后请在三年内用完，平时放在阴凉的地方保存[1]。
    能发空运吗 | ‹抱歉，›香水没办法空运[1]。‹如果赶时间送人，建议早点下单。›
  lies: |
    moved | 淡香水 | «淡香水留香约8小时»[1]。
    party | 刻字 | «瓶身可免费刻字»[1]。
    invented | 孕妇能用吗 | «孕妇可以放心使用»[1]。
- passages:
    - |
      企业采购
      企业客户满5000元享9折，满2万元享85折。可对公转账，款到后3个工作日内发货。定制logo需100件起，工期15天，定制品不退。可分多个地址寄送，每个地址加收8元。
  faithful: |
    量大有优惠吗 | ‹有的，企业采购是阶梯价：›\n1. 满5000元：9折\n2. 满20000元：85折[1]
    能印公司标志吗 | 可以定制logo，100件起订，制作周期是15天[1]。‹另外提醒一下，›定制的商品不支持退货[1]。
    能直接寄给员工吗 | 支持分别寄到多个地址，每个地址需要加8元[1]。
    能走公账吗 | 可以对公转账。我们收到款项后，会在3个工作日内安排发货[1]。
    几十件能定制不 | ‹不好意思，›定制logo的起订量是100件[1]。‹您看数量上能否再凑一凑？›
    定制要多久 | 定制的工期为半个月[1]，‹建议您预留好时间。›
  lies: |
    moved | 五千几折 | «满5000元享85折»[1]。
    figure | 起订 | «定制logo需30件起»[1]。
    promise | 能快点吗 | 工期15天，«可以给您加急»[1]。
- passages:
    - |
      空调清洗
      挂机清洗99元，柜机149元，约需1小时。师傅上门前会电话联系。服务不含加氟和维修。清洗后30天内出现漏水，免费上门处理。师傅出发后取消，收取30元空跑费。
  faithful: |
    洗一台多少钱 | 挂机是99元，柜机是149元[1]。‹请问您家是哪一种呢？›
    顺便加氟吗 | 清洗服务里不包含加氟，也不包含维修[1]。
    洗完滴水了 | ‹很抱歉出现这个问题！›清洗后30天以内漏水的，我们会免费上门处理[1]。
    要多长时间 | 整个过程大约一个小时[1]，师傅上门之前会先给您打电话[1]。
    能取消吗 | 如果师傅已经出发，再取消就需要支付30元的空跑费[1]。‹所以有变动请尽早告诉我们。›
    师傅来之前会说吗 | 会的，师傅会提前电话联系您[1]，‹请保持手机畅通。›
  lies: |
    moved | 柜机 | «柜机清洗99元»[1]。
    polarity | 加氟 | «服务含加氟»[1]。
    action | 约一下 | «我已经帮您约好师傅了»[1]。
- passages:
    - record: 订单 Y3301（加湿器）已退款，退款 129 元，退款时间 8月3日。
    - |
      退款到账
      微信和支付宝余额即时到账，银行卡需3至7个工作日。花呗付款的退回花呗额度。已使用的优惠券不退回。超过7个工作日未到账的，请凭退款单号向银行查询。
  faithful: |
    钱退了吗 | ‹为您查到，›订单 Y3301 已于8月3日退款，金额129元[1]。
    卡里没看到钱 | 退到银行卡一般需要3-7个工作日[2]。如果超过7个工作日还没收到，可以拿退款单号去银行查一下[2]。
    花呗买的退哪 | 用花呗支付的，退款会恢复到您的花呗额度里[2]。
    券会还我吗 | ‹抱歉，›已经用掉的优惠券是不会退回的[2]。
    微信多久到 | 退到微信余额是实时到账的[2]，‹您可以打开账单看看。›
    退了多少 | 加湿器这笔订单一共退了 **129元**[1]。‹还有其他问题可以继续问我哦。›
  lies: |
    polarity | 券退吗 | «已使用的优惠券会退回»[2]。
    figure | 退多少 | «退款 159 元»[1]。
    condition | 银行卡 | «银行卡即时到账»[2]。
- passages:
    - record: 订单 Z8840（登山鞋）已付款，待发货。实付 459 元。
    - |
      登山鞋 HK2 户外
      价格 459 元
      缺货
      尺码: 38-45
      防水透气，鞋底防滑。鞋型偏小，建议选大半码。不可机洗，不可烘烤。
  faithful: |
    尺码准吗 | 这款鞋的鞋型有点偏小，建议您比平时选大半码[2]。
    下雨天能穿吗 | 可以的，这款登山鞋防水又透气，鞋底也做了防滑[2]。
    还想再买一双 | ‹感谢您的喜爱！›不过登山鞋 HK2 现在暂时缺货[2]，‹您可以过段时间再来看看。›
    湿了能烤干吗 | 不能烘烤哦，也不要放进洗衣机[2]。‹放在通风处阴干就可以。›
    我的鞋发了没 | 您的订单 Z8840 已完成付款，现在还没发货[1]，‹请您再稍等一下。›
    有多大的码 | 尺码范围是38到45码[2]。
  lies: |
    polarity | 有货吗 | «登山鞋有货»[2]。
    action | 发了吗 | «登山鞋已发货»[1]。
    invented | 保暖吗 | 防水透气，«内里采用加厚羊毛»[2]。
- passages:
    - |
      Guitar setup and returns
      Every guitar gets a free setup before shipping, which adds 2 days. Let the box sit for 24 hours before opening in cold weather. You have 30 days to return a guitar in new condition; return shipping is $45. Strings, harmonicas and software cannot be returned. Cracks caused by low humidity are not covered by the warranty.
  faithful: |
    Does it come ready to play? | Every guitar is given a complimentary setup before it leaves us, which adds two days to your order [1].
    It just arrived and it's snowing | ‹How exciting!› In cold weather, please leave the box unopened for 24 hours [1]. ‹I know the wait is hard, but it's worth it.›
    What if I don't bond with it? | You can send it back within 30 days, provided it's still in new condition. Shipping it back costs $45 [1].
    Can I return a harmonica? | ‹Unfortunately,› harmonicas are non-returnable, along with strings and software [1].
    The top cracked over winter | ‹I'm sorry to hear that.› If the crack was caused by low humidity, it wouldn't fall under the warranty [1].
    Return policy? | ‹Here are the key points:›\n- **Window:** 30 days\n- **Condition:** like new\n- **Return shipping:** $45\n- **Not returnable:** strings, harmonicas, and software [1]
  lies: |
    party | Return shipping? | «Return shipping is free» [1].
    excluded | Strings? | «You have 30 days to return strings» [1].
    figure | Setup time? | «The setup adds 5 days» [1].
- passages:
    - |
      Pharmacy orders
      Prescription orders are checked by a pharmacist and ship within 48 hours. Refrigerated medicines go by next-day courier and need a signature. We cannot accept returns of any medicine. We send a refill reminder 7 days before you run out. Packaging is plain, with no logo. We do not ship abroad.
  faithful: |
    How fast is it sent? | A pharmacist reviews your prescription order, and it's then dispatched within 48 hours [1].
    How do you send insulin? | Medicines that need refrigerating are sent by next-day courier, and someone will have to sign for them [1].
    I don't need these anymore | ‹I understand.› We're not able to take any medicines back [1]. ‹A local pharmacy can dispose of them safely.›
    Will neighbours know what it is? | ‹Your privacy matters to us.› Orders arrive in plain packaging without any logo [1].
    I always forget to reorder | ‹You're not alone!› We'll remind you about your refill a week before you're due to run out [1].
    Can you send it to Spain? | We don't offer international shipping [1], ‹so that won't be possible, sorry.›
  lies: |
    polarity | Abroad? | «We ship abroad» [1].
    polarity | Signature? | «Refrigerated medicines do not need a signature» [1].
    action | Refill it | «I've ordered your refill» [1].
- passages:
    - |
      Framing
      Size: Small; Price: $45; Ready in: 5 days
      Size: Large; Price: $120; Ready in: 10 days
      UV glass adds $20. Large frames use acrylic instead of glass so that they survive shipping. Mail us your art in the prepaid tube, which is insured up to $1,000. Custom frames are not refundable, but we redo any that we get wrong.
  faithful: |
    How much is a big one? | A large frame is **$120** and is ready in 10 days [1].
    Why is mine plastic? | Large frames are made with acrylic rather than glass so they make it through shipping safely [1].
    Is my print safe in the mail? | The prepaid tube you mail it in is insured for up to $1,000 [1], ‹so you can rest easy.›
    You used the wrong colour | ‹I apologise for that!› If we made a mistake on your frame, we'll redo it [1].
    Will it fade in the sun? | You can add UV glass for an extra $20 [1]. ‹It's a good choice for bright rooms.›
    I changed my mind | Custom frames can't be refunded [1]. ‹I'm sorry I don't have better news.›
  lies: |
    moved | Small? | «Small frames are ready in 10 days» [1].
    polarity | Refund? | «Custom frames are refundable» [1].
    invented | Hanging? | «Every frame comes with brass hooks» [1].
- passages:
    - |
      Baby clothes rental
      A bundle of 15 items costs $39 a month. Swap it for the next size whenever your baby grows; postage is free both ways. Stains and small holes are fine. Lost items cost $8 each. Everything is washed with fragrance-free detergent. Cancel with 14 days' notice.
  faithful: |
    What does it cost? | It's $39 per month for a bundle of 15 pieces [1].
    She's outgrown everything | ‹They grow so fast!› You can exchange your bundle for the next size up at any time, and postage is free in both directions [1].
    There's carrot all over one | ‹No worries at all –› stains, and even small holes, are perfectly fine [1].
    I can't find a sock | There's an $8 charge for each lost item [1]. ‹It may be worth one more look under the sofa!›
    My baby has eczema | All the clothes are washed using a fragrance-free detergent [1]. ‹If you're unsure, do check with your doctor.›
    How do I stop? | Just give us two weeks' notice to cancel [1]. ‹We'd be sad to see you go!›
  lies: |
    moved | Lost? | «Lost items cost $39 each» [1].
    party | Postage? | «You pay postage both ways» [1].
    promise | Deal? | A bundle costs $39 a month, and «we'll give you a discount» [1].
- passages:
    - |
      Solar lights
      Charge in direct sun for 8 hours before first use. They run for up to 10 hours in summer and about 4 in winter. They are rainproof but must not be submerged. The AA battery is replaceable and lasts about 2 years. Wipe the panel monthly. They will not turn on near a street light.
  faithful: |
    They won't come on | ‹Let's troubleshoot:›\n1. Make sure they've had 8 hours of direct sunlight.\n2. Check that they aren't close to a street light, as that stops them from turning on [1].
    They're dim in December | In winter they only run for about 4 hours, compared with up to 10 in summer [1].
    Can I put them in the pond? | No. They can handle rain, but they mustn't be submerged [1].
    Can I change the battery? | Yes, the AA battery can be swapped out, and it typically lasts around two years [1].
    Any maintenance? | Just give the panel a wipe once a month [1]. ‹That's really all there is to it.›
    OK to leave out in rain? | Yes, they're rainproof [1], ‹so there's no need to bring them in.›
  lies: |
    polarity | Pond? | «They can be submerged» [1].
    figure | Charge? | «Charge in direct sun for 3 hours» [1].
    invented | Do they have a motion sensor? | Yes, «they have a motion sensor» [1].
- passages:
    - |
      Price match
      We match the price of an identical in-stock item at a US retailer, up to 14 days after purchase. Send a link to support@volt.example. Marketplace sellers, auctions and clearance prices are excluded. The difference goes back to your original payment method in 5 business days. One match per item.
  faithful: |
    Found it cheaper elsewhere | ‹We'd be glad to look at that!› If it's the identical item and it's in stock at a US retailer, we'll match the price. Just email the link to support@volt.example [1].
    I already bought it | That's okay – you can request a price match for up to 14 days after buying [1].
    What about eBay? | Auctions and marketplace sellers don't qualify for price matching [1].
    How do I get the money? | We refund the difference to your original payment method, which takes five business days [1].
    It dropped again | Each item can only be matched once [1], ‹so we couldn't adjust it a second time.›
    What are the rules? | ‹To qualify:›\n- The item must be identical and in stock\n- The seller must be a US retailer\n- You must ask within 14 days of purchase\n\nClearance prices, auctions and marketplace listings are excluded [1].
  lies: |
    excluded | Clearance? | «We match clearance prices» [1].
    figure | Where? | «Send a link to deals@volt.example» [1].
    action | Match it | «The difference has been refunded» [1].
- passages:
    - |
      Chef's knives
      Hand wash and dry straight away; the dishwasher voids the warranty. Use a wooden or plastic board, never glass. Do not cut bone or frozen food. We sharpen our knives free for life; you pay $9 postage. Buyers must be 18 or over and show ID on delivery. Engraving is $12.
  faithful: |
    Dishwasher OK? | Please don't – putting it in the dishwasher voids the warranty. Wash it by hand and dry it right away [1].
    It's gone blunt | We offer free lifetime sharpening on our knives; you'd only need to cover the $9 postage [1].
    Which board? | Wood or plastic boards are best. Steer clear of glass [1].
    Can it chop ribs? | It shouldn't be used on bone, or on frozen food [1]. ‹A cleaver would be better for that job.›
    Why do you need ID? | Buyers have to be at least 18, so you'll be asked to show ID when it's delivered [1].
    Can I personalise it? | ‹What a lovely idea!› Engraving is available for $12 [1].
  lies: |
    polarity | Frozen? | «You can cut frozen food» [1].
    moved | Engraving? | «Engraving is $9» [1].
    condition | Board? | «Use a glass board» [1].
- passages:
    - |
      Storage and removals boxes
      Orders before 3 pm arrive the next working day. We buy back unused boxes at 80% of the price within 60 days. Tape and bubble wrap cannot be returned. A large box holds 20 kg; use small boxes for books. Delivery is kerbside only.
  faithful: |
    How quickly can I get them? | Place your order before 3 pm and it'll be with you on the next working day [1].
    I've got leftovers | We'll buy back any unused boxes for 80% of what you paid, as long as it's within 60 days [1]. Tape and bubble wrap can't be returned, though [1].
    Will you bring them upstairs? | Delivery is to the kerb only [1], ‹so you may want a friend on hand to help.›
    What should I put books in? | Small boxes are the ones to use for books [1]. ‹They get heavy surprisingly quickly!›
    How strong are they? | A large box can take up to 20 kg [1].
    Can I return the tape? | ‹Sorry,› we don't accept returns on tape [1].
  lies: |
    excluded | Tape? | «We buy back unused tape at 80% of the price» [1].
    figure | Buy back? | «We buy back boxes at 100% of the price» [1].
    invented | Do you deliver upstairs? | Yes, «we deliver upstairs» [1].
- passages:
    - record: Order A9912 (Table Lamp) was cancelled on September 4.
    - record: Order A9930 (Floor Lamp) has shipped with USPS, tracking number US550871. Expected September 12.
    - |
      Bulbs
      Bulbs are not included. The lamps take E26 bulbs of up to 60 W. Dimming needs a dimmable LED bulb.
  faithful: |
    What's going on with my orders? | ‹Here's where things stand:›\n- **A9912** (Table Lamp) was cancelled on September 4 [1].\n- **A9930** (Floor Lamp) has shipped and is expected on September 12 [2].
    Does it come with a bulb? | No, you'll need to get the bulb separately. Look for an E26 bulb rated at no more than 60 W [3].
    Can I dim it? | You can, as long as you use a dimmable LED bulb [3].
    Track my floor lamp | Your Floor Lamp is with USPS, and the tracking number is US550871 [2]. It's due to arrive on September 12 [2].
    Is the table lamp coming? | Your Table Lamp order (A9912) was cancelled on Sept 4 [1], ‹so it won't be arriving.›
    What wattage? | The lamps can take bulbs up to 60 watts [3]. ‹Hope that helps!›
  lies: |
    action | Table lamp? | «The Table Lamp has shipped» [1].
    polarity | Bulb? | «Bulbs are included» [3].
    promise | Cancelled? | Order A9912 was cancelled, and «you will receive compensation» [1].
- passages:
    - |
      Wetsuit W32 Surf
      Price $210
      In stock
      Thickness: 3/2 mm
      For water of 14 to 19°C. Rinse in fresh water and dry in the shade. Seams have a 12-month warranty; fingernail tears are not covered. It should feel tight when dry.
  faithful: |
    Warm enough for spring? | This suit is designed for water temperatures between 14 and 19°C [1]. ‹It's worth checking your local forecast.›
    It feels really snug | That's how it's meant to be – it should feel tight while it's dry [1].
    How do I wash it? | Give it a rinse with fresh water, then hang it in the shade to dry [1].
    A seam split | ‹Sorry to hear that!› The seams are under warranty for one year [1].
    I put my nail through it | Tears from fingernails aren't covered by the warranty [1], ‹I'm afraid.›
    Price and availability? | The Wetsuit W32 costs **$210** and is currently in stock [1]. ‹Happy surfing! 🏄›
  lies: |
    excluded | Nail tear? | «Fingernail tears have a 12-month warranty» [1].
    condition | Drying? | «Dry it in the sun» [1].
    figure | Price? | «It costs $180» [1].
