# Read by staff, not by customers.
operations.alert.error_rate: In the last {minutes} minutes a step failed in {failed} of {turns} turns. Their traces name the step.
operations.alert.latency: In the last {minutes} minutes the slowest 5% of replies took {seconds} seconds or more.
operations.alert.ticket_backlog: "Tickets that nobody has picked up: {count}."
operations.alert.overdue_approvals: "Approvals that are overdue: {count}."
operations.alert.canary_rolled_back: "Canary release {release} was rolled back. It was clearly worse than release {live} in: {figures}."
operations.figure.resolution: resolution
operations.figure.handoff: hand-off rate
operations.figure.satisfaction: satisfaction
operations.stand_in_name: Customer
operations.stand_in_phone: 202-555-0100
operations.stand_in_address: 1 Example Street
operations.column.week: Week (Monday)
operations.column.shop: Shop
operations.column.channel: Channel
operations.column.release: Release
operations.column.all: all
operations.column.conversations: Conversations
operations.column.resolution_rate: Resolution rate
operations.column.handoff_rate: Hand-off rate
operations.column.satisfaction: Satisfaction
operations.column.ratings: Ratings
operations.column.turns: Turns
operations.column.latency_p50_ms: Median latency (ms)
operations.column.latency_p95_ms: P95 latency (ms)
operations.column.tokens: Tokens
operations.column.cost: Model cost
operations.column.cost_per_conversation: Cost per conversation
operations.column.without_model_rate: Share without a model
operations.column.handed_off: Handed off
operations.column.thumbed_down: Thumbed down
operations.column.unanswered: Unanswered
operations.column.came_back: Came back in 24 hours
operations.column.resolved: Resolved
operations.column.remark: Remark
operations.column.provisional: provisional
operations.column.sample: includes sample traffic
