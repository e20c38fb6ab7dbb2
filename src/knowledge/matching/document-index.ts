import { LRUCache } from 'lru-cache';
import { columnOf, hashOf, type Lexicon, toLexicon } from '../../learning/lexicon.js';
import { addProducts, highest, invert, type Postings, type SparseVector } from '../../learning/sparse.js';
import { countTerms } from '../../learning/tf-idf.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';
import { type Chunk, passagesText, type Scope, titleOf } from '../items.js';
import { itemAt, type Packed, unpack } from '../packed.js';
import { CONFIDENCE, type KnowledgeHit } from '../search-result.js';
import {
  coverage,
  type Doubt,
  isKeyword,
  type Mentions,
  mentionsOf,
  mismatch,
  namesAnagram,
  totalWeight,
  weigh,
} from './coverage.js';
import { discount, fitOf, isCurrent, type Query } from './query.js';
import { choosePassages, quoteOf, type ReadPassage, readMentions, readPassages } from './quote.js';
import { closeness, cosineAt, type EncoderGauge, nearest, type VectorIndex } from './vectors.js';
import { charactersOf, isAsking, isCore, keysOf, readWords, searchKeys, type Word } from './vocabulary.js';
import { toWording, type Wording } from './wording.js';

/** Plain data. */
export interface DocumentIndex {
  chunks: Packed<Chunk>;
  scopes: Scope[];
  /** Each chunk's place in `scopes`. */
  scopeOf: Int32Array;
  lexicon: Lexicon;
  /** BM25's weight for each word in each chunk, before the word's rarity. */
  postings: Postings;
}

export interface DocumentMeaning {
  vectors: VectorIndex;
  gauge: EncoderGauge;
}

type ReadChunk = Omit<Chunk, 'passages'> & { passages: ReadPassage[]; path: Mentions; heading: Wording };

const { conjunction } = loadCues('knowledge', ['conjunction']);
const BM25 = { saturation: 1.2, lengthEffect: 0.75 };
const RANK_OFFSET = 10;
const CANDIDATES = 10;
/** Of those, how many are read sentence by sentence. Reading is most of a search's time. */
const READ = 4;
/** In log odds, for each place down the ranking. */
const RANK_COST = 0.8;
/** In log odds, for a passage that has all that is asked in the section on the product under discussion. */
const OWN_SECTION = 1.5;
/** Of a word for the product under discussion that the question itself does not have. */
const SUBJECT_WEIGHT = 0.2;
/** The coverage of a word that is there, or whose subject is. Shared characters give less. */
const MENTIONED = 0.65;

export function indexDocuments(chunks: Packed<Chunk>, onProgress: (done: number) => void): DocumentIndex {
  const numbers = new Map<string, number>();
  const scopes = new Map<string, number>();
  const scopeOf = new Int32Array(chunks.ids.length);
  let totalLength = 0;
  // One chunk is open at a time: all of them as objects would be most of the build's memory.
  const counted = Array.from(unpack(chunks), ({ headings, passages, scope }, row): SparseVector => {
    onProgress(row);
    scopeOf[row] = numberOf(scopes, JSON.stringify(scope));
    // The nearest heading counts twice.
    const text = [...headings, headings.at(-1), passagesText(passages)].join(',');
    const keys = keysOf(readWords(normalize(text)));
    const counts = countTerms(keys);
    totalLength += keys.length;
    return {
      indices: new Int32Array([...counts.keys()].map((key) => numberOf(numbers, key))),
      values: new Float32Array([...counts.values()]),
    };
  });
  const lexicon = toLexicon(numbers.keys());
  const columns = Int32Array.from(numbers.keys(), (key) => columnOf(lexicon, key));
  for (const { indices, values } of counted) {
    const length = (values.reduce((a, b) => a + b, 0) * counted.length) / totalLength;
    const damping = BM25.saturation * (1 - BM25.lengthEffect + BM25.lengthEffect * length);
    for (let i = 0; i < indices.length; i++) {
      indices[i] = columns[indices[i]!]!;
      values[i] = values[i]! / (values[i]! + damping);
    }
  }
  const postings = invert(counted, lexicon.length);
  return { chunks, scopes: [...scopes.keys()].map((key) => JSON.parse(key)), scopeOf, lexicon, postings };
}

/** Gives each distinct key the next number. */
function numberOf(numbers: Map<string, number>, key: string): number {
  return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}

function toHit(chunk: ReadChunk, chosen: ReadPassage[], score: number): KnowledgeHit {
  const { id, source, policy, passages } = chunk;
  const quote = { full: quoteOf(passages, chosen), brief: quoteOf(passages, chosen.slice(0, 1)) };
  return {
    kind: 'document',
    title: titleOf(chunk),
    text: passagesText(passages),
    score,
    source,
    chunkId: id,
    quote,
    policy,
  };
}

