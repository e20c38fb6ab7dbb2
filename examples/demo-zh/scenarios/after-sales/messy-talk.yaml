- name: 带语气词的提问不会发起退款
  steps:
    - say: A1002 到哪了
    - say: 不想要了可以退么
      expect: { contains: "89", approvals: 0 }
    - say: 可以退款嘛~
      expect: { contains: "89", approvals: 0 }
    - say: 行，退
      expect: { outcome: pending_approval }

- name: 客套话不改变意思
  steps:
    - say: 咨询一下，帮我退A1002，麻烦了
      expect: { outcome: pending_approval, approvals: 1 }
    - say: 我反悔了，还是要的
      expect: { contains: 已撤销, approvals: 0 }

- name: 一句话改地址
  steps:
    - say: A1002 改地址到上海市浦东新区张江路88号
      expect: { outcome: pending_approval, contains: 张江路88号 }
    - say: 不对，是98号
      expect: { outcome: asked }
    - say: 上海市浦东新区张江路98号
      expect: { contains: [已撤销, 张江路98号], approvals: 1 }

- name: 按状态挑订单
  steps:
    - say: 我要退款
    - say: 没发货的那个
      expect: { outcome: pending_approval, contains: A1002 }

- name: 两个订单一起退
  steps:
    - say: A1001 和 A1002 都退款
      expect: { contains: [A1001, A1002], approvals: 2 }

- name: 除了一件都退
  steps:
    - say: A1003 除了袜子其他都能退吗
      expect: { contains: "79", approvals: 0 }
    - say: 好
      expect: { outcome: asked }
    - say: 不喜欢
      expect: { contains: 纯棉T恤, excludes: 运动袜 }

- name: 退货改成换货
  steps:
    - say: A1003 退T恤，尺码小了
      expect: { outcome: pending_approval }
    - say: 改成换货吧
      expect: { contains: 已撤销, approvals: 0 }
    - say: 大一码
      expect: { contains: [纯棉T恤, 大一码], approvals: 1 }

- name: 说过的故障不用再说
  steps:
    - say: 台灯不亮了
      expect: { outcome: asked }
    - say: 能换吗
      expect: { contains: 人工, excludes: 超过 }

- name: 只退一半
  steps:
    - say: 车厘子烂了好几个
    - say: 退一半钱吧
      expect: { outcome: pending_approval, contains: "79" }

- name: 问怎么处理故障的方法，不问订单
  steps:
    - say: 耳机只有一边有声音怎么重置
      expect: { outcome: answered, cites: true, excludes: A1001 }

- name: 显示签收却没收到
  steps:
    - say: A1003 没收到货啊
      expect: { contains: 驿站, tickets: 0 }
    - say: 好的
      expect: { outcome: handed_off }

- name: 物流不动就问要不要催
  steps:
    - say: A1001 物流三天没更新了
      expect: { suggests: 催单 }
    - say: 好
      expect: { contains: 已记下催单 }

- name: 隔一句再补邮箱
  steps:
    - say: A1002 开个人发票
    - say: 谢谢
    - say: 对了邮箱是 lin@example.com
      expect: { contains: 已补充, approvals: 1 }

- name: 寄回地址和单号
  steps:
    - say: A1003 退T恤，尺码小了
    - review: approve
    - say: 寄到哪里
      expect: { contains: 青禾路 }
    - say: 单号 773012345678901
      expect: { contains: [已为售后单, "773012345678901"] }

- name: 按序号选几件，说不出原因也能退
  steps:
    - say: A1003 我要退货
    - say: 1和2
    - say: 没什么原因
      expect: { contains: "108", approvals: 1 }

- name: 说错了要办的事，原来的申请撤销
  steps:
    - say: A1002 退款
    - say: 不对，我是要改地址
      expect: { contains: 已撤销, outcome: asked, approvals: 0 }

- name: 补充另一件事，原来的申请还在
  steps:
    - say: A1002 退款
    - say: 不对，还要开发票
      expect: { outcome: asked, approvals: 1 }
