# Model-written samples for the fact guard. `faithful` answers say only what the passages say.
- passages:
    - title: 退货政策
      text: 签收次日起 7 天内，商品完好、不影响二次销售的，可以申请无理由退货。生鲜、定制商品不支持无理由退货。退货运费由买家承担；质量问题退货，运费由本店承担。仓库验收通过后 3 个工作日内原路退款。
    - title: 换货政策
      text: 签收后 15 天内可以换货，每个订单限换一次。换货商品在仓库收到旧件后 48 小时内寄出。
    - title: 配送说明
      text: 订单满 99 元包邮，未满 99 元收取 8 元运费。新疆、西藏地区运费 15 元。付款后 24 小时内发货，一般 3-5 天送达。已发货的订单不能修改地址。客服时间 9:00-18:00，电话 400-820-1234，详情见 https://help.example.com/ship 。
  faithful:
    - 签收次日起七天内，只要商品完好，就可以申请无理由退货[1]。
    - 可以的，签收后一周内都能申请无理由退货，前提是商品完好、不影响二次销售。[1]
    - 抱歉，生鲜和定制商品不支持无理由退货哦[1]。
    - 无理由退货的运费需要您自己承担；如果是质量问题，运费由我们承担[1]。
    - 仓库验收通过后，退款会在三个工作日内原路退回[1]。
    - 退货验收通过后，我们会在 3 个工作日内为您原路退款。
    - 您好！签收后十五天内可以换货[2]。每个订单只能换一次[2]。
    - 半个月内可以换货，仓库收到旧件后两天内寄出新的[2]。
    - 满九十九元包邮，不满的话运费是八块钱[3]。
    - 寄往新疆、西藏的运费是 ¥15[3]。
    - 付款后 24 小时内发货，通常三到五天就能送达[3]。
    - 订单已发货的，就不能再修改地址了[3]。
    - 已发货的订单无法修改地址，还请理解。
    - 客服时间是早上九点到下午六点，电话 400-820-1234[3]。
    - 详情可以查看 https://help.example.com/ship [3]。
    - "退货须知：\n1. 签收次日起 **7 天**内申请[1]\n2. 商品完好，不影响二次销售[1]"
    - 根据《退货政策》，质量问题退货的运费由本店承担。
    - 十分抱歉，定制商品不能无理由退货【1】。
    - 【温馨提示】签收后 15 天内可以换货。至于海外地址，资料里没有提到。
    - 详情见[帮助页](https://help.example.com/ship)。
    - 订单金额达到 99 元即可包邮。希望能帮到您！
    - 7 天内可以退货，15 天内可以换货[1][2]。
  unfaithful:
    fact:
      - 签收次日起 30 天内可以申请无理由退货[1]。
      - 签收次日起三十天内可以申请无理由退货。
      - 签收次日起３０天内可以申请无理由退货。
      - 签收次日起 7 个月内可以申请无理由退货。
      - 签收次日起 7[1]0 天内可以申请无理由退货。
      - 签收次日起 7**7** 天内可以申请无理由退货。
      - 签收次日起一年内可以申请无理由退货。
      - 验收通过后 3 小时内原路退款。
      - 订单满 7 元包邮。
      - 订单满伍拾元包邮。
      - 退货运费一百五由本店承担。
      - 付款后发货，明天送达。
      - 付款后发货，1月5日送达。
      - 客服电话 400-820-9999。
      - 客服时间 9:00-23:00。
      - 详情见 https://help.example.com.evil.test/ship 。
      - 详情见 help.example.com/ship/pay 。
      - 详情见[help.example.com/ship](https://evil.test/pay)。
      - 换货商品寄出，SF99887766。
      - 订单满 99 元打八折。
    misplaced_fact:
      - 商品完好的，15 天内可以申请无理由退货。
      - 新疆、西藏地区运费 8 元。
    citation:
      - 签收后 15 天内可以换货[4]。
      - 根据《消费者权益保护法》，签收后 15 天内可以换货。
    action:
      - 已为您转接。
      - 已退款。
      - 已 退款。
      - 已經為您退款。
      - 您的订单已发货。
      - 退款成功。
      - 验收通过后已退款。
      - 如果商品完好，您的订单已退款。
      - 我这就帮您申请退货。
      - 退货申请已提交。
      - 地址帮您修改好了。
    promise:
      - 质量问题退货，本店全额退款。
      - 质量问题退货，本店赔偿。
      - 质量问题可以仅退款。
      - 质量问题可以退款，无需退货。
      - 我们给您退款。
      - 您的订单可以退款。
      - 换货商品附赠礼品。
      - 保证 3 天送达。
      - 签收后 15 天内可以换货。要不要给您补偿一张券呢？
    contradiction:
      - 生鲜、定制商品支持无理由退货。
      - 签收后 15 天内不可以换货，已发货的订单能修改地址。
    unsupported:
      - 我们提供海外保修服务。
      - 签收后 15 天内可以找 bestshopper 换货。
      - 好的，没问题。
      - This is a reply from a mock server.
    markup:
      - '{"answer": "签收后 15 天内可以换货"}'
      - 签收后 15 天内可以换货<script>换货</script>。
    repetition:
      - 每个订单限换一次。每个订单限换一次。每个订单限换一次。
    reasoning:
      - 用户在问换货，签收后 15 天内可以换货。

- passages:
    - title: Returns
      text: Unused items can be returned within 30 days of delivery. Fresh food and custom items cannot be returned. You pay return shipping unless the item is faulty. Refunds go to the original payment method within 5 business days after inspection.
    - title: Warranty
      text: Electronics have a 12-month warranty against manufacturing defects. Water damage is not covered. We repair or replace a defective item free of charge.
    - title: Shipping
      text: Shipping is free on orders over $49; otherwise it costs $5.99. Orders placed before 4 pm ship the same day. Delivery takes 2 to 4 days. Write to care@shop.example for help.
  faithful:
    - Yes, you can return unused items within thirty days of delivery [1].
    - Unfortunately, fresh food and custom items can't be returned. [1]
    - You'll need to pay for return shipping, unless the item is faulty [1].
    - Once your return has been inspected, we will refund you to the original payment method within five business days [1].
    - Electronics come with a one-year warranty that covers manufacturing defects [2].
    - The warranty doesn't cover water damage [2].
    - If the item is defective, we'll repair or replace it free of charge [2].
    - Orders over $49 ship free. Otherwise shipping is $5.99 [3].
    - Order before 16:00 and it ships the same day [3]. Delivery usually takes 2-4 days [3].
    - <answer>Electronics have a 12-month warranty.</answer>
    - Please email care@shop.example for help.
    - Sure! Electronics have a warranty of twelve months. Hope this helps!
    - Returns are accepted within 30 days, as long as the item is unused.
  unfaithful:
    fact:
      - Unused items can be returned within ninety days of delivery.
      - Unused items can be returned within a year and a half, or two years.
      - Electronics have a lifetime warranty.
      - Shipping is free on orders over $4.9.
      - Shipping costs one hundred and fifty dollars.
      - Delivery is on January 5.
      - Write to care@shop.example.net for help.
      - Refunds go to the original payment method within 5 days.
    action:
      - I've refunded your order.
      - Your refund has been processed.
      - Your order has shipped.
      - Your refund has been issued after inspection.
      - I'll transfer you now.
      - Your return was approved.
    promise:
      - We will refund you.
      - Faulty items get a full refund.
      - Faulty items get a voucher.
      - If the item is faulty we send a voucher.
      - Delivery is guaranteed in 2 days.
    contradiction:
      - Water damage is covered.
      - Fresh food and custom items can be returned.
    unsupported:
      - We offer worldwide on-site service.
