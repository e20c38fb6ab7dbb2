import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { withScratchApp } from '../app/scratch.js';
import type { Shop } from '../conversation/shop.js';
import { XiaoerError } from '../core/errors.js';
import { describeProblem } from '../core/problems.js';
import { findHeader, readSheets } from '../files/sheet.js';
import { readKnowledgeFile } from '../knowledge/import/read-file.js';
import type { FaqEntry } from '../knowledge/items.js';
import { questionKey } from '../knowledge/matching/faq-index.js';
import { unpack } from '../knowledge/packed.js';
import { type FaqFigures, type FaqTrial, faqFigures } from '../operations/evaluation/faq-figures.js';

interface LabelledQuery {
  message: string;
  /** Empty where the FAQ does not cover the message. */
  question: string;
}

const COLUMN_WIDTH = 11;

/** Prints the set's figures, and returns them by name. */
export async function evaluateFaq(path: string): Promise<Record<string, number>> {
  const content = await readKnowledgeFile('faq.csv', await readFile(join(path, 'faq.csv')), 'UTC');
  for (const problem of content.problems) console.error(`Problem: ${describeProblem(problem)}`);
  const entries = [...unpack(content.entries)];
  const queries = await readQueries(join(path, 'queries.csv'), entries);
  const all = await measure(entries, queries);
  const one = await measure(
    entries.map((entry) => ({ ...entry, similar: [] })),
    queries,
  );

  console.log(`${basename(path)}: ${entries.length} entries, ${queries.length} queries; encoder: ${all.encoder}`);
  const row = (title: string, cells: string[]): string =>
    title.padEnd(14) + cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join('');
  const cells = (figures: FaqFigures): string[] => Object.values(figures).map((figure) => figure.toFixed(1));
  console.log(row('', ['top-1', 'overall', 'at 85', 'precision', 'reach', 'offered']));
  console.log(row('all wordings', cells(all.figures)));
  console.log(row('one wording', cells(one.figures)));
  const single = Object.entries(one.figures).map(([name, figure]) => [`one_wording_${name}`, figure]);
  return { ...all.figures, ...Object.fromEntries(single) };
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

/** Serves the entries as a shop of their own, with default settings, and searches it as a chat would. */
async function measure(
  entries: FaqEntry[],
  queries: LabelledQuery[],
): Promise<{ figures: FaqFigures; encoder: string }> {
  const folder = await mkdtemp(join(tmpdir(), 'xiaoer-faq-'));
  try {
    const chinese = entries.filter(({ question }) => /\p{Script=Han}/u.test(question)).length > entries.length / 2;
    const rows = entries.map(({ question, similar, answer }) => ({ question, similar: similar.join('|'), answer }));
    await mkdir(join(folder, 'knowledge'));
    await writeFile(join(folder, 'knowledge', 'faq.csv'), stringify(rows, { header: true, bom: true }));
    await writeFile(join(folder, 'shop.yaml'), `language: ${chinese ? 'zh' : 'en'}`);
    return await withScratchApp(folder, {}, async (app) => {
      const { knowledge, encoder } = app.shops[0] as Shop;
      await knowledge.settled();
      const trials: FaqTrial[] = [];
      for (const { message, question } of queries) {
        const { decision, hits } = await knowledge.search(message);
        const rank = hits.findIndex(({ title }) => questionKey(title) === question);
        trials.push({ covered: question !== '', rank, score: hits[0]?.score ?? 0, decision });
      }
      const state = knowledge.encoderState;
      const name =
        state === 'ready' ? encoder.id : `none (${state === 'off' ? 'off' : `${encoder.id} could not be loaded`})`;
      return { figures: faqFigures(trials), encoder: name };
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
