import type { SparseVector } from './sparse.js';

/** Plain data. */
export interface TfIdf {
  columns: Map<string, number>;
  idf: Float32Array;
  /** The weight of a term that no text had. */
  unseenIdf: number;
}

export function fitTfIdf(texts: string[][]): TfIdf {
  const columns = new Map<string, number>();
  const counts: number[] = [];
  for (const terms of texts) {
    for (const term of new Set(terms)) {
      const column = columns.get(term);
      if (column === undefined) columns.set(term, counts.push(1) - 1);
      else counts[column]!++;
    }
  }
  const idfOf = (count: number): number => Math.log((1 + texts.length) / (1 + count)) + 1;
  return { columns, idf: Float32Array.from(counts, idfOf), unseenIdf: idfOf(0) };
}

/**
 * A vector of length 1 at most. Unseen terms have no column, but `unseenShare` of their weight counts towards the
 * length: at 1, a text that is mostly unknown scores low against everything.
 */
export function vectorize({ columns, idf, unseenIdf }: TfIdf, terms: string[], unseenShare = 0): SparseVector {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  const indices: number[] = [];
  const values: number[] = [];
  let squares = 0;
  for (const [term, count] of counts) {
    const column = columns.get(term);
    const value = (1 + Math.log(count)) * (column === undefined ? unseenIdf * unseenShare : idf[column]!);
    squares += value * value;
    if (column === undefined) continue;
    indices.push(column);
    values.push(value);
  }
  const length = Math.sqrt(squares);
  return { indices: Int32Array.from(indices), values: Float32Array.from(values, (value) => value / length) };
}
