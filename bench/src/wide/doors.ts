import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { decrypt, encrypt, getSignature } from '@wecom/crypto';
import { SignJWT } from 'jose';
import { API_KEY, type System } from '../system.js';

/** Signs a customer in, and gives how to send their messages and get the replies. */
export type Door = (system: System, userId: string) => Promise<(message: string) => Promise<string>>;

export const JWT_SECRET = 'a-bench-secret-of-thirty-two-bytes';
const WECHAT = { app_id: 'wx0123456789abcdef', token: 'bench', aes_key: 'A'.repeat(43) };
const FEISHU = { app_id: 'cli_0123456789abcdef', app_secret: 'bench', verification_token: 'bench' };

const overApi =
  (streamed: boolean): Door =>
  async (system, user_id) =>
  async (message) =>
    (await system.chat({ user_id, thread_id: user_id, message }, streamed)).answer;

const widget: Door = async (system, userId) => {
  const token = await new SignJWT({ sub: userId })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('1h')
    .sign(Buffer.from(JWT_SECRET));
  return async (message) => (await system.chat({ thread_id: userId, message }, true, token)).answer;
};

/** A platform's user becomes the shop's customer by pasting a link code. */
function linked(send: (system: System, sender: string, message: string) => Promise<string>): Door {
  return async (system, user_id) => {
    const { code } = await system.call<{ code: string }>('/api/link-codes', { user_id }, API_KEY);
    await send(system, user_id, code);
    return (message) => send(system, user_id, message);
  };
}

const wechat = linked(async (system, sender, message) => {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const fields = {
    ToUserName: 'gh_bench',
    FromUserName: sender,
    CreateTime: timestamp,
    MsgType: 'text',
    Content: message,
    MsgId: process.hrtime.bigint(),
  };
  const sealed = encrypt(
    WECHAT.aes_key,
    `<xml>${Object.entries(fields)
      .map(([name, value]) => `<${name}>${value}</${name}>`)
      .join('')}</xml>`,
    WECHAT.app_id,
  );
  const query = new URLSearchParams({
    timestamp,
    nonce: '1',
    encrypt_type: 'aes',
    msg_signature: getSignature(WECHAT.token, timestamp, '1', sealed),
  });
  const reply = await system.post(
    `/channels/wide/wechat?${query}`,
    `<xml><Encrypt>${sealed}</Encrypt></xml>`,
    'text/xml',
  );
  return decrypt(WECHAT.aes_key, /<Encrypt>(?:<!\[CDATA\[)?([^<\]]+)/.exec(reply)?.[1] ?? '').message;
});

/** Every way in, with the `shop.yaml` that opens them. Feishu's replies arrive at a loopback stand-in. */
export async function openDoors(): Promise<{ doors: Record<string, Door>; settings: object; close(): void }> {
  const heard = new EventEmitter();
  const platform = createServer(async (request, response) => {
    const { content } = (await json(request)) as { content?: string };
    response.setHeader('content-type', 'application/json');
    response.end(
      JSON.stringify({
        code: 0,
        tenant_access_token: 'bench',
        expire: 7200,
        data: { message_id: `om_${randomUUID()}` },
      }),
    );
    if (content) heard.emit('reply', content);
  });
  await once(platform.listen(0, '127.0.0.1'), 'listening');
  const api_url = `http://127.0.0.1:${(platform.address() as AddressInfo).port}`;

  const feishu = linked(async (system, sender, text) => {
    const create_time = String(Date.now());
    const header = {
      event_id: randomUUID(),
      event_type: 'im.message.receive_v1',
      create_time,
      token: FEISHU.verification_token,
      app_id: FEISHU.app_id,
    };
    const message = {
      message_id: `om_${randomUUID()}`,
      create_time,
      chat_id: `oc_${sender}`,
      chat_type: 'p2p',
      message_type: 'text',
      content: JSON.stringify({ text }),
    };
    const event = { sender: { sender_id: { open_id: `ou_${sender}` }, sender_type: 'user' }, message };
    const reply = once(heard, 'reply', { signal: AbortSignal.timeout(30_000) });
    await system.post('/channels/wide/feishu', JSON.stringify({ schema: '2.0', header, event }), 'application/json');
    return (await reply)[0];
  });
  return {
    doors: { API: overApi(false), stream: overApi(true), widget, WeChat: wechat, Feishu: feishu },
    settings: {
      id: 'wide',
      widget: { limits: { per_address: 100_000 } },
      channels: { wechat: { ...WECHAT, api_url }, feishu: { ...FEISHU, api_url } },
    },
    close: () => platform.close().closeAllConnections(),
  };
}
