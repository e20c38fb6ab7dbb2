import { z } from 'zod';
import { readToken } from '../../../access/tokens.js';
import { issueLinkCode, unlinkCustomer } from '../../../commerce/identity/links.js';
import { linkVisitor } from '../../../conversation/effects/cases.js';
import { isoTime } from '../../../core/clock.js';
import { XiaoerError } from '../../../core/errors.js';
import { identifier, ok, type Routes, replies, timestamp } from '../../api.js';
import { actingFor } from '../../auth.js';

const tags = ['identity'];
const user = z.object({ user_id: identifier.optional().describe('Required with the API key') });

export const linkRoutes: Routes = (api, { store, keys }) => {
  api.post(
    '/api/link',
    {
      config: { access: ['api', 'visitor'] },
      schema: {
        tags,
        summary: "Make a visitor the customer whom the shop's token names",
        body: user.extend({ token: z.string().min(1).max(4096).describe("The customer's JWT") }),
        response: replies(z.object({ user_id: z.string(), customer_id: z.string() })),
      },
    },
    async (request) => {
      const { shop, body } = request;
      const visitorId = actingFor(request, body.user_id);
      const customer = await readToken(keys, shop, body.token);
      if (customer?.role !== 'customer')
        throw new XiaoerError('unauthorized', "token: expected a customer's token signed by this shop");
      if (!visitorId.includes(':') || visitorId === customer.name)
        throw new XiaoerError('invalid', "user_id: expected a visitor's id, such as wechat:…");
      await store.write((tx) => linkVisitor(tx, shop.id, visitorId, customer.name));
      return ok({ user_id: visitorId, customer_id: customer.name });
    },
  );

  api.delete(
    '/api/link',
    {
      config: { access: ['api', 'visitor'] },
      schema: { tags, summary: "Undo a visitor's link", querystring: user, response: replies(z.null()) },
    },
    async (request) => {
      const visitorId = actingFor(request, request.query.user_id);
      await store.write((tx) => unlinkCustomer(tx, request.shop.id, visitorId));
      return ok(null);
    },
  );

  api.post(
    '/api/link-codes',
    {
      config: { access: ['api', 'customer'] },
      schema: {
        tags,
        summary: 'A one-time code that a customer pastes into any chat to link it',
        body: user,
        response: replies(z.object({ code: z.string(), expires_at: timestamp })),
      },
    },
    async (request) => {
      const customerId = actingFor(request, request.body.user_id);
      const { code, expiresAt } = await store.write((tx) => issueLinkCode(tx, request.shop.id, customerId));
      return ok({ code, expires_at: isoTime(expiresAt) });
    },
  );
};
