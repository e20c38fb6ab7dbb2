import { createMetrics } from '../../operations/telemetry/metrics.js';
import type { Routes } from '../api.js';
import { ADMINS, requireEveryShop } from '../auth.js';

export const metricsRoutes: Routes = (api, services) => {
  const metrics = createMetrics(services);

  api.get(
    '/metrics',
    { config: { access: ADMINS }, schema: { summary: "Every shop's figures in Prometheus's text format" } },
    async (request, reply) => {
      requireEveryShop(request);
      const text = await metrics.scrape();
      return reply.type(metrics.contentType).send(text);
    },
  );
};
