import type { Turn, Viewer } from "game-rules-core";
import { isComplete } from "./deploy.js";
import type { Shot } from "./events.js";
import { fleetWithout } from "./fleet.js";
import type { BattleshipRules, ShipClass } from "./rules.js";
import { covers, squaresOf, type Ship } from "./ship.js";
import { allShots } from "./shot-log.js";
import type { Square } from "./square.js";
import {
  isStruck,
  type BattleshipEnding,
  type BattleshipState,
  type Phase,
  type Sea,
} from "./state.js";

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

/** A fleet and its ships afloat, as some viewers know them. */
interface Known {
  readonly fleet: readonly KnownShip[];
  readonly afloat: readonly ShipClass[];
}

/** All that views say of one side's ships. Only deploying, or a hit on them, changes it. */
interface Side {
  readonly lastHit: Shot | undefined;
  readonly ready: boolean;
  readonly toDeploy: readonly ShipClass[];
  readonly whole: Known;
  readonly told: Known;
}

/** A game's `view`. A side's part is the same object until it changes, so `===` can pass over it. */
export function viewing(rules: BattleshipRules) {
  const latest = new WeakMap<Sea["ships"], Side>();

  return (state: BattleshipState, viewer: Viewer): BattleshipView => {
    const { phase, turn, seas, shotsLeft } = state;
    const shots = allShots(state.shots);
    const sides = seas.map((sea, owner) => {
      const isHit = ({ seat, result }: Shot) => seat !== owner && result !== "miss";
      let last = shots.length - 1;
      while (last >= 0 && !isHit(shots[last])) last--;
      let side = latest.get(sea.ships);
      if (!side || side.lastHit !== (last < 0 ? undefined : shots[last])) {
        latest.set(sea.ships, (side = sideOf(rules, sea, shots.filter(isHit))));
      }
      return side;
    });
    const known = sides.map(({ whole, told }, owner) =>
      owner === viewer || phase === "over" ? whole : told,
    );
    return {
      viewer,
      setup: rules,
      rules,
      phase,
      turn,
      ready: sides.map(({ ready }) => ready),
      toDeploy: viewer === "spectator" ? [] : sides[viewer].toDeploy,
      fleets: known.map(({ fleet }) => fleet),
      afloat: known.map(({ afloat }) => afloat),
      shots,
      shotsLeft,
    };
  };
}

function sideOf(rules: BattleshipRules, sea: Sea, hits: readonly Shot[]): Side {
  const sinkings = hits.filter((shot) => shot.result === "sunk");
  const knowing = (fleet: readonly KnownShip[]): Known => ({
    fleet,
    afloat: fleetWithout(
      rules.fleet,
      rules.sinking === "name"
        ? sinkings.map(({ ship }) => ship)
        : fleet.filter(({ sunk }) => sunk),
    ),
  });
  const fleet = sea.ships.map((ship) => withDamage(ship, sea.struck));
  // Listed as they sank, and a one-square ship as "across": how they were deployed is not public.
  const wrecks = (rules.sinking === "squares" ? sinkings : [])
    .flatMap(({ at }) => fleet.filter((ship) => covers(ship, at)))
    .map((ship): KnownShip => (ship.length === 1 ? { ...ship, direction: "across" } : ship));
  return {
    lastHit: hits.at(-1),
    ready: isComplete(rules, sea),
    toDeploy: fleetWithout(rules.fleet, sea.ships),
    whole: knowing(fleet),
    told: knowing(wrecks),
  };
}

function withDamage(ship: Ship, struck: readonly number[]): KnownShip {
  const { name, at, length, direction } = ship;
  const hits = squaresOf(ship).filter((square) => isStruck(struck, square));
  return { name, at, length, direction, hits, sunk: hits.length === length };
}
