import { HOUR, MINUTE } from '../../core/clock.js';
import { messageOf } from '../../core/errors.js';
import type { ShopContext } from '../../shop/context.js';
import type { WechatSettings } from '../../shop/settings/channels.js';
import {
  callPlatform,
  codeOf,
  DOWNLOAD_TIMEOUT,
  failure,
  type PlatformRequest,
  type PlatformResponse,
  Unanswered,
} from '../platform.js';
import { PlatformApp } from '../platform-app.js';
import type { Push } from '../port.js';
import type { SharedValue } from '../shared-value.js';

const NAME = 'WeChat';
const STALE_TOKEN = [40001, 40014, 42001];
const LACKS_API = 48001;
/** The window has closed, the allowance is spent, or the customer has left or refuses messages. */
const NOT_NOW = [45015, 45047, 43004, 48002, LACKS_API];
/** Bad open id, bad media id, too long. */
const NEVER = [40003, 40007, 45002, LACKS_API];
const THROTTLED = [45009, 45011];

function failed(response: PlatformResponse): Error {
  const code = codeOf(response);
  return failure(NAME, response, NEVER.includes(code) ? 'never' : THROTTLED.includes(code) ? MINUTE : undefined);
}

/** A forced refresh would kill the token that other replicas, and the shop's other systems, are using. */
function requestToken({ api_url, app_id: appid, app_secret: secret }: WechatSettings): Promise<PlatformResponse> {
  const body = { grant_type: 'client_credential', appid, secret, force_refresh: false };
  return callPlatform(NAME, `${api_url}/cgi-bin/stable_token`, { body }).catch((error) => {
    // Whatever became of this request, no message went out.
    throw new Error(messageOf(error));
  });
}

/** The calls that one Official Account makes to WeChat. */
export class WechatApi {
  readonly #settings: WechatSettings;
  readonly #app: PlatformApp;
  /** Set for a while when WeChat says that the account, being unverified, cannot push. */
  readonly #unverified: SharedValue;

  constructor(shop: ShopContext, settings: WechatSettings) {
    this.#settings = settings;
    this.#app = new PlatformApp(shop, NAME, settings, {
      request: () => requestToken(settings),
      fields: { token: 'access_token', seconds: 'expires_in' },
      staleCodes: STALE_TOKEN,
    });
    this.#unverified = this.#app.shared('unverified');
  }

  async canPush(): Promise<boolean> {
    return this.#settings.app_secret !== undefined && (await this.#unverified.read()) === undefined;
  }

  async send({ address, text }: Push): Promise<'sent' | 'held'> {
    if (!(await this.canPush())) return 'held';
    const body = { touser: address, msgtype: 'text', text: { content: text } };
    const response = await this.#call('message/custom/send', {}, { body });
    const code = codeOf(response);
    if (code === 0) return 'sent';
    if (code === LACKS_API) await this.#unverified.write({ value: 'yes', lasts: 6 * HOUR });
    if (NOT_NOW.includes(code)) return 'held';
    throw Number.isNaN(code) ? new Unanswered(failed(response).message) : failed(response);
  }

  async fetchMedia(id: string): Promise<Uint8Array> {
    const response = await this.#call('media/get', { media_id: id }, { timeout: DOWNLOAD_TIMEOUT });
    if (response.status !== 200 || codeOf(response)) throw failed(response);
    return response.bytes;
  }

  #call(path: string, query: Record<string, string>, request: PlatformRequest): Promise<PlatformResponse> {
    const url = (access_token: string): string =>
      `${this.#settings.api_url}/cgi-bin/${path}?${new URLSearchParams({ access_token, ...query })}`;
    return this.#app.authorize((token) => callPlatform(NAME, url(token), request));
  }
}
