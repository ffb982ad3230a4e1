/** Platforms keep a delay in 32 bits, and fire a longer one at once. */
export const LONGEST_DELAY = 2 ** 31 - 1;

/** How many timers of under 1 ms in a row a nulled clock fires with no time passing. */
const LONGEST_INSTANT_CHAIN = 1000;

/** The platform calls under a Clock. */
export interface Timers {
  now(): number;
  /** Sets a timer, and returns the function that cancels it. */
  start(ms: number, callback: () => void): () => void;
  advance(ms: number): Promise<void>;
}

export function realTimers(): Timers {
  return {
    now: () => Date.now(),
    start(ms, callback) {
      const timer = setTimeout(callback, ms);
      return () => clearTimeout(timer);
    },
    advance: () => Promise.reject(new Error("Only a nulled Clock can be advanced.")),
  };
}

export function stubbedTimers(now: number): Timers {
  const pending = new Set<{ due: number; callback: () => void; chain: number }>();
  /** How many timers of under 1 ms led to the code that is running. */
  let chain = 0;
  let advancing: Promise<unknown> = Promise.resolve();

  function earliest(end: number) {
    let first;
    for (const timer of pending) {
      if (timer.due <= end && (first === undefined || timer.due < first.due)) first = timer;
    }
    return first;
  }

  async function runUntil(end: number) {
    await nextTurn();
    for (let timer; (timer = earliest(end));) {
      pending.delete(timer);
      ({ due: now, chain } = timer);
      timer.callback();
      await nextTurn();
    }
    now = end;
    chain = 0;
  }

  return {
    now: () => now,
    start(ms, callback) {
      const length = ms < 1 ? chain + 1 : 0;
      // On a real clock, a loop that waits for no time still lets time pass.
      const timer = {
        due: now + (length > LONGEST_INSTANT_CHAIN ? 1 : ms),
        callback,
        chain: length,
      };
      pending.add(timer);
      return () => void pending.delete(timer);
    },
    advance(ms) {
      // Calls run one at a time, since overlapping ones would turn the time back.
      const done = advancing.then(() => runUntil(now + ms));
      advancing = done.catch(() => undefined);
      return done;
    },
  };
}

/** Waits one turn of the event loop, without the minimum delay of a real timer. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
