- name: a reason that names another item submits nothing
  steps:
    - say: I want to return the T-shirt from A1003
    - say: the colour doesn't suit the socks
      expect: { outcome: asked, approvals: 0 }
    - say: the T-shirt
      expect: { contains: Cotton T-shirt, excludes: Socks, approvals: 1 }

- name: a fault still counts when an exchange is asked about
  steps:
    - say: My desk lamp is broken
    - say: Can I exchange it?
      expect: { contains: staff, excludes: no longer }

- name: replace it
  steps:
    - say: The T-shirt in A1003 is torn
    - say: replace it
      expect: { outcome: pending_approval, contains: [reshipment, Cotton T-shirt] }

- name: a terse question starts nothing
  steps:
    - say: Where is A1002?
    - say: refund possible
      expect: { contains: "89", approvals: 0 }

- name: politeness changes nothing
  steps:
    - say: Sorry to bother you, I want to cancel A1002, thanks in advance
      expect: { approvals: 1 }
    - say: I've decided to keep it
      expect: { contains: withdrawn, approvals: 0 }

- name: an address accepts the offer to change it
  steps:
    - say: A1002 has the wrong address
      expect: { approvals: 0 }
    - say: 4 Elm Road, Bath
      expect: { contains: 4 Elm Road, approvals: 1 }

- name: everything but one item
  steps:
    - say: Return everything in A1003 except the socks, too small
      expect: { contains: Cotton T-shirt, excludes: Socks, approvals: 1 }

- name: no reason is a reason
  steps:
    - say: I want to return the socks
    - say: no reason
      expect: { contains: Sports Socks, approvals: 1 }
