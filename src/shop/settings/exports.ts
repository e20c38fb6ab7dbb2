export const exportSettings = {};
