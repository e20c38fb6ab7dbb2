import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { packagePath } from '../../../dist/core/paths.js';
import { type Figures, timed } from '../statistics.js';
import type { Launch } from '../system.js';
import type { Features } from './big-shop.js';

interface Command {
  args: string[];
  /** What it must print. */
  expected: string;
  typed?: string;
}

/** Each command from start to exit. `chat` and `eval` go through every feature once. */
export async function timeCommands({ shop, data, env }: Launch, features: Features): Promise<Figures> {
  const turns = Object.values(features).map((feature) => feature(1));
  const steps = turns.map(({ message, expected }) => ({ say: message, expect: { contains: [expected] } }));
  mkdirSync(join(shop, 'scenarios'));
  writeFileSync(join(shop, 'scenarios/all.yaml'), JSON.stringify([{ name: 'every feature', user: 'u1', steps }]));
  const backup = `${data}.db.gz`;
  const commands: Command[] = [
    { args: ['init', `${shop}-new`], expected: 'xiaoer serve' },
    { args: ['chat', shop, '--user', 'u1'], expected: 'AS-', typed: turns.map(({ message }) => message).join('\n') },
    { args: ['eval', shop], expected: '1 passed' },
    { args: ['check', shop, '--json'], expected: '"id": "canary"' },
    { args: ['backup', backup, '--data', data], expected: backup },
    { args: ['restore', backup, '--data', `${data}-restored`], expected: 'Restored' },
  ];
  const figures: Figures = {};
  for (const command of commands)
    figures[`xiaoer ${command.args[0]} (s)`] = (await timed(() => run(command, env))) / 1000;
  return figures;
}

async function run({ args, expected, typed }: Command, env: Launch['env']): Promise<void> {
  const child = spawn(process.execPath, [packagePath('dist/cli/main.js'), ...args], {
    env: { ...process.env, DATABASE_URL: undefined, ...env },
  });
  child.stdin.end(typed);
  const [printed, complaints] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  if (!printed.includes(expected)) throw new Error(`xiaoer ${args[0]} printed: ${printed}${complaints}`);
}
