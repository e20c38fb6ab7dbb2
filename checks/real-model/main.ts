// Plays conversations that reach each of a chat model's jobs, against the model that the environment names:
// node --import tsx checks/real-model/main.ts zh|en [--all] [--only TEXT]. --all adds the demo shop's own scenarios.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { withScratchApp } from '../../src/app/scratch.js';
import type { Shop } from '../../src/conversation/shop.js';
import { packagePath } from '../../src/core/paths.js';
import type { Exchange } from '../../src/models/chat/request.js';
import type { ChatModels } from '../../src/models/chat.js';
import { runScenario } from '../../src/operations/evaluation/run-scenario.js';
import { parseScenarios, readScenarios, type Scenario } from '../../src/operations/evaluation/scenario.js';

interface Call {
  job: string;
  /** Undefined if the call failed. */
  reply: Exchange | undefined;
}

/** A small model on one core needs the longest that can be set. */
const DEADLINES = '\ndeadlines: { turn_seconds: 100, first_token_seconds: 100, background_seconds: 100 }\n';

/** Background jobs leave no trace, so calls are noted where they are made. */
function watch(models: ChatModels, calls: Call[]): void {
  const complete = models.complete.bind(models);
  models.complete = async (job, request, caller) => {
    const reply = (await complete(job, request, caller)) as Exchange | undefined;
    calls.push({ job, reply });
    console.log(`  ${job}: ${reply ? JSON.stringify(reply.toolCalls[0] ?? reply.text) : 'FAILED'}`);
    return reply;
  };
}

function describe(calls: Call[]): string {
  const jobs = [...new Set(calls.map(({ job }) => job))];
  const counts = jobs.map((job) => `${job} ${calls.filter((call) => call.job === job).length}`);
  const tokens = (side: 'inputTokens' | 'outputTokens'): number =>
    calls.reduce((sum, { reply }) => sum + (reply?.[side] ?? 0), 0);
  const failed = calls.filter(({ reply }) => !reply).length;
  return `${calls.length} calls (${counts.join(', ')}), ${failed} failed; ${tokens('inputTokens')} tokens in, ${tokens('outputTokens')} out`;
}

const { values, positionals } = parseArgs({
  options: { all: { type: 'boolean' }, only: { type: 'string', default: '' } },
  allowPositionals: true,
});
const [language = 'zh'] = positionals;
const file = new URL(`${language}.yaml`, import.meta.url);
const folder = mkdtempSync(join(tmpdir(), 'xiaoer-real-model-'));
cpSync(packagePath('examples', `demo-${language}`), folder, { recursive: true });
appendFileSync(join(folder, 'shop.yaml'), DEADLINES);

const sets: Record<string, Scenario[]> = {
  'model scenarios': parseScenarios(`${language}.yaml`, readFileSync(file, 'utf8')),
  ...(values.all && { 'demo scenarios': await readScenarios(folder) }),
};
await withScratchApp(folder, {}, async (app) => {
  await app.settled();
  const shop = app.shops[0] as Shop;
  const { models } = await shop.releaseFor('user_123');
  if (!models) throw new Error('Name a model in XIAOER_MODEL and OPENAI_BASE_URL.');
  const calls: Call[] = [];
  watch(models, calls);
  for (const [name, all] of Object.entries(sets)) {
    const scenarios = all.filter((scenario) => scenario.name.includes(values.only));
    let passed = 0;
    for (const scenario of scenarios) {
      const before = calls.length;
      const { failures, transcript } = await runScenario(app, shop, scenario);
      console.log(`${failures.length === 0 ? 'ok  ' : 'FAIL'} ${scenario.name}`);
      if (calls.length > before || failures.length > 0)
        console.log([...transcript, ...failures].join('\n').replace(/^/gm, '      '));
      if (failures.length === 0) passed++;
      else process.exitCode = 1;
    }
    console.log(`${name}: ${passed} of ${scenarios.length} passed; ${describe(calls.splice(0))}`);
  }
}).finally(() => rmSync(folder, { recursive: true }));
