import { createContext, use } from 'react';
import { STAFF_ROLES, type StaffRole } from '../../../src/access/roles.js';
import type { Me, Shop } from '../api/types.js';

interface Session {
  me: Me;
  shop: Shop;
  chooseShop(id: string): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session & { isAtLeast(role: StaffRole): boolean } {
  const session = use(SessionContext);
  if (!session) throw new Error('this screen needs someone signed in');
  return { ...session, isAtLeast: (role) => STAFF_ROLES.indexOf(session.me.role) >= STAFF_ROLES.indexOf(role) };
}
