import type { Tx } from '../../storage/store.js';
import { inChunks } from '../in-chunks.js';
import { COME_BACK_WINDOW, type Conversation, comesBackTo, toConversation, toRow } from './conversation.js';
import type { ConversationRow } from './tables.js';
import { TallySheet } from './tallies.js';

const CHANGING = [
  'last_at',
  'last_seq',
  'turns',
  'ending',
  'handoff_reason',
  'ticket_id',
  'came_back',
  'ratings',
  'satisfied',
  'course',
] as const;

/** The conversations that one batch works on. They are changed in place, and stored with their totals at its end. */
export class Batch {
  readonly tallies = new TallySheet();
  readonly #held = new Map<string, Conversation>();
  readonly #stored = new Map<string, ConversationRow>();
  readonly #tx: Tx;
  readonly #shop: string;

  constructor(tx: Tx, shop: string) {
    this.#tx = tx;
    this.#shop = shop;
  }

  async load(ids: string[]): Promise<void> {
    const missing = [...new Set(ids)].filter((id) => !this.#held.has(id));
    if (missing.length > 0) this.#hold(await this.#rows().where('id', 'in', missing).execute());
  }

  get(id: string): Conversation | undefined {
    return this.#held.get(id);
  }

  add(conversation: Conversation): Conversation {
    this.#held.set(conversation.id, conversation);
    return conversation;
  }

  /** The conversation that a thread was in, or had last been in, at `time`. */
  async inThread(threadId: string, time: number): Promise<Conversation | undefined> {
    this.#hold(await this.#rows().where('thread_id', '=', threadId).execute());
    return [...this.#held.values()]
      .filter(({ thread_id, started_at }) => thread_id === threadId && started_at <= time)
      .sort((a, b) => b.first_seq - a.first_seq)[0];
  }

  /** Marks the conversations whose matter one of `continued` takes up again. */
  async noteReturns(continued: Conversation[]): Promise<void> {
    if (continued.length === 0) return;
    const byCustomer = new Map<string, Conversation[]>();
    for (const later of continued)
      byCustomer.set(later.customer_id, [...(byCustomer.get(later.customer_id) ?? []), later]);
    this.#hold(
      await this.#rows()
        .where('customer_id', 'in', [...byCustomer.keys()])
        .where('came_back', '=', 0)
        .where('last_at', '>=', Math.min(...continued.map(({ started_at }) => started_at)) - COME_BACK_WINDOW)
        .execute(),
    );
    for (const earlier of this.#held.values())
      if (byCustomer.get(earlier.customer_id)?.some((later) => comesBackTo(earlier, later))) earlier.came_back = 1;
  }

  async store(): Promise<void> {
    const changed: ConversationRow[] = [];
    for (const row of [...this.#held.values()].map(toRow)) {
      const before = this.#stored.get(row.id);
      if (before && CHANGING.every((column) => before[column] === row[column])) continue;
      if (before) this.tallies.addConversation(before, -1);
      this.tallies.addConversation(row, 1);
      changed.push(row);
    }
    await inChunks(changed, (rows) =>
      this.#tx.db
        .insertInto('conversations')
        .values(rows)
        .onConflict((conflict) =>
          conflict
            .columns(['shop', 'id'])
            .doUpdateSet((eb) => Object.fromEntries(CHANGING.map((column) => [column, eb.ref(`excluded.${column}`)]))),
        )
        .execute(),
    );
    await this.tallies.store(this.#tx);
  }

  #rows() {
    return this.#tx.db.selectFrom('conversations').selectAll().where('shop', '=', this.#shop);
  }

  #hold(rows: ConversationRow[]): void {
    for (const row of rows.filter(({ id }) => !this.#held.has(id))) {
      this.#stored.set(row.id, row);
      this.#held.set(row.id, toConversation(row));
    }
  }
}
