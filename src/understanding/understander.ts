import type { Language } from '../core/language.js';
import type { Command, Understanding } from '../dialogue/commands.js';
import type { DialogueState } from '../dialogue/state.js';
import type { Encoder } from '../models/encoder.js';
import type { ShopContext } from '../shop/context.js';
import type { Behaviour } from '../shop/settings/schema.js';
import { normalize } from '../text/normalize.js';
import type { PageContext } from '../threads/content.js';
import { type Alarms, findAlarms } from './alarms.js';
import { isBare, readAnswer, readFollowUp, readSubject } from './answers.js';
import { splitRequests } from './clauses.js';
import { DIALOGUE } from './cues.js';
import { languageOf } from './language.js';
import { findOrderIds, type OrderIdClues } from './order-ids.js';
import { type Reading, type Said, signalled } from './reading.js';
import { readRequest } from './requests.js';
import { createRouter, type OwnFlow, type Router } from './router.js';
import { isQuestion } from './stance.js';

export interface Utterance extends OrderIdClues {
  text: string;
  state: DialogueState;
  context: PageContext;
  /** The language to keep when the message shows none, as with a bare order number. */
  language: Language;
}

/** Local understanding: exact signals, then the classifier. */
export interface Understander {
  understand(utterance: Utterance): Promise<Understanding>;
  /** Resolves once training with the encoder has finished, if there is one. */
  settled(): Promise<void>;
}

/** From this confidence on, no chat model is asked. */
const SETTLED = 0.75;

/** `ownFlows` are the flows that the shop added, with the messages that should start them. */
export async function createUnderstander(
  shop: ShopContext,
  settings: Behaviour,
  ownFlows: OwnFlow[],
  encoder: Encoder,
): Promise<Understander> {
  const router = await createRouter(shop, settings.examples, ownFlows, encoder);
  const riskWords = settings.handoff.risk_words.map(normalize).filter(Boolean);
  return {
    settled: () => router.settled,
    async understand(utterance) {
      const { text, skus, state, context } = utterance;
      const normalized = normalize(text);
      const orders = await findOrderIds(normalized, utterance);
      const alarms = findAlarms(text, riskWords);
      const reading = await read({ text, normalized, orders, skus, state, context }, alarms, router);
      // An address or a company name may be in either language, whichever the customer speaks.
      const fillsSlot = reading.commands.every(({ type }) => type === 'set');
      return {
        ...reading,
        settled: reading.confidence >= SETTLED,
        mood: alarms.mood,
        language: (fillsSlot ? undefined : languageOf(normalized, router.isEnglish)) ?? utterance.language,
        entities: { orderIds: orders.map(({ id }) => id), skus },
      };
    },
  };
}

async function read(said: Said, { risk, person, dismissed }: Alarms, router: Router): Promise<Reading> {
  const { text, normalized, state } = said;
  const handoff = risk ?? person;
  if (handoff) {
    const others = (await readParts(said, router))
      .filter(({ by }) => by === 'signal')
      .flatMap(({ commands }) => commands);
    const kept = others.filter((command) => command.type === 'cancel' || (command.type === 'ask' && command.orderId));
    return signalled('handoff', ...kept, handoff);
  }
  const answer = readAnswer(said);
  if (answer) return answer;
  if (dismissed && !isQuestion(normalized))
    return signalled('chitchat', { type: 'smalltalk', kind: 'acknowledge', text });
  if (DIALOGUE.misunderstood.test(normalized)) return signalled('unknown', { type: 'misunderstood' });
  const followUp = readFollowUp(said);
  if (followUp) return followUp;

  const reading = combine(await readParts(said, router));
  const anew = asksAnew(said, reading);
  const { slot, intent = reading.intent } = state.awaiting ?? {};
  if (slot && !anew) return signalled(intent, { type: 'set', slot: slot.name, value: text });
  return readSubject(said, anew) ?? reading;
}

/** Each request in the message. A part that means little alone is read with the whole. */
async function readParts(said: Said, router: Router): Promise<Reading[]> {
  const parts = splitRequests(said.text);
  if (parts.length === 1) return [await readRequest(said, router)];
  const readings: Reading[] = [];
  for (const part of parts) {
    const normalized = normalize(part);
    const orders = said.orders.filter(({ written }) => normalized.includes(written));
    readings.push(await readRequest({ ...said, text: part.trim(), normalized, orders }, router));
  }
  const requests = readings.filter(({ intent, by, confidence }) =>
    by === 'signal' ? true : intent !== 'chitchat' && confidence >= 0.5,
  );
  const distinct = requests.filter((one, i) => requests.findIndex((other) => sameRequest(one, other)) === i);
  if (distinct.length > 1) return distinct;
  const [only] = distinct;
  if (only?.commands[0]?.type === 'start') {
    return [{ ...only, commands: [{ ...only.commands[0], text: said.text, orderId: said.orders[0]?.id }] }];
  }
  return [await readRequest(said, router)];
}

function sameRequest(one: Reading, other: Reading): boolean {
  const key = ({ commands: [command] }: Reading): string => {
    const searched = command?.type === 'ask' && (command.topic === 'knowledge' || command.topic === 'product');
    return JSON.stringify(searched ? command : { ...command, text: '', general: false });
  };
  return key(one) === key(other);
}

function combine(readings: Reading[]): Reading {
  const commands = readings.flatMap((reading) => reading.commands);
  // A new reply style applies to the rest of the same reply.
  const first = (command: Command): boolean => command.type === 'remember';
  return {
    commands: [...commands.filter(first), ...commands.filter((command) => !first(command))],
    intent: readings[0]?.intent ?? 'unknown',
    confidence: Math.min(...readings.map(({ confidence }) => confidence)),
    by: readings.every(({ by }) => by === 'signal') ? 'signal' : 'classifier',
  };
}

/** Whether a message that follows the bot's question is a side question or a new request, and so no answer. */
function asksAnew({ normalized, state }: Said, { commands, confidence }: Reading): boolean {
  const free = state.awaiting?.slot?.kind === 'free';
  return commands.some((command) => {
    switch (command.type) {
      case 'ask':
        if (isBare(normalized)) return false;
        return (
          isQuestion(normalized) ||
          command.topic === 'memory' ||
          (!free && DIALOGUE.request.test(normalized) && confidence >= SETTLED)
        );
      case 'start':
        // A fault is the reason for the open request, unless a remedy is asked for.
        return (
          command.flow !== state.flows[0]?.name && (command.flow !== 'reship' || DIALOGUE.request.test(normalized))
        );
      case 'smalltalk':
        return confidence >= SETTLED && ['greeting', 'thanks', 'identity', 'goodbye'].includes(command.kind);
      default:
        return command.type !== 'unclear';
    }
  });
}
