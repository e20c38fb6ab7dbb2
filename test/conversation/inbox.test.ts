import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createApp } from '../../src/app/app.js';
import { storeInbound } from '../../src/conversation/intake.js';
import { startShop } from '../support/shop.js';

let shop;
beforeAll(async () => {
  shop = await startShop();
});
afterAll(() => shop.close());

const inbound = (threadId, text) => ({ channel: 'api', threadId, userId: 'user_123', text, trust: 'customer' });
const answeredSeqs = async (threadId) =>
  (
    await shop.app.store.db
      .selectFrom('turns')
      .innerJoin('messages', 'messages.trace_id', 'turns.id')
      .select('turns.seq')
      .where('turns.thread_id', '=', threadId)
      .orderBy('messages.seq')
      .execute()
  ).map((row) => row.seq);

test('twenty messages sent at once are each answered, in the order they were stored', async () => {
  const customer = shop.customer();
  const replies = await Promise.all(Array.from({ length: 20 }, () => customer.say('你好')));
  expect(new Set(replies.map((reply) => reply.trace_id)).size).toBe(20);
  const stored = (await customer.messages()).filter((message) => message.role === 'customer');
  expect(await answeredSeqs(customer.threadId)).toEqual(stored.map((message) => message.seq));
});

test('two servers on one database share a thread without losing its order', async () => {
  const other = await createApp(shop.options);
  const apps = Array.from({ length: 12 }, (_, index) => (index % 2 ? other : shop.app));
  const replies = await Promise.all(apps.map((app) => app.inbox.chat(app.shops[0], inbound('shared', '你好'))));
  await other.close();
  expect(new Set(replies.map((reply) => reply.trace_id)).size).toBe(12);
  const seqs = await answeredSeqs('shared');
  expect(seqs).toEqual(seqs.toSorted((a, b) => a - b));
});

test('a repeated message_id gives the first reply and stores nothing more', async () => {
  const customer = shop.customer();
  const replies = await Promise.all([1, 2, 3].map(() => customer.say('你好', { message_id: 'm1' })));
  expect(await customer.say('别的话', { message_id: 'm1' })).toEqual(replies[0]);
  expect(replies).toEqual([replies[0], replies[0], replies[0]]);
  expect(await customer.messages()).toHaveLength(2);
});

test('a message stored by a server that died is answered once its lease runs out', async () => {
  await shop.app.store.write(async (tx) => {
    await storeInbound(tx, 'shop', inbound('orphan', '你好'), 'dead-server');
    await tx.db.updateTable('threads').set({ lease_until: 0 }).where('id', '=', 'orphan').execute();
  });
  await expect.poll(() => answeredSeqs('orphan'), { timeout: 20_000 }).toEqual([1]);
});

test('a message that keeps failing gets an apology and a ticket, and the thread goes on', async () => {
  const broken = vi.spyOn(shop.app.shops[0].catalogue, 'mentionedIn').mockImplementation(() => {
    throw new Error('a secret detail');
  });
  const customer = shop.customer();
  const reply = await customer.say('你好');
  broken.mockRestore();
  expect(reply.outcome).toBe('handed_off');
  expect(reply.answer).not.toContain('secret');
  expect((await customer.say('我要人工客服')).ticket_id).toBe(reply.ticket_id);
});

test('a restart keeps threads and tickets', async () => {
  const customer = shop.customer();
  const { ticket_id } = await customer.say('我要人工客服');
  await shop.restart();
  expect((await shop.admin('GET', `/api/tickets/${ticket_id}`)).data.status).toBe('open');
  expect(await customer.messages()).toHaveLength(2);
});
