import { dot, unit } from './sparse.js';

/** Plain data. The directions in which examples of one class differ most, which say least about the class. */
export interface Whitening {
  mean: Float32Array;
  /** Each is scaled so that taking away a vector's product with it shrinks that direction by the right share. */
  directions: Float32Array[];
}

const DIRECTIONS = 48;
const ROUNDS = 3;
const MOST_EXAMPLES = 800;

export function meanOf(vectors: Float32Array[]): Float32Array {
  const mean = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) addScaled(mean, vector, 1 / vectors.length);
  return mean;
}

function addScaled(total: Float32Array, vector: Float32Array, scale: number): void {
  for (let i = 0; i < total.length; i++) total[i]! += scale * vector[i]!;
}

/**
 * Within-class covariance normalisation, on the leading directions only, so that its cost is linear in the encoder's
 * width. They are found by subspace iteration. Classes of one example each give plain centring.
 */
export function fitWhitening(classes: Float32Array[][]): Whitening {
  const mean = meanOf(classes.flat());
  const all = classes.flatMap((vectors) => {
    const centre = meanOf(vectors);
    return vectors.length > 1 ? vectors.map((vector) => vector.map((value, i) => value - centre[i]!)) : [];
  });
  const stride = Math.ceil(all.length / MOST_EXAMPLES);
  const deviations = all.filter((_, at) => at % stride === 0);
  const count = Math.min(DIRECTIONS, deviations.length >> 2, mean.length >> 2);
  let directions: Float32Array[] = Array.from(
    { length: count },
    (_, at) => deviations[Math.floor((at * deviations.length) / count)]!,
  );
  for (let round = 0; round < ROUNDS; round++) {
    const found: Float32Array[] = [];
    for (const direction of directions) {
      const next = new Float32Array(mean.length);
      for (const deviation of deviations) addScaled(next, deviation, dot(deviation, direction));
      for (const earlier of found) addScaled(next, earlier, -dot(next, earlier));
      found.push(unit(next));
    }
    directions = found;
  }
  const usual = deviations.reduce((sum, deviation) => sum + dot(deviation, deviation), 0) / mean.length || 1;
  const scaled = directions.map((direction) => {
    const spread = deviations.reduce((sum, deviation) => sum + dot(deviation, direction) ** 2, 0);
    const removed = 1 - Math.sqrt(usual / (usual + spread));
    return direction.map((value) => value * Math.sqrt(removed));
  });
  return { mean, directions: scaled };
}

/** A unit vector. */
export function whiten({ mean, directions }: Whitening, vector: Float32Array): Float32Array {
  const result = vector.slice();
  addScaled(result, mean, -1);
  for (const direction of directions) addScaled(result, direction, -dot(result, direction));
  return unit(result);
}
