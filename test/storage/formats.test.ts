import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MovableClock } from '../../src/core/clock.js';
import { packagePath } from '../../src/core/paths.js';
import { restore } from '../../src/storage/backup/backup.js';
import { openStore, SQLITE_FILE } from '../../src/storage/open.js';
import { PASSWORD } from '../support/credentials.js';
import { dump } from '../support/dump.js';
import { PNG } from '../support/photo.js';
import { ADMIN_KEY, startShop } from '../support/shop.js';
import { emptyPlace, FILES, inStore } from './lived-in.js';

const FOLDER = packagePath('test', 'storage', 'formats');

const SCHEMA_CHANGED = `A migration was edited, so a database that has already had it will not get the change.
Add a new migration instead. Only if this format was never released: npm run fixture -- <version>`;

async function schemaOf({ db }) {
  const { rows } = await sql`select name, sql as source from sqlite_master where sql is not null`.execute(db);
  return Object.fromEntries(rows.map(({ name, source }) => [name, source.replace(/\s+/g, ' ')]));
}

async function newPlace(options = {}) {
  const place = await emptyPlace(options);
  onTestFinished(place.remove);
  return place;
}

describe.each(readdirSync(FOLDER))('stored data in format %s', (name) => {
  const file = join(FOLDER, name);

  test('migrates to the schema that a new database gets', async () => {
    const [old, fresh] = [await newPlace({ sqlite: true }), await newPlace({ sqlite: true })];
    await writeFile(join(old.dataFolder, SQLITE_FILE), gunzipSync(await readFile(file)));
    expect(await inStore(old, schemaOf, openStore), SCHEMA_CHANGED).toEqual(await inStore(fresh, schemaOf, openStore));
  });

  test('opens whole, and the work that was under way goes on', async () => {
    const place = await newPlace();
    await restore(place, file);
    const { threads, attachments } = await inStore(place, dump);
    // Retention would otherwise clear the fixture once it is old enough.
    const clock = new MovableClock();
    clock.set(Math.max(...threads.map((thread) => thread.updated_at)) + 1000);
    const { dataFolder, databaseUrl } = place;
    const shop = await startShop({ files: FILES, dataFolder, env: { DATABASE_URL: databaseUrl }, clock });
    try {
      const chat = shop.customer('user_123', 'chat');
      expect(await chat.messages()).toHaveLength(6);
      const repeated = await chat.say('别的话', { message_id: 'first' });
      expect(repeated.answer).toContain('默认发顺丰');
      expect((await shop.admin('GET', `/api/traces/${repeated.trace_id}`)).status).toBe(200);
      expect(JSON.stringify((await shop.admin('GET', '/api/users/user_123/memory')).data)).toContain('42');
      expect((await chat.say('有停车位吗')).answer).toContain('门口有车位');
      expect((await chat.say('保温杯能放进洗碗机清洗吗')).answer).toContain('不能放进洗碗机');

      const photo = await fetch(`${shop.url}/api/attachments/${attachments[0].id}`, {
        headers: { 'x-api-key': ADMIN_KEY },
      });
      expect(Buffer.from(await photo.arrayBuffer())).toEqual(PNG);
      expect((await shop.admin('GET', '/api/tickets/T-10001')).data.thread_id).toBe('ticket');
      expect((await shop.customer('user_000').say('我要人工客服')).ticket_id).toBe('T-10002');

      const approved = await shop.admin('POST', '/api/review', { thread_id: 'approval', decision: 'approve' });
      expect(approved.data).toMatchObject({ status: 'approved', order_id: 'A1002', amount: '129.00' });
      const address = await shop.customer('user_789', 'flow').say('张三 13800001111 浙江省杭州市西湖区文三路 8 号');
      expect(address.answer).toContain('文三路');
      expect((await shop.request('POST', '/api/session', { name: '小林', password: PASSWORD })).status).toBe(200);
    } finally {
      await shop.close();
    }
  });
});
