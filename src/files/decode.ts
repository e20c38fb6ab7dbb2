import { analyse } from 'chardet';

const ENCODINGS = new Set(['UTF-8', 'UTF-16LE', 'UTF-16BE', 'GB18030', 'Big5', 'ISO-8859-1', 'windows-1252']);

/** A text file's content, in whichever encoding Excel, WPS or Notepad saved it. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = analyse(bytes).find((match) => ENCODINGS.has(match.name))?.name;
  return new TextDecoder(encoding).decode(bytes);
}
