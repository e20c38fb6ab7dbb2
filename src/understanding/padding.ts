import { normalize } from '../text/normalize.js';
import { COURTESY, core, DIALOGUE } from './cues.js';
import { flowNamedIn, isQuestion, lengthOf } from './stance.js';

const CLAUSE_END = /(?<=[,，。!！?？~～\n] ?|[.\p{Script=Han}] )(?![,，。!！?？~～\s])|(?<= )(?=\p{Script=Han})/u;
/** "退款" with nothing beside it. */
const BARE_NAME = 2;

const saysSomething = (clause: string): boolean => /[\p{L}\p{N}]/u.test(core(normalize(clause).replace(COURTESY, ' ')));

/** The message without the clauses at either end that are only polite: "咨询一下，…，麻烦了". */
export function withoutPadding(text: string): string {
  const clauses = text.split(CLAUSE_END);
  const first = clauses.length > 1 ? clauses.findIndex(saysSomething) : -1;
  if (first < 0) return text;
  const kept = clauses.slice(first, clauses.findLastIndex(saysSomething) + 1).join('');
  // In "请问，退款" the opening is all that tells a question from a request.
  const said = normalize(kept);
  const onlyNamesFlow = lengthOf(said) <= BARE_NAME && flowNamedIn(said) && !DIALOGUE.demand.test(said);
  const opening = clauses.slice(0, first).join('');
  if (onlyNamesFlow && isQuestion(normalize(opening))) return `${kept}?`;
  return kept.replace(/[,，\s]+$/, '');
}
