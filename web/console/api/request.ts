export type Query = Record<string, string | number | boolean | null | undefined>;
export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export class ApiError extends Error {
  /** `status` is 0 when no answer came. */
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ApiError && error.status === status;

/** Builds a path from ids that anyone may have chosen. */
export function path(parts: TemplateStringsArray, ...ids: (string | number)[]): string {
  return String.raw(parts, ...ids.map(encodeURIComponent));
}

export function apiUrl(route: string, query: Query = {}): string {
  const url = new URL(`../api${route}`, document.baseURI);
  for (const [name, value] of Object.entries(query))
    if (value !== undefined && value !== null && value !== '') url.searchParams.set(name, String(value));
  return url.href;
}

export async function request<Data>(method: Method, url: string, body?: unknown): Promise<Data> {
  const content =
    body === undefined || body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
  const response = await fetch(url, { method, ...content }).catch(() => {
    throw new ApiError(0, '');
  });
  // A proxy's own error page is not JSON.
  const reply = await response.json().catch(() => ({ message: `HTTP ${response.status}` }));
  if (reply.code !== 0) throw new ApiError(response.status, reply.message);
  return reply.data;
}
