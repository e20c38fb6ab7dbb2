import { z } from 'zod';
import { LABEL_NAMES } from '../../core/labels.js';

export const understandingSettings = {
  examples: z
    .partialRecord(z.enum(LABEL_NAMES), z.array(z.string().trim().min(1).max(200)).max(2000))
    .default({})
    .describe("The shop's own example messages, by label, such as `product_stock: [还有团吗]`."),
};
