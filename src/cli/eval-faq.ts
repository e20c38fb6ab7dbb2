/** Prints the set's figures, and returns them by name. */
export async function evaluateFaq(_path: string): Promise<Record<string, number>> {
  return {};
}
