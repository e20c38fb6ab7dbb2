// Times the import of a generated shop and look-ups in it: node --import tsx scripts/measure-catalogue.ts ORDERS PRODUCTS
import { appendFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { withScratchApp } from '../src/app/scratch.js';
import type { OpenShop } from '../src/app/shop.js';

const [orders = 100_000, products = 10_000] = process.argv.slice(2).map(Number);
const ROWS_PER_WRITE = 10_000;
const STYLES = ['便携', '加厚', '无线', '家用', '折叠', '迷你', '复古'];
const KINDS = ['耳机', '保温杯', '台灯', '双肩包', '运动鞋', '键盘', '浴巾', '咖啡', '雨伞', '枕头', '水壶'];

const nameOf = (n: number): string => `${STYLES[n % STYLES.length]}${KINDS[n % KINDS.length]} X${n}`;
const scattered = (n: number, count: number): number => (n * 7919) % count;

async function writeRows(path: string, header: string, count: number, rowOf: (n: number) => string): Promise<void> {
  await writeFile(path, `${header}\n`);
  for (let start = 0; start < count; start += ROWS_PER_WRITE) {
    const length = Math.min(ROWS_PER_WRITE, count - start);
    await appendFile(path, Array.from({ length }, (_, index) => `${rowOf(start + index)}\n`).join(''));
  }
}

async function timeOnce(label: string, work: () => Promise<unknown>): Promise<void> {
  const delay = monitorEventLoopDelay();
  const started = performance.now();
  delay.enable();
  await work();
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  await sleep(20);
  delay.disable();
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(
    `${label}: ${seconds} s, longest pause ${Math.round(delay.max / 1e6)} ms, peak memory so far ${megabytes} MB`,
  );
}

async function timeEach(label: string, runs: number, finds: (n: number) => Promise<unknown> | unknown): Promise<void> {
  const times: number[] = [];
  for (let n = 0; n < runs; n++) {
    const started = performance.now();
    if (!(await finds(n))) throw new Error(`${label} found nothing`);
    times.push(performance.now() - started);
  }
  console.log(`${label}: median ${times.sort((a, b) => a - b)[runs >> 1]?.toFixed(3)} ms`);
}

const folder = await mkdtemp(join(tmpdir(), 'xiaoer-measure-'));
try {
  await withScratchApp(folder, { env: { XIAOER_EMBEDDING: 'off' } }, async (app) => {
    const { reload, orderFiles, catalogue } = app.shops[0] as OpenShop;
    const customers = Math.ceil(orders / 3);
    await writeRows(
      join(folder, 'orders.csv'),
      'order_id,user_id,status,item,sku,quantity,amount,created_at,carrier,tracking_no,phone',
      orders,
      (n) =>
        `A${1e7 + n},u${scattered(n, customers)},shipped,${nameOf(n)},P${n},1,${n % 900}.50,2025-03-${10 + (n % 18)} 09:30,中通,ZT${n},${138e8 + n}`,
    );
    await timeOnce(`import ${orders} orders`, () => reload('orders'));
    await timeOnce('load them again unchanged', () => reload('orders'));
    await timeEach('order by id', 2000, (n) => orderFiles.order(`A${1e7 + scattered(n, orders)}`));
    await timeEach(
      "a customer's orders",
      2000,
      async (n) => (await orderFiles.ordersOf(`u${scattered(n, customers)}`))[0],
    );

    await writeRows(
      join(folder, 'products.csv'),
      'sku,name,category,price,stock,description,颜色',
      products,
      (n) => `P${n},${nameOf(n)},类目${n % 40},${n % 900},${n % 50},做工扎实，适合${n % 97 ? '日常' : '露营'}使用,黑色`,
    );
    await timeOnce(`load ${products} products`, () => reload('products'));
    await timeEach(
      'products named in a message',
      2000,
      (n) => catalogue.mentionedIn(`请问这款${KINDS[n % KINDS.length]}还有货吗`)[0],
    );
    await timeEach('search by kind and price', 20, () => catalogue.search('200 以内的无线耳机', 5)[0]);
    await timeEach('search by description', 20, () => catalogue.search('适合露营的', 5)[0]);
  });
} finally {
  await rm(folder, { recursive: true });
}
