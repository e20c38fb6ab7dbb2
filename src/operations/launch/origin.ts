import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText } from '../../files/decode.js';
import { SHOP_FILE } from '../../shop/folder.js';
import { parseYaml } from '../../shop/yaml-file.js';
import type { Trial } from './trial.js';

/** Words a section's settings with where each comes from. A built-in default counts as set, since it is enforced. */
export async function withOrigins({ shop, wording }: Trial, section: string, settings: object): Promise<string> {
  const file = join(shop.folder, SHOP_FILE);
  const { data } = parseYaml(SHOP_FILE, existsSync(file) ? decodeText(await readFile(file)) : '');
  const written = (data as Record<string, Record<string, unknown>> | null)?.[section] ?? {};
  return Object.entries(settings)
    .map(([key, value]) => wording.say(key in written ? 'origin.written' : 'origin.default', { key, value }))
    .join(', ');
}
