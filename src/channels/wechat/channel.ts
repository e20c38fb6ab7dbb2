import { setTimeout as sleep } from 'node:timers/promises';
import type { Shop } from '../../conversation/shop.js';
import type { WechatSettings } from '../../shop/settings/channels.js';
import { changeOutbox, voiceIn } from '../outbox.js';
import { maskPayload, recordPayload } from '../payloads.js';
import type { Callback, CallbackResponse, ChannelHost, OpenChannel } from '../port.js';
import { cutToBytes } from '../text/cut.js';
import { WechatApi } from './api.js';
import { contentOf, senderOf } from './arrival.js';
import { openEnvelope, sealReply, verify, type WechatMessage } from './envelope.js';
import { LONGEST, takePassiveReply } from './passive-reply.js';

/** How often WeChat sends a message that gets no response in time. */
const ATTEMPTS = 3;
/** From its deadline, a callback has this long to take its reply before pushes may. */
const GRACE = 500;

export const openWechat: OpenChannel = (host) => {
  const settings = host.shop.setup.channels.wechat;
  if (!settings) return undefined;
  const api = new WechatApi(host.shop, settings);
  return {
    longest: LONGEST,
    send: (push) => api.send(push),
    fetchPhoto: (id) => api.fetchMedia(id),
    async callback(request): Promise<CallbackResponse> {
      const now = host.shop.clock.now();
      if (request.method === 'GET') {
        verify(settings.token, request.query, now);
        return { type: 'text/plain', body: request.query.get('echostr') ?? '' };
      }
      const message = openEnvelope(settings, request, now);
      const text = await (message.Event === 'subscribe'
        ? welcome(host.shop, settings, message)
        : answer(host, api, settings, message, request));
      return text
        ? { type: 'application/xml', body: sealReply(settings, message, text) }
        : { type: 'text/plain', body: 'success' };
    },
  };
};

async function welcome(shop: Shop, settings: WechatSettings, message: WechatMessage): Promise<string> {
  const { threadId, userId: user_id, messageId } = senderOf(settings, message);
  const payload = { shop: shop.id, thread_id: threadId, message_id: messageId, user_id, body: maskPayload(message) };
  const { arrivals } = await shop.store.write(async (tx) => {
    const recorded = await recordPayload(tx, payload);
    await changeOutbox(tx, { shop: shop.id, id: threadId, user_id }, { welcomed: 1 });
    return recorded;
  });
  return arrivals === 1 ? cutToBytes(voiceIn(shop).say('common.greeting'), LONGEST).head : '';
}

/** The passive reply, which costs no allowance, if there is one in time. */
async function answer(
  { shop, receive }: ChannelHost,
  api: WechatApi,
  settings: WechatSettings,
  message: WechatMessage,
  { signal }: Callback,
): Promise<string> {
  const content = contentOf(settings, message);
  if (!content) return '';
  const sender = senderOf(settings, message);
  const deadline = Date.now() + settings.reply_within_ms;
  const reservation = deadline + GRACE;
  const { arrivals, receipt } = await receive({ ...sender, ...content, reserveUntil: reservation });
  const answered = !receipt || (await resolvesBy(deadline, receipt.reply, signal));
  const canPush = await api.canPush();
  if (!answered && !canPush && arrivals < ATTEMPTS) {
    // Any response would end the retries, and they are this account's only way to answer later.
    await sleep(settings.reply_within_ms * 0.6, undefined, { signal }).catch(() => {});
    return '';
  }
  return takePassiveReply(shop, { threadId: sender.threadId, deadline, reservation, signal, canPush });
}

async function resolvesBy(deadline: number, work: Promise<unknown>, signal: AbortSignal): Promise<boolean> {
  const ended = new AbortController();
  const late = sleep(Math.max(0, deadline - Date.now()), false, { signal: AbortSignal.any([signal, ended.signal]) });
  try {
    return await Promise.race([work.then(() => true), late]);
  } catch {
    return false;
  } finally {
    ended.abort();
  }
}
