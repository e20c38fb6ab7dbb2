products.facts: "{name}：{facts}。"
products.fact_separator: ；
products.attribute: "{label} {value}"
products.price: 售价 {price}
products.in_stock:
  text: 有现货，库存 {stock} 件
  short: 有现货
products.sold_out: 暂时缺货
products.not_listed: 其余的问题，商品资料里没有写明。
products.described: "{name}的商品介绍里写着：{description}。"
products.entry: "{position}. {name}：{facts}"
products.found: 为您找到这些相关商品：
products.found_some: 共有 {total} 件相关商品，先看这几件：
products.recommended:
  text: 为您推荐这些商品：
  short: 推荐：
products.none_in_range: 这个价位暂时没有合适的商品，价格最接近的是：
products.none_in_stock: 抱歉，符合条件的商品暂时缺货：
products.no_others: 抱歉，暂时没有其他符合条件的商品。
products.lowest_price: 这已经是同类商品里价格最低的了。
products.fact_not_listed: 抱歉，{name}的商品资料里没有写明这一点。
products.not_sold: 抱歉，{shop}的商品和资料里都没有找到这个。
products.categories: 店里有{categories}等商品。
products.return_days: "{names}属于{category}类，签收后 {days} 天内可以无理由退货。"
products.no_returns: "{names}属于{category}类，不支持无理由退货。有质量问题的不受此限。"
products.alternative: 同类的{name}有现货，可以看看。
products.compared: 对比如下：
products.cheaper_by: "{name}便宜 {difference}。"
products.unknown_value: 未注明
products.which: 请问您问的是哪件商品？可以告诉我名称、编号，或者发商品链接。
products.which_of: 请问您问的是哪一款：{names}？
products.which_two: 请问您想对比哪两件商品？请把两件的名称或编号一起发给我。
products.label_price: 价格
products.label_stock: 库存
products.label_sku: 编号
