import staticFiles from '@fastify/static';
import { packagePath } from '../../core/paths.js';
import type { Routes } from '../api.js';

const schema = { hide: true };

/** What Vite built from `web/`. */
export const pageRoutes: Routes = async (api) => {
  await api.register(async (pages) => {
    await pages.register(staticFiles, {
      root: packagePath('dist', 'web', 'demo', 'storefront'),
      prefix: '/storefront/',
      immutable: true,
      maxAge: '1y',
    });
    const built = packagePath('dist', 'web');
    pages.get('/', { schema }, (_request, reply) =>
      reply.sendFile('demo/index.html', built, { immutable: false, maxAge: 0 }),
    );
  });

  await api.register(async (widget) => {
    await widget.register(staticFiles, {
      root: packagePath('dist', 'web'),
      serve: false,
      preCompressed: true,
      maxAge: '5m',
    });
    widget.get('/widget.js', { schema }, (_request, reply) =>
      reply
        .headers({ 'cross-origin-resource-policy': 'cross-origin', vary: 'origin, accept-encoding' })
        .sendFile('widget.js'),
    );
  });
};
