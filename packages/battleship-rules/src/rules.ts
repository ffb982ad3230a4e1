import type { ParseError, Result } from "game-rules-core";
import {
  attempt,
  checkChoice,
  checkDistinct,
  checkInteger,
  checkList,
  checkRecord,
  checkText,
  deepFreeze,
  SetupError,
} from "game-rules-core/kit";
import { countShips } from "./fleet.js";
import { findLayout } from "./pack-fleet.js";
import { MAX_SIDE } from "./square.js";

export const MAX_SHIPS = 200;

/** One line of a fleet: so many ships of one name and length. */
export interface ShipClass {
  /** Unlike any other in the fleet, and at most 100 characters. */
  readonly name: string;
  /** In squares. */
  readonly length: number;
  /** How many. */
  readonly count: number;
}

/** A rule set, as data. Spread one of {@link rulesets} to vary it. */
export interface BattleshipRules {
  /** Columns, up to 26. */
  readonly width: number;
  /** Rows, up to 26. */
  readonly height: number;
  /** Each side's ships: up to 200 in all. */
  readonly fleet: readonly ShipClass[];
  /** Where ships may touch: nowhere, at their corners alone, or anywhere. */
  readonly touching: "none" | "corners" | "any";
  /** A turn is shots until one misses, one shot, or a shot for each of the firer's ships afloat. */
  readonly shots: "until-miss" | "one" | "salvo";
  /** A sinking tells the ship's name and its squares, or its name alone. */
  readonly sinking: "squares" | "name";
}

/** Checks the form of a rule set, but not that its fleet fits. */
export function checkRules(input: unknown): BattleshipRules {
  const rules = checkRecord(input, "", [
    "width",
    "height",
    "fleet",
    "touching",
    "shots",
    "sinking",
  ]);
  const width = checkInteger(rules.width, "width", 1, MAX_SIDE);
  const height = checkInteger(rules.height, "height", 1, MAX_SIDE);
  const fleet = checkList(rules.fleet, "fleet", [1, MAX_SHIPS], (item, field) => {
    const { name, length, count } = checkRecord(item, field, ["name", "length", "count"]);
    return {
      name: checkText(name, `${field}.name`),
      length: checkInteger(length, `${field}.length`, 1, MAX_SIDE),
      count: checkInteger(count, `${field}.count`, 1, MAX_SHIPS),
    };
  });
  checkDistinct(
    fleet.map(({ name }) => name),
    (index) => `fleet[${index}].name`,
  );
  if (countShips(fleet) > MAX_SHIPS) {
    throw new SetupError(
      "fleet",
      `fleet has ${countShips(fleet)} ships; the limit is ${MAX_SHIPS}.`,
    );
  }
  return {
    width,
    height,
    fleet,
    touching: checkChoice(rules.touching, "touching", ["none", "corners", "any"]),
    shots: checkChoice(rules.shots, "shots", ["until-miss", "one", "salvo"]),
    sinking: checkChoice(rules.sinking, "sinking", ["squares", "name"]),
  };
}

/** Also demands a layout, since a game whose fleet does not fit could never get past deploying. */
export function checkPlayableRules(input: unknown): BattleshipRules {
  const rules = checkRules(input);
  const layout = findLayout(rules);
  if (!layout.ok) throw new SetupError("fleet", `fleet: ${layout.error.message}`);
  return deepFreeze(rules);
}

/**
 * Checks an untrusted rule set, and that its fleet fits on its sea.
 *
 * @example
 * ```ts
 * import { parseBattleshipRules, rulesets } from "battleship-rules";
 *
 * const rules = parseBattleshipRules({ ...rulesets.standard, height: 6 });
 * if (!rules.ok) console.log(rules.error.field); // "fleet"
 * ```
 */
export function parseBattleshipRules(input: unknown): Result<BattleshipRules, ParseError> {
  return attempt(() => checkPlayableRules(input));
}
