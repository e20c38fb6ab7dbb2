# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

product_details: |
  这个是什么材质的
  一箱有多少个
  保温杯容量多大
  耳机续航多久
  有哪些颜色
  防水吗
  保质期多久
  这款有什么功能

product_size: |
  170高65公斤穿多大码
  尺码偏大还是偏小
  有尺码表吗

product_usage: |
  这个怎么用
  耳机怎么连手机
  可以机洗吗

product_quality: |
  是正品吗
  质量怎么样
  会不会掉色

product_stock: |
  还有货吗
  这款什么时候补货
  耳机有现货吗

product_price: |
  多少钱
  保温杯什么价格
  这个怎么卖

product_search: |
  推荐一款耳机
  200以内的耳机
  有没有保温杯
  你们卖什么

product_compare: |
  这两款有什么区别
  哪个更好
  对比一下这两个

advice: |
  送女朋友选哪个合适
  我经常出差适合买哪款

promotion: |
  有优惠券吗
  现在有什么活动
  满减怎么算

bargain: |
  能便宜点吗
  买两个有优惠吗

gift: |
  有赠品吗
  送什么礼品

buying: |
  怎么下单
  拍不了怎么回事
