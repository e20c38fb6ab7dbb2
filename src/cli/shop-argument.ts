import { existsSync } from 'node:fs';
import { packagePath } from '../core/paths.js';
import { SHOP_FILE } from '../shop/folder.js';

const DEMOS = ['demo-zh', 'demo-en'];

/** The folder that a command's argument means. A real folder wins over a demo's name. */
export function shopFolderFor(argument = 'demo-zh'): string {
  return DEMOS.includes(argument) && !existsSync(argument) ? packagePath('examples', argument) : argument;
}

/** Someone who has just run `init` here and gives no folder probably meant this one. */
export function hintAtLocalShop(): void {
  if (existsSync(SHOP_FILE))
    console.log('This is the demo shop. For the shop in this folder, add a dot: xiaoer serve .');
}
