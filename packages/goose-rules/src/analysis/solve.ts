import { ok, refuse, type Refusal, type Result } from "game-rules-core";
import type { GooseGame } from "../goose.js";
import { checkSetup } from "../setup.js";
import { numberingFor } from "./numbering.js";
import { bytesToSolve, solvePositions, type Positions } from "./positions.js";
import { solveRounds, tokensNeverMeet } from "./rounds.js";
import type { GooseTable } from "./table.js";
import { distinctThrows } from "./throws.js";

const MAX_MEGABYTES = 512;
const FEW_POSITIONS = 5000;
const ADVICE = "Use estimateOdds, or simulate.";

/** How to solve a game. */
export interface SolveOptions {
  /** Called up to about a hundred times as `done` rises. Once solved, it reaches `total`. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/**
 * Why a game was not solved: its positions would take more than 512 MB (`too-large`), or its games go
 * on for so long that the odds cannot be pinned down to 1e-9 (`too-long`).
 */
export type SolveRefusal = Refusal<"too-large" | "too-long">;

/**
 * Works out the odds in every position of a game, to within 1e-9, from the code that moves its tokens.
 *
 * Where tokens never affect each other, as in Snakes and Ladders, it takes milliseconds for any number
 * of players. On the other shipped boards it takes a tenth of a second for two and a few seconds for
 * three, and refuses four at once: {@link estimateOdds} serves those. In a page, call it in a worker and
 * post the table back.
 *
 * @example
 * ```ts
 * import { boards, createGoose, unwrap } from "goose-rules";
 * import { solveGoose, winOdds } from "goose-rules/analysis";
 *
 * const game = createGoose({ players: ["Ann", "Bo"], board: boards.traditional });
 * const table = unwrap(solveGoose(game));
 * console.log(winOdds(table, game.initial)); // { wins: [0.3936…, 0.3799…], draw: 0.2263… }
 * ```
 */
export function solveGoose(
  game: GooseGame,
  options: SolveOptions = {},
): Result<GooseTable, SolveRefusal> {
  // Playing on for places changes nobody's chance of coming first.
  const { setup, course } = checkSetup({ ...game.setup, finish: "first" });
  const { seats } = game;
  const tooLong = () => refuse("too-long", `Games on this board last too long to solve. ${ADVICE}`);

  let reported = -1;
  const report = (share: number) => {
    const done = Math.min(99, Math.max(0, Math.floor(100 * share)));
    if (done > reported) options.onProgress?.((reported = done), 100);
  };
  const solved = (error: number, method: GooseTable["method"]) => {
    options.onProgress?.(100, 100);
    return ok({ error, seats, course, method });
  };

  // With so few positions, listing them all costs little, and makes each look-up far quicker.
  const few = seats === 1 || course.goal ** seats <= FEW_POSITIONS;
  const apart = !few && tokensNeverMeet(course);
  const rounds = apart && solveRounds(course, seats, report);
  if (rounds) return solved(rounds.error, { rounds });

  const throws = distinctThrows(setup.board);
  if (bytesToSolve(numberingFor(setup, seats), throws) > MAX_MEGABYTES * 1e6) {
    if (apart) return tooLong();
    const cause = `${seats} players on ${course.goal} squares have too many positions`;
    return refuse("too-large", `${cause} to solve in ${MAX_MEGABYTES} MB. ${ADVICE}`);
  }

  // The smaller games are for after a player has resigned. They cost little beside the whole one.
  const positions: Positions[] = [];
  for (let tokens = seats; tokens === seats || tokens > 1; tokens--) {
    const table = solvePositions(course, numberingFor(setup, tokens), throws, report);
    if (!table) return tooLong();
    positions.push(table);
  }
  return solved(Math.max(...positions.map(({ error }) => error)), { positions });
}
