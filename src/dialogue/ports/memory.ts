// biome-ignore lint/suspicious/noEmptyInterface: none yet
export interface MemoryLookups {}

// biome-ignore lint/suspicious/noEmptyInterface: none yet
export interface MemoryEffects {}
