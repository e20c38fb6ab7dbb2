import { z } from 'zod';
import type { ToolAt } from '../../approvals/risk.js';
import { CONFIDENCE } from '../../knowledge/search-result.js';
import type { ToolDefinition } from '../../models/chat/request.js';
import { withoutPlantedInstructions } from '../../text/planted.js';
import { type Exhibit, fromHits, fromOrder, fromProduct } from './evidence.js';
import type { ModelTurn } from './model-turn.js';

/** A string is for the model's eyes and is no evidence: it may hold the customer's words, or the model's own. */
export type ToolResult = Exhibit[] | string;

export interface ToolContext extends ModelTurn {
  /** The profile, already marked as data. */
  profile: string;
  /** Set only where the shop vouches for the customer. */
  customerId: string | undefined;
  /** The tools that the shop added in code. */
  ownTools: Toolbox;
}

export interface Tool {
  description: string;
  input: z.ZodType;
  run(context: ToolContext, input: unknown): Promise<ToolResult>;
}

export type Toolbox = ReadonlyMap<string, Tool>;

const MOST_RECORDS = 3;
const UNAVAILABLE = 'Orders cannot be read now.';
const query = z.string().min(1).max(200);

/** Fields that a tool does not declare, such as a user id, are dropped. */
export function tool<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  run: (context: ToolContext, input: z.infer<z.ZodObject<Shape>>) => Promise<ToolResult>,
): Tool {
  const input = z.object(shape);
  return {
    description,
    input,
    async run(context, given) {
      const parsed = input.safeParse(given);
      return parsed.success ? run(context, parsed.data) : `Invalid arguments. ${z.prettifyError(parsed.error)}`;
    },
  };
}

export async function searchKnowledge({ lookUp }: ModelTurn, text: string): Promise<Exhibit[]> {
  const { hits } = await lookUp('searchKnowledge', text);
  return fromHits(hits.filter(({ score }) => score >= CONFIDENCE.suggest).slice(0, MOST_RECORDS));
}

export async function searchProducts({ lookUp, voice }: ModelTurn, text: string): Promise<Exhibit[]> {
  return (await lookUp('searchProducts', text)).slice(0, MOST_RECORDS).map((product) => fromProduct(product, voice));
}

/** Qwen refuses a tool named `search`. */
export const TOOLS: Toolbox = new Map(
  Object.entries({
    search_knowledge: tool('Shop policies and FAQ', { query }, (context, input) =>
      searchKnowledge(context, input.query),
    ),
    search_products: tool('Products, prices, stock', { query }, (context, input) =>
      searchProducts(context, input.query),
    ),
    get_orders: tool(
      "This customer's order, or their latest ones",
      { order_id: z.string().max(64).nullish() },
      async (context, { order_id }) => {
        const result = await (order_id ? context.lookUp('order', order_id) : context.lookUp('ownOrders'));
        if (result.status !== 'found') return result.status === 'unavailable' ? UNAVAILABLE : [];
        const files = 'file' in result ? [result.file] : result.files.slice(0, MOST_RECORDS);
        return files.map((file) => fromOrder(file, context));
      },
    ),
    get_profile: tool("This customer's name and preferences", {}, async ({ profile }) => profile || []),
    recall: tool('What this customer discussed before', { query: query.nullish() }, async ({ lookUp, voice }, input) =>
      (await lookUp('pastFacts', input.query ?? undefined)).slice(0, MOST_RECORDS).map(({ kind, subject, label }) => ({
        kind: 'document',
        text: withoutPlantedInstructions(voice.say(`model.past_${kind}`, { subject, label })),
      })),
    ),
  } satisfies Record<ToolAt<'read'>, Tool>),
);

/** Limits are left out of the schemas: they cost tokens on every call, and are checked on the way back. */
export function definitionsOf(tools: Toolbox): ToolDefinition[] {
  return [...tools].map(([name, { description, input }]) => {
    const { properties = {}, required } = z.toJSONSchema(input);
    const strings = Object.entries(properties).map(([field, schema]) => [
      field,
      { type: 'string' as const, description: (schema as { description?: string }).description },
    ]);
    const parameters = { type: 'object', properties: Object.fromEntries(strings), required };
    return { type: 'function', function: { name, description, parameters } };
  });
}

export const TOOL_DEFINITIONS: ToolDefinition[] = definitionsOf(TOOLS);
