import { digest } from '../../core/ids.js';
import type { HandoffReason } from '../../handoff/reasons.js';
import type { ShopContext } from '../../shop/context.js';
import type { Tx } from '../../storage/store.js';
import type { FeedbackRow } from '../../threads/feedback.js';
import { weekOf } from '../figures/calendar.js';
import { type CountedTurn, isThumbsDown } from '../figures/conversation.js';

const HANDOFFS_A_WEEK = 20;
/** Staff chose these, so they say nothing of the bot. */
const NOT_SAMPLED: (HandoffReason | null)[] = ['supervised', 'taken_over'];

/** A thumbs-down joins the review of the week in which it is given, and leaves it if it is taken back unreviewed. */
export async function noteThumb({ db }: Tx, shop: ShopContext, rating: FeedbackRow, repliedAt: number): Promise<void> {
  const key = { shop: shop.id, turn_id: rating.subject, kind: 'thumbs_down', status: 'new' } as const;
  if (!isThumbsDown(rating.score))
    return void (await db
      .deleteFrom('bad_cases')
      .where((eb) => eb.and(key))
      .execute());
  const week = weekOf(rating.created_at, shop.settings.timezone);
  await db
    .insertInto('bad_cases')
    .values({ ...key, thread_id: rating.thread_id, week, lot: '', created_at: repliedAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Keeps each week's hand-offs with the lowest lots: a fair sample, whatever the order of arrival. Reviewed ones stay. */
export async function sampleHandoffs({ db }: Tx, shop: ShopContext, turns: CountedTurn[]): Promise<void> {
  const drawn = turns
    .filter(({ outcome, handoff_reason }) => outcome === 'handed_off' && !NOT_SAMPLED.includes(handoff_reason))
    .map(({ id, thread_id, handoff_reason, created_at }) => ({
      shop: shop.id,
      turn_id: id,
      thread_id,
      kind: 'handoff' as const,
      status: 'new' as const,
      week: weekOf(created_at, shop.settings.timezone),
      lot: digest(id).slice(0, 12),
      handoff_reason,
      created_at,
    }));
  for (const week of new Set(drawn.map((row) => row.week))) {
    const held = await db
      .selectFrom('bad_cases')
      .select(['turn_id', 'lot', 'status'])
      .where((eb) => eb.and({ shop: shop.id, week, kind: 'handoff' }))
      .execute();
    const unreviewed = held.filter(({ status }) => status === 'new');
    const entering = drawn.filter((row) => row.week === week);
    const room = Math.max(0, HANDOFFS_A_WEEK - (held.length - unreviewed.length));
    const kept = new Set([...unreviewed, ...entering].sort((a, b) => (a.lot < b.lot ? -1 : 1)).slice(0, room));
    const leaving = unreviewed.filter((row) => !kept.has(row)).map((row) => row.turn_id);
    const staying = entering.filter((row) => kept.has(row));
    if (leaving.length > 0)
      await db
        .deleteFrom('bad_cases')
        .where((eb) => eb.and({ shop: shop.id, week, kind: 'handoff', status: 'new' }))
        .where('turn_id', 'in', leaving)
        .execute();
    if (staying.length > 0) await db.insertInto('bad_cases').values(staying).execute();
  }
}
