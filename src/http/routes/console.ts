import type { Routes } from '../api.js';

export const consoleRoutes: Routes = () => {};
