import { z } from 'zod';

const MODEL_JOBS = ['understand', 'choose', 'answer', 'research', 'summary', 'brief'] as const;
export type ModelJob = (typeof MODEL_JOBS)[number];

export const PROVIDERS = [
  'openai',
  'deepseek',
  'qwen',
  'zhipu',
  'moonshot',
  'ollama',
  'vllm',
  'llamacpp',
  'custom',
  'custom_backup',
] as const;
export type ProviderName = (typeof PROVIDERS)[number];

const price = z.number().nonnegative().default(0);
/** A request stops waiting for its reply after two minutes. */
const seconds = z.number().positive().max(100);

const modelSchema = z.strictObject({
  name: z.string().min(1).describe("The provider's name for the model."),
  provider: z.enum(PROVIDERS).optional().describe('Default: the server that OPENAI_BASE_URL names.'),
  price: z
    .strictObject({ input: price.describe('Per million tokens read.'), output: price.describe('Per million written.') })
    .prefault({})
    .describe('Used to count cost, in any one currency.'),
  body: z
    .record(z.string(), z.json())
    .default({})
    .describe('Fields added to every request. They replace the built-in ones, and null removes one.'),
});
export type ModelChoice = z.infer<typeof modelSchema>;

export const modelChoice = z.preprocess((value) => (typeof value === 'string' ? { name: value } : value), modelSchema);

export const modelSettings = {
  models: z
    .strictObject({
      main: modelChoice.optional().describe('The chat model. Default: XIAOER_MODEL. With neither, none is called.'),
      small: modelChoice.optional().describe('A cheaper model for `small_jobs`.'),
      small_jobs: z
        .array(z.enum(MODEL_JOBS))
        .default(['understand', 'choose', 'summary', 'brief'])
        .describe('The jobs that the small model does.'),
      fallback: modelChoice.optional().describe('Asked when the model for a job fails.'),
    })
    .prefault({})
    .describe('Chat models, each a name or a map.'),
  persona: z.string().min(1).max(2000).optional().describe('The manner of answers that a model writes.'),
  prompts: z
    .partialRecord(z.enum(MODEL_JOBS), z.string().min(1).max(4000))
    .default({})
    .describe("Your own instructions for a job, added to the built-in ones. They don't loosen the fact guard."),
  budgets: z
    .strictObject({
      conversation_tokens: z.int().nonnegative().default(60_000).describe('Tokens that one conversation may use.'),
      daily_tokens: z.int().nonnegative().default(5_000_000).describe("Tokens a day, in the shop's time zone."),
      conversation_cost: z.number().nonnegative().optional().describe('Counted from the `price` of each model.'),
      daily_cost: z.number().nonnegative().optional().describe('Counted from the `price` of each model.'),
    })
    .prefault({})
    .describe('Past a cap no model is called, and staff get an alert.'),
  deadlines: z
    .strictObject({
      turn_seconds: seconds.default(15).describe('All model calls for one message, together.'),
      first_token_seconds: seconds.default(10).describe('A model that is silent for this long counts as down.'),
      background_seconds: seconds.default(30).describe('A summary or a hand-off brief.'),
    })
    .prefault({})
    .describe('Past a deadline the reply is made without the model.'),
};

export const providerSettings = {
  providers: z
    .partialRecord(
      z.enum(PROVIDERS),
      z.strictObject({
        url: z
          .url({ protocol: /^https?$/, error: 'expected an http or https address' })
          .optional()
          .describe("The part before /chat/completions. Default: the provider's own."),
        key: z.string().min(1).optional().describe('Sent as a bearer token.'),
      }),
    )
    .default({})
    .describe('Addresses and keys of the providers that `models` names.'),
};
