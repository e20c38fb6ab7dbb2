import { LANGUAGES, readLanguageFolder } from '../core/language.js';
import type { Intent } from '../dialogue/commands.js';
import { classify, softmax, trainClassifier } from '../learning/classifier.js';
import { textTerms } from '../learning/terms.js';
import { normalize } from '../text/normalize.js';
import { LABELS, type Meaning } from './labels.js';

export interface Guess {
  meaning: Meaning;
  intent: Intent;
  confidence: number;
  familiar: boolean;
  namesFlow: boolean;
  ownFlow?: string;
}
export interface Router {
  guess(normalized: string): Promise<Guess>;
  isEnglish(word: string): boolean;
}

export function createRouter(): Router {
  const names = Object.keys(LABELS);
  const meanings: Meaning[] = Object.values(LABELS);
  const examples = LANGUAGES.flatMap((language) =>
    Object.entries(readLanguageFolder<string>(language, 'examples')).flatMap(([name, lines]) =>
      lines
        .trim()
        .split('\n')
        .map((line) => ({ terms: textTerms(normalize(line)), label: names.indexOf(name) })),
    ),
  );
  const classifier = trainClassifier(examples, { classes: names.length });
  return {
    isEnglish: (word) => classifier.tfIdf.columns.has(`=${word}`),
    async guess(normalized) {
      const terms = textTerms(normalized);
      const shares = softmax(classify(classifier, { terms }), 6);
      const meaning = meanings[shares.indexOf(Math.max(...shares))] as Meaning;
      const confidence = shares.reduce(
        (sum, share, i) => sum + (meanings[i]?.intent === meaning.intent ? share : 0),
        0,
      );
      const familiar = terms.some((term) => classifier.tfIdf.columns.has(term));
      return { meaning, intent: meaning.intent, confidence, familiar, namesFlow: 'flow' in meaning };
    },
  };
}
