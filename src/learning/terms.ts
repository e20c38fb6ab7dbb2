const HAN_RUN = /^\p{Script=Han}/u;
const RUNS = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;

/**
 * Character n-grams of normalised text. They need no dictionary and survive typing mistakes.
 * Chinese gives runs of up to `longestRun` characters; other scripts give words, pairs of words and pieces of words.
 */
export function textTerms(normalized: string, longestRun = 3): string[] {
  const terms: string[] = [];
  let previous = '^';
  for (const run of normalized.match(RUNS) ?? []) {
    const characters = [...run];
    if (HAN_RUN.test(run)) {
      addGrams(terms, characters, 1, longestRun);
      terms.push(`${previous} ${characters[0]}`);
      previous = characters.at(-1) as string;
    } else {
      addGrams(terms, ['<', ...characters, '>'], 3, 4);
      terms.push(`=${run}`, `${previous} ${run}`);
      previous = run;
    }
  }
  return terms;
}

/** Whether a term is a run of characters, which `spell` shows, and not a word or a pair of words. */
export function isGram(term: string): boolean {
  return !/^=| /.test(term);
}

/** A string that includes every gram of the text. */
export function spell(normalized: string): string {
  return (normalized.match(RUNS) ?? []).map((run) => `<${run}>`).join('');
}

function addGrams(terms: string[], characters: string[], shortest: number, longest: number): void {
  for (let start = 0; start < characters.length; start++) {
    let gram = '';
    for (let length = 1; length <= longest && start + length <= characters.length; length++) {
      gram += characters[start + length - 1];
      if (length >= shortest) terms.push(gram);
    }
  }
}
