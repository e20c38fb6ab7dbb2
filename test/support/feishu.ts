import assert from 'node:assert/strict';
import { createCipheriv, createHash, randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { acceptLongConnections } from './feishu-socket.js';
import { PNG } from './photo.js';
import { startPlatformServer } from './platform-server.js';

export const APP = {
  app_id: 'cli_0123456789abcdef',
  app_secret: 'test-feishu-app-secret',
  verification_token: 'test-verification-token',
  encrypt_key: 'test-encrypt-key',
};
export const BOT = { key: '@_user_1', name: '小二', id: { open_id: 'ou_bot' } };
const HOUR = 3_600_000;

/** The part of card JSON 2.0 that has no markup. */
const plainText = z.strictObject({ tag: z.literal('plain_text'), content: z.string().min(1) });
const button = z.strictObject({
  tag: z.literal('button'),
  type: z.enum(['primary', 'danger', 'default']),
  text: plainText,
  behaviors: z.tuple([
    z.union([
      z.strictObject({ type: z.literal('callback'), value: z.record(z.string(), z.string()) }),
      z.strictObject({ type: z.literal('open_url'), default_url: z.url() }),
    ]),
  ]),
});
const column = z.strictObject({ tag: z.literal('column'), width: z.string(), elements: z.array(button) });
const cardSchema = z.strictObject({
  schema: z.literal('2.0'),
  config: z.strictObject({ update_multi: z.literal(true) }),
  header: z.strictObject({ title: plainText, template: z.enum(['blue', 'orange', 'red', 'green', 'grey']) }),
  body: z.strictObject({
    elements: z.array(
      z.union([
        z.strictObject({ tag: z.literal('div'), text: plainText }),
        z.strictObject({ tag: z.literal('column_set'), columns: z.array(column).min(1) }),
      ]),
    ),
  }),
});

function readCard(card) {
  assert.ok(Buffer.byteLength(JSON.stringify(card)) <= 30_000);
  const { header, body } = cardSchema.parse(card);
  const buttons = body.elements.flatMap(({ columns = [] }) => columns.flatMap(({ elements }) => elements));
  return {
    text: [header.title, ...body.elements.flatMap(({ text }) => text ?? [])].map(({ content }) => content).join('\n'),
    buttons: Object.fromEntries(
      buttons.map(({ text, behaviors: [does] }) => [text.content, does.value ?? does.default_url]),
    ),
  };
}

export function encrypt(text, key = APP.encrypt_key) {
  const iv = randomBytes(16);
  const aes = createCipheriv('aes-256-cbc', createHash('sha256').update(key).digest(), iv);
  return Buffer.concat([iv, aes.update(text), aes.final()]).toString('base64');
}

/**
 * Feishu as one app meets it: the API, and events by webhook or long connection. Set `shop` to the running shop.
 * `faults` are for the next sends: an error code, or `lost` for a send that works but whose response never comes.
 */
export async function startFeishu({ connection = 'webhook', encrypted = true } = {}) {
  const now = () => feishu.shop.clock.now();
  const success = (more) => ({ body: { code: 0, msg: 'success', ...more } });
  const error = (code, status = 400, headers = {}) => ({
    status,
    headers,
    body: { code, msg: 'refused by the stand-in' },
  });
  const chats = new Map();
  let tokens = 0;
  let token;

  function send({ msg_type, content, uuid, receive_id, reply_in_thread, ...unknown }, replyTo) {
    assert.deepEqual(unknown, {});
    assert.ok(typeof content === 'string' && Buffer.byteLength(content) <= 150_000 && uuid.length <= 50);
    const chat = replyTo ? chats.get(replyTo) : receive_id;
    assert.match(chat, /^oc_/);
    const fault = feishu.faults.shift();
    if (fault === 99991400) return error(fault, 429, { 'x-ogw-ratelimit-reset': '40' });
    if (typeof fault === 'number') return error(fault);
    let message = feishu.sent.find((other) => other.uuid === uuid && other.at > now() - HOUR);
    if (!message) {
      const parsed = JSON.parse(content);
      const shown =
        msg_type === 'interactive' ? readCard(parsed) : z.strictObject({ text: z.string().min(1) }).parse(parsed);
      message = {
        id: `om_${randomBytes(8).toString('hex')}`,
        chat,
        replyTo,
        inThread: reply_in_thread,
        uuid,
        at: now(),
        ...shown,
      };
      feishu.sent.push(message);
      chats.set(message.id, chat);
    }
    return fault === 'lost' ? { status: 504, body: null } : success({ data: { message_id: message.id } });
  }

  const server = await startPlatformServer(({ method, url, headers, json }) => {
    const call = `${method} ${url.replace('/open-apis', '')}`;
    if (call === 'POST /callback/ws/endpoint') return socket.endpoint(json);
    if (call === 'POST /auth/v3/tenant_access_token/internal') {
      if (json.app_id !== APP.app_id || json.app_secret !== APP.app_secret) return error(10014, 200);
      token ??= `t-feishu-access-${++tokens}`;
      return success({ tenant_access_token: token, expire: 7200 });
    }
    if (headers.authorization !== `Bearer ${token}`) return error(99991663);
    if (call === 'GET /bot/v3/info') return success({ bot: BOT.id });
    if (call === 'POST /im/v1/messages?receive_id_type=chat_id') return send(json, undefined);
    const [, id, rest] = /^\w+ \/im\/v1\/messages\/(om_\w+)(.*)$/.exec(call);
    assert.ok(chats.has(id), 'no such message');
    if (method === 'POST' && rest === '/reply') return send(json, id);
    if (method === 'GET') return rest === '/resources/img_photo-1?type=image' ? { body: PNG } : error(234003);
    assert.deepEqual([method, rest], ['PATCH', '']);
    const card = feishu.sent.find((message) => message.id === id);
    if (card.at < now() - 14 * 24 * HOUR) return error(230031);
    Object.assign(card, readCard(JSON.parse(json.content)));
    return success({});
  });
  const socket = acceptLongConnections(server, APP);

  const envelope = (event_type, event, time = now()) => ({
    schema: '2.0',
    header: {
      event_id: randomUUID(),
      event_type,
      // Card callbacks count in microseconds.
      create_time: `${time}${event_type.startsWith('card') ? '000' : ''}`,
      token: APP.verification_token,
      app_id: APP.app_id,
      tenant_key: 'tenant',
    },
    event,
  });

  const feishu = {
    ...server,
    shop: undefined,
    socket,
    settings: { ...APP, encrypt_key: encrypted ? APP.encrypt_key : undefined, connection, api_url: server.url },
    faults: [],
    sent: [],
    heardIn: (chat) => feishu.sent.filter((message) => message.chat === chat).map(({ text }) => text),
    revokeToken() {
      token = undefined;
    },
    async close() {
      socket.drop();
      await server.close();
    },

    /** A message event. Without a `chat_id` it is in the user's direct chat, `oc_<open id>`. */
    message(open_id, content, { sender_type = 'user', ...fields } = {}) {
      const message = {
        message_id: `om_${randomBytes(8).toString('hex')}`,
        create_time: String(now()),
        chat_id: `oc_${open_id}`,
        chat_type: fields.chat_id ? 'group' : 'p2p',
        message_type: 'text',
        content: JSON.stringify(typeof content === 'string' ? { text: content } : content),
        ...fields,
      };
      chats.set(message.message_id, message.chat_id);
      return { sender: { sender_id: { open_id }, sender_type }, message };
    },
    envelope: (event, time = now()) => envelope('im.message.receive_v1', event, time),

    /** The webhook request for a body, signed at `time`. The spaces would not survive being parsed and written again. */
    request(plain, time = now()) {
      if (!encrypted) return { headers: {}, body: JSON.stringify(plain) };
      const body = `{ "encrypt": "${encrypt(JSON.stringify(plain))}" }`;
      const [timestamp, nonce] = [String(Math.floor(time / 1000)), randomUUID()];
      const signature = createHash('sha256')
        .update(timestamp + nonce + APP.encrypt_key + body)
        .digest('hex');
      const headers = {
        'x-lark-request-timestamp': timestamp,
        'x-lark-request-nonce': nonce,
        'x-lark-signature': signature,
      };
      return { headers, body };
    },
    post({ headers, body }) {
      const url = `${feishu.shop.url}/channels/${feishu.shop.app.shops[0].id}/feishu`;
      return fetch(url, { method: 'POST', headers: { 'content-type': 'application/json', ...headers }, body });
    },
    async push(plain) {
      if (connection === 'long') return socket.push(plain);
      const response = await feishu.post(feishu.request(plain));
      assert.equal(response.status, 200);
      return response.json();
    },
    /** Each delivery has a new `event_id`. */
    deliver: (event) => feishu.push(feishu.envelope(event)),
    say: (open_id, content, fields = {}) => feishu.deliver(feishu.message(open_id, content, fields)),

    /** Presses a button, and gives the toast. `card` may be a copy from before the card changed. */
    async press(open_id, card, label, open_chat_id = card.chat) {
      const action = { tag: 'button', value: card.buttons[label] };
      assert.ok(action.value, `no button ${label} in ${JSON.stringify(card)}`);
      const event = {
        operator: { open_id },
        token: 'c-update',
        action,
        context: { open_message_id: card.id, open_chat_id },
      };
      const response = await feishu.push(envelope('card.action.trigger', event));
      if (response.card) {
        assert.equal(response.card.type, 'raw');
        Object.assign(
          feishu.sent.find(({ id }) => id === card.id),
          readCard(response.card.data),
        );
      }
      return z
        .strictObject({ type: z.enum(['info', 'success', 'warning', 'error']), content: z.string() })
        .parse(response.toast);
    },
  };
  return feishu;
}
