const LONGEST_MS = 2 ** 31 - 1;

/** A timer that keeps no process alive, and never fires for `Infinity`. Returns the function that cancels it. */
export function after(ms: number, callback: () => void): () => void {
  const timer = ms <= LONGEST_MS ? setTimeout(callback, ms).unref() : undefined;
  return () => clearTimeout(timer);
}
