import type { Fact } from './facts.js';
import { type Clause, runsOn, type Statement } from './statement.js';
import { CUES } from './vocabulary.js';
import { familiarWeight, mentions, overlap, termsOf, type Wording, weightOf, withSynonyms } from './wording.js';

/** A paraphrase is mostly new words, so little is asked: below this share, a clause is about something else. */
const LEAST_SUPPORT = 0.33;
const CLOSE_SUPPORT = 0.85;

const HEADING = /^\s*#|^\s*【.*】\s*$|^\s*\*\*.*\*\*\s*$|[:：](?:\*\*)?\s*$/;

const figuresIn = (facts: Fact[]): number => facts.filter(({ loose }) => !loose).length;
/** Without its heading, a list of exclusions would read as the opposite. */
const isLabel = ({ written, terms, denies }: Clause): boolean =>
  HEADING.test(written) && (denies || weightOf(terms) <= 2);

/** Tells what a model took from the evidence from what it added: manners, advice and inventions. */
export class Grounding {
  readonly #known: Wording;
  readonly #question: Wording;

  constructor(evidence: Wording, question: Wording) {
    this.#known = withSynonyms(evidence);
    this.#question = question;
  }

  /** The clauses that the customer may read. */
  keep(statement: Statement): Clause[] {
    const { clauses } = statement;
    // Before the end a clause may carry the rest, so it stays if it has any word of the evidence or a dependant.
    const isStray = (clause: Clause, next: Clause | undefined): boolean =>
      this.#isAdded(clause) && overlap(clause, this.#known) === 0 && !CUES.dependent.test(next?.text ?? '');
    const kept = clauses.filter(
      (clause, at) => !this.#isInvented(clause) && !this.agreesUnfounded(clause) && !isStray(clause, clauses[at + 1]),
    );
    while (kept.length > 0 && (this.#isAdded(kept.at(-1) as Clause) || isStranded(kept, clauses))) kept.pop();
    if (kept.some((clause) => this.isAnchor(clause)) || (clauses.length === 1 && kept.every(isLabel))) return kept;
    return kept.length === clauses.length && this.#supportOf(statement) >= LEAST_SUPPORT ? kept : [];
  }

  /** It says something that the evidence has, or that the evidence lacks what was asked. */
  isAnchor(clause: Clause): boolean {
    const anchors = overlap(clause, this.#known) + figuresIn(clause.facts);
    return this.#turnsDown(clause) || (anchors >= 1 && this.#supportOf(clause) >= LEAST_SUPPORT);
  }

  /** It says yes to what only the question names, as in "we do offer overseas warranty". */
  agreesUnfounded(clause: Clause): boolean {
    const { text, terms, facts, premise } = clause;
    if (premise || figuresIn(facts) > 0 || isLabel(clause) || CUES.negative.test(text) || CUES.instance.test(text))
      return false;
    // What is new in a clause comes last. Earlier, a word of the question is only the case at hand.
    return [...terms.slice(-1), ...grantedIn(text).slice(0, 2)].some((term) => this.#isEcho(term));
  }

  isClose(statement: Statement): boolean {
    return this.#supportOf(statement) >= CLOSE_SUPPORT && !statement.terms.some((term) => this.#isEcho(term));
  }

  /** It provides something that the evidence lacks, or has a Latin word in Chinese, which is a name or an account. */
  #isInvented({ text, terms, facts, premise, denies }: Clause): boolean {
    if (/\p{Script=Han}/u.test(text) && this.#novel(terms).some((term) => /^[a-z]{5}/.test(term))) return true;
    if (premise || denies || figuresIn(facts) > 0 || CUES.instance.test(text)) return false;
    return this.#supportOf({ text: '', terms: grantedIn(text), facts }) < 0.5;
  }

  #isAdded(clause: Clause): boolean {
    const { text, terms, facts, offers, premise } = clause;
    // Figures and offers are checked by stricter rules, and without its condition a sentence would say more.
    if (figuresIn(facts) > 0 || offers.length > 0 || CUES.customer_pays.test(text)) return false;
    if (isLabel(clause) || (premise && (text.endsWith(',') || CUES.condition.test(text)))) return false;
    // A denial may be an exception to what was said, so less likeness keeps it.
    const least = clause.denies ? LEAST_SUPPORT / 2 : LEAST_SUPPORT;
    return !this.#turnsDown(clause) && weightOf(this.#novel(terms)) >= 2 && this.#supportOf(clause) < least;
  }

  /** "Japan is not among them" is the answer, though the evidence names only the others. */
  #turnsDown({ denies, terms }: Clause): boolean {
    return denies && terms.some((term) => this.#isEcho(term));
  }

  #novel(terms: string[]): string[] {
    return terms.filter((term) => !mentions(this.#known, term) && !mentions(this.#question, term));
  }

  #isEcho(term: string): boolean {
    return term.length > 1 && mentions(this.#question, term) && familiarWeight([term], this.#known) === 0;
  }

  /** From 0 to 1. A word of the question counts for a little. */
  #supportOf({ text, terms, facts }: Pick<Clause, 'text' | 'terms' | 'facts'>): number {
    const asserted = weightOf(terms) + figuresIn(facts);
    const echoed = weightOf(terms.filter((term) => this.#isEcho(term))) / 2;
    const known = Math.max(familiarWeight(terms, this.#known), overlap({ text, terms }, this.#known));
    return asserted === 0 ? 1 : (known + echoed + figuresIn(facts)) / asserted;
  }
}

/** The last that is kept only led up to a clause that is gone. */
function isStranded(kept: Clause[], all: Clause[]): boolean {
  const last = kept.at(-1) as Clause;
  return last !== all.at(-1) && last.premise && figuresIn(last.facts) === 0 && !runsOn(kept.at(-2));
}

/** What a clause says that the shop provides. */
function grantedIn(text: string): string[] {
  const verb = CUES.provision.exec(text);
  return verb ? termsOf(text.slice(verb.index + verb[0].length).replace(/\d+/g, ' ')) : [];
}
