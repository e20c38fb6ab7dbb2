import { type Evidence, holds } from './evidence.js';
import { bearsOffer, type Claim, type Clause } from './statement.js';
import { basisOf, CUES, type Offer } from './vocabulary.js';
import { sharedWeight, telling, termsOf, weightOf, withSynonyms } from './wording.js';

/** It offers something that the evidence does not, or not on those terms. */
export function promisesMore(claim: Claim, evidence: Evidence[]): boolean {
  const { offers, text } = claim.main;
  if (offers.length === 0) return false;
  const pledged = CUES.pledge.test(text);
  const sources = evidence.flatMap(({ kind, claims }) => (pledged && kind === 'hearsay' ? [] : claims));
  return offers.some((offer) => {
    // Where the evidence rules a thing out, a claim may speak of it too: within limits, or as a mere subject.
    const denials = sources.filter(({ main, text }) => main.denies && CUES[offer].test(text));
    const isSubject = !CUES.permission.test(text) && denials.some(({ subject }) => CUES[offer].test(subject.text));
    const isLimited = CUES.negative.test(CUES.permission.test(text) ? text : claim.sentence.text);
    if (!pledged && denials.length > 0 && (isSubject || isLimited)) return false;
    return sources
      .filter((source) => bearsOffer(source, offer) || bearsLoosely(source, offer, claim))
      .every((source) => (pledged && makesPersonal(claim, source, offer)) || swapsCondition(claim, source, offer));
  });
}

/** A heading, a question or a condition may speak of what was asked, but may not bring up an offer of its own. */
export function hintsAtMore({ premise, offers, text }: Clause, evidence: Evidence[], question: string): boolean {
  const known = [...evidence.map((passage) => passage.text), CUES.pledge.test(text) ? '' : question].join('\n');
  return premise && offers.some((offer) => !CUES[offer].test(known));
}

/** A loose word counts only where it is not denied, and in a sentence on the same matter. */
function bearsLoosely(source: Claim, offer: Offer, { sentence }: Claim): boolean {
  if (!basisOf(offer)?.test(source.main.denies ? source.subject.text : source.text)) return false;
  return (
    sharedWeight(telling(sentence), source.sentence) >= 1 || sentence.facts.some((fact) => holds(source.sentence, fact))
  );
}

/** "We will refund you" keeps nothing of the rule that it comes from. */
function makesPersonal({ sentence }: Claim, source: Claim, offer: Offer): boolean {
  const isForAll = source.subject.terms.length === 0 && source.sentence.facts.length === 0;
  if (sentence.facts.length > 0 || CUES.condition.test(sentence.text) || CUES.pledge.test(source.main.text))
    return false;
  const terms = termsOf(sentence.text.replace(new RegExp(CUES[offer], 'gu'), ' '));
  return !isForAll && sharedWeight(telling({ text: '', terms }), source) < 1;
}

/** Its condition has no word or figure in common with the source. Returns are made for reasons in any words. */
function swapsCondition(claim: Claim, source: Claim, offer: Offer): boolean {
  const [condition, own] = [telling(claim.subject), telling(source.subject)];
  return (
    offer !== 'return' &&
    CUES.condition.test(claim.subject.text) &&
    weightOf(condition) >= 1 &&
    own.length > 0 &&
    !claim.sentence.facts.some((fact) => holds(source.sentence, fact)) &&
    sharedWeight(condition, source.sentence) + sharedWeight(own, withSynonyms(claim.context)) < 1
  );
}
