import { readSync, writeSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";
import process from "node:process";
import { Worker } from "node:worker_threads";
import type { Random, Rulebook } from "game-rules-core";
import {
  DETAILS_FD,
  HEAP_VARIABLE,
  type Detail,
  type FromProcess,
  type Question,
} from "./messages.js";

const NEWLINE = 10;

/** Room for what Node needs besides the heap, such as its young objects and the watchdog. */
const RUNTIME_MB = 64;

/** The settings of {@link serveBots}. */
export interface ServeBotsOptions {
  /** The rulebooks that the host has. */
  readonly rulebooks: readonly Rulebook[];
  /** For the bots' choices. It must be cryptographic, as `Random.create()` of `nullables` is. */
  readonly random: Random;
}

/**
 * Plays the bots of some rulebooks. Call it in the file that you give to {@link startBotWorkers}.
 *
 * @example
 * ```ts no-run
 * import { battleship } from "battleship-rules/rulebook";
 * import { serveBots } from "game-rules-rooms/workers";
 * import { Random } from "nullables";
 *
 * serveBots({ rulebooks: [battleship], random: Random.create() });
 * ```
 */
export function serveBots({ rulebooks, random }: ServeBotsOptions): void {
  const heapMb = Number(process.env[HEAP_VARIABLE]);
  if (!heapMb) throw new Error("Call serveBots only in the file that startBotWorkers is given.");
  const send = (message: FromProcess) => process.send?.(message);
  setPriority(Math.min(getPriority() + 5, constants.priority.PRIORITY_LOW));
  // Ctrl-C and service managers signal the host's children too, and must not cost a bot its move.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
  process.on("disconnect", () => process.exit());
  startWatchdog(heapMb);

  async function answer({ game, level, seat, view }: Question): Promise<void> {
    const bot = rulebooks.find(({ name }) => name === game)?.bots[level];
    if (!bot) throw new Error(`The rulebooks of serveBots have no bot "${level}" for ${game}.`);
    const turn = { seat, legalActions: fromHost("legalActions"), recall: fromHost("recall") };
    send({ type: "action", action: await bot(view, random, turn) });
  }

  process.on("message", (question: Question) => {
    answer(question).catch((error: unknown) =>
      send({ type: "failure", message: error instanceof Error ? error.message : String(error) }),
    );
  });
  send({ type: "ready" });
}

/** A function that asks the host for a detail the first time it is called, and blocks until it comes. */
function fromHost(detail: Detail): () => never[] {
  function ask() {
    writeSync(DETAILS_FD, `${detail}\n`);
    const chunks: Buffer[] = [];
    while (chunks.at(-1)?.at(-1) !== NEWLINE) {
      const chunk = Buffer.allocUnsafe(65_536);
      const length = readSync(DETAILS_FD, chunk);
      if (length === 0) process.exit();
      chunks.push(chunk.subarray(0, length));
    }
    return JSON.parse(String(Buffer.concat(chunks))) as never[];
  }
  let answer: never[] | undefined;
  return () => (answer ??= ask());
}

/**
 * A bot that loops for ever would outlive a host that was killed, and buffers do not count towards the
 * heap's limit. So a thread ends this process once its parent is gone, or it has grown by twice that limit.
 */
function startWatchdog(heapMb: number): void {
  const mostBytes = process.memoryUsage.rss() + (2 * heapMb + RUNTIME_MB) * 2 ** 20;
  const watch = `setInterval(() => {
    const isOrphan = process.ppid !== ${process.ppid};
    if (isOrphan || process.memoryUsage.rss() > ${mostBytes}) process.kill(process.pid, "SIGKILL");
  }, 100)`;
  new Worker(watch, { eval: true, execArgv: [] }).unref();
}
