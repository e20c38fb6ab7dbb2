# Read by staff, not by customers.
operations.alert.error_rate: 最近 {minutes} 分钟的 {turns} 轮对话中，有 {failed} 轮出错。请在对话记录里查看失败的步骤。
operations.alert.latency: 最近 {minutes} 分钟回复变慢，最慢的 5% 用时 {seconds} 秒以上。
operations.alert.ticket_backlog: 有 {count} 张工单还没有人接手。
operations.alert.overdue_approvals: 有 {count} 项审批已经超时。
operations.alert.canary_rolled_back: 灰度版本 {release} 的{figures}明显差于版本 {live}，已自动回滚。
operations.figure.resolution: 解决率
operations.figure.handoff: 转人工率
operations.figure.satisfaction: 满意度
operations.stand_in_name: 某某
operations.stand_in_phone: "13800000000"
operations.stand_in_address: 示例市示例区示例路1号
operations.column.week: 周（周一）
operations.column.shop: 店铺
operations.column.channel: 渠道
operations.column.release: 版本
operations.column.all: 全部
operations.column.conversations: 对话数
operations.column.resolution_rate: 解决率
operations.column.handoff_rate: 转人工率
operations.column.satisfaction: 满意度
operations.column.ratings: 评价数
operations.column.turns: 轮数
operations.column.latency_p50_ms: 耗时中位数（毫秒）
operations.column.latency_p95_ms: 耗时 P95（毫秒）
operations.column.tokens: Token 数
operations.column.cost: 模型费用
operations.column.cost_per_conversation: 每次对话费用
operations.column.without_model_rate: 未用模型的比例
operations.column.handed_off: 转人工
operations.column.thumbed_down: 被点踩
operations.column.unanswered: 未答上
operations.column.came_back: 24 小时内再问
operations.column.resolved: 已解决
operations.column.remark: 备注
operations.column.provisional: 尚未定稿
operations.column.sample: 含示例数据
