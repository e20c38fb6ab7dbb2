import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MovableClock } from '../core/clock.js';
import { type App, type AppOptions, createApp } from './app.js';

export type ScratchApp = App & { clock: MovableClock };

/** Runs `work` on a copy of the shop with an empty database that is thrown away. Live data is never touched. */
export async function withScratchApp<T>(
  folder: string,
  options: Pick<AppOptions, 'env' | 'announce'>,
  work: (app: ScratchApp) => Promise<T>,
): Promise<T> {
  const dataFolder = await mkdtemp(join(tmpdir(), 'xiaoer-'));
  const clock = new MovableClock();
  const env = { ...(options.env ?? process.env), DATABASE_URL: undefined };
  let app: App | undefined;
  try {
    app = await createApp({ ...options, shopFolders: [folder], dataFolder, env, clock, scratch: true });
    return await work({ ...app, clock });
  } finally {
    await app?.close();
    await rm(dataFolder, { recursive: true, force: true });
  }
}
