import { describe, expect, it } from 'vitest';
import { TOOL_DEFINITIONS } from '../../src/answering/model/tools.js';
import { plainPrompt } from '../../src/models/chat/prompt.js';
import { endpointFor } from '../../src/models/chat/providers.js';
import { exchange } from '../../src/models/chat/request.js';
import { modelChoice } from '../../src/shop/settings/models.js';
import { DIALECTS, startModelServer } from '../support/model-server.js';
import { QUESTION, QUOTE, startModelShop } from './support.js';

const PATIENCE = { total: 30_000, firstToken: 30_000 };
const locate = (choice, providers = {}, env = {}) =>
  endpointFor(modelChoice.parse(choice), { setup: { providers }, env });

describe.each(Object.keys(DIALECTS))('the preset for %s', (provider) => {
  it('is accepted, gets text and tool calls without reasoning, and counts tokens', async () => {
    const script = { text: '{"ok":"好"}', toolCalls: [{ name: 'get_orders', input: { order_id: 'A1001' } }] };
    const server = await startModelServer({ dialect: provider, reply: () => script });
    const endpoint = locate({ name: 'm', provider }, { [provider]: { url: server.url, key: server.key } });
    const request = {
      prompt: plainPrompt('Reply in json.', '你好'),
      maxTokens: 50,
      json: true,
      tools: TOOL_DEFINITIONS,
    };
    const result = await exchange(() => endpoint, request, PATIENCE);
    await server.close();
    expect(server.refusals).toEqual([]);
    expect(result).toMatchObject({
      text: script.text,
      reasoning: '',
      toolCalls: [{ name: 'get_orders', input: '{"order_id":"A1001"}' }],
    });
    expect(result.failure).toBeUndefined();
    expect(result.inputTokens).toBeGreaterThanOrEqual(server.requests[0].promptTokens);
  });
});

const faults = Object.entries(DIALECTS).flatMap(([provider, { errors = {} }]) =>
  Object.keys(errors).map((error) => [provider, error]),
);

it.each(faults)('recognises how %s reports %s', async (provider, error) => {
  const server = await startModelServer({ dialect: provider, reply: () => ({ error }) });
  const endpoint = locate({ name: 'm', provider }, { [provider]: { url: server.url, key: server.key } });
  const { failure } = await exchange(
    () => endpoint,
    { prompt: plainPrompt('Reply.', '你好'), maxTokens: 50 },
    PATIENCE,
  );
  await server.close();
  expect(failure.kind).toBe({ noMoney: 'down', throttled: 'passing', filtered: 'refused' }[error]);
});

it.each(['openai', 'zhipu', 'moonshot', 'qwen'])(
  "the %s stand-in refuses a request without that provider's preset",
  async (dialect) => {
    const server = await startModelServer({ dialect });
    const request = { prompt: plainPrompt('Reply in json.', '你好'), maxTokens: 50, json: true };
    const { failure } = await exchange(() => locate('m', {}, server.env), request, PATIENCE);
    await server.close();
    expect(failure).toMatchObject({ kind: 'rejected', detail: expect.stringMatching(/^400/) });
  },
);

describe('endpoints', () => {
  const env = { OPENAI_BASE_URL: 'https://api.deepseek.com/v1', OPENAI_API_KEY: 'default-key' };

  it('takes the preset from the default address, and lets `body` change it', () => {
    const endpoint = locate({ name: 'm', body: { temperature: null, top_p: 0.5 } }, {}, env);
    expect(endpoint).toMatchObject({ url: env.OPENAI_BASE_URL, key: 'default-key' });
    expect(endpoint.adapt({ max_tokens: 9, temperature: 1 })).toEqual({
      max_tokens: 9,
      top_p: 0.5,
      thinking: { type: 'disabled' },
    });
  });

  it('takes the only provider that a shop lists, rather than OpenAI', () => {
    expect(locate('m', { qwen: { key: 'own' } })).toMatchObject({
      url: expect.stringContaining('dashscope'),
      key: 'own',
    });
  });

  it('gives the default key to no other server', () => {
    expect(locate({ name: 'm', provider: 'qwen' }, {}, env).key).toBeUndefined();
    expect(
      locate({ name: 'm', provider: 'deepseek' }, { deepseek: { url: 'http://127.0.0.1:1' } }, env).key,
    ).toBeUndefined();
  });
});

it('calls nothing unless a model is named', async () => {
  const server = await startModelServer();
  const stage = await startModelShop({ env: { ...server.env, XIAOER_MODEL: undefined } });
  expect((await stage.shop.customer().say(QUESTION)).answer).toContain(QUOTE);
  expect([...server.requests, ...server.refusals]).toEqual([]);
  await Promise.all([stage.close(), server.close()]);
});
