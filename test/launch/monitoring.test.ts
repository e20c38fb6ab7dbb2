import { afterEach, expect, test, vi } from 'vitest';
import { startCollector } from '../support/collector.js';
import { MODEL_KEY, startModelServer } from '../support/model-server.js';
import { ADMIN_KEY, API_KEY, startShop } from '../support/shop.js';

const RIDDLE = 'Quokka zither basalt sextant Neptune';
const started = [];
const keep = async (starting) => started[started.push(await starting) - 1];
afterEach(async () => {
  vi.unstubAllEnvs();
  for (const part of started.splice(0).reverse()) await part.close();
});

async function shopWith(settings, more = {}) {
  const model = await keep(startModelServer({ reply: () => '{"commands":[{"type":"unclear"}]}' }));
  const yaml = `id: s\nlanguage: en\nmodels: { main: { name: m, price: { input: 2 } } }\n${settings}`;
  return { model, shop: await keep(startShop({ files: { 'shop.yaml': yaml }, env: model.env, ...more })) };
}

test('metrics count turns, models and backlog under bounded labels, for admins alone', async () => {
  const { shop, model } = await shopWith('');
  await shop.customer().say(RIDDLE);
  const tokens = model.requests[0].promptTokens;
  for (const channel of ['mine-1', 'mine-2']) await shop.customer().say('I want to talk to a human', { channel });
  const scrape = (headers) => fetch(`${shop.url}/metrics`, { headers });

  expect([(await scrape({})).status, (await scrape({ 'x-api-key': API_KEY })).status]).toEqual([401, 403]);
  const response = await scrape({ authorization: `Bearer ${ADMIN_KEY}` });
  expect(response.headers.get('content-type')).toContain('text/plain; version=0.0.4');
  const text = await response.text();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'xiaoer_turns_total{shop="s",channel="other",outcome="handed_off"} 2',
      'xiaoer_turn_duration_seconds_count{shop="s"} 3',
      'xiaoer_handoffs_total{shop="s",reason="requested"} 2',
      'xiaoer_model_calls_total{shop="s"} 1',
      `xiaoer_model_tokens_total{shop="s",direction="input"} ${tokens}`,
      `xiaoer_model_cost_total{shop="s"} ${(2 * tokens) / 1e6}`,
      'xiaoer_tickets_waiting{shop="s"} 2',
      'xiaoer_jobs_dead{shop="s"} 0',
    ]),
  );
  expect(text).toContain('process_resident_memory_bytes');
  expect(text).not.toContain('mine-');
});

test('each service gets the turn as a tree of spans, with its own credentials and nothing that was said', async () => {
  vi.stubEnv('OTEL_EXPORTER_OTLP_HEADERS', 'x-other=for-another-collector');
  const smith = await keep(startCollector('/otel', { 'x-api-key': 'lsv2-key-1', 'langsmith-project': 'desk' }));
  const basic = { authorization: `Basic ${btoa('pk-lf-1:sk-lf-1')}`, 'x-langfuse-ingestion-version': '4' };
  const fuse = await keep(startCollector('/api/public/otel', basic));
  const { shop, model } = await shopWith(`telemetry:
  langsmith: { url: "${smith.url}", key: lsv2-key-1, project: desk }
  langfuse: { url: "${fuse.url}", public_key: pk-lf-1, secret_key: sk-lf-1 }`);
  const { trace_id } = await shop.customer('ann-the-customer').say(RIDDLE);
  await shop.app.close();

  for (const { spans, refusals, received } of [smith, fuse]) {
    expect(refusals).toEqual([]);
    const [root, ...steps] = spans;
    expect(root).toMatchObject({ name: 'invoke_agent xiaoer', attributes: { 'xiaoer.trace_id': trace_id } });
    for (const step of steps) {
      expect(step).toMatchObject({ traceId: root.traceId, parentSpanId: root.spanId });
      expect(step.attributes['session.id']).toBe(root.attributes['gen_ai.conversation.id']);
    }
    expect(steps.find(({ name }) => name === 'chat m').attributes).toMatchObject({
      'gen_ai.usage.input_tokens': model.requests[0].promptTokens,
      'langsmith.span.kind': 'llm',
      'langfuse.observation.type': 'generation',
    });
    expect(received).not.toMatch(/quokka|ann-the-customer|for-another-collector/);
  }
  expect(fuse.received).not.toContain('lsv2-key-1');
});

test('content goes only when asked for, without keys, contacts or card numbers', async () => {
  const collector = await keep(startCollector('', { 'x-team': 'team-secret-1' }));
  const { shop, model } = await shopWith(
    `telemetry: { content: true, otlp: { url: "${collector.url}", headers: { x-team: team-secret-1 } } }`,
  );
  model.reply = () => ({ status: 400, body: { error: { message: `bad key ${MODEL_KEY}` } } });
  await shop.customer().say(`${RIDDLE} team-secret-1 ann@example.com 4111 1111 1111 1111`);
  await shop.app.close();

  expect(collector.spans[0].attributes['input.value']).toContain(RIDDLE);
  expect(collector.spans.find(({ name }) => name === 'chat m').status).toEqual({ code: 2 });
  for (const secret of [MODEL_KEY, 'team-secret-1', 'ann@example.com', '4111 1111'])
    expect(JSON.stringify(collector.spans)).not.toContain(secret);
});

test('a collector that refuses is logged, and customers are still answered', async () => {
  const collector = await keep(startCollector('', { authorization: 'another' }));
  const warnings = [];
  const log = { warn: (facts) => warnings.push(facts), error() {}, info() {}, debug() {} };
  const { shop } = await shopWith(`telemetry: { otlp: { url: "${collector.url}" } }`, { log });
  expect((await shop.customer().say('hello')).outcome).toBe('answered');
  await shop.app.close();
  expect(warnings).toContainEqual({ shop: 's', target: 'otlp', cause: expect.stringContaining('400') });
});
