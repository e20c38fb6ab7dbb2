import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Db } from './store.js';

type Values<Given> = { [Name in keyof Given]-?: string | number | null };

const PLACEHOLDER = '\0';

/**
 * A query that is built once for each kind of database, for those that most turns run: building one costs more than
 * SQLite takes to run it. `build` gets placeholders, so it may pass them on but not compute with them.
 */
export function prepared<Given extends Values<Given>, Row>(
  build: (db: Db, given: Given) => Compilable<Row>,
): (db: Db, given: Given) => Promise<QueryResult<Row>> {
  const compiled = new Map<object, { query: CompiledQuery<Row>; names: (keyof Given | false)[] }>();
  return (db, given) => {
    const dialect = db.getExecutor().adapter.constructor;
    let known = compiled.get(dialect);
    if (!known) {
      const placeholders = Object.fromEntries(Object.keys(given).map((name) => [name, PLACEHOLDER + name]));
      const query = build(db, placeholders as Given).compile();
      const names = query.parameters.map(
        (value) => typeof value === 'string' && value.startsWith(PLACEHOLDER) && (value.slice(1) as keyof Given),
      );
      known = { query, names };
      compiled.set(dialect, known);
    }
    const { query, names } = known;
    return db.executeQuery({
      sql: query.sql,
      query: query.query,
      queryId: query.queryId,
      parameters: names.map((name, at) => (name ? given[name] : query.parameters[at])),
    });
  };
}
