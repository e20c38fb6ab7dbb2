import { subjectTerms } from '../commerce/products/wish.js';
import type { Command } from '../dialogue/commands.js';
import { LINK } from '../text/links.js';
import { normalize } from '../text/normalize.js';
import { DIALOGUE } from './cues.js';
import { readFollowUp } from './follow-ups.js';
import { wantsAdvice } from './guesses.js';
import { type Reading, type Said, SETTLED } from './reading.js';
import { readRequest } from './requests.js';
import type { Router } from './router.js';
import { flowNamedIn, isQuestion, lengthOf, mayStart } from './stance.js';

const INSIDE_LINK = `(?<=${LINK.source})[!-~]`;
const BOUNDARY = new RegExp(
  `(?:(?<=[,，;；。!！?？\\n])(?![,，;；。!！?？])|(?<=\\p{Script=Han} )(?=\\p{Script=Han})|(?=${DIALOGUE.joint.source}))(?!${INSIDE_LINK})`,
  'iu',
);
const OPENING_JOINT = new RegExp(`^\\s*(?:${DIALOGUE.joint.source})[,，\\s]*`, 'iu');
const MOST_REQUESTS = 5;
/** A part that is less clear than this is taken for background to the others. */
const STANDS_ALONE = 0.5;
/** A question of this many characters or English words wants its own answer, whatever it is about. */
const FULL_QUESTION = 4;

/**
 * Cuts a message so that each part holds one question or request, in the customer's own spelling.
 * A statement or a condition stays with the request that it leads up to, or else with the last one.
 */
function splitRequests(text: string): string[] {
  const parts: string[] = [];
  let pending = '';
  let asks = false;
  for (const clause of text.split(BOUNDARY)) {
    pending += clause;
    const said = normalize(clause);
    const question = isQuestion(said);
    const condition = !question && !flowNamedIn(said) && DIALOGUE.hypothetical.test(said);
    asks ||= !condition && (question || DIALOGUE.request.test(said) || flowNamedIn(said) !== undefined);
    if (!asks || parts.length === MOST_REQUESTS - 1) continue;
    // A bare "what do you recommend?" is for whatever was said before it.
    const leansBack = pending === clause && wantsAdvice(said) && subjectTerms(said).length === 0;
    parts.push(leansBack ? (parts.pop() ?? '') + pending : pending);
    [pending, asks] = ['', false];
  }
  if (asks || parts.length === 0) parts.push(pending);
  else parts[parts.length - 1] += pending;
  return parts;
}

/** One reading for each request in the message. */
export async function readParts(said: Said, router: Router): Promise<Reading[]> {
  const parts = splitRequests(said.text);
  if (parts.length === 1) return [await readRequest(said, router)];
  let requests: Reading[] = [];
  for (const part of parts.map((written) => written.replace(OPENING_JOINT, '') || written)) {
    const normalized = normalize(part);
    const orders = said.orders.filter(({ written }) => normalized.includes(written));
    const one = { ...said, text: part.trim(), normalized, orders, skus: said.skusIn(part) };
    const reading = followUpTo(requests.at(-1), one) ?? (await readRequest(one, router));
    const [command] = reading.commands;
    // "我要退款，算了不退了" and "我要退货，可以吗" take back what they began with.
    if (command?.type === 'cancel' || DIALOGUE.tag_question.test(normalized)) {
      requests = requests.filter(({ commands }) => commands[0]?.type !== 'start');
    }
    const fullQuestion = command?.type === 'ask' && isQuestion(normalized) && lengthOf(normalized) >= FULL_QUESTION;
    const clear = reading.intent !== 'chitchat' && reading.confidence >= STANDS_ALONE;
    const counts = reading.by === 'signal' || clear || fullQuestion;
    const isDeclined = command?.type === 'smalltalk' && command.kind === 'offtopic' && reading.confidence >= SETTLED;
    if (
      (isDeclined || (counts && command?.type !== 'smalltalk')) &&
      !requests.some((other) => repeats(reading, other))
    ) {
      requests.push(reading);
    }
  }
  if (requests.some(({ commands }) => commands[0]?.type === 'start')) requests = requests.filter(standsBesideARequest);
  if (requests.length > 1) return requests;
  const [only] = requests;
  const command = only?.commands[0];
  if (only?.commands.length === 1 && command?.type === 'start') {
    // The rest of the message may hold the reason or the order.
    const text = mayStart(said.text) ? said.text : command.text;
    return [{ ...only, commands: [{ ...command, text, orderId: command.orderId ?? said.orders[0]?.id }] }];
  }
  return only?.by === 'signal' && command?.type !== 'ask' ? [only] : [await readRequest(said, router)];
}

/** In "奶油到哪了，厨师机呢" the second part repeats the first. */
function followUpTo(earlier: Reading | undefined, part: Said): Reading | undefined {
  const [lastAsk] = earlier?.commands ?? [];
  if (lastAsk?.type !== 'ask') return undefined;
  return readFollowUp({ ...part, state: { ...part.state, lastAsk, lastIntent: earlier?.intent } });
}

/** Beside a request, a statement such as "退我 20 元" is part of it, and no question about what is allowed. */
function standsBesideARequest({ commands: [command] }: Reading): boolean {
  if (command?.type !== 'ask' || command.topic !== 'eligibility') return true;
  return command.orderId !== undefined || isQuestion(normalize(command.text));
}

/** Two searches differ by their words. Anything else is the same request unless it names another order or product. */
function repeats({ commands: [later] }: Reading, { commands: [earlier] }: Reading): boolean {
  if (later?.type === 'ask' && earlier?.type === 'ask') {
    if (['knowledge', 'product', 'open'].includes(later.topic)) return later.text === earlier.text;
    const sameGoods = !later.sku || !earlier.sku || later.sku === earlier.sku;
    return later.topic === earlier.topic && sameGoods && (later.orderId ?? earlier.orderId) === earlier.orderId;
  }
  if (later?.type !== 'start' || earlier?.type !== 'start') return false;
  return later.flow === earlier.flow && (later.orderId ?? earlier.orderId) === earlier.orderId;
}

export function combine(readings: Reading[]): Reading {
  const commands = readings.flatMap((reading) => reading.commands);
  // A new reply style applies to the rest of the same reply.
  const goesFirst = (command: Command): boolean => command.type === 'remember';
  return {
    commands: [...commands.filter(goesFirst), ...commands.filter((command) => !goesFirst(command))],
    intent: readings[0]?.intent ?? 'unknown',
    confidence: Math.min(...readings.map(({ confidence }) => confidence)),
    by: readings.every(({ by }) => by === 'signal') ? 'signal' : 'classifier',
  };
}
