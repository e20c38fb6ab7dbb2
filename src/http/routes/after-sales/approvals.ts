import { z } from 'zod';
import { APPROVAL_STATUSES } from '../../../approvals/actions.js';
import { getApproval, listCases } from '../../../approvals/cases.js';
import { approvalInThread, review } from '../../../approvals/review.js';
import { XiaoerError } from '../../../core/errors.js';
import { identifier, idParams, ok, pageOf, pageQuery, type Routes, replies } from '../../api.js';
import { APPROVERS, STAFF } from '../../auth.js';
import { approvalSchema, backgroundOf, backgroundSchema, presentApproval, staffMessage } from './views.js';

const tags = ['approvals'];

export const approvalRoutes: Routes = (api, { store }) => {
  api.post(
    '/api/review',
    {
      config: { access: APPROVERS },
      schema: {
        tags,
        summary: 'Approve or reject a request; its effects follow asynchronously',
        body: z.object({
          interrupt_id: identifier.nullish(),
          thread_id: identifier.nullish(),
          decision: z.enum(['approve', 'reject']),
          message: staffMessage,
        }),
        response: replies(approvalSchema),
      },
    },
    async ({ shop, body: { interrupt_id, thread_id, decision, message }, principal }) => {
      if (!interrupt_id && !thread_id) throw new XiaoerError('invalid', 'interrupt_id or thread_id: one is required');
      const request = interrupt_id
        ? await getApproval(store.db, shop.id, interrupt_id)
        : await approvalInThread(store.db, shop.id, thread_id ?? '');
      const given = { decision, message, reviewer: principal.name };
      return ok(presentApproval(await store.write((tx) => review(tx, shop.settings, request, given))));
    },
  );

  api.get(
    '/api/approvals',
    {
      config: { access: STAFF },
      schema: {
        tags,
        summary: 'Requests for approval, newest first',
        querystring: pageQuery.extend({
          status: z.enum(APPROVAL_STATUSES).optional(),
          thread_id: identifier.optional(),
          order_id: identifier.optional(),
        }),
        response: replies(pageOf(approvalSchema)),
      },
    },
    async ({ shop, query: { status, limit, cursor, ...where } }) => {
      const query = { where: { ...where, approval: status }, limit, cursor };
      const page = await listCases(store.db, shop.id, { ...query, only: 'approvals' });
      return ok({ ...page, items: page.items.map(presentApproval) });
    },
  );

  api.get(
    '/api/approvals/:id',
    {
      config: { access: STAFF },
      schema: {
        tags,
        summary: "One request with its order, its log and the customer's history",
        params: idParams,
        response: replies(approvalSchema.extend(backgroundSchema.shape)),
      },
    },
    async ({ shop, params }) => {
      const item = await getApproval(store.db, shop.id, params.id);
      return ok({ ...presentApproval(item), ...(await backgroundOf(shop, item)) });
    },
  );
};
