import { expect, test } from 'vitest';
import { runFaults } from './faults/run.js';

const SHORT = { seed: 1, messages: 400, approvals: 25, kills: 3, restarts: 1, minutes: 4 };
const TIMEOUT = 300_000;

const broken = (breaches) => Object.fromEntries(Object.entries(breaches).filter(([, cases]) => cases.length > 0));

test.concurrent.each(['sqlite', 'postgres'])(
  'nothing is lost, doubled or reordered on %s',
  async (database) => {
    const { figures, breaches } = await runFaults({ ...SHORT, database });
    expect(broken(breaches)).toEqual({});
    expect(figures['messages acknowledged']).toBeGreaterThanOrEqual(SHORT.messages);
    expect(figures['actions done']).toBe(SHORT.approvals);
    expect(figures['requests repeated by clients']).toBeGreaterThan(0);
  },
  TIMEOUT,
);

test.concurrent(
  'without the idempotency key, the run finds an action done twice',
  async () => {
    const { breaches } = await runFaults({ ...SHORT, kills: 0, database: 'sqlite', withoutIdempotency: true });
    expect(Object.keys(broken(breaches))).toContain('actions done twice');
  },
  TIMEOUT,
);
