import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { packagePath } from '../../../dist/core/paths.js';
import { median, percentile, type Report, rounded, timed } from '../statistics.js';
import { type Launch, System } from '../system.js';
import { type Feature, type Size, writeBigShop } from './big-shop.js';
import { type Door, JWT_SECRET, openDoors } from './doors.js';

const USUAL: Size = { entries: 1000, chunks: 10_000, orders: 100_000, products: 10_000 };
const TEN_TIMES: Size = { entries: 10_000, chunks: 100_000, orders: 1_000_000, products: 100_000 };
const CUSTOMERS_A_DOOR = 40;
const SEARCHES = 300;

type Figures = Record<string, number>;
type Features = Record<string, Feature>;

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

async function timeSearch(system: System, feature: Feature): Promise<number> {
  const times: number[] = [];
  for (let n = 0; n < SEARCHES; n++)
    times.push(await timed(() => system.call('/api/knowledge/search', { query: feature(1000 + n).message })));
  return percentile(times, 0.95);
}

/** Keeps one customer chatting while a new FAQ file is taken in. */
async function timeEdit(system: System, order: Feature): Promise<Figures> {
  const question = '可以到店自提吗';
  const times: number[] = [];
  const live = await timed(async () => {
    writeFileSync(join(system.launch.shop, 'knowledge/new.csv'), `问题,答案\n${question},可以。`);
    for (let found = ''; found !== question; await sleep(20)) {
      times.push(
        (await system.chat({ user_id: 'u999', thread_id: 'edit', message: order(999).message }, false)).firstText,
      );
      found =
        (await system.call<{ hits: { title: string }[] }>('/api/knowledge/search', { query: question })).hits[0]
          ?.title ?? '';
    }
  });
  return { 'An FAQ edit goes live (s)': live / 1000, 'Slowest chat meanwhile (ms)': Math.max(...times) };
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
  const system = await System.start(launch);
  figures['Restart (s)'] = system.startSeconds;
  for (const [place, [name, door]] of Object.entries(doors).entries()) {
    for (const [feature, time] of Object.entries(await timeDoor(system, door, features, place * CUSTOMERS_A_DOOR)))
      figures[`${name}: ${feature} (ms)`] = time;
  }
  figures['Search, p95 (ms)'] = await timeSearch(system, features.document as Feature);
  figures['Memory while serving (MB)'] = system.megabytes();
  Object.assign(figures, await timeEdit(system, features.order as Feature));
  const backup = [packagePath('dist/cli/main.js'), 'backup', join(folder, 'backup'), '--data', launch.data];
  figures['xiaoer backup (s)'] = (await timed(() => promisify(execFile)(process.execPath, backup))) / 1000;
  await system.stop();
  close();
  return figures;
}

/** Every feature through every way in, at the usual size and at ten times that. */
export async function acrossSizes(scratch: string): Promise<Report> {
  const usual = await measureSize(join(scratch, 'usual'), USUAL);
  const large = await measureSize(join(scratch, 'large'), TEN_TIMES);
  return {
    facts: { usual: JSON.stringify(USUAL), ten_times: JSON.stringify(TEN_TIMES), encoder: 'off' },
    rows: Object.entries(usual).map(([measure, figure]) => ({
      measure,
      usual: rounded(figure),
      ten_times: rounded(large[measure] ?? Number.NaN),
    })),
  };
}
