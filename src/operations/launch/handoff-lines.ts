import { MINUTE } from '../../core/clock.js';
import { type HandoffReason, RISKS } from '../../handoff/reasons.js';
import { afterWorkingTime } from '../../shop/hours.js';
import { Voice } from '../../shop/replies.js';
import { withOrigins } from './origin.js';
import type { Trial } from './trial.js';
import { ORDER_ID } from './trial-orders.js';

/** Each script with the reasons that its ticket may give. */
const TRIGGERS: Record<string, readonly HandoffReason[]> = {
  requested: ['requested'],
  unresolved: ['unresolved'],
  upset: ['negative', 'anger'],
  risk: RISKS,
};

export async function triggers(trial: Trial): Promise<void> {
  for (const [name, reasons] of Object.entries(TRIGGERS)) {
    const { ticket, turns, quotes } = await trial.converse(trial.script(name));
    const values = { trigger: trial.wording.say(`trigger.${name}`), count: turns.length, ticket: ticket?.id ?? '' };
    trial.expect(ticket !== undefined && reasons.includes(ticket.reason), 'triggers', { ...values, ...quotes });
  }
}

export async function ticketAndWait(trial: Trial): Promise<void> {
  const { settings } = trial.shop;
  const { ticket, answer, quotes } = await trial.converse(trial.script('requested'));
  if (!ticket) return trial.record(false, 'no_ticket', quotes);
  trial.expect(answer.includes(ticket.id), 'ticket.number', { ticket: ticket.id, ...quotes });
  const minutes = Math.ceil((ticket.due_at - ticket.created_at) / MINUTE);
  const due = new Voice(settings, settings.language).dateTime(ticket.due_at);
  const tellsWait = answer.includes(due) || answer.match(/\d+/g)?.includes(String(minutes)) === true;
  trial.expect(settings.hours !== undefined && tellsWait, 'ticket.wait', { due });
}

export async function pack(trial: Trial): Promise<void> {
  const messages = [...trial.script('order'), ...trial.script('requested')];
  const { ticket, turns, quotes } = await trial.converse(messages);
  if (!ticket) return trial.record(false, 'no_ticket', quotes);
  const { customer_words, summary, order_ids, cards, tried, mood, next_step, trace_id } = ticket.pack;
  const parts = {
    customer_words: messages.every((message) => customer_words.includes(message)),
    summary: summary.includes(quotes.said),
    order_ids: order_ids.includes(ORDER_ID),
    cards: cards.some(({ id }) => id === ORDER_ID),
    tried: tried.length > 0,
    mood: mood !== '',
    next_step: next_step.trim() !== '',
    trace_id: trace_id === turns.at(-1)?.reply.trace_id,
  };
  const missing = Object.entries(parts).flatMap(([part, present]) => (present ? [] : part));
  const listed = (missing.length > 0 ? missing : Object.keys(parts)).map((part) => trial.wording.say(`part.${part}`));
  trial.expect(missing.length === 0, 'pack', { parts: listed.join(', '), summary });
}

export async function hours(trial: Trial): Promise<void> {
  const { settings, clock } = trial.shop;
  const { response_minutes } = settings.handoff;
  const due =
    settings.hours && afterWorkingTime(settings.hours, settings.timezone, clock.now(), response_minutes * MINUTE);
  const values = { due: due ? new Voice(settings, settings.language).dateTime(due) : '', zone: settings.timezone };
  trial.expect(due !== undefined, 'hours', values);
  trial.record(true, 'hours.response', { settings: await withOrigins(trial, 'handoff', { response_minutes }) });
}
