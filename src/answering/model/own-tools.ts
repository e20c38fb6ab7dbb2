import { z } from 'zod';
import { SECOND } from '../../core/clock.js';
import { withDeadline } from '../../core/deadline.js';
import { XiaoerError } from '../../core/errors.js';
import type { Language } from '../../core/language.js';
import { fromToolResult } from './evidence.js';
import { TOOLS, type Tool, type Toolbox, tool } from './tools.js';

export interface ToolCall {
  /** The shop's id for a customer who is signed in or linked, and otherwise undefined. The model cannot choose it. */
  customerId: string | undefined;
  language: Language;
  /** Aborts after 5 seconds, when the result is no longer awaited. */
  signal: AbortSignal;
}

/** A look-up that the chat model may make. Nobody approves a call, so it must only read. */
export interface ShopTool<Parameter extends string = string> {
  /** A few words on what it knows. The model reads them to decide when to call it. */
  description: string;
  /** Each parameter with what it means. The model writes the values, so trust them as you would a customer's words. */
  parameters?: Record<Parameter, string>;
  /** Facts in plain words, which the answer is checked against. Undefined when there are none. */
  run(input: Record<Parameter, string>, call: ToolCall): Promise<string | undefined>;
}

const PATIENCE = 5 * SECOND;
/** What every provider accepts. */
const TOOL_NAME = /^[a-z]\w{0,63}$/i;

export type OpenTool = (shop: { id: string }) => ShopTool | undefined;

export function openTools(id: string, openers: Record<string, OpenTool> = {}): Toolbox {
  const tools = new Map<string, Tool>();
  for (const [name, open] of Object.entries(openers)) {
    const own = open({ id });
    if (own) tools.set(name, adopt(name, own));
  }
  return tools;
}

function adopt(name: string, own: ShopTool): Tool {
  if (!TOOL_NAME.test(name))
    throw new XiaoerError(
      'invalid',
      `tools.${name}: a name is up to 64 letters, digits or _, and starts with a letter`,
    );
  if (TOOLS.has(name)) throw new XiaoerError('invalid', `tools.${name}: a built-in tool has this name`);

  const fields = Object.entries(own.parameters ?? {}).map(
    ([field, meaning]) => [field, z.string().min(1).max(200).describe(meaning)] as const,
  );
  return tool(own.description, Object.fromEntries(fields), ({ customerId, language, trace }, input) =>
    trace
      .span('tool', name, async () => {
        const facts = await withDeadline(PATIENCE, (signal) => own.run(input, { customerId, language, signal }));
        if (typeof (facts ?? '') !== 'string') throw new Error('the result must be a string or undefined');
        return fromToolResult(facts ?? '');
      })
      // The cause is in the trace. It is kept from the model, which could repeat it to the customer.
      .catch(() => 'This tool cannot be used now.'),
  );
}
