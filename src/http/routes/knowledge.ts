import type { Routes } from '../api.js';

export const knowledgeRoutes: Routes = () => {};
