import { type Evidence, holds } from './evidence.js';
import type { Fact } from './facts.js';
import { type Clause, runsOn, type Statement } from './statement.js';
import { CUES, STATES } from './vocabulary.js';
import { sharedWeight, termsOf } from './wording.js';

type State = (typeof STATES)[number];

const isCode = ({ kind }: Fact): boolean => kind === 'code';
const EVERY = new Map(STATES.map((state) => [state, new RegExp(CUES[state], 'gu')]));

/** The first clause that says that something has happened, with no record that says the same. */
export function unrecordedState({ text, clauses, facts }: Statement, evidence: Evidence[]): Clause | undefined {
  const isRecorded = (clause: Clause, state: State): boolean => {
    const own = clause.facts.filter(isCode);
    const subject = termsOf(text.replace(CUES[state], ' '));
    const records = recordsOf(own.length > 0 ? own : facts.filter(isCode).slice(0, 1), subject, evidence);
    const bearsItOut = (record: Evidence): boolean => record.clauses.some((said) => asserts(said, state));
    return facts.some(isCode) ? records.some(bearsItOut) : records.length > 0 && records.every(bearsItOut);
  };
  return clauses.find((clause, at) => {
    // An "if" reaches to the next punctuation mark.
    const before = runsOn(clauses[at - 1]) && clauses[at - 1]?.premise ? `${clauses[at - 1]?.text} ` : '';
    return STATES.some((state) => asserts({ text: before + clause.text }, state) && !isRecorded(clause, state));
  });
}

/** A record of one order says nothing of another, so these are the records that a sentence can be about. */
function recordsOf(codes: Fact[], subject: string[], evidence: Evidence[]): Evidence[] {
  const records = evidence.filter(
    (passage) =>
      passage.kind === 'record' &&
      codes.every((code) => holds(passage, code)) &&
      passage.clauses.some((clause) => STATES.some((state) => asserts(clause, state))),
  );
  if (codes.length > 0) return records;
  const best = Math.max(...records.map((record) => sharedWeight(subject, record)));
  return records.filter((record) => sharedWeight(subject, record) === best);
}

function asserts({ text }: Pick<Clause, 'text'>, state: State): boolean {
  return (
    CUES[state].test(text) &&
    [...text.matchAll(EVERY.get(state) as RegExp)].some(
      ({ index, 0: said }) =>
        !CUES.supposed_before.test(text.slice(0, index)) && !CUES.supposed_after.test(text.slice(index + said.length)),
    )
  );
}
