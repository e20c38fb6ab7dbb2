- name: Everything in one message, through to the end
  steps:
    - say: Please hurry up order A1001
      expect: { outcome: answered, contains: [SF123456, AS-10001], approvals: 0 }
    - case: done
      expect: { contains: is complete }

- name: Asks only for what is missing
  steps:
    - say: Please hurry up my order
      expect: { outcome: asked, approvals: 0 }
    - say: A1001
      expect: { outcome: answered, contains: AS-1000, approvals: 0 }

- name: A corrected order number
  steps:
    - say: Please hurry up order A1002
    - say: No, I meant A1001
      expect: { outcome: answered, contains: [A1001, withdrawn], approvals: 0 }

- name: A side question, then back
  steps:
    - say: Please hurry up my order
      expect: { outcome: asked, approvals: 0 }
    - say: What are your support hours?
      expect: { outcome: asked, contains: Back to }
    - say: A1001
      expect: { outcome: answered, contains: AS-1000, approvals: 0 }

- name: Cancelled halfway
  steps:
    - say: Please hurry up my order
      expect: { outcome: asked, approvals: 0 }
    - say: never mind
      expect: { outcome: answered, contains: Nothing was submitted, approvals: 0 }

- name: A second request while one is open
  steps:
    - say: Please hurry up my order
      expect: { outcome: asked, approvals: 0 }
    - say: First, please issue a personal invoice for A1004
      expect: { contains: [AS-10001, Back to], approvals: 1 }
    - say: A1001
      expect: { outcome: answered, contains: AS-10002, approvals: 1 }

- name: Coming back the next day
  steps:
    - say: Please hurry up my order
      expect: { outcome: asked, approvals: 0 }
    - wait: 1d
    - say: A1001
      expect: { outcome: answered, contains: AS-1000, approvals: 0 }

- name: An unclear answer is asked again
  steps:
    - say: Please hurry up my order
      expect: { outcome: asked, approvals: 0 }
    - say: hmm...
      expect: { outcome: asked, tickets: 0 }
    - say: A1001
      expect: { outcome: answered, contains: AS-1000, approvals: 0 }

- name: Two unclear answers hand over
  steps:
    - say: Please hurry up my order
      expect: { outcome: asked, approvals: 0 }
    - say: hmm...
    - say: hmm...
      expect: { outcome: handed_off, approvals: 0, tickets: 1 }
