import type { ShopContext } from './context.js';
import { setupSchema } from './settings/schema.js';

/** A bot's webhook address is its credential, and so is any header for a collector. */
const SECRET_SETTING = /(key|secret|token|password)$|^keys\.|\.headers\.|^notices\.\d+\.url$/;
const SECRET_VARIABLE = /(KEY|SECRET|TOKEN|PASSWORD|DATABASE_URL)$/;
/** A shorter value is a placeholder, and would be found in ordinary text. */
const SHORTEST = 8;

function leaves(value: unknown, path: string[]): [string, unknown][] {
  if (value === null || typeof value !== 'object') return [[path.join('.'), value]];
  return Object.entries(value).flatMap(([key, item]) => leaves(item, [...path, key]));
}

/** The credentials that the shop's settings and the environment hold, each with the name to call it by. */
export function secretsOf({ setup, env }: Pick<ShopContext, 'setup' | 'env'>): { name: string; value: string }[] {
  const connections = setupSchema.keyof().options;
  return [
    ...connections.flatMap((key) => leaves(setup[key], [key])).filter(([path]) => SECRET_SETTING.test(path)),
    ...Object.entries(env).filter(([name]) => SECRET_VARIABLE.test(name)),
  ].flatMap(([name, value]) => (typeof value === 'string' && value.length >= SHORTEST ? { name, value } : []));
}
