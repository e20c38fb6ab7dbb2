import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** 16 MiB a hash, one of OWASP's equivalent settings. Each hash records its own, so these can be raised. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, 32, cost, (error, key) => (error ? reject(error) : resolve(key))),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return ['scrypt', COST.N, COST.r, COST.p, salt, (await derive(password, salt, COST)).toString('hex')].join('$');
}

/** With no stored hash it takes just as long, so that timing does not tell which names exist. */
export async function matchesPassword(password: string, stored: string | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = '', hash] = stored?.split('$') ?? [];
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return hash !== undefined && timingSafeEqual(derived, Buffer.from(hash, 'hex'));
}
