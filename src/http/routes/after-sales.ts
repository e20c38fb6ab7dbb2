import type { Routes } from '../api.js';

export const afterSalesRoutes: Routes = () => {};
