import { z } from 'zod';
import { CASE_TYPES } from '../approvals/actions.js';

const word = z.union([z.string().min(1), z.number().transform(String)]);
const words = z.array(word).min(1);
const name = z.string().regex(/^[a-z][a-z0-9_]*$/, 'expected lower-case letters, digits and _');

const wording = z.union(
  [
    z.string().min(1),
    z.strictObject({ zh: z.string().min(1), en: z.string().min(1) }),
    z.strictObject({ reply: z.string() }),
  ],
  'expected a text, { zh, en } or { reply: key }',
);
export type Wording = z.infer<typeof wording>;

/** Every key must hold. A key is a slot or one of `FACTS`, and holds if it has one of the values. */
const condition = z.record(z.string(), z.union([word.transform((one) => [one]), words], 'expected a value or a list'));
export type Condition = z.infer<typeof condition>;

/** `mentions` holds when the opening message contains a value; `fault` is `yes` or `no`. */
export const FACTS = ['status', 'category', 'fault', 'mentions'];

const SLOT_TYPES = [
  'order',
  'items',
  'quantity',
  'reason',
  'text',
  'name',
  'address',
  'choice',
  'email',
  'phone',
  'tax_number',
  'amount',
] as const;
export type SlotType = (typeof SLOT_TYPES)[number];

/** An option's first word in a language is its label, and the others also pick it. */
const options = z.union(
  [
    words.transform((labels) => Object.fromEntries(labels.map((label) => [label, { zh: [label], en: [label] }]))),
    z.record(z.string(), z.strictObject({ zh: words, en: words })),
  ],
  'expected a list, or for each value its words in zh and en',
);

const when = condition.optional();
const action = z.enum(CASE_TYPES);

export const STEP_SCHEMAS = {
  collect: z.strictObject({
    collect: name,
    type: z.enum(SLOT_TYPES).optional(),
    ask: wording.optional(),
    options: options.optional(),
    /** Words after which a message gives this slot without being asked. */
    after: words.optional(),
    /** Taken if the customer gives it, and never asked for. */
    optional: z.boolean().optional(),
    when,
  }),
  check: z.strictObject({
    check: z.union([action, condition], `expected a condition, or one of: ${CASE_TYPES.join(', ')}`),
    otherwise: wording.optional(),
    when,
  }),
  confirm: z.strictObject({ confirm: wording, when }),
  say: z.strictObject({ say: wording, when }),
  show: z.strictObject({ show: z.literal('order'), when }),
  switch: z.strictObject({ switch: name, when }),
  act: z.strictObject({ act: action, keep_goods: z.boolean().optional(), when }),
  ticket: z.strictObject({ ticket: wording, when }),
};
type Steps = { [Kind in keyof typeof STEP_SCHEMAS]: z.infer<(typeof STEP_SCHEMAS)[Kind]> };
export type Step = Steps[keyof Steps];
export type Collect = Steps['collect'];

/** Steps are checked one by one, so that an error names the fault and not every kind of step. */
export const flowFileSchema = z.strictObject({
  name: name.optional(),
  title: wording,
  description: z.string().min(1),
  examples: z.array(z.string().min(1)).default([]),
  steps: z.array(z.record(z.string(), z.unknown())).min(1),
});

export interface Flow extends Omit<z.infer<typeof flowFileSchema>, 'steps'> {
  name: string;
  steps: Step[];
}

export function typeOf({ collect, type, options }: Collect): SlotType {
  return type ?? (options ? 'choice' : (SLOT_TYPES.find((known) => known === collect) ?? 'text'));
}

export const slotsOf = (flow: Flow): Collect[] => flow.steps.filter((step) => 'collect' in step);

/** The first action that the flow checks or takes. */
export function actionOf({ steps }: Flow): (typeof CASE_TYPES)[number] | undefined {
  return steps
    .map((step) => ('act' in step ? step.act : 'check' in step ? step.check : undefined))
    .find((named) => typeof named === 'string');
}
