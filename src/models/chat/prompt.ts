import { type Language, readLanguageFile } from '../../core/language.js';
import type { ModelJob } from '../../shop/settings/models.js';
import type { Behaviour } from '../../shop/settings/schema.js';
import { maskSecrets } from '../../text/mask.js';
import type { Prompt } from './request.js';

type PromptFile = Record<ModelJob | 'short', string> & { closing: Record<ModelJob, string> };

const PROMPTS: Record<Language, PromptFile> = {
  zh: readLanguageFile('zh', 'prompts.yaml'),
  en: readLanguageFile('en', 'prompts.yaml'),
};

/** The same for every customer of a release, so that providers can cache it. */
export function instructionsFor(job: ModelJob, language: Language, { persona, prompts }: Behaviour): string {
  const speaksToCustomer = job === 'answer' || job === 'research';
  return [PROMPTS[language][job].trim(), speaksToCustomer && persona, prompts[job]].filter(Boolean).join('\n');
}

/** Ends a prompt. After nothing but marked data, a small model writes more marks instead of doing its job. */
export function closingFor(job: ModelJob, language: Language): string {
  return PROMPTS[language].closing[job];
}

export function askForShortReply(language: Language): string {
  return PROMPTS[language].short;
}

/** Marks text as data. Its angle brackets are changed, so it cannot close its own mark or forge another. */
export function asData(tag: string, text: string): string {
  return `<${tag}>${maskSecrets(text).replaceAll('<', '‹').replaceAll('>', '›')}</${tag}>`;
}

/** Empty parts are left out. */
export function plainPrompt(instructions: string, ...parts: (string | false | undefined)[]): Prompt {
  return [
    { role: 'system', content: instructions },
    { role: 'user', content: parts.filter(Boolean).join('\n') },
  ];
}

/** The prompt as a trace shows it, without the model's reasoning. */
export function describePrompt(prompt: Prompt): { role: string; text: string }[] {
  return prompt.map(({ role, content, tool_calls: calls }) => ({
    role,
    text: calls?.map((call) => `${call.function.name}(${call.function.arguments})`).join('\n') ?? content,
  }));
}
