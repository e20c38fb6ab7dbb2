- name: 一句话说全，办到结束
  steps:
    - say: A1002 不想要了，帮我退款
      expect: { outcome: pending_approval, contains: [A1002, "89"], approvals: 1 }
    - review: approve
      expect: { contains: AS-10001, approvals: 0 }
    - case: refunded
      expect: { contains: [已退款, "89"] }

- name: 只问缺的信息
  steps:
    - say: 我要退款
      expect: { outcome: asked, approvals: 0 }
    - say: A1002
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: 更正订单号
  steps:
    - say: 帮我给 A1001 申请退款
    - say: 不对，是 A1002
      expect: { outcome: pending_approval, contains: [A1002, 已撤销], approvals: 1 }

- name: 中途问别的，再回来
  steps:
    - say: 我要退款
      expect: { outcome: asked, approvals: 0 }
    - say: 你们的客服几点上班？
      expect: { outcome: asked, contains: 我们继续 }
    - say: A1002
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: 中途不办了
  steps:
    - say: 我要退款
      expect: { outcome: asked, approvals: 0 }
    - say: 算了
      expect: { outcome: answered, contains: 没有提交, approvals: 0 }

- name: 办到一半提出第二件事
  steps:
    - say: 我要退款
      expect: { outcome: asked, approvals: 0 }
    - say: 先帮我给 A1004 开个人发票
      expect: { contains: [AS-10001, 我们继续], approvals: 1 }
    - say: A1002
      expect: { outcome: pending_approval, contains: AS-10002, approvals: 2 }

- name: 第二天回来接着办
  steps:
    - say: 我要退款
      expect: { outcome: asked, approvals: 0 }
    - wait: 1d
    - say: A1002
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: 答得不清楚，再问一次
  steps:
    - say: 我要退款
      expect: { outcome: asked, approvals: 0 }
    - say: 嗯……
      expect: { outcome: asked, tickets: 0 }
    - say: A1002
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: 连续两次不清楚就转人工
  steps:
    - say: 我要退款
      expect: { outcome: asked, approvals: 0 }
    - say: 嗯……
    - say: 嗯……
      expect: { outcome: handed_off, approvals: 0, tickets: 1 }
