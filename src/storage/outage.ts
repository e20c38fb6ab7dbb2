import { messageOf, XiaoerError } from '../core/errors.js';

/** The database is away, full or read-only. The work itself is sound, so it is worth trying again. */
export class DatabaseOutage extends XiaoerError {
  constructor(cause: unknown) {
    super('unavailable', 'the database is unavailable or its disk is full; try again shortly', { cause });
  }
}

/** SQLite's own fixed words. The driver leaves the number out when the statement returns rows. */
const SQLITE_OUTAGE = /database is locked|disk is full|disk I\/O error|readonly database|unable to open database/;

export function isOutage(error: unknown): boolean {
  if (error instanceof DatabaseOutage) return true;
  return (error as { code?: string })?.code === 'ERR_SQLITE_ERROR' && SQLITE_OUTAGE.test(messageOf(error));
}

/** For the log and the terminal, which may know the addresses that a caller must not. */
export function causeOf(error: unknown): string {
  const cause = error instanceof DatabaseOutage ? error.cause : error;
  return cause instanceof AggregateError ? cause.errors.map(messageOf).join('; ') : messageOf(cause);
}
