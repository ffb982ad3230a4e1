import { deepFreeze } from "game-rules-core/kit";
import type { Board } from "./board.js";

/**
 * The boards that come with the package. Spread one to vary it.
 *
 * @example
 * ```ts
 * import { boards, createGoose } from "goose-rules";
 *
 * createGoose({ players: ["Ann", "Bo"], board: { ...boards.traditional, occupied: "swap" } });
 * ```
 */
export const boards: {
  /** Six geese, a bridge, and the prank: landing on a token sends it to where you came from. */
  readonly kata: Required<Board>;
  /** Thirteen geese, the bridge, inn, well, maze, prison and death. It can end in a draw. */
  readonly traditional: Required<Board>;
} = /* @__PURE__ */ deepFreeze({
  kata: {
    goal: 63,
    dice: { count: 2, sides: 6 },
    overshoot: "bounce",
    occupied: "swap",
    geese: [5, 9, 14, 18, 23, 27],
    jumps: [{ from: 6, to: 12, name: "The Bridge" }],
    inns: [],
    traps: [],
    shared: [0],
    openings: [],
  },
  traditional: {
    goal: 63,
    dice: { count: 2, sides: 6 },
    overshoot: "bounce",
    occupied: "block",
    geese: [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59],
    jumps: [
      { from: 6, to: 12, name: "The Bridge" },
      { from: 42, to: 30, name: "The Maze" },
      { from: 58, to: 0, name: "Death" },
    ],
    inns: [19],
    traps: [
      { at: 31, name: "The Well" },
      { at: 52, name: "The Prison" },
    ],
    shared: [],
    openings: [
      { dice: [4, 5], to: 53 },
      { dice: [3, 6], to: 26 },
    ],
  },
});
