import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { cached } from '../../src/core/cache.js';
import { LABEL_NAMES } from '../../src/core/labels.js';
import { LANGUAGES, readLanguageFolder } from '../../src/core/language.js';
import { readThemes } from '../../src/knowledge/matching/themes.js';
import { ENGLISH_THEMES_OF, THEMES_OF } from '../../src/understanding/theme-examples.js';
import { startUnderstander } from './support.js';

test.each(LANGUAGES)('the %s examples cover every label, and none has two', (language) => {
  const examples = readLanguageFolder(language, 'examples');
  expect(Object.keys(examples).sort()).toEqual([...LABEL_NAMES].sort());
  const lines = Object.values(examples).flatMap((block) => block.trim().split('\n'));
  expect(lines.filter((line, i) => lines.indexOf(line) !== i)).toEqual([]);
});

test('every theme that lends examples exists, and lends them to one label', () => {
  const namesIn = (table) => Object.values(table).flatMap((names) => names.split(/\s+/));
  const unknown = (table, language) => {
    const known = readThemes(language).map(({ name }) => name);
    return namesIn(table).filter((name) => !known.includes(name));
  };
  expect([...unknown(THEMES_OF, 'zh'), ...unknown(ENGLISH_THEMES_OF, 'en')]).toEqual([]);
  const lending = [THEMES_OF, ENGLISH_THEMES_OF].flatMap(namesIn);
  expect(lending.filter((name, at) => lending.indexOf(name) !== at)).toEqual([]);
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
  // It knows one thing that no example says: a "dossier" is an order.
  const onOrders = new Set(readLanguageFolder('en', 'examples').order_status.toLowerCase().split('\n'));
  const embed = (text) => Float32Array.from(text.includes('dossier') || onOrders.has(text) ? [1, 0] : [0, 1]);
  const embedQuery = vi.fn(async (text) => embed(text));
  const encoder = {
    id: 'knows-dossier',
    state: 'ready',
    settled: Promise.resolve(),
    embedQuery,
    embedAll: async (texts) => texts.map(embed),
  };
  const { hear } = await startUnderstander({ encoder });
  await hear('发什么快递');
  expect(embedQuery).not.toHaveBeenCalled();
  const onWords = await (await startUnderstander()).hear('latest dossier');
  const helped = await hear('latest dossier');
  expect(onWords.intent).not.toBe('order');
  expect(helped.intent).toBe('order');
  embedQuery.mockRejectedValue(new Error('down'));
  expect(await hear('latest dossier')).toEqual(onWords);
});
