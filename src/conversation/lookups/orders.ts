import { casesOfCustomer, casesOfOrders } from '../../approvals/cases.js';
import { asShown } from '../../approvals/ledger.js';
import { ownOrdersOf } from '../../commerce/identity/own-orders.js';
import { XiaoerError } from '../../core/errors.js';
import type { OrderLookups } from '../../dialogue/ports/orders.js';
import { readSnapshot } from '../../shop/releases.js';
import type { LookupsFor } from '../scope.js';

export const orderLookups: LookupsFor<OrderLookups> = ({ shop, thread, customer, release, now, trace }) => {
  const { db } = shop.store;
  const own = ownOrdersOf(shop, customer, now);

  /** A server that cannot be reached is a fact to report. Its cause goes to the trace. */
  async function tool<Result extends { status: string }>(name: string, detail: object, work: () => Promise<Result>) {
    try {
      return await trace.span('tool', name, work, ({ status }) => ({ ...detail, status }));
    } catch (error) {
      if (!(error instanceof XiaoerError) || error.code !== 'unavailable') throw error;
      shop.log.warn({ shop: shop.id, cause: error.message }, "the shop's server is unavailable");
      return { status: 'unavailable' } as const;
    }
  }

  return {
    order: (id) =>
      tool('order', { id }, async () => {
        const order = await own.find(id);
        if (!order) return { status: 'not_found' } as const;
        const file = { order, cases: await casesOfOrders(db, shop.id, [order.id]) };
        return { status: 'found', order: asShown(file), file } as const;
      }),
    ownOrders: () =>
      tool('ownOrders', {}, async () => {
        const orders = await own.list();
        const cases = await casesOfOrders(
          db,
          shop.id,
          orders.map((order) => order.id),
        );
        const files = orders.map((order) => ({ order, cases: cases.filter((item) => item.order_id === order.id) }));
        return { status: 'found', orders: files.map(asShown), files } as const;
      }),
    async ownCases() {
      const userIds = [customer.id, thread.user_id];
      const cases = customer.trust === 'public' ? [] : await casesOfCustomer(db, shop.id, userIds);
      trace.record('tool', 'ownCases', { found: cases.length });
      return { threadId: thread.id, cases };
    },
    async checkProof(id, phone) {
      // Beside staff a failed turn is thrown away, and a wrong guess would go uncounted with it.
      if (thread.ticket_id !== null || shop.modeOf(thread.channel) !== 'auto') return undefined;
      return tool('checkProof', { id }, () => own.prove(id, phone));
    },
    exportAge: async (orderId) => (shop.commerce.live ? undefined : shop.orderFiles.ageFor(orderId)),
    releaseNumber: async () => release.number,
    flowFiles: async (number) => (await readSnapshot(db, shop.id, number)).flows,
  };
};
