import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { withScratchApp } from '../../src/app/scratch.js';
import { init } from '../../src/cli/init.js';
import { runScenario } from '../../src/operations/evaluation/run-scenario.js';
import { readScenarios } from '../../src/operations/evaluation/scenario.js';
import { readShopFolder } from '../../src/shop/folder.js';
import { writeFiles } from '../support/shop.js';

let root;
const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'xiaoer-init-'));
});
afterAll(() => rm(root, { recursive: true }));

test.each(['zh', 'en'])('the %s starter loads cleanly and passes its scenario', async (language) => {
  const folder = join(root, language);
  await init(folder, { language });
  expect(printed).toHaveBeenLastCalledWith(expect.stringContaining(`xiaoer serve ${folder}`));
  const [scenario] = await readScenarios(folder);
  await withScratchApp(folder, { env: { XIAOER_EMBEDDING: 'off' } }, async (app) => {
    const [shop] = app.shops;
    expect([...shop.reports.values()].flatMap((report) => report.problems)).toEqual([]);
    expect((await runScenario(app, shop, scenario)).failures).toEqual([]);
  });
});

test('each shop gets its own id, and a second init changes nothing', async () => {
  const folders = [join(root, 'a', 'shop'), join(root, 'b', 'shop')];
  for (const folder of folders) await init(folder, { language: 'zh' });
  await expect(init(folders[0], { language: 'en' })).rejects.toThrow(/already exists/);
  const [first, second] = await Promise.all(folders.map((folder) => readShopFolder(folder, {})));
  expect(first.id).not.toBe(second.id);
  expect(first.snapshot.settings.language).toBe('zh');
});

test("no samples are put beside a shop's own files", async () => {
  const folder = join(root, 'own');
  await writeFiles(folder, { 'orders.xlsx': 'mine' });
  await init(folder, { language: 'zh' });
  expect((await readdir(folder)).sort()).toEqual(['orders.xlsx', 'shop.yaml']);
  expect(await readFile(join(folder, 'orders.xlsx'), 'utf8')).toBe('mine');
});
