# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

order_status: |
  where is my order
  track my order
  has it shipped
  i'd like to check on order
  what's the tracking number

chase: |
  please hurry up my order
  why hasn't it shipped yet

cancel: |
  cancel my order
  can i cancel the order

change_address: |
  change my address
  i need to change the delivery address

note: |
  add a note to my order
