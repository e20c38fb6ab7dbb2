import { XiaoerError } from '../core/errors.js';
import { Voice } from '../shop/replies.js';
import type { Behaviour } from '../shop/settings/schema.js';
import type { Tx } from '../storage/store.js';
import { maskSecrets } from '../text/mask.js';
import { postMessage } from '../threads/messages.js';
import { notifyStaff } from '../threads/notices.js';
import { getThread, setHolder, type ThreadKey } from '../threads/threads.js';
import { changeTicket, findTicket, getTicket, type Ticket } from './tickets.js';

const threadOf = (ticket: Ticket): ThreadKey => ({ shop: ticket.shop, id: ticket.thread_id });

/** Turns lock a thread and then touch its ticket, so staff do the same. */
export async function lockTicket(tx: Tx, shop: string, id: string): Promise<Ticket> {
  await setHolder(tx, threadOf(await getTicket(tx.db, shop, id)), {});
  return getTicket(tx.db, shop, id);
}

async function lockOpenTicket(tx: Tx, shop: string, id: string): Promise<Ticket> {
  const ticket = await lockTicket(tx, shop, id);
  if (ticket.status === 'closed') throw new XiaoerError('conflict', `ticket ${id} is closed`);
  return ticket;
}

/** From now the bot is quiet in this thread. */
export async function takeOver(tx: Tx, shop: string, id: string, staff: string): Promise<Ticket> {
  const ticket = await lockOpenTicket(tx, shop, id);
  await setHolder(tx, threadOf(ticket), { staff_joined: 1 });
  return changeTicket(tx, ticket, { assignee: staff, joined_at: ticket.joined_at ?? tx.now });
}

export async function replyAsStaff(tx: Tx, shop: string, id: string, staff: string, text: string): Promise<Ticket> {
  const ticket = await takeOver(tx, shop, id, staff);
  await postMessage(tx, threadOf(ticket), { role: 'staff', text: maskSecrets(text), author: staff });
  return ticket.pack.draft === undefined
    ? ticket
    : changeTicket(tx, ticket, { pack: { ...ticket.pack, draft: undefined } });
}

/** The ticket stays open, and the bot again answers what it is sure of. */
export async function handBack(tx: Tx, shop: string, id: string): Promise<Ticket> {
  const ticket = await lockOpenTicket(tx, shop, id);
  await setHolder(tx, threadOf(ticket), { staff_joined: 0 });
  return changeTicket(tx, ticket, { assignee: null });
}

/** Closing twice is the same as closing once. */
export async function closeTicket(
  tx: Tx,
  settings: Behaviour,
  shop: string,
  id: string,
  staff: string,
): Promise<Ticket> {
  const ticket = await lockTicket(tx, shop, id);
  if (ticket.status === 'closed') return ticket;
  const thread = await getThread(tx.db, threadOf(ticket));
  await setHolder(tx, thread, { ticket_id: null, staff_joined: 0 });
  const text = new Voice(settings, thread.language ?? settings.language).say('handoff.closed', { ticket: id });
  await postMessage(tx, thread, { role: 'bot', text, extras: { askRating: true } });
  await notifyStaff(tx, shop, { type: 'ticket.closed', id });
  return changeTicket(tx, ticket, { status: 'closed', closed_at: tx.now, assignee: ticket.assignee ?? staff });
}

/** A ticket that nobody has picked up by its due time goes to the front, and staff hear of it again. */
export async function escalateIfOverdue(tx: Tx, shop: string, id: string): Promise<void> {
  const ticket = await findTicket(tx.db, shop, id);
  if (ticket?.status !== 'open' || ticket.joined_at !== null || ticket.escalated_at !== null) return;
  await changeTicket(tx, ticket, { priority: 'high', escalated_at: tx.now });
  await notifyStaff(tx, shop, { type: 'ticket.overdue', id });
}
