import type { Db } from '../../storage/store.js';
import type { Trust } from '../../threads/content.js';
import { linkedCustomer } from './links.js';

export interface Customer {
  /** The shop's user id once that is known, and until then the channel's. Memory is kept under it. */
  id: string;
  trust: Trust;
}

/** A visitor who has linked is the shop's customer on every channel. */
export async function resolveCustomer(db: Db, shop: string, userId: string, trust: Trust): Promise<Customer> {
  const linked = trust === 'visitor' ? await linkedCustomer(db, shop, userId) : undefined;
  return linked === undefined ? { id: userId, trust } : { id: linked, trust: 'customer' };
}
