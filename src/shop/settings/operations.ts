import { z } from 'zod';

export const operationsSettings = {
  alerts: z
    .strictObject({
      window_minutes: z.int().min(1).max(1440).default(10).describe('Errors and latency are judged over this time.'),
      least_turns: z.int().min(1).max(500).default(10).describe('Fewer turns than this in the window raise nothing.'),
      error_rate: z.number().gt(0).max(1).default(0.1).describe('The share of turns in which a step failed.'),
      latency_seconds: z.number().positive().default(10).describe('The time within which 95% of turns must end.'),
      waiting_tickets: z.int().min(1).default(20).describe('Open tickets that nobody has picked up.'),
      overdue_approvals: z.int().min(1).default(1).describe('Requests that wait past `approvals.escalate_minutes`.'),
    })
    .prefault({})
    .describe('Staff get an alert when a figure reaches its limit.'),
};
