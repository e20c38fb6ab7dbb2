import type { Command } from '../dialogue/commands.js';
import { openFlowOf } from '../dialogue/flow-state.js';
import { normalize } from '../text/normalize.js';
import { isBare, POINTING, pickChoices } from './choices.js';
import { core, DIALOGUE } from './cues.js';
import { isAboutAnOrder, withOrder } from './follow-ups.js';
import { type Reading, type Said, SETTLED, signalled } from './reading.js';
import { flowNamedIn, isQuestion } from './stance.js';

/** Anything less sure is handed to the flow, which knows its own answers. */
const PLAINLY_CHAT = 0.9;

/** Reads a message that can only be an answer to the last reply: a choice, a yes or no, or a correction. */
export function readAnswer(said: Said): Reading | undefined {
  const { awaiting } = said.state;
  const commands = awaiting && (pickChoices(said, awaiting.choices ?? []) ?? readYesOrNo(said));
  if (!commands) return readCorrection(said);
  const [first] = commands;
  const intent = first?.type === 'smalltalk' ? 'chitchat' : first?.type === 'handoff' ? 'handoff' : awaiting.intent;
  return signalled(intent ?? 'unknown', ...commands);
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
  const asked = awaiting?.resume?.command ?? (isAboutAnOrder(lastAsk) ? lastAsk : undefined);
  return signalled(intent, asked ? withOrder(asked, orderId, text) : { type: 'ask', topic: 'order', text, orderId });
}

/** The bot asked which order or product, and the customer names one. */
export function readSubject(said: Said, alone: Reading): Reading | undefined {
  const { text, normalized, orders, skus, state } = said;
  const { resume, intent = 'unknown' } = state.awaiting ?? {};
  if (!resume || asksAnew(said, alone)) return undefined;
  const { needs } = resume;
  const command = resume.command.type === 'ask' ? { ...resume.command, general: false } : resume.command;
  const orderId = orders[0]?.id;
  if (needs === 'order' && orderId) return signalled(intent, { ...command, orderId });
  // A few words of a product's title name no code, and mean nothing else for sure.
  const mayName =
    needs === 'product' ? alone.intent === 'shopping' || alone.confidence < SETTLED : normalized.search(POINTING) >= 0;
  if (skus.length === 0 && !mayName) return undefined;
  const sku = command.type === 'ask' && skus.length === 1 ? { sku: skus[0] } : {};
  return signalled(intent, { ...command, text: `${text} ${command.text}`, ...sku });
}

/** Whether a message that follows the bot's question is a side question or a new request, and so no answer. */
export function asksAnew({ normalized, state }: Said, { commands, confidence }: Reading): boolean {
  const { slot, choices = [] } = state.awaiting ?? {};
  // "退款" is a request of its own, except where it is part of a choice on offer.
  const short = core(normalized);
  const onOffer = short.length > 1 && choices.some(({ label }) => normalize(label).includes(short));
  if (slot?.kind === 'exact' && onOffer) return false;
  const requesting = DIALOGUE.request.test(normalized);
  return commands.some((command) => {
    switch (command.type) {
      case 'ask': {
        if (isBare(normalized)) return false;
        // A note may well say "请放门卫", so only a look-up interrupts a question that takes any wording.
        const looksUp = command.topic === 'case' || (command.topic === 'order' && command.orderId !== undefined);
        const sideRequest = requesting && confidence >= SETTLED && (slot?.kind !== 'free' || looksUp);
        return isQuestion(normalized) || command.topic === 'memory' || sideRequest;
      }
      case 'start':
        if (command.flow === openFlowOf(state.flows)?.name) return false;
        // A fault is the reason for the open request, and "尽快发货" may be the note that was asked for.
        if (command.flow === 'reship') return flowNamedIn(normalized) === 'reship';
        return !(command.flow === 'chase' && slot?.kind === 'free' && openFlowOf(state.flows)?.name === 'note');
      case 'smalltalk':
        return confidence >= PLAINLY_CHAT && command.kind !== 'grumble';
      default:
        return command.type !== 'unclear';
    }
  });
}
