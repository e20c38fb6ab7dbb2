import type { Money } from '../../core/money.js';
import type { OrderStatus } from '../order.js';

/** Epoch milliseconds, or a relative spelling such as `today-2` that is resolved each time it is read. */
export type When = number | string;

/** What one row of an export says about its order. Columns that Xiaoer has no use for are never stored. */
export interface Line {
  row: number;
  subOrderId?: string;
  userId?: string;
  status?: OrderStatus;
  item?: string;
  sku?: string;
  category?: string;
  quantity?: number;
  /** Set when the row stands for several different goods. `item` then lists them, and `quantity` is their sum. */
  kinds?: number;
  amount?: Money;
  orderAmount?: Money;
  looseAmount?: Money;
  /** Its amount is in a cell merged with the row above, and counts once for both. */
  sharesAmount?: true;
  postage?: Money;
  unitPrice?: Money;
  refunded?: Money;
  orderRefunded?: Money;
  looseRefunded?: Money;
  /** The row's after-sales column says that its refund went through. */
  wasRefunded?: true;
  createdAt?: When;
  deliveredAt?: When;
  eta?: When;
  carrier?: string;
  trackingNo?: string;
  phone?: string;
  /** What a bad cell puts in doubt: the order's amounts, or all of it. */
  fault?: 'amounts' | 'order';
}

/** Rows of one sheet that belong to one order. */
export interface OrderLines {
  orderId: string;
  sheet: string;
  lines: Line[];
}

/** An order id as it is shown: in half-width capitals. */
export function canonicalId(id: string): string {
  return id.normalize('NFKC').trim().toUpperCase();
}

/** An order id as it is looked up. Customers write Shopify's `#1001` with or without its sign. */
export function orderKey(id: string): string {
  return canonicalId(id).replace(/^#/, '');
}
