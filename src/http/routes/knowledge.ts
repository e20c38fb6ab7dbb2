import { z } from 'zod';
import { LONGEST_MESSAGE } from '../../conversation/intake.js';
import { XiaoerError } from '../../core/errors.js';
import {
  addWordings,
  createEntry,
  deleteEntry,
  deleteFile,
  editEntry,
  getEntry,
  type ListedEntry,
  listEntries,
  uploadFile,
} from '../../knowledge/editing.js';
import type { FileSummary } from '../../knowledge/edition.js';
import { focusOnProducts } from '../../knowledge/focus.js';
import { LARGEST_FILE } from '../../knowledge/limits.js';
import { CONSOLE_SOURCE, entryDraftSchema, wordingsSchema } from '../../knowledge/managed.js';
import { type Api, idParams, ok, pageOf, pageQuery, type Routes, replies, timeOrNull, timestamp } from '../api.js';
import { ADMINS, STAFF } from '../auth.js';

const tags = ['knowledge'];
const reading = { access: STAFF };
const writing = { access: ADMINS };
const positionQuery = pageQuery.extend({ cursor: z.coerce.number().int().min(0).default(0) });

export const hitSchema = z.object({
  kind: z.enum(['faq', 'document']),
  title: z.string(),
  score: z.number(),
  source: z.string(),
  chunk_id: z.string(),
  text: z.string(),
  quote: z.string().optional().describe('The sentences of a document that a customer would be given'),
});

export const entrySchema = z.object({
  id: z.string(),
  source: z.string(),
  editable: z.boolean().describe('False for an entry that comes from a file'),
  question: z.string(),
  similar: z.array(z.string()),
  added: z.array(z.string()).describe('Wordings that staff added'),
  answer: z.string(),
  skus: z.array(z.string()),
  categories: z.array(z.string()),
  from: timestamp.nullable(),
  until: timestamp.nullable(),
});

export const fileSchema = z.object({
  id: z.string().nullable().describe('Null for a file of the shop folder, which cannot be deleted here'),
  source: z.string(),
  size: z.int(),
  entries: z.int(),
  chunks: z.int(),
  problems: z.array(z.object({ where: z.string().optional(), cause: z.string() })),
});

function presentEntry({ scope, ...entry }: ListedEntry): z.infer<typeof entrySchema> {
  const editable = entry.source === CONSOLE_SOURCE;
  return { ...entry, ...scope, editable, from: timeOrNull(scope.from), until: timeOrNull(scope.until) };
}

function presentFile(file: FileSummary): z.infer<typeof fileSchema> {
  return { ...file, id: file.id ?? null };
}

export const knowledgeRoutes: Routes = async (api) => {
  api.post(
    '/api/knowledge/search',
    {
      config: reading,
      schema: {
        tags,
        summary: 'What a question would find, and whether it would be answered',
        body: z.object({
          query: z.string().trim().min(1).max(LONGEST_MESSAGE),
          sku: z.string().max(200).optional().describe('Search as if this product were under discussion'),
        }),
        response: replies(z.object({ decision: z.enum(['answer', 'suggest', 'none']), hits: z.array(hitSchema) })),
      },
    },
    async ({ shop: { knowledge, catalogue }, body: { query, sku } }) => {
      const products = sku ? [catalogue.get(sku) ?? { sku, name: sku }] : catalogue.mentionedIn(query);
      const { decision, hits } = await knowledge.search(query, focusOnProducts(catalogue, products));
      return ok({ decision, hits: hits.map((hit) => ({ ...hit, chunk_id: hit.chunkId, quote: hit.quote?.full })) });
    },
  );
  entryRoutes(api);
  await fileRoutes(api);
};

