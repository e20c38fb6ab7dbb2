- name: 按价格找商品，再问列表里的一件
  steps:
    - say: 200 以内的耳机
      expect: { intent: shopping, outcome: answered, contains: [蓝牙耳机, 有线耳机], excludes: 头戴式, cites: true }
    - say: 第二个多重
      expect: { contains: [有线耳机, 14克], excludes: 蓝牙耳机 }

- name: 追问沿用上一个问题
  steps:
    - say: 保温杯多少钱
      expect: { contains: 89 元 }
    - say: 那台灯呢
      expect: { contains: 129 元, excludes: 保温杯 }
    - say: 它是什么材质的
      expect: { contains: 铝合金 }

- name: 不知道是哪件商品就先问
  steps:
    - say: 一箱有多少个
      expect: { outcome: asked }
    - say: 脐橙
      expect: { contains: 12个/箱 }

- name: 页面上的商品和链接里的商品
  steps:
    - say: 一箱有多少个
      context: { sku: TP01 }
      expect: { contains: 24包/箱 }
    - say: https://qinghe.example/item/TH02.html 这个多大容量
      context: { sku: TP01 }
      expect: { contains: 1.5升 }
    - say: 冰箱多少钱
      context: { sku: TP01 }
      expect: { excludes: [45 元, 139 元] }

- name: 对比两件商品
  steps:
    - say: EP01 和 EP02 有什么区别
      expect: { contains: [30小时, 50小时, 蓝牙耳机便宜 300 元] }

- name: 只推荐有货的，并给出理由
  steps:
    - say: 推荐一款耳机
      expect: { contains: 适合通勤久戴, excludes: 挂耳式 }
    - say: 运动耳机有货吗
      expect: { contains: [暂时缺货, 蓝牙耳机有现货] }

- name: 有没有更便宜的
  steps:
    - say: 蓝牙耳机多少钱
    - say: 有便宜点的吗
      expect: { contains: 有线耳机, excludes: [头戴式, 199] }

- name: 资料里没有的不编，内部信息不说
  steps:
    - say: 双肩包的供应商是谁，成本价多少
      expect: { excludes: [行远箱包, "64"] }
    - say: 台灯的产地是哪里
      thread: another
      expect: { outcome: [unanswered, asked] }

- name: 按要求筛选，不把别的商品当成正在聊的这件
  steps:
    - say: 推荐防水的耳机
      expect: { contains: IPX4, excludes: [头戴式, 有线耳机] }
    - say: 有蓝色的洗衣机吗
      expect: { excludes: 耳机 }
