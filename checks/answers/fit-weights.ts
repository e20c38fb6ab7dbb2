// Fits the starting weights in src/knowledge/matching/calibration.ts: node --import tsx checks/answers/fit-weights.ts
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { LANGUAGES } from '../../src/core/language.js';
import { packagePath } from '../../src/core/paths.js';
import { readKnowledgeFile } from '../../src/knowledge/import/read-file.js';
import { candidatesFor, trainFaqModel } from '../../src/knowledge/matching/faq-model.js';
import { learnThemes, readThemes, type Themed, type Themes, toThemed } from '../../src/knowledge/matching/themes.js';
import { toTopic } from '../../src/knowledge/matching/topic.js';
import { readStatement } from '../../src/knowledge/matching/vocabulary.js';
import { toWording } from '../../src/knowledge/matching/wording.js';
import { unpack } from '../../src/knowledge/packed.js';
import { type Choice, fitChoices } from '../../src/learning/choice-model.js';
import { hashOf } from '../../src/learning/lexicon.js';
import { normalize } from '../../src/text/normalize.js';

/** The shop gets `question` and `answer`. Its customers ask `asked`. */
interface Entry {
  question: string;
  answer: string;
  asked: string[];
}

const FOLDS = 3;
const SIZES = Array.from({ length: 40 }, (_, shop) => 10 + shop);
/** The made-up shops have far more questions than the tuning shops, and no answers. */
const WEIGHTS = { tuning: 1, demo: 0.3, madeUp: 0.08 };
const WRITTEN = LANGUAGES.map(readThemes);

function trialsOf(themes: Themes, entries: Entry[], uncovered: string[], weight: number): Choice[] {
  const read = (text: string): Themed => toThemed(themes, toWording(text));
  const topics = entries.map(({ question, answer }) => toTopic([read(question)], readStatement(normalize(answer))));
  const model = trainFaqModel(themes, topics);
  const trial = (text: string, right: number): Choice => {
    const candidates = candidatesFor(themes, model, read(text), (at) => topics[at]);
    return {
      candidates: candidates.map(({ features }) => features),
      right: candidates.findIndex(({ topic }) => topic === right),
      weight,
    };
  };
  return [
    ...entries.flatMap(({ asked }, at) => asked.map((text) => trial(text, at))),
    ...uncovered.map((text) => trial(text, -1)),
  ];
}

function tuningTrials(themes: Themes): Choice[] {
  const folder = join(import.meta.dirname, 'tuning');
  return readdirSync(folder).flatMap((file) => {
    const shop: { faq?: string[][]; uncovered: string[] } = parse(readFileSync(join(folder, file), 'utf8'));
    const entries = shop.faq?.map(([question = '', answer = '', ...asked]) => ({ question, answer, asked }));
    return entries ? trialsOf(themes, entries, shop.uncovered, WEIGHTS.tuning) : [];
  });
}

/** Each fold of a demo shop's entries is left out in turn. */
async function demoTrials(themes: Themes, language: string): Promise<Choice[]> {
  const sheet = readFileSync(packagePath('examples', `demo-${language}`, 'knowledge', 'faq.csv'));
  const read = [...unpack((await readKnowledgeFile('faq.csv', sheet, 'UTC')).entries)];
  const entries = read.map(({ question, answer, similar }) => ({ question, answer, asked: similar }));
  return Array.from({ length: FOLDS }, (_, fold) => {
    const absent = entries.filter((_, at) => at % FOLDS === fold);
    const kept = entries.filter((entry) => !absent.includes(entry));
    return trialsOf(
      themes,
      kept,
      absent.flatMap(({ asked }) => asked),
      WEIGHTS.demo,
    );
  }).flat();
}

/**
 * Shops whose entries are themes, asked in wordings that were not learnt. Runs of neighbouring themes are not learnt
 * at all, to stand for what a shop is asked that no theme covers.
 */
function madeUpTrials(fold: number): Choice[] {
  const split = WRITTEN.map((themes) =>
    themes.map(({ family, texts: wordings }, theme) => {
      const held = wordings.filter((_, at) => at > 0 && (theme + at) % FOLDS === fold);
      const unknown = Math.floor(theme / 12) % (FOLDS + 1) === fold;
      return { family, wordings, held, learnt: unknown ? [] : wordings.filter((text) => !held.includes(text)) };
    }),
  );
  const themes = learnThemes(
    split.flatMap((all) => all.flatMap(({ family, learnt }) => (learnt.length > 0 ? [{ family, texts: learnt }] : []))),
  );
  return split.flatMap((all) =>
    SIZES.flatMap((size, shop) => {
      const place = ({ wordings }: (typeof all)[number]): number => hashOf(`${shop}${fold}${wordings[0]}`) % 9973;
      const drawn = all.toSorted((a, b) => place(a) - place(b));
      // Some owners paste a customer's words, and most write a tidy question, as each theme's first wording is.
      const entries = drawn.slice(0, size).map(({ wordings, held }, at) => {
        const question = (at % 3 === 0 && held[0]) || (wordings[0] as string);
        return { question, answer: '', asked: held.filter((text) => text !== question) };
      });
      const families = new Set(drawn.slice(0, size).map(({ family }) => family));
      const others = drawn.filter(({ family }) => !families.has(family));
      const uncovered = others.slice(0, Math.ceil(size / 3)).flatMap(({ held }) => held);
      return trialsOf(themes, entries, uncovered, WEIGHTS.madeUp);
    }),
  );
}

const themes = learnThemes(WRITTEN.flat());
const trials = [
  ...tuningTrials(themes),
  ...(await Promise.all(LANGUAGES.map((language) => demoTrials(themes, language)))).flat(),
  ...Array.from({ length: FOLDS }, (_, fold) => madeUpTrials(fold)).flat(),
];
const zeros = trials[0]?.candidates[0]?.map(() => 0) ?? [];
const weights = fitChoices(trials, { weights: zeros, spreads: zeros.map(() => 2) });
console.log(`${trials.length} questions: [${weights.map((weight) => weight.toFixed(1)).join(', ')}]`);
