import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startShop } from '../test/support/shop.js';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const files = {
  'shop.yaml': 'language: en',
  'knowledge/faq.csv': 'question,answer\nIs it waterproof,Yes.\nHow loud is it,Quiet.\nWhere is your warehouse,Leeds.',
};

let cache;
const mirrorRequests = [];
const emptyMirror = createServer((request, response) => {
  mirrorRequests.push(request.url);
  response.writeHead(404).end();
});
beforeAll(async () => {
  cache = await mkdtemp(join(tmpdir(), 'xiaoer-cache-'));
  await new Promise((resolve) => emptyMirror.listen(0, '127.0.0.1', resolve));
});
afterAll(async () => {
  emptyMirror.close();
  await rm(cache, { recursive: true });
});

async function run(env) {
  const shop = await startShop({ files, env: { XDG_CACHE_HOME: cache, XIAOER_EMBEDDING: undefined, ...env } });
  try {
    const { knowledge, encoder } = shop.app.shops[0];
    await knowledge.settled();
    const [hit] = (await knowledge.search('Does the motor make a lot of noise')).hits;
    return { state: knowledge.encoderState, id: encoder.id, title: hit.title, announced: shop.announced.join('\n') };
  } finally {
    await shop.close();
  }
}

test('the default English model downloads with progress, then loads from the cache and from a folder', async () => {
  const mirror = { HF_ENDPOINT: `http://127.0.0.1:${emptyMirror.address().port}` };
  expect(await run(mirror)).toMatchObject({ state: 'failed', announced: expect.stringContaining('words alone') });
  expect(mirrorRequests.splice(0)[0]).toContain(`/${MODEL}/resolve/main/`);

  const downloaded = await run({ HF_ENDPOINT: process.env.HF_ENDPOINT });
  expect(downloaded).toMatchObject({
    state: 'ready',
    title: 'How loud is it',
    announced: expect.stringMatching(/100% of \d+ MB/),
  });

  const same = { state: 'ready', id: downloaded.id, title: 'How loud is it' };
  expect(await run(mirror)).toMatchObject(same);
  expect(await run({ ...mirror, XIAOER_EMBEDDING: join(cache, 'xiaoer', 'models', MODEL) })).toMatchObject(same);
  expect(mirrorRequests).toEqual([]);
});
