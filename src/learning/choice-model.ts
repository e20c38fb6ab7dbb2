import { weightedSum } from './network.js';

/** Some candidates, each described by the same features, and which of them was right. */
export interface Choice {
  candidates: number[][];
  /** -1 if none was. */
  right: number;
  weight: number;
}

/** What each feature's weight is taken to be before any choice is seen, and how far it may be from that. */
export interface Prior {
  weights: number[];
  spreads: number[];
}

const SWEEPS = 60;

/** Each candidate's probability of being right, from its log odds against none being right, which has what is left of 1. */
export function toChances(logOdds: number[]): number[] {
  const odds = logOdds.map(Math.exp);
  const total = odds.reduce((sum, value) => sum + value, 1);
  return odds.map((value) => value / total);
}

export function chances(weights: number[], candidates: number[][]): number[] {
  return toChances(candidates.map((features) => weightedSum(weights, features)));
}

/** The most probable weights for `chances` (a conditional logit), by damped Newton steps. With no choices, the prior. */
export function fitChoices(choices: Choice[], prior: Prior): number[] {
  const weights = [...prior.weights];
  const keys = [...weights.keys()];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const slope = keys.map((k) => (prior.weights[k]! - weights[k]!) / prior.spreads[k]! ** 2);
    const curvature = keys.map((k) => keys.map((l) => (k === l ? prior.spreads[k]! ** -2 : 0)));
    for (const { candidates, right, weight } of choices) {
      const shares = chances(weights, candidates);
      const expected = keys.map((k) => candidates.reduce((sum, features, c) => sum + shares[c]! * features[k]!, 0));
      for (const k of keys) {
        slope[k]! += weight * ((candidates[right]?.[k] ?? 0) - expected[k]!);
        for (const l of keys) {
          let moment = -expected[k]! * expected[l]!;
          for (let c = 0; c < candidates.length; c++) moment += shares[c]! * candidates[c]![k]! * candidates[c]![l]!;
          curvature[k]![l]! += weight * moment;
        }
      }
    }
    const step = solve(curvature, slope);
    const size = Math.max(...step.map(Math.abs));
    for (const k of keys) weights[k]! += step[k]! / Math.max(1, size);
    if (size < 0.01) break;
  }
  return weights;
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix: number[][], totals: number[]): number[] {
  const rows = matrix.map((row, at) => [...row, totals[at]!]);
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at]! / pivot[at]!;
      for (const column of row.keys()) row[column]! -= factor * pivot[column]!;
    }
  }
  return rows.map((row, at) => row.at(-1)! / row[at]!);
}
