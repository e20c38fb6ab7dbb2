import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../src/core/clock.js';
import { API_KEY, demoFolder } from '../../test/support/shop.js';
import { ServerProcess } from '../support/server-process.js';

const TURNS = 200_000;
const SAMPLES = 10;
const AT_ONCE = 64;
const CROWD = 6000;
const CROWD_SECONDS = 30;

/** Each has a part that never repeats, so that an unbounded cache would show. */
const WORDINGS = [
  (n: number) => `你好 ${n}`,
  (n: number) => `我买了 ${n} 元，包邮吗`,
  (n: number) => `A1001 到哪了，等了 ${n} 分钟`,
  (n: number) => `${n} 元以内的耳机`,
];

let sent = 0;

interface Result {
  status: number;
  ms: number;
  retryAfter: number;
}

function nextMessage(): string {
  const n = sent++;
  const thread = Math.floor(n / WORDINGS.length);
  const body = {
    user_id: thread % 2 ? 'user_123' : `u${thread}`,
    thread_id: `t${thread}`,
    message: WORDINGS[n % WORDINGS.length]?.(n),
  };
  return JSON.stringify(body);
}

/** Status 0 is no reply. `agent` holds one client's connection. */
function call(url: string, agent: Agent, body?: string): Promise<Result> {
  const began = performance.now();
  return new Promise((resolve) => {
    const end = (status = 0, retryAfter = 1): void => resolve({ status, retryAfter, ms: performance.now() - began });
    const headers = { 'content-type': 'application/json', 'x-api-key': API_KEY };
    request(url, { method: body ? 'POST' : 'GET', agent, headers, signal: AbortSignal.timeout(MINUTE) }, (response) =>
      response.resume().on('end', () => end(response.statusCode, Number(response.headers['retry-after'] ?? 0))),
    )
      .on('error', () => end())
      .end(body);
  });
}

const say = ({ url }: ServerProcess, agent: Agent) => call(`${url}/api/chat`, agent, nextMessage());

const together = (count: number, work: (index: number) => Promise<void>): Promise<unknown> =>
  Promise.all(Array.from({ length: count }, (_, index) => work(index)));

async function memory(server: ServerProcess): Promise<void> {
  const agent = new Agent({ keepAlive: true });
  console.log('turns  resident MB');
  for (let sample = 1; sample <= SAMPLES; sample++) {
    await together(AT_ONCE, async () => {
      while (sent < (TURNS * sample) / SAMPLES) {
        const { status } = await say(server, agent);
        if (status !== 200) throw new Error(`A turn was answered with ${status}.`);
      }
    });
    const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)]));
    console.log(`${sent}  ${Math.round(kilobytes / 1024)}`);
  }
}

/** Each client keeps its connection, and sends again as soon as it has a reply, or when a refusal says to. */
async function overload(server: ServerProcess): Promise<void> {
  const agents = Array.from({ length: CROWD }, () => new Agent({ keepAlive: true }));
  const unconnected = agents.values();
  await together(AT_ONCE, async () => {
    for (const agent of unconnected) await call(`${server.url}/health`, agent);
  });
  const times = new Map<string, number[]>();
  const end = Date.now() + CROWD_SECONDS * SECOND;
  await together(CROWD, async (index) => {
    await sleep((index / CROWD) * 5 * SECOND);
    while (Date.now() < end) {
      const half = end - Date.now() > (CROWD_SECONDS * SECOND) / 2 ? 'first' : 'second';
      const { status, ms, retryAfter } = await say(server, agents[index] as Agent);
      times.get(`${half} ${status}`)?.push(ms) ?? times.set(`${half} ${status}`, [ms]);
      await sleep(retryAfter * SECOND);
    }
  });
  console.log('half  status (0: no reply)  count  p50 ms  p99 ms');
  for (const [kind, all] of times) {
    all.sort((a, b) => a - b);
    console.log(kind, all.length, ...[0.5, 0.99].map((share) => Math.round(all[Math.floor(all.length * share)] ?? 0)));
  }
}

const measure = { memory, overload }[process.argv[2] ?? ''];
if (!measure) throw new Error('Usage: npm run load -- memory|overload');
const data = await mkdtemp(join(tmpdir(), 'xiaoer-load-'));
const server = new ServerProcess({ shop: demoFolder(), data, env: { DATABASE_URL: process.env.TEST_DATABASE_URL } });
try {
  await measure(await server.start());
} finally {
  await server.stop();
  await rm(data, { recursive: true });
}
