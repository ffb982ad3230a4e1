import type { Actor, Seat, Turn, Viewer } from "./game.js";
import { describe } from "../kit/describe.js";
import { refuse, type Failure, type Refusal } from "./result.js";

/** The refusals that every game shares, for an action at the wrong time or by the wrong actor. */
export type TurnRefusal = Refusal<"unknown-actor" | "game-over" | "not-your-turn">;

export function isSeat(value: unknown, seats: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < seats;
}

/**
 * The refusal for an actor who may not act now, or `undefined` if they may. `defineGame` does this
 * for you; an `apply` written by hand begins with it.
 *
 * @param seats - How many players the game has.
 * @example
 * ```ts
 * import { refuseOutOfTurn } from "game-rules-core";
 *
 * refuseOutOfTurn({ kind: "players", seats: [0] }, 1, 2)?.error.code; // "not-your-turn"
 * ```
 */
export function refuseOutOfTurn(
  turn: Turn,
  actor: Actor,
  seats: number,
): Failure<TurnRefusal> | undefined {
  const isInTurn =
    turn.kind === "players"
      ? turn.seats[0] === actor || turn.seats.includes(actor as Seat)
      : turn.kind === "chance" && actor === "chance";
  return isInTurn ? undefined : whyNotNow(turn, actor, seats);
}

function whyNotNow(turn: Turn, actor: Actor, seats: number): Failure<TurnRefusal> {
  if (actor !== "chance" && !isSeat(actor, seats)) {
    const expected = `a seat from 0 to ${seats - 1} or "chance"`;
    return refuse("unknown-actor", `actor must be ${expected}, not ${describe(actor)}.`);
  }
  if (turn.kind === "over") return refuse("game-over", "The game is over.");
  const name = (who: Actor) => (who === "chance" ? who : `seat ${who}`);
  const awaited = turn.kind === "chance" ? "chance" : turn.seats.map(name).join(" or ");
  return refuse("not-your-turn", `It is the turn of ${awaited}, not of ${name(actor)}.`);
}

/** Throws on a viewer who does not exist, rather than guess what they may see. */
export function checkViewer(viewer: Viewer, seats: number): void {
  if (viewer === "spectator" || isSeat(viewer, seats)) return;
  const expected = `a seat from 0 to ${seats - 1} or "spectator"`;
  throw new RangeError(`viewer must be ${expected}, not ${describe(viewer)}.`);
}
