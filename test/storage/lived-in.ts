import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TABLE_SETS } from '../../src/app/tables.js';
import { systemClock } from '../../src/core/clock.js';
import { createLog } from '../../src/core/log.js';
import { connectStore } from '../../src/storage/open.js';
import { asStaff } from '../support/credentials.js';
import { testDatabase } from '../support/database.js';
import { PNG } from '../support/photo.js';
import { ADMIN_KEY, API_KEY, startShop } from '../support/shop.js';

export const FILES = {
  'shop.yaml': 'name: 旧数据小店',
  'knowledge/faq.csv': '问题,答案\n你们发什么快递,默认发顺丰。\n',
  'orders.csv': [
    'order_id,user_id,status,item,quantity,amount',
    'A1001,user_123,paid,保温杯,1,89',
    'A1002,user_456,paid,台灯,1,129',
    'A1003,user_789,paid,雨伞,1,39',
  ].join('\n'),
};

/** A shop with data of most kinds, and with work under way: a ticket, an approval and a flow that has asked a question. */
export async function startLivedInShop(options = {}) {
  const shop = await startShop({ files: FILES, ...options });
  const dataOf = ({ code, message, data }) => (code === 0 ? data : Promise.reject(new Error(message)));
  const upload = async (path, body, key) =>
    dataOf(await (await fetch(shop.url + path, { method: 'POST', body, headers: { 'x-api-key': key } })).json());

  const chat = shop.customer('user_123', 'chat');
  const { trace_id } = await chat.say('你们发什么快递', { message_id: 'first' });
  await dataOf(await shop.api('POST', '/api/feedback', { trace_id, thumb: 'down', comment: '太慢 🐢' }));
  await chat.say('记住我穿 42 码');
  await chat.say('火星上的天气怎么样');
  const photo = await upload('/api/attachments?user_id=user_123', PNG, API_KEY);
  await shop.customer('user_123', 'ticket').say('我要人工客服', { attachments: [photo.id] });
  await dataOf(await shop.admin('POST', '/api/tickets/T-10001/reply', { text: '您好，我是小林。' }));
  await shop.customer('user_456', 'approval').say('A1002 帮我申请退款');
  await shop.customer('user_789', 'flow').say('A1003 帮我改一下收货地址');

  await dataOf(await shop.admin('POST', '/api/knowledge/entries', { question: '有停车位吗', answer: '门口有车位。' }));
  await upload('/api/knowledge/files?name=care.md', '# 保养\n\n## 清洗\n\n保温杯不能放进洗碗机。', ADMIN_KEY);
  await dataOf(await shop.admin('POST', '/api/keys', { role: 'api', name: 'storefront' }));
  await asStaff(shop, '小林', 'approver');
  await shop.app.settled();
  await shop.app.jobs.drain();
  return shop;
}

/** How a storage function reaches a running shop's database. */
export function placeOf({ options: { env, dataFolder } }, tableSets = TABLE_SETS) {
  return { databaseUrl: env.DATABASE_URL, dataFolder, tableSets, clock: systemClock, log: createLog('silent') };
}

/** An empty database of the kind under test, or of SQLite. `dataFolder` is also a place for files. */
export async function emptyPlace({ tableSets = TABLE_SETS, sqlite = false } = {}) {
  const dataFolder = await mkdtemp(join(tmpdir(), 'xiaoer-place-'));
  const database = sqlite ? undefined : await testDatabase();
  return {
    ...placeOf({ options: { env: { DATABASE_URL: database?.url }, dataFolder } }, tableSets),
    async remove() {
      await database?.drop();
      await rm(dataFolder, { recursive: true });
    },
  };
}

export async function inStore(place, work, open = connectStore) {
  const store = await open(place);
  return work(store).finally(() => store.close());
}
