import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { kettle, lastMessage, startShopWithBackend, towels } from './support.js';

let shop, backend, place, settle, decide, close;
beforeAll(async () => {
  const yaml = 'approvals: { auto_approve_under: 30 }\npolicy: { return_address: 苏州市仓前路 5 号 }';
  ({ shop, backend, place, settle, decide, close } = await startShopWithBackend({ yaml }));
});
afterEach(() => {
  backend.fault = undefined;
  expect(backend.violations).toEqual([]);
});
afterAll(() => close());

async function askRefund(status = 'paid', more = {}) {
  const placed = place(status, more);
  const reply = await placed.customer.say(`${placed.id} 帮我申请退款`);
  expect(reply).toMatchObject({ outcome: 'pending_approval', interrupted: true });
  return { ...placed, approvalId: reply.interrupt_id, caseId: /AS-\d+/.exec(reply.answer)[0] };
}
const approval = async (id) => (await shop.admin('GET', `/api/approvals/${id}`)).data;
const onPost = (fault) => (request) => (request.method === 'POST' ? fault : undefined);

describe('while a request waits', () => {
  it('gives its status, takes a withdrawal and refuses a late approval', async () => {
    const { customer, approvalId, caseId, received } = await askRefund();
    expect((await customer.say('还要多久')).answer).toContain(`${caseId}）正在等待`);
    expect((await customer.say('算了不退了')).answer).toContain('已撤销');
    expect((await decide(approvalId)).status).toBe(409);
    await settle();
    expect(received()).toEqual([]);
    expect((await approval(approvalId)).status).toBe('withdrawn');
  });

  it('takes a withdrawal while staff hold the thread', async () => {
    const { customer, approvalId } = await askRefund();
    const { ticket_id } = await customer.say('转人工');
    await shop.admin('POST', `/api/tickets/${ticket_id}/reply`, { text: '您好' });
    await customer.say('不用退了');
    expect((await approval(approvalId)).status).toBe('withdrawn');
  });

  it('gives one request to many threads that ask at once', async () => {
    const { id, order } = place('paid');
    const asks = Array.from({ length: 8 }, () => shop.customer(order.user_id).say(`${id} 帮我申请退款`));
    expect(new Set((await Promise.all(asks)).map((reply) => reply.interrupt_id)).size).toBe(1);
    expect((await shop.admin('GET', `/api/approvals?order_id=${id}`)).data.items).toHaveLength(1);
  });

  it('reminds staff and then escalates', async () => {
    const { approvalId } = await askRefund();
    await settle(31 * 60);
    expect((await approval(approvalId)).escalated_at).toBeNull();
    await settle(90 * 60);
    expect((await approval(approvalId)).log.map(({ event }) => event)).toEqual(['requested', 'reminded', 'escalated']);
  });
});

describe('a decision', () => {
  it('is one refund under one key, with two reviewers, a timeout after acceptance and a restart', async () => {
    const { customer, approvalId, caseId, actions, received } = await askRefund();
    const faults = ['accept_then_hang'];
    backend.fault = ({ method }) => (method === 'POST' ? (faults.shift() ?? 'down') : undefined);
    const both = await Promise.all([decide(approvalId), decide(approvalId)]);
    expect(both.map(({ status }) => status)).toEqual([200, 200]);
    await settle();
    expect(await lastMessage(customer)).not.toContain('已退款');
    backend.fault = undefined;
    await shop.restart();
    await settle(60);
    expect(received().length).toBeGreaterThan(1);
    expect(actions()).toMatchObject([{ key: approvalId, type: 'refund', amount: '120.00' }]);
    expect(await lastMessage(customer)).toContain(`${caseId}）已退款 120 元`);
    expect((await approval(approvalId)).log.filter(({ event }) => event === 'approved')).toMatchObject([
      { actor: 'admin key' },
    ]);
  });

  it('to reject runs nothing, gives the reason and cannot be reversed', async () => {
    const { customer, approvalId, received } = await askRefund();
    await shop.admin('POST', '/api/review', { thread_id: customer.threadId, decision: 'reject', message: '已经打包' });
    expect(await lastMessage(customer)).toContain('已经打包');
    expect([(await decide(approvalId, 'reject')).status, (await decide(approvalId)).status]).toEqual([200, 409]);
    expect(received()).toEqual([]);
  });

  it("needs a reviewer, and the request's id when several wait in a thread", async () => {
    const { customer, id, approvalId } = await askRefund();
    await customer.say(`给 ${id} 开个人发票`);
    expect((await shop.api('POST', '/api/review', { interrupt_id: approvalId, decision: 'approve' })).status).toBe(403);
    const byThread = await shop.admin('POST', '/api/review', { thread_id: customer.threadId, decision: 'approve' });
    expect(byThread).toMatchObject({ status: 409, message: expect.stringContaining(approvalId) });
  });

  it("is automatic under the shop's limit, but not for slices that add up to more", async () => {
    const { customer, id, actions } = place('delivered', { items: [towels], amount: '50.00' });
    expect((await customer.say(`${id} 我要退货，退一条，不喜欢`)).interrupted).toBe(false);
    await settle();
    expect(actions()).toMatchObject([{ type: 'return', amount: '16.66', items: [{ quantity: 1 }] }]);
    expect((await customer.say(`${id} 我要退货，退一条，不喜欢`)).interrupted).toBe(true);
  });
});

