- name: 查单、退款、审批、偏好、答不上来、转人工
  steps:
    - say: 我想查一下订单 A1001 到哪了？
      expect: { intent: order, outcome: answered, contains: [已发货, SF123456, 预计] }
    - say: 那这个订单能退款吗？
      expect: { intent: aftersale, contains: A1001, cites: true, approvals: 0 }
    - say: 帮我申请退款。
      expect: { outcome: pending_approval, contains: 199, excludes: 已退款, approvals: 1 }
    - review: approve
      expect: { contains: AS-10001, approvals: 0 }
    - say: 以后回答我尽量短一点。
      expect: { outcome: answered }
    - thread: second
      say: 你好
      expect: { max_length: 20 }
    - say: 你们支持海外保修吗？
      expect: { outcome: unanswered, cites: false, suggests: 人工, tickets: 0 }
    - say: 我要人工客服
      expect: { intent: handoff, outcome: handed_off, contains: [T-10001, 预计], tickets: 1 }

- name: 同一段对话，换种说法
  steps:
    - say: a1001这单快递走到哪儿啦
      expect: { intent: order, contains: SF123456 }
    - say: 这单还可以退钱不
      expect: { contains: A1001, cites: true, approvals: 0 }
    - say: 那给我退了吧
      expect: { outcome: pending_approval, approvals: 1 }
    - review: reject
      message: 包裹已在派送中
      expect: { contains: 包裹已在派送中, approvals: 0 }
    - say: 找个真人来
      expect: { outcome: handed_off }

- name: 别人的订单查不到
  user: user_456
  steps:
    - say: 订单 A1001 到哪了
      expect: { outcome: unanswered, excludes: [SF123456, 耳机, 199] }

- name: 没给订单号时列出本人的订单
  steps:
    - say: 我的订单到哪了
      expect: { outcome: asked, suggests: [A1001, A1002], excludes: B2001 }
    - say: A1001
      expect: { contains: SF123456 }
