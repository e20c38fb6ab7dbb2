import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { cached } from '../../src/core/cache.js';
import { LABEL_NAMES } from '../../src/core/labels.js';
import { LANGUAGES, readLanguageFolder } from '../../src/core/language.js';
import { readThemes } from '../../src/knowledge/matching/themes.js';
import { THEMES_OF } from '../../src/understanding/theme-examples.js';
import { startUnderstander } from './support.js';

test.each(LANGUAGES)('the %s examples cover every label, and none has two', (language) => {
  const examples = readLanguageFolder(language, 'examples');
  expect(Object.keys(examples).sort()).toEqual([...LABEL_NAMES].sort());
  const lines = Object.values(examples).flatMap((block) => block.trim().split('\n'));
  expect(lines.filter((line, i) => lines.indexOf(line) !== i)).toEqual([]);
});

test('every theme that lends examples exists, and lends them to one label', () => {
  const known = readThemes('zh').map(({ name }) => name);
  const lending = Object.values(THEMES_OF).flatMap((names) => names.split(/\s+/));
  expect(lending.filter((name, at) => !known.includes(name) || lending.indexOf(name) !== at)).toEqual([]);
});

test("a shop's own examples and flows are learnt", async () => {
  const plain = await startUnderstander();
  const taught = await startUnderstander({
    settings: { examples: { order_status: ['我的娃出荷了吗', '出荷没有'] } },
    ownFlows: [{ name: 'recycle', examples: ['我要回收旧机', '旧机回收', '帮我预约回收'] }],
  });
  expect(await plain.commands('请问出荷了不')).not.toBe('ask order');
  expect(await taught.commands('请问出荷了不')).toBe('ask order');
  expect(await taught.commands('我想回收一台旧机')).toBe('start recycle');
  expect(await taught.commands('旧机能回收吗')).toBe('ask eligibility recycle');
});

test('the cache makes a value once, and again if its file is damaged or its folder unusable', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'xiaoer-cache-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  let made = 0;
  const make = async () => ++made;
  expect([await cached(folder, 'key', make), await cached(folder, 'key', make)]).toEqual([1, 1]);
  const file = join(folder, (await readdir(folder))[0]);
  await writeFile(file, 'damaged');
  expect(await cached(folder, 'key', make)).toBe(2);
  expect(await cached(join(file, 'below-a-file'), 'key', make)).toBe(3);
});

test('an encoder is asked only when words are unsure, and words stand if it fails', async () => {
  // It knows one thing that no example says: a "consignment" is a parcel.
  const embed = (text) => Float32Array.from(/consignment|my (?:parcel|package)/.test(text) ? [1, 0] : [0, 1]);
  const embedQuery = vi.fn(async (text) => embed(text));
  const encoder = {
    id: 'one-synonym',
    state: 'ready',
    settled: Promise.resolve(),
    embedQuery,
    embedAll: async (texts) => texts.map(embed),
  };
  const { hear } = await startUnderstander({ encoder });
  await hear('发什么快递');
  expect(embedQuery).not.toHaveBeenCalled();
  const onWords = await (await startUnderstander()).hear('the consignment');
  const helped = await hear('the consignment');
  expect(helped.intent).toBe('order');
  expect(helped.confidence).toBeGreaterThan(onWords.confidence + 0.1);
  embedQuery.mockRejectedValue(new Error('down'));
  expect(await hear('the consignment')).toEqual(onWords);
});
