import { type Case, getCase } from '../../approvals/cases.js';
import { review } from '../../approvals/review.js';
import { moveCase, retryCase } from '../../approvals/steps.js';
import { LONGEST_MESSAGE } from '../../conversation/intake.js';
import type { Shop } from '../../conversation/shop.js';
import { SECOND } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import { closeTicket, lockTicket, replyAsStaff } from '../../handoff/desk.js';
import { findTicket } from '../../handoff/tickets.js';
import type { DeskSettings } from '../../shop/settings/channels.js';
import type { Tx } from '../../storage/store.js';
import { deskOf, queueFor } from '../notices/dispatch.js';
import { voiceIn } from '../outbox.js';
import { maskPayload, recordPayload } from '../payloads.js';
import { type CaseAction, cardOf } from './cards.js';
import type { ClickEvent, MessageEvent, Said } from './events.js';

const RESPONSE_TIME = 3 * SECOND;
const NOTE = /^[#＃]/;

const CASE_ACTIONS: Record<CaseAction, (tx: Tx, shop: Shop, item: Case, actor: string) => Promise<Case>> = {
  approve: (tx, { settings }, item, reviewer) => review(tx, settings, item, { decision: 'approve', reviewer }),
  reject: (tx, { settings }, item, reviewer) => review(tx, settings, item, { decision: 'reject', reviewer }),
  inspected: (tx, { settings }, item, actor) => moveCase(tx, settings, item, { step: 'inspected', actor }),
  done: (tx, { settings }, item, actor) => moveCase(tx, settings, item, { step: 'done', actor }),
  retry: (tx, _shop, item, actor) => retryCase(tx, item, actor),
};

const isApprover = (desk: DeskSettings, openId: string): boolean => Object.hasOwn(desk.approvers, openId);
const staffName = (desk: DeskSettings, openId: string): string =>
  (isApprover(desk, openId) && desk.approvers[openId]) || `feishu:${openId}`;

/** Anyone in the staff's group may close a ticket; a case is for listed approvers. Gives Feishu's toast and card. */
export async function pressButton(shop: Shop, desk: DeskSettings, click: ClickEvent): Promise<object> {
  const voice = voiceIn(shop);
  const { open_id } = click.operator;
  const { action, id } = click.action.value;
  const closes = action === 'close';
  if (!isApprover(desk, open_id) && !(closes && click.context?.open_chat_id === desk.chat_id))
    return { toast: { type: 'error', content: voice.say('desk.not_allowed', { open_id }) } };
  if (!closes && !Object.hasOwn(CASE_ACTIONS, action))
    throw new XiaoerError('invalid', 'event.action.value.action: no button has this action');

  const actor = staffName(desk, open_id);
  let toast = { type: 'success', content: voice.say('desk.recorded') };
  try {
    await shop.store.write<unknown>(async (tx) => {
      if (closes) return closeTicket(tx, shop.settings, shop.id, id, actor);
      // Feishu undoes a change to the card that arrives before this response, so the next one waits.
      await queueFor(tx, shop.id, deskOf('feishu'), { type: 'case.changed', id }, tx.now, RESPONSE_TIME);
      return CASE_ACTIONS[action as CaseAction](tx, shop, await getCase(tx.db, shop.id, id), actor);
    });
  } catch (error) {
    if (!(error instanceof XiaoerError && ['conflict', 'not_found'].includes(error.code))) throw error;
    toast = { type: 'warning', content: voice.say('desk.too_late') };
  }
  const card = await cardOf(shop, { kind: closes ? 'ticket' : 'case', id });
  return { toast, card: card && { type: 'raw', data: card } };
}

/** Passes a reply in a ticket's thread to the customer, once. Gives what to tell staff if it cannot go. */
export async function relayReply(
  shop: Shop,
  desk: DeskSettings,
  event: MessageEvent,
  { text, photos, attachments }: Said,
): Promise<string | undefined> {
  const { store } = shop;
  const { root_id, message_id } = event.message;
  if (!root_id || NOTE.test(text)) return undefined;
  const card = await store.db
    .selectFrom('desk_cards')
    .select('record_id')
    .where((eb) => eb.and({ shop: shop.id, message_id: root_id }))
    .executeTakeFirst();
  const ticket = card && (await findTicket(store.db, shop.id, card.record_id));
  if (!ticket) return undefined;

  const voice = voiceIn(shop);
  const { thread_id, user_id } = ticket;
  const body = maskPayload(event);
  return store.write(async (tx) => {
    const { status } = await lockTicket(tx, shop.id, ticket.id);
    const { arrivals } = await recordPayload(tx, { shop: shop.id, thread_id, user_id, message_id, body });
    if (arrivals > 1) return undefined;
    if (status === 'closed') return voice.say('desk.not_sent_closed');
    if (!text || photos.length + attachments.length > 0) return voice.say('desk.not_sent_media');
    if (text.length > LONGEST_MESSAGE) return voice.say('desk.not_sent_long', { most: LONGEST_MESSAGE });
    const author = staffName(desk, event.sender.sender_id.open_id);
    return void (await replyAsStaff(tx, shop.id, ticket.id, author, text.toWellFormed().replaceAll('\0', '')));
  });
}