/** The log odds that `chosen` answers. The weights were fitted on the model-written shops in checks/answers/tuning. */
function evidenceOf(words: Word[], query: Query, { path, heading }: ReadChunk, chosen: ReadPassage[]): number {
  const quoted = chosen.map(({ mentions }) => mentions);
  const covered = coverage(words, path, ...quoted);
  // Naming a section's product is not enough: the question must share a word with the passage, or ask the heading.
  const own = words.filter(({ key, kind }) => kind !== 'asking' && !path.keys.has(key) && quoted[0]?.keys.has(key));
  const pointed = Math.max(Math.min(totalWeight(own), 1), coverage(heading.words, query.mentions) ** 2);
  return (
    1.7 * covered +
    // Words that stand together in one passage, or in the heading, say more than the same words scattered.
    2.3 * coverage(words, path, ...quoted.slice(0, 1)) +
    2.9 * coverage(words, heading.mentions) +
    1.6 * Math.min(covered * totalWeight(words), 2) +
    2.8 * pointed -
    7.5
  );
}

/** `quoted` is what the heading path mentions, then what each chosen passage does. */
function vagueness({ words, mentions, subject }: Query, { heading }: ReadChunk, quoted: Mentions[]): Doubt {
  const core = words.filter(isCore);
  // The passage was chosen only for holding a number, under a heading that asks something else.
  const shared = core.some(({ key }) => quoted[1]?.keys.has(key));
  if (!shared && words.some(isAsking) && coverage(heading.words, mentions) < 0.6) return 'possible';
  if (core.length > 1 || coverage(core, heading.mentions) === 1) return undefined;
  // One word found in passing is no answer. On a product's page it asks about that product: "is this waterproof".
  const namesSubject = [...subject.keys].some((key) => quoted.some(({ keys }) => keys.has(key)));
  if (subject.keys.size > 0 && !namesSubject && totalWeight(words) === totalWeight(core)) return 'certain';
  return isKeyword(words) ? 'possible' : undefined;
}

/** The question names a section's product and asks of it a matter, such as its warranty, that the quotation lacks. */
function sharesOnlyHeading(words: Word[], [path, ...passages]: Mentions[]): boolean {
  if (!words.some((word) => word.kind === 'plain' && path!.keys.has(word.key))) return false;
  const open = words.filter((word) => isCore(word) && coverage([word], path!) < MENTIONED);
  return open.some(({ kind }) => kind === 'listed') && open.every((word) => coverage([word], ...passages) < MENTIONED);
}

/** "Return policy" asks for the section "Returns" by name, and its light words then ask nothing more. */
function asAskedOf({ heading }: ReadChunk, words: Word[]): Word[] {
  const core = words.filter(isCore);
  const namesSection = core.length > 0 && !words.some(isAsking) && coverage(core, heading.mentions) === 1;
  return namesSection && coverage(heading.words, mentionsOf(core)) === 1 ? core : words;
}

/** The section is about the product under discussion, and its best passage has every word asked. */
function answersOfSubject({ words, subject }: Query, [path, best]: Mentions[]): boolean {
  const core = words.filter(isCore);
  const isOwnSection = [...subject.keys].filter((key) => path!.keys.has(key)).length > 1;
  return isOwnSection && core.length > 0 && core.every(({ key }) => best?.keys.has(key));
}

/** 红茶 is asked about, and the section is on 绿茶: one kind of thing, and another sort of it. */
function headsAnotherSort({ words }: Query, { heading }: ReadChunk, quoted: Mentions[]): Doubt {
  const isSort = ({ kind, text }: Word): boolean => kind === 'plain' && text.length === 2;
  const unasked = heading.words.filter((word) => isSort(word) && !words.some(({ key }) => key === word.key));
  const unmet = words.filter((word) => isSort(word) && !quoted.some(({ keys }) => keys.has(word.key)));
  const areAkin = (a: Word, b: Word): boolean => charactersOf(a).length > 0 && a.text[1] === b.text[1];
  return unmet.some((word) => unasked.some((other) => areAkin(word, other))) ? 'possible' : undefined;
}

