import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withScratchApp } from '../app/scratch.js';
import type { Shop } from '../conversation/shop.js';
import { XiaoerError } from '../core/errors.js';
import { runScenario } from '../operations/evaluation/run-scenario.js';
import { readScenarios } from '../operations/evaluation/scenario.js';
import { evaluateFaq } from './eval-faq.js';
import { evaluateRouting } from './eval-routing.js';
import { shopFolderFor } from './shop-argument.js';

export interface EvalOptions {
  only?: string;
  verbose?: boolean;
}

export async function evaluate(targets: string[], options: EvalOptions): Promise<void> {
  for (const target of targets.length > 0 ? targets : [shopFolderFor()]) {
    if (/\.csv$/i.test(target)) await evaluateRouting(target);
    else if (existsSync(join(target, 'queries.csv'))) await evaluateFaq(target);
    else await evaluateScenarios(shopFolderFor(target), options);
  }
}

async function evaluateScenarios(folder: string, { only = '', verbose }: EvalOptions): Promise<void> {
  const scenarios = (await readScenarios(folder)).filter(({ name, file }) => `${file} ${name}`.includes(only));
  if (scenarios.length === 0) throw new XiaoerError('invalid', `No scenario to run in ${join(folder, 'scenarios')}.`);
  await withScratchApp(folder, { announce: console.error }, async (app) => {
    await app.settled();
    const totals = { failed: 0, calls: 0, tokens: 0 };
    for (const scenario of scenarios) {
      const { file, name, failures, transcript, modelCalls, tokens } = await runScenario(
        app,
        app.shops[0] as Shop,
        scenario,
      );
      console.log(`${failures.length > 0 ? 'FAIL' : 'ok  '}  ${file}: ${name}`);
      if (verbose || failures.length > 0) console.log([...transcript, ...failures].join('\n').replace(/^/gm, '      '));
      totals.failed += Math.sign(failures.length);
      totals.calls += modelCalls;
      totals.tokens += tokens;
    }
    if (totals.calls > 0) console.log(`${totals.calls} model calls, ${totals.tokens} tokens`);
    console.log(`${scenarios.length - totals.failed} passed, ${totals.failed} failed`);
    if (totals.failed > 0) process.exitCode = 1;
  });
}
