import { z } from 'zod';
import { LONGEST_MESSAGE } from '../../conversation/intake.js';
import { isoTime } from '../../core/clock.js';
import { closeTicket, handBack, replyAsStaff, takeOver } from '../../handoff/desk.js';
import { packSchema } from '../../handoff/pack.js';
import { HANDOFF_REASONS, PRIORITIES } from '../../handoff/reasons.js';
import { getTicket, listTickets, type Ticket } from '../../handoff/tickets.js';
import { identifier, idParams, ok, pageOf, pageQuery, type Routes, replies, timeOrNull, timestamp } from '../api.js';
import { STAFF } from '../auth.js';

const status = z.enum(['open', 'closed']);

export const ticketSchema = z.object({
  id: z.string(),
  thread_id: z.string(),
  user_id: z.string(),
  channel: z.string(),
  status,
  reason: z.enum(HANDOFF_REASONS),
  priority: z.enum(PRIORITIES),
  assignee: z.string().nullable(),
  pack: packSchema,
  created_at: timestamp,
  due_at: timestamp,
  escalated_at: timestamp.nullable(),
  joined_at: timestamp.nullable(),
  closed_at: timestamp.nullable(),
});

export function presentTicket(ticket: Ticket): z.infer<typeof ticketSchema> {
  return {
    ...ticket,
    created_at: isoTime(ticket.created_at),
    due_at: isoTime(ticket.due_at),
    escalated_at: timeOrNull(ticket.escalated_at),
    joined_at: timeOrNull(ticket.joined_at),
    closed_at: timeOrNull(ticket.closed_at),
  };
}

export const ticketRoutes: Routes = (api, { store }) => {
  const config = { access: STAFF };
  const about = (summary: string) => ({
    tags: ['tickets'],
    summary,
    params: idParams,
    response: replies(ticketSchema),
  });

  api.get(
    '/api/tickets',
    {
      config,
      schema: {
        tags: ['tickets'],
        summary: 'Tickets: newest first, or by priority and due time with status=open',
        querystring: pageQuery.extend({ status: status.optional(), thread_id: identifier.optional() }),
        response: replies(pageOf(ticketSchema)),
      },
    },
    async ({ shop, query }) => {
      const page = await listTickets(store.db, shop.id, query);
      return ok({ ...page, items: page.items.map(presentTicket) });
    },
  );

  api.get('/api/tickets/:id', { config, schema: about('One ticket') }, async ({ shop, params }) =>
    ok(presentTicket(await getTicket(store.db, shop.id, params.id))),
  );

  api.post(
    '/api/tickets/:id/reply',
    {
      config,
      schema: {
        ...about('Write to the customer; the bot goes quiet'),
        body: z.object({ text: z.string().trim().min(1).max(LONGEST_MESSAGE) }),
      },
    },
    async ({ shop, params, body, principal }) =>
      ok(presentTicket(await store.write((tx) => replyAsStaff(tx, shop.id, params.id, principal.name, body.text)))),
  );

  api.post(
    '/api/tickets/:id/take',
    { config, schema: about('Take over without writing yet') },
    async ({ shop, params, principal }) =>
      ok(presentTicket(await store.write((tx) => takeOver(tx, shop.id, params.id, principal.name)))),
  );

  api.post(
    '/api/tickets/:id/hand-back',
    { config, schema: about('Let the bot answer again while the ticket stays open') },
    async ({ shop, params }) => ok(presentTicket(await store.write((tx) => handBack(tx, shop.id, params.id)))),
  );

  api.post(
    '/api/tickets/:id/close',
    { config, schema: about('Close the ticket') },
    async ({ shop, params, principal }) =>
      ok(presentTicket(await store.write((tx) => closeTicket(tx, shop.settings, shop.id, params.id, principal.name)))),
  );
};
