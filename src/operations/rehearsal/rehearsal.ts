import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { paysBack } from '../../approvals/actions.js';
import type { FinishedTurn } from '../../conversation/commit.js';
import type { PreparedRelease, Shop } from '../../conversation/shop.js';
import { MovableClock } from '../../core/clock.js';
import { toDecimal } from '../../core/money.js';
import type { Outcome } from '../../dialogue/reply.js';
import type { HandoffReason } from '../../handoff/reasons.js';
import { createChatModels } from '../../models/chat.js';
import { openStore } from '../../storage/open.js';
import type { Store, Tables } from '../../storage/store.js';
import type { TableSet } from '../../storage/table-set.js';
import type { MessageExtras } from '../../threads/content.js';
import type { ConversationRow } from '../figures/tables.js';
import { type FullTurn, listTurns } from '../figures/turns.js';
import { inChunks } from '../in-chunks.js';
import { type Background, readBackground } from './background.js';
import { playTurn, standInFor } from './stand-in.js';

const MOST_TURNS = 100;

/** What one turn would do. */
export interface Rehearsed {
  answer: string;
  outcome: Outcome;
  handoff: HandoffReason | null;
  refund: string | null;
}

/** A stored conversation, with what was known of its customer when it began. */
export interface Script {
  conversation: ConversationRow;
  turns: FullTurn[];
  background: Background;
}

/** Up to the turn `lastSeq`, or else up to the first hand-off: what follows that was written to staff. */
export async function readScript({ store }: Shop, conversation: ConversationRow, lastSeq?: number): Promise<Script> {
  const last_seq = lastSeq ?? conversation.last_seq;
  const first_seq = lastSeq ? Math.max(conversation.first_seq, lastSeq - MOST_TURNS + 1) : conversation.first_seq;
  const { items } = await listTurns(store.db, { ...conversation, first_seq, last_seq }, { limit: MOST_TURNS });
  const handedOff = lastSeq ? -1 : items.findIndex((turn) => JSON.parse(turn.reply).ticket_id !== null);
  const turns = items.slice(0, handedOff < 0 ? undefined : handedOff + 1).filter((turn) => turn.message !== null);
  return { conversation, turns, background: await readBackground(store.db, conversation) };
}

/** Ticket and case numbers depend on what else has happened, and not on the release. */
export function sameAnswer(a: string, b: string): boolean {
  const unnumbered = (answer: string): string => answer.replace(/\b(T|AS)-\d+/g, '$1');
  return unnumbered(a) === unnumbered(b);
}

/**
 * Plays conversations through real turns and commits, in a database of its own that is thrown away. No job runs
 * there, so nothing is sent or paid. Knowledge, orders and products are the shop's, and are only read.
 */
export class Rehearsal {
  /** What the chat model has been paid for; cost is in millionths. */
  readonly spent = { tokens: 0, cost: 0 };
  readonly #real: Shop;
  readonly #shop: Shop;
  readonly #clock: MovableClock;
  readonly #tables: (keyof Tables)[];

  private constructor(shop: Shop, store: Store, clock: MovableClock, tableSets: TableSet[]) {
    this.#real = shop;
    this.#shop = standInFor(shop, { store, clock });
    this.#clock = clock;
    this.#tables = tableSets.flatMap((set) => set.tables as (keyof Tables)[]);
  }

  static async hold<T>(shop: Shop, tableSets: TableSet[], work: (rehearsal: Rehearsal) => Promise<T>): Promise<T> {
    const dataFolder = await mkdtemp(join(tmpdir(), 'xiaoer-'));
    const clock = new MovableClock();
    let store: Store | undefined;
    try {
      store = await openStore({ dataFolder, tableSets, clock, log: shop.log });
      return await work(new Rehearsal(shop, store, clock, tableSets));
    } finally {
      await store?.close();
      await rm(dataFolder, { recursive: true, force: true });
    }
  }

  /** One result for each turn of the script, each played at the time when it first happened. */
  async play({ conversation, turns, background }: Script, number: number): Promise<Rehearsed[]> {
    const shop = this.#shop;
    const prepared = await this.#real.release(number);
    // Models of its own keep the customers' budgets, breakers and cached answers out of it.
    const release: PreparedRelease = { ...prepared, models: createChatModels(shop, prepared) };
    await shop.store.write(async ({ db }) => {
      for (const table of this.#tables) await db.deleteFrom(table).execute();
      for (const [table, rows] of background)
        await inChunks(rows, (chunk) =>
          db
            .insertInto(table)
            .values(chunk as never)
            .execute(),
        );
    });
    const { channel, thread_id: threadId, user_id: userId } = conversation;
    const results: Rehearsed[] = [];
    for (const turn of turns) {
      const { trust = 'customer', context, attachments }: MessageExtras = JSON.parse(turn.extras ?? '{}');
      this.#clock.set(turn.created_at);
      const text = turn.message ?? '';
      results.push(
        await this.#describe(
          await playTurn(shop, release, { channel, threadId, userId, text, trust, context, attachments }),
        ),
      );
    }
    return results;
  }

  async #describe({ scope: { shop, trace }, decided, reply }: FinishedTurn): Promise<Rehearsed> {
    const { inputTokens, outputTokens, cost } = trace.usage;
    this.spent.tokens += inputTokens + outputTokens;
    this.spent.cost += cost;
    const requested = decided.parts.some((part) => typeof part !== 'string' && part.name === 'openCase');
    const latest = shop.store.db.selectFrom('cases').select(['type', 'amount']).orderBy('seq', 'desc').limit(1);
    const item = requested ? await latest.executeTakeFirst() : undefined;
    return {
      answer: reply.answer,
      outcome: reply.outcome,
      handoff: reply.outcome === 'handed_off' ? (decided.handoff?.reason ?? null) : null,
      refund: item && paysBack(item.type) && item.amount !== null ? toDecimal(item.amount) : null,
    };
  }
}
