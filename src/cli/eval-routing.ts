import { readFile } from 'node:fs/promises';
import { withScratchApp } from '../app/scratch.js';
import type { Shop } from '../conversation/shop.js';
import { getTurn } from '../conversation/turn-records.js';
import { messageOf, XiaoerError } from '../core/errors.js';
import { packagePath } from '../core/paths.js';
import type { TraceStep } from '../core/trace.js';
import { INTENTS, type Intent, type Understanding } from '../dialogue/commands.js';
import { findHeader, readSheets } from '../files/sheet/read.js';

interface Row {
  message: string;
  /** Any of these is right. */
  intents: string[];
}

interface Routed extends Row {
  intent: Intent;
  right: boolean;
  settled: boolean;
  ticket: boolean;
  starts: boolean;
  approval: boolean;
}

/** Sends each message as the first of a new thread in the demo shop. Prints the figures, and returns them by name. */
export async function evaluateRouting(path: string, print = console.log): Promise<Record<string, number>> {
  const rows = await readRows(path);
  const language = rows.some(({ message }) => /\p{Script=Han}/u.test(message)) ? 'zh' : 'en';
  const options = { env: { ...process.env, XIAOER_MODEL: undefined }, announce: console.error };
  return withScratchApp(packagePath('examples', `demo-${language}`), options, async (app) => {
    await app.settled();
    const shop = app.shops[0] as Shop;
    const routed: Routed[] = [];
    for (const [i, row] of rows.entries()) {
      const reply = await app.inbox.chat(shop, {
        channel: 'scenario',
        threadId: `routing-${i}`,
        userId: 'user_123',
        text: row.message,
        trust: 'customer',
      });
      const steps: TraceStep[] = JSON.parse((await getTurn(app.store.db, shop.id, reply.trace_id)).steps ?? '[]');
      const local = steps.find(({ kind }) => kind === 'understand')?.detail as Partial<Understanding> | undefined;
      routed.push({
        ...row,
        intent: reply.intent,
        right: row.intents.includes(reply.intent),
        settled: local?.settled === true,
        ticket: reply.ticket_id !== null,
        starts: local?.commands?.some(({ type }) => type === 'start') === true,
        approval: reply.interrupted,
      });
    }
    const { id, state } = shop.encoder;
    print(`${path}: ${rows.length} messages, ${state === 'ready' ? `encoder ${id}` : 'words alone'}`);
    return report(routed, print);
  });
}

async function readRows(path: string): Promise<Row[]> {
  const bytes = await readFile(path).catch((error) => {
    throw new XiaoerError('invalid', `Cannot read ${path}: ${messageOf(error)}`);
  });
  const lines = (await readSheets(path, bytes))[0]?.rows ?? [];
  const header = findHeader(lines, { message: ['message'], intent: ['intent'] }, ['message', 'intent']);
  if (!header || header.index === lines.length - 1) {
    throw new XiaoerError('invalid', `${path} needs the columns "message" and "intent", and at least one row.`);
  }
  return lines.slice(header.index + 1).map((line) => {
    const message = header.cell(line, 'message');
    const intents = header.cell(line, 'intent').split(/\s*\|\s*/);
    if (message && intents.every((intent) => INTENTS.includes(intent as Intent))) return { message, intents };
    const expected = `a message, and intents out of ${INTENTS.join(', ')} with "|" between them`;
    throw new XiaoerError('invalid', `${path}, row ${line.number}: expected ${expected}.`);
  });
}

function report(all: Routed[], print: (line: string) => void): Record<string, number> {
  const share = (rows: Routed[], key: 'right' | 'settled' | 'ticket'): number =>
    Math.round((1000 * rows.filter((row) => row[key]).length) / Math.max(1, rows.length)) / 10;
  const starts = all.filter((row) => row.starts);
  const figures: Record<string, number> = {
    right_intent: share(all, 'right'),
    settled: share(all, 'settled'),
    settled_right: share(
      all.filter((row) => row.settled),
      'right',
    ),
    opens_ticket: share(all, 'ticket'),
    starts_flow: starts.length,
    starts_wrong_flow: starts.filter((row) => !row.right).length,
    asks_approval: all.filter((row) => row.approval).length,
  };
  print(`  right intent     ${figures.right_intent}%`);
  print(`  settled locally  ${figures.settled}%, of which ${figures.settled_right}% right`);
  print(`  opens a ticket   ${figures.opens_ticket}%`);
  print(
    `  starts a flow    ${figures.starts_flow} messages, ${figures.starts_wrong_flow} under a wrong intent; ${figures.asks_approval} ask staff to approve a change`,
  );
  for (const intent of INTENTS) {
    // A row counts under the first intent that it lists.
    const rows = all.filter(({ intents }) => intents[0] === intent);
    if (rows.length === 0) continue;
    figures[`recall_${intent}`] = share(rows, 'right');
    print(`  recall ${intent.padEnd(10)}${figures[`recall_${intent}`]}% of ${rows.length}`);
  }
  return figures;
}
