import type { Routes } from '../api.js';

export const memoryRoutes: Routes = () => {};
