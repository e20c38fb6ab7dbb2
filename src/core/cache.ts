import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

const FILES_KEPT = 40;

/** The result of `make`, kept in `folder` under a hash of `key`. A cache that cannot be used only costs time. */
export async function cached<T>(folder: string, key: unknown, make: () => Promise<T>): Promise<T> {
  const path = join(folder, createHash('sha256').update(JSON.stringify(key)).digest('hex'));
  try {
    const value = deserialize(await readFile(path)) as T;
    await utimes(path, new Date(), new Date()).catch(() => {});
    return value;
  } catch {
    const value = await make();
    await keep(folder, path, serialize(value)).catch(() => {});
    return value;
  }
}

async function keep(folder: string, path: string, content: Buffer): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // Another process may be reading or writing the same entry.
  const draft = `${path}.${randomUUID()}`;
  await writeFile(draft, content);
  await rename(draft, path);
  const files = await Promise.all(
    (await readdir(folder)).map(async (name) => ({ name, usedAt: (await stat(join(folder, name))).mtimeMs })),
  );
  for (const { name } of files.sort((a, b) => b.usedAt - a.usedAt).slice(FILES_KEPT)) await rm(join(folder, name));
}
