- name: 一句话说全，办到结束
  steps:
    - say: 帮我把 A1002 的地址改成上海市浦东新区世纪大道100号
      expect: { outcome: pending_approval, contains: [新地址：上海市浦东新区世纪大道100号], approvals: 1 }
    - review: approve
      expect: { contains: AS-10001, approvals: 0 }
    - case: done
      expect: { contains: 已办理完成 }

- name: 只问缺的信息
  steps:
    - say: A1002 我要改地址
      expect: { outcome: asked, approvals: 0 }
    - say: 上海市浦东新区世纪大道100号
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: 更正订单号
  steps:
    - say: A1001 我要改地址
    - say: 不对，是 A1002
      expect: { outcome: asked }
    - say: 上海市浦东新区世纪大道100号
      expect: { outcome: pending_approval, contains: A1002, approvals: 1 }

- name: 中途问别的，再回来
  steps:
    - say: A1002 我要改地址
      expect: { outcome: asked, approvals: 0 }
    - say: 你们的客服几点上班？
      expect: { outcome: asked, contains: 我们继续 }
    - say: 上海市浦东新区世纪大道100号
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: 中途不办了
  steps:
    - say: A1002 我要改地址
      expect: { outcome: asked, approvals: 0 }
    - say: 算了
      expect: { outcome: answered, contains: 没有提交, approvals: 0 }

- name: 办到一半提出第二件事
  steps:
    - say: A1002 我要改地址
      expect: { outcome: asked, approvals: 0 }
    - say: 先帮我给 A1004 开个人发票
      expect: { contains: [AS-10001, 我们继续], approvals: 1 }
    - say: 上海市浦东新区世纪大道100号
      expect: { outcome: pending_approval, contains: AS-10002, approvals: 2 }

- name: 第二天回来接着办
  steps:
    - say: A1002 我要改地址
      expect: { outcome: asked, approvals: 0 }
    - wait: 1d
    - say: 上海市浦东新区世纪大道100号
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: 答得不清楚，再问一次
  steps:
    - say: A1002 我要改地址
      expect: { outcome: asked, approvals: 0 }
    - say: 嗯……
      expect: { outcome: asked, tickets: 0 }
    - say: 上海市浦东新区世纪大道100号
      expect: { outcome: pending_approval, contains: AS-1000, approvals: 1 }

- name: 连续两次不清楚就转人工
  steps:
    - say: A1002 我要改地址
      expect: { outcome: asked, approvals: 0 }
    - say: 嗯……
    - say: 嗯……
      expect: { outcome: handed_off, approvals: 0, tickets: 1 }
