export const STAFF_ROLES = ['agent', 'approver', 'admin'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];
export type Role = 'api' | 'customer' | 'visitor' | StaffRole;

export interface Principal {
  role: Role;
  /** A customer's or visitor's user id; otherwise the name that logs show. */
  name: string;
  /** The ids of the shops that they may see. Unset: every shop. */
  shops?: string[];
  /** Signed in to a demo shop with no password. */
  demo?: boolean;
}

/** Whether `principal` sees all of `shops`, where unset again means every shop. */
export function covers(principal: Principal, shops: string[] | undefined): boolean {
  const own = principal.shops;
  return !own || (shops?.every((shop) => own.includes(shop)) ?? false);
}
