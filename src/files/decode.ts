import { analyse } from 'chardet';

const ENCODINGS = new Set(['UTF-8', 'UTF-16LE', 'UTF-16BE', 'GB18030', 'Big5', 'ISO-8859-1', 'windows-1252']);
const SAMPLE_BYTES = 64 * 1024;

/** A decoder for whichever encoding Excel, WPS or Notepad saved a file in. */
export function decoderFor(bytes: Uint8Array): InstanceType<typeof TextDecoder> {
  // Plain ASCII says nothing about the encoding, and analysing all of a large file takes seconds.
  const start = Math.max(
    bytes.findIndex((byte) => byte > 0x7f),
    0,
  );
  const matches = analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  return new TextDecoder(matches.find((match) => ENCODINGS.has(match.name))?.name);
}

export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes);
}
