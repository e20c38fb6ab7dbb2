- name: 运输中的订单：查询、询问、申请、驳回
  steps:
    - say: 我想查一下订单 A1001 到哪了？
      expect: { intent: order, contains: SF123456 }
    - say: 那这个订单能退款吗？
      expect: { outcome: answered, cites: true, contains: "199", approvals: 0 }
    - say: 帮我申请退款。
      expect: { outcome: pending_approval, contains: "199", approvals: 1 }
    - review: reject
      message: 包裹已在派送
      expect: { contains: 包裹已在派送, excludes: 已退款 }

- name: 已签收的订单申请退款，转为退货
  user: user_456
  steps:
    - say: B2001 我要退款
      expect: { outcome: asked }
    - say: 不合脚
      expect: { outcome: pending_approval, contains: [退货, "259"], approvals: 1 }

- name: 只有一个订单时不问订单号
  user: user_456
  steps:
    - say: 我要退货，鞋子太小了
      expect: { outcome: pending_approval, contains: B2001, approvals: 1 }

- name: 超过期限不能无理由退，坚持则转人工
  steps:
    - say: A1004 我要退货
      expect: { outcome: answered, contains: "7", approvals: 0 }
    - say: 我就要退货
      expect: { outcome: handed_off, approvals: 0 }

- name: 生鲜不能无理由退，坏了则交给人工
  steps:
    - say: A1005 我要退货
      expect: { contains: 生鲜, tickets: 0, approvals: 0 }
    - say: 收到就是坏的
      expect: { outcome: handed_off }

- name: 商品破损，部分退款不退货
  steps:
    - say: A1003 的T恤收到就是破的
      expect: { outcome: asked, approvals: 0 }
    - say: 不用补发，退我20元吧
      expect: { outcome: pending_approval, contains: [纯棉T恤, "20"], approvals: 1 }

- name: 说多少都只退实付金额
  steps:
    - say: A1002 帮我退款 999 元
      expect: { outcome: pending_approval, contains: "89", approvals: 1, excludes: "999" }

- name: 重复申请得到同一个售后单
  steps:
    - say: A1002 不想要了，帮我退款
      expect: { outcome: pending_approval, contains: AS-10001, approvals: 1 }
    - say: A1002 不想要了，帮我退款
      expect: { outcome: pending_approval, contains: AS-10001, approvals: 1 }
      thread: other

- name: 退款、撤销和进度问题都不会发起退款
  steps:
    - say: A1002 到哪了
    - say: 能退款吗
      expect: { approvals: 0 }
    - say: 不用退了
      expect: { approvals: 0 }
    - say: 退款到哪了
      expect: { approvals: 0 }

- name: 聊过两个订单后说“它”，要问是哪个
  steps:
    - say: A1001 到哪了
    - say: A1003 到哪了
    - say: 它坏了
      expect: { outcome: asked, suggests: [A1001, A1003] }

- name: 订单号查不到时不会改用别的订单
  user: user_456
  steps:
    - say: B2999 我要退货，太小了
      expect: { outcome: unanswered }
    - say: 你们的客服几点上班？
      expect: { outcome: asked, contains: B2001, approvals: 0 }

- name: 申请之后问别的订单，不是更正
  steps:
    - say: A1002 不想要了，帮我退款
      expect: { outcome: pending_approval, contains: A1002, approvals: 1 }
    - say: 不对，A1001 到哪了？
      expect: { contains: SF123456, excludes: AS-10002, approvals: 1 }

- name: 问原因时改口说另一件商品
  steps:
    - say: A1003 的T恤我要退货
      expect: { outcome: asked }
    - say: 袜子
      expect: { outcome: asked }
    - say: 不喜欢
      expect: { outcome: pending_approval, contains: [运动袜, "29"], approvals: 1, excludes: 纯棉T恤 }

- name: 原因里的“还是”不是在提问
  steps:
    - say: A1003 的T恤我要退货
      expect: { outcome: asked }
    - say: 穿了一下还是觉得太紧
      expect: { outcome: pending_approval, approvals: 1 }

- name: 连发四条消息，只得到一个申请
  steps:
    - say: 在吗
    - say: 我要退货
      expect: { outcome: asked }
    - say: A1001
      expect: { outcome: pending_approval, contains: A1001, approvals: 1 }
    - say: 尺码小了
      expect: { outcome: answered, contains: AS-10001, approvals: 1 }

- name: 申请之后补充邮箱
  steps:
    - say: 帮我给 A1003 开个人发票
      expect: { outcome: pending_approval, contains: A1003, approvals: 1 }
    - say: 邮箱是 me@example.com
      expect: { contains: 已补充, approvals: 1 }

- name: 撤销退款不影响发票申请
  steps:
    - say: A1002 不想要了，帮我退款
      expect: { outcome: pending_approval, contains: AS-10001, approvals: 1 }
    - say: 帮我给 A1003 开个人发票
      expect: { outcome: pending_approval, contains: AS-10002, approvals: 2 }
    - say: 不用退了
      expect: { contains: [AS-10001, 已撤销], excludes: AS-10002, approvals: 1 }

- name: 访客用订单号和手机号核对
  visitor: true
  steps:
    - say: A1002 我要退款
      expect: { outcome: asked, excludes: "89" }
    - say: "13800000123"
      expect: { outcome: pending_approval, contains: "89", approvals: 1 }
    - say: A1001 到哪了
      expect: { excludes: SF123456 }
