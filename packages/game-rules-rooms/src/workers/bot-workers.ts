import { availableParallelism } from "node:os";
import { workerData } from "node:worker_threads";
import type { BotRequest } from "../host/options.js";
import { BotThread } from "./bot-thread.js";
import type { ThreadData } from "./messages.js";
import { Queue } from "./queue.js";
import { after } from "./timer.js";

/** The settings of {@link startBotWorkers}. */
export interface BotWorkersOptions {
  /**
   * How many bots of one game and level think at once. Up to 8 that have thought for a quarter of a
   * second are not counted.
   *
   * @defaultValue one fewer than there are cores, and at least 1
   */
  readonly threads?: number | undefined;
  /**
   * How long a bot may think before it is ended, in milliseconds. The host's limit also counts the wait
   * for a thread: where that must never cost a bot its move, make it `Infinity`, and set this one.
   *
   * @defaultValue the host's `limits.botMs`
   */
  readonly botMs?: number | undefined;
  /** How large a thread's heap may grow before its bot is ended, in megabytes. @defaultValue 512 */
  readonly heapMb?: number | undefined;
}

/** Threads for a host's bots. They keep the process alive only while a bot thinks. */
export interface BotWorkers {
  /** For the host's option of this name. */
  readonly runBot: (request: BotRequest) => Promise<unknown>;
  /** Ends every thread, and fails the bots that have not answered. Close the host first. */
  readonly close: () => Promise<void>;
}

/** How long a thread that is not needed is kept. The last one always is. */
const IDLE_MS = 60_000;

/**
 * Starts threads for a host's bots. A bot that passes its time or memory is ended, and the host makes
 * a random move for it. Each level of each game has its own queue, so none waits for another.
 *
 * @param file - A JavaScript file that calls {@link serveBots}. To a bundler, it is a second entry.
 * @throws If the file does not load, or does not call `serveBots`.
 * @example
 * ```ts no-run
 * import { battleship } from "battleship-rules/rulebook";
 * import { createHost } from "game-rules-rooms/host";
 * import { startBotWorkers } from "game-rules-rooms/workers";
 * import { Clock, Ids, Random } from "nullables";
 *
 * const { runBot } = await startBotWorkers(new URL("bot-worker.js", import.meta.url));
 * const outside = { clock: Clock.create(), ids: Ids.create(), random: Random.create() };
 * createHost({ rulebooks: [battleship], runBot, ...outside });
 * ```
 */
export async function startBotWorkers(
  file: URL | string,
  options: BotWorkersOptions = {},
): Promise<BotWorkers> {
  const { threads = Math.max(1, availableParallelism() - 1), botMs, heapMb = 512 } = options;
  for (const [name, value] of Object.entries({ threads, botMs, heapMb })) {
    if (value !== undefined && !(value >= 1)) throw new RangeError(`${name} cannot be ${value}.`);
  }
  // Or each thread would start another, without end.
  if ((workerData as Partial<ThreadData> | null)?.legalActionsSent) {
    throw new Error("A worker called startBotWorkers. Give serveBots a file of its own.");
  }
  const queues = new Map<string, Queue>();
  const busy = new Set<BotThread>();
  const idle: { thread: BotThread; keep: () => void }[] = [];
  let closed = false;

  function take(): BotThread {
    if (closed) throw new Error("The bots' workers were closed.");
    const { thread, keep } = idle.pop() ?? { thread: new BotThread(file, heapMb) };
    keep?.();
    if (thread.hasEnded) return take();
    busy.add(thread);
    return thread;
  }

  function release(thread: BotThread): void {
    busy.delete(thread);
    if (thread.hasEnded) return;
    // The newest is taken first, so the one whose time is up is at the front.
    const retire = () => idle.length > 1 && void idle.shift()?.thread.end();
    idle.push({ thread, keep: after(IDLE_MS, retire) });
  }

  async function think(request: BotRequest, ms: number, begin: () => void): Promise<unknown> {
    const thread = take();
    let cancel = () => {};
    try {
      await thread.ready;
      begin();
      cancel = after(ms, () => void thread.end(new Error(`It took over ${ms} ms.`)));
      return await thread.ask(request);
    } finally {
      cancel();
      release(thread);
    }
  }

  const first = take();
  await first.ready;
  release(first);

  return {
    runBot(request) {
      const { game, level, botMs: hostMs = 10_000 } = request;
      const name = JSON.stringify([game, level]);
      const queue = queues.get(name) ?? new Queue(threads);
      queues.set(name, queue);
      // Under too much load, bots that began at the last moment would all answer too late.
      return queue.run(hostMs / 2, (begin) => think(request, botMs ?? hostMs, begin));
    },
    async close() {
      closed = true;
      const all = [...busy, ...idle.splice(0).map(({ thread }) => thread)];
      await Promise.all(all.map((thread) => thread.end()));
    },
  };
}
