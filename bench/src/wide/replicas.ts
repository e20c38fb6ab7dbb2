import { join } from 'node:path';
import { allRight, Customers } from '../customers.js';
import { median, type Report, rounded } from '../statistics.js';
import { System } from '../system.js';
import { Workload, writeShop } from '../workload.js';

const AT_ONCE = 32;
const TURNS_A_ROUND = 2000;

/** Order status on PostgreSQL, with the customers shared between one server and then two. */
export async function onPostgres(scratch: string, data: string): Promise<Report> {
  const DATABASE_URL = process.env.TEST_DATABASE_URL;
  if (!DATABASE_URL)
    throw new Error('Set TEST_DATABASE_URL to an empty database, or run this under scripts/with-postgres.sh.');
  const shop = join(scratch, 'shop');
  writeShop(shop, data);
  const workload = new Workload(data);
  const systems: System[] = [];
  const rows: Report['rows'] = [];
  while (systems.length < 2) {
    systems.push(
      await System.start({
        name: 'xiaoer',
        shop,
        data: join(scratch, 'data'),
        env: { DATABASE_URL, XIAOER_EMBEDDING: 'off' },
      }),
    );
    const rates: number[] = [];
    for (let round = 0; round < 4; round++) {
      const shares = await Promise.all(
        systems.map((system) =>
          new Customers(system).playAll(workload.orderStatus(TURNS_A_ROUND / systems.length), AT_ONCE / systems.length),
        ),
      );
      allRight(shares.flatMap(({ played }) => played));
      rates.push(systems.length * Math.min(...shares.map(({ turnsPerSecond }) => turnsPerSecond)));
    }
    rows.push({
      measure: 'Turns a second, order status',
      replicas: systems.length,
      xiaoer: rounded(median(rates.slice(1))),
    });
  }
  for (const system of systems) await system.stop();
  return { facts: { encoder: 'off' }, rows };
}
