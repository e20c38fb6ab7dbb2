import type { Dispatcher } from 'undici';

/** A provider's refusal. Its message is the reply's body. */
export class ProviderError extends Error {
  readonly status: number;
  /** Milliseconds, when the provider says how long to wait. */
  readonly retryAfter: number | undefined;

  constructor({ statusCode, headers }: Dispatcher.ResponseData, body: string) {
    super(`${statusCode} ${body}`.trim());
    this.status = statusCode;
    this.retryAfter = Number(headers['retry-after-ms']) || Number(headers['retry-after']) * 1000 || undefined;
  }
}

/** Posts to an OpenAI-compatible server, and resolves to the body of a reply that is no refusal. */
export async function post(
  { url, key }: { url: string; key?: string },
  path: string,
  body: object,
  signal: AbortSignal,
): Promise<Dispatcher.ResponseData['body']> {
  const { request } = await import('undici');
  const response = await request(url.replace(/\/*$/, path), {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'user-agent': 'xiaoer', authorization: key && `Bearer ${key}` },
    body: JSON.stringify(body),
    signal,
  });
  if (response.statusCode >= 300) throw new ProviderError(response, await response.body.text());
  return response.body;
}
