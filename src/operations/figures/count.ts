import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { ShopContext } from '../../shop/context.js';
import type { Tx } from '../../storage/store.js';
import { inChunks } from '../in-chunks.js';
import { noteThumb, sampleHandoffs } from '../review/collect-bad-cases.js';
import { logGaps } from '../review/log-gaps.js';
import { isSample } from '../sample/marks.js';
import { Batch } from './batch.js';
import { dayOf } from './calendar.js';
import { addTurn, type Conversation, type CountedTurn } from './conversation.js';
import { lockFigures, type UncountedRow } from './tables.js';

const BATCH_SIZE = 250;

type Queued = Pick<UncountedRow, 'kind' | 'subject'> & { seq: number };
type QueuedTurn = CountedTurn & Pick<Conversation, 'tiebreak' | 'user_id' | 'customer_id' | 'channel'>;

/** Counts everything that was committed before the call. A job keeps the queue short, and every read calls it first. */
export async function catchUp(shop: ShopContext): Promise<void> {
  const { last } = await shop.store.db
    .selectFrom('uncounted')
    .select((eb) => eb.fn.max('seq').as('last'))
    .where('shop', '=', shop.id)
    .executeTakeFirstOrThrow();
  if (last === null) return;
  while ((await shop.store.write((tx) => countBatch(tx, shop, last))) === BATCH_SIZE) await letOthersRun();
}

async function countBatch(tx: Tx, shop: ShopContext, last: number): Promise<number> {
  await lockFigures(tx, shop.id);
  const next = tx.db
    .selectFrom('uncounted')
    .select('seq')
    .where('shop', '=', shop.id)
    .where('seq', '<=', last)
    .orderBy('seq')
    .limit(BATCH_SIZE);
  const queued = await tx.db.deleteFrom('uncounted').where('seq', 'in', next).returningAll().execute();
  queued.sort((a, b) => a.seq - b.seq);
  const ofKind = (wanted: Queued['kind']): Queued[] => queued.filter(({ kind }) => kind === wanted);
  const batch = new Batch(tx, shop.id);
  await countTurns(tx, shop, batch, await readTurns(tx, ofKind('turn')));
  await countTakeOvers(tx, shop, batch, ofKind('ticket'));
  for (const rating of queued.filter(({ kind }) => kind.endsWith('_rating')))
    await countRating(tx, shop, batch, rating);
  await batch.store();
  return queued.length;
}

/** In the order queued, which within a thread is the order of the turns. An erased turn is not found. */
async function readTurns({ db }: Tx, queued: Queued[]): Promise<QueuedTurn[]> {
  if (queued.length === 0) return [];
  const places = new Map(queued.map(({ subject, seq }) => [subject, seq]));
  const rows = await db
    .selectFrom('turns')
    .innerJoin('threads', (join) =>
      join.onRef('threads.shop', '=', 'turns.shop').onRef('threads.id', '=', 'turns.thread_id'),
    )
    .leftJoin('customer_links as links', (join) =>
      join.onRef('links.shop', '=', 'turns.shop').onRef('links.visitor_id', '=', 'threads.user_id'),
    )
    .selectAll('turns')
    .select(['threads.user_id', 'threads.channel', 'links.customer_id'])
    .where('turns.id', 'in', [...places.keys()])
    .execute();
  const turns = rows.map(
    (row): QueuedTurn => ({
      ...row,
      tiebreak: places.get(row.id) ?? 0,
      customer_id: row.customer_id ?? row.user_id,
      reply: JSON.parse(row.reply),
      steps: JSON.parse(row.steps ?? '[]'),
      handoff_reason: null,
    }),
  );
  const withStaff = turns.filter(({ reply }) => reply.ticket_id !== null);
  await inChunks(withStaff, async (chunk) => {
    const tickets = await db
      .selectFrom('tickets')
      .select(['id', 'reason'])
      .where('shop', '=', chunk[0]?.shop ?? '')
      .where(
        'id',
        'in',
        chunk.map(({ reply }) => reply.ticket_id),
      )
      .execute();
    for (const turn of chunk)
      turn.handoff_reason = tickets.find(({ id }) => id === turn.reply.ticket_id)?.reason ?? 'needs_staff';
  });
  return turns.sort((a, b) => a.tiebreak - b.tiebreak);
}

