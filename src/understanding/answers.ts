import type { Ask, Command } from '../dialogue/commands.js';
import { openFlowOf } from '../dialogue/flow-state.js';
import type { Choice } from '../dialogue/state.js';
import { normalize } from '../text/normalize.js';
import { core, DIALOGUE, everywhere, POSITIONS } from './cues.js';
import { withoutCodes } from './order-ids.js';
import { type Reading, type Said, signalled } from './reading.js';
import { flowNamedIn, isQuestion } from './stance.js';

const POINTING = everywhere(DIALOGUE.pointing);
const ABOUT_AN_ORDER = new Set<string>(['order', 'eligibility', 'case']);

/** Reads a message that can only be an answer to the last reply: a choice, a yes or no, or a correction. */
export function readAnswer(said: Said): Reading | undefined {
  const { awaiting } = said.state;
  const commands = awaiting && (pickChoice(said, awaiting.choices ?? []) ?? readYesOrNo(said));
  if (!commands) return readCorrection(said);
  const [first] = commands;
  const intent = first?.type === 'smalltalk' ? 'chitchat' : first?.type === 'handoff' ? 'handoff' : awaiting.intent;
  return signalled(intent ?? 'unknown', ...commands);
}

function pickChoice({ normalized, orders }: Said, choices: Choice[]): Command[] | undefined {
  if (choices.length === 0) return undefined;
  const labels = choices.map(({ label }) => normalize(label));
  const short = core(normalized);
  const exact = labels.findIndex((label) => label === normalized || (short !== '' && core(label) === short));
  if (exact >= 0) return choices[exact]?.commands;
  const position = DIALOGUE.last.test(short)
    ? choices.length - 1
    : POSITIONS.findIndex((at) => DIALOGUE[at].test(short));
  if (position >= 0) return choices[position]?.commands;
  if (isQuestion(normalized) || DIALOGUE.decline.test(short) || DIALOGUE.agree.test(short)) return undefined;

  const pointedAt = short.replace(POINTING, '').trim();
  const named = orders.length === 1 && isBare(pointedAt) ? orders[0]?.written : pointedAt;
  const matching = choices.filter((_, i) => named && named.length >= 2 && labels[i]?.includes(named));
  return matching.length === 1 ? matching[0]?.commands : undefined;
}

function readYesOrNo({ text, normalized, state }: Said): Command[] | undefined {
  const { onYes, slot, choices = [] } = state.awaiting ?? {};
  const short = core(normalized);
  if (DIALOGUE.agree.test(short) && !normalized.includes('?')) {
    if (slot?.kind === 'confirm') return [{ type: 'confirm' }];
    return onYes ?? (choices.length === 1 ? choices[0]?.commands : undefined);
  }
  const inFlow = slot !== undefined || openFlowOf(state.flows) !== undefined;
  if (DIALOGUE.none_of_these.test(short) && !inFlow) return [{ type: 'misunderstood' }];
  if (!DIALOGUE.decline.test(short)) return undefined;
  if (slot?.kind === 'free') return [{ type: 'set', slot: slot.name, value: text }];
  return [inFlow ? { type: 'deny' } : { type: 'smalltalk', kind: 'acknowledge', text }];
}

function readCorrection({ text, normalized, orders, state }: Said): Reading | undefined {
  if (!DIALOGUE.correction.test(normalized) || flowNamedIn(normalized)) return undefined;
  const { awaiting, lastAsk, flows } = state;
  const orderId = orders[0]?.id;
  const intent = awaiting?.intent ?? 'order';
  if (!orderId) {
    const correcting = openFlowOf(flows) && !isQuestion(normalized);
    return correcting ? signalled(intent, { type: 'set', slot: awaiting?.slot?.name ?? '', value: text }) : undefined;
  }
  if (flows.length > 0) return signalled(intent, { type: 'set', slot: 'order', value: orderId });
  const asked = awaiting?.resume?.command ?? (lastAsk && ABOUT_AN_ORDER.has(lastAsk.topic) ? lastAsk : undefined);
  return signalled(intent, asked ? aboutOrder(asked, orderId, text) : { type: 'ask', topic: 'order', text, orderId });
}

function aboutOrder(command: Ask | Extract<Command, { type: 'start' }>, orderId: string, text: string): Command {
  if (command.type === 'start') return { ...command, orderId };
  return { type: 'ask', topic: command.topic, flow: command.flow, text, orderId };
}

/** Nothing but codes, and perhaps "订单" or "is". */
export function isBare(normalized: string): boolean {
  const rest = core(withoutCodes(normalized)).replace(DIALOGUE.order_before, '').replace(POINTING, '');
  return !/\p{L}{2}/u.test(rest);
}

/** The bot asked which order or product, and the customer names one. */
export function readSubject({ text, normalized, orders, skus, state }: Said, asksAnew: boolean): Reading | undefined {
  const { resume, intent = 'unknown' } = state.awaiting ?? {};
  if (!resume || asksAnew) return undefined;
  const { needs } = resume;
  const command = resume.command.type === 'ask' ? { ...resume.command, general: false } : resume.command;
  const orderId = orders[0]?.id;
  if (needs === 'order' && orderId) return signalled(intent, { ...command, orderId });
  if (skus.length === 0 && (needs === 'product' || normalized.search(POINTING) < 0)) return undefined;
  const sku = command.type === 'ask' && skus.length === 1 ? { sku: skus[0] } : {};
  return signalled(intent, { ...command, text: `${text} ${command.text}`, ...sku });
}

/** "那耳机呢" asks the last question again of something else. */
export function readFollowUp({ text, normalized, orders, skus, state }: Said): Reading | undefined {
  const { lastAsk, lastIntent = 'unknown' } = state;
  const subject = DIALOGUE.follow_up.exec(normalized)?.slice(1).find(Boolean);
  if (!lastAsk || !subject || flowNamedIn(subject)) return undefined;
  const orderId = orders[0]?.id;
  const aboutAnOrder = ABOUT_AN_ORDER.has(lastAsk.topic) && !lastAsk.general;
  if (orderId) return aboutAnOrder ? signalled(lastIntent, aboutOrder(lastAsk, orderId, text)) : undefined;
  if (skus.length === 0) return undefined;
  const sku = skus.length === 1 ? skus[0] : undefined;
  const question = aboutAnOrder ? text : `${subject} ${state.lastQuestion ?? lastAsk.text}`;
  return signalled(lastIntent, { type: 'ask', topic: lastAsk.topic, flow: lastAsk.flow, text: question, sku });
}
