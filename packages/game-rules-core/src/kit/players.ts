import type { SeatRange } from "../contract/rulebook.js";
import { checkList, checkName, reject } from "./guards.js";

/**
 * Checks the `names` given to a rulebook's `setupFor`. There must be as many as the game seats, and
 * each must be fit to show.
 *
 * @example
 * ```ts
 * import { checkPlayers } from "game-rules-core/kit";
 *
 * checkPlayers(["Ann", "Bo"], { min: 2, max: 6 });
 * ```
 */
export function checkPlayers(names: unknown, { min, max, only }: SeatRange): string[] {
  const players = checkList(names, "names", [min, max], checkName);
  if (!only || only.includes(players.length)) return players;
  return reject("names", `a list of ${only.join(" or ")}`, names);
}
