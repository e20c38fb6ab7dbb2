common.this_shop: 本店
common.yuan: "{amount} 元"
common.date_format: M月d日
common.date_time_format: M月d日 HH:mm
common.list_separator: 、
common.not_understood:
  text: 抱歉，这句话我没太明白。您可以换个说法，比如查订单、退换货或者问商品。
  short: 抱歉没听懂，请换个说法。
common.misunderstood: 抱歉，是我理解错了。麻烦您再具体说一下想问什么。
common.misread: 抱歉，刚才是我理解错了。
common.failed: 抱歉，这条消息我没能处理好。
common.greeting:
  text: 您好，我是{shop}的智能客服小二。查订单、退换货、问商品都可以找我。
  short: 您好，我是智能客服小二，请讲。
common.thanks: 不客气，还有需要随时找我。
common.goodbye: 好的，祝您生活愉快！
common.acknowledge: 好的，还有问题随时找我。
common.identity: 我是{shop}的智能客服小二，是机器人，不是真人。想找真人可以随时说“转人工”。
common.grumble: 很抱歉给您带来不好的体验。请告诉我具体情况，我来帮您处理。
common.offtopic: 抱歉，这个我帮不上忙。我只负责{shop}的商品、订单和售后问题。
common.received_image: 图片已收到，客服处理时可以看到。我看不了图片内容，麻烦您再用文字说一下情况。
common.received_voice: 语音已收到，但我还听不了语音，麻烦您用文字再说一遍。
common.received_other: 已收到，但我只能看懂文字，麻烦您用文字说一下。
