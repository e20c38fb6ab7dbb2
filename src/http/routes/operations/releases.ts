import { z } from 'zod';
import {
  checkSettings,
  createCandidate,
  describeRelease,
  listReleases,
} from '../../../operations/releases/candidates.js';
import { ConfigurationError } from '../../../shop/yaml-file.js';
import { ok, pageOf, pageQuery, type Routes, replies } from '../../api.js';
import { dated, forAdmins, forStaff, presented, serial } from './common.js';
import { releaseDetailSchema, releaseSchema, settingsProblemSchema } from './release-schemas.js';

const tags = ['releases'];
const settings = z.string().max(200_000).describe('The behaviour keys of shop.yaml, as YAML');

export const releaseRoutes: Routes = (api, { store }) => {
  api.get(
    '/api/releases',
    {
      config: forStaff,
      schema: {
        tags,
        summary: 'Releases, newest first',
        querystring: pageQuery,
        response: replies(pageOf(releaseSchema)),
      },
    },
    async ({ shop, query }) => ok(presented(await listReleases(store.db, shop.id, query), dated)),
  );

  api.get(
    '/api/releases/:number',
    {
      config: forAdmins,
      schema: {
        tags,
        summary: 'One release, with its settings and what it changed',
        params: z.object({ number: serial }),
        response: replies(releaseDetailSchema),
      },
    },
    async ({ shop, params }) => ok(dated(await describeRelease(store.db, shop.id, params.number))),
  );

  api.post(
    '/api/releases/validate',
    {
      config: forAdmins,
      schema: {
        tags,
        summary: 'What is wrong with these settings, by line',
        body: z.object({ settings }),
        response: replies(z.object({ problems: z.array(settingsProblemSchema) })),
      },
    },
    async ({ shop, body }) => {
      try {
        await checkSettings(shop, body.settings);
        return ok({ problems: [] });
      } catch (error) {
        if (!(error instanceof ConfigurationError)) throw error;
        const problems = error.problems.map(({ where = '', cause }) => ({
          line: Number(/^line (\d+)/.exec(where)?.[1]) || null,
          where,
          cause,
        }));
        return ok({ problems });
      }
    },
  );

  api.post(
    '/api/releases',
    {
      config: forAdmins,
      schema: {
        tags,
        summary: 'Store edited settings as a candidate, which nobody is served yet',
        body: z.strictObject({
          settings,
          based_on: serial.describe('The release that was edited'),
          note: z.string().trim().max(500).optional(),
        }),
        response: replies(releaseDetailSchema),
      },
    },
    async ({ shop, principal, body }) => {
      const number = await createCandidate(shop, { ...body, basedOn: body.based_on, author: principal.name });
      return ok(dated(await describeRelease(store.db, shop.id, number)));
    },
  );
};
