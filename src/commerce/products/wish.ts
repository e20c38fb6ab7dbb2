import { type Money, parseMoney } from '../../core/money.js';
import { loadCues } from '../../text/cues.js';
import { LINK } from '../../text/links.js';
import { words } from '../../text/words.js';
import type { Product } from './product.js';
import { termsOf } from './terms.js';

export interface PriceRange {
  min?: Money;
  max?: Money;
}

/** What a customer is looking for. */
export interface Wish extends PriceRange {
  /** Normalised, and without the price. */
  text: string;
  order?: 'cheapest' | 'dearest';
  /** The words for what is not wanted, which `text` no longer holds. */
  without?: string;
}

const PRICES = loadCues('products', ['between', 'around', 'at_most', 'at_least', 'cheapest', 'dearest']);
const { excluding } = loadCues('products', ['excluding']);
const { filler, ...ASKING } = loadCues('products', [
  'price',
  'stock',
  'compare',
  'recommend',
  'others',
  'cheaper',
  'too_dear',
  'cheapest',
  'dearest',
  'overview',
  'first',
  'second',
  'third',
  'search',
  'filler',
]);
const NOT_A_SUBJECT = [LINK, ...Object.values(ASKING), filler].map((cue) => new RegExp(cue, 'gu'));

/** How far from a price "around" it reaches. */
const AROUND = 0.2;
const DIGITS = '零一二三四五六七八九';
const POWERS: Record<string, number> = { 十: 10, 百: 100, 千: 1000, 万: 10_000 };

/** `两百五` is 250: a last digit with no power of its own takes the next one down. */
function spokenNumber(spoken: string): number {
  let total = 0;
  let lastPower = 10;
  for (const [, zero, digit, power] of spoken
    .replaceAll('两', '二')
    .matchAll(/(零)?(?=.)([一二三四五六七八九])?([十百千万])?/g)) {
    const scale = power ? (POWERS[power] as number) : zero ? 1 : lastPower / 10;
    total += (digit ? DIGITS.indexOf(digit) : 1) * scale;
    lastPower = scale;
  }
  return total;
}

function withDigits(normalized: string): string {
  return normalized
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .replace(/([一二两三四五六七八])([两二三四五六七八九])([十百千])(?=[元块的]|$)/g, '$1$3到$2$3')
    .replace(/([\d.]+)([百千万])(?!克)/g, (_, number, power) => String(Number(number) * (POWERS[power] as number)))
    .replace(
      /(?:[一二两三四五六七八九][十百千万]|十)[零一二两三四五六七八九十百千]*(?=[元块以之内左上到至的给买送, ]|$)/g,
      (spoken) => String(spokenNumber(spoken)),
    );
}

/** "Except the hose": the words for what is not wanted, and the text without them. */
export function splitExclusion(normalized: string): { text: string; without?: string } {
  return { text: normalized.replace(excluding, ' '), without: excluding.exec(normalized)?.slice(1).find(Boolean) };
}

export function readWish(normalized: string): Wish {
  let text = withDigits(normalized.replace(LINK, ' '));
  const take = (cue: RegExp): Money[] => {
    const amounts = (cue.exec(text)?.slice(1) ?? []).flatMap((amount) => parseMoney(amount ?? '') ?? []);
    text = text.replace(cue, ' ');
    return amounts;
  };
  const [low, high] = take(PRICES.between).sort((a, b) => a - b);
  const [around] = take(PRICES.around);
  const [max = around ? Math.round(around * (1 + AROUND)) : high] = take(PRICES.at_most);
  const [min = around ? Math.round(around * (1 - AROUND)) : low] = take(PRICES.at_least);
  const order = (['cheapest', 'dearest'] as const).find((cue) => PRICES[cue].test(text));
  const wanted = splitExclusion(text);
  return { ...wanted, text: [wanted.text, ...(normalized.match(LINK) ?? [])].join(' '), min, max, order };
}

export function fitsPrice({ price }: Product, { min, max }: PriceRange): boolean {
  if (min === undefined && max === undefined) return true;
  return price !== undefined && price >= (min ?? 0) && price <= (max ?? price);
}

export const withoutAsking = (normalized: string): string =>
  NOT_A_SUBJECT.reduce((text, cue) => text.replace(cue, ' '), normalized);

/** The terms that say what the text is about, without those that only ask. */
export function subjectTerms(normalized: string): string[] {
  return termsOf(withoutAsking(normalized));
}

/** The same by dictionary words, for when one alone must mean something: a pair of characters often does not. */
export function subjectWords(normalized: string): string[] {
  return [...new Set(words(withoutAsking(normalized)).flatMap(termsOf))].filter((term) => !/\d/.test(term));
}
