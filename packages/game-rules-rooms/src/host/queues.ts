// What a quick match is played with: a queue's settings, or those that a client asks for.
import { ok, type Refusal, type Result, type Rulebook } from "game-rules-core";
import { attempt, checkInteger, describe } from "game-rules-core/kit";
import { refusePlayers } from "../room/gathering.js";
import { checkJson } from "../room/json.js";
import { refuse } from "../room/refusals.js";
import { rulebookOf } from "../room/room.js";
import { checkOptions, checkSettings } from "../room/settings.js";
import type { Queue } from "./options.js";

/** Strangers owe each other nothing, so a quick match with no turn clock does not wait for ever. */
const AWAY_SECONDS = 60;

export type Wanted = Omit<Queue, "turnSeconds"> & {
  readonly turnSeconds: number | undefined;
  readonly rematch: "any" | "agreed";
  readonly queue?: string;
};

/** Throws for a queue that could never start a match, so that the mistake shows when the host starts. */
export function checkQueues(
  queues: Readonly<Record<string, Queue>>,
  rulebooks: readonly Rulebook[],
) {
  for (const [name, queue] of Object.entries(queues)) {
    const checked = checkQueue(queue, rulebooks);
    if (!checked.ok) throw new TypeError(`The queue ${describe(name)}: ${checked.error.message}`);
  }
}

function checkQueue(queue: Queue, rulebooks: readonly Rulebook[]): Result<unknown, Refusal> {
  const { game, players, options, botsAfterSeconds = 0 } = queue;
  const settings = checkSettings(queue, rulebooks);
  if (!settings.ok) return settings;
  if (settings.value.turnSeconds === null) {
    return refuse(
      "invalid",
      "It needs turnSeconds, or a player could refuse to lose by not moving.",
    );
  }
  const wait = attempt(() => checkInteger(botsAfterSeconds, "botsAfterSeconds", 0, 86_400));
  if (!wait.ok) return wait;
  const rulebook = rulebookOf(rulebooks, game);
  return (
    refusePlayers(rulebook, players) ??
    checkOptions(rulebook, options, { min: players, max: players })
  );
}

/** It fills in the defaults, so that people who ask for one thing in two ways still meet. */
export function whatIsWanted(
  ask: { readonly [Key in keyof Wanted]?: Wanted[Key] | undefined },
  queues: Readonly<Record<string, Queue>>,
): Result<Wanted, Refusal> {
  const {
    queue,
    game,
    players,
    turnSeconds,
    absence = "bot",
    rematch = "agreed",
    chat = false,
  } = ask;
  if (queue !== undefined) {
    return Object.hasOwn(queues, queue)
      ? ok({ ...queues[queue], rematch: "agreed", queue })
      : refuse("unknown-queue", `There is no queue called ${describe(queue)} here.`);
  }
  if (game === undefined || players === undefined) {
    return refuse("invalid", "A quick match needs a queue, or a game and the number of players.");
  }
  const awaySeconds = ask.awaySeconds ?? (turnSeconds === undefined ? AWAY_SECONDS : undefined);
  return attempt(() => {
    const options = checkJson(ask.options, "options") ?? undefined;
    return { game, players, options, turnSeconds, absence, awaySeconds, rematch, chat };
  });
}
