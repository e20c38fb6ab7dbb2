products.facts: "{name}: {facts}."
products.fact_separator: "; "
products.attribute: "{label}: {value}"
products.price: "{price}"
products.in_stock:
  text: in stock, {stock} available
  short: in stock
products.sold_out: out of stock for now
products.not_listed: The product details do not cover the rest of your question.
products.described: "The description of the {name} says: {description}."
products.entry: "{position}. {name}: {facts}"
products.found: "Here is what I found:"
products.found_some: "I found {total} products. Here are the first few:"
products.recommended:
  text: "Here is what I would suggest:"
  short: "I suggest:"
products.none_in_range: "Nothing fits that price just now. The nearest is:"
products.none_in_stock: "Sorry, what fits is out of stock for now:"
products.no_others: Sorry, nothing else fits just now.
products.alternative: A similar product, the {name}, is in stock.
products.compared: "Here is how they compare:"
products.cheaper_by: The price of the {name} is {difference} lower.
products.unknown_value: not listed
products.which: Which product do you mean? You can send its name, its code or a link.
products.which_of: "Which one do you mean: {names}?"
products.which_two: Which two products shall I compare? Please send both names or codes together.
products.label_price: Price
products.label_stock: Stock
products.label_sku: Code
