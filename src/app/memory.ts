import { rememberTurns, summariseAround, summariseConversation } from '../conversation/remember.js';
import type { Services } from '../conversation/services.js';
import { releaseContact, releaseContactIfClosed } from '../conversation/shed-contacts.js';
import { HOUR } from '../core/clock.js';
import { ERASED_TOPIC } from '../memory/erasure.js';
import { enforceRetention } from '../memory/retention.js';

export function wireMemory({ store, jobs, tableSets, shops, shop, observe, onClose }: Services): void {
  observe(rememberTurns);
  jobs.handle(summariseConversation, { run: (job) => summariseAround(shop(job.shop), job.payload.traceId) });
  jobs.handle(releaseContact, {
    run: (job) => store.write((tx) => releaseContactIfClosed(tx, job.shop, job.payload.traceId)),
  });
  jobs.every('retention', HOUR, (id) => enforceRetention(shop(id), tableSets));
  onClose(store.subscribe(ERASED_TOPIC, (event) => shops.find(({ id }) => id === event.shop)?.encoder.forgetQueries()));
}
