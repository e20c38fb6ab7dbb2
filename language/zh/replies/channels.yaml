channel.introduction: 您好，我是{shop}的智能客服小二。
channel.from_staff: 【人工客服】{text}
channel.pick: 回复数字即可选择：
channel.quoted: “{text}”
channel.you_can_say: 您可以回复{suggestions}。
channel.ask_rating: 请回复 1 到 5 为本次服务打分，5 分为非常满意。
channel.rated: 感谢您的评价。
channel.more: （未完，回复“继续”查看）
channel.still_working: 正在为您查询，请稍等片刻后回复“继续”查看结果。
channel.photo_lost: 抱歉，刚才的图片没能保存，客服看不到。请重发一次，或用文字说明。
# What a mention with no words is taken to say.
channel.bare_mention: 你好

# The rest is for staff.
notice.ticket.opened: 【{shop}】新工单 {ticket}
notice.ticket.message: 【{shop}】工单 {ticket} 有客户新消息
notice.ticket.overdue: 【{shop}】工单 {ticket} 已超时，还没有人接
notice.ticket.undelivered: 【{shop}】工单 {ticket} 的回复未送达
notice.ticket.closed: 【{shop}】工单 {ticket} 已关闭
notice.approval.requested: 【{shop}】{type}申请 {case} 待审批
notice.approval.reminder: 【{shop}】{type}申请 {case} 仍在等待审批
notice.approval.overdue: 【{shop}】{type}申请 {case} 审批已超时
notice.approval.decided: 【{shop}】{type}申请 {case} 已有结果
notice.case.changed: 【{shop}】{type}申请 {case}
notice.case.todo: 【{shop}】{type}申请 {case} 需要人工办理
notice.case.stalled: 【{shop}】{type}申请 {case} 未得到店铺系统的答复
notice.case.stopped: 【{shop}】{type}申请 {case} 已中止
notice.case.withdrawn: 【{shop}】{type}申请 {case} 已被客户撤回
notice.alert.raised: 【{shop}】客服系统告警
notice.test: 【{shop}】测试通知
notice.test_body: 通知已接通。新工单、待审批的申请和告警会发到这里。
notice.channel_down: 消息无法通过 {channel} 发出：{cause}
notice.target_down: 通知无法发到 {target}：{cause}
notice.not_connected: 飞书长连接没有连上，收不到消息：{cause}
notice.reason_normal: 原因：{reason}
notice.reason_high: 原因：{reason}（加急）
notice.customer: 客户：{user}（{channel}）
notice.public: 注意：这是群聊或身份未核实的会话，回复时不要写订单和个人信息。
notice.orders: 订单：{orders}
notice.due: 回复期限：{due}
notice.next_step: 建议：{step}
notice.brief: 摘要：{brief}
notice.words: 原话：“{words}”
notice.attachment_image: "[图片]"
notice.attachment_voice: "[语音]"
notice.attachment_other: "[附件]"
notice.held: 暂时发不出去，客户下次发消息时会自动补发。
notice.failed: 平台拒收了这条消息，请换个说法重发。
notice.items: 商品：{items}
notice.amount: 申请金额：{amount}
notice.paid: 订单实付：{paid}
notice.ground_unpaid: 依据：订单未付款
notice.ground_unshipped: 依据：订单未发货
notice.ground_in_transit: 依据：包裹在途
notice.ground_in_window: 依据：在退换期内
notice.ground_fault: 依据：客户反映商品有问题
notice.ground_discretion: 依据：没有对应的规则，请酌情处理
notice.ground_staff: 依据：由客服发起
notice.state: 状态：{state}
notice.state_requested: 待审批
notice.state_reviewed: 已同意，等待客户寄回
notice.state_sent_back: 客户已寄回，待验货
notice.state_inspected: 已验货
notice.state_refunded: 已退款
notice.state_done: 已完成
notice.state_rejected: 已拒绝
notice.state_withdrawn: 已撤回
notice.state_sending: 已同意，正在办理
notice.state_todo: 请在店铺后台办理，办完后标记完成
notice.state_stalled: 店铺系统没有答复，请核实后重试
notice.reviewer: 审批人：{reviewer}
notice.detail: "{name}：{value}"
notice.detail_reason: 客户理由
notice.detail_address: 新地址

desk.approve: 同意
desk.reject: 拒绝
desk.inspected: 验货通过
desk.done: 已办完
desk.retry: 重试
desk.close: 关闭工单
desk.console: 打开工作台
desk.how_to_reply: "在这条消息的话题里回复，内容会发给客户。以 # 开头或提及同事的消息不会发出。"
desk.recorded: 已记录
desk.not_allowed: 您不在审批人名单里。您的 open_id 是 {open_id}。
desk.too_late: 状态已经变了，这次操作没有生效。
desk.not_sent_closed: 工单已关闭，这条回复没有发给客户。
desk.not_sent_media: 只能把文字发给客户，这条回复没有发出。
desk.not_sent_long: 回复超过 {most} 字，没有发给客户。
