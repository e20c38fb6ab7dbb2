import type { Services } from '../conversation/services.js';

export function wireMemory(_services: Services): void {}
