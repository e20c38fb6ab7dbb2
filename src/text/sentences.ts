/** A full stop ends a sentence only before a space or a citation: it is also in prices, links and "1. " lists. */
const END = /[。！？]+[”’）」]*|[!?]+(?=[^\w=&]|$)|(?<!(?:^|\n)\s*\d{1,2})\.(?=\s|\[)|\n/g;

/** The finished sentences of `text`, and what follows them. Joined, they are `text` again. */
export function splitSentences(text: string): { finished: string[]; rest: string } {
  const finished: string[] = [];
  let start = 0;
  for (const { index, 0: mark } of text.matchAll(END)) {
    finished.push(text.slice(start, index + mark.length));
    start = index + mark.length;
  }
  return { finished, rest: text.slice(start) };
}

export function sentencesOf(text: string): string[] {
  const { finished, rest } = splitSentences(text);
  return rest ? [...finished, rest] : finished;
}
