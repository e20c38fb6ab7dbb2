order.unpaid: awaiting payment
order.paid: paid, not yet shipped
order.shipped: shipped
order.delivered: delivered
order.cancelled: cancelled
order.refunded: refunded
order.status:
  text: "Your order {order} ({goods}) is {status}."
  short: "{order}: {status}."
order.status_bare: "Order {order} is {status}."
order.placed_on: You placed it on {time}.
order.delivered_on: It arrived on {date}.
order.parcels:
  text: "Tracking: {parcels}."
  short: "{parcels}."
order.no_parcel: I have no tracking number for it.
order.event: "Latest update ({time}): {event}."
order.eta: "Expected: {eta}."
order.eta_missed: It was due on {eta}, and no delivery is recorded yet.
order.charged: You paid {amount}.
order.partly_refunded: Of that, {amount} has been refunded.
order.as_of: This is the record as of {time}.
order.field_status: Status
order.field_amount: Paid
order.field_parcels: Tracking
order.field_eta: Expected
order.label: "{order} {goods} ({status})"
order.which: Which order do you mean?
order.this_one: Do you mean this order?
order.or_another: If it is not listed, send me its number.
order.none: I found no orders on your account. If you ordered elsewhere, send me the order number with the phone number you used.
order.not_found:
  text: I can't find that order on your account. Please check the number. If you ordered elsewhere, send me the phone number you used and I will check it.
  short: I can't find that order. Please check the number.
order.may_be_new: My records run to {time}, so a newer order would not show yet.
order.unavailable: Sorry, I can't reach the order system right now. Please try again in a little while.
order.not_here: To protect your privacy I can't handle orders here. Please message me directly, or sign in to {shop}.
order.prove: To protect your privacy, please send the order number together with the full phone number on the order.
order.prove_phone: To protect your privacy, please send the full phone number on that order.
order.wrong_proof: That order number and phone number don't match. Please check them and try again.
order.locked: There have been too many attempts. Please try again in 24 hours, or sign in.
order.linked: Your account is linked. You can now ask about your orders here.
order.already_linked: You are signed in already, so there is nothing to link.
order.bad_code: That link code is not valid or has expired. Please get a new one.

order.may_unshipped: Order {order} has not shipped, so you can ask for a {type}.
order.may_in_transit: "Order {order} is on its way, so you can ask for a {type}: we try to stop the parcel, and if it still arrives you refuse it."
order.may_in_window: Order {order} ({items}) is within its {days}-day window, until {until}, so you can make a request for its {type}.
order.may_fault: I'm sorry about that. If something is wrong with order {order}, you can ask for a replacement, a refund, a return or an exchange.
order.may_request: You can make the {type} request for order {order}.
order.may_get_back: You would get back {amount}.
order.may_get: It is worth {amount}.
order.see_policy: See "{title}".
order.staff_fault: The usual limits don't apply to faulty goods, so a member of staff needs to look at the {type} for order {order}.
order.staff_unknown_amount: I can't see what was paid for this in order {order}, so a member of staff needs to look at the {type}.
order.staff_unknown_delivery: I can't see when order {order} was delivered, so a member of staff needs to look at the {type}.
order.staff_unknown_refunds: Order {order} has had several refunds, so a member of staff needs to check what is left.
order.refused_window: Sorry, the {days}-day window for order {order} ended on {until}, so a change-of-mind {type} is no longer possible.
order.refused_category: Sorry, the goods in order {order} are in the {category} category, which has no change-of-mind {type}.
order.unless_faulty: If something is wrong with the goods, tell me what, and I will pass it to our staff.
order.is_faulty: The item is faulty
order.refused_status: Order {order} is {status}, so I can't make the {type} request.
order.refused_nothing_left: Nothing is left to refund for that part of order {order}.
order.not_received: If you don't have it, please check with neighbours and pick-up points. Shall I ask our staff to take it up with the carrier?
order.exchange_later: You can ask for an exchange once it has arrived.
order.reorder: As it has not shipped, you can cancel it and order again.
order.ask_carrier: The carrier may be able to redirect it, or you can ask for a person here.
order.offer_refund: Shall I request it?
order.offer_return: Shall I request it?
order.offer_exchange: Shall I request it?
order.offer_reship: Shall I request it?
order.offer_cancel: Shall I cancel the order?
order.offer_change_address: Shall I change it now?
order.offer_note: Shall I add one now?
order.offer_invoice: Shall I request it?
order.offer_coupon: Shall I request it?
order.offer_chase: Shall I chase it?
order.accept_refund: Request a refund
order.accept_return: Start a return
order.accept_exchange: Start an exchange
order.accept_reship: Report the problem
order.accept_cancel: Cancel the order
order.accept_change_address: Change the address
order.accept_note: Add a note
order.accept_invoice: Request an invoice
order.accept_coupon: Request a coupon
order.accept_chase: Chase the order
# What the shop's documents are searched for, to cite beside a verdict.
order.policy_refund: refund policy for an order before delivery, unshipped or in transit
order.policy_return: return policy, how many days to return and which goods
order.policy_exchange: exchange policy, time limit and conditions
order.policy_reship: damaged or missing items, replacement
order.policy_dispatch: When will my order ship?
order.policy_cancel: cancel an order before it ships, refund

