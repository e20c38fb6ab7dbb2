import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import { ENVIRONMENT } from '../../scripts/reference/environment.js';
import { editorSchema } from '../../scripts/reference/json-schema.js';
import { configurationPage } from '../../scripts/reference/page.js';
import { contractIn } from '../../src/commerce/backend/contract.js';
import { packagePath } from '../../src/core/paths.js';
import { loadFlows } from '../../src/flows/library.js';
import { parseScenarios } from '../../src/operations/evaluation/scenario.js';
import { checkReplies } from '../../src/shop/replies.js';
import { shopFileSchema } from '../../src/shop/settings/schema.js';
import { parseYaml } from '../../src/shop/yaml-file.js';
import { blocksIn } from './pages.js';

const read = (...path) => readFileSync(packagePath(...path), 'utf8');
const filesIn = (folder) =>
  readdirSync(packagePath(folder), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => read(folder, name));
const fitsEditors = addFormats(new Ajv({ allowUnionTypes: true })).compile(JSON.parse(editorSchema()));

function expectShopSettings(source) {
  const { data, problemAt } = parseYaml('shop.yaml', source);
  // Only the value of a variable could break its key's format.
  const isVariable = ({ path }) => /\$\{\w+\}/.test(path.reduce((value, key) => value?.[key], data));
  expect(shopFileSchema.safeParse(data).error?.issues.filter((issue) => !isVariable(issue)) ?? []).toEqual([]);
  expect(checkReplies({ zh: {}, en: {}, ...data.replies }, problemAt)).toEqual([]);
  expect(fitsEditors(data) || fitsEditors.errors).toBe(true);
}

// That block is Prometheus's.
const yamlBlocks = blocksIn('yaml').filter(({ start }) => start !== 'scrape_configs:');

test.each(yamlBlocks)('$page: the YAML $start is a valid scenario, flow or shop.yaml', ({ text }) => {
  const [{ steps, title }] = [parseYaml('sample', text).data].flat();
  if (!steps) expectShopSettings(text);
  else if (title) expect(loadFlows({ 'flows/sample.yaml': text }).own).toHaveLength(1);
  else expect(parseScenarios('sample', text)).not.toEqual([]);
});

test.each(blocksIn('json'))('$page: JSON parses, and an order meets the contract', ({ text }) => {
  const data = JSON.parse(text);
  expect(data.order_id && data.items ? contractIn('UTC').order.parse(data) : data).toBeTypeOf('object');
});

test.each(blocksIn('ts'))('$page: the TypeScript $start is in a file that the tests run', ({ text }) => {
  expect(filesIn('examples/library').filter((file) => file.includes(text))).toHaveLength(1);
});

describe('the generated reference', () => {
  test('is up to date; if not, run `npm run reference`', () => {
    expect(read('docs/configuration.md')).toBe(configurationPage());
    expect(JSON.parse(read('schema/shop.schema.json'))).toEqual(JSON.parse(editorSchema()));
  });

  test('names each variable that the source reads, and no other', () => {
    const names = filesIn('src').flatMap((file) => file.match(/(?<=\benv\.)[A-Z_]+|\bXIAOER_[A-Z_]+/g) ?? []);
    expect(Object.keys(ENVIRONMENT).sort()).toEqual([...new Set(names)].sort());
  });

  test.each(['demo-zh', 'demo-en', 'starter-zh', 'starter-en'])('accepts the shop.yaml of %s', (shop) => {
    expectShopSettings(read('examples', shop, 'shop.yaml'));
  });

  test.each([
    [{ polcy: {} }, false],
    [{ policy: { return_days: -1 } }, false],
    [{ commerce: { url: 'no address' } }, false],
    [{ commerce: { url: '${SHOP_URL}' } }, true],
    [{ hours: '09:00-18:00', models: { main: 'a-model' }, embedding: 'off' }, true],
  ])('lets an editor judge %j', (settings, fits) => {
    expect(fitsEditors(settings)).toBe(fits);
  });
});
