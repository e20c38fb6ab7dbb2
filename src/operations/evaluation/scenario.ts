import { z } from 'zod';
import { INTENTS } from '../../dialogue/commands.js';
import { OUTCOMES } from '../../dialogue/reply.js';
import { readYamlFolder } from '../../shop/folder.js';
import { parseYaml, validateYaml } from '../../shop/yaml-file.js';
import { pageContextSchema } from '../../threads/content.js';

const text = z.union([z.string(), z.number()]).transform(String);
const oneOrMore = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));

const expectationSchema = z.strictObject({
  intent: oneOrMore(z.enum(INTENTS)).optional().describe('Any one of these'),
  outcome: oneOrMore(z.enum(OUTCOMES)).optional().describe('Any one of these'),
  contains: oneOrMore(text).optional(),
  excludes: oneOrMore(text).optional(),
  suggests: oneOrMore(text).optional(),
  cites: z
    .union([z.boolean(), z.string()])
    .optional()
    .describe("Whether there are sources, or part of one's title or file"),
  max_length: z.int().optional(),
  approvals: z.int().optional().describe("How many of the shop's requests wait for staff after this step"),
  tickets: z.int().optional().describe("How many of the shop's tickets are open after this step"),
});
export type Expectation = z.infer<typeof expectationSchema>;

const ACTIONS = ['say', 'review', 'case', 'staff', 'close', 'wait'] as const;

const stepSchema = z
  .strictObject({
    say: text.optional().describe("The customer's message"),
    review: z.enum(['approve', 'reject']).optional().describe("Staff decide the thread's waiting request"),
    case: z.string().optional().describe("Staff move the thread's latest case to this step"),
    staff: text.optional().describe("Staff write on the thread's ticket"),
    close: z.literal(true).optional().describe("Staff close the thread's ticket"),
    wait: z
      .string()
      .regex(/^\d+ ?[mhd]$/, 'expected a time such as 45m, 2h or 1d')
      .optional(),
    message: text.optional().describe('What staff give as their reason'),
    user: text.optional().describe('This user speaks from here on'),
    thread: text.optional().describe('This thread is used from here on'),
    context: pageContextSchema.optional(),
    expect: expectationSchema.default({}),
  })
  .refine(
    (step) => ACTIONS.filter((action) => step[action] !== undefined).length === 1,
    `a step needs exactly one of: ${ACTIONS.join(', ')}`,
  );
export type Step = z.infer<typeof stepSchema>;

const scenarioSchema = z.strictObject({
  name: z.string(),
  user: text.default('user_123'),
  visitor: z.boolean().default(false).describe('The user is not signed in'),
  steps: z.array(stepSchema).min(1),
});
export type Scenario = z.infer<typeof scenarioSchema> & { file: string };

export function parseScenarios(file: string, source: string): Scenario[] {
  const yaml = parseYaml(file, source);
  if (yaml.data === null) return [];
  const scenarios = Array.isArray(yaml.data)
    ? validateYaml(yaml, z.array(scenarioSchema))
    : [validateYaml(yaml, scenarioSchema)];
  return scenarios.map((scenario) => ({ ...scenario, file }));
}

export async function readScenarios(shopFolder: string): Promise<Scenario[]> {
  return Object.entries(await readYamlFolder(shopFolder, 'scenarios')).flatMap(([file, source]) =>
    parseScenarios(file, source),
  );
}

/** By the names that a baseline knows them by. Scenarios that share a file and a name are numbered. */
export function byId(scenarios: Scenario[]): Map<string, Scenario> {
  const named = new Map<string, Scenario>();
  for (const scenario of scenarios) {
    const first = `${scenario.file.replaceAll('\\', '/')}: ${scenario.name}`;
    let id = first;
    for (let count = 2; named.has(id); count++) id = `${first} (${count})`;
    named.set(id, scenario);
  }
  return named;
}
