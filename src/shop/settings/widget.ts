export const widgetSettings = {};
