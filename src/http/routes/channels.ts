import type { Routes } from '../api.js';

export const channelRoutes: Routes = () => {};
