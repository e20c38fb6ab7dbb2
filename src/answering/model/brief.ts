import { lockTicket } from '../../handoff/desk.js';
import { changeTicket, findTicket } from '../../handoff/tickets.js';
import type { ChatModels } from '../../models/chat.js';
import { writeNote } from '../../models/notes.js';
import { defineJob } from '../../storage/jobs.js';
import type { Store } from '../../storage/store.js';
import { maskContacts } from '../../text/contacts.js';
import { clip } from '../../text/normalize.js';
import { recentMessages } from '../../threads/messages.js';

export interface BriefOrder {
  ticketId: string;
  conversationId: string;
  release: number;
}

export const briefTicket = defineJob<BriefOrder>('brief-ticket');

const MESSAGES_READ = 14;
const LONGEST_MESSAGE = 300;
const LONGEST_BRIEF = 300;

/** Adds a model's brief to a ticket's pack. The pack is complete without it, so a failure is not tried again. */
export async function writeBrief(store: Store, shop: string, models: ChatModels, order: BriefOrder): Promise<void> {
  const { ticketId, conversationId } = order;
  const ticket = await findTicket(store.db, shop, ticketId);
  // A single message is its own brief.
  if (ticket?.status !== 'open' || ticket.pack.brief || ticket.pack.customer_words.length < 2) return;

  const messages = await recentMessages(store.db, { shop, id: ticket.thread_id }, MESSAGES_READ);
  const brief = await writeNote(models, {
    job: 'brief',
    language: models.settings.language,
    lines: messages.map(({ role, text }) => ({ role, text: clip(maskContacts(text), LONGEST_MESSAGE) })),
    maxLength: LONGEST_BRIEF,
    conversationId,
  });
  if (!brief) return;
  await store.write(async (tx) => {
    // The customer may have been erased while the model wrote.
    if (!(await findTicket(tx.db, shop, ticketId))) return;
    const current = await lockTicket(tx, shop, ticketId);
    await changeTicket(tx, current, { pack: { ...current.pack, brief } });
  });
}
