import type { SeatRange } from "../contract/rulebook.js";
import { checkList, checkName } from "./guards.js";

/**
 * The names given to a rulebook's `setupFor`: as many as the game seats, and each fit to show.
 *
 * @example
 * ```ts
 * import { checkPlayers } from "game-rules-core/kit";
 *
 * checkPlayers(["Ann", "Bo"], { min: 2, max: 6 });
 * ```
 */
export function checkPlayers(names: unknown, { min, max }: SeatRange): string[] {
  return checkList(names, "names", [min, max], checkName);
}
