import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../src/core/paths.js';
import { NOTICE_TYPES } from '../../src/shop/settings/notices.js';
import { shopFileSchema } from '../../src/shop/settings/schema.js';

const read = (page) => readFileSync(packagePath('docs', `${page}.md`), 'utf8');
const bothLanguages = (...pages) => pages.flatMap((page) => [page, `zh/${page}`]);
const valueFor = (_written, name) => {
  if (name.endsWith('_URL')) return 'https://bot.example/hook';
  return name === 'WEBHOOK_SECRET' ? `whsec_${Buffer.alloc(32).toString('base64')}` : 'k'.repeat(43);
};

test.each(bothLanguages('wechat', 'feishu', 'handoff'))('the settings shown in %s are valid', (page) => {
  const samples = [...read(page).matchAll(/```yaml\n(.*?)```/gs)];
  expect(samples.length).toBeGreaterThan(0);
  for (const [, sample] of samples)
    expect(shopFileSchema.safeParse(parse(sample.replace(/\$\{(\w+)\}/g, valueFor))).error).toBeUndefined();
});

test.each(bothLanguages('handoff'))('%s lists every event', (page) => {
  expect(NOTICE_TYPES.filter((type) => !read(page).includes(`\`${type}\``))).toEqual([]);
});
