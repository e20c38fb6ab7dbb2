import { z } from 'zod';
import {
  type Ask,
  type Command,
  type Intent,
  SMALLTALK,
  TOPICS,
  type Topic,
  type Understanding,
} from '../dialogue/commands.js';
import type { DialogueState } from '../dialogue/state.js';
import { parseLooseJson } from '../models/loose-json.js';
import { loadCues } from '../text/cues.js';
import { normalize } from '../text/normalize.js';
import { words } from '../text/words.js';
import { mentionsStaffHarmlessly } from './alarms.js';
import { type BuiltInFlow, FLOW_INTENTS } from './labels.js';
import { flowNamedIn, mayStart } from './stance.js';

/** What a model's proposals are checked against. */
export interface Grounds {
  text: string;
  local: Understanding;
  state: DialogueState;
  flows: string[];
  /** What was said earlier, from which a follow-up may be completed. */
  history: string;
}

const MOST_COMMANDS = 3;
/** Their text is only a search query. That of the others is read for reasons and parcel numbers. */
const SEARCHED_TOPICS: Topic[] = ['knowledge', 'product', 'open'];
const CUES = loadCues('model', ['somebody']);

const wording = z.string().min(1).max(300).optional().catch(undefined);
const proposalSchema = z.object({
  type: z.enum(['ask', 'start', 'set', 'confirm', 'deny', 'cancel', 'handoff', 'remember', 'smalltalk', 'unclear']),
  topic: z.enum(TOPICS).optional().catch(undefined),
  kind: z.enum(SMALLTALK).optional().catch(undefined),
  text: wording,
  order: wording,
  flow: wording,
  value: wording,
  faq: z.coerce.number().optional().catch(undefined),
});
type Proposal = z.infer<typeof proposalSchema>;

const TOPIC_INTENTS: Record<Topic, Intent> = {
  knowledge: 'policy',
  order: 'order',
  eligibility: 'aftersale',
  case: 'aftersale',
  product: 'shopping',
  memory: 'chitchat',
  open: 'shopping',
};

interface ModelReading {
  commands: Command[];
  /** The types of the proposals that code did not accept. */
  refused: string[];
  /** The number of the FAQ entry that it picked from those shown, or 0. */
  faq: number;
}

export function readModelCommands(reply: string, grounds: Grounds): ModelReading {
  const parsed = parseLooseJson(reply) as { commands?: unknown } | undefined;
  const proposed = [parsed?.commands ?? parsed ?? []].flat().slice(0, MOST_COMMANDS);
  const accepted = new Map<string, Command>();
  const refused: string[] = [];
  let faq = 0;
  for (const given of proposed) {
    const proposal = proposalSchema.safeParse(given).data;
    const command = proposal && vet(proposal, grounds);
    if (command) accepted.set(JSON.stringify(command), command);
    if (command?.type === 'ask') faq ||= proposal?.faq ?? 0;
    if (!proposal || command?.type !== proposal.type) refused.push(proposal?.type ?? 'invalid');
  }
  return { commands: [...accepted.values()], refused, faq };
}

/** Anything that changes something must also be found in the message by code. */
function vet(proposal: Proposal, grounds: Grounds): Command | undefined {
  const { text, local, state, flows } = grounds;
  const flow = flows.find((name) => name === proposal.flow);
  const known = [...local.entities.orderIds, ...state.orderIds];
  const orderId = known.find((id) => normalize(id) === normalize(proposal.order ?? '')) ?? soleOrder(local);
  const ask = (topic: Topic): Ask => ({
    type: 'ask',
    topic,
    text: SEARCHED_TOPICS.includes(topic) ? questionFor(proposal, grounds) : text,
    orderId,
    flow: topic === 'eligibility' ? flow : undefined,
  });
  const slot = state.awaiting?.slot;

  switch (proposal.type) {
    case 'ask':
      return proposal.topic && ask(proposal.topic);
    case 'start': {
      if (!flow) return undefined;
      const same = local.commands.find((command) => command.type === 'start' && command.flow === flow);
      // The model may not pick among the orders under discussion for a change: the flow asks the customer.
      const asked = mayStart(text) && flowNamedIn(normalize(text)) === flow;
      return same ?? (asked ? { type: 'start', flow, text, orderId: soleOrder(local) } : ask('eligibility'));
    }
    case 'set': {
      const said = proposal.value !== undefined && normalize(text).includes(normalize(proposal.value));
      // The flow reads the whole message, so that "不是 A1001" cannot be cut down to "A1001".
      return said && slot && slot.kind !== 'confirm' ? { type: 'set', slot: slot.name, value: text } : undefined;
    }
    case 'confirm':
    case 'cancel':
      return local.commands.find(({ type }) => type === proposal.type);
    case 'deny':
      return state.awaiting && { type: 'deny' };
    case 'handoff': {
      const plausible = local.mood !== 'calm' || CUES.somebody.test(normalize(text));
      return plausible && !mentionsStaffHarmlessly(text) ? { type: 'handoff', reason: 'needs_staff' } : undefined;
    }
    case 'remember':
      return { type: 'remember', text };
    case 'smalltalk':
      return proposal.kind && { type: 'smalltalk', kind: proposal.kind, text };
    case 'unclear':
      return undefined;
  }
}

function soleOrder({ entities: { orderIds } }: Understanding): string | undefined {
  return orderIds.length === 1 ? orderIds[0] : undefined;
}

/** A model may complete a question from the conversation, but not with words of its own. */
function questionFor({ text: completed }: Proposal, { text, history }: Grounds): string {
  if (!completed) return text;
  const said = normalize(`${history}\n${text}`);
  const used = words(normalize(completed));
  return used.length > 0 && used.every((word) => said.includes(word)) ? completed : text;
}

/** The intent of the first command. Where local understanding read it the same way, its finer label stands. */
export function intentOf([first]: Command[], local: Understanding): Intent {
  const [guess] = local.commands;
  const flow = first && 'flow' in first ? first.flow : undefined;
  if (flow && Object.hasOwn(FLOW_INTENTS, flow)) return FLOW_INTENTS[flow as BuiltInFlow];
  if (first?.type === 'ask') {
    const agreed = guess?.type === 'ask' && guess.topic === first.topic && local.intent !== 'unknown';
    return agreed ? local.intent : TOPIC_INTENTS[first.topic];
  }
  if (first?.type === 'handoff') return 'handoff';
  return first?.type === 'smalltalk' || first?.type === 'remember' ? 'chitchat' : local.intent;
}
