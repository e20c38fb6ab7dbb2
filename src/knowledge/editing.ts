import { XiaoerError } from '../core/errors.js';
import { digest } from '../core/ids.js';
import { describeProblem } from '../core/problems.js';
import type { ShopContext } from '../shop/context.js';
import type { Tx } from '../storage/store.js';
import { normalize } from '../text/normalize.js';
import type { FileSummary } from './edition.js';
import type { FaqEntry } from './items.js';
import type { Knowledge } from './knowledge.js';
import { checkFileSize, FAQ_LIMITS } from './limits.js';
import {
  CONSOLE_SOURCE,
  deleteManaged,
  deleteWordings,
  type Editor,
  type EntryDraft,
  insertEntry,
  insertWordings,
  saveUpload,
  toEntry,
  updateEntry,
} from './managed.js';
import { questionKey } from './matching/faq-index.js';
import { itemAt, itemWithId } from './packed.js';
import { UPLOADS } from './sources.js';

type Shop = ShopContext & { knowledge: Knowledge };

export interface ListedEntry extends FaqEntry {
  /** Wordings that staff added. They are kept apart from the entry's own. */
  added: string[];
}

export function getEntry({ knowledge: { edition } }: Shop, id: string): ListedEntry {
  const entry = edition.faq.value.entry(id);
  if (!entry) throw new XiaoerError('not_found', `there is no entry ${id}`);
  return { ...entry, added: edition.extraWordings.filter(({ entry_id }) => entry_id === id).map(({ text }) => text) };
}

/** From position `start`, in the order loaded: the folder, uploads, then the console's. */
export function listEntries(
  shop: Shop,
  start: number,
  limit: number,
  containing = '',
): { items: ListedEntry[]; next?: number } {
  const { groups, places } = shop.knowledge.edition.faq.value.index;
  const wanted = normalize(containing);
  const items: ListedEntry[] = [];
  for (let at = start; at < places.ids.length; at++) {
    const { id, group } = itemAt(places, at);
    const { wordings, entries } = itemAt(groups, group);
    const text = [...wordings, entries.find((entry) => entry.id === id)?.answer].join('\n');
    if (wanted && !text.normalize('NFKC').toLowerCase().includes(wanted) && !text.includes(containing)) continue;
    if (items.length === limit) return { items, next: at };
    items.push(getEntry(shop, id));
  }
  return { items };
}

/** Commits a change, and resolves once this replica serves it. The others follow by event. */
async function change<Result>(
  shop: Shop,
  by: string,
  work: (tx: Tx, editor: Editor) => Promise<Result>,
): Promise<Result> {
  const result = await shop.store.write((tx) => work(tx, { shop: shop.id, name: by }));
  await shop.knowledge.load();
  return result;
}

function refuseIfInFile(shop: Shop, id: string): void {
  const source = shop.knowledge.edition.faq.value.entry(id)?.source ?? CONSOLE_SOURCE;
  if (source !== CONSOLE_SOURCE)
    throw new XiaoerError('conflict', `this entry comes from ${source}; change it in that file`);
}

function refuseIfTaken({ knowledge }: Shop, draft: EntryDraft, id = ''): void {
  const scope = JSON.stringify(toEntry(id, draft).scope);
  const group = itemWithId(knowledge.edition.faq.value.index.groups, questionKey(draft.question));
  const taken = group?.entries.find((entry) => entry.id !== id && JSON.stringify(entry.scope) === scope);
  if (taken) throw new XiaoerError('conflict', `question: ${taken.source} already answers it, as ${taken.id}`);
}

export async function createEntry(shop: Shop, by: string, draft: EntryDraft): Promise<ListedEntry> {
  refuseIfTaken(shop, draft);
  return getEntry(shop, await change(shop, by, (tx, editor) => insertEntry(tx, editor, draft)));
}

export async function editEntry(shop: Shop, by: string, id: string, draft: EntryDraft): Promise<ListedEntry> {
  refuseIfInFile(shop, id);
  refuseIfTaken(shop, draft, id);
  await change(shop, by, (tx, editor) => updateEntry(tx, editor, id, draft));
  return getEntry(shop, id);
}

export async function deleteEntry(shop: Shop, by: string, id: string): Promise<void> {
  refuseIfInFile(shop, id);
  await change(shop, by, (tx, editor) => deleteManaged(tx, editor, 'entries', id));
}

/** Works for an entry of any source, and leaves its file alone. `replace` drops the wordings added before. */
export async function addWordings(
  shop: Shop,
  by: string,
  id: string,
  wordings: string[],
  replace = false,
): Promise<ListedEntry> {
  const { added } = getEntry(shop, id);
  if (!replace && added.length + wordings.length > FAQ_LIMITS.wordings) {
    throw new XiaoerError('too_large', `wordings: an entry takes ${FAQ_LIMITS.wordings} at most`);
  }
  await change(shop, by, async (tx, editor) => {
    if (replace) await deleteWordings(tx, editor, id);
    await insertWordings(tx, editor, id, wordings);
  });
  return getEntry(shop, id);
}

/** A file in which nothing can be used is refused, and any earlier upload of that name stays. */
export async function uploadFile(
  shop: Shop,
  by: string,
  name: string,
  bytes: Uint8Array,
  replace = false,
): Promise<FileSummary> {
  checkFileSize(bytes.length);
  const file = {
    source: UPLOADS + name,
    size: bytes.length,
    digest: async () => digest(bytes),
    read: async () => bytes,
  };
  const { entries, chunks, problems } = await shop.knowledge.inspect(file);
  if (entries.ids.length + chunks.ids.length === 0) {
    throw new XiaoerError('invalid', problems.slice(0, 5).map(describeProblem).join('; '));
  }
  const id = await change(shop, by, (tx, editor) => saveUpload(tx, editor, name, bytes, replace));
  return { id, source: file.source, size: file.size, entries: entries.ids.length, chunks: chunks.ids.length, problems };
}

export function deleteFile(shop: Shop, by: string, id: string): Promise<void> {
  return change(shop, by, (tx, editor) => deleteManaged(tx, editor, 'files', id));
}
