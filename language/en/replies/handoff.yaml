handoff.offer: Would you like me to get a person?
handoff.suggestion: Talk to a person
handoff.sorry: I'm sorry about this.
handoff.unresolved: Sorry, I haven't been able to sort this out.
handoff.opened:
  text: I've passed you to our staff under ticket {ticket}. They have this conversation, so you won't need to repeat it.
  short: Passed to our staff, ticket {ticket}.
handoff.already_open: Your message is on ticket {ticket} for our staff.
handoff.wait_unknown: They will reply here once they see it.
handoff.wait_minutes: Expect a reply within {minutes} minutes.
handoff.wait_until: Expect a reply by {due}.
handoff.wait_closed: Our staff are away until {opens}. Expect a reply by {due}; it will be here when you come back.
handoff.wait_overdue: Sorry, this is taking longer than expected. The ticket is now urgent.
handoff.contact: You can also reach us at {contact}.
handoff.leave_contact: If you can't check back, leave a phone number or an e-mail address.
handoff.closed: Ticket {ticket} is now closed. I'm here if you need anything else.

# The rest is for staff.
handoff.summary: 'Reason for hand-off: {reason}. The customer last said: "{words}".'
handoff.summary_orders: "Orders: {orders}."
handoff.reason.requested: the customer asked for a person
handoff.reason.anger: the customer is angry
handoff.reason.negative: the customer is repeatedly unhappy
handoff.reason.unresolved: repeatedly unresolved
handoff.reason.failed_checks: a request failed its checks twice
handoff.reason.needs_staff: a person must decide
handoff.reason.guard: the answer failed the fact check
handoff.reason.model_unavailable: the model is unavailable and there is no local answer
handoff.reason.error: the system failed on this message
handoff.reason.supervised: staff answer this channel
handoff.reason.taken_over: staff took over
handoff.reason.complaint: a complaint
handoff.reason.disputed_amount: a disputed amount
handoff.reason.legal: a legal threat
handoff.reason.regulator: a regulator was mentioned
handoff.reason.press: the press was mentioned
handoff.reason.health: health or safety
handoff.reason.financial: a financial risk
handoff.reason.privacy: privacy
handoff.reason.risk_word: one of the shop's risk words
handoff.next.calm: Apologise first, confirm what the customer wants, then offer a way forward.
handoff.next.risk: Establish the facts and keep a record. Promise nothing before asking whoever is in charge.
handoff.next.answer: Answer the question. If it comes up often, add it to the knowledge.
handoff.next.order: Check the order against what the customer said, then decide whether to open a case.
handoff.next.ask: Read the customer's words and ask what they need.
