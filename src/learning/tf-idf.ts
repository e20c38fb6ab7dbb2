import { columnOf, type Lexicon, toLexicon } from './lexicon.js';
import type { SparseVector } from './sparse.js';

/** Plain data. */
export interface TfIdf {
  lexicon: Lexicon;
  idf: Float32Array;
  /** The weight of a term that no text had. */
  unseenIdf: number;
}

export function countTerms(terms: Iterable<string>, counts = new Map<string, number>()): Map<string, number> {
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

export function fitTfIdf(texts: string[][]): TfIdf {
  const counts = new Map<string, number>();
  for (const terms of texts) countTerms(new Set(terms), counts);
  const idfOf = (count: number): number => Math.log((1 + texts.length) / (1 + count)) + 1;
  const lexicon = toLexicon(counts.keys());
  const idf = new Float32Array(lexicon.length);
  for (const [term, count] of counts) idf[columnOf(lexicon, term)] = idfOf(count);
  return { lexicon, idf, unseenIdf: idfOf(0) };
}

export function knows({ lexicon }: TfIdf, term: string): boolean {
  return columnOf(lexicon, term) >= 0;
}

/** From near 0 for a term that every text has, to 1 for one that none has. */
export function rarity({ lexicon, idf, unseenIdf }: TfIdf, term: string): number {
  return (idf[columnOf(lexicon, term)] ?? unseenIdf) / unseenIdf;
}

/**
 * A vector of length 1 at most. Unseen terms have no column, but `unseenShare` of their weight counts towards the
 * length: at 1, a text that is mostly unknown scores low against everything.
 */
export function vectorize({ lexicon, idf, unseenIdf }: TfIdf, terms: string[], unseenShare = 0): SparseVector {
  const indices: number[] = [];
  const values: number[] = [];
  let squares = 0;
  for (const [term, count] of countTerms(terms)) {
    const column = columnOf(lexicon, term);
    const value = (1 + Math.log(count)) * (idf[column] ?? unseenIdf * unseenShare);
    squares += value * value;
    if (column < 0) continue;
    indices.push(column);
    values.push(value);
  }
  const length = Math.sqrt(squares);
  return { indices: new Int32Array(indices), values: new Float32Array(values.map((value) => value / length)) };
}
