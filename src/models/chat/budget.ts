import { localTime } from '../../core/time-zone.js';
import type { Behaviour } from '../../shop/settings/schema.js';
import { prepared } from '../../storage/prepared.js';
import type { Store, Tx } from '../../storage/store.js';
import { reportIncident } from './incidents.js';

export interface Spend {
  tokens: number;
  cost: number;
}

export type Reservation = { refused: string } | { settle(actual: Spend): Promise<void> };

interface Account {
  id: string;
  kind: 'daily_budget' | 'conversation_budget';
  tokens: number;
  cost: number | undefined;
}

type Total = Spend & { capped: number };

const addSpend = prepared((db, row: Spend & { shop: string; account: string; updated_at: number }) =>
  db
    .insertInto('model_spend')
    .values({ ...row, capped: 0 })
    .onConflict((conflict) =>
      conflict.columns(['shop', 'account']).doUpdateSet((eb) => ({
        tokens: eb('model_spend.tokens', '+', row.tokens),
        cost: eb('model_spend.cost', '+', row.cost),
        updated_at: row.updated_at,
      })),
    )
    .returning(['tokens', 'cost', 'capped']),
);

/** The caps of one shop. A call reserves its most before it starts, so calls at once on any replica cannot pass a cap. */
export class Budget {
  readonly #store: Store;
  readonly #shop: string;
  readonly #settings: Behaviour;

  constructor(store: Store, shop: string, settings: Behaviour) {
    this.#store = store;
    this.#shop = shop;
    this.#settings = settings;
  }

  reserve(most: Spend, conversationId: string | undefined): Promise<Reservation> {
    const { budgets: caps, timezone } = this.#settings;
    return this.#store.write(async (tx) => {
      const today = localTime(tx.now, timezone);
      const day = today.toISODate() as string;
      const accounts: Account[] = [{ id: day, kind: 'daily_budget', tokens: caps.daily_tokens, cost: caps.daily_cost }];
      if (conversationId) {
        const { conversation_tokens: tokens, conversation_cost: cost } = caps;
        accounts.push({ id: conversationId, kind: 'conversation_budget', tokens, cost });
      }
      const totals = await this.#add(tx, accounts, most);
      for (const [at, account] of accounts.entries()) {
        const total = totals[at] as Total;
        const cap = total.tokens > account.tokens ? `${account.tokens} tokens` : overCost(total, account);
        if (!cap) continue;
        await this.#add(tx, accounts, { tokens: -most.tokens, cost: -most.cost });
        if (!total.capped) await this.#report(tx, account, cap, day, today.endOf('day').toMillis() + 1);
        return { refused: `${account.kind} of ${cap} reached` };
      }
      return {
        settle: async ({ tokens, cost }) => {
          const difference = { tokens: tokens - most.tokens, cost: cost - most.cost };
          await this.#store.write((later) => this.#add(later, accounts, difference));
        },
      };
    });
  }

  async #add(tx: Tx, accounts: Account[], spend: Spend): Promise<Total[]> {
    const totals: Total[] = [];
    for (const { id: account } of accounts)
      totals.push(...(await addSpend(tx.db, { shop: this.#shop, account, ...spend, updated_at: tx.now })).rows);
    return totals;
  }

  /** A day is one incident, however many conversations reach their cap in it. */
  async #report(tx: Tx, { id, kind }: Account, cause: string, day: string, midnight: number): Promise<void> {
    const shop = this.#shop;
    await tx.db
      .updateTable('model_spend')
      .set({ capped: 1 })
      .where((eb) => eb.and({ shop, account: id }))
      .execute();
    await reportIncident.enqueue(tx, shop, { kind, subject: day, cause });
    await reportIncident.enqueue(tx, shop, { kind, subject: day }, { runAt: midnight, key: `${kind}:${day}` });
  }
}

function overCost(total: Spend, { cost }: Account): string | undefined {
  return cost !== undefined && total.cost > cost * 1e6 ? `${cost} in cost` : undefined;
}
