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
products.lowest_price: That is the lowest price that we have for its kind.
products.fact_not_listed: Sorry, I have no information on that for the {name}.
products.not_sold: Sorry, I can't find that among the products of {shop}, and I have no information on it.
products.categories: "Our range includes: {categories}."
products.return_days: "{names}: the {category} category can be returned within {days} days of delivery."
products.no_returns: "{names}: the {category} category has no change-of-mind returns. That does not apply to faulty goods."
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
