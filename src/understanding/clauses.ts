import { normalize } from '../text/normalize.js';
import { DIALOGUE } from './cues.js';
import { flowNamedIn, isQuestion } from './stance.js';

const BOUNDARY = new RegExp(
  `(?<=[,，;；。!！?？\\n])(?![,，;；。!！?？\\s]*$)|(?<=\\p{Script=Han} )(?=\\p{Script=Han})|(?=${DIALOGUE.joint.source})`,
  'iu',
);
const MOST_REQUESTS = 3;

/**
 * Cuts a message so that each part holds one question or request, in the customer's own spelling.
 * A statement stays with the request that it leads up to, or else with the last one.
 */
export function splitRequests(text: string): string[] {
  const parts: string[] = [];
  let pending = '';
  for (const clause of text.split(BOUNDARY)) {
    pending += clause;
    const said = normalize(clause);
    const asks = isQuestion(said) || DIALOGUE.request.test(said) || flowNamedIn(said);
    if (!asks || parts.length === MOST_REQUESTS - 1) continue;
    parts.push(pending);
    pending = '';
  }
  const trailing = normalize(pending);
  if (parts.length === 0 || isQuestion(trailing) || flowNamedIn(trailing)) parts.push(pending);
  else parts[parts.length - 1] += pending;
  return parts;
}
