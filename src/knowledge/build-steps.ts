import { serialize } from 'node:v8';
import { SECOND } from '../core/clock.js';
import { LANGUAGES } from '../core/language.js';
import { readKnowledgeFile } from './import/read-file.js';
import type { Chunk, FaqEntry } from './items.js';
import { indexDocuments } from './matching/document-index.js';
import { type FaqIndex, indexFaq, trainWithMeaning } from './matching/faq-index.js';
import { learnThemes, readThemes, type Themes } from './matching/themes.js';
import { type EncoderGauge, indexVectors, type Vectors } from './matching/vectors.js';
import { join, type Packed, unpack } from './packed.js';

export interface ExtraWording {
  entry_id: string;
  text: string;
}

const PROGRESS_EVERY = 3 * SECOND;

/** The slow, pure steps from files to indexes. Each takes and gives plain data. */
export function buildSteps(onProgress: (line: string) => void) {
  return {
    readFile: readKnowledgeFile,
    learnThemes: () => learnThemes(LANGUAGES.flatMap(readThemes)),
    indexFaq(themes: Themes, lists: Packed<FaqEntry>[], extra: ExtraWording[]) {
      const entries = lists.flatMap((list) => [...unpack(list)]);
      const added = new Map<string, string[]>();
      for (const { entry_id, text } of extra) added.set(entry_id, [...(added.get(entry_id) ?? []), text]);
      if (entries.length > 1000) onProgress(`Training on ${entries.length} FAQ entries…`);
      return indexFaq(themes, entries, added);
    },
    indexDocuments(lists: Packed<Chunk>[]) {
      const chunks = join(lists);
      let reportAt = Date.now() + PROGRESS_EVERY;
      return indexDocuments(chunks, (done) => {
        if (Date.now() < reportAt) return;
        reportAt = Date.now() + PROGRESS_EVERY;
        onProgress(`Indexing documents: ${done} of ${chunks.ids.length} chunks`);
      });
    },
    trainWithMeaning: (themes: Themes, groups: FaqIndex['groups'], vectors: Vectors, gauge: EncoderGauge) =>
      trainWithMeaning(themes, [...unpack(groups)], vectors, gauge),
    indexVectors,
  };
}
export type BuildSteps = ReturnType<typeof buildSteps>;

/** Runs one step, and gives its result as the bytes that are stored. */
export async function runStep(steps: BuildSteps, name: keyof BuildSteps, args: unknown[]): Promise<Uint8Array> {
  return serialize(await (steps[name] as (...given: unknown[]) => unknown)(...args));
}
