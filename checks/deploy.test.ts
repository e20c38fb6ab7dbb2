import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmod, cp, mkdir, mkdtemp, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { DAY } from '../src/core/clock.js';
import { packagePath } from '../src/core/paths.js';
import { findProgram } from '../test/support/browser.js';
import { freePort, writeNginxConfig } from '../test/support/nginx.js';
import { ADMIN_KEY, API_KEY, startShop } from '../test/support/shop.js';
import { run, whileServing } from './support/commands.js';

const deployed = (path) => readFile(packagePath('deploy', path), 'utf8');
let root;
beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'xiaoer-deploy-'));
  // Started by root, nginx runs its workers as nobody.
  await chmod(root, 0o755);
});
afterAll(() => rm(root, { recursive: true, force: true }));

describe('behind the nginx example', () => {
  const DOMAIN = 'help.example.com';
  let shop;
  let nginx;
  let ca;
  let ports;

  /** Resolves at the response's headers. */
  async function send(path, headers = {}, body = undefined) {
    // A client on the proxy's own address would pass for the proxy.
    const to = {
      host: '127.0.0.1',
      localAddress: '127.0.0.2',
      port: ports.https,
      servername: DOMAIN,
      ca,
      agent: false,
    };
    const method = body === undefined ? 'GET' : 'POST';
    const sent = request({ ...to, path, method, headers: { host: DOMAIN, ...headers } }).end(body);
    return (await once(sent, 'response'))[0].setEncoding('utf8');
  }
  const post = (path, body, headers) =>
    send(path, { 'content-type': 'application/json', ...headers }, JSON.stringify(body));

  beforeAll(async () => {
    const files = { 'shop.yaml': 'widget: { limits: { per_address: 3 } }' };
    shop = await startShop({ files, env: { XIAOER_TRUST_PROXY: '127.0.0.1' } });
    ports = { http: await freePort(), https: await freePort() };
    const selfSigned = `req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=${DOMAIN}`;
    await run(root, 'openssl', selfSigned.split(' '));
    ca = await readFile(join(root, 'fullchain.pem'));
    const site = (await deployed('nginx.conf'))
      .replace('127.0.0.1:3000', new URL(shop.url).host)
      .replace('listen 80', `listen 127.0.0.1:${ports.http}`)
      .replace('listen 443', `listen 127.0.0.1:${ports.https}`)
      .replaceAll(`/etc/letsencrypt/live/${DOMAIN}`, root);
    const args = await writeNginxConfig(root, site);
    await run(root, findProgram('nginx'), [...args, '-t']);
    nginx = spawn(findProgram('nginx'), args, { stdio: 'ignore' });
    await vi.waitFor(() => send('/health'), 10_000);
  });
  afterAll(async () => {
    if (nginx?.kill()) await once(nginx, 'exit');
    await shop.close();
  });

  test('plain HTTP is sent to HTTPS', async () => {
    const response = await fetch(`http://127.0.0.1:${ports.http}/console`, { redirect: 'manual' });
    expect(response.headers.get('location')).toBe('https://127.0.0.1/console');
  });

  test('an event arrives while its stream is still open', async () => {
    await shop.customer('user_123', 'live').say('你好');
    const events = await send('/api/threads/live/events', { 'x-api-key': API_KEY });
    expect(String(await once(events, 'data'))).toContain('你好');
    events.destroy();
  });

  test("staff sign in from the site's own origin, and from no other", async () => {
    const signIn = (site) =>
      post('/api/session', { key: ADMIN_KEY }, { origin: `https://${site}`, 'x-forwarded-host': site });
    expect((await signIn(DOMAIN)).headers['set-cookie'][0]).toContain('Secure');
    expect((await signIn('other.example.com')).statusCode).toBe(403);
  });

  test('an upload larger than a photo passes', async () => {
    const rows = `order_id,user_id,status,item,unused\n${`A1,user_123,paid,杯子,${'x'.repeat(1000)}\n`.repeat(12_000)}`;
    const headers = { 'x-api-key': ADMIN_KEY, 'content-type': 'text/csv' };
    expect((await send('/api/exports?name=large.csv', headers, rows)).statusCode).toBe(200);
  });

  test('a forged address does not escape the rate limit', async () => {
    const statuses = [];
    for (let host = 1; host <= 8; host++)
      statuses.push((await post('/api/visitors', {}, { 'x-forwarded-for': `203.0.113.${host}` })).statusCode);
    expect(statuses).toEqual(expect.arrayContaining([200, 429]));
  });

  test('the paths of the Kubernetes probes answer', async () => {
    const [deployment] = parseAllDocuments(await deployed('kubernetes/deployment.yaml'));
    const [container] = deployment.toJS().spec.template.spec.containers;
    for (const probe of ['startupProbe', 'livenessProbe', 'readinessProbe'])
      expect((await fetch(shop.url + container[probe].httpGet.path)).status, probe).toBe(200);
  });
});

test("the systemd units' commands serve a shop and back it up, and the backup restores", async () => {
  const commandsIn = async (unit) =>
    [...(await deployed(`systemd/${unit}`)).matchAll(/^ExecStart=(.+)/gm)].map(([, line]) =>
      line
        .split(' ')
        .map((word) =>
          word.replace(/^\/(?!usr\/bin\/env$|opt\/xiaoer\/)/, `${root}/`).replace('/opt/xiaoer/', packagePath()),
        ),
    );
  const backups = join(root, 'var/lib/xiaoer-backups');
  await mkdir(backups, { recursive: true });
  await cp(packagePath('examples/starter-zh'), join(root, 'srv/my-shop'), { recursive: true });
  const stale = join(backups, 'xiaoer-stale.db.gz');
  await writeFile(stale, '');
  await utimes(stale, new Date(), new Date(Date.now() - 15 * DAY));

  const [[program, ...serve]] = await commandsIn('xiaoer.service');
  const env = { XIAOER_API_KEY: randomBytes(16).toString('hex') };
  const headers = { 'x-api-key': env.XIAOER_API_KEY, 'content-type': 'application/json' };
  await whileServing(root, program, serve, env, async (url) => {
    const body = JSON.stringify({ user_id: 'user_123', thread_id: 'kept', message: '订单 A1001 到哪了' });
    await fetch(`${url}/api/chat`, { method: 'POST', headers, body });
    for (const [step, ...args] of await commandsIn('xiaoer-backup.service')) await run(root, step, args, env);
  });
  const files = (await readdir(backups)).sort();
  expect(files).toEqual(['my-shop.tar.gz', expect.stringMatching(/^xiaoer-\d+T\d+Z\.db\.gz$/)]);

  const data = join(root, 'var/lib/xiaoer');
  await rm(data, { recursive: true });
  await run(root, process.execPath, [
    packagePath('dist/cli/main.js'),
    'restore',
    join(backups, files[1]),
    '--data',
    data,
  ]);
  await whileServing(root, program, serve, env, async (url) => {
    expect(await (await fetch(`${url}/api/threads/kept/messages`, { headers })).text()).toContain('ZT100001');
  });
});
