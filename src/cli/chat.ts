import { createInterface } from 'node:readline';
import { withScratchApp } from '../app/scratch.js';
import type { Shop } from '../conversation/shop.js';
import { messageOf } from '../core/errors.js';
import { reviewInThread } from '../operations/evaluation/staff-steps.js';
import { listMessages, type Message } from '../threads/messages.js';
import { shopFolderFor } from './shop-argument.js';

const HELP = 'Type a message. As staff: /approve, or /reject and a reason. /new starts a thread. Ctrl-D leaves.';

function print({ text, extras }: Message): void {
  console.log(`\n${text}`);
  if (extras.sources)
    console.log(`  Sources: ${extras.sources.map(({ title, source }) => `${title} (${source})`).join('; ')}`);
  if (extras.suggestions) console.log(`  ${extras.suggestions.map((suggestion) => `[${suggestion}]`).join(' ')}`);
  console.log();
}

export async function chat(folder: string | undefined, { user }: { user: string }): Promise<void> {
  await withScratchApp(shopFolderFor(folder), { announce: console.error }, async (app) => {
    const shop = app.shops[0] as Shop;
    let thread = { number: 1, seen: 0 };

    async function handle(line: string): Promise<void> {
      const threadId = `terminal-${thread.number}`;
      const [, decision, reason] = /^\/(approve|reject)\s*(.+)?$/.exec(line) ?? [];
      if (decision) await reviewInThread(app, shop, threadId, decision as 'approve' | 'reject', reason);
      else await app.inbox.chat(shop, { channel: 'terminal', threadId, userId: user, text: line, trust: 'customer' });
      await app.jobs.drain();
      const { items } = await listMessages(
        app.store.db,
        { shop: shop.id, id: threadId },
        { limit: 50, cursor: String(thread.seen) },
      );
      for (const message of items) if (message.role !== 'customer') print(message);
      thread.seen = items.at(-1)?.seq ?? thread.seen;
    }

    console.log(`\nYou are ${user}. ${HELP}\n`);
    const terminal = createInterface({ input: process.stdin, output: process.stdout });
    let open = true;
    terminal.once('close', () => {
      open = false;
    });
    terminal.prompt();
    for await (const typed of terminal) {
      const line = typed.trim();
      if (line === '/new') thread = { number: thread.number + 1, seen: 0 };
      else if (line) await handle(line).catch((error) => console.log(messageOf(error)));
      if (open) terminal.prompt();
    }
  });
}
