import type { Api } from './api.js';
import { sendError } from './errors.js';

const REAP_EVERY_MS = 50;

/** Closing finishes the requests in hand, turns new ones away, and waits for no connection that is merely kept alive. */
export function drainOnClose(api: Api): void {
  let reaper: NodeJS.Timeout | undefined;
  api.addHook('preClose', async () => {
    // Node closes idle connections once, so one that was busy at that moment would stay until it timed out.
    reaper = setInterval(() => api.server.closeIdleConnections(), REAP_EVERY_MS);
  });
  api.addHook('onClose', async () => clearInterval(reaper));
  api.addHook('onRequest', (_request, reply, next) => {
    if (!reaper) return next();
    sendError(reply, { code: 503, message: 'this server is stopping; try again', data: null });
  });
}
