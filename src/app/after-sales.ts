import { carryOut, carryOutJob, markStalled } from '../approvals/carry-out.js';
import { nudgeJob } from '../approvals/open-case.js';
import { nudgeReviewers } from '../approvals/review.js';
import type { Services } from '../conversation/services.js';

export function wireAfterSales(services: Services): void {
  const { jobs, store } = services;
  jobs.handle(carryOutJob, {
    run: ({ shop, payload }) => carryOut(services.shop(shop), payload.id),
    onDead: (tx, { shop, payload }, cause) => markStalled(tx, shop, payload.id, cause),
  });
  jobs.handle(nudgeJob, {
    run: ({ shop, payload }) => store.write((tx) => nudgeReviewers(tx, shop, payload.id, payload.overdue)),
  });
}
