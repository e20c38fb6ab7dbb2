# 演示店铺。品牌、地址和顾客均为虚构，文字由模型撰写。
id: demo-zh
name: 青禾小铺
language: zh
timezone: Asia/Shanghai
hours: "09:00-21:00"

policy:
  return_address: 青禾小铺退货组，400-000-0123，浙江省杭州市青禾路 8 号 2 号仓

handoff:
  contact: service@qinghe.example

widget:
  suggestions: [我的订单到哪了, 200 以内的耳机, 多少钱包邮, 退货运费谁出]
