import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Secret } from '../access/keys.js';
import { type App, createApp } from '../app/app.js';
import { SECOND } from '../core/clock.js';
import { messageOf, XiaoerError } from '../core/errors.js';
import { createServer } from '../http/server.js';
import { hintAtLocalShop, shopFolderFor } from './shop-argument.js';

export interface ServeOptions {
  port: number;
  host: string;
  data: string;
}

/** With Node's 511, the kernel drops the rest of a burst of connections, and their clients back off for seconds. */
const BACKLOG = 4096;
/** Inside the 30 seconds after which Kubernetes kills a pod. */
const LONGEST_DRAIN = 25 * SECOND;

export async function serve(folders: string[], { port, host, data }: ServeOptions): Promise<void> {
  const shopFolders = folders.length > 0 ? folders.map((folder) => shopFolderFor(folder)) : [shopFolderFor()];
  const app = await createApp({ shopFolders, dataFolder: data, watch: true, announce: console.log });
  try {
    const server = await createServer(app);
    await server.listen({ port, host, backlog: BACKLOG }).catch((error: unknown) => {
      throw new XiaoerError(
        'unavailable',
        `Cannot listen on ${host}:${port} (${messageOf(error)}). Choose another with --port or --host.`,
      );
    });
    const signalled = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    printAddresses(
      app,
      `http://${host.includes(':') ? `[${host}]` : host}:${(server.server.address() as AddressInfo).port}`,
    );
    if (folders.length === 0) hintAtLocalShop();
    await signalled;
    setTimeout(giveUp, LONGEST_DRAIN).unref();
    await server.close();
  } finally {
    await app.close();
  }
}

function giveUp(): never {
  console.error('Stopping with work unfinished. It is stored, and the next server takes it up.');
  process.exit(1);
}

function printAddresses({ keys, shops }: App, url: string): void {
  const shown = (label: string, secret: Secret): string[] =>
    secret.generated ? [`  ${label.padEnd(16)}${secret.value}`] : [];
  const lines = [
    `\nXiaoer is serving ${shops.map((shop) => shop.settings.name ?? shop.id).join(', ')}\n`,
    `  Chat            ${url}/`,
    `  Staff sign-in   ${url}/console`,
    `  API reference   ${url}/docs`,
    ...shown('Admin key', keys.admin),
    ...[...keys.shops].flatMap(([id, { api }]) => shown(shops.length > 1 ? `${id} key ` : 'API key', api)),
  ];
  console.log(`${lines.join('\n')}\n`);
}
