import { readFile } from 'node:fs/promises';
import staticFiles from '@fastify/static';
import { XiaoerError } from '../../core/errors.js';
import { packagePath } from '../../core/paths.js';
import type { Routes } from '../api.js';

const schema = { hide: true };

/** The way from a screen's address back to `/console/`. Relative, so that it also holds under a proxy's path prefix. */
function baseOf(url: string): string {
  const [path = ''] = url.split('?');
  return `./${'../'.repeat(path.split('/').length - 2)}console/`;
}

/** Every screen is the same page; its script reads the address. */
export const consoleRoutes: Routes = async (api) => {
  const built = packagePath('dist', 'web', 'console');
  await api.register(async (pages) => {
    await pages.register(staticFiles, {
      root: packagePath('dist', 'web', 'console', 'assets'),
      prefix: '/console/assets/',
      preCompressed: true,
      immutable: true,
      maxAge: '1y',
    });
    for (const path of ['/console', '/console/*']) {
      pages.get(path, { schema }, async ({ url }, reply) => {
        const page = await readFile(`${built}/index.html`, 'utf8').catch(() => {
          throw new XiaoerError('not_found', 'the console is not built; run npm run build');
        });
        return reply
          .type('text/html; charset=utf-8')
          .header('cache-control', 'no-cache')
          .send(page.replace('<head>', `<head><base href="${baseOf(url)}" />`));
      });
    }
  });
};
