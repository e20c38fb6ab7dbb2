import { dot, highest, unit } from '../../learning/sparse.js';
import { meanOf } from '../../learning/whitening.js';

/** A vector's direction, in one byte for each dimension. */
export function quantize(vector: Float32Array): Int8Array {
  const scale = 127 / vector.reduce((most, value) => Math.max(most, Math.abs(value)), Number.MIN_VALUE);
  return new Int8Array(vector.map((value) => Math.round(value * scale)));
}

/** Quantised vectors, one after another. */
export interface Vectors {
  width: number;
  values: Int8Array;
}

export function vectorAt({ width, values }: Vectors, row: number): Float32Array {
  return unit(new Float32Array(values.subarray(row * width, (row + 1) * width)));
}

/** What one encoder's cosines mean in one language, and how far to believe them. */
export interface EncoderGauge {
  unrelated: number;
  paraphrase: number;
  /** From 0, for an encoder that cannot read the language, to 1. */
  trust: number;
}

/** `pairs` are paraphrases with few words in common. Trust follows how many find their partner among the rest. */
export function gaugeEncoder(pairs: [Float32Array, Float32Array][]): EncoderGauge {
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const cosines = pairs.map(([first]) => Float32Array.from(pairs, ([, second]) => dot(first, second)));
  const found = mean(cosines.map((row, at) => Number(highest(row, 1)[0] === at)));
  return {
    unrelated: mean(cosines.flatMap((row, at) => [...row].filter((_, other) => other !== at))),
    paraphrase: mean(cosines.map((row, at) => row[at]!)),
    trust: Math.min(1, Math.max(0, (found - 0.35) / 0.45)),
  };
}

/** 0 for texts as far apart as unrelated ones, 1 for texts as close as paraphrases. */
export function closeness({ unrelated, paraphrase }: EncoderGauge, cosine: number): number {
  return (cosine - unrelated) / Math.max(paraphrase - unrelated, 0.02);
}

/** Plain data. `signs` has a bit for each dimension: which side of the mean the vector is on. */
export interface VectorIndex extends Vectors {
  mean: Float32Array;
  signs: Int32Array;
}

/** This many are compared in full. Beyond that, sign bits choose which. */
const COMPARED = 400;
const MEAN_SAMPLE = 1000;

function signsOf(vector: Float32Array, mean: Float32Array): Int32Array {
  const signs = new Int32Array(Math.ceil(vector.length / 32));
  for (let i = 0; i < vector.length; i++) if (vector[i]! > mean[i]!) signs[i >> 5]! |= 1 << (i & 31);
  return signs;
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function indexVectors(vectors: Vectors): VectorIndex {
  const count = vectors.values.length / vectors.width;
  const sampled = Math.min(count, MEAN_SAMPLE);
  const mean = meanOf(
    Array.from({ length: sampled }, (_, at) => vectorAt(vectors, Math.floor((at * count) / sampled))),
  );
  const stride = Math.ceil(vectors.width / 32);
  const signs = new Int32Array(count * stride);
  for (let row = 0; row < count; row++) signs.set(signsOf(vectorAt(vectors, row), mean), row * stride);
  return { ...vectors, mean, signs };
}

export function cosineAt({ width, values }: Vectors, row: number, query: Float32Array): number {
  let product = 0;
  let squares = 0;
  for (let i = 0, at = row * width; i < width; i++, at++) {
    product += query[i]! * values[at]!;
    squares += values[at]! * values[at]!;
  }
  return product / Math.sqrt(squares || 1);
}

/** The allowed rows nearest to `query`, nearest first. */
export function nearest(
  index: VectorIndex,
  query: Float32Array,
  count: number,
  allowed: (row: number) => boolean,
): number[] {
  const wanted = signsOf(query, index.mean);
  const { signs } = index;
  const agreement = new Float32Array(signs.length / wanted.length);
  for (let row = 0, at = 0; row < agreement.length; row++) {
    let differing = 0;
    for (let i = 0; i < wanted.length; i++) differing += countBits(signs[at++]! ^ wanted[i]!);
    agreement[row] = allowed(row) ? -differing : Number.NEGATIVE_INFINITY;
  }
  const rows = highest(agreement, COMPARED);
  const cosines = Float32Array.from(rows, (row) => cosineAt(index, row, query));
  return highest(cosines, count).map((at) => rows[at]!);
}
