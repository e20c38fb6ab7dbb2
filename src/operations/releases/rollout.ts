import { XiaoerError } from '../../core/errors.js';
import type { RolloutRow } from '../../shop/release-tables.js';
import { addFolderEdit, changeRollout, getRelease, lockRollout, logRollout } from '../../shop/releases.js';
import type { Tx } from '../../storage/store.js';
import { resolveAlert } from '../../threads/alerts.js';
import type { CanaryStep } from '../vocabulary.js';
import { stateOf } from './candidates.js';

export const ROLLBACK_ALERT = 'canary_rolled_back';

export interface Rollback {
  /** The canary's release or the live one, as the caller saw it. A repeated request then undoes nothing more. */
  from: number;
  /** Default: the live release's parent. */
  to?: number;
  actor: string;
  detail?: string;
}

/** Serves `release` to `percent` of customers, or changes the share of the canary that is running. */
export async function startCanary(
  tx: Tx,
  shop: string,
  release: number,
  percent: CanaryStep,
  actor: string,
): Promise<void> {
  const rollout = await lockRollout(tx, shop);
  const begins = rollout.candidate !== release;
  if (begins) {
    await requireCandidate(tx, rollout, release);
    await resolveAlert(tx, shop, ROLLBACK_ALERT);
  }
  await changeRollout(tx, shop, { candidate: release, percent, changed_at: begins ? tx.now : undefined });
  await logRollout(tx, { shop, event: 'canary', release, actor, detail: String(percent) });
}

/** Makes the canary's release live for everyone, or a candidate when no canary is running. */
export async function promote(tx: Tx, shop: string, release: number, actor: string): Promise<void> {
  const rollout = await lockRollout(tx, shop);
  if (rollout.candidate !== release) await requireCandidate(tx, rollout, release);
  await logRollout(tx, { shop, event: 'promoted', release, actor, detail: null });
  await settleOn(tx, rollout, release);
}

/** Ends the canary if one is running, and otherwise goes back to an earlier release. */
export async function rollBack(tx: Tx, shop: string, { from, to, actor, detail }: Rollback): Promise<void> {
  const rollout = await lockRollout(tx, shop);
  const { live, candidate } = rollout;
  if (from !== (candidate ?? live))
    throw new XiaoerError(
      'conflict',
      `from: release ${candidate ?? live} is ${candidate === null ? 'live' : 'the canary'} now, not ${from}`,
    );
  const target = to ?? (candidate === null ? (await getRelease(tx.db, shop, live)).parent : live);
  if (target === null)
    throw new XiaoerError('conflict', `release ${live} is the first, so there is none to go back to`);
  if (target >= from) throw new XiaoerError('invalid', `to: must be a release before ${from}`);
  await getRelease(tx.db, shop, target);
  await logRollout(tx, { shop, event: 'rolled_back', release: from, actor, detail: detail ?? null });
  await settleOn(tx, rollout, target);
}

async function requireCandidate(tx: Tx, rollout: RolloutRow, number: number): Promise<void> {
  const { shop, live, candidate } = rollout;
  const state = stateOf(await getRelease(tx.db, shop, number), rollout);
  if (candidate !== null)
    throw new XiaoerError('conflict', `release ${candidate} is a canary; promote it or roll it back first`);
  if (state === 'live') throw new XiaoerError('conflict', `release ${number} is live already`);
  if (state !== 'candidate')
    throw new XiaoerError(
      'conflict',
      `release ${number} was not made from release ${live}, which is live, and would undo its changes; make a new candidate`,
    );
}

/** Ends any canary with `winner`, and applies on top of it the folder edit that was waiting. */
async function settleOn(tx: Tx, { shop, waiting }: RolloutRow, winner: number): Promise<void> {
  let live = winner;
  if (waiting !== null) {
    const edit = await getRelease(tx.db, shop, waiting);
    live = edit.parent === winner ? waiting : await addFolderEdit(tx, shop, winner, edit.folder);
    await logRollout(tx, { shop, event: 'folder_edit', release: live, actor: edit.author, detail: null });
  }
  await changeRollout(tx, shop, { live, candidate: null, percent: 0, waiting: null, changed_at: tx.now });
  await resolveAlert(tx, shop, ROLLBACK_ALERT);
}
