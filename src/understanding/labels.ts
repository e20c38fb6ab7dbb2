import type { LabelName } from '../core/labels.js';
import type { Intent, SMALLTALK, Topic } from '../dialogue/commands.js';

export const FLOW_INTENTS = {
  refund: 'aftersale',
  return: 'aftersale',
  exchange: 'aftersale',
  reship: 'aftersale',
  coupon: 'aftersale',
  cancel: 'order',
  change_address: 'order',
  note: 'order',
  chase: 'order',
  invoice: 'invoice',
} as const satisfies Record<string, Intent>;
export type BuiltInFlow = keyof typeof FLOW_INTENTS;

/** A shop's own flow counts as after-sales. */
export function intentOfFlow(name: string): Intent {
  return Object.hasOwn(FLOW_INTENTS, name) ? FLOW_INTENTS[name as BuiltInFlow] : 'aftersale';
}

export type Meaning = {
  intent: Intent;
} & (Question | { smalltalk: (typeof SMALLTALK)[number] });

interface Question {
  topic: Topic;
  flow?: string;
  /** A general question, unless an order of the customer's is in view. */
  aboutDelivery?: boolean;
  /** A general question, unless the message points at the order in view. */
  aboutCarrier?: boolean;
}

const ask = (intent: Intent, topic: Topic): Meaning => ({ intent, topic });
const chat = (smalltalk: (typeof SMALLTALK)[number]): Meaning => ({ intent: 'chitchat', smalltalk });
/** The classifier alone only ever asks about a flow. Starting one takes a request in so many words. */
const about = (flow: BuiltInFlow): Meaning => ({ intent: FLOW_INTENTS[flow], topic: 'eligibility', flow });

/** `language/<language>/examples` and `shop.yaml` give messages under these names. */
export const LABELS: Record<LabelName, Meaning> = {
  product_details: ask('shopping', 'product'),
  product_size: ask('shopping', 'product'),
  product_usage: ask('shopping', 'product'),
  product_quality: ask('shopping', 'product'),
  product_stock: ask('shopping', 'product'),
  product_price: ask('shopping', 'product'),
  product_search: ask('shopping', 'product'),
  product_compare: ask('shopping', 'product'),
  advice: ask('shopping', 'open'),
  promotion: ask('shopping', 'knowledge'),
  bargain: ask('shopping', 'knowledge'),
  gift: ask('shopping', 'knowledge'),
  buying: ask('shopping', 'knowledge'),

  payment: ask('policy', 'knowledge'),
  carrier: { intent: 'policy', topic: 'knowledge', aboutCarrier: true },
  shipping_fee: ask('policy', 'knowledge'),
  shipping_time: { intent: 'policy', topic: 'knowledge', aboutDelivery: true },
  shipping_area: ask('policy', 'knowledge'),
  packaging: ask('policy', 'knowledge'),
  return_policy: ask('policy', 'knowledge'),
  warranty: ask('policy', 'knowledge'),
  price_protection: ask('policy', 'knowledge'),
  review_reward: ask('policy', 'knowledge'),
  shop_info: ask('policy', 'knowledge'),

  order_status: ask('order', 'order'),
  delivery_problem: { intent: 'order', topic: 'order', flow: 'chase' },
  order_change: ask('order', 'knowledge'),
  chase: { intent: 'order', topic: 'order', flow: 'chase' },
  cancel: about('cancel'),
  change_address: about('change_address'),
  note: about('note'),

  refund: about('refund'),
  return: about('return'),
  exchange: about('exchange'),
  fault: about('reship'),
  compensation: about('coupon'),
  case_status: ask('aftersale', 'case'),
  aftersale_help: ask('aftersale', 'knowledge'),

  invoice: about('invoice'),
  invoice_policy: ask('invoice', 'knowledge'),

  person: ask('handoff', 'knowledge'),

  greeting: chat('greeting'),
  thanks: chat('thanks'),
  goodbye: chat('goodbye'),
  acknowledge: chat('acknowledge'),
  identity: chat('identity'),
  grumble: chat('grumble'),
  offtopic: chat('offtopic'),
};
