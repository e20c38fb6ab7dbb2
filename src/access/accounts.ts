import { XiaoerError } from '../core/errors.js';
import type { Db, Store, Tx } from '../storage/store.js';
import { hashPassword, matchesPassword } from './passwords.js';
import { covers, type Principal, type StaffRole } from './roles.js';
import type { AccountRow } from './tables.js';

export interface Account extends Principal {
  role: StaffRole;
  created_at: number;
}

export interface AccountDetails {
  role: StaffRole;
  password: string;
  /** Null: every shop. */
  shops: string[] | null;
}

/** Width and case make no difference, so two accounts cannot look alike in a log. */
export const accountName = (typed: string): string => typed.normalize('NFKC').trim().toLowerCase();

function toAccount({ name, role, shops, created_at }: AccountRow): Account {
  return { name, role, shops: shops ? JSON.parse(shops) : undefined, created_at };
}

const findRow = (db: Db, name: string): Promise<AccountRow | undefined> =>
  db.selectFrom('staff_accounts').selectAll().where('name', '=', accountName(name)).executeTakeFirst();

export async function findAccount(db: Db, name: string): Promise<Account | undefined> {
  const row = await findRow(db, name);
  return row && toAccount(row);
}

export async function checkPassword(db: Db, name: string, password: string): Promise<Account | undefined> {
  const row = await findRow(db, name);
  return (await matchesPassword(password, row?.password_hash)) && row ? toAccount(row) : undefined;
}

/** An admin manages the accounts that see nothing beyond their own shops. */
export async function listAccounts(db: Db, manager: Principal): Promise<Account[]> {
  const rows = await db.selectFrom('staff_accounts').selectAll().orderBy('name').execute();
  return rows.map(toAccount).filter((account) => covers(manager, account.shops));
}

export async function createAccount(
  store: Store,
  manager: Principal,
  name: string,
  { role, password, shops }: AccountDetails,
): Promise<Account> {
  const values = { role, shops: grant(manager, shops), password_hash: await hashPassword(password) };
  const row = await store.write(({ db, now }) =>
    db
      .insertInto('staff_accounts')
      .values({ ...values, name: accountName(name), created_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst(),
  );
  if (!row) throw new XiaoerError('conflict', `name: ${name} is taken`);
  return toAccount(row);
}

/** A new password signs the account out everywhere. */
export async function changeAccount(
  store: Store,
  manager: Principal,
  name: string,
  { role, password, shops }: Partial<AccountDetails>,
): Promise<Account> {
  const changes = {
    role,
    shops: shops === undefined ? undefined : grant(manager, shops),
    password_hash: password === undefined ? undefined : await hashPassword(password),
  };
  return store.write(async (tx) => {
    const account = await lockManaged(tx, manager, name);
    if (password !== undefined) await signOutEverywhere(tx, account);
    const row = await tx.db
      .updateTable('staff_accounts')
      .set({ ...changes, name: account.name })
      .where('name', '=', account.name)
      .returningAll()
      .executeTakeFirstOrThrow();
    return toAccount(row);
  });
}

export async function removeAccount(tx: Tx, manager: Principal, name: string): Promise<void> {
  const account = await lockManaged(tx, manager, name);
  await signOutEverywhere(tx, account);
  await tx.db.deleteFrom('staff_accounts').where('name', '=', account.name).execute();
}

function grant(manager: Principal, shops: string[] | null): string | null {
  if (!covers(manager, shops ?? undefined))
    throw new XiaoerError('forbidden', `shops: you can give access only to ${manager.shops?.join(', ')}`);
  return shops && JSON.stringify(shops);
}

async function lockManaged(tx: Tx, manager: Principal, name: string): Promise<Account> {
  await tx.lock(`account:${accountName(name)}`);
  const account = await findAccount(tx.db, name);
  if (!account || !covers(manager, account.shops)) throw new XiaoerError('not_found', `there is no account ${name}`);
  return account;
}

async function signOutEverywhere({ db }: Tx, { name }: Account): Promise<void> {
  await db.deleteFrom('staff_sessions').where('via', '=', 'account').where('subject', '=', name).execute();
}
