wrote_samples: |
  已在 {folder} 建好店铺。请把示例换成你自己的资料：

    shop.yaml      店名、工作时间、退货规则
    knowledge/     常见问题表格和政策文档
    products.csv   商品
    orders.csv     订单；也可以删掉它，把平台导出的文件放进 orders/
    scenarios/     用来检查回答的对话，运行 xiaoer eval {folder}
kept_files: |
  {folder} 里已有店铺资料，因此只添加了 shop.yaml，其他文件都没有改动。
next: |-
  接下来：

    xiaoer chat {folder}    在终端里试聊
    xiaoer check {folder}   上线前检查
    xiaoer serve {folder}   启动服务
