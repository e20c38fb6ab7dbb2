import { type Dice, pick } from './dice.js';

export interface Size {
  messages: number;
  approvals: number;
  kills: number;
  /** Of PostgreSQL. */
  restarts: number;
}

export type Decision = 'approve' | 'reject' | 'leave';

export interface Customer {
  id: string;
  orderId: string;
  /** Said in one thread, in this order. */
  texts: string[];
  request?: { text: string; decision: Decision };
}

const MESSAGES_EACH = 10;

/** Answered by the classifier, the FAQ, the shop's server and the model. */
const chatAbout = (orderId: string): string[] => [
  '你好',
  '你们发什么快递',
  `${orderId} 到哪了`,
  '数码产品保修范围是什么',
  '包裹在驿站能存放几天',
];

/** The shop's server would refuse a second refund. It would issue a second coupon. */
const requestsFor = (orderId: string): string[] => [`${orderId} 帮我申请退款`, `${orderId} 送得太慢，给我一张补偿券`];

/** For every ten requests that are approved, one is rejected and one is never decided. */
export function planCustomers({ messages, approvals }: Size, dice: Dice): Customer[] {
  const others = Math.ceil(approvals / 10);
  const decisions = (['approve', 'reject', 'leave'] as const).flatMap((decision) =>
    Array<Decision>(decision === 'approve' ? approvals : others).fill(decision),
  );
  const count = Math.ceil(messages / MESSAGES_EACH);
  if (decisions.length > count)
    throw new Error(`${approvals} approvals need ${decisions.length * MESSAGES_EACH} messages`);
  const customers = Array.from({ length: count }, (_, index): Customer => {
    const [id, orderId, decision] = [`buyer_${index}`, `K${70_000 + index}`, decisions[index]];
    const texts = Array.from({ length: MESSAGES_EACH - (decision ? 1 : 0) }, (_, at) =>
      pick(chatAbout(orderId), dice('text', id, at)),
    );
    return { id, orderId, texts, request: decision && { decision, text: pick(requestsFor(orderId), dice('ask', id)) } };
  });
  return customers.sort((a, b) => dice('place', a.id) - dice('place', b.id));
}
