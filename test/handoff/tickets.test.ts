import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/core/clock.js';
import { afterWorkingTime } from '../../src/shop/hours.js';
import { startShop } from '../support/shop.js';

const SETTINGS = `
hours: { weekdays: "09:00-18:00", holidays: [2030-01-08] }
handoff: { response_minutes: 10, at_once: 2, contact: help@shop.example }
`;
const MONDAY_AT = (time) => Date.parse(`2030-01-07T${time}+08:00`);

let shop;
beforeAll(async () => {
  shop = await startShop({ files: { 'shop.yaml': SETTINGS } });
});
afterAll(() => shop.close());
beforeEach(async () => {
  shop.clock.set(MONDAY_AT('10:00'));
  for (const { id } of (await shop.admin('GET', '/api/tickets?status=open')).data.items)
    await shop.admin('POST', `/api/tickets/${id}/close`);
});

const askForPerson = (customer = shop.customer()) => customer.say('我要人工客服');

test('the customer gets the number and a wait that grows with the queue', async () => {
  const replies = [await askForPerson(), await askForPerson(), await askForPerson()];
  expect(replies[0].answer).toContain(replies[0].ticket_id);
  expect(replies.map(({ answer }) => /(\d+) 分钟/.exec(answer)[1])).toEqual(['10', '10', '20']);
});

test('outside hours the reply gives the next working time, skipping holidays, and another way to get in touch', async () => {
  shop.clock.set(MONDAY_AT('23:00'));
  const { answer } = await askForPerson();
  expect(answer).toContain('1月9日 09:00');
  expect(answer).toContain('help@shop.example');
});

test('no wait is promised until hours are set', async ({ onTestFinished }) => {
  const bare = await startShop();
  onTestFinished(() => bare.close());
  expect((await askForPerson(bare.customer())).answer).not.toMatch(/分钟|预计/);
});

test("the pack holds the customer's words, what was tried and the trace", async () => {
  const customer = shop.customer();
  const first = await customer.say('你们支持海外保修吗？');
  const { ticket_id, trace_id } = await askForPerson(customer);
  const { pack } = (await shop.admin('GET', `/api/tickets/${ticket_id}`)).data;
  expect(pack).toMatchObject({
    customer_words: ['你们支持海外保修吗？', '我要人工客服'],
    tried: [first.answer],
    trace_id,
  });
  expect((await shop.admin('GET', `/api/traces/${trace_id}`)).data.steps.map((step) => step.name)).toContain('handOff');
});

test('a thread has one ticket; the bot is quiet once staff write, and answers again after the close', async () => {
  const customer = shop.customer();
  const { ticket_id } = await askForPerson(customer);
  expect(await askForPerson(customer)).toMatchObject({ outcome: 'with_staff', ticket_id });

  await shop.admin('POST', `/api/tickets/${ticket_id}/reply`, { text: '您好，我来处理' });
  expect(await customer.say('你好')).toMatchObject({ outcome: 'with_staff', answer: '' });
  expect((await customer.messages()).slice(-2)).toMatchObject([
    { role: 'staff', text: '您好，我来处理' },
    { role: 'customer' },
  ]);

  await shop.admin('POST', `/api/tickets/${ticket_id}/close`);
  expect((await customer.say('你好')).outcome).toBe('answered');
  expect((await shop.admin('POST', `/api/tickets/${ticket_id}/reply`, { text: '还在吗' })).status).toBe(409);
});

test('an overdue ticket moves to the front, and pages of open tickets follow that order', async () => {
  const overdue = await askForPerson();
  shop.clock.advance(11 * MINUTE);
  await shop.app.jobs.drain();
  const later = [await askForPerson(), await askForPerson()];
  const first = (await shop.admin('GET', '/api/tickets?status=open&limit=2')).data;
  const second = (await shop.admin('GET', `/api/tickets?status=open&limit=2&cursor=${first.next_cursor}`)).data;
  expect(first.items[0].priority).toBe('high');
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(
    [overdue, ...later].map(({ ticket_id }) => ticket_id),
  );
  expect(second.next_cursor).toBeNull();
});

test('working time adds up, however it is split and whatever the hours', () => {
  const spans = fc.constantFrom('09:00-18:00', '09:00-12:00, 13:30-17:00', '20:00-02:00', '00:00-24:00');
  const minutes = fc.integer({ min: 1, max: 2000 }).map((count) => count * MINUTE);
  fc.assert(
    fc.property(spans, fc.nat(7 * DAY), minutes, minutes, (weekdays, offset, first, second) => {
      const after = (from, duration) => afterWorkingTime({ weekdays, holidays: [] }, 'Asia/Shanghai', from, duration);
      const start = MONDAY_AT('00:00') + offset;
      expect(after(after(start, first), second)).toBe(after(start, first + second));
      expect(after(start, first)).toBeGreaterThanOrEqual(start + first);
    }),
    { seed: 7, numRuns: 100 },
  );
});
