import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createApp } from '../../src/app/app.js';
import { MovableClock } from '../../src/core/clock.js';
import { createLog } from '../../src/core/log.js';
import { packagePath } from '../../src/core/paths.js';
import { createServer } from '../../src/http/server.js';
import { testDatabase } from './database.js';

export const API_KEY = 'test-api-key';
export const ADMIN_KEY = 'test-admin-key';
export const JWT_SECRET = 'test-jwt-secret-of-thirty-two-bytes';

export const demoFolder = (language = 'zh') => packagePath('examples', `demo-${language}`);

export async function writeFiles(folder, files) {
  await mkdir(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

/**
 * Serves a shop over real HTTP, on SQLite or (with TEST_DATABASE_URL) PostgreSQL. Give `files` to write a shop
 * folder, or `folders` to serve existing ones. Close it when done.
 */
export async function startShop({ files = {}, folders = undefined, env = {}, ...more } = {}) {
  const root = await mkdtemp(join(tmpdir(), 'xiaoer-test-'));
  const folder = join(root, 'shop');
  await writeFiles(folder, files);
  const database = await testDatabase();
  const clock = new MovableClock();
  const announced = [];
  const options = {
    shopFolders: folders ?? [folder],
    dataFolder: join(root, 'data'),
    env: {
      XIAOER_API_KEY: API_KEY,
      XIAOER_ADMIN_KEY: ADMIN_KEY,
      XIAOER_JWT_SECRET: JWT_SECRET,
      XIAOER_EMBEDDING: 'off',
      DATABASE_URL: database.url,
      ...env,
    },
    clock,
    log: createLog(process.env.XIAOER_LOG ?? 'silent'),
    announce: (line) => announced.push(line),
    ...more,
  };
  let threads = 0;

  async function start() {
    shop.app = await createApp(options);
    shop.server = await createServer(shop.app);
    shop.url = await shop.server.listen({ port: 0, host: '127.0.0.1' });
  }
  async function stop() {
    await shop.server?.close();
    await shop.app?.close();
  }
  async function request(method, path, body = undefined, headers = {}) {
    const response = await fetch(shop.url + path, {
      method,
      headers: { ...(body === undefined ? {} : { 'content-type': 'application/json' }), ...headers },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  const shop = {
    app: undefined,
    server: undefined,
    url: '',
    folder,
    options,
    clock,
    announced,
    /** Resolves to the JSON body, with `status` and `headers` beside it. */
    request,
    api: (method, path, body = undefined) => request(method, path, body, { 'x-api-key': API_KEY }),
    admin: (method, path, body = undefined) => request(method, path, body, { 'x-api-key': ADMIN_KEY }),
    /** A customer in a thread of their own. */
    customer(userId = 'user_123', threadId = `thread-${++threads}`) {
      return {
        threadId,
        async say(message, more = {}) {
          const reply = await shop.api('POST', '/api/chat', { user_id: userId, thread_id: threadId, message, ...more });
          if (reply.status !== 200) throw new Error(`${reply.status}: ${reply.message}`);
          return reply.data;
        },
        /** The thread, once pending jobs have run. */
        async messages() {
          await shop.app.jobs.drain();
          return (await shop.api('GET', `/api/threads/${encodeURIComponent(threadId)}/messages?limit=200`)).data.items;
        },
      };
    },
    async restart() {
      await stop();
      await start();
    },
    async close() {
      await stop();
      await database.drop();
      await rm(root, { recursive: true, force: true });
    },
  };
  await start().catch(async (error) => {
    await shop.close();
    throw error;
  });
  return shop;
}
