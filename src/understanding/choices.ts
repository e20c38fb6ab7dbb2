import type { Command } from '../dialogue/commands.js';
import { openFlowOf } from '../dialogue/flow-state.js';
import type { Choice } from '../dialogue/state.js';
import { normalize } from '../text/normalize.js';
import { core, DIALOGUE, everywhere, POSITIONS } from './cues.js';
import { withoutCodes } from './order-ids.js';
import type { Said } from './reading.js';
import { isQuestion } from './stance.js';

export const POINTING = everywhere(DIALOGUE.pointing);

/** Nothing but codes, and perhaps "订单" or "is". */
export function isBare(normalized: string): boolean {
  const rest = core(withoutCodes(normalized)).replace(DIALOGUE.order_before, '').replace(POINTING, '');
  return !/\p{L}{2}/u.test(rest);
}

/** The commands of the choice, or the choices, that a message picks from the last reply's. */
export function pickChoices(said: Said, choices: Choice[]): Command[] | undefined {
  if (choices.length === 0) return undefined;
  return pickOne(said, choices)?.commands ?? together(said, pickSeveral(said, choices));
}

function pickOne({ normalized, orders }: Said, choices: Choice[]): Choice | undefined {
  const labels = choices.map(({ label }) => normalize(label));
  const short = core(normalized);
  const exact = labels.findIndex((label) => label === normalized || (short !== '' && core(label) === short));
  if (exact >= 0) return choices[exact];
  const position = DIALOGUE.last.test(short)
    ? choices.length - 1
    : POSITIONS.findIndex((at) => DIALOGUE[at].test(short));
  if (position >= 0) return choices[position];
  if (isQuestion(normalized) || DIALOGUE.decline.test(short) || DIALOGUE.agree.test(short)) return undefined;

  const pointedAt = short.replace(POINTING, '').trim();
  const named = orders.length === 1 && isBare(pointedAt) ? orders[0]?.written : pointedAt;
  const matching = choices.filter((_, i) => named && named.length >= 2 && labels[i]?.includes(named));
  return matching.length === 1 ? matching[0] : undefined;
}

/** "都要", "1 and 3" or "the hose and the gloves". */
function pickSeveral(said: Said, choices: Choice[]): Choice[] {
  const short = core(said.normalized);
  if (isQuestion(said.normalized)) return [];
  if (DIALOGUE.all_choices.test(short)) return choices;
  // Which two of a longer list is unknown. Looking at them all does no harm, and changing them all would.
  if (DIALOGUE.both_choices.test(short)) return choices.length === 2 || choices.every(onlyAsks) ? choices : [];
  const pieces = short.split(DIALOGUE.between_choices).flatMap((piece) => piece.trim() || []);
  const picked = pieces.map((normalized) => {
    const orders = said.orders.filter(({ written }) => normalized.includes(written));
    return pickOne({ ...said, normalized, orders }, choices);
  });
  return picked.every((choice) => choice !== undefined) ? [...new Set(picked)] : [];
}

const onlyAsks = ({ commands }: Choice): boolean => commands.every(({ type }) => type === 'ask');

/** A flow has one order, so each further order starts it again. Its other questions read their own answers. */
function together({ state }: Said, picked: Choice[]): Command[] | undefined {
  if (picked.length < 2) return undefined;
  const commands = picked.flatMap((choice) => choice.commands);
  if (picked.every(onlyAsks)) return commands;
  const flow = openFlowOf(state.flows);
  if (!flow || state.awaiting?.slot?.kind !== 'order') return undefined;
  return commands.map((command, index) =>
    index > 0 && command.type === 'set'
      ? { type: 'start', flow: flow.name, text: flow.opening, orderId: command.value }
      : command,
  );
}
