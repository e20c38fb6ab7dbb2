import type { Case, Details } from '../../approvals/cases.js';
import type { OrderFile } from '../../approvals/ledger.js';
import type { Wish } from '../../approvals/policy.js';
import type { ProofResult } from '../../commerce/identity/own-orders.js';
import type { Order } from '../../commerce/order.js';

type Unavailable = { status: 'unavailable' };

/** Each of these answers for the asking customer alone. `order` is as the customer may be shown it, ledger included. */
export interface OrderLookups {
  order(
    id: string,
  ): Promise<{ status: 'found'; order: Order; file: OrderFile } | { status: 'not_found' } | Unavailable>;
  ownOrders(): Promise<{ status: 'found'; orders: Order[]; files: OrderFile[] } | Unavailable>;
  /** Newest first. */
  ownCases(): Promise<{ threadId: string; cases: Case[] }>;
  /** Ask before `order`, whose answer is kept for the turn. Undefined while staff have the thread. */
  checkProof(orderId: string, phone: string): Promise<ProofResult | Unavailable | undefined>;
  /** When the newest export was made, and whether an order with this id would be newer. It reads no order. */
  exportAge(orderId: string): Promise<{ asOf: number; older: boolean } | undefined>;
  releaseNumber(): Promise<number>;
  /** The shop's flow files in an earlier release. */
  flowFiles(release: number): Promise<Record<string, string>>;
}

/** None of these reaches the shop's server: only a stored approval does. */
export interface CaseEffects {
  /** The policy is applied again under the order's lock. An equal request that exists is reported instead. */
  openCase: { wish: Wish; order: Order };
  /** Reports a request that was asked for again. */
  repeatCase: { item: Case };
  withdrawCase: { item: Case };
  recordParcel: { item: Case; trackingNo: string };
  addDetails: { item: Case; details: Details };
  recordProof: { orderId: string; right: boolean };
  linkByCode: { code: string };
}
