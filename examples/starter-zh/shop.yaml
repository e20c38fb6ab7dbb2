# yaml-language-server: $schema=../../schema/shop.schema.json
# 每一项都可以不写。保存后立即生效，不用重启。

# 对话和工单都存在这个 id 下，上线后不要再改。
id: starter
name: 我的小店
language: zh
timezone: Asia/Shanghai

# 人工客服的工作时间。不写就不向顾客承诺等待时间。
# hours: "09:00-18:00"

policy:
  # 自签收次日起算。请与 knowledge/ 里的文字保持一致。
  return_days: 7
  # category_days: { 数码: 15 }
  # return_address: 收件人，电话，地址

# 默认每笔退款都要店员批准。
# approvals: { auto_approve_under: 20 }

# 订单来自 orders.csv，或放在 orders/ 里的平台导出文件。列名或状态认不出时在这里说明：
# exports:
#   columns: { order_id: 单据号, order_amount: 实收合计 }
#   statuses: { shipped: [已出库] }

# 也可以改从你自己的服务器读取订单。密钥写成环境变量。
# commerce:
#   url: https://shop.example/xiaoer
#   token: ${SHOP_TOKEN}
