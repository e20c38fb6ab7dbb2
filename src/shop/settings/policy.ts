export const policySettings = {};
export const backendSettings = {};
