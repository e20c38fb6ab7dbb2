import { createHmac } from 'node:crypto';
import { MINUTE, SECOND } from '../../core/clock.js';
import type { NoticeTarget } from '../../shop/settings/notices.js';
import { maskContacts } from '../../text/contacts.js';
import { callPlatform, codeOf, failure } from '../platform.js';
import { cutToBytes } from '../text/cut.js';
import { inert } from '../text/plain.js';
import type { Notice } from './port.js';

type GroupBot = NoticeTarget<'feishu' | 'wecom' | 'dingtalk'>;

/** WeCom's limit, the lowest of the three. */
const LONGEST = 2048;
/** How long each platform's code for "too many messages" keeps a bot out. */
const PAUSES: Record<number, number> = { 11232: MINUTE, 45009: MINUTE, 410100: 10 * MINUTE };

export const signForFeishu = (secret: string, seconds: number): string =>
  createHmac('sha256', `${seconds}\n${secret}`).digest('base64');

export const signForDingtalk = (secret: string, milliseconds: number): string =>
  createHmac('sha256', secret).update(`${milliseconds}\n${secret}`).digest('base64');

function requestFor(bot: GroupBot, text: string): { url: string; body: unknown } {
  const now = Date.now();
  if (bot.type === 'feishu') {
    const seconds = Math.floor(now / SECOND);
    const signature = bot.secret && { timestamp: String(seconds), sign: signForFeishu(bot.secret, seconds) };
    return { url: bot.url, body: { msg_type: 'text', content: { text }, ...signature } };
  }
  const url = new URL(bot.url);
  if (bot.type === 'dingtalk' && bot.secret) {
    url.searchParams.set('timestamp', String(now));
    url.searchParams.set('sign', signForDingtalk(bot.secret, now));
  }
  return { url: url.href, body: { msgtype: 'text', text: { content: text } } };
}

/** Erasure cannot reach a group's history, so customers' phone numbers and addresses stay out of it. */
export async function postToGroupBot(bot: GroupBot, { title, lines, link = '' }: Notice): Promise<void> {
  const whole = inert([title, ...lines.map(maskContacts)].join('\n'));
  const { head } = cutToBytes(whole, LONGEST - Buffer.byteLength(link) - 1);
  const { url, body } = requestFor(bot, `${head}\n${link}`.trim());
  const response = await callPlatform(bot.type, url, { body });
  if (codeOf(response) !== 0) throw failure(bot.type, response, PAUSES[codeOf(response)]);
}
