import { deepFreeze } from "game-rules-core/kit";
import type { BattleshipRules } from "./rules.js";

export const standard: BattleshipRules = {
  width: 10,
  height: 10,
  fleet: [
    { name: "Battleship", length: 5, count: 1 },
    { name: "Cruiser", length: 4, count: 2 },
    { name: "Destroyer", length: 3, count: 3 },
    { name: "Submarine", length: 2, count: 4 },
  ],
  touching: "none",
  shots: "until-miss",
  sinking: "squares",
};

const classicFleet = [
  { name: "Carrier", length: 5, count: 1 },
  { name: "Battleship", length: 4, count: 1 },
  { name: "Cruiser", length: 3, count: 1 },
  { name: "Submarine", length: 3, count: 1 },
  { name: "Destroyer", length: 2, count: 1 },
];

/**
 * The rule sets that come with the package, all on a sea of 10 by 10.
 *
 * @example
 * ```ts
 * import { createBattleship, rulesets } from "battleship-rules";
 *
 * createBattleship({ ...rulesets.classic, width: 8, height: 8, touching: "corners" });
 * ```
 */
export const rulesets: {
  /** Ten ships of 5 to 2 that never touch. Fire until you miss; a sinking shows the ship. */
  readonly standard: BattleshipRules;
  /** Five ships that may touch. One shot a turn; a sinking gives only the name. */
  readonly classic: BattleshipRules;
  /** Ten ships of 4 to 1 that never touch. Fire until you miss; a sinking shows the ship. */
  readonly russian: BattleshipRules;
  /** As `classic`, with a shot each turn for every ship that you have afloat. */
  readonly salvo: BattleshipRules;
} = /* @__PURE__ */ deepFreeze({
  standard,
  classic: {
    width: 10,
    height: 10,
    fleet: classicFleet,
    touching: "any",
    shots: "one",
    sinking: "name",
  },
  russian: {
    width: 10,
    height: 10,
    fleet: [
      { name: "Battleship", length: 4, count: 1 },
      { name: "Cruiser", length: 3, count: 2 },
      { name: "Destroyer", length: 2, count: 3 },
      { name: "Boat", length: 1, count: 4 },
    ],
    touching: "none",
    shots: "until-miss",
    sinking: "squares",
  },
  salvo: {
    width: 10,
    height: 10,
    fleet: classicFleet,
    touching: "any",
    shots: "salvo",
    sinking: "name",
  },
});
