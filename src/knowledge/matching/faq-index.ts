import { LRUCache } from 'lru-cache';
import type { Problem } from '../../core/problems.js';
import { chances } from '../../learning/choice-model.js';
import { clip, normalize } from '../../text/normalize.js';
import type { FaqEntry } from '../items.js';
import { itemAt, itemWithId, type Packed, pack } from '../packed.js';
import { CONFIDENCE, type KnowledgeHit } from '../search-result.js';
import { type Calibration, calibrate, toScore } from './calibration.js';
import { coverage, isKeyword, type Mentions, mismatch } from './coverage.js';
import { candidatesFor, type FaqModel, trainFaqModel } from './faq-model.js';
import { discount, fitOf, isCurrent, type Query } from './query.js';
import { readMentions } from './quote.js';
import { isOutdone } from './theme-evidence.js';
import { type Themes, toPlaced, toThemed } from './themes.js';
import { type ThemedTopic, type Topic, toThemedTopic, toTopic } from './topic.js';
import { type EncoderGauge, type Vectors, vectorAt } from './vectors.js';
import { toWording } from './wording.js';

/** Entries that ask the same question, for different products or dates. They are matched as one. */
interface Group {
  id: string;
  wordings: string[];
  entries: FaqEntry[];
}

export interface FaqMatcher {
  model: FaqModel;
  calibration: Calibration;
}

/** Plain data. */
export interface FaqIndex extends FaqMatcher {
  /** With each wording's theme. */
  groups: Packed<Group & { themes: number[] }>;
  /** Each entry's group. */
  places: Packed<{ id: string; group: number }>;
  problems: Problem[];
}

const EXACT = 0.99;
/** Characters of an answer that count as evidence. */
const ANSWER_READ = 600;
const ANSWER_EMBEDDED = 300;

/** Wordings that differ only in punctuation or spacing are the same. */
function bare(normalized: string): string {
  return normalized.replace(/[\p{P}\s~]/gu, '') || normalized;
}

export function questionKey(question: string): string {
  return bare(normalize(question));
}

function answerOf({ entries }: Group): string {
  return entries
    .slice(0, 5)
    .flatMap(({ answer, scope }) => [answer.slice(0, ANSWER_READ), ...scope.skus])
    .join(',');
}

/** The group's wordings, then the start of its answer. */
export function textsToEmbed({ wordings, entries }: Group): string[] {
  return [...wordings, clip(entries[0]?.answer ?? '', ANSWER_EMBEDDED)];
}

function themedTopics(themes: Themes, groups: Group[], vectors?: Vectors): ThemedTopic[] {
  let row = 0;
  const nextVector = (): Float32Array | undefined => vectors && vectorAt(vectors, row++);
  return groups.map((group) => {
    const wordings = group.wordings.map((text) => toThemed(themes, toWording(text, nextVector())));
    return { ...toThemedTopic(themes, wordings, answerOf(group)), answerVector: nextVector() };
  });
}

function groupEntries(entries: FaqEntry[], added: Map<string, string[]>): { groups: Group[]; problems: Problem[] } {
  const byQuestion = new Map<string, { wordings: Map<string, string>; byScope: Map<string, FaqEntry> }>();
  const problems: Problem[] = [];
  for (const entry of entries) {
    const key = questionKey(entry.question);
    const group = byQuestion.get(key) ?? { wordings: new Map(), byScope: new Map() };
    byQuestion.set(key, group);
    for (const wording of [entry.question, ...entry.similar, ...(added.get(entry.id) ?? [])])
      group.wordings.set(questionKey(wording), wording);
    const scope = JSON.stringify(entry.scope);
    const earlier = group.byScope.get(scope);
    if (!earlier) group.byScope.set(scope, entry);
    else if (earlier.answer !== entry.answer) {
      const cause = `"${entry.question}" already has another answer in ${earlier.source}, which is the one in use`;
      problems.push({ file: entry.source, cause });
    }
  }
  const groups = [...byQuestion].map(([id, { wordings, byScope }]) => ({
    id,
    wordings: [...wordings.values()],
    entries: [...byScope.values()],
  }));
  return { groups, problems };
}

function train(themes: Themes, topics: ThemedTopic[], gauge?: EncoderGauge): FaqMatcher {
  return { model: trainFaqModel(themes, topics, gauge), calibration: calibrate(themes, topics, gauge) };
}

/** `added` holds more wordings, by entry id. */
export function indexFaq(themes: Themes, entries: FaqEntry[], added = new Map<string, string[]>()): FaqIndex {
  const { groups, problems } = groupEntries(entries, added);
  const places = groups.flatMap((group, at) => group.entries.map(({ id }) => ({ id, group: at })));
  const topics = themedTopics(themes, groups);
  const placed = groups.map((group, at) => ({ ...group, themes: topics[at]!.wordings.map(({ theme }) => theme) }));
  return { groups: pack(placed), places: pack(places), problems, ...train(themes, topics) };
}

