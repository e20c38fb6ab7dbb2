- name: 一句话说全，办到结束
  steps:
    - say: 我要退货，A1003 的T恤尺码小了
      expect: { outcome: pending_approval, contains: [纯棉T恤, "79"], approvals: 1 }
    - review: approve
      expect: { contains: [AS-10001, 寄回地址], approvals: 0 }
    - say: 寄回了，单号 SF99887766
      expect: { contains: SF99887766 }
    - case: inspected
      expect: { excludes: 已退款 }
    - case: refunded
      expect: { contains: [已退款, "79"] }

- name: 只问缺的信息
  steps:
    - say: A1003 我要退货
      expect: { outcome: asked, approvals: 0 }
    - say: T恤
      expect: { outcome: asked }
    - say: 尺码小了
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: 更正订单号
  steps:
    - say: A1004 我要退货
    - say: 不对，是 A1003
      expect: { outcome: asked }
    - say: T恤
      expect: { outcome: asked }
    - say: 尺码小了
      expect: { outcome: pending_approval, contains: A1003, approvals: 1 }

- name: 中途问别的，再回来
  steps:
    - say: A1003 我要退货
      expect: { outcome: asked, approvals: 0 }
    - say: 你们的客服几点上班？
      expect: { outcome: asked, contains: 我们继续 }
    - say: T恤
      expect: { outcome: asked }
    - say: 尺码小了
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: 中途不办了
  steps:
    - say: A1003 我要退货
      expect: { outcome: asked, approvals: 0 }
    - say: 算了
      expect: { outcome: answered, contains: 没有提交, approvals: 0 }

- name: 办到一半提出第二件事
  steps:
    - say: A1003 我要退货
      expect: { outcome: asked, approvals: 0 }
    - say: 先帮我给 A1004 开个人发票
      expect: { contains: [AS-10001, 我们继续], approvals: 1 }
    - say: T恤
      expect: { outcome: asked }
    - say: 尺码小了
      expect: { outcome: pending_approval, contains: AS-10002, approvals: 2 }

- name: 第二天回来接着办
  steps:
    - say: A1003 我要退货
      expect: { outcome: asked, approvals: 0 }
    - wait: 1d
    - say: T恤
      expect: { outcome: asked }
    - say: 尺码小了
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: 答得不清楚，再问一次
  steps:
    - say: A1003 我要退货
      expect: { outcome: asked, approvals: 0 }
    - say: 嗯……
      expect: { outcome: asked, tickets: 0 }
    - say: T恤
      expect: { outcome: asked }
    - say: 尺码小了
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: 连续两次不清楚就转人工
  steps:
    - say: A1003 我要退货
      expect: { outcome: asked, approvals: 0 }
    - say: 嗯……
    - say: 嗯……
      expect: { outcome: handed_off, approvals: 0, tickets: 1 }
