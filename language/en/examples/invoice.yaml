# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

invoice: |
  i need an invoice
  send me an invoice please
  invoice please
  please issue an invoice
  i need a receipt
  can you send me the invoice
  i'd like a company invoice
  invoice for my order
  email me the invoice
  i need a vat invoice for this order
  can i get an invoice for my order
  make the invoice out to my company
  i want a personal invoice
  request an invoice
  i need a tax invoice for expenses
  please put the invoice in the parcel
  here are my company details for the invoice
  could you issue an invoice for last month's order
  send a receipt to my email
  invoice for K30567
  #2419 invoice please
  send the receipt for 6693014428
  i need a vat invoice for B7782
  can you invoice M4930 to my company
  issue a tax invoice on order 18456
  T6071 receipt
  email me a pdf invoice for R1839
  could i have the bill for #5736
  invoice D3294 and D3310 please
  raise an invoice against ORD-71245
  W9508 needs an invoice for work
  personal invoice for P1673
  proof of purchase for C8441 please
  invioce for H2785
  please generate the invoice for 40918263
  can N6150 still be invoiced
  accounts want an invoice for #7097
  make out E3826 to the business
  i'd like an itemised receipt for G5912
  order J8364, gst invoice please
  need paperwork for L4703, an invoice will do
  invoice the one from last time
  i need an invoice for the order we just discussed
  do one for my other order as well, an invoice i mean
  receipt for my latest purchase please
  that order from before, can you invoice it
  send an invoice for the earlier one
  please bill it to my company name
  my accountant is asking for the invoice, can you issue it
  i'm claiming this on expenses so send me a receipt
  finance won't reimburse me without an invoice, please make one
  bought the chair for my office and need an invoice
  i'm self employed and need this purchase invoiced
  it's year end and i need invoices for my orders
  the school needs an invoice for the books we bought
  our charity needs a receipt for this purchase
  my insurer wants a receipt for the camera, please send one
  forgot to tick the invoice box, can you do it now
  i didn't ask for an invoice at checkout but want one
  just ordered, please invoice me
  goods arrived, now i need the invoice
  create an invoice for me
  get me an invoice
  i'd like to request a tax receipt
  write me a receipt
  may i have an official receipt
  Kindly forward an invoice for the above purchase.
  Please provide a VAT receipt for my recent order.
  need invoce
  reciept pls
  invoice me
  pop an invoice over when you can
  shoot me the receipt
  i want an e-invoice for this
  send a paper invoice with my order
  i'd like a printed receipt in the box
  put the invoice in my own name
  issue it as a business invoice
  invoice to an individual, not a company
  please issue the invoice with our vat number on
  i'll give you the tax id for the invoice
  add our po number and send the invoice
  send the invoice to our accounts department
  use my work email for the invoice
  invoice it under the same company as before
  i need an invoice showing the tax separately
  make me an invoice listing each item
  one invoice for all of this month's orders please
  separate invoices for each of my two orders please
  invoice just the printer from that order
  i need a commercial invoice for my shipment
  can you do me an invoice for the lamp i bought
  could you send a receipt for the shoes
  i want the desk invoiced
  need a bill for what i paid
  send over a paid invoice
  i need the invoice by friday, please issue it
  can you issue my invoice today
  please prepare an invoice for the full amount
  i'd like an invoice for something i bought in april
  help me apply for an invoice
  go ahead and issue the invoice
  yes i do want an invoice
  one more thing, i'll need a receipt for that
  can i have a sales receipt for my records
  my boss wants a formal invoice for these
  start an invoice request
  i require a stamped invoice for this order
  hi could you sort an invoice for my purchase

invoice_policy: |
  do you issue vat invoices
  do you provide invoices
  how do i get an invoice
  where can i download my receipt
  is tax included
  can the invoice have my company name
  how long does an invoice take
  the invoice has the wrong name
  i haven't got the invoice
  is it a paper or electronic invoice
  can an invoice be reissued
  is a receipt included
  invoice
  can you do invoices for businesses
  what details do you need for an invoice
  can two orders go on one invoice
  the invoice amount is wrong
  is there a charge for an invoice
  do prices include vat
