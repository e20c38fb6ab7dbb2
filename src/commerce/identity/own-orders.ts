import type { ShopContext } from '../../shop/context.js';
import { normalize } from '../../text/normalize.js';
import type { Commerce } from '../commerce.js';
import type { Order } from '../order.js';
import type { Catalogue } from '../products/catalogue.js';
import type { Customer } from './customer.js';
import { isLockedOut, provenOrderIds, samePhone } from './proofs.js';

/** `wrong` covers a wrong phone, an unknown order and another customer's alike. */
export type ProofResult = { status: 'own' | 'wrong' | 'locked' } | { status: 'right'; orderId: string };

/** The only way in which a conversation reaches an order. It lasts one turn. */
export interface OwnOrders {
  find(id: string): Promise<Order | undefined>;
  /** Newest first. */
  list(): Promise<Order[]>;
  /** A right phone number opens the order for the rest of the turn. The caller records the attempt. */
  prove(id: string, phone: string): Promise<ProofResult>;
}

const MOST_LISTED = 30;
const MOST_PROVEN_LISTED = 5;

export function ownOrdersOf(
  shop: ShopContext & { commerce: Commerce; catalogue: Catalogue },
  customer: Customer,
  now: number,
): OwnOrders {
  const { commerce, store } = shop;
  const signedIn = customer.trust === 'customer';
  const justProven: string[] = [];
  const proven = async (): Promise<string[]> => [
    ...new Set([...justProven, ...(await provenOrderIds(store.db, shop.id, customer.id, now))]),
  ];
  const listed = async (): Promise<Order[]> =>
    signedIn
      ? (await commerce.ordersOf(customer.id)).filter(({ userId }) => (userId ?? customer.id) === customer.id)
      : [];
  /** A signed-in customer cannot claim an order that the shop has under someone else. */
  const isProvable = (order: Order | undefined): order is Order =>
    order !== undefined && (!signedIn || order.userId === undefined);

  /** Platform exports have no category, and the policy needs one. */
  const categorized = (order: Order): Order => ({
    ...order,
    items: order.items.map((row) => ({
      ...row,
      category: row.category ?? shop.catalogue.find(row)?.category,
    })),
  });

  async function find(id: string): Promise<Order | undefined> {
    if (customer.trust === 'public') return undefined;
    const order = await commerce.order(id);
    if (signedIn && order?.userId === customer.id) return order;
    if (isProvable(order) && (await proven()).includes(order.id)) return order;
    // A server may leave `user_id` out or mind the case of an id. Its list of the customer's orders settles both.
    if (!commerce.live) return undefined;
    const own = (await listed()).find((one) => normalize(one.id) === normalize(id));
    return own && (order ?? own);
  }

  return {
    find: (id) => find(id).then((order) => order && categorized(order)),
    async list() {
      if (customer.trust === 'public') return [];
      const own = (await listed()).slice(0, MOST_LISTED);
      const ids = (await proven()).filter((id) => !own.some((order) => order.id === id)).slice(0, MOST_PROVEN_LISTED);
      return [...(await Promise.all(ids.map((id) => commerce.order(id)))).filter(isProvable), ...own].map(categorized);
    },
    async prove(id, phone) {
      if (await find(id)) return { status: 'own' };
      if (await isLockedOut(store.db, { shop: shop.id, userId: customer.id, orderId: id }, now))
        return { status: 'locked' };
      const order = customer.trust === 'public' ? undefined : await commerce.order(id);
      if (!isProvable(order) || !samePhone(phone, order.phone)) return { status: 'wrong' };
      justProven.push(order.id);
      return { status: 'right', orderId: order.id };
    },
  };
}
