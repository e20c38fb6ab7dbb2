import type { Database } from 'better-sqlite3';
import { tool } from 'langchain';
import { z } from 'zod';
import { TABLE_SETS } from '../../../dist/app/tables.js';
import { createOrderFiles } from '../../../dist/commerce/exports/order-files.js';
import { createCatalogue } from '../../../dist/commerce/products/catalogue.js';
import { systemClock } from '../../../dist/core/clock.js';
import { createLog } from '../../../dist/core/log.js';
import { createKnowledge, type Knowledge } from '../../../dist/knowledge/knowledge.js';
import { createEncoders } from '../../../dist/models/encoder.js';
import { readShopFolder } from '../../../dist/shop/folder.js';
import { toRelease } from '../../../dist/shop/releases.js';
import { openStore } from '../../../dist/storage/open.js';

const userOf = (config: { configurable?: Record<string, unknown> }): string => String(config.configurable?.user_id);

/** The agent's tools, over Xiaoer's own knowledge search, order files and catalogue, so that only the design differs. */
export async function createTools(folder: string, dataFolder: string, records: Database) {
  const { env } = process;
  const log = createLog('warn');
  const { id, path, setup, snapshot } = await readShopFolder(folder, env);
  const store = await openStore({ dataFolder, tableSets: TABLE_SETS, clock: systemClock, log });
  const { settings } = toRelease(1, snapshot, env);
  const shop = {
    id,
    folder: path,
    demo: false,
    scratch: false,
    store,
    clock: systemClock,
    log,
    env,
    announce: () => {},
    setup,
    settings,
  };
  const knowledge: Knowledge = createKnowledge(shop, createEncoders().forShop(shop));
  const orders = createOrderFiles(shop);
  const catalogue = createCatalogue(shop, async () => undefined);
  await Promise.all([knowledge.load(), orders.load(), catalogue.load()]);

  records.exec('create table if not exists records (id integer primary key, kind text, user_id text, detail text)');
  const insert = records.prepare('insert into records (kind, user_id, detail) values (?, ?, ?)');
  const ownOrder = async (orderId: string, userId: string) => {
    const order = await orders.order(orderId);
    return order?.userId === userId ? order : undefined;
  };

  const tools = [
    tool(
      async ({ query }) =>
        (await knowledge.search(query)).hits
          .slice(0, 3)
          .map(({ title, text }) => `${title}\n${text}`)
          .join('\n\n'),
      {
        name: 'search_knowledge',
        description: '搜索店铺的常见问题和政策',
        schema: z.object({ query: z.string() }),
      },
    ),
    tool(
      async ({ query }) =>
        catalogue
          .search(query, 3)
          .map(({ name, price = 0, stock }) => `${name} ${price / 100} 元，库存 ${stock}`)
          .join('\n'),
      {
        name: 'search_products',
        description: '搜索商品的价格和库存',
        schema: z.object({ query: z.string() }),
      },
    ),
    tool(
      async ({ order_id }, config) => {
        const order = await ownOrder(order_id, userOf(config));
        return order
          ? JSON.stringify({
              status: order.status,
              item: order.items[0]?.name,
              tracking: order.shipments[0]?.trackingNo,
              eta: order.eta,
            })
          : '没有这个订单';
      },
      { name: 'get_order', description: '查询订单状态和物流', schema: z.object({ order_id: z.string() }) },
    ),
    tool(
      async ({ order_id, reason }, config) =>
        (await ownOrder(order_id, userOf(config)))
          ? `售后单 AS-${insert.run('refund', userOf(config), `${order_id} ${reason}`).lastInsertRowid} 已通过`
          : '没有这个订单',
      {
        name: 'request_refund',
        description: '申请退货退款，需要人工审批',
        schema: z.object({ order_id: z.string(), reason: z.string() }),
      },
    ),
    tool(async ({ reason }, config) => `工单 T-${insert.run('ticket', userOf(config), reason).lastInsertRowid}`, {
      name: 'hand_off',
      description: '转人工客服',
      schema: z.object({ reason: z.string() }),
    }),
    tool(
      async ({ preference }, config) => `已保存 ${insert.run('profile', userOf(config), preference).lastInsertRowid}`,
      {
        name: 'save_profile',
        description: '保存顾客的偏好',
        schema: z.object({ preference: z.string() }),
      },
    ),
  ];
  return { tools, knowledge };
}
