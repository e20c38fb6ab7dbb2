import { execFile } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { userCache } from '../src/core/user-cache.js';
import { PROVIDERS } from '../src/shop/settings/models.js';
import { FILES, startLivedInShop } from '../test/storage/lived-in.js';
import { asCustomer } from '../test/support/credentials.js';
import { dump } from '../test/support/dump.js';
import { startModelServer } from '../test/support/model-server.js';
import { ADMIN_KEY, API_KEY } from '../test/support/shop.js';

const VERSION = '4.32.5';
const VENV = join(userCache(process.env), `schemathesis-${VERSION}`);
const SCHEMATHESIS = join(VENV, 'bin', 'schemathesis');
const CHECKS = 'not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance';
/** Set SCHEMATHESIS_ARGS for a longer search, such as `--phases coverage,fuzzing -n 100`. */
const BOUNDS = process.env.SCHEMATHESIS_ARGS ?? '--phases fuzzing -n 10 --seed 1';

const run = promisify(execFile);
const routes = new Map();
subscribe('fastify.initialization', ({ fastify }) =>
  fastify.addHook('onRoute', ({ method, url, config }) => {
    if (Array.isArray(config?.access) && method !== 'HEAD')
      routes.set(`${method} ${url.replace(/:(\w+)/g, '{$1}')}`, config.access);
  }),
);

beforeAll(async () => {
  if (existsSync(SCHEMATHESIS)) return;
  await run('python3', ['-m', 'venv', VENV]);
  await run(join(VENV, 'bin', 'pip'), ['install', '--quiet', `schemathesis==${VERSION}`]);
}, 300_000);

/** Gives each operation a caller who may use it and a record that exists, so that requests reach the handlers. */
async function configure(shop) {
  const rows = await dump(shop.app.store);
  const ids = {
    approvals: rows.cases[0].approval_id,
    attachments: rows.attachments[0].id,
    cases: rows.cases[0].id,
    conversations: rows.turns[0].conversation_id,
    'knowledge/entries': rows.knowledge_entries[0].id,
    'knowledge/files': rows.knowledge_files[0].id,
    staff: '小林',
    threads: 'ticket',
    tickets: rows.tickets[0].id,
    traces: rows.turns[0].id,
    users: 'user_123',
  };
  const callers = {
    admin: { 'x-api-key': ADMIN_KEY },
    customer: await asCustomer('user_123'),
    api: { 'x-api-key': API_KEY },
  };
  const operations = [...routes].map(([name, access]) => {
    const caller = Object.keys(callers).find((role) => access.includes(role)) ?? 'customer';
    const [[header, value]] = Object.entries(callers[caller]);
    const id = !name.startsWith('DELETE') && ids[/\/api\/(.*)\/\{id\}/.exec(name)?.[1]];
    const parameters = id ? `parameters = { "path.id" = "${id}" }\n` : '';
    return `[[operations]]\ninclude-name = "${name}"\nheaders = { ${header} = "${value}" }\n${parameters}`;
  });
  await writeFile(join(dirname(shop.folder), 'schemathesis.toml'), operations.join('\n'));
}

const DATABASES = process.env.TEST_DATABASE_URL ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

test.concurrent.each(DATABASES)(
  'no 5xx and no reply outside the OpenAPI document on %s',
  async (database) => {
    // A generated release may name any provider, and none may be reached.
    const model = await startModelServer();
    const providers = Object.fromEntries(PROVIDERS.map((name) => [name, { url: model.url, key: model.key }]));
    const shop = await startLivedInShop({
      files: { ...FILES, 'shop.yaml': stringify({ providers, widget: { limits: { per_customer: 1_000_000 } } }) },
      env: database === 'SQLite' ? { DATABASE_URL: undefined } : {},
    });
    try {
      await configure(shop);
      // The live streams never end.
      const options = `--checks ${CHECKS} --exclude-path-regex /events$ --no-shrink --suppress-health-check all --no-color ${BOUNDS}`;
      const {
        code = 0,
        stdout,
        stderr,
      } = await run(SCHEMATHESIS, ['run', `${shop.url}/openapi.json`, ...options.split(' ')], {
        cwd: dirname(shop.folder),
        env: { PATH: process.env.PATH },
        maxBuffer: 2 ** 26,
      }).catch((failure) => failure);
      expect(code, stdout + stderr).toBe(0);
      console.log(database, /Test cases:\s+(.*)/.exec(stdout)[1], /Tested: \d+/.exec(stdout)[0]);
    } finally {
      await shop.close();
      await model.close();
    }
  },
  1_800_000,
);
