title: { reply: case.type_invoice }
description: Issue an invoice for an order, to a person or to a company.
steps:
  - collect: order
  - check: invoice
  - collect: invoice_type
    options:
      personal:
        zh: [个人]
        en: [Personal, individual, myself]
      company:
        zh: [公司, 单位, 企业, 税号, 专票]
        en: [Company, business, ltd, inc, llc, tax number, tax id, vat]
  - collect: title
    type: name
    after: [抬头, 开给, 公司名称, 单位名称, company name, title, made out to, make it out to, in the name of]
    when: { invoice_type: company }
  - collect: tax_number
    when: { invoice_type: company }
  - collect: email
    when: { invoice_type: company }
  - collect: email
    optional: true
    when: { invoice_type: personal }
  - act: invoice
