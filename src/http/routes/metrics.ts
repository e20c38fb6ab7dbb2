import type { Routes } from '../api.js';

export const metricsRoutes: Routes = () => {};
