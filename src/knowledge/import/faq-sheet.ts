import { messageOf, XiaoerError } from '../../core/errors.js';
import { digest } from '../../core/ids.js';
import type { Problem } from '../../core/problems.js';
import { findHeader, type Header, placeOf, type Sheet, type SheetRow } from '../../files/sheet/read.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';
import type { FaqEntry, Scope } from '../items.js';
import { FAQ_LIMITS } from '../limits.js';
import { readScope, SCOPE_NAMES } from './scope.js';

const COLUMNS = {
  question: [
    '问题',
    '标准问',
    '标准问题',
    '标准问法',
    '常见问题',
    '问题标题',
    '问题描述',
    '问题内容',
    '客户问题',
    '用户问题',
    '买家问题',
    '顾客问题',
    '提问',
    '问',
    'question',
    'questions',
    'customer question',
    'q',
    'faq',
    'query',
  ],
  similar: [
    '相似问',
    '相似问题',
    '相似问法',
    '扩展问',
    '扩展问题',
    '其他问法',
    '同义问',
    '类似问题',
    '类似问法',
    '常见问法',
    '扩展问法',
    '问法',
    'similar',
    'similar question',
    'similar questions',
    'alternatives',
    'alternative questions',
    'alternate questions',
    'other wordings',
    'variations',
    'paraphrases',
    'variants',
    'wordings',
  ],
  answer: [
    '答案',
    '回答',
    '回复',
    '答复',
    '标准答案',
    '标准回复',
    '答案内容',
    '回复内容',
    '回复话术',
    '客服回复',
    '自动回复',
    '参考答案',
    '参考话术',
    '话术',
    '解答',
    '解决方案',
    '解决方法',
    '解决办法',
    '处理方法',
    'solution',
    '答',
    'answer',
    'answers',
    'our answer',
    'a',
    'reply',
    'response',
  ],
  status: ['状态', '启用状态', '是否启用', '启用', 'status', 'enabled', 'active', 'published'],
  ...SCOPE_NAMES,
};
type Field = keyof typeof COLUMNS;
type Columns = Pick<Header<Field>, 'cell'> & { columns: { similar: number[] } };

const { switched_off } = loadCues('knowledge', ['switched_off']);
const ASKS =
  /[?吗么呢哪啥几]|多[久少长大]|如何|怎|是否|能否|可否|(.)[不没]\1|^(how|what|when|where|why|who|which|can|could|do|does|is|are|will)\b/;

export function faqId(source: string, question: string, scope: Scope): string {
  return `faq_${digest(JSON.stringify([source, normalize(question), scope])).slice(0, 16)}`;
}

export function splitWordings(text: string): string[] {
  return text
    .split(/[|｜\n]/)
    .map((wording) => wording.trim())
    .filter(Boolean);
}

/** The column of a headerless sheet that reads like questions, if any does, and the other filled columns. */
function guessColumns(rows: SheetRow[]): { index: number; question: number; others: number[] } | undefined {
  const index = rows.findIndex(({ cells }) => new Set(cells.filter(Boolean)).size > 1) - 1;
  const body = rows.slice(index + 1, index + 200);
  const used = [...new Set(body.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? [column] : []))))].sort(
    (a, b) => a - b,
  );
  const asking = used.map((column) => body.filter(({ cells }) => ASKS.test(normalize(cells[column] ?? ''))).length);
  const most = Math.max(...asking);
  // Questions usually come first, and answers often end in a question of their own.
  const question = used[asking.findIndex((count) => count >= most * 0.75)];
  if (question === undefined || most < body.length / (used.length === 2 ? 3 : 1.5)) return undefined;
  return { index, question, others: used.filter((column) => column !== question) };
}

function withoutHeader(guess: ReturnType<typeof guessColumns>): (Columns & { index: number }) | undefined {
  if (guess?.others.length !== 1) return undefined;
  const at: Partial<Record<Field, number>> = { question: guess.question, answer: guess.others[0] };
  return { index: guess.index, columns: { similar: [] }, cell: (row, field) => row.cells[at[field] ?? -1] ?? '' };
}

/** Vendors' templates spread wordings over 相似问1, 相似问2 and so on. */
function unnumbered(row: SheetRow): SheetRow {
  return { ...row, cells: row.cells.map((cell) => cell.replace(/(?<=^(?:相似|扩展|similar).*?)\s*\d+$/i, '')) };
}

/** Undefined for a sheet that is not an FAQ. A faulty row is a problem, and the other rows still load. */
export function readFaqSheet(
  { name, rows }: Sheet,
  source: string,
  zone: string,
): { entries: FaqEntry[]; problems: Problem[] } | undefined {
  const top = rows.slice(0, 30).map(unnumbered);
  const half = findHeader(top, COLUMNS, ['question']) ?? findHeader(top, COLUMNS, ['answer', 'similar']);
  const guess = half ? undefined : guessColumns(rows);
  const header = half ? findHeader(top, COLUMNS, ['question', 'answer']) : withoutHeader(guess);
  if (!header) {
    if (!half && !guess) return undefined;
    const cause = 'it needs a column named 问题 or question, and one named 答案 or answer';
    return {
      entries: [],
      problems: [{ file: source, where: placeOf(name, rows[half?.index ?? 0]?.number ?? 1), cause }],
    };
  }
  const entries: FaqEntry[] = [];
  const problems: Problem[] = [];
  const headerText = rows[header.index]?.cells.join();
  let above: FaqEntry | undefined;
  let isOff = false;
  for (const row of rows.slice(header.index + 1)) {
    const cell = (field: Field): string => header.cell(row, field);
    const similar = header.columns.similar.flatMap((column) => splitWordings(row.cells[column] ?? ''));
    const isBanner = cell('question') === cell('answer') && cell('answer') !== '';
    if (isBanner || row.cells.join() === headerText) continue;
    if (!cell('question') && !cell('answer') && (above || isOff || similar.length === 0)) {
      above?.similar.push(...similar);
      continue;
    }
    above = undefined;
    isOff = switched_off.test(normalize(cell('status')));
    if (isOff) continue;
    try {
      above = readEntry(cell, similar, source, zone);
      entries.push(above);
    } catch (error) {
      problems.push({ file: source, where: placeOf(name, row.number), cause: messageOf(error) });
    }
  }
  return { entries, problems };
}

function readEntry(cell: (field: Field) => string, more: string[], source: string, zone: string): FaqEntry {
  const [question, ...others] = splitWordings(cell('question'));
  const answer = cell('answer');
  const similar = [...others, ...more];
  const refuse = (cause: string): XiaoerError => new XiaoerError('invalid', cause);
  if (!question) throw refuse('the question is empty');
  if (!answer) throw refuse('the answer is empty');
  if (/^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!)$/.test(answer)) throw refuse(`the answer is the formula error ${answer}`);
  if (answer.length > FAQ_LIMITS.answer) throw refuse(`the answer is longer than ${FAQ_LIMITS.answer} characters`);
  if (similar.length > FAQ_LIMITS.wordings) throw refuse(`it has more than ${FAQ_LIMITS.wordings} wordings`);
  if ([question, ...similar].some(({ length }) => length > FAQ_LIMITS.question)) {
    throw refuse(`a wording is longer than ${FAQ_LIMITS.question} characters`);
  }
  const scope = readScope(cell, zone);
  return { id: faqId(source, question, scope), source, question, similar, answer, scope };
}
