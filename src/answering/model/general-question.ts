import { CUES } from '../../models/guard/vocabulary.js';
import { maskContacts } from '../../text/contacts.js';
import { normalize } from '../../text/normalize.js';

/**
 * The key under which a model's reply may serve other customers, given all else that it depends on. A question with a
 * long number, a contact or a word about oneself is one customer's, and has none.
 */
export function sharedKey(question: string, ...circumstances: unknown[]): unknown[] | undefined {
  const normalized = normalize(question);
  if (/\d{4}|\*{3}/.test(normalized) || maskContacts(question) !== question || CUES.personal.test(normalized))
    return undefined;
  return [normalized.replace(/[\s?!.。~]+$/, ''), ...circumstances];
}
