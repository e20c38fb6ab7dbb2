import type { BackendOrder, ShopBackend } from 'xiaoer';

/** `orders` and `references` stand for two tables of your database. */
export function createBackend(orders: BackendOrder[], references = new Map<string, string>()): ShopBackend {
  return {
    order: async (id) => orders.find((order) => order.order_id === id),
    ordersOf: async (userId) => orders.filter((order) => order.user_id === userId),
    async act(key, { type, order_id, amount }) {
      const earlier = references.get(key);
      if (earlier) return { reference: earlier };

      const order = orders.find((one) => one.order_id === order_id);
      if (!order || (type !== 'refund' && type !== 'cancel')) return { refused: `Do this ${type} by hand.` };
      // In a database, make the change and store the key in one transaction.
      order.refunded_amount = (Number(order.refunded_amount ?? 0) + Number(amount ?? 0)).toFixed(2);
      if (type === 'cancel') order.status = 'cancelled';
      const reference = `R${references.size + 1}`;
      references.set(key, reference);
      return { reference };
    },
  };
}
