import type { Values } from '../shop/replies.js';
import { Voice } from '../shop/replies.js';
import type { Behaviour } from '../shop/settings/schema.js';
import type { Tx } from '../storage/store.js';
import { maskSecrets } from '../text/mask.js';
import { postMessage } from '../threads/messages.js';
import { findThread } from '../threads/threads.js';
import { goodsComeBack } from './actions.js';
import { awaitsParcel, type Case, type CaseItem } from './cases.js';

export function nameItems(voice: Voice, items: CaseItem[]): string {
  return voice.list(items.map(({ name, quantity }) => (quantity > 1 ? `${name} ×${quantity}` : name)));
}

export function caseValues(voice: Voice, item: Case): Values {
  return {
    case: item.id,
    order: item.order_id,
    type: voice.say(`case.type_${item.type}`),
    amount: voice.money(item.amount ?? 0),
  };
}

export function returnAddress(voice: Voice, { policy }: Behaviour): string {
  const address = policy.return_address;
  return address ? voice.say('case.address', { address }) : voice.say('case.no_address');
}

/** Where a case stands and what comes next, from its record alone. Only `refunded` says that money has moved. */
export function describeCase(voice: Voice, settings: Behaviour, item: Case): string {
  const values = caseValues(voice, item);
  const say = (key: string): string => voice.say(`case.${key}`, values);
  const heading = say('heading');
  if (item.type === 'chase' && item.step === 'requested') return voice.sentences([heading, say('chasing')]);
  if (awaitsParcel(item)) return voice.sentences([heading, say('send_back'), returnAddress(voice, settings)]);
  if (item.step !== 'reviewed' && item.step !== 'inspected') return voice.sentences([heading, say(item.step)]);
  const paying =
    item.amount !== null && item.type !== 'coupon' && (item.step === 'inspected' || !goodsComeBack(item.type));
  return voice.sentences([heading, say(item.step), say(paying ? 'will_pay' : 'will_do')]);
}

/** Tells the customer of a step, in the thread where they asked. `say` replaces the usual description. */
export async function tellCustomer(
  tx: Tx,
  settings: Behaviour,
  item: Case,
  { message, say }: { message?: string; say?: string } = {},
): Promise<void> {
  const thread = item.thread_id === null ? undefined : await findThread(tx.db, { shop: item.shop, id: item.thread_id });
  // A thread younger than its case has taken the id of an expired one, and may be someone else's.
  if (!thread || thread.created_at > item.created_at) return;
  const voice = new Voice(settings, thread.language ?? settings.language);
  const text = voice.sentences([
    say ? voice.say(say, caseValues(voice, item)) : describeCase(voice, settings, item),
    message && voice.say('case.staff_message', { message: maskSecrets(message) }),
  ]);
  await postMessage(tx, thread, { role: 'bot', text });
}
