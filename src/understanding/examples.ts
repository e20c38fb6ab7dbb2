import { LABEL_NAMES, type LabelName } from '../core/labels.js';
import { type Language, readLanguageFolder } from '../core/language.js';
import { themeExamples } from './theme-examples.js';

export interface LabelledText {
  text: string;
  label: number;
  weight?: number;
}

export type Examples = Partial<Record<LabelName, string[]>>;

export function labelled(examples: Examples, weight?: number): LabelledText[] {
  return LABEL_NAMES.flatMap((name, label) => (examples[name] ?? []).map((text) => ({ text, label, weight })));
}

export function builtInExamples(language: Language): LabelledText[] {
  const blocks = Object.entries(readLanguageFolder<string>(language, 'examples'));
  const written = labelled(Object.fromEntries(blocks.map(([name, lines]) => [name, lines.trim().split('\n')])));
  const taken = new Set(written.map(({ text }) => text));
  return [...written, ...labelled(themeExamples(language)).filter(({ text }) => !taken.has(text))];
}
