import { normalize } from '../../text/normalize.js';
import { FACT_MARK, type Fact, readFacts } from './facts.js';
import { CUES, OFFERS, type Offer } from './vocabulary.js';
import { merge, termsOf, type Wording } from './wording.js';

export interface Clause extends Wording {
  /** As it was written. The clauses of a sentence, joined, are the sentence. */
  written: string;
  facts: Fact[];
  /** What comes before its first figure, auxiliary verb or negation: what it is about. */
  subject: Wording;
  /** It says when or of what the rest holds, or restates the question, and asserts nothing by itself. */
  premise: boolean;
  denies: boolean;
  offers: Offer[];
}

/** A main clause with its premises: one thing said of one subject. */
export interface Claim extends Wording {
  main: Clause;
  facts: Fact[];
  subject: Wording;
  /** With the clauses before it, back to the last that has a figure. They may name its subject too. */
  context: Wording;
  /** The title of its passage, which is what all of it is about. */
  topic: Wording;
  /** The whole sentence that it is in. */
  sentence: Wording & { facts: Fact[] };
}

/** One sentence, of a model or of the evidence, taken apart. */
export interface Statement extends Wording {
  clauses: Clause[];
  claims: Claim[];
  facts: Fact[];
}

const NOTHING = merge([]);
/** A comma within a number, a date or a list ends no clause. */
const CLAUSE_END = new RegExp(
  String.raw`(?<=[，；：～]|[;:](?!\S)|,(?!\d{3}\b| \d{4}\b|${CUES.rest_of_list.source}))|(?=${CUES.new_clause.source})`,
  'u',
);
/** A list's bullet is no figure. Invisible characters, emphasis marks and spaces within Chinese could split a number or a cue. */
const PADDING = /^\s*(?:[①-⑳]|\d\uFE0F?\u20E3)|[\p{Cf}`]|\*\*|__|(?<=\p{Script=Han}) +(?=\p{Script=Han})/gu;
const PREDICATE = new RegExp([FACT_MARK, CUES.denial.source, CUES.permission.source, CUES.verb.source].join('|'), 'gu');

/** `ruledOut` is for an item under a heading such as "Not covered", which need not repeat the denial. */
export function readStatement(sentence: string, ruledOut = false): Statement {
  return statementOf(sentence.split(CLAUSE_END).map((written) => readClause(written, ruledOut)));
}

export function statementOf(clauses: Clause[]): Statement {
  const sentence = {
    ...merge(clauses),
    text: clauses.map(({ text }) => text).join(' '),
    facts: clauses.flatMap(({ facts }) => facts),
  };
  return { ...sentence, clauses, claims: claimsOf(clauses, sentence) };
}

function readClause(written: string, ruledOut: boolean): Clause {
  const text = normalize(written.replace(PADDING, ''));
  const { facts, rest } = readFacts(text);
  // A figure that opens a clause is part of its subject: "the $3 fee".
  const predicate = [...rest.matchAll(PREDICATE)].find(
    ({ 0: mark, index }) => mark !== FACT_MARK || termsOf(rest.slice(0, index)).length > 0,
  );
  const head = rest.slice(0, predicate?.index);
  const subject = { text: head, terms: termsOf(head) };
  const days = facts.flatMap(({ kind, value }) => (kind === 'day' && value.endsWith('day') ? value : []));
  const denies =
    CUES.denial.test(text) ||
    (ruledOut && !CUES.permission.test(text) && !CUES.verb.test(text) && !CUES.pledge.test(text));
  return {
    written,
    text,
    facts,
    subject,
    terms: [...new Set([...subject.terms, ...termsOf(rest.slice(head.length)), ...days])],
    premise: CUES.premise.test(text),
    denies,
    offers: OFFERS.filter((offer) => makes(text, denies, offer)),
  };
}

/** A claim with no subject of its own keeps that of the one before. */
function claimsOf(clauses: Clause[], sentence: Claim['sentence']): Claim[] {
  let subject = NOTHING;
  return groupsOf(clauses).flatMap((parts) => {
    // "If it breaks we mend it" has no comma to part the two.
    const main =
      parts.find(({ premise, text }) => !premise && text) ??
      parts.findLast(({ text, offers }) => text && !(offers.length > 0 ? /\?$/ : /[:?]$/).test(text));
    if (!main) return [];
    const own = merge(parts.map((part) => (part === main ? part.subject : part)));
    const inherits = own.terms.length === 0 && !CUES.other_case.test(main.text);
    const wording = merge(inherits ? [subject, ...parts] : parts);
    if (!inherits) subject = own;
    const before = clauses.slice(0, clauses.indexOf(main));
    return {
      ...wording,
      context: merge([...before.slice(before.findLastIndex(({ facts }) => facts.length > 0) + 1), wording]),
      main,
      topic: NOTHING,
      subject,
      sentence,
      facts: parts.flatMap(({ facts }) => facts),
    };
  });
}

/** A premise goes with the main clause after it, unless it ends the sentence or runs on from the one before. */
function groupsOf(clauses: Clause[]): Clause[][] {
  const groups: Clause[][] = [];
  for (const [at, clause] of clauses.entries()) {
    const last = groups.at(-1);
    const trails = clause.premise && (runsOn(clauses[at - 1]) || clauses.slice(at).every(({ premise }) => premise));
    if (last && (trails || last.every(({ premise }) => premise))) last.push(clause);
    else groups.push([clause]);
  }
  return groups;
}

/** No punctuation parts it from the next clause. */
export const runsOn = (clause: Clause | undefined): boolean => /[\p{L}\d]$/u.test(clause?.text ?? '');

/** "No need to send it back" is an offer in the form of a denial. */
function makes(text: string, denies: boolean, offer: Offer): boolean {
  const said = CUES[offer].exec(text)?.[0];
  return said !== undefined && (!denies || CUES.denial.test(said));
}

/** A claim may name its offer in a label or a subject, as in "Free shipping: over $49", or make it by an exception. */
export function bearsOffer({ main, text, sentence }: Claim, offer: Offer): boolean {
  return (
    main.offers.includes(offer) || ((!main.denies || CUES.exception.test(sentence.text)) && CUES[offer].test(text))
  );
}
