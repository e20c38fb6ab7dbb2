export const retrievalSettings = {};
export const embeddingSettings = {};
