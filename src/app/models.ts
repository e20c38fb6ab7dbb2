import { briefTicket, writeBrief } from '../answering/model/brief.js';
import type { Services } from '../conversation/services.js';
import { SECOND } from '../core/clock.js';
import { messageOf } from '../core/errors.js';
import { reportIncident } from '../models/chat/incidents.js';
import { Voice } from '../shop/replies.js';
import { raiseAlert, resolveAlert } from '../threads/alerts.js';

export function wireModels({ store, jobs, log, shops, shop: shopOf, observe, onClose }: Services): void {
  observe({
    async onCommit(tx, { scope: { shop, release, state }, reply: { outcome, ticket_id: ticketId } }) {
      if (!release.models || outcome !== 'handed_off' || !ticketId) return;
      const order = { ticketId, conversationId: state.conversationId, release: release.number };
      await briefTicket.enqueue(tx, shop.id, order);
    },
  });
  jobs.handle(briefTicket, {
    async run({ shop, payload }) {
      const { models } = await shopOf(shop).release(payload.release);
      if (models) await writeBrief(store, shop, models, payload);
    },
  });

  jobs.handle(reportIncident, {
    run: ({ shop, payload: { kind, subject, cause } }) =>
      store.write((tx) => {
        if (cause === undefined) return resolveAlert(tx, shop, kind, subject);
        const { settings } = shopOf(shop);
        const text = new Voice(settings, settings.language).say(`model.alert.${kind}`, { subject, cause });
        return raiseAlert(tx, shop, kind, text, subject);
      }),
  });

  // Breakers are this process's own, so each replica probes for itself.
  const probing = setInterval(() => {
    for (const shop of shops)
      shop
        .releaseFor('')
        .then(({ models }) => models?.probe())
        .catch((error) => log.error({ shop: shop.id, cause: messageOf(error) }, 'cannot probe the chat model'));
  }, SECOND).unref();
  onClose(() => clearInterval(probing));
}
