import { plainTextBlocks } from '../files/plain-text.js';
import { normalize } from '../text/normalize.js';
import { countTokens, isException, passagesOf } from './import/passages.js';
import { coverage } from './matching/coverage.js';
import { quoteOf, readPassages } from './matching/quote.js';
import { readWords } from './matching/vocabulary.js';

/** In tokens. An opening as short as "可以的。" needs the sentence after it. */
const BARE_OPENING = 12;

/** An FAQ answer for a customer who wants brief replies: its opening, what else they asked about, and every exception. */
export function shortenAnswer(answer: string, question: string): string {
  // The steps or items of a list make sense only together.
  if (answer.includes('\n')) return answer;
  const passages = readPassages(passagesOf(plainTextBlocks(answer)));
  const words = readWords(normalize(question));
  const kept = passages.slice(0, countTokens(passages[0]?.text ?? '') < BARE_OPENING ? 2 : 1);
  for (const passage of passages.slice(kept.length)) {
    const said = kept.map(({ mentions }) => mentions);
    const adds = coverage(words, ...said, passage.mentions) - coverage(words, ...said) > 0.15;
    if (adds || isException(passage.text)) kept.push(passage);
  }
  return kept.length === passages.length ? answer : quoteOf(passages, kept);
}
