const TABLE_RULE = /^[ \t]*\|?(?:[ \t]*:?-{2,}:?[ \t]*\|)+(?:[ \t]*:?-{2,}:?)?[ \t]*(?:\n|$)/gm;
const TABLE_ROW = /^[ \t]*\|(.+)\|[ \t]*$/gm;
const LINK = /!?\[([^[\]\n]*)\]\((https?:\/\/(?:[^\s()]|\([^\s()]*\))+)\)/g;
/** Stars after a letter or digit, or before punctuation, are a product, a power or a masked name. */
const BOLD = /(?<![*\w])\*\*(?![\s*，、。,.])([^*\n]+?(?:\*[^*\n]+?)*?)(?<!\s)\*\*(?!\*)/g;

/**
 * Markdown as readable text. A Markdown parser would read `30*40*50` as emphasis and leave `**注意：**后` alone,
 * so only marks that cannot be anything else are removed.
 */
export function toPlainText(markdown: string): string {
  return markdown
    .replace(/^```.*\n?/gm, '')
    .replace(/^#{1,6} +/gm, '')
    .replace(/^( *)[*+] +/gm, '$1- ')
    .replace(TABLE_RULE, '')
    .replace(TABLE_ROW, (_row, cells: string) =>
      cells
        .split('|')
        .map((cell) => cell.trim())
        .join(' / '),
    )
    .replace(LINK, (_link, label: string, url: string) => (label && label !== url ? `${label} ${url} ` : `${url} `))
    .replace(BOLD, '$1')
    .replace(/`([^`\n]+)`/g, '$1')
    .trim();
}

/** Chat apps read tags, `[label](link)` and mentions even in plain text. Full-width twins look alike and do nothing. */
export function inert(text: string): string {
  return text
    .replace(/<(?=\s*[a-z/@])/gi, '＜')
    .replaceAll('](', ']（')
    .replace(/(?<![\w/])@|@(?=_|all\b|所有人)/gi, '＠');
}
