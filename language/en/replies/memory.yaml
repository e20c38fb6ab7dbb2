memory.greeting:
  text: Hello, {name}! I'm Xiaoer, the assistant at {shop}. I can help with orders, returns and products.
  short: Hello, {name}. How can I help?
memory.saved_brief: Noted. I'll keep my answers short.
memory.saved_detailed: Noted. I'll give you fuller answers from now on.
memory.saved_language: Noted. I'll reply in English from now on.
memory.saved_name: Noted. I'll call you {value}.
memory.saved_preference: 'Noted: "{value}".'
memory.declined_secret:
  text: For your safety I can't remember card numbers, identity numbers, passwords or codes. Please don't send them in chat.
  short: I can't keep card numbers or passwords. Please don't send them.
memory.declined_sensitive: I don't remember sensitive details such as health or finances. Mention them when they matter to a question.
memory.declined_contact: I don't keep phone numbers or addresses for later. I'll ask when a request needs one.
memory.declined_rule:
  text: I can't save that. Membership, prices and approvals follow the shop's records and rules, and nothing said in chat changes them.
  short: I can't save that. Chat doesn't change the shop's rules.
memory.what_can_be_kept: I can remember how long you like answers, your language, your name and shopping preferences, such as "remember that I like black". I haven't saved this one.
memory.not_here: I can't confirm who you are here, so I don't save or read anything personal. Please sign in or write to me privately.
memory.is_off: You have turned memory off, so I keep no preferences. Say "turn memory on" to change that.
memory.withdrawn: Done. I've deleted what I remembered and won't remember anything more. Say "turn memory on" to change that.
memory.consented: Memory is on. Ask "what do you remember about me?" to see it, or say "forget everything" to delete it.
memory.forgot_all: Done. I've deleted your preferences and what I remembered of our conversations.
memory.forgot: "Done. I've deleted: {items}."
memory.nothing_to_forget: I have nothing like that saved. Ask "what do you remember about me?" to see what I have.
memory.erase_by_staff: The shop has to delete the rest, such as your chat history, so I'm passing this to a person.
memory.erase_note: The customer asks for their data to be erased. Memory is cleared; an administrator must erase the rest.
memory.nothing: I don't have anything remembered about you.
memory.shown: "Here is what I remember: {items}."
memory.how_to_forget:
  text: Tell me what to forget, or say "forget everything".
  short: ""
memory.last_time: "On {date} we talked about: {items}."
memory.no_history: I have no record of an earlier conversation. Please give me the order number or the product's name.
memory.item_brief: short answers
memory.item_detailed: detailed answers
memory.item_zh: replies in Chinese
memory.item_en: replies in English
memory.item_name: calling you {value}
memory.item_preference: '"{value}"'
memory.fact_order: order {subject} ({label})
memory.fact_product: "{label}"
memory.fact_ticket: ticket {subject}
memory.fact_complaint: complaint {subject}
memory.summary_orders: "Orders: {items}."
memory.summary_products: "Products: {items}."
memory.summary_topics: "Asked about: {items}."
memory.summary_pending_approval: A request was submitted.
memory.summary_handed_off: Handed to staff.
memory.summary_unanswered: A question went unanswered.
memory.topic_shopping: products
memory.topic_order: orders
memory.topic_aftersale: after-sales
memory.topic_policy: policies
memory.topic_invoice: invoices
