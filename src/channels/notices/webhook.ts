import { Webhook } from 'standardwebhooks';
import { isoTime, SECOND } from '../../core/clock.js';
import type { NoticeTarget } from '../../shop/settings/notices.js';
import { callPlatform, failure } from '../platform.js';
import type { Notice } from './port.js';

const GONE = 410;

/** Posts a notice as a Standard Webhook. */
export async function postWebhook(shop: string, target: NoticeTarget<'webhook'>, notice: Notice): Promise<void> {
  const { key, type, at, title, lines, link = null, data } = notice;
  const body = JSON.stringify({
    type,
    timestamp: isoTime(at),
    data: { shop, title, text: lines.join('\n'), link, ...data },
  });
  const now = new Date();
  const headers = {
    'webhook-id': key,
    'webhook-timestamp': String(Math.floor(now.getTime() / SECOND)),
    'webhook-signature': new Webhook(target.secret).sign(key, now, body),
  };
  const response = await callPlatform('webhook', target.url, { headers, body, timeout: 15 * SECOND });
  // The receiver's own words stay out of the error: they may repeat the notice.
  if (response.status >= 300)
    throw failure('webhook', { ...response, json: {} }, response.status === GONE ? 'never' : undefined);
}
