// Puts a small shop's questions to /api/chat: node --import tsx checks/answers/main.ts [--verbose] SHOP.yaml...
import { readFileSync, statSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { stringify } from 'csv-stringify/sync';
import { parse } from 'yaml';
import { startShop, writeFiles } from '../../test/support/shop.js';

interface TestShop {
  language: string;
  /** The question, its answer, then paraphrases, which the shop does not get. */
  faq?: string[][];
  documents?: Record<string, string>;
  /** Files or folders from elsewhere, to serve as knowledge. */
  files?: string[];
  /** What the reply must hold (`|` between alternatives), then the questions. */
  quoted?: (string | number)[][];
  uncovered: string[];
}

interface Question {
  kind: 'faq' | 'quoted' | 'uncovered';
  text: string;
  expected: string[];
}

interface Trial extends Question {
  result: 'right' | 'wrong' | 'offered' | 'declined';
  reply: string;
}

function questionsOf({ faq = [], quoted = [], uncovered }: TestShop): Question[] {
  return [
    ...faq.flatMap(([, answer = '', ...texts]) =>
      texts.map((text): Question => ({ kind: 'faq', text, expected: [answer] })),
    ),
    ...quoted.flatMap(([held, ...texts]) =>
      texts.map((text): Question => ({ kind: 'quoted', text: String(text), expected: String(held).split('|') })),
    ),
    ...uncovered.map((text): Question => ({ kind: 'uncovered', text, expected: [] })),
  ];
}

async function writeShop(folder: string, { language, faq = [], documents, files = [] }: TestShop): Promise<void> {
  const knowledge = join(folder, 'knowledge');
  const sheet = stringify([['question', 'answer'], ...faq.map((row) => row.slice(0, 2))]);
  await writeFiles(folder, { 'shop.yaml': `language: ${language}` });
  await writeFiles(knowledge, { ...documents, ...(faq.length > 0 && { 'faq.csv': sheet }) });
  for (const file of files)
    await cp(file, statSync(file).isFile() ? join(knowledge, basename(file)) : knowledge, { recursive: true });
}

/** Each question opens a thread of its own. Only a reply that cites something counts as an answer. */
async function tryShop(file: string): Promise<Trial[]> {
  const written: TestShop = parse(readFileSync(file, 'utf8'));
  const folder = await mkdtemp(join(tmpdir(), 'xiaoer-answers-'));
  await writeShop(folder, written);
  const env = { XIAOER_EMBEDDING: process.env.XIAOER_EMBEDDING ?? 'off' };
  const shop = await startShop({ folders: [folder], env });
  try {
    await shop.app.settled();
    const trials: Trial[] = [];
    for (const question of questionsOf(written)) {
      const customer = shop.customer(`customer-${trials.length}`);
      const { answer, sources, outcome, suggestions } = await customer.say(question.text);
      const holds = (text: string): boolean => question.expected.some((expected) => text.includes(expected));
      let result: Trial['result'] = 'declined';
      if (sources.length > 0) result = holds(answer) ? 'right' : 'wrong';
      else if (outcome === 'asked' && question.kind !== 'uncovered') {
        for (const choice of suggestions) {
          const again = shop.customer(`customer-${trials.length}-${suggestions.indexOf(choice)}`);
          await again.say(question.text);
          if (holds((await again.say(choice)).answer)) result = 'offered';
        }
      }
      trials.push({ ...question, result, reply: answer });
    }
    return trials;
  } finally {
    await shop.close();
    await rm(folder, { recursive: true });
  }
}

function figuresOf(trials: Trial[]): string {
  const share = (result: Trial['result'], among: (trial: Trial) => boolean): string => {
    const whole = trials.filter(among);
    const part = whole.filter((trial) => trial.result === result);
    return whole.length > 0 ? `${((100 * part.length) / whole.length).toFixed(1)} of ${whole.length}` : '-';
  };
  return [
    `FAQ ${share('right', ({ kind }) => kind === 'faq')}`,
    `quoted ${share('right', ({ kind }) => kind === 'quoted')}`,
    `offered ${share('offered', ({ kind }) => kind !== 'uncovered')}`,
    `declined ${share('declined', ({ kind }) => kind === 'uncovered')}`,
    `precision ${share('right', ({ result }) => result === 'right' || result === 'wrong')}`,
  ].join(', ');
}

const { values, positionals } = parseArgs({ options: { verbose: { type: 'boolean' } }, allowPositionals: true });
const all: Trial[] = [];
for (const file of positionals) {
  const trials = await tryShop(file);
  all.push(...trials);
  for (const { kind, result, text, reply } of values.verbose ? trials : []) {
    if (result !== (kind === 'uncovered' ? 'declined' : 'right'))
      console.log(`  ${kind} ${result}: ${text} → ${reply.replaceAll('\n', ' ').slice(0, 70)}`);
  }
  console.log(`${basename(file)}: ${figuresOf(trials)}`);
}
console.log(`All: ${figuresOf(all)}`);
