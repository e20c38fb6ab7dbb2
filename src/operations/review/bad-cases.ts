import type { Selectable } from 'kysely';
import type { ChatReply } from '../../conversation/chat-reply.js';
import type { Shop } from '../../conversation/shop.js';
import { XiaoerError } from '../../core/errors.js';
import type { Outcome } from '../../dialogue/reply.js';
import type { ShopContext } from '../../shop/context.js';
import { readRollout } from '../../shop/releases.js';
import type { Page, PageRequest } from '../../storage/page.js';
import type { Db, Tx } from '../../storage/store.js';
import type { TableSet } from '../../storage/table-set.js';
import { DESK_TOPIC } from '../../threads/notices.js';
import { mondayOf, startOf, weekOf } from '../figures/calendar.js';
import { toRow } from '../figures/conversation.js';
import { catchUp } from '../figures/count.js';
import { getConversation } from '../figures/search.js';
import { type FullTurn, withTurns } from '../figures/turns.js';
import { newestFirst } from '../newest-first.js';
import { Rehearsal, readScript, type Script, sameAnswer } from '../rehearsal/rehearsal.js';
import type { BadCaseKind, BadCaseStatus, Bucket } from '../vocabulary.js';
import type { BadCaseRow } from './tables.js';

const CHECKED_AT_ONCE = 20;

export type BadCase = Selectable<BadCaseRow> & { turn: FullTurn };

/** What the live release said when the question was asked again. A person decides whether that fixes it. */
export interface Check {
  at: number;
  release: number;
  answer: string;
  outcome: Outcome;
  changed: boolean;
}

export interface BadCaseQuery extends PageRequest {
  /** Any date in the week. */
  week?: string;
  kind?: BadCaseKind;
  status?: BadCaseStatus;
  bucket?: Bucket;
}

export interface Finding {
  status: BadCaseStatus;
  bucket?: Bucket;
  note?: string;
}

export const badCasesOf = (db: Db, shop: string) => db.selectFrom('bad_cases').selectAll().where('shop', '=', shop);

export async function listBadCases(
  shop: ShopContext,
  { week, kind, status, bucket, ...page }: BadCaseQuery,
): Promise<Page<BadCase>> {
  await catchUp(shop);
  const { db } = shop.store;
  const filter = { shop: shop.id, week: week && mondayOf(week), kind, status, bucket };
  const { items, next_cursor } = await newestFirst(
    badCasesOf(db, shop.id).where((eb) => eb.and(filter)),
    'id',
    page,
  );
  return { items: await withTurns(db, items), next_cursor };
}

export async function getBadCase(db: Db, shop: string, id: number): Promise<BadCase> {
  const [found] = await withTurns(db, await badCasesOf(db, shop).where('id', '=', id).execute());
  if (!found) throw new XiaoerError('not_found', `there is no bad case ${id}`);
  return found;
}

export async function changeBadCase(tx: Tx, item: BadCase, change: Partial<Omit<BadCaseRow, 'id'>>): Promise<BadCase> {
  await tx.db.updateTable('bad_cases').set(change).where('id', '=', item.id).execute();
  tx.publish({ topic: DESK_TOPIC, shop: item.shop, id: item.turn_id });
  return getBadCase(tx.db, item.shop, item.id);
}

export async function reviewBadCase(
  tx: Tx,
  shop: string,
  id: number,
  reviewer: string,
  { status, bucket, note }: Finding,
): Promise<BadCase> {
  const item = await getBadCase(tx.db, shop, id);
  if ((status === 'to_fix' || status === 'fixed') && !(bucket ?? item.bucket))
    throw new XiaoerError('invalid', 'bucket: required to put a case on the fix list');
  return changeBadCase(tx, item, { status, bucket, note, reviewer, seen_at: tx.now });
}

/** The conversation up to and including the bad turn. */
export async function scriptOf(shop: Shop, { turn }: BadCase): Promise<Script> {
  return readScript(shop, toRow(await getConversation(shop, turn.conversation_id)), turn.seq);
}

export async function askAgain(shop: Shop, rehearsal: Rehearsal, item: BadCase): Promise<BadCase> {
  const { live: release } = await readRollout(shop.store.db, shop.id);
  const said = (await rehearsal.play(await scriptOf(shop, item), release)).at(-1);
  if (!said) throw new XiaoerError('not_found', `the question of bad case ${item.id} is no longer kept`);
  const { answer, outcome } = said;
  const before: ChatReply = JSON.parse(item.turn.reply);
  // The wait that a hand-off promises depends on the queue, so two hand-offs count as the same reply.
  const changed = outcome !== before.outcome || (outcome !== 'handed_off' && !sameAnswer(answer, before.answer));
  return shop.store.write((tx) => {
    const check: Check = { at: tx.now, release, answer, outcome, changed };
    return changeBadCase(tx, item, { last_check: JSON.stringify(check), seen_at: tx.now });
  });
}

/** Asks again what was left on the fix list in earlier weeks, so that this week's review finds the result waiting. */
export async function checkFixList(shop: Shop, tableSets: TableSet[]): Promise<void> {
  const { store, clock, settings } = shop;
  const due = await badCasesOf(store.db, shop.id)
    .where('status', '=', 'to_fix')
    .where('seen_at', '<', startOf(weekOf(clock.now(), settings.timezone), settings.timezone))
    .orderBy('id', 'desc')
    .limit(CHECKED_AT_ONCE)
    .execute();
  if (due.length === 0) return;
  await Rehearsal.hold(shop, tableSets, async (rehearsal) => {
    for (const item of await withTurns(store.db, due)) {
      await askAgain(shop, rehearsal, item).catch((error: unknown) => {
        // One that has just been erased or expired must not hold up the others.
        if (!(error instanceof XiaoerError && error.code === 'not_found')) throw error;
      });
    }
  });
}
