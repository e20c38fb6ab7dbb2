import { DateTime } from 'luxon';
import { DAY } from '../../core/clock.js';
import { localTime } from '../../core/time-zone.js';

/** Dates are written `2026-03-09`, and so sort as text. */
export function dayOf(time: number, zone: string): string {
  return localTime(time, zone).toISODate() as string;
}

export function startOf(day: string, zone: string): number {
  return DateTime.fromISO(day, { zone }).toMillis();
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

export function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

export function weekOf(time: number, zone: string): string {
  return mondayOf(dayOf(time, zone));
}