case.type_refund: refund
case.type_return: return
case.type_exchange: exchange
case.type_reship: reshipment
case.type_cancel: cancellation
case.type_change_address: address change
case.type_note: note
case.type_invoice: invoice
case.type_coupon: coupon
case.type_chase: follow-up
case.opened:
  text: I have submitted the {type} request for order {order}. Your case number is {case}.
  short: "Submitted the {type} request for {order}: {case}."
case.opened_chase: I have asked our staff to chase it ({case}), and you will hear from us here.
case.items: "Items: {items}."
case.amount: "Amount: {amount}."
case.new_address: "New address: {address}."
case.title: "Made out to: {title}."
case.email: "E-mail: {email}."
case.wanted: "Wanted instead: {wanted}."
case.note: "Note: {note}."
case.intercept:
  text: Once it is approved we will try to stop the parcel. If it still arrives, please refuse it.
  short: Please refuse the parcel.
case.under_review:
  text: It is waiting for review, and I will tell you the result here.
  short: It awaits review.
case.approved_at_once: It was approved automatically, and I will keep you posted here.
case.then_send_back: Please wait for approval before you send the goods back.
case.address: "Return address: {address}."
case.no_address: Ask for a person here to get the return address.
case.exists: You have asked for this already.
case.heading: The {type} request for order {order} (case {case})
case.requested: is waiting for review. I will tell you as soon as it is decided.
case.chasing: is with our staff.
case.reviewed: is approved.
case.send_back: is approved. Please send the goods back, and give me the parcel's tracking number.
case.sent_back: shows the goods as sent back. We will tell you once we have inspected them.
case.inspected: has passed inspection.
case.will_pay: Next we will pay back {amount}, and tell you when that is done.
case.will_do: We are working on it, and will tell you when it is done.
case.refunded: "is complete: {amount} has been refunded. When it arrives depends on your payment provider."
case.done: is complete.
case.rejected: was declined.
case.withdrawn: is withdrawn.
case.stopped: Order {order} has changed since you asked, so the {type} request (case {case}) was not carried out. You can ask again, or ask for a person.
case.refused: Sorry, our order system turned down the {type} request for order {order} (case {case}), so it was not carried out. Our staff have been told, and you can ask for a person here.
case.staff_message: "From our staff: {message}"
case.label: "{case} {order} {type}"
case.none: You have made no after-sales request here.
case.none_for_order: No after-sales request has been made here for this order.
case.request_first: Please request the return here first, and send the goods once it is approved.
case.not_found: I can't find that case on your account. Please check the number.
case.none_to_withdraw: All right. You have no request to withdraw.
case.which_withdraw: You have several open requests. Which one shall I withdraw?
case.confirm_withdraw: Do you want to withdraw the {type} request for order {order} ({case})?
case.accept_withdraw: Withdraw {case}
case.too_late: It is too far along for me to withdraw, but you can ask for a person.
case.which_parcel: Which case is that parcel for?
case.parcel_noted: I have noted parcel {tracking} for case {case}. We will tell you once we have inspected it.
case.parcel_too_early: Please give me the tracking number once we have asked you to send the goods.
case.details_noted: Thanks, I have added that to case {case}. I will tell you the result here.

flow.reship: problem report
flow.ask_items: Order {order} has several items. Which one is this about?
flow.ask_faulty_items: I'm sorry about that. Which item in order {order} is it?
flow.all_items: All items
flow.ask_reason: What is the reason? For example the size, a change of mind or a fault.
flow.ask_return_reason: "Returning {items} from order {order}: what is the reason? For example the size, a change of mind or a fault."
flow.ask_quantity: You bought {items}. How many are affected?
flow.ask_problem: Please tell me briefly what went wrong.
flow.ask_remedy: I'm sorry for the trouble. What would you like us to do?
flow.ask_wanted: Which size, colour or model would you like instead?
flow.ask_address: Please send the full new address, with a name and phone number if the recipient changes.
flow.ask_note: What should the note say?
flow.ask_invoice_type: Is the invoice for you or for a company?
flow.ask_title: What is the company's full name? You can send its tax number and an e-mail address with it.
flow.ask_tax_number: What is the company's tax number?
flow.ask_email: What is your e-mail address?
flow.ask_phone: What is your phone number?
flow.unclear: Sorry, I couldn't use that answer.
flow.correct: Do you want to correct the {flow} request? Send the full details again, and they will replace it.
flow.back_to: "Back to your {flow}:"
flow.next_order: "Next is order {order}:"
flow.stopped: All right, I have dropped the {flow}. Nothing was submitted.
flow.yes: "Yes"
flow.no: "No"
flow.offer: Shall I start the {flow} for you?
