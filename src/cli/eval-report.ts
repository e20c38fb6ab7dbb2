import type { Grade } from '../operations/evaluation/baseline.js';
import type { FigureVerdict, ScenarioVerdict } from '../operations/evaluation/compare.js';
import type { ScenarioResult } from '../operations/evaluation/run-scenario.js';

/** What `xiaoer eval --json` prints for one target. */
export interface Evaluation {
  target: string;
  runs: number;
  /** `saved_at` is null when there was none to compare with. */
  baseline: { file: string; saved_at: string | null; saved_now: boolean };
  regressions: number;
  scenarios: ScenarioVerdict[];
  /** Scenarios that the baseline has and the folder no longer does. */
  removed: string[];
  figures: FigureVerdict[];
  usage?: { model_calls: number; tokens: number };
}

const MARKS: Record<Grade, string> = { passed: 'ok   ', flaky: 'FLAKY', failed: 'FAIL ' };

export function describeEvaluation(evaluation: Evaluation, verbose = false): string {
  const { scenarios, removed, figures, usage, baseline, regressions } = evaluation;
  const count = (grade: Grade): number => scenarios.filter((scenario) => scenario.grade === grade).length;
  const flaky = count('flaky') > 0 ? `, ${count('flaky')} flaky` : '';
  return [
    ...scenarios.map((scenario) => describeScenario(scenario, evaluation, verbose)),
    ...removed.map((id) => `gone  ${id}`),
    ...figures.map(describeFigure),
    usage?.model_calls && `${usage.model_calls} model calls, ${usage.tokens} tokens`,
    scenarios.length > 0 && `${count('passed')} passed, ${count('failed')} failed${flaky}`,
    baseline.saved_at && `Regressions since the baseline of ${baseline.saved_at.slice(0, 10)}: ${regressions}`,
    baseline.saved_now && `Saved as the baseline in ${baseline.file}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function describeProgress(
  id: string,
  { failures, modelCalls }: ScenarioResult,
  done: number,
  all: number,
): string {
  return `[${done}/${all}] ${MARKS[failures.length > 0 ? 'failed' : 'passed']} ${id} (model calls: ${modelCalls})`;
}

function describeScenario(scenario: ScenarioVerdict, { runs, baseline }: Evaluation, verbose: boolean): string {
  const { id, grade, passes, before, change, transcript, failures } = scenario;
  const known = grade !== 'passed' && 'as in the baseline';
  const history = before === undefined ? 'new' : change === 'same' ? known : `${change}, ${before} before`;
  const notes = [grade === 'flaky' && `passed ${passes} of ${runs}`, baseline.saved_at && history].filter(Boolean);
  const heading = `${MARKS[grade]} ${id}${notes.length > 0 ? ` [${notes.join('; ')}]` : ''}`;
  if (!verbose && grade === 'passed') return heading;
  return `${heading}\n${[...transcript, ...failures].join('\n').replace(/^/gm, '      ')}`;
}

/** Empty for a figure that has neither moved nor varied. */
function describeFigure({ name, value, range, before, change }: FigureVerdict): string {
  const moved = before !== undefined && before !== value;
  const varied = range !== null && range[0] !== range[1];
  if (!moved && !varied) return '';
  const mark = { regressed: 'WORSE ', improved: 'better', same: '      ' }[change];
  const spread = varied ? ` (runs gave ${range[0]} to ${range[1]})` : '';
  return `${mark} ${name}: ${moved ? `${before} → ` : ''}${value ?? 'not measured'}${spread}`;
}
