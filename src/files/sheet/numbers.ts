import { XiaoerError } from '../../core/errors.js';
import { type Money, parseMoney } from '../../core/money.js';

const CURRENCY = /^(?:rmb|cny|usd|eur|gbp|(?:us|hk|nt|cn)?[¥$€£])|(?:元|rmb|cny|usd|eur|gbp|[¥$€£])$/gi;
const COMMA_GROUPS = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const DECIMAL_COMMA = /^(\d+|\d{1,3}(\.\d{3})+),\d{1,2}$|^\d{1,3}(\.\d{3}){2,}$/;
const THREE_AFTER_A_POINT = /^[1-9]\d{0,2}\.\d{3}$/;
const SMALL_EXPONENT = /^\d(\.\d+)?e[+-]?0?[0-6]$/i;
/** What binary arithmetic leaves in an export, as in 19.900000000000002. */
const ROUNDING_NOISE = /\.\d\d(0{6}|9{6})\d*$/;

/** Exports and people write these where they have no value. */
export function isBlank(cell: string): boolean {
  return cell.length < 5 && /^([-—–/]*|n\/?a|null|none|无|暂无)$/i.test(cell);
}

function plainDecimal(text: string): string {
  const digits = text
    .normalize('NFKC')
    .replace(/[\s'’]/g, '')
    .replace(CURRENCY, '');
  if (THREE_AFTER_A_POINT.test(digits))
    throw new XiaoerError('invalid', `"${text}" could be thousands or decimals; write it like 1299 or 1.30`);
  if (SMALL_EXPONENT.test(digits)) return String(Number(digits));
  if (COMMA_GROUPS.test(digits)) return digits.replaceAll(',', '');
  if (DECIMAL_COMMA.test(digits)) return digits.replaceAll('.', '').replace(',', '.');
  return ROUNDING_NOISE.test(digits) ? Number(digits).toFixed(2) : digits.replace(/^\./, '0.');
}

/** Reads `199`, `¥1,299.00`, `199,50` or `89元`. Throws with the cause. */
export function readMoney(text: string): Money {
  const amount = parseMoney(plainDecimal(text));
  if (amount === undefined) throw new XiaoerError('invalid', `"${text}" is not an amount such as 199 or 199.50`);
  return amount;
}

/** Reads `3`, `1,200`, `2.0` or `5件`. Throws with the cause. */
export function readCount(text: string): number {
  const digits = /^(\d{1,9})(?:\.0+)?(?:[件个台只双套箱盒瓶]|pcs?|units?)?$/i.exec(plainDecimal(text))?.[1];
  if (!digits) throw new XiaoerError('invalid', `"${text}" is not a whole number`);
  return Number(digits);
}

/** An id or a code, without the `.0` that a script adds. Throws if a spreadsheet has already taken it for a number and dropped digits. */
export function readCode(text: string): string {
  if (!/^\d(?:[.,]\d+)?e\+\d+$|^\d[.,]\d+e\d+$/i.test(text)) return text.replace(/^(\d{4,})\.0$/, '$1');
  throw new XiaoerError(
    'invalid',
    `a spreadsheet turned it into "${text}" and its digits are lost; export again and do not re-save the file`,
  );
}
