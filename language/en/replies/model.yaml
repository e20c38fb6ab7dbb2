# Around an FAQ answer that a model picked.
model.chosen: "On “{title}”:"
model.other_choices: "Or did you mean:\n{choices}"

# Records as a model is shown them. Customers see none of these.
model.price: Price {price}
model.in_stock: In stock
model.sold_out: Out of stock
model.past_order: Asked earlier about order {subject} {label}
model.past_product: Asked earlier about the product {label} {subject}
model.past_ticket: Had the ticket {subject} earlier
model.past_complaint: Had the complaint ticket {subject} earlier

# For staff.
model.alert.model_down: A chat model is down ({cause}). Until it is back, replies come from the fallback model or are made locally, and the rest goes to staff.
model.alert.daily_budget: Model use on {subject} has reached the daily cap ({cause}). For the rest of the day replies are made locally, and the rest goes to staff.
model.alert.conversation_budget: A conversation on {subject} has reached its cap on model use ({cause}). It goes on without the model.
