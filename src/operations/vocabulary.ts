/** What became of a conversation. The first that applies counts, so only the last is resolved. */
export const ENDINGS = ['handed_off', 'thumbed_down', 'unanswered', 'came_back', 'resolved'] as const;
export type Ending = (typeof ENDINGS)[number];

export const BAD_CASE_KINDS = ['thumbs_down', 'handoff'] as const;
export type BadCaseKind = (typeof BAD_CASE_KINDS)[number];

export const BUCKETS = ['missing_knowledge', 'wrong_route', 'broken_tool', 'poor_answer'] as const;
export type Bucket = (typeof BUCKETS)[number];

/** `to_fix` is the fix list. `dismissed` means that the bot did right. */
export const BAD_CASE_STATUSES = ['new', 'to_fix', 'fixed', 'dismissed'] as const;
export type BadCaseStatus = (typeof BAD_CASE_STATUSES)[number];

export const PROPOSAL_STATUSES = ['pending', 'approved', 'rejected'] as const;
export type ProposalStatus = (typeof PROPOSAL_STATUSES)[number];

/** The three figures by which a release is judged. */
export const HEADLINES = ['resolution', 'handoff', 'satisfaction'] as const;
export type Headline = (typeof HEADLINES)[number];

export const DIFFERENCES = ['answer', 'handoff', 'refund'] as const;
export type Difference = (typeof DIFFERENCES)[number];

export const CANARY_STEPS = [10, 50, 100] as const;
export type CanaryStep = (typeof CANARY_STEPS)[number];
