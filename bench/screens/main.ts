// How long the console's requests take on a large database: tsx bench/screens/main.ts [conversations]
import { withScratchApp } from '../../src/app/scratch.js';
import { DAY } from '../../src/core/clock.js';
import { packagePath } from '../../src/core/paths.js';
import { createServer } from '../../src/http/server.js';
import { catchUp } from '../../src/operations/figures/count.js';
import { createCandidate } from '../../src/operations/releases/candidates.js';
import { changeRollout } from '../../src/shop/releases.js';
import { median } from '../src/statistics.js';
import { generate, TURNS_EACH } from './generate.js';

const KEY = 'bench-admin-key';
const RUNS = 5;
const SCREENS = [
  'inbox',
  'modes',
  'stats',
  'stats?channel=wechat&release=1',
  'stats.csv',
  'conversations',
  'conversations?ending=thumbed_down&channel=web',
  'conversations?q=user-777',
  'conversations?q=以旧换新',
  'conversations?q=nowhere',
  'conversations/cv_10000777/turns',
  'citations?chunk_id=entry-0',
  'bad-cases?status=new',
  'gaps',
  'rollout',
];

/** Processor time is given too, since other work on the machine stretches the time on the clock. */
async function timed(work: () => Promise<unknown>): Promise<{ clock: number; processor: number }> {
  const [started, used] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(used);
  return { clock: performance.now() - started, processor: (user + system) / 1000 };
}

const conversations = Number(process.argv[2] ?? 100_000);
const env = { XIAOER_ADMIN_KEY: KEY, XIAOER_EMBEDDING: 'off' };

await withScratchApp(packagePath('examples', 'demo-zh'), { env }, async (app) => {
  const shop = app.shop('demo-zh');
  const now = app.clock.now();
  await app.jobs.stop();
  await generate(app.store, shop.id, conversations, now);
  const turns = conversations * TURNS_EACH;
  const counting = await timed(() => catchUp(shop));
  console.log(
    `${conversations} conversations, ${turns} turns; counting took ${Math.round((counting.processor * 1000) / turns)} µs of processor time a turn`,
  );

  // A canary as old as the traffic is the most that its comparison can be asked to read.
  const candidate = await createCandidate(shop, { settings: 'name: bench', basedOn: 1, author: 'bench' });
  await app.store.write((tx) => changeRollout(tx, shop.id, { candidate, percent: 50, changed_at: now - 85 * DAY }));

  const server = await createServer(app);
  const rows: Record<string, object> = {};
  for (const screen of SCREENS) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      runs.push(
        await timed(async () => {
          const response = await server.inject({ url: encodeURI(`/api/${screen}`), headers: { 'x-api-key': KEY } });
          if (response.statusCode !== 200) throw new Error(`${screen}: ${response.body}`);
        }),
      );
    }
    rows[screen] = {
      'median ms': Math.round(median(runs.map(({ clock }) => clock))),
      'processor ms': Math.round(median(runs.map(({ processor }) => processor))),
    };
  }
  console.table(rows);
  await server.close();
});
