import type {
  ParseError,
  Refusal,
  Result,
  Seat,
  Transition,
  Turn,
  TurnRefusal,
} from "game-rules-core";
import type { BattleshipEvent } from "./events.js";
import type { Ship } from "./ship.js";
import type { ShotLog } from "./shot-log.js";
import type { Square } from "./square.js";

/** How a game of Battleship ends. */
export type BattleshipEnding = "fleet-sunk" | "resignation";

/** The stage that a game is in. */
export type Phase = "deploy" | "toss" | "fire" | "over";

/** Why an action was refused. */
export type BattleshipRefusal =
  | TurnRefusal
  | ParseError<"malformed-action">
  | Refusal<"wrong-actor" | "wrong-phase" | "fleet-complete">
  | (Refusal<"off-board" | "already-fired"> & {
      /** The square fired at. */
      readonly at: Square;
    })
  | (Refusal<"ship-not-in-fleet" | "ship-off-board" | "ships-overlap" | "ships-touch"> & {
      /** The index, in the action's `ships`, of the one at fault. */
      readonly ship: number;
    });

/** A position, **both fleets included**. Its fields are not API: read a {@link BattleshipView}. */
export interface BattleshipState {
  /** Not for use: read a view. @hidden */
  readonly phase: Phase;
  /** Not for use: read a view. @hidden */
  readonly turn: Turn<BattleshipEnding>;
  /** Not for use: read a view. @hidden */
  readonly seas: readonly Sea[];
  /** Not for use: read a view. @hidden */
  readonly shots: ShotLog;
  /** Not for use: read a view. @hidden */
  readonly shotsLeft: number;
}

export interface Sea {
  readonly ships: readonly Ship[];
  /** The squares fired at: a number for each row, with a bit for each column. */
  readonly struck: readonly number[];
  /** How many ships are not sunk. */
  readonly afloat: number;
}

export type Applied = Result<Transition<BattleshipState, BattleshipEvent>, BattleshipRefusal>;

export const opponentOf = (seat: Seat): Seat => 1 - seat;

export const isStruck = (struck: Sea["struck"], { x, y }: Square) => (struck[y] & (1 << x)) !== 0;

export const withSea = (seas: readonly Sea[], seat: Seat, sea: Sea) =>
  seat === 0 ? [sea, seas[1]] : [seas[0], sea];

export function finish(
  { seas, shots }: Pick<BattleshipState, "seas" | "shots">,
  winner: Seat,
  reason: BattleshipEnding,
  cause: BattleshipEvent,
): Transition<BattleshipState, BattleshipEvent> {
  const turn = { kind: "over", winners: [winner], reason } as const;
  return {
    state: { phase: "over", turn, seas, shots, shotsLeft: 0 },
    events: [cause, { type: "won", seat: winner }],
  };
}
