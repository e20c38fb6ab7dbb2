import { DomUtils, parseDocument } from 'htmlparser2';
import type { Block } from './blocks.js';

type Node = ReturnType<typeof parseDocument>['children'][number];
type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

const UNREAD = /^(title|script|style|template|noscript|nav|svg|iframe|select|del|s|strike)$/;
const BREAKS =
  /^(p|div|br|hr|li|ul|ol|dl|dd|pre|blockquote|section|article|header|footer|main|aside|details|t[rdh]|caption)$/;
const HIDDEN_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const WIDEST_SPAN = 100;
/** Below every numbered heading. */
const MINOR_HEADING = 7;

function isUnread({ name, attribs }: Element): boolean {
  return UNREAD.test(name) || 'hidden' in attribs || HIDDEN_STYLE.test(attribs.style ?? '');
}

function flatText(nodes: Node[]): string {
  return blocksOf(nodes)
    .flatMap((block) => (block.type === 'table' ? block.rows.flat() : block.text))
    .join(' ');
}

function childrenNamed(parent: Element, names: RegExp): Element[] {
  return parent.children.filter(DomUtils.isTag).filter((child) => names.test(child.name) && !isUnread(child));
}

function rowsOf(table: Element): Element[] {
  return childrenNamed(table, /^(tr|thead|tbody|tfoot)$/).flatMap((part) => (part.name === 'tr' ? part : rowsOf(part)));
}

function gridOf(table: Element): string[][] {
  const rows = rowsOf(table);
  const grid = rows.map((): string[] => []);
  const span = (written?: string): number => Math.min(Math.max(Number(written) || 1, 1), WIDEST_SPAN);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const { attribs, children } of childrenNamed(row, /^t[dh]$/)) {
      while (grid[top]?.[left] !== undefined) left++;
      const text = flatText(children);
      for (const cells of grid.slice(top, top + span(attribs.rowspan))) {
        for (let offset = 0; offset < span(attribs.colspan); offset++) cells[left + offset] = text;
      }
    }
  }
  return grid.map((cells) => Array.from(cells, (cell) => cell ?? ''));
}

/** Old pages use tables to lay out whole sections. */
function holdsData(table: Element): boolean {
  const isLayout = DomUtils.existsOne(({ name }) => /^(table|h\d)$/.test(name), table.children);
  return !isLayout && rowsOf(table).length > 1;
}

/** People often make a heading by setting a short paragraph in bold. */
function isBoldLine({ name, children }: Element): boolean {
  const [only, ...others] = children.filter((child) => DomUtils.textContent(child).trim());
  const bold = name === 'p' && only && others.length === 0 && DomUtils.isTag(only) && /^(b|strong)$/.test(only.name);
  return Boolean(bold) && /^[^。.!！,，]{1,40}$/.test(DomUtils.textContent(children));
}

function blocksOf(nodes: Node[]): Block[] {
  const blocks: Block[] = [];
  let line = '';
  let listDepth = 0;
  const endLine = (): void => {
    const text = line.replace(/\s+/g, ' ').trim();
    if (text) blocks.push({ type: listDepth > 0 ? 'item' : 'paragraph', text });
    line = '';
  };
  const visit = (node: Node): void => {
    if (DomUtils.isText(node)) line += node.data;
    if (!DomUtils.isTag(node) || isUnread(node)) return;
    const { name, children, attribs } = node;
    if (/^(h[1-6]|dt|summary)$/.test(name) || (listDepth === 0 && isBoldLine(node))) {
      endLine();
      const text = flatText(children);
      if (text) blocks.push({ type: 'heading', level: Number(name[1]) || MINOR_HEADING, text });
    } else if (name === 'table' && holdsData(node)) {
      endLine();
      blocks.push(...blocksOf(childrenNamed(node, /^caption$/)), { type: 'table', rows: gridOf(node) });
    } else {
      if (BREAKS.test(name)) endLine();
      if (name === 'li') listDepth++;
      children.forEach(visit);
      const { href = '' } = attribs;
      if (name === 'a' && /^https?:/.test(href) && !line.includes(href)) line += ` (${href})`;
      if (BREAKS.test(name)) endLine();
      if (name === 'li') listDepth--;
    }
  };
  nodes.forEach(visit);
  endLine();
  return blocks;
}

/** What a reader of the page sees: no scripts, menus, hidden or struck-out text. */
export function htmlBlocks(html: string): Block[] {
  return blocksOf(parseDocument(html).children);
}
