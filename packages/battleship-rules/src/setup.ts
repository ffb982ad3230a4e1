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
import { findLayout } from "./find-layout.js";
import { MAX_SHIPS, type BattleshipRules } from "./rules.js";
import { standard } from "./rulesets.js";
import { MAX_SIDE } from "./square.js";

const KEYS = ["width", "height", "fleet", "touching", "shots", "sinking"] as const;

/** What a game of Battleship is created from. A key that is left out is as in `rulesets.standard`. */
export type BattleshipOptions = {
  readonly [Key in keyof BattleshipRules]?: BattleshipRules[Key] | undefined;
};

/** Checks the form of a whole rule set, but not that its fleet fits. */
export function checkRules(input: unknown): BattleshipRules {
  const rules = checkRecord(input, "", KEYS);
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
    sinking: checkChoice(rules.sinking, "sinking", ["squares", "name", "anonymous"]),
  };
}

/** Also demands a layout, since a game whose fleet does not fit could never get past deploying. */
function checkPlayableRules(input: unknown): BattleshipRules {
  const rules = checkRules(input);
  const layout = findLayout(rules);
  if (!layout.ok) throw new SetupError("fleet", `fleet: ${layout.error.message}`);
  return deepFreeze(rules);
}

export function checkSetup(input: unknown): BattleshipRules {
  const given = Object.entries(checkRecord(input, "", KEYS)).filter(
    ([, value]) => value !== undefined,
  );
  return checkPlayableRules({ ...standard, ...Object.fromEntries(given) });
}

/**
 * Checks an untrusted set-up, fills in its defaults, and checks that its fleet fits on its sea.
 *
 * @example
 * ```ts
 * import { parseBattleshipSetup } from "battleship-rules";
 *
 * const setup = parseBattleshipSetup({ height: 6 });
 * if (!setup.ok) console.log(setup.error.field); // "fleet"
 * ```
 */
export function parseBattleshipSetup(input: unknown): Result<BattleshipRules, ParseError> {
  return attempt(() => checkSetup(input));
}

/**
 * As {@link parseBattleshipSetup}, but with no defaults: a rule set that lacks a key is refused.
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
