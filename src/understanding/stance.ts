import { normalize } from '../text/normalize.js';
import { core, DIALOGUE, everywhere, FLOWS, REQUESTS } from './cues.js';
import type { BuiltInFlow } from './labels.js';
import { withoutCodes } from './order-ids.js';

/** How an action is spoken of. Only a `request` may start it. */
export type Stance = 'request' | 'question' | 'hypothetical' | 'refusal' | 'withdrawal' | 'progress';

const DEMANDS = ['bare', 'demanded', 'terse'] as const;
export type Demand = (typeof DEMANDS)[number];

/** Characters or English words beside a flow's name, as in "尺码小了退货". */
const TERSE = 5;
const CLAUSE_END = /[,.!?;。](?!\d)|(?<=\p{Script=Han}) (?=\p{Script=Han})/u;
const NO_FAULT = everywhere(REQUESTS.no_fault);
const REFUSALS = everywhere(REQUESTS.refusal);

/** In Chinese characters and English words, without codes and politeness. */
export function lengthOf(normalized: string): number {
  return core(withoutCodes(normalized)).match(/\p{Script=Han}|[a-z']+/gu)?.length ?? 0;
}

export function isQuestion(normalized: string): boolean {
  return DIALOGUE.question.test(normalized) || normalized.includes('?');
}

export function asksHowLong(normalized: string): boolean {
  return DIALOGUE.duration.test(normalized);
}

/** The flow that is spoken of and not refused: "不要换货，我要退款" names the refund. */
export function flowNamedIn(normalized: string): BuiltInFlow | undefined {
  const wanted = withoutRefusals(normalized);
  const named = FLOWS.filter((flow) => REQUESTS[flow].test(wanted));
  // "退货退款" is a return, and "取消订单并退款" a cancellation: the refund follows from either.
  return named.find((flow) => flow !== 'refund') ?? named[0];
}

/** The message without what it refuses, which would mislead the classifier. */
export function withoutRefusals(normalized: string): string {
  return normalized.replace(REFUSALS, ' ');
}

export function reportsFault(normalized: string): boolean {
  return REQUESTS.fault.test(normalized.replace(NO_FAULT, ' '));
}

export function stanceOf(normalized: string): Stance {
  const asking = isQuestion(normalized) && !DIALOGUE.polite_request.test(normalized);
  const supposing = DIALOGUE.hypothetical.test(normalized);
  if (REQUESTS.withdrawal.test(normalized) && !asking && !supposing) {
    const rest = normalized.split(REQUESTS.withdrawal).at(-1) ?? '';
    if (!flowNamedIn(rest)) return 'withdrawal';
  }
  if (REQUESTS.progress.test(normalized)) return 'progress';
  if (supposing) return 'hypothetical';
  if (asking) return 'question';
  return REQUESTS.refusal.test(normalized) && !flowNamedIn(normalized) ? 'refusal' : 'request';
}

/**
 * How the flow is asked for: `bare`, by a clause with nothing else; `demanded`, with "我要" or "please"; `terse`, by a
 * clause that says little else. Undefined if it is only spoken of.
 */
export function demandFor(flow: BuiltInFlow, normalized: string): Demand | undefined {
  const found = normalized.split(CLAUSE_END).map((written): Demand | undefined => {
    const clause = written.trim();
    if (!REQUESTS[flow].test(clause) || DIALOGUE.spoken_of.test(clause)) return undefined;
    const rest = lengthOf(clause.replace(REQUESTS[flow], ''));
    if (rest === 0) return 'bare';
    if (DIALOGUE.demand.test(clause)) return 'demanded';
    return rest <= TERSE ? 'terse' : undefined;
  });
  return DEMANDS.find((demand) => found.includes(demand));
}

/** False for a question, a hypothetical, a negation or a status request, whoever proposes the start. */
export function mayStart(text: string): boolean {
  return stanceOf(normalize(text)) === 'request';
}
