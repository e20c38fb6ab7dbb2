import type { Services } from '../conversation/services.js';

export function wireChannels(_services: Services): void {}
