import type { MemoryLookups } from '../../dialogue/ports/memory.js';
import type { LookupsFor } from '../scope.js';

export const memoryLookups: LookupsFor<MemoryLookups> = () => ({});
