import { loadCues } from './cues.js';
import { applyPatches, fold, matchesOf, type Patch } from './fold.js';

/** What stands in for a secret. */
export const HIDDEN = '[***]';

const CUES = loadCues('secrets', [
  'card_label',
  'card_nearby',
  'identity_label',
  'order_label',
  'order_follows',
  'secret',
]);
const TOKEN_SHAPES = [
  /\beyj[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
  /\b(?:sk|rk|ghp|gho|github_pat|xox[abp])[-_][\w-]{20,}/,
  /\b(?:akia|ltai)[a-z\d]{16,}/,
  /(?<=\bbearer )[\w.~+/=-]{16,}/,
  /(?<=[?&](?:access_token|token|secret|password)=)[^&\s]+/,
];
const SECRET = new RegExp([CUES.secret, ...TOKEN_SHAPES].map((shape) => shape.source).join('|'), 'gu');

/** Whole, as a card prints it (4-4-4-4, 4-6-5), or as an identity card does (6-8-4). A letter before it makes it a code. */
const LONG_NUMBER =
  /(?<![\da-z])(?:\d{17}x|\d{12,19}|\d{4}(?:[ -]{1,2}\d{4}){3}(?:[ -]?\d{3}(?![\d/]))?|\d{4}[ -]\d{6}[ -]\d{5}|\d{6}[ -]\d{8}[ -]\d{3}[\dx]|\d{6}[ -]\d{10,13})(?![\da-z])/g;
const CUE_REACH = 32;

/** UnionPay, Visa, Mastercard, American Express and Discover, at the lengths that they issue. */
const COMMON_ISSUER = /^(?:62\d{14}(?:\d{3})?|(?:4\d|5[1-5])\d{14}|3[47]\d{13}|6011\d{12})$/;
const RESIDENT_ID =
  /^(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3])\d{4}(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])\d{3}[\dx]$/;

/** Hides card numbers, identity numbers, passwords and tokens before text is stored or sent anywhere. */
export function maskSecrets(text: string): string {
  if (!/[!-~！-～]{3}/.test(text)) return text;
  const folded = fold(text);
  const numbers = matchesOf(LONG_NUMBER, folded).filter(({ 0: written, index }) => {
    const end = index + written.length;
    return isSecretNumber(written, folded.slice(Math.max(0, index - CUE_REACH), index), folded.slice(end));
  });
  const others = matchesOf(SECRET, folded).filter(([found]) => !found.startsWith(HIDDEN));
  const patches = [...numbers, ...others].map(
    ({ 0: found, index }): Patch => ({ start: index, end: index + found.length, text: HIDDEN }),
  );
  return applyPatches(text, patches);
}

/** One order number in ten passes the card checksum, so a checksum never decides alone. */
function isSecretNumber(written: string, before: string, after: string): boolean {
  const digits = written.replace(/[ -]/g, '');
  if (CUES.order_label.test(before)) return false;
  if (CUES.card_label.test(before) || CUES.identity_label.test(before) || isResidentId(digits)) return true;
  if (CUES.order_follows.test(after)) return false;
  const inGroups = /^\d{4}[ -]/.test(written);
  const nearCardWord = CUES.card_nearby.test(before);
  if (COMMON_ISSUER.test(digits)) return passesLuhn(digits) || inGroups || (nearCardWord && digits.startsWith('62'));
  return passesLuhn(digits) && (inGroups || (nearCardWord && digits.length === 16));
}

function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, place) => {
    const weighted = Number(digit) * (place % 2 === 0 ? 1 : 2);
    return total + (weighted > 9 ? weighted - 9 : weighted);
  }, 0);
  return sum % 10 === 0;
}

/** GB 11643: a province, a date of birth, and an ISO 7064 MOD 11-2 check character. */
function isResidentId(digits: string): boolean {
  if (!RESIDENT_ID.test(digits)) return false;
  return [...digits].reduce((sum, digit) => (sum * 2 + (digit === 'x' ? 10 : Number(digit))) % 11, 0) === 1;
}
