import { CONFIDENCE, type KnowledgeHit, type SearchFocus, type SearchResult } from '../search-result.js';
import { discount } from './query.js';

const MOST_HITS = 5;
/** Above this, the customer has asked the entry's own question. */
const AS_WRITTEN = 0.98;
/** Entries that are each unlikely are still worth offering if one of the first three is probably right. */
const JOINTLY_LIKELY = 0.4;

/** Knowledge need not be labelled with its product to be plainly about another one. */
function inFocus(hit: KnowledgeHit, { isAboutOthers }: SearchFocus): KnowledgeHit {
  if (!isAboutOthers || hit.score < CONFIDENCE.suggest) return hit;
  const doubted = hit.quote
    ? isAboutOthers(`${hit.title} ${hit.quote.brief.split('\n', 1)[0]}`)
    : hit.score < AS_WRITTEN && isAboutOthers(hit.title);
  return doubted ? { ...hit, score: discount(hit.score, hit.quote ? 'certain' : 'possible') } : hit;
}

/** Puts entries and chunks in one order, and decides what to do with them. */
export function rank(entries: KnowledgeHit[], chunks: KnowledgeHit[], focus: SearchFocus): SearchResult {
  const byScore = (a: KnowledgeHit, b: KnowledgeHit): number => b.score - a.score;
  const faq = entries.map((hit) => inFocus(hit, focus)).sort(byScore);
  const best = faq[0]?.score ?? 0;
  // The shop's own answer goes before a quotation, however well that matches.
  const ceiling = best >= CONFIDENCE.answer ? best * 0.99 : 1;
  const quoted = chunks.map((hit) => inFocus({ ...hit, score: hit.score * ceiling }, focus));
  const hits = [...faq, ...quoted].sort(byScore).slice(0, MOST_HITS);
  const score = hits[0]?.score ?? 0;
  const jointly = faq.slice(0, 3).reduce((sum, hit) => sum + hit.score, 0);
  if (score >= CONFIDENCE.answer) return { decision: 'answer', hits };
  return { decision: score >= CONFIDENCE.suggest || jointly >= JOINTLY_LIKELY ? 'suggest' : 'none', hits };
}
