import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../core/clock.js';
import { messageOf } from '../core/errors.js';
import type { LoadReport } from '../core/problems.js';
import type { Encoder, EncoderState } from '../models/encoder.js';
import type { FolderPart, ShopContext } from '../shop/context.js';
import { RESYNC } from '../storage/store.js';
import { Builder } from './builder.js';
import { addMeaning, type Edition, loadEdition, readSourceFile } from './edition.js';
import type { FileContent } from './import/read-file.js';
import { KNOWLEDGE_TOPIC } from './managed.js';
import { type Query, toQuery } from './matching/query.js';
import { rank } from './matching/rank.js';
import { CONFIDENCE, type KnowledgeHit, type SearchFocus, type SearchResult } from './search-result.js';
import type { SourceFile } from './sources.js';

export interface Knowledge extends FolderPart {
  /** Changes whenever what can be found changes. */
  readonly version: string;
  /** `ready` only once everything is embedded. */
  readonly encoderState: EncoderState;
  /** What is being served. */
  readonly edition: Edition;
  /** Resolves once background embedding and training have finished. */
  settled(): Promise<void>;
  search(query: string, focus?: SearchFocus): Promise<SearchResult>;
  /** One entry or chunk that the customer chose, unless it has gone or ended since. */
  pick(chunkId: string, query: string): KnowledgeHit | undefined;
  /** What a file holds, without serving it. */
  inspect(file: SourceFile): Promise<FileContent>;
}

const RETRY_AFTER = MINUTE;

function reportOn({ faq, documents, files, extraWordings }: Edition): LoadReport {
  const { places, problems } = faq.value.index;
  const notes = [
    `Knowledge: ${places.ids.length} FAQ entries and ${documents.value.index.chunks.ids.length} document chunks.`,
  ];
  const unused = extraWordings.filter(({ entry_id }) => !faq.value.entry(entry_id)).length;
  if (unused > 0) notes.push(`${unused} wordings that staff added are not in use: their entry was renamed or removed.`);
  return { notes, problems: [...files.flatMap((file) => file.problems), ...problems] };
}

export function createKnowledge(shop: ShopContext, encoder: Encoder): Knowledge {
  const builder = new Builder(shop);
  let edition: Edition | undefined;
  let embedded: 'loading' | 'ready' | 'failed' = 'loading';
  let loading: Promise<unknown> = Promise.resolve();
  let queued: Promise<LoadReport> | undefined;
  let finishing = Promise.resolve();
  let superseded = new AbortController();
  let closed = false;

  function current(): Edition {
    if (!edition) throw new Error('knowledge has not been loaded');
    return edition;
  }

  /** One load runs at a time, and all that are asked for meanwhile share the next. */
  function load(): Promise<LoadReport> {
    queued ??= loading.then(async () => {
      queued = undefined;
      edition = await loadEdition(shop, builder, edition);
      superseded.abort();
      superseded = new AbortController();
      if (!closed) finish(edition, superseded.signal);
      return reportOn(edition);
    });
    loading = queued.catch(() => {});
    return queued;
  }

  /** In the background: embeds the edition, then clears away what only earlier ones used. */
  function finish(loaded: Edition, cancelled: AbortSignal): void {
    embedded = 'loading';
    const aborted = new Promise((resolve) => cancelled.addEventListener('abort', resolve));
    const work = async (): Promise<void> => {
      await encoder.settled;
      cancelled.throwIfAborted();
      const keys =
        encoder.state === 'ready' ? await addMeaning(shop, builder.apart(cancelled), encoder, loaded, cancelled) : [];
      cancelled.throwIfAborted();
      if (encoder.state === 'ready') shop.announce(`The encoder ${encoder.id} is in use.`);
      embedded = 'ready';
      await builder.keepOnly([...loaded.fileKeys, loaded.faq.key, loaded.documents.key, ...keys]);
    };
    finishing = Promise.race([work(), aborted]).then(
      () => {},
      (error) => {
        if (cancelled.aborted) return;
        embedded = 'failed';
        shop.announce(
          `Embedding failed and is tried again in a minute; words alone serve meanwhile: ${messageOf(error)}`,
        );
        const retry = (): void => finish(loaded, cancelled);
        sleep(RETRY_AFTER, undefined, { signal: cancelled, ref: false }).then(retry, () => {});
      },
    );
  }

  function follow(): void {
    if (!edition || closed) return;
    load().catch(
      (error) => closed || shop.log.error({ shop: shop.id, cause: messageOf(error) }, 'cannot reload knowledge'),
    );
  }
  const subscriptions = [
    shop.store.subscribe(KNOWLEDGE_TOPIC, (event) => void (event.shop === shop.id && follow())),
    shop.store.subscribe(RESYNC, follow),
  ];

  return {
    get edition() {
      return current();
    },
    get version() {
      const parts = edition && [edition.faq.key, edition.documents.key].map((key) => key.slice(0, 12));
      return `${parts?.join('.')}.${embedded}`;
    },
    get encoderState() {
      return encoder.state === 'ready' ? embedded : encoder.state;
    },
    load,
    async settled() {
      for (let seen: unknown; seen !== finishing; ) {
        await loading;
        seen = finishing;
        await seen;
      }
    },
    async search(text, focus = {}) {
      const { faq, documents } = current();
      const query = toQuery(text, focus, shop.clock.now());
      const find = (asked: Query): SearchResult => {
        const chunks = documents.value.search(asked);
        return rank(faq.value.search(asked, chunks), chunks, focus);
      };
      const byWords = find(query);
      const usesMeaning = faq.value.withMeaning || documents.value.meaning;
      if (!usesMeaning || (byWords.hits[0]?.score ?? 0) >= CONFIDENCE.sure) return byWords;
      const vector = await encoder.embedQuery(text).catch((error) => {
        shop.log.warn({ shop: shop.id, cause: messageOf(error) }, 'searching on words alone');
        return undefined;
      });
      return vector ? find({ ...query, vector }) : byWords;
    },
    pick(chunkId, text) {
      const { faq, documents } = current();
      const query = toQuery(text, {}, shop.clock.now());
      return faq.value.pick(chunkId, query.now) ?? documents.value.pick(chunkId, query);
    },
    inspect: async (file) => (await readSourceFile(shop, builder, file)).value,
    async close() {
      closed = true;
      for (const unsubscribe of subscriptions) unsubscribe();
      await builder.close();
      await loading;
      superseded.abort();
      await finishing;
    },
  };
}
