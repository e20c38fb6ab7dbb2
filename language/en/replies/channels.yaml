channel.introduction: Hello, I'm Xiaoer, the automated assistant at {shop}.
channel.from_staff: "[Staff] {text}"
channel.pick: "Reply with a number to choose:"
channel.quoted: '"{text}"'
channel.you_can_say: You can reply {suggestions}.
channel.ask_rating: How did we do? Reply with a number from 1 to 5, where 5 is best.
channel.rated: Thank you for your rating.
channel.more: (Reply "more" for the rest.)
channel.still_working: I'm still looking into this. Reply "more" in a moment to see the answer.
channel.photo_lost: Sorry, that picture could not be saved, so our staff can't see it. Please send it again or describe it.
# What a mention with no words is taken to say.
channel.bare_mention: Hello

# The rest is for staff.
notice.ticket.opened: "[{shop}] New ticket {ticket}"
notice.ticket.message: "[{shop}] The customer wrote on ticket {ticket}"
notice.ticket.overdue: "[{shop}] Ticket {ticket} is overdue and nobody has taken it"
notice.ticket.undelivered: "[{shop}] A reply on ticket {ticket} was not delivered"
notice.ticket.closed: "[{shop}] Ticket {ticket} is closed"
notice.approval.requested: "[{shop}] Please review {type} request {case}"
notice.approval.reminder: "[{shop}] The {type} request {case} still waits for review"
notice.approval.overdue: "[{shop}] The review of {type} request {case} is overdue"
notice.approval.decided: "[{shop}] The {type} request {case} is settled"
notice.case.changed: "[{shop}] Case {case}: {type}"
notice.case.todo: "[{shop}] The {type} request {case} must be carried out by hand"
notice.case.stalled: "[{shop}] The shop's server has not answered on {type} request {case}"
notice.case.stopped: "[{shop}] The {type} request {case} was stopped"
notice.case.withdrawn: "[{shop}] The customer withdrew {type} request {case}"
notice.alert.raised: "[{shop}] Customer service alert"
notice.test: "[{shop}] Test notice"
notice.test_body: Notices work. New tickets, requests for approval and alerts will arrive here.
notice.channel_down: "Messages cannot be sent through {channel}: {cause}"
notice.target_down: "Notices cannot be sent to {target}: {cause}"
notice.not_connected: "The long connection to Feishu is down, so no messages arrive: {cause}"
notice.reason_normal: "Reason: {reason}"
notice.reason_high: "Reason: {reason} (urgent)"
notice.customer: "Customer: {user} ({channel})"
notice.public: "Take care: this is a group or an unverified chat. Keep orders and personal details out of your reply."
notice.orders: "Order: {orders}"
notice.due: "Reply by: {due}"
notice.next_step: "Next step: {step}"
notice.brief: "Summary: {brief}"
notice.words: 'Said: "{words}"'
notice.attachment_image: "[picture]"
notice.attachment_voice: "[voice message]"
notice.attachment_other: "[attachment]"
notice.held: It cannot be sent now, and goes out when the customer next writes.
notice.failed: The platform refused this message. Please reword it and send it again.
notice.items: "Items: {items}"
notice.amount: "Amount: {amount}"
notice.paid: "Paid for the order: {paid}"
notice.ground_unpaid: "Ground: the order is unpaid"
notice.ground_unshipped: "Ground: the order has not shipped"
notice.ground_in_transit: "Ground: the parcel is on its way"
notice.ground_in_window: "Ground: within the return window"
notice.ground_fault: "Ground: the customer reports a fault"
notice.ground_discretion: "Ground: no rule covers this, so it is your call"
notice.ground_staff: "Ground: opened by staff"
notice.state: "State: {state}"
notice.state_requested: waiting for review
notice.state_reviewed: approved, waiting for the goods
notice.state_sent_back: sent back, to be inspected
notice.state_inspected: inspected
notice.state_refunded: refunded
notice.state_done: done
notice.state_rejected: rejected
notice.state_withdrawn: withdrawn
notice.state_sending: approved, being carried out
notice.state_todo: carry it out in your shop's system, then mark it done
notice.state_stalled: the shop's server has not answered; check, then retry
notice.reviewer: "Reviewed by: {reviewer}"
notice.detail: "{name}: {value}"
notice.detail_reason: Customer's reason
notice.detail_address: New address

desk.approve: Approve
desk.reject: Reject
desk.inspected: Goods inspected
desk.done: Done
desk.retry: Retry
desk.close: Close ticket
desk.console: Open the console
desk.how_to_reply: "Replies in this message's thread go to the customer, unless they start with # or mention a colleague."
desk.recorded: Recorded
desk.not_allowed: You are not a listed approver. Your open_id is {open_id}.
desk.too_late: This has moved on, so nothing was changed.
desk.not_sent_closed: The ticket is closed, so this reply was not sent.
desk.not_sent_media: Only text can go to the customer, so this reply was not sent.
desk.not_sent_long: This reply is over {most} characters, so it was not sent.
