import { DAY } from '../../core/clock.js';
import type { ShopContext } from '../../shop/context.js';
import type { FeishuSettings } from '../../shop/settings/channels.js';
import {
  callPlatform,
  codeOf,
  DOWNLOAD_TIMEOUT,
  failure,
  type PlatformRequest,
  type PlatformResponse,
} from '../platform.js';
import { PlatformApp } from '../platform-app.js';
import type { SharedValue } from '../shared-value.js';

const NAME = 'Feishu';
const STALE_TOKEN = 99991663;
const RECALLED = 230011;
/** Recalled, more than 14 days old, deleted. */
const CARD_IS_GONE = [RECALLED, 230031, 230110];
/** Bad parameter, bot not in the group, user out of range, sensitive content, too long, blocked as a data leak. */
const NEVER = [230001, 230002, 230013, 230022, 230025, 230028];

export interface Destination {
  chatId: string;
  /** The message to answer. */
  replyTo?: string;
  inThread?: boolean;
}

export type FeishuContent = { text: string } | { card: object };

function succeeded(response: PlatformResponse): Record<string, unknown> {
  const code = codeOf(response);
  if (code !== 0) throw failure(NAME, response, NEVER.includes(code) ? 'never' : undefined);
  return response.json;
}

/** The calls that one app makes to Feishu. The SDK would keep its token in one process, and hide error codes. */
export class FeishuApi {
  readonly #apiUrl: string;
  readonly #app: PlatformApp;
  readonly #botId: SharedValue;

  constructor(shop: ShopContext, settings: FeishuSettings) {
    const { api_url, app_id, app_secret } = settings;
    this.#apiUrl = `${api_url}/open-apis`;
    this.#app = new PlatformApp(shop, NAME, settings, {
      request: () =>
        callPlatform(NAME, `${this.#apiUrl}/auth/v3/tenant_access_token/internal`, { body: { app_id, app_secret } }),
      fields: { token: 'tenant_access_token', seconds: 'expire' },
      staleCodes: [STALE_TOKEN],
    });
    this.#botId = this.#app.shared('bot');
  }

  /** Feishu sends one message per `uuid`. Gives the message's id. */
  async send(
    { chatId, replyTo, inThread = false }: Destination,
    content: FeishuContent,
    uuid: string,
  ): Promise<string> {
    const message =
      'card' in content
        ? { msg_type: 'interactive', content: JSON.stringify(content.card), uuid }
        : { msg_type: 'text', content: JSON.stringify(content), uuid };
    let response =
      replyTo &&
      (await this.#call(`im/v1/messages/${replyTo}/reply`, { body: { ...message, reply_in_thread: inThread } }));
    if (!response || codeOf(response) === RECALLED)
      response = await this.#call('im/v1/messages?receive_id_type=chat_id', {
        body: { ...message, receive_id: chatId },
      });
    return (succeeded(response).data as { message_id: string }).message_id;
  }

  /** False if Feishu will no longer change the card, as when it is old or has been recalled. */
  async updateCard(messageId: string, card: object): Promise<boolean> {
    const request = { method: 'PATCH', body: { content: JSON.stringify(card) } };
    const response = await this.#call(`im/v1/messages/${messageId}`, request);
    if (CARD_IS_GONE.includes(codeOf(response))) return false;
    return Boolean(succeeded(response));
  }

  /** `id` is a message's id and an image's key, with a slash between. */
  async fetchImage(id: string): Promise<Uint8Array> {
    const [message, image] = id.split('/');
    const path = `im/v1/messages/${message}/resources/${image}?type=image`;
    const response = await this.#call(path, { timeout: DOWNLOAD_TIMEOUT });
    if (response.status !== 200 || codeOf(response)) throw failure(NAME, response);
    return response.bytes;
  }

  /** The bot's own open id, which tells a mention of it from one of a person. */
  botId(): Promise<string> {
    return this.#botId.get(async () => {
      const { bot } = succeeded(await this.#call('bot/v3/info', {}));
      return { value: (bot as { open_id: string }).open_id, lasts: 30 * DAY };
    });
  }

  #call(path: string, request: PlatformRequest): Promise<PlatformResponse> {
    return this.#app.authorize((token) =>
      callPlatform(NAME, `${this.#apiUrl}/${path}`, { ...request, headers: { authorization: `Bearer ${token}` } }),
    );
  }
}
