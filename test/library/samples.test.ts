import { execFile, spawn } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { packagePath } from '../../src/core/paths.js';
import { commands } from '../models/support.js';
import { startModelServer } from '../support/model-server.js';
import { ADMIN_KEY, API_KEY } from '../support/shop.js';

const SECRET = 'gateway secret';
const loader = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const sample = (name) => ['--import', loader, packagePath('examples/library', name)];
const env = {
  HOME: process.env.HOME,
  TSX_TSCONFIG_PATH: packagePath('examples/library/tsconfig.json'),
  XIAOER_EMBEDDING: 'off',
};
const texts = [];
const gateway = createServer(async (request, response) => {
  texts.push(JSON.parse(Buffer.concat(await request.toArray()).toString()));
  response.end();
});
let cwd;
let embedded;
let model;
let child;
let url;

beforeAll(async () => {
  cwd = await mkdtemp(join(tmpdir(), 'xiaoer-library-'));
  await cp(packagePath('examples/starter-en'), join(cwd, 'my-shop'), { recursive: true });
  embedded = await promisify(execFile)(process.execPath, sample('embed.ts'), { cwd, env });

  model = await startModelServer({ reply: () => commands() });
  await once(gateway.listen(0, '127.0.0.1'), 'listening');
  const sms = { SMS_GATEWAY: `http://127.0.0.1:${gateway.address().port}`, SMS_SECRET: SECRET };
  const keys = { XIAOER_API_KEY: API_KEY, XIAOER_ADMIN_KEY: ADMIN_KEY };
  child = spawn(process.execPath, sample('serve.ts'), {
    cwd,
    env: { ...env, ...model.env, ...sms, ...keys, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(createInterface({ input: child.stdout }), 'line');
  url = line.replace('Serving at ', '');
}, 120_000);

afterAll(async () => {
  child?.kill('SIGKILL');
  gateway.close();
  await model?.close();
  await rm(cwd, { recursive: true, force: true });
});

async function post(path, body, key = API_KEY) {
  const headers = { 'x-api-key': key, 'content-type': 'application/json' };
  return (await (await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) })).json()).data;
}
const say = (thread_id, message) => post('/api/chat', { user_id: 'user_123', thread_id, message });

test('embed.ts prints its answer and lets the process end', () => {
  expect(embedded.stdout).toContain('UP100001');
});

test("the backend's orders replace the files, and an approved action reaches it", async () => {
  expect((await say('files', 'Where is order A1001?')).answer).not.toContain('UP100001');
  let reply = await say('cancel', 'Cancel order C3001');
  if (!reply.interrupted) reply = await say('cancel', reply.suggestions[0]);
  expect(reply.outcome).toBe('pending_approval');
  await post('/api/review', { interrupt_id: reply.interrupt_id, decision: 'approve' }, ADMIN_KEY);
  const caseOf = async () => (await fetch(`${url}/api/approvals`, { headers: { 'x-api-key': ADMIN_KEY } })).text();
  await vi.waitFor(async () => expect(await caseOf()).toContain('"R1"'), 20_000);
});

test('the channel answers a signed message, and refuses a forged one', async () => {
  const body = JSON.stringify({ id: 'm1', from: '555', text: 'How soon do you ship?' });
  const send = (secret) => {
    const headers = { 'x-signature': createHmac('sha256', secret).update(body).digest('hex') };
    return fetch(`${url}/channels/starter/sms`, { method: 'POST', headers, body });
  };
  expect((await send('another secret')).status).toBe(401);
  expect((await send(SECRET)).status).toBe(200);
  await vi.waitFor(
    () => expect(texts).toMatchObject([{ to: '555', text: expect.stringContaining('48 hours') }]),
    20_000,
  );
});

test('the tools answer what the knowledge does not', async () => {
  const answer = 'Your balance is 420 points. The pick-up counter in Leeds is at 12 Mill Street.';
  const toolCalls = [
    { name: 'loyalty_points', input: {} },
    { name: 'pick_up_counter', input: { city: 'Leeds' } },
  ];
  model.reply = ({ job, body }) => {
    if (job === 'understand') return commands({ type: 'ask', topic: 'knowledge' });
    return body.messages.at(-1).role === 'tool' ? answer : { toolCalls };
  };
  expect((await say('tools', 'How many loyalty points do I have?')).answer).toBe(answer);
  expect(model.refusals).toEqual([]);
});

test('serve.ts closes on SIGTERM', async () => {
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
