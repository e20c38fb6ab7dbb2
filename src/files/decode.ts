import { analyse } from 'chardet';
import iconv from 'iconv-lite';

/**
 * The encodings that shops' files come in, and how much each one's score counts. chardet names UTF-8 only for bytes
 * that are nearly flawless as that, yet scores it under Latin-1 for English with a lone °.
 */
const WEIGHTS: Record<string, number> = {
  'UTF-8': 5,
  GB18030: 1.1,
  Big5: 1,
  'UTF-16LE': 1,
  'UTF-16BE': 1,
  'ISO-8859-1': 1,
  'windows-1252': 1,
};
const SAMPLE_BYTES = 64 * 1024;

/** Whichever encoding Excel, WPS or Notepad saved a file in. */
export function encodingOf(bytes: Uint8Array): string {
  // Plain ASCII says nothing about the encoding, and analysing all of a large file takes seconds.
  const start = Math.max(
    bytes.findIndex((byte) => byte > 0x7f),
    0,
  );
  const [best] = analyse(bytes.subarray(start, start + SAMPLE_BYTES))
    .flatMap(({ name, confidence }) => (WEIGHTS[name] ? { name, score: confidence * WEIGHTS[name] } : []))
    .sort((a, b) => b.score - a.score);
  return best?.name ?? 'windows-1252';
}

/** Node 20's `TextDecoder` would turn the quotation marks and € of windows-1252 into control characters. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, encodingOf(bytes));
}
