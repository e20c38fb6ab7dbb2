import { stringify } from 'yaml';
import { startModelServer } from '../support/model-server.js';
import { startShop } from '../support/shop.js';

export const POLICY = `# 售后与配送

## 保修范围

数码产品保修 12 个月，凭订单号即可送修。进水和摔坏不在保修范围内。

## 驿站存放

包裹在驿站存放超过 5 天会被退回。
`;
export const QUESTION = '数码产品保修范围是什么';
export const ANSWER = '数码产品保修一年，凭订单号就能送修。';
/** Only the quoted source says it this way. */
export const QUOTE = '保修 12 个月';

export const FILES = {
  'knowledge/policy.md': POLICY,
  'knowledge/faq.csv': '问题,答案\n你们发什么快递,默认发顺丰。\n可以货到付款吗,不支持货到付款。\n',
  'orders.csv': [
    'order_id,user_id,status,item,sku,quantity,amount,carrier,tracking_no,phone',
    'A1001,user_123,shipped,蓝牙耳机,EP01,1,199,顺丰,SF123456,13800000123',
    'A1002,user_123,paid,保温杯,TH01,1,89,,,13800000123',
    'B2001,user_456,shipped,运动鞋,SH01,1,259,中通,ZT778899,13800000456',
  ].join('\n'),
  'products.csv':
    'sku,name,category,price,stock,description,成本\nTH01,保温杯,家居,89,12,保温 12 小时，适合通勤,31.7\n',
};

export const commands = (...list) => JSON.stringify({ commands: list });

/** A model that finds every unsure message to be a question for the documents, and answers with `answer`. */
export const answering = (answer) => (request) =>
  request.job === 'understand'
    ? commands({ type: 'ask', topic: 'knowledge' })
    : typeof answer === 'function'
      ? answer(request)
      : answer;

/** A small shop with a stand-in model. `settings` is `shop.yaml`, or a function from the server to it. */
export async function startModelShop({ settings = {}, files = {}, env = undefined, ...serverOptions } = {}) {
  const model = await startModelServer({ reply: answering(ANSWER), ...serverOptions });
  const yaml = stringify(typeof settings === 'function' ? settings(model) : settings);
  const shop = await startShop({ files: { ...FILES, 'shop.yaml': yaml, ...files }, env: env ?? model.env });
  return {
    shop,
    model,
    calls: (job) => model.requests.filter((request) => request.job === job),
    trace: async (reply) => (await shop.admin('GET', `/api/traces/${reply.trace_id}`)).data,
    /** Ends the life of cached answers. */
    later: () => shop.clock.advance(11 * 60_000),
    async close() {
      await model.close();
      await shop.close();
    },
  };
}

/** Sends a message to the streaming route. `onToken` sees each token as it arrives. */
export async function streamChat(shop, message, onToken = (_token) => {}, user_id = 'user_123') {
  const response = await fetch(`${shop.url}/api/chat/stream`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-api-key': shop.options.env.XIAOER_API_KEY },
    body: JSON.stringify({ user_id, thread_id: crypto.randomUUID(), message }),
  });
  const tokens = [];
  let pending = '';
  let reply;
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    const lines = (pending + chunk).split('\n');
    pending = lines.pop();
    for (const event of lines.filter((line) => line.startsWith('data:')).map((line) => JSON.parse(line.slice(5)))) {
      if (event.type === 'token') onToken(tokens[tokens.push(event.content) - 1]);
      else reply = event.data;
    }
  }
  return { tokens, reply };
}
