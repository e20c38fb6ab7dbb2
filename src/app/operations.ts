import type { Services } from '../conversation/services.js';

export function wireOperations(_services: Services): void {}
