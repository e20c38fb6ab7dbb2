import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';
import { packagePath } from '../../dist/core/paths.js';

export const API_KEY = 'bench-api-key';
export const ADMIN_KEY = 'bench-admin-key';

export interface Answer {
  answer: string;
  interrupted: boolean;
  suggestions?: string[];
  trace_id?: string;
  /** Milliseconds until the first text, or until the whole reply where it is not streamed. */
  firstText: number;
}

export interface Launch {
  name: 'xiaoer' | 'baseline';
  shop: string;
  data: string;
  env: Record<string, string | undefined>;
}

/** A server under test, in a process of its own. */
export class System {
  readonly launch: Launch;
  readonly startSeconds: number;
  readonly #child: ChildProcess;
  readonly #pool: Pool;
  encoder = '';

  private constructor(launch: Launch, child: ChildProcess, url: string, started: number) {
    this.launch = launch;
    this.startSeconds = (performance.now() - started) / 1000;
    this.#child = child;
    this.#pool = new Pool(url);
  }

  /** Resolves once it listens; see `untilEmbedded`. */
  static async start(launch: Launch): Promise<System> {
    const { name, shop, data, env } = launch;
    const command =
      name === 'xiaoer'
        ? [packagePath('dist/cli/main.js'), 'serve', shop, '--port', '0', '--data', data]
        : [packagePath('bench/dist/baseline/server.js'), shop, data];
    const flags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
    const started = performance.now();
    const child = spawn(process.execPath, [...flags, ...command], {
      env: { ...process.env, DATABASE_URL: undefined, XIAOER_API_KEY: API_KEY, XIAOER_ADMIN_KEY: ADMIN_KEY, ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    process.once('exit', () => child.kill());
    for await (const line of createInterface({ input: child.stdout })) {
      const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (!url) continue;
      setImmediate(() => child.stdout.resume());
      return new System(launch, child, url, started);
    }
    throw new Error(`${name} did not start.`);
  }

  async encoderState(): Promise<string> {
    this.encoder = ((await (await this.#request('/health', {})).json()) as { encoder: string }).encoder;
    return this.encoder;
  }

  async untilEmbedded(): Promise<void> {
    while ((await this.encoderState()) === 'loading') await sleep(100);
  }

  /** Whatever its type. */
  async read(path: string): Promise<string> {
    return (await this.#send(path, ADMIN_KEY)).text();
  }

  async call<Data>(path: string, body?: object, key = ADMIN_KEY): Promise<Data> {
    return ((await (await this.#send(path, key, body)).json()) as { data: Data }).data;
  }

  async chat(body: object, streamed: boolean, key = API_KEY): Promise<Answer> {
    const started = performance.now();
    if (!streamed)
      return { ...(await this.call<Answer>('/api/chat', body, key)), firstText: performance.now() - started };
    let firstText: number | undefined;
    for await (const line of createInterface({ input: await this.#send('/api/chat/stream', key, body) })) {
      if (!line.startsWith('data: ')) continue;
      firstText ??= performance.now() - started;
      const event = JSON.parse(line.slice(6));
      if (event.type === 'done') return { ...event.data, firstText };
    }
    throw new Error(`${this.launch.name} ended a stream without a reply.`);
  }

  /** A platform's callback. */
  async post(path: string, body: string, type: string): Promise<string> {
    return (await this.#request(path, { 'content-type': type }, body)).text();
  }

  megabytes(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.#child.pid)]).toString()) / 1024;
  }

  async stop(): Promise<void> {
    await this.#pool.destroy();
    this.#child.kill();
    await once(this.#child, 'exit');
  }

  #send(path: string, key: string, body?: object) {
    return this.#request(
      path,
      { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      JSON.stringify(body),
    );
  }

  async #request(path: string, headers: Record<string, string>, body?: string) {
    const response = await this.#pool.request({ method: body ? 'POST' : 'GET', path, headers, body });
    if (response.statusCode !== 200)
      throw new Error(
        `${this.launch.name} answered ${path} with ${response.statusCode}: ${await response.body.text()}`,
      );
    return response.body;
  }
}
