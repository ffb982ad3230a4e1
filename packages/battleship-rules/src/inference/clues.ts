// What the shots at one sea say about its fleet, with nothing guessed and nothing left out. A layout
// agrees with the shots just when its ships lie in the berths listed here, keep the touching rule,
// and cover every open hit. A square is one number: y * width + x.
//
// An anonymous sinking may leave its ship's length in doubt. That ship then still counts among those
// `afloat`, and every ship of a length that fits has the wreck among its berths. The square that sank
// it is an open hit which only those berths cover, so each layout puts just one ship there.
import type { Seat } from "game-rules-core";
import { forEachBerth, openWater } from "../berths.js";
import type { Shot } from "../events.js";
import type { BattleshipRules } from "../rules.js";
import { directionsOf, type Placement } from "../ship.js";
import type { Square } from "../square.js";
import type { BattleshipView } from "../view.js";
import { forEachInReach, indexOf, indicesOf } from "./grid.js";

/** A place where a ship may lie. */
export interface Berth extends Placement {
  readonly squares: readonly number[];
  /** Those of its squares that have been hit. */
  readonly hits: readonly number[];
}

/** Ships that the shots do not tell apart: all of one length afloat, or one that has sunk. */
export interface Squadron {
  readonly count: number;
  readonly berths: readonly Berth[];
}

export interface Clues {
  readonly rules: BattleshipRules;
  /** By square. */
  readonly results: readonly (Shot["result"] | undefined)[];
  /** Longest first. */
  readonly afloat: readonly Squadron[];
  /** Sunk ships whose place is certain. */
  readonly located: readonly Berth[];
  /** Sunk ships of a known length that may lie in more than one place. */
  readonly wrecks: readonly Squadron[];
  /** Hits outside the sunk ships whose place is certain, beginning with those that sank a wreck. */
  readonly openHits: readonly number[];
}

export function readClues(view: BattleshipView, owner: Seat): Clues {
  const { rules } = view;
  const shots = view.shots.filter(({ seat }) => seat !== owner);
  const results = Array<Shot["result"] | undefined>(rules.width * rules.height).fill(undefined);

  const anonymous = rules.sinking === "anonymous";
  const lengths = [...new Set(rules.fleet.map(({ length }) => length))];

  // Each sinking is read before the later shots, since the rest of its ship was hit earlier.
  const sinkings: Placement[][] = [];
  for (const shot of shots) {
    results[indexOf(rules, shot.at)] = shot.result;
    if (shot.result !== "sunk") continue;
    const { length, squares } = shot.ship;
    const last = indexOf(rules, shot.at);
    const told = squares?.map((square) => indexOf(rules, square));
    const belongs = (square: number) =>
      told ? told.includes(square) : square === last || results[square] === "hit";
    sinkings.push(
      (anonymous ? lengths : [length])
        .flatMap((length) => placesThrough(rules, shot.at, length))
        .filter((ship) => indicesOf(rules, ship).every(belongs)),
    );
  }

  const isHit = (square: number) => results[square] === "hit" || results[square] === "sunk";
  const noHits: readonly number[] = [];
  const toBerth = (ship: Placement): Berth => {
    const squares = indicesOf(rules, ship);
    const { at, length, direction } = ship;
    return {
      at,
      length,
      direction,
      squares,
      hits: squares.some(isHit) ? squares.filter(isHit) : noHits,
    };
  };
  const touchesNoOtherHit = (berth: Berth) => {
    let hits = 0;
    forEachInReach(rules, berth, (square) => isHit(square) && hits++);
    return hits === berth.hits.length;
  };

  const { located, wrecks } = locate(
    rules,
    sinkings.map((places) => places.map(toBerth).filter(touchesNoOtherHit)),
  );
  const explained = new Set(located.flatMap(({ squares }) => squares));
  const openHits = (["sunk", "hit"] as const)
    .flatMap((result) => shots.filter((shot) => shot.result === result))
    .map(({ at }) => indexOf(rules, at))
    .filter((square) => !explained.has(square));

  const water = openWater(rules, located);
  for (const { at, result } of shots) if (result !== "hit") water[at.y] &= ~(1 << at.x);
  const counts = new Map<number, number>();
  for (const { length, count } of [...rules.fleet].sort((a, b) => b.length - a.length)) {
    counts.set(length, (counts.get(length) ?? 0) + count);
  }
  for (const { length } of anonymous ? located : sinkings.map(([place]) => place)) {
    counts.set(length, (counts.get(length) ?? 0) - 1);
  }
  const inDoubt = anonymous ? wrecks.flatMap(({ berths }) => berths) : [];
  const mayBeNearHit = openHits.length > 0 && rules.touching !== "any";
  const afloat = [...counts]
    .filter(([, count]) => count > 0)
    .map(([length, count]) => {
      const berths = inDoubt.filter((wreck) => wreck.length === length);
      forEachBerth(water, length, (x, y, direction) => {
        const berth = toBerth({ at: { x, y }, length, direction });
        // A ship hit on every square would have been announced as sunk.
        if (berth.hits.length === length) return;
        if (!mayBeNearHit || touchesNoOtherHit(berth)) berths.push(berth);
      });
      return { count, berths };
    });

  return { rules, results, afloat, located, wrecks: anonymous ? [] : wrecks, openHits };
}

function placesThrough(rules: BattleshipRules, { x, y }: Square, length: number): Placement[] {
  return directionsOf(length).flatMap((direction) => {
    const [along, side] = direction === "across" ? [x, rules.width] : [y, rules.height];
    const places: Placement[] = [];
    for (let start = Math.max(along - length + 1, 0); start <= along; start++) {
      const at = direction === "across" ? { x: start, y } : { x, y: start };
      if (start + length <= side) places.push({ at, length, direction });
    }
    return places;
  });
}

/** Fixes each sunk ship that has only one berth, which may leave another with only one. */
function locate(rules: BattleshipRules, sinkings: readonly Berth[][]) {
  const located: Berth[] = [];
  const taken = new Uint8Array(rules.width * rules.height);
  while (sinkings.some((berths) => berths.length === 1)) {
    for (const [berth] of sinkings.filter((berths) => berths.length === 1)) {
      located.push(berth);
      forEachInReach(rules, berth, (square) => (taken[square] = 1));
    }
    sinkings = sinkings
      .filter((berths) => berths.length !== 1)
      .map((berths) => berths.filter(({ squares }) => !squares.some((square) => taken[square])));
  }
  return { located, wrecks: sinkings.map((berths) => ({ count: 1, berths })) };
}
