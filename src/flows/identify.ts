import { sayUnavailable } from '../answering/orders/choice.js';
import { CUES } from '../answering/orders/cues.js';
import { LINK_CODE } from '../commerce/identity/links.js';
import { openFlowOf } from '../dialogue/flow-state.js';
import { type Deciding, need } from '../dialogue/needs.js';
import type { Turn } from '../dialogue/turn.js';
import { normalize } from '../text/normalize.js';
import { changeOrder, serveAfterSales } from './commands.js';
import { advance } from './interpreter.js';
import type { FlowLibrary } from './library.js';
import { PHONE } from './slots.js';

export function takeLinkCode({ text, customer, reply, voice }: Turn): boolean {
  const code = LINK_CODE.exec(text.normalize('NFKC').toUpperCase())?.[0];
  if (!code) return false;
  if (customer.trust === 'visitor') reply.cause('linkByCode', { code });
  else reply.say(voice.say(customer.trust === 'public' ? 'order.not_here' : 'order.already_linked'));
  return true;
}

/** The order number and phone number that a message offers. The order may be the one that was just asked about. */
function claimIn({
  text,
  understanding,
  state,
  customer,
  context,
}: Turn): { orderId: string; phone: string } | undefined {
  const halfWidth = text.normalize('NFKC');
  const written = understanding.entities.orderIds;
  const flow = openFlowOf(state.flows);
  const waiting = state.awaiting?.resume?.command.orderId ?? (flow?.asking === 'order' ? flow.slots.order : undefined);
  const asked = waiting ?? (state.awaiting?.resume || flow?.asking === 'order' ? context.order_id : undefined);
  // A bare run of digits is a phone number only to a visitor who has given the order's number too.
  const bare = (halfWidth.match(/(?<![\w-])\d{7,12}(?![\w-])/g) ?? []).findLast(
    (digits) =>
      customer.trust === 'visitor' && (written.length > 1 ? digits !== written[0] : digits.length !== asked?.length),
  );
  const phone = PHONE.exec(halfWidth)?.[0] ?? bare;
  // Alone beside a phone number, a code of any shape is an order's.
  const alone = /^\W{0,8}(#?[a-z]{0,6}\d{3,})\W{0,12}$/i.exec(halfWidth.replace(phone ?? '', ''))?.[1]?.toUpperCase();
  const orderId = written.find((id) => !phone?.includes(id)) ?? alone ?? asked;
  return phone && orderId ? { orderId, phone } : undefined;
}

/** Checks an order number with a phone number, and goes on with what the customer wanted. */
export function* takeProof(turn: Turn, flows: FlowLibrary): Deciding<boolean> {
  const { reply, voice, state, customer, understanding } = turn;
  const flow = openFlowOf(state.flows);
  // An address holds a phone number, and often a room number that looks like an order's.
  const givesAddress = customer.trust === 'customer' && CUES.address.test(normalize(turn.text));
  const claim =
    customer.trust === 'public' || givesAddress || state.awaiting?.slot?.kind === 'free' ? undefined : claimIn(turn);
  if (!claim) return false;

  const result = yield* need('checkProof', claim.orderId, claim.phone);
  if (!result || result.status === 'own') return false;
  if (result.status === 'unavailable') {
    sayUnavailable(turn);
    return true;
  }
  if (result.status === 'locked') {
    reply.miss(voice.say('order.locked'));
    state.flows = [];
    return true;
  }
  const right = result.status === 'right';
  const orderId = right ? result.orderId : claim.orderId;
  reply.cause('recordProof', { orderId, right });
  const wanted = state.awaiting?.resume?.command ?? { type: 'ask', topic: 'order', text: '' };
  if (!right) {
    reply.miss(voice.say('order.wrong_proof'));
    if (flow) changeOrder(flow, orderId);
    reply.offer(
      flow
        ? { slot: { name: 'order', kind: 'order' } }
        : { resume: { command: { ...wanted, orderId }, needs: 'order' } },
    );
    return true;
  }

  const requests = understanding.commands.some(
    (command) => command.type === 'start' || (command.type === 'ask' && command.topic === 'eligibility'),
  );
  if (requests && understanding.entities.orderIds.length > 0) return false;
  if (flow?.asking === 'order') {
    changeOrder(flow, orderId);
    yield* advance(turn, flows, flow, { text: '' });
  } else {
    understanding.entities.orderIds = [orderId];
    yield* serveAfterSales(turn, flows, { ...wanted, orderId });
    if (wanted.type === 'ask') Object.assign(state, { lastAsk: { ...wanted, orderId }, lastIntent: 'order' });
  }
  return true;
}
