import { XiaoerError } from '../core/errors.js';
import type { Money } from '../core/money.js';
import { readMoney } from '../files/sheet/numbers.js';

const MARK = /[a-z]{3}|[¥$€£元]/i;

/** The error for a file in another currency than the shop's, whose amounts must never be shown under the wrong sign. */
export function otherCurrency(what: string, written: string, currency: string | undefined): XiaoerError {
  return new XiaoerError('invalid', `${what} is in ${written} and "currency" in shop.yaml is ${currency ?? 'not set'}`);
}

function marksOf(currency: string): string[] {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' });
  const sign = MARK.exec(format.format(0))?.[0] ?? currency;
  // Many currencies are called 元 in Chinese.
  return [currency, sign, ...(sign === '¥' || sign === '$' ? ['元'] : []), ...(currency === 'CNY' ? ['RMB'] : [])];
}

/** Makes a `readMoney` that also refuses a sign which is not the shop's. With no currency, no sign is ever shown. */
export function createMoneyReader(currency: string | undefined): (text: string) => Money {
  if (!currency) return readMoney;
  const own = marksOf(currency);
  return (text) => {
    const amount = readMoney(text);
    const mark = MARK.exec(text.normalize('NFKC'))?.[0].toUpperCase();
    if (mark && !own.includes(mark)) throw otherCurrency(`"${text}"`, mark, currency);
    return amount;
  };
}
