import type { Problem } from '../../core/problems.js';

const MOST_LISTED = 50;

/** One file's problems. A fault in every row of a large file would otherwise bury the terminal. */
export class ProblemList {
  readonly #file: string;
  readonly #listed: Problem[] = [];
  #unlisted = 0;

  constructor(file: string) {
    this.#file = file;
  }

  add(where: string | undefined, cause: string): void {
    if (this.#listed.length < MOST_LISTED) this.#listed.push({ file: this.#file, where, cause });
    else this.#unlisted++;
  }

  all(): Problem[] {
    const rest = { file: this.#file, cause: `${this.#unlisted} more problems are not listed` };
    return this.#unlisted > 0 ? [...this.#listed, rest] : this.#listed;
  }
}
