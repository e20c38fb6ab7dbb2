import type { Routes } from '../api.js';

export const webRoutes: Routes = () => {};
