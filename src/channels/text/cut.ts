import { sentencesOf } from '../../text/sentences.js';

const characters = new Intl.Segmenter();

/** Ever finer ways to divide a text: a link or an emoji is split only if it cannot fit whole. */
const DIVISIONS: ((text: string) => string[])[] = [
  sentencesOf,
  (text) => text.split(/(?<=[\s，；、])/),
  (text) => Array.from(characters.segment(text), ({ segment }) => segment),
  (text) => [...text],
];

/** The longest start of `text` that fits in `bytes` and ends at the best kind of break, and what follows it. */
export function cutToBytes(text: string, bytes: number): { head: string; rest: string } {
  if (Buffer.byteLength(text) <= bytes) return { head: text, rest: '' };
  // No more code units than bytes can fit, and the margin keeps the last piece from seeming to.
  const start = text.slice(0, bytes + 2);
  let head = '';
  for (const divide of DIVISIONS) {
    let room = bytes;
    head = '';
    for (const piece of divide(start)) {
      room -= Buffer.byteLength(piece);
      if (room < 0) break;
      head += piece;
    }
    if (head.trim()) break;
  }
  return { head: head.trimEnd(), rest: text.slice(head.length).trimStart() };
}
