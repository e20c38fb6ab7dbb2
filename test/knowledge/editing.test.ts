import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createKnowledge } from '../../src/knowledge/knowledge.js';
import { ADMIN_KEY, startShop } from '../support/shop.js';

let shop;
beforeAll(async () => {
  shop = await startShop({ files: { 'knowledge/faq.csv': '问题,答案\n保修期多久,保修一年。' } });
});
afterAll(() => shop.close());

const ENTRIES = '/api/knowledge/entries';
async function answerTo(query) {
  const { decision, hits } = (await shop.admin('POST', '/api/knowledge/search', { query })).data;
  return decision === 'answer' ? hits[0].text : undefined;
}
async function upload(query, body) {
  const response = await fetch(`${shop.url}/api/knowledge/files?${query}`, {
    method: 'POST',
    body,
    headers: { 'x-api-key': ADMIN_KEY },
  });
  return { status: response.status, ...(await response.json()) };
}

test('an entry is added, edited and deleted, and another copy of the index follows', async () => {
  const [running] = shop.app.shops;
  const replica = createKnowledge(running, running.encoder);
  await replica.load();
  const { data } = await shop.admin('POST', ENTRIES, { question: '有停车位吗', answer: '有。' });
  expect(await answerTo('有没有停车位')).toBe('有。');
  await vi.waitFor(() => expect(replica.pick(data.id, '')?.text).toBe('有。'), 30_000);
  await replica.close();

  await shop.admin('PUT', `${ENTRIES}/${data.id}`, { question: '有停车位吗', answer: '没有。' });
  expect(await answerTo('有没有停车位')).toBe('没有。');
  const first = (await shop.admin('GET', `${ENTRIES}?limit=1`)).data;
  const second = (await shop.admin('GET', `${ENTRIES}?limit=1&cursor=${first.next_cursor}`)).data;
  expect([...first.items, ...second.items].map(({ editable }) => editable)).toEqual([false, true]);
  expect((await shop.admin('GET', `${ENTRIES}?q=停车`)).data.items).toMatchObject([{ id: data.id }]);

  await shop.admin('DELETE', `${ENTRIES}/${data.id}`);
  expect(await answerTo('有没有停车位')).toBeUndefined();
  expect((await shop.admin('DELETE', `${ENTRIES}/${data.id}`)).status).toBe(404);
});

test('a folder entry takes more wordings, and cannot be edited or shadowed', async () => {
  const [{ id }] = (await shop.admin('GET', ENTRIES)).data.items;
  const draft = { question: '保修期多久？', answer: '两年。' };
  for (const [method, path] of [
    ['POST', ENTRIES],
    ['PUT', `${ENTRIES}/${id}`],
    ['DELETE', `${ENTRIES}/${id}`],
  ]) {
    expect(await shop.admin(method, path, draft)).toMatchObject({
      status: 409,
      message: expect.stringContaining('knowledge/faq.csv'),
    });
  }
  expect(await answerTo('出了毛病管不管')).toBeUndefined();
  const { data } = await shop.admin('POST', `${ENTRIES}/${id}/wordings`, { wordings: ['出了毛病管不管'] });
  expect(data).toMatchObject({ similar: [], added: ['出了毛病管不管'] });
  expect(await answerTo('出了毛病你们管不管')).toBe('保修一年。');
});

test('an upload is served, outlives a bad replacement and a restart, and is deleted', async () => {
  const text = '# 寄存\n行李可以免费寄存三天。';
  const { data } = await upload('name=store.md', text);
  expect((await upload('name=store.md', text)).status).toBe(409);
  expect(await upload('name=store.md&replace=true', ' ')).toMatchObject({
    status: 400,
    message: 'uploads/store.md: it holds no text',
  });
  await shop.restart();
  expect(await answerTo('行李能寄存多久')).toBe('行李可以免费寄存三天。');
  expect((await shop.admin('GET', '/api/knowledge/files')).data.items).toMatchObject([
    { id: null, entries: 1 },
    { id: data.id, chunks: 1 },
  ]);
  await shop.admin('DELETE', `/api/knowledge/files/${data.id}`);
  expect(await answerTo('行李能寄存多久')).toBeUndefined();
});

test('bad input names its field, and the shop’s API key is refused', async () => {
  expect(await shop.admin('POST', ENTRIES, { question: '问', answer: ' ' })).toMatchObject({
    status: 400,
    message: expect.stringContaining('answer'),
  });
  expect((await upload('name=../a.md', '文。')).status).toBe(400);
  expect((await shop.api('POST', '/api/knowledge/search', { query: '保修' })).status).toBe(403);
});
