import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { visitorToken } from '../../access/tokens.js';
import { LONGEST_MESSAGE } from '../../conversation/intake.js';
import type { Shop } from '../../conversation/shop.js';
import { MINUTE } from '../../core/clock.js';
import { LANGUAGES } from '../../core/language.js';
import { ok, type Routes, replies } from '../api.js';
import { namedShop } from '../identify.js';
import { byNetwork, enforce } from '../limits.js';
import { requireAllowedOrigin } from '../origins.js';

const widgetSchema = z.object({
  shop: z.string(),
  name: z.string().nullable(),
  language: z.enum(LANGUAGES),
  greeting: z.string().nullable(),
  suggestions: z.array(z.string()),
  color: z.string(),
  longest_message: z.int(),
});

export const grantSchema = z.object({ token: z.string(), user_id: z.string() });

export const widgetRoutes: Routes = (api, services) => {
  function shopFor(request: FastifyRequest): Shop {
    const shop = namedShop(request, services);
    requireAllowedOrigin(request, shop);
    return shop;
  }

  api.get(
    '/api/widget',
    {
      config: { access: 'public' },
      schema: { tags: ['widget'], summary: 'How the widget looks for this shop', response: replies(widgetSchema) },
    },
    async (request) => {
      const { id, settings, setup } = shopFor(request);
      const { greeting = null, suggestions, color } = setup.widget;
      const { name = null, language } = settings;
      return ok({ shop: id, name, language, greeting, suggestions, color, longest_message: LONGEST_MESSAGE });
    },
  );

  api.post(
    '/api/visitors',
    {
      config: { access: 'public' },
      schema: { tags: ['widget'], summary: 'A token for a new anonymous visitor', response: replies(grantSchema) },
    },
    async (request, reply) => {
      const shop = shopFor(request);
      const limit = { key: ['requests', shop.id], most: shop.setup.widget.limits.per_address, window: MINUTE };
      await enforce(reply, 'requests', byNetwork(request, limit));
      return ok(await visitorToken(services.keys, shop));
    },
  );
};
