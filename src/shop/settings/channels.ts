import { z } from 'zod';
import { baseUrl, noticeSettings } from './notices.js';

const text = z.string().min(1);

const wechat = z.strictObject({
  app_id: text.describe("The account's AppID."),
  token: text.describe('The Token of the server configuration.'),
  aes_key: z
    .string()
    .regex(/^[A-Za-z0-9]{43}$/, 'expected the 43 letters and digits of the EncodingAESKey')
    .optional()
    .describe('The EncodingAESKey. Without it the account is in plain mode, where customers cannot reach orders.'),
  app_secret: text.optional().describe('The AppSecret. Without it nothing is pushed and no picture is fetched.'),
  menu: z
    .record(z.string(), text)
    .default({})
    .describe("What a click on a menu key asks. A key that is not listed is taken as the customer's words."),
  reply_within_ms: z
    .int()
    .min(100)
    .max(4500)
    .default(4000)
    .describe('How long a callback waits for its answer. WeChat hangs up after 5 s, network included.'),
  api_url: baseUrl.default('https://api.weixin.qq.com').describe("WeChat's API."),
});
export type WechatSettings = z.infer<typeof wechat>;

const desk = z.strictObject({
  chat_id: z
    .string()
    .regex(/^oc_\w+$/, 'expected a chat id such as oc_…')
    .describe("The staff's group."),
  approvers: z
    .record(z.string().regex(/^ou_\w+$/), text)
    .default({})
    .describe('Who may decide after-sales requests: each open id (ou_…) with the name that the log shows.'),
});
export type DeskSettings = z.infer<typeof desk>;

const feishu = z
  .strictObject({
    app_id: z
      .string()
      .regex(/^cli_[0-9a-fA-F]{16}$/, 'expected cli_ and 16 hexadecimal digits')
      .describe('The App ID.'),
    app_secret: text.describe('The App Secret.'),
    connection: z
      .enum(['webhook', 'long'])
      .default('webhook')
      .describe('How events arrive. A long connection needs no public address.'),
    verification_token: text.optional().describe('The Verification Token. A webhook needs it.'),
    encrypt_key: text.optional().describe('The Encrypt Key. With it, a webhook must be encrypted and signed.'),
    desk: desk.optional().describe('A group in which staff answer tickets and decide requests.'),
    api_url: baseUrl.default('https://open.feishu.cn').describe("Feishu's API; for Lark, https://open.larksuite.com."),
  })
  .refine((app) => app.connection === 'long' || app.verification_token, {
    path: ['verification_token'],
    error: 'a webhook needs it; or set "connection: long"',
  });
export type FeishuSettings = z.infer<typeof feishu>;

export const channelSettings = {
  channels: z
    .strictObject({
      wechat: wechat.optional().describe('A WeChat Official Account.'),
      feishu: feishu.optional().describe('A Feishu or Lark custom app.'),
    })
    .prefault({})
    .describe('Where customers write from, beside the widget and the API.'),
  ...noticeSettings,
};
