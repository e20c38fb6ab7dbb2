import { holds } from './evidence.js';
import { type Fact, isMoney, isPeriod } from './facts.js';
import { bearsOffer, type Claim } from './statement.js';
import { CUES } from './vocabulary.js';
import { mentions, sharedWeight, startOf, telling, type Wording, weightOf, withSynonyms } from './wording.js';

/*
 * A lie can be made of nothing but the evidence's words, by joining what it says of one subject to another. These rules
 * object only where a claim of the evidence fits better and says otherwise, so a free paraphrase passes.
 */

/** The share of a claim's words that one claim of the evidence must hold for it to count as restated. */
const RESTATED = 0.6;

const lackedBy = (other: Wording, wording: Wording): string[] =>
  telling(wording).filter((term) => !mentions(other, term));
const isGrant = ({ main }: Claim): boolean => main.offers.length > 0 || CUES.permission.test(main.text);
/** It has no subject of its own, as an imperative has none. */
const isBare = ({ main }: Claim): boolean => main.subject.terms.length === 0;
const predicateOf = ({ main, subject }: Claim): string[] => lackedBy(subject, main);

/** The sources that have the most words in common with a claim, and the weight of those words. */
function closest(claim: Claim, sources: Claim[]): { fit: number; found: Claim[] } {
  const terms = telling(claim);
  const fits = sources.map((source) => sharedWeight(terms, source));
  const fit = Math.max(0, ...fits);
  return { fit, found: sources.filter((_, at) => fit > 0 && fits[at] === fit) };
}

/** The figure is in the evidence, which gives another for what this claim speaks of. */
export function misplaces(claim: Claim, fact: Fact, sources: Claim[]): boolean {
  const holders = sources.filter((source) => holds(source, fact));
  const belongsTo = (rival: Claim, holder: Claim): boolean => {
    // Like statements may differ in their unit: "cards take 5 days, PayPal takes an hour".
    const isAlike = isPeriod(fact) && (rival.sentence === holder.sentence || sharedWeight(telling(rival), holder) >= 1);
    const others = rival.facts.filter((other) => other.kind === fact.kind || (isAlike && isPeriod(other)));
    if (others.length === 0 || holders.includes(rival) || others.some((other) => holds(claim, other))) return false;
    const isSameKind = others.some(({ kind }) => kind === fact.kind);
    return namesInPlaceOf(claim, rival, holder) ?? (isSameKind && hasWordsOnlyOf(claim, rival, holder));
  };
  if (crossesFigures(claim, fact, sources)) return true;
  return holders.length > 0 && holders.every((holder) => sources.some((rival) => belongsTo(rival, holder)));
}

/** It takes a figure from one row and another from the next: the threshold of one tier and the discount of another. */
function crossesFigures(claim: Claim, fact: Fact, sources: Claim[]): boolean {
  const pairsOtherwise = (own: Fact, other: Fact): boolean => {
    const holders = sources.filter((source) =>
      source.facts.some(({ kind, value }) => kind === own.kind && value === own.value),
    );
    const hasRival = ({ facts }: Claim): boolean => {
      const alike = facts.filter(({ kind }) => kind === other.kind);
      return alike.length > 0 && !alike.some((one) => holds(claim, one));
    };
    return holders.some(hasRival) && !holders.some((holder) => holds(holder, other));
  };
  return claim.facts.some(
    (other) => other.kind !== fact.kind && !other.loose && pairsOtherwise(other, fact) && pairsOtherwise(fact, other),
  );
}

/** Whether it names the rival's subject and not the holder's. Undefined if their subjects do not settle it. */
function namesInPlaceOf(claim: Claim, rival: Claim, holder: Claim): boolean | undefined {
  const headOf = ({ subject }: Claim, ...others: Wording[]): string | undefined =>
    telling(subject)
      .map(startOf)
      .find((term) => !others.some((other) => mentions(other, term)));
  const holderHead = headOf(holder, rival);
  const rivalHead = headOf(rival, holder, holder.topic);
  if (!holderHead || !rivalHead || !mentions(claim.subject, rivalHead)) return undefined;
  return !mentions(withSynonyms(claim.context), holderHead);
}

function hasWordsOnlyOf(claim: Claim, rival: Claim, holder: Claim): boolean {
  const own = lackedBy(rival, holder);
  return (
    // Within one sentence, words that both share are written once.
    rival.sentence !== holder.sentence &&
    own.length > 0 &&
    sharedWeight(lackedBy(holder, rival), claim) >= 1 &&
    !claim.main.offers.some((offer) => bearsOffer(holder, offer) && !bearsOffer(rival, offer)) &&
    sharedWeight(own, withSynonyms(claim.context)) === 0
  );
}

/** It has the shop pay for what the evidence has the customer pay for, or the reverse. */
export function swapsPayer(claim: Claim, sources: Claim[]): boolean {
  const isFree = (source: Claim): boolean => bearsOffer(source, 'free');
  const isPaid = ({ main }: Claim): boolean => !main.denies && CUES.customer_pays.test(main.text);
  const isPriced = (source: Claim): boolean => !isFree(source) && (isPaid(source) || source.main.facts.some(isMoney));
  if (isFree(claim) === isPaid(claim)) return false;
  const [agreeing, opposed] = isFree(claim) ? [isFree, isPriced] : [isPriced, isFree];
  const holders = sources.filter(agreeing);
  if (holders.some((holder) => claim.facts.some((fact) => holds(holder, fact)))) return false;
  const rivals = sources.filter(opposed);
  const agreement = Math.max(0, ...holders.map(({ context }) => sharedWeight(telling(claim), context)));
  if (closest(claim, rivals).fit >= agreement + 1) return true;
  return holders.length > 0 && holders.every((holder) => rivals.some((rival) => namesInPlaceOf(claim, rival, holder)));
}

