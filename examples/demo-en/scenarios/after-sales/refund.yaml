- name: Everything in one message, through to the end
  steps:
    - say: Please refund order A1002, I changed my mind
      expect: { outcome: pending_approval, contains: [A1002, "89"], approvals: 1 }
    - review: approve
      expect: { contains: AS-10001, approvals: 0 }
    - case: refunded
      expect: { contains: [has been refunded, "89"] }

- name: Asks only for what is missing
  steps:
    - say: I want a refund
      expect: { outcome: asked, approvals: 0 }
    - say: A1002
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: A corrected order number
  steps:
    - say: Please refund order A1001
    - say: No, I meant A1002
      expect: { outcome: pending_approval, contains: [A1002, withdrawn], approvals: 1 }

- name: A side question, then back
  steps:
    - say: I want a refund
      expect: { outcome: asked, approvals: 0 }
    - say: What are your support hours?
      expect: { outcome: asked, contains: Back to }
    - say: A1002
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: Cancelled halfway
  steps:
    - say: I want a refund
      expect: { outcome: asked, approvals: 0 }
    - say: never mind
      expect: { outcome: answered, contains: Nothing was submitted, approvals: 0 }

- name: A second request while one is open
  steps:
    - say: I want a refund
      expect: { outcome: asked, approvals: 0 }
    - say: First, please issue a personal invoice for A1004
      expect: { contains: [AS-10001, Back to], approvals: 1 }
    - say: A1002
      expect: { outcome: pending_approval, contains: AS-10002, approvals: 2 }

- name: Coming back the next day
  steps:
    - say: I want a refund
      expect: { outcome: asked, approvals: 0 }
    - wait: 1d
    - say: A1002
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: An unclear answer is asked again
  steps:
    - say: I want a refund
      expect: { outcome: asked, approvals: 0 }
    - say: hmm...
      expect: { outcome: asked, tickets: 0 }
    - say: A1002
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: Two unclear answers hand over
  steps:
    - say: I want a refund
      expect: { outcome: asked, approvals: 0 }
    - say: hmm...
    - say: hmm...
      expect: { outcome: handed_off, approvals: 0, tickets: 1 }
