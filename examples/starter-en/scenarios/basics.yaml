# xiaoer eval sends each `say` and checks its `expect`. Change these when you put in your own files.
name: A common question, a product and an order
user: user_123
steps:
  - say: Is shipping free?
    expect: { outcome: answered, contains: $59, cites: true }
  - say: How much is the mug?
    expect: { contains: $12 }
  - say: Where is order A1001?
    expect: { contains: UP100001 }
