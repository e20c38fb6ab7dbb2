/** A shop that has named no currency gets bare numbers. */
export function moneyOptions(currency: string | undefined): Intl.NumberFormatOptions {
  return currency ? { style: 'currency', currency, currencyDisplay: 'narrowSymbol' } : { minimumFractionDigits: 2 };
}
