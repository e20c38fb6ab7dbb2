import { toolsAt } from './risk.js';

/** A `chase` only puts a to-do before staff. */
export const CASE_TYPES = ['chase', ...toolsAt('needs_approval')] as const;
export type CaseType = (typeof CASE_TYPES)[number];

/** Its amount counts towards what was paid. */
export const paysBack = (type: CaseType): boolean => type === 'refund' || type === 'return' || type === 'cancel';

export const goodsComeBack = (type: CaseType): boolean => type === 'return' || type === 'exchange';

export const concernsItems = (type: CaseType): boolean => paysBack(type) || type === 'exchange' || type === 'reship';

/** `done` ends a case that pays nothing back. */
export const CASE_STEPS = [
  'requested',
  'reviewed',
  'sent_back',
  'inspected',
  'refunded',
  'done',
  'rejected',
  'withdrawn',
] as const;
export type CaseStep = (typeof CASE_STEPS)[number];
export const OPEN_STEPS: CaseStep[] = ['requested', 'reviewed', 'sent_back', 'inspected'];

export const APPROVAL_STATUSES = ['pending', 'approved', 'rejected', 'withdrawn'] as const;
export type ApprovalStatus = (typeof APPROVAL_STATUSES)[number];

/** `sending` is with the shop's server, `todo` is for staff to do by hand, and `stalled` got no answer in an hour. */
export const ACTION_STATES = ['sending', 'todo', 'stalled'] as const;
export type ActionState = (typeof ACTION_STATES)[number];

/** Why the policy lets a request through to review. `discretion` means that no rule entitles the customer to it. */
export const GROUNDS = ['unpaid', 'unshipped', 'in_transit', 'in_window', 'fault', 'discretion', 'staff'] as const;
export type Ground = (typeof GROUNDS)[number];
