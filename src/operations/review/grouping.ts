import { textTerms } from '../../learning/terms.js';
import { loadCues } from '../../text/cues.js';
import { normalize } from '../../text/normalize.js';

const FILLER = new RegExp(loadCues('operations', ['filler']).filler.source, 'gu');
/** The cosine of two wordings' terms, weighted by rarity, from which they count as one question. */
const ALIKE = 0.4;

/** A question without its punctuation, long numbers and the words that any question may have. */
export function gistOf(question: string): string {
  const bare = normalize(question).replace(/\[\*{3}\d*\]|[a-z]*\d{4,}/g, ' ');
  return bare
    .replace(FILLER, ' ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, '')
    .trim();
}

/** Each text, commonest first, joins the group of the most alike first text, or starts one. So no group drifts. */
export function groupAlike<Item>(items: Item[], textOf: (item: Item) => string): Item[][] {
  const termSets = items.map(
    (item) => new Set(textTerms(gistOf(textOf(item)), 2).filter((term) => !term.startsWith('^'))),
  );
  const uses = new Map<string, number>();
  for (const terms of termSets) for (const term of terms) uses.set(term, (uses.get(term) ?? 0) + 1);
  // The constant keeps a short list, in which a shared term is by definition common, from discounting it.
  const weightOf = (term: string): number => Math.log((items.length + 100) / (uses.get(term) ?? 1)) ** 2;

  const groups: { members: Item[]; length: number }[] = [];
  const leadersWith = new Map<string, number[]>();
  for (const [position, terms] of termSets.entries()) {
    const shared = new Map<number, number>();
    let squares = 0;
    for (const term of terms) {
      const weight = weightOf(term);
      squares += weight;
      for (const group of leadersWith.get(term) ?? []) shared.set(group, (shared.get(group) ?? 0) + weight);
    }
    const length = Math.sqrt(squares);
    let [nearest, likeness] = [groups.length, ALIKE];
    for (const [group, sum] of shared) {
      const cosine = sum / (length * (groups[group]?.length ?? 1));
      if (cosine >= likeness) [nearest, likeness] = [group, cosine];
    }
    if (nearest === groups.length) {
      groups.push({ members: [], length });
      for (const term of terms) if (!leadersWith.get(term)?.push(nearest)) leadersWith.set(term, [nearest]);
    }
    groups[nearest]?.members.push(items[position] as Item);
  }
  return groups.map(({ members }) => members);
}
