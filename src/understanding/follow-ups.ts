import type { Ask, Command, Start } from '../dialogue/commands.js';
import { normalize } from '../text/normalize.js';
import { words } from '../text/words.js';
import { DIALOGUE } from './cues.js';
import { type Reading, type Said, signalled } from './reading.js';
import { flowNamedIn } from './stance.js';

/** Kinds of word that can take each other's place in a question: "发北京几天" and then "那新疆呢". */
const INTERCHANGEABLE = [DIALOGUE.place, DIALOGUE.variant];

/** In words. */
const LONGEST_NAME = 3;

export function isAboutAnOrder(ask: Ask | undefined): ask is Ask {
  return ask?.topic === 'order' || ask?.topic === 'eligibility' || ask?.topic === 'case';
}

/** The same question or request, of another order. */
export function withOrder(command: Ask | Start, orderId: string, text: string): Command {
  if (command.type === 'start') return { ...command, orderId };
  return { type: 'ask', topic: command.topic, flow: command.flow, text, orderId };
}

/** The dictionary may cut a product's name into several words. */
function withoutProducts(normalized: string, skusIn: Said['skusIn']): string {
  let rest = normalized;
  for (let length = 1; length <= LONGEST_NAME && skusIn(rest).length > 0; length++) {
    const runs = words(rest).map((_, at, all) => all.slice(at, at + length).join(''));
    rest = runs.filter((run) => skusIn(run).length > 0).reduce((left, run) => left.replace(run, ''), rest);
  }
  return rest;
}

/** "那耳机呢" asks the last question again of something else. */
export function readFollowUp({ text, normalized, orders, skus, skusIn, state }: Said): Reading | undefined {
  const { lastAsk, lastIntent = 'unknown' } = state;
  const subject = DIALOGUE.follow_up.exec(normalized)?.slice(1).find(Boolean);
  if (!lastAsk || !subject || flowNamedIn(subject)) return undefined;
  const { topic, flow } = lastAsk;
  const ofAnOrder = isAboutAnOrder(lastAsk);
  if (orders[0]) return ofAnOrder ? signalled(lastIntent, withOrder(lastAsk, orders[0].id, text)) : undefined;

  const before = normalize(lastAsk.text);
  if (skus.length > 0) {
    const question = withoutProducts(before, skusIn);
    const sku = skus.length === 1 ? skus[0] : undefined;
    return signalled(lastIntent, { type: 'ask', topic, flow, sku, text: ofAnOrder ? text : `${subject} ${question}` });
  }
  if (lastAsk.seeksGoods && !DIALOGUE.own.test(normalized))
    return signalled(lastIntent, { type: 'ask', topic, text, seeksGoods: true });
  const kind = ofAnOrder ? undefined : INTERCHANGEABLE.find((cue) => cue.test(subject));
  if (!kind) return undefined;
  const replacement = kind.exec(subject)?.[0] ?? subject;
  const question = kind.test(before) ? before.replace(kind, () => replacement) : `${subject} ${before}`;
  // Another colour may be another product.
  const sku = skusIn(question).length > 0 ? undefined : lastAsk.sku;
  return signalled(lastIntent, { type: 'ask', topic, sku, text: question });
}
