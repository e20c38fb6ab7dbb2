import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readLanguageFolder } from '../../src/core/language.js';
import { changeRollout, readRollout } from '../../src/shop/releases.js';
import { startShop, writeFiles } from '../support/shop.js';

test.each([
  ['name: 小店\npolcy: {}', 'shop.yaml, line 2, polcy: unknown key'],
  ['timezone: Beijing', 'line 1, timezone: expected a time zone'],
  ['hours:\n  mon: 9点到6点', 'line 2, hours.mon: expected "09:00-18:00"'],
  ['keys:\n  api: ${NOT_SET}', 'line 2, keys.api: the environment variable NOT_SET is not set'],
  ['name: [', 'shop.yaml, line 1'],
  ['replies:\n  zh:\n    handoff.opened: 单号 {number}', '{number} is not one of {shop}, {ticket}'],
  ['replies:\n  zh:\n    handoff.opend: 好', 'no built-in reply has this key'],
])('a faulty shop.yaml is refused with its place and cause: %j', async (source, message) => {
  await expect(startShop({ files: { 'shop.yaml': source } })).rejects.toThrow(message);
});

test('both languages have the same replies', () => {
  const keysOf = (language) => Object.keys(readLanguageFolder(language, 'replies')).sort();
  expect(keysOf('en')).toEqual(keysOf('zh'));
});

test('an edit is live without a restart, a faulty one is reported, and a rollback holds until the next edit', async ({
  onTestFinished,
}) => {
  const settingsFor = (greeting) => `replies:\n  zh:\n    common.greeting: ${greeting}\nkeys:\n  jwt: a-written-secret`;
  const shop = await startShop({ files: { 'shop.yaml': settingsFor('一') }, watch: true });
  onTestFinished(() => shop.close());
  const greeting = () => expect.poll(async () => (await shop.customer().say('你好')).answer, { timeout: 20_000 });

  await writeFiles(shop.folder, { 'shop.yaml': settingsFor('二') });
  await greeting().toBe('二');

  await shop.app.store.write((tx) => changeRollout(tx, 'shop', { live: 1 }));
  await shop.restart();
  await greeting().toBe('一');

  await writeFiles(shop.folder, { 'shop.yaml': 'nmae: 三' });
  await expect.poll(() => shop.announced.join('\n'), { timeout: 20_000 }).toContain('nmae: unknown key');
  await greeting().toBe('一');

  await writeFiles(shop.folder, { 'shop.yaml': settingsFor('四') });
  await greeting().toBe('四');
  expect((await readRollout(shop.app.store.db, 'shop')).live).toBe(3);
  expect(JSON.stringify(await shop.app.store.db.selectFrom('releases').selectAll().execute())).not.toContain(
    'a-written-secret',
  );
});

test('a folder that does not exist is named', async () => {
  await expect(startShop({ folders: [join('no', 'such')] })).rejects.toThrow(/is not a folder/);
});
