import { sentencesOf } from '../../text/sentences.js';
import { bearsOut, type Fact } from './facts.js';
import {
  type Clause,
  familiarWeight,
  predicatesOf,
  readStatement,
  type Statement,
  sharedWeight,
  type Wording,
  weightOf,
  withSynonyms,
} from './statement.js';
import { CUES, OFFERS, STATES } from './vocabulary.js';

export interface Passage {
  /** Only a `record` shows that something happened. `hearsay` is what a customer said, and binds the shop to nothing. */
  kind: 'document' | 'record' | 'hearsay';
  title?: string;
  text: string;
}

export type Verdict =
  /** `used` are positions in the evidence; with none, the sentence asserts nothing. `close` is nearly a quotation. */
  { passed: true; used: number[]; close: boolean } | { passed: false; rule: string; found: string };

interface Evidence extends Wording {
  kind: Passage['kind'];
  statements: Statement[];
  facts: Fact[];
}

type Objection = [rule: string, found: string] | undefined;

/** The least share of a sentence's words, and of each clause's, that the evidence must hold. */
const SENTENCE_SUPPORT = 0.55;
const CLAUSE_SUPPORT = 0.3;
const CLOSE_SUPPORT = 0.85;
/** A clause this close to one of the evidence restates it, and may not flip it. */
const RESTATEMENT = 0.8;
const MARKUP = /```|[{[]\s*"|<\/?[a-z!|]|!\[|\]\(/i;
const PHRASE_END = /(?<=[，；：～]|[,;:](?!\S))/;
const ENDING = /[。！？.!?]?\s*$/;
const NAMED_SOURCE = /《([^》]+)》|[[【]([^\]】]+)[\]】]/g;

/** Checks a model's sentences against the evidence that it was given. */
export class FactGuard {
  readonly #passages: Evidence[];
  readonly #statements: Statement[];
  readonly #whole: Wording;
  readonly #topic: Wording;
  readonly #onlyAsked: string[];

  /** `question` is no evidence. Its words that the evidence lacks are what a model is tempted to agree to. */
  constructor(passages: Passage[], question = '') {
    this.#passages = passages.map(({ kind, title = '', text }) => {
      const statements = sentencesOf(`${title}\n${text}`.replace(/[;；]/g, '\n')).map(readStatement);
      return { kind, statements, ...merge(statements), facts: statements.flatMap(({ facts }) => facts) };
    });
    this.#statements = this.#passages.flatMap(({ statements }) => statements);
    this.#whole = withSynonyms(merge(this.#passages));
    const asked = readStatement(question);
    this.#topic = merge([...this.#passages, asked]);
    this.#onlyAsked = asked.terms.filter((term) => sharedWeight([term], this.#whole) === 0);
  }

  /** `cited` are the positions that the sentence names as its sources. */
  check(sentence: string, cited: number[] = []): Verdict {
    const statement = readStatement(sentence);
    const objection =
      this.#checkForm(sentence, statement, cited) ??
      this.#checkFacts(statement) ??
      this.#checkStates(statement) ??
      this.#checkOffers(statement) ??
      this.#checkSupport(statement) ??
      this.#checkRestatements(statement);
    if (objection) return { passed: false, rule: objection[0], found: objection[1] };
    return {
      passed: true,
      used: this.#attribute(statement, cited),
      close: this.#supportOf(statement) >= CLOSE_SUPPORT,
    };
  }

  /** A sentence without the parts that tell the customer nothing: unsupported good manners, and closing asides. */
  withoutAsides(sentence: string): string {
    const parts = sentence.split(PHRASE_END);
    const kept = parts.filter((part) => !this.#isCourtesy(readStatement(part)));
    // An aside at the start may be the subject of what follows, so they go from the end only.
    while (kept.length > 0 && this.#isAside(readStatement(kept.at(-1) as string))) kept.pop();
    const rest = kept.join('');
    return !rest || kept.at(-1) === parts.at(-1) ? rest : rest.slice(0, -1) + (ENDING.exec(sentence)?.[0] ?? '');
  }

  #isCourtesy(phrase: Statement): boolean {
    // "Anything else today?" dates nothing.
    const isBare = phrase.facts.every(({ kind }) => kind === 'day' && phrase.text.endsWith('?'));
    const denies = CUES.negation.test(phrase.text.replace(new RegExp(CUES.courtesy, 'gu'), ''));
    const support = this.#supportOf({ ...phrase, facts: [] });
    return isBare && !denies && CUES.courtesy.test(phrase.text) && support < SENTENCE_SUPPORT;
  }

  /** It has no figure, no word of the question or the evidence, and nothing that narrows what came before. */
  #isAside({ text, terms, facts, clauses }: Statement): boolean {
    if (facts.length > 0 || terms.some((term) => sharedWeight([term], this.#topic) >= 1)) return false;
    return !CUES.proviso.test(text) && !clauses.some(({ negated }) => negated);
  }

  #checkForm(sentence: string, { text }: Statement, cited: number[]): Objection {
    const markup = MARKUP.exec(sentence.normalize('NFKC'));
    if (markup) return ['markup', markup[0]];
    const missing = cited.find((position) => !this.#passages[position]);
    if (missing !== undefined) return ['citation', `[${missing + 1}]`];
    const named = [...text.matchAll(NAMED_SOURCE)].find(
      ([, book, tag]) => !this.#whole.text.includes(book ?? tag ?? ''),
    );
    return named && ['citation', named[0]];
  }

  #checkFacts({ clauses }: Statement): Objection {
    for (const clause of clauses) {
      for (const fact of clause.facts) {
        const holding = this.#statements.filter((statement) => holds(statement, fact));
        const found = `${fact.number ?? fact.value} in "${clause.text}"`;
        if (holding.length === 0) return ['fact', found];
        // The figure is there, but the evidence gives another for what this clause speaks of.
        const rivals = this.#statements.filter(({ facts }) => facts.some(({ kind }) => kind === fact.kind));
        const closest = (statements: Statement[]): number =>
          Math.max(...statements.map((statement) => sharedWeight(clause.terms, statement)));
        const alone = clause.facts.filter(({ kind }) => kind === fact.kind).length === 1;
        if (fact.number && alone && closest(rivals) >= Math.max(2, closest(holding) + 1))
          return ['misplaced_fact', found];
      }
    }
    return undefined;
  }

  #checkStates({ text, clauses, facts }: Statement): Objection {
    const deed = CUES.deed.exec(text);
    if (deed) return ['action', deed[0]];
    for (const clause of clauses) {
      for (const state of STATES) {
        if (!asserts(clause, state)) continue;
        const own = clause.facts.filter(isCode);
        const subject = readStatement(text.replace(CUES[state], ' ')).terms;
        const records = this.#recordsOf(own.length > 0 ? own : facts.filter(isCode).slice(0, 1), subject);
        const bearsItOut = (record: Evidence): boolean => clausesOf([record]).some((said) => asserts(said, state));
        const borneOut = facts.some(isCode)
          ? records.some(bearsItOut)
          : records.length > 0 && records.every(bearsItOut);
        if (!borneOut) return ['action', clause.text];
      }
    }
    return undefined;
  }

  /** A record of one order says nothing of another, so these are the records that a sentence can be about. */
  #recordsOf(codes: Fact[], subject: string[]): Evidence[] {
    const records = this.#passages.filter(
      (passage) =>
        passage.kind === 'record' &&
        codes.every((code) => holds(passage, code)) &&
        clausesOf([passage]).some((clause) => STATES.some((state) => asserts(clause, state))),
    );
    if (codes.length > 0) return records;
    const best = Math.max(...records.map((record) => sharedWeight(subject, record)));
    return records.filter((record) => sharedWeight(subject, record) === best);
  }

  #checkOffers({ clauses }: Statement): Objection {
    const binding = this.#passages.filter(({ kind }) => kind !== 'hearsay');
    const conditional = clauses.some((clause) => clause.conditional);
    for (const clause of clauses.flatMap(predicatesOf)) {
      for (const offer of OFFERS) {
        // "No need to send it back" is an offer in the form of a denial.
        const offers = ({ text, negated }: Clause): boolean =>
          CUES[offer].test(text) && (!negated || CUES.negation.test(CUES[offer].exec(text)?.[0] ?? ''));
        if (!offers(clause)) continue;
        const pledged = CUES.pledge.test(clause.text);
        const offered = clausesOf(pledged ? binding : this.#passages)
          .flatMap(predicatesOf)
          .filter(offers);
        const asPersonal = !pledged || conditional || offered.some(({ text }) => CUES.pledge.test(text));
        if (offered.length === 0 || !asPersonal) return ['promise', clause.text];
      }
    }
    return undefined;
  }

  #checkSupport(statement: Statement): Objection {
    const { text, terms, clauses } = statement;
    // In Chinese, a Latin word is a name or an account, and no paraphrase.
    const isNew = (term: string): boolean => sharedWeight([term], this.#whole) === 0 && !this.#onlyAsked.includes(term);
    const name = /\p{Script=Han}/u.test(text) && terms.find((term) => /^[a-z]{3}/.test(term) && isNew(term));
    if (name) return ['unsupported', name];
    if (this.#supportOf(statement) < SENTENCE_SUPPORT) return ['unsupported', text];
    const weak = clauses.find((clause) => weightOf(clause.terms) >= 2 && this.#supportOf(clause) < CLAUSE_SUPPORT);
    return weak && ['unsupported', weak.text];
  }

  /** From 0 to 1, once the facts are borne out. A link or a code is as sure as two words. */
  #supportOf({ terms, facts }: Clause | Statement): number {
    const exact = facts.reduce((sum, { number }) => sum + (number ? 1 : 2), 0);
    const echoed = weightOf(terms.filter((term) => this.#onlyAsked.includes(term)));
    const asserted = weightOf(terms) + echoed + exact;
    return asserted === 0 ? 1 : (familiarWeight(terms, this.#whole) + exact) / asserted;
  }

  #checkRestatements({ clauses }: Statement): Objection {
    const sources = clausesOf(this.#passages).flatMap(predicatesOf);
    const flipped = clauses.flatMap(predicatesOf).find(({ text, terms, negated, conditional }) => {
      const isPremise = conditional && text.endsWith(',');
      const shares = sources.map((source) => sharedWeight(terms, source) / weightOf(terms));
      const best = Math.max(...shares);
      if (isPremise || weightOf(terms) < 2 || best < RESTATEMENT) return false;
      return sources.every((source, index) => shares[index] !== best || source.negated !== negated);
    });
    return flipped && ['contradiction', flipped.text];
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

const isCode = ({ kind }: Fact): boolean => kind === 'code';

function asserts({ text }: Clause, state: (typeof STATES)[number]): boolean {
  return [...text.matchAll(new RegExp(CUES[state], 'gu'))].some(
    ({ index, 0: said }) =>
      !CUES.supposed_before.test(text.slice(0, index)) && !CUES.supposed_after.test(text.slice(index + said.length)),
  );
}

function holds({ facts }: { facts: Fact[] }, claimed: Fact): boolean {
  return facts.some((fact) => bearsOut(fact, claimed));
}

function clausesOf(passages: Evidence[]): Clause[] {
  return passages.flatMap(({ statements }) => statements.flatMap(({ clauses }) => clauses));
}

function merge(parts: Wording[]): Wording {
  return { text: parts.map(({ text }) => text).join('\n'), terms: parts.flatMap(({ terms }) => terms) };
}
