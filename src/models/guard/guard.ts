import { normalize } from '../../text/normalize.js';
import { contradicts, misplaces, swapsPayer } from './binding.js';
import { type Evidence, holds, impliesRate, type Passage, readEvidence } from './evidence.js';
import type { Fact } from './facts.js';
import { Grounding } from './grounding.js';
import { hintsAtMore, promisesMore } from './offers.js';
import { type Claim, type Clause, readStatement, type Statement, statementOf } from './statement.js';
import { unrecordedState } from './states.js';
import { CUES } from './vocabulary.js';
import { merge, sharedWeight } from './wording.js';

export type Verdict =
  /**
   * `text` is the sentence without what the model added to the evidence, and may be empty. `used` are positions in the
   * evidence; with none, it asserts nothing. `close` is nearly a quotation.
   */
  { passed: true; text: string; used: number[]; close: boolean } | { passed: false; rule: string; found: string };

/** Where a sentence stands in its answer. */
export interface Setting {
  /** The positions that it names as its sources. */
  cited?: number[];
  /** That of the list that it is in. */
  heading?: string;
  /** An earlier sentence has answered from the evidence. */
  answered?: boolean;
}

type Objection = [rule: string, found: string] | undefined;

const MARKUP = /```|[{[]\s*"|<\/?[a-z!|]|!\[|\]\(/i;
const NAMED_SOURCE = /《([^》]+)》|[[【]([^\]】]+)[\]】]/g;

/**
 * Checks a model's sentences against the evidence that it was given. What can do harm must be borne out, and fails the
 * sentence if it is not. Other additions are only left out.
 */
export class FactGuard {
  readonly #passages: Evidence[];
  readonly #claims: Claim[];
  readonly #question: Statement;
  readonly #titles: string[];
  readonly #grounding: Grounding;

  /** `question` is no evidence. Its words that the evidence lacks are what a model is tempted to agree to. */
  constructor(passages: Passage[], question = '', read = readEvidence) {
    this.#passages = passages.map(read);
    this.#claims = this.#passages.flatMap(({ claims }) => claims);
    this.#question = readStatement(question);
    this.#titles = [question, ...passages.flatMap(({ title }) => title ?? [])]
      .map((title) => lettersOf(normalize(title)))
      .filter(Boolean);
    this.#grounding = new Grounding(merge(this.#passages), this.#question);
  }

  check(sentence: string, { cited = [], heading = '', answered = false }: Setting = {}): Verdict {
    const said = readStatement(sentence, CUES.denial.test(normalize(heading)));
    // A small model may begin by copying the question or a title.
    const clauses = this.#titles.includes(lettersOf(said.text)) ? [] : this.#grounding.keep(said);
    const kept = clauses.length === said.clauses.length ? said : statementOf(clauses);
    const objection =
      this.#checkForm(sentence, said, cited) ??
      this.#checkFacts(said) ??
      this.#checkActions(said) ??
      this.#checkOffers(said) ??
      this.#checkBindings(kept) ??
      this.#checkAdditions(said, clauses, answered);
    if (objection) return { passed: false, rule: objection[0], found: objection[1] };
    return {
      passed: true,
      text: kept === said ? sentence : rejoin(clauses, said.clauses),
      used: this.#attribute(kept, cited),
      close: this.#grounding.isClose(said),
    };
  }

  #checkForm(sentence: string, { text }: Statement, cited: number[]): Objection {
    const markup = MARKUP.exec(sentence.normalize('NFKC'));
    if (markup) return ['markup', markup[0]];
    const missing = cited.find((position) => !this.#passages[position]);
    if (missing !== undefined) return ['citation', `[${missing + 1}]`];
    const named = [...text.matchAll(NAMED_SOURCE)]
      .flatMap(([, book, tag = '']) => book ?? (CUES.source_name.test(tag) ? tag : []))
      .find((name) => !this.#passages.some((passage) => passage.text.includes(name)));
    return named === undefined ? undefined : ['citation', named];
  }

  #checkFacts(said: Statement): Objection {
    const isAbsent = (fact: Fact): boolean =>
      !fact.loose && !this.#passages.some((passage) => holds(passage, fact) || impliesRate(passage, fact, said));
    for (const { facts, text } of said.clauses) {
      const absent = facts.find(isAbsent);
      if (absent) return ['fact', `${absent.number ?? absent.value} in "${text}"`];
    }
    return undefined;
  }

  #checkActions(statement: Statement): Objection {
    const found = CUES.deed.exec(statement.text)?.[0] ?? unrecordedState(statement, this.#passages)?.text;
    return found === undefined ? undefined : ['action', found];
  }

  #checkOffers({ claims, clauses }: Statement): Objection {
    const found =
      claims.find((claim) => promisesMore(claim, this.#passages))?.main ??
      clauses.find((clause) => hintsAtMore(clause, this.#passages, this.#question.text));
    return found && ['promise', found.text];
  }

  #checkBindings({ claims }: Statement): Objection {
    for (const claim of claims) {
      const moved = claim.facts.find((fact) => fact.number && !fact.loose && misplaces(claim, fact, this.#claims));
      if (moved) return ['misplaced_fact', `${moved.number} in "${claim.main.text}"`];
      if (swapsPayer(claim, this.#claims) || contradicts(claim, this.#claims))
        return ['contradiction', claim.main.text];
    }
    return undefined;
  }

  /** An addition cannot just be left out if it is the answer to the question, or narrows what came before. */
  #checkAdditions({ clauses }: Statement, kept: Clause[], answered: boolean): Objection {
    const found = clauses.find((clause, at) => {
      const before = clauses.slice(0, at);
      if (kept.includes(clause) || [...before, clause].some(({ text }) => CUES.talk.test(text))) return false;
      const isFirst = !answered && !before.some((other) => this.#grounding.isAnchor(other));
      return CUES.proviso.test(clause.text) || (isFirst && this.#grounding.agreesUnfounded(clause));
    });
    return found && ['unsupported', found.text];
  }

  /** The passage that says most of the sentence, and any other that one of its facts needs. A citation breaks ties. */
  #attribute({ terms, facts }: Statement, cited: number[]): number[] {
    const ranked = this.#passages
      .map((passage, position) => {
        const shared = sharedWeight(terms, passage) + facts.filter((fact) => holds(passage, fact)).length;
        return { passage, position, score: shared && shared + (cited.includes(position) ? 1 : 0) };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
    const needed = facts.map((fact) => ranked.find(({ passage }) => holds(passage, fact)));
    return [...new Set([ranked[0], ...needed].flatMap((found) => found?.position ?? []))];
  }
}

const lettersOf = (text: string): string => text.replace(/[^\p{L}\d]/gu, '');

/** The kept clauses as a sentence, with the start and the end of the whole. */
function rejoin(kept: Clause[], all: Clause[]): string {
  const whole = all.map(({ written }) => written).join('');
  let text = kept.map(({ written }) => written).join('');
  if (!text) return whole.endsWith('\n') ? '\n' : '';
  if (kept[0] !== all[0]) {
    const opening = text.trimStart().replace(CUES.conjunction, '');
    text = (/^\s*(?:[-*•] |\d+[.、)] ?)?/.exec(whole)?.[0] ?? '') + opening.charAt(0).toUpperCase() + opening.slice(1);
  }
  if (kept.at(-1) === all.at(-1)) return text;
  return text.replace(/[\s，；：～,;:–—-]+$/, '') + (/[。！？.!?]?\s*$/.exec(whole)?.[0] ?? '');
}
