export const understandingSettings = {};
