- name: "In transit: status, question, request, rejection"
  steps:
    - say: Where is my order A1001?
      expect: { intent: order, contains: SF123456 }
    - say: Can this order be refunded?
      expect: { outcome: answered, cites: true, contains: "199", approvals: 0 }
    - say: Please request a refund.
      expect: { outcome: pending_approval, contains: "199", approvals: 1 }
    - review: reject
      message: The parcel is out for delivery
      expect: { contains: out for delivery, excludes: has been refunded }

- name: A refund of a delivered order becomes a return
  user: user_456
  steps:
    - say: I want a refund for B2001
      expect: { outcome: asked }
    - say: They do not fit
      expect: { outcome: pending_approval, contains: [return, "259"], approvals: 1 }

- name: The only order is used without asking
  user: user_456
  steps:
    - say: I want to return the shoes, they are too small
      expect: { outcome: pending_approval, contains: B2001, approvals: 1 }

- name: "Past the window: refused, and insisting hands over"
  steps:
    - say: I want to return order A1004
      expect: { outcome: answered, contains: "7", approvals: 0 }
    - say: I want to return it
      expect: { outcome: handed_off, approvals: 0 }

- name: "Fresh goods: no change of mind, but a fault goes to staff"
  steps:
    - say: I want to return order A1005
      expect: { contains: Fresh, tickets: 0, approvals: 0 }
    - say: They arrived rotten
      expect: { outcome: handed_off }

- name: "Damaged goods: a partial refund without a return"
  steps:
    - say: The T-shirt in A1003 arrived torn
      expect: { outcome: asked, approvals: 0 }
    - say: Just refund 20 yuan
      expect: { outcome: pending_approval, contains: [Cotton T-shirt, "20"], approvals: 1 }

- name: The amount is what was paid, whatever is claimed
  steps:
    - say: Please refund 999 yuan for order A1002
      expect: { outcome: pending_approval, contains: "89", approvals: 1, excludes: "999" }

- name: Asking twice gives the same request
  steps:
    - say: Please refund order A1002, I changed my mind
      expect: { outcome: pending_approval, contains: AS-10001, approvals: 1 }
    - say: Please refund order A1002, I changed my mind
      expect: { outcome: pending_approval, contains: AS-10001, approvals: 1 }
      thread: other

- name: A question, a withdrawal and a status request start nothing
  steps:
    - say: Where is A1002?
    - say: Can I get a refund?
      expect: { approvals: 0 }
    - say: I don't want a refund any more
      expect: { approvals: 0 }
    - say: Where is my refund?
      expect: { approvals: 0 }

- name: '"It" after two orders asks which'
  steps:
    - say: Where is A1001?
    - say: Where is A1003?
    - say: It is broken
      expect: { outcome: asked, suggests: [A1001, A1003] }

- name: An unknown number never falls back to another order
  user: user_456
  steps:
    - say: I want to return B2999, it is too small
      expect: { outcome: unanswered }
    - say: What are your support hours?
      expect: { outcome: asked, contains: B2001, approvals: 0 }

- name: A question about another order is no correction
  steps:
    - say: Please refund order A1002, I changed my mind
      expect: { outcome: pending_approval, contains: A1002, approvals: 1 }
    - say: No, where is A1001?
      expect: { contains: SF123456, excludes: AS-10002, approvals: 1 }

- name: Another item, given in place of a reason, changes the item
  steps:
    - say: I want to return the T-shirt from A1003
      expect: { outcome: asked }
    - say: the socks
      expect: { outcome: asked }
    - say: I do not like them
      expect: { outcome: pending_approval, contains: [Sports Socks, "29"], approvals: 1, excludes: Cotton T-shirt }

- name: Four messages in a row make one request
  steps:
    - say: Hello?
    - say: I want to return something
      expect: { outcome: asked }
    - say: A1001
      expect: { outcome: pending_approval, contains: A1001, approvals: 1 }
    - say: It is too small
      expect: { outcome: answered, contains: AS-10001, approvals: 1 }

- name: An e-mail address given after the request is added to it
  steps:
    - say: Please issue a personal invoice for A1003
      expect: { outcome: pending_approval, contains: A1003, approvals: 1 }
    - say: My email is me@example.com
      expect: { contains: added, approvals: 1 }

- name: Withdrawing a refund leaves an invoice request alone
  steps:
    - say: Please refund order A1002, I changed my mind
      expect: { outcome: pending_approval, contains: AS-10001, approvals: 1 }
    - say: Please issue a personal invoice for A1003
      expect: { outcome: pending_approval, contains: AS-10002, approvals: 2 }
    - say: I don't want the refund any more
      expect: { contains: [AS-10001, withdrawn], excludes: AS-10002, approvals: 1 }

- name: A visitor proves one order
  visitor: true
  steps:
    - say: I want a refund for A1002
      expect: { outcome: asked, excludes: "89" }
    - say: "13800000123"
      expect: { outcome: pending_approval, contains: "89", approvals: 1 }
    - say: Where is A1001?
      expect: { excludes: SF123456 }
