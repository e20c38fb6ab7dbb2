import type { Services } from '../conversation/services.js';
import { HOUR, SECOND } from '../core/clock.js';
import { checkAlerts } from '../operations/desk/alert-rules.js';
import { catchUp } from '../operations/figures/count.js';
import { guardCanary } from '../operations/releases/canary.js';
import { changeReplay, continueReplay, runReplay } from '../operations/releases/replay.js';
import { checkFixList } from '../operations/review/bad-cases.js';

export function wireOperations({ jobs, tableSets, shop }: Services): void {
  jobs.every('count-figures', 2 * SECOND, (id) => catchUp(shop(id)));
  jobs.every('guard-canary', 15 * SECOND, (id) => guardCanary(shop(id)));
  jobs.every('check-alerts', 30 * SECOND, (id) => checkAlerts(shop(id)));
  jobs.every('check-fix-list', HOUR / 4, (id) => checkFixList(shop(id), tableSets));
  jobs.handle(continueReplay, {
    run: (job) => runReplay(shop(job.shop), tableSets, job.payload.id),
    maxAttempts: 3,
    onDead: (tx, job, error) => changeReplay(tx, { shop: job.shop, ...job.payload }, { status: 'failed', error }),
  });
}
