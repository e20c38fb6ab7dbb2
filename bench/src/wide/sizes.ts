import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Figures, median, percentile, type Report, rounded, timed } from '../statistics.js';
import { type Launch, System } from '../system.js';
import { type Feature, type Features, type Size, writeBigShop } from './big-shop.js';
import { timeCommands } from './commands.js';
import { type Door, JWT_SECRET, openDoors } from './doors.js';
import { startEmbeddings } from './embeddings.js';
import { storePastTraffic } from './past-traffic.js';
import { timeScreens } from './screens.js';

const USUAL: Size = { entries: 1000, chunks: 10_000, orders: 100_000, products: 10_000, turns: 100_000 };
const TEN_TIMES: Size = { entries: 10_000, chunks: 100_000, orders: 1_000_000, products: 100_000, turns: 1_000_000 };
const CUSTOMERS_A_DOOR = 40;
const SEARCHES = 300;

/** One customer at a time, each through every feature. The first half of them warm the server up. */
async function timeDoor(system: System, door: Door, features: Features, first: number): Promise<Figures> {
  const times = new Map(Object.keys(features).map((name): [string, number[]] => [name, []]));
  for (let n = first; n < first + CUSTOMERS_A_DOOR; n++) {
    const say = await door(system, `u${n}`);
    for (const [name, feature] of Object.entries(features)) {
      const { message, expected } = feature(n);
      const time = await timed(async () => {
        const answer = await say(message);
        if (!answer.includes(expected)) throw new Error(`A wrong answer to ${message}: ${answer}`);
      });
      times.get(name)?.push(time);
    }
  }
  return Object.fromEntries([...times].map(([name, each]) => [name, median(each.slice(CUSTOMERS_A_DOOR / 2))]));
}

async function timeSearch(system: System, queryOf: (n: number) => string): Promise<number> {
  const times: number[] = [];
  for (let n = 0; n < SEARCHES; n++)
    times.push(await timed(() => system.call('/api/knowledge/search', { query: queryOf(1000 + n) })));
  return percentile(times, 0.95);
}

/** Keeps one customer chatting until `isDone`. Gives the seconds that took, and the slowest reply in milliseconds. */
async function chatUntil(system: System, order: Feature, isDone: () => Promise<boolean>): Promise<[number, number]> {
  const turn = { user_id: 'u999', thread_id: 'meanwhile', message: order(999).message };
  let slowest = 0;
  const waited = await timed(async () => {
    do slowest = Math.max(slowest, (await system.chat(turn, false)).firstText);
    while (!(await sleep(20).then(isDone)));
  });
  return [waited / 1000, slowest];
}

async function timeEdit(system: System, order: Feature): Promise<Figures> {
  const question = '可以到店自提吗';
  writeFileSync(join(system.launch.shop, 'knowledge/new.csv'), `问题,答案\n${question},可以。`);
  const [seconds, slowest] = await chatUntil(system, order, async () => {
    const { hits } = await system.call<{ hits: { title: string }[] }>('/api/knowledge/search', { query: question });
    return hits[0]?.title === question;
  });
  return { 'An FAQ edit goes live (s)': seconds, 'Slowest chat during the edit (ms)': slowest };
}

async function timeVectors(launch: Launch, settings: object, { order, document }: Features): Promise<Figures> {
  const { embedding, close } = await startEmbeddings();
  writeFileSync(join(launch.shop, 'shop.yaml'), JSON.stringify({ ...settings, embedding }));
  const withVectors = { ...launch, env: { ...launch.env, XIAOER_EMBEDDING: undefined } };
  const first = await System.start(withVectors);
  const [seconds, slowest] = await chatUntil(first, order, async () => (await first.encoderState()) !== 'loading');
  await first.stop();
  const system = await System.start(withVectors);
  const inUseAfter = await timed(() => system.untilEmbedded());
  if (system.encoder !== 'ready') throw new Error(`The encoder is ${system.encoder}.`);
  const figures = {
    'Vectors: storing and indexing (s)': seconds,
    'Vectors: slowest chat meanwhile (ms)': slowest,
    'Vectors: restart until they are in use (s)': system.startSeconds + inUseAfter / 1000,
    // Half a subject leaves words in doubt, so the vectors are searched too.
    'Vectors: search, p95 (ms)': await timeSearch(system, (n) => document(n).message.slice(2)),
    'Vectors: memory while serving (MB)': system.megabytes(),
  };
  await system.stop();
  close();
  return figures;
}

async function measureSize(folder: string, size: Size): Promise<Figures> {
  const { doors, settings, close } = await openDoors();
  const launch: Launch = {
    name: 'xiaoer',
    shop: join(folder, 'shop'),
    data: join(folder, 'data'),
    env: { XIAOER_EMBEDDING: 'off', XIAOER_JWT_SECRET: JWT_SECRET },
  };
  const features = writeBigShop(launch.shop, size);
  writeFileSync(join(launch.shop, 'shop.yaml'), JSON.stringify(settings));

  const first = await System.start(launch);
  const figures: Figures = { 'First start (s)': first.startSeconds, 'Memory after it (MB)': first.megabytes() };
  await first.stop();
  await storePastTraffic(launch, size.turns);
  const system = await System.start(launch);
  figures['Restart (s)'] = system.startSeconds;
  for (const [place, [name, door]] of Object.entries(doors).entries()) {
    for (const [feature, time] of Object.entries(await timeDoor(system, door, features, place * CUSTOMERS_A_DOOR)))
      figures[`${name}: ${feature} (ms)`] = time;
  }
  figures['Search, p95 (ms)'] = await timeSearch(system, (n) => features.document(n).message);
  Object.assign(figures, await timeScreens(system));
  figures['Memory while serving (MB)'] = system.megabytes();
  Object.assign(figures, await timeEdit(system, features.order));
  await system.stop();
  Object.assign(figures, await timeCommands(launch, features));
  // The rest takes minutes.
  console.error(figures);
  Object.assign(figures, await timeVectors(launch, settings, features));
  close();
  return figures;
}

/** Every feature through every way in, at the usual size and at ten times that. */
export async function acrossSizes(scratch: string): Promise<Report> {
  const usual = await measureSize(join(scratch, 'usual'), USUAL);
  const large = await measureSize(join(scratch, 'large'), TEN_TIMES);
  return {
    facts: {
      usual: JSON.stringify(USUAL),
      ten_times: JSON.stringify(TEN_TIMES),
      encoder: 'off; for vectors, a stand-in',
    },
    rows: Object.entries(usual).map(([measure, figure]) => ({
      measure,
      usual: rounded(figure),
      ten_times: rounded(large[measure] ?? Number.NaN),
    })),
  };
}
