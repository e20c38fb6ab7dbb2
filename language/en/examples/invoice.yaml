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
