import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import Slugger from 'github-slugger';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/core/paths.js';
import { PAGES, tokensOf } from './pages.js';

function anchorsOf(path) {
  const slugger = new Slugger();
  const plain = ({ tokens, text }) => (tokens ? tokens.map(plain).join('') : text);
  return tokensOf(path)
    .filter(({ type }) => type === 'heading')
    .map((heading) => slugger.slug(plain(heading)));
}

function addressesIn({ type, href, text }) {
  if (type === 'html') return [...text.matchAll(/(?:href|src)="(.+?)"/g)].map(([, address]) => address);
  return type === 'link' || type === 'image' ? [href] : [];
}

test.each(PAGES)('the relative links of $path resolve', ({ path, tokens }) => {
  const relative = tokens.flatMap(addressesIn).filter((address) => !/^\w+:/.test(address));
  const broken = relative.filter((address) => {
    const [file, anchor] = decodeURI(address).split('#');
    const target = file ? posix.join(posix.dirname(path), file) : path;
    if (!existsSync(packagePath(target))) return true;
    return anchor !== undefined && target.endsWith('.md') && !anchorsOf(target).includes(anchor);
  });
  expect(broken).toEqual([]);
});