function entryRoutes(api: Api): void {
  const about = (summary: string) => ({ tags, summary, params: idParams, response: replies(entrySchema) });

  api.get(
    '/api/knowledge/entries',
    {
      config: reading,
      schema: {
        tags,
        summary: 'FAQ entries from every source',
        querystring: positionQuery.extend({
          q: z.string().max(200).optional().describe('Only entries with this text'),
        }),
        response: replies(pageOf(entrySchema)),
      },
    },
    async ({ shop, query }) => {
      const { items, next } = listEntries(shop, query.cursor, query.limit, query.q);
      return ok({ items: items.map(presentEntry), next_cursor: next?.toString() ?? null });
    },
  );

  api.post(
    '/api/knowledge/entries',
    {
      config: writing,
      schema: { tags, summary: 'Add an entry', body: entryDraftSchema, response: replies(entrySchema) },
    },
    async ({ shop, principal, body }) => ok(presentEntry(await createEntry(shop, principal.name, body))),
  );

  api.get('/api/knowledge/entries/:id', { config: reading, schema: about('One entry') }, async ({ shop, params }) =>
    ok(presentEntry(getEntry(shop, params.id))),
  );

  api.put(
    '/api/knowledge/entries/:id',
    { config: writing, schema: { ...about('Replace an entry that staff added'), body: entryDraftSchema } },
    async ({ shop, principal, params, body }) =>
      ok(presentEntry(await editEntry(shop, principal.name, params.id, body))),
  );

  api.delete(
    '/api/knowledge/entries/:id',
    { config: writing, schema: { ...about('Delete an entry that staff added'), response: replies(z.null()) } },
    async ({ shop, principal, params }) => {
      await deleteEntry(shop, principal.name, params.id);
      return ok(null);
    },
  );

  api.post(
    '/api/knowledge/entries/:id/wordings',
    {
      config: writing,
      schema: {
        ...about('Add wordings to any entry'),
        body: z.object({
          wordings: wordingsSchema,
          replace: z.boolean().default(false).describe('Drop the wordings that were added before'),
        }),
      },
    },
    async ({ shop, principal, params, body }) =>
      ok(presentEntry(await addWordings(shop, principal.name, params.id, body.wordings, body.replace))),
  );
}

async function fileRoutes(api: Api): Promise<void> {
  api.get(
    '/api/knowledge/files',
    {
      config: reading,
      schema: {
        tags,
        summary: 'Files of the shop folder and uploads, with what each gave',
        querystring: positionQuery,
        response: replies(pageOf(fileSchema)),
      },
    },
    async ({ shop, query: { cursor, limit } }) => {
      const { files } = shop.knowledge.edition;
      const end = cursor + limit;
      return ok({
        items: files.slice(cursor, end).map(presentFile),
        next_cursor: end < files.length ? String(end) : null,
      });
    },
  );

  api.delete(
    '/api/knowledge/files/:id',
    { config: writing, schema: { tags, summary: 'Delete an upload', params: idParams, response: replies(z.null()) } },
    async ({ shop, principal, params }) => {
      await deleteFile(shop, principal.name, params.id);
      return ok(null);
    },
  );

  // In a scope of its own, so that only this route takes a body of any type.
  await api.register(async (scope: Api) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    scope.post(
      '/api/knowledge/files',
      {
        config: writing,
        bodyLimit: LARGEST_FILE,
        schema: {
          tags,
          summary: 'Upload a document or an FAQ sheet; the body is the file itself',
          querystring: z.object({
            name: z
              .string()
              .min(1)
              .max(200)
              .refine((name) => !/[/\\\p{Cc}]/u.test(name), 'expected a file name such as returns.docx'),
            replace: z.stringbool().default(false).describe('Replace an earlier upload of this name'),
          }),
          response: replies(fileSchema),
        },
      },
      async ({ shop, principal, query, body, headers }) => {
        if (!Buffer.isBuffer(body) || headers['content-type']?.startsWith('multipart/')) {
          throw new XiaoerError('invalid', 'send the file itself as the body, as curl --data-binary does');
        }
        return ok(presentFile(await uploadFile(shop, principal.name, query.name, body, query.replace)));
      },
    );
  });
}
