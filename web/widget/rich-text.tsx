import type { VNode } from 'preact';

/** Bold, a Markdown link, or a bare link without the punctuation after it. */
const MARKS = /\*\*(\S[^*\n]*)\*\*|\[([^\]\n]+)\]\((https?:\/\/[^\s)]+)\)|(https?:\/\/[!#-;=?-~]*[\w/=#-])/g;

/** Builds elements, never markup, so whatever the text holds stays text. */
export function RichText({ text }: { text: string }): VNode {
  const parts: (string | VNode)[] = [];
  let end = 0;
  for (const match of text.matchAll(MARKS)) {
    const [whole, bold, label, target, bare] = match;
    parts.push(
      text.slice(end, match.index),
      bold ? (
        <strong>{bold}</strong>
      ) : (
        <a href={target ?? bare} target="_blank" rel="noopener noreferrer">
          {label ?? bare}
        </a>
      ),
    );
    end = match.index + whole.length;
  }
  return <>{[...parts, text.slice(end)]}</>;
}
