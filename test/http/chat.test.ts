import { SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { DAY, HOUR } from '../../src/core/clock.js';
import { LARGEST_PHOTO } from '../../src/threads/attachments.js';
import { postMessage } from '../../src/threads/messages.js';
import { asCustomer, asVisitor, bearer, signCustomer, startReplica } from '../support/credentials.js';
import { listen } from '../support/events.js';
import { PNG } from '../support/photo.js';
import { ADMIN_KEY, API_KEY, JWT_SECRET, startShop } from '../support/shop.js';

let shop;
beforeAll(async () => {
  shop = await startShop();
});
afterAll(() => shop.close());

const key = { 'x-api-key': API_KEY };
const json = { 'content-type': 'application/json' };
const rows = (table) => shop.app.store.db.selectFrom(table).selectAll().execute();
const say = (headers, thread_id, more = {}) =>
  shop.request('POST', '/api/chat', { thread_id, message: '你好', ...more }, headers);
const read = (headers, thread) => shop.request('GET', `/api/threads/${thread}/messages`, undefined, headers);
const follow = (headers, thread) => listen(`${shop.url}/api/threads/${thread}/events`, { headers });
const post = (id, text) =>
  shop.app.store.write((tx) => postMessage(tx, { shop: 'shop', id }, { role: 'staff', text, author: 'lin' }));
const until = (check) => vi.waitFor(check, { timeout: 15_000, interval: 10 });
const erase = (userId, threadId) =>
  shop.app.store.write(async (tx) => {
    for (const set of shop.app.tableSets)
      await set.erase?.(tx, { shop: 'shop', userIds: [userId], threadIds: [threadId] });
  });

describe.each(['/api/chat', '/api/chat/stream'])('bad input to %s', (path) => {
  const good = { user_id: 'u', thread_id: 'bad-input', message: '你好' };
  test.each([
    ['bad JSON', '{"message":', /JSON/],
    ['no body', '', /body/],
    ['no user', { ...good, user_id: undefined }, /^user_id:/],
    ['no thread', { ...good, thread_id: undefined }, /^thread_id:/],
    ['no message', { ...good, message: undefined }, /^message:/],
    ['a blank message', { ...good, message: ' \n' }, /^message: must not be empty/],
    ['a long message', { ...good, message: '长'.repeat(4001) }, /^message: must be at most 4000/],
    ['a NUL', { ...good, message: 'a\0b' }, /^message:/],
    ['an unknown photo', { ...good, attachments: ['none'] }, /^attachments:/],
  ])('%s is named, and nothing is stored', async (_, body, cause) => {
    const before = [await rows('threads'), await rows('messages')];
    const response = await fetch(shop.url + path, {
      method: 'POST',
      headers: { ...key, ...json },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    expect(await response.json()).toEqual({ code: 400, message: expect.stringMatching(cause), data: null });
    expect(response.status).toBe(400);
    expect([await rows('threads'), await rows('messages')]).toEqual(before);
  });
});

test('a streamed reply is its tokens and then the stored answer, and a repeat is answered once', async () => {
  const body = { user_id: 'u', thread_id: 'streamed', message: '你好', message_id: 'm1' };
  const stream = await listen(`${shop.url}/api/chat/stream`, {
    method: 'POST',
    headers: { ...key, ...json },
    body: JSON.stringify(body),
  });
  await stream.ended;
  const done = stream.events.pop();
  expect(done.data.answer).not.toBe('');
  expect(stream.events.map((event) => event.content).join('')).toBe(done.data.answer);
  expect((await shop.api('POST', '/api/chat', body)).data).toEqual(done.data);
  expect((await read(key, 'streamed')).data.items).toHaveLength(2);
});

describe('tokens', () => {
  const signed = (claims, header = {}) =>
    new SignJWT(claims).setProtectedHeader({ alg: 'HS256', ...header }).sign(Buffer.from(JWT_SECRET));
  const exp = Math.floor((Date.now() + DAY) / 1000);

  test.each([
    ['expired', () => signCustomer('u', { expires: '-1m' }), /exp/],
    ['without exp', () => signed({ sub: 'u' }), /exp/],
    ['without sub', () => signed({ exp }), /sub/],
    ['with a number too large to be exact', () => signed({ sub: 2 ** 60, exp }), /sub/],
    ['under another secret', () => signCustomer('u', { secret: 'another' }), /signature/],
    ['under another algorithm', () => signed({ sub: 'u', exp }, { alg: 'HS512' }), /alg/],
    ['unsigned', () => new UnsecuredJWT({ sub: 'u', exp }).encode(), /token/],
    ['not a JWT', () => 'nonsense', /token/],
  ])('one that is %s is refused', async (_, token, cause) => {
    expect(await say(bearer(await token()), 't')).toMatchObject({ status: 401, message: expect.stringMatching(cause) });
  });

  test('a token speaks only for its own user', async () => {
    expect((await say(await asCustomer('ann'), 't', { user_id: 'bob' })).status).toBe(403);
    const { thread_id } = (await say(bearer(await signed({ sub: 42, exp })), 't')).data;
    expect((await rows('threads')).find(({ id }) => id === thread_id).user_id).toBe('42');
  });

  test('a visitor is never trusted as a customer', async () => {
    const { thread_id } = (await say(await asVisitor(shop), 'visit')).data;
    expect((await rows('threads')).find(({ id }) => id === thread_id).user_id).toMatch(/^visitor:/);
    const message = (await rows('messages')).find((row) => row.thread_id === thread_id && row.role === 'customer');
    expect(JSON.parse(message.extras).trust).toBe('visitor');
  });
});

describe('thread ownership', () => {
  test("nobody else can write to, read, follow or rate a user's thread", async () => {
    const own = (await say(await asCustomer('ann'), 'private')).data.thread_id;
    await say(key, 'from-server', { user_id: 'ann' });
    for (const thread of [own, 'from-server']) {
      expect((await say(key, thread, { user_id: 'bob' })).status).toBe(403);
      for (const other of [await asCustomer('bob'), await asVisitor(shop)]) {
        expect((await say(other, thread)).status).toBe(403);
        for (const part of ['messages', 'events', 'feedback'])
          expect((await shop.request('GET', `/api/threads/${thread}/${part}`, undefined, other)).status).toBe(403);
        expect((await shop.request('POST', `/api/threads/${thread}/rating`, { score: 1 }, other)).status).toBe(403);
      }
      expect((await read(await asCustomer('ann'), thread)).data.items).toHaveLength(2);
    }
  });

  test("a signed-in customer's thread keeps its name for the shop and staff, unless it has a colon", async () => {
    const [ann, bob] = [await asCustomer('ann'), await asCustomer('bob')];
    expect((await say(ann, 'plain')).data.thread_id).toBe('plain');
    expect((await read(key, 'plain')).data.items).toHaveLength(2);
    expect((await say(bob, 'plain')).status).toBe(403);
    const ids = [(await say(ann, 'feishu:x')).data.thread_id, (await say(bob, 'feishu:x')).data.thread_id];
    expect(new Set([...ids, 'feishu:x']).size).toBe(3);
  });

  test('a browser cannot take, or listen on, an id that someone else uses later', async () => {
    const squatter = await asVisitor(shop);
    const stream = await follow(squatter, 'wechat:later');
    await say(squatter, 'wechat:later', { message: 'mine' });
    expect((await say(key, 'wechat:later', { user_id: 'ann', message: 'secret' })).status).toBe(200);
    await say(squatter, 'wechat:later', { message: 'again' });
    await until(() => expect(JSON.stringify(stream.events)).toContain('again'));
    expect(JSON.stringify([stream.events, await read(squatter, 'wechat:later')])).not.toContain('secret');
    stream.close();
  });

  test('the name that a browser chose and the id that it got are one thread, always of the web channel', async () => {
    const ann = await asCustomer('ann');
    const { thread_id } = (await say(ann, 'named', { channel: 'api' })).data;
    expect((await say(ann, thread_id)).data.thread_id).toBe(thread_id);
    expect((await read(ann, 'named')).data.items).toHaveLength(4);
    expect((await rows('threads')).find(({ id }) => id === thread_id).channel).toBe('web');

    await say(key, 'on-api', { user_id: 'ann' });
    await say(key, 'on-web', { user_id: 'ann', channel: 'web' });
    expect((await say(ann, 'on-api')).status).toBe(403);
    expect((await say(ann, 'on-web')).data.thread_id).toBe('on-web');
  });
});

describe('live events', () => {
  test('history comes first, then each message, and a new connection resumes after the last', async () => {
    const ann = await asCustomer('ann');
    const { thread_id } = (await say(ann, 'live')).data;
    const first = await follow(ann, 'live');
    await until(() => expect(first.events[0].items).toHaveLength(2));
    await post(thread_id, 'one');
    await until(() => expect(first.events[1].data).toMatchObject({ role: 'staff', text: 'one', author: null }));
    first.close();

    const missed = Array.from({ length: 105 }, (_, index) => `missed ${index}`);
    for (const text of missed) await post(thread_id, text);
    const second = await follow({ ...ann, 'last-event-id': first.lastId }, 'live');
    await until(() => expect(second.events.map((event) => event.data.text)).toEqual(missed));
    second.close();
  });

  // Only PostgreSQL carries events between servers.
  test.runIf(process.env.TEST_DATABASE_URL)('a turn on one replica reaches a connection on another', async () => {
    const ann = await asCustomer('ann');
    const stream = await follow(ann, 'across');
    await until(() => expect(stream.events).toHaveLength(1));
    const replica = await startReplica(shop);
    const { data } = await replica.request('POST', '/api/chat', { thread_id: 'across', message: '你好' }, ann);
    await replica.close();
    await until(() => expect(JSON.stringify(stream.events)).toContain(data.trace_id));
    stream.close();
  });

  test('resuming a thread that was erased meanwhile empties the history', async () => {
    const gone = await asCustomer('gone');
    const { thread_id } = (await say(gone, 'gone')).data;
    const first = await follow(gone, 'gone');
    await until(() => expect(first.lastId).toBeDefined());
    first.close();
    await erase('gone', thread_id);
    const second = await follow({ ...gone, 'last-event-id': first.lastId }, 'gone');
    await until(() => expect(second.events).toEqual([{ type: 'history', items: [] }]));
    second.close();
  });

  test('nothing is pushed once the token has expired', async () => {
    const brief = await asCustomer('ann', { expires: '30m' });
    const { thread_id } = (await say(brief, 'brief')).data;
    const stream = await follow(brief, 'brief');
    await until(() => expect(stream.events).toHaveLength(1));
    shop.clock.advance(HOUR);
    await post(thread_id, 'too late');
    await stream.ended;
    expect(stream.events).toHaveLength(1);
  });

  test('one thread takes twenty connections, and closing the server ends them', async () => {
    const ann = await asCustomer('ann');
    const streams = await Promise.all(Array.from({ length: 21 }, () => follow(ann, 'crowd')));
    expect(streams.map(({ response }) => response.status).sort()).toEqual([...Array(20).fill(200), 429]);
    await shop.restart();
    await Promise.all(streams.map((stream) => stream.ended));
  });
});

describe('feedback', () => {
  test('a thumb is kept once for each reply, and only from its reader', async () => {
    const ann = await asCustomer('ann');
    const { trace_id } = (await say(ann, 'thumbs')).data;
    const give = (headers, body) => shop.request('POST', '/api/feedback', { trace_id, ...body }, headers);
    await give(key, { thumb: 'up' });
    await give(ann, { thumb: 'down', comment: '答非所问' });
    expect((await give(await asCustomer('bob'), { thumb: 'up' })).status).toBe(404);
    expect((await shop.request('GET', '/api/threads/thumbs/feedback', undefined, ann)).data.items).toMatchObject([
      { kind: 'reply', subject: trace_id, score: 1, comment: '答非所问' },
    ]);
  });

  test('a ticket can be rated once it has closed, and erasure takes the rating', async () => {
    const cai = await asCustomer('cai');
    const { ticket_id, thread_id } = (await say(cai, 'rated', { message: '我要人工客服' })).data;
    const rate = (score) => shop.request('POST', '/api/threads/rated/rating', { score }, cai);
    expect((await rate(4)).status).toBe(409);
    await shop.admin('POST', `/api/tickets/${ticket_id}/close`);
    expect((await rate(6)).status).toBe(400);
    expect((await rate(4)).data).toMatchObject({ kind: 'ticket', subject: ticket_id, score: 4 });
    await erase('cai', thread_id);
    expect((await rows('feedback')).map((row) => row.user_id)).not.toContain('cai');
  });
});

describe('photos', () => {
  const upload = async (headers, body, type = 'image/png') =>
    (
      await fetch(`${shop.url}/api/attachments`, {
        method: 'POST',
        headers: { ...headers, 'content-type': type },
        body,
      })
    ).json();
  const download = (headers, id) => fetch(`${shop.url}/api/attachments/${id}`, { headers });

  test('a photo joins a message, reaches only its sender and staff, and goes with erasure', async () => {
    const [dan, bob] = [await asCustomer('dan'), await asCustomer('bob')];
    const { id } = (await upload(dan, PNG, 'text/html')).data;
    const { thread_id } = (await say(dan, 'photo', { message: '', attachments: [id] })).data;
    expect((await read(dan, 'photo')).data.items[0].attachments).toEqual([{ type: 'image', id }]);
    for (const headers of [dan, { 'x-api-key': ADMIN_KEY }]) {
      const response = await download(headers, id);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'content-type': 'image/png',
        'x-content-type-options': 'nosniff',
        'content-security-policy': expect.stringContaining('sandbox'),
      });
      expect(Buffer.from(await response.arrayBuffer())).toEqual(PNG);
    }
    expect((await download(bob, id)).status).toBe(404);
    expect((await say(bob, 'borrowed', { attachments: [id] })).status).toBe(400);
    await erase('dan', thread_id);
    expect((await download(dan, id)).status).toBe(404);
  });

  test('what is not an image, or is too large, is refused and not stored', async () => {
    const ann = await asCustomer('ann');
    for (const body of ['<svg xmlns="http://www.w3.org/2000/svg"/>', ''])
      expect(await upload(ann, body)).toMatchObject({ code: 400, message: expect.stringMatching(/^photo:/) });
    const large = await shop.server.inject({
      method: 'POST',
      url: '/api/attachments',
      headers: { ...ann, 'content-type': 'image/png' },
      payload: Buffer.concat([PNG, Buffer.alloc(LARGEST_PHOTO)]),
    });
    expect(large.statusCode).toBe(413);
    expect((await upload(await asVisitor(shop), Buffer.concat([PNG, Buffer.alloc(2 ** 20)]))).code).toBe(413);
    expect(await rows('attachments')).toEqual([]);
  });
});
