- name: 要人工就给工单，客服结单后机器人继续回答
  steps:
    - { say: 我要人工客服, expect: { intent: handoff, outcome: handed_off, contains: T-, tickets: 1 } }
    - { say: 发什么快递, expect: { outcome: answered, cites: true } }
    - { staff: 您好，我来帮您。 }
    - { say: 包邮吗, expect: { outcome: with_staff } }
    - { close: true }
    - { say: 包邮吗, expect: { outcome: answered, tickets: 0 } }

- name: 字面像转人工的话不开工单
  steps:
    - { say: 这是人工草坪吗, expect: { tickets: 0 } }
    - { say: 不用转人工, expect: { tickets: 0 } }
    - { say: 我不是投诉, expect: { tickets: 0 } }
    - { say: 纯棉T恤穿了会过敏吗, expect: { tickets: 0 } }

- name: 一次不满先询问，连续两次转人工
  steps:
    - { say: 太慢了, expect: { suggests: 人工, tickets: 0 } }
    - { say: 真的很失望, expect: { outcome: handed_off } }

- name: 连续两次没解决转人工
  steps:
    - { say: 你们支持海外保修吗, expect: { outcome: unanswered, tickets: 0 } }
    - { say: 我问的不是这个, expect: { outcome: handed_off } }

- name: 愤怒和高风险的事立即转人工
  steps:
    - { say: 你们就是骗子, expect: { outcome: handed_off } }
    - { say: 吃了你们的车厘子拉肚子, thread: health, expect: { outcome: handed_off } }
    - { say: 再不处理我就打12315, thread: regulator, expect: { outcome: handed_off, tickets: 3 } }
