import type { Services } from '../conversation/services.js';

export function wireAfterSales(_services: Services): void {}
