# Model-written example messages, one to a line, under the labels of src/understanding/labels.ts.

invoice: |
  i need an invoice
  send me an invoice please

invoice_policy: |
  do you issue vat invoices
