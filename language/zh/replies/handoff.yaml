handoff.offer: 需要我帮您转人工客服吗？
handoff.suggestion: 转人工客服
handoff.sorry: 很抱歉给您带来不好的体验。
handoff.unresolved: 抱歉，这个问题我没能帮您解决。
handoff.opened:
  text: 已为您转接人工客服，工单号 {ticket}。之前的对话已一并转交，您不用重复。
  short: 已转人工，工单号 {ticket}。
handoff.already_open: 您的消息已记入工单 {ticket}，由人工客服处理。
handoff.wait_unknown: 客服看到后会在这里回复您。
handoff.wait_minutes: 预计 {minutes} 分钟内回复。
handoff.wait_until: 预计 {due} 前回复。
handoff.wait_closed: 现在是非工作时间，客服 {opens} 上班，预计 {due} 前在这里回复您，回来就能看到。
handoff.wait_overdue: 抱歉让您久等，已超过预计时间，工单已加急。
handoff.contact: 您也可以通过 {contact} 联系我们。
handoff.leave_contact: 如果不方便回来查看，可以留下手机号或邮箱。
handoff.closed: 工单 {ticket} 已处理完毕。还有问题可以继续问我。

# The rest is for staff.
handoff.summary: 转人工原因：{reason}。客户最后说：“{words}”。
handoff.summary_orders: 涉及订单：{orders}。
handoff.reason.requested: 客户要求人工
handoff.reason.anger: 客户情绪激动
handoff.reason.negative: 客户连续表达不满
handoff.reason.unresolved: 连续未能解决
handoff.reason.failed_checks: 办理时连续未通过校验
handoff.reason.needs_staff: 需要人工判断
handoff.reason.guard: 回答未通过事实核对
handoff.reason.model_unavailable: 模型不可用且本地无法回答
handoff.reason.error: 系统处理出错
handoff.reason.supervised: 该渠道由人工回复
handoff.reason.taken_over: 客服主动接管
handoff.reason.complaint: 投诉
handoff.reason.disputed_amount: 金额争议
handoff.reason.legal: 涉及法律纠纷
handoff.reason.regulator: 提到监管部门
handoff.reason.press: 提到媒体曝光
handoff.reason.health: 涉及健康与人身安全
handoff.reason.financial: 涉及资金安全
handoff.reason.privacy: 涉及隐私
handoff.reason.risk_word: 命中店铺风险词
handoff.next.calm: 先致歉安抚，确认客户的诉求，再给出处理办法。
handoff.next.risk: 先核实情况并留存记录，请示负责人之前不要做承诺。
handoff.next.answer: 直接回答客户的问题；如果常被问到，补充到知识库。
handoff.next.order: 核对订单和客户提供的信息，再决定是否建立售后单。
handoff.next.ask: 看一下客户的原话，问清需要什么帮助。
