import { messageOf } from '../../core/errors.js';
import { clip } from '../../text/normalize.js';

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

interface HttpError {
  statusCode?: number;
  responseBody?: string;
  responseHeaders?: Record<string, string>;
  message?: string;
}

/** Qwen, Zhipu and Moonshot report an empty account as a 400 or a 429. */
const OUT_OF_MONEY = /Arrearage|"1113"|exceeded_current_quota_error/;
const FILTERED = /content_filter|data_?inspection_?failed|"1301"|Content Exists Risk/i;

/** Sorts a provider's error. Some echo the key, so it is removed. */
export function toFailure(error: unknown, key: string | undefined): Failure {
  const { statusCode: status, responseBody: body = '', responseHeaders = {}, message } = (error ?? {}) as HttpError;
  const said = [status, body || message || messageOf(error)].filter(Boolean).join(' ');
  const withoutSecrets = (key ? said.replaceAll(key, '[key]') : said).replace(/\/\/[^\s/]*@/g, '//');
  const detail = clip(withoutSecrets, 500).toWellFormed();
  if (FILTERED.test(body)) return { kind: 'refused', detail };
  // OpenAI's `insufficient_quota` is an empty account. Qwen's is a rate limit, and says "Allocated quota".
  const noQuota = body.includes('insufficient_quota') && !/allocat/i.test(body);
  if (noQuota || OUT_OF_MONEY.test(body) || [401, 402, 403, 404].includes(status ?? 0)) return { kind: 'down', detail };
  if (status && status >= 400 && status < 500 && ![408, 409, 429].includes(status)) return { kind: 'rejected', detail };
  const retryAfter = Number(responseHeaders['retry-after-ms']) || Number(responseHeaders['retry-after']) * 1000;
  return { kind: 'passing', detail, retryAfter: retryAfter || undefined };
}
