import { LANGUAGES } from '../core/language.js';
import { maskContacts } from '../text/contacts.js';
import { loadCues } from '../text/cues.js';
import { fold } from '../text/fold.js';
import { HIDDEN } from '../text/mask.js';
import type { Setting } from './profile.js';
import type { ItemKind } from './tables.js';

const CUES = loadCues('memory', [
  'erase',
  'withdraw',
  'consent',
  'forget',
  'wondering',
  'everything',
  'request_words',
  'about_style',
  'about_language',
  'about_name',
  'about_preferences',
  'show',
  'history',
  'lasting',
  'asks_to_keep',
  'about_replies',
  'standing_order',
  'brief',
  'detailed',
  'in_zh',
  'in_en',
  'name',
  'preference',
  'lead_in',
  'secret',
  'sensitive',
  'contact',
  'rule',
]);
const KIND_CUES: [ItemKind, RegExp][] = [
  ['style', CUES.about_style],
  ['language', CUES.about_language],
  ['name', CUES.about_name],
  ['preference', CUES.about_preferences],
];
const REQUEST_WORDS = new RegExp(CUES.request_words, 'gu');
const CLAUSE = /(?:[^,;。!?.\n]|(?<=\d|\b(?:mr|mrs|ms|dr))\.)+/g;
const LONGEST_PREFERENCE = 80;

export type Refusal = 'secret' | 'sensitive' | 'contact' | 'rule';

export type MemoryRequest =
  | { type: 'show' | 'history' | 'erase' | 'withdraw' | 'consent' }
  /** The message's other words may name one thing, which then goes before `kinds` and `everything`. */
  | { type: 'forget'; kinds: ItemKind[]; everything: boolean }
  /** Both may be empty, when the message holds nothing of a kind that is kept. */
  | { type: 'save'; settings: Setting[]; refusal?: Refusal };

/** What a message about memory asks for. */
export function readRequest(text: string, folded = fold(text)): MemoryRequest {
  const deletes = [CUES.erase, CUES.withdraw, CUES.forget].some((cue) => cue.test(folded));
  if (deletes && CUES.wondering.test(folded)) return { type: 'show' };
  for (const type of ['erase', 'withdraw'] as const) if (CUES[type].test(folded)) return { type };
  const saving = readSettings(text, folded);
  // "Don't call me Wang, call me Li" replaces the name.
  if (CUES.forget.test(folded) && !saving.settings.some((setting) => setting.kind === 'name')) {
    const kinds = KIND_CUES.filter(([, cue]) => cue.test(folded)).map(([kind]) => kind);
    return { type: 'forget', kinds, everything: CUES.everything.test(folded) };
  }
  for (const type of ['history', 'show', 'consent'] as const) if (CUES[type].test(folded)) return { type };
  return saving;
}

/** For understanding: the command that a clear wording calls for. */
export function memoryCommandIn(text: string): 'remember' | 'ask' | undefined {
  const folded = fold(text);
  const request = readRequest(text, folded);
  if (request.type === 'show' || request.type === 'history') return 'ask';
  if (request.type !== 'save') return 'remember';
  const meantToLast = CUES.lasting.test(folded);
  const isClear = ({ kind }: Setting): boolean =>
    kind === 'name' || (kind !== 'preference' && (meantToLast || CUES.about_replies.test(folded)));
  if (meantToLast && request.refusal === 'rule' && CUES.standing_order.test(folded)) return 'remember';
  return CUES.asks_to_keep.test(folded) || request.settings.some(isClear) ? 'remember' : undefined;
}

/** A preference is kept only if it reads as one and nothing in the message is refused: no list of illnesses is complete. */
function readSettings(text: string, folded: string): Extract<MemoryRequest, { type: 'save' }> {
  const refusal = refusalOf(text, folded);
  const settings: Setting[] = [];
  for (const { 0: clause, index } of folded.matchAll(CLAUSE)) {
    const written = text.slice(index, index + clause.length);
    const found = settingsIn(written, clause);
    const start = clause.length - clause.trimStart().replace(CUES.lead_in, '').length;
    const value = written.slice(start).trim();
    if (found.length > 0) settings.push(...found);
    else if (!refusal && CUES.preference.test(clause) && value.length <= LONGEST_PREFERENCE)
      settings.push({ kind: 'preference', value });
  }
  // Of two settings of one kind, the later is the correction.
  const latest = new Map(settings.map((setting) => [setting.kind === 'preference' ? setting : setting.kind, setting]));
  return { type: 'save', settings: [...latest.values()], refusal };
}

function settingsIn(written: string, clause: string): Setting[] {
  const settings: Setting[] = [];
  // "I like short ones" is about goods, and "I like short answers" is not.
  if (!CUES.preference.test(clause) || CUES.about_replies.test(clause)) {
    const style = (['detailed', 'brief'] as const).find((cue) => CUES[cue].test(clause));
    const language = LANGUAGES.find((code) => CUES[`in_${code}`].test(clause));
    if (style) settings.push({ kind: 'style', value: style });
    if (language) settings.push({ kind: 'language', value: language });
  }
  const name = CUES.name.exec(clause);
  if (name && !refusalOf(name[0]))
    settings.push({ kind: 'name', value: written.slice(name.index, name.index + name[0].length) });
  return settings;
}

/** Why nothing of `text` may be kept, if there is a reason. */
export function refusalOf(text: string, folded = fold(text)): Refusal | undefined {
  if (text.includes(HIDDEN)) return 'secret';
  const cued = (['secret', 'sensitive', 'rule', 'contact'] as const).find((refusal) => CUES[refusal].test(folded));
  return cued ?? (maskContacts(text) === text ? undefined : 'contact');
}

export function mentionsSensitive(text: string): boolean {
  return CUES.sensitive.test(fold(text));
}

/** What is left of "forget that I like black" once the words common to such requests are gone. */
export function withoutRequestWords(text: string): string {
  return fold(text).replace(REQUEST_WORDS, ' ').trim();
}
