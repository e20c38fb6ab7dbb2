import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Script } from 'node:vm';
import { program } from 'commander';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { packagePath } from '../../src/core/paths.js';
import { ADMIN_KEY, API_KEY, demoFolder, JWT_SECRET, startShop } from '../support/shop.js';
import { blocksIn, commandsOf, PAGES } from './pages.js';

// checks/manual.test.ts also runs the xiaoer commands, against the build.
describe('xiaoer', () => {
  beforeAll(async () => {
    // The real commands and options, with nothing behind them.
    vi.spyOn(program, 'parseAsync').mockResolvedValueOnce(program);
    await import('../../src/cli/main.js');
    const silent = { writeOut() {}, writeErr() {} };
    for (const command of [program, ...program.commands]) command.exitOverride().configureOutput(silent);
    for (const command of program.commands) command.action(() => {});
  });

  test.each(commandsOf('xiaoer'))('$page: $line', ({ args, inline }) => {
    let code = 'accepted';
    try {
      program.parse(args, { from: 'user' });
    } catch (error) {
      code = error.code;
    }
    // Running text may name a command or an option without its value.
    const mentions = inline ? ['commander.missingArgument', 'commander.optionMissingArgument'] : [];
    expect(['accepted', 'commander.helpDisplayed', ...mentions]).toContain(code);
  });
});

describe('npm', () => {
  const { scripts } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));

  test.each(commandsOf('npm').filter(({ args }) => args[0] === 'run'))('$page: $line', ({ args }) => {
    expect(Object.keys(scripts)).toContain(args.slice(1).find((word) => !word.startsWith('-')));
  });

  test("nothing fetches the name xiaoer from the registry, where it could be a stranger's", () => {
    expect(commandsOf('npm').filter(({ args }) => args.some((word) => /^xiaoer(@|$)/.test(word)))).toEqual([]);
  });
});

describe('against a server', () => {
  const LOCAL = /^http:\/\/(127\.0\.0\.1|localhost):3000/;
  const CURL_OPTIONS = {
    header: { type: 'string', short: 'H', multiple: true, default: [] },
    request: { type: 'string', short: 'X' },
    data: { type: 'string', short: 'd' },
    'data-binary': { type: 'string' },
  };
  let shop;
  let routes;
  beforeAll(async () => {
    shop = await startShop({ folders: [demoFolder()] });
    const { paths } = await shop.request('GET', '/openapi.json');
    routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => new RegExp(`^${method} ${path.replace(/\{\w+\}/g, '[^/]+')}$`, 'i')),
    );
  });
  afterAll(() => shop.close());

  const isRoute = (method, path) => routes.some((route) => route.test(`${method} ${path.split('?')[0]}`));
  const requests = commandsOf('curl', { XIAOER_API_KEY: API_KEY, XIAOER_ADMIN_KEY: ADMIN_KEY }).filter(({ args }) =>
    args.some((word) => LOCAL.test(word)),
  );

  test.each(requests)('$page: $line', async ({ args }) => {
    const { values } = parseArgs({ args, options: CURL_OPTIONS, strict: false });
    const path = args.find((word) => LOCAL.test(word)).replace(LOCAL, '');
    const data = values.data ?? values['data-binary'];
    // The only file that the manual uploads is an order export.
    const body = data?.startsWith('@') ? readFileSync(packagePath('examples/demo-zh/orders.csv')) : data;
    const method = values.request ?? (body ? 'POST' : 'GET');
    const headers = new Headers(values.header.map((header) => header.split(/: *(.*)/, 2)));
    if (body && !headers.has('content-type')) headers.set('content-type', 'application/x-www-form-urlencoded');

    const response = await fetch(shop.url + path, { method, headers, body });
    const text = await response.text();
    // A sample may name a record, such as a ticket, that this server does not have.
    const lacksRecord = response.status === 404 && isRoute(method, path) && /\/[A-Z]+-\d+/.test(path);
    expect(response.ok || lacksRecord, text).toBe(true);
  });

  test('each route in running text is in the OpenAPI document', () => {
    const named = PAGES.flatMap(({ path: page, tokens }) =>
      tokens.flatMap(({ type, text }) => {
        const [, methods, path] = (type === 'codespan' && /^([A-Z]+(?:, [A-Z]+)*) (\/api\/\S+)/.exec(text)) || [];
        return (methods?.split(', ') ?? []).map((method) => ({ page, method, path }));
      }),
    );
    expect(named).not.toEqual([]);
    expect(named.filter(({ method, path }) => !isRoute(method, path))).toEqual([]);
  });

  test.each(blocksIn('js'))('$page: the script $start', async ({ text }) => {
    // What is left is for a browser, and checks/widget.test.ts drives those calls.
    if (!text.includes('SignJWT')) return expect(() => new Script(`async () => {${text}\n}`)).not.toThrow();
    const AsyncFunction = (async () => {}).constructor;
    const sign = new AsyncFunction('SignJWT', 'process', `${text.replace(/^import .*/, '')}\nreturn token;`);
    const token = await sign((await import('jose')).SignJWT, { env: { XIAOER_JWT_SECRET: JWT_SECRET } });
    const message = { thread_id: 'signed-in', message: '订单 A1001 到哪了' };
    const reply = await shop.request('POST', '/api/chat', message, { authorization: `Bearer ${token}` });
    expect(reply.data.answer).toContain('SF123456');
  });
});
