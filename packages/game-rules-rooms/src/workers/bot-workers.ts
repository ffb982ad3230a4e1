import { availableParallelism } from "node:os";
import process from "node:process";
import type { BotRequest } from "../host/options.js";
import { BotProcess } from "./bot-process.js";
import { HEAP_VARIABLE } from "./messages.js";
import { Queue } from "./queue.js";
import { after } from "./timer.js";

/** The settings of {@link startBotWorkers}. */
export interface BotWorkersOptions {
  /**
   * How many bots of one game and level think at once. A bot that thinks for over 250 ms stops holding
   * up its queue. At most 8 do so at once.
   *
   * @defaultValue one fewer than there are cores, and at least 1
   */
  readonly threads?: number | undefined;
  /**
   * How long a bot may think before it is ended, in milliseconds. The host's limit also counts the wait
   * for a process. If waiting must never cost a bot its move, make that one `Infinity`, and set this one.
   *
   * @defaultValue the host's `limits.botMs`
   */
  readonly botMs?: number | undefined;
  /** How large a process's heap may grow before its bot is ended, in megabytes. @defaultValue 512 */
  readonly heapMb?: number | undefined;
}

/** Child processes for a host's bots. They keep the host alive only while a bot thinks. */
export interface BotWorkers {
  /** Pass this to `createHost`. */
  readonly runBot: (request: BotRequest) => Promise<unknown>;
  /** Ends every process, and fails the bots that have not answered. Close the host first. */
  readonly close: () => Promise<void>;
}

/** How long a process that is not needed is kept. One is always kept. */
const IDLE_MS = 60_000;

/**
 * Starts child processes for a host's bots. A bot that passes its time or memory is ended, and the host makes
 * a random move for it. Each level of each game has its own queue, so none waits for another.
 *
 * @param file - A JavaScript file that calls {@link serveBots}. To a bundler, it is a second entry.
 * @throws If the file does not load, or does not call `serveBots`.
 * @example
 * ```ts no-run
 * import { battleship } from "battleship-rules/rulebook";
 * import { createHost, memoryStore } from "game-rules-rooms/host";
 * import { startBotWorkers } from "game-rules-rooms/workers";
 * import { Clock, Ids, Random } from "nullables";
 *
 * const { runBot } = await startBotWorkers(new URL("bot-worker.js", import.meta.url));
 * const outside = { clock: Clock.create(), ids: Ids.create(), random: Random.create() };
 * createHost({ rulebooks: [battleship], store: memoryStore(), runBot, ...outside });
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
  // Otherwise each process would start another, without end.
  if (process.env[HEAP_VARIABLE]) {
    throw new Error("A worker called startBotWorkers. Give serveBots a file of its own.");
  }
  const queues = new Map<string, Queue>();
  const busy = new Set<BotProcess>();
  const idle: { worker: BotProcess; keep: () => void }[] = [];
  let closed = false;

  function take(): BotProcess {
    if (closed) throw new Error("The bots' workers were closed.");
    const { worker, keep } = idle.pop() ?? { worker: new BotProcess(file, heapMb) };
    keep?.();
    if (worker.hasEnded) return take();
    busy.add(worker);
    return worker;
  }

  function release(worker: BotProcess): void {
    busy.delete(worker);
    if (worker.hasEnded) return;
    // The newest is taken first, so the one whose time is up is at the front.
    const retire = () => idle.length > 1 && void idle.shift()?.worker.end();
    idle.push({ worker, keep: after(IDLE_MS, retire) });
  }

  async function think(request: BotRequest, ms: number, begin: () => void): Promise<unknown> {
    const worker = take();
    let cancel = () => {};
    try {
      await worker.ready;
      begin();
      cancel = after(ms, () => void worker.end(new Error(`It took over ${ms} ms.`)));
      return await worker.ask(request);
    } finally {
      cancel();
      release(worker);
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
      const all = [...busy, ...idle.splice(0).map(({ worker }) => worker)];
      await Promise.all(all.map((worker) => worker.end()));
    },
  };
}
