import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { packagePath } from '../../src/core/paths.js';

export interface OwnPostgres {
  url: string;
  /** Stops it with no checkpoint, so the next start has to recover. */
  crash(): Promise<void>;
  start(): Promise<void>;
  close(): Promise<void>;
}

/** The loop ends with its input, so the server also goes if this process dies. */
const OBEY = 'echo "$TEST_DATABASE_URL"; while read -r verb; do "$verb"_postgres || exit; echo done; done';

/** A PostgreSQL that no other test shares. */
export async function startOwnPostgres(): Promise<OwnPostgres> {
  const shell = spawn(packagePath('scripts', 'with-postgres.sh'), ['bash', '-c', OBEY], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(shell, 'exit');
  const lines = createInterface({ input: shell.stdout })[Symbol.asyncIterator]();
  async function nextLine(): Promise<string> {
    const { done, value } = await lines.next();
    if (done) throw new Error('PostgreSQL did not start or stop as asked');
    return value;
  }
  async function order(verb: string): Promise<void> {
    shell.stdin.write(`${verb}\n`);
    await nextLine();
  }
  return {
    url: await nextLine(),
    crash: () => order('crash'),
    start: () => order('start'),
    async close() {
      shell.stdin.end();
      await exited;
    },
  };
}
