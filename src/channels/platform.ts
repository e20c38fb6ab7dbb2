import { createHash, timingSafeEqual } from 'node:crypto';
import { HOUR, SECOND } from '../core/clock.js';
import { JobFailure } from '../storage/job-runner.js';
import { maskSecrets } from '../text/mask.js';
import { clip } from '../text/normalize.js';
import { LARGEST_PHOTO } from '../threads/attachments.js';

export interface PlatformRequest {
  method?: string;
  headers?: Record<string, string>;
  /** A string is sent as it is, and anything else as JSON. */
  body?: unknown;
  timeout?: number;
}

export interface PlatformResponse {
  status: number;
  headers: Headers;
  bytes: Buffer;
  /** Empty unless the body is a JSON object. */
  json: Record<string, unknown>;
}

/** A send, with a token fetched and fetched again, is four requests and must fit in a channel's 30 s. */
const TIMEOUT = 7 * SECOND;
export const DOWNLOAD_TIMEOUT = 20 * SECOND;

/** The request never left. */
const NOT_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'EHOSTUNREACH'];

/** No answer came, so the service may have acted on the request. */
export class Unanswered extends Error {}

/** One request to an outside service. It follows no redirect, and its errors leave out the address, a secret. */
export async function callPlatform(name: string, url: string, request: PlatformRequest): Promise<PlatformResponse> {
  const { body, method = body === undefined ? 'GET' : 'POST', timeout = TIMEOUT } = request;
  const chunks: Uint8Array[] = [];
  try {
    const response = await fetch(url, {
      method,
      headers: {
        ...(body === undefined ? {} : { 'content-type': 'application/json; charset=utf-8' }),
        ...request.headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(timeout),
    });
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > LARGEST_PHOTO) throw new JobFailure(`${name} sent more than ${LARGEST_PHOTO} bytes`, 'never');
      chunks.push(chunk);
    }
    const bytes = Buffer.concat(chunks);
    return { status: response.status, headers: response.headers, bytes, json: parseObject(bytes) ?? {} };
  } catch (error) {
    if (error instanceof JobFailure) throw error;
    const { name: kind, cause } = error as Error & { cause?: { code?: string } };
    const code = cause?.code ?? kind;
    if (NOT_CONNECTED.includes(code)) throw new Error(`${name} cannot be reached (${code})`);
    throw new Unanswered(`${name} did not answer (${code})`);
  }
}

export function parseObject(json: Buffer | string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(json.toString());
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Feishu calls it `code`; WeChat, WeCom and DingTalk call it `errcode`. */
export const codeOf = ({ json }: PlatformResponse): number => Number(json.errcode ?? json.code);

/** The error for a response that was no success. It is retried, after the pause that the service asks for. */
export function failure(name: string, response: PlatformResponse, retryAfter?: number | 'never'): Error {
  const { status, headers, json } = response;
  const code = codeOf(response);
  const reason = clip(maskSecrets(String(json.errmsg ?? json.msg ?? '')), 200);
  const message = `${name} answered ${code ? `${code} ${reason}`.trim() : `HTTP ${status}`}`;
  const asked = Number(headers.get('retry-after') ?? headers.get('x-ogw-ratelimit-reset')) * SECOND;
  const pause = retryAfter ?? (asked > 0 ? Math.min(asked, HOUR) : undefined);
  return pause === undefined ? new Error(message) : new JobFailure(message, pause);
}

export const isFinal = (error: unknown): boolean => error instanceof JobFailure && error.retryAfter === 'never';

/** A fault that passes within a few retries is not worth anyone's attention. */
export const callsForAlert = (error: unknown, attempt: number): boolean => attempt >= 4 || isFinal(error);

/** Compares in constant time. */
export function sameSecret(given: unknown, expected: string): boolean {
  const hash = (text: string): Buffer => createHash('sha256').update(text).digest();
  return typeof given === 'string' && timingSafeEqual(hash(given), hash(expected));
}
