# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

invoice: |
  我要开发票
  帮我开发票
  开个发票
  这个订单能开发票吗
  开发票

invoice_policy: |
  可以开专票吗
  发票多久能开
  是电子发票吗
