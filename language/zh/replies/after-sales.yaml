order.unpaid: 待付款
order.paid: 已付款，待发货
order.shipped: 已发货
order.delivered: 已签收
order.cancelled: 已取消
order.refunded: 已退款
order.status:
  text: 您的订单 {order}（{goods}）{status}。
  short: "{order} {status}。"
order.status_bare: 订单 {order} {status}。
order.placed_on: 下单时间是{time}。
order.delivered_on: 签收日期是{date}。
order.parcels:
  text: 物流单号：{parcels}。
  short: "{parcels}。"
order.no_parcel: 我这边暂时查不到物流单号。
order.event: 最新物流（{time}）：{event}。
order.eta: 预计{eta}送达。
order.eta_missed: 原定{eta}送达，目前还没有签收记录。
order.charged: 实付 {amount}。
order.partly_refunded: 其中已退 {amount}。
order.as_of: 以上是截至{time}的记录。
order.field_status: 状态
order.field_amount: 实付
order.field_parcels: 物流
order.field_eta: 预计送达
order.label: "{order} {goods}（{status}）"
order.which: 请问是哪个订单？
order.this_one: 您说的是这个订单吗？
order.or_another: 不在其中的话，请直接发订单号。
order.none: 您的账号下还没有查到订单。如果是用别的账号或在其他平台买的，请把订单号和下单手机号一起发给我。
order.not_found:
  text: 您的账号下没有查到这个订单，请核对订单号。如果是在其他平台买的，可以再发一下下单手机号，我来核对。
  short: 没有查到这个订单，请核对订单号。
order.may_be_new: 我这边的订单更新到{time}，之后下的单暂时查不到。
order.unavailable: 抱歉，订单系统暂时连不上，现在查不了，请稍后再试。
order.not_here: 为保护您的隐私，这里不能查询或办理订单。请私聊我，或登录{shop}后联系客服。
order.prove: 为保护隐私，请把订单号和下单时的完整手机号一起发给我，核对后就能办理。
order.prove_phone: 为保护隐私，请再发一下这个订单下单时的完整手机号。
order.wrong_proof: 订单号和手机号没有核对上，请检查后再发一次。
order.locked: 核对次数太多了，请 24 小时后再试，或登录后查询。
order.linked: 绑定成功，现在可以直接查询和办理您的订单了。
order.already_linked: 您已经登录，不需要再绑定。
order.bad_code: 这个绑定码无效或已过期，请重新获取。

order.may_unshipped: 订单 {order} 还没发货，可以申请{type}。
order.may_in_transit: 订单 {order} 已发货、还没签收，可以申请{type}：我们先拦截快递，拦不住的话请您拒收。
order.may_in_window: 订单 {order} 的{items}还在 {days} 天退换期内（到{until}），可以申请{type}。
order.may_fault: 很抱歉。订单 {order} 的商品有问题的话，可以申请补发、退款或退换货。
order.may_request: 订单 {order} 可以申请{type}。
order.may_get_back: 可退金额 {amount}。
order.may_get: 面额 {amount}。
order.see_policy: 依据：《{title}》。
order.staff_fault: 订单 {order} 的商品有问题，不受无理由退换的限制，{type}需要人工客服为您核实处理。
order.staff_unknown_amount: 我查不到订单 {order} 里这件商品的实付金额，{type}需要人工客服核实。
order.staff_unknown_delivery: 我查不到订单 {order} 的签收日期，{type}需要人工客服核实。
order.staff_unknown_refunds: 订单 {order} 之前有过几笔退款，还能退多少需要人工客服核对。
order.refused_window: 抱歉，订单 {order} 已超过 {days} 天退换期（{until}截止），不能无理由{type}了。
order.refused_category: 抱歉，订单 {order} 的商品属于{category}类，不支持无理由{type}。
order.unless_faulty: 如果商品有质量问题，请告诉我具体情况，我请人工客服为您处理。
order.is_faulty: 商品有质量问题
order.refused_status: 订单 {order} 目前的状态是“{status}”，不能申请{type}。
order.refused_nothing_left: 订单 {order} 的这部分商品已经没有可退的金额了。
order.not_received: 如果您没有收到，请先看看驿站、快递柜或是否有人代收。还是找不到的话，需要我请人工客服向快递核实吗？
order.exchange_later: 签收后就可以申请换货。
order.reorder: 还没发货，可以取消后重新下单。
order.ask_carrier: 您可以联系快递公司改派，或者回复“转人工”请客服协助。
order.offer_refund: 需要我帮您申请吗？
order.offer_return: 需要我帮您申请吗？
order.offer_exchange: 需要我帮您申请吗？
order.offer_reship: 需要我帮您申请吗？
order.offer_cancel: 需要我帮您取消订单吗？
order.offer_change_address: 需要现在修改吗？
order.offer_note: 需要现在添加吗？
order.offer_invoice: 需要现在申请吗？
order.offer_coupon: 需要我帮您申请吗？
order.offer_chase: 需要我帮您催一下吗？
order.accept_refund: 帮我申请退款
order.accept_return: 帮我申请退货
order.accept_exchange: 帮我申请换货
order.accept_reship: 帮我申请补发
order.accept_cancel: 帮我取消订单
order.accept_change_address: 帮我修改地址
order.accept_note: 帮我添加备注
order.accept_invoice: 帮我开发票
order.accept_coupon: 帮我申请补偿券
order.accept_chase: 帮我催单
# What the shop's documents are searched for, to cite beside a verdict.
order.policy_refund: 退款政策 未发货 已发货未签收的订单申请退款
order.policy_return: 退货政策 七天无理由退货的期限和条件
order.policy_exchange: 换货政策 换货的期限和条件
order.policy_reship: 商品破损 少发漏发 补发
order.policy_dispatch: 下单后多久发货
order.policy_cancel: 取消订单 未发货退款

