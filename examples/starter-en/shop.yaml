# yaml-language-server: $schema=../../schema/shop.schema.json
# Every key is optional. Edits take effect when you save, with no restart.

# Conversations and tickets are stored under this id, so keep it once you are live.
id: starter
name: My Shop
language: en
timezone: America/New_York
currency: USD

# When your staff work. Until it is set, customers are promised no waiting time.
# hours: "09:00-18:00"

policy:
  # Counted from the day after delivery. Keep the text in knowledge/ in line with it.
  return_days: 7
  # category_days: { Electronics: 15 }
  # return_address: Name, phone, address

# By default, staff approve every refund.
# approvals: { auto_approve_under: 20 }

# Orders come from orders.csv, or from platform exports in orders/. Name any title or status that is not recognised:
# exports:
#   columns: { order_id: Reference, order_amount: Grand total }
#   statuses: { shipped: [Dispatched] }

# Or read orders from your own server. Write secrets as environment variables.
# commerce:
#   url: https://shop.example/xiaoer
#   token: ${SHOP_TOKEN}
