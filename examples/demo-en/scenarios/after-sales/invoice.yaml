- name: Everything in one message, through to the end
  steps:
    - say: Please issue an invoice for A1003, company name Farhill Trading Ltd, tax number GB123456789, email finance@example.com
      expect: { outcome: pending_approval, contains: ["Made out to: Farhill Trading Ltd."], approvals: 1 }
    - review: approve
      expect: { contains: AS-10001, approvals: 0 }
    - case: done
      expect: { contains: is complete }

- name: Asks only for what is missing
  steps:
    - say: Please issue an invoice for A1003
      expect: { outcome: asked, approvals: 0 }
    - say: Personal
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: A corrected order number
  steps:
    - say: Please issue an invoice for A1001
    - say: No, I meant A1003
      expect: { outcome: asked }
    - say: Personal
      expect: { outcome: pending_approval, contains: A1003, approvals: 1 }

- name: A side question, then back
  steps:
    - say: Please issue an invoice for A1003
      expect: { outcome: asked, approvals: 0 }
    - say: What are your support hours?
      expect: { outcome: asked, contains: Back to }
    - say: Personal
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: Cancelled halfway
  steps:
    - say: Please issue an invoice for A1003
      expect: { outcome: asked, approvals: 0 }
    - say: never mind
      expect: { outcome: answered, contains: Nothing was submitted, approvals: 0 }

- name: A second request while one is open
  steps:
    - say: Please issue an invoice for A1003
      expect: { outcome: asked, approvals: 0 }
    - say: First, please cancel order A1006
      expect: { contains: [AS-10001, Back to], approvals: 1 }
    - say: Personal
      expect: { outcome: pending_approval, contains: AS-10002, approvals: 2 }

- name: Coming back the next day
  steps:
    - say: Please issue an invoice for A1003
      expect: { outcome: asked, approvals: 0 }
    - wait: 1d
    - say: Personal
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: An unclear answer is asked again
  steps:
    - say: Please issue an invoice for A1003
      expect: { outcome: asked, approvals: 0 }
    - say: hmm...
      expect: { outcome: asked, tickets: 0 }
    - say: Personal
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: Two unclear answers hand over
  steps:
    - say: Please issue an invoice for A1003
      expect: { outcome: asked, approvals: 0 }
    - say: hmm...
    - say: hmm...
      expect: { outcome: handed_off, approvals: 0, tickets: 1 }
