import { XiaoerError } from '../core/errors.js';
import { newSecret } from '../core/ids.js';
import type { Env } from '../core/log.js';
import type { ShopContext } from '../shop/context.js';
import type { Store } from '../storage/store.js';

export interface Secret {
  value: string;
  /** Made by Xiaoer, so the owner has to be shown it. */
  generated: boolean;
}

export interface ShopKeys {
  api: Secret;
  jwt: Secret;
  /** Signs the tokens that Xiaoer itself hands out. It is never shown. */
  tokens: Secret;
}

export interface Keys {
  admin: Secret;
  shops: Map<string, ShopKeys>;
}

/** The secret `name` of a shop, made on first use and the same on every replica. */
async function generatedSecret(store: Store, shop: string, name: string): Promise<string> {
  return store.write(async ({ db }) => {
    await db
      .insertInto('generated_secrets')
      .values({ shop, name, value: newSecret(`xe_${name}`) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (
      await db
        .selectFrom('generated_secrets')
        .select('value')
        .where((eb) => eb.and({ shop, name }))
        .executeTakeFirstOrThrow()
    ).value;
  });
}

export async function loadKeys(store: Store, shops: ShopContext[], env: Env): Promise<Keys> {
  const secret = async (shop: string, name: string, given: string | undefined): Promise<Secret> =>
    given ? { value: given, generated: false } : { value: await generatedSecret(store, shop, name), generated: true };
  const keys: Keys = { admin: await secret('', 'admin', env.XIAOER_ADMIN_KEY), shops: new Map() };
  for (const [index, { id, setup }] of shops.entries()) {
    const own = index === 0 ? env : {};
    keys.shops.set(id, {
      api: await secret(id, 'api', own.XIAOER_API_KEY || setup.keys.api),
      jwt: await secret(id, 'jwt', own.XIAOER_JWT_SECRET || setup.keys.jwt),
      tokens: await secret(id, 'tokens', undefined),
    });
  }
  const secrets = [keys.admin, ...[...keys.shops.values()].flatMap(({ api, jwt }) => [api, jwt])];
  if (new Set(secrets.map(({ value }) => value)).size < secrets.length) {
    throw new XiaoerError(
      'invalid',
      "The admin key and each shop's API key and JWT secret must all differ, or one would open the other's routes.",
    );
  }
  return keys;
}
