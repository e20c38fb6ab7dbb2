import { z } from 'zod';
import { isoTime } from '../../../core/clock.js';
import { entryDraftSchema, wordingsSchema } from '../../../knowledge/managed.js';
import { listGaps, MOST_IN_GROUP, takeGaps } from '../../../operations/review/gaps.js';
import { approveProposal, listProposals, propose, rejectProposal } from '../../../operations/review/proposals.js';
import { PROPOSAL_STATUSES } from '../../../operations/vocabulary.js';
import { identifier, ok, pageOf, pageQuery, type Routes, replies } from '../../api.js';
import { dated, forAdmins, forStaff, presented, serialParams } from './common.js';
import { gapGroupSchema, proposalSchema } from './review-schemas.js';

const tags = ['review'];
const keys = z.array(identifier).min(1).max(MOST_IN_GROUP).describe("The keys of a group's wordings");
const written = {
  question: entryDraftSchema.shape.question.optional(),
  answer: entryDraftSchema.shape.answer.optional(),
};

export const gapRoutes: Routes = (api, { store }) => {
  const about = (summary: string) => ({ tags, summary, response: replies(proposalSchema) });

  api.get(
    '/api/gaps',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'Unanswered questions in groups, most asked first',
        querystring: pageQuery.pick({ limit: true }),
        response: replies(z.object({ items: z.array(gapGroupSchema) })),
      },
    },
    async ({ shop, query }) =>
      ok({
        items: (await listGaps(shop, query.limit)).map((group) => ({ ...group, last_at: isoTime(group.last_at) })),
      }),
  );

  api.post(
    '/api/gaps/dismiss',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'Take questions off the list',
        body: z.strictObject({ keys }),
        response: replies(z.null()),
      },
    },
    async ({ shop, body }) => {
      await store.write((tx) => takeGaps(tx, shop.id, body.keys, { state: 'closed', proposal_id: null }));
      return ok(null);
    },
  );

  api.get(
    '/api/proposals',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'Proposed entries and wordings',
        querystring: pageQuery.extend({ status: z.enum(PROPOSAL_STATUSES).optional() }),
        response: replies(pageOf(proposalSchema)),
      },
    },
    async ({ shop, query }) => ok(presented(await listProposals(shop, query), dated)),
  );

  api.post(
    '/api/proposals',
    {
      config: forStaff,
      schema: {
        ...about('Propose a new entry, or with entry_id new wordings. Nothing is served until it is approved'),
        body: z.strictObject({ keys, entry_id: identifier.optional(), ...written }),
      },
    },
    async ({ shop, principal, body }) => ok(dated(await propose(shop, principal.name, body))),
  );

  api.post(
    '/api/proposals/:id/approve',
    {
      config: forAdmins,
      schema: {
        ...about('Serve it, with any last changes'),
        params: serialParams,
        body: z.strictObject({ ...written, wordings: wordingsSchema.optional() }).nullish(),
      },
    },
    async ({ shop, params, principal, body }) =>
      ok(dated(await approveProposal(shop, params.id, principal.name, body ?? {}))),
  );

  api.post(
    '/api/proposals/:id/reject',
    { config: forAdmins, schema: { ...about('Reject it; its questions go back on the list'), params: serialParams } },
    async ({ shop, params, principal }) => ok(dated(await rejectProposal(shop, params.id, principal.name))),
  );
};
