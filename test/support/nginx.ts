import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { findProgram } from './browser.js';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Keeps all of an nginx's files in `folder`, and gives the arguments that start it. */
export async function writeNginxConfig(folder, site) {
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log stderr; events {} http { access_log off; ${paths.join(' ')}\n${site} }`,
  );
  return ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
}

/** An nginx on loopback with nothing but `proxy_pass`: it buffers, times out and limits bodies as by default. */
export async function startNginx(upstream) {
  const folder = await mkdtemp(join(tmpdir(), 'xiaoer-nginx-'));
  // Started by root, its workers run as nobody.
  await chmod(folder, 0o755);
  const url = `http://127.0.0.1:${await freePort()}`;
  const site = `server { listen ${new URL(url).host}; location / { proxy_pass ${upstream}; } }`;
  const args = await writeNginxConfig(folder, site);
  const nginx = {
    url,
    process: undefined,
    async start() {
      nginx.process = spawn(findProgram('nginx'), args, { stdio: 'ignore' });
      await vi.waitFor(() => fetch(`${url}/health`), { timeout: 10_000 });
    },
    async stop() {
      if (nginx.process.kill()) await once(nginx.process, 'exit');
    },
    async close() {
      await nginx.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
  await nginx.start();
  return nginx;
}
