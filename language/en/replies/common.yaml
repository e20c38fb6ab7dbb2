common.this_shop: this shop
common.yuan: "¥{amount}"
common.date_format: MMM d
common.date_time_format: MMM d, HH:mm
common.list_separator: ", "
common.not_understood:
  text: Sorry, I didn't catch that. Could you put it another way? I can help with orders, returns and products.
  short: Sorry, could you rephrase that?
common.misunderstood: Sorry, I got that wrong. Could you tell me a little more about what you need?
common.misread: Sorry, I got that wrong.
common.failed: Sorry, I couldn't handle that message.
common.greeting:
  text: Hello, I'm Xiaoer, the automated assistant at {shop}. I can help with orders, returns and products.
  short: Hello, I'm Xiaoer, an automated assistant. How can I help?
common.thanks: You're welcome. I'm here if you need anything else.
common.goodbye: Goodbye, and have a good day!
common.acknowledge: All right. I'm here if you need anything else.
common.identity: I'm Xiaoer, the automated assistant at {shop}, not a person. You can ask for a person at any time.
common.grumble: I'm sorry about that. Tell me what happened and I'll help.
common.offtopic: Sorry, I can't help with that. I only handle products, orders and after-sales for {shop}.
common.received_image: I have the picture, and our staff can see it. I can't read pictures myself, so please describe the problem too.
common.received_voice: I have your voice message, but I can't listen to it. Please type it instead.
common.received_other: I have that, but I can only read text. Please type what you need.
