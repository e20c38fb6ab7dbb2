import { normalize } from '../../text/normalize.js';
import type { Scope } from '../items.js';
import { CONFIDENCE, type SearchFocus } from '../search-result.js';
import { type Doubt, type Mentions, mentionsOf } from './coverage.js';
import { readWords } from './vocabulary.js';
import { toWording, type Wording } from './wording.js';

export interface Query extends Wording {
  now: number;
  /** Normalised. */
  focus: Record<'products' | 'categories' | 'knownCategories', string[]>;
  /** The words for what is under discussion. */
  subject: Mentions;
}

export function toQuery(written: string, focus: SearchFocus, now: number): Query {
  const discussed = focus.products ?? [];
  const products = discussed.flatMap(({ sku, name }) => [sku ?? name, name]).map(normalize);
  const categories = discussed.flatMap(({ category }) => category ?? []).map(normalize);
  const knownCategories = categories.length > 0 ? [...categories, ...(focus.knownCategories ?? []).map(normalize)] : [];
  const subject = mentionsOf(readWords([...products, ...categories].join(',')));
  return { ...toWording(written), now, focus: { products, categories, knownCategories }, subject };
}

export function isCurrent({ from, until }: Scope, now: number): boolean {
  return (from === undefined || from <= now) && (until === undefined || now < until);
}

function names(text: string, label: string): boolean {
  const at = text.indexOf(label);
  return at >= 0 && !(/[a-z\d]$/.test(label) && /^[a-z\d]/.test(text.slice(at + label.length)));
}

/**
 * How knowledge with this scope bears on the query. `specific`: it is for what is under discussion, or named.
 * `unsure`: it is for certain products, and none is under discussion. `other`: it must not be used.
 */
export function fitOf(
  scope: Scope,
  query: Query,
  categoryIsSubject = false,
): 'specific' | 'general' | 'unsure' | 'other' {
  if (!isCurrent(scope, query.now)) return 'other';
  const { products, categories, knownCategories } = query.focus;
  const byProduct = scope.skus.length > 0;
  const labels = (byProduct ? scope.skus : scope.categories)
    .map(normalize)
    .filter((label) => byProduct || !categoryIsSubject || knownCategories.includes(label));
  if (labels.length === 0) return 'general';
  const inFocus = byProduct ? products : categories;
  if (labels.some((label) => names(query.text, label) || inFocus.some((one) => names(one, label)))) return 'specific';
  return inFocus.length > 0 ? 'other' : 'unsure';
}

/** Keeps a hit that may be about something else below "did you mean", or below an answer. Order is preserved. */
export function discount(score: number, doubt: Doubt): number {
  if (!doubt) return score;
  return score * 0.99 * (doubt === 'certain' ? CONFIDENCE.suggest : CONFIDENCE.answer);
}
