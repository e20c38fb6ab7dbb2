import type { Routes } from '../api.js';
import { attachmentRoutes } from './attachments.js';
import { feedbackRoutes } from './feedback.js';
import { keyRoutes } from './keys.js';
import { pageRoutes } from './pages.js';
import { sessionRoutes } from './session.js';
import { staffRoutes } from './staff.js';
import { storefrontRoutes } from './storefront.js';
import { threadEventRoutes } from './thread-events.js';
import { widgetRoutes } from './widget.js';

const GROUPS: Routes[] = [
  pageRoutes,
  storefrontRoutes,
  widgetRoutes,
  threadEventRoutes,
  attachmentRoutes,
  feedbackRoutes,
  sessionRoutes,
  staffRoutes,
  keyRoutes,
];

/** What browsers use: the pages, the widget's routes, and staff sign-in with its accounts and keys. */
export const webRoutes: Routes = async (api, services) => {
  for (const routes of GROUPS) await routes(api, services);
};
