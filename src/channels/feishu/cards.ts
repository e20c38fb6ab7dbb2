import { awaitsParcel, type Case, findCase } from '../../approvals/cases.js';
import type { Shop } from '../../conversation/shop.js';
import { findTicket } from '../../handoff/tickets.js';
import { describeCase, describeTicket, type NoticeContent } from '../notices/compose.js';
import type { Notice } from '../notices/port.js';
import { voiceIn } from '../outbox.js';
import { inert } from '../text/plain.js';

export type CaseAction = 'approve' | 'reject' | 'inspected' | 'done' | 'retry';

/** Feishu takes 30 KB in a card. */
const MOST_LINES = 20;

const plain = (content: string) => ({ tag: 'plain_text', content: inert(content) });

function nextSteps(item: Case): CaseAction[] {
  if (item.approval === 'pending') return ['approve', 'reject'];
  if (awaitsParcel(item) || item.step === 'sent_back') return ['inspected'];
  return item.action === 'todo' ? ['done'] : item.action === 'stalled' ? ['retry'] : [];
}

/** A button carries only a record's number and an action. Who may press it is checked when they do. */
export function toCard(shop: Shop, content: NoticeContent, actions: string[] = []): object {
  const voice = voiceIn(shop);
  const { title, lines, link, record } = content;
  const button = (label: string, type: string, behavior: object) => ({
    tag: 'column',
    width: 'auto',
    elements: [{ tag: 'button', type, text: plain(voice.say(`desk.${label}`)), behaviors: [behavior] }],
  });
  const columns = actions.map((action) =>
    button(action, action === 'reject' ? 'danger' : 'primary', { type: 'callback', value: { action, id: record?.id } }),
  );
  if (link) columns.push(button('console', 'default', { type: 'open_url', default_url: link }));
  const elements: object[] = lines.slice(0, MOST_LINES).map((line) => ({ tag: 'div', text: plain(line) }));
  if (columns.length > 0) elements.push({ tag: 'column_set', columns });
  return {
    schema: '2.0',
    config: { update_multi: true },
    header: { title: plain(title), template: actions.length > 0 ? 'orange' : 'grey' },
    body: { elements },
  };
}

/** A ticket or a case as it stands, with buttons for what can be done next. Nothing, once it has been erased. */
export async function cardOf(shop: Shop, { kind, id }: NonNullable<Notice['record']>): Promise<object | undefined> {
  const { db } = shop.store;
  if (kind === 'case') {
    const item = await findCase(db, shop.id, id);
    return item?.details ? toCard(shop, await describeCase(shop, item, 'case.changed'), nextSteps(item)) : undefined;
  }
  const ticket = await findTicket(db, shop.id, id);
  if (!ticket) return undefined;
  if (ticket.status === 'closed') return toCard(shop, await describeTicket(shop, ticket, 'ticket.closed'));
  const content = await describeTicket(shop, ticket, 'ticket.opened');
  return toCard(shop, { ...content, lines: [...content.lines, voiceIn(shop).say('desk.how_to_reply')] }, ['close']);
}
