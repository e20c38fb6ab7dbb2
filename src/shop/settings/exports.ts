import { z } from 'zod';

const column = (meaning: string) => z.string().min(1).optional().describe(meaning);
const spellings = (meaning: string) => z.array(z.coerce.string().min(1)).default([]).describe(meaning);

const orderColumns = z.strictObject({
  order_id: column('The order number.'),
  user_id: column("The customer's id, as your site gives it to Xiaoer."),
  status: column("The order's status."),
  item: column("The item's name."),
  sku: column("The item's code."),
  category: column("The item's category."),
  quantity: column('How many of the item.'),
  amount: column('What was paid for this row alone.'),
  order_amount: column('What was paid for the whole order. It is never added up across rows.'),
  refunded_amount: column('What was refunded for this row alone.'),
  order_refunded_amount: column('What was refunded for the whole order.'),
  created_at: column('When the order was placed.'),
  delivered_at: column('When it was delivered.'),
  carrier: column('The carrier.'),
  tracking_no: column('The tracking number.'),
  eta: column('When it should arrive.'),
  phone: column("The customer's full phone number."),
});

const productColumns = z.strictObject({
  sku: column("The product's code."),
  name: column('Its name.'),
  category: column('Its category.'),
  price: column('The price that customers pay.'),
  stock: column('How many are in stock.'),
  description: column('A sentence or two about it.'),
  url: column('The address of its page.'),
});

export const exportSettings = {
  exports: z
    .strictObject({
      columns: orderColumns.prefault({}).describe('The titles in your order files, where Xiaoer does not know them.'),
      statuses: z
        .strictObject({
          unpaid: spellings('Waiting for payment.'),
          paid: spellings('Paid and not shipped.'),
          shipped: spellings('On its way.'),
          delivered: spellings('Received.'),
          cancelled: spellings('Closed before it was fulfilled.'),
          refunded: spellings('Refunded in full.'),
        })
        .prefault({})
        .describe('The statuses in your order files, where Xiaoer does not know them.'),
      date_order: z
        .enum(['day-first', 'month-first'])
        .optional()
        .describe('How to read a date such as 03/04/2025. Until it is set, such dates are reported.'),
    })
    .prefault({})
    .describe('How to read your order files.'),
  products: z
    .strictObject({
      columns: productColumns
        .prefault({})
        .describe('The titles in your products file, where Xiaoer does not know them.'),
      hidden: spellings('More columns that customers must never see.'),
      shown: spellings('Columns that Xiaoer takes for internal and that customers may see.'),
    })
    .prefault({})
    .describe('How to read your products file.'),
};

export type ExportSettings = z.infer<typeof exportSettings.exports>;
export type ProductSettings = z.infer<typeof exportSettings.products>;
