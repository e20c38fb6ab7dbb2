import type { Language } from '../core/language.js';
import type { Understanding } from '../dialogue/commands.js';
import type { DialogueState } from '../dialogue/state.js';
import type { Encoder } from '../models/encoder.js';
import type { ShopContext } from '../shop/context.js';
import type { Behaviour } from '../shop/settings/schema.js';
import { normalize } from '../text/normalize.js';
import type { PageContext } from '../threads/content.js';
import { type Alarms, findAlarms } from './alarms.js';
import { asksAnew, readAnswer, readSubject } from './answers.js';
import { DIALOGUE } from './cues.js';
import { readFollowUp } from './follow-ups.js';
import { languageOf } from './language.js';
import { findOrderIds } from './order-ids.js';
import { withoutKeywordGaps, withoutPadding } from './padding.js';
import { combine, readParts } from './parts.js';
import { type Reading, type Said, SETTLED, signalled } from './reading.js';
import { readRequest } from './requests.js';
import { createRouters, type OwnFlow, type Router } from './router.js';
import { isQuestion, lengthOf } from './stance.js';

export interface Utterance {
  text: string;
  state: DialogueState;
  context: PageContext;
  /** The language to keep when the message shows none, as with a bare order number. */
  language: Language;
  /** The catalogue's products that a text names. */
  skusIn(text: string): string[];
  ownOrderIds(): Promise<string[]>;
  /** Whether the shop's knowledge answers the message beyond doubt. */
  isCovered?(): Promise<boolean>;
}

/** Local understanding: exact signals, then the classifier. */
export interface Understander {
  understand(utterance: Utterance): Promise<Understanding>;
  /** Resolves once training with the encoder has finished, if there is one. */
  settled(): Promise<void>;
}

/** `ownFlows` are the flows that the shop added, with the messages that should start them. */
export async function createUnderstander(
  shop: ShopContext,
  settings: Behaviour,
  ownFlows: OwnFlow[],
  encoder: Encoder,
): Promise<Understander> {
  const routers = await createRouters(shop, settings.examples, ownFlows, encoder);
  const riskWords = settings.handoff.risk_words.map(normalize).filter(Boolean);
  return {
    settled: () => routers.settled,
    async understand(utterance) {
      const { text, state, context, skusIn, ownOrderIds } = utterance;
      const skus = skusIn(text);
      const normalized = normalize(text);
      const orders = await findOrderIds(normalized, { skus, ownOrderIds });
      const alarms = findAlarms(text, riskWords);
      const said: Said = { text, normalized, orders, skus, skusIn, state, context };
      let reading = await read(said, alarms, routers.onWords);
      if (reading.confidence < SETTLED && routers.withEncoder && !(await utterance.isCovered?.()))
        reading = await read(said, alarms, routers.withEncoder);
      // An address or a company name may be in either language, whichever the customer speaks.
      const fillsSlot = reading.commands.every(({ type }) => type === 'set');
      return {
        ...reading,
        settled: reading.confidence >= SETTLED,
        mood: alarms.mood,
        language: (fillsSlot ? undefined : languageOf(normalized, routers.isEnglish)) ?? utterance.language,
        entities: { orderIds: orders.map(({ id }) => id), skus },
      };
    },
  };
}

async function read(whole: Said, { risk, person, dismissed, mood }: Alarms, router: Router): Promise<Reading> {
  const text = withoutKeywordGaps(withoutPadding(whole.text));
  const said = text === whole.text ? whole : { ...whole, text, normalized: normalize(text) };
  const { normalized, state } = said;
  const handoff = risk ?? person;
  if (handoff) {
    const others = (await readParts(said, router))
      .filter(({ by }) => by === 'signal')
      .flatMap(({ commands }) => commands);
    const kept = others.filter((command) => command.type === 'cancel' || (command.type === 'ask' && command.orderId));
    return signalled('handoff', ...kept, handoff);
  }
  // An apology is padding, except where it opens a correction.
  const answer = readAnswer(whole) ?? (said === whole ? undefined : readAnswer(said));
  if (answer) return answer;
  if (dismissed && !isQuestion(normalized))
    return signalled('chitchat', { type: 'smalltalk', kind: 'acknowledge', text });
  if (DIALOGUE.misunderstood.test(normalized)) return readProtest(said, router);
  const followUp = readFollowUp(said);
  if (followUp) return followUp;

  const reading = combine(await readParts(said, router));
  const { slot, intent = reading.intent } = state.awaiting ?? {};
  if (slot && !asksAnew(said, reading)) return signalled(intent, { type: 'set', slot: slot.name, value: text });
  const [command, another] = reading.commands;
  // A grumble that asks for nothing wants an apology, and no search.
  const onlyGrumbles = mood !== 'calm' && !another && command?.type === 'ask' && command.topic === 'knowledge';
  if (onlyGrumbles && !isQuestion(normalized))
    return { ...reading, commands: [{ type: 'smalltalk', kind: 'grumble', text }] };
  return readSubject(said, reading) ?? reading;
}

/** "我问的不是这个", perhaps with the question put again. */
async function readProtest(said: Said, router: Router): Promise<Reading> {
  const clauses = said.text.split(/(?<=[,，。.!！])/);
  const text = clauses
    .filter((clause) => !DIALOGUE.misunderstood.test(normalize(clause)))
    .join('')
    .trim();
  const normalized = normalize(text);
  const again = lengthOf(normalized) > 0 ? await readRequest({ ...said, text, normalized }, router) : undefined;
  if (again?.commands[0]?.type !== 'ask' || again.confidence < SETTLED)
    return signalled('unknown', { type: 'misunderstood' });
  return { ...again, commands: [{ type: 'misunderstood', restated: true }, ...again.commands] };
}
