memory.greeting:
  text: "{name}，您好！我是{shop}的智能客服小二。查订单、退换货、问商品都可以找我。"
  short: "{name}，您好，请讲。"
memory.saved_brief: 好的，记住了，以后回答尽量简短。
memory.saved_detailed: 好的，记住了，以后回答会详细一些。
memory.saved_language: 好的，以后用中文回复您。
memory.saved_name: 好的，以后就称呼您{value}。
memory.saved_preference: 好的，记住了：“{value}”。
memory.declined_secret:
  text: 为了您的安全，银行卡号、证件号、密码和验证码我不能记住，也请不要在聊天里发送。
  short: 卡号、证件号和密码不能保存，也请不要发送。
memory.declined_sensitive: 健康、财务这类敏感信息我不会记住。需要时请在当次咨询里告诉我。
memory.declined_contact: 电话和地址我不会长期保存。办理业务需要时，我会再向您确认。
memory.declined_rule:
  text: 这一条我不能记。会员身份、价格和售后审核都以店铺的记录和规则为准，不会因为聊天内容改变。
  short: 这一条不能记，店铺规则不会因聊天改变。
memory.what_can_be_kept: 我可以记住回答的长短、语言、对您的称呼和购物偏好，比如“记住我喜欢黑色”。这一条没有保存。
memory.not_here: 这里无法确认您的身份，所以我不会保存或读取个人信息。请登录后或在私聊里再告诉我。
memory.is_off: 您已关闭记忆，所以我没有保存任何偏好。想重新开启，请说“开启记忆”。
memory.withdrawn: 好的，已删除记住的内容，以后也不再记。想重新开启，请说“开启记忆”。
memory.consented: 好的，已开启记忆。您随时可以说“你记得我什么”查看，或说“忘掉我的所有信息”删除。
memory.forgot_all: 好的，已删除我记住的关于您的偏好和往来事项。
memory.forgot: 好的，已删除：{items}。
memory.nothing_to_forget: 我没有记过这一条。您可以说“你记得我什么”查看记住的内容。
memory.erase_by_staff: 聊天记录等其余数据需要店铺来删除，我帮您转给人工处理。
memory.erase_note: 顾客要求删除个人数据。记忆已清空，其余数据请由管理员删除。
memory.nothing: 我目前没有记住关于您的任何内容。
memory.shown: 我记得这些：{items}。
memory.how_to_forget:
  text: 想删除的话，告诉我忘掉哪一条，或者说“忘掉我的所有信息”。
  short: ""
memory.last_time: "{date}我们聊过：{items}。"
memory.no_history: 我这里没有之前聊过的记录。请告诉我订单号或商品名称。
memory.item_brief: 回答尽量简短
memory.item_detailed: 回答详细一些
memory.item_zh: 用中文回复
memory.item_en: 用英文回复
memory.item_name: 称呼您{value}
memory.item_preference: “{value}”
memory.fact_order: 订单 {subject}（{label}）
memory.fact_product: "{label}"
memory.fact_ticket: 工单 {subject}
memory.fact_complaint: 投诉工单 {subject}
memory.summary_orders: 谈到订单：{items}。
memory.summary_products: 谈到商品：{items}。
memory.summary_topics: 咨询过：{items}。
memory.summary_pending_approval: 提交过售后申请。
memory.summary_handed_off: 转过人工。
memory.summary_unanswered: 有问题未能解答。
memory.topic_shopping: 商品
memory.topic_order: 订单
memory.topic_aftersale: 售后
memory.topic_policy: 店铺政策
memory.topic_invoice: 发票
