import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { digest } from '../core/ids.js';
import type { ShopContext } from '../shop/context.js';
import { checkFileSize } from './limits.js';

/** A file of the shop folder, or one that staff uploaded. */
export interface SourceFile {
  /** As cited: `knowledge/…` or `uploads/…`. */
  source: string;
  /** Set for an upload. */
  id?: string;
  size: number;
  /** Rejects if the file cannot be read. */
  digest(): Promise<string>;
  read(): Promise<Uint8Array>;
}

export const UPLOADS = 'uploads/';
/** Hidden files, editors' lock and backup files, and pictures that documents link to. */
const PASSED_OVER =
  /(^|\/)(\.|~\$|__MACOSX)|(~|\.(tmp|bak|swp|png|jpe?g|gif|webp|svg|css|js)|thumbs\.db|desktop\.ini)$|_files\//i;

export async function folderFiles({ folder }: ShopContext): Promise<SourceFile[]> {
  const root = join(folder, 'knowledge');
  const names = existsSync(root) ? await readdir(root, { recursive: true }) : [];
  const files: SourceFile[] = [];
  for (const name of names.map((path) => path.replaceAll(sep, '/')).sort()) {
    const path = join(root, name);
    // A broken link is reported when it is read.
    const found = await stat(path).catch(() => undefined);
    if (PASSED_OVER.test(name) || (found && !found.isFile())) continue;
    const size = found?.size ?? 0;
    let bytes: Promise<Buffer> | undefined;
    const read = async (): Promise<Buffer> => {
      checkFileSize(size);
      bytes ??= readFile(path);
      return bytes;
    };
    files.push({ source: `knowledge/${name}`, size, read, digest: async () => datedDigest(await read()) });
  }
  return files;
}

/** A file with dates such as `today+7` reads differently each day. */
function datedDigest(bytes: Buffer): string {
  return digest(bytes) + (bytes.includes('today') ? new Date().toDateString() : '');
}

export async function uploadedFiles({ store, id: shop }: ShopContext): Promise<SourceFile[]> {
  const files = store.db.selectFrom('knowledge_files').where('shop', '=', shop);
  const rows = await files.select(['id', 'name', 'size', 'digest']).orderBy('seq').execute();
  return rows.map((row) => ({
    id: row.id,
    source: UPLOADS + row.name,
    size: row.size,
    digest: async () => row.digest,
    read: async () => (await files.select('content').where('id', '=', row.id).executeTakeFirstOrThrow()).content,
  }));
}
