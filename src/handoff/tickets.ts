import type { Selectable } from 'kysely';
import { MINUTE } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';
import { afterWorkingTime } from '../shop/hours.js';
import type { Behaviour } from '../shop/settings/schema.js';
import { nextNumber } from '../storage/counters.js';
import { defineJob } from '../storage/jobs.js';
import { type Page, type PageRequest, readCursor, toPage } from '../storage/page.js';
import type { Db, Tx } from '../storage/store.js';
import { DESK_TOPIC, notifyStaff } from '../threads/notices.js';
import type { ThreadRow } from '../threads/tables.js';
import { setHolder } from '../threads/threads.js';
import type { Pack } from './pack.js';
import { type HandoffReason, PRIORITIES, type Priority } from './reasons.js';
import type { TicketRow } from './tables.js';

export interface Ticket extends Omit<Selectable<TicketRow>, 'pack'> {
  pack: Pack;
}

export interface NewTicket {
  reason: HandoffReason;
  priority: Priority;
  pack: Pack;
}

export const escalateTicket = defineJob<{ id: string }>('escalate-ticket');

const toTicket = (row: Selectable<TicketRow>): Ticket => ({ ...row, pack: JSON.parse(row.pack) });

/** The caller has locked the thread's row and found no open ticket on it. */
export async function openTicket(
  tx: Tx,
  settings: Behaviour,
  thread: ThreadRow,
  { reason, priority, pack }: NewTicket,
): Promise<Ticket> {
  const { shop, user_id, channel } = thread;
  const id = await nextNumber(tx, shop, 'T');
  const due_at = dueTime(settings, tx.now, await countWaiting(tx.db, shop, priority));
  const row = await tx.db
    .insertInto('tickets')
    .values({
      shop,
      id,
      thread_id: thread.id,
      user_id,
      channel,
      status: 'open',
      reason,
      priority,
      pack: JSON.stringify(pack),
      created_at: tx.now,
      due_at,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await setHolder(tx, thread, { ticket_id: id });
  await notifyStaff(tx, shop, { type: 'ticket.opened', id });
  await escalateTicket.enqueue(tx, shop, { id }, { runAt: due_at });
  return toTicket(row);
}

/** Tickets that staff will get to before a new one of this priority. */
async function countWaiting(db: Db, shop: string, priority: Priority): Promise<number> {
  const { count } = await db
    .selectFrom('tickets')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where((eb) => eb.and({ shop, status: 'open' }))
    .where('joined_at', 'is', null)
    .$if(priority === 'high', (query) => query.where('priority', '=', 'high'))
    .executeTakeFirstOrThrow();
  return count;
}

function dueTime({ hours, timezone, handoff }: Behaviour, now: number, ahead: number): number {
  const wait = Math.ceil((ahead + 1) / handoff.at_once) * handoff.response_minutes * MINUTE;
  return (hours && afterWorkingTime(hours, timezone, now, wait)) ?? now + wait;
}

export async function findTicket(db: Db, shop: string, id: string): Promise<Ticket | undefined> {
  const row = await db
    .selectFrom('tickets')
    .selectAll()
    .where((eb) => eb.and({ shop, id }))
    .executeTakeFirst();
  return row && toTicket(row);
}

export async function getTicket(db: Db, shop: string, id: string): Promise<Ticket> {
  const ticket = await findTicket(db, shop, id);
  if (!ticket) throw new XiaoerError('not_found', `there is no ticket ${id}`);
  return ticket;
}

export async function changeTicket(
  tx: Tx,
  ticket: Ticket,
  change: Partial<Omit<Ticket, 'seq' | 'shop' | 'id'>>,
): Promise<Ticket> {
  const { pack, ...columns } = change;
  await tx.db
    .updateTable('tickets')
    .set({ ...columns, pack: pack && JSON.stringify(pack) })
    .where('seq', '=', ticket.seq)
    .execute();
  tx.publish({ topic: DESK_TOPIC, shop: ticket.shop, id: ticket.id });
  return { ...ticket, ...change };
}

export interface TicketFilter extends PageRequest {
  status?: Ticket['status'];
  thread_id?: string;
}

/** Open tickets come in the order to work on them, by priority and due time. Other lists are newest first. */
export async function listTickets(
  db: Db,
  shop: string,
  { status, thread_id, limit, cursor }: TicketFilter,
): Promise<Page<Ticket>> {
  const query = db
    .selectFrom('tickets')
    .selectAll()
    .where((eb) => eb.and({ shop, status, thread_id }))
    .limit(limit + 1);
  if (status !== 'open') {
    const [before = Number.MAX_SAFE_INTEGER] = readCursor(cursor, 1) ?? [];
    return toPage(
      await query.where('seq', '<', before).orderBy('seq', 'desc').execute(),
      limit,
      (row) => [row.seq],
      toTicket,
    );
  }
  const [rank = 0, due = 0, seq = 0] = readCursor(cursor, 3) ?? [];
  const rows = await query
    .where(({ eb, refTuple, tuple }) =>
      eb(refTuple('priority', 'due_at', 'seq'), '>', tuple(PRIORITIES[rank] ?? 'normal', due, seq)),
    )
    .orderBy('priority')
    .orderBy('due_at')
    .orderBy('seq')
    .execute();
  return toPage(rows, limit, (row) => [PRIORITIES.indexOf(row.priority), row.due_at, row.seq], toTicket);
}
