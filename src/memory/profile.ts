import type { Language } from '../core/language.js';
import type { Db } from '../storage/store.js';

export interface Profile {
  brief: boolean;
  language?: Language;
  /** Set by the shop alone. It raises a ticket's priority and does nothing else. */
  tier?: string;
}

export async function readProfile(_db: Db, _shop: string, _userId: string, _now: number): Promise<Profile> {
  return { brief: false };
}
