import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'product', isolate: false, include: ['{src,test}/**/*.test.ts'] } },
      // These need Chromium, nginx, Python or a model download, so `npm test` leaves them out.
      { extends: true, test: { name: 'checks', include: ['checks/**/*.test.ts'], testTimeout: 180_000 } },
    ],
  },
});
