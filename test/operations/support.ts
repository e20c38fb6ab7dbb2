import { addDays, startOf, weekOf } from '../../src/operations/figures/calendar.js';

export const FAQ = [
  '问题,相似问,答案',
  '多少钱包邮,,满 59 元包邮。',
  '你们发什么快递,,默认发中通。',
  '可以开发票吗,,可以开电子发票。',
  '积分怎么用,,100 积分抵 1 元。',
].join('\n');

export const ORDERS = [
  'order_id,user_id,status,item,sku,quantity,amount,created_at,delivered_at',
  'A1001,ann,delivered,台灯,LP01,1,129,today-8,today-5',
  'A1002,bob,delivered,雨伞,UM01,1,49,today-8,today-5',
].join('\n');

export const FILES = { 'shop.yaml': 'name: 小店\n', 'knowledge/faq.csv': FAQ, 'orders.csv': ORDERS };

/** Moves the clock to the midnight that begins next week in Shanghai, and gives that Monday. */
export function goToNextWeek(shop) {
  const monday = addDays(weekOf(shop.clock.now(), 'Asia/Shanghai'), 7);
  shop.clock.set(startOf(monday, 'Asia/Shanghai'));
  return monday;
}

/** Staff calls that give the data, and throw on anything but success. */
export function staffOf(shop) {
  const call =
    (method) =>
    async (path, body = undefined) => {
      const reply = await shop.admin(method, `/api/${path}`, body);
      if (reply.status !== 200) throw new Error(`${method} ${path}: ${reply.status} ${reply.message}`);
      return reply.data;
    };
  return { get: call('GET'), post: call('POST'), put: call('PUT'), delete: call('DELETE') };
}

export const thumb = (shop, reply, direction, comment = undefined) =>
  shop.api('POST', '/api/feedback', { trace_id: reply.trace_id, thumb: direction, comment });
