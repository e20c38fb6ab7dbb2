import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBackend } from '../examples/backend/backend.js';
import { orders, products } from '../examples/backend/sample.js';
import { packagePath } from '../src/core/paths.js';
import { blocksIn, commandsOf } from '../test/docs/pages.js';
import { run, whileServing } from './support/commands.js';

const CLI = packagePath('dist/cli/main.js');
const BACKEND = 'http://127.0.0.1:4000';
const backend = createBackend({ orders, products });
let root;
let backendUrl;
beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'xiaoer-manual-'));
  backendUrl = await backend.listen(0);
});
afterAll(() => Promise.all([backend.close(), rm(root, { recursive: true, force: true })]));

/** The rest need a model, PostgreSQL, a place on the server, a data set or someone to notify. */
const needsOnlyAFolder = ({ args, variables, inline }) =>
  !inline &&
  variables.length === 0 &&
  args.every((word) => !word.includes('://') || word === BACKEND) &&
  !args.some((word) => /^(\/|--notify|--host|restore$|faq-|routing-)|\.csv$/.test(word));

const commands = commandsOf('xiaoer').filter(needsOnlyAFolder);
const scriptOf = (page) => commands.filter((command) => command.page === page).map(({ args }) => args);
// A twin page with the same commands proves nothing more.
const pages = [...new Map(commands.map(({ page }) => [JSON.stringify(scriptOf(page)), page])).values()];

/** The reader's edits: on the first page, its settings and its scenario go into the new shop. */
async function followPage(page, shop) {
  if (!page.endsWith('getting-started.md')) return;
  const [settings, scenario] = blocksIn('yaml').filter((block) => block.page === page);
  const language = page.includes('/zh/') ? 'zh' : 'en';
  await writeFile(join(shop, 'shop.yaml'), `language: ${language}\n${settings.text}`);
  await writeFile(join(shop, 'scenarios/basics.yaml'), scenario.text);
}

test.each(pages)('the commands of %s succeed in order', async (page) => {
  const cwd = await mkdtemp(join(root, 'page-'));
  const script = scriptOf(page);
  const xiaoer = (...args) => run(cwd, process.execPath, [CLI, ...args]);
  const serve = (...args) =>
    whileServing(cwd, process.execPath, [CLI, ...args], {}, async (url) =>
      expect((await fetch(`${url}/console`)).status).toBe(200),
    );

  // Later pages take the shop and the database of the first one for granted.
  if (script.flat().includes('my-shop') && !script.flat().includes('init')) await xiaoer('init', 'my-shop');
  for (const args of script) {
    if (args[0] === 'backup' && !existsSync(join(cwd, '.xiaoer'))) await serve('serve');
    await (args[0] === 'serve' ? serve : xiaoer)(...args.map((word) => word.replace(BACKEND, backendUrl)));
    if (args[0] === 'init') await followPage(page, join(cwd, args[1]));
  }
});
