import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { XiaoerError } from '../core/errors.js';
import { describeProblem } from '../core/problems.js';
import { findHeader, readSheets } from '../files/sheet/read.js';
import { readKnowledgeFile } from '../knowledge/import/read-file.js';
import type { FaqEntry } from '../knowledge/items.js';
import { questionKey } from '../knowledge/matching/faq-index.js';
import { unpack } from '../knowledge/packed.js';
import type { FaqFigures } from '../operations/evaluation/faq-figures.js';
import { type LabelledQuery, measureFaq } from '../operations/evaluation/measure-faq.js';

const COLUMN_WIDTH = 11;

/** Prints the set's figures, and returns them by name. */
export async function evaluateFaq(path: string, print = console.log): Promise<Record<string, number>> {
  const content = await readKnowledgeFile('faq.csv', await readFile(join(path, 'faq.csv')), 'UTC');
  for (const problem of content.problems) console.error(`Problem: ${describeProblem(problem)}`);
  const entries = [...unpack(content.entries)];
  const queries = await readQueries(join(path, 'queries.csv'), entries);
  const { encoder, all, one, picked } = await measureFaq(entries, queries);

  print(`${basename(path)}: ${entries.length} entries, ${queries.length} queries; encoder: ${encoder}`);
  const row = (title: string, cells: string[]): string =>
    title.padEnd(14) + cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join('');
  const cells = (figures: FaqFigures): string[] => Object.values(figures).map((figure) => figure.toFixed(1));
  print(row('', ['top-1', 'overall', 'at 85', 'precision', 'reach', 'offered']));
  print(row('all wordings', cells(all)));
  print(row('one wording', cells(one)));
  print(row('after picks', cells(picked)));
  const single = Object.entries(one).map(([name, figure]) => [`one_wording_${name}`, figure]);
  return { ...all, ...Object.fromEntries(single) };
}

async function readQueries(file: string, entries: FaqEntry[]): Promise<LabelledQuery[]> {
  const rows = (await readSheets(file, await readFile(file)))[0]?.rows ?? [];
  const header = findHeader(rows, { message: ['message', '消息'], question: ['question', '问题'] }, [
    'message',
    'question',
  ]);
  if (!header) throw new XiaoerError('invalid', `${file} needs the columns message and question`);
  const known = new Set(entries.map(({ question }) => questionKey(question)));
  return rows.slice(header.index + 1).map((row) => {
    const question = questionKey(header.cell(row, 'question'));
    if (question && !known.has(question))
      throw new XiaoerError('invalid', `${file}, row ${row.number}: faq.csv has no such question`);
    return { message: header.cell(row, 'message'), question };
  });
}
