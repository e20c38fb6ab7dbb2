import type { Ask, Command } from '../../dialogue/commands.js';
import { type Deciding, need } from '../../dialogue/needs.js';
import { focusOn } from '../../dialogue/state.js';
import type { Turn } from '../../dialogue/turn.js';
import { onlyPointsAt, type PastFact, refersBack, withoutPointing, withoutReference } from '../../memory/recall.js';
import { readRequest } from '../../memory/requests.js';

const ABOUT_A_SUBJECT = ['order', 'eligibility', 'case', 'product'];

const only = (ids: string[]): string | undefined => (ids.length === 1 ? ids[0] : undefined);
const asksAboutSubject = (command: Command): boolean =>
  command.type === 'ask' && ABOUT_A_SUBJECT.includes(command.topic);

/** When the message refers back ("上次那个耳机"), brings the order or product it means into the state's focus. */
export function* recallSubject(turn: Turn): Deciding {
  const { text, understanding, state } = turn;
  if (understanding.entities.orderIds.length > 0 || !refersBack(text) || readRequest(text).type !== 'save') return;
  const facts = yield* need('pastFacts', text);
  const orderIds = facts.filter((fact) => fact.kind === 'order').map((fact) => fact.subject);
  const skus = [...new Set(facts.flatMap((fact) => fact.skus))];
  if (orderIds.length + skus.length === 0) return;

  // Several candidates all come into focus, so that the answer asks which is meant.
  if (orderIds.length > 0) state.orderIds = orderIds.reduceRight<string[]>(focusOn, []);
  if (skus.length > 0) state.skus = skus.reduceRight<string[]>(focusOn, []);
  yield* clarify(turn, facts);

  understanding.commands = understanding.commands.map((command): Command => {
    if (command.type === 'ask' && command.topic === 'product')
      return { ...command, sku: only(skus) ?? command.sku, text: withoutPointing(command.text) || command.text };
    if (command.type !== 'ask' && command.type !== 'start') return command;
    const orderId = orderIds.length > 0 ? only(orderIds) : command.orderId;
    // A guess starts nothing: the customer is shown the order and offered the request.
    if (command.type === 'start' && facts.some((fact) => fact.guessed))
      return { type: 'ask', topic: 'eligibility', flow: command.flow, text: command.text, orderId };
    return { ...command, orderId };
  });
}

/** A message that was vague without its subject is read again with the subject named. Only a question may come of it. */
function* clarify({ text, understanding }: Turn, facts: PastFact[]): Deciding {
  const [command, ...more] = understanding.commands;
  if (more.length > 0 || (command?.type !== 'ask' && command?.type !== 'unclear')) return;
  const order = facts.find((fact) => fact.kind === 'order');
  const product = facts.find((fact) => fact.kind === 'product');
  const bare = onlyPointsAt(facts, text);
  if (!bare && asksAboutSubject(command)) return;

  for (const subject of bare ? [] : [order?.subject, product?.label].filter(Boolean)) {
    const { commands, intent } = yield* need('reread', `${subject} ${withoutReference(text)}`);
    // Any message that names an order leans towards "where is it?", so that reading proves nothing.
    const telling = (reading: Command): boolean => asksAboutSubject(reading) && (reading as Ask).topic !== 'order';
    if (commands.length > 0 && commands.every(telling)) return void Object.assign(understanding, { commands, intent });
  }
  if (!bare && command.type === 'ask' && command.topic !== 'memory') {
    // The words that refer back may be what hid "where is it?" from the classifier.
    const [plain] = (yield* need('reread', withoutReference(text))).commands;
    if (!order || plain?.type !== 'ask' || plain.topic !== 'order') return;
  }
  understanding.commands = [{ type: 'ask', topic: order ? 'order' : 'product', text }];
  understanding.intent = order ? 'order' : 'shopping';
}
