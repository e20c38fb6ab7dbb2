import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../core/paths.js';
import type { Problem } from '../core/problems.js';
import { ConfigurationError } from '../shop/yaml-file.js';
import type { Flow } from './definition.js';
import { type ParsedFlow, parseFlow } from './parse-flow.js';

/** The built-in flows and the shop's own, checked and ready to run. */
export interface FlowLibrary {
  /** Every flow, for a model to choose from. */
  summaries: { name: string; description: string }[];
  /** The shop's own flows, with the messages that should start them. */
  own: { name: string; examples: string[] }[];
  get(name: string): Flow | undefined;
}

const BUILT_IN: Flow[] = readdirSync(packagePath('flows')).map(
  (file) => parseFlow(file, readFileSync(packagePath('flows', file), 'utf8')).flow,
);

/**
 * `files` are the shop's flow files by path. One with a built-in flow's name replaces it. A faulty one throws a
 * `ConfigurationError` with its line.
 */
export function loadFlows(files: Record<string, string>): FlowLibrary {
  const parsed = Object.entries(files).map(([file, source]) => parseFlow(file, source));
  const own = parsed.map(({ flow }) => flow);
  const flows = new Map([...BUILT_IN, ...own].map((flow) => [flow.name, flow]));
  const problems = parsed.flatMap((one) => faultsAmongFlows(one, flows));
  if (problems.length > 0) throw new ConfigurationError(problems);
  return {
    summaries: [...flows.values()].map(({ name, description }) => ({ name, description })),
    own: own.filter(({ examples }) => examples.length > 0).map(({ name, examples }) => ({ name, examples })),
    get: (name) => flows.get(name),
  };
}

function faultsAmongFlows({ flow, problemAt }: ParsedFlow, flows: Map<string, Flow>): Problem[] {
  const problems = flow.steps.flatMap((step, index) =>
    'switch' in step && (step.switch === flow.name || !flows.has(step.switch))
      ? [problemAt(['steps', index, 'switch'], `there is no other flow named "${step.switch}"`)]
      : [],
  );
  if (flows.get(flow.name) !== flow) problems.push(problemAt(['name'], `another file has the name "${flow.name}" too`));
  const reachable =
    flow.examples.length > 0 ||
    BUILT_IN.some(({ name }) => name === flow.name) ||
    [...flows.values()].some(({ steps }) => steps.some((step) => 'switch' in step && step.switch === flow.name));
  if (!reachable) problems.push(problemAt(['examples'], 'list a few messages that should start this flow'));
  return problems;
}
