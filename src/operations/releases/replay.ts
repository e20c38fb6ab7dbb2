import type { Selectable } from 'kysely';
import type { Shop } from '../../conversation/shop.js';
import { SECOND } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import { newId } from '../../core/ids.js';
import { getRelease, lockRollout } from '../../shop/releases.js';
import { defineJob } from '../../storage/jobs.js';
import { type Page, type PageRequest, readCursor, toPage } from '../../storage/page.js';
import type { Db, Tx } from '../../storage/store.js';
import type { TableSet } from '../../storage/table-set.js';
import { DESK_TOPIC } from '../../threads/notices.js';
import { toRow } from '../figures/conversation.js';
import { searchConversations } from '../figures/search.js';
import { lockFigures } from '../figures/tables.js';
import { type FullTurn, withTurns } from '../figures/turns.js';
import { newestFirst } from '../newest-first.js';
import { Rehearsal, type Rehearsed, readScript, sameAnswer } from '../rehearsal/rehearsal.js';
import { DIFFERENCES, type Difference } from '../vocabulary.js';
import type { ReplayChangeRow, ReplayRow } from './tables.js';

/** A job works for about this long and then leaves the rest to the next, so a shutdown need not wait for it all. */
const STINT = 2 * SECOND;

export const continueReplay = defineJob<{ id: string }>('continue-replay');

type StoredReplay = Selectable<ReplayRow>;
export type Replay = StoredReplay & { changed: Record<Difference, number> };

export interface ReplayChange {
  turn: FullTurn;
  differences: Difference[];
  before: Rehearsed;
  after: Rehearsed;
}

/** Begins comparing `release` with the live one over the latest `wanted` conversations. */
export async function startReplay(tx: Tx, shop: string, release: number, wanted: number): Promise<string> {
  const { live } = await lockRollout(tx, shop);
  await getRelease(tx.db, shop, release);
  if (release === live) throw new XiaoerError('invalid', `release: ${release} is live, so there is nothing to compare`);
  const running = await replaysOf(tx.db, shop).where('status', '=', 'running').executeTakeFirst();
  if (running) throw new XiaoerError('conflict', `a replay of release ${running.release} is still running`);
  const id = newId('rp');
  const nothingYet = { conversations: 0, turns: 0, tokens: 0, cost: 0 };
  await tx.db
    .insertInto('replays')
    .values({ shop, id, release, against: live, status: 'running', wanted, ...nothingYet, created_at: tx.now })
    .execute();
  await continueReplay.enqueue(tx, shop, { id }, { lane: 'replay' });
  return id;
}

export async function runReplay(shop: Shop, tableSets: TableSet[], id: string): Promise<void> {
  const deadline = performance.now() + STINT;
  const running = () =>
    replaysOf(shop.store.db, shop.id).where('id', '=', id).where('status', '=', 'running').executeTakeFirst();
  await Rehearsal.hold(shop, tableSets, async (rehearsal) => {
    for (let replay = await running(); replay; replay = await running()) {
      await compareNext(shop, rehearsal, replay);
      if (performance.now() > deadline)
        return shop.store.write((tx) => continueReplay.enqueue(tx, shop.id, { id }, { lane: 'replay' }));
    }
  });
}

