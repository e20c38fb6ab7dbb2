import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ANSWER, answering, FILES, QUESTION } from '../test/models/support.js';
import { startModelServer } from '../test/support/model-server.js';
import { writeFiles } from '../test/support/shop.js';
import { startOwnPostgres } from './support/postgres.js';
import { ServerProcess } from './support/server-process.js';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 200 });

async function serve(env = {}) {
  const root = await mkdtemp(join(tmpdir(), 'xiaoer-outage-'));
  const [shop, data] = [join(root, 'shop'), join(root, 'data')];
  await writeFiles(shop, FILES);
  const server = new ServerProcess({ shop, data, env });
  onTestFinished(async () => {
    await server.stop();
    await rm(root, { recursive: true });
  });
  return { server: await server.start(), data };
}

async function say(server, thread_id, message = '你好', path = '/api/chat') {
  const response = await server.send(path, { user_id: 'user_123', thread_id, message, message_id: 'm' });
  return { status: response.status, retryAfter: response.headers.get('retry-after'), text: await response.text() };
}

async function textsIn(server, thread) {
  const { data } = await (await server.send(`/api/threads/${thread}/messages`)).json();
  return data?.items.map((message) => message.text) ?? [];
}

test('a disk that takes no more is a 503 and no acknowledgement, and service resumes once it does', async () => {
  const { server, data } = await serve();
  const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', String(server.pid), `--fsize=${bytes}:`]);
  limitFiles((await stat(join(data, 'xiaoer.db-wal'))).size + 512 * 1024);

  const sent = new Map();
  const refused = () => [...sent.values()].filter(({ status }) => status !== 200);
  for (let round = 0; round < 200 && refused().length < 16; round++) {
    const threads = [0, 1, 2, 3].map((index) => `t${round}-${index}`);
    // The stream's 200 acknowledges the message before it has a reply.
    const send = async (thread) => sent.set(thread, await say(server, thread, '你好', '/api/chat/stream'));
    await Promise.all(threads.map(send));
  }
  expect(refused().length).toBeGreaterThanOrEqual(16);
  for (const reply of refused())
    expect(reply).toEqual({ status: 503, retryAfter: '1', text: expect.stringContaining('disk is full') });

  limitFiles('unlimited');
  const { answer } = JSON.parse((await say(server, 'after')).text).data;
  await server.stop('SIGKILL');
  await server.start();
  expect(refused().length).toBeLessThan(sent.size);
  for (const [thread, { status }] of sent)
    await eventually(async () => expect(await textsIn(server, thread)).toEqual(status === 200 ? ['你好', answer] : []));
});

test('while PostgreSQL is away the server is alive but not ready, answers 503, and recovers by itself', async () => {
  const postgres = await startOwnPostgres();
  onTestFinished(postgres.close);
  const { server } = await serve({ DATABASE_URL: postgres.url });
  const statuses = () =>
    Promise.all(['/health', '/ready', '/api/tickets'].map(async (path) => (await server.send(path)).status));
  expect(await statuses()).toEqual([200, 200, 200]);

  await postgres.crash();
  expect(await statuses()).toEqual([200, 503, 503]);
  expect(await say(server, 't')).toEqual({
    status: 503,
    retryAfter: '1',
    text: expect.not.stringContaining('127.0.0.1'),
  });

  await postgres.start();
  expect(await statuses()).toEqual([200, 200, 200]);
  expect((await say(server, 't')).status).toBe(200);
});

test('SIGTERM finishes the reply in hand and exits with 0', async () => {
  const answer = answering({ text: ANSWER, firstTokenMs: 1500 });
  const model = await startModelServer({ reply: answer });
  onTestFinished(model.close);
  const { server } = await serve(model.env);
  const reply = say(server, 't', QUESTION);
  await eventually(() => expect(model.requests.map((request) => request.job)).toContain('answer'));
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(await reply).toMatchObject({ status: 200, text: expect.stringContaining(ANSWER) });
});
