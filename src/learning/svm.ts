import { dot, type SparseVector } from './sparse.js';

export interface Point {
  sparse: SparseVector;
  /** Empty when there are no dense features. */
  dense: Float32Array;
  /** How much a mistake on this point costs. */
  cost: number;
  /** The square of its length. */
  squares: number;
}

export interface Plane {
  sparse: SparseVector;
  dense: Float32Array;
  bias: number;
}

export interface Effort {
  /** The most passes over the points. */
  passes: number;
  /** Smaller weights are dropped: they change few rankings, and are most of a model's size. */
  smallestWeight: number;
}

const TOLERANCE = 0.05;

/**
 * A linear SVM with squared hinge loss, by dual coordinate descent (Hsieh et al., 2008).
 * `weights` is scratch space with a zero for each column, and is left that way.
 */
export function separate(
  positives: Point[],
  negatives: Point[],
  weights: Float32Array,
  { passes, smallestWeight }: Effort,
): Plane {
  const points = [...positives, ...negatives];
  const dense = new Float32Array(points[0]?.dense.length ?? 0);
  const alphas = new Float64Array(points.length);
  const order = Int32Array.from(points.keys());
  const used = new Set<Point>();
  let bias = 0;
  let seed = 1;
  let active = order.length;
  for (let pass = 0; pass < passes; pass++) {
    let worst = 0;
    const complete = active === order.length;
    for (let left = active; left > 0; left--) {
      // A fixed shuffle: it converges far sooner than file order, and gives the same model every time.
      seed = (seed * 48271) % 2147483647;
      const i = order[seed % left]!;
      order[seed % left] = order[left - 1]!;
      order[left - 1] = i;

      const point = points[i]!;
      const { indices, values } = point.sparse;
      const sign = i < positives.length ? 1 : -1;
      const slack = 0.5 / point.cost;
      let score = bias + dot(point.dense, dense);
      for (let k = 0; k < indices.length; k++) score += weights[indices[k]!]! * values[k]!;
      const gradient = sign * score - 1 + slack * alphas[i]!;
      if (alphas[i] === 0 && gradient >= 0) {
        // Points well clear of the margin are set aside until the rest have settled.
        if (gradient > TOLERANCE) {
          order[left - 1] = order[--active]!;
          order[active] = i;
        }
        continue;
      }
      worst = Math.max(worst, Math.abs(gradient));
      const alpha = Math.max(0, alphas[i]! - gradient / (point.squares + 1 + slack));
      const step = (alpha - alphas[i]!) * sign;
      alphas[i] = alpha;
      used.add(point);
      bias += step;
      for (let k = 0; k < indices.length; k++) weights[indices[k]!]! += step * values[k]!;
      for (let k = 0; k < dense.length; k++) dense[k]! += step * point.dense[k]!;
    }
    if (worst >= TOLERANCE) continue;
    if (complete) break;
    active = order.length;
  }
  return { sparse: drain(used, weights, smallestWeight), dense, bias };
}

function drain(points: Iterable<Point>, weights: Float32Array, smallest: number): SparseVector {
  const indices: number[] = [];
  const values: number[] = [];
  for (const { sparse } of points) {
    for (const column of sparse.indices) {
      if (Math.abs(weights[column]!) >= smallest) {
        indices.push(column);
        values.push(weights[column]!);
      }
      weights[column] = 0;
    }
  }
  return { indices: Int32Array.from(indices), values: Float32Array.from(values) };
}
