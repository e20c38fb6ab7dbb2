import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packagePath } from '../src/core/paths.js';
import { run, whileServing } from './support/commands.js';

// Everything here starts from a clone of HEAD, so edits that are not committed are not checked.
const LTS = 26;
const SLOW = 900_000;
const OPTIONAL = 'node_modules/@huggingface/transformers';
const QUIET = ['--no-audit', '--no-fund', '--prefer-offline'];
// A dependent's install reads neither our .npmrc nor our allowScripts.
const env = { ONNXRUNTIME_NODE_INSTALL: 'skip' };
let root;
let clone;
let packed;

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'xiaoer-install-'));
  clone = join(root, 'clone');
  await run(root, 'git', ['clone', '--quiet', packagePath(), clone]);
  // --omit=optional would also leave out the native builds of jieba, TypeScript and Vite.
  await run(clone, 'npm', ['pkg', 'delete', 'optionalDependencies']);
  await run(clone, 'npm', ['install', '--ignore-scripts', ...QUIET]);
  await run(clone, 'git', ['checkout', 'package.json']);
  await run(clone, 'npm', ['pack', '--pack-destination', root]);
  const { name, version } = JSON.parse(await readFile(join(clone, 'package.json'), 'utf8'));
  packed = join(root, `${name}-${version}.tgz`);
}, SLOW);
afterAll(() => rm(root, { recursive: true, force: true }), SLOW);

async function installInto(name, source) {
  const project = join(root, name);
  await mkdir(project);
  await writeFile(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await run(project, 'npm', ['install', source, ...QUIET], env);
  return project;
}

/** `xiaoer init`, then `xiaoer serve`, as an owner would. `command` is the program with its first arguments. */
async function expectOwnShopServed(cwd, [program, ...first], more = {}) {
  const folder = await mkdtemp(join(cwd, 'shop-'));
  await run(cwd, program, [...first, 'init', folder], more);
  const schema = /\$schema=(.+)/.exec(await readFile(join(folder, 'shop.yaml'), 'utf8'))[1];
  expect(JSON.parse(await readFile(join(folder, schema), 'utf8'))).toHaveProperty('properties.policy');

  await whileServing(cwd, program, [...first, 'serve', folder], more, async (url, printed) => {
    const response = await fetch(`${url}/api/chat`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-api-key': /API key +(\S+)/.exec(printed)[1] },
      body: JSON.stringify({ user_id: 'user_123', thread_id: 't1', message: '订单 A1001 到哪了' }),
    });
    expect((await response.json()).data.answer).toContain('ZT100001');
    await expectScript(`${url}/widget.js`);
    await expectPage(`${url}/`);
    await expectPage(`${url}/console`);
  });
}

async function expectScript(url) {
  const response = await fetch(url);
  expect([response.status, response.headers.get('content-type')], url).toEqual([
    200,
    expect.stringMatching(/javascript/),
  ]);
  expect((await response.text()).length).toBeGreaterThan(1000);
}

async function expectPage(url) {
  const response = await fetch(url);
  const page = await response.text();
  const base = new URL(/<base href="(.+?)"/.exec(page)?.[1] ?? '', response.url);
  const scripts = [...page.matchAll(/<script[^>]* src="(.+?)"/g)].map(([, source]) => new URL(source, base).href);
  expect(scripts, url).not.toEqual([]);
  for (const script of scripts) await expectScript(script);
}

const binIn = (project) => [join(project, 'node_modules/.bin/xiaoer')];

/** conda-forge's build where micromamba is at hand, and otherwise the official binary as npm carries it. */
async function fetchLts() {
  const folder = join(root, 'lts');
  await mkdir(folder);
  if (process.env.PATH.split(delimiter).some((place) => existsSync(join(place, 'micromamba')))) {
    await run(root, 'micromamba', ['create', '-qy', '-p', join(folder, 'env'), '-c', 'conda-forge', `nodejs=${LTS}`]);
    return join(folder, 'env/bin/node');
  }
  const name = `node-${process.platform}-${process.arch}`;
  await run(folder, 'npm', ['install', '--prefix', folder, '--ignore-scripts', `${name}@${LTS}`, ...QUIET]);
  return join(folder, 'node_modules', name, 'bin/node');
}

test('the build and a start need no optional dependency', async () => {
  expect(existsSync(join(clone, OPTIONAL))).toBe(false);
  await expectOwnShopServed(clone, [process.execPath, 'dist/cli/main.js']);
});

test('npm link in a clone gives the xiaoer command', async () => {
  const prefix = join(root, 'global');
  await mkdir(join(prefix, 'lib'), { recursive: true });
  await run(clone, 'npm', ['link', '--ignore-scripts', ...QUIET], { npm_config_prefix: prefix });
  expect(await run(root, join(prefix, 'bin/xiaoer'), ['--help'])).toContain('serve');
});

test('the tarball holds the product and nothing else', async () => {
  const files = (await run(root, 'tar', ['-tzf', packed])).trim().split('\n');
  const allowed = /^package\/(package\.json|LICENSE|README.*|CHANGELOG\.md|(dist|examples|flows|language|schema)\/.+)$/;
  expect(files).toContain('package/dist/index.d.ts');
  expect(files.filter((file) => !allowed.test(file) || /\.test\.|\.map$|\.db$|\/\.env/.test(file))).toEqual([]);
});

describe('installed from the tarball', () => {
  let project;
  beforeAll(async () => {
    project = await installInto('from-tarball', packed);
  }, SLOW);

  test('it serves a new shop', async () => {
    expect(existsSync(join(project, OPTIONAL))).toBe(true);
    await expectOwnShopServed(project, binIn(project));
  });

  test(`it serves a new shop on Node ${LTS}`, { timeout: SLOW }, async () => {
    const node = await fetchLts();
    const onLts = { PATH: `${dirname(node)}${delimiter}${process.env.PATH}` };
    expect(await run(project, 'node', ['--version'], onLts)).toMatch(new RegExp(`^v${LTS}\\.`));
    await expectOwnShopServed(project, binIn(project), onLts);
  });

  test("a consumer's strict TypeScript compiles against the entry, and runs", async () => {
    await cp(join(project, 'node_modules/xiaoer/examples/library'), project, { recursive: true });
    await writeFile(
      join(project, 'misuse.ts'),
      `import { createXiaoer } from 'xiaoer';
       const xiaoer = await createXiaoer({ shopFolders: ['my-shop'], dataFolder: '.xiaoer' });
       // @ts-expect-error
       await xiaoer.chat({ thread_id: 't1', message: 'no user' });`,
    );
    const typeRoots = [join(clone, 'node_modules/@types')];
    const compilerOptions = { strict: true, module: 'NodeNext', target: 'ES2023', types: ['node'], typeRoots };
    await writeFile(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts'] }));
    await run(project, join(clone, 'node_modules/.bin/tsc'), []);
    await run(project, binIn(project)[0], ['init', 'my-shop', '--language', 'en']);
    expect(await run(project, process.execPath, ['embed.js'])).toContain('UP100001');
  });
});

test('installed from a git URL, it serves a new shop', { timeout: SLOW }, async () => {
  const project = await installInto('from-git', `git+${pathToFileURL(clone)}`);
  await expectOwnShopServed(project, binIn(project));
});
