import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Env } from './log.js';

/** Where downloads and trained artefacts are kept: per user, outside any data folder. */
export function userCache(env: Env): string {
  return join(env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), '.cache'), 'xiaoer');
}
