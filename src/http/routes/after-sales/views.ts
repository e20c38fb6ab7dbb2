import { z } from 'zod';
import { ACTION_STATES, APPROVAL_STATUSES, CASE_STEPS, CASE_TYPES, GROUNDS } from '../../../approvals/actions.js';
import { type Case, casesOfCustomer, casesOfOrders, intercepts, readLog } from '../../../approvals/cases.js';
import { balanceOf, statusOf } from '../../../approvals/ledger.js';
import { ORDER_STATUSES } from '../../../commerce/order.js';
import type { Shop } from '../../../conversation/shop.js';
import { isoTime } from '../../../core/clock.js';
import { messageOf } from '../../../core/errors.js';
import { type Money, toDecimal } from '../../../core/money.js';
import { timeOrNull, timestamp } from '../../api.js';

const amount = z.string().nullable();
const decimalOrNull = (money: Money | null | undefined): string | null =>
  money === null || money === undefined ? null : toDecimal(money);

const items = z.array(z.object({ sku: z.string().optional(), name: z.string(), quantity: z.int(), amount }));

export const caseSchema = z.object({
  id: z.string(),
  type: z.enum(CASE_TYPES),
  step: z.enum(CASE_STEPS),
  action: z.enum(ACTION_STATES).nullable().describe('`todo` and `stalled` wait for staff'),
  approval_id: z.string().nullable(),
  approval: z.enum(APPROVAL_STATUSES).nullable(),
  verdict: z.enum(GROUNDS).describe('Why the policy let the request through'),
  order_id: z.string(),
  order_status: z.enum(ORDER_STATUSES).describe('When the request was made'),
  order_paid: amount,
  intercept: z.boolean().describe('The parcel is on its way and should be stopped'),
  items,
  amount,
  details: z.record(z.string(), z.string()).nullable().describe('What the customer gave; null once erased'),
  user_id: z.string().nullable(),
  thread_id: z.string().nullable(),
  reference: z.string().nullable(),
  created_at: timestamp,
  updated_at: timestamp,
  escalated_at: timestamp.nullable(),
  closed_at: timestamp.nullable(),
});

export const approvalSchema = caseSchema.omit({ approval: true, approval_id: true }).extend({
  id: z.string().describe("The chat reply's interrupt_id"),
  status: z.enum(APPROVAL_STATUSES),
  case_id: z.string(),
});

export const backgroundSchema = z.object({
  order: z
    .object({ status: z.enum(ORDER_STATUSES), items, paid: amount, refunded: amount, reserved: amount, left: amount })
    .nullable()
    .describe('The order now'),
  order_error: z.string().nullable().describe('Why the order could not be read'),
  log: z.array(z.object({ event: z.string(), actor: z.string(), note: z.string().nullable(), at: timestamp })),
  history: z.array(caseSchema).describe("The customer's other cases"),
});

const presentItems = (rows: Case['items']) => rows.map((row) => ({ ...row, amount: decimalOrNull(row.amount) }));

export function presentCase(item: Case): z.infer<typeof caseSchema> {
  return {
    ...item,
    verdict: item.ground,
    order_paid: decimalOrNull(item.order_paid),
    intercept: intercepts(item),
    items: presentItems(item.items),
    amount: decimalOrNull(item.amount),
    created_at: isoTime(item.created_at),
    updated_at: isoTime(item.updated_at),
    escalated_at: timeOrNull(item.escalated_at),
    closed_at: timeOrNull(item.closed_at),
  };
}

export function presentApproval(item: Case): z.infer<typeof approvalSchema> {
  return { ...presentCase(item), id: item.approval_id ?? '', status: item.approval ?? 'pending', case_id: item.id };
}

/** What a reviewer needs beside the request. It is still given when the shop's server is down. */
export async function backgroundOf(shop: Shop, item: Case): Promise<z.infer<typeof backgroundSchema>> {
  const { db } = shop.store;
  const userIds = [item.user_id, item.buyer_id].filter((id) => id !== null);
  const history = userIds.length > 0 ? await casesOfCustomer(db, shop.id, userIds) : [];
  const background = {
    order: null,
    order_error: null,
    log: (await readLog(db, item)).map((entry) => ({ ...entry, at: isoTime(entry.at) })),
    history: history.filter(({ id }) => id !== item.id).map(presentCase),
  };
  const order = await shop.commerce.order(item.order_id).catch(messageOf);
  if (typeof order !== 'object') return { ...background, order_error: order ?? `there is no order ${item.order_id}` };
  const file = { order, cases: await casesOfOrders(db, shop.id, [order.id]) };
  const { paid, refunded, reserved, left } = balanceOf(file);
  return {
    ...background,
    order: {
      status: statusOf(file),
      items: presentItems(order.items),
      paid: decimalOrNull(paid),
      refunded: toDecimal(refunded),
      reserved: toDecimal(reserved),
      left: toDecimal(left),
    },
  };
}

export const staffMessage = z
  .string()
  .trim()
  .max(1000)
  .nullish()
  .transform((text) => text || undefined)
  .describe('Goes to the customer and into the log');
