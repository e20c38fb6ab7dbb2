import { type Case, findCase, readLog } from '../../approvals/cases.js';
import { caseValues, nameItems } from '../../approvals/wording.js';
import type { Shop } from '../../conversation/shop.js';
import { isoTime } from '../../core/clock.js';
import { toDecimal } from '../../core/money.js';
import { findTicket, type Ticket } from '../../handoff/tickets.js';
import type { Values } from '../../shop/replies.js';
import { clip } from '../../text/normalize.js';
import { recentMessages } from '../../threads/messages.js';
import { voiceIn } from '../outbox.js';
import { messageAt } from '../photos.js';
import type { NoticeEvent } from './dispatch.js';
import type { Notice } from './port.js';

export type NoticeContent = Omit<Notice, 'key' | 'type' | 'at'>;

const WORDS_SHOWN = 5;
/** Detail that goes with any case type. A shop's own slots are shown under their names. */
const KNOWN_DETAILS = ['reason', 'address'];

/** On one line, so that a customer cannot write a line that seems to be ours. */
const oneLine = (text: string, length = 300): string => clip(text.replace(/[\s\u0085]+/g, ' '), length);

const say = (shop: Shop, key: string, values?: Values): string => voiceIn(shop).say(`notice.${key}`, values);

function consoleLink({ id, setup }: Shop, page: string): string | undefined {
  return setup.public_url && `${setup.public_url}/console/${page}?shop=${encodeURIComponent(id)}`;
}

/** What staff are told of an event. Nothing, once its record has been erased. */
export async function composeNotice(shop: Shop, event: NoticeEvent): Promise<NoticeContent | undefined> {
  const { db } = shop.store;
  const { type, id } = event;
  if (type === 'alert.raised') return composeAlert(shop, id);
  if (type.startsWith('ticket.')) {
    const ticket = await findTicket(db, shop.id, id);
    return ticket && composeTicket(shop, ticket, event);
  }
  const item = await findCase(db, shop.id, id);
  return item?.details ? describeCase(shop, item, type) : undefined;
}

export function composeTestNotice(shop: Shop): NoticeContent {
  return { title: say(shop, 'test'), lines: [say(shop, 'test_body')], link: consoleLink(shop, ''), data: {} };
}

async function composeAlert(shop: Shop, id: string): Promise<NoticeContent | undefined> {
  const alert = await shop.store.db
    .selectFrom('alerts')
    .select(['id', 'kind', 'subject', 'text'])
    .where((eb) => eb.and({ shop: shop.id, id }))
    .executeTakeFirst();
  return (
    alert && {
      title: say(shop, 'alert.raised'),
      lines: [alert.text],
      link: consoleLink(shop, 'alerts'),
      data: { alert },
    }
  );
}

async function composeTicket(
  shop: Shop,
  ticket: Ticket,
  { type, seq }: NoticeEvent,
): Promise<NoticeContent | undefined> {
  const content = await describeTicket(shop, ticket, type);
  if (seq === undefined) return content;
  const message = await messageAt(shop.store.db, { shop: shop.id, id: ticket.thread_id }, seq);
  if (!message) return undefined;
  const { role, text, delivery, extras } = message;
  const attachments = extras.attachments ?? [];
  const marks = attachments.map((attachment) => say(shop, `attachment_${attachment.type}`));
  const lines = [say(shop, 'words', { words: oneLine([...marks, text].join(' ').trim(), 4000) })];
  if (type === 'ticket.undelivered') lines.push(say(shop, delivery === 'failed' ? 'failed' : 'held'));
  return { ...content, lines, data: { ...content.data, message: { seq, role, text, delivery, attachments } } };
}

/** `heading` is the key of the title's wording. */
export async function describeTicket(shop: Shop, ticket: Ticket, heading: string): Promise<NoticeContent> {
  const voice = voiceIn(shop);
  const { id, thread_id, user_id, channel, status, reason, priority, assignee, pack } = ticket;
  const recent = await recentMessages(shop.store.db, { shop: shop.id, id: thread_id }, 20);
  const lines = [
    say(shop, `reason_${priority}`, { reason: voice.say(`handoff.reason.${reason}`) }),
    say(shop, 'customer', { user: oneLine(user_id), channel: oneLine(channel) }),
    recent.some((message) => message.extras.trust === 'public') && say(shop, 'public'),
    pack.order_ids.length > 0 && say(shop, 'orders', { orders: oneLine(voice.list(pack.order_ids)) }),
    status === 'open' && say(shop, 'due', { due: voice.dateTime(ticket.due_at) }),
    say(shop, 'next_step', { step: pack.next_step }),
    pack.brief && say(shop, 'brief', { brief: oneLine(pack.brief) }),
    say(shop, 'words', {
      words: pack.customer_words
        .slice(-WORDS_SHOWN)
        .map((words) => oneLine(words))
        .join(' / '),
    }),
  ];
  const times = { created_at: isoTime(ticket.created_at), due_at: isoTime(ticket.due_at) };
  return {
    title: say(shop, heading, { ticket: id }),
    lines: lines.filter((line) => typeof line === 'string'),
    link: consoleLink(shop, `tickets/${id}`),
    record: { kind: 'ticket', id },
    data: { ticket: { id, thread_id, user_id, channel, status, reason, priority, assignee, ...times, pack } },
  };
}

export async function describeCase(shop: Shop, item: Case, heading: string): Promise<NoticeContent> {
  const voice = voiceIn(shop);
  const { id, type, step, action, approval_id, approval, order_id, thread_id, user_id, details } = item;
  const values = caseValues(voice, item);
  const decision = (await readLog(shop.store.db, item)).findLast(({ event }) => event === approval);
  const lines = [
    say(shop, 'orders', { orders: oneLine(order_id) }),
    item.items.length > 0 && say(shop, 'items', { items: oneLine(nameItems(voice, item.items)) }),
    item.amount !== null && say(shop, 'amount', values),
    item.order_paid !== null && say(shop, 'paid', { paid: voice.money(item.order_paid) }),
    approval !== null && say(shop, `ground_${item.ground}`),
    say(shop, 'state', { state: say(shop, `state_${action ?? step}`) }),
    decision && approval !== 'withdrawn' && say(shop, 'reviewer', { reviewer: oneLine(decision.actor) }),
    ...Object.entries(details ?? {}).map(([slot, value]) =>
      say(shop, 'detail', {
        name: KNOWN_DETAILS.includes(slot) ? say(shop, `detail_${slot}`) : slot,
        value: oneLine(value),
      }),
    ),
  ];
  const amount = item.amount === null ? null : toDecimal(item.amount);
  return {
    title: say(shop, heading, values),
    lines: lines.filter((line) => typeof line === 'string'),
    link: consoleLink(shop, approval === 'pending' ? `approvals/${approval_id}` : `cases/${id}`),
    record: { kind: 'case', id },
    data: { case: { id, type, step, action, approval_id, approval, order_id, amount, thread_id, user_id, details } },
  };
}
