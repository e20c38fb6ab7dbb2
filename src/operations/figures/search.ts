import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import { XiaoerError } from '../../core/errors.js';
import type { HandoffReason } from '../../handoff/reasons.js';
import type { ShopContext } from '../../shop/context.js';
import { type Page, type PageRequest, readCursor, toPage } from '../../storage/page.js';
import type { Db, Tables } from '../../storage/store.js';
import type { Ending } from '../vocabulary.js';
import { addDays, startOf } from './calendar.js';
import { type Conversation, toConversation } from './conversation.js';
import { catchUp } from './count.js';
import type { FigureFilter } from './stats.js';

/** A search reads this many conversations at once, and returns what it has when its time is up. */
const STRETCH = 2000;
const SEARCH_MS = 100;
const MOST_WORDS = 5;
const MOST_THREADS = 500;
/** How far after the customer's last message the replies of staff are searched. */
const TRAILING_MESSAGES = 10;

export interface ConversationQuery extends FigureFilter, PageRequest {
  q?: string;
  ending?: Ending;
  reason?: HandoffReason;
}

export interface ListedConversation extends Conversation {
  opening: string | null;
}

type Builder = ExpressionBuilder<Tables, 'conversations'>;
type Position = [startedAt: number, tiebreak: number];

const messagesOf = (eb: Builder) =>
  eb
    .selectFrom('messages')
    .select('text')
    .whereRef('messages.shop', '=', 'conversations.shop')
    .whereRef('messages.thread_id', '=', 'conversations.thread_id');

const listed = (db: Db, shop: string) =>
  db
    .selectFrom('conversations')
    .selectAll()
    .select((eb) => messagesOf(eb).whereRef('messages.seq', '=', 'conversations.first_seq').as('opening'))
    .where('shop', '=', shop);

function mentions(eb: Builder, word: string, like: 'like' | 'ilike'): Expression<SqlBool> {
  const pattern = `%${word.replace(/[!%_]/g, '!$&')}%`;
  return eb.exists(
    messagesOf(eb)
      .whereRef('messages.seq', '>=', 'conversations.first_seq')
      .where('messages.seq', '<=', eb('conversations.last_seq', '+', TRAILING_MESSAGES))
      .where(sql<SqlBool>`messages.text ${sql.raw(like)} ${pattern} escape '!'`)
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('conversations as next')
              .select('next.id')
              .whereRef('next.shop', '=', 'conversations.shop')
              .whereRef('next.thread_id', '=', 'conversations.thread_id')
              .whereRef('next.first_seq', '>', 'conversations.first_seq')
              .whereRef('next.first_seq', '<=', 'messages.seq'),
          ),
        ),
      ),
  );
}

/** The threads that `id` names, as a customer, thread, ticket, conversation or trace. */
async function threadsNamed(db: Db, shop: string, id: string): Promise<string[]> {
  const by = (table: 'conversations' | 'tickets' | 'turns') =>
    db
      .selectFrom(table)
      .select('thread_id')
      .where((eb) => eb.and({ shop, id: table === 'tickets' ? id.toUpperCase() : id }));
  const threads = db.selectFrom('threads').select('id as thread_id').where('shop', '=', shop);
  const theirs = await threads.where('user_id', '=', id).orderBy('updated_at', 'desc').limit(MOST_THREADS).execute();
  const named = await threads
    .where('id', '=', id)
    .unionAll([by('conversations'), by('tickets'), by('turns')])
    .execute();
  return [...new Set([...theirs, ...named].map((row) => row.thread_id))];
}

/** Newest first. A page may be short, or empty, and still have a cursor. */
export async function searchConversations(
  shop: ShopContext,
  query: ConversationQuery,
): Promise<Page<ListedConversation>> {
  const { q = '', channel, release, ending, reason: handoff_reason, from, to, limit, cursor } = query;
  const { db, dialect } = shop.store;
  const { timezone } = shop.settings;
  const earliest: Position = [from ? startOf(from, timezone) : 0, 0];
  let below = (readCursor(cursor, 2) ?? [
    to ? startOf(addDays(to, 1), timezone) : Number.MAX_SAFE_INTEGER,
    0,
  ]) as Position;
  const threads = q ? await threadsNamed(db, shop.id, q) : [];
  const words = threads.length > 0 ? [] : q.split(/\s+/).filter(Boolean);
  if (words.length > MOST_WORDS) throw new XiaoerError('invalid', `q: at most ${MOST_WORDS} words`);
  await catchUp(shop);

  const between = (eb: Builder, start: Position, end: Position): Expression<SqlBool> => {
    const position = eb.refTuple('started_at', 'tiebreak');
    return eb(position, '>=', eb.tuple(...start)).and(position, '<', eb.tuple(...end));
  };
  const matching = listed(db, shop.id)
    .where((eb) => eb.and({ shop: shop.id, channel, release, ending, handoff_reason }))
    .where((eb) => eb.and(words.map((word) => mentions(eb, word, dialect === 'sqlite' ? 'like' : 'ilike'))));
  const page = (rows: Awaited<ReturnType<typeof matching.execute>>): Page<ListedConversation> =>
    toPage(
      rows,
      limit,
      (row) => [row.started_at, row.tiebreak],
      (row) => ({ ...toConversation(row), opening: row.opening }),
    );

  if (threads.length > 0) {
    // Asked for several threads, an order or a period, SQLite would walk the shop's whole history instead.
    const rows = (await Promise.all(threads.map((id) => matching.where('thread_id', '=', id).execute()))).flat();
    const within = rows.filter(
      (row) => row.started_at >= earliest[0] && (row.started_at - below[0] || row.tiebreak - below[1]) < 0,
    );
    return page(within.sort((a, b) => b.started_at - a.started_at || b.tiebreak - a.tiebreak));
  }

  const deadline = performance.now() + SEARCH_MS;
  const found: Parameters<typeof page>[0] = [];
  for (;;) {
    const edge = await db
      .selectFrom('conversations')
      .select(['started_at', 'tiebreak'])
      .where('shop', '=', shop.id)
      .where((eb) => between(eb, earliest, below))
      .orderBy('started_at', 'desc')
      .orderBy('tiebreak', 'desc')
      .limit(1)
      .offset(STRETCH - 1)
      .executeTakeFirst();
    const start: Position = edge ? [edge.started_at, edge.tiebreak] : earliest;
    const stretch = matching
      .where((eb) => between(eb, start, below))
      .orderBy('started_at', 'desc')
      .orderBy('tiebreak', 'desc');
    found.push(...(await stretch.limit(limit + 1 - found.length).execute()));
    if (!edge || found.length > limit) return page(found);
    if (performance.now() > deadline) return { ...page(found), next_cursor: start.join('.') };
    below = start;
    await letOthersRun();
  }
}

export async function getConversation(shop: ShopContext, id: string): Promise<ListedConversation> {
  await catchUp(shop);
  const row = await listed(shop.store.db, shop.id).where('id', '=', id).executeTakeFirst();
  if (!row) throw new XiaoerError('not_found', `there is no conversation ${id}`);
  return { ...toConversation(row), opening: row.opening };
}
