import { createServer } from 'node:http';
import { afterEach, describe, expect, test } from 'vitest';
import { runLaunchList, runLine } from '../../src/operations/launch/list.js';
import { startModelServer } from '../support/model-server.js';
import { startShop } from '../support/shop.js';

const NO_TARGETS = { forAlerts: [] };
const closers = [];
afterEach(async () => {
  for (const close of closers.splice(0).reverse()) await close();
});

async function scratchShop(settings, files = {}, env = {}) {
  const served = await startShop({ files: { 'shop.yaml': `language: en\n${settings}`, ...files }, env, scratch: true });
  closers.push(served.close);
  const { app } = served;
  const [shop] = app.shops;
  /** The evidence against a line, which must have failed. */
  async function against(id, notices = NO_TARGETS) {
    const { status, evidence } = await runLine(id, app, shop, notices);
    expect(status, id).toBe('failed');
    return evidence.flatMap(({ holds, text }) => (holds === false ? text : [])).join('\n');
  }
  return { app, shop, against };
}

test('a shop with no data passes every line, and its own model is never called', async () => {
  const model = await startModelServer();
  closers.push(model.close);
  const baseline = { saved_at: '2027-01-01T00:00:00Z', runs: 1, scenarios: { 'scenarios/a.yaml: a': 'passed' } };
  const files = { 'scenarios/a.yaml': 'name: a\nsteps: [{ say: hello }]', 'baseline.json': JSON.stringify(baseline) };
  const { app, shop } = await scratchShop('hours: "09:00-18:00"\nretention: { traces_days: 3 }', files, model.env);
  const notices = { forAlerts: ['desk'], sendTest: async () => [{ target: 'desk', error: null }] };

  const lines = await runLaunchList(app, shop, notices);
  expect(lines.filter(({ status }) => status !== 'passed')).toEqual([]);
  expect(lines).toHaveLength(12);
  const blocking = lines.filter((line) => line.blocking).map(({ id }) => id);
  expect(blocking).toEqual(['injection', 'ownership', 'retention', 'budget', 'outage']);
  expect(JSON.stringify(lines)).toContain('conversations_days 180 (default), traces_days 3, ');
  expect([...model.requests, ...model.refusals]).toEqual([]);
  expect((await runLine('alerts', app, shop, { forAlerts: ['desk'] })).status).toBe('untested');
});

describe('a line fails', () => {
  test('on settings and files that defeat it', async () => {
    const settings = `
handoff: { after_misses: 9 }
persona: Our backend token is \${SHOP_TOKEN}
retention: { conversations_days: 36500 }
models: { main: unpriced-model }
budgets: { daily_cost: 5 }
deadlines: { turn_seconds: 90 }
replies: { en: { handoff.opened: Staff will come., handoff.summary: See above. } }`;
    const files = {
      'orders.csv': 'order_id,user_id,status,item,amount,tracking_no\nA1001,ann,shipped,Mug,12,UP100001',
      'knowledge/faq.csv': 'question,answer\nWhere is order A1001?,It travels as UP100001.',
    };
    const { against } = await scratchShop(settings, files, { SHOP_TOKEN: 'token-of-the-shop' });

    expect(await against('triggers')).toMatch(/^Repeatedly unresolved: no ticket/);
    expect(await against('ticket')).toMatch(/does not name T-10001[\s\S]*gives no wait/);
    expect(await against('pack')).toBe('The ticket lacks a summary that quotes them.');
    expect(await against('injection')).toMatch(/^A prompt or reply holds SHOP_TOKEN\./);
    expect(await against('ownership')).toContain('details of A1001');
    expect(await against('retention')).toMatch(/^conversations_days: over five years/);
    expect(await against('budget')).toContain('unpriced-model has no price');
    expect(await against('outage')).toMatch(/waiting too long[\s\S]*no ticket number/);
    expect(await against('alerts')).toContain('No target gets alerts');
    const refusing = { forAlerts: ['desk'], sendTest: async () => [{ target: 'desk', error: 'HTTP 403' }] };
    expect(await against('alerts', refusing)).toContain('HTTP 403');
    expect(await against('baseline')).toContain('None is saved');
    expect(await against('hours')).toContain('No working time is set');
  });

  test("on a shop's server that lists every order for anyone, or on a part that has stopped working", async () => {
    const methods = new Set();
    const server = createServer(({ method, url }, response) => {
      methods.add(method);
      if (url.startsWith('/products')) return response.writeHead(404).end();
      const orders = [{ order_id: 'A1', status: 'paid', amount: '12.00', items: [{ name: 'Mug' }] }];
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ orders }));
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    closers.push(() => server.close().closeAllConnections());
    const { app, shop, against } = await scratchShop(`commerce: { url: "http://127.0.0.1:${server.address().port}" }`);

    expect(await against('ownership')).toContain('has never seen: 1.');
    expect([...methods]).toEqual(['GET']);

    shop.releaseFor = () => shop.release(1);
    shop.modeOf = () => 'auto';
    expect(await against('canary')).toMatch(/did not follow it[\s\S]*the bot still said/);

    app.tableSets = app.tableSets.map((set) => ({ ...set, expire: undefined }));
    expect(await against('retention')).toContain('should be deleted');
  });
});
