import { readdirSync, readFileSync } from 'node:fs';
import { Marked } from 'marked';
import { parse } from 'shell-quote';
import { packagePath } from '../../src/core/paths.js';

const markdownIn = (folder, options) =>
  readdirSync(packagePath(folder), options)
    .filter((name) => name.endsWith('.md'))
    .map((name) => (folder ? `${folder}/${name}` : name).replaceAll('\\', '/'));

/** Every Markdown token of a page, nested ones too. */
export function tokensOf(path) {
  const marked = new Marked();
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(packagePath(path), 'utf8')), (token) => void tokens.push(token));
  return tokens;
}

export const PAGES = [...markdownIn(''), ...markdownIn('docs', { recursive: true })]
  .sort()
  .map((path) => ({ path, tokens: tokensOf(path) }));

export function blocksIn(...languages) {
  return PAGES.flatMap(({ path, tokens }) =>
    tokens
      .filter(({ type, lang }) => type === 'code' && languages.includes(lang))
      .map(({ text }) => ({ page: path, text, start: text.split('\n')[0] })),
  );
}

/** The simple commands of a script. Variables that `values` lacks stay as they are written. */
function splitCommands(script, values) {
  const lines = script.replaceAll('\\\n', ' ').match(/(?:'[^']*'|"[^"]*"|#.*|[^\n])+/g) ?? [];
  return lines.flatMap((line) => {
    const commands = [[]];
    for (const part of parse(line, (name) => values[name] ?? `$${name}`)) {
      if (typeof part === 'string' || part.op === 'glob') commands.at(-1).push(part.pattern ?? part);
      else if (part.op) commands.push([]);
    }
    return commands;
  });
}

/** `npm start` and the other ways of writing a `xiaoer` command become that command. */
function spelledOut(words) {
  const line = words.join(' ');
  const after = (count) => words.slice(count).filter((word) => word !== '--');
  if (/^npm start\b/.test(line)) return ['xiaoer', 'serve', ...after(2)];
  if (/^npm run xiaoer\b/.test(line)) return ['xiaoer', ...after(3)];
  if (/^(npx xiaoer|node \S*dist\/cli\/main\.js)\b/.test(line)) return ['xiaoer', ...after(2)];
  return /\.bin\/xiaoer$/.test(words[0]) ? ['xiaoer', ...after(1)] : words;
}

/** What the manual runs with `program`, in order: in shell blocks, and with `inline` also in running text. */
export function commandsOf(program, values = {}) {
  return PAGES.flatMap(({ path, tokens }) =>
    tokens.flatMap(({ type, lang, text }) => {
      const inline = type === 'codespan' && /^(\w+=\S+ )*(xiaoer|npm|npx) /.test(text);
      if (!inline && !(type === 'code' && ['sh', 'bash'].includes(lang))) return [];
      return splitCommands(text, values).flatMap((words) => {
        const first = words.findIndex((word) => !/^\w+=/.test(word));
        const [name, ...args] = first < 0 ? [] : spelledOut(words.slice(first));
        const variables = words.slice(0, first).map((word) => word.split('=')[0]);
        return name === program ? [{ page: path, line: words.join(' '), args, variables, inline }] : [];
      });
    }),
  );
}
