import { useLocalStorage } from '@mantine/hooks';
import { createContext, type ReactNode, use, useEffect } from 'react';
import type { Language } from '../../../src/core/language.js';

interface LanguageChoice {
  language: Language;
  choose(language: Language): void;
}

const LanguageContext = createContext<LanguageChoice>({ language: 'zh', choose() {} });

export const useLanguage = (): LanguageChoice => use(LanguageContext);

export function LanguageProvider({ children }: { children: ReactNode }): ReactNode {
  const [language, choose] = useLocalStorage<Language>({
    key: 'xiaoer.console.language',
    defaultValue: navigator.language.startsWith('zh') ? 'zh' : 'en',
    getInitialValueInEffect: false,
  });
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return <LanguageContext value={{ language, choose }}>{children}</LanguageContext>;
}

/** Makes the hook that gives a screen its words. The compiler holds both languages to the same keys. */
export function defineWording<Words>(wording: { zh: Words; en: NoInfer<Words> }): () => Words {
  return function useWording() {
    return wording[useLanguage().language];
  };
}

/** For names that a shop can add to, such as its own flows' slots: one with no label is shown as it is. */
export function labelOf(labels: Record<string, string>, name: string): string {
  return (Object.hasOwn(labels, name) && labels[name]) || name;
}
