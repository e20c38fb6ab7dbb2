import type { Routes } from '../api.js';

export const exportRoutes: Routes = () => {};
