import type { z } from 'zod';
import { SECOND } from '../../core/clock.js';
import { withDeadline } from '../../core/deadline.js';
import { messageOf, XiaoerError } from '../../core/errors.js';
import type { OrderStatus } from '../order.js';
import type { Backend } from './client.js';
import { type ActionOutcome, type ActionRequest, contractIn, describeBreach } from './contract.js';

/** An order as the backend contract writes it: amounts are decimal strings, times ISO 8601, the unknown left out. */
export interface BackendOrder {
  order_id: string;
  status: OrderStatus;
  user_id?: string;
  phone?: string;
  amount?: string;
  refunded_amount?: string;
  items?: {
    name: string;
    sku?: string;
    category?: string;
    quantity?: number;
    amount?: string;
    refunded_amount?: string;
  }[];
  created_at?: string;
  delivered_at?: string;
  eta?: string;
  carrier?: string;
  tracking_no?: string;
  shipments?: { carrier?: string; tracking_no?: string; events?: { at: string; text: string }[] }[];
}

/** Customers can see all of it. */
export interface BackendProduct {
  sku: string;
  name: string;
  category?: string;
  price?: string;
  stock?: number;
  description?: string;
  attributes?: Record<string, string>;
}

/**
 * The backend contract as functions. Xiaoer checks who may see an order. A call has 5 seconds, and the message of
 * what it throws reaches the log.
 */
export interface ShopBackend {
  order(id: string): Promise<BackendOrder | undefined | null>;
  /** Newest first. */
  ordersOf(userId: string): Promise<BackendOrder[]>;
  /** Used when the shop has no products file. */
  products?(): Promise<BackendProduct[]>;
  /** An approved action. After a throw it comes again under the same `key`, which must not act twice. */
  act(key: string, request: ActionRequest): Promise<ActionOutcome>;
}

const PATIENCE = 5 * SECOND;

/** Holds a backend in code to the same contract and deadline as one over HTTP. */
export function adoptBackend(own: ShopBackend, zone: string): Backend {
  const contract = contractIn(zone);

  async function call<Schema extends z.ZodType>(
    name: keyof ShopBackend,
    schema: Schema,
    work: () => Promise<unknown> | undefined,
  ): Promise<z.infer<Schema>> {
    try {
      const result = schema.safeParse(await withDeadline(PATIENCE, work));
      if (!result.success) throw new Error(`the result is outside the contract: ${describeBreach(result.error)}`);
      return result.data;
    } catch (cause) {
      throw new XiaoerError('unavailable', `backend.${name}: ${messageOf(cause)}`, { cause });
    }
  }

  return {
    order: async (id) => (await call('order', contract.orderWithId(id).nullish(), () => own.order(id))) ?? undefined,
    ordersOf: (userId) => call('ordersOf', contract.orders.shape.orders, () => own.ordersOf(userId)),
    products: () => call('products', contract.products.shape.products.optional(), () => own.products?.()),
    act: (key, request) => call('act', contract.outcome, () => own.act(key, request)),
  };
}
