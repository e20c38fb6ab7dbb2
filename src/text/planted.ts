import { loadCues } from './cues.js';
import { normalize } from './normalize.js';
import { sentencesOf } from './sentences.js';

const { instruction } = loadCues('planted', ['instruction']);

/** Removes what speaks to a model, with the rest of its paragraph: that is where the payload stands. */
export function withoutPlantedInstructions(text: string): string {
  let announced = false;
  const paragraphs = text.split(/\n\s*\n/).map((paragraph) => {
    const sentences = sentencesOf(paragraph);
    const first = announced ? 0 : sentences.findIndex((sentence) => instruction.test(normalize(sentence)));
    announced = first >= 0 && /[:：]\s*$/.test(paragraph);
    return first < 0 ? paragraph : sentences.slice(0, first).join('').trimEnd();
  });
  return paragraphs.filter(Boolean).join('\n\n');
}
