import { moneyOptions } from '../../money.js';
import { useSession } from '../shell/session.js';
import { useLanguage } from './language.js';

const NO_VALUE = '–';

const SPANS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** Times are in the reader's own zone. */
export function useFormat() {
  const { language } = useLanguage();
  const { currency } = useSession().shop;
  const figure =
    (options: Intl.NumberFormatOptions) =>
    (value: number | string | null | undefined): string =>
      value === null || value === undefined ? NO_VALUE : Number(value).toLocaleString(language, options);
  const moment = (iso: string, options: Intl.DateTimeFormatOptions): string =>
    new Date(iso).toLocaleString(language, { month: 'short', day: 'numeric', hourCycle: 'h23', ...options });
  return {
    number: figure({ maximumFractionDigits: 1 }),
    cost: figure({ maximumSignificantDigits: 3 }),
    percent: figure({ style: 'percent', maximumFractionDigits: 1 }),
    change: figure({ style: 'percent', maximumFractionDigits: 1, signDisplay: 'exceptZero' }),
    money: figure(moneyOptions(currency)),
    milliseconds: figure({ style: 'unit', unit: 'millisecond', maximumFractionDigits: 1 }),
    /** A calendar day such as 2030-01-31, which no time zone may shift. */
    day: (date: string): string => moment(date, { timeZone: 'UTC' }),
    time: (iso: string): string =>
      moment(iso, {
        year: new Date(iso).getFullYear() === new Date().getFullYear() ? undefined : 'numeric',
        hour: '2-digit',
        minute: '2-digit',
      }),
    relative(iso: string): string {
      const ahead = Date.parse(iso) - Date.now();
      const [unit, length] = SPANS.find(([, span]) => Math.abs(ahead) >= span) ?? ['second', Number.POSITIVE_INFINITY];
      const numeric = unit === 'second' ? 'auto' : 'always';
      return new Intl.RelativeTimeFormat(language, { numeric, style: 'short' }).format(
        Math.trunc(ahead / length),
        unit,
      );
    },
  };
}
