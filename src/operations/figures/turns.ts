import { turnsWithMessages } from '../../conversation/turn-records.js';
import type { ShopContext } from '../../shop/context.js';
import { type Page, type PageRequest, readCursor, toPage } from '../../storage/page.js';
import type { Db } from '../../storage/store.js';
import { newestFirst } from '../newest-first.js';
import { catchUp } from './count.js';
import type { ConversationRow } from './tables.js';

/** Turns, each with the message that it answered and the customer's opinion of the reply. */
function turnsInFull(db: Db) {
  return turnsWithMessages(db)
    .leftJoin('feedback', (join) =>
      join
        .onRef('feedback.shop', '=', 'turns.shop')
        .on('feedback.kind', '=', 'reply')
        .onRef('feedback.subject', '=', 'turns.id'),
    )
    .select([
      'turns.id as trace_id',
      'turns.thread_id',
      'turns.conversation_id',
      'turns.seq',
      'turns.release',
      'turns.reply',
      'turns.duration_ms',
      'turns.model_calls',
      'turns.created_at',
      'messages.text as message',
      'messages.extras',
      'feedback.score',
      'feedback.comment',
    ]);
}

export type FullTurn = Awaited<ReturnType<ReturnType<typeof turnsInFull>['executeTakeFirstOrThrow']>>;

/** Gives each row the turn that it points at, and drops a row whose turn has just expired. */
export async function withTurns<Row extends { turn_id: string }>(
  db: Db,
  rows: Row[],
): Promise<(Row & { turn: FullTurn })[]> {
  if (rows.length === 0) return [];
  const ids = rows.map((row) => row.turn_id);
  const turns = new Map(
    (await turnsInFull(db).where('turns.id', 'in', ids).execute()).map((turn) => [turn.trace_id, turn]),
  );
  return rows.flatMap((row) => {
    const turn = turns.get(row.turn_id);
    return turn ? { ...row, turn } : [];
  });
}

type Span = Pick<ConversationRow, 'shop' | 'thread_id' | 'first_seq' | 'last_seq'>;

/** Oldest first. */
export async function listTurns(db: Db, span: Span, { limit, cursor }: PageRequest): Promise<Page<FullTurn>> {
  const [after = 0] = readCursor(cursor, 1) ?? [];
  const rows = await turnsInFull(db)
    .where('turns.shop', '=', span.shop)
    .where('turns.thread_id', '=', span.thread_id)
    .where('turns.seq', '>', Math.min(Math.max(after, span.first_seq - 1), span.last_seq))
    .where('turns.seq', '<=', span.last_seq)
    .orderBy('turns.seq')
    .limit(limit + 1)
    .execute();
  return toPage(
    rows,
    limit,
    (row) => [row.seq],
    (row) => row,
  );
}

/** The turns whose reply cited an entry or a chunk, newest first. */
export async function listCitations(
  shop: ShopContext,
  chunk_id: string,
  page: PageRequest,
): Promise<Page<FullTurn> & { total: number }> {
  await catchUp(shop);
  const { db } = shop.store;
  const citing = db.selectFrom('citations').where((eb) => eb.and({ shop: shop.id, chunk_id }));
  const { total } = await citing.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
  const { items, next_cursor } = await newestFirst(citing.select(['seq', 'turn_id']), 'seq', page);
  return { items: (await withTurns(db, items)).map(({ turn }) => turn), next_cursor, total };
}
