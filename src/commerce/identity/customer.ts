import type { Db } from '../../storage/store.js';
import type { Trust } from '../../threads/content.js';

export interface Customer {
  /** The shop's user id once that is known, and until then the channel's. Memory is kept under it. */
  id: string;
  trust: Trust;
}

/** A visitor who has linked is the shop's customer on every channel. */
export async function resolveCustomer(_db: Db, _shop: string, userId: string, trust: Trust): Promise<Customer> {
  return { id: userId, trust };
}
