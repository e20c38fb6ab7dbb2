import { messageOf } from '../../core/errors.js';
import { clip } from '../../text/normalize.js';
import { ProviderError } from '../post.js';
import type { Endpoint } from './providers.js';

export interface Failure {
  /**
   * `passing` may work on a second try. `down` will not: no key, no money, no such model, or silence.
   * `rejected` is a fault of unknown reach. `refused` concerns this request alone.
   */
  kind: 'passing' | 'down' | 'rejected' | 'refused';
  detail: string;
  /** Milliseconds, when the provider says how long to wait. */
  retryAfter?: number;
}

const FILTERED = /content_filter|data_?inspection_?failed|"1301"|Content Exists Risk/i;

/** Sorts a provider's error. Some echo the key, so it is removed. */
export function toFailure(error: unknown, { key, outOfMoney }: Partial<Endpoint> = {}): Failure {
  const { status, retryAfter }: Partial<ProviderError> = error instanceof ProviderError ? error : {};
  const said = messageOf(error);
  const withoutSecrets = (key ? said.replaceAll(key, '[key]') : said).replace(/\/\/[^\s/]*@/g, '//');
  const detail = clip(withoutSecrets, 500).toWellFormed();
  if (FILTERED.test(said)) return { kind: 'refused', detail };
  if (outOfMoney?.test(said) || [401, 402, 403, 404].includes(status ?? 0)) return { kind: 'down', detail };
  if (status && status >= 400 && status < 500 && ![408, 409, 429].includes(status)) return { kind: 'rejected', detail };
  return { kind: 'passing', detail, retryAfter };
}
