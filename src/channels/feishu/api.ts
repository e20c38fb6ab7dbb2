import { DAY, SECOND } from '../../core/clock.js';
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
import { type Lasting, SharedValue } from '../shared-value.js';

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
  readonly #settings: FeishuSettings;
  readonly #token: SharedValue;
  readonly #botId: SharedValue;

  constructor(shop: ShopContext, settings: FeishuSettings) {
    const credentials = [settings.api_url, settings.app_id, settings.app_secret];
    this.#settings = settings;
    this.#token = new SharedValue(shop, 'feishu-token', credentials);
    this.#botId = new SharedValue(shop, 'feishu-bot', credentials);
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
    const url = `${this.#settings.api_url}/open-apis/${path}`;
    return this.#token.authorize(
      () => this.#fetchToken(),
      (token) => callPlatform(NAME, url, { ...request, headers: { authorization: `Bearer ${token}` } }),
      (response) => codeOf(response) === STALE_TOKEN,
    );
  }

  async #fetchToken(): Promise<Lasting> {
    const { api_url, app_id, app_secret } = this.#settings;
    const url = `${api_url}/open-apis/auth/v3/tenant_access_token/internal`;
    const response = await callPlatform(NAME, url, { body: { app_id, app_secret } });
    const { tenant_access_token: value, expire: seconds } = response.json;
    if (typeof value !== 'string' || typeof seconds !== 'number') throw failure(NAME, response);
    return { value, lasts: seconds * SECOND };
  }
}
