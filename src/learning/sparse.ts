export interface SparseVector {
  indices: Int32Array;
  values: Float32Array;
}

/** Vectors stored by column, so that a query touches only the columns it has. Plain data. */
export interface Postings {
  /** Column `c` occupies `starts[c]` up to `starts[c + 1]`. */
  starts: Int32Array;
  rows: Int32Array;
  values: Float32Array;
}

export function invert(vectors: SparseVector[], columns: number): Postings {
  const starts = new Int32Array(columns + 1);
  for (const { indices } of vectors) for (const column of indices) starts[column + 1]!++;
  for (let column = 0; column < columns; column++) starts[column + 1]! += starts[column]!;
  const next = starts.slice();
  const rows = new Int32Array(starts[columns]!);
  const values = new Float32Array(rows.length);
  vectors.forEach((vector, row) => {
    for (let i = 0; i < vector.indices.length; i++) {
      const at = next[vector.indices[i]!]!++;
      rows[at] = row;
      values[at] = vector.values[i]!;
    }
  });
  return { starts, rows, values };
}

/** Adds the query's dot product with every stored vector to `totals`. */
export function addProducts({ starts, rows, values }: Postings, query: SparseVector, totals: Float32Array): void {
  for (let i = 0; i < query.indices.length; i++) {
    const column = query.indices[i]!;
    const weight = query.values[i]!;
    for (let at = starts[column]!, end = starts[column + 1]!; at < end; at++)
      totals[rows[at]!]! += weight * values[at]!;
  }
}

/** The dot product of `vector` and the row of `matrix` that begins at `offset`. */
export function dot(vector: Float32Array, matrix: Float32Array, offset = 0): number {
  let sum = 0;
  for (let i = 0; i < vector.length; i++) sum += vector[i]! * matrix[offset + i]!;
  return sum;
}

/** The positions of the `count` highest scores above `floor`, highest first; ties keep their order. */
export function highest(scores: Float32Array, count: number, floor = Number.NEGATIVE_INFINITY): number[] {
  const best: number[] = [];
  let bar = floor;
  for (let position = 0; position < scores.length; position++) {
    const score = scores[position]!;
    if (!(score > bar)) continue;
    let at = Math.min(best.length, count - 1);
    for (; at > 0 && scores[best[at - 1]!]! < score; at--) best[at] = best[at - 1]!;
    best[at] = position;
    if (best.length === count) bar = scores[best[count - 1]!]!;
  }
  return best;
}

/** The direction of the vectors' sum, at their mean length. */
export function blend(vectors: SparseVector[]): SparseVector {
  const totals = new Map<number, number>();
  let lengths = 0;
  for (const { indices, values } of vectors) {
    for (const [at, column] of indices.entries()) totals.set(column, (totals.get(column) ?? 0) + values[at]!);
    lengths += Math.sqrt(dot(values, values));
  }
  const values = unit(Float32Array.from(totals.values())).map((value) => (value * lengths) / vectors.length);
  return { indices: Int32Array.from(totals.keys()), values };
}

/** The same direction at length 1. */
export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}
