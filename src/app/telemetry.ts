import type { Services } from '../conversation/services.js';

export function wireTelemetry(_services: Services): void {}
