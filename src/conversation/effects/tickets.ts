import type { TicketEffects } from '../../dialogue/ports/tickets.js';
import { buildPack } from '../../handoff/build-pack.js';
import { isUrgent } from '../../handoff/reasons.js';
import { changeTicket, getTicket, openTicket } from '../../handoff/tickets.js';
import { describeWait } from '../../handoff/wait.js';
import { notifyStaff } from '../../threads/notices.js';
import type { EffectHandlers } from './handler.js';

export const ticketEffects: EffectHandlers<TicketEffects> = {
  async handOff(
    tx,
    { shop, thread, message, release, state, profile, customer, trace },
    voice,
    { reason, mood, draft, note, silent },
  ) {
    const { settings } = release;
    const priority = isUrgent(reason) || profile.tier ? 'high' : 'normal';
    const notes = note ? [note] : [];

    if (thread.ticket_id === null) {
      const pack = await buildPack(tx.db, settings, thread, {
        reason,
        order_ids: state.orderIds,
        notes,
        mood,
        draft,
        trace_id: trace.id,
      });
      const ticket = await openTicket(tx, settings, thread, { reason, priority, pack });
      // A visitor with no channel to push to hears nothing more unless they come back.
      const unreachable = customer.trust !== 'customer' && thread.address === null;
      const text = voice.sentences([
        voice.say('handoff.opened', { ticket: ticket.id }),
        describeWait(ticket, settings, voice, tx.now),
        unreachable && voice.say('handoff.leave_contact'),
      ]);
      return { text, outcome: 'handed_off', ticketId: ticket.id };
    }

    const open = await getTicket(tx.db, shop.id, thread.ticket_id);
    const ticket = await changeTicket(tx, open, {
      priority: priority === 'high' ? priority : open.priority,
      pack: {
        ...open.pack,
        mood: mood === 'calm' ? open.pack.mood : mood,
        draft: draft ?? open.pack.draft,
        notes: [...open.pack.notes, ...notes],
      },
    });
    await notifyStaff(tx, shop.id, { type: 'ticket.message', id: ticket.id, seq: message.seq });
    const wait = ticket.joined_at === null && describeWait(ticket, settings, voice, tx.now);
    const text = silent ? undefined : voice.sentences([voice.say('handoff.already_open', { ticket: ticket.id }), wait]);
    return { text, outcome: 'with_staff', ticketId: ticket.id };
  },
};
