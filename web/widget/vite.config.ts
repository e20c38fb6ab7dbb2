import { defineConfig } from 'vite';
import { gzip } from '../gzip.js';

export default defineConfig({
  build: {
    outDir: '../../dist/web',
    emptyOutDir: false,
    // Shoppers' phones, and the browsers inside their apps, are often years old.
    target: ['chrome87', 'safari14', 'firefox78'],
    lib: { entry: 'main.ts', formats: ['iife'], name: 'XiaoerWidget', fileName: () => 'widget.js' },
  },
  plugins: [gzip()],
});
