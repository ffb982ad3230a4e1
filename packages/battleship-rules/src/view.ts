import type { Seat, Turn, Viewer } from "game-rules-core";
import { isComplete } from "./deploy.js";
import type { Shot } from "./events.js";
import { fleetWithout } from "./fleet.js";
import type { BattleshipRules, ShipClass } from "./rules.js";
import { covers, squaresOf, type Ship } from "./ship.js";
import { allShots } from "./shot-log.js";
import type { Square } from "./square.js";
import { isStruck, type BattleshipEnding, type BattleshipState, type Phase } from "./state.js";

/** A ship that the viewer knows, with its damage. */
export interface KnownShip extends Ship {
  /** Its squares that have been hit. */
  readonly hits: readonly Square[];
  /** Whether all of them have. */
  readonly sunk: boolean;
}

/** A position, as far as one viewer may know it. */
export interface BattleshipView {
  /** Whose view this is. */
  readonly viewer: Viewer;
  /** The game's rule set. */
  readonly setup: BattleshipRules;
  /** Another name for `setup`. */
  readonly rules: BattleshipRules;
  /** The stage that the game is in. */
  readonly phase: Phase;
  /** Who acts next, or how the game ended. */
  readonly turn: Turn<BattleshipEnding>;
  /** By seat: whether the fleet is complete. */
  readonly ready: readonly boolean[];
  /** The viewer's ships that are still to deploy. */
  readonly toDeploy: readonly ShipClass[];
  /**
   * By seat: the viewer's own fleet whole, and another's only as far as sinkings have told its squares.
   * Once the game is over, both are whole.
   */
  readonly fleets: readonly (readonly KnownShip[])[];
  /**
   * By seat: the ships that the viewer does not know to be sunk. Anonymous sinkings take none from a
   * hidden fleet's list, so count those in `shots`.
   */
  readonly afloat: readonly (readonly ShipClass[])[];
  /** Every shot by both sides, in order. */
  readonly shots: readonly Shot[];
  /** The shots that the player in turn is sure to have left; 0 outside the `fire` phase. */
  readonly shotsLeft: number;
}

export function view(
  rules: BattleshipRules,
  state: BattleshipState,
  viewer: Viewer,
): BattleshipView {
  const { phase, turn, seas, shotsLeft } = state;
  const shots = allShots(state.shots);
  const sinkings = shots.filter((shot) => shot.result === "sunk");
  const lossesOf = (owner: Seat) => sinkings.filter(({ seat }) => seat !== owner);

  const fleets = seas.map(({ ships, struck }, owner) => {
    if (owner === viewer || phase === "over") return ships.map((ship) => withDamage(ship, struck));
    if (rules.sinking !== "squares") return [];
    // Listed as they sank, and a one-square ship as "across": how they were deployed is not public.
    return lossesOf(owner)
      .flatMap(({ at }) => ships.filter((ship) => covers(ship, at)))
      .map((ship) =>
        withDamage(ship.length === 1 ? { ...ship, direction: "across" } : ship, struck),
      );
  });

  return {
    viewer,
    setup: rules,
    rules,
    phase,
    turn,
    ready: seas.map((sea) => isComplete(rules, sea)),
    toDeploy: viewer === "spectator" ? [] : fleetWithout(rules.fleet, seas[viewer].ships),
    fleets,
    afloat: seas.map((_, owner) =>
      fleetWithout(
        rules.fleet,
        rules.sinking === "name"
          ? lossesOf(owner).map(({ ship }) => ship)
          : fleets[owner].filter(({ sunk }) => sunk),
      ),
    ),
    shots,
    shotsLeft,
  };
}

function withDamage(ship: Ship, struck: readonly number[]): KnownShip {
  const { name, at, length, direction } = ship;
  const hits = squaresOf(ship).filter((square) => isStruck(struck, square));
  return { name, at, length, direction, hits, sunk: hits.length === length };
}
