import { z } from 'zod';
import { XiaoerError } from '../core/errors.js';
import { digest, newId } from '../core/ids.js';
import type { Db, Tx } from '../storage/store.js';
import type { ExtraWording } from './build-steps.js';
import type { FaqEntry } from './items.js';
import { FAQ_LIMITS } from './limits.js';

/** Published when staff change knowledge, so that every replica loads it. */
export const KNOWLEDGE_TOPIC = 'knowledge';
export const CONSOLE_SOURCE = 'console';

const wording = z.string().trim().min(1).max(FAQ_LIMITS.question);
const labels = z.array(z.string().trim().min(1).max(200)).max(200).default([]);
const moment = z.iso.datetime({ offset: true }).nullable().default(null);

export const wordingsSchema = z.array(wording).max(FAQ_LIMITS.wordings);
export const entryDraftSchema = z
  .object({
    question: wording,
    similar: wordingsSchema.default([]),
    answer: z.string().trim().min(1).max(FAQ_LIMITS.answer),
    skus: labels,
    categories: labels,
    from: moment,
    until: moment,
  })
  .refine(({ from, until }) => !from || !until || Date.parse(from) < Date.parse(until), {
    path: ['until'],
    error: 'must be after from',
  });
export type EntryDraft = z.infer<typeof entryDraftSchema>;

/** Who changes which shop's knowledge. */
export interface Editor {
  shop: string;
  name: string;
}

export function toEntry(
  id: string,
  { question, similar, answer, skus, categories, from, until }: EntryDraft,
): FaqEntry {
  const time = (written: string | null): number | undefined => (written ? Date.parse(written) : undefined);
  const scope = { skus, categories, from: time(from), until: time(until) };
  return { id, source: CONSOLE_SOURCE, question, similar, answer, scope };
}

export async function readManagedEntries(db: Db, shop: string): Promise<FaqEntry[]> {
  const rows = await db
    .selectFrom('knowledge_entries')
    .select(['id', 'content'])
    .where('shop', '=', shop)
    .orderBy('seq')
    .execute();
  return rows.map(({ id, content }) => toEntry(id, JSON.parse(content)));
}

export function readExtraWordings(db: Db, shop: string): Promise<ExtraWording[]> {
  return db
    .selectFrom('knowledge_wordings')
    .select(['entry_id', 'text'])
    .where('shop', '=', shop)
    .orderBy('seq')
    .execute();
}

function changed(tx: Tx, { shop, name }: Editor, id: string): { updated_by: string; updated_at: number } {
  tx.publish({ topic: KNOWLEDGE_TOPIC, shop, id });
  return { updated_by: name, updated_at: tx.now };
}

export async function insertEntry(tx: Tx, editor: Editor, draft: EntryDraft): Promise<string> {
  const id = newId('faq');
  const row = { shop: editor.shop, id, content: JSON.stringify(draft), ...changed(tx, editor, id) };
  await tx.db.insertInto('knowledge_entries').values(row).execute();
  return id;
}

export async function updateEntry(tx: Tx, editor: Editor, id: string, draft: EntryDraft): Promise<void> {
  const { numUpdatedRows } = await tx.db
    .updateTable('knowledge_entries')
    .set({ content: JSON.stringify(draft), ...changed(tx, editor, id) })
    .where('shop', '=', editor.shop)
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw new XiaoerError('not_found', `there is no entry ${id}`);
}

export async function deleteManaged(tx: Tx, editor: Editor, kind: 'entries' | 'files', id: string): Promise<void> {
  const { numDeletedRows } = await tx.db
    .deleteFrom(`knowledge_${kind}`)
    .where('shop', '=', editor.shop)
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (!numDeletedRows) throw new XiaoerError('not_found', `${id} is not among the ${kind} that staff added`);
  await deleteWordings(tx, editor, id);
}

export async function insertWordings(tx: Tx, editor: Editor, entryId: string, texts: string[]): Promise<void> {
  const common = { shop: editor.shop, entry_id: entryId, ...changed(tx, editor, entryId) };
  if (texts.length === 0) return;
  await tx.db
    .insertInto('knowledge_wordings')
    .values(texts.map((text) => ({ ...common, id: digest(entryId + text), text })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteWordings(tx: Tx, editor: Editor, entryId: string): Promise<void> {
  changed(tx, editor, entryId);
  await tx.db
    .deleteFrom('knowledge_wordings')
    .where('shop', '=', editor.shop)
    .where('entry_id', '=', entryId)
    .execute();
}

export async function saveUpload(
  tx: Tx,
  editor: Editor,
  name: string,
  content: Uint8Array,
  replace: boolean,
): Promise<string> {
  const id = `file_${digest(name).slice(0, 16)}`;
  const row = { size: content.length, digest: digest(content), content, ...changed(tx, editor, id) };
  const { numInsertedOrUpdatedRows } = await tx.db
    .insertInto('knowledge_files')
    .values({ shop: editor.shop, id, name, ...row })
    .onConflict((conflict) => (replace ? conflict.columns(['shop', 'id']).doUpdateSet(row) : conflict.doNothing()))
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows)
    throw new XiaoerError('conflict', `${name} is already uploaded; send replace=true to replace it`);
  return id;
}
