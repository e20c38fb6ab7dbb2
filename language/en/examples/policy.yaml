# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

payment: |
  what payment methods do you accept

carrier: |
  which courier do you use

shipping_fee: |
  is shipping free
  how much is shipping

shipping_time: |
  how long does delivery take

shipping_area: |
  do you ship abroad

return_policy: |
  what is your return policy
  who pays for return shipping
  how long do refunds take

warranty: |
  how long is the warranty
  do you offer overseas warranty

shop_info: |
  what are your opening hours
