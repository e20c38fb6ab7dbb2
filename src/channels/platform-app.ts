import { SECOND } from '../core/clock.js';
import type { ShopContext } from '../shop/context.js';
import { codeOf, failure, type PlatformResponse } from './platform.js';
import { type Lasting, SharedValue } from './shared-value.js';

interface Credentials {
  api_url: string;
  app_id?: string;
  app_secret?: string;
}

/** How a platform gives out tokens. */
export interface TokenRules {
  request(): Promise<PlatformResponse>;
  /** The response's fields that hold the token and its life in seconds. */
  fields: { token: string; seconds: string };
  /** The error codes that mean the token is no longer taken. */
  staleCodes: number[];
}

/** A shop's app on a platform: its token, and whatever else replicas share about it. */
export class PlatformApp {
  readonly #shop: ShopContext;
  readonly #platform: string;
  readonly #credentials: unknown[];
  readonly #rules: TokenRules;
  readonly #token: SharedValue;

  constructor(shop: ShopContext, platform: string, { api_url, app_id, app_secret }: Credentials, rules: TokenRules) {
    this.#shop = shop;
    this.#platform = platform;
    this.#credentials = [api_url, app_id, app_secret];
    this.#rules = rules;
    this.#token = this.shared('token');
  }

  shared(name: string): SharedValue {
    return new SharedValue(this.#shop, `${this.#platform.toLowerCase()}-${name}`, this.#credentials);
  }

  /** Calls with the token, and once more with a new one if the platform no longer takes it. */
  async authorize(call: (token: string) => Promise<PlatformResponse>): Promise<PlatformResponse> {
    const fetch = (): Promise<Lasting> => this.#fetchToken();
    const token = await this.#token.get(fetch);
    const response = await call(token);
    return this.#rules.staleCodes.includes(codeOf(response)) ? call(await this.#token.get(fetch, token)) : response;
  }

  async #fetchToken(): Promise<Lasting> {
    const { request, fields } = this.#rules;
    const response = await request();
    const { [fields.token]: value, [fields.seconds]: seconds } = response.json;
    if (typeof value !== 'string' || typeof seconds !== 'number') throw failure(this.#platform, response);
    return { value, lasts: seconds * SECOND };
  }
}