case.type_refund: 退款
case.type_return: 退货
case.type_exchange: 换货
case.type_reship: 补发
case.type_cancel: 取消订单
case.type_change_address: 修改地址
case.type_note: 添加备注
case.type_invoice: 开发票
case.type_coupon: 补偿券
case.type_chase: 催单
case.opened:
  text: 已为订单 {order} 提交{type}申请，售后单号 {case}。
  short: "{order} 的{type}申请已提交，单号 {case}。"
case.opened_chase: 我已记下催单（{case}），客服会跟进，有进展在这里告诉您。
case.items: 商品：{items}。
case.amount: 金额 {amount}。
case.new_address: 新地址：{address}。
case.title: 抬头：{title}。
case.email: 接收邮箱：{email}。
case.wanted: 换成：{wanted}。
case.note: 备注：{note}。
case.intercept:
  text: 包裹已经发出，审核通过后我们会拦截快递，如果仍然送到，请您拒收。
  short: 包裹送到请拒收。
case.under_review:
  text: 申请正在等待人工审核，结果会在这里通知您。
  short: 等待审核。
case.approved_at_once: 已自动审核通过，进展会在这里通知您。
case.then_send_back: 请等审核通过后再寄回商品。
case.address: 寄回地址：{address}。
case.no_address: 寄回地址请回复“转人工”向客服索取。
case.exists: 这个申请之前已经提交过了。
case.heading: 订单 {order} 的{type}申请（售后单号 {case}）
case.requested: 正在等待人工审核，有结果会马上通知您。
case.chasing: 已记录，客服正在跟进。
case.reviewed: 已审核通过。
case.send_back: 已审核通过，请寄回商品，寄出后把快递单号发给我。
case.sent_back: 已登记寄回，我们收到并验货后会通知您。
case.inspected: 已验货通过。
case.will_pay: 接下来办理退款，金额 {amount}，办好后会通知您。
case.will_do: 正在为您办理，办好后会通知您。
case.refunded: 已退款 {amount}，到账时间以支付渠道为准。
case.done: 已办理完成。
case.rejected: 未能通过。
case.withdrawn: 已撤销。
case.stopped: 订单 {order} 的状态或可退金额有了变化，{type}申请（售后单号 {case}）没有执行。如仍有需要，请重新申请或回复“转人工”。
case.refused: 抱歉，订单 {order} 的{type}申请（售后单号 {case}）被订单系统退回，没有办成。我们已通知客服，您也可以回复“转人工”。
case.staff_message: 客服说明：{message}
case.label: "{case} {order} {type}"
case.none: 您目前没有在这里提交过售后申请。
case.none_for_order: 这个订单还没有在这里提交过售后申请。
case.request_first: 请先在这里申请，审核通过后再寄回。
case.not_found: 您名下没有查到这个售后单，请核对单号。
case.none_to_withdraw: 好的。您目前没有需要撤销的申请。
case.which_withdraw: 您有几个申请在处理中，要撤销哪一个？
case.confirm_withdraw: 您是要撤销订单 {order} 的{type}申请（{case}）吗？
case.accept_withdraw: 撤销 {case}
case.too_late: 这一步已经不能自助撤销了，需要的话请回复“转人工”。
case.which_parcel: 这个包裹是哪个售后单的？
case.parcel_noted: 已为售后单 {case} 记下寄回单号 {tracking}，我们收到并验货后会通知您。
case.parcel_too_early: 请等到通知寄回后，再把快递单号发给我。
case.details_noted: 好的，已补充到售后单 {case}，审核结果会在这里通知您。

flow.reship: 商品问题
flow.ask_items: 订单 {order} 里有几件商品，您要办理哪一件？
flow.ask_faulty_items: 很抱歉。订单 {order} 里是哪件商品有问题？
flow.all_items: 全部商品
flow.ask_reason: 请问是什么原因呢？比如尺码不合适、不喜欢或者质量问题。
flow.ask_return_reason: 退订单 {order} 的{items}，请问是什么原因呢？比如不合适、不喜欢或者质量问题。
flow.ask_quantity: 您买了{items}，其中有几件有问题？
flow.ask_problem: 请简单说一下遇到了什么问题。
flow.ask_remedy: 很抱歉给您添麻烦了。您希望怎么处理？
flow.ask_wanted: 您想换成什么尺码、颜色或款式？
flow.ask_address: 请发一下新的完整收货地址，需要换收件人的话带上姓名和电话。
flow.ask_note: 您想备注什么内容？
flow.ask_invoice_type: 发票开给个人还是公司？
flow.ask_title: 请发一下发票抬头（公司全称），税号和接收邮箱可以一起发。
flow.ask_tax_number: 请发一下公司的税号（一般是 18 位）。
flow.ask_email: 请发一下您的邮箱。
flow.ask_phone: 请发一下您的手机号。
flow.unclear: 抱歉，这个回答我没能识别。
flow.correct: 要更正刚才的{flow}申请吗？请把完整的内容再发一次，原来的申请会撤销。
flow.back_to: 我们继续刚才的{flow}：
flow.next_order: 接下来是订单 {order}：
flow.stopped: 好的，{flow}先不办了，没有提交任何申请。
flow.yes: 确认
flow.no: 不用了
flow.offer: 需要我帮您办理{flow}吗？
