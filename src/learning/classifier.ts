import { addProducts, blend, dot, highest, invert, type Postings, type SparseVector } from './sparse.js';
import { type Effort, type Plane, type Point, separate } from './svm.js';
import { fitTfIdf, type TfIdf, vectorize } from './tf-idf.js';

export interface Features {
  /** Any strings: `textTerms`, words, cue names. */
  terms: string[];
  /** A unit vector from an encoder. Give it for every example and every query, or for none. */
  dense?: Float32Array;
}

export interface Example extends Features {
  /** From 0 to `classes - 1`; -1 for an example that belongs to no class. */
  label: number;
  /** Default 1. */
  weight?: number;
}

export interface TrainingOptions extends Partial<Effort> {
  classes: number;
  /** Higher fits the examples more closely. Default 1. */
  cost?: number;
  /** The length of the dense part beside the sparse part's 1. Default 1. */
  denseWeight?: number;
  /** Train each class against only this many of its nearest rivals, which keeps thousands of classes quick. */
  rivals?: number;
  /** Each round after the first adds as many rivals again, those that the class then scores highest. Default 1. */
  rounds?: number;
}

/** Plain data: it survives `postMessage` and `v8.serialize`. */
export interface Classifier {
  tfIdf: TfIdf;
  sparse: Postings;
  /** One row for each class. */
  dense: Float32Array;
  biases: Float32Array;
}

/** One linear SVM for each class against the rest, over TF-IDF. The same examples give the same classifier. */
export function trainClassifier(examples: Example[], options: TrainingOptions): Classifier {
  const { classes, cost = 1, denseWeight = 1, rivals = Number.POSITIVE_INFINITY, rounds = 1 } = options;
  const effort = { passes: 40, smallestWeight: 1e-3, ...options };
  const tfIdf = fitTfIdf(examples.map(({ terms }) => terms));
  const columns = tfIdf.idf.length;
  const points = examples.map(({ terms, dense: given = new Float32Array(), weight = 1 }): Point => {
    const sparse = vectorize(tfIdf, terms);
    const dense = given.map((value) => value * denseWeight);
    return { sparse, dense, cost: cost * weight, squares: dot(sparse.values, sparse.values) + dot(dense, dense) };
  });
  const members = Array.from({ length: classes }, (): number[] => []);
  for (const [i, { label }] of examples.entries()) members[label]?.push(i);
  const findRivals = rivalFinder(points, columns, rivals);
  const scratch = new Float32Array(columns);
  const width = points[0]?.dense.length ?? 0;
  const dense = new Float32Array(classes * width);
  const planes = members.map((own, label) => {
    const pointsAt = (positions: number[]): Point[] => positions.map((i) => points[i]!);
    const train = (against: number[]): Plane => separate(pointsAt(own), pointsAt(against), scratch, effort);
    const against = findRivals(blend(own.map((i) => points[i]!.sparse)), own);
    let plane = train(against);
    for (let round = 1; round < rounds; round++) {
      against.push(...findRivals(plane.sparse, [...own, ...against], -1 - plane.bias));
      plane = train(against);
    }
    dense.set(
      plane.dense.map((value) => value * denseWeight),
      label * width,
    );
    return plane;
  });
  const sparse = invert(
    planes.map((plane) => plane.sparse),
    columns,
  );
  return { tfIdf, sparse, dense, biases: Float32Array.from(planes, ({ bias }) => bias) };
}

/** Finds up to `count` points that are not `taken`, by their product with `direction`, if that is above `floor`. */
type RivalFinder = (direction: SparseVector, taken: number[], floor?: number) => number[];

function rivalFinder(points: Point[], columns: number, count: number): RivalFinder {
  if (points.length <= count) {
    return (_, taken) => {
      const excluded = new Set(taken);
      return [...points.keys()].filter((i) => !excluded.has(i));
    };
  }
  const postings = invert(
    points.map(({ sparse }) => sparse),
    columns,
  );
  const products = new Float32Array(points.length);
  return (direction, taken, floor) => {
    products.fill(0);
    addProducts(postings, direction, products);
    for (const i of taken) products[i] = Number.NEGATIVE_INFINITY;
    return highest(products, count, floor);
  };
}

/** Each class's margin: about 1 for a text like its examples, about -1 for one like the others'. See `vectorize`. */
export function classify(classifier: Classifier, { terms, dense }: Features, unseenShare = 0): Float32Array {
  const margins = classifier.biases.slice();
  addProducts(classifier.sparse, vectorize(classifier.tfIdf, terms, unseenShare), margins);
  if (dense && classifier.dense.length > 0) {
    for (let label = 0; label < margins.length; label++) {
      margins[label]! += dot(dense, classifier.dense, label * dense.length);
    }
  }
  return margins;
}

/** Margins as shares that sum to 1. A higher `sharpness` trusts the leader more. */
export function softmax(margins: Float32Array, sharpness: number): Float32Array {
  const shares = new Float32Array(margins.length);
  let top = Number.NEGATIVE_INFINITY;
  let total = 0;
  for (const margin of margins) top = Math.max(top, margin);
  for (let i = 0; i < shares.length; i++) {
    shares[i] = Math.exp(sharpness * (margins[i]! - top));
    total += shares[i]!;
  }
  for (let i = 0; i < shares.length; i++) shares[i]! /= total;
  return shares;
}
