import { ok, refuse, type Refusal, type Result } from "game-rules-core";
import { squareAt } from "../inference/grid.js";
import type { BattleshipRules } from "../rules.js";
import { checkRules } from "../setup.js";
import { Frontiers } from "./frontiers.js";
import { Tally } from "./tally.js";

/** The frontiers at one square may fill 128 MB... */
const MAX_WORDS = 2 ** 25;
/** ...and their number, times the squares of the sea, may be this. */
const MAX_WORK = 400_000_000;

/** Settings for {@link countLayouts}. */
export interface CountOptions {
  /** Called after each square, with how many are done and how many the sea has. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Why the layouts were not counted: it would take too much time or memory. */
export type CountRefusal = Refusal<"too-large">;

/**
 * Exactly how many ways a fleet can lie on its sea: 0 if it does not fit. Ships of equal length are
 * not told apart.
 *
 * The shipped rule sets take seconds. The work grows steeply with the sea's shorter side and with the
 * fleet, and a count that would need more than about a gigabyte or a few minutes is refused as soon
 * as that shows.
 *
 * @throws A `RangeError` that names the field, if the rules are malformed.
 * @example
 * ```ts
 * import { rulesets } from "battleship-rules";
 * import { countLayouts } from "battleship-rules/analysis";
 *
 * console.log(countLayouts({ ...rulesets.standard, height: 7 })); // { ok: true, value: 13662566n }
 * ```
 */
export function countLayouts(
  rules: BattleshipRules,
  { onProgress }: CountOptions = {},
): Result<bigint, CountRefusal> {
  const { width, height } = (rules = checkRules(rules));
  // A narrow sea has fewer frontiers.
  const sea = { ...rules, width: Math.min(width, height), height: Math.max(width, height) };
  const squares = width * height;
  const frontiers = new Frontiers(sea);
  const { keyWords, digits } = frontiers;
  const limit = Math.min(MAX_WORDS / (keyWords + digits), MAX_WORK / squares);

  let [tally, next] = [new Tally(keyWords, digits), new Tally(keyWords, digits)];
  tally.add(frontiers.first());
  for (let square = 0; square < squares; square++) {
    if (!frontiers.advance(squareAt(sea, square), tally, next, limit)) {
      const message = `This fleet has too many layouts to count on a sea of ${width} x ${height}.`;
      return refuse("too-large", `${message} Try a narrower sea or fewer ships.`);
    }
    [tally, next] = [next, tally];
    next.clear();
    onProgress?.(square + 1, squares);
  }
  return ok(tally.total());
}
