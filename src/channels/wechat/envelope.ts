import { randomInt } from 'node:crypto';
import { decrypt, encrypt, getSignature } from '@wecom/crypto';
import { XMLParser } from 'fast-xml-parser';
import { z } from 'zod';
import { MINUTE, SECOND } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import type { WechatSettings } from '../../shop/settings/channels.js';
import { sameSecret } from '../platform.js';
import type { Callback } from '../port.js';

const LARGEST_BODY = 64 * 1024;
/** WeChat documents no window. Its retries end within 20 s, and the rest allows for clocks. */
const FRESH_FOR = 5 * MINUTE;

/** Values stay strings: a `MsgId` has 64 bits. */
const parser = new XMLParser({ parseTagValue: false, ignoreDeclaration: true });

const id = z.string().regex(/^[\w-]{1,100}$/);
const optional = z.string().optional();
const messageSchema = z.object({
  ToUserName: id,
  FromUserName: id,
  CreateTime: id,
  MsgType: id,
  MsgId: id.optional(),
  Content: optional,
  MediaId: z.string().max(500).optional(),
  Recognition: optional,
  Label: optional,
  Title: optional,
  Url: optional,
  Event: id.optional(),
  EventKey: optional,
});
export type WechatMessage = z.infer<typeof messageSchema>;

function parseXml(xml: string): Record<string, unknown> {
  // A customer may well type these words, but then they are in CDATA.
  const outsideText = xml.replace(/<!\[CDATA\[[\s\S]*?(?:\]\]>|$)/g, '');
  if (outsideText.includes('<!')) throw new XiaoerError('invalid', 'body: declarations are not allowed in the XML');
  try {
    return parser.parse(xml, true).xml ?? {};
  } catch {
    throw new XiaoerError('invalid', 'body: expected well-formed XML');
  }
}

/** The signature covers the token, the time, the nonce and, in safe mode alone, the message. */
export function verify(token: string, query: URLSearchParams, now: number, encrypted?: string): void {
  const name = encrypted === undefined ? 'signature' : 'msg_signature';
  const timestamp = query.get('timestamp') ?? '';
  if (!sameSecret(query.get(name), getSignature(token, timestamp, query.get('nonce') ?? '', encrypted ?? '')))
    throw new XiaoerError('unauthorized', `${name}: missing, or not made with channels.wechat.token`);
  if (!(Math.abs(now - Number(timestamp) * SECOND) <= FRESH_FOR))
    throw new XiaoerError('unauthorized', "timestamp: more than 5 minutes from this server's clock");
}

/** With a key, only the encrypted part counts: the plain fields of compatible mode are not signed. */
export function openEnvelope(settings: WechatSettings, { query, body }: Callback, now: number): WechatMessage {
  if (body.length > LARGEST_BODY) throw new XiaoerError('too_large', `body: must be at most ${LARGEST_BODY} bytes`);
  const { token, aes_key, app_id } = settings;
  if (!aes_key) verify(token, query, now);
  else if (!query.has('msg_signature'))
    throw new XiaoerError('unauthorized', 'msg_signature: missing; with an aes_key the account must be in safe mode');
  let fields = parseXml(body.toString());
  if (aes_key) {
    const encrypted = typeof fields.Encrypt === 'string' ? fields.Encrypt : '';
    verify(token, query, now, encrypted);
    fields = parseXml(decryptFor(app_id, aes_key, encrypted));
  } else if (fields.Encrypt && !fields.MsgType) {
    throw new XiaoerError('invalid', 'the account is in safe mode, so channels.wechat.aes_key must be set');
  }
  const { data, error } = messageSchema.safeParse(fields);
  if (!data) throw new XiaoerError('invalid', `${error.issues[0]?.path.join('.')}: missing or malformed`);
  return data;
}

function decryptFor(appId: string, key: string, encrypted: string): string {
  try {
    const { id: recipient, message } = decrypt(key, encrypted);
    if (recipient === appId) return message;
  } catch {
    // A wrong key and a wrong account get one answer, which tells a caller nothing about padding.
  }
  throw new XiaoerError('unauthorized', 'Encrypt: not for this channels.wechat.app_id and aes_key');
}

function toXml(fields: Record<string, string | number>): string {
  const elements = Object.entries(fields).map(([name, value]) => {
    // XML has no way to write most control characters, and WeChat shows the customer an error for bad XML.
    const text = String(value).replace(/[^\P{Cc}\n\t]|[\ufffe\uffff]/gu, '');
    const content = typeof value === 'number' ? text : `<![CDATA[${text.replaceAll(']]>', ']]]]><![CDATA[>')}]]>`;
    return `<${name}>${content}</${name}>`;
  });
  return `<xml>${elements.join('')}</xml>`;
}

/** The passive reply to `message`. */
export function sealReply({ token, aes_key, app_id }: WechatSettings, message: WechatMessage, text: string): string {
  const time = Math.floor(Date.now() / SECOND);
  const reply = toXml({
    ToUserName: message.FromUserName,
    FromUserName: message.ToUserName,
    CreateTime: time,
    MsgType: 'text',
    Content: text,
  });
  if (!aes_key) return reply;
  const encrypted = encrypt(aes_key, reply, app_id);
  const nonce = String(randomInt(2 ** 32));
  const signature = getSignature(token, time, nonce, encrypted);
  return toXml({ Encrypt: encrypted, MsgSignature: signature, TimeStamp: time, Nonce: nonce });
}
