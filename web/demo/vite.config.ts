import { defineConfig } from 'vite';

export default defineConfig({
  // Relative, so that the page also works under a proxy's path prefix.
  base: './',
  build: { outDir: '../../dist/web/demo', assetsDir: 'storefront', emptyOutDir: true },
});
