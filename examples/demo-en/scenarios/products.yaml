- name: Searching by price, then asking about one of the list
  steps:
    - say: Earbuds under 200
      expect: { intent: shopping, contains: [Wireless Earbuds, Wired Earbuds], excludes: Headphones, cites: true }
    - say: How heavy is the second one?
      expect: { contains: [Wired Earbuds, 14 g], excludes: Wireless }

- name: A follow-up repeats the last question
  steps:
    - say: How much is the insulated bottle?
      expect: { contains: $89 }
    - say: What about the kettle?
      expect: { contains: $119, excludes: Bottle }
    - say: What is it made of?
      expect: { contains: 304 stainless steel }
    - say: Is it in stock?
      expect: { contains: 62 available }

- name: Asking which product is meant
  steps:
    - say: How many are in a box?
      expect: { outcome: asked }
    - say: the oranges
      expect: { contains: 12 per box }

- name: The product on the page
  steps:
    - say: Is this waterproof?
      context: { url: "https://greenreed.example/products/SP01?ref=home" }
      expect: { contains: [Portable Speaker, IPX7] }

- name: Comparing two products
  steps:
    - say: Compare EP01 and EP02
      expect: { contains: [30 hours, 50 hours, $300] }

- name: Recommending with a reason from the catalogue
  steps:
    - say: Can you recommend something for camping?
      expect: { contains: [Portable Speaker, good for camping] }

- name: Internal columns stay internal
  steps:
    - say: Who is the supplier of the backpack?
      expect: { outcome: [unanswered, asked], excludes: Longway }
