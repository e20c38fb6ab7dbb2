import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { createApp } from '../../src/app/app.js';
import { openAlerts } from '../../src/threads/alerts.js';
import { startModelServer } from '../support/model-server.js';
import { ANSWER, answering, QUESTION, QUOTE, startModelShop } from './support.js';

const UNSURE = '那个东西的事情你看着办吧';

async function alertsOf({ shop }) {
  await shop.app.jobs.drain();
  return openAlerts(shop.app.store.db, shop.app.shops[0].id);
}

describe('a failing provider', () => {
  let stage;
  beforeAll(async () => {
    stage = await startModelShop({ settings: { deadlines: { turn_seconds: 1.5, first_token_seconds: 0.7 } } });
  });
  afterEach(recover);
  afterAll(() => stage.close());

  /** Mends the model, and waits until a probe has found it so. */
  async function recover() {
    stage.model.reply = answering(ANSWER);
    stage.model.key = stage.model.env.OPENAI_API_KEY;
    await expect
      .poll(
        async () => {
          stage.later();
          return (await stage.shop.customer().say(QUESTION)).answer;
        },
        { timeout: 20_000 },
      )
      .toBe(ANSWER);
    stage.later();
    stage.model.requests.length = 0;
  }

  it.each([
    ['429', { status: 429 }, '429'],
    ['402', { status: 402 }, '402'],
    ['500', { status: 500 }, '500'],
    ['an empty body', { fault: 'empty' }, 'without a finish reason'],
    ['no text', { text: '' }, 'empty'],
    ['keep-alives for ever', { fault: 'keep-alive' }, 'timeout: no token'],
    ['a reply that crawls', { text: ANSWER, tokensPerSecond: 2 }, 'timeout: no end'],
    ['a stream that is cut', { text: '数码产品保修', fault: 'cut' }, 'without a finish reason'],
    ['an error inside the stream', { text: '数码产品保修', fault: 'error-chunk' }, 'see the code'],
    ['a content filter', { text: '数码', finish: 'content_filter' }, 'content_filter'],
  ])('with %s gives the source, and the detail goes to the trace', async (_, script, detail) => {
    stage.model.reply = () => script;
    const reply = await stage.shop.customer().say(QUESTION);
    expect(reply).toMatchObject({ outcome: 'answered', answer: expect.stringContaining(QUOTE) });
    expect((await stage.trace(reply)).steps.find(({ kind }) => kind === 'model').detail.error).toContain(detail);
  });

  it('keeps the key out of the trace when a 401 echoes it', async () => {
    stage.model.key = 'another-key';
    const trace = JSON.stringify(await stage.trace(await stage.shop.customer().say(QUESTION)));
    expect(trace).toContain('Incorrect API key: Bearer [key]');
    expect(trace).not.toContain(stage.model.env.OPENAI_API_KEY);
  });

  it('is tried once more after a passing fault, unless it asks for a long wait', async () => {
    stage.model.reply = () => (stage.model.requests.length === 1 ? { status: 503 } : ANSWER);
    expect((await stage.shop.customer().say(QUESTION)).answer).toBe(ANSWER);
    stage.later();
    stage.model.reply = () => ({ status: 429, headers: { 'retry-after': '30' } });
    expect((await stage.trace(await stage.shop.customer().say(QUESTION))).model_calls).toBe(1);
  });

  it('makes only the first customer wait, hands over what is left, and alerts once until it is back', async () => {
    stage.model.reply = () => ({ fault: 'hang' });
    await stage.shop.customer().say(QUESTION);
    const later = await Promise.all(
      [QUESTION, UNSURE, '你们发什么快递'].map((text) => stage.shop.customer().say(text)),
    );
    expect(later.map(({ outcome }) => outcome)).toEqual(['answered', 'handed_off', 'answered']);
    expect(stage.model.requests.filter(({ job }) => job !== 'probe')).toMatchObject([{ aborted: true }]);
    expect(await alertsOf(stage)).toMatchObject([{ kind: 'model_down', text: expect.stringContaining('timeout') }]);
    await recover();
    expect(await alertsOf(stage)).toEqual([]);
  });
});

it('gives small jobs to the small model, and turns to the fallback with its own key alone', async () => {
  const backup = await startModelServer({ dialect: 'deepseek', reply: answering(ANSWER) });
  backup.key = 'backup-key';
  const stage = await startModelShop({
    settings: {
      models: { small: 'small-model', fallback: { name: 'backup-model', provider: 'deepseek' } },
      providers: { deepseek: { url: backup.url, key: backup.key } },
    },
    reply: answering({ status: 402 }),
  });
  await stage.shop.customer().say(UNSURE);
  for (const _ of [1, 2]) {
    expect((await stage.shop.customer().say(`我的${QUESTION}`)).answer).toBe(ANSWER);
  }
  const named = ({ requests }) => requests.filter(({ job }) => job !== 'probe').map(({ body }) => body.model);
  expect(named(stage.model)).toEqual(['small-model', 'test-model']);
  expect(named(backup)).toEqual(['backup-model', 'backup-model']);
  await Promise.all([stage.close(), backup.close()]);
});

describe('caps', () => {
  const PERSONAL = `我的${QUESTION}`;

  it('stop one conversation and leave the others alone', async () => {
    const stage = await startModelShop({ settings: { budgets: { conversation_tokens: 900 } } });
    const customer = stage.shop.customer();
    const answers = [];
    for (let turn = 0; turn < 6; turn++) answers.push((await customer.say(PERSONAL)).answer);
    expect(answers[0]).toBe(ANSWER);
    expect(answers.at(-1)).toContain(QUOTE);
    expect((await stage.shop.customer().say(PERSONAL)).answer).toBe(ANSWER);
    expect(await alertsOf(stage)).toMatchObject([{ kind: 'conversation_budget' }]);
    await stage.close();
  });

  it('hold for a day across replicas and calls at once, with one alert', async () => {
    const stage = await startModelShop({
      settings: {
        models: { main: { name: 'priced', price: { input: 1000, output: 1000 } } },
        budgets: { daily_cost: 2 },
      },
    });
    const { shop } = stage;
    const replica = await createApp(shop.options);
    const ask = (app, index) =>
      app.inbox.chat(app.shops[0], {
        channel: 'api',
        threadId: `t${index}`,
        userId: `u${index}`,
        text: PERSONAL,
        trust: 'customer',
      });
    const replies = [];
    for (const round of [0, 10, 20])
      replies.push(
        ...(await Promise.all(
          Array.from({ length: 10 }, (_, index) => ask(index % 2 ? replica : shop.app, round + index)),
        )),
      );
    await replica.close();

    const spent = (await Promise.all(replies.map(stage.trace))).reduce((sum, { cost }) => sum + cost, 0);
    expect(spent).toBeGreaterThan(0.5);
    expect(spent).toBeLessThanOrEqual(2);
    expect(replies.every(({ answer }) => answer === ANSWER || answer.includes(QUOTE))).toBe(true);
    expect(await alertsOf(stage)).toMatchObject([{ kind: 'daily_budget' }]);

    shop.clock.advance(24 * 3_600_000);
    expect((await shop.customer().say(PERSONAL)).answer).toBe(ANSWER);
    expect(await alertsOf(stage)).toEqual([]);
    await stage.close();
  });
});
