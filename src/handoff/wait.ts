import { MINUTE } from '../core/clock.js';
import { afterWorkingTime } from '../shop/hours.js';
import type { Voice } from '../shop/replies.js';
import type { Behaviour } from '../shop/settings/schema.js';
import type { Ticket } from './tickets.js';

const LONGEST_WAIT_IN_MINUTES = 120;

/** How long the customer should expect to wait. It promises only what the shop's hours and the queue support. */
export function describeWait(
  ticket: Ticket,
  { hours, timezone, handoff }: Behaviour,
  voice: Voice,
  now: number,
): string {
  const contact = handoff.contact ? [voice.say('handoff.contact', { contact: handoff.contact })] : [];
  const opensAt = hours && afterWorkingTime(hours, timezone, now, 0);
  if (opensAt === undefined) return voice.sentences([voice.say('handoff.wait_unknown'), ...contact]);
  if (ticket.due_at < now) return voice.sentences([voice.say('handoff.wait_overdue'), ...contact]);
  const due = voice.dateTime(ticket.due_at);
  if (opensAt > now)
    return voice.sentences([voice.say('handoff.wait_closed', { opens: voice.dateTime(opensAt), due }), ...contact]);
  const minutes = Math.ceil((ticket.due_at - now) / MINUTE);
  return minutes > LONGEST_WAIT_IN_MINUTES
    ? voice.say('handoff.wait_until', { due })
    : voice.say('handoff.wait_minutes', { minutes });
}
