import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { DateTime } from 'luxon';
import { messageOf } from '../../core/errors.js';
import type { LoadReport } from '../../core/problems.js';
import { sheetFilesOf } from '../../files/sheet/folder.js';
import { checkSheetSize } from '../../files/sheet/read.js';
import type { ShopContext } from '../../shop/context.js';
import { currencyOf } from '../../shop/settings/general.js';
import type { ReadingRules } from './read-line.js';
import { changeExport, fingerprintOf, importExport, listExports, type StoredExport } from './stored-exports.js';

export function readingRules({ setup, settings }: ShopContext): ReadingRules {
  return { ...setup.exports, timezone: settings.timezone, currency: currencyOf(settings) };
}

/** The end of the last day in a file's name, if that is before `latest`. It outlasts copying, unlike a file's time. */
export function dayInName(name: string, zone: string, latest: number): number | undefined {
  const [, year, month, day] = [...basename(name).matchAll(/(20\d\d)[-_.年]?([01]\d)[-_.月]?([0-3]\d)/g)].at(-1) ?? [];
  const end = DateTime.fromISO(`${year}-${month}-${day}`, { zone }).endOf('day').toMillis();
  return end < latest ? end : undefined;
}

async function digestOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

async function loadFile(
  shop: ShopContext,
  name: string,
  known: StoredExport | undefined,
  signal: AbortSignal,
): Promise<void> {
  const path = join(shop.folder, name);
  const rules = readingRules(shop);
  const { size, mtime } = await stat(path);
  checkSheetSize(name, size);
  const named = dayInName(name, rules.timezone, mtime.getTime());
  const made = { made_at: named ?? mtime.getTime(), is_file_time: Number(named === undefined) };
  const fingerprint = fingerprintOf(await digestOfFile(path), rules);
  if (known?.fingerprint !== fingerprint)
    await importExport(
      shop,
      { name, bytes: await readFile(path), rules },
      { origin: 'folder', fingerprint, ...made },
      signal,
    );
  else if (known.made_at !== made.made_at) await changeExport(shop, known.id, made);
}

function describe({ name, summary: { orders, withoutCustomer, hasStatuses } }: StoredExport): string {
  const byPhone =
    hasStatuses && withoutCustomer > 0 ? `; ${withoutCustomer} name no customer and are proved by phone number` : '';
  return `Orders: ${orders} in ${name}${byPhone}.`;
}

/** Brings the stored exports into line with the folder. A file that has become unreadable keeps its last version. */
export async function loadOrderFolder(shop: ShopContext, signal: AbortSignal): Promise<LoadReport> {
  const names = await sheetFilesOf(shop.folder, 'orders');
  const known = (await listExports(shop.store.db, shop.id)).filter(({ origin }) => origin === 'folder');
  const problems: LoadReport['problems'] = [];
  for (const name of names) {
    const earlier = known.find((one) => one.name === name);
    await loadFile(shop, name, earlier, signal).catch((error: unknown) =>
      problems.push({
        file: name,
        cause: `${messageOf(error)}${earlier ? '. Its last good version is still in use' : ''}`,
      }),
    );
  }
  for (const { id, name } of known) if (!names.includes(name)) await changeExport(shop, id, { state: 'retired' });

  const all = await listExports(shop.store.db, shop.id);
  const files = all.filter(({ origin }) => origin === 'folder');
  problems.push(...files.flatMap(({ summary }) => summary.problems));
  if (!all.some(({ summary }) => summary.hasStatuses))
    for (const { name, summary } of files.filter(({ summary }) => summary.orders > 0 && summary.problems.length === 0))
      problems.push({
        file: name,
        cause: `its ${summary.orders} orders have no status column; title it status or 订单状态, or name it under exports.columns`,
      });
  const uploads = all.length - files.length;
  return {
    notes: [...files.map(describe), ...(uploads > 0 ? [`Orders: ${uploads} uploaded exports.`] : [])],
    problems,
  };
}
