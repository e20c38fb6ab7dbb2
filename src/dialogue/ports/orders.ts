import type { Order } from '../../commerce/order.js';

/** Each of these answers for the asking customer alone. */
export interface OrderLookups {
  order(id: string): Promise<{ status: 'found'; order: Order } | { status: 'not_found' } | { status: 'unavailable' }>;
  ownOrders(): Promise<{ status: 'found'; orders: Order[] } | { status: 'unavailable' }>;
}

// biome-ignore lint/suspicious/noEmptyInterface: none yet
export interface CaseEffects {}
