import { z } from 'zod';

const days = z.int().min(0).max(3650);
const amount = z.number().positive().max(1_000_000);

export const policySettings = {
  policy: z
    .strictObject({
      return_days: days.default(7).describe('Days to return goods, counted from the day after delivery.'),
      category_days: z
        .record(z.string().min(1), days)
        .default({})
        .describe('Other windows by category, such as { 数码: 15 }.'),
      no_return_categories: z
        .array(z.string().min(1))
        .default(['生鲜', '定制', '虚拟', 'fresh', 'perishable', 'custom', 'personalised', 'personalized', 'virtual'])
        .describe('A category that contains one of these has no no-reason return. A fault still goes to staff.'),
      return_address: z
        .string()
        .min(1)
        .optional()
        .describe('Where returns are sent. Until it is set, customers are told to ask staff for it.'),
      coupon_amount: amount.default(10).describe('What a compensation coupon is worth, once staff approve it.'),
    })
    .prefault({})
    .describe('The after-sales rules that code applies.'),
  approvals: z
    .strictObject({
      auto_approve_under: amount
        .optional()
        .describe("Approve a refund or return that meets the policy while the order's refunds stay under this amount."),
      auto_approve_actions: z
        .array(z.enum(['note', 'invoice', 'change_address', 'exchange']))
        .default([])
        .describe('Actions that move no money and need no reviewer.'),
      remind_minutes: z.int().min(1).default(30).describe('Working minutes until staff are reminded of a request.'),
      escalate_minutes: z.int().min(1).default(120).describe('Working minutes until a request is overdue.'),
    })
    .prefault({})
    .describe('By default every action waits for a reviewer.'),
};

export const backendSettings = {
  commerce: z
    .strictObject({
      url: z.url({ protocol: /^https?$/ }).describe("The base address of the shop's server."),
      token: z
        .string()
        .regex(/^[\x21-\x7e]+$/, 'expected printable characters without spaces')
        .optional()
        .describe('Sent as a bearer.'),
      timeout_seconds: z.number().positive().max(60).default(5).describe('How long one request may take.'),
    })
    .optional()
    .describe("Orders come from the shop's server, and approved actions go to it. Without it, files are used."),
};
