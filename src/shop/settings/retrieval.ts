import { z } from 'zod';

export const retrievalSettings = {
  retrieval: z
    .strictObject({
      passages: z
        .int()
        .min(1)
        .max(8)
        .default(3)
        .describe('How many hits a chat model is given to write an answer from.'),
      choices: z.int().min(1).max(5).default(3).describe('How many questions a "did you mean" offers at most.'),
    })
    .prefault({})
    .describe('How knowledge is used in answers. Confidence calibrates itself, so there is no threshold to set.'),
};

const embedding = z
  .strictObject({
    model: z
      .string()
      .min(1)
      .optional()
      .describe('"off", a hub model id, a folder, or the name that `url` knows. Default: by the shop’s language.'),
    url: z
      .url({ protocol: /^https?$/ })
      .optional()
      .describe('An OpenAI-compatible base URL, to use in place of a local model.'),
    key: z.string().min(1).optional().describe('The key for `url`.'),
    dimensions: z.int().min(16).max(8192).optional().describe('The vector length to ask `url` for.'),
    batch: z.int().min(1).max(2048).default(10).describe('Texts in one request to `url`.'),
    pooling: z.enum(['mean', 'cls']).optional().describe('For a local model. Default: cls for BGE, otherwise mean.'),
  })
  .refine(({ url, model }) => !url || model, { path: ['model'], error: 'name the model that url serves' });
export type EmbeddingSetup = z.infer<typeof embedding>;

export const embeddingSettings = {
  embedding: z
    .preprocess((value) => (typeof value === 'string' ? { model: value } : value), embedding)
    .prefault({})
    .describe('The encoder that matches by meaning. XIAOER_EMBEDDING overrides it. A change needs a restart.'),
};
