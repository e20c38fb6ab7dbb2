- name: status, refund, approval, a preference, a gap and a person
  steps:
    - say: Where is my order A1001?
      expect: { intent: order, outcome: answered, contains: SF123456 }
    - say: Can I get a refund for this order?
      expect: { intent: aftersale, contains: A1001, cites: true, approvals: 0 }
    - say: Please request the refund for me.
      expect: { outcome: pending_approval, contains: 199, approvals: 1 }
    - review: approve
      expect: { contains: AS-10001, approvals: 0 }
    - say: Keep your answers short from now on.
      expect: { outcome: answered }
    - thread: second
      say: Hello
      expect: { max_length: 70 }
    - say: Do you offer an overseas warranty?
      expect: { outcome: unanswered, cites: false, suggests: person, tickets: 0 }
    - say: I want to talk to a human
      expect: { intent: handoff, outcome: handed_off, contains: T-10001, tickets: 1 }

- name: another customer's order is not found
  user: user_456
  steps:
    - say: Where is order A1001?
      expect: { outcome: unanswered, excludes: [SF123456, Earbuds, 199] }
