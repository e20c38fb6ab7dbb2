import { messageOf } from '../../core/errors.js';
import { digest } from '../../core/ids.js';
import type { FeishuSettings } from '../../shop/settings/channels.js';
import { voiceIn } from '../outbox.js';
import type { Callback, CallbackResponse, ChannelHost, OpenChannel } from '../port.js';
import { FeishuApi } from './api.js';
import { pressButton, relayReply } from './desk-actions.js';
import { deskNotifier } from './desk-notifier.js';
import {
  CLICK_EVENT,
  MESSAGE_EVENT,
  type MessageEvent,
  readClickEvent,
  readContent,
  readMessageEvent,
} from './events.js';
import { connectToFeishu } from './long-connection.js';
import { openWebhook } from './webhook.js';

/** Feishu takes 150 KB in a request, and the text is escaped twice on the way. */
const LONGEST = 20_000;
/** Asks for the ids that `desk` needs, which Feishu's apps do not show. */
const SHOW_IDS = '/id';

export const openFeishu: OpenChannel = (host) => {
  const { shop } = host;
  const settings = shop.setup.channels.feishu;
  if (!settings) return undefined;
  const { desk, connection } = settings;
  const api = new FeishuApi(shop, settings);

  const handle = async (type: string, event: unknown): Promise<object | undefined> => {
    if (type === CLICK_EVENT && desk) return pressButton(shop, desk, readClickEvent(event));
    if (type === MESSAGE_EVENT) await takeMessage(host, api, settings, readMessageEvent(event));
    return undefined;
  };
  const callback = async (received: Callback): Promise<CallbackResponse> => {
    const request = openWebhook(settings, received, shop.clock.now());
    const response = 'challenge' in request ? request : await handle(request.type, request.event);
    return { type: 'application/json', body: JSON.stringify(response ?? {}) };
  };
  return {
    longest: LONGEST,
    async send({ address, text, key }) {
      const [chatId = '', replyTo] = address.split('/');
      await api.send({ chatId, replyTo }, { text }, key);
      return 'sent';
    },
    fetchPhoto: (id) => api.fetchImage(id),
    desk: desk && deskNotifier(shop, api, desk.chat_id),
    ...(connection === 'long' ? { connect: () => connectToFeishu(shop, settings, handle) } : { callback }),
  };
};

async function takeMessage(
  { shop, receive }: ChannelHost,
  api: FeishuApi,
  { desk }: FeishuSettings,
  event: MessageEvent,
): Promise<void> {
  if (event.sender.sender_type !== 'user') return;
  const { open_id } = event.sender.sender_id;
  const { message_id, chat_id, chat_type, mentions } = event.message;
  const mentioned = (mentions ?? []).map((mention) => mention.id.open_id);
  const botId = mentioned.length > 0 ? await api.botId() : undefined;
  const said = readContent(event, botId);
  const direct = chat_type === 'p2p';
  const forBot = direct || (botId !== undefined && mentioned.includes(botId));
  const answer = (text: string, inThread: boolean): Promise<unknown> =>
    api
      .send({ chatId: chat_id, replyTo: message_id, inThread }, { text }, digest(message_id).slice(0, 32))
      .catch((error) => shop.log.warn({ shop: shop.id, cause: messageOf(error) }, 'cannot answer staff in Feishu'));

  if (forBot && said.text === SHOW_IDS) {
    await answer(`chat_id: ${chat_id}\nopen_id: ${open_id}`, false);
  } else if (chat_id === desk?.chat_id) {
    const amongStaff = mentioned.some((id) => id !== botId) || said.text.includes('@_all');
    const problem = amongStaff ? undefined : await relayReply(shop, desk, event, said);
    if (problem) await answer(problem, true);
  } else if (forBot) {
    const bare = !said.text && said.photos.length + said.attachments.length === 0;
    await receive({
      ...said,
      text: bare ? voiceIn(shop).say('channel.bare_mention') : said.text,
      // Others read a group, so each member has a thread there that knows nothing of their private one.
      threadId: direct ? `feishu:${open_id}` : `feishu:${chat_id}:${open_id}`,
      trust: direct ? 'visitor' : 'public',
      address: direct ? chat_id : `${chat_id}/${message_id}`,
      userId: `feishu:${open_id}`,
      messageId: message_id,
      payload: event,
    });
  }
}
