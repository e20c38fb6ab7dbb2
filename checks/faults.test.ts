import { expect, test } from 'vitest';
import { startShop } from '../test/support/shop.js';
import { checkMessages } from './faults/invariants.js';
import { runFaults } from './faults/run.js';

const SHORT = { seed: 1, messages: 400, approvals: 25, kills: 3, restarts: 1, minutes: 4 };
const TIMEOUT = 300_000;

const broken = (breaches) => Object.fromEntries(Object.entries(breaches).filter(([, cases]) => cases.length > 0));

test.concurrent.each(['sqlite', 'postgres'])(
  'nothing is lost, doubled or reordered on %s',
  async (database) => {
    const { figures, breaches } = await runFaults({ ...SHORT, database });
    expect(broken(breaches)).toEqual({});
    expect(figures['messages acknowledged']).toBeGreaterThanOrEqual(SHORT.messages);
    expect(figures['actions done']).toBe(SHORT.approvals);
    expect(figures['requests repeated by clients']).toBeGreaterThan(0);
  },
  TIMEOUT,
);

test.concurrent(
  'without the idempotency key, the run finds an action done twice',
  async () => {
    // Enough coupons that some are certain to meet a lost reply.
    const size = { messages: 800, approvals: 64, kills: 0 };
    const { breaches } = await runFaults({ ...SHORT, ...size, database: 'sqlite', withoutIdempotency: true });
    expect(Object.keys(broken(breaches))).toContain('actions done twice');
  },
  TIMEOUT,
);

test('the run would notice a message that is lost, doubled, unanswered or out of order', async () => {
  const shop = await startShop();
  try {
    const sent = [];
    for (const threadId of ['lost', 'doubled', 'unanswered', 'swapped', 'sound']) {
      for (const messageId of ['a', 'b']) {
        const { trace_id } = await shop.customer('user_123', threadId).say('你好', { message_id: messageId });
        sent.push({ threadId, messageId, text: '你好', traceIds: [trace_id] });
      }
    }
    await shop.app.store.write(async ({ db }) => {
      const at = (thread_id, seq) => (eb) => eb.and({ thread_id, seq });
      const reply = await db.selectFrom('messages').selectAll().where(at('doubled', 4)).executeTakeFirstOrThrow();
      await db
        .insertInto('messages')
        .values({ ...reply, seq: 5 })
        .execute();
      await db.deleteFrom('messages').where(at('lost', 1)).execute();
      await db.deleteFrom('messages').where(at('unanswered', 2)).execute();
      await db.updateTable('messages').set({ seq: 9 }).where(at('swapped', 2)).execute();
    });
    expect(broken(await checkMessages(shop.app.store.db, sent))).toEqual({
      'acknowledged messages lost': ['lost/a'],
      'messages with no reply': ['lost/a', 'unanswered/a'],
      'messages with two replies': ['doubled/b'],
      'threads out of order': ['swapped'],
    });
  } finally {
    await shop.close();
  }
});
