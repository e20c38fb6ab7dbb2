import { CUES, describesFault } from '../answering/orders/cues.js';
import { clausesOf, numberIn, picksIn } from '../answering/orders/goods.js';
import type { Order } from '../commerce/order.js';
import { parseMoney } from '../core/money.js';
import { clip, normalize } from '../text/normalize.js';
import { type Collect, type SlotType, typeOf } from './definition.js';

interface Reading {
  /** The customer's words, in half width. */
  text: string;
  slot: Collect;
  /** The message answers this slot's question, so it needs no cue. */
  asked: boolean;
  order: Order | undefined;
}

export const HALF = 'half';
const LONGEST_VALUE = 300;
const EMAIL = /[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63})*\.[a-z]{2,}/i;
/** China's 15 to 20 characters, a VAT number, or an EIN. */
const TAX_NUMBER = /\b(?:\d{2}[A-Z\d]{13,18}|[A-Z]{2}\d{8,12}|\d{2}-\d{7})\b/i;
export const PHONE =
  /(?<![\w+])(?:(?:\+?86[- ]?)?1[3-9]\d[- ]?\d{4}[- ]?\d{4}|\+\d[\d -]{6,16}\d|0\d{2,3}-\d{7,8}|(?=\(?\d{2,5}\)?[- ])\(?0(?:\)?[- ]?\d){9,10}|\(?\d{3}\)?[-. ]\d{3}[-. ]\d{4})(?![\w@])/;
const LEAD_IN = new RegExp(`^(?:[\\s\\p{P}]|${CUES.lead_in.source})`, 'u');

/** The customer's own characters for a span of the normalised text, where the two line up. */
function original(text: string, from: number, to?: number): string {
  const plain = normalize(text);
  return (plain.length === text.length ? text : plain).slice(from, to).trim();
}

/** A Latin word counts only where it stands alone, so "to" is not found in "tomorrow". */
function indexOfWord(plain: string, word: string): number {
  const joins = (a = '', b = ''): boolean => /^[a-z\d]{2}$/.test(a + b);
  let at = plain.indexOf(word);
  while (at >= 0 && (joins(plain[at - 1], word[0]) || joins(word.at(-1), plain[at + word.length])))
    at = plain.indexOf(word, at + 1);
  return at;
}

/** Where the value begins: after any further cue words and filler, or straight after a colon. */
function pastLeadIn(plain: string, from: number, cueWords: string[]): number {
  const rest = plain.slice(from);
  const [word] = cueWords
    .map(normalize)
    .filter((one) => indexOfWord(rest, one) === 0)
    .sort((a, b) => b.length - a.length);
  const skipped = word ?? LEAD_IN.exec(rest)?.[0];
  if (!skipped) return from;
  return skipped.endsWith(':') ? from + skipped.length : pastLeadIn(plain, from + skipped.length, cueWords);
}

