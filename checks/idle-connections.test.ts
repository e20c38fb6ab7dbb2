import { expect, test, vi } from 'vitest';
import { asCustomer } from '../test/support/credentials.js';
import { listen } from '../test/support/events.js';
import { startShop } from '../test/support/shop.js';

const CONNECTIONS = 2000;

test('2,000 idle widgets fit in one server, a message reaches only its own, and shutdown ends them all', async () => {
  const shop = await startShop();
  const streams = [];
  try {
    for (let first = 0; first < CONNECTIONS; first += 100) {
      const open = async (_, index) =>
        listen(`${shop.url}/api/threads/web:widget/events`, { headers: await asCustomer(`user-${first + index}`) });
      streams.push(...(await Promise.all(Array.from({ length: 100 }, open))));
    }
    const withEvents = (count) => streams.flatMap(({ events }, index) => (events.length >= count ? index : []));
    await vi.waitFor(() => expect(withEvents(1)).toHaveLength(CONNECTIONS), { timeout: 60_000 });
    await shop.request('POST', '/api/chat', { thread_id: 'web:widget', message: '你好' }, await asCustomer('user-7'));
    await vi.waitFor(() => expect(withEvents(2)).toEqual([7]), { timeout: 20_000 });
  } finally {
    await shop.close();
  }
  await Promise.all(streams.map((stream) => stream.ended));
});
