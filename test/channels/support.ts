import { expect, vi } from 'vitest';
import { stringify } from 'yaml';
import { answering, FILES } from '../models/support.js';
import { startModelServer } from '../support/model-server.js';
import { startShop } from '../support/shop.js';

export const FAQ = { question: '你们发什么快递', answer: '默认发顺丰。' };

/** A small shop whose `shop.yaml` is `settings`. Each stand-in in `platforms` is told of it, and closed with it. */
export async function startChannelShop(settings, platforms = [], { files = {}, ...more } = {}) {
  const shop = await startShop({
    files: { ...FILES, 'shop.yaml': stringify({ name: '青禾', ...settings }), ...files },
    ...more,
  });
  for (const platform of platforms) platform.shop = shop;
  const closeShop = shop.close;
  const thread = (id) => `/api/threads/${encodeURIComponent(id)}`;
  return Object.assign(shop, {
    /** Resolves once every message has its reply and every due job has run. */
    async settle() {
      const waiting = shop.app.store.db.selectFrom('threads').select('id').where('waiting', '>', 0);
      await vi.waitUntil(async () => !(await waiting.executeTakeFirst()), { timeout: 30_000, interval: 5 });
      await shop.app.jobs.drain();
    },
    async after(milliseconds) {
      shop.clock.advance(milliseconds);
      await shop.settle();
    },
    messages: async (id) => (await shop.admin('GET', `${thread(id)}/messages?limit=200`)).data.items,
    payloads: async (id) => (await shop.admin('GET', `${thread(id)}/payloads`)).data.items,
    ticketIn: async (id) => (await shop.admin('GET', `/api/tickets?thread_id=${encodeURIComponent(id)}`)).data.items[0],
    async staffSay(ticket, text) {
      expect((await shop.admin('POST', `/api/tickets/${ticket.id}/reply`, { text })).status).toBe(200);
      await shop.settle();
    },
    linkCode: async (user_id) => (await shop.api('POST', '/api/link-codes', { user_id })).data.code,
    async close() {
      await closeShop();
      for (const platform of platforms) await platform.close();
      expect(platforms.flatMap((platform) => platform.refusals)).toEqual([]);
    },
  });
}

/** A model that answers questions about the documents. After `hold()`, not until the returned function is called. */
export async function startSlowModel(answer) {
  let gate = Promise.resolve();
  const model = await startModelServer({ reply: answering(() => gate.then(() => answer)) });
  return Object.assign(model, {
    hold() {
      let open;
      gate = new Promise((resolve) => {
        open = resolve;
      });
      return open;
    },
  });
}
