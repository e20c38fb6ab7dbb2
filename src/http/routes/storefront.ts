import { z } from 'zod';
import { demoCustomerToken } from '../../access/tokens.js';
import type { Catalogue } from '../../commerce/products/catalogue.js';
import type { Product } from '../../commerce/products/product.js';
import { XiaoerError } from '../../core/errors.js';
import { toDecimal } from '../../core/money.js';
import { currencyOf } from '../../shop/settings/general.js';
import { ok, type Routes, replies } from '../api.js';
import { namedShop } from '../identify.js';
import { grantSchema } from './widget.js';

const DEMO_CUSTOMERS = ['user_123', 'user_456'] as const;
const PRODUCTS_SHOWN = 12;

const storefrontSchema = z.object({
  currency: z.string().optional(),
  demo_customers: z.array(z.string()).describe('Empty unless this is a demo shop'),
  products: z.array(
    z.object({
      sku: z.string(),
      name: z.string(),
      category: z.string().optional(),
      description: z.string().optional(),
      price: z.string().optional(),
    }),
  ),
});

/** Evenly spaced, because catalogues are usually sorted by category. */
function sampleOf(catalogue: Catalogue): Product[] {
  const products = catalogue.list(20 * PRODUCTS_SHOWN);
  const step = Math.max(1, products.length / PRODUCTS_SHOWN);
  return products.filter((_, index) => index % step < 1).slice(0, PRODUCTS_SHOWN);
}

export const storefrontRoutes: Routes = (api, services) => {
  api.get(
    '/api/storefront',
    {
      config: { access: 'public' },
      schema: { tags: ['widget'], summary: 'What the page at / shows', response: replies(storefrontSchema) },
    },
    async (request) => {
      const { settings, demo, catalogue } = namedShop(request, services);
      return ok({
        currency: currencyOf(settings),
        demo_customers: demo ? [...DEMO_CUSTOMERS] : [],
        products: sampleOf(catalogue).map(({ price, ...product }) => ({
          ...product,
          price: price === undefined ? undefined : toDecimal(price),
        })),
      });
    },
  );

  api.post(
    '/api/demo/customers',
    {
      config: { access: 'public' },
      schema: {
        tags: ['widget'],
        summary: "A token for one of a demo shop's customers",
        body: z.object({ user_id: z.enum(DEMO_CUSTOMERS) }),
        response: replies(grantSchema),
      },
    },
    async (request) => {
      const shop = namedShop(request, services);
      if (!shop.demo) throw new XiaoerError('forbidden', 'only a demo shop has demo sign-ins');
      return ok(await demoCustomerToken(services.keys, shop, request.body.user_id));
    },
  );
};
