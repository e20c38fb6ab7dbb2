import type { Routes } from '../api.js';

export const operationsRoutes: Routes = () => {};
