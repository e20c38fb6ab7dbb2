import { describe, expect, it } from 'vitest';
import { createBackend } from '../../examples/backend/backend.js';
import * as sample from '../../examples/backend/sample.js';
import { balanceOf } from '../../src/approvals/ledger.js';
import { assess, stillFits } from '../../src/approvals/policy.js';
import { needsApproval, toolsAt } from '../../src/approvals/risk.js';
import { checkContract } from '../../src/commerce/backend/check.js';
import { connectBackend } from '../../src/commerce/backend/client.js';
import { caseEffects } from '../../src/conversation/effects/cases.js';
import { memoryEffects } from '../../src/conversation/effects/memory.js';
import { ticketEffects } from '../../src/conversation/effects/tickets.js';
import { loadFlows } from '../../src/flows/library.js';
import { readSlot } from '../../src/flows/slots.js';
import { behaviourSchema } from '../../src/shop/settings/schema.js';

describe('the ledger, after our refund of 30 out of 100', () => {
  const ours = { type: 'refund', step: 'refunded', amount: 30, refunded_before: 10, closed_at: 1000, items: [] };
  it.each([
    ['a server that shows it', { refundedAmount: 40 }, 40],
    ['a server that lags', { refundedAmount: 10 }, 40],
    ['a server that lags, and 5 more elsewhere', { refundedAmount: 15 }, 45],
    ['a newer export that shows it', { refundedAmount: 40, asOf: 2000 }, 40],
    ['an older export with 30 more elsewhere', { refundedAmount: 40, asOf: 500 }, 70],
    ['a source that says refunded', { status: 'refunded' }, 100],
  ])('with %s', (_, source, refunded) => {
    const order = { id: 'X1', status: 'paid', items: [], amount: 100, ...source };
    expect(balanceOf({ order, cases: [ours] })).toMatchObject({
      refunded,
      left: 100 - refunded,
      surelyLeft: 100 - refunded,
    });
  });

  it('leaves to staff what would be too much if a larger refund made elsewhere hides ours', () => {
    const order = { id: 'X1', status: 'paid', items: [], amount: 100, refundedAmount: 50 };
    const file = { order, cases: [{ ...ours, id: 'AS-1' }] };
    const verdict = (atMost) => assess({ type: 'refund', atMost }, file, behaviourSchema.parse({}), 0);
    expect(verdict(20)).toMatchObject({ kind: 'allowed', amount: 20 });
    expect(verdict(21)).toEqual({ kind: 'staff', why: 'unknown_refunds' });
    const waiting = { id: 'AS-2', type: 'refund', amount: 50, items: [] };
    expect(stillFits({ ...waiting, ground: 'unshipped' }, file)).toBe(false);
    expect(stillFits({ ...waiting, ground: 'staff' }, file)).toBe(true);
  });
});

it('every effect of a turn is listed as a low-risk write, and what is not listed needs approval', () => {
  const effects = Object.keys({ ...caseEffects, ...memoryEffects, ...ticketEffects });
  expect(toolsAt('low_risk_write').toSorted()).toEqual([...effects, 'chase'].toSorted());
  expect(['refund', 'note', 'chase', 'recall', 'unlisted'].filter(needsApproval)).toEqual([
    'refund',
    'note',
    'unlisted',
  ]);
});

describe('the return window', () => {
  const settings = behaviourSchema.parse({ policy: { category_days: { 数码: 15 } } });
  const verdict = (category, now, fault = false) => {
    const items = [{ name: 'x', category, quantity: 1, amount: 100 }];
    const order = { id: 'X1', status: 'delivered', items, deliveredAt: Date.parse('2026-03-01T00:30+08:00') };
    const { kind, why } = assess({ type: 'return', fault }, { order, cases: [] }, settings, Date.parse(now));
    return why ?? kind;
  };
  it.each([
    ['服饰', '2026-03-08T23:59+08:00', 'allowed'],
    ['服饰', '2026-03-09T00:00+08:00', 'window'],
    ['数码配件', '2026-03-16T23:59+08:00', 'allowed'],
    ['数码配件', '2026-03-17T00:00+08:00', 'window'],
    ['生鲜水果', '2026-03-02T00:00+08:00', 'category'],
    ['Fresh Food', '2026-03-02T00:00+08:00', 'category'],
  ])('for %s at %s is %s, and never turns a fault away', (category, now, expected) => {
    expect(verdict(category, now)).toBe(expected);
    expect(verdict(category, now, true)).toBe(expected === 'allowed' ? 'allowed' : 'fault');
  });
});

