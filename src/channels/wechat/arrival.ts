import { HOUR, MINUTE } from '../../core/clock.js';
import { digest } from '../../core/ids.js';
import type { WechatSettings } from '../../shop/settings/channels.js';
import type { Arrival } from '../port.js';
import type { WechatMessage } from './envelope.js';

const AFTER_MESSAGE = { sends: 5, lasts: 48 * HOUR };
const AFTER_CLICK = { sends: 3, lasts: MINUTE };

type Sender = Pick<Arrival, 'threadId' | 'userId' | 'messageId' | 'address' | 'trust' | 'payload'>;
type Content = Pick<Arrival, 'text' | 'photos' | 'attachments' | 'allowance'>;

/** Plain mode does not sign who wrote, so its threads are apart from those that may hold a customer's orders. */
export function senderOf({ aes_key }: WechatSettings, message: WechatMessage): Sender {
  const { FromUserName: openId, MsgId, CreateTime, Event, EventKey } = message;
  return {
    threadId: aes_key ? `wechat:${openId}` : `wechat:plain:${openId}`,
    userId: `wechat:${openId}`,
    messageId: MsgId ?? `${CreateTime}:${digest(JSON.stringify([Event, EventKey])).slice(0, 16)}`,
    address: openId,
    trust: aes_key ? 'visitor' : 'public',
    payload: message,
  };
}

/** Nothing for an event that asks nothing. A picture is fetched by its id; the address beside it is never used. */
export function contentOf({ menu, app_secret }: WechatSettings, message: WechatMessage): Content | undefined {
  const { MsgType, Event, EventKey, Content = '', MediaId, Recognition = '', Label, Title, Url } = message;
  if (MsgType === 'event') {
    if (Event !== 'CLICK' || !EventKey) return undefined;
    return { text: new Map(Object.entries(menu)).get(EventKey) ?? EventKey, allowance: AFTER_CLICK };
  }
  const allowance = AFTER_MESSAGE;
  if (MsgType === 'text' && Content.trim()) return { text: Content, allowance };
  if (MsgType === 'voice') return { text: Recognition, attachments: [{ type: 'voice' }], allowance };
  if (MsgType === 'image' && MediaId && app_secret) return { text: '', photos: [MediaId], allowance };
  const text = [Label, Title, Url].filter(Boolean).join(' ');
  return { text, attachments: [{ type: MsgType === 'image' ? 'image' : 'other' }], allowance };
}
