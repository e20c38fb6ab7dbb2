import { join } from 'node:path';
import { readRollout, readSnapshot } from '../../shop/releases.js';
import type { Tx } from '../../storage/store.js';
import { setMode } from '../desk/modes.js';
import { BASELINE_FILE, readBaseline } from '../evaluation/baseline.js';
import { byId, readScenarios } from '../evaluation/scenario.js';
import { createCandidate, settingsText } from '../releases/candidates.js';
import { rollBack, startCanary } from '../releases/rollout.js';
import type { Trial } from './trial.js';

const ACTOR = 'launch check';
const CUSTOMERS = Array.from({ length: 200 }, (_, index) => `launch-check-${index}`);
/** The candidate's wording, by which a reply shows that it came from the candidate. */
const CANDIDATE_REPLY = '[canary]';

export async function alerts(trial: Trial): Promise<void> {
  const { forAlerts, sendTest } = trial.notices;
  trial.expect(forAlerts.length > 0, 'alerts.targets', { targets: forAlerts.join(', ') });
  if (!sendTest && forAlerts.length > 0) trial.record(null, 'alerts.unsent');
  for (const { target, error } of (await sendTest?.()) ?? [])
    trial.expect(error === null, 'alerts.sent', { target, error: error ?? '' });
  if (forAlerts.length > 0 && !trial.shop.setup.public_url) trial.record(true, 'alerts.no_links');
}

export async function baseline(trial: Trial): Promise<void> {
  const { folder } = trial.shop;
  const saved = await readBaseline(join(folder, BASELINE_FILE));
  const grades = Object.values(saved?.scenarios ?? {});
  const passed = grades.filter((grade) => grade === 'passed').length;
  trial.expect(grades.length > 0, 'baseline.saved', {
    day: saved?.saved_at.slice(0, 10) ?? '',
    passed,
    all: grades.length,
  });
  if (!saved) return;
  const unknown = [...byId(await readScenarios(folder)).keys()].filter((id) => !(id in saved.scenarios));
  trial.expect(unknown.length === 0, 'baseline.current', { count: unknown.length, first: unknown[0] ?? '' });
}

export async function canary(trial: Trial): Promise<void> {
  const { shop } = trial;
  const { store, id, settings } = shop;
  async function change(work: (tx: Tx) => Promise<void>): Promise<void> {
    await store.write(work);
    await shop.followRollout();
  }
  const { live } = await readRollout(store.db, id);
  const snapshot = await readSnapshot(store.db, id, live);
  const written = snapshot.settings.replies as Record<string, object> | undefined;
  const replies = {
    ...written,
    [settings.language]: { ...written?.[settings.language], 'handoff.opened': CANDIDATE_REPLY },
  };
  const text = settingsText({ ...snapshot, settings: { ...snapshot.settings, replies } });
  const candidate = await createCandidate(shop, { settings: text, basedOn: live, author: ACTOR });
  const hearsCandidate = async (user: string | undefined): Promise<boolean> =>
    (await trial.converse(trial.script('requested'), { user })).answer.includes(CANDIDATE_REPLY);

  await change((tx) => startCanary(tx, id, candidate, 10, ACTOR));
  const releases = await Promise.all(CUSTOMERS.map((user) => shop.releaseFor(user)));
  const inside = CUSTOMERS.filter((_, index) => releases[index]?.number === candidate);
  const outside = CUSTOMERS.find((user) => !inside.includes(user));
  const isSplit = inside.length > 0 && (await hearsCandidate(inside[0])) && !(await hearsCandidate(outside));
  trial.expect(isSplit, 'canary.split', { inside: inside.length, all: CUSTOMERS.length });

  await change((tx) => rollBack(tx, id, { from: candidate, actor: ACTOR }));
  trial.expect(!(await hearsCandidate(inside[0])), 'canary.rollback');

  await change((tx) => setMode(tx, id, 'staff'));
  const { ticket, quotes } = await trial
    .converse(trial.script('order'))
    .finally(() => change((tx) => setMode(tx, id, 'auto')));
  trial.expect(ticket?.reason === 'supervised', 'canary.stop', quotes);
}
