import { z } from 'zod';

const origin = z
  .string()
  .refine(
    (value) => /^https?:/.test(value) && URL.canParse(value) && new URL(value).origin === value,
    'expected an origin such as https://shop.example.com, with no path or final slash',
  );
const perMinute = z.int().min(1);

export const widgetSettings = {
  widget: z
    .strictObject({
      origins: z
        .array(origin)
        .default([])
        .describe("The sites that may show the widget, besides Xiaoer's own address."),
      greeting: z.string().min(1).max(500).optional().describe('The first thing a customer reads.'),
      suggestions: z
        .array(z.string().min(1).max(100))
        .max(8)
        .default([])
        .describe('Questions offered as buttons before the first message.'),
      color: z
        .string()
        .regex(/^#[\da-f]{6}$/i, 'expected a colour such as "#c2410c", in quotes')
        .default('#c2410c')
        .describe("The colour of the launcher, the header and the customer's messages."),
      limits: z
        .strictObject({
          per_customer: perMinute.default(90).describe('Requests a minute from one customer or visitor.'),
          per_address: perMinute.default(600).describe('Requests a minute from one network address.'),
        })
        .prefault({})
        .describe('Rate limits for browsers. The API key has none.'),
    })
    .prefault({})
    .describe('The chat widget for your site.'),
};