/** What follows the earliest of the slot's `after` words or, for an answer, the whole message. */
function freeText({ text, slot, asked }: Reading): string | undefined {
  const plain = normalize(text);
  const [cue] = (slot.after ?? [])
    .map((word) => ({ at: indexOfWord(plain, normalize(word)), length: normalize(word).length }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at || b.length - a.length);
  // In an answer, a cue word far from the start is part of what is being said.
  if (!cue || (asked && cue.at > 4))
    return asked && /[\p{L}\d]/u.test(plain) && !CUES.unsure.test(plain) ? text : undefined;
  const rest = original(text, pastLeadIn(plain, cue.at + cue.length, slot.after ?? []));
  return /[\p{L}\d]/u.test(rest) && ![CUES.question, CUES.unsure].some((cue) => cue.test(normalize(rest)))
    ? rest
    : undefined;
}

function readItems({ text, asked, order }: Reading): string | undefined {
  const picks = picksIn(text, order?.items ?? [], asked);
  return picks && JSON.stringify(picks);
}

/** Only an answer gives it: a count that comes unasked is read with the items. */
function readQuantity({ text, asked }: Reading): string | undefined {
  const plain = normalize(text);
  if (!asked) return undefined;
  return (
    numberIn(plain)?.toString() ??
    ([CUES.all_items, CUES.all_when_asked].some((cue) => cue.test(plain)) ? 'all' : undefined)
  );
}

/** The option with the longest word in the text, unless that word is negated or two options tie. */
function readChoice({ text, slot, asked }: Reading): string | undefined {
  const plain = normalize(text);
  const found = Object.entries(slot.options ?? {})
    .flatMap(([value, { zh, en }]) => [...zh, ...en].map((word) => ({ value, word: normalize(word) })))
    .filter(({ word }) => {
      const at = indexOfWord(plain, word);
      return at >= 0 && (asked || word.length > 1) && !CUES.negated.test(plain.slice(0, at));
    })
    .sort((a, b) => b.word.length - a.word.length);
  const [best] = found;
  return found.some(({ value, word }) => value !== best?.value && !best?.word.includes(word)) ? undefined : best?.value;
}

const READERS: Record<Exclude<SlotType, 'order'>, (reading: Reading) => string | undefined> = {
  items: readItems,
  quantity: readQuantity,
  choice: readChoice,
  text: freeText,
  reason(reading) {
    const givesReason = (clause: string): boolean => CUES.reason.test(normalize(clause)) || describesFault(clause);
    const clauses = clausesOf(reading.text).filter(givesReason);
    return (reading.asked ? freeText(reading) : undefined) ?? (clauses.join(', ') || undefined);
  },
  address(reading) {
    const text = freeText(reading);
    return text && CUES.address.test(normalize(text)) ? text : undefined;
  },
  name(reading) {
    const text = freeText(reading) ?? '';
    const ends = [CUES.name_end, EMAIL, TAX_NUMBER].map((end) => normalize(text).search(end)).filter((at) => at >= 0);
    return original(text, 0, Math.min(text.length, ...ends)).replace(/[\s,;:]+$/, '') || undefined;
  },
  email: ({ text }) => EMAIL.exec(text)?.[0],
  phone: ({ text }) => PHONE.exec(text)?.[0],
  tax_number: ({ text }) => TAX_NUMBER.exec(text.replace(EMAIL, ' '))?.[0].toUpperCase(),
  amount({ text, asked }) {
    if (CUES.half.test(normalize(text))) return HALF;
    const written = CUES.amount.exec(normalize(text))?.[0] ?? (asked ? /^\d+(\.\d\d?)?$/.exec(text)?.[0] : undefined);
    return written && parseMoney(written) ? written : undefined;
  },
};

/** Whether a slot takes any wording as its answer. */
export const isFree = (slot: Collect): boolean => ['reason', 'text', 'name', 'address'].includes(typeOf(slot));

/** A slot's value in a message, if it is there. The order's own number is never taken for anything else. */
export function readSlot(
  slot: Collect,
  message: string,
  asked: boolean,
  order: Order | undefined,
  orderId?: string,
): string | undefined {
  const type = typeOf(slot);
  if (type === 'order') return undefined;
  // Compiling a pattern is slow, and most answers do not repeat the order's number.
  const id =
    orderId &&
    /\d/.test(message.normalize('NFKC')) &&
    new RegExp(`(?<![a-z\\d])${orderId.replace(/\W/g, '.')}(?![a-z\\d])`, 'gi');
  const halfWidth = message.normalize('NFKC').replace(/[^\S\n]*\n\s*/g, ', ');
  const text = (id ? halfWidth.replace(id, ' ') : halfWidth).replace(/\s+/g, ' ').trim();
  const value = READERS[type]({ text, slot, asked, order });
  return value && type !== 'items' ? clip(value, LONGEST_VALUE) : value;
}

export const withoutPhones = (text: string): string => text.normalize('NFKC').replace(new RegExp(PHONE, 'g'), ' ');