export class DocumentSearch {
  readonly index: DocumentIndex;
  /** Set once every chunk is embedded. */
  meaning: DocumentMeaning | undefined;
  readonly #opened = new LRUCache<number, ReadChunk>({
    max: 300,
    memoMethod: (row) => {
      const chunk = itemAt(this.index.chunks, row);
      // "Warranty and care" does not say which of the two a section below it is about.
      const headings = chunk.headings.filter((text, at, all) => at === all.length - 1 || !conjunction.test(text));
      const path = readMentions([...headings, ...chunk.scope.skus, ...chunk.scope.categories].join(','));
      return {
        ...chunk,
        passages: readPassages(chunk.passages),
        path,
        heading: toWording(chunk.headings.at(-1) ?? ''),
      };
    },
  });

  constructor(index: DocumentIndex) {
    this.index = index;
  }

  pick(id: string, query: Query): KnowledgeHit | undefined {
    const row = this.index.chunks.ids.indexOf(hashOf(id));
    const chunk = row < 0 ? undefined : this.#opened.memo(row);
    if (!chunk || !isCurrent(chunk.scope, query.now)) return undefined;
    return toHit(chunk, choosePassages(query.words, chunk.passages, chunk.path), 1);
  }

  search(query: Query): KnowledgeHit[] {
    const { scopes, scopeOf } = this.index;
    const fits = scopes.map((scope) => fitOf(scope, query));
    const allowed = (row: number): boolean => fits[scopeOf[row]!] !== 'other';
    const words = weigh(query.words, (key) => this.#idf(key) / this.#idf(''), query.subject);
    const { meaning } = this;
    const { vector } = query;
    const rankings = [{ rows: this.#byWords(words, query.subject, allowed), weight: 1 }];
    if (meaning && vector && meaning.gauge.trust > 0) {
      rankings.push({ rows: nearest(meaning.vectors, vector, CANDIDATES, allowed), weight: meaning.gauge.trust });
    }
    const rows = fuse(rankings).filter((row) => !namesAnagram(words, this.#opened.memo(row).path));
    return rows.map((row, rank) => {
      const chunk = this.#opened.memo(row);
      const chosen = choosePassages(words, chunk.passages, chunk.path);
      const quoted = [chunk.path, ...chosen.map(({ mentions }) => mentions)];
      const near =
        meaning && vector
          ? meaning.gauge.trust * (closeness(meaning.gauge, cosineAt(meaning.vectors, row, vector)) - 0.6)
          : 0;
      const fit = { specific: 0.7, general: 0, unsure: -0.7, other: 0 }[fits[scopeOf[row]!]!];
      const own = answersOfSubject(query, quoted) ? OWN_SECTION : 0;
      const evidence =
        evidenceOf(asAskedOf(chunk, words), query, chunk, chosen) + 2 * near + fit + own - RANK_COST * rank;
      const chance = 1 / (1 + Math.exp(-evidence));
      const beside = chance < CONFIDENCE.answer && near <= 0 && sharesOnlyHeading(query.words, quoted);
      const doubt = beside
        ? 'certain'
        : (mismatch(words, ...quoted) ?? vagueness(query, chunk, quoted) ?? headsAnotherSort(query, chunk, quoted));
      return toHit(chunk, chosen, discount(chance, doubt));
    });
  }

  #idf(key: string): number {
    const { lexicon, postings, scopeOf } = this.index;
    const column = columnOf(lexicon, key);
    const holding = column < 0 ? 0 : postings.starts[column + 1]! - postings.starts[column]!;
    return Math.log(1 + (scopeOf.length - holding + 0.5) / (holding + 0.5));
  }

  #byWords(words: Word[], subject: Mentions, allowed: (row: number) => boolean): number[] {
    const { lexicon, postings, scopeOf } = this.index;
    const weights = new Map([...subject.keys].map((key) => [key, SUBJECT_WEIGHT]));
    for (const word of words) {
      const keys = searchKeys(word);
      for (const key of keys) weights.set(key, key === word.key ? word.weight : word.weight / keys.length);
    }
    const known = [...weights].filter(([key]) => columnOf(lexicon, key) >= 0);
    const indices = Int32Array.from(known, ([key]) => columnOf(lexicon, key));
    const values = Float32Array.from(known, ([key, weight]) => weight * this.#idf(key));
    const scores = new Float32Array(scopeOf.length);
    addProducts(postings, { indices, values }, scores);
    for (let row = 0; row < scores.length; row++) if (scores[row]! > 0 && !allowed(row)) scores[row] = 0;
    return highest(scores, CANDIDATES, 0);
  }
}

/** Reciprocal rank fusion. */
function fuse(rankings: { rows: number[]; weight: number }[]): number[] {
  const scores = new Map<number, number>();
  for (const { rows, weight } of rankings) {
    for (const [rank, row] of rows.entries()) scores.set(row, (scores.get(row) ?? 0) + weight / (RANK_OFFSET + rank));
  }
  return [...scores.keys()].sort((a, b) => scores.get(b)! - scores.get(a)!).slice(0, READ);
}
