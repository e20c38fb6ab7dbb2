import { LANGUAGES, readLanguageFile } from '../../core/language.js';
import { loadCues } from '../../text/cues.js';

interface Quantities {
  digits: Record<string, number>;
  multipliers: Record<string, number>;
  rewrites: [pattern: string, replacement: string][];
  /** The words between the two ends of a range. */
  range: string;
  months?: string[];
  dates: string[];
  times: string[];
  named_days: Record<string, string>;
  units: Record<string, string>;
}

export const QUANTITIES = LANGUAGES.map((language) => readLanguageFile<Quantities>(language, 'quantities.yaml'));

/** Each group holds words that stand for one another. */
export const SYNONYMS = LANGUAGES.flatMap((language) => readLanguageFile<string[]>(language, 'synonyms.yaml'));

export const STATES = [
  'refunded',
  'transferred',
  'submitted',
  'approved',
  'cancelled',
  'changed',
  'granted',
  'shipped',
  'delivered',
] as const;

export const OFFERS = [
  'refund',
  'full_refund',
  'return',
  'keep_goods',
  'compensation',
  'gift',
  'coupon',
  'free',
  'replacement',
  'stock',
  'guarantee',
  'solicitation',
] as const;
export type Offer = (typeof OFFERS)[number];

/** The offers that a shop may also make in looser words. */
const LOOSE = [
  'refund',
  'return',
  'full_refund',
  'compensation',
  'gift',
  'coupon',
  'free',
  'replacement',
  'stock',
] as const;
const LOOSE_CUES = loadCues(
  'guard',
  LOOSE.map((offer) => `${offer}_basis`),
);
export const basisOf = (offer: Offer): RegExp | undefined => LOOSE_CUES[`${offer}_basis`];

export const CUES = loadCues('guard', [
  ...STATES,
  ...OFFERS,
  'deed',
  'supposed_before',
  'supposed_after',
  'pledge',
  'condition',
  'customer_pays',
  'premise',
  'denial',
  'negative',
  'permission',
  'provision',
  'instance',
  'other_case',
  'dependent',
  'exception',
  'rate',
  'unitless',
  'converse',
  'not_yet',
  'earlier',
  'verb',
  'new_clause',
  'rest_of_list',
  'conjunction',
  'generic',
  'reasoning',
  'no_answer',
  'source_name',
  'personal',
  'talk',
  'proviso',
  'filler',
]);
