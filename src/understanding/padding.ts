import { fold } from '../text/fold.js';
import { normalize } from '../text/normalize.js';
import { COURTESY, core, DIALOGUE, everywhere } from './cues.js';
import { flowNamedIn, isQuestion, lengthOf } from './stance.js';

const CLAUSE_END = /(?<=[,，。!！?？~～\n] ?|[.\p{Script=Han}] )(?![,，。!！?？~～\s])|(?<= )(?=\p{Script=Han})/u;
const GAP = /(?<=\p{Script=Han}) (?=\p{Script=Han})/u;
const SPOKEN_OF = everywhere(DIALOGUE.spoken_of);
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

/** "退货 运费" is typed like a search and is one phrase, where "退货 不喜欢" is a request and its reason. */
export function withoutKeywordGaps(text: string): string {
  const chunks = text.split(GAP);
  if (chunks.length === 1) return text;
  const phrases = [...fold(chunks.join('')).matchAll(SPOKEN_OF)];
  let at = 0;
  return chunks.reduce((joined, chunk, index) => {
    at += chunks[index - 1]?.length ?? 0;
    const inPhrase = phrases.some((phrase) => phrase.index < at && at < phrase.index + phrase[0].length);
    return joined + (inPhrase ? '' : ' ') + chunk;
  });
}
