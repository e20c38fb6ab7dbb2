# Around an FAQ answer that a model picked.
model.chosen: 关于“{title}”：
model.other_choices: "您也可能想问：\n{choices}"

# Records as a model is shown them. Customers see none of these.
model.price: 价格 {price}
model.in_stock: 有货
model.sold_out: 缺货
model.past_order: 之前咨询过订单 {subject} {label}
model.past_product: 之前咨询过商品 {label} {subject}
model.past_ticket: 之前有过工单 {subject}
model.past_complaint: 之前有过投诉工单 {subject}

# For staff.
model.alert.model_down: 模型不可用（{cause}）。恢复前改用备用模型或本地回答，答不了的转人工。
model.alert.daily_budget: "{subject} 的模型用量已到每日上限（{cause}）。今天余下时间只用本地回答，答不了的转人工。"
model.alert.conversation_budget: "{subject} 有对话的模型用量到了单次对话上限（{cause}）。该对话改用本地回答。"
