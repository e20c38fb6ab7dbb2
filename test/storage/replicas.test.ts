import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createApp } from '../../src/app/app.js';
import { reclaimFolder } from '../../src/app/reclaim-folder.js';
import { readRollout } from '../../src/shop/releases.js';
import { ANSWER, FILES, QUESTION, startModelShop } from '../models/support.js';
import { asCustomer, startReplica } from '../support/credentials.js';
import { listen } from '../support/events.js';
import { ADMIN_KEY, API_KEY, writeFiles } from '../support/shop.js';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

describe.runIf(process.env.TEST_DATABASE_URL)('two servers on PostgreSQL', () => {
  let shop, model, close, replica;
  const sayThere = async (thread_id, message) =>
    (await replica.request('POST', '/api/chat', { user_id: 'user_123', thread_id, message }, { 'x-api-key': API_KEY }))
      .data;

  beforeAll(async () => {
    const deadlines = { turn_seconds: 100, first_token_seconds: 100 };
    ({ shop, model, close } = await startModelShop({ settings: { name: '旧店名', deadlines } }));
    replica = await startReplica(shop);
  });
  afterAll(async () => {
    await replica.close();
    await close();
  });

  test('a flow goes on wherever its next message lands', async () => {
    const customer = shop.customer();
    expect((await customer.say('我要退款')).outcome).toBe('asked');
    expect((await sayThere(customer.threadId, 'A1002')).outcome).toBe('pending_approval');
  });

  test('a table that has just grown is analysed, without waiting for autovacuum', async () => {
    const { store } = shop.app;
    await store.write(async ({ db }) => {
      await sql`create table grown with (autovacuum_enabled = false) as select generate_series(1, 2000) as id`.execute(
        db,
      );
    });
    const known = sql`select reltuples from pg_class where oid = 'grown'::regclass`;
    await eventually(async () => expect((await known.execute(store.db)).rows).toEqual([{ reltuples: 2000 }]));
  });

  test('an entry added on one is answered by the other', async () => {
    await shop.admin('POST', '/api/knowledge/entries', { question: '有停车位吗', answer: '门口有车位。' });
    await eventually(async () =>
      expect((await sayThere(crypto.randomUUID(), '有停车位吗')).answer).toContain('门口有车位'),
    );
  });

  test("staff's reply on one reaches a widget on the other, even while the events are cut off", async () => {
    const headers = await asCustomer('user_123');
    const { data } = await shop.request('POST', '/api/chat', { thread_id: 'live', message: '我要人工客服' }, headers);
    const stream = await listen(`${shop.url}/api/threads/live/events`, { headers });
    const reply = async (text) => {
      await replica.request('POST', `/api/tickets/${data.ticket_id}/reply`, { text }, { 'x-api-key': ADMIN_KEY });
      await eventually(() => expect(stream.events.map((event) => event.data?.text)).toContain(text));
    };
    await eventually(() => expect(stream.events).toHaveLength(1));
    await reply('您好');
    const cut = await shop.app.store.db
      .selectFrom('pg_stat_activity')
      .select(({ fn }) => fn('pg_terminate_backend', ['pid']).as('ended'))
      .where(({ eb, fn }) => eb('datname', '=', fn('current_database', [])).and('query', '=', 'listen xiaoer'))
      .execute();
    expect(cut).toHaveLength(2);
    await reply('还在吗');
    stream.close();
  });

  test('200 conversations wait on a slow model with a pool of 10, and others are answered meanwhile', async () => {
    let answer;
    const held = new Promise((resolve) => {
      answer = () => resolve(ANSWER);
    });
    const [usual, before] = [model.reply, model.requests.length];
    model.reply = async (request) => (await held) && usual(request);
    const replies = Array.from({ length: 200 }, () => shop.customer().say(QUESTION));
    await eventually(() => expect(model.requests.length - before).toBe(200));
    expect((await shop.customer().say('A1001 到哪了')).answer).toContain('SF123456');
    answer();
    for (const reply of await Promise.all(replies)) expect(reply.answer).toContain(ANSWER);
  });

  test('a newer folder holds on every server without flapping, and goes when its server does', async () => {
    const BEAT = 200;
    const [here] = shop.app.shops;
    const folder = join(shop.folder, '..', 'next', 'shop');
    const orders = FILES['orders.csv'].replace('A1001,user_123,shipped', 'A1001,user_123,delivered');
    await writeFiles(folder, { ...FILES, 'shop.yaml': 'name: 新店名', 'orders.csv': orders });
    const served = async () => [here.settings.name, (await here.orderFiles.order('A1001')).status];
    const live = async () => (await readRollout(here.store.db, here.id)).live;

    const stopHere = await reclaimFolder(here, BEAT);
    const next = await createApp({ ...shop.options, shopFolders: [folder] });
    const stopThere = await reclaimFolder(next.shops[0], BEAT);
    await eventually(async () => expect(await served()).toEqual(['新店名', 'delivered']));
    await sleep(10 * BEAT);
    expect(await live()).toBe(2);

    await stopThere();
    await next.close();
    await eventually(async () => expect(await served()).toEqual(['旧店名', 'shipped']));
    await stopHere();
    expect(await live()).toBe(3);
  });
});
