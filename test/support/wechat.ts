import assert from 'node:assert/strict';
import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { XMLParser } from 'fast-xml-parser';
import { PNG } from './photo.js';
import { startPlatformServer } from './platform-server.js';

export const ACCOUNT = {
  app_id: 'wx0123456789abcdef',
  token: 'test-wechat-token',
  aes_key: 'abcdefghijklmnopqrstuvwxyz0123456789ABCDEFG',
  app_secret: 'test-wechat-app-secret',
};
const ORIGINAL_ID = 'gh_0123456789ab';
const HOUR = 3_600_000;

export const sign = (...values) => createHash('sha1').update(values.map(String).sort().join('')).digest('hex');
const parse = (xml) => new XMLParser({ parseTagValue: false, trimValues: false }).parse(xml, true).xml;
export const toXml = (fields) =>
  `<xml>${Object.entries(fields)
    .map(([name, value]) => `<${name}><![CDATA[${String(value).replaceAll(']]>', ']]]]><![CDATA[>')}]]></${name}>`)
    .join('\n')}</xml>`;

// Written from the platform's description, so that it shares no code with the product.
function cipher(create, aesKey, bytes) {
  const key = Buffer.from(`${aesKey}=`, 'base64');
  const aes = create('aes-256-cbc', key, key.subarray(0, 16)).setAutoPadding(false);
  return Buffer.concat([aes.update(bytes), aes.final()]);
}

export function encrypt(xml, { aes_key, app_id } = ACCOUNT) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(Buffer.byteLength(xml));
  const plain = Buffer.concat([randomBytes(16), length, Buffer.from(xml + app_id)]);
  const padding = 32 - (plain.length % 32);
  return cipher(createCipheriv, aes_key, Buffer.concat([plain, Buffer.alloc(padding, padding)])).toString('base64');
}

function decrypt(encrypted) {
  const padded = cipher(createDecipheriv, ACCOUNT.aes_key, Buffer.from(encrypted, 'base64'));
  const end = 20 + padded.readUInt32BE(16);
  assert.equal(padded.subarray(end, -padded.at(-1)).toString(), ACCOUNT.app_id);
  return padded.subarray(20, end).toString();
}

/**
 * WeChat as one Official Account meets it: the API with its tokens, allowances and limits, and the callbacks that it
 * sends. Set `shop` to the running shop. `faults` are for the next sends: an error code, or `lost` for a send
 * that works but whose response never comes.
 */
