import { z } from 'zod';
import type { StoredExport } from '../../commerce/exports/stored-exports.js';
import { isoTime } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import { ok, pageOf, pageQuery, type Routes, replies, timestamp } from '../api.js';
import { ADMINS } from '../auth.js';

/** An upload is held in memory while it is read. Larger files go in the shop folder. */
const LARGEST_UPLOAD = 200 * 1024 * 1024;

export const exportSchema = z.object({
  id: z.int(),
  name: z.string(),
  origin: z.enum(['folder', 'upload']),
  as_of: timestamp.nullable().describe('When the export was made; null for a file with relative dates'),
  orders: z.int(),
  problems: z.array(z.object({ file: z.string(), where: z.string().optional(), cause: z.string() })),
});

function presentExport({ id, name, origin, made_at, summary }: StoredExport): z.infer<typeof exportSchema> {
  const { orders, problems, isTimeless } = summary;
  return { id, name, origin, as_of: isTimeless ? null : isoTime(made_at), orders, problems };
}

export const exportRoutes: Routes = async (api) => {
  const config = { access: ADMINS };
  const tags = ['exports'];

  api.get(
    '/api/exports',
    {
      config,
      schema: {
        tags,
        summary: 'The order exports in use, newest first',
        querystring: pageQuery.extend({ cursor: z.coerce.number().int().min(0).default(0) }),
        response: replies(pageOf(exportSchema)),
      },
    },
    async ({ shop, query: { cursor, limit } }) => {
      const all = await shop.orderFiles.list();
      const end = cursor + limit;
      return ok({
        items: all.slice(cursor, end).map(presentExport),
        next_cursor: end < all.length ? String(end) : null,
      });
    },
  );

  api.delete(
    '/api/exports/:id',
    {
      config,
      schema: {
        tags,
        summary: 'Take back an uploaded export',
        params: z.object({ id: z.coerce.number().int() }),
        response: replies(z.null()),
      },
    },
    async ({ shop, params }) => {
      await shop.orderFiles.removeUpload(params.id);
      return ok(null);
    },
  );

  // In a scope of its own, so that only this route takes a body of any type.
  await api.register(async (scope: typeof api) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    scope.post(
      '/api/exports',
      {
        config,
        bodyLimit: LARGEST_UPLOAD,
        schema: {
          tags,
          summary: 'Add an order export; the body is the csv or xlsx file itself',
          querystring: z.object({
            name: z.string().min(1).max(200).default('upload').describe("The file's name, for reports"),
            as_of: z.iso
              .datetime({ offset: true })
              .optional()
              .describe('When it was exported. Default: a date in the name, or now'),
          }),
          response: replies(exportSchema),
        },
      },
      async ({ shop, query, body, headers }) => {
        if (!Buffer.isBuffer(body) || headers['content-type']?.startsWith('multipart/'))
          throw new XiaoerError('invalid', 'send the file itself as the body, as curl --data-binary does');
        const madeAt = query.as_of === undefined ? undefined : Date.parse(query.as_of);
        return ok(presentExport(await shop.orderFiles.upload(query.name, body, madeAt)));
      },
    );
  });
};
