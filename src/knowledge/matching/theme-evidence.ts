import { coverage, heaviestGap, type Mentions, mentionsOf, totalWeight } from './coverage.js';
import type { Placed, Themed, Themes } from './themes.js';
import type { Topic } from './topic.js';
import type { Word } from './vocabulary.js';
import type { Wording } from './wording.js';

export interface ThemeEvidence {
  /** The likeness of themes; the lead of another theme; whether the strongest are akin; the likeness again, as far as either's particulars speak against it. */
  features: number[];
  /** However alike the themes, the query may ask something else. */
  nearMiss: boolean;
}

/** The weights from which a particular of the query's, and one of the entry's, each name a thing. */
const NAMING = { query: 0.35, entry: 0.65 };
/** The weight of a word that is in no theme and nowhere in the shop's FAQ. */
const UNHEARD_OF = 0.95;
/** An entry with this many wordings shows for itself how far it reaches. */
const WELL_WORDED = 3;
/** The strength from which a theme fits. */
const FAMILIAR = 0.55;
const NO_MENTIONS = mentionsOf([]);

function usualWords({ usual }: Themes, theme: number): Mentions {
  return usual[theme] ?? NO_MENTIONS;
}

/** How much more the query is about another theme than about any of these wordings'. */
function themeGap({ profile: { indices, values } }: Themed, wordings: Placed[]): number {
  const own = wordings.map(({ theme }) => theme);
  const shared = indices.findIndex((theme) => own.includes(theme));
  return (values[0] ?? 0) - (values[shared] ?? 0);
}

/** The weight of the heaviest particular that the query lacks, in the wording where that is least. */
function unaskedParticular(themes: Themes, wordings: Placed[], query: Wording): number {
  let least = 1;
  for (const { particulars, theme } of wordings) {
    if (least > 0) least = Math.min(least, heaviestGap(particulars, query.mentions, usualWords(themes, theme)));
  }
  return least;
}

function isMostlyStrange(particulars: Word[], said: Mentions[]): boolean {
  const strange = 1 - coverage(particulars, ...said);
  return strange >= 0.6 && strange * totalWeight(particulars) >= UNHEARD_OF;
}

/** Whether a quotation has a particular of the query's that the topic lacks, as a suitcase's own warranty has. */
export function isOutdone({ asked, answered }: Topic, { particulars }: Placed, quoted: Mentions): boolean {
  return particulars.some(
    (word) => word.weight >= NAMING.entry && quoted.keys.has(word.key) && coverage([word], asked, answered) < 0.5,
  );
}

/** `likeness` is the product of the query's profile and the topic's. */
export function themeEvidence(themes: Themes, topic: Topic, query: Themed, likeness: number): ThemeEvidence {
  const { wordings, asked, answered } = topic;
  const usual = [...new Set(wordings.map(({ theme }) => theme))].map((theme) => usualWords(themes, theme));
  const said = [asked, answered, ...usual];
  const unanswered = heaviestGap(query.particulars, ...said);
  const unasked = unaskedParticular(themes, wordings, query);
  // "How do I wash the tent" beside "how do I wash the jacket".
  const otherThing = unanswered >= NAMING.query && unasked >= NAMING.entry;
  // "Is there parking at your store" beside "do you have a store".
  const narrower = wordings.length < WELL_WORDED && isMostlyStrange(query.particulars, said);
  const akin = wordings.some(({ theme }) => themes.kin[query.theme]?.includes(theme));
  return {
    features: [
      likeness,
      themeGap(query, wordings),
      akin ? Math.min(1, query.strength) : 0,
      likeness * unanswered,
      likeness * unasked,
      likeness * unanswered * unasked,
    ],
    // Off the themes every word is a particular, and any synonym would look like another thing.
    nearMiss: query.strength >= FAMILIAR && (otherThing || narrower),
  };
}
