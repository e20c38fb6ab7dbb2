import type { MemoryEffects } from '../../dialogue/ports/memory.js';
import type { EffectHandlers } from './handler.js';

export const memoryEffects: EffectHandlers<MemoryEffects> = {};
