/** Starts `work` once a period, unless its last run is still going. Returns how to stop. */
export function repeat(period: number, work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= work().finally(() => {
      running = undefined;
    });
  }, period);
  return async () => {
    clearInterval(timer);
    await running;
  };
}
