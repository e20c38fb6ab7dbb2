export class RequestFailure extends Error {
  constructor(
    readonly status: number,
    message: string,
    /** In seconds. */
    readonly retryAfter = 0,
  ) {
    super(message);
  }
}

export interface Call {
  /** JSON, unless it is a Blob. With a body the call is a POST. */
  body?: object;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** One shop on one Xiaoer server. */
export class Server {
  constructor(
    readonly base: URL,
    readonly shop: string | undefined,
  ) {}

  async fetch(path: string, { body, headers, signal }: Call = {}): Promise<Response> {
    const url = new URL(`api/${path}`, this.base);
    if (this.shop) url.searchParams.set('shop', this.shop);
    const json = body && !(body instanceof Blob);
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      headers: json ? { ...headers, 'content-type': 'application/json' } : headers,
      body: json ? JSON.stringify(body) : (body as Blob | undefined),
      signal,
    });
    if (response.ok) return response;
    const { message = response.statusText } = await response.json().catch(() => ({}));
    throw new RequestFailure(response.status, message, Number(response.headers.get('retry-after')));
  }

  async json<Data>(path: string, call?: Call): Promise<Data> {
    return dataOf(await this.fetch(path, call));
  }
}

export async function dataOf<Data>(response: Response): Promise<Data> {
  return (await response.json()).data;
}

/** The server writes at least every 20 seconds, so a longer silence is a connection that died unnoticed. */
const LONGEST_SILENCE = 50_000;

/** Reads server-sent events until they end. EventSource would do, if it could send a token. */
export async function readEvents<Event>(
  response: Response,
  receive: (event: Event, id?: string) => void,
): Promise<void> {
  const reader = (response.body as ReadableStream<Uint8Array>).getReader();
  const decoder = new TextDecoder();
  for (let unfinished = ''; ; ) {
    const watchdog = setTimeout(() => reader.cancel(), LONGEST_SILENCE);
    const { done, value } = await reader.read().finally(() => clearTimeout(watchdog));
    if (done) return;
    const blocks = (unfinished + decoder.decode(value, { stream: true })).split('\n\n');
    unfinished = blocks.pop() ?? '';
    for (const block of blocks) {
      const [, id, data] = /^(?:id: (.*)\n)?data: ([^\n]*)$/.exec(block) ?? [];
      if (data) receive(JSON.parse(data), id);
    }
  }
}
