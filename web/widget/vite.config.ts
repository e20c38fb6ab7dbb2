import { gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    outDir: '../../dist/web',
    emptyOutDir: false,
    // Shoppers' phones, and the browsers inside their apps, are often years old.
    target: ['chrome87', 'safari14', 'firefox78'],
    lib: { entry: 'main.ts', formats: ['iife'], name: 'XiaoerWidget', fileName: () => 'widget.js' },
  },
  plugins: [
    {
      name: 'gzip',
      generateBundle: {
        order: 'post',
        handler(_options, { 'widget.js': widget }) {
          if (widget?.type === 'chunk')
            this.emitFile({ type: 'asset', fileName: 'widget.js.gz', source: gzipSync(widget.code, { level: 9 }) });
        },
      },
    },
  ],
});