describe('the order is checked again before acting', () => {
  it('intercepts one that has shipped', async () => {
    const { order, approvalId, actions } = await askRefund();
    order.status = 'shipped';
    await decide(approvalId);
    await settle();
    expect(actions()).toMatchObject([{ type: 'refund', intercept: true }]);
  });

  it.each([{ status: 'refunded' }, { refunded_amount: '0.01' }, { status: 'delivered' }, { status: 'cancelled' }])(
    'sends nothing after the change %o',
    async (change) => {
      const { order, customer, approvalId, received } = await askRefund();
      Object.assign(order, change);
      await decide(approvalId);
      expect(await lastMessage(customer)).toContain('没有执行');
      expect(received()).toEqual([]);
    },
  );
});

describe('the backend', () => {
  it('refusing ends the case and frees its amount', async () => {
    const { customer, id, approvalId } = await askRefund();
    backend.fault = onPost('refuse');
    await decide(approvalId);
    expect(await lastMessage(customer)).toContain('没有办成');
    expect((await customer.say(`${id} 帮我申请退款`)).interrupt_id).not.toBe(approvalId);
  });

  it('staying silent keeps the amount reserved, and a retry uses the same key', async () => {
    const { id, approvalId, caseId, actions } = await askRefund();
    backend.fault = onPost('down');
    await decide(approvalId);
    for (let attempt = 0; attempt < 12; attempt++) await settle(3600);
    expect((await shop.admin('GET', `/api/todos?order_id=${id}`)).data.items).toMatchObject([{ action: 'stalled' }]);
    expect((await shop.admin('POST', '/api/cases', { order_id: id, amount: '1', reason: '补偿' })).status).toBe(409);
    backend.fault = undefined;
    await shop.admin('POST', `/api/cases/${caseId}/retry`);
    await settle();
    expect(actions()).toMatchObject([{ key: approvalId }]);
  });

  it.each(['down', 'garbage'])('being %s is not "no such order"', async (fault) => {
    const { customer, id } = place('paid');
    backend.fault = () => fault;
    expect((await customer.say(`${id} 到哪了`)).answer).toContain('暂时连不上');
  });
});

it('pays a return only after inspection, under a second key', async () => {
  const { customer, id, actions } = place('delivered', { items: [kettle, towels], amount: '170.00' });
  const { interrupt_id, answer } = await customer.say(`我要退货，${id} 的水壶太重了`);
  const move = (step) => shop.api('POST', `/api/cases/${/AS-\d+/.exec(answer)[0]}/move`, { step });
  expect((await move('inspected')).status).toBe(409);
  await decide(interrupt_id);
  expect(await lastMessage(customer)).toContain('苏州市仓前路 5 号');
  expect((await move('refunded')).status).toBe(409);
  await customer.say('寄回了，单号 YT1234567890');
  expect((await customer.say('不退了')).answer).toContain('不能自助撤销');
  await Promise.all([move('inspected'), move('inspected')]);
  await settle();
  expect(actions()).toMatchObject([
    { key: interrupt_id, type: 'return', items: [{ sku: 'KT01' }] },
    { key: `${interrupt_id}-refund`, type: 'refund', amount: '120.00' },
  ]);
  expect((await approval(interrupt_id)).order).toMatchObject({ refunded: '120.00', left: '50.00' });
});

it("caps a staff amount and the customer's request together, counting refunds made elsewhere", async () => {
  const { customer, id, actions } = place('paid', { refunded_amount: '20.00' });
  const open = (amount) => shop.admin('POST', '/api/cases', { order_id: id, amount, reason: '差价' });
  expect(await open('100.01')).toMatchObject({ status: 409, message: expect.stringContaining('100.00') });
  expect((await open('30')).data.id).toBe((await open('30')).data.id);
  await settle();
  await decide((await customer.say(`${id} 帮我申请退款`)).interrupt_id);
  await settle();
  expect(actions().map(({ amount }) => amount)).toEqual(['30.00', '70.00']);
});

it('hands over when the item amount or the delivery date is unknown', async () => {
  const unpriced = place('delivered', { items: [{ ...kettle, amount: undefined }, towels] });
  const undated = place('delivered', { delivered_at: undefined });
  for (const { customer, id } of [unpriced, undated])
    expect(await customer.say(`我要退货，${id} 的水壶太重了`)).toMatchObject({
      outcome: 'handed_off',
      interrupted: false,
    });
});

it('keeps the amounts and drops the words when the customer is erased', async () => {
  const { order, approvalId } = await askRefund();
  await decide(approvalId, 'approve', '已电话联系王女士');
  await settle();
  await shop.admin('DELETE', `/api/users/${order.user_id}`);
  const erased = await approval(approvalId);
  expect(erased).toMatchObject({ amount: '120.00', step: 'refunded', user_id: null, thread_id: null, details: null });
  expect(JSON.stringify(erased)).not.toContain('王女士');
});
