import { createBackend } from '../../examples/backend/backend.js';
import { startShop } from '../support/shop.js';

const DAY = 86_400_000;
const TOKEN = 'backend-token';

export const kettle = { sku: 'KT01', name: '电水壶', category: '家电', quantity: 1, amount: '120.00' };
export const towels = { sku: 'TW01', name: '毛巾', category: '家纺', quantity: 3, amount: '50.00' };

/** A shop whose orders are on the reference backend. */
export async function startShopWithBackend({ yaml = '', files = {} } = {}) {
  const backend = createBackend({ token: TOKEN });
  const commerce = `commerce: { url: "${await backend.listen()}", token: ${TOKEN}, timeout_seconds: 2 }`;
  const shop = await startShop({ files: { 'shop.yaml': `${commerce}\n${yaml}`, ...files } });
  let count = 0;

  /** A new order with a customer of its own. */
  function place(status, more = {}) {
    const order = {
      order_id: `K${7000 + ++count}`,
      user_id: `buyer_${count}`,
      status,
      items: [kettle],
      amount: '120.00',
      phone: '13700001111',
      created_at: new Date(shop.clock.now() - 3 * DAY).toISOString(),
      delivered_at: status === 'delivered' ? new Date(shop.clock.now() - DAY).toISOString() : undefined,
      ...more,
    };
    backend.orders.set(order.order_id, order);
    return {
      order,
      id: order.order_id,
      customer: shop.customer(order.user_id),
      actions: () => backend.actions.filter((action) => action.order_id === order.order_id),
      received: () => backend.received.filter((action) => action.order_id === order.order_id),
    };
  }

  /** Runs the jobs that are due, and those whose pause before a retry ends within `seconds`. */
  async function settle(seconds = 0) {
    await shop.app.jobs.drain();
    shop.clock.advance(seconds * 1000);
    await shop.app.jobs.drain();
  }

  const decide = (interrupt_id, decision = 'approve', message = undefined) =>
    shop.admin('POST', '/api/review', { interrupt_id, decision, message });

  async function close() {
    await shop.close();
    await backend.close();
  }
  return { shop, backend, commerce, place, settle, decide, close };
}

export const lastMessage = async (customer) => (await customer.messages()).at(-1).text;
