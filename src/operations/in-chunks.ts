const ROWS_IN_STATEMENT = 100;

/** Runs a statement over `rows` in pieces that stay within the databases' limits on parameters. None for no rows. */
export async function inChunks<Row>(rows: Row[], run: (chunk: Row[]) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_IN_STATEMENT)
    await run(rows.slice(start, start + ROWS_IN_STATEMENT));
}
