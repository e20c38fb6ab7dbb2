import type { Db } from '../../src/storage/store.js';
import type { Peers } from './peers.js';
import type { Customer } from './plan.js';
import type { Acknowledged } from './traffic.js';

/** By invariant, whatever broke it. */
export type Breaches = Record<string, string[]>;

function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): (key: unknown) => Item[] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return (key) => groups.get(key) ?? [];
}

const isAscending = (numbers: number[]): boolean => numbers.every((number, at) => number > (numbers[at - 1] ?? -1));

/** Compares what clients were told with what is stored. */
export async function checkMessages(db: Db, acknowledged: Acknowledged[]): Promise<Breaches> {
  const messages = await db.selectFrom('messages').selectAll().execute();
  const turns = await db.selectFrom('turns').select(['id', 'thread_id', 'seq', 'steps']).execute();
  const copiesOf = groupBy(messages, (row) => `${row.thread_id}/${row.message_id}`);
  const turnsOf = groupBy(turns, (row) => `${row.thread_id}/${row.seq}`);
  const repliesOf = groupBy(messages, (row) => row.trace_id);
  const turnIds = new Set(turns.map((turn) => turn.id));

  const found = acknowledged.map((sent) => {
    const name = `${sent.threadId}/${sent.messageId}`;
    const copies = copiesOf(name).filter((row) => row.text === sent.text);
    const ownTurns = copies.flatMap((row) => turnsOf(`${row.thread_id}/${row.seq}`));
    return { ...sent, name, copies, turns: ownTurns, replies: ownTurns.flatMap((turn) => repliesOf(turn.id)) };
  });
  const where = (test: (message: (typeof found)[number]) => boolean): string[] =>
    found.filter(test).map(({ name }) => name);
  const inThread = groupBy(found, (message) => message.threadId);

  return {
    'acknowledged messages lost': where(({ copies }) => copies.length === 0),
    'messages stored twice': where(({ copies }) => copies.length > 1),
    'messages with no reply': where(({ replies }) => replies.length === 0),
    'messages with two replies': [
      ...where(
        ({ turns, replies, traceIds }) =>
          replies.length > 1 || turns.some((turn) => traceIds.some((id) => id !== turn.id)),
      ),
      ...messages.flatMap(({ trace_id }) => (trace_id && !turnIds.has(trace_id) ? trace_id : [])),
    ],
    'messages given up on': where(({ turns }) =>
      turns.some(({ steps }) => JSON.parse(steps ?? '[]').some((step: { name: string }) => step.name === 'failed')),
    ),
    'threads out of order': [...new Set(found.map(({ threadId }) => threadId))].filter((id) =>
      (['copies', 'replies'] as const).some(
        (rows) => !isAscending(inThread(id).flatMap((message) => message[rows].map(({ seq }) => seq))),
      ),
    ),
  };
}

/** Compares what staff decided with what the backend did, and with what the ledger says it did. */
export async function checkActions(db: Db, customers: Customer[], peers: Peers, early: string[]): Promise<Breaches> {
  const casesOf = groupBy(await db.selectFrom('cases').selectAll().execute(), (row) => row.order_id);
  const doneFor = groupBy(peers.done, (action) => action.order_id);
  const approved = customers.flatMap(({ request, orderId }) => (request?.decision === 'approve' ? orderId : []));
  return {
    'approved actions not done': approved.filter((id) => doneFor(id).length === 0),
    'actions done twice': approved.filter((id) => doneFor(id).length > 1),
    'actions sent without approval': [
      ...early,
      ...peers.received.map((action) => action.order_id).filter((id) => !approved.includes(id)),
    ],
    'cases that disagree with the backend': customers
      .map(({ orderId }) => orderId)
      .filter(
        (id) => casesOf(id).filter(({ step }) => ['refunded', 'done'].includes(step)).length !== doneFor(id).length,
      ),
  };
}

export async function isSettled(db: Db): Promise<boolean> {
  const waiting = await db.selectFrom('threads').select('id').where('waiting', '>', 0).limit(1).execute();
  const sending = await db.selectFrom('cases').select('id').where('action', '=', 'sending').limit(1).execute();
  return waiting.length + sending.length === 0;
}
