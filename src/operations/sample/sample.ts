import type { Shop } from '../../conversation/shop.js';
import { XiaoerError } from '../../core/errors.js';
import { eraseCustomer } from '../../memory/erasure.js';
import type { Db } from '../../storage/store.js';
import type { TableSet } from '../../storage/table-set.js';
import { DESK_TOPIC } from '../../threads/notices.js';
import { countOf } from '../desk/counts.js';
import { catchUp } from '../figures/count.js';
import { SAMPLE_PREFIX } from './marks.js';
import { playSampleTraffic } from './traffic.js';

/** A row among the totals that says the sample is in place, so that two requests do not both add it. */
const LOADED = { day: '', channel: '', release: 0, sample: 1, name: 'loaded', value: 1 };

const sampleThreads = (db: Db, shop: string) =>
  db.selectFrom('threads').where('shop', '=', shop).where('user_id', 'like', `${SAMPLE_PREFIX}%`);

function requireDemo({ demo }: Shop): void {
  if (!demo) throw new XiaoerError('forbidden', 'sample traffic is for the demo shops only');
}

export async function describeSample(shop: Shop): Promise<{ available: boolean; conversations: number }> {
  if (!shop.demo) return { available: false, conversations: 0 };
  await catchUp(shop);
  const conversations = await countOf(
    shop.store.db.selectFrom('conversations').where((eb) => eb.and({ shop: shop.id, sample: 1 })),
  );
  return { available: true, conversations };
}

export async function addSample(shop: Shop): Promise<void> {
  requireDemo(shop);
  const { numInsertedOrUpdatedRows: claimed } = await shop.store.write(({ db }) =>
    db
      .insertInto('tallies')
      .values({ shop: shop.id, ...LOADED })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow(),
  );
  if (!claimed) throw new XiaoerError('conflict', 'the sample traffic is loaded already; remove it first');
  await playSampleTraffic(shop);
}

/** Unlike an erasure it also removes amounts and totals, and it leaves the shop's order files alone. */
export async function removeSample(shop: Shop, tableSets: TableSet[]): Promise<void> {
  requireDemo(shop);
  const { id } = shop;
  await shop.store.write(async (tx) => {
    const { db } = tx;
    const users = sampleThreads(db, id).select('user_id').distinct();
    const cases = db.selectFrom('cases').select('id').where('shop', '=', id).where('user_id', 'in', users);
    for (const table of ['case_notes', 'case_log'] as const)
      await db.deleteFrom(table).where('shop', '=', id).where('case_id', 'in', cases).execute();
    await db.deleteFrom('cases').where('shop', '=', id).where('user_id', 'in', users).execute();
    const userIds = (await users.execute()).map(({ user_id }) => user_id);
    if (userIds.length > 0)
      await eraseCustomer(
        tx,
        tableSets.filter(({ holds }) => holds === 'traffic'),
        id,
        userIds,
      );
    await db
      .deleteFrom('tallies')
      .where((eb) => eb.and({ shop: id, sample: 1 }))
      .execute();
    tx.publish({ topic: DESK_TOPIC, shop: id, id: 'sample' });
  });
}
