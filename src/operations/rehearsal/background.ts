import { casesOfCustomer } from '../../approvals/cases.js';
import type { Db, Tables } from '../../storage/store.js';
import type { ConversationRow } from '../figures/tables.js';

/** Rows to put in an empty database, by table. */
export type Background = [table: keyof Tables, rows: object[]][];

/**
 * What a conversation's turns read besides the conversation: who the customer is, what is remembered of them, and
 * their earlier requests. Its own requests are left out, or each would be answered with "you have already asked".
 */
export async function readBackground(
  db: Db,
  { shop, user_id, customer_id, started_at }: ConversationRow,
): Promise<Background> {
  const userIds = [user_id, customer_id];
  const theirs = (table: 'order_proofs' | 'profile_items' | 'memory_facts') =>
    db.selectFrom(table).selectAll().where('shop', '=', shop).where('user_id', 'in', userIds).execute();
  const links = db.selectFrom('customer_links').selectAll().where('shop', '=', shop).where('visitor_id', '=', user_id);
  // A turn's time is that of its commit, which is also when its request was stored.
  const cases = (await casesOfCustomer(db, shop, userIds)).filter(({ created_at }) => created_at < started_at);
  return [
    ['customer_links', await links.execute()],
    ['order_proofs', await theirs('order_proofs')],
    ['profile_items', await theirs('profile_items')],
    ['memory_facts', await theirs('memory_facts')],
    ['counters', await db.selectFrom('counters').selectAll().where('shop', '=', shop).execute()],
    [
      'cases',
      cases.map((item) => ({
        ...item,
        items: JSON.stringify(item.items),
        details: item.details && JSON.stringify(item.details),
      })),
    ],
  ];
}
