import { type Evidence, holds } from './evidence.js';
import { bearsOffer, type Claim } from './statement.js';
import { CUES, type Offer } from './vocabulary.js';
import { sharedWeight, telling, termsOf, weightOf, withSynonyms } from './wording.js';

/** It offers something that the evidence does not, or not on those terms. */
export function promisesMore(claim: Claim, evidence: Evidence[]): boolean {
  const { offers, text } = claim.main;
  if (offers.length === 0) return false;
  const pledged = CUES.pledge.test(text);
  const sources = evidence.flatMap(({ kind, claims }) => (pledged && kind === 'hearsay' ? [] : claims));
  return offers.some((offer) => {
    // 红包造成的差价 speaks of a gift, as the evidence does in ruling it out, and offers none.
    const isRuledOut = ({ main, subject }: Claim): boolean => main.denies && CUES[offer].test(subject.text);
    if (!pledged && !CUES.permission.test(text) && sources.some(isRuledOut)) return false;
    return sources
      .filter((source) => bearsOffer(source, offer))
      .every((source) => (pledged && makesPersonal(claim, source, offer)) || swapsCondition(claim, source, offer));
  });
}

/** "We will refund you" keeps nothing of the rule that it comes from. */
function makesPersonal({ sentence }: Claim, source: Claim, offer: Offer): boolean {
  if (sentence.facts.length > 0 || CUES.condition.test(sentence.text) || CUES.pledge.test(source.main.text))
    return false;
  const terms = termsOf(sentence.text.replace(new RegExp(CUES[offer], 'gu'), ' '));
  return sharedWeight(telling({ text: '', terms }), source) < 1;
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