/** It affirms what the evidence denies, or denies what it affirms. */
export function contradicts(claim: Claim, sources: Claim[]): boolean {
  // "Not unless it is cancelled" does not speak against a claim that names the exception.
  const isExcepted = ({ main, sentence }: Claim): boolean =>
    CUES.exception.test(sentence.text) && sharedWeight(lackedBy(main, sentence), claim) >= 2;
  const denials = sources.filter((source) => source.main.denies && !isExcepted(source));
  const affirmations = sources.filter(({ main }) => !main.denies);
  if (claim.main.denies) return addsDenial(claim, affirmations, denials);
  const wording = isGrant(claim) ? claim : claim.sentence;
  return !CUES.negative.test(wording.text) && dropsDenial(claim, affirmations, denials);
}

/** "Not after 30 days" follows from "within 30 days", so it is no flip of it. */
const isConverseOf = (claim: Claim, source: Claim): boolean =>
  CUES.converse.test(claim.text) && !CUES.converse.test(source.text);

/** Much that is true is denied in the evidence's words, so it takes a claim that has nothing else in it. */
function addsDenial(claim: Claim, affirmations: Claim[], denials: Claim[]): boolean {
  const { fit, found } = closest(claim, affirmations);
  const negates = (source: Claim): boolean =>
    lackedBy(source, claim).every((term) => mentions(source.topic, term) && mentions(claim.subject, term)) &&
    !isConverseOf(claim, source) &&
    !CUES.negative.test(source.main.text) &&
    predicateOf(source)
      .slice(0, 1)
      .every((verb) => mentions(claim, verb));
  return (
    fit >= 1.5 &&
    !CUES.negative.test(claim.text.replace(CUES.denial, '')) &&
    denials.every((denial) => lackedBy(denial, claim.main).length > 0) &&
    found.every(negates)
  );
}

function dropsDenial(claim: Claim, affirmations: Claim[], all: Claim[]): boolean {
  // What a "do not" forbids may be the subject of a warning: "tumble drying can shrink it".
  const isWarnedOf = (denial: Claim): boolean =>
    isBare(denial) &&
    !CUES.exception.test(denial.main.text) &&
    predicateOf(claim).length > 0 &&
    predicateOf(denial).every((term) => mentions(claim.main.subject, term));
  const denials = all.filter((denial) => !isWarnedOf(denial));
  const [denied, affirmed] = [closest(claim, denials), closest(claim, affirmations)];
  const restates = (source: Wording): boolean =>
    isGrant(claim) || sharedWeight(telling(claim), source) >= weightOf(telling(claim)) * RESTATED;
  const saysNoMore = denied.fit === weightOf(telling(claim)) && affirmed.fit === 0 && claim.facts.length === 0;
  const flips = (denial: Claim): boolean => {
    const predicate = predicateOf(denial);
    return (
      restates(denial) &&
      !isConverseOf(claim, denial) &&
      // The verb alone is not enough: "you are covered" is no flip of "cables are not covered".
      (denied.fit >= Math.min(1.5, weightOf(telling(denial))) || saysNoMore) &&
      (predicate.length > 0 ? sharedWeight(predicate, claim) >= Math.min(1, weightOf(predicate)) : isGrant(claim))
    );
  };
  const misapplies = (source: Claim): boolean =>
    (restates(source.main) || claim.facts.some((fact) => holds(source, fact))) &&
    (dropsNotYet(claim, source) || denials.some((denial) => servesExcluded(claim, source, denial, affirmations)));
  if (denied.fit > affirmed.fit && denied.found.some(flips)) return true;
  if (denials.some((denial) => doesForbidden(claim, denial, affirmations))) return true;
  return affirmed.fit > 0 && affirmed.found.every(misapplies);
}

/** Among other things it says all that a "do not" forbids, and that the evidence says nowhere else. */
function doesForbidden(claim: Claim, denial: Claim, affirmations: Claim[]): boolean {
  const forbidden = predicateOf(denial);
  const saysAll = (wording: Wording): boolean => forbidden.every((term) => mentions(wording, term));
  return (
    isBare(denial) &&
    weightOf(forbidden) >= 1.5 &&
    saysAll(claim.main) &&
    !isConverseOf(claim, denial) &&
    !affirmations.some(saysAll)
  );
}

/** The source is for orders that have not shipped, and the claim for those that have. */
function dropsNotYet(claim: Claim, source: Claim): boolean {
  const state = CUES.not_yet.exec(source.subject.text)?.[0];
  return state !== undefined && claim.subject.text.includes(state) && !CUES.earlier.test(claim.subject.text);
}

/** It gives what `source` gives to something that `denial` rules out: in so many words, or in place of its subject. */
function servesExcluded(claim: Claim, source: Claim, denial: Claim, affirmations: Claim[]): boolean {
  const granting = affirmations.filter((other) => other.sentence !== denial.sentence && isGrant(other));
  const isExcluded = (term: string): boolean => ![source, ...granting].some((other) => mentions(other, term));
  const predicate = predicateOf(denial);
  const named = sharedWeight(telling(denial.subject).filter(isExcluded), claim) >= 1;
  if (named && predicate.length > 0 && predicate.every((term) => mentions(claim.main, term))) return true;
  const isSubject = named || sharedWeight(predicate.filter(isExcluded), claim.subject) >= 1;
  if (isSubject && denial.sentence === source.sentence && CUES.exception.test(denial.main.text)) return true;
  const subject = telling(source.subject);
  return (
    isSubject &&
    subject.length > 0 &&
    sharedWeight(subject, withSynonyms(claim.sentence)) < weightOf(subject) * RESTATED
  );
}
