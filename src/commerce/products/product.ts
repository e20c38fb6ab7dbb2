import type { Money } from '../../core/money.js';

/** Only what customers may see. */
export interface Product {
  sku: string;
  name: string;
  category?: string;
  price?: Money;
  stock?: number;
  description?: string;
  /** The address of its page. */
  url?: string;
  attributes: Record<string, string>;
}
