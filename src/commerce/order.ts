import type { Money } from '../core/money.js';

export const ORDER_STATUSES = ['unpaid', 'paid', 'shipped', 'delivered', 'cancelled', 'refunded'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export interface OrderItem {
  sku?: string;
  name: string;
  category?: string;
  quantity: number;
  /** Paid for the whole row. */
  amount?: Money;
  /** Refunded for this row outside Xiaoer, where the source says so per item. */
  refundedAmount?: Money;
}

export interface Shipment {
  carrier?: string;
  trackingNo?: string;
  events: { at: number; text: string }[];
}

/** What is unknown is left out, never guessed. */
export interface Order {
  id: string;
  userId?: string;
  status: OrderStatus;
  items: OrderItem[];
  /** Paid for the whole order. */
  amount?: Money;
  refundedAmount?: Money;
  createdAt?: number;
  deliveredAt?: number;
  /** As the source wrote it when it is not a date, such as `2-3 天`. */
  eta?: number | string;
  /** A full number; a masked one is left out. */
  phone?: string;
  shipments: Shipment[];
  /** When the export that holds it was made. Absent for live data. */
  asOf?: number;
}

/** Where orders come from: export files, or the shop's server. It does not check who is asking. */
export interface OrderSource {
  /** Width and case of `id` make no difference. Rejects when the source cannot be reached. */
  order(id: string): Promise<Order | undefined>;
  /** Newest first. */
  ordersOf(userId: string): Promise<Order[]>;
}
