/** Something wrong in a shop's files. */
export interface Problem {
  /** Relative to the shop folder. */
  file: string;
  /** A row, line or key. */
  where?: string;
  cause: string;
}

/** What reading one part of a shop found: facts for the owner, and what could not be used. */
export interface LoadReport {
  notes: string[];
  problems: Problem[];
}

export function describeProblem({ file, where, cause }: Problem): string {
  return where ? `${file}, ${where}: ${cause}` : `${file}: ${cause}`;
}
