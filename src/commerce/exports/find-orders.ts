import type { DateReader } from '../../files/sheet/dates.js';
import { prepared } from '../../storage/prepared.js';
import type { Db } from '../../storage/store.js';
import type { Order } from '../order.js';
import { assembleOrder, type Sighting } from './assemble.js';
import type { OrderLines } from './line.js';

// A cross join fixes the order of the tables: SQLite would otherwise scan a whole export.
const rowsOf = (db: Db, shop: string) =>
  db
    .selectFrom('export_orders')
    .crossJoin('exports')
    .select(['export_id', 'order_key', 'position', 'data', 'made_at', 'is_file_time', 'is_timeless'])
    .whereRef('exports.id', '=', 'export_id')
    .where('shop', '=', shop)
    .where('state', '=', 'ready');

const rowsOfKey = prepared((db, { shop, key }: { shop: string; key: string }) =>
  rowsOf(db, shop).where('order_key', '=', key),
);

const rowsOfUser = prepared((db, { shop, userId }: { shop: string; userId: string }) =>
  rowsOf(db, shop).where(
    'order_key',
    'in',
    db.selectFrom('export_orders').select('order_key').where('user_id', '=', userId),
  ),
);

/** The orders of `shop` with one key, or of one customer, newest first. */
export async function findOrders(
  db: Db,
  shop: string,
  wanted: { key: string } | { userId: string },
  readDate: DateReader,
): Promise<Order[]> {
  const { rows } = await ('key' in wanted
    ? rowsOfKey(db, { shop, key: wanted.key })
    : rowsOfUser(db, { shop, userId: wanted.userId }));
  const byOrder = new Map<string, Map<string, Sighting>>();
  for (const row of rows.sort((a, b) => b.export_id - a.export_id || a.position - b.position)) {
    const part: OrderLines = JSON.parse(row.data);
    const sightings = byOrder.get(row.order_key) ?? new Map<string, Sighting>();
    const sheet = `${row.export_id} ${part.sheet}`;
    byOrder.set(row.order_key, sightings);
    sightings.set(
      sheet,
      Object.assign(part, {
        lines: [...(sightings.get(sheet)?.lines ?? []), ...part.lines],
        madeAt: row.made_at,
        isFileTime: row.is_file_time === 1,
        isTimeless: row.is_timeless === 1,
      }),
    );
  }
  return [...byOrder.values()]
    .flatMap((sightings) => assembleOrder([...sightings.values()], readDate) ?? [])
    .filter((order) => 'key' in wanted || order.userId === wanted.userId)
    .sort((a, b) => (b.createdAt ?? 0) - (a.createdAt ?? 0) || b.id.localeCompare(a.id));
}
