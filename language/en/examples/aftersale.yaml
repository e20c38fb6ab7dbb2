# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

refund: |
  i want a refund
  please refund it
  can this order be refunded
  can i get a refund
  request a refund for me
  refund

return: |
  i want to return it
  can i return this
  start a return
  return

exchange: |
  i want to exchange it
  it's too small

fault: |
  it arrived broken
  it's broken
  an item is missing
  send a replacement

compensation: |
  i want compensation

case_status: |
  where is my refund
