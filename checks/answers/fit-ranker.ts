// Writes language/ranker.json, after a change to the themes or the evidence: node --import tsx checks/answers/fit-ranker.ts
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { LANGUAGES } from '../../src/core/language.js';
import { packagePath } from '../../src/core/paths.js';
import { candidatesFor, trainFaqModel } from '../../src/knowledge/matching/faq-model.js';
import { learnThemes, readThemes, type Themed, type Themes, toThemed } from '../../src/knowledge/matching/themes.js';
import { toThemedTopic } from '../../src/knowledge/matching/topic.js';
import { toWording } from '../../src/knowledge/matching/wording.js';
import type { Choice } from '../../src/learning/choice-model.js';
import { hashOf } from '../../src/learning/lexicon.js';
import { trainNetwork } from './train-network.js';

/** The shop gets `wordings` and `answer`. Its customers ask `asked`. */
interface Entry {
  wordings: string[];
  answer: string;
  asked: string[];
}

const MADE_UP_SHOPS = 40;
const WRITTEN = LANGUAGES.map(readThemes);

function trialsOf(themes: Themes, entries: Entry[], uncovered: string[], weight: number): Choice[] {
  const read = (text: string): Themed => toThemed(themes, toWording(text));
  const topics = entries.map(({ wordings, answer }) => toThemedTopic(themes, wordings.map(read), answer));
  const model = trainFaqModel(themes, topics);
  const trial = (text: string, right: number): Choice => {
    const candidates = candidatesFor(themes, model, read(text), (at) => topics[at]);
    return {
      candidates: candidates.map(({ evidence }) => evidence),
      right: candidates.findIndex(({ topic }) => topic === right),
      weight,
    };
  };
  return [
    ...entries.flatMap(({ asked }, at) => asked.map((text) => trial(text, at))),
    ...uncovered.map((text) => trial(text, -1)),
  ];
}

/**
 * Each shop as written; with answers that say nothing; with a customer's words for its questions; with more wordings;
 * and cut down to a few entries, when most of what it is asked is not covered.
 */
function tuningTrials(themes: Themes): Choice[] {
  const folder = join(import.meta.dirname, 'tuning');
  return readdirSync(folder).flatMap((file) => {
    const { faq, uncovered }: { faq?: string[][]; uncovered: string[] } = parse(
      readFileSync(join(folder, file), 'utf8'),
    );
    if (!faq) return [];
    const entries = faq.map(([question = '', answer = '', ...asked]) => ({ wordings: [question], answer, asked }));
    const varied = (weight: number, change: (entry: Entry, at: number) => Partial<Entry>): Choice[] =>
      trialsOf(
        themes,
        entries.map((entry, at) => ({ ...entry, ...change(entry, at) })),
        uncovered,
        weight,
      );
    const cutDown = (size: number): Choice[] => {
      const drawn = entries.toSorted((a, b) => (hashOf(size + a.answer) % 9973) - (hashOf(size + b.answer) % 9973));
      const dropped = drawn.slice(size).flatMap(({ asked }) => asked.slice(size % 2, 2 + (size % 2)));
      const trials = trialsOf(themes, drawn.slice(0, size), [...uncovered, ...dropped], 0.5);
      return trials.map((trial) => (trial.right < 0 ? { ...trial, weight: 0.3 } : trial));
    };
    return [
      ...[1, 2, 3, 5, 8].flatMap(cutDown),
      ...varied(1, () => ({})),
      ...varied(0.2, () => ({ answer: '' })),
      ...varied(0.4, ({ asked }) => ({ wordings: asked.slice(0, 1), asked: asked.slice(1) })),
      ...varied(0.5, ({ wordings, asked }, at) => ({
        wordings: [...wordings, ...asked.filter((_, place) => (place + at) % 2 === 0)],
        asked: asked.filter((_, place) => (place + at) % 2 === 1),
      })),
    ];
  });
}

/**
 * Shops whose entries are themes, the commoner ones more often, asked in wordings that were not learnt. Runs of
 * neighbouring themes are not learnt at all, to stand for what a shop is asked that no theme covers.
 */
function madeUpTrials(): Choice[] {
  const split = WRITTEN.map((themes) =>
    themes.map(({ family, texts }, theme) => {
      const held = texts.filter((_, at) => at > 0 && (theme + at) % 3 === 0);
      const unknown = Math.floor(theme / 6) % 5 === 0;
      return { family, tidy: texts[0]!, held, texts: unknown ? [] : texts.filter((text) => !held.includes(text)) };
    }),
  );
  const themes = learnThemes(split.flat().filter(({ texts }) => texts.length > 0));
  return split.flatMap((all) =>
    Array.from({ length: MADE_UP_SHOPS }, (_, shop) => {
      const size = 12 + Math.floor(shop * 1.5);
      const lot = (text: string): number => hashOf(shop + text) % 9973;
      const drawn = all
        .map((theme) => ({ ...theme, held: theme.held.toSorted((a, b) => lot(a) - lot(b)) }))
        .sort((a, b) => lot(a.tidy) / a.held.length ** 2 - lot(b.tidy) / b.held.length ** 2);
      // Owners write a tidy question, paste a customer's words, or give several wordings.
      const entries = drawn.slice(0, size).map(({ tidy, held }): Entry => {
        const several = [tidy, ...held.slice(2, 4 + (shop % 7))];
        const wordings = shop % 4 === 3 ? several : shop % 2 ? [tidy] : held.slice(0, 1);
        return { wordings, answer: '', asked: held.filter((text) => !wordings.includes(text)).slice(0, 4) };
      });
      const families = drawn.slice(0, size).map(({ family }) => family);
      // An entry also answers for kin that have none of their own.
      for (const { family, held } of drawn.slice(size))
        entries[families.indexOf(family)]?.asked.push(...held.slice(0, 2));
      const others = drawn.filter(({ family }) => !families.includes(family)).slice(0, size / 2);
      return trialsOf(
        themes,
        entries,
        others.flatMap(({ held }) => held.slice(0, 3)),
        0.25,
      );
    }).flat(),
  );
}

const trials = [...tuningTrials(learnThemes(WRITTEN.flat())), ...madeUpTrials()];
const rounded = (_: string, value: unknown): unknown => (typeof value === 'number' ? Number(value.toFixed(3)) : value);
writeFileSync(packagePath('language', 'ranker.json'), `${JSON.stringify(trainNetwork(trials), rounded)}\n`);
console.log(`Fitted on ${trials.length} questions.`);
