import { getApproval } from '../../approvals/cases.js';
import type { Shop } from '../../conversation/shop.js';
import { messageOf } from '../../core/errors.js';
import { digest, newId } from '../../core/ids.js';
import type { NoticeType } from '../../shop/settings/notices.js';
import { defineJob } from '../../storage/jobs.js';
import type { Tx } from '../../storage/store.js';
import { raiseAlert, resolveAlert } from '../../threads/alerts.js';
import type { StaffNotice } from '../../threads/notices.js';
import type { ChannelHub, Outlets } from '../hub.js';
import { voiceIn } from '../outbox.js';
import { callsForAlert } from '../platform.js';
import { composeNotice, composeTestNotice } from './compose.js';

export interface NoticeEvent extends Omit<StaffNotice, 'type'> {
  type: NoticeType;
}

/** Here `id` is a case's own, even in a notice about its approval. */
interface Addressed extends NoticeEvent {
  target: string;
  key: string;
  at: number;
}

const ALERT = 'notices';

/** The name under which a channel's desk is a target. */
export const deskOf = (channel: string): string => `${channel}-desk`;

/** One notice for one target, so that a target that fails makes no other repeat it. */
export const sendNotice = defineJob<Addressed>('send-notice');

/** `occurrence` tells apart events of one type on one record, and is the same when an event is queued again. */
export async function queueNotice(
  tx: Tx,
  shop: string,
  { notifiers }: Outlets,
  event: NoticeEvent,
  occurrence: number,
): Promise<void> {
  const id = event.type.startsWith('approval.') ? (await getApproval(tx.db, shop, event.id)).id : event.id;
  for (const [target, { events }] of notifiers)
    if (!events || events.includes(event.type)) await queueFor(tx, shop, target, { ...event, id }, occurrence);
}

/** A target hears of one ticket or case in order, so a delay holds back what follows too. */
export async function queueFor(
  tx: Tx,
  shop: string,
  target: string,
  event: NoticeEvent,
  occurrence: number,
  delay = 0,
): Promise<void> {
  const key = `ntc_${digest(JSON.stringify([shop, target, event, occurrence])).slice(0, 32)}`;
  const options = { key, lane: `notice:${target}:${event.id}`, runAt: tx.now + delay };
  await sendNotice.enqueue(tx, shop, { ...event, target, key, at: tx.now }, options);
}

/** A target that has left the settings, or a record that has been erased, gets nothing. */
export async function deliverNotice(
  shop: Shop,
  outlets: Outlets,
  addressed: Addressed,
  attempt: number,
): Promise<void> {
  const { target, key, at, type } = addressed;
  const notifier = outlets.notifiers.get(target);
  const content = notifier && (await composeNotice(shop, addressed));
  if (!content) return;
  try {
    await notifier.notify({ key, at, type, ...content });
  } catch (error) {
    // An alert that cannot be sent raises none, or a broken target would feed itself.
    if (type !== 'alert.raised' && callsForAlert(error, attempt)) {
      const text = voiceIn(shop).say('notice.target_down', { target, cause: messageOf(error) });
      await shop.store.write((tx) => raiseAlert(tx, shop.id, ALERT, text, target));
    }
    throw error;
  }
  await shop.store.write((tx) => resolveAlert(tx, shop.id, ALERT, target));
}

export interface TestResult {
  target: string;
  /** Null if the target took the notice. */
  error: string | null;
}

/** Tries every target once. It does so for a trial run too, so call it only when the owner has asked for it. */
export function sendTestNotices(hub: ChannelHub, shop: Shop): Promise<TestResult[]> {
  const results = [...hub.configured(shop).notifiers].map(async ([target, notifier]) => {
    try {
      await notifier.notify({ key: newId('ntc'), at: shop.clock.now(), type: 'test', ...composeTestNotice(shop) });
      return { target, error: null };
    } catch (error) {
      return { target, error: messageOf(error) };
    }
  });
  return Promise.all(results);
}
