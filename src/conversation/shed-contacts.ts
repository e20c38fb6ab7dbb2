import { DAY } from '../core/clock.js';
import type { Command } from '../dialogue/commands.js';
import type { Turn } from '../dialogue/turn.js';
import { changeTicket, listTickets } from '../handoff/tickets.js';
import { defineJob } from '../storage/jobs.js';
import type { Tx } from '../storage/store.js';
import { maskContacts, maskContactsIn } from '../text/contacts.js';
import type { Message } from '../threads/messages.js';
import { findThread } from '../threads/threads.js';
import type { TurnScope } from './scope.js';
import { findTurn } from './turn-records.js';

/** Hides a contact that was left for staff, once their ticket has closed. */
export const releaseContact = defineJob<{ traceId: string }>('release-contact');

/**
 * The turn has used any phone number or address in the message, so they leave the message, the trace and the state.
 * They stay in the slots of an open flow, and in a message that staff on an open ticket are about to read.
 */
export async function shedContacts(tx: Tx, scope: TurnScope, turn: Turn): Promise<void> {
  const masked = maskContacts(turn.text);
  const { state, reply, understanding } = turn;
  // An answer to a question resumes a command in the words of an earlier message.
  const carriesOne = (command: Command): boolean =>
    'text' in command && command.text !== turn.text && maskContacts(command.text) !== command.text;
  if (masked === turn.text && !understanding.commands.some(carriesOne)) return;
  const { message, thread, trace } = scope;
  trace.steps.splice(0, Infinity, ...maskContactsIn(trace.steps));
  understanding.commands = maskContactsIn(understanding.commands);
  state.lastAsk &&= maskContactsIn(state.lastAsk);
  // A request that waits for "which order?" may be a change of address, and then it needs the address.
  const waitsToStart = /"type":"start"/.test(JSON.stringify(state.awaiting ?? null));
  if (state.awaiting && !waitsToStart) state.awaiting = maskContactsIn(state.awaiting);
  scope.message = { ...message, text: masked };
  if (reply.handoff || thread.ticket_id !== null)
    await releaseContact.enqueue(tx, thread.shop, { traceId: trace.id }, { runAt: tx.now + DAY });
  else await rewrite(tx, scope.message);
}

export async function releaseContactIfClosed(tx: Tx, shop: string, traceId: string): Promise<void> {
  const turn = await findTurn(tx.db, shop, traceId);
  if (!turn?.message) return;
  const { thread_id, seq } = turn;
  if ((await findThread(tx.db, { shop, id: thread_id }))?.ticket_id)
    return releaseContact.enqueue(tx, shop, { traceId }, { runAt: tx.now + DAY });
  await rewrite(tx, { shop, thread_id, seq, text: maskContacts(turn.message) });
  for (const ticket of (await listTickets(tx.db, shop, { thread_id, status: 'closed', limit: 20 })).items)
    await changeTicket(tx, ticket, { pack: maskContactsIn(ticket.pack) });
}

async function rewrite(
  tx: Tx,
  { text, shop, thread_id, seq }: Pick<Message, 'shop' | 'thread_id' | 'seq' | 'text'>,
): Promise<void> {
  await tx.db
    .updateTable('messages')
    .set({ text })
    .where((eb) => eb.and({ shop, thread_id, seq }))
    .execute();
}
