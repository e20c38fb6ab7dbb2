/** Matters that the bot must not handle alone. `risk_word` is one that the shop listed itself. */
export const RISKS = [
  'complaint',
  'disputed_amount',
  'legal',
  'regulator',
  'press',
  'health',
  'financial',
  'privacy',
  'risk_word',
] as const;

export const HANDOFF_REASONS = [
  'requested',
  'anger',
  'negative',
  'unresolved',
  'failed_checks',
  'needs_staff',
  'guard',
  'model_unavailable',
  'error',
  'supervised',
  'taken_over',
  ...RISKS,
] as const;
export type HandoffReason = (typeof HANDOFF_REASONS)[number];

export const PRIORITIES = ['high', 'normal'] as const;
export type Priority = (typeof PRIORITIES)[number];

export function isUrgent(reason: HandoffReason): boolean {
  return reason === 'anger' || reason === 'negative' || (RISKS as readonly string[]).includes(reason);
}
