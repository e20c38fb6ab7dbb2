import { carryOut } from '../../approvals/carry-out.js';
import { getApproval, getCase } from '../../approvals/cases.js';
import { review } from '../../approvals/review.js';
import { type Move, moveCase } from '../../approvals/steps.js';
import type { Order } from '../../commerce/order.js';
import type { ChatReply } from '../../conversation/chat-reply.js';
import type { PreparedRelease, Shop } from '../../conversation/shop.js';
import { MINUTE, SECOND } from '../../core/clock.js';
import { closeTicket, replyAsStaff } from '../../handoff/desk.js';
import type { Store, Tx } from '../../storage/store.js';
import { type Opinion, rateReply, rateTicket } from '../../threads/feedback.js';
import { getThread } from '../../threads/threads.js';
import { playTurn, standInFor } from '../rehearsal/stand-in.js';

export interface Part {
  /** Also the id of the thread. */
  userId: string;
  channel: string;
  at: number;
  /** An order that only this visit sees. */
  order?: Order;
}

/** One sample customer, and the staff who serve them, acting on the real database at a time in the past. */
export class Actor {
  readonly #shop: Shop;
  readonly #release: PreparedRelease;
  readonly #part: Part;
  #now: number;

  constructor(shop: Shop, release: PreparedRelease, part: Part) {
    const { order } = part;
    const store: Store = Object.assign(Object.create(shop.store), {
      write: <T>(work: (tx: Tx) => Promise<T>): Promise<T> =>
        shop.store.write(async (tx) => {
          const result = await work({ ...tx, now: this.#now });
          // What this write queued would tell staff, or a channel, of something that never happened.
          await tx.db
            .deleteFrom('jobs')
            .where((eb) => eb.and({ shop: shop.id, created_at: this.#now, attempts: 0 }))
            .execute();
          return result;
        }),
    });
    const orders = order ? { order: async () => order, ordersOf: async () => [order] } : {};
    const commerce = { ...shop.commerce, ...orders, takesActions: false };
    this.#shop = standInFor(shop, { store, commerce, clock: { now: () => this.#now } });
    this.#release = { ...release, models: undefined };
    this.#part = part;
    this.#now = part.at;
  }

  wait(milliseconds: number): void {
    this.#now += Math.round(milliseconds);
  }

  async say(text: string): Promise<ChatReply> {
    const { userId, channel } = this.#part;
    this.wait(20 * SECOND);
    return (await playTurn(this.#shop, this.#release, { channel, threadId: userId, userId, text, trust: 'customer' }))
      .reply;
  }

  async rate({ trace_id }: ChatReply, opinion: Opinion): Promise<void> {
    await this.#shop.store.write((tx) => rateReply(tx, this.#shop.id, trace_id, opinion));
  }

  async serveTicket(ticket: string, staff: string, text: string | undefined, score: number | undefined): Promise<void> {
    const { id: shop, store, settings } = this.#shop;
    if (text) await store.write((tx) => replyAsStaff(tx, shop, ticket, staff, text));
    this.wait(6 * MINUTE);
    await store.write(async (tx) => {
      await closeTicket(tx, settings, shop, ticket, staff);
      if (score) await rateTicket(tx, await getThread(tx.db, { shop, id: this.#part.userId }), { score });
    });
  }

  /** Decides a request, and sees an approved one through to its refund. */
  async serveRequest(approvalId: string, staff: string, decision: 'approve' | 'reject'): Promise<void> {
    const { id: shop, store, settings } = this.#shop;
    const request = await getApproval(store.db, shop, approvalId);
    await store.write((tx) => review(tx, settings, request, { decision, reviewer: staff }));
    if (decision === 'reject') return;
    const steps: Move[] = request.type === 'return' ? ['inspected', 'refunded'] : ['refunded'];
    for (const step of steps) {
      await carryOut(this.#shop, request.id);
      this.wait(4 * MINUTE);
      await store.write(async (tx) =>
        moveCase(tx, settings, await getCase(tx.db, shop, request.id), { step, actor: staff }),
      );
    }
  }
}
