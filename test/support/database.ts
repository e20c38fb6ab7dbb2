import { randomUUID } from 'node:crypto';
import pg from 'pg';

const server = process.env.TEST_DATABASE_URL;

async function administer(statement) {
  const client = new pg.Client({ connectionString: server });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** With TEST_DATABASE_URL set, a fresh PostgreSQL database; otherwise no url, which means SQLite. */
export async function testDatabase() {
  if (!server) return { url: undefined, drop: async () => {} };
  const name = `xiaoer_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return { url: url.href, drop: () => administer(`drop database ${name} with (force)`) };
}
