import { simplify } from './normalize.js';

const FULL_WIDTH_OFFSET = 0xfee0;
const FOLDED = /([\uff01-\uff5e])|([\u4e00-\u9fff]+)|[A-Z]+|[^\S\n ]|’/g;

/** Like `normalize`, but every character keeps its position, so a match can be cut out of the original. */
export function fold(text: string): string {
  return text.replace(FOLDED, (found, wide, run) => {
    if (wide) return String.fromCharCode(found.charCodeAt(0) - FULL_WIDTH_OFFSET).toLowerCase();
    if (!run) return found === '’' ? "'" : found.trim().toLowerCase() || ' ';
    const simplified = simplify(run);
    return simplified.length === run.length ? simplified : run;
  });
}

/** For a long pattern that seldom matches: `matchAll` copies it first, which takes longer than the search. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  return text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)];
}

/** A stretch of text, and what to put in its place. */
export interface Patch {
  start: number;
  end: number;
  text: string;
}

/** Where patches overlap, the earlier one swallows the later. */
export function applyPatches(text: string, patches: Patch[]): string {
  let result = '';
  let position = 0;
  for (const patch of patches.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (patch.start >= position) result += text.slice(position, patch.start) + patch.text;
    position = Math.max(position, patch.end);
  }
  return result + text.slice(position);
}