/** Both releases play under the same conditions, so orders and knowledge that have changed since are no difference. */
async function compareNext(shop: Shop, rehearsal: Rehearsal, replay: StoredReplay): Promise<void> {
  const { items, next_cursor: cursor } = await searchConversations(shop, {
    limit: 1,
    cursor: replay.cursor ?? undefined,
  });
  const script = items[0] && (await readScript(shop, toRow(items[0])));
  if (!script) return shop.store.write((tx) => changeReplay(tx, replay, { status: 'done' }));
  const spentBefore = { ...rehearsal.spent };
  const before = await rehearsal.play(script, replay.against);
  const after = await rehearsal.play(script, replay.release);
  const changes = script.turns.flatMap(
    ({ trace_id: turn_id, thread_id, created_at }, at): Omit<ReplayChangeRow, 'seq'>[] => {
      const [was, is] = [before[at], after[at]] as [Rehearsed, Rehearsed];
      const differs = {
        answer: Number(!sameAnswer(was.answer, is.answer)),
        handoff: Number(was.handoff !== is.handoff),
        refund: Number(was.refund !== is.refund),
      };
      if (!Object.values(differs).includes(1)) return [];
      return [
        {
          shop: shop.id,
          replay_id: replay.id,
          turn_id,
          thread_id,
          created_at,
          ...differs,
          before: JSON.stringify(was),
          after: JSON.stringify(is),
        },
      ];
    },
  );

  const conversations = replay.conversations + 1;
  const tokens = replay.tokens + rehearsal.spent.tokens - spentBefore.tokens;
  const cost = replay.cost + Math.round(rehearsal.spent.cost - spentBefore.cost);
  const { daily_tokens, daily_cost = Infinity } = shop.settings.budgets;
  const capped = tokens > daily_tokens || cost > daily_cost * 1e6;
  const status = cursor === null || conversations >= replay.wanted ? 'done' : capped ? 'capped' : 'running';
  await shop.store.write(async (tx) => {
    await lockFigures(tx, shop.id);
    // The customer may have been erased meanwhile.
    const kept = (await withTurns(tx.db, changes)).map(({ turn: _, ...change }) => change);
    if (kept.length > 0)
      await tx.db
        .insertInto('replay_changes')
        .values(kept)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    await changeReplay(tx, replay, {
      status,
      cursor,
      conversations,
      turns: replay.turns + script.turns.length,
      tokens,
      cost,
    });
  });
}

export async function changeReplay(
  tx: Tx,
  { shop, id }: Pick<StoredReplay, 'shop' | 'id'>,
  change: Partial<Omit<StoredReplay, 'seq'>>,
): Promise<void> {
  await tx.db
    .updateTable('replays')
    .set(change)
    .where((eb) => eb.and({ shop, id }))
    .execute();
  tx.publish({ topic: DESK_TOPIC, shop, id });
}

const replaysOf = (db: Db, shop: string) => db.selectFrom('replays').selectAll().where('shop', '=', shop);

async function withCounts(db: Db, replay: StoredReplay): Promise<Replay> {
  const sums = await db
    .selectFrom('replay_changes')
    .select((eb) => DIFFERENCES.map((kind) => eb.fn.coalesce(eb.fn.sum<number>(kind), eb.lit(0)).as(kind)))
    .where('replay_id', '=', replay.id)
    .executeTakeFirstOrThrow();
  return { ...replay, changed: sums };
}

export async function getReplay(db: Db, shop: string, id: string): Promise<Replay> {
  const replay = await replaysOf(db, shop).where('id', '=', id).executeTakeFirst();
  if (!replay) throw new XiaoerError('not_found', `there is no replay ${id}`);
  return withCounts(db, replay);
}

/** Newest first. */
export async function listReplays(
  db: Db,
  shop: string,
  { release, ...page }: PageRequest & { release?: number },
): Promise<Page<Replay>> {
  const query = replaysOf(db, shop).where((eb) => eb.and({ shop, release }));
  const { items, next_cursor } = await newestFirst(query, 'seq', page);
  return { items: await Promise.all(items.map((replay) => withCounts(db, replay))), next_cursor };
}

export async function listChanges(
  db: Db,
  replay: StoredReplay,
  { difference, limit, cursor }: PageRequest & { difference?: Difference },
): Promise<Page<ReplayChange>> {
  const [after = 0] = readCursor(cursor, 1) ?? [];
  const rows = await db
    .selectFrom('replay_changes')
    .selectAll()
    .where('replay_id', '=', replay.id)
    .$if(difference !== undefined, (query) => query.where(difference as Difference, '=', 1))
    .where('seq', '>', after)
    .orderBy('seq')
    .limit(limit + 1)
    .execute();
  return toPage(
    await withTurns(db, rows),
    limit,
    (row) => [row.seq],
    (row) => ({
      turn: row.turn,
      differences: DIFFERENCES.filter((kind) => row[kind]),
      before: JSON.parse(row.before),
      after: JSON.parse(row.after),
    }),
  );
}
