import { basename, extname } from 'node:path';
import { ORDER_STATUSES } from '../commerce/order.js';
import { readLanguageFolder } from '../core/language.js';
import type { Problem } from '../core/problems.js';
import { ConfigurationError, parseYaml, validateYaml, type YamlFile } from '../shop/yaml-file.js';
import {
  type Collect,
  type Condition,
  FACTS,
  type Flow,
  flowFileSchema,
  STEP_SCHEMAS,
  type Step,
  typeOf,
  type Wording,
} from './definition.js';

export interface ParsedFlow {
  flow: Flow;
  problemAt: YamlFile['problemAt'];
}

const KINDS = Object.keys(STEP_SCHEMAS) as (keyof typeof STEP_SCHEMAS)[];
const REPLY_KEYS = new Set(Object.keys(readLanguageFolder('en', 'replies')));
/** The backend's request has these fields of its own, beside the slots. */
const RESERVED = [
  ...FACTS,
  'type',
  'order_id',
  'user_id',
  'case_id',
  'intercept',
  'tracking_no',
  'shop',
  'constructor',
];
/** These are read by the policy, so the name and the type go together. */
const POLICY_SLOTS = ['order', 'items', 'quantity', 'amount'];

export function parseFlow(file: string, source: string): ParsedFlow {
  const yaml = parseYaml(file, source);
  const written = validateYaml(yaml, flowFileSchema);
  const steps = written.steps.map((step, index): Step => {
    const problemAt: YamlFile['problemAt'] = (path, cause) => yaml.problemAt(['steps', index, ...path], cause);
    const [kind, second] = KINDS.filter((one) => one in step);
    if (!kind || second)
      throw new ConfigurationError([problemAt([], `a step needs exactly one of: ${KINDS.join(', ')}`)]);
    return validateYaml({ data: step, problemAt }, STEP_SCHEMAS[kind]);
  });
  const flow = { ...written, name: written.name ?? basename(file, extname(file)), steps };
  const problems = findFaults(flow, yaml.problemAt);
  if (problems.length > 0) throw new ConfigurationError(problems);
  return { flow, problemAt: yaml.problemAt };
}

/** Faults that the schema cannot see, since they lie between steps. */
function findFaults({ title, steps }: Flow, problemAt: YamlFile['problemAt']): Problem[] {
  const slots = new Map<string, Collect>();
  const problems = faultsOfWording(title, slots).map((cause) => problemAt(['title'], cause));
  let over = false;
  for (const [index, step] of steps.entries()) {
    const report = (key: string, causes: (string | false)[]): void => {
      for (const cause of causes) if (cause) problems.push(problemAt(['steps', index, ...(key ? [key] : [])], cause));
    };
    report('', [over && 'this step can never run: the flow ends before it']);
    report('when', faultsOfCondition(step.when ?? {}, slots));
    for (const [key, value] of Object.entries(step))
      if (['ask', 'otherwise', 'confirm', 'say', 'ticket'].includes(key))
        report(key, faultsOfWording(value as Wording, slots));
    const usesOrder = 'act' in step || 'show' in step || ('check' in step && typeof step.check === 'string');
    report('', [usesOrder && !slots.has('order') && 'collect the order before this step']);
    if ('check' in step && typeof step.check !== 'string') {
      report('check', faultsOfCondition(step.check, slots));
      report('', [!step.otherwise && 'otherwise: say what to tell the customer when the check fails']);
    }
    if ('act' in step) report('keep_goods', [!!step.keep_goods && step.act !== 'refund' && 'only a refund takes this']);
    if ('collect' in step) {
      report('collect', faultsOfSlot(step, slots));
      slots.set(step.collect, step);
    }
    over ||= !step.when && ('act' in step || 'ticket' in step || 'switch' in step);
  }
  const last = steps.length - 1;
  if (steps[last] && ('collect' in steps[last] || 'confirm' in steps[last] || 'check' in steps[last]))
    problems.push(problemAt(['steps', last], 'a flow ends with act, ticket, switch, show or say'));
  return problems;
}

function faultsOfSlot(step: Collect, earlier: Map<string, Collect>): (string | false)[] {
  const { collect: name, options, optional, ask, when } = step;
  const type = typeOf(step);
  const bound = POLICY_SLOTS.find((one) => one === name || one === type);
  return [
    RESERVED.includes(name) && `"${name}" is reserved; give the slot another name`,
    bound !== undefined && name !== type && `the type "${bound}" and the name "${bound}" go together`,
    (type === 'choice') !== (options !== undefined) && 'the type "choice" and options go together',
    type === 'order' && (!!optional || !!when) && 'the order cannot be optional or conditional',
    type === 'items' && !earlier.has('order') && 'collect the order before its items',
    !ask && !optional && type !== 'order' && !REPLY_KEYS.has(`flow.ask_${name}`) && 'ask: give the question',
  ];
}

function faultsOfCondition(condition: Condition, slots: Map<string, Collect>): string[] {
  return Object.entries(condition).flatMap(([key, values]) => {
    if (!FACTS.includes(key) && !slots.has(key))
      return `"${key}" is not an earlier slot or one of: ${FACTS.join(', ')}`;
    if ((key === 'status' || key === 'category') && !slots.has('order'))
      return `collect the order before using "${key}"`;
    const options = slots.get(key)?.options;
    const known: readonly string[] | undefined =
      key === 'status' ? ORDER_STATUSES : key === 'fault' ? ['yes', 'no'] : options && Object.keys(options);
    return values
      .filter((value) => known && !known.includes(value))
      .map((value) => `"${value}" is not one of: ${known?.join(', ')}`);
  });
}

function faultsOfWording(wording: Wording, slots: Map<string, Collect>): string[] {
  if (typeof wording === 'object' && 'reply' in wording)
    return REPLY_KEYS.has(wording.reply) ? [] : [`no built-in reply has the key "${wording.reply}"`];
  return [...JSON.stringify(wording).matchAll(/\{(\w+)\}/g)]
    .filter(([, name = '']) => name !== 'shop' && !slots.has(name))
    .map(([written]) => `${written} is not an earlier slot`);
}
