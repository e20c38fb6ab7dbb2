import type { DateTime } from 'luxon';
import { localTime } from '../core/time-zone.js';
import { type Hours, WEEKDAYS } from './settings/handoff.js';

const DAYS_SEARCHED = 400;

function spansOn(hours: Hours, day: DateTime): [number, number][] {
  const weekday = WEEKDAYS[day.weekday - 1] ?? 'mon';
  const written = hours[weekday] ?? hours[day.weekday > 5 ? 'weekend' : 'weekdays'] ?? hours.daily ?? 'closed';
  if (written === 'closed' || hours.holidays.includes(day.toISODate() ?? '')) return [];
  return written.split(',').map((span) => {
    const [from = day, until = day] = span.split('-').map((time) => {
      const [hour, minute] = time.split(':').map(Number);
      return day.set({ hour, minute });
    });
    // A span such as 20:00-02:00 ends on the next day.
    return [from.toMillis(), (until > from ? until : until.plus({ days: 1 })).toMillis()];
  });
}

/** When `duration` of working time has passed since `from`. With no duration, the next moment that staff work. */
export function afterWorkingTime(hours: Hours, zone: string, from: number, duration: number): number | undefined {
  const yesterday = localTime(from, zone).startOf('day').minus({ days: 1 });
  let remaining = duration;
  for (let days = 0; days < DAYS_SEARCHED; days++) {
    for (const [opens, closes] of spansOn(hours, yesterday.plus({ days }))) {
      const start = Math.max(opens, from);
      if (start >= closes) continue;
      if (start + remaining <= closes) return start + remaining;
      remaining -= closes - start;
    }
  }
  return undefined;
}
