import { LRUCache } from 'lru-cache';
import { sentencesOf } from '../../text/sentences.js';
import { bearsOut, type Fact, readFacts } from './facts.js';
import { type Claim, type Clause, readStatement } from './statement.js';
import { CUES } from './vocabulary.js';
import { merge, sharedWeight, type Wording } from './wording.js';

export interface Passage {
  /** Only a `record` shows that something happened. `hearsay` is what a customer said, and binds the shop to nothing. */
  kind: 'document' | 'record' | 'hearsay';
  title?: string;
  text: string;
  /** It is the shop's knowledge, and the same for every customer. */
  shared?: boolean;
}

/** A passage, taken apart. */
export interface Evidence extends Wording {
  kind: Passage['kind'];
  clauses: Clause[];
  claims: Claim[];
  facts: Fact[];
}

const EVERY_RATE = new RegExp(CUES.rate, 'gu');
const UNITLESS = new RegExp(CUES.unitless, 'gu');
const TABLE_ROW = /^[^:：;；\n]+[:：] ?([^;；\n]+)(?:[;；][^:：;；\n]+[:：][^;；\n]+)+$/gm;

/** Takes passages apart, and remembers those of the shop's knowledge, which many answers rest on. */
export class EvidenceReader {
  readonly #read = new LRUCache<string, Evidence>({ max: 300 });

  readonly read = (passage: Passage): Evidence => {
    if (!passage.shared) return readEvidence(passage);
    const key = `${passage.title}\0${passage.text}`;
    const evidence = this.#read.get(key) ?? readEvidence(passage);
    this.#read.set(key, evidence);
    return evidence;
  };
}

export function readEvidence({ kind, title = '', text }: Passage): Evidence {
  // Every cell of a row is about what the first one names.
  const cells = text.replace(TABLE_ROW, (row, name: string) => row.replace(/[;；]/g, () => `\n${name} `));
  const heading = readStatement(title);
  const statements = sentencesOf(cells.replace(UNITLESS, '$& $<unit>')).map((sentence) => readStatement(sentence));
  const all = [heading, ...statements];
  return {
    ...merge(all),
    kind,
    clauses: all.flatMap(({ clauses }) => clauses),
    // A heading may be the only place that names the offer, as 七天无理由退货 does.
    claims: [...statements, heading].flatMap(({ claims }) => claims.map((claim) => ({ ...claim, topic: heading }))),
    facts: all.flatMap(({ facts }) => facts),
  };
}

export function holds({ facts }: { facts: Fact[] }, claimed: Fact): boolean {
  return facts.some((fact) => bearsOut(fact, claimed));
}

/** "Once in a week" restates "every week", where the two speak of the same thing. */
export function impliesRate({ claims }: Evidence, claimed: Fact, said: Wording): boolean {
  const bears = ({ text }: Claim): boolean => holds(readFacts(text.replace(EVERY_RATE, '1')), claimed);
  return claimed.spelled === true && claims.some((claim) => sharedWeight(said.terms, claim) >= 1 && bears(claim));
}
