import { z } from 'zod';

/** What calls for someone to act. */
const CALLS_TO_ACT = [
  'ticket.opened',
  'ticket.overdue',
  'ticket.undelivered',
  'approval.requested',
  'approval.reminder',
  'approval.overdue',
  'case.todo',
  'case.stalled',
  'case.stopped',
  'case.withdrawn',
  'alert.raised',
] as const;
export const NOTICE_TYPES = [
  ...CALLS_TO_ACT,
  'ticket.message',
  'ticket.closed',
  'approval.decided',
  'case.changed',
] as const;
export type NoticeType = (typeof NOTICE_TYPES)[number];

const httpUrl = z.url({ protocol: /^https?$/, error: 'expected an http or https address' });
/** An address that paths are added to. */
export const baseUrl = httpUrl.overwrite((url) => url.replace(/\/+$/, ''));

const events = (byDefault: readonly NoticeType[]) =>
  z
    .array(z.enum(NOTICE_TYPES))
    .default([...byDefault])
    .describe('The notices that this target gets.');

const groupBot = {
  url: httpUrl.describe("The group bot's webhook address. It is a secret."),
  events: events(CALLS_TO_ACT),
};
const botSecret = z.string().min(1).optional().describe("The bot's signing secret, if signing is on.");

const target = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('feishu').describe('A Feishu group bot.'), ...groupBot, secret: botSecret }),
  z.strictObject({ type: z.literal('wecom').describe('A WeCom group bot.'), ...groupBot }),
  z.strictObject({ type: z.literal('dingtalk').describe('A DingTalk group bot.'), ...groupBot, secret: botSecret }),
  z.strictObject({
    type: z.literal('email').describe('E-mail, through your own SMTP server.'),
    host: z.string().min(1).describe('The SMTP server.'),
    port: z
      .int()
      .min(1)
      .max(65_535)
      .default(465)
      .describe('465 is TLS. Other ports need STARTTLS, except on loopback.'),
    user: z.string().min(1).optional().describe('The SMTP user.'),
    password: z.string().min(1).optional().describe('The SMTP password or authorisation code.'),
    from: z.email().describe("The sender's address."),
    to: z.array(z.email()).min(1).describe('Who gets the notices.'),
    events: events(CALLS_TO_ACT),
  }),
  z.strictObject({
    type: z.literal('webhook').describe('A signed webhook into your own system.'),
    url: httpUrl.describe('Where notices are posted.'),
    secret: z
      .string()
      .refine(
        (secret) => /^whsec_.{32,88}$/.test(secret) && z.base64().safeParse(secret.slice(6)).success,
        'expected whsec_ followed by the output of: openssl rand -base64 32',
      )
      .describe('The Standard Webhooks signing secret.'),
    events: events(NOTICE_TYPES),
  }),
]);
export type NoticeTarget<Type = string> = z.infer<typeof target> & { type: Type };

export const noticeSettings = {
  public_url: baseUrl.optional().describe("This server's address as staff reach it. Notices then link to the console."),
  notices: z.array(target).default([]).describe('Where staff hear of tickets, approvals and alerts.'),
};
