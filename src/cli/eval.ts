import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withScratchApp } from '../app/scratch.js';
import type { Shop } from '../conversation/shop.js';
import { isoTime } from '../core/clock.js';
import { XiaoerError } from '../core/errors.js';
import { BASELINE_FILE, type Baseline, readBaseline, saveBaseline } from '../operations/evaluation/baseline.js';
import { judgeFigures, judgeScenario } from '../operations/evaluation/compare.js';
import { runScenario, type ScenarioResult } from '../operations/evaluation/run-scenario.js';
import { byId, readScenarios } from '../operations/evaluation/scenario.js';
import { evaluateFaq } from './eval-faq.js';
import { describeEvaluation, describeProgress, type Evaluation } from './eval-report.js';
import { evaluateRouting } from './eval-routing.js';
import { shopFolderFor } from './shop-argument.js';

export interface EvalOptions {
  only?: string;
  verbose?: boolean;
  repeat?: number;
  save?: boolean;
  baseline?: string;
  tolerance?: number;
  json?: boolean;
}

type Measured = Pick<Evaluation, 'scenarios' | 'removed' | 'figures' | 'usage'>;

/** Exits non-zero on a regression, unless the result is being saved as the new baseline. */
export async function evaluate(targets: string[], options: EvalOptions): Promise<void> {
  if (options.baseline && targets.length > 1)
    throw new XiaoerError('invalid', '--baseline names one file, so it takes one target.');
  const evaluations: Evaluation[] = [];
  for (const target of targets.length > 0 ? targets : [undefined]) {
    const evaluation = await evaluateTarget(shopFolderFor(target), options);
    if (!options.json) console.log(describeEvaluation(evaluation, options.verbose));
    evaluations.push(evaluation);
  }
  if (options.json) console.log(JSON.stringify(evaluations, null, 2));
  if (!options.save && evaluations.some(({ regressions }) => regressions > 0)) process.exitCode = 1;
}

async function evaluateTarget(target: string, options: EvalOptions): Promise<Evaluation> {
  const isRouting = /\.csv$/i.test(target);
  const file = options.baseline ?? (isRouting ? target.replace(/csv$/i, BASELINE_FILE) : join(target, BASELINE_FILE));
  const baseline = await readBaseline(file);
  if (options.baseline && !baseline && !options.save)
    throw new XiaoerError('invalid', `There is no baseline at ${file}. Add --save to make one.`);
  const runs = options.repeat ?? baseline?.runs ?? 1;

  const measure = isRouting ? evaluateRouting : existsSync(join(target, 'queries.csv')) && evaluateFaq;
  const measured = measure
    ? await measureFigures((print) => measure(target, print), runs, baseline, options)
    : await playScenarios(target, runs, baseline, options);
  if (options.save) await saveBaseline(file, toBaseline(measured, runs, baseline));
  return {
    target,
    runs,
    baseline: { file, saved_at: baseline?.saved_at ?? null, saved_now: options.save === true },
    regressions: [...measured.scenarios, ...measured.figures].filter(({ change }) => change === 'regressed').length,
    ...measured,
  };
}

async function measureFigures(
  measure: (print: (line: string) => void) => Promise<Record<string, number>>,
  runs: number,
  baseline: Baseline | undefined,
  { json, tolerance = 0 }: EvalOptions,
): Promise<Measured> {
  const results: Record<string, number>[] = [];
  for (let run = 0; run < runs; run++) results.push(await measure(run === 0 && !json ? console.log : () => {}));
  return { scenarios: [], removed: [], figures: judgeFigures(results, baseline?.figures ?? {}, tolerance) };
}

async function playScenarios(
  folder: string,
  runs: number,
  baseline: Baseline | undefined,
  { only = '' }: EvalOptions,
): Promise<Measured> {
  const all = byId(await readScenarios(folder));
  const chosen = [...all]
    .filter(([id]) => id.includes(only))
    .map(([id, scenario]) => ({ id, scenario, results: [] as ScenarioResult[] }));
  if (chosen.length === 0) throw new XiaoerError('invalid', `No scenario to run in ${join(folder, 'scenarios')}.`);
  // Each run gets a new app, or the answer cache would hide a model that varies.
  for (let run = 0; run < runs; run++) {
    await withScratchApp(folder, { announce: run === 0 ? console.error : undefined }, async (app) => {
      await app.settled();
      for (const [at, { id, scenario, results }] of chosen.entries()) {
        const result = await runScenario(app, app.shops[0] as Shop, scenario);
        results.push(result);
        // Only a chat model makes a run slow enough to need a sign of life.
        if (result.modelCalls > 0) console.error(describeProgress(id, result, at + 1, chosen.length));
      }
    });
  }
  const total = (key: 'modelCalls' | 'tokens'): number =>
    chosen.flatMap(({ results }) => results).reduce((sum, result) => sum + result[key], 0);
  return {
    scenarios: chosen.map(({ id, results }) => judgeScenario(id, results, baseline?.scenarios[id])),
    removed: Object.keys(baseline?.scenarios ?? {}).filter((id) => !all.has(id)),
    figures: [],
    usage: { model_calls: total('modelCalls'), tokens: total('tokens') },
  };
}

/** Scenarios that `--only` left out keep their earlier grades. */
function toBaseline({ scenarios, removed, figures }: Measured, runs: number, earlier: Baseline | undefined): Baseline {
  const kept = Object.entries(earlier?.scenarios ?? {}).filter(([id]) => !removed.includes(id));
  return {
    saved_at: isoTime(Date.now()),
    runs,
    scenarios: Object.fromEntries([...kept, ...scenarios.map(({ id, grade }) => [id, grade])]),
    figures: Object.fromEntries(figures.flatMap(({ name, value }) => (value === null ? [] : [[name, value]]))),
  };
}
