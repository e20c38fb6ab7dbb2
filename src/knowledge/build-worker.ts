import { reportProgress, serveCalls } from '../core/worker-calls.js';
import { type BuildSteps, buildSteps, runStep } from './build-steps.js';

const steps = buildSteps(reportProgress);
const calls = { run: (name: keyof BuildSteps, args: unknown[]) => runStep(steps, name, args) };
export type BuildCalls = typeof calls;

serveCalls(calls);
