export const modelSettings = {};
export const providerSettings = {};
