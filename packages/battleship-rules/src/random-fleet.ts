import { ok, secureRandom, type Random, type Result } from "game-rules-core";
import { forEachBerth, openWater } from "./berths.js";
import { findLayout, type FleetRefusal } from "./find-layout.js";
import { shipLengths } from "./fleet.js";
import { packFleet } from "./pack-fleet.js";
import type { BattleshipRules, ShipClass } from "./rules.js";
import { checkRules } from "./setup.js";
import type { Placement, Ship } from "./ship.js";

const SCATTER_ATTEMPTS = 100;

/** Ships placed one after another are far from uniform. Ten rounds bring that within sampling noise. */
const MIXING_ROUNDS = 20;

/**
 * A whole fleet to deploy, with every legal layout about as likely as another. Its work is bounded,
 * and it never fails for rules that {@link createBattleship} accepts.
 *
 * @param random - For a test. By default it is cryptographic, so that nobody can predict the fleet.
 * @throws A `RangeError` if the rules are malformed.
 * @example
 * ```ts
 * import { createBattleship, play, randomFleet, startMatch, unwrap } from "battleship-rules";
 *
 * const game = createBattleship();
 * const ships = unwrap(randomFleet(game.setup));
 * play(startMatch(game), 0, { type: "deploy", ships });
 * ```
 */
export function randomFleet(
  rules: BattleshipRules,
  random: Random = secureRandom(),
): Result<Ship[], FleetRefusal> {
  rules = checkRules(rules);
  const inRange = keptInRange(random);
  const start = anyLayout(rules, inRange);
  return start.ok ? ok(named(rules.fleet, mixed(rules, [], start.value, inRange))) : start;
}

/** The missing ships of a fleet, around those already placed; or nothing, if it finds no room. */
export function fleetAround(
  rules: BattleshipRules,
  placed: readonly Placement[],
  missing: readonly ShipClass[],
  random: Random,
): Ship[] | undefined {
  const start =
    scatter(rules, placed, missing, random) ??
    packFleet({ ...rules, fleet: missing }, undefined, placed);
  return Array.isArray(start) ? named(missing, mixed(rules, placed, start, random)) : undefined;
}

function anyLayout(rules: BattleshipRules, random: Random): Result<Placement[], FleetRefusal> {
  const found = scatter(rules, [], rules.fleet, random) ?? packFleet(rules, random);
  return Array.isArray(found) ? ok(found) : findLayout(rules);
}

function scatter(
  rules: BattleshipRules,
  fixed: readonly Placement[],
  fleet: readonly ShipClass[],
  random: Random,
): Placement[] | undefined {
  const lengths = shipLengths(fleet);
  for (let attempt = 0; attempt < SCATTER_ATTEMPTS; attempt++) {
    const layout: Placement[] = [];
    for (const length of lengths) {
      const berth = randomBerth(rules, [...fixed, ...layout], length, random);
      if (!berth) break;
      layout.push(berth);
    }
    if (layout.length === lengths.length) return layout;
  }
  return undefined;
}

/** Re-placing a ship anywhere that the others allow leaves a uniform layout uniform (Gibbs sampling). */
function mixed(
  rules: BattleshipRules,
  fixed: readonly Placement[],
  start: readonly Placement[],
  random: Random,
): Placement[] {
  const layout = [...fixed, ...start];
  for (let move = MIXING_ROUNDS * start.length; move > 0; move--) {
    const [ship] = layout.splice(fixed.length, 1);
    layout.push(randomBerth(rules, layout, ship.length, random) ?? ship);
  }
  return layout.slice(fixed.length);
}

function named(fleet: readonly ShipClass[], layout: Placement[]): Ship[] {
  const take = (length: number) =>
    layout.splice(
      layout.findIndex((ship) => ship.length === length),
      1,
    );
  return fleet.flatMap(({ name, length, count }) =>
    Array.from({ length: count }, () => ({ name, ...take(length)[0] })),
  );
}

function randomBerth(
  rules: BattleshipRules,
  others: readonly Placement[],
  length: number,
  random: Random,
): Placement | undefined {
  const water = openWater(rules, others);
  let count = 0;
  forEachBerth(water, length, () => count++);
  if (count === 0) return undefined;

  let berth: Placement | undefined;
  let before = random.int(0, count - 1);
  forEachBerth(water, length, (x, y, direction) => {
    if (before-- === 0) berth = { at: { x, y }, length, direction };
  });
  return berth;
}

/** A broken source of numbers may spoil the fairness of a fleet, but not its legality. */
function keptInRange(random: Random): Random {
  return { int: (min, max) => Math.min(Math.max(Math.trunc(random.int(min, max)) || 0, min), max) };
}
