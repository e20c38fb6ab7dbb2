import { type Logger, pino } from 'pino';

export type Log = Logger;
export type Env = Record<string, string | undefined>;

/** Logs go to standard error, which leaves standard output to the commands. They hold ids, never customers' text. */
export function createLog(level: string): Log {
  return pino({ level, base: undefined }, pino.destination(2));
}
