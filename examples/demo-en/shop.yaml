# A demo shop. The brand, the address and the customers are fictional, and the text is model-written.
id: demo-en
name: Greenreed Goods
language: en
timezone: America/New_York
currency: USD
hours: "09:00-21:00"

policy:
  return_address: Greenreed Goods Returns, 555-0123, Unit 2, 8 Greenreed Lane, Albany, NY

handoff:
  contact: service@greenreed.example

widget:
  suggestions: [Where is my order?, Earbuds under 200, Is shipping free?, Who pays for return shipping?]
