import type { ModelAnswer } from '../../dialogue/ports/model.js';
import { asData, askForShortReply, closingFor, instructionsFor, plainPrompt } from '../../models/chat/prompt.js';
import type { Completion, Prompt } from '../../models/chat/request.js';
import { Draft } from '../../models/guard/draft.js';
import { FactGuard } from '../../models/guard/guard.js';
import { parseLooseJson } from '../../models/loose-json.js';
import { maskContacts } from '../../text/contacts.js';
import { conclude, type Exhibit, showExhibit } from './evidence.js';
import { definitionsOf, searchKnowledge, searchProducts, TOOL_DEFINITIONS, TOOLS, type ToolContext } from './tools.js';

const MOST_STEPS = 5;
const MOST_CALLS_A_STEP = 4;
const MOST_TOKENS = 400;

interface ToolCall {
  toolCallId: string;
  toolName: string;
  input: unknown;
}

/** The tool loop. It starts with what a local search finds, which spares most questions a step. */
export async function research(turn: ToolContext, question: string, history: string): Promise<ModelAnswer> {
  const { models, trace, language, voice } = turn;
  const evidence = (await Promise.all([searchKnowledge(turn, question), searchProducts(turn, question)])).flat();
  const prompt = plainPrompt(
    instructionsFor('research', language, models.settings),
    history,
    turn.profile,
    ...evidence.map(showExhibit),
    asData('question', maskContacts(question)),
    closingFor('research', language),
    voice.brief && askForShortReply(language),
  );
  const offered = [...TOOL_DEFINITIONS, ...definitionsOf(turn.ownTools)];
  const made = new Set<string>();
  let lastStep = MOST_STEPS;

  for (let step = 1; step <= lastStep; step++) {
    const draft = new Draft(new FactGuard(evidence, question, models.evidence.read), turn.stream);
    const tools = step < lastStep ? offered : undefined;
    const request = { prompt, tools, maxTokens: MOST_TOKENS, onText: draft.follow };
    const completion = await models.complete('research', request, turn);
    if (!completion) return { status: 'unavailable' };
    if (completion.toolCalls.length === 0) return conclude(draft.finish(completion), evidence, trace);
    if (!tools) break;

    const calls = newCalls(completion, made, step);
    if (calls.length > 0) prompt.push(...(await runTools(turn, calls, completion.reasoning, evidence)));
    else lastStep = step + 1;
  }
  return conclude({ status: 'rejected', rule: 'steps', found: 'the model kept calling tools' }, evidence, trace);
}

/** A repeated call would learn nothing, and Qwen refuses a history that holds one. */
function newCalls({ toolCalls }: Completion, made: Set<string>, step: number): ToolCall[] {
  return toolCalls.slice(0, MOST_CALLS_A_STEP).flatMap(({ id, name, input: written }, index) => {
    const input = parseLooseJson(written) ?? {};
    const call = JSON.stringify([name, input]);
    if (made.has(call)) return [];
    made.add(call);
    return { toolCallId: id || `call_${step}_${index}`, toolName: name, input };
  });
}

/** Adds what the tools find to `evidence`, and returns the two messages that tell the model. */
async function runTools(turn: ToolContext, calls: ToolCall[], reasoning: string, evidence: Exhibit[]): Promise<Prompt> {
  const results = await Promise.all(
    calls.map(
      ({ toolName, input }) =>
        (TOOLS.get(toolName) ?? turn.ownTools.get(toolName))?.run(turn, input) ?? 'There is no such tool.',
    ),
  );
  const show = (exhibit: Exhibit): string => {
    const known = evidence.findIndex(({ title, text }) => title === exhibit.title && text === exhibit.text);
    return known < 0 ? showExhibit(exhibit, evidence.push(exhibit) - 1) : `See [${known + 1}].`;
  };
  const told = results.map((result) =>
    typeof result === 'string' ? result : result.map(show).join('\n') || 'Nothing found.',
  );
  return [
    {
      role: 'assistant',
      content: '',
      reasoning_content: reasoning || undefined,
      tool_calls: calls.map(({ toolCallId: id, toolName: name, input }) => ({
        id,
        type: 'function',
        function: { name, arguments: JSON.stringify(input) },
      })),
    },
    ...calls.map(({ toolCallId }, at) => ({
      role: 'tool' as const,
      tool_call_id: toolCallId,
      content: told[at] as string,
    })),
  ];
}
