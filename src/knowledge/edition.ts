import { join } from 'node:path';
import { cached } from '../core/cache.js';
import { digest } from '../core/ids.js';
import type { Problem } from '../core/problems.js';
import { userCache } from '../core/user-cache.js';
import type { Encoder } from '../models/encoder.js';
import type { ShopContext } from '../shop/context.js';
import type { ExtraWording } from './build-steps.js';
import type { Builder, Built } from './builder.js';
import { Embeddings } from './embeddings.js';
import { type FileContent, unreadable } from './import/read-file.js';
import { passagesText, titleOf } from './items.js';
import { readExtraWordings, readManagedEntries } from './managed.js';
import { DocumentSearch } from './matching/document-index.js';
import { FaqSearch, textsToEmbed } from './matching/faq-index.js';
import type { Themes } from './matching/themes.js';
import { pack, unpack } from './packed.js';
import { folderFiles, type SourceFile, uploadedFiles } from './sources.js';

export interface FileSummary extends Pick<SourceFile, 'id' | 'source' | 'size'> {
  entries: number;
  chunks: number;
  problems: Problem[];
}

/** All of a shop's knowledge as it stood at one moment. An edit makes a new one, which replaces it whole. */
export interface Edition {
  faq: Built<FaqSearch>;
  documents: Built<DocumentSearch>;
  files: FileSummary[];
  extraWordings: ExtraWording[];
  /** The stored builds of its files. */
  fileKeys: string[];
}

/** Below this, a first load takes less time than starting a worker. Nobody is being served yet. */
const SMALL_BYTES = 200_000;

export function readSourceFile(
  shop: ShopContext,
  builder: Builder,
  file: SourceFile,
  here = false,
): Promise<Built<FileContent>> {
  const zone = shop.settings.timezone;
  return file
    .digest()
    .then((content) =>
      builder.build('readFile', [file.source, content, zone], async () => [file.source, await file.read(), zone], here),
    )
    .catch((error) => ({ key: '', value: unreadable(file.source, error) }));
}

/** Themes are the same for every shop, so they are kept outside any one database. */
function loadThemes(shop: ShopContext, builder: Builder): Promise<Themes> {
  const learn = async (): Promise<Themes> => (await builder.build('learnThemes', [], () => [])).value;
  return cached(join(userCache(shop.env), 'themes'), builder.keyOf('learnThemes', []), learn);
}

/** Reads the folder and what staff added. Only what differs from `previous`, and is not stored, is built. */
export async function loadEdition(shop: ShopContext, builder: Builder, previous?: Edition): Promise<Edition> {
  const sources = [...(await folderFiles(shop)), ...(await uploadedFiles(shop))];
  const managed = pack(await readManagedEntries(shop.store.db, shop.id));
  const extraWordings = await readExtraWordings(shop.store.db, shop.id);
  const here = !previous && sources.reduce((sum, { size }) => sum + size, managed.bytes.length) < SMALL_BYTES;
  const read: Built<FileContent>[] = [];
  const files: FileSummary[] = [];
  for (const file of sources) {
    const { id, source, size } = file;
    if (read.length % 200 === 199) shop.announce(`Reading knowledge: ${read.length + 1} of ${sources.length} files`);
    const built = await readSourceFile(shop, builder, file, here);
    const { entries, chunks, problems } = built.value;
    read.push(built);
    files.push({ id, source, size, entries: entries.ids.length, chunks: chunks.ids.length, problems });
  }

  const sheets = read.filter(({ value }) => value.entries.ids.length > 0);
  const faqInputs = [sheets.map(({ key }) => key), digest(managed.bytes), extraWordings];
  let faq = previous?.faq;
  if (faq?.key !== builder.keyOf('indexFaq', faqInputs)) {
    const lists = [...sheets.map(({ value }) => value.entries), managed];
    const themes = faq?.value.themes ?? (await loadThemes(shop, builder));
    const { key, value } = await builder.build('indexFaq', faqInputs, () => [themes, lists, extraWordings], here);
    faq = { key, value: new FaqSearch(themes, value) };
  }

  const texts = read.filter(({ value }) => value.chunks.ids.length > 0);
  const documentInputs = texts.map(({ key }) => key);
  let documents = previous?.documents;
  if (documents?.key !== builder.keyOf('indexDocuments', documentInputs)) {
    const lists = texts.map(({ value }) => value.chunks);
    const { key, value } = await builder.build('indexDocuments', documentInputs, () => [lists], here);
    documents = { key, value: new DocumentSearch(value) };
  }
  return { faq, documents, files, extraWordings, fileKeys: read.map(({ key }) => key) };
}

/** Embeds an edition, which serves on words alone meanwhile. Resolves to the keys of its new builds. */
export async function addMeaning(
  shop: ShopContext,
  builder: Builder,
  encoder: Encoder,
  { faq, documents }: Edition,
  cancelled: AbortSignal,
): Promise<string[]> {
  const embeddings = new Embeddings(shop, encoder, cancelled);
  const gauge = await embeddings.gauge();
  const faqInputs = [faq.key, encoder.id, gauge];
  const documentInputs = [documents.key, encoder.id];

  const { groups } = faq.value.index;
  if (!faq.value.withMeaning && groups.ids.length > 0) {
    const trained = await builder.build('trainWithMeaning', faqInputs, async () => {
      const texts = [...unpack(groups)].flatMap(textsToEmbed);
      return [faq.value.themes, groups, await embeddings.of('questions', 'sentence', texts, texts.length), gauge];
    });
    faq.value.withMeaning = trained.value;
  }

  const { chunks } = documents.value.index;
  function* texts(): Generator<string> {
    for (const chunk of unpack(chunks)) yield `${titleOf(chunk)}\n${passagesText(chunk.passages)}`;
  }
  if (!documents.value.meaning && chunks.ids.length > 0 && gauge.trust > 0) {
    const indexed = await builder.build('indexVectors', documentInputs, async () => [
      await embeddings.of('documents', 'passage', texts(), chunks.ids.length),
    ]);
    documents.value.meaning = { vectors: indexed.value, gauge };
  }
  if (gauge.trust === 0)
    shop.announce(`The encoder ${encoder.id} reads this shop's language poorly, so it counts for little.`);
  return [builder.keyOf('trainWithMeaning', faqInputs), builder.keyOf('indexVectors', documentInputs)];
}
