# xiaoer eval 会逐句发送 say，并核对 expect。换成自己的资料后，请同步修改这里。
name: 常见问题、商品和订单
user: user_123
steps:
  - say: 多少钱包邮
    expect: { outcome: answered, contains: 59 元, cites: true }
  - say: 马克杯多少钱
    expect: { contains: 39 }
  - say: 订单 A1001 到哪了
    expect: { contains: ZT100001 }
