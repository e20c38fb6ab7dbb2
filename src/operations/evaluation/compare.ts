import { GRADES, type Grade } from './baseline.js';
import type { ScenarioResult } from './run-scenario.js';

export type Change = 'regressed' | 'improved' | 'same';

export interface ScenarioVerdict {
  id: string;
  grade: Grade;
  passes: number;
  /** Undefined when the baseline lacks it. It is then expected to pass. */
  before: Grade | undefined;
  change: Change;
  /** These two are from the first run that failed, if one did. */
  failures: string[];
  transcript: string[];
}

export interface FigureVerdict {
  name: string;
  /** The mean of the runs. Null for a figure that the baseline has and this run lacks. */
  value: number | null;
  range: [number, number] | null;
  before: number | undefined;
  change: Change;
}

const LOWER_IS_BETTER = ['opens_ticket', 'starts_wrong_flow'];
const COUNTS = ['starts_wrong_flow'];
/** These describe the bot without judging it: a query that is offered less often may be answered instead. */
const DESCRIPTIVE = ['starts_flow', 'asks_approval', 'offered', 'one_wording_offered'];

const toHundredths = (value: number): number => Math.round(value * 100) / 100;

function changeOf(gain: number, tolerance = 0): Change {
  if (Math.abs(gain) <= tolerance) return 'same';
  return gain > 0 ? 'improved' : 'regressed';
}

export function judgeScenario(id: string, runs: ScenarioResult[], before: Grade | undefined): ScenarioVerdict {
  const failed = runs.filter((run) => run.failures.length > 0);
  const passes = runs.length - failed.length;
  const grade = failed.length === 0 ? 'passed' : passes > 0 ? 'flaky' : 'failed';
  const { failures, transcript } = (failed[0] ?? runs[0]) as ScenarioResult;
  const change = changeOf(GRADES.indexOf(before ?? 'passed') - GRADES.indexOf(grade));
  return { id, grade, passes, before, change, failures, transcript };
}

/** `tolerance` is in percentage points, and does not apply to counts. */
export function judgeFigures(
  runs: Record<string, number>[],
  baseline: Record<string, number>,
  tolerance: number,
): FigureVerdict[] {
  return Object.keys({ ...runs[0], ...baseline }).map((name) => {
    const before = baseline[name];
    const values = runs.flatMap((run) => run[name] ?? []).map(toHundredths);
    if (values.length === 0) return { name, value: null, range: null, before, change: 'regressed' };
    const value = toHundredths(values.reduce((sum, one) => sum + one) / values.length);
    const rise = before === undefined || DESCRIPTIVE.includes(name) ? 0 : toHundredths(value - before);
    const change = changeOf(LOWER_IS_BETTER.includes(name) ? -rise : rise, COUNTS.includes(name) ? 0 : tolerance);
    return { name, value, range: [Math.min(...values), Math.max(...values)], before, change };
  });
}
