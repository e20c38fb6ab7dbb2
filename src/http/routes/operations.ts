import type { Routes } from '../api.js';
import { deskRoutes } from './operations/desk.js';
import { staffEventRoutes } from './operations/events.js';
import { figureRoutes } from './operations/figures.js';
import { gapRoutes } from './operations/gaps.js';
import { releaseRoutes } from './operations/releases.js';
import { replayRoutes } from './operations/replays.js';
import { reviewRoutes } from './operations/review.js';
import { rolloutRoutes } from './operations/rollout.js';

const GROUPS = [
  staffEventRoutes,
  deskRoutes,
  figureRoutes,
  reviewRoutes,
  gapRoutes,
  releaseRoutes,
  replayRoutes,
  rolloutRoutes,
];

export const operationsRoutes: Routes = async (api, services) => {
  for (const routes of GROUPS) await routes(api, services);
};
