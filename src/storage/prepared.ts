import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Db } from './store.js';

type Values<Given> = { [Name in keyof Given]-?: string | number | null };

const PLACEHOLDER = '\0';
/** Opens the text of such a query, so that the PostgreSQL driver knows to keep its plan. */
export const FREQUENT = '/* frequent */ ';

/** A dialect's adapter may have this: SQLite answers at once, and needs no turn in a queue of connections. */
export interface RunsDirectly {
  runDirectly(sql: string, parameters: unknown[]): QueryResult<unknown>;
}

/**
 * A query that is built once for each kind of database, for those that most turns run: building one costs more than
 * SQLite takes to run it. `build` gets placeholders, so it may pass them on but not compute with them.
 */
export function prepared<Given extends Values<Given>, Row>(
  build: (db: Db, given: Given) => Compilable<Row>,
): (db: Db, given: Given) => Promise<QueryResult<Row>> {
  const compiled = new Map<object, { query: CompiledQuery<Row>; names: (keyof Given | false)[] }>();
  return async (db, given) => {
    const adapter: object & Partial<RunsDirectly> = db.getExecutor().adapter;
    const dialect = adapter.constructor;
    let known = compiled.get(dialect);
    if (!known) {
      const placeholders = Object.fromEntries(Object.keys(given).map((name) => [name, PLACEHOLDER + name]));
      const query = build(db, placeholders as Given).compile();
      const names = query.parameters.map(
        (value) => typeof value === 'string' && value.startsWith(PLACEHOLDER) && (value.slice(1) as keyof Given),
      );
      known = { query: { ...query, sql: FREQUENT + query.sql }, names };
      compiled.set(dialect, known);
    }
    const { query, names } = known;
    const parameters = names.map((name, at) => (name ? given[name] : query.parameters[at]));
    return (
      (adapter.runDirectly?.(query.sql, parameters) as QueryResult<Row>) ?? db.executeQuery({ ...query, parameters })
    );
  };
}
