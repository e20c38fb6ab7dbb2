import { InvalidArgumentError, Option, program } from 'commander';
import { type FaultRun, runFaults } from './run.js';

function count(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(value);
}

const run = program
  .name('npm run faults --')
  .description('Drives servers on loopback through crashes and faulty peers, then checks that nothing was lost.')
  .addOption(new Option('--database <kind>').choices(['postgres', 'sqlite']).default('postgres'))
  .option('--seed <n>', 'decides the traffic and the faults', count, 1)
  .option('--messages <n>', 'customer messages', count, 10_000)
  .option('--approvals <n>', 'requests that staff approve', count, 500)
  .option('--kills <n>', 'times that a server gets SIGKILL', count, 50)
  .option('--restarts <n>', 'times that PostgreSQL crashes', count, 5)
  .option('--minutes <n>', 'the longest that the run may take', count, 30)
  .option('--without-idempotency', 'take the idempotency key out, which must fail the run')
  .parse()
  .opts<FaultRun>();

const { figures, breaches } = await runFaults({ ...run, progress: console.error });
const print = (name: string, value: number, note = ''): void =>
  console.log(`${name.padEnd(40)}${String(value).padStart(7)}  ${note}`.trimEnd());
for (const [name, value] of Object.entries(figures)) print(name, value);
console.log();
for (const [name, cases] of Object.entries(breaches)) print(name, cases.length, cases.slice(0, 3).join(', '));
const passed = Object.values(breaches).every((cases) => cases.length === 0);
console.log(passed ? '\nPassed.' : '\nFAILED.');
process.exitCode = passed ? 0 : 1;
