import { createDecipheriv, createHash } from 'node:crypto';
import { z } from 'zod';
import { HOUR, MINUTE, SECOND } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import type { FeishuSettings } from '../../shop/settings/channels.js';
import { parseObject, sameSecret } from '../platform.js';
import type { Callback } from '../port.js';

/** Feishu's last retry comes about seven hours after the event, and may carry the first signature. */
const FRESH_FOR = 8 * HOUR;
const CLOCK_SKEW = 5 * MINUTE;

const challengeSchema = z.object({ type: z.literal('url_verification'), challenge: z.string(), token: z.string() });
const envelopeSchema = z.object({
  header: z.object({ event_type: z.string(), create_time: z.string(), token: z.string(), app_id: z.string() }),
  event: z.unknown(),
});

export type WebhookRequest = { challenge: string } | { type: string; event: unknown };

/** Gives an empty string for what was not encrypted with `key`. */
export function decrypt(key: string, encrypted: unknown): string {
  try {
    const bytes = Buffer.from(String(encrypted), 'base64');
    const cipher = createDecipheriv('aes-256-cbc', createHash('sha256').update(key).digest(), bytes.subarray(0, 16));
    return Buffer.concat([cipher.update(bytes.subarray(16)), cipher.final()]).toString();
  } catch {
    return '';
  }
}

function isSigned(key: string, { headers, body }: Callback): boolean {
  const signed = `${headers['x-lark-request-timestamp']}${headers['x-lark-request-nonce']}${key}`;
  return sameSecret(headers['x-lark-signature'], createHash('sha256').update(signed).update(body).digest('hex'));
}

/** Times come in seconds, milliseconds or microseconds, by the kind of event. */
function isFresh(time: string, now: number): boolean {
  const age = now - Number(time.slice(0, 10)) * SECOND;
  return age <= FRESH_FOR && age >= -CLOCK_SKEW;
}

/** The SDK's dispatcher checks neither the token nor the bytes that were signed, so this does. */
export function openWebhook(settings: FeishuSettings, request: Callback, now: number): WebhookRequest {
  const { encrypt_key: key, verification_token: token = '', app_id } = settings;
  const outer = parseObject(request.body);
  if (!outer) throw new XiaoerError('invalid', 'body: expected a JSON object');
  if (!key && outer.encrypt)
    throw new XiaoerError('invalid', 'the app encrypts its events, so channels.feishu.encrypt_key must be set');
  const inner = key ? parseObject(decrypt(key, outer.encrypt)) : outer;

  // Feishu does not sign the check of the address.
  const check = challengeSchema.safeParse(inner).data;
  if (check && sameSecret(check.token, token)) return { challenge: check.challenge };
  const { header, event } = envelopeSchema.safeParse(inner).data ?? {};
  // One answer for all of these, so that it tells a caller nothing about what decrypts.
  if ((key && !isSigned(key, request)) || !header || !sameSecret(header.token, token) || header.app_id !== app_id)
    throw new XiaoerError('unauthorized', "not a version 2.0 event with this app's id, token and signature");
  const signedAt = String(request.headers['x-lark-request-timestamp']);
  if (!isFresh(header.create_time, now) || (/^\d+$/.test(signedAt) && !isFresh(signedAt, now)))
    throw new XiaoerError('unauthorized', "the event is more than 8 hours old, or ahead of this server's clock");
  return { type: header.event_type, event };
}