/** `vectors` are those of every group's `textsToEmbed`, in order. */
export function trainWithMeaning(themes: Themes, groups: Group[], vectors: Vectors, gauge: EncoderGauge): FaqMatcher {
  return train(themes, themedTopics(themes, groups, vectors), gauge);
}

function toHit({ id, question, answer, source }: FaqEntry, score: number): KnowledgeHit {
  return { kind: 'faq', title: question, text: answer, score, source, chunkId: id };
}

function quotedIn({ title, quote }: KnowledgeHit): Mentions {
  return readMentions(`${title},${quote?.full ?? ''}`);
}

/** An entry for this very product beats a general one, and one with dates beats a standing one. */
function fittest(entries: FaqEntry[], query: Query): FaqEntry[] {
  const fits = entries.map(({ scope }) => fitOf(scope, query, true));
  const best = (['specific', 'general', 'unsure'] as const).find((fit) => fits.includes(fit));
  let chosen = entries.filter((_, at) => fits[at] === best);
  const preferences: ((entry: FaqEntry) => boolean)[] = [
    ({ scope }) => scope.skus.length > 0,
    ({ scope }) => scope.from !== undefined || scope.until !== undefined,
  ];
  for (const preferred of best === 'unsure' ? [] : preferences)
    if (chosen.some(preferred)) chosen = chosen.filter(preferred);
  return chosen.filter((entry, at) => chosen.findIndex(({ answer }) => answer === entry.answer) === at);
}

export class FaqSearch {
  readonly themes: Themes;
  readonly index: FaqIndex;
  /** Set once every wording is embedded. */
  withMeaning: FaqMatcher | undefined;
  readonly #opened = new LRUCache<number, Group & { topic: Topic }>({
    max: 1000,
    memoMethod: (at) => {
      const group = itemAt(this.index.groups, at);
      const wordings = group.wordings.map((text, place) =>
        toPlaced(this.themes, toWording(text), group.themes[place]!),
      );
      return { ...group, topic: toTopic(wordings, answerOf(group)) };
    },
  });

  constructor(themes: Themes, index: FaqIndex) {
    this.themes = themes;
    this.index = index;
  }

  entry(id: string): FaqEntry | undefined {
    const place = itemWithId(this.index.places, id);
    return place && this.#opened.memo(place.group).entries.find((entry) => entry.id === id);
  }

  pick(id: string, now: number): KnowledgeHit | undefined {
    const entry = this.entry(id);
    return entry && isCurrent(entry.scope, now) ? toHit(entry, 1) : undefined;
  }

  /** `chunks` are the documents' hits for the same query. */
  search(query: Query, chunks: KnowledgeHit[] = []): KnowledgeHit[] {
    const { model, calibration } = (query.vector && this.withMeaning) || this.index;
    const applying = new Map<number, FaqEntry[]>();
    const topicAt = (at: number): Topic | undefined => {
      const { entries, topic } = this.#opened.memo(at);
      applying.set(at, fittest(entries, query));
      return applying.get(at)?.length ? topic : undefined;
    };
    const { mentions } = query;
    const themed = toThemed(this.themes, query);
    const candidates = candidatesFor(this.themes, model, themed, topicAt, query.subject);
    const shares = chances(
      calibration.weights,
      candidates.map(({ features }) => features),
    );
    const asked = bare(query.text);
    const groups = candidates.map(({ topic }) => this.#opened.memo(topic));
    const exact = groups.map(({ id, topic }) =>
      id === asked ? 2 : Number(topic.wordings.some(({ text }) => bare(text) === asked)),
    );
    const winners = exact.filter((level) => level > 0 && level === Math.max(...exact)).length;
    const answers = candidates.map(({ topic }) => applying.get(topic)?.[0]?.answer);
    const sure = chunks.filter(({ score }) => score >= CONFIDENCE.answer);

    return candidates.flatMap(({ topic: at, words, nearMiss }, position) => {
      const { topic } = groups[position]!;
      // Entries with one answer do not compete: the likeliest of them takes their shares.
      const twins = shares.filter((_, other) => answers[other] === answers[position]);
      const chance = shares[position] === Math.max(...twins) ? twins.reduce((a, b) => a + b) : shares[position]!;
      const vague = isKeyword(words) && topic.wordings.every((wording) => coverage(wording.words, mentions) < 0.7);
      const outdone =
        chance >= calibration.answerFrom && sure.some((chunk) => isOutdone(topic, themed, quotedIn(chunk)));
      const doubt =
        mismatch(words, topic.asked, topic.answered) ?? (vague || nearMiss || outdone ? 'possible' : undefined);
      let score = discount(toScore(calibration, chance), doubt);
      if (winners > 0)
        score = exact[position] === Math.max(...exact) ? (EXACT + score / 100) / winners : score * (1 - EXACT);
      const entries = applying.get(at)!;
      return entries.slice(0, 5).map((entry) => {
        if (entries.length === 1) return toHit(entry, score);
        const about = entry.scope.skus.length > 0 ? entry.scope.skus : entry.scope.categories;
        return { ...toHit(entry, discount(score, 'possible')), about };
      });
    });
  }
}
