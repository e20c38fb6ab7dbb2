import { extname } from 'node:path';
import { messageOf, XiaoerError } from '../core/errors.js';
import type { Block } from './blocks.js';
import { decodeText } from './decode.js';
import { markStructure, plainTextBlocks } from './plain-text.js';

export interface Document {
  blocks: Block[];
  /** The YAML between two `---` lines at the top of a text or Markdown file. */
  frontMatter?: string;
  /** What could not be read, though the rest was. */
  warning?: string;
}

const FRONT_MATTER = /^\s*---[^\S\n]*\n((?:#.*\n)*[^\s:：]+[:：][\s\S]*?)\n---[^\S\n]*(?:\n|$)/;

/** Chinese writers end a paragraph with a single line break, and anyone does so around a question or before an item. */
const MEANT_BREAK = /(?<=[^\0-\x7f，、]|\?(?:<\/strong>)?)\n|\n(?=\(?\d+[)、）]|（|<strong>.*\?|[QA]\d*:)/g;

function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw new XiaoerError('invalid', 'it is not text inside; save it as UTF-8 text');
  return text;
}

async function fromHtml(html: string): Promise<Block[]> {
  return (await import('./html.js')).htmlBlocks(html);
}

async function readText(bytes: Uint8Array, blocksOf: (body: string) => Block[] | Promise<Block[]>): Promise<Document> {
  const text = textOf(bytes);
  return { frontMatter: FRONT_MATTER.exec(text)?.[1], blocks: await blocksOf(text.replace(FRONT_MATTER, '')) };
}

async function fromMarkdown(markdown: string): Promise<Block[]> {
  const { Marked } = await import('marked');
  // In a shop's text, the stars of 30*40*50 and the tildes of 1~3 天 are not emphasis.
  const literal = markdown.replace(/(?<=\d[a-z]{0,2})\*(?=\d)|(?<!~)~(?!~)/g, '\\$&');
  const html = await new Marked().parse(literal.replace(/^(#{1,6})(?=\p{Script=Han})/gmu, '$1 '));
  // Bold that ends in Chinese punctuation is left unparsed.
  return fromHtml(html.replace(MEANT_BREAK, '<br>').replaceAll('**', ''));
}

async function readWord(bytes: Uint8Array): Promise<Document> {
  const { default: mammoth } = await import('mammoth');
  const options = {
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    styleMap: ["p[style-name='Title'] => h1:fresh"],
  };
  const { value } = await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, options).catch((error) => {
    const detail = messageOf(error).split(' : ')[0];
    throw new XiaoerError('invalid', `it is damaged, has a password, or is not a docx file (${detail})`);
  });
  return { blocks: await fromHtml(value) };
}

async function readPortable(bytes: Uint8Array): Promise<Document> {
  const { text, headingLevels, blankPages } = await (await import('./pdf.js')).readPdf(bytes);
  const blocks = plainTextBlocks(text).map((block): Block => {
    const level = block.type === 'paragraph' && headingLevels.get(block.text);
    return level ? { type: 'heading', level, text: block.text } : block;
  });
  const warning = `these pages hold no text and may be scanned: ${blankPages.join(', ')}`;
  return { blocks, warning: blankPages.length > 0 ? warning : undefined };
}

const READERS: Record<string, (bytes: Uint8Array) => Promise<Document>> = {
  '.md': (bytes) => readText(bytes, fromMarkdown),
  '.markdown': (bytes) => readText(bytes, fromMarkdown),
  '.txt': (bytes) => readText(bytes, plainTextBlocks),
  '.html': (bytes) => readText(bytes, fromHtml),
  '.htm': (bytes) => readText(bytes, fromHtml),
  '.docx': readWord,
  '.pdf': readPortable,
};

/** Throws a `XiaoerError` that names the cause. */
export async function readDocument(fileName: string, bytes: Uint8Array): Promise<Document> {
  const read = READERS[extname(fileName).toLowerCase()];
  if (!read)
    throw new XiaoerError('invalid', 'this kind of file is not read; save it as md, txt, html, docx, pdf, csv or xlsx');
  const document = await read(bytes);
  return { ...document, blocks: markStructure(document.blocks) };
}
