import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from 'vitest';

/** What `npm run` and Vitest add would steer a nested npm, and a developer's own settings would steer the product. */
const NOT_INHERITED =
  /^(npm_(package|lifecycle)_|npm_config_(local_prefix|onnx)|NODE_ENV$|XIAOER_|OPENAI_|DATABASE_URL$)/;

function start(cwd, program, args, env) {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name)));
  const child = spawn(program, args, {
    cwd,
    env: { ...inherited, XIAOER_EMBEDDING: 'off', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const said = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => {
      said[stream] += text;
    });
  const ended = once(child, 'close').then(([code]) => {
    expect(code, `${program} ${args.join(' ')}\n${said.stdout}${said.stderr}`).toBe(0);
    return said.stdout;
  });
  return { child, said, ended };
}

/** Resolves to what it printed, once it has exited with 0. */
export function run(cwd, program, args, env = {}) {
  return start(cwd, program, args, env).ended;
}

/** Runs a `serve` command on a free port for as long as `work` takes, and requires a clean stop. */
export async function whileServing(cwd, program, args, env, work) {
  const { child, said, ended } = start(cwd, program, [...args, '--port', '0'], env);
  const listening = new Promise((resolve) =>
    child.stdout.on('data', () => /Chat +http:.*\n\n/s.test(said.stdout) && resolve()),
  );
  try {
    await Promise.race([listening, ended]);
    await work(/Chat +(http:\S+)\/\n/.exec(said.stdout)[1], said.stdout);
  } finally {
    child.kill('SIGTERM');
  }
  await ended;
}
