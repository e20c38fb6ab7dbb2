import { LRUCache } from 'lru-cache';
import { IANAZone, Info } from 'luxon';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/clock.js';
import { XiaoerError } from '../../core/errors.js';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Epoch milliseconds for a cell. A date with no time is the start of its day. Throws with the cause. */
export type DateReader = (text: string) => number;

/** A date that is readable but has two meanings. */
export class AmbiguousDateError extends XiaoerError {}

const RELATIVE = /^today(?: ?([+-]) ?(\d{1,4}))?(?= |$)/;
const YEAR_FIRST = /^(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2})(?: ?[日号])?|^(\d{4})(\d\d)(\d\d)(?!\d)/;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})/;
const SHORT_YEAR = /^\d{1,2}[-/.]\d{1,2}[-/.]\d\d(?!\d)/;
const NAMED_MONTH =
  /^(?:[a-z]+,? )??(?:(\d{1,2})[ -]([a-z]{3,9})\.?|([a-z]{3,9})\.? (\d{1,2})(?:st|nd|rd|th)?),?[ -](\d{4})/;
const SERIAL = /^[3-6]\d{4}(\.\d+)?$/;
const TIME =
  /^[t, ]*(上午|下午)? ?(\d{1,2})[:时点](\d\d)(?:[:分](\d\d)(?:\.\d+)?)?[分秒]? ?(am|pm)? ?(z|utc|gmt|[+-]\d\d(?::?\d\d)?)?$/;
const MONTHS = Info.months('long', { locale: 'en' }).map((name) => name.toLowerCase());
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);
/** No zone changes its offset within a quarter of an hour. */
const OFFSET_SPAN = 15 * MINUTE;

/** `today`, `today-2` or `today+1 09:30`: a date that moves with the calendar. */
export function isRelativeDate(text: string): boolean {
  return RELATIVE.test(text.toLowerCase());
}

function notADate(text: string): XiaoerError {
  return new XiaoerError('invalid', `"${text}" is not a date; write it like 2025-03-14 or 2025-03-14 09:30`);
}

function calendarDay(text: string, year: number, month: number, day: number): number {
  const time = Date.UTC(year, month - 1, day);
  if (year < 1990 || month < 1 || month > 12 || new Date(time).getUTCDate() !== day) throw notADate(text);
  return time;
}

function yearLastDay(text: string, [first = 0, second = 0, year = 0]: number[], order?: DateOrder): number {
  if (!order && first <= 12 && second <= 12 && first !== second)
    throw new AmbiguousDateError(
      'invalid',
      `"${text}" could be day first or month first; write it year first, or for orders set exports.date_order`,
    );
  const dayFirst = order ? order === 'day-first' : first > 12;
  return dayFirst ? calendarDay(text, year, second, first) : calendarDay(text, year, first, second);
}

/** The day at the start of `cell`, as if in UTC, and how many characters it took. */
function leadingDay(text: string, cell: string, order?: DateOrder): [day: number, length: number] {
  const yearFirst = YEAR_FIRST.exec(cell);
  if (yearFirst) {
    const [year = 0, month = 0, day = 0] = yearFirst.slice(1).filter(Boolean).map(Number);
    return [calendarDay(text, year, month, day), yearFirst[0].length];
  }
  const yearLast = YEAR_LAST.exec(cell);
  if (yearLast) return [yearLastDay(text, yearLast.slice(1).map(Number), order), yearLast[0].length];
  const named = NAMED_MONTH.exec(cell);
  if (named) {
    const month = MONTHS.findIndex((name) => name.startsWith(named[2] ?? named[3] ?? '')) + 1;
    return [calendarDay(text, Number(named[5]), month, Number(named[1] ?? named[4])), named[0].length];
  }
  if (SERIAL.test(cell)) return [SERIAL_EPOCH + Math.round((Number(cell) * DAY) / SECOND) * SECOND, cell.length];
  if (SHORT_YEAR.test(cell))
    throw new AmbiguousDateError('invalid', `"${text}" does not show which part is the year; write all four digits`);
  throw notADate(text);
}

function timeOfDay(text: string, rest: string): { time: number; offset?: number } {
  if (!rest) return { time: 0 };
  const [, period, hour, minute, second = 0, meridiem = period, zone] = TIME.exec(rest) ?? [];
  if (!(Number(hour) <= 24 && Number(minute) < 60)) throw notADate(text);
  const hours = meridiem ? (Number(hour) % 12) + (meridiem === 'pm' || meridiem === '下午' ? 12 : 0) : Number(hour);
  const time = hours * HOUR + Number(minute) * MINUTE + Number(second) * SECOND;
  if (!zone) return { time };
  const digits = zone.replace(/\D/g, '');
  const offset = Number(digits.slice(0, 2)) * HOUR + Number(digits.slice(2)) * MINUTE;
  return { time, offset: zone.startsWith('-') ? -offset : offset };
}

/** Reads dates as shops and platforms spell them, in `timezone` unless the cell gives an offset. */
export function createDateReader(timezone: string, order?: DateOrder): DateReader {
  const zone = IANAZone.create(timezone);
  // Asking for a zone's offset costs more than the rest of reading a row.
  const offsets = new LRUCache<number, number>({
    max: 100_000,
    memoMethod: (span) => zone.offset(span * OFFSET_SPAN) * MINUTE,
  });
  const offsetAt = (time: number): number => offsets.memo(Math.floor(time / OFFSET_SPAN));

  function relativeDay([written, sign, days = '0']: RegExpExecArray): [day: number, length: number] {
    const today = Math.floor((Date.now() + offsetAt(Date.now())) / DAY);
    return [(today + Number(days) * (sign === '-' ? -1 : 1)) * DAY, written.length];
  }

  return (text) => {
    const cell = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
    const relative = RELATIVE.exec(cell);
    const [day, length] = relative ? relativeDay(relative) : leadingDay(text, cell, order);
    const { time, offset } = timeOfDay(text, cell.slice(length));
    const wall = day + time;
    return wall - (offset ?? offsetAt(wall - offsetAt(wall)));
  };
}
