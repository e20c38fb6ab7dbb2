import { z } from 'zod';
import { HOUR } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';
import { getPhoto, LARGEST_PHOTO, PHOTO_TYPES, storePhoto } from '../../threads/attachments.js';
import { attachmentSchema } from '../../threads/content.js';
import { type Api, errorSchema, identifier, idParams, ok, type Routes, replies } from '../api.js';
import { actingFor, BROWSERS, isBrowser, STAFF } from '../auth.js';
import { browserLimits, enforce } from '../limits.js';

const PHOTOS_AN_HOUR = { per_customer: 30, per_address: 100 };
/** Anyone can become a visitor, so they get only the room that the widget's photos need. */
const LARGEST_FROM_VISITOR = 1024 * 1024;

const bytes = z.any().meta({ type: 'string', format: 'binary' });

export const attachmentRoutes: Routes = async (api, { store }) => {
  // In a scope of its own, so that only this route reads a body as bytes.
  await api.register(async (uploads: Api) => {
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    uploads.post(
      '/api/attachments',
      {
        config: { access: ['api', ...BROWSERS] },
        bodyLimit: LARGEST_PHOTO,
        async onRequest(request, reply) {
          if (isBrowser(request))
            await enforce(reply, 'photos', browserLimits(request, 'photos', HOUR, PHOTOS_AN_HOUR));
        },
        schema: {
          tags: ['chat'],
          summary: "Upload a photo, to name in a message's attachments",
          consumes: PHOTO_TYPES,
          querystring: z.object({ user_id: identifier.optional().describe('Required with the API key') }),
          body: bytes,
          response: replies(attachmentSchema),
        },
      },
      async (request) => {
        const userId = actingFor(request, request.query.user_id);
        const content = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
        if (request.principal.role === 'visitor' && content.length > LARGEST_FROM_VISITOR)
          throw new XiaoerError('too_large', 'photo: must be at most 1 MB from a visitor');
        return ok(await store.write((tx) => storePhoto(tx, request.shop.id, userId, content)));
      },
    );
  });

  api.get(
    '/api/attachments/:id',
    {
      config: { access: ['api', ...BROWSERS, ...STAFF] },
      schema: {
        tags: ['chat'],
        summary: 'A photo, for its sender and for staff',
        params: idParams,
        response: {
          200: { content: Object.fromEntries(PHOTO_TYPES.map((type) => [type, { schema: bytes }])) },
          '4xx': errorSchema,
          '5xx': errorSchema,
        },
      },
    },
    async (request, reply) => {
      const owner = isBrowser(request) ? request.principal.name : undefined;
      const { media_type, content } = await getPhoto(store.db, request.shop.id, request.params.id, owner);
      return reply
        .type(media_type)
        .header('content-security-policy', "default-src 'none'; sandbox")
        .send(Buffer.from(content));
    },
  );
};
