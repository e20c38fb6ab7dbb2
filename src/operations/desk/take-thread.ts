import { resumeState } from '../../dialogue/state.js';
import { buildPack } from '../../handoff/build-pack.js';
import { takeOver } from '../../handoff/desk.js';
import { openTicket, type Ticket } from '../../handoff/tickets.js';
import type { Behaviour } from '../../shop/settings/schema.js';
import type { Tx } from '../../storage/store.js';
import { getThread, setHolder, type ThreadKey } from '../../threads/threads.js';

/** Silences the bot in any thread, opening a ticket if it has none. */
export async function takeThread(tx: Tx, settings: Behaviour, key: ThreadKey, staff: string): Promise<Ticket> {
  await setHolder(tx, key, {});
  const thread = await getThread(tx.db, key);
  if (thread.ticket_id) return takeOver(tx, key.shop, thread.ticket_id, staff);
  const reason = 'taken_over';
  const { orderIds } = resumeState(thread.state, thread.updated_at);
  const pack = await buildPack(tx.db, settings, key, { reason, order_ids: orderIds, notes: [], mood: 'calm' });
  const { id } = await openTicket(tx, settings, thread, { reason, priority: 'normal', pack });
  return takeOver(tx, key.shop, id, staff);
}
