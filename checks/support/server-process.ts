import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { packagePath } from '../../src/core/paths.js';
import { ADMIN_KEY, API_KEY } from '../../test/support/shop.js';

export interface Launch {
  shop: string;
  data: string;
  env?: Record<string, string | undefined>;
}

const LOG_LINES_KEPT = 200;

// Ended by a signal, Node would skip the exit listeners that take the servers along.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

/** The built `xiaoer serve`, in a process of its own on loopback. */
export class ServerProcess {
  url = '';
  listening = false;
  /** The end of its log. */
  readonly log: string[] = [];
  /** Times that it ended without being told to. */
  crashes = 0;
  readonly #launch: Launch;
  #child: ChildProcess | undefined;
  #exited: Promise<unknown[]> = Promise.resolve([]);

  constructor(launch: Launch) {
    this.#launch = launch;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<this> {
    const { shop, data, env } = this.#launch;
    const serve = [packagePath('dist/cli/main.js'), 'serve', shop, '--port', '0', '--data', data];
    const keys = { XIAOER_API_KEY: API_KEY, XIAOER_ADMIN_KEY: ADMIN_KEY };
    const child = spawn(process.execPath, serve, {
      env: { PATH: process.env.PATH, XIAOER_EMBEDDING: 'off', ...keys, ...env },
    });
    const kill = (): boolean => child.kill('SIGKILL');
    process.once('exit', kill);
    this.#child = child;
    this.#exited = once(child, 'exit').finally(() => {
      process.off('exit', kill);
      this.listening = false;
      if (!child.killed) this.crashes++;
    });
    createInterface({ input: child.stderr }).on('line', (line) => {
      if (this.log.push(line) > LOG_LINES_KEPT) this.log.shift();
    });
    this.url = await new Promise<string>((resolve, reject) => {
      createInterface({ input: child.stdout }).on('line', (line) => {
        const url = /Chat +(http:\/\/127\.0\.0\.1:\d+)/.exec(line)?.[1];
        if (url) resolve(url);
      });
      child.once('close', () => reject(new Error(`The server did not start:\n${this.log.join('\n')}`)));
    });
    this.listening = true;
    return this;
  }

  /** Resolves to its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<unknown> {
    this.listening = false;
    this.#child?.kill(signal);
    return (await this.#exited)[0];
  }

  /** With the admin key, but for the chat routes. */
  send(path: string, body?: object): Promise<Response> {
    return fetch(this.url + path, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', 'x-api-key': path.startsWith('/api/chat') ? API_KEY : ADMIN_KEY },
      body: JSON.stringify(body),
    });
  }
}
