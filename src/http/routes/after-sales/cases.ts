import { z } from 'zod';
import type { Role } from '../../../access/roles.js';
import { CASE_STEPS, CASE_TYPES } from '../../../approvals/actions.js';
import { getCase, listCases } from '../../../approvals/cases.js';
import { openStaffCase } from '../../../approvals/open-case.js';
import { MOVES, moveCase, retryCase } from '../../../approvals/steps.js';
import { decimal } from '../../../commerce/backend/contract.js';
import { XiaoerError } from '../../../core/errors.js';
import { identifier, idParams, ok, pageOf, pageQuery, type Routes, replies } from '../../api.js';
import { APPROVERS, STAFF } from '../../auth.js';
import { approvalRoutes } from './approvals.js';
import { linkRoutes } from './links.js';
import { backgroundOf, backgroundSchema, caseSchema, presentCase, staffMessage } from './views.js';

const tags = ['cases'];
const STAFF_AND_SHOP: Role[] = [...STAFF, 'api'];

const caseQuery = pageQuery.extend({
  type: z.enum(CASE_TYPES).optional(),
  step: z.enum(CASE_STEPS).optional(),
  order_id: identifier.optional(),
  thread_id: identifier.optional(),
  user_id: identifier.optional(),
});

export const afterSalesRoutes: Routes = async (api, services) => {
  const { store } = services;
  await approvalRoutes(api, services);
  await linkRoutes(api, services);

  const lists = [
    ['/api/cases', 'Cases, newest first', undefined],
    ['/api/todos', 'Cases that staff must finish by hand, or whose action got no answer', 'todos'],
  ] as const;
  for (const [path, summary, only] of lists) {
    api.get(
      path,
      {
        config: { access: STAFF_AND_SHOP },
        schema: { tags, summary, querystring: caseQuery, response: replies(pageOf(caseSchema)) },
      },
      async ({ shop, query: { limit, cursor, ...where } }) => {
        const page = await listCases(store.db, shop.id, { where, only, limit, cursor });
        return ok({ ...page, items: page.items.map(presentCase) });
      },
    );
  }

  api.get(
    '/api/cases/:id',
    {
      config: { access: STAFF_AND_SHOP },
      schema: {
        tags,
        summary: "One case with its order, its log and the customer's history",
        params: idParams,
        response: replies(caseSchema.extend(backgroundSchema.shape)),
      },
    },
    async ({ shop, params }) => {
      const item = await getCase(store.db, shop.id, params.id);
      return ok({ ...presentCase(item), ...(await backgroundOf(shop, item)) });
    },
  );

  api.post(
    '/api/cases',
    {
      config: { access: APPROVERS },
      schema: {
        tags,
        summary: 'Open an approved case with your own amount, up to what is left of the order',
        body: z.object({
          order_id: identifier,
          type: z.enum(['refund', 'return', 'coupon']).default('refund'),
          amount: decimal.refine((money) => money > 0, 'expected more than 0'),
          reason: z.string().trim().min(1).max(1000),
          thread_id: identifier.optional().describe('Where the customer is told. Default: their latest private thread'),
        }),
        response: replies(caseSchema),
      },
    },
    async ({ shop, body: { order_id, thread_id: threadId, ...terms }, principal }) => {
      const order = await shop.commerce.order(order_id);
      if (!order) throw new XiaoerError('not_found', `there is no order ${order_id}`);
      const given = { ...terms, order, threadId, staff: principal.name };
      return ok(presentCase(await store.write((tx) => openStaffCase(tx, shop.settings, shop.id, given))));
    },
  );

  api.post(
    '/api/cases/:id/move',
    {
      config: { access: STAFF_AND_SHOP },
      schema: {
        tags,
        summary: 'Move a case on, or mark its to-do done',
        params: idParams,
        body: z.object({ step: z.enum(MOVES), message: staffMessage, tracking_no: identifier.optional() }),
        response: replies(caseSchema),
      },
    },
    async ({ shop, params, body: { step, message, tracking_no: trackingNo }, principal }) => {
      const item = await getCase(store.db, shop.id, params.id);
      if (principal.role === 'agent' && item.amount !== null && step !== 'sent_back')
        throw new XiaoerError('forbidden', `a step that settles money is for: ${APPROVERS.join(', ')}`);
      const move = { step, message, trackingNo, actor: principal.name };
      return ok(presentCase(await store.write((tx) => moveCase(tx, shop.settings, item, move))));
    },
  );

  api.post(
    '/api/cases/:id/retry',
    {
      config: { access: APPROVERS },
      schema: {
        tags,
        summary: 'Send a stalled action again under the same key',
        params: idParams,
        response: replies(caseSchema),
      },
    },
    async ({ shop, params, principal }) => {
      const item = await getCase(store.db, shop.id, params.id);
      return ok(presentCase(await store.write((tx) => retryCase(tx, item, principal.name))));
    },
  );
};
