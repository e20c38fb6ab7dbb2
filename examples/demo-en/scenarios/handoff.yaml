- name: Asking for a person opens a ticket, and the bot returns when it closes
  steps:
    - { say: I want to talk to a human, expect: { intent: handoff, outcome: handed_off, contains: T-, tickets: 1 } }
    - { staff: "Hello, how can I help?" }
    - { say: Where is A1001?, expect: { outcome: with_staff } }
    - { close: true }
    - { say: Where is A1001?, expect: { contains: SF123456, tickets: 0 } }

- name: Words that only look like a request open no ticket
  steps:
    - { say: Is this human hair?, expect: { tickets: 0 } }
    - { say: I don't need a human, expect: { tickets: 0 } }
    - { say: I'm not complaining, expect: { tickets: 0 } }

- name: One grumble gets an offer, and two hand over
  steps:
    - { say: This is so slow, expect: { suggests: person, tickets: 0 } }
    - { say: I'm really disappointed, expect: { outcome: handed_off } }

- name: Risks go straight to staff
  steps:
    - { say: You charged me twice, expect: { outcome: handed_off } }
    - { say: The lamp caught fire, thread: health, expect: { outcome: handed_off, tickets: 2 } }
