/**
 * What the author of a game needs besides `defineGame`: guards for set-ups and actions, and a few
 * helpers. The four games are written with these and nothing else.
 *
 * @module game-rules-core/kit
 */
export { runningAverage, share, type RunningAverage } from "../match/statistics.js";
export { describe, mustBe } from "./describe.js";
export { deepFreeze } from "./freeze.js";
export {
  attempt,
  checkChoice,
  checkDistinct,
  checkInteger,
  checkList,
  checkName,
  checkRecord,
  checkText,
  isRecord,
  oneOf,
  reject,
  SetupError,
  wholeNumber,
  wholeNumbers,
  within,
  type Guard,
} from "./guards.js";
export { pick, range, replaceAt, sample } from "./lists.js";
export { checkPlayers } from "./players.js";
export { boundedList, parseShape } from "./shape.js";
export { seatTurns } from "./turns.js";
export { defineTable, type PlainTable } from "./table/define-table.js";
export type { Phase } from "./table/phases.js";
export type { Roll } from "./table/secrets.js";
export type { HiddenValues, Passed, SecretEvent, SecretTallied, TableStep } from "./table/types.js";
