import { isDeepStrictEqual } from 'node:util';

type Settings = Record<string, unknown>;

export interface SettingChange {
  key: string;
  before: unknown;
  after: unknown;
}

const isMap = (value: unknown): value is Settings =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const keysOf = (...maps: Settings[]): string[] => [...new Set(maps.flatMap(Object.keys))];
const own = (map: Settings, key: string): unknown => (Object.hasOwn(map, key) ? map[key] : undefined);

/** Every value that differs, by its dotted key. A list is one value, and one that is not set is null. */
export function changesBetween(before: unknown, after: unknown, path: string[] = []): SettingChange[] {
  if (isDeepStrictEqual(before, after)) return [];
  const [from, to] = [before ?? {}, after ?? {}];
  if (!isMap(from) || !isMap(to)) return [{ key: path.join('.'), before: before ?? null, after: after ?? null }];
  return keysOf(from, to).flatMap((key) => changesBetween(own(from, key), own(to, key), [...path, key]));
}

/** Both edits of `base`. Where they set one key differently `later` counts, and the key is listed in `replaced`. */
export function mergeEdits(
  base: Settings,
  earlier: Settings,
  later: Settings,
): { merged: Settings; replaced: string[] } {
  const replaced: string[] = [];

  function merge(was: unknown, first: unknown, second: unknown, path: string[]): unknown {
    if (isDeepStrictEqual(was, second)) return first;
    if (isDeepStrictEqual(was, first) || isDeepStrictEqual(first, second)) return second;
    // A section may be left out, but a value inside one, such as a model, is not complete without its other keys.
    const [a, b] = path.length === 1 && isMap(was) ? [first ?? {}, second ?? {}] : [first, second];
    if (!isMap(a) || !isMap(b)) {
      replaced.push(path.join('.'));
      return second;
    }
    const old = isMap(was) ? was : {};
    const entries = keysOf(b, a).map((key) => [key, merge(own(old, key), own(a, key), own(b, key), [...path, key])]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  return { merged: merge(base, earlier, later, []) as Settings, replaced };
}
