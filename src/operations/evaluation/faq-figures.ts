import type { SearchResult } from '../../knowledge/search-result.js';

export interface FaqTrial {
  /** The FAQ has an entry for this query. */
  covered: boolean;
  /** Of the right entry among the hits; -1 if it is not there. */
  rank: number;
  /** Of the first hit. */
  score: number;
  decision: SearchResult['decision'];
}

/** Per cent. */
export interface FaqFigures {
  /** Covered queries whose first hit is right. */
  top1: number;
  /** All queries, answered rightly or rightly declined, at the best single threshold. */
  overall: number;
  /** Covered queries answered rightly, at the lowest threshold where 85% of all answers are right. */
  at85: number;
  /** `answer` decisions that are right. */
  precision: number;
  /** Covered queries that get a right `answer` decision. */
  reach: number;
  /** Covered queries that get a "did you mean" with the right entry among its first three hits. */
  offered: number;
}

export function isOffered({ decision, rank }: FaqTrial): boolean {
  return decision === 'suggest' && rank >= 0 && rank < 3;
}

export function faqFigures(trials: FaqTrial[]): FaqFigures {
  const count = (test: (trial: FaqTrial) => boolean): number => trials.filter(test).length;
  const percent = (part: number, whole: number): number => (whole > 0 ? (100 * part) / whole : 0);
  const covered = count((trial) => trial.covered);
  const sorted = trials.toSorted((a, b) => b.score - a.score);
  let right = 0;
  let declined = trials.length - covered;
  let overall = declined;
  let at85 = 0;
  for (const [at, trial] of sorted.entries()) {
    if (trial.rank === 0) right++;
    if (!trial.covered) declined--;
    // No threshold falls between equal scores.
    if (sorted[at + 1]?.score === trial.score) continue;
    overall = Math.max(overall, right + declined);
    if (right >= 0.85 * (at + 1)) at85 = right;
  }
  const answeredRightly = count(({ decision, rank }) => decision === 'answer' && rank === 0);
  return {
    top1: percent(right, covered),
    overall: percent(overall, trials.length),
    at85: percent(at85, covered),
    precision: percent(
      answeredRightly,
      count(({ decision }) => decision === 'answer'),
    ),
    reach: percent(answeredRightly, covered),
    offered: percent(count(isOffered), covered),
  };
}
