import { IANAZone } from 'luxon';
import { z } from 'zod';
import { LANGUAGES, type Language } from '../../core/language.js';

const replyOverrides = z.record(z.string(), z.string().min(1)).default({});

export const generalSettings = {
  name: z.string().min(1).optional().describe("The shop's name, as customers know it."),
  language: z.enum(LANGUAGES).default('zh').describe("The shop's language. Replies follow the customer's."),
  timezone: z
    .string()
    .refine((zone) => IANAZone.isValidZone(zone), 'expected a time zone such as Asia/Shanghai')
    .default('Asia/Shanghai')
    .describe('Hours and return windows are counted in this zone.'),
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/, 'expected a currency code such as CNY')
    .optional()
    .describe('The currency of every amount. Default: CNY for a Chinese shop; an English one shows bare numbers.'),
  replies: z
    .strictObject({ zh: replyOverrides, en: replyOverrides })
    .prefault({})
    .describe('Your own wording for any built-in reply, by its key.'),
};

export const identitySettings = {
  id: z
    .string()
    .regex(/^[\w-]{1,64}$/, 'expected up to 64 letters, digits, _ or -')
    .optional()
    .describe("Stored data belongs to this id. Default: the folder's name."),
  keys: z
    .strictObject({
      api: z.string().min(1).optional().describe("This shop's API key. Default: generated at first start."),
      jwt: z.string().min(1).optional().describe("The secret that signs this shop's customers in."),
    })
    .prefault({})
    .describe('For a server with several shops; the environment variables are the first shop’s.'),
};

/** English is spoken under many currencies, so an English shop has none until it names one. */
export function currencyOf({ currency, language }: { currency?: string; language: Language }): string | undefined {
  return currency ?? (language === 'zh' ? 'CNY' : undefined);
}
