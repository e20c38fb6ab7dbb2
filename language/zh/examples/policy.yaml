# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

payment: |
  支持花呗吗
  可以货到付款吗
  有哪些支付方式

carrier: |
  发什么快递
  能发顺丰吗

shipping_fee: |
  包邮吗
  运费多少

shipping_time: |
  什么时候发货
  几天能到
  下单后多久发货

shipping_area: |
  从哪里发货
  能发到香港吗

packaging: |
  包装严实吗
  有礼盒包装吗

return_policy: |
  退货运费谁出
  支持七天无理由吗
  退货政策是什么
  退款多久到账
  退货地址是哪里
  有运费险吗

warranty: |
  保修多久
  支持海外保修吗
  坏了保修吗

price_protection: |
  降价了能补差价吗
  有价保吗

review_reward: |
  好评有返现吗

shop_info: |
  你们几点上班
  有实体店吗
  会员积分怎么用
