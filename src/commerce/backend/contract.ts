import { DateTime } from 'luxon';
import { z } from 'zod';
import { parseMoney } from '../../core/money.js';
import { normalize } from '../../text/normalize.js';
import { ORDER_STATUSES, type Order } from '../order.js';
import type { Product } from '../products/product.js';

export interface ActionRequest {
  type: string;
  order_id: string;
  user_id: string;
  amount?: string;
  [more: string]: unknown;
}

export type ActionOutcome = { reference: string } | { refused: string };

/** Many serialisers write null or an empty string for what is unknown. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional());

/** PostgreSQL refuses NUL in text. */
const text = z.string().overwrite((value) => value.replaceAll('\0', ''));
const id = z.union([text.min(1), z.int().transform(String)]);

export const decimal = z
  .string()
  .regex(/^\d{1,12}(\.\d{1,2}0*)?$/, 'expected a decimal string such as "199.00"')
  .transform((written) => parseMoney(written) ?? 0);

/** The replies of a shop's server. A time without an offset is in `zone`. */
export function contractIn(zone: string) {
  const millis = (written: string): number => DateTime.fromISO(written, { zone }).toMillis();
  const isTime = (written: string): boolean => /^\d{4}-\d\d-\d\d/.test(written) && !Number.isNaN(millis(written));
  const time = z.string().refine(isTime, 'expected an ISO 8601 time').transform(millis);
  const item = z.object({
    sku: optional(id),
    name: text,
    category: optional(text),
    quantity: optional(z.int().positive()),
    amount: optional(decimal),
    refunded_amount: optional(decimal),
  });
  const parcel = { carrier: optional(text), tracking_no: optional(id) };
  const order = z
    .object({
      order_id: id,
      user_id: optional(id),
      status: z.enum(ORDER_STATUSES),
      items: optional(z.array(item)),
      amount: optional(decimal),
      refunded_amount: optional(decimal),
      created_at: optional(time),
      delivered_at: optional(time),
      eta: optional(text),
      phone: optional(id),
      ...parcel,
      shipments: optional(z.array(z.object({ ...parcel, events: optional(z.array(z.object({ at: time, text }))) }))),
    })
    .transform((given): Order => {
      const { carrier, tracking_no, eta, phone, items = [], shipments = [] } = given;
      const parcels = shipments.length > 0 || !(carrier || tracking_no) ? shipments : [{ carrier, tracking_no }];
      return {
        id: given.order_id,
        userId: given.user_id,
        status: given.status,
        items: items.map(({ refunded_amount, quantity = 1, ...row }) => ({
          ...row,
          quantity,
          refundedAmount: refunded_amount,
        })),
        amount: given.amount,
        refundedAmount: given.refunded_amount,
        createdAt: given.created_at,
        deliveredAt: given.delivered_at,
        eta: eta !== undefined && isTime(eta) ? millis(eta) : eta,
        phone: phone?.includes('*') ? undefined : phone,
        shipments: parcels.map((one) => ({
          carrier: one.carrier,
          trackingNo: one.tracking_no,
          events: ('events' in one && one.events) || [],
        })),
      };
    });
  const product = z
    .object({
      sku: id,
      name: text,
      category: optional(text),
      price: optional(decimal),
      stock: optional(z.int()),
      description: optional(text),
      attributes: optional(z.record(z.string(), text)),
    })
    .transform((given): Product => ({ ...given, attributes: given.attributes ?? {} }));
  const accepted = z.object({ reference: id });
  return {
    order,
    orderWithId: (wanted: string) =>
      order.refine((given) => normalize(given.id) === normalize(wanted), 'this is another order'),
    orders: z.object({ orders: z.array(order) }),
    products: z.object({ products: z.array(product) }),
    accepted,
    refused: z.object({ message: text }),
    outcome: z.union([z.object({ refused: text }), accepted], 'expected { reference } or { refused }'),
  };
}

export function describeBreach({ issues }: z.ZodError): string {
  return issues
    .slice(0, 3)
    .map((issue) => `${issue.path.join('.') || 'body'}: ${issue.message}`)
    .join('; ');
}
