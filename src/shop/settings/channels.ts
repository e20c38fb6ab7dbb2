export const channelSettings = {};
