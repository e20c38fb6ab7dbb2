import { loadCues } from '../text/cues.js';
import { normalize } from '../text/normalize.js';
import type { Block } from './blocks.js';

const CUES = loadCues('knowledge', ['chapter', 'section', 'article', 'question', 'list_item']);
const LEVELS = { title: 1, chapter: 2, section: 3, minor: 7 };
const LONGEST_HEADING = 60;
const CELL_BREAK = /\s*[|\t]\s*/;

function headingLevel(line: string, first: boolean): number | undefined {
  if (line.length > LONGEST_HEADING) return undefined;
  const text = normalize(line);
  if (text.endsWith('?') || CUES.question.test(text)) return LEVELS.minor;
  if (/[。,;!]|\.$|:./.test(text)) return undefined;
  if (CUES.chapter.test(text)) return LEVELS.chapter;
  if (CUES.section.test(text)) return LEVELS.section;
  return first && !/[:\d]/.test(text) && !CUES.list_item.test(text) ? LEVELS.title : undefined;
}

/** Finds the headings and list items that are marked only by how they are written, such as `一、运费` or `(1)`. */
export function markStructure(blocks: Block[]): Block[] {
  return blocks.flatMap((block, at): Block | Block[] => {
    if (block.type !== 'paragraph') return block;
    const article = CUES.article.exec(block.text)?.[0];
    if (article) {
      return [
        { type: 'heading', level: LEVELS.minor, text: article },
        { type: 'paragraph', text: block.text.slice(article.length).trim() },
      ];
    }
    const next = blocks[at + 1];
    const level = next && next.type !== 'heading' ? headingLevel(block.text, at === 0) : undefined;
    if (level) return { type: 'heading', level, text: block.text };
    return startsItem(block.text) ? { type: 'item', text: block.text } : block;
  });
}

export function startsItem(line: string): boolean {
  return CUES.list_item.test(line.slice(0, 8).normalize('NFKC'));
}

/** A line is a paragraph, unless it is cut into cells by tabs or bars like its neighbours. */
export function plainTextBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  const lines = unwrap(text.split(/\r\n?|\n/).map((line) => line.trim())).filter((line) => !/^[\s|:=_*-]*$/.test(line));
  const rows = lines.map((line) => line.replace(/^\|\s*|\s*\|$/g, '').split(CELL_BREAK));
  for (const [at, cells] of rows.entries()) {
    const last = blocks.at(-1);
    const startsTable = cells.length > 1 && rows[at + 1]?.length === cells.length && !startsItem(lines[at] ?? '');
    if (last?.type === 'table' && last.rows[0]?.length === cells.length) last.rows.push(cells);
    else if (startsTable) blocks.push({ type: 'table', rows: [cells] });
    else blocks.push({ type: 'paragraph', text: cells.join(' ') });
  }
  return blocks;
}

/** Joins the lines of a sentence that an editor wrapped. */
function unwrap(lines: string[]): string[] {
  const joined: string[] = [];
  for (const line of lines) {
    const last = joined.at(-1) ?? '';
    const goesOn = /[,，、]$/.test(last) || (/\w$/.test(last) && last.length > 50 && /^[a-z\d]/.test(line));
    joined.push(line && goesOn && !startsItem(line) ? joinLines(joined.pop() ?? '', line) : line);
  }
  return joined;
}

/** Chinese has no space where a line breaks. */
export function joinLines(first: string, second: string): string {
  return /[!-~]$/.test(first) && /^[!-~]/.test(second) ? `${first} ${second}` : first + second;
}
