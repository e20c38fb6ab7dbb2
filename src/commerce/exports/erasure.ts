import { digest } from '../../core/ids.js';
import type { Db, Tx } from '../../storage/store.js';
import type { Erasure } from '../../storage/table-set.js';
import type { StoredOrder } from './read-export.js';

const KEYS_PER_QUERY = 1000;

const customerMark = (shop: string, userId: string): string => digest(`${shop}:customer:${userId}`);
const orderMark = (shop: string, key: string): string => digest(`${shop}:order:${key}`);
const exportsOf = (db: Db, shop: string) => db.selectFrom('exports').select('id').where('shop', '=', shop);

/** Keeps an import from storing a customer's rows while they are being erased. */
const lockErasures = (tx: Tx, shop: string): Promise<void> => tx.lock(`export-erasures:${shop}`);

async function remember({ db, now }: Tx, shop: string, marks: string[]): Promise<void> {
  await db
    .insertInto('export_erasures')
    .values([...new Set(marks)].map((mark) => ({ shop, digest: mark, erased_at: now })))
    .onConflict((conflict) => conflict.columns(['shop', 'digest']).doUpdateSet({ erased_at: now }))
    .execute();
}

/** By order id, because an items sheet names no customer. */
async function eraseOrders(tx: Tx, shop: string, keys: string[]): Promise<void> {
  for (let start = 0; start < keys.length; start += KEYS_PER_QUERY) {
    const some = keys.slice(start, start + KEYS_PER_QUERY);
    await remember(
      tx,
      shop,
      some.map((key) => orderMark(shop, key)),
    );
    await tx.db
      .deleteFrom('export_orders')
      .where('order_key', 'in', some)
      .where((eb) => eb.exists(exportsOf(tx.db, shop).where('id', '=', eb.ref('export_orders.export_id') as never)))
      .execute();
  }
}

/** The shop's files still hold the rows, so digests are kept to recognise them at the next import. */
export async function eraseCustomerOrders(tx: Tx, { shop, userIds }: Erasure): Promise<void> {
  await lockErasures(tx, shop);
  await remember(
    tx,
    shop,
    userIds.map((userId) => customerMark(shop, userId)),
  );
  const orders = await tx.db
    .selectFrom('export_orders')
    .innerJoin('exports', 'exports.id', 'export_id')
    .select('order_key')
    .where('user_id', 'in', userIds)
    .where('shop', '=', shop)
    .execute();
  await eraseOrders(
    tx,
    shop,
    orders.map((order) => order.order_key),
  );
}

/** Drops erased customers' orders from a batch. An order placed after the erasure is a new one, and stays. */
export async function withoutErased(tx: Tx, shop: string, orders: StoredOrder[]): Promise<StoredOrder[]> {
  await lockErasures(tx, shop);
  const erasures = tx.db.selectFrom('export_erasures').select(['digest', 'erased_at']).where('shop', '=', shop);
  if (orders.length === 0 || !(await erasures.limit(1).executeTakeFirst())) return orders;

  const marked = orders.map((order) => ({
    order,
    own: orderMark(shop, order.key),
    customer: customerMark(shop, order.userId ?? ''),
  }));
  const found = await erasures
    .where(
      'digest',
      'in',
      marked.flatMap(({ own, customer }) => [own, customer]),
    )
    .execute();
  const erasedAt = new Map(found.map((row) => [row.digest, row.erased_at]));
  const predatesErasure = ({ order, customer }: (typeof marked)[number]): boolean =>
    (order.createdAt ?? 0) <= (erasedAt.get(customer) ?? -1);
  await eraseOrders(
    tx,
    shop,
    marked.filter(predatesErasure).map(({ order }) => order.key),
  );
  return marked.filter((one) => !erasedAt.has(one.own) && !predatesErasure(one)).map(({ order }) => order);
}
