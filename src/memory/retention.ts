import { setImmediate as letOthersRun } from 'node:timers/promises';
import { DAY } from '../core/clock.js';
import type { ShopContext } from '../shop/context.js';
import type { Db } from '../storage/store.js';
import type { RetentionCutoffs, TableSet } from '../storage/table-set.js';

const TURNS_IN_SLICE = 500;

/**
 * Deletes what is past its period. A backlog is taken oldest first, a few hundred turns' worth of time at once and
 * one table set to a transaction, so that a chat never waits long for the database.
 */
export async function enforceRetention({ id, store, clock, setup }: ShopContext, tableSets: TableSet[]): Promise<void> {
  const { conversations_days, traces_days, memory_days, payloads_days } = setup.retention;
  const now = clock.now();
  const due: RetentionCutoffs = {
    conversations: now - conversations_days * DAY,
    traces: now - traces_days * DAY,
    memory: now - memory_days * DAY,
    payloads: now - payloads_days * DAY,
  };
  const end = Math.max(...Object.values(due));
  for (let reached = 0; reached < end; ) {
    reached = (await endOfSlice(store.db, id, reached, due)) ?? end;
    const upTo = Object.entries(due).map(([kind, cutoff]) => [kind, Math.min(cutoff, reached)]);
    for (const { expire } of tableSets.toReversed()) {
      if (expire) await store.write((tx) => expire(tx, id, Object.fromEntries(upTo)));
      await letOthersRun();
    }
  }
}

/** The time by which a slice's worth of turns, or of traces, has fallen due. Undefined when less than that is left. */
async function endOfSlice(db: Db, shop: string, from: number, due: RetentionCutoffs): Promise<number | undefined> {
  const turns = db
    .selectFrom('turns')
    .select('created_at')
    .where('shop', '=', shop)
    .where('created_at', '>=', from)
    .orderBy('created_at')
    .limit(1)
    .offset(TURNS_IN_SLICE - 1);
  const last =
    (await turns.where('created_at', '<', due.conversations).executeTakeFirst()) ??
    (await turns.where('created_at', '<', due.traces).where('steps', 'is not', null).executeTakeFirst());
  return last && last.created_at + 1;
}
