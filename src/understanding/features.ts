import { readQuestion } from '../knowledge/matching/vocabulary.js';
import { keyPairs, keyTerms } from '../knowledge/matching/wording.js';
import { textTerms } from '../learning/terms.js';
import { loadCues } from '../text/cues.js';
import { LINK } from '../text/links.js';
import { COURTESY, DIALOGUE, FLOWS, REQUESTS } from './cues.js';

const SUBJECTS = loadCues('subjects', [
  'courier',
  'dispatch',
  'freight',
  'discount',
  'freebie',
  'price',
  'attribute',
  'fit',
  'user',
  'stock',
  'item',
  'purchase',
  'billing',
  'aftercare',
]);

const FEATURE_CUES: [string, RegExp][] = [
  ...Object.entries(SUBJECTS),
  ...FLOWS.map((name): [string, RegExp] => [name, REQUESTS[name]]),
  ['fault', REQUESTS.fault],
  ['no_fault', REQUESTS.no_fault],
  ['question', DIALOGUE.question],
  ['place', DIALOGUE.place],
  ['own', DIALOGUE.own],
];

/** Hidden from the cues too, or an order number with 618 in it would read as the June sale. */
const CODE = /[a-z]+\d+|\d{5,}/g;
/** A family of words is shared by many examples, so TF-IDF alone would give it too little weight. */
const CUE_COPIES = 3;

/** What the classifier sees of a normalised message. Which number it holds makes no difference. */
export function featuresOf(normalized: string): string[] {
  const substance = normalized.replace(COURTESY, ' ');
  const text = (/\p{L}.*\p{L}/u.test(substance) ? substance : normalized).replace(CODE, '0');
  const plain = text.replace(LINK, ' url ').replace(/[a-z]*\d+(?:\.\d+)?/g, '0');
  const keys = keyTerms(readQuestion(plain).words);
  const terms = [...textTerms(plain), ...keys, ...keyPairs(keys)];
  for (const [name, cue] of FEATURE_CUES) {
    if (cue.test(text)) for (let copy = 0; copy < CUE_COPIES; copy++) terms.push(`#${name}${copy}`);
  }
  return terms;
}
