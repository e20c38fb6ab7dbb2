import { afterEach, expect, test, vi } from 'vitest';
import { Admission, MOST_IN_HAND, QUEUE } from '../../src/conversation/admission.js';
import { DatabaseOutage } from '../../src/storage/outage.js';
import { ANSWER, QUESTION, startModelShop, streamChat } from '../models/support.js';
import { asCustomer } from '../support/credentials.js';
import { listen } from '../support/events.js';
import { startShop } from '../support/shop.js';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });
function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

let close;
afterEach(async () => {
  vi.restoreAllMocks();
  await close?.();
  close = undefined;
});

test('the messages in hand are bounded, and one that leaves makes room', () => {
  const admission = new Admission();
  const admitStored = () => {
    const pass = admission.admit();
    pass.stored();
    return pass;
  };
  const [first] = Array.from({ length: MOST_IN_HAND }, admitStored);
  expect(admitStored).toThrow(/busy/);
  first.leave();
  admitStored();
  expect(admitStored).toThrow(/busy/);
});

test('the queue takes a burst, and after an overflow stays short until refusals have ceased', () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const admission = new Admission();
  function roomAfter(pause) {
    now += pause;
    const passes = [];
    while (!admission.refuses()) passes.push(admission.admit());
    for (const pass of passes) pass.leave();
    return passes.length;
  }
  const { usual, overloaded } = QUEUE;
  expect([0, 2000, 2000, 4000].map(roomAfter)).toEqual([usual, overloaded, overloaded, usual]);
});

test('behind a slow database a new message gets 503 and is not stored, and the accepted ones are answered', async () => {
  const shop = await startShop();
  close = shop.close;
  const { store, inbox, shops } = shop.app;
  const { open, opened } = gate();
  const { write } = store;
  vi.spyOn(store, 'write').mockImplementation((work) => opened.then(() => write(work)));
  const accepted = Array.from({ length: QUEUE.usual }, (_, index) =>
    inbox.chat(shops[0], { channel: 'api', threadId: `t${index}`, userId: 'u', text: '你好', trust: 'customer' }),
  );
  const late = { user_id: 'u', thread_id: 'late', message: '你好' };
  const refused = await shop.api('POST', '/api/chat', late);
  // A browser's rate limit is itself a write, which the refusal must not wait for.
  expect((await shop.request('POST', '/api/chat/stream', late, await asCustomer('u'))).status).toBe(503);
  open();
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, expect.stringMatching(/^[2-9]$/)]);
  expect(new Set((await Promise.all(accepted)).map((reply) => reply.outcome))).toEqual(new Set(['answered']));
  expect((await shop.api('GET', '/api/threads/late/messages')).status).toBe(404);
  expect((await shop.api('POST', '/api/chat', late)).status).toBe(200);
});

test('an outage during a turn ends in its real answer, not in an apology', async () => {
  const shop = await startShop();
  close = shop.close;
  const { store } = shop.app;
  const { write } = store;
  // The message's own write goes through, and then as many fail as a turn is tried.
  let failing = 0;
  const away = vi.spyOn(store, 'write').mockImplementation(async (work) => {
    if (failing-- > 0) throw new DatabaseOutage('gone');
    const result = await write(work);
    if (result?.message) failing = 3;
    return result;
  });
  const message = { user_id: 'u', thread_id: 't', message: '你好', message_id: 'm' };
  expect(await shop.api('POST', '/api/chat', message)).toMatchObject({
    status: 503,
    message: expect.stringContaining('is stored'),
  });
  away.mockRestore();
  await write((tx) => tx.db.updateTable('threads').set({ lease_until: 0 }).execute());
  expect((await shop.api('POST', '/api/chat', message)).data).toMatchObject({ outcome: 'answered', ticket_id: null });
});

test('closing finishes the replies in hand, ends live streams and waits for no kept-alive connection', async () => {
  const { open, opened } = gate();
  const started = await startModelShop();
  ({ close } = started);
  const { shop, model } = started;
  const usual = model.reply;
  model.reply = (request) => opened.then(() => usual(request));
  const live = await listen(`${shop.url}/api/threads/live/events`, { headers: await asCustomer('user_123') });
  const [plain, streamed] = [shop.customer().say(QUESTION), streamChat(shop, QUESTION)];
  await eventually(() => expect(model.requests).toHaveLength(2));

  const closed = shop.server.close();
  await live.ended;
  expect(
    await fetch(`${shop.url}/ready`).then(
      ({ ok }) => ok,
      () => false,
    ),
  ).toBe(false);
  open();
  expect([(await plain).answer, (await streamed).reply.answer]).toEqual(Array(2).fill(expect.stringContaining(ANSWER)));
  // Connections are kept alive for 72 seconds, which is longer than a test may take.
  await closed;
});
