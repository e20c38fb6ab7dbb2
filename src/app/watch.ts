import { relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { messageOf } from '../core/errors.js';
import { describeProblem, type LoadReport } from '../core/problems.js';
import { SHOP_FILE } from '../shop/folder.js';
import { ConfigurationError } from '../shop/yaml-file.js';
import type { FolderPartName, OpenShop } from './shop.js';

const QUIET_MS = 300;

/** Column mappings and the shop's server are set in `shop.yaml`, so an edit there reaches orders and products. */
function partsAffectedBy(path: string): FolderPartName[] {
  const top = path.split(sep)[0]?.toLowerCase() ?? '';
  if (top === SHOP_FILE || top === 'flows') return ['settings', 'knowledge', 'orders', 'products'];
  return (['knowledge', 'orders', 'products'] as const).filter((part) => top === part || top.startsWith(`${part}.`));
}

export function announceReport(shop: OpenShop, { notes, problems }: LoadReport): void {
  for (const line of [...notes, ...problems.map((problem) => `Problem: ${describeProblem(problem)}`)])
    shop.announce(line);
}

/** Reloads what is edited in the shop's folder. Returns how to stop. */
export async function watchFolder(shop: OpenShop): Promise<() => Promise<void>> {
  const changed = new Set<FolderPartName>();
  let timer: NodeJS.Timeout | undefined;
  let reloading = Promise.resolve();

  async function reloadChanged(): Promise<void> {
    const parts = [...changed];
    changed.clear();
    for (const part of parts) {
      try {
        announceReport(shop, await shop.reload(part));
      } catch (error) {
        const problems =
          error instanceof ConfigurationError ? error.problems : [{ file: part, cause: messageOf(error) }];
        const report = {
          notes: [`The edit to the ${part} was not applied; the last good version is still in use.`],
          problems,
        };
        shop.reports.set(part, report);
        announceReport(shop, report);
      }
    }
  }

  const watcher = watch(shop.folder, {
    ignoreInitial: true,
    awaitWriteFinish: { stabilityThreshold: QUIET_MS, pollInterval: 50 },
    ignored: (path) => path !== shop.folder && partsAffectedBy(relative(shop.folder, path)).length === 0,
  });
  watcher.on('error', (error) =>
    shop.log.error({ shop: shop.id, cause: messageOf(error) }, 'cannot watch the shop folder'),
  );
  watcher.on('all', (_event, path) => {
    for (const part of partsAffectedBy(relative(shop.folder, path))) changed.add(part);
    clearTimeout(timer);
    timer = setTimeout(() => {
      reloading = reloading.then(reloadChanged);
    }, QUIET_MS / 3);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return async () => {
    await watcher.close();
    clearTimeout(timer);
    await reloading;
  };
}
