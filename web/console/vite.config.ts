import { defineConfig } from 'vite';
import { gzip } from '../gzip.js';

export default defineConfig({
  // The server gives the page a <base>, so that it also works under a proxy's path prefix.
  base: './',
  build: {
    outDir: '../../dist/web/console',
    emptyOutDir: true,
    reportCompressedSize: false,
    // The libraries' "use client" lines are for server rendering, which is not used here.
    rolldownOptions: { onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log) },
  },
  plugins: [gzip()],
});
