import { sentencesOf } from '../../text/sentences.js';
import { bearsOut, type Fact } from './facts.js';
import { type Claim, type Clause, readStatement } from './statement.js';
import { merge, type Wording } from './wording.js';

export interface Passage {
  /** Only a `record` shows that something happened. `hearsay` is what a customer said, and binds the shop to nothing. */
  kind: 'document' | 'record' | 'hearsay';
  title?: string;
  text: string;
}

/** A passage, taken apart. */
export interface Evidence extends Wording {
  kind: Passage['kind'];
  clauses: Clause[];
  claims: Claim[];
  facts: Fact[];
}

const TABLE_ROW = /^[^:：;；\n]+[:：] ?([^;；\n]+)(?:[;；][^:：;；\n]+[:：][^;；\n]+)+$/gm;

export function readEvidence({ kind, title = '', text }: Passage): Evidence {
  // Every cell of a row is about what the first one names.
  const cells = text.replace(TABLE_ROW, (row, name: string) => row.replace(/[;；]/g, () => `\n${name} `));
  const heading = readStatement(title);
  const statements = sentencesOf(cells).map((sentence) => readStatement(sentence));
  const all = [heading, ...statements];
  return {
    ...merge(all),
    kind,
    clauses: all.flatMap(({ clauses }) => clauses),
    // A heading names a subject and may offer it, as 七天无理由退货 does, but it is often a question.
    claims: [...statements, heading].flatMap(({ claims }) => claims),
    facts: all.flatMap(({ facts }) => facts),
  };
}

export function holds({ facts }: { facts: Fact[] }, claimed: Fact): boolean {
  return facts.some((fact) => bearsOut(fact, claimed));
}