describe('reading items', () => {
  const items = ['纯棉T恤', '运动袜', '运动鞋'].map((name) => ({ name, quantity: 3 }));
  it.each([
    ['袜子不要了', [{ row: 1 }]],
    ['运动鞋退一双', [{ row: 2, quantity: 1 }]],
    ['不是袜子，是Ｔ恤', [{ row: 0 }]],
    ['鞋子留着，其他都退', [{ row: 0 }, { row: 1 }]],
    ['T恤要退，和袜子一起买的', [{ row: 0 }]],
    ['我要退货', undefined],
  ])('from %s', (text, picks) => {
    const read = readSlot({ collect: 'items' }, text, false, { items });
    expect(read && JSON.parse(read)).toEqual(picks);
  });
});

describe('a faulty flow is refused with its line', () => {
  const head = 'title: T\ndescription: D\nexamples: [hello]\nsteps:\n';
  it.each([
    ['  - act: refund', /line 5.*collect the order/],
    ['  - collect: order\n  - act: steal', /line 6, steps.1.act/],
    ['  - collect: size\n  - ticket: x', /line 5.*give the question/],
    ['  - collect: order\n  - ticket: "{size}"', /line 6.*\{size\} is not an earlier slot/],
    ['  - ticket: x\n  - say: y', /line 6.*never run/],
    ['  - collect: order\n  - ticket: x\n    when: { status: lost }', /line 7.*"lost" is not one of/],
    ['  - collect: order_id\n    ask: x\n  - ticket: x', /line 5.*reserved/],
    ['  - switch: nowhere', /line 5.*no other flow/],
    ['  - jump: 1', /line 5.*exactly one of/],
  ])('%s', (steps, message) => expect(() => loadFlows({ 'flows/a.yaml': head + steps })).toThrow(message));
});

describe('the backend check', () => {
  async function check(options, fault = undefined) {
    const backend = createBackend({ ...sample, token: 'secret', fault });
    const settings = { url: await backend.listen(), token: 'secret', timeout_seconds: 2 };
    const findings = await checkContract(settings, { orderId: 'A1003', ...options }).finally(backend.close);
    return { backend, results: findings.map(({ result }) => result), findings };
  }

  it('passes the reference backend, and writes only when told to', async () => {
    expect((await check({})).backend.received).toEqual([]);
    expect(new Set((await check({ write: true })).results)).toEqual(new Set(['passed']));
  });

  it('fails a server that ignores the key', async () => {
    let count = 0;
    const { findings } = await check({ write: true }, (request) => void Object.assign(request, { key: `${count++}` }));
    expect(findings.filter(({ result }) => result === 'failed')).toMatchObject([
      { detail: expect.stringContaining('paid twice') },
    ]);
  });

  it('names the field that is outside the contract, and gives up on a server that hangs', async () => {
    const backend = createBackend({ orders: [{ ...sample.orders[0], amount: 199 }] });
    const url = await backend.listen();
    await expect(connectBackend({ url, timeout_seconds: 5 }, 'UTC').order('A1001')).rejects.toThrow(/amount: /);
    backend.fault = () => 'hang';
    await expect(connectBackend({ url, timeout_seconds: 0.05 }, 'UTC').order('A1001')).rejects.toThrow(/no answer/);
    await backend.close();
  });
});
