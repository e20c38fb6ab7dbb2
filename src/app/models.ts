import type { Services } from '../conversation/services.js';

export function wireModels(_services: Services): void {}
