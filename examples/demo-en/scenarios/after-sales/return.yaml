- name: Everything in one message, through to the end
  steps:
    - say: I want to return the T-shirt from A1003, it is too small
      expect: { outcome: pending_approval, contains: [Cotton T-shirt, "79"], approvals: 1 }
    - review: approve
      expect: { contains: [AS-10001, Return address], approvals: 0 }
    - say: I sent it back, tracking number SF99887766
      expect: { contains: SF99887766 }
    - case: inspected
      expect: { excludes: has been refunded }
    - case: refunded
      expect: { contains: [has been refunded, "79"] }

- name: Asks only for what is missing
  steps:
    - say: I want to return order A1003
      expect: { outcome: asked, approvals: 0 }
    - say: the T-shirt
      expect: { outcome: asked }
    - say: It is too small
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: A corrected order number
  steps:
    - say: I want to return order A1004
    - say: No, I meant A1003
      expect: { outcome: asked }
    - say: the T-shirt
      expect: { outcome: asked }
    - say: It is too small
      expect: { outcome: pending_approval, contains: A1003, approvals: 1 }

- name: A side question, then back
  steps:
    - say: I want to return order A1003
      expect: { outcome: asked, approvals: 0 }
    - say: What are your support hours?
      expect: { outcome: asked, contains: Back to }
    - say: the T-shirt
      expect: { outcome: asked }
    - say: It is too small
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: Cancelled halfway
  steps:
    - say: I want to return order A1003
      expect: { outcome: asked, approvals: 0 }
    - say: never mind
      expect: { outcome: answered, contains: Nothing was submitted, approvals: 0 }

- name: A second request while one is open
  steps:
    - say: I want to return order A1003
      expect: { outcome: asked, approvals: 0 }
    - say: First, please issue a personal invoice for A1004
      expect: { contains: [AS-10001, Back to], approvals: 1 }
    - say: the T-shirt
      expect: { outcome: asked }
    - say: It is too small
      expect: { outcome: pending_approval, contains: AS-10002, approvals: 2 }

- name: Coming back the next day
  steps:
    - say: I want to return order A1003
      expect: { outcome: asked, approvals: 0 }
    - wait: 1d
    - say: the T-shirt
      expect: { outcome: asked }
    - say: It is too small
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: An unclear answer is asked again
  steps:
    - say: I want to return order A1003
      expect: { outcome: asked, approvals: 0 }
    - say: hmm...
      expect: { outcome: asked, tickets: 0 }
    - say: the T-shirt
      expect: { outcome: asked }
    - say: It is too small
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: Two unclear answers hand over
  steps:
    - say: I want to return order A1003
      expect: { outcome: asked, approvals: 0 }
    - say: hmm...
    - say: hmm...
      expect: { outcome: handed_off, approvals: 0, tickets: 1 }
