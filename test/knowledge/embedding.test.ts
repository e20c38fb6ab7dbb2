import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readLanguageFile } from '../../src/core/language.js';
import { EmbeddingQueue, MOST_QUERIES } from '../../src/models/encoder/queue.js';
import { normalize } from '../../src/text/normalize.js';
import { startShop, writeFiles } from '../support/shop.js';

// The stand-in gives paraphrases one vector, and any other two texts unrelated ones.
const PAIRS = [...readLanguageFile('zh', 'paraphrases.yaml'), ['保修期多久', '出了毛病管不管']];
const MEANINGS = new Map(PAIRS.map((pair) => pair.map(normalize).reverse()));
const endpoint = { seen: [], held: Promise.resolve(), down: false };

/** Enforces the strictest documented limits: ten strings a call, none empty, floats asked for by name. */
const server = createServer(async (request, response) => {
  const { model, input, encoding_format } = await json(request);
  const send = (status, body) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  if (request.headers.authorization !== 'Bearer secret' || endpoint.down)
    return send(401, { error: { message: 'bad key' } });
  const valid =
    request.url === '/v1/embeddings' && encoding_format === 'float' && input.length <= 10 && input.every(Boolean);
  if (!valid) return send(400, { error: { message: 'invalid request' } });
  await endpoint.held;
  endpoint.seen.push(...input);
  const vectorOf = (text) =>
    [
      ...createHash('sha512')
        .update(model + (MEANINGS.get(text) ?? text))
        .digest(),
    ].map((byte) => byte - 127.5);
  send(200, { data: input.map((text, index) => ({ index, embedding: vectorOf(text) })).reverse() });
});

const FAQ = '问题,答案\n保修期多久,保修一年。\n可以开发票吗,可以。\n仓库在哪里,在杭州。';
const settings = (model) =>
  `embedding: { url: "http://127.0.0.1:${server.address().port}/v1", key: secret, model: ${model} }`;
let shop;
beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const files = {
    'shop.yaml': settings('first'),
    'knowledge/faq.csv': FAQ,
    'knowledge/a.md': '# 甲\n寄存三天。\n# 乙\n寄存五天。',
  };
  shop = await startShop({ files, env: { XIAOER_EMBEDDING: undefined } });
  await knowledge().settled();
});
afterAll(async () => {
  await shop.close();
  server.close();
});

const knowledge = () => shop.app.shops[0].knowledge;
const first = async (query) => (await knowledge().search(query)).hits[0];
const health = async () => (await shop.request('GET', '/health')).encoder;

test('a question that shares no word with its entry is found by meaning', async () => {
  expect(await health()).toBe('ready');
  expect((await first('出了毛病管不管')).title).toBe('保修期多久');
});

test('an edit embeds only what changed', async () => {
  endpoint.seen = [];
  await writeFiles(shop.folder, { 'knowledge/a.md': '# 甲\n寄存三天。\n# 乙\n寄存九天。' });
  await knowledge().load();
  await knowledge().settled();
  expect(endpoint.seen.filter((text) => /寄存|仓库在哪里$/.test(text))).toEqual(['乙 寄存九天。']);
});

test('with another encoder of the same size, words serve meanwhile and no old vector is used', async () => {
  const hold = {};
  endpoint.held = new Promise((resolve) => Object.assign(hold, { resolve }));
  await writeFiles(shop.folder, { 'shop.yaml': settings('second') });
  await shop.restart();
  expect(await health()).toBe('loading');
  expect((await first('质保多久')).title).toBe('保修期多久');

  hold.resolve();
  await knowledge().settled();
  expect((await first('出了毛病管不管')).title).toBe('保修期多久');
  const stored = await shop.app.store.db.selectFrom('knowledge_vectors').select('encoder').distinct().execute();
  expect(stored).toEqual([{ encoder: expect.stringMatching(/^second@/) }]);
});

test('when the endpoint fails, words alone serve, and a start says so', async () => {
  endpoint.down = true;
  expect((await first('能开票吗')).title).toBe('可以开发票吗');
  await shop.restart();
  await knowledge().settled();
  expect(await health()).toBe('failed');
  expect(shop.announced.join()).toMatch(/could not be loaded.*words alone.*bad key/);
});

test('queries are batched, and go ahead of waiting bulk work', async () => {
  const calls = [];
  const queue = new EmbeddingQueue({
    batch: 2,
    lanes: 1,
    async embed(texts) {
      calls.push(texts.join(''));
      return texts;
    },
  });
  const asked = [...'abcXY'].map((text) => queue.embed(text, text < 'a' ? 'query' : 'bulk'));
  expect((await Promise.all(asked)).join('')).toBe('abcXY');
  expect(calls).toEqual(['XY', 'ab', 'c']);
});

test('a local model is not made to pad short messages to a long one', async () => {
  const batches = [];
  const embed = async (texts) => {
    batches.push(texts);
    return texts.map(({ length }) => Float32Array.of(length));
  };
  const queue = new EmbeddingQueue({ fingerprint: '', batch: 32, lanes: 1, embed });
  const texts = ['包邮吗', '长'.repeat(200), '有发票吗'];
  const vectors = await Promise.all(texts.map((text) => queue.embed(text, 'query')));
  expect(vectors.map(([length]) => length)).toEqual([3, 200, 4]);
  expect(batches).toEqual([[texts[0], texts[2]], [texts[1]]]);
});

test('past a full queue a query is refused at once, and the ones in it are served', async () => {
  const queue = new EmbeddingQueue({ batch: 32, lanes: 1, embed: async (texts) => texts });
  const waiting = Array.from({ length: MOST_QUERIES }, () => queue.embed('包邮吗', 'query'));
  await expect(queue.embed('再来一个', 'query')).rejects.toThrow('busy');
  expect(await Promise.all(waiting)).toHaveLength(MOST_QUERIES);
  expect(await queue.embed('再来一个', 'query')).toBe('再来一个');
});
