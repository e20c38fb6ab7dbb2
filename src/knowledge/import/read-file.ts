import { parse as parsePath } from 'node:path';
import { parse } from 'yaml';
import { messageOf, XiaoerError } from '../../core/errors.js';
import type { Problem } from '../../core/problems.js';
import type { Block } from '../../files/blocks.js';
import { readDocument } from '../../files/document.js';
import { headerKey, isSheetFile, readSheets, type Sheet } from '../../files/sheet/read.js';
import { type Chunk, type FaqEntry, POLICY_TYPES } from '../items.js';
import { MOST_ITEMS } from '../limits.js';
import { type Packed, pack } from '../packed.js';
import { chunkDocument, type DocumentFacts } from './chunks.js';
import { readFaqSheet } from './faq-sheet.js';
import { readScope, SCOPE_NAMES } from './scope.js';

export interface FileContent {
  entries: Packed<FaqEntry>;
  chunks: Packed<Chunk>;
  problems: Problem[];
}

interface Found {
  entries: FaqEntry[];
  chunks: Chunk[];
  problems: Problem[];
}

const FRONT_MATTER_NAMES = { ...SCOPE_NAMES, title: ['标题', 'title'], policy: ['类型', 'policy'] };

/** Never rejects: what is wrong with the file is in `problems`. */
export async function readKnowledgeFile(source: string, bytes: Uint8Array, zone: string): Promise<FileContent> {
  try {
    const { entries, chunks, problems } = await (isSheetFile(source) ? fromSheets : fromDocument)(source, bytes, zone);
    if (entries.length + chunks.length + problems.length === 0) throw new XiaoerError('invalid', 'it holds no text');
    if (entries.length > MOST_ITEMS.entries || chunks.length > MOST_ITEMS.chunks) {
      throw new XiaoerError(
        'too_large',
        `it has over ${MOST_ITEMS.entries} entries or ${MOST_ITEMS.chunks} chunks; split it`,
      );
    }
    return { entries: pack(entries), chunks: pack(chunks), problems };
  } catch (error) {
    return unreadable(source, error);
  }
}

export function unreadable(file: string, error: unknown): FileContent {
  return { entries: pack([]), chunks: pack([]), problems: [{ file, cause: messageOf(error) }] };
}

/** Rows of a single value above the headers are titles. */
function tableBlocks({ name, rows }: Sheet): Block[] {
  const start = rows.findIndex(({ cells }) => new Set(cells.filter(Boolean)).size > 1);
  const lines = rows.slice(0, start < 0 ? undefined : start).map(({ cells }) => cells.find(Boolean) ?? '');
  if (start < 0) return lines.map((text) => ({ type: 'paragraph', text }));
  const titles = [/^(sheet|工作表)\d*$/i.test(name) ? '' : name, ...lines].filter(Boolean);
  return [
    ...titles.map((text, at): Block => ({ type: 'heading', level: at + 2, text })),
    { type: 'table', rows: rows.slice(start).map(({ cells }) => cells) },
  ];
}

async function fromSheets(source: string, bytes: Uint8Array, zone: string): Promise<Found> {
  const sheets = (await readSheets(source, bytes)).map((sheet) => ({ sheet, faq: readFaqSheet(sheet, source, zone) }));
  const facts = { source, title: parsePath(source).name, scope: { skus: [], categories: [] } };
  return {
    entries: sheets.flatMap(({ faq }) => faq?.entries ?? []),
    problems: sheets.flatMap(({ faq }) => faq?.problems ?? []),
    chunks: sheets.flatMap(({ sheet, faq }) => (faq ? [] : chunkDocument(tableBlocks(sheet), facts))),
  };
}

async function fromDocument(source: string, bytes: Uint8Array, zone: string): Promise<Found> {
  const { blocks, frontMatter = '', warning } = await readDocument(source, bytes);
  const chunks = chunkDocument(blocks, factsOf(source, frontMatter, zone));
  return { entries: [], chunks, problems: warning ? [{ file: source, cause: warning }] : [] };
}

/** Other keys are left alone, since site generators keep their own here. */
function factsOf(source: string, frontMatter: string, zone: string): DocumentFacts {
  try {
    const yaml = frontMatter.replace(/^([^\s:：]+)：/gm, '$1: ');
    const written = Object.entries<string | string[]>(parse(yaml, { schema: 'failsafe' }) ?? {});
    const field = (name: keyof typeof FRONT_MATTER_NAMES): string => {
      const names = FRONT_MATTER_NAMES[name].map(headerKey);
      return [written.find(([key]) => names.includes(headerKey(key)))?.[1] ?? []].flat().join('|');
    };
    const policy = POLICY_TYPES.find((type) => type === field('policy'));
    return { source, title: field('title') || parsePath(source).name, scope: readScope(field, zone), policy };
  } catch (error) {
    throw new XiaoerError('invalid', `the lines between --- at the top: ${messageOf(error).split('\n')[0]}`);
  }
}
