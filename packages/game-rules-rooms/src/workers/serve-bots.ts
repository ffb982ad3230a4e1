import { constants, getPriority, platform, setPriority } from "node:os";
import {
  parentPort,
  receiveMessageOnPort,
  workerData,
  type MessagePort,
} from "node:worker_threads";
import type { Random, Rulebook } from "game-rules-core";
import type { FromThread, Question, ThreadData } from "./messages.js";

/** What a worker plays with. */
export interface ServeBotsOptions {
  /** The same as the host's. */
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
  const port = parentPort;
  if (!port) throw new Error("Call serveBots only in the file that startBotWorkers is given.");
  const send = (message: FromThread) => port.postMessage(message);
  // The host's thread comes first. Only on Linux has a thread a priority of its own.
  if (platform() === "linux") {
    setPriority(Math.min(getPriority() + 5, constants.priority.PRIORITY_LOW));
  }

  async function answer({ game, level, seat, view }: Question): Promise<void> {
    const bot = rulebooks.find(({ name }) => name === game)?.bots[level];
    if (!bot) throw new Error(`The rulebooks of serveBots have no bot "${level}" for ${game}.`);
    let listed: readonly unknown[] | undefined;
    const legalActions = () => (listed ??= askForLegalActions(port as MessagePort));
    send({ type: "action", action: await bot(view, random, { seat, legalActions }) });
  }

  port.on("message", (question: Question) => {
    answer(question).catch((error: unknown) =>
      send({ type: "failure", message: error instanceof Error ? error.message : String(error) }),
    );
  });
  send({ type: "ready" });
}

/** They come from the whole state, which stays with the host, and most bots never ask. */
function askForLegalActions(port: MessagePort): readonly unknown[] {
  const { legalActionsSent } = workerData as ThreadData;
  Atomics.store(legalActionsSent, 0, 0);
  port.postMessage({ type: "legalActions" } satisfies FromThread);
  // A late wake-up for the question before must not be taken for this one's.
  while (Atomics.load(legalActionsSent, 0) === 0) Atomics.wait(legalActionsSent, 0, 0);
  return receiveMessageOnPort(port)?.message as readonly unknown[];
}
