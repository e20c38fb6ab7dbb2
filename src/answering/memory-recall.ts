import type { Command } from '../dialogue/commands.js';
import { type Deciding, need } from '../dialogue/needs.js';
import { focusOn } from '../dialogue/state.js';
import type { Turn } from '../dialogue/turn.js';
import { onlyPointsAt, refersBack } from '../memory/recall.js';
import { readRequest } from '../memory/requests.js';

/** When the message refers back ("上次那个耳机"), brings the order or product it means into the state's focus. */
export function* recallSubject({ text, understanding, state }: Turn): Deciding {
  if (understanding.entities.orderIds.length > 0 || !refersBack(text) || readRequest(text).type !== 'save') return;
  const facts = yield* need('pastFacts', text);
  const orderIds = facts.filter((fact) => fact.kind === 'order').map((fact) => fact.subject);
  const skus = [...new Set(facts.flatMap((fact) => fact.skus))];
  if (orderIds.length + skus.length === 0) return;

  // Several candidates all come into focus, so that the answer asks which is meant.
  if (orderIds.length > 0) state.orderIds = orderIds.reduceRight<string[]>(focusOn, []);
  if (skus.length > 0) state.skus = skus.reduceRight<string[]>(focusOn, []);
  const only = (ids: string[]): string | undefined => (ids.length === 1 ? ids[0] : undefined);
  const topic = orderIds.length > 0 ? 'order' : 'product';

  understanding.commands = understanding.commands.map((given): Command => {
    const onlyNamesIt =
      given.type === 'unclear' || (given.type === 'ask' && (given.topic === 'memory' || onlyPointsAt(facts, text)));
    if (onlyNamesIt) understanding.intent = topic === 'order' ? 'order' : 'shopping';
    const command: Command = onlyNamesIt ? { type: 'ask', topic, text: given.text } : given;
    if (command.type === 'ask' && command.topic === 'product') return { ...command, sku: only(skus) ?? command.sku };
    if (command.type !== 'ask' && command.type !== 'start') return command;
    const orderId = only(orderIds) ?? command.orderId;
    // A guess starts nothing: the customer is shown the order and offered the request.
    if (command.type === 'start' && facts.some((fact) => fact.guessed))
      return { type: 'ask', topic: 'eligibility', flow: command.flow, text: command.text, orderId };
    return { ...command, orderId };
  });
}
