import { type Logger, pino } from 'pino';

export type Log = Logger;
export type Env = Record<string, string | undefined>;

/** Logs go to standard error, which leaves standard output to the commands. They hold ids, never customers' text. */
export function createLog(level: string): Log {
  // A log on a full disk must neither end the process nor pile up in memory.
  const destination = pino.destination({ dest: 2, sync: true, maxLength: 1024 * 1024 }).on('error', () => {});
  return pino({ level, base: undefined }, destination);
}
