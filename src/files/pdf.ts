import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocumentProxy } from 'unpdf';
import { messageOf, XiaoerError } from '../core/errors.js';
import { joinLines, startsItem } from './plain-text.js';

interface Line {
  text: string;
  size: number;
  right: number;
  y: number;
}

interface Run {
  str: string;
  width: number;
  transform: number[];
}

const MOST_PAGES = 2000;
const PAGE_NUMBER = /^(第|page|-)?\s*\d+\s*(页|-|(\/|of)\s*\d+)?$/i;

/** In type sizes: a gap that is surely between cells, and one that is if it ends where a column starts. */
const CELL_GAP = { wide: 1.5, narrow: 0.5 };

/** Where on the page text starts again after a wide gap. */
function columnsOf(runs: Run[]): Set<number> {
  const starts = runs.flatMap(({ transform: [, , skew = 0, scale = 0, x = 0, y] }, at) => {
    const { width = 0, transform: [, , , , left = 0, above] = [] } = runs[at - 1] ?? {};
    return y === above && x - left - width > CELL_GAP.wide * Math.hypot(skew, scale) ? Math.round(x) : [];
  });
  return new Set(starts);
}

function linesOf(page: Run[]): Line[] {
  const lines: Line[] = [];
  const runs = page.filter((run) => run.str?.trim());
  const columns = columnsOf(runs);
  for (const { str, width, transform } of runs) {
    const [, , skew = 0, scale = 0, x = 0, y = 0] = transform;
    const size = Math.hypot(skew, scale);
    const line = lines.at(-1);
    if (line && Math.abs(line.y - y) < size / 2) {
      const gap = (x - line.right) / size;
      const startsCell = gap > (columns.has(Math.round(x)) ? CELL_GAP.narrow : CELL_GAP.wide);
      line.text += (startsCell ? '\t' : gap > 0.15 ? ' ' : '') + str;
      line.right = x + width;
    } else {
      lines.push({ text: str, size, right: x + width, y });
    }
  }
  return lines.filter(({ text }, at) => (at > 0 && at < lines.length - 1) || !PAGE_NUMBER.test(text.trim()));
}

/** A line that reaches the margin goes on in the next one. Lines in larger type are headings. */
function reflow(lines: Line[]): { text: string; headingLevels: Map<string, number> } {
  const margin = lines.reduce((most, { right }) => Math.max(most, right), 0);
  const byLength = lines.toSorted((a, b) => b.text.length - a.text.length);
  const bodySize = byLength[Math.floor(byLength.length / 10)]?.size ?? 0;
  const headings = lines.filter(({ size }) => size > bodySize * 1.1);
  const sizes = [...new Set(headings.map(({ size }) => Math.round(size)))].sort((a, b) => b - a);
  const paragraphs: string[] = [];
  for (const [at, { text, size }] of lines.entries()) {
    const above = lines[at - 1];
    const wrapped = above && above.right > margin - size * 6 && Math.abs(above.size - size) < 0.5;
    const goesOn =
      wrapped && !/[。！？：.!?:]$/.test(above.text) && !(above.text + text).includes('\t') && !startsItem(text);
    paragraphs.push(goesOn ? joinLines(paragraphs.pop() ?? '', text) : text);
  }
  // Some fonts map common characters to the look-alike radicals of another Unicode block.
  const repair = (text: string): string => text.replace(/[\u2e80-\u2fdf]/g, (radical) => radical.normalize('NFKC'));
  return {
    text: repair(paragraphs.join('\n')),
    headingLevels: new Map(
      headings.map(({ text, size }) => [repair(text).trim(), sizes.indexOf(Math.round(size)) + 1]),
    ),
  };
}

export async function readPdf(bytes: Uint8Array): Promise<ReturnType<typeof reflow> & { blankPages: number[] }> {
  // Without CMaps, a Chinese PDF that embeds no fonts reads as empty.
  const cMapUrl = `${dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'))}/cmaps/`;
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { cMapUrl, cMapPacked: true, verbosity: 0 }).catch(
    (error) => {
      const locked = error?.name === 'PasswordException';
      const cause = locked
        ? 'it has a password; save a copy without one'
        : `it is damaged or not a PDF (${messageOf(error)})`;
      throw new XiaoerError('invalid', cause);
    },
  );
  try {
    if (pdf.numPages > MOST_PAGES) throw new XiaoerError('too_large', `it has more than ${MOST_PAGES} pages; split it`);
    const pages: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      pages.push(linesOf((await (await pdf.getPage(number)).getTextContent()).items as Run[]));
    }
    const blankPages = pages.flatMap((lines, at) => (lines.length === 0 ? [at + 1] : []));
    if (blankPages.length === pages.length) {
      throw new XiaoerError(
        'invalid',
        'it holds no text, so it is probably scanned; run OCR on it, or supply the original',
      );
    }
    return { ...reflow(pages.flat()), blankPages };
  } finally {
    await pdf.destroy();
  }
}
