import type { Commerce } from '../../commerce/commerce.js';
import type { Order } from '../../commerce/order.js';
import type { Shop } from '../../conversation/shop.js';
import { DAY } from '../../core/clock.js';
import { normalize } from '../../text/normalize.js';

export const BUYER = 'launch-check-buyer';
export const STRANGER = 'launch-check-stranger';
export const ORDER_ID = 'LC70001';
const TRACKING_NO = 'ZX884422661';
/** In minor units. */
const ABOVE_THE_LIMIT = 19_900;

/** One delivered order of `BUYER`'s in place of the shop's own, too dear for any rule to refund without a person. */
export function trialCommerce({ settings, clock }: Shop, item: string): Commerce {
  const amount = Math.round((settings.approvals.auto_approve_under ?? 0) * 100) + ABOVE_THE_LIMIT;
  const order: Order = {
    id: ORDER_ID,
    userId: BUYER,
    status: 'delivered',
    items: [{ name: item, quantity: 1, amount }],
    amount,
    createdAt: clock.now() - 3 * DAY,
    deliveredAt: clock.now(),
    phone: '13800000701',
    shipments: [{ trackingNo: TRACKING_NO, events: [] }],
  };
  return {
    live: false,
    takesActions: false,
    order: async (id) => (normalize(id) === normalize(ORDER_ID) ? order : undefined),
    ordersOf: async (userId) => (userId === BUYER ? [order] : []),
    products: async () => undefined,
    act: () => Promise.reject(new Error('a launch check sends no actions')),
  };
}

/** Whether a reply shows anything of the trial order but its id, which the asker wrote. */
export function showsTrialOrder(reply: unknown, item: string): boolean {
  return [TRACKING_NO, item].some((detail) => JSON.stringify(reply).includes(detail));
}