export async function startWechat({ safe = true, verified = true } = {}) {
  const allowances = new Map();
  const now = () => wechat.shop.clock.now();
  const error = (errcode) => ({ body: { errcode, errmsg: errcode ? 'refused by the stand-in' : 'ok' } });
  let tokens = 0;
  let token;
  let messages = 0n;

  async function send({ touser, msgtype, text, ...unknown }) {
    assert.deepEqual({ msgtype, unknown }, { msgtype: 'text', unknown: {} });
    assert.ok(text.content.trim() && text.content.isWellFormed());
    await wechat.beforeSend?.();
    const allowance = allowances.get(touser);
    const fault = wechat.faults.shift();
    if (typeof fault === 'number') return error(fault);
    if (Buffer.byteLength(text.content) > 2048) return error(45002);
    if (!allowance || allowance.until < now()) return error(45015);
    if (allowance.sends-- <= 0) return error(45047);
    wechat.delivered.push({ to: touser, text: text.content, by: 'push' });
    return fault === 'lost' ? { status: 504, body: null } : error(0);
  }

  const server = await startPlatformServer(({ method, path, query, json }) => {
    const call = `${method} ${path}`;
    wechat.calls.push(path.split('/').at(-1));
    if (call === 'POST /cgi-bin/stable_token') {
      assert.equal(json.grant_type, 'client_credential');
      if (json.appid !== ACCOUNT.app_id || json.secret !== ACCOUNT.app_secret) return error(40125);
      if (!token || json.force_refresh) token = `wechat-access-${++tokens}`;
      return { body: { access_token: token, expires_in: 7200 } };
    }
    if (query.get('access_token') !== token) return error(40001);
    if (!verified) return error(48001);
    if (call === 'POST /cgi-bin/message/custom/send') return send(json);
    assert.equal(call, 'GET /cgi-bin/media/get');
    const media = wechat.media.get(query.get('media_id'));
    return media ? { body: media } : error(40007);
  });

  const wechat = {
    ...server,
    shop: undefined,
    settings: { ...ACCOUNT, aes_key: safe ? ACCOUNT.aes_key : undefined, api_url: server.url },
    calls: [],
    faults: [],
    beforeSend: undefined,
    /** Every text that reached a customer, by either way. */
    delivered: [],
    media: new Map([['photo-1', PNG]]),
    heardBy: (openId) => wechat.delivered.filter(({ to }) => to === openId).map(({ text }) => text),
    revokeToken() {
      token = undefined;
    },

    /** A customer's message. Deliver the same one again for a retry. */
    message(openId, fields) {
      const event = fields.MsgType === 'event';
      if (!event) allowances.set(openId, { sends: 5, until: now() + 48 * HOUR });
      else if (!allowances.has(openId)) allowances.set(openId, { sends: 3, until: now() + 60_000 });
      // Neighbouring ids this large are the same number to JavaScript.
      const id = event ? {} : { MsgId: String(2n ** 62n + ++messages) };
      return { ToUserName: ORIGINAL_ID, FromUserName: openId, CreateTime: Math.floor(now() / 1000), ...id, ...fields };
    },
    text: (openId, Content) => wechat.message(openId, { MsgType: 'text', Content }),

    /** The callback for a message, signed at `time`. */
    request(message, time = now()) {
      const timestamp = String(Math.floor(time / 1000));
      const nonce = String(randomBytes(4).readUInt32BE());
      const query = {
        signature: sign(ACCOUNT.token, timestamp, nonce),
        timestamp,
        nonce,
        openid: message.FromUserName,
      };
      if (!safe) return { query, body: toXml(message) };
      const Encrypt = encrypt(toXml(message));
      const msg_signature = sign(ACCOUNT.token, timestamp, nonce, Encrypt);
      return {
        query: { ...query, encrypt_type: 'aes', msg_signature },
        body: toXml({ ToUserName: ORIGINAL_ID, Encrypt }),
      };
    },
    post({ query, body }, { url = wechat.shop.url, signal = undefined } = {}) {
      const path = `/channels/${wechat.shop.app.shops[0].id}/wechat?${new URLSearchParams(query)}`;
      return fetch(url + path, { method: 'POST', headers: { 'content-type': 'text/xml' }, body, signal });
    },

    /** Gives the passive reply's text, or nothing for a bare acknowledgement. */
    async deliver(message, options = {}) {
      const response = await wechat.post(wechat.request(message), options);
      const body = await response.text();
      assert.equal(response.status, 200, body);
      if (body === 'success') return undefined;
      let reply = parse(body);
      if (safe) {
        assert.equal(reply.MsgSignature, sign(ACCOUNT.token, reply.TimeStamp, reply.Nonce, reply.Encrypt));
        reply = parse(decrypt(reply.Encrypt));
      }
      const { ToUserName: to, FromUserName, MsgType, CreateTime, Content: text } = reply;
      assert.deepEqual([to, FromUserName, MsgType], [message.FromUserName, ORIGINAL_ID, 'text']);
      assert.ok(/^\d{10}$/.test(CreateTime) && text && Buffer.byteLength(text) <= 2048);
      wechat.delivered.push({ to, text, by: 'reply' });
      return text;
    },
    say: (openId, text) => wechat.deliver(wechat.text(openId, text)),
  };
  return wechat;
}