function beginConversation(shop: ShopContext, turn: QueuedTurn): Conversation {
  const { conversation_id: id, tiebreak, thread_id, user_id, customer_id, channel, release, created_at, seq } = turn;
  return {
    shop: shop.id,
    id,
    tiebreak,
    thread_id,
    user_id,
    customer_id,
    channel,
    release,
    day: dayOf(created_at, shop.settings.timezone),
    sample: Number(isSample(shop, user_id)),
    started_at: created_at,
    last_at: created_at,
    first_seq: seq,
    last_seq: 0,
    turns: 0,
    ending: 'resolved',
    handoff_reason: null,
    ticket_id: null,
    came_back: 0,
    ratings: 0,
    satisfied: 0,
    course: { intents: [], subjects: [], scores: {} },
  };
}

async function countTurns(tx: Tx, shop: ShopContext, batch: Batch, turns: QueuedTurn[]): Promise<void> {
  await batch.load(turns.map(({ conversation_id }) => conversation_id));
  const continued = new Set<Conversation>();
  const fresh: QueuedTurn[] = [];
  for (const turn of turns) {
    const conversation = batch.get(turn.conversation_id) ?? batch.add(beginConversation(shop, turn));
    // Rows that are copied into a database are queued again.
    if (turn.seq <= conversation.last_seq) continue;
    addTurn(conversation, turn);
    batch.tallies.addTurn(conversation, turn);
    continued.add(conversation);
    fresh.push(turn);
  }
  await batch.noteReturns([...continued]);
  const citations = fresh.flatMap(({ id, thread_id, created_at, reply }) =>
    reply.sources.map(({ chunk_id }) => ({ shop: shop.id, turn_id: id, thread_id, created_at, chunk_id })),
  );
  await inChunks(citations, (rows) => tx.db.insertInto('citations').values(rows).execute());
  await logGaps(tx, fresh);
  await sampleHandoffs(tx, shop, fresh);
}

/** Every other ticket is counted with the turn that opened it. */
async function countTakeOvers({ db }: Tx, shop: ShopContext, batch: Batch, queued: Queued[]): Promise<void> {
  if (queued.length === 0) return;
  const tickets = await db
    .selectFrom('tickets')
    .select(['id', 'thread_id', 'reason', 'created_at'])
    .where('shop', '=', shop.id)
    .where(
      'id',
      'in',
      queued.map(({ subject }) => subject),
    )
    .execute();
  for (const { id, thread_id, reason, created_at } of tickets.filter(({ reason }) => reason === 'taken_over')) {
    const conversation = await batch.inThread(thread_id, created_at);
    if (!conversation) continue;
    conversation.handoff_reason ??= reason;
    conversation.ticket_id ??= id;
  }
}

async function countRating(tx: Tx, shop: ShopContext, batch: Batch, { kind, subject }: Queued): Promise<void> {
  const ofReply = kind === 'reply_rating';
  const rating = await tx.db
    .selectFrom('feedback')
    .selectAll()
    .where((eb) => eb.and({ shop: shop.id, kind: ofReply ? 'reply' : 'ticket', subject }))
    .executeTakeFirst();
  const rated = await tx.db
    .selectFrom(ofReply ? 'turns' : 'tickets')
    .select('created_at')
    .where((eb) => eb.and({ shop: shop.id, id: subject }))
    .executeTakeFirst();
  if (!rating || !rated) return;
  const conversation = await batch.inThread(rating.thread_id, rated.created_at);
  if (conversation) conversation.course.scores[subject] = rating.score;
  if (ofReply) await noteThumb(tx, shop, rating, rated.created_at);
}
