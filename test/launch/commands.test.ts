import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { check } from '../../src/cli/check.js';
import { evaluate } from '../../src/cli/eval.js';
import { init } from '../../src/cli/init.js';
import { judgeFigures, judgeScenario } from '../../src/operations/evaluation/compare.js';
import { startShop, writeFiles } from '../support/shop.js';

let folder;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'xiaoer-launch-'));
  vi.stubEnv('XIAOER_EMBEDDING', 'off');
  vi.stubEnv('XIAOER_MODEL', '');
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(async () => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  await rm(folder, { recursive: true });
});

async function run(command) {
  const printed = [];
  vi.spyOn(console, 'log').mockImplementation((line) => printed.push(line));
  await command();
  const failed = process.exitCode === 1;
  process.exitCode = undefined;
  return { failed, text: printed.join('\n') };
}

test('check lets a new shop launch, and sends a notice only when asked to', async () => {
  let notices = 0;
  const bot = createServer((_request, response) => {
    notices++;
    response.end();
  });
  await new Promise((resolve) => bot.listen(0, '127.0.0.1', resolve));
  await run(() => init(folder, { language: 'zh' }));
  const target = `{ type: webhook, url: "http://127.0.0.1:${bot.address().port}", secret: whsec_${'A'.repeat(32)} }`;
  await writeFiles(folder, { 'shop.yaml': `${await readFile(join(folder, 'shop.yaml'))}\nnotices: [${target}]` });

  const quiet = await run(() => check(folder, {}));
  expect([quiet.failed, notices], quiet.text).toEqual([false, 0]);
  expect(quiet.text).toMatch(/Customers can see: [\s\S]*\[未测\] 告警能送达/);

  await writeFiles(folder, { 'scenarios/bad.yaml': 'name: bad\nsteps: [{ say: hi, expcet: {} }]' });
  const sent = await run(() => check(folder, { notify: true, json: true }));
  bot.close().closeAllConnections();
  const report = JSON.parse(sent.text);
  expect([sent.failed, notices]).toEqual([true, 1]);
  expect(report.problems).toEqual([
    { file: 'scenarios/bad.yaml', where: 'line 2, steps.0.expcet', cause: 'unknown key' },
  ]);
  expect(report.lines.find(({ id }) => id === 'alerts').status).toBe('passed');
});

test('check refuses an unknown key, and a blocking line', async () => {
  await writeFiles(folder, { 'shop.yaml': 'huors: "09:00-18:00"' });
  expect(await run(() => check(folder, {}))).toEqual({ failed: true, text: 'shop.yaml, line 1, huors: unknown key' });
  await writeFiles(folder, { 'shop.yaml': 'language: en\nretention: { profile_days: 9999 }' });
  const { failed, text } = await run(() => check(folder, {}));
  expect(failed).toBe(true);
  expect(text).toMatch(/\[BLOCK\] Retention[\s\S]*Blocking lines: 1\./);
});

test("eval accepts a console scenario's known failure, sees its fix, and then refuses its return", async () => {
  const question = 'Do you gift wrap?';
  const live = await startShop({ files: { 'shop.yaml': 'language: en' } });
  const { trace_id } = await live.customer().say(question);
  await live.api('POST', '/api/feedback', { trace_id, thumb: 'down' });
  const [{ id }] = (await live.admin('GET', '/api/bad-cases')).data.items;
  const { yaml } = (await live.admin('POST', `/api/bad-cases/${id}/scenario`, { contains: 'ribbon' })).data;
  await live.close();
  await writeFiles(folder, { 'shop.yaml': 'language: en', 'scenarios/regressions.yaml': yaml });
  const answerWith = (answer) => writeFiles(folder, { 'knowledge/faq.csv': `question,answer\n${question},${answer}` });

  expect((await run(() => evaluate([folder], {}))).failed).toBe(true);
  await run(() => evaluate([folder], { save: true }));
  expect(await run(() => evaluate([folder], {}))).toEqual({
    failed: false,
    text: expect.stringContaining('as in the baseline'),
  });
  await answerWith('Yes with a ribbon.');
  expect((await run(() => evaluate([folder], { save: true, repeat: 2 }))).text).toContain('improved, failed before');
  await answerWith('No.');
  const { failed, text } = await run(() => evaluate([folder], { json: true }));
  expect(failed).toBe(true);
  expect(JSON.parse(text)).toMatchObject([
    { runs: 2, regressions: 1, scenarios: [{ grade: 'failed', before: 'passed' }] },
  ]);
});

test('eval refuses FAQ figures below their baseline, and a damaged baseline', async () => {
  const faq = 'question,answer\nDo you gift wrap?,Yes.\nWhich carrier do you use?,UPS.';
  await writeFiles(folder, { 'faq.csv': faq, 'queries.csv': 'message,question\nDo you gift wrap?,Do you gift wrap?' });
  await run(() => evaluate([folder], { save: true }));
  expect((await run(() => evaluate([folder], {}))).failed).toBe(false);
  await writeFiles(folder, { 'queries.csv': 'message,question\nDo you gift wrap?,Which carrier do you use?' });
  expect(await run(() => evaluate([folder], {}))).toEqual({
    failed: true,
    text: expect.stringContaining('WORSE  top1: 100 → 0'),
  });
  await writeFiles(folder, { 'baseline.json': '{' });
  await expect(evaluate([folder], { save: true })).rejects.toThrow('is not a baseline');
});

test('a scenario that passes only sometimes is flaky, which is worse than passing and better than failing', () => {
  const runs = [
    { failures: [], transcript: [] },
    { failures: ['step 1: no'], transcript: [] },
  ];
  expect(judgeScenario('a', runs, 'passed')).toMatchObject({ grade: 'flaky', passes: 1, failures: ['step 1: no'] });
  const changes = [undefined, 'passed', 'flaky', 'failed'].map((before) => judgeScenario('a', runs, before).change);
  expect(changes).toEqual(['regressed', 'regressed', 'same', 'improved']);
});

test('each figure is judged in its own direction, and the tolerance spares no count', () => {
  const before = {
    right_intent: 90,
    settled: 80,
    opens_ticket: 2,
    starts_wrong_flow: 0,
    starts_flow: 9,
    recall_order: 70,
  };
  const now = { right_intent: 89, settled: 78, opens_ticket: 0, starts_wrong_flow: 1, starts_flow: 1 };
  const changes = judgeFigures([now], before, 1).map(({ change }) => change);
  expect(changes).toEqual(['same', 'regressed', 'improved', 'regressed', 'same', 'regressed']);
});
