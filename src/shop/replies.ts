import { LRUCache } from 'lru-cache';
import { LANGUAGES, type Language, readLanguageFolder } from '../core/language.js';
import { type Money, toDecimal } from '../core/money.js';
import type { Problem } from '../core/problems.js';
import { localTime } from '../core/time-zone.js';
import { currencyOf } from './settings/general.js';
import type { Behaviour } from './settings/schema.js';
import type { YamlFile } from './yaml-file.js';

/** `short` is for customers who asked for brief replies. */
type Template = string | { text: string; short: string };
export type Values = Record<string, string | number>;

const BUILT_IN: Record<Language, Record<string, Template>> = {
  zh: readLanguageFolder('zh', 'replies'),
  en: readLanguageFolder('en', 'replies'),
};
/** The same few arrival dates are written over and over. */
const WRITTEN_TIMES = new LRUCache<string, string>({ max: 256 });
const MONEY_FORMATS = new LRUCache<string, Intl.NumberFormat>({ max: 16 });
const PLACEHOLDER = /\{(\w+)\}/g;

/** Says things to one customer: in their language and style, with the shop's wording, zone and currency. */
export class Voice {
  readonly language: Language;
  readonly brief: boolean;
  readonly #settings: Behaviour;

  constructor(settings: Behaviour, language: Language, brief = false) {
    this.#settings = settings;
    this.language = language;
    this.brief = brief;
  }

  /** The reply `key` of `language/<language>/replies`, with its placeholders filled. `{shop}` is always known. */
  say(key: string, values: Values = {}): string {
    const template = this.#settings.replies[this.language][key] ?? BUILT_IN[this.language][key];
    if (template === undefined) throw new Error(`No ${this.language} reply is named "${key}"`);
    return this.fill(typeof template === 'string' ? template : template[this.brief ? 'short' : 'text'], values);
  }

  fill(template: string, values: Values): string {
    return template.replace(PLACEHOLDER, (written, name: string) =>
      String(values[name] ?? (name === 'shop' ? (this.#settings.name ?? this.say('common.this_shop')) : written)),
    );
  }

  money(amount: Money): string {
    const currency = currencyOf(this.#settings);
    const decimal = toDecimal(amount).replace(/\.00$/, '');
    if (currency === 'CNY') return this.say('common.yuan', { amount: decimal });
    const id = `${this.language} ${currency}`;
    const format =
      MONEY_FORMATS.get(id) ??
      new Intl.NumberFormat(this.language, currency ? { style: 'currency', currency } : { minimumFractionDigits: 2 });
    MONEY_FORMATS.set(id, format);
    return format.format(Number(decimal));
  }

  date(time: number): string {
    return this.#format(time, 'common.date_format');
  }

  dateTime(time: number): string {
    return this.#format(time, 'common.date_time_format');
  }

  list(items: string[]): string {
    return items.join(this.say('common.list_separator'));
  }

  /** One paragraph. Empty parts are left out. */
  sentences(parts: (string | false | undefined)[]): string {
    return parts.filter(Boolean).join(this.language === 'zh' ? '' : ' ');
  }

  #format(time: number, key: string): string {
    const { language: locale } = this;
    const { timezone } = this.#settings;
    const format = this.say(key);
    const id = `${time} ${timezone} ${locale} ${format}`;
    const written = WRITTEN_TIMES.get(id) ?? localTime(time, timezone).toFormat(format, { locale });
    WRITTEN_TIMES.set(id, written);
    return written;
  }
}

/** An override must name a built-in reply and use only that reply's placeholders. */
export function checkReplies(overrides: Behaviour['replies'], problemAt: YamlFile['problemAt']): Problem[] {
  return LANGUAGES.flatMap((language) =>
    Object.entries(overrides[language]).flatMap(([key, text]) => {
      const path = ['replies', language, key];
      const builtIn = BUILT_IN[language][key];
      if (builtIn === undefined) return [problemAt(path, 'no built-in reply has this key')];
      const known = new Set(['{shop}', ...(JSON.stringify(builtIn).match(PLACEHOLDER) ?? [])]);
      const unknown = (text.match(PLACEHOLDER) ?? []).filter((placeholder) => !known.has(placeholder));
      return unknown.map((placeholder) => problemAt(path, `${placeholder} is not one of ${[...known].join(', ')}`));
    }),
  );
}
