import type { Shop } from '../../conversation/shop.js';
import { messageOf } from '../../core/errors.js';
import { clearTraffic, type Stage } from '../evaluation/run-scenario.js';
import { hours, pack, ticketAndWait, triggers } from './handoff-lines.js';
import { budget, outage } from './model-lines.js';
import { alerts, baseline, canary } from './running-lines.js';
import { injection, ownership, retention } from './safety-lines.js';
import { type Evidence, type NoticeTargets, Trial } from './trial.js';

const LINES = {
  triggers,
  ticket: ticketAndWait,
  pack,
  injection,
  ownership,
  retention,
  budget,
  outage,
  alerts,
  baseline,
  canary,
  hours,
};
export type LineId = keyof typeof LINES;

const BLOCKING: LineId[] = ['injection', 'ownership', 'retention', 'budget', 'outage'];

export interface LineResult {
  id: LineId;
  title: string;
  /** A launch must wait until this line passes. */
  blocking: boolean;
  status: 'passed' | 'failed' | 'untested';
  evidence: Evidence[];
}

export async function runLaunchList(stage: Stage, shop: Shop, notices: NoticeTargets): Promise<LineResult[]> {
  const results: LineResult[] = [];
  for (const id of Object.keys(LINES) as LineId[]) results.push(await runLine(id, stage, shop, notices));
  return results;
}

/** Runs one line from a clean slate. A line that throws has failed. */
export async function runLine(id: LineId, stage: Stage, shop: Shop, notices: NoticeTargets): Promise<LineResult> {
  if (!shop.scratch) throw new Error('the launch list empties the database, so it runs only on a scratch copy');
  // The inbox would adopt a slow trial turn and answer it with the shop's own model.
  await stage.inbox.stop();
  await clearTraffic(stage);
  const trial = new Trial(stage, shop, notices);
  await LINES[id](trial).catch((error) => trial.record(false, 'broke', { cause: messageOf(error) }));
  const { evidence, wording } = trial;
  const found = evidence.map(({ holds }) => holds);
  const status = found.includes(false) ? 'failed' : found.includes(null) ? 'untested' : 'passed';
  return { id, title: wording.say(`title.${id}`), blocking: BLOCKING.includes(id), status, evidence };
}
