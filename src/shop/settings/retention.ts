import { z } from 'zod';

const days = (byDefault: number, what: string) => z.int().min(1).max(36_500).default(byDefault).describe(what);

export const retentionSettings = {
  retention: z
    .strictObject({
      conversations_days: days(180, 'Messages, replies and closed tickets. A thread with an open ticket is kept.'),
      traces_days: days(30, 'The steps of each turn.'),
      payloads_days: days(7, 'Raw records of what channels sent and received.'),
      memory_days: days(180, 'Orders, products and tickets remembered about a customer, from their last mention.'),
      profile_days: days(365, 'What a customer asks to have remembered, from the day they ask.'),
    })
    .prefault({})
    .describe('How long personal records are kept. An hourly job deletes what is older.'),
};
