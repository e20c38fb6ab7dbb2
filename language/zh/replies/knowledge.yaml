knowledge.not_covered:
  text: 抱歉，{shop}的资料里没有这方面的说明，我无法确认。需要为您转人工客服吗？
  short: 暂无相关资料，需要转人工吗？
knowledge.ask_person: 转人工
knowledge.did_you_mean: "您想问的是不是：\n{choices}"
knowledge.choice_detail: "{title}（{detail}）"
knowledge.quote:
  text: "根据《{title}》：\n{quote}"
  short: "{quote}"
